"""A trained model: plain arrays and a description, in one zip file and never pickled."""

import io
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar
from zipfile import BadZipFile
from zlib import error as ZlibError

import numpy as np
from pydantic import BaseModel, ValidationError
from xxhash import xxh3_64

from wikiweave.errors import FormatVersionError, ModelError
from wikiweave.linker.arrays import Arrays, Floats, matrix_of
from wikiweave.linker.methods import METHODS, Method

MODEL_FORMAT = 2

LABELLED = "labelled documents"  # how the source of a user's own model begins

T = TypeVar("T")


class _Stamp(BaseModel):
    format: int = MODEL_FORMAT


class ModelInfo(_Stamp):
    """What built a model."""

    method: str
    fitted: bool = True  # False where there was too little to learn from, and the prior decides
    build: str
    languages: list[str]
    source: str
    mentions: int
    features: dict[str, list[str]] = {}  # by part, in the order of its weights
    threshold: float = 0.0  # by how much a link must be likelier than NIL
    accuracy: float | None = None  # cross-validated, on the training mentions

    @property
    def is_own(self) -> bool:
        """Whether a user's labels trained it, which the graph cannot do again."""
        return self.source.startswith(LABELLED)

    def summary(self) -> str:
        if not self.fitted:
            return "The graph has too few links to learn from, so the most linked meaning will win."
        trained = f"Trained {self.method} on {self.source} in {', '.join(self.languages)}"
        if self.accuracy is None:
            return f"{trained}."
        return (
            f"{trained}: {self.mentions:,} mentions, {self.accuracy:.1%} right in cross-validation."
        )


@dataclass(frozen=True)
class Model:
    info: ModelInfo
    arrays: Arrays  # named `part.array`

    @property
    def method(self) -> Method:
        return METHODS[self.info.method]

    @cached_property
    def id(self) -> str:
        digest = xxh3_64(self.info.model_dump_json().encode())
        for _, array in sorted(self.arrays.items()):
            digest.update(array.tobytes())
        return digest.hexdigest()

    def read(self, reader: Callable[[Arrays], T], part: str) -> T:
        """A part as the object that a stage makes of its arrays, which is made once."""
        if part not in self._read:
            self._read[part] = reader(self.part(part))
        found: T = self._read[part]
        return found

    @cached_property
    def _read(self) -> dict[str, Any]:
        return {}

    def __reduce__(self) -> tuple[object, ...]:
        return Model, (self.info, self.arrays)

    def part(self, name: str) -> Arrays:
        prefix = f"{name}."
        return {k.removeprefix(prefix): v for k, v in self.arrays.items() if k.startswith(prefix)}

    def sharing(self, other: "Model") -> "Model":
        """With the other model's part for clustering."""
        shared = {k: v for k, v in other.arrays.items() if k.startswith("clusters.")}
        return Model(self.info, self.arrays | shared)

    @property
    def is_older(self) -> bool:
        return self.info.format < MODEL_FORMAT

    def completed(self, other: "Model") -> "Model":
        """In today's format, with the parts of the other model that this one lacks."""
        own = {name.partition(".")[0] for name in self.arrays}
        lacking = {k: v for k, v in other.arrays.items() if k.partition(".")[0] not in own}
        update = {"format": MODEL_FORMAT, "features": other.info.features | self.info.features}
        return Model(self.info.model_copy(update=update), self.arrays | lacking)

    def matrix(self, part: str, features: Mapping[str, Floats]) -> Floats:
        """The features that a part was trained on, in its order."""
        names = self.info.features[part]
        filled = self.filled(features, names, len(next(iter(features.values()))))
        return matrix_of({name: filled[name] for name in names})

    def filled(
        self, features: Mapping[str, Floats], names: Iterable[str], rows: int
    ) -> dict[str, Floats]:
        """With its training mean for each of the named features that this release no longer has."""
        lacking = (name for name in names if name not in features)
        try:
            return {**features, **{n: np.full(rows, self._means[n], np.float32) for n in lacking}}
        except KeyError as error:
            raise ModelError(
                f"The model needs the feature {error}, which this release lacks. Train it again."
            ) from error

    @cached_property
    def _means(self) -> dict[str, float]:
        return {
            name: mean
            for part, names in self.info.features.items()
            if f"{part}.mean" in self.arrays
            for name, mean in zip(names, self.arrays[f"{part}.mean"].tolist(), strict=True)
        }

    def to_bytes(self) -> bytes:
        buffer = io.BytesIO()
        info = np.frombuffer(self.info.model_dump_json().encode(), np.uint8)
        np.savez_compressed(buffer, allow_pickle=False, info=info, **self.arrays)
        return buffer.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes, origin: str) -> "Model":
        try:
            with np.lib.npyio.NpzFile(io.BytesIO(data)) as archive:
                arrays = dict(archive)
            description = arrays.pop("info").tobytes()
            if (version := _Stamp.model_validate_json(description).format) > MODEL_FORMAT:
                raise FormatVersionError(
                    f"{origin} has model format {version}, and this release reads up to "
                    f"{MODEL_FORMAT}. Upgrade wikiweave."
                )
            return cls(ModelInfo.model_validate_json(description), arrays)
        except (BadZipFile, ZlibError, KeyError, ValueError, ValidationError, EOFError) as error:
            raise ModelError(
                f"{origin} is damaged, or is no wikiweave model. Make one with `wikiweave train`."
            ) from error
