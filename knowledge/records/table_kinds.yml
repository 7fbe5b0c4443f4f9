# What each table's columns may be called. Case, spaces and punctuation do not matter.
# Where a sheet has several columns for one field, the name that comes first here wins.
# spills: a second column for a field, to the left of the first, fills this other field.
# guessed: a field that may be told by its values: their shape (see parsing/guess_columns.py), then the fields that make it needless.
# padding: what a header may have beside one of these names, and still mean it: 주요 담당 업무, 담당자명.
# needs: a header must have one field of each list.  telling: fields that show a sheet to be of this kind.

people:
  label: 임직원 명부
  needs: [[name, first_name]]
  telling: [rank, role, duties, hired_on, left_on, manager_email]
  spills: {department: division}
  guessed:
    {email: [email], department: [team, team], rank: [rank, role], employment: [employment], status: [standing], location: [place]}
  former_sheets: 퇴사|퇴직|leaver|former|terminated|resigned
  padding: "^(?:주요?|세부|소속|근무|근로|사내|회사|사무실|업무용?)|(?:명|내용|분야|(?<=일)자)$"
  fields:
    number: [사번, [사번, 사원번호, 직원번호, 사원코드, 직원코드, 직번, 임직원번호, 사원ID, 직원ID, employee number, employee no, employee id, emp no, emp id, staff id, staff number, employee code, id, 교직원번호, 인사번호, 사원 No]]
    name: [이름, [이름, 성명, 사원명, 직원명, 임직원명, 한글이름, 한글성명, 성명(한글), 이름(한글), 사원이름, 직원이름, 사원성명, 성함, 본명, 직원, 임직원, 구성원, full name, name, employee name, staff name, display name, employee]]
    first_name: [이름(성 제외), [first name, given name]]
    last_name: [성, [last name, family name, surname, 성]]
    nickname: [영문명·닉네임, [닉네임, 회사 내 이름, 영문 닉네임, 영어 닉네임, 영문명, 영문이름, 영어이름, 영문성명, 성명(영문), 이름(영문), 별명, 호칭, nickname, english name, preferred name]]
    email: [이메일, [회사 이메일, 회사 메일, 업무 이메일, 업무용 이메일, 사내 메일, 사내 이메일, work email, company email, business email, 이메일, 이메일 주소, 메일, 메일 주소, 전자우편, 전자메일, email, email address, mail]]
    division: [본부, [본부, 본부명, 소속 본부, 부문, 사업부, 사업본부, 본부/실, 실, 상위 부서, 상위 조직, division, business unit]]
    department: [부서, [부서, 부서명, 소속 부서, 근무 부서, 소속, 소속명, 주조직, 본조직, 조직, 조직명, department, department name, dept, dept name, organization, org]]
    team: [팀, [팀, 팀명, 소속 팀, 스쿼드, team, team name, 파트]]
    concurrent: [겸직 부서, [겸직 부서, 겸조직, 겸직 조직, 겸임 부서, 겸직 소속, 겸직 팀, 겸직 직책, 겸직 보직, 겸직, 겸임]]
    rank: [직급, [직위, 직급, 직위명, 직급명, 직위/직책, 직급/직책, 직함, job title, title, position, rank]]
    role: [직책, [직책, 직책명, 주조직 직책, 보직, role]]
    is_head: [조직장 여부, [조직장 여부, 부서장 여부, 팀장 여부, 리더 여부]]
    job: [직무, [직무, 본직무, 주직무, 직무명, 직종, 직군, 포지션, job, job function, occupation, 직렬]]
    duties: [담당 업무, [담당 업무, 주요 업무, 업무, 업무 내용, 업무 분장, 담당, 담당 직무, 분장 업무, 담당 분야, R&R, duties, responsibilities, responsibility, 수행 업무, 담당 과목, 담당 구역, 담당 노선, 담당 지역, 담당 공정, 담당 라인, 담당 품목, 역할]]
    phone: [회사 전화, [내선, 내선 번호, 원내 번호, 구내 번호, 사내 번호, 내선 전화, 직통 전화, 사무실 번호, 회사 전화, 회사 전화번호, 사내 전화, 사무실 전화, 직통, 직통 번호, 업무 전화, extension, ext, work phone, office phone, 사내 전화번호, 사무실 전화번호, 업무용 전화, 내선 No, 사내 연락처, 업무 연락처, 업무용 휴대폰, 법인 휴대폰, 업무폰, 법인폰]]
    location: [근무지, [근무지, 근무 장소, 근무 위치, 근무처, 사업장, 근무 사업장, 현장, 근무 현장, 매장, work location, location, office, site, 점포, 지점, 지사, 공장, 사업소, 캠퍼스, 근무 지역, 근무 센터]]
    shift: [근무조, [근무조, 교대조, 근무 교대조, 소속 조, 조, 시프트, shift, 근무반]]
    certificates: [자격, [보유 자격, 보유 자격증, 자격증, 자격, 자격 사항, 자격증명, 자격/면허, 면허/자격, 보유 면허, 면허 종류, certificates, certifications, qualifications]]
    manager: [상사, [상사, 상사 이름, 상사 성명, 직속 상사, 직속 상관, 상급자, 직속 상급자, 직속 관리자, 상위자, 직속 상위자, 관리자, 매니저, 보고 대상, manager, manager name, supervisor, reports to, line manager, 직속 리더, 직속 팀장, 보고 라인]]
    manager_number: [상사 사번, [상사 사번, 직속 상사 사번, 상급자 사번, 관리자 사번, 매니저 사번, manager id, manager number, manager employee number, supervisor id]]
    manager_email: [상사 이메일, [상사 이메일, 상사 메일, 직속 상사 이메일, 상급자 이메일, 관리자 이메일, 매니저 이메일, manager email, supervisor email]]
    hired_on: [입사일, [입사일, 입사일자, 입사년월일, 입사연월일, 입사 날짜, 입사, 채용일, 임용일, 최초 입사일, hire date, date of hire, date hired, hired on, hired, start date, join date, joining date, joined]]
    left_on: [퇴사일, [퇴사일, 퇴사일자, 퇴직일, 퇴직일자, 퇴사년월일, 퇴사연월일, 퇴직년월일, 퇴직연월일, 퇴사 날짜, 최종 근무일, 퇴사 예정일, termination date, leaving date, exit date, last day, last working day, left on, end date]]
    status: [재직 상태, [재직 상태, 재직 구분, 근무 상태, 재직 여부, 고용 상태, 인사 상태, 재직 현황, 근무 여부, 재직/퇴사, 재직/퇴직, 활성 여부, 활성 상태, 상태, 재직, employment status, status, active]]
    is_on_leave: [휴직 여부, [휴직 여부, 휴직, on leave]]
    employment: [고용형태, [고용 형태, 고용 구분, 고용 유형, 근로 형태, 계약 형태, 계약 유형, 계약 구분, 채용 형태, 사원 구분, 직원 구분, 사원 유형, employment type, employee type, contract type, worker type, 근로 구분, 직원 유형]]
    probation_ends_on: [수습 종료일, [수습 종료일, 수습 종료일자, 수습 만료일, 수습 종료 예정일, 수습 해제일, 수습 기간 종료일, 수습 종료, 수습 만료, 시용 종료일, probation end date, probation end, probation ends, end of probation]]
    contract_ends_on: [계약 종료일, [계약 종료일, 계약 만료일, 계약 종료일자, 계약 만료일자, 계약 종료 예정일, 계약 만료, 계약 종료, contract end date, contract end, 계약 만기일, 계약 기간 종료일]]
    has_left: [퇴사 여부, [퇴사 여부, 퇴직 여부, 퇴사, 퇴직, terminated]]

assets:
  label: 자산 대장
  needs: [[name, model, category, type]]
  telling: [tag, plate, serial, model, maker, acquired_on]
  guessed:
    {holder_email: [email], holder: [name, first_name], team: [team], status: [asset_state]}
  former_sheets: 폐기|매각|불용|disposed|retired
  padding: "^(?:자산|장비|기기|비품|물품|설비|품목|제품|소속|설치|배치|비치|배정|무상|주)|(?:명|(?<=일)자)$"
  fields:
    tag: [자산번호, [자산번호, 자산관리번호, 관리번호, 자산코드, 자산 태그, 자산 ID, 자산 No, 장비번호, 비품번호, 물품번호, 관리코드, 설비번호, 기기번호, asset tag, asset number, asset no, asset id, asset code, tag, 바코드, 장비 ID, 장비 코드, 기기 ID, 비품 코드, 설비 코드, 태그 번호, 관리 No]]
    plate: [차량번호, [차량번호, 차량 등록번호, 자동차 등록번호, 차번호, 번호판, plate, license plate, plate number]]
    name: [자산명, [자산명, 품명, 품목명, 장비명, 물품명, 비품명, 기기명, 제품명, 설비명, 차종, 차명, 차량명, 소프트웨어명, 자산 이름, 명칭, asset name, item name, device name, product name, 자산, 장비, asset, item, device, name]]
    category: [분류, [분류, 자산 분류, 카테고리, 자산 유형, 자산 종류, 장비 종류, 장비 유형, 종류, 유형, 소분류, 중분류, 자산 구분, 장비 구분, 구분, 대분류, 계정과목, category, asset type, device type, type]]
    type: [품목, [품목]]
    model: [모델, [모델, 모델명, 모델/규격, 기종, model, model name, 규격, 사양, model number, 모델 번호]]
    maker: [제조사, [제조사, 제조원, 제조업체, 브랜드, 메이커, manufacturer, maker, make, brand]]
    serial: [일련번호, [S/N, 시리얼, 시리얼 번호, 시리얼 넘버, 제조번호, serial, serial number, serial no, 일련번호, 시리얼 No]]
    quantity: [수량, [수량, 보유 수량, 대수, 개수, quantity, qty]]
    seats: [좌석 수, [좌석 수, 총 좌석, 총 좌석 수, 좌석, 시트 수, 라이선스 수, 라이선스 수량, 총 수량, 구매 수량, 계약 수량, seats, total seats]]
    seats_used: [사용 좌석 수, [사용 좌석 수, 사용 좌석, 사용 시트, 사용 시트 수, 사용 수량, 사용 중 수량, 할당 수량, 배정 수량, 할당 좌석, used seats, seats used, assigned seats]]
    seats_free: [남은 좌석 수, [남은 좌석, 잔여 좌석, 잔여 좌석 수, 잔여 시트, 잔여 수량, available seats, remaining seats, avail]]
    holder: [사용자, [사용자, 사용자 성명, 사용자 이름, 사용자명, 현 사용자, 현재 사용자, 실사용자, 운행자, 운전자, 대여자, 보유자, 소지자, 지급 대상자, 수령자, 성명, 이름, 사원명, 직원명, 소유자, 담당자, 관리자, 관리 책임자, assigned to, checked out to, "checked out to: full name", assignee, holder, user, full name, employee name, employee, owner, 배정자, 지급 대상, 배정 대상, 사용 직원, 담당 직원, 담당 기사, 배정 기사, 관리 담당자, 관리 담당, 책임자]]
    first_name: [사용자 이름(성 제외), ["checked out to: first name", first name]]
    last_name: [사용자 성, ["checked out to: last name", last name]]
    holder_number: [사용자 사번, [사용자 사번, 사용자 사원번호, 사번, 사원번호, 담당자 사번, employee number, employee no, employee id, emp no, emp id, staff id, holder id, user id]]
    holder_email: [사용자 이메일, [사용자 이메일, 사용자 메일, "checked out to: email", user email, holder email, owner email, assignee email, 이메일, 담당자 이메일, email]]
    team: [사용 부서, [사용 부서, 사용자 부서, 사용 팀, 부서, 부서명, 소속, 소속 부서, 팀, 팀명, 보유 부서, 관리 부서, 담당 부서, department, dept, team, 소유 부서]]
    place: [지급 장소, ["checked out to: location"]]
    site: [사업장, [사업장, 사업장명, 근무지, 현장, 공장, 지점, 사옥, site, office, 매장, 점포]]
    location: [위치, [위치, 설치 위치, 설치 장소, 보관 위치, 보관 장소, 사용 장소, 사용 위치, 장소, 소재지, location, default location, 보관처, 사용처]]
    acquired_on: [취득일, [취득일, 취득일자, 취득년월일, 구입일, 구입일자, 구매일, 구매일자, 도입일, 도입일자, purchase date, date of purchase, purchased, acquisition date, acquired on, acquired, 취득 연월, 구입 년월, 구매 년월, 도입 년월, 구입 연도, 도입 연도]]
    warranty_ends_on: [보증 만료일, [보증 만료일, 보증 만료일자, 보증 종료일, 보증 기한, 보증 만료, 보증 기간 만료일, 무상 보증 만료일, 워런티 만료일, AS 만료일, 보증/만료일, 보증/라이선스 만료일, warranty expires, warranty end, warranty end date, warranty expiry, warranty expiration, warranty until, 보증 종료, AS 만료]]
    expires_on: [만료일, [만료일, 만료일자, 라이선스 만료일, 라이센스 만료일, 구독 만료일, 계약 만료일, 계약 종료일, 리스 만료일, 렌탈 만료일, 사용 기한, 유효 기간, 갱신일, 갱신 예정일, 만기일, 보험 만기일, 보험 만료일, 유효 기한, 검교정 만료일, 교정 만료일, 차기 교정일, 교정 유효일, expiry, expiry date, expiration, expiration date, expires, license expiry, renewal date, 리스 종료일, 렌탈 종료일, 임대 만료일, 구독 종료일, 검사 만료일]]
    disposed_on: [폐기일, [폐기일, 폐기일자, 처분일, 처분일자, 매각일, 매각일자, 불용일, 불용일자, disposal date, disposed on]]
    sold_on: [양도일, [양도일, 양도일자, sale date]]
    returned_on: [반납일, [반납일, 반납일자, 회수일, 회수일자, returned on, date returned]]
    is_disposed: [폐기 여부, [폐기 여부, 불용 여부, 처분 여부, 매각 여부, 폐기, disposed]]
    status: [상태, [상태, 자산 상태, 사용 상태, 사용 현황, 사용 여부, 현황, status, asset status, state, 운영 상태, 가동 상태]]

projects:
  label: 프로젝트 목록
  needs: [[name]]
  telling: [lead, lead_number, phase, members]
  padding: "^(?:프로젝트|과제|사업|추진|담당|총괄|목표)|(?:명|명단|(?<=일)자)$|예정(?=일)"
  fields:
    name: [프로젝트명, [프로젝트명, 프로젝트, 프로젝트 이름, 과제명, 과제, 사업명, 공사명, 용역명, 연구 과제명, 캠페인명, 현장명, project name, project, 업무명, 작업명, task, task name, 제목, name, title, TF명, PJT명, 행사명]]
    code: [프로젝트 번호, [프로젝트 번호, 프로젝트 코드, 공사 코드, 사업 코드, 과제 번호, 과제 코드, 사업 번호, 공사 번호, project code, project no, project id, 코드, 과제 ID]]
    client: [고객사, [고객사, 고객사명, 고객, 고객명, 발주처, 발주사, 거래처, 클라이언트, client, customer, 광고주, 발주 기관, 의뢰처]]
    phase: [단계, [단계, 진행 단계, phase, stage]]
    category: [분류, [분류, 프로젝트 유형, 과제 유형, 사업 유형, 사업 구분, 과제 구분, 공종, 유형, 구분, 분야, category, type]]
    progress: [진행률, [진행률, 진척률, 진척도, 진척율, 진행율, 진도율, 공정률, 달성률, progress]]
    team: [담당 부서, [담당 부서, 담당 팀, 주관 부서, 주관 팀, 수행 부서, 담당 조직, 부서, 부서명, 팀, 팀명, 소속, team, department, dept, 주무 부서, 책임 부서, 주관]]
    lead: [PM, [PM, PM 이름, PM 성명, PM명, 담당 PM, 프로젝트 매니저, 책임자, 과제 책임자, 연구 책임자, 현장 소장, 현장 대리인, 담당자, 리더, 담당, PL, project manager, project lead, lead, owner, manager, assignee, 총괄, 리드, 오너, PD, PO]]
    lead_number: [PM 사번, [PM 사번, 책임자 사번, 담당자 사번, pm id, manager id, lead id, owner id]]
    lead_email: [PM 이메일, [PM 이메일, 책임자 이메일, 담당자 이메일, pm email, manager email, lead email, owner email]]
    members: [참여자, [참여자, 참여 인력, 참여 인원, 참여 연구원, 투입 인력, 팀원, 멤버, 구성원, members, team members, 참여 직원, 참여 멤버, 참여 구성원, 투입 인원]]
    status: [상태, [상태, 진행 상태, 진행 상황, 진행 현황, 현황, status, state]]
    starts_on: [시작일, [시작일, 시작일자, 착수일, 착공일, 기간 시작, 시작, 시작 예정일, start date, starts on, start, 개시일]]
    ends_on: [종료일, [종료일, 종료일자, 마감일, 종료 예정일, 완료 예정일, 완료일, 준공 예정일, 준공일, 납기일, 목표일, 기간 종료, 종료, 마감, 기한, end date, due date, deadline, ends on, end, due, 완료 목표일, 마감 기한, 납기, 오픈 예정일, 출시 예정일]]
    period: [기간, [기간, 수행 기간, 사업 기간, 프로젝트 기간, 추진 기간, 진행 기간, 계약 기간, 공사 기간, 연구 기간, 일정, 추진 일정, period, timeline]]
    audience: [공개 범위, [공개 범위, 공개 여부, 보안 등급, visibility]]

leave:
  label: 연차 현황
  needs: [[number, email, name], [remaining, granted, total], [remaining, used]]
  telling: [remaining, granted, total]
  never: 시간|hour|수당|보상|대체|대휴|경조|병가|특별|포상|리프레시|안식|여름|하계|보건|sick|^comp
  padding: "연차|휴가|일수$|^기본|(?<=이월)분$"
  fields:
    number: [사번, [사번, 사원번호, 직원번호, 사원코드, 직번, employee number, employee no, employee id, emp no, emp id, staff id]]
    name: [이름, [이름, 성명, 사원명, 직원명, 직원, 구성원, employee name, full name, name, employee]]
    email: [이메일, [회사 이메일, 이메일, 이메일 주소, 메일, work email, email, email address]]
    team: [부서, [팀, 팀명, 부서, 부서명, 소속, 조직, 본조직, team, department, dept]]
    year: [연도, [연도, 년도, 기준 연도, 기준 년도, 귀속 연도, 회계 연도, 적용 연도, year, leave year, 대상 연도, 귀속 년도]]
    type: [휴가 종류, [휴가 종류, 휴가 유형, 휴가 구분, 휴가명, leave type]]
    total: [총 연차, [총 연차, 총 연차 일수, 총 일수, 총 휴가, 총 부여, 총 발생, 연차 합계, 발생 합계, 발생 계, total days, total]]
    granted: [부여, [부여, 부여 일수, 부여 연차, 연차 부여, 발생, 발생 일수, 발생 연차, 연차 발생, 당해 발생, 금년 발생, 올해 발생, 당해 부여, 기본 연차, 연차 일수, granted, entitlement, annual entitlement, entitled, accrued, allowance]]
    carried: [이월, [이월, 이월 일수, 이월 연차, 연차 이월, 전년 이월, 전년도 이월, 전년 이월 일수, carried over, carryover]]
    used: [사용, [사용 합계, 사용 계, 총 사용, 총 사용 일수, 사용 누계, 사용, 사용 일수, 사용 연차, 연차 사용, 사용 휴가, 사용일, 소진, used, used days, days used, taken, days taken, 기사용, 사용 누적]]
    remaining: [잔여, [잔여, 잔여 일수, 잔여 연차, 연차 잔여, 잔여 연차 일수, 잔여 휴가, 잔여일, 남은 연차, 남은 일수, 남은 휴가, 미사용, 미사용 연차, remaining, remaining days, days remaining, days left, balance, leave balance]]

absences:
  label: 부재 일정
  needs: [[name, number, email, title], [starts_on, period]]
  telling: [stand_in, type]
  fields:
    number: [사번, [사번, 사원번호, 직원번호, 사원코드, 직번, employee number, employee no, employee id, emp no, emp id, staff id]]
    name: [이름, [이름, 성명, 사원명, 직원명, 휴가자, 대상자, 신청자, 기안자, 직원, 구성원, employee name, full name, name, employee]]
    email: [이메일, [회사 이메일, 이메일, 이메일 주소, 메일, work email, email, email address]]
    title: [일정 제목, [제목, 일정명, 일정 제목, subject, title, summary]]
    team: [부서, [팀, 팀명, 부서, 부서명, 소속, 조직, 본조직, team, department, dept]]
    starts_on: [시작일, [시작일, 시작일자, 시작 날짜, 시작 일시, 휴가 시작일, 부재 시작일, 사용 시작일, 시작, start date, starts on, start, from, 휴가일, 사용일, 사용일자, 일자, 날짜, date]]
    ends_on: [종료일, [종료일, 종료일자, 종료 날짜, 끝 날짜, 종료 일시, 휴가 종료일, 부재 종료일, 사용 종료일, 종료, 끝, end date, ends on, end, to, until]]
    start_time: [시작 시간, [시작 시간, 시작 시각, start time]]
    days: [일수(저장하지 않음), [일수, 사용 일수, 휴가 일수, 차감 일수, 신청 일수, days]]
    end_time: [종료 시간, [종료 시간, 종료 시각, 끝 시간, end time]]
    period: [기간, [기간, 휴가 기간, 부재 기간, 사용 기간, 신청 기간, 일정, period, dates]]
    stand_in: [대무자, [대무자, 업무 대행자, 업무 대리인, 대행자, 대리인, 대직자, 대체 근무자, 인수자, backup, delegate, cover]]
    type: [종류(저장하지 않음), [휴가 종류, 휴가 유형, 휴가 구분, 근태 구분, 근태 항목, 근태 유형, 휴가명, 종류, 유형, 구분, leave type, type]]
    status: [승인 상태(저장하지 않음), [승인 상태, 결재 상태, 승인 여부, 진행 상태, 처리 상태, 상태, approval status, status]]

faq:
  label: FAQ
  needs: [[question], [answer]]
  telling: [question]
  fields:
    question: [질문, [질문, 질문 내용, 자주 묻는 질문, 문의, 문의 내용, 문의 사항, 질의, question, questions, Q, 제목, title]]
    answer: [답변, [답변, 답변 내용, 답, 대답, 안내, 안내 내용, 응답, answer, answers, A, 내용]]
    owner: [담당, [담당, 담당자, 담당 부서, 담당 팀, 문의처, 부서, owner, contact, team]]
    link: [링크, [링크, 관련 링크, 참고 링크, 바로가기, link, url]]
    audience: [공개 범위, [공개 범위, 공개 대상, 대상, 열람 범위, 열람 대상, audience, visibility]]
    published: [공개 여부, [공개 여부, 게시 여부, 노출 여부, 공개, published]]
