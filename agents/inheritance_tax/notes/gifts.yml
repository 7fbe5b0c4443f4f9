# The matching cannot tell who gives to whom, so a sentence on two relatives must answer for both directions.

증여세 면제 한도:
  example: 증여세 면제 한도가 얼마야?
  when: 증여 한도, 증여 공제, 증여 비과세, 증여 요건, 가족 돈 세금, 가족 건넴 공제, 증여 몇년
  also: 증여 증여세 가족 돈 공제 비과세 한도
  says:
    - 한도, 공제, 비과세, 요건, 가족, 얼마부터 (얼마 뜻 주식 집): "증여는 {gift_allowance.years}년 동안 배우자에게서 {gift_allowance.spouse}, 부모·조부모에게서 {gift_allowance.ancestor}(미성년자는 {gift_allowance.ancestor_to_minor}), 자녀에게서 {gift_allowance.descendant}, 그 밖의 친족에게서 {gift_allowance.relative}까지 공제돼요."
    - 몇년, 합산 (언제 요건 다시 지나): "공제 한도는 증여받은 날부터 거슬러 {gift_allowance.years}년 동안 받은 것을 합쳐서 따져요."
  if_asked:
    - 비거주자 (자녀): "{?gift_allowance}증여 공제는 받는 사람이 국내 거주자일 때만 받을 수 있어요."

부부 사이의 증여:
  example: 부부 증여는 얼마까지 세금 없어?
  when: 배우자 증여, 배우자 돈 세금, 배우자 세금없이
  says:
    - 배우자, 얼마부터 (한도 요건 공제 비과세 몇년 돈 얼마 액수 넘다): "부부 사이의 증여는 {gift_allowance.years}년 동안 합쳐 {gift_allowance.spouse}까지 증여세가 없어요. 혼인신고를 한 배우자만 해당해요."
  if_asked:
    - 이체 (돈): "{?exempt_gifts}부부 사이의 이체라도 생활비로 쓰는 돈에는 증여세가 없어요. 배우자 명의의 집이나 주식을 사는 데 쓰면 증여로 볼 수 있어요."

증여받은 재산을 팔 때:
  example: 증여받은 집을 바로 팔면 이월과세 돼?
  when: 증여받은뒤 팔다, 이월과세
  also: 증여 배우자 부모 자녀 팔다 양도세 유리 몇년 이월과세
  says:
    - 집, 이월과세 (뜻): "배우자나 부모·자녀에게 증여받은 부동산을 {carried_over_cost.land_years}년 안에 팔면, 준 사람이 산 값으로 양도차익을 계산하는 것이 원칙이에요(이월과세)."
    - 주식: "{?carried_over_share_cost}배우자나 부모·자녀에게 증여받은 주식을 {carried_over_share_cost.years}년 안에 팔면, 준 사람이 산 값으로 양도차익을 계산해서 양도세가 줄지 않아요."

부모·자녀 사이의 증여:
  example: 자녀 증여는 얼마까지 세금 없어?
  when: 자녀 증여, 부모 증여, 미성년 증여, 부모 돈 한도, 자녀 돈 한도, 부모 돈 비과세, 자녀 돈 비과세, 부모 세금없이, 자녀 세금없이, 부모 건넴 공제, 자녀 건넴 공제
  unless: 상속 빌리다
  also: 부모 자녀 돈 증여 공제 비과세 한도
  says:
    - 부모, 자녀, 미성년, 얼마부터 (요건 몇년 성인 얼마 넘다): "{gift_allowance.years}년 동안 자녀는 부모에게서 {gift_allowance.ancestor}(미성년자는 {gift_allowance.ancestor_to_minor})까지, 부모는 자녀에게서 {gift_allowance.descendant}까지 증여세 없이 받을 수 있어요."
    - 합산, 각각, 조부모 부모 (액수 중복): "공제 한도는 받는 사람마다 따로 따져요. 자녀는 아버지, 어머니, 조부모에게 받은 것을 모두 합치고, 부모는 각자 모든 자녀와 손주에게 받은 것을 합쳐요."
    - 나이 (성인 미성년 요건): "증여 공제에서는 만 {adulthood.age}세부터 성인이에요."

형제·친척의 증여:
  example: 형제 증여는 얼마까지 세금 없어?
  when: 형제 증여, 친척 증여, 처부모 증여, 형제 돈 세금, 형제 돈 한도, 처부모 돈 세금, 형제 건넴 공제, 친척 건넴 공제, 처부모 건넴 공제
  says:
    - 형제, 친척, 처부모, 얼마부터 (한도 요건 공제 비과세 몇년 돈 얼마 증여): "형제, 삼촌과 조카, 장인·장모와 사위, 시부모와 며느리 같은 친족 사이에서는 받는 사람마다 그런 친족에게 받은 것을 모두 합쳐 {gift_allowance.years}년 동안 {gift_allowance.relative}까지 공제돼요. {gift_allowance.blood_degree}촌 이내 혈족과 {gift_allowance.marriage_degree}촌 이내 인척이 대상이에요."

친족이 아닌 사람의 증여:
  example: 친구한테 돈 받아도 증여세 내?
  when: 타인 증여, 타인 돈 세금
  says:
    - 타인 (한도 요건 공제 비과세 돈 증여): "{?gift_allowance}친구나 연인처럼 친족이 아닌 사이에는 공제가 없어서, 과세표준이 {gift_base.least} 이상이면 받은 사람이 증여세를 내요."

조부모·손주 사이의 증여:
  example: 손주한테 증여하면 할증돼?
  when: 손주 증여, 조부모 증여, 할증 증여, 세대생략, 손주에게줌 세금, 조부모 건넴 공제, 손주 건넴 공제
  unless: 상속
  also: 손주 조부모 증여
  says:
    - 할증, 손주, 조부모, 손주에게줌 (비율 뜻): "조부모가 손주에게 바로 증여하면 증여세가 {skipped_generation.rate} 할증돼요. 미성년자가 {skipped_generation.minor_above} 넘게 받으면 {skipped_generation.minor_rate}이고, 그 부모가 먼저 돌아가셨으면 할증이 없어요. 손주가 조부모에게 드릴 때도 할증은 없어요."
    - 한도, 공제, 비과세 (미성년 돈 얼마): "{gift_allowance.years}년 동안 손주는 부모와 조부모에게 받은 것을 합쳐 {gift_allowance.ancestor}(미성년자는 {gift_allowance.ancestor_to_minor})까지, 조부모는 자녀와 손주에게 받은 것을 합쳐 {gift_allowance.descendant}까지 공제받아요."

혼인·출산 증여 공제:
  example: 결혼할 때 증여 공제는 얼마야?
  when: 결혼 증여, 출산 증여, 결혼 돈 세금, 결혼 부모 비과세, 결혼 건넴 공제, 출산 건넴 공제
  also: 공제 비과세 부모 자녀 돈 증여 결혼 출산
  says:
    - 결혼, 출산 (한도 얼마 뜻 액수 추가): "결혼하거나 아이를 낳을 때 부모·조부모에게 받는 증여는 기본 {gift_allowance.ancestor}에 더해 {marriage_allowance.amount}을 더 공제받아요. 자녀가 부모에게 드리는 돈에는 이 공제가 없어요."
    - 언제, 전후, 요건, 몇년, 숫자: "혼인신고일 전후 {marriage_allowance.years}년, 또는 출생일부터 {marriage_allowance.years}년 안에 부모·조부모에게서 받아야 해요."
    - 중복, 배우자, 각각, 다시, 첫째 (한도): "혼인과 출산을 합쳐 평생 {marriage_allowance.amount}이고, 부부가 각자 자기 부모에게서 받을 수 있어요."
  if_asked:
    - 파혼: "혼인 전에 공제받고 증여일부터 {marriage_allowance.years}년 안에 혼인하지 않으면 수정신고를 하고 증여세와 이자를 내야 해요."

이전 증여의 합산:
  example: 예전에 받은 증여도 합산돼?
  when: 증여 합산
  says:
    - 합산 (몇년 언제 요건 부모 예전 숫자): "같은 사람에게 {gift_value.years}년 안에 받은 증여가 {gift_value.added_from} 이상이면 합쳐서 계산하고, 그때의 세액은 빼 줘요. 주는 쪽이 아버지와 어머니이면 한 사람으로 봐요.{?earlier_gift_credit}"

증여세 신고:
  example: 증여세 신고는 어떻게 해?
  when: 증여세 언제, 증여 신고, 증여세 방법, 증여세 서류
  also: 신고
  says:
    - 언제, 방법, 홈택스: "증여세는 증여받은 달의 말일부터 {gift_deadline.months}개월 안에 받은 사람이 홈택스나 세무서에 신고하고 내요."
    - 없이, 비과세 (한도 공제 넘다 액수 자녀 부모 미성년): "{?gift_deadline}증여받은 금액이 공제 한도 안이라 낼 세금이 없으면 신고하지 않아도 가산세는 없어요. 신고해 두면 나중에 자금 출처를 밝히기 쉬워요."
    - 서류: 가족관계증명서와 이체 내역 같은 증빙을 함께 내요.
    - 공제: "기한 안에 신고하면 세액의 {filing_credit.rate}를 빼 줘요."

신고세액공제:
  example: 증여세 신고세액공제가 몇 퍼센트야?
  when: 신고세액공제 증여, 신고세액공제 상속, 신고세액공제 비율
  says:
    - 신고세액공제 (비율 얼마 뜻 요건 증여 상속): "상속세와 증여세를 기한 안에 신고하면 세액의 {filing_credit.rate}를 빼 줘요."

증여세를 내는 사람:
  example: 증여세는 누가 내?
  when: 증여세 누가, 증여세 대신
  says:
    - 누가, 대신 (부모): "{?gift_taxpayer}증여세는 받은 사람이 내요. 준 사람이 대신 내 주면 그 돈도 증여로 봐요."

생활비와 축의금:
  example: 생활비나 용돈도 증여세 내?
  when: 생활비 증여
  says:
    - 생활비 (요건 비과세 부모 자녀 배우자 가족 결혼 돈 집 주식 사다): "{?exempt_gifts}부양받는 가족의 생활비와 교육비, 통상적인 축의금과 혼수는 그 용도로 쓰면 증여세가 없어요. 모아서 집이나 주식을 사면 증여로 볼 수 있어요."

가족끼리 빌린 돈:
  example: 부모님께 돈 빌리면 증여세 내?
  when: 빌리다 증여, 차용증, 빌리다 부모 세금, 빌리다 가족 세금, 빌리다 부모 이자, 빌리다 가족 이자, 빌리다 부모 한도, 빌리다 가족 한도, 무이자 부모, 무이자 가족
  also: 부모 자녀 형제 가족 돈 증여 빌리다
  says:
    - 빌리다 (요건 방법 서류): "{?family_loan}가족끼리 빌리거나 빌려준 돈은 차용증과 갚은 기록으로 빌린 것임을 보일 수 있어야 증여로 보지 않아요."
    - 이자 (비율 얼마): "적정 이자율 연 {family_loan.rate}보다 덜 낸 이자가 한 해 {family_loan.taxed_from} 이상이면 빌린 사람이 그 금액에 증여세를 내요."
    - 무이자, 한도 (얼마 액수): "이자 없이 빌려도 원금이 {family_loan.taxed_from / family_loan.rate} 이하이면 이자에 대한 증여세는 없어요. 원금은 실제로 갚아야 해요."

부담부증여:
  example: 부담부증여가 뭐야?
  when: 부담부증여, 증여 채무, 증여 전세낀
  says:
    - 부담부증여, 채무, 전세낀 (뜻 계산법 집 양도세 증여 전세): "{?gift_value}대출이나 전세보증금을 함께 넘기는 부담부증여는 그 채무를 뺀 금액에 증여세를 매기고, 채무 부분은 준 사람이 양도소득세를 내요."
    - 부담부증여 요건: 가족 사이에는 채무를 실제로 넘겨받았다는 것을 입증해야 해요.

증여 취소:
  example: 증여를 취소하면 세금 없어?
  when: 증여 반환
  says:
    - 반환 (언제 요건 돈 비과세 다시): "{?returned_gift}증여받은 달의 말일부터 {gift_deadline.months}개월 안에 돌려주면 증여가 없던 것으로 봐요. 다만 현금은 돌려줘도 취소되지 않아요."

상속세·증여세 세율:
  example: 증여세 세율이 어떻게 돼?
  when: 증여세 비율, 상속세 비율, 증여 세금 비율, 상속 세금 비율, 증여세 계산법, 상속세 계산법
  also: 상속 증여
  says:
    - 비율, 구간 (최고 얼마 과세표준 개정 차이): "상속세와 증여세의 세율은 같고, 과세표준 구간별로 {rates.rates}예요."
    - 계산법: "재산에서 채무와 공제를 뺀 과세표준에 구간별로 세율을 곱하고, 기한 안에 신고하면 {filing_credit.rate}를 빼 줘요."

상속세와 증여세의 차이:
  example: 상속세랑 증여세 차이가 뭐야?
  when: 상속 증여 차이, 증여세 뜻, 상속세 뜻
  says:
    - 차이, 뜻 (상속 증여): "{?estate_taxpayer}{?gift_taxpayer}상속세는 돌아가신 분이 남긴 재산 전체에, 증여세는 살아 있는 사람에게서 각자 받은 재산에 매겨요. 세율은 {rates.rates[0]}~{rates.rates[-1]}로 같고 공제가 달라요."

재산의 평가:
  example: 아파트 증여는 시가 기준이야?
  when: 증여 평가, 상속 평가, 증여 시세, 상속 시세
  also: 평가 시세 상속 증여 요건
  says:
    - 평가, 시세 (방법 집 계산법): "{?market_value}상속·증여 재산은 시가로 평가하고, 시가를 알기 어려울 때만 공시가격 등을 써요."
    - 언제 (집): "상속은 전후 {valuation.months}개월, 증여는 전 {valuation.months}개월부터 후 {valuation.months_after_gift}개월 사이의 거래가나 감정가를 시가로 봐요."
  if_asked:
    - 주식 (방법 계산법 언제 자녀 배우자): "국내 상장주식은 증여일이나 사망일 전후 각 {listed_shares.months}개월의 종가 평균으로 평가해요."

나눠 내기:
  example: 상속세 나눠서 낼 수 있어?
  when: 상속세 분납, 증여세 분납, 연부연납, 물납, 상속세 집으로
  says:
    - 분납 (요건 방법): "상속세와 증여세는 {instalments.above}을 넘으면 일부를 {instalments.months}개월 안에 나눠 낼 수 있어요."
    - 연부연납, 분납 몇년 (몇년 언제 뜻 요건 상속세 증여세): "{yearly_instalments.above}을 넘으면 담보와 이자를 내고 상속세는 {yearly_instalments.estate_years}년, 증여세는 {yearly_instalments.gift_years}년까지 연부연납할 수 있어요."
  if_asked:
    - 물납, 집으로 (상속세 요건 뜻 집): "상속세가 {payment_in_kind.above}과 금융재산을 모두 넘고, 상속재산의 {payment_in_kind.share} 넘게 부동산과 유가증권이면 물납을 신청할 수 있어요."

신고하지 않으면:
  example: 증여세 신고 안 하면 어떻게 돼?
  when: 증여 늦음, 상속 세금 늦음, 증여 가산세, 상속 가산세
  says:
    - 늦음, 가산세 (얼마 비율 신고): "기한까지 신고하지 않으면 신고세액공제 {filing_credit.rate}를 못 받고, 보통 세액의 {late_filing.rate}인 무신고 가산세와 납부지연 가산세가 붙어요."
