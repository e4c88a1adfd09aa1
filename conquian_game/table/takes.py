"""The ways to take the centre card that are worth telling apart."""

from conquian_game.rules.cards import Table, cards_of
from conquian_game.rules.melds import arrange, bag_of, broken, holds
from conquian_game.rules.view import View
from conquian_game.table.draft import Draft
from conquian_game.table.tableau import Melds, Tokens


def distinct_takes(view: View) -> list[Table]:
    """Returns the takes, without those that only add cards to just one smaller take. Cortes come last."""
    takes: list[Table] = []
    for table in map(view.arranged, view.lays()):
        if not any(_only_adds(view, smaller, table) for smaller in takes):
            takes.append(table)
    if len(takes) > 1 and (whole := _all_at_once(view, takes)):
        takes.insert(0, whole)
    return sorted(takes, key=lambda table: broken(view.table, table))


def takes_with(draft: Draft, selected: Tokens, hand: Tokens) -> tuple[Melds, ...]:
    """Returns the smallest takes that lay these hand cards and keep those laid so far. A corte by hand has none."""
    if not set(selected).isdisjoint(draft.laid):
        return ()
    needed = bag_of(draft.cards({*draft.laid, draft.centre, *selected}))
    tables = [table for table in draft.view.lays() if holds(bag_of(cards_of(table)), needed)]
    smallest = (table for table in tables if len(cards_of(table)) == len(cards_of(tables[0])))
    return tuple(draft.melds_for(table, (*selected, *draft.laid, *hand)) for table in smallest)


def _all_at_once(view: View, takes: list[Table]) -> Table | None:
    """Returns the largest take that is several of these in one meld, such as four of a kind, or None."""
    for table in map(view.arranged, reversed(view.lays())):
        parts = [take for take in takes if len(take) == len(table) and _only_adds(view, take, table)]
        if len(parts) > 1:
            return table
    return None


def _only_adds(view: View, smaller: Table, larger: Table) -> bool:
    """Returns whether the larger take is the smaller with more cards laid, and that way costs no extra corte."""
    if not holds(bag_of(cards_of(larger)), bag_of(cards_of(smaller))):
        return False
    grown = arrange(smaller, larger, view.position.rules.identical_sets)
    return not broken(smaller, grown) and broken(view.table, grown) <= broken(view.table, larger)
