"""Brings the translation catalogues into line with the source: python -m tools.catalogues"""

import ast
from collections.abc import Iterator
from pathlib import Path

import polib

from conquian_game.words.i18n import CATALOGUES, LANGUAGES

SOURCE = CATALOGUES.parent
TRANSLATED = [language for language in LANGUAGES if language != "en"]
# What the first arguments of each function are.
KEYWORDS = {"_": ["one"], "N_": ["one"], "ngettext": ["one", "many"], "pgettext": ["context", "one"]}
HEADER = {
    "Project-Id-Version": "Conquian",
    # msgfmt -c asks for these three. A real date would make every run change the files.
    "PO-Revision-Date": "",
    "Last-Translator": "",
    "Language-Team": "",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
}


def _messages_in(path: Path) -> Iterator[tuple[str | None, str, str]]:
    """Context, singular and plural. Babel would miss those inside f-strings, before Python 3.12."""
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        roles = KEYWORDS.get(ast.unparse(call.func).rpartition(".")[2], [])
        arguments = zip(roles, call.args, strict=False)
        texts = {role: str(argument.value) for role, argument in arguments if isinstance(argument, ast.Constant)}
        if "one" in texts:
            yield texts.get("context"), texts["one"], texts.get("many", "")


def template(source: Path = SOURCE) -> polib.POFile:
    """Every message in the source, with the files that use it. Line numbers would change with every edit."""
    entries: dict[tuple[str | None, str], polib.POEntry] = {}
    for path in sorted(source.rglob("*.py")):
        place = (path.relative_to(source.parent).as_posix(), "")
        for context, one, many in _messages_in(path):
            entry = entries.setdefault((context, one), polib.POEntry(msgctxt=context, msgid=one))
            if many:
                entry.msgid_plural, entry.msgstr_plural = many, {0: "", 1: ""}
            if "{" in one + many:
                entry.flags = ["python-brace-format"]
            if place not in entry.occurrences:
                entry.occurrences.append(place)
    messages = polib.POFile(wrapwidth=0)
    messages.metadata = dict(HEADER)
    messages.extend(entries.values())
    return messages


def updated(language: str, old: polib.POFile, messages: polib.POFile) -> polib.POFile:
    """The messages in source order, with whatever translations and translators' notes `old` has for them."""
    new = polib.POFile(wrapwidth=0)
    new.header = old.header
    new.metadata = HEADER | {"Language": language, "Plural-Forms": "nplurals=2; plural=(n != 1);"} | old.metadata
    known = {(entry.msgctxt, entry.msgid, entry.msgid_plural): entry for entry in old}
    for message in messages:
        entry = known.get((message.msgctxt, message.msgid, message.msgid_plural), message)
        new.append(
            polib.POEntry(
                msgctxt=message.msgctxt,
                msgid=message.msgid,
                msgid_plural=message.msgid_plural,
                occurrences=message.occurrences,
                flags=["fuzzy"] * entry.fuzzy + message.flags,
                msgstr=entry.msgstr,
                msgstr_plural=entry.msgstr_plural,
                tcomment=entry.tcomment,
            )
        )
    return new


def main(source: Path = SOURCE, folder: Path = CATALOGUES) -> None:
    messages = template(source)
    messages.save(str(folder / "conquian.pot"), newline="\n")
    for language in TRANSLATED:
        path = folder / f"{language}.po"
        catalogue = updated(language, polib.pofile(str(path)) if path.exists() else polib.POFile(), messages)
        catalogue.save(str(path), newline="\n")
        missing = [entry for entry in catalogue if not entry.translated()]
        print(f"{path.name}: {len(catalogue) - len(missing)} of {len(catalogue)} translated")
        for entry in missing:
            print(f"  {entry.msgid_with_context.replace(chr(4), ' | ')}")


if __name__ == "__main__":
    main()
