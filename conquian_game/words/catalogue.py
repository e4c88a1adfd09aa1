"""A language's translations, read from its .po file so that no build step exists. The tests check the files."""

import gettext
import io
import zlib
from contextlib import suppress
from pathlib import Path


def read_catalogue(path: Path) -> gettext.GNUTranslations:
    """Loads a .po file. Compiling it would take a fifth of the launch, so the result is cached in __pycache__."""
    text = path.read_text("utf-8-sig")
    kept = path.parent / "__pycache__" / f"{path.stem}-{zlib.crc32(text.encode()):08x}.mo.z"
    with suppress(OSError, zlib.error):
        return gettext.GNUTranslations(io.BytesIO(zlib.decompress(kept.read_bytes())))
    import polib

    compiled = polib.pofile(text).to_binary()
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        kept.write_bytes(zlib.compress(compiled))  # compressed only for zlib's checksum
    return gettext.GNUTranslations(io.BytesIO(compiled))
