# Provisions on contracts, hours, pay and leaving that the notes explain and no calculator uses.

legal_floor:
  article: 근로기준법 제15조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

written_terms:
  article: 근로기준법 제17조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

written_terms_fine:
  article: 근로기준법 제114조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {fine: 5_000_000}

broken_terms:
  article: 근로기준법 제19조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

no_preset_damages:
  article: 근로기준법 제20조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

just_cause:
  article: 근로기준법 제23조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {protected_days: 30}

redundancy:
  article: 근로기준법 제24조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {consult_days: 50}

dismissal_notice:
  article: 근로기준법 제26조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {days: 30, months: 3}

dismissal_in_writing:
  article: 근로기준법 제27조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

dismissal_remedy:
  article: 근로기준법 제28조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {months: 3}

dismissal_back_pay:
  article: 근로기준법 제30조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

final_pay:
  article: 근로기준법 제36조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {days: 14}

late_pay_interest:
  article: 근로기준법 시행령 제17조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {rate: 20%}

late_pay_interest_while_employed:
  article: 근로기준법 제37조
  basis: statute
  checked: 2027-01-02
  2025-10-23: {since: 2025-10-23}

service_certificate:
  article: 근로기준법 제39조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {worked_days: 30, years: 3}  # 시행령 제19조

no_blacklist:
  article: 근로기준법 제40조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

pay_in_full:
  article: 근로기준법 제43조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

arrears_damages:
  article: 근로기준법 제43조의8
  basis: statute
  checked: 2027-01-02
  2025-10-23: {since: 2025-10-23, times: 3, months: 3}

emergency_pay:
  article: 근로기준법 제45조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

shutdown_pay:
  article: 근로기준법 제46조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {rate: 70%}

payslip_duty:
  article: 근로기준법 제48조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

wage_claims:
  article: 근로기준법 제49조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {years: 3}

averaged_hours:
  article: 근로기준법 제51조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {weeks: 2, short_weekly: 48, months: 3, weekly: 52, daily: 12}

chosen_hours:
  article: 근로기준법 제52조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {months: 1, research_months: 3}

breaks:
  article: 근로기준법 제54조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {short_day: 4, short_minutes: 30, long_day: 8, long_hours: 1}

waived_break:
  article: 근로기준법 제54조
  basis: secondary
  checked: 2027-01-02
  2026-12-10: {}

paid_holidays:
  article: 근로기준법 제55조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

full_attendance:
  article: 근로기준법 시행령 제30조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

labour_day:
  article: 노동절 제정에 관한 법률
  basis: statute
  checked: 2027-01-02
  2024-01-01: {month: 5, day: 1}

time_off_in_lieu:
  article: 근로기준법 제57조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

hours_away:
  article: 근로기준법 제58조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

exempt_workers:
  article: 근로기준법 제63조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

young_workers:
  article: 근로기준법 제69조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {from_age: 15, under: 18, daily: 7, weekly: 35, extra_daily: 1, extra_weekly: 5}

work_rules:
  article: 근로기준법 제93조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {staff: 10}

work_rules_change:
  article: 근로기준법 제94조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

pay_cut_limit:
  article: 근로기준법 제95조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {of_day: 50%, of_period: 10%}

labour_complaint:
  article: 근로기준법 제104조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

labour_fines:
  article: 근로기준법 제116조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {fine: 5_000_000, harassing_employer: 10_000_000}

harassment_ban:
  article: 근로기준법 제76조의2
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

harassment_steps:
  article: 근로기준법 제76조의3
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

sexual_harassment_steps:
  article: 남녀고용평등법 제14조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

customer_harassment:
  article: 남녀고용평등법 제14조의2
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

harassment_training:
  article: 남녀고용평등법 제13조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

equal_treatment:
  article: 남녀고용평등법 제11조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

equal_pay:
  article: 남녀고용평등법 제8조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

injury_care:
  article: 근로기준법 제78조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

injury_benefits:
  article: 산업재해보상보험법 제52조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {rate: 70%, from_days: 4, claim_years: 3}

commuting_injury:
  article: 산업재해보상보험법 제37조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {}

small_workplace_scope:
  article: 근로기준법 시행령 별표 제1조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {}

headcount:
  article: 근로기준법 시행령 제7조의2
  basis: statute
  checked: 2027-01-02
  2024-01-01: {months: 1}

worker_status:
  article: 대법원 2004다29736
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {}

inclusive_wage:
  article: 대법원 2008다6052
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {}

resignation:
  article: 민법 제660조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {months: 1}

fixed_term_limit:
  article: 기간제법 제4조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {years: 2}

fixed_term_equality:
  article: 기간제법 제8조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {months: 6}

part_time_overtime:
  article: 기간제법 제6조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {}

agency_work:
  article: 파견법 제6조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {years: 2}

retirement_age:
  article: 고령자고용법 제19조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {age: 60}

wage_guarantee:
  article: 임금채권보장법 제7조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {months: 3, years: 3}

civic_duty:
  article: 근로기준법 제10조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

reserve_training:
  article: 예비군법 제10조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {}

probation_contract:
  article: 최저임금법 제5조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {years: 1}

minimum_wage_scope:
  article: 최저임금법 제3조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

minimum_wage_parts:
  article: 최저임금법 제6조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

average_wage_gaps:
  article: 근로기준법 시행령 제2조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

average_wage_parts:
  article: 근로기준법 제2조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {bonus_months: 3, year_months: 12}

continuous_service:
  article: 근로자퇴직급여 보장법 제4조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {weeks: 4}

severance_payment:
  article: 근로자퇴직급여 보장법 제9조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {days: 14}

severance_claims:
  article: 근로자퇴직급여 보장법 제10조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {years: 3}

early_severance:
  article: 근로자퇴직급여 보장법 시행령 제3조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {care_months: 6, medical_share: 12.5%, insolvency_years: 5}

severance_in_wages:
  article: 대법원 2007다90760
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {}

company_pension:
  article: 근로자퇴직급여 보장법 제20조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

pension_early_withdrawal:
  article: 근로자퇴직급여 보장법 시행령 제14조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}

part_month_pay:
  article: 고용노동부 행정해석 근기 제1455조의24422
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {}

on_call_duty:
  article: 근로기준법 제50조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {}

withdrawn_offer:
  article: 근로기준법 제23조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {}

business_transfer:
  article: 근로기준법 제23조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {}

outside_work:
  article: 근로기준법 제23조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {}

leaving_day:
  article: 근로자퇴직급여 보장법 제8조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {}

health_checks:
  article: 산업안전보건법 제129조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {office_years: 2, other_years: 1}

employee_council:
  article: 근로자참여법 제4조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {staff: 30}

insurance_cover:
  article: 국민건강보험법 시행령 제9조
  basis: secondary
  checked: 2027-01-02
  2024-01-01: {monthly_hours: 60}

insurance_by_pay:
  article: 고용보험법 제10조
  basis: statute
  checked: 2027-01-02
  2027-01-01: {}  # 부칙 제21473호 제1조

national_origin:
  article: 근로기준법 제6조
  basis: statute
  checked: 2027-01-02
  2024-01-01: {}
