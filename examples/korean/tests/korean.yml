test_cases:
  - test_case: greeting and refusal
    steps:
      - user: 안녕하세요, 반가워요
        assertions:
          - bot_uttered: {text_matches: ^안녕하세요, buttons: [{title: 수학}]}
      - user: 제주도 호텔 좀 예약해 줘
        assertions:
          - skill: null
          - bot_uttered: {text_matches: 도와드릴 수 없어요}

  - test_case: a question about the school interrupts a quiz
    steps:
      - user: 수학 문제 좀 내 줄래?
        assertions:
          - bot_uttered: {skill: math, text_matches: 문제 1/3}
      - user: 도서관 운영 시간이 어떻게 되나요?
        assertions:
          - bot_uttered: {skill: school, text_matches: 오후 6시}
          - bot_uttered: {skill: math, text_matches: 문제 1/3}

  - test_case: a formula is checked
    steps:
      - user: 2(x+3)과 2x+6은 같나요?
        assertions:
          - bot_uttered: {skill: math, text_matches: ^네}

  - test_case: a sentence is corrected
    steps:
      - user: "맞춤법 검사해 줘: 검사 결과를 확인햇습니다"
        assertions:
          - bot_uttered: {skill: spelling, text_matches: 확인했습니다}
