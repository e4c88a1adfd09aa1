"""The public interface: presets, and what it says to bad input."""

import subprocess
import sys
from pathlib import Path

import pytest

import conquian_game
from conquian_game import Deal, IllegalMove, Move, Rules, make_bot
from conquian_game.rules.cards import PACK

MEXICAN = Rules.preset("mexican")


def test_importing_the_package_imports_no_pygame():
    script = "import sys; from conquian_game import *; make_bot('expert'); print('pygame' in sys.modules)"
    root = Path(conquian_game.__file__).parents[1]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True) == "False\n"


@pytest.mark.parametrize(
    ("game", "packs", "to_go_out", "stakes", "faces", "switches"),
    [
        ("mexican", 1, 9, "none", "spanish", {"cambio", "opening_round"}),
        ("anglo", 1, 11, "double", "french", {"cut_for_deal"}),
        ("navajo", 2, 11, "none", "french", {"claims", "clockwise"}),
        ("paco", 5, 11, "pay_cards", "spanish", {"cambio", "identical_sets"}),
    ],
)
def test_the_presets(game, packs, to_go_out, stakes, faces, switches):
    rules = Rules.preset(game)
    assert (rules.packs, rules.to_go_out, rules.stakes, rules.faces) == (packs, to_go_out, stakes, faces)
    assert {name for name in rules.__slots__ if getattr(rules, name) is True} == {"forcing", *switches}


def test_paco_adds_packs_for_many_players():
    assert [Rules.preset("paco", players).packs for players in range(6, 13)] == [5, 5, 6, 6, 7, 8, 8]


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("gin", {}, "unknown game"),
        (["paco"], {}, "unknown game"),
        ("mexican", {"jokers": True}, "unknown option"),
        ("mexican", {"players": 1}, "mexican is played by 2 to 3 players, not 1"),
        ("mexican", {"players": 4}, "mexican is played by 2 to 3 players, not 4"),
        ("anglo", {"players": 3}, "anglo is played by 2 players, not 3"),
        ("navajo", {"players": 8}, "navajo is played by 2 to 7 players, not 8"),
        ("paco", {"players": 13}, "paco is played by 2 to 12 players, not 13"),
        ("paco", {"players": "3"}, "players"),
        ("paco", {"players": 3.0}, "players"),
        ("mexican", {"hand": 7}, "8, 9 or 10"),
        ("mexican", {"hand": 11}, "8, 9 or 10"),
        ("mexican", {"cambio": "yes"}, "cambio must be bool"),
        ("mexican", {"stakes": "high"}, "stakes must be"),
        ("mexican", {"stakes": "pay_cards"}, "pay cards"),
        ("paco", {"stakes": "none"}, "pay cards"),
        ("navajo", {"players": 4, "teams": True}, "only Paco"),
        ("paco", {"players": 2, "teams": True}, "even number"),
        ("paco", {"players": 5, "teams": True}, "even number"),
    ],
)
def test_impossible_rules(game, options, message):
    with pytest.raises(ValueError, match=message):
        Rules.preset(game, **options)


def test_rules_must_leave_a_stock():
    with pytest.raises(ValueError, match="no stock"):
        Rules("mexican", players=4)


@pytest.mark.parametrize(
    "text",
    [
        *("", "fold", "pass pass", "allow 1", "cambio", "cambio 8o", "cambio 7x", "cambio 7o 7c", None, b"pass"),
        *("force", "force -1", "force one", "force 1.0", "force ١", "force " + "9" * 5000),
        *("take", "take discard 1o", "take 1o-2o-3o discard", "take 1o--3o", "take 1o-2o-3o discard 4o 5o"),
        "take 1o-2o-3o discard 4o discard 5o",
    ],
    ids=lambda text: str(text)[:40],
)
def test_malformed_text_is_not_an_illegal_move(text):
    with pytest.raises(ValueError, match="is not a") as caught:
        Move.parse(text)
    assert not isinstance(caught.value, IllegalMove)


def test_text_may_be_in_any_case_and_spacing():
    assert str(Move.parse("  TAKE 3B-4b-5B\tDiscard  12E\r\n")) == "take 3b-4b-5b discard 12e"


def test_takes_differ_by_their_cards_and_discard():
    texts = "take 1o-1o-1o", "take 1o-1o-1o-1o", "take 1o-1o-1o discard 1o", "cambio 1o"
    assert len(set(map(Move.parse, texts))) == 4


@pytest.mark.parametrize(
    ("deck", "dealer", "message"),
    [
        (PACK[1:], 0, "0 of 1o"),
        (PACK * 2, 0, "2 of 1o"),
        ((*PACK[:-1], "1o"), 0, "wrong deck"),
        ((*PACK[:-1], "9b"), 0, "not a card"),
        (range(40), 0, "not a card"),
        *((PACK, dealer, "dealer") for dealer in (2, -1, "0")),
    ],
)
def test_a_wrong_deck_or_dealer(deck, dealer, message):
    with pytest.raises(ValueError, match=message):
        Deal.start(MEXICAN, deck, dealer)


def test_text_is_no_move_and_none_no_seat():
    deal = Deal.start(MEXICAN, PACK)
    with pytest.raises(ValueError, match=r"Move\.parse"):
        deal.play("pass")
    for seat in (None, -1, 2):
        with pytest.raises(ValueError, match="no seat"):
            deal.view(seat)


DEAL = Deal.start(MEXICAN, PACK)
CALLS = {
    "game": Rules.preset,
    "players": lambda junk: Rules.preset("paco", junk),
    "option": lambda junk: Rules.preset("mexican", stakes=junk),
    "rules": lambda junk: Deal.start(junk, PACK),
    "deck": lambda junk: Deal.start(MEXICAN, junk),
    "dealer": lambda junk: Deal.start(MEXICAN, PACK, junk),
    "play": DEAL.play,
    "view": DEAL.view,
    "hand_count": DEAL.position.hand_count,
    "parse": Move.parse,
    "make_bot": make_bot,
    "choose": make_bot("normal").choose,
}


@pytest.mark.parametrize("call", CALLS)
def test_an_argument_of_any_wrong_kind_is_a_value_error(call):
    for junk in (None, "Mexican", 99, 1.5, b"7o", [], {}, [None], DEAL, DEAL.position, Deal, print):
        with pytest.raises(ValueError, match=r"\w+ \w+"):
            CALLS[call](junk)


def test_the_errors_say_what_to_do_instead():
    with pytest.raises(ValueError, match=r"^a bot is given a seat's view, not a Deal; use deal\.view"):
        make_bot("easy").choose(DEAL)
    with pytest.raises(ValueError, match=r"Rules\.preset"):
        Deal.start("mexican", PACK)


def test_a_deck_may_be_any_iterable():
    assert Deal.start(MEXICAN, iter(PACK)) == DEAL
