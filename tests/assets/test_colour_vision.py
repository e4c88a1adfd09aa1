"""The simulations of colour blindness, and their command."""

from pathlib import Path

import pygame
import pytest

from tools.art.colour_vision import KINDS, Kind, main, simulate


def dot(colour: tuple[int, int, int, int]) -> pygame.Surface:
    surface = pygame.Surface((3, 2), pygame.SRCALPHA)
    surface.fill(colour)
    return surface


@pytest.mark.parametrize("kind", KINDS)
def test_grey_and_transparency_are_kept(kind: Kind) -> None:
    for level in (0, 5, 128, 255):
        assert simulate(dot((level, level, level, 77)), kind).get_at((2, 1)) == (level, level, level, 77)


@pytest.mark.parametrize(
    ("kind", "seen"), [("protanopia", (109, 95, 0)), ("deuteranopia", (163, 144, 0)), ("tritanopia", (255, 0, 15))]
)
def test_red_becomes_the_first_column_of_the_matrix(kind: Kind, seen: tuple[int, int, int]) -> None:
    red = dot((255, 0, 0, 255))
    assert simulate(red, kind).get_at((0, 0)) == (*seen, 255)
    assert red.get_at((0, 0)) == (255, 0, 0, 255)


def test_a_sheet_has_four_views(tmp_path: Path) -> None:
    pygame.image.save(dot((255, 0, 0, 255)), tmp_path / "red.png")
    main([str(tmp_path / "red.png"), "--out", str(tmp_path / "out")])
    sheet = pygame.image.load(tmp_path / "out" / "red-vision.png")
    assert len({tuple(sheet.get_at((x, y - 1))) for x in (0, 3) for y in (sheet.height // 2, sheet.height)}) == 4


@pytest.mark.parametrize(("names", "message"), [(["none.png"], "none.png"), (["a/x.png", "b/x.png"], "same name")])
def test_bad_pictures_are_reported(
    names: list[str], message: str, tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    with pytest.raises(SystemExit):
        main([*(str(tmp_path / name) for name in names), "--out", str(tmp_path)])
    assert message in capsys.readouterr().err
