"""How each player reacts to what has just happened. It uses only the events, which everyone has seen."""

from collections.abc import Sequence

from conquian_game.rules.cards import cards_of
from conquian_game.rules.melds import broken
from conquian_game.rules.position import Event
from conquian_game.rules.ruleset import Rules
from conquian_game.words.cast import Occasion

NEARLY_OUT = 2  # a player is nearly out when at most this many cards short


def reactions(events: Sequence[Event], rules: Rules) -> dict[int, Occasion]:
    """Returns each seat's reaction to the last of `events`. The seat that acted comes first."""
    event = events[-1]
    opponents = rules.opponents(event.seat)
    match event.kind:
        case "forced" if event.target is not None:
            return {event.seat: Occasion.FORCING, event.target: Occasion.FORCED}
        case "took" if _comes_near(event, rules):
            return {event.seat: Occasion.NEARLY_OUT} | dict.fromkeys(opponents, Occasion.THREATENED)
        case "took" if _is_corte(events):
            return {event.seat: Occasion.CORTE}
        case "won" | "fewest":
            everyone = (event.seat, *rules.others(event.seat))
            return {seat: Occasion.LOST if seat in opponents else Occasion.WON for seat in everyone}
        case "tablas":
            return dict.fromkeys(range(rules.players), Occasion.TABLAS)
    return {}


def _comes_near(took: Event, rules: Rules) -> bool:
    short = rules.to_go_out - len(cards_of(took.melds))
    was_short = short + len(took.laid) + 1
    return 0 < short <= NEARLY_OUT < was_short


def _is_corte(events: Sequence[Event]) -> bool:
    *earlier, took = events
    tables = [event.melds for event in earlier if event.kind == "took" and event.seat == took.seat]
    return bool(tables) and broken(tables[-1], took.melds) > 0
