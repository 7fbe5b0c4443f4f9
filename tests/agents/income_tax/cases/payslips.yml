- name: December on 5천만 원 a year
  source: 소득세법 시행령 별표 2 (홈택스 gives 217,320) and the four premium rates
  tool: take_home
  given: {salary: 50_000_000}
  figures: {국민연금: 197_880, 건강보험: 149_790, 장기요양보험: 19_680, 고용보험: 37_490, 소득세: 217_320, 실수령액: 3_522_776}

- name: the pension ceiling until June
  source: the yearly notice on 기준소득월액; 6,370,000 × 4.75%
  tool: take_home
  given: {salary: 120_000_000, month: 6}
  figures: {국민연금: 302_570}

- name: and from July
  source: the yearly notice on 기준소득월액; 6,590,000 × 4.75%
  tool: take_home
  given: {salary: 120_000_000, month: 7}
  figures: {국민연금: 313_020, 소득세: 1_507_400}

- name: two children before the table of March 2026
  source: 소득세법 시행령 별표 2; 283,600 − 29,160
  tool: take_home
  given: {salary: 66_000_000, family_size: 4, child_ages: [11, 14], year: 2026, month: 2}
  figures: {소득세: 254_440}

- name: and after it
  source: 소득세법 시행령 별표 2; 283,600 − 45,830
  tool: take_home
  given: {salary: 66_000_000, family_size: 4, child_ages: [11, 14], month: 3}
  figures: {소득세: 237_770}

- name: withholding at 80%
  source: 소득세법 시행령 제194조; 217,320 × 80%
  tool: take_home
  given: {salary: 50_000_000, withholding_ratio: 80}
  figures: {소득세: 173_850}

- name: pay above the table's last row
  source: 소득세법 시행령 별표 2; 1,507,400 + 1,397,000 + 6,000,000 × 98% × 38%
  tool: take_home
  given: {salary: 240_000_000}
  figures: {소득세: 5_138_800}

- name: a family of twelve
  source: 소득세법 시행령 별표 2; 960,840 − (990,840 − 960,840)
  tool: take_home
  given: {salary: 120_000_000, family_size: 12}
  figures: {소득세: 930_840}

- name: meals on top of the pay are neither taxed nor insured
  source: 소득세법 제12조; 3,019,960 + 200,000
  tool: take_home
  given: {salary: 42_000_000, meals: 200_000, non_taxable_on_top: true}
  figures: {실수령액: 3_219_960}

- name: no pension premium at 62
  source: 국민연금법 제8조
  tool: take_home
  given: {salary: 42_000_000, age: 62}
  figures: {국민연금: 0}

- name: the lowest premiums of 2025
  source: 국민건강보험법 시행령 제32조 제2호 and 국민연금법 시행령 제5조, by their notices; half of 19,780, and 39만 × 4.5%
  tool: take_home
  given: {salary: 2_400_000, year: 2025, month: 3}
  figures: {건강보험: 9_890, 국민연금: 17_550}

- name: the lowest premiums of 2026
  source: 국민건강보험법 시행령 제32조 제2호 and 국민연금법 시행령 제5조, by their notices; half of 20,160, and 41만 × 4.75%
  tool: take_home
  given: {salary: 2_400_000, year: 2026, month: 8}
  figures: {건강보험: 10_080, 국민연금: 19_470}

- name: the highest premiums in 2024-03
  source: 국민연금법 시행령 제5조 and 국민건강보험법 시행령 제32조, by their notices; 590만 × 4.5%
  tool: take_home
  given: {salary: 2_000_000_000, year: 2024, month: 3}
  figures: {국민연금: 265_500, 건강보험: 4_240_710}

- name: the highest premiums in 2025-03
  source: 국민연금법 시행령 제5조 and 국민건강보험법 시행령 제32조, by their notices; 617만 × 4.5%
  tool: take_home
  given: {salary: 2_000_000_000, year: 2025, month: 3}
  figures: {국민연금: 277_650, 건강보험: 4_504_170}

- name: the lowest premiums in 2024-03
  source: 국민연금법 시행령 제5조 and 국민건강보험법 시행령 제32조, by their notices; 37만 × 4.5%
  tool: take_home
  given: {salary: 2_400_000, year: 2024, month: 3}
  figures: {국민연금: 16_650}

- name: the lowest premiums in 2025-08
  source: 국민연금법 시행령 제5조 and 국민건강보험법 시행령 제32조, by their notices; 40만 × 4.5%
  tool: take_home
  given: {salary: 2_400_000, year: 2025, month: 8}
  figures: {국민연금: 18_000}

- name: three children in the table of 2025
  source: 소득세법 시행령 별표 2; 527,350 − (29,160 + 25,000)
  tool: take_home
  given: {salary: 84_000_000, year: 2025, month: 6, child_ages: [8, 10, 12]}
  figures: {소득세: 473_190}

- name: three children in the table of 2026
  source: 소득세법 시행령 별표 2; 527,350 − (45,830 + 33,330)
  tool: take_home
  given: {salary: 84_000_000, year: 2026, month: 6, child_ages: [8, 10, 12]}
  figures: {소득세: 448_190}
