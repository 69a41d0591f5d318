"""Arrays derived from one build, kept on disk and memory-mapped, so that workers share them."""

import shutil
from collections.abc import Callable
from pathlib import Path
from zlib import crc32

import numpy as np
from filelock import FileLock

from wikiweave.linker.arrays import Arrays
from wikiweave.tasks import release_memory

# The sums are checked over this many bytes at each end of a file, which keeps opening quick.
_CHECKED = 1 << 16
_LARGE = 32 << 20  # bytes


def cached_arrays(folder: Path, derive: Callable[[], Arrays]) -> Arrays:
    """The arrays in the folder, derived first if they are missing or damaged."""
    if (arrays := _open(folder)) is not None:
        return arrays
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if (arrays := _open(folder)) is not None:
            return arrays
        arrays = derive()
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        for name, array in arrays.items():
            np.save(folder / f"{name}.npy", array)
        (folder / "sums").write_text(_sums(arrays), encoding="utf-8")
    arrays = _open(folder) or arrays
    if sum(array.nbytes for array in arrays.values()) > _LARGE:
        release_memory()
    return arrays


def _open(folder: Path) -> Arrays | None:
    try:
        sums = (folder / "sums").read_text(encoding="utf-8")
        arrays = {
            # A plain view, because slices of a memmap are slow to make.
            file.stem: np.asarray(np.load(file, mmap_mode="r"))
            for file in folder.glob("*.npy")
        }
    except (OSError, ValueError, EOFError):
        return None
    return arrays if _sums(arrays) == sums else None


def _sums(arrays: Arrays) -> str:
    lines = []
    for name, array in sorted(arrays.items()):
        data = array.reshape(-1).view(np.uint8)
        ends = data[:_CHECKED].tobytes() + data[-_CHECKED:].tobytes()
        lines.append(f"{name} {len(data)} {crc32(ends)}\n")
    return "".join(lines)
