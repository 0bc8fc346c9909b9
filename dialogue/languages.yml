# The languages that Parlour ships, besides English. Their wording is in each locales/CODE.yml.
ko:
  name: 한국어
  script: HANGUL
  analyser: kiwi
  loose_spacing: true
  joiners: [아 그리고, 그리고, 그리구, 글고, 그런데, 근데, 그나저나, 그건 그렇고, 그럼 이제, 이제, 아 참, 참고로]
  numbers: {하나: 1, 한: 1, 첫: 1, 처음: 1, 일번: 1, 둘: 2, 두: 2, 이번: 2, 셋: 3, 세: 3, 삼: 3, 넷: 4, 네: 4, 사번: 4, 다섯: 5,
    오번: 5, 여섯: 6, 일곱: 7, 여덟: 8, 아홉: 9, 열: 10, 열한: 11, 열하나: 11, 열두: 12, 열둘: 12, 열세: 13, 열네: 14, 열다섯: 15,
    스물: 20, 스무: 20, 서른: 30}
  # How the text before a particle sounds. Each is a pattern for its end, with syllables taken apart into
  # letters (NFD) and closing marks left off. The first that matches decides.
  endings:
    - {sound: rieul, pattern: '[178]/\d+'}            # A fraction is read with its numerator last.
    - {sound: closed, pattern: '[036]/\d+'}
    - {sound: open, pattern: '\d/\d+'}
    - {sound: closed, pattern: '\^\(?-?\w+|[²³]'}     # 제곱
    - {sound: rieul, pattern: '[\u11afㄹ178]|l|le|(?<![a-z])r'}
    - {sound: closed, pattern: '[\u11a8-\u11c2ㄱ-ㅎ036]|(?<![a-z])[mk]?g'}
    - {sound: open, pattern: '(?<![a-z])[ckm]m'}
    - {sound: closed, pattern: '[mn]|ng|[aeiouy][mn]e|mb|ck|(?<![aeiou])(?:[aeiou]|oo)[bckpt]'}
  # A gloss in brackets is passed over: 사과(apple)는.
  aside: '(?<=[\u1100-\u11ff])\s?\([^()]*\)'
  # The sounds after which each pair's first form is used.
  particles:
    이/가: [closed, rieul]
    을/를: [closed, rieul]
    은/는: [closed, rieul]
    과/와: [closed, rieul]
    으로/로: [closed]
    이에요/예요: [closed, rieul]
    이었/였: [closed, rieul]
    이라/라: [closed, rieul]
    이라고/라고: [closed, rieul]
    이라는/라는: [closed, rieul]
    이나/나: [closed, rieul]
    이랑/랑: [closed, rieul]
    이면/면: [closed, rieul]
    이고/고: [closed, rieul]
    이야/야: [closed, rieul]
    아/야: [closed, rieul]
    이/: [closed, rieul]
