title: Spelling
description: Look up a spelling, or proofread a text or a file

names: [spelling, proofreading, spell check, corrections]

commands:
  spell:
    title: Spell a word
    forms:
      - "spell: {word}"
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
  word_forms:
    title: Give a word's forms
    examples:
      en: ["what's the plural of [cactus](word)", "past tense of [swim](word)"]
  spelling_test:
    title: Practise spellings
    examples:
      en: [give me a spelling test, quiz me on my spellings]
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
    forms: ["i mean the word {word}"]
    examples:
      en: ["and [rythm](word)?", "what about [seperate](word)", "next word: [untill](word)"]
  proofread:
    title: Proofread a text
    forms:
      - "proofread: {passage}"
      - "proofread this: {passage}"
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
    forms: ["change {which} to {replacement}"]
    examples:
      en:
        - change [wet](which) to [went](replacement)
        - the [second](which) one should be [quiet](replacement)
        - use [essay](replacement) instead of [easy](which)
        - other suggestions for [3](which)?
  pick_suggestion:
    title: Pick a suggestion
    forms: ["change {change} option {option}"]
    examples:
      en: ["suggestion [2](option) for change [3](change)"]
  list_changes:
    title: Review the changes
    forms: [more changes]
    examples:
      en: [what did you change, show me my mistakes]
  one_by_one:
    title: Take them one by one
    forms: [one by one]
    examples:
      en: [go through them one by one, ask me about each one]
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
  reading: Proofreading…
  opening: Send me a word to look up, or a text or file to proofread.
  which_word: Which word? Type it as well as you can.
  which_words: Which two words? Ask like this, “affect or effect”.
  which_text: Send me the text, or a file (.docx, .md, .tex, .txt or a sheet), and I'll check it.
  send_it_again: I can't look back at an earlier message. Send that text once more, and I'll proofread it.
  no_rewording: I correct spelling and simple slips of grammar, but I can't reword a text or judge its style.
  other_question: >-
    I can't help with pronunciation, origins, synonyms, translation or lessons in grammar. I can spell a word,
    give its meaning, forms or an example, tell two words apart, and proofread.
  no_test: >-
    I can't set a spelling test. Have someone read your words out, type them with commas between, and I'll tell
    you which are right.
  say_again: Sorry, I got that wrong. Please tell me again what you would like.
  how_to_ask: Type or paste what you want checked as your next message, or attach a file.

  spelled: It's spelled “{word}”.
  right: “{word}” is spelled correctly.
  right_words: Each word of “{word}” is spelled correctly. I can't say whether they go together.
  listed_right: "{word}: right"
  listed_wrong: "{typo} → {word}"
  listed_unlisted: "{word}: not in my dictionary"
  listed_unreadable: "{word}: not a word that I can read"
  letter_count: "“{letter}”: {count}"
  forms: "“{word}”: {forms}."
  no_forms: I have no other forms of “{word}”.
  form_plural: plural {words}
  form_third: he or she {words}
  form_past: past {words}
  form_participle: past participle {words}
  form_ing: "{words}"
  form_comparative: comparative {words}
  form_superlative: superlative {words}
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
  likelier: I think it's “{word}”, but I'm not sure.
  depends: "I can't tell from that sentence, so here is what each means:"
  phrases_unsure: Each word is spelled correctly, and I can't tell which phrase is better.
  neither: Neither. It's spelled “{word}”.
  none_listed: I have neither in my dictionary. They may be names or rare words.
  both_variants: Both are right. “{american}” is American, and “{british}” is British.
  regional: “{american}” is American, and “{british}” is British.
  not_regional: I know only “{american}”, in both British and American English.
  all_words: >-
    {words} are each correctly spelled. Give me the sentence and I'll try to pick one, like this:
    {first} or {second} in "your sentence".

  sense: "“{word}”: {meaning}."
  sense_of_a_part: "“{word}” ({part}): {meaning}."
  as_in: "Example: “{example}”"
  example: "With “{word}”: “{example}”"
  no_meaning: I have no meaning for “{word}”.
  no_example: I have no example sentence for “{word}”.
  no_rule: I know no rule for “{word}”; it's one to learn by sight.
  rule_i_before_e: "“{word}” has “{letters}”: i comes before e, except after c."
  rule_i_before_e_exception: “{word}” has “{letters}”. It's an exception to “i before e, except after c”.
  rule_prefix: "A prefix is added whole, and the word keeps all its letters: {prefix} + {stem} = {word}."
  rule_ful: The ending “-ful” has one l, as in “{word}”.
  rule_doubling: "A last consonant doubles after a short, stressed vowel: {stem} + {ending} = {word}."
  rule_y_to_i: "A y after a consonant turns to i before an ending: {stem} + {ending} = {word}."
  rule_ending: "The word stays as it is before this ending: {stem} + {ending} = {word}."
  rule_dropped_e: "The silent e is dropped before this ending: {stem} + {ending} = {word}."
  rule_silent: The “{letters}” in “{word}” is silent, so it's easily missed.
  rule_double: “{word}” has a double “{letters}” where “{typo}” has one.
  rule_single: “{word}” has a single “{letters}” where “{typo}” has two.
  rule_vowel: “{word}” has “{letters}” where “{typo}” has “{written}”. Vowels often sound alike, so learn it by sight.
  rule_missing: “{typo}” leaves out “{letters}”.
  rule_extra: “{typo}” has an extra “{written}”.
  rule_letters: “{word}” has “{letters}” where “{typo}” has “{written}”.
  rule_two_words: “{word}” is two words.
  rule_one_word: “{word}” is one word.
  rule_apostrophe: The apostrophe in “{word}” stands for letters that are left out, or shows an owner.
  rule_irregular: "This word is irregular, and doesn't take the usual ending: it's “{word}”."

  no_mistakes: I found no spelling mistakes. Of grammar, I catch only simple slips.
  no_mistakes_in: I found no spelling mistakes in the {words} words of {name}.
  no_words: I found no words to proofread in that.
  no_story: You haven't started a story with me. Send me the text, or a file, and I'll check that.
  proofread_story: Proofread my story
  unreadable_text: I can only proofread English and Korean, so I left that as it is.
  corrected: "{text}"
  unchanged: "I changed nothing, but please check:"
  unknown_words: "Not in my dictionary, with nothing near enough to suggest: {words}."
  file_proofread: "I proofread {name}. Changes made: {made}. Left for you to decide: {left}."
  word_proofread: "I proofread {name}. Tracked changes: {made}. Left for you to decide: {left}."
  story_proofread: >-
    I proofread a copy of “{name}”; the story itself is as it was. Changes made: {made}. Left for you to decide: {left}.
  grammar_found: |-
    I check agreement, verb forms, a or an, capitals and apostrophes, and found this:
    {changes}
    I don't check word order, tenses, missing words or commas.
  grammar_none: >-
    I checked agreement, verb forms, a or an, capitals and apostrophes, and found nothing to change.
    I don't check word order, tenses, missing words or commas, so I can't promise that it's all right.

  the_changes: "These are the changes:"
  more_notes: There are {count} more besides those below.
  line_changed: "{number}. {word} → {suggestion} ({why})"
  line_swapped: "{number}. {word} → {suggestion} (your choice)"
  line_kept: "{number}. {word} (kept, in place of “{suggestion}”)"
  note: "{number}. “{word}” may be “{suggestion}” ({why})"
  one_change: "Change {number} of {count} ({why}):\n{excerpt}"
  use: Use “{word}”
  keep: Keep “{word}”
  used: Changed “{word}” to “{suggestion}”.
  kept: Kept “{word}” as you wrote it.
  accept_all: Accept all
  reject_all: Reject all
  one_by_one: One by one
  more_changes: More changes
  download_text: Download
  accepted_all: Accepted every change.
  accepted_others: Accepted all the other changes.
  rejected_all: Rejected every change, so it's as you wrote it.
  rejected_others: Rejected all the other changes.
  all_seen: That was the last one.
  undone: I took back your last choice.
  download: Here it is, with the changes as they stand.
  download_name: corrected.txt
  that_text: That text
  no_changes: I suggested no changes to that text. To make your own, say “change WORD to WORD”.
  nothing_to_review: There's nothing to review yet. Send me a text or a file to proofread.
  which_change: Which change? Give its number or its word, as in “reject 2” or “change 2 to WORD”.
  swap_request: change {word} to {suggestion}
  swap_unsure: >-
    I'm not sure what you want, so I changed nothing. To put “{suggestion}” in place of “{word}”, say “{request}”.
  not_in_text: I can't find “{word}” in your text.
  several_places: “{word}” is in {count} places, so I'll ask about each.
  how_to_review: >-
    Each numbered line is a change that I made, or a doubt that I left to you. Say “accept 2”, “reject 2”,
    “change 2 to WORD” or “accept all”, and then “show the text” or “download”.

  because_spelling: spelling
  because_spacing: a space is missing or extra
  because_confused: a similar word fits better
  because_drug: it may be a drug name
  because_name: it may be a name
  because_inflection: this word is irregular
  because_apostrophe: it needs an apostrophe
  because_agreement: singular or plural must match
  because_verb_form: the word before needs this form
  because_article: “an” goes before a vowel sound, “a” before others
  because_doubled: the word is repeated
  because_pronoun: “I” is always a capital
  because_capital: a sentence starts with a capital
  because_asked: your choice
  why_asked: You asked for this change.
  why_agreement: "Words must match in number: “he goes” but “they go”, “this book” but “these books”."
  why_verb_form: "A helping verb sets the form of the next: “did go”, “can go”, “has gone”, “is going”."
  why_article: "It goes by the sound, and not the letter: “an apple”, “an hour”, “a pear”, “a university”."
  why_doubled: The same word is written twice in a row, which is usually a slip.
  why_pronoun: "“I” has a capital wherever it stands: “my brother and I”."
  why_capital: The first word of a sentence has a capital.
  why_drug: It's near a drug's name. Drug names can look alike, so I never change one unless you tell me to.
  why_name: It isn't in my dictionary, but its capital suggests a name, so I left it to you.

  changes_sheet: Changes
  column_row: row
  column_word: word
  column_suggestion: suggestion
  column_outcome: outcome
  changed: changed
  left_spelling: not changed, as I'm not sure
  left_spacing: not changed, as it may be meant
  left_confused: not changed, as both are words
  left_drug: not changed, as it may be a drug name
  left_name: not changed, as it may be a name
  left_grammar: not changed, as the grammar may be right
  left_unknown: not changed, as I have no word near it

  added: Added “{word}” to your words. To undo that, say “remove {word} from my dictionary”.
  removed: Removed “{word}” from your words.
  not_own: “{word}” isn't one of the words that you added.
  own_words: "Your own words ({count}): {words}"
  no_own_words: You have no words of your own yet. Say “add WORD to my dictionary”.
  which_is_a_word: Which one?
  name_the_word: Which word shall I add? Type it by itself.
  name_the_word_to_remove: Which word? Say “remove WORD from my dictionary”.
  list_full: Your list already has {count} words. Remove one first, with “remove WORD from my dictionary”.

  nothing_wrong: I found nothing wrong in “{word}”.
  spaced_by_meaning: It is “{apart}” or “{joined}”, depending on the meaning.
  both_standard: Both are standard.
  both_spacings: Both are right. An auxiliary verb is written apart, but may be joined after -아/어.
  by_meaning: Both are words, so it depends on what you mean.
  right_if_meant: “{word}” is a word, but check that it's the one you mean.
  cannot_choose: No rule that I know settles it. Try the Standard Korean Dictionary.
  no_difference: I have no note on how those two differ.
  no_korean_meaning: I have no meaning for “{word}”. In Korean, I know only those of words that are often confused.

  # A rule of Korean that has no sentence here is told by the first.
  korean_standard: Standard Korean writes “{word}”.
  korean_dwae: 돼 is short for 되어, so it is right only where 되어 would be.
  korean_an: 안 stands before a verb, and 않- follows -지.
  korean_waen: 왠 is only in 왠지. Everywhere else it is 웬.
  korean_ryeogo: The ending is -(으)려고, with no ㄹ before it.
  korean_lge: -ㄹ게, -ㄹ걸 and -ㄹ 거야 sound tense, but are written with ㄱ.
  korean_yeyo: 이에요 follows a consonant, and 예요 a vowel.
  korean_tense: The endings -었- and -겠- have ㅆ.
  korean_ryul: 율 follows a vowel or ㄴ, and 률 any other consonant.
  korean_deun: -든 offers a choice, and -던 recalls the past.
  korean_dae: -대 passes on what somebody said, and -데 tells what you saw.
  korean_bound_noun: A bound noun, such as 것, 수 or 때문, has a space before it.
  korean_attached: A particle, or 이다, is joined to the word before.
  korean_auxiliary: This auxiliary verb has a space before it.
  korean_negation: 안 and 못 are words of their own.
  korean_unit: A counter has a space before it.
  korean_each_word: Each word is written apart.
