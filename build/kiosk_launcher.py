"""The program of Starboard-Kiosk: a double click runs the `kiosk` command."""

import sys

from main import main

sys.exit(main(sys.argv[1:] or ["kiosk"]))
