"""A language's translations, read from its .po file so that no build step exists. The tests check the files."""

import gettext
import io
import zlib
from contextlib import suppress
from pathlib import Path


def read_catalogue(path: Path) -> gettext.GNUTranslations:
    """Compiling one would be a fifth of the launch, so the result is kept beside it, as Python keeps its modules."""
    text = path.read_text("utf-8-sig")
    kept = path.parent / "__pycache__" / f"{path.stem}-{zlib.crc32(text.encode()):08x}.mo.z"
    with suppress(OSError, zlib.error):
        return gettext.GNUTranslations(io.BytesIO(zlib.decompress(kept.read_bytes())))
    import polib

    compiled = polib.pofile(text).to_binary()
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        kept.write_bytes(zlib.compress(compiled))  # for its checksum
    return gettext.GNUTranslations(io.BytesIO(compiled))
