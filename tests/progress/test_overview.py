import json
from dataclasses import replace

import pytest

from conquian_game import Move
from conquian_game.bots.mistakes import Mistake, Study, kind_of, study
from conquian_game.match.cast import CAST, character_called
from conquian_game.match.match import Seat
from conquian_game.match.seating import told_apart
from conquian_game.match.thinker import Thinker
from conquian_game.progress.changes import Part
from conquian_game.store.studying import Studying
from tests.match.playing import ANA, BETO, person_at, setup_of, won_by
from tools.drive.deals import play_out, seeded, stacked

LUPE, MEMO = (character_called(id).seat for id in ("lupe", "memo"))


def studied(store):
    studying = Studying(store, Thinker(in_process=True), store.overview(person_at(store)).unaided)
    to_do = studying.left
    while studying.left:
        studying.update()
    return to_do, studying.found


def test_one_person_has_one_set_of_totals_and_a_score_against_each_character(launch):
    store = launch()
    for match in (
        won_by(0, setup_of(ANA, LUPE)),
        won_by(0, setup_of(ANA._replace(name="Anita"), LUPE, game="anglo"), helped=True),
        won_by(1, setup_of(ANA, LUPE)),
        won_by(2, setup_of(ANA, LUPE, MEMO)),
        won_by(1, setup_of(BETO, ANA)),
        won_by(0, setup_of(ANA, LUPE), practice=True),
        won_by(0, setup_of(BETO, LUPE)),
    ):
        store.save_match(match)
    overview = store.overview(person_at(store))
    assert overview[:4] == (3, 2, 0, 2)
    assert (+overview.beaten, +overview.beaten_by) == ({"lupe": 2}, {"lupe": 1, "memo": 1})
    assert [seat for _id, seat in overview.unaided] == [0, 0, 0, 1]
    assert [entry.practice for entry in store.history(0, 3)] == [False, True, False]
    store.people.start_again(person_at(store), Part.RECORD)
    assert store.overview(person_at(store))[:3] == (0, 0, 0)


@pytest.mark.parametrize("index", ["version 2", "version 1"])
def test_a_person_who_beats_a_namesake_is_credited_with_that_character(launch, home, index):
    store = launch()
    for character in CAST:
        store.save_match(won_by(0, setup_of(*told_apart((Seat(character.name), character.seat)))))
    store.close()
    if index == "version 1":  # which had no portraits
        lines = map(json.loads, (home / "deals-index.jsonl").read_text().split("\n")[1:])
        (home / "deals-index.jsonl").write_text("\n".join(json.dumps([1, *old[1:10], *old[12:14]]) for old in lines))
    store = launch()
    for character in CAST:
        assert store.overview(person_at(store, Seat(character.name))).beaten == {character.id: 1}


def test_a_partner_is_no_rival(launch):
    store = launch()
    store.save_match(won_by(2, setup_of(ANA, LUPE, MEMO, BETO, game="paco", teams=True)))
    assert store.overview(person_at(store)).beaten == {"lupe": 1}


def test_a_deal_is_studied_once_and_a_spoilt_study_again(launch, home):
    store = launch()
    for seed, level in enumerate(("expert", "random")):
        store.save_match(play_out(seeded(setup_of(ANA, LUPE), seed), level))
    to_do, (good, bad) = studied(store)
    assert to_do == 2 and good.accuracy > 95 > bad.accuracy and not good.mistakes
    assert studied(launch()) == (0, [good, bad])
    path = home / "studies.jsonl"
    path.write_text(path.read_text().replace(str(bad.accuracy), "900") + "\n[1, 2]\n{")
    assert studied(launch()) == (1, [good, bad])


def test_passing_the_winning_card_is_a_missed_win():
    setup = setup_of(ANA, LUPE)
    match = stacked(
        replace(setup, rules=replace(setup.rules, cambio=False)), ["1b 2b 3b 4o 5o 6o 10o 11o", ""], "12o", ["pass"]
    )
    assert study(match.history()[:1], match.moves, 0) == Study(1, pytest.approx(0, abs=10), ("missed_a_win",))


@pytest.mark.parametrize(
    ("played", "better", "kind"),
    [
        ("cambio 1o", "cambio 2o", Mistake.WRONG_CARD),
        ("take 1o-2o-3o discard 4c", "take 1o-2o-3o discard 5c", Mistake.WRONG_CARD),
        ("pass", "take 1o-2o-3o discard 5c", Mistake.PASSED),
        ("take 1o-2o-3o discard 5c", "pass", Mistake.TOOK),
        ("allow", "force 1", Mistake.FORCING),
        ("force 1", "pass", Mistake.FORCING),
    ],
)
def test_the_kinds_of_mistake(played, better, kind):
    assert kind_of(Move.parse(played), Move.parse(better)) is kind
