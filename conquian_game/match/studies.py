"""studies.jsonl: how well each deal was played, so that it is worked out once. What it lacks is worked out again."""

import json
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from conquian_game.bots.mistakes import Mistake, Study
from conquian_game.match.codec import decode, encode

VERSION = 1


class Studies:
    def __init__(self, home: Path) -> None:
        self._path = home / "studies.jsonl"

    def get(self, record: str, seat: int) -> Study | None:
        return self._known.get((record, seat))

    def add(self, record: str, seat: int, study: Study) -> None:
        self._known[record, seat] = study
        line = json.dumps([VERSION, record, seat, encode(study)])
        with suppress(OSError), self._path.open("ab") as file:
            file.write(f"\n{line}".encode())  # the break comes first, to close a line cut short

    @cached_property
    def _known(self) -> dict[tuple[str, int], Study]:
        known = {}
        with suppress(OSError):
            for line in self._path.read_text("utf-8", "replace").split("\n"):
                with suppress(ValueError, TypeError, RecursionError):
                    version, record, seat, fields = json.loads(line)
                    if version == VERSION and _makes_sense(study := decode(Study, fields)):
                        known[record, seat] = study
        return known


def _makes_sense(study: Study) -> bool:
    scored = study.choices == 0 if study.accuracy is None else study.choices > 0 and 0 <= study.accuracy <= 100
    return scored and set(study.mistakes) <= set(Mistake)
