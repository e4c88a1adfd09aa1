"""Painting a scene, from the cloth upward. It reads the scene and changes nothing."""

from collections.abc import Sequence

from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.table.layout.flourishes import Flourish
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.ui.table.paint import buttons, cards, cloth, flourishes, lesson, marks, prompts, scores, side


def paint_table(ui: Canvas, scene: Scene, running: Sequence[Flourish]) -> None:
    description = scene.description
    zones = scene.zones
    cloth.paint_cloth(ui, scene)
    if description.tally:
        scores.paint_tally(ui, zones.tally, description.tally)
    marks.paint_under_cards(ui, scene)
    if description.note:
        lesson.paint_place(ui, scene, description.note)
    elif zones.side:
        side.paint_side(ui, zones.side, description)
    cards.paint_lying(ui, scene)

    if description.note:
        lesson.paint_note(ui, zones, description.note)
    if description.ending:
        scores.paint_ending(ui, zones, description.ending, description.names.faces)
    if description.prompt:
        prompts.paint_prompt(ui, scene, description.prompt)
    buttons.paint_answers(ui, scene)
    cards.paint_enlarged(ui, scene)
    buttons.paint_the_rest(ui, scene)

    cards.paint_flying(ui, scene)
    marks.paint_tags(ui, scene)
    for flourish in running:
        flourishes.paint_flourish(ui, zones, flourish)
    if description.note:
        lesson.paint_pointers(ui, scene, description.note)
