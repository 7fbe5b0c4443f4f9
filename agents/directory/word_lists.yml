# Words for finding names in a message, and for matching what people say to what the sheets say.

surnames: 김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진지엄채원천방공현함변염여추도소석선설마길연위표명기반라왕금옥육인맹제모탁국어은편용예경봉사부가복태목형피두감음빈동온호범독좌팽승간상시갈단견당나
common_surnames: 김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진엄채천방변염
double_surnames: 남궁, 황보, 제갈, 선우, 독고, 사공, 서문
given_syllables: 겨울겸결늘름샘가갑강건경관광교구국권규균근금기길나남다단담대덕도동두라란람래랑련렬령례록롬루리린림명무문미민배범별병보복봄봉비빈빛상새서석선설섭성세소솔솜송수숙순슬승시식신아안애양언엽연열영예오옥온완용우욱운웅원유윤율은을의이익인일임재정제종주준중지진찬창채철청초춘충태택하학한해헌혁현형혜호홍화환효후훈휘희
# The given syllables that seldom end an ordinary word.
last_syllables: 수호준민현우진영희연윤아은빈훈혁석철원정경미숙순동규환율린솔찬욱웅승성식태섭근범재주선혜람슬온헌엽열완유림

# Shaped like a name, and none.
not_names: >-
  고객, 고객사, 선생, 선배, 부모, 어머, @장모, @장인, 사모, 원장, 회원, 기사, 강사, 박사, 조부모, 시부모, 양부모, 시어머, 시아버, 서방, 주인, 임원, 임원진, 구성원, 연구원, 주재원,
  조리원, 경영진, 운영진, 임직원, 전직원, 정직원, 신입, 신입생, 신규, 인턴, 배우자, @남편, 이모, 고모, 도련, 공주, 하나, 하느, 여러분, 이용자, 사용자, 지원자, 신청자, 소유자, 공인중개사,
  변호사, 노무사, @할아버지, @할머니, @어머니, @아버지, 부부, 임산부, 임신부, 장애인, 유공자, 주차장, 정차장, 임차인, 임대인, 오전, 오후, 오늘, 이번, 지난, 정말, 진짜, 전체, 전사, 전담,
  신임, 전임, 현직, 차기, 남자, 여자, 소속, 상위, 상급, 부서, 사업, 연구, 기술, 경영, 인사, 안전, 최고, 최종, 공동, 부서별, 연대, 배상, 손해, 도의적, 법적, 사회적, 위임, 지정, 우리,
  나의, 제가, 이제, 이사, 기존, 고정, 정규, 정해진, 심해진, 주식수, 주택수, 노인성, 고의성, 전문성, 문화재, 고시원, 한의원, 노하우, 이동식, 장례식, 하소연, 신청서, 고지서, 진단서, 이미지,
  사수, 부사수, 손수건, 조용, 소중, 하루, 마음, 유명, 한국, 고양이, 강아지, 장기, 차량, 문서, 안전성, 안정성, 정수기, 최우선, 최우수, 신재생, 고연봉

not_teams: >-
  우리, 저희, 어느, 어떤, 무슨, 다른, 같은, 해당, 소속, 담당, 모든, 전체, 각각, 여러, 옆에, 새로운, 우리네, 너희, 너네, 그분, 본인, 대표, 국가대표, 축구, 야구, 농구, 배구, 프로,
  상대, 응원, 우승, 드림, 원정, 한국, 개인, 현재, 이전, 지금, 하위, 산하, 직속, 몇개

# Too broad to narrow a list of assets.
not_items: >-
  자산, 장비, 물품, 비품, 기기, 기타, 공용, 업무, 회사, 개인, 사무, 일반, 재고, 고정자산, 전산장비, it자산, it장비, it기기, 인치, asset, assets, equipment,
  device, devices, other, the, new, test, office, standard, company, business, personal

# Each line holds words for one thing. Those after `includes` are kinds of it. An asset whose category is one
# `distinct` thing is none of the others, whatever its name says.
items:
  - {distinct: true, words: "@노트북, 노트북컴퓨터, laptops, notebook", includes: "맥북, macbook, 그램, gram, thinkpad, 씽크패드, 갤럭시북, galaxybook"}
  - {distinct: true, words: "데스크톱, 데스크탑, 본체, desktop, desktops", includes: "imac, 아이맥, macmini, 맥미니"}
  - {words: "컴퓨터, pc, 피씨, 피시, computer, computers", includes: "@노트북, 데스크톱, 데스크탑, desktop, 맥북, macbook"}
  - {distinct: true, words: "모니터, monitor, monitors, display, displays"}
  - {distinct: true, words: "서버, server, servers"}
  - {words: "gpu, gpus, 지피유, 그래픽카드", includes: "a100, h100, h200, b200, v100, l40s, rtx, geforce"}
  - {distinct: true, words: "태블릿, 테블릿, 타블렛, tablet, tablets", includes: "ipad, 아이패드, 갤럭시탭"}
  - {distinct: true, words: "휴대전화, 휴대폰, 핸드폰, 스마트폰, smartphone, phones, mobile, mobilephone", includes: "iphone, 아이폰, 테스트폰, 법인폰, 업무폰"}
  - {distinct: true, words: "프린터, 프린터기, printer, printers", includes: 복합기}
  - {distinct: true, words: "프로젝터, 빔프로젝터, projector, projectors"}
  - {distinct: true, words: "차량, 법인차, 법인차량, 회사차, 업무용차량, 자동차, vehicle, vehicles", includes: "승용차, 승합차, 화물차, 트럭"}
  - {words: "라이선스, 라이센스, license, licenses, licence", includes: "소프트웨어, software"}
  - {words: "소프트웨어, software", includes: "라이선스, 라이센스, license, licence"}
  - {words: "피그마, figma"}
  - {words: "어도비, adobe"}
  - {words: "오토캐드, autocad"}
  - {words: "캐드, cad", includes: "오토캐드, autocad"}
  - {words: "젯브레인, 젯브레인스, 제트브레인, jetbrains"}
  - {words: "와콤, wacom"}
  - {words: "캐논, canon"}
  - {words: "소니, sony"}
  - {words: "플스, 플레이스테이션, playstation, ps5, ps4"}
  - {words: "갤탭, 갤럭시탭, galaxytab"}
  - {distinct: true, words: "키보드, keyboard, keyboards"}
  - {distinct: true, words: "마우스, mouse"}
  - {words: "맥북, macbook, macbooks"}
  - {words: "아이맥, imac"}
  - {words: "아이패드, ipad, ipads"}
  - {words: "아이폰, iphone, iphones"}
  - {words: "그램, gram"}
  - {words: "씽크패드, 싱크패드, thinkpad"}
  - {words: "갤럭시, galaxy"}
  - {words: "엔비디아, nvidia"}
  - {words: "레노버, lenovo", includes: "씽크패드, thinkpad"}

# Words that only ever qualify an item. A maker's line also holds the brands that a ledger writes without it.
item_qualifiers:
  - 프로, pro
  - 에어, air
  - 미니, mini
  - 엘지, lg, 그램, gram
  - 삼성, samsung, 갤럭시, galaxy
  - 애플, apple, 맥북, macbook, 아이패드, ipad, 아이폰, iphone, 아이맥, imac, mac
  - 델, dell

# A 노트북 거치대 is no 노트북.
accessories: >-
  거치대, 받침대, 스탠드, 가방, 파우치, 케이스, 충전기, 어댑터, 케이블, 모니터암, 모니터 암, 랙, 필름, 토너, 패드받침, 마우스패드, 독, stand, bag, charger, adapter,
  cable, dock, rack, arm

# They add nothing to a duty: 와이파이 문제 is 와이파이.
not_duties: 관련, 문제, 문의, 업무, 이슈, 오류, 신청, 발급, 재발급, 처리, 관리, 사용, 요청, 분실, 권한, 접속, 설치, 설정, 수리, 변경, 등록, 정산, 예약

# Each line holds words for one job.
duties:
  - "@법인카드, corporatecards"
  - 급여, 월급, 페이롤, payroll
  - 연말정산, yearendtax, yearendtaxsettlement
  - "@4대보험, 사회보험"
  - 채용, 리크루팅, recruiting, recruiter, 리크루터, hiring, recruitment
  - 인사, hr
  - 개발, 개발자
  - 디자인, 디자이너
  - 근태, 출퇴근, attendance
  - 증명서, 재직증명서, 경력증명서, 제증명
  - 경비, 경비정산, 비용정산, 경비처리, 비용처리, expenses
  - pc, 컴퓨터, @노트북, 피씨, laptops
  - 사원증, 출입증, 출입카드
  - 네트워크, 와이파이, wifi, network
  - 캐드, cad
  - 포스, pos
  - 프린터, 복합기
  - 법무, 법률, legal
  - 계약서, 계약
  - 복리후생, 복지, benefits

# Each line holds a team's name in Korean and in English.
teams:
  - 인사, 피플, hr, people
  - 재무, 회계, finance, accounting
  - 영업, sales
  - 법무, legal
  - 총무, ga, admin
  - 개발, 기술, engineering, tech, dev
  - 제품, product
  - 보안, security
  - 운영, operations, ops
  - 고객지원, 고객, cs, cx, support

# A team whose name holds one of these is the company's team for it, as 인사총무팀 is its 총무팀.
office_functions: 인사, 총무, 재무, 회계, 경리, 법무, 구매, 전산, 홍보, 노무, 시설, 안전

# Before a person or a thing, they mean every place of that kind: 현장 직원.
kinds_of_place: 공장, 지점, 현장, 사옥, 매장

# Each line holds titles for one post.
titles:
  - 대표, 대표이사, ceo, 사장
  - 수간호사, 수쌤, 수선생

# Each line holds words for one occupation.
jobs:
  - 개발자, developer, backend, frontend, 백엔드, 프론트엔드
  - 엔지니어, engineer
  - 디자이너, designer
  - po, 프로덕트오너, productowner
  - 분석가, 애널리스트, analyst
job_qualifiers:
  - 백엔드, backend
  - 프론트엔드, 프런트엔드, frontend
  - 데이터, data
  - 프로덕트, product
  - 안드로이드, android
  - ios
  - 앱, app
  - 웹, web
  - 서버, server

# Each line holds the ranks of one ladder, from the lowest.
ladders:
  - 인턴, 사원, 기사, 주임, 계장, 대리, 과장, 차장, 부장, 이사, 상무, 상무이사, 전무, 전무이사, 부사장, 사장, 대표, 대표이사, 부회장, 회장
  - 인턴, 사원, 연구원, 주임, 주임연구원, 선임, 선임연구원, 책임, 책임연구원, 수석, 수석연구원, 이사, 상무, 전무, 부사장, 사장, 대표, 대표이사

# Each line holds words for one type of employment.
employments:
  - 정규직, 정규, 정직원, fulltime, permanent, regular
  - 계약직, 계약, 기간제, 계약사원, contract, contractor
  - 무기계약직, 무기계약
  - 파견직, 파견, 파견사원, dispatched
  - 인턴, intern
  - 촉탁직, 촉탁
  - 일용직, 일용
  - 아르바이트, 알바, 파트타임, 파트타이머, 시간제, 단시간, parttime
  - 프리랜서, freelancer
  - 도급, 외주, 협력업체

# These ask for whoever heads a team, whatever the post is called.
any_head: 부서장, 조직장, 리더, 리드, 팀리더, 책임자, lead, leader, head, teamlead, teamleader
# Titles that mean the same in every company, so a roster without one has nobody of that title.
plain_titles: >-
  회장, 사장, 대표, 대표이사, 부사장, 전무, 상무, 이사, 본부장, 실장, 센터장, 파트장, 그룹장, 공장장, 팀장, 부장, 차장, 과장, 대리,
  계장, 주임, 사원, 수석, 선임, 인턴, ceo, cto, cfo, coo, ciso, cpo
