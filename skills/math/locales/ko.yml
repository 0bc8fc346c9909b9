# The math skill in Korean, in the terms of Korean schools. Model-written.
title: 수학
description: 수학 답 확인, 힌트와 풀이, 퀴즈, 학급 답안 채점

names: [수학, 산수, 퀴즈, 수학 문제, 풀이, 채점]

errors:
  "marks: should be a number from 0 to {limit}": 배점은 0부터 {limit}까지의 수여야 해요.
  "line {line} has more cells than the header; {advice}": "{line}행은 제목 행보다 칸이 많아요. 쉼표가 든 답은 따옴표로 묶어 주세요."
  "the math job failed on this row ({cause})": 이 행을 채점하다가 문제가 생겼어요.
  "{field}: {cause}": “{field}” 칸의 값이 없거나 읽을 수 없어요.

commands:
  check_answer:
    title: 수학 답 확인하기
    examples: [수학, 수학 답 좀 확인해 줘, "2(x+3)와 2x+6은 같나요?", "x=3이 맞나요?", "2x+1=7에서 x=3 맞아?",
      수학 숙제 좀 도와주세요, "수학 숙제 봐줄 수 있어요?", 이 문제 답 맞는지 봐 주세요, "1/2+1/3=5/6 맞죠?", 두 식이 같은 건지 궁금해요,
      "6/8이랑 3/4 같은 거 아니에요?", "5km는 5000m랑 같아?", "x^2 미분하면 2x 맞지", 인수분해 제대로 했는지 봐줘,
      "우리 애가 6 곱하기 7을 42라고 썼는데 맞나요", 수학 질문 있어요, "답지에는 x=-5인데 저는 5가 나왔어요", 수학좀 도와줘,
      "수학 물어봐도 돼?", "3x-4=11 풀었는데 5 나왔어 맞아?", 검산 좀 해 주세요, "7x8=54 맞음?",
      선생님이 틀렸다는데 왜 틀린 건지 모르겠어요 0.5랑 1/2, "(x+1)^2 전개하면 x^2+1 맞나여", 아이 수학 답이 맞는지 확인하고 싶어요,
      "0.75하고 4분의 3이 같은가요", "이거 맞아? 12×12=144", 수학 공부 도와줄래, 산수 숙제 확인해 주라,
      "2/3가 3/5보다 큰 거 맞죠", 방정식 답 맞았는지 체크해줘, 수학 문제 하나 물어볼게요, "루트 8은 2루트2 맞나요", 중2 수학 질문이요,
      "80의 15%가 12 맞아요?", 수학숙제 해야되는데, "아들이 1/2+1/3을 2/5라고 했어요", 계산 맞는지 확인 부탁드립니다,
      "x^2=9 답 3 맞지?", 수학이 너무 어려워요 도와주세요,
      수학 좀 도와줘, 수학 숙제 하는데 봐 줄래요, "7x8=54 맞아?", "2x+4=10에서 x=3 맞죠", "1/2이랑 2/4 같은 거야?",
      제 답이 맞는지 확인하고 싶어요]
  solve:
    title: 수학 문제 풀기
    examples: [2x+1=7 풀어 줘, "12 곱하기 13은 얼마야?", "12 곱하기 13은?", "80의 15%는?", "91은 소수야?",
      x^2+5x+6 인수분해 해줘, 3(2x-5) 전개해 주세요, x^3+2x 미분해줘, "3/8을 소수로 바꾸면?", 4 8 9 11의 평균 구해줘,
      "5km는 몇 m야?", 루트 144는 뭐야, "3분의 2 더하기 4분의 1은?", "2의 10제곱은?", 12와 18의 최대공약수,
      4랑 6 최소공배수가 뭐예요, 60 소인수분해, 36의 약수 알려줘, 18/24 약분해줘, 6x^2 적분하면,
      이차방정식 x^2-5x+6=0의 해를 구하시오, 다음 식을 간단히 하시오 3a+2a-b, "100 나누기 8 얼마임", 345 빼기 178,
      부등식 3x-2>7 풀어주세요, 연립방정식 x+y=10 x-y=4 풀어봐, "계산해줘 25*16", 3.14159 소수 둘째 자리까지 반올림,
      11/4를 대분수로, "2시간은 몇 분이에요", 칠 곱하기 팔은, "반지름이 5인 원의 넓이는?", "30000원에서 20% 할인하면", 방정식 좀 풀어줘,
      이거 계산 좀, 17이 소수인가요, "3/4이랑 2/3 중에 뭐가 더 커?", 7의 제곱, "x=2일 때 3x+1의 값은?", 0.25를 분수로 나타내면,
      인수분해 해주세요, 미분 좀 해줘, "1부터 더하면 3+4+5 몇이야", "48은 6의 배수야?",
      "7 더하기 8은", "45 빼기 19 얼마야", "13 곱하기 12", "루트 144는?", "2의 10제곱 얼마예요", "3/4 + 1/6 계산해줘",
      "5x-3=12 x가 뭐야", "12랑 18 최대공약수", "80의 25%는?", 이 방정식 좀 풀어주세요 2(x-1)=8, "x^3 미분하면?",
      "0.25를 분수로 바꾸면", 반지름 3인 원의 넓이, "57은 소수야?", 수학 문제 하나 풀어줄래]
  word_problem:
    title: 문장제 문제예요
    examples: ["철수가 사과 3개를 가지고 있는데 4개를 더 샀어요. 모두 몇 개일까요?",
      "기차가 2시간 30분 동안 150km를 갔습니다. 평균 속력은?", 8만 원짜리 코트를 15% 할인하면 얼마를 내야 하나요,
      "4명이 6일 걸리는 일을 3명이 하면 며칠 걸려?", "사탕 24개를 언니와 동생이 1:3으로 나누면 동생은 몇 개",
      가로가 세로보다 3cm 긴 직사각형의 넓이가 40일 때 세로의 길이를 구하시오, 주머니에 빨간 공 5개 파란 공 3개가 있을 때 빨간 공을 뽑을 확률은,
      "문장제 문제도 풀 수 있어요?", 아버지 나이는 아들의 3배이고 둘의 합은 48살이다 아들은 몇 살,
      5% 소금물 200g에 물을 몇 g 넣으면 4%가 되나요, "연필 한 자루에 500원인데 7자루 사고 5000원 내면 거스름돈은?",
      어떤 수에 5를 더했더니 12가 되었다 어떤 수는, 서술형 문제 도와줘, 피자 한 판을 8조각으로 나눠서 3조각 먹었으면 남은 건 얼마,
      "학생 32명을 4모둠으로 나누면 한 모둠은 몇 명이에요? 애는 8명이래요", 시속 4km로 걸어서 6km를 가면 몇 시간 걸려요,
      닭과 토끼가 모두 10마리이고 다리는 28개일 때 토끼는 몇 마리, 민지는 구슬이 15개 있었는데 6개를 친구에게 줬어요 몇 개 남았나요,
      물통에 1분에 12리터씩 물을 채우면 300리터는 몇 분 걸릴까, 연속하는 세 자연수의 합이 36일 때 가장 큰 수,
      버스에 12명이 타고 있었는데 5명 내리고 3명 탔어 지금 몇 명, 책을 하루에 20쪽씩 읽으면 240쪽은 며칠 걸리나요,
      주사위 두 개를 던져 합이 7이 될 확률 구해줘, 거속시 문제 풀어줘, 원가 1000원에 20% 이익을 붙이면 정가는,
      귤 45개를 한 상자에 9개씩 담으면 몇 상자가 필요합니까, 형은 동생보다 3살 많고 합이 21살이면,
      "리본 2m 중에서 4분의 1을 썼어요 남은 길이는?", 방정식 활용 문제인데 식을 못 세우겠어요, 5명 중에 대표 2명 뽑는 경우의 수]
  check_working:
    title: 풀이 과정 확인하기
    forms: [풀이 확인, 풀이 검사]
    examples: [풀이 좀 확인해 줘, "내 풀이 어디가 틀렸어?", 풀이 과정 봐 주세요, 어디서 틀렸는지 찾아줘, 제 풀이 한 줄씩 봐 주실래요,
      계산 과정 검토해줘, 자꾸 답이 다르게 나오는데 과정 좀 봐줘, 몇 번째 줄이 틀렸나요, 내가 푼 거 봐줄래, 풀이과정 맞는지 확인해주세요,
      이항하다가 실수한 것 같은데 봐 줘, 중간 과정이 맞는지 모르겠어요, 아이 풀이 어디가 잘못됐는지 알려주세요, 내 풀이 검사해줘, 식 전개한 과정 체크 좀,
      제가 쓴 풀이 보낼게요, 어디서 실수했는지 모르겠음, 풀이 첨삭해 주세요, 단계별로 맞게 했는지 봐줘, 부호 실수한 데 있는지 풀이 봐 주세요, 내풀이봐줘,
      "이렇게 풀었는데 과정 맞아?", 한 줄씩 보낼 테니까 확인해 줘, 방정식 푼 과정에서 틀린 곳 찾아 주세요, 제 계산 어디서 꼬였을까요,
      풀이에 오류 있나 봐봐, 학생 풀이를 한 줄씩 점검하고 싶어요, 내가 푼 방법이 맞는지 봐줘, 과정 확인 부탁해요, 어느 단계에서 틀린 거예요]
  hint:
    title: 힌트 받기
    forms: [힌트, 힌트 좀, 힌트 줘, 힌트요, 힌트 주세요, 힌트 더]
    examples: [힌트 좀 줘, 힌트 하나만요, 힌트 더 주세요, 다음 힌트, 답은 말하지 말고 힌트만 줘, 막혔어요, "어떻게 시작해야 돼?",
      "그다음엔 뭐 해요?", 첫 단계가 뭐예요, 3x+7=22 힌트 줘, 살짝만 알려 줘, 감이 안 와요, 어디서부터 해야 할지 모르겠어, ㅎㅌ 좀, 힌트좀여,
      "힌트 없어요?", 방향만 잡아 주세요, "다음 단계는?", 여기서 어떻게 해, 이 문제 너무 어려워요 힌트 주세요, 힌트 하나 더, 뭐부터 해야 돼요,
      실마리 좀 주라, 정답 말고 힌트만요, "그 다음은요?", 못 풀겠어요 도와줘요, 어떻게 접근해야 하나요, 조금만 도와줘, 힌트 플리즈,
      아직도 모르겠어 힌트 더 줘, 이제 뭐 하면 돼, 모르겠어요 힌트요,
      힌트, 힌트줘, 힌트요, 힌트 더, 어려워 도와줘, 어떻게 푸는 거야, 다음에 뭐 해야 돼, 막혔어]
  show_solution:
    title: 풀이 보기
    forms: [풀이, 정답, 해설, 포기]
    examples: [풀이 보여 줘, 답 알려 줘, 그냥 답 알려주세요, "정답이 뭐예요?", 답이 뭐야, 포기할래요, 풀이 과정 보여 주세요,
      2x+3=11 단계별로 풀어줘, 처음부터 끝까지 풀어 줘, 해설 보여줘, 그냥 풀어줘, 어떻게 푸는지 보여 주세요,
      "그럼 두 번째 줄은 어떻게 써야 돼?", 전체 풀이 알려줘, 답 뭔데, 정답 공개, 모르겠다 답 보여줘, 네가 풀어 봐, 풀이좀, 답좀,
      원래 답은 뭐였어요, 자세한 풀이 부탁드려요, 과정도 같이 보여줘, 풀이법 알려 주세요, 아 몰라 그냥 답 말해줘, 차근차근 풀어 주세요, 정답 알려주라,
      어떻게 그 답이 나오는지 과정 보여줘, 모범 답안 보여 주세요, 못하겠어 포기, 대신 풀어 주세요,
      정답 알려 주세요, 풀이 과정 알려줘, 그냥 네가 풀어줘, 단계별로 보여줘, 포기 답 보여줘]
  start_quiz:
    title: 수학 퀴즈 풀기
    forms: ["퀴즈: {topic}", 퀴즈, 수학 퀴즈]
    examples: [수학 퀴즈 내 줘, 수학 문제 좀 내 줘, 퀴즈 시작, 퀴즈 풀래요, 문제 내줘, "[분수](topic) 문제 내 줘",
      "[일차방정식](topic) 퀴즈 내주세요", "[미분](topic) 연습하고 싶어요", 내일 수학 시험인데 연습 좀 시켜 줘,
      "[도형](topic) 문제 [3](count)개만 내줘", 수학퀴즈 ㄱㄱ, "[백분율](topic) [열](count) 문제 내 봐",
      "[구구단](topic) 퀴즈", "[인수분해](topic) 문제 풀고 싶어", "[이차방정식](topic) [5](count)문제 주세요",
      "[곱셈](topic) 연습 문제 주세요", "[부등식](topic)으로 퀴즈 내줘", "[연립방정식](topic) 테스트 해줘",
      "[확률](topic) 문제 내 줄래?", "[소수](topic) 계산 퀴즈 [세](count) 문제",
      "아이한테 낼 [나눗셈](topic) 문제 좀 내 주세요", "[지수법칙](topic) 퀴즈 풀어 볼래", "[2](count)문제만 내줘",
      "퀴즈 [10](count)개 내 주세요", "[삼각함수](topic) 퀴즈 있어?", "[덧셈](topic) 문제 [다섯](count) 개",
      "[적분](topic) 문제 좀 줘 봐", 수학 실력 테스트 해 볼래요, 연습 문제 풀고 싶어요, "[음수](topic) 계산 연습할래",
      "[방정식](topic) 문제 [4](count)개 출제해 줘", 퀴즈 한 번 더 할래, 심심한데 수학 문제나 내봐, 중1 수학 문제 내주세요,
      "[행렬](topic) 문제 내줘", "[비율](topic) 퀴즈 내 주실 수 있나요", 쪽지 시험 보자,
      "[분수](topic) 퀴즈 [두](count) 문제만", 새 퀴즈 시작해 줘,
      수학 문제 풀고 싶어, "[곱셈](topic) 문제 내 주세요", "[일차방정식](topic) 연습할래",
      "[덧셈](topic) [5](count)문제만", 초등학교 3학년 수학 문제 내줘, 퀴즈 풀래, 수학 테스트 해줘,
      "[나눗셈](topic) 퀴즈 하자", "시험 대비로 [인수분해](topic) 문제 좀"]
  concept:
    title: 수학 개념 설명 듣기
    examples: ["[소수](topic)가 뭐야?", "[분수의 덧셈](topic)은 어떻게 해요?", "[완전제곱식](topic) 설명해 줘",
      "[연립방정식](topic)이 이해가 안 돼요", "왜 [0으로 나누면](topic) 안 돼요?", "[원의 넓이](topic) 공식이 뭐예요",
      "[인수분해](topic) 가르쳐 줘", "수학에서 [기울기](topic)가 무슨 뜻이야", "[음수 곱하기 음수](topic)는 왜 양수예요",
      "[평균이랑 중앙값](topic) 차이가 뭐야", "[근의 공식](topic) 알려줘", "[피타고라스 정리](topic)가 뭔가요",
      "[미분](topic)이 뭐임", "[적분](topic) 개념 설명 좀", "[판별식](topic)이란?", "[최대공약수](topic) 구하는 법",
      "[통분](topic)하는 방법 알려 주세요", "[약분](topic)이 뭐예요", "[제곱근](topic)이 뭔지 모르겠어요",
      "[동류항](topic) 뜻", "[지수법칙](topic) 정리해 줘", "[삼각비](topic) 쉽게 설명해줘", "[로그](topic)가 뭐죠",
      "아이에게 [분수](topic)를 어떻게 설명하면 좋을까요", "[유리수와 무리수](topic) 차이", "[이항](topic)하면 왜 부호가 바뀌어요",
      "[부등식](topic) 푸는 법 알려줘", "[확률](topic)은 어떻게 구해", "[함수](topic)가 뭐야", "[절댓값](topic)이 뭔데",
      "[백분율](topic) 계산하는 방법", "[역수](topic)가 뭐예요?", "[곱셈 공식](topic) 알려 주세요",
      "[수열](topic) 개념이 헷갈려요", "[소인수분해](topic)가 뭐야", "[일차방정식](topic) 어떻게 풀어요",
      "[통분](topic) 어떻게 해?", "[최소공배수](topic) 구하는 법", "[기울기](topic)가 뭐예요",
      "[적분](topic) 쉽게 설명해줘", "[분수 나눗셈](topic) 하는 방법 알려줘", "[원의 넓이](topic) 공식",
      "[로그](topic) 개념이 이해가 안 가요", "[확률](topic)이 뭔가요",
      "[절댓값](topic)이 머임", "[근의 공식](topic) 머였더라", "[등차수열](topic)이 뭐임", "[함수](topic)가 먼데"]
  graph_or_proof:
    title: 그래프나 증명 요청하기
    examples: [y=x^2-4 그래프 그려줘, "사인 그래프 그려 줄 수 있어?", 이 함수 개형 좀 그려 주세요, 루트 2가 무리수임을 증명해 줘,
      "수학 숙제 사진 찍어서 보내도 돼요?", 세 변이 3 4 5인 삼각형 그려줘, 수학적 귀납법으로 증명하시오, "손으로 쓴 식도 읽을 수 있어?",
      수직선에 나타내 줘, 피타고라스 정리 증명해 주세요, 그래프로 보여줘, 이차함수 그래프 그려 주세요, 문제집 사진 올려도 되나요, 좌표평면에 그려 봐,
      두 삼각형이 합동임을 증명하여라, 도형 그림으로 보여 주세요, "문제 캡처해서 보내면 풀어줘?", 포물선 그려줄래, 소수가 무한히 많다는 거 증명해봐,
      벤다이어그램 그려 줘, 근의 공식 유도 증명 좀, 일차함수 y=2x+1 그려봐, 전개도 그려 주세요, "사진으로 수학 문제 인식 돼요?", 작도해 줘]
  mark_class:
    title: 학급 답안 채점하기
    examples: [학생들 수학 답안 채점해 줘, 우리 반 답안 엑셀 파일이 있는데 채점해 주세요, 수학 학습지 채점 부탁드려요,
      구글 폼으로 받은 숙제 30명 채점할 수 있나요, "네이버 폼 응답 채점돼요?", 답안 파일은 어떤 형식이어야 하나요,
      수학 교사인데 채점할 시험지가 많아요, 학생들 응답 보낼게요, 반 아이들 숙제는 어떻게 올려요, 정답지랑 비교해서 채점해줘, 쪽지시험 채점 좀,
      수행평가 답안 일괄 채점하고 싶습니다, 학원 애들 테스트 채점해줘요, 단원평가 채점 도와주세요, "엑셀로 채점 가능해?", 채점해줘, 자동 채점 되나요,
      2학년 3반 수학 시험 채점하려고요, csv 올리면 채점해 주나요, 학급 전체 답안을 한 번에 채점하고 싶어요, 형성평가 결과 채점 부탁,
      애들 답 모아 놓은 시트가 있어요, 중학교 수학 선생님입니다 채점 맡겨도 될까요, 답안지 업로드할게요, 설문지로 본 수학 퀴즈 점수 매겨 줘,
      우리반 채점좀, 학생 25명 답안 점수 내 주세요, 정답표는 따로 올려야 하나요, 다른 반 것도 채점해 주세요, 기말고사 단답형 채점]
  give_answer:
    title: 제 답이에요
    examples: ["답: 12개", 답은 5예요, 답은 3이요, 12 나왔어요, "5인가?", x=3인 것 같아요, "그럼 2x+6은?",
      제 답은 4분의 3이에요, 아 잠깐 6x-15, 아마 40도, 그러면 2x=6, x는 2 또는 3, 해가 없어요, 3이요, 7입니다, 정답 24,
      "음 15?", x는 4요, 마이너스 2, 56이지, "8 아니야?", 2랑 3이요, 루트 3, 12cm요, 3분의 2, 아 9다, 십이, "5 맞아요?",
      혹시 10인가요, 계산해 보니까 36 나와요, x는 3 이상, 플러스 마이너스 7, (x+2)(x+3)이요, 0.75임, 60퍼센트, 2와 4분의 3,
      시속 60km, x는 7이고 y는 3, 아니다 4다, "그럼 6?", 20인듯, 답 -5, 다시 해보니 11이에요, "120이요!!",
      3x=15까지 했어요, 난 14 나왔는데, x가 5요, 4 같은데, 2400미터, 아 실수 18, 애가 42라고 하네요, x제곱 더하기 2x, 3대 4,
      1/2 아닌가요, 9ㅋㅋ, 당연히 100이지, 답은 x>3, 영이요, 2 아니면 5,
      아까 문제 답은 24였어, 첫 번째 문제는 2x 나왔어요, 2번 문제 답 7]
  another_problem:
    title: 비슷한 문제 풀기
    examples: [비슷한 문제 하나 더, 하나 더 내 줘, 한 문제 더요, 비슷한 거 또 줘, 숫자만 바꿔서 다시 내줘, 더 어려운 걸로,
      좀 더 쉬운 문제 주세요, 이런 거 더 연습하고 싶어요, "이런 문제 또 있어?", 다른 문제도 풀어 볼래, 유사 문제 주세요, 하나더, 또 내줘,
      같은 유형으로 하나 더, 너무 쉬워 어려운 거 줘, 너무 어려워요 쉬운 걸로요, 난이도 올려 줘, 난이도 낮춰 주세요, 쌍둥이 문제 내 줘,
      한 번 더 해 볼게요, 비슷한 걸로 ㄱㄱ, 더 줘, "심화 문제 없어?", 다른 거 하나 더 내봐, 연습 문제 하나만 더, 응용 문제도 내 주세요,
      좀 쉬운 거, 더 어렵게, 비슷한문제, 하나만 더 풀어볼래요]
  ask_score:
    title: 내 점수 보기
    examples: [내 점수 몇 점이야, "지금 몇 개 맞았어?", 몇 문제 남았어요, 점수 알려 줘, "나 잘하고 있어?", "이게 마지막 문제예요?",
      "지금까지 점수는?", 몇 개 틀렸어, 얼마나 더 남았어, 5문제 중에 몇 개 맞혔나요, 몇점임, 제 점수요, 퀴즈 결과 보여줘, 총 몇 문제야,
      나 몇 점, 지금 몇 번째 문제야, 점수 확인, 아직 많이 남았나요, 맞은 개수 알려주세요, 현재 스코어, 저 몇 개 맞았어요, "다 맞았어?",
      퀴즈 성적 어때요, 몇 개 더 풀어야 돼, 아까 퀴즈 몇 점이었지]
  give_key:
    title: 정답표 입력하기
    examples: ["정답은 4, 3/4, x=2, 12cm입니다", 1번 12 2번 5/6 3번 x=4, 3번 정답은 4/5예요, 2번은 6x-15,
      4번 정답이 잘못됐어요 18이에요, 5번은 3점짜리예요, 정답표 보낼게요, 1번 답을 0.5로 바꿔 주세요, 마지막 문제 정답은 70도,
      2번 배점 2점으로, 3번 답 7로 수정, "1번: 5, 2번: 8", 문항 2 정답 3/4, 정답 고칠게요, 4번 배점은 5점입니다,
      2번 정답을 x=3으로 고쳐줘, 답은 순서대로 3 5 7이에요, 정답 불러 줄게요, 1번은 24고 2번은 36이야, 6번 정답 -2로 해 주세요,
      배점을 바꾸고 싶어요, 3번 문제 답은 12입니다, 아 2번 정답 잘못 넣었다 9야, 5번 4점으로 해줘, 모범 답안은 이거예요]
  change_marking:
    title: 채점 기준 바꾸기
    examples: [단위 안 써도 감점하지 마세요, "부분 점수는 어떻게 줘요?", 반올림은 좀 너그럽게 봐 주세요, 부분 점수 없이 해 줘,
      약분 안 해도 만점 주세요, 왜 0.5점 받은 애가 있죠, 채점 기준 바꿀 수 있나요, 더 엄격하게 채점해줘, 오차 1%까지 인정해 주세요,
      근 하나만 쓴 건 0점 처리, 채점 기준이 뭐예요, 부분점수 빼줘, 단위 빠진 것도 정답 처리, 감점 기준 알려 주세요, 좀 후하게 채점해 줄래요,
      기약분수 아니어도 맞게 해줘, 반점은 주지 마, 부분 점수 규칙, 형식은 따지지 말아 주세요, 단위 없으면 몇 점이에요, 기준을 원래대로 돌려 줘,
      깐깐하게 다시 채점, 소수로 쓴 것도 인정해 줘, 채점 방식 변경, 절반 점수는 어떤 경우예요]
  ask_hardest:
    title: 어려웠던 문항 보기
    examples: ["애들이 어떤 문제를 어려워했나요?", "제일 어려웠던 문제는?", 가장 많이 틀린 문제가 뭐예요, 뭘 다시 가르쳐야 할까요,
      제일 쉬웠던 문항은, 문항별 결과 보여 줘, 다음 시간에 뭘 복습해야 하죠, 어디서 점수를 많이 잃었어, 취약한 단원이 뭐야, 문항별 정답률 알려 주세요,
      오답률 높은 문제, 정답률 제일 낮은 거, 몇 번을 제일 많이 틀렸어, 킬러 문항이 뭐였나요, 문항 분석해 줘, 보충 수업이 필요한 부분은,
      많이 틀린 순서대로 보여줘, 어느 문항이 어려웠어요, 다들 맞힌 문제는 뭐야, 문제별로 어땠어요, 오답률 순위, 애들이 약한 부분, 난도 높았던 문항,
      제일많이틀린문제, 다시 짚어 줄 문제 추천해 줘]
  ask_mistakes:
    title: 자주 나온 실수 보기
    examples: [자주 나온 실수가 뭐예요, "[3](question)번은 뭐가 문제였어?", 알아 둘 오개념이 있나요,
      "[2](question)번에 애들이 뭐라고 썼어요", "[4](question)번은 왜 많이 틀렸죠", "가장 흔한 오답은?", 어떤 실수가 반복됐어,
      다들 같은 실수를 했나요, "[두](question) 번째 문제 오답 보여줘", 애들이 뭘 잘못 이해하고 있어요, 오답 유형 알려 줘, 오답 분석해 주세요,
      "[1](question)번 오답", "[5](question)번 문항 틀린 이유", 공통적인 실수, 주로 어떻게 틀렸어,
      "[3](question)번 왜 틀린 거야", 틀린 원인이 뭔가요, 흔한 오류 정리해줘, "[2](question)번 어땠어요", 많이 나온 틀린 답,
      "문항 [6](question) 오답 분석", 학생들이 헷갈린 게 뭐예요, "실수 패턴 있어?", 오개념 알려주세요]
  ask_results:
    title: 학생별 결과 보기
    examples: [우리 반 어땠어요, 반 평균이 몇 점이에요, 도움이 필요한 학생은 누구예요, 1등 누구야, "민수는 어땠어?", 절반도 못 맞힌 학생은,
      서연이한테 어떤 피드백을 주면 좋을까요, "만점자 있어요?", 전체 학생 점수 보여 줘, 꼴찌가 누구예요, 김지훈 몇 점이야, "평균은?", 학생별 점수,
      제일 잘한 애는, 하위권 학생 알려줘, 이하은 학생 결과 알려 주세요, 성적순으로 보여줘, 누가 제일 못했어, 보충이 필요한 애들, 지우 점수는요,
      박도윤은 뭐 틀렸어, 최고점이랑 최저점, 반 전체 성적 어때, 50점 미만 누구, "예준이는?", 누가 다 맞았나요, 애들 점수 알려줘, 석차 보여 주세요]

replies:
  # Checking
  what_to_check: “3x+7=22 풀어 줘”처럼 문제를 보내거나 “2(x+3)과 2x+6은 같아?”처럼 물어보세요. 풀이 과정 확인, 퀴즈, 학급 답안 채점도 할 수 있어요.
  start_quiz: 퀴즈 시작
  start_working: 풀이 과정 확인
  mark_class: 학급 채점
  "yes": 네, 맞아요. {reason}
  "no": 아니에요. {reason}
  yes_plain: 그 답은 맞아요. {reason}
  no_plain: 그 답은 틀렸어요. {reason}
  partly: 일부만 맞아요. {reason}
  not_yet: 조금 더 해야 해요. {reason}
  on_the_way: 여기까지는 맞아요. 아직 다 푼 건 아니에요. 다음은 어떻게 될까요?
  step_wrong: 그 식은 문제에서 나오지 않아요. {reason}
  new_problem: 새 문제예요
  solve_it: 방정식으로 풀기
  cannot_tell: 판단하기 어려워요. {reason}
  "true": 네, 참이에요.
  "false": 아니요, 거짓이에요.
  sides_are: 각 변의 값은 {values}{이에요/예요}.
  unlike_units: 서로 다른 종류의 양이라 비교할 수 없어요.
  value: 계산하면 {value}{이에요/예요}.
  roughly: 약 {value}
  no_value: 값을 구할 수 없어요. 0으로 나누는 식이라 정의되지 않거나, 수가 너무 큰 것 같아요.
  is_prime_yes: 네, {number}{은/는} 소수예요.
  is_prime_no: 아니요, {number}{은/는} 소수가 아니에요. 소수는 1보다 큰 자연수 중에 있어요.
  is_composite: 아니요, {number}{은/는} 소수가 아니에요. 소인수분해하면 {factors}{이에요/예요}.
  is_square_yes: 네, {number}{은/는} 제곱수예요.
  is_square_no: 아니요, {number}{은/는} 제곱수가 아니에요.
  is_multiple_yes: 네, {number}{은/는} {other}{으로/로} 나누어떨어져요.
  is_multiple_no: 아니요, {number}{은/는} {other}{으로/로} 나누어떨어지지 않아요.
  your_answer: 답이 어떻게 나왔나요? 보내 주면 확인해 드릴게요. 막히면 힌트나 풀이를 볼 수 있어요.
  your_answer_only: 답이 어떻게 나왔나요? 이 문제는 풀이를 보여 드릴 수 없지만 답은 확인해 드릴게요.
  answer_to_which: "{answer}{은/는} 어느 문제의 답인가요? 하나를 고르거나 문제와 답을 함께 보내 주세요."
  not_an_answer: 어느 것이 답인지 모르겠어요. 답만 따로 보내 주시겠어요?
  unclear: 무엇을 하면 될지 잘 모르겠어요. “2x+1=7 풀어 줘”나 “3/4과 0.75는 같아?”처럼 써 주시겠어요?
  unclear_word: “{word}” 부분을 식으로 옮기지 못했어요. 짐작으로 답하지 않을게요. 8*(3+4)처럼 기호로 써 주시면 이어서 도와드릴게요.
  word_problem: 문장제 문제는 풀지 못해요. 문제를 보고 세운 식을 보내 주시면 거기서부터 도와드릴게요.
  word_problem_answer: 문장제 문제는 풀지 못해서 {answer}{이/가} 맞는지 아직 알 수 없어요. 정답이나 정답을 구하는 식을 알려 주시겠어요?
  no_graphs: 그림 그리기, 증명, 사진 읽기는 하지 못해요. 문제를 글로 입력해 주시면 답을 확인하거나 푸는 걸 도와드릴게요.
  how_to_answer: 풀어 보고 나온 답을 3/4, x = 2, x^2 + 1, 루트 3처럼 입력해 주세요. 어떻게 시작할지 모르겠으면 힌트를 달라고 하세요.
  why: "{reason}"
  why_steps: 이렇게 풀 수 있어요. {reason}
  why_hint: 그 단계는 값을 바꾸지 않으면서, 문제가 요구하는 꼴에 가깝게 식을 고치는 거예요.
  why_hint_solving: 미지수만 한쪽에 남기는 게 목표예요. 단계마다 양변에 같은 계산을 하거나 한 변을 정리할 뿐이라 해는 그대로예요.
  sums: "{total}개 중 {right}개 맞았어요.\n{lines}"
  sum_correct: ✓ {sum}
  sum_wrong: ✗ {sum}. {remarks}
  sum_undecided: "? {sum}. 판단하기 어려워요."
  should_be: 바른 답은 {value}{이에요/예요}.
  dropped: 네, 여기까지 할게요. 언제든 다른 문제를 보내 주세요.
  label_reference: 제가 읽은 기준 식
  label_answer: 제가 읽은 답
  label_problem: 제가 읽은 문제
  label_statement: 제가 읽은 식

  # Teaching
  hint: 힌트
  show_solution: 풀이 보기
  another_problem: 비슷한 문제
  give_hint: "힌트: {hint}"
  hint_from: 여기까지 하면 {line}{이/가} 돼요. {step}
  no_hint: 이 문제에는 드릴 힌트가 없지만 답은 확인해 드릴 수 있어요.
  no_more_steps: 방금 그게 마지막 단계였어요. 답이 어떻게 나오나요?
  which_problem: 어떤 문제인가요? “3x+7=22 풀어 줘”처럼 보내 주세요.
  solution: 답은 {answer}{이에요/예요}.
  no_steps: 답은 {answer}{이에요/예요}. 따로 보여 드릴 과정은 없어요.
  mended: "{number}번째 줄은 {line}{으로/로} 고칠 수 있어요. 나머지 풀이는 이래요."
  no_method: 이 문제는 풀이를 보여 드릴 수 없지만, 답이나 풀이 과정은 확인해 드릴 수 있어요.
  solutions_off: 여기서는 풀이를 알려 드리지 않아요. 답을 확인하거나 힌트를 드릴 수는 있어요.
  label_start: 처음 식
  try_this: "새 문제예요.\n{question}"
  try_same_level: 같은 난이도의 문제만 더 있어요. {question}
  no_variant: 그 문제와 비슷한 문제는 만들지 못해요. 퀴즈에는 다른 문제들이 있어요.
  idea: "{idea}"
  idea_and_example: "{idea}\n예제: {question}"
  worked_example: "그 개념의 설명은 없지만 예제 풀이를 보여 드릴게요.\n예제: {question}"
  no_concepts: 그 개념은 설명해 드리지 못하지만 문제는 함께 풀 수 있어요. “3x+7=22 풀어 줘”처럼 보내 주시면 힌트나 풀이를 드릴게요.

  # Steps
  step_to_improper: 대분수를 가분수로 고치세요.
  step_percent_to_decimal: 백분율을 100으로 나누어 소수로 고치세요.
  step_work_out: "{part}{을/를} 계산하세요."
  step_divide: 분자를 분모로 나누세요.
  step_double_negative: 음수를 빼는 것은 양수를 더하는 것과 같아요.
  step_common_denominator: 분모가 {denominator}{이/가} 되도록 통분하세요.
  step_combine_numerators: 분모는 그대로 두고 분자끼리 더하거나 빼세요.
  step_multiply_fractions: 분자는 분자끼리, 분모는 분모끼리 곱하세요.
  step_flip_divisor: 나누는 수를 역수로 바꾸어 곱하세요.
  step_cancel: 분자와 분모를 {by}{으로/로} 나누어 약분하세요.
  step_negative_power: 지수가 음수이면, 지수를 양수로 바꾼 거듭제곱의 역수예요.
  step_fractional_power: 지수의 분모는 거듭제곱근, 분자는 거듭제곱을 뜻해요. 거듭제곱근부터 구하세요.
  step_simplify_surds: 근호 안을 계산하고, 제곱인 인수를 근호 밖으로 꺼내 정리하세요.
  step_to_decimal: 분자를 분모로 나누세요.
  step_to_percent: 100을 곱해 백분율로 나타내세요.
  step_to_mixed: 자연수 부분을 구하고, 나머지는 분수로 남기세요.
  step_to_scientific: 정수 부분이 한 자리가 되도록 소수점을 옮기고, 옮긴 자릿수를 10의 거듭제곱으로 나타내세요.
  step_over_power_of_ten: 분모가 {by}인 분수로 나타내세요.
  step_round: 구하려는 자리 바로 아래 숫자가 5 이상이면 올리고, 아니면 버리세요.
  step_convert: 단위를 {unit}{으로/로} 바꾸세요.
  step_scale_ratio: 비의 각 항에 {by}{을/를} 곱하세요.
  step_cancel_ratio: 비의 각 항을 {by}{으로/로} 나누세요.
  step_write_square: 제곱을 같은 괄호 두 개의 곱으로 쓰세요.
  step_expand: 분배법칙으로 괄호를 푸세요. 괄호 안의 모든 항에 부호까지 함께 곱해요.
  step_multiply_terms: 각각의 곱셈을 계산하세요.
  step_collect: 동류항끼리 정리하세요.
  step_power_of_power: 각 인수를 거듭제곱하세요. 거듭제곱의 거듭제곱은 지수끼리 곱해요.
  step_multiply_powers: 계수끼리 곱하고, 밑이 같으면 지수끼리 더하세요.
  step_divide_powers: 계수끼리 나누고, 밑이 같으면 지수끼리 빼세요.
  step_common_factor: 모든 항의 공통인수를 묶어 내세요.
  step_two_squares: "합차 공식을 쓰세요: a^2 - b^2 = (a + b)(a - b)."
  step_factor_pair: 곱이 {product}, 합이 {sum}인 두 수를 찾아 인수분해하세요.
  step_split_middle: 곱이 {product}, 합이 {sum}인 두 수를 찾아 가운데 항을 둘로 나누세요.
  step_factor_pairs: 두 항씩 묶어 인수분해한 다음, 공통인 괄호를 묶어 내세요.
  step_factor_rest: 인수들의 곱으로 나타내세요.
  step_factorise_both: 분자와 분모를 각각 인수분해하세요.
  step_cancel_factors: 분자와 분모의 공통인수를 약분하세요.
  step_clear_fractions: 양변의 모든 항에 {by}{을/를} 곱해 분모를 없애세요.
  step_add: 양변에 {term}{을/를} 더하세요.
  step_subtract: 양변에서 {term}{을/를} 빼세요.
  step_multiply: 양변에 {by}{을/를} 곱하세요.
  step_divide_sides: 양변을 {by}{으로/로} 나누세요.
  step_multiply_and_turn: 양변에 {by}{을/를} 곱하세요. 음수를 곱하므로 부등호의 방향이 바뀌어요.
  step_divide_sides_and_turn: 양변을 {by}{으로/로} 나누세요. 음수로 나누므로 부등호의 방향이 바뀌어요.
  step_swap: 미지수가 좌변에 오도록 양변을 서로 바꾸세요.
  step_take_out: "{factor}{을/를} 공통인수로 묶어 내세요."
  step_always_or_never: 미지수가 사라졌어요. 남은 식이 항상 참인지 항상 거짓인지 따져 보세요.
  step_to_zero: 모든 항을 좌변으로 이항해서 우변을 0으로 만드세요.
  step_factorise_left: 좌변을 인수분해하세요.
  step_zero_product: 곱이 0이면 인수 중 적어도 하나는 0이에요. 각 인수를 0으로 놓으세요.
  step_solve_each: 각각의 방정식을 푸세요.
  step_square_root: 양변의 제곱근을 구하세요. 음의 제곱근도 잊지 마세요.
  step_negative_square: 실수의 제곱이 음수가 될 수 있는지 생각해 보세요.
  step_formula: 근의 공식에 a = {a}, b = {b}, c = {c}{을/를} 대입하세요.
  step_discriminant: a = {a}, b = {b}, c = {c}일 때 판별식 b^2 - 4ac의 부호를 살펴보세요.
  step_sign_of_product: 곱은 두 근 사이에서 음수이고, 두 근 바깥에서 양수예요.
  step_line_up: 두 식 모두 미지수는 좌변에, 상수는 우변에 오도록 정리하세요.
  step_match_coefficients: 두 식에 알맞은 수를 곱해 {name}의 계수의 절댓값을 같게 만드세요.
  step_add_equations: 두 식을 변끼리 더해 {name}{을/를} 소거하세요.
  step_subtract_equations: 두 식을 변끼리 빼서 {name}{을/를} 소거하세요.
  step_solve_for: "{name}의 값을 구하세요."
  step_substitute: 구한 {name}의 값을 첫 번째 식에 대입하세요.
  step_as_powers: 각 항을 계수와 거듭제곱의 곱으로 나타내세요.
  step_power_rule: 각 항에 지수를 곱하고 지수를 1만큼 줄이세요. 상수항은 0이 돼요.
  step_chain_rule: 합성함수의 미분법을 쓰세요. 겉함수를 미분하고 속함수의 도함수를 곱해요.
  step_product_rule: "곱의 미분법을 쓰세요: (uv)' = u'v + uv'."
  step_quotient_rule: "몫의 미분법을 쓰세요: (u/v)' = (u'v - uv')/v^2."
  step_standard_derivatives: 기본 미분 공식으로 각 항을 미분하세요.
  step_tidy: 수끼리 곱해 정리하세요.
  step_raise_powers: 지수를 1만큼 늘리고 그 지수로 나눈 다음, 적분상수를 더하세요.

  # Working
  send_working: 문제부터 시작해서 풀이를 보내 주세요. 한꺼번에 보내도 되고 한 줄씩 보내도 돼요.
  first_line: 좋아요. 다음 줄은요?
  next_line: "{remark} 다음 줄은요?"
  what_next: 다음 줄은요?
  done: 끝
  one_line_only: 한 줄뿐이라 확인할 과정이 없어요. 이어지는 줄과 함께 다시 보내 주세요.
  line_follows: "{number}번째 줄은 맞아요."
  line_rounded: "{number}번째 줄은 반올림한 값이라 = 대신 ≈를 쓰는 게 더 정확해요."
  line_loose: "{number}번째 줄은 등호 뒤에 계산을 이어 붙였어요. 계산은 맞지만 양변이 같지는 않아요."
  line_gains_root: "{number}번째 줄에서 무연근이 생길 수 있으니, 구한 답을 처음 식에 대입해 보세요."
  line_unchecked: "{number}번째 줄은 확인하지 못했어요. {reason}"
  line_broken: "{number}번째 줄이 앞줄과 맞지 않아요: {line}\n{reason}"
  working_broken: "{remarks}채점이 아니라 조언이에요. 그 줄을 고쳐서 다시 보내 보세요."
  retry_line: "{remark}\n그 줄을 다시 써 보세요."
  working_solves: "{remarks}모든 줄이 앞줄에서 바르게 이어져요. {problem}의 답은 {answer}{이/가} 맞아요."
  working_follows: "{remarks}모든 줄이 앞줄에서 바르게 이어져요."
  working_unchecked: "{remarks}나머지 줄에서는 실수를 찾지 못했어요."
  nothing_to_check: 확인할 내용이 없었어요. 언제든 풀이를 보내 주세요.
  too_many_lines: 한 번에 {limit}줄까지 볼 수 있어요. 풀이를 나누어 보내 주세요.

  # Quiz
  question: "문제 {number}/{total}: {question}"
  quiz_on: "{topics} 퀴즈를 시작할게요."
  quiz_on_roughly: "{topics} 퀴즈를 시작할게요. 단원으로만 고를 수 있어서 말씀하신 것보다 범위가 넓을 수 있어요."
  quiz_level: 퀴즈 도중에는 난이도를 바꿀 수 없어요. 계속 풀거나, 퀴즈를 그만두고 문제를 하나 보낸 뒤 더 어렵거나 쉬운 문제를 달라고 하세요.
  quiz_mixed: 여러 단원을 섞은 퀴즈를 시작할게요.
  no_such_topic: "{topic} 문제는 없어요. 이런 단원이 있어요: {topics}."
  no_topics: "{topic} 문제는 따로 없고, 섞어서 내는 퀴즈만 있어요."
  skip: 건너뛰기
  stop: 그만하기
  aside: "{text}"
  quiz_first: 퀴즈부터 마저 풀어요. 그 문제를 먼저 보고 싶으면 퀴즈를 그만해도 돼요.
  open_question_only: 지금 나온 문제만 채점할 수 있어서 그 답은 세지 않았어요. 이 문제의 답이라면 답만 따로 보내 주세요.
  skip_or_stop: 지금까지 {done}문제 중 {score}문제를 맞혔어요. 이 문제의 답을 보려면 “건너뛰기”, 끝내려면 “그만”이라고 하세요.
  already_marked: 앞 문제는 이미 채점해서 답을 바꿀 수 없어요.
  score_so_far: 지금까지 {done}문제 중 {score}문제를 맞혔어요. 퀴즈는 모두 {total}문제예요.
  no_score: 아직 퀴즈를 풀지 않았어요.
  no_more_hints: 이 문제의 힌트는 더 없어요. 한번 풀어 보거나 건너뛰세요.
  skipped: 정답은 {reference}{이었/였}어요.
  quiz_part: 답의 일부는 맞아요. 나머지는요?
  quiz_right: 정답이에요!
  quiz_retry: 아쉬워요. {reason} 기회가 {left}번 남았어요.
  quiz_wrong: 아쉬워요. {reason} 정답은 {reference}{이었/였}어요.
  quiz_unread: 채점할 수 없는 답이라 기회는 그대로예요. {reason}
  question_withdrawn: 그 문제는 방금 퀴즈에서 빠졌어요.
  score: "{total}문제 중 {score}문제를 맞혔어요."
  bank_warning: "“{question}”의 정답은 답으로 내도 인정되지 않아요: {reason}"

  # Marking a class
  send_sheet: >-
    네, 학급 답안을 채점해 드릴게요. 답안을 CSV나 XLSX 파일로 올려 주세요. 구글 폼이나 네이버 폼에서 내려받은 파일 그대로도 돼요. 정답은 “정답” 행이나
    별도 시트, 다른 파일로 주시면 돼요. 정답이 없으면 제가 풀 수 있는 만큼 풀어서 먼저 보여 드릴게요.
  send_answers: 정답표로 보여요. 이제 학생들의 답안을 올려 주세요.
  marking_progress: "채점 중: {share}"
  which_learner: 학생 이름은 어느 열에 있나요?
  which_answer: 학생이 쓴 답은 어느 열에 있나요?
  which_reference: 정답은 어느 열에 있나요?
  approve_key: 이 문항들은 정답이 없어서 제가 풀었어요. 이대로 채점할까요? 고치려면 “2번 5/6”처럼 입력하세요.
  complete_key: 이 문항들은 정답이 없어서 풀 수 있는 것만 제가 풀었어요. 나머지는 “2번 5/6”처럼 입력하거나 정답표를 올려 주세요.
  key_incomplete: 이 문항들은 정답이 없어요. “2번 5/6”처럼 입력해 주세요. 빼고 채점할 수도 있어요.
  type_key: 정답을 “1번 12, 2번 5/6”처럼 입력하거나 정답표 파일을 올려 주세요.
  key_unclear: "{count}개 문항 중 어느 문항의 정답인지 모르겠어요. “1번 12, 2번 5/6”처럼 입력해 주세요."
  key_changed: 정답표에 반영했어요. {changes}
  key_needed: 입력 필요
  worth: ({marks}점)
  approve: 이대로 채점
  mark_the_rest: 빼고 채점
  class_later: 파일이 커서 채점이 끝나면 보내 드릴게요. 그동안 대화를 계속해도 되고, /cancel 로 취소할 수도 있어요.
  class_marked: >-
    채점했어요. 학생 {learners}명, 답안 {answers}개, 평균 {mean}%예요. 그래프는 문항별로 잃은 점수의 비율이고, 파일에는 총점과 피드백이
    있어요.{notes}
  class_marked_later: 채점했어요. 학생 {learners}명, 답안 {answers}개, 평균 {mean}%예요. 결과는 파일에 있어요.{notes}
  more_notes: 나머지 참고 사항은 파일에 있어요.
  ask_mistakes: 자주 나온 실수
  ask_results: 학생별 결과
  change_marking: 부분 점수
  credit_rules: >-
    정답은 배점을 모두 받고, 오답과 무응답, 판정 보류는 0점이에요. 다만 두 근 중 하나만 쓰면 배점의 {missing_root}, 단위를 빠뜨리면 {missing_unit},
    반올림이 틀리면 {rounding}, 값은 맞지만 꼴이 다르면 {form}를 받아요.
  marking_rules: "{rules} 아래에서 하나를 고르면 그 기준으로 다시 채점할게요. 오차를 인정하려면 정답표에 “허용 오차” 열을 넣어 주세요."
  credit_none: 부분 점수 없음
  credit_units: 단위 누락 인정
  credit_rounding: 반올림 차이 인정
  credit_form: 다른 꼴도 인정
  credit_usual: 기본 기준
  hardest: "가장 어려워한 문항이에요.{questions}\n가장 쉬웠던 문항은 {easiest}"
  question_result: "{question}: 득점률 {percent}%."
  commonest: 가장 많은 오답은 {answer}({learners}명). {cause}
  mistakes: "{questions}가장 많이 나온 오답이에요."
  no_mistakes: 모든 학생이 모든 문항을 맞혔어요.
  no_mistakes_there: "{questions}무응답 말고는 오답이 없었어요."
  no_such_question: 채점한 답안에는 {number}번 문항이 없어요.
  results: "학생 {learners}명의 평균은 {mean}%예요. 상위: {top}. 하위: {bottom}. 이름을 말하면 그 학생의 결과를 알려 드릴게요."
  class_mean: 답안에 학생 이름이 없어요. 득점률은 {mean}%예요.
  learner_results: "{results}"
  learner_result: "{name}: {percent}%. 피드백: “{feedback}”"
  label_question: 문항
  label_key: 정답
  label_wrong_answer: 오답
  label_learner: 학생
  label_learners: 학생 수
  label_cause: 예상 원인

  # The workbook
  sheet_totals: 총점
  sheet_questions: 문항별
  sheet_mistakes: 오답 분석
  sheet_review: 검토
  sheet_notes: 참고
  feedback_score: "{out_of}점 만점에 {score}점이에요."
  feedback_all_right: 잘했어요!
  feedback_revisit: "다시 풀어 볼 문제: {questions}."
  feedback_remark: "{question}: {remark}"
  feedback_undecided: "선생님이 확인하실 문제: {questions}."
  note_key_row: "{row}행을 정답으로 보았어요."
  note_key_unmatched: "정답표에서 맞는 문항을 찾지 못한 항목: {entries}."
  note_key_differs: "{question}의 정답을 확인해 주세요. 정답표에는 {reference}인데 제가 풀면 {own}{이에요/예요}."
  note_nobody_right: "{question}의 정답을 확인해 주세요. {reference}{이라고/라고} 쓴 학생은 없고, 대부분 {answer}{이라고/라고} 썼어요."
  note_worked_out: "“{question}”의 정답이 없어서 제가 풀었어요: {reference}."
  note_no_reference: “{question}”{은/는} 정답이 없어서 총점에서 뺐어요.
  note_column_left_out: “{question}”{은/는} 정답이 없고 수학 문항으로 보이지 않아서 뺐어요.
  note_tab_left_out: “{tab}” 시트에서는 답안도 정답도 읽지 못해서 뺐어요.
  note_learner_column: “{column}” 열을 학생 이름으로 보았어요.
  note_marks_differ: “{column}” 열은 같은 문항 안에서도 값이 달라서 배점으로 보지 않았어요.
  note_sent_twice: "{learner} 학생이 두 번 제출했어요. 나중에 낸 {row}행으로 채점했어요."
  note_same_name: "{learner} 학생이 여러 행에 있어요. {row}행은 총점을 따로 냈어요."
  note_answered_twice: "{learner} 학생의 {question} 답이 여러 개라 모두 채점했어요. 동명이인인가요?"
  note_no_row: "{learner} 학생은 {question} 행이 없어서 무응답으로 처리했어요."
  note_decimal_commas: 소수점을 쉼표로 쓴 파일이라 3,142는 3.142로, 1.250은 1250으로 읽었어요.
  note_partial: 부분 점수를 받은 답이 {count}개 있어요.
  note_undecided: 판정을 보류한 답이 {count}개 있어요. 지금은 0점이니 “{tab}” 시트에서 확인해 주세요.

  # Misconceptions
  likely_slip: 이런 실수일 수 있어요. {slip}
  slip_adds_denominators: 분모끼리도 더하거나 뺐어요. 통분한 다음 분자끼리만 계산하세요.
  slip_numerators_not_scaled: 분모만 바꾸고 분자는 그대로 두었어요. 분모에 곱한 수를 분자에도 곱하세요.
  slip_mixed_parts_apart: 자연수 부분과 분수 부분을 따로 계산했어요. 먼저 가분수로 고치세요.
  slip_fraction_without_borrowing: 큰 분수에서 작은 분수를 뺐어요. 자연수에서 받아내리거나 가분수로 고치세요.
  slip_mixed_to_improper: 대분수를 가분수로 잘못 고쳤어요. 자연수에 분모를 곱한 다음 분자를 더하세요.
  slip_divisor_not_flipped: 나누는 수를 역수로 바꾸지 않고 곱했어요.
  slip_wrong_fraction_flipped: 앞의 수를 역수로 바꿨어요. 나누는 수만 역수로 바꿔요.
  slip_multiplies_top_and_bottom: 자연수를 분자와 분모에 모두 곱했어요. 분자에만 곱해요.
  slip_keeps_common_denominator: 덧셈처럼 공통분모를 그대로 두었어요. 곱셈에서는 분모끼리도 곱해요.
  slip_cross_multiplies: 분자와 분모를 엇갈려 곱했어요. 분자는 분자끼리, 분모는 분모끼리 곱하세요.
  slip_fraction_of_inverted: 전체를 분자로 나눴어요. 분모로 나누고 분자를 곱하세요.
  slip_only_unit_fraction: 분모로 나누기만 하고 분자를 곱하지 않았어요.
  slip_percent_added_as_number: 백분율을 그냥 수처럼 더하거나 뺐어요. 먼저 그 비율만큼의 양을 구하세요.
  slip_only_the_change: 그건 변한 양이에요. 처음 양에 더하거나 처음 양에서 빼야 해요.
  slip_change_reversed: 증가와 감소를 바꿔서 계산했어요.
  slip_divides_by_percent: 전체를 백분율의 수로 나눴어요. 그 방법은 십 퍼센트일 때만 맞아요.
  slip_percent_place_value: 소수점을 옮긴 자릿수가 틀렸어요. 퍼센트는 백분의 몇이라는 뜻이에요.
  slip_squares_term_by_term: 각 항을 따로 거듭제곱했어요. 괄호의 곱으로 쓰고 모든 항끼리 곱하세요.
  slip_middle_term_once: 가운데 항을 한 번만 셌어요. 괄호를 제곱하면 가운데 항이 두 번 나와요.
  slip_sign_lost_over_bracket: 괄호 앞의 음의 부호를 괄호 안의 모든 항에 적용하지 않았어요.
  slip_only_first_term: 괄호 안의 한 항에만 제대로 곱했어요. 모든 항에 곱해야 해요.
  slip_only_first_and_last: 앞 항끼리, 뒤 항끼리만 곱했어요. 두 괄호를 곱하면 항이 네 개 나와요.
  slip_adds_in_bracket: 괄호를 풀 때 곱해야 할 수를 더했어요.
  slip_sign_of_product: 곱의 부호가 틀렸어요. 부호가 같으면 양수, 다르면 음수예요.
  slip_root_term_by_term: 제곱근을 항마다 따로 구했어요. 합의 제곱근은 제곱근의 합과 달라요.
  slip_square_left_unrooted: 제곱인 인수를 근호 밖으로 꺼내면서 제곱을 없애지 않았어요.
  slip_left_to_right: 앞에서부터 차례로 계산했어요. 거듭제곱, 곱셈, 나눗셈을 덧셈, 뺄셈보다 먼저 해요.
  slip_whole_added_to_top: 자연수를 분자에 그대로 더했어요. 먼저 자연수를 분수로 고치세요.
  slip_adds_before_subtracting: 우선순위가 같은 계산의 순서를 바꿨어요. 앞에서부터 차례로 계산해요.
  slip_multiplies_before_power: 거듭제곱보다 곱셈을 먼저 했어요. 거듭제곱이 먼저예요.
  slip_minus_a_negative: 음수를 빼는 것을 그냥 뺄셈으로 계산했어요. 양수를 더하는 것과 같아요.
  slip_two_negatives_add: 음수 두 개를 양수로 바꿨어요. 그 규칙은 곱셈과 나눗셈에만 쓰고 덧셈에는 쓰지 않아요.
  slip_negative_sum: 덧셈이나 뺄셈에서 부호를 잘못 다뤘어요. 수직선에서 생각해 보세요.
  slip_negative_squared: 거듭제곱에서 음의 부호를 잘못 다뤘어요. 부호가 괄호 안에 있을 때만 함께 거듭제곱해요.
  slip_negative_product: 음의 부호를 빠뜨렸어요. 음수와 양수를 곱하거나 나누면 음수예요.
  slip_multiplies_exponents: 지수끼리 곱했어요. 밑이 같은 거듭제곱의 곱셈은 지수끼리 더해요.
  slip_divides_exponents: 지수끼리 나눴어요. 밑이 같은 거듭제곱의 나눗셈은 지수끼리 빼요.
  slip_adds_exponents_dividing: 지수끼리 더했어요. 밑이 같은 거듭제곱의 나눗셈은 지수끼리 빼요.
  slip_power_of_power_added: 지수를 잘못 계산했어요. 거듭제곱의 거듭제곱은 지수끼리 곱해요.
  slip_coefficient_not_raised: 괄호 안의 계수를 거듭제곱하지 않았어요. 모든 인수를 거듭제곱해야 해요.
  slip_multiplies_bases: 밑끼리도 곱하거나 나눴어요. 밑은 그대로 두어요.
  slip_coefficients_like_exponents: 계수를 지수처럼 더하거나 뺐어요. 계수끼리는 곱하거나 나눠요.
  slip_zero_power: 지수가 영인 거듭제곱을 잘못 계산했어요. 거듭제곱을 자기 자신으로 나누면 얼마인지 생각해 보세요.
  slip_negative_power: 지수가 음수라서 값도 음수라고 보았어요. 음의 지수는 역수를 뜻해요.
  slip_root_as_half: 제곱근을 나눗셈처럼 계산했어요. 거듭제곱해서 그 수가 되는 수를 찾아야 해요.
  slip_power_as_product: 거듭제곱을 지수를 곱하는 것으로 착각했어요. 같은 수를 거듭 곱한다는 뜻이에요.
  slip_joins_unlike_terms: 동류항이 아닌 항을 합쳤어요. 문자와 차수가 같은 항끼리만 합칠 수 있어요.
  slip_adding_raises_power: 동류항을 더하면서 차수를 바꿨어요. 계수만 바뀌어요.
  slip_letter_taken_away: 문자까지 없앴어요. 계수끼리 빼고 문자는 그대로 두세요.
  slip_sign_left_behind: 동류항을 정리하다가 음의 부호를 빠뜨렸어요. 각 항은 앞의 부호와 함께 움직여요.
  slip_cancels_terms: 합의 일부만 약분하거나 나눴어요. 분자와 분모 전체의 공통인수만 약분할 수 있어요.
  slip_squares_as_square: 제곱의 차를 완전제곱식으로 썼어요. 합과 차의 곱이 되어야 해요.
  slip_square_not_rooted: 제곱수를 그대로 쓰거나 반으로 나눴어요. 괄호 안에는 그 제곱근이 들어가요.
  slip_factor_signs: 수는 맞지만 괄호 안의 부호가 틀렸어요. 전개해서 확인해 보세요.
  slip_factor_from_one_term: 공통인수를 한 항에서만 묶어 냈어요. 모든 항을 공통인수로 나누세요.
  slip_drops_the_one: 공통인수로 묶어 내면서 항 하나가 사라졌어요. 그 자리에는 일이 남아요.
  slip_pair_misses_sum: 두 수의 곱은 상수항과 같지만, 합이 일차항의 계수와 달라요.
  slip_pair_misses_product: 두 수의 합은 일차항의 계수와 같지만, 곱이 상수항과 달라요.
  slip_sum_and_product_swapped: 합과 곱을 바꿔 생각했어요. 두 수의 곱이 상수항이에요.
  slip_keeps_direction: 부등호의 방향을 바꾸지 않았어요. 음수를 곱하거나 음수로 나눌 때, 양변을 서로 바꿀 때는 방향이 바뀌어요.
  slip_turns_needlessly: 부등호의 방향을 바꿨어요. 음수를 곱하거나 음수로 나눌 때만 바뀌어요.
  slip_only_positive_root: 양의 제곱근만 구했어요.
  slip_divides_by_unknown: 양변을 미지수로 나눠서 근 하나를 잃었어요. 나누지 말고 인수분해하세요.
  slip_roots_from_factors: 괄호 안의 수를 부호 그대로 근으로 썼어요. 각 인수가 영이 되는 값을 구하세요.
  slip_factor_coefficient_ignored: 괄호 안의 계수를 빠뜨렸어요. 각 인수의 방정식을 끝까지 푸세요.
  slip_product_not_zero: 각 인수를 우변과 같다고 놓았어요. 그 방법은 우변이 영일 때만 쓸 수 있어요.
  slip_square_undone_wrongly: 제곱을 반으로 나누거나 무시했어요. 제곱은 제곱근으로 풀어요.
  slip_formula_sign: 근의 공식에서 부호를 틀렸어요. 분자는 -b로 시작하고, 근호 안은 b^2 - 4ac예요.
  slip_formula_denominator: 근의 공식에서는 분자 전체를 2a로 나눠요.
  slip_minus_dropped: 미지수가 있는 항의 음의 부호를 빠뜨렸어요.
  slip_moves_without_sign: 이항하면서 부호를 바꾸지 않았어요. 양변에 반대 계산을 똑같이 하세요.
  slip_same_operation: 반대 계산 대신 같은 계산을 했어요. 곱셈은 나눗셈으로, 나눗셈은 곱셈으로 없애요.
  slip_subtracts_coefficient: 계수를 뺐어요. 계수는 미지수에 곱해져 있으니 계수로 나누세요.
  slip_divides_upside_down: 나누는 수와 나누어지는 수를 바꿨어요.
  slip_one_term_only: 일부 항에만 곱하거나 나눴어요. 양변의 모든 항에 해야 해요.
  slip_stops_before_dividing: 마지막 단계가 빠졌어요. 아직 미지수만 남지 않았어요.
  slip_one_side_only: 한 변에서만 항을 없앴어요. 양변에 똑같이 하세요.
  slip_unknowns_swapped: 두 미지수의 값이 서로 바뀌었어요.
  slip_elimination_sign: 가감법을 잘못 썼어요. 부호가 다르면 더하고 같으면 빼되, 양변에 똑같이 하세요.
  slip_one_side_scaled: 방정식의 한 변에만 곱했어요.
  slip_power_not_lowered: 지수를 앞에 곱했지만 지수를 하나 줄이지 않았어요.
  slip_exponent_not_brought_down: 지수는 줄였지만 원래 지수를 앞에 곱하지 않았어요.
  slip_negative_exponent_sign: 음의 지수를 앞에 곱하면서 부호를 빠뜨렸어요.
  slip_constant_kept: 상수항을 그대로 두었어요. 상수는 미분하면 사라져요.
  slip_linear_term_lost: 일차항을 빠뜨렸어요. 일차항을 미분하면 계수가 남아요.
  slip_power_raised: 적분할 때처럼 지수를 늘렸어요. 미분하면 지수가 줄어요.
  slip_coefficient_mishandled: 계수를 빠뜨리거나 더했어요. 계수에는 지수를 곱해요.
  slip_factors_differentiated_apart: 각 부분을 따로 미분했어요. 곱의 미분법이나 몫의 미분법을 쓰세요.
  slip_inner_derivative_missing: 속미분을 빠뜨렸어요. 합성함수를 미분할 때는 속함수의 도함수를 곱해요.
  slip_sine_and_cosine_signs: 사인과 코사인의 도함수의 부호를 헷갈렸어요.
  slip_exponential_as_power: 지수함수를 다항함수처럼 미분했어요. 그 공식은 지수가 상수일 때만 써요.
  slip_joins_before_solving: 상수항을 미지수가 있는 항과 합쳤어요. 둘은 동류항이 아니에요.
  slip_solved_as_equation: 방정식처럼 풀었어요. 그 값은 해의 범위의 경계일 뿐이에요.
  slip_letter_not_multiplied: 문자끼리 곱하지 않았어요. 같은 문자를 곱하면 제곱이 돼요.
  slip_leading_coefficient_dropped: 가운데 항을 나누는 두 수를 그대로 괄호에 넣었어요.
  slip_zero_appended: 끝에 영만 붙였어요. 소수는 그래도 값이 그대로이니 소수점을 옮겨야 해요.
  slip_wrong_operation: 곱셈을 덧셈이나 뺄셈과 헷갈렸어요.
  slip_decimal_point: 숫자는 맞지만 소수점의 위치가 틀렸어요.
  slip_points_not_aligned: 소수점의 자리를 맞추지 않았어요.
  slip_decimal_parts_apart: 소수점 앞과 뒤를 서로 다른 수처럼 따로 계산했어요.
  slip_smaller_from_larger: 받아내림을 하지 않고 자리마다 큰 수에서 작은 수를 뺐어요.
  slip_carry_dropped: 받아올림을 빠뜨렸어요.
  slip_fraction_digits_copied: 숫자를 그대로 옮겨 적었어요. 분수는 분자를 분모로 나눈 값이에요.
  slip_cut_short: 반올림하지 않고 버림했어요.
  slip_exponent_sign: 십의 거듭제곱에서 지수의 부호가 틀렸어요. 일보다 작은 수는 지수가 음수예요.
  slip_total_not_divided: 그건 합계예요. 평균은 합계를 자료의 개수로 나눈 값이에요.
  slip_median_unsorted: 크기순으로 늘어놓지 않고 가운데 값을 골랐어요.
  slip_averages_confused: 평균, 중앙값, 최빈값을 헷갈렸어요.
  slip_factors_and_multiples: 약수와 배수를 헷갈렸어요.
  slip_multiple_not_lowest: 수를 그냥 곱했어요. 더 작은 공배수가 있어요.
  slip_conversion_reversed: 단위를 거꾸로 바꿨어요. 단위가 작아지면 수는 커져요.
  slip_conversion_factor: 단위를 바꿀 때 몇 배인지를 잘못 알았어요.

  because_keeps_direction: 음수를 곱하거나 음수로 나누면 수직선에서 좌우가 뒤집혀요. 2 < 3이지만 -2 > -3이죠. 그래서 부등호의 방향을 바꿔야 해요.
  because_adds_denominators: 분모는 조각의 크기이고, 크기가 같은 조각끼리만 함께 셀 수 있어요. 반과 반을 더하면 2/4가 아니라 1이잖아요.
  because_minus_a_negative: 뺄셈은 덧셈과 반대 방향으로 움직여요. -5를 더하면 5만큼 작아지니까, -5를 빼면 5만큼 커져요.
  because_sign_lost_over_bracket: 빼기는 괄호 전체에 적용돼요. 10 - (3 + 2)는 5인데, 이건 10 - 3 + 2가 아니라 10 - 3 - 2와 같아요.
  because_only_first_term: 괄호는 한 덩어리예요. 3(4 + 2)는 18인데, 이건 3 × 4 + 2가 아니라 3 × 4 + 3 × 2와 같아요.
  because_squares_term_by_term: 수를 넣어 보세요. (3 + 4)^2은 49지만 3^2 + 4^2은 25예요. 3 × 4가 두 번 빠졌어요.
  because_moves_without_sign: 이항은 사실 양변에 같은 계산을 하는 거예요. + 5를 없애려면 5를 빼야 하고, 등식이 유지되려면 양변에서 모두 빼야 해요.
  because_divisor_not_flipped: 나눗셈은 몇 번 들어가는지를 묻는 거예요. 1에는 1/2이 두 번 들어가니까, 1/2로 나누는 건 2를 곱하는 것과 같아요.
  because_left_to_right: 곱은 한 덩어리로 보기로 약속했어요. 3 + 4 × 5는 3에 4 × 5를 더한 거예요. 덧셈을 먼저 하려면 (3 + 4) × 5로 써요.
  because_multiplies_exponents: 풀어서 써 보세요. x^2 × x^3은 (x × x) × (x × x × x)라서 x를 다섯 번 곱한 거예요.
  because_only_positive_root: 음수도 제곱하면 양수예요. 3과 -3은 둘 다 제곱하면 9가 돼요.
  because_divides_by_unknown: 미지수가 0일 수도 있는데 0으로는 나눌 수 없어요. 인수분해하면 그 경우를 놓치지 않아요.
  because_zero_power: 거듭제곱을 자기 자신으로 나누면 1이고, 지수법칙으로 계산하면 지수가 0이 되기 때문이에요.

  # Why an answer is correct
  identical: 정답과 일치해요.
  equivalent: 둘은 서로 같아요.
  same_solutions: 해가 서로 같아요.
  up_to_constant: 상수 차이를 빼면 같아요.
  within_tolerance: 허용 오차 안에 있어요.
  rounded: 문제에서 요구한 대로 반올림했어요.
  if_positive: 문자가 모두 양수일 때 성립해요.
  solves: 식을 만족하고, 다른 해는 없어요.
  satisfies: 그 값을 대입하면 식이 성립해요.
  similar: 정답과의 유사도가 {cosine}{으로/로} 기준 구간보다 높아요. 식을 검증하지는 않았어요.

  # Why it is wrong
  different: 값이 달라요.
  sign: 부호가 틀렸어요.
  sign_of_term: 한 항의 부호가 틀렸어요.
  factor: "{factor}배만큼 차이가 나요."
  reciprocal: 분자와 분모가 바뀌었어요.
  constant: 상수만큼 차이가 나요.
  only_sometimes: 어떤 값에서는 같지만 항상 같지는 않아요.
  rounding: 가깝지만 반올림 때문에 값이 달라요.
  figures: 유효숫자 {count}개로 나타내세요.
  places: 소수점 아래 {count}자리까지 나타내세요.
  unit: 단위가 틀렸어요.
  unit_missing: 단위가 빠졌어요.
  unit_not_asked: "{unit} 단위로 나타내세요."
  missing_root: 빠진 근이나 값이 있어요.
  extra_root: 답이 아닌 값이 들어 있어요.
  different_solutions: 해가 달라요.
  boundary: 경계의 값을 포함하는지가 달라요.
  variable: "{got}{이/가} 아니라 {expected}에 대한 답이어야 해요."
  kind: 문제에서 요구한 것과 종류가 다른 답이에요.
  size: 꼴이나 성분의 개수가 달라요.
  order: 순서가 달라요.
  undefined: 값이 있어야 할 곳에서 실숫값을 갖지 않아요.
  undefined_reference: 정답이 정의되지 않는 곳에서 값을 가져요.
  constant_missing: 적분상수가 빠졌어요.
  not_antiderivative: 미분해도 원래 식이 나오지 않아요.
  blank: 답이 없어요.
  retyped: 문제를 그대로 옮겨 적었어요.
  not_worked_out: 값은 같지만 계산을 끝내지 않았어요.
  not_solved: 같은 식이지만 아직 다 풀지 않았어요.
  not_factored: 같은 식이지만 끝까지 인수분해하지 않았어요.
  not_expanded: 같은 식이지만 전개해서 동류항을 정리하지 않았어요.
  not_lowest_terms: 값은 같지만 기약분수가 아니에요.
  not_simplified: 값은 같지만 더 간단히 할 수 있어요.
  not_decimal: 값은 같지만 정수나 소수로 나타내야 해요.
  not_fraction: 값은 같지만 분수로 나타내야 해요.
  not_mixed: 값은 같지만 대분수로 나타내야 해요.
  not_scientific: 값은 같지만 a × 10^n 꼴로 나타내야 해요.
  does_not_satisfy: "{point}{을/를} 대입하면 좌변은 {left}, 우변은 {right}{이에요/예요}."
  undefined_there: "{point}{을/를} 대입하면 한 변의 값이 정의되지 않아요."
  one_unknown: 그 값은 맞아요. 이제 다른 미지수도 구해 보세요.
  solves_partly: 그것도 해이지만, 다른 해가 더 있어요.
  dissimilar: 정답과의 유사도가 {cosine}{으로/로} 기준 구간보다 낮아요. 식을 검증하지는 않았어요.

  # Evidence
  values: "{got}{이/가} 아니라 {expected}{이/가} 나와야 해요."
  counter_example: 예를 들어 {point}일 때 {expected}{이/가} 나와야 하는데 {got}{이/가} 나와요.
  derivatives_differ: "{point}에서 미분계수가 {expected}{이/가} 되어야 하는데 {got}{이에요/예요}."
  gap: 차이는 {gap}{이에요/예요}.
  at_point: "{point}{을/를} 대입해 보세요."
  only_reference: 예를 들어 {point}{은/는} 해인데 빠져 있어요.
  only_answer: 예를 들어 {point}{은/는} 해가 아닌데 들어 있어요.
  lacks: "{member}{이/가} 빠졌어요."
  has_extra: "{member}{은/는} 답이 아니에요."
  in_entry: "(성분 위치: {position})"
  units: "{got}{이/가} 아니라 {expected} 단위여야 해요."
  rounds_to: 바른 답은 {expected}{이에요/예요}.
  between: "{before}에서 {after}{으로/로} 넘어가는 부분이에요."

  # Why it is undecided
  unproven: 같다는 것을 보이지도, 반례를 찾지도 못했어요.
  bad_reference: 정답을 읽을 수 없어요.
  unexpected: “{found}” 부분을 읽지 못했어요. (x+1)/2나 루트 3처럼 써 보세요.
  unfinished: 식이 중간에 끝났어요. 괄호나 항이 빠지지 않았나요?
  arguments: "{function}에 넣은 값의 개수가 맞지 않아요."
  ragged_matrix: 행렬의 행마다 성분의 개수가 달라요.
  date: 날짜나 시각처럼 보여요. 스프레드시트는 1/2이나 2:3을 그렇게 바꾸곤 해요. 열의 서식을 텍스트로 바꾸고 다시 입력해 주세요.
  which_unknown: 어느 미지수의 값인가요? x = 1처럼 써 주세요.
  cell_error: 입력한 내용 대신 {found} 오류가 들어 있어요. 열의 서식을 텍스트로 바꾸고 다시 입력해 주세요.
  separator: 점이나 쉼표를 파일의 다른 답과 다르게 읽어야만 맞는 답이에요.
  words: 말로 쓴 답이라 비교할 수 없어요.
  unclear_words: “{word}” 때문에 뜻이 달라질 수 있어요. 답만 써 주세요.
  other_noun: 수는 맞지만 정답은 {expected}, 이 답은 {got}{을/를} 세고 있어요.
  several_answers: 답이 여러 개로 보여요. 최종 답만 써 주세요.
  broken_chain: "{left}{과/와} {right}{이/가} 같다고 썼지만 둘은 달라요."
  unsupported: "{part}{은/는} 계산하지 못해요."
  both_identities: 둘 다 항등식이지만 서로 다른 식에 대한 거예요.
  perhaps_incomplete: 그 값은 식을 만족하지만 다른 해가 더 있는지는 알 수 없어요.
  roots_or_unknowns: 값은 맞지만 번호를 붙인 순서가 달라요.
  new_variables: 앞줄에 없던 문자가 있어요.
  tolerance_too_wide: 허용 오차 {tolerance}{이/가} 정답보다 훨씬 커요. 백분율로 적어 주세요.
  too_long: "{limit}자를 넘어서 너무 길어요."
  too_deep: 괄호가 {limit}겹보다 깊어요.
  too_large: 너무 커서 계산할 수 없어요.
