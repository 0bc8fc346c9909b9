# Sentences that many conditions share, each written $name in them, and the first aid of the red flags.
shared:
  만성: 오래 함께하는 병이지만, 꾸준히 관리하면 조절할 수 있어요.
  반복: 오랫동안 좋아졌다 나빠졌다 하는 편이고, 치료가 도움이 돼요.
  몇주: 보통 몇 주 안에 가라앉아요.
  혈구: 혈구 수를 보는 피 검사가 필요해요.
  오늘혈구: 오늘 안에 혈구 수를 보는 피 검사가 필요해요.
  피검사: 피 검사가 필요해요.
  피소변: 피 검사와 소변 검사가 필요해요.
  호르몬: 호르몬 검사가 필요해요.
  초음파: 초음파 검사가 필요해요.
  입원: 바로 병원에서 치료받아야 해요.
  입원항생제: 병원에서 항생제 치료를 받아야 해요.
  즉시영상: 바로 영상 검사를 받아야 해요.
  빨리영상: 미루지 말고 피 검사와 영상 검사를 받아야 해요.
  금식: 아무것도 먹거나 마시지 마세요.
  분만실: 지금 바로 분만실로 가세요.
  비말: 기침, 재채기, 손을 통해 옮아요. 손을 자주 씻고, 열이 나거나 몸이 안 좋은 동안은 집에서 쉬세요.
  연쇄구균: 기침과 재채기로 옮아요. 열이 나는 동안, 또는 항생제를 먹고 24시간이 지날 때까지는 집에서 쉬세요.
  장염: 쉽게 옮아요. 비누로 손을 씻고, 남이 먹을 음식을 만들지 말고, 마지막 설사나 구토 뒤 48시간까지는 집에서 쉬세요.
  원인: 원인에 따라 달라요. 진료를 받으면 알 수 있어요.
  접촉: 닿으면 옮을 수 있어요. 수건은 따로 쓰되, 집에만 있을 필요는 없어요.
  눈병: 손으로 옮아요. 손을 잘 씻고, 수건과 베개를 따로 쓰세요.
  성병: 성관계로 옮아요. 의사가 괜찮다고 할 때까지 성관계를 피하고, 상대도 검사받도록 알려 주세요.
  혈액: 혈액과 성관계로 옮고, 일상적인 접촉으로는 옮지 않아요.

# A child goes here in place of any clinic whose name has this in it.
childrens_clinics: {내과: 소아청소년과, 가정의학과: 소아청소년과, 신경과: 소아청소년과}

# By the English advice of a red flag.
first_aid:
  If they are awake and can swallow, give something sugary now.: 의식이 있고 삼킬 수 있다면 지금 단것을 먹이세요.
  Ring the cancer team's 24-hour line now if there is one. Don't take anything to lower the temperature first.: 치료받는 병원에 24시간 연락처가 있다면 지금 전화하세요. 해열제를 먼저 먹지 마세요.
  Take no more of that medicine until a clinician has checked a blood count, which must be today.: 오늘 안에 피 검사를 받고, 결과가 나올 때까지 그 약을 더 먹지 마세요.
  Speak to a clinician before the next dose of that medicine.: 그 약을 다음에 먹기 전에 의사와 상의하세요.
  Don't cause vomiting. Keep the container, and ring a poison centre if there is one.: 억지로 토하게 하지 마세요. 삼킨 것의 용기를 챙겨 가세요.
  Sit upright, and use the reliever as the action plan says.: 몸을 세워 앉고, 안내받은 대로 증상 완화 흡입기를 쓰세요.
  Rinse the eye with clean water for 20 minutes, starting now.: 지금 바로 깨끗한 물로 20분 동안 눈을 씻어 내세요.
  If the blood comes from a wound, press hard on it.: 상처에서 나는 피라면 그 자리를 세게 누르세요.
  Wash it with soap and running water for 15 minutes. Rabies or tetanus injections may be needed.: 비누와 흐르는 물로 15분 동안 씻으세요. 광견병이나 파상풍 주사가 필요할 수 있어요.
