"""All that may be seen at the table. It holds no hidden card and no way back to the deal or the match."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from conquian_game.bots.advice import Advice
from conquian_game.match.cast import Mood
from conquian_game.rules.cards import Card
from conquian_game.table.offer import Id, Offer, OfferId
from conquian_game.table.tableau import Melds, Tableau, Token, Tokens
from conquian_game.words.cards import Names


class Player(NamedTuple):
    name: str
    level: str | None
    portrait: str
    laid: int
    to_go_out: int
    dealer: bool
    deciding: bool
    partner: bool  # of the bottom seat, or the bottom seat itself, in a game of teams
    team: int | None = None
    colour: int | None = None  # its number; a lone person's table without teams has none
    mood: Mood = Mood.CALM
    wins: int | None = None
    target: int | None = None  # the wins that end the match
    chips: int | None = None
    waited_for: str = ""  # once the deal is over


class Mark(Enum):
    SELECTED = auto()
    USABLE = auto()
    HINTED = auto()
    PARTING = auto()  # the card that a hint would give up
    RECEIVED = auto()


class Light(NamedTuple):
    place: OfferId
    mark: Mark
    strong: bool = False


class Tag(NamedTuple):
    token: Token
    text: str


class Prompt(NamedTuple):
    status: str
    heading: str = ""
    text: str = ""  # a question or a hint, which is put on a sheet of paper
    alarm: bool = False
    hint: Advice | None = None  # whose words are the text


class Tally(NamedTuple):
    deal: str
    terms: str  # the stake or the pool, and the length of the match
    coins: int  # at stake


class Cambio(NamedTuple):
    """The bottom seat's part in it."""

    giver: int
    taker: int
    in_the_niche: int  # the taker; but among people the one who is choosing, or the hand would seem to be the taker's
    outgoing: Token | None  # each once it is chosen
    incoming: Token | None
    crossed: bool


class Fortune(Enum):
    """For the people at the screen."""

    WIN = auto()
    LOSS = auto()
    TABLAS = auto()


class Ending(NamedTuple):
    fortune: Fortune
    headline: str
    card: Card | None  # that won
    story: tuple[str, ...]
    score: str
    pay_cards: tuple[Card, ...]  # the winner's, in a game for pay cards


class Note(NamedTuple):
    """What a teacher says and points at."""

    heading: str
    text: str
    alarm: bool
    task: int
    tasks: int
    place: OfferId | None = None
    cards: Tokens = ()
    buttons: tuple[OfferId, ...] = ()
    shown: tuple[tuple[Card, str], ...] = ()  # cards that are not in the deal, each with a caption


class Exhibit(NamedTuple):
    """Cards on a sheet of their own."""

    heading: str
    cards: tuple[Card, ...]


class Sheets(NamedTuple):
    """Which of the two are open."""

    dead: bool = False
    log: bool = False


class Activity(Enum):
    DEALING = auto()
    SHOWING = auto()
    PAUSING = auto()  # a computer is about to move, or the next deal to begin
    THINKING = auto()  # of a hint
    WAITING = auto()  # nothing will happen until a person acts


@dataclass(frozen=True)
class Description:
    tableau: Tableau  # with the bottom seat's cards as he has them just now, which may be ahead of the deal
    viewer: int | None  # whose cards lie at the near edge; among several people, often nobody's
    names: Names
    players: tuple[Player, ...]
    centre_caption: str
    rings: Mapping[Token, Mark] = field(default_factory=dict)
    lights: tuple[Light, ...] = ()
    selected: Tokens = ()
    lifted: Tokens = ()
    meld_faults: tuple[str, ...] | None = None  # a word for each of his melds, or ""; None unless he may move them
    received: Tag | None = None
    offers: tuple[Offer, ...] = ()
    prompt: Prompt | None = None
    tally: Tally | None = None
    cambio: Cambio | None = None
    called: int | None = None  # to look at his hand, while the others look away
    advice: str = ""  # on how to look
    private: bool = False  # the cards at the near edge are not for the others at the screen
    acting: tuple[int, ...] = ()  # the people whom the table is listening to
    fortune: Fortune | None = None  # as soon as the end is shown
    ending: Ending | None = None  # a moment later
    note: Note | None = None
    exhibit: Exhibit | None = None
    sheets: Sheets = field(default_factory=Sheets)
    number: int | None = None  # of the deal, once it is over: it would give the cards away
    activity: Activity = Activity.WAITING
    place: str = "patio"  # where the table stands
    hurried: bool = False  # many computers are moving, and the cards must keep up
    moment: Hashable = None  # differs from each decision to the next

    @property
    def hand(self) -> Tokens:
        return () if self.viewer is None else self.tableau.hands[self.viewer]

    @property
    def melds(self) -> Melds:
        return () if self.viewer is None else self.tableau.tables[self.viewer]

    @property
    def busy(self) -> bool:
        return self.activity in (Activity.DEALING, Activity.SHOWING)

    @property
    def among_people(self) -> bool:
        return sum(player.level is None for player in self.players) > 1

    def card_in_hand(self, id: Hashable) -> Token | None:
        """The card that an id names, if it is in the bottom seat's hand."""
        return next((token for token in self.hand if id == (Id.CARD, token)), None)
