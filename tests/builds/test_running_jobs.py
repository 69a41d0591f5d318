"""A load that finishes during a job: it waits, or the job goes on."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import count

import pytest

import wikiweave
from tests.dumps import write_dump
from wikiweave.builds import load
from wikiweave.errors import UsageError
from wikiweave.jobs.own_models import own_models
from wikiweave.jobs.runner import SMALL_JOB
from wikiweave.linker.options import Options

PAGES = {"Oslo": "It is east of [[Bergen]].", "Bergen": "It is west of [[Oslo]]."}
LONG_JOB = [{"text": "From Oslo.", "language": "en"}] * (SMALL_JOB // 200)
LAST = {"text": "To Bergen.", "language": "en"}


@pytest.fixture(scope="module")
def machine(own_server, tmp_path_factory):
    """Connects with a home of the given name."""
    folder, auth = tmp_path_factory.mktemp("machines"), (own_server.username, own_server.password)
    return lambda name: wikiweave.connect(own_server.uri, auth, home=folder / name)


@pytest.fixture(scope="module")
def reload(machine, tmp_path_factory):
    """Loads a wiki with another page each time."""
    folder, numbers = tmp_path_factory.mktemp("dumps"), count()

    def run(train=False, **options):
        dump = write_dump(folder / "enwiki.xml", PAGES | {f"Page {next(numbers)}": "New."})
        with machine("loading") as weave:
            return load(weave.database, [dump], replace=True, train=train, **options)

    run()
    return run


def titles(documents):
    return [mention.title for document in documents for mention in document.mentions]


@pytest.mark.parametrize("home", ["loading", "another"])
def test_a_load_waits_for_a_long_job_and_says_so(machine, reload, home):
    waiting, loads = threading.Event(), []

    def watch(stage, done, total):
        if stage.startswith("Waiting for the job of process"):
            waiting.set()

    def documents():
        yield from LONG_JOB
        loads.append(pool.submit(reload, progress=watch))
        loads[0].add_done_callback(lambda _: waiting.set())
        waiting.wait()
        assert not loads[0].done()
        assert titles([weave.link(LAST)]) == ["Bergen"]  # as the service does meanwhile
        yield LAST

    with ThreadPoolExecutor() as pool, machine(home) as weave:
        results = weave.link_many(documents())
        first = next(results)
        # The iterator is not finished, and makes the load wait no longer.
        assert loads[0].result().build == weave.graph.build()
        assert titles([first, *results]) == ["Oslo"] * len(LONG_JOB) + ["Bergen"]


def test_streams_go_on_and_idle_iterators_hold_nothing_up(machine, reload):
    with machine("loading") as weave:
        stream = weave.link_many([*LONG_JOB, LAST], cluster=False)
        first = next(stream)
        unbegun = weave.link_many([*LONG_JOB, LAST])
        saved = weave.link_many([LAST], save=True)
        reload()
        expected = ["Oslo"] * len(LONG_JOB) + ["Bergen"]
        assert titles([first, *stream]) == titles(unbegun) == expected
        assert titles(saved) == ["Bergen"]


def test_a_load_within_a_job_does_not_wait_for_itself(machine, reload):
    def documents():
        yield from LONG_JOB
        reload()

    with machine("loading") as weave, pytest.raises(UsageError, match="from within a job"):
        list(weave.link_many(documents()))


def test_a_model_from_labelled_documents_outlasts_loads_and_training(machine, reload):
    with machine("loading") as weave:
        model = weave.job(Options()).linker.model
        model = replace(model, info=model.info.model_copy(update={"source": "labelled documents"}))
        weave.knowledge().reader.store_model("full", model.id, model.to_bytes())
        assert reload(train=True).model.startswith("Your own model is kept.")
        with pytest.raises(UsageError, match="--overwrite"):
            weave.train()
        assert weave.job(Options()).linker.model.info == model.info
        weave.train(overwrite=True)
        assert not list(own_models(weave.graph))
