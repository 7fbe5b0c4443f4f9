"""Searching the documents that an asker may read, and putting what was found into an answer."""

from collections.abc import Sequence

from agents.common.answer import Answer, Excerpt
from agents.common.core import Scope
from agents.common.library.embeddings import nearest_passages
from agents.common.library.index.catalog import Collection
from agents.common.library.language.query import Query, parse_query
from agents.common.library.search.findings import MOST_EXCERPTS, Findings
from agents.common.library.search.ranking import Ranking
from agents.common.library.synonyms import thesaurus_of


def query_of(text: str, scope: Scope) -> Query:
    return parse_query(text, thesaurus_of(scope.knowledge))


def search(query: Query, collection: Collection, scope: Scope) -> Findings:
    """By words, and by embeddings if they are set up."""
    return Findings(Ranking(query, collection), neighbours=nearest_passages(scope.knowledge, query.text, collection))


def related(lead: str, shown: Sequence[Excerpt], excerpts: Sequence[Excerpt], footnotes: Sequence[str] = ()) -> Answer:
    """`shown` is quoted. A model, if there is one, picks from `excerpts` instead."""
    return Answer(
        status="related",
        lead=lead,
        blocks=tuple(each.quote for each in shown),
        sources=tuple(each.source for each in shown),
        footnotes=tuple(footnotes),
        private=any(each.private for each in shown),
        excerpts=tuple(excerpts[:MOST_EXCERPTS]),
    )
