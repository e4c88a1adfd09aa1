"""A well-used data folder, and all that its players would miss."""

import shutil

from conquian_game.store.store import Store
from tests.match.playing import RELEASES

USED = next(release for release in RELEASES if release.name == "1.1.0-used") / "home"


def used(home, opened=True):
    """The folder as the last release left it; or after this version has opened it once."""
    shutil.copytree(USED, home)
    if opened:
        store = Store(home)
        store.saved_matches()
        store.close()
    return home


def progress(store):
    return {person.name: (person.portrait, _unordered(person.profile)) for person in store.people.everyone()}


def whole(store):
    return {
        "progress": progress(store),
        "statistics": store.statistics(),
        "deals": {entry.id: entry.names for entry in store.history(0, 10**6)},
        "matches": {saved.id: (saved.deals, saved.wins) for saved in store.saved_matches()},
    }


def files(home):
    return {path: path.read_bytes() for path in home.rglob("*.json")}


def _unordered(profile):
    return vars(profile) | {name: set(getattr(profile, name)) for name in ("prizes", "puzzles", "lessons")}
