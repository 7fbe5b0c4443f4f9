"""A form where only text can be sent: one field a message. How far it has got is kept with each turn in the log."""

import re
from dataclasses import replace

from agents import specialists
from agents.core.answer import Answer, Bullets, Choice, Paragraph
from agents.core.arguments import Values
from bot.app import App
from bot.channels.channel import Answering
from bot.forms.form import CHANGE, FILL_IN, REQUIRED, Field, Form, forms, forms_by_subject, offers_in
from bot.forms.values import BadValue, as_shown
from bot.masking import masked_question
from bot.question import Draft, Question
from knowledge.scope import Scope
from korean.amounts import amounts_in
from korean.folding import squeezed
from korean.questions import is_question
from korean.writing import with_particle
from supervisor.memory import IDLE_LAPSE
from supervisor.reader.reader import read
from supervisor.reply import Part, Reply

CALCULATORS = "계산기"
SKIP, KEEP, CLEAR, OTHERS, RUN, STOP = "건너뛰기", "그대로", "비우기", "다른 조건 보기", "계산하기", "그만"
STOPPED = Answer(status="answered", lead="입력을 그만뒀어요. 궁금한 것을 물어봐 주세요.")
MOST_OPTIONS_AS_CHOICES = 8
LONGEST_FUMBLE = 2
"""In words. A longer message with no number in it is taken as a new question, not as a mistyped value."""
_ALSO = {SKIP: (KEEP, "몰라요", "모르겠어요", "패스"), STOP: ("취소", "그만할게요"), RUN: ("계산", "계산해줘")}

Step = Question | tuple[Draft | None, Answer]
"""A question for the supervisor, or what to say and what to remember."""


def form_choices(reply: Reply) -> tuple[Choice, ...]:
    """To go beside a reply: the message that starts its form."""
    offers = offers_in(reply.parts).values()
    labels = [f"{offer.form.title} {offer.label}" if len(offers) > 1 else offer.label for offer in offers]
    return tuple(Choice(label=label, text=label) for label in dict.fromkeys(labels))


class Interviewer:
    def __init__(self, app: App) -> None:
        self._app = app

    def take(self, question: Question, answer: Answering) -> tuple[Reply, bool]:
        """The reply, and whether it asks for a field. A message that is no part of a form goes to `answer`."""
        question = masked_question(self._app, question)
        step = self._step(question)
        if isinstance(step, Question):
            return answer(step), False
        draft, said = step
        form = forms().get(draft.form) if draft else None
        part = Part(agent=form.specialist.name if form else "general", question=question.text, answer=said)
        reply = Reply(id=question.id, thread=question.thread, parts=(part,))
        if self._app.open_turns.enter(question):
            self._app.log.record(replace(question, draft=draft), reply)
        return reply, draft is not None

    def _step(self, question: Question) -> Step:
        scope, text = self._app.scope_of(question), question.text
        listed = [form for own in forms_by_subject(inside=scope.inside).values() for form in own]
        if _says(text, CALCULATORS):
            return Draft(), _list_calculators(listed)
        if not (last := self._app.log.turn_before(question, IDLE_LAPSE)):
            return question
        asked, reply = last
        if not (draft := asked.draft):
            for offer in offers_in(reply.parts).values():
                if _says(text, CHANGE, FILL_IN, f"{offer.form.title} {offer.label}"):
                    return _ask(offer.form, offer.values, [field.name for field in offer.shown])
            return question
        if _says(text, STOP):
            return None, STOPPED
        if form := forms().get(draft.form):
            return _fill(form, draft, question, scope)
        if (number := _pick(text, [form.title for form in listed])) is not None:
            return _ask(listed[number], {}, [field.name for field in listed[number].first()])
        return (draft, _list_calculators(listed)) if text.isdecimal() else question


def _fill(form: Form, draft: Draft, question: Question, scope: Scope) -> Step:
    text, values = question.text, draft.values
    to_ask = [name for name in draft.to_ask if name in form.fields]
    if _says(text, RUN):
        missing = [field.name for field in form.fields.values() if field.required and field.name not in values]
        if missing:
            return _ask(form, values, missing, REQUIRED)
        return replace(question, text=form.describe(values), call=form.call(values))
    if not to_ask or _says(text, OTHERS):
        return _pick_field(form, draft, question, scope)
    field, later = form.fields[to_ask[0]], to_ask[1:]
    if _says(text, SKIP, CLEAR):
        kept = {name: value for name, value in values.items() if name != field.name or _says(text, SKIP)}
        return (
            _ask(form, values, to_ask, REQUIRED)
            if field.required and field.name not in kept
            else _ask(form, kept, later)
        )
    try:
        return _ask(form, values | {field.name: form.read_field(field.name, text, scope)}, later)
    except BadValue as error:
        if named := next((each.name for each in form.fields.values() if _says(text, each.kind.label)), None):
            return _ask(form, values, list(dict.fromkeys([named, *to_ask])))
        return question if _changes_subject(text, scope) else _ask(form, values, to_ask, str(error))


def _pick_field(form: Form, draft: Draft, question: Question, scope: Scope) -> Step:
    fields = list(form.fields.values())
    labels = [field.kind.label for field in fields]
    if (number := _pick(question.text, labels)) is not None:
        return _ask(form, draft.values, [fields[number].name])
    if not _says(question.text, OTHERS) and _changes_subject(question.text, scope):
        return question
    lead = "넣거나 바꿀 항목의 번호나 이름을 보내 주세요."
    return draft.model_copy(update={"to_ask": ()}), _prompt(
        lead, Paragraph(text=_numbered(labels)), choices=[RUN, STOP]
    )


def _ask(form: Form, values: Values, to_ask: list[str], because: str = "") -> Step:
    """For the first of these fields. With none left, it shows what it has and asks whether to calculate."""
    draft = Draft(form=form.key, values=values, to_ask=tuple(to_ask))
    if not to_ask:
        conditions = Bullets(items=tuple(form.conditions(values)) or ("조건 없음",))
        more = Paragraph(text="더 넣거나 바꾸려면 항목 이름을 보내 주세요.")
        return draft, _prompt(f"[{form.title}] 이 조건으로 계산할까요?", conditions, more, choices=[RUN, OTHERS, STOP])
    field = form.fields[to_ask[0]]
    options = list(field.options.values())
    lines = [f"지금 값: {as_shown(field.kind, values[field.name])}" if field.name in values else field.placeholder]
    lines += [field.hint, " / ".join(options) if len(options) > MOST_OPTIONS_AS_CHOICES else ""]
    passing = [KEEP, *([] if field.required else [CLEAR])] if field.name in values else [] if field.required else [SKIP]
    details = [Paragraph(text="\n".join(filter(None, lines)))] if any(lines) else []
    choices = [*options[:MOST_OPTIONS_AS_CHOICES], *passing, *([RUN] if values else []), STOP]
    return draft, _prompt(because or f"[{form.title}] {_question_for(field)}", *details, choices=choices)


def _question_for(field: Field) -> str:
    if field.options:
        return f"{field.label}: 어느 쪽인가요?"
    unit = field.label.removeprefix(field.kind.label)
    return f"{with_particle(field.kind.label, '을')} 적어 주세요.{unit}"


def _list_calculators(listed: list[Form]) -> Answer:
    titles = Paragraph(text=_numbered([form.title for form in listed]))
    return _prompt("어떤 계산을 할까요? 번호나 이름을 보내 주세요.", titles, choices=[STOP])


def _prompt(lead: str, *blocks: Paragraph | Bullets, choices: list[str]) -> Answer:
    offered = tuple(Choice(label=label, text=label) for label in choices)
    return Answer(status="needs_input", lead=lead, blocks=blocks, choices=offered, awaiting="form")


def _numbered(labels: list[str]) -> str:
    return "\n".join(f"({number}) {label}" for number, label in enumerate(labels, start=1))


def _pick(text: str, labels: list[str]) -> int | None:
    """The position of the label that the text names, by its number, in full, or by a part that no other has."""
    if found := re.fullmatch(r"(\d{1,3})번?", squeezed(text)):
        return int(found[1]) - 1 if 0 < int(found[1]) <= len(labels) else None
    wanted, names = squeezed(text), [squeezed(label) for label in labels]
    partly = [position for position, name in enumerate(names) if len(wanted) > 1 and wanted in name]
    return names.index(wanted) if wanted in names else partly[0] if len(partly) == 1 else None


def _says(text: str, *commands: str) -> bool:
    return squeezed(text) in {squeezed(word) for each in commands for word in (each, *_ALSO.get(each, ()))}


def _changes_subject(text: str, scope: Scope) -> bool:
    """A form must not trap someone who asks something else, or who calls for help."""
    if is_question(text) or (len(text.split()) > LONGEST_FUMBLE and not amounts_in(text)):
        return True
    reading = read(text, specialists(), (), scope)
    return reading.explained and all(task.agent == "general" for task in reading.tasks)
