"""Sets up deals in a `Driver`, and makes moves there with the mouse alone."""

from collections.abc import Iterator, Sequence
from typing import Any

from conquian_game import Move, Rules, make_bot
from conquian_game.match.match import Match, Seat, Setup
from conquian_game.match.seating import COMPUTERS
from conquian_game.match.shuffle import stacked_deck
from conquian_game.rules.position import Phase
from conquian_game.ui import routes
from conquian_game.ui.geometry import Point
from tools.driver import Driver

PEOPLE = ("Ana", "Beto", "Carmen", "Diego", "Elena", "Félix", "Gloria", "Hugo", "Inés", "Jorge", "Karla", "Luis")


def setup_for(
    seats: str, game: str = "mexican", open_hands: bool = False, target: int | None = None, **options: Any
) -> Setup:
    """`seats` is such as "human greedy"."""
    kinds = seats.split()
    seated = tuple(Seat(PEOPLE[at]) if kind == "human" else Seat(COMPUTERS[at], kind) for at, kind in enumerate(kinds))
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


def sit_down(game: Driver, match: Match) -> Match:
    routes.play(game.app, match, fresh=not match.moves)
    game.settle()
    return match


def free_felt(game: Driver) -> Point:
    felt = game.table.scene.zones.felt
    return felt.right - 8, felt.cy


def meld_with(game: Driver, token: int) -> Point:
    table = game.table
    melds = table.handling.arrangement().melds
    return next(
        box.centre
        for meld, box in zip(melds, table.scene.layout.melds[table.handling.seat], strict=True)
        if token in meld
    )


def perform(game: Driver, move: Move) -> None:
    """Make the move for the person whose decision it is."""
    director = game.table.director
    seat, phase = director.decider, director.position.phase
    if move.kind in ("cambio", "take") and not game.table.handling.deciding:
        game.click("uncover" if seat == director.company.viewer else ("look", seat))
        game.settle()
    if move.kind == "cambio" and move.card:
        game.click(game.card(move.card))
        game.click("give")
    elif move.kind == "force":
        game.click("force" if phase is Phase.ASK else ("force", move.seat))
        if game.find("force-anyway"):
            game.click("force-anyway")
    elif move.kind == "take":
        _take(game, move)
    else:
        game.click("pass")


def _take(game: Driver, move: Move) -> None:
    handling, tableau = game.table.handling, game.table.director.tableau
    if (draft := handling.draft) is None:  # forced, and out with it
        return
    for meld in tableau.tokens_for(move.melds, dict.fromkeys((*draft.laid, draft.centre, *draft.hand))):
        if handling.draft is draft and not any(set(lying) == set(meld) for lying in draft.melds):
            game.drag(("card", meld[0]), free_felt(game))
            for token in meld[1:]:
                if handling.draft is draft and not any({meld[0], token} <= set(lying) for lying in draft.melds):
                    game.drag(("card", token), meld_with(game, meld[0]))
    if move.card:
        discard = next(token for token in draft.hand if tableau.faces[token] == move.card)
        game.drag(("card", discard), game.table.scene.zones.centre.box.centre)


def decisions(game: Driver, level: str = "greedy") -> Iterator[Move]:
    """Play the deal out as this bot would, yielding each move before it is made."""
    match = game.table.match
    while True:
        game.settle()
        if (seat := match.deal.to_move) is None:
            return
        move = make_bot(level, 1).choose(match.deal.view(seat))
        yield move
        perform(game, move)
