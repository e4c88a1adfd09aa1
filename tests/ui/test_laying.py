"""Laying cards by drag, click and key."""

from copy import deepcopy
from dataclasses import fields
from itertools import combinations

import pygame
import pytest

from conquian_game import Move
from conquian_game.ui import routes
from tools.drive.deals import seeded, setup_for, stacked
from tools.drive.mouse_play import free_felt, meld_with, perform, sit_down

LUPE = "1e 2c 5o 7e 10o 11c 12e 3o"


def corte_position(game, hand="6c 1o 10e 2o"):
    """Ana has 3b-4b-5b-6b down, and has just turned the 6o."""
    moves = ["take 3b-4b-5b-6b discard 12c", "pass", "pass", "pass"]
    setup = setup_for("human greedy", cambio=False)
    return sit_down(game, stacked(setup, [f"3b 4b 5b 12c {hand}", LUPE], "6b 11o 6o", moves))


def opening(game, hand, centre, **options):
    return sit_down(game, stacked(setup_for("human greedy", cambio=False, **options), [hand, LUPE], centre))


def draft(game):
    return ["-".join(game.state.tableau.cards(meld)) for meld in game.state.draft.melds]


def choices(game):
    return [list(map("-".join, offer.melds)) for offer in game.table.description.offers if offer.melds]


def hand(game):
    return " ".join(game.state.tableau.cards(game.state.hand))


def centre(game):
    return game.table.scene.zones.centre.box.centre


def onto(game, card):
    return meld_with(game, game.card(card)[1])


def test_a_dragged_corte(game):
    match = corte_position(game)
    game.drag(game.card("6o"), free_felt(game))
    assert game.says("unfinished") and game.says("A meld needs at least three cards")
    game.drag(game.card("6c"), onto(game, "6o"))
    game.drag(game.card("6b"), onto(game, "6o"))
    assert not game.says("unfinished")
    game.drag(game.card("1o"), centre(game))
    assert str(match.moves[4]) == "take 3b-4b-5b 6o-6c-6b discard 1o"
    assert game.says("¡Corte!")


@pytest.mark.parametrize("borrowed_first", [True, False])
def test_the_same_corte_by_clicks(game, borrowed_first):
    match = corte_position(game)
    pair = [game.card("6b"), game.card("6c")]
    for id in (*(pair if borrowed_first else pair[::-1]), game.card("6o"), game.card("1o"), "slot"):
        game.click(id)
        game.wait(0.5)
    assert str(match.moves[4]) == "take 3b-4b-5b 6o-6c-6b discard 1o"


def test_the_same_corte_by_keyboard(game):
    match = corte_position(game)

    def enter(id):
        for _ in game.ui.controls:
            if game.table.focus != id:
                game.key("tab")
        assert game.table.focus == id
        game.key("return")

    enter(game.card("6b"))
    enter("felt")
    for card in ("6o", "6b", "6c", "6b", "1o"):  # each card, then the meld that it goes on; last the discard
        enter(game.card(card))
    game.key("d")
    assert str(match.moves[4]) == "take 3b-4b-5b 6o-6c-6b discard 1o"


def test_breaking_a_run_is_marked_and_the_discard_refused(game):
    match = corte_position(game)
    game.drag(game.card("5b"), free_felt(game))
    assert draft(game) == ["3b-4b", "6b", "5b"]
    assert game.says("3 and 4 of bastos would be left as a meld of only two cards")
    game.drag(game.card("1o"), centre(game))
    assert len(match.moves) == 4 and "1o" in hand(game)


def test_the_card_that_closes_a_gap_joins_the_run(game):
    corte_position(game)
    game.drag(game.card("5b"), free_felt(game))
    game.drag(game.card("5b"), onto(game, "3b"))
    assert draft(game) == ["3b-4b-5b-6b"]


def test_runs_are_split_and_joined(game):
    opening(game, "1b 2b 3b 4b 5b 12c 12o 10e", "6b")
    for card in ("1b", "2b", "3b", "4b", "5b", "6b"):
        game.click(game.card(card))
    game.wait(0.5)
    assert draft(game) == ["1b-2b-3b-4b-5b-6b"]
    for card in ("4b", "5b", "6b"):
        game.click(game.card(card))
    game.drag(game.card("6b"), free_felt(game))
    assert draft(game) == ["1b-2b-3b", "4b-5b-6b"]
    x, y = onto(game, "1b")
    game.drag(("meld", 1), (x, y + 60))
    assert draft(game) == ["1b-2b-3b-4b-5b-6b"]


def test_undo_and_put_back(game):
    corte_position(game)
    before = hand(game)
    game.drag(game.card("6o"), free_felt(game))
    game.drag(game.card("6c"), onto(game, "6o"))
    game.drag(game.card("6b"), onto(game, "6o"))
    game.click("undo")
    assert draft(game) == ["3b-4b-5b-6b", "6o-6c"]
    game.click("put_back")
    assert (draft(game), hand(game)) == (["3b-4b-5b-6b"], before)


@pytest.mark.parametrize(
    ("card", "place", "reason"),
    [
        ("1o", lambda zones: zones.centre.box, "only after laying the centre card"),
        ("6o", lambda zones: zones.hand, "never goes into your hand"),
        ("3b", lambda zones: zones.hand, "stays on the table"),
        ("1o", lambda zones: zones.seats[1].panel, "never go on another player's melds"),
        ("6o", lambda zones: zones.seats[1].panel, "does not fit Lupe's melds"),
    ],
)
def test_refused_drops_say_why_and_glide_back(game, card, place, reason):
    match = corte_position(game)
    home = game.table.scene.layout.poses[game.card(card)[1]]
    game.release(game.hold(game.card(card), place(game.table.scene.zones).centre))
    assert game.says(reason)
    glide = game.table.motion.glides[game.card(card)[1]]
    assert glide.moving
    game.point_at((-1, -1))
    game.wait(1)
    assert (glide.pose, len(match.moves), draft(game)) == (home, 4, ["3b-4b-5b-6b"])


def test_a_pass_is_refused_in_mid_take(game):
    match = corte_position(game)
    game.drag(game.card("6o"), free_felt(game))
    game.key("space")
    game.click("stock")
    assert game.says("put all back") and len(match.moves) == 4


def test_the_card_keeps_its_grab_point(game):
    corte_position(game)
    box = game.box(game.card("6o"))
    game.press((box.x + box.w * 0.1, box.y + box.h * 0.9))
    game.point_at((300, 500), held=True)
    held = game.table.scene.hold.pose.box
    assert ((300 - held.x) / held.w, (500 - held.y) / held.h) == pytest.approx((0.1, 0.9), abs=0.02)


def test_a_drop_counts_by_overlap_not_by_the_pointer(game):
    corte_position(game)
    card, meld = game.box(game.card("6o")), game.table.scene.layout.melds[0]
    game.press((card.right - 3, card.cy))
    game.point_at((meld.right + 40, meld.cy), held=True)
    game.release((meld.right + 40, meld.cy))
    assert draft(game) == ["6o-3b-4b-5b-6b"]


def test_a_discard_needs_the_card_mostly_over_the_centre(game):
    match = corte_position(game)
    game.click(game.card("6o"), times=2)
    game.click(("choice", 0))
    game.wait(0.5)
    x, y = centre(game)
    pointer = game.hold(game.card("1o"), (x + 85, y))
    assert not any(text.text == "Discard" for text in game.ui.texts)
    game.release(pointer)
    game.wait(0.5)
    assert len(match.moves) == 4
    pointer = game.hold(game.card("1o"), (x + 20, y))
    assert any(text.text == "Discard" for text in game.ui.texts)
    game.release(pointer)
    assert match.moves[4].card == "1o"


def test_a_double_click_offers_the_choice_of_smallest_melds(game):
    opening(game, "4c 6c 7c 5b 5e 12o 1b 10b", "5c")
    game.click(game.card("5c"), times=2)
    assert sorted(choices(game)) == [["4c-5c-6c"], ["4c-5c-6c-7c"], ["5c-5e-5b"], ["5c-6c-7c"]]
    chosen = choices(game)[1]
    game.click(("choice", 1))
    assert draft(game) == chosen


def test_the_choice_of_melds_takes_the_keyboards_focus(game):
    opening(game, "4c 6c 7c 5b 5e 12o 1b 10b", "5c")
    game.key("t")
    chosen = choices(game)[1]
    game.key("right", "return", "return")
    assert draft(game) == chosen and game.state.selected == game.state.hand[:1]


@pytest.mark.parametrize("marked", [True, False])
def test_a_winning_card_is_pointed_out_only_with_the_mark_on(launch, marked):
    game = launch(mark_usable=marked)
    match = opening(game, "1b 2b 3b 4b 5b 6b 7b 10b", "11b")
    assert game.says("You win with") == marked
    game.click("take")
    assert (match.deal.winner == 0) == marked


def test_laying_the_last_card_wins(game):
    match = opening(game, "1b 2b 3b 4b 5b 6b 7b 10b", "11b")
    game.click(game.card("11b"), times=2)
    game.wait(0.5)
    for card in ("6b", "5b", "4b", "3b", "2b", "1b"):
        assert match.deal.winner is None
        game.drag(game.card(card), onto(game, "11b"))
    game.settle()
    assert match.deal.winner == 0 and game.says("You win")


def test_the_hand_keeps_its_owners_order(game):
    corte_position(game)
    game.click("sort_rank")
    assert hand(game) == "1o 2o 6c 10e"
    game.wait(0.5)
    game.drag(game.card("1o"), game.box(game.card("10e")).centre)
    game.click(game.card("6c"))
    game.click("left")
    game.key("escape")
    assert hand(game) == "6c 2o 10e 1o"
    game.click("pass")
    game.settle()
    assert hand(game) == "6c 2o 10e 1o"
    game.click("sort_suit")
    game.table.focus = game.card("1o")
    game.key("right", mod=pygame.KMOD_SHIFT)
    assert hand(game) == "2o 1o 6c 10e"


def test_identical_cards_are_separate_cards(game):
    setup = setup_for("human greedy", "paco", cambio=False, hand=8)
    match = sit_down(game, stacked(setup, ["3e 3e 3e 3e 1o 5c 7b 12o", ""], "3e"))
    first, second, third, fourth = game.state.hand[3:7]
    for token in (second, fourth, game.state.draft.centre):
        game.click(("card", token))
    game.wait(0.5)
    assert set(game.state.draft.laid) == {second, fourth, game.state.draft.centre}
    game.drag(("card", first), centre(game))
    assert str(match.moves[0]) == "take 3e-3e-3e discard 3e"
    assert third in game.state.hand and first not in game.state.hand


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda game: game.key("escape"),
        lambda game: game.post(pygame.WINDOWFOCUSLOST),
        lambda game: game.release((-40, 300)),
        lambda game: game.point_at(free_felt(game), held=False),
    ],
)
def test_an_interrupted_drag_puts_the_card_back(game, interrupt):
    corte_position(game)
    pointer = game.hold(game.card("6o"), free_felt(game))
    interrupt(game)
    game.release(pointer)
    assert game.app.screen is game.table and not game.state.lifted and draft(game) == ["3b-4b-5b-6b"]


def test_a_drag_survives_a_resize(game):
    corte_position(game)
    game.hold(game.card("6o"), free_felt(game))
    game.resize((1500, 700))
    game.wait(0.5)
    assert game.ui.pixels == (1500, 700)
    game.point_at(free_felt(game), held=True)
    game.release(free_felt(game))
    assert draft(game) == ["3b-4b-5b-6b", "6o"]


def a_run_and_three_aces(game):
    moves = ["take 3b-4b-5b-6b 1o-1c-1e discard 12c", "pass", "pass", "pass"]
    hands = ["3b 4b 5b 12c 1o 1c 1e 7b", "2e 2c 5o 7e 10o 11c 12e 3o"]
    sit_down(game, stacked(setup_for("human greedy", cambio=False), hands, "6b 11o 6o", moves))
    run, aces = (game.table.scene.layout.melds[draft(game).index(meld)] for meld in ("3b-4b-5b-6b", "1o-1c-1e"))
    return run, aces


def test_of_the_melds_overlapped_the_one_that_fits_wins(game):
    run, aces = a_run_and_three_aces(game)
    left, right = sorted((run, aces))
    gap = (left.right + right.x) / 2
    game.drag(game.card("7b"), (gap + (8 if aces is right else -8), run.cy))
    assert sorted(draft(game)) == ["1o-1c-1e", "3b-4b-5b-6b-7b"]


def test_a_card_that_only_brushes_a_wrong_meld_goes_on_the_felt(game):
    run, aces = a_run_and_three_aces(game)
    outside = aces.right + 30 if aces.x > run.x else aces.x - 30
    game.drag(game.card("7b"), (outside, aces.cy))
    assert sorted(draft(game)) == ["1o-1c-1e", "3b-4b-5b-6b", "7b"]


def test_a_card_held_into_the_next_deal_is_let_go(launch):
    game = launch(speed="fast")
    match = seeded(setup_for("greedy greedy"), 1)
    game.app.go(routes.Play(match))
    game.wait_for(lambda: game.state.tableau.received)
    game.wait(0.5)
    pointer = game.hold(("card", game.state.hand[-1]), game.table.scene.zones.hand.centre)
    assert game.app.inputs.dragging
    game.wait_for(lambda: match.results and match.deal.to_move is not None and game.state.holding)
    assert not game.app.inputs.dragging and not game.table.scene.held
    before = hand(game)
    game.release(pointer)
    assert hand(game) == before


def test_many_takes_all_fit_a_crowded_table(launch):
    game = launch(show_log=True)
    setup = setup_for("human" + " greedy" * 6, "navajo")
    sit_down(game, stacked(setup, ["3c 4c 6c 7c 1o 1e 5o 5e 5b 12o", *[""] * 6], "5c"))
    game.key("t")
    cells = [game.box(("choice", at)) for at in range(len(choices(game)))]
    assert len(cells) > 5 and min(cell.w for cell in cells) > 90
    assert all(one.overlap(other) == 0 for one, other in combinations(cells, 2))


def test_drawing_changes_nothing(game):
    def contents():
        return [getattr(game.table.scene, field.name) for field in fields(game.table.scene)]

    corte_position(game)
    game.hold(game.card("6o"), free_felt(game))
    before = game.state, deepcopy(contents()), game.table.focus
    game.table.draw(game.ui)
    assert (game.state, contents(), game.table.focus) == before


@pytest.mark.parametrize("size", ["normal", "double"])
def test_a_full_table_has_room_to_drag_out_a_third_meld(launch, size):
    game = launch((1366, 768), text_size=size, pace="every")
    moves = ["take 1o-1c-1e-1b discard 12c", "pass", "pass", "take 1o-1c-1e-1b 3o-3c-3e-3b discard 12o", "pass", "pass"]
    hands = ["1o 1c 1e 3o 3c 3e 12c 12o", "5o 6o 7e 2c 11c 12e 4e 10b"]
    match = sit_down(game, stacked(setup_for("human greedy", cambio=False), hands, "1b 3b 2b", moves))
    perform(game, Move.parse("take 1o-1c-1e 3o-3c-3e 1b-2b-3b"))
    assert match.deal.winner == 0
