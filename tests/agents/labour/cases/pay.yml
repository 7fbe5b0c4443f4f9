# Model-labelled. Each case was worked from the articles that it names, as shown. Today is 2026-12-25.

- name: monthly pay with an allowance and a regular bonus
  source: 근로기준법 시행령 제6조; (280만 + 10만 + 282만 ÷ 12) ÷ 209
  tool: ordinary_wage
  given: {monthly_pay: 2_800_000, allowances: 100_000, regular_bonus: 2_820_000}
  figures: {통상시급: 15_000, 1일통상임금: 120_000}

- name: a part-timer's month
  source: 근로기준법 시행령 제6조; 14,000 × (20 + 4) × 365 ÷ 7 ÷ 12
  tool: ordinary_wage
  given: {hourly_pay: 14_000, weekly_hours: 20}
  figures: {월통상임금: 1_460_000}

- name: night work stacks on overtime
  source: 근로기준법 제56조; 2만 × 6 × 1.5, and 2만 × 2 × 0.5
  tool: extra_hours
  given: {hourly_pay: 20_000, overtime_hours: 6, night_hours: 2}
  figures: {연장근로수당: 180_000, 야간근로수당: 20_000, 수당합계: 200_000}

- name: a holiday pays double beyond eight hours
  source: 근로기준법 제56조; 16,000 × (8 × 1.5 + 3 × 2)
  tool: extra_hours
  given: {hourly_pay: 16_000, holiday_hours: 11}
  figures: {휴일근로수당: 288_000}

- name: the eight hours count anew on each holiday
  source: 근로기준법 제56조; 16,000 × 16 × 1.5
  tool: extra_hours
  given: {hourly_pay: 16_000, holiday_hours: 16, days: 2}
  figures: {휴일근로수당: 384_000}

- name: overtime by the clock
  source: 근로기준법 제56조; 19:00 to 01:00 is 6 hours, 3 of them at night
  tool: extra_hours
  given: {hourly_pay: 20_000, from_hour: 19, until_hour: 25}
  figures: {연장근로수당: 180_000, 야간근로수당: 30_000}

- name: a whole day by the clock
  source: 근로기준법 제54조, 제56조; 09:00 to 21:00 less an hour is 3 beyond 8
  tool: extra_hours
  given: {hourly_pay: 20_000, from_hour: 9, until_hour: 21}
  figures: {수당합계: 90_000}

- name: under five employees there is no premium
  source: 근로기준법 제11조; 12,000 × 10
  tool: extra_hours
  given: {hourly_pay: 12_000, overtime_hours: 10, night_hours: 4, staff: 4}
  figures: {수당합계: 120_000}

- name: the weekly holiday of a three-day week
  source: 대법원 2022다291153; 11,000 × 18 ÷ 5
  tool: weekly_holiday
  given: {hourly_pay: 11_000, daily_hours: 6, work_days: 3}
  figures: {주휴수당: 39_600}

- name: no weekly holiday under fifteen hours
  source: 근로기준법 제18조
  tool: weekly_holiday
  given: {hourly_pay: 11_000, weekly_hours: 14.5}
  figures: {주휴수당: 0}

- name: hours beyond eight a day earn no weekly holiday
  source: 근로기준법 제2조, 제50조; 11,000 × 16 ÷ 5
  tool: weekly_holiday
  given: {hourly_pay: 11_000, daily_hours: 10, work_days: 2}
  figures: {주휴수당: 35_200}

- name: pay under the minimum of 2027
  source: 최저임금법 제6조; 10,700 × 209 − 220만
  tool: minimum_wage
  given: {monthly_pay: 2_200_000, 'on': '2027'}
  figures: {최저월급: 2_236_300, 한달부족액: 36_300}

- name: probation
  source: 최저임금법 제5조; 10,320 × 90% × 209
  tool: minimum_wage
  given: {probation: true}
  figures: {최저월급: 1_941_192}

- name: a last month in February
  source: common practice; 280만 × 10 ÷ 28
  tool: part_month
  given: {monthly_pay: 2_800_000, hired_on: '2020-05-04', last_day: '2026-02-10'}
  figures: {일할급여: 1_000_000}

- name: the employer's share
  source: 고용산재보험료징수법 시행령 제12조; 4.75%, 3.595%, 13.14% of that, 0.9% and 0.65% of 300만
  tool: employer_share
  given: {monthly_pay: 3_200_000, non_taxable: 200_000, staff: 200}
  figures: {국민연금: 142_500, 건강보험: 107_850, 장기요양보험: 14_170, 사업주부담합계: 311_020}

- name: unused leave
  source: 근로기준법 제60조; 313.5만 ÷ 209 × 8 × 4.5
  tool: leave_pay
  given: {monthly_pay: 3_135_000, days: 4.5}
  figures: {연차수당: 540_000}

- name: a part-timer's unused leave
  source: 근로기준법 시행령 별표 2; 12,000 × 20 ÷ 5 × 10
  tool: leave_pay
  given: {hourly_pay: 12_000, weekly_hours: 20, days: 10}
  figures: {연차수당: 480_000}

- name: the ministry's worked example of severance, moved by eight years
  source: 고용노동부 퇴직금 계산기; (708만 + 100만 + 7.5만) ÷ 92 × 30 × 1,080 ÷ 365
  tool: severance
  given: {hired_on: '2022-10-02', retired_on: '2025-09-16', recent_pay: 7_080_000, bonus: 4_000_000, leave_pay: 300_000}
  figures: {퇴직금: 7_868_434}

- name: 통상임금 is the floor of the average wage
  source: 근로기준법 제2조; 418만 ÷ 209 × 8 = 16만, × 30 × 730 ÷ 365
  tool: severance
  given: {hired_on: '2025-01-01', last_day: '2026-12-31', ordinary_pay: 4_180_000}
  figures: {퇴직금: 9_600_000}

- name: a day short of a year
  source: 근로자퇴직급여 보장법 제4조
  tool: severance
  given: {hired_on: '2025-07-01', last_day: '2026-06-29', daily_average: 100_000}
  figures: {퇴직금: 0}

- name: exactly a year
  source: 근로자퇴직급여 보장법 제8조; 10만 × 30
  tool: severance
  given: {hired_on: '2025-07-01', last_day: '2026-06-30', daily_average: 100_000}
  figures: {퇴직금: 3_000_000}

- name: severance after tax
  source: 소득세법 제48조; 환산급여 3,600만, 과세표준 1,120만, × 6% ÷ 12 × 10
  tool: severance
  given: {years: 10, daily_average: 150_000, taxed: true}
  figures: {퇴직금: 45_000_000, 결정세액: 560_000, 세후퇴직금: 44_384_000}

- name: no pension is paid for an employee of sixty
  source: 국민연금법 제8조; 299,020 − 142,500
  tool: employer_share
  given: {monthly_pay: 3_000_000, age: 60}
  figures: {국민연금: 0, 사업주부담합계: 156_520}

- name: no unemployment premium is paid for someone hired at sixty-five
  source: 고용보험법 제10조; 156,520 − 27,000
  tool: employer_share
  given: {monthly_pay: 3_000_000, age: 65, hired_when_old: true}
  figures: {고용보험: 0, 사업주부담합계: 129_520}

- name: probation on a short contract does not lower the minimum wage
  source: 최저임금법 제5조 제2항; (10,320 − 9,500) × 209
  tool: minimum_wage
  given: {hourly_pay: 9_500, probation: true, short_or_simple: true}
  figures: {한달부족액: 171_380}

- name: the employer's extra premium with 150 employees
  source: 고용산재보험료징수법 시행령 제12조; 0.65%
  tool: employer_share
  given: {monthly_pay: 3_000_000, staff: 150}
  figures: {고용안정·직업능력개발: 19_500}

- name: the employer's extra premium with 1000 employees
  source: 고용산재보험료징수법 시행령 제12조; 0.85%
  tool: employer_share
  given: {monthly_pay: 3_000_000, staff: 1000}
  figures: {고용안정·직업능력개발: 25_500}
