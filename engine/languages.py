"""Finding and loading the translations. Each language is a folder in engine/locales."""

import io
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from engine import storage
from rules.core import language
from rules.core.language import pgettext

FOLDER = Path(__file__).with_name("locales")
CATALOGUE = "messages.po"
SOURCE = "en"
"""The code of the language that the source is written in, which needs no catalogue."""


class Catalogue(GNUTranslations):
    def __init__(self, folder: Path) -> None:
        super().__init__(io.BytesIO(compiled(folder)))
        self.folder, self._read_entry = folder, cache(language.parse)

    def gettext(self, message: str) -> str:
        found = super().gettext(message)
        return message if found is message else self._read_entry(found)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self._read_entry(super().ngettext(msgid1, msgid2, n))

    def pgettext(self, context: str, message: str) -> str:
        return self._read_entry(super().pgettext(context, message))


def codes() -> list[str]:
    """Return the code of every language, such as "de" or "pt_BR", with English first."""
    return [SOURCE, *sorted(path.parent.name for path in FOLDER.glob(f"*/{CATALOGUE}"))]


def name_in_use() -> str:
    # Translators: Give the name of your own language, such as "Deutsch".
    return pgettext("the name of this language", "English")


def names() -> dict[str, str]:
    """Return each language's own name for itself, by its code."""
    found = {}
    for code in codes():
        with language.speaking(load(code)):
            found[code] = name_in_use()
    return found


def best_match(wanted: Iterable[str]) -> str | None:
    """Return the first language that suits one of these tags, such as "de-AT" or "fr_CA.UTF-8"."""
    known = {code.casefold(): code for code in codes()}
    for tag in wanted:
        full = tag.strip().partition(".")[0].replace("-", "_").casefold()
        if code := known.get(full) or known.get(full.partition("_")[0]):
            return code
    return None


def load(code: str) -> NullTranslations:
    """Return the catalogue for one of the `codes`, to pass to `language.speaking`."""
    return language.ENGLISH if code == SOURCE else _catalogue(FOLDER / code)


_catalogue = cache(Catalogue)


def use(code: str) -> None:
    """Change the language of the whole app."""
    language.set_default(load(code))


def in_use() -> str:
    catalogue = language.current()
    return catalogue.folder.name if isinstance(catalogue, Catalogue) else SOURCE


def translated(original: Path, name: str) -> Path:
    """Return the reader's version of a file, by its name in the language's folder, if any."""
    catalogue = language.current()
    if isinstance(catalogue, Catalogue) and (own := catalogue.folder / name).is_file():
        return own
    return original


def compiled(folder: Path) -> bytes:
    """Return a language's catalogue in gettext's binary format, which loads far faster.

    It is kept beside the source, under the source's checksum. A build includes it, and a checkout
    makes it on first use, as Python does with bytecode.
    """
    source = (folder / CATALOGUE).read_bytes()
    kept = folder / f"{zlib.crc32(source):08x}.mo"
    with suppress(OSError):
        return kept.read_bytes()

    from babel.messages import mofile, pofile

    data = io.BytesIO()
    mofile.write_mo(data, pofile.read_po(io.BytesIO(source)))
    with suppress(OSError):
        for outdated in folder.glob("*.mo"):
            outdated.unlink()
        storage.write_atomically(kept, data.getvalue())
    return data.getvalue()


def compile_all() -> None:
    for code in codes()[1:]:
        compiled(FOLDER / code)


if __name__ == "__main__":  # The wheel's build runs this.
    compile_all()
