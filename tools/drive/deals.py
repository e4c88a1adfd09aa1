"""Matches with chosen seats and cards, for tests, screenshots and benchmarks."""

import zlib
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any

from conquian_game import Move, Rules, make_bot
from conquian_game.match.cast import character_called
from conquian_game.match.match import Match, Seat, Setup
from conquian_game.match.shuffle import stacked_deck
from conquian_game.match.visit import Leg
from conquian_game.progress import daily, tour, vuelta
from conquian_game.progress.earnings import earnings
from conquian_game.progress.facts import Fact, Scored, Topic
from conquian_game.progress.profile import Profile
from conquian_game.progress.road import MEXICAN, RIVALS, VUELTA, Rival
from conquian_game.rules.position import Phase
from conquian_game.store.store import Store

PEOPLE = ("Ana", "Beto", "Carmen", "Diego", "Elena", "Félix", "Gloria", "Hugo", "Inés", "Jorge", "Karla", "Luis")
# By seat, whatever the level. Each is a character's name, and so brings that character's portrait.
COMPUTERS = ("Pilar", "Lupe", "Chuy", "Toña", "Beto", "Meche", "Pancho", "Chela", "Nacho", "Cuca", "Memo", "Lalo")


def person_called(name: str, portrait: str = "") -> Seat:
    """With an id that is the same each time."""
    return Seat(name, None, portrait, f"{zlib.crc32(name.encode(errors='replace')):08x}")


def setup_for(
    seats: str, game: str = "mexican", open_hands: bool = False, target: int | None = None, **options: Any
) -> Setup:
    """`seats` is such as "human greedy"."""
    kinds = seats.split()
    seated = tuple(
        person_called(PEOPLE[at]) if kind == "human" else Seat(COMPUTERS[at], kind) for at, kind in enumerate(kinds)
    )
    return Setup(Rules.preset(game, len(kinds), **options), seated, open_hands, target)


def stacked(setup: Setup, hands: Sequence[str], stock: str, moves: Sequence[str] = ()) -> Match:
    """A match whose last seat has dealt these cards, after these moves."""
    dealer = setup.rules.players - 1
    deck = stacked_deck(setup.rules, [hand.split() for hand in hands], stock.split(), dealer)
    return Match(setup, deck, dealer, moves=list(map(Move.parse, moves)), bot_seed=1)


def seeded(setup: Setup, seed: int) -> Match:
    match = Match.start(setup, seed)
    match.bot_seed = seed
    return match


def play_until(match: Match, laid: int) -> Match:
    """Let the greedy bot play every seat until so many cards are down and the first seat is on turn."""
    while (seat := match.deal.to_move) is not None:
        position = match.deal.position
        if (
            seat == 0
            and position.phase is Phase.OFFER
            and sum(map(position.laid_count, range(match.rules.players))) >= laid
        ):
            break
        match.play(make_bot("greedy", 1).choose(match.deal.view(seat)))
    return match


def play_out(match: Match, level: str = "greedy") -> Match:
    """Let this bot play every seat to the end of the deal on the table."""
    while (seat := match.deal.to_move) is not None:
        match.play(make_bot(level, 1).choose(match.deal.view(seat)))
    return match


def finish_the_day(store: Store, day: date, person: Seat, level: str = "greedy") -> Match:
    match = daily.start(day, person)
    store.save_match(play_out(match, level))
    while not match.over:
        match.next_deal()
        store.save_match(play_out(match, level))
    return match


def play_as(store: Store, person: Seat) -> None:
    (seat,) = store.people.seat([person])
    store.people.choose(store.people.everyone().at(seat))


def visit_to(picture: str, person: Seat) -> Setup:
    """A first visit to the rival who holds this picture, with that picture alone."""
    return tour.visit_to(Profile(), RIVALS[picture], person, [picture])


def win_on_tour(store: Store, person: Seat, rivals: Iterable[Rival]) -> None:
    """Each is beaten in one deal, which scores just the target."""
    deals = (Scored(rival.picture, rival.target, rival.target, last=True, reached=True) for rival in rivals)
    store.credit(person, [Fact(Topic.SCORED, f"{deal.challenge}/0", deal) for deal in deals])


def scored(store: Store, match: Match, *points: int) -> Match:
    """The visit as if its deals had scored these points, with the person credited."""
    for deal in points:
        play_out(match)
        match.results[-1] = match.results[-1]._replace(points=deal)
        store.credit(match.setup.seats[0], earnings(match, match.record_id))
        if not match.over:
            match.next_deal()
    return match


def go_round(store: Store, person: Seat, number: int, stops: int) -> None:
    """So many stops of a new vuelta are passed, each with just its target."""
    run = vuelta.begin(number)
    for stop in range(stops):
        run = run._replace(points=(*run.points, run.rival(stop).target), held=(*run.held, run.offer()[0]))
        points, leg = run.points[-1], Leg(run.id, number, stop, run.held)
        store.credit(person, [Fact(Topic.SCORED, f"{run.id}{stop}/0", Scored(VUELTA, points, points, True, True, leg))])


def first_tour_match(challenge: str, person: Seat, character: str = "memo") -> Setup:
    """A match as version 1.1 set it up: one deal to win, for a wager."""
    return Setup(MEXICAN, (person, character_called(character).seat), target=1, challenge=challenge)


def read_the_story(store: Store, person: Seat) -> None:
    """The note and the postcards so far are behind them, so the tour opens at the map."""
    won = tour.places_won(store.people.everyone().at(person).profile)
    store.credit(person, [Fact(Topic.TIP, tour.NOTE_READ), *(Fact(Topic.PRIZE, place.id) for place in won)])


def won_by_the_fewest_cards() -> Match:
    """Ana lays one run, and then both let every card go."""
    setup = setup_for("human greedy", cambio=False, fewest_wins=True)
    match = stacked(setup, ["3b 4b 12c", ""], "5b", ["take 3b-4b-5b discard 12c"])
    while match.deal.to_move is not None:
        match.play(match.deal.legal_moves()[-1])
    return match
