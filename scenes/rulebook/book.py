"""A game's rules, read from Markdown into topics and blocks."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from engine import languages
from engine.ui.prose import BOLD
from rules.core.language import N_

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

OVERVIEW = N_("Overview")
MANUAL_ONLY = "<!-- manual only -->"
"""A topic that contains this comment appears in the manual, but not in the app."""


class Paragraph(NamedTuple):
    text: str
    bullet: str = ""
    depth: int = 0


class Heading(NamedTuple):
    text: str


class Table(NamedTuple):
    head: Sequence[str]
    rows: Sequence[Sequence[str]]


class Picture(NamedTuple):
    file: Path
    caption: str


class PictureRow(NamedTuple):
    """The pictures of one paragraph, which are shown side by side."""

    pictures: Sequence[Picture]


Block = Paragraph | Heading | Table | PictureRow


class Topic(NamedTuple):
    title: str
    blocks: list[Block]


def translated_page(english: Path) -> Path:
    return languages.translated(english, f"{english.parts[-3]}/{english.name}")


def topics(english: Path) -> dict[str, Topic]:
    """Return the topics in the reader's language, by their English titles, which links use."""
    own, original = read(translated_page(english), english.parent), read(english)
    if len(own) != len(original):
        own = original
    return {key: Topic(*topic) for key, topic in zip(original, own.items(), strict=True)}


@cache
def read(path: Path, fallback: Path | None = None) -> dict[str, list[Block]]:
    """A picture that is not beside the page is taken from the `fallback` folder."""

    def find(name: str) -> Path:
        own = path.parent / name
        return fallback / name if fallback and not own.exists() else own

    # These are imported late, so that they do not delay the first frame.
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    tokens = MarkdownIt("commonmark").enable("table").parse(path.read_text(encoding="utf-8"))
    topics: dict[str, list[Block]] = {OVERVIEW: []}
    title: str = OVERVIEW
    for node in SyntaxTreeNode(tokens).children:
        if node.type == "heading" and node.tag == "h2":
            topics[title := _text(node)] = []
        elif node.type == "html_block" and MANUAL_ONLY in node.content:
            del topics[title]
        elif title in topics:
            topics[title] += _blocks(node, find)
    return topics


def _blocks(node: "SyntaxTreeNode", find: Callable[[str], Path], depth: int = 0) -> Iterator[Block]:
    match node.type:
        case "heading" if node.tag != "h1":
            yield Heading(_text(node))
        case "paragraph" if images := [n for n in node.walk() if n.type == "image"]:
            yield PictureRow([Picture(find(str(n.attrs["src"])), n.content) for n in images])
        case "paragraph":
            yield Paragraph(_text(node), depth=depth)
        case "bullet_list" | "ordered_list":
            for number, item in enumerate(node.children, 1):
                bullet = f"{number}." if node.type == "ordered_list" else "•"
                yield Paragraph(_text(item.children[0]), bullet, depth + 1)
                for child in item.children[1:]:
                    yield from _blocks(child, find, depth + 1)
        case "table":
            rows = [[_text(cell) for cell in n.children] for n in node.walk() if n.type == "tr"]
            yield Table(rows[0], rows[1:])


def _text(node: "SyntaxTreeNode") -> str:
    if node.type == "softbreak":
        return " "
    if not node.children:
        return node.content if node.type in ("text", "code_inline") else ""
    inner = "".join(map(_text, node.children))
    return f"{BOLD}{inner}{BOLD}" if node.type == "strong" else inner
