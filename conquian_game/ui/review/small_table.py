"""The table as a review shows it: lower than in play, with any better move marked like a hint."""

from dataclasses import replace

from conquian_game.match.match import Setup
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Phase, Position
from conquian_game.rules.ruleset import Rules
from conquian_game.table.describe import describe_cards
from conquian_game.table.describe.marks import rings_for
from conquian_game.table.description import Description, Light, Mark
from conquian_game.table.offer import Id
from conquian_game.table.tableau import Tableau
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Control
from conquian_game.ui.review import strip
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.ui.table.layout.zones import GAP, PILES_RISE, Zones, zones_for
from conquian_game.ui.table.paint import cards, cloth, marks
from conquian_game.words.cards import Names

CAPTION_HEIGHT = 44
TALLEST_PILE = 1.3  # times the step from one to the next
STORY_HEIGHT = 160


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


def zones_above_the_strip(window: Box, rules: Rules, seat: int) -> Zones:
    """The piles grow into the status line, which is not needed."""
    zones = zones_for(window.cut_bottom(strip.HEIGHT, GAP)[1], rules, seat, with_side=True)
    middle = zones.middle_and_status
    height = min(middle.h - CAPTION_HEIGHT, zones.pile_step * TALLEST_PILE)
    piles = zones.dead, zones.stock, zones.centre
    dead, stock, centre = (pile._replace(y=middle.cy - PILES_RISE, h=height) for pile in piles)
    story = Box.around((zones.actions.cx, middle.cy), zones.actions.w, min(middle.inset(4).h, STORY_HEIGHT))
    return replace(zones, middle=middle, dead=dead, stock=stock, centre=centre, actions=story)


def draw(ui: Canvas, scene: Scene) -> None:
    cloth.paint_cloth(ui, scene)
    marks.paint_mats(ui, scene)
    marks.paint_lights(ui, scene)
    cards.paint_lying(ui, scene)
    cards.paint_enlarged(ui, scene)
    cards.paint_flying(ui, scene)
    if scene.zones.crowded:  # pointing at a seat enlarges it
        for seat, box in scene.zones.seats.items():
            ui.add(Control((Id.SEAT, seat), box))
