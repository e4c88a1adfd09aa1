"""A pose for every card on the table."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from conquian_game.table.tableau import Melds, Tableau, Token, Tokens, tokens_of
from conquian_game.ui.geometry import CARD_RATIO, Box, Pose
from conquian_game.ui.kit.card_rows import STEP, group_width, row_of, spread
from conquian_game.ui.table.layout.zones import HEADER, WIDE_SEAT, Zones

DEAD_SHOWN = 4
DEAD_TILT = 6  # degrees either way
RIFFLED_CARDS = 8
RIFFLE_SPREAD = 44
RIFFLE_STEP = 3
RIFFLE_TILT = 10
ASIDE_ALONG = 0.85  # of the seat's width, beside a hand
ASIDE_TILT = 6
FORCED_SIZE = 0.9
FORCED_TILT = -12

# The bottom seat.
GRIP = 18  # the tab under each of his melds
MAT = 5  # round each
FREE_FELT = 64  # kept at each end of his melds, so that there is always room to start another
MELD_STEP = 0.52  # of a card's width
MELD_GAP = 38
LARGEST_HAND_CARD = 178
HAND_STEP = 0.8  # of a card's width, at most
HAND_MARGINS = (90, 12)  # the arrows stand in the first
FAN_RISE = 7
FAN_DROOP = 0.5
HOVER_RISE = 7
SELECTED_RISE = 22
SELECTED_RISE_ON_CLOTH = 10

# The other seats.
SEAT_MARGIN = 7
SEAT_GAP = 5
WIDE_SEAT_GAP = 16
BACKS_STEP = 0.2
PACKET_WIDTH = 28  # a hand of backs, pushed together
SHOWN_HAND_SIZE = 0.9
SHOWN_HAND_ARC = 14  # degrees
SHOWN_HAND_TILT = -3


class SeatLayout(NamedTuple):
    panel: Box
    hand: Box | None
    melds: Sequence[Box]
    poses: Mapping[Token, Pose]


@dataclass(frozen=True)
class Layout:
    poses: Mapping[Token, Pose]  # from the bottom up
    seats: Mapping[int, SeatLayout]  # the others
    melds: Sequence[Box]  # the bottom seat's


def lay_out(
    zones: Zones, tableau: Tableau, selected: Collection[Token], hovered: Token | None, enlarged: int | None
) -> Layout:
    viewer = zones.viewer
    poses = _piles(zones, tableau)
    seats = {}
    for seat, panel in zones.seats.items():
        seats[seat] = _seat(zones.enlarged(seat) if seat == enlarged else panel, tableau, seat)
        poses.update(seats[seat].poses)
    melds = meld_boxes(zones, tableau.tables[viewer])
    poses.update(_melds(tableau.tables[viewer], melds))
    poses.update(_single_cards(zones, tableau))
    # Each card is dealt straight to its place, so that those before it need not keep making room.
    hand = tableau.hands[viewer]
    poses.update(zip(hand, fan_places(zones.hand, len(hand) + tableau.to_come(viewer)), strict=False))

    rises = {} if hovered is None else {hovered: HOVER_RISE}
    rises |= {token: SELECTED_RISE if token in hand else SELECTED_RISE_ON_CLOTH for token in selected}
    for token, rise in rises.items():
        poses[token] = poses[token]._replace(y=poses[token].y - rise)
    return Layout(poses, seats, melds)


def meld_boxes(zones: Zones, melds: Melds) -> list[Box]:
    """The bottom seat's."""
    room = zones.felt.inset(FREE_FELT, 7).cut_bottom(GRIP - 3)[1]
    return row_of(room, [group_width(len(meld), MELD_STEP) for meld in melds], MELD_GAP)


def grip_of(meld: Box) -> Box:
    return Box(meld.x - MAT, meld.bottom + 1, meld.w + 2 * MAT, GRIP)


def fan_places(room: Box, count: int) -> list[Pose]:
    height = min(room.h - HAND_MARGINS[1], LARGEST_HAND_CARD)
    width = height * CARD_RATIO
    step = min(width * HAND_STEP, (room.w - HAND_MARGINS[0] - width) / max(1, count - 1))
    offsets = [at - (count - 1) / 2 for at in range(count)]
    top = room.cy - FAN_RISE
    return [Pose(room.cx + offset * step, top + FAN_DROOP * offset**2, height, offset) for offset in offsets]


def _piles(zones: Zones, tableau: Tableau) -> dict[Token, Pose]:
    poses = {}
    for token in tableau.dead[-DEAD_SHOWN:]:
        askew = token * 7 % (2 * DEAD_TILT + 1) - DEAD_TILT  # untidy, but the same in every frame
        poses[token] = zones.dead._replace(angle=askew)
    for at in range(RIFFLED_CARDS if tableau.riffling else 0):
        side = 1 if at % 2 else -1
        x = zones.stock.x + side * (RIFFLE_SPREAD + RIFFLE_STEP * at)
        poses[-1 - at] = zones.stock._replace(x=x, angle=side * (RIFFLE_TILT + at))
    return poses


def _single_cards(zones: Zones, tableau: Tableau) -> dict[Token, Pose]:
    """Those set aside by each seat, and the centre card."""
    poses = {}
    for seat, token in tableau.aside.items():
        place = zones.of(seat).cut_top(HEADER if seat in zones.seats else 0)[1].inset(8)
        x = place.x + place.w * ASIDE_ALONG if tableau.hands[seat] else place.cx
        poses[token] = Pose(x, place.cy, place.h, ASIDE_TILT)
    if tableau.centre is None:
        return poses
    if tableau.forced_on is None:
        poses[tableau.centre] = zones.centre
    else:
        poses[tableau.centre] = Pose(*zones.of(tableau.forced_on).centre, zones.centre.h * FORCED_SIZE, FORCED_TILT)
    return poses


def _melds(melds: Melds, boxes: Sequence[Box]) -> dict[Token, Pose]:
    poses: dict[Token, Pose] = {}
    for meld, box in zip(melds, boxes, strict=True):
        poses.update(zip(meld, spread(box, len(meld)), strict=True))
    return poses


def _seat(panel: Box, tableau: Tableau, seat: int) -> SeatLayout:
    hand = tableau.hands[seat]
    melds = tableau.tables[seat]
    played_out = not hand and 0 < len(tokens_of(melds)) < tableau.rules.to_go_out  # the empty hand keeps its place
    if hand or played_out:
        return _seat_with_hand(panel, melds, hand, len(hand) + tableau.to_come(seat), tableau.hand_shows(seat))
    boxes = row_of(_under_header(panel), [group_width(len(meld)) for meld in melds], _gap_in(panel))
    return SeatLayout(panel, None, boxes, _melds(melds, boxes))


@lru_cache(maxsize=32)  # at a large table, few seats change from one frame to the next
def _seat_with_hand(panel: Box, melds: Melds, hand: Tokens, places: int, face_up: bool) -> SeatLayout:
    room = _under_header(panel)
    widths = [group_width(len(meld)) for meld in melds]
    if melds and not face_up and room.w <= WIDE_SEAT:  # backs are not worth the room that melds need to be read
        corner, room = room.cut_left(PACKET_WIDTH, SEAT_GAP)
        hand_box = Box.around(corner.centre, PACKET_WIDTH, PACKET_WIDTH / CARD_RATIO)
        boxes = row_of(room, widths, SEAT_GAP)
    else:
        hand_box, *boxes = row_of(room, [group_width(places, STEP if face_up else BACKS_STEP), *widths], _gap_in(panel))
    poses = spread(hand_box, places)
    if face_up:
        poses = _fanned(poses)
    return SeatLayout(panel, hand_box, boxes, dict(zip(hand, poses, strict=False)) | _melds(melds, boxes))


def _fanned(poses: Sequence[Pose]) -> list[Pose]:
    """So that a shown hand does not pass for a meld."""
    middle = (len(poses) - 1) / 2
    return [
        pose._replace(h=pose.h * SHOWN_HAND_SIZE, angle=(at - middle) * SHOWN_HAND_ARC / len(poses) + SHOWN_HAND_TILT)
        for at, pose in enumerate(poses)
    ]


def _under_header(panel: Box) -> Box:
    return panel.cut_top(HEADER)[1].inset(SEAT_MARGIN, 0).cut_bottom(SEAT_MARGIN)[1]


def _gap_in(panel: Box) -> float:
    return WIDE_SEAT_GAP if _under_header(panel).w > WIDE_SEAT else SEAT_GAP
