"""Pay, hours, leave and benefits by law."""

from agents.core.specialist import Specialist
from agents.labour.book import BOOK, FOLDER
from agents.labour.shortfalls import shortfalls
from agents.labour.tools import CALCULATORS
from agents.law.notes.tool import notes_tool

NOTES = notes_tool(
    BOOK,
    label="노동법 안내",
    subjects="hours, pay, leave, pregnancy, contracts, dismissal, unpaid wages, harassment, injury, benefits",
    statutes=(
        "근로기준법",
        "근로자퇴직급여 보장법",
        "최저임금법",
        "고용보험법",
        "남녀고용평등과 일ㆍ가정 양립 지원에 관한 법률",
    ),
    footnote="일반적인 안내예요. 개별 사정은 고용노동부 상담센터(1350)나 노무사에게 확인해 주세요.",
    where_to_ask="고용노동부 상담센터(1350)나 인사 담당자에게 문의해 주세요.",
    shortfalls=shortfalls,
)

SPECIALIST = Specialist(
    name="labour",
    label="노동법",
    remit="What the law owes an employee: 연장·야간·휴일수당, 주휴수당, 연차 일수·수당, "
    "퇴직금, 최저임금, 육아휴직·출산휴가 급여, 실업급여, 일할 급여, 4대보험 회사 부담분, "
    "해고, 근로시간, 근로계약, 임금체불, 괴롭힘, 산재.",
    examples=(
        "월급 300만 원인데 연장근로 10시간 하면 수당이 얼마예요?",
        "최저임금이 얼마야?",
    ),
    tools=(*CALCULATORS, NOTES),
    folder=FOLDER,
)
