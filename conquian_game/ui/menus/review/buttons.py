"""The buttons under each page of a review. The gold one is always "onward", so that it keeps the focus."""

from collections.abc import Mapping
from typing import TypeAlias

from conquian_game.ui.kit.layout import Button, Column, Node, Row
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.routes import Action, Go
from conquian_game.words.i18n import _, pgettext

Actions: TypeAlias = Mapping[str, Action | None]


def at_a_choice(actions: Actions, large: bool) -> Node:
    back = _arrow("previous", _("Previous choice"), actions, "left")
    onward = _onward(_("Next choice") if actions["next_choice"] else _("How it ended"), actions["next"], large)
    others = [
        _quiet("try", _("Try again"), actions, large),
        _quiet("whole_deal", _("The whole deal"), actions, large),
    ]
    return _footer([back, onward], others, large)


def in_the_whole_deal(actions: Actions, playing: bool, large: bool) -> Node:
    back, on = _arrow("previous", _("Step back"), actions, "left"), _arrow("next", _("Step forward"), actions, "right")
    if actions["next"]:
        label = pgettext("playback", "Pause") if playing else pgettext("playback", "Play")
        onward, again = _onward(label, actions["play"], large), _quiet("try", _("Try again"), actions, large)
    else:
        onward, again = _onward(_("Done"), Go.BACK, large), _quiet("play", _("Watch it"), actions, large)
    return _footer([back, onward, on], [again, _quiet("choices", _("The choices"), actions, large)], large)


def hands(actions: Actions, open_hands: bool) -> Button:
    return Button("hands", _("Hide other hands") if open_hands else _("Show all hands"), actions["hands"], size=16)


def close() -> Button:
    return Button("back", _("Close"), Go.BACK, Style.WOOD, size=17)


def _footer(main: list[Button], others: list[Button], large: bool) -> Node:
    if large:
        return Column([Row([*main, close()], 4), Row(others, 4)], 2)
    return Column([Row(main, height=60), Row([*others, close()])])


def _onward(label: str, action: Action | None, large: bool) -> Button:
    return Button("onward", label, action, Style.MAIN, size=18 if large else 23, stretch=6)


def _arrow(id: str, label: str, actions: Actions, sign: str) -> Button:
    return Button(id, label, actions[id], sign=sign, stretch=0)


def _quiet(id: str, label: str, actions: Actions, large: bool) -> Button:
    return Button(id, label, actions[id], size=16 if large else 17)
