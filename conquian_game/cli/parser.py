"""argparse, with its help and its complaints printed as all other output is."""

import argparse
import sys
from typing import Any

from conquian_game.cli import output


class Parser(argparse.ArgumentParser):
    def _print_message(self, message: str, file: Any = None) -> None:
        if file is sys.stderr:
            output.tell(message)
        elif status := output.show(message):
            sys.exit(status)
