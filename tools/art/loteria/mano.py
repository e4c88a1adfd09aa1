"""An open hand with nothing in it, out of an embroidered cuff."""

from tools.art.deck.geometry import scalloped, scattered
from tools.art.deck.ornament import flower
from tools.art.deck.palette import BLUE, BROWN, GOLD, ROSA, WHITE
from tools.art.deck.svg import beads, line, place, shape
from tools.art.portraits.curves import spaced
from tools.art.portraits.paint import brush

from .relief import solid
from .setting import MINT, card, rays, sparkles

FLESH = "#eeb180"
# From the wrist, round the thumb and over each finger.
OUTLINE = (
    "M62 170C63 158 62 152 55 146C44 138 38 128 32 118C28 111 22 107 17 101C11 93 20 85 29 90"
    "C40 96 44 107 53 111C57 106 56 97 55 90C52 72 48 54 46 38C45 25 60 23 63 35C66 50 69 66 72 79Q74 82 75 78"
    "C75 60 74 42 75 25C76 12 92 12 92 25C93 42 93 60 92 79Q94 83 95.5 80C98 66 101 50 104 36"
    "C107 24 122 27 120 39C118 56 114 72 111 88Q112 92 114.5 89C119 80 123 70 128 61C133 51 146 57 141 67"
    "C136 80 129 93 124 106C121 122 120 138 110 152C107 158 108 164 108 170L62 170Z"
)


def _hand() -> str:
    joints = (
        "M52 49Q56 50 61 47M55 67Q60 68 65 65M79 39Q83 41 88 39M79 60Q83 62 88 60"
        "M105 49Q109 52 114 51M101 68Q105 71 110 70M127 72Q129 75 133 75M121 84Q123 87 127 87M30 107Q34 105 35 100"
    )
    creases = "M58 108C76 112 86 128 82 150M60 104C76 104 96 114 106 128M78 96C90 104 106 106 118 105"
    wrist = line("M72 155Q85 158 98 155", 1, BROWN)
    return solid(OUTLINE, FLESH, 4.5, wrist, line(joints, 1.1, BROWN), brush(creases, 1.7, BROWN), width=1.8)


def _cuff() -> str:
    lace = shape(scattered(scalloped(6, 4, 1.6), spaced("M60 164Q85 171 110 164", 7)), WHITE, 1)
    sleeve = solid("M54 184L116 184L124 208L46 208L54 184Z", WHITE, 8)
    stitches = beads("M59 169Q85 175 112 169M58 186Q85 192 113 186", 1.8, 4, GOLD)
    band = solid("M56 164Q85 172 114 164L117 188Q85 197 53 188L56 164Z", BLUE, 5, stitches)
    blooms = "".join(place(flower(ROSA), x, y, 0.52) for x, y in ((67, 179), (85, 180.6), (103, 179)))
    return lace + sleeve + band + blooms


def mano() -> str:
    glints = sparkles(WHITE, (24, 56, 8), (140, 30, 6), (139, 136, 8), (26, 154, 6))
    return card(MINT, rays(84, 112, MINT), glints, _hand(), _cuff())
