"""Several people at one table: whose hand shows, and the prompts that they share."""

from conquian_game.table.effects import Happening
from conquian_game.table.intents import Centre, Command, Look, Sort
from conquian_game.table.offer import Id
from tests.table.sitting import Sitting, sit
from tools.deals import setup_for, stacked

TWO = setup_for("human human", cambio=False)


def showing(table):
    return [seat for seat in range(len(table.seen.players)) if table.seen.tableau.hand_shows(seat)]


def claim_prompt():
    """Ana has turned the 5 of bastos and Beto has passed it. Carmen and Diego can both use it."""
    setup = setup_for("human human human human", "navajo", hand=8)
    table = Sitting(stacked(setup, ["", "", "3b 4b 1o", "6b 7b 1o"], "5b 12o", ["pass"]))
    table.send(Command.PASS)
    table.settle()
    return table


def three_are_asked():
    setup = setup_for("human human human human human", "navajo", hand=8)
    return Sitting(stacked(setup, ["", "", "", "6b 7b 1o", ""], "5b 12o", ["pass", "pass"]))


def test_a_shared_prompt_does_not_turn_the_table():
    table = claim_prompt()
    assert (table.state.position.to_move, table.seen.viewer) == (2, 1)


def test_one_hand_is_covered_before_the_next_is_shown():
    table = claim_prompt()
    table.send(Look(2), Look(3))
    assert showing(table) == [3]


def test_a_hand_is_covered_as_soon_as_its_owner_lets_the_card_go():
    table = three_are_asked()
    table.send(Look(3), Command.NOT_ME)
    assert showing(table) == [] and table.offer((Id.LOOK, 2)) and table.offer((Id.LOOK, 4))


def test_a_claim_is_forgotten_with_its_card():
    table = claim_prompt()
    table.send(Look(3), Command.CLAIM)
    assert table.state.hot_seat.claimant == 3
    for _ in range(2):  # nobody before him wants it, and after all nor does he
        table.send(Command.PASS)
        table.settle()
    assert table.state.position.dead == ("5b",) and table.state.hot_seat.claimant is None


def test_a_claim_is_put_only_to_those_with_priority():
    table = three_are_asked()
    assert table.offer((Id.LOOK, 4))
    table.send(Look(3), Command.CLAIM)
    assert table.offer((Id.LOOK, 2)) and not table.offer((Id.LOOK, 4))


def test_the_card_received_is_tagged_in_a_hand_that_was_sorted_and_resumed():
    table = sit(stock="11b", setup=setup_for("human human"))
    for gift in ("12c", "5o"):
        table.press(Id.UNCOVER)
        table.put(gift, Centre())
        table.press(Id.GIVE)
        table.settle()
    table.send(Look(0), Sort("rank"))
    table = Sitting(table.saved[-1])
    table.press(Id.UNCOVER)
    assert table.seen.tableau.faces[table.seen.received.token] == "5o"


def test_the_winners_next_hand_is_dealt_covered():
    table = sit("1b 2b 3b 4b 5b 6b 7b 10b", "11b", other="", setup=TWO)
    table.send(Look(0), Command.GO_OUT)
    table.settle()
    table.press(Id.NEXT)
    while not table.waiting:
        assert showing(table) == []
        table.tick(0.5)


def test_a_person_is_not_given_a_computers_words():
    table = sit(stock="11b", setup=TWO)
    table.send(Command.PASS)
    table.settle()
    assert Happening.PASSED not in table.heard
