"""How surely a message is a question about the company's rules, so that the reader can route it.

It is the product of three estimates: how well the documents cover it, whether it is about work, and whether it asks.
"""

import re

from agents.core.search.answering import company_leads
from agents.core.search.found import ON_SUBJECT, found_for
from agents.core.search.notes import Notes
from knowledge.scope import Scope
from knowledge.search.findings import Findings
from knowledge.search.language.concepts import Concept
from knowledge.search.language.quantities import states_a_sum
from knowledge.search.language.query import Query
from knowledge.search.language.thesaurus import SAME, TOUCHED, Sort
from knowledge.search.products import products_in
from knowledge.search.scoring import Strengths
from korean.endings import Ending, endings
from korean.folding import key_of, squeezed
from korean.hangul import is_hangul, jamo
from korean.questions import asks_permission, is_musing, is_question

_HAS_THE_SUM = 0.8
_STATES_THE_SUM = 0.78
_NAMES_A_DOCUMENT = 0.7
_AT_MOST_OTHERWISE = 0.75
_WORTH_A_LOOK = 0.35
_FOR_ANY_HIT = 0.25
_CERTAIN, _LIKELY, _POSSIBLE, _DOUBTFUL, _UNLIKELY = 1.0, 0.75, 0.6, 0.45, 0.3

_FEW_WORDS = 3
_SHORTEST_TERM = 3  # syllables
_HEADED = 0.6  # the strength at which a heading is about a concept
_NAMES_THE_COMPANY = re.compile("직원|회사|사내|공단|본사|지사|부서|\\d급")
_NAMES_AN_ERRAND = re.compile(
    "지원|신청|가입|배정|등록|발급|예약|할인|공짜|무료|제도|어디|있나|되나|나오|나와|주나|줘요"
)
_EMOTICONS = re.compile("[ㄱ-ㅣ]")
_THINGS = {Sort.NOUN, Sort.EVERYDAY}
_POLITE = re.compile(r"[가-힣](?:요|죠|[습합입됩]니까)(?![가-힣])")
_OF_WORK = {Sort.WORKPLACE, Sort.NOUN}
_NAMES_A_RULE = re.compile("궁금|문의|알려|규정|규칙|사규|지침|기준|절차|한도|조건|^i(?:need|want)")


def is_in_faq(text: str, scope: Scope) -> bool:
    """An FAQ entry is this very question, and so answers it before any specialist."""
    return found_for(text, scope).entry is not None


def names_nothing(text: str, scope: Scope) -> bool:
    """It asks how much, who or how, but not of what."""
    query = found_for(text, scope).query
    return bool(query.wants or query.angles) and not any(each.is_subject for each in query.concepts)


def fit(text: str, scope: Scope) -> float:
    """Of the company's own FAQ and documents. Statutes draw only a question that names one."""
    found = found_for(text, scope)
    if found.entry:
        return 1
    if found.names_a_statute:
        return _NAMES_A_DOCUMENT
    if found.outright and products_in(found.outright.lead, found.query):
        return _HAS_THE_SUM
    if found.outright and _gives_the_sum(found.outright.lead, found.query):
        return _STATES_THE_SUM
    is_worth_a_look = _asks_about_work(found.query) or any(map(_holds_its_words, (found.rules, found.faq)))
    least = _WORTH_A_LOOK if is_worth_a_look else 0
    return min(_AT_MOST_OTHERWISE, max(_fit_of(found.rules), _fit_of(found.faq), least))


def fit_of_notes(notes: Notes, text: str, scope: Scope) -> float:
    """The law gives way where the company's own word would lead the reply."""
    found = found_for(text, scope)
    noted = found.in_notes(notes)
    if noted.fit < ON_SUBJECT:
        return noted.fit
    if company_leads(found, noted) and fit(text, scope) >= ON_SUBJECT:
        return _UNLIKELY
    return noted.fit if noted.answer or found.best_notes(None) in (notes, None) else ON_SUBJECT


def _fit_of(findings: Findings) -> float:
    if not findings.hits:
        return 0
    query, best = findings.ranking.query, findings.hits[0]
    if findings.ranking.named or best.passage.label in query.labels:
        return _NAMES_A_DOCUMENT
    covered = min(1, _FOR_ANY_HIT + best.score * (1 - _FOR_ANY_HIT))
    return covered * _is_about_work(query, best.met, best.in_heading) * _is_asking(query)


def _gives_the_sum(stated: str, query: Query) -> bool:
    return any(kind.name == "money" for kind in query.wants) and states_a_sum(stated)


def _holds_its_words(findings: Findings) -> bool:
    """Such a message is better met with the passage than with a refusal. A plain question needs fewest."""
    query = findings.ranking.query
    if is_musing(query.text) or not (hits := findings.hits or findings.near_misses):
        return False
    concepts = zip(query.concepts, hits[0].lines[0].met, hits[0].in_heading, strict=True)
    met = [
        (each, met, headed)
        for each, met, headed in concepts
        if met >= SAME and (each.sort == Sort.NOUN or not each.implied)
    ]
    things = sum(each.is_subject for each, *_ in met)
    is_of_work = any(each.sort == Sort.WORKPLACE for each, *_ in met)
    # Small talk has short words of working life, such as 야근, but hardly a 재직증명서.
    if any(each.sort == Sort.WORKPLACE and strength == 1 and _is_a_term(each) for each, strength, _ in met):
        return True
    # A word that no list has is the company's own.
    is_telling = any(
        (each.sort == Sort.NOUN and strength == 1) or (each.sort in _OF_WORK and headed >= SAME)
        for each, strength, headed in met
    )
    letters = squeezed(_EMOTICONS.sub("", query.text))
    is_polite = bool(_POLITE.search(query.text))
    asks_outright = (is_polite and is_question(query.text)) or letters.endswith(("려면", "은", "는"))
    if is_polite and asks_permission(query.text) and max(hits[0].in_heading) >= SAME:
        return True
    if things >= _FEW_WORDS or (is_of_work and (asks_outright or _NAMES_A_RULE.search(letters))):
        return True
    return (is_polite or bool(query.wants) or _ends_in_m(letters)) and (is_telling or (things > 0 and len(met) > 1))


def _is_a_term(concept: Concept) -> bool:
    return len(concept.word) >= _SHORTEST_TERM and is_hangul(concept.word) and not concept.is_verbal


def _asks_about_work(query: Query) -> bool:
    """Such a question gets "not found" and a person to ask, rather than a refusal."""
    has_work_word = any(each.sort == Sort.WORKPLACE and each.is_asked for each in query.concepts)
    signs = (
        has_work_word
        + bool(_NAMES_THE_COMPANY.search(query.text))
        + bool(query.wants or _NAMES_AN_ERRAND.search(query.text))
    )
    asks = is_question(query.text) or squeezed(query.text).endswith(endings(Ending.TRAILING_OFF))
    return signs > 1 and asks and not is_musing(query.text)


def _is_about_work(query: Query, met: Strengths, in_heading: Strengths) -> float:
    """A rule book also speaks of weddings and buses. A question about work meets a heading, or several of its words."""
    found = [concept for concept, strength in zip(query.concepts, met, strict=True) if strength >= TOUCHED]
    headed = {each.sort for each, strength in zip(query.concepts, in_heading, strict=True) if strength >= _HEADED}
    said = [concept for concept in found if not concept.implied]
    asks_a_rule = bool(query.wants or asks_permission(query.text))
    has_several_signs = len(said) + asks_a_rule > 1
    if any(concept.sort == Sort.WORKPLACE for concept in said):
        return _CERTAIN if has_several_signs else _LIKELY if Sort.WORKPLACE in headed else _DOUBTFUL
    meets_all = len(found) == len(query.concepts) > 1
    is_like_a_rule = query.wants or meets_all or headed & _THINGS
    return _LIKELY if has_several_signs and is_like_a_rule else _UNLIKELY


def _is_asking(query: Query) -> float:
    """`또 야근했어` is about overtime, but asks nothing. Bare keywords, as in `야근 식대`, do."""
    if is_musing(query.text):
        return _POSSIBLE if query.wants or len(query.concepts) > _FEW_WORDS else _UNLIKELY
    letters = squeezed(_EMOTICONS.sub("", query.text))
    if is_question(query.text) or letters.endswith(endings(Ending.POLITE)) or _NAMES_A_RULE.search(letters):
        return _CERTAIN
    keywords = sum(len(key_of(each.word)) for each in query.concepts if each.sort != Sort.VERB and not each.implied)
    is_a_report = letters.endswith(endings(Ending.TRAILING_OFF)) or _ends_in_m(letters)
    return _LIKELY if keywords >= len(letters) or is_a_report else _UNLIKELY


def _ends_in_m(letters: str) -> bool:
    """As in a note to a colleague: 잃어버림, 안 켜짐."""
    return is_hangul(letters[-1:]) and letters[-1] not in "낌람음" and jamo(letters[-1]).final == "ㅁ"
