"""Who may read a document that is being imported. Where that is unclear, it is HR alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from knowledge.documents.arrivals import Arrival
from knowledge.documents.kinship import WordedDocument
from knowledge.documents.marks import PERSONAL
from knowledge.documents.shelf import ImportShelf
from knowledge.documents.store import Audience, StoredDocument
from knowledge.errors import Notice, notice
from knowledge.files.blocks import STAMP
from knowledge.records.faq import AUDIENCE_LABELS

_SIGNS = {STAMP: notice("stamped_for_hr"), PERSONAL: notice("pay_for_hr")}
"""What counts as a mark though it is no word, with the notice of each."""


class Decision(NamedTuple):
    audience: Audience
    notes: list[Notice]
    was_chosen: bool = False
    """A person gave it, so it also bears on the document's other editions."""
    restricted: bool = False
    """It was made HR-only although nobody asked for that."""


@dataclass(frozen=True)
class Audiences:
    shelf: ImportShelf
    for_all: Audience | None
    by_key: Mapping[str, Audience]
    is_single: bool
    """The import holds one document, so `for_all` was meant for that very one, whatever its mark."""
    by_hr: bool

    def decide(self, arrival: Arrival, before: StoredDocument | None, doubt: Notice | None) -> Decision:
        """`before` is the edition that it follows or repeats. `doubt` is a reason to keep it to HR."""
        if self.shelf.kind == "law":
            return Decision("public", [])
        chosen, was_hrs = self._chosen(arrival, before), before is not None and before.audience == "hr"
        if was_hrs and (not chosen or not self.by_hr):
            return Decision("hr", [] if chosen in (None, "hr") else [notice("only_hr_may_widen")])
        if chosen:
            changes = [_change(before.audience, chosen)] if before and before.audience != chosen else []
            return Decision(chosen, changes, was_chosen=True)
        if doubt:
            return Decision("hr", [doubt], restricted=True)
        return Decision((before or arrival.document).audience, [])

    def doubt_about(
        self, new: WordedDocument, before: StoredDocument | None, rival: StoredDocument | None
    ) -> Notice | None:
        """A reason to keep a new text to HR: it is marked, or it resembles an HR-only document."""
        if marked := doubt_from_mark(new.document, before if self.by_hr else None):
            return marked
        original = rival if rival and rival.audience == "hr" else self.shelf.hr_original_of(new, new.document.id)
        if original is None:
            return None
        to_before = new.wording.likeness(self.shelf.wording_of(before)) if before else -1
        is_closer = new.wording.likeness(self.shelf.wording_of(original)) > to_before
        return notice("close_to_hr_document", title=original.title) if is_closer else None

    def _chosen(self, arrival: Arrival, before: StoredDocument | None) -> Audience | None:
        was_overruled = before and before.audience != "hr" and not doubt_from_mark(arrival.document, before)
        mark_holds = arrival.document.mark and not self.is_single and not was_overruled
        return self.by_key.get(arrival.key) or (None if mark_holds else self.for_all)


def doubt_from_mark(new: StoredDocument, before: StoredDocument | None) -> Notice | None:
    """None if the edition before was marked too, since its audience was decided in spite of that."""
    was_marked = before and before.mark and (before.mark == new.mark or not {before.mark, new.mark} & {*_SIGNS})
    if not new.mark or was_marked:
        return None
    return _SIGNS.get(new.mark) or notice("marked_for_hr", mark=new.mark)


def _change(before: Audience, after: Audience) -> Notice:
    return notice(
        "audience_changes",
        before=Notice(before, korean=AUDIENCE_LABELS[before]),
        after=Notice(after, korean=AUDIENCE_LABELS[after]),
    )
