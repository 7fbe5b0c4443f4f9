# One case at each cap, limit and rate, so that a slip in the rule data fails a test.

- name: the wage credit on a small tax
  source: 소득세법 제59조; 55% of 6% × (20,000,000 − 8,250,000 − 1,500,000)
  tool: wage_tax
  given: {salary: 20_000_000, social_insurance: false}
  figures: {근로소득세액공제: 338_250}

- name: the wage credit's limit tapers
  source: 소득세법 제59조; 740,000 − 0.008 × 7,000,000
  tool: wage_tax
  given: {salary: 40_000_000}
  figures: {근로소득세액공제: 684_000}

- name: the wage deduction stops at its cap
  source: 소득세법 제47조
  tool: wage_tax
  given: {salary: 400_000_000}
  figures: {근로소득공제: 20_000_000}

- name: pension accounts just above the pay limit
  source: 소득세법 제59조의3; 12% × 9,000,000
  tool: wage_tax
  given: {salary: 55_010_000, irp: 12_000_000}
  figures: {연금계좌세액공제: 1_080_000}

- name: pension accounts just above the income limit
  source: 소득세법 제59조의3; 12% × 1,000,000
  tool: total_income_tax
  given: {business_income: 45_010_000, irp: 1_000_000}
  figures: {연금계좌세액공제: 120_000}

- name: insurance for the disabled, and a premature baby
  source: 소득세법 제59조의4; 15% × 1,000,000, and 20% × (5,000,000 − 2,400,000)
  tool: wage_tax
  given: {salary: 80_000_000, disability_insurance: 1_500_000, premature_medical: 5_000_000}
  figures: {보험료세액공제: 150_000, 의료비세액공제: 520_000}

- name: gifts stop at a share of income
  source: 소득세법 제59조의4; 30% × 85,250,000 = 25,575,000, so 1,500,000 + 30% × 15,575,000
  tool: wage_tax
  given: {salary: 100_000_000, donations: 30_000_000}
  figures: {기부금세액공제: 6_172_500}

- name: gifts beside religious ones
  source: 소득세법 제59조의4; (10% + 20%) × 85,250,000
  tool: wage_tax
  given: {salary: 100_000_000, donations: 20_000_000, religious_donations: 10_000_000}
  figures: {기부금세액공제: 6_172_500}

- name: rent at the higher rate
  source: 조세특례제한법 제95조의2; 17% × 10,000,000
  tool: wage_tax
  given: {salary: 55_000_000, rent_paid: 12_000_000}
  figures: {월세세액공제: 1_700_000}

- name: rent just above the lower pay limit
  source: 조세특례제한법 제95조의2; 15% × 10,000,000
  tool: wage_tax
  given: {salary: 55_010_000, rent_paid: 12_000_000}
  figures: {월세세액공제: 1_500_000}

- name: no rent credit above the pay limit
  source: 조세특례제한법 제95조의2
  tool: wage_tax
  given: {salary: 80_010_000, rent_paid: 6_000_000}
  figures: {월세세액공제: 0}

- name: rent with other income above the lower limit
  source: 조세특례제한법 제95조의2; 37,750,000 + 8,000,000 is above 45,000,000, so 15%
  tool: total_income_tax
  given: {salary: 50_000_000, business_income: 8_000_000, rent_paid: 6_000_000}
  figures: {월세세액공제: 900_000}

- name: no rent credit above the income limit
  source: 조세특례제한법 제95조의2; 37,750,000 + 33,000,000 is above 70,000,000
  tool: total_income_tax
  given: {salary: 50_000_000, business_income: 33_000_000, rent_paid: 6_000_000}
  figures: {월세세액공제: 0}

- name: SME relief for a youth, under its cap
  source: 조세특례제한법 제30조; 90% × 1,935,000
  tool: wage_tax
  given: {salary: 33_000_000, social_insurance: false, sme_relief: true, age: 34}
  figures: {산출세액: 1_935_000, 중소기업취업자감면: 1_741_500}

- name: SME relief for others
  source: 조세특례제한법 제30조; 70% × 1,935,000
  tool: wage_tax
  given: {salary: 33_000_000, social_insurance: false, sme_group: other}
  figures: {중소기업취업자감면: 1_354_500}

- name: a parent counts from 60
  source: 소득세법 제50조
  tool: wage_tax
  given: {salary: 50_000_000, parent_ages: [60, 59]}
  figures: {기본공제: 3_000_000}

- name: a woman householder under the income limit
  source: 소득세법 제51조; income 28,750,000
  tool: wage_tax
  given: {salary: 40_000_000, woman_householder: true}
  figures: {추가공제: 500_000}

- name: a woman householder above the income limit
  source: 소득세법 제51조; income 30,450,000
  tool: wage_tax
  given: {salary: 42_000_000, woman_householder: true}
  figures: {추가공제: 0}

- name: mortgage interest stops at the basic cap
  source: 소득세법 제52조 제5항
  tool: wage_tax
  given: {salary: 90_000_000, mortgage_interest: 10_000_000, fixed_rate: false, amortising: false}
  figures: {주택담보대출이자공제: 8_000_000}

- name: a loan that is repaid in instalments has a higher cap
  source: 소득세법 제52조 제6항 제2호
  tool: wage_tax
  given: {salary: 90_000_000, mortgage_interest: 19_000_000, fixed_rate: false, amortising: true}
  figures: {주택담보대출이자공제: 18_000_000}

- name: with a fixed rate too it has the highest
  source: 소득세법 제52조 제6항 제1호
  tool: wage_tax
  given: {salary: 90_000_000, mortgage_interest: 25_000_000, fixed_rate: true, amortising: true}
  figures: {주택담보대출이자공제: 20_000_000}

- name: housing savings
  source: 조세특례제한법 제87조; 40% × 3,000,000
  tool: wage_tax
  given: {salary: 70_000_000, housing_savings: 4_000_000}
  figures: {주택청약공제: 1_200_000}

- name: no housing savings above the pay limit
  source: 조세특례제한법 제87조
  tool: wage_tax
  given: {salary: 70_010_000, housing_savings: 1_000_000}
  figures: {주택청약공제: 0}

- name: each kind of card spending at its rate
  source: 조세특례제한법 제126조의2; credit fills the floor, then 30% × 2,000,000 + 40% × 1,000,000
  tool: wage_tax
  given: {salary: 40_000_000, credit_card: 10_000_000, debit_card: 1_000_000, culture: 1_000_000, transit: 1_000_000}
  figures: {신용카드공제: 1_000_000}

- name: every card cap, with one child
  source: 조세특례제한법 제126조의2; 3,000,000 + 500,000 + 3,000,000
  tool: wage_tax
  given: {salary: 70_000_000, debit_card: 40_000_000, traditional_market: 10_000_000, child_ages: [5]}
  figures: {신용카드공제: 6_500_000}

- name: every card cap, just above the pay limit
  source: 조세특례제한법 제126조의2; 2,500,000 + 2,000,000
  tool: wage_tax
  given: {salary: 70_010_000, debit_card: 40_000_000, traditional_market: 10_000_000}
  figures: {신용카드공제: 4_500_000}

- name: the cap on 2024's growth in spending
  source: 조세특례제한법 제126조의2; 3,000,000 + 1,000,000
  tool: wage_tax
  given: {salary: 60_000_000, debit_card: 40_000_000, previous_spending: 10_000_000, year: 2024}
  figures: {신용카드공제: 4_000_000}

- name: a fee just above the least that is taxed
  source: 소득세법 제84조; 20% × 52,000
  tool: withholding
  given: {amount: 130_000, income_type: other}
  figures: {소득세: 10_400}

- name: fees just above what may stay out of the return
  source: 소득세법 제14조; 40% × 8,000,000
  tool: total_income_tax
  given: {salary: 150_000_000, other_income: 8_000_000}
  figures: {기타소득금액: 3_200_000}

- name: a dividend of 1,000 won's tax is withheld
  source: 소득세법 제86조; 14% × 7,200, cut to 10 won
  tool: withholding
  given: {amount: 7_200, income_type: dividend}
  figures: {소득세: 1_000}

- name: one home just above the price limit
  source: 소득세법 제12조, 제64조의2; 14% × (6,000,000 − 2,000,000)
  tool: rent_tax
  given: {rent_income: 12_000_000, homes: 1, home_price: 1_210_000_000}
  figures: {결정세액: 560_000}

- name: a registered rental
  source: 소득세법 제64조의2; 14% × (40% × 18,000,000 − 4,000,000)
  tool: rent_tax
  given: {rent_income: 18_000_000, homes: 2, registered: true}
  figures: {결정세액: 448_000}

- name: other income just too high for the rent deduction
  source: 소득세법 제64조의2; 20,250,000 of other income, so 14% × 6,000,000
  tool: rent_tax
  given: {rent_income: 12_000_000, homes: 2, salary: 30_000_000}
  figures: {결정세액: 840_000}

- name: rent just too large to be taxed apart
  source: 소득세법 제14조, and the 단순경비율; (100% − 42.6%) × 21,000,000
  tool: rent_tax
  given: {rent_income: 21_000_000, homes: 2}
  figures: {임대소득금액: 12_054_000}

- name: unlisted shares of a large company
  source: 소득세법 제104조; 20% × 10,000,000
  tool: share_gains
  given: {gains: [12_500_000], market: unlisted, small_company: false}
  figures: {결정세액: 2_000_000}

- name: the lowest pension base
  source: 국민연금법 시행령 제5조; 4.75% × 410,000, cut to 10 won
  tool: take_home
  given: {salary: 3_600_000}
  figures: {국민연금: 19_470}

- name: the highest health premium
  source: 국민건강보험법 시행령 제32조
  tool: take_home
  given: {salary: 2_000_000_000}
  figures: {건강보험: 4_591_740}

- name: withholding at 120%
  source: 소득세법 시행령 제194조; 120% × 217,320, cut to 10 won
  tool: take_home
  given: {salary: 50_000_000, withholding_ratio: 120}
  figures: {소득세: 260_780}

- name: a 과세표준 that enters every band
  source: 소득세법 제55조; 3억 8,406만 + 45% × 10억
  tool: tax_on_base
  given: {base: 2_000_000_000}
  figures: {산출세액: 834_060_000}

- name: the wage credit's lower rate
  source: 소득세법 제59조; 71만 5천 + 30% × (1,341,174 − 130만)
  tool: wage_tax
  given: {salary: 32_000_000}
  figures: {산출세액: 1_341_174, 근로소득세액공제: 727_352}

- name: the wage credit's highest limit
  source: 소득세법 제59조; 74만 up to 3,300만 of wages
  tool: wage_tax
  given: {salary: 33_000_000}
  figures: {근로소득세액공제: 740_000}

- name: the wage credit's limit just over 7,000만
  source: 소득세법 제59조; 66만 − 10만 × 1/2
  tool: wage_tax
  given: {salary: 70_100_000}
  figures: {근로소득세액공제: 610_000}

- name: the wage credit's limit just over 1억 2,000만
  source: 소득세법 제59조; 50만 − 20만 × 1/2
  tool: wage_tax
  given: {salary: 120_200_000}
  figures: {근로소득세액공제: 400_000}

- name: the wage credit's lowest limit
  source: 소득세법 제59조; never under 20만
  tool: wage_tax
  given: {salary: 200_000_000}
  figures: {근로소득세액공제: 200_000}

- name: three children
  source: 소득세법 제59조의2; 55만 for two, and 40만 for the third
  tool: wage_tax
  given: {salary: 90_000_000, child_birth_years: [2012, 2014, 2016]}
  figures: {자녀세액공제: 950_000}

- name: a first child born in the year
  source: 소득세법 제59조의2 제3항; 30만
  tool: wage_tax
  given: {salary: 90_000_000, child_birth_years: [2026]}
  figures: {자녀세액공제: 300_000}

- name: large retirement pay after 30 years
  source: 소득세법 제48조, 제55조; (9,406만 + 40% × 1억 5,510만) ÷ 12 × 30
  tool: retirement_tax
  given: {retirement_pay: 2_000_000_000, service_years: 30}
  figures: {결정세액: 390_250_000}

- name: a 고향사랑 gift that enters every band
  source: 조세특례제한법 제58조; 10만 × 100/110 + 10만 × 40% + 10만 × 15%
  tool: wage_tax
  given: {salary: 90_000_000, hometown_donations: 300_000}
  figures: {고향사랑기부금세액공제: 145_909}

- name: 고향사랑기부금 above its limit of 2024
  source: 조세특례제한법 제58조; 10만 × 100/110 + 490만 × 15%
  tool: wage_tax
  given: {salary: 300_000_000, year: 2024, hometown_donations: 25_000_000}
  figures: {고향사랑기부금세액공제: 825_909}

- name: 고향사랑기부금 above its limit of 2025
  source: 조세특례제한법 제58조; 10만 × 100/110 + 1,990만 × 15%
  tool: wage_tax
  given: {salary: 300_000_000, year: 2025, hometown_donations: 25_000_000}
  figures: {고향사랑기부금세액공제: 3_075_909}

- name: 고향사랑기부금 above its limit of 2026
  source: 조세특례제한법 제58조; 10만 × 100/110 + 10만 × 40% + 1,980만 × 15%
  tool: wage_tax
  given: {salary: 300_000_000, year: 2026, hometown_donations: 25_000_000}
  figures: {고향사랑기부금세액공제: 3_100_909}

- name: the wage credit tapers from 3,300만
  source: 소득세법 제59조 제2항; 74만 − 500만 × 8/1000
  tool: wage_tax
  given: {salary: 38_000_000}
  figures: {근로소득세액공제: 700_000}

- name: and again from 1억 2,000만
  source: 소득세법 제59조 제2항; 50만 − 40만 × 1/2
  tool: wage_tax
  given: {salary: 120_400_000}
  figures: {근로소득세액공제: 300_000}

- name: a relative's pension of 1,000만
  source: 소득세법 제47조의2; less 490만 + 300만 × 20%
  tool: dependant
  given: {relation: parent, relative_age: 70, public_pension: 10_000_000}
  figures: {연금소득금액: 4_500_000}

- name: a relative's pension of 2,000만
  source: 소득세법 제47조의2; less 630만 + 600만 × 10%
  tool: dependant
  given: {relation: parent, relative_age: 70, public_pension: 20_000_000}
  figures: {연금소득금액: 13_100_000}

- name: a relative's pension of 5,000만
  source: 소득세법 제47조의2; less the cap of 900만
  tool: dependant
  given: {relation: parent, relative_age: 70, public_pension: 50_000_000}
  figures: {연금소득금액: 41_000_000}
