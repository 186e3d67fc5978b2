"""Parsing the files of a pack: quickly where that works, and past slips where it can."""

from collections.abc import Collection, Iterator
from typing import Any

from _ruamel_yaml import CParser  # type: ignore[import-not-found]
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from ..diagnostics import FaultError, Report
from . import traps
from .composer import Composer, Size
from .nodes import Node, Source

# About a second of the pure parser, for which a value takes as long as twenty characters.
_PATIENCE = 600_000
_STARTS_OF_VALUES = ",:-[{?"
_PARSER_ERRORS = (YAMLError, ValueError, AssertionError, OverflowError)


def parse(source: Source, report: Report) -> list[Node]:
    """The documents of one file. Raises FaultError if it cannot be read as it is."""
    return Parser(report).documents(source)


class Parser:
    """Parses one file after another, and holds them to the limits together."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._size = Size()
        self._patience = _PATIENCE

    def documents(self, source: Source) -> list[Node]:
        return self._parse(source, source.text, ())

    def documents_past_slips(self, source: Source) -> list[Node]:
        """Reports each value that needs quotes, and reads the rest of the file without it."""
        lines, mended = list(source.lines), set[tuple[int, int]]()
        while True:
            text = "\n".join(lines)
            try:
                return self._parse(source, text, mended)
            except FaultError as fault:
                line, column = fault.place.line - 1, traps.value_column(fault.place)
                can_mend = fault.code == "needs-quotes" and (line, column) not in mended
                if column is None or not can_mend or not self._has_patience_for(text):
                    raise
                self._report.add_fault(fault)
                lines[line] = f"{lines[line][:column]}x"
                mended.add((line, column))

    def _parse(self, source: Source, text: str, mended: Collection[tuple[int, int]]) -> list[Node]:
        if control := traps.CONTROL.search(source.text):
            raise traps.control_character(control[0], source.place_of(control.start()))
        try:
            return self._compose(source, iter(CParser(text).get_event, None), mended)
        except _PARSER_ERRORS as error:
            if not self._has_patience_for(text):
                raise traps.explain(error, source, mended) from None
        try:
            # The fast parser refuses some valid YAML, so the pure one has the last word.
            return self._compose(source, YAML(typ="safe", pure=True).parse(text), mended)
        except _PARSER_ERRORS as error:
            raise traps.explain(error, source, mended) from None

    def _compose(
        self, source: Source, stream: Iterator[Any], mended: Collection[tuple[int, int]]
    ) -> list[Node]:
        composer = Composer(source, stream, self._size, mended)
        documents = composer.documents()
        self._size = Size(composer.values, composer.characters)
        for fault in composer.faults:
            self._report.add_fault(fault)
        return documents

    def _has_patience_for(self, text: str) -> bool:
        cost = len(text) + 20 * sum(map(text.count, _STARTS_OF_VALUES))
        if cost > self._patience:
            return False
        self._patience -= cost
        return True
