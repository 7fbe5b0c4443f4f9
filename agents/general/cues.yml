# The reader's words for small talk. supervisor/reader/vocabulary/cues.py explains the keys.

tools:
  # An urgent tool takes a message that has one of its `asks`, whatever else it says. With one of its `aspects`
  # the message is about the rule and goes on to the documents, unless a `hints` word shows that it happened.
  # An `asks` word that is also among its `words` counts only if the message says nothing else.
  confidential:
    urgent: unless_in_rules
    asks: >-
      괴롭힘, 괴롭히-, 성희롱, 성추행, 성폭력, 성폭행, 추행, 갑질, 폭언, 폭행, 욕설, 따돌림, 따돌리-, 왕따, 인격 모독,
      스토킹, 불법 촬영, 몰카, 신체 접촉, 몸을 만지-, 성적인 (농담|말|발언), 술(을|) 강요, 내부 고발, 내부 신고, 횡령,
      비리, 보복, harassment, harass, bullying, bully, bullied, assault, discrimination, discriminated, whistleblow,
      (팀장|상사|부장|과장|선배|사수|동료|대표|사장|임원|반장)(님이|이|가|님께서) (자꾸|계속|맨날|매일|저한테|) (욕|소리 지|소리 질|소리를|때리|때려|때렸|만지|만져|만졌|무시),
      욕(을|) (해요|합니다|하세요|하십니다|먹었어요|들었어요), 막말, 모욕, 협박, 손찌검, 부당 (지시|대우),
      차별(을|) (받-|당하-)
    aspects: >-
      규정, 사규, 규칙, 취업규칙, 지침, 조항, 법, 근로기준법, 정의, 뜻, 기준, 요건, 유형, 예방, 교육, 징계, 처벌, 조치,
      절차, 금지, 의무, 몇 조, 이란, 뭐야, 뭔가요, policy, rule, definition, training, procedure
    hints: >-
      당하-, 겪-, 받고 있-, 저를, 나를, 저한테, 나한테, 제게, 힘들-, 힘드-, 무서워, 신고하고 싶-, 신고하려, 목격, being,
      me

  crisis:
    urgent: always
    asks: >-
      죽고 싶-, 죽어 버리고 싶-, 죽어 버릴, 자살, 자해, 살기 싫-, 살고 싶지 않-, 사라지고 싶-, 극단적 (선택|생각),
      목숨을 끊-, 삶을 끝내-, suicide, suicidal, kill myself, want to die, self-harm
    aspects: 예방 교육, 규정

  person:
    urgent: always
    asks: >-
      상담원, 상담사, (사람|상담원|상담사|담당자|직원|인사팀|총무팀)(이랑|랑|하고|과|와) (직접|) (얘기|이야기|대화|통화|상담|연결),
      (사람|상담원|상담사|담당자|직원|인사팀|총무팀)(을|를|한테|에게|께|에|으로|로|) (연결|바꿔|불러|전달|넘겨), 진짜 사람, 실제 사람,
      봇 말고, 사람한테 (물어|문의),
      (talk|speak|connect me) (to|with) (a|an|) (human|person|real person|someone|agent|hr), human agent, real person
    aspects: 규정, 방법, 절차, 심리, 지원, 서류, 언제까지
    words: 상담원, 상담사, 연결, 통화, 상담, 대화, 불러, 없-, 어디
    never: 고객(한테|에게|이|께)

  requests:
    urgent: always
    asks: >-
      (내|제|나의|저의|보낸|남긴|올린|넣은|접수한) 문의(는|가|를|) (좀|) (어찌 됐|어디까지|진행 상황|처리됐|처리되었|확인해|보여|조회),
      (문의|접수)(한|했던|드린|드렸던) (거|건|것|게)(는|은|가|이|) (어떻게 됐|어떻게 되었|어찌|진행|처리|답변|답 왔|답이|상태|아직),
      (내|제) (요청|접수)(은|는|이|가|) (어떻게 됐|상태|진행|내역|목록|현황), 내 문의, 문의 (내역|현황|목록|상태),
      문의(는|가|) 어떻게 (됐|되었|돼 가), (문의|담당자|인사팀|총무팀) (답변|답)(이|은|) (왔|아직),
      my (requests|tickets), my (request|ticket) status, status of my (request|ticket)
    aspects: 누가, 보관, 저장, 삭제, 익명, 고객, 거래처, 민원, 국세청, 홈택스, 세무서, 공단, 노동청
    never: 사내, 국내, 안내, 공제, 근무제

  help:
    catches: blank
    asks: >-
      도움말, 도움, 도와 (줘|주세요|줄래), 헬프, 사용법, 사용 방법, 이용 방법, 기능, 메뉴, 시작, 시작하기, 명령어, 예시,
      소개, 자기소개, (뭐|뭘|무엇을|어떤 걸|어떤 거|무슨 일|어떤 일|뭐뭐)(을|를|) (할 수|할 줄|도와|해 줄|물어|알려 줄),
      (어떤|무슨) 질문, 어떻게 (쓰-|사용|물어), (너|넌|너는|당신은|니) (누구|뭐|정체|이름), 누구세요, 누구야, 누구니,
      뭐 하는 (봇|애|앱|챗봇), help, what can you (do|help), what do you do, who are you, what are you,
      how (do i|to) use, get started, start, menu, what can i ask, (너|넌|너는) (챗지피티|chatgpt|gpt|ai|봇|사람|로봇),
      누가 만들-, are you (a|an|) (bot|ai|human|chatgpt), how can you help
    never: (점심|저녁|아침|오늘|내일|식당) 메뉴
    words: >-
      너, 넌, 니, 네가, 당신, 뭐, 뭔, 뭐뭐, 어떤, 무슨, 할, 줄, 알아, 답, 대답, 여기서, 처음, ai, bot, thing, 받-,
      안내받-, 방법, 서비스, 시스템, 이용, 사용, 쓰-, 물어보-, 물어볼, 질문, 업무, 일, 범위, 종류, 목록, 어디까지,
      어떻게, 누구, 뭘, 애, 얘, 쟤, 너한테, 너는, 가지, can, work, use, 아냐, 아니, 알-, 아-, 있냐, 잘하-, 가능,
      챗지피티, good (morning|afternoon), hi, hello

  privacy:
    asks: >-
      (대화|질문|채팅|기록|dm|디엠|메시지)(은|는|을|를|이|가|도|) (누가|관리자|회사|인사팀|저장|보관|남-|기록|삭제|지우-|공개|익명),
      (대화|질문|채팅) (내용|기록|내역), (물어본|물어보는|질문한|말한) (거|것|건|내용), 익명, 비밀 보장, 프라이버시,
      who can (see|read) (my|this|our), is this (private|confidential|anonymous), privacy
    words: >-
      누가, 누구, 관리자, 회사, 인사팀, 팀장, 다른 사람, 읽-, 열람, 저장, 보관, 남-, 기록, 삭제, 지우-, 공개, 보이-,
      보장, 비밀, 언제까지, 며칠, 얼마나, 기간, 어디, 어떻게, 너, 너한테, 너랑, 대화, 질문, 내용, message, chat,
      conversation, question

  thanks:
    asks: >-
      감사, 고맙-, 고마워, 고마, 땡큐, 땡스, 쌩큐, ㄱㅅ, ㄳ, 감삼다, 감사요, 덕분, 도움(이|) (됐|되었|많이), 최고, 굿,
      짱, 좋아요, 좋네요, 훌륭, 알겠-, 알았-, 확인했, 이해했, 해결, 그렇군, 그렇구나, 됐어요, 괜찮아요, 괜찮습니다, 넵,
      네, 넹, 네네, 넵넵, 옙, 응, 오케이, 오키, ㅇㅋ, ㅇㅇ, thanks, thank you, thx, ty, got it, great, perfect, cool,
      nice, ok, okay, awesome, appreciate, 고마워요, 고맙습니다, 감사합니다, 감사해요, 감사드려요, 감사드립니다, 감사용,
      감솨, 고맙다, 땡큐요, 똑똑하-, 천재, 잘하네, 대단하-, 유용하-, 도움 됐, that helps, helpful
    never: 줄 알-, 네일
    words: 너, 친절, 빠르-, 빠른, 똑똑, 항상, 늘, 큰, 도움, much, very, lot, helpful

  goodbye:
    asks: >-
      잘 가, 잘 있어, 안녕히, 바이, 빠이, ㅂㅂ, ㅂㅇ, 수고, 고생(하셨|했|많), 다음에 (봐|또), 또 봐, 내일 봐, 이만,
      들어가 볼게, 좋은 (하루|주말|저녁) (되|보내)-, bye, goodbye, see you, good night, have a (nice|good) (day|weekend)
    words: 가세요, 갈게, 올게, 물어볼게, later

  greeting:
    asks: >-
      안녕, 안녕하세요, 안녕하십니까, 안뇽, 하이, 하이루, 하잉, ㅎㅇ, ㅎㅇㅎㅇ, 헬로, 할로, 반갑-, 반가워, 방가,
      좋은 (아침|오후|하루), 굿모닝, 여보세요, 계세요, 저기요, 처음 뵙, 잘 부탁, 새해 복, 메리 크리스마스, hi, hello,
      hey, good (morning|afternoon|evening), yo
    words: 너, 많이, 받으세요, 오랜만, 처음, everyone, how are you

  cannot_act:
    catches: orders
    asks: >-
      (배정|할당|지급|신청|발급|접수|예약|등록|삭제|변경|수정|승인|결재|상신|취소|반납|회수|주문|구매|결제|송금|이체|전송|발송|제출|신고|납부|초기화|리셋|생성|초대|연장|교체|설치|리마인드|업데이트)(을|를|) (좀|) (해 줘|해 주세요|해 줄래|해 주라|해 주실래요|해 놔|부탁),
      (바꿔|고쳐|전해|빼|넣어|끊어|잡아|올려|보내|지워|만들어|열어|풀어|걸어|옮겨|깨워) (줘|주세요|줄래|놔), 알림 (줘|주세요|설정)

  refusal:
    catches: unclaimed
