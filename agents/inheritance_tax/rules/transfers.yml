# What 상속세 and 증여세 share.

rates:
  article: 상속세 및 증여세법 제26조
  basis: statute
  checked: 2026-12-25
  2024-01-01:
    rates: {0: 10%, 100_000_000: 20%, 500_000_000: 30%, 1_000_000_000: 40%, 3_000_000_000: 50%}

filing_credit:
  article: 상속세 및 증여세법 제69조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {rate: 3%}

instalments:
  article: 상속세 및 증여세법 제70조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {above: 10_000_000, months: 2}

yearly_instalments:
  article: 상속세 및 증여세법 제71조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {above: 20_000_000, estate_years: 10, gift_years: 5}

valuation:
  article: 상속세 및 증여세법 시행령 제49조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {months: 6, months_after_gift: 3}

adulthood:
  article: 민법 제4조
  basis: secondary
  checked: 2026-12-25
  2024-01-01: {age: 19}
