"""How long a deal of a visit takes, with a bot in the person's seat.

The table runs at its usual speed and pace, on a clock of its own. The person's time is assumed, not measured.
"""

from conquian_game.match.match import Match
from conquian_game.match.thinker import Thinker
from conquian_game.match.visit import TRAVELLER
from conquian_game.settings import Settings
from conquian_game.table.describe import activity_of
from conquian_game.table.description import Activity
from conquian_game.table.modes.choosing import mode_for
from conquian_game.table.session import Session
from tools.bench.visits import Player
from tools.drive.intent_play import perform

TICK = 0.1
# The person's seconds.
LONE_PASS = 2.5
CHOICE = 7
LAYING = 7  # on top of the choice
TALLY = 12
BETWEEN_VISITS = 40


def seconds_for(match: Match, choose: Player) -> float:
    """Plays the match's first deal at a table, and returns how long it took."""
    session = Session(match, mode_for(match), True, Settings(), Thinker(in_process=True), lambda match: None)
    seconds = 0.0
    while True:
        if activity_of(session.state) is not Activity.WAITING:
            session.tick(TICK)
            seconds += TICK
        elif match.deal.to_move is None:
            return seconds + TALLY
        else:
            view = match.deal.view(TRAVELLER)
            move = choose(view)
            seconds += (CHOICE if view.legal_moves()[1:] else LONE_PASS) + LAYING * bool(move.melds)
            perform(session, move)
