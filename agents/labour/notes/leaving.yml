해고의 제한:
  example: 해고 요건이 뭐야?
  when: 해고
  unless: 해고예고 부당해고
  also: 해고 노동법 회사
  says:
    - 요건, 뜻, 사유: "상시 {covered_workplace.staff}명 이상 사업장에서는 정당한 이유가 있어야 해고할 수 있고, 사유와 날짜를 서면으로 알려야 효력이 있어요.{?just_cause}{?dismissal_in_writing}"
    - 해고예고: "해고하려면 사업장 규모와 상관없이 {dismissal_notice.days}일 전에 예고하거나 {dismissal_notice.days}일분의 통상임금을 줘야 하고, 예고했다고 해고가 정당해지지는 않아요."
    - 부당해고: "해고가 부당하면 {dismissal_remedy.months}개월 안에 노동위원회에 구제를 신청할 수 있어요."

해고예고와 수당:
  example: 해고예고수당 조건이 뭐야?
  when: 해고예고, 해고 수당
  also: 해고예고 해고 수당 노동법 회사
  says:
    - 요건, 뜻, 언제, 계산법 (소규모 알바): "해고는 {dismissal_notice.days}일 전에 예고해야 하고, 하루라도 모자라면 {dismissal_notice.days}일분 이상의 통상임금을 해고예고수당으로 줘야 해요. 사업장 규모와 상관없어요."
    - 근속, 폐업: "해고예고는 계속 일한 기간이 {dismissal_notice.months}개월 미만이거나, 천재지변 등으로 사업을 계속할 수 없거나, 고의로 큰 손해를 끼친 경우는 예외예요. 장사가 안돼 문을 닫는 것은 보통 예외가 아니에요."

해고의 서면 통지:
  example: 구두 해고도 효력이 있어?
  when: 해고 구두, 해고 서면
  also: 해고 효력 노동법 회사
  says:
    - 구두, 서면: "{?dismissal_in_writing}상시 {covered_workplace.staff}명 이상 사업장의 해고는 사유와 날짜를 서면으로 알려야 효력이 있어요. 말이나 전화로 한 해고는 무효이고, 문자나 메신저도 보통 서면으로 보지 않아요."

부당해고 구제:
  example: 부당해고 구제신청은 어떻게 해?
  when: 부당해고
  also: 부당해고 해고 노동법 회사
  says:
    - 방법, 언제, 뜻, 신고: "부당해고는 해고된 날부터 {dismissal_remedy.months}개월 안에 지방노동위원회에 구제를 신청해요. 상시 {covered_workplace.staff}명 이상 사업장이어야 해요."
    - 복직, 임금: "{?dismissal_back_pay}인정되면 복직하고 해고 기간의 임금을 받으며, 복직 대신 금전 보상을 고를 수도 있어요."

해고할 수 없는 기간:
  example: 출산휴가 중에 해고할 수 있어?
  when: 해고 임신, 해고 출산휴가, 해고 산재, 퇴사 임신
  unless: 실업급여
  also: 해고 노동법 회사
  says:
    - 출산휴가, 산재: "업무상 재해로 요양하느라 쉬는 기간, 출산전후휴가 기간과 각각 그 뒤 {just_cause.protected_days}일 동안은 해고할 수 없어요. 사업을 계속할 수 없게 된 경우 등만 예외예요."
    - 임신: "{?equal_treatment}임신이나 출산을 이유로 해고하거나 퇴사를 강요하는 것도 금지돼요."

경영상 해고:
  example: 정리해고 요건이 뭐야?
  when: 정리해고, 해고 경영난
  also: 정리해고 해고 경영난 노동법 회사
  says:
    - 요건, 뜻: "경영상 해고는 긴박한 경영상의 필요, 해고를 피하려는 노력, 공정한 대상자 선정, {redundancy.consult_days}일 전까지의 근로자대표 통보와 협의를 모두 갖춰야 해요. 상시 {covered_workplace.staff}명 미만 사업장에는 이 요건이 없어요."
    - 해고예고: "경영상 해고도 {dismissal_notice.days}일 전의 해고예고는 해야 해요."

수습 기간의 해고:
  example: 수습 기간에는 해고할 수 있어?
  when: 수습 해고, 수습 노동법, 수습 한도
  also: 수습 몇년 노동법
  company_first: true
  says:
    - 해고: "{?just_cause}수습이어도 상시 {covered_workplace.staff}명 이상 사업장에서는 합리적인 이유와 서면 통지가 있어야 해고하거나 본채용을 거부할 수 있어요. 일한 지 {dismissal_notice.months}개월 미만이면 해고예고는 하지 않아도 돼요."
    - 한도, 근속: "수습 기간의 길이는 법에 정해져 있지 않고, 그 기간도 근속에 들어가요."

권고사직:
  example: 권고사직과 해고의 차이가 뭐야?
  when: 권고사직
  unless: 과세
  also: 권고사직 해고 노동법 회사
  says:
    - 차이, 뜻, 거부: "{?just_cause}권고사직은 회사의 권유에 본인이 동의해 그만두는 것이라 거절할 수 있어요. 사직서를 내면 해고가 아니어서 해고예고수당이나 부당해고 구제는 받기 어려워요."
    - 실업급여, 위로금: "{?job_seeker_reasons}회사 사정에 따른 권고사직이면 실업급여를 받을 수 있고, 위로금은 법에 정해진 것이 없어요."

사직 통보:
  example: 사직서를 거부하면 어떻게 해?
  when: 사직서, 퇴사 통보, 퇴사 거부, 퇴사 인수인계
  unless: 과세 실업급여
  also: 사직서 퇴사 노동법
  company_first: true
  says:
    - 거부, 통보 (방법 언제): "퇴사는 언제든 알릴 수 있고, 회사가 받아들이면 합의한 날에 끝나요. 수리하지 않으면 {resignation.months}개월이 지나(월급제는 다음 임금 지급기가 끝난 뒤) 효력이 생겨요."
    - 결근, 인수인계: "사직의 효력이 생기기 전에 나오지 않으면 결근으로 처리돼 퇴직금이 줄 수 있지만, 일한 만큼의 임금은 받아요."

경력증명서:
  example: 경력증명서를 거부할 수 있어?
  when: 경력증명서 거부, 경력증명서 의무, 경력증명서 노동법, 취업방해
  also: 경력증명서 노동법
  company_first: true
  says:
    - 거부, 의무: "{service_certificate.worked_days}일 이상 일한 사람이 재직 중이나 퇴직 후 {service_certificate.years}년 안에 경력증명서를 청구하면, 회사는 본인이 요구한 사항만 사실대로 적어 바로 내줘야 해요. 어기면 {labour_fines.fine} 이하의 과태료를 물어요."
    - 취업방해: "{?no_blacklist}취업을 방해하려고 명부를 만들거나 연락하는 것은 금지돼요."

퇴직금:
  example: 법정 퇴직금 조건이 뭐야?
  when: 퇴직금
  unless: 과세
  also: 퇴직금 퇴사 노동법
  company_first: true
  says:
    - 요건, 뜻, 누가 (알바 소규모 계약직): "퇴직금은 주 {covered_hours.weekly_hours}시간 이상씩 {severance_service.years}년 이상 계속 일하면 고용 형태, 사업장 규모, 그만둔 이유와 상관없이 받아요."
    - 계산법, 계산, 얼마 (근속): "법정 퇴직금은 일한 기간 {severance_service.years}년마다 {severance_amount.days_a_year}일분의 평균임금이에요. 대략 한 해에 한 달 치 급여이고, 회사 규정이 더 유리하면 그것을 따라요."
    - 언제: "법으로는 퇴직한 날부터 {severance_payment.days}일 안에 퇴직금을 줘야 하고, 합의하면 늦출 수 있어요."
    - 체불: "{?labour_complaint}받지 못했다면 {severance_claims.years}년 안에 지방고용노동관서에 진정해 주세요."

퇴직금에 들어가는 임금:
  example: 상여금도 퇴직금에 포함돼?
  when: 퇴직금 상여, 퇴직금 연차수당, 퇴직금 식대, 퇴직금 연장근로
  unless: 과세
  also: 퇴직금 수당 노동법
  company_first: true
  says:
    - 상여, 연차수당: "정기 상여금과 퇴직 전에 이미 받게 된 연차수당은 {average_wage_parts.year_months}개월분 중 {average_wage_parts.bonus_months}개월분이 평균임금에 들어가요. 퇴직하면서 생긴 연차수당은 빠지고, 경영성과급은 임금으로 인정될 때만 들어가요."
    - 식대, 연장근로: "퇴직 전 {average_wage.months}개월에 받은 연장근로 수당과 정액 식대도 들어가요."

퇴직금의 근속 기간:
  example: 수습 기간도 퇴직금에 포함돼?
  when: 퇴직금 수습, 퇴직금 육아휴직, 퇴직금 출산휴가, 퇴직금 병가, 퇴직금 갱신, 퇴직금 정규직, 퇴직금 육아단축
  unless: 과세
  also: 퇴직금 근속 노동법
  company_first: true
  says:
    - 수습, 갱신: "{?continuous_service}수습 기간과, 끊김 없이 갱신하거나 정규직으로 바뀐 계약 기간은 모두 퇴직금의 근속 기간에 들어가요."
    - 육아휴직, 출산휴가, 병가: "{?average_wage_gaps}육아휴직, 출산전후휴가, 회사가 승인한 병가 기간은 평균임금을 계산할 때 빼서, 쉬기 전의 임금이 기준이 돼요. 육아휴직과 출산전후휴가는 근속 기간에도 들어가요."

퇴직일과 한 해의 근속:
  example: 딱 1년이면 퇴직금 받아?
  when: 퇴직금 딱1년, 퇴직일, 퇴직금 일용, 퇴직금 단시간
  unless: 과세
  also: 퇴직금 노동법
  company_first: true
  says:
    - 딱1년, 퇴직일 (뜻): "{?leaving_day}입사일부터 꼭 {severance_service.years}년이 되는 날까지 일하면 퇴직금을 받고, 하루라도 모자라면 받지 못해요. 퇴직일은 마지막으로 일한 날의 다음 날이에요."
    - 일용, 단시간: "{?continuous_service}일용직도 사실상 끊김 없이 일했으면 받아요. 근로시간이 들쭉날쭉하면 {continuous_service.weeks}주 평균이 주 {covered_hours.weekly_hours}시간 이상인 기간만 합쳐요."

월급에 넣어 준 퇴직금:
  example: 퇴직금을 월급에 포함해서 줘도 돼?
  when: 퇴직금 월급포함, 퇴직금 분납
  unless: 과세
  also: 퇴직금 노동법 회사
  says:
    - 월급포함, 분납: "{?severance_in_wages}퇴직금을 매달 월급에 나눠 넣어 주기로 한 약정은 적법한 중간정산이 아니면 무효여서, 퇴직할 때 퇴직금을 청구할 수 있어요. 임금과 분명히 구분해 받은 돈은 돌려줘야 할 수 있어요."

퇴직금 중간정산 사유:
  example: 법정 퇴직금 중간정산 사유가 뭐야?
  when: 중간정산
  unless: 과세
  also: 중간정산 퇴직금 노동법
  company_first: true
  says:
    - 요건, 사유 (뜻): "중간정산은 무주택자의 주택 구입이나 전세금(한 회사에서 한 번), {early_severance.care_months}개월 이상 요양하는 본인·가족의 의료비가 연 임금의 {early_severance.medical_share}를 넘을 때, {early_severance.insolvency_years}년 안의 파산·개인회생, 임금피크제, 재난 등에만 할 수 있어요."
    - 거부, 근속: "{?severance_amount}사유가 있어도 회사가 받아들여야 하고, 정산한 뒤의 근속 기간은 새로 따져요."

퇴직연금 DB형과 DC형:
  example: 퇴직연금 DB형이랑 DC형 차이가 뭐야?
  when: db dc, db 뜻, dc 뜻, dc 중도인출, db 중도인출, dc 체불
  unless: 과세
  also: 퇴직연금 퇴직금 노동법 회사
  says:
    - 차이, 뜻 (db dc): "{?company_pension}DB형은 받을 금액이 퇴직금처럼 미리 정해져 있고 회사가 운용해요. DC형은 회사가 해마다 한 달 치 임금 이상을 넣어 주고 본인이 운용해서, 받을 금액이 운용 결과에 따라 달라져요."
    - 중도인출: "{?pension_early_withdrawal}중도인출은 DC형만, 무주택자의 주택 구입처럼 법령이 정한 사유가 있을 때 돼요."
    - 체불: "회사가 DC형 부담금을 늦게 넣으면 지연이자도 넣어야 해요."
