"""Every state of the review screen, with quick stand-ins for the analysis."""

from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

import pygame

from conquian_game import Rules, make_bot
from conquian_game.bots import report, review
from conquian_game.bots.advice import Advice, Evidence, Why
from conquian_game.bots.review import Chances, Verdict
from conquian_game.match.match import Match, Seat, Setup
from conquian_game.match.records import Record
from conquian_game.rules.cards import PACK
from conquian_game.table.review import runner_up
from conquian_game.ui import routes
from tools.drive.deals import COMPUTERS

LONG_NAME = "Maximiliano José"


@cache
def recorded(game="mexican", players=2, people=(0,), seed=1):
    seats = tuple(Seat(COMPUTERS[at], None if at in people else "easy") for at in range(players))
    seats = seats[0]._replace(name=LONG_NAME), *seats[1:]
    match, bot = Match.start(Setup(Rules.preset(game, players), seats), seed), make_bot("greedy", seed)
    while match.deal.to_move is not None:
        match.play(bot.choose(match.deal.view(match.deal.to_move)))
    return Record.of(match)


def quick_chances(view):
    win = 0.2 + len(view.position.events) % 7 / 25
    return Chances(win, 0.25, 0.75 - win)


def quick_judge(view, played):
    """Any choice but a cambio is a mistake. The cambio costs more, but within the noise."""
    was = quick_chances(view)
    cost = 0.05 + len(view.position.events) % 5 / 50 if played.kind != "cambio" else 0.2
    other = next(move for move in view.legal_moves() if move != played)
    best = Chances(was.win + cost, was.tablas, was.loss - cost)
    advice = Advice(other, played, Evidence(Why.OUTS, 12, 2), view.position.centre, live=PACK[:12], other_live=PACK[:2])
    return Verdict(was, best, cost, other, advice if played.kind != "cambio" else None)


def faultless(view, played):
    was = quick_chances(view)
    return Verdict(was, was, 0.0, played)


def quick_runner_up(view, played, chances):
    behind = len(view.position.events) % 5 / 50
    other = next(move for move in view.legal_moves() if move != played)
    after = Chances(chances.win - behind, chances.tablas, chances.loss + behind)
    reason = Advice(played, other, Evidence(Why.OUTS, 12, 2), view.position.centre)
    return runner_up.RunnerUp(other, after, behind, reason if behind else None)


def quick_luck(first, moves, seat):
    return -0.6


@contextmanager
def stand_ins(judge=quick_judge, chances=quick_chances):
    with (
        patch.multiple(review, judge=judge, chances=chances),
        patch.object(report, "luck", quick_luck),
        patch.object(runner_up, "runner_up", quick_runner_up),
    ):
        yield


def open_review(game, record):
    game.app.go(routes.Review(record))
    game.frame()
    return game.app.screen


def finish(game):
    """Until the analysis is done and the cards are still."""
    screen = game.app.screen

    def done():
        if sum(screen.update(0.25) for _ in range(4)):  # not every verdict needs a frame of its own
            pygame.event.post(pygame.Event(pygame.USEREVENT))
        return screen.analysis.done

    game.wait_for(done)
    game.wait(1)


def review_tour(game):
    """Yields a name for each state while it is on the screen."""
    for preset, players, judge in (("mexican", 2, quick_judge), ("paco", 12, faultless)):
        with stand_ins(judge):
            screen = open_review(game, recorded(preset, players))
            yield f"review-{players}-studying"
            game.key("end")
            game.wait(0.5)
            yield f"review-{players}-unjudged"
            finish(game)
            game.key("h", "home")
            game.wait(0.5)
            yield f"review-{players}-start"
            while screen.step < screen.analysis.choices[-1]:
                game.key("down")
                yield f"review-{players}-choice-{screen.step}"
            game.key("home", "space")
            yield f"review-{players}-playing"
            game.key("end", "s")
            finish(game)
            yield f"review-{players}-end"
            game.click("back")
