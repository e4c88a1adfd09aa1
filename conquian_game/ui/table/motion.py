"""Cards glide toward their poses, and turn over, by elapsed time. Nothing here can change the game."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from conquian_game.rules.cards import Card
from conquian_game.ui.geometry import Pose, ease
from conquian_game.ui.table.tableau import Token

GLIDE = 0.34  # seconds at normal speed
NUDGE = 0.14
FLIP = 0.26


@dataclass
class Glide:
    start: Pose
    end: Pose
    face: Card | None = None
    old_face: Card | None = None
    progress: float = 1
    turn: float = 1
    leaving: bool = False  # on its way back into the stock

    @property
    def pose(self) -> Pose:
        return self.end if self.progress >= 1 else self.start.toward(self.end, ease(self.progress))

    @property
    def moving(self) -> bool:
        return self.progress < 1 or self.turn < 1

    @property
    def flying(self) -> bool:
        """Crossing the table above other cards, rather than making room among its neighbours."""
        return self.progress < 0.7 and self.start.distance(self.end) > self.end.h

    @property
    def showing(self) -> Card | None:
        return self.old_face if self.turn < 0.5 else self.face

    @property
    def squeeze(self) -> float:
        return abs(1 - 2 * self.turn)


class Motion:
    def __init__(self) -> None:
        self.glides: dict[Token, Glide] = {}

    @property
    def moving(self) -> bool:
        return any(glide.moving for glide in self.glides.values())

    def aim(
        self, poses: Mapping[Token, Pose], faces: Mapping[Token, Card], stock: Pose, buried: Collection[Token]
    ) -> None:
        """Send each card toward its pose. New cards come out of the stock, and those without a pose go back in."""
        gone = [token for token in self.glides if token not in poses and token not in buried]
        glides = {}
        for token, pose in {**dict.fromkeys(gone, stock), **poses}.items():
            glide = glides[token] = self.glides.get(token) or Glide(stock, stock)
            glide.leaving = token not in poses
            if pose != glide.end:
                glide.start, glide.end, glide.progress = glide.pose, pose, 0
            if (face := None if glide.leaving else faces.get(token)) != glide.face:
                glide.old_face, glide.face, glide.turn = glide.showing, face, 0
        self.glides = {token: glide for token, glide in glides.items() if glide.moving or not glide.leaving}

    def hold(self, poses: Mapping[Token, Pose]) -> None:
        """Cards in the player's fingers follow them at once."""
        for token, pose in poses.items():
            if glide := self.glides.get(token):
                glide.end, glide.progress = pose, 1

    def advance(self, seconds: float) -> None:
        for glide in self.glides.values():
            if glide.moving:
                near = glide.start.distance(glide.end) < 30
                glide.progress = min(1, glide.progress + seconds / (NUDGE if near else GLIDE))
                glide.turn = min(1, glide.turn + seconds / FLIP)

    def finish(self) -> None:
        self.advance(GLIDE)
