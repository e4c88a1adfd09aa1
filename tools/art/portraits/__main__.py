"""Remake the portraits in assets/portraits, or draw contact sheets of them."""

from tools.art.deck.command import remake

from .files import PORTRAITS, compose
from .sheet import write_sheets

if __name__ == "__main__":
    remake("portraits", PORTRAITS, compose, write_sheets)
