"""Whether one sentence, row or list of steps meets the whole question, so that a reply may state it as the answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from knowledge.citations import Excerpt
from knowledge.documents.document import SectionRole
from knowledge.search.figures import states_the_figure
from knowledge.search.findings import Findings
from knowledge.search.language.angles import speaks_to
from knowledge.search.language.article_numbers import labels_in
from knowledge.search.language.concepts import Concept
from knowledge.search.language.query import Query
from knowledge.search.language.thesaurus import BY_NAME, SAME, TOUCHED, Sort
from knowledge.search.line_context import LineContext
from knowledge.search.products import products_in
from knowledge.search.quoting import Quoting
from knowledge.search.ranking import Hit, Ranking
from knowledge.search.scoring import IN_SETTING, ScoredLine
from knowledge.search.special_cases import FEW_PEOPLE, SpecialCases
from korean.endings import Ending, endings
from korean.folding import squeezed
from korean.questions import asks_permission, asks_yes_or_no
from korean.word_lists import items

_MEETS_THE_QUESTION = 0.62
_FOR_THE_STORY = 0.5  # what a word of the story counts for though the line lacks it
_ITSELF = 0.91  # the word or its very meaning
_LEAST_SCORE = 0.55
_MET = 0.62  # a synonym in the document's title
_RIVAL = 0.9  # of the best passage's score
_RIVAL_WITH_MORE = 0.7  # if it has a word of the question that the best one lacks
_RIVAL_WITHOUT_FIGURE = 0.8  # if no figure was asked for, by which to tell the two apart
_TIED = 0.97  # of the best line's score
_LONGEST_WHOLE = 600
_LONGEST_LEAD = 400
_ROOM = 1200

_DEFERS = re.compile(r"별\s*표|따로 정|별도로 정|정하는 바에|준용한다|(?:규정|규칙|지침|법률?)[을에] (?:따른|의한)다")
_A_GIVEN_DAY = re.compile(r"오늘|내일|모레|지금|(?:이번|다음|지난|담) ?[주달]|\d월")
_OWN_RECORD = re.compile(
    rf"""(?<![가-힣]) (?:내|제|나|my) \ (?!돈|사비|차|카드|연차\ ?[써쓰까]) | 남았|잔액|예정자|누구누구|몇\ ?대
    # What has happened: 몇 벌 받았죠.
    | (?<!이)(?<!고\ ) (?:[았었했됐썼냈났왔]|받고\ ?있) (?:나요?|죠|지|더라|어요?\?) \W*$
    # The asker and a day, in the clause that asks: 저 내일 오픈이에요?
    | (?<![가-힣]) (?:[저나]는?|[전난]|[제내]가) \ (?!.*(?:[데면서도]|니까),?\ ) .* (?-x:{_A_GIVEN_DAY.pattern}|요일)
    """,
    re.VERBOSE,
)
_IS_IT = re.compile(r"(?:[에예]요|인가요?|이야|인지)(?![가-힣])")
_AN_EARLIER_RULE = re.compile(r"작년|지난 ?(?:해|번)|저번|예전|last year")
_SAYS_LITTLE = frozenset(
    items("직원, 본인, 사용, 발생, 지급, 확인, 처리, 제공, 기준, 적용, 업무, 포함, 인정, 내년, 중복, 신고, 도중")
)
_NAMES_THE_FIGURE = frozenset(
    items("금액, 비용, 요금, 기간, 기한, 일수, 시간, 날짜, 횟수, 한도, 최대, 최소, 주기, 비율, 나이, 지원, 총액")
    + items("하루, 일주일, 연간, 매월, 한달, 1년, 인당, 시작, 종료")
)
_SEVERAL_SUBJECTS = re.compile(" 및 |[가-힣]{2}[와과] ")
_NUMBERED_KIND = re.compile(r"\d+(?:인실|호[점차선]|층|동|종|등급|공장|센터|교대)")
_LONG_LIST = re.compile(r"(?:[가-힣]{2,5}, ){6}")
_MARKER = re.compile(r"^(?:[①-⑳]|\d\d?\.\d\d?(?= [가-힣]{2})|\d\d?[.)](?!\d)|[가-하][.)]|A[.:]|[-•※◦○*](?: \[.\])?)\s*")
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
    if not findings.hits or findings.wants_whole_document or findings.ranking.query.labels or findings.dated_notice:
        return None
    hit, query = _stating_hit(findings), findings.ranking.query
    if hit.from_template or hit.passage.role not in (SectionRole.RULE, SectionRole.ANNEX) or hit.passage.transcribed:
        return None
    if hit.passage.late_start or SpecialCases(query).limits(hit.passage):
        return None
    context, quoting = LineContext(hit.passage.lines), Quoting(hit, findings.ranking)
    line = _answering_line(hit)
    text = hit.passage.lines[line.place].text
    if _asks_to_apply_it(query, text) or _defers(hit) or any(_is_rival(other, hit, query) for other in findings.hits):
        return None
    if not (_meets(line, hit, findings.ranking) or products_in(text, query)):
        return None
    if not speaks_to(query.angles, hit.passage.text) or (query.unread and not line.wanted):
        return None
    if any(kind not in squeezed(hit.passage.text) for kind in _NUMBERED_KIND.findall(query.text)):
        return None
    is_bracket = any(quantity.falls_in(text) for quantity in query.quantities)
    if not (query.wants or is_bracket) and len(hit.lines) > 1 and _heading_says_it_all(hit):
        is_short = context.length(range(len(hit.lines))) <= _LONGEST_WHOLE
        return Outright(hit, "", quoting.from_top(_ROOM)) if is_short else None
    if query.wants and not (line.wanted and states_the_figure(query, text)):
        return None
    notes = (place for place, each in enumerate(hit.passage.lines) if each.kind == "note")
    together = {*context.needed(line.place), *context.under(line.place), *notes}
    tied = [other for other in hit.lines if other.score >= line.score * _TIED and other.place not in together]
    # An article states its rule first, and the details after it.
    is_the_rule = line.wanted and hit.passage.lines[line.place].is_plain and all(line.place < o.place for o in tied)
    if tied and not is_the_rule:
        return None
    lead = "" if context.steps_around(line.place) and not query.wants else _lead(hit, line)
    if lead and not speaks_to(query.angles, f"{hit.passage.name} {lead}"):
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
    """A rule does not say what holds for the asker's own record, another day or year, or a figure that it lacks."""
    if _OWN_RECORD.search(query.text) or _AN_EARLIER_RULE.search(query.text):
        return True
    if _A_GIVEN_DAY.search(query.text) and _turns_on_the_day(query):
        return True
    if products_in(text, query) or not (query.wants or asks_permission(query.text) or asks_yes_or_no(query.text)):
        return False
    unplaced = [each for each in query.quantities if each.unit != "급" and not each.falls_in(text)]
    return any(each.value != 1 or each.unit == "원" for each in unplaced)  # 1년에 며칠 states no figure


def _turns_on_the_day(query: Query) -> bool:
    words = [each for each in query.concepts if not each.word[0].isdigit()]
    is_either_or = len(_IS_IT.findall(query.text)) > 1
    return len(words) < 2 or is_either_or or any(kind.name == "date" for kind in query.wants)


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
    picks_a_case = line.wanted or not hit.passage.lines[line.place].is_plain
    nouns = sum(not _is_used_as_verb(concepts[at], ranking.query) for at in things)
    if not all(_is_idle(concepts[at], nouns, picks_a_case=picks_a_case) for at in unmet):
        return False
    if sum(concepts[at].is_asked for at in unmet) > 1 or not things or hit.score < _LEAST_SCORE:
        return False
    if _leaves_out_a_word(line, concepts, len(things)) or _only_lists_it(hit, line):
        return False
    is_anchored = len(met) > 1 or line.wanted or max(hit.in_heading, default=0) >= SAME or _is_rare(met, line, ranking)
    forgiven = [max(strength, _FOR_THE_STORY * each.in_story) for each, strength in zip(concepts, near, strict=True)]
    return is_anchored and ranking.coverage(forgiven) >= _MEETS_THE_QUESTION


def _is_used_as_verb(concept: Concept, query: Query) -> bool:
    """The 이체 of 이체돼요 is done to many things, so it does not show that a line is about the right one."""
    return concept.sort == Sort.NOUN and query.text.partition(concept.word)[2].startswith(endings(Ending.ACTION_STARTS))


def _has(at: int, line: ScoredLine, hit: Hit, concepts: Sequence[Concept]) -> bool:
    """By name or by what it implies, as 부산 is 국내. A related word will not do, nor another thing of its kind."""
    concept = concepts[at]
    implied = (each for each, met in zip(concepts, line.met, strict=True) if met >= BY_NAME)
    is_a_case = (
        concept.loose and not concept.is_relative and (concept.sort == Sort.EVERYDAY or concept.proper == concept.word)
    )
    if is_a_case and any(each.word in concept.implies for each in implied):
        return True
    only_in_title = line.own[at] < BY_NAME and line.met[at] <= IN_SETTING and hit.in_heading[at] >= line.met[at]
    if only_in_title and _SEVERAL_SUBJECTS.search(hit.passage.setting.spaced):
        return False  # not all of `출장 및 경비 규정` is about 출장
    if concept.loose and concept.sort == Sort.WORKPLACE and concept.is_asked:
        return max(line.own[at], hit.in_heading[at]) >= _ITSELF
    return line.met[at] >= BY_NAME


def _leaves_out_a_word(line: ScoredLine, concepts: Sequence[Concept], things_met: int) -> bool:
    """Of one thing there is much to ask: the limit of an advance is not its interest."""
    unmet = [each for each, met in zip(concepts, line.met, strict=True) if each.is_asked and met < TOUCHED]
    if things_met == 1 and not line.wanted:
        return bool(unmet)
    idle = _SAYS_LITTLE | _NAMES_THE_FIGURE if line.wanted else _SAYS_LITTLE
    return any(not each.is_subject and each.proper not in idle and not each.word[0].isdigit() for each in unmet)


def _only_lists_it(hit: Hit, line: ScoredLine) -> bool:
    """A sentence that runs through many things rules on none of them."""
    return hit.passage.lines[line.place].is_plain and bool(_LONG_LIST.search(hit.passage.lines[line.place].text))


def _is_idle(concept: Concept, things_met: int, *, picks_a_case: bool) -> bool:
    """Whether the answer stands without this word. To a figure or a list of cases, any person or thing may matter."""
    if concept.word in FEW_PEOPLE or (picks_a_case and concept.sort != Sort.WORKPLACE and not concept.is_verbal):
        return False
    return concept.in_story or (concept.is_verbal and things_met > 1)


def _is_rare(met: list[int], line: ScoredLine, ranking: Ranking) -> bool:
    """The question is one word of working life, which the line has as it was said, and no other passage does."""
    said = [each for each in ranking.query.concepts if not (each.implied and each.sort == Sort.NOUN)]
    is_one_word = len(met) == len(said) == 1 and said[0].sort != Sort.EVERYDAY
    return is_one_word and line.own[0] >= SAME and ranking.holders(0, SAME).bit_count() == 1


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
    if max(margins) >= SAME or (other.origin != best.origin and _says_it_all(other.lines[0], query)):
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


def _says_it_all(line: ScoredLine, query: Query) -> bool:
    """With no help from a heading, as a notice of a change does."""
    return line.wanted and all(
        own >= _ITSELF for each, own in zip(query.concepts, line.own, strict=True) if each.is_asked
    )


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
