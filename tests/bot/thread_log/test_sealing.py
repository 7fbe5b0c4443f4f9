from bot.thread_log.sealing import open_parts
from tests.bot.thread_log.turns import log_turn, part


def test_a_public_part_is_withheld_if_it_repeats_the_question_of_a_private_one(app):
    parts = part("제 연봉 7천", private=True), part("제 연봉 7천이면 식비 한도"), part("주차 등록")
    turn_id = log_turn(app, "제 연봉 7천이면 식비 한도랑 주차 등록", *parts)

    readable = open_parts(*app.log.turn(turn_id))

    assert [each.question for each in readable] == ["주차 등록"]
