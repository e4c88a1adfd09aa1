"""A setting or a house rule is declared once, as a field with a label. Menus, files and speech all follow from it."""

from collections.abc import Collection, Mapping
from dataclasses import field, fields
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


class Label(NamedTuple):
    """How a menu shows a field. Its words are English, marked with `N_`."""

    group: str  # the part of the menu that it stands in
    name: str
    note: str | Mapping[Any, str]  # one line under it, or one for each value
    options: Collection[Any]  # its values, or a mapping from them to their names; none for a switch


def labelled(default: T, group: str, name: str, note: str | Mapping[Any, str] = "", options: Collection[Any] = ()) -> T:
    """Returns a dataclass field that carries its label."""
    return field(default=default, metadata={Label: Label(group, name, note, options)})


def labels_of(kind: type) -> dict[str, Label]:
    """Returns the labels of a dataclass by field name, in the order of the fields."""
    return {one.name: one.metadata[Label] for one in fields(kind) if Label in one.metadata}


def N_(message: str) -> str:
    """Marks a message that `_` will translate when it is shown."""
    return message
