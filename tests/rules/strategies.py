"""Random rules and deals. They are derandomized, so every run tries the same ones."""

import random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from conquian_game import Deal, Rules
from conquian_game.rules.ruleset import GAMES

chances = st.integers(0, 2**32).map(random.Random)


def seeded(examples):
    return settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )


@st.composite
def rule_sets(draw, game):
    players = draw(st.sampled_from(GAMES[game].players))
    switches = ("cambio", "claims", "forcing", "fewest_wins")
    options = {"hand": st.integers(8, 10)} | dict.fromkeys(switches, st.booleans())
    if game != "paco":
        options["stakes"] = st.sampled_from(["none", "double", "pool"])
    elif players in (4, 6, 8, 10, 12):
        options["teams"] = st.booleans()
    return Rules.preset(game, players, **draw(st.fixed_dictionaries({}, optional=options)))


def random_deal(rules, chance):
    """Every position of a deal. Each kind of move is as likely as another, or takes would crowd out the rest."""
    deal = Deal.start(rules, chance.sample(rules.deck, len(rules.deck)), chance.randrange(rules.players))
    yield deal
    while moves := deal.legal_moves():
        kind = chance.choice(sorted({move.kind for move in moves}))
        deal = deal.play(chance.choice([move for move in moves if move.kind == kind]))
        yield deal
