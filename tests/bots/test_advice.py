import pickle
import re
from collections import Counter
from dataclasses import replace

import pytest

from conquian_game import Move, make_bot
from conquian_game.bots import review
from conquian_game.bots.advice import Advice, Evidence, Why
from conquian_game.bots.hints import hint
from conquian_game.bots.outlook import EXPERTS
from conquian_game.bots.reasons import compare
from conquian_game.rules.position import Phase
from conquian_game.words.cards import Names
from conquian_game.words.hints import hint_text, reason_text
from tests.bots.claims import DIFFERENCES, FACTS, Played, Said
from tests.bots.samples import TABLES, choices, played, waiting
from tests.rules.stacking import play, position

NAMES = Names([f"Guadalupe{seat}" for seat in range(12)], "spanish")
BEGINNERS_DEALS = {TABLES[0]: 78, TABLES[1]: 8, TABLES[2]: 4, TABLES[3]: 2, TABLES[5]: 2}


def check(deal, advice, text):
    """Every sentence is one that can be checked, and is true. Exactly one of them is the fact."""
    moves = Played(deal, advice.move), advice.other and Played(deal, advice.other)
    facts = 0
    for sentence in re.split(r"(?<=\.) ", text):
        (words,) = (words for words in FACTS | DIFFERENCES if re.search(words, sentence))
        assert (FACTS | DIFFERENCES)[words](Said(sentence), *moves), (text, advice, deal.hands, deal.position)
        facts += words in FACTS
    assert facts == 1 and text.count(".") > 1, text
    assert ("can be forced on you." in text) == (
        advice.move.kind == "pass" and moves[0].after.position.phase is Phase.ASK
    )
    if advice.other:
        counted = {Why.WINNERS: Played.winners, Why.EXPOSED: Played.exposed}.get(advice.fact.why)
        size = advice.fact.size if advice.fact.why is Why.BIG_OUTS else 1
        shown = [counted(move) if counted else move.outs(size) for move in moves]
        assert [sorted(advice.live), sorted(advice.other_live)] == shown
        if text.startswith("Discard the") and not (advice.lays or advice.other_lays):  # so the discard is the cause
            mended = Played(deal, Move("take", advice.move.card, advice.other.melds))
            assert (counted(mended) if counted else mended.outs(size)) == shown[0]


def reason(deal, better, played):
    advice = compare(deal.view(deal.to_move), Move.parse(better), Move.parse(played), EXPERTS)
    text = reason_text(advice, NAMES)
    check(deal, advice, text)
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
    assert reasons[Why.CLOSE] < reasons.total() / 6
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


def test_when_only_the_discard_differs_only_the_discard_is_spoken_of():
    deal = position("| 1o 1e 1b 5e 6o 10e 12e 12b", "", centre="11e")
    _, text = reason(deal, "take 10e-11e-12e discard 6o", "take 10e-11e-12e discard 12b")
    assert text.startswith("Discard the 6 of oros, not the rey of bastos. ") and "lay" not in text.lower()


def test_a_pass_of_a_card_that_fits_warns_of_the_force():
    text = hint_text(hint(waiting().view(0), 1), NAMES)
    assert text.startswith("Pass") and text.endswith("it can be forced on you.")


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
    assert "corte" in hint_text(advice, NAMES)


@pytest.mark.parametrize(
    ("why", "live", "other_live", "pictured"),
    [(Why.WAYS, "1o 2o", "3o", True), (Why.WAYS, "1o", "2o 3o", False), (Why.EXPOSED, "1o", "2o 3o", True)],
)
def test_cards_that_would_argue_for_the_other_move_are_not_pictured(why, live, other_live, pictured):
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
