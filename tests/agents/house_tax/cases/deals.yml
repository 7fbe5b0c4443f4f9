# Model-labelled. Each case was worked from the articles that it names, as shown. Today is 2026-12-25.

- name: the rate between 6억 and 9억 is rounded first
  source: 지방세법 제11조; 8억 × 2.33%, and a tenth
  tool: purchase
  given: {price: 800_000_000}
  figures: {취득세: 18_640_000, 취득세합계: 20_504_000}

- name: a large home
  source: 농어촌특별세법 제5조; 5억 × (1% + 0.1% + 0.2%)
  tool: purchase
  given: {price: 500_000_000, area: 85.1}
  figures: {취득세합계: 6_500_000}

- name: a second home outside a 조정대상지역
  source: 지방세법 제13조의2; 10억 × 3.3%
  tool: purchase
  given: {price: 1_000_000_000, owned: 1, regulated: false}
  figures: {취득세합계: 33_000_000}

- name: a third large home inside one
  source: 지방세법 제13조의2, 제151조; 10억 × (12% + 0.4% + 1%)
  tool: purchase
  given: {price: 1_000_000_000, homes: 3, regulated: true, large: true}
  figures: {취득세: 120_000_000, 취득세합계: 134_000_000}

- name: a cheap provincial home has no surcharge
  source: 지방세법 시행령 제28조의2; 2.5억 × 1%
  tool: purchase
  given: {price: 250_000_000, homes: 4, official_price: 180_000_000, provincial: true}
  figures: {취득세: 2_500_000}

- name: a first home
  source: 지방세특례제한법 제36조의3; 600만 − 200만, and a tenth
  tool: purchase
  given: {price: 600_000_000, first_home: true}
  figures: {취득세: 4_000_000, 취득세합계: 4_400_000}

- name: a first home above 12억
  source: 지방세특례제한법 제36조의3; 13억 × 3%
  tool: purchase
  given: {price: 1_300_000_000, first_home: true}
  figures: {취득세: 39_000_000}

- name: relief for a birth
  source: 지방세특례제한법 제36조의5; 400만 is under 500만
  tool: purchase
  given: {price: 400_000_000, newborn: true}
  figures: {취득세합계: 0}

- name: one home above 12억
  source: 소득세법 제95조; 8억 × 4/16 × (1 − 32% − 20%) − 250만 = 9,350만, × 35% − 1,544만
  tool: sale
  given: {sale_price: 1_600_000_000, purchase_price: 800_000_000, homes: 1, held_years: 8, lived_years: 5}
  figures: {양도소득세: 17_285_000, 지방소득세: 1_728_500}

- name: bought in a 조정대상지역 and never lived in
  source: 소득세법 시행령 제154조; 2억 × 90% − 250만, × 38% − 1,994만
  tool: sale
  given: {sale_price: 900_000_000, purchase_price: 700_000_000, homes: 1, held_years: 5, lived_years: 0, regulated_when_bought: true}
  figures: {양도소득세: 47_510_000}

- name: sold in the second year
  source: 소득세법 제104조; (5,000만 − 1,000만 − 250만) × 60%
  tool: sale
  given: {sale_price: 550_000_000, purchase_price: 500_000_000, expenses: 10_000_000, homes: 1, held_months: 18}
  figures: {양도소득세: 22_500_000}

- name: the last day of the pause
  source: 소득세법 시행령 제167조의10; 3억 × 80% − 250만, × 38% − 1,994만
  tool: sale
  given: {sale_price: 800_000_000, purchase_price: 500_000_000, homes: 2, held_years: 10, regulated: true, sold_on: '2026-05-09'}
  figures: {양도소득세: 70_310_000}

- name: agreed after the pause
  source: 소득세법 제104조; 2억 9,750만 × 58% − 1,994만
  tool: sale
  given: {sale_price: 800_000_000, purchase_price: 500_000_000, homes: 2, held_years: 10, regulated: true, sold_on: '2026-07-01', contracted_on: '2026-05-10'}
  figures: {양도소득세: 152_610_000}

- name: agreed during the pause
  source: 소득세법 시행령 제167조의10; as on its last day
  tool: sale
  given: {sale_price: 800_000_000, purchase_price: 500_000_000, homes: 2, held_years: 10, regulated: true, sold_on: '2026-07-01', contracted_on: '2026-05-01'}
  figures: {양도소득세: 70_310_000}

- name: a couple has two deductions and two sets of bands
  source: 소득세법 제103조; (1억 2,000만 − 250만) × 35% − 1,544만, twice
  tool: sale
  given: {sale_price: 800_000_000, purchase_price: 500_000_000, homes: 2, held_years: 10, regulated: false, joint: true}
  figures: {양도소득세: 51_370_000}

- name: the old one of 일시적 2주택
  source: 소득세법 시행령 제155조
  tool: sale
  given: {sale_price: 1_100_000_000, temporary: true, replaced_on: "2025", held_years: 4, lived_years: 3}
  figures: {양도소득세: 0}

- name: the new home came a year and a day after the old, which is sold on the last day of the three years
  source: 소득세법 시행령 제155조 제1항
  tool: sale
  given: &replaced
    {sale_price: 1_000_000_000, purchase_price: 600_000_000, temporary: true, regulated: false, lived_years: 3,
     bought_on: "2022-03-01", replaced_on: "2023-03-02", sold_on: "2026-03-02"}
  figures: {양도소득세: 0}

- name: the old home is sold a day late
  source: 소득세법 시행령 제155조 제1항; (4억 − 8% − 250만) × 40% − 2,594만
  tool: sale
  given: {<<: *replaced, sold_on: "2026-03-03"}
  figures: {양도소득세: 120_260_000}

- name: the new home was bought a day too soon
  source: 소득세법 시행령 제155조 제1항; (4억 − 6% − 250만) × 40% − 2,594만
  tool: sale
  given: {<<: *replaced, replaced_on: "2023-03-01", sold_on: "2025-12-01"}
  figures: {양도소득세: 123_460_000}

- name: a buyer who sells the old home within three years pays the ordinary rate
  source: 지방세법 시행령 제28조의5
  tool: purchase
  given: &replacing {price: 1_000_000_000, temporary: true, regulated: true, bought_on: "2026-03-02", sold_on: "2029-03-02"}
  figures: {취득세: 30_000_000}

- name: a buyer who sells it a day later pays the surcharge
  source: 지방세법 제13조의2 제1항 제2호
  tool: purchase
  given: {<<: *replacing, sold_on: "2029-03-03"}
  figures: {취득세: 80_000_000}

- name: a rural home of 100㎡ owes no 농어촌특별세
  source: 농어촌특별세법 시행령 제4조 제5항
  tool: purchase
  given: {price: 400_000_000, area: 100, rural: true}
  figures: {취득세합계: 4_400_000}

- name: a larger rural home owes it
  source: 농어촌특별세법 제5조 제1항 제6호; 4억 × 0.2%
  tool: purchase
  given: {price: 400_000_000, area: 101, rural: true}
  figures: {농어촌특별세: 800_000}

- name: a small flat in the capital as a first home
  source: 지방세특례제한법 제36조의3; 400만 − 300만
  tool: purchase
  given: {price: 400_000_000, first_home: true, non_apartment: true, area: 50, provincial: false}
  figures: {취득세: 1_000_000}

- name: the relief for holding stops at 30%
  source: 소득세법 제95조 제2항 표 1; 4억 × 30%
  tool: sale
  given: {sale_price: 1_000_000_000, purchase_price: 600_000_000, homes: 2, regulated: false, held_years: 20}
  figures: {장기보유특별공제: 120_000_000}

- name: that of one home stops at 80%
  source: 소득세법 제95조 제2항 표 2; 10억 × 8 ÷ 20 × 80%
  tool: sale
  given: {sale_price: 2_000_000_000, purchase_price: 1_000_000_000, homes: 1, held_years: 15, lived_years: 15}
  figures: {장기보유특별공제: 320_000_000}

- name: two years of living there open the higher table
  source: 소득세법 시행령 제159조의4; 4억 × (40% + 8%)
  tool: sale
  given: {sale_price: 2_000_000_000, purchase_price: 1_000_000_000, homes: 1, held_years: 10, lived_years: 2}
  figures: {장기보유특별공제: 192_000_000}

- name: a sale within a year
  source: 소득세법 제104조 제1항 제3호; (4억 − 250만) × 70%
  tool: sale
  given: {sale_price: 1_000_000_000, purchase_price: 600_000_000, homes: 1, held_months: 6}
  figures: {양도소득세: 278_250_000}

- name: two years of living there are enough in a 조정대상지역
  source: 소득세법 시행령 제154조 제1항
  tool: sale
  given: {sale_price: 1_000_000_000, purchase_price: 600_000_000, homes: 1, held_years: 3, lived_years: 2, regulated_when_bought: true}
  figures: {양도소득세: 0}

- name: a home bought before 2017-08-03 needs none
  source: 소득세법 시행령 부칙(2017. 9. 19.) 제2조
  tool: sale
  given: {sale_price: 1_000_000_000, purchase_price: 600_000_000, homes: 1, bought_on: "2017-06-01", lived_years: 0, regulated_when_bought: true}
  figures: {양도소득세: 0}

- name: the pause spares a home that was held two years
  source: 소득세법 시행령 제167조의10; (4억 − 250만) × 40% − 2,594만
  tool: sale
  given: {sale_price: 1_000_000_000, purchase_price: 600_000_000, homes: 2, regulated: true, held_years: 2, sold_on: "2026-05-09"}
  figures: {양도소득세: 133_060_000}

- name: a sale four months after a contract in the pause
  source: 소득세법 시행령 제167조의10; (4억 − 10% − 250만) × 40% − 2,594만
  tool: sale
  given: {sale_price: 1_000_000_000, purchase_price: 600_000_000, homes: 2, regulated: true, held_years: 5, contracted_on: "2026-05-01", sold_on: "2026-09-01"}
  figures: {양도소득세: 117_060_000}

- name: a sale more than six months after it
  source: 소득세법 제104조 제7항; (4억 − 250만) × 60% − 2,594만
  tool: sale
  given: {sale_price: 1_000_000_000, purchase_price: 600_000_000, homes: 2, regulated: true, held_years: 5, contracted_on: "2026-05-01", sold_on: "2026-11-02"}
  figures: {양도소득세: 212_560_000}

- name: no surcharge on an official price of 1억
  source: 지방세법 시행령 제28조의2; 1%
  tool: purchase
  given: {price: 150_000_000, homes: 4, official_price: 100_000_000, provincial: false}
  figures: {취득세: 1_500_000}

- name: nor on one of 2억 outside the capital area
  source: 지방세법 시행령 제28조의2; 1%
  tool: purchase
  given: {price: 300_000_000, homes: 4, official_price: 200_000_000, provincial: true}
  figures: {취득세: 3_000_000}

- name: 농어촌특별세 with the surcharge of 8%
  source: 농어촌특별세법 제5조; 10억 × 0.6%
  tool: purchase
  given: {price: 1_000_000_000, homes: 2, regulated: true, large: true}
  figures: {농어촌특별세: 6_000_000}

- name: 농어촌특별세 on a relief
  source: 농어촌특별세법 제5조; 5억 × 0.2% + 200만 × 20%
  tool: purchase
  given: {price: 500_000_000, first_home: true, large: true}
  figures: {농어촌특별세: 1_400_000}

- name: the largest and dearest small flat in the capital area
  source: 지방세특례제한법 제36조의3; 600만 − 300만
  tool: purchase
  given: {price: 600_000_000, first_home: true, non_apartment: true, area: 60, provincial: false}
  figures: {취득세: 3_000_000}

- name: a small flat elsewhere above 3억
  source: 지방세특례제한법 제36조의3; 310만 − 200만
  tool: purchase
  given: {price: 310_000_000, first_home: true, non_apartment: true, area: 60, provincial: true}
  figures: {취득세: 1_100_000}

- name: the relief for a birth, at its highest price
  source: 지방세특례제한법 제36조의5; 12억 × 3% − 500만
  tool: purchase
  given: {price: 1_200_000_000, newborn: true}
  figures: {취득세: 31_000_000}
