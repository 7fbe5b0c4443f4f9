# The reader's words for pay, hours, leave and benefits by law. supervisor/reader/vocabulary/cues.py explains the keys.

# These hold for every calculator.
needs_words: asks
confirms: true
shares_main: true
personal: owner
any_trade: true
ruled_out: {included: allowances}
dated: 입사, 입사하-, 퇴사, 퇴사하-, 그만두-, 복직, 복직하-
optional: >-
  hired_on, last_day, on, years, nth_year, staff, age, born_on, spouse_months, weekly_hours, from_hour, until_hour,
  worked_hours, overtime_hours, holiday_hours, days
words: >-
  받-, 벌-, 버는, 받게, 수령, 지급, 지급받-, 들어오-, 챙기-, 챙겨, 줘야, 돈, 돈으로, 세전, 임금, 급여, 회사, 직장, 우리 회사, 저희 회사, 근로자, 직원, 사원, 정규직, 계약직, 알바,
  알바생, 아르바이트, 파트타임, 단시간, 단시간 근무, 사무직, 생산직, 직장인, 편의점, 카페, 식당, 공장, 매장, 계약, 근무, 근로, 일, 일하-, 근무하-, 다니-, 재직, 법, 법적, 법정,
  법대로, 법상, 법으로, 근로기준법, 근기법, 노동법, 대로면, 최소, 최소한, 적어도, 제, 간, 째, 만, 씩, 치, 분, 짜리, 합쳐, 합치-, 포함, 포함하-, 포함되-, 들어 있-, 들어가 있-, 기본, 고정, 개근, 만근, 다 채우-, 채우-,
  꽉, 세금 떼기 전, 평균, 환산, 나누-, 그만큼, 사업장, 명, 내내, 규모, 상시, 발생, 생기-, 되는, 적용, 계속, 풀타임, 전일제, 통상, 정산, 청구, 요구, 신청, (전부|모두|전액) 통상임금, 출근율(은|이|) 80(%|퍼센트|프로) 이상, 맞-, 맞게, 제대로, pay, paid,
  get, work, worked, earn, receive, korea, legal
absent: 상여, 상여금, 보너스, 수당, 다른 수당, 기타 수당, 결근, 지각, 휴직, 중간정산, 성과급
never: 출근율, 선원, 가사도우미, 택시 기사, 특고, 보험설계사, 캐디, 교수, 교직원, 공무원, 군인, 교사, 프리랜서, 자영업, 자영업자, 일용직, 임원, 등기임원, 등기 이사, 대표 이사, 감시단속, 격일, 교대, 주야, 탄력근무, 탄력근로, 선택근로, 결근, 무급
limits:
  세후 금액으로는 계산할 수 없어서 세전 금액이 필요해요.: 세후, 실수령, 실수령액, 세후 (월|월급|연봉|급여), 세금 (뗀|떼고 받는), 통장에 (찍히|들어오)-
  고정 연장수당은 통상임금이 아니에요. 그 수당을 뺀 월급으로 다시 알려 주세요.: >-
    (고정 ot|고정 연장수당|연장수당|야근수당)(이|가|도|까지|) 포함, (고정 ot|연장수당|야근수당)(이|가|도) 들어
  토요일이 유급인 회사(월 226·243시간)의 통상임금은 계산해 드리지 못해요.: 토요일(이|은|도|) 유급, 유급 토요일, (226|243)시간
values:
  monthly_pay: >-
    월급, 월급여, 월 급여, 급여, 기본급, 통상임금, 월 통상임금, 월 임금, 임금, 연봉, 평균 월급, 보수, 월 보수, 보수월액, salary,
    monthly (pay|salary|wage)
  allowances: 고정수당, 고정 수당, 식대, 직책수당, 직무수당, 자격수당, 근속수당, 교통비, 차량유지비, 기술수당
  regular_bonus: 정기상여, 정기상여금, 상여, 상여금, 명절 상여, 명절 상여금, 연간 상여, 연간 상여금, 1년 (상여|상여금), 보너스
  hourly_pay: 시급, 통상시급, 시간당, 시간급, 시간당 (임금|통상임금), hourly (pay|wage|rate)
  daily_pay: 일급, 일당, (1일|하루|일) 통상임금, 통상일급
  staff: 직원, 직원 수, 근로자, 상시 근로자, 인원, 임직원
means:
  at_minimum=true: 최저시급, 최저임금, 최저, minimum wage
  staff=4: 5(인|명) (미만|이하|안 되는), 오인 미만, (둘이|셋이|넷이)(서|) 일하-
  staff=5: 5(인|명) 이상
  part_time=true: 파트타임, 단시간, 단시간 근무, 시간제, 오전만, 오후만, 반나절
denied:
  staff=4: 5(인|명) 이상

groups:
  schedule:
    words: 1주, 한 주, 주당, 주, 일주일, 주간, 소정, 소정근로, 소정근로시간, 근로시간, 근무시간, 시간, 월 209시간, 209시간, 출근, 나가-, 주말, 평일, 월화수목금
    rivals: ["monthly_pay, hourly_pay, daily_pay, at_minimum", "weekly_hours, daily_hours"]
    daily: {weekly_hours: daily_hours}
    values:
      weekly_hours work_days: 주, 주당, 1주, 한 주, 일주일, 주간, 매주, 주에, 주 소정근로시간, 소정근로시간, a week, per week
      daily_hours: 하루, 1일, 매일, 일일, 하루에, a day
    means:
      daily_hours=8: 9시부터 (6|18)시까지, 9시 출근 (6|18)시 퇴근, 나인투식스
      work_days=2: 주말 (알바|이틀), 주말만, 토일, 주 (이틀|2회|2번)
      work_days=3: 월수금, 주 (3회|3번|사흘)
      work_days=4: 주 (4회|4번)
      work_days=5: 주 (5회|5번), 월화수목금, 월요일부터 금요일까지
  service:
    words: >-
      입사자, 입사한, 그만두-, 관두-, 퇴사, 퇴직, 퇴사자, 이직, 나가-, 기간, 근속, 근속 기간, 그동안, 지금까지, 여태, 지났, 지나-, 됐, 차, 마지막, 마지막으로, 출근, 주 5일,
      주 5일제, 하루 8시간, 권고사직, 해고, 계약 만료, 정년, quit, resign, leave, after
    trails: >-
      입사하-, 입사자, 들어왔, 들어와서, 퇴사하-, 그만두-, 관두-, 퇴직하-
    particles:
      hired_on: 부터
      last_day: 까지, 부로
    values:
      hired_on: >-
        입사, 입사일, 입사일자, 입사 날짜, 입사하-, 입사자, 들어왔, 들어와서, 첫 출근, 시작, hired, joined, started
      last_day: >-
        퇴사, 퇴사일, 퇴사일자, 퇴사 예정, 퇴사 예정일, 퇴사하-, 그만두-, 관두-, 퇴직, 퇴직하-, 마지막 근무, 마지막 근무일, 마지막 출근, 마지막 출근일, 해고,
        권고사직, 계약 만료, 계약 종료, 잘리-, 짤리-, last day
  length:
    values:
      nth_year years months: 근속, 근속 기간, 근속연수, 근속년수, 재직, 재직 기간, 근무, 근무 기간, 다니-, 일하-, 근무하-, 입사한 지, 입사, 경력, worked
    means:
      years=1: 1년, 일 년, 1년간
      months=1: 1개월
      months=6: 반년, 반

tools:
  extra_hours:
    asks: >-
      (연장|야간|휴일|초과|시간외|주말)(근로|근무|) 수당, (야근|특근|잔업|심야|가산|ot|오티) 수당, 야근비, 특근비, 연장근로, 연장근무, 초과근무, 초과근로, 야간근로, 야간근무, 휴일근로,
      휴일근무, 주말 (근무|출근), 야근, 특근, 잔업, 연장, 야간, 시간외, 수당, 휴일, 휴일에, 공휴일, 일요일, 토요일, 주말, 빨간 날, 노동절, 근로자의 날, 더 (일하|근무하)-, 추가 근무,
      밤, ot, overtime, (추석|설|설날|명절|크리스마스|성탄절|신정)(에|) (당일|연휴|)(에|) (근무|출근|일하-)
    needs: overtime_hours, holiday_hours, worked_hours, until_hour, monthly_pay, hourly_pay, daily_pay, own, calculate
    words: >-
      평일, 낮, 주간, 밤, 저녁, 새벽, 아침, 시간, 그중, 그와 별도로, 별도로, 따로, 이후, 넘어서, 넘겨, 추가로, 더, 출근, 퇴근, 나가-, 나와서, 가산, 합계, 주 5일, 주 5일제,
      하루 8시간 (근무|기준), (주|) 40시간(은|을|) (다|이미|) (채우|마치)-, (8시간|정규 근무)(을|를|은|는|) (다|) (채우|마치|끝내|다 하)-, 정시, 이번 주, 지난주, 한 달, 월 209시간, 209시간, 주, 각각, 익일, 다음 날, 당일,
      그날, 월요일, 화요일, 수요일, 목요일, 금요일, 쉬지 않고, (휴게|휴게시간|점심시간|쉬는 시간) (빼고|제외), 사이, 가산분, (밤|) 10시 (전|이전)(에|까지|), (밤|) 10시(는|를|) 안 넘-, 남아서, 포괄임금(은|이|제|제는|) 아니-
    never: 포괄임금, 포괄임금제, 고정 ot, 대체휴무, 보상휴가, 당직, 휴게, 휴식, 쉬(어요|고요|는데|었|고), 쉽니다, 쉼, @연차, 주휴수당, 연차수당, 퇴직금
    result: 야근수당, 연장수당, 연장근로수당, 야간수당, 휴일수당, 야근비
    bare: monthly_pay, overtime_hours, days, on, staff, until_hour
    fleeting: holiday
    with_number: each_day
    rivals:
      - monthly_pay, hourly_pay, daily_pay, at_minimum
      - until_hour, worked_hours, overtime_hours
      - until_hour, worked_hours, holiday_hours
      - until_hour, night_hours
    trails: 더 (일하|근무하)-
    particles:
      from_hour: 부터, 에서
      until_hour: 까지
    values:
      overtime_hours: >-
        연장, 연장근로, 연장근무, 초과근무, 초과근로, 시간외, 시간외 근무, 야근, 잔업, 추가 근무, 더 (일하|근무하)-, 토요일, 토요일 (근무|특근), ot, 오티, overtime
      night_hours: >-
        야간, 야간근로, 야간근무, 야간(근로|근무|) 수당, 심야, (밤|오후|저녁|) 10시 (이후|넘어|넘어서|넘겨|이후로), 22시 (이후|넘어|넘어서), night
      holiday_hours: &holidays >-
        휴일, 휴일에, (휴일|주휴일|공휴일) (근로|근무), 휴일(근로|근무|) 수당, 공휴일, 주휴일, 일요일, 주말, 주말 (근무|출근|수당), 특근, 특근 수당, 특근비, 빨간 날, 쉬는 날, 노동절, 근로자의 날, 설날,
        추석, 명절, 명절에, 크리스마스, 성탄절, 어린이날, 광복절, 삼일절, 신정, 대체공휴일, holiday, sunday,
        (추석|설|설날|명절|크리스마스|성탄절|신정)(에|) (당일|연휴|)(에|) (근무|출근|일하-)
      worked_hours: 근무, 근무하-, 일하-
      weekly_hours: 주, 주당, 소정근로시간
      until_hour: 퇴근, 퇴근하-, 끝나-
      from_hour: 출근, 출근하-
    means:
      holiday=true: *holidays
      each_day=true: 한 번에, 회당, 매일, 하루, 하루에, 날마다, 매번
    limits:
      교대·유연 근무와 감시·단속 업무는 수당 기준이 달라서 계산해 드리지 못해요.: (2|3|4)교대, 교대제, 경비원, 수위, 경비 (일|업무), 유연 근무, 재량 근로

  ordinary_wage:
    with: schedule
    asks: 통상시급, 시급, 시간당, 통상임금, 통상일급, (1일|하루) 통상임금, hourly (wage|rate|pay)
    needs: monthly_pay, hourly_pay, daily_pay, weekly_hours, daily_hours, own, calculate
    words: 주휴, 주휴수당 포함, 주휴 포함, 주휴수당까지, 한 달, 벌-, 따지-, 바꾸-
    bare: monthly_pay, weekly_hours, work_days, on

  weekly_holiday:
    with: schedule
    asks: 주휴수당, 주휴, 주휴비, 주차수당, weekly holiday (pay|allowance)
    result: 주휴수당
    needs: hourly_pay, daily_pay, monthly_pay, at_minimum, weekly_hours, daily_hours, work_days, own, calculate
    words: 한 달
    bare: hourly_pay, weekly_hours, work_days, on
    limits:
      결근한 주에는 주휴수당이 없어요. 유급휴가로 쉰 날은 결근이 아니에요.: (하루|이틀) (빠지-|빠졌|안 나갔|못 나갔), 못 (갔|나갔|나왔), 안 (갔|나왔), 아파서
      주마다 시간이 다르면 4주 평균으로 계산해요. 평균 주 몇 시간인지 알려 주세요.: 시간이 (달라|다르-|들쭉날쭉), 들쭉날쭉

  minimum_wage:
    with: schedule
    asks: 최저임금, 최저시급, 최저 월급, 최저, 최저임금법, minimum wage
    needs: monthly_pay, hourly_pay, daily_pay, weekly_hours, daily_hours
    words: >-
      위반, 미달, 불법, 합법, 문제, 괜찮-, 이상, 미만, 이하, 아래, 밑, 낮-, 적-, 적게, 보다, 걸리-, 충족, 지키-, 지켜, 넘-, 안 되-, 안 넘-, 못 미치-, 못 받-, 아닌가, 아니(야|에요|죠|냐),
      여부, (1|2|3)개월, 석 달, 주휴, 주휴수당 포함, 주휴 포함, 한 달, 기간, 모자라-, 부족
    never: 상여, 상여금, 정기상여, 보너스
    bare: monthly_pay, weekly_hours, work_days, on
    means:
      probation=false: 수습(도|은|이|) (기간(도|은|이|)|) (끝났|끝나고|끝난|끝나서|지났|지나서|지난|뗐|떼고|마쳤|마치고)
      probation=true: 수습, 수습 기간, 수습사원
      short_or_simple=true: (1|2|3|4|5|6|7|8|9|10|11)개월 계약, 단기 (계약|알바), 단순 노무, 단순 노무직, 배달, 청소, 택배, 주방 보조

  leave_days:
    about_other: for_other
    with: service, length
    asks: "@연차, 연차휴가, 연차 (일수|개수|갯수), 법정 연차, 유급휴가, 연차유급휴가"
    hints: >-
      생기-, 발생, 발생하-, 부여, 부여되-, 부여받-, 입사, 입사일, 입사자, 입사했, 입사한, 입사일 기준, 회계연도, 회계연도 기준, 근속, 근속 기준, 근속연수, 다니-, 일하-, 근무, 근무하-, 재직,
      (1|2|3|4|5|6|7|8|9|10|11|12|13|14|15|20)년차, 입사한 지, 입사하-, 들어왔, 채우-, 만근, earn, hire date
    needs_words: asks, hints
    needs: hired_on, years, months, nth_year, own, calculate
    compute: 며칠, 몇일, 몇 일, 몇 개, 몇, how many, how many days
    words: 며칠, 몇일, 몇 일, 몇 개, 몇, 개, 일수, 개수, 휴가, 비례, 새로, 따지-, 쓸 수 있-, 주어지-, 총, day, days, how many, how many days, based
    never: 딱 1년, 365일, 1년 (계약|계약직), 남-, 잔여, 이월, 수당, 연차수당
    bare: hired_on, on, years, months, nth_year, staff
    rivals: ["hired_on, years, nth_year", "hired_on, months", "on, last_day"]
    values:
      "on": 생기-, 발생, 발생하-, 새로, 기준
      weekly_hours: 주, 주당
    means:
      by_fiscal_year=true: 회계연도, 회계년도, 회계일, 회계 기준, 회계일 기준, 회계년도 기준, 1월 1일 기준
      by_fiscal_year=false: 입사일 기준, 입사 기준, 입사일자 기준
      total=true: 지금까지, 그동안, 여태, 여태까지, 누적, 입사 (후|이후), 이때까지
    limits:
      쉰 기간이 길면 출근율에 따라 연차가 달라져서 계산해 드리지 못해요.: 병가, 휴직, 무급 휴직, (달|개월|년|오래)(을|) 쉬-, 아파서, 입원

  leave_pay:
    about_other: for_other
    with: schedule
    asks: "(@연차|연차휴가|휴가|미사용|연차 미사용) (수당|보상|보상비|보상금|정산), 연차비, @연차, (남은|잔여|미사용) 연차, 연차 (하루|1일|1개), leave (pay|payout)"
    hints: "(@연차|연차휴가|휴가|미사용|연차 미사용) (수당|보상|보상비|보상금|정산), 연차비, 수당, 돈, 돈으로, 현금, 보상, 정산, 얼마, 얼마 정도, leave (pay|payout)"
    needs_words: asks, hints
    needs: monthly_pay, hourly_pay, daily_pay, days, own, calculate
    result: 연차수당
    ruled_out: {included: allowances, spends: days}
    absent: (연차|사용|) 촉진 (통보|안내|)
    words: 남-, 남(았|으면|는|아서), 남은, 잔여, 미사용, 못 쓰-, 안 쓰-, 못 쓴, 안 쓴, 다 못 쓰-, 퇴사, 퇴사하-, 퇴직, 그만두-, 바꾸-, 소진 못 하-, 하루 치, 하루당, 1개당, 개당, 연말, unused
    never: 퇴직금
    unused: 입사, 입사일, 입사하-
    trails: 입사하-
    bare: monthly_pay, days, on, staff
    values:
      days: "@연차, 남은 연차, 잔여 연차, 미사용 연차, 휴가, 연차수당"
    means:
      days=1: "(@연차) (하루|1일|1개|한 개|하나), 하루 치, 하루당, 1개당, 개당"
      days=2: 이틀
      days=10: 열흘
    limits:
      남은 연차를 ‘2.5일’처럼 숫자로 알려 주세요.: (하루|이틀) 반
      평균임금으로 주거나 이월하거나 사용촉진한 연차의 수당은 계산해 드리지 못해요.: 평균임금, 이월, 이월되-, 사용 촉진

  severance:
    about_other: for_other
    with: service, length
    asks: 퇴직금, 퇴직급여, severance, severance pay
    result: 퇴직금, 퇴직급여, 세후, 실수령, 실수령액
    words: 전, 직전, 최근, 모두, 합, 총액, 일시금, 떼-, 떼고, 손에 쥐-, db형, 확정급여형
    parts: {recent_pay: 3}
    never: 쉬었, 공백, 재입사, 퇴직금 포함, dc, dc형, 확정기여형, 중간정산, 육아휴직, 휴직, 위로금, 명예퇴직, 희망퇴직
    bare: monthly_pay, years, months, nth_year, hired_on, last_day
    rivals: ["monthly_pay, recent_pay, daily_average", "hired_on, years, nth_year", "hired_on, months", "last_day, retired_on"]
    values:
      ordinary_pay: 통상임금, 월 통상임금, 기본급, 월 기본급
      recent_pay: &three_months >-
        (최근|마지막|직전|퇴직 전|퇴사 전|퇴직 직전|퇴사 직전|) (3개월|석 달|세 달)(간|치| 동안|의|) (임금|급여|월급|총급여|총 급여|임금 총액|급여 총액|총액|합계|받은 돈|받은 임금|받은 급여)
      monthly_pay: &monthly_average >-
        평균임금, 월 평균임금, (최근|마지막|직전|) (3개월|석 달)(간|) (평균|월평균|평균 월급|평균 급여|월급 평균|급여 평균)
      daily_average: (1일|하루|일) 평균임금, 일평균 임금
      bonus: 상여, 상여금, 보너스, 연간 상여, 연간 상여금, 1년 (상여|상여금), 성과급
      leave_pay: 연차수당, 연간 연차수당
      other_pay: 기타수당, 기타 수당, 수당, 연장수당, 야근수당, 고정 ot
      service_days: 재직, 근속, 근무, 다니-, 일하-, 근무하-, 재직일수, 근속일수, 근무일수
      retired_on: 퇴직일, 퇴직일자
      weekly_hours: 주, 주당
    means:
      taxed=true: 세금, 세후, 실수령, 실수령액, 퇴직소득세, 세금 떼-, 세금 (빼고|제하고), after tax
      all_ordinary=true: 고정, 고정급, (전부|모두|다|전액) 통상임금
    limits:
      최근 3개월에 쉰 기간은 빼고 평균임금을 내요. 쉬기 전의 월급으로 다시 물어봐 주세요.: 병가, 휴업, 출산휴가
      중간정산을 받았다면 그 뒤의 기간만 계산해요. 그 기간으로 다시 물어봐 주세요.: 한 번 (받았|정산), 미리 (받았|당겨)

  part_month:
    with: service
    asks: >-
      일할, 일할 계산, (첫|첫 달|첫째 달|마지막|마지막 달|입사 월|입사한 달|퇴사 월|퇴사하는 달|퇴사한 달|그 달) (월급|급여), 첫 달, 마지막 달, 중도 (입사|퇴사), 중간 (입사|퇴사), 중간에,
      prorated
    hints: 입사, 입사하-, 퇴사, 퇴사하-, 그만두-, 월급, 급여
    needs_words: asks hints
    needs: hired_on, last_day, asks
    words: 달력, 날짜, 역일, 일수, 그 달
    never: 세금, 소득세, 연말정산, 결정세액, 퇴직금
    bare: monthly_pay, on
    rivals: ["hired_on, last_day, days"]
    values:
      days: 근무, 재직, 일하-, 근무하-, 근무일수, 재직일수, 다니-
    limits:
      달력 일수로 나누는 방법만 계산해요. 회사의 방법이 다르면 급여 담당자에게 확인해 주세요.: (근무일|근무일수|영업일|30일|209시간) 기준, 30일로 나누-

  parental_leave:
    asks: "@육아휴직, (@육아휴직) (급여|수당|비), 육아휴직급여, 6+6, 부모육아휴직제"
    result: 육아휴직급여
    household: 배우자, @남편, @아내, 아이, @아기
    single: monthly_pay
    needs: monthly_pay, own, calculate
    words: >-
      쓰-, 사용, 사용하-, 들어가-, 쉬-, 내-, 아이, @아기, 애, 자녀, 첫째, 둘째, 태어나-, 낳-, 출산, 총액, 합계, 매달, 월별, 한 달, 달마다, 첫 달, 한 사람, 고용보험, 나라에서, 정부,
      특례, 제도, 부모, @어머니, @아버지, 기간, 내내, 몫, 동시에, 순차, 이어서, 맞벌이, 사후지급금, 휴직, 쓸, 배우자, @남편, @아내
    never: (배우자|남편|아내|와이프)(가|이) (먼저|이미), 단축, 육아기, 단축근무
    unused_units: 명
    bare: monthly_pay, months, starts_on, child_age
    leads: "@아기, 아이, 애"
    trails: 태어나-, 태어난, 낳-, 출생, 생
    particles:
      starts_on: 부터
    values:
      born_on: 태어나-, 태어난, 낳-, 출생, 생, 출생일, 생일, 출산일
      child_months: 생후, @아기, 아이, 애
      spouse_months: 배우자, @남편, @아내
    means:
      months=12: 1년, 일 년, 1년간, 1년 치, 한 해, a year
      months=18: 1년 (6개월|반), 일 년 반
      months=24: 2년
      months=6: 반년
      months=1: 1개월
      both_parents=true: >-
        6+6, 부모육아휴직제, 부부, 둘 다, 둘이, 부모 (모두|둘 다), 같이, 함께, (배우자|남편|아내|와이프)도 (육아휴직|육휴|휴직|쓰-)
      both_parents=false: 혼자, (배우자|남편|아내|와이프)(는|은|가|이) (안|못) (쓰|하|내)-
      single_parent=true: 한부모, 한부모 가정, 한부모 가족, 싱글맘, 싱글대디, 미혼모
    limits:
      이미 쓴 기간이 있는 육아휴직의 남은 급여는 계산해 드리지 못해요.: (전에|예전에|이미|벌써) (한 번|) (썼|사용했), 남은, (작년|재작년|예전)에 육아휴직
      고용보험 가입 기간이 180일이 안 되면 육아휴직급여를 받지 못해요. 이전 직장까지 합쳐 넘는다면 월급만 다시 알려 주세요.: >-
        입사한 지 (한|두|세|석|넉|다섯) 달, 입사한 지 (1|2|3|4|5|6)개월

  maternity_leave:
    asks: 출산휴가, 출산전후휴가, 산전후휴가, 출휴, (출산휴가|출산전후휴가) (급여|수당), maternity (leave|pay), (배우자|남편|아빠) 출산(전후|)휴가, paternity leave
    needs: monthly_pay, calculate
    result: 출산휴가 급여
    words: >-
      쓰-, 사용, 들어가-, 쉬-, 아이, @아기, 첫째, 둘째, 낳-, 출산, 임신, 휴가, 90일, 100일, 120일, 20일, 3개월, 석 달, 고용보험, 기간, 내내, 총액, 합계, 한 달, 매달
    bare: monthly_pay, starts_on
    means:
      multiple=true: 쌍둥이, 세쌍둥이, 다둥이, twins
      premature=true: 이른둥이
      large_company=true: 대기업, 대규모
      large_company=false: 중소기업, 우선지원대상기업, 우선지원 대상
      for_spouse=true: (배우자|남편|아빠) 출산(전후|)휴가, paternity leave
    limits:
      유산·사산휴가는 임신 기간에 따라 일수가 달라서 급여를 계산해 드리지 못해요.: 유산, 사산, 유산하-, 사산하-

  unemployment:
    with: service, length
    asks: 실업급여, 구직급여, 실업수당, 실급, unemployment (benefit|pay)
    result: 실업급여, 구직급여
    needs: monthly_pay, recent_pay, daily_average, at_minimum, years, months, own, calculate
    compute: 며칠, 며칠간, 몇 일, 몇 개월, 몇 달, 얼마 동안, (며칠|몇 일|몇 개월|몇 달)(간|이나|) (동안|) (받-|나오-|타-)
    words: >-
      며칠, 며칠간, 몇 일, 몇 개월, 몇 달, 얼마 동안, 일수, 총액, 일액, 하루, 하루에, 한 달, 가입, 납부, 넣-, 들-, 타-, 수급, 소정급여일수, 만료, 폐업, 정리해고, 경영 악화, 비자발적,
      당하-, 잘리-, 짤리-, 실직, 계약 종료, 근무하다, 전, 직전, 최근
    bare: monthly_pay, years, months, age, last_day, daily_hours
    rivals: ["monthly_pay, recent_pay, daily_average, at_minimum", "hired_on, years", "hired_on, months"]
    values:
      years months: 고용보험, 고용보험 (가입|가입 기간), 가입, 가입 기간, 피보험 기간, 피보험단위기간
      recent_pay: *three_months
      monthly_pay: *monthly_average
      daily_average: (1일|하루|일) 평균임금, 일평균 임금, 일급, 일당
      daily_hours: 하루, 1일, 매일, 1일 소정근로시간, 소정근로시간
      weekly_hours: 주, 주당
      age: 나이, 만
    means:
      resigned=true: 자진 퇴사, 자발적 퇴사, 자발적으로, 개인 사정, 스스로, 사표, (이직하|쉬|공부하|창업하)려고, 제 발로
      disabled=true: 장애
      asked=days: (며칠|몇 일|몇 개월|몇 달)(간|이나|) (동안|) (받-|나오-|타-)
      asked=amount: 얼마, 얼마나, 얼마씩, 금액, 총액, 일액
    emphasis: asked
    unset_if_several: asked
    limits:
      구직급여는 퇴사 후 12개월 안에만 받고, 전에 받았다면 그 뒤의 가입 기간만 세요. 고용센터(1350)에 확인해 주세요.: >-
        (실업급여|구직급여)(를|) 받은 적(이|) 있-, 퇴사한 지 (1|2|3)년
      본인의 중대한 잘못으로 해고되면 구직급여를 받지 못할 수 있어요. 고용센터(1350)에 확인해 주세요.: 징계 해고, 횡령

  employer_share:
    asks: >-
      (회사|사업주|사용자|고용주|사장|기업|사측) (부담|부담분|부담금|부담액|몫), (회사|사업주|사장|사장님|고용주)(가|는|에서|이) (내|부담하|내주|납부하)-, 인건비, 회사 (총|) 비용, employer (share|cost)
    needs: monthly_pay, calculate
    result: 회사 부담분, 인건비
    words: >-
      @4대보험, 4대보험료, 사회보험, 보험료, 국민연금, 건강보험, 고용보험, 장기요양, 부담, 비용, 채용, 채용하-, 뽑-, 고용, 고용하-, 쓰-, 한 명, 1명, 한 달, 사업주, 신입, insurance
    bare: monthly_pay, staff, age, on
    values:
      non_taxable: 비과세, 식대, 비과세 식대
      accident_rate: 산재, 산재보험, 산재 요율
    means:
      priority_company=true: 중소기업
    limits:
      보험료 지원을 받는 직원, 외국인, 대표의 가족은 보험료가 달라서 계산해 드리지 못해요.: 두루누리, 외국인, (대표|사장)(님|) (아들|딸|아내|가족|배우자)
      직원의 만 나이에 따라 보험료가 달라요. ‘62세’처럼 알려 주시겠어요?: 환갑, 칠순, 고령

  notes:
    opening: 노동법 안내에서 찾기
    asks: >-
      근로기준법, 노동법, 노동청, 노동위원회, 최저임금, 최저시급, 주휴수당, 통상임금, 평균임금, 휴업수당, 임금체불, 체불임금, 대지급금,
      해고예고, 해고예고수당, 부당해고, 정리해고, 권고사직, 실업급여, 구직급여, 이직확인서, 조기재취업수당, 피보험 단위기간,
      5(인|명) (미만|안 되-), 직원(이|) 5명(이|도|) 안 되-, 상시 근로자, 법정 (근로시간|휴게시간|연차|퇴직금), minimum wage, labor law, labour law, unemployment benefit
