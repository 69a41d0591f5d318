"""Every reader of files behind one signature, to be run in a process with little memory."""

import io
from collections import deque

from wikiweave.documents.entity_files import read_records, to_entities
from wikiweave.documents.gold import read_gold
from wikiweave.documents.lists import read_list
from wikiweave.documents.reading import Reading, read_documents
from wikiweave.documents.tac.knowledge_base import read_entities
from wikiweave.loader.dumps import sql, wikidata
from wikiweave.loader.dumps.files import identify
from wikiweave.loader.dumps.sources import recognise
from wikiweave.loader.dumps.streams import MIB, read_chunks
from wikiweave.loader.extract import extract
from wikiweave.loader.lexicons import read_lexicon

MEMORY = 600 * MIB
CPU_SECONDS = 240  # for all files together, so that a reader that never ends fails its test


def cap_resources():
    import resource

    import psutil

    memory = psutil.Process().memory_info().vms + MEMORY
    resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))


def _table(path):
    table = identify(path).table
    for batch in sql.row_batches(table, read_chunks(path, lambda _: None), MIB):
        yield sql.read_columns(table, batch)


def _wikidata(path):
    for batch in wikidata.entity_batches(path, read_chunks(path, lambda _: None), MIB):
        yield from wikidata.read_sitelinks(path, batch, "enwiki")


def _tac_source(path):
    queries = path.with_name("queries.xml")
    query = '<query id="1"><name>Oslo</name><docid>D</docid></query>'
    queries.write_text(f"<kbpentlink>{query}</kbpentlink>", encoding="utf-8")
    return read_documents([queries], Reading(sources=path))


def _documents(kind):
    return lambda path: read_documents([path], Reading(kind, sources=path), report=_if_fatal)


def _if_fatal(error):
    """Like `link`, which goes on after a bad row."""
    if "a quote is not closed" not in str(error):
        raise error


READERS = {
    "dump": lambda path: [extract(recognise([path]).wikis, io.BytesIO())],
    "sql": _table,
    "wikidata": _wikidata,
    "lexicon": lambda path: [read_lexicon("de-en", path, path.with_name("out.parquet"))],
    "entities": lambda path: to_entities(read_records(path), print),
    "only": read_list,
    "gold": read_gold,
    "tac source": _tac_source,
    "tac kb": read_entities,
    "by suffix": _documents(None),
    **{kind: _documents(kind) for kind in ("text", "jsonl", "csv", "html", "nif", "tac")},
}


def read(reader, path):
    """The texts of the last few documents, if the reader gives documents."""
    return [each.text for each in deque(READERS[reader](path), 3) if hasattr(each, "text")]
