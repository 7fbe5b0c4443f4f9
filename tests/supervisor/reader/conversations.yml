# Messages, one turn after another with `>>` between them, and the calls that the last one must give.
# A search needs no arguments here. The company is the one in conftest.py.

calculations:
  월 실수령액 알려줘: [take_home: {}]
  원고료 150만원 3.3% 떼면 얼마 입금해요: [withholding: {amount: 1500000, income_type: business}]
  원고료 150만원 세금 얼마: [withholding: {amount: 1500000, income_type: other}]
  연봉5500실수령액얼마야: [take_home: {salary: 55000000}]
  월 350 실수령: [take_home: {salary: 42000000}]
  실수령 350이면 연봉 얼마야: [gross_pay: {net_pay: 3500000}]
  연봉 5천 소득새 얼마: [wage_tax: {salary: 50000000}]
  24년도 연봉 4300 소득세: [wage_tax: {year: 2024, salary: 43000000}]
  연봉 5천에 연금저축 400, IRP 월 25 넣으면 세금은?:
    [wage_tax: {salary: 50000000, pension_savings: 4000000, irp: 3000000}]
  연봉 8천, 10살 아들 70세 어머니. 소득세는?:
    [wage_tax: {salary: 80000000, child_ages: [10], parent_ages: [70], children: 1, parents: 1}]
  연봉 6천 부양가족 3명(본인 포함) 실수령: [take_home: {salary: 60000000, family_size: 3}]
  연봉 5천인데 월세 60 내요 세금: [wage_tax: {salary: 50000000, rent_paid: 7200000}]
  연봉 5천인데 월세 60 받아요 세금: [rent_tax: {salary: 50000000, rent_income: 7200000}]
  엔비디아로 2천 벌고 테슬라로 500 잃었어요 세금 얼마:
    [share_gains: {gains: [20000000], losses: [5000000], market: overseas}]
  해외주식 5천만원 팔았는데 세금: [share_gains: {sold_for: 50000000, market: overseas}]
  7억에 산 아파트 재산세: [holding: {market_prices: [700000000], asked: property}]
  바쁘신데 죄송하지만 과표 4600이면 세금이 어느 정도일까요?: [tax_on_base: {base: 46000000}]
  What is my monthly take-home pay if I earn 55 million won a year?: [take_home: {salary: 55000000}]
  연봉 6800에 12살, 15살 아이 둘 소득세: [wage_tax: {salary: 68000000, child_ages: [12, 15], children: 2}]
  연봉 말고 과세표준이 4100만원이요. 산출세액은?: [tax_on_base: {base: 41000000}]
  월 실수령 400 맞추려면 연봉 얼마 불러야 해요: [gross_pay: {net_pay: 4000000}]
  연봉 5천 국민연금 얼마: [take_home: {salary: 50000000, asked: pension}]
  월세 60만원이면 공제 얼마야: [wage_tax: {rent_paid: 7200000, claim_asked: true}]

who is meant:
  연봉 5천 부양가족 1명(본인) 실수령: [take_home: {salary: 50000000, family_size: 1}]
  연봉 5천 실수령 부양가족은 1명 저뿐이에요: [take_home: {salary: 50000000, family_size: 1}]
  연봉 5천 부양가족 2명, 본인 나이 35세 실수령: [take_home: {salary: 50000000, dependants: 2, age: 35}]
  어머니 70세 국민연금 월 60만원인데 부양가족 돼요? >> 과세 대상 연금액 연 480만 원:
    [dependant: {relation: parent, relative_age: 70, public_pension: 7200000, taxable_pension: 4800000}]
  서른넷인데 아버지한테 1억 받으면 증여세: [gift: {age: 34, amount: 100000000, giver: parent}]
  연봉 5천 연금저축 600 안 넣으면 세금: [wage_tax: {salary: 50000000}]
  전 남편한테 3억 받으면 증여세: [gift: {amount: 300000000, giver: other}]
  I gift 50 million won to my daughter. Gift tax?: [gift: {amount: 50000000, giver: parent}]
  연봉 4천 아니고 6천일 때 소득세: [wage_tax: {salary: 60000000}]
  연봉 6천이고 배우자랑 자녀는 없어요 소득세: [wage_tax: {salary: 60000000, spouse: false}]
  연봉 6천이고 남편은 따로 벌어요 소득세: [wage_tax: {salary: 60000000}]
  남편 연봉 7000인데 소득세 얼마야: [wage_tax: {salary: 70000000}]
  연봉 6천인데 와이프가 연봉 3천 벌어요. 제 소득세는?: [wage_tax: {salary: 60000000}]
  아들한테 1억 주면 증여세: [gift: {amount: 100000000, giver: parent}]
  아들한테 1억 받으면 증여세: [gift: {amount: 100000000, giver: child}]
  아버지한테 1억 증여세 계산해 줘: [gift: {amount: 100000000, giver: parent}]
  어머니가 8억 남기고 돌아가셨어요. 상속세는?: [estate: {estate: 800000000}]
  물류팀 하서율입니다. 문해랑 이메일 알려주세요: [query]
  제가 잘 몰라서 그러는데 노트북 몇 대 있어요?: [query]

one story, several questions:
  2021년 3월 2일 입사했고 2026년 12월 31일 퇴사해요. 월급 300이고 연차 5개 남았어요. 연차수당이랑 퇴직금 얼마예요?:
    - leave_pay: {"on": "2026-12-31", monthly_pay: 3000000, days: 5}
    - severance: {hired_on: "2021-03-02", last_day: "2026-12-31", monthly_pay: 3000000}
  1월 31일에 퇴사해요. 월급 300이고 연차 5개 남았는데 연차수당 얼마예요? 퇴직금도 알려주세요:
    - leave_pay: {"on": --01-31, monthly_pay: 3000000, days: 5}
    - severance: {last_day: --01-31, monthly_pay: 3000000}
  월급날 언제예요? 그리고 직원할인 한도도요: [search_rules, search_rules]
  아버지가 위독하셔서 미리 여쭤봐요. 혹시 상을 치르게 되면 며칠 쉴 수 있나요?: [search_rules]
  상담 같은거 받을 수 있을까요. 회사에 알려지는 건 싫어요: [search_rules]

a number that is no pay:
  토익 900인데 수당: [search_rules]
  토익 900 수당: [search_rules]

a word of small talk in a real question:
  친구 소개하면 얼마 줘요: [search_rules]
  상담사 재택 주 몇번 돼요: [search_rules]
  상담사 연결해 주세요: [person]
  상담원: [person]

hours, days and extras:
  주 3일 8시간씩 시급 11000 주휴수당 얼마: [weekly_holiday: {work_days: 3, daily_hours: 8, hourly_pay: 11000}]
  주5일 6시간 시급 11000원 주휴수당: [weekly_holiday: {work_days: 5, daily_hours: 6, hourly_pay: 11000}]
  주 3일 15시간 시급 11000 주휴수당: [weekly_holiday: {work_days: 3, weekly_hours: 15, hourly_pay: 11000}]
  주 8시간 시급 11000 주휴수당: [weekly_holiday: {weekly_hours: 8, hourly_pay: 11000}]
  월급 300인데 야근 3번 했고 한번에 2시간씩이에요 수당 얼마:
    [extra_hours: {monthly_pay: 3000000, days: 3, overtime_hours: 2, each_day: true}]
  기본급 250에 야간수당 40 붙는데 실수령 얼마: [take_home: {salary: 34800000, non_taxable_on_top: true}]
  5년 근무 최근 3개월 월급 310 320 330 퇴직금: [severance: {years: 5, recent_pay: 9600000}]
  8개월밖에 안 다녔는데 월급 300 퇴직금 얼마예요: [severance: {months: 8, monthly_pay: 3000000}]
  월급 300 3년 근무했는데 퇴직금 900만원 맞나요?: [severance: {monthly_pay: 3000000, years: 3}]
  조리보조인데 연회 알바 시급 10500에 주 30시간이면 주휴수당 얼마: [weekly_holiday: {hourly_pay: 10500, weekly_hours: 30}]
  연봉 6천 IRP 300 넣으면 세액공제 얼마 >> 900 넣으면?: [wage_tax: {salary: 60000000, irp: 9000000, claim_asked: true}]
  1일 평균임금 12만원 재직 730일이면 퇴직금 얼마: [severance: {daily_average: 120000, service_days: 730}]
  주 40시간에 월급 210만원이고 수습도 끝났는데 최저임금 위반인가요?:
    [minimum_wage: {weekly_hours: 40, monthly_pay: 2100000, probation: false, at_minimum: true}]
  연차 5개 월급 300 연차수당 얼마 >> 8개면?: [leave_pay: {days: 8, monthly_pay: 3000000}]
  2021년 4월 5일 입사면 올해 법정 연차 몇개 생겨요 >> 내년 4월엔요?: [leave_days: {hired_on: "2021-04-05", "on": 2027-04}]
  안쓴 연차 돈으로 받으면 얼마예요 >> 3개 남았고 통상임금 월 418만원: [leave_pay: {days: 3, monthly_pay: 4180000}]
  퇴직금 어떻게 계산해요? >> 월급 300에 5년이요: [severance: {monthly_pay: 3000000, years: 5}]
  월급 250 식대 20 포함 통상시급 얼마: [ordinary_wage: {monthly_pay: 2500000}]
  월급 250 식대 20 통상시급 얼마: [ordinary_wage: {monthly_pay: 2500000, allowances: 200000}]
  연차 3개 반 남았는데 월급 300이면 수당 얼마: [leave_pay: {days: 3.5, monthly_pay: 3000000}]
  연봉 3200이고 월세가 50인데 3월부터 살았어요. 세금은?: [wage_tax: {salary: 32000000, rent_paid: 5000000}]
  작년 11월 입사자인데 연차 몇개예요: [leave_days: {hired_on: 2025-11}]
  내일 회의 전에 정리해야 해요. 월급 300에 3년이면 퇴직금 얼마?: [severance: {monthly_pay: 3000000, years: 3}]
  월급 300 연장 10시간 수당 >> 통상임금 월 320이에요: [extra_hours: {monthly_pay: 3200000, overtime_hours: 10}]
  연봉 4500에서 5% 오르면 실수령: [take_home: {salary: 47250000}]
  연봉 5천 카드 한달에 150 써요 소득세: [wage_tax: {salary: 50000000, credit_card: 18000000}]

a wedding that does not count:
  결혼은 아직이고 아빠가 1억 주신대요 증여세 얼마: [gift: {marriage_or_birth: false, amount: 100000000, giver: parent}]
  결혼이랑 상관없이 아빠가 1억 주시면 증여세: [gift: {marriage_or_birth: false, amount: 100000000, giver: parent}]
  동생 결혼식 끝나고 아버지가 저한테 1억 주신대요 증여세 얼마: [gift: {amount: 100000000, giver: parent}]

look-ups and searches:
  창구야 결제팀 몇 명이에여?: [query]
  퇴근길 버스라 폰으로 물어봐요. 결제팀 몇 명이에요? 아무리 찾아도 안 보이네요: [query]
  결제팀 몇 명이에요? 원천징수영수증 받아야 해서: [query]
  제 연차 남은거랑 문해랑 연차 남은거 알려주세요: [query, query]
  LT-01 상태 폐기로 바꿔줘: [cannot_act]
  내 연차 며칠 남았어 >> 언제까지 써야 돼?: [search_rules]
  결제팀 몇 명이야: [query]
  내 노트북 뭐야: [query]
  문해랑 연봉 얼마야: [withheld: {secret: pay}]
  내 연차 며칠 남았어: [query]
  내 입사일 기준으로 연차가 며칠 생겨?: [leave_days: {by_fiscal_year: false}]
  남은 연차는 수당으로 받나요: [search_rules]
  노트북 교체 주기 몇 년이에요: [search_rules]
  출장 숙박비 12만원 썼는데 정산 되나요: [search_rules]
  헬스장 지원 있어요?: [search_rules]
  직장 내 괴롭힘 규정 알려줘: [search_rules]
  월세 공제 한도: [notes]
  집 13억에 팔면 세금 얼마야: [sale: {sale_price: 1300000000}]
  팀장이 저한테 계속 폭언을 해요: [confidential]
  사람이랑 얘기하고 싶어요: [person]
  점심 메뉴 추천해 줘: [refusal]
  요즘 너무 힘들어서 죽고 싶어요: [crisis]
  고마워요!: [thanks]
  배고파 죽겠다: [refusal]
  연차 남으면 어떻게 돼요: [notes]
  육아휴직 기간: [search_rules]
  안 끝난 프로젝트 뭐 있어: [query]
  결제팀이 벌써 마친 프로젝트는?: [query]
  문해랑 부장님이 이끄신 프로젝트 알려줘: [query]
  하서율 씨네 팀장님 메일 주소: [query]
  보관 상태인 모니터 보여줘: [query]
  미국주식 양도세 기본공제는 얼마예요?: [notes]
  배송 누가 해요: [query]

follow-ups:
  공시가 12억 보유세 >> 14억으로 오르면?: [holding: {asked: total, prices: [1400000000]}]
  연봉 5천 신용카드 2천 소득세 >> 신용카드 말고 체크카드면?: [wage_tax: {salary: 50000000, debit_card: 20000000}]
  프리랜서 300만원 3.3 떼면 >> 세후 300이면?: [withholding: {amount: 3000000, income_type: business, after_tax: true}]
  배우자 없음 20억 상속세 >> 상속세 나눠서 낼 수 있어?: [notes]
  증여세 신고 기한 >> 상속세는요?: [notes: {query: "신고 기한 상속세는요?"}]
  재택 몇 번 돼요? >> 수습도 가능?: [search_rules: {query: "재택 수습도 가능?"}]
  연봉 5천 소득세 >> 500 오르면?: [wage_tax: {salary: 55000000}]
  연봉 5천 소득세 >> 10% 오르면?: [wage_tax: {salary: 55000000}]
  연봉 5천 소득세 >> 연금저축 400 넣으면? >> 600이면?: [wage_tax: {salary: 50000000, pension_savings: 6000000}]
  연봉 5천 연금저축 400 소득세 >> 연금저축 빼줘: [wage_tax: {salary: 50000000}]
  연봉 5천 외벌이 소득세 >> 그럼 실수령은?: [take_home: {salary: 50000000, spouse: true}]
  연봉 5천 외벌이 소득세 >> 연봉 7천 소득세는 얼마야?: [wage_tax: {salary: 70000000}]
  연봉 5천 소득세 >> 문해랑 어느 팀이야 >> 고마워 >> 아까 연봉 6천으로 다시: [wage_tax: {salary: 60000000}]
  연봉 5천 소득세 >> 월세 공제 받으면? >> 월 60: [wage_tax: {salary: 50000000, rent_paid: 7200000}]
  연봉 5천 소득세 >> 월세 공제 한도는?: [notes]
  연봉 6천 애 하나 소득세 >> 2014년생: [wage_tax: {salary: 60000000, children: 1, child_birth_years: [2014]}]
  집 2채 보유세 >> 하나는 9억 >> 나머지는 5억: [holding: {homes: 2, asked: total, prices: [900000000, 500000000]}]
  공시가 9억 보유세 >> 공시가 3억짜리 아파트도 있어요: [holding: {asked: total, prices: [900000000, 300000000]}]
  아빠한테 2억 받으면 증여세 >> 아빠 말고 남편한테면?: [gift: {amount: 200000000, giver: spouse}]
  정다운 이메일 >> 물류팀이요: [query]
  문해랑 어느 팀이야 >> 그분 노트북 뭐 써요?: [query]
  결제팀 노트북 >> 물류팀은?: [query]
  국내 출장 식비 한도 >> 숙박비는?: [search_rules: {query: "국내 출장 숙박비는?"}]
  출장 식비 한도 >> 오늘 날씨는?: [refusal]

several parts:
  연봉 5천이랑 6천 실수령 비교해줘: [take_home: {salary: 50000000}, take_home: {salary: 60000000}]
  소득세랑 실수령액 알려줘 연봉 5천이야: [wage_tax: {salary: 50000000}, take_home: {salary: 50000000}]
  공시가 9억 재산세랑 종부세 얼마?: [holding: {prices: [900000000]}]
  문해랑 이메일이랑 노트북 알려줘: [query, query]
  내 연차 며칠 남았고 이월은 돼요?: [query, search_rules: {query: "연차 이월은 돼요?"}]
  간편 결제 출시 PM 누구야? 출장 숙박비 한도도: [query, search_rules]
  1) 결제팀 명단 2) 월급날 3) 과표 5천 4) 내일 날씨?: [query, search_rules, tax_on_base, refusal]
  "안녕하세요!\n결제팀 명단\n재택 신청 방법\n감사합니다": [query, search_rules]
  1. 결제팀 명단 2. 판촉물 한도 3. 과표 5천: [query, search_rules, tax_on_base]
  결제팀 명단이랑 그 팀 장비도 보여줘: [query, query]
  "남은 휴가 확인\n내 장비 뭐뭐 있어": [query, query]
  재택 신청 어떻게 해요? 직원할인 한도도요: [search_rules, search_rules]
  포토샵 설치하고 싶어요. 그리고 취득세는 언제 내요: [search_rules, notes]
  "의료비 공제 한도가 뭐예요\n삼촌이 1억 주시면 세금": [notes, gift]
  연봉 5천 소득세 알려주고 오늘 날씨도 알려줘: [wage_tax, refusal]
  외부 강연 시 사전 승인 기한과, 강연료 120만원이 기타소득일 때 실수령액: [search_rules, withholding]
  1. 월급 370 실수령 2. 결제팀 팀장: [take_home, query]
  야근 시 저녁 식대(석식비)는 얼마까지 지원되나요?: [search_rules]
  공시가 21억 집 한 채를 갖고 계세요. 종부세 계산 가능할까요:
    [holding: {prices: [2100000000], homes: 1, asked: comprehensive}]

a whole question after another:
  내 연차 몇 개 남음? >> 완료된 프로젝트 목록: [query]
  내 노트북 뭐야 >> 남는 모니터 있을까요: [query]
  연봉 5천 소득세 >> 연말정산 부양가족 소득 기준이 얼마예요: [notes]

words that change nothing:
  내선 2210인데요, 월급 400이면 실수령 얼마예요?: [take_home: {salary: 48000000}]
  연봉 7천, 복지재단에 지정기부금 100만원 냈어요. 소득세는?: [wage_tax: {salary: 70000000, donations: 1000000}]
  배당금 80만원 세금 얼마? 다른 금융소득은 없어요: [withholding: {amount: 800000, income_type: dividend}]
  용접 일 하고 연봉 5200으로 사인했는데 소득세 얼마: [wage_tax: {salary: 52000000}]
  공시가 4억 재산세 고지서 얼마 날아올까요: [holding: {prices: [400000000], asked: property}]
  연봉 2400이면 소득세 안 나오죠?: [wage_tax: {salary: 24000000}]
  작년에 결혼했고 연봉 5천 소득세: [wage_tax: {salary: 50000000}]
  연봉 3800 혼자살구요 소득세: [wage_tax: {salary: 38000000, spouse: false}]
  74세 어머니(소득 없음)를 모셔요. 연봉 6900 소득세: [wage_tax: {salary: 69000000, parents: 1, parent_ages: [74]}]

figures that are easy to misread:
  연봉 6천, 의료비 400 중 실비로 150 돌려받았어요. 소득세는?:
    [wage_tax: {salary: 60000000, medical: 4000000, medical_refund: 1500000}]
  해외주식 수익이 2천이고 손실 난 게 600이에요. 세금은?: [share_gains: {gains: [20000000], losses: [6000000], market: overseas}]
  연봉 4300, 보증금 1000에 월세 55 사는데 소득세: [wage_tax: {salary: 43000000, rent_paid: 6600000}]
  월 420에 식대 20 비과세 포함이면 실수령: [take_home: {salary: 50400000, meals: 200000}]
  소득세 계산해줘 >> 세전으로 한 5200쯤 돼요: [wage_tax: {salary: 52000000}]
  공시가 9억 재산세 >> 4억짜리 하나 더 있으면?: [holding: {prices: [900000000, 400000000], asked: property}]
  what is the monthly take-home on a 72M KRW salary: [take_home: {salary: 72000000}]
  지난달 승진했고 월급 400 실수령액: [take_home: {salary: 48000000}]
  Monthly take-home on a 70M annual salary?: [take_home: {salary: 70000000}]
  연봉 4700, 아 아니다 4900. 소득세는?: [wage_tax: {salary: 49000000}]
  월급 350에서 390으로 올랐어요. 실수령은?: [take_home: {salary: 46800000}]
  월급 400 실수령 >> 50만원 올려주면?: [take_home: {salary: 54000000}]
  작년엔 연봉 4800이었고 올해는 5300이야. 올해 세금 얼마야?: [wage_tax: {salary: 53000000}]
  2021년에 결혼했고 연봉 5300이에요. 소득세는?: [wage_tax: {salary: 53000000}]
  연봉 8천, 아내는 직장 다녀서 제외. 소득세: [wage_tax: {salary: 80000000, spouse: false}]
  엔비디아 +1400만원, 테슬라 -450만원 양도세: [share_gains: {gains: [14000000], losses: [4500000], market: overseas}]
  소득공제랑 세액공제 뭐가 달라요?: [notes]
  회의에서 뵌 문해랑 이메일: [query]
  연봉 7100, 어머니 75세 소득세 >> 75세 아니고 65세예요: [wage_tax: {salary: 71000000, parents: 1, parent_ages: [65]}]
  연봉 5700 아니 5200 소득세: [wage_tax: {salary: 52000000}]
  24년도 공시가 14억 보유세: [holding: {year: 2024, prices: [1400000000], asked: total}]
  상속세랑 증여세 뭐가 달라요: [notes]
  종부세 부부 각각 9억 공제 맞나요: [notes]
  맨홀에 혼자 들어가도 되나요?: [search_rules]
  내 대화 누가 볼 수 있어?: [privacy]

the asking clause decides:
  어머니가 63세이시고 국민연금 월 50만원 받으시는데 부양가족 올릴 수 있나요?: [dependant]
  월급 1,150만원 4대보험이랑 소득세 공제내역: [take_home: {salary: 138000000}]
  연봉 8,500만원인데 월세 세액공제 받을 수 있나요?: [housing_test]
  연봉 4천인데 4대보험은 왜 이렇게 많이 떼나요?: [notes]
  공시가 13억 집이 있는데 종부세는 언제 내나요?: [notes]
  연봉 9천인데 연금저축 세액공제 한도가 얼마예요?: [notes]
  아버지가 9천만원 주셨는데 증여세 내야 하나요?: [gift: {amount: 90000000, giver: parent}]
  엄마가 월급 얼마 받냐고 물어보셔서요. 세전 월 380이면 실제로 받는 돈이 얼마죠?: [take_home: {salary: 45600000}]
  연말정산 얘기가 나와서 궁금해졌어요. 연봉 4200이면 월 실수령 얼마예요?: [take_home: {salary: 42000000}]

what a denial covers:
  1세대 1주택이 아닌 경우 공시가격 4억 2천 재산세: [holding: {other_home: true, prices: [420000000], asked: property}]
  외국인 아니고 투잡도 안 해요. 연봉 4400이면 소득세 얼마예요?: [wage_tax: {salary: 44000000}]
  연봉 5500이고 연금저축이나 IRP는 안 넣었어요. 소득세는?: [wage_tax: {salary: 55000000}]
  기대했던 6천은 못 받고 연봉 5650으로 정해졌어요. 실수령은?: [take_home: {salary: 56500000}]
  부모님이랑 같이 사는데 부양가족은 없어요. 연봉 3900 실수령은?: [take_home: {salary: 39000000}]

whose figure it is:
  아버지가 70세고 집은 제 거예요. 공시가 20억 종부세: [holding: {prices: [2000000000], ownership: sole, asked: comprehensive}]
  아버지가 70세신데 공시가 20억 집 종부세 얼마예요?: [holding: {age: 70, prices: [2000000000], asked: comprehensive}]
  2025년 아버지에게 8억 증여받은 성인 자녀의 증여세는?: [gift: {year: 2025, amount: 800000000, giver: parent, minor: false}]
  동기는 연봉 7천 받는다던데 저는 5200이에요. 실수령 얼마예요?: [take_home: {salary: 52000000}]
  제 동생은 연봉이 3400이래요. 저는 6천 받고요. 동생 실수령액은?: [take_home: {salary: 34000000}]
  평균 연봉이 6500이라던데 저는 4300이네요. 제 세후 월급 계산해 주세요: [take_home: {salary: 43000000}]
  옆집은 공시가가 15억이래요. 저희 집은 공시가 8억인데 재산세 얼마예요?: [holding: {prices: [800000000], asked: property}]
  미국 주식으로 1800 벌었어요. 남편은 500 손해 봤대요. 제 양도세는?: [share_gains: {gains: [18000000], market: overseas}]
  오빠는 결혼할 때 1억 받았고요. 어머니가 저한테 2억 주시면 증여세는?: [gift: {amount: 200000000, giver: parent}]
  아내랑 저녁 먹다가 궁금해졌는데 연봉 5천이면 소득세 얼마예요?: [wage_tax: {salary: 50000000}]
  12년 다녔어요. 선배는 퇴직금이 2억이라는데 저는 7500만원이래요. 퇴직소득세 얼마예요?:
    [retirement_tax: {service_years: 12, retirement_pay: 75000000}]

sums and dates of a story:
  2025년 퇴직금 1억 2천, 근속 25년 퇴직소득세는?: [retirement_tax: {year: 2025, retirement_pay: 120000000, service_years: 25}]
  12/24에 연봉 협상했는데 5800으로 됐어요. 월 실수령은?: [take_home: {salary: 58000000}]
  3월 2일에 계약서 썼고 연봉 4500이에요. 실수령 얼마예요?: [take_home: {salary: 45000000}]
  이사비만 280 들었네요. 연봉 5400인데 소득세 얼마예요?: [wage_tax: {salary: 54000000}]
  공시가 8억이고 이자만 한 달에 150 나가요. 재산세는?: [holding: {prices: [800000000], asked: property}]
  처음엔 300 부르다가 결국 240에 하기로 했어요. 3.3% 떼면 얼마예요?: [withholding: {amount: 2400000, income_type: business}]
  기본급 340에 식대 20이라 합치면 360이에요. 실수령은?: [take_home: {salary: 40800000, meals: 200000, non_taxable_on_top: true}]
  테슬라로 1400 벌었어요. 애플은 800 올랐는데 안 팔았어요. 양도세는?: [share_gains: {gains: [14000000], market: overseas}]
  지금 연봉 4800인데 이직 오퍼가 5800으로 왔어요. 월 실수령은?: [take_home: {salary: 58000000}]
  퇴직금은 3100 나왔는데 택시비 90은 따로 냈어요. 7년 다녔는데 퇴직소득세는?:
    [retirement_tax: {retirement_pay: 31000000, service_years: 7}]
  3천만원 예금이 만기됐는데 이자가 105만원이래요. 세금 떼고 얼마 받아요?:
    [withholding: {amount: 1050000, income_type: interest}]
  월급 300이었다가 12월부터 335로 올랐습니다. 오른 월급으로 실수령 알려주세요: [take_home: {salary: 40200000}]
  지금 회사는 연봉 5400인데 새 회사는 6300을 준대요. 새 회사 기준 실수령은?: [take_home: {salary: 63000000}]

a second question is kept:
  공시가 9억 재산세 얼마예요? 그리고 카드로 낼 수 있나요?: [holding, notes]
  아빠한테 1억 받으면 증여세 얼마고 신고는 언제까지예요?: [gift, notes]

requests to act:
  LT-01 하서율한테 배정해줘: [cannot_act]
  내일 아침에 리마인드 해 주세요: [cannot_act]
  연봉 5천 소득세 >> 연봉 6천으로 수정해 줘: [wage_tax: {salary: 60000000}]

hours and dates:
  시급 2만원 밤 10시부터 새벽 2시까지 야근 수당: [extra_hours: {hourly_pay: 20000, from_hour: 22, until_hour: 26}]
  기본급 월 280 식대 월 20 직책수당 10이면 통상시급?: [ordinary_wage: {monthly_pay: 2800000, allowances: 300000}]
  육아휴직 1년 통상임금 500 얼마: [parental_leave: {monthly_pay: 5000000, months: 12}]
  2020.3.2부터 올해 말까지 다니면 월급 380 퇴직금:
    [severance: {hired_on: "2020-03-02", last_day: "2026-12-31", monthly_pay: 3800000}]
  동료 퇴직금 얼마야 월급 400: [severance: {monthly_pay: 4000000, for_other: true}]
  취득세 7억 아파트: [purchase: {price: 700000000}]
  시급 9500원인데 최저임금 위반인가요?: [minimum_wage: {hourly_pay: 9500, at_minimum: true}]
  5억에 사서 8년 보유했다가 작년 7월에 9억에 판 집 양도세:
    [sale: {purchase_price: 500000000, held_years: 8, sold_on: "2025-07", sale_price: 900000000}]

stories of pay by law and of homes:
  시급11000 주20시간 주휴 얼마: [weekly_holiday]
  연차 16개 중에 11개 썼고 월 통상임금은 365만원이에요. 포상금 100은 빼고요. 연차수당 얼마예요?:
    [leave_pay: {days: 5, monthly_pay: 3650000}]
  평일 연장 18시간 했고 밤 10시 넘긴 적은 없어요. 통상시급 17000원이면 연장수당 얼마예요?:
    [extra_hours: {overtime_hours: 18, hourly_pay: 17000}]
  남편은 월 500 벌어요. 제 통상임금은 월 340인데 육아휴직 9개월 쓰면 육아휴직급여 얼마예요?:
    [parental_leave: {monthly_pay: 3400000, months: 9}]
  호가 6억이었는데 5억7천에 계약했어요. 저도 아내도 생애최초고 전용 74예요. 취득세 얼마죠?:
    [purchase: {price: 570000000, first_home: true, area: 74}]
  동생이 주 20시간 일하는데 시급 11000원이래요. 저 때는 시급 8천원이었는데. 주휴수당 얼마예요?:
    [weekly_holiday: {weekly_hours: 20, hourly_pay: 11000}]
  올해 연차가 8개 남았어요. 작년엔 3개 남아서 40만원 받았고요. 월 통상임금 330이면 연차수당 얼마예요?:
    [leave_pay: {days: 8, monthly_pay: 3300000}]

what was given or said before:
  2021년에 딸에게 5천만원 줬어요. 이번에 1억5천을 더 주려 합니다. 증여세 얼마입니까:
    [gift: {earlier_gifts: 50000000, amount: 150000000, giver: parent}]
  2012년에 아버지께 1억 받았고 이번에 아버지가 4억을 주십니다. 증여세 얼마입니까: [gift: {amount: 400000000, giver: parent}]
  아버님이 별세하셨고 어머님과 삼남매가 상속인입니다. 재산은 22억입니다. 어머님은 본인 명의 집이 있으세요. 상속세는?:
    [estate: {estate: 2200000000, children: 3, spouse: true}]
  공시가 19억 1주택이고 저는 62세입니다. 집사람은 58세고요. 종부세는?:
    [holding: {prices: [1900000000], homes: 1, age: 62, asked: comprehensive}]
  임원 월보수 1200만 원천징수 소득세 얼마인가요: [take_home: {salary: 144000000, asked: tax}]
  2017년 9월 1일 입사, 2026년 11월 30일까지 근무, 월급 560만원 고정입니다. 퇴직금은?:
    [severance: {hired_on: "2017-09-01", last_day: "2026-11-30", monthly_pay: 5600000, all_ordinary: true}]

a bare figure replaces the earlier one in its unit:
  시급 15000원인데 휴일에 6시간 일하면 수당 얼마예요 >> 9시간이면요?: [extra_hours: {hourly_pay: 15000, holiday_hours: 9}]
  시급 15000원 야간 3시간 수당 >> 5시간이면?: [extra_hours: {hourly_pay: 15000, night_hours: 5}]
