"""A player who has only the words that are spoken, and the keys."""

import re

CARD = r"(?:ace|[2-7]|sota|caballo|rey) of (?:oros|copas|espadas|bastos)"


class Listener:
    def __init__(self, game):
        self._game = game
        self.everything = []

    def listen(self):
        """All that is said until the game falls silent."""
        game = self._game
        quiet = 0
        while quiet < 5:
            game.frame(0.25)
            quiet = 0 if game.app.voice.busy else quiet + 1
        words = " ".join(game.ear.heard)
        self.everything += game.ear.heard
        game.ear.heard.clear()
        return words

    def press(self, *keys):
        self._game.key(*keys)
        return self.listen()

    def go_to(self, pattern):
        """Tab, until the focus is on something that is called so."""
        for _ in range(60):
            self._game.key("tab")
            self.everything += self._game.ear.heard
            if re.match(pattern, self._game.ear.heard.pop()):
                self._game.ear.heard.clear()
                return
        raise AssertionError(f"nothing is called {pattern}")

    def choose(self, pattern):
        self.go_to(pattern)
        return self.press("return")

    def play_a_deal(self, heard):
        """Takes whatever can be taken, a corte if there is one. Returns the last words."""
        for _ in range(300):
            if "Space: Next deal" in heard:
                return heard
            heard = self._answer(heard)
        raise AssertionError("the deal never ended")

    def _answer(self, heard):
        if "Choose the one that you can best spare" in heard:
            self.choose(self._last_card())
            return self.press("space")
        if re.search("A corte: you borrow|Choose one", heard):
            return self.choose("Make the corte:" if "you borrow" in heard else f".*{CARD}")
        if "T: " in heard:
            return self.press("t")
        if re.search("your discard in the centre|then discard", heard):
            self.choose(self._last_card())
            return self.press("d")
        return self.press("space") if "Space: " in heard else self.listen()

    def _last_card(self):
        return re.findall(CARD, self.press("1").split(". You ")[0])[-1] + r"(\.|, From)"
