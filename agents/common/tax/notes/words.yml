# The words that the notes of every tax specialist share. A spelling that is itself a term is a narrower term.
# Spellings after a semicolon are instances: only a sentence that names one answers a question about it.

# What is asked about a subject. A note answers an aspect only if one of its sentences declares it.
aspects:
  얼마: 얼만, 얼마나, 얼마임, 얼마냐, 금액, 얼맘, 몇만원, 몇억, 몇원, 액, how much, amount
  한도: 납입한도, 얼마까지, 얼마까진, 어디까지, 최대, 최고, 상한, 맥스, 한도액, 제한, 몇억까지, limit, cap, maximum, max, ceiling, up to
  납입한도: 얼마까지넣, 입금한도, 불입한도
  비율: 세율, 요율, 율, 률, 퍼센트, 퍼센티지, 프로, 퍼, %, 구간, 세율표, rate, percent, percentage, bracket
  나이: 몇살, 몇세, 연령, 연세, 나이제한, 나이기준, 나이조건, 나이요건, 몇이상, 년생, 몇년생, age, how old
  언제: 언제까지, 기한, 기간, 몇월, 며칠, 몇일, 날짜, 시기, 일정, 마감, 납기, 납부일, 납부기한, 시즌, 몇개월, 몇달, when, deadline, due, date
  몇년: 몇년간, 10년마다, 몇해, 주기, 리셋, 초기화, how long, how many years
  소득요건: 연봉얼마까지, 소득얼마까지, 소득제한, 연봉제한, 연봉기준, 소득기준, 연봉조건, 소득조건, 총급여기준
  요건: 조건, 소득요건, 몇억부터, 몇억이상, 몇억넘, 얼마나넘, 기준금액, 자격, 대상, 대상자, 기준, 해당, 얼마부터, 얼마이상, 얼마넘, 얼마이하, 최소, 문턱, eligible, eligibility, qualify, requirement, condition, threshold
  누가: 누구, 누굴, 회사부담, 본인부담, 회사가반, 회사도내, 회사가내, 제가내는, 내가내는, 납세의무자, who
  방법: 어떻게해, 어떻게하, 어떻게받, 어떻게내, 어케해, 하는법, 받는법, 내는법, 절차, 신청, 어디, 조회, 확인, how to, how do i, where, apply
  서류: 뭐내야, 뭘내야, 증빙, 준비물, 제출, 챙겨, 챙길, document, paperwork
  목록: 항목, 종류, 뭐가있, 뭐있, 뭐뭐, 리스트, list
  뜻: 목록, 뭐야, 뭐예요, 뭐에요, 뭔가요, 뭐죠, 뭐임, 뭔데, 뭔지, 무엇, 무슨, 이란, 의미, 개념, 설명, 정의, meaning, mean, explain
  차이: 달라, 다른가, 다른거, 다른점, 비교, vs, difference
  유리: 팁, 꿀팁, 많이받, 많이돌려, 이득, 나아, 나은, 낫, 좋아, 좋은, 좋을, 절세, better
  계산: 계산기, 계산해, calculate
  계산법: 계산방법, 계산방식, 계산식, 공식, 산정, 어떻게계산, 구조, 매겨, 매기, calculated
  왜: 이유, why
  분납: 나눠, 나누어, 분할, 분할납부, 할부, 쪼개, installment, instalment
  늦음: 못받은, 안받은, 못넣은, 안넣은, 놓쳤, 놓친, 놓치, 깜빡, 까먹, 빠뜨, 빠트, 빼먹, 누락, 늦게, 늦으, 늦었, 지났, 지나면, 안하면, 안내면, 안합치면, 안넣으면, 못했, 무신고, 기한후, late, missed, forgot

terms:
  세금: 세율, 공제, 비과세, 신고, 과세, 세법, 세액, 납세, 세무, 원천징수, 떼, 뗀, 뗄, 뜯, 택스, tax, taxes, taxed, taxable, taxation
  공제: 소득공제, 세액공제, 기본공제, 감면, 세제혜택, 세금혜택, deduction, deduct, deductible, credit, tax credit, relief, claim
  기본공제: basic deduction
  # Taxes and procedures that a note on some tax does not speak to unless it says so.
  특정세무: 양도세, 신고
  전후: 전에, 후에, 이후, 뒤에
  상한: 상한액, 상한선
  비과세: 면세, 면제, 세금없, 세금안, non taxable, nontaxable, tax free, exempt, exemption
  신고: 확정신고, file, filing, report, tax return
  배우자: 아내, 와이프, 남편, 부인, 신랑, 집사람, 부부, 마누라, spouse, wife, husband, couple
  부모: 부모님, 아버지, 어머니, 아빠, 엄마, 아버님, 어머님, 부친, 모친, 직계존속, parent, father, mother, mom, dad
  조부모: 할아버지, 할머니, 외할아버지, 외할머니, 조부, 조모, grandparent, grandfather, grandmother
  처부모: 장인, 장모, 장인어른, 시부모, 시어머니, 시아버지, 시댁, 처가, in law
  자녀: 자식, 아이, 애, 애들, 애기, 아기, 아들, 딸, 첫째, 둘째, 셋째, 직계비속, child, children, kid, son, daughter
  손주: 손자, 손녀, 손자녀, grandchild, grandson
  친척: 친족, 기타친족, 삼촌, 외삼촌, 이모, 고모, 조카, 사촌, 사위, 며느리, 인척, relative
  형제: 형제자매, 형, 누나, 언니, 오빠, 동생, 남동생, 여동생, 자매, 남매, sibling, brother, sister
  결혼: 혼인, 혼인신고, 신혼, 신혼부부, marriage, married, wedding
  출산: 출생, 낳, 태어, 입양, 신생아, birth, newborn
  집: 주택, 아파트, 빌라, 부동산, 자가, house, home, apartment, real estate; 오피스텔
  월세: 월세액, 방세, 임차료, 집세, rent
  전세: 보증금, 전세금, jeonse
  이자: 예금, 적금, 이자소득, interest
  시세: 시가, 실거래가, 매매가, 집값, market price
  주식: 국내주식, 해외주식, 증권, stock, share
  해외주식: 미국주식, 미장, 외국주식, 해외증시, 서학개미, 나스닥, 미주, 해외 etf, 미국 etf, overseas stock, foreign stock, us stock
  국내주식: 한국주식, 국장, 코스피, 코스닥, 상장주식, 국내상장, korean stock
  팔다: 팔, 판, 파는, 매도, 매각, 처분, 양도, sell, selling, sold
  양도세: 양도소득세, 양도소득, 양도차익, capital gain, capital gains tax
  가산세: 벌금, 과태료, 불이익, 패널티, 연체, penalty
  # Words that make a question one about the company's own rules.
  사내: 우리회사, 저희회사, 회사규정, 규정, 취업규칙, 내규, 지원, 지원금, 법인카드, 법카, 출장, 숙박비, 경비처리, 결재, 품의, 담당, 담당자, 인사팀, 총무팀, 재무팀, 복리후생, 구매, 견적, 거래처, company policy

filler: >-
  나 난 내 저 전 제 우리 저희 본인 그 이 그거 이거 그럼 그러면 그리고 근데 그런데 혹시 좀 조금 잠깐 아 어 음 네 예 또 더 다 총 약 꼭 잘 막 딱 안 못
  안녕 안녕하세요 감사 고마 죄송 실례 질문 문의 궁금 여쭤 여쭙 물어 부탁 가지 갖 가진 알려 알리 알고 알아 알 가르쳐 말해 정리 안내 싶 봐 보 볼 헷갈 모르 몰라 찾
  하 한 할 함 합 해 했 되 된 될 됨 됩 돼 됐 되나 받 내 낸 낼 냄 냅 냈 있 없 맞 같 넣 쓰 쓴 쓸 써 썼 들 드 주 준 줄 줘 줬 나오 나와 나온 나올 나가 붙 들어 인 일 임 입
  가능 적용 인정 포함 납부 부과 부담 납입 지출 사용 처리 필요 상관 관련 대해 대한 경우 정도 이상 이하 초과 미만 넘 따로 별도 같이 함께 합쳐 합치 합해 합산 모두 전부 둘다 각각
  이렇게 그렇게 너무 엄청 왜케 다시 새로 처음 먼저 나중 동안 괜찮 줄어 줄이 줄일 늘어 늘리 생기 생겨 걸리 걸려 나뉘 정해 따져 따지 잡히 잡혀 쳐주 치 오 와 옴 가 계시 계신 사시 하시 드리 드려 드릴 채우 채워 다른 그때 여기 저기 님 선생님 창구 봇 수고
  수 것 거 건 게 걸 때 시 중 등 분 간 및 랑 몇 뭐 뭘 어떻게 어떡 어케 어찌 어떤 어느 어때 얼른 정확 대충 보통 원래 진짜 그냥 무조건 아직 이미 계속 많이 요즘 지금 현재 이번 최근 바뀌 바뀐
  올해기준 작년기준 올해 금년 작년 지난해 재작년 내년 귀속 년 연 연간 월 매달 매월 매년 한달 일년 하루 만 원 인당 일인당 명당 사람 개인 직장인 근로자 직원 회사원 회사 한국 법 법적 제도 혜택 비용 자진 깎 내용 기본 살 한명 두명 둘 셋 하나
  a an the is are was be do does did i my me we our you it its of for on in at to from by with and or if can could should must have has need get got
  what whats s which how there any per much many please tell about pay paid korea korean year yearly annual month monthly this last next hi hello thanks employee

endings: >-
  은는이가을를의에엔서도만과와로으랑나요예야죠지까니데고면며다래려러어아여해하한할함합했되된될됨됩돼됐게겠네냐노든들라란런렸거건것걸구군기길긴께님당대던
  때랄떼린비부터마별보봐뿐밖세셔셨시신실십습슴써쓰씩았었였없있음인일임입자잖적조주준줄줘중쯤처럼치테텐쳐용욤염영여유간분상싶받수드립려릴안쪽줌냥남오와옴온올른름려
