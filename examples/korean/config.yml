# A Korean assistant for a school: math, spelling and the school's own questions and answers.
# The Korean is model-written. It covers the sentences that are said most; the others stay in English.

router:
  encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2

connectors:
  rest: {}
  web:
    title: 학교 도우미
    greeting: 안녕하세요! 무엇을 도와드릴까요?
    language: ko
    labels:
      subtitle: 자동 응답 도우미
      introduction: 편하게 물어보시거나, 아래에서 골라 보세요.
      notice: 자동 응답은 틀릴 수 있습니다.
      placeholder: 메시지를 입력하세요
      send: 보내기
      stop: 중지
      menu: 메뉴
      new_conversation: 새 대화
      conversations: 지난 대화
      forget: 내 데이터 삭제
      attach: 파일 첨부
      working: 처리 중…
      retry: 다시 시도

dialogue:
  replies:
    greeting: "안녕하세요! 이런 일을 도와드릴 수 있어요.\n{skills}"
    help: "이런 일을 도와드릴 수 있어요.\n{skills}\n/back 은 되돌리기, /cancel 은 그만두기, /forget 은 데이터 삭제입니다."
    identity: "저는 사람이 아니라 자동 응답 도우미예요.\n{skills}"
    thanks: 천만에요!
    goodbye: 안녕히 가세요!
    how_are_you: 잘 지내요. 무엇을 도와드릴까요?
    acknowledgement: 네, 필요하면 언제든 불러 주세요.
    complaint: 죄송해요. 다르게 말씀해 주시거나 /help 를 입력해 보세요.
    out_of_scope: "죄송하지만 그건 도와드릴 수 없어요. 이런 일은 할 수 있어요.\n{skills}"
    not_an_answer: 답을 알아듣지 못했어요. 그만두려면 /cancel 을 입력하세요.
    which: 어느 쪽을 말씀하시는지 골라 주세요.
    stale_button: 지난 메시지의 버튼이라 지금은 쓸 수 없어요.
    cancelled: 취소했어요.
    forget_confirm: "메시지 {messages}개, 문서 {documents}개, 파일 {files}개를 영구히 삭제합니다. 삭제할까요?"
    forget_yes: 네, 모두 삭제
    forget_export: 먼저 사본 받기
    forget_no: 아니요
    forgotten: 모두 삭제했어요.
    forget_kept: 아무것도 삭제하지 않았어요.
    apology: 죄송해요, 문제가 생겼어요. 바뀐 것은 없으니 다시 시도해 주세요.

skills:
  safety:
    title: 긴급 도움
    description: 응급 전화와 위기 상담 번호 안내

  math:
    title: 수학
    description: 수학 답 확인과 퀴즈
    questions: ./questions.yml
    examples:
      - 수학 퀴즈 내 줘
      - 내 답이 맞는지 확인해 줘
      - 이 두 식이 같은가요?
      - 방정식 풀이 좀 봐 주세요
      - 분수 문제 연습하고 싶어
      - 수학 숙제 채점해 줘
      - 계산이 어디서 틀렸는지 찾아 줘
      - 인수분해 제대로 했나요?
      - 제 풀이가 맞나요?
      - 연습 문제 내 주세요
    replies:
      what_to_check: '"2(x+3) = 2x+6"처럼 식을 보내거나, 퀴즈를 풀어 보세요.'
      start_quiz: 퀴즈 시작
      start_working: 풀이 확인
      yes: 네, 맞아요. {reason}
      no: 아니요. {reason}
      "true": 네, 참이에요.
      "false": 아니요, 거짓이에요.
      cannot_tell: 판단하기 어려워요. {reason}
      value: 계산하면 {value}입니다.
      label_reference: 읽은 정답
      label_answer: 읽은 답
      label_problem: 읽은 문제
      label_statement: 읽은 식
      question: "{total}문제 중 {number}번: {question}"
      hint: 힌트
      skip: 건너뛰기
      stop: 그만하기
      give_hint: "힌트: {hint}"
      skipped: 정답은 {reference}입니다.
      quiz_right: 정답이에요!
      quiz_retry: "아쉬워요. {reason} 남은 기회: {left}번."
      quiz_wrong: 아쉬워요. {reason} 정답은 {reference}입니다.
      score: "{total}문제 중 {score}문제를 맞혔어요."
      identical: 정답과 같아요.
      equivalent: 두 식은 같아요.
      same_solutions: 해가 같아요.
      different: 값이 달라요.
      sign: 부호가 틀렸어요.
      sign_of_term: 한 항의 부호가 틀렸어요.
      constant: 상수만큼 차이가 나요.
      factor: "{factor}배 차이가 나요."
      missing_root: 빠진 해가 있어요.
      different_solutions: 해가 달라요.
      values: 정답은 {expected}, 입력한 값은 {got}입니다.
      counter_example: 예를 들어 {point}일 때 정답은 {expected}, 입력한 식은 {got}입니다.

  spelling:
    title: 맞춤법
    description: 맞춤법 확인과 교정
    examples:
      - 맞춤법 검사해 줘
      - 이 단어 철자가 맞나요?
      - 오타 좀 고쳐 주세요
      - 이 문장 교정해 줘
      - 어떻게 쓰는 게 맞아요?
      - 오타가 있나요?
      - 띄어쓰기 확인해 주세요
      - 글에 틀린 글자가 있는지 봐 줘
    replies:
      loading: 사전을 여는 중…
      opening: 확인할 단어나 문장을 보내 주세요.
      which_word: 어떤 단어인가요?
      which_text: 확인할 글이나 파일을 보내 주세요.
      spelled: 바른 표기는 “{word}”입니다.
      right: “{word}”, 맞는 표기예요.
      chosen: 바른 표기는 “{word}”입니다.
      spell_it_out: 한 글자씩 보기
      no_mistakes: 틀린 곳을 찾지 못했어요.
      unchanged: "고치지는 않았지만 확인해 보세요:"

  school:
    type: faq
    title: 학교 안내
    description: 학교 생활에 관한 질문
    sources: [./school.csv]
    replies:
      ask: 무엇이 궁금하세요?
      answer: "{answer}\n\n출처: {source}"
      unknown: 자료에서 찾지 못했어요. 다른 말로 물어봐 주세요.
      unsure: 자료에서 찾지 못했지만, 아래 내용이 도움이 될 수 있어요.
