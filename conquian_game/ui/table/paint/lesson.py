"""What the teacher says and points at."""

from conquian_game.table.description import Note
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout import Text
from conquian_game.ui.kit.layout.scrolling import place_scrolling
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.ui.table.layout.zones import Zones
from conquian_game.ui.table.paint import speech

HEADING_HEIGHT = 28
BEAD = 8  # one for each task
BEAD_STEP = 13
ROUND_A_BUTTON = 5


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


def paint_lit_buttons(ui: Canvas, scene: Scene, note: Note) -> None:
    for offer, box in scene.buttons:
        if offer.available and offer.id in note.buttons:
            ring = box.inset(-ROUND_A_BUTTON / ui.zoom)
            ui.plate(ring, theme.CLEAR, theme.HINTED, radius=14, line=3)
