"""What a download runs."""

import sys

from conquian_game.cli import main

sys.exit(main())
