"""One home's life, as its user sees it.

Loads are slow, so the tests share the home, in which the second load never finishes. Fixtures put
that load back to its beginning, or bring it as far as importing.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress

import psutil
import pytest

from tests.disks import small_disk
from tests.dumps import write_dump
from tests.processes import processes_of, wait_until
from wikiweave.api import Weave
from wikiweave.builds import unload
from wikiweave.builds.shelf import Shelf
from wikiweave.cypher.server import java
from wikiweave.database import select_database
from wikiweave.sample import SAMPLE_DUMPS

ENGLISH, GERMAN, _ = SAMPLE_DUMPS
ODD_TITLES = ["Drive C\\", '"Heroes", live', "A;B", "NaN", "Null", "1984", "Dune: Part Two"]


class User:
    def __init__(self, home, files):
        self.home = home
        self.database = select_database(home=home)
        odd = write_dump(files / "odd.xml", dict.fromkeys(ODD_TITLES, "It is set in [[Oslo]]."))
        newer = write_dump(files / "newer.xml.bz2", {"Tromsø": "It is north of [[Bergen]]."})
        lexicon = files / "fr-en.tsv"
        lexicon.write_text("Londres\tLondon\n", encoding="utf-8")
        self.first = [ENGLISH, odd, "--lexicon", f"fr-en={lexicon}", "--workers", 1]
        self.files = files
        self.second = [GERMAN, ENGLISH, newer, "--replace", "--no-train", "--workers", 1]

    def loading(self, arguments):
        return self.running("load", *arguments)

    @contextmanager
    def running(self, *arguments):
        with subprocess.Popen(
            [sys.executable, "-m", "wikiweave", *map(str, arguments)],
            env=os.environ | {"WIKIWEAVE_HOME": str(self.home)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    def titles(self):
        articles = self.database.graph().read("MATCH (a:Wikiweave:Article) RETURN a.title")
        return {title for (title,) in articles}

    def meanings(self, name):
        query = "MATCH (:Wikiweave:Name {text: $name})-[:MEANS]->(c) RETURN c.titles"
        return [titles for (titles,) in self.database.graph().read(query, name=name)]

    def tables(self, wiki):
        parts = self.database.home.wikis.glob(f"{wiki}.*/pages/*.parquet")
        return {part: part.stat().st_mtime_ns for part in parts}

    def own_data(self):
        entities = [(each.name, each.related) for each in Weave(self.database).entities.all()]
        mentions = self.database.graph().read(
            "MATCH (d:Document)-[m:MENTIONS]->(t) RETURN d.id, m.text, t.id ORDER BY m.start"
        )
        return entities, list(map(tuple, mentions))

    def store(self):
        return self.database.server.store(self.database.server.loaded()).path

    def wait_for_strays(self):
        """Until no process is left but the server of the graph, and its watchdog."""
        wait_until(lambda: all(str(self.store()) in line for line in processes_of(self.home)))


def wait_for(process, stage):
    seen = []
    for line in process.stderr:
        if line.startswith(stage):
            return "".join(seen)
        seen.append(line)
    pytest.fail(f"The load ended before {stage!r}:\n{''.join(seen)}")


@pytest.fixture(scope="module")
def user(module_home, tmp_path_factory):
    """Has a first graph, whose load was killed during training, and run again twice at once."""
    user = User(module_home, tmp_path_factory.mktemp("files"))
    with user.loading(user.first) as process:
        wait_for(process, "Training")
    with user.loading(user.first) as resumed:
        before_training = wait_for(resumed, "Training")
        psutil.Process(resumed.pid).suspend()
        with user.loading(user.first) as second:
            wait_for(second, "Waiting for another load")
            psutil.Process(resumed.pid).resume()
            user.resumed = before_training, resumed.stdout.read(), resumed.wait()
            user.repeated = second.stderr.read(), second.wait()
    with closing(user.database):
        yield user


@pytest.fixture(scope="module")
def own_data(user):
    weave = Weave(user.database)
    weave.entities.add([{"name": "Fjord Labs", "related": "Oslo"}])
    weave.link({"id": "memo", "text": "Jens Okafor joined Fjord Labs in Oslo."}, save=True)
    entities, mentions = user.own_data()
    assert (len(entities), len(mentions)) == (1, 3)
    return entities, mentions


@pytest.fixture
def unharmed(user, own_data):
    yield
    assert_unharmed(user, own_data)


@pytest.fixture
def unbegun(user):
    """Nothing is left of the second load."""
    shutil.rmtree(user.home / "loading", ignore_errors=True)
    Shelf(user.database.home.wikis).sweep(["de", "en"])


@pytest.fixture
def killed_importing(user, own_data):
    """The second load has built its graph, and was killed while it imported that or later."""
    if not (user.home / "loading" / "journal.json").exists():
        kill_at(user, "Importing")
        assert_unharmed(user, own_data)


def kill_at(user, stage):
    with user.loading(user.second) as process:
        wait_for(process, stage)
        time.sleep(0.3)  # for Java to be running


def assert_unharmed(user, own_data):
    """A fault left the first graph, the user's data and no process."""
    user.wait_for_strays()
    titles = user.titles()
    assert "NaN" in titles
    assert not titles & {"Tromsø", "Köln"}
    assert user.own_data() == own_data


def test_killed_training_resumes_without_replace_and_a_second_load_waits(user):
    before_training, output, status = user.resumed
    refusal, repeated_status = user.repeated
    assert (status, repeated_status) == (0, 2)
    assert "already holds en" in refusal
    report = json.loads(output)
    assert not any(stage in before_training for stage in ("Parsing", "Resolving", "Importing"))
    assert report["model"]
    assert report["wikis"][0]["pages"]["article"] == 42 + len(ODD_TITLES)
    assert report["skipped"]["red links"] > 100


def test_odd_titles_come_back_unchanged(user):
    assert user.titles() >= set(ODD_TITLES)
    for title in ODD_TITLES:
        assert user.meanings(title) == [[f"en:{title}"]]


def test_a_job_outlasts_a_killed_neo4j(user, unharmed, tmp_path):
    # The job waits for its output to be read, so it meets the last name only after the kill.
    texts = ["It rains in Oslo.", *[""] * 3000, "It rains in London."]
    lines = (json.dumps({"text": text, "language": "en", "pad": "x" * 200}) for text in texts)
    (tmp_path / "in.jsonl").write_text("\n".join(lines), encoding="utf-8")
    with user.running("link", tmp_path / "in.jsonl", "--no-cluster", "--workers", 2) as job:
        first = job.stdout.readline()
        java.process_on(user.store()).kill()
        linked = list(map(json.loads, [first, *job.stdout]))
        assert job.wait() == 0, job.stderr.read()
    assert user.database.server.is_running()
    assert [document["text"] for document in linked] == texts
    assert [m["title"] for each in linked for m in each["mentions"]] == ["Oslo", "London"]


def test_killed_worker(user, unharmed, unbegun):
    def kill_a_worker():
        for child in psutil.Process(process.pid).children():
            with suppress(psutil.Error):
                if "spawn_main" in " ".join(child.cmdline()):
                    child.kill()
                    return True
        return False

    with user.loading([*user.second, "--workers", 2]) as process:
        wait_for(process, "Parsing")
        while process.poll() is None and not kill_a_worker():
            time.sleep(0.01)
        assert process.wait() == 1
        assert process.stderr.read().splitlines()[-1].startswith("Error: A worker process was")


def test_kill_while_parsing_keeps_finished_work(user, unharmed, unbegun):
    old_english = user.tables("en")
    with user.loading(user.second) as process:
        wait_for(process, "Parsing en")
    german = user.tables("de")
    with user.loading(user.second) as process:
        assert "Parsing de" not in wait_for(process, "Forming concepts")
    assert german
    assert user.tables("de") == german
    assert user.tables("en").items() > old_english.items()


def test_full_disk(user, unharmed):
    with small_disk(user.home / "loading", "40k") as scratch:
        with user.loading(user.second) as process:
            messages = process.stderr.read()
            assert process.wait() == 1
        assert not list(scratch.iterdir())
    assert "free some space" in messages.splitlines()[-1].lower()
    assert "Traceback" not in messages


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C would reach the whole console")
def test_ctrl_c_while_importing(user, killed_importing, unharmed):
    with user.loading(user.second) as process:
        assert "Parsing" not in wait_for(process, "Importing")
        process.send_signal(signal.SIGINT)
        assert process.wait() != 0
        assert "Traceback" not in process.stderr.read()


@pytest.mark.parametrize("stage", ["Building indexes", "Carrying"])
def test_kill_while_installing(user, unharmed, stage):
    kill_at(user, stage)


@pytest.mark.parametrize("stage", ["Importing", "Carrying"])
def test_killed_neo4j_stops_a_load_with_the_cause(user, unharmed, stage):
    def victim():
        stores = set(user.database.home.neo4j.glob("store-*")) - {user.store()}
        return java.process_on(stores.pop() if stage == "Importing" else user.store())

    user.database.server.start(pinned=True)  # as `db start` does, for other programs
    with user.loading(user.second) as process:
        wait_for(process, stage)
        wait_until(victim).kill()
        assert process.wait() == 1
        last = process.stderr.read().splitlines()[-1]
    assert user.database.server.is_pinned()
    assert last.startswith("Error: Neo4j")
    assert last.endswith("Run the command again.")
    assert list(user.database.home.neo4j.glob("store-*")) == [user.store()]


def test_the_load_is_finished_and_a_wiki_unloaded(user, own_data, killed_importing, home):
    user.database.stop()
    shutil.copytree(user.home, home)
    user = User(home, user.files)
    with closing(user.database):
        the_same_command_finishes_and_no_lock_is_stale(user, own_data)
        nothing_superseded_is_left(user)
        unload_takes_the_wikis_lexicon_and_keeps_the_others(user)


def the_same_command_finishes_and_no_lock_is_stale(user, own_data):
    with user.loading(user.second) as process:
        output, messages = process.communicate()
    assert process.returncode == 0, messages
    assert not any(stage in messages for stage in ("Waiting", "Parsing", "Resolving"))
    entities, mentions = user.own_data()  # German may have changed the concepts' ids
    assert [(name, len(related)) for name, related in entities] == [("Fjord Labs", 1)]
    assert [mention[:2] for mention in mentions] == [mention[:2] for mention in own_data[1]]
    assert [wiki["wiki"] for wiki in json.loads(output)["wikis"]] == ["de", "en"]
    titles = user.titles()
    assert {"Tromsø", "Köln", "Cologne"} <= titles
    assert "NaN" not in titles
    [london] = user.meanings("Londres")  # the first load's lexicon
    assert {"en:London", "de:London"} <= set(london)


def nothing_superseded_is_left(user):
    home = user.database.home
    assert sorted(folder.stem for folder in home.wikis.glob("*/")) == ["de", "en"]
    assert len(list(home.neo4j.glob("store-*"))) == 1
    assert not (home.path / "loading").exists()
    user.wait_for_strays()


def unload_takes_the_wikis_lexicon_and_keeps_the_others(user):
    german = user.tables("de")
    report = unload(user.database, ["enwiki"], force=True, train=False)
    assert report.removed == ["en", "fr-en"]
    titles = user.titles()
    assert "Köln" in titles
    assert "Cologne" not in titles
    assert user.meanings("Londres") == []
    assert not list(user.database.home.wikis.glob("*.parquet"))
    assert (user.tables("en"), user.tables("de")) == ({}, german)
