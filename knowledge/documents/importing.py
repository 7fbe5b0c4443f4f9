"""Putting files into the library: all are read first, and then filed one by one. Nothing is overwritten."""

from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import replace
from datetime import date
from pathlib import Path

from knowledge.documents.arrivals import Arrival, UnreadFile, read_arrivals, with_linked_tables
from knowledge.documents.audiences import Audiences
from knowledge.documents.document import Transcriber
from knowledge.documents.editions import (
    expire_editions,
    follow_the_store,
    title_year,
)
from knowledge.documents.filing import Filing, FilingChoice
from knowledge.documents.reports import FileReport
from knowledge.documents.shelf import ImportShelf
from knowledge.documents.store import Audience, Kind
from knowledge.errors import ChangguError, refusal
from knowledge.records.faq import is_web_address
from knowledge.store import Knowledge


def import_documents(
    knowledge: Knowledge,
    paths: Iterable[Path],
    *,
    kind: Kind,
    audience: Audience | None = None,
    transcribe: Transcriber | None = None,
    dry_run: bool = False,
    url: str = "",
    choices: Mapping[str, FilingChoice] | FilingChoice | None = None,
    audiences: Mapping[str, Audience] | None = None,
    by_hr: bool = True,
    unattended: Set[str] | None = None,
    taken: Set[str] = frozenset(),
    on_read: Callable[[], object] = lambda: None,
) -> list[FileReport]:
    """A report for each document. Each goes in whole or not at all, and a bad file does not stop the rest.

    With no `audience`, an edition keeps its document's. A new document is for employees, or for HR if it is marked
    or is close to one of HR's; a statute is public. `audience` overrules a mark only where there is a single file.
    `url` is the web address of a single file. A new edition that states none keeps the one before.
    `choices` and `audiences` go by the keys of a dry run's reports. A lone choice is for a single file.
    Unless it is `by_hr`, the import leaves an HR-only document so, and each new edition's mark counts afresh.
    `unattended` holds the digests of a followed folder's other files. A file that is in doubt then fails.
    `taken` holds the text digests of its archives' pages. One that an admin has removed or undone does not come back.
    """
    paths = list(paths)
    if url and (len(paths) != 1 or not is_web_address(url)):
        raise refusal("document_url_unusable")
    is_lone_choice = isinstance(choices, FilingChoice)
    if isinstance(choices, FilingChoice):
        if len(paths) != 1:
            raise refusal("choice_for_one_file")
        choices = {"0.0": choices}
    shelf, choices, audiences = ImportShelf(knowledge, kind, dry_run=dry_run), choices or {}, audiences or {}
    reports: dict[tuple[int, int], FileReport] = {}
    arrivals: list[Arrival] = []
    for number, path in enumerate(paths):
        is_chosen = any(key.startswith(f"{number}.") for key in (*choices, *audiences))
        for each in read_arrivals(shelf, number, path, transcribe, afresh=dry_run or is_chosen):
            if isinstance(each, UnreadFile):
                reports[each.at] = FileReport(each.name, "failed", error=each.error)
            else:
                arrivals.append(each)
        on_read()
    if len(arrivals) > 1 and (is_lone_choice or (url and len({each.document.name for each in arrivals}) > 1)):
        raise refusal("file_holds_several", count=len(arrivals))
    in_archives = [each for each in arrivals if paths[each.at[0]].suffix.lower() == ".zip"]
    is_single = len(paths) == len(arrivals) == 1 and unattended is None and not in_archives
    filing = Filing(
        knowledge,
        shelf,
        Audiences(shelf, audience, audiences, is_single, by_hr),
        choices,
        url,
        is_unattended=unattended is not None,
        at_hand={arrival.document.file_digest for arrival in arrivals}.union(unattended or ()),
        unchanged_pages={each.key for each in in_archives if each.document.text_digest in taken},
    )
    for arrival in sorted(with_linked_tables(arrivals, shelf), key=_filing_order):
        try:
            report = filing.take(arrival)
            warnings = (*report.warnings, *arrival.notes)
            reports[arrival.at] = replace(
                report,
                name=arrival.document.name,
                key=arrival.key,
                warnings=warnings,
                text_digest=arrival.document.text_digest,
            )
        except ChangguError as error:
            reports[arrival.at] = FileReport(arrival.document.name, "failed", error=error.notice)
    if not dry_run:
        expire_editions(knowledge)
        follow_the_store(knowledge)  # now, or the first question would wait for the index
    return [replace(reports[at], file=at[0]) for at in sorted(reports)]


def _filing_order(arrival: Arrival) -> tuple[bool, date, int]:
    """Marked files go first, so that their copies are known for what they are. Then the oldest."""
    return not arrival.document.mark, arrival.document.revised or date.min, title_year(arrival.document)
