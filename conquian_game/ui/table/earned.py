"""The achievements that the people at the table earned with the deal that has just ended."""

from typing import NamedTuple

from conquian_game.match.match import Match
from conquian_game.progress.achievements import ACHIEVEMENTS
from conquian_game.store.store import Store
from conquian_game.table.description import Description


class Earned(NamedTuple):
    achievements: tuple[str, ...] = ()
    earners: tuple[str, ...] = ()  # their names, among several people


def earned_in(match: Match, description: Description, store: Store) -> Earned:
    people, record = store.people.everyone(), match.record_id
    held = {seat: people.at(match.setup.seats[seat]).profile.achievements for seat in match.setup.people}
    earners = (seat for seat, own in held.items() if description.among_people and record in own.values())
    return Earned(
        tuple(id for id in ACHIEVEMENTS if any(own.get(id) == record for own in held.values())),
        tuple(description.players[seat].name for seat in earners),
    )
