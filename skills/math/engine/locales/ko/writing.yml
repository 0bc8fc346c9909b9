# The Korean for what the math engine writes, in the terms of Korean schools. Model-written.

label: "{number}번"

formulas:
  '\bsqrt\((\d+|[a-z])\)': √\1
  '\bsqrt(?=\()': √
  '(?<=\d)[ ·]√': √
  '(?<![A-Za-z]{2})\sor\s': " 또는 "
  '(?<![A-Za-z]{2})\sand\s': ", "
  '\botherwise\b': 그 밖의 경우
  '^∅$': 해 없음
  '^ℝ$': 모든 실수
  '^undefined$': 정의되지 않음
  '^(?:yes|true)$': 참
  '^(?:no|false)$': 거짓
  ' ?\bwon\b': 원
  ' ?\bdollars?\b': 달러
  '(?<=/)hours?\b|hours?(?=\^)': h
  ' ?\bhours?\b|(?<=\d) h\b(?![\^/])': 시간
  '(?<!/) ?\bmin(?:ute)?s?\b(?![(^])': 분
  '(?<!/) ?\bsec(?:ond)?s?\b(?![(^])': 초
  ' ?\bdays?\b': 일
  ' ?\bweeks?\b': 주
  ' ?\bmonths?\b': 개월
  ' ?\byears?\b': 년
  ' ?\bmiles?\b': 마일
  ' ?\binch(?:es)?\b': 인치
  '\bmeters?\b': m
  '\bgrams?\b': g
  '\bliters?\b': L
  '\btonnes?\b': t

# The first that fits is used. A blank holds a formula, never words.
questions:
  "Work out {a}.": "{a}{을/를} 계산하세요."
  "Write {a} in lowest terms.": "{a}{을/를} 기약분수로 나타내세요."
  "Write {a} as a decimal.": "{a}{을/를} 소수로 나타내세요."
  "Write {a} as a mixed number.": "{a}{을/를} 대분수로 나타내세요."
  "Write {a} as a percentage.": "{a}{을/를} 백분율로 나타내세요."
  "Write {a} in standard form.": "{a}{을/를} a × 10^n 꼴로 나타내세요. (1 ≤ a < 10)"
  "Write {a} as a product of primes.": "{a}{을/를} 소인수분해하세요."
  "What is {a}, in lowest terms?": "{a}{을/를} 계산하여 기약분수로 나타내세요."
  "What is {a} of {b}?": "{b}의 {a}{은/는} 얼마인가요?"
  "Find {a} of {b}.": "{b}의 {a}{은/는} 얼마인가요?"
  "Increase {a} by {b}.": "{a}에서 {b} 증가한 값을 구하세요."
  "Decrease {a} by {b}.": "{a}에서 {b} 감소한 값을 구하세요."
  "Simplify the ratio {a}.": "{a}{을/를} 가장 간단한 자연수의 비로 나타내세요."
  "Simplify {a}.": "{a}{을/를} 간단히 하세요."
  "Solve {a} for {x}.": "{a}{을/를} {x}에 대하여 푸세요."
  "Solve {a} and {b}.": 연립방정식 {a}, {b}{을/를} 푸세요.
  "Solve {a}.": "{a}{을/를} 푸세요."
  "Make {x} the subject of {a}.": "{a}{을/를} {x}에 대하여 푸세요."
  "Expand and simplify {a}.": "{a}{을/를} 전개하여 간단히 하세요."
  "Expand {a}.": "{a}{을/를} 전개하세요."
  "Factorise {a}.": "{a}{을/를} 인수분해하세요."
  "Differentiate {a}.": "{a}{을/를} 미분하세요."
  "Integrate {a}.": "{a}의 부정적분을 구하세요."
  "Find the mean of {a}.": "{a}의 평균을 구하세요."
  "Find the median of {a}.": "{a}의 중앙값을 구하세요."
  "Find the mode of {a}.": "{a}의 최빈값을 구하세요."
  "Find the range of {a}.": "{a}의 범위를 구하세요."
  "Find the sum of {a}.": "{a}의 합을 구하세요."
  "Find the highest common factor of {a}.": "{a}의 최대공약수를 구하세요."
  "Find the lowest common multiple of {a}.": "{a}의 최소공배수를 구하세요."
  "List the factors of {a}.": "{a}의 약수를 모두 구하세요."
  "Convert {a} to {unit}.": "{a}{은/는} 몇 {unit}인가요?"
  "Work out {a} of {b}.": "{b}의 {a}{은/는} 얼마인가요?"
  "Work out {a} in {unit}.": "{a}{은/는} 몇 {unit}인가요?"
  "{question} as a decimal.": "{question} 답은 소수로 나타내세요."
  "{question} as a fraction.": "{question} 답은 분수로 나타내세요."
  "{question} as a percentage.": "{question} 답은 백분율로 나타내세요."
  "{question} as a mixed number.": "{question} 답은 대분수로 나타내세요."
  "{question} in standard form.": "{question} 답은 a × 10^n 꼴로 나타내세요."
  "{question} in lowest terms.": "{question} 답은 기약분수로 나타내세요."
  "{question} to {count} significant figures.": "{question} 답은 유효숫자 {count}개로 나타내세요."
  "{question} to {count} decimal places.": "{question} 답은 반올림하여 소수점 아래 {count}자리까지 나타내세요."
  "{question} to the nearest {size}.": "{question} 답은 반올림하여 {size}의 자리까지 나타내세요."
  "A price rises from {a} to {b}. By what percentage does it rise?": 가격이 {a}원에서 {b}원으로 올랐어요. 몇 % 올랐나요?
  Divide the rise by the price before it.: 오른 금액을 처음 가격으로 나누세요.
  "Two angles of a triangle are {a} and {b}. What is the third?": 삼각형의 두 각이 {a}, {b}일 때 나머지 한 각의 크기를 구하세요.
  The three angles add up to 180°.: 삼각형의 세 각의 크기의 합은 180°예요.
  "A right triangle has legs of {a} and {b}. How long is its hypotenuse?": >-
    직각을 낀 두 변의 길이가 {a}, {b}인 직각삼각형의 빗변의 길이를 구하세요.
  Use Pythagoras' theorem.: 피타고라스 정리를 쓰세요.
  Give the unit too.: 단위도 함께 쓰세요.
  "What is the area of a circle of radius {r}, to 3 significant figures?": >-
    반지름이 {r}인 원의 넓이를 반올림하여 유효숫자 3개로 나타내세요. (π = 3.14159…)
  The area is π times the square of the radius.: 원의 넓이는 반지름의 제곱에 π를 곱한 값이에요.
  "A train goes {a} in {t} hours. What is its average speed?": 기차가 {t}시간 동안 {a}를 달렸어요. 평균 속력을 구하세요.
  Divide the distance by the time.: 거리를 시간으로 나누세요.

topics:
  arithmetic: 사칙연산, 혼합 계산, 연산, 암산, 산수
  addition: 덧셈과 뺄셈, 덧셈, 뺄셈, 더하기, 빼기
  multiplication: 곱셈, 곱하기, 구구단
  division: 나눗셈, 나누기
  negative numbers: 정수의 계산, 음수, 정수
  decimals: 소수의 계산, 소수
  fractions: 분수, 약분, 통분, 분수의 덧셈, 분수 덧셈, 분수의 뺄셈, 분수 뺄셈, 분수의 곱셈, 분수 곱셈, 분수의 나눗셈, 분수 나눗셈
  percentages: 백분율, 퍼센트
  ratio: 비와 비율, 비율, 비례
  algebra: 문자와 식, 대수
  simplifying: 동류항 정리, 동류항, 식의 계산, 일차식
  linear equations: 일차방정식, 방정식, 1차방정식, 이항
  rearranging: 등식의 변형
  inequalities: 일차부등식, 부등식
  simultaneous equations: 연립방정식, 연립, 연립일차방정식
  expanding: 식의 전개, 전개, 곱셈 공식, 분배법칙
  factorising: 인수분해
  quadratics: 이차식과 이차방정식, 이차방정식, 2차방정식, 이차식, 근의 공식
  indices: 지수법칙, 지수, 거듭제곱
  standard form: 10의 거듭제곱 표기, 과학적 표기
  surds: 제곱근, 루트, 근호
  derivatives: 미분, 도함수
  integration: 적분
  calculus: 미적분
  averages: 평균, 대푯값, 통계
  geometry: 도형, 기하, 각도, 피타고라스
  units: 단위와 속력, 단위, 속력

glossary:
  피타고라스, 빗변: 직각삼각형에서 a^2 + b^2 = c^2이 성립해요. c는 직각과 마주 보는 가장 긴 변인 빗변이에요.
  소수, 합성수: >-
    소수는 2, 3, 5, 7, 11처럼 1보다 큰 자연수 중 약수가 1과 자기 자신뿐인 수이고, 약수가 더 있으면 합성수예요. 0.5처럼 소수점이 있는 수도 소수라고
    부르지만 다른 개념이에요.
  소인수, 소인수분해: 소인수분해는 자연수를 소수들의 곱으로 나타내는 거예요. 예를 들어 60 = 2^2 × 3 × 5예요.
  약수, 배수, 최대공약수, 최소공배수: >-
    약수는 어떤 수를 나누어떨어지게 하는 수이고, 배수는 그 수를 몇 배 한 수예요. 공약수 중 가장 큰 것이 최대공약수, 공배수 중 가장 작은 것이 최소공배수예요.
  평균, 중앙값, 최빈값, 대푯값: 평균은 합계를 개수로 나눈 값, 중앙값은 크기순으로 놓았을 때 가운데 값, 최빈값은 가장 많이 나오는 값이에요.
  혼합 계산, 계산 순서, 연산 순서, 사칙연산: 괄호 안을 먼저 계산하고, 거듭제곱, 곱셈과 나눗셈, 덧셈과 뺄셈 순서로 해요. 순위가 같으면 앞에서부터 계산해요.
  음수, 마이너스: 빚이 없어지면 그만큼 이득이듯, 음수를 빼는 것은 양수를 더하는 것과 같아요. 곱셈과 나눗셈에서는 부호가 같으면 양수, 다르면 음수예요.
  분수, 분자, 분모: 아래의 분모는 전체를 똑같이 몇으로 나눴는지를, 위의 분자는 그중 몇 개인지를 나타내요.
  약분, 기약분수: 분자와 분모를 공약수로 나누는 것이 약분이고, 값은 그대로예요. 더 약분할 수 없는 분수가 기약분수예요.
  통분, 분수의 덧셈, 분수 덧셈, 분수의 뺄셈, 분수 뺄셈: >-
    분자와 분모에 같은 수를 곱해 분모를 같게 만드는 것이 통분이에요. 분수를 더하거나 뺄 때는 통분한 다음 분자끼리 계산해요.
  가분수, 대분수, 진분수: 분자가 분모보다 작으면 진분수, 7/4처럼 같거나 크면 가분수예요. 7/4을 대분수로 쓰면 1 3/4이에요.
  역수, 분수의 나눗셈, 분수 나눗셈: 곱해서 1이 되는 수가 역수예요. 분수는 분자와 분모를 바꾸면 되고, 분수로 나눌 때는 그 역수를 곱해요.
  백분율, 퍼센트: 백분율은 기준량을 100으로 볼 때의 비율이에요. 15%는 15/100, 곧 0.15예요.
  비율, 비례배분: 비는 두 양을 견주는 방법이에요. 2:3은 전체를 똑같이 5로 나누어 2와 3씩 갖는다는 뜻이에요.
  0으로 나누, 0으로 나눌, 0으로 나눠, 0으로 못: 6 ÷ 0은 0을 곱해서 6이 되는 수여야 해요. 그런 수는 없으므로 정의하지 않아요.
  지수, 거듭제곱, 지수법칙: >-
    x^3은 x × x × x예요. 지수법칙은 x^a × x^b = x^(a+b), x^a ÷ x^b = x^(a-b), (x^a)^b = x^(ab), x^0 = 1, x^-a = 1/x^a이에요.
  제곱근, 루트, 근호: 제곱해서 a가 되는 수가 a의 제곱근이에요. 9의 제곱근은 3과 -3이고, √9는 그중 양수인 3이에요.
  과학적 표기: 수를 a × 10^n 꼴로 나타내는 방법이에요. a는 1 이상 10 미만이에요.
  유효숫자, 반올림: 반올림은 구하려는 자리 바로 아래 숫자가 5 이상이면 올리고 아니면 버리는 거예요. 유효숫자는 0이 아닌 첫 숫자부터 세어요.
  동류항, 계수: 3x와 5x처럼 문자와 차수가 같은 항이 동류항이고, 동류항끼리만 더하거나 뺄 수 있어요. 문자 앞에 곱해진 수가 계수예요.
  인수분해: 인수분해는 다항식을 인수들의 곱으로 나타내는 것으로, 전개를 거꾸로 하는 거예요.
  전개, 분배법칙: 전개는 분배법칙 a(b + c) = ab + ac로 괄호를 푸는 거예요. 괄호 안의 모든 항에 곱해요.
  곱셈 공식, 합차 공식: (a + b)^2 = a^2 + 2ab + b^2, (a - b)^2 = a^2 - 2ab + b^2, (a + b)(a - b) = a^2 - b^2이에요.
  방정식, 일차방정식, 이항: >-
    방정식은 미지수의 값에 따라 참도 거짓도 되는 등식이에요. 양변에 같은 계산을 해서 미지수만 남기면 풀려요. 이항은 양변에 같은 수를 더하거나 빼는 것이라
    부호가 바뀌어요.
  이차방정식, 근의 공식, 판별식: >-
    이차방정식 ax^2 + bx + c = 0의 근은 x = (-b ± √(b^2 - 4ac))/(2a)예요. 판별식 b^2 - 4ac가 양수이면 서로 다른 두 실근을, 0이면 중근을
    갖고, 음수이면 실근이 없어요.
  완전제곱식: (x + 3)^2처럼 다항식의 제곱인 식이에요. x^2 + bx + c는 (x + b/2)^2 + c - (b/2)^2으로 고칠 수 있어요.
  연립방정식, 가감법: 동시에 성립해야 하는 방정식들의 묶음이에요. 두 식을 더하거나 빼서 미지수 하나를 없애고 풀어요.
  부등식, 부등호: 방정식처럼 풀되, 음수를 곱하거나 음수로 나눌 때는 부등호의 방향을 바꿔요. 2 < 3이지만 -2 > -3이니까요.
  기울기, 일차함수: 직선의 기울기는 y의 증가량을 x의 증가량으로 나눈 값이에요. 일차함수 y = ax + b에서는 a예요.
  함수: x의 값이 정해지면 y의 값이 하나로 정해질 때, y를 x의 함수라고 해요.
  절댓값, 절대값: 절댓값은 수직선에서 0과 그 수 사이의 거리예요. |3|과 |-3|은 모두 3이에요.
  미분, 도함수: 도함수는 함수가 얼마나 빠르게 변하는지, 곧 그래프의 접선의 기울기를 나타내요. x^n을 미분하면 n x^(n-1)이에요.
  적분: 적분은 미분을 거꾸로 하는 계산으로, 그래프 아래의 넓이를 구할 때 써요. x^n을 적분하면 x^(n+1)/(n+1) + C예요.
  원주율, 파이, 원의 넓이, 원 넓이, 원의 둘레, 원 둘레, 원주: >-
    원주율 π는 원의 둘레를 지름으로 나눈 값으로 약 3.14159예요. 반지름이 r이면 둘레는 2πr, 넓이는 πr^2이에요.
  넓이, 둘레: 둘레는 도형의 테두리의 길이, 넓이는 그 안쪽의 크기예요. 직사각형의 넓이는 가로 × 세로, 삼각형의 넓이는 밑변 × 높이 ÷ 2예요.
  삼각비, 삼각함수, 사인, 코사인, 탄젠트: 직각삼각형에서 sin은 높이/빗변, cos은 밑변/빗변, tan는 높이/밑변이에요.
  로그: 로그는 지수를 구하는 계산이에요. 2^3 = 8이므로 밑이 2인 8의 로그는 3이에요.
  확률: 각 경우가 일어날 가능성이 같을 때, 확률은 그 사건의 경우의 수를 모든 경우의 수로 나눈 값이에요.
  정수, 유리수, 무리수: 정수는 자연수, 0, 음의 정수를 통틀어 말해요. 정수의 분수로 나타낼 수 있으면 유리수, π처럼 그럴 수 없으면 무리수예요.

workbook:
  Results: 채점 결과
  sheet: 시트
  row: 행
  name: 이름
  question: 문항
  answer: 학생 답
  reference: 정답
  verdict: 판정
  reason: 이유
  cause: 원인
  reference_read_as: 읽은 정답
  answer_read_as: 읽은 답
  misconception: 오개념
  credit: 득점 비율
  score: 점수
  out_of: 만점
  error: 오류
  correct: 맞음
  wrong: 틀림
  undecided: 보류
  answers: 답안 수
  percent: 득점률(%)
  feedback: 피드백
  reference_from: 정답 출처
  key: 정답표
  worked out: 자동 풀이
  marks: 배점
  commonest_wrong_answer: 가장 많은 오답
  its_cause: 그 원인
  learners: 학생 수
  also_written: 같은 값의 다른 표기
  similarity: 유사도
  note: 참고
