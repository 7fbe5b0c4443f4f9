# How people say the terms of these notes. agents/common/tax/notes/words.yml has those that all tax notes share.
세금: 증여세, 상속세, 일괄공제
증여: 증여세, 증여재산, gift, gifting
증여세: gift tax
상속: 상속세, 상속재산, 유산, 상속인, 돌아가, 사망, inheritance, inherit, estate
상속세: inheritance tax, estate tax
돈: 현금, 재산, 이체, 계좌이체, 송금, 자금, money, cash
가족: 가족간, 관계, family
미성년: 미성년자, minor
성인: 성년, adult
친척: 친족, 기타친족, 삼촌, 이모, 고모, 조카, 사촌, 사위, 며느리, 인척, relative
타인: 친구, 남, 지인, 애인, 여자친구, 남자친구, 여친, 남친, 사실혼, friend
합산: 누적, 이전, 예전, 10년, 십년, 각각, 따로
할증: 세대생략
세대생략: 건너뛰, 건너뛴
생활비: 용돈, 학비, 교육비, 축의금, 부의금, 조의금, 혼수, 병원비, 치료비, 세뱃돈, 유학비
빌리다: 빌리, 빌려, 빌린, 빌릴, 차용, 차용증, 무이자, 대여, borrow, loan
부담부증여: 부담부
채무: 빚, 대출, 부채, debt
반환: 취소, 돌려주, 돌려드, 되돌
평가: 감정평가, 공시가격, 공시가, 가액, 가격
연부연납: 연납
일괄공제: lump sum deduction
기초공제: 인적공제
금융재산: 금융자산, 순금융재산
동거주택: 동거, 같이살, 함께살, 모시
장례비: 장례, 장례비용, 봉안, 납골당, funeral
신고세액공제: 자진신고, 신고공제
사전증여: 생전, 미리
보험금: 사망보험금, 보험, 생명보험
법정상속분: 상속분, 상속비율, 상속지분, 몫
개정: 개편, 완화, 인하, 상향
