"""Faults of files and disks, in the player's words."""

import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from conquian_game.store.codec import printable
from conquian_game.store.problems import Cause, Problem
from conquian_game.words.cards import listed, some_of
from conquian_game.words.i18n import N_, _, ngettext
from conquian_game.words.people import shown_name

_CAUSES = {
    Cause.MISSING: N_("There is no file {file}."),
    Cause.UNREADABLE: N_("{file} could not be read. Check that you have permission to open it."),
    Cause.NOT_A_FILE: N_("{file} is not an ordinary file."),
    Cause.EMPTY: N_("The file {file} is empty."),
    Cause.TOO_BIG: N_("The file {file} is over {detail} MB, far larger than any that the game writes."),
    Cause.TOO_DEEP: N_("The file {file} is nested far more deeply than any that the game writes."),
    Cause.NOT_UNICODE: N_("The text in the file {file} is not Unicode. Save it as UTF-8."),
    Cause.NOT_JSON: N_("The file {file} is cut short or damaged at line {detail}: it is not valid JSON."),
    Cause.WRONG_KIND: N_("The file {file} is not the kind of Conquian file that is needed here."),
    Cause.NEWER: N_("The file {file} needs a newer version of Conquian."),
    Cause.BAD_VALUE: N_("In the file {file}, the value of “{detail}” is missing or wrong."),
    Cause.ILLEGAL_MOVE: N_("In the file {file}, move {detail} breaks the rules."),
    Cause.BAD_SETTING: N_("The file {file} had a wrong value for “{detail}”. Only that was put back."),
    Cause.IN_USE: N_("The match in {file} was opened in another Conquian window, so this one leaves it as it is."),
    Cause.DISK_FULL: N_("The disk that holds {file} is full. You can play on, but nothing is saved until it has room."),
    Cause.CANNOT_WRITE: N_("The game cannot write to {file}. You can play on, but your progress is not being saved."),
    Cause.NOT_EXPORTED: N_("The deal could not be exported to {file}. The disk may be full or read-only."),
    Cause.NOT_A_COPY: N_("The file {file} is not a copy made by Conquian."),
    Cause.DAMAGED_COPY: N_("The copy {file} is cut short or damaged."),
    Cause.TOO_BIG_UNPACKED: N_("The copy {file} is too large: unpacked, it would be over {detail} MB."),
    Cause.OUTSIDE: N_("The copy {file} holds a path that leads outside the game's folder: “{detail}”."),
    Cause.COPY_NOT_SAVED: N_("The copy could not be written to {file}. The disk may be full or read-only."),
    Cause.NAME_TAKEN: N_("There is already a file {file}, and it is not a copy. Choose another name."),
    Cause.PARTLY_LOADED: N_(
        "The disk is full or read-only, so not all of {file} was loaded. Nothing is lost. Make room, and load it again."
    ),
}


def path_text(path: Path) -> str:
    """Returns a path as text that can be drawn, with its accents even where the locale is plain ASCII."""
    return printable(os.fsencode(path).decode(errors="replace"))


def problem_text(problem: Problem) -> str:
    cause, path, detail, aside = problem[:4]
    file = path_text(Path(path.name) if aside else path)  # `aside` is given as a whole path, which is enough
    text = _(_CAUSES[cause], file=file, detail=printable(detail))
    if not aside:
        return text
    return text + " " + _("The file was set aside, unchanged, as {file}.", file=path_text(aside))


def problem_texts(problems: list[Problem]) -> list[str]:
    """Returns one message for each kind of problem, however many files have it."""
    kinds: dict[Cause | None, list[Problem]] = {}
    for problem in problems:
        lost = problem.cause is Cause.MISSING and problem.mended
        moved = lost or (problem.aside and problem.cause is not Cause.BAD_SETTING)
        kinds.setdefault(None if moved else problem.cause, []).append(problem)
    return [_text_for_all(cause, alike) for cause, alike in kinds.items()]


def _text_for_all(cause: Cause | None, alike: list[Problem]) -> str:
    """Returns one message for similar problems: what they mean for the player, and then the first file's fault."""
    paths = {problem.path for problem in alike}
    text = problem_text(alike[0])
    if cause is Cause.NEWER:
        meaning = _(
            "Some of your progress, matches or settings were saved by a newer version, and are not shown here."
            " Nothing is lost: they are left as they are, and that version will find them."
        )
        return f"{meaning}\n\n{text}"
    if others := len(paths) - 1:
        text += " " + ngettext(
            "The same happened to one more file.", "The same happened to {count} more files.", others
        )
    return text if cause else f"{' '.join(_outcomes(alike))}\n\n{text}".strip()


def _outcomes(damage: list[Problem]) -> Iterator[str]:
    whole = [problem for problem in damage if problem.mended and problem.path.parent.name != "matches"]
    resumed = [problem for problem in damage if problem.mended and problem not in whole]
    recounted = [problem for problem in damage if problem.whose and not problem.mended]
    if things := _held_in(whole):
        yield _("Nothing was lost. The game has mended {things}.", things=listed(things))
    if resumed:
        yield ngettext(
            "A saved match was damaged, and goes on from its last finished deal.",
            "{count} saved matches were damaged, and go on from their last finished deals.",
            len(resumed),
        )
    if recounted:
        yield _(
            "The progress of {names} was damaged. The tour, coins and calendar are back, from the deals played."
            " Puzzles, lessons, purchases and older lotería cards may be missing: if you have a copy, load it in"
            " Settings.",
            names=_names(recounted),
        )
    if things := _held_in([problem for problem in damage if not (problem.mended or problem.whose)]):
        yield _("Damaged, and left out: {things}.", things=listed(things))


def _names(problems: list[Problem]) -> str:
    return some_of(sorted({shown_name(problem.whose) for problem in problems}))


def _held_in(problems: list[Problem]) -> list[str]:
    paths = {problem.path for problem in problems if not problem.whose}
    places = Counter(path.parent.name for path in paths)
    things = [_("your settings")] if any(path.stem in ("settings", "household", "phones") for path in paths) else []
    if named := [problem for problem in problems if problem.whose]:
        things.append(_("the progress of {names}", names=_names(named)))
    if places["profiles"]:
        things.append(ngettext("{count} profile", "{count} profiles", places["profiles"]))
    if places["matches"]:
        things.append(ngettext("{count} saved match", "{count} saved matches", places["matches"]))
    if places["deals"]:
        things.append(ngettext("{count} deal", "{count} deals", places["deals"]))
    return things
