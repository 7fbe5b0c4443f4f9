"""The facts that a year's tax depends on. Amounts are whole won a year."""

from dataclasses import dataclass

from agents.law.rules import Rule


@dataclass(frozen=True)
class Household:
    people: int = 1
    """Everyone who earns the basic deduction, the taxpayer included."""
    seniors: int = 0
    disabled: int = 0
    children: int = 0
    credit_children: int = 0
    """Those old enough for the child credit."""
    withholding_children: int = 0
    """Those whose age lowers the monthly withholding."""
    infants: int = 0
    """Those young enough for a non-taxable childcare allowance."""
    grown_children: int = 0
    """Those too old for the basic deduction. Their tuition still counts."""
    birth_orders: tuple[int, ...] = ()
    """Of each child born or adopted in the year."""
    single_parent: bool = False
    woman_householder: bool = False


@dataclass(frozen=True)
class Incomes:
    wages: int = 0
    """총급여: pay less what is non-taxable."""
    business: int = 0
    """After expenses, as are `rent` and `other`."""
    rent: int = 0
    other: int = 0
    interest: int = 0
    dividends: int = 0
    """From Korean companies, and so grossed up."""
    foreign_dividends: int = 0
    foreign_tax: int = 0
    """Paid abroad on those dividends."""
    rent_estimated_by: tuple[Rule, ...] = ()
    """The rules that stood in for what the landlord did not say."""

    @property
    def financial(self) -> int:
        return self.interest + self.dividends + self.foreign_dividends


@dataclass(frozen=True)
class Claims:
    """What was paid in the year. Each calculator applies its own caps."""

    pension_premiums: int = 0
    health_premiums: int = 0
    """Health, long-term care and employment insurance."""
    pension_savings: int = 0
    irp: int = 0
    insurance: int = 0
    disability_insurance: int = 0
    medical: int = 0
    """For those to whom no cap applies, such as the taxpayer."""
    family_medical: int = 0
    fertility_medical: int = 0
    premature_medical: int = 0
    medical_refund: int = 0
    education: int = 0
    child_education: int = 0
    college_education: int = 0
    donations: int = 0
    religious_donations: int = 0
    hometown_donations: int = 0
    rent_paid: int = 0
    housing_savings: int = 0
    lease_loan: int = 0
    mortgage_interest: int = 0
    fixed_rate: bool = False
    amortising: bool = False
    credit_card: int = 0
    debit_card: int = 0
    cash_receipts: int = 0
    traditional_market: int = 0
    transit: int = 0
    culture: int = 0
    previous_spending: int = 0
    newly_married: bool = False
    sme_relief: bool = False
    sme_youth: bool = False
    pension_estimated_by: tuple[Rule, ...] = ()
    """The rules behind the premiums, if those were not stated. So is `health_estimated_by`."""
    health_estimated_by: tuple[Rule, ...] = ()

    @property
    def card_spending(self) -> int:
        special = self.traditional_market + self.transit + self.culture
        return self.credit_card + self.debit_card + self.cash_receipts + special


@dataclass(frozen=True)
class Taxpayer:
    incomes: Incomes
    household: Household
    claims: Claims
