"""What the multilingual index covers, and how far its guesses can be trusted."""

from pydantic import BaseModel


class Coverage(BaseModel):
    """How many of one wiki's articles have a counterpart in another, as in HITS table 1."""

    wiki: str
    other: str
    articles: int
    direct: int  # by Wikidata ids and language links between the two
    sure: int  # and through third languages
    total: int  # and by the classifier

    def __str__(self) -> str:
        return (
            f"{self.wiki} articles with a counterpart in {self.other}: "
            f"{self.direct / self.articles:.1%} directly, {self.sure / self.articles:.1%} with "
            f"triangulation, {self.total / self.articles:.1%} in all"
        )


class ClassifierReport(BaseModel):
    """The classifier's run on sure pairs that neither its training nor its threshold saw."""

    examples: int  # sure pairs that other evidence finds too, hidden ones included
    hidden: int = 0
    right: int = 0
    wrong: int = 0
    undecided: int = 0  # in a partial wiki, guesses of a title that may redirect to the right one
    merged: int = 0  # guesses that went into the index

    @property
    def precision(self) -> float | None:
        return self.right / (self.right + self.wrong) if self.right + self.wrong else None

    def __str__(self) -> str:
        if self.precision is None:
            return f"No pairs were guessed: {self.examples:,} sure pairs gave too little to learn."
        return (
            f"The classifier added {self.merged:,} pairs. On {self.hidden:,} hidden sure pairs "
            f"its precision is {self.precision:.1%} and its recall {self.right / self.hidden:.1%}."
        ) + bool(self.undecided) * (
            f" That leaves out {self.undecided:,} guesses of a title without a page, "
            "which may be a redirect to the right article."
        )


class AlignmentReport(BaseModel):
    """Empty for a single wiki."""

    coverage: list[Coverage] = []
    classifier: ClassifierReport | None = None

    def lines(self) -> list[str]:
        """Sentences on the largest wiki's pairs, since all pairs of many wikis are too many."""
        largest = max(self.coverage, key=lambda pair: pair.articles, default=None)
        shown = [
            pair for pair in self.coverage if largest and largest.wiki in (pair.wiki, pair.other)
        ]
        return [str(part) for part in (*shown, self.classifier) if part]
