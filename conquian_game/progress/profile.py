"""One person's progress in the tour, daily deals, puzzles, lessons and achievements, worked out from their facts."""

from dataclasses import dataclass, field

from conquian_game.progress.facts import DailyResult, Facts, Topic, TourResult, in_force

FIRST_PURSE = 20  # coins


@dataclass(frozen=True)
class Profile:
    purse: int = FIRST_PURSE
    tour: tuple[TourResult, ...] = ()  # each with the coins that really changed hands
    prizes: tuple[str, ...] = ()  # the places whose prizes have been handed over
    days: dict[str, tuple[DailyResult, ...]] = field(default_factory=dict)  # the first try at each deal, by ISO date
    puzzles: tuple[str, ...] = ()
    lessons: tuple[str, ...] = ()
    achievements: dict[str, str] = field(default_factory=dict)  # each with the record of the deal that earned it


def profile_of(facts: Facts) -> Profile:
    def keys(topic: Topic) -> tuple[str, ...]:
        return tuple(fact.key for fact in in_force(facts, topic))

    cards = {fact.key: fact.value for fact in in_force(facts, Topic.CARD)}
    return Profile(*_travels(facts), keys(Topic.PRIZE), _days(facts), keys(Topic.PUZZLE), keys(Topic.LESSON), cards)


def _travels(facts: Facts) -> tuple[int, tuple[TourResult, ...]]:
    """Returns the purse and the results of the tour's matches. A loss never costs more than is in the purse."""
    purse, results = FIRST_PURSE, []
    for fact in in_force(facts, Topic.TOUR, Topic.COINS):
        paid = max(-purse, fact.value.coins if fact.topic is Topic.TOUR else fact.value)
        purse += paid
        if fact.topic is Topic.TOUR:
            results.append(fact.value._replace(coins=paid))
    return purse, tuple(results)


def _days(facts: Facts) -> dict[str, tuple[DailyResult, ...]]:
    days: dict[str, tuple[DailyResult, ...]] = {}
    for fact in sorted(in_force(facts, Topic.DAY), key=lambda fact: fact.key):
        day = fact.key.partition("/")[0]
        days[day] = (*days.get(day, ()), fact.value)
    return days
