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

    def of_file(self, path: Path) -> Model:
        try:
            changed = path.stat().st_mtime_ns
            if path not in self._files or self._files[path][0] != changed:
                self._files[path] = changed, Model.from_bytes(path.read_bytes(), str(path))
        except OSError as error:
            raise InputError(
                f"{path} cannot be read: {error.strerror}. Make a model with `wikiweave train -o`."
            ) from error
        return self._files[path][1]

    def of_graph(
        self,
        knowledge: Knowledge,
        method: str,
        model_id: str | None,
        executor: Executor,
        progress: Progress,
    ) -> Model:
        """`model_id` is what the graph last said that it holds for the method."""
        if model_id is None:
            folder = self._locks / knowledge.build.id
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(folder / f"{method}.lock"):
                if (model_id := state(knowledge.graph).models.get(method)) is None:
                    model = self.train(knowledge, method, None, executor, progress)
                    self.store(knowledge, model)
                    return model
        with self._lock:
            if model_id not in self._by_id:
                origin = f"The graph's model for the method {method}"
                self._keep(model_id, Model.from_bytes(knowledge.reader.model(method), origin))
            return self._by_id[model_id]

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
