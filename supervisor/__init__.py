"""How a question becomes a reply."""

import os

# LangGraph reads this when it is imported. Without it, a tampered checkpoint could build any Python object.
os.environ["LANGGRAPH_STRICT_MSGPACK"] = "true"
