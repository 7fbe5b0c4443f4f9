"""The asking clause decides: what it wants, and whether a calculation gives that."""

from enum import Enum, auto

from korean.endings import Ending, endings
from korean.questions import asks_yes_or_no
from supervisor.reader.rank.candidate import Candidate
from supervisor.reader.scan.clauses import Clause
from supervisor.reader.scan.tokens import any_says
from supervisor.reader.vocabulary.roles import Role


class Want(Enum):
    FIGURE = auto()
    """얼마예요, 계산해 줘."""
    YES_OR_NO = auto()
    """올릴 수 있나요."""
    EXPLANATION = auto()
    """언제, 왜, 한도가 얼마."""
    ANYTHING = auto()
    """It only names its subject: 소득세는? 실수령 알려줘."""


def want_of(clause: Clause) -> Want:
    """The clause is as one tool sees it, so a word that the tool lists asks for nothing else."""
    foreign = [
        token for token in clause.tokens if not (token.sense.roles or token.sense.means or token.has(Role.FILLER))
    ]
    if any(token.has(Role.QUESTION, Role.RULE) and not token.has(Role.WHETHER) for token in foreign):
        return Want.EXPLANATION
    if clause.has(Role.COMPUTE):
        return Want.FIGURE
    is_request = any(token.has(Role.QUESTION) and not token.has(Role.WHETHER) for token in clause.tokens)
    text = " ".join(token.written for token in clause.tokens)
    is_closed = asks_yes_or_no(text) or clause.last.ends_as(Ending.CLOSED_QUESTION)
    is_closed |= clause.tokens[0].word.lower().split()[0] in endings(Ending.CLOSED_OPENING)
    return Want.YES_OR_NO if is_closed and not is_request else Want.ANYTHING


def answers_question(candidate: Candidate) -> bool:
    """A figure is no answer to `부양가족 올릴 수 있나요?`, whatever sums precede it."""
    if candidate.binding.awaiting:
        return True
    return any(_answers(clause, candidate) for clause in candidate.binding.clauses if clause.asks)


def _answers(clause: Clause, candidate: Candidate) -> bool:
    want = want_of(clause)
    if candidate.binding.checks_result or (candidate.target.cues.requested and clause.has(Role.ASKS)):
        return True
    if candidate.target.cues.decides:
        is_about_it = clause.has(Role.ASKS, Role.HINTS) or candidate.is_exact
        return want in (Want.YES_OR_NO, Want.ANYTHING) and is_about_it
    if candidate.follows and candidate.is_exact and clause.last.ends_as(Ending.ELLIPSIS):
        return True
    if want is Want.ANYTHING:
        return candidate.is_exact or bool(candidate.follows) or clause.has(Role.ASKS, Role.TOPIC) or _gives_all(clause)
    if want is not Want.YES_OR_NO:
        return want is Want.FIGURE
    is_explained = candidate.is_exact and not any(token in clause.tokens for token in candidate.account.everyday)
    is_about_figure = clause.has(Role.ASKS, Role.TOPIC) and any_says(clause.tokens, Ending.DUE)
    is_about_figure |= candidate.target.cues.confirms and candidate.has_money
    checks_figure = any(said.token in clause.tokens for said in candidate.binding.said) and candidate.follows
    return is_explained and (is_about_figure or bool(checks_figure))


def _gives_all(clause: Clause) -> bool:
    """It holds the figure itself, so it is no question about what an earlier clause set up."""
    return any(token.is_value for token in clause.tokens)
