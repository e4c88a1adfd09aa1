"""Remake the tour's art in assets/tour, or draw contact sheets of it."""

from tools.art.deck.command import remake

from .files import TOUR, compose
from .sheet import write_sheets

if __name__ == "__main__":
    remake("tour_map", TOUR, compose, write_sheets)
