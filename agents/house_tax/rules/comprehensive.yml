# 종합부동산세 on homes. A bill of 2026, whose outcome is not known, would change the rules marked unconfirmed.

comprehensive_base:
  article: 종합부동산세법 제8조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {deduction: 900_000_000, one_home_deduction: 1_200_000_000, ratio: 60%}
  2027-01-01: {unconfirmed: 종부세 공제액·공정시장가액비율}

comprehensive_rates:
  article: 종합부동산세법 제9조
  basis: statute
  checked: 2026-12-25
  2024-01-01:
    rates:
      0: 0.5%
      300_000_000: 0.7%
      600_000_000: 1%
      1_200_000_000: 1.3%
      2_500_000_000: 1.5%
      5_000_000_000: 2%
      9_400_000_000: 2.7%
    many_homes: 3
    many_homes_rates:
      0: 0.5%
      300_000_000: 0.7%
      600_000_000: 1%
      1_200_000_000: 2%
      2_500_000_000: 3%
      5_000_000_000: 4%
      9_400_000_000: 5%
  2027-01-01: {unconfirmed: 종부세 세율}

overlap_credit:
  article: 종합부동산세법 시행령 제4조의3
  basis: secondary  # the decree says 표준세율; 국세청's examples and 홈택스 apply its top rate throughout
  checked: 2026-12-25
  2024-01-01: {rate: 0.4%}

one_home_credits:
  article: 종합부동산세법 제9조
  basis: statute
  checked: 2026-12-25
  2024-01-01:
    by_age: {60: 20%, 65: 30%, 70: 40%}
    by_years_held: {5: 20%, 10: 40%, 15: 50%}
    limit: 80%

comprehensive_ceiling:
  article: 종합부동산세법 제10조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {rate: 150%}
  2027-01-01: {unconfirmed: 종부세 세부담 상한}

rural_tax:
  article: 농어촌특별세법 제5조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {rate: 20%}

joint_election:
  article: 종합부동산세법 제10조의2
  basis: statute
  checked: 2026-12-25
  2024-01-01: {month: 9, from_day: 16, until: 30}

comprehensive_due:
  article: 종합부동산세법 제16조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {month: 12, from_day: 1, until: 15}

comprehensive_instalments:
  article: 종합부동산세법 제20조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {above: 2_500_000, months: 6}

comprehensive_deferral:
  article: 종합부동산세법 제20조의2
  basis: statute
  checked: 2026-12-25
  2024-01-01: {age: 60, years_held: 5, pay_limit: 70_000_000, income_limit: 60_000_000, above: 1_000_000}

second_home:
  article: 종합부동산세법 시행령 제4조의2
  basis: secondary  # the provincial price limit of 2024
  checked: 2026-12-25
  2024-01-01: {replacement_years: 3, inherited_years: 5, inherited_share: 40%, provincial_price: 300_000_000}
  2025-01-01: {basis: statute, provincial_price: 400_000_000}
