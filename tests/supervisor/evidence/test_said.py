"""What a model may put into a call, given what the person said."""

from datetime import date
from types import SimpleNamespace

import pytest

from agents import specialists
from supervisor.evidence.dates import is_given
from supervisor.evidence.said import PersonsWords
from supervisor.reader.reader import read
from supervisor.tasks import Call

TODAY = date(2026, 12, 25)
TOOLS = {tool.name: (specialist.name, tool) for specialist in specialists() for tool in specialist.tools}
PAY, EOK = 50_000_000, 100_000_000


@pytest.mark.parametrize(
    ("words", "good", "bad"),
    [
        (
            "2023년 3월 15일 입사",
            "2023-03-15 2023-03 --03-15",
            "2023-03-05 2023-03-01 2023-03-03 2023-04-15 2021-03-15",
        ),
        ("23.3.15 입사", "2023-03-15", "2023-03-23"),
        ("2023년 7월 입사", "2023-07 2023-07-01 2023-07-31", "2023-07-15 2023-08"),
        ("3월 1일자로 퇴사", "2027-03-01 2027-02-28 --03-01", "2027-03-31 2027-02-27"),
        ("이번 달 말까지 근무", "2026-12-31", "2026-12-30"),
        ("15일에 그만둬요", "2026-12-15 2027-01-15", "2026-12-16"),
        ("다음 주 수요일에 퇴사", "2026-12-30", "2026-12-29"),
        ("열흘 전에 입사", "2026-12-15", "2026-12-13"),
        ("3년 전에 입사", "2023-12-25", "2022-12-25"),
        ("재작년 5월에 샀고 작년 5월 20일에 팔았어요", "2024-05-01 2025-05-20", "2025-05-01"),
        ("I joined on March 15, 2023", "2023-03-15", "2023-03-16"),
        ("연차 몇 개예요", "2026-12-25", "2026-12-10 2020-01-01 어제"),
    ],
)
def test_a_date_must_follow_from_the_words(words, good, bad):
    assert [day for day in f"{good} {bad}".split() if is_given(day, words, TODAY)] == good.split()


def flaw_in(text, tool, arguments, scope):
    tasks = read(text, specialists(), [], scope).tasks
    turn = SimpleNamespace(text=text, history=(), scope=scope, read_tasks=tasks, tool=lambda call: TOOLS[call.tool][1])
    return PersonsWords(turn).flaw_in(Call(agent=TOOLS[tool][0], tool=tool, arguments=arguments))


@pytest.mark.parametrize(
    ("text", "tool", "arguments", "flaw"),
    [
        ("연봉 5천이고 자녀 2명이면 소득세 얼마예요?", "wage_tax", {"salary": PAY, "children": 3}, "children"),
        ("연봉 5천이면 소득세 얼마예요?", "wage_tax", {"salary": PAY, "dependants": 1}, "dependants"),
        ("3주택인데 10억에 팔면 양도세 얼마예요?", "sale", {"sale_price": 10 * EOK, "homes": 2}, "homes"),
        ("아버지한테 1억 받으면 증여세 얼마예요?", "gift", {"amount": EOK, "giver": "spouse"}, "giver"),
        ("1억 받으면 증여세 얼마예요?", "gift", {"amount": EOK, "giver": "parent"}, "giver"),
        ("주식으로 1억 벌었는데 양도세 얼마예요?", "share_gains", {"gains": [EOK], "market": "overseas"}, "market"),
        ("강남 아파트 10억에 사서 2주택 되면 취득세는?", "purchase", {"homes": 2, "regulated": True}, "regulated"),
    ],
)
def test_a_count_or_an_option_that_the_words_rule_out_is_rejected(text, tool, arguments, flaw, scope):
    assert flaw_in(text, tool, arguments, scope) == flaw


@pytest.mark.parametrize(
    ("text", "tool", "arguments"),
    [
        ("연봉 5천이면 소득세 얼마예요?", "wage_tax", {"family_size": 1, "children": 0, "spouse": False}),
        ("연봉 5천이고 아내랑 어머니 부양해요. 소득세는?", "wage_tax", {"dependants": 2, "family_size": 3}),
        ("연봉 5천이고 아이가 12살, 15살이에요. 소득세는?", "wage_tax", {"children": 2}),
        ("연봉 5천이고 아들 둘에 딸 하나예요. 소득세는?", "wage_tax", {"children": 3}),
        ("연봉 5천이고 애가 셋인데 큰애는 독립했어요. 소득세는?", "wage_tax", {"children": 2}),
        ("연봉 5천이고 꼬맹이를 키워요. 소득세는?", "wage_tax", {"children": 1}),
        ("연봉 5천이고 부양가족 3명이면 소득세는?", "wage_tax", {"family_size": 4}),
        ("1주택자 10억 아파트 추가로 사면 취득세는?", "purchase", {"homes": 2}),
        ("공시가 10억, 5억이면 보유세는?", "holding", {"homes": 2, "ownership": "sole", "asked": "total"}),
        ("아버지 1억 증여세는?", "gift", {"giver": "child"}),
        ("노친네가 1억 주시면 증여세는?", "gift", {"giver": "parent"}),
        ("로블록스 주식으로 1억 벌었는데 양도세는?", "share_gains", {"market": "overseas"}),
        ("월급 300인데 연차 사흘 남았어요. 수당은?", "leave_pay", {"days": 3}),
    ],
)
def test_a_sound_reading_passes_though_the_reader_has_another(text, tool, arguments, scope):
    assert flaw_in(text, tool, arguments, scope) is None
