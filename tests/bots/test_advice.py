import pickle
import re
from collections import Counter
from dataclasses import replace

import pytest

from conquian_game import Move, make_bot
from conquian_game.bots import review
from conquian_game.bots.advice import Advice, Evidence, Why
from conquian_game.bots.company import company_of
from conquian_game.bots.hints import discard_hint, hint
from conquian_game.bots.outlook import EXPERTS, Outlook, lead
from conquian_game.bots.reasons import compare
from conquian_game.rules.position import Phase
from conquian_game.words.cards import Names
from conquian_game.words.hints import hint_text, reason_text
from tests.bots.claims import DIFFERENCES, FACTS, Played, Said
from tests.bots.samples import TABLES, choices, played, waiting
from tests.rules.stacking import play, position

NAMES = Names([f"Guadalupe{seat}" for seat in range(12)], "spanish")
BEGINNERS_DEALS = {TABLES[0]: 78, TABLES[1]: 8, TABLES[2]: 4, TABLES[3]: 2, TABLES[5]: 2}


def check(deal, advice, text, company=None):
    """Every sentence is one that can be checked, and is true. Exactly one of them is the fact."""
    moves = Played(deal, advice.move), advice.other and Played(deal, advice.other)
    facts = 0
    for sentence in re.split(r"(?<=\.) ", text):
        (words,) = (words for words in FACTS | DIFFERENCES if re.search(words, sentence))
        assert (FACTS | DIFFERENCES)[words](Said(sentence), *moves), (text, advice, deal.hands, deal.position)
        facts += words in FACTS
    assert facts == 1 and text.count(".") > 1, text
    assert ("may still be forced" in text) == (
        advice.move.kind == "pass" and moves[0].after.position.phase is Phase.ASK
    )
    assert ("close" in text or "hardly" in text) == (advice.fact.why is Why.CLOSE)
    if advice.fact.why is Why.CLOSE:
        view = deal.view(deal.to_move)
        outlook = Outlook(view, company or company_of(view))
        assert abs(lead(outlook.after(advice.move), outlook.after(advice.other), deal.position.rules)) < 0.005
    if advice.has_cards and not advice.shows_melds:
        counted = {Why.WINNERS: Played.winners, Why.EXPOSED: Played.exposed}.get(advice.fact.why)
        size = advice.fact.size if advice.fact.why is Why.BIG_OUTS else 1
        shown = [counted(move) if counted else move.outs(size) for move in moves]
        assert [sorted(advice.live), sorted(advice.other_live)] == shown
        if (
            text.startswith("Discard the") and advice.other.melds and not (advice.lays or advice.other_lays)
        ):  # so the discard is the cause
            mended = Played(deal, Move("take", advice.move.card, advice.other.melds))
            assert (counted(mended) if counted else mended.outs(size)) == shown[0]


def reason(deal, better, played):
    advice = compare(deal.view(deal.to_move), Move.parse(better), Move.parse(played), EXPERTS)
    text = reason_text(advice, NAMES)
    check(deal, advice, text, EXPERTS)
    return advice, text


def emptied(deal):
    return replace(deal, position=deal.position._replace(stock_count=0, dead=deal.stock))


def mistakes():
    """Every choice that costs enough to be one, before the play-outs that would clear some of them."""
    found = []
    for rules, count in BEGINNERS_DEALS.items():
        for number in range(count):
            for deal in played(rules, number, ["easy"]):
                if deal.legal_moves()[1:]:
                    view = deal.view(deal.to_move)
                    move = make_bot("easy", number).choose(view)
                    if (verdict := review.weigh(view, move)).cost >= review.SLIGHT:
                        found.append((deal, compare(view, verdict.move, move, EXPERTS)))
    return found


@pytest.mark.long
def test_what_is_said_of_a_beginners_mistakes_is_true_and_favours_the_better_move():
    found = mistakes()
    reasons = Counter(advice.fact.why for _, advice in found)
    assert reasons.total() > 300 and len(reasons) > 10
    assert reasons[Why.UNEXPLAINED] < reasons.total() / 20 and not reasons[Why.CLOSE]
    for deal, advice in found:
        check(deal, advice, reason_text(advice, NAMES))


@pytest.mark.long
@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: f"{rules.game}{rules.players}")
def test_a_hint_is_experts_move_and_is_true(rules):
    deals = [*choices(rules, 12)[: 40 if rules.packs == 1 else 14], *list(played(rules, 0))[-6:-1]]
    for deal in deals:
        view = deal.view(deal.to_move)
        advice = pickle.loads(pickle.dumps(hint(view, 1)))
        assert advice.move == make_bot("expert", 1).choose(view) != advice.other
        text = hint_text(advice, NAMES)
        check(deal, advice, text)
        assert not advice.move.card or NAMES.card(advice.move.card) in text
        if advice.melds:
            discard = discard_hint(view, advice.melds)
            assert discard.move == advice.move
            check(deal, discard, hint_text(discard, NAMES))


def test_a_third_seven_gets_its_plain_reason():
    advice = hint(position("| 7o 7c 1b 2b 4o 5e 6e 12c", "", centre="7b").view(0), 1)
    assert hint_text(advice, NAMES).endswith(". It makes three sevens: 3 of the 9 cards that you need.")
    assert advice.shows_melds


def test_a_pass_is_not_argued_for_by_a_discard_that_the_player_need_not_make():
    deal = position("6c-7c-10c | 3o 1c 2c 1e 2e", "3c-4c-5c 4e-5e-6e-7e-10e |", centre="11c")
    advice = hint(deal.view(0), 1)
    assert "2c" not in (advice.move.card, advice.other.card) and advice.fact.why is not Why.PUTS_OUT


def test_a_clear_lead_without_a_fact_is_not_called_close(monkeypatch):
    monkeypatch.setattr("conquian_game.bots.facts.of_taking", lambda better, other: iter(()))
    monkeypatch.setattr("conquian_game.bots.reasons._FACTS", {})
    deal = position("| 7o 7c 1b 2b 4o 5e 6e 12c", "", centre="7b")
    assert reason(deal, "take 7o-7c-7b discard 12c", "pass")[0].fact.why is Why.UNEXPLAINED


def test_when_only_the_discard_differs_only_the_discard_is_spoken_of():
    deal = position("| 1o 1e 1b 5e 6o 10e 12e 12b", "", centre="11e")
    _, text = reason(deal, "take 10e-11e-12e discard 6o", "take 10e-11e-12e discard 12b")
    assert text.startswith("Discard the 6 of oros, not the rey of bastos. ") and "lay" not in text.lower()


def test_a_pass_of_a_card_that_fits_warns_of_the_force():
    text = hint_text(hint(waiting().view(0), 1), NAMES)
    assert text.startswith("Pass") and text.endswith("You may still be forced to take the rey of copas.")


def test_a_forced_player_is_not_told_to_take():
    deal = play(position("7o-7e-7b | 1o 2o 12e 5b 3c", "", centre="7c"), "pass", "force 0")
    assert hint_text(hint(deal.view(0), 1), NAMES).startswith("Discard the")


def test_a_win_that_needs_regrouping_shows_the_melds():
    deal = position("3b-4b-5b-6b 1o-1c-1e | 6c", "", centre="6o")
    advice = hint(deal.view(0), 1)
    assert advice.shows_melds and "Regroup" in hint_text(advice, NAMES)
    assert sorted(advice.melds) == [("1o", "1c", "1e"), ("3b", "4b", "5b"), ("6o", "6c", "6b")]
    assert not hint(position("3b-4b-5b 1o-1c-1e | 6c 6b", "", centre="6o").view(0), 1).has_cards


def test_a_hint_with_a_corte_shows_the_melds_even_when_it_is_about_the_discard():
    deal = position("3b-4b-5b-6b | 6c 1o 2o 12e", "", centre="6o")
    advice = hint(deal.view(0), 1)
    assert advice.shows_melds and sorted(advice.melds) == [("3b", "4b", "5b"), ("6o", "6c", "6b")]
    assert "regroup" in hint_text(advice, NAMES)


@pytest.mark.parametrize(
    ("why", "live", "other_live", "pictured"),
    [(Why.OUTS, "1o 2o", "3o", True), (Why.OUTS, "1o", "1o", False), (Why.WAYS, "1o 2o", "3o", False)],
)
def test_cards_are_pictured_only_if_the_reason_counts_them_and_they_differ(why, live, other_live, pictured):
    advice = Advice(Move.parse("cambio 3c"), Move.parse("cambio 6c"), Evidence(why), None)
    assert advice._replace(live=live.split(), other_live=other_live.split()).has_cards is pictured


def test_mirror_images_are_close():
    deal = position("1o-2o-3o-4o | 1b 2b 12c 12e", "", centre="3b")
    advice, _ = reason(deal, *(f"take 1o-2o-3o-4o 1b-2b-3b discard {card}" for card in ("12c", "12e")))
    assert advice.fact.why is Why.CLOSE


@pytest.mark.parametrize(
    ("why", "deal", "better", "other"),
    [
        (
            Why.PUTS_OUT,
            position("| 1b 2b 5o 12e 12b 7e 10e 4e", "1o-2o-3o-4o 5c-6c-7c-10c |", centre="3b"),
            "take 1b-2b-3b discard 4e",
            "take 1b-2b-3b discard 5o",
        ),
        (Why.PUTS_OUT, play(position("1o-2o-3o-4o 5c-6c-7c-10c |", "", centre="5o"), "pass"), "allow", "force 0"),
        (
            Why.NEXT_IN_LINE,
            play(position("1o-2o-3o |", "10b-11b-12b 5b-6b-7b | 4c 4e", centre="4o"), "pass"),
            "allow",
            "force 0",
        ),
        (
            Why.WINS_BY_FEWEST,
            emptied(position("1o-2o-3o | 1b 2b 12e", "", centre="3b", turned=False, fewest_wins=True)),
            "pass",
            "take 1o-2o-3o 1b-2b-3b discard 12e",
        ),
        (
            Why.TABLAS,
            emptied(position("| 1b 2b 7o 12b 4e 12e 4c 10b", "1o-2o-3o 5c-6c-7c | 5e 5b", centre="3b", turned=False)),
            "pass",
            "take 1b-2b-3b discard 4c",
        ),
        (
            Why.FEWEST,
            emptied(position("| 1b 2b 7o 7c 7e 12e 4c 10b", "1o-2o-3o-4o |", centre="3b", fewest_wins=True)),
            "take 1b-2b-3b 7o-7c-7e discard 12e",
            "take 1b-2b-3b discard 12e",
        ),
        (
            Why.SWAPS,
            position("| 3o 4o 6o 7c 2e 4e 1b 2b 3b 6b", "", centre="3b", game="paco"),
            "pass",
            "take 1b-2b-3b discard 3b",
        ),
        (
            Why.BREAKS,
            position("| 1b 2b 7o 7c 7e 12e 4c 10b", "", centre="3b"),
            "take 1b-2b-3b discard 12e",
            "take 1b-2b-3b discard 7o",
        ),
        (
            Why.PAY,
            position("6o-6o-6o | 2c 2c 2c 12b 12b 12o 12o", "", centre="2c", game="paco"),
            "take 6o-6o-6o 2c-2c-2c-2c discard 12o",
            "take 6o-6o-6o 2c-2c-2c-2c discard 12b",
        ),
    ],
)
def test_the_rarer_reasons(why, deal, better, other):
    advice, _ = reason(deal, better, other)
    assert advice.fact.why is why


@pytest.mark.long
@pytest.mark.parametrize("why", [Why.LINKED, Why.GIFT, Why.SHUNNED, Why.LONER, Why.WAYS_TO_WIN])
def test_the_reasons_for_a_discard_that_need_a_real_deal(why):
    views = ((deal, deal.view(deal.to_move)) for deal in choices(TABLES[0], 30))
    found = ((deal, discard_hint(view, view.lays()[0])) for deal, view in views if view.lays())
    deal, advice = next((deal, advice) for deal, advice in found if advice.fact.why is why)
    check(deal, advice, hint_text(advice, NAMES))
