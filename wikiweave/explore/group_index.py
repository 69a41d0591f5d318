"""Find categories and portals by their titles, which unlike concepts' are no names in the graph."""

import re
from array import array
from itertools import islice
from weakref import WeakKeyDictionary
from zlib import crc32

import numpy as np

from wikiweave.cypher.queries import explore, linking
from wikiweave.errors import StaleBuildError
from wikiweave.language.folding import name_key
from wikiweave.linker.arrays import Arrays, offsets_of
from wikiweave.linker.knowledge.base import Knowledge

_indexes: WeakKeyDictionary[Knowledge, Arrays] = WeakKeyDictionary()


def groups_like(knowledge: Knowledge, key: str, limit: int) -> list[explore.Group]:
    """Those with a title of that key, and the largest in whose titles it begins at a word."""
    index = group_index(knowledge)
    rows = set(index["owners"][index["hashes"] == crc32(key.encode())].tolist())
    found = islice(re.finditer(re.escape(f" {key}".encode()), index["text"].data), limit)
    starts = [match.start() for match in found]
    rows.update((index["offsets"].searchsorted(starts, "right") - 1).tolist())
    if not rows:
        return []
    numbers, portals = (index[name][sorted(rows)] for name in ("numbers", "portals"))
    return explore.groups(
        knowledge.graph, categories=numbers[~portals].tolist(), portals=numbers[portals].tolist()
    )


def group_index(knowledge: Knowledge) -> Arrays:
    """`text` has a line for each title's key, the largest group first."""
    if knowledge not in _indexes:
        _indexes[knowledge] = knowledge.cached("groups", lambda: _derive(knowledge))
    return _indexes[knowledge]


def _derive(knowledge: Knowledge) -> Arrays:
    wikis = tuple(f"{wiki.wiki}:" for wiki in knowledge.build.wikis)
    texts, facts, hashes, owners = [], array("q"), array("I"), array("q")
    for row, (*fact, titles) in enumerate(
        explore.group_titles(knowledge.graph, knowledge.build.id)
    ):
        keys = {name_key(t.partition(":")[2]).encode() for t in titles if t.startswith(wikis)}
        texts.append(b"".join(b" %s\n" % key for key in sorted(keys)))
        facts.extend(fact)
        hashes.extend(map(crc32, keys))
        owners.extend([row] * len(keys))
    if linking.state(knowledge.graph).build != knowledge.build.id:
        raise StaleBuildError("A load replaced the graph meanwhile. Search again.")
    portals, numbers, sizes = np.array(facts, np.int64).reshape(-1, 3).T
    order = np.lexsort((numbers, portals, -sizes))
    texts = [texts[row] for row in order.tolist()]
    return {
        "text": np.frombuffer(b"".join(texts), np.uint8),
        "offsets": offsets_of(np.array(list(map(len, texts)), np.int64)),
        "numbers": numbers[order],
        "portals": portals[order].astype(bool),
        "hashes": np.array(hashes, np.uint32),
        "owners": np.argsort(order)[np.array(owners, np.int64)],
    }
