"""The game's icon, in each system's format."""

from pathlib import Path

import pygame
from PIL import Image

from conquian_game.paths import ASSETS
from conquian_game.ui.kit import theme

ICON = ASSETS / "room" / "icon.svg"
WINDOWS_SIZES = (256, 128, 64, 48, 32, 24, 16)
BESIDE_THE_WELCOME = (246, 471)  # as NSIS shows it at 150% scaling


def write_icons(folder: Path) -> None:
    largest, *smaller = map(_drawn, WINDOWS_SIZES)
    largest.save(folder / "conquian.png")
    largest.save(folder / "conquian.ico", sizes=[(side, side) for side in WINDOWS_SIZES], append_images=smaller)
    _drawn(1024).save(folder / "conquian.icns")
    _installers_picture().save(folder / "installer.bmp")


def _installers_picture() -> Image.Image:
    picture = Image.new("RGB", BESIDE_THE_WELCOME, theme.COBALT)
    icon = _drawn(picture.width * 3 // 4)
    picture.paste(icon, ((picture.width - icon.width) // 2, picture.height // 5), icon)
    return picture


def _drawn(side: int) -> Image.Image:
    picture = pygame.image.load_sized_svg(ICON, (side, side))
    return Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))
