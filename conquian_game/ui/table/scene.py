"""The picture of a tableau: piles, seats and cards in motion. Play, lessons and review all draw through it."""

import math
from collections.abc import Mapping, Sequence

from conquian_game.rules.cards import Card
from conquian_game.rules.stakes import pay_value
from conquian_game.ui.geometry import CARD_RATIO, Box, Pose
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.table import seats
from conquian_game.ui.table.layout import DEAD_SHOWN, Arrangement, Layout, lay_out
from conquian_game.ui.table.motion import Motion
from conquian_game.ui.table.seats import Player
from conquian_game.ui.table.tableau import Tableau, Token
from conquian_game.ui.table.zones import Zones
from conquian_game.words.cards import Names
from conquian_game.words.events import source_text
from conquian_game.words.i18n import _, ngettext


class Scene:
    zones: Zones
    layout: Layout

    def __init__(self) -> None:
        self.motion = Motion()

    def arrange(self, ui: Canvas, zones: Zones, tableau: Tableau, own: Arrangement, held: Mapping[Token, Pose]) -> None:
        """Send the cards toward their places, but for those `held` in the player's fingers."""
        self.zones, self._tableau, self._own, self._held = zones, tableau, own, held
        self.layout = lay_out(zones, tableau, own)
        self.motion.aim({**self.layout.poses, **held}, tableau.faces, zones.stock, tableau.dead[:-DEAD_SHOWN])
        self.motion.hold(held)
        if ui.settings.reduced_motion:
            self.motion.finish()
        self.faces = ui.faces(tableau.rules.faces)
        ui.sprites.prepare(self.faces)

    def draw_cloth(self, ui: Canvas, players: Sequence[Player], centre_caption: str | None = None) -> None:
        """Everything that lies under the cards."""
        zones, tableau = self.zones, self._tableau
        ui.plate(zones.felt, "#00000022", "#fbf3df22", radius=18, line=1)
        if (side := min(zones.notes.w, zones.notes.h - 8)) > 150:
            ui.ornament("medallion", Box.around(zones.notes.centre, side, side), "#fbf3df2c")
        for pile in (zones.dead, zones.stock, zones.centre):
            ui.plate(pile.box.inset(-3), "#00000028", theme.FAINT, radius=9, line=1)
        for depth in reversed(range(min(5, math.ceil(tableau.stock_count / 5)))):
            ui.card(
                None, zones.stock._replace(x=zones.stock.x + depth * 1.4, y=zones.stock.y + depth * 1.1), self.faces
            )
        if centre_caption is None:
            names = Names([player.name for player in players], self.faces)
            centre_caption = source_text(tableau.events, names) if tableau.centre is not None else ""
        for pile, caption in (
            (zones.dead, ngettext("{count} dead", "{count} dead", len(tableau.dead))),
            (zones.stock, _("Stock: {count}", count=tableau.stock_count)),
            (zones.centre, centre_caption),
        ):
            ui.text(caption, zones.caption(pile).moved(0, 3), 15, top=True, may_cut=pile is zones.centre)
        for seat in zones.seats:
            if seat != self._own.enlarged:
                self._draw_seat(ui, seat, players[seat])
        ui.part(seats.draw_own, zones.plate.cut_top(104)[0], players[zones.viewer], len(self._own.hand))

    def draw_cards(self, ui: Canvas, rings: Mapping[Token, str]) -> None:
        """The cards on the cloth. An enlarged seat and the cards in the air come later, above any prompt."""
        raised = self._enlarged_cards()
        uppermost = {glide.end: token for token, glide in self.motion.glides.items() if not glide.moving}
        for token, glide in self.motion.glides.items():
            hidden = not glide.moving and uppermost[glide.end] != token
            if not (hidden or glide.flying or token in self._held or token in raised):
                self._draw_card(ui, token, rings.get(token))
        for seat in self.layout.hands.keys() - {self._own.enlarged}:
            self._draw_count(ui, seat)

    def draw_enlarged(self, ui: Canvas, players: Sequence[Player]) -> None:
        if (seat := self._own.enlarged) is not None:
            ui.plate(self.layout.panels[seat], theme.CLOTHS[ui.settings.cloth], theme.BRASS, radius=14, shadow=14)
            self._draw_seat(ui, seat, players[seat])
            for token in self._enlarged_cards():
                if not self.motion.glides[token].flying:
                    self._draw_card(ui, token, None)
            self._draw_count(ui, seat)

    def _enlarged_cards(self) -> tuple[Token, ...]:
        seat = self._own.enlarged
        return () if seat is None else (*self._tableau.hands[seat], *sum(self._tableau.tables[seat], ()))

    def draw_flying(self, ui: Canvas) -> None:
        for token, glide in self.motion.glides.items():
            if glide.flying and token not in self._held:
                self._draw_card(ui, token, None)
        for token, pose in self._held.items():
            ui.plate(pose.box.inset(6).moved(5, 12), "#00000030", shadow=14)
            self._draw_card(ui, token, None)

    def _draw_seat(self, ui: Canvas, seat: int, player: Player) -> None:
        ui.part(seats.draw_other, self.layout.panels[seat], player)
        for box in self.layout.melds[seat]:
            ui.plate(box.inset(-min(4.5, box.h / 24)), theme.TRAY, theme.BRASS, radius=box.h / 12, line=1)

    def _draw_count(self, ui: Canvas, seat: int) -> None:
        hand = self._tableau.hands[seat]
        box = self.layout.hands.get(seat)
        if box and not self._tableau.to_come(seat) and not (hand and hand[0] in self._tableau.faces):
            ui.part(_draw_hand_count, box, len(hand))

    def _draw_card(self, ui: Canvas, token: Token, ring: str | None) -> None:
        glide, pays = self.motion.glides[token], self._tableau.rules.stakes == "pay_cards"
        if not (ring or glide.moving):
            ui.part(_draw_resting, glide.face, glide.end, self.faces, pays)
            return
        pose, card = glide.pose, glide.showing
        # A card that only slides looks as it will at rest, which is both sharper and quicker to draw.
        sliding = glide.start.h == glide.end.h and abs(glide.start.angle - glide.end.angle) <= 2
        changing = glide.turn < 1 or (glide.progress < 1 and not sliding)
        pose = pose if changing else pose._replace(h=glide.end.h, angle=glide.end.angle)
        ui.card(card, pose, self.faces, moving=changing, squeeze=glide.squeeze)
        if ring and glide.turn >= 1:
            ui.ring(pose, ring, moving=changing)
        if card and glide.turn >= 1 and pays:
            _draw_pay(ui, card, pose, glide.end.h)


def badge(ui: Canvas, box: Box, text: str, fill: str, ink: str) -> None:
    ui.plate(box, fill, theme.BRASS, radius=box.h / 2, line=1)
    ui.text(text, box.inset(0, -2), box.h * 0.64, ink, "bold")


def _draw_hand_count(ui: Canvas, hand: Box, count: int) -> None:
    top = hand.cut_right(hand.h * CARD_RATIO)[0]
    if not count:
        ui.plate(top, theme.CLEAR, theme.FAINT, radius=6, line=1)
    side = min(26, top.w - 5)
    badge(ui, Box.around(top.centre, side, side), str(count), theme.WALNUT, theme.CREAM)


def _draw_resting(ui: Canvas, card: Card | None, pose: Pose, faces: str, pays: bool) -> None:
    ui.card(card, pose, faces)
    if card and pays:
        _draw_pay(ui, card, pose, pose.h)


def _draw_pay(ui: Canvas, card: Card, pose: Pose, height: float) -> None:
    if value := pay_value(card):
        side, x, y, tilt = max(14, height * 0.15), -0.19 * pose.h, 0.34 * pose.h, math.radians(pose.angle)
        centre = pose.x + x * math.cos(tilt) - y * math.sin(tilt), pose.y + x * math.sin(tilt) + y * math.cos(tilt)
        badge(ui, Box.around(centre, side, side), str(value), theme.MARIGOLD, theme.INK)
