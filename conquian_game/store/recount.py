"""Making a profile again from the records, for a person who has played and has none."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from conquian_game.match.match import Seat
from conquian_game.match.records import Record, match_after, origin_of
from conquian_game.progress.earnings import earnings
from conquian_game.progress.facts import Fact
from conquian_game.progress.person import Person, first_facts, id_at
from conquian_game.progress.statistics import DealSummary
from conquian_game.store.history import History
from conquian_game.store.profiles import Profiles


def meet_strangers(deals: Sequence[DealSummary], history: History, profiles: Profiles) -> None:
    """Gives a profile to everyone in the history who lacks one."""
    people = profiles.refresh()
    tables = {deal.seats for deal in deals}
    strangers = {id_at(seat) for seats in tables for seat in seats if not (seat.level or people.get(id_at(seat)))}
    for id in sorted(strangers):
        seat_at = {seats: _seat_of(id, seats) for seats in tables}
        own = [(deal, seat) for deal in deals if (seat := seat_at[deal.seats]) is not None]
        latest, seat = own[-1]
        record = history.load(latest.id)  # an old line of the index has no portrait
        facts = {fact.id: fact for fact in first_facts((record.setup.seats if record else latest.seats)[seat])}
        for fact in sorted(_results(own, history), key=lambda fact: fact.at):
            facts.setdefault(fact.id, fact)
        profiles.note(Person(id, facts), [])


def _seat_of(id: str, seats: Sequence[Seat]) -> int | None:
    return next((at for at, seat in enumerate(seats) if seat.level is None and id_at(seat) == id), None)


def _results(own: list[tuple[DealSummary, int]], history: History) -> Iterator[Fact]:
    matches = defaultdict(list)
    for deal, seat in own:
        if seat == 0 and all(other.level for other in deal.seats[1:]):  # as in the tour and the daily deal
            matches[origin_of(deal.id)[0]].append(deal.id)
    for match, ids in matches.items():
        if history.is_personal(ids[0]):
            records: dict[int, Record] = {}
            for id in sorted(ids, key=origin_of):
                if record := history.load(id):
                    records[origin_of(id)[1]] = record
                    yield from _dated(earnings(match_after(match, records), id), record)


def _dated(facts: list[Fact], record: Record) -> list[Fact]:
    return [fact._replace(at=max(0, int(record.finished_at.timestamp() * 1000))) for fact in facts]
