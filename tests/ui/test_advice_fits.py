"""The longest advice, with each fact in turn, fits its paper in every language."""

from itertools import repeat

import pytest

from conquian_game import Move
from conquian_game.bots.advice import Advice, Evidence, Why
from conquian_game.rules.cards import PACK
from conquian_game.words.i18n import LANGUAGES
from tests.ui.review_tour import finish, open_review, quick_judge, recorded, stand_ins
from tools.drive.deals import seeded, setup_for
from tools.drive.mouse_play import sit_down

LIVE = (*PACK[:10], *PACK[:3])


def longest(why, move, pictured):
    other = Move("take", "11e", (("10b", "11b", "12b"),))
    about_a_seat = Why.PUTS_OUT, Why.FITS, Why.MAY_SERVE, Why.FORCE_HELPS, Why.FORCE_HURTS, Why.SETS_UP_FORCE
    about_a_seat += Why.LINKED, Why.GIFT, Why.SHUNNED
    cards = ("11o",) if why in (Why.LONER, Why.PAIRED, Why.LINKED, Why.GIFT, Why.SHUNNED) else ("11o", "11c")
    fact = Evidence(why, 12, 10, "11e", 1 if why in about_a_seat or not pictured else None, 7, "11b", cards)
    kept = ("11o", "11c", "11b") if move.melds else ()
    return Advice(move, other, fact, "11b", 11, other_lays=kept, live=LIVE, may_be_forced=not move.melds)


def cut(game):
    return [text.text for text in game.ui.texts if text.cut]


@pytest.mark.parametrize(("language", "size"), [*zip(LANGUAGES, repeat("normal")), ("de", "double")])
def test_in_a_hint(launch, monkeypatch, language, size):
    game = launch((1280, 720), language=language, text_size=size, reduced_motion=True)
    for seats, variant in ("human normal", "anglo"), ("human" + " normal" * 4, "navajo"):
        sit_down(game, seeded(setup_for(seats, variant), 1))
        game.settle()
        for at, why in enumerate(Why):
            advice = longest(why, Move("pass"), pictured=at % 2)
            monkeypatch.setattr("conquian_game.table.session.hint", lambda view, seed, advice=advice: advice)
            game.key("h")
            game.frame()
            assert game.says(game.table.description.prompt.text) and cut(game) == []
            game.click("dismiss")


@pytest.mark.parametrize("language", LANGUAGES)
def test_in_the_review(launch, language):
    game = launch(language=language, reduced_motion=True)
    with stand_ins(judge=quick_judge):
        screen = open_review(game, recorded())
        finish(game)
    verdicts = screen.analysis.verdicts
    verdict = verdicts[screen.step]
    for why in Why:
        verdicts[screen.step] = verdict._replace(better=longest(why, verdict.move, pictured=False))
        game.key("h")  # anything that has it drawn again
        assert cut(game) == []
