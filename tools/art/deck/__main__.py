"""Remake the cards in assets/cards, or draw contact sheets of them."""

from .command import remake
from .files import CARDS, compose
from .sheet import write_sheets

if __name__ == "__main__":
    remake("deck", CARDS, compose, write_sheets)
