"""Moves, and their text."""

import re
from dataclasses import dataclass
from typing import Literal

from conquian_game.rules.cards import Card, Table, cards_of, parse_card


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Move:
    """A Move is one decision. Two takes are equal if they lay and discard the same cards, however they are melded."""

    kind: Literal["cambio", "pass", "allow", "force", "take"]
    card: Card | None = None  # given in the cambio, or discarded after a take
    melds: Table = ()  # the taker's whole table afterwards
    seat: int | None = None  # the seat that is forced

    @classmethod
    def parse(cls, text: str) -> "Move":
        match text.lower().split() if isinstance(text, str) else None:
            case ["pass"]:
                return PASS
            case ["allow"]:
                return ALLOW
            case ["cambio", card]:
                return cls("cambio", parse_card(card))
            case ["force", seat] if re.fullmatch("[0-9]{1,9}", seat):
                return cls("force", seat=int(seat))
            case ["take", *melds, "discard", card] if melds:
                return cls("take", parse_card(card), _parse_table(melds))
            case ["take", *melds] if melds and "discard" not in melds:
                return cls("take", None, _parse_table(melds))
        raise ValueError(
            f"{text!r} is not a move; write pass, allow, force 1, cambio 7o or take 3b-4b-5b 6b-6c-6o discard 12e"
        )

    def __str__(self) -> str:
        if self.kind == "take":
            table = " ".join(map("-".join, self.melds))
            return f"take {table} discard {self.card}" if self.card else f"take {table}"
        if self.kind == "force":
            return f"force {self.seat}"
        return f"cambio {self.card}" if self.kind == "cambio" else self.kind

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"

    def _identity(self) -> tuple[object, ...]:
        return self.kind, self.card, self.seat, *sorted(cards_of(self.melds))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())


def _parse_table(melds: list[str]) -> Table:
    return tuple(tuple(map(parse_card, meld.split("-"))) for meld in melds)


PASS = Move("pass")
ALLOW = Move("allow")
