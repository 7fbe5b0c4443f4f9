# Questions about the company of conftest.py, with `>>` between turns, and the query that the last turn gives.
# `?` comes before the words that are asked about, and null is for a question that the directory leaves alone.

look-ups:
  문해랑 팀장님 메일 주소: people name=문해랑 팀장 | show=email
  해랑님메일 뭐예요: people name=해랑 | show=email
  What is Max's email?: people name=Max | show=email
  사번 002 누구야: people name=002
  이상 님 어느 팀?: people name=이상 | show=team
  결제팀 정다운 내선: people name=정다운(결제팀) | show=phone
  문해랑이랑 남궁솔 이메일: people name=문해랑 | show=email & people name=남궁솔 | show=email
  문해랑 휴직 중이야?: people name=문해랑 | show=status
  결제팀장 누구: people team=결제 title=팀장
  내선 2101 누구야: people phone=2101
  lt-01은 누가 써?: assets tag=lt-01 | show=person
  내 노트북 보증 언제까지야: assets person=me item=노트북 | show=warranty_ends_on
  노트북 언제 만료돼: assets item=노트북 | show=expires_on
  자동화 프로젝트 언제 끝나: projects project=자동화 | show=ends_on
  저 법인카드 담당 누구예요?: people duty=법인카드
  나 결제팀 명단 좀: people team=결제팀
  혹시 법인카드는 누구한테 물어봐요?: people duty=법인카드
  문 팀장님 내선: people name=문 팀장 | show=phone
  문해랑 핸드폰 번호: people name=문해랑 | show=phone,email,mobile
  lt-01 lt-02 누가 써: assets tag=lt-01 | show=person & assets tag=lt-02 | show=person
  내 노트북 산 지 얼마나 됐어: assets person=me item=노트북 | show=acquired_on
  내 계약 며칠 남았어: people name=me | show=contract_ends_on
  내 연차 많이 남았나: people name=me | show=leave_remaining
  문해랑 지난달에 휴가 갔어?: people name=문해랑 away=2026-11-01..2026-11-30 | show=away
  작년 내 연차 며칠 썼어: people name=me | show=leave_used year=2025

filters:
  3년 넘은 노트북: assets acquired_on<=2023-12-25 item=노트북
  내년 1분기에 보증 끝나는 것: assets warranty_ends_on=2027-01-01..2027-03-31
  보증 3개월 안 남은 장비: assets warranty_ends_on=2026-12-25..2027-03-25
  보증 끝난 노트북 몇 대: assets warranty_ends_on<2026-12-25 item=노트북 | measure=count
  2022년 이전 입사자: people hired_on<2022-01-01..2022-12-31
  1월 입사 예정자 있어?: people hired_on=2027-01-01..2027-01-31 status=incoming
  휴직자 빼고 결제팀 몇 명: people status!=on_leave team=결제팀 | measure=count
  결제팀에서 모니터 없는 사람: people team=결제팀 item!=모니터
  연차 5일 넘게 남은 사람: people leave_remaining>5
  문해랑 장비 중에 노트북 말고 뭐 있어?: assets person=문해랑 item!=노트북
  과장급 이상 몇 명: people title>=과장 | measure=count
  다음 주 연차 쓰는 사람: people away=2026-12-28..2027-01-03
  이번 달에 끝나는 프로젝트: projects ends_on=2026-12-01..2026-12-31
  안 끝난 프로젝트 뭐 있어: projects state=unfinished
  남는 모니터 있을까요: assets state=spare item=모니터
  기한 지난 프로젝트: projects ends_on<2026-12-25 state=unfinished
  노트북이랑 모니터 둘 다 가진 사람: people item=노트북 item=모니터
  곧 계약 끝나는 사람: people contract_ends_on=2026-12-25..2027-03-25
  지급된 노트북 몇 대: assets state=in_use item=노트북 | measure=count
  결제팀에 나간 노트북: assets team=결제팀 item=노트북
  우리 매장 몇 명이야: people location=me | measure=count
  연차 한 개도 안 쓴 사람: people leave_used<=0
  5년 지난 노트북: assets acquired_on<=2021-12-25 item=노트북
  현장 직원 몇 명: people location=현장 | measure=count
  우리 팀에서 나 빼고 누구 있어: people team=me name!=me
  문해랑이랑 남궁솔 같이 하는 프로젝트: projects person=문해랑 person=남궁솔

remarks around the question:
  결제팀 몇 명이야? 회식 잡아야 해서: people team=결제팀 | measure=count
  내년 예산 짜려는데 2021년에 산 노트북 몇 대야: assets acquired_on=2021-01-01..2021-12-31 item=노트북 | measure=count
  회의실에서 LT-01 주웠는데 누구 거야: assets tag=LT-01 | show=person
  문해랑한테 전화해야 하는데 내선이 뭐죠: people name=문해랑 | show=phone
  제 노트북 너무 느린데 이거 언제 산 거예요: assets person=me item=노트북 | show=acquired_on
  퇴사하려는데 제 입사일이 언제죠: people name=me | show=hired_on
  계약직인데 결제팀 몇 명이에요: people team=결제팀 | measure=count
  법인카드 영수증 잃어버렸는데 누구한테 말해요: people duty=법인카드

groups and order:
  문해랑이랑 남궁솔 중 누가 먼저 입사했어?: people name=문해랑|남궁솔 sort=hired_on top=1
  두 번째로 오래된 노트북: assets item=노트북 sort=acquired_on nth=2
  제일 먼저 끝나는 프로젝트: projects ends_on>=2026-12-25 sort=ends_on top=1
  연차 제일 많이 쓴 팀: people sort=-leave_used top=1 | show=leave_used measure=sum group_by=team
  노트북 몇 종류야: assets item=노트북 | group_by=model
  결제팀이랑 데이터분석팀 합쳐서 몇 명?: people team=결제팀|데이터분석팀 | measure=count
  본부별 인원: people | group_by=division
  올해 월별 입사자 수: people hired_on=2026-01-01..2026-12-31 | group_by=hired_on:month
  노트북 모델별 대수: assets item=노트북 | group_by=model
  인원 제일 많은 팀 어디야: people sort=-count top=1 | group_by=team
  노트북 2대 이상 가진 사람: assets item=노트북 count>=2 | group_by=person
  연차 제일 많이 남은 사람: people sort=-leave_remaining top=1
  가장 오래된 노트북 5대: assets item=노트북 sort=acquired_on top=5
  팀별 평균 잔여 연차: people | show=leave_remaining measure=average group_by=team

chains:
  결제팀 사람들이 참여하는 프로젝트: people team=결제팀 > projects
  LT-01 쓰는 사람 이메일: assets tag=LT-01 > holder | show=email
  법인카드 담당자의 팀장: people duty=법인카드 > head
  내 상사의 상사: people name=me > manager > manager
  간편 결제 출시 참여자들 이메일: projects project=간편 결제 출시 > members | show=email
  계약직이 쓰는 노트북: people employment=계약직 > assets item=노트북
  문해랑 휴가 중이면 법인카드 누구한테 물어봐: people name=문해랑 | show=backup

follow-ups:
  노트북 목록 >> 그중 맥북만: assets item=노트북 item=맥북
  재고 노트북 몇 대 >> 그중 그램만 >> 모니터는?: assets item=모니터 state=spare | measure=count
  결제팀 명단 >> 두 번째 사람 이메일: people team=결제팀 nth=2 | show=email
  결제팀 명단 >> 두 번째 사람 이메일 >> 그분 상사는?: people team=결제팀 nth=2 > manager
  문해랑 이메일 >> 노트북은?: assets person=문해랑 item=노트북
  결제팀 노트북 >> 데이터분석팀은?: assets team=데이터분석팀 item=노트북
  올해 입사자 몇 명 >> 작년은?: people hired_on=2025-01-01..2025-12-31 | measure=count
  내 노트북 뭐야 >> 남는 모니터 있을까요: assets state=spare item=모니터
  문해랑 장비 뭐 있어 >> 노트북은 언제 산 거야?: assets person=문해랑 item=노트북 | show=acquired_on
  간편 결제 출시 PM >> 같이 하는 사람은요 >> 언제 끝나요?: projects project=간편 결제 출시 | show=ends_on
  내 연차 >> 작년엔?: people name=me | show=leave_remaining year=2025
  올해 제 연차 총 몇 개 생겼어요 >> 그중에 쓴 거는요: people name=me | show=leave_used
  팀별 인원 >> 그 팀 명단: people team=
  법인카드 담당 >> 연차 제일 많이 남은 사람: people sort=-leave_remaining top=1
  노트북 목록 >> 제일 오래된 건?: assets item=노트북 sort=acquired_on top=1
  계약직 몇 명 >> 재고 노트북: assets state=spare item=노트북
  법인카드 담당 >> 올해 입사자: people hired_on=2026-01-01..2026-12-31
  노트북 없는 사람 >> 맥북 쓰는 사람: assets item=맥북 > holder
  결제팀 명단 >> 팀 목록: people | group_by=team
  노트북 목록 >> 3년 넘은 것만: assets item=노트북 acquired_on<=2023-12-25
  문해랑 이메일 >> 문해랑 말고 남궁솔: people name=남궁솔 | show=email
  인원 제일 많은 팀 >> 거기 팀장 누구: people team= title=팀장
  간편 결제 출시 PM >> 같이 하는 사람은요: projects project=간편 결제 출시 > members
  노트북 몇 대 >> 수리 중인 건?: assets item=노트북 state=수리중 | measure=count
  그분 연차 며칠 남았어: people name= | show=leave_remaining

words that are asked about:
  결제팀에서 안경 쓴 사람 누구야: "? 안경"
  오래된 노트북 몇 대: "? 오래된"
  문해랑 연차 잔여 >> 둘 중 누가 더 많아: "? 더 많아"
  결제팀 여자 직원 몇 명: "? 여자"

not for the directory:
  3일 이상 쉬면 진단서 내야 해요?:
  what is the max allowance?:
  부모님 공제와 장모님 공제:
  연차 신청은 언제까지예요?:
  연차 남으면 어떻게 돼요:
  계약직도 연차 있어요?:
  노트북 교체 주기 몇 년이에요:
  모니터 받을 수 있나요:
  장인어른이 돌아가셨는데 휴가 며칠 쓸 수 있나요:
  나 오늘 휴가야:
  노트북 분실했어요:
  모니터 몇 대 줘요?:
  내일 회사 쉬어?:
  회사 전화번호:
  연차 발생 기준:
  프로젝트 끝나면 휴가 있어요?:
  재고 노트북 >> 나 내일 연차 쓸게:
  연봉 4400에 002:
  주차장 전화번호:
  화장실 어디 있어요?:
