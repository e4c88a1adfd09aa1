"""The indices, measured as pygame draws them: for weak eyes, for the colour-blind and at tiny sizes."""

from collections import Counter
from functools import cache
from itertools import combinations

import numpy as np
import pygame
import pytest

from tools.art.colour_vision import KINDS, LINEAR, Kind, simulate
from tools.art.deck.card import RANKS, SUITS
from tools.art.deck.files import CARDS
from tools.art.deck.sheet import render

Box = tuple[int, int, int, int]
XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
LARGE = ("large-spanish", "large-french")
# Where each index has its rank and its sign. "plate" is the Spanish deck's hidden large index.
RANK = {"spanish": (11, 11, 36, 42), "plate": (4, 6, 63, 76)} | dict.fromkeys(LARGE, (6, 12, 80, 162))
SIGN = {"spanish": (11, 54, 36, 38), "plate": (4, 83, 63, 68)} | dict.fromkeys(LARGE, (6, 178, 80, 122))


@cache
def card(index: str, code: str, height: int = 310) -> pygame.Surface:
    path = CARDS / ("spanish" if index == "plate" else index) / f"{code}.svg"
    return render(path.read_text(encoding="utf-8"), height, large_index=index == "plate")


def commonest(index: str, code: str, box: Box) -> tuple[pygame.Color, pygame.Color]:
    """The ink and the stock of an area."""
    pixels = pygame.surfarray.array3d(card(index, code).subsurface(box))[::2, ::2].reshape(-1, 3)
    ink, stock = sorted((colour for colour, _ in Counter(map(tuple, pixels.tolist())).most_common(2)), key=sum)
    return pygame.Color(ink), pygame.Color(stock)


def xyz(colour: pygame.Color, kind: Kind | None = None) -> np.ndarray:
    dot = pygame.Surface((1, 1))
    dot.fill(colour)
    return XYZ @ LINEAR[list((simulate(dot, kind) if kind else dot).get_at((0, 0)))[:3]] / XYZ.sum(1)


def distance(one: pygame.Color, other: pygame.Color, kind: Kind | None) -> float:
    """CIE76: about 2 can just be seen."""
    both = np.array([xyz(one, kind), xyz(other, kind)])
    x, y, z = np.subtract(*np.where(both > 0.008856, np.cbrt(both), 7.787 * both + 16 / 116))
    return float(np.linalg.norm([116 * y, 500 * (x - y), 200 * (y - z)]))


def inked(surface: pygame.Surface) -> np.ndarray:
    """By x, then y. The stock is pale in all three channels, and even gold is dark in one."""
    return pygame.surfarray.array3d(surface).min(axis=2) < 150


def silhouette(index: str, code: str, box: Box, height: int) -> np.ndarray:
    return inked(card(index, code, height).subsurface([round(side * height / 310) for side in box]))


def unshared(one: np.ndarray, other: np.ndarray) -> float:
    return float((one ^ other).sum() / (one | other).sum())


@pytest.mark.parametrize(
    ("index", "least"), [("spanish", 4.5), ("plate", 4.5), ("large-spanish", 7), ("large-french", 7)]
)
def test_the_rank_stands_out_from_the_stock(index: str, least: float) -> None:
    for suit in SUITS:
        ink, stock = commonest(index, f"5{suit}", RANK[index])
        assert (xyz(stock)[1] + 0.05) / (xyz(ink)[1] + 0.05) >= least, suit


@pytest.mark.parametrize("kind", [None, *KINDS])
@pytest.mark.parametrize(
    ("index", "suits", "least"),
    [("spanish", SUITS, 25), ("plate", SUITS, 25), ("large-spanish", SUITS, 20), ("large-french", "ce", 25)],
)
def test_the_ranks_inks_stay_apart(index: str, suits: str, least: float, kind: Kind | None) -> None:
    inks = {suit: commonest(index, f"5{suit}", RANK[index])[0] for suit in suits}
    for one, other in combinations(suits, 2):
        assert distance(inks[one], inks[other], kind) >= least, (one, other)


@pytest.mark.parametrize(
    ("index", "height", "least"),
    [("spanish", 75, 0.35), ("plate", 45, 0.4), ("large-spanish", 32, 0.4), ("large-french", 32, 0.25)],
)
def test_small_signs_differ_in_silhouette(index: str, height: int, least: float) -> None:
    signs = {suit: silhouette(index, f"2{suit}", SIGN[index], height) for suit in SUITS}
    for one, other in combinations(SUITS, 2):
        assert unshared(signs[one], signs[other]) >= least, (one, other)


@pytest.mark.parametrize("style", LARGE)
def test_large_print_ranks_differ_on_the_smallest_card(style: str) -> None:
    ranks = {rank: silhouette(style, f"{rank}e", RANK[style], 26) for rank in RANKS}
    for one, other in combinations(RANKS, 2):
        assert unshared(ranks[one], ranks[other]) >= 0.2, (one, other)


@pytest.mark.parametrize("style", LARGE)
def test_large_print_fills_the_left_strip_and_keeps_to_it(style: str) -> None:
    for code in (f"{rank}{suit}" for suit in SUITS for rank in RANKS):
        ink = inked(card(style, code))
        assert ink[1:4, 20:290].all(), code  # the outline
        assert not ink[6:8, 12:298].any() and not ink[86:92, 12:298].any(), code
        rows = ink[8:86].any(axis=0)
        assert rows[12:174].sum() >= 145 and not rows[174:178].any() and rows[178:300].sum() >= 70, code
