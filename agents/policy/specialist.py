from pathlib import Path

from agents.common.core import Specialist

SPECIALIST = Specialist(name="policy", label="사내 규정", remit="", examples=(), tools=(), folder=Path(__file__).parent)
