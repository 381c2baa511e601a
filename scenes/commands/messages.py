"""Extracts every message that a player can read, from the code and the shipped data files."""

import ast
import json
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from babel.messages import Catalog

from engine.content.shipped import MAP_PROPERTIES, TEXT_KEYS, key_within
from rules.planet_hexx.pack import numbered_blanks

ROOT = Path(__file__).resolve().parents[2]
_FOLDERS = ("engine", "rules", "scenes")
_NOTE = "# Translators:"


class Found(NamedTuple):
    message: str | tuple[str, str]
    context: str | None
    comments: list[str]


def extract(root: Path = ROOT) -> Catalog:
    """Return the messages in the order of their files: the shared ones, and then game by game."""
    games = {path.parent.name for path in root.glob("rules/*/game.py")} - {"core"}
    paths = (p.relative_to(root) for folder in _FOLDERS for p in (root / folder).rglob("*.*"))
    template = Catalog()
    for path in sorted(paths, key=lambda p: (p.parts[1] if p.parts[1] in games else "", p.parts)):
        for message, context, comments in _found_in(root / path):
            where = [(path.as_posix(), 0)]
            template.add(message, locations=where, auto_comments=comments, context=context)
    return template


def _found_in(path: Path) -> Iterator[Found]:
    match path.suffix:
        case ".py":
            yield from _in_code(path)
        case ".toml":
            yield from _in_data(tomllib.loads(path.read_text("utf-8")))
        case ".json":
            yield from _in_data(json.loads(path.read_bytes()))
        case ".tmx" | ".tsx":
            for entry in ElementTree.parse(path).iter("property"):
                if (name := entry.get("name")) in MAP_PROPERTIES:
                    yield Found(entry.attrib["value"], None, [f"The name of a {name} on the map."])


def _in_code(path: Path) -> Iterator[Found]:
    source = path.read_text("utf-8")
    if "rules.core.language" not in source and path.name != "language.py":
        return
    lines = source.splitlines()

    def walk(node: ast.AST, scope: str) -> Iterator[Found]:
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                scope = f"{scope}.{name}".lstrip(".")
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                scope = scope or name
            case ast.Call(func=ast.Name(id="_" | "N_" | "ngettext" | "pgettext" as name)):
                above = lines[node.lineno - 2].strip()
                note = [above.removeprefix(_NOTE).strip()] if above.startswith(_NOTE) else []
                yield from _marked(path, node, name, [*note, f"In {scope or path.stem}."])
        for child in ast.iter_child_nodes(node):
            yield from walk(child, scope)

    yield from walk(ast.parse(source), "")


def _marked(path: Path, call: ast.Call, name: str, comments: list[str]) -> Iterator[Found]:
    match name, call.args:
        case "_" | "N_", [ast.Constant(value=str(message))]:
            yield Found(message, None, comments)
        case "N_", [ast.Constant(value=str(message)), ast.Constant(value=str(context))]:
            yield Found(message, context, comments)
        case "ngettext", [ast.Constant(value=str(one)), ast.Constant(value=str(many)), _]:
            yield Found((one, many), None, comments)
        case "pgettext", [ast.Constant(value=str(context)), ast.Constant(value=str(message))]:
            yield Found(message, context, comments)
        case "_", [argument] if not isinstance(argument, ast.JoinedStr | ast.BinOp) and not (
            isinstance(argument, ast.IfExp) and isinstance(argument.body, ast.Constant)
        ):
            pass  # This translates a message that is marked elsewhere.
        case _:
            raise ValueError(f"{path}, line {call.lineno}: `{name}` needs plain string literals.")


def _in_data(data: object, key: str = "", owner: str = "") -> Iterator[Found]:
    if isinstance(data, dict):
        owner = next((data[k] for k in ("name", "title") if isinstance(data.get(k), str)), owner)
        for inner, value in data.items():
            yield from _in_data(value, key_within(key, inner), owner)
    elif isinstance(data, list):
        for value in data:
            yield from _in_data(value, key, owner)
    elif isinstance(data, str) and data and key in TEXT_KEYS:
        about = f"The `{key}` of {owner}." if owner not in ("", data) else f"The `{key}` field."
        yield Found(numbered_blanks(data) if key == "story" else data, None, [about])
