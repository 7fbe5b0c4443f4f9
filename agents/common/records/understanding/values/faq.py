"""An FAQ sheet's rows as entries."""

from agents.common.records.faq import is_web_address
from agents.common.records.kinds import Record
from agents.common.records.understanding.notes import Rejected
from agents.common.records.understanding.rows import Row
from agents.common.records.understanding.values.cells import Context, classifier

# 전체 may mean the whole staff, so it does not make an entry public.
_AUDIENCES = {
    "hr": "^(hr|인사)(팀|담당자?)?(전용|만|only)?$",
    "public": "^(public|external|외부|대외|외부인|누구나|(외부|대외|전체|일반)공개|공개)$",
    "employees": "^(employees?|staff|internal|all|전?임?직원|전?사원|구성원|사내|내부|전사|전체)(용|전용|공개)?$|^$",
}
_audience_in = classifier(_AUDIENCES)


def read_entry(row: Row, context: Context) -> Record:
    question, answer = row.cells["question"], row.cells["answer"]
    if not question or not answer:
        raise Rejected("no answer" if question else "no question")
    audience = _audience_in(row["audience"])
    if audience is None:
        raise Rejected("the audience is not employees (임직원), public (외부 공개) or hr (인사팀)")
    link = f"https://{row['link']}" if row["link"].startswith("www.") else row["link"]
    if link and not is_web_address(link):
        context.notes.warn("the link is not a web address (https://…) and was left empty", row.number)
        link = ""
    return {
        "question": question,
        "answer": answer,
        "owner": row["owner"],
        "link": link,
        "audience": audience,
    }
