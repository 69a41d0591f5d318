"""Each language's file, on model-written wikitext."""

import re
from importlib.resources import files

import pytest

from tests.loader.wikitext.test_pages import parse
from wikiweave.loader.wikitext.conventions import read_conventions, read_file

WIKIS = {path.name.removesuffix(".toml") for path in files(read_conventions.__module__).iterdir()}
WIKIS -= {"__init__.py", "__pycache__", "prefixes"}

# A redirect, a disambiguation template, a hatnote, an infobox, a list, and an upkeep category.
HABITS = {
    "es": "#REDIRECCIÓN|Desambiguación|Otros usos|Ficha de persona|Lista de ríos|Wikipedia:Esbozos",
    "pt": "#REDIRECIONAMENTO|Desambiguação|Ver desambiguação|Info/Rio|Lista de rios|!Esboços",
    "it": "#RINVIA|Disambigua|Nota disambigua|Bio|Lista di fiumi|Voci con codice VIAF",
    "nl": "#DOORVERWIJZING|Dp|Zie dp|Infobox rivier|Lijst van rivieren|Wikipedia:Beginnetje",
    "pl": "#PATRZ|Ujednoznacznienie|Inne znaczenia|Rzeka infobox|Lista rzek|Zalążki artykułów",
    "ru": "#перенаправление|Неоднозначность|Значения|НП+Россия|Список рек|Персоналии по алфавиту",
    "uk": "#ПЕРЕНАПРАВЛЕННЯ|DisambigG|Інші значення|Особа|Список річок|Незавершені статті з фізики",
    "ja": "#転送|人名の曖昧さ回避|Otheruses|基礎情報 会社|日本の川一覧|出典を必要とする記事/2020年",
    "ar": "#تحويل|توضيح|عن|صندوق معلومات شخص|قائمة الأنهار|مقالات بدون مصدر",
}


@pytest.mark.parametrize("wiki", HABITS)
def test_kinds_of_page(wiki):
    redirect, disambiguation, hatnote, infobox, listing, upkeep = HABITS[wiki].split("|")
    assert parse(f"{redirect} [[Oslo]]", wiki)["redirect"] == "Oslo"
    assert parse(f"{{{{{disambiguation}}}}}", wiki)["kind"] == "disambiguation"
    article = parse(f"{{{{{hatnote}}}}}{{{{{infobox}|a=b}}}}", wiki)
    assert (article["kind"], article["infobox"]) == ("article", infobox.lower())
    assert parse("", wiki, listing)["kind"] == "list"
    assert parse("", wiki, upkeep, 14)["administrative"]
    assert not parse("", wiki, "Oslo", 14)["administrative"]


@pytest.mark.parametrize(
    ("wiki", "wikitext", "text"),
    [
        ("es", "El {{fecha|3|5|1900}}[[Imagen:A.jpg|mini]]", "El 3 de mayo de 1900"),
        ("pt", "No {{séc|XIX}}[[Arquivo:A.jpg|thumb]]", "No século XIX"),
        (
            "it",
            "{{Bio|Nome=Ola|Cognome=Berg|LuogoNascita=Oslo|AnnoNascita=1950|Attività=pittore}}",
            "Ola Berg (Oslo, 1950) è pittore.",
        ),
        ("nl", "Op {{datum|3|5|1900}}[[Afbeelding:A.jpg|thumb]]", "Op 3 mei 1900"),
        ("pl", "{{link-interwiki|Halden|tekst=Haldenie|Q=1}}[[Grafika:A.jpg]]", "Haldenie"),
        (
            "ru",
            "в {{нп5|Халден|Халдене|en|Halden}} {{ДатаРождения|3|5|1900}}",
            "в Халдене 3 мая 1900",
        ),
        ("uk", "у {{нп|треба=Галден|текст=Галдені|є=Halden}}", "у Галдені"),
        (
            "ja",
            "{{読み仮名|'''桜川'''|さくらがわ}}は{{仮リンク|川|en|River}}",
            "桜川（さくらがわ）は川",
        ),
        ("ar", "{{وإو|عر=هالدن|تر=Halden}}[[صورة:A.jpg|تصغير]]", "هالدن"),
    ],
)
def test_templates_that_print(wiki, wikitext, text):
    assert parse(wikitext, wiki)["text"] == text


@pytest.mark.parametrize("wiki", sorted(WIKIS))
def test_every_file_is_well_formed(wiki):
    conventions = read_conventions(wiki, wiki)
    assert len(conventions.months.split()) in (0, 12)
    assert all(names == names.lower() for names in conventions.prints)
    assert all(re.compile(pattern).groups for pattern in conventions.roles["named_language"])
    assert parse("{{nowrap|a}}", wiki)["text"] == "a"


@pytest.mark.parametrize("wiki", sorted(WIKIS - {"defaults"}))
def test_no_default_print_hides_a_wikis_own_role(wiki):
    own = [pattern for role in read_file(wiki).get("roles", {}).values() for pattern in role]
    names = "|".join(read_file("defaults")["prints"]).split("|")
    assert [name for name in names if re.fullmatch("|".join(own), name)] == []
