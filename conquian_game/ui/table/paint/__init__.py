"""Painting a scene, from the cloth upward. It reads the scene and changes nothing."""

from collections.abc import Callable, Hashable, Sequence

from conquian_game.table.tips import Tip
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.table.layout.answers import has_asides
from conquian_game.ui.table.layout.flourishes import Flourish
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.ui.table.paint import (
    advice,
    buttons,
    cambio,
    cards,
    cloth,
    counters,
    ending,
    exhibits,
    flourishes,
    hopes,
    lesson,
    marks,
    near_edge,
    prompts,
    side,
    speech,
    wish_list,
)
from conquian_game.ui.table.paint.tip import paint_tip


def paint_table(
    ui: Canvas,
    scene: Scene,
    running: Sequence[Flourish],
    log: side.Scroll,
    earned: tuple[str, ...],
    earners: tuple[str, ...],
    tip: Tip | None,
) -> None:
    """Paints one frame. Each `part` is painted anew only when more than the cards has changed."""
    description = scene.description
    pointing = ui.hover, ui.pressed
    if description.cambio and scene.cambio:
        cambio.paint_cambio(ui, scene, description.cambio, scene.cambio)
    else:
        flourishes.paint_behind_the_players(ui, scene, running)
        ui.part(_paint_the_cloth, scene)
    _paint_the_cards(ui, scene)
    hopes.paint_hopes(ui, scene)
    side.paint_sheets(ui, scene, log)
    if description.exhibit:
        ui.part(exhibits.paint_exhibit, scene.zones.log_sheet, description.exhibit, description.names.faces)
    if earned:
        ui.part(exhibits.paint_earned, scene.zones.log_sheet, earned, earners)

    if description.prompt and not description.prompt.hint:
        prompts.paint_prompt(ui, scene, description.prompt)
    if description.note:
        lesson.paint_note(ui, scene.zones, description.note)
    prompts.paint_under_choices(ui, scene)
    near_edge.paint_near_edge(ui, scene)
    flourishes.paint_over_the_cloth(ui, scene, running)
    if tip:
        paint_tip(ui, scene, tip)
    speech.paint_pointed_seat(ui, scene)
    advice.paint_hint(ui, scene)

    wish_list.paint_list(ui, scene)
    ui.part(_paint_buttons, buttons.paint_answers, scene, pointing)
    cards.paint_enlarged(ui, scene)
    ui.part(_paint_buttons, buttons.paint_the_rest, scene, pointing)
    cards.paint_flying(ui, scene)
    marks.paint_tags(ui, scene)
    if description.note:
        lesson.paint_lit_buttons(ui, scene, description.note)
    buttons.paint_tooltip(ui, scene)


def _paint_buttons(ui: Canvas, paint: Callable[[Canvas, Scene], None], scene: Scene, _pointing: Hashable) -> None:
    paint(ui, scene)


def _paint_the_cards(ui: Canvas, scene: Scene) -> None:
    marks.paint_under_cards(ui, scene)
    cards.paint_lying(ui, scene)
    if scene.shows_the_piles and not scene.cambio:
        ui.part(cloth.paint_captions, scene)
    marks.paint_over_cards(ui, scene)


def _paint_the_cloth(ui: Canvas, scene: Scene) -> None:
    description = scene.description
    zones = scene.zones
    cloth.paint_seats(ui, scene)
    if not zones.large:
        cloth.paint_refreshments(ui, zones)
    if zones.corners_overhang:
        cloth.paint_board(ui, zones.tools._replace(y=zones.own.panel.y, h=zones.own.panel.h))
    if description.tally and not (zones.large and has_asides(description, zones)):  # they then share a place
        counters.paint_tally(ui, zones.tally, description.tally)
    if description.ending:
        ending.paint_ending(ui, scene, description.ending)
    if scene.shows_the_piles:
        cloth.paint_piles(ui, scene)
