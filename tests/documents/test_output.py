import gzip
import os
import subprocess
import sys

import pytest

from wikiweave.documents.output import write_whole
from wikiweave.errors import UsageError


def test_output_appears_whole_or_not_at_all(tmp_path):
    path = tmp_path / "out.gz"
    with write_whole(path) as file:
        file.write(b"first")
        assert not path.exists()
    with pytest.raises(UsageError, match="--overwrite"), write_whole(path):
        pass
    with pytest.raises(KeyboardInterrupt), write_whole(path, overwrite=True) as file:
        file.write(b"second")
        raise KeyboardInterrupt
    assert gzip.decompress(path.read_bytes()) == b"first"
    assert list(tmp_path.iterdir()) == [path]


def test_a_file_that_appears_meanwhile_is_kept(tmp_path):
    path = tmp_path / "out"
    with pytest.raises(UsageError, match="exists"), write_whole(path):
        path.write_bytes(b"another's")
    assert path.read_bytes() == b"another's"


def test_the_draft_of_a_dead_process_is_removed(tmp_path):
    with subprocess.Popen([sys.executable, "-S", "-c", ""]) as dead:
        (tmp_path / f".unfinished-{dead.pid}-out").touch()
    with write_whole(tmp_path / "out"):
        pass
    assert [path.name for path in tmp_path.iterdir()] == ["out"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")
@pytest.mark.parametrize(
    ("before", "private", "after"),
    [
        (0o600, False, 0o600),
        (0o664, False, 0o664),
        (0o400, False, 0o400),
        (None, True, 0o600),
        (0o644, True, 0o600),
        (0o640, True, 0o640),
    ],
)
def test_a_file_is_never_readable_by_more_people_than_before(tmp_path, before, private, after):
    path = tmp_path / "out.csv.gz"
    if before:
        path.touch()
        os.utime(path, (0, 0))
        path.chmod(before)
    with write_whole(path, overwrite=True, private=private) as file:
        file.write(b"secret")
        (draft,) = tmp_path.glob(".unfinished-*")
        assert draft.stat().st_mode & 0o777 == 0o600
    assert path.stat().st_mode & 0o777 == after
    assert path.stat().st_mtime > 0
