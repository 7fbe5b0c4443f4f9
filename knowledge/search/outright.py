"""Whether one sentence, row or list of steps meets the whole question, so that a reply may state it as the answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from knowledge.citations import Excerpt
from knowledge.documents.document import SectionRole
from knowledge.search.findings import Findings
from knowledge.search.language.answer_kinds import gives_another_kind, leaves_out_the_place
from knowledge.search.language.article_numbers import labels_in
from knowledge.search.language.concepts import Concept
from knowledge.search.language.query import Query
from knowledge.search.language.thesaurus import BY_NAME, SAME, TOUCHED, Sort
from knowledge.search.line_context import LineContext
from knowledge.search.products import products_in
from knowledge.search.quoting import Quoting
from knowledge.search.ranking import Hit, Ranking
from knowledge.search.scoring import ScoredLine
from knowledge.search.special_cases import FEW_PEOPLE
from korean.questions import asks_permission, asks_yes_or_no
from korean.word_lists import items

_MEETS_THE_QUESTION = 0.62
_FOR_THE_STORY = 0.5  # what a word of the story counts for though the line lacks it
_ITSELF = 0.9  # the word or its very meaning
_LEAST_SCORE = 0.55
_FEW = 2
_MET = 0.62  # a synonym in the document's title
_RIVAL = 0.9  # of the best passage's score
_RIVAL_WITH_MORE = 0.7  # if it has a word of the question that the best one lacks
_RIVAL_WITHOUT_FIGURE = 0.8  # if no figure was asked for, by which to tell the two apart
_TIED = 0.97  # of the best line's score
_LONGEST_WHOLE = 600
_LONGEST_LEAD = 400
_ROOM = 1200

_DEFERS = re.compile(r"별\s*표|따로 정|별도로 정|정하는 바에|준용한다|(?:규정|규칙|지침|법률?)[을에] (?:따른|의한)다")
_OWN_RECORD = re.compile(
    r"(?<![가-힣])(?:내|제|나|my) (?!돈|사비|차|카드|연차 ?[써쓰까])|남았|잔액|예정자|누구누구|몇 ?대"
)
_A_GIVEN_DAY = re.compile(r"오늘|내일|모레|지금|(?:이번|다음|지난|담) ?[주달]|\d월")
_A_DATE = re.compile(r"\d월 ?\d\d?일")
_ACTS = frozenset(
    items("신청, 취소, 변경, 연장, 인상, 이수, 승인, 발급, 지원, 구매, 예약, 등록, 삭감, 차감, 분할, 한도")
)
_SENTENCE_END = re.compile(r"(?<=요[.!]) ")
_LONG_LIST = re.compile(r"(?:[가-힣]{2,5}, ){6}")
_MARKER = re.compile(r"^(?:[①-⑳]|\d\d?[.)]|[가-하][.)]|A[.:]|[-•※◦○*](?: \[.\])?)\s*")
_AMENDMENTS = re.compile(
    r"\s*[(〈<](?:[가-힣 ]{0,6}개정|신설|['’]?\d\d+\. ?\d\d?\. ?\d)[^()〈〉<>]*[)〉>](?=\s*(?:[(〈<]|$))"
)
_STATES_A_FIGURE = re.compile(r": ?[가-힣 ]{0,6}\d")
_FIGURE = re.compile(r"\d[\d,:.]*\s*(?:개월|시간|[일주월년원만%회세시])")


@dataclass(frozen=True)
class Outright:
    hit: Hit
    lead: str
    """The words that answer. Empty if it takes the whole excerpt, as a list of steps does."""
    excerpt: Excerpt


def outright(findings: Findings) -> Outright | None:
    if not findings.hits or findings.wants_whole_document or findings.ranking.query.labels:
        return None
    hit, query = _stating_hit(findings), findings.ranking.query
    if hit.from_template or hit.passage.role not in (SectionRole.RULE, SectionRole.ANNEX) or hit.passage.transcribed:
        return None
    if hit.passage.late_start:
        return None
    context, quoting = LineContext(hit.passage.lines), Quoting(hit, findings.ranking)
    line = _answering_line(hit)
    text = hit.passage.lines[line.place].text
    if _asks_to_apply_it(query, text) or _defers(hit) or any(_is_rival(other, hit, query) for other in findings.hits):
        return None
    if not (_meets(line, hit, findings.ranking) or products_in(text, query)):
        return None
    if leaves_out_the_place(query.text, " ".join(each.text for each in hit.passage.lines)):
        return None
    is_bracket = any(quantity.falls_in(text) for quantity in query.quantities)
    if not (query.wants or is_bracket) and len(hit.lines) > 1 and _heading_says_it_all(hit):
        is_short = context.length(range(len(hit.lines))) <= _LONGEST_WHOLE
        return Outright(hit, "", quoting.from_top(_ROOM)) if is_short else None
    if query.wants and not (line.wanted and _figure_goes_with_it(text, query)):
        return None
    notes = (place for place, each in enumerate(hit.passage.lines) if each.kind == "note")
    together = {*context.needed(line.place), *context.under(line.place), *notes}
    tied = [other for other in hit.lines if other.score >= line.score * _TIED and other.place not in together]
    # An article states its rule first, and the details after it.
    is_the_rule = line.wanted and hit.passage.lines[line.place].is_plain and all(line.place < o.place for o in tied)
    if tied and not is_the_rule:
        return None
    lead = "" if context.steps_around(line.place) and not query.wants else _lead(hit, line)
    if lead and (leaves_out_the_place(query.text, lead) or gives_another_kind(query.wants, text)):
        return None
    excerpt = quoting.best_lines(_ROOM)
    return Outright(hit, lead, excerpt) if len(lead) <= _LONGEST_LEAD and text in excerpt.quote.text else None


def _stating_hit(findings: Findings) -> Hit:
    """The best hit; or the 별표 to which it leaves the figures, if that comes next."""
    best, following = findings.hits[0], findings.hits[1:2]
    named = labels_in(best.passage.lines[best.lines[0].place].text) if _defers(best) else []
    return next((hit for hit in following if hit.origin == best.origin and hit.passage.label in named), best)


def _answering_line(hit: Hit) -> ScoredLine:
    """The best line; or the sentence that leads into it, if its list has another item that is as good."""
    best, lines = hit.lines[0], hit.passage.lines
    rows = (line for line in hit.lines if lines[line.place].kind == "row" and line.wanted)
    if lines[best.place].kind == "note" and (row := next(rows, None)) and row.score >= best.score * _RIVAL_WITH_MORE:
        return row  # a table gives the figure, and its small print only limits it
    lead = lines[best.place].lead
    tied = [line for line in hit.lines[1:] if line.score >= best.score * _TIED]
    if lead is not None and any(line.place != lead for line in tied):
        return next(line for line in hit.lines if line.place == lead)
    under = [line for line in tied if lines[line.place].lead == best.place]
    return under[0] if len(under) == 1 else best


def _asks_to_apply_it(query: Query, text: str) -> bool:
    """A rule does not say what holds for the asker's own record, a given day, or a figure that it has no place for."""
    if _OWN_RECORD.search(query.text) or (_A_GIVEN_DAY.search(query.text) and _turns_on_the_day(query)):
        return True
    if _A_DATE.search(query.text) and any(each.unit == "일" and each.falls_in(text) for each in query.quantities):
        return True  # 1월 3일 is not within 3일 이내
    if products_in(text, query) or not (query.wants or asks_permission(query.text) or asks_yes_or_no(query.text)):
        return False
    unplaced = [each for each in query.quantities if each.unit != "급" and not each.falls_in(text)]
    return any(each.value != 1 or each.unit == "원" for each in unplaced)  # 1년에 며칠 states no figure


def _figure_goes_with_it(text: str, query: Query) -> bool:
    """Of `재발급은 1만 원이에요. 명함은 닷새 걸려요`, the sum is not the price of a 명함."""
    words = [each.word for each in query.concepts if each.is_subject]
    naming = [sentence for sentence in _SENTENCE_END.split(text) if any(word in sentence for word in words)]
    return not naming or any(kind.given.search(sentence) for sentence in naming for kind in query.wants)


def _turns_on_the_day(query: Query) -> bool:
    words = [each for each in query.concepts if not each.word[0].isdigit()]
    return len(words) < 2 or any(kind.name == "date" for kind in query.wants)


def _meets(line: ScoredLine, hit: Hit, ranking: Ranking) -> bool:
    """It has every subject of the asking clause, and no line nearly as good has one that it lacks."""
    concepts, near = ranking.query.concepts, ranking.nearness(line.met)
    said = [at for at, each in enumerate(concepts) if not each.implied]
    things = [at for at in said if concepts[at].is_subject and _has(at, line, hit, concepts)]
    met = [at for at in said if at in things or (not concepts[at].is_subject and near[at] >= _MET)]
    unmet = [at for at in said if concepts[at].is_subject and at not in things]
    others = [other for other in hit.lines if other.score >= line.score * _RIVAL]
    if any(other.own[at] >= SAME for other in others for at in unmet):
        return False
    picks_a_case = not hit.passage.lines[line.place].is_plain
    if not all(_is_idle(concepts[at], len(things), picks_a_case=picks_a_case) for at in unmet):
        return False
    if sum(concepts[at].is_asked for at in unmet) > 1 or not things or hit.score < _LEAST_SCORE:
        return False
    if _lacks_the_act(line, concepts, len(things)) or _only_lists_it(hit, line):
        return False
    is_anchored = len(met) > 1 or line.wanted or max(hit.in_heading, default=0) >= SAME or _is_rare(met, line, ranking)
    forgiven = [max(strength, _FOR_THE_STORY * each.in_story) for each, strength in zip(concepts, near, strict=True)]
    return is_anchored and ranking.coverage(forgiven) >= _MEETS_THE_QUESTION


def _has(at: int, line: ScoredLine, hit: Hit, concepts: Sequence[Concept]) -> bool:
    """By name or by what it implies, as 부산 is 국내. A related word will not do, nor another thing of its kind."""
    concept = concepts[at]
    implied = (each for each, met in zip(concepts, line.met, strict=True) if met >= BY_NAME)
    is_a_case = (
        concept.loose and not concept.is_relative and (concept.sort == Sort.EVERYDAY or concept.proper == concept.word)
    )
    if is_a_case and any(each.word in concept.implies for each in implied):
        return True
    if concept.loose and concept.sort == Sort.WORKPLACE and concept.is_asked:
        return max(line.own[at], hit.in_heading[at]) >= _ITSELF
    return line.met[at] >= BY_NAME


def _lacks_the_act(line: ScoredLine, concepts: Sequence[Concept], things_met: int) -> bool:
    """Of one thing there is much to ask: when to apply for overtime is not when to use it up."""
    unmet = [each for each, met in zip(concepts, line.met, strict=True) if each.is_asked and met < TOUCHED]
    if things_met == 1 and not line.wanted:
        return bool(unmet)
    return any(each.proper in _ACTS for each in unmet) and (things_met == 1 or not line.wanted)


def _only_lists_it(hit: Hit, line: ScoredLine) -> bool:
    """A sentence that runs through many things rules on none of them."""
    return hit.passage.lines[line.place].is_plain and bool(_LONG_LIST.search(hit.passage.lines[line.place].text))


def _is_idle(concept: Concept, things_met: int, *, picks_a_case: bool) -> bool:
    """Whether the answer stands without a word of the question. In a list of cases, any person or thing may matter."""
    if concept.word in FEW_PEOPLE or (picks_a_case and concept.sort != Sort.WORKPLACE and not concept.is_verbal):
        return False
    return concept.in_story or (concept.is_verbal and things_met > 1)


def _is_rare(met: list[int], line: ScoredLine, ranking: Ranking) -> bool:
    """The question is one word, which the line has as it was said, and few other passages do."""
    concepts = ranking.query.concepts
    return len(met) == len(concepts) == 1 and line.own[0] >= SAME and ranking.holders(0, SAME).bit_count() <= _FEW


def _heading_says_it_all(hit: Hit) -> bool:
    """No word of the question picks out one line."""
    pairs = list(zip(hit.lines[0].own, hit.in_heading, strict=True))
    return max(hit.in_heading) >= SAME and all(headed >= TOUCHED for own, headed in pairs if own >= TOUCHED)


def _defers(hit: Hit) -> bool:
    """Its best line leaves the matter to an annex or another rule."""
    line = hit.lines[0]
    rule, _, proviso = hit.passage.lines[line.place].text.partition(" 다만")
    return bool(_DEFERS.search(rule)) and not (_FIGURE.search(rule) or (proviso and not line.wanted))


def _is_rival(other: Hit, best: Hit, query: Query) -> bool:
    """Another passage meets the question as well, and does not state the same figures."""
    if other.number == best.number or other.passage.role not in (SectionRole.RULE, SectionRole.ANNEX):
        return False
    margins = [theirs - ours for ours, theirs in zip(best.met, other.lines[0].met, strict=True)]
    lacks_figure = best.lines[0].wanted and not other.lines[0].wanted
    if max(margins) >= SAME:
        bar = _RIVAL_WITH_MORE
    elif best.lines[0].wanted:
        bar = _TIED if min(margins) < -SAME or lacks_figure else _RIVAL
    else:
        at_work = [margin for each, margin in zip(query.concepts, margins, strict=True) if each.sort == Sort.WORKPLACE]
        bar = _TIED if min(at_work, default=0) < -SAME else _RIVAL_WITHOUT_FIGURE
    if other.score < best.score * bar or other.repeats(best) or _defers(other):
        return False
    mine, theirs = (hit.passage.lines[hit.lines[0].place].text for hit in (best, other))
    figures = [{"".join(each.split()) for each in _FIGURE.findall(text)} for text in (mine, theirs)]
    is_same_article = figures[0] == figures[1] and other.passage.heading == best.passage.heading
    return not (is_same_article or (figures[0] and figures[0] <= figures[1]))


def _lead(hit: Hit, line: ScoredLine) -> str:
    """An item of a list says little without the sentence that leads into it, and a row without its heading."""
    lines = hit.passage.lines
    chosen = lines[line.place]
    text = _bare(chosen.text)
    if chosen.kind == "row":
        return f"{text} {chosen.above}".strip() if "단위" in chosen.above else text
    if chosen.lead is None or line.wanted or _STATES_A_FIGURE.search(text):
        return text
    return f"{_bare(lines[chosen.lead].text)} — {text}"


def _bare(text: str) -> str:
    return _AMENDMENTS.sub("", _MARKER.sub("", text))
