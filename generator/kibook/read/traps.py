"""What an editor meant by YAML that does not parse, and what to type instead."""

import re

from ruamel.yaml.error import MarkedYAMLError

from ..diagnostics import FaultError
from .nodes import Source

_FIELD = re.compile(r"(?P<lead>\s*(?:- +)?(?:(?P<key>[^\s:#'\"{\[]+): +)?)(?P<value>\S.*?)\s*")
_MISSING_SPACE = re.compile(r"\s*(?:- +)?[\w-]+:(?=\S)")
_STARTS = ("[[", "{{", '"', "'", "`", "*", "@", "%", "&", "!", ">", "|", "- ")


def quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'" if '"' in text or "\\" in text else f'"{text}"'


def quote_hint(line: str) -> str:
    """The line rewritten with its value in quotes."""
    field = _FIELD.fullmatch(line)
    if not field or len(line) > 120:
        return "Put the whole value in quotes, or on the next line after >-"
    return f"Put the whole value in quotes: {field['lead'].strip()} {quoted(field['value'])}"


def explain(error: MarkedYAMLError, source: Source) -> FaultError:
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    at = source.place(marks[0].line, marks[0].column)
    # The parser often notices a line later than the slip, or where an open quote ends.
    suspects = [at.line - 1, *(mark.line for mark in marks[1:]), max(0, at.line - 2)]
    if "quoted scalar" in (error.context or ""):
        suspects = [marks[-1].line]
    for number in suspects:
        if fault := _trap(source, min(number, len(source.lines) - 1)):
            return fault
    if "flow" in (error.context or "") and len(marks) > 1:
        opened = source.place(marks[1].line, marks[1].column)
        hint = "Close it, and put any value inside that has , [ ] { } or : in quotes."
        return FaultError(
            "yaml-syntax", "This bracket is not closed where it should be.", opened, hint
        )
    hint = "Line up the fields of an entry under each other, and follow each name with ': '."
    return FaultError("yaml-syntax", f"YAML cannot read this: {error.problem}.", at, hint)


def _trap(source: Source, number: int) -> FaultError | None:
    line = source.lines[number]
    if "\t" in line[: len(line) - len(line.lstrip())]:
        place = source.place(number, line.index("\t"))
        return FaultError(
            "yaml-syntax", "YAML does not allow a tab here.", place, "Indent with spaces."
        )
    if cramped := _MISSING_SPACE.match(line):
        hint = f"Type {cramped[0].strip()} {line[cramped.end() :][:60]}"
        place = source.place(number, cramped.end() - 1)
        return FaultError("yaml-syntax", "A colon needs a space after it.", place, hint)
    field = _FIELD.fullmatch(line)
    if not field or not field["key"] or _is_whole(field["value"]):
        return None
    value, column = field["value"], field.start("value")
    if start := next((start for start in _STARTS if value.startswith(start)), None):
        message = f"YAML gives a value that starts with {start.strip()} a special meaning."
        return FaultError("needs-quotes", message, source.place(number, column), quote_hint(line))
    if value[0] not in "[{" and (colon := re.search(r":( |$)", value.partition(" #")[0])):
        place = source.place(number, column + colon.start())
        return FaultError(
            "needs-quotes", "YAML reads this colon as a new field.", place, quote_hint(line)
        )
    return None


def _is_whole(value: str) -> bool:
    """Whether a value that starts oddly is all that it seems: a quotation, block or anchor."""
    whole = r"""("([^"\\]|\\["\\nt])*"|'([^']|'')*'|[|>][+-]?|[&*][\w-]+)( +#.*)?"""
    return re.fullmatch(whole, value) is not None
