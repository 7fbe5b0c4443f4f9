# The reader's words for gifts and estates. The format is in docs/understanding.md.

topic: 세금, 세액, tax, taxes
words: >-
  납부, 부담, 부과, 나가-, 떼-, 물-, 붙-, 적용, 반영, 포함, 금액, 돈, 현금, 공제, 공제 받-, 기본공제, 신고, 신고세액공제, 만, 만으로, 나이, 부동산, 아파트, 집, 주택, 빌라, 토지, 땅, 건물, 상가, 시가, 시세, 상당, 가치, 평가액, 한 채, 그해, 더, 추가, 달라지-, 늘-, 줄어들-,
  pay, owe, due, cash, money, worth, age, old
never: >-
  법인, 비거주자, 해외, 달러, 가업, 창업자금, 영농, 차용, 차용증, 빌리-, 빌려, 무이자, 저가, 양도, 취득세, 공시가,
  공시가격, 나눠, 분할, 포기, 유류분, 보험금, 신탁, 자동차세, 로또, 복권
unused_units: 평, 기타
values:
  year: 귀속, for, in, tax year

tools:
  gift:
    asks: 증여세, 증여, 증여하-, 증여받-, gift tax
    hints: 용돈, 물려주-, 보태-, 보태 주-, 지원받-, 이체, 송금, gift
    gives: >-
      넣어 주-, 사 주-, 해 주시-, 대 주-, 주-, 주시-, 드리-, 증여하-, 증여해 주-, 물려주-, 보내-, 보내 주-, 보태 주-,
      넘겨주-, 넘기-, 이체, 송금, 쏘-, give, gave, giving, transfer, 주려, 주려고, 드리려, gift, gifting, send, wire
    takes: 받-, 증여받-, 물려받-, 지원받-, 받기로, receive, receiving, get
    swaps: {parent: child, child: parent, grandparent: grandchild, grandchild: grandparent}
    usual_takers: child, grandchild
    words: >-
      처음, 첨, 첫, 최초, 이번이, 한 번에, 계좌, 통장, 지원, 도와주-, 마련, 자금, 전세자금, 전세금, 주택 자금,
      집 (사는|살|구하는) (데|때|돈), 직계존속, 직계비속, 사이, 간, 10년 (내|이내|동안|간|안), 최근, 예전, 이전, 전, 적,
      할증, 세대생략, 직장인, 학생, 주식, 예금, 대학생, 목돈, 용돈, 세뱃돈, 생일, 입학, 독립, 이사, 사업 자금, 종잣돈,
      물려, 넣-, 모으-, 모아, 그동안, 한꺼번에, 사는 데, 사라고, 쓰라고, 하라고, 살 때, 구하-, 신혼부부, 자산, 재산,
      납부할, 끼고, 졸업, 선물, 명의, 지난달, 다음 달, 이번 달, 곧,
      (아버지|어머니|아빠|엄마|부모님)(는|은|가|도|께서|) (살아 계시-|살아 계심|살아 있-|생존), first time, 전세,
      전셋집, 월세, 집값, 계약금, 잔금, 중도금, 차, 자동차, 차 (사라고|값), 학자금, 유학, 창업, 노후, 비상금, 보태라고,
      보태, 쓰-, 사-, 얻-, 장만, 내 집 마련, 청약, 분양, 당첨, 취업, 기념, 축하, 미리, 적금, 펀드, 계좌이체, 일시불,
      평생, 태어나서, 난생, 생애, 지금까지, 여태, 이제껏, 한 번도, 무상, 그냥 주-, 증여자, 수증자, 거주자,
      (부모님|아버지|어머니|아빠|엄마)(은|는|이|가|도|께서|) (두 분|) (다|모두|) (살아 계시-|살아 계세|생존|건재|계시-),
      first gift, time, before, previous, prior, 소유, 찬스, 받은 (거|건|게|것|돈|적)(이|도|) 있-
    absent: 이전 증여, 다른 증여, 기존 증여, 받은 적, 받은 (거|건|게|돈), 증여받은 (적|거|건|게), 준 적, 증여한 적, 증여 이력, (전에|이전에|예전에|그전에|그동안|과거에|지금까지|10년 안에|10년 내|10년간) (증여|) (받은|준|해 준|한) (거|건|게|것|돈|적)
    bare: amount, age
    single: giver
    never: 각각, 각자, 증여(세|) 공제(는|) (얼마|한도), 결혼한 지, 대신 (내-|내주-|납부), 증여 한도
    values:
      amount: 이번에, 올해, 증여액, 증여재산, 증여가액
      debts: 채무, 빚, 대출, 보증금, 전세 보증금, 부담부
      earlier_gifts: >-
        이전 증여, 기존 증여, 사전증여, 이미, 예전에, 전에, 과거에, (1|2|3|4|5|6|7|8|9|몇)년 전(에|), (작년|재작년)에 (이미|도), earlier, already
      age: 나이, 만, 나, 저, 저는, 나는, im, i am, aged
    means:
      giver=parent: >-
        아버지, 어머니, 아빠, 엄마, 부모님, 아버님, 어머님, 부친, 모친, 친정 (엄마|아빠|부모님), father, mother, dad, mom, parent, my (father|mother|dad|mom|parent),
        엄빠, 엄니, 아부지, 어무이, 양친, 친정, 친정어머니, 친정아버지, 울 (엄마|아빠), 엄마 아빠, mum, mommy, daddy, folks
      giver=grandparent: >-
        할아버지, 할머니, 외할아버지, 외할머니, 친할아버지, 친할머니, 조부, 조모, 조부모님, 외조부모, grandfather,
        grandmother, grandparent, grandpa, grandma, 할매, 할배, 할무니, 외조부, 외조모, granny,
        (엄마|아빠|어머니|아버지)(가|께서) (제|내|우리) (아들|딸|애)(한테|에게)
      giver=spouse: 남편, 아내, 와이프, 신랑, 부인, 집사람, 부부, husband, wife, spouse, my (husband|wife|spouse), 안사람, 마누라, 와잎, 바깥양반
      giver=child: >-
        아들, 딸, 자식, 아이, 애, 아기, 딸아이, 큰애, 첫째, 둘째, 막내,
        아들내미, 딸내미, 아들래미, 딸래미, 큰아들, 작은아들, 큰딸, 작은딸, 막내딸, 막내아들, 외동딸, 외동아들, 장남, 장녀, 차남, 차녀, 작은애, 애기, son, daughter, kid, child, my (son|daughter|kid|child),
        외아들, 외딸, 맏아들, 맏딸, 맏이
      giver=parent minor=true: 미성년 자녀
      giver=grandchild: 손자, 손녀, 외손자, 외손녀, 손주, 손자녀, 친손자, 친손녀, grandson, granddaughter, grandchild
      giver=relative: >-
        형, 누나, 언니, 오빠, 동생, 남동생, 여동생, 형제, 자매, 남매, 친척, 친족, 삼촌, 외삼촌, 이모, 고모, 이모부, 고모부, 숙모, 큰아버지, 작은아버지, 조카, 사촌, 장인, 장인어른, 장모, 시아버지, 시어머니, 시부모, 시댁, 처가, 사위, 며느리, 형수, 처남, 처제, 매형,
        brother, sister, uncle, aunt, cousin,
        친형, 친누나, 친언니, 친오빠, 친동생, 큰형, 작은형, 큰누나, 작은누나, 큰언니, 큰오빠, 막냇동생, 누님, 형님, 외숙모, 큰엄마, 작은엄마, 큰아빠, 작은아빠, 큰어머니, 작은어머니, 백부, 숙부, 형부, 제부, 올케, 시누이, 시동생, 처형, 매제, 제수, 동서, 사촌 (형|누나|언니|오빠|동생), 시엄마, 시아빠, 시아버님, 시어머님, 시할머니, 시할아버지, (남편|아내|와이프|신랑)(의|) (할머니|할아버지|부모님|어머니|아버지|형|누나|언니|오빠|동생), nephew, niece, sibling, (father|mother|parents)-in-law
      giver=other: >-
        친구, 지인, 남, 여자친구, 남자친구, 여친, 남친, 애인, 동료, 제3자, friend,
        전 (남편|아내|부인|와이프), 전처, 예비 (신랑|신부|남편|아내), 예랑, 예신, 약혼자, 동거인, 사실혼 (배우자|남편|아내), 선배, 후배, 이웃, 은사, 모르는 사람, girlfriend, boyfriend, fiance
      minor=true: >-
        미성년, 초등학생, 중학생, 고등학생, 초딩, 신생아, 아기, minor, (초|중|고)(1|2), 초(3|4|5|6), 중3, 유치원생,
        갓난아기, 돌쟁이
      minor=false: 성인, 성년, 어른, adult
      marriage_or_birth=true: >-
        혼인, 혼인신고, 혼인공제, 혼인 증여 공제, 결혼, 결혼자금, 결혼 공제, 신혼, 신혼집, 출산, 출산 공제, wedding,
        marriage, 내년(에| 봄에| 가을에| 초에|) (결혼|출산)
      parent_dead=true: (아버지|아빠|어머니|엄마)(는|가|께서|) (먼저|이미|) 돌아가시-
    described: 자금, 비용

  estate:
    asks: 상속세, 상속, 상속받-, 상속재산, 유산, inheritance tax, estate tax, inherit
    hints: 돌아가시-, 사망, 별세, 남기-, 물려받-, 상속인, passed away, died, 부친상, 모친상
    dismisses: 돌아가시-, 사망, 별세, 남기-, 작고, 재산, 유산, 명의, passed away, died
    words: >-
      받-, 만큼, 대로, 총재산, 전 재산, 일괄공제, 배우자 공제, 배우자 상속공제, 성인, 성년, 가족, 유족, 남은,
      살아 계시-, 생존, 뿐, 최근, 지난달, 얼마 전, 피상속인, 고인, 나누-, 가져가-, 비용, heir, left, adult, 혼자, 단독,
      전부, 논, 밭, 임야, 시골집, 시골, 장남, 장녀, 맏이, 막내, 갑자기, 올해, 상속인은, 물려주-, 남겨 주-, 두고 가-,
      leaving, leave, left behind, survived, behind, inherit, family, property, asset, house, 최소, 최소한, 최소 금액,
      기본
    absent: 다른 재산, 다른 상속인
    bare: estate
    single: estate
    never: 예금, 적금, 예적금, 주식
    values:
      estate: 상속재산, 상속 재산, 재산, 유산, 총재산, 전 재산, 상속액, estate
      children child_ages: 자녀, 자식, 아들, 딸, 형제, 남매, 자매, 아이, 애, child, children, kid
      spouse_gets: 배우자가, 배우자 (몫|상속분|상속액), (어머니|엄마|아버지|아빠) (몫|상속분)
      debts: 채무, 빚, 부채, 대출, 보증금, 전세 보증금, 임대보증금, debt
      funeral: 장례비, 장례 비용, 장례식 비용, funeral
      interment: 봉안, 납골당, 봉안당, 수목장
      financial: (그중|그 중|이 중|중) (예금|적금|예적금|금융재산|금융자산|주식)(이|은|), 금융재산, 금융자산
      earlier_gifts: 사전증여, 미리 증여, 생전 증여, 생전에
      child_ages: 저, 나, 상속인
    means:
      spouse=true: >-
        배우자, 배우자가, 어머니, 엄마, 어머님, 아버지, 아빠, 아버님, 아내, 남편, 와이프, spouse, wife, husband, mother,
        father, 할머니, 할아버지, (남편|아내|와이프)(이|가) (사망|돌아가셨|세상을 떠났|죽었)
      spouse=false: (자녀|자식|자녀들|자식들)만, 홀어머니, 홀아버지, 이혼, 사별, (어머니|엄마|아버지|아빠|배우자)(는|도|께서는) (먼저|이미|예전에) (돌아가시-|사망)
      children=1: 자녀, 자식, 외동, 외동딸, 외동아들, (저|나) 혼자, 외아들, 외딸, 독자, 무남독녀, 외동인, only child, one (kid|child|children|son|daughter)
      children+=1: 아들, 딸, 저, 나, 형, 누나, 언니, 오빠, 동생, 남동생, 여동생
      spouse_takes=legal_share: (배우자|어머니|엄마)(가|께서|는) 법정(상속분| 지분| 비율), 법정 지분, 법정 비율, 법대로
      spouse_takes=all: (배우자|어머니|엄마)(가|께서) (전부|다|모두)
      children=2: two (kid|child|children|son|daughter)
      children=3: three (kid|child|children|son|daughter)
      children=4: four (kid|child|children|son|daughter)

  notes:
    opening: 상속·증여세 안내에서 찾기
    asks: >-
      증여세, 상속세, 증여, 세금 없이 (주|받|물려주)-, 상속공제, 상속재산, 일괄공제, 증여재산공제, 혼인공제, 부담부증여,
      사전증여, 세대생략, 차용증, 연부연납, 상속 포기, gift tax, inheritance tax, estate tax,
      증여(세|) 공제(는|) (얼마|한도), 증여 한도, 증여 (면제|비과세|공제), 세금 없이 (얼마까지|얼마나),
      세금 안 내고 (주|받|물려주)-
    aspects: 세율, 신고 기한, 면제 한도, 나눠서 (내-|납부), 분납, 납부 기한, 안 내도 되-, 신고(를|는|) 안 해도
    topic: 세금, tax
    hints: >-
      자식, 아들, 딸, 세금 없이, 상속, 면제, 비과세, 부모님, 자녀, 부부, 손주, 용돈, 생활비, 빌리-, 빌려, 물려받-, gift,
      신고
unused: 연봉, 월급, salary
