"""XML from a user's file, as a tree, within limits."""

import json
import re
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from engine.content import files, limits
from rules.core.errors import BadInputError


class Markup:
    """Reads files against one allowance, so that many small ones cost no more than one large."""

    def __init__(self) -> None:
        self._bytes = self._parts = 0

    def read(self, path: Path) -> Element:
        data = files.read_bytes(path)
        self._bytes += len(data)
        self._parts += data.count(b"<") + data.count(b"=")
        if self._bytes > limits.FILE_BYTES:
            raise BadInputError(
                f"The map and its tilesets are over {files.size(limits.FILE_BYTES)}."
            )
        if self._parts > limits.XML_PARTS:
            raise BadInputError(
                f"It has over {limits.XML_PARTS:,} tags and attributes. "
                "Delete unused layers and objects, and save its layers as CSV."
            )
        root = _parse(data)
        _check_depth(root)
        return root


def whole(element: Element, name: str, default: str = "", *, signed: bool = False) -> int:
    text = element.get(name, default).strip()
    if not re.fullmatch(r"-?[0-9]{1,10}" if signed else r"[0-9]{1,10}", text):
        raise BadInputError(f"<{element.tag}> needs a whole number as its {name}, not {text!r}.")
    return int(text)


def _parse(data: bytes) -> Element:
    # An editor that changes a file's encoding leaves its declaration as it was.
    source = data if json.detect_encoding(data) == "utf-8" else files.as_text(data)
    builder, parser = TreeBuilder(), expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = _refuse_definitions
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(source, True)
    except BadInputError:
        raise
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise BadInputError(
            f"It is not well-formed XML ({error}). Mend it there, and save it as UTF-8."
        ) from error
    return builder.close()


def _refuse_definitions(name: str, system: str | None, public: str | None, defines: bool) -> None:
    """Entities can grow a small file without bound. Old Tiled's bare DOCTYPE is harmless."""
    if defines:
        raise BadInputError("Its DOCTYPE defines XML entities, which Tiled never does. Delete it.")


def _check_depth(root: Element) -> None:
    level = [root]
    for _ in range(limits.NESTING):
        level = [child for element in level for child in element]
    if level:
        raise BadInputError(f"It is nested over {limits.NESTING} deep. Use fewer layer groups.")
