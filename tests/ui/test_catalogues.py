"""The translations are complete, safe to format, and the ones that the game shows."""

import re
from string import Formatter

import polib
import pytest

from conquian_game.words import i18n
from conquian_game.words.cards import Names
from conquian_game.words.grammar import CARD_FIELDS, grammar_of
from tools import catalogues

each_language = pytest.mark.parametrize("language", catalogues.TRANSLATED)


@pytest.fixture(scope="module")
def messages():
    return catalogues.template()


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    i18n.set_language("en")


def read(name, folder=i18n.CATALOGUES):
    return polib.pofile(str(folder / name))


def keys(entries):
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in entries}


def forms(entry):
    return [text for _, text in sorted(entry.msgstr_plural.items())] if entry.msgid_plural else [entry.msgstr]


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("name", ["conquian.pot", *(f"{language}.po" for language in catalogues.TRANSLATED)])
def test_a_catalogue_holds_exactly_the_messages_in_the_source(name, messages):
    assert keys(read(name)) == keys(messages), "run python -m tools.catalogues"
    assert len(read(name)) == len(messages) > 500


@each_language
def test_no_quote_is_missing(language):
    """polib does not look for them, and would drop a letter in the place of one."""
    sound = re.compile(r'(#.*|(msg[a-z_]+(\[\d\])?\s*)?"([^"\\]|\\.)*")?')
    lines = (i18n.CATALOGUES / f"{language}.po").read_text("utf-8-sig").splitlines()
    assert [line for line in lines if not sound.fullmatch(line.strip())] == []


@each_language
def test_only_a_card_is_given_a_form_and_only_one_that_the_language_has(language):
    for entry in read(f"{language}.po"):
        english = {part[1:] for text in (entry.msgid, entry.msgid_plural) for part in Formatter().parse(text)}
        for text in forms(entry):
            for _words, name, form, conversion in Formatter().parse(text):
                if name and (name, form, conversion) not in english:
                    assert name in CARD_FIELDS and grammar_of(language).has_form(form) and not conversion, text


@each_language
def test_nothing_is_empty_or_fuzzy(language):
    assert [entry.msgid for entry in read(f"{language}.po") if not entry.translated()] == []


@each_language
def test_a_translation_has_the_fields_and_the_forms_of_its_message(language):
    catalogue = read(f"{language}.po")
    plurals = int(re.match(r"nplurals=(\d);", catalogue.metadata["Plural-Forms"])[1])
    for entry in catalogue:
        wanted = fields(entry.msgid) | fields(entry.msgid_plural)
        assert len(forms(entry)) == (plurals if entry.msgid_plural else 1), entry.msgid
        for at, text in enumerate(forms(entry)):
            spelt_out = {"count"} if entry.msgid_plural and at == 0 else set()
            assert wanted - spelt_out <= fields(text) <= wanted, text


@each_language
def test_every_message_reaches_the_player_translated_and_filled_in(language):
    i18n.set_language(language)
    sota = Names((), "spanish").card("10c")
    for entry in read(f"{language}.po"):
        wanted = fields(entry.msgid) | fields(entry.msgid_plural)
        values = {name: sota if name in CARD_FIELDS else f"<{name}>" for name in wanted}
        if entry.msgid_plural:
            values.pop("count", None)
            for count, text in ((1, forms(entry)[0]), (2, forms(entry)[1])):
                shown = i18n.ngettext(entry.msgid, entry.msgid_plural, count, **values)
                assert shown == text.format(count=count, **values)
        elif entry.msgctxt:
            assert i18n.pgettext(entry.msgctxt, entry.msgid, **values) == entry.msgstr.format(**values)
        else:
            assert i18n._(entry.msgid, **values) == entry.msgstr.format(**values)


@pytest.mark.parametrize(
    ("language", "deals"),
    [
        ("en", ["0 deals won", "1 deal won", "2 deals won"]),
        ("es", ["0 rondas ganadas", "1 ronda ganada", "2 rondas ganadas"]),
        ("fr", ["0 donne gagnée", "1 donne gagnée", "2 donnes gagnées"]),
        ("de", ["0 Siege", "1 Sieg", "2 Siege"]),
    ],
)
def test_each_language_counts_in_its_own_way(language, deals):
    i18n.set_language(language)
    assert [i18n.ngettext("{count} deal won", "{count} deals won", count) for count in range(3)] == deals


def test_french_punctuation_never_starts_a_line():
    spanish_call_or_field = re.compile(r"¡.*?!|{.*?}")
    texts = [spanish_call_or_field.sub("X", text) for entry in read("fr.po") for text in forms(entry)]
    assert [text for text in texts if re.search(r"(?<!\u00a0)[:;!?»]|«(?!\u00a0)", text)] == []


def test_the_games_name_has_its_accent_in_spanish():
    assert i18n.game_title() == "Conquian"
    i18n.set_language("es")
    assert i18n.game_title() == "Conquián"
    assert [text for entry in read("es.po") for text in forms(entry) if "conquian" in text.lower()] == []


def test_the_tool_finds_a_message_inside_an_f_string(tmp_path):
    (tmp_path / "screen.py").write_text("""f"{cards}, {pgettext('card', 'chosen')} {_(title)}" """)
    assert keys(catalogues.template(tmp_path)) == {("card", "chosen", "")}


def test_the_tool_keeps_translations_drops_the_obsolete_and_lists_the_new(tmp_path, capsys):
    code = tmp_path / "screen.py"
    code.write_text('_("Kept"), N_("Gone"), ngettext("{count} ace", "{count} aces", n)')
    catalogues.main(tmp_path, tmp_path)
    spanish = read("es.po", tmp_path)
    spanish[0].msgstr, spanish[0].tcomment, spanish[1].msgstr = "Se quedó", "a note", "Se fue"
    spanish[2].msgstr_plural = {0: "{count} as", 1: "{count} ases"}
    spanish.save()
    code.write_text('_("Kept"), ngettext("{count} ace", "{count} aces", n), pgettext("key", "Kept")')
    capsys.readouterr()
    catalogues.main(tmp_path, tmp_path)

    spanish = read("es.po", tmp_path)
    assert list(map(forms, spanish)) == [["Se quedó"], ["{count} as", "{count} ases"], [""]]
    assert spanish[0].tcomment == "a note"
    assert "es.po: 2 of 3 translated\n  key | Kept\n" in capsys.readouterr().out

    code.write_text("\n\n" + code.read_text())
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    catalogues.main(tmp_path, tmp_path)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
