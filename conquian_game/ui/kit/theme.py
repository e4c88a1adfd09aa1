"""The colours of the room: walnut, Talavera tile and rosa mexicano."""

CREAM = "#fbf3df"
PAPER = "#f7eed8"
SAND = "#e9dbb8"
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
MINT = "#9ff0c0"
TRAY = "#4a2d1a"
FAINT = "#fbf3df30"
CLEAR = "#00000000"

CLOTHS = {"green": "#1b6244", "blue": "#1e5080", "wine": "#7a2338", "charcoal": "#3f454c"}
TEXT_SCALES = {"normal": 1.0, "large": 1.15, "largest": 1.3}
