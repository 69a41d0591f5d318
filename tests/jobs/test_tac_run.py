"""From TAC queries in English and Chinese, against a reference KB, to B-cubed+."""

import json

import pytest

KB = {"E0000001": "George_Washington", "E0000002": "District_of_Columbia", "E0000003": "Oslo"}
QUERIES = [
    ("Washington", "Washington led the army in the Revolutionary War as president.", "E0000001"),
    ("华盛顿", "华盛顿将军在独立战争中统率军队，后来当选总统。", "E0000001"),
    ("Washington", "They met in Washington, near the White House and the Potomac.", "E0000002"),
    ("华盛顿", "政府设在首都华盛顿，离白宫和波多马克河不远。", "E0000002"),
    ("Oslo", "The capital of Norway is Oslo.", "E0000003"),
    # In the wiki, but not in the reference KB.
    ("Washington", "Seattle and Mount Rainier are in Washington, by British Columbia.", "NIL1"),
    ("華盛頓", "西雅圖和瑞尼爾山都在華盛頓，北面是不列顛哥倫比亞。", "NIL1"),
    # In neither.
    ("Jens Okafor", "The pianist Jens Okafor moved from Oslo to Cologne.", "NIL2"),
    ("Jens Okafor", "In Oslo and Cologne, the pianist Jens Okafor played Grieg.", "NIL2"),
    ("王小梅", "王小梅从北京飞到上海。", "NIL3"),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tac")
    entities = (f'<entity id="{entity}" wiki_title="{title}"/>' for entity, title in KB.items())
    files = {
        "kb/part-1.xml": f"<knowledge_base>{''.join(entities)}</knowledge_base>",
        "queries.xml": '<?xml version="1.0" encoding="UTF8"?>\n<kbpentlink>',
        "gold.tab": "",
    }
    for n, (name, text, link) in enumerate(QUERIES):
        source = files[f"sources/D{n}.sgm"] = f'<DOC id="D{n}">\n<TEXT>{text}</TEXT>\n</DOC>'
        start = source.index(name)
        offsets = f"<beg>{start}</beg><end>{start + len(name) - 1}</end>" if n % 2 else ""
        query = f'<query id="EL{n}"><name>{name}</name><docid>D{n}</docid>{offsets}</query>'
        files["queries.xml"] += query
        files["gold.tab"] += f"EL{n}\t{link}\tPER\tNW\tNO\n"
    files["queries.xml"] += "</kbpentlink>"
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content.encode())
    return folder


@pytest.mark.parametrize("method", ["hits1", "hits2", "hits3", "full"])
def test_from_queries_to_b_cubed_plus(cli, sample_home, home, folder, method):
    inputs = "queries.xml", "--sources", "sources", "--kb", "kb"
    run = cli(
        "link", *inputs, "--method", method, "-o", f"{method}.tab", home=sample_home, cwd=folder
    )
    assert run.returncode == 0, run.stderr
    scores = json.loads(cli("evaluate", "gold.tab", f"{method}.tab", home=home, cwd=folder).stdout)
    assert (scores["mentions"], scores["accuracy"], scores["b_cubed_plus_f1"]) == (10, 1, 1)
