# The reader's words for company rules. supervisor/reader/vocabulary/cues.py explains the keys.
# A question with one of these subjects comes here even if no document has the word, so that it gets "not found".

tools:
  search_rules:
    catches: questions
    opening: 회사 규정에서 찾기
    asks: >-
      규정, 사규, 내규, 취업규칙, 지침, 사칙, 근로기준법, 근기법, 노동법, 남녀고용평등법, 근로계약, 근로계약서, 단체협약, 노조, 노동조합, 노사협의회, 복무, 윤리강령, 행동강령, 회사에서,
      (우리|저희) 회사, 사내, @연차, 연가, 반차, 반반차, 시간차, 휴가, 휴직, 복직, 병가, 공가, 경조, 경조사, 경조금, 경조사비, 경조휴가, 생휴, 생리휴가, 보건휴가, @육아휴직, 출산휴가,
      출휴, 배우자 출산, 난임 휴가, 가족돌봄, 돌봄휴가, 안식월, 안식년, 안식휴가, 리프레시, 대휴, 대체휴무, 대체휴일, 보상휴가, 휴무, 예비군, 민방위, 창립기념일, 근로자의 날,
      단축근무, 단축 근로, 근로시간 단축, 육아시간, 모성보호, 태아검진, 며칠 쉬-, 며칠 쉴, 재택, 재택근무, 원격근무, 리모트, 유연근무, 유연근무제, 탄력근무, 선택근무, 시차출퇴근, 시차출근,
      자율출퇴근, 코어타임, 워케이션, 거점 오피스, 근무시간, 근로시간, 업무시간, 출근 시간, 퇴근 시간, 출퇴근, 점심시간, 휴게시간, 근태, 지각, 조퇴, 결근, 외출, 52시간, 야근, 특근, 잔업,
      연장근로, 연장근무, 초과근무, 시간외, 야간근로, 야간근무, 휴일근무, 휴일근로, 주말 근무, 주말 출근, 당직, 온콜, ot, 포괄임금, 통상임금, 평균임금, 최저임금, 주휴수당, 교대 근무, 월급날,
      급여일, 급여 (날|지급일|날짜), 월급 (언제|날짜|며칠), 급여명세서, 명세서, 가불, 상여금, 상여, 성과급, @인센티브, 명절 (선물|상여|보너스|휴가비), 떡값, 휴가비,
      연봉 (협상|인상|계약|조정), 임금피크, 호봉, 퇴직금, 퇴직연금, 스톡옵션, 우리사주, 출장, 출장비, 여비, 외근, 파견, 발령, 전보, 부임, 주재원, @법인카드,
      경비 (처리|청구|정산), 비용 (처리|청구), 지출결의, 품의, 전결, 결재, 기안, 접대비, 업무추진비, 회식비, 회의비, 법인차량, 법인차, 회사차, 업무용 차량, 구매 요청, 복지, 복리후생,
      @복지포인트, 복지카드, 복지몰, @건강검진, 단체보험, 학자금, 등록금 지원, 자기계발비, 도서 (구입비|구매|지원), 교육비 지원, 자격증 (수당|지원|비용), 어학 지원, 동호회, 사내 대출, 사택,
      기숙사, 통근버스, 셔틀, 구내식당, 식권, 콘도, 휴양시설, 직장 어린이집, 근속, 장기근속, 포상, 주차, 주차비, 주차권, 주차 등록, 사원증, 출입증, 출입 카드, 명함, 회의실, 사무용품,
      택배 발송, 방문객, 복장, 드레스코드, 유니폼, 흡연 구역, 흡연실, 휴게실, 탕비실, 피부양자 등록, 재직증명서, 경력증명서, 증명서, 원천징수영수증, 수습, 수습기간, 시용, 온보딩, 정규직 전환,
      채용, 사내 추천, 추천 보상금, 인사평가, 인사고과, 성과 평가, 승진, 진급, 부서 이동, 사내 공모, 정년, 퇴사, 사직, 사직서, 퇴직, 인수인계, 해고, 권고사직, 징계, 시말서, 경위서, 감봉,
      정직, 겸직, 겸업, 투잡, 부업, 경업, 괴롭힘, 성희롱, 고충, 산재, 법정 교육, 의무 교육, 청탁, 김영란법, 직무발명, 비밀유지, 대외비, 기밀, 보안, 정보보호, 비밀번호, 비번, 패스워드,
      암호, vpn, 와이파이, wifi, 사내망, otp, 2단계 인증, mfa, usb, 외장하드, 백신, 피싱, 랜섬웨어, 화면 잠금, 소프트웨어 설치, 프로그램 설치, 라이선스, 계정, 접근 권한,
      반출, 생성형 ai, 챗gpt, chatgpt, 개인정보, 그룹웨어, 헬프데스크, 챗지피티, 화면 보호기, 자리 (비울|비우-), 클린데스크, 바이러스, 해킹, 유출, 회사 (코드|자료|문서|데이터),
      보너스, 출근 (못|안|늦), 못 나가-, 자리 이동, 체력단련비, 운동비, 생일 (선물|휴가|쿠폰), 간식, 사번, 급여 계좌, 월급 계좌, 교체 주기,
      (노트북|장비|모니터|pc|컴퓨터)(이|가|을|를|은|는|) (교체|고장|분실|반납|신청|수리|파손|지급 기준|잃어버리-|바꾸-|망가지-), 회사 (노트북|pc|컴퓨터|메일|폰), policy,
      policies, handbook, company rule, regulation, vacation, sick (day|leave), day off, days off, half day,
      (parental|maternity|paternity|bereavement|unpaid|paid) leave, leave of absence, remote work, work remotely,
      work from home, wfh, flexible (hours|work), working hours, work hours, office hours, core hours, lunch break,
      overtime, payday, pay day, payslip, business trip, per diem, expense, reimbursement, reimburse, benefit, welfare,
      health check, stock option, probation, resign, resignation, notice period, severance, promotion,
      performance review, dress code, parking, password, security, certificate of employment, employment certificate,
      side job, harassment, get paid, payroll, subsidy, stipend, perk, gym, training budget, onboarding, id card, badge,
      business card, time off, leave policy, bonus, 회사(에|로|가|도|에선|는), 사무실(에|에서|로), 근무 중, 업무 중, 근무 시간에, 반려동물, 애완동물, 피부양자,
      연봉 인상률, 평가 등급, 사이닝 보너스, 안전 수칙, 안전화, 안전모, 보호구, 작업복, 근무복, 산업재해, 협력사, 협력업체, 통근, 교대, safety, speed limit, dormitory,
      shuttle, uniform, cafeteria, long service, tuition, condolence, wedding leave, night shift, shift, 직출, 직퇴, 주유카드,
      유류카드, 하이패스, 판촉물, 리베이트, 접대, 반품 (기한|규정|접수), 여신 한도, 차량 (정비|관리|사고|운행), 운행일지, 과태료, 범칙금, 회사 (맥북|장비|휴대폰|핸드폰|태블릿|카드|차),
      직원 추천, 인재 추천, 추천 포상, 몇 년마다 (바꿔|교체), (노트북|컴퓨터|pc|모니터|프린터|복합기|인터넷|메일|메신저|마우스|키보드)(이|가|) (안 (켜|돼|되|나와|열려)|먹통|느려|꺼져),
      출근 (찍|체크|기록|태그), 퇴근 (찍|체크|기록|태그), 설치(하고 싶|해도|하려|해 주), 포토샵, 오피스 설치, 출근해도, 퇴근해도, 출근할 때, 지게차, 작업 허가, 고소 작업, 밀폐 공간,
      company (budget|pay for|cover|provide|offer|support), budget for, learning budget, education support,
      (급여|월급) (들어오는|나오는|받는) (날|날짜)
    aspects: >-
      유급, 무급, 중간정산, 식비, 식대, 밥값, 숙박비, 숙박, 숙소, 호텔비, 일비, 교통비, 택시비, 유류비, 기름값, 주유비, 톨비, 통행료, 항공권,
      항공료, 비즈니스석, 특실, 마일리지, 통신비, 로밍, 여행자보험, 이월, 수당, 지원금, 보조금, 정산, 증빙, 진단서,
      당겨쓰-, 땡겨쓰-, 소멸, 이사비, 이전비, 기한, 신청 (방법|기한|절차), 제출 서류,
      지원(이|은|도|) (되-|있-|나오-|해 주-|받-|가능|한도), 축의금, 조의금, 부의금, 화환, meal allowance, allowance,
      lodging, accommodation, carry over, mileage, 넘어가-, 넘길 수, 사라지-, 없어지-
    never: >-
      근로소득세, @종소세, @종부세, 재산세, 증여세, 상속세, @양도세, 세액공제, 소득공제, 인적공제, 납입 공제, (전|이전|종전) (회사|직장|근무지) 소득, 비과세, 세금 안 (붙|떼)-,
      다른 소득, 비트코인, 코인, 환급금, (성과급|상여금|보너스|인센티브|퇴직금)(에|도|는|은|) 세금
    context: 국내, 해외, 국외, 결혼, 출산, 임신, 사망, 신입, domestic, overseas
    hints: >-
      회사, 직원, 임직원, 임원, 팀장, 입사, 신입, 근무, 출근, 퇴근, 업무, 월급, 급여, 연봉, 신청, 승인, 한도, 지원, 지급, 제도, 기준, 절차, 서류, 제출, 영수증, 청구, 대상, 자격,
      조건, 최대, 며칠, 몇일, 호텔, 택시, ktx, @노트북, 교육, 공휴일, 휴일, 명절, 임신, 회식, 사무실, 돌아가시-, 상 당하-, (해도|와도|가도|써도|려도|어도|아도) (되-|괜찮),
      나오-, 아파서, 아프-, 결혼, 출산, 낳-, 쉬-, 일하-, 그만두-, 컴퓨터, pc, 메일, 잠그-, 잠가, 헬스장, 생일, 선물, 보고, 상사, 부서, 인사팀, 총무팀, 장례, 조부모상, 부친상,
      모친상, company, employee, office, apply, approval, limit, allowed, hotel, receipt, leave, holiday, 기간, 발급, 방법, 일수,
      금액, 횟수, 시기, 양식, 비율, 요건, 범위, 종류, 안내, 규칙, 원칙, 사용법, 등록, 예약, 반납, 연장, 취소, 변경, 의무, 금지, 허용, 제한, 위반, 벌점, 공장, 현장, 작업, 매장,
      병동, 고객, 거래처, 다치-, 사고, 올리고 싶-, plant, factory, site, warehouse, store, work, staff, employer, manager, rule,
      required, must, deadline, maximum, minimum, eligible, entitled, claim, submit, request, approve, report,
      permitted, prohibited, how many days, how long, how often,
      (들어가도|올라가도|나가도|만져도|타도|피워도|마셔도|찍어도|가져가도|입어도|신어도) (되-|괜찮), may i, am i allowed, can i, 상한, 느는
