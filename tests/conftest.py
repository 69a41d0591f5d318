"""Fixtures for all tests. No test sees the user's home or server, or leaves a server running."""

import os
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager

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

# The tests' processes share the cores, and BLAS threads that wait for each other would waste them.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")

# A shell starts a background job with Ctrl-C ignored, which commands under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)

# They reach the sample by its home alone, which always means the local server.
_LOCAL_ONLY = ("test_demo.py", "test_spacy_component.py")


def pytest_addoption(parser):
    parser.addoption(
        "--neo4j",
        metavar="bolt://USER:PASSWORD@HOST:PORT",
        help="Run just the tests that can use a user's own server, on this empty database.",
    )


@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main(config):
    if config.getoption("neo4j"):
        config.option.numprocesses = 0  # there is one database
    return (yield)


def pytest_collection_modifyitems(config, items):
    if config.getoption("neo4j"):
        # There is one database, and the sample stays in it to the end.
        first = [item for item in items if "own_server" in item.fixturenames]
        then = [item for item in items if "sample_home" in item.fixturenames]
        chosen = first + [item for item in then if item.path.name not in _LOCAL_ONLY]
        config.hook.pytest_deselected(items=list(set(items) - set(chosen)))
        items[:] = chosen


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
def _own_address(request, tmp_path_factory):
    from tests.servers import address_in, started

    if uri := request.config.getoption("neo4j"):
        yield address_in(uri)
    else:
        with started(tmp_path_factory.mktemp("server")) as address:
            yield address


@pytest.fixture(scope="module")
def own_server(_own_address):
    """The address of a user's own server, which is empty when a file's tests begin."""
    from tests.servers import borrowed

    with borrowed(_own_address) as address:
        yield address


@pytest.fixture(scope="session")
def sample_home(request, tmp_path_factory):
    """A home with the sample wiki, its model and its server up. Leave it as you found it."""
    from tests.servers import borrowed, variables_for
    from wikiweave.builds import load
    from wikiweave.sample import SAMPLE_DUMPS

    with ExitStack() as stack:
        path = stack.enter_context(_stopping(tmp_path_factory.mktemp("sample") / "demo"))
        if request.config.getoption("neo4j"):
            address = stack.enter_context(borrowed(request.getfixturevalue("_own_address")))
            patch = stack.enter_context(pytest.MonkeyPatch.context())
            for name, value in variables_for(address).items():
                patch.setenv(name, value)
        with _connect(path) as connected:
            load(connected.database, SAMPLE_DUMPS)
        yield path


@pytest.fixture(scope="session")
def weave(sample_home):
    with _connect(sample_home) as connected:
        yield connected


@pytest.fixture
def entities(weave):
    """Of the shared graph, which is as it was afterwards."""
    yield weave.entities
    weave.graph.write("MATCH (n:Wikiweave&(Own|Document|Cluster)) DETACH DELETE n")


def _connect(sample_home):
    import wikiweave

    return wikiweave.connect(os.environ.get("NEO4J_URI"), home=sample_home)  # set by --neo4j alone
