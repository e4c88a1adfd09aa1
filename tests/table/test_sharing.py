"""Several people at one table: whose hand shows, and the prompts that they share when everyone is asked."""

from conquian_game.table.intents import AtCentre, AtFelt, Call, Command, Look, Sort
from conquian_game.table.news import Interrupted
from conquian_game.table.offer import Id, for_key
from tests.table.sitting import Sitting, sit
from tools.drive.deals import PEOPLE, setup_for, stacked

TWO = setup_for("human human", cambio=False)


def showing(table):
    return [seat for seat in range(len(table.seen.players)) if table.seen.tableau.hand_shows(seat)]


def named(table):
    return [offer.subject for offer in table.seen.offers if offer.kind is Id.CALL]


def claim_prompt():
    """Ana has turned the 5 of bastos and Beto has passed it. Carmen and Diego can both use it."""
    setup = setup_for("human human human human", "navajo", hand=8)
    return Sitting(stacked(setup, ["", "", "3b 4b 1o", "6b 7b 1o"], "5b 12o", ["pass", "pass"]))


def three_are_asked():
    setup = setup_for("human human human human human", "navajo", hand=8)
    return Sitting(stacked(setup, ["", "", "1c 2c", "6b 7b 1o", ""], "5b 12o", ["pass", "pass"]))


def test_no_hand_opens_until_the_others_have_been_told_to_look_away():
    table = claim_prompt()
    table.send(Look(2), Look(3))
    assert showing(table) == [] and table.seen.called is None
    table.send(Call(3), Look(2))
    assert showing(table) == [] and table.seen.called == 3
    table.send(Look(3), Call(2), Look(2))
    assert showing(table) == [3]


def test_a_hand_is_covered_as_soon_as_its_owner_lets_the_card_go():
    table = three_are_asked()
    table.send(Call(3), Look(3), Command.NOT_ME)
    assert showing(table) == []
    table.settle()
    assert named(table) == [2, 4]


def test_space_speaks_only_for_the_one_who_is_called_even_over_a_hint():
    table = three_are_asked()
    table.send(Call(2), Look(2), Command.HINT)
    table.settle()
    table.send(for_key(table.seen.offers, "space").intent)
    table.settle()
    assert named(table) == [3, 4]


def test_a_claim_is_forgotten_with_its_card():
    table = claim_prompt()
    table.send(Call(3), Look(3), Command.CLAIM)
    assert table.state.hot_seat.claimant == 3
    for _ in range(2):  # nobody before him wants it, and after all nor does he
        table.send(Command.PASS)
        table.settle()
    assert table.state.position.dead == ("5b",) and table.state.hot_seat.claimant is None


def test_a_claim_is_put_only_to_those_with_priority():
    table = three_are_asked()
    assert named(table) == [2, 3, 4]
    table.send(Call(3), Look(3), Command.CLAIM)
    assert named(table) == [2]


def test_ten_claimants_are_all_accounted_for():
    setup = setup_for("human " * 12, "paco", claims=True, cambio=False)
    table = Sitting(stacked(setup, [""] * 12, "5b", ["pass", "pass"]))
    assert table.status == "In order of priority: Carmen, Diego and 8 more."
    assert [offer.label for offer in table.seen.offers if offer.kind is Id.CALL] == list(PEOPLE[2:])


def test_the_card_received_is_tagged_in_a_hand_that_was_sorted_and_resumed():
    table = sit(stock="11b", setup=setup_for("human human"))
    for gift in ("12c", "5o"):
        table.press(Id.UNCOVER)
        table.put(gift, AtCentre())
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


def test_covering_keeps_a_half_laid_take_and_shows_nothing_of_it():
    table = sit(stock="5b", setup=TWO)
    covered = table.seen
    table.send(Look(0), Sort("rank"))
    table.put("3b 5b", AtFelt())
    hand = table.hand
    table.send(Interrupted())
    assert (table.seen.tableau.faces, table.seen.tableau.tables) == (covered.tableau.faces, covered.tableau.tables)
    table.send(Look(0))
    assert (table.melds, table.hand) == (["3b-5b"], hand)
    table.send(Command.UNDO)
    assert table.melds == []


def test_a_take_that_was_given_up_does_not_come_back_with_the_next_card():
    table = sit(stock="5b 11b", setup=TWO)
    table.send(Look(0), Command.TAKE, Command.COVER)
    for _ in range(3):
        table.send(Command.PASS)
        table.settle()
    table.send(Look(0))
    assert (table.state.position.centre, table.melds) == ("11b", [])
