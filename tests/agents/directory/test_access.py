"""Each row of "Who sees what" in docs/directory.md, for each kind of asker."""

from agents.directory.specialist import SPECIALIST
from tests.agents.directory.conftest import said

SHEETS = {
    "people": """이름,이메일,부서,직책,내선,상사,입사일,퇴사일,고용형태,재직상태,수습 종료일,계약 종료일,겸직
        문해랑,boss@x.kr,결제팀,팀장,101,서지후,2018-03-05,,정규직,재직,,,
        정다운,self@x.kr,결제팀,,102,문해랑,2021-04-05,,계약직,휴직,2021-07-04,2027-04-04,
        한도윤,peer@x.kr,결제팀,,103,문해랑,2020-01-06,,정규직,재직,,,
        서지후,above@x.kr,경영팀,팀장,104,,2015-01-05,,정규직,재직,,,결제팀
        고별이,bye@x.kr,결제팀,,105,문해랑,2020-01-06,2026-06-30,정규직,퇴사,,,
        신새봄,new@x.kr,결제팀,,106,문해랑,2027-02-01,,정규직,입사예정,,,""",
    "assets": "자산번호,품명,사용자,S/N,취득일\nLT-01,노트북,정다운,SER-1,2024-05-06\nLT-02,노트북,고별이,SER-2,",
    "projects": "프로젝트명,PM\n간편 결제,정다운",
    "leave": "이름,부여,사용,잔여\n정다운,16,4.5,11.5",
    "absences": "이름,시작일,종료일\n정다운,2026-12-21,2026-12-29",
}
ASKERS = {name: {"email": f"{name}@x.kr"} for name in ("self", "boss", "peer", "above")} | {
    "hr": {"hr": True},
    "keeper": {"keeps_assets": True},
    "outsider": {"inside": False, "email": "self@x.kr"},
}
STAFF, OWN = set(ASKERS) - {"outsider"}, {"self", "boss", "hr"}
RULES = [
    ("정다운 님 어느 팀이야", "결제팀", STAFF),
    ("정다운 님 내선", "102", STAFF),
    ("정다운 님 프로젝트", "간편 결제", STAFF),
    ("정다운 님 노트북 언제 샀어", "2024-05-06", STAFF),
    ("정다운 님 언제 복귀해", "2026-12-30", STAFF),
    ("정다운 님 남은 연차", "11.5", OWN),
    ("정다운 님 입사일", "2021-04-05", OWN),
    ("정다운 님 근속 기간", "5년", OWN),
    ("정다운 님 고용형태", "계약직", OWN),
    ("정다운 님 휴직 중이야?", "휴직 중", OWN),
    ("정다운 님 수습 언제 끝나", "2021-07-04", OWN),
    ("정다운 님 계약 언제까지야", "2027-04-04", OWN),
    ("LT-01 시리얼", "SER-1", OWN | {"keeper"}),
    ("미반납 장비 목록", "고별이", {"hr", "keeper"}),
    ("퇴사자 명단", "고별이", {"hr"}),
    ("고별이 님 퇴사일", "2026-06-30", {"hr"}),
    ("입사 예정자 명단", "신새봄", {"hr"}),
    ("계약직 명단", "정다운", {"hr"}),
    ("고용형태별 인원", "계약직", {"hr"}),
]


def test_who_sees_what(load, call, scope):
    for kind, text in SHEETS.items():
        load(kind, text)
    for question, fact, allowed in RULES:
        (values,) = SPECIALIST.tool("query").parse(question, None, scope).calls
        answers = {name: call("query", by, **values) for name, by in ASKERS.items()}
        assert {name for name, answer in answers.items() if fact in said(answer)} == allowed, question
        assert {answers[name].private for name in allowed} == {allowed != STAFF}, question
