# 상속세.

estate_value:
  article: 상속세 및 증여세법 제13조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {heir_years: 10, other_years: 5}

estate_debts:
  article: 상속세 및 증여세법 제14조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {}

funeral:
  article: 상속세 및 증여세법 시행령 제9조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {least: 5_000_000, most: 10_000_000, interment: 5_000_000}

basic_deduction:
  article: 상속세 및 증여세법 제18조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {amount: 200_000_000}

spouse_deduction:
  article: 상속세 및 증여세법 제19조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {least: 500_000_000, most: 3_000_000_000}

legal_share:
  article: 민법 제1009조
  basis: secondary
  checked: 2026-12-25
  2024-01-01: {spouse_extra: 50%}

personal_deductions:
  article: 상속세 및 증여세법 제20조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {child: 50_000_000, minor_per_year: 10_000_000, minor_until: 19, elder: 50_000_000, elder_age: 65}

lump_deduction:
  article: 상속세 및 증여세법 제21조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {amount: 500_000_000}

financial_deduction:
  article: 상속세 및 증여세법 제22조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {least: 20_000_000, rate: 20%, most: 200_000_000}

shared_home_deduction:
  article: 상속세 및 증여세법 제23조의2
  basis: statute
  checked: 2026-12-25
  2024-01-01: {years: 10, most: 600_000_000}

deduction_limit:
  article: 상속세 및 증여세법 제24조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {gifts_count_above: 500_000_000}

estate_base:
  article: 상속세 및 증여세법 제25조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {least: 500_000}

gift_tax_credit:
  article: 상속세 및 증여세법 제28조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {value_above: 500_000_000}

estate_deadline:
  article: 상속세 및 증여세법 제67조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {months: 6, months_abroad: 9}
