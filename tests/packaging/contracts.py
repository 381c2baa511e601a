"""Two kinds of contract that import-linter lacks. pyproject.toml puts them to use."""

import sys

from importlinter import Contract, ContractCheck, fields, output


class _EachImport(Contract):
    """Judges each direct import on its own."""

    def allows(self, importer, imported, graph):
        raise NotImplementedError

    def check(self, graph, verbose):
        broken = [
            f"{importer} -> {imported}"
            for importer in sorted(graph.modules)
            for imported in sorted(graph.find_modules_directly_imported_by(importer))
            if not self.allows(importer.split("."), imported.split("."), graph)
        ]
        return ContractCheck(kept=not broken, metadata={"broken": broken})

    def render_broken_contract(self, check):
        for line in check.metadata["broken"]:
            output.print_error(line)
        output.new_line()


class StandardLibraryOnly(_EachImport):
    package = fields.StringField()

    def allows(self, importer, imported, graph):
        inside = importer[0] == self.package
        return not inside or imported[0] == self.package or imported[0] in sys.stdlib_module_names


class GamesApart(_EachImport):
    """A game is a folder in rules/, with every folder of the same name elsewhere."""

    def allows(self, importer, imported, graph):
        games = {child.removeprefix("rules.") for child in graph.find_children("rules")} - {"core"}
        own, other = games.intersection(importer), games.intersection(imported)
        return not own or other <= own
