"""Turning words that belong together into conditions and orders: 5일 넘게 남은, 제일 오래된, 휴직자 빼고."""

from dataclasses import replace

from agents.directory.arguments import ME
from agents.directory.reading.dates import FORWARD, STARTS, DatePhrases
from agents.directory.reading.tokens import QueryWord, condition
from agents.directory.word_lists import words
from korean.periods import Period

_SPANS = ("년", "개월", "달", "주", "일")
_BALANCES = {"left_over": "remaining", "used_up": "remaining", "carried": "carried", "granted": "granted"}
_HALF_A_YEAR = 183


class Phrases(DatePhrases):
    def joined(self) -> list[QueryWord]:
        self._places()
        self._leave()
        self._ends()
        self._order()
        self._soon()
        self._by_time()
        self._ranks()
        self._amounts()
        self._periods()
        self._events()
        self._leftovers()
        self._denials()
        return self.tokens

    def _places(self) -> None:
        """A builder's 현장 is a project, 현장 직원 are those who work at one, and 우리 현장 is the asker's."""
        for token in [each for each in self._with("field") if each.text in words().kinds_of_place]:
            following = self._beside(token, 1)
            is_named = self._beside(token, -1)["is"].startswith("any.location")
            if self._topic == "projects" and token.text == "현장":
                token.senses = {"subject": "projects", "anchor": ""}
                self._drop(*self._with("where"))
            elif (owner := self._beside(token, -1)).has("we", "me") and not following.has("edge", "where"):
                self._swap(token, condition(token, "any.location", ME))
                self._drop(owner)
            elif is_named and not following.has("per"):
                self._drop(token)
            elif following.has("subject", "is") and not self._is_about_someone:
                self._swap(token, condition(token, "any.location", token.text))

    def _leave(self) -> None:
        """연차 is a balance, or with a day or a week it is an absence."""
        leave, periods = self._with("leave"), [each for each in self._with("period") if each.period]
        signs = self._with("left_over", "use", "granted", "never_used", "used_up")
        earlier = next((name for name in self._earlier if name.startswith("people.leave_")), "")
        if not leave and not (
            earlier and self._topic == "people" and (signs or self._with("amount", "most", "days", "period"))
        ):
            return
        days = [each for each in periods if each.period and (each.period.last - each.period.first).days < _HALF_A_YEAR]
        is_balance = self._with("left_over", "granted", "never_used", "used_up", "days")
        is_schedule = self._with("period_of") and self._with("me", "my_team", "named", "that")
        if leave and not is_balance and (days or self._with("when", "event") or is_schedule):
            self._drop(*signs, *leave[1:], *self._with("period_of"))
            leave[0].senses = {"event": "people.away", "today": ""}
            return
        if not (
            signs
            or earlier
            or self._with("me", "my_team", "known", "named", "that", "list", "most", "order", "average")
        ):
            return
        kinds = [next((kind for sense, kind in _BALANCES.items() if each.has(sense)), "used") for each in signs]
        fields = [f"people.leave_{kind}" for kind in dict.fromkeys(kinds)] or [earlier or "people.leave_remaining"]
        place = (leave or signs or self._with("amount", "most", "days", "period"))[0]
        is_sure = any(not each.has("usable", "granted", "unused") for each in signs) or bool(
            signs and self._with("me", "named", "subject", "that")
        )
        made = [replace(place, senses={"field": name, "balance": "sure" if is_sure else ""}) for name in fields]
        if self._with("never_used", "used_up"):
            made = [condition(place, fields[0], "0", op="<=")]
        self._swap(place, *made, *([] if leave or signs else [place]))
        self._drop(
            *leave, *signs, *self._with("days"), *(each for each in self._with("count") if not each.has("subject"))
        )
        for each in periods:
            if each.period and (each.period.last - each.period.first).days > 2 * _HALF_A_YEAR - 3:
                self.year = None if each.period.first.year == self._today.year else each.period.first.year
                self._drop(each)
            elif each.period == Period(self._today, self._today):
                self._drop(each)

    def _order(self) -> None:
        marks, ways = self._with("most", "order", "top"), self._with("much", "little", "old", "new")
        sizes = [
            each
            for each in self._with("amount")
            if each["of"] in ("명", "대", "개", "건") and not self._beside(each, 1).has("compare")
        ]
        sizes += [each for each in self._with("digits") if self._beside(each, -1).has("top")]
        amounts = [each for each in ways if each.has("much", "little")]
        if not (marks or (ways and (sizes or self._with("nth", "among"))) or (amounts and self._with("unit"))):
            is_ones_balance = self._with("balance") and self._is_about_someone  # 내 연차 많이 남았나
            self._drop(*(each for each in ways if each.has("filler")), *(amounts if is_ones_balance else []))
            return
        way, by_time = (ways or marks)[0], any(each.has("old", "new") for each in ways)
        numbers = [each for each in self._with("field") if each.has("balance") or each["field"] == "people.tenure"]
        key = self._nearest(way, numbers or self._with("event"))
        field = (
            (key["field"] if numbers else key["event"])
            if key
            else STARTS.get(self._topic, "")
            if by_time
            else "any.count"
        )
        if not field or not (ways or key or self._with("top")):
            return
        descending = way.has("much", "top") or way.has("old" if field == "people.tenure" else "new")
        top = (
            (sizes[0]["amount"] or sizes[0].text)
            if sizes
            else "1"
            if self._with("most") or not (marks or self._with("nth") or amounts)
            else ""
        )
        made = replace(way, senses={"sort": field, "top": top} | ({"descending": ""} if descending else {}))
        is_shared = key is not None and bool(self._with("period", "compare"))
        is_narrowed = is_shared or any(".state:" in each["is"] for each in self.tokens)
        is_next = key is not None and field.endswith(FORWARD) and not (descending or is_narrowed or key.has("past"))
        self._swap(way, *[condition(way, field, str(self._today), op=">=")] * is_next, made)
        self._drop(*(each for each in (*marks, *ways, *sizes[:1]) if each is not made))
        if key and not is_shared:
            self._swap(key, *([replace(key, senses={"subject": key["subject"]})] if key.has("subject") else []))
        if field == "any.count":
            self._drop(*self._with("use"))

    def _ranks(self) -> None:
        for token in self._with("named"):
            comparison = self._beside(token, 1)
            if token["is"].startswith("people.title") and comparison["compare"]:
                token.op = comparison["compare"]
                self._drop(comparison)

    def _amounts(self) -> None:
        for token in self._with("amount"):
            unit, comparison = token["of"], self._beside(token, 1)
            op = comparison["compare"] or ("<=" if comparison.text in ("안", "내") else "")
            balances = self._with("balance")
            if token.period and comparison.text in ("이후", "이전", "전에", "후", "뒤", "이래"):  # 24년 is a year
                continue
            if token.tail == "도":  # 이틀도 못 쓴 is not two days
                continue
            if unit == "번째":
                token.senses = {"nth": token["amount"]}
            elif unit in ("쪽", "페이지"):
                token.senses = {"page": token["amount"]}
            elif balances and unit in ("일", "개"):
                self._swap(token, condition(token, balances[0]["field"], token["amount"], op=op or "is"))
                self._drop(*([comparison] if op else []), *([] if self._has_more_days() else balances[:1]))
            elif unit in ("대", "개") and not op and self._topic == "assets" and self._is_before_people(token):
                self._swap(token, condition(token, "any.count", token["amount"]))
            elif op and unit in ("명", "대", "개", "건"):
                self._swap(token, condition(token, "any.count", token["amount"], op=op))
                self._drop(comparison)
            elif op and unit in _SPANS and token["amount"].isdigit() and self._span(token, op):
                self._drop(comparison)

    def _has_more_days(self) -> bool:
        """`5일 이상 10일 이하` needs its balance twice."""
        return any(each["of"] in ("일", "개") for each in self.tokens)

    def _is_before_people(self, token: QueryWord) -> bool:
        return any(each["subject"] == "people" for each in self.tokens[self._place(token) :])

    def _leftovers(self) -> None:
        """남는 and 사용 중 outside a question about leave."""
        has_state = any(each["is"].startswith("assets.state") for each in self.tokens)
        for token in self._with("left_over"):
            if self._topic == "assets" and has_state:
                self._drop(token)
            elif token.has("unused") and self._beside(token, 1)["subject"] == "people":
                token.senses = {"lacks": ""}
            elif token.has("unused") and self._beside(token, 1).has("unit"):  # 노트북 안 쓰는 팀
                token.senses = {}
            elif self._topic != "people":
                self._swap(
                    token,
                    condition(token, f"{self._topic}.state", "spare" if self._topic == "assets" else "unfinished"),
                )
        is_held = self._with("who", "me", "that") or any(
            each["subject"] == "people" or each["is"].startswith(("any.person", "people")) for each in self.tokens
        )
        has_team = any(each.has("my_team") or each["is"].startswith("any.team") for each in self.tokens)
        for token in self._with("use", "in_use"):
            is_state = token.has("in_use") and self._topic == "assets" and not (is_held or has_state)
            is_state &= token.has("use") or not has_team
            self._swap(token, *([condition(token, "assets.state", "in_use")] if is_state else []))
        leavers = [each for each in self.tokens if each["is"] == "people.status:left"]
        is_dated = any(each["is"].startswith("people.left_on") for each in self.tokens)
        if leavers and self._topic == "assets" and not is_dated and not self._beside(leavers[0], 1).has("without"):
            self._drop(*(each for each in self.tokens if each["is"] == "assets.state:unreturned"))
            self._swap(leavers[0], condition(leavers[0], "assets.state", "unreturned"))

    def _denials(self) -> None:
        for token in self._with("both"):  # 노트북이랑 모니터 둘 다 가진 사람
            for item in [
                each for each in self.tokens if each["is"].startswith("assets.item") and self._is_before_people(token)
            ]:
                item.senses = {"is": item["is"].replace("assets", "people", 1), "named": ""}
            self._drop(token)
        for token in self._with("negated"):
            token.op = "not"
        for token in self._with("without", "including", "lacks"):
            before = self._beside(token, -1)
            if before.has("subject") and not token.has("lacks") and self._beside(before, -1).has("is"):
                before = self._beside(before, -1)  # 휴직 중인 사람 빼고
            if before.has("me") and token.has("without"):
                before.senses = {"is": "any.person:me"}
            field, _, value = before["is"].partition(":")
            if token.text == "말고" and field and self._beside(token, 1)["is"].startswith(f"{field}:"):  # A 말고 B
                self._drop(before, token)
            elif token.has("lacks"):
                self._lack(before, token)
            elif token.has("including") and value in ("on_leave", "probation", "계약직", "인턴", "present", "spare"):
                self._drop(before, token)
            elif token.has("without") and field:
                self._deny(before)
                self._drop(token)

    def _deny(self, token: QueryWord) -> None:
        before = self._beside(token, -1)
        if before.has("is") and (
            before.tail in ("랑", "이랑", "와", "과", "하고", "이나", "나") or before.has("listed")
        ):
            self._deny(before)
        if token["is"] == "people.status:left":  # leavers are left out anyway
            self._drop(token)
        elif token["is"].endswith(":present"):
            token.senses["is"] = token["is"].replace(":present", ":empty")
        else:
            token.op = {"is": "not", "not": "is", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}[token.op]

    def _lack(self, thing: QueryWord, token: QueryWord) -> None:
        field, _, value = thing["is"].partition(":")
        if field == "assets.item":
            made = condition(thing, "people.item", value, op="not")
        elif thing["subject"] in ("assets", "projects"):
            made = condition(thing, "people.item" if thing["subject"] == "assets" else "people.project", "empty")
        elif thing["hop"] in ("pm", "holder", "manager"):
            made = condition(
                thing,
                {"pm": "projects.pm", "holder": "assets.person", "manager": "people.manager"}[thing["hop"]],
                "empty",
            )
        elif thing.has("field"):
            made = (
                condition(thing, thing["field"], "0", op="<=")
                if thing.has("balance")
                else condition(thing, thing["field"], "empty")
            )
        else:
            return
        self._swap(thing, made)
        self._drop(token)
