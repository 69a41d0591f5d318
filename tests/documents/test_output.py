import gzip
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
