"""What is lit on the table: selected and usable cards, unfinished melds, drop targets and the hint."""

from conquian_game.rules.position import Phase
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.table.drag import CardDrag
from conquian_game.ui.table.handling import Handling
from conquian_game.ui.table.scene import Scene
from conquian_game.ui.table.tableau import Token
from conquian_game.ui.table.touch import grip_of
from conquian_game.words.cards import Names
from conquian_game.words.i18n import _

SELECTED, USABLE, HINTED, PARTING = theme.GLOW, theme.MINT, "#7fe3ff", "#ff6fae"
RECEIVED = "#ff9440"


def light(ui: Canvas, box: Box, colour: str = USABLE, strong: bool = True) -> None:
    ui.plate(
        box,
        f"{colour}38" if strong else theme.CLEAR,
        colour if strong else f"{colour}b0",
        radius=12,
        line=3 if strong else 2,
    )


def tag(ui: Canvas, over: Box, text: str, fill: str = theme.ROSA, ink: str = "#ffffff") -> None:
    """A label on the top edge of something."""
    box = Box.around((over.cx, over.y - 6), ui.measure(text, Box(0, 0, 300, 26), 16, "bold")[0] + 20, 26).within(ui.box)
    ui.plate(box, fill, radius=13, shadow=4)
    ui.text(text, box, 16, ink, "bold")


def received(handling: Handling) -> Token | None:
    """The card that came in the cambio, until its new owner's first decision."""
    view, tableau = handling.director.view, handling.director.tableau
    token = tableau.received.get(handling.seat)
    decided = ("passed", "took", "forced", "allowed")
    if not view or token is None or any(event.seat == view.seat and event.kind in decided for event in tableau.events):
        return None
    token = token if tableau.faces.get(token) == view.got else tableau.find(view.seat, view.got)
    return token if token in handling.hand else None


def rings(handling: Handling, mark_usable: bool) -> dict[Token, str]:
    draft, hint, tableau = handling.draft, handling.hint, handling.director.tableau
    colours: dict[Token | None, str] = {received(handling): RECEIVED}
    if draft and mark_usable and draft.centre not in draft.laid and draft.view.lays():
        colours[draft.centre] = USABLE
    if hint:
        hand = handling.hand
        if draft and hint.move.kind == "take":
            tokens = dict.fromkeys((*sum(tableau.tables[handling.seat], ()), draft.centre, *hand))
            laid = sum(tableau.tokens_for(hint.move.melds, tokens), ())
            colours |= {token: HINTED for token in laid if token in (*hand, draft.centre)}
            hand = [token for token in hand if token not in laid]
        elif hint.move.kind == "force":
            colours[tableau.centre] = HINTED
        colours[
            next(
                (
                    token
                    for token in (handling.picked, *hand)
                    if token is not None and tableau.faces[token] == hint.move.card
                ),
                None,
            )
        ] = PARTING
    colours |= dict.fromkeys(handling.selected, SELECTED)
    return {token: colour for token, colour in colours.items() if token is not None}


def draw_under(ui: Canvas, handling: Handling, scene: Scene, drag: CardDrag | None) -> None:
    zones, draft = scene.zones, handling.draft
    boxes = scene.layout.melds[zones.viewer]
    for at, box in enumerate(boxes):
        unfinished = bool(draft and draft.fault(draft.melds[at]))
        mat = Box(box.x - 5, box.y - 5, box.w + 10, (grip_of(box).bottom if draft else box.bottom + 5) - box.y + 5)
        ui.plate(mat, theme.ROSA if unfinished else theme.TRAY, theme.CREAM if unfinished else theme.BRASS, line=1)
        if unfinished:
            word = _("unfinished") if draft and draft.go_together(draft.melds[at]) else _("not a meld")
            ui.text(word, grip_of(box).inset(0, -1), 13, "#ffffff", "bold")
        elif draft:
            ui.sign("grip", grip_of(box).centre, 16, theme.GLOW if ui.hover == ("meld", at) else theme.CREAM)
        if draft and not drag and handling.selected and draft.suits(handling.selected, at):
            light(ui, mat.inset(-4), strong=False)
    if not (boxes or handling.director.tableau.aside or handling.director.finished):
        ui.text(_("Your melds go here"), zones.felt, 19, "#d5dfd0", "display")
    if drag:
        over = drag.target()
        for target in drag.targets():
            if target.valid and target.kind not in ("hand", "gift"):
                light(ui, target.box, strong=target == over)
        if handling.giving:
            light(ui, zones.centre.box.inset(-8), strong=bool(over and over.kind == "gift"))
    elif len(handling.selected) == 1 and handling.may_discard(handling.selected[0]):
        light(ui, zones.centre.box.inset(-8), strong=ui.hover == "slot")
    if handling.giving:
        light(ui, zones.seats[handling.director.match.rules.next_seat(handling.seat)], SELECTED, strong=False)
    for box in _hinted_places(handling, scene):
        light(ui, box, HINTED)


def _hinted_places(handling: Handling, scene: Scene) -> list[Box]:
    zones, draft = scene.zones, handling.draft
    if not handling.hint:
        return []
    move = handling.hint.move
    if move.seat is not None:
        return [zones.of(move.seat)]
    if move.kind == "take" and draft:
        melds = map(handling.director.tableau.cards, draft.melds)
        boxes = scene.layout.melds[zones.viewer]
        return [box.inset(-9) for meld, box in zip(melds, boxes, strict=True) if meld not in move.melds] or [zones.felt]
    if move.kind == "cambio":
        return [zones.centre.box.inset(-8)]
    return [zones.stock.box.inset(-9)] if handling.director.position.phase is Phase.OFFER else []


def draw_over(ui: Canvas, handling: Handling, scene: Scene, drag: CardDrag | None, names: Names) -> None:
    token = received(handling)
    if token is not None and not drag and not scene.motion.glides[token].flying:
        giver = names.seats[handling.seat - 1]
        tag(ui, scene.motion.glides[token].pose.box, _("From {name}", name=giver), RECEIVED, theme.INK)
    if drag and (target := drag.target()) and target.valid:
        if target.kind == "discard":
            tag(ui, drag.box, _("Discard"))
        elif target.kind == "seat":
            tag(ui, drag.box, _("Force {name}", name=names.seats[target.at]))
