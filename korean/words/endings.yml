# What may follow a word without changing its meaning. Pieces chain: 연봉 + 이 + 었 + 는데 + 요.
particles: >-
  이, 가, 은, 는, 을, 를, 의, 에, 에서, 도, 만, 로, 으로, 랑, 이랑, 하고, 와, 과, 이나, 께, 께서, 한테, 에게, 한테서,
  에게서, 로부터, 으로부터, 까지, 부터, 대로, 처럼, 마다, 끼리, 밖에, 라도, 이라도, 들, 요, 좀, 거, 것, 꺼, 중
# These cling to a noun too, but may as well be the last syllable of a name. Other `suffixes` end ordinary words too.
clear_suffixes: 엔, 나, 님, 쯤, 씩, 상, 용, 건, 때
suffixes: >-
  에선, 서, 론, 으론, 한텐, 에겐, 앞으로, 씨, 정도, 짜리, 가량, 어치, 간, 치, 뿐, 여, 욤, 염, 유, 쫌, 걸, 게, 껀, 껄, 분, 땐,
  떄, 시, 엔요, 라, 란, 든, 든지, 급, 라곤, 이라곤, 네, 쪽
verb_endings: >-
  인, 일, 임, 입, 예, 였, 었, 았, 겠, 셨, 엿, 엇, 앗, 겟, 셧, 햇, 됫, 잇, 다가, 셔, 신, 실, 십, 심, 으, 어, 아, 야, 다,
  고, 구, 며, 면, 데, 니, 냐, 까, 지, 죠, 쥬, 죵, 네, 넹, 대, 래, 니다, 습니다, 입니다, 이에요, 이야, 이고, 인가요,
  이요, 이라면, 이라고, 시기, 니까, 습니까, 니당, 습니당, 슴다, 는데, 은데, 인데, 는지, 은지, 인지, 는가, 인가, 나요,
  가요, 까요, 어요, 아요, 에요, 예요, 세요, 으면, 이면, 라면, 다면, 려면, 려고, 려구, 려는, 러, 던, 더니, 더라, 더라도,
  거든, 길래, 느라, 지만, 잖아, 기, 음, 긴, 군, 구나, 듯, 텐데, 라고, 다고, 라는, 다는, 단, 답, 랍, 시오, 소, 삼, 셈,
  옹, 영, 당, 앙, 엉, 음요, 임요, 하, 한, 할, 함, 합, 해, 했, 되, 된, 될, 됨, 됩, 돼, 됐, 됬, 주, 준, 줄, 줌, 줍, 줘,
  줬, 죠요, 보, 본, 볼, 봐, 봤, 있, 싶, 드려, 드립, 드릴, 수, 세여, 세용, 세욤, 에여, 예여, 어여, 아여, 나여, 까여,
  네여, 해여, 슴, 습, 읍, 든데, 던데, 다는데, 라는데, 대서, 래서, 다네, 라네, 더군, 을까, 을지, 려나, 겠죠, 나용, 구먼,
  구만, 노, 심까, 십니까, 옵, 오니, 사오, 고자, 자고, 재, 냬, 달라, 달래, 라던데, 다던데, 라니, 다니, 을래, 을게, 는군,
  드림, 드렸, 런지, 는지요, 을런지, 려, 렵, 을려고, 라꼬, 능교, 는교, 니껴, 니더, 심더, 당가, 는디, 인디, 겄, 것소, 유,
  렸, 실까, 길, 구요, 군요, 대요, 습니, 십니, 입니, 냥, 슈, 쇼, 구려, 는고, 을꼬, 꼬, 련, 련지, 을까나, 답니다, 랍니다, 더이다, 외다, 교, 겨, 껴, 슴까, 당께, 잉

# These follow a noun, and change what is said of it.
changing_particles: 보다, 말고, 별, 땜에, 때문에, 이란
# How "to be" begins after a noun.
copula_starts: (이|)(에요|예요|에여|야|고|면|며|라|죠|지|었|였|네|래|든|냐|니|여|구), 인(데|가|지|건|거|경), 입니, 일(까|때|경)
# How the verbs begin that turn a noun into an action: 신청 + 하려면.
action_starts: >-
  하, 해, 했, 되, 돼, 됐, 받, (을|를)수, (한|할|함|합|된|될|됨|됩)(다|까|지|건|거|게|데|때|래|수|니|경), 시(키|켜|킬),
  당(하|해|했|한|할), 드(리|려|립), 있, 없
action_ends: 한, 할, 함, 합, 된, 될, 됨, 됩, 인, 임
# The ends of a word that show it to be a verb, and syllables that only a verb has.
verb_ends: >-
  (습|읍|)니(다|까), 나요, 나여, 까요, 가요, (어|아|세|네|데|래|게|지|구|군|고)요, (는|은|운)데, (는|은)지, (는|은|을)거, 을까,
  (을|를|할|)수(도|는|가), (워|려|겨|여|켜|쳐|져|라|와|춰|어|아)(야|도|서), (라|달|)(라|래)는데, 던데, 길래, 다가, 자마자,
  (는|을)(게|때), (나|가)용, (으|)려(고|면|는), (으|)면, 어, 아, 잖아, 거든, 더라, 는다, 다, 요, 죠, 냐, 네, 고, 게, 던, 음,
  까, 니, 래, 서, 수
verb_stem_ends: (어|아|워|러|려|져|쳐|혀|겨|춰)(야|서|도|), 긴, 힌, 던, 린
verb_syllables: >-
  았, 었, 였, 했, 됐, 겠, 셨, 렸, 졌, 갔, 왔, 났, 봤, 줬, 썼, 냈, 쳤, 켰, 웠, 꿨, 뀌, 싶, 않, 없, 있, 좋, 싫, 같, 많, 줘, 놔, 봐, 돼
# A word with one of these is no bare noun.
inflected: >-
  은, 는, 을, 를, 의, 에, 와, 랑, 요, 죠, 까, 다, 며, 던, 된, 할, 될, 난, 운, (하|이|되|있|없|했|주|라|냐)고, (는|은|인|한)데,
  (하|되|으|이|치|지|나|가|오|리|기)면, 에서, (해|어|아)서, (인|는)지, 중인, (료|여|당|행|못)한, (구|마)야,
  (계|하|으|끄|내|치)신, 낸, 둔, 끈, 춘, (마|펼)친, (어|아)진, (맡|넘)긴, (밀|돌|굴)린, 벌인
# Words that say something, and would otherwise pass for a small word with an ending: 한 + 도, 중 + 도.
lookalikes: >-
  한도, 이하, 이상, 중도, 중간, 중과, 임야, 주주, 수용, 보상, 연구, 해지, 이주, 거소, 주거, 주거용, 전입, 이유, 단가,
  주가, 물가, 할인, 가상, 연기, 전기, 주간, 시기, 기준일, 납부일, 신고일, 납부서, 신고서, 이의, 분기, 등기, 합가,
  단기간, 임대인, 가수, 이용, 자본, 예고, 이해, 시간, 보다, 비해, 거래, 제일, 가장, 전임, 해약, 예비, 후임, 건당, 원가, 원고, 해고,
  해임, 해제, 수급, 주소, 교대, 보수, 분가
# Formal endings, as a rule book has them. A line that begins with one continues the word of the line before.
formal_particles: 을, 를, 은, 는, 의, 에, 와, 과, 로, 며, 으로, 에서, 에게, 에는, (습|합|입|됩|)니다
formal_endings: >-
  고, 게, 지, 도, 만, 서, 다, 여, 야, 나, 된, 될, 한, 할, 함, 됨, 인, 으로(서|써|는|도|만|), 에(서|게|는|도)(는|도|만|의|),
  로(서|써|는), 부터, 까지, 이(다|며|고|나), 하(여|고|는|며|지|되|기|게|여야|여서|거나|지만|고자|기로|여도|는데|여서는),
  (한|된)다(고|면|는|), 되(어|는|며|고|지|어야|지만|어도), (어|여)야, 거나
formal_word_ends: 을, 를, 는, 의, 에, 은, 및, 할, 될, 으로, 에서, 에게, 하여, (여|어)야, 하고, 하며, 거나, 부터, 까지, 따라, 따른, 경우
# What shows anywhere in a question that it wants a yes or a no.
yes_or_no: 되(나|요|는|죠), 돼, 됨, 가능, 맞(아|나|죠), 있나, 바뀌, 바뀐, (내|해)야, 내나
# Plain speech that thinks aloud, and asks nobody: 이직해도 될까, 은퇴해야 하나.
musing: 까, (야|려)하나, 끝나나, 겠(다|지|어|네), (하|지)지, 더라, 싶(다|어|네), 싫어, 좋겠(다|어|네|지), 냐
trailing_off: (는|은|인|한)데
# A phrase that holds one of these is a question, whatever else it means.
interrogatives: 몇, 며칠, 얼마, 뭐, 무슨, 어느, 어떤, 누구, 누가, 어디, 언제, 어떻게, 왜, 어떡, what, which, who, how, when

# Endings after which the message pauses, from the sharpest pause to the slightest. `nouns` only look as if they had one.
sentence: >-
  요, 니다, 니까, 죠, 얼마야, 뭐야, 누구야, 언제야, 이야, 줘, 까, 함, 됨, 없음, 있음, 했음, 었음, 았음, 임, 했어, 었어,
  았어, 있어, 없어, 얼마냐, 되냐, 나오냐, 얼마지, 얼마래, 나옴, 들어옴, 받음, 냈음, 왔음, 됐음, 샀음, 줬음, 썼음, 긁음,
  났음
and: 고, 이구, 며, 랑, 와, 과, 는지, 은지, 인지, 뭔지, 군지, 얼만지, 될지, 올지, 지도
lead: 데, 다가, 면, 서, 라, 니, 때, 지만, 길래, 느라, 려구, 거든, 려고, 느라고
no_pause: >-
  에서, 께서, 한테서, 에게서, 나와, 말고, 빼고, 떼고, 라고, 다고, 냐고, 인지만, 는지만, 은지만, @어머니, @할머니, @언니, 합쳐서, 포함해서, 대해서,
  관해서, 합해서, 합산해서, 관련해서, 투자해서, 위해서, 통해서, 제외해서, 계산해서, 매도해서, 매수해서, 비교해서,
  공제해서, 반영해서, 정리해서, 더해서, 처분해서
nouns: >-
  회의, 문의, 품의, 신고, 재고, 창고, 사고, 보고, 경고, 해고, 광고, 최고, 참고, 중고, 공고, 원고, 결과, 고과, 성과, 초과, 부과, 통과,
  부서, 문서, 명세서, 증명서, 진단서, 보고서, 신청서, 계약서, 확인서, 계산서, 고지서, 사직서, 시말서, 결의서, 품의서,
  감면, 화면, 서면, 대면, 빌라, 인프라, 카메라, 책임, 선임, 전임, 퇴임, 모임, 게임, 타임, 운임, 포함, 명함, 필요, 중요,
  주요, 소요, 개요, 하나, 휴가, 공가, 병가, 공시가, 평가, 추가, 성함, 직함, 결함, 사물함, 보관함, 엽서, 독서, 도서,
  순서, 비서, 각서, 지원서, 이력서, 동의서, 서약서, 경위서, 소견서, 견적서, 청구서, 치과, 내과, 외과, 안과, 피부과,
  학과, 효과, 금고, 노고, 라면, 측면, 전면, 미니, 위임, 신임, 연임, 겸임, 도면, 지면, 단면, 노면, 수면, 장면, 정면,
  평면, 달랑, 꼴랑, 딸랑, @남편, 자랑, 사랑, 몽땅, 사과, 이과, 문과, 소아과, 산부인과, 정형외과, 잔고, 입고, 출고, 제고,
  여고, 경찰서, 세무서, 소방서, 통지서, 내역서, 납부서, 신고서, 청약서, 설명서, 후임, 프리랜서, 그리고, 테슬라, 콜라, 로고, 아나운서

# Particles that list one thing with the next.
with: 랑, 와, 과
# Endings that, said twice, offer two answers to one question.
either: 인가요, 인지, 입니까

# Endings of a question or a request, of a statement, and of a follow-up that leaves the rest out.
question: >-
  나요, 나여, 나용, 까요, 까, 냐, 는지, 은지, 인지, 뭔지, 군지, 는지랑, 인지랑, 는지도, 인지도, 지요, 죠, 줘, 줘요,
  주세요, 줄래, 줄래요, 주라, 려나, 려나요, 되나, 있나, 되니, 있니, 인가, 는가, 은요, 는요, 면요, 바랍니다, 돼요, 되요,
  됨, 되남, 가나, 오나, 주나, 받나, 없나, 맞나, 쓰나, 내나, 야하나, 야 하나, 도 되나, 는거, 는건, 는 거, 는건가, 야함,
  야됨, 야돼, 야되, 도돼, 도되, 가능, 가능함, 가능해, 가능해요, 나욤, 나염, 남요, 는감, 런지, 을지, 될지, 겠죠, 니까요,
  나유, 는교, 되냐, 하니, 주니, 돼여, 되여, 돼용, 되용, 인가요, 한가요, 은가요, 는가요, 건가요, 신가요, 뭔가요, 른가요,
  운가요, 던가요, 싼가요, 만가요, 군가요, 딘가요, 젠가요, 떤가요, 닌가요, 큰가요, 썼나, 했나, 됐나, 남았나, 였나, 었나,
  았나, 할까, 될까, 을까, 있냐, 뭐지, 있지, 건지
statement: >-
  고, 구, 며, 어요, 아요, 에요, 예요, 해요, 고요, 구요, 데요, 네요, 래요, 대요, 니다, 이야, 었어, 았어, 했어, 있어, 음,
  함, 됨, 중임
polite: 요, 니다
ellipsis: 은, 는, 은요, 는요, 면, 면요, 도, 도요, 경우, 때

# A clause that ends as a `story` does may be skipped, unless it says what someone is (`being`) rather than does (`busy`).
story: >-
  서, 서요, 려고, 려구, 려고요, 려구요, 길래, 길래요, 느라, 느라고, 거든, 거든요, 니까, 데, 데요, 때문에, 땜에,
  더라고요, 더라구요, 네요, 어요, 아요, 해요, 에요, 예요, 래요, 대요, 니다, 잖아요, 지만, 중이라, 었어, 았어, 했어,
  이야, 다가, 했음, 었음, 았음, 왔음, 됐음, 났음, 했네, 었네, 았네, 겠네, 겠다, 싶다, 했다, 었다, 았다, 는다, 듯,
  더라, 보려고, 라고요, 했고, 었고, 았고, 뛰고, 해가지고, 어가지고, 아가지고, 는 김에, 김에, 다길래, 던데, 다네요, 나감,
  깨짐, 고장남, 망가짐, 꺼짐, 터짐, 안됨, 했슴, 없음, 있음, 해서리, 거덩, 걸랑, 걸랑요, 어서리, 가지고요, 구요, 고요,
  데여, 어여, 아여, 네여, 어용, 네용, 돌고, 다니고, 끝나고, 마치고, 지나고, 받고, 가고, 오고, 보고 나서, 먹고, 듣고,
  읽고, 치고, 앉아서, 끝내고, 치르고, 는디, 은디, 따고, 붙고, 되고 나서
being: 인데, 인데요, 이에요, 예요, 입니다, 라서, 라서요, 이라, 이야, 이거든요, 이지만, 이니까, 이래요
busy: 중인데, 중인데요, 중이라, 중이라서, 중이에요, 중입니다, 예정인데, 예정이라, 예정이에요, 예정입니다

# All that may follow an everyday word of one syllable.
after_short_stem: >-
  고, 는, 은, 을, 어, 아, 았, 었, 으, 면, 서, 던, 다, 니, 려, 네, 지만, 습, 요, 기, 게, 겠, 길래, 느라, 더, 거든, 야

# A clause that states a fact, and what shows anywhere in a message that the speaker means to do something.
telling: >-
  데, 데요, 이에요, 예요, 니다, 어요, 아요, 해요, 돼요, 내요, 네요, 래요, 대요, 고요, 구요, 이고, 거든, 거든요, 라서,
  어서, 아서, 해서, 이야, 었어, 았어, 했어, 있어, 임, 음
intending: 려고, 려면, 려는, 고싶, 예정, 계획, 앞두, 생각중, 했, 됐, 중인

# The end of a message that asks what one may or must do.
permission: >-
  도되나요, 도돼요, 도되요, 도됩니까, 도되는지요, 도되는건가요, 도되는거예요, 도되죠, 도되나여, 도될까요, 도괜찮나요,
  도괜찮아요, 도괜찮을까요, 도괜찮습니까, 도됨, 도무방한가요, 도상관없나요, 면안되나요, 면안돼요, 면안됩니까, 면되나요,
  면돼요, 면됩니까, 야하나요, 야해요, 야합니까, 야되나요, 야돼요, 야되요, 야됩니까, 야하죠, 야되죠, 야함, 야됨,
  야하는지요, 야하는건가요, 가능한가요, 가능합니까, 가능해요, 가능할까요, 필수인가요, 의무인가요, 금지인가요, 금지예요,
  허용되나요, 수있나요, 수있어요, 나와요, 나옴, 줘요, 지원되나요, 나오나요, 주나요, 면어떻게돼요, 면어떻게되나요, 면어떻게됩니까

# What shows that a sum in a question is the threshold of a rule.
threshold: >-
  넘으면, 넘어도, 넘어야, 넘을때, 초과하면, 초과면, 이상이면, 이하면, 이하이면, 미만이면, 원까지, 만까지, 억까지,
  천까지, 명당, 인당, 공제맞, 공제예요, 공제에요, 공제인가, 공제돼요, 공제되나, 공제되죠, 공제안되나, 공제안돼요,
  공제가능, 다돌려받, 전액, 기준이, 기준은, 한도가, 한도는, 소득기준, 소득요건, 로바뀌었, 로바뀐, 로올랐나, 로늘었나,
  조건이뭐, 조건은뭐, 의미없, 세액이0, 세액0

# Helping verbs that may follow an everyday word: 잡아 + 두 + 면.
auxiliaries: >-
  두, 둔, 둘, 둬, 뒀, 놓, 놔, 놨, 버리, 버린, 버려, 버렸, 오, 온, 와, 왔, 갔, 져, 졌, 진, 내, 냈, 계, 가지고, 갖고

# A word with one of these is not the name of the sum that follows it.
not_naming: 에, 에서, 로, 은, 는, 한, 던, 신, 고, 서, 게, 히, 한테, 께

# What someone means to do, which is not yet a fact.
purpose: 려고, 려구, 려고요, 려구요
# A clause that gives a reason, an aim, a wish or the occasion, or that exclaims.
by_the_way: (어|아|해|려|져|워|라|여|와|가|나|돼|셔)서(요|), 이라, 길래(요|), 느라(고|), 려(고|구)(요|), 다가, 끝나고, 싶(어요|습니다|네요), 네요
# What shows anywhere in a question that it checks a figure.
checking: 맞(아|나|죠|지|는|습|음|냐|니|게)

# What was meant to be done and was not, or was so and no longer is.
undone: 려다, 려다가, 려했는데, 려했지만, 뻔했, 뻔, 까하다가, 없었는데, 있었는데, 였다가, 었다가, 았다가, 했다가

# The particles of a clause's subject or topic, that of one who joins in, and those of the other side of a transfer.
subject: 이, 가, 은, 는, 도, 께서, 난, 전
too: 도
towards: 한테, 에게, 앞으로, 께는, 께도, 랑, 이랑, 하고, 와, 과

# How a clause sets a condition, turns to something else, and holds a question inside another sentence.
supposing: 면, 면은, 때, 경우
contrast: 데, 데요, 지만, 길래, 니까, 다가, 더니
whether: 는지, 은지, 인지, 뭔지, 만지, 될지, 올지, 을지, 할지, 낼지, 냐, 나, 까
# A statement, though it has a question word: 얼마 안 됐어요, 뭐가 뭔지 모르겠어요.
not_asking: 모르겠(어요|네요|고|습니다|어|음), 몰라요, 몰랐(어요|고), 없고, 됐고, 거든요, 네요, 잖아요, 서요, 데요, 길래요, 려고요, 려구요
# What someone else said or did, and what is said of an elder.
hearsay: >-
  (았|었|였|했|됐|냈|왔|샀|줬|썼|한|된|낸|온|준|는|있|없|신|셨|든|간|번)(대|대요|대서|답니다), (이|억|천|원|만|거)(래|래요|래서|랍니다),
  (다|라|냐)(던데|던데요|는데|는데요|네요|길래|더라고요|더라구요|더니|면서|며), 더라고요, 더라구요, 던데, 던데요
honorific: 시고, 시고요, 시구요, 신데, 신데요, 시는데, 시는데요, 셔서, 셔요, 십니다, 시며, 시지만, 셨(고|는데|어요|습니다), (계|이|으|사|내)세요

# Verbs that describe the noun after them, and what shows anywhere in a word that it denies.
adnominal: >-
  하는, 되는, 있는, 없는, 쓰는, 않는, 않은, 아닌, 중인, 던, 시는, 받은, 받는, 남은, 남는, 넘는, 넘은, 맡은, 끝난, 가진, 된, 낸, 둔, 쓴, 끈, 마친,
  끝나는, 끄는, (하|끄|으)신, (료|사|당|여|청|직)한
negating: 없, 않, 아니, 아닌, 아님, 아닙, 아냐, 말고, 빼고, 제외, 안(쓰|써|하|해|한|했|되|돼|된|받|내|낸), 못(쓰|하|해|한|했|받), n't, without, except

# The end of a question that wants a yes or a no, if it has no question word, and what shows that it asks whether a sum is due.
closed_question: 나요, 나여, 까요, 가요, 죠, 니까, 냐, 는지, 는지요, 건지, 아니(에요|야|예요), 거예요, 거에요
due: 내야, 내나, 내요, 내죠, 내는, 낼, 나오, 나와, 나올, 붙, 떼, 없, 있나, 있어, 있을, 대상, 물어야, 발생, 부과, 0원, 돌려받

# Something is being done, so it was not undone: 자취 중이에요.
going_on: 중이에요, 중입니다, 중이고, 중인데, 중인데요, 면서
# A statement that asks for help all the same.
wishing: 싶, 필요, 려고, 안돼, 안되, 고장, 잃어
# How things stood, before what is told next.
was_so: 이었는데, 였는데, 이었다가, 였다가, 이었지만, 였지만, 이었는데요, 였는데요, (부르|불렀|하려|주려)다가
# A question that only tells what the asker takes not to matter.
aside: 상관없(죠|겠죠|지요|나요|고), 관계없(죠|겠죠), 무관하(죠|겠죠), 해당 없죠
# Only the tone says whether these ask.
telling_or_asking: 돼요, 되요, 됨, 죠, 가능해요, 지요, 줘요, (끝|만|일어|태어|떠|늘어)나요
# What shows anywhere in a clause that something did not happen.
never_did: 적(은|이|도|)없, 건아니, 진않, 지는않
# The particles of whoever gets, or is got from.
to_someone: 한테, 에게
# How an English question begins that wants a yes or a no.
closed_opening: can, could, may, must, should, do, does, is, are, am
