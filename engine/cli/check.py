"""`check`: read a save, a map or a card pack, and say what it is."""

import json
from argparse import Namespace
from pathlib import Path

from engine.content import files, packs, typed
from engine.content.setups import load_map
from engine.match import saves
from rules import GAMES
from rules.core.contract import OVER
from rules.core.errors import BadInputError


def run(arguments: Namespace) -> None:
    path: Path = arguments.file
    try:
        facts = _facts(path)
    except files.WrongKindError as error:
        raise BadInputError(
            f"{error} `check` reads saves (.json), Tiled maps (.tmx) and card packs (.toml)."
        ) from error
    if arguments.json:
        print(json.dumps(facts))
    else:
        details = ", ".join(f"{key} {value}" for key, value in facts.items() if key != "kind")
        noun = "card pack" if facts["kind"] == "cards" else facts["kind"]
        print(f"{path}: a sound {noun} ({details})")


def _facts(path: Path) -> dict[str, object]:
    try:
        data = files.read_bytes(path)
    except BadInputError as error:
        raise files.about(path, error) from error
    opening = data[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n")
    if opening.startswith(b"<") or path.suffix.casefold() == ".tmx":
        return _map(path)
    return _cards(path) if packs.looks_like_pack(path, data) else _save(path)


def _cards(path: Path) -> dict[str, object]:
    game, pack = packs.load_pack(path)
    return {"kind": "cards", "game": game.key, "digest": files.digest(typed.plain(pack))}


def _save(path: Path) -> dict[str, object]:
    match, from_position = saves.load(path)
    return {
        "kind": "save",
        "game": match.game.key,
        "seats": len(match.seats),
        "steps": len(match.history),
        "over": match.actor == OVER,
        "from_position": from_position,
        "digest": saves.digest(match),
    }


def _map(path: Path) -> dict[str, object]:
    """A map belongs to the first game that can be played on it."""
    complaints = []
    for game in GAMES.values():
        if game.maps is None:
            continue
        try:
            hexmap = load_map(game.maps, path)
        except BadInputError as error:
            complaints.append(error)
        else:
            digest = files.digest(hexmap)
            return {"kind": "map", "game": game.key, "hexes": len(hexmap.cells), "digest": digest}
    raise complaints[0]
