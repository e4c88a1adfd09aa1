"""Where a screen can ask to go. It returns one of these values, and never imports the screen that follows."""

from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias

from conquian_game.match.match import Match, Seat, Setup
from conquian_game.match.records import Record
from conquian_game.progress.person import Person
from conquian_game.progress.puzzles import Kind
from conquian_game.progress.road import Place, Rival
from conquian_game.progress.vuelta import Vuelta
from conquian_game.rules.ruleset import Rules
from conquian_game.table.shortcuts import Shortcut

if TYPE_CHECKING:  # it loads zipfile, which launch is quicker without
    from conquian_game.store.copies.unpacking import Copy


class Go(Enum):
    STAY = auto()
    BACK = auto()
    QUIT = auto()  # asks first if any play is not saved
    QUIT_ANYWAY = auto()


class Page(Enum):
    """A screen that needs to be told nothing."""

    TITLE = auto()
    MORE = auto()
    QUICK_GAME = auto()
    FAMILY = auto()
    PHONE_HELP = auto()
    SAVED_MATCHES = auto()
    STATISTICS = auto()
    LESSONS = auto()
    FIRST_GAME = auto()
    TOUR = auto()
    VUELTA = auto()
    BOARD = auto()
    NOTE = auto()
    ENDING = auto()
    FULL_BOARD = auto()
    SHOP = auto()
    ACCESS = auto()
    SHORTCUTS = auto()
    SAVE_COPY = auto()
    FIND_COPY = auto()


class Item(NamedTuple):
    """A line that the table adds to its menu."""

    id: str
    label: str
    action: "Action"


class Play(NamedTuple):
    match: Match
    fresh: bool = True  # it is shuffled and dealt before the players' eyes


class UsePhones(NamedTuple):
    """Show the code that phones join this match with."""

    match: Match
    then: Play | None = None  # None over a table that is already in play
    warned: bool = False  # of the firewall


class TryAgain(NamedTuple):
    """Play one deal outside the statistics, and come back."""

    match: Match


class NewGame(NamedTuple):
    table: Setup | None = None  # to begin with; by default, the latest


class Resume(NamedTuple):
    id: str


class TakeLesson(NamedTuple):
    id: str
    offered: bool = False  # in place of a newcomer's first match


class Puzzles(NamedTuple):
    kind: Kind | None = None


class SolvePuzzle(NamedTuple):
    id: str
    kind: Kind | None = None  # of those that follow it; with None, the kinds take turns


class Daily(NamedTuple):
    day: date | None = None  # None is today, whenever that is
    play: bool = False  # straight to the table, unless that day is finished


class MonthPicture(NamedTuple):
    day: date  # any in that month


class SitDown(NamedTuple):
    rival: Rival


class SitAtAStop(NamedTuple):
    vuelta: Vuelta
    picked: str


class Swap(NamedTuple):
    """Choose the picture to bring in place of `out`."""

    out: str
    spare: tuple[str, ...]
    notes: dict[str, str]  # by picture
    faces: str
    condition: str
    choose: Callable[[str], None]


class Postcard(NamedTuple):
    place: Place


class VueltaNumber(NamedTuple):
    choose: Callable[[int | None], "Route | None"]  # is given None for any number


class WhoPlays(NamedTuple):
    to_change: bool = False  # a face then opens that person's page, and whoever is playing stays so


class ChangePerson(NamedTuple):
    person: Person


class Name(NamedTuple):
    person: Person | None = None  # None for someone new
    seat: Callable[[Person], None] | None = None  # seats the new person, who otherwise becomes the one playing


class Join(NamedTuple):
    person: Person


class StartAgain(NamedTuple):
    person: Person


class OpenCopy(NamedTuple):
    path: Path


class ShowCopy(NamedTuple):
    copy: "Copy"


class LoadCopy(NamedTuple):
    copy: "Copy"
    apart: tuple[str, ...] = ()  # the ids of those who are not their namesakes here
    bring_back: tuple[str, ...] = ()  # and of those who want back what they have started again


class Keys(NamedTuple):
    on_offer: frozenset[Shortcut] | None = frozenset(Shortcut)  # None lists a review's keys


class Pause(NamedTuple):
    rules: Rules
    among_people: bool
    keys: Keys
    items: tuple[Item, ...]  # the table's own
    number: int | None = None  # of a finished deal


class ChangeSettings(NamedTuple):
    among_people: bool = False


class ChooseSeat(NamedTuple):
    seats: tuple[Seat, ...]
    at: int
    choose: Callable[[Seat], None]  # is given a character, one of the family, or a portrait with no name
    forcing: bool = True  # whether the game has it, without which some habits do not hold


class Controllers(NamedTuple):
    people: tuple[str, ...]
    asked: bool = False  # a controller has come back, and the game cannot tell whose it is


class NewKey(NamedTuple):
    shortcut: Shortcut


class Letters(NamedTuple):
    """Write in this field without a keyboard."""

    field: "Written"


class Written(Protocol):
    @property
    def text(self) -> str: ...

    def allows(self, char: str) -> bool: ...
    def insert(self, text: str) -> None: ...
    def rub_out(self) -> None: ...


class Finale(NamedTuple):
    """The end of a match."""

    match: Match


class ScoreSheet(NamedTuple):
    match: Match


class HowToPlay(NamedTuple):
    rules: Rules


class Review(NamedTuple):
    record: Record
    playing: bool = False


class Confirm(NamedTuple):
    label: str
    action: "Action"
    rather: str = ""  # the label of the main button, which cancels; by default, "Cancel"


class Notice(NamedTuple):
    heading: str
    text: str
    confirm: Confirm | None = None


class Question(NamedTuple):
    """A notice with answers, each a label and an action. The last is the main one, and so must be the safe one."""

    heading: str
    text: str
    answers: tuple[tuple[str, "Action"], ...]


class Instead(NamedTuple):
    """Close the top screen, and then do this."""

    action: "Action"


Destination: TypeAlias = (
    Page
    | Play
    | UsePhones
    | TryAgain
    | NewGame
    | Resume
    | TakeLesson
    | Puzzles
    | SolvePuzzle
    | Daily
    | MonthPicture
    | SitDown
    | SitAtAStop
    | Swap
    | Postcard
    | VueltaNumber
    | WhoPlays
    | ChangePerson
    | Name
    | Join
    | StartAgain
    | OpenCopy
    | ShowCopy
    | LoadCopy
    | Keys
    | Pause
    | ChangeSettings
    | ChooseSeat
    | Controllers
    | NewKey
    | Letters
    | Finale
    | ScoreSheet
    | HowToPlay
    | Review
    | Notice
    | Question
)
Route: TypeAlias = Go | Instead | Destination
# What a button or a key does: it goes somewhere, or it does something and may then go somewhere.
Action: TypeAlias = Route | Callable[[], Route | None]


def dealing(match: Match, phones: bool) -> Route:
    """Returns the way to a new match: by the code, if several people want to use phones."""
    return UsePhones(match, Play(match)) if phones and len(match.setup.people) > 1 else Play(match)
