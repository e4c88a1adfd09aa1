"""The table as a review shows it: smaller than in play, with any better move marked like a hint."""

from dataclasses import replace
from typing import NamedTuple

from conquian_game.match.match import Setup
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Phase, Position
from conquian_game.rules.ruleset import Rules
from conquian_game.table.describe import describe_cards
from conquian_game.table.describe.marks import rings_for
from conquian_game.table.description import Description, Light, Mark, Sheets
from conquian_game.table.narration import readouts
from conquian_game.table.offer import Id
from conquian_game.table.tableau import Tableau
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Control
from conquian_game.ui.kit.geometry import LEAST, Box, Point
from conquian_game.ui.menus.review import strip
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.ui.table.layout.wide import wide_zones
from conquian_game.ui.table.layout.zones import GAP, Zones
from conquian_game.ui.table.paint import cards, cloth, marks
from conquian_game.words.cards import Names

SIDE_WIDTH = 340
TOOLS_HEIGHT = 44
LARGE_SIDE_SHARE = 0.39
LARGE_TOOLS_HEIGHT = 36
LEAST_UPRIGHT = (940, 1360)
VERDICT_HEIGHT = 640  # under the table, in an upright window


class Frame(NamedTuple):
    table: Box
    verdict: Box
    tools: Box
    strip: Box


def describe(
    setup: Setup, position: Position, tableau: Tableau, seat: int, names: Names, better: Move | None
) -> Description:
    in_the_limelight = position.winner if position.to_move is None else position.to_move
    description = describe_cards(setup, tableau, seat, in_the_limelight, names)
    if better is None:
        return description
    lights = []
    if better.seat is not None:
        lights.append(Light((Id.SEAT, better.seat), Mark.HINTED))
    elif better.kind == "pass" and position.phase is Phase.OFFER:
        lights.append(Light(Id.STOCK, Mark.HINTED))
    return replace(description, rings=rings_for(better, tableau, seat, description.hand), lights=tuple(lights))


def least_size(pixels: Point) -> Point:
    return LEAST_UPRIGHT if _is_upright(*pixels) else LEAST


def _is_upright(width: float, height: float) -> bool:
    return height > 1.1 * width


def frame(window: Box) -> Frame:
    side, rest = window.cut_bottom(VERDICT_HEIGHT) if _is_upright(window.w, window.h) else window.cut_right(SIDE_WIDTH)
    below, table = rest.cut_bottom(strip.HEIGHT + GAP)
    tools, verdict = side.inset(GAP).cut_bottom(TOOLS_HEIGHT, GAP)
    return Frame(table, verdict, tools, below.cut_left(GAP)[1].cut_bottom(GAP)[1])


def large_frame(window: Box) -> Frame:
    """Returns the frame at a large text size, where one strip of paper holds the verdict and the tools."""
    if _is_upright(window.w, window.h):
        paper, table = window.cut_bottom(window.h * LARGE_SIDE_SHARE)
    else:
        paper, table = window.cut_right(min(SIDE_WIDTH, window.w * LARGE_SIDE_SHARE))
    tools, verdict = paper.inset(GAP, 4).cut_bottom(LARGE_TOOLS_HEIGHT, GAP)
    return Frame(table, verdict, tools, paper)


def zones_in(table: Box, rules: Rules, seat: int) -> Zones:
    """Returns the table's zones. A review has no tools, so the hand takes their corner too."""
    zones = wide_zones(table, rules, seat, Sheets())
    return replace(zones, hand=zones.hand.joined(zones.tools._replace(y=zones.hand.y, h=zones.hand.h)))


def story_box(zones: Zones) -> Box:
    return zones.actions._replace(y=zones.middle.y, h=zones.middle.h).inset(0, GAP)


def draw(ui: Canvas, scene: Scene) -> None:
    with ui.told(""), ui.shrinking():  # there are keys to read it out
        cloth.paint_seats(ui, scene)
        cloth.paint_piles(ui, scene)
        marks.paint_lights(ui, scene)
        cards.paint_lying(ui, scene)
        cloth.paint_captions(ui, scene)
        marks.paint_over_cards(ui, scene)
    for seat, chair in scene.zones.seats.items():
        if scene.zones.crowded:  # pointing at a seat enlarges it
            ui.add(Control((Id.SEAT, seat), chair.panel, label=readouts.seat(scene.description, seat)))


def draw_raised(ui: Canvas, scene: Scene) -> None:
    """Draws the cards that lie above the sheets."""
    with ui.told(""), ui.shrinking():
        cards.paint_enlarged(ui, scene)
    cards.paint_flying(ui, scene)
