"""`shot`, `bench` and the ways that opening the app can fail."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from engine.ai.levels import Budget
from engine.cli import benchmarks
from main import main
from rules import GAMES
from scenes.commands import bench, bench_app

ROOT = Path(__file__).parents[2]
SAVE = str(ROOT / "tests" / "fixtures" / "helios-midgame.json")


def shot(folder, *flags):
    out = folder / "table.png"
    assert main(["shot", SAVE, str(out), "--size", "880x540", *flags]) == 0
    picture = pygame.image.load(out)
    assert picture.size == (880, 540)
    return pygame.image.tobytes(picture, "RGB")


def test_a_shot_repeats_and_differs_by_seat_and_by_step(tmp_path, home):
    assert shot(tmp_path) == shot(tmp_path)
    others = [("--seat", "1"), ("--step", "0"), ("--step", "9"), ("--step", "10"), ()]
    assert len({shot(tmp_path, *flags) for flags in others}) == len(others)
    assert not list(home.glob("**/*.json"))


@pytest.mark.parametrize(
    ("out", "flags", "cause"),
    [
        ("a.png", ["--seat", "9"], "not 9"),
        ("a.png", ["--step", "99999"], "not 99999"),
        ("a.json", [], "must end in .png"),
        ("missing/a.png", [], "cannot be written"),
    ],
)
def test_a_wrong_shot_gets_one_line(tmp_path, capsys, out, flags, cause):
    assert main(["shot", SAVE, str(tmp_path / out), "--size", "400x300", *flags]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not (tmp_path / out).exists()


def test_bench_reports_each_game(monkeypatch, capsys):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    plan = bench_app.Plan((0.5,), 5, settle_seconds=0, idle_seconds=0.1, hint_budget=Budget(work=1))
    monkeypatch.setattr(bench, "_PLAN", plan._replace(taps=(2, 0), start_rounds=1, motion_frames=1))
    monkeypatch.setattr(bench, "_EFFORT", benchmarks.Effort(1, 0.01, 0, Budget(work=1)))
    assert main(["bench", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    frames = {key: (game["frames"], game["4k"]["frames"]) for key, game in figures["games"].items()}
    assert frames == dict.fromkeys(GAMES, (5, 5))
    for game in figures["games"].values():
        assert game["steps_per_second"] > game["games_per_second"] > 0
        assert game["normal_decisions"] > game["expert_decisions"] >= game["expert_turns"] == 1
        assert len(list(benchmarks.lines(game))) >= 3
        assert min(game[f"{name}_max_ms"] for name in ("open", "zoom", "drag", "resize")) > 0
        assert game["open_stand_ins"] > 0 and game["zoom_stand_ins"] > 0
    assert figures["app"]["start_ratio"] > 0 and figures["app"]["change_game_stand_ins"] > 0
    assert figures["app"]["idle_frames"] > 0  # It was given no time to become idle.
    assert figures["app"]["taps"] == 2 and figures["app"]["tap_median_ms"] > 0
    assert figures["app"]["minimised_frames"] == 0
    if sys.platform == "linux":
        assert figures["app"]["processes"] >= 3  # the app, the bots and the coach


def test_a_damaged_save_gets_one_line_and_is_left_alone(tmp_path, capsys):
    save = tmp_path / "half.json"
    save.write_bytes(half := Path(SAVE).read_bytes()[:900])
    assert main([str(save)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "half.json: The save is damaged" in line
    assert save.read_bytes() == half


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_app_says_so(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    env["XDG_RUNTIME_DIR"] = str(tmp_path)
    command = [sys.executable, str(ROOT / "main.py")]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert "no display" in line


def test_play_opens_a_window_saves_and_quits_cleanly(home, monkeypatch):
    polls = iter([[], [], [pygame.Event(pygame.QUIT)]])
    monkeypatch.setattr(pygame.event, "get", lambda: next(polls))
    assert main(["play", "helios", "--seats", "human,hard,easy,human", "--seed", "5"]) == 0
    (save,) = home.glob("autosaves/*.json")
    saved = json.loads(save.read_text(encoding="utf-8"))
    assert [seat["player"] for seat in saved["seats"]] == ["human", "hard", "easy", "human"]
    assert saved["seed"] == 5
