"""Build the downloads for this system into dist/, and try each: python -m tools.package [--wine]"""

import argparse
import sys
from pathlib import Path

from tools.package import needs
from tools.package.running import DIST, Stop

LARGEST = 40_000_000  # bytes


def build(for_wine: bool) -> list[Path]:
    needs.check(needs.WINE if for_wine else needs.NATIVE[sys.platform])
    from tools.package import linux, macos, windows, wine  # only now that their libraries are known to be there
    from tools.package.freeze import fresh_python

    DIST.mkdir(exist_ok=True)
    if for_wine:
        with wine.windows_python("speech,freeze") as python:
            return windows.build(python)
    system = {"linux": linux.build, "win32": windows.build, "darwin": macos.build}[sys.platform]
    return system(fresh_python())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.package", description="Build the downloads into dist/.")
    parser.add_argument("--wine", action="store_true", help="build those for Windows, on Linux")
    for_wine = parser.parse_args().wine
    if sys.platform not in needs.NATIVE or (for_wine and sys.platform != "linux"):
        parser.error("downloads are built on Linux, Windows or macOS, and --wine is for Linux")
    try:
        downloads = build(for_wine)
    except Stop as stop:
        sys.exit(str(stop))
    for download in downloads:
        print(f"{download.stat().st_size / 1e6:5.1f} MB  {download}")
    if any(download.stat().st_size >= LARGEST for download in downloads):
        sys.exit(f"A download must be under {LARGEST / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
