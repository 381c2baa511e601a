"""Saves written by version 0.1.0 open whole. Never regenerate these fixtures."""

import json
from argparse import Namespace
from pathlib import Path

import pytest

from engine.cli import check
from engine.match import saves

RELEASED = Path(__file__).parents[1] / "fixtures" / "released"
EXPECTED = json.loads((RELEASED / "expected.json").read_bytes())


@pytest.mark.parametrize("name", EXPECTED)
def test_a_released_save_replays_whole_and_still_does_when_saved_again(name, tmp_path, capsys):
    again = tmp_path / "again.json"
    again.write_bytes(saves.encode(saves.load(RELEASED / name).match))
    for path in (RELEASED / name, again):
        check.run(Namespace(file=path, json=True))
        facts = json.loads(capsys.readouterr().out)
        assert {"steps": facts["steps"], "scores": facts["scores"]} == EXPECTED[name]


def test_a_released_game_keeps_the_digest_that_the_records_know_it_by():
    paths = sorted((RELEASED / "data-folder" / "finished").iterdir())
    digests = [saves.digest(saves.load(path).match)[-16:] for path in paths]
    assert digests == ["166808dbb1be1763", "63b6f6d8749a5504"]


def test_a_released_game_whose_seats_changed_hands_keeps_its_digest_too():
    match = saves.load(RELEASED / "hand-over.json").match
    assert match.first_players != [seat.player for seat in match.seats]
    again = saves.decode(saves.encode(match)).match
    assert saves.digest(match)[-16:] == saves.digest(again)[-16:] == "24bcfdc76e84f7a3"
