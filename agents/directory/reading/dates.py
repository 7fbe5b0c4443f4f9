"""Turning the words for when into conditions on a date: 3년 넘은, 내년에 보증 끝나는, 1월 입사 예정."""

from dataclasses import replace
from datetime import date

from agents.directory.reading.tokens import NOTHING, QueryWord, condition
from korean.periods import Period, moved

FORWARD = ("warranty_ends_on", "expires_on", "ends_on", "probation_ends_on", "contract_ends_on")
_ENDS = {"projects": "projects.ends_on", "assets": "assets.expires_on"}
STARTS = {"people": "people.hired_on", "assets": "assets.acquired_on"}
_SOON_MONTHS = 3
_BACKWARD = {"<": ">", "<=": ">=", ">": "<=", ">=": "<="}
"""From a length of time to the day on which it began. Three years are over on the third anniversary."""


class WordRow:
    """A message's tokens while they are being joined.

    `topic` is the subject that the message or the thread is about, and `earlier` the fields of the last query.
    """

    def __init__(self, tokens: list[QueryWord], topic: str, earlier: list[str], today: date) -> None:
        self.tokens, self._topic, self._earlier, self._today = list(tokens), topic, earlier, today
        self.year: int | None = None

    def _with(self, *senses: str) -> list[QueryWord]:
        return [token for token in self.tokens if token.has(*senses)]

    @property
    def _is_about_someone(self) -> bool:
        return any(
            token.has("me", "that") or token["is"].startswith(("any.person", "people.duty")) for token in self.tokens
        )

    def _beside(self, token: QueryWord, step: int) -> QueryWord:
        place = self._place(token) + step
        return self.tokens[place] if 0 <= place < len(self.tokens) else NOTHING

    def _place(self, token: QueryWord) -> int:
        return next(place for place, each in enumerate(self.tokens) if each is token)

    def _swap(self, token: QueryWord, *others: QueryWord) -> None:
        place = self._place(token)
        self.tokens[place : place + 1] = others

    def _drop(self, *tokens: QueryWord) -> None:
        self.tokens = [each for each in self.tokens if not any(each is token for token in tokens)]

    def _nearest(self, token: QueryWord, candidates: list[QueryWord]) -> QueryWord | None:
        place = self._place(token)
        return min(candidates, key=lambda each: abs(self._place(each) - place - 0.25), default=None)


class DatePhrases(WordRow):
    def _ends(self) -> None:
        """What ends is said by the word before it (보증 끝나는), or else by the topic."""
        used = [*self._earlier, *(each["is"] for each in self.tokens)]
        for token in self._with("event"):
            if token.has("of_item") and not any(each.startswith(("assets.item", "assets.tag")) for each in used):
                token.senses = {}  # the ledger has one date for whatever expires, so the item must say which is meant
            elif token.has("overdue") and self._beside(token, -1).has("amount") and len(self._with("event")) == 1:
                token.senses = {"compare": ">"}  # 5년 지난
            elif token["event"] == "any.contract":
                token.senses["event"] = "assets.expires_on" if self._topic == "assets" else "people.contract_ends_on"
        for token in [each for each in self._with("event") if each["event"] == "any.end"]:
            ending = [
                each for each in self._with("event") if each["event"].endswith((*FORWARD, "away")) and each is not token
            ]
            if owner := self._nearest(token, ending):
                owner.senses = {"event": owner["event"]} | {
                    sense: "" for sense in ("past", "ahead", "overdue") if token.has(sense)
                }
                owner.senses |= (
                    {"field": owner["event"]} if token.has("field") or not token.has("past", "ahead") else {}
                )
                self._drop(token)
            elif any(each["is"].startswith("people.employment") for each in self.tokens) and self._topic == "people":
                token.senses |= {"event": "people.contract_ends_on"} | (
                    {"field": "people.contract_ends_on"} if token.has("field") else {}
                )
            elif field := _ENDS.get("projects" if token.has("done") else self._topic):
                token.senses |= {"event": field} | ({"field": field} if token.has("field") else {})
            else:
                token.senses = {}
        for token in self._with("left_over"):
            if forward := [each for each in self._with("event") if each["event"].endswith(FORWARD)]:
                forward[0].senses["ahead"] = ""
                for days in self._with("days"):  # 계약 며칠 남았어
                    days.senses = {"when": ""}
                self._drop(token)

    def _soon(self) -> None:
        for token in self._with("soon"):
            token.senses = {"period": ""}
            token.period = Period(self._today, moved(self._today, _SOON_MONTHS, "개월"))

    def _by_time(self) -> None:
        for token in self._with("by_year", "by_month"):
            event = self._nearest(token, self._with("event"))
            part = ":month" if token.has("by_month") else ""
            token.senses = {"group": event["event"] + part, "by_time": ""} if event else {}

    def _span(self, token: QueryWord, op: str) -> bool:
        """3년 넘은 counts back from today, and 보증이 3개월 이내 counts on."""
        event = self._nearest(token, self._with("event"))
        field = event["event"] if event else STARTS.get(self._topic, "")
        if not field:
            return False
        count, today = int(token["amount"]), self._today
        if (field.endswith(FORWARD) or field == "people.away") and not (event and event.has("past")):
            day = moved(today, count, token["of"])
            made = condition(token, field, f"{today}..{day}") if "<" in op else condition(token, field, str(day), op=op)
        else:
            day = moved(today, -count, token["of"])
            is_bounded = "<" in op and field.endswith((*FORWARD, "left_on"))
            made = (
                condition(token, field, f"{day}..{today}")
                if is_bounded
                else condition(token, field, str(day), op=_BACKWARD[op])
            )
        self._swap(token, made)
        self._drop(*(each for each in self._with("old", "use") if each.has("old") or self._topic == "people"))
        self._settle(event)
        return True

    def _periods(self) -> None:
        dated = [name for name in self._earlier if name.endswith(("_on", "away"))]
        while token := next(iter(self._with("period")), None):
            event, following = self._nearest(token, self._with("event")), self._beside(token, 1)
            field = event["event"] if event else dated[0] if dated and len(self.tokens) <= 3 else ""
            if event and event.has("back") and not self._is_about_someone:  # those at work are not those away
                event.senses, field = {}, ""
            if not field or not token.period:
                is_today = token.period == Period(self._today, self._today)
                self._swap(token, *([] if is_today else [replace(token, senses={})]))
                continue
            is_forward = field.endswith(FORWARD) and not (event and event.has("past"))
            period = self._placed(token.period, event, field, is_forward=is_forward)
            op, value = "is", _written(period)
            if following.period:
                end = (
                    following.period.years_on(period.first.year - following.period.first.year)
                    if not following.period.has_year
                    else following.period
                )
                value = f"{period.first}..{(end if end.last >= period.first else end.years_on(1)).last}"
            elif following.has("compare") and not following.has("within"):
                op = following["compare"]
            elif "부터" in token.tail:
                op = ">="
            elif "까지" in token.tail:
                op, value = (
                    ("is", f"{self._today}..{period.last}")
                    if (is_forward or field == "people.away") and period.last >= self._today
                    else ("<=", value)
                )
            if following.period or following.has("compare") or following.text in ("안", "내"):
                self._drop(following)
            is_today = period == Period(self._today, self._today)
            self._swap(token, condition(token, field, value, *["dated"] * (not is_today), op=op))
            self._settle(event, keeps_state=period.first <= self._today or not (event and event["is"].endswith("left")))

    def _placed(self, period: Period, event: QueryWord | None, field: str, *, is_forward: bool) -> Period:
        """3월 is the next one for what is still to come, and the last one for what has happened."""
        today = self._today
        if period.has_year:
            return period
        if field == "people.away":
            return min(
                (period.years_on(years) for years in (-1, 0, 1)), key=lambda each: abs((each.first - today).days)
            )
        if is_forward or (
            event and (event.has("ahead") or event["is"].endswith("incoming") or event.text.endswith("는"))
        ):
            return period if period.last >= today else period.years_on(1)
        return period if period.first <= today else period.years_on(-1)

    def _settle(self, event: QueryWord | None, *, keeps_state: bool = True) -> None:
        """The event has its date. What else its word says remains: 퇴사자 are people who have left."""
        if event:
            senses = {"subject": event["event"].partition(".")[0]} if event.has("subject") else {}
            senses |= {"is": event["is"]} if event.has("also") and keeps_state else {}
            senses |= (
                {"is": "projects.state:done"} if event.has("past") and event["event"] == "projects.ends_on" else {}
            )
            self._swap(event, *([replace(event, senses=senses)] if senses else []))

    def _events(self) -> None:
        """Those with no date."""
        asked, today = self._with("when"), str(self._today)
        dated = {each["is"].partition(":")[0] for each in self.tokens}
        for token in self._with("event"):
            field = token["event"]
            if (field in dated and not token.has("field")) or self._with("by_time"):
                self._settle(token)
            elif asked:
                self._swap(token, replace(token, senses={"field": field}))
            elif field == "projects.ends_on" and token.has("overdue"):
                self._swap(
                    token, condition(token, field, today, op="<"), condition(token, "projects.state", "unfinished")
                )
            elif field == "projects.ends_on" and token.has("past", "ahead"):
                self._swap(token, condition(token, "projects.state", "done" if token.has("past") else "unfinished"))
            elif token.has("past", "ahead"):
                self._swap(token, condition(token, field, today, op="<" if token.has("past") else ">="))
            elif token.has("today"):
                self._swap(token, condition(token, field, today))
            elif not token.has("is", "field"):
                token.senses = {}
        if asked and any(each["field"].endswith(("_on", "away")) for each in self.tokens):
            self._drop(*asked, *self._with("period_of"))


def _written(period: Period) -> str:
    return str(period.first) if period.first == period.last else f"{period.first}..{period.last}"
