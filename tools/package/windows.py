"""For Windows: an installer that needs no administrator, and a zip to unpack anywhere."""

import shutil
from pathlib import Path

from conquian_game import __version__
from tools.package.freeze import NAME, freeze
from tools.package.needs import MAKENSIS
from tools.package.running import DIST, HERE, Machine, Python, Stop, emptied, run
from tools.package.trial import try_out


def build(python: Python) -> list[Path]:
    game = freeze(python) / "conquian"
    shutil.copy(python.work / "LICENCES.txt", game)
    archive = Path(shutil.make_archive(str(DIST / f"{NAME}-windows-portable"), "zip", game))
    installer = _installer(game, python)

    unpacked = emptied(python.work / "unpacked")
    shutil.unpack_archive(archive, unpacked / "portable")
    _try_folder(archive, python.machine, unpacked / "portable")
    _try_installer(installer, python.machine, unpacked / "installed")
    return [installer, archive]


def _installer(game: Path, python: Python) -> Path:
    installer = DIST / f"{NAME}-windows-setup.exe"
    values = {"VERSION": __version__, "GAME": game, "ICONS": python.work / "icons", "INSTALLER": installer}
    # Wine without its 32-bit half runs only a 64-bit installer, and NSIS for Windows makes only a 32-bit one.
    values["TARGET"] = "amd64-unicode" if python.machine.through else "x86-unicode"
    definitions = (f"-D{name}={value}" for name, value in values.items())
    run(MAKENSIS.find() or "makensis", "-WX", "-INPUTCHARSET", "UTF8", *definitions, HERE / "installer.nsi")
    return installer


def _try_folder(download: Path, machine: Machine, folder: Path) -> None:
    try_out(download, machine, folder / "Conquian.exe", folder / "conquian-console.exe")


def _try_installer(installer: Path, machine: Machine, folder: Path) -> None:
    """NSIS takes a folder only as the last words of a command, with no quotes."""
    install = str(installer), "/S", *f"/D={machine.path(folder)}".split(" ")
    machine.run(*install)
    outdated = folder / "_internal" / "outdated"
    outdated.touch()
    machine.run(*install)
    if outdated.exists():
        raise Stop("Installing again left a file of the version before.")
    _try_folder(installer, machine, folder)
    uninstaller = shutil.copy(folder / "Uninstall.exe", folder.parent)  # or it could not remove itself
    machine.run(uninstaller, "/S", *f"_?={machine.path(folder)}".split(" "))
    if folder.exists():
        raise Stop(f"Uninstalling left something in {folder}.")
