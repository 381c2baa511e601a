"""The manual's example runs, and its links lead somewhere."""

import re
import subprocess
import sys
from pathlib import Path
from textwrap import indent

import pytest

from engine.content.packs import load_pack
from rules import GAMES

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_library_example_plays_a_game(monkeypatch):
    page = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    example = "".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL))
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "build" / "launcher"))
    done = subprocess.run([sys.executable, "-c", example], cwd=ROOT, capture_output=True)
    assert re.fullmatch(rb"\[-?\d+, -?\d+, -?\d+\] \[[\d, ]+\]\s*", done.stdout), done.stderr


def test_the_example_card_can_be_added_to_the_pack(tmp_path):
    page = (ROOT / "docs" / "own-boards.md").read_text(encoding="utf-8")
    (card,) = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    path = tmp_path / "mine.toml"
    path.write_bytes(GAMES["planet-hexx"].packs.shipped.read_bytes() + card.encode())
    assert load_pack(path)[1].cards[-1].name == "Lighthouse"


def test_the_page_on_adding_a_game_quotes_the_fifth_game_as_it_is():
    page = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
    files = (ROOT / "tests" / "conformance").glob("toy*.py")
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    quotes = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert quotes
    # A method is quoted without its class, and so without its indent.
    assert [q for q in quotes if q not in source and indent(q, "    ") not in source] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_to_sections_lead_to_headings(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", page.read_text(encoding="utf-8"))
    targets = [(page.parent / (file or page.name), anchor) for file, anchor in links]
    assert [(file.name, anchor) for file, anchor in targets if anchor not in anchors(file)] == []
