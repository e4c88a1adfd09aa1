"""A place for each offer that can be clicked: the things on the table, and the buttons."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from conquian_game.table.description import Description
from conquian_game.table.offer import Id, Offer, Role, with_role
from conquian_game.ui.geometry import Box
from conquian_game.ui.table.layout import sheets
from conquian_game.ui.table.layout.poses import Layout, grip_of
from conquian_game.ui.table.layout.zones import Zones

ANSWERS_SIZE = (300, 124)
LESSER_ANSWER_HEIGHT = 52
TOOLS_HEIGHT = 156
TOOL_ROWS = 3
TOOL_COLUMNS = 2
TOOL_GAP = 8
SEAT_BUTTON = (124, 38)
SEAT_BUTTON_MARGINS = (10, 8)
CROWDED_SEAT_BUTTON = (120, 28)
CROWDED_SEAT_BUTTON_RISE = 5  # it sits across the seat's lower edge
UNCOVER_SIZE = (340, 56)
NUDGE_SIZE = (32, 44)
NUDGE_INDENT = 20


class Spot(NamedTuple):
    offer: Offer
    box: Box


def things(description: Description, zones: Zones, layout: Layout) -> list[Spot]:
    return [Spot(offer, _thing(offer, zones, layout)) for offer in with_role(description.offers, Role.CLICK)]


def buttons(description: Description, zones: Zones) -> list[Spot]:
    """In the order of the Tab key."""
    offers = description.offers
    return [
        *_answers(description, zones),
        *_choices(description, zones),
        *(Spot(offer, _by_seat(offer, zones)) for offer in with_role(offers, Role.BY_SEAT)),
        *_tools(description, zones),
        *(Spot(offer, _nudge(offer, zones.hand)) for offer in with_role(offers, Role.NUDGE)),
    ]


def _paired(offers: Sequence[Offer], cells: Sequence[Box]) -> Iterator[Spot]:
    return (Spot(offer, cell) for offer, cell in zip(offers, cells, strict=True))


def _thing(offer: Offer, zones: Zones, layout: Layout) -> Box:
    match offer.id:
        case Id.CARD, token:
            return layout.poses[token].box
        case Id.MELD, index:
            return grip_of(layout.melds[index])
        case Id.SEAT, seat:
            return zones.seats[seat]
    fixed = {Id.STOCK: zones.stock.box, Id.SLOT: zones.centre.box, Id.FELT: zones.felt, Id.HAND: zones.hand}
    return fixed[offer.kind]


def _answers(description: Description, zones: Zones) -> Iterator[Spot]:
    answers = with_role(description.offers, Role.ANSWER)
    if description.ending:
        yield from _paired(answers, sheets.ending_sheet(zones, len(answers)).buttons)
    elif description.prompt and description.prompt.text:
        yield from _paired(answers, sheets.prompt_sheet(zones, len(answers)).buttons)
    elif answers:
        # The last answer is the usual one, and always in the same place.
        room = Box.around(zones.actions.centre, min(zones.actions.w, ANSWERS_SIZE[0]), ANSWERS_SIZE[1])
        upper, lower = room.cut_top(LESSER_ANSWER_HEIGHT, gap=12)
        yield from _paired(answers, [*upper.columns(len(answers) - 1, sheets.BUTTON_GAP), lower])


def _choices(description: Description, zones: Zones) -> Iterator[Spot]:
    if sheet := sheets.choice_sheet(description, zones):
        yield from _paired(with_role(description.offers, Role.CHOICE), sheet.buttons)


def _by_seat(offer: Offer, zones: Zones) -> Box:
    if offer.subject is None:
        return Box.around(zones.hand.centre, *UNCOVER_SIZE)
    panel = zones.seats[offer.subject]
    if zones.crowded:
        return Box.around((panel.cx, panel.bottom - CROWDED_SEAT_BUTTON_RISE), *CROWDED_SEAT_BUTTON)
    width, height = SEAT_BUTTON
    return panel.inset(*SEAT_BUTTON_MARGINS).cut_right(width)[0].cut_bottom(height)[0]


def _tools(description: Description, zones: Zones) -> Iterator[Spot]:
    if tools := with_role(description.offers, Role.TOOL):
        rows = zones.tools.at_most(zones.tools.w, TOOLS_HEIGHT).rows(TOOL_ROWS, TOOL_GAP)
        yield from _paired(tools, [cell for row in rows for cell in row.columns(TOOL_COLUMNS, TOOL_GAP)])


def _nudge(offer: Offer, hand: Box) -> Box:
    x = hand.x + NUDGE_INDENT if offer.id is Id.LEFT else hand.right - NUDGE_INDENT
    return Box.around((x, hand.cy), *NUDGE_SIZE)
