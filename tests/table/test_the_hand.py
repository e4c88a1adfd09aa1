"""The order of a hand, and what is selected or lifted in it."""

import pytest

from conquian_game.store.store import Store
from conquian_game.table.effects import ChangeSetting
from conquian_game.table.intents import AtCentre, AtFelt, AtHand, Command, Lift, Nudge, Put, Select, Sort
from conquian_game.table.offer import Id, Role, with_role
from tests.table.sitting import ANA, Sitting, sit
from tools.drive.deals import seeded, setup_for

ORDER = "3b 1o 2o 6c 7e 12c 10e 4b"


def arrange(table, order):
    for at, card in enumerate(order.split()):
        table.put(card, AtHand(at))
    assert table.hand == order


def after_a_take():
    table = sit(stock="5b 11b")
    arrange(table, ORDER)
    table.put("3b 4b 5b", AtFelt())
    table.put("12c", AtCentre())
    table.settle()
    assert table.hand == "1o 2o 6c 7e 10e"
    return table


def take_back(table):
    table.press(Id.TAKE_BACK)
    table.settle()


def test_take_back_restores_the_order():
    table = after_a_take()
    take_back(table)
    assert (table.moves, table.hand) == ([], ORDER)
    assert table.saved[-1].moves == [] and table.offer(Id.TAKE_BACK) is None


def test_take_back_restores_the_order_after_a_restart(tmp_path):
    match = after_a_take().saved[-1]
    store = Store(tmp_path)
    store.save_match(match)
    store.flush()
    table = Sitting(store.load_match(match.id))
    store.close()
    take_back(table)
    assert table.hand == ORDER


def test_taking_back_the_cambio_restores_the_order():
    table = sit(stock="11b", setup=setup_for("human greedy"))
    arrange(table, ORDER)
    table.put("6c", AtCentre())
    table.press(Id.GIVE)
    table.settle()
    take_back(table)
    assert table.hand == ORDER and table.state.giving


def test_a_pass_with_no_alternative_is_nothing_to_take_back():
    table = sit(stock="11b")
    table.send(Command.PASS)
    table.settle()
    assert table.offer(Id.TAKE_BACK) is None


def test_every_change_of_order_is_saved():
    table = sit()
    for intent in (Sort("rank"), Nudge(table.tokens("1o")[0], 2), Put(table.tokens("12c 7e"), AtHand(0))):
        table.send(intent)
        assert " ".join(table.saved[-1].held(0)) == table.hand
    assert table.hand == "12c 7e 2o 3b 1o 4b 6c 10e" and ChangeSetting("sort", "rank", 0) in table.effects


def test_a_nudge_stops_at_either_end():
    table = sit()
    hand = table.hand
    table.send(Nudge(table.state.hand[0], -1), Nudge(table.state.hand[-1], 1))
    assert table.hand == hand


def test_cards_that_are_out_keep_their_places_while_the_rest_are_arranged():
    table = sit(stock="5b")
    arrange(table, ORDER)
    table.put("3b 4b 5b", AtFelt())
    table.put("6c", AtHand(0))
    table.send(Command.PUT_BACK)
    assert table.hand == "3b 6c 1o 2o 7e 12c 10e 4b"


@pytest.mark.parametrize("order", ["suit", "rank"])
def test_a_new_hand_is_dealt_in_the_order_last_asked_for(order):
    expected = {"suit": "1o 2o 6c 12c 7e 10e 3b 4b", "rank": "1o 2o 3b 4b 6c 7e 10e 12c"}
    assert sit(ANA, sort=order).hand == expected[order]


def test_a_drag_ends_when_its_card_goes():
    table = Sitting(seeded(setup_for("greedy greedy"), 1), settled=False)
    while not table.state.holding:
        table.tick(1)
    held = table.state.hand[:1]
    table.send(Lift(held))
    assert table.seen.lifted == held
    while held[0] in table.state.within_reach:
        table.tick(1)
    assert table.seen.lifted == () and with_role(table.seen.offers, Role.DROP) == []
    before = table.state
    table.send(Put(held, AtHand(0)))
    assert table.state is before


def test_selected_cards_are_lifted_together_as_they_lie():
    table = sit()
    first, second, third = table.state.hand[:3]
    table.send(Select((third,)), Select((first,)))
    table.send(table.offer((Id.CARD, third)).lift)
    assert table.seen.lifted == (first, third)
    table.send(Command.RELEASE, table.offer((Id.CARD, second)).lift)
    assert table.seen.lifted == (second,)
