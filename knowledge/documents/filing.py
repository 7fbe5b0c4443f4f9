"""Giving each document of an import its place: as a new edition, or as a document of its own."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, replace
from itertools import chain

from knowledge.documents import store
from knowledge.documents.arrivals import Arrival
from knowledge.documents.audiences import Audiences, doubt_from_mark
from knowledge.documents.document import Section
from knowledge.documents.editions import (
    give_audience,
    is_older,
    place,
    standing_of,
)
from knowledge.documents.kinship import Kinship, WordedDocument
from knowledge.documents.likeness import DocumentWording
from knowledge.documents.reports import FileReport, edition_name, report_on
from knowledge.documents.shelf import ImportShelf
from knowledge.documents.store import StoredDocument
from knowledge.errors import Notice, notice, refusal
from knowledge.store import Knowledge


@dataclass(frozen=True)
class FilingChoice:
    """What a person says of a file. With neither field, it is kept beside any document that it resembles."""

    replaces: str = ""
    """The title or id of the document of which it is an edition."""
    title: str = ""
    """The title to store it under."""


@dataclass(frozen=True)
class Filing:
    knowledge: Knowledge
    shelf: ImportShelf
    audiences: Audiences
    choices: Mapping[str, FilingChoice]
    url: str
    is_unattended: bool
    """Nobody is there to ask, so a doubtful file fails."""
    at_hand: Set[str]
    """The digests of this import's files."""
    unchanged_pages: Set[str]
    """The keys of the arrivals that an earlier round took from an archive, just as they are."""

    def take(self, arrival: Arrival) -> FileReport:
        new, choice = arrival.document, self.choices.get(arrival.key)
        if arrival.key in self.unchanged_pages and not self.shelf.holds_text(new.text_digest):
            return FileReport(new.name, "unchanged")
        twins = self.shelf.from_file(new.file_digest)
        twin = next((each for each in twins if each.text_digest == new.text_digest), None)
        if arrival.sections is None or (twin and not choice):
            return self._keep(twin or new, arrival)
        wording = DocumentWording(arrival.sections)
        new = replace(new, sketch=wording.sketch)
        found, near = self.shelf.nearest(WordedDocument(new, wording), self.at_hand)
        if near and not choice and _say_the_same(near, new):
            return self._keep(near, arrival)
        rival = self.shelf.leading(near.id) if near else None
        if choice and choice.replaces:
            rival = self._named(choice.replaces)
        takes_over = bool(choice.replaces) if choice else found is Kinship.EDITION
        before = rival if takes_over else None
        new = self._filed(new, before, choice.title if choice else "", twin)
        is_unclear, notes = bool(rival and not takes_over and not choice), []
        if rival and is_unclear:
            notes.append(notice("kept_both", other=rival.title, name=rival.name, title=new.title))
        lost = self._lost(rival, arrival.sections) if rival else ()
        if self.is_unattended and rival and (is_unclear or len(lost) * 2 > max(rival.passages, 2)):
            doubt = (
                notice("sync_unclear", title=rival.title) if is_unclear else notice("sync_sections_go", count=len(lost))
            )
            return FileReport(new.name, "failed", error=doubt, rival=rival)
        report = self._put(replace(arrival, document=new), wording, before, notes, rival)
        if twin and choice:  # it was filed elsewhere before someone said where it belongs
            self.shelf.change(twin.id, lambda editions: _drop(editions, twin))
        return replace(report, rival=rival, unclear=is_unclear, lost=lost)

    def _named(self, title: str) -> StoredDocument:
        id = title if title in self.shelf.editions else store.editions_titled(self.knowledge, title)[0].id
        if id not in self.shelf.editions:
            raise refusal("no_document_titled", title=title)
        return self.shelf.leading(id)

    def _filed(
        self, new: StoredDocument, before: StoredDocument | None, chosen: str, twin: StoredDocument | None
    ) -> StoredDocument:
        """The new edition with its id, its address, and a title that no other document has."""

        def is_taken(title: str) -> bool:
            holder = self.shelf.titled(title)
            is_leaving = holder == twin and twin and len(self.shelf.editions[twin.id]) == 1
            return holder is not None and not is_leaving and not (before and holder.id == before.id)

        keeps_title = before and before.title != before.own_title == new.own_title
        wanted = chosen or (before.title if before and keeps_title else new.own_title)
        if chosen and is_taken(chosen):
            raise refusal("title_is_taken", title=chosen)
        numbered = (f"{wanted} ({new.name}, {number})" for number in range(2, len(self.shelf.editions) + 3))
        title = next(each for each in chain((wanted, f"{wanted} ({new.name})"), numbered) if not is_taken(each))
        url = self.url or new.url or (before.url if before else "")
        return replace(new, id=before.id if before else self.shelf.free_id(title), title=title, url=url)

    def _put(
        self,
        arrival: Arrival,
        wording: DocumentWording,
        before: StoredDocument | None,
        notes: list[Notice],
        rival: StoredDocument | None,
    ) -> FileReport:
        doubt = self.audiences.doubt_about(WordedDocument(arrival.document, wording), before, rival)
        decision, today = self.audiences.decide(arrival, before, doubt), self.shelf.today
        new = replace(arrival.document, audience=decision.audience)
        current = store.in_force(self.shelf.editions[before.id], today) if before else None

        def add(editions: list[StoredDocument]) -> None:
            place(editions, new, today)
            if decision.was_chosen:
                give_audience(editions, new, new.audience, today)

        editions = self.shelf.change(new.id, add, wording.sections)
        shown = tuple(wording.sections) if self.shelf.dry_run else ()
        report = replace(
            report_on(new, self.shelf, notes + decision.notes), sections=shown, restricted=decision.restricted
        )
        takes_over = current and store.in_force(editions, today) != current and report.standing == "in_force"
        return replace(report, replaced=edition_name(current)) if current and takes_over else report

    def _keep(self, stored: StoredDocument, arrival: Arrival) -> FileReport:
        """What it says is stored already. Its audience or address may still change, or it may come back in force."""
        new, today = arrival.document, self.shelf.today
        audience, notes, _, restricted = self.audiences.decide(arrival, stored, doubt_from_mark(new, stored))
        current, history = self.shelf.leading(stored.id), self.shelf.editions[stored.id]
        comes_back = (
            standing_of(stored, history, today) == "earlier"
            and (self.audiences.is_single or current.source == new.source)
            and not is_older(stored, current)
            and arrival.key not in self.unchanged_pages
        )
        kept = replace(
            stored, url=self.url or stored.url, mark=new.mark or stored.mark, source=stored.source or new.source
        )
        if stored.file_digest not in self.at_hand:
            kept = replace(kept, file_digest=new.file_digest)

        def update(editions: list[StoredDocument]) -> None:
            editions[:] = [kept if each.key == kept.key else each for each in editions]
            if comes_back:
                _drop(editions, kept)
                place(editions, replace(kept, placed_on=today), today)
            if audience != kept.audience:
                give_audience(editions, kept, audience, today)

        if kept != stored or comes_back or audience != stored.audience:
            self.shelf.change(stored.id, update)
        return replace(
            report_on(replace(kept, audience=audience), self.shelf, notes),
            status="imported" if audience != stored.audience or comes_back or kept.url != stored.url else "unchanged",
            replaced=edition_name(current) if comes_back else "",
            restricted=restricted,
        )

    def _lost(self, old: StoredDocument, sections: tuple[Section, ...]) -> tuple[str, ...]:
        """The old sections whose headings are gone. Those of an HR-only document are not named."""
        kept = {section.heading or section.label for section in sections}
        earlier = () if old.audience == "hr" else self.shelf.wording_of(old).sections
        return tuple(each.name for each in earlier if each.name and (each.heading or each.label) not in kept)


def _say_the_same(one: StoredDocument, other: StoredDocument) -> bool:
    return (one.text_digest, one.revised, one.edition) == (other.text_digest, other.revised, other.edition)


def _drop(editions: list[StoredDocument], edition: StoredDocument) -> None:
    editions[:] = [each for each in editions if each.key != edition.key]
