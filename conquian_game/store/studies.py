"""studies.jsonl: how well each deal was played, so that it is worked out once. What it lacks is worked out again."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from conquian_game.bots.mistakes import Mistake, Study
from conquian_game.store import cache
from conquian_game.store.codec import decode, encode

VERSION = 1
MOST_LINES = 100_000
LINE_BYTES = 300


class Studies:
    def __init__(self, home: Path) -> None:
        self._path = home / "studies.jsonl"

    def get(self, record: str, seat: int) -> Study | None:
        return self._known.get((record, seat))

    def add(self, record: str, seat: int, study: Study) -> None:
        self._known[record, seat] = study
        cache.append(self._path, [VERSION, record, seat, encode(study)])

    @cached_property
    def _known(self) -> dict[tuple[str, int], Study]:
        known = {}
        for line in cache.read(self._path, MOST_LINES, LINE_BYTES):
            with suppress(ValueError, TypeError):
                version, record, seat, fields = line
                if version == VERSION and _makes_sense(study := decode(Study, fields)):
                    known[record, seat] = study
        return known


def _makes_sense(study: Study) -> bool:
    scored = study.choices == 0 if study.accuracy is None else study.choices > 0 and 0 <= study.accuracy <= 100
    return scored and set(study.mistakes) <= set(Mistake)
