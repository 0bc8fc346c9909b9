# The widget's own words, in Korean. Model-written.
greeting: 안녕하세요! 무엇을 도와드릴까요?
subtitle: 자동 응답 도우미
introduction: 편하게 물어보시거나, 아래에서 골라 보세요.
example: "“{example}”"
notice: 자동 응답은 틀릴 수 있어요.
placeholder: 메시지를 입력하세요
open: "{title} 대화 열기"
close: 대화창 닫기
menu: 메뉴
new_conversation: 새 대화
conversations: 지난 대화
export: 내 데이터 내보내기
forget: 내 데이터 삭제
transcript: 대화 내용
earlier: 이전 메시지 보기
you: 나
send: 보내기
stop: 멈추기
attach: 파일 첨부
detach: "{file} 빼기"
download: "{file} 내려받기"
download_failed: "{file} 파일을 내려받지 못했어요. 보관 기간이 지났을 수 있어요."
choices: 선택지
pressed: 버튼을 눌렀어요
table: 표
picture: 그림
review: 글에서 고친 곳
review_hint: 고친 곳을 누르면 적용하거나, 되돌리거나, 다른 말로 바꿀 수 있어요.
copy: 복사
copied: 복사했어요
document: 원고
document_earlier: 앞부분 보기
document_later: 뒷부분 보기
edit_part: "{number}번 단락 고치기"
save: 저장
cancel: 취소
working: 처리하고 있어요…
reconnecting: 다시 연결하고 있어요…
not_sent: 보내지 못했어요.
too_fast: 보내지 못했어요. 1분만 기다려 주세요.
refused: 이 메시지는 받을 수 없어요.
retry: 다시 시도
too_long: "{limit}자를 넘었어요. 나눠서 보내거나 파일로 보내 주세요."
too_large: "{file} 파일이 {limit}MB보다 커요."
no_script: 이 대화창을 쓰려면 자바스크립트가 필요해요.
