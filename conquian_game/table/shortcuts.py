"""The table's shortcuts: the keys of each, and its line on the page of keys. An offer names its own."""

from enum import Enum
from typing import NamedTuple

from conquian_game.words.i18n import N_


class Binding(NamedTuple):
    keys: tuple[str, ...]  # the first is the one that players are told of
    meaning: str


_SORT = N_("Sort by suit, or by rank")


class Shortcut(Enum):
    ONWARD = Binding(("space",), N_("Pass, not me, give the card, next deal"))
    TAKE = Binding(("t",), N_("Take the centre card, with any selected cards"))
    DISCARD = Binding(("d",), N_("Discard the selected card"))
    FORCE = Binding(("f",), N_("Force"))
    UNDO = Binding(("u", "backspace", "ctrl+z"), N_("Undo"))
    PUT_BACK = Binding(("p",), N_("Put all back"))
    BY_SUIT = Binding(("s",), _SORT)
    BY_RANK = Binding(("r",), _SORT)
    HINT = Binding(("h",), N_("Hint; again to play it"))
    TAKE_BACK = Binding(("b",), N_("Retract your last move"))
    LOOK = Binding(("v",), N_("Hold to peek at your hand; press to cover it"))
    PAUSE = Binding(("p",), N_("Pause or resume, among several people"))
    LOG = Binding(("l",), N_("Open or close the log"))
    REVIEW = Binding(("r",), N_("Review the deal, once it is over"))
    TURN_STOCK = Binding(("t",), N_("Turn the stock over, once the deal is over"))
    CANCEL = Binding(("escape",), N_("Cancel, go back, or open the menu"))
