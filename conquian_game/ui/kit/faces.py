"""The ways in which a menu shows a portrait: on a tile, or in a niche with a ribbon."""

from conquian_game.match.cast import CAST, PEOPLES_PORTRAITS, Mood
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.drawings import draw_portrait, draw_prop
from conquian_game.ui.kit.geometry import Box
from conquian_game.words.i18n import _

TILE_RADIUS = 9
BADGE = 26
BADGE_OVERHANG = 4

# In the units of the drawings.
NICHE = (260, 280)
NICHE_BUST = 220
NICHE_SILL = 262  # from its top
RIBBON = (300, 90)
RIBBON_WORDS = (200, 44)
RIBBON_WORDS_RISE = 2
RIBBON_TEXT = 30

_EVERYONE = (*(character.id for character in CAST), *PEOPLES_PORTRAITS)


def portrait_name(portrait: str) -> str:
    """Returns what speech calls a portrait. One from the lotería also has its name there."""
    number = _("Portrait {number}", number=PEOPLES_PORTRAITS.index(portrait) + 1)
    return number if portrait.startswith("guest") else f"{number}, {portrait}"


def draw_tile(ui: Canvas, portrait: str, box: Box, mood: Mood = Mood.CALM) -> None:
    """Draws a bust against a painted wall, whose colour is always the same for that portrait."""
    wall = theme.WALLS[_EVERYONE.index(portrait) % len(theme.WALLS)]
    ui.plate(box, wall, radius=TILE_RADIUS)
    side = min(box.w, box.h)
    draw_portrait(ui, portrait, box.cut_bottom(side)[0].at_most(side, side), mood)


def draw_badge(ui: Canvas, card: Box, number: int, colour: str = theme.COBALT) -> None:
    """Draws a seat's number on the top right corner of its card."""
    badge = Box(card.right - BADGE, card.y, BADGE, BADGE).moved(BADGE_OVERHANG, -BADGE_OVERHANG)
    ui.plate(badge, colour, theme.IVORY, radius=BADGE / 2)
    ui.text(str(number), badge.inset(2, 0), 15, theme.WHITE, "bold")


def draw_niche(ui: Canvas, portrait: str, room: Box, mood: Mood) -> Box:
    """Draws a niche as large as fits, standing on the bottom of `room`, and returns its box."""
    scale = min(room.w / NICHE[0], room.h / NICHE[1])
    niche = room.cut_bottom(NICHE[1] * scale)[0].at_most(NICHE[0] * scale, room.h)
    draw_prop(ui, "niche", niche)
    side = NICHE_BUST * scale
    draw_portrait(ui, portrait, Box(niche.cx - side / 2, niche.y + NICHE_SILL * scale - side, side, side), mood)
    return niche


def draw_ribbon(ui: Canvas, name: str, room: Box) -> None:
    scale = min(room.w / RIBBON[0], room.h / RIBBON[1])
    draw_prop(ui, "ribbon", Box.around(room.centre, RIBBON[0] * scale, RIBBON[1] * scale))
    words = Box.around(room.centre, RIBBON_WORDS[0] * scale, RIBBON_WORDS[1] * scale)
    ui.text(name, words.moved(0, -RIBBON_WORDS_RISE * scale), RIBBON_TEXT * scale, theme.INK, "display", may_cut=True)
