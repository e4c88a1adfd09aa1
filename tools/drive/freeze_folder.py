"""Keep a data folder as this release writes it, for later ones to open: python -m tools.drive.freeze_folder FOLDER

Beside it go the facts that this release reads from it. The tests ask the same of today's code.
"""

import argparse
import json
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from conquian_game import Deal, Rules, make_bot
from conquian_game.match.match import Match, Seat, Setup
from conquian_game.progress import daily, tour, vuelta
from conquian_game.progress.changes import Part
from conquian_game.progress.facts import Fact, Topic
from conquian_game.progress.person import Person
from conquian_game.progress.profile import Profile
from conquian_game.progress.puzzles import puzzles
from conquian_game.rules.ruleset import GAMES
from conquian_game.store.store import Store

JOSE = Seat("José Ñúñez", None, "guest-2", "jose")
ABUELA = Seat("Abuela", None, "guest-1", "abuela")
JUERGEN = Seat("Jürgen", None, "luna", "juergen")
MEMO = Seat("Memo", None, "nopal", "memo")
UNNAMED = Seat("Player", None, "sol", "unnamed")
NEVER_DEALT = Seat("Inés", None, "estrella", "ines")
LAST_DAY = date(2026, 12, 28)
SETUPS = (
    Setup(Rules.preset("mexican", stakes="pool"), (JOSE, Seat("Lupe", "expert")), target=5),
    Setup(Rules.preset("mexican", 3, claims=True, winner_leads=True), (ABUELA, JOSE, JUERGEN)),
    Setup(Rules.preset("anglo"), (JUERGEN, Seat("Lupe", "normal")), open_hands=True),
    Setup(Rules.preset("paco", 4, teams=True), (ABUELA, Seat("Lupe", "easy"), JOSE, Seat("Toña", "normal"))),
    Setup(Rules.preset("navajo", 3, hand=9, stakes="double"), (JOSE, Seat("Lupe", "easy"), Seat("Chuy", "greedy"))),
)


def play(store: Store, match: Match, moves: int = 10_000) -> None:
    """Normal decides for the people."""
    for _ in range(moves):
        seat = match.deal.to_move
        if seat is None:
            break
        bot = make_bot(match.setup.seats[seat].level or "normal", seed=0)
        match.play(bot.choose(match.deal.view(seat)))
    store.save_match(match)


def fill(store: Store) -> None:
    store.change_settings(language="es", cloth="wine", pace="choices", name_asked=True)
    store.people.set_table(SETUPS[1])
    for seed, setup in enumerate(SETUPS):
        match = Match.start(setup, seed)
        for deal in range(3):
            match.helped = deal == 1
            play(store, match)
            match.next_deal()
        match.orders = {0: match.deal.hands[0][::-1]}
        play(store, match, moves=9)

    between_deals = Match.start(SETUPS[2], seed=10)
    play(store, between_deals)

    in_the_cambio = Match.start(SETUPS[1], seed=11)
    in_the_cambio.picked = in_the_cambio.deal.hands[in_the_cambio.deal.to_move or 0][2]
    store.save_match(in_the_cambio)

    practice = Match.start(SETUPS[0], number=1914)
    play(store, practice)
    _travel(store, ABUELA, wins=7)
    _travel(store, MEMO, wins=1)
    _travel(store, UNNAMED, wins=2)
    run = vuelta.begin(1914)
    finish(store, run.next_match(ABUELA, run.offer()[0], run.offer()[:1]))
    for person, days_ago in ((ABUELA, (9, 4, 3, 2, 1, 0)), (JOSE, (1, 0)), (UNNAMED, (5,))):
        for ago in days_ago:
            finish(store, daily.start(LAST_DAY - timedelta(ago), person))
    play(store, daily.start(LAST_DAY - timedelta(6), JOSE))
    for person, count in ((ABUELA, 23), (UNNAMED, 4), (NEVER_DEALT, 2)):
        store.credit(person, [Fact(Topic.PUZZLE, id) for id in list(puzzles())[:count]])
        store.credit(person, [Fact(Topic.LESSON, id) for id in ("melds", "cambio")])
    store.people.start_again(store.people.everyone().at(JUERGEN), Part.RECORD)
    _spend_an_evening(store)


def finish(store: Store, match: Match) -> Match:
    play(store, match)
    while not match.over:
        match.next_deal()
        play(store, match)
    return match


def _travel(store: Store, person: Seat, wins: int) -> None:
    """Beat so many rivals of the tour, and leave the next visit unfinished."""
    seeds = iter(range(100 * wins, 10**6))

    def next_visit() -> Match:
        profile = _profile(store, person)
        rival = tour.next_rival(profile)
        assert rival
        pictures = tour.suggested(tour.pictures_for(profile, rival), rival)
        return Match.start(tour.visit_to(profile, rival, person, pictures), next(seeds))

    while len(tour.pictures_won(_profile(store, person))) < wins:
        finish(store, next_visit())
    for place in tour.places_won(_profile(store, person))[:1]:
        store.credit(person, [Fact(Topic.PRIZE, place.id)])
    play(store, next_visit(), moves=7)


def _spend_an_evening(store: Store) -> None:
    table = store.people.set_table(Setup(Rules.preset("mexican", stakes="pool"), (ABUELA, MEMO), target=2))
    for seed in (20, 21):
        finish(store, Match.start(table, seed))
    play(store, Match.start(table, 22))
    store.people.choose(store.people.everyone().at(JOSE))
    store.change_settings(back="bugambilia", sort="rank")


def facts(store: Store) -> dict[str, Any]:
    """All that a player would find there, as plain data."""
    settings, tables = store.settings, store.people.tables()
    passes_for_him = settings.pace == "choices"
    found = {
        "settings": [settings.language, settings.cloth, passes_for_him, _setup(tables[0])],
        "listed": [[saved.id, saved.deals, saved.wins] for saved in store.saved_matches()],
        "statistics": store.statistics(),
        "records": [_record(store, entry.id) for entry in store.history(0, store.history_count())],
        "matches": [_match(store, saved.id) for saved in store.saved_matches()],
        "people": sorted(_person(store, person) for person in store.people.everyone()),
        "household": [store.people.player().name, list(map(_setup, tables))],
        "evenings": [_evening(store, saved.id) for saved in store.saved_matches() if _is_memos(saved.setup)],
        "numbered deals": [_start(game, number=number) for game in GAMES for number in (0, 1914, 10**12 - 1)],
        "seeds": [_start(game, seed=seed) for game in GAMES for seed in (0, -7, 2026)],
    }
    plain: dict[str, Any] = json.loads(json.dumps(found))
    return plain


def _profile(store: Store, seat: Seat) -> Profile:
    return store.people.everyone().at(seat).profile


def _is_memos(setup: Setup) -> bool:
    return setup.seats[1][:2] == MEMO[:2]


def _person(store: Store, person: Person) -> list[Any]:
    profile = person.profile
    played = daily.days_played(profile)
    visits = [profile.scored] if profile.scored else []  # the releases before visits have no such entry
    travels = profile.purse, profile.tour, profile.prizes, *visits
    days = {day.isoformat(): profile.days[day.isoformat()] for day in sorted(played)}, daily.streak(played, LAST_DAY)
    learnt = sorted(profile.puzzles), sorted(profile.lessons), profile.achievements
    return [person.name, person.portrait, travels, days, learnt, store.overview(person)[:4]]


def _evening(store: Store, id: str) -> list[object]:
    match = store.load_match(id)
    assert match, id
    return [id, store.evening(match)[1:]]


def _setup(setup: Setup) -> list[object]:
    rules = setup.rules
    options = rules.hand, rules.cambio, rules.claims, rules.forcing, rules.stakes, rules.winner_leads, rules.teams
    return [rules.game, options, [(seat.name, seat.level) for seat in setup.seats], setup.open_hands, setup.target]


def _deal(deal: Deal) -> list[object]:
    position = deal.position
    tables = [" ".join(map("-".join, table)) for table in position.tables]
    hands = [" ".join(hand) for hand in deal.hands]
    return [deal.to_move, deal.winner, position.centre, position.stock_count, " ".join(position.dead), tables, hands]


def _record(store: Store, id: str) -> list[object]:
    record = store.load_record(id)
    assert record, id
    result = record.finished_at.timestamp(), record.number, record.ledger, record.helped, record.practice
    return [id, _setup(record.setup), result, len(record.moves), _deal(record.history()[-1])]


def _match(store: Store, id: str) -> list[object]:
    match = store.load_match(id)
    assert match, id
    held = [" ".join(match.held(seat)) for seat in match.setup.people]
    results = [result if match.setup.visit else result[:3] for result in match.results]  # only a visit has points
    resumed = [id, _setup(match.setup), results, match.cuts, match.picked, held, _deal(match.deal)]
    match.next_deal()
    return [*resumed, match.number, " ".join(match.deck)]


def _start(game: str, seed: int | None = None, number: int | None = None) -> list[object]:
    rules = Rules.preset(game, GAMES[game].players[-1])
    match = Match.start(Setup(rules, (JOSE,) * rules.players), seed, number)
    return [game, seed, match.number, match.dealer, match.cuts, " ".join(match.deck)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a new one, such as tests/store/released/1.0.0")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True)
    store = Store(folder / "home")
    fill(store)
    with (folder / "facts.jsonl").open("w", encoding="utf-8", newline="\n") as file:
        for topic, lines in facts(store).items():
            file.writelines(json.dumps([topic, line], ensure_ascii=False) + "\n" for line in lines)
    store.close()


if __name__ == "__main__":
    main()
