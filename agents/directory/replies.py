"""What the directory's answers share: refusals, questions back, and the data's source and age."""

from collections.abc import Iterable
from datetime import date

from agents.core.answer import Answer, Bullets, Choice
from agents.directory.arguments import SECRETS, Withheld
from knowledge.citations import Source
from knowledge.records.lookup.fetching import origin_of
from knowledge.records.query.fields import FIELDS, LEAVE_COLUMNS, Forbidden, Unrecorded
from knowledge.records.table_kinds import KINDS
from knowledge.scope import Scope
from korean.writing import with_particle

MOST_CHOICES = 5
ELSEWHERE = "남은 연차는 회사의 인사 시스템에서 확인해 주세요."
NO_MOBILE = "개인 휴대전화 번호는 제가 갖고 있지 않아요."
_OLD_AFTER_DAYS = 90

FOR_INSIDERS = Answer(
    status="refused",
    lead="임직원, 자산, 프로젝트 같은 사내 정보는 회사 구성원만 있는 곳에서, 구성원에게만 알려 드릴 수 있어요.",
    stopped_by="사내 정보는 외부인에게 공개하지 않음",
)


class Unresolved(Exception):
    """The question cannot be answered as it was put. Carries what to say instead."""

    def __init__(self, answer: Answer) -> None:
        super().__init__(answer.status)
        self.answer = answer


def cannot(what: str) -> Unresolved:
    """For a part of a query that cannot be applied. Answering without it would answer another question."""
    return Unresolved(Answer(status="refused", lead=f"{what} 조회할 수 없어요."))


def which(lead: str, options: Iterable[str]) -> Unresolved:
    shown = tuple(dict.fromkeys(options))[:MOST_CHOICES]
    question = Answer(status="needs_input", lead=lead, blocks=(Bullets(items=shown),), awaiting="where")
    return Unresolved(offering(question, *shown))


def offering(answer: Answer, *questions: str) -> Answer:
    choices = (Choice(label=question, text=question) for question in questions)
    return answer.model_copy(update={"choices": (*answer.choices, *choices)})


def forbidden(error: Forbidden) -> Answer:
    if error.hr_only:
        what, who = "퇴사자와 입사 예정자 정보", "인사 담당자"
        if error.subject == "assets":
            what, who = "퇴사자의 미반납 자산", "인사 담당자와 자산 담당자"
    else:
        label = "연차" if error.field in LEAVE_COLUMNS else FIELDS[error.subject][error.field].label
        what, who = (
            f"다른 분의 {label}",
            f"본인과 직속 상사, {'인사·자산' if error.subject == 'assets' else '인사'} 담당자",
        )
    rule = f"{with_particle(what, '은')} {who}만"
    return Answer(status="refused", lead=f"{rule} 볼 수 있어요.", stopped_by=rule)


def unrecorded(error: Unrecorded, scope: Scope, *, is_own: bool) -> Answer:
    """It is never "there is none". A calendar or a rule among the documents may say more, so some are handed on."""
    table = KINDS[error.kind].label
    advice = ELSEWHERE if error.kind == "leave" else f"{scope.knowledge.contact}에게 문의해 주세요."
    if not error.label:
        lead = f"{with_particle(table, '이')} 아직 등록되지 않아서 확인할 수 없어요. {advice}"
        is_calendar = error.kind == "absences"
        return Answer(status="refused" if is_calendar else "not_found", lead=lead, declined=is_calendar)
    lead = f"{table}에는 {with_particle(error.label, '이')} 없어서 알 수 없어요. {advice}"
    answer = Answer(status="refused", lead=lead, declined=is_own and error.kind == "people")
    return offering(answer, "최근 3개월 입사자") if scope.hr and error.label.startswith("수습") else answer


def withhold(asked: Withheld, scope: Scope) -> Answer:
    """The same for every name and every asker: these are never imported."""
    if not scope.inside:
        return FOR_INSIDERS
    secret = with_particle(SECRETS[asked.secret], "은")
    return Answer(
        status="refused",
        lead=f"{secret} 제가 갖고 있지 않아서 알려 드릴 수 없어요. 본인의 정보는 인사 시스템에서 확인해 주세요.",
        stopped_by="민감한 개인 정보는 누구에게도 답하지 않음",
    )


def dated(answer: Answer, kinds: Iterable[str], scope: Scope) -> Answer:
    """With each table that it was read from."""
    origins = {kind: origin for kind in dict.fromkeys(kinds) if (origin := origin_of(scope, kind))}
    days = {kind: origin.as_of or origin.imported_on.isoformat() for kind, origin in origins.items()}
    is_old = any((scope.today - date.fromisoformat(day)).days > _OLD_AFTER_DAYS for day in days.values())
    footnotes = (*answer.footnotes, "자료가 오래되어 지금과 다를 수 있어요.") if is_old else answer.footnotes
    sources = tuple(Source(title=KINDS[kind].label, revised=day) for kind, day in days.items())
    return answer.model_copy(update={"sources": sources, "footnotes": footnotes})


def missing(lead: str, kind: str, scope: Scope, *questions: str, declined: bool = False) -> Unresolved:
    answer = Answer(status="not_found", lead=lead, declined=declined)
    return Unresolved(offering(dated(answer, [kind], scope), *questions))
