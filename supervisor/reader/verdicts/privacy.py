"""Whether a question is about the asker's own money or private life, so that a channel must not see the answer."""

from collections.abc import Sequence

from korean.endings import Ending
from korean.folding import squeezed
from supervisor.reader.scan.tokens import Pause, ScannedToken, any_has, any_says, is_question, stretches
from supervisor.reader.vocabulary.roles import Role
from supervisor.reader.vocabulary.shared_words import all_shared_words


def is_about_oneself(tokens: Sequence[ScannedToken]) -> bool:
    """With 내 or 제, or by stating a fact: `연봉 5천인데` is one's own, while `연봉 5천이면` may be anyone's."""
    statements = (c for c in stretches(tokens, Pause.LEAD) if not (is_question(c) or any_has(c, Role.CHATTER)))
    return any_has(tokens, Role.OWN) or any(clause[-1].ends_as(Ending.TELLING) for clause in statements)


def is_private_matter(tokens: Sequence[ScannedToken]) -> bool:
    """`임신했는데 단축근무 되나요` and `퇴사하려면 언제 말해요` are; `퇴사 절차` is not."""
    letters = squeezed("".join(token.written for token in tokens))
    is_personal = is_about_oneself(tokens) or any_says(tokens, Ending.INTENDING)
    return is_personal and any(matter in letters for matter in all_shared_words("private"))
