import multiprocessing
import time

import pytest

from tests.processes import wait_until
from wikiweave.workers import executor_for


def endless(started, _):
    started.touch()
    time.sleep(3600)


def long_answer(started, _):
    started.touch()
    return bytes(50_000_000)


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
@pytest.mark.parametrize("task", [endless, long_answer])
def test_ctrl_c_ends_the_workers_amid_their_tasks(tmp_path, task):
    others = set(multiprocessing.active_children())
    with pytest.raises(KeyboardInterrupt), executor_for(2) as executor:
        # More than a pipe holds, so that messages too are under way.
        futures = [executor.submit(task, tmp_path / "started", bytes(10**6)) for _ in range(50)]
        wait_until((tmp_path / "started").exists)
        assert futures[-1].cancel()
        raise KeyboardInterrupt
    assert set(multiprocessing.active_children()) <= others
    assert all(future.done() for future in futures)
