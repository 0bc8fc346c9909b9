title: Spelling
description: Look up a spelling, or proofread a text or a file

examples:
  - how do you spell neccessary
  - how do u spell resturant?
  - How is "acommodate" spelled?
  - what's the correct spelling of definately
  - spell rythm
  - spell it out
  - can you spell out onomatopoeia for me
  - is it recieve or receive
  - seperate or separate?
  - which is right, occured or occurred
  - should I write their or there here
  - is wierd spelled right
  - did I spell embarass correctly?
  - is irregardless a word
  - how many s's are in Mississippi
  - does tomorrow have one m or two
  - I can never remember how to spell that word
  - I'm terrible at spelling
  - I need help with spelling
  - spelling question
  - spelling of amoxicilin please
  - how do I write the word for loose stools, diarhea?
  - what's the right way to write pnuemonia
  - is this drug name spelled properly, metforman
  - check the spelling of Staphylococcus aureas
  - "proofread this: I recieved you're letter yesterday"
  - can you proofread something for me
  - proofread my email before I send it
  - please look over this paragraph for typos
  - "fix the typos: teh meeting is on Wendesday"
  - any spelling mistakes in this sentence?
  - spellcheck my cover letter
  - run a spell check on this
  - check my spelling
  - could you correct the misspelled words in my message
  - I think there's a typo in here somewhere
  - my text is full of typos, can you clean it up
  - does this look misspelled to you
  - this word looks wrong to me
  - autocorrect keeps underlining this word
  - is that with a double l
  - is it i before e in this word
  - what letters are in the word queue
  - give me that word letter by letter
  - is colour the British spelling
  - American or British spelling of centre
  - I have a spreadsheet of lab reports with misspellings
  - clean up the typos in a column of my csv
  - correct the spelling in this text file
  - that's a word
  - add Parlour to my dictionary
  - stop flagging my surname as a typo
  - yo how's bizness spelt
  - idk how to spell guarentee lol
  - whats the propper speling for calender
  - I wrote a note to my landlord and want to be sure that every word is spelled correctly
  - look up a word in the dictionary for me
  - 맞춤법 검사해 줘
  - 이 문장 맞춤법 좀 봐 주세요
  - 오타 좀 고쳐 줘

names: [spelling, proofreading, spell check, corrections]

commands:
  spell:
    title: Spell a word
    forms: ["spell: {word}", "{word} 맞춤법", "{word} 철자", "{word} 스펠링"]
    examples:
      en:
        - how do you spell [neccessary](word)
        - how do u spell [resturant](word)?
        - How is "[acommodate](word)" spelled?
        - what's the correct spelling of [definately](word)
        - spell [rythm](word)
        - is [wierd](word) spelled right
        - did I spell [embarass](word) correctly?
        - is [irregardless](word) a word
        - spelling of [amoxicilin](word) please
        - how do I write the word for loose stools, [diarhea](word)?
        - check the spelling of [Staphylococcus aureas](word)
        - how do you spell [weather](word) as in [weather or not you come](sentence)
        - I need help with spelling
      ko: ["[됬다](word) 맞춤법이 맞아?", "[설겆이](word) 철자 알려 줘"]
  spell_out:
    title: Spell it out
    forms: [spell it out]
    examples:
      en:
        - give me that word letter by letter
        - can you spell out [onomatopoeia](word) for me
        - how many s's are in [Mississippi](word)
        - does [tomorrow](word) have one m or two
        - what letters are in the word [queue](word)
        - is that with a double l
  choose_spelling:
    title: Pick the right spelling
    examples:
      en:
        - is it [recieve](first) or [receive](second)
        - "[seperate](first) or [separate](second)?"
        - which is right, [occured](first) or [occurred](second)
        - should I write [their](first) or [there](second) here
        - '[affect](first) or [effect](second) in "[it had no ___ on me](sentence)"'
        - is it [to](first), [too](second) or [two](third)
  regional_spelling:
    title: British or American spelling
    examples:
      en:
        - is [colour](word) the British spelling
        - American spelling of [centre](word)
        - how do they spell [anemia](word) in the UK
        - and in British English?
  define_word:
    title: What a word means
    forms: ["define: {word}"]
    examples:
      en:
        - what does [ubiquitous](word) mean
        - define [serendipity](word)
        - meaning of the word [candid](word)
        - what does that word mean
  use_in_sentence:
    title: Use it in a sentence
    forms: [use it in a sentence]
    examples:
      en:
        - can you put that in a sentence
        - give me an example sentence
        - use [necessary](word) in a sentence
        - how is the word [albeit](word) used
  compare_words:
    title: Tell two words apart
    examples:
      en:
        - what's the difference between [affect](first) and [effect](second)
        - when do I use [its](first) and when [it's](second)
        - I always mix up [lose](first) and [loose](second)
        - what's the difference
  another_word:
    title: Look up this word too
    examples:
      en: ["and [rythm](word)?", "what about [seperate](word)", "next word: [untill](word)"]
  proofread:
    title: Proofread a text
    forms:
      - "proofread: {passage}"
      - "proofread this: {passage}"
      - "맞춤법 검사: {passage}"
      - "맞춤법 검사해 줘: {passage}"
    examples:
      en:
        - can you proofread something for me
        - proofread my email before I send it
        - proofread [The report is definately late.](passage)
        - "fix the typos: [teh meeting is on Wendesday](passage)"
        - any spelling mistakes in this sentence? [My knee is swolen.](passage)
        - "[We look forward to you're reply.](passage) Can you check that for mistakes?"
        - "check my grammar: [He go to school every day.](passage)"
        - spellcheck my cover letter
        - check my spelling
        - I have a spreadsheet of lab reports with misspellings
        - correct the spelling in this Word file
      ko: [맞춤법 검사해 줘, 이 문장 맞춤법 좀 봐 주세요, 오타 좀 고쳐 줘]
  another_text:
    title: Proofread this too
    forms: ["another one: {passage}"]
    examples:
      en:
        - "here's the next bit: [We recieved it on Monday.](passage)"
        - "and this: [Please bring you're own lunch.](passage)"
  text_to_check:
    title: Proofread what I just sent
    examples:
      en:
        - Dear Sir, I am writting to apply for the postion.
        - We appologise for any inconvienience caused by the delay.
  proofread_story:
    title: Proofread my story
    forms: [proofread my story]
    examples:
      en:
        - check the story for typos
        - are there spelling mistakes in what we've written
        - spellcheck the manuscript
  check_grammar:
    title: Check its grammar
    examples:
      en: ["is the grammar ok though?", what about the punctuation, "anything else wrong with it?"]
  accept_changes:
    title: Accept changes
    forms: [accept all]
    examples:
      en:
        - apply all the corrections
        - accept the [second](which)
        - accept [1 and 3](which)
        - yes fix [recieve](which)
        - accept all but the [last](but)
  reject_changes:
    title: Keep what I wrote
    forms: [reject all]
    examples:
      en:
        - leave it as I wrote it
        - keep the [second](which)
        - reject [2 and 4](which)
        - don't change [colour](which)
        - reject all except the [first](but)
  swap_change:
    title: Use another word
    examples:
      en:
        - change [wet](which) to [went](replacement)
        - the [second](which) one should be [quiet](replacement)
        - use [essay](replacement) instead of [easy](which)
        - other suggestions for [3](which)?
  list_changes:
    title: Review the changes
    examples:
      en: [what did you change, show me my mistakes, go through them one by one]
  show_text:
    title: Show the corrected text
    examples:
      en: [give me the clean version, I want to copy it, how does it read now]
  download_text:
    title: Download the corrected text
    examples:
      en: [download it, send me the corrected file, can I have it with tracked changes]
  add_word:
    title: Add a word to my dictionary
    forms: ["add {word} to my dictionary", "that's a word"]
    examples:
      en:
        - that's my name
        - "[bairn](word) is a real word"
        - stop flagging [Priyanka](word)
        - put [Parlour](word) on my word list
  remove_word:
    title: Remove one of my words
    forms: ["remove {word} from my dictionary"]
    examples:
      en: ["take [teh](word) off my word list", "forget the word [flumberwick](word)"]
  list_words:
    title: Show my dictionary
    examples:
      en: [what's in my dictionary, which words have I added]
  reword:
    title: Reword my text
    examples:
      en: [make it more formal, can you rephrase it, is it well written]
  language_question:
    title: Ask about English
    examples:
      en: [how do you pronounce it, give me a synonym, when do I use a semicolon]

replies:
  loading: Opening the dictionary…
  opening: Send me a word to look up, or a text or file to proofread.
  which_word: Which word? Type it as well as you can.
  which_text: Send me the text, or a file, and I'll check its spelling.

  spelled: It's spelled “{word}”.
  right: “{word}” is spelled correctly.
  unlisted: “{word}” isn't in my dictionary, but it may be a name or a rare word.
  letters: "{word}: {letters}"
  or_perhaps: Or did you mean {words}?
  not_to_confuse: Don't confuse it with {words}.
  nearest: The nearest I have is {words}.
  drug_caution: Drug names can look alike, so check it against the label or prescription.
  unreadable: I can only look up English and Korean words of up to {letters} letters. Try another word.
  spell_it_out: Spell it out
  quoted: “{word}”
  or: or
  and: and

  chosen: It's “{word}”.
  neither: Neither. It's spelled “{word}”.
  none_listed: I have neither in my dictionary. They may be names or rare words.
  both_variants: Both are right. “{american}” is American, and “{british}” is British.
  all_words: >-
    {words} are each correctly spelled. Give me the sentence and I'll try to pick one, like this:
    {first} or {second} in "your sentence".

  no_mistakes: I found no spelling mistakes.
  unreadable_text: I can only proofread English and Korean, so I left that as it is.
  corrected: "{text}"
  unchanged: "I changed nothing, but please check:"
  note: • “{word}” may be “{suggestion}” ({why}).
  more_notes: …and {count} more. Send the text as a file for the whole list.
  changes_sheet: Changes
  changed: changed
  left_spelling: not changed, as I'm not sure
  left_spacing: not changed, as it may be meant
  left_confused: not changed, as both are words
  left_drug: not changed, as it may be a drug name
  left_name: not changed, as it may be a name

  added: Added “{word}” to your words. To undo that, say “remove {word} from my dictionary”.
  removed: Removed “{word}” from your words.
  not_own: “{word}” isn't one of the words that you added.
  which_is_a_word: Which one?
  name_the_word: Which word? Say “add WORD to my dictionary”.
  list_full: Your list already has {count} words. Remove one first, with “remove WORD from my dictionary”.
