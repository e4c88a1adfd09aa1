"""Whose turn it is: pauses, skipping, warnings, people who share a screen, and the end of a deal."""

from dataclasses import replace

import pytest

from conquian_game import Move
from conquian_game.match.match import Seat, Setup
from conquian_game.match.thinker import Thinker
from conquian_game.table import pacing
from conquian_game.table.description import Activity
from conquian_game.table.effects import Cue, Happening
from conquian_game.table.intents import AtCentre, Command, Exit, Force, Look, Select
from conquian_game.table.modes.practice import PRACTICE, TRY_AGAIN
from conquian_game.table.news import NewSettings
from conquian_game.table.offer import Id, Role, for_key, with_role
from conquian_game.table.planner import Planner
from conquian_game.table.stages import Pausing
from tests.rules.stacking import position
from tests.table.sitting import ANA, PLAIN, Sitting, facing_an_empty_hand, sit
from tools.drive.deals import seeded, setup_for, stacked

WINNING = "1b 2b 3b 4b 5b 6b 7b 10b"


def about_to_win(setup=PLAIN, mode=None):
    return Sitting(stacked(setup, [WINNING, ""], "11b"), mode)


def won(setup=PLAIN, mode=None):
    table = about_to_win(setup, mode)
    table.press(Id.TAKE)
    table.settle()
    return table


def test_a_computer_pauses_before_it_moves_and_cannot_be_hurried():
    table = sit(stock="11b")
    table.send(Command.PASS, Command.SKIP, Command.SKIP)
    assert isinstance(table.state.stage, Pausing)
    table.tick(pacing.COMPUTER - 0.01)
    assert len(table.moves) == 1
    table.tick(0.02)
    assert len(table.moves) == 2


def test_skipping_the_deal_is_silent_and_leaves_the_same_table():
    skipped = sit(settled=False)
    skipped.send(Command.SKIP)
    assert skipped.seen == sit().seen and Happening.SHUFFLED not in skipped.heard


def test_nothing_is_answered_while_the_last_move_is_being_shown():
    table = sit(stock="11b 1b 11o", moves=["pass"] * 3)
    table.send(Command.PASS, Command.PASS)
    assert len(table.moves) == 4 and table.seen.busy


def test_the_chime_is_for_a_decision_that_comes_round():
    table = sit(stock="11b 1b 11o", moves=["pass"] * 3)
    assert table.heard.count(Happening.YOUR_TURN) == 1
    table.send(Command.PASS)  # he turns the next card himself
    table.settle()
    assert table.heard.count(Happening.YOUR_TURN) == 1
    table.send(Command.PASS)
    table.settle()
    assert table.heard.count(Happening.YOUR_TURN) == 2


def test_each_decision_has_its_own_moment():
    table = sit(stock="11b 1b 11o", moves=["pass"] * 3)
    first = table.seen.moment
    table.send(Select(table.state.hand[:1]))
    assert table.seen.moment == first
    table.send(Command.PASS)
    showing = table.seen.moment
    table.settle()
    assert len({first, showing, table.seen.moment}) == 3


def test_pass_for_me_takes_effect_at_the_decision_that_is_open():
    table = sit(stock="11b")
    on = replace(table.state.settings, pace="choices")
    table.send(NewSettings(on))
    assert table.seen.activity is Activity.PAUSING
    table.send(NewSettings(replace(on, pace="every")))
    assert table.waiting
    table.send(NewSettings(on))
    table.tick(pacing.AUTO_PASS)
    assert table.moves == ["pass"]


def test_the_pace_is_for_a_lone_person():
    table = sit(stock="11b", setup=setup_for("human human", cambio=False), pace="choices")
    assert table.moves == []


def test_space_declines_a_force_that_would_put_the_other_out():
    table = facing_an_empty_hand()
    table.send(Force(1))
    table.send(for_key(table.seen.offers, "space").intent)
    assert len(table.moves) == 3 and not table.seen.prompt.text


def test_the_force_key_needs_one_target():
    setup = setup_for("human greedy greedy", cambio=False)
    hands = ["3b 4b 12c 1o 1b 2o 6c 7e", "5o 6o 12e 1e", "10c 10b 2c 3e"]
    moves = ["pass", "take 5o-6o-7o discard 12e", "pass", "take 10c-10e-10b discard 2c", "pass"]
    table = Sitting(stacked(setup, hands, "7o 10e 10o", moves))
    assert [offer.subject for offer in with_role(table.seen.offers, Role.ANSWER) if offer.kind is Id.FORCE] == [1, 2]
    assert for_key(table.seen.offers, "f") is None


def test_escape_clears_the_selection_then_the_hint_and_then_opens_the_menu():
    table = sit(stock="5b")
    table.send(Command.HINT)
    table.settle()
    table.send(Select(table.state.hand[:1]), Command.CANCEL)
    assert not table.seen.selected and table.offer(Id.PLAY_HINT)
    table.send(Command.CANCEL)
    assert not table.offer(Id.PLAY_HINT) and Exit.MENU not in table.effects
    table.send(Command.CANCEL)
    assert table.effects[-1] is Exit.MENU


def test_a_hand_can_be_uncovered_only_by_one_who_is_asked():
    table = sit(stock="11b", setup=setup_for("human human", cambio=False))
    table.send(Look(1))
    assert table.state.view is None
    table.send(Look(0))
    assert table.seen.tableau.hand_shows(0)
    table.send(Command.COVER)
    assert not table.seen.tableau.faces


def test_letting_one_card_go_does_not_let_the_next_go():
    setup = setup_for("human human", cambio=False)
    table = sit(stock="5b 6b 2b", moves=["take 3b-4b-5b discard 12c"], setup=setup)
    table.go_on()
    asked = []
    while len(table.match.deal.position.dead) < 3:
        if table.offer(Id.FORCE):
            asked.append(table.state.position.centre)
        table.take(Move("pass"))
        table.go_on()
    assert asked == ["6b", "2b"]


@pytest.mark.parametrize(("seats", "heard"), [("human greedy", Happening.WIN), ("greedy human", Happening.LOSS)])
def test_a_win_is_for_someone_at_the_screen(seats, heard):
    table = Sitting(stacked(setup_for(seats, cambio=False), [WINNING, ""], "11b"))
    table.send(Command.GO_OUT)
    table.settle()
    assert table.match.deal.winner == 0
    assert {Happening.WIN, Happening.LOSS} & set(table.heard) == {heard}


def test_a_partners_win_is_a_win():
    setup = setup_for("greedy greedy human greedy", "paco", cambio=False, hand=8, teams=True)
    table = Sitting(stacked(setup, [WINNING, "", "", ""], "11b"))
    assert Happening.WIN in table.heard and "for the team" in table.seen.ending.headline


def test_the_score_changes_only_when_the_end_is_shown():
    setup = setup_for("greedy human", cambio=False, stakes="double")
    table = Sitting(stacked(setup, [WINNING, ""], "11b"), settled=False)
    while table.match.deal.winner is None:
        table.tick(0.1)
    assert [(player.wins, player.chips) for player in table.seen.players] == [(0, 0), (0, 0)]
    table.settle()
    assert [(player.wins, player.chips) for player in table.seen.players] == [(1, 1), (0, -1)]
    assert table.heard.count(Happening.PAID) == 1 and "Each loser pays 1 chip" in table.seen.ending.score


@pytest.mark.parametrize(
    ("target", "mode", "onward", "in_the_menu"),
    [
        (None, None, Command.NEXT_DEAL, [Id.SCORE, Id.END]),
        (2, None, Command.NEXT_DEAL, [Id.SCORE, Id.END]),
        (1, None, Exit.FINALE, [Id.SCORE, Id.END]),
        (None, PRACTICE, Exit.BACK, []),
        (None, TRY_AGAIN, Exit.BACK, [Id.LEAVE]),
    ],
)
def test_the_mode_says_what_follows_a_deal(target, mode, onward, in_the_menu):
    table = won(replace(PLAIN, target=target), mode)
    assert table.offer(Id.NEXT).intent is onward
    assert [offer.id for offer in with_role(table.seen.offers, Role.IN_MENU)] == [Id.EXPORT, *in_the_menu]


def test_ending_a_match_is_warned_of_and_so_is_an_unfinished_deal():
    table = won()
    assert table.offer(Id.END).warning.endswith("cannot be continued.")
    table.press(Id.NEXT)
    assert "will not count" in table.offer(Id.END).warning and table.saved[-1].moves == []
    assert about_to_win().offer(Id.END) is None


def test_open_hands_count_as_help():
    assert sit(setup=replace(PLAIN, open_hands=True)).saved[-1].helped and not sit().saved[-1].helped


def test_the_given_card_stays_out_of_a_hand_that_is_resumed_in_the_cambio():
    table = sit(moves=["cambio 12c"], setup=setup_for("human greedy"), settled=False)
    assert sorted(table.hand.split()) == sorted(ANA.replace("12c ", "").split())
    table.settle()
    assert len(table.hand.split()) == 8


def test_a_force_is_called_at_the_seat_that_gets_it_and_lights_the_one_who_made_it():
    table = sit(stock="7o 10o", moves=["pass", "take 5o-6o-7o discard 12e", "pass"])
    table.send(Force(1))
    assert Cue(Happening.FORCED, 1) in table.effects
    assert [player.deciding for player in table.seen.players] == [True, False]


def test_a_computers_corte_is_left_longer_to_be_seen():
    def seconds_shown(card):
        moves = ["pass", "take 3o-4o-5o-6o discard 12e", "pass", "pass"]
        table = sit("", f"6o {card}", moves, other="3o 4o 5o 12e 6c 1e 2c 11c", settled=False)
        while Happening.DISCARDED not in table.heard:
            table.tick(0.05)
            yield 0.05

    assert sum(seconds_shown("6b")) - sum(seconds_shown("7o")) == pytest.approx(pacing.CORTE, abs=0.06)


def test_computers_alone_leave_the_result_up_for_a_while():
    table = Sitting(stacked(setup_for("greedy greedy", cambio=False), [WINNING, ""], "11b"), settled=False)
    while not table.seen.ending:
        table.tick(0.5)
    table.tick(pacing.BETWEEN_DEALS - 0.1)
    assert table.seen.ending
    table.tick(0.2)
    assert table.seen.activity is Activity.DEALING


def test_a_hint_that_is_closed_is_no_longer_thought_about(monkeypatch):
    asked = []
    monkeypatch.setattr("conquian_game.table.session.hint", lambda view, seed: asked.append(view))
    table = sit(stock="5b")
    table.send(Command.HINT, Command.DISMISS)
    table.tick(1)
    assert asked == []


def test_nobody_is_given_the_turn_while_the_cambio_cards_lie_on_the_table():
    table = sit(setup=setup_for("human greedy"))
    table.put("12c", AtCentre())
    table.press(Id.GIVE)
    said = []
    while table.seen.cambio:
        said.append(table.status)
        table.tick(0.05)
    assert list(dict.fromkeys(said)) == ["Waiting for Lupe…", "The cards cross.", "The cambio cards changed hands."]


def test_a_character_at_the_table_plays_in_their_own_style():
    deal = position("", "1o-2o-3o |", centre="4o")
    for portrait, kind in ("chela", "force"), ("", "pass"):
        setup = Setup(deal.position.rules, (Seat("Chela", "easy", portrait), Seat("Ana")))
        thinker = Thinker()
        thinker.close()  # jobs now run here
        assert Planner(thinker, seeded(setup, 1), deal).next_move().kind == kind
