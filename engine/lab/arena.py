"""`python -m engine.lab.arena CHECKPOINT GAME ...`: run or resume a long series."""

import sys
from pathlib import Path

from engine.cli import arena
from engine.cli.arguments import parse
from rules.core.errors import BadInputError

if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    try:
        arena.run(parse(["arena", *sys.argv[2:]]), Path(sys.argv[1]))
    except BadInputError as error:
        sys.exit(str(error))
