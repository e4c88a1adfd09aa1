"""What the shop sells: things that stand on the table, each 120 by 110 units, and the hems of its cloths."""

from . import hems
from .alebrije import alebrije
from .candle import candle
from .cat import cat
from .marigolds import marigolds
from .pan import pan
from .radio import radio


def files() -> dict[str, str]:
    return {draw.__name__: draw() for draw in (pan, candle, marigolds, radio, alebrije, cat)} | hems.files()
