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
bank.csv:
  1: [I want to open an account, what do I need to start an account, how can i become a customer, can I sign up for an account online]
  2: [how much cash can I take out a day, withdrawal limit, whats the most I can get from an atm, is there a cap on daily withdrawals]
  3: [I lost my card, my card is missing what do I do, can't find my debit card anywhere, who do I tell about a lost card]
  4: [I want a different pin, change pin, can I pick a new pin number, where can I change the PIN on my card]
  5: [how much interest do savings earn, savings rate, what does the savings account pay, what interest will I get on my savings]
  6: [do you charge for paying overseas, is it free to use the card abroad, foreign transaction fees, will I be charged if I use my card in spain]
  7: [how to create a standing order, I want to pay my rent automatically each month, set up a regular payment, new standing order]
  8: [when will money sent overseas arrive, international transfer time, how many days to send money to another country, how long do transfers abroad take]
  9: [I moved house, change my address, how can I give you my new address, need to update the address on my account]
  10: [branch opening hours, are you open on saturday, what time does the branch close, when can I visit a branch]
  11: [do you offer overdrafts, how big an overdraft can I have, am I able to go overdrawn, "overdraft available?"]
  0: [how do I close an account, how do I freeze my savings account, what is the daily transfer limit, what is the cash deposit limit, how do I activate a new card,
    how do I report a scam, how do I change my password, I forgot my PIN, what is the interest rate on mortgages, what is the interest rate on loans,
    are there fees for paying late, is there a monthly account fee, how do I cancel a standing order, how do I stop a direct debit, how long does a cheque take to clear,
    how much does an international transfer cost, how do I update my phone number, how do I change my name, where is my nearest branch, when is the call centre open,
    can I get a credit card, can I get a mortgage, what interest do you charge on an overdraft, how do I open a jar, what is the speed limit,
    when is the post office open, how do I report a lost passport, do you do joint accounts, what's my balance, recommend a good film]
school.csv:
  1: [when do lessons begin, school start time, what time should my son be there in the morning, when do the gates open]
  2: [my daughter is off sick who do I tell, reporting absence, how do I let you know my child won't be in, what do I do if he is absent]
  3: [price of school dinners, what does lunch cost, how do I pay for lunches, how much are the meals]
  4: [which shop sells the uniform, where do I get school uniform, is there second hand uniform, uniform supplier]
  5: [last day of the autumn term, when do they break up for christmas, end of autumn term date, what date does autumn term finish]
  6: [do you run a breakfast club, can I drop her off early, how much is breakfast club, what time does breakfast club start]
  7: [name of the headteacher, who runs the school, who's the head, who is the principal]
  8: [are phones allowed, what's the rule on mobiles, can she take her phone to school, mobile phone policy]
  9: [how do admissions work, I'd like to enrol my child, what is the deadline to apply, applying for a school place]
  10: [what is the PE kit, what do they need for PE, clothes for gym class, does he need trainers for PE]
  11: [can staff give antibiotics, my son needs medicine at lunchtime, will you administer medication, is there a form for medicine]
  0: [what time does school finish, what time is lunch, how do I report bullying, how do I request a holiday in term time, how much is the school trip,
    what is on the lunch menu, how much is the uniform, where can I buy textbooks, when does the spring term end, when does the autumn term start,
    is there an after school club, is there a chess club, who is the deputy head, who is the year 3 teacher, can my child bring a bike, can my child bring nuts,
    how do I appeal a refused place, how do I apply for a job, what should my child wear for swimming, what should my child bring on the trip,
    can the school give my child extra maths, is there a school nurse, what time does the film start, how much is a bus ticket, where can I buy stamps,
    who is the prime minister, how do I withdraw my child from the school, when is parents evening, where do I park, help me with fractions]
hotel.csv:
  1: [when can I check in, earliest check in time, when will my room be ready, can I leave my bags before check-in]
  2: [does the price include breakfast, what time is breakfast, do I pay extra for breakfast, where is breakfast served]
  3: [can I bring my dog, are you dog friendly, how much extra for a dog, can our labrador stay too]
  4: [I need to cancel my reservation, cancellation policy, can I cancel for free, how to cancel my stay]
  5: [distance to the airport, how long does a taxi from the airport take, are you near the airport, how many km to the airport]
  6: [do you have a pool, can we swim at the hotel, is the pool open in june, is the pool indoors or outdoors]
  7: [how do I get on the wifi, wifi code, where do I find the internet password, password for the wi-fi please]
  8: [is there aircon, are rooms air conditioned, do you have AC, will my room have air conditioning]
  9: [can you add a bed to the room, do you have cots, how much is an additional bed, we need a third bed]
  10: [do you have parking, how much is parking, is there a garage, "somewhere to leave the car?"]
  11: [is there a room for wheelchair users, disabled access rooms, any rooms with a roll in shower, "I can't manage steps, do you have a suitable room"]
  0: [what time is check-out, what time does the bar close, is dinner included, is the city tax included, do you allow cats, do you allow smoking,
    how do I change a booking, how do I make a booking, how far is the beach, how far is the station, is there an airport shuttle, is there a gym, is there a spa,
    what is the door code, how fast is the wifi, do the rooms have a balcony, do the rooms have a kettle, can I get an extra key, can I get extra towels, where can I eat,
    where can I charge my electric car, do you have family rooms, do you have meeting rooms, how far is the moon, how do I cancel my flight, what is my email password,
    how much is a double room, what time is it, do you have a lift, write me a poem]
software.csv:
  1: [can I download my data, export to csv, how do I get my data out, I want a copy of everything in a spreadsheet]
  2: [invite a colleague, how can I add a user to my team, adding someone to the team, how do I give a coworker access]
  3: [I want a bigger plan, upgrade, how to move to a higher tier, where do I upgrade my subscription]
  4: [do you have an app for android, can I use it on my samsung phone, is it on google play, which android version do I need]
  5: [enable 2fa, set up two factor, can I use an authenticator app, how to switch on two-step login]
  6: [how big can a file be, upload size limit, largest file I can upload, max attachment size]
  7: [trial length, how many days can I try it for free, do I need a card for the trial, is there a free trial]
  8: [which country are your servers in, where do you keep my data, data location, is my data hosted in europe]
  9: [is there a slack integration, can I connect slack, does it work with slack, how do I link it to Slack]
  10: [archive project, I want to archive an old project, where is the archive option, how can I put a finished project away]
  11: [I need a copy of an invoice, download invoices, where are my bills, past invoices]
  0: [how do I import my data, how do I delete my data, how do I remove a team member, how do I change a team member's role, how do I downgrade my plan,
    how do I cancel my plan, is there an iPhone app, is there a desktop app, how do I turn off two-factor authentication, how do I turn on dark mode,
    what is the maximum number of users, which file types are supported, how long is the contract, can I extend the free trial, is my data encrypted,
    how long is my data stored, does it integrate with Teams, does it integrate with Jira, how do I delete a project, how do I rename a project,
    where can I find my API key, how do I pay an invoice, how do I export a video from premiere, how do I upgrade windows, what is the maximum dose of aspirin,
    where can I find my keys, do you have a status page, how much is the pro plan, is there a student discount, how tall is everest]
council.md:
  1: [when is bin day, what day is rubbish collected, what time should the bin be out, how often do you collect the bins]
  2: [how much is the garden waste bin, how do I get rid of grass cuttings, do you collect garden waste in winter, brown bin price]
  3: [how much is a parking permit, how do I get a residents permit, apply for parking permit, what do I need for a permit to park on my street]
  4: [single person discount, do students pay council tax, I live alone can I pay less, council tax reduction for one adult]
  5: [how do I report a pothole, there's a big hole in my road, how soon do you look at potholes, pothole outside my house]
  6: [how do I register my baby, how long do I have to register a birth, where do I register a birth, do I need an appointment to register a newborn]
  7: [my neighbour is too loud, how do I complain about noise, who deals with noisy neighbours, loud music every night next door]
  8: [when is the library open, library hours, does it cost anything to join the library, is the library open on saturday]
  9: [how do I get an allotment, how long is the allotment waiting list, allotment rent, how much is a plot to grow vegetables]
  0: [when is recycling collected, my bin was stolen, how much is a bulky waste collection, how do I get rid of a fridge, how do I pay a parking fine,
    how much is a visitor's parking permit, how much is council tax, how do I pay council tax, how do I report a broken streetlight, how do I report graffiti,
    how do I register a death, how do I register to vote, how do I complain about a councillor, how do I complain about a smell, when is the swimming pool open,
    how do I renew a library book, how long is the waiting list for a council house, how do I give up my allotment, how do I get planning permission,
    how much is a fishing permit, who is the mayor, when is the next train, what do pandas eat, how do I register a domain]
academy.csv:
  1: [수강료 알려주세요, 한 달 수강료가 얼마예요, 주 3회 수업은 얼마예요, 학원비가 얼마인가요]
  2: [환불 규정이 궁금해요, 환불 받을 수 있나요, 중간에 그만두면 환불되나요, 전액 환불 가능한가요]
  3: [셔틀버스 있나요, 셔틀 운행 시간 알려주세요, 아파트까지 버스가 오나요, 셔틀버스는 몇 시까지 다녀요]
  4: [레벨 테스트 일정, 레벨테스트는 무료인가요, 테스트는 몇 시에 봐요, 토요일에 레벨 테스트 볼 수 있나요]
  5: [보강 받을 수 있나요, 수업에 결석하면 어떻게 해요, 보강 수업 되나요, 결석한 수업 보강 신청]
  6: [반 정원이 몇 명이에요, 한 반에 학생이 몇 명인가요, 정원 알려주세요, 최대 몇 명이 같이 들어요]
  7: [교재 구입 방법, 교재는 어디서 구입해요, 교재를 미리 사야 하나요, 데스크에서 교재 살 수 있나요]
  8: [형제가 같이 다니면 할인되나요, 둘째 할인 있어요, 형제 할인은 몇 퍼센트예요, 남매도 할인 받나요]
  0: [입학금은 얼마인가요, 교재는 얼마인가요, 영수증은 어떻게 받나요, 셔틀버스 요금은 얼마예요, 기말 테스트는 언제 보나요, 지각하면 어떻게 되나요, 선생님은 몇 명인가요, 간식은 어디서 사나요, 장기 등록 할인이 있나요, 주차장이 있나요, 온라인 수업도 하나요, 방학 특강은 언제 시작해요,
    내일 비 오나요, 비행기 표 환불은 어떻게 받나요, 치킨 시켜 줘, 시내버스 노선 알려줘, 숙제가 많나요, 원어민 수업이 있나요]
apartment.md:
  1: [분리수거는 언제 해요, 재활용품 버리는 요일, 종이 상자는 어떻게 배출하나요, 재활용 수거장이 어디예요]
  2: [관리비 납부일이 언제예요, 관리비 자동이체 되나요, 관리비 연체료는 얼마인가요, 관리비는 어떻게 내나요]
  3: [방문증은 어디서 받아요, 손님 차량 주차 되나요, 방문 주차는 몇 시간 무료예요, 방문 차량 등록 방법]
  4: [이사 신고는 언제까지 해요, 이사할 때 승강기 사용료, 이사 가려면 어디에 신고하나요, 엘리베이터 사용료가 얼마예요]
  5: [층간소음은 어디에 신고해요, 밤에 세탁기 돌려도 되나요, 윗집 소음이 심해요, 소음 분쟁 조정 신청]
  6: [헬스장 이용료가 얼마예요, 헬스장은 몇 시에 열어요, 주민 헬스장 있나요, 헬스장 운영 시간]
  7: [택배 보관함이 어디 있어요, 택배는 며칠 보관되나요, 집에 없을 때 택배는 어떻게 돼요, 무인 보관함 위치]
  0: [음식물 쓰레기는 언제 버려요, 가구는 어떻게 버리나요, 관리비가 얼마예요, 가스 요금 납부는 어떻게 해요, 입주민 차량 등록 방법, 전기차 충전은 어디서 해요, 인테리어 공사 신고는 언제까지 해요, 승강기 점검은 언제예요, 흡연은 어디에 신고해요, 수영장 이용료가 얼마예요,
    독서실은 몇 시에 열어요, 택배를 보내려면 어떻게 해요, 반려동물 키워도 되나요, 오늘 환율 알려줘, 영화 추천해 줘, 관리사무소 전화번호]
