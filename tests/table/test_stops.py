"""A shared table that passes for whoever has no choice: its stops and decoys, its pause, and undoing a slip."""

from dataclasses import replace
from random import Random

import pytest

from conquian_game.table import pacing, stops
from conquian_game.table.intents import Call, Command, Force, Look
from conquian_game.table.news import NewSettings
from conquian_game.table.offer import Id
from tests.bots.samples import reshuffled
from tests.table.sitting import ANA, LUPE, Sitting
from tools.drive.deals import setup_for, stacked

THREE = setup_for("human human human", cambio=False, claims=True)
CARMEN = "1c 3c 5c 7b 10c 12b 2e 4o"
FITS_ANA = ["take 3b-4b-5b discard 12c", "pass", "pass"]  # then Beto turns the 6 of bastos


@pytest.fixture(autouse=True)
def no_decoys(monkeypatch):
    monkeypatch.setattr(stops, "DECOYS", 0)


def family(stock, hands=(ANA, LUPE, CARMEN), moves=(), setup=THREE, **options):
    options.setdefault("ask_everyone", False)
    return Sitting(stacked(setup, hands, stock, moves), fresh=False, **options)


def shown_until_asked(table):
    """Each tenth of a second."""
    seen = [table.seen]
    while not table.waiting:
        table.tick(0.1)
        seen.append(table.seen)
    return seen


def test_the_game_passes_at_a_readable_pace_until_someone_can_take_the_card():
    table = family("4c", settled=False)
    said = [seen.prompt.status for seen in shown_until_asked(table)]
    assert (table.moves, table.seen.called) == (["pass", "pass"], 2)
    for name in ("Ana", "Beto"):
        assert said.count(f"{name} cannot use the 4 of copas, and passes.") >= 10 * pacing.AUTO_PASS


def test_a_claim_stops_only_for_one_who_can_make_it():
    table = family("11b 7o", moves=["pass"] * 3)
    assert (table.state.position.phase.value, table.seen.called) == ("claim", 1)


def test_a_decoy_looks_and_sounds_like_a_real_stop(monkeypatch):
    real = family("5b", settled=False)
    real_stop = shown_until_asked(real)
    monkeypatch.setattr(stops, "DECOYS", 1)
    decoy = family("5b", hands=(ANA.replace("4b", "11e"), LUPE, CARMEN), settled=False)
    assert shown_until_asked(decoy) == real_stop and decoy.effects == real.effects != []
    assert not decoy.state.deal.view(0).lays() and real.seen.called == 0


def test_one_card_in_nine_is_a_decoy_whatever_the_hands(monkeypatch):
    monkeypatch.undo()
    state = family("11b", settled=False).state
    others = (reshuffled(state.deal, -1, Random(seed)) for seed in range(20))
    other = next(deal for deal in others if not deal.view(0).lays())

    def decoys(deal):
        return [seed for seed in range(2400) if stops.stops_for(replace(state, deal=deal, decoy_seed=seed), 0)]

    assert decoys(state.deal) == decoys(other) and 225 < len(decoys(other)) < 310


def test_a_resumed_deal_stops_where_it_would_have(monkeypatch):
    monkeypatch.setattr(stops, "DECOYS", 0.3)

    def stopped_at(resuming):
        table, places = family("11b"), []
        while table.state.decision:
            places.append(len(table.moves))
            table.send(Command.PASS)
            while table.moves[places[-1] :] == [] and not table.waiting:
                table.tick(0.5)
            table = Sitting(table.saved[-1], ask_everyone=False) if resuming else table
            table.settle()
        return places

    assert stopped_at(resuming=True) == stopped_at(resuming=False) and len(stopped_at(resuming=False)) > 10


def test_a_force_is_asked_alike_whether_or_not_he_could_also_take():
    can, cannot = (
        family("5b 6b", (ANA, hand, CARMEN), FITS_ANA, settled=False) for hand in (LUPE.replace("5o", "6e"), LUPE)
    )
    assert shown_until_asked(can) == shown_until_asked(cannot) and can.effects == cannot.effects
    assert can.seen.called is None and can.offer((Id.FORCE, 0)) and can.offer(Id.PASS).label == "Do not force"
    for table in (can, cannot):
        table.press(Id.PASS)
        table.settle()
    assert (can.seen.called, len(can.moves)) == (1, 3) and cannot.moves[3] == "pass"


def test_one_who_has_let_a_force_go_is_not_asked_about_it_again():
    moves = ["take 3b-4b-5b discard 12c", *["pass"] * 4]  # the last is Ana's, of the 6 of bastos that she turned
    table = family("5b 1c 6b", (ANA, LUPE), moves, setup_for("human human", cambio=False))
    assert (table.state.position.phase.value, table.status) == ("ask", "It is up to Beto.")
    table.press(Id.PASS)
    table.settle()
    assert "6b" in table.state.position.dead


def test_a_force_needs_no_look():
    table = family("5b 6b", moves=FITS_ANA)
    table.send(Force(0))
    assert not any(seen.tableau.hand_shows(1) for seen in shown_until_asked(table))
    assert (table.moves[-1], table.seen.called) == ("force 0", 0)


def test_open_hands_have_no_decoys_and_no_looks(monkeypatch):
    monkeypatch.setattr(stops, "DECOYS", 1)
    table = family("4c", setup=replace(THREE, open_hands=True))
    assert (table.moves, table.seen.viewer, table.seen.called) == (["pass", "pass"], 2, None) and table.offer(Id.TAKE)


def test_the_way_of_asking_can_be_changed_in_mid_deal():
    table = family("4c", ask_everyone=True)
    table.send(Look(0), NewSettings(replace(table.state.settings, ask_everyone=False)))
    assert not table.seen.tableau.hand_shows(0)
    table.settle()
    assert table.seen.called == 2


def test_nothing_moves_in_a_pause_and_anyone_may_look():
    table = family("4c", settled=False)
    table.send(Command.PAUSE)
    table.tick(60)
    table.tick(60)
    table.send(Call(1), Look(1))
    assert table.moves == [] and sorted(table.hand.split()) == sorted(LUPE.split())
    table.send(Command.COVER, Command.RESUME)
    assert not any(seen.tableau.hand_shows(1) for seen in shown_until_asked(table)) and table.seen.called == 2


@pytest.mark.parametrize(
    ("stock", "moves"),
    [("5b", []), ("5b 6b", [*FITS_ANA, "pass", "pass", "pass"]), ("5b 6b", FITS_ANA), ("11b 7o", ["pass"] * 5)],
    ids=["pass", "allow", "do not force", "claim"],
)
def test_an_answer_can_be_undone(stock, moves):
    table = family(stock, moves=moves)
    question, made = table.seen, table.moves
    table.press(Id.PASS)
    table.tick(1)
    table.press(Id.SLIP)
    assert (table.seen, table.moves, table.saved[-1].moves) == (question, made, table.match.moves)


def test_a_slip_is_undone_even_after_the_next_person_is_asked_but_not_after_a_look():
    table = family("4c", ask_everyone=True)
    for _ in range(2):
        table.press(Id.PASS)
        table.settle()
    for called in (1, 0):
        table.press(Id.SLIP)
        assert (table.seen.called, len(table.moves), len(table.saved[-1].moves)) == (called,) * 3
    assert not table.match.helped
    table.press(Id.PASS)
    table.settle()
    table.send(Look(1), Command.COVER)
    assert table.offer(Id.SLIP) is None


def test_nobody_is_undone_until_the_new_card_shows():
    setup = setup_for("human " * 4, "navajo")
    table = family("5b 12o", [""] * 4, ["pass", "pass"], setup, ask_everyone=True)
    table.press(Id.PASS)
    seen = shown_until_asked(table)
    may_undo = [any(offer.id is Id.SLIP for offer in each.offers) for each in seen]
    assert may_undo == ["12o" not in each.tableau.faces.values() for each in seen] and sum(may_undo) > 20


def test_undoing_plans_the_computers_moves_again():
    setup = setup_for("human human greedy", cambio=False)
    table = family("4c", moves=["pass"], setup=setup, ask_everyone=True)
    table.press(Id.PASS)
    while not table.state.plan[:1] or len(table.moves) < 2:
        table.tick(0.1)
    table.press(Id.SLIP)
    table.tick(5)
    assert (table.moves, table.state.plan, table.seen.called) == (["pass"], (), 1)
