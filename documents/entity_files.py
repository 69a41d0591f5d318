"""Users' own entities as CSV and JSON Lines."""

import json
import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Final

from wikiweave.documents.files import check_suffix, fail, first_line, name_of, read_lines, suffix_of
from wikiweave.documents.jsonl import JSON_START, Record, parse_objects
from wikiweave.documents.model import ENTITY_TYPES
from wikiweave.documents.spreadsheet import FORMULA, write_rows
from wikiweave.documents.tabular import column_key, parse_table
from wikiweave.documents.workbooks.reading import is_workbook, read_table
from wikiweave.errors import InputError, LimitError

OWN_PREFIX: Final = "own:"  # no id of Wikipedia's has it, in this build or a later one
LONGEST_NAME: Final = 300
LONGEST_FIELD: Final = 30_000  # which a spreadsheet's cell still holds

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_SEPARATOR = re.compile(r"[|;；\r\n]")


@dataclass(frozen=True)
class OwnEntity:
    id: str
    name: str
    type: str
    aliases: tuple[str, ...]
    description: str
    related: tuple[str, ...]  # ids in the graph; in a file, also titles and addresses
    extra: Mapping[str, Any] = field(default_factory=dict, hash=False)  # a file's other columns

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.aliases

    def to_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _FIELDS} | dict(self.extra)


_FIELDS = tuple(each.name for each in fields(OwnEntity) if each.name != "extra")
_COLUMNS = {name: name for name in _FIELDS} | {"alias": "aliases", "relatedconcepts": "related"}


def own_id(given: str) -> str:
    return OWN_PREFIX + given.removeprefix(OWN_PREFIX)


def read_records(path: Path, encoding: str | None = None) -> Iterator[Record]:
    """A file's rows or objects, whichever its name or its first line shows."""

    def unguarded(cell: str) -> str:
        return cell[1:] if cell[:1] == "'" and FORMULA.match(cell[1:]) else cell

    check_suffix(path, "CSV or .xlsx")
    if is_workbook(path):
        yield from read_table(path, "name")
        return
    first, lines = first_line(read_lines(path, encoding))
    if suffix_of(path) in (".jsonl", ".ndjson", ".json") or JSON_START.match(first):
        yield from parse_objects(lines, name_of(path))
        return
    for place, row in parse_table(lines, name_of(path), "name", (), fail):
        yield place, {column: unguarded(cell) for column, cell in row.items()}


def to_entities(
    records: Iterable[Record],
    notify: Callable[[str], None],
    before: Mapping[str, OwnEntity] | None = None,
) -> list[OwnEntity]:
    """Check all records. `notify` is told what may not have been meant.

    What a record has no key for stays as it is in the entity that had its id `before`.
    """
    entities: dict[str, tuple[str, OwnEntity]] = {}
    commas = []
    for place, record in records:
        known: dict[str, Any] = {}
        extra: dict[str, Any] = {}
        for key, value in record.items():
            if isinstance(value, float) and math.isnan(value):  # an empty cell of pandas
                value = None
            if (column := _COLUMNS.get(column_key(key))) is None:
                extra[key] = plain(value)
            elif known.setdefault(column, value) != value:
                raise InputError(f"{place}: {key!r} gives the {column} again. Keep one of them.")
        entity = to_entity(known, place)
        if old := (before or {}).get(entity.id):
            entity = _updated(old, entity, known)
        entity = replace(entity, extra=_updated_extra(entity.extra, extra, place))
        earlier, same = entities.setdefault(entity.id, (place, entity))
        if same != entity:
            raise InputError(
                f"{place}: {entity.id} is also at {earlier}. "
                "Join the two, or give each an id of its own."
            )
        if isinstance(cell := known.get("aliases"), str) and len(entity.aliases) == 1:
            commas += [f"{place}: {cell!r}"] * ("," in cell)
    if commas:
        notify(f"{commas[0]} is taken as one alias. If it is several, separate them by |.")
    return [entity for _, entity in entities.values()]


def plain(value: Any) -> Any:
    """As JSON holds it: a date becomes text, and a tuple a list."""
    return json.loads(json.dumps(value, default=str))


def _updated(old: OwnEntity, new: OwnEntity, given: Iterable[str]) -> OwnEntity:
    entity = replace(old, **{name: getattr(new, name) for name in given})
    return replace(entity, aliases=tuple(name for name in entity.aliases if name != entity.name))


def _updated_extra(old: Mapping[str, Any], new: dict[str, Any], place: str) -> dict[str, Any]:
    """An empty cell removes a value, and one that a table only turned into text changes nothing."""
    extra = dict(old)
    spellings = {column_key(key): key for key in old if key not in new}
    for column, value in new.items():
        key = column if column in old else spellings.get(column_key(column), column)
        if len(_extra_cell(value)) > LONGEST_FIELD:
            raise LimitError(f"{place}: {key!r} has over {LONGEST_FIELD:,} characters. Shorten it.")
        if value in (None, ""):
            extra.pop(key, None)
        elif value != _extra_cell(old.get(key)):
            extra[key] = value
    return extra


def _extra_cell(value: Any) -> str:
    if isinstance(value, str | None):
        return value or ""
    return json.dumps(value, ensure_ascii=False)


def to_entity(record: Mapping[str, Any], place: str) -> OwnEntity:
    def text(field: str) -> str:
        return _text(record.get(field), LONGEST_NAME, f"{place}: the {field}")

    if not (name := text("name")):
        raise InputError(f"{place}: the name is missing. Every entity needs one.")
    if not any(map(str.isalnum, name)):
        raise InputError(f"{place}: the name {name!r} has no letter or digit. Give it another.")
    kind = text("type").lower().replace("organiz", "organis") or "other"
    if kind not in ENTITY_TYPES:
        raise InputError(
            f"{place}: the type cannot be {text('type')!r}. "
            f"Choose from {', '.join(ENTITY_TYPES)}, or leave it empty."
        )
    given = _text(record.get("id"), LONGEST_NAME + len(OWN_PREFIX), f"{place}: the id")
    aliases = _list(record.get("aliases"), f"{place}: the aliases")
    return OwnEntity(
        own_id(given or name),
        name,
        kind,
        tuple(alias for alias in aliases if alias != name),
        _text(record.get("description"), LONGEST_FIELD, f"{place}: the description"),
        _list(record.get("related"), f"{place}: the related concepts"),
    )


def _text(value: Any, longest: int, what: str) -> str:
    if isinstance(value, float) and value.is_integer():  # as pandas writes ids
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, str | int | None):
        raise InputError(f"{what} must be text, not {repr(value)[:40]}.")
    text = "" if value is None else " ".join(str(value).split())
    if control := _CONTROL.search(text):
        raise InputError(f"{what}: {control[0]!r} is a control character. Take it out.")
    if len(text) > longest:
        raise LimitError(f"{what}: over {longest:,} characters in {text[:40]!r}…. Shorten it.")
    return text


def _list(value: Any, what: str) -> tuple[str, ...]:
    if isinstance(value, str) and value.lstrip().startswith(('["', "[]")):
        with suppress(ValueError, RecursionError):
            value = json.loads(value)
    if isinstance(value, str):
        value = _SEPARATOR.split(value)
    values = value if isinstance(value, list | tuple) else [value]
    items = tuple(dict.fromkeys(filter(None, (_text(v, LONGEST_NAME, what) for v in values))))
    _text(_cell(items), LONGEST_FIELD, what)
    return items


def _cell(value: str | tuple[str, ...]) -> str:
    if isinstance(value, str):
        return value
    if any(_SEPARATOR.search(item) or item.startswith("[") for item in value):
        return json.dumps(value, ensure_ascii=False)
    return " | ".join(value)


def write_entities(entities: Sequence[OwnEntity], output_format: str) -> Iterator[bytes]:
    """As `jsonl`, `csv`, `tsv` or `xlsx`, which `read_records` reads back."""
    if output_format == "jsonl":
        lines = (json.dumps(entity.to_dict(), ensure_ascii=False) + "\n" for entity in entities)
        return map(str.encode, lines)
    others = list(dict.fromkeys(key for entity in entities for key in entity.extra))
    rows = [[*_FIELDS, *others]]
    for entity in entities:
        cells = [_cell(getattr(entity, name)) for name in _FIELDS]
        rows.append(cells + [_extra_cell(entity.extra.get(key)) for key in others])
    return write_rows(rows, output_format, "Entities")
