"""The cards: those that lie on the cloth, an enlarged seat's, and those in the air."""

import math
from collections.abc import Collection

from conquian_game.rules.cards import Card
from conquian_game.rules.stakes import pay_value
from conquian_game.table.description import Mark
from conquian_game.table.narration.readouts import standing
from conquian_game.table.tableau import Token, Tokens, tokens_of
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.drawings import draw_portrait
from conquian_game.ui.kit.geometry import Box, Point, Pose
from conquian_game.ui.kit.sprites import SHADOW, Sprite
from conquian_game.ui.table.layout.poses import ENLARGED_HEADING
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.ui.table.paint.marks import COLOURS

HELD_SHADOW_OFFSET = (0.05, 0.1)  # in heights of the card
LARGEST_COUNT = 26
ROOM_FOR_A_COUNT = 16
COUNT_SIZE = 0.56  # of a held card's height
COUNT_DROP = 0.2
SMALLEST_PAY = 14
# The badge on a pay card, in heights of the card.
PAY_SIZE = 0.15
PAY_OFFSET = (-0.19, 0.34)
PAY_OFFSET_IN_HAND = (-0.23, -0.11)  # under the index, since little else of a held card shows
PAY_OFFSET_ABOVE = (-0.05, -0.54)  # where the index takes the whole side of the card


def paint_lying(ui: Canvas, scene: Scene) -> None:
    later = {*scene.held, *_enlarged_cards(scene), *_out_of_sight(scene)}
    rings = scene.description.rings
    for token, glide in scene.glides.items():
        if not (glide.flying or token in later):
            _paint_card(ui, scene, token, rings.get(token))
    cambio = scene.description.cambio
    for seat in [cambio.in_the_niche] if cambio else scene.zones.seats:
        _paint_count(ui, scene, seat)


def paint_enlarged(ui: Canvas, scene: Scene) -> None:
    seat = scene.enlarged
    if seat is None:
        return
    player = scene.description.players[seat]
    panel = scene.zones.enlarged(seat)
    ui.plate(panel, theme.CLOTHS[ui.settings.cloth], theme.BRASS, radius=14, shadow=14)
    face, words = panel.inset(12, 4).cut_top(ENLARGED_HEADING)[0].cut_left(ENLARGED_HEADING, gap=8)
    draw_portrait(ui, player.portrait, face, player.mood)
    ui.text(player.waited_for or standing(player), words, 17, align="left", may_cut=True)
    for token in _enlarged_cards(scene):
        if not scene.glides[token].flying:
            _paint_card(ui, scene, token)


def paint_flying(ui: Canvas, scene: Scene) -> None:
    unseen = {*scene.held, *_out_of_sight(scene)}
    for token, glide in scene.glides.items():
        if glide.flying and token not in unseen:
            _paint_card(ui, scene, token)
    for token, pose in scene.held.items():
        _paint_held(ui, scene, token, pose)


def _paint_held(ui: Canvas, scene: Scene, token: Token, pose: Pose) -> None:
    assert scene.hold
    card = scene.description.tableau.faces[token]
    across, down = (share * pose.h * scene.hold.lift for share in HELD_SHADOW_OFFSET)
    if scene.hold.lift:
        ui.leaning(SHADOW, pose._replace(x=pose.x + across, y=pose.y + down))
    ui.leaning(ui.look(card, pose, scene.description.names.faces), pose)
    if pay_at := _place_for_the_pay(ui, scene, token):
        paint_pay(ui, card, pose, pose.h, pay_at)


def _enlarged_cards(scene: Scene) -> Tokens:
    seat = scene.enlarged
    tableau = scene.description.tableau
    if seat is None:
        return ()
    return (*(tableau.hands[seat] if tableau.hand_shows(seat) else ()), *tokens_of(tableau.tables[seat]))


def _out_of_sight(scene: Scene) -> Collection[Token]:
    """Returns the cards to hide: the dead during a deal's story, and the other players' during the cambio."""
    description = scene.description
    tableau = description.tableau
    if not scene.shows_the_piles:
        return tableau.dead
    if cambio := description.cambio:
        held = (*description.hand, *tableau.hands[cambio.in_the_niche])
        return scene.glides.keys() - {*held, cambio.outgoing, cambio.incoming}
    return ()


def _paint_card(ui: Canvas, scene: Scene, token: Token, ring: Mark | None = None) -> None:
    glide = scene.glides[token]
    faces = scene.description.names.faces
    crowded = token in scene.crowded_cards
    pay_at = _place_for_the_pay(ui, scene, token)
    if not (ring or glide.moving):
        ui.part(_paint_resting, glide.face, glide.end, faces, crowded, pay_at)
        return
    pose = glide.pose
    sized = glide.end if glide.face else glide.start  # a face that is going keeps the print that it had
    ui.glide(ui.look(glide.showing, sized, faces, crowded=crowded), pose, glide.rest, glide.squeeze)
    if glide.turning:
        return
    if ring:
        ui.glide(Sprite(COLOURS[ring]), pose, glide.rest)
    if glide.face and pay_at:
        paint_pay(ui, glide.face, pose, glide.end.h, pay_at)


def _paint_resting(ui: Canvas, card: Card | None, pose: Pose, faces: str, crowded: bool, pay_at: Point | None) -> None:
    ui.card(card, pose, faces, crowded=crowded)
    if card and pay_at:
        paint_pay(ui, card, pose, pose.h, pay_at)


def _place_for_the_pay(ui: Canvas, scene: Scene, token: Token) -> Point | None:
    if scene.description.tableau.rules.stakes != "pay_cards" or scene.description.scoreboard:
        return None
    crowded = token in scene.crowded_cards
    if ui.in_large_print(scene.glides[token].end, crowded):  # at a crowded seat, the badge would hide the row above
        return None if crowded and token not in _enlarged_cards(scene) else PAY_OFFSET_ABOVE
    if token in scene.description.hand:
        return PAY_OFFSET_ABOVE if ui.large else PAY_OFFSET_IN_HAND
    return PAY_OFFSET


def paint_pay(ui: Canvas, card: Card, pose: Pose, height_at_rest: float, offset: Point) -> None:
    value = pay_value(card)
    if not value:
        return
    side = max(SMALLEST_PAY, height_at_rest * PAY_SIZE)
    x, y = offset[0] * pose.h, offset[1] * pose.h
    tilt = math.radians(pose.angle)
    centre = pose.x + x * math.cos(tilt) - y * math.sin(tilt), pose.y + x * math.sin(tilt) + y * math.cos(tilt)
    _paint_badge(ui, Box.around(centre, side, side), value, theme.MARIGOLD, theme.INK)


def _paint_count(ui: Canvas, scene: Scene, seat: int) -> None:
    """Paints the number of cards on a face-down hand."""
    tableau = scene.description.tableau
    hand = scene.zones.seats[seat].hand
    if (
        hand.h >= ROOM_FOR_A_COUNT
        and tableau.hands[seat]
        and not tableau.to_come(seat)
        and not tableau.hand_shows(seat)
    ):
        side = min(LARGEST_COUNT, hand.h * COUNT_SIZE)
        box = Box.around((hand.x, hand.y + hand.h * COUNT_DROP), side, side)
        ui.part(_paint_badge, box, len(tableau.hands[seat]), theme.WALNUT, theme.CREAM)


def _paint_badge(ui: Canvas, box: Box, number: int, fill: str, ink: str) -> None:
    ui.plate(box, fill, theme.BRASS, radius=box.h / 2, line=1)
    ui.text(str(number), box.inset(0, -2), box.h * 0.64, ink, "bold")
