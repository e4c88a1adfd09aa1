"""Deals and visits of the tour, played by bots without a table."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import TypeAlias

from conquian_game import make_bot
from conquian_game.match.cast import bot_of
from conquian_game.match.match import Match, Seat
from conquian_game.match.shuffle import roll
from conquian_game.match.visit import BROUGHT, TRAVELLER, Visit
from conquian_game.progress.favours import FAVOURS
from conquian_game.progress.road import Rival, home_of, setup_of
from conquian_game.progress.tour import suggested
from conquian_game.rules.moves import Move
from conquian_game.rules.view import View
from tools.bench import builder

PERSON = Seat("Ana")
BUILDER = "builder"
# The builder's own order of the pictures: those that score well for it, and reliably, come first.
BUILDS = (
    "corazon cohete alacran escalera corona tijeras sol sandia regalo paraguas campana nopal cofre machete mano tortuga"
)

Player: TypeAlias = Callable[[View], Move]


def player(name: str, match: Match) -> Player:
    """Returns a bot by its name, or the builder playing for the match's pictures."""
    assert match.setup.visit
    if name == BUILDER:
        return partial(builder.choose, causes=match.setup.visit.causes)
    return make_bot(name, match.dice_for(TRAVELLER)).choose


def match_with(rival: Rival, pictures: Sequence[str], seed: int) -> Match:
    visit = Visit(rival.target, tuple(pictures), rival.condition)
    match = Match.start(setup_of(home_of(rival).rules, PERSON, rival.character, rival.picture, visit), seed)
    match.bot_seed = roll(seed, "rival")
    return match


def play_deal(match: Match, choose: Player) -> View:
    """Plays the deal on the table, and returns the person's view of its end."""
    rival = make_bot(bot_of(match.setup.seats[1]) or "", match.dice_for(1))
    while (seat := match.deal.to_move) is not None:
        view = match.deal.view(seat)
        match.play(choose(view) if seat == TRAVELLER else rival.choose(view))
    return match.deal.view(TRAVELLER)


def chosen_by(name: str, pictures: Collection[str], rival: Rival) -> tuple[str, ...]:
    """Returns three of the pictures, best first: the suggested ones, or the builder's own choice."""
    if name != BUILDER:
        return suggested(pictures, rival)
    # It leaves for last what scores least against this rival, except El Alacrán, for which it makes its own chances.
    ranked = sorted(BUILDS.split(), key=lambda id: id != "alacran" and id not in FAVOURS[rival.picture])
    return tuple(id for id in ranked if id in pictures)[:BROUGHT]
