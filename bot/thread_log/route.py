"""A turn's route, which specialist gave which status, as one short column: ` policy:related directory:answered `."""

from supervisor.reply import Reply


def route_of(reply: Reply) -> str:
    legs = " ".join(f"{part.agent}:{part.answer.status}" for part in reply.parts)
    return f" {legs} "


def legs_of(route: str) -> list[tuple[str, str]]:
    return [(agent, status) for agent, _, status in (leg.partition(":") for leg in route.split())]


def route_fragment(agent: str, status: str) -> str:
    """What the route of a turn contains if one part has both. Either may be empty."""
    start = f" {agent}" if agent else ""
    end = f"{status} " if status else ""
    return f"{start}:{end}"
