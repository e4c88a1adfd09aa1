"""The screen reader that is running, or else the system's voice, reached through the library Prism."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from conquian_game.ui.kit.voice import Lack, Silent

ACCENTS = {"es": ("es-mx", "es-419", "es-us"), "en": ("en-us", "en-gb"), "fr": ("fr-fr",), "de": ("de-de",)}


@contextmanager
def _or_silent() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # each system's reader fails in ways of its own
        raise Silent(Lack.VOICE) from error


class SystemReader:
    def __init__(self) -> None:
        try:
            import prism  # imported late, since it is optional and slow to load
        except (ImportError, OSError) as error:
            raise Silent(Lack.LIBRARY) from error
        with _or_silent():
            self._context = prism.Context()
            self._backend = self._context.create_best()
            self._can = self._backend.features
        self._language = ""

    def say(self, text: str) -> None:
        with _or_silent():
            self._backend.output(text.replace("\0", " "))  # a name from a damaged file must not silence the game

    def stop(self) -> None:
        with suppress(Exception):  # some readers raise if they have already finished
            self._backend.stop()

    def is_speaking(self) -> bool | None:
        with _or_silent():
            return bool(self._backend.speaking) if self._can.supports_is_speaking else None

    def set_language(self, language: str) -> None:
        """Picks a system voice for the language. A screen reader keeps the voice that its user chose."""
        if language == self._language or not (self._can.supports_set_voice and self._can.supports_get_voice_language):
            return
        self._language = language
        backend = self._backend
        with suppress(Exception):  # on failure, the current voice still works
            tongues = [backend.get_voice_language(at).lower().replace("_", "-") for at in range(backend.voices_count)]
            if tongues[backend.voice].split("-")[0] != language:
                backend.voice = best_voice(tongues, language, backend.voice)


def best_voice(tongues: list[str], language: str, otherwise: int) -> int:
    for accent in ACCENTS.get(language, ()):
        if accent in tongues:
            return tongues.index(accent)
    return next((at for at, tongue in enumerate(tongues) if tongue.split("-")[0] == language), otherwise)
