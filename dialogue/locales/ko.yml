# What the assistant says for itself, and how people say the shared commands, in Korean. Model-written.
replies:
  greeting: "안녕하세요! 이런 일을 도와드릴 수 있어요.\n{skills}\n필요한 걸 편하게 말씀해 주세요."
  help: "이런 일을 도와드릴 수 있어요.\n{skills}\n편하게 말씀해 주세요. /back은 한 단계 되돌리기, /cancel은 그만하기, /forget은 내 데이터 삭제예요."
  menu_line: "• {description} (/{name})"
  thanks: 도움이 되었다니 기뻐요!
  goodbye: 안녕히 가세요! 필요하면 언제든 다시 찾아 주세요.
  how_are_you: 잘 지내요, 고마워요. 무엇을 도와드릴까요? /help를 입력하면 할 수 있는 일을 보여 드려요.
  identity: "저는 사람이 아니라 자동 응답 도우미예요. 이런 일을 도와드릴 수 있어요.\n{skills}"
  acknowledgement: 네, 필요하면 언제든 말씀해 주세요.
  complaint: 죄송해요. 다른 말로 다시 말씀해 주시거나, /help로 제가 할 수 있는 일을 확인해 보세요.
  feelings: 많이 힘드시겠어요. 저는 프로그램일 뿐이니, 믿을 만한 사람과도 꼭 이야기해 보세요. 제가 도울 일이 있으면 말씀해 주세요.
  person: "저는 자동 응답 도우미라서 여기서 사람에게 연결해 드릴 수는 없어요. {contact}"
  out_of_scope: "죄송하지만 그건 도와드릴 수 없어요. 이런 일은 할 수 있어요.\n{skills}"
  other_language: "죄송하지만 그 언어는 읽을 수 없어요. 한국어나 영어로 써 주세요. 이런 일을 도와드릴 수 있어요.\n{skills}"
  not_an_answer: 죄송하지만 그건 도와드릴 수 없어요. 질문에 대한 답이었다면 다른 말로 다시 말씀해 주세요. 할 수 있는 일은 /help로 볼 수 있어요.
  which: 어느 쪽을 말씀하시는지 잘 모르겠어요. 하나를 골라 주세요.
  is_it_this: 제가 제대로 이해했는지 모르겠어요. 이걸 원하시나요?
  neither: 다른 거예요
  what_was_meant: 죄송해요, 제가 잘못 알아들었어요. 다른 말로 다시 말씀해 주세요.
  cannot_explain: 그에 대해 더 드릴 설명은 없어요. 궁금한 부분을 짚어서 물어보시거나 /help를 입력해 보세요.
  cannot_skip: 이 질문에는 답을 해 주셔야 계속할 수 있어요. 그만하려면 "그만"이라고 말씀해 주세요.
  nothing_said: 아직 드린 말씀이 없어요. 필요한 걸 말씀해 주시거나 /help를 입력해 보세요.
  nothing_open: "무엇을 말씀하시는지 잘 모르겠어요. 이런 일을 도와드릴 수 있어요.\n{skills}"
  back_to: "{title}{으로/로} 돌아갈게요. 여기까지 했었어요."
  which_for_file: "{file} 파일로 무엇을 할까요?"
  unknown_file: "{file} 파일은 읽을 수 없어요. 읽을 수 있는 형식: {types}"
  upload_column: "{file} 파일에서 {field} 항목은 어느 열에 있나요?"
  upload_started: "{file} 파일을 처리하고 있어요. 끝나면 보내 드릴게요. 그동안 대화를 계속하셔도 되고, 그만두려면 /cancel을 입력하세요."
  upload_progress: "{file}: {share}"
  upload_done: "{file} 파일을 다 처리했어요. 모두 {rows}행이에요."
  upload_partly_done: '{file} 파일을 다 처리했어요. 모두 {rows}행이고, 그중 {failed}행에 문제가 있어요. 이유는 "error" 열에 있어요.'
  unknown_command: /{command} 명령은 없어요{hint} 할 수 있는 일은 /help로 볼 수 있어요.
  private_only: "{title}{은/는} 개인 대화에서만 쓸 수 있어요. 저에게 개인 메시지로 /{name} 명령을 보내 주세요."
  empty: 빈 메시지예요. 필요한 걸 적어 주시거나 /help를 입력해 보세요.
  stale_button: 지난 메시지의 버튼이라 지금은 쓸 수 없어요.
  cancelled: 그만할게요.
  stopped: 멈췄어요. 바뀐 것은 없어요.
  task_stopped: 파일 처리를 멈췄어요.
  nothing_to_cancel: 진행 중인 질문이 없어요. 할 수 있는 일은 /help로 볼 수 있어요.
  nothing_to_undo: 되돌릴 것이 없어요.
  forget_confirm: "제가 보관하고 있는 내용을 모두 영구히 삭제해요. 메시지 {messages}개, 이야기나 단어장 같은 문서 {documents}개, 파일 {files}개예요. 먼저 사본을 받으실 수도 있어요. 모두 삭제할까요?"
  forget_exported: 사본이에요. 계속하기 전에 저장해 두세요. 이제 모두 삭제할까요?
  exported: 제가 보관하고 있는 모든 내용의 사본이에요.
  forget_yes: 네, 모두 삭제
  forget_export: 먼저 사본 받기
  forget_no: 아니요, 그대로 두기
  forgotten: 보관하고 있던 내용을 모두 삭제했어요.
  forget_kept: 아무것도 삭제하지 않았어요.
  refused: "{cause}"
  apology: 죄송해요, 제 쪽에 문제가 생겼어요. 바뀐 것은 없으니 다시 시도해 주세요.
  too_slow: 죄송해요, 너무 오래 걸려서 멈췄어요. 바뀐 것은 없으니 다시 시도해 주세요.
  set_aside: 죄송해요, 보내신 메시지 하나를 처리하지 못해서 건너뛰었어요.
  contact: "여기로 연락해 주세요: {contact}"
  no_contact: 이 서비스의 운영자에게 직접 문의해 주세요. 긴급 전화번호는 /safety를 입력하면 볼 수 있어요.
  staff_here: 담당자에게 연결을 요청했어요. 지금부터 쓰시는 내용은 담당자에게 전달돼요. 저에게 돌아오려면 /cancel을 입력하세요.
  staff_away: "지금은 자리에 있는 담당자가 없어요. 요청은 남겨 두었고 답장은 이 대화에 표시되지만, 언제일지는 알 수 없어요. {contact}"
  share_question: 담당자가 지금까지의 대화를 읽어도 될까요? 동의하지 않으시면 담당자는 요청 내용만 볼 수 있어요.
  share_yes: 네, 공유할게요
  share_no: 아니요, 공유하지 않을게요
  shared: 이제 담당자가 여기까지의 대화를 읽을 수 있어요.
  not_shared: 알겠어요. 담당자는 담당자에게 쓰신 내용만 볼 수 있어요.
  staff_joined: 담당자가 들어왔어요. 지금부터 쓰시는 내용은 담당자에게 전달돼요. 저에게 돌아오려면 /cancel을 입력하세요.
  staff_said: "담당자: {text}"
  staff_left: 다시 자동 응답 도우미와 대화하고 계세요. 사람이 필요하면 언제든 다시 말씀해 주세요.
  notified_alert: 쓰신 내용은 빼고 담당자에게도 알림을 보냈어요. 제때 보지 못할 수 있으니 기다리지 마세요.
  notified_handoff: 담당자에게 알림을 보냈어요.
  notified_form: 이 내용을 담당자에게 보냈어요.
  notified_consultation: 상담 요약을 담당자에게 보냈어요.
  command_help: 할 수 있는 일 보기
  command_cancel: 하던 일 그만하기
  command_back: 한 단계 되돌리기
  command_forget: 내 데이터 삭제
