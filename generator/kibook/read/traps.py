"""What an editor meant by YAML that does not parse, and what to type instead."""

import re
from collections.abc import Collection

from ruamel.yaml.error import MarkedYAMLError

from ..diagnostics import FaultError, Place
from .nodes import Node, Source

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
FALSE_SPACES = frozenset("\xa0\u2002\u2003\u2009\u200b\u202f\u3000\ufeff")

_FIELD = re.compile(r"(?P<lead> *(?:- +)?(?:(?P<key>[^\s:#'\"{\[]+): +)?)(?P<value>\S.*)")
_MISSING_SPACE = re.compile(r" *(?:- +)?[\w-]+:(?=[^ \t])")
_STARTS = ("[[", "{{", '"', "'", "`", "*", "@", "%", "&", "!", ">", "|", "- ")
_MARKDOWN_LINK = re.compile(r"\[[^\[\]]*\]\(")


def quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'" if '"' in text or "\\" in text else f'"{text}"'


def value_column(place: Place) -> int | None:
    """Where the value starts, if the place is in a line of the form name: value."""
    field = _FIELD.match(place.source_line)
    if not field or not field["key"]:
        return None
    is_inside_brackets = field["value"][0] in "[{" and place.column - 1 != field.start("value")
    return None if is_inside_brackets else field.start("value")


def quote_hint(place: Place) -> str:
    """The line rewritten with its value in quotes."""
    line = place.source_line
    if len(line) > 120 or (column := value_column(place)) is None:
        return "Put the whole value in quotes, or on the next line after >-"
    return f"Put the whole value in quotes: {line[:column].strip()} {quoted(line[column:].strip())}"


def special_start(start: str, place: Place) -> FaultError:
    message = f"YAML gives a value that starts with {start} a special meaning."
    return FaultError("needs-quotes", message, place, quote_hint(place))


def missing_space(colon: Place, before: str, after: str) -> FaultError:
    hint = f"Type {before}: {after[:60]}"
    return FaultError("yaml-syntax", "A colon needs a space after it.", colon, hint)


def without_value(key: Node) -> FaultError:
    """Why something inside { } has no value."""
    if cramped := _MISSING_SPACE.match(text := str(key.value)):
        colon = key.place_of(cramped.end() - 1)
        return missing_space(colon, cramped[0][:-1], text[cramped.end() :])
    message = "YAML splits a value inside { } at its comma."
    hint = "Put the value in quotes, or give each field a line of its own without the braces."
    return FaultError("needs-quotes", message, key.place, hint)


def control_character(character: str, place: Place) -> FaultError:
    message = f"There is an invisible control character here (U+{ord(character):04X})."
    return FaultError("control-character", message, place, "Delete it, or retype the line.")


def false_space(character: str, place: Place) -> FaultError:
    message = f"This looks like a space, but is the character U+{ord(character):04X}."
    return FaultError("yaml-syntax", message, place, "Retype it with the space bar.")


def explain(error: Exception, source: Source, mended: Collection[tuple[int, int]]) -> FaultError:
    if not isinstance(error, MarkedYAMLError):
        return FaultError("yaml-syntax", f"YAML cannot read this: {error}.", source.place(0, 0))
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    at, opened = (source.place(mark.line, mark.column) for mark in (marks[0], marks[-1]))
    context, problem = error.context or "", error.problem or ""
    if "escape" in problem or "hexdecimal" in problem:
        place = source.place(at.line - 1, max(0, at.source_line.rfind("\\", 0, at.column)))
        message = "Inside double quotes a backslash starts an escape."
        hint = "Use single quotes, or type the backslash twice."
        return FaultError("yaml-syntax", message, place, hint)
    # The parser often notices a line later than the slip, or where an open quote ends.
    suspects = [opened.line] if "quoted" in context else [at.line, opened.line, max(1, at.line - 1)]
    for line in suspects:
        if all(line - 1 != done for done, _ in mended) and (fault := _trap(source, line - 1)):
            return fault
    if "flow" in context and opened != at:
        message = "This bracket is not closed where it should be."
        hint = "Close it, and put any value inside that has , [ ] { } or : in quotes."
        return FaultError("yaml-syntax", message, opened, hint)
    indent = len(at.source_line) - len(at.source_line.lstrip())
    if "mapping values" in problem or ("block" in context and at.column - 1 == indent):
        message = "This line does not line up with those above it."
        hint = "Start all the fields of an entry in the same column."
        return FaultError("yaml-syntax", message, source.place(at.line - 1, indent), hint)
    hint = "Write each field as name: value, on a line of its own."
    place = opened if "simple key" in context else at
    return FaultError("yaml-syntax", f"YAML cannot read this: {problem}.", place, hint)


def _trap(source: Source, number: int) -> FaultError | None:
    line = source.lines[number]
    cramped = _MISSING_SPACE.match(line)
    column = cramped.end() if cramped else len(line) - len(line.lstrip(" "))
    place, character = source.place(number, column), line[column : column + 1]
    if character == "\t":
        message = "YAML does not allow a tab here."
        return FaultError("yaml-syntax", message, place, "Indent with spaces.")
    if character in FALSE_SPACES:
        return false_space(character, place)
    if line.startswith("```"):
        message = "This line marks code in a chat or a web page, and is not YAML."
        return FaultError("yaml-syntax", message, place, "Delete each line that starts with ```.")
    if cramped:
        place = source.place(number, column - 1)
        return missing_space(place, cramped[0].strip()[:-1], line[column:])
    field = _FIELD.match(line.rstrip())
    if not field or not field["key"] or _is_whole(field["value"]):
        return None
    value, column = field["value"], field.start("value")
    start = next((start.strip() for start in _STARTS if value.startswith(start)), None)
    if start or _MARKDOWN_LINK.match(value):
        return special_start(start or "[", source.place(number, column))
    if value[0] not in "[{#" and (colon := re.search(r":( |$)", value.partition(" #")[0])):
        place = source.place(number, column + colon.start())
        message = "YAML reads this colon as a new field."
        return FaultError("needs-quotes", message, place, quote_hint(place))
    return None


def _is_whole(value: str) -> bool:
    """Whether a value that starts oddly is all that it seems: a quotation, block or anchor."""
    whole = r"""("([^"\\]|\\["\\nt])*"|'([^']|'')*'|[|>][+-]?|[&*][\w-]+)( +#.*)?"""
    return re.fullmatch(whole, value) is not None
