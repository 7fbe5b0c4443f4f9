# 증여세.

gift_value:
  article: 상속세 및 증여세법 제47조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {years: 10, added_from: 10_000_000}

gift_allowance:
  article: 상속세 및 증여세법 제53조
  basis: secondary  # only the degrees of kinship before the amendment
  checked: 2026-12-25
  2024-01-01:
    years: 10
    spouse: 600_000_000
    ancestor: 50_000_000
    ancestor_to_minor: 20_000_000
    descendant: 50_000_000
    relative: 10_000_000
    blood_degree: 6
    marriage_degree: 4
  2025-03-14: {basis: statute, blood_degree: 4, marriage_degree: 3}

marriage_allowance:
  article: 상속세 및 증여세법 제53조의2
  basis: statute
  checked: 2026-12-25
  2024-01-01: {amount: 100_000_000, years: 2}

gift_base:
  article: 상속세 및 증여세법 제55조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {least: 500_000}

skipped_generation:
  article: 상속세 및 증여세법 제57조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {rate: 30%, minor_rate: 40%, minor_above: 2_000_000_000}

earlier_gift_credit:
  article: 상속세 및 증여세법 제58조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

gift_deadline:
  article: 상속세 및 증여세법 제68조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {months: 3}

family_loan:
  article: 상속세 및 증여세법 제41조의4
  basis: secondary  # the rate stands in a 시행규칙 that was not read
  checked: 2026-12-25
  2024-01-01: {rate: 4.6%, taxed_from: 10_000_000}
