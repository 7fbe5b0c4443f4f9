# Holding taxes in 2026. A source that names articles means that the case was worked from them, as shown.

- name: one home at 13억
  source: 지방세법 제111조, 종합부동산세법 제9조; 57만 + 0.4% × 2.85억, and 30만 − 6,000만 × 45% × 0.4%
  tool: holding
  given: {prices: [1_300_000_000]}
  figures:
    {재산세: 1_710_000, 도시지역분: 819_000, 지방교육세: 342_000, 종합부동산세: 192_000, 농어촌특별세: 38_400, 보유세합계: 3_101_400}

- name: the special rates end at 9억
  source: 지방세법 제111조의2; 42만 + 0.35% × 1.05억
  tool: holding
  given: {prices: [900_000_000]}
  figures: {재산세: 787_500, 보유세합계: 1_512_000}

- name: outside an urban area
  source: 지방세법 제112조
  tool: holding
  given: {prices: [900_000_000], urban: false}
  figures: {도시지역분: 0, 보유세합계: 945_000}

- name: age and holding credits stop at 80%
  source: 국세청·행정안전부 「2026 주택과 세금」 p.101, second-hand
  tool: holding
  given: {prices: [1_500_000_000], birth_year: 1950, held_years: 15}
  figures: {고령자·장기보유공제: 460_800, 종합부동산세: 115_200, 농어촌특별세: 23_040}

- name: another home in the household ends every one-home relief
  source: 종합부동산세법 시행령 제2조의3; 120만 − 2.4억 × 60% × 0.4%
  tool: holding
  given: {prices: [1_300_000_000], other_home: true, age: 70}
  figures: {재산세합계: 4_080_000, 종합부동산세: 624_000}

- name: two homes in one name
  source: 종합부동산세법 시행령 제4조의3; 234만 − 258만 × 100.8만 ÷ 321만
  tool: holding
  given: {prices: [1_000_000_000, 600_000_000]}
  figures: {재산세합계: 4_440_000, 종합부동산세: 1_529_832}

- name: one home each
  source: 종합부동산세법 제7조; 30만 − 14.4만 on the dearer home
  tool: holding
  given: {prices: [1_000_000_000, 600_000_000], ownership: each}
  figures: {재산세합계: 4_440_000, 종합부동산세: 156_000}

- name: both homes half and half
  source: 종합부동산세법 제8조; 8억 each is under 9억
  tool: holding
  given: {prices: [1_000_000_000, 600_000_000], ownership: joint}
  figures: {재산세합계: 4_440_000, 종합부동산세: 0}

- name: an old couple does better as one owner
  source: 종합부동산세법 제10조의2; (840만 − 194.4만) × 20%
  tool: holding
  given: {prices: [3_000_000_000], ownership: joint, age: 70, held_years: 15}
  figures: {종합부동산세: 1_291_200}

- name: uneven shares do better as one owner
  source: 종합부동산세법 제10조의2; 12억 covers the whole, where 90% of it exceeds 9억
  tool: holding
  given: {prices: [1_200_000_000], ownership: joint, share: 90}
  figures: {종합부동산세: 0}

- name: half of a home that is shared with another household
  source: 지방세법 제113조 제3항; half of the whole house's 2,871,000
  tool: holding
  given: {prices: [1_300_000_000], ownership: shared, share: 50}
  figures: {재산세: 855_000, 보유세합계: 1_435_500}

- name: last year's price caps the base
  source: 지방세법 제110조 제3항; 11억 × 45% + 5% × 5.85억
  tool: holding
  given: {prices: [1_300_000_000], last_year_prices: [1_100_000_000]}
  figures: {재산세과세표준: 524_250_000, 재산세합계: 2_494_350}

- name: last year's price caps both taxes together
  source: 종합부동산세법 시행령 제5조; 150% × 153만, less this year's 175.5만
  tool: holding
  given: {prices: [2_500_000_000], last_year_prices: [1_200_000_000]}
  figures: {재산세: 1_755_000, 종합부동산세: 540_000}

- name: last year's 재산세 caps this year's
  source: 지방세법 부칙(2023. 3. 14.) 제15조; 110% × 20만
  tool: holding
  given: {prices: [500_000_000], last_year_property_tax: 200_000}
  figures: {재산세: 220_000, 지방교육세: 44_000}

- name: last year's two taxes cap this year's
  source: 종합부동산세법 제10조; 150% × 300만 − 354만
  tool: holding
  given:
    {prices: [1_000_000_000, 1_000_000_000], last_year_property_tax: 2_500_000, last_year_comprehensive_tax: 500_000}
  figures: {재산세: 3_540_000, 종합부동산세: 960_000}

- name: one home that enters every band
  source: 종합부동산세법 제9조; 1억 5,200만 + 2.7% × 18.8억
  tool: holding
  given: {prices: [20_000_000_000]}
  figures: {종부세산출세액: 202_760_000}

- name: three homes that enter every band
  source: 종합부동산세법 제9조; 2억 8,660만 + 5% × 26.6억
  tool: holding
  given: {prices: [7_000_000_000, 7_000_000_000, 7_000_000_000]}
  figures: {종부세산출세액: 419_600_000}

- name: an owner of 60 who has held the home 15 years
  source: 종합부동산세법 제9조; (20% + 50%) × 576,000
  tool: holding
  given: {prices: [1_500_000_000], age: 60, held_years: 15}
  figures: {고령자·장기보유공제: 403_200}

- name: an owner of 65 who has held the home 10 years
  source: 종합부동산세법 제9조; (30% + 40%) × 576,000
  tool: holding
  given: {prices: [1_500_000_000], age: 65, held_years: 10}
  figures: {고령자·장기보유공제: 403_200}

- name: an owner of 70 who has held the home 5 years
  source: 종합부동산세법 제9조; (40% + 20%) × 576,000
  tool: holding
  given: {prices: [1_500_000_000], age: 70, held_years: 5}
  figures: {고령자·장기보유공제: 345_600}

- name: one home of 3억
  source: 지방세법 시행령 제109조; 43%
  tool: holding
  given: {prices: [300_000_000]}
  figures: {재산세과세표준: 129_000_000}

- name: one home of 6억
  source: 지방세법 시행령 제109조; 44%
  tool: holding
  given: {prices: [600_000_000]}
  figures: {재산세과세표준: 264_000_000}

- name: the 재산세 ceiling of a home up to 3억
  source: 지방세법 부칙(2023. 3. 14.) 제15조; 105% × 8만
  tool: holding
  given: {prices: [300_000_000], last_year_property_tax: 80_000}
  figures: {재산세: 84_000}

- name: the 재산세 ceiling of a home over 6억
  source: 지방세법 부칙(2023. 3. 14.) 제15조; 130% × 50만
  tool: holding
  given: {prices: [1_000_000_000], last_year_property_tax: 500_000}
  figures: {재산세: 650_000}
