"""Telling a column by its values, when no list has its header."""

import re
from dataclasses import replace
from itertools import islice

from knowledge.errors import notice
from knowledge.files.sheets.sheet import Sheet
from knowledge.records.parsing.find_header import NOT_THE_MAIN_ONE, Header
from knowledge.records.parsing.import_log import ImportLog
from knowledge.records.table_kinds import TableKind
from knowledge.records.written_names import TITLES

_ROWS_SAMPLED = 200
_LEAST_SHARE = 0.8
_SHAPES = {
    "email": r"[\w.+-]+@(?!(?:gmail|naver|daum|hanmail|nate|kakao|outlook|hotmail|icloud|yahoo)\.)[\w-]+(\.[\w-]+)+",
    "team": r"[\w &>]{2,}(?:팀|본부|사업부|파트|스쿼드| team)",
    "name": r"[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차][가-힣]{2}(?<![팀실층])",
    "place": r"본사|[\w ]{2,}(?:점|공장|물류센터|캠퍼스|현장|사옥|지사|사업장)",
    "rank": TITLES,
    "employment": r"정규직?|(?:무기)?계약직?|파견직?|인턴|촉탁직?|임원|일용직?|시간제|파트타임|아르바이트|"
    r"(?:full|part).?time|contract(?:or)?",
    "standing": r"재직중?|\w{0,4}휴직중?|퇴[사직]|입사 ?예정",
    "asset_state": r"사용 ?중|재고|유휴|수리 ?중|폐기|분실|in use|spare|in stock",
}
_SOMEONE_ELSE = re.compile(
    r"검수|등록|승인|작성|구매|결재|추천|면접|멘토|업체|공급|희망|예정|^[전구]\s?(?:소속|부서|직급|사용)"
)


def with_guessed_columns(sheet: Sheet, header: Header, kind: TableKind, log: ImportLog) -> Header:
    """A field that has no column takes the only unknown column whose values have its shape."""
    rows = list(islice(filter(any, islice(sheet.rows, header.body, None)), _ROWS_SAMPLED))
    unknown = {
        index: [row[index].strip() for row in rows if index < len(row) and any(map(str.isalnum, row[index]))]
        for index, label in enumerate(header.labels)
        if str(label)
        and index not in header.known
        and not (label.sensitive or NOT_THE_MAIN_ONE.search(str(label)) or _SOMEONE_ELSE.search(str(label)))
    }
    columns = dict(header.columns)
    for field, (shape, *others) in kind.guessed.items():
        fitting = [index for index, values in unknown.items() if _has_shape(values, _SHAPES[shape])]
        if len(fitting) == 1 and {*columns, *header.left_out}.isdisjoint([field, *others]):
            columns[field] = fitting[0]
            del unknown[fitting[0]]
            log.warn(notice("column_guessed", label=header.labels[fitting[0]], field=kind.field_named(field)))
    return replace(header, columns=dict(sorted(columns.items(), key=lambda pair: pair[1])))


def looks_like_names(values: list[str]) -> bool:
    """Whether half of them could be Korean people's."""
    return sum(bool(re.fullmatch(_SHAPES["name"], value)) for value in values) * 2 >= len(values)


def _has_shape(values: list[str], pattern: str) -> bool:
    fitting = sum(bool(re.fullmatch(pattern, value[:100], re.IGNORECASE)) for value in values)
    return len(values) > 1 and fitting >= _LEAST_SHARE * len(values)
