연차 일수:
  example: 법정 연차는 며칠이야?
  when: 연차
  unless: 과세
  also: 연차 발생 노동법
  company_first: true
  says:
    - 며칠, 얼마, 뜻, 요건, 계산법: "법으로는 {leave_attendance.years}년 동안 {leave_attendance.share} 이상 출근하면 연차가 {leave_grant.days}일 생기고, 입사 첫해에는 {leave_attendance.months}개월 개근할 때마다 {leave_attendance.monthly_days}일씩 {leave_grant.first_year_days}일까지 생겨요."
    - 한도, 근속: "연차는 근속 {leave_grant.one_more_every}년마다 하루씩 늘어 {leave_grant.most}일까지예요."
    - 소규모: "연차는 상시 {covered_workplace.staff}명 이상 사업장에서 주 {covered_hours.weekly_hours}시간 이상 일하는 사람에게 생겨요. 그보다 작은 곳은 근로계약에서 정한 대로예요."

한 해만 일하고 퇴사할 때의 연차:
  example: 계약만료로 퇴사하면 연차는?
  when: 연차 계약만료, 연차 딱1년, 연차수당 딱1년
  also: 연차 퇴사 수당 노동법
  company_first: true
  says:
    - 계약만료, 딱1년: "{?leave_on_the_day_after}꼭 {leave_attendance.years}년만 일하고 그만두면 연차는 {leave_grant.first_year_days}일까지예요. {leave_grant.days}일은 {leave_attendance.years}년을 채운 다음 날에도 재직해야 생겨서, 하루를 더 일하면 모두 {leave_grant.first_year_days + leave_grant.days}일이 돼요."

회계연도 기준 연차:
  example: 회계연도 기준 연차가 뭐야?
  when: 연차 회계연도
  also: 연차 노동법
  company_first: true
  says:
    - 회계연도 (뜻 요건 계산법 퇴사): "{?leave_by_fiscal_year}회사는 연차를 회계연도 기준으로 줄 수 있고, 입사 다음 해 첫날에는 {leave_grant.days}일을 입사한 해의 재직 일수에 비례해 줘요. 퇴사할 때 입사일 기준보다 적으면 모자란 만큼 정산해야 해요."

연차수당:
  example: 연차수당은 어떻게 계산해?
  when: 연차수당, 연차 소멸, 연차 언제까지, 연차 퇴사, 연차 수당
  unless: 과세 퇴직금
  also: 연차 연차수당 수당 노동법
  company_first: true
  says:
    - 계산법, 뜻, 요건: "생긴 지 {leave_attendance.years}년 안에 쓰지 못한 연차는 남은 일수에 하루치 통상임금(취업규칙에 따라서는 평균임금)을 곱한 수당으로 받아요. 회사가 적법하게 사용을 촉진했다면 받지 못해요."
    - 퇴사: "퇴사할 때 남은 연차는 {final_pay.days}일 안에 수당으로 받고, {wage_claims.years}년 안에 청구할 수 있어요."
    - 소멸, 언제까지: "연차는 생긴 지 {leave_attendance.years}년 안에(입사 첫해의 것은 그 첫해가 끝날 때까지) 쓰지 않으면 사라지고, 이월하려면 회사와 합의해야 해요."

연차 사용 촉진:
  example: 연차 사용 촉진이 뭐야?
  when: 촉진
  also: 연차 촉진 노동법
  company_first: true
  says:
    - 뜻, 요건, 방법 (연차수당 수당): "회사가 연차가 사라지기 {leave_promotion.first_months}개월 전에 남은 일수를 알리며 쓸 날을 정하라고 서면으로 촉구하고, {leave_promotion.reply_days}일 안에 답이 없을 때 {leave_promotion.second_months}개월 전까지 날짜를 정해 서면으로 알렸다면, 쓰지 않은 연차의 수당을 주지 않아도 돼요."
    - 구두: "말이나 전체 공지로만 알린 것은 촉진으로 보지 않아요. 입사 첫해의 연차는 기한이 따로 있어요."

연차를 쓰는 날:
  example: 연차를 거부할 수 있어?
  when: 연차 거부, 연차 의무, 연차 사유, 연차 대체, 연차 공휴일, 연차 여름휴가
  also: 연차 노동법
  company_first: true
  says:
    - 거부, 사유: "{?leave_grant}연차는 본인이 원하는 날에 줘야 하고 사유를 밝힐 의무도 없어요. 사업 운영에 막대한 지장이 있을 때만 회사가 날짜를 바꿀 수 있어요."
    - 의무, 대체, 여름휴가: "{?leave_substitution}회사가 특정 근무일을 연차로 쉬게 하려면 근로자대표와 서면으로 합의해야 해요."
    - 공휴일: "{?paid_holidays}공휴일은 원래 유급휴일이어서 연차에서 뺄 수 없어요."

휴직 기간과 연차:
  example: 육아휴직 중에도 연차가 생겨?
  when: 연차 육아휴직, 연차 출산휴가, 연차 산재, 연차 병가, 연차 결근, 연차 육아단축
  also: 연차 발생 노동법
  company_first: true
  says:
    - 육아휴직, 출산휴가, 산재: "{?leave_attendance}육아휴직, 출산전후휴가, 업무상 재해로 쉰 기간은 출근한 것으로 보아 연차가 그대로 생겨요."
    - 병가, 결근: "개인 사정으로 쉬어 출근율이 {leave_attendance.share}에 못 미치면 개근한 달마다 하루씩 생겨요. 회사가 허락한 휴직은 그 기간을 빼고 비례해 계산하기도 해요."

단시간 근로자의 연차와 퇴직금:
  example: 단시간 근로자도 연차가 있어?
  when: 단시간, 알바 연차
  also: 알바 노동법 회사
  says:
    - 단시간, 연차 (퇴직금): "소정근로시간이 주 {covered_hours.weekly_hours}시간 이상이면 아르바이트나 단시간 근로자도 같은 요건으로 주휴수당과 퇴직금을 받고, 상시 {covered_workplace.staff}명 이상 사업장에서는 연차도 근로시간에 비례해 받아요. 그보다 짧으면 셋 다 없어요."
    - 연장근로: "{?part_time_overtime}상시 {covered_workplace.staff}명 이상 사업장의 단시간 근로자는 정한 시간을 넘겨 일하면 법정 근로시간 안이라도 가산수당을 받아요."

반차와 시간 단위 연차:
  example: 반차는 노동법상 의무야?
  when: 반차 노동법, 반차 의무, 시간단위 연차
  also: 연차 노동법
  company_first: true
  says:
    - 반차, 시간단위 (의무): "{?leave_grant}연차는 하루 단위가 원칙이고, 반차나 시간 단위 사용은 회사 규정에 따라요.{?not day > hourly_leave.since}"
    - 반차, 시간단위 (의무): "{hourly_leave.since}부터는 법에 따라 연차를 시간 단위로 나눠 쓸 수 있어요."

미리 당겨 쓴 연차:
  example: 연차를 당겨 써도 돼?
  when: 연차 당겨씀
  also: 연차 노동법
  company_first: true
  says:
    - 당겨씀: "{?leave_grant}아직 생기지 않은 연차를 미리 쓰는 것은 회사와 합의하면 되고, 회사가 들어줄 의무는 없어요."
    - 퇴사: "더 쓴 채로 퇴사하면 그 날수의 임금을 정산할 수 있어요."

병가:
  example: 병가는 노동법상 유급이야?
  when: 병가
  also: 병가 노동법
  company_first: true
  says:
    - 유급, 의무: "{?work_rules}업무와 상관없는 병으로 쉬는 병가는 법에 정해져 있지 않아서, 기간과 유급 여부는 취업규칙이나 근로계약에 따라요."
    - 산재: "{?injury_care}일 때문에 다치거나 병들었다면 산재로 보상받아요."

경조휴가와 여름휴가:
  example: 경조휴가는 의무야?
  when: 경조휴가 노동법, 경조휴가 의무, 경조휴가 유급, 여름휴가 노동법, 여름휴가 의무
  also: 경조휴가 여름휴가 노동법
  company_first: true
  says:
    - 의무, 노동법: "{?work_rules}결혼·장례 같은 경조휴가와 여름휴가는 법에 정해진 휴가가 아니에요. 일수와 유급 여부는 취업규칙이나 단체협약에 따라요."

생리휴가:
  example: 생리휴가는 유급이야?
  when: 생리휴가
  also: 생리휴가 노동법
  company_first: true
  says:
    - 유급, 며칠, 몇년, 얼마, 뜻, 의무: "여성 근로자가 청구하면 한 달에 {menstrual_leave.days}일의 생리휴가를 줘야 해요. 법으로는 무급이고, 상시 {covered_workplace.staff}명 이상 사업장에 적용돼요."

가족돌봄휴가와 휴직:
  example: 가족돌봄휴가는 며칠이야?
  when: 가족돌봄
  also: 가족돌봄 노동법
  company_first: true
  says:
    - 며칠, 몇년, 얼마, 뜻, 요건, 한도: "가족의 질병, 사고, 노령이나 자녀 양육으로 급할 때는 가족돌봄휴가를 한 해 {family_care.days}일까지 하루 단위로 쓸 수 있어요. 질병, 사고, 노령 때문이면 가족돌봄휴직을 그 휴가와 합쳐 한 해 {family_care.leave_days}일까지, 한 번에 {family_care.least_days}일 이상 쓸 수 있어요."
    - 유급, 누가: "가족돌봄휴가와 휴직은 법으로는 무급이고 근속기간에는 들어가요. 돌볼 수 있는 가족은 조부모, 부모, 배우자와 그 부모, 자녀, 손자녀예요."

돌봄·건강·학업을 위한 근로시간 단축:
  example: 학업 때문에 근로시간 단축이 돼?
  when: 단축 가족돌봄, 단축 학업, 단축 건강
  also: 단축 근로시간 노동법
  company_first: true
  says:
    - 가족돌봄, 학업, 건강: "가족 돌봄, 본인의 건강, {family_care_hours.age}세 이상의 은퇴 준비, 학업을 위해 근로시간을 주 {family_care_hours.least}~{family_care_hours.most}시간으로 줄여 달라고 신청할 수 있어요. 기간은 {family_care_hours.years}년이고 학업이 아니면 {family_care_hours.extra_years}년을 더 늘릴 수 있어요."
    - 거부: "대체인력을 구할 수 없거나 사업에 중대한 지장이 있으면 회사가 거절할 수 있어요."
