"""How long the table dwells on things, in seconds at normal speed."""

from collections.abc import Sequence
from itertools import takewhile

from conquian_game.match.match import Setup
from conquian_game.rules.position import Event, EventKind, Phase, Position

SPEEDS = {"slow": 0.65, "normal": 1.0, "fast": 1.9}

GATHER = 0.45
CUT = 1.5
RIFFLE = 0.22
EACH_CARD = 0.085
ALL_CARDS = 2.0  # the longest that dealing may take, however many cards there are
DEALT = 0.3
CORTE = 0.5  # added to the take's time
COMPUTER = 0.65
COMPUTER_CAMBIO = 0.4
CROSSING = 0.75  # the cambio cards pass each other
AUTO_PASS = 1.2  # long enough to read the card
SUSPENSE = 0.8  # before a card is turned that could put a lone person out
TURNED_UP = 0.5  # added for a card that they are waiting for
ONE_TO_GO = 1.0
ALL_CLEAR = 1.7  # for the others to hear that a look has ended, and to turn back
ROUND_OF_CLAIMS = 1.6  # shared among all who may claim a card, at a table of several people
SECOND_THOUGHTS = 2.0  # added to a character's pause, while a person's answer can be undone
BETWEEN_DEALS = 4.0  # when only characters play
# The count of a visit's deal.
BEFORE_THE_COUNT = 0.3
EACH_LINE = 0.7
ALL_LINES = 2.6
TOTAL = 0.5
INTO_THE_BAR = 0.6

_QUIET: dict[EventKind, float] = {
    "chose": 0.3,
    "turned": 0.3,
    "passed": 0.15,
    "allowed": 0.1,
    "declined": 0.0,
    "died": 0.2,
}
_NOTABLE: dict[EventKind, float] = {
    "crossed": 1.1,
    "forced": 1.1,
    "took": 1.2,
    "discarded": 0.35,
    "won": 1.0,
    "fewest": 1.0,
    "tablas": 0.7,
}
# Several people watch each card together, and are told of each pass in words.
_TOGETHER: dict[EventKind, float] = {"turned": 1.0, "passed": 0.7, "allowed": 0.7, "took": 1.8, "discarded": 1.4}
# In a lull, a card still lies face up for over a second: while it is turned, and while two seats pass it.
_LULL = 2  # cards that have died since the last take
_COMPUTER_IN_A_LULL = 0.4
_AUTO_PASS_IN_A_LULL = 0.25
_FEW_COMPUTERS = 2
_ROUND_OF_COMPUTERS = 1.8  # any number of characters take as long as this many would
_HURRIED = 0.4  # below this briskness, cards must glide faster to keep up


def briskness(setup: Setup) -> float:
    """Returns the factor that shortens quiet turns, so that a round of many characters takes only a few seconds."""
    computers = len(setup.seats) - len(setup.people)
    return 1 if computers <= _FEW_COMPUTERS else _ROUND_OF_COMPUTERS / computers


def hurried(setup: Setup) -> bool:
    return briskness(setup) < _HURRIED


def after(event: Event, setup: Setup) -> float:
    seconds = _QUIET | _NOTABLE
    if len(setup.people) > 1:
        seconds |= {**_TOGETHER, "declined": ROUND_OF_CLAIMS / (setup.rules.players - 1)}
    by_computer = setup.seats[event.seat].level is not None
    return seconds[event.kind] * (briskness(setup) if by_computer and event.kind in _QUIET else 1)


def all_clear(speed: str) -> float:
    """Returns the pause after a look. It lasts as long at the fast speed, since heads turn no quicker."""
    return ALL_CLEAR * max(1, SPEEDS[speed])


def before_computer(position: Position, setup: Setup) -> float:
    """Returns the pause before a character's move. It uses only what all can see, so it says nothing about a hand."""
    if position.phase is Phase.CLAIM and position.events[-1].kind == "declined":
        return 0
    pause = (COMPUTER_CAMBIO if position.phase is Phase.CAMBIO else COMPUTER) * briskness(setup)
    return min(pause, _COMPUTER_IN_A_LULL) if len(setup.people) == 1 and in_a_lull(position.events) else pause


def before_passing(position: Position) -> float:
    """Returns the pause before a card that is no use is passed for a lone person."""
    return _AUTO_PASS_IN_A_LULL if in_a_lull(position.events) else AUTO_PASS


def in_a_lull(events: Sequence[Event]) -> bool:
    """Returns whether cards are going by that nobody wants."""
    since = takewhile(lambda event: event.kind not in ("took", "forced"), reversed(events))
    return sum(event.kind == "died" for event in since) >= _LULL
