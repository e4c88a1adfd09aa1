"""A seat's chances, and what a choice cost it, from what that seat could see."""

from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from conquian_game.bots import decide, dice, normal
from conquian_game.bots.advice import Advice
from conquian_game.bots.network import Chances, kind_of, trained
from conquian_game.bots.outlook import EXPERTS, Outlook, lead, worth
from conquian_game.bots.reading import Reading
from conquian_game.bots.reasons import compare
from conquian_game.rules.deal import Deal
from conquian_game.rules.moves import Move
from conquian_game.rules.refusals import IllegalMove
from conquian_game.rules.view import View

__all__ = ["Chances", "Verdict", "chances", "judge", "weigh"]

SLIGHT = 0.02  # a cost below this is never called a mistake
WORK = 3840  # the budget: sampled deals to try, times the cards dealt in each
BATCH = 40
TABLAS_ODDS = {"anglo": 0.85}  # corrects a network that tools.bench.calibrate finds to misjudge the odds of tablas


class Verdict(NamedTuple):
    played: Chances
    best: Chances
    cost: float  # how far Expert's move is ahead of the one played
    move: Move  # Expert's move; or the one played, if that is no worse
    better: Advice | None = None  # set only if Expert's move is clearly better


def chances(view: View, seed: int | None = None) -> Chances:
    """Returns the chances of the seat's side at any point, if all play as Expert does. `seed` makes no difference."""
    return _outlook(view).now()


def weigh(view: View, played: Move) -> Verdict:
    """Returns a quick verdict on the played move. It gives the cost, but never calls the move a mistake."""
    if refusal := view.refusal(played):
        raise IllegalMove(refusal)
    outlook, move = _outlook(view), decide("expert", 0, view)
    was, best = outlook.after(played), outlook.after(move)
    if _only_puts_off(view, played, move):
        was = best
    cost = lead(best, was, view.position.rules)
    return Verdict(was, best, cost, move) if cost > 0 else Verdict(was, was, 0.0, played)


def judge(view: View, played: Move, seed: int = 0) -> Verdict:
    """Returns a verdict, with advice if the move was clearly a mistake. The same seed gives the same verdict."""
    verdict = weigh(view, played)
    if verdict.cost >= SLIGHT and _borne_out(view, played, verdict.move, dice(seed, view)):
        return verdict._replace(better=compare(view, verdict.move, played, EXPERTS))
    return verdict


def _outlook(view: View) -> Outlook:
    kind = kind_of(view.position.rules)

    def corrected(features: list[float]) -> Chances:
        given = trained(kind)(features)
        odds = given._replace(tablas=given.tablas * TABLAS_ODDS.get(kind, 1))
        return Chances(*(part / sum(odds) for part in odds))

    return Outlook(view, network=corrected)


def _only_puts_off(view: View, played: Move, better: Move) -> bool:
    """Returns whether a pass only delays a force: the next seat takes the card, or can still be forced to."""
    position = view.position
    passed_on = played.kind == "pass" and position.offered_on() and not position.forcible(view.seat)
    return passed_on and better.seat == position.rules.next_seat(view.seat)


def _borne_out(view: View, played: Move, better: Move, chance: Random) -> bool:
    """Plays both moves in the same sampled deals, and returns whether `better` leads by more than the noise.

    `better` was picked before any deal was sampled, so being the best of several moves does not bias this test.
    """
    reading = Reading(view)
    rules = view.position.rules
    gains = []
    for _ in range(max(1, WORK // (rules.players * rules.hand * min(2, rules.packs)) // BATCH)):
        for _ in range(BATCH):
            world, seed = reading.imagine(chance), chance.random()
            with_better, with_played = (
                _play_on(world.play(move), view.seat, Random(seed)) for move in (better, played)
            )
            gains.append(with_better - with_played)
        gain, noise = fmean(gains), stdev(gains) / sqrt(len(gains))
        if abs(gain) > 3 * noise:  # stricter than the final test, because this one is repeated
            break
    return gain > 2 * noise


def _play_on(deal: Deal, seat: int, chance: Random) -> float:
    """Returns what the deal is worth to the seat at its next choice, with Normal playing the others until then."""
    while deal.to_move is not None:
        moves = deal.legal_moves()
        if moves[1:] and deal.to_move == seat:
            break
        deal = deal.play(normal.choose(deal.view(deal.to_move), moves, chance) if moves[1:] else moves[0])
    return worth(chances(deal.view(seat)), deal.position.rules)
