"""How each character plays: habits narrow the moves, and a level's judgement picks among the rest."""

from functools import partial
from random import Random
from typing import NamedTuple

from conquian_game.bots import Policy, easy, expert, habits, normal
from conquian_game.bots.features import FeatureGroup
from conquian_game.bots.habits import Habit
from conquian_game.rules.moves import Move
from conquian_game.rules.view import View


class Temperament(NamedTuple):
    judgement: Policy
    habits: tuple[Habit, ...] = ()

    def choose(self, view: View, moves: list[Move], chance: Random) -> Move:
        if all(move.card for move in moves if move.melds):  # no habit keeps anyone from going out
            for habit in self.habits:
                moves = habit(view, moves) or moves
        return self.judgement(view, moves, chance) if moves[1:] else moves[0]


STYLES = {
    "memo": Temperament(easy.choose, (habits.never_forces, habits.keeps_courts)),
    "beto": Temperament(easy.choose),
    "lalo": Temperament(easy.choose, (habits.never_forces, habits.keeps_pairs)),
    "chela": Temperament(easy.choose, (habits.forces_always,)),
    "chuy": Temperament(normal.choose, (habits.sheds_highest,)),
    "meche": Temperament(normal.choose, (habits.keeps_long_suits,)),
    "pancho": Temperament(normal.choose, (habits.never_forces,)),
    "nacho": Temperament(normal.choose, (habits.sits_on_cards,)),
    "lupe": Temperament(normal.choose),
    "cuca": Temperament(partial(expert.choose, blind=(FeatureGroup.OTHERS,)), (habits.takes_everything,)),
    "pilar": Temperament(partial(expert.choose, blind=(FeatureGroup.CENTRE,))),
    "tona": Temperament(expert.choose),
}
