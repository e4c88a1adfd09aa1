"""A clumsy person at a shared table. No single slip shows a hand, or makes a move."""

import pygame
import pytest
from hypothesis import Phase, given, settings

from conquian_game.bots.advice import Advice, Evidence, Why
from conquian_game.table.offer import Id
from conquian_game.table.step import playing
from tests.rules.strategies import chances, seeded
from tools.drive import deals
from tools.drive.mouse_play import sit_down

TABLES = {
    "three": deals.setup_for("human human human", claims=True),
    "with a character": deals.setup_for("human human greedy"),
    "teams": deals.setup_for("human " * 4, "paco", teams=True, hand=8),
}
STRAY_KEYS = ("space", "return", "escape", "tab", "left", "up", "backspace", *"tdfupsrhbvl")
MOST_PRESSES = 150


class Family:
    """Plays on from whatever the screen shows, with the mouse or the keys, and remembers its last press."""

    def __init__(self, game, chance):
        self.game, self.chance = game, chance
        self.point, self.key = (0, 0), "space"
        self.slips = set()

    def press_on(self):
        game = self.game
        while game.app.screen is not game.table:
            game.key("escape")
        offer = self._next()
        keys = offer.shortcut.value.keys if offer.shortcut and not game.app.by_keyboard else ()
        if keys and self.chance.random() < 0.4:
            self.key = keys[0]
            game.now += 2
            before = game.state
            game.key(self.key)
            if offer.guarded and game.state == before:
                game.key(self.key)
            return self._repeat_the_key
        self.point = game._pixel(game.spot(offer.id))
        game.click(offer.id)
        return self._repeat_the_click

    def _next(self):
        game, chance = self.game, self.chance
        offers = [offer for offer in game.table.description.offers if offer.valid and game.find(offer.id)]
        by_kind = {offer.kind: offer for offer in offers if offer.label or offer.melds}
        if game.state.hot_seat.paused and game.state.hot_seat.in_the_open:
            return chance.choice([offer for offer in offers if offer.kind in (Id.PAUSE, Id.CALL)])
        kinds = [Id.UNCOVER, Id.TURN, Id.DONE, Id.GIVE, Id.CHOICE, Id.FORCE_ANYWAY, Id.DISMISS, Id.DISCARD]
        kinds += [chance.choice([Id.TAKE, Id.TAKE, Id.FORCE, Id.PASS]), Id.TAKE, Id.PASS]
        if kind := next((kind for kind in kinds if kind in by_kind), None):
            return by_kind[kind]
        if game.state.draft and game.state.draft.faults():
            return by_kind[Id.PUT_BACK]
        hand = game.state.hand
        card = chance.choice([token for token in hand if token in game.state.selected] or hand)
        return next(offer for offer in offers if offer.id == (Id.CARD, card))

    def slip(self, repeat):
        kind = self.chance.choice(["repeat", "late", "stray"])
        self.slips.add(kind)
        self.game.wait(self.chance.choice([0.05, 0.3, 0.6] if kind == "repeat" else [0.25, 1.25, 3, 7]))
        if kind == "stray":
            self.game.key(self.chance.choice(STRAY_KEYS))
        else:
            repeat()

    def _repeat_the_click(self):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.game.post(kind, pos=self.point, button=1)

    def _repeat_the_key(self):
        self.game.key(self.key)


def hands_shown(game):
    tableau = game.state.tableau
    return {seat for seat in range(len(tableau.hands)) if tableau.hand_shows(seat) and not tableau.finished}


@pytest.mark.long
@pytest.mark.parametrize("text_size", ["normal", "double", "mixed"])
@pytest.mark.parametrize("table", TABLES)
def test_a_repeat_a_late_click_or_a_stray_key_after_any_press(launch, monkeypatch, table, text_size):
    made, play = [], playing.play_by_hand

    def watched(state, move, *handled):
        made.append(move)
        return play(state, move, *handled)

    def quick_hint(view, seed):
        return Advice(view.legal_moves()[0], None, Evidence(Why.UNEXPLAINED), view.position.centre)

    monkeypatch.setattr(playing, "play_by_hand", watched)
    monkeypatch.setattr("conquian_game.table.session.hint", quick_hint)

    @settings(seeded(2), phases=[Phase.generate])  # a seed does not shrink to a simpler deal
    @given(chances)
    def one_deal(chance):
        game = launch(text_size="normal" if text_size == "mixed" else text_size, reduced_motion=True)
        if text_size == "mixed":
            game.app.change(game.app.store.people.seat(TABLES[table].seats)[1].person, text_size="double")
        match = sit_down(game, deals.seeded(TABLES[table], chance.randrange(10**6)))
        family = Family(game, chance)
        for _ in range(MOST_PRESSES):
            repeat = family.press_on()
            if match.deal.to_move is None or (match.deal.position.stock_count == 0 and not game.waiting):
                break  # the next press may be for the next deal
            moves, shown = len(made), hands_shown(game)
            family.slip(repeat)
            assert hands_shown(game) <= shown, "a slip showed a hand"
            assert len(made) == moves, f"a slip made the move {made[-1]}"
            while game.app.screen is not game.table:
                game.key("escape")
            game.settle()
            if match.deal.to_move is None:
                break
        assert len(family.slips) == 3

    one_deal()
    assert {"cambio", "take"} <= {move.kind for move in made} and len(made) > 8
