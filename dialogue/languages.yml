# The languages that Parlour ships, besides English. Their wording is in each locales/CODE.yml.
ko:
  name: 한국어
  script: HANGUL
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
