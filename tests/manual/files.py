"""Small input files under the names that the manual's examples use."""

import json

from xopen import xopen

from tests.dumps import dump_xml
from tests.manual.pages import BLOCKS
from wikiweave.documents.model import Document
from wikiweave.documents.nif import write_nif

TEXT = "Jens Okafor moved from Oslo to Cologne."
LINKED = {
    "id": "a",
    "text": TEXT,
    "mentions": [
        {"start": 0, "end": 11, "title": None, "cluster": "NIL1"},
        {"start": 23, "end": 27, "title": "Oslo", "titles": {"en": "Oslo"}, "concept": "en:Oslo"},
    ],
}
TURTLE = "".join(write_nif([Document(**LINKED)]))
DUMP = dump_xml({"Oslo": "'''Oslo''' has [[tram]]s.", "Tram": "A '''tram''' runs in [[Oslo]]."})

FILES = {
    "news.csv": f"date,body\n2026-05-01,{TEXT}\n2026-05-02,Microsoft hired Jens Okafor.\n",
    **{f"{month}.csv": f"id,text\n1,{TEXT}\n" for month in ("january", "february", "march")},
    "articles/first.txt": TEXT,
    "articles/second.html": "<html><body><p>Bergen is wet.</p></body></html>",
    "mine.csv": next(block.text for block in BLOCKS if block.text.startswith("name,aliases")),
    "gold.jsonl": json.dumps(LINKED),
    "ours.jsonl": json.dumps(LINKED),
    "gold.ttl": TURTLE,
    "theirs.ttl": TURTLE,
    "queries.xml": '<kbpentlink><query id="EL1"><name>Oslo</name><docid>D1</docid></query>'
    "</kbpentlink>",
    "source_documents/D1.sgm": f'<DOC id="D1"><TEXT>{TEXT}</TEXT></DOC>',
    "reference_kb/1.xml": '<knowledge_base><entity id="E1" wiki_title="Oslo"/></knowledge_base>',
    "gold.tab": "EL1\tE1\tGPE\n",
    "graph.zip": "",  # `db restore` is only parsed
    "dumps/enwiki.xml": DUMP,
    "simplewiki-20261101-pages-articles.xml.bz2": DUMP,
}


def write_files(folder):
    for name, text in FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        with xopen(folder / name, "wb", threads=0) as file:
            file.write(text.encode())
