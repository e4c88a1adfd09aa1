"""Salvages from a damaged version 1 profile what no record holds, since that version kept no spare."""

import json
from contextlib import suppress
from pathlib import Path

from conquian_game.match.match import Seat
from conquian_game.progress.facts import Fact, Topic
from conquian_game.store import documents
from conquian_game.store.codec import decode
from conquian_game.store.problems import BadContent, BadFile

_LISTS = {"puzzles": Topic.PUZZLE, "lessons": Topic.LESSON, "prizes": Topic.PRIZE}


def salvage(path: Path) -> tuple[Seat | None, list[Fact]]:
    """Returns the profile's owner as a seat, if that can be read, and the facts from each list that is still valid."""
    try:
        fields = dict(json.loads(documents.contents_of(path, documents.MAX_MEGABYTES)))
    except (BadFile, ValueError, TypeError, RecursionError):
        return None, []
    seat, facts = None, []
    with suppress(BadContent):
        seat = decode(Seat, {"name": fields.get("name"), "portrait": fields.get("portrait") or ""})
    for name, topic in _LISTS.items():
        with suppress(BadContent):
            facts += [Fact(topic, key, at=at) for at, key in enumerate(decode(list[str], fields.get(name)))]
    with suppress(BadContent):
        cards = decode(dict[str, str], fields.get("achievements"))
        facts += [Fact(Topic.CARD, card, record, 0) for card, record in cards.items()]
    return seat, facts
