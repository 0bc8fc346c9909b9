# What the assistant says for itself. `dialogue:` in config.yml overrides any of it.
replies:
  greeting: "Hello! Here is what I can do:\n{skills}\nTell me what you need, in your own words."
  help: "I can do these things:\n{skills}\nJust ask in your own words. /back undoes a step, /cancel stops, and /forget deletes your data."
  menu_line: "• {description} (/{name})"
  thanks: You're welcome!
  goodbye: Goodbye! Write again whenever you like.
  how_are_you: I'm well, thank you. Tell me what you need, or type /help.
  identity: "I'm an automated assistant, not a person. I can do these things:\n{skills}"
  acknowledgement: All right. I'm here when you need me.
  complaint: I'm sorry about that. Try saying it another way, or type /help to see what I can do.
  feelings: I'm sorry, that sounds hard. I'm only a program, so do talk it over with somebody you trust. I'm here if there is something that I can help with.
  person: "I'm an automated assistant, and I can't pass you to a person from here. {contact}"
  out_of_scope: "Sorry, I can't help with that. Here is what I can do:\n{skills}"
  other_language: "Sorry, I can't read that language. Please write in English. Here is what I can do:\n{skills}"
  not_an_answer: Sorry, I can't help with that. If it was an answer, please put it another way. /help shows what I can do.
  which: I'm not sure which of these you mean. Please pick one.
  is_it_this: I'm not sure that I understood. Is this what you mean?
  neither: Something else
  what_was_meant: Sorry, I misunderstood. Please tell me again, in other words.
  cannot_explain: I have no more to add to that. Ask me about a particular part, or type /help.
  cannot_skip: I need an answer to this one to go on. Say "never mind" to stop.
  nothing_said: I haven't said anything yet. Tell me what you need, or type /help.
  nothing_open: "I'm not sure what that refers to. Here is what I can do:\n{skills}"
  back_to: "{title}: here is where we were."
  which_for_file: What shall I do with {file}?
  unknown_file: "I can't read {file}. I can read these kinds of file: {types}"
  upload_column: Which column of {file} holds the {field}?
  upload_started: I'm working on {file}, and will send it back when it is ready. You can chat meanwhile, or /cancel.
  upload_progress: "{file}: {share}"
  upload_done: "{file} is done. Rows: {rows}."
  upload_partly_done: '{file} is done. Rows: {rows}. Rows with a problem: {failed}; the "error" column gives the cause.'
  unknown_command: I don't know the command /{command}{hint} /help lists what I can do.
  private_only: "{title} is for private chats only. Message me directly and send /{name}."
  empty: That message was empty. Type what you need, or /help.
  stale_button: That button is from an earlier message, and no longer works.
  cancelled: Cancelled.
  stopped: Stopped. Nothing was changed.
  task_stopped: I stopped working on your file.
  nothing_to_cancel: No question is open. /help shows what I can do.
  nothing_to_undo: There is nothing to undo.
  forget_confirm: "This deletes everything that I keep about you, for good. Messages: {messages}. Saved documents, such as stories and word lists: {documents}. Files: {files}. You can export a copy first. Delete it all?"
  forget_exported: Here is your copy. Save it before you go on. Delete everything now?
  exported: Here is a copy of everything that I keep about you.
  forget_yes: Yes, delete everything
  forget_export: Export a copy first
  forget_no: No, keep it
  forgotten: Done. I have deleted everything that I kept about you.
  forget_kept: Nothing was deleted.
  refused: "{cause}"
  apology: Sorry, something went wrong on my side, and nothing was changed. Please try again.
  too_slow: Sorry, that took too long, so I stopped. Nothing was changed. Please try again.
  set_aside: Sorry, I couldn't deal with one of your messages, so I have set it aside.
  # Staff. `{contact}` is `handoff.contact`.
  contact: "You can reach us here: {contact}"
  no_contact: Please contact whoever runs this service directly. In an emergency, type /safety for the numbers.
  staff_here: I have asked a member of staff to join. What you write from now on goes to them. Type /cancel to come back to me.
  staff_away: "No member of staff is here just now. I have left them your request, and any reply will appear in this chat, but I can't say when. {contact}"
  share_question: May staff read our conversation so far? They see only your request unless you agree.
  share_yes: Yes, share it
  share_no: No, don't share it
  shared: Staff can now read our conversation up to here.
  not_shared: All right. Staff will see only what you write to them.
  staff_joined: A member of staff has joined, and what you write now goes to them. Type /cancel to come back to me.
  staff_said: "Staff: {text}"
  staff_left: You are back with the automated assistant. Ask for a person again whenever you need one.
  notified_alert: I have also sent an alert to staff, without your words. They may not see it in time, so don't wait for them.
  notified_handoff: I have sent staff a notification.
  notified_form: I have sent this to staff.
  notified_consultation: I have sent your summary to staff.
  # Commands, as a channel's menu describes them.
  command_help: Show what I can do
  command_cancel: Stop what we are doing
  command_back: Undo the last step
  command_forget: Delete my data

# Model-written. An example that is close to one of a configured skill gives way to it.
commands:
  "yes":
    title: Yes
    forms: [yes, y]
    examples:
      en: [yes, yeah, yep, yup, ya, yes please, sure, correct, that's right, definitely, of course, I do,
        I have, it does, she is, a little, a bit, sometimes, I think so, kind of]
  "no":
    title: No
    forms: [no, n]
    examples:
      en: [no, nope, nah, no thanks, not really, not at all, never, none, I don't, I haven't, it doesn't,
        he isn't, I don't think so, not that I know of, not that I've noticed, probably not]
  unsure:
    title: I don't know
    examples:
      en: [not sure, I'm not sure, I don't know, don't know, dunno, idk, no idea, no clue, maybe, can't tell,
        hard to say, I can't remember, I haven't checked]
  skip:
    title: Skip this question
    forms: [skip]
    examples:
      en: [skip, skip it, skip this one, skip this question, pass, next question, next one please,
        I'd rather not say, prefer not to say, can we move on]
  stop:
    title: Stop this
    forms: [stop]
    examples:
      en: [stop, never mind, nevermind, cancel, cancel that, forget it, quit, exit, I want to stop,
        let's stop here, I'm done with this, I'll do this later]
  value:
    title: That was my answer
    examples:
      en: ["34", six and a half, Minji, Ada Lovelace, next Tuesday, about three days, blue, the left one,
        London, two, "7 pm", a road bike]
  why:
    title: Tell me why
    examples:
      en: [why, why not, how come, why is that, why do you ask, why does that matter,
        why do you need to know that, how do you know, why is it wrong, what makes you say that]
  explain:
    title: Explain what you mean
    examples:
      en: [what do you mean, what does that mean, I don't understand, I don't get it, huh, explain,
        explain the question, can you put that more simply, I'm confused, what are you asking]
  repeat:
    title: Say that again
    examples:
      en: [repeat, say that again, repeat that, can you repeat the question, what was the question, come again, pardon,
        "sorry, what did you say", one more time please]
  undo:
    title: Undo the last step
    examples:
      en: [undo, undo that, go back, take that back, scratch that, remove that, delete that, go back one step,
        undo my last answer, revert the last change]
  correct:
    title: Correct what I said
    examples:
      en: ["no, I meant [the left knee](meant)", "sorry, I meant [Wednesday](meant)",
        "actually it's [three](meant), not two", "oops, I meant to say [receive](meant)",
        that's not what I said, that is not what I meant, you misunderstood me, I made a typo]
  go_back:
    title: Go back to what we were doing
    examples:
      en: [back to the story, go back to the story, let's get back to the quiz, can we return to my symptoms,
        where were we, let's carry on with what we were doing before, "anyway, back to the maths"]
  help:
    title: Show what you can do
    forms: [help]
    examples:
      en: [what can you do, "what can you do?", help, what are your skills, how does this work,
        what can I ask you, show me the options, what do you help with, menu, how do I use this,
        what are you able to do, wat can u do, list your features, can you help me, I need help,
        what else can you do, how can you help me, what kind of things do you know, what are you for]
  person:
    title: Talk to a person
    examples:
      en: [I want to talk to a real person, I want to talk to a human agent, human please,
        can I speak to someone, get me an operator, put me through to staff,
        is there a real doctor I can chat with, agent]
  feelings:
    examples:
      en: [I'm so stressed about my exams, my girlfriend broke up with me, I've had an awful day,
        I feel a bit lonely lately, I'm nervous about tomorrow, I miss my dog, I'm fed up with work]
  thanks:
    examples:
      en: [thanks, thank you, thank you so much, "thanks, you're great", thx, ty, cheers, cheers mate,
        many thanks, much appreciated, "that was helpful, thanks", "great, thank you", thanks a lot,
        you're the best, "awesome, thanks", "perfect, thank u", i appreciate it, good job, you are amazing,
        thanks for your help, thnks, nice work, you've been really helpful]
  greeting:
    examples:
      en: [hello, hi, hey, hey there, hi there!, good morning, good afternoon, good evening, hiya, yo, howdy,
        "hello, anyone there?", heyyy, helo, greetings, morning!, sup, hi bot, hello again, hey buddy,
        are you there, I'm back]
  goodbye:
    examples:
      en: [bye, goodbye, see you later, good night, cya, bye bye, talk to you later, I have to go now,
        gotta go, that's all for today, take care, ok bye, have a nice day]
  how_are_you:
    examples:
      en: [how are you, how are you doing today, how's it going, what's up, how r u, are you ok,
        "hi, how are you?", how do you do, how's your day, "and you?"]
  identity:
    examples:
      en: [who are you, are you a bot, are you human, what is your name, am I talking to a real person,
        who made you, are you an AI, what are you, tell me about yourself, are you chatgpt]
  acknowledgement:
    examples:
      en: [ok, okay, alright, got it, I see, cool, nice, fine, sounds good, makes sense, hmm, lol, haha, oh ok,
        I'm fine]
  complaint:
    examples:
      en: [you are useless, that's wrong, you're not helping, this bot is stupid, you don't understand me,
        that makes no sense, you suck, this is so annoying]
  out_of_scope:
    examples:
      en: [book me a flight to Madrid, book two seats on flight 1420,
        find a hotel near the airport for two nights, when is the next train to the city, get me a taxi,
        do I need a visa to visit Japan, plan a weekend trip for me,
        how do I get to the nearest petrol station, how bad is the traffic this morning,
        what's the weather like tomorrow, will it rain this weekend, how hot is it outside,
        what time is it in Sydney, what day is it today, set an alarm for 7 am, set a timer for 10 minutes,
        remind me to call mum at 5, add milk to my shopping list, schedule a meeting with Dana on Friday,
        send a text to my brother, call my office, order a large pepperoni pizza,
        reserve a table for four tonight, any good restaurants around here, give me a recipe for lasagne,
        how long do I boil an egg, what should I have for dinner, how many calories are in a banana,
        play some jazz, who sings this song, turn off the kitchen lights, turn the volume up,
        recommend a good movie, what's on tv tonight, recommend me a book to read, who wrote Moby Dick,
        where can I buy cheap textbooks, tell me a joke, tell me a fun fact, flip a coin, let's play chess,
        how do I beat the last boss in this game, who won the football last night,
        what was the score of the game, what's in the news today, who is the president of France,
        who should I vote for, what is the capital of Peru, how tall is Mount Everest,
        how many people live in Canada, when did the second world war end, why is the sky blue,
        explain how black holes form, what do pandas eat, what is the meaning of life,
        what's my horoscope for today, what's my account balance, transfer 200 dollars to my savings,
        I lost my credit card, should I buy bitcoin, what is the price of Apple stock,
        what's the exchange rate for euros, help me file my taxes, how do I apply for a mortgage,
        I want a refund for my order, where is my package, cancel my subscription,
        how much does the new iPhone cost, I forgot my password, my laptop won't turn on,
        my wifi keeps dropping, my phone battery dies really fast, my computer has a virus,
        the printer is jammed again, my car is making a strange noise, how do I change a flat tyre,
        the kitchen tap is leaking, how do I get a stain out of a shirt,
        why are my tomato plants turning yellow, how do I train my puppy to sit,
        write a python function to sort a list, fix this bug in my javascript code,
        how do I make a pivot table in Excel, write an email to my boss asking for a raise,
        help me with my cover letter, make me a marketing plan, draw a picture of a cat,
        translate this into German, how do you say thank you in Italian, I need a lawyer,
        can my landlord evict me, how do I renew my passport, find me a job nearby,
        how many vacation days do I have left, what should I get my girlfriend for her birthday,
        what should I wear to a wedding, give me a workout plan for the gym,
        what time does the supermarket close, what's your favourite colour, I like turtles,
        I went shopping yesterday, this deadline is killing me, my wife will kill me if I forget again,
        I'm dying for a burger, I could die of shame, I laughed until I nearly died,
        I'm so dead when my teacher finds out, I'd kill for a holiday, that dress is to die for,
        quitting now would be professional suicide, I'm killing myself at this job, just killing time,
        I need to end this call, I want to break up with my girlfriend,
        I don't want to live in this neighbourhood, I can't live without my phone,
        I can't stand this meeting any longer, I'm going to buy myself a present,
        this party is so boring I want to leave, you're a lifesaver, I give up on this puzzle,
        I'm tired of my flatmates, this weather will be the death of me, asdfghjkl, qwe zxc, blah blah blah,
        test, "???"]
  other_language:
    examples:
      various: ["hola, necesito ayuda con una cosa", me duele mucho la cabeza desde ayer,
        "¿cómo se escribe esta palabra?", quiero escribir una historia contigo,
        "tengo fiebre y tos, qué puedo hacer", "bonjour, est-ce que vous pouvez m'aider",
        j'ai mal à la gorge depuis trois jours, je voudrais écrire une histoire,
        quelle est la bonne réponse à cette question, ich habe seit gestern starke Kopfschmerzen,
        kannst du mir bitte helfen, wie schreibt man dieses Wort richtig, ich möchte eine Geschichte schreiben,
        "ciao, ho bisogno di aiuto per favore", mi fa male la pancia da due giorni,
        "olá, você pode me ajudar com isso", estou com dor de cabeça e não sei o que fazer,
        "ik heb een vraag, kun je me helpen", "merhaba, bana yardım edebilir misin",
        saya sakit kepala sejak kemarin, "dzień dobry, czy możesz mi pomóc", tôi bị đau đầu và sốt,
        jag har ont i halsen och behöver hjälp]
  # Answers to the assistant's own questions.
  first:
    forms: [first, the first, first one, the first one, the former]
  second:
    forms: [second, the second, second one, the second one, the latter]
  neither:
    forms: [neither, neither of those, none of those, something else]
  forget_yes:
    forms: [yes, y, yeah, yep, yes please, "yes, please", yes delete, "yes, delete", yes delete it, "yes, delete it", yes delete everything]
  forget_export:
    forms: [export]
  share_yes:
    forms: [yes, y, yeah, yep, yes please, "yes, please", sure, ok, okay, share it, yes share it]
