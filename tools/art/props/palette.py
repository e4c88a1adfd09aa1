"""The inks that the patio adds to the deck's. They are softer, so that the cards stay the brightest thing."""

SEPIA = "#57301f"
SHADOW = "#1c0c06"
IRON = "#35241f"
IRON_LIGHT = "#75594a"

COBALT_DARK = "#172c66"
GLAZE_SHADE = "#d9ccab"

CLAY = "#bf5f30"
CLAY_LIGHT = "#df8a52"
CLAY_DARK = "#8a3a1e"
SOIL = "#3f2619"

LEAF_DARK = "#25593a"
LEAF_MID = "#3f8545"
LEAF_LIGHT = "#77ad4f"

STRAW_LIGHT = "#f5e0ab"
STRAW_DARK = "#b98b4a"

LAMP = "#ffd772"
LAMP_LIGHT = "#fff1bd"
LAMP_DARK = "#f4a93e"
