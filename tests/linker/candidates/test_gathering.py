from collections import defaultdict

from wikiweave.cypher.layout import Source
from wikiweave.linker.candidates.gathering import Gatherer
from wikiweave.linker.candidates.probes import WELL_KNOWN, Probe
from wikiweave.linker.knowledge.concepts import Name
from wikiweave.linker.mentions.terms import Term
from wikiweave.linker.methods import METHODS, Route

ANCHOR, TITLE, LEXICON = map(int, (Source.ANCHOR, Source.TITLE, Source.LEXICON))


def name(text, *meanings, language="en"):
    links = sum(count for _, count, _ in meanings)
    return Name(language, text, links, links, list(meanings))


def gatherer(*names, method="full", allowed=None):
    return Gatherer({"paris": list(names)}, "en", defaultdict(int), METHODS[method], allowed)


def candidates(*names, **options):
    term, probes = Term("Paris", "paris", True, 1.0), [Probe("paris", Route.VARIANT)]
    return set(gatherer(*names, **options).candidates(term, probes).evidence)


def test_a_stray_link_makes_no_candidate_unless_it_is_a_title_or_asked_for():
    paris = name("Paris", (1, 500, TITLE), (2, 1, ANCHOR), (3, 1, TITLE), (4, 3, ANCHOR))
    assert candidates(paris) == {1, 3, 4}
    assert candidates(paris, allowed=frozenset({2})) == {2}


def test_only_a_well_known_name_loses_the_remote_meanings_of_other_languages():
    french = name("Paris", (1, 900, TITLE), (2, 10, TITLE), (3, 90, TITLE), language="fr")
    assert candidates(name("Paris", (1, WELL_KNOWN, TITLE)), french) == {1, 3}
    assert candidates(name("Paris", (1, WELL_KNOWN - 1, TITLE)), french) == {1, 2, 3}


def test_counts_are_of_the_meanings_that_can_be_candidates():
    paris = name("Paris", (1, 5, TITLE), (2, 7, LEXICON), (3, 9, ANCHOR))
    assert gatherer(paris).counts("paris") == [5, 7, 9]
    assert gatherer(paris, method="hits1").counts("paris") == [5, 9]
    assert gatherer(paris, allowed=frozenset({3})).counts("paris") == [9]
