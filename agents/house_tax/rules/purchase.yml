# 취득세 on buying a home.

purchase_rates:
  article: 지방세법 제11조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {low: 1%, low_until: 600_000_000, high: 3%, high_above: 900_000_000}

purchase_surcharge:
  article: 지방세법 제13조의2
  basis: statute
  checked: 2026-12-25
  2024-01-01: {rate: 8%, top_rate: 12%, from_homes: 3, regulated_from_homes: 2}

purchase_return:
  article: 지방세법 제20조
  basis: statute
  checked: 2026-12-25
  2024-01-01: {days: 60, gift_months: 3, estate_months: 6}

# No surcharge up to this official price.
cheap_home:
  article: 지방세법 시행령 제28조의2
  basis: statute
  checked: 2027-01-02
  2024-01-01: {official_price: 100_000_000, provincial: 100_000_000}
  2025-01-02: {provincial: 200_000_000}

replaced_home_at_purchase:
  article: 지방세법 시행령 제28조의5
  basis: statute
  checked: 2027-01-02
  2024-01-01: {sell_within: 3}

# A share of 취득세, or with the surcharge a rate of the price.
purchase_education_tax:
  article: 지방세법 제151조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {share: 10%, surcharged: 0.4%}

purchase_rural_tax:
  article: 농어촌특별세법 제5조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {above_area: 85, rate: 0.2%, of_relief: 20%}

# In a 읍 or 면 outside the capital area, in place of purchase_rural_tax.above_area.
rural_home_size:
  article: 농어촌특별세법 시행령 제4조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {area: 100}

surcharged_rural_tax:
  article: 농어촌특별세법 제5조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {rate: 0.6%, top_rate: 1%}

first_home_relief:
  article: 지방세특례제한법 제36조의3
  basis: statute
  checked: 2027-01-02
  2024-01-01:
    price_limit: 1_200_000_000
    amount: 2_000_000
    small_home: 2_000_000
    small_area: 60
    small_price: 300_000_000
    small_capital_price: 600_000_000
    depopulating: 2_000_000
    keep_years: 3
  2025-01-01: {small_home: 3_000_000}
  2026-01-01: {depopulating: 3_000_000}
  2029-01-01: {ended: 생애최초 취득세 감면}

birth_relief:
  article: 지방세특례제한법 제36조의5
  basis: statute
  checked: 2027-01-02
  2024-01-01: {price_limit: 1_200_000_000, amount: 5_000_000, years_before: 1, years_after: 5, keep_years: 3}
  2029-01-01: {ended: 출산·양육 취득세 감면}

# A bill of August 2026 would raise the relief for young buyers. It is only mentioned.
first_home_bill:
  article: 지방세특례제한법 제36조의3
  basis: secondary
  checked: 2027-01-02
  2027-01-01: {}
