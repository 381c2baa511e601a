import pytest

from scenes.commands import catalogues
from scenes.commands.messages import extract
from tests.language import pseudo


@pytest.fixture(scope="session")
def template():
    return extract()


@pytest.fixture(scope="session")
def pseudo_folder(tmp_path_factory, template):
    pseudo.write(folder := tmp_path_factory.mktemp("locales"), template)
    return folder


@pytest.fixture
def pseudo_locale(pseudo_folder):
    """The pseudo-locale's code. It is the only translation, and is not yet in use."""
    with pseudo.installed(pseudo_folder):
        yield pseudo.CODE


@pytest.fixture
def add_language(tmp_path):
    """Add a language that has only these translations, and return its folder."""

    def add(code, translations):
        catalogues.start(folder := tmp_path / "locales" / code)
        catalogue = catalogues.read(folder)
        for message, text in translations.items():
            context, _, message = message.rpartition("|") if "|" in message else ("", "", message)
            catalogue.add(message, text, context=context or None)
        catalogues.write(folder, catalogue)
        for name, page in catalogues.english_pages().items():
            (folder / name).write_text(
                f"{catalogues.stamp(page)}\n{page.read_text('utf-8')}", "utf-8"
            )
        return folder

    with pseudo.installed(tmp_path / "locales"):
        yield add
