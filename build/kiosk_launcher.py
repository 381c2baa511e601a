"""The entry point of Starboard-Kiosk, which runs the `kiosk` command when given no arguments."""

import sys

from main import main

sys.exit(main(sys.argv[1:] or ["kiosk"]))
