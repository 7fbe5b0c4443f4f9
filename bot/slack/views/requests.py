"""How a request looks to the desk and to its asker."""

from collections.abc import Sequence

from bot.channels.splitting import shorten
from bot.desk.answers import summary
from bot.desk.faq import HINT
from bot.desk.request import LONGEST_TEXT, Note, Request
from bot.inbox.message import Json
from bot.slack.incoming.events import user_of
from bot.slack.views import elements as ui
from bot.slack.views.forms import VALUE

DESK = "desk"
MOST_WAITING, LONGEST_RECAP = 20, 300


def mention(speaker: str) -> Json:
    return {"type": "user", "user_id": user_of(speaker)}


def quoted(text: str) -> list[Json]:
    return ui.paragraphs(text, kind="quote")


def card(request: Request) -> list[Json]:
    """The request's own message at the desk. It is kept up to date."""
    how = "이 스레드에 답글을 달거나 ‘답변하기’를 누르면 질문하신 분께 전달돼요."
    if not (request.room or "").startswith("D"):
        how = "스레드에서 창구를 멘션해 답하거나 ‘답변하기’를 눌러 주세요. 멘션 없는 글은 전달되지 않아요."
    buttons = [_button("답변하기", "answered", request, style="primary")]
    if request.state == "open":
        buttons.append(_button("제가 맡을게요", "taken", request))
    if request.state != "solved":
        buttons.append(_button("해결로 표시", "solved", request))
    return [
        ui.rich(mention(request.speaker), ui.words(" 님이 문의를 남겼어요.")),
        *quoted(request.question.text),
        *ui.small(f"{request.standing}\n{how}"),
        *ui.actions(buttons),
    ]


def for_asker(request: Request, note: Note) -> list[Json]:
    recap = ui.small(f"문의: {shorten(request.question.text, LONGEST_RECAP)}")
    if note.kind == "answered":
        lead = ui.rich(ui.words(note.name, bold=True), ui.words(f" 님({request.desk})이 답변을 보냈어요."))
        return [lead, *quoted(note.text), *recap, *_askers_buttons(request)]
    if note.kind == "replied":
        return [*ui.paragraphs("답글을 담당자에게 전달했어요."), *quoted(note.text), *recap]
    if note.kind == "solved" and note.speaker == request.speaker:
        return [*ui.paragraphs("해결된 문의로 표시했어요."), *recap]
    if note.kind == "solved":
        return [*ui.paragraphs(f"{note.name} 님이 문의를 해결로 표시했어요."), *recap, *_askers_buttons(request)]
    return []


def for_desk(request: Request, note: Note) -> list[Json]:
    owner = request.owner
    call = [mention(owner.speaker), ui.words(" ")] if owner and owner.speaker.startswith("slack:") else []
    if note.kind == "answered":
        faq = ui.actions([_button("FAQ로 만들기", "faq", request)])
        return [*ui.paragraphs(f"{note.name} 님의 답변을 질문하신 분께 전달했어요."), *quoted(note.text), *faq]
    if note.kind == "replied":
        return [ui.rich(*call, ui.words("질문하신 분이 답글을 남겼어요.")), *quoted(note.text)]
    if note.kind == "solved":
        return ui.paragraphs(f"{note.name} 님이 해결로 표시했어요.")
    if note.kind == "reminded" and request.state == "open":
        return [ui.rich(*call, ui.words("이 문의가 근무일 기준으로 하루 넘게 답변을 기다리고 있어요."))]
    return []


def home_blocks(own: Sequence[Request], waiting: Sequence[Request]) -> list[Json]:
    blocks = [ui.header(f"답변을 기다리는 문의 {len(waiting)}건")] if waiting else []
    for request in waiting[:MOST_WAITING]:
        late = " · 하루 넘게 대기" if request.is_overdue else ""
        address = f"https://slack.com/archives/{request.room}/p{(request.root or '').replace('.', '')}"
        blocks.append(ui.rich(ui.words(f"{summary(request)}{late} "), ui.link("열기", address)))
    blocks += [ui.header("내 문의")] if own else []
    for request in own:
        blocks += ui.paragraphs(summary(request))
        if answer := request.answer:
            blocks += quoted(f"{answer.name}: {shorten(answer.text, LONGEST_RECAP)}")
        blocks += _askers_buttons(request) if request.state != "solved" else []
    return blocks


def build_modal(step: str, request: Request | None, request_id: str) -> Json:
    """`request` is None once it is erased."""
    blocks = quoted(shorten(request.question.text, LONGEST_RECAP)) if request else []
    if step == "faq":
        title, submit, draft = "FAQ로 만들기", "FAQ로 저장", request.answer.text if request and request.answer else ""
        blocks += [*ui.small(HINT), _input("question", "질문", one_line=True), _input("text", "답변", draft)]
    elif step == "answered":
        title, submit = "답변하기", "보내기"
        blocks += [_input("text", "답변"), *ui.small("내 이름과 함께 질문하신 분께 DM으로 전달돼요.")]
    else:
        title, submit = "답글 쓰기", "보내기"
        blocks += [_input("text", "답글"), *ui.small("이 문의를 받은 담당자들에게 전달돼요.")]
    labels = {"title": ui.plain(title), "submit": ui.plain(submit), "close": ui.plain("닫기")}
    return {"type": "modal", "callback_id": DESK, "private_metadata": f"{step}:{request_id}", "blocks": blocks} | labels


def _askers_buttons(request: Request) -> list[Json]:
    solve = [_button("해결됐어요", "solved", request, style="primary")] if request.state != "solved" else []
    return ui.actions([*solve, _button("답글 쓰기", "replied", request)])


def _button(label: str, step: str, request: Request, **options: str) -> Json:
    return ui.button(label, f"{DESK}-{step}", f"{step}:{request.id}", **options)


def _input(name: str, label: str, draft: str = "", *, one_line: bool = False) -> Json:
    element = {"type": "plain_text_input", "action_id": VALUE, "multiline": not one_line, "max_length": LONGEST_TEXT}
    filled = {"initial_value": draft[:LONGEST_TEXT]} if draft else {}
    return {"type": "input", "block_id": name, "label": ui.plain(label), "element": element | filled}
