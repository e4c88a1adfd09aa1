"""Deals played with the weights so far, as rows to learn from."""

from dataclasses import dataclass, field
from math import exp
from random import Random

import numpy as np

from conquian_game import Deal, Move, Rules, make_bot
from conquian_game.bots.network import KINDS, Chances, kind_of
from conquian_game.bots.outlook import EXPERTS, LOST, TABLAS, WON, Company, Outlook, candidates, worth
from conquian_game.bots.outs import Holding
from conquian_game.rules.ruleset import HAND_SIZES
from conquian_game.rules.shapes import completions
from tools.train import luck
from tools.train.learner import Array, Learner

# Each game with its numbers of seats, and its share of the deals.
TABLES = {
    ("mexican", (2,)): 56,
    ("mexican", (3,)): 14,
    ("anglo", (2,)): 9,
    ("navajo", (2, 2, 2, *[3] * 14, 4, 4, 4, 5, 7)): 10,
    ("paco", (2, 2, 2, 2, *[3] * 22, *[4] * 10, 5, 6, 6, 8, 12)): 11,
}
OPPONENTS = {"": EXPERTS, "greedy": Company(naive=1), "normal": Company(plain=1)}
TEMPERATURE = 0.012
DISCARDS_TRIED = 3  # for each lay; trying them all would take twice as long
WATCHED = 0.04  # how often a seat's chances are noted between its choices


@dataclass
class Step:
    """A seat's position, and what befell it before its next one."""

    features: list[float] | None  # None if the chances did not come straight from the network
    chances: Chances
    # What anyone gave up by exploring is put back, so that the chances are those of players who never explore.
    amends: list[float] = field(default_factory=lambda: [0.0] * 3)
    luck: list[float] = field(default_factory=lambda: [0.0] * 2 * len(luck.USES))


class Asked:
    """A network that remembers which features gave which chances."""

    def __init__(self, learner: Learner) -> None:
        self._learner = learner
        self.features: dict[Chances, list[float]] = {}

    def __call__(self, features: list[float]) -> Chances:
        chances = Chances(*self._learner.forward(np.array([features], np.float32))[-1][0].tolist())
        self.features[chances] = features
        return chances


def row_type(inputs: int) -> np.dtype[np.void]:
    return np.dtype(
        [
            ("features", np.float16, inputs),
            ("known", np.bool_),
            ("kind", np.uint8),
            ("to_go", np.uint8),
            ("chances", np.float32, 3),
            ("amends", np.float32, 3),
            ("luck", np.float32, 2 * len(luck.USES)),
            ("end", np.float32, 3),
        ]
    )


def play(weights: dict[str, list[Array]], seed: str, deals: int, beginner: bool) -> np.ndarray:
    """A row for each step of each seat that learns. While the weights know nothing, Normal picks the moves."""
    chance, inputs = Random(seed), len(weights[KINDS[0]][0]) - 1
    learners = {kind: Learner(layers) for kind, layers in weights.items()}
    rows = []
    for _ in range(deals):
        rules = any_rules(chance)
        kind = kind_of(rules)
        opponent = chance.choices(list(OPPONENTS), (72, 20, 8) if kind == "mexican" else (55, 10, 35))[0]
        for steps, end in one_deal(rules, Asked(learners[kind]), opponent, chance, beginner):
            for at, step in enumerate(steps, 1):
                seen = step.features or [0.0] * inputs, step.features is not None
                rows.append((*seen, KINDS.index(kind), len(steps) - at, step.chances, step.amends, step.luck, end))
    return np.array(rows, row_type(inputs))


def any_rules(chance: Random) -> Rules:
    game, seats = chance.choices(list(TABLES), list(TABLES.values()))[0]
    players, options = chance.choice(seats), dict[str, object]()
    if chance.random() < 0.08:
        options = {name: chance.random() < 0.6 for name in ("cambio", "claims", "forcing")}
        options["hand"] = chance.choice(HAND_SIZES)
    options["teams"] = game == "paco" and players >= 4 and players % 2 == 0 and chance.random() < 0.6
    options["fewest_wins"] = chance.random() < (0.2 if (game, players) == ("mexican", 3) else 0.04)
    return Rules.preset(game, players, **options)


def one_deal(
    rules: Rules, network: Asked, opponent: str, chance: Random, beginner: bool
) -> list[tuple[list[Step], Chances]]:
    """Each learning seat's steps, and how the deal ended for it."""
    deal = Deal.start(rules, chance.sample(rules.deck, len(rules.deck)))
    own, company = chance.randrange(rules.players), OPPONENTS[opponent]
    steps = {seat: list[Step]() for seat in range(rules.players) if not opponent or rules.same_side(own, seat)}
    while (seat := deal.to_move) is not None:
        view, moves = deal.view(seat), candidates(deal.legal_moves(), deal.position)
        move = moves[0]
        if seat not in steps:
            move = make_bot(opponent, chance.getrandbits(32)).choose(view)
        elif moves[1:]:
            outlook = Outlook(view, company, network)
            tried = [make_bot("normal", 0).choose(view)] if beginner else _promising(outlook, moves, chance)
            values = {move: outlook.after(move) for move in tried}
            move = tried[0] if beginner else _explore(outlook, values, chance)
            chosen = values[move] = values.get(move) or outlook.after(move)
            _make_amends(steps, rules, seat, max(values.values(), key=lambda chances: worth(chances, rules)), chosen)
            steps[seat].append(Step(network.features.get(chosen), chosen))
        elif chance.random() < WATCHED:
            watcher = chance.choice(list(steps))
            now = Outlook(deal.view(watcher), company, network).now()
            steps[watcher].append(Step(network.features.get(now), now))
        before, deal = deal, deal.play(move)
        if deal.position.stock_count < before.position.stock_count:
            _note_luck(steps, before, deal)
    winner = deal.winner
    return [(steps[at], TABLAS if winner is None else WON if rules.same_side(at, winner) else LOST) for at in steps]


def _promising(outlook: Outlook, moves: list[Move], chance: Random) -> list[Move]:
    """The moves, but for each lay only those that part with the loosest cards."""
    view, live = outlook.view, outlook.reading.live
    thirds = completions(view.position.rules.identical_sets)

    def ties(move: Move) -> float:
        hand, laid, _ = Holding.of(view, move)
        wanted = [third for other in hand + laid for third in thirds.get((move.card or "", other), ())]
        return (
            sum(4 * view.position.rules.packs if third in hand else live[third] for third in wanted) + chance.random()
        )

    parting: dict[object, list[Move]] = {}
    for move in moves:
        parting.setdefault(move.melds if move.card else move, []).append(move)
    return [move for alike in parting.values() for move in sorted(alike, key=ties)[:DISCARDS_TRIED]]


def _explore(outlook: Outlook, values: dict[Move, Chances], chance: Random) -> Move:
    """Mostly the best move or one near it; now and then one that a person might make."""
    view, moves = outlook.view, list(values)
    if chance.random() < 0.025:
        return chance.choice(view.legal_moves())
    if moves[0].kind == "force" and chance.random() < 0.08:
        return chance.choice([move for move in moves if move.kind != "take"])
    odds = [exp(worth(values[move], view.position.rules) / TEMPERATURE) for move in moves]
    move = chance.choices(moves, odds)[0]
    if move.kind == "take" and chance.random() < 0.1:  # people lay all that they can
        return [take for take in view.legal_moves() if take.card == move.card][-1]
    return move


def _make_amends(steps: dict[int, list[Step]], rules: Rules, mover: int, best: Chances, chosen: Chances) -> None:
    win, tablas, loss = (would - did for would, did in zip(best, chosen, strict=True))
    their_win = loss / (1 if rules.teams else rules.players - 1)
    for seat, so_far in steps.items():
        amends = (win, tablas, loss) if rules.same_side(seat, mover) else (their_win, tablas, -their_win - tablas)
        for step in so_far[-1:]:
            step.amends = [old + new for old, new in zip(step.amends, amends, strict=True)]


def _note_luck(steps: dict[int, list[Step]], before: Deal, after: Deal) -> None:
    rules = after.position.rules
    for (user, use), surprise in luck.surprises(before, after).items():
        for seat, so_far in steps.items():
            for step in so_far[-1:]:
                step.luck[2 * use + rules.same_side(seat, user)] += surprise
