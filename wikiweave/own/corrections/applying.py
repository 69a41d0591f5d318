"""Bring saved mentions into line with the corrections. Any step may be repeated."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.queries import corrections, saved
from wikiweave.cypher.queries.saved import CORRECTED, SavedDocument, SavedMention
from wikiweave.own.corrections.rules import Answer, Fix, Rules, digest_of
from wikiweave.own.revisions import OF_CORRECTED, Span
from wikiweave.tasks import Progress, batched, silent

_BATCH = 200


def catch_up(graph: Graph, also: Collection[str] = (), progress: Progress = silent) -> list[str]:
    """Finish what is being applied or undone, and correct the documents with these keys.

    Returns the keys of those that changed.
    """
    if corrections.stamp(graph).corrected is None:
        return []
    keys = corrections.documents_under(graph, corrections.unsettled(graph))
    changed = []
    if keys or also:
        rules = Rules(corrections.read_corrections(graph))
        keys.update(also if rules.standing else ())
        changed = _correct(graph, rules, sorted(keys), progress)
    corrections.settle(graph)
    return changed


def _correct(graph: Graph, rules: Rules, keys: list[str], progress: Progress) -> list[str]:
    changed = []
    for number, batch in enumerate(batched(keys, _BATCH)):
        if number:
            progress("Correcting saved documents", number * _BATCH, len(keys))
        documents = saved.documents_by_key(graph, batch).values()
        rows = [row for document in documents if (row := _row(document, rules))]
        if rows:
            corrections.write_mentions(graph, rows)
        changed += [row["key"] for row in rows if row["changed"]]
    return changed


def fixes_of(document: SavedDocument, rules: Rules) -> dict[Span, Fix]:
    answers = {span: _answer(mention) for span, mention in _answers(document).items()}
    return rules.fixes(document.text, answers, rules.in_saved(document.key))


def _answers(document: SavedDocument) -> dict[Span, SavedMention]:
    return {span: mention for mention in document.answers() if (span := mention.span)}


def _answer(mention: SavedMention) -> Answer:
    return Answer(mention.target, mention.in_cluster, mention.properties.get("type"))


def _row(document: SavedDocument, rules: Rules) -> dict[str, Any] | None:
    """A span whose corrections are the same stays as it is, with what Cypher did to it."""
    fixes, answers = fixes_of(document, rules), _answers(document)
    marks: defaultdict[Span, set[tuple[int, ...]]] = defaultdict(set)
    users: defaultdict[Span, dict[str, Any]] = defaultdict(dict)
    for mention in (*document.set_aside, *document.mentions):
        if span := mention.span:
            properties = mention.properties
            marks[span].add(tuple(properties.get(CORRECTED, ())))
            users[span] |= {key: properties[key] for key in properties.keys() - OF_CORRECTED}
    changed, added = {}, []
    for span in {*marks, *fixes}:
        fix, (start, end) = fixes.get(span, Fix()), span
        if marks[span] == {tuple(fix.numbers)}:
            continue
        kept = users[span] | {CORRECTED: fix.numbers or None}
        changed[f"{start}-{end}"] = kept
        if fix.numbers and not fix.removed:
            before = answers.get(span)
            unsure = before and not fix.is_sure
            properties = kept | {
                "start": start,
                "end": end,
                "text": document.text[start:end],
                "type": fix.type_for(before and _answer(before)),
                "confidence": before.properties.get("confidence") if before and unsure else 1.0,
            }
            target = fix.target.id if fix.target else before and before.target
            added.append({"target": target, "properties": properties})
    digest = digest_of(document.text)
    if not changed and all(place.digest == digest for place, _ in rules.in_saved(document.key)):
        return None
    return {"key": document.key, "digest": digest, "changed": changed, "added": added}
