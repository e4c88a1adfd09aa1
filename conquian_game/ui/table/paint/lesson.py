"""What the teacher says and points at."""

from conquian_game.table.description import Note
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import CARD_RATIO, Box, Pose
from conquian_game.ui.kit.layout import Text
from conquian_game.ui.kit.layout.scrolling import place_scrolling
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.ui.table.layout.zones import Zones
from conquian_game.ui.table.paint import speech
from conquian_game.ui.table.paint.marks import outline_of

HEADING_HEIGHT = 28
BEAD = 8  # one for each task
BEAD_STEP = 13
ROUND_A_BUTTON = 5
SHOWN_WIDTH = 200  # the width of a shown card with its caption


def paint_note(ui: Canvas, zones: Zones, note: Note) -> None:
    (teacher,) = zones.seats.values()
    assert teacher.speech
    ink = theme.ALARM if note.alarm else theme.COBALT
    speech.paint_bubble(ui, teacher.speech, ink)
    if zones.large:
        title = note.heading if note.alarm or not note.task else ""  # a lesson's title need not be repeated
        place_scrolling(ui, Text(" · ".join(filter(None, [title, note.text])), 19), teacher.speech.inset(8, 2))
        return
    heading, words = teacher.speech.inset(14, 5).cut_top(HEADING_HEIGHT)
    beads, heading = heading.cut_right(BEAD_STEP * note.tasks, gap=6)
    ui.text(note.heading, heading, 22, ink, "display", "left")
    ui.text(note.text, words, 21, theme.INK, align="left")
    for task, cell in enumerate(Box.around(beads.centre, BEAD_STEP * note.tasks, BEAD).columns(note.tasks)):
        colour = theme.COBALT if task <= note.task else theme.TASK_TO_COME
        ui.plate(Box.around(cell.centre, BEAD, BEAD), colour, radius=BEAD / 2)


def paint_place(ui: Canvas, scene: Scene, note: Note) -> None:
    if note.target:
        ui.plate(outline_of(scene, note.target), theme.LESSON_PLACE, theme.HINTED, radius=14, line=3)


def paint_shown(ui: Canvas, scene: Scene, note: Note) -> None:
    zones = scene.zones
    count = len(note.shown)
    if not count:
        return
    if zones.large:
        sheet = zones.choices
        cells = [cell for row in sheet.inset(8).rows(2, gap=4) for cell in row.columns(2, gap=4)]
    else:
        sheet = zones.felt.inset(0, 4).at_most(SHOWN_WIDTH * count, zones.felt.h)
        cells = sheet.inset(12, 8).columns(count, gap=4)
    widgets.paint_paper(ui, sheet)
    for (card, caption), cell in zip(note.shown, cells, strict=False):
        picture, words = cell.cut_left(min(cell.h * CARD_RATIO, cell.w / 2), gap=6)
        ui.card(card, Pose(*picture.centre, picture.w / CARD_RATIO), scene.description.names.faces)
        ui.text(caption, words, 22, theme.COBALT, "display", "left")


def paint_lit_buttons(ui: Canvas, scene: Scene, note: Note) -> None:
    for offer, box in scene.buttons:
        if offer.available and offer.id in note.buttons:
            ring = box.inset(-ROUND_A_BUTTON / ui.zoom)
            ui.plate(ring, theme.CLEAR, theme.HINTED, radius=14, line=3)
