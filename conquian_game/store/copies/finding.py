"""Finding saved copies in the usual folders, for a person who would rather not drag one to the window."""

import os
import sys
from contextlib import suppress
from itertools import islice
from pathlib import Path

import platformdirs

from conquian_game.store.copies.layout import SUFFIX
from conquian_game.store.disk import stamp

MOST_ENTRIES = 5000  # the most entries that are looked at in one folder
_LOCAL_DRIVES = (2, 3)  # removable and fixed drives; a network drive or a disc may take long to answer


def places() -> list[Path]:
    """Returns the folders where the search for a copy begins."""
    usual = platformdirs.user_documents_path(), platformdirs.user_downloads_path(), platformdirs.user_desktop_path()
    return list(dict.fromkeys(filter(os.path.isdir, (*_drives(), *usual, Path(os.path.expanduser("~"))))))  # noqa: PTH111


def _drives() -> list[Path]:
    """Returns the root folders of memory sticks and other disks."""
    if sys.platform == "win32":
        from ctypes import windll

        roots = (f"{letter}:\\" for letter in "CDEFGHIJKLMNOPQRSTUVWXYZ")
        return [Path(root) for root in roots if windll.kernel32.GetDriveTypeW(root) in _LOCAL_DRIVES]
    mounts = [Path("/Volumes"), Path("/media"), *folders_in(Path("/media")), *folders_in(Path("/run/media"))]
    return [folder for mount in mounts for folder in folders_in(mount) if os.path.ismount(folder)]


def folders_in(folder: Path) -> list[Path]:
    found = (path for path in _entries(folder) if os.path.isdir(path))  # noqa: PTH112 - never raises
    return sorted(found, key=lambda path: path.name.casefold())


def copies_in(*folders: Path) -> list[Path]:
    """Returns the copies in these folders, latest first."""
    found = {path for folder in folders for path in _entries(folder) if path.suffix.lower() == SUFFIX}
    return sorted(found, key=lambda path: stamp(path) or (), reverse=True)


def _entries(folder: Path) -> list[Path]:
    with suppress(OSError), os.scandir(folder) as entries:
        return [Path(entry.path) for entry in islice(entries, MOST_ENTRIES) if entry.name[0] not in ".$"]
    return []
