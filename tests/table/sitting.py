"""A table with no window, worked by intents alone."""

from copy import deepcopy

from conquian_game.match.thinker import Thinker
from conquian_game.settings import Settings
from conquian_game.table.describe import activity_of
from conquian_game.table.description import Activity
from conquian_game.table.effects import Cue
from conquian_game.table.intents import Put
from conquian_game.table.modes.match import MatchMode
from conquian_game.table.session import Session
from conquian_game.table.stages import Turning
from conquian_game.table.tableau import tokens_for
from tools.drive.deals import setup_for, stacked
from tools.drive.intent_play import go_on, perform

ANA = "3b 4b 12c 1o 10e 2o 6c 7e"
LUPE = "5o 6o 1e 2c 11c 12e 3e 10b"
PLAIN = setup_for("human greedy", cambio=False)


class Sitting:
    def __init__(self, match, mode=None, fresh=None, settled=True, **settings):
        self.match = match
        self.saved = []  # the match, as it was at each save
        self.effects = []
        fresh = not match.moves if fresh is None else fresh
        settings.setdefault("pace", "every")  # every pass is left to the test
        thinker = Thinker(in_process=True)
        self.session = Session(match, mode or MatchMode(), fresh, Settings(**settings), thinker, self._save)
        if settled:
            self.settle()

    def _save(self, match):
        self.saved.append(_copy(match))

    @property
    def state(self):
        return self.session.state

    @property
    def seen(self):
        return self.session.description

    @property
    def waiting(self):
        return activity_of(self.state) is Activity.WAITING

    @property
    def status(self):
        return self.seen.prompt.status

    @property
    def moves(self):
        return list(map(str, self.match.moves))

    @property
    def hand(self):
        return " ".join(self.seen.tableau.cards(self.seen.hand))

    @property
    def melds(self):
        tableau = self.seen.tableau
        return ["-".join(tableau.cards(meld)) for meld in self.seen.melds]

    @property
    def choices(self):
        return [" ".join(map("-".join, offer.melds)) for offer in self.seen.offers if offer.melds]

    @property
    def heard(self):
        return [effect.happening for effect in self.effects if isinstance(effect, Cue)]

    def send(self, *intents):
        for intent in intents:
            self.effects += self.session.send(intent)

    def tick(self, seconds):
        self.effects += self.session.tick(seconds)

    def settle(self):
        for _ in range(1000):
            if self.waiting:
                return
            self.tick(2)
        raise AssertionError("the table never comes to rest")

    def go_on(self):
        """Until someone decides. A shared table first needs its opening looks, and each card turned."""
        self.settle()
        while isinstance(self.state.stage, Turning):
            self.effects += go_on(self.session)
            self.settle()

    def offer(self, id):
        """The first that is available, or None."""
        return next((offer for offer in self.seen.offers if offer.id == id and offer.available), None)

    def press(self, id):
        self.send(self.offer(id).intent)

    def tokens(self, cards):
        """Of cards within reach."""
        return tokens_for((cards.split(),), self.state.within_reach, self.state.tableau.faces)[0]

    def put(self, cards, place):
        self.send(Put(self.tokens(cards), place))

    def take(self, move, finish=True):
        self.effects += perform(self.session, move, finish)


def _copy(match):
    shared = {id(part): part for part in (match.setup, match.deal, match.deck, *match.moves)}  # none can change
    return deepcopy(match, shared)


def sit(hand=ANA, stock="", moves=(), other=LUPE, setup=PLAIN, **settings):
    """Ana against Lupe, at Ana's next decision."""
    return Sitting(stacked(setup, [hand, other], stock, moves), **settings)


def facing_an_empty_hand():
    """Ana has turned the card that would put Lupe out."""
    moves = ["pass", "take 1o-2o-3o-4o-5o-6o-7o-10o discard 12e", "pass"]
    return sit("3b 4b 12c", "10o 11o", moves, other="1o 2o 3o 4o 5o 6o 7o 12e")
