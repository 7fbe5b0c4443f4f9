"""What a word may do in a message."""

from enum import StrEnum, auto


class Role(StrEnum):
    # Given by a tool's cues.yml
    ASKS = auto()  # Asks for the tool. For a search, it is one of its subjects.
    TOPIC = auto()  # Points to the specialist's field: 세금.
    HINTS = auto()  # Fits this tool among others: 아파트.
    ASPECTS = auto()  # For a search, needs a subject from the last question: 숙박비.
    CONTEXT = auto()  # Is carried over with a search's subject: 해외.
    WORDS = auto()  # Is harmless here.
    NEVER = auto()  # Changes the meaning, so it is never skipped. It rules a search out.
    UNUSED = auto()  # Announces a number that does not matter: 대출 3억.
    ABSENT = auto()  # Is harmless only when denied: 다른 소득은 없어요.
    REFINES = auto()  # Follows a number, and overrules the word before it: 3명(본인 포함).
    DESCRIBED = auto()  # May follow an unknown word that only says which one: 아파트.
    LEADS = auto()  # Counts only right before a number: 세후 300, 아기가 5개월.
    TRAILS = auto()  # Announces only a value that stands before it: 5억에 샀어요, 3월부터.
    RESULT = auto()  # Names what the tool works out, so a sum right after it is none of its facts: 퇴직금 3천.
    BASE = auto()  # Announces a main figure to which the `extras` are added: 기본급.
    EXTRAS = auto()  # Names a sum that comes on top of a `base`: 야간수당.
    DISMISSES = auto()  # Cancels the relative named before it: 남편은 따로 벌어요.
    CLAIMS = auto()  # Shows that a relative is counted, not just mentioned: 모시고.
    MEMBERS = auto()  # Picks one of several relatives who were counted: 큰애.
    USUALLY = auto()  # Stands for a value only if no other word gives one: 원고료 is 기타소득, unless 3.3% is said.
    HOUSEHOLD = auto()  # A relative whose figures count with the asker's.
    DATED = auto()  # An event that changes the result if it fell in the year asked about: 입사.
    SAVING = auto()  # Asks what a claim saves, if the question names or supposes one: 넣으면 얼마 돌려받아요?
    WITHDRAWS = auto()  # Says that the sum before it never came about: 안 팔았어요.
    ASSUMED = auto()  # Is taken for granted, so its denial is asked about: 세대주.
    GIVES = auto()  # Money goes out.
    TAKES = auto()  # Money comes in.

    # The same for every tool, in words/common.yml and words/english.yml
    FILLER = auto()  # Means nothing.
    CHATTER = auto()  # Makes its whole clause mean nothing, unless that has a figure.
    QUESTION = auto()
    COMPUTE = auto()  # Asks for a figure: 얼마.
    CALCULATE = auto()  # Asks for a calculation.
    WHETHER = auto()  # Asks for a yes or a no, though it may also be a request: 있나요.
    RULE = auto()  # In the asking clause, asks for a rule and not for anyone's figure: 한도.
    DIFFERENCE = auto()  # In the asking clause, asks how far a figure moves.
    FORMER = auto()  # Its figure no longer holds: 처음엔.
    SPENDS = auto()  # Money is spent: 나가요.
    COST = auto()  # Names a sum that changes no result, unless the tool lists it: 택시비.
    HEARD = auto()  # Its clause tells what was read or heard: 뉴스에서.
    BEHALF = auto()  # Its clause says that someone else wants to know: 대신 물어보는데.
    APART = auto()  # Ends a clause whose sum has nothing to do with the question: 별개고요.
    EXISTS = auto()
    OWN = auto()  # The asker.
    OTHER = auto()  # Someone else.
    SOMEONE = auto()  # Someone else, if it is the subject of its clause: 팀장님은.
    EACH = auto()  # Both, separately.
    TOWARDS = auto()  # The recipient follows: to my.
    DENIAL = auto()  # Denies the word before it.
    DENIES_NEXT = auto()
    INSTEAD = auto()  # Replaces the word before it with the one after: 말고.
    UNDOES = auto()  # Takes back an item with its figure: 안 넣으면.
    EXCLUDES = auto()  # A denial that can only remove: 빼고.
    CORRECTS = auto()  # Replaces the number before it with the one after: 아 아니다.
    CAVEAT = auto()  # Puts a fact in doubt: 절반, 지금은.
    AMONG = auto()  # Picks a part of a fact: 중.
    SUMMING = auto()  # Asks for a total, so two values are no comparison.
    BACK = auto()  # Refers to an earlier turn.
    PROCEED = auto()  # Repeats the earlier turn.
    YES = auto()
    NO = auto()
    JOINER = auto()  # Begins another question.
    AND = auto()  # Continues a list.
    TOGETHER = auto()  # Makes two subjects one question.
    MORE = auto()  # The amount is added to the last one.
    LESS = auto()
    INCLUDED = auto()  # The amount is part of another.
    ANOTHER = auto()  # The amount joins a list.
    APIECE = auto()  # The amount is meant for each of several.
    MONTHLY = auto()
    YEARLY = auto()
    PER = auto()  # The period follows its amount: a month.
    THIS_YEAR = auto()
    LAST_YEAR = auto()
    TWO_YEARS_AGO = auto()
    NEXT_YEAR = auto()
    MONTH = auto()  # Names a month from now: 지난달.
    ELSEWHERE = auto()  # A subject outside every remit.
    MEANINGFUL = auto()  # Says something, though it looks like filler with an ending.

    # Worked out by the reader
    TAIL = auto()  # A particle or an ending.
    VERB = auto()  # One of a tool's harmless verbs.
    CUE = auto()  # It tells some tool something.
    ASKS_OTHER = auto()  # It asks for another calculation.
    SIBLING = auto()  # It tells another calculation of the same specialist something.
    ANNOUNCES = auto()  # It announces a sum to some calculation of the same specialist.
    RANGE = auto()  # The number is one end of a range.
