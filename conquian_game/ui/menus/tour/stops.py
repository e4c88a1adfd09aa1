"""The six stops of a vuelta, side by side: those behind, the next, and those ahead."""

from conquian_game.progress.road import PLACES
from conquian_game.progress.vuelta import STOPS, Vuelta
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.layout import Column, Grid, Group, Heading, Node, Row, Spoken, Text
from conquian_game.ui.menus import pictures
from conquian_game.ui.menus.tour import parts
from conquian_game.words import tour as words
from conquian_game.words.i18n import _
from conquian_game.words.scoring import cause_text, points_text


def stops(vuelta: Vuelta, faces: str) -> Node:
    return Grid([_stop(vuelta, stop, faces) for stop in range(len(STOPS))], 6)


def _stop(vuelta: Vuelta, stop: int, faces: str) -> Node:
    rival, place = vuelta.rival(stop), PLACES[stop]
    is_next, is_played = stop == vuelta.passed and not vuelta.is_over, stop < len(vuelta.points)
    is_passed = stop < vuelta.passed
    score = words.progress_text(vuelta.points[stop], rival.target) if is_played else points_text(rival.target)
    condition = cause_text(rival.condition, faces) if rival.condition else ""
    face = pictures.face(rival.character, width=60, height=60, tallest=60, stretch=0)
    vignette = parts.drawing(f"tour/{place.id}", parts.VIGNETTE_SHAPE, width=70, height=72)
    lines = [
        Row([vignette, face], 4),
        Heading(f"{stop + 1}. {parts.name_of(rival)}", 21, align="centre"),
        Text(score, 18, theme.LEAF if is_passed else theme.INK, "bold", "centre"),
        parts.bar(vuelta.points[stop], rival.target) if is_played else None,
        Text("" if is_played else condition, 15, theme.TERRACOTTA, "bold", "centre"),
    ]
    state = _("Next stop") if is_next else ""
    told = [state, f"{stop + 1}. {words.place_name(place.id)}, {parts.name_of(rival)}", score, condition]
    fill, edge, line = (theme.FESTIVE_PAPER, theme.COBALT, 3) if is_next else (theme.IVORY, theme.EDGE, 1)
    return Spoken(Group(Column(lines, 2), fill, edge, (8, 6), line), "\n".join(filter(None, told)), width=160)
