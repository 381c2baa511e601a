"""Parsing a user's XML files, within limits on their size."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl

from defusedxml.expatreader import DefusedExpatParser

from engine.content import files, limits
from rules.core.errors import BadInputError
from rules.core.language import _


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
                _("The map and its tilesets are over {size}.").format(
                    size=files.size(limits.FILE_BYTES)
                )
            )
        if self._parts > limits.XML_PARTS:
            raise BadInputError(
                _(
                    "It has over {xml_parts:,} tags and attributes. Delete unused layers and "
                    "objects, and save its layers as CSV."
                ).format(xml_parts=limits.XML_PARTS)
            )
        root = _parse(data)
        _check_depth(root)
        return root


def int_attribute(element: Element, name: str, default: str = "", *, signed: bool = False) -> int:
    """Return an attribute that must be a whole number."""
    text = element.get(name, default).strip()
    if not re.fullmatch(r"-?[0-9]{1,10}" if signed else r"[0-9]{1,10}", text):
        raise BadInputError(
            _("<{tag}> needs a whole number as its {name}, not {text}.").format(
                tag=element.tag, name=name, text=repr(text)
            )
        )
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
            _("It is in Tiled's JSON format. In Tiled, use Save As to make a .tmx file.")
        )
    # A SAX parser skips external entities. Forbidding them would refuse old Tiled's DOCTYPE.
    builder, parser = TreeBuilder(), _Parser(forbid_dtd=True, forbid_external=False)
    parser.setContentHandler(_Handler(builder))
    try:
        parser.feed(source)
        parser.close()
    except BadInputError:
        raise
    except (SAXParseException, LookupError, ValueError) as error:
        cause = error.__context__ or error  # Expat's own message gives the line and column.
        raise BadInputError(
            _("It is not well-formed XML ({cause}). Fix it there, and save it as UTF-8.").format(
                cause=cause
            )
        ) from error
    return builder.close()


class _Parser(DefusedExpatParser):  # type: ignore[misc]  # defusedxml has no type hints.
    def defused_start_doctype_decl(
        self, name: str | None, sysid: str | None, pubid: str | None, has_internal_subset: bool
    ) -> None:
        """Only the definitions inside a DOCTYPE can make a small file expand."""
        if has_internal_subset:
            raise BadInputError(
                _(
                    "Its DOCTYPE defines XML entities or attributes, which "
                    "Tiled never does. Delete it."
                )
            )


class _Handler(ContentHandler):
    def __init__(self, builder: TreeBuilder) -> None:
        self._builder = builder

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        self._builder.start(name, dict(attrs.items()))

    def endElement(self, name: str) -> None:  # noqa: N802
        self._builder.end(name)

    def characters(self, content: str) -> None:
        self._builder.data(content)


def _check_depth(root: Element) -> None:
    level = [root]
    for _unused in range(limits.NESTING):
        level = [child for element in level for child in element]
    if level:
        raise BadInputError(
            _("It is nested over {nesting} deep. Use fewer layer groups.").format(
                nesting=limits.NESTING
            )
        )
