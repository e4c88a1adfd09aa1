"""The command line. Nothing here imports a dependency until it is known to be installed."""

import sys
from functools import partial
from importlib import import_module

from conquian_game.cli.output import fail
from conquian_game.cli.requirements import PACKAGES, missing_advice
from conquian_game.paths import FROZEN


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    if FROZEN and words:
        from conquian_game.cli.frozen import serve_if_asked

        serve_if_asked(words)
    command = words[0] if words and words[0] in ("arena", "backup", "replay", "restore", "review") else None
    run = partial(_run, command or "play", words[1:] if command else words)
    wants_a_window = command is None or (command == "replay" and "--text" not in words)
    if wants_a_window and _from_a_shortcut(words):
        from conquian_game.cli.message_box import showing_failure

        return showing_failure(run)
    return run()


def _from_a_shortcut(words: list[str]) -> bool:
    """Returns whether a shortcut started the game. Windows then gives no stderr; others give a log, and no flags."""
    return sys.stderr is None or (FROZEN and not words and not sys.stderr.isatty())


def _run(command: str, words: list[str]) -> int:
    try:
        return int(import_module(f"conquian_game.cli.{command}").main(words))
    except ModuleNotFoundError as error:
        if FROZEN or error.name not in PACKAGES:
            raise
        return fail(missing_advice(error.name))
    except KeyboardInterrupt:
        return 130
