"""Every menu in any window and at any text size, and what it keeps with speech."""

from dataclasses import replace

import pygame
import pytest

from conquian_game.progress.puzzles import Kind, of_kind
from conquian_game.progress.road import ROAD
from conquian_game.ui import routes
from conquian_game.ui.kit import drawings
from conquian_game.ui.menus.match import figures
from conquian_game.ui.menus.menu import Menu
from conquian_game.ui.routes import Page
from tests.ui.learn_tour import settle
from tests.ui.progress_tour import daily_tour, gira_tour, people_tour, show
from tests.ui.shop_tour import shop_tour
from tests.ui.tour import ENDINGS, family_menus_tour, menus_tour
from tools.drive.deals import read_the_story

TALL, SQUARE = (960, 1660), (960, 960)
PAGES = {
    "title": Page.TITLE,
    "family": Page.FAMILY,
    "new game": routes.NewGame(),
    "settings": routes.ChangeSettings(),
    "tour": Page.TOUR,
    "sitting": routes.SitDown(ROAD[0].host),
    "board": Page.BOARD,
    "vuelta": Page.VUELTA,
    "shop": Page.SHOP,
    "daily": routes.Daily(),
    "puzzles": routes.Puzzles(),
    "lessons": Page.LESSONS,
    "statistics": Page.STATISTICS,
    "finale": routes.Finale(ENDINGS["won"]),
}


@pytest.fixture
def launch(launch):
    """The tour opens at its map, and a new vuelta always has the same number."""

    def start(*args, **settings):
        game = launch(*args, **settings)
        read_the_story(game.app.store, game.app.store.people.player().seat)
        game.app.seed = 1
        return game

    return start


def every_menu(game):
    for tour in (menus_tour, gira_tour, daily_tour, people_tour, family_menus_tour, shop_tour):
        show(game, Page.TITLE)
        for name in tour(game):
            if isinstance(game.app.screen, Menu):
                yield name


def faults_of(game):
    """Texts that are cut or off the window, and controls that lie on one another."""
    ui = game.ui
    faults = [text.text for text in ui.texts if text.cut or text.box.x < -1 or text.box.right > ui.box.w + 1]
    stops = [control for control in ui.controls if control.focusable]
    for at, one in enumerate(stops):
        for other in stops[:at]:
            shared = one.seen.overlap(other.seen)
            is_inside = shared > 0.99 * one.seen.w * one.seen.h  # as a name is, on its seat
            if shared > 0.2 * one.box.w * one.box.h and not is_inside:
                faults.append((one.id, other.id))
    return faults


@pytest.mark.long
@pytest.mark.parametrize(
    ("size", "text_size", "language"),
    [(TALL, "normal", "fr"), (TALL, "double", "de"), (SQUARE, "largest", "es"), ((1400, 600), "large", "de")],
)
def test_nothing_is_cut_or_overlaps(launch, size, text_size, language):
    game = launch(size, text_size=text_size, language=language, reduced_motion=True, speed="fast")
    faults = {name: faults_of(game) for name in every_menu(game)}
    assert len(faults) > 70 and not {name: found for name, found in faults.items() if found}


@pytest.mark.parametrize("size", [TALL, SQUARE])
def test_a_tall_or_square_window_is_filled(launch, size):
    game = launch(size)
    for name, route in PAGES.items():
        show(game, route)
        boxes = [one.box for one in (*game.ui.texts, *game.ui.controls)]
        assert max(box.bottom for box in boxes) - min(box.y for box in boxes) > 0.75 * game.ui.box.h, name
        assert not game.ui.scroller.most, name


@pytest.mark.parametrize("language", ["es", "en", "fr", "de"])
def test_the_main_menus_need_no_scrolling_at_the_normal_size(launch, language):
    game = launch((1280, 720), language=language)
    for name, route in PAGES.items():
        show(game, route)
        assert not game.ui.scroller.most, name


@pytest.mark.parametrize("settings", [{"text_size": "double"}, {"speech": True}])
def test_large_text_and_speech_keep_the_pictures(launch, monkeypatch, settings):
    def pictures(game, route):
        drawn = set()
        with monkeypatch.context() as patch:
            patch.setattr(game.ui, "slow_picture", lambda key, *args: drawn.add(key[0]))
            patch.setattr(game.ui, "card", lambda card, *args, **options: drawn.add(card))
            show(game, route)
        return drawn

    game = launch()
    usual = {name: pictures(game, route) for name, route in PAGES.items()}
    game.app.change(**settings)
    assert {"tour/map", "tour/feria"} <= usual["tour"] and "niche" in usual["daily"]
    for name, route in PAGES.items():
        # With large text the shop's shelves show each ware, in place of the table beside them.
        table = {"11c", "12b", "jarrito"} if name == "shop" else set()
        assert usual[name] - pictures(game, route) <= {"flourish", "ribbon", *table}, name


def test_speech_reads_down_a_page_in_the_order_that_it_was_declared(launch):
    game = launch(speech=True)
    show(game, routes.Daily())
    game.key("down")  # round from the last button to the top
    heard = []
    for _ in range(4):
        heard.append(game.ear.heard[-1])
        game.key("down")
    assert heard[0] == "The daily deal." and heard[2].startswith("Three deals") and heard[3].startswith("Win a deal")


@pytest.mark.parametrize(("kind", "heading"), [(Kind.BEST_WAIT, "Dead cards"), (Kind.ENDGAME, "The stock, next")])
def test_at_the_largest_size_a_puzzles_cards_need_no_scrolling(launch, kind, heading):
    game = launch((1366, 768), text_size="double")
    show(game, routes.SolvePuzzle(of_kind(kind)[20]))
    settle(game)
    cards = next(text for text in game.ui.texts if text.text.startswith(heading))
    assert not cards.scrolls and game.says(game.table.description.note.text)


def test_pictures_beyond_the_edge_of_a_page_are_drawn_only_once(launch, monkeypatch):
    game = launch(text_size="double")
    show(game, Page.TOUR)
    game.ui._cache._budget = 0  # as if the page's pictures had filled it
    game.wheel(2)
    drawn = []
    monkeypatch.setattr(drawings, "render_svg", lambda svg, size: drawn.append(size) or pygame.Surface(size))
    game.wheel(1)
    game.wheel(-1)
    assert game.ui.scroller.most and drawn == []


def test_a_double_click_on_a_text_size_changes_nothing_else(launch):
    game = launch((1280, 720))
    game.open("settings")
    box, before = game.box(("text_size", "double")), game.app.settings
    pixel = round(box.cx), round(box.y + 4)
    game.now += 2
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * 2:
        game.post(kind, pos=pixel, button=1)
    assert game.app.settings == replace(before, text_size="double")


def test_enter_shows_a_control_that_has_scrolled_away_rather_than_press_it(launch):
    game = launch(text_size="double")
    game.open("settings")
    game.wheel(5)
    game.key("return")
    assert game.app.settings.language == "system" and game.seen("language").h


def test_a_winners_laurels_keep_clear_of_eleven_others(launch, monkeypatch):
    game, laurels = launch((1280, 720)), []
    monkeypatch.setattr(figures, "draw_prop", lambda ui, name, box, **_: name == "laurel" and laurels.append(box))
    show(game, routes.Finale(ENDINGS["twelve"]))
    names = [
        text.box for text in game.ui.texts if text.text in {seat.name for seat in ENDINGS["twelve"].setup.seats[1:]}
    ]
    assert len(names) == 11 and min(box.x for box in laurels) > 0 and not game.ui.scroller.most
    assert max(box.right for box in laurels) < min(box.x for box in names)
