"""A place, told on paper: its matches, and what is new there in a sentence and a picture."""

from typing import NamedTuple

from conquian_game.match.cast import character_called
from conquian_game.progress import tour
from conquian_game.progress.profile import Profile
from conquian_game.progress.tour import Challenge, Prize
from conquian_game.ui.kit import faces, theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import Column, option
from conquian_game.ui.kit.drawings import draw_picture, draw_prop
from conquian_game.ui.kit.geometry import CARD_RATIO, Box, Point
from conquian_game.ui.menus.tour import novelties
from conquian_game.ui.routes import Item
from conquian_game.words import tour as words
from conquian_game.words.i18n import _, pgettext

NAME_HEIGHT = 42
LINE_HEIGHT = 44
PRIZE_WIDTH = 64
PRIZE_LABEL = 22
ROW_HEIGHT = 62
ROW_GAP = 5
TICK = 26
PURSE = (42, 36)
NOTE_HEIGHT = 42
PICTURE_HEIGHT = 128
WORDS_SHARE = 0.5  # of a novelty's height, at most
BETWEEN = 10


class Row(NamedTuple):
    challenge: Challenge
    box: Box


def draw_purse(ui: Canvas, box: Box, coins: int, ink: str) -> None:
    """At the right end of `box`."""
    heap, figure = box.cut_right(PURSE[0], gap=6)
    draw_prop(ui, "coins-3", heap.at_most(*PURSE))
    ui.text(words.coins_text(coins), figure, 20, ink, "bold", "right")


def draw_tick(ui: Canvas, centre: Point) -> None:
    ui.plate(Box.around(centre, TICK, TICK), theme.LEAF, theme.WHITE, radius=TICK / 2, line=2)
    ui.sign("tick", centre, TICK - 9, theme.WHITE)


def draw_place(ui: Canvas, room: Box, profile: Profile, chosen: Challenge) -> list[Row]:
    """Returns where each of its matches is."""
    place = tour.place_of(chosen.id)
    heading, room = room.cut_top(NAME_HEIGHT + LINE_HEIGHT, gap=6)
    prize, heading = heading.cut_right(PRIZE_WIDTH, gap=8)
    name, line = heading.cut_top(NAME_HEIGHT)
    ui.text(words.place_name(place.id), name, 33, theme.COBALT, "display", "left")
    ui.text(words.place_text(place.id), line, 18, theme.INK, align="left")
    _draw_prize(ui, prize, place.prize)
    rows = []
    for challenge in place.challenges:
        box, room = room.cut_top(ROW_HEIGHT, ROW_GAP)
        _draw_challenge(ui, box, challenge, challenge == chosen, tour.has_won(profile, challenge))
        rows.append(Row(challenge, box))
    if short := _if_short(profile, chosen):
        note, room = room.cut_bottom(NOTE_HEIGHT, gap=2)
        ui.text(short, note, 17, theme.ROSA)
    _draw_novelty(ui, room.cut_top(4)[1], words.novelty_id(chosen, place.id), chosen, place.cloth)
    return rows


def opponents(challenge: Challenge) -> str:
    names = [character_called(id).name for id in challenge.characters]
    against = [names[seat - 1] for seat in challenge.rules.opponents(tour.TRAVELLER)]
    return words.opponents_text(against, names[1] if challenge.rules.teams else "")


def flow_challenge(column: Column, item: Item, profile: Profile, challenge: Challenge, chosen: bool) -> None:
    lines = [words.terms_text(challenge), pgettext("match", "Won") if tour.has_won(profile, challenge) else ""]
    faces.draw_tile(column.ui, challenge.characters[0], option(column, item, lines, chosen, ROW_HEIGHT))


def flow_novelty(column: Column, profile: Profile, chosen: Challenge) -> None:
    place = tour.place_of(chosen.id)
    id = words.novelty_id(chosen, place.id)
    column.text(words.novelty_text(id), 20)
    cloth = column.row(PICTURE_HEIGHT + BETWEEN)
    column.ui.plate(cloth, theme.CLOTHS[place.cloth], theme.BRASS, radius=12)
    with column.ui.told(""):
        novelties.draw_picture(column.ui, cloth.inset(BETWEEN, BETWEEN / 2), id, chosen)
    column.text(words.purse_text(profile.purse), 20, face="bold")
    column.text(_if_short(profile, chosen), 17, theme.ROSA)


def _if_short(profile: Profile, chosen: Challenge) -> str:
    if profile.purse < chosen.wager and tour.is_open(profile, chosen):
        return _("Short of coins? You play all the same, and never pay more than you have.")
    return ""


def _draw_prize(ui: Canvas, box: Box, prize: Prize) -> None:
    label, sample = box.cut_bottom(PRIZE_LABEL)
    ui.text(_("Prize"), label, 16, theme.FADED_INK, "bold")
    if prize.setting == "cloth":
        ui.plate(sample.inset(2, 8), theme.CLOTHS[prize.value], theme.RIM, radius=8, line=4)
    else:
        draw_picture(ui, f"cards/backs/{prize.value}", sample.at_most(sample.h * CARD_RATIO, sample.h))


def _draw_challenge(ui: Canvas, box: Box, challenge: Challenge, chosen: bool, won: bool) -> None:
    ui.plate(
        box, theme.WHITE if chosen else theme.PAPER, theme.COBALT if chosen else theme.EDGE, line=3 if chosen else 1
    )
    room = box.inset(5)
    for seat in challenge.rules.opponents(tour.TRAVELLER):
        face, room = room.cut_left(room.h, gap=3)
        faces.draw_tile(ui, challenge.characters[seat - 1], face)
    mark, room = room.cut_right(TICK + 6)
    above, below = room.cut_left(6)[1].rows(2)
    ui.text(opponents(challenge), above.inset(0, -2), 20, theme.COBALT, "display", "left")
    ui.text(words.terms_text(challenge), below.inset(0, -1), 17, theme.INK, align="left")
    if won:
        draw_tick(ui, mark.centre)


def _draw_novelty(ui: Canvas, box: Box, id: str, challenge: Challenge, cloth: str) -> None:
    ui.plate(box, theme.CLOTHS[cloth], theme.BRASS, radius=12)
    text = words.novelty_text(id)
    room = box.inset(12, 8)
    height = ui.measure(text, room._replace(h=room.h * WORDS_SHARE), 20)[1]
    sentence, picture = room.at_most(room.w, height + BETWEEN + PICTURE_HEIGHT).cut_top(height, BETWEEN)
    ui.text(text, sentence.inset(0, -1), 20, theme.CREAM)
    novelties.draw_picture(ui, picture, id, challenge)
