- name: a freelancer's fee is withheld however small
  source: 소득세법 제86조, 제129조; 20,000 × 3%
  tool: withholding
  given: {amount: 20_000, income_type: business}
  figures: {소득세: 600, 지방소득세: 60, 실수령액: 19_340}

- name: a lecture fee at the tax-free minimum
  source: 소득세법 제84조; 125,000 × 40% = 50,000
  tool: withholding
  given: {amount: 125_000, income_type: other}
  figures: {소득세: 0, 실수령액: 125_000}

- name: a lecture fee
  source: 소득세법 제129조, 시행령 제87조; 1,000,000 × 40% × 20%
  tool: withholding
  given: {amount: 1_000_000, income_type: other}
  figures: {소득세: 80_000, 실수령액: 912_000}

- name: a dividend too small to withhold from
  source: 소득세법 제86조; 7,000 × 14% is under 1,000
  tool: withholding
  given: {amount: 7_000, income_type: dividend}
  figures: {소득세: 0}

- name: overseas shares, net of a loss
  source: 소득세법 제102조 to 제104조; (20,000,000 − 5,000,000 − 2,500,000) × 20%
  tool: share_gains
  given: {market: overseas, gains: [12_000_000, 8_000_000], losses: [5_000_000]}
  figures: {결정세액: 2_500_000, 지방소득세: 250_000}

- name: a minor holder on a Korean exchange
  source: 소득세법 제94조 제1항 제3호
  tool: share_gains
  given: {market: listed, gains: [900_000_000]}
  figures: {결정세액: 0}

- name: a major holder
  source: 소득세법 제104조 제1항 제11호; 60,000,000 + 100,000,000 × 25%
  tool: share_gains
  given: {market: listed, major_holder: true, gains: [402_500_000]}
  figures: {결정세액: 85_000_000}

- name: a major holder who sells within a year
  source: 소득세법 제104조 제1항 제11호; 100,000,000 × 30%
  tool: share_gains
  given: {market: listed, major_holder: true, short_term: true, small_company: false, gains: [102_500_000]}
  figures: {결정세액: 30_000_000}

- name: unlisted shares of a small company, from their prices
  source: 소득세법 제104조 제1항 제11호; 17,500,000 × 10%
  tool: share_gains
  given: {market: unlisted, small_company: true, bought_for: 10_000_000, sold_for: 30_000_000}
  figures: {결정세액: 1_750_000}

- name: retirement after twenty years
  source: 소득세법 제48조, 제55조 제2항; 11,200,000 × 6% × 20 ÷ 12
  tool: retirement_tax
  given: {retirement_pay: 100_000_000, service_years: 20}
  figures: {근속연수공제: 40_000_000, 환산급여: 36_000_000, 과세표준: 11_200_000, 결정세액: 1_120_000}

- name: service that ends the day before an anniversary
  source: 소득세법 제48조; ten years
  tool: retirement_tax
  given: {retirement_pay: 100_000_000, hired_on: "2016-07-01", left_on: "2026-06-30"}
  figures: {근속연수공제: 15_000_000, 결정세액: 3_875_000}

- name: and on it
  source: 소득세법 제48조; the one day counts as an eleventh year
  tool: retirement_tax
  given: {retirement_pay: 100_000_000, hired_on: "2016-07-01", left_on: "2026-07-01"}
  figures: {근속연수공제: 17_500_000}

- name: rent taxed apart
  source: 소득세법 제64조의2; (20,000,000 × 50% − 2,000,000) × 14%
  tool: rent_tax
  given: {rent_income: 20_000_000, homes: 2}
  figures: {결정세액: 1_120_000}

- name: wages take away the landlord's deduction
  source: 소득세법 제64조의2 제2항; 20,000,000 × 40% × 14%
  tool: rent_tax
  given: {rent_income: 20_000_000, homes: 2, registered: true, salary: 60_000_000}
  figures: {결정세액: 1_120_000, 공제금액: 0}

- name: the rent of one's only home
  source: 소득세법 제12조 제2호 나목
  tool: rent_tax
  given: {rent_income: 30_000_000, homes: 1, home_price: 1_200_000_000}
  figures: {결정세액: 0}

- name: deposits on three homes
  source: 소득세법 제25조, 시행령 제53조; 500,000,000 × 60% × 3.1%
  tool: rent_tax
  given: {deposits: 800_000_000, homes: 3}
  figures: {간주임대료: 9_300_000, 결정세액: 371_000}

- name: deposits on two costly homes count from 2026
  source: 소득세법 제25조 제1항 제2호; 1,000,000,000 × 60% × 3.1%
  tool: rent_tax
  given: {deposits: 1_300_000_000, homes: 2, costly_homes: true}
  figures: {간주임대료: 18_600_000}

- name: and not in 2025
  source: the 부칙 of 2023-12-31, 제1조
  tool: rent_tax
  given: {deposits: 1_300_000_000, homes: 2, costly_homes: true, year: 2025}
  figures: {결정세액: 0}

- name: a freelancer's year
  source: 소득세법 제55조, 제59조의4 제9항; (30,000,000 × 35.9% − 1,500,000) × 6% − 70,000
  tool: total_income_tax
  given: {business_revenue: 30_000_000, expense_rate: 64.1, paid_tax: 900_000}
  figures: {과세표준: 9_270_000, 결정세액: 486_200, 환급세액: 413_800}

- name: interest up to the threshold stays out of the return
  source: 소득세법 제14조 제3항 제6호
  tool: total_income_tax
  given: {salary: 50_000_000, interest: 20_000_000}
  figures: {결정세액: 2_788_788}

- name: dividends above it are grossed up and credited
  source: 소득세법 제17조, 제56조, 제62조; the credit stops at 7,000,000 + 3,448,788
  tool: total_income_tax
  given: {salary: 50_000_000, dividends: 50_000_000}
  figures: {배당가산액: 3_000_000, 산출세액: 12_494_060, 배당세액공제: 2_045_272, 결정세액: 9_788_788}

- name: interest alone never bears less than its withholding
  source: 소득세법 제61조 제2항, 제62조; 30,000,000 × 14%
  tool: total_income_tax
  given: {interest: 30_000_000}
  figures: {결정세액: 4_200_000}

- name: small fees stay apart when the marginal rate is above their withholding
  source: 소득세법 제14조 제3항 제8호
  tool: total_income_tax
  given: {salary: 120_000_000, other_income: 5_000_000}
  figures: {기타소득금액: 0, 결정세액: 16_853_460}

- name: lottery winnings in both bands
  source: 소득세법 제129조; 3억 × 20% + 7억 × 30%
  tool: withholding
  given: {amount: 1_000_000_000, income_type: lottery}
  figures: {소득세: 270_000_000, 지방소득세: 27_000_000, 실수령액: 703_000_000}

- name: lottery winnings at the tax-free minimum
  source: 소득세법 제84조
  tool: withholding
  given: {amount: 2_000_000, income_type: lottery}
  figures: {소득세: 0, 실수령액: 2_000_000}

- name: tax paid abroad on dividends is credited in full below its limit
  source: 소득세법 제57조 제1항
  tool: total_income_tax
  given: {foreign_dividends: 30_000_000, foreign_tax: 3_000_000}
  figures: {산출세액: 4_200_000, 외국납부세액공제: 3_000_000}

- name: the credit stops at the tax on the foreign share of the income
  source: 소득세법 제57조 제1항; 4,200,000 × 1,000만 ÷ 3,000만
  tool: total_income_tax
  given: {interest: 20_000_000, foreign_dividends: 10_000_000, foreign_tax: 1_500_000}
  figures: {산출세액: 4_200_000, 외국납부세액공제: 1_400_000}
