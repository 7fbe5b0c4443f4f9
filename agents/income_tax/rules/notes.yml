# Provisions that the notes explain and no calculator uses.

settlement:
  article: 소득세법 제137조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {month: 2, instalments_above: 100_000, last_month: 4}

two_employers:
  article: 소득세법 제137조의2
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

new_employer:
  article: 소득세법 제138조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

pay_statement:
  article: 소득세법 제143조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {month: 2}

annual_return:
  article: 소득세법 제70조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {month: 5, from_day: 1, until: 31}

no_return_needed:
  article: 소득세법 제73조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

return_instalments:
  article: 소득세법 제77조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {above: 10_000_000, months: 2}

correction:
  article: 국세기본법 제45조의2
  basis: secondary
  checked: 2026-12-25
  2024-01-01: {years: 5}

late_filing:
  article: 국세기본법 제47조의2
  basis: secondary
  checked: 2026-12-25
  2024-01-01: {rate: 20%}

simplified_service:
  article: 소득세법 제165조
  basis: secondary
  checked: 2026-12-25
  2024-01-01: {month: 1, day: 15}

dependant_status:
  article: 소득세법 제53조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {month: 12, day: 31}

marriage_window:
  article: 조세특례제한법 제92조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {until: 2026-12-31}

wage_income:
  article: 소득세법 제20조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

taxable_benefits:
  article: 소득세법 시행령 제38조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

bonus_withholding:
  article: 소득세법 제136조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

expense_allowances:
  article: 소득세법 시행령 제12조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {car: 200_000, research: 200_000}

exempt_benefits:
  article: 소득세법 제12조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {birth_years: 2, birth_payments: 2}

overseas_pay:
  article: 소득세법 시행령 제16조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {monthly: 1_000_000, site_monthly: 5_000_000}

day_labour:
  article: 소득세법 제47조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {daily: 150_000, rate: 6%}

medical_items:
  article: 소득세법 시행령 제118조의5
  basis: statute
  checked: 2026-12-25
  2024-01-01: {glasses: 500_000, postnatal: 2_000_000}

medical_uncapped:
  article: 소득세법 제59조의4
  basis: statute
  checked: 2026-12-25
  2024-01-01: {senior_age: 65, child_age: 6}

education_items:
  article: 소득세법 시행령 제118조의6
  basis: statute
  checked: 2026-12-25
  2024-01-01: {uniform: 500_000, field_trip: 300_000}

education_widened:
  article: 소득세법 제59조의4
  basis: statute
  checked: 2026-12-25
  2026-01-01: {arts_grade: 2}

donation_carryover:
  article: 소득세법 제61조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {years: 10}

political_donation:
  article: 조세특례제한법 제76조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {in_full: 100_000, rates: {0: 15%, 30_000_000: 25%}}

rented_home:
  article: 조세특례제한법 시행령 제95조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {area: 85, price_limit: 400_000_000}

rented_large_home:
  article: 조세특례제한법 시행령 제95조
  basis: statute
  checked: 2026-12-25
  2026-01-01: {children: 3, area: 100}

rent_credit_for_spouse:
  article: 조세특례제한법 제95조의2
  basis: statute
  checked: 2026-12-25
  2026-01-01: {}

housing_savings_for_spouse:
  article: 조세특례제한법 제87조
  basis: statute
  checked: 2026-12-25
  2025-01-01: {}

card_exclusions:
  article: 조세특례제한법 시행령 제121조의2
  basis: secondary
  checked: 2026-12-25
  2024-01-01: {used_car_share: 10%}

card_sports:
  article: 조세특례제한법 제126조의2
  basis: statute
  checked: 2026-12-25
  2025-07-01: {}

pension_payments:
  article: 소득세법 시행령 제40조의2
  basis: statute
  checked: 2026-12-25
  2024-01-01: {yearly_limit: 18_000_000, age: 55, years: 5}

pension_withdrawal:
  article: 소득세법 제129조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {early_rate: 15%, rates: {55: 5%, 70: 4%, 80: 3%}}

private_pension_apart:
  article: 소득세법 제14조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {up_to: 15_000_000}

isa:
  article: 조세특례제한법 제91조의18
  basis: statute
  checked: 2026-12-25
  2024-01-01: {exempt: 2_000_000, low_income_exempt: 4_000_000, wage_limit: 50_000_000, rate: 9%, years: 3, age: 19, yearly_payment: 20_000_000, total_payment: 100_000_000}

isa_to_pension:
  article: 소득세법 제59조의3
  basis: statute
  checked: 2026-12-25
  2024-01-01: {share: 10%, cap: 3_000_000}

employee_shares:
  article: 조세특례제한법 제88조의4
  basis: statute
  checked: 2026-12-25
  2024-01-01: {cap: 4_000_000, venture_cap: 15_000_000}

venture_options:
  article: 조세특례제한법 제16조의2
  basis: statute
  checked: 2026-12-25
  2024-01-01: {yearly: 200_000_000, in_all: 500_000_000}

venture_investment:
  article: 조세특례제한법 제16조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {fund_rate: 10%, direct_rates: {0: 100%, 30_000_000: 70%, 50_000_000: 30%}, limit: 50%}

foreign_worker:
  article: 조세특례제한법 제18조의2
  basis: statute
  checked: 2026-12-25
  2024-01-01: {rate: 19%, years: 20, start_by: 2026-12-31}

retirement_deferral:
  article: 소득세법 제146조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {days: 60}

retirement_as_pension:
  article: 소득세법 제129조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {shares: {0: 70%, 10: 60%}}

retirement_as_long_pension:
  article: 소득세법 제129조
  basis: statute
  checked: 2026-12-25
  2026-01-01: {years: 20, share: 50%}

share_losses:
  article: 소득세법 제102조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

share_return:
  article: 소득세법 제105조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {months: 2}

major_holder_stake:
  article: 소득세법 시행령 제157조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {kospi: 1%, kosdaq: 2%}

transaction_tax:
  article: 증권거래세법 시행령 제5조
  basis: secondary
  checked: 2026-12-25
  2024-01-01: {rate: 0.18%}
  2025-01-01: {rate: 0.15%}
  2026-01-01: {rate: 0.2%}

high_dividend:
  article: 조세특례제한법 제104조의27
  basis: statute
  checked: 2026-12-25
  2026-01-01: {rates: {0: 14%, 20_000_000: 20%, 300_000_000: 25%, 5_000_000_000: 30%}}

virtual_assets:
  article: 소득세법 제64조의3
  basis: statute
  checked: 2026-12-25
  2024-01-01: {begins: 2027-01-01, deduction: 2_500_000, rate: 20%}

foreign_tax_credit:
  article: 소득세법 제57조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

simple_expenses:
  article: 소득세법 시행령 제143조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {revenue_below: 36_000_000, current_below: 75_000_000}

health_settlement:
  article: 국민건강보험법 시행령 제39조
  basis: secondary
  checked: 2026-12-25
  2024-01-01: {month: 4, instalments: 12}

health_on_other_income:
  article: 국민건강보험법 시행령 제41조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {above: 20_000_000}

health_dependant:
  article: 국민건강보험법 시행규칙 제2조
  basis: secondary
  checked: 2026-12-25
  2024-01-01:
    income_limit: 20_000_000
    property_limit: 540_000_000
    sibling_under: 30
    sibling_from: 65
    sibling_property_limit: 180_000_000

pension_income_deduction:
  article: 소득세법 제47조의2
  basis: statute
  checked: 2026-12-25
  2024-01-01: {in_full: 3_500_000, next_rate: 40%}

public_pension:
  article: 소득세법 제20조의3
  basis: statute
  checked: 2026-12-25
  2024-01-01: {since: 2002-01-01}

pension_carryover:
  article: 소득세법 시행령 제118조의3
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

irp_withdrawal:
  article: 근로자퇴직급여 보장법 제24조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

interim_retirement:
  article: 소득세법 제148조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

fund_income:
  article: 소득세법 시행령 제26조의2
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

homecoming_account:
  article: 조세특례제한법 제91조의26
  basis: statute
  checked: 2026-12-25
  2026-01-01:
    held_by: 2025-12-23
    first: 100%
    first_until: 2026-05-31
    second: 80%
    second_until: 2026-07-31
    last: 50%
    last_until: 2026-12-31
    cap: 50_000_000
    years: 1

sme_hiring:
  article: 조세특례제한법 제30조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {until: 2026-12-31}

insured_pay:
  article: 국민건강보험법 시행령 제33조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

condolence_money:
  article: 소득세법 시행규칙 제10조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

exempt_tuition:
  article: 소득세법 시행령 제11조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {long_months: 6}

working_period:
  article: 소득세법 제59조의4
  basis: secondary
  checked: 2026-12-25
  2024-01-01: {}

housing_savings_clawback:
  article: 조세특례제한법 제87조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {years: 5, rate: 6%}

claim_form:
  article: 소득세법 제140조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

one_claimant:
  article: 소득세법 시행령 제106조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

union_dues:
  article: 소득세법 시행령 제80조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

mortgage_refinancing:
  article: 소득세법 시행령 제112조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

exempt_welfare:
  article: 소득세법 시행령 제17조의4
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

invention_award:
  article: 소득세법 시행령 제17조의3
  basis: statute
  checked: 2026-12-25
  2024-01-01: {cap: 7_000_000}

unregistered_letting:
  article: 소득세법 제81조의12
  basis: statute
  checked: 2026-12-25
  2024-01-01: {rate: 0.2%}

share_exchange_rate:
  article: 소득세법 시행령 제178조의5
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

pension_revision:
  article: 국민연금법 시행령 제7조
  basis: secondary
  checked: 2026-12-25
  2024-01-01: {month: 7}

old_age_pension:
  article: 국민연금법 제61조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {years: 10, born_from: 1969, age: 65}  # a 부칙 adds five years to the article's 60

pension_pause:
  article: 국민연금법 제91조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

continued_cover:
  article: 국민건강보험법 시행령 제77조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {months: 36}

severance:
  article: 근로자퇴직급여 보장법 제8조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {years: 1, days: 30}

severance_entitlement:
  article: 근로자퇴직급여 보장법 제4조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {years: 1, weekly_hours: 15}

severance_payment:
  article: 근로자퇴직급여 보장법 제9조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {days: 14, age: 55}

average_wage:
  article: 근로기준법 제2조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {months: 3}

company_pension:
  article: 근로자퇴직급여 보장법 제20조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}
