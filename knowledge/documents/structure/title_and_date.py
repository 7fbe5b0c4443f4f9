"""A document's title, revision date and edition, from its content or else from its file name."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import takewhile
from typing import NamedTuple

from knowledge.documents.structure.contents_pages import CONTENTS_TITLE
from knowledge.documents.structure.markers import MarkerKind, item_of, marker_of
from knowledge.documents.structure.plain_text import AMENDMENT_NOTE, close_up, is_phrase, is_sentence, normalise
from knowledge.files.blocks import BOLD, Block, Line, lines_in
from korean.dates import DATE, dates_in

MONTH = re.compile(r"((?:19|20)\d\d) ?[.년] ?(\d{1,2}) ?[.월]?")
COMPACT_DATE = re.compile(r"(?<!\d)((?:19|20)?\d\d)[._]?([01]\d)[._]?([0-3]\d)(?!\d)")
HISTORY_WORDS = r"제 ?정|개 ?정|시 ?행|공 ?포|작성|수정|업데이트|revised|updated|effective"
REVISION_WORDS = re.compile(r"(?<![가-힣])(?:전부|일부)?[제개] ?정|작성일|수정일|업데이트|revised|updated", re.I)
IN_FORCE_FROM = re.compile(
    rf"(?<![가-힣])[이본] ?(?:[가-힣]+ ?){{1,2}}?[은는] ?{DATE.pattern}[일. ]*(?:\(.\) ?)?(?:부터|자로) ?(?:시행|적용)"
    rf"|(?:^|\d\.? |[(\[|/,] ?)(?:시 ?행 ?(?:일자?)?|적용일)[ :：]*{DATE.pattern}"
    rf"|(?:^|[(\[]){DATE.pattern}[일. ]*(?:부터 )?시행(?:$|[)\]])"
)
# What starts on a day of its own: "다만, 제3조는 2029년 1월 1일부터 시행한다."
PROVISO = re.compile(r"(?<![가-힣])(?:다만|단,).*|제 ?\d+ ?[조항호](?:(?![이본] )[^.(]){0,40}?[은는] ?(?=\d{4}).*")
STATUTE_LINE = re.compile(r"\[시행 ([^\]]+)\] ?\[([^\],]+), ?([^\],]+)")
RULE_BOOK = re.compile(r"(?:규칙|규정|지침|세칙|내규|규약|정관|강령|요령|준칙|협약)(?: ?\(.*\))?$")
DOCUMENT_NAME = re.compile(
    r"(?:법|법률|시행령|기준|정책|안내서?|가이드(?:라인)?|매뉴얼|편람|핸드북|handbook|policy)$", re.I
)
_LEFT_IN_BRACKETS = re.compile(r",\s*(?=\))|(?<=\()[\s,]+")
EDITION_WORDS = r"(?:전부|일부|\d+차)? ?(?:개정|제정|수정|최종|배포|시행)[안본판용일]?|복?사본|final|draft|copy"
EDITION_NOISE = re.compile(
    rf"[(\[<](?:[\d\s.,년월일도판차기준-]|{EDITION_WORDS}|안|v(?:er)?|rev)*[)\]>]"
    r"|(?<![\dA-Za-z])(?:(?:19|20)\d\d(?: ?[.년-] ?\d{1,2}(?: ?[.월-] ?\d{1,2})?(?!\d)[.월일]?|년도?판?)?"
    r"|\d{6}|\d{8})(?!\w)"
    rf"|(?<![A-Za-z])(?:v|ver|rev)\.? ?\d+(?:\.\d+)*|(?<!\w)(?:{EDITION_WORDS})(?!\w)|개정[안본판]$",
    re.I,
)
# The year that a notice is about: 2026년 휴무일 안내, 건강검진 안내(2026년).
OWN_YEAR = re.compile(
    r"(?:^(?:19|20)\d\d(?= [가-힣A-Za-z])|(?<![\d.])(?:19|20)\d\d ?(?:학년도|년도?(?: \d{1,2}월)?)(?!\w))"
    rf"(?! ?(?:\d|{EDITION_WORDS}|판|기준[)\]]))|\((?:19|20)\d\d년도?\)",
    re.I,
)
STANDING_RULES = re.compile(r"(?:규칙|규정|세칙|내규|규약|정관|강령|법|령)(?: ?\(.*\))?$")
HISTORY_LABEL = re.compile(
    rf"{HISTORY_WORDS}|최[종초근]|마지막|전부|일부|문서|날짜|버전|last|date|[년월일자차판안제호]", re.I
)
PART_NUMBER = re.compile(r"\(\d\d?\)$")
NUMBERING = re.compile(r"^(?:\d{1,3}(?:[.-]\d{1,3})*[.) -]+)+")
COVER_BLOCKS = 60


class EditionDates(NamedTuple):
    revised: date | None
    name: str
    """Of a statute, or of a rule book that starts later than it was revised."""
    effective: date | None
    """The 시행일 of the whole, if it is stated."""


def find_title(blocks: Sequence[Block], properties: Mapping[str, str], stem: str) -> str:
    stated = properties.get("title") or properties.get("제목")
    from_name = plain_title(stem.replace("_", " ")) or normalise(stem)
    written = stated or _title_line(blocks)
    part = PART_NUMBER.search(written)  # in a file's name, the same only counts downloads
    title = plain_title(written)
    return f"{title}{part[0] if part else ''}" if title else from_name


def plain_title(text: str) -> str:
    """Without what changes from one edition to the next: "3. 개정 취업규칙(240214)" → "취업규칙"."""
    text = AMENDMENT_NOTE.sub(" ", close_up(normalise(text)))
    bare = _without_edition(text)
    year = OWN_YEAR.search(text)
    if not year or not bare or STANDING_RULES.search(bare):
        return bare
    kept = _without_edition(f"{text[: year.start()]}\0{text[year.end() :]}")
    return kept.replace("\0", year[0])


def _without_edition(text: str) -> str:
    text = _LEFT_IN_BRACKETS.sub("", EDITION_NOISE.sub(" ", text))
    text = NUMBERING.sub("", " ".join(text.split())).strip(" -–_.,「」『』")
    return close_up(text[1:-1].strip() if re.fullmatch(r"[<\[【][^<\[【]*[>\]】]", text) else text)


def find_edition(blocks: Sequence[Block], properties: Mapping[str, str], stem: str) -> EditionDates:
    if promulgated := _latest([properties.get("공포일자", "")]):
        number = properties.get("공포번호", "").lstrip("0")
        name = f"{properties.get('법령구분', '')} {number and f'제{number}호'}".strip()
        return _statute_edition(name, promulgated, _latest([properties.get("시행일자", "")]))
    cover = [line.text for line in lines_in(_cover(blocks))]
    if (statute := STATUTE_LINE.search(" ".join(cover))) and (promulgated := _latest([statute[3]])):
        return _statute_edition(statute[2], promulgated, _latest([statute[1]]))
    stated = (_latest([properties.get(key, "")]) for key in ("revised", "개정일", "date", "시행일"))
    revised = next(filter(None, stated), None) or _revised(blocks, cover) or _date_in_name(stem)
    in_force = _latest(properties.get(key, "") for key in ("effective", "시행일")) or _in_force_from(blocks)
    name = f"{revised} 개정, {in_force} 시행" if revised and in_force and in_force > revised else ""
    return EditionDates(revised, name, in_force)


def is_history(text: str) -> bool:
    """A line such as "개정 2024. 2. 14."."""
    return is_phrase(text, 60) and bool(DATE.search(text) or MONTH.fullmatch(text)) and not marker_of(text)


def _cover(blocks: Sequence[Block]) -> list[Block]:
    """What comes before the first chapter or article."""

    def is_cover(block: Block) -> bool:
        return not isinstance(block, Line) or not marker_of(block.text)

    return list(takewhile(is_cover, blocks[:COVER_BLOCKS]))


def _title_line(blocks: Sequence[Block]) -> str:
    top = [block for block in _cover(blocks) if isinstance(block, Line)]
    opening = list(takewhile(lambda line: not is_sentence(line.text), top))
    lines = [line for line in opening if _may_be_title(line.text)]
    declared = [block for block in blocks if isinstance(block, Line) and block.level == 1 and not marker_of(block.text)]
    if lines and declared and declared[0] in lines and len(declared) == 1:
        return declared[0].text
    named = [line for line in lines if any(kind.search(plain_title(line.text)) for kind in (RULE_BOOK, DOCUMENT_NAME))]
    largest = max((line.emphasis for line in lines), default=0)
    if named and (title := max(named, key=lambda line: line.emphasis)).emphasis * 1.5 > largest:
        return _with_line_above(title, lines)
    # Type that recurs further down marks the first of many headings, not a title.
    if largest >= BOLD and not any(
        line.emphasis >= largest for line in blocks[len(opening) + 1 :] if isinstance(line, Line)
    ):
        return " ".join(line.text for line in lines if line.emphasis == largest)
    boxed = (line.text for line in lines_in(_cover(blocks)[:2]) if _may_be_title(line.text))
    return next((text for text in boxed if RULE_BOOK.search(plain_title(text))), "")


def _may_be_title(text: str) -> bool:
    is_item = item_of(text) and not RULE_BOOK.search(plain_title(text))
    is_other = is_item or CONTENTS_TITLE.fullmatch(text) or re.search("[:：]", text) or STATUTE_LINE.search(text)
    return is_phrase(text, 70) and not is_other and len(plain_title(text)) > 1


def _with_line_above(title: Line, lines: list[Line]) -> str:
    """A long title in large type runs over two lines."""
    at = lines.index(title)
    runs_on = at > 0 and lines[at - 1].emphasis == title.emphasis > BOLD
    return f"{lines[at - 1].text} {title.text}" if runs_on else title.text


def _revised(blocks: Sequence[Block], cover: list[str]) -> date | None:
    """From the cover's history and the amendment notes; failing those, from the 부칙 or any date on the cover."""
    texts = [block.text for block in blocks if isinstance(block, Line) and not block.aside]
    markers = [(at, marker) for at, text in enumerate(texts) if (marker := marker_of(text))]
    addenda = [at for at, marker in markers if marker.kind is MarkerKind.ADDENDUM]
    rules_end = next((at for at, marker in markers if marker.kind is MarkerKind.ANNEX), len(texts))
    addendum_titles = [PROVISO.sub("", texts[at]) for at in addenda]
    closing = [PROVISO.sub("", text) for text in texts[addenda[0] :]] if addenda else []
    in_force = [text for text in closing if "부터 시행" in text]
    notes = [note for text in texts[:rules_end] for note in AMENDMENT_NOTE.findall(text)]
    dated = [text for text in cover if is_history(text)] if markers else _own_dates(blocks)
    history = [text for text in dated if re.search(HISTORY_WORDS, text, re.I)]
    if stated := _latest([*_without_days_in_force(history), *notes]):
        # A cover may give only the day of enactment, and leave each revision to its 부칙.
        unlisted = in_force if len(in_force) > 1 and not notes and "개정" not in "".join(history) else []
        return max(stated, _latest([*addendum_titles, *unlisted]) or stated)
    in_cover_table = dated if re.search(HISTORY_WORDS, " ".join(cover)) and markers else []
    bare = [text for text in dated if not re.search("[가-힣]{2}", text)]
    months = (_day(match[1], match[2], "1") for text in bare if (match := MONTH.fullmatch(text)))
    return _latest([*addendum_titles, *in_force, *in_cover_table, *bare]) or next(months, None)


def _own_dates(blocks: Sequence[Block]) -> list[str]:
    """In a text with no articles, the lines that date the text itself. A calendar's or a timetable's do not."""
    lines = [block.text for block in _cover(blocks) if isinstance(block, Line) and is_history(block.text)]
    labelled = [
        text
        for text in lines
        if re.search(HISTORY_WORDS, text, re.I)
        and (REVISION_WORDS.search(text) or not re.search(r"[가-힣]{2}", HISTORY_LABEL.sub("", text)))
    ]
    alone = [text for text in lines if not re.search("[가-힣]{2}|[A-Za-z]{4}|~", text) and not item_of(text)]
    cells = [line.text for line in lines_in(block for block in _cover(blocks) if not isinstance(block, Line))]
    in_cells = [text for text in cells if is_history(text) and REVISION_WORDS.search(text)]
    return labelled + in_cells + (alone if len(alone) == 1 else [])


def _without_days_in_force(history: list[str]) -> list[str]:
    """Of `개정 2024. 2. 14. 시행 2024. 3. 1.` only the first half counts, if every line has one."""
    revisions = [found for text in history for found in re.findall(r"[제개] ?정\D{0,6}[\d\s.년월/-]+", text)]
    return revisions if len(revisions) >= len(history) else history


def _in_force_from(blocks: Sequence[Block]) -> date | None:
    """From the cover and the 부칙. An article's own starting day says nothing of the whole."""
    texts = [block.text for block in blocks if isinstance(block, Line) and not block.aside]
    markers = ((at, marker_of(text)) for at, text in enumerate(texts))
    addendum = next((at for at, marker in markers if marker and marker.kind is MarkerKind.ADDENDUM), len(texts))
    closing = [text for text in texts[:addendum] if re.search(r"\(시행일?\)", text)] + texts[addendum:] + texts[-1:]
    stating = [*(line.text for line in lines_in(_cover(blocks))), *closing]
    return _latest(found[0] for text in stating for found in IN_FORCE_FROM.finditer(PROVISO.sub("", text)))


def _date_in_name(stem: str) -> date | None:
    days = (
        _day(year if len(year) == 4 else f"20{year}", month, day) for year, month, day in COMPACT_DATE.findall(stem)
    )
    return _latest([stem]) or next(filter(None, days), None)


def _latest(texts: Iterable[str]) -> date | None:
    days = [found.day for text in texts for found in dates_in(text)]
    return max(days, default=None)


def _day(year: str, month: str, day: str) -> date | None:
    try:
        return date(int(year), int(month), int(day))
    except ValueError:
        return None


def _statute_edition(name: str, promulgated: date, in_force: date | None) -> EditionDates:
    parts = (name, f"{promulgated} 공포", in_force and f"{in_force} 시행")
    return EditionDates(promulgated, ", ".join(part for part in parts if part), in_force)
