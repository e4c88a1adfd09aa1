"""The game's values as JSON data, and back again, checked against their annotations."""

import dataclasses
import inspect
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime
from enum import StrEnum
from functools import cache, partial
from types import UnionType
from typing import Annotated, Any, TypeAlias, Union, get_args, get_origin, get_type_hints

from conquian_game.bots import BOTS
from conquian_game.match.match import Seat, Setup
from conquian_game.match.visit import BROUGHT, Leg
from conquian_game.progress import vuelta
from conquian_game.progress.first_tour import CHALLENGES
from conquian_game.progress.road import RIVALS, VUELTA
from conquian_game.rules.cards import Card
from conquian_game.rules.deal import Deal
from conquian_game.rules.moves import Move
from conquian_game.rules.refusals import IllegalMove
from conquian_game.rules.ruleset import GAMES, Rules
from conquian_game.rules.stakes import Ledger
from conquian_game.store.problems import BadContent, Cause, require

Decoder: TypeAlias = Callable[[Any], Any]

MOST_POINTS = 10**6  # far more than any visit can score
_LONGEST_MOVE = 200  # characters; the rules would labour for minutes over a take of a million cards
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


@cache
def field_types(kind: type) -> dict[str, Any]:
    """Returns the types of the fields that a dataclass or named tuple is constructed from, by name."""
    hints = get_type_hints(kind, include_extras=True)
    if dataclasses.is_dataclass(kind):
        return {field.name: hints[field.name] for field in dataclasses.fields(kind) if field.init}
    return hints


@cache
def _required(kind: type) -> list[str]:
    """Returns the names of the fields that have no default."""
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
    """Returns the value of type `kind` that `data` stands for. `where` names the field if BadContent is raised."""
    return _part(_decoder(kind), data, where)


def decode_fields(kind: type, data: dict[str, Any]) -> dict[str, Any]:
    """Returns the arguments to construct a `kind`. A missing one keeps its default, so a format can gain fields."""
    for name in _required(kind):
        require(name in data, name)
    return {name: _part(decoder, data[name], name) for name, decoder in _field_decoders(kind) if name in data}


def _part(decoder: Decoder, data: Any, where: str | int) -> Any:
    try:
        return decoder(data)
    except BadContent as fault:
        raise fault.within(where) from None
    except (ValueError, OverflowError, OSError):  # the last two come from dates out of the system's range
        raise BadContent("").within(where) from None


@cache
def _field_decoders(kind: type) -> list[tuple[str, Decoder]]:
    return [(name, _decoder(of_type)) for name, of_type in field_types(kind).items()]


@cache
def _decoder(kind: Any) -> Decoder:
    """Returns the function that decodes this type. It is cached, since a profile may hold thousands of facts."""
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:  # text of a special kind, such as a card, with the function that checks it
        return lambda data: args[1](_text(data))
    if origin in (Union, UnionType):
        return partial(_any_of, list(map(_decoder, args)))
    if origin in (tuple, list):
        item = _decoder(args[0])
        return lambda data: origin(_part(item, one, at) for at, one in enumerate(_exactly(list, data)))
    if origin is dict:
        item = _decoder(args[1])
        return lambda data: {args[0](key): _part(item, one, key) for key, one in _exactly(dict, data).items()}
    if kind in _SPECIAL:
        return _SPECIAL[kind]
    if kind in (int, bool, type(None)):
        return partial(_exactly, kind)
    return kind if issubclass(kind, StrEnum) else partial(_object, kind)


def _exactly(kind: type, data: Any) -> Any:
    require(type(data) is kind, "")
    return data


def _text(data: Any) -> str:
    return printable(_exactly(str, data))


def _any_of(decoders: list[Decoder], data: Any) -> Any:
    for decoder in decoders[1:]:
        with suppress(BadContent):
            return decoder(data)
    return decoders[0](data)  # tried last, so that its error is the one raised


def _object(kind: type, data: Any) -> Any:
    return kind(**decode_fields(kind, _exactly(dict, data)))


def _move(data: Any) -> Move:
    require(len(_exactly(str, data)) <= _LONGEST_MOVE, "")
    return Move.parse(data)


def _rules(data: Any) -> Any:
    if any(data[name] for name in _exactly(dict, data).keys() - field_types(Rules).keys()):
        raise BadContent("", Cause.NEWER)  # the game was played with a rule that this version does not know
    return _object(Rules, data)


def _setup(data: Any) -> Setup:
    setup: Setup = _object(Setup, data)
    require(setup.rules.game in GAMES, "rules.game")
    require(len(setup.seats) == setup.rules.players and known_seats(setup.seats), "seats")
    require(setup.target is None or setup.target > 0, "target")
    require(not setup.day or setup.rules.players == 2, "day")
    if setup.challenge and setup.challenge not in (*CHALLENGES, *RIVALS, VUELTA):
        raise BadContent("", Cause.NEWER)
    require((setup.visit is not None) == (setup.challenge in (*RIVALS, VUELTA)), "visit")
    if visit := setup.visit:
        require(0 < visit.target < MOST_POINTS and 0 <= visit.carried < MOST_POINTS, "visit")
        require(len(set(visit.pictures)) == len(visit.pictures) <= BROUGHT, "visit.pictures")
        require((visit.leg is not None) == (setup.challenge == VUELTA) and is_a_leg(visit.leg), "visit.leg")
    return setup


def is_a_leg(leg: Leg | None) -> bool:
    return leg is None or (0 <= leg.number < vuelta.NUMBERS and 0 <= leg.stop == len(leg.held) - 1 < len(vuelta.STOPS))


_SPECIAL: dict[Any, Decoder] = {
    Any: lambda data: data,
    str: _text,
    float: lambda data: data if type(data) is int else _exactly(float, data),
    datetime: lambda data: datetime.fromisoformat(_text(data)).astimezone(),
    Move: _move,
    Rules: _rules,
    Setup: _setup,
}


def printable(text: str) -> str:
    """Replaces control characters and lone surrogates, which fonts and terminals cannot handle."""
    return _UNPRINTABLE.sub("\ufffd", text)


def known_seats(seats: Iterable[Seat]) -> bool:
    return all(seat.level is None or seat.level in BOTS for seat in seats)


def check_ledger(setup: Setup, ledger: Ledger, where: str) -> None:
    require(len(ledger.chips) == setup.rules.players and sum(ledger.chips) + ledger.pool == 0, where)
    require(ledger.stake > 0 and ledger.pool >= 0, where)


def replayed(setup: Setup, deck: Iterable[Card], dealer: int, moves: Iterable[Move]) -> list[Deal]:
    """Returns the deal before each move and after the last. Raises BadContent unless the rules allow it all."""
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
