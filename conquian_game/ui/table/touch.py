"""What a click on each thing on the table does. The keyboard reaches the same things through the focus."""

from collections.abc import Callable, Sequence
from functools import partial

from conquian_game.rules.position import Phase
from conquian_game.rules.refusals import Reason, Refusal
from conquian_game.ui.geometry import Box, Point
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Control
from conquian_game.ui.table.drag import CardDrag
from conquian_game.ui.table.handling import Handling
from conquian_game.ui.table.layout import GRIP
from conquian_game.ui.table.scene import Scene
from conquian_game.ui.table.tableau import Token


def grip_of(meld: Box) -> Box:
    return Box(meld.x - 5, meld.bottom + 1, meld.w + 10, GRIP)


class Touch:
    def __init__(self, handling: Handling, scene: Scene) -> None:
        self._handling, self._scene = handling, scene
        self.drag: CardDrag | None = None

    def declare(self, ui: Canvas) -> None:
        handling, zones, layout = self._handling, self._scene.zones, self._scene.layout
        director, draft, own = handling.director, handling.draft, handling.arrangement()
        deciding, selected = director.decider is not None, bool(handling.selected)
        for seat, panel in zones.seats.items():
            act = partial(self._click_seat, seat) if deciding and selected else None
            ui.add(Control(("seat", seat), panel, act, decisive=True, focusable=zones.crowded))
        if deciding and director.position.phase in (Phase.OFFER, Phase.FORCED):
            ui.add(Control("stock", zones.stock.box, handling.pass_, decisive=True, focusable=False))
        if own.centre is None and draft:
            ui.add(Control("slot", zones.centre.box, self._click_slot, decisive=True))
        elif own.centre is not None and deciding:
            self._card(ui, own.centre, self._click_centre, self._double_centre)
        if director.view is None or director.dealing or director.finished:
            return
        ui.add(Control("felt", zones.felt, partial(self._click_meld, None), focusable=bool(draft and selected)))
        for at, (meld, box) in enumerate(zip(own.melds, layout.melds[zones.viewer], strict=True) if draft else ()):
            for token in meld:
                self._card(ui, token, partial(self._click_meld, at, [token]))
            drag = partial(self._grab, meld[len(meld) // 2], meld)
            ui.add(Control(("meld", at), grip_of(box), partial(self._click_meld, at, meld), drag=drag))
        lifting = bool(draft and set(handling.selected) & {*draft.laid, draft.centre})
        ui.add(Control("hand", zones.hand, self._click_hand, focusable=lifting))
        for token in own.hand:
            self._card(ui, token, partial(self._click_hand_card, token))

    def _card(
        self, ui: Canvas, token: Token, act: Callable[[], None], double: Callable[[], None] | None = None
    ) -> None:
        box = self._scene.layout.poses[token].box
        if ui.hover == ("card", token):  # it rises under the pointer, and must not slip from under it
            box = box._replace(h=box.h + 8)
        ui.add(Control(("card", token), box, act, double, drag=partial(self._grab, token, None)))

    def _grab(self, token: Token, meld: Sequence[Token] | None, pointer: Point) -> CardDrag | None:
        handling = self._handling
        own = handling.arrangement()
        within_reach = [*sum(own.melds, ()), own.centre, *own.hand]
        if token not in within_reach or handling.director.finished:
            return None
        together = meld or (handling.selected if token in handling.selected else [token])
        tokens = [other for other in within_reach if other is not None and other in together]
        self.drag = CardDrag(handling, self._scene, tokens, token, pointer, self._let_go)
        handling.refusal = None
        return self.drag

    def _let_go(self) -> None:
        self.drag = None

    def _click_hand_card(self, token: Token) -> None:
        if self._handling.giving:
            self._handling.pick(token)
        else:
            self._handling.toggle([token])

    def _click_hand(self) -> None:
        handling = self._handling
        outside = [token for token in handling.selected if token not in handling.hand]
        handling.selected = []
        if outside:
            handling.to_hand(outside)

    def _click_centre(self) -> None:
        handling = self._handling
        centre = handling.director.tableau.centre
        if centre is None:
            handling.pick(None)
        elif any(token != centre for token in handling.selected):
            handling.lay_selection()
        else:
            handling.toggle([centre])

    def _double_centre(self) -> None:
        if not self._handling.giving:
            self._handling.take()

    def _click_slot(self) -> None:
        handling = self._handling
        if handling.selected == [handling.director.tableau.centre]:
            handling.return_centre()
        elif len(handling.selected) == 1 and handling.selected[0] in handling.hand:
            handling.discard(handling.selected[0])
        else:
            handling.refuse(Refusal(Reason.MUST_DISCARD))

    def _click_meld(self, index: int | None, tokens: Sequence[Token] = ()) -> None:
        """Cards selected elsewhere go on this meld, or on free felt; with none, the cards clicked are selected."""
        handling = self._handling
        meld = handling.draft.melds[index] if handling.draft and index is not None else ()
        selected, draft = handling.selected, handling.draft
        # A card that goes with the selection, in a meld that does not, is being picked for a corte.
        borrowed = (
            draft
            and index is not None
            and len(tokens) == 1
            and not draft.suits(selected, index)
            and draft.go_together([*{*selected, *tokens}])
        )
        if any(token not in meld for token in selected) and not borrowed:
            handling.place(selected, index)
        else:
            handling.toggle(tokens)

    def _click_seat(self, seat: int) -> None:
        handling = self._handling
        if handling.selected == [handling.director.tableau.centre]:
            handling.force(seat)
        else:
            handling.refuse(Refusal(Reason.OTHERS_TABLE))
