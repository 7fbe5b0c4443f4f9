"""Which of the relatives who are named count: a dependant does, and one who only appears in the story does not."""

from dataclasses import replace

from agents.core.arguments import Count, CountList, Flag
from korean.word_lists import thing_named
from supervisor.reader.bind.binding import Binding
from supervisor.reader.scan.clauses import Clause, Mood
from supervisor.reader.scan.tokens import ScannedToken
from supervisor.reader.vocabulary.roles import Role


def take_dismissals(binding: Binding) -> None:
    """A husband who earns is no dependant, a father who has died is no heir, and one in a story is neither."""
    for token in binding.tokens:
        if token.has(Role.DISMISSES) and not binding.is_denied(token):
            named = [other for other in binding.before(token) if other.has(Role.OTHER)]
            for relative in named[:1] or filter(None, [_told_of(token, binding)]):
                # 어머니 명의 does not say that she has died, as the tool's own 돌아가셨어요 does.
                dismiss(relative, binding, everywhere=bool(binding.target.cues.claims) or token.has(Role.HINTS))
    if binding.target.cues.claims:
        for token in binding.tokens:
            if token.has(Role.OTHER) and token not in binding.settled and _is_only_mentioned(token, binding):
                binding.set_aside([token])


def check_counts(binding: Binding) -> None:
    """A count may include the asker, or someone who no longer counts: 애가 셋인데 큰애는 독립했어요."""
    kinds, with_asker = binding.target.kinds, binding.target.cues.with_asker
    for place, said in enumerate(binding.said):
        if said.name in with_asker and said.is_number and _lists_asker_after(said.token, binding):
            binding.said[place] = replace(said, name=with_asker[said.name])
    for member in (token for token in binding.tokens if token.has(Role.MEMBERS)):
        clause = binding.clause_of(member)
        own = [said for said in binding.said if said.token in clause.tokens]
        is_described = any(said.token is not member for said in own)
        counts = (said.value for said in binding.said if type(kinds[said.name]) is Count and said not in own)
        is_one_of_several = any(isinstance(count, int) and count > 1 for count in counts)
        says_more = clause.has(Role.DISMISSES) or (clause.mood is Mood.TELLS and not is_described)
        if is_one_of_several and says_more and not clause.has(Role.CLAIMS):
            binding.doubted.add(member)


def _lists_asker_after(count: ScannedToken, binding: Binding) -> bool:
    """1명(본인), 1명 저뿐이에요, 2명(저랑 아내); but not `2명, 본인 연봉 5천`."""
    following = binding.tokens[binding.tokens.index(count) + 1 :][:2]
    if not (following and following[0].has(Role.OWN)):
        return False
    own = following[0]
    is_an_item = own.tail in ("", "랑", "과", "와") and bool(own.pause or not following[1:])
    return is_an_item or own.tail.startswith(("만", "뿐"))


def _told_of(token: ScannedToken, binding: Binding) -> ScannedToken | None:
    clause = binding.clause_of(token)
    return clause.other if clause.is_reported and not any(other.is_sum for other in clause.tokens) else None


def dismiss(relative: ScannedToken, binding: Binding, *, everywhere: bool = True) -> None:
    mentions = mentions_of(relative, binding) if everywhere else [relative]
    binding.set_aside(mentions)
    for said in [said for said in binding.said if said.cue in mentions and not said.token.is_sum]:
        if binding.target.cues.claims:
            binding.leave_out([said.token])
    for name in relative.sense.means.keys() & binding.earlier.keys():
        if isinstance(binding.target.kinds[name], Flag):
            binding.say(name, None, relative)
        else:
            binding.doubted.add(relative)


def mentions_of(person: ScannedToken, binding: Binding) -> list[ScannedToken]:
    name = thing_named(person.word)
    return [token for token in binding.tokens if token.roles == person.roles and thing_named(token.word) == name]


def _about(relative: ScannedToken, binding: Binding) -> list[Clause]:
    mentions = mentions_of(relative, binding)
    return [one for one in binding.clauses if one.other in mentions or any(token in mentions for token in one.tokens)]


def is_claimed(relative: ScannedToken, binding: Binding) -> bool:
    tokens = (token for clause in _about(relative, binding) for token in clause.tokens)
    return any(token.has(Role.CLAIMS) and not binding.is_denied(token) for token in tokens)


def _is_only_mentioned(relative: ScannedToken, binding: Binding) -> bool:
    """`아내랑 저녁 먹다가` claims nobody. Nor does anything short of a claim, once `부양가족은 없어요` is said."""
    if is_claimed(relative, binding) or binding.awaiting:
        return False
    if any(token.has(Role.CLAIMS) and binding.is_denied(token) for token in binding.tokens):
        return True
    clause, kinds = binding.clause_of(relative), binding.target.kinds
    is_counted = any(said.cue is relative and isinstance(kinds[said.name], Count | CountList) for said in binding.said)
    says_they_exist = clause.last is relative or clause.last.is_value or clause.has(Role.EXISTS)
    return clause.mood is Mood.TELLS and not (is_counted or says_they_exist)
