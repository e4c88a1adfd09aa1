"""A card in the player's fingers: it lifts, follows the pointer, and leans with its speed."""

import math
from typing import Protocol

from conquian_game.table.description import Description
from conquian_game.table.intents import Command, Intent
from conquian_game.table.tableau import Token
from conquian_game.ui.kit.geometry import Point, Pose, ease
from conquian_game.ui.routes import Route
from conquian_game.ui.table.layout import drops
from conquian_game.ui.table.layout.drops import Hold
from conquian_game.ui.table.layout.poses import laid_height
from conquian_game.ui.table.layout.scene import Scene

ABOVE_THE_FINGER = 14  # points from the finger up to the card's foot
LARGEST = 1.5  # times a laid card, so that it does not hide its target
LIFTED_SIZE = 1.06
LIFTED_RISE = 0.04  # of its height
LIFTING = 0.1  # seconds
LAG = 0.08  # seconds by which the card's foot trails behind the pointer
LEAN = 30  # degrees for each card's height of that lag
MOST_LEAN = 10
UPRIGHT = 0.5  # degrees


class PointedTable(Protocol):
    scene: Scene

    @property
    def description(self) -> Description: ...

    @property
    def speaks(self) -> bool: ...

    def send(self, intent: Intent) -> Route | None: ...
    def press(self, intent: Intent) -> Route | None: ...


class CardDrag:
    def __init__(self, table: PointedTable, token: Token, pose: Pose, pointer: Point, still: bool) -> None:
        """With `still`, for reduced motion, the card only follows the pointer."""
        self._table = table
        self._token = token
        self._still = still
        self._laid_height = min(pose.h, laid_height(table.scene.zones))
        self._height = min(pose.h, self._laid_height * LARGEST) * (1 if still else LIFTED_SIZE)
        zoom = self._height / pose.h
        self._offset = (pose.x - pointer[0]) * zoom, (pose.y - pointer[1]) * zoom
        self._pointer = pointer
        self._trail = pointer[0]
        self._held_for = 0.0

    @property
    def ended(self) -> bool:
        return self._token not in self._table.description.lifted

    @property
    def hold(self) -> Hold | None:
        if self.ended:
            return None
        zones = self._table.scene.zones
        x, y = self._pointer
        lift = 0 if self._still else ease(self._held_for / LIFTING)
        if zones.by_touch:
            pose = Pose(x, y - self._height / 2 - ABOVE_THE_FINGER / zones.zoom, self._height, self._lean)
        else:
            x, y = x + self._offset[0], y + self._offset[1]
            pose = Pose(x, y - self._height * LIFTED_RISE * lift, self._height, self._lean)
        return Hold(self._token, pose, Pose(x, y, self._laid_height).box, lift)

    def advance(self, seconds: float) -> bool:
        """Lets time pass, and returns whether the card is still rising or righting itself."""
        before = self.hold
        self._held_for += seconds
        self._trail += (self._pointer[0] - self._trail) * (1 - math.exp(-seconds / LAG))
        return self.hold != before

    def move(self, pointer: Point) -> None:
        self._pointer = pointer

    def drop(self) -> None:
        table = self._table
        hold = self.hold
        target = drops.target_under(hold, table.description, table.scene.zones) if hold else None
        table.send(target.offer.intent if target else Command.RELEASE)

    def cancel(self) -> None:
        self._table.send(Command.RELEASE)

    @property
    def _lean(self) -> float:
        lean = LEAN * (self._pointer[0] - self._trail) / self._height
        return 0 if self._still or abs(lean) < UPRIGHT else max(-MOST_LEAN, min(MOST_LEAN, lean))
