"""Start Conquian from a checkout."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python gets a sentence, not a traceback
        sys.exit("Conquian needs Python 3.11 or later.")
    from conquian_game.cli import main

    sys.exit(main())
