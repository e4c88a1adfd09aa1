"""The table screen: it joins the director, the player's handling and the picture."""

from collections.abc import Hashable

from conquian_game.match.match import Match
from conquian_game.ui import routes
from conquian_game.ui.app import App
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Key
from conquian_game.ui.screen import Screen
from conquian_game.ui.table import buttons, ending, marks, pacing, panels
from conquian_game.ui.table.director import Director
from conquian_game.ui.table.effects import Effects
from conquian_game.ui.table.handling import Handling
from conquian_game.ui.table.layout import Arrangement
from conquian_game.ui.table.prompts import Answer, Prompt, prompt_for
from conquian_game.ui.table.scene import Scene
from conquian_game.ui.table.seats import Player, players_at
from conquian_game.ui.table.touch import Touch
from conquian_game.ui.table.zones import Zones, zones_for
from conquian_game.words.cards import Names
from conquian_game.words.i18n import _


class TableScreen(Screen):
    def __init__(self, app: App, match: Match, fresh: bool = True) -> None:
        super().__init__(app)
        self.match = match
        self.director = self.direct(fresh)
        self.shared = self.director.company.several
        self.handling = self.handle()
        self.scene, self.effects = Scene(), Effects(app.sound)
        self.touch = Touch(self.handling, self.scene)
        self._answers: list[Answer] = []  # all that is on offer in the frame last drawn

    def direct(self, fresh: bool) -> Director:
        return Director(self.match, self.app.thinker, lambda: self.app.settings, self._save, fresh)

    def handle(self) -> Handling:
        return Handling(self.director, self.app.thinker)

    def moment(self) -> Hashable:
        return self.director.moment

    def update(self, seconds: float) -> bool:
        director, motion = self.director, self.scene.motion
        active = not director.waiting or motion.moving or self.effects.active or self.handling.thinking
        seconds *= pacing.SPEEDS[self.app.settings.speed]
        hurried = director.decider is None and not director.dealing and pacing.briskness(self.match.setup) < 0.4
        motion.advance(seconds * (1.7 if hurried else 1))
        self.effects.advance(seconds)
        director.update(seconds)
        self.handling.update()
        self.effects.start(director.cues, self.match)
        director.cues.clear()
        return active

    def skip(self) -> bool:
        self.effects.clear()
        skipped = self.director.skip()
        if skipped:
            self.handling.update()
            self._arrange(self.app.display.canvas)
            self.scene.motion.finish()
        return skipped

    def back(self) -> None:
        if self.handling.selected:
            self.handling.selected = []
        elif not self.handling.dismiss():
            routes.menu(self.app, self.match)

    def leave(self) -> None:
        self.director.save()
        self.handling.dismiss()
        self.director.close()

    def key(self, key: Key) -> bool:
        handling = self.handling
        if key.shift and key.name in ("left", "right"):
            token = self._focused_card()
            if token in handling.hand and self.director.view:
                handling.nudge(token, 1 if key.name == "right" else -1)
            return True
        name = "u" if key.name == "backspace" or (key.ctrl and key.name == "z") else "" if key.ctrl else key.name
        if name in ("space", "return") and self.skip():
            return True
        answer = next((answer for answer in self._answers if name and answer.key == name and answer.act), None)
        if answer and answer.act:
            answer.act()
        elif name == "t" and handling.draft and handling.draft.centre not in handling.draft.laid:
            handling.take()
        elif name == "space" and handling.draft:
            handling.pass_()
        self.app.inputs.by_keyboard |= name == "t" and bool(handling.choices)
        return answer is not None or name in ("space", "t")

    def draw(self, ui: Canvas) -> None:
        director, handling, scene, drag = self.director, self.handling, self.scene, self.touch.drag
        zones = self._arrange(ui)
        names, players = Names([seat.name for seat in self.match.setup.seats], scene.faces), self._players()
        self._answers = []
        self.touch.declare(ui)
        scene.draw_cloth(ui, players, self._centre_caption(names))
        ending.draw_tally(ui, zones.plate.cut_top(106)[1].cut_top(54)[0], self.match, self._deals_shown)
        marks.draw_under(ui, handling, scene, drag)
        self.draw_lights(ui)
        if zones.side:
            panels.draw_side(ui, zones.side, director.tableau.events, names, self.match.rules.packs)
        scene.draw_cards(ui, self.rings())
        self.draw_words(ui, zones, names)
        scene.draw_enlarged(ui, players)
        self._draw_buttons(ui, zones, names)
        scene.draw_flying(ui)
        marks.draw_over(ui, handling, scene, drag, names)
        self.effects.draw(ui, zones)
        self._keep_focus(ui)

    def tools(self) -> list[Answer]:
        return buttons.tool_answers(self.app, self.handling)

    def rings(self) -> dict[int, str]:
        return marks.rings(self.handling, self.app.settings.mark_usable)

    def draw_lights(self, ui: Canvas) -> None:
        """For a lesson to light places under the cards."""

    def draw_words(self, ui: Canvas, zones: Zones, names: Names) -> None:
        if self.director.finished and not self.director.busy:
            answers = buttons.ending_answers(self.app, self.match, self._next_deal)
            self._answers += answers
            ending.draw_ending(ui, zones, self.match, names, answers)
        else:
            self.draw_prompt(ui, zones, prompt_for(self.handling, names))

    def draw_prompt(self, ui: Canvas, zones: Zones, prompt: Prompt) -> None:
        self._answers += prompt.answers
        panels.draw_prompt(ui, zones, prompt)
        panels.draw_choices(ui, zones, self.handling, self.scene.faces)

    def _save(self, match: Match) -> None:
        self.app.store.flush()  # so that the disk is never more than one move behind
        self.app.store.save_match(match)

    @property
    def _deals_shown(self) -> int:
        """The score changes when the table shows the deal's end, not when the last move is made."""
        return self.match.ordinal + self.director.finished

    def _keep_focus(self, ui: Canvas) -> None:
        """On the choice of melds while it is open; and on the hand when what had it is gone."""
        ids = [control.id for control in ui.controls if control.focusable]
        if self.handling.choices and self.focus != "dismiss" and _subject(self.focus, "choice") is None:
            self.focus = "choice", 0
        elif self.focus not in ids and not self.director.busy:
            self.focus = next((id for id in ids if _subject(id, "card") in self.handling.hand), None)

    def _focused_card(self) -> int | None:
        return _subject(self.focus, "card")

    def _arrange(self, ui: Canvas) -> Zones:
        self.handling.update()
        settings, drag, own = self.app.settings, self.touch.drag, self.handling.arrangement()
        zones = zones_for(ui.box, self.match.rules, self.handling.seat, settings.show_log or settings.show_dead)
        if drag is None:
            self._point(ui, zones, own)
        elif (target := drag.target()) and target.kind == "hand" and target.valid:
            others, at = [token for token in own.hand if token not in drag.tokens], drag.hand_index()
            own.hand = [*others[:at], *drag.tokens, *others[at:]]
        self.scene.arrange(ui, zones, self.director.tableau, own, drag.poses if drag else {})
        if self.app.screen is not self:  # time stands still under a menu, and no card may hang in the air
            self.scene.motion.finish()
        return zones

    def _point(self, ui: Canvas, zones: Zones, own: Arrangement) -> None:
        pointed = ui.focus if self.app.inputs.by_keyboard else ui.hover
        card = _subject(pointed, "card")
        own.hovered = card if card in own.hand else None
        seats = (_subject(pointed, kind) for kind in ("seat", "force", "look"))
        readable = [seat for seat in zones.seats if zones.crowded and self.director.tableau.shows_cards(seat)]
        own.enlarged = next((seat for seat in seats if seat in readable), None)

    def _players(self) -> list[Player]:
        director, match = self.director, self.match
        events, deciding = director.tableau.events, director.position.to_move
        if director.dealing or director.finished:
            deciding = match.deal.winner if director.finished else None
        elif director.busy and events:
            deciding = events[-1].seat
        wins, chips = match.wins(self._deals_shown), match.ledger_after(self._deals_shown).chips
        players = players_at(match.setup, director.tableau, self.handling.seat, deciding)
        if draft := self.handling.draft:
            players[draft.view.seat] = players[draft.view.seat]._replace(
                laid=sum(len(meld) for meld in draft.melds if not draft.fault(meld))
            )
        staked = match.rules.stakes != "none"
        return [
            player._replace(wins=wins[at], chips=chips[at] if staked else None) for at, player in enumerate(players)
        ]

    def _centre_caption(self, names: Names) -> str | None:
        handling = self.handling
        if handling.giving:
            return _("For {name}", name=names.seats[self.match.rules.next_seat(handling.seat)])
        if handling.draft and handling.draft.centre in handling.draft.laid:
            return _("Your discard") if any(map(handling.may_discard, handling.hand[:1])) else ""
        return None

    def _draw_buttons(self, ui: Canvas, zones: Zones, names: Names) -> None:
        rows = Box.around(zones.tools.centre, zones.tools.w, min(zones.tools.h, 156)).rows(3, 8)
        cells = [cell for row in rows for cell in row.columns(2, 8)]
        tools = [(tool.id, tool, cell) for tool, cell in zip(self.tools(), cells, strict=True)]
        for id, answer, box in (*buttons.seat_answers(self.handling, zones, names), *tools):
            self._answers.append(answer)
            size = 17 if answer.style == "wood" else 19
            widgets.button(ui, id, box, answer.label, answer.act, answer.style, size=size, decisive=answer.decisive)
        if not self.touch.drag:
            buttons.draw_nudges(ui, self.handling, zones.hand)

    def _next_deal(self) -> None:
        self.effects.clear()
        self.director.next_deal()


def _subject(id: Hashable, kind: str) -> int | None:
    """The card or seat that a control of this kind stands for."""
    return id[1] if isinstance(id, tuple) and id[0] == kind else None
