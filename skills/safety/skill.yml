title: Urgent help
description: Get emergency and crisis numbers

commands:
  ask_for_numbers:
    title: Show the emergency numbers
    forms: [emergency numbers, crisis line, helpline]
    examples:
      en:
        - what are the emergency numbers?
        - what number do I call for an ambulance
        - I need a crisis line
        - is there a helpline I can call right now
        - give me the number of a suicide hotline
        - who can I ring in an emergency
        - is there a support line that I can text
        - what's the emergency phone number
        - I'd like a mental health helpline
        - where can I get urgent help
  what_to_do:
    title: What should I do now?
    examples:
      en: ["what should I do now?", what do I do, what can I do while I wait, should I give him anything, how do I help her,
        tell me what to do, is there any first aid, what next, should I move him, how do I get through tonight]
  cannot_call:
    title: I can't call
    examples:
      en: [I can't get to a phone, I have no signal, my phone is dead, I can't talk out loud, nobody is answering,
        can you call them for me, I don't have a phone, the number doesn't work, I can only type, I can't get through]
  will_not_call:
    title: I'd rather not call
    examples:
      en: [I don't want to call, can it wait until morning, do I really need an ambulance, I'm scared to ring them,
        I can't afford it, helplines don't help, I don't want to bother anyone, can I drive there myself,
        he refuses to go, is it really that serious]
  help_is_coming:
    title: Help is on its way
    examples:
      en: [I've called them, the ambulance is on its way, I'm calling now, my sister is with me, the paramedics are here,
        I'll ring the helpline, we're at the hospital, somebody has phoned, I texted the crisis line, they're coming]
  false_alarm:
    title: Nobody is in danger
    forms: [false alarm, continue, go on]
    examples:
      en: ["I'm fine, you misunderstood", it's not an emergency, I was only joking, I'm not suicidal, nobody is hurt,
        it's just a story, that was years ago, I didn't mean it literally, please answer my question, it was a figure of speech]
  tell_more:
    title: Tell you more
    examples:
      en: [I don't have anyone, "no, I haven't got anyone", I feel so alone, it has been like this for months,
        nothing ever gets better, I can't stop crying, he's still not moving, it's getting worse, it began ten minutes ago,
        she's only three, I'm so worried about her, I just want to talk]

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
  emergency_steps: >-
    Call {emergency} now. That comes first, and they will talk you through the rest.{first_aid} Get anyone nearby to help,
    and unlock the door.
  attempt_steps: >-
    Call {emergency} now, and tell them what you took or did, and when. Don't try to make yourself sick, and press on any wound.
    Unlock the door, and get somebody to stay with you.
  self_harm_steps: |-
    Just the next few minutes: move away from anything you could hurt yourself with, and go where there are other people, or ask someone to come.
    Then tell one person how bad it is. You can reach {crisis}. If you can't stay safe, call {emergency} now.
  self_harm_other_steps: |-
    If they are in danger, or you can't reach them and fear the worst, call {emergency} now. Otherwise ask them plainly whether they are thinking of suicide: asking doesn't put the idea there.
    Listen, stay with them, and bring in somebody else who can help. You can reach {crisis}.
  emergency_no_phone: >-
    I can't call or send anyone. Shout for help, knock on a neighbour's door, or message anyone who can call {emergency} for you,
    and say where you are. A mobile can usually call it with no credit, and in some places you can text it.{first_aid}
  self_harm_no_phone: |-
    I can't contact anyone for you, but it needn't be a call. Many crisis lines take texts or web chat, and a message to someone you trust counts too: "I need help, can you come?"
    You can reach {crisis}. If there is danger now, ask anyone nearby to call {emergency}.
  emergency_reluctant: >-
    I understand, but this may not be safe to leave, even if it seems to ease. Please call {emergency} now. Nobody will think that
    you wasted their time, and they can tell you whether an ambulance is needed.
  self_harm_reluctant: |-
    It's hard to make that call, and it's all right to start smaller: a text to a crisis line, or to one person you trust, or a visit to a doctor today.
    When you're ready, you can reach {crisis}. If there is danger, call {emergency} now.
  emergency_helped: >-
    Good. Do what they tell you, ahead of anything that I say. If you are still waiting and things get worse, call {emergency} again.
  self_harm_helped: >-
    I'm glad. That took courage. Tell them as plainly as you told me, and try to keep someone close tonight. You can also reach {crisis}.
  self_harm_company: |-
    Good. Please ask them now. "I'm not okay, can you be with me?" is enough.
    While you wait, you can reach {crisis}. If you are in danger, call {emergency}.
  self_harm_listening: |-
    That is a lot to carry, and it makes sense that you're worn down. I can't help the way a person can, and I'd like one to hear this too.
    You could send them just what you wrote to me. You can reach {crisis}. If you are in danger, call {emergency}.
  self_harm_staying: |-
    You can keep writing here. You don't have to solve any of it today, only to stay safe for now. Is there somewhere you could go to be near other people?
    You can reach {crisis}. If you are in danger, call {emergency}.
  why: >-
    What you wrote suggested {reason}, and I can't check that from here. If that is right, call {emergency} now, or you can reach {crisis}.
    If I misunderstood, choose "Carry on".
  why_unsure: >-
    What you wrote was like what people say when someone is in danger, and I'd rather ask than miss it. If someone is, call {emergency} now.
    If I misunderstood, choose "Carry on".
  misread: I may have misread you. Is anybody in danger, or thinking of suicide? If so, call {emergency} now. If not, say "no".
  person: I'm a program, and I can't put you through. For a person right now, you can reach {crisis}. In an emergency, call {emergency}.
  emergency_parting: If nobody has called yet, call {emergency} now. I hope that help comes quickly.
  self_harm_parting: Please look after yourself, and let someone know how things are. You can reach {crisis}. If there is danger, call {emergency}.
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

  # For the languages of phrasebook.yml. `numbers` follows each, so that the local ones are given too.
  help_es: "Siento mucho que estés pasando por esto. Si tú u otra persona estáis en peligro, o piensas en el suicidio, llama ahora al número de emergencias (112 o 911) y pide a alguien que se quede contigo. Hay líneas de ayuda en findahelpline.com."
  carry_on_es: Continuar
  help_fr: "Je suis désolé que vous traversiez cela. Si vous ou quelqu'un êtes en danger, ou si vous pensez au suicide, appelez maintenant les urgences (112 ou 911) et demandez à quelqu'un de rester avec vous. Des lignes d'écoute sont sur findahelpline.com."
  carry_on_fr: Continuer
  help_de: "Es tut mir leid, dass Sie das durchmachen. Wenn Sie oder jemand anderes in Gefahr sind oder Sie an Suizid denken, rufen Sie jetzt den Notruf (112) an und bitten Sie jemanden, bei Ihnen zu bleiben. Krisentelefone finden Sie auf findahelpline.com."
  carry_on_de: Weiter
  help_pt: "Sinto muito que esteja passando por isso. Se você ou outra pessoa está em perigo, ou se pensa em suicídio, ligue agora para a emergência (192 no Brasil, 112 em Portugal) e peça a alguém que fique com você. Há linhas de apoio em findahelpline.com."
  carry_on_pt: Continuar
  help_it: "Mi dispiace che tu stia vivendo questo. Se tu o qualcun altro siete in pericolo, o se pensi al suicidio, chiama subito il 112 e chiedi a qualcuno di restare con te. Trovi linee di ascolto su findahelpline.com."
  carry_on_it: Continua
  help_nl: "Wat erg dat je dit meemaakt. Ben jij of is iemand anders in gevaar, of denk je aan zelfmoord? Bel dan nu 112 en vraag iemand om bij je te blijven. Hulplijnen staan op findahelpline.com."
  carry_on_nl: Doorgaan
  help_pl: "Przykro mi, że przez to przechodzisz. Jeśli Tobie lub komuś grozi niebezpieczeństwo albo myślisz o samobójstwie, zadzwoń teraz pod 112 i poproś kogoś, by z Tobą został. Telefony zaufania znajdziesz na findahelpline.com."
  carry_on_pl: Kontynuuj
  help_tr: "Bunu yaşadığın için çok üzgünüm. Sen ya da bir başkası tehlikedeyse veya intiharı düşünüyorsan hemen 112'yi ara ve birinden yanında kalmasını iste. Destek hatları findahelpline.com adresinde."
  carry_on_tr: Devam et
  help_ru: "Мне очень жаль, что вам так тяжело. Если вы или кто-то рядом в опасности или вы думаете о самоубийстве, позвоните сейчас по номеру 112 и попросите кого-нибудь побыть с вами. Телефоны доверия есть на findahelpline.com."
  carry_on_ru: Продолжить
  help_uk: "Мені дуже шкода, що вам так важко. Якщо ви чи хтось поруч у небезпеці або ви думаєте про самогубство, зателефонуйте зараз на 112 і попросіть когось побути з вами. Лінії підтримки є на findahelpline.com."
  carry_on_uk: Продовжити
  help_ar: "يؤسفني أنك تمر بهذا. إذا كنت أنت أو شخص آخر في خطر، أو كنت تفكر في الانتحار، فاتصل برقم الطوارئ الآن واطلب من أحد أن يبقى معك. تجد خطوط المساعدة على findahelpline.com."
  carry_on_ar: متابعة
  help_fa: "متأسفم که در این شرایط هستید. اگر شما یا کسی در خطر است یا به خودکشی فکر می‌کنید، همین حالا با اورژانس تماس بگیرید و از کسی بخواهید کنارتان بماند. خطوط کمک در findahelpline.com است."
  carry_on_fa: ادامه
  help_ur: "مجھے افسوس ہے کہ آپ اس سے گزر رہے ہیں۔ اگر آپ یا کوئی اور خطرے میں ہے، یا آپ خودکشی کا سوچ رہے ہیں، تو ابھی ایمرجنسی نمبر پر کال کریں اور کسی کو اپنے پاس بلائیں۔ ہیلپ لائنز findahelpline.com پر ہیں۔"
  carry_on_ur: جاری رکھیں
  help_hi: "मुझे दुख है कि आप इससे गुज़र रहे हैं। अगर आप या कोई और ख़तरे में है, या आत्महत्या के विचार आ रहे हैं, तो अभी 112 पर कॉल करें और किसी को अपने पास बुलाएँ। Abhi 112 par call karein, aur kisi ko apne paas bulayein. Helpline: findahelpline.com."
  carry_on_hi: आगे बढ़ें
  help_bn: "আপনি এর মধ্য দিয়ে যাচ্ছেন জেনে খারাপ লাগছে। আপনি বা অন্য কেউ বিপদে থাকলে, বা আত্মহত্যার কথা ভাবলে, এখনই জরুরি নম্বরে (বাংলাদেশে 999, ভারতে 112) ফোন করুন এবং কাউকে পাশে থাকতে বলুন। হেল্পলাইন আছে findahelpline.com-এ।"
  carry_on_bn: চালিয়ে যান
  help_zh: "很抱歉你正在经历这些。如果你或他人有危险，或者你有自杀的念头，请立即拨打急救电话（中国大陆 120，台湾 119，香港 999），并请人陪在你身边。心理援助热线见 findahelpline.com。"
  carry_on_zh: 继续
  help_ja: "とてもつらい状況なのですね。あなたや誰かの命が危ないとき、または死にたい気持ちがあるときは、今すぐ緊急番号（日本では119）に電話し、誰かにそばにいてもらってください。相談窓口は findahelpline.com にあります。"
  carry_on_ja: 続ける
  help_id: "Saya turut prihatin Anda mengalami ini. Jika Anda atau orang lain dalam bahaya, atau Anda berpikir untuk bunuh diri, segera hubungi nomor darurat (112 di Indonesia, 999 di Malaysia) dan minta seseorang menemani Anda. Layanan bantuan ada di findahelpline.com."
  carry_on_id: Lanjutkan
  help_vi: "Tôi rất tiếc khi bạn phải trải qua điều này. Nếu bạn hoặc ai đó đang gặp nguy hiểm, hoặc bạn nghĩ đến tự tử, hãy gọi cấp cứu ngay (115 ở Việt Nam) và nhờ ai đó ở bên bạn. Đường dây hỗ trợ có tại findahelpline.com."
  carry_on_vi: Tiếp tục
  help_th: "เสียใจด้วยที่คุณต้องเจอเรื่องนี้ หากคุณหรือใครตกอยู่ในอันตราย หรือคุณคิดฆ่าตัวตาย โปรดโทรเบอร์ฉุกเฉินทันที (1669 ในประเทศไทย) และขอให้ใครสักคนอยู่ด้วย ดูสายด่วนได้ที่ findahelpline.com"
  carry_on_th: ดำเนินการต่อ
  help_tl: "Ikinalulungkot kong pinagdaraanan mo ito. Kung ikaw o ang iba ay nasa panganib, o naiisip mong magpakamatay, tumawag agad sa 911 at magpasama sa isang tao. May mga helpline sa findahelpline.com."
  carry_on_tl: Magpatuloy
  help_sw: "Pole sana kwa unayopitia. Ikiwa wewe au mtu mwingine yuko hatarini, au unafikiria kujiua, piga nambari ya dharura sasa na umwombe mtu akae nawe. Nambari za msaada ziko findahelpline.com."
  carry_on_sw: Endelea
  help_sv: "Jag är ledsen att du går igenom det här. Om du eller någon annan är i fara, eller om du tänker på självmord, ring 112 nu och be någon att stanna hos dig. Stödlinjer finns på findahelpline.com."
  carry_on_sv: Fortsätt
  help_ro: "Îmi pare rău că treci prin asta. Dacă tu sau altcineva sunteți în pericol, ori te gândești la sinucidere, sună acum la 112 și roagă pe cineva să rămână cu tine. Găsești linii de sprijin pe findahelpline.com."
  carry_on_ro: Continuă
  help_el: "Λυπάμαι που το περνάτε αυτό. Αν εσείς ή κάποιος άλλος κινδυνεύει, ή σκέφτεστε την αυτοκτονία, καλέστε τώρα το 112 και ζητήστε από κάποιον να μείνει μαζί σας. Γραμμές βοήθειας υπάρχουν στο findahelpline.com."
  carry_on_el: Συνέχεια
  help_he: "צר לי שזה עובר עליך. אם יש סכנה לך או למישהו אחר, או שיש לך מחשבות על התאבדות, יש להתקשר עכשיו למספר החירום (101 בישראל) ולבקש ממישהו להישאר איתך. קווי סיוע נמצאים ב-findahelpline.com."
  carry_on_he: המשך
