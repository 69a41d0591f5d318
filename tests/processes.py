import time
from contextlib import suppress

import psutil


def wait_until(condition):
    """Return what the condition gives once that is true."""
    deadline = time.monotonic() + 180
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


def processes_of(home):
    """The command lines of the home's commands, their workers, its Java and its watchdogs."""
    lines = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            line = " ".join(process.cmdline())
            ours = str(home) in line or process.environ().get("WIKIWEAVE_HOME") == str(home)
            # The class archive is made once, for all homes, and its maker then ends.
            if ours and "class_archive" not in line and "-Xshare:dump" not in line:
                lines.append(line)
    return lines
