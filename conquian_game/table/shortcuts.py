"""The shortcuts: the usual keys and button of each, and its line on the page of keys. An offer names its own."""

from enum import Enum, Flag, auto
from typing import NamedTuple

from conquian_game.words.i18n import N_


class When(Flag):
    """When says when a shortcut is needed. Shortcuts that are never needed at the same time may share a key."""

    DECIDING = auto()
    WAITING = auto()  # while another player decides
    ENDED = auto()
    REVIEWING = auto()
    IN_PLAY = DECIDING | WAITING
    AT_THE_TABLE = IN_PLAY | ENDED
    ALWAYS = AT_THE_TABLE | REVIEWING


class Binding(NamedTuple):
    keys: tuple[str, ...]  # the first is the one that players are told of
    meaning: str
    when: When
    button: str = ""  # the controller's button


class Shortcut(Enum):
    """A Shortcut is an action that has a key. The members' names are stored in the settings, so do not rename them."""

    ONWARD = Binding(("space",), N_("Pass, give, discard, turn, done, next deal"), When.AT_THE_TABLE, "X")
    TAKE = Binding(("t",), N_("Take the centre card, with any selected cards"), When.DECIDING, "Y")
    DISCARD = Binding(("d",), N_("Discard the selected card"), When.DECIDING, "Y")
    FORCE = Binding(("f",), N_("Force"), When.DECIDING)
    UNDO = Binding(("u", "backspace", "ctrl+z"), N_("Undo"), When.IN_PLAY, "RT")
    PUT_BACK = Binding(("p",), N_("Put all back"), When.DECIDING)
    BY_SUIT = Binding(("s",), N_("Sort by suit"), When.IN_PLAY)
    BY_RANK = Binding(("r",), N_("Sort by rank"), When.IN_PLAY)
    HINT = Binding(("h",), N_("Hint; again to play it"), When.DECIDING)
    TAKE_BACK = Binding(("b",), N_("Retract your last move"), When.DECIDING)
    LOOK = Binding(("v",), N_("Look at your hand, or cover it"), When.IN_PLAY, "LT")
    PAUSE = Binding(("p",), N_("Pause or resume, among several people"), When.WAITING)
    LOG = Binding(("l",), N_("Open or close the log"), When.AT_THE_TABLE)
    REVIEW = Binding(("r",), N_("Review the deal, once it is over"), When.ENDED)
    TURN_STOCK = Binding(("t",), N_("Turn the stock over, once the deal is over"), When.ENDED)
    CANCEL = Binding(("escape",), N_("Cancel, go back, or open the menu"), When.ALWAYS)

    SAY_HAND = Binding(("1",), N_("Read out my hand"), When.ALWAYS, "L3")
    SAY_MELDS = Binding(("2",), N_("Read out my melds"), When.ALWAYS)
    SAY_OTHERS = Binding(("3",), N_("Read out the next opponent's melds"), When.ALWAYS)
    SAY_CENTRE = Binding(("4",), N_("Read out the centre card"), When.ALWAYS)
    SAY_COUNTS = Binding(("5",), N_("Read out the counts and the score"), When.ALWAYS)
    SAY_LOG = Binding(("6",), N_("Read out the last turns"), When.ALWAYS)

    PLAY_BACK = Binding(("space",), N_("Play or pause the review"), When.REVIEWING, "X")
    NEXT_MISTAKE = Binding(("m",), N_("Go to the next mistake; with Shift, the previous"), When.REVIEWING, "Y")
    NEXT_PLAYER = Binding(("s",), N_("Review another player"), When.REVIEWING)
    SHOW_HANDS = Binding(("h",), N_("Show or hide the other hands"), When.REVIEWING)
    TRY_AGAIN = Binding(("t",), N_("Try again from here"), When.REVIEWING)

    @property
    def reads_out(self) -> bool:
        return self.name.startswith("SAY_")
