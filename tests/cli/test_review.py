import json
import subprocess
import sys

import pytest

from conquian_game import Move
from conquian_game.bots import review
from conquian_game.cli import main
from conquian_game.store.records import dump_record
from tests.ui.review_tour import recorded

RECORD = recorded(people=(1,), seed=4)


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(review, "WORK", 0)  # the fewest worlds
    (tmp_path / "deal.json").write_bytes(dump_record(RECORD))
    return str(tmp_path / "deal.json")


def test_the_json_has_each_choice_of_the_first_person_and_the_text_the_same_mistakes(path, capsys):
    assert main(["review", path, "--json", "--lang", "en"]) == 0
    found, deals = json.loads(capsys.readouterr().out), RECORD.history()
    real = [step for step, deal in enumerate(deals) if deal.to_move == 1 and len(deal.legal_moves()) > 1]
    assert [(choice["move"], choice["seat"], choice["played"]) for choice in found["choices"]] == [
        (step, 1, str(RECORD.moves[step])) for step in real
    ]
    mistakes = sorted((choice for choice in found["choices"] if choice["better"]), key=lambda choice: -choice["cost"])
    assert 0 < len(mistakes) < len(real) and 0 < found["accuracy"] < 100
    assert all(Move.parse(choice["better"]) in deals[choice["move"]].legal_moves() for choice in mistakes)
    assert all(bool(choice["reason"]) == bool(choice["better"]) for choice in found["choices"])
    assert main(["review", path, "--lang", "en", "--seat", "1"]) == 0
    text = capsys.readouterr().out
    places = [text.index(choice["reason"]) for choice in mistakes]
    assert places == sorted(places) and f"Accuracy: {found['accuracy']:.0f}%" in text and "Luck: " in text


def test_it_speaks_the_language_asked_for_and_needs_no_pygame(path):
    script = "import sys; sys.modules['pygame'] = None; from conquian_game.cli import main; sys.exit(main())"
    out = subprocess.check_output([sys.executable, "-c", script, "review", path, "--lang", "de", "--seat", "0"])
    assert b"Genauigkeit: " in out and b"Maximiliano" in out


@pytest.mark.parametrize("seat", ["2", "-1", "x"])
def test_a_seat_that_is_not_there_is_a_usage_error(path, capsys, seat):
    with pytest.raises(SystemExit, match="2"):
        main(["review", path, "--seat", seat])
    assert "--seat" in capsys.readouterr().err


def test_a_bad_file_gets_one_line(tmp_path, capsys):
    (tmp_path / "deal.json").write_text("{")
    assert main(["review", str(tmp_path / "deal.json"), "--lang", "en"]) == 1
    assert capsys.readouterr().err.count("\n") == 1
