"""A build's tagger: kept in the graph, and trained at its first use."""

import io
from concurrent.futures import Executor
from pathlib import Path

import numpy as np
from filelock import FileLock
from xxhash import xxh3_64_hexdigest

from wikiweave.cypher.queries.linking import State, state
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.mentions.tagger import STORED_AS, TAGGER_FORMAT
from wikiweave.tasks import Progress


def provide_tagger(
    knowledge: Knowledge, now: State, locks: Path, executor: Executor, progress: Progress
) -> str:
    """Its id. Of the processes that need a missing one, only the first trains it."""
    if found := _usable(now):
        return found
    from wikiweave.linker.training.tagger.training import train_tagger

    folder = locks / knowledge.build.id
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / f"{STORED_AS}.lock"):
        if found := _usable(state(knowledge.graph)):
            return found
        data = io.BytesIO()
        np.savez(data, allow_pickle=False, **train_tagger(knowledge, executor, progress))
        tagger_id = f"{TAGGER_FORMAT}-{xxh3_64_hexdigest(data.getbuffer())}"
        knowledge.reader.store_model(STORED_AS, tagger_id, data.getvalue())
        return tagger_id


def _usable(now: State) -> str | None:
    found = now.models.get(STORED_AS, "")
    return found if found.startswith(f"{TAGGER_FORMAT}-") else None
