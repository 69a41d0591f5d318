"""The commonest unknown templates in a dump's prose: `python -m bench.templates DUMP...`.

Those that print words belong in the wiki's conventions.
"""

import re
from collections import Counter
from pathlib import Path

import typer

from wikiweave.loader.dumps.exports import read_pages
from wikiweave.loader.dumps.reader import PageReader
from wikiweave.loader.dumps.sources import recognise
from wikiweave.loader.dumps.streams import MIB
from wikiweave.loader.wikitext.calls import CALL
from wikiweave.loader.wikitext.findings import Findings
from wikiweave.loader.wikitext.tables import cut_tables
from wikiweave.loader.wikitext.tags import strip_tags
from wikiweave.loader.wikitext.titles import MAIN
from wikiweave.tasks import INLINE, silent


def calls_in_prose(wikitext: str) -> list[re.Match[str]]:
    """Those that follow words on their line, outside tables and footnotes."""
    text = cut_tables("\n" + strip_tags(wikitext, Findings()), Findings())
    return [call for call in CALL.finditer(text) if text[call.start() - 1] not in "\n}"]


def main(dumps: list[Path], top: int = 40) -> None:
    for source in recognise(dumps, tables=False).wikis:
        reader = PageReader(source, INLINE, MIB)
        site = source.site().with_templates(reader.templates(silent))
        unknown: Counter[str] = Counter()
        examples, total = {}, 0
        for path in reader.paths:
            for batch in reader.batches(path, lambda _: None):
                for page in read_pages(path, batch, lambda namespace, _: namespace == MAIN):
                    for call in calls_in_prose(page.text or ""):
                        total += 1
                        if not (template := site.template(call[1])).is_known:
                            unknown[template.name] += 1
                            examples[template.name] = " ".join(call[0][:70].split())
        print(f"{source.wiki}: {unknown.total():,} of {total:,} calls in prose are unknown")
        for name, count in unknown.most_common(top):
            print(f"{count:>9,}  {examples[name]}")


if __name__ == "__main__":
    typer.run(main)
