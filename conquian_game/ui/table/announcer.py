"""Gives the table's commentary to the voice, and answers the keys that read things out."""

from collections.abc import Iterable
from functools import partial

from conquian_game.table.description import Description
from conquian_game.table.effects import Cue
from conquian_game.table.keymap import keymap_of
from conquian_game.table.narration.commentary import Commentary
from conquian_game.table.shortcuts import Shortcut
from conquian_game.ui.kit.controls import Key
from conquian_game.ui.routes import Action
from conquian_game.ui.screen import Host
from conquian_game.words.devices import Device


class Announcer:
    def __init__(self, app: Host) -> None:
        self._app = app
        self._commentary = Commentary()
        self._last: Description | None = None

    def follow(self, description: Description, cues: Iterable[Cue]) -> None:
        voice = self._app.voice
        if not voice.on:
            self._commentary = Commentary()
            return
        if description is self._last and not cues:
            return
        if self._last and self._last.private and not description.private:  # covered in the middle of a sentence
            voice.hush()
        self._last = description
        lines = self._commentary.follow(description, cues, self._keys())
        if not lines and self._app.by_keyboard and self.is_muted(description) and not description.busy:
            lines = [self.again(description)]  # he may be handling cards that he cannot hear
        voice.say("\n".join(lines))

    def again(self, description: Description) -> str:
        return self._commentary.again(description, self._keys())

    def is_muted(self, description: Description) -> bool:
        return self._commentary.is_muted(description)

    def read_out(self, key: Key, description: Description) -> Action | None:
        keymap = keymap_of(self._app.settings.shortcuts)
        asked = next((one for one in Shortcut if one.reads_out and key.combination in keymap.of(one)), None)
        return partial(self.tell, asked, description) if asked and self._app.voice.on else None

    def tell(self, shortcut: Shortcut, description: Description) -> None:
        if self._app.voice.on:
            self._app.voice.say(self._commentary.read_out(shortcut, description, self._keys()))

    def _keys(self) -> dict[Shortcut, str]:
        keymap = keymap_of(self._app.settings.shortcuts)
        device = self._app.device if self._app.device.is_pad else Device.KEYBOARD
        # A hand can always be asked for, whatever is in use.
        return {one: keymap.name(one, device if one.reads_out else self._app.device) for one in Shortcut}
