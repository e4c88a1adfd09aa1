"""A place, told on paper: its matches, and what is new there in a sentence and a picture."""

from collections.abc import Callable
from functools import partial

from conquian_game.match.cast import character_called
from conquian_game.progress import tour
from conquian_game.progress.profile import Profile
from conquian_game.progress.tour import Challenge, Prize
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.drawings import draw_picture, draw_prop
from conquian_game.ui.kit.geometry import CARD_RATIO, Box
from conquian_game.ui.kit.layout import Column, Group, Heading, Node, Option, Picture, Row, Spoken, Text
from conquian_game.ui.menus import pictures
from conquian_game.ui.menus.tour import novelties
from conquian_game.ui.menus.tour.country import TICK, draw_tick
from conquian_game.ui.routes import Action
from conquian_game.words import tour as words
from conquian_game.words.cast import trait
from conquian_game.words.i18n import _, pgettext


def about_the_place(
    profile: Profile, chosen: Challenge, choose: Callable[[Challenge], None], is_far_from_the_map: bool
) -> Node:
    place = tour.place_of(chosen.id)
    name = Column([Heading(words.place_name(place.id), 33), Text(words.place_text(place.id), 18)], 0)
    prize = [
        Picture(partial(_paint_prize, place.prize), height=56),
        Text(_("Prize"), 16, theme.FADED_INK, "bold", "centre"),
    ]
    is_short = profile.purse < chosen.wager and tour.is_open(profile, chosen)
    short = _("Short of coins? You play all the same, and never pay more than you have.")
    vignette = Picture(
        lambda ui, box: draw_picture(ui, f"tour/{place.id}", box), 170 / 120, width=92, height=64, stretch=0
    )
    lines = [
        Row([vignette if is_far_from_the_map else None, name, Spoken(Column(prize, 0), width=64, stretch=0)]),
        *(_challenge(profile, one, one == chosen, partial(choose, one)) for one in place.challenges),
        _novelty(chosen),
        Text(short, 17, theme.ROSA, align="centre") if is_short else None,
    ]
    return Group(Column(lines, 5), theme.PAPER, theme.BRASS, (14, 10), width=420)


def purse(coins: int) -> Node:
    heap = Picture(lambda ui, box: draw_prop(ui, "coins-3", box), 42 / 36, width=42, height=30, stretch=0)
    figure = Spoken(Text(words.coins_text(coins), 20, theme.GLOW, "bold"), words.purse_text(coins))
    return Row([heap, figure], 6, stretch=0)


def _challenge(profile: Profile, challenge: Challenge, chosen: bool, choose: Action) -> Node:
    names = [character_called(id).name for id in challenge.characters]
    seats = [seat - 1 for seat in challenge.rules.opponents(tour.TRAVELLER)]
    against = words.opponents_text([names[at] for at in seats], names[1] if challenge.rules.teams else "")
    portraits = [pictures.face(challenge.characters[at], width=50, height=50, tallest=50, stretch=0) for at in seats]
    won = tour.has_won(profile, challenge)
    return Option(
        ("challenge", challenge.id),
        against,
        choose,
        [words.terms_text(challenge), *(_habits(challenge, seats) if chosen else [])],
        Row(portraits, 3, stretch=0),
        chosen=chosen,
        after=Picture(lambda ui, box: draw_tick(ui, box.centre), width=TICK, stretch=0) if won else None,
        told=[pgettext("match", "Won")] if won else [],
    )


def _habits(challenge: Challenge, opponents: list[int]) -> list[str]:
    """Returns a line for each opponent: their habit, and how to use it."""
    lines = []
    for character in (character_called(challenge.characters[at]) for at in opponents):
        if told := trait(character.seat, challenge.rules.forcing):
            line = f"{told.habit}. {told.tip}"
            lines.append(_("{name}: {value}", name=character.name, value=line) if opponents[1:] else line)
    return lines


def _novelty(challenge: Challenge) -> Node:
    place = tour.place_of(challenge.id)
    id = words.novelty_id(challenge, place.id)
    picture = Picture(
        lambda ui, box: novelties.draw_picture(ui, box, id, challenge), height=104, tallest=140, widest=440, grow=1
    )
    sentence = Text(words.novelty_text(id), 20, theme.CREAM, align="centre")
    return pictures.on_cloth(Column([sentence, Spoken(picture)], 8, centred=True, tallest=250), place.cloth)


def _paint_prize(prize: Prize, ui: Canvas, box: Box) -> None:
    if prize.setting == "cloth":
        ui.plate(box.inset(2, 6), theme.CLOTHS[prize.value], theme.RIM, radius=8, line=4)
    else:
        draw_picture(ui, f"cards/backs/{prize.value}", box.at_most(box.h * CARD_RATIO, box.h))
