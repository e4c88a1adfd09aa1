"""Show pictures as people who lack one kind of cone see them."""

import argparse
from pathlib import Path
from typing import Literal

import numpy as np
import pygame

Kind = Literal["protanopia", "deuteranopia", "tritanopia"]

# Machado, Oliveira and Fernandes (2009), at severity 1. They act on linear RGB.
MATRICES: dict[Kind, list[list[float]]] = {
    "protanopia": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    "deuteranopia": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]],
    "tritanopia": [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]],
}
KINDS = tuple(MATRICES)

_LEVELS = np.arange(256) / 255
LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)  # by sRGB level
_CAPTION = 24  # pixels


def simulate(surface: pygame.Surface, kind: Kind) -> pygame.Surface:
    """A new surface, with the same transparency."""
    pixels = np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8).reshape(-1, 4).copy()
    light = np.clip(LINEAR[pixels[:, :3]] @ np.array(MATRICES[kind]).T, 0, 1)
    pixels[:, :3] = np.rint(255 * np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055))
    return pygame.image.frombytes(pixels.tobytes(), surface.size, "RGBA")


def comparison(picture: pygame.Surface) -> pygame.Surface:
    """The picture and its three simulations, two by two, each under its name."""
    pygame.font.init()
    font = pygame.font.Font(None, _CAPTION)
    width, height = picture.width, picture.height + _CAPTION
    sheet = pygame.Surface((2 * width, 2 * height))
    for i, (name, view) in enumerate([("original", picture), *((kind, simulate(picture, kind)) for kind in KINDS)]):
        x, y = i % 2 * width, i // 2 * height
        sheet.blit(font.render(name, True, "white"), (x + 4, y + 4))
        sheet.blit(view, (x, y + _CAPTION))
    return sheet


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art.colour_vision", description=__doc__)
    parser.add_argument("pictures", nargs="+", type=Path, metavar="PICTURE")
    parser.add_argument("--out", required=True, type=Path, metavar="FOLDER", help="write NAME-vision.png here for each")
    arguments = parser.parse_args(argv)
    if len({path.stem for path in arguments.pictures}) < len(set(arguments.pictures)):
        parser.error("two pictures have the same name, so one sheet would replace the other")
    for path in arguments.pictures:
        try:
            sheet = comparison(pygame.image.load(path))
            arguments.out.mkdir(parents=True, exist_ok=True)
            pygame.image.save(sheet, arguments.out / f"{path.stem}-vision.png")
        except (OSError, pygame.error) as error:
            parser.exit(1, f"{parser.prog}: {path}: {error}\n")


if __name__ == "__main__":
    main()
