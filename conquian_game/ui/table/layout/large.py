"""The table at a large text size: the cards on plain cloth, and beside them a column for all that is to be read."""

import math
from collections.abc import Iterator, Sequence

from conquian_game.rules.ruleset import Rules
from conquian_game.table.offer import Id, Offer
from conquian_game.ui.kit import typeset
from conquian_game.ui.kit.card_rows import group_width
from conquian_game.ui.kit.controls import FINGER
from conquian_game.ui.kit.geometry import CARD_RATIO, Box, Pose, stacked
from conquian_game.ui.table.layout.chairs import COUNTERS_HEIGHT, NAME_HEIGHT, SMALL_NAME_HEIGHT, Chair
from conquian_game.ui.table.layout.zones import GAP, Furniture, Piles, Zones, by_seat, far_seats

COLUMN_SHARE = 0.39  # of the window's width; or, in a tall one, of its height
WIDEST_COLUMN = 350
BUTTONS_WIDTH = 250  # in a tall window, where the buttons are beside the words
MARGIN = 4
TOOLS_HEIGHT = 36

# For each number of rows of other seats, the heights from the top: those seats, the piles, the felt and the hand.
ROWS = {1: (108, 84, 88, 80), 2: (146, 68, 76, 70), 3: (164, 60, 64, 72)}
MOST_IN_ONE_ROW = 3
MOST_IN_TWO_ROWS = 8
HAND_CARD = 1.35  # a hand card's height, relative to the part that shows
HAND_STEP = 0.47  # of a card's width, at least: enough for a large index
OWN_WIDTH = 112
STOCK_SIZE = 0.74

ROOM_FOR_A_BUST = 300
ROOM_FOR_BACKS = 125
ROOM_FOR_COUNTERS = 96  # the least height of a seat that shows its counters
HELD_BACKS = 38  # the greatest height of a face-down hand
BUST_WIDTH = 124  # room for a bust with the name under it
BACKS = (34, 30)  # the width and height of a face-down hand beside a name
OUT_OF_SIGHT = -40

ANSWER_SIZE = 19
ANSWER_PADDING = (18, 12)
MOST_NAMED_FORCES = 2
FACES_IN_A_ROW = 6

_NOTHING = Box(0, 0, 0, 0)


def large_zones(window: Box, rules: Rules, bottom: int | None, zoom: float, wide: bool) -> Zones:
    if wide:
        column, room = window.cut_right(min(WIDEST_COLUMN, window.w * COLUMN_SHARE))
    else:
        column, room = window.cut_bottom(window.h * COLUMN_SHARE)
    buttons = column if wide else column.cut_right(BUTTONS_WIDTH)[0]
    others = len(far_seats(rules, bottom))
    rows = 1 if others <= MOST_IN_ONE_ROW else 2 if others <= MOST_IN_TWO_ROWS else 3
    seats, middle, felt, hand = stacked(room, ROWS[rows])
    cells = [
        cell for row in seats.inset(MARGIN).rows(rows, MARGIN) for cell in row.columns(math.ceil(others / rows), GAP)
    ]
    own, piles = middle.inset(MARGIN, 2).cut_left(OWN_WIDTH, GAP)
    name, beans, winnings = own.at_most(own.w, 3 * NAME_HEIGHT).rows(3)
    widest_card = (hand.w - 2 * FINGER / zoom) / group_width(rules.hand, HAND_STEP)
    return Zones(
        Furniture(room, 0, 0, 0, middle, (), bare_floor=False),
        bottom,
        Chair(own, _NOTHING, name, beans, winnings, felt, Pose(*hand.centre, hand.h)),
        by_seat(rules, bottom, [_chair(cell) for cell in cells[:others]]),
        hand,
        min(hand.h * HAND_CARD, widest_card / CARD_RATIO),
        _piles(piles),
        actions=own,
        status=column,
        sheet=middle,
        speech=felt.joined(hand).inset(GAP),
        tally=own,
        tools=buttons.inset(GAP, MARGIN).cut_bottom(TOOLS_HEIGHT)[0],
        dead_sheet=column,
        log_sheet=column,
        column=column,
        zoom=zoom,
    )


def room_for_words(zones: Zones, buttons_top: float) -> Box:
    """Returns the larger part of the column that the buttons leave free: beside them, or above."""
    assert zones.column
    beside = zones.column._replace(w=zones.tools.x - zones.column.x)
    above = zones.column._replace(h=buttons_top - zones.column.y)
    return max(beside, above, key=lambda box: box.w * box.h).inset(GAP, MARGIN)


def stacked_answers(answers: Sequence[Offer], zones: Zones) -> Iterator[tuple[Offer, Box]]:
    """Yields a box for each answer, stacked up from the tools so the last never moves. Many forces share a row."""
    forces = [offer for offer in answers if offer.kind is Id.FORCE]
    rows: list[list[Offer]] = []
    for offer in answers:
        by_face = len(forces) > MOST_NAMED_FORCES and offer in forces
        if by_face and forces.index(offer) % FACES_IN_A_ROW:
            rows[-1].append(offer)
        else:
            rows.append([offer])
    heights = [TOOLS_HEIGHT if row[1:] else _height_of(row[0].label, zones) for row in rows]
    y = zones.tools.y - sum(heights) - MARGIN * len(rows)
    for row, height in zip(rows, heights, strict=True):
        yield from zip(row, zones.tools._replace(y=y, h=height).columns(len(row), 2), strict=True)
        y += height + MARGIN


def _height_of(label: str, zones: Zones) -> float:
    lines = typeset.count_lines(label, "bold", ANSWER_SIZE, zones.tools.w - ANSWER_PADDING[0])
    return max(FINGER / zones.zoom, lines * ANSWER_SIZE * typeset.LEADING + ANSWER_PADDING[1])


def _piles(room: Box) -> Piles:
    dead, stock, centre = room.columns(3)
    height = room.h * STOCK_SIZE
    y = room.y + height / 2
    return Piles(Pose(dead.cx, y, height), Pose(stock.cx, y, height), Pose(*centre.centre, room.h))


def _chair(panel: Box) -> Chair:
    """Returns a chair that fits the panel. A smaller one leaves more out, to keep the name and the melds large."""
    if panel.w >= ROOM_FOR_A_BUST:
        person, rest = panel.cut_left(BUST_WIDTH, GAP)
        name, above = person.cut_bottom(NAME_HEIGHT)
        side = min(above.w, above.h)
        bust = above.cut_bottom(side)[0].cut_right(side)[0]
        held = min(side / 2, HELD_BACKS)
        hand = Pose(person.x + held * 0.7, bust.bottom - held * 0.7, held)
    else:
        line, rest = panel.cut_top(NAME_HEIGHT if panel.h >= ROOM_FOR_COUNTERS else SMALL_NAME_HEIGHT, gap=1)
        backs, name = line.cut_right(BACKS[0] if panel.w >= ROOM_FOR_BACKS else 0)
        bust = _NOTHING
        hand = Pose(backs.cx, backs.cy if backs.w else OUT_OF_SIGHT, BACKS[1])
    counters, cloth = rest.cut_top(COUNTERS_HEIGHT if panel.h >= ROOM_FOR_COUNTERS else 0)
    beans, winnings = counters.columns(2, gap=2)
    return Chair(panel, bust, name, beans, winnings, cloth, hand)
