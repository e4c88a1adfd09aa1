"""The file of a person's facts. Its name is the person's id."""

import re
from typing import Any

from conquian_game.match.match import DAILY_DEALS, PersonId, parse_day
from conquian_game.progress.facts import DailyResult, Fact, Facts, Scored, Topic, TourResult, union
from conquian_game.store import documents
from conquian_game.store.codec import MOST_POINTS, decode, encode, is_a_leg
from conquian_game.store.migrations import Fields
from conquian_game.store.problems import BadContent, require

# The type of each topic's value. Facts on the other topics have only the value True.
_VALUES: dict[Topic, Any] = {
    Topic.CHOICE: str | bool,
    Topic.TOUR: TourResult,
    Topic.SCORED: Scored,
    Topic.BOUGHT: int,
    Topic.COINS: int,
    Topic.DAY: DailyResult,
    Topic.CARD: str,
    Topic.CLEARED: tuple[str, ...],
}
_DAY_KEY = re.compile(rf"(.+)/[0-{DAILY_DEALS - 1}]")
_MOST_COINS = 10**9
_LATEST = 2**52


def dump_profile(facts: Facts) -> bytes:
    return documents.dump("profile", {"facts": encode(list(facts.values()))})


def build_profile(fields: Fields) -> Facts:
    facts = []
    for at, fact in enumerate(decode(list[Fact], fields.get("facts"), "facts")):
        try:
            facts.append(_checked(fact))
        except ValueError:
            raise BadContent(f"facts[{at}]") from None
    return union(facts)


def _checked(fact: Fact) -> Fact:
    value = decode(_VALUES.get(fact.topic, bool), fact.value)
    require(0 <= fact.at < _LATEST, "at")
    match fact.topic:
        case Topic.ALIAS:
            require(decode(PersonId, fact.key), "key")
        case Topic.DAY:
            parts = _DAY_KEY.fullmatch(fact.key)
            require(parts and parse_day(parts[1]) and value.winner in (None, 0, 1), "key")
        case Topic.SCORED:
            require(0 <= value.points <= value.in_the_visit < MOST_POINTS and is_a_leg(value.leg), "value")
        case Topic.BOUGHT:
            require(0 <= value < _MOST_COINS, "value")
        case Topic.TOUR | Topic.COINS:
            require(abs(value.coins if fact.topic is Topic.TOUR else value) < _MOST_COINS, "value")
    return Fact(fact.topic, fact.key, value, fact.at, fact.discarded)
