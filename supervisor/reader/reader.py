"""The way in: from a message to tasks."""

import re
from collections.abc import Sequence

from agents.core.answer import Answer
from agents.core.search.routing import is_in_faq
from agents.core.specialist import Specialist
from knowledge.scope import Scope
from knowledge.search.synonyms import in_usual_words
from korean.amounts import amounts_in
from korean.folding import plain
from korean.masking import ACCOUNT, CARD, RESIDENT
from korean.spelling import with_usual_endings
from supervisor.reader.rank.searches import faq_search
from supervisor.reader.scan.message import ScannedMessage
from supervisor.reader.scan.part import MessagePart
from supervisor.reader.split.joins import verdicts_for
from supervisor.reader.verdicts import doubt
from supervisor.reader.verdicts.plainness import is_plain
from supervisor.reader.verdicts.verdict import searching
from supervisor.reader.vocabulary.cues import Urgent
from supervisor.reader.vocabulary.lexicon import Lexicon, lexicon_of
from supervisor.reader.vocabulary.roles import Role
from supervisor.reader.vocabulary.target import Target
from supervisor.tasks import Reading, Remembered, Task

LONGEST_MESSAGE = 4_000
MOST_WORDS = 1_000
MOST_CUES = 120
MOST_NUMBERS = 80
_ADDRESS = re.compile(r"^(?:창구[야님]|챗?봇[아님])[\s,!~]+(?=\w)")


def read(
    text: str, specialists: Sequence[Specialist], history: Sequence[Remembered], scope: Scope, only: str | None = None
) -> Reading:
    """`history` is oldest first. `only` names the specialist to which the question was already handed."""
    lexicon = lexicon_of(tuple(specialists))
    targets = [target for target in lexicon.targets if only in (None, target.agent)]
    text = with_usual_endings(_ADDRESS.sub("", plain(text).strip()))
    addressee = only or specialists[-1].name
    if not targets:
        return _declined(addressee, text, doubt.UNCLEAR)
    if _is_too_long(text):
        return _declined(addressee, text, doubt.TOO_LONG)
    if ordered := _ordered_search(text, targets):
        return Reading((ordered,), sure=True, explained=True)

    if is_in_faq(text, scope) and (listed := faq_search(whole := _whole(text, lexicon), targets, scope)):
        return Reading(searching(whole, [listed]).tasks, sure=True, explained=True, in_faq=True)

    text = in_usual_words(text, scope.knowledge)
    finders = [one.mentions for one in specialists if one.mentions]
    message = ScannedMessage(text, lexicon, lambda: [mention for find in finders for mention in find(text, scope)])
    if sum(token.has(Role.CUE, Role.DENIAL) and not token.has(Role.FILLER) for token in message.tokens()) > MOST_CUES:
        return _declined(addressee, text, doubt.TOO_LONG)
    if _is_only_masked(message):
        return _declined(addressee, text, doubt.ONLY_A_NUMBER)
    history = _worth_following(history, lexicon)

    verdicts = verdicts_for(message, targets, history, scope)
    tasks = tuple(task for verdict in verdicts for task in verdict.tasks)
    unknown = tuple(word for task in tasks for word in task.unknown)
    explained = all(verdict.sure for verdict in verdicts)
    is_whole = explained and not any(task.unused for task in tasks)
    sure = is_whole and (is_plain(MessagePart(message, 0, len(text))) or _is_urgent(tasks, targets))
    return Reading(tasks, sure, unknown, explained)


def _is_too_long(text: str) -> bool:
    if len(text) <= MOST_NUMBERS:
        return False
    return len(text) > LONGEST_MESSAGE or len(text.split()) > MOST_WORDS or len(amounts_in(text)) > MOST_NUMBERS


def _is_only_masked(message: ScannedMessage) -> bool:
    """The label that stands for a masked number is no subject to search for."""
    has_mask = any(mask in message.text for mask in (RESIDENT, CARD, ACCOUNT))
    return has_mask and all(token.has(Role.FILLER) for token in message.tokens())


def _whole(text: str, lexicon: Lexicon) -> MessagePart:
    return MessagePart(ScannedMessage(text, lexicon), 0, len(text))


def _is_urgent(tasks: Sequence[Task], targets: Sequence[Target]) -> bool:
    """A report of harassment or a call for help gets its fixed reply at once, and is shown to no provider."""
    urgent = [target for target in targets if target.cues.urgent is not Urgent.NEVER]
    return all(task.call and any(target.made(task.call) for target in urgent) for task in tasks)


def _declined(agent: str, text: str, question: Answer) -> Reading:
    return Reading((Task(agent, text[:LONGEST_MESSAGE], doubt=question),), sure=False)


def _ordered_search(text: str, targets: Sequence[Target]) -> Task | None:
    """The message that a `회사 규정에서 찾기` choice sends."""
    opening, _, query = text.partition(": ")
    target = next((target for target in targets if query and target.cues.opening == opening), None)
    return Task(target.agent, query, target.call({target.tool.query_argument: query})) if target else None


def _worth_following(history: Sequence[Remembered], lexicon: Lexicon) -> list[Remembered]:
    """Small talk does not end a topic, and a tool that no longer exists cannot be followed up."""
    tools = {(target.agent, target.tool.name) for target in lexicon.targets if target.tool.sort != "talk"}
    return [earlier for earlier in history if (earlier.call.agent, earlier.call.tool) in tools]
