"""Cards in the player's fingers, and where they would land."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from conquian_game.rules.refusals import Reason, Refusal
from conquian_game.ui.geometry import CARD_RATIO, Box, Point, Pose
from conquian_game.ui.table.handling import Handling
from conquian_game.ui.table.layout import GRIP, STEP, fan_places
from conquian_game.ui.table.scene import Scene
from conquian_game.ui.table.tableau import Token

LIFT = 1.06
TOUCHING = 0.15  # of the card over a target
MOSTLY = 0.55  # for a discard or a force, which cannot be undone


class Target(NamedTuple):
    kind: Literal["hand", "meld", "felt", "discard", "centre", "seat", "gift"]
    box: Box
    valid: bool
    at: int = 0  # which meld or seat
    needs: float = TOUCHING


class CardDrag:
    def __init__(
        self,
        handling: Handling,
        scene: Scene,
        tokens: Sequence[Token],
        grabbed: Token,
        pointer: Point,
        done: Callable[[], None],
    ) -> None:
        self._handling, self._scene, self._grabbed, self._done = handling, scene, grabbed, done
        self.tokens = list(tokens)
        pose = scene.motion.glides[grabbed].pose
        self._height = pose.h * LIFT
        self._offset = (pose.x - pointer[0]) * LIFT, (pose.y - pointer[1]) * LIFT
        self._pointer = pointer

    @property
    def poses(self) -> dict[Token, Pose]:
        x, y = self._pointer[0] + self._offset[0], self._pointer[1] + self._offset[1]
        step, first = self._height * CARD_RATIO * STEP, self.tokens.index(self._grabbed)
        return {token: Pose(x + (at - first) * step, y, self._height) for at, token in enumerate(self.tokens)}

    @property
    def box(self) -> Box:
        return self.poses[self._grabbed].box

    def targets(self) -> list[Target]:
        handling, zones, tokens = self._handling, self._scene.zones, self.tokens
        director, draft, single = handling.director, handling.draft, len(tokens) == 1
        held = director.tableau.hands[handling.seat]
        targets = [Target("hand", zones.hand, all(token in held for token in tokens))]
        if handling.giving:
            neighbour = zones.seats[director.match.rules.next_seat(handling.seat)]
            return [*targets, *(Target("gift", box, single) for box in (zones.middle, zones.felt, neighbour))]
        targets.append(Target("felt", zones.felt, draft is not None))
        for at, box in enumerate(self._scene.layout.melds[zones.viewer][: len(draft.melds)] if draft else ()):
            targets.append(
                Target("meld", box._replace(h=box.h + GRIP - 4).inset(-8), bool(draft and draft.suits(tokens, at)), at)
            )
        slot, is_centre = zones.centre.box.inset(-24, -18), tokens == [director.tableau.centre]
        if is_centre:
            targets.append(Target("centre", slot, False))
        elif single and tokens[0] in handling.hand:
            targets.append(Target("discard", slot, handling.may_discard(tokens[0]), needs=MOSTLY))
        forcible = director.position.force_targets() if is_centre and director.decider is not None else []
        for seat in director.match.rules.others(zones.viewer):
            targets.append(
                Target("seat", zones.seats[seat], seat in forcible, seat, MOSTLY if seat in forcible else 0.3)
            )
        if zones.viewer in forcible:  # he passed, and sits at the bottom while the others are asked
            targets = [Target("seat", zones.felt, True, zones.viewer, MOSTLY), *targets[2:]]
        return targets

    def target(self) -> Target | None:
        """Whichever the card overlaps most, wherever the pointer is."""
        card = self.box

        def share(target: Target) -> float:
            return card.overlap(target.box) / (min(card.w, target.box.w) * min(card.h, target.box.h))

        reached = [target for target in self.targets() if share(target) >= target.needs]
        if any(target.kind == "meld" for target in reached):  # melds lie on the felt
            reached = [target for target in reached if target.kind != "felt"]
        return max(reached, key=share, default=None)

    def hand_index(self) -> int:
        others = [token for token in self._handling.hand if token not in self.tokens]
        places = fan_places(self._scene.zones.hand, len(others) + 1)
        return min(range(len(places)), key=lambda at: abs(places[at].x - self.box.cx))

    def move(self, pointer: Point) -> None:
        self._pointer = pointer

    def cancel(self) -> None:
        self._done()

    def drop(self) -> None:
        handling, tokens, target = self._handling, self.tokens, self.target()
        self._done()
        match target:
            case Target("hand"):
                handling.to_hand(tokens, self.hand_index())
            case Target("gift", valid=True):
                handling.pick(tokens[0])
            case Target("meld", at=at):
                handling.place(tokens, at)
            case Target("felt"):
                handling.place(tokens, None)
            case Target("discard"):
                handling.discard(tokens[0])
            case Target("centre"):
                handling.return_centre()
            case Target("seat", at=seat) if tokens == [handling.director.tableau.centre]:
                handling.force(seat)
            case Target("seat"):
                handling.refuse(Refusal(Reason.OTHERS_TABLE))
