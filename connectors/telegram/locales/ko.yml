# The Telegram connector's own sentences, in Korean. Model-written.
unsupported: 저는 글과 파일만 읽을 수 있어요. 메시지를 글로 입력해 주세요.
file_too_large: "{file} 파일이 너무 커요. 텔레그램에서는 {limit}MB까지만 받을 수 있으니 나눠서 보내 주세요."
file_not_fetched: 텔레그램에서 {file} 파일을 가져오지 못했어요. 다시 보내 주세요.
file_not_sent: "{file} 파일을 텔레그램으로 보내지 못했어요. 텔레그램은 {limit}MB까지만 보낼 수 있어요."
not_allowed: "이 도우미는 비공개예요. 이용하려면 운영자에게 이 아이디를 알려 주세요: {user}"
too_busy: 기다리는 메시지가 너무 많아서 일부를 건너뛰었어요. 잠시 뒤에 다시 보내 주세요.
not_your_button: 다른 분의 버튼이에요. 저를 멘션하면 따로 대화를 시작할 수 있어요.
forget_in_private: 개인 데이터에 관한 일이니 개인 대화에서 진행할게요.
open_private_chat: 개인 대화에서 계속하기
choice: "• {title}"
