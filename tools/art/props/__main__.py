"""Remake the props in assets/props, or draw contact sheets of them."""

from tools.art.deck.command import remake

from .files import PROPS, compose
from .sheet import write_sheets

if __name__ == "__main__":
    remake("props", PROPS, compose, write_sheets)
