"""The command line. Nothing here imports a dependency until it is known to be installed."""

import sys
from importlib import import_module

from conquian_game.cli.output import fail
from conquian_game.cli.requirements import PACKAGES, missing_advice


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    command = words[0] if words and words[0] in ("arena", "replay", "review") else None
    try:
        return int(import_module(f"conquian_game.cli.{command or 'play'}").main(words[1:] if command else words))
    except ModuleNotFoundError as error:
        if error.name not in PACKAGES:
            raise
        return fail(missing_advice(error.name))
    except KeyboardInterrupt:
        return 130
