"""Cards glide toward their poses, turn over and settle, by elapsed time. Nothing here can change the game."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from conquian_game.rules.cards import Card
from conquian_game.table.tableau import Token
from conquian_game.ui.kit.geometry import Pose, ease

GLIDE = 0.34  # seconds at normal speed
SHORT_GLIDE = 0.14
FLIP = 0.26
SHORT = 30  # a glide of fewer points than this is short
RIPPLE = 0.45  # the delay, in short glides, between large cards that resize together: all at once would slow the frame
LARGE = 140  # a card at least this tall, in points, is large
LANDED = 0.7  # the share of a glide after which the card lies among the others
ONE_BY_ONE = 0.22  # the delay, in glides, between cards that are laid together
LONGEST_WAIT = 1.2

# A bob is a card's short rise or dip on the spot, in its own heights.
BOB = 0.3  # seconds
SETTLE = 0.025
HOP = -0.16
BEFORE_THE_WAVE = 2.5  # bobs
WAVE = 0.22  # the delay, in bobs, between neighbours that hop


@dataclass
class Glide:
    start: Pose
    end: Pose
    face: Card | None = None
    old_face: Card | None = None
    progress: float = 1  # below 0, the card is waiting for its turn to move
    turn: float = 1
    thrown: bool = False  # it is on its way to a new place, where it will be heard and will settle
    bob: float = 1  # like `progress`
    bob_depth: float = 0

    @property
    def pose(self) -> Pose:
        pose = self.end if self.progress >= 1 else self.start.toward(self.end, ease(self.progress))
        if 0 < self.bob < 1:
            return pose._replace(y=pose.y + pose.h * self.bob_depth * math.sin(math.pi * self.bob) ** 2)
        return pose

    @property
    def rest(self) -> Pose:
        return self.start if self.progress < 0 else self.end

    @property
    def swells(self) -> bool:
        """Returns whether a large card changes its size more or less on the spot, as a hand does for the cambio."""
        start, end = self.start, self.end
        return min(start.h, end.h) >= LARGE and abs(start.h - end.h) > SHORT and start.distance(end) <= end.h

    @property
    def turning(self) -> bool:
        return self.turn < 1

    @property
    def moving(self) -> bool:
        return self.progress < 1 or self.turn < 1 or self.bob < 1

    @property
    def flying(self) -> bool:
        """Returns whether the card is crossing the table above the others, not just making room among neighbours."""
        return self.progress < LANDED and self.start.distance(self.end) > self.end.h

    @property
    def showing(self) -> Card | None:
        return self.old_face if self.turn < 0.5 else self.face

    @property
    def squeeze(self) -> float:
        return abs(1 - 2 * self.turn)

    def aim(self, pose: Pose, face: Card | None) -> None:
        if pose != self.end:
            self.start = self.pose
            self.end = pose
            self.progress = min(0, self.progress)
        if face != self.face:
            self.old_face = self.showing
            self.face = face
            self.turn = 0


class Motion:
    def __init__(self) -> None:
        self.glides: dict[Token, Glide] = {}
        self._leaving: set[Token] = set()  # on their way back into the stock
        self.landed: list[Token] = []  # the thrown cards that have landed, until someone has heard them

    @property
    def moving(self) -> bool:
        return any(glide.moving for glide in self.glides.values())

    def aim(
        self, poses: Mapping[Token, Pose], faces: Mapping[Token, Card], stock: Pose, buried: Collection[Token]
    ) -> None:
        """Sends each card toward its pose. New cards come out of the stock, and those without a pose go back in."""
        glides = {token: glide for token, glide in self.glides.items() if token not in poses and token not in buried}
        self._leaving = set(glides)
        for glide in glides.values():
            glide.aim(stock, None)
        for token, pose in poses.items():
            glides[token] = self.glides.get(token) or Glide(stock, stock)
            glides[token].aim(pose, faces.get(token))
        self.glides = glides
        self._forget_what_has_left()
        for at, glide in enumerate([glide for glide in glides.values() if glide.progress == 0 and glide.swells]):
            glide.progress = -at * RIPPLE

    def throw(self, tokens: Sequence[Token], one_by_one: bool) -> None:
        """Marks these cards as on their way to new places."""
        for at, token in enumerate(tokens):
            glide = self.glides[token]
            glide.thrown = True
            if one_by_one and glide.progress == 0:
                glide.progress = -at * min(ONE_BY_ONE, LONGEST_WAIT / len(tokens))

    def ripple(self, tokens: Sequence[Token], after: float = BEFORE_THE_WAVE) -> None:
        """Makes these cards hop, one after another. By default, the last first has time to settle."""
        for at, token in enumerate(tokens):
            if glide := self.glides.get(token):
                glide.bob, glide.bob_depth = -after - at * WAVE, HOP

    def carry(self, held: Mapping[Token, Pose]) -> None:
        """Puts these cards at their poses at once, so that dragged cards keep up with the pointer."""
        for token, pose in held.items():
            glide = self.glides[token]
            glide.start = glide.end = pose
            glide.progress = 1

    def cover(self, tokens: Iterable[Token]) -> None:
        """Finishes the flip at once for any of these cards that are turning face down."""
        for token in tokens:
            if self.glides[token].face is None:
                self.glides[token].turn = 1

    def advance(self, seconds: float) -> None:
        for token, glide in self.glides.items():
            if glide.moving:
                lasts = SHORT_GLIDE if glide.swells or glide.start.distance(glide.end) < SHORT else GLIDE
                glide.progress = min(1, glide.progress + seconds / lasts)
                glide.turn = min(1, glide.turn + seconds / FLIP)
                glide.bob = min(1, glide.bob + seconds / BOB)
            if glide.thrown and glide.progress >= LANDED:
                glide.thrown = False
                self.landed.append(token)
                if glide.progress < 1 <= glide.bob:
                    glide.bob, glide.bob_depth = 0, SETTLE
        self._forget_what_has_left()

    def finish(self) -> None:
        self.advance(math.inf)

    def _forget_what_has_left(self) -> None:
        for token in [token for token in self._leaving if not self.glides[token].moving]:
            self._leaving.remove(token)
            del self.glides[token]
