"""The game's values as JSON data, and back again, checked against their annotations."""

import dataclasses
import inspect
import re
from collections.abc import Iterable
from datetime import date, datetime
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from conquian_game.bots import BOTS
from conquian_game.match.match import Seat, Setup
from conquian_game.match.problems import BadContent, Cause, require
from conquian_game.match.tour import CHALLENGES
from conquian_game.rules.cards import Card, parse_card
from conquian_game.rules.deal import Deal
from conquian_game.rules.moves import Move
from conquian_game.rules.refusals import IllegalMove
from conquian_game.rules.ruleset import GAMES, Rules
from conquian_game.rules.stakes import Ledger

_CARD_FIELDS = re.compile(r"(deck|cuts|orders|past_orders|picked)\b")  # to the annotations, a card is any string
_LONGEST_MOVE = 200  # characters; the rules would labour for minutes over a take of a million cards
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


@cache
def field_types(kind: type) -> dict[str, Any]:
    """The fields that make a dataclass or named tuple."""
    hints = get_type_hints(kind)
    if dataclasses.is_dataclass(kind):
        return {field.name: hints[field.name] for field in dataclasses.fields(kind) if field.init}
    return hints


@cache
def _required(kind: type) -> list[str]:
    """The fields that have no default."""
    return [name for name, field in inspect.signature(kind).parameters.items() if field.default is field.empty]


def encode(value: Any) -> Any:
    kind: type = type(value)
    if value is None or isinstance(value, str | int | float):
        return value
    if kind is Move:
        return str(value)
    if kind is datetime:
        return value.isoformat()
    if kind in (tuple, list):
        return [encode(item) for item in value]
    if kind is dict:
        return {str(key): encode(item) for key, item in value.items()}
    return {name: encode(getattr(value, name)) for name in field_types(kind)}


def decode(kind: Any, data: Any, where: str = "") -> Any:
    """The value of type `kind` that `data` stands for. `where` names it if it is bad."""
    try:
        return _decode(kind, data, where)
    except BadContent:
        raise
    except (ValueError, OverflowError, OSError):  # the last two from dates that the system cannot place
        raise BadContent(where) from None


def _decode(kind: Any, data: Any, where: str) -> Any:
    if kind is str:
        require(isinstance(data, str), where)
        return parse_card(data) if _CARD_FIELDS.match(where) else printable(data)
    if kind in (int, bool, float):
        require(type(data) is kind or (kind is float and type(data) is int), where)
        return data
    if kind is Move:
        require(isinstance(data, str) and len(data) <= _LONGEST_MOVE, where)
        return Move.parse(data)
    if kind is datetime:
        return datetime.fromisoformat(decode(str, data, where)).astimezone()
    origin, args = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return None if data is None and NoneType in args else decode(args[0], data, where)
    if origin in (tuple, list):
        require(isinstance(data, list), where)
        return origin(decode(args[0], item, f"{where}[{at}]") for at, item in enumerate(data))
    require(isinstance(data, dict), where)
    if origin is dict:
        return {args[0](key): decode(args[1], item, f"{where}.{key}") for key, item in data.items()}
    if kind is Rules and any(data[name] for name in data.keys() - field_types(Rules).keys()):
        raise BadContent("", Cause.NEWER)  # played by a rule that this version does not know
    value = kind(**decode_fields(kind, data, where))
    if kind is Setup:
        _check_setup(value, where)
    return value


def decode_fields(kind: type, data: dict[str, Any], where: str = "") -> dict[str, Any]:
    """The arguments that make a `kind`. A missing one is left to its default, so that a format can gain fields."""
    prefix = where and f"{where}."
    for name in _required(kind):
        require(name in data, prefix + name)
    present = {name: of_type for name, of_type in field_types(kind).items() if name in data}
    return {name: decode(of_type, data[name], prefix + name) for name, of_type in present.items()}


def printable(text: str) -> str:
    """Fonts and terminals choke on control characters and half surrogate pairs."""
    return _UNPRINTABLE.sub("\ufffd", text)


def is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def known_seats(seats: Iterable[Seat]) -> bool:
    return all(seat.level is None or seat.level in BOTS for seat in seats)


def _check_setup(setup: Setup, where: str) -> None:
    require(setup.rules.game in GAMES, f"{where}.rules.game")
    require(len(setup.seats) == setup.rules.players and known_seats(setup.seats), f"{where}.seats")
    require(setup.target is None or setup.target > 0, f"{where}.target")
    require(not setup.day or (is_day(setup.day) and setup.rules.players == 2), f"{where}.day")
    if setup.challenge and setup.challenge not in CHALLENGES:
        raise BadContent("", Cause.NEWER)


def check_ledger(setup: Setup, ledger: Ledger, where: str) -> None:
    require(len(ledger.chips) == setup.rules.players and sum(ledger.chips) + ledger.pool == 0, where)
    require(ledger.stake > 0 and ledger.pool >= 0, where)


def replayed(setup: Setup, deck: Iterable[Card], dealer: int, moves: Iterable[Move]) -> list[Deal]:
    """The deal before each move and after the last, if the rules allow them all."""
    require(0 <= dealer < setup.rules.players, "dealer")
    try:
        deals = [Deal.start(setup.rules, tuple(deck), dealer)]
    except ValueError:
        raise BadContent("deck") from None
    for number, move in enumerate(moves, 1):
        try:
            deals.append(deals[-1].play(move))
        except IllegalMove:
            raise BadContent(f"{number} ({move})", Cause.ILLEGAL_MOVE) from None
    return deals
