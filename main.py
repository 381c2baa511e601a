"""Starboard's entry point: parses the arguments and runs one command.

A worker process runs this file's top level again, so everything else is imported late.
"""

import errno
import gc
import os
import signal
import sys
from collections.abc import Callable, Sequence
from functools import partial

# A shell reports these for a program that was ended by SIGINT or SIGPIPE.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    try:
        try:
            return _run(sys.argv[1:] if argv is None else argv)
        finally:
            if sys.stdout and not sys.stdout.closed:  # Flush while a broken pipe can be handled.
                sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
        if not (isinstance(error, BrokenPipeError) or on_windows):
            raise
        for stream in filter(None, (sys.stdout, sys.stderr)):  # Python flushes both as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return _PIPE_CLOSED


def _run(argv: Sequence[str]) -> int:
    # An import can swallow KeyboardInterrupt or turn it into another error. Nothing needs
    # cleaning up yet, so until the command is loaded Ctrl+C simply ends the process.
    interruptible = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if interruptible:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        command = _load(argv)
    finally:
        if interruptible:
            signal.signal(signal.SIGINT, signal.default_int_handler)

    from rules.core.errors import BadInputError

    try:
        command()
    except BadInputError as error:
        print(f"starboard: {error}", file=sys.stderr)
        return 1
    return 0


def _load(argv: Sequence[str]) -> Callable[[], None]:
    gc.set_threshold(500_000)  # Loading makes many objects, and almost no garbage.

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if kind := os.environ.get("STARBOARD_FIRST_FRAME"):
        from scenes.commands.first_frame import probe

        probe(kind)

    import multiprocessing

    multiprocessing.freeze_support()

    import io
    from argparse import Namespace

    from engine.cli.arguments import parse

    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The networks are too small for threads.
    if isinstance(sys.stdout, io.TextIOWrapper):  # A pipe on Windows cannot encode every name.
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = parse(argv)
    run: Callable[[Namespace], None]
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
            from sprites import pictures

            # Another core decodes the home screen's pictures while this one imports the rest.
            pictures.preload("common/logo.png", "*/cover.jpg", "*/vista/title.png")
            from scenes.commands.launch import run
    return partial(run, arguments)


if __name__ == "__main__":
    sys.exit(main())
