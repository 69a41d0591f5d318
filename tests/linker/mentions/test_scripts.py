"""Scripts without capitals or spaces, on model-written wikis of a few pages."""

import pytest

import wikiweave
from tests.dumps import write_dump
from wikiweave.builds import load

WIKIS = {
    "ko": (
        ["인천", "대구", "제주도", "광주", "국제 연합"],
        "'''{0}'''은 유명하다. [[{1}]]에서 [[{2}]]까지 멀다.",
    ),
    "ar": (
        ["تونس", "الأردن", "دمشق", "السودان", "قطر"],
        "'''{0}''' مشهورة. الطريق من [[{1}]] إلى [[{2}]] طويل.",
    ),
    "he": (
        ["אילת", "נתניה", "טבריה", "רחובות"],
        "'''{0}''' היא עיר. הדרך בין [[{1}]] לבין [[{2}]] ארוכה.",
    ),
    "th": (["น่าน", "ระยอง", "ตาก", "ลำปาง"], "'''{0}'''มีชื่อเสียง ถนนจาก[[{1}]]ไป[[{2}]]ยาวมาก"),
    "ja": (
        ["ペルー", "タイ", "ケニア", "京都"],
        "'''{0}'''は有名だ。[[{1}]]から[[{2}]]までは遠い。",
    ),
}


@pytest.fixture(scope="module")
def scripts(module_home, tmp_path_factory):
    folder = tmp_path_factory.mktemp("scripts")
    for wiki, (titles, text) in WIKIS.items():
        pages = {title: text.format(*(titles * 2)[i:]) for i, title in enumerate(titles)}
        write_dump(folder / f"{wiki}wiki.xml", pages, wiki)
    with wikiweave.connect(home=module_home) as weave:
        load(weave.database, [folder], train=False)
        yield weave


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        (
            "ko",
            "친구는 인천에서는 살지 않고 국제 연합을 위해 일한다.",
            {"인천": "인천", "국제 연합": "국제 연합"},
        ),
        (
            "ar",
            "وصل الوفد للسودان وتونس ثم الاردن.",
            {"لسودان": "السودان", "تونس": "تونس", "الاردن": "الأردن"},
        ),
        ("ar", "زار دِمَشْق اليوم.", {"دِمَشْق": "دمشق"}),
        ("he", "הם טסו מאילת ולנתניה.", {"אילת": "אילת", "נתניה": "נתניה"}),
        ("th", "ดวงตากลมของเธอมองไปที่ระยอง", {"ระยอง": "ระยอง"}),
        ("ja", "😀タイヤを買ってから、ﾍﾟﾙｰへ行った。", {"ﾍﾟﾙｰ": "ペルー"}),
    ],
)
def test_names_are_parted_from_their_neighbours(scripts, language, text, expected):
    mentions = scripts.link(text, language=language).mentions
    assert {mention.text: mention.title for mention in mentions if mention.title} == expected
