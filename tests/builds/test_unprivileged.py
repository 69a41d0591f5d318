"""A user who is not root, with spaces and Chinese in every path."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import pytest

from tests.builds.test_own_server import PAGES
from tests.dumps import write_dump
from tests.processes import processes_of, wait_until
from wikiweave.cypher.server.class_archive import archive_of
from wikiweave.cypher.server.jars import provide_jars
from wikiweave.home import downloads_folder
from wikiweave.tasks import silent

NOBODY = 65534
IS_ROOT = os.name == "posix" and os.geteuid() == 0


@pytest.fixture
def folder():
    """The user's own, which pytest's are not. It has Neo4j's jars, so that none is fetched."""
    jars = provide_jars("server", downloads_folder(), silent)
    with tempfile.TemporaryDirectory(prefix="my 维基 ") as name:
        folder = Path(name).resolve()
        copy = folder / "downloads" / jars.relative_to(downloads_folder())
        shutil.copytree(jars, copy, ignore=shutil.ignore_patterns("*classes*", "*.jsa"))
        archive_of(copy).touch()  # or one would be made
        write_dump(folder / "enwiki.xml", PAGES)
        if IS_ROOT:
            for path in [folder, *folder.rglob("*")]:
                os.chown(path, NOBODY, NOBODY)
        yield folder


@pytest.fixture
def run(folder):
    packages = [str(Path(__file__).parents[2]), sysconfig.get_path("purelib")]
    variables = os.environ | {
        "HOME": str(folder),
        "PYTHONPATH": os.pathsep.join(packages),
        "WIKIWEAVE_HOME": str(folder / "家 home"),
        "WIKIWEAVE_DOWNLOADS": str(folder / "downloads"),
    }
    account = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if IS_ROOT else {}

    def run_with(python, *arguments):
        return subprocess.run(
            [python, "-m", "wikiweave", *arguments],
            env=variables,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            check=False,
            **account,
        )

    def works(python):
        try:
            return run_with(python, "--help").returncode == 0
        except OSError:
            return False

    # Root's interpreter often lies in root's home. The system's can use the same packages.
    system = "/usr/bin/python{}.{}".format(*sys.version_info)
    python = next(filter(works, [sys.executable, system]), None) if IS_ROOT else sys.executable
    if python is None:
        pytest.skip("only root can read this interpreter or this checkout")
    yield lambda *arguments: run_with(python, *arguments)
    run_with(python, "db", "stop")


def test_loading_linking_and_backing_up(run, folder):
    loaded = run("load", "enwiki.xml", "--workers", "2")
    assert loaded.returncode == 0, loaded.stderr
    linked = json.loads(run("link", "--text", "From Oslo to Bergen.").stdout)
    assert [mention["title"] for mention in linked["mentions"]] == ["Oslo", "Bergen"]

    if os.name == "posix":
        (folder / "closed").mkdir(mode=0o555)
        refused = run("db", "backup", "closed/备份.zip")
        assert (refused.returncode != 0, refused.stderr.count("\n")) == (True, 1)
        assert refused.stderr.startswith("Error: ")
        assert "closed" in refused.stderr

    assert "Neo4j is stopped" in run("db", "stop").stderr
    assert run("db", "backup", "备份.zip").returncode == 0
    wait_until(lambda: not processes_of(folder / "家 home"))
