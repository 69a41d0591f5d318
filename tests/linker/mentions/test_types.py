import pytest

from wikiweave.documents.model import Clique, CliqueNode, Document, Mention
from wikiweave.linker.job_types import JobTypes, of_types
from wikiweave.linker.knowledge.concepts import Concept, profile_of
from wikiweave.linker.mentions.references import referent_type
from wikiweave.linker.mentions.short_forms import full_names
from wikiweave.linker.mentions.tags import log_probabilities
from wikiweave.linker.mentions.terms import Term
from wikiweave.linker.mentions.types import Reading, is_common_noun, types_of
from wikiweave.linker.mentions.votes import KEEPS_TYPE
from wikiweave.linker.results import Linked


def reading(
    key,
    kind,
    probability,
    concept_type=None,
    *,
    users=False,
    longer=(),
    title="X",
    links=99,
    sure=1,
):
    profile = profile_of([links, 0, 0, links], {})
    fields = (hash(title), f"en:{title}", title, concept_type, None, [], profile, b"", users)
    concept = concept_type and Concept(*fields)
    term = Term(key, key, True, 1.0, [(0, 1)], longer_forms=list(longer))
    return Reading(term, log_probabilities(kind, probability), concept, sure, is_title=False)


@pytest.mark.parametrize(
    ("readings", "types"),
    [
        ([reading("x", "person", 0.4, "place")], ["place"]),
        ([reading("x", "person", 0.8, "place", links=1)], ["person"]),
        ([reading("helen of troy corp", "person", 0.9)], ["organisation"]),
        ([reading("zambian", "place", 0.9, "place", title="Zambia")], [None]),
        ([reading("japans", "place", 0.9, "place", title="Japan")], ["place"]),
        ([reading("taiwan", "place", 0.9, "place", title="Republic of China")], ["place"]),
        ([reading("x", "organisation", 0.999, "other")], ["organisation"]),
        ([reading("x", "person", 0.999, "place", users=True)], ["place"]),
        ([reading("x", "person", 0.999, "ship", users=True)], ["ship"]),
        (
            [
                reading("french", "adjective", 0.9, "place"),
                reading("france", "place", 0.9, "place"),
            ],
            [None, "place"],
        ),
        (
            [
                reading("jens okafor", "person", 0.99),
                reading("okafor", "place", 0.6, longer=["jens okafor"]),
            ],
            ["person"] * 2,
        ),
        (
            [reading("jens okafor", "person", 0.99), reading("bergvik", "place", 0.6)],
            ["person", "place"],
        ),
    ],
)
def test_context_and_concept_decide_together(readings, types):
    assert types_of(readings) == types


COMPANY = reading("denholm textiles inc", "organisation", 0.9)
PERSON = reading("jens okafor", "person", 0.9, "person", title="Jens Okafor")


@pytest.mark.parametrize(
    ("short", "others", "is_short_form"),
    [
        (reading("denholm", "place", 0.99), [COMPANY], True),
        (reading("denholm", "place", 0.9, "place", sure=0.3), [COMPANY], True),
        (reading("denholm", "place", 0.9, "place", sure=0.9), [COMPANY], False),
        (reading("denholm", "adjective", 0.9), [COMPANY], False),
        (reading("denholm", "place", 0.9), [reading("denholm school", "organisation", 0.9)], False),
        (reading("okafor", "person", 0.9, "other"), [PERSON], True),
        (reading("okafors", "person", 0.9), [PERSON], True),
        (reading("okafor", "person", 0.9, "other", users=True), [PERSON], False),
        (reading("okafor", "person", 0.9), [PERSON, reading("ada okafor", "person", 0.9)], False),
    ],
)
def test_a_short_form_means_its_one_full_name(short, others, is_short_form):
    assert full_names([short, *others]) == ({0: 1} if is_short_form else {})


def test_a_word_in_lower_case_that_means_a_mere_thing_is_no_name():
    assert is_common_noun(reading("turkey", "place", 0.9, "other"))
    assert not is_common_noun(reading("turkey", "place", 0.9, "place"))
    assert not is_common_noun(reading("Turkey", "place", 0.9, "other"))
    assert not is_common_noun(reading("turkey", "place", 0.9, "other", users=True))


def run(documents, wanted=(), *, streaming=False):
    types = JobTypes()
    counted = (linked.document for linked in types.counted(Linked(d, []) for d in documents))
    return list(of_types(types.settled(counted if streaming else list(counted)), wanted))


def about(*types, **fields):
    mentions = [Mention(start=0, end=1, concept="en:X", type=kind, **fields) for kind in types]
    return Document(text="X", mentions=mentions)


@pytest.mark.parametrize(("streaming", "expected"), [(False, "place"), (True, "person")])
def test_an_entity_has_one_type_in_a_job(streaming, expected):
    documents = [about("person"), about("place", "place"), about("other", **{KEEPS_TYPE: True})]
    settled = run(documents, streaming=streaming)
    assert [m.type for d in settled for m in d.mentions] == [expected] * 3 + ["other"]
    assert KEEPS_TYPE not in settled[2].to_json()


def test_cliques_follow_the_mentions_that_are_kept():
    document = about("person", "place", "place", **{KEEPS_TYPE: True})
    nodes = [
        CliqueNode(mention=i, concept="c", title=str(i), weight=1, chosen=True) for i in range(3)
    ]
    document.cliques = [Clique(nodes=nodes, edges=[(0, 1, 0.5), (1, 2, 0.7)])]
    [clique] = run([document], {"place"})[0].cliques
    assert [(node.mention, node.title) for node in clique.nodes] == [(0, "1"), (1, "2")]
    assert clique.edges == [(0, 1, 0.7)]


def test_a_given_type_is_kept(weave):
    mentions = [{"start": 0, "end": 4, "type": "organisation"}, {"start": 10, "end": 16}]
    document = weave.link({"text": "Oslo beat Bergen.", "mentions": mentions})
    assert [(m.title, m.type) for m in document.mentions] == [
        ("Oslo", "organisation"),
        ("Bergen", "place"),
    ]


def test_a_given_type_holds_for_the_entity(weave):
    mentions = [{"start": 0, "end": 4, "type": "organisation"}, {"start": 18, "end": 22}]
    document = weave.link({"text": "Oslo won. We left Oslo.", "mentions": mentions})
    assert [mention.type for mention in document.mentions] == ["organisation"] * 2


def test_a_type_holds_for_its_cluster_and_not_for_a_namesake(weave):
    def naming(text, name, **fields):
        start = text.rindex(name)
        return {"text": text, "mentions": [{"start": start, "end": start + len(name), **fields}]}

    documents = [
        naming("Shares of Quorvex Mining Corp fell.", "Quorvex Mining Corp"),
        naming("They sailed on the Quorvex Mining.", "Quorvex Mining", type="ship"),
        naming("Seattle and Mount Rainier are in Washington, south of Canada.", "Washington"),
        naming("The White House stands in Washington, on the Potomac River.", "Washington"),
    ]
    documents[3]["mentions"][0]["type"] = "capital"
    mentions = [each.mentions[0] for each in weave.cluster(documents)]
    assert len({mention.cluster for mention in mentions}) == 3
    assert [mention.type for mention in mentions] == ["ship", "ship", "place", "capital"]


def test_unknown_names_are_typed_by_their_context(weave):
    text = "Shares of Quorvex Mining Corp fell, said Talia Brenmark, who lives near Lake Ossery."
    document = weave.link(text)
    expected = ["organisation", "person", "place"]
    assert [mention.type for mention in document.mentions] == expected
    spans = [{"start": m.start, "end": m.end} for m in document.mentions]
    assert [m.type for m in weave.link({"text": text, "mentions": spans}).mentions] == expected


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("She", "person"),
        ("the state universities", "organisation"),
        ("the city", "place"),
        ("City", None),
    ],
)
def test_references_have_the_type_of_what_they_refer_to(name, kind):
    assert referent_type(name, "en") == kind
