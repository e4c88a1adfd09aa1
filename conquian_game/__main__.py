import sys

from conquian_game.cli import main

if __name__ == "__main__":
    sys.exit(main())
