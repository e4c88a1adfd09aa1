"""The tour's benchmark can run, and can tell a picture that matters from one that does not."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from conquian_game.match.scoring import PICTURES, SCORERS, Scorer
from conquian_game.progress.favours import FAVOURS
from conquian_game.progress.road import RIVALS
from tools.bench import builder, dilemmas, tour
from tools.drive.deals import setup_for, stacked


def test_every_picture_has_one_rival_and_every_rival_a_ranking():
    assert list(RIVALS.keys() ^ PICTURES.keys()) == list(FAVOURS.keys() ^ PICTURES.keys()) == []
    assert all(set(ranked) <= set(PICTURES) for ranked in FAVOURS.values())


def test_the_tortoise_changes_a_move_and_a_picture_that_always_pays_does_not(monkeypatch):
    monkeypatch.setitem(SCORERS, "gift", Scorer(500, lambda play: [()]))
    hands = ["3o 4o 5o 6o 11c 11e 11b 11o", "1b 2e 4e 6e 10c 12b 12o 1c"]
    view = stacked(setup_for("human normal", cambio=False), hands, "7o").deal.view(0)
    assert builder.choose(view, []).kind == "take" and builder.choose(view, ["tortuga"]).kind == "pass"
    assert dilemmas.changing(view, builder.Weighing(view), ["gift", "tortuga"], Random(0)) == ["tortuga"]


@pytest.mark.long
def test_the_benchmark_gives_its_five_figures(monkeypatch):
    monkeypatch.setattr(dilemmas, "WORLDS", 2)
    with ThreadPoolExecutor(1) as pool:
        figures = tour.measure(pool, seed=0, scale=0)
    assert all(0 <= figures[name] <= 1 for name in ("least_changing", "easy_cup", "vuelta_easy", "vuelta_builder"))
    assert figures["builder_gain"] > -1 and figures["easy_minutes_median"] > 0
