# How Korean is read. docs/skills/telemedicine-korean.md explains each part.
reading:
  # A phrase that uses a group's name matches any of its members.
  groups:
    NOT: 안, 못
    HARD: 안, 못, 잘안
    SIDE: 반쪽, 한쪽, 한 쪽, 왼쪽, 오른쪽
    PAIN: 아프다, 아픔, 통증, 아파하다, 쑤시다, 욱신, 결리다, 뻐근, 시큰, 쓰리다, 쓰라리다, 아리다, 따갑다, 따끔, 지끈, 콕콕,
      쿡쿡, 우리하다, 우리하, 찌르다, 땡기다, 고통, 배기다, 압통, 끊어지다 뻔, 아푸다, 끊어지게, 찢어지게, 찡하다, 쥐어뜯다, 쥐어뜯기다, 뜨끔, 쓰림, 쑤심, 결림,
      아픔, 아파, 아팠, 아퍼, 아픈, 아푸, 아포, 쓰려, 쑤셔, 얼얼, 알싸, 지근지근, 찌뿌둥, 찌뿌드드, 욱씬, 시근거리다, 에이다, 앓다 듯
    SWELL: 부어, 부었, 부은, 붓고, 땡땡, 띵띵, 탱탱 붓다, 붓다, 부어오르다, 부기, 붓기, 부종, 퉁퉁, 팅팅, 부음
    LUMP: 혹, 멍울, 몽우리, 덩어리, 덩이, 물혹, 결절, 종괴, 망울, 알갱이, 뭐/뭔가/것/거 만져지다, 뭐/뭔가 만지다 지다
    RED: 빨개, 빨간, 뻘개, 뻘게, 벌개, 벌건, 발개, 시뻘, 새빨, 뻘건, 불긋, 빨갛다, 빨개지다, 붉다, 붉어지다, 벌겋다, 벌게지다, 뻘겋다, 새빨갛다, 시뻘겋다, 발갛다, 불그스름, 빨간색, 붉은색, 붉은기
    YELLOW: 노랗다, 누렇다, 노래지다, 노란색, 누런색, 초록, 녹색, 연두, 누런, 노란, 샛노랗다, 누리끼리
    BLUE: 파랗다, 파래지다, 퍼렇다, 새파랗다, 시퍼렇다, 푸르스름, 보라색, 보랏빛, 잿빛
    HOT: 뜨겁다, 열감, 뜨끈, 후끈, 따끈
    ITCH: 가렵다, 가려움, 간지럽다, 간지러움, 근질, 간질간질, 간질거리다, 소양증, 긁다, 근지럽다, 근지러, 간지러, 가려워, 개럽다
    BLOOD: 피, 출혈, 핏물, 핏덩이, 선혈, 혈액, 핏줄기, 핏방울, 피나다
    NUMB: 저려, 쩌릿, 지릿, 저리다, 저림, 저릿, 무감각, 감각 없다/둔하다/무디다/떨어지다/이상/둔해지다/무뎌지다/저하/없어지다, 남 살, 먹먹 + 감각
    WEAK: 힘 없다/빠지다/풀리다/약하다/없어지다, 힘 HARD 들어가다/주다/쓰다, 마비, 힘없이, 위약
    DIZZY: 어지러, 어리어리, 핑핑, 빈혈기, 어지럽다, 어지러움, 어지럼, 어질, 어찔, 현기증, 핑 돌다, 아찔
    WORSE: 심하다, 심해지다, 더하다, 악화, 더 아프다/가렵다/힘들다, 나빠지다
    BETTER: 낫다, 나아지다, 괜찮다, 괜찮아지다, 덜하다, 편하다, 편해지다, 가라앉다, 좋아지다, 완화, 덜 아프다, 사라지다, 없어지다
    RADIATE: 뻗치다, 뻗다, 퍼지다, 방사, 타다 내려가다/내려오다/올라가다, 내려가다, 내려오다, 이어지다
    RASH: 발진, 반점, 열꽃, 홍반, 두드러기, 땀띠, 좁쌀, 오돌토돌, 우둘투둘, 오톨도톨, 울긋불긋, 습진, 구진, RED 점/것/거/자국
    EXERT: 계단, 오르막, 언덕, 운동, 등산, 빨리 걷다, 달리다, 뛰다 때, 힘 쓰다
    VOMIT: 토함, 토해, 토했, 토하다, 구토, 토, 게우다, 게워내다, 오바이트, 토사물, 토악질
    BREATHLESS: 숨 차다/가쁘다/막히다/모자라다/답답/가빠지다/차오르다/헐떡, 숨차다, 숨참, 숨가쁘다, 숨막히다, 호흡곤란, 헐떡, 헉헉,
      호흡 힘들다/어렵다/가쁘다/불편, 숨 잘안 쉬다/쉬어지다, 잘안 숨쉬다, 잘안 호흡, 숨 몰아쉬다, 숨 힘들다
    PEE: 쉬 하다, 쉬할, 소피, 소변, 오줌, 배뇨, 소변보다, 쉬야
    POO: 큰거, 큰-일, 변, 대변, 똥, 응가, 배변, 변보다, 대변보다
    PERIOD: 그날이라, 생리, 월경, 달거리
    SEX: 성관계, 관계, 성교, 잠자리, 섹스
    MEDICINE: 약, 약물, 알약, 수면제, 진통제, 타이레놀, 항생제, 혈압약, 감기약, 두통약, 해열제, 당뇨약
    POISON: 락스, 세제, 표백제, 농약, 살충제, 제초제, 쥐약, 소독약, 소독제, 세정제, 부동액, 건전지, 배터리, 자석, 독버섯, 복어,
      양잿물, 염산, 휘발유, 빙초산, 독극물, 워셔액, 화학
    HEAD: 머리, 뒷머리, 앞머리, 옆머리, 뒤통수, 이마, 정수리, 관자놀이, 뒷골, 머리통
    FACE: 얼굴, 볼, 뺨, 광대, 광대뼈, 안면
    EYE: 눈, 눈알, 안구, 흰자, 흰자위
    EYELID: 눈꺼풀, 눈두덩, 눈두덩이, 속눈썹, 눈가, 눈커풀
    EAR: 귓볼, 귀, 귓속, 귓구멍, 귓바퀴, 귓불
    MOUTH: 입안, 입 안/속/천장, 입속, 입천장, 혀, 구강, 볼/입술 안쪽, 입
    TOOTH: 이, 이빨, 치아, 어금니, 앞니, 사랑니, 송곳니
    CHEST: 가슴, 흉부, 앞가슴, 가슴팍, 가슴뼈, 흉골
    BREAST: 유방, 젖, 젖가슴, 유두, 젖꼭지
    BELLY: 배때기, 배때지, 배, 복부, 아랫배, 윗배, 뱃속, 하복부, 상복부, 명치
    ANUS: 항문, 똥꼬, 똥구멍
    TESTIS: 고환, 음낭, 불알
    PENIS: 음경, 귀두, 포피, 고추, 성기 끝
    VAGINA: 질, 외음부, 음부, 음순, 소음순, 대음순
    GENITAL: 성기, 생식기, 음경, 귀두, 외음부, 음부, 음순, 소음순
    ARM: 팔, 팔뚝, 위팔
    HAND: 손, 손등, 손바닥, 손끝
    FINGER: 손가락, 검지, 중지, 약지, 새끼손가락, 엄지손가락, 손끝
    NAIL: 손톱, 발톱, 손발톱, 엄지발톱
    LEG: 다리, 허벅지, 종아리, 하체
    FOOT: 발, 발가락, 발등, 발바닥, 발끝, 엄지발가락, 발뒤꿈치
    JOINT: 관절, 무릎, 발목, 손목, 팔꿈치, 엄지발가락, 엄지 발가락, 마디

  # What is being described, until the next one: "무릎이 붓고 아파요".
  topics: HEAD, FACE, EYE, EYELID, EAR, TOOTH, CHEST, BREAST, BELLY, ANUS, TESTIS, PENIS, VAGINA, GENITAL, ARM, HAND, FINGER,
    NAIL, LEG, FOOT, JOINT, PEE, POO, PERIOD, LUMP, 목, 뒷목, 목덜미, 목구멍, 편도, 어깨, 허리, 등, 옆구리, 골반, 엉덩이, 고관절, 사타구니,
    겨드랑이, 정강이, 뒤꿈치, 코, 입, 입안, 입술, 혀, 잇몸, 턱, 두피, 피부, 심장, 갈비뼈, 배꼽, 꼬리뼈, 위장, 속, 몸, 온몸, 마음, 머리카락,
    가래, 콧물, 기침, 냉, 분비물, 설사, 토하다, 구토, 발진, 반점, 물집, 상처, 점, 두통, 목소리
  # These may be a clause's subject and leave the topic as it was: "점이 있는데 색이 변했어요".
  aspects: 색, 색깔, 크기, 모양, 양, 경계, 표면, 냄새, 부위, 부분, 주변, 주위, 가운데, 끝, 곳, 데, 거기, 그쪽, 자리, 안쪽, 속, 열감, 피, 물,
    왼쪽, 오른쪽, 한쪽, 양쪽, 쪽, 지금, 오늘, 이제, 밤, 아침, 요즘, 시간
  # What follows one of these is said of it, and not of where it is: "목에 발진이 나서 따가워요".
  lesions: 발진, 두드러기, 좁쌀, 오돌토돌, 땀띠, 뾰루지, 여드름, 반점
  places: 위, 아래, 밑, 옆, 뒤, 앞
  # Nouns that end an item of a list, as a verb would: "복부 통증 무릎 부종".
  states: 통증, 아픔, 가려움, 가려움증, 부종, 부기, 붓기, 저림, 출혈, 마비
  fillers: 째, 동안, 내내, 줄, 아무것, 전혀, 생각, 경우, 현상, 소견, 일, 것, 거, 게, 건, 수, 좀, 쪽, 부분, 부위, 근처, 증상, 증세, 느낌, 기운, 적, 편, 정도, 따로, 하나, 전체, 자체, 그런, 이런, 별, 다른,
    그, 아무, 지금, 오늘, 아직, 현재, 이제, 요즘, 평소, 감, 증, 기, 들, 중, 상태, 조금, 약간, 계속, 살짝, 완전, 진짜, 엄청, 한가운데

  # Spellings that are put right before Kiwi reads them.
  spellings:
    {아퍼: 아파, 아팟: 아팠, 아포요: 아파요, 아파용: 아파요, 매스꺼: 메스꺼, 매스껍: 메스껍, 매슥: 메슥, 미슥: 메슥, 채했: 체했, 채한: 체한, 갸려: 가려,
     왠쪽: 왼쪽, 무릅: 무릎, 부엇: 부었, 햇어: 했어, 잇어: 있어, 잇고: 있고, 잇는: 있는, 업어요: 없어요, 낫어요: 났어요, 괜찬: 괜찮, 않나: 안 나,
     기침이않: 기침이 안, 발꼬락: 발가락, 겨드랑: 겨드랑, 부워: 부어, 부웠: 부었, 삐엇: 삐었, 어지러버: 어지러워, "(-)": " 없음,", "(+)": " 있음,", ℃: 도, °c: 도, °: 도}
  # Morphemes that are read as another.
  same_as:
    {왼: 왼쪽, 좌측: 왼쪽, 왼편: 왼쪽, 오른: 오른쪽, 우측: 오른쪽, 오른편: 오른쪽, 양측: 양쪽, 양옆: 양쪽, 아래쪽: 아래, 아랫쪽: 아래, 밑쪽: 밑,
     위쪽: 위, 윗쪽: 위, 윗부분: 위, 아랫부분: 아래, 앞쪽: 앞, 뒤쪽: 뒤, 뒷쪽: 뒤, 뒷부분: 뒤, 바깥쪽: 바깥, 외측: 바깥, 내측: 안쪽, 옆쪽: 옆,
     이후: 후, 직후: 후, 이래: 후, 냉이: 냉, 나서다: 나다, 무르팍: 무릎, 무릅팍: 무릎, 팔목: 손목, 발모가지: 발목, 모가지: 목, 어깻죽지: 어깨, 등짝: 등, 등판: 등, 궁둥이: 엉덩이, 궁뎅이: 엉덩이,
     엉뎅이: 엉덩이, 대가리: 머리, 골머리: 머리, 눈깔: 눈, 귀때기: 귀, 콧구멍: 코, 복숭아뼈: 발목, 복사뼈: 발목, 장딴지: 종아리, 댕댕이: 강아지,
     멍멍이: 강아지, 냥이: 고양이, 길냥이: 고양이, 얼집: 어린이집, 애기: 아기, 아가: 아기, 주무시다: 자다, 계시다: 있다, 편찮다: 아프다, 잡수시다: 먹다, 드시다: 먹다}
  sides: 왼쪽, 오른쪽, 양쪽

  ignore: 계단 내려가다/내려오다, 복숭아 뼈, 점점/점차/서서히/갈수록 BETTER, 무지개 다리, 코 벌렁, 날카롭다 울다, 출산 예정/계획, 입술 + 트다/깨물다 + SWELL, 손바닥/손톱/주먹/손가락/발바닥 만하다/크기, 손바닥만하게, 손톱만하게, 손바닥만한, 손톱만한, 생리통처럼, 생리통 같다, 열 받다/내다, 마음 아프다, 속 상하다, 속상하다, 열 재다, 걱정 + 잠 HARD 오다 + 있다, 토 요일, 피 검사/뽑다, 혈액 검사/순환,
    피 묽다, 땀 흘리다 + 운동, 열 번/개/살/시/시간/알, 임신 준비/계획/테스트, 물 빠지다 + 옷, 조금 전/후, 담배 냄새/연기, 코 풀다 + 피 검사,
    가래 떡, 감기 예방, 독감 주사/접종/백신/예방, 배 고프다 때, 눈 오다/내리다, 커피 색/찌꺼기, 우유 먹이다, 긴장 풀다, 수술 예정, 상처 받다,
    고양이/강아지 키우다 + 안, 약간 + 더, 가슴/살/피부/볼/어깨/엉덩이 처지다/쳐지다 있다, 인공 눈물, 인공눈물, 소리 지르다, 심장 소리, 귀 들리다 + 목소리

  # After a finding, these deny it: "열은 없어요".
  denying: 노노, 아님, 없음, x, ㄴㄴ, 없다, 아니다, 없이, 음성
  # These say only that it is there, so that to deny them denies it: "열은 안 나요", but not "열이 안 떨어져요".
  light: 나다, 하다, 있다, 이다, 나오다, 보이다, 생기다, 느끼다, 느껴지다, 들다, 되다, 오다, 받다, 거리다, 대다, 같다, 피우다, 피다, 마시다, 먹다,
    섞이다, 묻다, 끼다, 동반, 복용, 보다, 만져지다, 올라오다, 비치다, 앓다, 걸리다, 돋다, 잡히다, 지다, 맞다, 타다, 그렇다, 싶다
  ending: 낫다, 없어지다, 사라지다, 멈추다, 멎다, 그치다, 내리다, 가라앉다, 괜찮아지다, 좋아지다, 완치
  fine: 괜찮다, 정상, 멀쩡
  unknown: 알다, 모르다, 재다, 궁금, 예방, 걱정
  degrees: 많이, 심하다, 그렇게, 크게, 엄청, 너무, 아주
  bygone: 작년, 재작년, 예전, 옛날, 과거, 옛적, 오래전, 어릴, 어렸을, 젊었을, 학창, 왕년
  # Findings that matter even when they are over.
  episodes: hard_to_wake, unresponsive, fainting, seizure, one_side_weak, face_droop, speech_trouble, vision_loss, chest_pain, chest_pressure, vomit_blood,
    cough_blood, black_stool, blood_in_urine, rectal_bleeding, head_injury, injury, palpitations, dizziness, vertigo, confusion,
    muscle_weakness, thunderclap, poison, suicidal, panic, hives, nosebleed, vaginal_bleeding, double_vision
  # What a writer feels on account of somebody else.
  worries: anxiety, insomnia, fatigue, low_mood, palpitations, tremor, panic
  # Findings that are often only a simile: "망치로 맞은 듯", "토할 것 같아요".
  events: vomiting, fainting, injury, head_injury, wound, deep_wound, burn, sting, animal_bite, penetrating, major_injury, seizure,
    diarrhea, unresponsive, drowning, deformity, eye_injury, incontinence, choked, bleeding, bruising, fever, hair_loss, bulging_eyes
  # Findings that give way to a longer phrase around them: "눈이 가려워요" is only itchy eyes.
  general: pain, fatigue, numbness, stiffness, itch, swelling, skin_lump, bleeding, burning_pain, boil, sweating, tremor, muscle_weakness, breathless,
    struggling_to_breathe, unresponsive, mole, gas
  # History that no longer counts once it is long past.
  recent: surgery, antibiotics, travel, tropics, immobile, recent_cold, pregnant, early_pregnancy, late_pregnancy, postpartum,
    chemotherapy, new_medicine, bad_food, tick, swimming, breastfeeding, steroids
  # 목 is both the throat and the neck. Beside any of `when`, and none of `unless`, these words mean `other`.
  second_senses:
    sore_throat:
      other: neck_pain
      words: 목, 아프다, 통증, 아픔, 아파하다
      when: stiff_neck, hand_numb, car_crash, injury, arm_radiation, shoulder_pain, arm_pain, neck_pain, worse_moving
      unless: cough, fever, runny_nose, painful_swallowing, hoarse, swollen_glands
    throat_swelling:
      other: swelling
      words: 입술, 붓다, 부어오르다
      when: lip_blisters, injury, wound, mouth_ulcers
      unless: hives, breathless, allergen, sting, wheeze, throat_closing
    bleeding:
      other: vaginal_bleeding
      words: 피, 출혈, 나다, 나오다, 비치다, 묻다, 흐르다
      when: pregnant, menopausal, missed_period, postpartum
      unless: wound, nosebleed, rectal_bleeding, gum_trouble, blood_in_urine, cough_blood, vomit_blood
    chest_pain:
      other: breast_pain
      words: 가슴, 아프다, 통증, 아픔, 욱신거리다
      when: breast_lump, nipple_discharge, breast_red, premenstrual
      unless: breathless, sweating, chest_pressure, palpitations
  # A finding, and the one that it becomes once it has lasted this many hours.
  lasting: {fever: [long_fever, 120], low_urine: [no_urine, 12]}
  # What an open question's answer is read after, where the finding's name won't do.
  labels: {abdominal_pain: 배 통증, headache: 머리 통증, joint_pain: 관절 통증, numbness: 저림, back_pain: 허리 통증, skin_lump: 멍울}

  myself: 저, 제, 나, 내, 본인
  # By the name in language.yml, which gives the sex and the usual age.
  people:
    son: 아들, 아들내미, 아들래미, 아들아이
    daughter: 딸, 딸아이, 딸애, 딸내미, 딸래미
    boy: 남아, 남자아이, 남자애
    girl: 여아, 여자아이, 여자애
    child: 아이, 애, 큰애, 작은애, 첫째, 둘째, 막내, 조카, 손주, 어린이
    baby: 아기, 영아, 갓난아기
    newborn: 신생아
    grandson: 손자
    granddaughter: 손녀
    husband: 남편, 신랑, 영감, 바깥양반
    wife: 마누라, 아내, 와이프, 집사람, 부인
    boyfriend: 남자친구, 남친
    girlfriend: 여자친구, 여친
    friend: 친구, 룸메이트, 룸메
    colleague: 동료
    brother: 형, 오빠, 남동생
    sister: 누나, 언니, 여동생
    sibling: 동생
    father: 아부지, 아버지, 아빠, 아버님, 시아버지, 장인, 장인어른, 부친
    mother: 어무이, 엄니, 어머니, 엄마, 어머님, 시어머니, 장모, 모친, 친정엄마
    parents: 부모
    uncle: 삼촌
    aunt: 이모, 고모
    grandfather: 할배, 할아버지, 외할아버지
    grandmother: 할매, 할머니, 외할머니
  sexes: {남자: male, 남성: male, 남: male, 남학생: male, 남아: male, 여자: female, 여성: female, 여: female, 여학생: female, 여아: female,
    여대생: female, 여고생: female, 주부: female}
  # Words that suggest an age and don't state it.
  stages: {초등학생: 9, 초딩: 9, 중학생: 14, 고등학생: 17, 여고생: 17, 대학생: 22, 여대생: 22, 유치원생: 5, 유치원: 5, 어린이집: 3, 첫돌: 1, 돌아기: 1, 돌아이: 1, 돌지나다: 1, 돌되다: 1, 돌쟁이: 1,
    백일: 0.27, 어르신: 75, 노인: 75}

  numerals: {한: 1, 하나: 1, 두: 2, 둘: 2, 세: 3, 석: 3, 셋: 3, 네: 4, 넉: 4, 넷: 4, 다섯: 5, 여섯: 6, 일곱: 7, 여덟: 8, 아홉: 9, 열: 10, 스무: 20,
    스물: 20, 서른: 30, 마흔: 40, 쉰: 50, 예순: 60, 일흔: 70, 여든: 80, 아흔: 90, 한두: 1.5, 두세: 2.5, 두어: 2, 서너: 3.5, 네다섯: 4.5, 몇: 3, 수: 3,
    반: 0.5, 일: 1, 이: 2, 삼: 3, 사: 4, 오: 5, 육: 6, 칠: 7, 팔: 8, 구: 9, 십: 10}
  # In hours.
  units: {분: 0.0167, 시간: 1, 일: 24, 주: 168, 주일: 168, 주간: 168, 달: 730.5, 개월: 730.5, 년: 8766}
  spans: {하루: 24, 이틀: 48, 사흘: 72, 나흘: 96, 닷새: 120, 엿새: 144, 열흘: 240, 보름: 360, 일주일: 168, 며칠: 72, 몇일: 72, 사나흘: 84, 반나절: 6,
    한나절: 8, 반년: 4383, 수개월: 2200, 수년: 26000, 한달: 730.5, 두달: 1461, 몇달: 2200, 몇주: 500, 몇년: 26000}
  times: {방금: 0.5, 조금전: 0.5, 아까: 2, 오늘: 6, 아침: 6, 점심: 4, 낮: 4, 오전: 6, 오후: 4, 저녁: 4, 새벽: 8, 밤: 12, 어젯밤: 14, 간밤: 12, 어제밤: 14, 밤새: 12,
    월요일: 72, 화요일: 72, 수요일: 72, 목요일: 72, 금요일: 72, 토요일: 72, 일요일: 72,
    어제: 24, 그제: 48, 그저께: 48, 엊그제: 48, 주말: 72, 지난주: 168, 저번주: 168, 지난달: 730, 저번달: 730, 작년: 8766, 오래전: 8766, 예전: 8766}
  # The words that name each measurement, with the readings that are possible.
  measures:
    temperature: [열, 체온, 고열, 미열, 발열]
    systolic: [혈압]
    pulse: [맥박, 심박, 심박수, 맥박수, 맥]
    oxygen: [산소, 포화도, 산소포화도, spo]
    breaths: [호흡수]
    glucose: [혈당, 당]
  usual: 평소, 원래, 보통, 기온, 날씨, 영하, 실내
