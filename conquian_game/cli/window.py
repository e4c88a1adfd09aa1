"""Opening the window, or saying in one line why it cannot be opened."""

import os
import traceback
from collections.abc import Sequence
from typing import NamedTuple

from conquian_game.cli.output import fail
from conquian_game.cli.requirements import window_advice
from conquian_game.match.match import Match, Setup
from conquian_game.match.records import Record
from conquian_game.rules.ruleset import Rules


class Table(NamedTuple):
    rules: Rules
    levels: Sequence[str | None]
    number: int | None


def open_window(
    table: Table | None = None,
    record: Record | None = None,
    seed: int | None = None,
    lang: str | None = None,
    daily: bool = False,
    speak: bool = False,
) -> int:
    if advice := window_advice():
        return fail(advice)
    from conquian_game.match.daily import today
    from conquian_game.match.store import Store
    from conquian_game.match.thinker import Thinker
    from conquian_game.ui import routes
    from conquian_game.ui.app import App
    from conquian_game.ui.display import Display
    from conquian_game.ui.placement import Placement
    from conquian_game.ui.window import NoDisplay, NoWindow
    from conquian_game.words.games import usual_seats

    store = Store()
    try:
        last = store.load_settings()
        display = Display(Placement(last.window, last.window_at, last.maximised))
        app = App(display, store, Thinker(), seed=seed, lang=lang, speak=speak)
        try:
            if table:
                seats = usual_seats(app.settings.setup, table.levels)
                # With no portrait of its own, a seat plays as the bot that was named, and not in a character's style.
                setup = Setup(table.rules, tuple(seat._replace(portrait="") if seat.level else seat for seat in seats))
                app.go(routes.Play(Match.start(setup, seed, table.number)))
            elif record:
                app.go(routes.Review(record, playing=True))
            elif daily:
                app.go(routes.Daily(today(), play=True))
            else:
                app.go(routes.Page.TITLE)
            app.run()
            left = display.whereabouts.placement()
            app.change(window=left.size, window_at=left.at, maximised=left.maximised)
        finally:
            app.close()
    except NoDisplay:
        return fail("there is no display to open a window on. Start it from a desktop.")
    except NoWindow as refusal:
        hint = " Try without SDL_FRAMEBUFFER_ACCELERATION." if "SDL_FRAMEBUFFER_ACCELERATION" in os.environ else ""
        return fail(f"the window could not be made ({refusal}).{hint}")
    except Exception as error:
        log = store.write_error_log(traceback.format_exc())
        return fail(f"stopped by an unexpected error ({error!r})." + (f" Details: {log}" if log else ""))
    return 0
