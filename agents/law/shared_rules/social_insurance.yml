# The employee's share of social insurance. The employer pays as much again.

national_pension:
  article: 국민연금법 제88조
  basis: statute
  checked: 2026-12-25
  2024-01-01:
    rate: 4.5%
    until_age: 60  # 제8조
    base_unit: 1_000  # 시행령 제5조
  2026-01-01:
    rate: 4.75%  # the 부칙 of 2025-04-02, 제4조, overrides the article's 6.5%
  2027-01-01: {rate: 5%}
  2028-01-01: {rate: 5.25%}
  2029-01-01: {rate: 5.5%}
  2030-01-01: {rate: 5.75%}
  2031-01-01: {rate: 6%}
  2032-01-01: {rate: 6.25%}
  2033-01-01: {rate: 6.5%}

# Set by a yearly notice (고시).
pension_base:
  article: 국민연금법 시행령 제5조
  basis: secondary
  checked: 2026-12-25
  2024-01-01: {lowest: 370_000, highest: 5_900_000}
  2024-07-01: {lowest: 390_000, highest: 6_170_000}
  2025-07-01: {lowest: 400_000, highest: 6_370_000}
  2026-07-01: {lowest: 410_000, highest: 6_590_000}
  2027-07-01: {unconfirmed: 국민연금 기준소득월액 상·하한}

health_insurance:
  article: 국민건강보험법 시행령 제44조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {rate: 3.545%}
  2026-01-01: {rate: 3.595%}
  2027-01-01: {basis: secondary, checked: 2027-01-02}  # reported as unchanged
  2028-01-01: {unconfirmed: 건강보험료율}

# Set by a yearly notice (고시).
health_premium_cap:
  article: 국민건강보험법 시행령 제32조
  basis: secondary
  checked: 2026-12-25
  2024-01-01: {monthly: 4_240_710, least: 9_890}
  2025-01-01: {monthly: 4_504_170}
  2026-01-01: {monthly: 4_591_740, least: 10_080}
  2027-01-01: {unconfirmed: 건강보험료 상·하한}

# A share of the health premium.
long_term_care:
  article: 노인장기요양보험법 시행령 제4조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {rate: 0.9182/7.09}
  2026-01-01: {rate: 0.9448/7.19}
  2026-11-01: {rate: 13.14%}
  2027-01-01: {rate: 13.9%, basis: secondary, checked: 2027-01-02}  # 0.9994% of pay, decided on 2026-10-30
  2028-01-01: {unconfirmed: 장기요양보험료율}

employment_insurance:
  article: 고용산재보험료징수법 시행령 제12조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {rate: 0.9%, hired_before_age: 65}  # the age: 고용보험법 제10조
  2027-01-01: {unconfirmed: 고용보험료율}  # a rise to 1% was announced, and not seen enacted
