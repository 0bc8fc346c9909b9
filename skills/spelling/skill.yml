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
