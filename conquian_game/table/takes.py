"""The ways to take the centre card that are worth telling apart."""

from conquian_game.rules.cards import Table, cards_of
from conquian_game.rules.melds import arrange, bag_of, broken, holds
from conquian_game.rules.view import View


def distinct_takes(view: View) -> list[Table]:
    """Returns the takes, without those that only add cards to a smaller take. Cortes come last."""
    takes: list[Table] = []
    for table in map(view.arranged, view.lays()):
        if not any(_only_adds(view, smaller, table) for smaller in takes):
            takes.append(table)
    return sorted(takes, key=lambda table: broken(view.table, table))


def _only_adds(view: View, smaller: Table, larger: Table) -> bool:
    """Returns whether the larger take is the smaller with more cards laid, and that way costs no extra corte."""
    if not holds(bag_of(cards_of(larger)), bag_of(cards_of(smaller))):
        return False
    grown = arrange(smaller, larger, view.position.rules.identical_sets)
    return not broken(smaller, grown) and broken(view.table, grown) <= broken(view.table, larger)
