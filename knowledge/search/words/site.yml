# Work away from a desk: shops, wards, plants, kitchens, building sites and the road.

# Shifts and clocking in
- {words: "(근무|근무일|스케줄|듀티|시프트|근무표|오프|휴무|쉬는 날)(을|를|도|) (서로 |좀 |)(바꾸-|맞바꾸-|교환|교체), 근무 스왑, 대타 (구하-|세우-), shift swap, swap shift", means: "근무 교환, 근무 변경, 맞교환, 스케줄 변경, 교대 변경", near: "교환, 근무표"}
- {words: "night shift, 나이트", means: "나이트, 야간조, 밤번"}
- {words: "오전조, 오픈조, 조간조, 모닝조, 아침조, 데이 근무, 데이번", means: "낮번, 오전조, 오전, 오픈조", near: 주간조, kinds: true}
- {words: "오후조, 마감조, 클로징, 이브닝, 이브", means: "초번, 오후조, 오후, 마감조", kinds: true}
- {words: "야간조, 심야조, 나이트조, 밤조", near: "밤번, 야간"}
- {words: "희망 휴무, 희망 오프, 휴무 신청, 오프 신청, 원티드", near: 근무표}
- {words: 오프, near: 휴무}
- {words: "수면 오프, 슬리핑 오프, sleeping off"}
- {words: "퇴근(이|은|) (몇 시|언제), 몇 시(에|) 퇴근", means: "퇴근, 종업, 근로시간"}
- {words: "출근(이|은|) (몇 시|언제)", means: "출근, 시업, 근로시간"}
- {words: "(밥|점심|저녁) 먹는 시간", means: 휴게시간}
- {words: "큐알, qr코드, 큐알코드", means: qr}
- {words: "(출근|퇴근|출퇴근|지문|카드|큐알|qr)(을|를|이|가|) (안 |못 |대신 |)(찍-|찍히-|누르-), (출근|퇴근|근태) 기록, clock in, clock out", means: "근태, 출퇴근 기록, 태깅, 출퇴근 체크", near: "지문, 근태정정"}
- {words: "대신 찍-, 대리 출석, 대출 찍-", means: "대리 태깅, 대리 체크, 대리 출근", near: 근태}
- {words: "운영시간, 영업시간, 이용시간, 진료시간", near: "운영, 근무시간"}
- {words: "문 (여-|열-|닫-), 닫-, 오픈하-, opening hour", means: "운영, 영업", near: "휴무, 휴점, 휴진, 휴관, 마감"}
- {words: "휴점, 휴진, 휴관, 휴장, 휴업일", means: 휴무, kinds: true}
- {words: "(다른|딴) (데|곳|병원|가게|매장|회사|업장|학원)(에서|서|) (알바|일하-|근무), 알바 뛰-, (알바|아르바이트)(를|) (해도|하려|하면 안|하고 싶), 알바(를|) (하나 더|따로)", means: 겸직}

# Accidents and safety
- {words: "주사침, 주삿바늘, 주사 바늘, 니들, 바늘", near: "자상, 노출"}
- {words: "투약, 투약오류, 오투약"}
- {words: "약(을|) 잘못", means: 투약오류}
- {words: "낙상, 전도"}
- {words: "(침대|계단|사다리)에서 (떨어지-|구르-)", means: "낙상, 추락"}
- {words: "지정병원, 협력병원, 협약병원", near: 병원}
- {words: "구급함, 구급상자, 상비약, 구급약, 의무실, 보건실", near: 응급처치, kinds: true}
- {words: "타이레놀, 두통약, 진통제, 소화제, 감기약, 밴드, 반창고", means: 상비약, kinds: true}
- {words: "컬러, 칼라"}
- {words: "땜빵, 대타", near: "대강, 대근, 대체"}
- {words: "(비번|비밀번호)(을|를|) (여러 번 |계속 |)틀리-", means: "비밀번호, 잠금", near: "잠겼, 잠깁, 재설정"}
- {words: 로긴, means: 로그인}
- {words: "제세동기, aed, 심장충격기", near: 심폐소생술}
- {words: cpr, means: 심폐소생술}
- {words: "집결지, 대피소, 대피 장소", near: 대피}
- {words: "불(이|) 나면, 화재 경보, 비상벨", means: "화재, 대피"}
- {words: "무거운, 무거워, 무겁, heavy", means: 중량물}
- {words: "장갑, 목장갑, 마스크, 헬멧, 안전조끼, 고글", means: 보호구, kinds: true}
- {words: "방한복, 동복, 방한용품", near: 근무복}
- {words: "패딩, 잠바, 겨울 (옷|작업복|근무복|유니폼)", means: 방한복}
- {words: "근무화, 작업화, 조리화", near: 안전화, kinds: true}
- {words: "구두, 신발, 운동화", near: "근무화, 안전화, 복장"}
- {words: "세탁, 드라이클리닝", near: 린넨}
- {words: "빨래, 빨아, 빨면, laundry", means: 세탁}
- {words: "보건증, 건강진단결과서", near: 위생}
- {words: "용모, 그루밍, 두발", near: 복장}
- {words: "머리 (색|길이|묶-), 탈색, 파마, 수염, 피어싱, 귀걸이, 반지, 액세서리, 악세사리, 매니큐어, 네일, 손톱, 향수, 염색, 문신, 타투", means: 용모, near: 위생, kinds: true}
- {words: "이어폰, 헤드폰"}
- {words: "에어팟, 버즈, 노래 (듣-|들으-), 음악 (듣-|들으-)", means: 이어폰}

# Customers
- {words: "손님, 투숙객, 내방 고객, customer", means: 고객}
- {words: "컴플레인, 클레임, 고객 불만", near: "불만, 민원"}
- {words: "난동, 행패, 소란, 위협, 취객, 만취, 물건(을|) 던지-", means: "폭언, 폭행", kinds: true}
- {words: "분실물, 습득물, 유실물"}
- {words: "주웠, 주운, 주우면, (두고|놓고) (간|가신|갔), lost and found", means: "분실물, 습득"}
- {words: "(두고|놓고) 내리-", means: "분실물, 분실"}
- {words: "귀중품, 귀금속", near: 분실물}
- {words: "금반지, 금목걸이, 보석, 지갑", near: "귀중품, 분실물"}
- {words: "(업체|거래처|바이어|협력사)(랑|와|하고|분이랑) (저녁|점심|밥|식사|술)", means: 접대비}
- {words: "팁, 봉사료", near: 금품}
- {words: "오발송, 오송부, 오전송", near: 유출}
- {words: "잘못 (보내-|발송|전송|나가-), (다른|엉뚱한) (사람|고객|손님|환자|학부모|업체|곳|데)(한테|에게|에|으로|로) (보냈|발송|전송)", means: 오발송}
- {words: "시재 (안 맞-|부족|차이), 돈이 (비-|안 맞-|모자라-)", means: "과부족, 시재"}
- {words: "유통기한, 소비기한", near: 폐기}

# Buildings, devices and vehicles
- {words: "누수, 배관", near: 시설}
- {words: "물(이|) (새-|샘|떨어지-), (변기|하수구|배수구)(가|) 막히-", means: 누수}
- {words: "전등, 조명, 형광등, 전구", near: 시설}
- {words: "불(이|) (안 들어오-|안 켜지-|나갔)", means: "전등, 정전"}
- {words: "추워, 추운, 춥, 히터", near: "난방, 냉난방, 혹한기"}
- {words: "더워, 덥, 에어컨", near: "냉방, 냉난방, 혹서기"}
- {words: "엘리베이터, 승강기, 엘베"}
- {words: "열쇠, 마스터키, 키카드, 카드키", kinds: true}
- {words: "전산, 시스템", near: it}
- {words: "먹통, 다운되-, 다운됐, 뻗었, 멈춤, 튕기-, 안 (읽히-|먹히-|잡히-|뜨-|떠), 접속(이|) 안", means: 장애, near: "오류, 먹통, 멈추, 멈췄, 재부팅"}
- {words: "바코드, 스캐너, 리더기", near: "스캔, pda", kinds: true}
- {words: "포스, 포스기, 카드 단말기", means: pos}
- {words: "액정, 화면(이|) (깨지-|나가-), 금(이|) 갔", means: 파손}
- {words: "무전기, 무전"}
- {words: "(집|밖|외부)에서 (회사 |사내 |)(시스템(에|) |)(접속|들어가-), (집|밖|외부)에서 (사내망|회사망|업무망|인트라넷|그룹웨어)", means: "원격접속, vpn"}
- {words: 차, means: 차량}
- {words: "차(를|) (대-|세우-), 어디(다|에|) (대요|대나|대면|세워), 차 (갖고|가지고|끌고|몰고) (출근|오-|와도|다니-)", means: 주차, near: 자차}
- {words: "시동, 펑크, 빵꾸, 방전, 견인, 렉카", means: "차량 고장, 긴급출동", near: 고장, kinds: true}
- {words: "기름(을|) 넣-, 기름", means: 주유}

# Yearly events
- {words: "송년회, 망년회, 송년 행사, 연말 파티"}
- {words: "재고실사, 재고조사"}
- {words: "year end tax, year end settlement, year end tax settlement, tax settlement", means: 연말정산}
- {words: "(다니다|다니다가|일하다|일하다가) (왔|옮겼|이직|들어왔), 이직해서 (왔|온), previous employer", means: 전 직장, near: 입사자}
- {words: "(친구|지인|사람|아는 (사람|분))(을|를|) (소개|데려오-|추천)", means: "사내추천, 추천"}
- {words: "인강, 온라인 강의, 강좌", means: 강의, near: 자기계발}
- {words: "학원비, 수강료, 책값", near: 자기계발}
