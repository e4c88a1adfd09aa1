import json
import subprocess
import sys

import pytest

from conquian_game import Rules
from conquian_game.bots import arena
from conquian_game.cli import arena as command


def result(capsys, words):
    assert command.main([*words.split(), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    return found | {"thinking": [times["choices"] for times in found["thinking"]]}


def test_expert_beats_greedy_in_a_short_match(capsys):
    found = result(capsys, "expert greedy --deals 60 --seed 1")
    assert found["wins"] + found["losses"] + found["draws"] == found["deals"] == 60
    assert found["interval"][0] < found["share"] == found["wins"] / (found["wins"] + found["losses"])
    assert found["share"] > 0.55 and min(found["thinking"]) > 60


def test_jobs_do_not_change_the_result(capsys):
    words = "normal easy --deals 9 --seed 2 --variant navajo --players 3"
    assert result(capsys, words + " --jobs 2") == result(capsys, words)


@pytest.mark.parametrize("table", ["", "--players 3", "--variant paco --players 4 --teams"])
def test_each_deck_is_played_from_every_seat(capsys, monkeypatch, table):
    """So a bot that leaves nothing to chance gets exactly its share against itself."""
    make_bot = arena.make_bot
    monkeypatch.setattr(arena, "make_bot", lambda name, seed: make_bot(name, 0))
    found = result(capsys, f"greedy greedy --deals 24 --seed 3 {table}")
    assert found["share"] == found["even_share"]


def test_fewest_wins_decides_deals_that_were_drawn(capsys):
    words = "greedy greedy --players 3 --deals 240 --seed 1"
    usual, fewest = result(capsys, words), result(capsys, words + " --fewest-wins")
    assert fewest["fewest_wins"] and not usual["fewest_wins"] and fewest["draws"] < usual["draws"] / 2


def test_the_report_names_what_was_measured(capsys):
    assert command.main(["normal", "random", "--deals", "4", "--seed", "1"]) == 0
    out = capsys.readouterr().out
    assert "normal against random: mexican, 2 players, seed 1" in out
    assert "95% interval" in out and "95th percentile" in out


def test_a_match_of_draws_has_no_share():
    rules = Rules.preset("mexican")
    summary = arena.summarise([arena.DealPlayed(False, True, ([], []))], rules)
    assert summary.share is None
    assert "share" not in command._as_text(("easy", "easy"), rules, 1, summary)


def test_the_interval_is_wilsons():
    assert arena.wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("expert", "required: SECOND"),
        ("expert grumpy", "invalid choice"),
        ("easy easy --deals 0", "must be a whole number from 1"),
        ("easy easy --jobs two", "must be a whole number from 1"),
        ("easy easy --players 4", "mexican is played by 2 to 3 players, not 4"),
        ("easy easy --variant anglo --players 3", "anglo is played by 2 players, not 3"),
        ("easy easy --teams", "only Paco is played in teams"),
    ],
)
def test_bad_values_are_explained(capsys, words, message):
    with pytest.raises(SystemExit) as stop:
        command.main(words.split())
    assert stop.value.code == 2 and message in capsys.readouterr().err


def test_ctrl_c_is_no_crash(capsys, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(command, "play", interrupted)
    assert command.main(["easy", "easy"]) == 130
    assert capsys.readouterr() == ("", "Interrupted.\n")


def test_it_needs_neither_pygame_nor_numpy():
    script = (
        "import sys; from conquian_game.cli.arena import main; main(['expert', 'normal', '--deals', '1']);"
        "sys.exit(bool({'pygame', 'numpy'} & set(sys.modules)))"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


@pytest.mark.parametrize("table", ["--players 3", "--players 4 --teams"])
def test_paco_reports_chips(capsys, table):
    words = f"normal random --variant paco --deals 12 --seed 1 {table}"
    found = result(capsys, words)
    assert max(0, found["chips_interval"][0]) < found["chips"] < found["chips_interval"][1]
    assert command.main(words.split()) == 0
    assert f"chips a deal: {found['chips']:+.2f} (95% interval " in capsys.readouterr().out


def test_a_game_without_pay_cards_reports_none(capsys):
    assert result(capsys, "chela memo --deals 2")["chips"] is None


def test_the_interval_of_the_chips_goes_by_decks():
    chips = {0: (30, -10), 1: (-10, 20), 2: (0, 0)}
    outcomes = [arena.DealPlayed(won > 0, False, ([], []), won, deck) for deck in chips for won in chips[deck]]
    summary = arena.summarise(outcomes, Rules.preset("paco"))
    margin = 1.96 * 5 / 3**0.5
    assert summary.chips == 5 and summary.chips_interval == pytest.approx((5 - margin, 5 + margin))
