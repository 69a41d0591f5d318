import re
import socket

import pytest

from wikiweave.database import select_database
from wikiweave.sample.demo import TEXTS

WASHINGTONS = {
    "en": ["George Washington", "Washington, D.C.", "Washington (state)"],
    "de": ["George Washington", "Washington, D.C.", "Washington (Bundesstaat)"],
    "zh": ["乔治·华盛顿", "華盛頓哥倫比亞特區", "华盛顿州"],
}


@pytest.fixture(scope="module")
def demo(cli, sample_home):
    """A second run: the sample's home lies where the demo looks for its own."""
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        other_tools = {"NEO4J_URI": f"bolt://127.0.0.1:{unused.getsockname()[1]}"}
        result = cli("demo", home=sample_home.parent, env=other_tools | {"COLUMNS": "200"})
    assert result.returncode == 0, result.stderr
    database = select_database(home=sample_home)
    result.left_running = database.server.is_running()
    database.graph()  # other tests expect it up
    database.close()
    return result


def answers(demo, text):
    """The lines under a text, as {mention: answer}."""
    block = re.split(r"\n\s*\n", demo.stdout.partition(text)[2])[0]
    return dict(re.findall(r"^ +(.+?) +→ (.+?)  ", block, re.MULTILINE))


@pytest.mark.parametrize("language", TEXTS)
def test_one_name_in_three_senses(demo, language):
    found = [
        answer
        for text in TEXTS[language][:3]
        for mention, answer in answers(demo, text).items()
        if mention in ("Washington", "华盛顿", "華盛頓")
    ]
    assert found == WASHINGTONS[language]


def test_unknown_people_stay_unlinked_and_cluster_across_languages(demo):
    assert [answers(demo, texts[3]) for texts in TEXTS.values()] == [
        {"Jens Okafor": "NIL-jens-okafor", "Oslo": "Oslo", "Cologne": "Cologne"},
        {"Jens Okafor": "NIL-jens-okafor", "Oslo": "Oslo", "Köln": "Köln"},
        {"王小梅": "NIL-王小梅", "北京": "北京市", "上海": "上海市"},
    ]


def test_it_loads_once_and_leaves_nothing_behind(demo, sample_home):
    assert "Parsing" not in demo.stderr
    assert "Importing" not in demo.stderr
    assert not demo.left_running
    assert [path.name for path in sample_home.parent.iterdir()] == ["demo"]
