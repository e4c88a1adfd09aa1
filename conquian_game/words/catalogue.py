"""A language's translations, read from its .po file so that no build step exists, and checked as they are read."""

import gettext
import io
import re
import zlib
from contextlib import suppress
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from conquian_game.words.grammar import CARD_FIELDS, Grammar, grammar_of

_NUMBERS_TO_TRY = range(30)
# polib does not look for the quotes, and would drop a letter in the place of one that is missing.
_SOUND_LINE = re.compile(r'(#.*|(msg[a-z_]+(\[\d\])?\s*)?"([^"\\]|\\.)*")?')


class _Field(NamedTuple):
    name: str
    form: str
    conversion: str | None


class BadCatalogue(Exception):
    """Its text is for the player, and in English, which is all that is left."""

    def __init__(self, path: Path, fault: str) -> None:
        super().__init__(f"The translation in {path} {fault}, so the game is in English.")


def read_catalogue(path: Path) -> gettext.GNUTranslations:
    """Checking one would be a fifth of the launch, so the result is kept beside it, as Python keeps its modules."""
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise BadCatalogue(path, "is not saved as UTF-8") from None
    except OSError:
        raise BadCatalogue(path, "could not be read") from None
    kept = path.parent / "__pycache__" / f"{path.stem}-{zlib.crc32(text.encode()):08x}.mo.z"
    with suppress(OSError, zlib.error):
        return gettext.GNUTranslations(io.BytesIO(zlib.decompress(kept.read_bytes())))
    compiled = _compiled(text, path)
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        kept.write_bytes(zlib.compress(compiled))  # for its checksum
    return gettext.GNUTranslations(io.BytesIO(compiled))


def _compiled(text: str, path: Path) -> bytes:
    import polib

    for number, line in enumerate(text.split("\n"), 1):
        if not _SOUND_LINE.fullmatch(line.strip()):
            raise BadCatalogue(path, f"has a mistake at line {number}")
    try:
        entries = polib.pofile(text + "\n")  # polib takes a text without a line break for a file's name
    except Exception as error:  # a damaged file can make it fail in any way
        where = re.search(r"line \d+", str(error))
        raise BadCatalogue(path, f"has a mistake at {where[0]}" if where else "is damaged") from None
    if not entries.translated_entries():
        raise BadCatalogue(path, "is empty")
    for entry in entries.translated_entries():
        translated = [entry.msgstr, *entry.msgstr_plural.values()]
        if not _can_be_filled(translated, [entry.msgid, entry.msgid_plural], grammar_of(path.stem)):
            raise BadCatalogue(path, f"has a wrong {{field}} in the message at line {entry.linenum}")
    entries.metadata["Content-Type"] = "text/plain; charset=UTF-8"  # whatever the header says, that is what we read
    try:
        compiled: bytes = entries.to_binary()
        catalogue = gettext.GNUTranslations(io.BytesIO(compiled))
        for number in _NUMBERS_TO_TRY:
            catalogue.ngettext(path.name, path.name, number)  # any message will try the rule for plurals
    except Exception:
        raise BadCatalogue(path, "has a mistake in its header") from None
    return compiled


def _can_be_filled(translated: list[str], english: list[str], grammar: Grammar) -> bool:
    """A translation may leave a field out, or ask for a form of a card's name. Nothing would fill any other field."""
    try:
        others = _fields(translated) - _fields(english)
    except ValueError:
        return False
    cards = CARD_FIELDS & {field.name for field in _fields(english)}
    return all(field.name in cards and grammar.has_form(field.form) and not field.conversion for field in others)


def _fields(texts: list[str]) -> set[_Field]:
    parts = (part for text in texts for part in Formatter().parse(text))
    return {_Field(name, form or "", conversion) for _, name, form, conversion in parts if name is not None}
