"""Which language is chosen, and what a damaged translation does."""

import os
from types import SimpleNamespace

import pytest

from conquian_game.cli import main
from conquian_game.words import catalogue, i18n
from tests.match.playing import SAMPLES

SPANISH = (i18n.CATALOGUES / "es.po").read_text("utf-8")


@pytest.fixture
def spanish(tmp_path, monkeypatch):
    """Where the game looks for the Spanish catalogue."""
    monkeypatch.setattr(i18n, "CATALOGUES", tmp_path)
    yield tmp_path / "es.po"
    i18n.set_language("en")


def changed(old, new):
    assert old in SPANISH
    return SPANISH.replace(old, new, 1).encode()


@pytest.mark.parametrize(
    ("platform", "variables", "language"),
    [
        ("linux", "LANG=en_US.UTF-8 LANGUAGE=es_MX:es", "es"),
        ("linux", "LANG=en_US.UTF-8 LC_ALL=es_MX.UTF-8", "es"),
        ("linux", "LANG=en_US.UTF-8 LC_MESSAGES=fr_CA", "fr"),
        ("linux", "LC_ALL=de_DE@euro LC_MESSAGES=fr_CA", "de"),
        ("linux", "LANGUAGE=ja:fr LC_ALL=de_DE", "fr"),
        ("linux", "LANGUAGE= LANG=es.UTF-8", "es"),
        ("linux", "LC_ALL=C LANG=es_MX", "en"),
        ("linux", "LANG=frr_DE", "en"),
        ("linux", "", "en"),
        ("win32", "LANG=es_MX", "de"),
        ("darwin", "", "de"),
    ],
)
def test_the_systems_language(monkeypatch, platform, variables, language):
    monkeypatch.setattr(i18n, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(os, "environ", dict(variable.split("=") for variable in variables.split()))
    assert i18n.system_language(lambda: ["nl", "de", "fr"]) == language


DAMAGED = {
    "stray quote": (changed('msgstr "Salir"', 'msgstr "Sa"lir"'), "has a mistake at line"),
    "lost quote": (changed('msgstr "Salir"', 'msgstr "Salir'), "has a mistake at line"),
    "curly quotes": (changed('msgstr "Salir"', "msgstr “Salir”"), "has a mistake at line"),
    "Windows-1252": (SPANISH.encode("cp1252", "replace"), "is not saved as UTF-8"),
    "UTF-16": (SPANISH.encode("utf-16"), "is not saved as UTF-8"),
    "translated field": (changed("están en {path}", "están en {ruta}"), "has a wrong {field}"),
    "open brace": (changed("están en {path}", "están en {path"), "has a wrong {field}"),
    "unknown form": (changed("{card:el}", "{card:la}"), "has a wrong {field}"),
    "another language's form": (changed("{card:el}", "{card:den}"), "has a wrong {field}"),
    "form in capitals": (changed("{card:el}", "{card:EL}"), "has a wrong {field}"),
    "too many genders": (changed("{card:lo/la}", "{card:lo/la/le}"), "has a wrong {field}"),
    "field within a form": (changed("{card:lo/la}", "{card:lo/{la}}"), "has a wrong {field}"),
    "form of a converted card": (changed("{card:el}", "{card!s:el}"), "has a wrong {field}"),
    "form of what is no card": (changed("están en {path}", "están en {path:el}"), "has a wrong {field}"),
    "form of a card that is not there": (changed("están en {path}", "están en {card:el}"), "has a wrong {field}"),
    "plurals": (changed("plural=(n != 1)", "plural=(n !! 1)"), "in its header"),
    "plurals that fail": (changed("plural=(n != 1)", "plural=(1 / n)"), "in its header"),
    "empty": (b"", "is empty"),
    "missing": (None, "could not be read"),
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_a_damaged_catalogue_is_named_and_the_language_is_english(spanish, damage):
    contents, fault = DAMAGED[damage]
    if contents is not None:
        spanish.write_bytes(contents)
    message = i18n.set_language("es")
    assert str(spanish) in message and fault in message
    assert (i18n.language(), i18n._("Quit")) == ("en", "Quit")


def test_a_catalogue_saved_by_notepad_is_sound(spanish):
    spanish.write_bytes(SPANISH.replace("\n", "\r\n").encode("utf-8-sig"))
    assert (i18n.set_language("es"), i18n._("Statistics")) == (None, "Estadísticas")


def test_the_window_says_so_once_and_plays_on(game, spanish):
    spanish.write_bytes(DAMAGED["stray quote"][0])
    game.click("settings")
    game.click(("language", 1))
    game.frame()
    assert game.says(str(spanish))
    game.click("close")
    game.click("muted")
    game.frame()
    assert game.says("Language") and not game.says(str(spanish))


def test_the_terminal_says_so_and_prints_the_deal(spanish, capsys):
    spanish.write_bytes(DAMAGED["Windows-1252"][0])
    assert main(["replay", str(SAMPLES / "deal-1.json"), "--text", "--lang", "es"]) == 0
    out, errors = capsys.readouterr()
    assert "José Ñúñez wins." in out and str(spanish) in errors


def test_a_checked_catalogue_is_kept_until_it_is_edited_or_the_copy_is_damaged(spanish, monkeypatch):
    spanish.write_text(SPANISH, "utf-8")
    catalogue.read_catalogue(spanish)
    with monkeypatch.context() as quick:
        quick.delattr(catalogue, "_compiled")
        assert catalogue.read_catalogue(spanish).gettext("Quit") == "Salir"
    (kept,) = (spanish.parent / "__pycache__").iterdir()
    kept.write_bytes(kept.read_bytes()[:-9])
    assert catalogue.read_catalogue(spanish).gettext("Quit") == "Salir"
    spanish.write_bytes(changed('msgstr "Salir"', 'msgstr "Adiós"'))
    assert catalogue.read_catalogue(spanish).gettext("Quit") == "Adiós"
