"""Starboard: arguments in, one command run.

A bot's process runs this file's top level again, so everything else is imported late.
"""

import gc
import multiprocessing
import sys
from collections.abc import Callable, Sequence


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(50_000)  # loading makes many objects, and next to no garbage
    multiprocessing.freeze_support()

    import io
    import os
    from argparse import Namespace

    from engine.cli.arguments import parse
    from rules.core.errors import BadInputError

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows cannot spell every name
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = parse(sys.argv[1:] if argv is None else argv)
    run: Callable[[Namespace], None]
    try:
        match arguments.command:
            case "arena":
                from engine.cli.arena import run
            case "check":
                from engine.cli.check import run
            case "shot":
                from scenes.commands.shot import run
            case "kiosk":
                from scenes.commands.kiosk import run
            case "bench":
                from scenes.commands.bench import run
            case _:
                from scenes.commands.launch import run
        run(arguments)
    except BadInputError as error:
        print(f"starboard: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
