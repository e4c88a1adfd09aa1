"""The characters' looks and lines."""

from dataclasses import replace

import pytest

from conquian_game import make_bot
from conquian_game.match.cast import Mood
from conquian_game.match.match import Match
from conquian_game.rules.position import Event
from conquian_game.store import codec
from conquian_game.table.effects import Cue, Happening
from conquian_game.table.intents import Command, Force
from conquian_game.table.reactions import reactions
from conquian_game.table.stages import Turning
from conquian_game.words.cast import Occasion
from tests.table.sitting import PLAIN, Sitting, sit
from tools.drive.deals import seeded, setup_for

RUN = (("3b", "4b", "5b", "6b"),)
THREE = setup_for("human greedy greedy").rules


def lines(table):
    return [effect.words for effect in table.effects if isinstance(effect, Cue) and effect.happening is Happening.SPOKE]


def moods(table):
    return [player.mood for player in table.seen.players]


def play_deal(table):
    """As the greedy bot would. Returns the seconds that it took."""
    seconds = 0
    while not table.seen.ending:
        if not table.waiting:
            table.tick(0.5)
            seconds += 0.5
            continue
        if isinstance(table.state.stage, Turning):
            table.send(Command.TURN)
        else:
            table.take(make_bot("greedy", 1).choose(table.state.deal.view(table.state.deal.to_move)))
    return seconds


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        ([Event("passed", 1, "7o")], {}),
        ([Event("forced", 1, "7o", target=2)], {1: Occasion.FORCING, 2: Occasion.FORCED}),
        ([Event("took", 1, "6b", melds=RUN, laid=("3b", "4b", "5b"))], {}),
        (
            [Event("took", 1, "1o", melds=(*RUN, ("1o", "1c", "1e")), laid=("1c", "1e"))],
            {1: Occasion.NEARLY_OUT, 2: Occasion.THREATENED, 0: Occasion.THREATENED},
        ),
        (
            [
                Event("took", 1, "6b", melds=RUN, laid=("3b", "4b", "5b")),
                Event("took", 1, "6o", melds=(("3b", "4b", "5b"), ("6o", "6c", "6b")), laid=("6c",)),
            ],
            {1: Occasion.CORTE},
        ),
        ([Event("won", 2)], {2: Occasion.WON, 0: Occasion.LOST, 1: Occasion.LOST}),
    ],
)
def test_what_each_event_is_to_each_seat(events, expected):
    assert reactions(events, THREE) == expected


def test_no_line_comes_twice_in_a_match_even_if_it_is_resumed():
    match, said = seeded(PLAIN, 3), []
    for _ in range(14):
        table = Sitting(match, settled=False)
        play_deal(table)
        said += lines(table)
        match = codec.decode(Match, codec.encode(table.match))
        match.next_deal()
    assert len(said) == len(set(said)) >= 12


def test_talk_can_be_turned_off_and_delays_nothing():
    talking, silent = (Sitting(seeded(PLAIN, 2), settled=False, table_talk=on) for on in (True, False))
    assert play_deal(talking) == play_deal(silent)
    assert lines(talking) and not lines(silent)
    assert set(moods(talking)) == {Mood.PLEASED, Mood.SAD} and set(moods(silent)) == {Mood.CALM}


def test_people_are_given_no_lines():
    table = Sitting(seeded(replace(setup_for("human human", cambio=False), open_hands=True), 3), settled=False)
    play_deal(table)
    assert not lines(table)


def test_a_force_shows_on_both_faces_until_play_moves_on():
    table = sit(stock="7o 10o", moves=["pass", "take 5o-6o-7o discard 12e", "pass"])
    assert moods(table) == [Mood.CALM, Mood.CALM]
    table.send(Force(1))
    assert moods(table) == [Mood.SLY, Mood.SURPRISED]
    table.settle()
    table.send(Command.PASS)
    table.settle()
    assert moods(table) == [Mood.CALM, Mood.CALM]
