"""Names in any letters and of any length, in windows of any size."""

from dataclasses import replace
from pathlib import Path

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conquian_game.match.match import Seat
from conquian_game.match.records import Record
from conquian_game.ui import routes
from conquian_game.ui.kit import fonts, typeset
from conquian_game.ui.kit.controls import Key
from conquian_game.ui.kit.field import Field
from conquian_game.ui.kit.theme import INK
from conquian_game.words import i18n
from tests.ui.tour import finished, menus_tour, table_tour
from tools.drive.deals import play_as, read_the_story, seeded, setup_for
from tools.drive.mouse_play import sit_down

HEART = "\u2764\ufe0f"
FAMILY = "👨\u200d👩\u200d👧"
# pygame's own font stands in for the system's. It has these, and ours do not.
ONLY_IN_PYGAMES_FONT = "ҨҴ"
NO_FONT_HAS = "李明"


@pytest.fixture(autouse=True)
def system_fonts(monkeypatch):
    """The same on every machine: one file that is no font, and one font."""
    pygame.font.init()
    files = [Path(__file__), Path(pygame.__file__).with_name(pygame.font.get_default_font())]
    monkeypatch.setattr(fonts, "_system_files", lambda: files)
    monkeypatch.setattr(fonts, "_system_font_for", {})
    fonts.can_draw.cache_clear()
    yield
    fonts.can_draw.cache_clear()


def picture(text, face):
    return pygame.image.tobytes(fonts.render(text, face, 30, INK), "RGBA")


def named(setup, *names):
    return replace(setup, seats=tuple(Seat(name, seat.level) for name, seat in zip(names, setup.seats, strict=True)))


@pytest.mark.parametrize("character", [HEART, FAMILY, "🇲🇽", "👍🏽", "q\u0323\u0301", "नि"])
def test_editing_goes_by_whole_characters(character):
    field = Field(3)
    field.insert(f"{character}a{character}b")
    assert field.text == f"{character}a{character}" and field.full
    field.key(Key("backspace"))
    assert field.text == f"{character}a" and not field.full
    for name in ("home", "right"):
        field.key(Key(name))
    field.insert("xy")
    assert field.text == f"{character}xa"
    for name in ("home", "delete"):
        field.key(Key(name))
    assert field.text == "xa"


def test_a_pile_of_accents_fills_a_field_too():
    field = Field(3)
    for _ in range(100):
        field.insert("\u0316" * 10)
    assert field.full and len(field.text) <= 36


@pytest.mark.parametrize("pasted", [HEART, "\ufe0f", "\u200d", "\u0301"])
def test_text_that_draws_as_nothing_is_fine(game, monkeypatch, pasted):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: pasted)
    game.open("new")
    game.click(("name", 0))
    game.key("v", mod=pygame.KMOD_LCTRL)
    game.key("home", "delete")
    assert game.app.screen.form.names[0].text == ""


@settings(max_examples=150, deadline=None, derandomize=True, suppress_health_check=["function_scoped_fixture"])
@given(
    st.text(st.characters() | st.sampled_from(" \n\ufe0f\u200d\u0301\ud800Дא")),
    st.sampled_from(sorted(fonts.FILES)),
    st.integers(0, 30),
    st.integers(-5, 200),
    st.integers(-5, 90),
)
def test_any_text_can_be_set_in_any_box(text, face, size, width, height):
    fitted = typeset.fit(text, face, size, size // 2, width, height)
    widest = max(width, fonts.width("…", face, fitted.size), 1)
    assert typeset.render(fitted, face, INK, "left").width <= widest + len(text)  # SDL rounds each run up


@pytest.mark.long
@pytest.mark.parametrize("tour", [menus_tour, table_tour])
def test_a_window_forced_to_be_tiny_still_draws(launch, tour):
    game = launch(speed="fast", reduced_motion=True)
    canvases = [type(game.ui)(size, threaded=False) for size in ((200, 120), (100, 100))]
    for name in tour(game):
        for ui in canvases:
            ui.begin(game.app.settings)
            game.app.screen.arrange(ui)
            game.app.screen.draw(ui)
            assert ui.texts, name
        game.point_at((-1, -1))


@pytest.mark.parametrize("piece", ["W", "W ", "\u0301", HEART])
def test_the_work_of_fitting_does_not_grow_with_the_text(monkeypatch, piece):
    def measured(count):
        lengths = []
        with monkeypatch.context() as spy:
            spy.setattr(fonts, "width", lambda line, face, size: lengths.append(len(line)) or len(line) * size)
            assert typeset.fit.__wrapped__(piece * count, "text", 20, 16, 300, 60).cut
        return sum(lengths)

    assert measured(10_000) == measured(1_000_000) < 200_000


def test_a_very_long_name_is_kept_whole_and_shown_short_everywhere(game):
    long = "Ñ" * 10_000
    setup = named(setup_for("human human"), long, "Ana")
    match = finished(setup, 1)
    game.app.store.save_match(match)
    play_as(game.app.store, setup.seats[0])
    read_the_story(game.app.store, setup.seats[0])
    places = (
        routes.Play(seeded(setup, 1)),
        routes.Play(match),
        routes.Finale(match),
        routes.ScoreSheet(match),
        routes.Review(Record.of(match)),
    )
    pages = ("SAVED_MATCHES", "STATISTICS", "TOUR")
    for place in (*places, routes.WhoPlays(), *(routes.Page[page] for page in pages)):
        game.app.go(place)
        game.frame()
        assert game.says("Ñ" * 23 + "…") and not game.says("Ñ" * 24), place
    assert game.app.store.load_match(match.id).setup.seats[0].name == long


def test_every_face_has_all_that_the_game_itself_writes():
    plain = "".join(filter(fonts.IN_EVERY_FACE.fullmatch, map(chr, range(0x3000))))
    assert all(fonts._has(file, plain) for file in fonts.FILES.values())
    for path in i18n.CATALOGUES.glob("*.po"):
        assert fonts._has(fonts.FILES["bold"], path.read_text("utf-8").replace("\n", "")), path


def test_letters_come_from_the_text_font_and_then_from_the_system():
    assert not fonts._has(fonts.FILES["display"], "Д")
    assert fonts._runs("Дмитрий Gil", "display") == [
        (fonts.Pen(fonts.FILES["bold"]), "Дмитрий"),
        (fonts.Pen(fonts.FILES["display"]), " Gil"),
    ]
    one, other = ONLY_IN_PYGAMES_FONT
    assert not fonts._has(fonts.FILES["text"], one)
    assert picture(f"Ana {one}", "display") != picture(f"Ana {other}", "display")
    assert picture(NO_FONT_HAS[0], "display") == picture(NO_FONT_HAS[1], "display")


def test_a_right_to_left_name_is_drawn_from_the_right():
    def ink_by_column(text):
        drawn = fonts.render(text, "text", 30, INK)
        return [sum(drawn.get_at((x, y)).a for y in range(drawn.height)) for x in range(drawn.width)]

    first, second = "\u0621\u0633"  # Arabic letters that pygame's font has
    assert ink_by_column(f"{first} {second}")[:10] == ink_by_column(second)[:10] != ink_by_column(first)[:10]


@pytest.mark.parametrize(
    ("name", "remark"),
    [
        ("Дмитрий", None),
        (ONLY_IN_PYGAMES_FONT, None),
        (NO_FONT_HAS, "These letters cannot be shown"),
        ("x" * 23, None),
        ("x" * 24, "Full: 24 letters at most"),
    ],
)
def test_the_name_field_says_what_is_amiss(game, name, remark):
    game.open("new")
    game.click(("name", 0))
    game.type(name)
    field = game.box(("name", 0))
    assert [
        text.text for text in game.ui.texts if text.box.overlap(field.moved(0, field.h / 2)) and "letters" in text.text
    ] == ([remark] if remark else [])


def test_a_long_name_slides_to_keep_the_caret_in_the_field(game):
    game.open("new")
    game.click(("name", 0))
    game.type("A" + "W" * 20 + "Z")
    assert game.says("WZ") and not game.says("AW")
    game.key("home")
    assert game.says("AW") and not game.says("WZ")


def test_names_in_other_letters_reach_the_table(game):
    sit_down(game, seeded(named(setup_for("human normal"), "Дмитрий", ONLY_IN_PYGAMES_FONT), 1))
    assert game.says("Дмитрий") and game.says(ONLY_IN_PYGAMES_FONT)
