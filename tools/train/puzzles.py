"""Finds puzzles in deals that the characters play, and rewrites assets/puzzles.jsonl: python -m tools.train.puzzles

It takes as many of each theme, spread from the easiest to the hardest. Difficulty is an estimate, from the cards that
must move, the moves to choose from, and whether Easy and Normal find the answer; it has not been measured on players.
A test proves every answer with a search of its own.
"""

import json
import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tqdm import trange

from conquian_game import Deal, Move, Rules, make_bot
from conquian_game.bots.endgame import Endgame
from conquian_game.bots.outs import Holding
from conquian_game.match.shuffle import deck_of
from conquian_game.progress.puzzles import PUZZLES_FILE, Kind, Puzzle
from conquian_game.rules.cards import PACK, cards_of
from conquian_game.rules.melds import borrowed_cards, broken
from conquian_game.rules.position import Phase
from conquian_game.rules.unseen import gift_held, live_cards
from conquian_game.rules.view import View

DEALS = 20_000
OF_EACH_KIND = 56
PLAYERS = ("greedy", "beto", "lalo", "chela", "nacho", "lupe")
GAMES = ("mexican", "mexican", "anglo")
SHORT_STOCK = 6
LARGEST_ENDGAME = 300  # positions, so that the table can work it out between two frames
# How much harder a puzzle is for each of these.
ELEVEN_CARDS = 2
FOOLS_A_BOT = 4
SKEW = 3  # most finds are easy, so more are taken from the hard end


class Find(NamedTuple):
    answer: Move
    theme: str  # each gets an equal share of its kind
    difficulty: float


def go_out(deal: Deal, view: View) -> Find | None:
    answer = next((view.tidied(move) for move in view.legal_moves() if move.melds and not move.card), None)
    if answer is None or view.position.phase is not Phase.OFFER or not (cortes := broken(view.table, answer.melds)):
        return None
    borrowed = len(borrowed_cards(view.table, answer.melds))
    return Find(answer, f"{min(cortes, 2)} cortes", 3 * cortes + 3 * borrowed + len(view.hand))


def best_wait(deal: Deal, view: View) -> Find | None:
    moves = view.legal_moves()
    takes = [move for move in moves if move.melds]
    if view.position.phase is not Phase.OFFER or len(takes) < 2 or not all(move.card for move in takes):
        return None
    live = live_cards(view)
    waits = {move: len(Holding.of(view, move).winners(live)) for move in moves}
    answer, second = sorted(moves, key=waits.__getitem__, reverse=True)[:2]
    if not (answer.melds and waits[answer] > waits[second] > 0):
        return None
    # The same, if no card were gone.
    shapes = {move: Holding.of(view, move).winners(dict.fromkeys(PACK, 1)) for move in takes}
    if any(gift_held(view) in cards for cards in shapes.values()):  # the solver was not there for the cambio
        return None
    dead_decide = any(len(shapes[move]) >= len(shapes[answer]) for move in takes if move != answer)
    corte = broken(view.table, view.arranged(answer.melds)) > 0
    lays = len({frozenset(cards_of(move.melds)) for move in takes})
    theme = "corte" if corte else "dead cards" if dead_decide else "shape"
    return Find(view.tidied(answer), theme, len(takes) / 2 + lays + 2 * dead_decide + 3 * corte)


def endgame(deal: Deal, view: View) -> Find | None:
    position, moves = view.position, view.legal_moves()
    if position.phase not in (Phase.OFFER, Phase.ASK) or not 0 < position.stock_count <= SHORT_STOCK or not moves[1:]:
        return None
    if any(deal.play(move).to_move is None or not position.hand_count(1 - view.seat) for move in moves):
        return None  # to go out, or not to hand the other his last card, needs no thought
    solver = Endgame(view.seat)
    winning = solver.winning_moves(deal)
    if len(winning) != 1 or solver.size > LARGEST_ENDGAME:
        return None
    answer = view.tidied(winning[0])
    line = solver.line(deal)
    choices = sum(len(before.legal_moves()) > 1 for before, _move in line)
    theme: str = "refusal" if answer.kind in ("pass", "allow") else answer.kind
    if theme == "take" and any(move.kind == "force" for _before, move in line):
        theme = "take, and a force follows"
    return Find(answer, theme, 2 * choices + position.stock_count / 2 + 2 * min(len(moves), 6))


FINDERS: dict[Kind, Callable[[Deal, View], Find | None]] = {
    Kind.GO_OUT: go_out,
    Kind.BEST_WAIT: best_wait,
    Kind.ENDGAME: endgame,
}


def difficulty_of(find: Find, view: View) -> float:
    """An answer that comes naturally is easy, however many other moves there are."""
    fooled = sum(make_bot(level, 0).choose(view) != find.answer for level in ("easy", "normal"))
    return find.difficulty + FOOLS_A_BOT * fooled + ELEVEN_CARDS * (view.position.rules.game == "anglo")


def puzzles_in(number: int) -> Iterator[tuple[Puzzle, Find]]:
    """Every position in this deal that makes one."""
    chance = random.Random(f"puzzles {number}")
    game = chance.choice(GAMES)
    bots = [make_bot(chance.choice(PLAYERS), number) for _seat in range(2)]
    rules, dealer = Rules.preset(game), number % 2
    deck = list(deck_of(rules, number))
    deal = Deal.start(rules, deck, dealer)
    moves: list[str] = []
    while (seat := deal.to_move) is not None:
        view = deal.view(seat)
        for kind, finder in FINDERS.items():
            if find := finder(deal, view):
                harder = find._replace(difficulty=difficulty_of(find, view))
                yield Puzzle(kind, game, {}, deck, dealer, list(moves), str(find.answer)), harder
        move = bots[seat].choose(view)
        moves.append(str(move))
        deal = deal.play(move)


def chosen(found: list[tuple[Puzzle, Find]]) -> list[Puzzle]:
    """Of each theme, a spread from its easiest to its hardest; and then all in rising difficulty."""
    themes = defaultdict(list)
    decks = set()
    for puzzle, find in sorted(found, key=lambda one: one[1].difficulty):
        if tuple(puzzle.deck) not in decks:  # two from one deal would be much alike
            decks.add(tuple(puzzle.deck))
            themes[find.theme].append((find.difficulty, puzzle))
    picked: list[tuple[float, Puzzle]] = []
    for at, theme in enumerate(sorted(themes.values(), key=len)):
        count = min(len(theme), (OF_EACH_KIND - len(picked)) // (len(themes) - at))
        spare = len(theme) - count
        picked += [theme[step + round(spare * (1 - (1 - step / max(1, count - 1)) ** SKEW))] for step in range(count)]
    return [puzzle for _difficulty, puzzle in sorted(picked, key=lambda one: one[0])]


def main() -> None:
    found = [one for number in trange(DEALS, unit="deal") for one in puzzles_in(number)]
    by_kind = [chosen([one for one in found if one[0].kind is kind]) for kind in Kind]
    lines = []
    for one_of_each in zip(*by_kind, strict=True):
        for puzzle in one_of_each:
            fields = puzzle._asdict()
            del fields["number"]
            lines.append(json.dumps(fields) + "\n")
    PUZZLES_FILE.write_text("".join(lines), "utf-8", newline="\n")
    print(f"{len(lines)} puzzles, of {len(found):,} found")


if __name__ == "__main__":
    main()
