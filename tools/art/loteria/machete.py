"""A machete across the sugar cane that it has cut."""

from tools.art.deck.palette import BROWN, CREAM, GOLD, GREEN, GREEN_DARK, GREEN_LIGHT, RED, STEEL, STEEL_DARK, WHITE
from tools.art.deck.svg import cord, dots, flat, line, oval, place, shaded
from tools.art.props.shapes import put

from .relief import solid
from .setting import card, rays, sparkles

CERISE = "#ec5f93"
JOINT = 24
RIPE = "#d4d052"
LEAF = "M-2 0C-8 -26 6 -48 36 -42C14 -38 5 -24 3 0L-2 0Z"


def _cane(joints: int, colour: str) -> str:
    """It rises from the origin, where it is cut on the slant."""
    joint = f"M-7 0Q-4.6 -12 -7 {-JOINT}L7 {-JOINT}Q4.6 -12 7 0L-7 0Z"
    stalk = "".join(solid(put(joint, 0, -JOINT * i), colour, 3.5, width=1.4) for i in range(joints))
    nodes = "".join(f"M-6.6 {-JOINT * i}Q0 {2 - JOINT * i} 6.6 {-JOINT * i}" for i in range(1, joints + 1))
    cut = oval(0, 0, 7.2, 5, CREAM, 1.3) + dots([(-2.6, 0), (1, -1.6), (2, 1.4)], 0.7, BROWN)
    return stalk + cord(nodes, 1.6, CREAM, 0.9) + place(cut, turn=-20)


def _leaves() -> str:
    leaf = solid(LEAF, GREEN, 2.5, line("M0.5 -4C-1 -24 8 -40 24 -42", 0.8, GREEN_DARK), width=1.4)
    return place(leaf, turn=24) + place(leaf, turn=-34, flip=True) + place(leaf, 0, 0, 0.95, -14)


def _knife() -> str:
    """It points up from the top of the grip, with its edge to the right."""
    edge = flat("M8 0C9 -40 22 -76 21 -98C20 -116 4 -130 -14 -135C2 -124 14 -114 15 -98C16 -76 4 -40 3.6 0Z", WHITE)
    spine = flat("M-8 0C-5 -50 -3 -96 -14 -135C2 -104 0 -50 -3.6 0Z", STEEL_DARK)
    outline = "M8 0C9 -40 22 -76 21 -98C20 -116 4 -130 -14 -135C-3 -96 -5 -50 -8 0Z"
    blade = shaded(outline, STEEL, edge, spine, line("M3 -56Q6 -80 5 -102", 1.2, STEEL_DARK), width=1.8)
    grip = solid("M-8 0L8 0C7 12 6 24 10 30C19 34 15 45 4 44C-6 44 -10 38 -9 28L-8 0Z", BROWN, 4)
    rivets = dots([(-0.5, 11), (-0.5, 22), (1.5, 34)], 2.2, GOLD, 0.9)
    return blade + grip + rivets + cord("M-8.5 0L8.5 0", 4, GOLD, 1.4)


def machete() -> str:
    sheaf = place(_cane(4, RIPE), -14, -6, turn=-3) + place(_cane(4, RIPE), 14, -8, turn=3)
    sheaf += place(_leaves(), 0, -118) + _cane(5, GREEN_LIGHT)
    sheaf += cord("M-22 -34Q0 -28 22 -35M-22 -38Q0 -32 22 -39", 2.6, RED)
    glints = sparkles(WHITE, (143, 100, 8), (20, 112, 6))
    return card(
        CERISE, rays(80, 104, CERISE), place(sheaf, 112, 182, turn=-24), place(_knife(), 48, 151, turn=36), glints
    )
