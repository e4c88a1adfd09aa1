"""A visit at the table, in a window."""

import pytest

from conquian_game.match.scoring import total
from conquian_game.match.visit import Leg
from conquian_game.table.intents import Exit
from conquian_game.ui import routes
from conquian_game.ui.kit import widgets
from conquian_game.ui.kit.sound import Sound
from conquian_game.ui.menus.review.screen import ReviewScreen
from conquian_game.ui.table.exits import route_for
from conquian_game.words.i18n import LANGUAGES
from conquian_game.words.scoring import cause_text
from conquian_game.words.visit import figure_text, line_name, line_text, total_text
from tests.table.test_visit import NEARLY_OUT
from tests.ui.test_any_window import TALL, faults_of
from tests.ui.visit_tour import HANDS, visit, visit_tour
from tools.drive.deals import play_out, seeded, stacked
from tools.drive.mouse_play import sit_down


def go_out(game, setup):
    """Returns the deal's lines, as their count begins."""
    sit_down(game, stacked(setup, HANDS, "10b 3b", NEARLY_OUT))
    game.click("take")
    game.wait_for(lambda: game.table.description.count)
    return setup.visit.lines(game.match.deal.view(0))


def test_the_count_is_shown_with_rising_notes_and_read_out(launch, monkeypatch):
    game, heard = launch(speech=True), []
    lines = go_out(game, visit())
    monkeypatch.setattr(game.app, "sound", lambda sound, semitones=0: heard.append((sound, semitones)))
    game.settle()
    notes = [semitones for sound, semitones in heard if sound is Sound.TURN]
    assert len(notes) == len(lines) + 1 and notes == sorted(set(notes))
    assert all(game.says(line_name(line)) for line in lines) and game.says("Not counted")
    figures = [one.text for one in game.ui.texts]
    assert all((figure_text(line) in figures) == bool(line.points) for line in lines)
    assert game.says(f"{total(lines)} / ")
    speech = " ".join(game.ear.heard)
    told = [line_text(line, game.table.description.names) for line in lines]
    assert all(speech.count(words) == 1 for words in (total_text(total(lines)), *told))


def test_the_points_of_an_answer_lie_over_its_focus_ring(launch, monkeypatch):
    game, drawn_before = launch(), []
    sit_down(game, stacked(visit(("sandia",)), HANDS, "10b 3b", NEARLY_OUT))
    badge = f"+{next(offer.points for offer in game.table.description.offers if offer.id == 'take')}"
    monkeypatch.setattr(widgets, "focus_ring", lambda ui, _box: drawn_before.append([one.text for one in ui.texts]))
    game.key("tab")
    game.table.focus = "take"
    drawn_before.clear()
    game.key("f3")
    assert game.says(badge) and drawn_before and not any(badge in texts for texts in drawn_before)


@pytest.mark.parametrize("target", [100, 100_000])
def test_the_bar_says_when_the_target_is_reached(launch, target):
    game = launch()
    sit_down(game, stacked(visit(target=target), HANDS, "10b 3b", NEARLY_OUT))
    assert game.says("Target reached") == (target == 100)


@pytest.mark.parametrize("press", ["space", "r", "click"])
def test_any_press_finishes_the_count_and_does_nothing_else(launch, press):
    game = launch()
    go_out(game, visit())
    if press == "click":
        game.press(game.table.scene.zones.onward.centre)
        game.release(game.table.scene.zones.onward.centre)
    else:
        game.key(press)
    assert game.app.screen is game.table and game.waiting and game.find("next") and len(game.match.results) == 1
    game.click("review")
    assert isinstance(game.app.screen, ReviewScreen)


@pytest.mark.parametrize(("size", "way"), [("normal", "scoreboard"), ("double", "pictures")])
def test_the_pictures_are_explained_in_the_wide_table_and_one_press_away_in_any(launch, size, way):
    game, setup = launch(text_size=size), visit()
    sit_down(game, stacked(setup, HANDS, "10b"))
    assert all(game.says(cause_text(cause)) == (size == "normal") for cause in setup.visit.causes)
    game.click(way)
    assert all(cause_text(cause) in game.app.screen.text for cause in setup.visit.causes)


def test_a_deal_of_a_visit_can_be_practised_and_reviewed(launch):
    game = launch(reduced_motion=True)
    sit_down(game, play_out(seeded(visit(), 3)))
    game.click("again")
    play_out(game.match)
    sit_down(game, game.match)
    assert game.match.practice and game.says("Practice deal") and not game.find("pictures")
    game.click("review")
    assert isinstance(game.app.screen, ReviewScreen)


def test_the_way_to_the_map_of_a_vuelta_leads_to_the_vuelta(launch):
    game = launch()
    for terms, page in (({}, routes.Page.TOUR), ({"leg": Leg("run", 7, 0, ("sol",))}, routes.Page.VUELTA)):
        sit_down(game, stacked(visit(("sol",), **terms), HANDS, "10b"))
        assert route_for(Exit.MAP, game.app, game.table.session, game.table.send) is page


@pytest.mark.long
@pytest.mark.parametrize(
    ("size", "text_size", "language"),
    [
        *(((1280, 720), "double", language) for language in LANGUAGES),
        (TALL, "normal", "fr"),
        (TALL, "double", "de"),
    ],
)
def test_nothing_is_cut_or_lies_on_the_scoreboard_in_any_window(launch, size, text_size, language):
    game = launch(size, text_size=text_size, language=language, reduced_motion=True, speed="fast")
    for name in visit_tour(game):
        scene = game.table.scene
        assert not [fault for fault in faults_of(game) if isinstance(fault, str)], name
        for box in (scene.zones.pictures, scene.zones.progress):
            assert not any(pose.box.inset(2).overlap(box) for pose in scene.layout.poses.values()), name
