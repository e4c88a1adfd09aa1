import dataclasses
from datetime import date

from conquian_game.settings import Settings
from conquian_game.store.problems import Cause
from tests.match.playing import begun, causes, finish, python, step


def test_a_match_open_in_one_copy_is_out_of_the_others_reach(launch):
    first, match = launch(), begun()
    first.save_match(match)
    second = launch(alongside=True)
    assert (second.saved_matches(), second.load_match(match.id)) == ([], None)
    second.delete_match(match.id)
    second.save_match(dataclasses.replace(match, moves=[]))
    assert causes(second) == [Cause.IN_USE] * 2  # opening and deleting are each answered; saving adds nothing
    assert [saved.id for saved in first.saved_matches()] == [match.id]
    first.close()
    assert second.load_match(match.id) == match
    assert launch(alongside=True).saved_matches() == []


def test_a_match_put_down_and_played_on_elsewhere_is_not_overwritten(launch):
    first, match = launch(), begun()
    first.save_match(match)
    first.save_match(begun())
    second = launch(alongside=True)
    further = step(second.load_match(match.id))
    second.save_match(further)
    second.close()
    first.save_match(match)
    assert causes(first) == [Cause.IN_USE]
    assert first.load_match(match.id) == further


def test_each_copy_saves_only_the_settings_that_it_changed(launch):
    first, second = launch(), launch(alongside=True)
    assert first.settings == second.settings
    first.change_settings(volume=1)
    first.flush()
    second.change_settings(cloth="wine")
    assert launch().settings == Settings(volume=1, cloth="wine")


def test_two_processes_writing_at_once_lose_nothing(launch, home):
    script = """
from conquian_game.store.store import Store
from tests.match.playing import *
store, (setting, value) = Store(), json.loads(sys.argv[1])
settings = store.settings
print(flush=True), input()
for _ in range(20):
    store.save_match(won_by(0, ended=True))
    store.change_settings(**{setting: getattr(settings, setting)})
    store.change_settings(**{setting: value})
    store.statistics(), store.saved_matches()
store.close()
print(store.problems)
"""
    changes = '["volume", 1]', '["cloth", "wine"]'
    copies = [python("-c", script, change, env={"CONQUIAN_HOME": str(home)}, text=True) for change in changes]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        print(file=copy.stdin, flush=True)
    assert [copy.communicate() for copy in copies] == [("[]\n", "")] * 2
    store = launch()
    assert (store.statistics()[0].won, store.settings) == (40, Settings(volume=1, cloth="wine"))


def test_the_daily_deal_is_dealt_once_between_two_copies(launch):
    first, day = launch(), date(2026, 12, 27)
    ana = first.people.add("Ana", "sol")
    second = launch(alongside=True)
    match, new = first.daily_match(day, ana)
    assert new and (second.daily_match(day, ana), causes(second)) == ((None, False), [Cause.IN_USE])
    first.save_match(finish(match))
    first.close()
    match, new = second.daily_match(day, ana)
    assert (new, len(match.results)) == (False, 1)
    while not match.over:
        match.next_deal()
        second.save_match(finish(match))
    second.flush()
    assert (first.daily_match(day, ana), first.history_count()) == ((None, False), 3)
