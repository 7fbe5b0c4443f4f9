"""What every look-up's answer shares: the access check, the data's age, and the pages of a long list."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from agents.common.answer import Answer, Bullets, Choice, Source
from agents.common.arguments import Arguments
from agents.common.core import Scope
from agents.common.korean import with_particle
from agents.common.records.lookup.people import Person
from agents.common.records.lookup.query import Page, origin_of
from agents.common.records.table_kinds import KINDS
from agents.common.records.written_names import CONCURRENT, parse_postings

A = TypeVar("A", bound=Arguments)
Run = Callable[[A, Scope], Answer]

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


def reads(kind: str, *, otherwise: str = "") -> Callable[[Run[A]], Run[A]]:
    """Make a function a look-up in that table: closed to outsiders, plain about missing data, dated and sourced."""

    def decorate(look_up: Run[A]) -> Run[A]:
        def run(arguments: A, scope: Scope) -> Answer:
            if not scope.inside:
                return FOR_INSIDERS
            try:
                answer = look_up(arguments, scope) if origin_of(scope, kind) else no_data(kind, scope, otherwise)
            except Unresolved as unresolved:
                answer = unresolved.answer
            return dated(answer, kind, scope) if answer.status in ("answered", "not_found") else answer

        return run

    return decorate


def no_data(kind: str, scope: Scope, otherwise: str = "") -> Answer:
    advice = otherwise or f"{scope.knowledge.contact}에게 문의해 주세요."
    label = with_particle(KINDS[kind].label, "이")
    return Answer(status="not_found", lead=f"{label} 아직 등록되지 않아서 확인할 수 없어요. {advice}")


def dated(answer: Answer, kind: str, scope: Scope) -> Answer:
    origin = origin_of(scope, kind)
    if origin is None or answer.sources:
        return answer
    day = origin.as_of or origin.imported_on.isoformat()
    old = (scope.today - origin.imported_on).days > _OLD_AFTER_DAYS
    note = f"{day} {'기준' if origin.as_of else '등록된'} 자료예요." + " 오래되어 지금과 다를 수 있어요." * old
    source = Source(title=KINDS[kind].label, revised=day)
    return answer.model_copy(update={"sources": (source,), "footnotes": (*answer.footnotes, note)})


def listing(lead: str, emphasis: str, page: Page[Any], lines: Iterable[str], *footnotes: str) -> Answer:
    paging = [f"전체 {page.last:,}쪽 가운데 {page.number}쪽이에요."] if page.last > 1 else []
    following = page.number + 1
    return Answer(
        status="answered",
        lead=lead,
        emphasis=emphasis,
        blocks=(Bullets(items=tuple(lines)),),
        footnotes=(*paging, *filter(None, footnotes)),
        choices=(Choice(label=f"다음 목록 ({following}쪽)", text=f"{following}쪽"),) if following <= page.last else (),
    )


def naming(answer: Answer, names: Sequence[str]) -> Answer:
    """If the answer names exactly one person, 그분 can refer to them."""
    return answer.model_copy(update={"about": {"person": names[0]}}) if len(names) == 1 and names[0] else answer


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def before_noun(state: str) -> str:
    """진행 중 becomes 진행 중인, and 완료 becomes 완료된."""
    return state + (
        "인" if state.endswith("중") else "" if state.endswith(("재고", "미반납", "미완료")) or not state else "된"
    )


def labelled(*pairs: tuple[str, str]) -> Bullets:
    return Bullets(items=tuple(f"{label}: {value}" for label, value in pairs if value))


def title_of(person: Person) -> str:
    role = "" if person.role in (person.rank, "팀원") else person.role
    return f"{person.rank}({role})" if person.rank and role else person.rank or role


def name_and_title(person: Person) -> str:
    nickname = f"({person.nickname})" if person.nickname else ""
    return f"{person.name}{nickname} {title_of(person)}".strip()


def teams_of(person: Person) -> str:
    return ", ".join(posting.path[-1] + CONCURRENT * posting.concurrent for posting in parse_postings(person.team))


def addressed(person: Person) -> str:
    """With their team, so that a reader sees which namesake is meant."""
    return " ".join([*person.team_names[:1], person.name, "님"])
