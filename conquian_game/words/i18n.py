"""The one translation function. Catalogues are read from their .po files, so that no build step exists."""

import gettext
import io
from functools import cache
from pathlib import Path

LANGUAGES = {"es": "Español", "en": "English", "fr": "Français", "de": "Deutsch"}
CATALOGUES = Path(__file__).parent.parent / "locale"

_language = "en"


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    path = CATALOGUES / f"{language}.po"
    if not path.exists():
        return gettext.NullTranslations()
    import polib  # English starts sooner without it

    return gettext.GNUTranslations(io.BytesIO(polib.pofile(path.read_text("utf-8")).to_binary()))


def set_language(language: str) -> None:
    global _language
    _language = language


def language() -> str:
    return _language


def _(message: str, **fields: object) -> str:
    return _catalogue(_language).gettext(message).format(**fields)


def ngettext(one: str, many: str, count: int, **fields: object) -> str:
    """The form for this number, which the message may show as {count}."""
    return _catalogue(_language).ngettext(one, many, count).format(count=count, **fields)


def pgettext(context: str, message: str, **fields: object) -> str:
    return _catalogue(_language).pgettext(context, message).format(**fields)


def N_(message: str) -> str:
    """Mark a message that `_` will translate when it is shown."""
    return message
