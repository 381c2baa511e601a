"""The entry point of Starboard-Kiosk, which runs the `kiosk` command when given no arguments.

It starts the main program, because a second copy of the app's code would add 8 MB to the package.
"""

import os
import subprocess
import sys
from pathlib import Path

command = [str(Path(sys.executable).with_stem("Starboard")), *(sys.argv[1:] or ["kiosk"])]
if os.name == "posix":  # Replacing this process lets signals reach the kiosk.
    os.execv(command[0], command)
sys.exit(subprocess.call(command))
