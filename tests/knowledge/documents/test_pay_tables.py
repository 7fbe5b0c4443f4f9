"""A document that lists people's pay or ratings is for HR, though nothing marks it."""

import pytest

from knowledge.documents.importing import import_documents
from knowledge.documents.store import list_editions

TABLES = {
    "| 성명 | 부서 | 연봉 |\n|---|---|---|\n| 김가온 | 재무팀 | 52,000,000 |\n| 이나래 | 인사팀 | 4,800만 원 |": "hr",
    "| 이름 | 평가 등급 |\n|---|---|\n| 김가온 | S |\n| 이나래 | B |": "hr",
    "| 직급 | 연봉 |\n|---|---|\n| 대리 | 45,000,000 |\n| 과장 | 55,000,000 |": "employees",
    "| 성명 | 연봉 |\n|---|---|\n| 홍길동 | 30,000,000 |\n| (이름) | (금액) |": "employees",
    "| 이름 | 급여 문의 분야 |\n|---|---|\n| 김가온 | 4대보험 |\n| 이나래 | 연말정산 |": "employees",
}


@pytest.mark.parametrize(("table", "audience"), TABLES.items())
def test_only_a_table_of_pay_by_name_keeps_its_document_to_hr(knowledge, tmp_path, table, audience):
    file = tmp_path / "조정.md"
    file.write_text(f"# 조정 안내\n\n아래와 같이 정한다.\n\n{table}\n")
    import_documents(knowledge, [file], kind="docs", audience=None)
    [[stored]] = list_editions(knowledge)
    assert stored.audience == audience
