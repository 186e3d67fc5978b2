"""What goes into the module of one collection."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ...rulebook import Rulebook
from ...runtime.inputs import is_many, is_required
from ...runtime.names import identifier, slug_of
from ...runtime.values import Fields
from ...validate.schemas import own_form
from ..classes import Classes, camel
from ..json.filled import as_compiled
from ..links import without_links
from . import literals
from .annotations import Class, Member, class_of, dataclass_of, of_answer, of_result, unshadowed

_BASES = {
    "formulas": "Calculator",
    "builders": "Calculator",
    "rolls": "Calculator",
    "tables": "Table",
}
_OF_EVERY_BUILD = ("values", "problems", "reminders", "entries", "explain", "roll", "to_json")


@dataclass(frozen=True)
class Function:
    name: str
    parameters: str
    returns: str
    doc: str
    body: str


class CollectionModule:
    def __init__(self, rulebook: Rulebook, game: str, collection: str) -> None:
        self.rulebook = rulebook
        self.collection = collection
        self.name = identifier(collection)
        self.schema = as_compiled(rulebook.schemas[game][collection], collection)
        self.base = _BASES.get(collection, "Entry")
        self._classes = Classes(as_compiled(own_form("entry").schema))
        self.entry_class, self._inner = self._classes.of_collection(collection, self.schema)
        self.entries = list(rulebook.members(game, collection).values())
        # A slug that two packs share is no attribute: only its full id can say which is meant.
        names = Counter(map(self._attribute, self.entries))
        self.named = {self._attribute(e): e for e in self.entries if names[self._attribute(e)] == 1}

    @staticmethod
    def _attribute(entry: Fields) -> str:
        return identifier(slug_of(entry["id"]))

    def inner_classes(self) -> list[Class]:
        return [dataclass_of(name, schema, self._classes) for name, schema in self._inner.items()]

    def own_class(self) -> Class:
        return dataclass_of(
            self.entry_class, self.schema, self._classes, own_form("entry").schema["properties"]
        )

    def result_classes(self) -> Iterator[Class]:
        for name, entry in self.named.items() if self.collection == "builders" else ():
            yield class_of(self._result_class(name), entry["name"], self._values(entry))

    def _values(self, builder: Fields) -> Iterator[Member]:
        for name, shape in (self.rulebook.results[builder["id"]].fields or {}).items():
            attribute = identifier(name) + "_" * (name in _OF_EVERY_BUILD)
            yield Member(attribute, of_result(shape), doc=builder["values"][name]["name"])

    def _result_class(self, name: str) -> str:
        alike = [other for other in self.named if camel(other) == camel(name)]
        return f"{camel(name)}Build" + "_" * alike.index(name)

    def bodies(self) -> Iterator[tuple[str, str, str]]:
        """The name, source and Python of each formula's calculation."""
        for entry in self.entries if self.collection == "formulas" else ():
            formula = entry["value"]
            yield self._body_name(entry), formula.source, literals.expression(formula.tree)

    @staticmethod
    def _body_name(entry: Fields) -> str:
        return f"_{entry['pack']}__{slug_of(entry['id'])}".replace("-", "_")

    def instances(self) -> Iterator[str]:
        for entry in self.entries:
            fields = {
                k: literals.typed(v, self.schema["properties"][k], self._classes)
                for k, v in entry.items()
            }
            if self.collection == "formulas":
                fields["value"] = literals.formula(entry["value"], self._body_name(entry))
            yield literals.instance(self.entry_class, fields)

    def attributes(self) -> list[str]:
        return [] if self.base == "Calculator" else list(self.named)

    def static(self) -> str:
        return unshadowed("staticmethod", self.named)

    def functions(self) -> Iterator[Function]:
        for name, entry in self.named.items() if self.base == "Calculator" else ():
            given = "{" + ", ".join(f"{key!r}: {identifier(key)}" for key in entry["inputs"]) + "}"
            if self.collection == "formulas":
                returns = unshadowed(of_result(self.rulebook.results[entry["id"]]), self.named)
                local = unshadowed(returns, entry["inputs"])
                body = f"_value: {local} = _evaluate({entry['id']!r}, {given})\nreturn _value"
            elif self.collection == "builders":
                returns = self._result_class(name)
                body = f"return _build({returns}, {entry['id']!r}, {given})"
            else:
                returns, body = "Roll", f"return _roll({entry['id']!r}, {given})"
            doc = without_links(self.rulebook, entry.get("summary", entry["name"]))
            yield Function(name, ", ".join(self._parameters(entry)), returns, doc, body)

    def _parameters(self, entry: Fields) -> Iterator[str]:
        """Only a formula's leading required inputs may come by position, as in other formulas."""
        by_position = True
        for key, spec in entry["inputs"].items():
            if by_position and not (is_required(spec) and self.collection == "formulas"):
                by_position = False
                yield "*"
            annotation, default = of_answer(spec), None
            if isinstance(spec.get("default"), int | str) and not is_many(spec):
                default = repr(spec["default"])
            elif not is_required(spec):
                annotation, default = f"{annotation} | None", "None"
            yield str(Member(identifier(key), unshadowed(annotation, self.named), default))
