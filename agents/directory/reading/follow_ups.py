"""Which part of the last query a message goes on from."""

import re

from agents.core.parsing import LastCall
from agents.directory.arguments import EITHER
from agents.directory.matching.people import tells_apart
from agents.directory.reading.claims import ASKING, CutMessage
from agents.directory.reading.draft import OWNERS, DraftStep, QueryDraft, Where
from agents.directory.reading.tokens import QueryWord
from knowledge.records.index.dictionary import NameSort as Sort
from knowledge.records.written_names import parse_name
from knowledge.scope import Scope

_TRAITS = (Sort.TEAM, Sort.TEAM_STEM, Sort.TITLE, Sort.JOB, Sort.NICKNAME, Sort.DUTY, Sort.WORK_PLACE)
_CONTRAST = re.compile("[은는도]요?$")
_ONLY = re.compile("(?<!지)만(?:요|은)?$")
_WHOSE = (*OWNERS, "tag", "project", "duty", "phone")
_RIVALS = (
    (*OWNERS, "tag", "duty", "phone", "pm"),
    ("team", "division", "location"),
    ("item", "tag"),
    ("status", "employment"),
)


def with_hint(draft: QueryDraft, tokens: list[QueryWord], last: LastCall, scope: Scope) -> bool:
    """`영업` after the bot asked which 김민수, and `아니 개발자 쪽` after it answered for the other one."""
    said = [
        token
        for token in tokens
        if not token.has("filler", "unit", "honorific", "that") and token["subject"] != "people"
    ]
    names = [each for each in draft.conditions if each.field in ("person", "pm", "team") and each.value != "me"]
    if not (said and names) or (len(said) > 1 and not last.awaiting) or any(each.has(Sort.PERSON) for each in said):
        return False
    name, hint = names[0], said[-1]
    telling = [each for each in said if last.awaiting and tells_apart(each.text, name.value, scope)]
    if not all(each in telling or each.has(*_TRAITS) for each in said) or (len(said) > 1 and not telling):
        return False
    is_correction = "(" in name.value and not _CONTRAST.search(hint.tail) and not hint.has(Sort.NICKNAME)
    is_team_itself = name.field == "team" and not draft.last.named("title")
    if not (last.awaiting or is_correction) or is_team_itself:
        return False
    name.value = f"{parse_name(name.value).name}({', '.join(each.text for each in said)})"
    return True


def going_on(
    draft: QueryDraft, tokens: list[QueryWord], last: LastCall, message: CutMessage
) -> tuple[QueryDraft, list[QueryWord]] | None:
    """The draft to build on, and the tokens that are still to be placed. None if the message stands alone.

    People ask one thing after another in keywords, so it takes a sign to follow up: a word that points back, a
    particle that contrasts or narrows, or a message that is no question by itself.
    """
    conditions = [token for token in tokens if token.has("is", "me", "my_team", "we")]
    has_owner = any(_field(token) in _WHOSE for token in conditions)
    if draft.group_by == "team" and draft.last.top:
        for token in tokens:
            token.senses = {"that_team": ""} if token.text == "거기" else token.senses
    points_at_one = any(token.has("that_team") or (token.has("that") and token.has("subject")) for token in tokens)
    if draft.group_by and points_at_one:
        return None  # a query cannot go on from one of its groups, so the bot asks which
    if any(token.has("that_team") for token in tokens):
        return _their_team(draft), tokens
    if any(token.has("nth", "among") or (token.has("that") and not has_owner) for token in tokens):
        return draft, tokens
    owners = [each for each in draft.steps[0].where if each.field in OWNERS]
    if last.turns_ago == 0 and owners and not has_owner:
        return QueryDraft([DraftStep(where=owners)]), tokens
    if conditions:
        return _with_conditions(draft, tokens, conditions, last, message)
    if subjects := [token for token in tokens if token.has("anchor")]:
        return (draft, tokens) if _CONTRAST.search(subjects[-1].tail) else None
    return None if _opens_a_topic(draft, tokens, message) else (draft, tokens)


def _with_conditions(
    draft: QueryDraft, tokens: list[QueryWord], conditions: list[QueryWord], last: LastCall, message: CutMessage
) -> tuple[QueryDraft, list[QueryWord]] | None:
    has_owner, is_single = any(_field(token) in _WHOSE for token in conditions), len(conditions) == 1
    is_only = any(_ONLY.search(token.tail) for token in message.words)
    is_denial = message.has("without") and (conditions[0].op != "is" or conditions[0]["is"].endswith(":empty"))
    if not message.has("anchor") and ((is_only and not has_owner) or (is_single and (is_only or is_denial))):
        return draft, tokens
    if any(token.has(*ASKING) for token in tokens) or message.has("exists", "request", "what"):
        # After a question about one person, `노트북은 언제 샀어?` is about theirs.
        is_theirs = _field(conditions[0]) == "item" and _is_about_someone(draft)
        asks_a_fact = any(token["field"].startswith("assets") for token in tokens)
        goes_on = is_single and not has_owner and (_CONTRAST.search(conditions[0].tail) or (is_theirs and asks_a_fact))
        return _with_replacements(draft, tokens, conditions, may_add=is_theirs) if goes_on else None
    if message.ends_in_a_verb:
        return None
    is_contrast = any(_CONTRAST.search(word.tail) or word.text == "건" for word in (message.words[-1], conditions[0]))
    if is_contrast or message.words[0].has("then") or last.awaiting:
        return _with_replacements(draft, tokens, conditions, may_add=not (has_owner and message.has("anchor")))
    is_another_name = len(tokens) == 1 and tokens[0].has("named") and _place_of(draft, [_field(tokens[0])])
    return _with_replacements(draft, tokens, conditions, may_add=False) if is_another_name else None


def _opens_a_topic(draft: QueryDraft, tokens: list[QueryWord], message: CutMessage) -> bool:
    """After a list of people, `연차 며칠 남았어?` is the asker's, and `퇴사 언제 말해요?` is about nobody."""
    if message.has("everyone") and not message.has("list", "sheet"):
        return True
    if message.has("unit") and message.has("list") and not message.has("per"):  # 팀 목록
        return True
    if draft.subject != "people" and message.has("average"):
        return True
    if any(token.has("sort", "per", "average") for token in tokens) and not _may_rank_them(draft, message):
        return True
    if (
        draft.steps[0].subject != "people"
        or draft.subject != "people"
        or _is_about_someone(draft)
        or message.has("that")
    ):
        return False
    is_contrast = any(_CONTRAST.search(token.tail) for token in message.words if not token.has("verb"))
    is_of_leave = any(name.startswith("leave_") for name in (*draft.show, *(each.field for each in draft.conditions)))
    brings_topic = (
        message.has("when")
        or (message.has("leave") and not is_of_leave)
        or any(token["field"].startswith("assets") for token in tokens)
    )
    return (
        brings_topic and not is_contrast and not any(each.field.endswith(("_on", "away")) for each in draft.conditions)
    )


def _may_rank_them(draft: QueryDraft, message: CutMessage) -> bool:
    """`제일 오래된 건?` and `팀별로` go on from a list, while `연차 제일 많이 남은 사람` is a whole question."""
    is_one = (
        draft.last.is_one_row
        or draft.last.nth
        or draft.last.named("duty", "person")
        or draft.last.hop in ("manager", "head")
    )
    nouns = [token for token in message.words if token.has("subject", "leave") and not token.has("count")]
    return not is_one and (not nouns or bool(_CONTRAST.search(nouns[-1].tail)))


def _is_about_someone(draft: QueryDraft) -> bool:
    return any(step.named("person", "duty") or step.nth for step in draft.steps)


def _field(token: QueryWord) -> str:
    if not token.has("is"):
        return "person" if token.has("me") else "team"
    return token["is"].partition(":")[0].partition(".")[2]


def _their_team(draft: QueryDraft) -> QueryDraft:
    first = draft.steps[0]
    if len(draft.steps) == 1 and (owner := first.named("team", "division") or first.named("person")):
        return QueryDraft([DraftStep(where=[Where("team", value=owner[0].value)])])
    if draft.subject == "projects":
        draft.hop("pm")
    draft.turn_to("people")
    draft.hop("team")
    draft.show, draft.measure = [], None
    return draft


def _with_replacements(
    draft: QueryDraft, tokens: list[QueryWord], conditions: list[QueryWord], *, may_add: bool
) -> tuple[QueryDraft, list[QueryWord]] | None:
    """`모니터는?` takes the place of 노트북, and `이서준은?` that of whoever was asked about."""
    if any(token.has("anchor") and token["subject"] != draft.subject for token in tokens):
        return None
    rest = list(tokens)
    for token in conditions:
        name = _field(token)
        value = token["is"].partition(":")[2] or "me"
        place = _place_of(draft, [name]) or next(
            filter(None, (_place_of(draft, group) for group in _RIVALS if name in group)), None
        )
        if place is None or EITHER in value:
            continue
        step, old = place
        if (name == "tag" and step.subject != "assets") or (
            name in OWNERS and old[0].field in ("tag", "duty", "phone") and step.subject == "assets"
        ):
            return None
        keeps = (
            old[0].field
            if (old[0].field, name) in (("team", "person"), ("pm", "person"))
            and (step.named("title") or old[0].field == "pm")
            else name
        )
        op = old[0].op if old[0].op == "not" and token.op == "is" else token.op
        step.where = [each for each in step.where if each not in old and not (name == "tag" and each.field == "item")]
        step.where.insert(0, Where(keeps, op, value))
        rest = [each for each in rest if each is not token]
    is_replaced = len(rest) < len(tokens)
    is_owner_only = all(_field(token) in (*OWNERS, "tag", "project", "duty") for token in conditions)
    if is_replaced or (
        may_add
        and not (
            is_owner_only
            and (len(draft.steps) > 1 or draft.last.is_one_row or _field(conditions[0]) not in ("team", "division"))
        )
    ):
        return draft, rest
    return None


def _place_of(draft: QueryDraft, fields: tuple[str, ...] | list[str]) -> tuple[DraftStep, list[Where]] | None:
    for step in draft.steps:
        if old := [each for each in step.where if each.field in fields]:
            return step, old
    return None
