"""Remake the pictures in assets/daily, or draw contact sheets of them."""

from tools.art.deck.command import remake
from tools.art.loteria.sheet import write_sheets

from .files import DAILY, compose

if __name__ == "__main__":
    remake("daily", DAILY, compose, write_sheets)
