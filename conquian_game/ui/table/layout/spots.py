"""A box for each offer that can be clicked: the things on the table, and the buttons."""

from collections.abc import Iterator, Sequence
from itertools import starmap
from typing import NamedTuple

from conquian_game.table.description import Description
from conquian_game.table.offer import Id, Offer, Role, with_role
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.table.layout import large, near_edge, sheets, wish_list
from conquian_game.ui.table.layout.poses import Layout, handle_of
from conquian_game.ui.table.layout.zones import Zones

ANSWER_GAP = 5

# These answers have a fixed row, so that their buttons never move. The rest share the middle one.
_TOP_ROW = (Id.TAKE, Id.LAY, Id.FORCE_ANYWAY, Id.TURN_STOCK)
_BOTTOM_ROW = (Id.PASS, Id.GIVE, Id.DISCARD, Id.DISMISS, Id.NEXT, Id.DONE)


class Spot(NamedTuple):
    offer: Offer
    box: Box


def things(description: Description, zones: Zones, layout: Layout) -> list[Spot]:
    return [Spot(offer, _thing(offer, zones, layout)) for offer in with_role(description.offers, Role.CLICK)]


def buttons(description: Description, zones: Zones) -> list[Spot]:
    """Returns a spot for each button, in the order of the Tab key."""
    offers = description.offers
    return [
        *_answers(description, zones),
        *_choices(description, zones),
        *_on_the_list(description, zones),
        *_among_people(description, zones),
        *_tools(description, zones),
        *(Spot(offer, _nudge(offer, zones)) for offer in with_role(offers, Role.NUDGE)),
    ]


def _paired(offers: Sequence[Offer], cells: Sequence[Box]) -> Iterator[Spot]:
    return (Spot(offer, cell) for offer, cell in zip(offers, cells, strict=True))


def _thing(offer: Offer, zones: Zones, layout: Layout) -> Box:
    match offer.id:
        case Id.CARD, token:
            card = layout.poses[token].box
            return card._replace(h=min(card.h, zones.room.bottom - card.y))
        case Id.MELD, index:
            return handle_of(layout.melds[index], zones)
        case Id.SEAT, seat:
            return zones.of(seat)
    fixed = {Id.STOCK: zones.stock.box, Id.SLOT: zones.centre.box, Id.FELT: zones.felt, Id.HAND: zones.hand}
    return zones.piles.tray if offer.id is Id.DEAD else fixed[offer.kind]


def _answers(description: Description, zones: Zones) -> Iterator[Spot]:
    answers = with_role(description.offers, Role.ANSWER)
    # Done lies away from the button that led to it: a discard or a pass if there is a list, and Go out if not.
    top_row: tuple[Id, ...] = _TOP_ROW if description.wants is None else (*_TOP_ROW, Id.DONE)
    if description.viewer is None:  # the middle row is Turn's, which is pressed again and again
        top_row = (*top_row, Id.FORCE)
    top = [offer for offer in answers if offer.kind in top_row]
    bottom = [offer for offer in answers if offer.kind in _BOTTOM_ROW and offer not in top]
    middle = [offer for offer in answers if offer not in (*top, *bottom)]
    if zones.column:
        corner, answers = with_role(description.offers, Role.CORNER), [*top, *middle, *bottom]
        pause = [offer for offer in corner if offer.id is Id.PAUSE]  # last, so that it stays put
        stack = [*(offer for offer in corner if offer not in pause), *answers, *pause]
        yield from starmap(Spot, large.stacked_answers(stack, zones))
        return
    for offers, row in zip((top, middle, bottom), zones.actions.rows(3, ANSWER_GAP), strict=True):
        yield from _paired(offers, row.columns(len(offers), ANSWER_GAP))


def _choices(description: Description, zones: Zones) -> Iterator[Spot]:
    if sheet := sheets.choice_sheet(description, zones):
        yield from _paired(with_role(description.offers, Role.CHOICE), sheet.buttons)


def _on_the_list(description: Description, zones: Zones) -> Iterator[Spot]:
    if wants := with_role(description.offers, Role.WANT):
        yield from _paired(wants, wish_list.cells(wish_list.list_sheet(zones, len(wants)).room, len(wants)))


def _among_people(description: Description, zones: Zones) -> Iterator[Spot]:
    looks = with_role(description.offers, Role.NEAR_EDGE)
    yield from _paired(looks, near_edge.boxes(looks, zones))
    if not zones.column:
        corner = with_role(description.offers, Role.CORNER)
        yield from _paired(corner, near_edge.corner_boxes(corner, zones, occupied=description.viewer is not None))


def _tools(description: Description, zones: Zones) -> Iterator[Spot]:
    tools = with_role(description.offers, Role.TOOL)
    return _paired(tools, zones.tools.columns(len(tools)))


def _nudge(offer: Offer, zones: Zones) -> Box:
    end = zones.hand.cut_left(zones.finger) if offer.id is Id.LEFT else zones.hand.cut_right(zones.finger)
    return end[0].at_most(zones.finger, zones.finger)
