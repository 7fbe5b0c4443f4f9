"""The few bare nouns that stand before a question's wording: `법인카드` in `혹시 법인카드 담당 누구예요?`."""

import re

from agents.directory.word_lists import words

_LAST_WORD = re.compile(r"(?<![^\s(,.?!])([\w&/+-]+) ?$")
_INFLECTED = re.compile(
    r"얼마|몇|뭐|뭔|언제|어디|누[구가]|^PM|[이라냐]고$|"
    r"(?:[은는을를의에와랑요죠까다며던된할될난운]|[하이되있없했주]고|[는은인한]데|[하되으이치지나가오리기]면|"
    r"에서|[해어아]서|[인는]지|중인|[료여당행못]한|^안$|^한$|[구마]야|"
    r"[계하으끄내치]신|[낸둔끈춘]|[마펼]친|[어아]진|[맡넘]긴|[밀돌굴]린|벌인|^이미|^벌써)$"
)
_NOUNS_THAT_LOOK_INFLECTED = ("회의", "문의", "품의")
_MOST_WORDS = 3
_LONGEST_WORD = 40


def topic_start(text: str, end: int, taken: set[int]) -> int:
    """Where the nouns that end at `end` begin; `end` if there are none. They never reach into `taken`."""
    start = end
    for _ in range(_MOST_WORDS):
        word = _LAST_WORD.search(text, max(0, start - _LONGEST_WORD), start)
        if not word or word.start() in taken or word[1].lower() in words().not_topics or word[1].isdigit():
            break
        if _INFLECTED.search(word[1]) and not word[1].endswith(_NOUNS_THAT_LOOK_INFLECTED):
            break
        start = word.start()
    return start
