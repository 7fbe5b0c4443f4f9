비과세 급여:
  example: 비과세 급여 항목이 뭐가 있어?
  when: 비과세 연봉, 비과세 뜻
  says:
    - 목록 뜻 한도 얼마 소득 수당: "대표적인 비과세 급여는 식대 월 {meal_allowance.monthly_cap}, 자가운전보조금 월 {expense_allowances.car}, 보육수당 월 {childcare_allowance.monthly_cap}까지예요."
    - 총급여 4대보험: 비과세 급여는 총급여에서 빠져서 소득세가 붙지 않고, 대개 사회보험료도 붙지 않아요.

식대 비과세:
  example: 식대 비과세 한도가 얼마야?
  when: 식대 세금
  says:
    - 한도 얼마 뜻 연봉: "식대는 월 {meal_allowance.monthly_cap}까지 비과세예요."
    - 요건: 회사에서 식사를 따로 제공받지 않아야 하고, 한도를 넘는 금액은 급여로 과세돼요.

자가운전보조금:
  example: 자가운전보조금 비과세 한도가 얼마야?
  when: 자가운전 세금
  says:
    - 한도 얼마 요건 뜻 자동차: "본인 차를 직접 운전해 업무에 쓰고 실제 여비 대신 받는 돈은 월 {expense_allowances.car}까지 비과세예요. 출퇴근용 교통비는 과세돼요."

보육수당 비과세:
  example: 보육수당 비과세 한도가 얼마야?
  when: 보육수당 세금
  says:
    - 한도 얼마 요건 나이 자녀: "{?childcare_allowance.per_child}{childcare_allowance.age}세 이하 자녀의 보육수당은 자녀 한 명당 월 {childcare_allowance.monthly_cap}까지 비과세예요."
    - 한도 얼마 요건 나이 자녀: "{?not childcare_allowance.per_child}{childcare_allowance.age}세 이하 자녀의 보육수당은 자녀 수와 상관없이 월 {childcare_allowance.monthly_cap}까지 비과세예요."

출산지원금 비과세:
  example: 출산지원금도 세금 내?
  when: 출산지원금 세금
  says:
    - 한도 얼마 요건: "회사가 출생일부터 {exempt_benefits.birth_years}년 안에 {exempt_benefits.birth_payments}번까지 주는 출산지원금은 전액 비과세예요. 사업주나 지배주주의 친족에게 주는 것은 과세돼요."

육아휴직 급여와 실업급여:
  example: 육아휴직 급여도 세금 내?
  when: 휴직 세금, 실업급여 세금
  says:
    - 연봉 소득 소득세: "{?exempt_benefits}고용보험에서 받는 육아휴직 급여, 출산휴가 급여, 실업급여는 비과세예요."
    - 연말정산: "{?settlement}휴직 중이어도 그해에 회사에서 받은 급여가 있으면 연말정산을 해요."

연구활동비 비과세:
  example: 연구수당 비과세 한도가 얼마야?
  when: 연구수당 세금
  says:
    - 한도 얼마 요건: "중소·벤처기업의 부설연구소나 연구 전담 부서에서 직접 연구하는 직원의 연구활동비는 월 {expense_allowances.research}까지 비과세예요."

해외 근무 비과세:
  example: 해외 근무 비과세 한도가 얼마야?
  when: 해외근무 세금
  says:
    - 한도 얼마 요건 연봉 소득: "해외에 주재하며 받는 급여는 월 {overseas_pay.monthly}까지, 건설 현장이나 외항선은 월 {overseas_pay.site_monthly}까지 비과세예요."

성과급 세금:
  example: 성과급은 왜 세금을 많이 떼?
  when: 성과급 세금
  says:
    - 비율 계산법 소득세 연봉: "{?wage_income}성과급과 상여도 근로소득이라 연봉에 합쳐 {basic_rates.rates[0]}~{basic_rates.rates[-1]}의 세율로 과세돼요. 따로 정해진 세율은 없어요."
    - 왜 연말정산 환급: "{?bonus_withholding}급여에 얹혀 높은 구간의 세율이 붙기 때문에 많이 떼는 것처럼 보여요. 더 뗀 세금은 연말정산에서 돌려받아요."

수당과 복지포인트:
  example: 야근수당도 세금 내?
  when: 수당 세금
  says:
    - 소득세 소득 연봉 왜: "{?taxable_benefits}야근수당, 연차수당, 휴가비, 복지포인트, 상품권처럼 회사에서 받는 것은 법이 비과세로 정한 것 말고는 모두 근로소득으로 과세돼요."
    - 생산직: 급여가 일정액 이하인 생산직 등의 연장·야간·휴일 수당에는 비과세가 있어요.

일용직 세금:
  example: 일용직 세금은 어떻게 계산해?
  when: 일용직 세금
  says:
    - 계산법 비율 한도 요건 소득세: "일용직은 일당에서 {day_labour.daily}을 뺀 금액의 {day_labour.rate * (1 - wage_credit.rates[0])}를 소득세로 떼요."
    - 연말정산 종소세: 이것으로 끝나서 연말정산이나 종합소득세 신고에 넣지 않아요.

중소기업 취업자 감면:
  example: 중소기업 청년 소득세 감면 조건이 뭐야?
  when: 중소기업 공제, 청년 감면, 중소기업 청년 세금
  says:
    - 비율 얼마 한도 뜻 몇년 언제 청년 소득세 취업: "중소기업에 취업한 청년은 {sme_relief.youth_years}년 동안 소득세의 {sme_relief.youth_rate}를 연 {sme_relief.cap}까지 감면받아요."
    - 나이 요건 누가 군복무: "취업할 때 만 {sme_youth.age}세 이하이면 청년이고, 군 복무 기간은 나이에서 빼 줘요. {sme_hiring.until}까지 취업한 경우가 대상이고, 일부 업종은 제외돼요."
    - 경로우대 장애인: "고령자, 장애인, 경력단절 근로자는 {sme_relief.years}년 동안 {sme_relief.rate}예요."
    - 방법 서류 이직: 회사에 감면 신청서를 내면 되고, 이직해도 기간은 처음 감면받은 회사의 취업일부터 따져요.

4대보험 요율:
  example: 4대보험 요율이 어떻게 돼?
  when: 4대보험 비율, 4대보험 뜻, 4대보험 계산법, 4대보험 누가, 산재보험 비율, 산재보험 누가
  says:
    - 비율 얼마 뜻 계산법 연봉: "근로자는 월 보수에서 국민연금 {national_pension.rate}, 건강보험 {health_insurance.rate}, 고용보험 {employment_insurance.rate}를 내고, 장기요양보험으로 건강보험료의 {long_term_care.rate}를 더 내요."
    - 산재보험 누가: 회사도 같은 금액 이상을 내고, 산재보험료는 회사가 전부 내요.

국민연금 보험료:
  example: 국민연금 요율이 얼마야?
  when: 국민연금 비율, 국민연금 계산법, 국민연금 인상, 국민연금 한도, 국민연금 세금, 국민연금 나이, 국민연금 누가, 기준소득월액
  unless: 수령
  says:
    - 비율 얼마 계산법 인상 연봉 보험료 누가: "국민연금은 근로자와 회사가 기준소득월액의 {national_pension.rate}씩, 합쳐서 {national_pension.rate * 2}를 내요."
    - 한도 기준소득월액 뜻: "국민연금 기준소득월액은 하한 {pension_base.lowest}, 상한 {pension_base.highest}이고 해마다 여름에 바뀌어요."
    - 나이: "국민연금 보험료는 만 {national_pension.until_age}세가 될 때까지 내요."

건강보험료:
  example: 건강보험 요율이 얼마야?
  when: 건강보험 비율, 건강보험 계산법, 건강보험 한도, 건강보험 인상, 건강보험 세금, 건강보험 누가
  says:
    - 비율 얼마 계산법 인상 연봉 보험료 누가: "건강보험료는 근로자와 회사가 월 보수의 {health_insurance.rate}씩, 합쳐서 {health_insurance.rate * 2}를 내요."
    - 장기요양: "장기요양보험료로 건강보험료의 {long_term_care.rate}가 더 붙어요."
    - 한도: "근로자가 내는 건강보험료의 상한은 월 {health_premium_cap.monthly}이에요."

장기요양보험료:
  example: 장기요양보험 요율이 얼마야?
  when: 장기요양 비율, 장기요양 계산법, 장기요양 뜻, 장기요양 왜
  says:
    - 비율 얼마 계산법 뜻 왜 건강보험: "장기요양보험료는 노인 돌봄을 위한 보험료로, 건강보험료의 {long_term_care.rate}를 건강보험료와 함께 내요."

고용보험료:
  example: 고용보험 요율이 얼마야?
  when: 고용보험 비율, 고용보험 계산법, 고용보험 세금, 고용보험 누가
  says:
    - 비율 얼마 계산법 연봉 보험료 누가: "근로자가 내는 고용보험료는 월 보수의 {employment_insurance.rate}예요. 회사는 같은 금액에 규모별 고용안정·직업능력개발 보험료를 더 내요."

사회보험료 소득공제:
  example: 4대보험도 소득공제 돼?
  when: 4대보험 공제, 국민연금 공제, 건강보험 공제, 고용보험 공제
  says:
    - 한도 소득공제 연말정산: "{?pension_premium_deduction}{?health_premium_deduction}본인이 낸 국민연금, 건강보험, 장기요양보험, 고용보험료는 한도 없이 전액 소득공제돼요. 급여에서 뗀 것은 회사가 반영해요."

건강보험료 정산:
  example: 건강보험료 정산이 뭐야?
  when: 건강보험 정산, 건강보험 왜, 건강보험 연말정산, 건강보험 추가납부
  says:
    - 뜻 왜 언제 인상 연봉: "건강보험료는 전년도 보수로 먼저 걷고, 실제 보수와의 차이를 보통 {health_settlement.month}월 급여에서 정산해요. 보수가 올랐다면 그달에 더 내요."
    - 분납: "더 낼 금액이 한 달 보험료 이상이면 {health_settlement.instalments}회까지 나눠 낼 수 있어요."

월급 외 소득의 건강보험료:
  example: 부업 소득이 있으면 건강보험료 더 내?
  when: 건강보험 부업, 건강보험 임대, 건강보험 배당, 건강보험 금융소득, 건강보험 프리랜서
  says:
    - 요건 소득 인상 추가납부 이자: "직장가입자는 월급 외 소득이 연 {health_on_other_income.above}을 넘으면 넘는 부분에 건강보험료를 따로 내요."

건강보험 피부양자:
  example: 건강보험 피부양자 조건이 뭐야?
  when: 피부양자 요건, 피부양자 소득, 피부양자 뜻
  says:
    - 요건 소득요건 소득 뜻 한도 건강보험 부모 배우자 등록: "피부양자는 대체로 연 소득 {health_dependant.income_limit} 이하, 재산세 과세표준 {health_dependant.property_limit} 이하여야 해요."
    - 프리랜서: 사업소득이 있거나 형제자매이면 기준이 더 엄격하니 건강보험공단에 확인해 주세요.

사회보험료가 붙는 급여:
  example: 성과급에도 4대보험 떼?
  when: 사회보험료 성과급, 사회보험료 수당, 사회보험료 식대, 사회보험료 퇴직금, 사회보험료 비과세
  says:
    - 성과급 수당: "{?insured_pay}성과급과 수당에도 사회보험료가 붙어요. 그달에 바로 떼지 않고 나중에 정산하거나 다음 해 보험료에 반영하기도 해요."
    - 식대 비과세: 비과세 한도 안의 식대 같은 비과세 급여에는 대개 사회보험료가 붙지 않아요.
    - 퇴직금: 퇴직금에는 사회보험료가 붙지 않아요.

경조금:
  example: 회사 경조금에도 세금 떼?
  when: 경조금 세금
  unless: 증여
  says:
    - 소득 연봉: "{?condolence_money}회사가 주는 경조금은 사회통념상 타당한 범위까지 근로소득으로 보지 않아요. 법에 정해진 금액 기준은 없어요."

회사가 주는 학자금:
  example: 학자금 지원도 과세돼?
  when: 학자금 세금
  unless: 공제
  says:
    - 요건 소득: "{?exempt_tuition}업무와 관련된 본인의 학자금을 회사 규정에 따라 받으면 비과세예요. 교육이 {exempt_tuition.long_months}개월 이상이면 그 기간보다 오래 일하지 않을 때 반납하는 조건도 있어야 해요."
    - 자녀: "{?taxable_benefits}회사가 주는 자녀 학자금은 근로소득으로 과세돼요."
