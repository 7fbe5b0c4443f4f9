# Model-labelled. Each case was worked from the articles that it names, as shown. Today is 2026-12-25.

- name: parental leave under the caps
  source: 고용보험법 시행령 제95조; 220만 × 3 + 200만 × 3 + 160만 × 2
  tool: parental_leave
  given: {monthly_pay: 2_200_000, months: 8}
  figures: {육아휴직급여합계: 15_800_000}

- name: the floor of parental leave
  source: 고용보험법 시행령 제95조; 70만 × 12
  tool: parental_leave
  given: {monthly_pay: 600_000}
  figures: {육아휴직급여합계: 8_400_000}

- name: 6+6 covers only the months that both take
  source: 고용보험법 시행령 제95조의3; 250 + 250 + 300 + 350 + 200 + 200만
  tool: parental_leave
  given: {monthly_pay: 5_000_000, months: 6, spouse_months: 4}
  figures: {육아휴직급여합계: 15_500_000}

- name: a child too old for 6+6
  source: 고용보험법 시행령 제95조의3; 250만 × 3 + 200만 × 3
  tool: parental_leave
  given: {monthly_pay: 5_000_000, months: 6, both_parents: true, born_on: '2024-01-10'}
  figures: {육아휴직급여합계: 13_500_000}

- name: a single parent
  source: 고용보험법 시행령 제95조의3; 300만 × 3 + 200만
  tool: parental_leave
  given: {monthly_pay: 4_000_000, months: 4, single_parent: true}
  figures: {육아휴직급여합계: 11_000_000}

- name: leave that runs into 2025
  source: 고용보험법 시행령 제95조; 150만 × 2 + 250만 + 200만
  tool: parental_leave
  given: {monthly_pay: 4_000_000, months: 4, starts_on: '2024-11-01'}
  figures: {육아휴직급여합계: 7_500_000}

- name: maternity leave
  source: 근로기준법 제74조; 400만 × 2 + 220만
  tool: maternity_leave
  given: {monthly_pay: 4_000_000}
  figures: {출산휴가급여합계: 10_200_000}

- name: twins in 2025
  source: 근로기준법 제74조; 300만 × 2.5 + 210만 × 1.5
  tool: maternity_leave
  given: {monthly_pay: 3_000_000, multiple: true, starts_on: '2025-05'}
  figures: {출산휴가급여합계: 10_650_000}

- name: a spouse's leave
  source: 남녀고용평등법 제18조의2; 16만 × 20
  tool: maternity_leave
  given: {monthly_pay: 4_180_000, for_spouse: true}
  figures: {휴가기간임금: 3_200_000}

- name: the cap of 구직급여, at fifty
  source: 고용보험법 제46조, 별표 1; 113,500 × 60% × 240
  tool: unemployment
  given: {daily_average: 200_000, years: 5, age: 50}
  figures: {구직급여일액: 68_100, 구직급여합계: 16_344_000}

- name: between the floor and the cap
  source: 고용보험법 제46조; 112,000 × 60% × 120
  tool: unemployment
  given: {daily_average: 112_000, months: 10, age: 30}
  figures: {구직급여합계: 8_064_000}

- name: the floor beats the cap
  source: 고용보험법 제46조; 10,700 × 8 × 80%
  tool: unemployment
  given: {daily_average: 200_000, last_day: '2027-01-31'}
  figures: {구직급여일액: 68_480}

- name: 육아휴직급여 in 2024
  source: 고용보험법 시행령 제95조; 150만 × 80% × 6
  tool: parental_leave
  given: {monthly_pay: 1_500_000, months: 6, starts_on: '2024-01-01'}
  figures: {육아휴직급여합계: 7_200_000}

- name: every cap of 6+6
  source: 고용보험법 시행령 제95조의3; 250 + 250 + 300 + 350 + 400 + 450만, then 160만
  tool: parental_leave
  given: {monthly_pay: 5_000_000, months: 7, both_parents: true}
  figures: {육아휴직급여합계: 21_600_000}

- name: 150 days at 49 after a year
  source: 고용보험법 별표 1; 67,200 a day
  tool: unemployment
  given: {daily_average: 112_000, age: 49, years: 1}
  figures: {구직급여합계: 10_080_000}

- name: 180 days at 49 after three years
  source: 고용보험법 별표 1; 67,200 a day
  tool: unemployment
  given: {daily_average: 112_000, age: 49, years: 3}
  figures: {구직급여합계: 12_096_000}

- name: 210 days at 49 after five years
  source: 고용보험법 별표 1; 67,200 a day
  tool: unemployment
  given: {daily_average: 112_000, age: 49, years: 5}
  figures: {구직급여합계: 14_112_000}

- name: 240 days at 49 after ten years
  source: 고용보험법 별표 1; 67,200 a day
  tool: unemployment
  given: {daily_average: 112_000, age: 49, years: 10}
  figures: {구직급여합계: 16_128_000}

- name: 120 days at 50 after ten months
  source: 고용보험법 별표 1; 67,200 a day
  tool: unemployment
  given: {daily_average: 112_000, age: 50, months: 10}
  figures: {구직급여합계: 8_064_000}

- name: 180 days at 50 after a year
  source: 고용보험법 별표 1; 67,200 a day
  tool: unemployment
  given: {daily_average: 112_000, age: 50, years: 1}
  figures: {구직급여합계: 12_096_000}

- name: 210 days at 50 after three years
  source: 고용보험법 별표 1; 67,200 a day
  tool: unemployment
  given: {daily_average: 112_000, age: 50, years: 3}
  figures: {구직급여합계: 14_112_000}

- name: 270 days at 50 after ten years
  source: 고용보험법 별표 1; 67,200 a day
  tool: unemployment
  given: {daily_average: 112_000, age: 50, years: 10}
  figures: {구직급여합계: 18_144_000}
