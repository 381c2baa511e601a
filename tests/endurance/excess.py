"""Files past each limit, and what refusing each costs a whole run of `starboard check`.

python -m tests.endurance.excess

It needs `wait4`, so it does not run on Windows.
"""

import json
import os
import subprocess
import sys
import zlib
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.content import limits
from tests.engine.tmx import Style, layer_xml, map_xml

ROOT = Path(__file__).parents[2]
MOST_SECONDS, MOST_MEGABYTES = 2, 200
NEARLY = limits.FILE_BYTES - 200_000
TILES = '<tileset firstgid="1" tilecount="1"><tile id="0" type="space"/></tileset>'
HEAD = 'format = 1\ngame = "planet-hexx"\n'


def board(inside, width=1, height=1):
    return map_xml(TILES + inside, width, height, Style())


def bomb(width):
    """A layer that inflates to 200 MB."""
    packer = zlib.compressobj(1)
    packed = b"".join(packer.compress(bytes(10**6)) for _ in range(200)) + packer.flush()
    data = f'<data encoding="base64" compression="zlib">{b64encode(packed).decode()}</data>'
    return board(f'<layer name="Board">{data}</layer>', width, width)


def laughs():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    return f'<!DOCTYPE map [<!ENTITY e0 "ha">{entities}]><map orientation="&e10;"/>'


def save(game="helios", **raw):
    """A sound save, with some fields given as JSON text."""
    sound = json.loads((ROOT / "tests" / "fixtures" / f"{game}-midgame.json").read_bytes())
    fields = {key: json.dumps(value) for key, value in sound.items()} | raw
    return "{" + ",".join(f'"{key}":{text}' for key, text in fields.items()) + "}"


def many(value, count):
    return f"[{f'{value},' * (count - 1)}{value}]"


def position(text):
    return f'{{"position":{text},"rolls":{{}},"lines":[0,0,0,0]}}'


def designs(count):
    text = (ROOT / "rules" / "planet_hexx" / "pack.toml").read_text(encoding="utf-8")
    card = '[[cards]]\nname = "{}"\ntype = "space"\npicture = "a"\nwit = "a"\ncopies = 0\n'
    return text + "".join(map(card.format, range(count)))


# Each file's name, what it holds, and a part of its refusal.
CASES = {
    "empty.json": (lambda: "", "It is empty"),
    "bytes.tmx": (lambda: board(" " * limits.FILE_BYTES), "larger than 16 MB"),
    "entities.tmx": (laughs, "defines XML entities"),
    "tags.tmx": (lambda: board("<a/>" * (NEARLY // 4)), "tags and attributes"),
    "nesting.tmx": (lambda: board("<group>" * 49_000 + "</group>" * 49_000), "nested over 32"),
    "tilesets.tmx": (
        lambda: board("".join(f'<tileset firstgid="{n}"/>' for n in range(2, 45_000))),
        "over 100 tilesets",
    ),
    "cells.tmx": (lambda: bomb(7000), "49,000,000 cells; the most is 500,000"),
    "inflation.tmx": (lambda: bomb(700), "does not have one tile for each hex"),
    "commas.tmx": (lambda: board(layer_xml(["300," * (NEARLY // 4)], 1)), "one tile for each hex"),
    "painted.tmx": (lambda: board(layer_xml([1] * 490_000, 700), 700, 700), "20,000 tiles painted"),
    "hexes.tmx": (lambda: board(layer_xml([1] * 19_600, 140), 140, 140), "any game allows"),
    "bytes.toml": (lambda: HEAD + "#" * limits.PACK_BYTES, "larger than 250 kB"),
    "brackets.toml": (lambda: f"{HEAD}a = {'[' * 120_000}{']' * 120_000}", "nested over 32"),
    "dots.toml": (lambda: f"{HEAD}{'a.' * 120_000}a = 1", "nested over 32"),
    "list.toml": (lambda: f"{HEAD}cards = {many('{}', 80_000)}", "the most is 1,000"),
    "cards.toml": (lambda: designs(900), "the most is 400"),
    "bytes.json": (lambda: save(pad=f'"{"x" * limits.FILE_BYTES}"'), "larger than 16 MB"),
    "values.json": (lambda: save(start=position(many("[]", NEARLY // 3))), "1,000,000 values"),
    "position.json": (lambda: save(start=position(many("{}", 490_000))), "20,000 values"),
    "pack.json": (
        lambda: save("planet-hexx", cards=f'{{"cards":{many("{}", 490_000)}}}'),
        "125,000 values",
    ),
    "nesting.json": (lambda: save(start=position("[" * 400_000 + "]" * 400_000)), "too deeply"),
    "history.json": (lambda: save(history=many('"0! hand human"', 900_000)), "the most is 20,000"),
    "text.json": (lambda: save(name=f'"{"x" * NEARLY}\N{ROCKET}"'), "length <= 1000"),
}


def write(folder, name):
    (path := folder / name).write_text(CASES[name][0](), encoding="utf-8")
    return path


def measure(path):
    """The refusal, with the seconds of CPU and the megabytes that it took."""
    command = [sys.executable, ROOT / "main.py", "check", path]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as child:
        complaint = child.stderr.read()
        _, status, used = os.wait4(child.pid, 0)
    assert os.waitstatus_to_exitcode(status) == 1
    megabytes = used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return complaint, used.ru_utime + used.ru_stime, megabytes


def main():
    with TemporaryDirectory() as scratch:
        # A child's peak memory starts from its parent's, so the files are made by another.
        subprocess.run([sys.executable, "-m", __spec__.name, scratch], check=True, cwd=ROOT)
        for name, (_, expected) in CASES.items():
            complaint, seconds, megabytes = measure(Path(scratch, name))
            print(f"{name:16}{seconds:6.2f} s{megabytes:6.0f} MB")
            assert expected in complaint, complaint
            assert seconds < MOST_SECONDS and megabytes < MOST_MEGABYTES


if __name__ == "__main__":
    if sys.argv[1:]:
        for case in CASES:
            write(Path(sys.argv[1]), case)
    else:
        main()
