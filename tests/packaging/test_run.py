"""build/run.py in a folder of its own, with pip's part played by a recorder."""

import importlib.util
import shutil
import sys
import venv

import pytest

from tests.packaging.checkout import ROOT, python


class Recorder:
    """Stands for .venv's Python. A command fails if it has one of the words in `failing`."""

    def __init__(self):
        self.commands, self.failing = [], set()

    def __call__(self, *arguments):
        self.commands.append(arguments)
        return int(bool(self.failing.intersection(arguments)))

    @property
    def installs(self):
        return sum("pip" in command for command in self.commands)


@pytest.fixture
def run(tmp_path, monkeypatch):
    checkout = tmp_path / "my games"
    (checkout / "build").mkdir(parents=True)
    for name in (
        "build/run.py",
        "build/requirements-dev.txt",
        "requirements.txt",
        "pyproject.toml",
    ):
        shutil.copy(ROOT / name, checkout / name)
    spec = importlib.util.spec_from_file_location("run", checkout / "build" / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.python = Recorder()
    # Putting the real pip in takes seconds. An empty module answers to `-m pip` just as well.
    monkeypatch.setattr(venv.EnvBuilder, "_setup_pip", lambda *_: _fake_pip(module.VENV))
    return module


def _fake_pip(folder):
    (next(folder.rglob("site-packages")) / "pip.py").touch()


def test_an_old_python_is_told_what_it_needs(tmp_path):
    script = ROOT / "build" / "run.py"
    program = "import runpy, sys; sys.version_info = (3, 10); runpy.run_path(sys.argv[1])"
    result = python("-c", program, script, cwd=tmp_path)
    assert result.returncode == 1
    assert result.stderr.startswith("Starboard needs Python 3.11 or later")


@pytest.mark.parametrize("missing", ["venv", "ensurepip"])
def test_a_python_that_cannot_make_a_venv_is_told_what_to_install(run, monkeypatch, missing):
    monkeypatch.setitem(sys.modules, missing, None)
    with pytest.raises(SystemExit, match=r"apt install python3\.\d+-venv"):
        run.install(run.RUNTIME)


def test_it_installs_again_only_when_the_requirements_change(run):
    run.install(run.DEVELOPMENT)
    run.install(run.DEVELOPMENT)
    run.install(run.RUNTIME)
    assert run.python.installs == 1
    run.RUNTIME.write_text("tqdm==4.70.1\n")
    run.install(run.DEVELOPMENT)
    assert run.python.installs == 2


def test_playing_installs_no_tools_and_testing_adds_them(run):
    run.install(run.RUNTIME)
    run.main(["test"])
    first, second, _ = run.python.commands
    assert str(run.RUNTIME) in first and str(run.DEVELOPMENT) not in first
    assert str(run.DEVELOPMENT) in second


def test_a_failed_install_says_so_and_is_tried_again(run):
    run.python.failing = {"pip"}
    with pytest.raises(SystemExit, match="could not be installed"):
        run.install(run.RUNTIME)
    run.python.failing = set()
    run.install(run.RUNTIME)
    assert run.python.installs == 2


def test_tools_that_fail_to_install_do_not_stop_play(run):
    run.install(run.RUNTIME)
    run.python.failing = {"pip"}
    with pytest.raises(SystemExit):
        run.install(run.DEVELOPMENT)
    run.install(run.RUNTIME)
    assert run.python.installs == 2


@pytest.mark.parametrize("lost", [["python", "python.exe"], ["pyvenv.cfg"], ["pip.py", "*.stamp"]])
def test_a_half_made_venv_is_made_again(run, lost):
    run.install(run.RUNTIME)
    for path in [path for pattern in lost for path in run.VENV.rglob(pattern)]:
        path.unlink()
    run.install(run.RUNTIME)
    assert run.python.installs == 2
    assert run.succeeds("-m", "pip") and (run.VENV / "pyvenv.cfg").exists()


def test_a_sound_venv_keeps_what_is_in_it(run):
    run.make_venv()
    (run.VENV / "kept").touch()
    run.install(run.RUNTIME)
    assert (run.VENV / "kept").exists()


@pytest.mark.parametrize(
    ("arguments", "workers"),
    [([], ["-n", "2"]), (["-q"], ["-n", "2"]), (["--pdb"], []), (["-k", "undo"], [])],
)
def test_pytest_gets_the_arguments_and_two_workers_for_a_whole_run(
    run, monkeypatch, arguments, workers
):
    monkeypatch.setattr("os.cpu_count", lambda: 8)
    run.python.failing = {"pytest"}
    assert run.main(["test", *arguments]) == 1
    assert run.python.commands[-1] == ("-m", "pytest", *workers, *arguments)


def test_lint_runs_every_tool_and_names_those_that_failed(run, capsys):
    assert run.main(["lint"]) == 0
    run.python.failing = {"check", "mypy"}
    assert run.main(["lint"]) == 1
    assert capsys.readouterr().err.endswith("Failed: ruff check, mypy.\n")
