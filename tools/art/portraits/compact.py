"""Shortens path data, by about a third. Six faces in one file would otherwise make it heavy."""

import re

from ..deck.geometry import parse


def _relative(path: str) -> str:
    """Steps are taken in whole tenths, so that no error builds up along a path."""
    text, here, start = "", (0, 0), (0, 0)
    for command, points in parse(path):
        tenths = [(round(x * 10), round(y * 10)) for x, y in points]
        text += command.lower() + " ".join(f"{(x - here[0]) / 10:g} {(y - here[1]) / 10:g}" for x, y in tenths)
        here = tenths[-1] if tenths else start
        if command == "M":
            start = here
    return re.sub(r"(?<!\d)0\.", ".", text).replace(" -", "-")


def compact(art: str) -> str:
    return re.sub(r'(?<= d=")[^"]*', lambda match: _relative(match[0]), art)
