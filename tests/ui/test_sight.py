"""Large text, large-print cards, and marks that need no colour."""

from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from conquian_game.settings import TEXT_SIZES
from conquian_game.ui import routes
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.card_rows import STEP
from conquian_game.ui.table.paint.marks import SIGNS
from conquian_game.words import i18n
from tests.ui.tour import ANA, LUPE
from tests.ui.visit_tour import visit
from tools.drive.deals import play_until, seeded, setup_for, stacked
from tools.drive.mouse_play import decisions, sit_down

PLAIN = setup_for("human normal", cambio=False)


@pytest.fixture
def looks(monkeypatch):
    """The picture that each card on the screen was last drawn from, by its place."""
    drawn, glide = {}, Canvas.glide
    monkeypatch.setattr(
        Canvas, "glide", lambda ui, look, pose, *rest: drawn.update({pose: look}) or glide(ui, look, pose, *rest)
    )
    return drawn


@pytest.mark.usefixtures("every_frame")
def test_long_lines_grow_with_the_rest(launch, monkeypatch):
    fitted, fit = {}, Canvas._fit
    monkeypatch.setattr(Canvas, "_fit", lambda ui, text, *rest: fitted.setdefault(text, fit(ui, text, *rest)))
    with_jurgen = replace(PLAIN, seats=(PLAIN.seats[0], PLAIN.seats[1]._replace(name="Jürgen")))
    sizes = []
    for size in TEXT_SIZES:
        game = launch((1280, 720), language="de", text_size=size, pace="every", reduced_motion=True)
        fitted.clear()
        sit_down(game, stacked(with_jurgen, [ANA, LUPE], "12o 12b", ["pass", "pass", "pass"]))
        game.app.go(routes.NewGame())
        game.frame()
        me_sirve = i18n._("With three or more, take a card out of turn.")
        sizes.append((fitted["Aufgedeckt von Jürgen"].size, fitted[me_sirve].size))
    for grown in zip(*sizes, strict=True):
        assert grown[-1] >= 2 * grown[0] and all(one < other for one, other in pairwise(grown))


@pytest.mark.parametrize("window", [(1280, 720), (960, 1280)])
def test_the_table_grows_by_as_much_in_any_window(launch, window):
    game = launch(window, reduced_motion=True)
    sit_down(game, stacked(PLAIN, [ANA, LUPE], "5b"))
    normal = game.ui.scale
    game.app.change(text_size="double")
    game.frame()
    assert game.ui.scale == 2 * normal and not any(text.cut for text in game.ui.texts)


def test_a_deal_by_mouse_at_the_largest_size(launch):
    game = launch(text_size="double", large_print=True, pace="every", reduced_motion=True, speed="fast")
    match = sit_down(game, seeded(setup_for("human random"), 213))
    wanted = {len(match.moves): move for move in decisions(game, "random")}
    assert all(match.moves[at] == move for at, move in wanted.items()) and match.deal.to_move is None


def test_a_page_scrolls_by_wheel_bar_and_keys_and_follows_the_focus(launch):
    game = launch(text_size="double")
    game.open("settings")
    scrolled = game.app.screen.scrolled
    assert scrolled.down == 0 and not game.seen("table_talk").h and game.seen("done") == game.box("done")
    places = []
    for act in (lambda: game.wheel(1), lambda: game.click(("scroll", 1)), lambda: game.key("page down")):
        act()
        places.append(scrolled.down)
    assert 0 < places[0] < places[1] < places[2]
    for _ in range(20):
        game.key("tab")
        focus = game.app.screen.focus
        assert game.seen(focus) == pytest.approx(game.box(focus))


def test_the_down_key_shows_every_word_on_the_way(launch):
    game = launch(text_size="double")
    game.open("rules")
    read = set()
    for _ in range(12):
        window = game.ui.scroller.window
        read |= {text.text for text in game.ui.texts if window.overlap(text.box) > 0.9 * text.box.w * text.box.h}
        game.key("down")
    assert {entry.text for entry in game.app.screen.pages["aim"][1]} <= read and game.app.screen.focus == "next"


def test_a_crowded_tables_melds_are_in_large_print(launch, looks):
    game = launch(show_log=True)
    sit_down(game, play_until(seeded(setup_for("human" + " normal" * 11, "paco"), 2), laid=55))
    poses, tableau = game.table.scene.layout.poses, game.table.description.tableau
    theirs = [looks[poses[token]].name for melds in tableau.tables[1:] for meld in melds for token in meld]
    assert len(theirs) > 30 and all(name.startswith("large-spanish/") for name in theirs)
    assert all(looks[poses[token]].name.startswith("spanish/") for token in tableau.hands[0])


def test_a_large_print_hand_shows_its_signs(launch, looks):
    game = launch(large_print=True, faces="french")
    sit_down(game, stacked(PLAIN, [ANA, LUPE], "5b"))
    for token in game.state.hand:
        pose = game.table.scene.layout.poses[token]
        assert looks[pose].name.startswith("large-french/") and pose.box.bottom < game.ui.box.h + pose.h / 10


@pytest.mark.usefixtures("every_frame")
def test_every_marked_card_has_a_sign_of_its_own(game, monkeypatch):
    signs, sign = set(), Canvas.sign
    monkeypatch.setattr(Canvas, "sign", lambda ui, name, *rest: signs.add(name) or sign(ui, name, *rest))
    sit_down(game, stacked(PLAIN, [ANA, LUPE], "5b"))
    game.click(game.card("3b"))
    game.click("hint")
    game.settle()
    hands = ["4o 5o 6o 7o 11c 11e 11b 11o", ""]
    sit_down(game, stacked(visit(), hands, "3o"))
    game.click("take")
    game.settle()
    assert set(SIGNS.values()) <= signs and len(set(SIGNS.values())) == len(SIGNS)


@pytest.mark.parametrize("size", ["normal", "double"])
@pytest.mark.usefixtures("pictures")
def test_the_focus_hides_no_part_of_another_cards_index(launch, monkeypatch, size):
    game = launch(text_size=size, reduced_motion=True, mark_usable=False)
    sit_down(game, stacked(PLAIN, [ANA, LUPE], "5b"))
    game.key("t")
    game.settle()
    game.point_at((0, 0))
    poses = dict(game.table.scene.layout.poses)
    tokens = [*game.state.hand, *game.table.description.melds[0]]

    def index(token):
        card = poses[token].box
        part = card._replace(w=card.w * STEP, h=card.h * 0.45).inset(card.w / 12)
        return pygame.image.tobytes(game.picture().subsurface(*map(game.ui.px, part)), "RGB")

    plain = {token: index(token) for token in tokens}
    whole = game.picture().get_buffer().raw
    for _ in range(len(tokens) + 4):
        game.key("tab")
        focus = game.table.focus
        assert game.picture().get_buffer().raw != whole
        assert [token for token in tokens if focus != ("card", token) and index(token) != plain[token]] == [], focus
