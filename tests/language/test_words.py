from wikiweave.language import words


def test_ids_are_the_same_alone_together_and_after_the_cache_is_cleared(monkeypatch):
    monkeypatch.setattr(words, "_MOST_CACHED", 2)
    tokens = ["Running", "runs", "Köln", "runs", "koln", "fjords"]
    together = words.word_ids(tokens, "en").tolist()
    assert together == [words.word_id(token, "en") for token in tokens]
    assert together == words.word_ids(tokens, "en").tolist()
    assert list(map(together.index, together)) == [0, 0, 2, 0, 2, 5]
