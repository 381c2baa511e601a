"""`check`: read a save, a map, a card pack, a challenge or a booth kit, and say what it is."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from engine.challenges import files as challenges
from engine.content import files, maps, packs, typed
from engine.content.kinds import Kind, kind_of
from engine.kiosk import kit
from engine.match import saves
from rules.core.contract import OVER
from rules.core.errors import BadInputError


def run(arguments: Namespace) -> None:
    path: Path = arguments.file
    kind = kind_of(path)
    readers = {
        Kind.MAP: _map,
        Kind.CARDS: _cards,
        Kind.SAVE: _save,
        Kind.CHALLENGE: _challenge,
        Kind.BOOTH: _kit,
    }
    try:
        facts = readers[kind](path)
    except files.WrongKindError as error:
        raise BadInputError(
            f"{error} `check` reads saves (.json), Tiled maps (.tmx) and card packs (.toml). "
            "It also reads challenges and booth kits (.toml)."
        ) from error
    if arguments.json:
        print(json.dumps({"kind": kind, **facts}))
    else:
        noun = {Kind.CARDS: "card pack", Kind.BOOTH: "booth kit"}.get(kind, kind)
        details = ", ".join(f"{key} {value}" for key, value in facts.items())
        print(f"{path}: a valid {noun} ({details})")


def _cards(path: Path) -> dict[str, object]:
    game, pack = packs.load_pack(path)
    for use in packs.own_pictures(path):
        if use.problem:
            print(f"{path}: {use.problem} The card has a generic picture.", file=sys.stderr)
    return {"game": game.key, "digest": files.digest(typed.plain(pack))}


def _challenge(path: Path) -> dict[str, object]:
    game, setup, challenge = challenges.load(path)
    return {
        "game": game.key,
        "seats": setup.seats,
        "stars": 1 + len(challenge.terms.stars),
        "digest": files.digest([challenge.id, challenge.terms]),
    }


def _kit(path: Path) -> dict[str, object]:
    booth = kit.load(kit.file_of(path))
    shown = [booth.exhibits[key] for key in booth.shown]
    contents = [(e.game.key, e.headline, e.offer, e.url, e.setup()) for e in shown]
    return {
        "games": list(booth.shown),
        "links": {each.game.key: each.url for each in shown if each.link},
        "digest": files.digest([booth.logo, booth.accent, contents]),
    }


def _save(path: Path) -> dict[str, object]:
    match, from_position = saves.load(path)
    return {
        "game": match.game.key,
        "seats": len(match.seats),
        "steps": len(match.history),
        "scores": match.scores(),
        "over": match.actor == OVER,
        "from_position": from_position,
        "digest": saves.digest(match),
    }


def _map(path: Path) -> dict[str, object]:
    tile_map = maps.read_tile_map(path)
    game = maps.game_of(tile_map)
    assert game.maps is not None
    hexmap = maps.checked(game.maps, tile_map)
    return {"game": game.key, "hexes": len(hexmap.cells), "digest": files.digest(hexmap)}
