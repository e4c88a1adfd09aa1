import pygame
import pytest

from conquian_game.match.match import Seat


@pytest.fixture
def form(game):
    game.click("new")
    return game


def seats(game):
    game.click("start")
    return game.match.setup.seats


def test_named_people_and_a_computer(form):
    form.click(("players", 3))
    form.click((("seat", 1), None))
    form.click((("seat", 2), "expert"))
    form.click("claims")
    for seat, name in enumerate(["José Ñúñez", "Ana"]):
        form.click(("name", seat))
        form.type(name)
    assert seats(form) == (Seat("José Ñúñez"), Seat("Ana"), Seat("Chuy", "expert")) and form.match.rules.claims


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Jose\u0301", "José"),
        ("", "Player"),
        ("   ", "Player"),
        ("lupe", "lupe"),
        ("W" * 500, "W" * 24),
        ("Abuela Concepción", "Abuela Concepción"),
        ("\ufe0f \u200d", "Player"),
        ("a" * 23 + "👩‍👧👩‍👧", "a" * 23 + "👩‍👧"),
        ("{} {name} %s /", "{} {name} %s /"),
        ("😀 Ana", "😀 Ana"),
        ("a\0b\nc\u202e", "ab c"),
    ],
)
def test_odd_names_stay_text_and_fit(form, typed, name):
    form.click(("name", 0))
    form.type(typed)
    first, second = seats(form)
    assert first.name == name and second.name.casefold() != name.casefold()
    form.settle()
    shown = next(text for text in form.ui.texts if text.text == name)
    assert shown.box.right <= form.table.scene.zones.corner.right
    assert form.app.store.saved_matches()[0].setup.seats[0].name == name


def test_editing_and_pasting_fire_no_shortcut(form, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: " María\n")
    form.click(("name", 0))
    form.key("v", mod=pygame.KMOD_LCTRL)
    form.key("space", "h", "home", "delete")
    form.key("v", mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)  # AltGr, as Windows reports it
    form.type("@")
    form.key("end", "backspace")
    assert seats(form)[0].name == "@arí"


def test_an_impossible_table_cannot_be_started_and_says_why(form):
    form.click(("game", "paco"))
    form.click("teams")
    assert form.find("start") is None and form.says("Teams need an even number")
    form.click(("players", 4))
    form.click("house")
    form.click(("stakes", 1))
    assert form.find("start") is None and form.says("always played for pay cards")
    form.click(("stakes", -1))
    form.click("start")
    assert form.match.rules.teams


def test_the_last_setup_is_remembered(launch):
    game = launch()
    for id in (
        "new",
        ("game", "navajo"),
        ("players", 4),
        (("seat", 3), "easy"),
        "house",
        ("hand", 9),
        "winner_leads",
        ("name", 0),
    ):
        game.click(id)
    game.type("Inés")
    game.click("start")
    setup = game.match.setup
    game = launch()
    game.click("new")
    game.click("start")
    assert game.match.setup == setup and setup.rules.hand == 9 and setup.rules.winner_leads


def test_a_numbered_deal_has_the_same_cards_at_any_level(launch):
    deals = []
    for level in ("easy", "expert"):
        game = launch()
        for id in ("new", (("seat", 1), level), "house", "number"):
            game.click(id)
        game.type("no. 4711")
        game.click("start")
        deals.append((game.match.number, game.match.deal.hands))
    assert deals[0] == deals[1] and deals[0][0] == 4711
