"""Each character's habit shows in nearly every choice that it bears on, and far less in another's play."""

import pytest

from conquian_game.bots import CHARACTERS, LEVELS, decide
from conquian_game.bots.after import After
from conquian_game.bots.outs import Holding
from conquian_game.bots.styles import STYLES
from conquian_game.match.cast import character_for
from conquian_game.rules.cards import cards_of, rank, suit
from conquian_game.rules.melds import bag_of, could_meld
from conquian_game.rules.position import Phase
from tests.bots.samples import TABLES, choices, played
from tests.rules.stacking import position

VIEWS = [
    deal.view(deal.to_move) for deal in choices(TABLES[0], 40) if all(m.card for m in deal.legal_moves() if m.melds)
]


def loose(view, move):
    """The cards that the move might have parted with, and that are in no whole meld."""
    hand = [*Holding.of(view, move).hand, move.card]
    return [card for at, card in enumerate(hand) if not could_meld(bag_of(hand[:at] + hand[at + 1 :]), card, False)]


def parts_with_least(fondness):
    def habit(view, move):
        liking = {card: fondness(view, card) for card in loose(view, move)} if move.card else {}
        return liking.get(move.card, 99) == min(liking.values()) if len(set(liking.values())) > 1 else None

    return habit


def can_force(view):
    return any(view.position.hand_count(seat) for seat in view.position.force_targets())


def lays_all(view, move):
    sizes = [len(cards_of(table)) for table in view.lays()]
    return len(cards_of(move.melds)) == max(sizes) if move.melds and not view.table and len(set(sizes)) > 1 else None


def sits(view, move):
    early = view.position.stock_count > 20 and view.position.phase is Phase.OFFER
    return move.kind != "take" if early and [len(cards_of(table)) for table in view.lays()] == [3] else None


# Whether a move shows the habit, or None if the choice has no bearing on it; and someone who lacks it.
HABITS = {
    "memo": (parts_with_least(lambda view, card: rank(card) >= 10), "beto"),
    "beto": (lays_all, "tona"),
    "lalo": (parts_with_least(lambda view, card: [*map(rank, view.hand)].count(rank(card)) > 1), "chuy"),
    "chela": (lambda view, move: move.kind == "force" if can_force(view) else None, "beto"),
    "chuy": (parts_with_least(lambda view, card: -rank(card)), "lupe"),
    "meche": (parts_with_least(lambda view, card: [*map(suit, view.hand)].count(suit(card))), "lupe"),
    "pancho": (lambda view, move: move.kind != "force" if can_force(view) else None, "lupe"),
    "nacho": (sits, "lupe"),
    "lupe": (
        lambda view, move: move.kind == "force" if view.position.phase is Phase.ASK and can_force(view) else None,
        "beto",
    ),
    "cuca": (
        lambda view, move: move.kind == "take" if view.lays() and view.position.phase is Phase.OFFER else None,
        "tona",
    ),
    "tona": (lambda view, move: None if lays_all(view, move) is None else not lays_all(view, move), "beto"),
}


@pytest.mark.parametrize("name", HABITS)
def test_a_habit_shows(name):
    habit, without_it = HABITS[name]
    bearing = [view for view in VIEWS if any(habit(view, move) is not None for move in view.legal_moves())][:60]

    def share(player):
        shown = [found for view in bearing if (found := habit(view, decide(player, 1, view))) is not None]
        assert len(shown) > 7
        return sum(shown) / len(shown)

    assert share(name) > 0.9 and share(name) > share(without_it) + 0.1


def test_pilar_gives_away_what_the_opponent_may_be_waiting_for():
    def danger(player):
        near = [view for view in VIEWS if view.lays() and view.position.hand_count(1 - view.seat) == 2]
        moves = [(view, decide(player, 1, view)) for view in near]
        return sum(After(view, move).ways_to_serve(1 - view.seat) for view, move in moves if move.card)

    assert danger("pilar") > 1.2 * danger("tona") > 0


def test_every_character_has_a_style_and_the_first_of_each_level_is_that_level():
    assert tuple(STYLES) == CHARACTERS
    for level in LEVELS:
        assert all(decide(level, 1, view) == decide(character_for(level).id, 1, view) for view in VIEWS[:25])


@pytest.mark.parametrize("name", CHARACTERS)
def test_no_habit_misses_a_win_or_forces_another_out(name):
    corte = position("3b-4b-5b-6b 1o-1c-1e | 6c", "3o-4o-5o |", centre="6o")
    assert corte.play(decide(name, 1, corte.view(0))).winner == 0
    assert decide(name, 1, position("", "1o-2o-3o-4o 5c-6c-7c-10c |", centre="5o").view(0)).kind == "pass"


@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: f"{rules.game}{rules.players}")
def test_the_characters_can_play_every_game(rules):
    for number in range(3):
        *_, end = played(rules, number, CHARACTERS)
        assert end.position.phase is Phase.OVER


def test_with_two_to_force_chela_picks_the_one_nearer_to_going_out():
    deal = position("", "1o-2o-3o |", "4c-4e-4b 10b-11b-12b |", centre="4o")
    assert str(decide("chela", 1, deal.view(0))) == "force 2"
