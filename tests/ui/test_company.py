"""Several people on one screen."""

import zlib

import pygame
import pytest

from conquian_game import Move
from conquian_game.rules.position import Phase
from conquian_game.table.intents import AtCentre, Command, Look, Put
from conquian_game.ui import routes
from tools.drive.deals import PEOPLE, seeded, setup_for, stacked
from tools.drive.mouse_play import decisions, look, perform, sit_down

TWO = setup_for("human human", cambio=False)
THREE = setup_for("human human human", cambio=False, claims=True)
HANDS = ["3b 4b 12c 1o 10e 2o 6c 7e", "5o 6o 1e 2c 11c 12e 3e 10b", "1c 3c 5c 7b 10c 12b 2e 4o"]


def showing(game):
    """The seats whose hands are face up."""
    tableau = game.state.tableau
    return [seat for seat, hand in enumerate(tableau.hands) if any(token in tableau.faces for token in hand)]


def test_only_the_hand_of_the_one_who_decides_is_ever_uncovered(launch):
    game = launch()
    match = sit_down(game, seeded(setup_for("human human human", claims=True), 4))
    for _ in decisions(game):
        assert showing(game) in ([], [match.deal.to_move])
        assert not (match.deal.position.phase is Phase.CAMBIO and showing(game))
    assert showing(game) and len(match.moves) > 20


def on_show(game):
    """The cards whose faces are drawn, even in mid-turn."""
    return {glide.showing for glide in game.table.motion.glides.values()} - {None}


def test_a_hand_is_covered_in_the_very_frame_of_the_move(game):
    sit_down(game, stacked(THREE, HANDS, "11b"))
    look(game, 0)
    assert on_show(game) == {"11b", *HANDS[0].split()}
    game.click("pass")
    assert on_show(game) == {"11b"}


def test_seats_and_colours_stay_put(game):
    def seats():
        return game.table.scene.zones.seats, [player.colour for player in game.table.description.players]

    sit_down(game, stacked(setup_for("human " * 4, "paco", teams=True, cambio=False), [""] * 4, "11b"))
    first = seats()
    for seat in (0, 1):
        look(game, seat)
        assert seats() == first
        game.click("pass")
        game.settle()
    assert seats() == first and first[1] == [0, 1, 0, 1] and len(first[0]) == 4


@pytest.mark.parametrize("speed", ["normal", "fast"])
@pytest.mark.parametrize(
    ("how", "apart", "presses"), [("click", 0.5, 2), ("space", 0.6, 2), ("click", 0.5, 8), ("space", 0.6, 8)]
)
def test_pressing_pass_again_does_not_pass_for_the_next_person(launch, speed, how, apart, presses):
    game = launch(speed=speed, ask_everyone=True)
    match = sit_down(game, stacked(TWO, HANDS[:2], "11b", ["pass", "pass"]))
    point = game.spot("pass")
    for _ in range(presses):
        if how == "click":
            game.press(point)
            game.release(point)
        else:
            game.key("space")
        game.frame(apart / 3)
        game.frame(apart / 3)
        game.frame(apart / 3)
    game.settle()
    assert len(match.moves) == 3


def test_v_to_cover_after_a_pass_does_not_open_the_next_hand(game):
    sit_down(game, stacked(THREE, HANDS, "11b"))
    game.hold_key("v", 0.75)
    assert showing(game) == [0]
    game.release_key("v")
    game.key("space")
    for _ in range(12):  # however soon or late it comes
        game.hold_key("v", 0.25)
        assert showing(game) == []
        game.release_key("v")
    assert game.says("Beto: the others look away") and showing(game) == []


def test_a_key_held_through_a_hand_over_shows_nothing(game):
    sit_down(game, stacked(THREE, HANDS, "11b"))
    game.hold_key("v", 0.25)
    game.click("pass")
    game.hold_key("v", 3)
    assert game.find("uncover") and showing(game) == []


@pytest.mark.parametrize("how", ["click", "return"])
def test_hurrying_the_deal_along_shows_no_hand(game, how):
    sit_down(game, stacked(TWO, HANDS[:2], "11b"))
    point = game.spot("uncover")
    game.app.go(routes.Play(stacked(TWO, HANDS[:2], "11b")))
    for _ in range(8):
        game.wait(0.5)
        if how == "click":
            game.press(point)
            game.release(point)
        else:
            game.key("return")
    assert game.find("uncover") and showing(game) == []
    game.wait(1)
    game.key("return")
    assert showing(game) == [0]


def test_the_presses_that_close_a_menu_do_not_go_on_to_show_a_hand(game):
    sit_down(game, stacked(TWO, HANDS[:2], "11b"))
    game.key("escape", "return")
    game.wait(0.75)
    game.key("return")
    game.app.go(routes.HowToPlay(TWO.rules))
    game.frame()
    point = game.box("done").cx, game.box("done").y + 2
    game.now += 2
    game.press(point)
    game.release(point)
    assert game.box("uncover").contains(point)
    game.wait(0.75)
    game.press(point)
    game.release(point)
    assert showing(game) == []
    game.key("return")
    assert showing(game) == [0]


def test_the_clicks_that_open_a_hand_do_not_go_on_to_discard_from_it(game):
    match = sit_down(game, stacked(TWO, HANDS[:2], "5b 6b", ["take 3b-4b-5b discard 12c", "pass", "force 0"]))
    button = game.box("uncover")
    for _ in range(4):
        game.press((button.cx, button.bottom - 5))
        game.release((button.cx, button.bottom - 5))
        game.frame(0.25)
    assert showing(game) == [0] and len(match.moves) == 3 and not game.state.selected


def test_the_cambio_shows_the_face_of_the_one_whose_hand_is_open(game):
    sit_down(game, stacked(setup_for("human human"), HANDS[:2], "11b"))
    look(game, 0)
    scene = game.table.scene
    assert scene.zones.of(0) == scene.cambio.niche and game.says("For Beto")


def test_a_held_button_peeks_and_a_click_keeps_the_hand_open(game):
    sit_down(game, stacked(TWO, HANDS[:2], "11b"))
    point = game.spot("uncover")
    game.press(point)
    game.wait(0.75)
    assert showing(game) == [0]
    game.release(point)
    assert showing(game) == []
    game.hold_key("v", 1)
    game.click(game.card("1o"))
    game.release_key("v")
    assert showing(game) == [0]
    game.key("v")
    assert showing(game) == []


def test_a_press_that_slides_off_the_button_shows_nothing(game):
    sit_down(game, stacked(TWO, HANDS[:2], "11b"))
    game.press(game.spot("uncover"))
    game.point_at((5, 5), held=True)
    game.wait(1)
    assert showing(game) == []


def test_a_hand_is_covered_under_any_menu_and_without_the_focus(game):
    sit_down(game, stacked(TWO, HANDS[:2], "5b"))
    for interrupt in (
        lambda: game.click("menu"),
        lambda: game.click("score"),
        lambda: game.key("f1"),
        lambda: game.app.go(routes.Notice("Disk full", "")),
        lambda: game.post(pygame.WINDOWFOCUSLOST),
    ):
        look(game, 0)
        interrupt()
        game.frame()
        assert on_show(game) == {"5b"}
        if game.app.screen is not game.table:
            game.key("escape")
        assert showing(game) == []


def test_each_name_at_a_table_of_twelve_opens_its_own_hand_and_lies_on_no_seat(game):
    sit_down(game, stacked(setup_for("human " * 12, "paco", claims=True, cambio=False), [""] * 12, "5b", ["pass"] * 2))
    zones = game.table.scene.zones
    for seat in range(2, 12):
        name = game.box(("call", seat))
        assert any(text.text == PEOPLE[seat] and name.contains(text.box.centre) for text in game.ui.texts)
        assert not any(name.overlap(zones.of(other)) for other in range(12))
    game.point_at(zones.of(7).centre)
    game.click(("call", 7), times=2)
    assert game.says("Hugo: the others look away") and showing(game) == []
    assert not any(game.box("uncover").overlap(box) for box in (name, zones.felt))
    game.click("uncover")
    assert showing(game) == [7]


def test_open_hands_are_never_covered(game):
    sit_down(game, stacked(setup_for("human human", open_hands=True, cambio=False), HANDS[:2], "11b"))
    game.click("pass")
    game.settle()
    assert showing(game) == [0, 1] and game.find("uncover") is None


@pytest.mark.parametrize(("button", "moves"), [("pass", ["allow", "allow"]), ("force", ["force 0"])])
def test_one_force_prompt_serves_everyone(game, button, moves):
    match = sit_down(game, stacked(THREE, HANDS, "5b 6b", ["take 3b-4b-5b discard 12c"]))
    while match.deal.position.phase is not Phase.ASK:
        game.click("pass")
        game.settle()
    made = len(match.moves)
    game.click(button)
    game.settle()
    assert list(map(str, match.moves[made:])) == moves and showing(game) == []


def claim_prompt(game):
    """Four people. Ana has turned the 5 of bastos and Beto has passed it; Carmen and Diego can both use it."""
    setup = setup_for("human human human human", "navajo", hand=8)
    match = sit_down(game, stacked(setup, ["", "", "3b 4b 1o", "6b 7b 1o"], "5b 12o", ["pass", "pass"]))
    assert game.says("Does anyone want the 5 of clubs?") and showing(game) == []
    return match


def test_nobody_passes_for_all(game):
    match = claim_prompt(game)
    game.click("pass")
    game.settle()
    assert match.deal.position.dead == ("5b",) and len(match.moves) == 4


def test_one_claimer_steps_aside_and_the_next_is_asked_by_name(game):
    match = claim_prompt(game)
    game.key("v")
    assert game.table.description.called == 2
    game.key("space")
    game.settle()
    assert showing(game) == [] and match.deal.to_move == 3 and game.says("Diego, do you want the 5 of clubs?")


@pytest.mark.parametrize("carmen_wants_it", [False, True])
def test_claims_go_in_order_of_play(game, carmen_wants_it):
    match = claim_prompt(game)
    look(game, 3)
    assert showing(game) == [3]
    game.click("take")
    assert showing(game) == [] and game.says("Diego wants the 5 of clubs") and len(match.moves) == 2
    game.settle()
    if not carmen_wants_it:
        game.click("pass")
        game.settle()
    taker = 2 if carmen_wants_it else 3
    perform(game, match.deal.legal_moves()[0])
    assert [bool(table) for table in match.deal.position.tables] == [seat == taker for seat in range(4)]


class Witness:
    """Every frame's pixels and every sound."""

    def __init__(self, game, monkeypatch):
        self.seen, frame = [], game.app.frame

        def watched():
            self.seen.append(frame() and zlib.crc32(game.picture().get_buffer()))

        monkeypatch.setattr(game.app, "frame", watched)
        monkeypatch.setattr(game.app.speaker, "play", lambda name, volume: self.seen.append(name))


AIDS = {"mark_usable": True, "pace": "choices", "show_dead": True, "show_log": True}


@pytest.mark.parametrize("aids", [{}, AIDS])
def test_unseen_cards_change_no_pixel_and_no_sound(launch, monkeypatch, aids):
    """Beto and Carmen never uncover. In one world they could use most of the cards turned; in the other, none."""
    stock = "5b 7o 6b 11o 4c"
    worlds = [
        ["5o 6o 5c 5e 6e 10o 12o 3c", "7c 7b 11c 11e 4o 4e 2c 1b"],
        ["1c 1e 2e 3o 10c 12b 12e 7b", "1b 2c 3e 10b 11c 12o 5e 4e"],
    ]
    runs = []
    for hidden in worlds:
        game = launch(ask_everyone=True, **aids)
        witness = Witness(game, monkeypatch)
        match = sit_down(game, stacked(THREE, [HANDS[0], *hidden], stock))
        for id in ("uncover", "hint", "dismiss"):
            game.click(id)
            game.wait(0.5)
        perform(game, Move.parse("take 3b-4b-5b discard 12c"))
        phases = set()
        while len(match.deal.position.dead) < 4:
            game.settle()
            phases.add(match.deal.position.phase)
            game.key("h", "t")
            game.click(game.card(match.deal.position.centre), times=2)
            game.drag(game.card(match.deal.position.centre), game.table.scene.zones.hand.centre)
            game.click("pass")
        assert phases == {Phase.OFFER, Phase.ASK, Phase.CLAIM}
        runs.append(witness.seen)
    assert runs[0] == runs[1] and len(set(runs[0])) > 50


@pytest.mark.parametrize("seats", ["human human human", "human greedy greedy"])
def test_the_cambio_shows_nothing_of_the_other_hands(launch, monkeypatch, seats):
    """Ana sees the deal, chooses, hands over, and sees the cards cross. Only the card that she gets is the same."""
    worlds = [
        ["5o 6o 1e 2c 11c 12e 3e 10b", "1c 2b 3c 4c 5c 1b 3o 11e"],
        ["1c 5c 5e 6b 7o 10o 11o 6e", "2e 3e 4e 2c 3c 4o 2b 11e"],
    ]
    runs = []
    for hidden in worlds:
        game = launch(**AIDS)
        witness = Witness(game, monkeypatch)
        match = stacked(setup_for(seats), [HANDS[0], *hidden], "5b")
        match.orders = {seat: tuple(hand.split()) for seat, hand in enumerate(hidden, 1)}
        sit_down(game, match)
        perform(game, Move("cambio", "12c"))
        for seat in match.setup.people[1:]:  # each gives his last card, between two frames: what he sees is his own
            game.settle()
            game.table.send(Look(seat))
            game.table.send(Put(game.state.hand[-1:], AtCentre()))
            game.table.send(Command.GIVE)
        game.settle()
        assert match.deal.view(0).got == "11e"
        runs.append(witness.seen)
    assert runs[0] == runs[1] and len(set(runs[0])) > 15
