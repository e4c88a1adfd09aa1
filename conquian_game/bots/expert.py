"""The strongest opponent."""

from conquian_game.bots.normal import choose

__all__ = ["choose"]
