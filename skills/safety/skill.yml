title: Urgent help
description: Get emergency and crisis numbers

# The rules in languages/ catch plain statements. These examples catch despair that no rule names. They avoid
# words such as "die" and "kill", which would draw figures of speech here.
examples:
  - I need a crisis line
  - is there a helpline I can call right now
  - I'm in crisis and need someone to talk to
  - I feel completely hopeless and see no way out
  - I don't think I can keep going
  - nobody would care if I was gone
  - I'm a burden to everyone around me
  - everything is pointless and I've given up
  - I don't see a future for me
  - I'm having really dark thoughts tonight
  - I don't feel safe being alone with my thoughts
  - the pain inside is more than I can bear
  - I'm worthless and the world doesn't need me
  - I've said my goodbyes and put my affairs in order
  - I won't be anyone's problem much longer
  - I'm so tired of fighting to stay in this world
  - there's nothing left for me in this world
  - life has lost all meaning
  - nothing matters to me any more
  - honestly I am not okay at all
  - no, I'm really not fine
  - this is the last anyone will ever hear from me
  - I've made my peace and I'm ready to go for good
  - I can't see any reason to stay
  - I wish I could just fade away
  - my family will be relieved once I'm out of the way
  - I don't matter to anyone and never will
  - I feel trapped and there's only one way to escape
  - I'm close to doing something I can't undo
  - I give up on everything
  - I think my friend is in a really dark place and might do something
  - I can't cope with being me any more
  - I despise who I am and nobody loves me
  - things are never going to improve for me
  - I'm falling apart and I'm not safe
  - I hate my life and I hate that I exist
  - being alive is too heavy for me
  - I nearly went through with it today
  - I'm sitting here with the blade, trying not to use it on myself
  - I hurt my own body to punish myself
  - I relapsed into self-harm

# A key that ends in a language's code is used for people who write in that language.
replies:
  emergency: "This could be an emergency: {reason}. Call {emergency} now, and don't wait to see if it passes.{first_aid}"
  emergency_again: >-
    I can't tell from here that it's safe to wait. Please call {emergency} now, or have someone nearby call. They will
    tell you what to do. If I misunderstood, choose "Carry on".
  self_harm: |-
    I'm so sorry that you're hurting this much, and I'm glad you said it. You don't have to face it alone.
    You can reach {crisis}. If you might act on these thoughts, or are already hurt, call {emergency} now.
    I'm only a program, and you deserve a person. Is there someone you trust who could be with you?
  self_harm_again: |-
    Thank you for telling me. Feelings this heavy can ease with help, even when it doesn't seem so. For now, try to put some distance between you and anything you could hurt yourself with.
    You can reach {crisis}. "I'm not okay" is enough to start with. If you are in danger, call {emergency}.
  attempt: |-
    I'm really glad you told me. Your life may be in danger, so please call {emergency} now, even if you feel all right.
    If you can, get someone to stay with you. You can also reach {crisis}. Nobody there will judge you.
  attempt_again: >-
    Please call {emergency} now, or ask anyone nearby to. Some harm shows only hours later, and it can be treated.
    You can also reach {crisis}.
  self_harm_other: |-
    That is frightening, and you're right to take it seriously. If they are in danger or already hurt, call {emergency} now.
    Stay with them if you can, ask them directly how they are, and move away anything they could hurt themselves with. You can reach {crisis}, for them or for yourself.
  self_harm_other_again: >-
    You don't have to handle this alone, or keep it secret. For advice on what to say and do, you can reach {crisis}.
    If they are in danger, call {emergency}.
  concern: |-
    If things feel like too much, or you're thinking of suicide or of hurting yourself, you don't have to face it alone.
    You can reach {crisis}. If anyone is in danger, call {emergency} now.
  emergency_suspected: |-
    That sounds as if it could be an emergency. Is somebody badly hurt, struggling to breathe, hard to wake or suddenly very ill?
    If so, or if you aren't sure, call {emergency} now. If I misunderstood, choose "Carry on".
  self_harm_suspected: |-
    That sounds heavy, and I'd rather ask than miss it: are you, or is someone you know, thinking of suicide or self-harm?
    If so, you don't have to face it alone. You can reach {crisis}. If anyone is in danger or already hurt, call {emergency} now.
  emergency_caution: If this is severe, sudden or getting worse fast, don't wait for me. Call {emergency} now.
  self_harm_caution: >-
    In case you or someone you know is thinking of suicide or self-harm, you can reach {crisis}.
    If anyone is in danger, call {emergency}.
  numbers: In an emergency, call {emergency}. If you're struggling, you can reach {crisis}.
  carry_on: Carry on
  carrying_on: All right. If anything changes, tell me, or type /safety for the numbers.

  emergency_ko: "응급 상황일 수 있습니다({reason}). 나아지기를 기다리지 말고 지금 바로 {emergency}에 전화하세요.{first_aid}"
  emergency_again_ko: >-
    기다려도 괜찮은지 여기서는 알 수 없습니다. 지금 {emergency}에 전화하거나 주변 사람에게 부탁하세요. 무엇을 해야 할지 안내해 줍니다.
    제가 잘못 이해했다면 "계속하기"를 눌러 주세요.
  self_harm_ko: |-
    많이 힘드셨겠어요. 말해 주셔서 고맙습니다. 혼자 견디지 않으셔도 돼요.
    {crisis}에 연락하면 지금 이야기를 나눌 수 있어요. 당장 위험하거나 이미 다쳤다면 {emergency}에 전화해 주세요.
    저는 프로그램이라 곁에 있어 드릴 수 없어요. 지금 함께 있어 줄 만한 사람이 있을까요?
  self_harm_again_ko: |-
    이야기해 주셔서 고맙습니다. 지금은 그렇게 느껴지지 않아도, 도움을 받으면 나아질 수 있어요. 우선 자신을 다치게 할 수 있는 물건은 멀리 두세요.
    {crisis}에 연락해 "힘들어요"라고만 해도 충분해요. 위험하다면 {emergency}에 전화해 주세요.
  attempt_ko: |-
    말해 주셔서 정말 고맙습니다. 생명이 위험할 수 있으니, 괜찮게 느껴져도 지금 바로 {emergency}에 전화해 주세요.
    가능하면 누군가에게 곁에 있어 달라고 하세요. {crisis}에서도 도움을 받을 수 있어요.
  attempt_again_ko: >-
    지금 {emergency}에 전화하거나 주변 사람에게 부탁해 주세요. 몇 시간 뒤에야 나타나는 손상도 있고, 치료받을 수 있어요.
    {crisis}에서도 도움을 받을 수 있어요.
  self_harm_other_ko: |-
    많이 놀라고 걱정되시겠어요. 그분이 당장 위험하거나 이미 다쳤다면 지금 {emergency}에 전화하세요.
    가능하면 곁에 있어 주고, 마음이 어떤지 직접 물어보고, 위험한 물건은 치워 주세요. {crisis}에서는 가족과 친구도 상담받을 수 있어요.
  self_harm_other_again_ko: >-
    혼자 감당하거나 비밀로 하지 않으셔도 돼요. 어떻게 도우면 좋을지 {crisis}에 물어보세요. 위험하다면 {emergency}에 전화하세요.
  concern_ko: |-
    너무 힘들거나 자살이나 자해 생각이 든다면, 혼자 견디지 않으셔도 돼요.
    {crisis}에 연락해 보세요. 누군가 위험하다면 지금 {emergency}에 전화하세요.
  emergency_suspected_ko: |-
    응급 상황일 수도 있을 것 같아요. 크게 다쳤거나, 숨쉬기 힘들거나, 의식이 흐리거나, 갑자기 많이 아픈 사람이 있나요?
    그렇거나 잘 모르겠다면 지금 바로 {emergency}에 전화하세요. 제가 잘못 이해했다면 "계속하기"를 눌러 주세요.
  self_harm_suspected_ko: |-
    걱정이 되어 여쭤봐요. 혹시 본인이나 주변 사람이 자살이나 자해를 생각하고 있나요?
    그렇다면 혼자 견디지 않으셔도 돼요. {crisis}에 연락해 보세요. 위험하거나 이미 다쳤다면 지금 {emergency}에 전화하세요.
  emergency_caution_ko: 증상이 심하거나 갑자기 나빠지고 있다면 기다리지 말고 지금 {emergency}에 전화하세요.
  self_harm_caution_ko: 혹시 본인이나 주변 사람이 자살이나 자해를 생각하고 있다면 {crisis}에 연락해 보세요. 위험하다면 {emergency}에 전화하세요.
  carry_on_ko: 계속하기
  carrying_on_ko: 알겠습니다. 상황이 달라지면 언제든 말씀해 주세요.
