"""Files that are damaged, and files that only look different."""

import json
import re
import shutil

import pytest

from conquian_game.settings import Settings
from conquian_game.store.documents import MAX_MEGABYTES
from conquian_game.store.problems import Cause, Problem
from conquian_game.words.files import problem_text
from tests.match.playing import SAMPLES, causes, edit, won_by

PLACES = {"settings": "settings.json", "match": "matches/a.json", "deal": "deals/a.json"}


def install(home, kind):
    path = home / PLACES[kind]
    path.parent.mkdir(parents=True, exist_ok=True)
    return shutil.copyfile(SAMPLES / f"{kind}-1.json", path)


def everything(store):
    matches = [store.load_match(saved.id) for saved in store.saved_matches()]
    records = (store.load_record(entry.id) for entry in store.history(0, 9))
    return store.settings, list(filter(None, matches)), list(filter(None, records))


def nested(depth):
    return lambda text: text.replace("{", '{"x": ' + "[" * (depth - 1) + "]" * (depth - 1) + ",", 1)


@pytest.mark.parametrize("kind", PLACES)
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", Cause.EMPTY),
        (lambda text: text[: len(text) // 2], Cause.NOT_JSON),
        (lambda text: "\0" * len(text), Cause.NOT_JSON),
        (lambda text: "9" * 5000, Cause.NOT_JSON),
        (lambda text: "[]", Cause.WRONG_KIND),
        (lambda text: text.replace("conquian-", "chess-"), Cause.WRONG_KIND),
        (lambda text: text.replace('"version": 1', '"version": "1"'), Cause.BAD_VALUE),
        (lambda text: text + " " * MAX_MEGABYTES * 2**20, Cause.TOO_BIG),
        (lambda text: text[: text.index("é") + 1].encode()[:-1], Cause.NOT_JSON),
        (lambda text: text.encode("cp1252"), Cause.NOT_UNICODE),
        (nested(1_000_000), Cause.TOO_DEEP),
    ],
)
def test_a_bad_file_is_named_and_set_aside_and_the_game_starts(launch, home, kind, spoil, cause):
    path = install(home, kind)
    spoilt = spoil(path.read_text("utf-8"))
    spoilt = spoilt.encode() if isinstance(spoilt, str) else spoilt
    path.write_bytes(spoilt)
    store = launch()
    assert everything(store) == (Settings(), [], [])
    (problem,) = store.problems
    assert (problem.cause, problem.path, problem.aside.read_bytes()) == (cause, path, spoilt)
    assert str(problem.aside) in problem_text(problem)
    assert not path.exists()


def change_setup(**fields):
    return lambda data: data["setup"].update(fields)


def change_rules(**fields):
    return lambda data: data["setup"]["rules"].update(fields)


@pytest.mark.parametrize("kind", ["match", "deal"])
@pytest.mark.parametrize(
    ("change", "detail"),
    [
        (lambda data: data["moves"].insert(2, "force 7"), "3 (force 7)"),
        (lambda data: data["moves"].insert(2, "shuffle"), "moves[2]"),
        (lambda data: data["moves"].insert(2, "take" + " 1o" * 100), "moves[2]"),
        (lambda data: data.pop("moves"), "moves"),
        (lambda data: data["deck"].pop(), "deck"),
        (lambda data: data["deck"].insert(0, "8o"), "deck[0]"),
        (lambda data: data.update(dealer=2), "dealer"),
        (lambda data: data.update(dealer=True), "dealer"),
        (lambda data: data.update(saved_at="today", finished_at="today"), "_at"),
        (lambda data: data.update(dict.fromkeys(("saved_at", "finished_at"), "0001-01-01T00:00+23:00")), "_at"),
        (change_rules(hand=3), "setup.rules"),
        (change_rules(packs=10**9), "setup.rules"),
        (change_rules(game="poker"), "setup.rules.game"),
        (change_setup(seats=[]), "setup.seats"),
        (change_setup(seats=[{"name": "A", "level": "wizard"}] * 2), "setup.seats"),
        (change_setup(target=0), "setup.target"),
    ],
)
def test_a_file_that_breaks_the_rules_says_where(launch, home, kind, change, detail):
    path = install(home, kind)
    data = json.loads(path.read_bytes())
    change(data)
    path.write_text(json.dumps(data))
    store = launch()
    assert everything(store)[1:] == ([], [])
    assert store.problems[0].detail.endswith(detail)
    assert detail in problem_text(*store.problems)


LEDGER = {"chips": [0, 0], "stake": 1, "pool": 0}


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("deal", {"winner": None}),
        ("deal", {"winner": 2}),
        ("deal", {"moves": []}),
        ("deal", {"ledger": LEDGER | {"chips": [5, 0]}}),
        ("match", {"results": None}),
        ("match", {"results": [{"number": 1, "winner": 2, "ledger": LEDGER}]}),
        ("match", {"results": [{"number": 1, "winner": 0, "ledger": LEDGER | {"chips": [0]}}]}),
        ("match", {"orders": {"5": []}}),
        ("match", {"orders": {"me": []}}),
        ("match", {"cuts": [["1o"]]}),
    ],
)
def test_a_result_that_cannot_be_is_refused(launch, home, kind, fields):
    edit(install(home, kind), **fields)
    store = launch()
    assert everything(store)[1:] == ([], [])
    assert store.problems[0].detail.startswith(*fields)


@pytest.mark.parametrize("results", [[], [{"number": None, "winner": 1, "ledger": LEDGER}]])
def test_the_score_must_agree_with_the_finished_deal(launch, home, results):
    match = won_by(0)
    launch().save_match(match)
    store = launch()
    edit(home / "matches" / f"{match.id}.json", results=results)
    assert (store.load_match(match.id).results, causes(store)) == (match.results, [Cause.BAD_VALUE])


def spots(data):
    """Each container and key in the data, and of a long list only the first two."""
    for key in data if isinstance(data, dict) else range(min(2, len(data))):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from spots(data[key])


@pytest.mark.parametrize("kind", PLACES)
def test_a_wrong_type_anywhere_is_reported(launch, home, kind):
    path = install(home, kind)
    data = json.loads(path.read_bytes())
    data.pop("lessons_offered", None)  # no longer read
    for container, key in spots(data):
        sound = container[key]
        for container[key] in (0.5, [[[]]], {"x": None}):
            path.write_text(json.dumps(data))
            store = launch()
            everything(store)
            assert len(store.problems) == 1, key
            store.close()
            shutil.rmtree(home)
            path.parent.mkdir(parents=True)
        container[key] = sound


def test_files_set_aside_never_overwrite_each_other(launch, home):
    home.mkdir()
    for text in "abc":
        (home / "settings.json").write_text(text)
        launch()
    assert sorted(path.read_text() for path in (home / "set-aside").iterdir()) == ["a", "b", "c"]


def test_a_file_that_cannot_be_set_aside_is_never_overwritten(launch, home):
    edit(install(home, "settings"), version=0)
    (home / "set-aside").touch()
    damaged, store = (home / "settings.json").read_bytes(), launch()
    store.change_settings(volume=1)
    assert (causes(store), (home / "settings.json").read_bytes()) == ([Cause.BAD_VALUE], damaged)


def test_a_folder_in_a_files_place_is_set_aside(launch, home):
    (home / "settings.json").mkdir(parents=True)
    store = launch()
    store.change_settings(volume=1)
    assert (causes(store), launch().settings.volume) == ([Cause.NOT_A_FILE], 1)


@pytest.mark.parametrize("kind", PLACES)
@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
        lambda text: re.sub(r"\b\d\d?[oceb]\b", lambda code: code[0].upper(), text).encode(),
        lambda text: re.sub(r'(": \d{1,12})\b', r"\1.0", text).encode(),
        lambda text: text.replace('"wine"', '" Wine "').replace('"pass"', '" Pass "').encode(),
        lambda text: nested(20)(text).encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(launch, home, kind, resave):
    path = install(home, kind)
    clean = everything(launch())
    launch().close()
    shutil.rmtree(home)
    path.write_bytes(resave(install(home, kind).read_text("utf-8")))
    store = launch()
    assert everything(store) == clean != (Settings(), [], [])
    assert store.problems == []


def test_every_cause_has_its_own_sentence_naming_the_file(home):
    path = home / "{0} %s.json"
    texts = {problem_text(Problem(cause, path, "{}")) for cause in Cause}
    assert len(texts) == len(Cause)
    assert all(str(path) in text and text.endswith(".") for text in texts)
