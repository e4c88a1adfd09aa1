"""A place for each offer that can be clicked: the things on the table, and the buttons."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from conquian_game.table.description import Description
from conquian_game.table.offer import Id, Offer, Role, with_role
from conquian_game.ui.geometry import Box
from conquian_game.ui.table.layout import near_edge, sheets
from conquian_game.ui.table.layout.poses import Layout, grip_of
from conquian_game.ui.table.layout.zones import Zones

ANSWER_GAP = 5
TOOL_GAP = 4
NUDGE_SIZE = (32, 44)
NUDGE_INDENT = 20

# Each answer has a row of its own, so that it is always in the same place. The rest share the middle one.
_TOP_ROW = (Id.TAKE, Id.SLIP, Id.FORCE_ANYWAY, Id.TURN_STOCK)
_BOTTOM_ROW = (Id.PASS, Id.GIVE, Id.DISCARD, Id.DISMISS, Id.NEXT)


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
        *_among_people(description, zones),
        *_tools(description, zones),
        *(Spot(offer, _nudge(offer, zones.hand)) for offer in with_role(offers, Role.NUDGE)),
    ]


def _paired(offers: Sequence[Offer], cells: Sequence[Box]) -> Iterator[Spot]:
    return (Spot(offer, cell) for offer, cell in zip(offers, cells, strict=True))


def _thing(offer: Offer, zones: Zones, layout: Layout) -> Box:
    match offer.id:
        case Id.CARD, token:
            card = layout.poses[token].box
            return card._replace(h=min(card.h, zones.room.bottom - card.y))
        case Id.MELD, index:
            return grip_of(layout.melds[index])
        case Id.SEAT, seat:
            return zones.of(seat)
    fixed = {Id.STOCK: zones.stock.box, Id.SLOT: zones.centre.box, Id.FELT: zones.felt, Id.HAND: zones.hand}
    return zones.piles.tray if offer.id is Id.DEAD else fixed[offer.kind]


def _answers(description: Description, zones: Zones) -> Iterator[Spot]:
    answers = with_role(description.offers, Role.ANSWER)
    top = [offer for offer in answers if offer.kind in _TOP_ROW]
    bottom = [offer for offer in answers if offer.kind in _BOTTOM_ROW]
    middle = [offer for offer in answers if offer.kind not in (*_TOP_ROW, *_BOTTOM_ROW)]
    for offers, row in zip((top, middle, bottom), zones.actions.rows(3, ANSWER_GAP), strict=True):
        yield from _paired(offers, row.columns(len(offers), ANSWER_GAP))


def _choices(description: Description, zones: Zones) -> Iterator[Spot]:
    if sheet := sheets.choice_sheet(description, zones):
        yield from _paired(with_role(description.offers, Role.CHOICE), sheet.buttons)


def _among_people(description: Description, zones: Zones) -> Iterator[Spot]:
    looks = with_role(description.offers, Role.NEAR_EDGE)
    yield from _paired(looks, near_edge.boxes(looks, zones))
    corner = with_role(description.offers, Role.CORNER)
    yield from _paired(corner, near_edge.corner_boxes(corner, zones, occupied=description.viewer is not None))


def _tools(description: Description, zones: Zones) -> Iterator[Spot]:
    tools = with_role(description.offers, Role.TOOL)
    return _paired(tools, zones.tools.columns(len(tools), TOOL_GAP))


def _nudge(offer: Offer, hand: Box) -> Box:
    x = hand.x + NUDGE_INDENT if offer.id is Id.LEFT else hand.right - NUDGE_INDENT
    return Box.around((x, hand.cy), *NUDGE_SIZE)
