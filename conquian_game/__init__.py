"""Conquian. The names exported here are the whole public interface; see docs/api.md."""

from conquian_game.bots import make_bot
from conquian_game.rules.deal import Deal
from conquian_game.rules.moves import Move
from conquian_game.rules.refusals import IllegalMove
from conquian_game.rules.ruleset import Rules

__version__ = "1.2.0"
__all__ = ["Deal", "IllegalMove", "Move", "Rules", "make_bot"]
