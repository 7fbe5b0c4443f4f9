"""A ledger's rows as assets."""

import re
from functools import lru_cache

from knowledge.errors import notice
from knowledge.records.parsing.clean_rows import Row
from knowledge.records.parsing.import_log import Rejected
from knowledge.records.table_kinds import Record
from knowledge.records.values.cells import NO, Context, classifier, is_yes, person_name, team_text, without_exponent
from korean.folding import squeezed

_STATES = {
    "unreturned": "미반납|미회수|unreturned|notreturned",
    "planned": "(폐기|매각|반납|교체)(예정|대기)",
    "idle": "[미비]가동|(사용|가동|운행)(중지|정지|안함)|(대여|지급|배정)가능|미할당|운휴|휴차",
    "mended": "(수리|점검|정비|교정)완료",
    "disposed": "폐기|폐차|매각|불용|처분|기증|양도|말소|disposed|retired|archived|scrapped|sold|writtenoff",
    "lost": "분실|도난|lost|stolen|missing",
    "repair": "수리|정비|교정중|고장|파손|점검|불량|사용불가|^as|repair|broken|diagnostic|maintenance|undeployable",
    "spare": "재고|유휴|여유|보관|미사용|미지급|미배정|예비|여분|반납|회수|대기|사용가능|"
    "ready|stock|spare|available|unassigned|pending",
    "in_use": "사용|운영|운행|설치|할당|불출|운용|가동|지급|대여|배정|정상|양호|공용|"
    "inuse|deployed|assigned|active|checkedout",
}
_state_in = classifier(_STATES)
_QUANTITY = re.compile(r"(\d{1,7})(?:\.0+)?\s*[^\W\d]{0,4}")
_THOUSANDS_MARK = re.compile(r",|(?<=\d)(?: |\.(?!000$))(?=\d{3}(?!\d))")
"""1.000 stays one: ERP systems print quantities with three decimals."""
_NOBODY = re.compile("재고|유휴|미지급|미배정|예비|창고|폐기|분실|미사용|반납|보관|unassigned|spare", re.IGNORECASE)
_TENURE = re.compile("리스|렌트|렌탈|자가|자사|구매|임차|임대")
"""A 구분 column may say how a thing is held, not what it is."""


def read_asset(row: Row, context: Context) -> Record:
    # 품목 is the category beside a name, and the name beside a category.
    name, category = (row["name"], row["category"] or row["type"]) if row["name"] else (row["type"], row["category"])
    if not (name or category or row["model"] or row["tag"] or row["plate"]):
        raise Rejected(notice("asset_unnamed"))
    if _TENURE.fullmatch(category):
        category = f"{category} {context.category}".strip()
    holder = person_name(row, "holder")
    nobody = _NOBODY.fullmatch(holder)
    asset = {
        "tag": context.code(row, "tag") or row["plate"],
        "plate": row["plate"],
        "name": name,
        "category": category or row["type"] or context.category,
        "model": row["model"],
        "maker": row["maker"],
        "serial": context.code(row, "serial"),
        "holder": "" if "@" in holder or nobody else holder,
        "holder_number": context.code(row, "holder_number"),
        "holder_email": context.email(row, "holder" if "@" in holder else "holder_email"),
        "team": team_text(row, "team"),
        "location": row["place"] or _location(row),
        "acquired_on": context.date(row, "acquired_on"),
        "warranty_ends_on": context.date(row, "warranty_ends_on"),
        "expires_on": context.date(row, "expires_on"),
        "status": row["status"] or (holder if nobody else ""),
    }
    if _was_returned(row, context):
        asset |= {"holder": "", "holder_number": "", "holder_email": "", "status": "반납"}
    quantity = _quantity(row["seats"] or row["quantity"])
    return {**asset, "state": _state(asset, row, context), "quantity": quantity, "seats_used": _used(row, quantity)}


def _used(row: Row, seats: int) -> int | None:
    """For a licence that has one row for all of its seats."""
    if row["seats_used"]:
        return _quantity(row["seats_used"])
    return seats - _quantity(row["seats_free"]) if row["seats_free"] else None


def _location(row: Row) -> str:
    return row["location"] if row["site"] in row["location"] else f"{row['site']} {row['location']}".strip()


def _was_returned(row: Row, context: Context) -> bool:
    """A status knows better, and a day still to come is only a due date."""
    returned_on = context.date(row, "returned_on")
    return bool(returned_on) and not row["status"] and returned_on <= context.today.isoformat()


@lru_cache(maxsize=2**10)
def _quantity(text: str) -> int:
    found = _QUANTITY.fullmatch(_THOUSANDS_MARK.sub("", without_exponent(text)) or "1")
    if not found:
        raise Rejected(notice("quantity_not_whole_number"))
    return int(found[1])


def _state(asset: dict[str, str], row: Row, context: Context) -> str:
    state = _state_in(asset["status"])
    marked = row["is_disposed"] and (is_yes(row["is_disposed"]) or _state_in(row["is_disposed"]) == "disposed")
    dated = state in (None, "in_use") and (context.date(row, "disposed_on") or context.date(row, "sold_on"))
    if context.former or marked or dated:
        return "disposed"
    if state and state not in ("planned", "mended"):  # those two leave open whether someone has it
        return "spare" if state == "idle" else state
    key = squeezed(asset["status"])
    if key in NO:
        return "spare"
    if is_yes(asset["status"]):
        return "in_use"
    if key and not state:
        context.log.warn(notice("unknown_asset_status"), row.number)
    held = asset["holder"] or asset["holder_number"] or asset["holder_email"] or row["place"]
    return "in_use" if held or row["seats_used"] or row["seats_free"] else "unknown"
