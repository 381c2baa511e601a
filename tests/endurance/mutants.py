"""Spoils sound files of every kind at random. Each must be read, or refused in plain words.

python -m tests.endurance.mutants [COUNT [FIRST_SEED]]

One that is read must also play on, and its save must open.
"""

import faulthandler
import json
import re
import shutil
import sys
import time
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from engine.challenges.files import load as load_challenge
from engine.challenges.files import shipped_paths
from engine.content import maps, packs
from engine.content.kinds import Kind, kind_of
from engine.content.setups import set_up
from engine.kiosk import kit
from engine.match import saves
from engine.match.match import Match
from engine.match.seats import seat_players
from rules import GAMES
from rules.core.errors import BadInputError
from tests.engine.matches import played
from tests.engine.mutations import ODD_VALUES
from tests.engine.tmx import ENCODINGS, Style, write_map

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAMPLE_BOOTH = Path(__file__).parents[2] / "docs" / "sample-booth"
HANG_SECONDS = 60
_TOKEN = re.compile(rb'"[^"\n]*"|-?\d+|[A-Za-z_]+')
_ODD_TOKENS = [
    b"0",
    b"1",
    b"-1",
    b"7",
    b"99",
    b"9" * 30,
    b"1e9",
    b"nan",
    b"true",
    b'""',
    b"[]",
    b"{}",
]
_JARGON = re.compile(r"Traceback|Error\b|object at 0x|NoneType")


def originals(folder):
    """Sound files of each kind, as (suffix, bytes)."""
    found = {kind: [] for kind in Kind}
    for path in sorted(FIXTURES.glob("*-*.json")):
        save = json.loads(path.read_bytes())
        if "history" in save:
            # Under another revision, the position is read in place of the history.
            outdated = save | {"revision": 0, "history": ["0: warp"]}
            found[Kind.SAVE] += [path.read_bytes(), json.dumps(outdated).encode()]
    for game in GAMES.values():
        found[Kind.CHALLENGE] += [path.read_bytes() for path in shipped_paths(game).values()]
        if game.packs:
            found[Kind.CARDS].append(game.packs.shipped.read_bytes())
        if game.maps:
            board = {cell: dict(tile) for cell, tile in set_up(game, 3, {}).map.cells}
            styles = [Style(encoding=encoding) for encoding in ENCODINGS]
            styles += [Style("y", "even", chunks_from=(-2, 1)), Style(terrain_as="class")]
            if "terrain" not in board[min(board)]:
                board = {cell: {"terrain": tile["zone"]} for cell, tile in board.items()}
            found[Kind.MAP] += [write_map(folder, board, style).read_bytes() for style in styles]
    booth = shutil.copytree(SAMPLE_BOOTH, folder, dirs_exist_ok=True)
    found[Kind.BOOTH].append((booth / "booth.toml").read_bytes())
    shipped = GAMES["helios"].maps.shipped(5)
    shutil.copy(shipped.with_name("tiles.tsx"), folder)
    found[Kind.MAP].append(shipped.read_bytes())
    return found


def spoil_bytes(data, rng):
    start = rng.randrange(len(data) + 1)
    end = start + rng.choice([0, 1, 1, 5, 200, len(data)])
    return data[:start] + rng.randbytes(rng.randrange(3)) + data[end:]


def spoil_token(data, rng):
    """A word or a number becomes an odd one, or another of its sort from the same file."""
    tokens = _tokens(data)
    start, end = rng.choice(tokens)
    others = (data[a:b] for a, b in rng.choices(tokens, k=30))
    sort = data[start:end].isdigit(), data[start] == ord('"')
    alike = [word for word in others if (word.isdigit(), word[0] == ord('"')) == sort]
    return (
        data[:start]
        + rng.choice(alike if alike and rng.random() < 0.7 else _ODD_TOKENS)
        + data[end:]
    )


def spoil_line(data, rng):
    lines = data.splitlines(keepends=True)
    line = lines.pop(rng.randrange(len(lines)))
    for _ in range(rng.randrange(3)):
        lines.insert(rng.randrange(len(lines) + 1), line)
    return b"".join(lines)


def spoil_value(data, rng):
    """One value of a save, at any depth, is dropped, repeated, nudged or replaced."""
    save = json.loads(data)
    parent = save["boundary"] if save["revision"] == 0 and rng.random() < 0.8 else save
    while True:
        key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        child = parent[key]
        if not (child and isinstance(child, dict | list) and rng.random() < 0.9):
            break
        parent = child
    way = rng.randrange(5)
    if way == 0:
        del parent[key]
    elif way == 1 and isinstance(parent, list):
        parent.append(child)
    elif way <= 2 and type(child) is int:
        parent[key] += rng.choice([-2, -1, 1, 2])
    else:
        parent[key] = rng.choice(ODD_VALUES)
    return json.dumps(save).encode()


@cache
def _tokens(data):
    return [found.span() for found in _TOKEN.finditer(data)]


def take_up(path):
    """A match on the file, as the app would begin one."""
    kind = kind_of(path)
    if kind is Kind.SAVE:
        return saves.load(path).match
    if kind is Kind.CHALLENGE:
        return load_challenge(path).begin(seed=1)
    if kind is Kind.BOOTH:
        kit.load(path)
        setup = set_up(game := GAMES["hexalt"], 3, {})
    elif kind is Kind.MAP:
        setup = set_up(game := maps.game_of(maps.read_tile_map(path)), 3, {}, map_file=path)
    else:
        setup = set_up(game := packs.load_pack(path)[0], 3, {}, cards_file=path)
    return Match(game, setup, seat_players(["human"] * 3), seed=1)


def run(folder, seeds):
    sound, tally, slowest = originals(folder), Counter(), 0
    suffixes = {Kind.SAVE: ".json", Kind.MAP: ".tmx"}
    for seed in seeds:
        rng, kind = Random(seed), list(Kind)[seed % len(Kind)]
        ways = [spoil_value] * 3 if kind is Kind.SAVE else [spoil_line, spoil_token, spoil_token]
        spoil = rng.choice([*ways, spoil_token, spoil_bytes])
        path = folder / f"mutant{suffixes.get(kind, '.toml')}"
        path.write_bytes(spoil(rng.choice(sound[kind]), rng))
        began = time.process_time()
        try:
            tally[kind, judge(path)] += 1
        except Exception as error:
            error.add_note(f"The seed was {seed}.")
            raise
        slowest = max(slowest, time.process_time() - began)
    return tally, slowest


def judge(path):
    try:
        match = take_up(path)
    except BadInputError as error:
        (line,) = str(error).splitlines()
        assert line.startswith(f"{path}: "), line
        assert len(line) < 800 and not _JARGON.search(line), line
        return "refused"
    again = saves.decode(saves.encode(played(match, 12))).match
    assert saves.digest(again) == saves.digest(match)
    return "read"


def main(count="10000", first="0"):
    def watched(seeds):
        for seed in seeds:
            faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
            yield seed

    with TemporaryDirectory() as scratch:
        tally, slowest = run(Path(scratch), watched(range(int(first), int(first) + int(count))))
    for kind in Kind:
        print(f"{kind}: {tally[kind, 'read']} read, {tally[kind, 'refused']} refused")
    print(f"The slowest took {slowest:.2f} s.")


if __name__ == "__main__":
    main(*sys.argv[1:])
