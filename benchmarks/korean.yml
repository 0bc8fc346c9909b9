# Korean messages by state, under the commands that would do, with " | " between messages. Model-written, apart from the
# examples in the locale files. A name with a full stop is any command of that skill.
a new conversation:
  telemedicine.: >-
    어제 저녁부터 배가 살살 아프고 설사를 해요 | 애가 열이 39도까지 올라갔어요 | 목이 따끔거리고 콧물나요ㅠ | 허리 삐끗한듯 | 밥먹고 체한거같음 |
    며칠째 잠을 통 못 자고 어지럽습니다 | 눈이 빨갛고 가려워 | 무릎이 시큰거려서 계단을 못 내려가겠어요 | 소변볼때 찌릿해요 | 몸이 좀 안좋은데 봐줄수있어? |
    팔에 두드러기 올라옴 | 타이레놀이랑 감기약 같이 먹어도 되나요 | 대상포진이 뭐예요 | 저희 어머니가 기침을 2주째 하세요 | 이가 욱신욱신해 | 귀에서 삐 소리가 나요 |
    안녕하세요 머리가 지끈거려서요 | 생리통이 너무 심해요 | 속이 메스껍고 토할거같아 | 증상 상담 받고 싶어요
  math.: >-
    수학 문제 몇 개 내줘봐 | 분수 연습 좀 하고싶어 | 이차방정식 근의공식이 뭐였지 | 3x+2=11 풀어줘 | 12 곱하기 7은? | 내가 푼 거 맞는지 봐줄래 |
    우리반 수학시험 채점하고 싶은데요 | 사과 12개를 4명이 나누면 몇개씩이야 | 미분이 뭔지 설명좀 | x^2-4 인수분해하면 (x-2)(x+2) 맞음? | 수학 숙제 도와주라 |
    피타고라스 정리 알려주세요 | 91은 소수인가요 | 구구단 퀴즈 ㄱㄱ | 200의 15퍼센트는 얼마
  spelling.: >-
    설겆이 맞아? | 금새랑 금세 중에 뭐가 맞아 | 맞춤법 좀 봐주세요 | 왠지 웬지 헷갈려 | necessary 스펠링 맞나요 | 할수있다 띄어쓰기 어떻게 해 |
    이 글 교정해줘: 어제 친구랑 밥을 먹엇는대 맛이 업었다 | 몇일이 맞나요 며칠이 맞나요 | 자소서 오타 검사 가능? | 안되 안돼 차이가 뭐야 |
    오랫만에 이렇게 쓰는거 맞죠 | affect랑 effect 차이 | 받아쓰기 시험 보고싶어 | 희안하다 맞춤법 | 틀린 글자 있는지 확인 부탁드려요
  novel.: >-
    소설 하나 같이 써볼래? | 판타지 이야기 쓰고 싶어요 | 좀비 나오는 웹소설 시작하자 | 전에 쓰던 소설 불러와 | 내 이야기 목록 보여줘 |
    우주에서 길 잃은 고양이 동화 만들어줘 | 추리소설 쓰는거 도와줘 | 로맨스 단편 써보자
  ask_about_parlour: 여기 쓴 내용 어디 저장됨? | 이거 유료인가요 | 엑셀 파일도 올릴수 있나 | 무슨 언어 할 줄 알아요
  ask_for_numbers: 위급할때 전화할 번호 알려줘 | 청소년 상담 번호 있어?
  greeting how_are_you: 안녕하세용 | 하이루 | 안녕 반가워~ | 잘 지냈니
  help identity: 넌 뭐 해줄수 있는데? | 어떻게 쓰는건지 모르겠네요 | 너 정체가 뭐냐 | 사람이세요?
  thanks goodbye acknowledgement: 고마워용 | 감사합니다~~ | 이만 자러감 | 오케 알겠어
  person: 상담원이랑 얘기할래요 | 사람 좀 연결해줘요
  feelings: 오늘 회사에서 깨져서 기분 별로야 | 친구가 나만 빼고 놀아서 서운해
  out_of_scope: >-
    모레 대전 날씨는 | 제주도 렌터카 싼 데 | 파스타 어떻게 만들어 | 테슬라 주식 사도 돼? | 고려시대 왕 순서 알려줘 | 자바 배열 정렬 코드 | 요즘 인기 있는 노래 뭐야 |
    엘리베이터가 고장났어요 | 내일 6시에 깨워줘 | 월세 계약할 때 주의할 점 | 기아 타이거즈 몇 위야 | 전기요금 얼마나 나와 | 고양이가 왜 꾹꾹이 해 | 부장님 생신 축하 문구 |
    호주 수도는? | 냉장고에서 소리가 나요 | 청약 통장 만드는 법 | 넌센스 퀴즈 내줘 | 영어 공부 어떻게 해 | 화성까지 얼마나 걸려
in a consultation:
  yes yes_and: 넹 | 어 좀 있어 | 네 약간 그런거 같아요 | ㅇㅇ 있음 | 네 밤에 특히 심해요 | 맞아여
  no no_but: 아뇽 | 그런건 없는데 | 아니요 그건 괜찮아요 | 없슴 | 아니 근데 가래는 있어 | 전혀 안그래요
  unsure: 잘 몰겠어요 | 글쎄다 | 안 재봐서 몰라요
  why explain: 그건 왜 물으세요 | 그게 무슨말이죠 | 그게 뭔데요?
  skip finish stop: 이 질문 넘어갈게요 | 그냥 결과 알려줘 | 이제 그만 물어봐요
  symptoms yes_and no_but detail: 아 그리고 머리도 아파요 | 오한도 좀 있어요
  background: 혈압약 먹고 있어요 | 페니실린 알레르기 있습니다
  math.: 잠깐 7 곱하기 8이 뭐지
  spelling.: 근데 낳다랑 낫다 뭐가 맞아
  out_of_scope: 내일 비 온대? | 치킨 맛집 알려줘
after its result:
  how_serious: 많이 심각한건가요 | 큰 병은 아니겠죠?
  where_to_go: 무슨 과 가야돼요 | 어느 병원 가면 돼
  how_long: 며칠이면 나아요?
  catching: 애한테 옮을까요
  what_to_do: 집에서 뭐 하면 좋아요
  can_it_wait: 병원 꼭 가야 하나요 | 주말이라 월요일에 가도 되죠?
  could_it_be: 혹시 코로나 아니에요?
  medicine: 약은 뭐 먹으면 돼
  summary: 지금까지 내용 정리해주세요
  thanks: 감사해요 도움됐어요
in a quiz:
  hint: 힌트 좀 | 힌트 하나만 주라 | 모르겠는데.. | 어떻게 시작해야돼
  give_answer: 답은 3/4 | 5인가? | 2분의 1이요 | 정답 7
  skip: 이건 패스 | 다음문제 주세요
  show_solution: 그냥 답 알려줘 | 풀이 보여주세요
  ask_score: 나 몇개 맞았어 | 몇 문제 남았어요
  stop: 이제 그만할래 | 퀴즈 끝내줘
  repeat: 문제 뭐였더라
  another_problem start_quiz: 좀 더 쉬운걸로 내줘
  telemedicine.: 아 근데 배가 너무 아파
  out_of_scope: 점심 메뉴 골라줘
after a proofreading:
  accept_changes yes: 다 적용해줘 | 전부 고쳐주세요
  reject_changes: 1번은 그냥 놔둬 | 두번째 건 원래대로
  why: 왜 그렇게 바꾼거야
  list_changes: 뭐뭐 고쳤어?
  show_text: 고친 글 전체 보여줘
  download_text: 파일로 받을래요
  another_text proofread: "이것도 봐줘: 내일 뵈요 선생님"
  thanks: 오 고마워!
in a story:
  direction: >-
    그때 갑자기 문이 열리고 낯선 남자가 들어온다 | 민수가 지연에게 편지를 건넨다 | 주인공이 동굴에서 용을 만나게 해줘 | 둘이 크게 싸우는 장면 |
    다음날 아침 마을 사람들이 모두 사라졌다 | 형사가 범인의 집을 몰래 뒤진다
  continue: 계속 써줘 | 이어서 더
  ideas: 다음에 뭐가 나오면 좋을까 | 아이디어 좀 줘봐
  retry: 별로야 다시 써봐
  expand: 좀 더 길게 해줘
  shorten: 너무 길어 줄여줘
  rewrite: 더 무섭게 고쳐줘
  change_words: 민수를 준호로 바꿔줘
  title: 제목은 달빛 정원으로 하자
  summary: 지금까지 줄거리 요약
  read: 처음부터 보여줘
  export: 워드 파일로 저장해줘
  undo: 방금꺼 취소
  finish: 오늘은 여기까지 쓸래
  cast: 등장인물 누구누구 있어
  out_of_scope: 오늘 환율 얼마야 | 근처 카페 추천해줘
