# What the speller hears and says in Korean. Model-written.
title: 맞춤법
description: 맞춤법과 띄어쓰기 확인, 글이나 파일 교정
names: [맞춤법, 띄어쓰기, 교정, 철자, 맞춤법 검사]

commands:
  spell:
    title: 낱말 맞춤법 확인
    forms: ["철자: {word}", "스펠링: {word}"]
    examples: ["[설겆이](word) 맞아?", "[됬다](word) 맞춤법이 맞아?", "[설겆이](word) 철자 알려 줘", "[금새](word)가 맞나요",
      "[며칠](word)이 맞는 표현인가요?", "[오랫만에](word) 이거 맞음?", "[희안하다](word) 맞춤법 맞나요", "[역활](word) 맞는 말이야?",
      "[어의없다](word)라고 쓰는 거 맞아요?", "[뵈요](word)라고 써도 돼요?", "[할께요](word) 틀린 건가요", "[왠만하면](word) 맞춤법",
      "[깨끗히](word) 맞춤법 좀", "[베개](word) 어떻게 써요?", "[육개장](word) 어떻게 쓰는 게 맞아", "[떡볶이](word)는 어떻게 적어요",
      "[메세지](word) 표기 맞나요?", "[케잌](word) 올바른 표기가 뭐예요", "[초콜렛](word) 외래어 표기법 알려줘", "[짜장면](word) 표준어야?",
      "[꼼꼼이](word)가 표준어인가요", "[그닥](word)이라는 말 있어?", "[삐지다](word) 사전에 있는 말이에요?", "[할수있다](word) 띄어쓰기",
      "[할 수 밖에](word) 띄어쓰기 어떻게 해요", "[그럴리가](word) 띄어 써야 돼?", "[다음주](word) 붙여 쓰나요", "[못하다](word)는 띄어 쓰나요 붙여 쓰나요",
      "[안돼](word) 띄어쓰기 맞아?", "[먹을만큼](word) 띄어쓰기 알려주세요", "[이번달](word) 띄어?", "[수고하십시요](word) 맞게 쓴 거야?",
      "[곰곰히](word) 이렇게 쓰는 거 맞죠", "혹시 [일일히](word) 맞나여", "쌤 [갈려고](word) 맞아요?", "[어떻해](word)맞아?",
      "[않되](word) 이거 맞춤법 틀렸어?", "[찌게](word) 맞춤법 맞는지 궁금해요", "[무릎쓰고](word) 맞나", "[거에요](word) 맞는 표기임?",
      "[바램](word)은 틀린 말이에요?", "[담궈](word) 맞냐", "친구가 [구지](word)라고 썼는데 맞춤법 맞아?", "[설레임](word)이 왜 틀린 말이에요",
      "[necessary](word) 스펠링 맞아?", "[recieve](word) 철자 맞나요", "[definately](word) 스펠링 알려줘", "[restaurant](word) 철자가 어떻게 돼요",
      "영어로 [tommorow](word) 이렇게 쓰는 거 맞아?", "[beautifull](word) 맞아?", "[accomodate](word) 스펠 맞음?", "영단어 [calender](word) 철자 확인해 줘",
      "[wierd](word) 스펠링 좀", "[Febuary](word) 어떻게 써", "[seperate](word)가 맞는 철자인가요", "[enviroment](word) 철자",
      맞춤법 물어볼 게 있어요, 맞춤법 하나만 물어볼게, "맞춤법 질문해도 돼요?", 단어 철자가 헷갈려요, 헷갈리는 맞춤법이 있어, 이 단어 철자가 맞나요,
      스펠링 좀 물어볼게, 단어 하나 맞춤법 확인하고 싶어요, 띄어쓰기 질문 있어요,
      "[어의없다](word) 맞음?", "[금새](word) 맞는 말이에요?", "[뵈요](word)라고 써도 돼?",
      "[역활](word) 이거 틀린 거야?", "[할께요](word)가 맞나", "[몇일](word) 맞춤법 맞아요?",
      "[그럴수밖에](word) 띄어쓰기 알려줘", "[한번더](word) 어떻게 띄어 써요", "[떡볶기](word) 어떻게 써",
      "[tommorow](word) 철자 맞아?", "[restaurant](word) 스펠링 이거 맞음?", "[찌게](word)가 맞는 표기인가요",
      "[깨끗히](word) 맞지?", "[바램](word)은 표준어야?", "[안 되요](word) 이거 맞게 쓴 건가요",
      "[가르키다](word) 틀렸나요"]
  spell_out:
    title: 한 글자씩 보기
    examples: [한 글자씩 알려줘, 한 글자씩 불러 줘, 철자 하나씩 불러주세요, 알파벳 하나하나 알려줘, 스펠링 불러줘, 자음 모음으로 풀어 줘,
      낱자로 풀어서 보여줘, 받침이 뭐야, "받침 뭐 써요?", "[rhythm](word) 한 글자씩 불러줘", "[queue](word) 알파벳 하나씩 알려 주세요",
      "[닭](word) 받침이 뭐예요", "[괜찮다](word) 자모로 풀어줘", "[Wednesday](word) 철자 하나씩", "[tomorrow](word)에 m 몇 개야"]
  choose_spelling:
    title: 맞는 표기 고르기
    examples: ["[되요](first)가 맞아요 [돼요](second)가 맞아요?", "[설거지](first)가 맞아 [설겆이](second)가 맞아", "[며칠](first)이 맞나요 [몇일](second)이 맞나요",
      "[금세](first) [금새](second) 뭐가 맞아", "[왠지](first) [웬지](second) 어느 게 맞아요?", "[오랜만](first)이랑 [오랫만](second) 중에 뭐가 맞음",
      "[할게](first) vs [할께](second)", "[봬요](first)야 [뵈요](second)야?", "[어떡해](first)인가요 [어떻해](second)인가요", "[역할](first)임 [역활](second)임?",
      "[깨끗이](first)와 [깨끗히](second) 중 맞는 것은?", "[안 돼](first) [안돼](second) 뭐가 맞는 거야", "[할 수 있다](first)가 맞아요 [할수 있다](second)가 맞아요",
      "[희한하다](first) 아니면 [희안하다](second)?", "[거예요](first)/[거에요](second) 어떤 게 맞나요", "[베개](first), [배게](second), [베게](third) 중에 뭐가 맞아요",
      "[찌개](first)하고 [찌게](second) 둘 중에 뭐가 맞아", "[굳이](first)인지 [구지](second)인지 헷갈려요", "[어이없다](first)예요 [어의없다](second)예요?",
      "[메시지](first)랑 [메세지](second) 어느 쪽이 맞는 표기예요", "[일부러](first) [일부로](second) 머가 맞음", "[바라요](first)가 맞나 [바래요](second)가 맞나",
      "[됐다](first)맞아 [됬다](second)맞아?", "[잠가](first)라고 써요 [잠궈](second)라고 써요?", "[자장면](first)이 표준어예요 [짜장면](second)이 표준어예요",
      "[이에요](first) [이예요](second) 뭐가 맞는지 알려줘", "[않 해](first)가 맞아요 아니면 [안 해](second)가 맞아요", "[낫다](first) [낳다](second) 어떤 걸 써야 돼요",
      "'[감기 빨리 ___](sentence)'에는 [나으세요](first)가 맞아요 [낳으세요](second)가 맞아요", "[카드로 할 때](sentence)는 [결제](first)야 [결재](second)야",
      "[병이](sentence) [낫다](first)가 맞아 [낳다](second)가 맞아?", "[정답을](sentence) [맞히다](first) [맞추다](second) 뭐가 맞아요",
      "[receive](first)가 맞아 [recieve](second)가 맞아?", "[separate](first) [seperate](second) 뭐가 맞아요", "[occured](first)랑 [occurred](second) 중에 맞는 철자는?",
      "[their](first)야 [there](second)야", "[color](first)인가요 [colour](second)인가요", "[affect](first)랑 [effect](second) 중에 뭐 써야 해",
      둘 중에 뭐가 맞는 맞춤법이야, 그래서 어느 표기가 맞아요,
      "[어떻해](first) [어떡해](second) 뭐가 맞아", "[왠만하면](first)이야 [웬만하면](second)이야?",
      "[설레임](first) vs [설렘](second)", "[봬요](first)인가요 [뵈요](second)인가요",
      "[않돼](first)랑 [안 돼](second) 중 맞는 거", "[할게](first) [할께](second) 어느 게 맞나요",
      "[오랜만](first)이 맞아 [오랫만](second)이 맞아", "[로서](first)예요 [로써](second)예요?",
      "[던지](first) [든지](second) 헷갈려요", "[찌개](first) 아니면 [찌게](second)?",
      "[weird](first)야 [wierd](second)야"]
  regional_spelling:
    title: 영국식과 미국식 철자
    examples: ["[color](word) 영국식 철자는?", "[centre](word) 미국식으로는 어떻게 써", "[organize](word)는 영국에서 어떻게 써요", "영국식으로는?",
      미국식 철자도 알려줘, "[grey](word)가 영국식이야 미국식이야", "[favourite](word) 미국식 스펠링", 영국 영어로는 어떻게 써요]
  define_word:
    title: 낱말의 뜻
    examples: ["[결재](word) 뜻이 뭐야", "[지양](word)이 무슨 뜻이에요?", "[금일](word) 뜻", "[사흘](word) 뜻 알려줘", "[갱신](word)의 의미가 뭔가요",
      "[반드시](word)라는 단어 뜻", "[계발](word) 무슨 뜻임", "[심심한](word) 뜻이 뭐예요", "[affect](word) 뜻이 뭐야", "[candid](word) 무슨 뜻이에요",
      "영어 단어 [principal](word) 뜻 알려줘", "[loose](word) 뜻", "[ubiquitous](word)가 무슨 뜻이야", "[부치다](word) 뜻풀이 좀", 그 단어 뜻이 뭐야, 단어 뜻도 알려줘,
      "[사흘](word)이 무슨 뜻이에요", "[심심한 사과](word) 무슨 의미야", "[ambiguous](word)가 무슨 뜻이야?"]
  word_forms:
    title: 낱말의 활용형
    examples: ["[swim](word) 과거형이 뭐야", "[cactus](word) 복수형 알려줘", "[go](word)의 과거분사는?", "[child](word) 복수형", "[good](word) 비교급 최상급",
      "[lie](word) 3단 변화 알려 주세요", "[buy](word) 과거형 어떻게 써요", "복수형은?", 과거형은 뭐예요, "[낫다](word) 활용형 알려줘", "[붓다](word)는 어떻게 활용해요",
      "[잠그다](word) 과거형"]
  spelling_test:
    title: 맞춤법 연습
    examples: [맞춤법 퀴즈 내줘, 받아쓰기 하자, 받아쓰기 시험 내 주세요, 맞춤법 문제 내 봐, 영어 스펠링 테스트 해줘, 띄어쓰기 연습 문제 줘, 맞춤법 공부하고 싶어,
      철자 시험 내 주세요, 영어 단어 스펠링 테스트, 맞춤법 연습하고 싶어, 헷갈리는 맞춤법 퀴즈 풀래]
  use_in_sentence:
    title: 예문 보기
    forms: [예문]
    examples: [예문 보여줘, 예문 좀, 예문 하나 만들어 주세요, 예문도 알려줘, 문장으로 예를 들어 줘, "예문 있어요?", 예시 문장 줘, 그 단어로 문장 만들어줘,
      "[결재](word) 예문", "[낫다](word)로 예문 만들어 줘", "[necessary](word) 예문 보여 주세요", "[affect](word) 들어간 문장 알려줘", "[반듯이](word) 넣어서 예문 하나",
      "[로써](word) 쓰는 예문 좀"]
  compare_words:
    title: 두 낱말의 차이
    examples: ["[되](first)랑 [돼](second) 차이가 뭐야", "[낫다](first)와 [낳다](second)의 차이", "[결제](first) [결재](second) 차이 알려줘", "[로서](first) [로써](second) 구분법",
      "[던](first)이랑 [든](second) 어떻게 달라요?", "[대](first) [데](second) 구별하는 법", "[안](first)하고 [않](second) 언제 써요", "[왠](first) [웬](second) 헷갈려요",
      "[맞히다](first)랑 [맞추다](second) 뭐가 달라", "[가르치다](first) [가리키다](second) 차이점이 뭔가요", "[반드시](first)와 [반듯이](second)는 어떻게 다른가요",
      "[이따가](first) [있다가](second) 차이", "[부치다](first)랑 [붙이다](second) 맨날 헷갈림", "[어떻게](first)와 [어떡해](second) 구분 좀", "[지향](first) [지양](second) 뜻 차이",
      "[다르다](first)랑 [틀리다](second) 같은 말이야?", "[률](first) [율](second) 언제 쓰는지 알려 주세요", "[에요](first) [예요](second) 쉽게 구분하는 방법",
      "[늘이다](first)는 언제 쓰고 [늘리다](second)는 언제 써", "[affect](first)랑 [effect](second) 차이가 뭐예요", "[its](first)와 [it's](second) 차이",
      "[lose](first) [loose](second) 어떻게 달라", "[than](first)이랑 [then](second) 헷갈려", 둘이 차이가 뭐야, 두 단어 뭐가 달라요, 어떻게 구분해요,
      "쉽게 구별하는 방법 있어?", 사이시옷 규칙 알려줘, 사이시옷은 언제 써요, 두음법칙이 뭐야, 의존 명사 띄어쓰기 규칙 설명해 줘, "보조 용언은 띄어 써요?",
      띄어쓰기 규칙 알려 주세요, 조사는 붙여 쓰나요, 외래어 표기법 규칙이 궁금해요]
  another_word:
    title: 이 낱말도 확인
    examples: ["그럼 [금새](word)는?", "[몇일](word)은요?", "[왠지](word)는", "그럼 [희안하다](word)는요", "[깨끗히](word)도?", "그러면 [할께](word)는 어때",
      "하나 더 [오랫만](word)", "다음 단어 [역활](word)", "이것도 [베게](word)", "[뵈요](word)는요", "그럼 [찌게](word)도 틀려?", "글고 [메세지](word)는?",
      "[설레임](word)은 어때요", "그럼 [어의없다](word)는", "[곰곰히](word)는??", "또 [일일히](word)", "그럼 [rythm](word)은?", "[untill](word)은요", "[seperate](word)도 봐줘",
      "그럼 [갈려고](word)는요?", "[됬어](word)는?", "그럼 [할수있다](word)는"]
  proofread:
    title: 글 교정
    forms: ["맞춤법 검사: {passage}", "교정: {passage}"]
    examples: [맞춤법 검사해 줘, 맞춤법 검사, 맞춤법 검사해주세요, 맞춤법 좀 봐줘, 이 문장 맞춤법 좀 봐 주세요, 오타 좀 고쳐 줘, 띄어쓰기 확인해 주세요, 띄어쓰기 좀 고쳐줘,
      글 교정 부탁드려요, 교정 좀, 맞춤법검사좀, 맞춤법 검사기, 맞춤뻡 검사 해죠, "자소서 맞춤법 좀 봐줄 수 있어?", 자기소개서 오탈자 확인해 주세요, 메일 보내기 전에 맞춤법 확인하고 싶어요,
      보고서에 틀린 글자 있는지 봐 줘, 과제 제출 전에 오타 검사 좀, 제가 쓴 글 좀 교정해 주실 수 있나요, 문장 하나 검사해 줄래, 아이 일기 맞춤법 봐 주세요,
      워드 파일 맞춤법 검사 되나요, 엑셀 파일 오타 고쳐줘, 논문 파일 교정해 줘, 영어 문장 문법 검사해 줘, 영어 이메일 스펠링 체크 좀, 영작한 거 틀린 데 봐줘,
      "영어 에세이 교정 가능해요?", 틀린 데 있는지 봐줄래, 문장 고쳐줘, 맞춤법이랑 띄어쓰기 봐주세요, 한국어 공부 중인데 제 문장 고쳐 주세요, 다른 글도 검사해 줘,
      "맞춤법 검사해 줘: [어제 학교에 갓는데 친구가 않왔어요](passage)", "맞춤법 좀 봐줘 [내일 뵈요 선생님](passage)", "띄어쓰기 해줘 [나는할수있다](passage)",
      "[오늘은날씨가좋아서산책을갔다](passage) 띄어쓰기 좀 해 주세요", "[감기 빨리 낳으세요](passage) 이 문장 맞아?", "[제가 내일 연락 드릴께요](passage) 맞춤법 틀린 거 있어?",
      "이거 고쳐줘 [그러면 안되요](passage)", "오타 찾아줘 [회의는 몇일 뒤에 합니다](passage)", "교정 부탁해요 [저는 책임감 있는 역활을 맡아 왔습니다](passage)",
      "[머리가 아파서 병원에 갈려고 해요](passage) 맞춤법 검사해줘", "[숙제를 다 못해서 어떻해](passage) 틀린 곳 고쳐 주세요", "다음 문장 교정해 줘 [오랫만에 만나서 반가웠어](passage)",
      "이 문장 맞춤법 맞나요? [김치를 담궈 먹었다](passage)", "[배송이 늦어 죄송 합니다](passage) 띄어쓰기 맞나요", "검사해줘 [용은 성문을 부시고 날아갓다](passage)",
      "[이번주 까지 제출 하겠습니다](passage) 이렇게 보내도 맞춤법 괜찮아?", "틀린 거 있나 봐줘 [엄마 생신 축하드려요 건강하시길 바래요](passage)",
      "맞춤법 확인 [금새 끝날꺼야](passage)", "[나 오늘 늦을것같아 먼저 먹어](passage) 맞춤법좀", "[열심히 하겟습니다](passage) 오타 있어?",
      "문장 검사 좀 해주세요 [비가 와서 소풍을 못갔어요](passage)", "[아버지가방에들어가신다](passage) 띄어 써 줘", "띄어쓰기 고쳐줘 [너 밖에 없어](passage)",
      "[사과 세개를 샀는데 두개 남았다](passage) 맞춤법 봐줘", "교수님께 보낼 건데 맞춤법 봐주세요 [과제를 늦게 내서 죄송합니다](passage)",
      "이 영어 문장 고쳐줘 [He go to school every day.](passage)", "[I recieved you're email.](passage) 틀린 데 있어?", "영어 문법 봐줘 [She dont like apples](passage)",
      "[The report is definately late.](passage) 교정해 주세요", "스펠링 검사해줘 [teh meeting is on Wendesday](passage)", "[I has a apple](passage) 이 문장 문법 맞아요?",
      맞춤법, 띄어쓰기 봐줄래, "글 좀 고쳐줄 수 있어?", 메일 보내기 전에 오타 확인하고 싶어요, 과제 교정 부탁해,
      내가 쓴 거 틀린 데 없나 봐줘, 영어 에세이 문법 봐 줄 수 있나요,
      "맞춤법 봐줘 [오늘 날씨가 너무 조아서 산책을 갓어요](passage)",
      "[회의는 내일 오전에 진행됄 예정입니다](passage) 이 문장 맞아?",
      "[선생님 감기 빨리 낳으세요](passage) 틀린 데 있어?",
      "[저는 한국어를 배운지 일년이 됬어요](passage) 고쳐 주세요", "이거 교정 좀 [She dont like aples](passage)",
      "[자료 첨부해 드리니 확인 부탁드림니다](passage) 맞춤법 확인해 주세요",
      "띄어쓰기 해줘 [나도너를만나고싶었어](passage)", "이 문장 틀린 거 있나요? [그는 문을 잠궜다](passage)",
      보낼 메일이 있는데 한번 봐 주실래요, 보고서 문장 좀 검토해 주세요, "자기소개서 썼는데 봐줄 수 있어?",
      공지문 올리기 전에 확인 부탁해요]
  another_text:
    title: 이 글도 교정
    forms: ["이것도: {passage}", "하나 더: {passage}"]
    examples: ["이것도 봐줘 [내일 갈께요](passage)", "이것도 [밥을 않먹었다](passage)", "하나 더 [그 사람은 어의가 없었다](passage)", "다음 문장 [오늘 날씨가 참 좋내요](passage)",
      "이 문장도 부탁해요 [회의가 금새 끝났습니다](passage)", "[주말에 뵈요](passage) 이것도", "그럼 이건? [먹을만큼만 가져가세요](passage)", "이어서 [그래서 나는 집에 갓다](passage)",
      "다음 문단이에요 [저는 성실함을 무기로 삼아왔습니다](passage)", "[잘 지내길 바래](passage) 이건 어때", "이것도요 [We recieved it on Monday.](passage)",
      "또 있어 [문을 잠궜는지 모르겠다](passage)", "이건요 [할수있을것같아요](passage)", "[선물 고마워 잘쓸께](passage) 이것도 고쳐줘"]
  text_to_check:
    title: 방금 보낸 글 교정
    examples: [어제 친구랑 영화를 봤는데 너무 재밌엇다, 안녕하세요 교수님 과제 제출이 늦어서 메일 드립니다, 저는 어릴때부터 책임감이 강한 사람이였습니다,
      내일 회의는 오후 세시에 시작할께요, 감기 빨리 낳으세요, 나는할수있다, 오늘은날씨가좋아서산책을갔다, 배가 아파서 학교에 못갔어요, 주문하신 상품은 몇일 내로 발송됩니다,
      엄마가 설겆이를 하라고 하셨다, 그렇게 하면 안되요, 오랫만에 고향에 내려가니 마음이 편했다, 본 연구는 청소년의 수면 시간을 분석하였다, 기사는 칼을 뽑아 들고 용에게 달려갓다,
      귀사의 무궁한 발전을 기원 합니다, 주말에 제주도에 갈려고 비행기를 예약했어, 선생님 그동안 가르켜 주셔서 감사합니다, 이번 분기 매출은 전년대비 증가 했습니다,
      강아지가 밥을 않먹어서 걱정이다, 생일 축하해 항상 행복하길 바래, 지원 동기는 다음과 같습니다, 환자는 삼일전부터 열이 났다고 함, 비가 올것같아서 우산을 챙겼다,
      저는 한국어를 배운지 일년 됬어요, 늦어서 미안해 금새 갈께, 음식이 맛잇고 사장님이 친절해요, 첨부 파일 확인 부탁 드립니다, 우리 팀은 끝까지 포기하지 안았다,
      아이들이 운동장에서 뛰어놀고있다, 너 밖에 없다는걸 알잖아, 다음주 월요일에 뵈요, 그녀는 아무말 없이 창밖을 바라보았다, 공사로 인해 불편을 드려 죄송합니다,
      열심히 공부해서 꼭 합격할꺼야, 왠일로 일찍 일어났네, 이 제품은 사용후 깨끗히 씻어 주세요, 동생이 내 과자를 다 먹어버렸다, 환경을 보호하기위해 노력해야한다,
      요즘 회사 일이 많아서 힘들지만 보람있어요, 할머니 댁에서 김치를 담궜다]
  proofread_story:
    title: 내 이야기 교정
    examples: [내 소설 맞춤법 검사해 줘, 지금까지 쓴 이야기 오타 봐줘, 우리가 쓴 소설 교정해 주세요, 원고 맞춤법 확인해줘, "쓰던 이야기에 틀린 글자 있어?",
      소설 띄어쓰기 좀 봐줘, 이야기 교정, 방금 쓴 소설 오탈자 검사, 내 이야기 맞춤법 틀린 데 찾아줘, 소설 전체 맞춤법 검사]
  check_grammar:
    title: 문법도 확인
    examples: ["문법은 괜찮아?", 문법도 봐줘, 문법은 맞나요, "문장 부호는요?", "다른 틀린 데는 없어?", 더 고칠 데 없나요, "그게 다야?", "띄어쓰기는 괜찮아요?", "띄어쓰기도 본 거야?",
      "비문은 없어?", "또 틀린 거 있어?", "나머지는 다 맞아요?"]
  accept_changes:
    title: 수정 적용
    forms: [모두 적용, 다 적용, 전부 적용]
    examples: [다 적용해 줘, 전부 고쳐줘, 모두 반영해 주세요, 다 바꿔줘, 다 수락, 전부 수락할게요, 응 다 고쳐, 고친 대로 다 해줘, 제안 전부 받아들일게, 싹 다 반영, 다적용ㄱㄱ,
      나머지는 다 적용, 나머지도 고쳐 주세요, 그대로 다 반영해줘, 수정 사항 모두 적용, "[1번](which) 적용", "[2번](which)만 고쳐줘", "[1번이랑 3번](which) 적용해 주세요",
      "[첫 번째](which) 거 반영", "[두 번째](which)만 수락", "[마지막](which) 것만 적용해", "[1, 2번](which) 고쳐", "[3번](which)은 바꿔 주세요", "[1번부터 3번까지](which) 적용",
      "[2번](which) 수락", "[설겆이](which)는 고쳐줘", "[낳으세요](which) 고치는 거 적용", "[recieve](which)만 고쳐", "[2번](but) 빼고 다 적용", "[마지막](but) 거 빼고 전부 고쳐줘",
      "[1번](but)만 빼고 나머지 반영해 주세요", "[3번](but) 제외하고 모두 수락", "[바래요](but) 말고 다 고쳐",
      모두 수락, 그대로 반영해 주세요, 좋아 그걸로 바꿔줘, 전부 적용]
  reject_changes:
    title: 내가 쓴 대로 두기
    forms: [모두 거절, 모두 그대로 두기]
    examples: [다 거절, 전부 원래대로 둬, 아무것도 고치지 마, 내가 쓴 대로 둘래, 그냥 원문 그대로 둘게요, 수정 다 무시해, 전부 적용하지 마세요, 다 안 고칠래, 고치지 말고 놔둬,
      나머지는 그대로 둬, 수정 전부 거부, 하나도 바꾸지 마, "[2번](which)은 그대로 둬", "[1번](which) 거절", "[3번](which)은 고치지 마", "[두 번째](which) 건 놔둬",
      "[1번이랑 2번](which)은 원래대로", "[마지막](which) 건 바꾸지 마세요", "[2번](which) 무시", "[첫 번째](which)는 안 고칠래요", "[2번](which)은 빼줘", "[1번](which) 수정은 취소해줘",
      "[4번](which) 적용하지 마", "[2번](which) 원래대로 해줘", "[바래요](which)는 그대로 두세요", "[짜장면](which)은 일부러 쓴 거니까 놔둬", "[colour](which)는 고치지 마",
      "[할께](which)는 그냥 둬", "[1번](but) 빼고 다 거절", "[첫 번째](but)만 빼고 전부 원래대로", "[2번](but) 말고는 고치지 마"]
  swap_change:
    title: 다른 말로 바꾸기
    examples: ["[2번](which)을 [갔어요](replacement)로 바꿔줘", "[1번](which)은 [금방](replacement)으로 해 줘", "[친구](which)를 [동생](replacement)으로 바꿔",
      "[어제](which)를 [오늘](replacement)로 고쳐 주세요", "[학교](which) 말고 [회사](replacement)로", "[바라요](which) 대신 [바랍니다](replacement)로 써줘",
      "[세 번째](which) 건 [나았다](replacement)로 바꿔 주세요", "[3번](which) [설거지를](replacement)로 수정", "[며칠](which)을 [사흘](replacement)로 변경해줘",
      "[마지막](which) 거 [뵙겠습니다](replacement)로 바꿔", "[엄마](which)는 [어머니](replacement)로 바꿔줄래", "[wet](which)을 [went](replacement)로 바꿔줘",
      "[2번](which)은 [quiet](replacement)로", "[easy](which) 대신 [essay](replacement)", "[내일](which) -> [모레](replacement)", "[1번](which)을 [안 돼](replacement)로 고쳐",
      "[선생님](which)을 [교수님](replacement)으로 바꿔주세요", "[밥](which)을 [식사](replacement)로", "[2번](which) 다른 후보 있어?", "[1번](which) 다른 추천은 없나요",
      "[갈게요](replacement)로 바꿔줘", "그거 [금방](replacement)으로 고쳐"]
  pick_suggestion:
    title: 후보 고르기
    examples: ["[3번](change) 수정은 [2번](option) 후보로", "[1번](change)은 [두 번째](option) 후보로 할게"]
  list_changes:
    title: 고친 곳 보기
    forms: [더 보기]
    examples: ["뭐 고쳤어?", 어디 고쳤어요, 뭐가 바뀐 거야, 고친 부분 보여줘, 수정 목록 보여 주세요, 틀린 곳 목록, "어디가 틀렸어?", 몇 개 틀렸어, 바뀐 데만 알려줘,
      수정 사항 정리해 줘, 나머지 수정도 보여줘, 내가 뭐 틀렸는지 보여줘,
      바뀐 부분만 알려줘, 뭐가 달라진 거야, 틀린 거 몇 개야, 수정 사항 목록, 어느 부분 고치셨어요, 틀린 데가 어디예요]
  one_by_one:
    title: 하나씩 보기
    forms: [하나씩]
    examples: [하나씩 볼게요, 하나씩 확인할래, 한 개씩 물어봐 줘, 하나하나 보자, 순서대로 하나씩 검토하자, 차례대로 보여줘, 하나씩 고를게, 하나씩보자, 한개씩 확인]
  show_text:
    title: 고친 글 보기
    examples: [고친 글 보여줘, 최종본 보여 주세요, 수정본 줘, 완성된 문장만 보여줘, 복사하게 전체 글 줘, 결과만 깔끔하게, 고친 문장 전체 다시 보여줘, 지금 글 어떻게 됐어,
      최종 결과, 교정된 글만 주세요, 수정된 거 보여줘, 복붙하게 문장만,
      최종본 보여줘, 완성된 문장 주세요, 복사하게 깔끔하게 보여줘, 수정된 글만 써 줘, 그래서 맞게 쓰면 어떻게 돼,
      고친 거 다시 보여줄래]
  download_text:
    title: 고친 글 내려받기
    forms: [다운로드, 내려받기]
    examples: [파일로 줘, 다운로드할래요, 고친 파일 보내 주세요, "수정본 파일로 받을 수 있어?", 교정본 다운, 파일로 저장해줘, 워드 파일로 받고 싶어요, 고친 거 내려받을게, 다운받기,
      파일로 저장해 주세요, 다운로드할래, 고친 거 파일로 보내줘, "문서로 받을 수 있어요?"]
  add_word:
    title: 내 사전에 낱말 추가
    examples: [그거 내 이름이야, 그건 사람 이름이에요, 그거 맞는 단어야, 그건 우리 회사 이름인데, 사전에 추가해 줘, 내 사전에 넣어줘, 그 단어 등록해줘, 그거 고유명사예요,
      "[설레임](word) 사전에 추가해줘", "[설레임](word)은 상품 이름이야", "[오뚜기](word)를 내 사전에 넣어 주세요", "[Parlour](word) 단어장에 추가", "[쭈꾸미](word) 단어 등록",
      "[Priyanka](word)는 이름이니까 지적하지 마", "내 사전에 [컨텐츠](word) 추가", "[케익](word)은 앞으로 틀렸다고 하지 마", "[bairn](word)을 사전에 등록해 주세요",
      "단어장에 [금새](word) 넣어줘", "[까페](word) 예외 단어로 추가해줘", "[메세지](word)도 사전에 추가"]
  remove_word:
    title: 내 사전에서 낱말 빼기
    examples: ["[설레임](word) 사전에서 빼줘", "[오뚜기](word)를 내 사전에서 삭제해 주세요", "단어장에서 [teh](word) 지워", "내 사전에서 [컨텐츠](word) 제거", "[케익](word) 등록 취소해줘",
      "[Parlour](word)는 단어장에서 빼 주세요", "[금새](word) 사전에서 지워줘", "사전에서 [까페](word) 삭제", 방금 추가한 단어 빼줘, 그 단어 사전에서 지워]
  list_words:
    title: 내 사전 보기
    forms: [내 사전, 내 단어장]
    examples: [내 사전 보여줘, "내 사전에 뭐 있어?", 추가한 단어 목록, 단어장 보여 주세요, 내가 등록한 단어 뭐뭐 있지, 사전에 넣은 단어 알려줘, 예외 단어 목록 좀]
  reword:
    title: 글 다듬기
    examples: [더 자연스럽게 바꿔줘, 좀 더 격식 있게 다듬어 주세요, 존댓말로 바꿔줘, 문장 매끄럽게 다듬어줘, 더 짧게 줄여 줘, "잘 쓴 글이야?", 공손하게 고쳐줘, "표현이 어색하지 않아?",
      내용은 어때요, 더 멋있게 다시 써줘,
      더 공손하게 바꿔 주세요, 격식 있는 말투로 고쳐 줄 수 있나요, 좀 더 부드럽게 다듬어 줘, 문장을 짧게 줄여 주세요]
  language_question:
    title: 말에 관한 다른 질문
    examples: ["발음은 어떻게 해?", 어떻게 읽어요, 비슷한 말 알려줘, "유의어는?", 반대말이 뭐야, 어원이 뭐예요, 그거 영어로 뭐야, 한자로는 어떻게 써, 품사가 뭐예요, 쉼표는 언제 써요]

replies:
  loading: 사전을 여는 중…
  reading: 교정하는 중…
  opening: 확인할 낱말이나 교정할 글, 파일을 보내 주세요.
  which_word: 어떤 말이 궁금하세요? 생각나는 대로 적어 주세요.
  which_words: 어떤 두 말이 헷갈리세요? “되요 돼요 뭐가 맞아?”처럼 물어봐 주세요.
  which_text: 검사할 글이나 파일(.docx, .md, .tex, .txt, 표)을 보내 주세요.
  send_it_again: 앞서 보내신 메시지는 제가 다시 볼 수 없어요. 그 글을 한 번 더 보내 주시면 바로 교정할게요.
  no_rewording: 맞춤법과 띄어쓰기, 간단한 문법 실수는 고쳐 드리지만, 문장을 다듬거나 글을 평가하지는 못해요.
  other_question: 발음, 어원, 유의어, 번역, 문법 강의는 도와드릴 수 없어요. 맞는 표기와 그 규칙, 헷갈리는 두 말의 차이를 알려 드리고 글을 교정할 수 있어요.
  no_test: 맞춤법 문제를 내지는 못해요. 받아쓴 낱말을 쉼표로 나눠 보내 주시면 맞았는지 알려 드릴게요.
  say_again: 죄송해요, 잘못 알아들었어요. 원하시는 걸 다시 말씀해 주세요.
  how_to_ask: 확인하고 싶은 말이나 글을 다음 메시지로 보내거나 파일을 첨부해 주세요.

  spelled: “{word}”{이/가} 맞는 표기예요.
  right: “{word}”, 맞게 쓰셨어요.
  right_words: “{word}”의 낱말은 모두 철자가 맞아요. 서로 어울리는 표현인지까지는 알 수 없어요.
  listed_right: "{word}: 맞아요"
  listed_wrong: "{typo} → {word}"
  listed_unlisted: "{word}: 제 사전에 없어요"
  listed_unreadable: "{word}: 읽을 수 없는 말이에요"
  letter_count: "“{letter}”: {count}개"
  forms: "“{word}”: {forms}."
  no_forms: “{word}”의 다른 형태는 모르겠어요.
  form_plural: 복수형 {words}
  form_third: 3인칭 단수형 {words}
  form_past: 과거형 {words}
  form_participle: 과거분사 {words}
  form_ing: 현재분사 {words}
  form_comparative: 비교급 {words}
  form_superlative: 최상급 {words}
  unlisted: “{word}”{은/는} 제 사전에 없어요. 이름이거나 드문 말일 수도 있어요.
  letters: "{word}: {letters}"
  or_perhaps: 아니면 {words}{을/를} 찾으셨나요?
  not_to_confuse: "{words}{과/와} 헷갈리지 않게 조심하세요."
  nearest: 가장 비슷한 말은 {words}{이에요/예요}.
  drug_caution: 약 이름은 서로 비슷한 것이 많으니 약 포장이나 처방전과 꼭 대조해 보세요.
  unreadable: "{letters}자 이하의 한국어와 영어 낱말만 찾을 수 있어요. 다른 낱말을 보내 주세요."
  spell_it_out: 한 글자씩 보기
  quoted: “{word}”
  or: 또는
  and: 및

  chosen: “{word}”{이/가} 맞아요.
  likelier: “{word}”{이/가} 맞는 것 같지만 확실하지는 않아요.
  depends: 그 문장만으로는 고르기 어려워요. 뜻을 보고 골라 주세요.
  phrases_unsure: 철자는 모두 맞아요. 어느 표현이 더 나은지는 모르겠어요.
  neither: 둘 다 아니에요. “{word}”{이/가} 맞아요.
  none_listed: 둘 다 제 사전에 없어요. 이름이거나 드문 말일 수도 있어요.
  both_variants: 둘 다 맞아요. “{american}”{은/는} 미국식, “{british}”{은/는} 영국식이에요.
  regional: “{american}”{은/는} 미국식, “{british}”{은/는} 영국식이에요.
  not_regional: 제가 알기로는 영국식과 미국식 모두 “{american}”{이에요/예요}.
  all_words: "{words} 모두 있는 말이고 뜻이 달라요. 쓰려는 문장을 따옴표에 넣어 “{first}”, “{second}”{과/와} 함께 물어보시면 골라 볼게요."

  nothing_wrong: “{word}”에서는 틀린 곳을 찾지 못했어요. 제가 모르는 실수일 수도 있으니, 미심쩍으면 표준국어대사전에서 확인해 보세요.
  spaced_by_meaning: 뜻에 따라 “{apart}” 또는 “{joined}”{으로/로} 써요.
  both_standard: 둘 다 맞아요. 모두 표준으로 인정되는 표기예요.
  both_spacings: 둘 다 맞아요. 보조 용언은 띄어 쓰는 것이 원칙이고, 붙여 쓰는 것도 허용돼요.
  by_meaning: 둘 다 있는 말이라 뜻에 따라 골라 써요.
  right_if_meant: “{word}”{은/는} 있는 말이지만, 뜻에 따라 다르게 써요.
  cannot_choose: 제가 아는 규칙으로는 어느 쪽이 맞는지 가릴 수 없어요. 표준국어대사전에서 확인해 보세요.
  no_difference: 그 두 말의 차이는 제 사전에 없어요. 표준국어대사전에서 확인해 보세요.
  no_korean_meaning: “{word}”의 뜻풀이는 없어요. 뜻은 자주 헷갈리는 말만 알고 있으니 국어사전에서 찾아보세요.

  sense: "“{word}”: {meaning}."
  sense_of_a_part: "“{word}”({part}): {meaning}."
  as_in: "예: “{example}”"
  example: "“{word}”의 예문: “{example}”"
  no_meaning: “{word}”의 우리말 뜻풀이는 없어요. 영어 낱말은 자주 헷갈리는 것만 우리말 뜻을 알고 있으니 영한사전에서 찾아보세요.
  no_example: “{word}”의 예문은 없어요.
  no_rule: “{word}”에는 제가 아는 규칙이 따로 없어요. 모양 그대로 익혀 두세요.
  rule_i_before_e: “{word}”에는 “{letters}”{을/를} 써요. c 뒤가 아니면 i가 e보다 먼저 와요.
  rule_i_before_e_exception: “{word}”에는 “{letters}”{을/를} 써요. c 뒤가 아니면 i가 e보다 먼저 온다는 규칙의 예외예요.
  rule_prefix: "접두사를 붙여도 글자는 빠지지 않아요: {prefix} + {stem} = {word}."
  rule_ful: 접미사 “-ful”에는 “{word}”처럼 l을 하나만 써요.
  rule_doubling: "강세가 있는 짧은 모음 뒤의 끝 자음은 겹쳐 써요: {stem} + {ending} = {word}."
  rule_y_to_i: "자음 뒤의 y는 어미 앞에서 i로 바뀌어요: {stem} + {ending} = {word}."
  rule_ending: "이 어미 앞에서는 낱말이 그대로 남아요: {stem} + {ending} = {word}."
  rule_dropped_e: "소리 나지 않는 e는 이 어미 앞에서 빠져요: {stem} + {ending} = {word}."
  rule_silent: “{word}”의 “{letters}”{은/는} 소리가 나지 않아서 빠뜨리기 쉬워요.
  rule_double: “{word}”에는 “{letters}”{을/를} 두 번 쓰는데, “{typo}”에는 하나뿐이에요.
  rule_single: “{word}”에는 “{letters}”{을/를} 한 번만 쓰는데, “{typo}”에는 둘이에요.
  rule_vowel: “{typo}”의 “{written}” 자리에 “{letters}”{을/를} 써서 “{word}”{이에요/예요}. 모음은 소리가 비슷하니 모양으로 익혀 두세요.
  rule_missing: “{typo}”에는 “{letters}”{이/가} 빠졌어요.
  rule_extra: “{typo}”에는 “{written}”{이/가} 더 들어갔어요.
  rule_letters: “{typo}”의 “{written}” 자리에 “{letters}”{을/를} 써서 “{word}”{이에요/예요}.
  rule_two_words: “{word}”{은/는} 두 낱말이라 띄어 써요.
  rule_one_word: “{word}”{은/는} 한 낱말이라 붙여 써요.
  rule_apostrophe: “{word}”의 아포스트로피(')는 빠진 글자나 소유를 나타내요.
  rule_irregular: 불규칙하게 변하는 낱말이라 “{word}”{이라고/라고} 써요.

  no_mistakes: 틀린 곳을 찾지 못했어요. 놓친 곳이 있을 수 있고, 문법은 간단한 실수만 찾을 수 있어요.
  no_mistakes_in: "{name}의 {words}개 낱말에서 틀린 곳을 찾지 못했어요."
  no_words: 교정할 낱말이 없어요.
  no_story: 아직 함께 쓴 이야기가 없어요. 글이나 파일을 보내 주시면 검사할게요.
  proofread_story: 내 이야기 교정
  unreadable_text: 한국어와 영어만 교정할 수 있어서 그대로 두었어요.
  corrected: "{text}"
  unchanged: 고친 곳은 없지만, 다음은 확인해 보세요.
  unknown_words: "제 사전에 없고 비슷한 말도 찾지 못했어요: {words}."
  file_proofread: "{name} 파일을 교정했어요. 고친 곳은 {made}군데, 직접 정하실 곳은 {left}군데예요."
  word_proofread: "{name} 파일을 교정했어요. 변경 내용 추적으로 고친 곳은 {made}군데, 직접 정하실 곳은 {left}군데예요."
  story_proofread: “{name}”의 사본을 교정했고, 원고는 그대로예요. 고친 곳은 {made}군데, 직접 정하실 곳은 {left}군데예요.
  grammar_found: "맞춤법과 띄어쓰기 말고는 이런 곳을 찾았어요.\n{changes}\n어순, 시제, 호응, 문장 부호는 검사하지 않아요."
  grammar_none: 맞춤법, 띄어쓰기, 간단한 문법 실수를 모두 살폈고 더 찾은 곳은 없어요. 어순, 시제, 호응, 문장 부호는 검사하지 않아서 다 맞다고 장담할 수는 없어요.

  the_changes: 찾은 곳은 다음과 같아요.
  more_notes: 아래 말고도 {count}군데가 더 있어요.
  line_changed: "{number}. {word} → {suggestion} ({why})"
  line_swapped: "{number}. {word} → {suggestion} (직접 고르신 말)"
  line_kept: "{number}. {word} (“{suggestion}”{으로/로} 고치지 않고 그대로 둠)"
  note: "{number}. “{word}”{은/는} “{suggestion}”일 수 있어요 ({why})"
  one_change: "{count}군데 중 {number}번 ({why})\n{excerpt}"
  use: “{word}”{으로/로} 고치기
  keep: “{word}” 그대로 두기
  used: “{word}”{을/를} “{suggestion}”{으로/로} 고쳤어요.
  kept: “{word}”{은/는} 쓰신 대로 두었어요.
  accept_all: 모두 적용
  reject_all: 모두 그대로 두기
  one_by_one: 하나씩 보기
  more_changes: 더 보기
  download_text: 내려받기
  accepted_all: 모두 적용했어요.
  accepted_others: 나머지를 모두 적용했어요.
  rejected_all: 아무것도 고치지 않고 쓰신 대로 두었어요.
  rejected_others: 나머지는 모두 쓰신 대로 두었어요.
  all_seen: 이게 마지막이었어요.
  undone: 마지막 선택을 되돌렸어요.
  download: 지금까지 정하신 대로 고친 파일이에요.
  download_name: 교정본.txt
  that_text: 그 글
  no_changes: 그 글에는 제안한 수정이 없어요. 직접 바꾸려면 “어제를 오늘로 바꿔 줘”처럼 말씀해 주세요.
  nothing_to_review: 아직 검토할 글이 없어요. 교정할 글이나 파일을 보내 주세요.
  which_change: 어느 것을 말씀하시나요? “2번은 그대로 둬”나 “2번을 ○○로 바꿔 줘”처럼 번호나 낱말로 알려 주세요.
  swap_request: "{word}{을/를} {suggestion}{으로/로} 바꿔 줘"
  swap_unsure: 확실하지 않아서 아무것도 바꾸지 않았어요. “{word}”{을/를} “{suggestion}”{으로/로} 바꾸려면 “{request}”라고 말씀해 주세요.
  not_in_text: 글에서 “{word}”{을/를} 찾지 못했어요.
  several_places: “{word}”{이/가} {count}군데에 있어서 하나씩 여쭤볼게요.
  how_to_review: 번호가 붙은 줄은 제가 고친 곳이거나 직접 정하실 곳이에요. “2번 적용”, “2번은 그대로 둬”, “2번을 ○○로 바꿔 줘”, “모두 적용”이라고 하신 뒤 “고친 글 보여 줘”나 “내려받기”라고 해 보세요.

  because_spelling: 철자
  because_spacing: 띄어쓰기
  because_confused: 비슷한 다른 말이 더 어울려요
  because_drug: 약 이름일 수 있어요
  because_name: 이름일 수 있어요
  because_inflection: 불규칙하게 변하는 말이에요
  because_apostrophe: 아포스트로피가 필요해요
  because_agreement: 단수와 복수를 맞춰야 해요
  because_verb_form: 앞말에 맞는 동사 형태예요
  because_article: 모음 소리 앞에는 “an”, 그 밖에는 “a”를 써요
  because_doubled: 같은 낱말이 겹쳤어요
  because_pronoun: “I”는 늘 대문자예요
  because_capital: 문장은 대문자로 시작해요
  because_asked: 직접 고르신 말
  why_asked: 직접 요청하신 수정이에요.
  why_agreement: 단수와 복수를 맞춰야 해요. “he goes”와 “they go”, “this book”과 “these books”처럼요.
  why_verb_form: 조동사가 뒤에 오는 동사의 형태를 정해요. “did go”, “has gone”, “is going”처럼요.
  why_article: 글자가 아니라 소리를 따라요. “an apple”, “an hour”, “a university”처럼요.
  why_doubled: 같은 낱말이 연달아 두 번 나오면 대개 실수예요.
  why_pronoun: “I”는 문장 어디에서나 대문자로 써요.
  why_capital: 영어 문장의 첫 낱말은 대문자로 시작해요.
  why_drug: 약 이름과 비슷해요. 약 이름은 서로 닮은 것이 많아서, 말씀하시기 전에는 바꾸지 않아요.
  why_name: 제 사전에는 없지만 이름 같아서 그대로 두었어요.

  changes_sheet: 수정 내역
  column_row: 행
  column_word: 원래 표기
  column_suggestion: 제안
  column_outcome: 결과
  changed: 고침
  left_spelling: 확실하지 않아 그대로 둠
  left_spacing: 일부러 쓴 것일 수 있어 그대로 둠
  left_confused: 둘 다 있는 말이라 그대로 둠
  left_drug: 약 이름일 수 있어 그대로 둠
  left_name: 이름일 수 있어 그대로 둠
  left_grammar: 문법에 맞을 수도 있어 그대로 둠
  left_unknown: 비슷한 말을 찾지 못해 그대로 둠

  added: “{word}”{을/를} 내 사전에 넣었어요. 빼려면 “{word} 사전에서 빼 줘”라고 말씀해 주세요.
  removed: “{word}”{을/를} 내 사전에서 뺐어요.
  not_own: “{word}”{은/는} 내 사전에 넣으신 낱말이 아니에요.
  own_words: "내 사전({count}개): {words}"
  no_own_words: 내 사전이 아직 비어 있어요. “○○ 사전에 추가해 줘”라고 말씀해 보세요.
  which_is_a_word: 어느 낱말인가요?
  name_the_word: 어떤 낱말을 넣을까요? 그 낱말만 적어 주세요.
  name_the_word_to_remove: 어떤 낱말을 뺄까요? “○○ 사전에서 빼 줘”라고 말씀해 주세요.
  list_full: 내 사전에 이미 {count}개가 있어요. “○○ 사전에서 빼 줘”로 하나를 먼저 빼 주세요.

  # The rules of Korean, by the names that findings give them.
  korean_standard: 표준 표기는 “{word}”{이에요/예요}.
  korean_sound: 소리가 비슷해 헷갈리기 쉽지만 “{word}”{이라고/라고} 적어요.
  korean_dwae: “돼”는 “되어”의 준말이라, “되어”로 풀 수 있으면 “돼”, 없으면 “되”로 써요. “해”를 넣어 말이 되면 “돼”, “하”면 “되”예요.
  korean_bwae: “봬”는 “뵈어”의 준말이에요. “요”는 어간에 바로 붙지 못해서 “뵈어요”, 줄여서 “봬요”로 써요.
  korean_an: “안”은 “아니”의 준말로 용언 앞에 쓰고(안 먹다), “않-”은 “아니하-”의 준말로 “-지” 뒤에 써요(먹지 않다).
  korean_waen: “왜인지”가 줄어든 “왠지”에만 “왠”을 쓰고, 나머지는 모두 “웬”이에요(웬일, 웬만하면).
  korean_ryeogo: 의도를 나타내는 어미는 “-(으)려고”, “-(으)려면”이라 앞에 ㄹ을 덧붙이지 않아요(가려고, 먹으려고).
  korean_lge: “-ㄹ게”, “-ㄹ걸”, “-ㄹ 거야”는 된소리로 나도 예사소리로 적어요. 된소리는 “-ㄹ까”처럼 묻는 어미에만 써요.
  korean_geo: “거”는 “것”을 입말로 이르는 의존 명사라, [꺼]로 소리 나도 “거”로 적고 앞말과 띄어 써요.
  korean_ending: 입말에서는 다르게 소리 내기도 하지만, 표준 어미로 적으면 “{word}”{이에요/예요}.
  korean_seumnida: 받침 뒤에서는 “-습니다”로 적고, 명사형은 “있음”, “없음”처럼 “-음”으로 적어요.
  korean_sio: 높여서 시키거나 권하는 말은 “-시오”, “-십시오”로 끝나요.
  korean_yeyo: 받침 뒤에는 “이에요”, “이었다”를, 모음 뒤에는 줄어든 “예요”, “였다”를 써요. “아니다”는 “아니에요”, “아니었다”예요.
  korean_tense: 지난 일의 “-았/었-”, 앞일의 “-겠-”, 그리고 “있다”의 받침은 ㅆ이에요.
  korean_particle: 받침 뒤에는 “을, 은, 과”를, 모음 뒤에는 “를, 는, 와”를 써요.
  korean_rieul: ㄹ로 끝나는 어간은 “-ㄴ”, “-는” 앞에서 ㄹ이 빠지고 “으”를 넣지 않아요(거친, 나는). 명사형은 “만듦”처럼 ㄻ으로 적어요.
  korean_irregular: 모음으로 시작하는 어미 앞에서 어간이 바뀌는 불규칙 용언이에요(깨닫다→깨달아, 짓다→지어, 덥다→더워).
  korean_eu: 기본형이 “잠그다, 담그다, 치르다”처럼 “ㅡ”로 끝나서 “잠가, 담가, 치러”로 활용해요.
  korean_extra: 기본형에 없는 “이”, “우”, “하” 같은 소리를 덧붙이지 않아요(설레다→설렘, 헤매다, 삼가다).
  korean_contraction: “ㅟ” 뒤의 “-어”는 줄여 적을 글자가 없어서 “바뀌어”, “사귀어”로 적어요.
  korean_ha: “하”는 ㄱ, ㅂ, ㅅ 받침 뒤에서는 통째로 줄고(생각지, 깨끗지), 그 밖에는 ㅎ이 남아요(흔치, 요컨대).
  korean_adjective: 형용사에는 “-는”이 아니라 “-(으)ㄴ”이 붙고, “-스럽다”는 “-스러운”으로 활용해요.
  korean_i_hi: 부사의 끝은 “-하다”가 붙는 말이면 대개 “-히”(꼼꼼히), ㅅ 받침 뒤나 겹친 말, 일부 ㄱ 받침 뒤면 “-이”(깨끗이, 틈틈이, 깊숙이)예요.
  korean_siot: 우리말이 든 합성어에서 뒷말이 된소리로 나거나 ㄴ 소리가 덧나면 사이시옷을 받쳐 적어요(등굣길, 나뭇잎).
  korean_no_siot: 한자어끼리(개수, 초점), 된소리나 거센소리 앞(뒤풀이, 위층), 소리가 덧나지 않는 말(인사말)에는 사이시옷을 쓰지 않아요.
  korean_initial: 두음 법칙에 따라 한자음 “녀, 뇨, 랴, 려, 라, 로” 따위는 낱말 첫머리에서 “여, 요, 야, 여, 나, 노”로 적고, 그 밖의 자리에서는 본음대로 적어요(연도, 공랭식).
  korean_ryul: 모음이나 ㄴ 받침 뒤에서는 “율, 열”(비율, 백분율), 그 밖의 받침 뒤에서는 “률, 렬”(합격률)로 적어요.
  korean_su: 수컷을 뜻하는 말은 “수-”로 적고, “숫양, 숫염소, 숫쥐”만 “숫-”이에요.
  korean_ut: 위아래의 짝이 있으면 “윗-”(윗니), 없으면 “웃-”(웃어른)을 써요.
  korean_jangi: 기술자에게는 “-장이”(대장장이), 그 밖에는 “-쟁이”(개구쟁이)를 붙여요.
  korean_loanword: 외래어 표기법에 따른 표기는 “{word}”{이에요/예요}.
  korean_hanja: 한자의 본래 음을 따라 “{word}”{이라고/라고} 적어요.
  korean_root: 소리 나는 대로가 아니라 본말의 형태를 밝혀 “{word}”{이라고/라고} 적어요.
  korean_as_heard: 본뜻에서 멀어졌거나 어원이 뚜렷하지 않은 말은 소리 나는 대로 “{word}”{이라고/라고} 적어요.
  korean_causative: 사동이나 피동의 접미사는 낱말마다 정해져 있어서 “{word}”{이라고/라고} 적어요.
  korean_idiom: 굳어진 표현이라 이 자리에는 “{word}”{을/를} 써요.
  korean_object: 목적어가 있는지에 따라 동사가 달라져서 이 자리에는 “{word}”{을/를} 써요.
  korean_double_passive: 이미 피동인 말에 “-어지다”를 또 붙이면 이중 피동이 돼요.
  korean_sikida: 남에게 시키는 일이 아니라면 “-시키다”가 아니라 “-하다”를 써요.
  korean_plainer: 흔히 쓰지만 “{word}”{이/가} 더 바른 표현으로 권장돼요.
  korean_deun: 고르는 뜻이면 “-든(지)”(가든지 말든지), 지난 일을 떠올리면 “-던(지)”(얼마나 춥던지)예요.
  korean_dae: 남에게 들은 말을 전하면 “-대”(온대요), 직접 겪은 일이나 배경을 말하면 “-데”(왔는데, 춥데요)예요.
  korean_roseo: 자격이나 신분에는 “(으)로서”(학생으로서), 수단이나 재료에는 “(으)로써”(대화로써, 함으로써)를 써요.
  korean_eotteoke: “어떡해”는 “어떻게 해”의 준말로 문장을 끝맺고, “어떻게”는 뒤의 말을 꾸며요. “어떻해”라는 말은 없어요.
  korean_bara: 소망을 뜻하는 말은 “바라다”라서 “바라요, 바람”으로 써요. “바래다”는 색이 변한다는 뜻이에요.
  korean_myeochil: “몇 일”이나 “몇일”로 적는 경우는 없고 언제나 “며칠”이에요.
  korean_geumse: “금시(今時)에”가 줄어든 말이라 “금세”예요.
  korean_sae: “요사이”, “그사이”, “밤사이”가 줄어든 말이라 “새”로 적어요.
  korean_oraen: “오래간만”의 준말은 “오랜만”이고, “오래”와 “동안”을 합친 말은 “오랫동안”이에요.
  korean_eoi: 기가 막힌다는 말은 “어이없다”예요. “어의”는 임금을 돌보던 의원이에요.
  korean_seolgeoji: “설겆다”라는 말이 이제 쓰이지 않아서 소리 나는 대로 “설거지”라고 적어요.
  korean_janh: “-지 않-”이 줄면 “-잖-”, “-하지 않-”이 줄면 “-찮-”이라 받침은 ㄶ이에요.
  korean_bound_noun: “것, 수, 때문, 만큼, 뿐, 지” 같은 의존 명사는 앞말과 띄어 써요(할 수 있다, 아는 만큼).
  korean_attached: 조사와 “이다”는 앞말에 붙여 써요(너밖에, 학생입니다).
  korean_one_ending: “-ㄹ지”, “-는지”, “-ㄹ수록”, “-는데”는 하나의 어미라 붙여 써요. “지”는 지난 시간을 뜻할 때만 띄어요.
  korean_auxiliary: “-고 있다”, “-고 싶다”, “-지 않다”, “-어야 하다”의 보조 용언은 띄어 써요. “-아/어” 뒤에서만 붙여 쓸 수도 있어요.
  korean_negation: 부정하는 부사 “안”과 “못”은 뒤의 말과 띄어 써요(안 가요, 못 갔어요).
  korean_unit: 단위를 나타내는 말은 수를 나타내는 말과 띄어 써요(한 개, 세 시간).
  korean_title: 이름 뒤의 “씨”나 “님”은 띄어 써요.
  korean_suffix: “-하다”, “-되다”, “-드리다”, “-들” 같은 접미사는 앞말에 붙여 써요.
  korean_each_word: 문장의 낱말은 저마다 띄어 써요.
  korean_one_word: 한 낱말로 굳어진 말이라 붙여 써요.

  # What the English words of engine/data/confusables.yml mean.
  meaning_a: "자음 소리 앞에 쓰는 관사"
  meaning_an: "모음 소리 앞에 쓰는 관사"
  meaning_accept: "받아들이다"
  meaning_except: "~을 빼고"
  meaning_advice: "조언(명사)"
  meaning_advise: "조언하다(동사)"
  meaning_affect: "영향을 주다(주로 동사)"
  meaning_effect: "영향, 효과(주로 명사)"
  meaning_affects: "영향을 준다(동사)"
  meaning_effects: "영향, 효과(명사의 복수형)"
  meaning_aloud: "소리 내어"
  meaning_allowed: "허락된"
  meaning_bare: "맨, 벌거벗은"
  meaning_bear: "견디다, 곰"
  meaning_brake: "브레이크"
  meaning_break: "깨다, 휴식"
  meaning_breath: "숨(명사)"
  meaning_breathe: "숨 쉬다(동사)"
  meaning_buy: "사다"
  meaning_by: "~ 옆에, ~에 의해"
  meaning_cant: "위선적인 말(드문 낱말)"
  meaning_can_t: "~할 수 없다(cannot의 준말)"
  meaning_choose: "고르다"
  meaning_chose: "골랐다(choose의 과거형)"
  meaning_cloths: "천, 헝겊"
  meaning_clothes: "옷"
  meaning_complement: "보완하다"
  meaning_compliment: "칭찬"
  meaning_desert: "사막, 버리다"
  meaning_dessert: "후식"
  meaning_discreet: "신중한"
  meaning_discrete: "별개의"
  meaning_everyday: "일상의(형용사)"
  meaning_every_day: "날마다"
  meaning_farther: "거리가 더 먼"
  meaning_further: "더 나아가, 추가의"
  meaning_fewer: "더 적은(셀 수 있는 것)"
  meaning_less: "더 적은(셀 수 없는 것)"
  meaning_form: "형태, 양식"
  meaning_from: "~로부터"
  meaning_have: "가지다, 완료형을 만드는 조동사"
  meaning_hear: "듣다"
  meaning_here: "여기"
  meaning_hole: "구멍"
  meaning_whole: "전체의"
  meaning_i_m: "나는 ~이다(I am의 준말)"
  meaning_its: "그것의(소유격)"
  meaning_it_s: "그것은 ~이다(it is나 it has의 준말)"
  meaning_knew: "알았다(know의 과거형)"
  meaning_new: "새로운"
  meaning_know: "알다"
  meaning_no: "아니요, 하나도 없는"
  meaning_lay: "놓다, 또는 lie의 과거형"
  meaning_lie: "눕다, 거짓말하다"
  meaning_lead: "이끌다, 납"
  meaning_led: "이끌었다(lead의 과거형)"
  meaning_lets: "~하게 둔다"
  meaning_let_s: "~하자(let us의 준말)"
  meaning_licence: "면허(영국식 명사)"
  meaning_license: "허가하다(동사), 면허(미국식 명사)"
  meaning_lose: "잃다, 지다"
  meaning_loose: "헐거운"
  meaning_losing: "잃는, 지는"
  meaning_loosing: "풀어 주는(드문 낱말)"
  meaning_meat: "고기"
  meaning_meet: "만나다"
  meaning_mucus: "점액(명사)"
  meaning_mucous: "점액의(형용사)"
  meaning_of: "~의"
  meaning_off: "떨어져, 꺼진"
  meaning_passed: "지나갔다(pass의 과거형)"
  meaning_past: "과거, ~을 지나서"
  meaning_patience: "참을성"
  meaning_patients: "환자들"
  meaning_peace: "평화"
  meaning_piece: "조각"
  meaning_practice: "연습(명사), 연습하다(미국식 동사)"
  meaning_practise: "연습하다(영국식 동사)"
  meaning_principal: "주요한, 교장"
  meaning_principle: "원칙"
  meaning_quiet: "조용한"
  meaning_quite: "꽤"
  meaning_right: "옳은, 오른쪽"
  meaning_write: "쓰다"
  meaning_sight: "시력, 광경"
  meaning_site: "장소, 현장"
  meaning_soar: "치솟다"
  meaning_sore: "아픈"
  meaning_stationary: "움직이지 않는"
  meaning_stationery: "문구류"
  meaning_than: "~보다(비교)"
  meaning_then: "그때, 그다음에"
  meaning_their: "그들의"
  meaning_there: "거기에"
  meaning_they_re: "그들은 ~이다(they are의 준말)"
  meaning_threw: "던졌다(throw의 과거형)"
  meaning_through: "~을 통과하여"
  meaning_to: "~로, ~에게"
  meaning_too: "~도, 너무"
  meaning_two: "둘"
  meaning_waist: "허리"
  meaning_waste: "낭비하다, 쓰레기"
  meaning_weak: "약한"
  meaning_week: "한 주"
  meaning_wear: "입다"
  meaning_were: "~였다(are의 과거형)"
  meaning_we_re: "우리는 ~이다(we are의 준말)"
  meaning_where: "어디에"
  meaning_weather: "날씨"
  meaning_whether: "~인지 아닌지"
  meaning_which: "어느 것"
  meaning_witch: "마녀"
  meaning_who: "누가(주격)"
  meaning_whom: "누구를(목적격)"
  meaning_whose: "누구의"
  meaning_who_s: "누가 ~이다(who is나 who has의 준말)"
  meaning_wont: "버릇(드문 낱말)"
  meaning_won_t: "~하지 않겠다(will not의 준말)"
  meaning_wood: "나무"
  meaning_would: "~할 것이다(will의 과거형, 공손한 표현)"
  meaning_your: "너의"
  meaning_you_re: "너는 ~이다(you are의 준말)"
