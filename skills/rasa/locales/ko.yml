# What a Rasa project's bot and its forms say for themselves, in Korean. Model-written.
title: 문의
description: 질문하거나 요청하기

replies:
  opening: 무엇을 도와드릴까요?
  not_understood: 죄송해요, 잘 알아듣지 못했어요.
  undone: 방금 주고받은 내용을 되돌렸어요.
  did_you_mean: "'{intent}'{을/를} 말씀하신 건가요?"
  "yes": 네
  "no": 아니요
  no_action_server: "{action}{을/를} 실행할 액션 서버가 설정되지 않아서 아직은 할 수 없어요."
  server_down: 지금은 {what} 서비스에 연결할 수 없어요. 잠시 뒤에 다시 시도해 주세요.
  server_slow: "{what} 서비스의 응답이 너무 늦어서 처리가 끝났는지 알 수 없어요. 다시 시도하기 전에 먼저 확인해 주세요."
  server_failed: "{what} 서비스에서 오류가 났어요. 잠시 뒤에 다시 시도해 주세요."
  form_check: "답하신 내용을 확인해 주세요.\n{answers}\n모두 맞나요?"
  form_answer: "• {slot}: {value}"
  form_send: 네, 맞아요
  form_change: 고칠 게 있어요
  form_which: 어느 답을 고칠까요?
  form_nothing: 고칠 것 없어요
  form_changed: "{slot}{을/를} {value}{으로/로} 바꿨어요."
  form_not_offered: "죄송하지만 {value}{은/는} 고를 수 없어요. 고를 수 있는 것: {values}"
  form_why: 요청을 처리하려면 필요해요. 그만두려면 "그만"이라고 말씀해 주세요.
  form_stopped: 알겠어요. 그 요청은 취소했어요.
