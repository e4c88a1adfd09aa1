"""The table in a wide window. Sizes are those at 1280 by 720 points, and grow with the room."""

from conquian_game.rules.ruleset import Rules
from conquian_game.table.description import Sheets
from conquian_game.ui.kit.geometry import LEAST, Box, stacked
from conquian_game.ui.table.layout.chairs import Chair, far_chair, own_chair, side_chair
from conquian_game.ui.table.layout.zones import (
    FAN_HEIGHT,
    GAP,
    Furniture,
    Zones,
    asides_on,
    by_seat,
    far_seats,
    onward_on,
    piles_and_answers,
    sheet_for,
    speech_strip,
)

WIDEST_ROOM = 1640
# For each number of other players, how many sit down each side. The rest sit along the far edge.
DOWN_EACH_SIDE = {1: 0, 2: 0, 3: 1, 4: 1, 5: 1, 6: 2, 7: 2, 8: 2, 9: 3, 10: 3, 11: 3, 12: 3}
MOST_ABREAST = 3  # at a shared table, up to this many all sit along the far edge

# Heights from the top: the wall, the far seats' cloth, the piles, the status line, the felt and the hand.
ROWS = (104, 160, 150, 0, 145, 161)
ROWS_WITH_SIDES = (92, 146, 150, 44, 127, 161)
HANDLESS_ROWS = (108, 258, 184, 34, 136, 0)
HANDLESS_ROWS_WITH_SIDES = (96, 270, 174, 44, 136, 0)
HANDLESS_ONWARD = (560, 104)  # there, the story takes the runner, and its buttons the banner's place
EMPTY_WALL = 124  # behind a table that has been cleared
LARGEST_HAND_CARD = 210
OWN_HEIGHT = 100

FAR_INSET = 116
FAR_INSET_ABREAST = 14  # a wider table, for everyone's melds to lie large along its far edge
CLEAR_OF_THE_CORNERS = 36  # room for the players' mats
NEAR_INSET = -40
RUNNER_INSET = 128
RUNNER_MARGIN = 16
STATUS_WIDTH = 312
CORNER_WIDTH = 270
CORNER_MARGIN = 10
TOOLS_HEIGHT = 44
TOOLS_OVERHANG = 7
TALLY_HEIGHT = 40
BUST_SHARE = 0.62  # of a far seat's width, at most

# By how many sit down each side: the width of their column, and of the floor that they sit on.
SIDES = {1: (330, 150), 2: (298, 100), 3: (276, 86)}
SIDE_FLARE = 8
# With one seat down each side, the table still widens toward the viewer, and that seat's cloth starts lower down.
FAR_INSET_WITH_SIDES = 190
SIDE_DROP = 62


def wide_zones(window: Box, rules: Rules, bottom: int | None, sheets: Sheets, handless: bool = False) -> Zones:
    room = window.at_most(WIDEST_ROOM, window.h)
    widen = room.w / LEAST[0]
    others = len(far_seats(rules, bottom))
    abreast = bottom is None and others <= MOST_ABREAST
    down = 0 if abreast else DOWN_EACH_SIDE[others]
    rows = ((ROWS, ROWS_WITH_SIDES), (HANDLESS_ROWS, HANDLESS_ROWS_WITH_SIDES))[handless][bool(down)]
    wall, far, middle, line, felt, hand = stacked(room, rows)

    corner_width = CORNER_WIDTH * min(1, widen)
    near = (middle if handless else felt).joined(hand)
    left_corner = near.cut_left(corner_width)[0].inset(CORNER_MARGIN, 0)
    right_corner = near.cut_right(corner_width)[0].inset(CORNER_MARGIN, 0)
    own, dead_sheet = left_corner.cut_bottom(CORNER_MARGIN)[1].cut_bottom(OWN_HEIGHT, GAP)
    tools, rest = right_corner.cut_bottom(CORNER_MARGIN)[1].cut_bottom(TOOLS_HEIGHT, gap=2)
    tally, log_sheet = rest.cut_bottom(TALLY_HEIGHT, gap=2)
    hand = hand.inset(corner_width, 0)

    if down:
        column, floor = (width * widen for width in SIDES[down])
        between = column + 2 * GAP + 2
        runner = middle.joined(line).inset(between + GAP, 0)
        piles, actions = piles_and_answers(middle.inset(between + RUNNER_MARGIN, 0))
        status = line.inset(between + RUNNER_MARGIN, 0).cut_bottom(GAP)[1]
        felt = felt.inset(corner_width if handless else between, 0)
        insets = floor + 4, floor + 4 - SIDE_FLARE
        flanks = far.joined(line if handless else felt).cut_top(3 * GAP)[1]
        if down == 1:
            insets = FAR_INSET_WITH_SIDES * widen, NEAR_INSET
        short = down == 1 and not handless
        on_the_left = sheets.dead or sheets.hopes or short
        on_the_right = sheets.log or (sheets.dead and sheets.hopes) or short
        left = _flank(flanks.cut_left(column)[0], dead_sheet, on_the_left, down, floor, left=True)
        right = _flank(flanks.cut_right(column)[0], log_sheet, on_the_right, down, floor, left=False)
    else:
        far_inset = (FAR_INSET_ABREAST if abreast else FAR_INSET) * widen
        between = far_inset + (CLEAR_OF_THE_CORNERS if abreast else 2 * GAP) * widen
        if handless:  # the corners' sheets reach up beside the runner
            runner = middle.joined(line).inset(corner_width + 2 * GAP, 0)
            status, rest = runner.inset(RUNNER_MARGIN, 0).cut_bottom(line.h)
        else:
            runner = middle.inset(RUNNER_INSET * widen, 0)
            status, rest = runner.inset(RUNNER_MARGIN, 0).cut_left(STATUS_WIDTH * widen, GAP)
            status = status.inset(0, GAP + 2)
        piles, actions = piles_and_answers(rest)
        felt = felt.inset(corner_width, 0)
        insets = far_inset, NEAR_INSET
        left = right = []

    across = _far_row(
        wall.joined(far).inset(between, 0).cut_bottom(GAP if down or abreast else 2)[1], wall.h, others - 2 * down, room
    )
    return Zones(
        Furniture(room, wall.h, *insets, runner, tuple(chair.bust for chair in across), bare_floor=not down),
        bottom,
        own_chair(own, felt, hand),
        by_seat(rules, bottom, [*reversed(left), *across, *right]),
        hand,
        min(LARGEST_HAND_CARD, hand.h / FAN_HEIGHT),
        piles,
        actions,
        asides_on(felt),
        felt.at_most(*HANDLESS_ONWARD) if handless else onward_on(runner, actions),
        status,
        sheet=runner if handless else sheet_for(bottom, runner, actions, felt, hand),
        speech=speech_strip(room, across),
        tally=tally,
        tools=tools.inset(-TOOLS_OVERHANG, 0),  # wide enough for a finger on each of six tools
        dead_sheet=dead_sheet,
        log_sheet=log_sheet,
    )


def empty_table(window: Box) -> Furniture:
    """Returns the furniture for a match that is over, with the runner cleared away."""
    return Furniture(window, EMPTY_WALL, FAR_INSET / 2, NEAR_INSET, Box(0, 0, 0, 0), (), bare_floor=False)


def _far_row(row: Box, wall: float, count: int, room: Box) -> list[Chair]:
    panels = row.columns(count, 3 * GAP - 2)
    side = min(wall - 2, panels[0].w * BUST_SHARE)
    # A spoken line must end before the next player's cards.
    ends = [panel.cx - side for panel in panels[1:]] + [room.right]
    return [far_chair(panel, wall, side, end) for panel, end in zip(panels, ends, strict=True)]


def _flank(column: Box, sheet: Box, opened: bool, count: int, floor: float, left: bool) -> list[Chair]:
    """Returns the chairs down one side, from the top. They move up to make room for an open sheet."""
    if opened:
        column = column._replace(h=sheet.y - GAP - column.y)
    drop = SIDE_DROP if count == 1 else 0
    return [side_chair(row, floor, left, drop) for row in column.rows(count, GAP + 2)]
