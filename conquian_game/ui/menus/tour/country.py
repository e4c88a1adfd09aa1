"""The map of the tour, with a control for each place."""

from collections.abc import Callable
from functools import partial

from conquian_game.progress import tour
from conquian_game.progress.profile import Profile
from conquian_game.progress.road import PLACES, ROAD, Place, home_of
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import FINGER, Control
from conquian_game.ui.kit.drawings import draw_picture
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout import Node, Picture
from conquian_game.ui.kit.widgets import with_state
from conquian_game.ui.menus.tour.parts import draw_tick
from conquian_game.ui.routes import Action, Page
from conquian_game.words.i18n import _, pgettext
from conquian_game.words.tour import place_name

# In the units of the map.
SIZE = (800, 660)
CENTRES = {
    "patio": (125, 525),
    "mercado": (385, 535),
    "estacion": (650, 480),
    "puerto": (660, 200),
    "mesas": (150, 115),
    "feria": (365, 290),
}
VIGNETTE = (170, 120)
BUS = (-76, 34, 74, 74)  # its centre from a vignette's, and its size
TROPHY = (112, 20, 60, 78)
PLATE_HEIGHT = 32  # points, so that names can be read on a small map
NARROWEST_PLATE = 136
TAG_HEIGHT = 22


def country(profile: Profile, shown: Place, visit: Callable[[Place], None]) -> Node:
    def paint(ui: Canvas, box: Box) -> None:
        ui.plate(box.inset(-2), theme.WALNUT, radius=3, shadow=4)
        draw_picture(ui, "tour/map", box)
        unit = box.w / SIZE[0]
        for place in PLACES:
            x, y = CENTRES[place.id]
            vignette = Box.around((box.x + x * unit, box.y + y * unit), VIGNETTE[0] * unit, VIGNETTE[1] * unit)
            _draw_place(ui, vignette, profile, place, place is shown, partial(visit, place))

    return Picture(paint, SIZE[0] / SIZE[1], width=520, height=430, stretch=6, grow=6)


def _draw_place(ui: Canvas, vignette: Box, profile: Profile, place: Place, shown: bool, visit: Action) -> None:
    def beside(x: float, y: float, w: float, h: float) -> Box:
        unit = vignette.w / VIGNETTE[0]
        return Box.around(vignette.moved(x * unit, y * unit).centre, w * unit, h * unit)

    id, due, won = ("place", place.id), tour.next_rival(profile), place in tour.places_won(profile)
    plate = Box.around(
        (vignette.cx, vignette.bottom + PLATE_HEIGHT / 2), max(vignette.w, NARROWEST_PLATE), PLATE_HEIGHT
    )
    draw_picture(ui, f"tour/{place.id}", vignette, faded=not tour.can_reach(profile, place))
    fill = theme.MARIGOLD if shown else theme.TOOL_LIT if ui.hover == id else theme.TRAY
    ui.plate(plate, fill, theme.INK if shown else theme.BRASS, radius=8, shadow=3)
    tag = _("Side trip") if place.is_side_trip else ""
    label = with_state(place_name(place.id), ", ".join(filter(None, (tag, pgettext("match", "Won") if won else ""))))
    ui.add(Control(id, vignette.joined(plate), visit, label=label))
    ui.text(place_name(place.id), plate.inset(10, -1), 21, theme.INK if shown else theme.CREAM, "display")
    if tag:
        below = Box.around((plate.cx, plate.bottom + TAG_HEIGHT / 2 - 2), ui.width(tag, 14) + 20, TAG_HEIGHT)
        ui.plate(below, theme.IVORY, theme.BRASS, radius=TAG_HEIGHT / 2, line=1)
        with ui.told(""):
            ui.text(tag, below, 14, theme.INK)
    if won:
        draw_tick(ui, (plate.right, plate.y + 4))
    if due and home_of(due) is place:
        draw_picture(ui, "loteria/gira", beside(*BUS))
    if won and place is ROAD[-1]:
        cup = beside(*TROPHY)
        cup = cup._replace(x=max(cup.x, plate.right))
        draw_picture(ui, "tour/trophy", cup)
        cup = cup._replace(w=max(cup.w, FINGER / ui.zoom))
        ui.add(Control("trophy", cup, Page.ENDING, label=_("The cup is yours")))
