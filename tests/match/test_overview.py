from dataclasses import replace

import pytest

from conquian_game import Move
from conquian_game.bots.mistakes import Mistake, Study, kind_of, study
from conquian_game.match.cast import character_called
from conquian_game.match.match import Seat
from conquian_game.match.studying import Studying
from conquian_game.match.thinker import Thinker
from tests.match.playing import ANA, BETO, setup_of, won_by
from tools.deals import play_out, seeded, stacked

LUPE, MEMO = (character_called(id).seat for id in ("lupe", "memo"))


def studied(store):
    studying = Studying(store, Thinker(in_process=True), ANA, store.overview("Ana").unaided)
    to_do = studying.left
    while studying.left:
        studying.update()
    return to_do, studying.found


def test_one_person_has_one_set_of_totals_and_a_score_against_each_character(launch):
    store = launch()
    for match in (
        won_by(0, setup_of(ANA, LUPE)),
        won_by(0, setup_of(Seat("ANA"), LUPE, game="anglo"), helped=True),
        won_by(1, setup_of(ANA, LUPE)),
        won_by(2, setup_of(ANA, LUPE, MEMO)),
        won_by(1, setup_of(BETO, ANA)),
        won_by(0, setup_of(ANA, LUPE), practice=True),
        won_by(0, setup_of(BETO, LUPE)),
    ):
        store.save_match(match)
    overview = store.overview("Ana")
    assert overview[:4] == (3, 2, 0, 2)
    assert (+overview.beaten, +overview.beaten_by) == ({"lupe": 2}, {"lupe": 1, "memo": 1})
    assert [seat for _id, seat in overview.unaided] == [0, 0, 0, 1]
    assert [entry.practice for entry in store.history(0, 3)] == [False, True, False]
    store.clear_record("Ana")
    assert store.overview("Ana")[:3] == (0, 0, 0)


def test_a_partner_is_no_rival(launch):
    store = launch()
    store.save_match(won_by(2, setup_of(ANA, LUPE, MEMO, BETO, game="paco", teams=True)))
    assert store.overview("Ana").beaten == {"lupe": 1}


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


def test_deals_from_before_the_profiles_earn_their_achievements(launch, home):
    store = launch()
    store.save_match(won_by(0, setup_of(ANA, LUPE)))
    earned = store.profile(ANA).achievements
    for path in home.glob("profiles/*.json"):
        path.unlink()
    assert earned and not store.profile(ANA).achievements
    studied(store)
    assert store.profile(ANA).achievements == earned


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
