# How Korean mathematics is restated in the signs and words that the readers know. Model-written.
#
# A rule is `PATTERN: RESTATEMENT`, and the rules are applied in order. In a pattern, {name} is one of `pieces`, or any
# word of one of `tables`, and a space stands for any spacing or none. In a restatement, {1} is the first group, and
# {table:1} is its entry in a table. Words between ‹ and › are kept out of the formulas of later rules.

letters: 가-힣

pieces:
  start: (?<![가-힣])
  end: (?![가-힣])
  number: '-?\d[\d,]{0,20}(?:\.\d{1,20})?(?:/\d{1,20})?(?<!,)'
  apart: (?<![\w.,/^)])
  term: '(?:(?:\d{1,9} )?(?:sqrt\([\d.a-z]{1,9}\)|pi)|[\d.]{0,12}[a-z]{1,2}|[\d.]{1,12}|\([^()]{1,40}\))(?:\^(?:\d|\(\w{1,3}\)))?'
  value: (?<![\d./])(-?[\d./]{1,30})
  # Just after a formula, and just before one.
  after: '(?:(?<=[\dA-Za-z)\]}%°|!π∅])|(?<=[\dA-Za-z)\]}%°|!π∅]\s))'
  before: '(?=\s{0,3}[-\dA-Za-z(\[{√±π∅\\|])'
  opening: '(?:^|(?<=[가-힣›;?\n:,])|(?<=\.\s))'
  # A whole formula, with its commas, and the last of several, unless they are the parts of one answer.
  formula: '(?:^|(?<=[가-힣›;?\n]))([^가-힣‹›;?\n]{0,200}[\dA-Za-z)\]}%°|!π])'
  answer: '{opening}((?:\s?(?:[a-z]\s?=\s?)?-?[\d./]{1,20},){0,4}[^가-힣‹›;?\n,]{0,100}[\dA-Za-z)\]}%°|!π∅])'
  topic: (?:은|는|이|가)
  object: (?:을|를)
  as: (?:으로|로)
  rest: '[가-힣]{0,12}'
  copula: (?:입니다|입니당|이에요|이예요|예요|에요|이요|이여|이용|이다|이야|이지|이죠|이네요?|이잖아요?|(?:이었|였)(?:어요?|다|는데)|요|여|용|임|다|야|지|죠|네요?|잖아요?)
  sino: '[영일이삼사오육칠팔구십백천만]{1,12}'
  operator: (?:더하기|빼기|곱하기|나누기|분의|플러스|마이너스)
  counter: (?:개|명|마리|권|자루|장|살|세|대|송이|그루|조각|상자|봉지|병|잔|켤레|가지|쪽|층|칸|바퀴|회|묶음|모둠)
  length: '(?:의 길이)?{topic}? ({number}(?: (?:[cmk]?m|meter))?) (?:,|이고|인)?'
  perimeter: (?:둘레(?:의 길이)?|원주)
  please: '(?:\s?좀)?\s?(?:해|하여)?\s?(?:줘|주[세실시라셈삼겠]|줄|줭|쥬|봐|바라|달라|부탁)'

numerals:
  digits: {영: 0, 일: 1, 이: 2, 삼: 3, 사: 4, 오: 5, 육: 6, 칠: 7, 팔: 8, 구: 9, 하나: 1, 한: 1, 둘: 2, 두: 2, 셋: 3, 세: 3, 넷: 4,
    네: 4, 다섯: 5, 여섯: 6, 일곱: 7, 여덟: 8, 아홉: 9}
  tens: {열: 10, 스물: 20, 스무: 20, 서른: 30, 마흔: 40, 쉰: 50, 예순: 60, 일흔: 70, 여든: 80, 아흔: 90}
  scales: {십: 10, 백: 100, 천: 1000}
  groups: {만: 10000, 억: 100000000}
  # Most of these syllables are also words, so they are numbers only here. "십이요" may be 10 or 12, and is left.
  places:
    - '(?<![\d.=])(?<!=\s)((?:\d[\d.]{0,12}[백천만억]{1,3}\s?){1,6}(?:\d{1,4})?)(?<!\s)(?!큼|[\d.])'
    - '{start}({sino}?)(?= (?:{operator}|의 [가-힣]?제곱|퍼센트))'
    - '(?:{operator}|루트) ({sino}?)(?=(?:은|는|요|입니다)?{end}|{operator})(?<![십백천]이(?=요))'
    - '^(?:정?답[은는:]? )?((?![이오사일구만]\W*$){sino}?)(?<![십백천]이(?=요))(?=(?:요|입니다|이에요|예요|(?<![십백천])이요)?\W*$)(?<![십백천](?=이요))'
    - '^(?:정?답[은는:]? )?((?![이사일구](?!십|백|천|만)){sino})(?= (?:원|{counter}){copula}?\W*$)'
    - '(?:(?<![A-Za-z])[a-z]|엑스|와이)[은는] (?:마이너스 )?({sino}?)(?=(?:요|입니다|예요|이에요|이고)?{end})(?<![십백천]이(?=요))(?<![십백천](?=이요))'
    - '^(?:정?답[은는:]? )?((?:열|스물|서른|마흔|쉰)?(?:하나|둘|셋|넷|다섯|여섯|일곱|여덟|아홉)|스물|서른|마흔)(?={copula}?\W*$)'
    - '^(?:정?답[은는:]? )?((?:열|스물|서른|마흔|쉰)?(?:한|두|세|네|다섯|여섯|일곱|여덟|아홉)|열|스무|서른|마흔)(?= {counter}{copula}?\W*$)'

tables:
  unit: {제곱킬로미터: km^2, 제곱센티미터: cm^2, 세제곱센티미터: cm^3, 제곱미터: meter^2, 세제곱미터: meter^3, 킬로미터: km,
    키로미터: km, 센티미터: cm, 센치미터: cm, 센티: cm, 센치: cm, 밀리미터: mm, 미터: meter, 킬로그램: kg, 키로그램: kg, 밀리그램: mg,
    그램: gram, 톤: tonne, 밀리리터: mL, 리터: liter, 시간: hour, 분: min, 초: sec, 일: day, 년: year, 원: won, 달러: dollar,
    마일: mile, 인치: inch, 피트: ft, 파운드: lb, 헥타르: ha}
  speed: {시속: h, 분속: min, 초속: s}
  power: {제곱: 2, 세제곱: 3, 네제곱: 4, 다섯제곱: 5}
  name: {엑스: x, 와이: y, 파이: pi, 사인: sin, 싸인: sin, 코사인: cos, 탄젠트: tan, 로그: log, 루트: sqrt, 세제곱근: cbrt, 제곱근: sqrt}
  from: {이상: "[", 초과: (}
  to: {이하: "]", 미만: )}
  ordinal: {첫: 1, 둘: 2, 두: 2, 셋: 3, 세: 3, 넷: 4, 네: 4, 다섯: 5}
  ordinal_before: {첫: 0, 둘: 1, 두: 1, 셋: 2, 세: 2, 넷: 3, 네: 3, 다섯: 4}
  ordinal_word: {첫: first, 두: second, 세: third, 네: fourth, 다섯: fifth}
  place: {일: whole number, 십: 10, 백: 100, 천: 1000, 만: 10000}
  place_above: {일: 10, 십: 100, 백: 1000, 천: 10000, 만: 100000}
  form: {소수: as a decimal, 분수: as a fraction, 가분수: as a fraction, 대분수: as a mixed number, 백분율: as a percentage,
    "%": as a percentage, 기약분수: in lowest terms}
  task: {소인수분해: prime factors of, 인수분해: factorise, 전개: expand, 간단히: simplify, 간단하게: simplify, 정리: simplify,
    계산: work out, 통분: work out, 미분: differentiate, 도함수: differentiate, 부정적분: integrate, 적분: integrate, 평균값: mean of, 평균: mean of,
    중앙값: median of, 최빈값: mode of, 최대공약수: hcf, 최소공배수: lcm of, 약수: factors of, 총합: sum of, 합계: sum of,
    기울기: gradient of}

# For a value, wherever it stands: in chat, or alone in a cell.
values:
  '[\u1100-\u11ff]+|(?<=[가-힣])\^\^': " "
  '(?:실근|해|근)[가는이은도]? (?:없|존재하지 않){rest}|공집합': ∅
  '모든 실수|실수 전체': '\reals '
  '(?:{start}|(?<=하기)|(?<=분의)|(?<=너스))({name})(?= [-\d(a-z]|(?<=[스이])(?:[은는가의]|제곱|{operator}|{copula})?{end})': " {name:1} "
  '(?<=\d)\s{1,2}(?=[xy]\s)': ""
  '(?<![a-z\\])sqrt (\d{1,12}(?:\.\d{1,9})?|[a-z])(?![\d.a-z/^(])': sqrt({1})
  '플러스 마이너스|플마|뿔마': ±
  '(?:마이너스|음의(?= \d)|영하) ': "-"
  '(?<=\d) (?:점|쩜) (?=\d{1,9}(?!\d| 번))(?<!\s)': .
  # 2분의 1+루트5 and 2분의 x+1 don't say where the numerator ends, so they are left.
  '(?<![\w.^])(\d{1,12}) 분의 (-?\d{1,12})(?![\d.]| [-+±] sqrt)': "{2}/{1}"
  '(?<![\w.,/])(\d{1,9}) [과와] (?=\d{1,9}/\d)': "{1} "
  '{apart}(?<![\w)]\s)(-[\d.]{1,12}|-?\d{1,9}/\d{1,9}) 의(?= (?:{power}|\d{1,3} (?:제곱|승)))': "({1})의"
  '{after}의 (-?\d{1,3}|[a-z]) (?:제곱|승)(?!근)': "^({1})"
  '(?<=[a-z)]) (\d{1,3}) (?:제곱|승)(?!근)': "^{1}"
  '{after}(?<![a-z][-+]\d)(?:의|{object})? ({power})(?!근|수|미터|센티|킬로)(?:하면|한)?': "^{power:1}"
  '(?<![\w.^])([\d.]{1,12}|[a-z]) 분의 (-?{term})(?![\dA-Za-z.^]|[-+±](?!C)| [-+±] sqrt)': "{2}/{1}"
  '(?<![\w.^])({term}) 분의 (-?{term})(?![\dA-Za-z.^]|[-+±](?!C)| [-+±] sqrt)': "({2})/({1})"
  '(?<=\d) 팩토리얼': "!"
  '(?<=\d) 대 (?=\d)': ":"
  '{apart}({number}) {topic} ({number}) 보다 (?:더 )?[크큰큽커]{rest}': "{1} > {2} "
  '{apart}({number}) {topic} ({number}) 보다 (?:더 )?작{rest}': "{1} < {2} "
  '(?<![\w''])([a-z]) [은는가] (?=\S{1,30} (?:보다|이상|이하|초과|미만))': "{1} "
  '(?:\b[a-z]\s)?{value} ({from}) {value} ({to})': "{from:2}{1}, {3}{to:4}"
  '{value} (?:이상|보다 크거나 같{rest})': ">= {1} "
  '{value} (?:이하|보다 작거나 같{rest})': "<= {1} "
  '{value} (?:초과|보다 (?:큰 수|[크큽커][다니]*요?))': "> {1} "
  '{value} (?:미만|보다 (?:작은 수|작[다습니아요]*))': "< {1} "
  '(?<![\w''^])([a-z]) (?:의? 값)? [은는가이](?= (?:[-\d(±√]|sqrt))': "{1} ="
  '(?<=[\d)]) (?:퍼센트|퍼|프로)(?!그)': "%"
  '(?<=\d) 도(?! (?:맞|돼|되|정?답|해[가야예]|근|소수))(?!함수|형)': °
  라디안: '\radian '
  '(?<=[\d)]) ({unit})(?!(?<=일) (?:때|경우|까|걸|것|듯|거|텐|지|수|차)|(?<=분) [수해모자의]|(?<=원)(?:래|의? (?:넓이|둘레)))': " {unit:1} "
  '({speed}) ([\d.]{1,12} (?:km|meter|m))(?![/a-z])': "{2}/{speed:1}"
  '더하기|플러스': +
  빼기: " - "
  곱하기: "*"
  '나누기 (-?\d{1,9}/\d{1,9})': "/ ({1})"
  나누기: /
  '또는|혹은|{after}(?:이?거나|아니면|이?나(?=\s){before})': " or "
  '{after}(?:그리고|이고|고|이며|[과와]|이?랑|하고){before}': " and "
  '{after}{copula}{end}': " "

# For a sentence. Korean puts its verb last, so a word that the readers expect before a formula is moved there.
sentences:
  '\d{1,4} 명(?:이나|이|만)?(?= (?:틀[렸린]|맞[았혔힌]))': ‹how many›
  '{after}{counter}(?=(?:{topic}|{object}|{copula}|인가요?|씩)?{end})': ""
  '{after}{copula}{end}': " "
  '양변(?:에서|에|을) [^가-힣]{1,20}(?:{object}|{as})? (?:더|빼|뺐|뺀|곱|나[누눠눴]){rest}': ‹;›
  '^[-\dx]{1,9}(?:{object}|{as}) (?:더하|빼|곱하|나누|이항하)(?:면|니까)(?=[^가-힣]{1,40}=)|(?<=왜) [-\dx]{1,9}(?:{object}|{as}) (?:더|빼|곱|나[누눠]){rest}': ‹;›
  '(?:근의 공식|인수분해|완전제곱식|가감법|대입법)(?:{as}|{object}? (?:써서|이용{rest}|사용{rest}))(?= (?:풀|푸|구))': " "
  '{after}({topic}) (?:왜|어째서){before}': "{1} "
  '(?:[초중고]\d|\d{1,2} (?:학년|반|단원|학기)|\d{1,3} (?:페이지|번째 줄)|[일이삼123] 차(?= (?:방정|부등|함수|식))){rest}': ‹;›
  '^(\d{1,2}) 번{copula}?[\s.!]*$': "{1}"
  '(?:문항|문제) (\d{1,3})(?: 번{rest}|{topic}?(?= 정?답))': "‹question› {1} ‹;›"
  '(?<![\d.])(\d{1,3}) 번(?!씩)(?:째)?(?: (?:문제|문항))?{rest}': "‹question› {1} ‹;›"
  '({ordinal_word}) 번째(?! 자리| 줄)(?: (?:문제|거|것))?{rest}': "‹{ordinal_word:1} problem›"
  '(?:아까|이전|앞의?|저번|전) (?:그 )?(?:문제|거|꺼){rest}': ‹previous problem›
  '(?<![\d.])([\d.]{1,6}) 점(?:짜리|{as}|{copula}|{end}){rest}': "‹{1} marks›"
  '배점{rest}': ‹;›
  '(?:계산해|계산하|풀어) ?(?:보니까?|봤더니|봤는데|니까)(?<!\s)': ‹actually›
  '(=\s?-?\d{1,9})\s(?=\d{0,9}[a-z] [-+] \d{0,9}[a-z] =)': "{1} and "
  '정?답[은는을]? (?:(?:말하|알려 주|보여 주|가르쳐 주|얘기하)지는? [마말]|말고|빼고){rest}|풀지는? [마말]{rest}|스포 (?:금지|하지){rest}': ‹no spoilers›

  # How the answer is to be written
  '소수(?:점)? (?:아래 )?({ordinal})(?:째| 번째)? ?자리(?:까지|{as})?(?!에서)(?: 반올림{rest})?': "‹to {ordinal:1} dp›"
  '소수(?:점)? (?:아래 )?(\d)(?:째| 번째)? ?자리(?:까지|{as})?(?!에서)(?: 반올림{rest})?': "‹to {1} dp›"
  '소수(?:점)? (?:아래 )?({ordinal})(?:째| 번째) 자리에서 반올림{rest}': "‹to {ordinal_before:1} dp›"
  '({place})의 자리까지': "‹to the nearest {place:1}›"
  '({place})의 자리에서 반올림{rest}': "‹to the nearest {place_above:1}›"
  '반올림(?:하여|해서)(?= ‹to)': " "
  '(?<=›) 반올림{rest}': " "
  '유효 숫자 (\d{1,2})(?: (?:개|자리))?{rest}': "‹to {1} sf›"
  '퍼센트(?=로)': "%"
  '({form}) {as}{rest}': "‹{form:1}›"
  '(?:가장 )?간단한 (?:자연수의 )?비로': 간단히
  '약분{rest}': ‹in lowest terms›
  '{apart}({number}) {topic} ({number}) (?:의|중에?서?) 몇 (?:%|퍼센트|프로){rest}': "‹what percentage of {2} is {1}›"
  '{apart}({number}) (?:의|중에?서?) ({number}) {topic}? 몇 (?:%|퍼센트|프로){rest}': "‹what percentage of {1} is {2}›"
  '몇 (?:%|퍼센트|프로){rest}': ‹as a percentage›
  '(?:몇 ({unit})(?!의)|{start}({unit})(?: 단위)?{as}){rest}': "‹in {unit:1}{unit:2},›"
  '몇 ([A-Za-z]{1,4}(?:/[a-z]{1,3})?(?:\^\(?\d\)?)?){rest}': "‹in {1},›"
  '(?<=[을를은는]) ([A-Za-z]{1,4}(?:/[a-z]{1,3})?)(?: 단위)? {as}(?! 나[누눠]){rest}': "‹in {1},›"
  '(?<![\w+*/^=-])([a-z]) 에 (?:대하여|대해서?|관하여|관해서?)(?= (?:풀|푸|정리|나타))': "‹for {1},›"
  '(?<![\w+*/^=-])(?<![+*/^=-]\s)([a-z]) (?:의? 값)? (?:(?:{topic}|{object})?(?= (?:구[하해]|뭐|얼마|몇))|{topic}(?= (?:\?|$)))': "‹find {1}, for me›"

  # Arithmetic in words
  '{apart}({number})(?: won)? (?:에서|{object}|의)? ({number}) % (?:{object}|만큼)? (?:할인|감소|인하|줄이|깎|내리|세일){rest}': "‹decrease {1} by {2}%›"
  '{apart}({number})(?: won)? (?:에서|{object}|보다)? ({number}) % (?:{object}|만큼)? (?:증가|인상|늘리|올리|오르){rest}': "‹increase {1} by {2}%›"
  '{apart}({number})(?: won)? 의 ({number}) %': "{2}% * {1}"
  '{apart}({number})(?: won)? 의 (\d{1,9}/\d{1,9})': "({2}) * {1}"
  '{apart}({number}) 의 ({number}) 배(?!수)': "{1} * {2}"
  '{apart}({number}) 의 두 배': "{1} * 2"
  '{apart}({number}) 의 (?:절반|반)(?={topic}?{end})': "({1})/2"
  '{apart}({number}) 의 역수': "1/({1})"
  '{apart}({number}) 의 절[댓대]값': "|{1}|"
  '{apart}({number}) 의 세제곱근': "cbrt({1})"
  '{apart}({number}) 의 양의 제곱근': "sqrt({1})"
  '{apart}({number}) 의 제곱근': "‹solve for me› x^2 = {1}"
  '{apart}({number}) (?:에다?|and) ({number}) (?:{object}? 더[하해한]{rest}|의 합)': "{1} + {2} ‹is›"
  '{apart}({number}) (?:에다?|and) ({number}) (?:{object}? 곱[하해한]{rest}|의 곱)': "{1} * {2} ‹is›"
  '{apart}({number}) 에서 ({number}) {object}? (?:빼|뺀){rest}': "{1} - ({2}) ‹is›"
  '{apart}({number}) {topic} ({number}) (?:{as} 나[누눠]어? 떨어|의 배수){rest}': "‹is› {1} ‹divisible by› {2}"
  '{apart}(\d{1,12}) {object} (\d{1,12}) {as} 나[누눈눴]{rest} (?:때의? )?몫(?!과|이랑)': "floor({1}/{2})"
  '{apart}(\d{1,12}) {object} (\d{1,12}) {as} 나[누눈눴]{rest} (?:때의? )?나머지': "{1} - {2} * floor({1}/{2})"
  '{apart}({number}) {object} ({number}) {as} 나[누눠눈]{rest}': "{1} / ({2}) ‹is›"
  '(?<=[-/]\s)\(([\d.]{1,20})\)(?=\s‹is›)': "{1}"
  '^((?:원|직사각형|정사각형|삼각형))(?:에서|의|인데)? ((?:반?지름|가로|한 변|밑변)[^?\n]{1,60}?) (?:일 때|이?면|인데)? (넓이|둘레)': "{2} {1} {3}"
  '반지름{length} 원의? 넓이': "‹area of a circle with radius {1}›"
  '반지름{length} 원의? {perimeter}': "‹circumference of a circle with radius {1}›"
  '{start}지름{length} 원의? {perimeter}': "‹circumference of a circle with diameter {1}›"
  '가로{length} 세로{length} 직사각형의? 넓이': "‹area of a rectangle {1} by {2}›"
  '가로{length} 세로{length} 직사각형의? {perimeter}': "‹perimeter of a rectangle {1} by {2}›"
  '한 변{length} 정사각형의? 넓이': "‹area of a rectangle {1} by {1}›"
  '한 변{length} 정사각형의? {perimeter}': "‹perimeter of a rectangle {1} by {1}›"
  '밑변{length} 높이{length} 삼각형의? 넓이': "‹area of a triangle with base {1} and height {2}›"
  '{apart}1 (?:부터|에서) ([1-9]\d{0,8}) 까지의? (?:자연수{object}? )?(?:다 |모두 )?(?:더[하해한]{rest}|의? 합)': "{1} * ({1} + 1)/2"
  '(?<![a-z\\])log (\d{1,3})(?:\s{1,3}|의 )(\d{1,12})(?![\d.a-z])': log_{1}({2})
  # In Korean schools a bare log is to base 10.
  '(?<![a-z\\])log (\d{1,12}(?:\.\d{1,9})?)(?![\s(]{0,3}[\d.a-z]| 의)': log_10({1})
  '(?<=\d)\s%\s(?=\d)': " 나머지 "
  '{formula} {object} ({number}) (?:부터|에서) ({number}) 까지 정?적분{rest}': "∫_{{2}}^{{3}} ({1}) dx"
  '^(?:그럼 )?(?:거기에?|그거에?|그걸|그것을|여기에)(?= [-+*/] \d)': ‹that›
  '^(?:그럼 )?(?:그거|그것|그)의? (?:두|2) 배{rest}': ‹double that›

  '{opening}([^가-힣‹›=<>;\n]{0,40}(?<![a-z])[xy](?![a-z])[^가-힣‹›=<>;\n]{0,40})[은는] (?={number}(?![\w^(/.]{0,3}[a-z^(]| [-+*/]|\d{0,9}[과와랑]| and))': "{1} = "

  # Tasks
  '{after}{topic}? 소수(?:야|인가|인지|예요|에요|니|냐|임|입니까|일까|지|죠| 맞| 아니| 아닌|(?= (?:\?|$))){rest}': ‹prime›
  '{after}{topic}? (?:완전)?제곱수{rest}': ‹square number›
  '(?:중에?서? )?(?:뭐가|어느 (?:게|것이|쪽이|수가)|어떤 (?:게|수가)|누가) (?:더 |제일 |가장 )?[크큰커큽]{rest}(?: [거수]{rest})?|중에?서? (?:더 |제일 |가장 )?큰 (?:수|것|거|건){rest}': ‹which is bigger›
  '(?:중에?서? )?(?:뭐가|어느 (?:게|것이|쪽이|수가)|어떤 (?:게|수가)|누가) (?:더 |제일 |가장 )?작{rest}(?: [거수]{rest})?|중에?서? (?:더 |제일 |가장 )?작은 (?:수|것|거|건){rest}': ‹which is smaller›
  '{after}의 합(?={topic}?{end}|{object})': 의 총합
  '({task})(?:{please}{rest}|(?:하면|{topic}|{object}? (?:구|알려){please}{rest})(?= (?:\?|$|뭐|얼마|어떻게)))': "{1} ‹for me›"
  '(?:풀어|구해){please}{rest}|풀면(?= (?:\?|$|뭐|얼마|어떻게))': 풀어 ‹for me›
  '{formula} (?:{object}|의|{topic})? (?:이거 |좀 )?({task})(?! (?:‹|$))(?:하|해|했|한|{topic}|{object}){rest}': "‹{task:2}› {1} ‹;›"
  '{formula} (?:{object}|의|{topic})? (?:이거 |좀 )?({task}){end}': "‹{task:2}› {1} ‹;›"
  '({task})(?:(?:하|해|했|한|{topic}|{object}|좀){rest}|{end})': "‹{task:1}›"
  '{after}의 (?:해|근)(?:{object}|{topic})?{end}': ‹solve›
  '{start}(?:풀어|풀면|풀었|풀고|푸시오|푸세요|푸는|푼|풂|풀기|풀자){rest}': ‹solve›

  # Whose answer it is, and what is asked about it
  '{start}(?:답지|정답지|해설지?|교과서|문제집|책|선생님|쌤){rest}(?: 정?답{topic}?)?{before}': ‹the answer is›
  '{answer} (?:{as}|이?라고) (?:쓴|적은|답한|계산한|구한) (?:아이|애|학생|친구|아들|딸){rest}': "‹got› {1} ‹;›"
  '{answer} (?:{topic}|{as}|이?라고)? (?:나왔|나와|나오|나옴|나온|썼|적었){rest}': "‹got› {1} ‹;›"
  '{answer} (?:이?라고 (?:했|하|해|답|생각)|이?래요?{end}|이?라는데|까지 (?:했|왔|구했)){rest}': "‹got› {1} ‹;›"
  '‹the answer is› ‹got›': ‹the answer is›
  '{start}(?:제|내|저의|나의|아이|애|학생) 답{topic}?:?{before}|{start}(?:저는|나는|난|전){before}': ‹my answer›
  '{start}정답(?:{topic}|{object})?:?{before}': ‹the answer is›
  '{start}답(?:{topic}|{object})?:?{before}': ‹my answer›
  '(?:{after}[인일]? )?(?:것|거) 같{rest}|{after}(?:[인일] 듯|같은데|인가|일까|인데|이?려나|일걸){rest}': ‹actually›
  '{after}{topic}? (?:아니(?:야|에요|예요|니|냐|었어|었나요)(?= \?)|아닌가|아닌지|아님(?= \?)){rest}': ‹right›
  '(?:거|것|게) (?:아니|아닌|아님){rest}': ‹right›
  '{answer} {topic}? (?:아니|아닌|아닙|아님|말고){rest}': "‹not› {1} ‹;›"
  '(?:똑같|같(?!이)|동치|동일){rest}': ‹same›
  '(?:안 맞|틀[렸린려리림]|다르|다른(?= [거건가게])|달라(?!고)|오답){rest}': ‹wrong›
  '(?:맞(?!춤)|확인|검산|체크|채점|정답(?=이야|인가|이에요|이죠|임)){rest}': ‹right›
  '(?:너무 (?:쉬|쉽)|(?:더 )?어려운|어렵게|심화|난이도{object}? (?:좀 )?(?:올|높)){rest}': ‹harder›
  '(?:너무 어[려렵]|(?:더 )?쉬운|쉽게|난이도{object}? (?:좀 )?(?:내|낮)){rest}': ‹easier›
  '(?:건너 ?뛰|패스|스킵|넘어가){rest}': ‹skip›
  '(?:풀이 과정|풀이|과정)(?:도|이랑|과|까지)? (?:같이 |함께 )?(?:보여|알려){rest}|단계별로': ‹show the steps›
  '^(?:그럼|그러면|그렇다면){before}([^가-힣‹]{1,30}){topic}요?(?= (?:\?|$))': "‹what about› {1}"

  # Particles, and words that change nothing
  '{after}{topic}(?=\s){before}': ‹is›
  '{after}의 (?!값|답|정답|결과|풀이|제곱)(?=[가-힣]{2})': " "
  '(?:{after}|(?<=›)) (?:{topic}요?|{object}|{as}|의|[과와]|이?랑|하고|에서[는도]?|에는?|도|만(?= ‹)|[일인]? (?:때|경우)는?|이?면|이?므로|이?니까|인|이?고|이?라고){end}': ‹actually›
  '{start}(?:누구|누가|어떻게|어케|어떡|왜|힌트|설명|보여|도와|가르쳐|풀이|과정|뭐부터){rest}': ‹help›
  '{start}(?:뭐|뭔|무엇|얼마|몇|알려){rest}': ‹what›
  ? '{start}(?:아+|음+|어+|오+|흠+|엥|앗|헐|응|네|넵|아니|아니다|아니요|아하|아마도?|혹시|잠깐만?요?|그럼|그러면|그래서|그러니까|따라서|그리고|근데|당연히|중근|잘못{rest}|오타{rest}|착각{rest}|헷갈{rest}|정정{rest}|아차|아참|역시|다시|이제|그냥|진짜|정말|일단|약|총|모두|실수|미안|죄송{rest}|정?답(?:{topic}|{copula})?|[저나제내](?:는|가|도)?|난|전|보니까?|해 ?보니까?|큐+|{copula}){end}'
  : ‹actually›
  '{start}(?:모르|몰라){rest}': ‹dunno›
  ? '{start}(?:좀|제발|빨리|한번|이|그|이[거건게걸것]{rest}|그[거건게걸것]{rest}|[거건게것]{copula}?|둘[이은다]?|두|서로|다음|우리|다른|어떤|여기서?|오늘|(?:애|아이|아들|딸|학생|친구|동생)(?:{topic}|이가)?|(?:선생님|쌤|수학|산수|숙제|문제|질문|연립|일차|이차|방정식|부등식|다항식|등식|수식|결과|안녕|부탁|감사|고마|궁금|구[하해한]|나타[내낸]|바[꾸꿔꾼]|고[치쳐]|변환|환산|수정|주세|주실|줄래|해줘|해주|봐|하시오|하세요|하여라|하면|했|되[나는니냐죠지]|돼|됩|나[와오왔]){rest}|(?:식|값|분수|함수)(?:{topic}|{object}|의)?|줘요?|해요?){end}'
  : ‹please›
  '(‹(?:actually|please)›)(?: ‹(?:actually|please)›)+(?= ‹actually›)': "{1}"
  '(‹(?:got|my answer|the answer is)›)(?: ‹(?:actually|;)›)+': "{1}"

# For the heading of a column, or the label of a row. Plain words for roles are in sheets/headings.yml.
headings:
  '\(필수\)|\[필수\]': ""
  '\[점수\]$': "[Score]"
  '\[(?:의견|피드백)\]$': "[Feedback]"
  '[(\[] (?:배점:? )?(\d{1,4}(?:\.\d{1,2})?) 점 [)\]]': ({1} marks)
  '^\[?(?:문항|문제) (\d{1,3})(?![\d-])(?: 번)?\]?(?:[.):](?!\d))?': "Q{1} "
  '^\[?(\d{1,3}) 번(?: (?:문항|문제))?(?:의(?=\s))?\]?(?:[.):](?!\d))?': "Q{1} "
  '^(?:\d{1,2}\. )?(?:자신의|본인의?|여러분의|학생의?)? ((?:(?:학년|반|번호|학번|이름|성명|성함)[과와/,·+\s-]{0,3}){1,5})(?:{object}|{topic}|도)?(?: (?:정확히|정확하게|모두))?(?: (?:입력|적|쓰|써|선택|작성|기입|골라|무엇|뭐)[가-힣\s]{0,12})?[.?!]?(?: \([^()]{1,40}\))?$': "{1}"
  '^(?:(?:학년|반|번호|학번)[과와/,·+\s-]{0,3}){0,4}(?:이름|성명|성함)(?:[과와/,·+\s-]{0,3}(?:학년|반|번호|학번)){0,4}$': 이름
  '^(?:(?:학년|반)[과와/,·+\s-]{0,3}){1,2}번호$': 학번
  '^학년[과와/,·+\s-]{0,3}반$': 반
  '^몇 (학년|반)(?:인가요|입니까|이에요)\??$': "{1}"
  '^몇 번(?:인가요|입니까|이에요)\??$': 번호
  '^학생(?=답|응답|번호)': "학생 "
  '^허용 오차$': tolerance
  '^유효 숫자$': significant_figures

given_name: '(?:남궁|황보|제갈|선우|[가-힣])?([가-힣]{2})'

# Each is a pattern for a whole word that is left after the rules.
words:
  # It may change the value of a formula, wherever it stands.
  meaningful: >-
    .*(?:분의|아닌|아닙|아님|않|보다|이상|이하|초과|미만|제외|빼고|제곱|절반|사이|배수|나머지|역수|음수|넓이|둘레|부피|확률|반지름|대입|올림|버림|절댓값|최[댓솟대소]|꼭[짓지]점|절편|극한|판별식|개수|자리|소수|순환|더[하해한했]|곱[하해한했]|나[누눠눈눴]|빼[면서]|뺀|뺐|할인|이자|진[법수]).*|몫.?|[반할]|[십백천만억]+원?
  # In an answer that stands alone, these may too.
  doubtful: .*(?:아니|없|틀).*|안
  # It ends as a verb does, so it is a remark, and not the name of something to be done with a formula.
  remark: .+(?:요|[어아워려라야네데다지죠까고서면게니나냐임음함줘래자걸듯])
  concluding: 따라서|그러므로|정?답[은는]?
  answer: 정?답
  "yes": 예|네|참|맞다|맞음|맞아요|맞습니다|그렇다
  "no": 아니[오요다]|아님|아닙니다|거짓|틀리다|틀림
  linking: .+[은는]
  no_answer: (?:(?:잘\s?)?(?:모르겠.{0,4}|몰라요?|모름|몰루|모릅니다)|패스|포기|무응답|미응답|미제출)[\s.?!~ㅠㅜ]*
  showing: .*(?:답|풀이|풀어|해설|포기|과정|보여|알려).*
  stopping: (?:(?:이제|오늘은|퀴즈는?|저|나|아|그냥|여기서)\s?){0,3}(?:그만(?:\s?(?:할|하|해|둘|풀).{0,4}|요)?|여기까지.{0,5}|끝낼.{0,3}|종료)
