"""The title's three reasons to come back, each with where one stands."""

from enum import StrEnum, auto
from typing import NamedTuple

from conquian_game.match.saved import Saved
from conquian_game.progress import daily, tour
from conquian_game.progress.person import Person
from conquian_game.progress.profile import Profile
from conquian_game.ui import routes
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import Column, option
from conquian_game.ui.kit.drawings import draw_picture
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.routes import Item, Page, Route
from conquian_game.words.daily import streak_text
from conquian_game.words.i18n import _, pgettext
from conquian_game.words.puzzles import solved_text
from conquian_game.words.tour import place_name

GAP = 10
NAME_HEIGHT = 28
STANDING_HEIGHT = 46
EMBLEM_IN_A_COLUMN = 48


class Id(StrEnum):
    TOUR = auto()
    DAILY = auto()
    PUZZLES = auto()


class Pastime(NamedTuple):
    id: Id
    emblem: str
    name: str
    standing: str
    route: Route


def standing(person: Person, saves: list[Saved]) -> list[Pastime]:
    profile = person.profile
    return [
        Pastime(Id.TOUR, "gira", "La gira", _on_tour(profile), Page.TOUR),
        Pastime(Id.DAILY, "gallo", _("Today's deal"), _today(person, saves), routes.Daily()),
        Pastime(Id.PUZZLES, "llave", _("Puzzles"), solved_text(profile.puzzles), routes.Puzzles()),
    ]


def draw(ui: Canvas, box: Box, pastimes: list[Pastime]) -> None:
    for pastime, cell in zip(pastimes, box.columns(len(pastimes), GAP), strict=True):
        widgets.button(ui, pastime.id, cell, " ", pastime.route, Style.PAPER)
        standing, rest = cell.inset(4, 6).cut_bottom(STANDING_HEIGHT)
        name, emblem = rest.cut_bottom(NAME_HEIGHT)
        draw_picture(ui, f"loteria/{pastime.emblem}", emblem.at_most(emblem.h, emblem.h))
        ui.text(pastime.name, name, 21, theme.COBALT, "display")
        ui.text(pastime.standing, standing, 17, theme.INK, top=True)


def flow(column: Column, pastimes: list[Pastime]) -> None:
    for pastime in pastimes:
        item = Item(pastime.id, pastime.name, pastime.route)
        emblem = option(column, item, [pastime.standing.replace("\n", " · ")], picture=EMBLEM_IN_A_COLUMN)
        draw_picture(column.ui, f"loteria/{pastime.emblem}", emblem)


def _on_tour(profile: Profile) -> str:
    challenge = tour.next_challenge(profile)
    if challenge is None:
        return _("The cup is yours")
    place = tour.place_of(challenge.id)
    stop = _("Stop {number} of {count}", number=tour.PLACES.index(place) + 1, count=len(tour.PLACES))
    return f"{place_name(place.id)}\n{stop}"


def _today(person: Person, saves: list[Saved]) -> str:
    today, played = daily.today(), daily.days_played(person.profile)
    if today in played:
        lines = [pgettext("the day", "Played")]
    else:
        lines = [_("Begun") if today in daily.days_begun(saves, person.id) else _("Ready to play")]
    if streak := daily.streak(played, today):
        lines.append(streak_text(streak))
    return "\n".join(lines)
