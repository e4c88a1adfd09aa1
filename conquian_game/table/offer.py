"""One thing that can be done at the table, and all that a button, a drop target or a key needs to know of it."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from enum import Enum, StrEnum, auto
from typing import TypeAlias

from conquian_game.rules.cards import Table
from conquian_game.rules.refusals import Refusal
from conquian_game.table.intents import Intent, Lift
from conquian_game.table.keymap import USUAL_KEYS, Keymap
from conquian_game.table.shortcuts import Shortcut


class Id(StrEnum):
    # Things on the table.
    CARD = auto()  # with its token
    MELD = auto()  # with its index among the bottom seat's
    SEAT = auto()  # with its number
    HAND = auto()
    FELT = auto()
    STOCK = auto()
    DEAD = auto()
    SLOT = auto()  # the centre card's place
    MIDDLE = auto()  # all the cloth round the piles
    # Answers.
    PASS = auto()
    TAKE = auto()
    CHOICE = auto()  # with its index
    DISCARD = auto()
    UNDO = auto()
    PUT_BACK = auto()
    GIVE = auto()
    FORCE = auto()  # with the seat, when it is his turn
    PASS_ANYWAY = auto()
    FORCE_ANYWAY = auto()
    NOT_ME = auto()
    PLAY_HINT = auto()
    DISMISS = auto()
    TURN_STOCK = auto()
    REVIEW = auto()
    AGAIN = auto()
    EXPORT = auto()
    NEXT = auto()
    # Among several people.
    CALL = auto()  # with the seat
    UNCOVER = auto()
    STEP_BACK = auto()
    COVER = auto()
    SLIP = auto()
    PAUSE = auto()
    # Tools.
    SORT_SUIT = auto()
    SORT_RANK = auto()
    LEFT = auto()
    RIGHT = auto()
    HINT = auto()
    TAKE_BACK = auto()
    SCORE = auto()
    LOG = auto()
    MENU = auto()
    RESTART = auto()
    SKIP = auto()
    LESSONS = auto()
    PUZZLES = auto()
    END = auto()
    LEAVE = auto()
    MAP = auto()
    CALENDAR = auto()
    # With no control of their own.
    CANCEL = auto()
    HURRY = auto()
    RELEASE = auto()


OfferId: TypeAlias = Id | tuple[Id, int]


class Role(Enum):
    """How an offer is put to the player."""

    ANSWER = auto()  # a button by the centre card
    CHOICE = auto()  # on the sheet of takes
    NEAR_EDGE = auto()  # a button where a hand would lie
    CORNER = auto()  # a button in the near corner
    TOOL = auto()
    NUDGE = auto()  # an arrow beside the hand
    CLICK = auto()  # the thing itself
    DROP = auto()  # a place for the lifted cards
    IN_MENU = auto()
    UNSEEN = auto()  # reached only by a key or a gesture


class Emphasis(Enum):
    MAIN = auto()  # the one obvious thing to do
    BOLD = auto()  # a force or a claim
    ALTERNATIVE = auto()
    PLAIN = auto()
    QUIET = auto()


@dataclass(frozen=True)
class Offer:
    id: OfferId
    role: Role
    intent: Intent
    label: str = ""
    emphasis: Emphasis = Emphasis.PLAIN
    shortcut: Shortcut | None = None
    _: KW_ONLY
    available: bool = True  # if not, it keeps its place and does nothing
    why_not: Refusal | None = None  # it can be tried all the same, and the table then says this
    decisive: bool = False  # it cannot be undone, so only a fresh press, made at this very decision, counts
    focusable: bool = True
    twice: Intent | None = None  # a double click
    lift: Lift | None = None  # a drag
    melds: Table = ()  # what a take would make
    warning: str = ""  # to be agreed to first

    @property
    def kind(self) -> Id:
        return self.id[0] if isinstance(self.id, tuple) else self.id

    @property
    def subject(self) -> int | None:
        """The card, meld or seat that its id names."""
        return self.id[1] if isinstance(self.id, tuple) else None

    @property
    def valid(self) -> bool:
        return self.available and self.why_not is None


def with_role(offers: Iterable[Offer], role: Role) -> list[Offer]:
    return [offer for offer in offers if offer.role is role]


def for_key(offers: Iterable[Offer], key: str, keymap: Keymap = USUAL_KEYS) -> Offer | None:
    """The first available offer that answers to this key."""
    keyed = (offer for offer in offers if offer.shortcut and key in keymap.of(offer.shortcut))
    return next((offer for offer in keyed if offer.available), None)
