"""What each place of the tour is made of. Names are those of props, and lengths are in heights of the wall."""

from enum import Enum, auto
from typing import NamedTuple

from conquian_game.ui.kit import theme

DADO_TOP = 0.74


class Strip(NamedTuple):
    """A Strip is a drawing that repeats across the window."""

    name: str
    width: float
    height: float
    top: float = 0


class Diamonds(NamedTuple):
    """Diamonds holds the colours of a tiled floor."""

    dark: str
    light: str
    grout: str


class Anchor(Enum):
    CEILING = auto()
    WALL = auto()
    DADO = auto()


class Thing(NamedTuple):
    name: str
    width: float
    height: float
    anchor: Anchor = Anchor.WALL
    glows: bool = False


class Scenery(NamedTuple):
    wall: tuple[str, ...]  # the wall's colours, from the top down to the dado
    view: Strip | None
    dado: Strip | None  # None for Talavera tiles
    canopy: Strip | None  # painted in front of the things that hang
    floor: Diamonds | Strip
    corner: Thing  # for the top left corner, and mirrored for the right
    hung: tuple[Thing, ...]  # between the players; the first is the one shown if there is room for only one
    standing: tuple[str, str]  # on the floor, left and right


PLACES = {
    "patio": Scenery(
        wall=(theme.PLASTER,),
        view=None,
        dado=None,
        canopy=None,
        floor=Diamonds(theme.FLOOR, theme.LIGHT_FLOOR, theme.GROUT),
        corner=Thing("bougainvillea", 1.9, 0.95),
        hung=(
            Thing("window", 0.76, 0.64),
            Thing("lantern", 0.33, 0.6, glows=True),
            Thing("birdcage", 0.4, 0.68, Anchor.CEILING),
            Thing("plate", 0.34, 0.34),
        ),
        standing=("geranium", "agave"),
    ),
    "mercado": Scenery(
        wall=theme.MARKET_WALL,
        view=Strip("mercado/arcade", 1.1, 0.82),
        dado=Strip("mercado/stall", 2.3, 0.78, top=0.61),
        canopy=Strip("mercado/awning", 0.52, 0.26),
        floor=Strip("mercado/cobbles", 2, 1),
        corner=Thing("mercado/chiles", 0.95, 0.7),
        hung=(
            Thing("mercado/star", 0.62, 0.75, Anchor.CEILING),
            Thing("mercado/cazuelas", 0.36, 0.66, Anchor.CEILING),
            Thing("mercado/donkey", 0.54, 0.7, Anchor.CEILING),
            Thing("mercado/bag", 0.36, 0.64, Anchor.CEILING),
        ),
        standing=("mercado/lilies", "mercado/melons"),
    ),
    "estacion": Scenery(
        wall=theme.STATION_WALL,
        view=Strip("estacion/wallpaper", 0.24, 0.76),
        dado=Strip("estacion/panelling", 0.44, 0.66, top=0.72),
        canopy=Strip("estacion/cornice", 0.48, 0.11),
        floor=Diamonds(*theme.STATION_FLOOR),
        corner=Thing("estacion/bracket", 0.95, 0.72),
        hung=(
            Thing("estacion/window", 1.02, 0.63, Anchor.DADO),
            Thing("estacion/clock", 0.46, 0.46),
            Thing("estacion/timetable", 0.56, 0.52),
            Thing("estacion/poster", 0.42, 0.52),
        ),
        standing=("estacion/trunks", "estacion/palm"),
    ),
    "puerto": Scenery(
        wall=theme.HARBOUR_SKY,
        view=Strip("puerto/sea", 5.2, 1.36),
        dado=Strip("puerto/rail", 0.96, 0.66, top=0.72),
        canopy=Strip("puerto/thatch", 1.2, 0.22),
        floor=Strip("puerto/planks", 2, 1),
        corner=Thing("puerto/fronds", 1.1, 0.65),
        hung=(
            Thing("puerto/trawler", 0.76, 0.56, Anchor.DADO),
            Thing("puerto/sailboat", 0.52, 0.54, Anchor.DADO),
            Thing("puerto/lighthouse", 0.6, 0.57, Anchor.DADO),
            Thing("puerto/pangas", 0.76, 0.32, Anchor.DADO),
        ),
        standing=("puerto/barrel", "puerto/pelican"),
    ),
    "mesas": Scenery(
        wall=theme.SUNSET_SKY,
        view=Strip("mesas/horizon", 5.6, 0.78),
        dado=Strip("mesas/weaving", 0.48, 0.66, top=0.725),
        canopy=Strip("mesas/beams", 0.96, 0.14),
        floor=Strip("mesas/sand", 2, 1),
        corner=Thing("mesas/boughs", 0.96, 0.64),
        hung=(
            Thing("mesas/butte", 0.88, 0.5, Anchor.DADO),
            Thing("mesas/spires", 0.72, 0.52, Anchor.DADO),
            Thing("mesas/sunset", 0.9, 0.54, Anchor.DADO),
            Thing("mesas/terraces", 0.88, 0.42, Anchor.DADO),
        ),
        standing=("mesas/yucca", "mesas/cactus"),
    ),
    "feria": Scenery(
        wall=theme.NIGHT_SKY,
        view=Strip("feria/town", 4.8, 0.76),
        dado=Strip("feria/booth", 1.26, 0.66, top=0.725),
        canopy=Strip("feria/bulbs", 1, 0.21),
        floor=Strip("feria/confetti", 2, 1),
        corner=Thing("feria/fireworks", 1, 0.7),
        hung=(
            Thing("feria/wheel", 0.7, 0.72, Anchor.DADO),
            Thing("feria/tent", 0.8, 0.52, Anchor.DADO),
            Thing("feria/carousel", 0.7, 0.55, Anchor.DADO),
            Thing("feria/castle", 0.5, 0.64, Anchor.DADO),
        ),
        standing=("feria/balloons", "feria/trophy"),
    ),
}
