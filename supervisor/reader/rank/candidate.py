"""One way in which a calculation could take a question: bound, and accounted for."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from agents.core.arguments import Money, Values
from supervisor.reader.account import Account, account
from supervisor.reader.bind.binding import Binding
from supervisor.reader.bind.settle import settle
from supervisor.reader.bind.values import bind
from supervisor.reader.scan.part import MessagePart
from supervisor.reader.scan.tokens import ScannedToken, any_has, is_question
from supervisor.reader.vocabulary.roles import Role
from supervisor.reader.vocabulary.target import Target
from supervisor.tasks import Remembered

_SAME_TOOL_WEIGHT = 1.5
"""For a follow-up that stays with its tool. Each fact that another tool would lose counts as much against that one."""
_TURNS_A_QUESTION_STAYS_OPEN = 2


@dataclass(frozen=True)
class Candidate:
    binding: Binding
    calls: list[Values]
    account: Account
    follows: Remembered | None = None

    @property
    def target(self) -> Target:
        return self.binding.target

    @property
    def tokens(self) -> Sequence[ScannedToken]:
        return self.binding.tokens

    @property
    def is_exact(self) -> bool:
        return not self.account.leftovers

    @property
    def is_whole(self) -> bool:
        """It is exact, and every fact that is spoken of is given."""
        return self.is_exact and not self.account.wanted

    @cached_property
    def is_asked(self) -> bool:
        return any_has(self.tokens, Role.ASKS)

    @property
    def is_asked_outright(self) -> bool:
        """By a word that is more than the label of a figure, as 시급 is in `시급 12000이면?`."""
        labels = {said.cue for said in self.binding.said if said.is_number}
        return any(token.has(Role.ASKS, Role.TOPIC) and token not in labels for token in self.tokens)

    @property
    def has_number(self) -> bool:
        return any(said.is_number for said in self.binding.said)

    @cached_property
    def has_money(self) -> bool:
        kinds = self.target.kinds
        has_sum = any(said.is_number and isinstance(kinds[said.name], Money) for said in self.binding.said)
        return has_sum or self.binding.foreign is not None or any(token.is_sum for token in self.binding.doubted)

    @property
    def has_subject(self) -> bool:
        """The message says what the tool is first of all about, such as a salary."""
        return any(said.name in self.target.subjects and said.value for said in self.binding.said)

    @property
    def lacks_figure(self) -> bool:
        """It left facts unused and has no plain main figure, so the message is likelier another tool's."""
        of_sibling = any(token.has(Role.ANNOUNCES) and not token.sense.announces for token in self.tokens)
        is_plain = self.is_named or self.follows or (self.has_subject and not of_sibling)
        return bool(self.binding.unused) and not is_plain

    @property
    def is_named(self) -> bool:
        """One value is enough to show what is wanted: a sum that is called 과세표준."""
        return any(said.cue for said in self.binding.of(self.target.main))

    @property
    def has_what_it_needs(self) -> bool:
        """Without a word that asks for the tool, a number that no word announces does not count."""
        needs = self.target.cues.needs
        may_ask_back = is_question(self.tokens)
        present = {*self.calls[0], *(self.account.wanted if may_ask_back else ())}
        present.update(role for role in (Role.OWN, Role.CALCULATE) if any_has(self.tokens, role))
        if self.is_asked:
            present.add(Role.ASKS)
        else:
            present -= {said.name for said in self.binding.said if said.is_number and not said.cue} - {
                *self.binding.earlier
            }
        return not needs or not present.isdisjoint(needs)

    @property
    def lost(self) -> list[str]:
        """The labels of what the calculation that is followed up knew, and this one has no place for."""
        before = self.follows and self.target.specialist.tool(self.follows.call.tool)
        if not (self.follows and before):
            return []
        kept = {*self.target.kinds, *self.target.cues.emphasis}
        given = self.follows.call.arguments
        return [kind.label for name, kind in before.kinds.items() if given.get(name) and name not in kept]

    @property
    def unsettled(self) -> tuple[str, ...]:
        """The words that the bot asked about in the calculation that is followed up."""
        return self.follows.unknown if self.follows else ()

    @property
    def weight(self) -> float:
        same_tool = self.follows is not None and self.target.made(self.follows.call)
        is_only_label = self.follows is not None and not same_tool and self.is_asked and not self.is_asked_outright
        return (0 if is_only_label else self.account.weight) + _SAME_TOOL_WEIGHT * (
            same_tool - len(self.lost) - 3 * self.lacks_figure
        )

    @property
    def merit(self) -> tuple[int, int, float]:
        return -self.account.gap, -len(self.account.wanted), self.weight


def attempt(part: MessagePart, target: Target, today: date, follows: Remembered | None = None) -> Candidate:
    if follows:
        is_open = follows.turns_ago <= _TURNS_A_QUESTION_STAYS_OPEN and follows.awaiting in target.kinds
        earlier, awaiting = _carried(follows, target, part.tokens(target)), follows.awaiting if is_open else ""
        binding = Binding(target, part.clauses(target), today, earlier, follows.question, awaiting)
    else:
        binding = Binding(target, part.clauses(target), today)
    bind(binding)
    settled = settle(binding)
    return Candidate(binding, settled.calls, account(binding, settled), follows)


def _carried(follows: Remembered, target: Target, tokens: Sequence[ScannedToken]) -> Values:
    """What still holds of the earlier call. The same figure is wanted, unless the message names another."""
    wanted = () if any_has(tokens, Role.ASKS, Role.TOPIC) else target.cues.emphasis
    names = set(target.kinds) - (set(target.cues.fleeting) - set(wanted))
    if follows.turns_ago > 1:
        names -= set(follows.found)
    return {name: value for name, value in follows.call.arguments.items() if name in names}
