# The words of a question about the records. A key lists the senses of its words, which tokens.py explains.
# A field is written with its subject, as people.email; `any` fits whichever subject is being spoken of.

filler: >-
  좀, 쫌, 혹시, 그냥, 딱, 총, 다, 모두, 전부, 모든, 싹, 쭉, 지금, 현재, 현, 요즘, 아직, 이미, 벌써, 한번, 또, 아, 어, 음, 참,
  근데, 그런데, 그리고, 저기, 저기요, 안녕하세요, 감사합니다, 수고하십니다, 죄송한데, 죄송, 죄송해요, 미안, 올라가 있-, 나와 있-, 발주 (건|한), 실례지만, 빨리, 바로, 정확히,
  대략, 기준, 관련, 대해, 대한, 거, 것, 건, 게, 꺼, 쪽, 중, 중에, 중에서, 가운데, 들, 안에, 내에, 산하, 아래, 라는, 이라는, 요,
  하-, 하시-, 되-, 주-, 주시-, 드리-, 계시-, 계세요, 계신, 이에요, 예요, 입니다, 이야, 인가요, 이요, 인, 인지, 였, 이었, 더라, 싶-, 수,
  등록, 기록, 적히-, 적혀, 잡혀, 되어, 돼, 속하-, 속해, 일하-, 근무, 근무하-, 다니-, 재직, 재직 중, 데이터 기준, 명부, 대장, 자산 대장,
  사내, 당사, 우리 회사, 저희 회사, 회사에, 회사에서, 업무용, 내역, 각각, 각, 각자, 따로, 씩, 다시,
  아니고, 네, 응, 가지-, 가진, 갖-, 들고, 보유, 소유, 소지, 지급, 지급받-, 받-, 배정, 할당, 앞으로, 명의, 맡-, 맡고, 보관, 놓여, 설치된,
  비치, 타-, 몰-, 빌려 가-, 가져가-, 들어가-, 들어와, 추진, 수행, 주관, 굴리-, 이끌-, 이끄-, 곳, 예정이, 정도, 쯤, 나, 보다, 지,
  쫙, 데, 급함, 급해, 급한데, 급하게, 당장, 얼른, 잠깐, 잠깐만, 일단, 우선, 간단히, 한눈에, 표로, 포함된, 잡힌, 잡히-, 나가 있-, 깔려, 딸린, 처리, 처리된,
  들어 있-, 걸려, 걸린, 진행, 실제, 정확한, 대충, 도대체, 오늘자, 현재 기준, 명부상, 대장상, 시스템상, 부재중 (찍히-|전화|떴|왔), 걸려 온, 번,
  짜리, 따르면, 상주, 배치, 발령, 소속된, 구성, 운영, 운용, 관리하는, 대여, 나온, 모두들, 여러분, 혹, 참고로, 제발, 플리즈, 담당님, 바쁘신데,
  the, a, an, is, are, was, do, does, did, of, in, on, at, for, to, our, have, has, got, please, me, can, could, you,
  all, there, s, with, work, currently, now, still, and, by, assigned, own, company's
filler exists: 있-, 없어, 없어요, 없나, 없나요, 없음, 없지, 없을까, 없을까요, 맞-, any
filler request: >-
  알려, 알려 주-, 보여, 보여 주-, 가르쳐, 말해, 말해 주-, 찾-, 찾아, 찾아 주-, 뽑-, 뽑아, 뽑아 주-, 정리, 조회, 확인, 검색, 체크, 집계,
  궁금, 알고 싶-, 보고 싶-, 알 수 있-, 볼 수 있-, 부탁, 부탁드리-, 어떻게 되-, 어케 되-, 어때, 만들어, 추려, 불러, 공유, 필요, 줘, 주세요,
  같이 (알려|보여), 몰라, 몰라요, 모르겠-, 봐 주-, 아세요, 알아, 아시나요, 가능할까요, tell, show, give, find
filler what: 뭐, 뭔, 뭘, 머, 무엇, 무슨, 뭐뭐, 어떤, 어느, 몇 번, what, whats, which
filler in_use: (지급|배정|할당|불출)(된|한|돼 있는|되어 있는), 지급 중, 나가 있는, 나간
filler then: 그럼, 그러면, 그렇다면, 아니, 아니다, 이번엔
filler profile: 정보, 프로필
filler everyone: 전체, 전사, 회사, 회사 전체, 전 (지점|사업장|매장), 전원, company, total
never: >-
  받을 수 있-, (갖|가지|받|쓰|하)고 싶-, 좋겠-, (대|개|명|일)까지, 몇 (년|개월|달|시|시간|회), 어떻게, 어떡, 왜, 방법, 남으면, 남기면, 남아도,
  (전|이전|예전|전임) (팀장|상사|담당자|부서|pm|사용자), 아닌가, 아닌가요, 아니야, 누구인가, 별로야, how do, how can, should
list: 명단, 목록, 리스트, 리스트업, 현황, 목록 보기, 라인업, list, roster
list sheet: 엑셀, 엑셀 파일, 엑셀로 받기, 파일로, 스프레드시트, csv, excel, 다운로드, 내려받-
who: 누구, 누구(한테|에게) 있-, 누구 (자리|차), 누굽니까, 누군, 누가, 누굴, 누구누구, 어느 분, 어떤 분, who, whos, whose
when: 언제, 언젠, 몇 월, 몇 년도, 몇 년에, 날, 날짜, 며칠까지, 몇 일까지, when
where: 어디, 어디어디, 어딨, 어딘, 몇 층, where
count: 몇, 몇 개, 몇 건, 몇 장, 개수, 갯수, 건수, 얼마나, 몇이나, how many, number of
count price: 얼마
count days: 며칠, 몇칠, 몇 일, 일수, day, days
count subject=assets: 몇 대, 대수
count field=assets.quantity: 수량, 좌석, 몇 (석|좌석|카피|자리), 좌석 수
count subject=people: 몇 명, 몇 분, 몇 사람, 머릿수
count subject=people anchor: 인원, 인원수, 직원 수, 총원, 사람 수, 임직원 수, 근무자 수, 재직자 수, headcount
subject=people anchor: 직원, 임직원, 전 직원, 재직자, 근무자, 구성원, 인력, 사원들, employee, staff, everyone
subject=people: 사람, 분, 부서원, 식구, 동료, 대상자, 소속원, people, person
subject=people members: 팀원, 멤버, member
subject=assets anchor: >-
  자산, 장비, 기기, 비품, 물품, 기자재, it 자산, 지급품, 디바이스, 물건, asset, equipment, device, hardware
subject=projects anchor: 프로젝트, 과제, 플젝, 태스크포스, tf, tft, project
subject=projects anchor trade: 공사, 용역

me: 내, 제, 나, 저, 난, 전, 내가, 제가, 본인, 나의, 저의, 내게, 제게, 내꺼, 제꺼, my, i, mine
we: 우리, 저희, 울
my_team: (우리|저희|내|제|울) (팀|부서|과|스쿼드|병동|파트|실|센터), (my|our) (team|department)
my_team subject=people: (우리|저희|울) 팀원
my_team division: (우리|저희|내|제) 본부
me hop=reports: (내|제) 팀원
honorific: 님, 씨, 씨네, 님네, 쌤, 선생님
that subject=people: >-
  그분, 그 사람, 이분, 이 사람, 저분, 저 사람, 그 직원, 걔, 얘, 걔네, 그 친구, 그 담당자, he, she, his, her, him, their, they,
  that person
that: 그, 이, 그거, 그것, 그건, 그게, 이거, 이건, 거기, 아까, 방금, 해당, it, them, those
that among: 그중, (둘|셋) 중, 그 가운데, 이 중, 여기 중, 거기서, 여기서
that_team: (그|이|저|해당|그쪽) (팀|부서), that team
same_team: 같은 (팀|부서)
nth=1: 첫 번째, 첫째, 맨 (위|앞), first
nth=2: 두 번째, 둘째, second
nth=3: 세 번째, 셋째, third
nth=4: 네 번째
nth=5: 다섯 번째
nth=-1: 마지막, 맨 (아래|끝|밑)
next_page: 다음 (목록|쪽|페이지), 더 보여, 더 보기

hop=manager: >-
  상사, 직속 상사, 상급자, 상관, 직속 상관, (직속|결재) 상급자, 결재 상사, 윗사람, 윗분, 윗선, 보고 라인, 누구한테 보고, 누구(한테|에게) 보고하-, 위에, 바로 위, 매니저, manager, boss, supervisor, report to
hop=reports: 부하, 부하 직원, 직속 (부하|팀원|직원), 밑에, 보고하는, 상사로 (둔|모시는), 상사인, direct report
hop=holder: 사용자, 주인, 소유자, 보유자, 소지자, 운전자, 관리자, owner, holder
hop=pm: pm, 피엠, 프로젝트 매니저, 오너, project manager
hop=members: 참여자, 참가자, 참여 (인원|인력|멤버), 투입 (인원|인력), participant
joins: 참여, 참여하-, 참가, 투입, (같이|함께) (하-|일하-|참여하-)

field=people.email: 이메일, 메일, 메일 주소, 이메일 주소, 이멜, 회사 메일, email, e-mail, email address
field=people.phone: >-
  전화, 전화번호, 내선, 내선번호, (회사|사내|직통|원내|구내) (전화|번호), 몇 번으로 (전화|연락)하면, 전번, phone, phone number, extension
field=people.phone contacts mobile: (폰|핸드폰|휴대폰|휴대전화|핸폰) 번호, 개인 (번호|연락처|전화번호), (mobile|cell) number
field=people.phone contacts: 연락처, 연락 방법, 연락하려면, 어떻게 연락하-, contact
field=any.number: 번호, number
field=people.number: 사번, 사원번호, employee (id|number)
field=people.nickname: 닉네임, 영어 이름, 영문명, 영문 이름, nickname
field=any.name: 이름, 성함, 본명, name
field=people.title: 직함, 포지션, title, position, job title
field=people.title group=rank: 직급, 직위
field=people.title group=role: 직책, 보직
field=people.duty: 담당 업무, 맡은 (일|업무), 업무, (무슨|어떤) 일, (무슨|어떤) 일 하-, 하는 일, 뭐 하는, role
field=people.job: 직무, 직종, 직군
field=people.location: 근무 (장소|위치), 어디서 (근무|일)하-
field=people.shift: 근무조, 교대조, (무슨|어느|몇) 조
field=people.certificates: 자격증, 보유 자격
field=people.employment: 고용 형태, 계약 형태, 고용 구분
field=people.status: 재직 상태
field=people.tenure event=people.hired_on: 근속, 근속 (기간|연수|년수), 재직 기간
field=people.tenure event=people.hired_on subject=people: 근속자
field=any.since: 몇 년 (됐|되었|썼|된), (산|구매한|구입한) 지 (얼마나|몇 년), 연식
field=people.tenure count: (입사한|다닌|들어온|일한) 지 (얼마나|몇 년), (입사|근속|) 몇 년 차, 얼마나 (다녔|일했|근무했), 몇 년 (다녔|일했|근무했)
field=people.backup: 대무자, 대행자, 대신
field=any.team unit: 팀, 부서, 조직, 소속, 소속 (팀|부서), (담당|주관) (팀|부서), team, department
field=any.team unit list: 조직도, org chart
field=any.division unit: 본부, 사업부, 부문
field=any.location: 근무지, 사업장, 위치, 장소, 보관 장소, 지역, 공장, 지점, 현장, 사옥, 매장, location
field=any.state: 상태, 진행 (상태|상황), 어디까지, 잘 (되고 있-|돼 가-), 다 됐, status
field=assets.tag: 자산번호, 관리번호, 자산 코드, 태그, tag
field=assets.plate: 차량번호, 차 번호, 번호판
field=assets.model: 차종, 모델, 모델명, 기종, 사양, 스펙, model
field=assets.category: 종류, 분류, 품목, 유형, 카테고리
field=assets.maker: 제조사, 브랜드, 메이커
field=assets.serial: 시리얼, 시리얼 (번호|넘버), 일련번호, serial, serial number
field=projects.client: 고객사, 발주처, 거래처, client
field=projects.code: (프로젝트|과제) (번호|코드)
field=projects.phase: 단계
field=projects.category: 공종
field=projects.progress: 진행률, 진척률, 진척도, 공정률, 몇 (프로|퍼센트|퍼) (진행|나갔|됐), progress
period_of: 기간, 일정
per: 별, 별로, 마다, per
per group=any.location: (센터|건물|창고|점포|캠퍼스|호텔)별
per group=people.shift: 조별
per by_year: 연도별, 년도별, 연별
per by_month: 월별
sum: 합계, 총합, 합쳐, 합쳐서, 합치면, 합해서
average: 평균, average

# What happens on a day. With a period it is a condition, and with 언제 it is what is asked.
event=people.hired_on field=people.hired_on: 입사일, 입사 (날짜|일자|연도|예정일), hire date
event=people.hired_on: 입사, 입사하-, 들어오-, 새로 (온|오신), 합류, 다닌, join, joined, hired
event=people.hired_on subject=people: 입사자, (신규|중도) 입사자, 신입, 신입 사원, 신규 직원
event=people.hired_on is=people.status:incoming also: 입사 예정, 입사 예정자, 입사할, 들어올
event=people.left_on field=people.left_on: 퇴사일, 퇴직일, 퇴사 (날짜|일자|예정일)
event=people.left_on is=people.status:left also: 퇴사자, 퇴직자, 퇴사한, 퇴직한, 퇴사했, 그만둔, 그만뒀
event=people.left_on is=people.status:left also subject=people: 나간 (사람|직원|분)
event=people.left_on: 퇴사, 퇴사하-, 퇴직
event=people.left_on ahead: (퇴사|퇴직) 예정, (퇴사|퇴직) 예정자, 퇴사할
event=people.probation_ends_on is=people.status:probation: 수습, 수습 (중|기간|사원|직원), 수습생, probation
event=any.contract: 계약, 계약 기간, 리스, 렌탈, 구독, contract
event=assets.acquired_on field=assets.acquired_on: 취득일, 구매일, 구입일, 도입일, purchase date
event=assets.acquired_on: 취득, 구매, 구입, 도입, 산, 샀, 들여오-, bought, purchased
event=assets.warranty_ends_on field=assets.warranty_ends_on: 보증, 보증 (기간|기한), 워런티, 무상 보증, as 기간, warranty
event=assets.expires_on of_item: 보험, 교정, 검교정
event=projects.ends_on: 준공, 완공, (준공|완공) 예정
event=projects.ends_on past: (준공|완공)(한|된|했|됐)
event=projects.ends_on field=projects.ends_on: 준공일, 준공 예정일, 납기일, (완료|) (목표일|목표 날짜|목표 일자)
event=any.end: 끝나-, 끝, 종료, 만료, 만기, 마감, 마무리, 해제, 갱신, 오픈, (종료|만료|완료|마감) 예정, (종료|만료)(자|예정자), end, expire, finish, due
event=any.end field=any.end: 종료일, 만료일, 마감일, 완료일, 갱신일, 만기일, 유효 (기간|기한), 기한, 납기, 데드라인, (종료|완료|만료) 예정일, deadline
event=any.end past overdue: 지난, 지났, 넘긴
event=any.end past: 끝난, 끝났, (종료|만료|마감)(된|됐), 마친, 끝낸, expired, finished
event=any.end past done: 완료, 완료(된|한|됐), completed
event=any.end ahead: 안 끝난, 끝나지 않은, 안 지난, 유효한, 완료 (안 된|못 한|되지 않은)
event=projects.starts_on: 시작, 시작하-, 착수, 킥오프, 착공, start
event=projects.starts_on field=projects.starts_on: 시작일, 착수일
event=people.away today subject=people: 휴가자, 연차자, 부재자, 출장자
event=people.away today: >-
  부재, 부재 중, (휴가|연차|출장) 중, (휴가|연차|출장) (가-|내-|갔|간), 쉬-, 자리 비우-, 자리(에|) 없-, 안 나오-, 출근 안 하-,
  away, on leave, on vacation, out of office
event=people.away field=people.away: (휴가|부재) 일정
event=people.away field=people.away back: 복귀, 복귀일, 복귀하-, 돌아오-, 출근, 자리에 (있-|계시-|계세요), back

leave: "총 연차, 연차 총, @연차, 휴가, 연가, 연차휴가, vacation, leave, day off, days off, vacation days"
left_over: 남-, 남아, 잔여, 잔여일, 잔여 일수, 잔여분, 잔량, 잔고, 남기-, left, remaining, balance
left_over usable: 쓸 수 있-
left_over unused: 미사용, 안 쓴, 안 쓰는, 못 쓴, 사용 안 (한|하는), (쓰지|사용하지) 않(은|는), unused
never_used: (하나|하루|한 번|한 개|1개|1일)도 (안|못) (쓴|쓰고|사용한), 전혀 안 쓴
used_up: 다 (쓴|소진한|사용한), 모두 (쓴|소진한|사용한), 전부 (쓴|소진한)
use: 쓰-, 사용, 사용하-, 소진, use, used, using, taken
use in_use: 사용 중, 쓰고 있는, 운영 중, in use
granted: 부여, 발생, 생겼, 총 연차, 연차 총
granted carried: 이월(된|받은|분), 넘어온

is=people.status:on_leave: 휴직, 휴직자, 휴직 중, 휴직하-
is=people.concurrent:present: 겸직, 겸직자, 겸직하-, 겸임
is=people.employment:정규직: 정규직, 정직원, full-time
is=people.employment:계약직: 계약직, 기간제, 계약 사원, contractor
is=people.employment:무기계약직: 무기계약직
is=people.employment:파견직: 파견직, 파견, 파견 사원
is=people.employment:촉탁직: 촉탁직, 촉탁
is=people.employment:일용직: 일용직
is=people.employment:아르바이트: 아르바이트, 알바, 파트타임, 파트타이머
is=people.employment:정규직 negated: 비정규직
is=assets.state:spare: >-
  재고, 여분, 여유, 여유분, 유휴, 놀고 있-, 예비, 미배정, 노는, 놀리는, (주인|임자) 없는, 비어 있는, 빈, 가용, 빌릴 수 있-, 보관 (상태|중),
  (지급|사용|대여) (가능|가능한|할 수 있는), 줄 수 있는, (배정|할당) 안 된, spare, available, in stock, idle, unassigned
is=assets.state:repair: 수리 중, (수리|정비|정비소|as) (맡긴|들어간|들어가 있는|보낸), 정비 중, 고장 난, 고장 상태, under repair
is=assets.state:disposed: 폐기(된|한|됐), 폐기 처리(된|한), 처분(된|한), disposed
is=assets.item:차량 weak: 차
is=assets.state:disposed weak: 폐기
is=assets.state:lost: 분실(된|한), 분실 처리(된|한), 잃어버린, lost
is=assets.state:lost weak: 분실
is=assets.state:unreturned: 미반납, 미회수, (반납|회수) (안|못) (한|된), (반납|회수)(하|되)지 않은, 안 돌려준, unreturned
is=projects.state:running: 진행 중, 진행하는, 진행하고 있-, 진행되는, 하고 있는, 돌아가는, ongoing, in progress, active
is=projects.state:planned: 예정된, 예정인, 시작 (전|예정), 계획된, 시작 안 한, 시작하지 않은, 착수 전, planned, upcoming
is=projects.state:paused: 보류, 중단, 중지, 홀드, 멈춘, 멈춰 있는, on hold
is=projects.state:late: 지연, 늦어진, 늦어지는, 밀린, delayed, overdue
is=projects.state:cancelled: 취소된, 엎어진, cancelled
is=projects.state:unfinished: 미완료, unfinished

without: 빼-, 빼고, 빼면, 제외, 제외하-, 말고, 아닌, 이외, 외에, except, excluding
including: 포함, 포함하-, 포함해서
lacks: 없는, 없으신, (안|못) 받은, 지급 안 된, 미지급, 미지급자, 미보유, 미보유자, 안 가진, 안 정해진, 미정인
or: 또는, 혹은, 및, 아니면, or
compare=>: 넘-, 넘게, 넘어가-, 초과, 보다 많-
compare=>=: 이상, 이상 된, 이후, 뒤, 후, 이래
compare=<: 미만, 안 되는, 안 된, 안 남은, 보다 적-, 이전, 전에
compare=<=: 이하
compare=<= within: 이내, 내로, 안으로
most: 제일, 가장, 젤, 최고, most
most much: 최다, 더 많-, 더 많이, 더 큰
most little: 더 적-, 더 적게
both: 둘 다
most old: 최고참, 최장, 더 (오래|오래되-|먼저|일찍), (누가|뭐가) 먼저
soon: 곧, 조만간, 임박, 임박한, 얼마 안 남은
most new: 막내, 최신, 더 (늦게|최근)
top: 상위, top, 탑
order: 순, 순위, 순으로, 순서, 순서대로, 순서로, 정렬, 많은 순, 적은 순, 오래된 순, 최신순, 빠른 순
much: 많-, 많이, 큰, 긴, 많은 순
little: 적-, 적게, 조금, 작은, 짧은, 적은 순
old: 오래, 오래되-, 오래된, 낡은, 먼저, 일찍, 빠른, 임박한, 오래된 순, 빠른 순, oldest
new: 최근, 늦게, 나중, 최신순, newest
new filler: 새로

# These follow the job whose keeper is asked for.
charge=named: 담당, 담당자, 담당하-, 누가 담당, 누가 담당하-, 창구, 총괄, 총괄하-, 맡은 (분|사람), 맡고 (있는|계신) (분|사람)
charge=whom: >-
  누구(한테|에게|께|를), 어느 (분|팀|부서)(한테|에게|께|에), 어디(에|로|다|다가|) (문의|물어|물어보-|연락), (여쭤볼|물어볼|문의할) (분|사람|곳),
  문의처, 누가 (해 주-|봐 주-|고쳐 주-|고치-), (해|봐|고쳐|처리해) (주는|주시는) (분|사람), 누가 (하-|보-|맡-|챙기-|관리|관리하-|처리|처리하-), (하는|하시는|보는|보시는|관리하는|할 줄 아는|잘 아는|잘 아시는|아는|아시는) (분|사람)
charge=before: in charge of, responsible for, who (handles|manages), who (do|should|can) i (ask|contact) (about|for)
errand: >-
  문의, 물어, 물어보-, 여쭤, 여쭤보-, 연락, 말하-, 말씀, 얘기, 요청, 신청, 발급, 접수, 제출, 전화(해|해요|하면|해야|하나요), 내요, 내야, 내면, 내나요, 전달, 연결, 넘기-, 보내-, 맡기-, 가-, 일, 문제, 이슈,
  오류, 에러, 장애, 고장, 고장 나-, 먹통, 안 되-, 안 (켜지-|열리-|터지-|나오-|잡히-), 느리-, 끊기-, 잠기-, 막히-, 망가지-, 자꾸, 계속,
  갑자기, 잘, 관련해서

secret=pay: 연봉, 월급, 급여, 성과급, 보너스, 얼마 (받|벌)-, salary
secret=identity: >-
  주민번호, 주민등록번호, 계좌, 계좌번호, (집|댁|자택) 주소, 자택, 어디 살-, 어디 사는, 사는 곳, 생일, 생년월일, 나이, 몇 살, 몇 년생, 결혼했,
  home address, birthday, how old
secret=absence: (휴직|휴가|병가) (사유|이유), 왜 (휴직|휴가|쉬-|안 나오-), 육아휴직, 병가
secret=leaving: (퇴사|퇴직) (사유|이유), 왜 (퇴사|나가-|그만두-), 퇴사한대, 언제 그만두-
secret=rating: 고과, 인사고과, 평가 (등급|결과|점수), 인사평가, performance rating
