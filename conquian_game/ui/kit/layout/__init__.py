"""The nodes that a menu is declared with. A tree of them is placed, painted, focused and spoken in one order."""

from conquian_game.ui.kit.layout.boxes import Column, Either, Grid, Group, Panes, Row
from conquian_game.ui.kit.layout.buttons import Button, Option, Pressable
from conquian_game.ui.kit.layout.forms import Choice, Switch, TextBox
from conquian_game.ui.kit.layout.leaves import Heading, Picture, Spoken, Text
from conquian_game.ui.kit.layout.listing import Listing, Pager
from conquian_game.ui.kit.layout.node import Node
from conquian_game.ui.kit.layout.sheet import Sheet

__all__ = [
    "Button",
    "Choice",
    "Column",
    "Either",
    "Grid",
    "Group",
    "Heading",
    "Listing",
    "Node",
    "Option",
    "Pager",
    "Panes",
    "Picture",
    "Pressable",
    "Row",
    "Sheet",
    "Spoken",
    "Switch",
    "Text",
    "TextBox",
]
