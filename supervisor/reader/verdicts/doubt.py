"""What the bot says when the reader is not sure: what it understood, and the one thing that is open.

It never offers to go on without that thing, which may change the answer. The way on is the tool's form.
"""

from collections.abc import Sequence

from pydantic import JsonValue

from agents.core.answer import USUAL_CHOICES, Answer, Choice, Paragraph
from agents.core.arguments import Count, Flag, Kind, Money, OneOf, Year
from agents.core.parsing import Parsed
from korean.writing import spoken_won, with_particle
from supervisor.reader.rank.candidate import Candidate
from supervisor.reader.rank.searches import Search
from supervisor.reader.scan.part import MessagePart
from supervisor.reader.scan.tokens import ScannedToken
from supervisor.reader.vocabulary.roles import Role
from supervisor.reader.vocabulary.target import Target

TOO_LONG = Answer(
    status="needs_input", lead="메시지가 너무 길어서 다 읽지 못했어요. 궁금한 점만 짧게 다시 보내 주시겠어요?"
)
UNCLEAR = Answer(status="needs_input", lead="무엇이 궁금하신지 조금 더 구체적으로 말씀해 주시겠어요?")
ONLY_A_NUMBER = Answer(
    status="needs_input", lead="주민등록번호나 카드·계좌 번호는 보내지 않으셔도 돼요. 무엇이 궁금하신가요?"
)
WHO = Answer(status="needs_input", lead="어느 분에 관한 질문인가요? 그분의 이름과 함께 다시 물어봐 주세요.")
_CHECK = "조건을 확인해 주시겠어요?"
_FOR_THE_YEAR = "그해에 받거나 낸 금액을 모두 더해 “총급여 5,500만 원”, “월세 연 200만 원”처럼 알려 주시겠어요?"
_LONGEST_QUOTE = 40
_LONGEST_CHOICE = 300


def about_leftovers(part: MessagePart, candidate: Candidate, search: Search | None) -> Answer:
    token = min(candidate.account.leftovers, key=_urgency)
    lead = _open_point(token, _quote(token, part, candidate), candidate)
    choices: tuple[Choice, ...] = ()
    if search and (opening := search.target.cues.opening) and len(part.text) <= _LONGEST_CHOICE:
        choices = (Choice(label=opening, text=f"{opening}: {part.text}"),)
    return _asking(lead, candidate).model_copy(update={"choices": choices})


def about_comparison(candidate: Candidate) -> Answer:
    lead = "무엇과 비교할까요? 바뀌기 전과 후의 금액을 함께 알려 주세요."
    return _asking(lead, candidate)


def about_parsed(parsed: Parsed) -> Answer:
    understood = Paragraph(text=f"이해한 내용: {parsed.summary}")
    lead = f"“{parsed.unknown[0]}” 부분은 제가 가진 자료로 가려내기 어려워요. 조금 다르게 말씀해 주시겠어요?"
    return Answer(status="needs_input", lead=lead, blocks=(understood,))


def about_earlier(candidate: Candidate) -> Answer:
    """Changing another fact does not settle the words that the last turn asked about."""
    return _asking(f"앞서 말씀하신 “{candidate.unsettled[0]}”에 따라 금액이 달라질 수 있어요. {_CHECK}", candidate)


def _asking(lead: str, candidate: Candidate) -> Answer:
    return Answer(status="needs_input", lead=lead, blocks=_understood(candidate), opens_form=True)


def _urgency(token: ScannedToken) -> tuple[bool, ...]:
    return not token.sense.limit, not token.has(Role.NEVER), not token.is_sum


def _open_point(token: ScannedToken, quote: str, candidate: Candidate) -> str:
    if token.sense.limit:
        return token.sense.limit
    if token in candidate.binding.part_of_year:
        return f"“{token.written}”라고 하셔서 한 해 합계가 필요해요. {_FOR_THE_YEAR}"
    if token.has(Role.NEVER):
        return f"“{quote}” 같은 경우에는 계산이 달라질 수 있어서 바로 답해 드리기 어려워요. {_CHECK}"
    if token.is_sum:
        return f"말씀하신 “{quote}”에서 {with_particle(token.word, '은')} 누구의 어떤 금액인가요?"
    return f"말씀하신 “{quote}”에 따라 결과가 달라지는지 확실하지 않아요. {_CHECK}"


def _quote(token: ScannedToken, part: MessagePart, candidate: Candidate) -> str:
    """The person's own clause, or in a long one the words around the token."""
    tokens, text = candidate.binding.clause_of(token).tokens, part.message.text
    start, end = tokens[0].start, tokens[-1].end
    if end - start > _LONGEST_QUOTE or len(candidate.binding.clauses) == 1:
        place = tokens.index(token)
        start = tokens[max(place - (token.is_value or token.has(Role.DENIAL)), 0)].start
        end = token.end
    start, end = text.rfind(" ", 0, start) + 1, f"{text} ".find(" ", end)
    return text[start:end].rstrip(",.?!")[:_LONGEST_QUOTE]


def about_missing(candidate: Candidate, name: str) -> Answer:
    kind = candidate.target.kinds[name]
    ask = kind.ask or f"{with_particle(kind.label, '을')} 알려 주시겠어요?"
    if candidate.binding.foreign is not None:
        ask = f"환율은 알지 못해서 원화로만 계산할 수 있어요. {with_particle(kind.label, '은')} 원화로 얼마인가요?"
    return Answer(status="needs_input", lead=ask, blocks=_understood(candidate), awaiting=name)


def about_tools(part: MessagePart, targets: Sequence[Target]) -> Answer:
    """Several specialists could take the words, and none is named."""
    choices = [
        Choice(label=target.tool.label, text=f"{target.cues.asks.phrases[0]} 계산: {part.text}")
        for target in targets[:USUAL_CHOICES]
    ]
    return Answer(status="needs_input", lead="어떤 계산이 필요하세요? 아래에서 골라 주세요.", choices=tuple(choices))


def _understood(candidate: Candidate) -> tuple[Paragraph, ...]:
    kinds, values = candidate.target.kinds, candidate.calls[0]
    facts = [_described(kinds[name], value) for name, value in values.items()]
    return (Paragraph(text=f"이해한 내용: {' · '.join([candidate.target.tool.label, *facts])}"),) if facts else ()


def _described(kind: Kind, value: JsonValue) -> str:
    if isinstance(kind, Flag):
        return kind.label if value else f"{kind.label} 없음"
    if isinstance(kind, OneOf):
        return kind.options[str(value)]
    unit = kind.unit if isinstance(kind, Count) else "년" if isinstance(kind, Year) else ""
    values = value if isinstance(value, list) else [value]
    shown = [spoken_won(v) if isinstance(kind, Money) and isinstance(v, int) else f"{v}{unit}" for v in values]
    return f"{kind.label} {', '.join(shown)}"
