"""The road to the cup, and the lesser ways that leave it: a railway and two footpaths."""

from tools.art.deck.svg import beads, disc, flat, line, place, shape
from tools.art.portraits.curves import strung
from tools.art.props.shapes import box
from tools.art.props.svg import dashes, faint, rod

from .palette import BRICK, HILL, MAIZE, PAPER, PARCHMENT, PEN, WOOD

# Each stretch of the road, by the two places that it joins. It begins and ends under their vignettes.
ROAD = {
    ("patio", "mercado"): "M176 565C220 565 228 550 254 550C282 550 290 575 334 575",
    ("mercado", "feria"): (
        "M436 575C482 575 502 552 502 510C502 462 470 440 424 438C380 436 340 440 300 434"
        "C256 428 228 406 228 376C228 342 262 330 314 330"
    ),
}
# How many arrows are painted on each.
ARROWS = (7, 24)
# Each side trip's way, from the road to the place's vignette.
RAILWAY = "M478 562C496 590 520 592 530 566C538 542 546 526 584 526"
FOOTPATHS = {
    "puerto": "M480 458C500 436 520 420 508 390C498 364 478 346 486 314C496 274 524 280 534 262Q546 240 592 241",
    "mesas": "M232 358C204 344 186 322 196 296C208 266 250 262 262 228C274 192 272 158 218 156",
}
CHEVRON = "M-5 -6L-0.5 -6L5 0L-0.5 6L-5 6L0.5 0Z"


def road() -> str:
    route = "".join(ROAD.values())
    arrows = "".join("".join(strung(CHEVRON, way, count)) for way, count in zip(ROAD.values(), ARROWS, strict=True))
    kerb = line(route, 27, PEN) + line(route, 24.4, PAPER)
    return faint(place(line(route, 28, PEN), 1.5, 2.5), 0.22) + kerb + line(route, 19, BRICK) + flat(arrows, MAIZE)


def bridge() -> str:
    """Its near wall, under the road where it crosses the river."""
    wall = "M-21 3Q0 -3 21 4L21 18L10 18C10 5 -10 5 -10 18L-21 18Z"
    return place(shape(wall, HILL) + line("M-13 11L-17 9M-7 7L-9 4M7 7L9 4M13 11L17 9", 0.6), 253, 560, 1.15)


def railway() -> str:
    """It runs on through the station and off the map."""
    rails = RAILWAY + "L786 526"
    track = line(rails, 15, PARCHMENT) + dashes(rails, 12, PEN, 2, 4.5) + line(rails, 7, PEN)
    return track + line(rails, 4.2, PARCHMENT) + dashes(rails, 4.2, WOOD, 2, 4.5)


def footpaths() -> str:
    trodden = "".join(FOOTPATHS.values())
    return faint(line(trodden, 11, PEN), 0.3) + line(trodden, 9, PAPER) + beads(trodden, 3.6, 8, PEN)


def signpost() -> str:
    """It stands on the origin and points to the right."""
    board = shape("M-7 -22L8 -22L13 -17.5L8 -13L-7 -13Z", PAPER) + line("M-3 -17.5L6 -17.5", 1.2, BRICK)
    return rod("M0 0L0 -24", 1.8, WOOD, PEN) + board


def crossing_sign() -> str:
    lamps = shape(box(-5, -12, 5, -10), PEN) + disc(-4.5, -11, 2.4, BRICK) + disc(4.5, -11, 2.4, BRICK)
    return rod("M0 0L0 -22", 1.6, WOOD, PEN) + lamps + rod("M-7 -27L7 -17M7 -27L-7 -17", 2.6, PAPER, PEN)
