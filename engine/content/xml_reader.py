"""Parsing a user's XML files, within limits on their size."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from engine.content import files, limits
from rules.core.errors import BadInputError

_LONGEST_NAMESPACE = 200


class XmlReader:
    """Reads a map and its tilesets. The size limits apply to all of the files together."""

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


def int_attribute(element: Element, name: str, default: str = "", *, signed: bool = False) -> int:
    """Return an attribute that must be a whole number."""
    text = element.get(name, default).strip()
    if not re.fullmatch(r"-?[0-9]{1,10}" if signed else r"[0-9]{1,10}", text):
        raise BadInputError(f"<{element.tag}> needs a whole number as its {name}, not {text!r}.")
    return int(text)


def _parse(data: bytes) -> Element:
    source: str | bytes
    try:
        # An editor that converts a file to UTF-16 leaves its declaration saying UTF-8.
        source = text = files.as_text(data)
    except files.EncodingError:
        source, text = data, ""  # XML may declare an older encoding, such as ISO-8859-1.
    if text.lstrip().startswith("{") and '"tiledversion"' in text:
        raise BadInputError(
            "It is in Tiled's JSON format. In Tiled, use Save As to make a .tmx file."
        )
    parser = DefusedXMLParser(target=TreeBuilder())
    # Old versions of Tiled wrote a DOCTYPE and a namespace, so neither can be refused outright.
    # defusedxml has no option for these two other ways to make a small file expand.
    parser.parser.AttlistDeclHandler = _refuse_attribute_defaults
    parser.parser.StartNamespaceDeclHandler = _check_namespace
    try:
        parser.feed(source)
        root: Element = parser.close()
    except BadInputError:
        raise
    except DefusedXmlException as error:
        raise BadInputError(
            "Its DOCTYPE defines XML entities, which Tiled never does. Delete it."
        ) from error
    except (ParseError, LookupError, ValueError) as error:
        raise BadInputError(
            f"It is not well-formed XML ({error}). Fix it there, and save it as UTF-8."
        ) from error
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]  # Ignore the namespace.
    return root


def _refuse_attribute_defaults(*declaration: object) -> None:
    raise BadInputError("Its DOCTYPE defines XML attributes, which Tiled never does. Delete it.")


def _check_namespace(prefix: str | None, uri: str | None) -> None:
    if len(uri or "") > _LONGEST_NAMESPACE:
        raise BadInputError(f"It has an XML namespace of over {_LONGEST_NAMESPACE} characters.")


def _check_depth(root: Element) -> None:
    level = [root]
    for _ in range(limits.NESTING):
        level = [child for element in level for child in element]
    if level:
        raise BadInputError(f"It is nested over {limits.NESTING} deep. Use fewer layer groups.")
