# How people say the terms of these notes. agents/common/tax/notes/words.yml has those that all tax notes share.
세금: 보유세, 양도세, 취득세
보유세: 재산세, 종부세, holding tax
재산세: property tax
종부세: 종합부동산세, 종부, comprehensive real estate tax, comprehensive real estate holding tax, jongbu
과세기준일: 기준일, 6월 1일, assessment date
공시가격: 공시가, 공시지가, 공시, 기준시가, 공동주택가격, official price
공정시장가액비율: 공정시장가액, 공정비율, 공정가액비율
과세표준: 과표
1주택: 1세대 1주택, 1가구 1주택, 일주택, 한채, 1채, 1주택자, 1세대 1주택자, 1가구 1주택자, one home, single home
다주택: 다주택자, 2주택, 3주택, 2주택자, 3주택자, 두채, 세채, 여러채, 중과
공동명의: 공동소유, 지분, 공유, 반반, joint
단독명의: 단독
고령자: 고령, 노인, 어르신, 경로, senior
장기보유: 오래, 보유기간, 장기
장특공: 장기보유특별공제, 장특공제
보유: 소유, 가지, 갖고, 가진, 소유자, own
특례: 특례세율
세부담상한: 세부담, 과세표준상한, 과표상한, 과세표준상한제, 세부담상한제
도시지역분: 도시계획세, 재산세 도시지역분
지방교육세: 교육세
지역자원시설세: 소방분
농특세: 농어촌특별세
중복: 이중과세, 이중, 겹치
유예: 납부유예, 미루, 미룰, 연기
일시적: 일시적 2주택, 갈아타
상속주택: 상속받은, 물려받은, 지방저가주택, 지방주택, 시골집
합산배제: 등록임대, 임대주택
두번: 2번, 두차례, 또나
고지서: 고지
사다: 사면, 살때, 샀, 산, 사는, 사려, 구입, 구매, 매수, 매입, 취득, 매매, 잔금, buy, buying, bought, purchase
거주: 실거주, 살아야
취득세: 살때 세금, 사면 세금, 살때 내는 세금, 구입 세금, 취등록세, 등록세, 취득등록세, acquisition tax
자동차세: 차량세, 차세금, 자동차세금, car tax, vehicle tax
토지: 땅, 상가, 건물, 농지, 임야, 분양권, 입주권, land
주민세: 등록면허세, 면허세, resident tax
세입자: 임차인, tenant
