"""Everything public, as pins."""

import inspect
import json
import re

import click
import kibook
from kibook import codes, folders
from kibook.api import PARTS
from kibook.cli import main
from kibook.compile.calls import BUILT_IN
from kibook.emit.json.typescript import result_type
from kibook.emit.site import Site
from kibook.runtime.inputs import is_many, is_required
from kibook.runtime.names import former_ids
from kibook.validate.dialect import kind, referenced
from kibook.validate.schemas import SHARED, own_form
from pins import UNTYPED, Pin, word

NAMES_OF_THE_MODULE = """
const module = await import(process.argv[1]);
const rules = module.load({ format: 1, packs: {}, entries: {} });
console.log(JSON.stringify([Object.keys(module), Object.keys(rules)]));
"""


def surface(rulebook, export, dbrules, node):
    """The pins of each file. `export` is a built json folder, and `node` runs Node."""
    return {
        "ids": {*ids(rulebook)},
        "pages": {*pages(rulebook)},
        "fields": {*fields(rulebook)},
        "calculators": {*calculators(rulebook)},
        "commands": {*commands(main, "kibook"), *(Pin("kibook build", "writes", p) for p in PARTS)},
        "codes": {*diagnostics()},
        "python": {*module(kibook, "kibook"), *generated_package(dbrules)},
        "export": {*export_files(export, node)},
    }


def ids_of(entry):
    return [entry["id"], *former_ids(entry)]


def ids(rulebook):
    for entry in rulebook.entries.values():
        yield from (Pin(*entry_id.split("/")) for entry_id in ids_of(entry))


def pages(rulebook):
    """An entry's page is at its id, so only the others need pins of their own."""
    of_entries = {f"{i}.md" for entry in rulebook.entries.values() for i in ids_of(entry)}
    for path in Site(rulebook).pages.keys() - of_entries:
        yield Pin("the site", "has the page", path.replace(".md", ".html"))


def fields(rulebook):
    common = own_form("entry").schema
    for form in ("entry", "pack", "patch"):
        yield from members(f"every {form}", own_form(form).schema)
    inherited = {*members("", common)}
    for game, schemas in rulebook.schemas.items():
        for collection, schema in schemas.items():
            owner = f"every game's {collection}" if collection in SHARED else f"{game}/{collection}"
            yield Pin(game, "has the collection", collection)
            own = {*members("", schema)} - inherited | {Pin("", "needs", "name")}
            yield from (pin._replace(owner=owner) for pin in own)


def members(owner, schema, within=""):
    """The fields of an object, and those inside them."""
    for key, of in schema.get("properties", {}).items():
        name = within + key
        yield Pin(owner, type_of(of), name)
        if key in schema.get("required", ()):
            yield Pin(owner, "needs", name)
        if key in schema.get("required", ()) or "default" in of:
            yield Pin(owner, "always there", name)
        for part in parts_of(of):
            yield from (Pin(owner, f"may be {word(one)}", name) for one in part.get("enum", ()))
            yield from (Pin(owner, f"may name {one}", name) for one in referenced(part))
            yield from members(owner, part, f"{name}.")


def parts_of(schema):
    yield schema
    inner = (schema.get("items"), schema.get("additionalProperties"), *schema.get("anyOf", ()))
    for of in filter(None, inner):
        yield from parts_of(of)


def type_of(schema):
    match kind(schema):
        case "anyOf":
            return " or ".join(sorted(map(type_of, schema["anyOf"])))
        case "array":
            return f"list of ({type_of(schema['items'])})"
        case "object" if "properties" not in schema:
            return f"mapping of ({type_of(schema['additionalProperties'])})"
    return kind(schema)


def calculators(rulebook):
    for entry in rulebook.entries.values():
        facts = list(signature(rulebook, entry))
        yield from (Pin(owner, *fact) for owner in ids_of(entry) for fact in facts)


def signature(rulebook, entry):
    for name, spec in entry.get("choices", {}).items():
        yield from ((fact, name) for fact in accepted(rulebook, spec))
    if entry["collection"] in ("formulas", "builders", "rolls", "tables"):
        for name, spec in rulebook.library.asked(entry["id"]).items():
            yield from ((fact, name) for fact in accepted(rulebook, spec))
            yield "needs" if is_required(spec) else "can do without", name
    match entry["collection"]:
        case "formulas":
            yield from results({"value": rulebook.results[entry["id"]]})
        case "builders":
            yield from results(rulebook.results[entry["id"]].fields)
            yield from (("checks", code) for code in entry["checks"])
        case "rolls":
            yield from (("throws", step) for step in entry["steps"])
        case "tables":
            for name, column in entry["columns"].items():
                cell = column.get("type", "entry") + " or none" * column.get("optional", False)
                yield f"gives {cell}", name


def accepted(rulebook, spec):
    """One fact for each kind of answer, so that accepting more only adds facts."""
    kinds = [spec["type"]] if "type" in spec else []
    kinds += ["integer"] if spec.get("type") in ("number", "dice") else []
    kinds += [f'"{word(option)}"' for option in spec.get("options", ())]
    for source in (*spec.get("from", ()), *filter(None, [spec.get("builder")])):
        kinds += ids_of(rulebook.entries[source]) if "/" in source else [source]
    return [f"takes {one}" for one in kinds + ["a list"] * is_many(spec)]


def results(shapes):
    for name, shape in shapes.items():
        yield UNTYPED if shape.kind == "any" else f"gives {result_type(shape)}", name


def commands(command, path, parent=None):
    context = click.Context(command, parent, **command.context_settings)
    arguments = [one for one in command.params if isinstance(one, click.Argument)]
    for parameter in command.get_params(context):
        is_argument = parameter in arguments
        names = [f"argument-{arguments.index(parameter) + 1}"] if is_argument else parameter.opts
        facts = [f"takes {choice}" for choice in getattr(parameter.type, "choices", ())]
        facts += ["is a switch" if getattr(parameter, "is_flag", False) else "takes a value"]
        facts += ["may be repeated"] * (parameter.multiple or parameter.nargs == -1)
        facts += ["needs"] * parameter.required
        yield from (Pin(path, fact, name) for fact in facts for name in names)
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{path} {name}", context)


def diagnostics():
    sample = kibook.Diagnostic("error", "limit", "", kibook.Place(""))
    yield from (Pin("a diagnostic", "has the key", key) for key in sample.to_json())
    yield from (Pin("a diagnostic", "code", code) for code in codes.ERRORS | codes.WARNINGS)
    yield from (Pin("a diagnostic", "only warns", code) for code in codes.WARNINGS)


def module(source, owner):
    for name in source.__all__:
        yield from python_name(owner, name, getattr(source, name))


def python_name(owner, name, value):
    yield Pin(owner, "has", name)
    if inspect.isfunction(value):
        yield from parameters(owner, name, value)
    elif inspect.isclass(value):
        attributes = {*vars(value), *inspect.get_annotations(value)}
        for attribute in (one for one in attributes if not one.startswith("_")):
            yield from python_name(owner, f"{name}.{attribute}", vars(value).get(attribute))
        if issubclass(value, Exception):
            yield from (Pin(owner, f"is a {base.__name__}", name) for base in value.__mro__[1:-2])


def parameters(owner, name, function):
    listed = [one for one in inspect.signature(function).parameters.values() if one.name != "self"]
    for place, parameter in enumerate(listed, 1):
        path = f"{name}.{parameter.name}"
        is_positional = parameter.kind is parameter.POSITIONAL_OR_KEYWORD
        yield Pin(owner, "takes", path)
        if is_positional:
            yield Pin(owner, f"takes in place {place}", path)
        if parameter.default is parameter.empty and parameter.kind is not parameter.VAR_KEYWORD:
            yield Pin(owner, "needs", path)


def generated_package(dbrules):
    """Entries and inputs are named after their slugs, which have their own pins."""
    yield from module(dbrules, "dbrules")
    for source in dbrules.games.values():
        owner = "dbrules." + source.__name__.rpartition(".")[2]
        for name in source.__all__:
            value = getattr(source, name)
            yield Pin(owner, "has", name)
            if inspect.isclass(value) and issubclass(value, dbrules.Entry):
                yield from (
                    Pin(owner, "has", f"{name}.{a}") for a in inspect.get_annotations(value)
                )
        for entry in source.formulas:
            for known_as in (entry.id.rpartition("/")[2], *entry.formerly):
                function = getattr(source.formulas, known_as)
                found = parameters(f"{owner}.formulas", known_as, function)
                yield from (pin for pin in found if pin.fact.startswith("takes in place"))


def export_files(export, node):
    script = ["--input-type=module", "-e", NAMES_OF_THE_MODULE, (export / "rules.mjs").as_uri()]
    exported, methods = json.loads(node(*script))
    yield from (Pin("json/", "has", file.name) for file in export.glob("*.*"))
    yield from (Pin("rules.mjs", "exports", name) for name in exported)
    yield from (Pin("rules.mjs", "loads rules with", name) for name in methods)
    yield from declared((export / "rules.d.ts").read_text(encoding="utf-8"))
    definitions = json.loads((export / "rules.schema.json").read_bytes())["$defs"]
    for case in definitions["Tree"]["allOf"]:
        keys = case["then"]["properties"]
        yield Pin("an evaluator", "needs the node", keys["node"]["const"])
        yield from (Pin("a tree", f"{keys['node']['const']} has", key) for key in keys)
    for name in definitions["FunctionName"]["enum"]:
        yield Pin("an evaluator", "needs the function", name)
    yield from (Pin("a formula", "may call", name) for name in BUILT_IN)
    dialect = json.loads((folders.SCHEMAS / "dialect.schema.json").read_bytes())
    yield from (Pin("a schema", "may use", k) for k in dialect["$defs"]["field"]["properties"])


def declared(declarations):
    """The types that have a public name, and the members of those that are written by hand."""
    by_hand = (folders.SITE / "evaluator/declarations.d.ts").read_text(encoding="utf-8")
    for name in re.findall(r"^export (?:type|interface) (\w+)", declarations, re.M):
        if re.search(rf"\b{name}\b", by_hand) or name.endswith("Entry"):
            yield Pin("rules.d.ts", "exports", name)
    for name, body in re.findall(r"^export interface (\w+)[^\n]*\n(.*?)^}", by_hand, re.M | re.S):
        keys = re.findall(r"^  (\w+):", body, re.M)
        yield from (Pin("rules.d.ts", "has", f"{name}.{key}") for key in keys)
