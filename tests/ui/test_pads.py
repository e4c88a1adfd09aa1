"""Controllers, as SDL's virtual joysticks."""

import pygame
import pytest

from conquian_game.ui import routes
from conquian_game.ui.kit import desktop
from conquian_game.ui.kit.controls import Key, neighbour
from tests.ui.tour import ANA, LUPE
from tools.drive.deals import seeded, setup_for, stacked
from tools.drive.mouse_play import sit_down
from tools.drive.virtual_pad import VirtualPad


@pytest.fixture
def pad(game):
    return VirtualPad(game)


def go_to(game, pad, id):
    """With the cross alone."""
    ways = {game.app.screen.focus: []}
    waiting = list(ways)
    while id not in ways:
        at = waiting.pop(0)
        for way in ("up", "down") if getattr(game.find(at), "adjust", None) else ("up", "down", "left", "right"):
            following = neighbour(game.ui.controls, game.find(at), Key(way)).id
            if following not in ways:
                ways[following] = [*ways[at], way]
                waiting.append(following)
    pad.press(*ways[id])
    assert game.app.screen.focus == id


def use(game, pad, *ids):
    for id in ids:
        go_to(game, pad, id)
        pad.press("A")


def own_pads(game, *seats):
    pads = [VirtualPad(game) for _ in seats]
    pads[0].press("Start")
    use(game, pads[0], "controllers")
    for pad, seat in zip(pads, seats, strict=True):
        use(game, pad, ("person", seat))
    pads[0].press("B", "B")
    game.wait(1.5)
    return pads


def test_from_the_title_through_a_name_to_a_deal(game, pad):
    pad.press("A")
    game.settle()
    use(game, pad, "play")
    pad.press("A")
    use(game, pad, ("letter", "a"), ("letter", "ñ"), ("letter", "x"))
    pad.press("X", "Y")
    use(game, pad, ("letter", "é"))
    pad.press("B")
    use(game, pad, "start")
    assert game.match.setup.seats[0].name == "Añ É"


def test_a_corte_a_discard_and_a_pass_with_their_buttons_shown(game, pad):
    hands, moves = ["3b 4b 5b 4c 6c 11e 12e 1o", ""], ["take 3b-4b-5b-6b discard 1o", "pass", "pass"]
    sit_down(game, stacked(setup_for("human greedy", cambio=False), hands, "6b 2c 6o", moves))
    pad.press("right")
    assert game.says("Press X to pass.") and game.find("pass").pad_button == "X"
    pad.press("X")
    game.settle()
    use(game, pad, game.card("6b"), game.card("6c"), game.card("6o"))
    pad.press("RT")
    assert not game.state.draft.changed
    use(game, pad, game.card("6b"), game.card("6c"), game.card("6o"), game.card("4c"))
    pad.press("Y")
    assert str(game.match.moves[4]) == "take 3b-4b-5b 6o-6c-6b discard 4c"


def test_the_first_lesson_is_won_with_one_button(game, pad):
    for _ in range(17):
        pad.press("A")
        game.settle()
        if game.state.mode.done:
            break
    assert game.match.deal.winner == 0


def test_a_stick_moves_once_repeats_while_held_and_ignores_a_tremble(game, pad):
    sit_down(game, seeded(setup_for("human normal"), 1))
    hand = game.state.hand
    for share in (0.2, -0.3, 0.7, 0.5, 0.7):
        pad.tilt(pygame.CONTROLLER_AXIS_LEFTX, share)
    assert game.table.focus == ("card", hand[1])
    game.wait(0.75)
    pad.tilt(pygame.CONTROLLER_AXIS_LEFTX, 0)
    game.wait(1)
    assert game.table.focus == ("card", hand[3])
    pad.tilt(pygame.CONTROLLER_AXIS_RIGHTX, -1)
    assert game.state.hand[2] == hand[3]


def test_a_trigger_opens_a_hand_and_unplugging_covers_it(game, pad):
    sit_down(game, seeded(setup_for("human human"), 1))
    pad.press("LT", "LT")
    assert game.table.description.hand
    pad.unplug()
    assert not game.table.description.hand and game.says("press Enter twice")
    VirtualPad(game).press("A", "A")
    assert game.table.description.hand


def test_a_controller_of_ones_own_acts_for_nobody_else_but_anyone_may_turn(game):
    match = sit_down(game, stacked(setup_for("human human", cambio=False), [ANA, LUPE], "12o"))
    anas, betos = own_pads(game, 0, 1)
    betos.press("right", "A", "A", "X", "X", "Y", "B", "RB", "Back", "LT", "LT")
    assert game.app.screen is game.table and not game.table.description.hand
    for seat, (own, other) in enumerate([(anas, betos), (betos, anas)]):
        game.wait(1.5)
        own.press("LT", "LT")
        other.press("X", "X", "LT")
        assert game.table.description.viewer == seat
        game.wait(1.5)
        own.press("X", "X")
        game.settle()
    game.wait(1.5)
    assert game.says("Ana, turn a card")
    betos.press("X")
    assert not match.told.unturned


def test_only_the_one_who_is_asked_can_force_or_undo_it(game):
    fits_ana = ["take 3b-4b-5b discard 12c", "pass"]
    match = sit_down(game, stacked(setup_for("human human", cambio=False), [ANA, LUPE], "5b 6b", fits_ana))
    anas, betos = own_pads(game, 0, 1)
    anas.press("A", "A")
    assert len(match.moves) == 2
    game.wait(1.5)
    betos.press("A", "A")
    game.settle()
    anas.press("RT", "RT")
    assert len(match.moves) == 3
    betos.press("RT", "RT")
    assert len(match.moves) == 2


def both_drop_out(game):
    sit_down(game, stacked(setup_for("human human", cambio=False), [ANA, LUPE], "12o"))
    for pad in own_pads(game, 0, 1):
        pad.unplug()


def owners(game):
    return [pad.owner for pad in game.app.pads.connected.values()]


def test_of_two_like_controllers_the_one_that_comes_back_is_known_by_its_serial_number(game, monkeypatch):
    serials = iter(["anas", "betos", "anas", "a third"])
    monkeypatch.setattr(desktop, "serial_of", lambda instance: next(serials))
    both_drop_out(game)
    VirtualPad(game)
    VirtualPad(game)
    assert owners(game) == ["Ana", ""] and game.app.screen is game.table


def test_with_no_serial_number_the_game_asks_whose_it_is(game):
    both_drop_out(game)
    first = VirtualPad(game)
    first.press("LT", "LT")
    assert game.says("Whose controller is this?") and owners(game) == [""] and not game.table.description.hand
    use(game, first, ("person", 0), "done")
    VirtualPad(game)
    assert owners(game) == ["Ana", "Beto"] and game.app.screen is game.table


def test_a_controller_that_comes_back_is_its_owners_again(game):
    sit_down(game, stacked(setup_for("human human", cambio=False), [ANA, LUPE], "12o"))
    _anas, betos = own_pads(game, 0, 1)
    betos.unplug()
    VirtualPad(game).press("A")
    assert [pad.owner for pad in game.app.pads.connected.values()] == ["Ana", "Beto"]
    assert not game.table.description.hand


def test_a_button_is_given_to_another_shortcut(game, pad):
    game.app.go(routes.NewKey(routes.Shortcut.HINT))
    pad.press("X")
    assert game.says("X is already for")
    pad.press("R3")
    sit_down(game, seeded(setup_for("human normal"), 1))
    pad.press("R3")
    assert game.find("dismiss")


def test_one_with_no_owner_acts_only_for_those_who_have_none(game):
    match = sit_down(game, stacked(setup_for("human human", cambio=False), [ANA, LUPE], "12o"))
    spare = VirtualPad(game)
    (anas,) = own_pads(game, 0)
    spare.press("A", "A", "Start")
    use(game, spare, "controllers", ("person", 0))
    spare.press("B", "B")
    assert not game.table.description.hand
    assert [pad.owner for pad in game.app.pads.connected.values()] == ["", "Ana"]
    game.wait(1.5)
    anas.press("A", "A", "X", "X")
    game.settle()
    game.wait(1.5)
    spare.press("A", "A")
    assert match.told.ready == (0,) and game.table.description.viewer == 1
    spare.unplug()
    assert game.table.description.viewer is None


def test_the_cross_goes_along_a_choice_of_melds(game, pad):
    sit_down(game, stacked(setup_for("human normal", cambio=False), ["3b 5b 6b 1o 12e 2c 7o 10c", ""], "4b"))
    pad.press("Y", "right")
    assert game.table.focus == ("choice", 1)


def test_up_from_the_hand_reaches_a_melds_cards_and_the_free_felt_is_beside_them(game, pad):
    hands, moves = ["3b 4b 5b 4c 6c 11e 12e 1o", ""], ["take 3b-4b-5b-6b discard 1o", "pass", "pass"]
    sit_down(game, stacked(setup_for("human greedy", cambio=False), hands, "6b 4o", moves))
    use(game, pad, game.card("4c"))
    pad.press("up", *["left"] * 2)
    assert game.table.focus == "felt"
    pad.press("right", "right")
    assert game.table.focus == game.card("4b")


def test_a_worn_stick_that_rests_off_centre_stops_repeating_and_can_be_pushed_again(game, pad):
    sit_down(game, seeded(setup_for("human normal"), 1))
    for pushes in (1, 2):
        for share in (1, 0.4):
            pad.tilt(pygame.CONTROLLER_AXIS_LEFTX, share)
        game.wait(2)
        assert game.table.focus == ("card", game.state.hand[pushes])


@pytest.mark.parametrize(
    ("model", "told", "listed"),
    [
        ((0x045E, 0x02EA), "Press X to pass", {"A", "B", "Stick, LB, RB", "Start"}),
        ((0x054C, 0x0CE6), "Press Square to pass", {"Cross", "Circle", "Stick, L1, R1", "Options"}),
        ((0x057E, 0x2009), "Press X to pass", {"A", "B", "Stick, L, R", "+", "ZR"}),
    ],
)
def test_buttons_are_named_as_the_controller_has_them(game, model, told, listed):
    pad = VirtualPad(game, model)
    sit_down(game, stacked(setup_for("human greedy", cambio=False), [ANA, LUPE], "11b"))
    pad.press("right")
    assert game.says(told)
    pad.press("Back")
    assert listed <= {line.keys for line in game.app.screen.lines}
