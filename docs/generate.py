"""Write the manual's reference tables from the code: `uv run python docs/generate.py`.

A page asks for one with the lines `<!-- generated: NAME -->` and `<!-- end -->`, where NAME is a
function here.
"""

import inspect
import pkgutil
import re
import textwrap
import tomllib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields
from pathlib import Path
from typing import Any, get_args, get_origin

import typer
from babel import Locale
from pydantic import BaseModel

from wikiweave import errors as error_module
from wikiweave.api import Weave
from wikiweave.cli import build_app
from wikiweave.cypher import layout
from wikiweave.documents import model
from wikiweave.explore import Explorer
from wikiweave.export.request import Request
from wikiweave.linker.methods import METHODS
from wikiweave.linker.options import Options
from wikiweave.own.corrections.editing import Corrections, Where
from wikiweave.own.entities import Entities
from wikiweave.own.findings.documents import Documents
from wikiweave.own.findings.models import Scope
from wikiweave.service.app import create_app
from wikiweave.service.context import Service

ROOT = Path(__file__).resolve().parents[1]
_PLACE = re.compile(r"(?<=<!-- generated: )(\w+) -->\n.*?(?=<!-- end -->)", re.DOTALL)


def table(header: str, rows: Iterable[Iterable[object]]) -> str:
    lines = [header.split(", "), ["---"] * len(header.split(", ")), *rows]
    cells = [[" ".join(str(cell).split()).replace("|", r"\|") for cell in line] for line in lines]
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


def code(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def constant(name: str) -> Any:
    return pkgutil.resolve_name(f"wikiweave.{name}")


def leaf_commands(group: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from leaf_commands(command, f"{name} ")
        else:
            yield path + name, command


def _option(flags: str, text: str) -> tuple[str, str]:
    """As in `--help`, without Python's types and with the default as a sentence."""
    text, _, notes = f"  {text}".partition("  [")
    if default := re.search(r"default: \(?(.*?)\)?[;\]]", notes):
        text += f" Default: {default[1]}."
    return f"`{re.sub(r' <(list.*|str|path|int.*)>', '', flags, flags=re.IGNORECASE)}`", text


def commands() -> str:
    found = dict(leaf_commands(typer.main.get_command(build_app())))
    sections = [" · ".join(f"[{name}](#{name.replace(' ', '-')})" for name in found)]
    for name, command in found.items():
        context = command.context_class(command)
        usage = " ".join(["wikiweave", name, *command.collect_usage_pieces(context)])
        sections += [f"## {name}", f"`{usage}`", inspect.cleandoc(command.help)]
        records = [parameter.get_help_record(context) for parameter in command.params]
        rows = [_option(*record) for record in records if record]
        if rows:
            sections.append(table("Argument or option, Meaning", rows))
    return "\n\n".join(sections)


def _call(name: str, function: Callable[..., Any], signed: Callable[..., Any]) -> tuple[str, str]:
    bare = [
        parameter.replace(annotation=parameter.empty)
        for parameter in inspect.signature(signed).parameters.values()
        if parameter.name not in ("self", "progress")
    ]
    signature = re.sub(r"=<[^>]*>", "=…", str(inspect.Signature(bare)))
    return f"`{name}{signature}`", (inspect.getdoc(function) or "").split("\n\n")[0]


def python() -> str:
    sections = []
    parts = {"": Weave, ".entities": Entities, ".documents": Documents, ".corrections": Corrections}
    for path, part in parts.items():
        rows = [
            # The calls that explore pass their options on.
            _call(name, function, getattr(Explorer, name, function) if part is Weave else function)
            for name, function in vars(part).items()
            if inspect.isfunction(function) and name[0] != "_" and name not in ("view", "key_of")
        ]
        sections += [f"## weave{path}", table("Call, Does", rows)]
    job = list(inspect.signature(Weave._link).parameters)[2:-1]
    linking = [field.name for field in fields(Options) if field.name != "link"]
    keywords = [
        ("`**options` of linking", code([*linking, *job])),
        ("`**options` of `export`", code(field.name for field in fields(Request))),
        ("`**scope`", code(Scope.model_fields)),
        ("`**where`", code(Where.__annotations__)),
    ]
    about = "These mean what [the commands' options](commands.md) and the routes' parameters do."
    return "\n\n".join([*sections, "## Keywords", about, table("In a call, Stands for", keywords)])


def errors() -> str:
    found = [each for each in vars(error_module).values() if inspect.isclass(each)]
    rows = [
        (f"`{each.__name__}`", f"`{each.__bases__[0].__name__}`", each.__doc__)
        for each in found
        if issubclass(each, error_module.WikiweaveError)
    ]
    return table("Error, Is a, Means", rows)


def routes() -> str:
    rows = []
    for path, operations in create_app(Service(None)).openapi()["paths"].items():
        for method, operation in operations.items():
            names = [p["name"] for p in operation.get("parameters", []) if p["in"] == "query"]
            about = operation.get("description") or f"{operation['summary']}."
            rows.append((f"`{method.upper()} {path}`", code(names), about.split("\n\n")[0]))
    return table("Route, Query parameters, Answers", rows)


def _field_rows(prefix: str, shape: type[BaseModel]) -> Iterator[tuple[str, str]]:
    for name, field in shape.model_fields.items():
        inner = get_args(field.annotation)[0] if get_origin(field.annotation) is list else None
        if inspect.isclass(inner) and issubclass(inner, BaseModel):
            yield f"`{prefix}.{name}[]`", f"{inner.__doc__} It has {code(inner.model_fields)}."
        elif field.description:
            yield f"`{prefix}.{name}`", field.description


def mentions() -> str:
    rows = [("`abstract`, `aliases`", "The concept's opening text and its other names.")]
    for key, shape in (("facts", model.Facts), ("candidates[]", model.Candidate)):
        rows.append((f"`{key}`", f"{shape.__doc__} It has {code(shape.model_fields)}."))
        rows += _field_rows(key, shape)
    return table("Key, Holds", [*rows, *_field_rows("explanation", model.Explanation)])


_METHODS = {
    "full": "The default: HITS with more ways to find candidates, and more features",
    "hits1": "HITS's first run, without lexicons and with one NIL cluster for each name",
    "hits2": "Its second run, with lexicons and spectral clustering",
    "hits3": "Its third run, in which the clique decides",
    "cosine": "Pilz's baseline. Her models tell apart only candidates that have articles",
    "word-category": "Pilz's model of words and categories",
    "word-link": "Pilz's model of words and links",
    "weighted-word-link": "The same, with weights",
    "prior": "The name's most linked meaning",
}


def methods() -> str:
    return table("Method, Is", [(f"`{name}`", _METHODS[name]) for name in METHODS])


_LANGUAGE_FILES = {
    "Templates and lists": "loader/wikitext/conventions",
    "Infobox fields": "loader/wikitext/facts/conventions",
    "Types of concepts": "loader/graph/types/patterns",
    "News style for the tagger": "linker/training/tagger/frames",
}


def languages() -> str:
    found = [{f.stem for f in (ROOT / path).glob("??.toml")} for path in _LANGUAGE_FILES.values()]
    rows = [
        (Locale("en").languages[each], f"`{each}`", *("yes" * (each in its) for its in found))
        for each in set.union(*found)
    ]
    return table(", ".join(["Language", "Code", *_LANGUAGE_FILES]), sorted(rows))


_LIMITS = {
    "Files": {
        "Characters in a line, or in a file that is read whole": "documents.files:MOST_CHARACTERS",
        "Times that a file may grow by decompressing": "documents.expansion:MAX_EXPANSION",
        "Characters in a given mention": "documents.model:LONGEST_MENTION",
        "Characters in the header of a table": "documents.tabular:_LONGEST_HEADER",
        "Cells in a sheet, from A1 to its last value": "documents.workbooks.limits:MOST_CELLS",
        "Bytes in a workbook, unpacked": "documents.workbooks.limits:MOST_BYTES",
        "Levels of nesting in HTML": "documents.webpage:_MAX_DEPTH",
        "Bytes in a page of a dump": "loader.dumps.streams:MAX_PAGE",
        "Bytes in a line of SQL or Wikidata JSON": "loader.dumps.streams:MAX_LINE",
    },
    "What you add": {
        "Characters in an entity's name or id": "documents.entity_files:LONGEST_NAME",
        "Characters in its other fields": "documents.entity_files:LONGEST_FIELD",
        "Characters in a saved document's id": "own.matching:LONGEST_ID",
        "Characters in a collection's name": "own.options:LONGEST_COLLECTION",
    },
    "Requests": {
        "Bytes in a body": "service.guards:MOST_BYTES",
        "Seconds that a body may stand still": "service.guards:PATIENCE",
        "Documents or queries in a request": "service.context:MOST_DOCUMENTS",
        "Properties in a data extension": "service.extension:MOST_PROPERTIES",
        "Results on a page": "explore.explorer:MOST_RESULTS",
        "Requests under way": "service.guards:MOST_REQUESTS",
        "Of those, requests that link": "service.context:MOST_LINKING",
    },
    "Parts of the graph": {
        "Nodes in an export": "export.request:MOST_NODES",
        "Pairs that exported mentions may form": "export.mentions:MOST_PAIRS",
        "Edges of exported mentions; the heaviest are kept": "export.mentions:MOST_EDGES",
        "Concepts of a category in `--only`; the nearest are kept": "restriction:MOST_OF_A_TREE",
    },
}


def limits() -> str:
    sections = []
    for heading, names in _LIMITS.items():
        rows = [(what, f"{constant(name):,.0f}") for what, name in names.items()]
        sections += [f"## {heading}", table("What, At most", rows)]
    return "\n\n".join(sections)


_LAYOUT = {
    "Concept": "A thing, across wikis",
    "Article": "An article or list page",
    "Redirect": "A redirect that ends at an article",
    "Category": "A category, across wikis",
    "Portal": "A portal, across wikis",
    "List": "A list, across wikis",
    "Name": "An exact text that means something in one language",
    "DESCRIBES": "The article is about the concept",
    "REDIRECTS_TO": "The redirect's chain ends at the article",
    "INTERLANGUAGE": "Both articles have one concept",
    "LINKS_TO": "An article of one concept links to the other",
    "FACT": "An infobox field links to the other concept",
    "IN_CATEGORY": "The concept is directly in the category",
    "SUBCATEGORY_OF": "One category is directly in the other. There may be cycles",
    "COVERS": "The portal is about the category",
    "IN_PORTAL": "The concept is in or near a covered category, or points to the portal",
    "LISTS": "The list page links to the concept",
    "MEANS": "The name can mean the concept",
}


def schema() -> str:
    def rows(columns: dict[str, tuple[str, ...]]) -> Iterator[tuple[str, str, str]]:
        for name, its in columns.items():
            if name not in layout.INTERNAL:
                yield f"`{name}`", _LAYOUT[name], code(each.partition(":")[0] for each in its)

    return "\n\n".join(
        [
            table("Label, Is, Properties", rows(layout.NODES)),
            f"The nodes {code([*layout.INTERNAL, 'Model'])} are internal to the linker.",
            table("Relationship, Says, Properties", rows(layout.RELATIONSHIPS)),
        ]
    )


def facts() -> str:
    english = (ROOT / "loader/wikitext/facts/conventions/en.toml").read_text("utf-8")
    return textwrap.fill(code(tomllib.loads(english)["properties"]) + ".", 100)


def queries() -> str:
    rows = [
        (
            f"[{file.stem}](../../cypher/examples/{file.name})",
            file.read_text("utf-8").splitlines()[0].removeprefix("// "),
        )
        for file in sorted(ROOT.glob("cypher/examples/*.cypher"))
    ]
    return table("Query, Answers", rows)


_FORMATS = {
    "Graph": (
        "cypher.layout:GRAPH_FORMAT",
        "The first command that connects migrates it in place. It gains facts when you load its "
        "dumps again with `--replace`.",
    ),
    "Parsed tables": (
        "loader.tables:TABLES_FORMAT",
        "Older ones are still read. Loading a dump again with `--replace` parses it anew.",
    ),
    "Models": (
        "linker.model:MODEL_FORMAT",
        "The first job trains the graph's model again. Model files, and models trained on "
        "labelled documents, still link; train them again to gain the new features.",
    ),
    "Tagger": ("linker.mentions.tagger:TAGGER_FORMAT", "It is new. The first job trains it."),
    "Own entities and saved documents": (
        "cypher.queries.own:OWN_FORMAT",
        "Older ones open as they are. Documents join the collection `default` at the next save.",
    ),
    "Corrections": ("cypher.queries.corrections:CORRECTION_FORMAT", "They are new."),
    "Backups": (
        "cypher.server.backup:BACKUP_FORMAT",
        "The graph in an older backup is migrated as it is restored.",
    ),
}


def formats() -> str:
    rows = [(what, constant(name), step) for what, (name, step) in _FORMATS.items()]
    return table("What is stored, Format, From 0.1.0", rows)


def current(text: str) -> str:
    """The page with its tables as the code has them now."""
    return _PLACE.sub(lambda found: f"{found[1]} -->\n\n{globals()[found[1]]()}\n\n", text)


if __name__ == "__main__":
    for page in [ROOT / "CHANGELOG.md", *ROOT.glob("docs/**/*.md")]:
        page.write_text(current(page.read_text("utf-8")), "utf-8", newline="\n")
