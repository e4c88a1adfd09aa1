"""The hint in the middle of a take, which keeps the melds that the player has laid."""

from conquian_game import Move
from conquian_game.bots.hints import discard_hint, hint
from conquian_game.match.thinker import Thinker
from conquian_game.words.cards import Names
from conquian_game.words.hints import hint_text
from tests.rules.stacking import position

NAMES = Names(["Ana", "Beto"], "spanish")
DEAL = position("| 7o 7c 1b 2b 3b 5e 6e 12c", "", centre="7b")


def table(text):
    return Move.parse(f"take {text}").melds


def test_it_is_about_the_discard_alone():
    advice = discard_hint(DEAL.view(0), table("7o-7c-7b"))
    assert advice.move == hint(DEAL.view(0), 1).move
    assert hint_text(advice, NAMES).startswith("Discard the rey of copas") and not advice.shows_melds


def test_it_keeps_melds_that_expert_would_not_have_laid_and_in_the_players_order():
    melds = table("7b-7o-7c 1b-2b-3b")
    advice = discard_hint(DEAL.view(0), melds)
    assert advice.move.melds == advice.other.melds == advice.melds == melds
    assert advice.move.card == "12c" and DEAL.play(advice.move).position.tables[0]


def test_the_last_card_and_going_out():
    view = position("1o-2o-3o-4o 5c-6c-7c | 12e", "", centre="5o").view(0)
    advice = discard_hint(view, table("1o-2o-3o-4o-5o 5c-6c-7c"))
    assert hint_text(advice, NAMES).startswith("Discard the rey of espadas.")
    view = position("1o-2o-3o-4o 5c-6c-7c | 6o", "", centre="5o").view(0)
    assert discard_hint(view, table("1o-2o-3o-4o-5o-6o 5c-6c-7c")).move.card is None


def test_the_worker_carries_it():
    thinker, asked = Thinker(), (DEAL.view(0), table("7o-7c-7b"))
    try:
        assert thinker.submit(discard_hint, *asked).result() == discard_hint(*asked)
    finally:
        thinker.close()
