"""The cards: those that lie on the cloth, an enlarged seat's, and those in the air."""

import math

from conquian_game.rules.cards import Card
from conquian_game.rules.stakes import pay_value
from conquian_game.table.description import Mark
from conquian_game.table.tableau import Token, Tokens, tokens_of
from conquian_game.ui.geometry import CARD_RATIO, Box, Pose
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.ui.table.paint import seats
from conquian_game.ui.table.paint.marks import COLOURS

SLIDING_TILT = 2  # degrees; a card that turns no more than this only slides
HELD_SHADOW_OFFSET = (5, 12)
LARGEST_COUNT = 26
SMALLEST_PAY = 14
# The badge on a pay card, in heights of the card.
PAY_SIZE = 0.15
PAY_OFFSET = (-0.19, 0.34)


def paint_lying(ui: Canvas, scene: Scene) -> None:
    later = {*scene.held, *_enlarged_cards(scene)}
    uppermost = {glide.end: token for token, glide in scene.glides.items() if not glide.moving}
    for token, glide in scene.glides.items():
        covered = not glide.moving and uppermost[glide.end] != token
        if not (covered or glide.flying or token in later):
            _paint_card(ui, scene, token, scene.description.rings.get(token))
    for seat in scene.layout.seats:
        if seat != scene.enlarged:
            _paint_count(ui, scene, seat)


def paint_enlarged(ui: Canvas, scene: Scene) -> None:
    seat = scene.enlarged
    if seat is None:
        return
    layout = scene.layout.seats[seat]
    ui.plate(layout.panel, theme.CLOTHS[ui.settings.cloth], theme.BRASS, radius=14, shadow=14)
    seats.paint_seat(ui, layout, scene.description.players[seat])
    for token in _enlarged_cards(scene):
        if not scene.glides[token].flying:
            _paint_card(ui, scene, token)
    _paint_count(ui, scene, seat)


def paint_flying(ui: Canvas, scene: Scene) -> None:
    for token, glide in scene.glides.items():
        if glide.flying and token not in scene.held:
            _paint_card(ui, scene, token)
    for token, pose in scene.held.items():
        ui.plate(pose.box.inset(6).moved(*HELD_SHADOW_OFFSET), theme.HELD_SHADOW, shadow=14)
        _paint_card(ui, scene, token)


def _enlarged_cards(scene: Scene) -> Tokens:
    seat = scene.enlarged
    tableau = scene.description.tableau
    return () if seat is None else (*tableau.hands[seat], *tokens_of(tableau.tables[seat]))


def _paint_card(ui: Canvas, scene: Scene, token: Token, ring: Mark | None = None) -> None:
    glide = scene.glides[token]
    faces = scene.description.names.faces
    pays = scene.description.tableau.rules.stakes == "pay_cards"
    if not (ring or glide.moving):
        ui.part(_paint_resting, glide.face, glide.end, faces, pays)
        return
    # A card that only slides looks as it will at rest, which is both sharper and quicker to draw.
    sliding = glide.start.h == glide.end.h and abs(glide.start.angle - glide.end.angle) <= SLIDING_TILT
    changing = glide.turning or (glide.moving and not sliding)
    pose = glide.pose if changing else glide.pose._replace(h=glide.end.h, angle=glide.end.angle)
    ui.card(glide.showing, pose, faces, moving=changing, squeeze=glide.squeeze)
    if glide.turning:
        return
    if ring:
        ui.ring(pose, COLOURS[ring], moving=changing)
    if glide.face and pays:
        _paint_pay(ui, glide.face, pose, glide.end.h)


def _paint_resting(ui: Canvas, card: Card | None, pose: Pose, faces: str, pays: bool) -> None:
    ui.card(card, pose, faces)
    if card and pays:
        _paint_pay(ui, card, pose, pose.h)


def _paint_pay(ui: Canvas, card: Card, pose: Pose, height_at_rest: float) -> None:
    value = pay_value(card)
    if not value:
        return
    side = max(SMALLEST_PAY, height_at_rest * PAY_SIZE)
    x, y = PAY_OFFSET[0] * pose.h, PAY_OFFSET[1] * pose.h
    tilt = math.radians(pose.angle)
    centre = pose.x + x * math.cos(tilt) - y * math.sin(tilt), pose.y + x * math.sin(tilt) + y * math.cos(tilt)
    _paint_badge(ui, Box.around(centre, side, side), value, theme.MARIGOLD, theme.INK)


def _paint_count(ui: Canvas, scene: Scene, seat: int) -> None:
    """How many cards are in a hand of backs."""
    tableau = scene.description.tableau
    box = scene.layout.seats[seat].hand
    if box and not tableau.to_come(seat) and not tableau.hand_shows(seat):
        ui.part(_paint_count_on_top_card, box, len(tableau.hands[seat]))


def _paint_count_on_top_card(ui: Canvas, hand: Box, count: int) -> None:
    top = hand.cut_right(hand.h * CARD_RATIO)[0]
    if not count:
        ui.plate(top, theme.CLEAR, theme.PILE_OUTLINE, radius=6, line=1)
    side = min(LARGEST_COUNT, top.w - 5)
    _paint_badge(ui, Box.around(top.centre, side, side), count, theme.WALNUT, theme.CREAM)


def _paint_badge(ui: Canvas, box: Box, number: int, fill: str, ink: str) -> None:
    ui.plate(box, fill, theme.BRASS, radius=box.h / 2, line=1)
    ui.text(str(number), box.inset(0, -2), box.h * 0.64, ink, "bold")
