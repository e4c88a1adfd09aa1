"""Loading a copy into the data folder. No step adds anything twice, so a load that is cut short can be repeated."""

from collections.abc import Collection
from dataclasses import asdict

from conquian_game.match.match import Match
from conquian_game.match.records import Record, origin_of
from conquian_game.progress.household import one_of_each_kind
from conquian_game.progress.merging import Arrival, arrivals_of, taking_in
from conquian_game.progress.person import Person
from conquian_game.progress.statistics import DealSummary
from conquian_game.settings import OF_THE_SCREEN, Settings
from conquian_game.store.copies.layout import Work, id_in_a_copy
from conquian_game.store.copies.unpacking import Copy
from conquian_game.store.problems import BadFile, Cause
from conquian_game.store.store import Store


def arrivals(store: Store, copy: Copy) -> list[Arrival]:
    """Returns each person in the copy, matched with the people on this computer."""
    deals = store.parts.deals()
    return arrivals_of(copy.people, copy.deals, store.people.everyone(), deals)


def brings_anything(store: Store, copy: Copy) -> bool:
    """Returns whether the copy holds any person, progress or deal that this computer lacks."""
    here, people = _deals_here(store), store.people.everyone()
    if any(deal.id not in here for deal in copy.deals):
        return True
    return any(taking_in(one, people, here, apart=False, bring_back=True)[1] for one in arrivals(store, copy))


def load_copy(store: Store, copy: Copy, apart: Collection[str] = (), bring_back: Collection[str] = ()) -> Work[None]:
    """Adds the copy's contents to the store, yielding the share done. Raises BadFile if the disk refuses a write.

    `apart` has the ids of the copy's people who are not the same as their namesakes here. `bring_back` has the ids of
    those who want back the progress that they reset here.
    """
    parts = store.parts
    if not store.people.everyone():
        _take_settings(store, copy.settings)
    # The people go first, so that no deal is ever stored without them. They are added twice, because two of them may
    # match one person here, and then adding the second can leave more for the first to add.
    if _take_people(store, copy, apart, bring_back):
        _take_people(store, copy, apart, bring_back)
    parts.change(parts.household, tables=one_of_each_kind((*parts.household.value.tables, *copy.household.tables)))
    here = set(map(id_in_a_copy, parts.history.ids()))
    new = [deal for deal in copy.deals if deal.id not in here]
    for done, deal in enumerate(new):
        parts.flush()
        try:
            parts.history.put(deal, copy.record_file(deal.id))
        except OSError:
            raise BadFile(Cause.PARTLY_LOADED, copy.path) from None
        yield done / len(new)
    parts.flush()
    _take_matches(store, copy)
    if not store.play_is_saved():
        raise BadFile(Cause.PARTLY_LOADED, copy.path)


def _deals_here(store: Store) -> dict[str, DealSummary]:
    return {id_in_a_copy(deal.id): deal for deal in store.parts.deals()}


def _take_people(store: Store, copy: Copy, apart: Collection[str], bring_back: Collection[str]) -> bool:
    """Adds the copy's people to the store, and returns whether that added anything."""
    here, added = _deals_here(store), False
    player = copy.people.get(copy.household.player)
    for one in sorted(arrivals(store, copy), key=lambda one: one.person is not player):
        people = store.people.everyone()
        one = one._replace(same=tuple({person.id: person for person in map(store.people.latest, one.same)}.values()))
        id, facts = taking_in(one, people, here, one.person.id in apart, one.person.id in bring_back)
        person = people.get(id) or Person(id, one.person.facts)
        # A profile from a newer version cannot be written, but that must not stop the other people from loading.
        if not store.parts.profiles.note(person, facts) and store.people.can_keep(person):
            raise BadFile(Cause.PARTLY_LOADED, copy.path)
        store.parts.keep_a_player(store.people.latest(person))
        added |= bool(facts)
    return added


def _take_settings(store: Store, theirs: Settings) -> None:
    """Takes the copy's value for each setting that is still at its default. This is only for a new computer."""
    own, usual = asdict(store.settings), asdict(Settings())
    untouched = [name for name in usual if own[name] == usual[name] and name not in OF_THE_SCREEN]
    store.parts.change(store.parts.settings, **{name: getattr(theirs, name) for name in untouched})


def _take_matches(store: Store, copy: Copy) -> None:
    """Adds the copy's unfinished matches. One that went further on the other computer replaces the one here."""
    matches, history = store.parts.matches, store.parts.history
    records = {origin_of(id): id for id in history.ids()}

    def next_record(match: Match) -> Record | None:
        id = records.get((match.id, len(match.results) + 1))
        return history.load(id) if id else None

    theirs = {match.id: (match, saved_at) for match, saved_at in copy.matches if not next_record(match)}
    for id in sorted({saved.id for saved in matches.listed()} | theirs.keys()):
        own, other = matches.peek(id), theirs.get(id)
        overtaken = own is not None and _leads_to(own[0], next_record(own[0]))
        if other and (own is None or overtaken or _goes_on_from(other[0], own[0])):
            matches.put(*other)
        elif overtaken:
            matches.delete(id)


def _leads_to(match: Match, record: Record | None) -> bool:
    """Returns whether `record`, of the match's next deal to finish, begins with the moves that the match has so far."""
    return record is not None and (match.deal.to_move is None or list(record.moves[: len(match.moves)]) == match.moves)


def _goes_on_from(later: Match, earlier: Match) -> bool:
    if later.results != earlier.results or later.ordinal != earlier.ordinal:
        return later.results == earlier.results and later.ordinal > earlier.ordinal
    return later.moves != earlier.moves and later.moves[: len(earlier.moves)] == earlier.moves
