"""The end of a match."""

from dataclasses import replace
from itertools import combinations

import pytest

from conquian_game.progress.household import seats_for
from conquian_game.rules.stakes import Ledger
from conquian_game.ui import routes
from conquian_game.ui.kit import drawings, faces
from conquian_game.ui.menus.home.title import Title
from conquian_game.ui.menus.match import figures, finale
from tests.ui.tour import ENDINGS, ended
from tools.drive.deals import setup_for

TEAMS = {"game": "paco", "teams": True, "target": 1}


@pytest.fixture
def show(game, monkeypatch):
    """Opens a match's finale, and gives the moods and the props in one frame of it."""
    moods, props = {}, []

    def draw_portrait(ui, portrait, box, mood):
        moods[portrait] = mood
        drawings.draw_portrait(ui, portrait, box, mood)

    monkeypatch.setattr(faces, "draw_portrait", draw_portrait)
    monkeypatch.setattr(figures, "draw_prop", lambda ui, name, box, mirrored=False: props.append(name))
    monkeypatch.setattr(finale, "garland", lambda ui, top: props.append("garland"))

    def open_finale(match):
        game.app.go(routes.Finale(match))
        game.frame()
        return moods, props

    return open_finale


def test_a_win_has_a_garland_a_laurel_and_a_cap_for_each_deal(game, show):
    moods, props = show(ENDINGS["won"])
    assert moods == {"sol": "pleased", "lupe": "sad"}
    assert "garland" in props and "laurel" in props and props.count("cap") == 4
    assert game.says("You win the match!") and game.says("3 deals won") and game.says("1 deal won")


def test_a_loss_has_no_garland(game, show):
    moods, props = show(ENDINGS["lost"])
    assert moods == {"sol": "sad", "lupe": "pleased", "chuy": "sad"} and "garland" not in props
    assert game.says("Lupe wins the match!") and game.says("+20 chips") and game.says("−10 chips")


def test_a_level_match_crowns_nobody(game, show):
    moods, props = show(ENDINGS["level"])
    assert moods == {"sol": "surprised", "lupe": "surprised", "chuy": "sad"} and set(props) == {"cap"}
    assert game.says("The match ends level.")


@pytest.mark.parametrize(
    ("setup", "winners", "verdict"),
    [
        (setup_for("human human", target=1), [1], "Beto wins the match!"),
        (setup_for("easy easy", target=1), [0], "Pilar wins the match!"),
        (setup_for("human easy easy easy", **TEAMS), [2], "Your team wins the match!"),
        (setup_for("human easy easy easy", **TEAMS), [1], "The other team wins the match."),
        (setup_for("human human easy easy", **TEAMS), [3], "Beto and Toña win the match!"),
        (setup_for("human easy"), [], "The match ends level."),
    ],
)
def test_the_verdict(game, show, setup, winners, verdict):
    show(ended(setup, winners))
    assert game.says(verdict)


def test_chips_decide_an_open_ended_match_with_stakes(game, show):
    match = ended(setup_for("human easy", stakes="double"), [0, 0, 1])
    last = match.results[-1]
    match.results[-1] = last._replace(ledger=Ledger((-6, 6)))
    show(match)
    assert game.says("Lupe wins the match!")


def test_a_lone_person_with_no_name_is_you(game, show):
    show(ended(replace(setup_for("human easy"), seats=seats_for([None, "easy"])), [1]))
    assert game.says("You") and not game.says("Player")


@pytest.mark.parametrize("players", range(2, 13))
@pytest.mark.parametrize("winners", [[], [0], [0, 1]])
def test_everyone_is_shown_and_no_words_collide(game, show, players, winners):
    moods, _props = show(ended(setup_for("human" + " easy" * (players - 1), "paco"), winners))
    assert len(moods) == players and not any(text.cut for text in game.ui.texts)
    assert not any(one.box.inset(2).overlap(other.box.inset(2)) for one, other in combinations(game.ui.texts, 2))


def test_it_stands_still_and_enter_is_a_rematch(game, show):
    show(ENDINGS["won"])
    game.wait(0.5)
    assert not game.app.frame()
    game.key("return")
    assert game.match.setup == ENDINGS["won"].setup and not game.match.results


def test_the_score_sheet_is_one_press_away(game, show):
    show(ENDINGS["lost"])
    game.click("sheet")
    assert game.says("Deals won") and game.says("Chips") and game.says("+20")
    game.key("escape")
    assert game.find("again")
    game.key("escape")
    assert isinstance(game.app.screen, Title)
