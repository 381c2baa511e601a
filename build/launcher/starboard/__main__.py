"""`python -m starboard`."""

import sys

from starboard._game.main import main

if __name__ == "__main__":
    sys.exit(main())
