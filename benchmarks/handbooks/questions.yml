# Model-written, model-labelled questions about the small handbooks in this folder.
# Each number is the section that answers its questions; the questions under 0 have no answer there.
gym.md:
  1: [what time do you open, are you open on sundays, when do you close tonight, how late can I train on a saturday, opening times, is the gym open at christmas]
  2: [how much does it cost, is there a student discount, what's the monthly price, do pensioners pay less, how much to join, membership prices]
  3: [how do I cancel, I want to quit the gym, what notice do I have to give, how can i end my contract, do I get the joining fee back if I leave, cancel membership]
  4: [can I pause my membership, I broke my leg can I put my membership on hold, how much is it to freeze, can I suspend it while I travel]
  5: [where can I park, is parking free, do you have a car park, where do I leave my car, how long can i park for, is there parking]
  6: [do you have a pool, how warm is the water, do I need a swim cap, can I go swimming on tuesday, how long is the pool, can i swim there]
  7: [do you do yoga, how do I book a class, are classes extra, what group sessions do you run, is there spinning, how far ahead can I book]
  8: [can I bring a friend, how much is a guest pass, can my wife come with me once, do visitors need id]
  9: [do I need a padlock, where can I store my bag, I lost my watch there, can I leave things in a locker overnight]
  10: [how old do you have to be, can my 14 year old use the gym, is there childcare, do you have a creche, can I bring my toddler, age limit]
  0: [do you have a sauna, is there a cafe, do you offer personal training, is there wifi, can I bring my dog, do you sell protein shakes, are towels provided, is the building wheelchair accessible,
    who owns the company, do you have tennis courts, what is the capital of peru, book me a flight to oslo, what's the weather like, how do I bake bread, tell me a joke, who won the match last night,
    how do I lose weight, are you hiring, what is your phone number, do you do massages, how many people live in canada, my laptop won't start, what time is it in tokyo, how much is a new iphone,
    what time does the bank open, how do I cancel netflix, how much is a passport, when does the pharmacy close, how old is the queen, where can I buy a guitar, is spotify free, how long is the nile]
shop.csv:
  1: [when will my stuff arrive, how many days for delivery, can I get it tomorrow, delivery time, how fast do you ship, do you do next day]
  2: [what does postage cost, is delivery free, shipping fee, how much do I need to spend for free shipping]
  3: [can you deliver to germany, do you send abroad, do you ship to canada, who pays customs]
  4: [can I send it back, how do I get a refund, I want my money back, how long do I have to return something, returns, it doesn't fit can I return it]
  5: [can I pay with paypal, do you take credit cards, how can I pay, ways to pay]
  6: [where is my parcel, where's my order, tracking number, has my package shipped yet]
  7: [I forgot my password, can't log in, locked out of my account, change password]
  8: [I ordered the wrong thing, cancel my order, can I edit my order, i need to change the size i ordered]
  9: [my kettle broke after a year, is it guaranteed, how long is the warranty, what if it's faulty]
  10: [what's your phone number, how do I reach customer service, can I email you, I need to talk to someone]
  11: [do you have vouchers, do gift cards expire, can I buy a gift certificate, gift card]
  0: [do you have a store in chicago, are you hiring, do you price match, is there a loyalty programme, do you offer student discounts, what are your products made of, do you have an app,
    can I buy wholesale, who is your ceo, when is the next sale, what is the capital of peru, book me a flight to oslo, what's the weather like, how do I bake bread, tell me a joke,
    how do I change a tyre, how long does it take to boil an egg, how much is a bitcoin, do you sell bicycles, how do I unsubscribe from the newsletter, I have a headache, what is the meaning of life,
    how do I reset my iphone, how much is a house, how do I track my sleep, how long does pregnancy take, can I cancel my wedding, how can I contact the police, what is the immigration policy, how do I return a value in python]
library.csv:
  1: [운영 시간 알려주세요, 주말에 몇 시까지 해요, 휴관일이 언제예요, 월요일에 문 여나요]
  2: [몇 권 빌릴 수 있어요, 대출 기간이 얼마나 되나요, 책 대출은 몇 권까지 가능한가요, 책을 며칠 동안 빌릴 수 있나요]
  3: [연체료가 있나요, 반납이 늦으면 어떻게 돼요, 연체되면 벌금 내나요, 연체 규정]
  4: [회원 가입 방법, 회원증 발급은 어디서 하나요, 회원증 만들고 싶어요, 가입할 때 신분증 필요해요]
  5: [주차 되나요, 주차 요금은 얼마예요, 주차장은 어디에 있어요, 무료 주차 가능한가요]
  6: [와이파이 비밀번호가 뭐예요, 와이파이 되나요]
  7: [책을 분실했어요, 빌린 책을 잃어버리면 어떻게 하나요]
  8: [인쇄 되나요, 복사 한 장에 얼마예요]
  0: [카페가 있나요, 강아지를 데려가도 되나요, 내일 날씨 어때요, 비행기 표 예약해 줘, 스터디룸 예약은 어떻게 하나요, 전화번호가 뭐예요, 자원봉사 할 수 있나요, 피자 주문해 줘,
    음식을 먹을 수 있나요, 사물함이 있나요, 영화 시간 알려줘, 노트북을 빌릴 수 있나요, 머리가 아파요, 택배는 며칠 걸리나요]
