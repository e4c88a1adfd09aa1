import pygame
import pytest

from conquian_game import Rules
from conquian_game.match.cast import CAST, character_called, portraits_of
from conquian_game.match.match import Seat, Setup
from conquian_game.words.cast import about, trait


@pytest.fixture
def form(game):
    game.open("new")
    return game


def without_ids(seats):
    assert all(bool(seat.person) == (seat.level is None) for seat in seats)
    return tuple(seat._replace(person="") for seat in seats)


def seats(game):
    game.click("start")
    return without_ids(game.match.setup.seats)


def choose(game, seat, portrait):
    game.click(("seat", seat))
    if not game.find(("face", portrait)):
        game.click("turn")
    game.click(("face", portrait))


def tab_to(game, id):
    for _ in game.ui.controls:
        if game.app.screen.focus != id:
            game.key("tab")
    assert game.app.screen.focus == id


def test_named_people_and_a_computer(form):
    form.click(("players", 3))
    choose(form, 1, "guest-2")
    choose(form, 2, "cuca")
    form.click("claims")
    for seat, name in enumerate(["José Ñúñez", "Ana"]):
        form.click(("name", seat))
        form.type(name)
    assert seats(form) == (
        Seat("José Ñúñez", None, "sol"),
        Seat("Ana", None, "guest-2"),
        Seat("Cuca", "expert", "cuca"),
    )
    assert form.match.rules == Rules.preset("mexican", 3, fewest_wins=True)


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
    assert shown.box.right <= form.table.scene.zones.hand.x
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
    assert form.says("Teams need an even number")
    form.click("start")
    assert form.app.screen.text.startswith("Teams need an even number")
    form.click("close")
    form.click(("players", 4))
    form.click("house")
    form.click(("stakes", "none"))
    assert form.says("always played for pay cards")
    form.click(("stakes", "pay_cards"))
    form.click("start")
    assert form.match.rules.teams


def test_the_last_setup_is_remembered(launch):
    game = launch()
    for id in (
        "new",
        ("game", "navajo"),
        ("players", 4),
        ("seat", 3),
        ("face", "memo"),
        "house",
        ("hand", 9),
        "winner_leads",
        ("name", 0),
    ):
        game.open(id)
    game.type("Inés")
    game.click("start")
    setup = game.match.setup
    game = launch()
    game.open("new")
    game.click("start")
    assert game.match.setup == setup and setup.rules.hand == 9 and setup.rules.winner_leads


def test_a_numbered_deal_has_the_same_cards_at_any_level(launch):
    deals = []
    for character in ("beto", "cuca"):
        game = launch()
        for id in ("new", ("seat", 1), ("face", character), "house", "number"):
            game.open(id)
        game.type("no. 4711")
        game.click("start")
        deals.append((game.match.number, game.match.deal.hands))
    assert deals[0] == deals[1] and deals[0][0] == 4711


def test_the_gallery_tells_of_whoever_is_pointed_at_or_focused(form):
    form.click(("seat", 1))
    for character in CAST:
        form.point_at(form.spot(("face", character.id)))
        form.frame()
        assert [other for other in CAST if form.says(about(other.id))] == [character]
    form.key("up")
    assert form.says(about("chela")) and form.says(trait(character_called("chela").seat, forcing=True).tip)
    form.key("escape")
    assert seats(form)[1] == Seat("Lupe", "normal", "lupe")


def test_a_table_is_seated_by_keyboard_alone(form):
    tab_to(form, "players")
    form.key("right")
    tab_to(form, ("seat", 1))
    form.key("return", "left", "left", "return")
    tab_to(form, ("seat", 2))
    form.key("return")
    tab_to(form, "turn")
    form.key("return", "right", "return")
    form.type("Inés")
    tab_to(form, "start")
    form.key("return")
    assert without_ids(form.match.setup.seats[1:]) == (
        Seat("Pancho", "normal", "pancho"),
        Seat("Inés", None, "estrella"),
    )


@pytest.mark.parametrize("portrait", ["lupe", "sol"])
def test_a_portrait_in_another_seat_cannot_be_chosen(form, portrait):
    form.click(("players", 3))
    choose(form, 2, portrait)
    assert form.says("Already at the table")
    form.click("back")
    assert portraits_of(seats(form)) == ("sol", "lupe", "chuy")


def test_a_seat_that_comes_back_gives_up_a_character_who_has_moved(form):
    form.click(("players", 3))
    form.click(("players", 2))
    choose(form, 1, "chuy")
    form.click(("players", 3))
    assert [seat.name for seat in seats(form)] == ["Player", "Chuy", "Lupe"]


def test_twelve_seats_hold_eleven_characters_at_their_own_levels(form):
    form.click(("game", "paco"))
    form.click(("players", 12))
    computers = set(seats(form)[1:])
    assert len(computers) == 11 and computers < {character.seat for character in CAST}


def test_a_person_keeps_the_name_with_another_portrait(form):
    form.click(("name", 0))
    form.type("Ana")
    choose(form, 0, "nopal")
    assert seats(form)[0] == Seat("Ana", None, "nopal")


def test_a_character_loses_the_number_when_the_namesake_has_gone(launch):
    for name, opponent in (("Lupe", "Lupe 2"), ("Ana", "Lupe")):
        game = launch()
        game.open("new")
        game.click(("name", 0))
        game.type(name)
        assert seats(game)[1].name == opponent


@pytest.mark.parametrize("changed", [False, True])
def test_seats_stored_without_portraits_stay_as_they_are_until_changed(launch, changed):
    stored = (Seat("Jugador", None, "sol"), Seat("Lupe", "expert"), Seat("El Tío", "easy"), Seat("Chuy", "greedy"))
    game = launch(tables=[Setup(Rules.preset("navajo", 4), stored)])
    game.open("new")
    assert game.says("El Tío") and game.says("Expert") and game.says("Greedy")
    game.click(("seat", 1))
    game.click("back")
    if changed:
        choose(game, 3, "cuca")
    assert seats(game) == (*stored[:3], Seat("Cuca", "expert", "cuca") if changed else stored[3])
