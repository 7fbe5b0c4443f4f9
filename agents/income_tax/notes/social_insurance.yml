4대보험 요율:
  example: 4대보험 요율이 어떻게 돼?
  when: 4대보험 비율, 4대보험 뜻, 4대보험 계산법, 4대보험 누가, 4대보험 회사, 산재보험 비율, 산재보험 누가, 산재보험 세금, 산재보험료 월급
  says:
    - 4대보험 (비율 얼마 뜻 목록 계산법 연봉): "근로자는 월 보수에서 국민연금 {national_pension.rate}, 건강보험 {health_insurance.rate}, 고용보험 {employment_insurance.rate}를 내고, 장기요양보험으로 건강보험료의 {long_term_care.rate}를 더 내요."
    - 산재보험, 누가, 회사 (비율 연봉 반반): 국민연금, 건강보험, 고용보험은 회사도 근로자와 같은 금액 이상을 내고, 산재보험료는 회사가 전부 내요.

국민연금 보험료:
  example: 국민연금 요율이 얼마야?
  when: 국민연금 비율, 국민연금 계산법, 국민연금 인상, 국민연금 한도, 국민연금 세금, 국민연금 나이, 국민연금 누가, 국민연금 회사, 국민연금 의무, 기준소득월액
  unless: 수령
  also: 보험료 연봉
  says:
    - 비율, 계산법, 누가, 회사 (얼마 반반): "국민연금은 근로자와 회사가 기준소득월액의 {national_pension.rate}씩, 합쳐서 {national_pension.rate * 2}를 내요."
    - 한도, 기준소득월액 (뜻 얼마): "국민연금 기준소득월액은 하한 {pension_base.lowest}, 상한 {pension_base.highest}이고 해마다 여름에 바뀌어요."
    - 나이, 의무 (언제까지 넘다): "직장인은 만 {national_pension.until_age}세가 될 때까지 국민연금 보험료를 의무로 내요. 받는 나이는 {old_age_pension.born_from:년생}부터 만 {old_age_pension.age}세예요."
  if_asked:
    - 인상 (왜 숫자): "{?pension_rate_rise.last_year + 1 > year}국민연금 요율은 {year:년}부터 {national_pension.rate}이고, 그 전해에는 {national_pension.rate - pension_rate_rise.step}였어요. 또 해마다 {pension_revision.month}월에 전년도 소득으로 기준소득월액을 다시 정해서, 급여가 올랐다면 그달부터 보험료도 올라요."
    - 인상 (왜 숫자): "국민연금은 해마다 {pension_revision.month}월에 전년도 소득으로 기준소득월액을 다시 정해서, 급여가 올랐다면 그달부터 보험료도 올라요. {year:년} 요율은 {national_pension.rate}예요."
    - 비율 인상, 비율 개정 (왜 언제): "근로자의 국민연금 요율은 {pension_rate_rise.before}에서 {pension_rate_rise.first_year:년}부터 해마다 {pension_rate_rise.step}p씩 올라 {pension_rate_rise.last_year:년}에 {pension_rate_rise.final}가 돼요. {year:년}에는 {national_pension.rate}예요."

국민연금을 받는 나이:
  example: 국민연금 몇 살부터 받아?
  when: 노령연금 나이, 노령연금 언제, 노령연금 요건, 노령연금 얼마
  says:
    - 나이, 언제, 요건 (국민연금): "국민연금은 {old_age_pension.years}년 이상 가입하면 {old_age_pension.born_from:년생}부터는 만 {old_age_pension.age}세에 받기 시작해요. 그 전에 태어났다면 더 일러요."
    - 얼마 (국민연금 나중): 받을 금액은 가입 기간과 소득에 따라 달라서 국민연금공단에서 조회해 주세요.

건강보험료:
  example: 건강보험 요율이 얼마야?
  when: 건강보험 비율, 건강보험 계산법, 건강보험 한도, 건강보험 인상, 건강보험 세금, 건강보험 누가, 건강보험 회사
  also: 보험료 연봉
  says:
    - 비율, 계산법, 누가, 회사 (얼마 반반): "건강보험료는 근로자와 회사가 월 보수의 {health_insurance.rate}씩, 합쳐서 {health_insurance.rate * 2}를 내요."
    - 장기요양: "장기요양보험료로 건강보험료의 {long_term_care.rate}가 더 붙어요."
    - 한도: "근로자가 내는 건강보험료의 상한은 월 {health_premium_cap.monthly}이에요."

장기요양보험료:
  example: 장기요양보험 요율이 얼마야?
  when: 장기요양 비율, 장기요양 계산법, 장기요양 뜻, 장기요양 왜
  says:
    - 비율, 계산법, 뜻, 왜 (건강보험 각각): "장기요양보험료는 노인 돌봄을 위한 보험료로, 건강보험료의 {long_term_care.rate}를 건강보험료와 함께 내요."

고용보험료:
  example: 고용보험 요율이 얼마야?
  when: 고용보험 비율, 고용보험 계산법, 고용보험 세금, 고용보험 누가
  says:
    - 비율, 계산법, 누가 (얼마 연봉 보험료 회사): "근로자가 내는 고용보험료는 월 보수의 {employment_insurance.rate}예요. 회사는 같은 금액에 규모별 고용안정·직업능력개발 보험료를 더 내요."

사회보험료 소득공제:
  example: 4대보험도 소득공제 돼?
  when: 4대보험 공제, 국민연금 공제, 건강보험 공제, 고용보험 공제
  says:
    - 공제 (한도 보험료): "{?pension_premium_deduction}{?health_premium_deduction}본인이 낸 국민연금, 건강보험, 장기요양보험, 고용보험료는 한도 없이 전액 소득공제돼요. 급여에서 뗀 것은 회사가 반영해요."

건강보험료 정산:
  example: 건강보험료 정산이 뭐야?
  when: 건강보험 정산, 건강보험 왜, 건강보험 연말정산, 건강보험 추가납부, 건강보험 환급
  also: 정산 추가납부
  says:
    - 정산, 왜, 연말정산, 환급, 추가납부 (뜻 언제 인상 연봉 숫자): "건강보험료는 전년도 보수로 먼저 걷고, 실제 보수와의 차이를 보통 {health_settlement.month}월 급여에서 정산해요. 보수가 올랐다면 그달에 더 내고, 줄었다면 돌려받아요."
    - 분납: "더 낼 금액이 한 달 보험료 이상이면 {health_settlement.instalments}회까지 나눠 낼 수 있어요."

월급 외 소득의 건강보험료:
  example: 부업 소득이 있으면 건강보험료 더 내?
  when: 건강보험 월급외소득, 건강보험 부업, 건강보험 임대, 건강보험 배당, 건강보험 금융소득, 건강보험 프리랜서
  says:
    - 건강보험, 얼마부터 (요건 소득 인상 추가납부 이자 넘다 액수): "직장가입자는 월급 외 소득이 연 {health_on_other_income.above}을 넘으면 넘는 부분에 건강보험료를 따로 내요."

건강보험 피부양자:
  example: 건강보험 피부양자 조건이 뭐야?
  when: 피부양자
  also: 건강보험 등록 부모 배우자 자녀
  says:
    - 피부양자, 얼마부터 (요건 소득요건 소득 뜻 한도 연금 노령연금 탈락 재산 넘다 액수): "피부양자는 보험료를 따로 내지 않아요. 대체로 연 소득 {health_dependant.income_limit} 이하, 재산세 과세표준 {health_dependant.property_limit} 이하여야 해요."
    - 프리랜서, 부업, 임대 (소득 요건 탈락): "{?health_dependant}사업소득이나 주택 임대소득이 있으면 금액이 작아도 피부양자에서 빠질 수 있으니 건강보험공단에 확인해 주세요."
  if_asked:
    - 형제 (요건 나이): "형제자매는 {health_dependant.sibling_under}세 미만이거나 {health_dependant.sibling_from}세 이상이거나 장애인이고, 재산세 과세표준이 {health_dependant.sibling_property_limit} 이하이며 소득 요건도 맞아야 피부양자가 돼요."
    - 방법, 서류 (회사): "{?health_dependant}피부양자는 자격 취득 신고서와 가족관계증명서를 회사 담당자나 건강보험공단에 내면 등록돼요."
    - 인상, 추가납부 (보험료): "{?insured_pay}직장 건강보험료는 보수로만 정해져서, 피부양자를 올려도 늘지 않아요."
    - 부양가족 차이, 연말정산 차이 (인적공제): "{?health_dependant}건강보험 피부양자와 연말정산 부양가족은 요건도 등록도 별개예요."

사회보험료가 붙는 급여:
  example: 성과급에도 4대보험 떼?
  when: 사회보험료 성과급, 사회보험료 수당, 사회보험료 식대, 사회보험료 퇴직금, 사회보험료 비과세
  also: 사회보험료 보험료
  says:
    - 성과급, 수당: "{?insured_pay}성과급과 수당에도 사회보험료가 붙어요. 그달에 바로 떼지 않고 나중에 정산하거나 다음 해 보험료에 반영하기도 해요."
    - 식대, 비과세: "{?insured_pay}비과세 한도 안의 식대 같은 비과세 급여에는 대개 사회보험료가 붙지 않아요."
    - 퇴직금 (인상): "{?insured_pay}퇴직금에는 사회보험료가 붙지 않아요."

휴직·퇴사와 사회보험료:
  example: 퇴사하면 건강보험은 어떻게 돼?
  when: 건강보험 퇴사, 임의계속, 국민연금 휴직
  also: 보험료
  says:
    - 건강보험 퇴사, 임의계속 (뜻 몇년 방법 전후): "퇴사하면 지역가입자가 되거나 가족의 피부양자로 들어가요. 요건을 갖춰 임의계속가입을 신청하면 {continued_cover.months}개월까지 직장가입자 자격을 유지할 수 있어요."
    - 국민연금 휴직: "{?pension_pause}휴직 중에는 국민연금 납부예외를 신청할 수 있어요. 내지 않은 기간은 가입 기간에 들어가지 않아요."
