"""A new setting or house rule is one line. These tests add that line to a copy of the source, and run the copy."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
NEW_LINES = {
    "settings.py": (
        "    name_asked: bool = False\n",
        '    candles: bool = labelled(False, "play", N_("Candles"), N_("On the table."))\n'
        '    snack: str = labelled("pan", "looks", N_("Snack"), options={"pan": N_("Bread"), "tamal": N_("Tamal")})\n',
    ),
    "rules/ruleset.py": (
        "    clockwise: bool = False\n",
        '    knocking: bool = labelled(False, "house", N_("Knocking"))\n',
    ),
}
START = """
from pathlib import Path
from tools.drive.driver import Driver

def launch(running=[]):
    while running:
        running.pop().close()
    running.append(Driver(Path("home"), speech=True))
    return running[0]
"""
SETTING = """
game = launch()
game.open("settings")
assert game.says("Candles") and game.says("Bread")
game.click("candles")
game.wait(1)
assert "Candles: on. On the table." in game.ear.heard[-1], game.ear.heard
game.click(("snack", "tamal"))
settings = launch().app.settings
assert (settings.candles, settings.snack) == (True, "tamal")
"""
HOUSE_RULE = """
game = launch()
game.open("new")
game.click("house")
assert game.says("Knocking")
game.click("knocking")
game.wait(1)
assert "Knocking: on." in game.ear.heard[-1], game.ear.heard
game.click("start")
game.settle()
game = launch()
game.click("continue")
assert game.match.rules.knocking and not game.app.store.take_problems()
"""


@pytest.mark.parametrize("steps", [SETTING, HOUSE_RULE], ids=["setting", "house rule"])
def test_it_appears_is_spoken_and_is_saved(tmp_path, steps):
    for folder in ("conquian_game", "tools/drive", "assets"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copytree(ROOT / "tests/store/released/1.1.0-used/home", tmp_path / "home")  # older files lack the entry
    for name, (after, line) in NEW_LINES.items():
        path = tmp_path / "conquian_game" / name
        path.write_text(path.read_text("utf-8").replace(after, after + line), "utf-8")
    run = subprocess.run([sys.executable, "-c", START + steps], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
