1주택 양도세 비과세:
  example: 1주택 양도세 비과세 요건이 뭐야?
  when: 1주택 양도세 비과세, 집 양도세 비과세, 1주택 비과세, 1주택 양도세 요건
  unless: 보유세
  also: 1주택 집 양도세 팔다 비과세
  says:
    - 비과세, 요건 (뜻 몇년 한도 보유 장기보유): "1세대 1주택을 {sale_exemption.years}년 이상 보유하고 팔면 양도가액 {sale_exemption.price_limit}까지 양도소득세가 없어요."
    - 거주 (요건 숫자 없이 몇년): "살 때 조정대상지역이었다면 {sale_exemption.years}년 이상 거주도 해야 해요."
    - 예외: 예외가 많고 세액은 계산해 드리지 못하니, 팔기 전에 국세청(126)이나 세무사에게 확인해 주세요.

장기보유특별공제:
  example: 장기보유특별공제율이 얼마야?
  when: 장특공
  unless: 종부세
  also: 양도세 집 비율 얼마 한도
  says:
    - 장특공 (뜻 요건 몇년): "부동산을 {sale_holding_relief.from_years}년 이상 보유하고 팔면 양도차익에서 해마다 {sale_holding_relief.yearly}씩 {sale_holding_relief.most}까지 빼 주고, 1세대 1주택은 더 많이 빼 줘요."
    - 1주택, 거주: "거주 요건을 채운 1세대 1주택은 보유와 거주 한 해마다 각각 {sale_holding_relief.one_home_yearly}씩, 합쳐서 {sale_holding_relief.one_home_most}까지예요."

양도세 신고 기한:
  example: 집 양도세 신고는 언제까지야?
  when: 집 양도세 언제, 토지 양도세 언제
  says:
    - 언제 (신고 팔다): "부동산 양도소득세는 판 달의 말일부터 {sale_return.months}개월 안에 신고하고 내요."

취득세 납부 기한:
  example: 취득세는 언제까지 내?
  when: 취득세 언제
  also: 신고 집 언제
  says:
    - 언제 (사다): "취득세는 산 날부터 {purchase_return.days}일 안에, 그 전에 등기하면 등기할 때까지 신고하고 내요."
    - 증여, 상속: "증여는 그달 말일부터 {purchase_return.gift_months}개월, 상속은 {purchase_return.estate_months}개월 안이에요."

자동차세 납부 기간:
  example: 자동차세는 언제 내?
  when: 자동차세 언제
  says:
    - 언제: "자동차세는 {vehicle_due.first_month}월과 {vehicle_due.second_month}월에 각각 {vehicle_due.from_day}일부터 말일까지 내요."

부동산 양도소득세:
  example: 아파트 팔면 양도세 얼마야?
  when: 집 양도세, 토지 양도세, 1주택 양도세, 다주택 양도세, 일시적 양도세, 일시적 비과세, 일시적 팔다, 집 팔다 세금, 토지 팔다 세금, 1주택 팔다 세금, 다주택 팔다 세금, 집 팔다 액수
  unless: 보유세 주식
  refusal: true
  says:
    - 양도세: 집이나 땅을 팔 때 내는 양도소득세는 계산해 드리지 못해요. 보유·거주 기간과 지역, 주택 수에 따라 크게 달라지니 홈택스의 양도소득세 모의계산이나 국세청(126), 세무사에게 확인해 주세요.

취득세:
  example: 집 사면 취득세 얼마야?
  when: 취득세
  refusal: true
  says:
    - 취득세: 취득세는 계산해 드리지 못해요. 위택스의 지방세 미리계산이나 시·군·구청 세무과에서 확인해 주세요.
    - 비율: "참고로 집을 살 때의 기본 세율은 {purchase_rates.low}({purchase_rates.low_until} 이하)에서 {purchase_rates.high}({purchase_rates.high_above} 초과)이고, 주택 수와 지역에 따라 중과되거나 감면돼요."

자동차세와 주민세:
  example: 자동차세 얼마야?
  when: 자동차세, 주민세
  refusal: true
  says:
    - 자동차세: 자동차세, 주민세, 등록면허세는 계산해 드리지 못해요. 위택스나 시·군·구청 세무과에서 확인해 주세요.

토지·상가의 보유세:
  example: 상가 재산세 얼마야?
  when: 토지 보유세
  refusal: true
  says:
    - 토지: 토지와 상가의 재산세·종합부동산세는 주택과 계산법이 달라서 계산해 드리지 못해요. 위택스나 시·군·구청 세무과에서 확인해 주세요.
