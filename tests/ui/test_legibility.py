"""Every text on every screen fits its box and stands out from what is behind it."""

from itertools import cycle, repeat

import pygame
import pytest

from conquian_game.ui import routes
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.theme import CLOTHS
from conquian_game.ui.shell.display import paint
from conquian_game.words.i18n import LANGUAGES
from tests.ui.learn_tour import lesson_tour, rules_tour
from tests.ui.phones_tour import phones_tour
from tests.ui.progress_tour import progress_tour
from tests.ui.review_tour import review_tour
from tests.ui.shop_tour import shop_tour
from tests.ui.tour import family_menus_tour, finished, menus_tour, table_tour
from tests.ui.visit_tour import visit_tour
from tools.drive.deals import setup_for, stacked
from tools.drive.mouse_play import sit_down

LOWEST = (1280, 720)  # 16 by 9 gives the table its fewest points
TOURS = [
    pytest.param(visit_tour, marks=pytest.mark.long),
    menus_tour,
    family_menus_tour,
    table_tour,
    lesson_tour,
    rules_tour,
    review_tour,
    progress_tour,
    phones_tour,
    shop_tour,
]


def luminance(colour):
    linear = [
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in pygame.Color(colour).normalized
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(ui, text, scratch):
    """WCAG's ratio, at the worst of three spots along the middle of the text."""
    rect = pygame.Rect(text.layer[1])
    spots = [pygame.Rect(rect.x + rect.w * share, rect.centery, 2, 2) for share in (0.25, 0.5, 0.75)]
    paint(scratch, ui.layers[: ui.layers.index(text.layer)], spots[0].union(spots[2]))
    pairs = [
        sorted((luminance(text.colour), luminance(pygame.transform.average_color(scratch, spot)[:3]))) for spot in spots
    ]
    return min((light + 0.05) / (dark + 0.05) for dark, light in pairs)


# Each language gets its own cloth, so that four runs cover both.
# At the largest size nothing is made smaller to fit, and German has the longest words.
@pytest.mark.parametrize(
    ("language", "cloth", "size"), [*zip(LANGUAGES, cycle(CLOTHS), repeat("normal")), ("de", "green", "double")]
)
@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.usefixtures("pictures")
def test_no_text_is_cut_short_or_faint(launch, tour, language, cloth, size):
    game = launch(language=language, cloth=cloth, text_size=size, reduced_motion=True, speed="fast", pace="every")
    game.app.go(routes.Page.TITLE)
    game.frame()
    scratch, checked, faults = game.picture().copy(), set(), set()
    for _ in tour(game):
        for text in game.ui.texts:
            if text.text and text[:3] not in checked:
                checked.add(text[:3])
                room = game.ui.box._replace(y=text.box.y) if text.scrolls else game.ui.box
                if text.cut or not room.inset(-1).overlap(text.box) >= 0.99 * text.box.w * min(room.h, text.box.h):
                    faults.add(("cut", text.text))
                if text.layer in game.ui.layers and (ratio := contrast(game.ui, text, scratch)) < 4.5:
                    faults.add((round(ratio, 1), text.text))
    assert not faults and len(checked) > 30


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_headline_is_whole_on_the_narrowest_sheet(launch, language, monkeypatch):
    text = Canvas._text  # a headline may be cut for a long name, but none of these is long
    monkeypatch.setattr(Canvas, "_text", lambda *args: text(*args[:-1], may_cut=False))
    game = launch((1366, 768), language=language, reduced_motion=True)
    sit_down(game, finished(setup_for("human" + " easy" * 11, "paco", teams=True), 1))
    (headline,) = [text for text in game.ui.texts if text.text == game.table.description.ending.headline]
    assert not headline.cut


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("tour", [table_tour, lesson_tour, phones_tour])
def test_no_text_is_cut_at_the_largest_size_in_the_lowest_window(launch, tour, language):
    game = launch(LOWEST, language=language, text_size="double", reduced_motion=True, speed="fast", pace="every")
    game.app.go(routes.Page.TITLE)
    game.frame()
    assert {text.text for _ in tour(game) for text in game.ui.texts if text.cut} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_ways_back_from_a_take_are_whole_at_the_largest_size(launch, language):
    game = launch(LOWEST, language=language, text_size="double", reduced_motion=True)
    hands = ["3b 4b 12c 1o 10e 2o 6c 7e", "5o 7o 1e 2c 11c 12e 3e 10b"]
    sit_down(game, stacked(setup_for("human normal", cambio=False), hands, "5b"))
    game.click("take")
    game.click(game.card("3b"))
    assert game.find("lay") and game.find("put_back")
    assert [text.text for text in game.ui.texts if text.cut] == []
