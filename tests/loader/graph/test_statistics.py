"""Counts, words and passages of random wikis, against the plainest way to work them out."""

import math
import random
import shutil
from collections import Counter, defaultdict

import numpy as np
import pyarrow.parquet as pq
import pytest

from tests.loader.graph.built import Built, parse, profile_of, words_of
from wikiweave.cypher import layout, packing
from wikiweave.cypher.layout import RED_LINK, Statistic
from wikiweave.language.tokens import tokenize
from wikiweave.language.words import WINDOW, words
from wikiweave.linker.knowledge.whole_articles import entries_in
from wikiweave.loader.graph import build, concepts, output, reading, text
from wikiweave.loader.tables import WikiTables
from wikiweave.workers import executor_for

ARTICLES = 90
TITLES = [f"Topic {number}" for number in range(ARTICLES)]
WORDS = [
    f"{a}{b}{c}" for a in "bdfgklmnprtvzß" for b in "aiouä" for c in ("l", "nd", "m", "rk", "x")
]
ANCHORS = ["Big Apple", "Big", "big", "Apple", "St. Olaf", "St Olaf", "Köln"]


def random_pages(language, other):
    generator = random.Random(language)

    def piece():
        if (luck := generator.random()) < 0.1:
            number = int(100 * generator.random() ** 3)  # the highest are red
            return f"[[Topic {number}|{generator.choice([*ANCHORS, f'Topic {number}'])}]]"
        return generator.choice(ANCHORS if luck < 0.12 else ["the", "🎉"] if luck < 0.3 else WORDS)

    def article(title, paragraphs):
        prose = "\n\n".join(" ".join(piece() for _ in range(60)) for _ in range(paragraphs))
        return f"{{{{Infobox|a=[[Topic 5|Boxed]]}}}}\n{prose} [[{other}:{title}]]"

    return {title: article(title, 30 if title == "Topic 9" else 2) for title in TITLES}


@pytest.fixture(scope="module")
def wikis(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wikis")
    return [parse(folder, random_pages(a, b), a) for a, b in (("en", "de"), ("de", "en"))]


@pytest.fixture(scope="module")
def built(wikis, tmp_path_factory):
    return Built(tmp_path_factory.mktemp("built"), wikis)


class Expected:
    """One language's statistics, page by page."""

    def __init__(self, wiki, built):
        self.language = wiki.info.language
        numbers = {name: node["number"] for name, node in built.named("Concept").items()}
        rows = pq.read_table(wiki.files("pages")).to_pylist()
        self.pages = dict(sorted((numbers[page["title"]], page) for page in rows))
        self.words = {
            source: words(page["text"], tokenize(page["text"]), self.language)
            for source, page in self.pages.items()
        }
        self.frequencies = Counter(w for x in self.words.values() for w in set(x.ids.tolist()))
        self.stop = {
            w for w, n in self.frequencies.items() if n > layout.STOP_WORD_SHARE * ARTICLES
        }
        self.uses, self.windows = set(), defaultdict(dict)
        for source, page in self.pages.items():
            for link in page["links"]:
                target = link["number"] = numbers.get(link["target"], RED_LINK)
                self.uses.add((source, link["anchor"], target))
                windows = self.windows[target]
                if target >= 0 and link["start"] >= 0 and len(windows) < packing.MOST_COUNTED:
                    ids, starts = self.words[source]
                    before, after = ids[starts < link["start"]], ids[starts >= link["stop"]]
                    around = {*before[-WINDOW:].tolist(), *after[:WINDOW].tolist()}
                    windows.setdefault(source, sorted(around - self.stop))

    def assert_strongest(self, stored, counts, most):
        counts = {w: min(n, packing.MOST_COUNTED) for w, n in counts.items() if w not in self.stop}
        assert len(stored) == min(len(counts), most)
        assert stored.items() <= counts.items()
        scores = {w: n * math.log(ARTICLES / self.frequencies[w]) for w, n in counts.items()}
        weakest = min((scores[word] for word in stored), default=0)
        assert all(scores[word] < weakest + 0.05 for word in counts.keys() - stored.keys())


@pytest.fixture(scope="module")
def expected(wikis, built):
    return {wiki.info.language: Expected(wiki, built) for wiki in wikis}


def test_anchor_counts(built, expected):
    counts = Counter((x.language, *use[1:]) for x in expected.values() for use in x.uses)
    stored = {
        (name["language"], name["text"], row[":END_ID"]): row["count"]
        for row in built.tables["MEANS"]
        if row["count"] and (name := built.nodes[row[":START_ID"]])
    }
    assert stored == {key: count for key, count in counts.items() if key[2] != RED_LINK}


def test_linked_and_found(built, expected):
    def spaced(text):
        return f" {' '.join(tokenize(text).strings)} "

    for language, x in expected.items():
        texts = {source: spaced(page["text"]) for source, page in x.pages.items()}
        for anchor in [*ANCHORS, "Boxed", *TITLES]:
            linking = {source for source, used, _ in x.uses if used == anchor}
            having = linking | {source for source in texts if spaced(anchor) in texts[source]}
            name = built.names[language, anchor]
            assert (name["linked"], name["found"]) == (len(linking), len(having))
            assert name["keyphraseness"] == len(linking) / max(len(having), 1)


def test_degrees(built, expected):
    links = {(s, t) for x in expected.values() for s, _, t in x.uses if t != RED_LINK}
    profiles = [profile_of(concept) for concept in built.tables["Concept"]]
    for number, profile in enumerate(profiles):
        assert profile["in_links"] == sorted(s for s, t in links if t == number)
        assert profile["out_links"] == sorted(t for s, t in links if s == number)
    assert built.statistic(Statistic.DEGREES) == [len(p["in_links"]) for p in profiles]
    assert built.statistic(Statistic.OUT_DEGREES) == [len(p["out_links"]) for p in profiles]


def test_only_namesakes_keep_their_whole_articles(built, expected):
    passages = [layout.Passage.model_validate_json(p["data"]) for p in built.tables["Passage"]]
    namesakes = sorted({p.links[p.focus][2] for p in passages if p.kind == "namesake"})
    assert 0 < len(namesakes) < len(built.tables["Concept"])
    for language, x in expected.items():
        statistic = np.array(built.statistic(Statistic.whole_articles(language)), np.uint32)
        for number in range(len(built.tables["Concept"])):
            entries = entries_in(statistic, number)
            found = zip(packing.words_of(entries), packing.counts_of(entries), strict=True)
            counts = Counter(x.words[number].ids.tolist() if number in namesakes else [])
            assert dict(found) == {
                word: min(count, packing.MOST_COUNTED)
                for word, count in counts.items()
                if word not in x.stop
            }


def test_vocabulary_and_words(built, expected):
    for language, x in expected.items():
        assert x.stop
        assert max(map(len, x.windows.values())) == packing.MOST_COUNTED
        known = sorted(word for word, count in x.frequencies.items() if count > 1)
        vocabulary = [ARTICLES, *known, *(x.frequencies[word] for word in known)]
        assert built.statistic(Statistic.vocabulary(language)) == vocabulary
        for number, concept in enumerate(built.tables["Concept"]):
            article, windows = words_of(concept, language)
            x.assert_strongest(article, Counter(x.words[number].ids.tolist()), layout.ARTICLE_WORDS)
            around = Counter(word for window in x.windows[number].values() for word in window)
            x.assert_strongest(windows, around, layout.WINDOW_WORDS)


def assert_contributes(passage, uses, expected):
    """Each use once, and each target's window once."""
    assert [row[:3] for row in passage.contributions] == sorted(uses)
    windows = defaultdict(list)
    for language, _, target, window in passage.contributions:
        windows[language, target] += window
    for (language, target), window in windows.items():
        assert window == expected[language].windows[target].get(passage.concept, [])


def test_an_article_passage_lists_all_that_its_concept_added(built, expected):
    passages = built.passages("article")
    assert len(passages) == 2 * ARTICLES
    for passage in passages:
        uses = [
            (x.language, anchor, target)
            for x in expected.values()
            for source, anchor, target in x.uses
            if source == passage.concept
        ]
        assert_contributes(passage, uses, expected)
        page = expected[passage.language].pages[passage.concept]
        if page["title"] == "Topic 9":
            assert 5_600 <= len(passage.text) <= 7_000
            assert page["text"].startswith(passage.text + "\n")
        else:
            assert passage.text == page["text"]
        assert passage.links == [
            (link["start"], link["stop"], link["number"], link["target"])
            for link in page["links"]
            if 0 <= link["start"] < len(passage.text)
        ]


@pytest.mark.parametrize("kind", ["namesake", "red"])
def test_a_focused_passage_surrounds_its_link(built, expected, kind):
    sources = defaultdict(list)
    for passage in built.passages(kind):
        whole = expected[passage.language].pages[passage.concept]["text"]
        assert f" {' '.join(passage.text.split())} " in f" {' '.join(whole.split())} "
        start, stop, target, title = passage.links[passage.focus]
        assert start <= 600 and len(passage.text) - stop <= 600
        assert start > 580 or whole.startswith(passage.text)
        assert (target == RED_LINK) == (kind == "red")
        uses = {(passage.language, passage.text[a:b], t) for a, b, t, _ in passage.links}
        assert_contributes(passage, uses, expected)
        name = passage.text[start:stop] if kind == "namesake" else title
        sources[passage.language, name, title].append(passage.concept)
    assert sources
    assert all(2 <= len(set(found)) == len(found) <= 12 for found in sources.values())
    if kind == "namesake":
        assert min(Counter(key[:2] for key in sources).values()) >= 2


def test_ranks_mix_kinds_and_languages(built):
    rows = built.tables["Passage"]
    assert [row["rank"] for row in rows] == list(range(len(rows)))
    assert len({(row["kind"], row["language"]) for row in rows[:300]}) == 6


def in_parts(wiki, folder):
    """A copy with its pages in another order, in two files of several row groups."""
    copy = WikiTables(shutil.copytree(wiki.folder, folder / wiki.info.wiki))
    [path] = copy.files("pages")
    pages = pq.read_table(path)
    pq.write_table(pages[50:], path, row_group_size=7)
    pq.write_table(pages[:50], path.with_name("last.parquet"), row_group_size=7)
    return copy


def test_the_same_tables_for_any_workers_order_and_size_of_tasks(
    wikis, built, tmp_path, monkeypatch
):
    with executor_for(2) as executor:
        assert Built(tmp_path, wikis[::-1], executor=executor).tables == built.tables
    monkeypatch.setattr(build, "_ROOMY", 1 << 40)
    monkeypatch.setattr(reading, "_BATCH", 5_000)
    monkeypatch.setattr(text, "_NAMES_A_TASK", 70)
    monkeypatch.setattr(concepts, "MOST_OWNERS", 16)
    monkeypatch.setattr(output, "_PASSAGES_A_FILE", 500)
    monkeypatch.setattr(text, "_BYTES_A_TASK", 20_000)
    assert Built(tmp_path, [in_parts(wiki, tmp_path) for wiki in wikis]).tables == built.tables


def test_the_id_follows_the_input_and_the_format(wikis, built, monkeypatch):
    assert build.build_id(wikis[:1], []) != built.report.build.id == build.build_id(wikis, [])
    monkeypatch.setattr(layout, "GRAPH_FORMAT", layout.GRAPH_FORMAT + 1)
    assert build.build_id(wikis, []) != built.report.build.id


def test_bounds_of_a_large_wiki(tmp_path, monkeypatch):
    bounds = {"article_passages": 5, "featured_passages": 2, "namesake_passages": 5}
    monkeypatch.setattr(build, "SAMPLES", build.SAMPLES | bounds | {"searched_pages": 20})
    monkeypatch.setattr(layout, "SECTION_SIZE", 4)
    monkeypatch.setattr(layout, "MOST_ANCESTORS", 1)
    pages = {f"Page {n}": "Everywhere is a [[Hub]]. [[Category:Common]]" for n in range(74)}
    for n in range(4):
        links = f"[[Page {n % 2}|Smith]], [[Page {n % 2}|smith]] and Everywhere."
        pages[f"Star {n}"] = links + " {{Featured article}}" * (n < 2)
    pages |= {"Hub": "Everywhere [[Category:Common]] [[Category:Rare]]", "Everywhere": "Everywhere"}
    built = Built(tmp_path, [parse(tmp_path, pages)])

    assert sorted(p.featured for p in built.passages("article")) == [False] * 3 + [True] * 2
    focused = [p.text[slice(*p.links[p.focus][:2])] for p in built.passages("namesake")]
    assert focused == ["Smith"] * 4
    assert built.names["en", "Everywhere"]["found"] == 80
    assert built.names["en", "Hub"]["linked"] == 74
    concepts = built.named("Concept")
    profile = profile_of(concepts["Hub"])
    assert profile["in_degree"] == concepts["Hub"]["degree"] == 74
    assert profile["in_links"] == sorted(concepts[f"Page {n}"]["number"] for n in range(74))[:4]
    assert profile["ancestors"] == [built.named("Category")["Rare"]["number"]]
