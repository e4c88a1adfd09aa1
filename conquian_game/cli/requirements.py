"""What the game needs installed, and the one command that mends a lack."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path

PACKAGES = {
    "pygame": "pygame-ce",
    "platformdirs": "platformdirs",
    "polib": "polib",
    "regex": "regex",
    "tqdm": "tqdm",
    "font_source_sans_pro": "font-source-sans-pro",
    "fontpkg_dm_serif_display": "fontpkg-dm-serif-display",
}
_CHECKOUT = Path(__file__).resolve().parents[2]


def _command(pip_commands: list[str]) -> str:
    """A system's own Python may refuse pip, so a checkout outside a virtual environment is given one."""
    if sys.prefix == sys.base_prefix and (_CHECKOUT / "pyproject.toml").exists():
        venv = _CHECKOUT / ".venv"
        scripts = venv / ("Scripts" if os.name == "nt" else "bin")
        install = f'"{scripts / "pip"}" install -e "{_CHECKOUT}"'
        return f'"{sys.executable}" -m venv "{venv}" && {install} && "{scripts / "conquian"}"'
    return " && ".join(f'"{sys.executable}" -m pip {command}' for command in pip_commands)


def missing_advice(module: str) -> str:
    lacking = " ".join(package for name, package in PACKAGES.items() if name == module or not find_spec(name))
    return f"{PACKAGES[module]} is not installed. Run: {_command([f'install {lacking}'])}"


def window_advice() -> str | None:
    """What stands in the way of opening the window, if anything."""
    if lacking := next((name for name in PACKAGES if not find_spec(name)), None):
        return missing_advice(lacking)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        import pygame

        if getattr(pygame, "IS_CE", False) and pygame.version.vernum >= (2, 5, 5):
            return None
    except ImportError:  # the two distributions overwrite each other's files
        pass
    mend = _command(["uninstall -y pygame", "install --upgrade --force-reinstall pygame-ce"])
    return f"the game needs a recent pygame-ce, but another pygame is installed. Run: {mend}"
