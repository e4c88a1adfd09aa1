"""Old eyes and unsteady hands: large cards, clicks that slide, and answers that keep their places."""

import math
import random
from itertools import combinations

import pygame
import pytest

from conquian_game import Rules
from conquian_game.table.description import Sheets
from conquian_game.table.intents import Command, Lift
from conquian_game.table.offer import Id, Role
from conquian_game.ui import routes
from conquian_game.ui.kit import desktop
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.table.layout import answers
from conquian_game.ui.table.layout.window import least_size, zones_for
from tests.ui.tour import ANA, LUPE
from tools.drive.deals import play_until, seeded, setup_for, stacked
from tools.drive.mouse_play import look, sit_down

PLAIN = setup_for("human greedy", cambio=False)
LEAST_LARGE_INDEX = 1.62  # times the usual one, for the ranks with two figures


def slide(game, id, pixels, angle, seconds=0.7):
    x, y = game.spot(id)
    end = x + pixels / game.ui.scale * math.cos(angle), y + pixels / game.ui.scale * math.sin(angle)
    game.now += 1.1
    game.press((x, y))
    game.point_at(end, held=True)
    game.wait(seconds)
    game.release(end)


def next_press(game, chance):
    """Returns the offer that a player who takes what she can would press next."""
    offers = {offer.kind: offer for offer in game.table.description.offers if offer.valid and game.find(offer.id)}
    kinds = (Id.NEXT, Id.GIVE, Id.CHOICE, Id.DISCARD, Id.TAKE, Id.FORCE_ANYWAY, Id.FORCE, Id.PASS)
    card = Id.CARD, chance.choice(game.state.hand or [0])
    return next(
        (offers[kind] for kind in kinds if kind in offers),
        next((offer for offer in game.table.description.offers if offer.id == card), None),
    )


def test_a_whole_match_at_the_largest_size_with_every_click_sliding(launch, monkeypatch):
    game, chance = launch((1366, 768), text_size="double", speed="fast", pace="every"), random.Random(1)
    match = sit_down(game, seeded(setup_for("human greedy", target=2), 4))
    table, sent, pressed, send = game.table, [], set(), game.table.send
    monkeypatch.setattr(table, "send", lambda intent: sent.append(intent) or send(intent))
    while game.app.screen is table:
        game.settle()
        offer = next_press(game, chance)
        sent.clear()
        slide(game, offer.id, 15, chance.uniform(0, math.tau))
        assert [intent for intent in sent if not isinstance(intent, Lift) and intent is not Command.RELEASE] == [
            offer.intent
        ]
        pressed.add(offer.kind)
    assert match.over and {Id.CARD, Id.GIVE, Id.TAKE, Id.DISCARD, Id.PASS, Id.NEXT} <= pressed


@pytest.mark.parametrize(("pixels", "selected"), [(7, True), (45, True), (120, False)])
def test_a_press_that_stays_on_its_card_is_a_click_and_one_that_leaves_it_is_a_drag(game, pixels, selected):
    sit_down(game, stacked(PLAIN, [ANA, LUPE], "5b"))
    card = game.card("3b")
    slide(game, card, pixels, -math.pi / 2)
    assert (game.state.selected == (card[1],)) == selected and bool(game.table.description.melds) != selected


def test_a_press_that_slips_off_a_button_onto_the_next_is_still_for_the_first(game):
    moves = ["pass", "take 5o-6o-7o discard 12e", "pass"]
    match = sit_down(game, stacked(PLAIN, ["10c 10e 12c 1o 1b 2o 6c 7e", LUPE], "7o 10o", moves))
    take, force = game.box("take"), game.box(("force", 1))
    game.press((take.cx, take.bottom - 3))
    game.release((take.cx, force.y + 5))
    assert game.table.description.melds and len(match.moves) == len(moves)


def test_a_press_that_slides_about_a_button_does_not_scroll_its_page(launch):
    game = launch((1366, 768), text_size="double")
    game.open("settings")
    slide(game, "muted", 42, 0.9)
    assert game.app.settings.muted


@pytest.mark.parametrize(("allowed", "discarded"), [(0.4, False), (0.9, True)])
def test_a_double_click_may_be_as_slow_as_the_system_allows(game, monkeypatch, allowed, discarded):
    monkeypatch.setattr(desktop, "double_click_seconds", lambda: allowed)
    match = sit_down(game, stacked(PLAIN, [ANA, LUPE], "5b"))
    game.click("take")
    game.settle()
    point = game.spot(game.card("1o"))
    for pause in (2, 0.7):
        game.now += pause
        game.press(point)
        game.release(point)
    assert bool(match.moves) == discarded


@pytest.mark.parametrize(
    ("platform", "printed", "seconds"), [("linux", "800\n", 0.8), ("darwin", "1.1\n", 1.1), ("darwin", "", 0.5)]
)
def test_the_systems_double_click_time_is_read(monkeypatch, platform, printed, seconds):
    monkeypatch.setattr(desktop.sys, "platform", platform)
    done = desktop.subprocess.CompletedProcess([], 0, printed.encode())
    monkeypatch.setattr(desktop.subprocess, "run", lambda *command, **how: done)
    assert desktop.double_click_seconds.__wrapped__() == seconds


def test_at_the_largest_size_the_ranks_are_twice_as_tall_and_the_people_are_still_there(launch, monkeypatch):
    heights, faces = {}, []
    for size in ("normal", "double"):
        game = launch((1366, 768), text_size=size, reduced_motion=True)
        sit_down(game, seeded(setup_for("human easy"), 1))
        in_the_cambio = game.table.scene.zones.hand_card * game.ui.scale
        sit_down(game, play_until(seeded(setup_for("human easy easy"), 1), laid=3))
        poses, tableau = game.table.scene.layout.poses, game.table.description.tableau
        ranks = []
        for token in (game.state.hand[0], tableau.centre):
            enlarged = game.ui.look(tableau.faces[token], poses[token], "spanish").large_index
            ranks.append(poses[token].h * game.ui.scale * (LEAST_LARGE_INDEX if enlarged else 1))
        heights[size] = *ranks, in_the_cambio
        faces.append([chair.bust.h * game.ui.scale for chair in game.table.scene.zones.seats.values()])
    hand, centre, cambio = (large / usual for usual, large in zip(*heights.values(), strict=True))
    assert hand >= 2 and centre >= 2 and cambio >= 1
    assert all(large >= usual for usual, large in zip(*faces, strict=True))


def test_a_look_has_the_size_of_the_person_looking(game):
    setup = setup_for("human human", cambio=False)
    seats = game.app.store.people.seat(setup.seats)
    game.app.change(seats[1].person, text_size="double")
    sit_down(game, stacked(setup, [ANA, LUPE], "11b"))
    zooms = []
    for seat in (0, 1):
        zooms.append(game.ui.zoom)
        look(game, seat)
        zooms.append(game.ui.zoom)
        game.click("done")
        game.settle()
    assert [*zooms, game.ui.zoom] == [1, 1, 2, 2, 1]


def test_a_second_click_on_the_same_pixel_is_doubted_even_if_the_first_changed_the_size(game):
    setup = setup_for("human human", cambio=False)
    game.app.change(game.app.store.people.seat(setup.seats)[1].person, text_size="double")
    sit_down(game, stacked(setup, [ANA, LUPE], "11b"))
    look(game, 0)
    pixel = game._pixel(game.spot("done"))
    for zoom in (1, 2):
        game.settle()
        assert game.ui.zoom == zoom
        game.now += 3
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            game.post(kind, pos=pixel, button=1)
    assert game.app.press_is_doubtful


def test_a_slow_repeat_does_not_choose_the_card_that_slid_under_it(game):
    sit_down(game, stacked(setup_for("human greedy"), [ANA, LUPE], "11b"))
    card = game.card("12c")
    point = game.spot(card)
    for _ in range(2):
        game.press(point)
        game.wait(0.75)
        game.release(point)
        game.wait(0.5)
    assert game.state.gift == card[1]


def test_quick_clicks_on_each_side_of_a_cards_edge_select_both(game):
    sit_down(game, stacked(PLAIN, [ANA, LUPE], "5b"))
    edge = game.box(game.card("4b"))
    for x in (edge.x - 3, edge.x + 3):
        game.press((x, edge.cy))
        game.release((x, edge.cy))
        game.frame(0.1)
    assert len(game.state.selected) == 2


@pytest.mark.parametrize("zoom", [1, 1.25, 1.5, 2])
@pytest.mark.parametrize("pixels", [(1366, 768), (1024, 768), (3440, 1440), (1000, 1000), (1080, 1920)])
def test_no_places_for_answers_overlap_and_those_after_a_deal_keep_clear_of_pass(pixels, zoom):
    least = least_size(pixels)
    scale = min(pixels[0] / least[0], pixels[1] / least[1]) * zoom
    window = Box(0, 0, pixels[0] / scale, pixels[1] / scale)
    for players in range(2, 13):
        for bottom in (0, None):
            zones = zones_for(window, Rules.preset("paco", players), bottom, Sheets(), zoom)
            in_play = [box for _kinds, box in answers._in_play(zones)]
            assert not any(one.overlap(other) for one, other in combinations(in_play, 2))
            assert not any(box.overlap(zones.actions) for _kinds, box in answers._after_the_deal(zones))


@pytest.mark.parametrize("size", ["normal", "double"])
def test_each_answer_keeps_one_place_through_a_deal(launch, size):
    game, chance = launch(text_size=size, reduced_motion=True, speed="fast", pace="every"), random.Random(2)
    places = {}
    for seed in (3, 4):
        sit_down(game, seeded(setup_for("human greedy"), seed))
        while True:
            for offer, box in game.table.scene.buttons:
                if offer.role is Role.ANSWER:
                    assert places.setdefault(offer.kind, box) == box
            if game.find("next"):
                break
            game.click(next_press(game, chance).id)
            game.settle()
    for kind in (Id.TAKE, Id.FORCE, Id.PASS):
        shared = {other for other, box in places.items() if box.overlap(places[kind])}
        assert shared == ({Id.PASS, Id.GIVE, Id.DISCARD} if kind is Id.PASS else {kind})


@pytest.mark.parametrize("size", ["normal", "double"])
@pytest.mark.parametrize(("seats", "variant"), [("human easy", "mexican"), ("human" + " easy" * 4, "navajo")])
def test_a_hint_hides_no_face_and_no_card_in_hand(launch, size, seats, variant):
    game = launch((1366, 768), text_size=size, reduced_motion=True)
    sit_down(game, seeded(setup_for(seats, variant, cambio=True), 1))
    game.click("hint")
    game.settle()
    zones = game.table.scene.zones
    sheets = [control.box for control in game.ui.controls if control.id[0] == "paper"]
    kept = [chair.bust for chair in zones.seats.values()][: 1 if game.table.scene.cambio else None]
    kept += [game.table.scene.layout.poses[token].box for token in game.state.hand]
    assert sheets and not any(sheet.overlap(box) for sheet in sheets for box in kept)


@pytest.mark.parametrize("players", [2, 6, 12])
def test_ones_own_name_plate_keeps_its_shape_in_a_square_window(launch, players):
    game = launch((1000, 1000))
    game.app.go(routes.Play(seeded(setup_for("human" + " easy" * (players - 1), "paco"), 1)))
    game.frame()
    name = game.table.scene.zones.own.name
    assert name.h >= 25 and name.w < 8 * name.h


def test_a_repeated_press_that_opened_a_table_does_not_answer_at_it(game):
    game.now += 2
    game.app.go(routes.Play(stacked(PLAIN, [ANA, LUPE], "5b 11b 12o", ["pass", "pass", "pass"]), fresh=False))
    game.settle()
    pixel = game.spot("pass")
    game.key("escape")
    game.press(pixel)
    game.wait(0.75)
    game.release(pixel)
    game.app.go(routes.Go.BACK if game.app.screen is not game.table else None)
    for pause, moves in ((0.75, 3), (1.5, 4)):
        game.wait(pause)
        game.press(pixel)
        game.release(pixel)
        assert len(game.match.moves) == moves


def test_settings_opened_in_a_look_are_those_of_the_person_looking(game):
    setup = setup_for("human human", cambio=False)
    ana, beto = game.app.store.people.seat(setup.seats)
    sit_down(game, stacked(setup, [ANA, LUPE], "11b"))
    look(game, 0)
    game.click("done")
    game.settle()
    look(game, 1)
    for id in ("menu", "settings", ("text_size", "double")):
        game.click(id)
    game.key("escape", "escape")
    assert [game.app.store.settings_for(seat.person).text_size for seat in (ana, beto)] == ["normal", "double"]
    look(game, 1)
    assert game.ui.zoom == 2
    game.click("done")
    game.settle()
    assert game.ui.zoom == 1


def test_in_mid_take_the_arrow_puts_the_cards_back_and_retracts_no_move(game):
    match = sit_down(game, stacked(PLAIN, ["3b 4b 12c 1o 10e 10o 6c 7e", LUPE], "5b 12o 10c"))
    game.click("pass")
    game.settle()
    while not game.find("take"):
        game.click("pass")
        game.settle()
    moves = list(match.moves)
    game.click("take")
    game.click("take_back")
    assert match.moves == moves and game.table.description.melds == ()
