"""The way in: whether a text is a question for the directory, and which query it is."""

import re
from dataclasses import replace
from itertools import pairwise

from pydantic import ValidationError

from agents.core.parsing import LastCall, Parsed
from agents.core.specialist import Mention
from agents.directory.arguments import CHOICES, ME, SUBJECTS, Query
from agents.directory.reading.building import Builder
from agents.directory.reading.claims import ASKING, CutMessage, is_claimed, secret_asked
from agents.directory.reading.draft import QueryDraft, Where
from agents.directory.reading.follow_ups import going_on, with_hint
from agents.directory.reading.names import Names
from agents.directory.reading.phrases import Phrases
from agents.directory.reading.remarks import framings, purpose_in
from agents.directory.reading.tokens import NOTHING, QueryWord, tokens_in, vocabulary
from knowledge.records.query.fields import FIELDS
from knowledge.scope import Scope
from korean.cutting import Letters
from korean.spelling import with_double_finals

_LONGEST_QUESTION, _LONGEST_TEXT, _LONGEST_PLAIN = 300, 2_000, 40
_MOST_UNKNOWN, _MOST_PLAIN_PARTS = 3, 2
_TURNS_A_RESULT_LASTS = 2
_NOISE = re.compile(r":[a-z_+-][a-z\d_+-]*:|[ㄱ-ㅣ]+")
_MONEY = re.compile(r"(?<![\w-])[\d,.]+ ?[천만억원](?![가-힣]{3})")
"""The records hold no sums."""
_LISTING = ("랑", "이랑", "와", "과", "하고", "이나", "나", "이고", "고")
_INTRODUCING = ("입니다", "이에요", "예요", "인데", "이라고", "라고")
_BETWEEN_ITEMS = re.compile(r"\w*\s*(?:[,/·&?]|and\b)")
_MORE_THAN_FILLER = ("new", "supposing", "never", "compare", "per", "in_use")
_NOT_PLAIN = ("amount", "period", "compare", "without", "lacks", "most", "order")
_MENTIONS = {"any.person": "person", "any.team": "team", "assets.tag": "tag", "projects.project": "project"}
_MAY_BE_IN_DOCUMENTS = (
    "duty",
    "item",
    "project",
    "away",
    "status",
    "probation_ends_on",
    "contract_ends_on",
    "employment",
)


def find_mentions(text: str, scope: Scope) -> list[Mention]:
    """The people, teams, tags and projects that a text names."""
    named = [token for token in _names_in(text[:_LONGEST_TEXT], scope).owners() if token.has("named")]
    found = ((token, *token["is"].partition(":")[::2]) for token in named)
    return [
        Mention(token.start, token.end, _MENTIONS[target], value, token.has("known"))
        for token, target, value in found
        if target in _MENTIONS
        and (token.has("known") or target in ("any.person", "assets.tag") or token.text.endswith("팀"))
    ]


def parse_secret(text: str, _: LastCall | None, scope: Scope) -> Parsed | None:
    """Someone else's pay, or the reason why they are away."""
    if _MONEY.search(text):
        return None
    known, senses = vocabulary()
    letters = Letters(text[:_LONGEST_QUESTION])
    if not any("secret" in senses[key] for start in range(len(letters)) for key, _ in letters.known_at(start, known)):
        return None
    secret = secret_asked(_names_in(letters.text, scope).found())
    return Parsed(({"secret": secret},), "개인 정보") if secret else None


def parse_query(text: str, last: LastCall | None, scope: Scope) -> Parsed | None:
    if len(text) > _LONGEST_QUESTION or _MONEY.search(text):
        return None
    question = _Question(text, last, scope)
    if purpose := purpose_in(question.message):
        core = _Question(text.replace(purpose, "", 1), None, scope)
        if (parsed := core.parsed()) and core.message.wants_spare:
            return replace(parsed, plain=False, skipped=(f"“{purpose}”",))
        return parsed and replace(parsed, unknown=(purpose, *parsed.unknown))
    whole = question.parsed()
    if (whole and not whole.unknown) or not question.has_subject:
        return whole
    for framing in framings(question.message):
        core = _Question(framing.question, None if framing.names_someone_else else last, scope)
        parsed = core.parsed() if core.has_subject else None
        if parsed and not parsed.unknown and framing.loses_nothing(str(parsed.calls[0]["find"]), scope.today):
            return replace(parsed, plain=False, skipped=tuple(f"“{remark}”" for remark in framing.remarks))
    return whole


def _names_in(text: str, scope: Scope) -> Names:
    text = _NOISE.sub(lambda noise: " " * len(noise[0]), with_double_finals(text))
    return Names(text, tokens_in(text, scope), scope)


class _Question:
    def __init__(self, text: str, last: LastCall | None, scope: Scope) -> None:
        self._text, self._scope = text, scope
        self._all = _names_in(text, scope).found()
        self.message = CutMessage(text, self._all)
        # After a turn in between, 그분 may be someone else than the answer named.
        is_of_someone = any(token.has("that") and token.has("subject") for token in self._all)
        self._last = last if last and last.turns_ago <= (1 if is_of_someone else _TURNS_A_RESULT_LASTS) else None
        for token in self._all:
            if token.tail in _LISTING or _BETWEEN_ITEMS.match(text, token.end):
                token.senses |= {"listed": ""} if token.senses else {}

    @property
    def has_subject(self) -> bool:
        """It says by itself whom or what it is about, or points at the last answer."""
        message = self.message
        is_dated = any(token.has("event") and (token.has("subject") or message.has("period")) for token in self._all)
        is_balance = message.has("leave") and message.has("left_over")
        goes_on = bool(self._last) and message.has("that")
        return message.has("me", "my_team", "anchor", "is") or is_dated or is_balance or goes_on

    def _earlier(self) -> QueryDraft | None:
        try:
            return QueryDraft.of(Query.model_validate(self._last.arguments)) if self._last else None
        except ValidationError:  # a model's call that was asked about
            return None

    def parsed(self) -> Parsed | None:
        earlier, message = self._earlier(), self.message
        if earlier and self._last and with_hint(earlier, tokens_in(self._text, self._scope), self._last, self._scope):
            return Parsed(earlier.calls(), _summary(earlier))
        if not self._all or message.has("secret") or message.is_about_a_rule:
            return None
        phrases = Phrases(self._telling(), self._topic(earlier), _fields_of(earlier), self._scope.today)
        if not (tokens := phrases.joined()):
            return None
        followed = going_on(earlier, tokens, self._last, message) if earlier and self._last else None
        draft, rest = followed or (QueryDraft(), tokens)
        if not followed and not self._complete(draft, tokens):
            return None
        if self._last and message.has("next_page"):
            draft.page = int(str(self._last.arguments.get("page", 1))) + 1
        draft.year = phrases.year or (None if message.has("period") else draft.year)
        self._cover_for_the_absent(rest)
        builder = Builder(draft, rest)
        builder.build()
        return self._verdict(draft, tokens, builder.unexplained, follows=followed is not None)

    def _telling(self) -> list[QueryWord]:
        """Without the words that change nothing."""
        kept: list[QueryWord] = [QueryWord(0, 0, {"me": ""})] if self.message.asks_how_much_leave else []
        for token, following in pairwise([*self._after_introduction(), NOTHING]):
            is_bound = (
                token.text in ("안에", "내에", "내")
                and bool(kept)
                and kept[-1].has("amount", "period")
                and not kept[-1].tail
            )
            if (
                token.text == "수"
                and kept
                and not token.tail.startswith("있")
                and kept[-1].has("subject", "is", "event", "unit")
            ):
                token.senses = {"count": ""}
            is_me = token.has("me") and (not kept or not token.has("filler") or following.has("without"))
            if is_bound and (token.text != "내" or kept[-1].has("amount") or token.tail):
                token.senses = {"compare": "<=", "within": ""}
            elif token.has("filler") and not is_me and not token.has(*_MORE_THAN_FILLER):
                if token.has("listed") and kept and kept[-1].senses and not kept[-1].has("is"):
                    kept[-1].senses["listed"] = ""
                elif token.text.startswith(("중", "가운데", "보다")) and kept:
                    kept[-1].tail += "보다" if token.text == "보다" else "중"
                continue
            kept.append(token)
        return kept

    def _after_introduction(self) -> list[QueryWord]:
        """`영업팀 김민수입니다. 제 연차…` is about the asker or those named next, whatever name they give."""
        for place, token in enumerate(self._all):
            if token["is"].startswith("any.person") and token.tail.startswith(_INTRODUCING):
                rest = self._all[place + 1 :]
                is_opening = all(each.has("filler", "me", "named") for each in self._all[:place])
                return rest if is_opening and any(each.has("me", "named") for each in rest) else self._all
        return self._all

    def _topic(self, earlier: QueryDraft | None) -> str:
        homes = [
            token["subject"] or (token["is"] or token["event"] or token["field"]).partition(".")[0]
            for token in self._all
        ]
        homes += ["projects"] * any(token["hop"] in ("pm", "members") for token in self._all)
        for subject in ("assets", "projects"):
            if subject in homes:
                return subject
        is_of_people = any(
            home == "people" and not token.has("that", "count") for home, token in zip(homes, self._all, strict=False)
        )
        if not earlier or is_of_people:
            return "people"
        is_of_thing = any(token["event"] == "any.end" for token in self._all)
        return earlier.steps[0].subject if is_of_thing and earlier.subject == "people" else earlier.subject

    def _complete(self, draft: QueryDraft, tokens: list[QueryWord]) -> bool:
        """Supply whom a question that names nobody is about. False if it needs an earlier turn that there is not."""
        of_people = [token for token in tokens if token["subject"] == "people"]
        is_named = any(token.has("is", "me", "my_team", "we", "anchor", "sort", "per", "average") for token in tokens)
        if any(token.has("that_team") for token in tokens):
            draft.last.where.append(Where("team"))
        elif any(token.has("that") for token in of_people) and not self.message.has("named"):
            draft.last.where.append(Where("person"))
        elif any(
            one.has("that") and two["subject"] == "projects" for one, two in pairwise(tokens)
        ) and not self.message.has("is"):
            draft.last.where.append(Where("project"))
        elif not is_named and any(token.text == "팀원" for token in of_people):
            draft.last.where.append(Where("team", value=ME))
        elif is_named or of_people or self.message.has("everyone"):
            return True
        elif any(token["balance"] for token in tokens) and self.message.has("left_over", "count"):
            draft.last.where.append(Where("person", value=ME))
        return not any(token.has("nth", "page", "next_page") for token in tokens)

    def _cover_for_the_absent(self, tokens: list[QueryWord]) -> None:
        """`서유나 휴가 중이면 법인카드 누구한테` asks who covers for her."""
        fields = [token["is"].partition(":")[0] for token in tokens]
        is_asked = (
            "people.duty" in fields
            or self.message.has("charge")
            or any(token["field"] == "people.backup" for token in tokens)
        )
        is_away = "people.away" in fields or any(token["field"] == "people.backup" for token in tokens)
        if "any.person" in fields and is_asked and is_away:
            person = tokens[fields.index("any.person")]
            others = [token for token in tokens if not token.senses]
            tokens[:] = [person, QueryWord(person.end, person.end, {"field": "people.backup"}), *others]

    def _verdict(
        self, draft: QueryDraft, tokens: list[QueryWord], unexplained: list[QueryWord], *, follows: bool
    ) -> Parsed | None:
        message, placed = self.message, [token for token in tokens if token not in unexplained]
        unknown = tuple(dict.fromkeys(token.text + token.tail for token in unexplained))
        goes_on = follows and (not unknown or message.has("that", "nth"))
        if not (goes_on or is_claimed(message, draft, placed)):
            return None
        if unknown and not self._is_worth_asking_about(draft, placed, unexplained, follows=follows):
            return None
        may_decline = not {*(each.field for each in draft.conditions), *draft.show}.isdisjoint(_MAY_BE_IN_DOCUMENTS)
        summary, is_plain = _summary(draft), self._is_plain(draft)
        return Parsed(draft.calls(), summary, unknown, plain=is_plain, may_decline=may_decline)

    def _is_worth_asking_about(
        self, draft: QueryDraft, placed: list[QueryWord], rest: list[QueryWord], *, follows: bool
    ) -> bool:
        """Whether the question is for the directory, whatever the words that it could not place mean."""
        message = self.message
        may_be_rule = any(token.has("never", "supposing", "per", "days") for token in rest)
        may_be_rule |= any(token.has("balance") and not token["balance"] for token in placed)
        may_be_rule |= message.has("leave") and any(token.has("when") for token in rest)
        may_be_rule |= message.has("me") and any(token.period for token in rest)  # a rota, which no table holds
        is_requested = message.has("request") and (message.names_its_row or draft.subject == "assets")
        is_evident = is_requested or follows or len(draft.conditions) > 1 or draft.subject == "projects"
        is_evident |= any(token.has(*ASKING) for token in placed)
        return is_evident and not may_be_rule and len(rest) <= _MOST_UNKNOWN

    def _is_plain(self, draft: QueryDraft) -> bool:
        conditions = draft.conditions
        is_short = len(self._text) <= _LONGEST_PLAIN and max(len(draft.steps), len(conditions)) <= _MOST_PLAIN_PARTS
        return is_short and all(each.op == "is" for each in conditions) and not self.message.has(*_NOT_PLAIN)


def _fields_of(draft: QueryDraft | None) -> list[str]:
    if not draft:
        return []
    used = [
        (step.subject, name)
        for step in draft.steps
        for name in (*(each.field for each in step.where), step.sort.lstrip("-"))
    ]
    return [f"{subject}.{name}" for subject, name in (*used, *((draft.subject, name) for name in draft.show)) if name]


def _summary(draft: QueryDraft) -> str:
    labels = {name: field.label for fields in FIELDS.values() for name, field in fields.items()} | {"person": "이름"}
    values = {ME: "본인"} | {value: label for choices in CHOICES.values() for value, label in choices.items()}
    signs = {
        "is": "",
        "not": "제외",
        "empty": "없음",
        "present": "있음",
        "<": "미만",
        "<=": "이하",
        ">": "초과",
        ">=": "이상",
    }
    said = [
        f"{labels.get(each.field, '개수')} {values.get(each.value, each.value)} {signs.get(each.op, '')}".strip()
        for each in draft.conditions
    ]
    return " · ".join([SUBJECTS[draft.subject or "people"], *said, *(labels.get(name, name) for name in draft.show)])
