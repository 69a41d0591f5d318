"""A wiki of Simple English's shape, as Wikimedia would publish it, made of the corpus's text.

Its titles are the corpus's commonest link targets, and each article is a few of its paragraphs
with an infobox, footnotes and categories. Every language link is an article's, though on the real
wiki many are those of categories and templates, which cost less.
"""

import bz2
import gzip
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, cycle
from pathlib import Path
from random import Random
from string import ascii_lowercase
from xml.sax.saxutils import escape, quoteattr, unescape

import numpy as np

from bench.grow import FOOTER, read_dump
from wikiweave.loader.wikitext.titles import CATEGORY, MAIN, NORMAL_TITLE, TEMPLATE, WIKIS
from wikiweave.tasks import batched, ordered_map
from wikiweave.workers import executor_for

ARTICLES, REDIRECTS, CATEGORIES, TEMPLATES = 270_000, 110_000, 90_000, 45_000
LANGUAGE_LINKS = 10_000_000
_OTHER_LINK_TARGETS = 2_000_000  # `linktarget` also lists every missing page that is linked
_PROSE = 1_500  # characters of wikitext in the average article's paragraphs
_SAME_TITLE = 0.5  # how often another wiki in the Latin script has the English title
_SCRIPTS = {"uk": 0x430, "ru": 0x430, "el": 0x3B1, "ar": 0x627, "ja": 0x30A2, "zh": 0x4E00}
_STEM = "simplewiki-20261101"

_TARGET = re.compile(rf"\[\[({NORMAL_TITLE})[|\]]")
_PARAGRAPH = re.compile(r"\n([A-Z][^\n{}&]{100,}\.)(?=\n)")
_HEADER = """<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xml:lang="en">
<siteinfo><dbname>simplewiki</dbname><base>https://simple.wikipedia.org/wiki/Main_Page</base>
<namespaces><namespace key="10">Template</namespace><namespace key="14">Category</namespace>
</namespaces></siteinfo>
"""
_KINDS = ("person", "settlement", "company", "film")
_INFOBOX = """{{{{Infobox {0}
| name = {1}
| image = {1}.jpg
| caption = {1} in 2010
| birth_date = {{{{birth date and age|1950|3|4}}}}
| birth_place = [[{2}]], [[{3}]]
| country = [[{3}]]
| known_for = {{{{hlist|[[{4}]]|[[{2}]]}}}}
| website = {{{{URL|example.org}}}}
{5}}}}}
"""
_EMPTY_FIELDS = "".join(f"| field_{number:<16} =\n" for number in range(30))
_FOOTNOTE = (
    "<ref>{{{{cite web |url=https://example.org/{0}/{1:x} |title={2} |publisher=Example "
    "|access-date=2020-01-01 |archive-url=https://example.org/web/{1}/{0} }}}}</ref>"
)

Page = tuple[int, str, str]  # namespace, title, wikitext


def write_wiki(folder: Path, corpus: Sequence[Path], scale: float) -> None:
    """The articles dump and the five tables that `load simplewiki` would download."""
    random = Random(0)
    articles = int(ARTICLES * scale)
    titles, paragraphs = _material(corpus, articles)
    categories = [f"{title} topics" for title in titles[: int(CATEGORIES * scale)]]
    # A few categories are large, and each category's parent comes before it.
    members = [{int(len(categories) * random.random() ** 3) for _ in range(4)} for _ in titles]
    members += [{number // 8} for number in range(len(categories))]
    redirects = titles[: int(REDIRECTS * scale)]

    def pages() -> Iterator[Page]:
        text = cycle(paragraphs)
        for number, numbers in enumerate(members):
            tags = "".join(f"\n[[Category:{categories[each]}]]" for each in numbers)
            if number < articles:
                yield MAIN, titles[number], _article(random, titles[number], titles, text) + tags
            else:
                yield CATEGORY, f"Category:{categories[number - articles]}", tags
        for title in redirects:
            yield MAIN, f"{title}, the", f"#REDIRECT [[{title}]]"
        for title in titles[: int(TEMPLATES * scale)]:
            links = " * ".join(f"[[{each}]]" for each in random.sample(titles, 60))
            body = f"{{{{Navbox|list1={links}}}}}" if len(title) % 4 else f"[[{title}]]"
            yield TEMPLATE, f"Template:{title}", body

    folder.mkdir(parents=True)
    _write_pages(folder / f"{_STEM}-pages-articles.xml.bz2", pages())
    properties = ("defaultsort", "page_image_free", "wikibase-shortdesc", "wikibase_item")
    others = (f"Missing_page_{number}" for number in range(int(_OTHER_LINK_TARGETS * scale)))
    tables: dict[str, Iterable[tuple[object, ...]]] = {
        "langlinks ll_from ll_lang ll_title": _language_links(titles, int(LANGUAGE_LINKS * scale)),
        "page_props pp_page pp_propname pp_value": (
            (page, name, f"Q{page}") for page in range(1, len(members) + 1) for name in properties
        ),
        "redirect rd_from rd_namespace rd_title": (
            (page, MAIN, title) for page, title in enumerate(redirects, len(members) + 1)
        ),
        "categorylinks cl_from cl_sortkey cl_timestamp cl_type cl_target_id": (
            (page, f"SORT KEY OF {page}", "2026-01-01 00:00:00", "page", number + 1)
            for page, numbers in enumerate(members, 1)
            for number in sorted(numbers | {page % 50, page % 77})
        ),
        "linktarget lt_id lt_namespace lt_title": [
            *zip(count(1), cycle([CATEGORY]), categories),
            *zip(count(len(categories) + 1), cycle([MAIN]), others),
        ],
    }
    for definition, rows in tables.items():
        _write_table(folder, definition.split(), rows)


def _material(corpus: Sequence[Path], articles: int) -> tuple[list[str], list[str]]:
    """Titles, the most linked first, and paragraphs. A small wiki reads only the first files."""
    paragraphs: list[str] = []
    targets: Counter[str] = Counter()
    for dump in corpus:
        found = _PARAGRAPH.findall(unescape(read_dump(dump)[1].decode(), {"&quot;": '"'}))
        paragraphs += found
        targets.update(" ".join(title.split()) for title in _TARGET.findall("".join(found)))
        if len(targets) > 2 * articles:
            break
    if len(targets) < articles:
        raise SystemExit(f"The corpus has only {len(targets):,} titles. Take a smaller --scale.")
    return [title for title, _ in targets.most_common(articles)], paragraphs


def _article(random: Random, title: str, titles: list[str], paragraphs: Iterator[str]) -> str:
    parts = [f"'''{title}''' is a part of [[{random.choice(titles[:1000])}]]."]
    wanted = random.expovariate(1 / _PROSE) - 250  # the last paragraph runs over
    while wanted > 0:
        paragraph = next(paragraphs)
        wanted -= len(paragraph)
        notes = (_FOOTNOTE.format(n, random.getrandbits(48), paragraph[:50]) for n in range(2))
        parts.append(paragraph + "".join(notes))
    if random.random() < 0.6:
        links = random.sample(titles[: len(titles) // 10], 3)
        parts[0] = _INFOBOX.format(random.choice(_KINDS), title, *links, _EMPTY_FIELDS) + parts[0]
    return "\n\n".join([*parts, "== References ==\n{{reflist}}\n{{stub}}"])


def _language_links(titles: list[str], total: int) -> Iterator[tuple[int, str, str]]:
    """Large wikis have most articles, and much-linked articles are in most wikis."""
    wikis = list(dict.fromkeys(["en", "de", "fr", *_SCRIPTS, *sorted(WIKIS - {"simple"})]))
    wikis = wikis[:300]
    random = np.random.default_rng(0)
    weights = np.outer(1 / np.sqrt(np.arange(len(titles)) + 100), 1 / np.arange(8, len(wikis) + 8))
    chosen = np.argpartition(random.random(weights.shape) / weights, total, axis=None)[:total]
    # A third of the wikis have a script of their own, in which no title is the English one.
    firsts = [_SCRIPTS.get(wiki, 0x430 * (n % 3 == 0 < n)) for n, wiki in enumerate(wikis)]
    letters = [ascii_lowercase[n % 23 :] + ascii_lowercase[: n % 23] for n in range(len(wikis))]
    spellings = [
        {ord(c): first + n if first else ord(ascii_lowercase[n]) for n, c in enumerate(order)}
        for first, order in zip(firsts, letters, strict=True)
    ]
    for cell, luck in zip(np.sort(chosen).tolist(), random.random(total).tolist(), strict=True):
        page, wiki = divmod(cell, len(wikis))
        title = titles[page]
        if firsts[wiki] or luck > _SAME_TITLE:
            title = (title + wikis[wiki][:2]).lower().translate(spellings[wiki]).title()
        yield page + 1, wikis[wiki], title


def _write_pages(path: Path, pages: Iterable[Page]) -> None:
    def xml(number: int, namespace: int, title: str, text: str) -> str:
        redirect = f"<redirect title={quoteattr(text[12:-2])} />" if text[:1] == "#" else ""
        return (
            f"<page><title>{escape(title)}</title><ns>{namespace}</ns><id>{number}</id>{redirect}"
            f"<revision><id>{number}</id><timestamp>2026-10-01T00:00:00Z</timestamp><contributor>"
            "<username>Editor</username><id>1</id></contributor><model>wikitext</model>"
            f"<format>text/x-wiki</format><text>{escape(text)}</text></revision></page>\n"
        )

    written = (xml(number, *page) for number, page in enumerate(pages, 1))
    streams = ("".join(batch).encode() for batch in batched(written, 2_000))
    with path.open("wb") as file, executor_for() as executor:
        file.write(bz2.compress(_HEADER.encode()))
        file.writelines(ordered_map(executor, bz2.compress, streams))
        file.write(bz2.compress(FOOTER))


def _write_table(folder: Path, names: list[str], rows: Iterable[tuple[object, ...]]) -> None:
    def literal(value: object) -> str:
        return "'{}'".format(value.replace("'", r"\'")) if isinstance(value, str) else str(value)

    table, *columns = names
    with gzip.open(folder / f"{_STEM}-{table}.sql.gz", "wt", 1, encoding="utf-8") as file:
        definition = ",\n".join(f"  `{column}` blob" for column in columns)
        file.write(f"CREATE TABLE `{table}` (\n{definition}\n);\n")
        for batch in batched(rows, 20_000):
            values = ",\n".join(f"({','.join(map(literal, row))})" for row in batch)
            file.write(f"INSERT INTO `{table}` VALUES\n{values};\n")
