"""At a large text size, all that the table has to say is in one column, the most pressing first."""

from collections.abc import Iterator, Sequence
from functools import partial

from conquian_game.rules.cards import Card, by_suit
from conquian_game.table.description import Description, Ending, Prompt
from conquian_game.table.effects import Happening
from conquian_game.table.narration.readouts import wants_heading
from conquian_game.ui.kit import card_rows, theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.layout import Column, Group, Heading, Node, Picture, Text
from conquian_game.ui.kit.layout.scrolling import place_scrolling
from conquian_game.ui.kit.loteria import draw_loteria
from conquian_game.ui.kit.widgets import with_state
from conquian_game.ui.table.layout.flourishes import Flourish
from conquian_game.ui.table.layout.large import room_for_words
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.ui.table.layout.zones import Zones
from conquian_game.ui.table.paint.advice import advice_cards
from conquian_game.words.achievements import achievement_text
from conquian_game.words.cards import Names
from conquian_game.words.events import event_text, logged
from conquian_game.words.hints import move_labels
from conquian_game.words.i18n import _, ngettext, pgettext

CARD_HEIGHT = 54
CARDS_IN_A_ROW = 12
LOTERIA_HEIGHT = 210
LOG_ENTRIES = 12


def paint_paper(ui: Canvas, zones: Zones) -> None:
    assert zones.column
    ui.plate(zones.column, theme.PAPER, theme.BRASS, radius=0, line=2)


def paint_column(ui: Canvas, scene: Scene, running: Sequence[Flourish], earned: Sequence[str]) -> None:
    paint_paper(ui, scene.zones)
    column = Column(list(_lines(scene.description, running, earned)), 4)
    place_scrolling(ui, column, room_for_words(scene.zones, scene.top_of_the_buttons))


def _lines(description: Description, running: Sequence[Flourish], earned: Sequence[str]) -> Iterator[Node]:
    note, names = description.note, description.names
    # A puzzle turns on the cards that it shows, so they come before its instructions.
    is_puzzle = note is not None and not note.tasks
    shown = [*_exhibit(description), *_dead(description)]
    if note:
        heading = note.heading if note.alarm or not note.task else ""  # a lesson's title need not be repeated
        yield Heading(heading, 22, theme.ALARM if note.alarm else theme.COBALT)
        yield from [*shown, Text(note.text, 21)] if is_puzzle and not note.alarm else [Text(note.text, 21), *shown]
    if description.ending:
        yield from _ending(description, description.ending)
    if description.wants:
        yield Heading(wants_heading(description.wants), 22)
        yield Text(_("A card with a star puts you out.") if any(want.wins for want in description.wants) else "")
    if description.prompt:
        yield from _prompt(description.prompt, names)
    yield Text(description.advice)
    yield Text(description.centre_caption, 16, theme.FADED_INK)
    for cue, _along in running:
        if cue.happening is Happening.SPOKE:
            yield Text(with_state(description.players[cue.seat].name, cue.words), 20, theme.ROSA)
    if earned:
        yield Text(ngettext("A new lotería card", "{count} new lotería cards", len(earned)), 18, theme.COBALT, "bold")
    for id in earned:
        yield Picture(partial(draw_loteria, id=id), height=LOTERIA_HEIGHT)
        yield Text(achievement_text(id), 17)
    if not note:
        yield from shown
    if description.sheets.log:
        yield Heading(_("Last turns"), 18)
        for age, event in enumerate(logged(description.tableau.events)[::-1][:LOG_ENTRIES]):
            yield Text(event_text(event, names), 15, theme.FADED_INK if age else theme.INK)
    if tally := description.tally:
        yield Text("\n".join(filter(None, [tally.deal, tally.terms])), 16, theme.FADED_INK)


def _cards(cards: Sequence[Card], faces: str) -> Iterator[Node]:
    if not cards:
        yield Text(pgettext("cards", "none"), 18, theme.FADED_INK)
    for start in range(0, len(cards), CARDS_IN_A_ROW):
        row = [cards[start : start + CARDS_IN_A_ROW]]
        yield Picture(partial(card_rows.draw_groups, groups=row, faces=faces), height=CARD_HEIGHT)


def _prompt(prompt: Prompt, names: Names) -> Iterator[Node]:
    yield Heading(prompt.heading)
    yield Text(prompt.text, 20)
    if prompt.hint:
        if prompt.hint.has_cards:
            labels = () if prompt.hint.shows_melds else move_labels(prompt.hint, names)
            yield advice_cards(prompt.hint, [Text(label, 16, face="bold") for label in labels], names.faces)
    elif prompt.alarm:  # on a plate, since red ink looks black to some
        yield Group(Text(prompt.status, 20, theme.WHITE, "bold"), theme.ALARM, theme.CLEAR, (8, 4))
    else:
        yield Text(prompt.status, 20, face="bold")


def _ending(description: Description, ending: Ending) -> Iterator[Node]:
    tableau, faces = description.tableau, description.names.faces
    if tableau.turned_over:
        yield Text(_("The cards that would have come next, in order"), face="bold")
        yield from _cards(tableau.cards(tableau.turned_over), faces)
        return
    yield Heading(ending.headline, colour=theme.ROSA)
    yield Text("\n".join(ending.story))
    yield Text(ending.score, 16, theme.COBALT, "bold")
    if ending.pay_cards:
        yield from _cards(ending.pay_cards, faces)


def _exhibit(description: Description) -> Iterator[Node]:
    if description.exhibit:
        yield Text(description.exhibit.heading, 18, theme.COBALT, "bold")
        yield from _cards(description.exhibit.cards, description.names.faces)


def _dead(description: Description) -> Iterator[Node]:
    if description.sheets.dead:
        dead = [event.card for event in description.tableau.events if event.kind == "died" and event.card]
        yield Heading(_("Dead cards"), 18)
        yield from _cards(sorted(dead, key=by_suit), description.names.faces)
