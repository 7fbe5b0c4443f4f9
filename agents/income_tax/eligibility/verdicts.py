"""The shape of a yes or a no."""

from collections.abc import Iterable, Sequence

from agents.core.answer import Answer, Bullets, Choice
from agents.income_tax.arguments.eligibility import HousingArguments
from agents.law.estimates import DISCLAIMER, MissingFact, working
from agents.law.rules import Rule
from agents.law.steps import CitedStep
from agents.law.years import TaxYear


def verdict(
    year: TaxYear,
    passes: bool | None,
    reason: str,
    rules: Iterable[Rule],
    *,
    steps: Sequence[CitedStep] = (),
    remarks: Iterable[str] = (),
    assumptions: Iterable[str] = (),
    choices: Iterable[Choice] = (),
) -> Answer:
    """It opens with 네 or 아니요 and the test that decides. With `passes` None, it only states a threshold."""
    word = "" if passes is None else "네" if passes else "아니요"
    used = [*rules, *(step.rule for step in steps if step.rule)]
    said = tuple(filter(None, remarks))
    return Answer(
        status="answered",
        lead=f"{f'{word}, ' if word else ''}{reason} {year.caveat(used)}".strip(),
        emphasis=word,
        figures={step.key: step.amount for step in steps},
        blocks=(*([working(steps)] if steps else ()), *([Bullets(items=said)] if said else ())),
        assumptions=(f"{year.number}년 귀속", *filter(None, assumptions)),
        sources=tuple(dict.fromkeys(rule.source for rule in used)),
        footnotes=(DISCLAIMER,),
        choices=tuple(choices),
    )


class Fails(Exception):
    """The test that rules a claim out, raised so that no later fact is asked for."""

    def __init__(self, reason: str, remark: str = "", *rules: Rule) -> None:
        super().__init__(reason)
        self.reason, self.remark, self.rules = reason, remark, rules


def household_role(given: HousingArguments) -> str:
    """Someone who does not head their household may claim only if its head claims nothing. Gives the assumption."""
    if given.role in (None, "head"):
        return "" if given.role else "세대주"
    if given.head_claims is None:
        raise MissingFact(
            "head_claims",
            "세대원은 세대주가 월세, 청약, 주택 대출 공제를 받지 않을 때만 받아요. 세대주가 그런 공제를 받나요?",
            *(Choice(label=word, text=word) for word in ("네", "아니요")),
        )
    if given.head_claims:
        apart = "주소가 다른 배우자의 월세는 해에 따라 예외가 있어요." if given.housing == "rent" else ""
        raise Fails("세대주가 주택 관련 공제를 받으면 세대원은 받지 못해요.", apart)
    return "그 집에 실제로 거주"


def year_in(day: str | None, argument: str) -> int | None:
    """The year of a date that may be cut short."""
    if day and not day[:4].isdigit():
        raise MissingFact(argument, "그게 몇 년이었나요?")
    return int(day[:4]) if day else None
