"""The formula gives the cells of the published table (소득세법 시행령 별표 2, as of 2024-03-01)."""

import pytest

from agents.income_tax.book import BOOK
from agents.income_tax.calculators.withholding_table import table_tax

RULES = BOOK.of_year(2024)
FAMILY_SIZES = (1, 2, 3, 11)
CELLS = {
    1_060_000: (1_040, 0, 0, 0),
    1_495_000: (8_760, 4_260, 0, 0),
    1_500_000: (8_920, 4_420, 0, 0),
    2_990_000: (73_060, 55_560, 31_450, 0),
    3_000_000: (74_350, 56_850, 31_940, 0),
    3_500_000: (127_220, 102_220, 62_460, 10_640),
    3_800_000: (169_260, 141_400, 87_680, 17_120),
    4_600_000: (279_370, 250_910, 186_250, 51_710),
    5_820_000: (450_470, 421_100, 343_630, 193_630),
    5_840_000: (470_380, 441_000, 372_100, 222_100),
    6_200_000: (551_260, 503_810, 422_120, 272_120),
    7_000_000: (732_700, 684_290, 557_350, 377_720),
    10_000_000: (1_507_400, 1_431_570, 1_200_840, 960_840),
}
"""A row from each band of the formula: where it starts, and its tax for each of those families."""


@pytest.mark.parametrize(("pay", "taxes"), CELLS.items())
def test_a_row_of_the_table(pay, taxes):
    assert tuple(table_tax(pay, people, RULES) for people in FAMILY_SIZES) == taxes


@pytest.mark.parametrize(
    ("pay", "added"),
    [
        (14_000_000, 1_397_000),
        (28_000_000, 6_610_600),
        (30_000_000, 7_394_600),
        (45_000_000, 13_394_600),
        (87_000_000, 31_034_600),
        (97_000_000, 31_034_600 + 4_500_000),
    ],
)
def test_higher_pay_adds_the_published_sum_to_the_last_row(pay, added):
    assert table_tax(pay, 1, RULES) == CELLS[10_000_000][0] + added


def test_each_person_beyond_eleven_takes_off_the_step_between_the_last_two_columns():
    assert table_tax(7_000_000, 12, RULES) == 377_720 - (396_470 - 377_720)
