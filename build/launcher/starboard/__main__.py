"""The entry point of the `starboard` command and of `python -m starboard`."""

import sys
from pathlib import Path

# `python -m` searches the current folder first, where the user may have a main.py of their own.
if __name__ == "__main__" and sys.path[0] == str(Path.cwd()):
    del sys.path[0]

from main import main

if __name__ == "__main__":
    sys.exit(main())
