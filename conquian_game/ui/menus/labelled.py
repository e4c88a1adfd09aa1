"""The lines of a form, made from the labelled fields of `Settings` or `Rules`."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from conquian_game.labels import Label, labels_of
from conquian_game.ui.kit.layout import Choice, Node, Switch
from conquian_game.words.i18n import _


def lines_for(
    kind: type,
    group: str,
    values: Mapping[str, Any],
    change: Callable[[str, Any], None],
    names: Mapping[str, Mapping[Any, str]],
) -> dict[str, Choice | Switch]:
    """Returns a choice or a switch for each field of the group. `names` has options that the label does not name."""
    lines: dict[str, Choice | Switch] = {}
    for field, label in labels_of(kind).items():
        if label.group == group:
            value, changing = values[field], partial(change, field)
            note = label.note if isinstance(label.note, str) else label.note[value]
            note = _(note) if note else ""
            if options := names.get(field) or _options(label):
                lines[field] = Choice(field, _(label.name), options, value, changing, note=note)
            else:
                lines[field] = Switch(field, _(label.name), value, changing, note)
    return lines


def with_labels(lines: Iterable[Choice | Switch]) -> list[Node]:
    return [line.with_label() if isinstance(line, Choice) else line for line in lines]


def _options(label: Label) -> dict[Any, str]:
    if isinstance(label.options, Mapping):
        return {option: _(name) for option, name in label.options.items()}
    return {option: str(option) for option in label.options}
