"""A few saved documents whose counts can be checked by eye."""

from tests.own.test_saving import marked, save

_TYPES = {"Oslo": "place", "Bergen": "place", "Seattle": "place", "Microsoft": "organisation"}


def typed(markup, **keys):
    document = marked(markup, **keys)
    for mention in document.mentions:
        mention.type = _TYPES.get(document.text[mention.start : mention.end], "person")
        mention.confidence = 0.9
    return document


def save_news(weave):
    news = [
        typed("🎉 [Ada Achebe=NIL1] left [Oslo=en:Oslo] for [Bergen=en:Bergen].", id=1,
              Date="25.01.2026", Title="<b>Moving</b>", tags=["a", "b"], meta={"x": [1, {}]}),
        typed("=[Oslo=en:Oslo] and [Oslo=en:Oslo] again, said [Ada Achebe=NIL1].", id=2,
              Date="27 January 2026", format="memo", empty=None),
        typed("[Microsoft=en:Microsoft] came to [Oslo=en:Oslo].", id=10, Date="unknown"),
    ]  # fmt: skip
    save(weave, news, collection="news")
    post = typed(
        "[Microsoft=en:Microsoft] is near [Seattle=en:Seattle].", id=1, published="2026-01-26"
    )
    save(weave, [post], collection="posts")


def remove_saved(weave):
    weave.graph.write("MATCH (n:Note|(Wikiweave&(Own|Document|Cluster))) DETACH DELETE n")
