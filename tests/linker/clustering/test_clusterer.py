"""Clustering on the sample wiki."""

import pytest

from wikiweave.documents.model import Document
from wikiweave.linker.clustering import splitter, splitting
from wikiweave.linker.clustering.clusterer import Clusterer
from wikiweave.linker.clustering.comparison import SAME_LANGUAGE, compare
from wikiweave.linker.clustering.sketches import Sketcher
from wikiweave.linker.options import Options
from wikiweave.linker.ranking.svm import Svm
from wikiweave.linker.training.clusters import fit_clusters
from wikiweave.linker.training.namesakes import ambiguous, hide, namesakes

STATE = "Seattle and Mount Rainier are in Washington, south of British Columbia."
CAPITAL = "The White House stands in Washington, on the Potomac River."


def document(text, *names, language="en"):
    mentions = [{"start": text.rindex(n), "end": text.rindex(n) + len(n)} for n in names]
    return {"text": text, "language": language, "mentions": mentions}


def clusters(documents):
    return [[mention.cluster for mention in each.mentions] for each in documents]


def numbered(documents):
    numbers = {}
    return [numbers.setdefault(id_, len(numbers)) for ids in clusters(documents) for id_ in ids]


def test_a_full_name_stays_whole_across_languages_and_thin_contexts(weave):
    documents = [
        document("Oslo is cold.", "Oslo"),
        document("Ada Brandt met Jens Okafor. Okafor left.", "Ada Brandt", "Jens Okafor", "Okafor"),
        document("Jens Okafor zog nach Köln.", "Jens Okafor", language="de"),
        document("JENS OKAFOR", "JENS OKAFOR"),
        document("Jens Okafor 住在上海。", "Jens Okafor", language="zh"),
        document("Jens Okafor lives in Melbourne, Australia.", "Jens Okafor"),
    ]
    expected = [[None], ["NIL-ada-brandt", *["NIL-jens-okafor"] * 2], *[["NIL-jens-okafor"]] * 4]
    assert clusters(weave.link_many(documents)) == expected


def test_pronouns_do_not_merge_across_documents(weave):
    documents = [document("She left the company.", "She", "the company")] * 2
    assert numbered(weave.cluster(documents)) == [0, 1, 2, 3]


def test_mentions_are_grouped_by_identity_without_being_linked(weave):
    german = "Seattle und der Mount Rainier liegen in Washington."
    documents = [document(text, "Washington") for text in (STATE, CAPITAL)]
    documents.append(document(german, "Washington", language="de"))
    assert numbered(weave.cluster(documents)) == [0, 1, 0]


def test_a_method_without_cuts_gives_preclusters(weave):
    documents = [document(text, "Washington") for text in (STATE, CAPITAL)]
    assert clusters(weave.cluster(documents, method="prior")) == [["NIL-washington"]] * 2


def test_a_large_precluster_is_compared_with_a_sample_only(weave, monkeypatch):
    widths = []

    def spy(sketches, first, *others):
        widths.append(first)
        return compare(sketches, first, *others)

    monkeypatch.setattr(splitting, "compare", spy)
    monkeypatch.setattr(splitting, "MOST_VERTICES", 16)
    documents = [document(text, "Washington") for text in (STATE, CAPITAL, CAPITAL)] * 12
    assert numbered(weave.cluster(documents)) == [0, 1, 1] * 12
    assert max(widths) == 16


def test_hidden_namesakes_are_told_apart_by_context_alone(weave):
    linker = weave.job(Options()).linker
    knowledge, model = linker.knowledge, linker.model
    names = ambiguous(knowledge, namesakes(knowledge, "namesake", None))
    name = next(name for name in names if name.key == "victoria")
    documents, entities, hidden = hide(knowledge, model, name)
    assert {use.source for use in name.uses} | set(entities) <= hidden
    assert hidden.isdisjoint(number for each in documents for _, _, number, _ in each.context)

    clustered = Clusterer(knowledge, model, hidden).cluster(documents)
    labels = [each.mentions[0].cluster for each in clustered]
    assert 1 < len(set(labels)) < len(labels)


def test_a_name_has_one_id_in_every_job_and_no_other_name_has_it(weave):
    names = ["Zentavo Robotics", "ZENTAVO Robotics Inc", "Zentavo Mining", "王小梅"]
    ids = [clusters(weave.cluster([document(f"{name} grew.", name)]))[0][0] for name in names]
    assert ids == [*["NIL-zentavo-robotics"] * 2, "NIL-zentavo-mining", "NIL-王小梅"]


def test_the_ids_of_namesakes_say_what_tells_them_apart_in_any_order(weave):
    documents = [document(text, "Washington") for text in (STATE, CAPITAL)]
    (state,), (capital,) = clusters(weave.cluster(documents))
    assert state.partition(".")[::2] in {
        ("NIL-washington", near) for near in ("seattle", "mount-rainier", "british-columbia")
    }
    assert capital in ("NIL-washington.white-house", "NIL-washington.potomac-river")
    assert clusters(weave.cluster(documents[::-1])) == [[capital], [state]]


BEARERS = [
    "Microsoft engineer Jens Okafor wrote software in Seattle.",
    "In Seattle, the Microsoft engineer Jens Okafor showed new software.",
    "Software by Jens Okafor, an engineer at Microsoft, sold well.",
    "The pianist Jens Okafor played a concert.",
    "We heard a concert by the pianist Jens Okafor.",
    "A court fined plumber Jens Okafor, 52, for speeding.",
]


@pytest.mark.parametrize(
    ("commonness", "expected"), [(1.0, [0, 0, 0, 1, 1, 2]), (0.0, [0, 0, 0, 0, 0, 0])]
)
def test_people_are_told_apart_if_their_name_is_common(weave, monkeypatch, commonness, expected):
    monkeypatch.setattr(splitter, "commonness", lambda *_: commonness)
    documents = [document(text, "Jens Okafor") for text in BEARERS]
    assert numbered(weave.cluster(documents)) == expected


def test_a_rare_bearer_outside_the_sample_is_not_made_to_join(weave, monkeypatch):
    monkeypatch.setattr(splitter, "commonness", lambda *_: 1.0)
    monkeypatch.setattr(splitting, "MOST_VERTICES", 16)
    monkeypatch.setattr(splitting, "_MOST_ROUNDS", 1)
    texts = [BEARERS[0], BEARERS[5], *[BEARERS[0], BEARERS[3]] * 20]
    documents = [document(text, "Jens Okafor") for text in texts]
    assert numbered(weave.cluster(documents)) == [0, 1, *[0, 2] * 20]


def test_without_examples_nothing_is_learned():
    assert fit_clusters([]) == {}


def test_pairs_across_languages_are_raised_to_those_within_one(weave):
    job = weave.job(Options(link=False))
    texts = [(STATE, "en"), (STATE, "en"), ("Seattle liegt in Washington.", "de")]
    documents = [Document(**document(text, "Washington", language=its)) for text, its in texts]
    knowledge = job.linker.knowledge
    sketches = [Sketcher(it, knowledge).sketch(it.document.mentions) for it in job.link(documents)]
    features = compare(sketches, 3, knowledge)
    assert features[0, :, SAME_LANGUAGE].tolist() == [1, 1, 0]
    svm = job.linker.model.read(Svm.from_arrays, "clusters.pairs")
    scores = splitting.pair_scores(svm, features)
    assert scores[0, 2] >= scores[0, 1] - 1e-4
