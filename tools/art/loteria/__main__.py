"""Remake the pictures in assets/loteria, or draw contact sheets of them."""

from tools.art.deck.command import remake

from .files import LOTERIA, compose
from .sheet import write_sheets

if __name__ == "__main__":
    remake("loteria", LOTERIA, compose, write_sheets)
