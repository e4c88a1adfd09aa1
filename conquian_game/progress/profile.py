"""One person's progress in the tour, daily deals, puzzles and lessons, worked out from their facts."""

from dataclasses import dataclass, field

from conquian_game.progress.facts import DailyResult, Fact, Facts, Scored, Topic, TourResult, in_force

FIRST_PURSE = 20  # coins
POINTS_A_COIN = 20


@dataclass(frozen=True)
class Profile:
    purse: int = FIRST_PURSE
    tour: tuple[TourResult, ...] = ()  # from version 1.1, each with the coins that really changed hands
    prizes: tuple[str, ...] = ()  # the places whose postcards have been handed over
    days: dict[str, tuple[DailyResult, ...]] = field(default_factory=dict)  # the first try at each deal, by ISO date
    puzzles: tuple[str, ...] = ()
    lessons: tuple[str, ...] = ()
    achievements: dict[str, str] = field(default_factory=dict)  # pictures from version 1.1, each with its deal's record
    scored: tuple[Scored, ...] = ()  # each deal of each visit


def profile_of(facts: Facts) -> Profile:
    def keys(topic: Topic) -> tuple[str, ...]:
        return tuple(fact.key for fact in in_force(facts, topic))

    cards = {fact.key: fact.value for fact in in_force(facts, Topic.CARD)}
    scored = tuple(fact.value for fact in in_force(facts, Topic.SCORED))
    return Profile(
        *_travels(facts), keys(Topic.PRIZE), _days(facts), keys(Topic.PUZZLE), keys(Topic.LESSON), cards, scored
    )


def _travels(facts: Facts) -> tuple[int, tuple[TourResult, ...]]:
    """Returns the purse and the results of version 1.1's matches. Nothing ever costs more than is in the purse."""
    purse, results = FIRST_PURSE, []
    for fact in in_force(facts, Topic.TOUR, Topic.SCORED, Topic.BOUGHT, Topic.COINS):
        paid = max(-purse, _coins(fact))
        purse += paid
        if fact.topic is Topic.TOUR:
            results.append(fact.value._replace(coins=paid))
    return purse, tuple(results)


def _coins(fact: Fact) -> int:
    match fact.topic:
        case Topic.TOUR:
            return int(fact.value.coins)
        case Topic.SCORED:
            # Counted over the visit, so that no deal's odd points are lost.
            scored: Scored = fact.value
            return scored.in_the_visit // POINTS_A_COIN - (scored.in_the_visit - scored.points) // POINTS_A_COIN
        case Topic.BOUGHT:
            return -int(fact.value)
    return int(fact.value)


def _days(facts: Facts) -> dict[str, tuple[DailyResult, ...]]:
    days: dict[str, tuple[DailyResult, ...]] = {}
    for fact in sorted(in_force(facts, Topic.DAY), key=lambda fact: fact.key):
        day = fact.key.partition("/")[0]
        days[day] = (*days.get(day, ()), fact.value)
    return days
