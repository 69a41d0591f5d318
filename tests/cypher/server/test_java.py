import os
import shutil
import subprocess
import sys

import psutil
import pytest

from tests.processes import wait_until
from wikiweave.cypher.server import java


@pytest.mark.skipif(sys.platform != "linux" or os.nice(0) == 19, reason="no priority to lower")
def test_only_the_named_thread_is_held_back(tmp_path):
    (program := tmp_path / "PageCacheFlusher").symlink_to(shutil.which("sh"))
    with subprocess.Popen([program], stdin=subprocess.PIPE) as process:
        wait_until(lambda: psutil.Process(process.pid).name().startswith("Page"))
        java.hold_back(process.pid, "PageCache")
        assert os.getpriority(os.PRIO_PROCESS, process.pid) < 19
        java.hold_back(process.pid, program.name)
        assert os.getpriority(os.PRIO_PROCESS, process.pid) == 19
    java.hold_back(process.pid, program.name)  # it has ended
