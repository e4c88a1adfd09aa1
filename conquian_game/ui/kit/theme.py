"""Every colour that the interface paints with: walnut, Talavera tile and rosa mexicano."""

from enum import Enum
from typing import NamedTuple

CLEAR = "#00000000"
WHITE = "#ffffff"
BLACK = "#000000"
CREAM = "#fbf3df"
INK = "#2a1c14"
FADED_INK = "#63503f"
COBALT = "#1f3f8f"
MARIGOLD = "#f2b632"
GLOW = "#ffd968"
ROSA = "#c41f64"
TERRACOTTA = "#a63a17"
LEAF = "#256b42"
WALNUT = "#3d2516"
BRASS = "#a9824a"

# Paper, and what is printed on it.
PAPER = "#f7eed8"
IVORY = "#fffaec"
FESTIVE_PAPER = "#fff3c4"
QUIET_PAPER = "#ece6da"
LOTERIA = "#8fd0e0"
SAND = "#e9dbb8"
EDGE = "#bfa97c"
SOFT_EDGE = "#d9c9a0"
TAUPE = "#8d7b62"
FLOURISH = "#d9b090"
FIELD = "#fffdf6"
SELECTED_TEXT = "#c9d6f5"
TASK_TO_COME = "#cdbb92"
RULING = "#b4c8e4"
MARGIN_LINE = "#e2a3a0"

# The room.
CLOTHS = {
    "green": "#1b6244",
    "blue": "#1e5080",
    "wine": "#7a2338",
    "charcoal": "#3f454c",
    "turquoise": "#0c5c62",
    "indigo": "#2f3380",
    "clay": "#7a381c",
    "olive": "#43521e",
    "tenango": "#52265f",
    "tehuana": "#2c2433",
}
UNLIT = "#050505"
WOOD = "#5a3720"
TILE_TINT = "#e8e0d0"
TITLE_SHADOW = "#0d0805"
VEIL = "#6a6460"  # the picture under a menu is multiplied by it
PICADO = ("#ec3f8b", "#f7b733", "#2fb5d8", "#f07426", "#a36be0", "#8fd14f")
WALLS = ("#f6d58a", "#a9d6dc", "#f3b9c4", "#bfdca4", "#d3c2ea")  # behind portraits

# Each person's at a shared table. The first two are also the teams'.
SEAT_COLOURS = (
    COBALT,
    ROSA,
    "#b0500f",
    "#6b3aa6",
    "#0d7480",
    "#55701a",
    "#8c1f1f",
    "#4a5566",
    "#8a6508",
    "#962d8f",
    "#1c6bb8",
    "#6b4226",
)

# The patio.
PLASTER = "#ffbe5e"
LAMPLIGHT = "#fff1b8"
SKIRTING = "#7a3318"
FLOOR = "#a9532f"
LIGHT_FLOOR = "#c47445"
GROUT = "#7f3d22"
FLAG_SHADOW = "#000000a0"
SARAPE = ("#d6336c", "#f2b632", "#fbf3df", "#2fa3c4", "#f07426")
RIM = "#5a3720"
RIM_LIGHT = "#8a5a34"
RIM_DARK = "#2e1a0d"
DUSK = "#a8a4c4"  # the patio is multiplied by it when a deal is lost
SPOTLIGHT = "#7c7488"  # and all but the cambio by this

# The other places of the tour. Walls and skies are from the top down.
MARKET_WALL = ("#eea39f", "#f5b5aa")
STATION_WALL = ("#74a088", "#86af92")
STATION_FLOOR = ("#5c3a30", "#b5a284", "#48302a")  # dark tiles, light tiles and grout
HARBOUR_SKY = ("#62b4e0", "#a5daee", "#f2f0d8", "#f2f0d8")
SUNSET_SKY = ("#66509c", "#c96f94", "#f79a62", "#ffcf78", "#ffdf94")
NIGHT_SKY = ("#1f2260", "#38348a", "#6a44a0", "#c4609c")  # light enough to show black hair

# On the cloth. Most let it show through.
TRAY = "#4a2d1a"
RUNNER = "#00000048"
STITCH = "#fbf3df48"
PILE_OUTLINE = "#fbf3df50"
TO_COME = "#ffffff58"  # a bean or a cap not yet won is multiplied by it
FELT_WORDS = "#d5dfd0"
PILE_PLACE = "#00000028"
CAPTION = "#1c120ce0"
ALARM = "#a3162f"
MAT = "#00000040"
WINNERS_MAT = ROSA
TOOL = "#24170fe8"
TOOL_LIT = "#613c23"
UNLIT_TOOL = "#7d8a80"
SEAT = "#00000038"

# Marks on cards and places. Each also has a dark edge, and on a card a sign.
SELECTED = GLOW
USABLE = "#d8ffe8"
HINTED = "#7fe3ff"
PARTING = "#ff6fae"
RECEIVED = "#ff9440"

# The review's graph.
WIN = LEAF
WIN_EDGE = "#123d24"
TABLAS = "#f6dc8e"
LOSS = "#dd9672"
EVEN_CHANCE = "#2a1c1450"


class ButtonColours(NamedTuple):
    fill: str
    lit: str  # under the pointer
    lip: str
    edge: str
    ink: str


class Style(Enum):
    MAIN = ButtonColours(MARIGOLD, "#ffc94f", "#9a6a10", "#ffe29a", INK)
    WOOD = ButtonColours(TRAY, "#613c23", "#1e1109", BRASS, CREAM)
    PAPER = ButtonColours(IVORY, WHITE, EDGE, EDGE, INK)
    ROSA = ButtonColours(ROSA, "#d1246d", "#6f0f37", "#f58ab6", WHITE)
    COBALT = ButtonColours(COBALT, "#2a50b0", "#101f4a", "#6f8bd0", WHITE)


UNAVAILABLE = ButtonColours(SAND, SAND, CLEAR, CLEAR, FADED_INK)
UNAVAILABLE_WOOD = ButtonColours(SEAT, SEAT, CLEAR, "#fbf3df20", "#b9c0b4")


def seat_colour(number: int | None) -> str:
    return WALNUT if number is None else SEAT_COLOURS[number]


def translucent(colour: str, opacity: float) -> str:
    return f"{colour}{round(255 * opacity):02x}"


def shaded(colour: str, light: float) -> str:
    return "#" + bytes(round(channel * light) for channel in bytes.fromhex(colour[1:])).hex()


def grey(level: int) -> str:
    return f"#{level:02x}{level:02x}{level:02x}"
