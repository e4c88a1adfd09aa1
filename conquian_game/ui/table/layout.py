"""A pose for every card on the table."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from conquian_game.ui.geometry import CARD_RATIO, Box, Pose
from conquian_game.ui.table.tableau import Melds, Tableau, Token
from conquian_game.ui.table.zones import HEADER, Zones

STEP = 0.44  # of a card's width: enough to show its large index
GRIP = 18  # the tab under each of the player's melds
DEAD_SHOWN = 4
FREE_FELT = 64  # kept at each end of his melds, so that there is always room to start another


@dataclass
class Arrangement:
    """The bottom seat's cards as he has them just now, which may be ahead of the deal."""

    hand: Sequence[Token]
    melds: Melds
    centre: Token | None
    raised: Collection[Token] = ()
    hovered: Token | None = None
    enlarged: int | None = None  # a seat that is pointed at

    @classmethod
    def of(cls, tableau: Tableau, seat: int) -> "Arrangement":
        return cls(tableau.hands[seat], tableau.tables[seat], tableau.centre)


@dataclass
class Layout:
    poses: dict[Token, Pose] = field(default_factory=dict)  # from the bottom up
    panels: dict[int, Box] = field(default_factory=dict)
    melds: dict[int, Sequence[Box]] = field(default_factory=dict)
    hands: dict[int, Box] = field(default_factory=dict)


def lay_out(zones: Zones, tableau: Tableau, own: Arrangement) -> Layout:
    layout = Layout()
    poses = layout.poses
    for token in tableau.dead[-DEAD_SHOWN:]:
        poses[token] = zones.dead._replace(angle=token * 7 % 13 - 6)
    if tableau.riffling:
        for at in range(8):
            side = 1 if at % 2 else -1
            poses[-1 - at] = zones.stock._replace(x=zones.stock.x + side * (44 + 3 * at), angle=side * (10 + at))
    for seat, panel in zones.seats.items():
        layout.panels[seat] = zones.enlarged(seat) if seat == own.enlarged else panel
        hand, melds = tableau.hands[seat], tableau.tables[seat]
        holding = bool(hand) or 0 < sum(map(len, melds)) < tableau.rules.to_go_out  # an empty hand keeps its place
        face_up = bool(hand) and hand[0] in tableau.faces
        seated, hand_box, layout.melds[seat] = _lay_out_seat(
            layout.panels[seat], tuple(hand), melds, tableau.to_come(seat), holding, face_up
        )
        poses.update(seated)
        if hand_box:
            layout.hands[seat] = hand_box
    boxes = layout.melds[zones.viewer] = row_of(
        zones.felt.inset(FREE_FELT, 7).cut_bottom(GRIP - 3)[1], own.melds, 0.52, 38
    )
    for meld, box in zip(own.melds, boxes, strict=True):
        poses.update(spread(meld, box))
    for seat, token in tableau.aside.items():
        place = zones.of(seat).cut_top(HEADER if seat in zones.seats else 0)[1].inset(8)
        poses[token] = Pose(place.x + place.w * (0.85 if tableau.hands[seat] else 0.5), place.cy, place.h, 6)
    if own.centre is not None and tableau.forced_on is None:
        poses[own.centre] = zones.centre
    elif own.centre is not None and tableau.forced_on is not None:
        poses[own.centre] = Pose(*zones.of(tableau.forced_on).centre, zones.centre.h * 0.9, -12)
    # Each card is dealt straight to its place, so that those before it need not keep making room.
    poses.update(zip(own.hand, fan_places(zones.hand, len(own.hand) + tableau.to_come(zones.viewer)), strict=False))
    for token, pose in poses.items():
        if token in own.raised or token == own.hovered:
            lift = 7 if token not in own.raised else 22 if token in own.hand else 10
            poses[token] = pose._replace(y=pose.y - lift)
    return layout


@lru_cache(maxsize=32)  # at a large table, few seats change from one frame to the next
def _lay_out_seat(
    panel: Box, hand: tuple[Token, ...], melds: Melds, to_come: int, holding: bool, face_up: bool
) -> tuple[Mapping[Token, Pose], Box | None, Sequence[Box]]:
    """Another seat's cards, the box of its hand and those of its melds."""
    room = panel.cut_top(HEADER)[1].inset(7, 0).cut_bottom(7)[1]
    wide = room.w > 380
    places = range(len(hand) + to_come)
    if holding and melds and not (wide or face_up):  # backs are not worth the room that melds need to be read
        corner, room = room.cut_left(28, 5)
        boxes = [Box.around(corner.centre, 28, 28 / CARD_RATIO), *row_of(room, melds, STEP, 5)]
    else:
        groups = [places, *melds] if holding else [*melds]
        boxes = row_of(room, groups, STEP, 16 if wide else 5, 0.2 if holding and not face_up else STEP)
    poses, hand_box = {}, boxes.pop(0) if holding else None
    if hand_box:
        for token, (at, pose) in zip(hand, spread(places, hand_box).items(), strict=False):
            fanned = pose._replace(h=pose.h * 0.9, angle=(at - (len(places) - 1) / 2) * 14 / len(places) - 3)
            poses[token] = fanned if face_up else pose  # so that a shown hand does not pass for a meld
    for meld, box in zip(melds, boxes, strict=True):
        poses.update(spread(meld, box))
    return poses, hand_box, boxes


def row_of(room: Box, groups: Sequence[Sequence[object]], step: float, gap: float, first_step: float = 0) -> list[Box]:
    """A box for each group of overlapping cards, side by side and as large as the room allows."""
    if not groups:
        return []
    widths = [1 + max(0, len(group) - 1) * (step if at else first_step or step) for at, group in enumerate(groups)]
    gap = min(gap, room.w * 0.3 / len(groups))
    gaps = gap * (len(groups) - 1)
    # In steps of two points, so that few sizes of card are ever drawn.
    height = min(room.h, (room.w - gaps) / sum(widths) / CARD_RATIO) // 2 * 2
    x, boxes = room.cx - (sum(widths) * height * CARD_RATIO + gaps) / 2, []
    for width in widths:
        boxes.append(Box(x, room.cy - height / 2, width * height * CARD_RATIO, height))
        x = boxes[-1].right + gap
    return boxes


def spread(tokens: Sequence[Token], box: Box) -> dict[Token, Pose]:
    width = box.h * CARD_RATIO
    step = (box.w - width) / max(1, len(tokens) - 1)
    return {token: Pose(box.x + width / 2 + at * step, box.cy, box.h) for at, token in enumerate(tokens)}


def fan_places(room: Box, count: int) -> list[Pose]:
    height = min(room.h - 12, 178)
    width = height * CARD_RATIO
    step = min(width * 0.8, (room.w - 90 - width) / max(1, count - 1))
    offsets = [at - (count - 1) / 2 for at in range(count)]
    return [Pose(room.cx + offset * step, room.cy - 7 + 0.5 * offset**2, height, offset) for offset in offsets]
