# Provisions on 연말정산 and its deductions that the notes explain and no calculator uses.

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
  2024-01-01: {since: 2024-01-01, until: 2026-12-31}

wage_income:
  article: 소득세법 제20조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

exempt_benefits:
  article: 소득세법 제12조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {birth_years: 2, birth_payments: 2}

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
  basis: secondary  # only the areas, which stand in 주택법
  checked: 2027-01-02
  2024-01-01: {area: 85, rural_area: 100, price_limit: 400_000_000}

rented_large_home:
  article: 조세특례제한법 시행령 제95조
  basis: statute
  checked: 2027-01-02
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
  2029-01-01: {ended: 신용카드 공제}

card_sports:
  article: 조세특례제한법 제126조의2
  basis: statute
  checked: 2026-12-25
  2025-07-01: {since: 2025-07-01}

foreign_worker:
  article: 조세특례제한법 제18조의2
  basis: statute
  checked: 2026-12-25
  2024-01-01: {rate: 19%, years: 20, start_by: 2026-12-31}

pension_income_deduction:
  article: 소득세법 제47조의2
  basis: statute
  checked: 2026-12-25
  2024-01-01: {in_full: 3_500_000, next_rate: 40%}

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

private_lease_loan:
  article: 소득세법 시행령 제112조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {wage_limit: 50_000_000}

short_mortgage:
  article: 소득세법 제52조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {years: 10, cap: 6_000_000}

serious_illness:
  article: 소득세법 시행령 제107조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}
