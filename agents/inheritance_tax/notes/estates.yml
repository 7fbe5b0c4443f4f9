상속세가 없는 한도:
  example: 상속세는 얼마까지 면제야?
  when: 상속 한도, 상속 비과세, 상속 공제, 상속세 요건, 상속세 액수
  says:
    - 한도, 비과세, 공제, 요건, 액수, 얼마부터 (얼마 뜻 부모 돈 넘다 상속세): "자녀만 상속받으면 보통 {lump_deduction.amount}까지, 배우자와 자녀가 함께 받으면 적어도 {lump_deduction.amount + spouse_deduction.least}까지 상속세가 없어요."
    - 사전증여: "{?deduction_limit}생전에 증여한 재산이 있으면 상속공제 한도가 줄어들 수 있어요."
  if_asked:
    - 배우자 없으면 (공제 한도 비과세 얼마 자녀): "배우자 없이 자녀만 상속받으면 보통 일괄공제 {lump_deduction.amount}까지 상속세가 없어요."

일괄공제:
  example: 상속세 일괄공제가 얼마야?
  when: 일괄공제, 기초공제 상속
  also: 상속
  says:
    - 일괄공제 (얼마 한도 뜻 액수): "일괄공제는 {lump_deduction.amount}이에요."
    - 기초공제, 요건, 유리 (얼마 차이): "기초공제 {basic_deduction.amount}과 인적공제의 합이 더 크면 그쪽을 받고, 배우자 혼자 상속받으면 일괄공제를 고를 수 없어요."
  if_asked:
    - 형제: "형제자매가 상속받을 때도 일괄공제 {lump_deduction.amount}을 받을 수 있어요."

상속세 자녀 공제:
  example: 상속세 자녀 공제는 얼마야?
  when: 상속 자녀 공제, 상속 미성년 공제
  says:
    - 자녀 (얼마 한도 개정 액수 인상): "상속세의 자녀 공제는 한 명당 {personal_deductions.child}이에요."
    - 미성년, 나이 (얼마): "미성년자는 {personal_deductions.minor_until}세까지 남은 햇수마다 {personal_deductions.minor_per_year}을, 배우자가 아닌 {personal_deductions.elder_age}세 이상 동거 가족은 {personal_deductions.elder}을 공제해요."
    - 일괄공제 (중복): "기초공제 {basic_deduction.amount}과 합쳐도 {lump_deduction.amount}이 안 되면 일괄공제를 받아요."

배우자 상속공제:
  example: 배우자 상속공제는 얼마야?
  when: 상속 배우자 공제, 상속 배우자 한도, 상속 배우자 비과세
  says:
    - 배우자 (얼마 한도 뜻 요건 계산법 공제 액수 최소 안받아도): "배우자 상속공제는 배우자가 받은 것이 없어도 {spouse_deduction.least}이고, 실제로 더 받으면 법정상속분 안에서 {spouse_deduction.most}까지예요."

법정상속분:
  example: 법정상속분이 어떻게 돼?
  when: 법정상속분
  says:
    - 법정상속분 (비율 얼마 뜻 계산법 배우자 자녀 상속): "자녀끼리는 똑같이 나누고, 배우자는 자녀 한 명의 몫에 {legal_share.spouse_extra}를 더해 받아요."

금융재산 상속공제:
  example: 금융재산 상속공제 한도가 얼마야?
  when: 금융재산 공제, 상속 이자 공제
  says:
    - 공제 (한도 얼마 비율 뜻 상속 주식): "순금융재산은 {financial_deduction.least}까지 전액을, 넘으면 {financial_deduction.rate}와 {financial_deduction.least} 중 큰 금액을 {financial_deduction.most}까지 공제해요."

동거주택 상속공제:
  example: 동거주택 상속공제 조건이 뭐야?
  when: 동거주택 상속
  says:
    - 동거주택 (요건 한도 얼마 뜻 몇년 공제 집 부모 자녀): "성인이 된 뒤 {shared_home_deduction.years}년 이상 계속 1세대 1주택에서 함께 산 무주택 자녀가 그 집을 물려받으면 {shared_home_deduction.most}까지 공제해요."

장례비와 채무:
  example: 상속세 장례비 공제는 얼마야?
  when: 장례비 상속, 장례비 공제, 상속 채무 세금
  also: 공제 제외 상속 부모
  says:
    - 장례비 (얼마 한도 서류): "장례비는 증빙이 없어도 {funeral.least}, 있으면 {funeral.most}까지 빼 주고, 봉안시설 비용은 따로 {funeral.interment}까지예요."
    - 채무 (전세): "{?estate_debts}돌아가신 분의 대출, 돌려줄 보증금, 밀린 세금은 상속재산에서 빼요."

사전증여:
  example: 사전증여는 몇 년까지 상속세에 합산돼?
  when: 사전증여 상속, 사전증여 증여, 사전증여 합산, 상속 증여 합산
  says:
    - 사전증여, 합산 (몇년 언제 전후 뜻 요건 상속 증여 돈 숫자): "돌아가시기 전 {estate_value.heir_years}년 안에 상속인에게, {estate_value.other_years}년 안에 그 밖의 사람에게 준 재산은 상속재산에 합산해요. 그때의 증여세는 빼 줘요.{?gift_tax_credit}"

상속세 신고:
  example: 상속세 신고는 언제까지야?
  when: 상속세 언제, 상속 신고, 상속세 방법
  also: 신고 상속세
  says:
    - 언제, 방법: "상속세는 돌아가신 달의 말일부터 {estate_deadline.months}개월 안에 홈택스나 세무서에 신고하고 내요."
    - 해외 (언제 거주): "돌아가신 분 또는 상속인 전원의 주소가 외국이면 {estate_deadline.months_abroad}개월이에요."
    - 공제: "기한 안에 신고하면 세액의 {filing_credit.rate}를 빼 줘요."

상속 포기:
  example: 상속 포기는 언제까지 해?
  when: 상속포기
  says:
    - 상속포기 (언제 방법 채무): "상속 포기나 한정승인은 상속이 시작된 것을 안 날부터 {renunciation.months}개월 안에 가정법원에 신고해요. 포기하면 빚이 다음 순위의 가족에게 넘어갈 수 있어요."

상속세를 내는 사람:
  example: 상속세는 누가 내?
  when: 상속세 누가
  says:
    - 누가 (형제 연대): "{?estate_taxpayer}상속세는 상속인들이 받은 비율대로 나눠 내고, 각자 받은 재산 안에서 연대해서 책임져요."

상속재산으로 보는 돈:
  example: 사망보험금도 상속세 내?
  when: 보험금 상속 세금, 보험금 상속재산, 퇴직금 상속, 인출 상속
  also: 상속 상속재산 부모
  says:
    - 보험금 (요건): "{?insurance_proceeds}돌아가신 분이 계약자이거나 실제로 보험료를 낸 보험의 사망보험금은 상속재산에 들어가요."
    - 퇴직금: "{?estate_retirement_pay}돌아가신 분의 퇴직금도 상속재산에 들어가요. 국민연금 같은 공적연금의 유족연금은 들어가지 않아요."
    - 인출 (전후 돈 이자 상속세): "돌아가시기 전 {presumed_estate.years}년 안에 {presumed_estate.amount}, {presumed_estate.longer_years}년 안에 {presumed_estate.larger_amount} 이상을 찾았는데 쓴 곳이 분명하지 않으면 상속받은 것으로 추정해요."

손주가 받는 상속:
  example: 손주가 상속받으면 상속세 할증돼?
  when: 손주 상속 세금, 할증 상속
  says:
    - 할증, 손주 (비율 조부모): "자녀를 건너뛰고 손주가 상속받으면 그 몫의 상속세가 {skipped_estate.rate} 할증돼요. 미성년자가 {skipped_estate.minor_above} 넘게 받으면 {skipped_estate.minor_rate}이고, 먼저 돌아가신 부모를 대신해 받으면 할증이 없어요."
