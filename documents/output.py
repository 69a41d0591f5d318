"""Write files that appear whole or not at all."""

import glob
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from xopen import xopen

from wikiweave.errors import UsageError


def check_output(path: Path, *, overwrite: bool = False) -> None:
    """Refuse, before any work is done, a path that `write_whole` would refuse."""
    if path.is_dir():
        raise UsageError(f"{path} is a folder. Name a file to write.")
    if not path.parent.is_dir():
        raise UsageError(f"The folder {path.parent} does not exist. Create it first.")
    if path.is_file() and not overwrite:
        raise UsageError(f"{path} exists. Choose another name, or pass --overwrite.")


@contextmanager
def write_whole(
    path: Path, *, overwrite: bool = False, private: bool = False
) -> Iterator[IO[bytes]]:
    """A binary file, compressed if its name says so, that gets its name only when complete.

    It has the permissions of the file that it replaces. A `private` one is for its owner alone
    where there was none, or one that everybody could read.
    """
    check_output(path, overwrite=overwrite)
    if path.exists() and not path.is_file():  # a device or pipe cannot be replaced
        with path.open("wb") as device:
            yield device
        return
    path = path.resolve()
    _remove_abandoned_drafts(path)
    draft = path.with_name(f".unfinished-{os.getpid()}-{path.name}")
    try:
        draft.touch(0o600 if private or path.exists() else 0o666)
        with xopen(draft, "wb", threads=0) as file:
            yield file
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        check_output(path, overwrite=overwrite)
        if path.exists() and not (private and path.stat().st_mode & stat.S_IROTH):
            _copy_permissions(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _copy_permissions(old: Path, new: Path) -> None:
    before = old.stat()
    if hasattr(os, "chown"):
        for user in (-1, before.st_uid):  # the group may be allowed where the owner is not
            with suppress(OSError):
                os.chown(new, user, before.st_gid)
    with suppress(OSError):  # some file systems have no permissions
        shutil.copystat(old, new)  # unlike copymode, with access control lists
        os.utime(new)
        if new.stat().st_gid != before.st_gid:
            new.chmod(before.st_mode & ~stat.S_IRWXG)


def _remove_abandoned_drafts(path: Path) -> None:
    for draft in path.parent.glob(f".unfinished-*-{glob.escape(path.name)}"):
        import psutil

        writer = draft.name.split("-")[1]
        if writer.isdigit() and not psutil.pid_exists(int(writer)):
            draft.unlink(missing_ok=True)
