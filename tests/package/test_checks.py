"""What stops a build. Building is too slow for the tests, and tries its own results."""

import pytest

from tools.package import needs
from tools.package.freezing.notices import libraries_in
from tools.package.running import Stop


def test_every_missing_tool_is_named_with_its_command(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(needs, "LIBRARIES", {"none_such": "none-such"})
    with pytest.raises(Stop) as stop:
        needs.check(needs.NATIVE["linux"])
    assert str(stop.value).splitlines() == [
        "The build needs objdump. Run: sudo apt install binutils",
        "The build needs dpkg-deb. Run: sudo apt install dpkg",
        'The build needs none-such. Run: pip install -e ".[package]"',
    ]


@pytest.mark.parametrize("file", ["SDL2_ttf.dll", "libSDL2_ttf-2-284e37d6.0.so.0", "libSDL2_ttf-2.0.0.2500.0.dylib"])
def test_a_library_brings_the_notices_of_those_inside_it(file):
    names = {library.name for library in libraries_in([file])}
    assert {"FreeType", "HarfBuzz", "SDL, SDL_image, SDL_mixer and SDL_ttf"} <= names and "FLAC" not in names


def test_a_library_with_no_notice_stops_the_build():
    with pytest.raises(SystemExit, match=r"libreadline\.so\.8 has no licence notice"):
        libraries_in(["SDL2.dll", "libreadline.so.8"])
