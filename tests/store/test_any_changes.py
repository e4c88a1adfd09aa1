"""Whatever is done to people on two computers, a copy takes nothing away, and the second load changes nothing."""

import os
import random

import pytest

from conquian_game.match.match import Seat
from conquian_game.progress.changes import Part
from conquian_game.progress.facts import Fact, Topic, in_force
from conquian_game.store.copies.layout import finished
from conquian_game.store.copies.loading import load_copy
from conquian_game.store.copies.packing import save_copy
from conquian_game.store.copies.unpacking import unpack
from conquian_game.store.store import Store
from tests.match.playing import setup_of, won_by
from tests.store.whole import files
from tools.drive.deals import first_tour_match, visit_to

NAMES = ("Ana", "José", "Jose", "Player")


def held(store, person):
    profile = store.people.latest(person).profile
    return {
        *(result.match for result in profile.tour),
        *(fact.key for fact in in_force(store.people.latest(person).facts, Topic.SCORED)),
        *profile.puzzles,
        *store.people.deals_of(store.people.latest(person)),
    }


def change(store, chance):
    people = store.people
    one, other = (people.everyone().at(seat) for seat in people.seat([Seat(name) for name in chance.sample(NAMES, 2)]))
    chance.choice(
        [
            lambda: store.save_match(won_by(chance.randrange(2), first_tour_match("patio-1", one.seat))),
            lambda: store.save_match(won_by(chance.randrange(2), visit_to("corona", one.seat))),
            lambda: store.save_match(won_by(0, setup_of(one.seat, other.seat), ended=True)),
            lambda: people.note(one, [Fact(Topic.PUZZLE, chance.choice("abc"))]),
            lambda: people.rename(one, f"Name {chance.randrange(10**6)}", "sol"),
            lambda: people.join(one, other),
            lambda: people.start_again(one, chance.choice(list(Part))),
            lambda: people.remove(one),
        ]
    )()


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, 12))])
def test_two_computers(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(os, "urandom", random.Random(seed).randbytes)  # the ids, which decide the order of some steps
    chance, computers, copies = random.Random(seed), [Store(tmp_path / name) for name in "ab"], []
    for _ in range(12):
        for _ in range(4):
            change(chance.choice(computers), chance)
        copies.append(finished(unpack(finished(save_copy(chance.choice(computers))))))
        store, copy = chance.choice(computers), chance.choice(copies)
        before = [(person, held(store, person)) for person in store.people.everyone()]
        ids = [person.id for person in copy.people]
        answers = {question: [id for id in ids if chance.random() < 0.5] for question in ("apart", "bring_back")}
        finished(load_copy(store, copy, **answers))
        for person, had in before:
            assert not store.people.latest(person).removed and had <= held(store, person)
        assert not any(store.people.everyone().get(id).removed for id in ids)
        names = [person.name for person in store.people.everyone()]
        assert len(names) == len(set(names))
        once = files(store.home)
        finished(load_copy(store, copy, **answers))
        assert files(store.home) == once and store.problems == []
    for store in computers:
        store.close()
