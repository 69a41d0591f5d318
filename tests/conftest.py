"""Fixtures for all tests. No test sees the user's home or server, or leaves a server running."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# A shell starts a background job with Ctrl-C ignored, which commands under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)


@contextmanager
def _stopping(home):
    try:
        yield home
    finally:
        if home.exists():
            from wikiweave.database import select_database

            select_database(home=home).stop()


@pytest.fixture(scope="session", autouse=True)
def _own_environment(tmp_path_factory):
    default_home = tmp_path_factory.mktemp("default") / "home"
    with pytest.MonkeyPatch.context() as patch, _stopping(default_home):
        for variable in [name for name in os.environ if name.startswith("NEO4J_")]:
            patch.delenv(variable)
        patch.setenv("WIKIWEAVE_HOME", str(default_home))
        yield


@pytest.fixture
def home(tmp_path):
    """A home that does not exist yet."""
    with _stopping(tmp_path / "home") as path:
        yield path


@pytest.fixture(scope="module")
def module_home(tmp_path_factory):
    """Like `home`, for all tests of one file."""
    with _stopping(tmp_path_factory.mktemp("module") / "home") as path:
        yield path


@pytest.fixture(scope="session")
def cli():
    """`cli("link", "--text", "Oslo", home=path)` runs the command and returns what it did.

    Other keywords, such as `input` and `cwd`, go to `subprocess.run`; `env` adds variables.
    """

    def run(*arguments, home=None, env=None, **options):
        environment = os.environ | ({"WIKIWEAVE_HOME": str(home)} if home else {}) | (env or {})
        if "input" not in options:
            options.setdefault("stdin", subprocess.DEVNULL)
        return subprocess.run(
            [sys.executable, "-m", "wikiweave", *map(str, arguments)],
            env=environment,
            capture_output=True,
            check=False,
            **{"encoding": "utf-8", "timeout": 900} | options,
        )

    return run


@pytest.fixture(scope="session")
def sample_home(tmp_path_factory):
    """A home with the sample wiki, its model and its server up. Leave it as you found it."""
    from wikiweave.database import select_database
    from wikiweave.loading import load
    from wikiweave.sample import SAMPLE_DUMPS

    with _stopping(tmp_path_factory.mktemp("sample") / "demo") as path:
        load(select_database(home=path), SAMPLE_DUMPS)
        yield path


@pytest.fixture(scope="session")
def weave(sample_home):
    import wikiweave

    with wikiweave.connect(home=sample_home) as connected:
        yield connected
