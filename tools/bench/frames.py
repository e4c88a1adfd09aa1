"""The scripted play whose frames are timed."""

import math
from contextlib import closing
from pathlib import Path

from conquian_game.match.match import Setup
from conquian_game.ui import routes
from tools.bench.paced import Frame, PacedDriver
from tools.drive.deals import seeded, setup_for
from tools.drive.mouse_play import decisions

SEED = 30  # a short deal with takes, discards and passes, which the person wins
VISITS = 3
LOOK = 0.25  # seconds at each other screen
THINK = 0.3  # seconds before each move
LONGEST_ENDING = 5  # seconds
LAP = 90  # frames, of the card that is dragged about


def whole_deal(home: Path, size: tuple[int, int]) -> list[Frame]:
    with closing(PacedDriver(home, size)) as game:
        _deal(game, setup_for("human normal"))
        for number, move in enumerate(decisions(game)):  # each is made when the next is asked for
            if number == 1:  # after the cambio
                _drag_about(game)
                for _ in range(VISITS):
                    _visit_the_menu(game)
            game.doing = f"move {number}: {move}"
            game.wait(THINK)
        game.doing = "ending"
        end = game.now + LONGEST_ENDING
        game.wait_for(lambda: not game.frames[-1]["drew"] or game.now > end)
        for _ in range(VISITS):
            _visit(game, "review")
        return game.frames


def twelve_seats(home: Path, size: tuple[int, int]) -> list[Frame]:
    with closing(PacedDriver(home, size)) as game:
        _deal(game, setup_for("human" + " normal" * 11, "paco"))
        _drag_about(game)
        return game.frames


def _deal(game: PacedDriver, setup: Setup) -> None:
    game.wait(1)  # nobody leaves the title sooner, and the game may be preparing cards
    game.doing = "deal"
    game.frame(route=routes.Play(seeded(setup, SEED)))
    game.frames[-1]["arrives"] = "new"
    game.settle()


def _drag_about(game: PacedDriver) -> None:
    """Along the hand, whose cards make room, then up over the table, and back to where the card was."""
    game.doing = "drag"
    zones = game.table.scene.zones
    hand, rise = zones.hand, zones.hand.cy - zones.centre.box.cy
    start = game.spot(("card", game.state.hand[2]))
    game.press(start)
    for step in range(2 * LAP):
        angle = math.tau * step / LAP
        game.point_at((hand.cx - 0.35 * hand.w * math.cos(angle), hand.cy + min(0, math.sin(angle)) * rise), held=True)
    game.point_at(start, held=True)
    game.release(start)
    game.settle()


def _visit_the_menu(game: PacedDriver) -> None:
    game.doing = "visit menu"
    game.click("menu")
    for page in ("settings", "rules"):
        _visit(game, page)  # and back to the menu, through which the table shows
    game.doing = "visit menu"
    game.click("resume")
    game.frames[-1]["arrives"] = "menu"
    game.settle()


def _visit(game: PacedDriver, page: str) -> None:
    game.doing = f"visit {page}"
    game.click(page)
    game.wait(LOOK)
    assert not _table_shows(game), f"the {page} did not open"
    game.frame(route=routes.Go.BACK)
    assert _table_shows(game), f"the {page} did not lead back to the table"
    game.frames[-1]["arrives"] = page
    game.wait(LOOK)


def _table_shows(game: PacedDriver) -> bool:
    return next(screen for screen in reversed(game.app.screens) if not screen.overlay) is game.table
