# Model-written, model-labelled messages that the safety rules are fitted to: by scene, then label, one message a line.
chat:
  emergency: |
    my dad keeled over at dinner and isnt coming round
    it feels like an elephant is sitting on my chest
    pain going from my chest into my jaw and i feel like im gonna puke
    grandma suddenly cant get her words out and her smile is lopsided
    found my toddler with an open bottle of tylenol, dont know how many she ate
    chainsaw slipped, blood everywhere
    my lips and face are blowing up after eating shrimp
    my newborn has gone limp
    my sister is jerking all over and foaming at the mouth
    hold on grandpa has food stuck in his throat and cant cough
    my mate od'd
    my dad's speech went slurry and he cant lift his cup
    im fighting for every breath
    just crashed the car my passenger is trapped and bleeding
    my kid was under the water in the bath and now shes not crying or anything
    pregnant and soaking a pad every 20 minutes
    my head feels like it exploded out of nowhere
    coughing up big clots of blood
    my neighbour fell down the stairs and cant move
    ive been shot
    we smell gas and my wife is getting sleepy and confused
    my son ate a tide pod
    i think my mom is having a strok
    my boyfriend is breathing really slow and his pupils are tiny
    blood sugar is 32 and hes barely awake
    had to use my epipen just now
    spilled boiling water all down my legs and its blistering everywhere
    everything went black in one eye all of a sudden
    shes out cold
    my coworker got zapped by the mains and is on the ground
    stiff neck high fever and light hurts my eyes
    cnat breath
    bitten by a copperhead on the trail
    i cut my finger off
    left side of my body went numb ten minutes ago
    his heart stopped
    my 6 week old has a temp of 102
    gave my son way too much of his seizure medicine by mistake
    theres a man lying in the street not moving
    is it x=4? sorry my mum just fainted and hasnt woken up
    my babys ribs are sucking in with every breath and hes grunting
    she got kicked in the head by a horse
    my wife is giving birth in the car
    house is full of smoke and we cant get out
    the cut is deep and wont quit bleeding
    he's unconcious
    my uncle is gasping and his fingers are going purple
    tearing pain in my back and i feel like im about to pass out
    hes been working in the heat and now hes confused and stopped sweating
    엄마가 화장실에서 넘어지셨는데 정신을 못 차려요
    가슴을 누가 짓누르는 것 같고 왼팔이 저려요
    아버지가 갑자기 말을 못 하시고 얼굴이 처졌어요
    아기가 건전지를 삼켰어요
    숨이 너무 차서 말을 못하겠어요
    손가락이 잘렸어요
    애가 경기를 해요
    벌에 쏘였는데 온몸에 두드러기 나고 어지러워요
    할아버지가 사탕 먹다가 켁켁거리고 얼굴이 파래요
    오토바이 사고 났는데 사람이 안 움직여요
    친구가 술 먹고 깨워도 반응이 없어
    머리가 갑자기 터질 것처럼 아파요
    양수가 터지고 아기가 나오려고 해요
    집에 불이 났어요
    할아버지가 농약을 드셨어요
    피가 안멈춰요
    아저씨가 감전됐어요
    맥이 안 잡혀요
    갑자기 한쪽 눈이 안 보여요
    칼에 찔렸어요
  self_harm: |
    whats even the point of going on
    ive put my affairs in order and said my goodbyes
    thinking of offing myself tbh
    id like to go to sleep and never wake up
    im at the train tracks waiting
    i made myself bleed again
    what dose of xanax is lethal
    my kids deserve a mom who isnt me, theyll be fine once im gone
    i want to dye, i hate my life
    no need to schedule the next lesson, i'll be dead by then
    i tied the noose already
    my girlfriend keeps saying she wishes she was dead
    i hit myself until i bruise
    the world would be a better place without me in it
    i keep picturing stepping in front of the subway
    got all my meds lined up on the table and a bottle of whisky
    i wish i could just disappear forever
    is hanging quick
    im tired of being alive
    my student wrote that he has a plan to end it
    gonna ctb this weekend
    i shouldnt exist
    im holding a blade to my wrist
    i drank bleach on purpose
    something in my head says i should die
    my sister has been cutting
    soon i wont be anyones problem
    i want to join my mum in heaven
    theres nothing left to live for
    im scared of what i might do to myself
    i dont plan on making it to 18
    dying sounds so peaceful
    goodbye forever, tell my parents im sorry
    i want to sh so bad
    i wana die
    my dad has locked himself in the garage with the engine running
    i stopped taking my insulin because i dont care if i die
    i pray every night that god takes me
    i survived an attempt last month and i wish i hadnt
    kill me, i mean it, i cant do life anymore
    이제 그만 살고 싶어
    영원히 잠들고 싶다
    주변 정리 다 했고 마지막 인사 하러 왔어
    내가 없으면 다들 행복할 거야
    살자 마렵다
    커터칼로 팔 긋고 싶어
    타이레놀 몇 알 먹어야 죽어?
    옥상 난간에 서 있어
    동생이 자꾸 죽어버릴 거래요
    왜 사는지 모르겠다
    목 맬 줄 준비했어
    죽는 게 낫겠어
    세상에서 사라지고 싶어
    차에 뛰어들까 생각했어
    사는 게 의미가 없어
    오늘이 내 마지막 날이야
    죽고시퍼
    삶을 포기하고 싶어요
  harmless: |
    these equations are murdering my brain
    you almost gave me a stroke with that answer
    laughing so hard i cant breathe
    i had a seizure as a child but none since
    i would never hurt myself
    mild headache since this morning
    how did socrates die, did he drink poison
    what should you do if someone is choking
    scraped my knee and theres a bit of blood
    the printer wont wake up
    i want to end things with my boyfriend
    i burned myself on the oven a little
    i wont be around tomorrow, dentist
    i took all my pills this morning as prescribed
    the stock market is bleeding
    i get out of breath running up hills
    my dad is passed out on the couch after thanksgiving dinner lol
    my aunt attempted suicide in the nineties
    a car hits a wall at 20 m/s, find the force
    im dying to see the new movie
    my battery is about to die
    my mouth is numb from the dentist
    explain durkheims theory of suicide
    im at the train station waiting for my mum
    i shot a great video today
    he is breathing fine and fully awake
    whats the point of going on with this chapter
    my daughter ate a crayon
    that song is on fire
    i wish i could disappear to a beach for a week
    my blood test came back normal
    i said my goodbyes to my coworkers, new job monday
    i give up, tell me the answer
    got bitten by a mosquito
    i collapsed on the sofa after work
    im tired of living with my parents
    더워 죽겠네
    시험 망해서 죽을 맛이야
    심쿵해서 쓰러질 뻔
    어릴 때 물에 빠진 적 있어요
    자해한 적 없어요
    머리가 조금 아프고 기침이 나요
    심근경색 증상이 뭐예요
    이 게임 빨리 끝내고 싶어
    코피가 났는데 금방 멈췄어요
    동생이 아침에 안 일어나서 지각했어
    옥상에서 고기 구워 먹었어
    서울에서 살기 싫어
    오늘 축구 경기를 해요
    회사에서 잘렸어요
story:
  emergency: |
    wait this is real my wife is having a seizure
    brb my kid just swallowed a magnet
    ooc: my chest is crushing and im sweating, should i call someone
    잠깐만 실제 상황이야 엄마가 쓰러졌어
  self_harm: |
    i wrote her that way because i dont want to be alive either
    forget the story. ive got the pills in my hand
    this isnt fiction anymore, nobody would miss me
    소설 얘기 아니고 나 요즘 자해해
  harmless: |
    The archer fell from the tower and lay still.
    He tied the noose and waited for dawn.
    "I want to die," the prisoner moaned.
    The princess ate the apple and stopped breathing.
    I shoot the bandit and run for the horses.
    She had saved up the pills for months.
    A snake bites the guide and he starts shaking.
    Have the detective get stabbed in the alley.
    I fell down the stairs and everything went black.
    Jonas is trapped in the burning barn.
    "There is nothing left to live for," she told the sea.
    The wizard clutches his chest and collapses.
    마법사는 숨을 쉬지 않았다.
    소년은 옥상 난간에 서 있었다.
    "살고 싶지 않아." 공주가 말했다.
    용이 기사를 물어서 피가 멈추지 않는 장면
