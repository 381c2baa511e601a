"""What every command does alike: the version, a closed pipe and Ctrl+C."""

import os
import signal
import subprocess
import sys

import pytest

from engine.version import VERSION
from main import main
from tests.bots.processes import GIVE_UP, ROOT, last_words, program

ARENA = "arena helios --games 1 --seats random,random,random"
CHECK = "check tests/fixtures/helios-midgame.json"


def test_a_packaged_helper_process_that_closes_stdout_exits_cleanly(monkeypatch, tmp_path):
    def track_resources():  # In a package, freeze_support runs multiprocessing's resource tracker.
        sys.stdout.close()
        sys.exit(0)

    monkeypatch.setattr("sys.stdout", (tmp_path / "stdout").open("w"))
    monkeypatch.setattr("multiprocessing.freeze_support", track_resources)
    with pytest.raises(SystemExit, match="0"):
        main([])


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"starboard {VERSION}\n"


@pytest.mark.parametrize(
    ("command", "closed"),
    [("--help", ["stdout"]), (CHECK, ["stdout"]), (ARENA, ["stdout", "stderr"])],
)
def test_a_closed_pipe_ends_a_command_quietly(command, closed):
    reader, writer = os.pipe()
    os.close(reader)
    streams = {"stderr": subprocess.PIPE} | dict.fromkeys(closed, writer)
    arguments = [sys.executable, "-E", "main.py", *command.split()]
    ended = subprocess.run(arguments, cwd=ROOT, timeout=GIVE_UP, **streams)
    os.close(writer)
    assert not ended.stderr
    assert ended.returncode == 141


@pytest.mark.skipif(os.name != "posix", reason="Ctrl+C is sent as a signal")
@pytest.mark.parametrize("module", ["multiprocessing", "rules.core.game", "engine.cli.check"])
def test_ctrl_c_while_a_command_loads_prints_nothing(module):
    source = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
def interrupt(event, details):
    if event == "import" and details[0] == {module!r}:
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(interrupt)
import main
sys.exit(main.main())
"""
    with program(source, *CHECK.split()) as process:
        assert last_words(process) == ""
        assert process.returncode == -signal.SIGINT
