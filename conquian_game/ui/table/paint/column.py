"""At a large text size, all that the table has to say is in one column, the most pressing first."""

from collections.abc import Sequence

from conquian_game.bots.advice import Advice
from conquian_game.rules.cards import SUITS, Card, by_suit, suit
from conquian_game.table.description import Description, Ending, Exhibit, Prompt
from conquian_game.table.effects import Happening
from conquian_game.ui.kit import card_rows, theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import GAP, Column, scrolling
from conquian_game.ui.kit.loteria import draw_loteria
from conquian_game.ui.table.layout.flourishes import Flourish
from conquian_game.ui.table.layout.large import room_for_words
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.ui.table.layout.zones import Zones
from conquian_game.words.achievements import achievement_text
from conquian_game.words.cards import Names
from conquian_game.words.events import event_text, logged
from conquian_game.words.hints import counted_text, move_labels
from conquian_game.words.i18n import _, ngettext, pgettext

CARD_HEIGHT = 54
CARDS_IN_A_ROW = 8
LOTERIA_HEIGHT = 210
LOG_ENTRIES = 12


def paint_paper(ui: Canvas, zones: Zones) -> None:
    assert zones.column
    ui.plate(zones.column, theme.PAPER, theme.BRASS, radius=0, line=2)


def paint_column(ui: Canvas, scene: Scene, running: Sequence[Flourish], earned: Sequence[str]) -> None:
    description = scene.description
    paint_paper(ui, scene.zones)
    with scrolling(ui, room_for_words(scene.zones, scene.top_of_the_buttons)) as column:
        if note := description.note:
            heading = note.heading if note.alarm or not note.task else ""  # a lesson's title need not be repeated
            column.text(heading, 22, theme.ALARM if note.alarm else theme.COBALT, "display")
            column.text(note.text, 21)
        if description.ending:
            _flow_ending(column, description, description.ending)
        if description.prompt:
            _flow_prompt(column, description.prompt, description.names)
        column.text(description.advice)
        if description.exhibit:
            _flow_exhibit(column, description.exhibit, description.names)
        column.text(description.centre_caption, 16, theme.FADED_INK)
        for cue, _along in running:
            if cue.happening is Happening.SPOKE:
                name = description.players[cue.seat].name
                column.text(_("{name}: {value}", name=name, value=cue.words), 20, theme.ROSA)
        _flow_earned(column, earned)
        if description.sheets.dead:
            _flow_dead(column, description)
        if description.sheets.log:
            _flow_log(column, description)
        if tally := description.tally:
            column.text("\n".join(filter(None, [tally.deal, tally.terms])), 16, theme.FADED_INK)


def flow_cards(column: Column, cards: Sequence[Card], faces: str) -> None:
    if not cards:
        column.text(pgettext("cards", "none"), 18, theme.FADED_INK)
    for start in range(0, len(cards), CARDS_IN_A_ROW):
        card_rows.draw_groups(column.ui, column.row(CARD_HEIGHT), [cards[start : start + CARDS_IN_A_ROW]], faces)


def flow_advice(column: Column, advice: Advice, labels: Sequence[str], faces: str) -> None:
    """The cards that go with its words."""
    if advice.shows_melds:
        column.text(_("Your melds would be"), 16, theme.FADED_INK, "bold")
        for meld in advice.melds:
            flow_cards(column, meld, faces)
    elif advice.has_cards:
        column.text(counted_text(advice), 16, theme.FADED_INK, "bold")
        for label, cards in zip(labels, (advice.live, advice.other_live), strict=True):
            column.text(label, 16, face="bold")
            flow_cards(column, cards, faces)


def _flow_prompt(column: Column, prompt: Prompt, names: Names) -> None:
    column.heading(prompt.heading)
    column.text(prompt.text, 20)
    if prompt.hint:
        flow_advice(column, prompt.hint, move_labels(prompt.hint, names), names.faces)
    elif prompt.alarm:  # on a plate, since red ink looks black to some
        plate = column.row(column.height_of(prompt.status, 20, "bold", less=2 * GAP) + GAP)
        column.ui.plate(plate, theme.ALARM, radius=8)
        column.ui.text(prompt.status, plate.inset(GAP, 0), 20, theme.WHITE, "bold", "left")
    else:
        column.text(prompt.status, 20, face="bold")


def _flow_ending(column: Column, description: Description, ending: Ending) -> None:
    if description.tableau.turned_over:
        column.text(_("The rest of the stock, in the order it would have come"), face="bold")
        flow_cards(column, description.tableau.cards(description.tableau.turned_over), description.names.faces)
        return
    column.heading(ending.headline, theme.ROSA)
    column.text("\n".join(ending.story))
    column.text(ending.score, 16, theme.COBALT, "bold")
    if ending.pay_cards:
        flow_cards(column, ending.pay_cards, description.names.faces)


def _flow_exhibit(column: Column, exhibit: Exhibit, names: Names) -> None:
    column.text(exhibit.heading, 18, theme.COBALT, "bold")
    flow_cards(column, exhibit.cards, names.faces)


def _flow_earned(column: Column, earned: Sequence[str]) -> None:
    if earned:
        column.text(ngettext("A new lotería card", "{count} new lotería cards", len(earned)), 18, theme.COBALT, "bold")
    for id in earned:
        draw_loteria(column.ui, column.row(LOTERIA_HEIGHT), id)
        column.text(achievement_text(id), 17)


def _flow_dead(column: Column, description: Description) -> None:
    column.text(_("Dead cards"), 18, theme.COBALT, "display")
    dead = [event.card for event in description.tableau.events if event.kind == "died" and event.card]
    for one in SUITS:
        if cards := sorted((card for card in dead if suit(card) == one), key=by_suit):
            flow_cards(column, cards, description.names.faces)


def _flow_log(column: Column, description: Description) -> None:
    column.text(_("Last turns"), 18, theme.COBALT, "display")
    for age, event in enumerate(logged(description.tableau.events)[::-1][:LOG_ENTRIES]):
        column.text(event_text(event, description.names), 15, theme.FADED_INK if age else theme.INK)
