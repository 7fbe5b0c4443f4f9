"""Answers about assets."""

from collections import Counter

from agents.common.answer import Answer, Paragraph
from agents.common.core import Scope
from agents.common.korean import with_particle
from agents.common.records.index.dictionary import name_keys
from agents.common.records.lookup import people
from agents.common.records.lookup.assets import Asset, Holdings, assets_tagged, find_assets
from agents.common.records.lookup.owners import Owner
from agents.directory.arguments import ASSET_STATES, Assets
from agents.directory.matching.items import items_called
from agents.directory.matching.subjects import Subject, find_subject
from agents.directory.replies import before_noun, joined, labelled, listing, naming, reads

_CATEGORIES_SHOWN = 8
_LEFT_OUT = "폐기·분실·미반납 자산은 뺐어요."


@reads("assets")
def list_assets(asked: Assets, scope: Scope) -> Answer:
    if asked.tag:
        return _by_tag(asked.tag, scope)
    if asked.state == "unreturned" and not scope.hr:
        lead = "퇴사자의 미반납 자산은 인사 담당자만 볼 수 있어요."
        return Answer(status="refused", lead=lead, stopped_by="미반납 자산은 인사 담당자만")
    subject = find_subject(asked, scope, leavers=asked.state == "unreturned")
    items = items_called(asked.item, scope) if asked.item else None
    holdings = find_assets(scope, subject.owner, items, asked.state, asked.page)
    thing = asked.item if asked.item and items is not None else "자산"
    what = " ".join(filter(None, [subject.possessive, before_noun(ASSET_STATES.get(asked.state or "", "")), thing]))
    notes = ("" if asked.state else _LEFT_OUT, _namesake_note(subject, items, scope))
    if holdings.page.total:
        answer = _listed(what, "건" if items is None else "대", holdings, subject, notes)
    elif asked.state and (unknown := find_assets(scope, subject.owner, items, "unknown", 1).page.total):
        lead = (
            f"자산 대장에서 {with_particle(what, '은')} 찾지 못했어요. 상태를 알 수 없는 자산이 {unknown:,}건 있어요."
        )
        answer = Answer(status="not_found", lead=lead)
    else:
        lead = f"자산 대장에 {with_particle(what, '은')} 없어요."
        answer = Answer(status="not_found", lead=lead, footnotes=tuple(filter(None, notes)))
    return answer.model_copy(update={"private": asked.state == "unreturned"})


def _listed(what: str, unit: str, holdings: Holdings, subject: Subject, notes: tuple[str, ...]) -> Answer:
    count = f"{holdings.by_category.total():,}{unit}"
    lead = f"{with_particle(what, '은')} {with_particle(count, '이에요')}."
    answer = listing(lead, count, holdings.page, (_line(asset, subject) for asset in holdings.page.entries), *notes)
    if holdings.page.total == 1 and not subject.person and holdings.page.entries[0].holder_id is not None:
        return naming(answer, [holdings.page.entries[0].holder])
    if holdings.page.last > 1 and len(holdings.by_category) > 1:
        return answer.model_copy(update={"blocks": (_summary(holdings.by_category), *answer.blocks)})
    return answer


def _summary(by_category: Counter[str]) -> Paragraph:
    largest = by_category.most_common(_CATEGORIES_SHOWN)
    rest = by_category.total() - sum(count for _, count in largest)
    parts = [f"{category or '미분류'} {count:,}" for category, count in largest]
    return Paragraph(text=joined(*parts, f"그 밖에 {rest:,}" if rest else ""))


def _line(asset: Asset, subject: Subject) -> str:
    personal = subject.owner.person_id is not None
    return joined(
        f"{asset.tag} {asset.description}".strip(),
        f"{asset.quantity:,}개" if asset.quantity != 1 else "",
        "" if personal else asset.holder,
        "" if personal or (subject.team and subject.team.name == asset.team) else asset.team,
        asset.location,
        "" if asset.state == "in_use" else asset.status,
    )


def _namesake_note(subject: Subject, items: list[int] | None, scope: Scope) -> str:
    if subject.person is None:
        return ""
    unsure = find_assets(scope, Owner(name_keys=name_keys(subject.person.name)), items, None, 1).page.total
    return f"이름은 같지만 이분 것인지 대장으로는 알 수 없는 자산 {unsure:,}건은 뺐어요." if unsure else ""


def _by_tag(tag: str, scope: Scope) -> Answer:
    found = assets_tagged(scope, tag)
    if not found:
        return Answer(status="not_found", lead=f"자산 대장에 ‘{tag}’ 번호의 자산은 없어요.")
    asset = found[0]
    state = _state(asset)
    what = with_particle(f"{asset.tag} {asset.description}", "은")
    if len(found) > 1:
        state, lead = "", f"자산 대장에 {asset.tag} 번호가 {len(found):,}번 적혀 있어요."
    elif asset.state == "in_use" and asset.holder_id is not None and not asset.with_leaver:
        state, lead = f"{asset.holder} 님", f"{what} {asset.holder} 님이 쓰고 있어요."
    else:
        lead = f"{what} {state} 상태예요." if state else f"{what} 자산 대장에 이렇게 적혀 있어요."
    return Answer(
        status="answered",
        lead=lead,
        emphasis=state,
        about={"person": asset.holder} if state == f"{asset.holder} 님" else {},
        blocks=tuple(
            labelled(
                ("자산명", each.description if len(found) > 1 else ""),
                ("분류", each.category),
                ("사용자", each.holder),
                ("부서", each.team),
                ("위치", each.location),
                ("취득일", each.acquired_on),
                ("상태", _state(each)),
                ("일련번호", each.serial if _may_see_serial(each, scope) else ""),
            )
            for each in found[:5]
        ),
        private=any(each.with_leaver and each.holder for each in found),
    )


def _state(asset: Asset) -> str:
    if asset.with_leaver and asset.state in ("in_use", "unreturned"):
        return "미반납"
    return ASSET_STATES[asset.state] if asset.state in ("disposed", "lost") and not asset.status else asset.status


def _may_see_serial(asset: Asset, scope: Scope) -> bool:
    if scope.shared or not asset.serial:
        return False
    holders = people.people_by_id(scope, [] if asset.holder_id is None else [asset.holder_id])
    return scope.hr or any(people.may_see_own_record(scope, people.asker(scope), holder) for holder in holders)
