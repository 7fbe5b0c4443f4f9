# Each case calls one tool on 2026-12-25. A figure of 0 may also be absent from the steps.

- name: a single employee on 5천만 원
  source: 소득세법 제47조, 제50조, 제55조, 제59조; two other calculators agree within 100 won (they do not cut premiums monthly)
  tool: wage_tax
  given: {salary: 50_000_000}
  figures: {근로소득공제: 12_250_000, 과세표준: 31_391_920, 산출세액: 3_448_788, 결정세액: 2_788_788, 지방소득세: 278_878}

- name: the same pay in 2024, at that year's premiums
  source: 국민연금법 제88조 (4.5%), 국민건강보험법 시행령 제44조 (3.545%)
  tool: wage_tax
  given: {salary: 50_000_000, year: 2024}
  figures: {국민연금보험료: 2_249_640, 건강·고용보험료: 2_451_720, 결정세액: 2_812_296}

- name: with no premiums the standard credit wins
  source: 소득세법 제59조의4 제9항; 4,177,500 − 660,000 − 130,000
  tool: wage_tax
  given: {salary: 50_000_000, social_insurance: false}
  figures: {표준세액공제: 130_000, 결정세액: 3_387_500}

- name: meals above the cap are taxed
  source: 소득세법 제12조 제3호 러목; 50,000,000 − 12 × 200,000
  tool: wage_tax
  given: {salary: 50_000_000, meals: 300_000}
  figures: {총급여: 47_600_000, 결정세액: 2_481_780}

- name: childcare is capped per child from 2026
  source: 소득세법 제12조 제3호 머목; 60,000,000 − 12 × 400,000
  tool: wage_tax
  given: {salary: 60_000_000, childcare: 400_000, child_ages: [2, 5]}
  figures: {총급여: 55_200_000}

- name: and per employee before
  source: 소득세법 제12조 제3호 머목 as of 2025; 60,000,000 − 12 × 200,000
  tool: wage_tax
  given: {salary: 60_000_000, childcare: 400_000, child_ages: [2, 5], year: 2025}
  figures: {총급여: 57_600_000}

- name: a child born in 2017 earns no credit in 2026, and one born in 2016 does
  source: 소득세법 부칙 제21548호 제2조 제2항, 제3항
  tool: wage_tax
  given: {salary: 70_000_000, child_birth_years: [2016, 2017]}
  figures: {기본공제: 4_500_000, 자녀세액공제: 250_000}

- name: both earned it in 2025
  source: 소득세법 제59조의2 as of 2025
  tool: wage_tax
  given: {salary: 70_000_000, child_birth_years: [2016, 2017], year: 2025}
  figures: {자녀세액공제: 550_000}

- name: three children at the amounts of 2024
  source: 소득세법 제59조의2 as of 2024; 350,000 + 300,000
  tool: wage_tax
  given: {salary: 70_000_000, child_ages: [8, 12, 20], year: 2024}
  figures: {자녀세액공제: 650_000}

- name: twins born after a first child
  source: 소득세법 제59조의2 제3항; 500,000 + 700,000
  tool: wage_tax
  given: {salary: 70_000_000, child_ages: [3, 0, 0]}
  figures: {자녀세액공제: 1_200_000}

- name: a parent of 74 and one of 58
  source: 소득세법 제50조, 제51조
  tool: wage_tax
  given: {salary: 70_000_000, parent_ages: [74, 58]}
  figures: {기본공제: 3_000_000, 추가공제: 1_000_000}

- name: a disabled child has no age limit
  source: 소득세법 제50조 제1항 제3호, 제51조
  tool: wage_tax
  given: {salary: 70_000_000, child_ages: [25], disabled: 1}
  figures: {기본공제: 3_000_000, 추가공제: 2_000_000}

- name: the single parent's deduction replaces the woman's
  source: 소득세법 제51조 제1항
  tool: wage_tax
  given: {salary: 35_000_000, child_ages: [5], single_parent: true, woman_householder: true}
  figures: {추가공제: 1_000_000}

- name: pension savings count up to their own cap
  source: 소득세법 제59조의3; (6,000,000 + 1,000,000) × 15%
  tool: wage_tax
  given: {salary: 55_000_000, pension_savings: 8_000_000, irp: 1_000_000}
  figures: {연금계좌세액공제: 1_050_000}

- name: the medical floor comes off the capped group first
  source: 소득세법 제59조의4 제2항; (7,000,000 + 2,000,000) × 15% + 1,000,000 × 30%
  tool: wage_tax
  given: {salary: 100_000_000, family_medical: 12_000_000, medical: 2_000_000, fertility_medical: 1_000_000}
  figures: {의료비세액공제: 1_650_000}

- name: an insurer's payout is not spending
  source: 소득세법 시행령 제118조의5; (5,000,000 − 1,000,000 − 1,800,000) × 15%
  tool: wage_tax
  given: {salary: 60_000_000, medical: 5_000_000, medical_refund: 1_000_000}
  figures: {의료비세액공제: 330_000}

- name: insurance and tuition, each within its cap
  source: 소득세법 제59조의4 제1항, 제3항; 1,000,000 × 12%; (3,000,000 + 9,000,000) × 15%
  tool: wage_tax
  given: {salary: 90_000_000, insurance: 2_000_000, child_ages: [21, 15], child_education: 4_000_000, college_education: 10_000_000}
  figures: {보험료세액공제: 120_000, 교육비세액공제: 1_800_000}

- name: large gifts earned ten points more in 2024
  source: 소득세법 제59조의4 제4항, 제8항; 1,500,000 + 30,000,000 × 30% + 10,000,000 × 10%
  tool: wage_tax
  given: {salary: 200_000_000, donations: 40_000_000, year: 2024}
  figures: {기부금세액공제: 11_500_000}

- name: religious gifts count up to a tenth of income
  source: 소득세법 제59조의4 제4항 제2호; 37,750,000 × 10% × 15%
  tool: wage_tax
  given: {salary: 50_000_000, religious_donations: 5_000_000}
  figures: {기부금세액공제: 566_250}

- name: a hometown gift of 20만 원 in 2026
  source: 조세특례제한법 제58조; 100,000 × 100/110 + 100,000 × 40%
  tool: wage_tax
  given: {salary: 50_000_000, hometown_donations: 200_000}
  figures: {고향사랑기부금세액공제: 130_909}

- name: no rent credit above 8천만 원
  source: 조세특례제한법 제95조의2
  tool: wage_tax
  given: {salary: 80_000_001, rent_paid: 6_000_000}
  figures: {월세세액공제: 0}

- name: a lease loan and housing savings share one cap
  source: 소득세법 제52조 제4항, 조세특례제한법 제87조; 3,600,000, and the 400,000 that is left
  tool: wage_tax
  given: {salary: 60_000_000, lease_loan: 9_000_000, housing_savings: 3_000_000}
  figures: {전세대출공제: 3_600_000, 주택청약공제: 400_000}

- name: the card cap rises for two children at most
  source: 조세특례제한법 제126조의2 제10항
  tool: wage_tax
  given: {salary: 80_000_000, debit_card: 50_000_000, child_ages: [3, 5, 7]}
  figures: {신용카드공제: 3_000_000}

- name: growth in card spending counted in 2024
  source: 조세특례제한법 제126조의2 제2항 제7호; 15,000,000 × 15% + (30,000,000 − 21,000,000) × 10%
  tool: wage_tax
  given: {salary: 60_000_000, credit_card: 30_000_000, previous_spending: 20_000_000, year: 2024}
  figures: {신용카드공제: 3_150_000}

- name: the year of a marriage
  source: 조세특례제한법 제92조; 2,788,788 − 500,000
  tool: wage_tax
  given: {salary: 50_000_000, newly_married: true}
  figures: {결정세액: 2_288_788}

- name: a young employee of a small company, whose wage credit shrinks with the relief
  source: 조세특례제한법 제30조, and the tax form's 660,000 × (1 − 2,000,000 ÷ 3,448,788)
  tool: wage_tax
  given: {salary: 50_000_000, sme_relief: true, age: 29}
  figures: {중소기업취업자감면: 2_000_000, 근로소득세액공제: 277_256, 결정세액: 1_171_532}

- name: a refund drops what is under 10 won
  source: 국고금 관리법 제47조; 3,000,000 − 2,788,788
  tool: refund
  given: {salary: 50_000_000, paid_tax: 3_000_000}
  figures: {환급세액: 211_210, 지방소득세정산분: 21_120}

- name: a balance after a year of withholding by the table
  source: 소득세법 시행령 별표 2; 2,788,788 − 12 × 217,320
  tool: refund
  given: {salary: 50_000_000, paid_by_table: true}
  figures: {기납부세액: 2_607_840, 추가납부세액: 180_940}

- name: a 과세표준 of 5천만 원
  source: 소득세법 제55조, whose table prints the figure
  tool: tax_on_base
  given: {base: 50_000_000}
  figures: {산출세액: 6_240_000, 지방소득세: 624_000}
