# Provisions that the notes explain and no calculator uses.

gift_taxpayer:
  article: 상속세 및 증여세법 제4조의2
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

estate_taxpayer:
  article: 상속세 및 증여세법 제3조의2
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

exempt_gifts:
  article: 상속세 및 증여세법 제46조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

returned_gift:
  article: 상속세 및 증여세법 제4조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

insurance_proceeds:
  article: 상속세 및 증여세법 제8조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

market_value:
  article: 상속세 및 증여세법 제60조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

skipped_estate:
  article: 상속세 및 증여세법 제27조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {rate: 30%, minor_rate: 40%, minor_above: 2_000_000_000}

late_filing:
  article: 국세기본법 제47조의2
  basis: secondary
  checked: 2026-12-25
  2024-01-01: {rate: 20%}

estate_retirement_pay:
  article: 상속세 및 증여세법 제10조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

presumed_estate:
  article: 상속세 및 증여세법 제15조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {years: 1, amount: 200_000_000, longer_years: 2, larger_amount: 500_000_000}

listed_shares:
  article: 상속세 및 증여세법 제63조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {months: 2}

payment_in_kind:
  article: 상속세 및 증여세법 제73조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {above: 20_000_000, share: 50%}

carried_over_cost:
  article: 소득세법 제97조의2
  basis: statute
  checked: 2026-12-25
  2024-01-01: {land_years: 10}

carried_over_share_cost:
  article: 소득세법 제97조의2
  basis: statute
  checked: 2026-12-25
  2025-01-01: {years: 1}

renunciation:
  article: 민법 제1019조
  basis: secondary
  checked: 2026-12-25
  2024-01-01: {months: 3}
