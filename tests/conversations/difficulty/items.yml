test_cases:
  - test_case: a whole Korean item is predicted at once
    steps:
      - user: |-
          꿀벌은 춤으로 먹이의 방향과 거리를 알린다. 먹이가 멀수록 춤이 길어진다.
          윗글의 내용과 일치하지 않는 것은?
          ① 꿀벌은 춤을 춘다. ② 춤은 방향을 알린다. ③ 먹이가 멀면 춤이 짧아진다.
          정답: ③
        assertions:
          - bot_uttered: {skill: difficulty, text_matches: "answer rate: \\d+%, likely between \\d+% and \\d+%. Level: "}
          - bot_uttered: {text_matches: "(Easier|Harder) \\("}
          - bot_did_not_utter: {text_matches: rough guess}

  - test_case: an English item is gathered part by part
    steps:
      - user: how difficult will my students find this exam question?
        assertions:
          - bot_uttered: {skill: difficulty, text_matches: Paste the reading passage}
      - user: Bees dance to show where food lies. The further away it is, the longer they dance.
        assertions:
          - bot_uttered: {text_matches: What is the question}
      - user: What does a long dance mean?
      - user: /back
        assertions:
          - bot_uttered: {text_matches: What is the question}
      - user: What does a short dance mean?
      - user: A) Food is near B) Food is far C) Rain is coming
        assertions:
          - bot_uttered: {text_matches: Which option is right}
      - user: "answer: E"
        assertions:
          - bot_uttered: {text_matches: none of the 3 options}
      - user: a
        assertions:
          - bot_uttered: {text_matches: "(?s)Predicted answer rate.*bank is in Korean"}

  - test_case: a labelled item is not mistaken for a further table
    steps:
      - user: "describe this row: name: Orion, rooms: 48"
      - user: "Passage: Owls hunt at night.\nQuestion: When do owls hunt?\nOptions: by day; at night; never\nAnswer: 2"
        assertions:
          - bot_uttered: {skill: difficulty, text_matches: Predicted answer rate}

  - test_case: parts are left out, by a button or in Korean
    steps:
      - user: 이 문항의 정답률은?
      - press: Skip
      - user: When do owls hunt?
        assertions:
          - bot_uttered: {skill: difficulty, text_matches: What are the options}
      - user: 없음
        assertions:
          - bot_uttered: {text_matches: Predicted answer rate}
