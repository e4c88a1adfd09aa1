"""Brings the translation catalogues into line with the source: python -m tools.catalogues"""

from pathlib import Path

import polib
from babel.messages.extract import extract

from conquian_game.words.i18n import CATALOGUES, LANGUAGES

SOURCE = CATALOGUES.parent
TRANSLATED = [language for language in LANGUAGES if language != "en"]
# Which arguments of each function hold the singular and the plural, or the context ("c") and the message.
KEYWORDS = {"_": (1,), "N_": (1,), "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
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


def template(source: Path = SOURCE) -> polib.POFile:
    """Every message in the source, with the files that use it. Line numbers would change with every edit."""
    entries: dict[tuple[str | None, str], polib.POEntry] = {}
    for path in sorted(source.rglob("*.py")):
        place = (path.relative_to(source.parent).as_posix(), "")
        with path.open("rb") as file:
            for _line, message, _comments, context in extract("python", file, KEYWORDS):
                one, many = (message, "") if isinstance(message, str) else message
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
