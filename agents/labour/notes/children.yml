출산전후휴가:
  example: 법정 출산휴가는 며칠이야?
  when: 출산휴가
  unless: 과세 배우자휴가
  also: 출산휴가 노동법
  company_first: true
  says:
    - 며칠, 몇년, 얼마, 뜻: "출산전후휴가는 {maternity_days.days}일(미숙아 {maternity_days.premature_days}일, 다태아 {maternity_days.multiple_days}일)이고, 출산 뒤에 {maternity_after_birth.days}일(다태아 {maternity_after_birth.multiple_days}일) 이상이 남아야 해요. 휴일도 날수에 들어가요."
    - 요건, 계약직, 소규모, 근속: "출산전후휴가는 근속 기간, 고용 형태, 사업장 규모와 상관없이 쓸 수 있어요."
    - 분납: "출산전후휴가는 유산·사산의 경험이나 위험이 있거나 만 {maternity_split.age}세 이상이면 출산 전에 나눠 쓸 수 있어요."

출산전후휴가 급여:
  example: 출산휴가 급여는 누가 줘?
  when: 출산휴가 임금, 출산휴가 유급
  unless: 과세 배우자휴가
  also: 출산휴가 임금 노동법
  company_first: true
  says:
    - 누가, 유급: "출산전후휴가의 처음 {maternity_days.paid}일(다태아 {maternity_days.multiple_paid}일)은 통상임금 전액이 보장돼요. 고용보험은 우선지원대상기업이면 전 기간을, 대규모 기업이면 그 뒤의 기간만 주고, 유급 기간의 나머지는 회사가 줘요.{?maternity_benefit_days}"
    - 한도: "고용보험이 주는 급여의 상한은 {maternity_cap.days}일에 {maternity_cap.amount}이에요."
    - 요건, 방법: "출산전후휴가 급여는 피보험 단위기간이 {maternity_benefit_claim.insured_days}일 이상이어야 하고, 휴가가 끝난 뒤 {maternity_benefit_claim.within_months}개월 안에 고용센터에 신청해요."

배우자 출산휴가:
  example: 법정 배우자 출산휴가는 며칠이야?
  when: 배우자휴가, 배우자 출산휴가
  unless: 과세
  also: 배우자휴가 노동법
  company_first: true
  says:
    - 며칠, 몇년, 얼마, 뜻, 유급, 분납: "배우자 출산휴가는 유급 {paternity_days.days}일이고, 출산일부터 {paternity_window.within}일 안에 {paternity_window.splits}번까지 나눠 쓸 수 있어요. 원래 쉬는 날은 날수에 넣지 않아요."
    - 전후: "출산 예정일 {paternity_before_birth.days}일 전부터도 쓸 수 있어요."
    - 임금: "{?maternity_benefit_days}우선지원대상기업에서는 고용보험이 상한 안에서 급여를 지원해요."

유산·사산휴가:
  example: 법정 유산휴가는 며칠이야?
  when: 유산 휴가, 유산 임신, 유산휴가
  unless: 상속
  also: 유산 유산휴가 휴가 노동법
  company_first: true
  says:
    - 며칠, 몇년, 얼마, 뜻, 요건: "유산·사산휴가는 임신 {miscarriage_leave.early_weeks}주 이내이면 유산한 날부터 {miscarriage_leave.early}일, {miscarriage_leave.days.starts[0]}주부터 {miscarriage_leave.days[0]}일, {miscarriage_leave.days.starts[1]}주부터 {miscarriage_leave.days[1]}일, {miscarriage_leave.days.starts[2]}주부터 {miscarriage_leave.days[2]}일까지예요."
    - 며칠 임신: "임신 {earliest_miscarriage_leave.weeks}주 이내이면 {earliest_miscarriage_leave.days}일까지예요."
    - 유급, 취업규칙: "처음 {maternity_days.paid}일은 유급이고, 회사 규정이 이보다 짧으면 법을 따라요.{?legal_floor}"
    - 배우자: "배우자도 {spouse_miscarriage_leave.within}일 안에 청구하면 {spouse_miscarriage_leave.days}일(유급 {spouse_miscarriage_leave.paid}일)까지 쉴 수 있어요."

난임치료휴가:
  example: 법정 난임치료휴가는 며칠이야?
  when: 난임 휴가, 난임휴가, 난임 연차
  also: 난임 휴가 난임휴가 노동법
  company_first: true
  says:
    - 며칠, 몇년, 얼마, 뜻, 요건, 유급: "난임치료휴가는 남녀 모두 한 해 {fertility_leave.days}일까지 쓸 수 있고, 처음 {fertility_leave.paid}일은 유급이에요. 회사는 치료 사실을 증명할 서류를 요구할 수 있어요."

임신기 근로시간 단축:
  example: 임신기 근로시간 단축 조건이 뭐야?
  when: 임신 단축, 임신 출퇴근
  also: 임신 단축 근로시간 노동법
  company_first: true
  says:
    - 요건, 뜻, 언제, 몇시간 (임금 삭감): "임신 {pregnancy_hours.until_week}주 이내이거나 {pregnancy_hours.from_week}주 이후이면 임금을 그대로 받으면서 하루 {pregnancy_hours.hours}시간을 줄일 수 있어요. {pregnancy_hours_notice.days}일 전까지 진단서를 붙여 신청해요."
    - 고위험: "{?high_risk_pregnancy_hours}유산이나 조산의 위험이 있으면 임신 기간 내내 쓸 수 있어요."
    - 거부, 처벌: "임신기 단축을 회사가 허용하지 않으면 {labour_fines.fine} 이하의 과태료를 물어요."
    - 출퇴근: "근로시간은 그대로 두고 출퇴근 시각만 바꿔 달라고 할 수도 있어요."

태아검진 시간:
  example: 태아검진 시간은 유급이야?
  when: 태아검진
  also: 태아검진 임신 노동법
  company_first: true
  says:
    - 유급, 뜻, 의무: "{?prenatal_checks}임신한 근로자가 정기 건강진단에 필요한 시간을 청구하면 회사는 임금을 깎지 않고 허용해야 해요. 법이 보장하는 것은 하루의 휴가가 아니라 검진에 필요한 시간이고, 상시 {covered_workplace.staff}명 이상 사업장에 적용돼요."

임산부의 야근과 휴일근로:
  example: 임신 중에 연장근로를 해도 돼?
  when: 임신 연장근로, 임신 야간근로, 임신 휴일근로, 임신 전보, 출산 연장근로
  also: 임신 노동법
  company_first: true
  says:
    - 연장근로 (동의): "{?pregnancy_protection}임신 중에는 본인이 동의해도 연장근로를 시킬 수 없고, 요구하면 쉬운 일로 바꿔 줘야 해요."
    - 야간근로, 휴일근로: "{?pregnancy_nights}임신 중의 야간·휴일근로는 본인이 분명히 청구하고 고용노동부가 인가해야 할 수 있어요."
    - 출산: "출산 후 {after_birth_overtime.years}년까지는 연장근로가 하루 {after_birth_overtime.daily}시간, 주 {after_birth_overtime.weekly}시간, 한 해 {after_birth_overtime.yearly}시간까지예요."

수유 시간:
  example: 법정 수유 시간이 얼마야?
  when: 수유
  also: 수유 노동법
  company_first: true
  says:
    - 얼마, 뜻, 유급, 요건: "생후 {nursing_time.years}년 미만의 아기가 있는 여성 근로자가 청구하면 하루 {nursing_time.times}번, 각 {nursing_time.minutes}분 이상의 유급 수유 시간을 줘야 해요. 상시 {covered_workplace.staff}명 이상 사업장에 적용돼요."

육아휴직의 조건:
  example: 법정 육아휴직 조건이 뭐야?
  when: 육아휴직
  unless: 과세
  also: 육아휴직 노동법
  company_first: true
  says:
    - 요건, 뜻, 나이, 누가 (자녀): "육아휴직은 임신 중이거나 만 {parental_child.age}세 이하 또는 초등학교 {parental_child.grade}학년 이하의 자녀가 있으면 부모가 각각 쓸 수 있어요. 나이와 학년 중 하나만 맞으면 되고, 휴직을 시작하는 날을 기준으로 봐요."
    - 근속, 계약직, 소규모: "육아휴직은 고용 형태나 사업장 규모와 상관없지만, 근속이 {parental_service.months}개월 미만이면 회사가 거절할 수 있어요."
    - 몇년: "육아휴직 기간은 자녀 한 명당 {parental_length.months / 12:년}이 기본이에요."

육아휴직 기간과 연장:
  example: 법정 육아휴직 기간은?
  when: 육아휴직 몇년, 육아휴직 연장, 육아휴직 한도, 육아휴직 분납, 육아휴직 배우자
  unless: 과세 임금
  also: 육아휴직 노동법
  company_first: true
  says:
    - 몇년, 한도: "육아휴직은 자녀 한 명당 부모가 각각 {parental_length.months / 12:년}까지 쓸 수 있어요."
    - 연장 (요건): "{?parental_length.extended_months > parental_length.months}같은 자녀에 대해 부모가 각각 {parental_length.each_parent_months}개월 이상 썼거나 한부모, 중증 장애아동의 부모이면 {parental_length.extended_months - parental_length.months}개월을 더해 {parental_length.extended_months}개월까지 쓸 수 있어요. 배우자가 나중에 채워도 그때 자녀의 나이 요건이 맞으면 돼요."
    - 분납, 배우자 중복: "육아휴직은 {parental_splits.times}번까지 나눠 쓸 수 있고, 부부가 동시에 써도 돼요."

육아휴직 신청과 거부:
  example: 육아휴직을 거부할 수 있어?
  when: 육아휴직 방법, 육아휴직 거부, 육아휴직 서류
  unless: 임금
  also: 육아휴직 노동법
  company_first: true
  says:
    - 거부 (처벌): "요건을 갖춘 육아휴직은 회사가 거부할 수 없고, 거부하면 {parental_refusal_fine.fine} 이하의 벌금을 물어요. 근속이 {parental_service.months}개월 미만일 때만 예외예요."
    - 방법 언제: "육아휴직은 시작하기 {parental_notice.days}일 전까지 회사에 신청하고, 유산 위험이나 조산처럼 급한 사정이 있으면 {parental_notice.urgent_days}일 전까지 하면 돼요."
    - 동의: "회사가 {parental_reply.days}일 안에 답하지 않으면 신청한 대로 허용한 것으로 봐요."

단기 육아휴직:
  example: 단기 육아휴직이 뭐야?
  when: 단기육아휴직, 육아휴직 방학
  also: 육아휴직 노동법
  company_first: true
  says:
    - 단기육아휴직, 방학 (뜻 요건): "자녀의 방학, 휴원·휴교, 질병 때는 한 해에 한 번 육아휴직을 {short_parental_leave.least_weeks}주나 {short_parental_leave.most_weeks}주만 쓸 수 있어요. 쓴 기간은 육아휴직 기간에서 빠지고, 나눠 쓴 횟수에는 들어가지 않아요."
    - 단기육아휴직, 방학 (뜻 요건): "{?not short_parental_leave}주 단위의 육아휴직은 아직 없고, 육아휴직 급여는 {parental_benefit_claim.days}일 이상 쉬어야 받아요."

육아휴직 급여:
  example: 육아휴직 급여 상한이 얼마야?
  when: 육아휴직 임금, 사후지급금
  unless: 과세 부모함께
  also: 육아휴직 임금 노동법 회사
  says:
    - 얼마, 한도, 비율, 뜻: "{?not parental_benefit.held_back}육아휴직 급여는 처음 {parental_benefit.caps.starts[1] - 1}개월은 월 {parental_benefit.caps[0]}, {parental_benefit.caps.starts[2] - 1}개월째까지는 {parental_benefit.caps[1]} 한도로 통상임금 전액이고, 그 뒤로는 {parental_benefit.caps[2]} 한도로 {parental_benefit.rates[1]}예요."
    - 얼마, 한도, 비율, 뜻: "{?parental_benefit.held_back}육아휴직 급여는 월 {parental_benefit.caps[0]} 한도로 통상임금의 {parental_benefit.rates[0]}이고, 그중 {parental_benefit.held_back}는 복직한 뒤에 받아요."
    - 요건, 방법, 누가: "육아휴직 급여는 고용보험에서 줘요. 피보험 단위기간이 {parental_benefit_claim.insured_days}일 이상이어야 하고, 시작 {parental_benefit_claim.from_months}개월 뒤부터 끝난 뒤 {parental_benefit_claim.within_months}개월 안에 고용센터에 신청해요."
    - 사후지급금: "{?not parental_benefit.held_back}복직한 뒤에 주던 사후지급금은 없어졌고, 휴직 중에 전액을 받아요."

부모가 함께 쓰는 육아휴직:
  example: 부모육아휴직제가 뭐야?
  when: 부모함께, 육아휴직 배우자 임금, 육아휴직 배우자 중복
  also: 부모함께 육아휴직 임금 노동법 회사
  says:
    - 뜻, 요건, 한도: "자녀가 생후 {parental_benefit_for_both.child_months}개월이 되기 전에 부모가 모두 육아휴직을 시작하면, 처음 {parental_benefit_for_both.months}개월은 각자 통상임금 전액을 받고 월 상한이 {parental_benefit_for_both.caps[0]}에서 {parental_benefit_for_both.caps[-1]}까지 올라가요."
    - 중복: "동시에 쓰지 않아도 되고, 두 사람이 공통으로 쓴 개월 수만큼 적용돼요."

육아휴직 뒤의 복직:
  example: 육아휴직도 근속에 들어가?
  when: 복직, 육아휴직 해고, 육아휴직 근속, 육아휴직 불이익, 육아휴직 퇴사
  unless: 과세
  also: 육아휴직 노동법
  company_first: true
  says:
    - 근속: "{?parental_child}육아휴직 기간은 근속기간에 들어가서 퇴직금과 승진 연수에도 반영돼요."
    - 복직, 해고, 불이익: "회사는 육아휴직 중에 해고하거나 휴직을 이유로 불리하게 대할 수 없고, 끝나면 같은 업무나 같은 수준의 임금을 주는 직무로 복귀시켜야 해요."
    - 퇴사: "{?parental_benefit_limits}휴직 중에 퇴사하면 그때부터 육아휴직 급여는 끊겨요."

육아휴직의 변경과 조기 복직:
  example: 육아휴직 중에 조기 복직할 수 있어?
  when: 육아휴직 조기복직, 육아휴직 변경, 육아휴직 철회, 육아휴직 첫째
  also: 육아휴직 노동법
  company_first: true
  says:
    - 조기복직: "{?parental_ending}예정보다 일찍 복직하려면 자녀의 사망처럼 법령이 정한 사유가 없는 한 회사와 합의해야 해요. 남은 기간은 나중에 나눠 쓸 수 있어요."
    - 변경, 연장: "끝나는 날은 원래 종료 예정일 {parental_changes.days}일 전까지 신청해 한 번 미룰 수 있어요."
    - 첫째: "육아휴직은 자녀마다 따로 생기고, 휴직 중에 출산전후휴가나 다른 자녀의 육아휴직을 시작하면 앞의 휴직은 그 전날 끝나요."

육아휴직 중의 일:
  example: 육아휴직 중에 알바해도 돼?
  when: 육아휴직 알바, 육아휴직 겸직
  also: 육아휴직 임금 노동법 회사
  says:
    - 알바, 겸직: "육아휴직 중에 주 {parental_side_work.weekly_hours}시간 이상 일하거나 월 {parental_side_work.monthly} 이상을 벌면 그 기간의 육아휴직 급여를 받지 못하고, 급여를 신청할 때 그 사실을 적어야 해요. 회사의 겸직 규정도 확인해 주세요.{?parental_benefit_limits}"

휴가·휴직 중의 계약 만료:
  example: 출산휴가 중에 계약만료되면?
  when: 출산휴가 계약만료, 육아휴직 계약만료
  also: 출산휴가 육아휴직 노동법 회사
  says:
    - 계약만료 (임금): "{?maternity_after_contract}계약 기간이 끝나면 출산전후휴가와 육아휴직도 함께 끝나요. 출산전후휴가는 남은 기간의 급여에 해당하는 돈을 고용보험에서 받을 수 있어요."

육아기 단축의 신청과 거부:
  example: 육아기 단축을 거부할 수 있어?
  when: 육아단축 거부, 육아단축 방법
  also: 육아단축 단축 근로시간 노동법
  company_first: true
  says:
    - 거부 (처벌): "회사는 근속이 {childcare_hours_refusal.months}개월 미만이거나 사업 운영에 중대한 지장이 있는 등 법령이 정한 경우에만 육아기 단축을 거절할 수 있고, 그 이유를 서면으로 알리고 다른 방법을 협의해야 해요.{?childcare_hours}"
    - 방법: "육아기 단축은 시작하기 {parental_notice.days}일 전까지 근무 시각과 기간을 적어 회사에 신청해요."

육아기 근로시간 단축:
  example: 육아기 근로시간 단축 조건이 뭐야?
  when: 육아단축, 자녀 단축, 육아휴직 단축
  also: 육아단축 단축 근로시간 노동법
  company_first: true
  says:
    - 요건, 뜻, 나이, 몇시간 (자녀): "육아기 근로시간 단축은 만 {childcare_hours.age}세 이하 또는 초등학교 {childcare_hours.grade}학년 이하의 자녀가 있으면 근로시간을 주 {childcare_hours.least}~{childcare_hours.most}시간으로 줄이는 제도예요. 자녀의 나이는 시작하는 날을 기준으로 봐요."
    - 몇년, 한도: "육아기 단축 기간은 {childcare_hours.years}년이고, 쓰지 않은 육아휴직 기간의 {childcare_hours.unused_times}배를 더해 최대 {childcare_hours.longest_years}년이에요. 육아휴직을 다 썼어도 {childcare_hours.years}년은 쓸 수 있어요."
    - 연장근로: "단축 중에는 본인이 청구할 때만 주 {childcare_hours_terms.overtime}시간까지 연장근로를 할 수 있어요."

육아기 단축 급여:
  example: 육아기 단축 급여는 어떻게 계산해?
  when: 육아단축 임금
  also: 육아단축 임금 단축 근로시간 노동법 회사
  says:
    - 계산법, 한도, 뜻: "회사는 줄어든 시간만큼 임금을 덜 주고, 고용보험이 그 일부를 메워 줘요. 주 {childcare_hours_benefit.first_hours}시간까지는 월 통상임금(상한 {childcare_hours_benefit.first_cap}), 나머지는 그 {childcare_hours_benefit.rate}(상한 {childcare_hours_benefit.cap})에 줄인 시간의 비율을 곱해요."
