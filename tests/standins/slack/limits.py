"""What Slack turns down, and what a reader would see of a message."""

MOST_ELEMENTS = {"context": 10, "actions": 25, "context_actions": 5}
BLOCKS = {"rich_text", "section", "header", "divider", "table", *MOST_ELEMENTS}


def nodes(value):
    if isinstance(value, dict):
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from nodes(inner)


def texts(value):
    return [node["text"] for node in nodes(value) if isinstance(node.get("text"), str)]


def visible(message):
    """Beside blocks, `text` shows only in notifications."""
    return "".join(texts(message["blocks"])) if message.get("blocks") else message["text"]


def error_in(method, arguments):
    blocks = arguments.get("blocks") or arguments.get("view", {}).get("blocks") or []
    if not blocks and not arguments.get("text"):
        return "no_text"
    if method == "chat.update" and len(arguments.get("text", "").encode()) > 4_000:
        return "msg_too_long"
    too_many = len(blocks) > (100 if method == "views.publish" else 50)
    if too_many or [block["type"] for block in blocks].count("table") > 1 or not all(map(_is_valid, blocks)):
        return "invalid_blocks"
    return "msg_blocks_too_long" if len("".join(texts(blocks))) > 13_200 else None


def _is_valid(block):
    if block["type"] not in BLOCKS or not all(0 < len(text) <= 3_000 for text in texts(block)):
        return False
    if any(not node["elements"] for node in nodes(block) if "elements" in node):
        return False
    buttons = [node for node in nodes(block) if node.get("type") == "button"]
    if len({button["action_id"] for button in buttons}) < len(buttons):
        return False
    if any(len(button["text"]["text"]) > 75 or not 0 < len(button["value"]) <= 2_000 for button in buttons):
        return False
    if block["type"] == "table":
        widths = {len(row) for row in block["rows"]}
        return len(block["rows"]) <= 100 and max(widths) <= 20 and len("".join(texts(block))) <= 10_000
    return len(block.get("elements", ())) <= MOST_ELEMENTS.get(block["type"], 50)
