"""Text as people count it: a letter with its accents, a flag or a joined emoji is one character."""

from collections.abc import Iterator
from itertools import islice

LONGEST = 12  # the most code points in one character; further accents count as the next character

_FIRST_THAT_COMBINES = "\u0300"


def characters(text: str) -> Iterator[str]:
    if _is_plain(text):
        yield from text
        return
    import regex  # most players never need it, and it is slow to load

    at = 0
    while found := regex.match(r"\X", text[at : at + LONGEST]):
        yield found[0]
        at += found.end()


def first(text: str, count: int) -> str:
    return "".join(islice(characters(text[: count * LONGEST]), count))


def writable(char: str) -> bool:
    """Returns whether a name may hold this code point. The two joiners are allowed, for Persian words and emoji."""
    return char.isprintable() or char in "\u200c\u200d"


def visible(text: str) -> str:
    """Returns `text` without the joiners, selectors and fillers that draw as nothing."""
    if _is_plain(text):
        return text
    import regex

    return regex.sub(r"\p{Default_Ignorable_Code_Point}", "", text)


def _is_plain(text: str) -> bool:
    return max(text, default="") < _FIRST_THAT_COMBINES
