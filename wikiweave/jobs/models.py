"""A build's models: kept in the graph, read once, and trained at their first use."""

import threading
from concurrent.futures import Executor
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock

from wikiweave.cypher.queries.linking import state
from wikiweave.errors import InputError, ModelError
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.methods import METHODS
from wikiweave.linker.model import Model
from wikiweave.tasks import Progress

if TYPE_CHECKING:
    from wikiweave.linker.training.trainer import Material


class Models:
    """Thread-safe. Of the processes that need one missing model, only the first trains it."""

    def __init__(self, locks: Path) -> None:
        self._locks = locks
        self._by_id: dict[str, Model] = {}
        self._files: dict[Path, tuple[int, Model]] = {}
        self._lock = threading.Lock()

    def of_file(
        self, path: Path, knowledge: Knowledge, executor: Executor, progress: Progress
    ) -> Model:
        """An older file takes the parts that it lacks from the graph's model."""
        try:
            changed = path.stat().st_mtime_ns
            if path not in self._files or self._files[path][0] != changed:
                self._files[path] = changed, Model.from_bytes(path.read_bytes(), str(path))
        except OSError as error:
            raise InputError(
                f"{path} cannot be read: {error.strerror}. Make a model with `wikiweave train -o`."
            ) from error
        model = self._files[path][1]
        if not model.is_older:
            return model
        method = model.info.method if model.method.clique else "full"
        stored = state(knowledge.graph).models.get(method)
        return model.completed(self.of_graph(knowledge, method, stored, executor, progress))

    def of_graph(
        self,
        knowledge: Knowledge,
        method: str,
        model_id: str | None,
        executor: Executor,
        progress: Progress,
    ) -> Model:
        """`model_id` is what the graph last said that it holds for the method."""
        model = self._stored(knowledge, method, model_id)
        if model is None or model.is_older:
            folder = self._locks / knowledge.build.id
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(folder / f"{method}.lock"):
                model = self._stored(knowledge, method, state(knowledge.graph).models.get(method))
                if model is None or model.is_older:
                    model = self._successor(model, knowledge, method, executor, progress)
                    self.store(knowledge, model)
        return model

    def _stored(self, knowledge: Knowledge, method: str, model_id: str | None) -> Model | None:
        if model_id is None:
            return None
        with self._lock:
            if model_id not in self._by_id:
                origin = f"The graph's model for the method {method}"
                self._keep(model_id, Model.from_bytes(knowledge.reader.model(method), origin))
            return self._by_id[model_id]

    def _successor(
        self,
        older: Model | None,
        knowledge: Knowledge,
        method: str,
        executor: Executor,
        progress: Progress,
    ) -> Model:
        """A model of labelled documents cannot be trained again, so it is only completed."""
        loaded = {wiki.language for wiki in knowledge.build.wikis}
        languages = older.info.languages if older else []
        language = languages[0] if len(languages) == 1 and set(languages) < loaded else None
        model = self.train(knowledge, method, language, executor, progress)
        return older.completed(model) if older and older.info.is_own else model

    def train(
        self,
        knowledge: Knowledge,
        method: str,
        language: str | None,
        executor: Executor,
        progress: Progress,
        gold: "Material | None" = None,
    ) -> Model:
        """Types and clustering are learned from links, with `full`; other methods share them."""
        from wikiweave.linker.training.trainer import Trainer, passages_of

        chosen = METHODS[method]
        material = gold or passages_of(knowledge, chosen, language)
        trainer = Trainer(knowledge, chosen, material, executor, progress)
        model = trainer.train()
        if gold and not model.info.fitted:
            raise ModelError(
                "There are too few labelled mentions to train on. Give at least ten "
                "documents and some hundred mentions, or train on the graph's links."
            )
        if method == "full" and not gold:
            return trainer.complete(model, language)
        full = self.of_graph(
            knowledge, "full", state(knowledge.graph).models.get("full"), executor, progress
        )
        return model.sharing(full)

    def store(self, knowledge: Knowledge, model: Model) -> None:
        knowledge.reader.store_model(model.info.method, model.id, model.to_bytes())
        with self._lock:
            self._keep(model.id, model)

    def _keep(self, model_id: str, model: Model) -> None:
        """One for each method."""
        method = model.info.method
        self._by_id = {id_: kept for id_, kept in self._by_id.items() if kept.info.method != method}
        self._by_id[model_id] = model
