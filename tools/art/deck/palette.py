"""The inks. A short list, as in a folk print, keeps the deck of a piece."""

INK = "#2a1a1c"
CREAM = "#fdf6e3"
EDGE = "#a8977a"
WHITE = "#fffdf6"
SAND = "#f3e2b8"
SAND_DARK = "#dfc48c"

GOLD = "#f6bb22"
GOLD_LIGHT = "#ffe27a"
GOLD_DARK = "#d5830f"
AMBER = "#935300"
ORANGE = "#ee7420"

RED = "#d0232a"
RED_LIGHT = "#f2665a"
RED_DARK = "#92141f"
ROSA = "#dd2a7b"
ROSA_DARK = "#9c1355"

BLUE = "#2765bd"
BLUE_LIGHT = "#8cc4ee"
BLUE_DARK = "#173c82"
TEAL = "#14a0a0"

GREEN = "#2f9145"
GREEN_LIGHT = "#8cc857"
GREEN_DARK = "#17602f"

BROWN = "#96552a"
BROWN_LIGHT = "#c9874a"
BROWN_DARK = "#5c311b"

SKIN = "#f8d0a6"
TAN = "#e6ad7a"
BLUSH = "#ee8f78"
STEEL = "#d5dee6"
STEEL_DARK = "#94a5b8"
BLACK = "#211d26"
SLATE = "#474252"

# The ink for the shadowed side of each colour.
SHADE = {
    WHITE: STEEL,
    SAND: SAND_DARK,
    GOLD: GOLD_DARK,
    GOLD_LIGHT: GOLD,
    ORANGE: RED,
    RED: RED_DARK,
    ROSA: ROSA_DARK,
    BLUE: BLUE_DARK,
    BLUE_LIGHT: BLUE,
    GREEN: GREEN_DARK,
    GREEN_LIGHT: GREEN,
    BROWN: BROWN_DARK,
    BROWN_LIGHT: BROWN,
    BROWN_DARK: INK,
    SKIN: TAN,
    TAN: BROWN_LIGHT,
    STEEL: STEEL_DARK,
    STEEL_DARK: SLATE,
    SLATE: BLACK,
}

# The pale ground behind the figures of each suit.
TINTS = {"o": "#fbe7ac", "c": "#fadbcb", "e": "#dbe8ec", "b": "#e1ebc4"}
