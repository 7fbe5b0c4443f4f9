from pathlib import Path

from agents.common.core import Specialist

SPECIALIST = Specialist(name="general", label="안내", remit="", examples=(), tools=(), folder=Path(__file__).parent)
