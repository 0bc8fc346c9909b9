test_cases:
  - test_case: a word is looked up, spelled out, and followed by another
    steps:
      - user: how do you spell diarhea
        assertions:
          - skill: spelling
          - bot_uttered: {text_matches: "^It's spelled “diarrhea”\\.$", buttons: [{title: Spell it out}]}
      - user: spell it out
        assertions:
          - bot_uttered: {text_matches: D-I-A-R-R-H-E-A}
      - user: and rythm?
        assertions:
          - bot_uttered: {text_matches: “rhythm”}
      - press: Spell it out
        assertions:
          - bot_uttered: {text_matches: R-H-Y-T-H-M}

  - test_case: two spellings are compared
    steps:
      - user: is it recieve or receive
        assertions:
          - bot_uttered: {text_matches: "^It's “receive”"}
      - user: is it neccesary or necesary?
        assertions:
          - bot_uttered: {text_matches: Neither.*“necessary”}
      - user: colour or color
        assertions:
          - bot_uttered: {text_matches: “colour” is British}
      - user: affect or effect in "it had no ___ on me"
        assertions:
          - bot_uttered: {text_matches: "^It's “effect”"}

  - test_case: a text about symptoms is proofread when that was asked for
    steps:
      - user: can you proofread something for me
        assertions:
          - state: {skill: spelling, waiting: true, values: {wanted: text}}
      - user: I have had a sore throat sinse Monday and I take metforman
        assertions:
          - skill: spelling
          - bot_uttered: {text_matches: since Monday and I take metforman}
          - bot_uttered: {text_matches: “metformin” \(not changed}

  - test_case: a person adds a word and takes it off again
    steps:
      - user: how do you spell flumberwick
      - user: that's a word
        assertions:
          - bot_uttered: {text_matches: Added “flumberwick”}
      - user: is flumberwick spelled right?
        assertions:
          - bot_uttered: {text_matches: is spelled correctly}
      - user: remove flumberwick from my dictionary
      - user: is flumberwick spelled right?
        assertions:
          - bot_did_not_utter: {text_matches: is spelled correctly}

  - test_case: more text follows a proofreading
    steps:
      - user: "proofread this: See you tomorow."
      - user: "another one: Tell me what hapened."
        assertions:
          - bot_uttered: {text_matches: "^Tell me what happened"}

  - test_case: another language is not passed as correct
    steps:
      - user: "proofread this: Привет, как у тебя дела?"
        assertions:
          - bot_uttered: {text_matches: only proofread English and Korean}

  - test_case: a request is never passed as a text with no mistakes
    steps:
      - user: proofread my story
        assertions:
          - command: proofread_story
          - bot_uttered: {text_matches: haven't started a story}
      - user: is the grammar ok though?
        assertions:
          - command: check_grammar
          - bot_uttered: {text_matches: Send me the text}
      - user: use it in a sentence
        assertions:
          - command: use_in_sentence
          - bot_uttered: {text_matches: Which word}
      - user: rhythm
        assertions:
          - bot_uttered: {text_matches: "With “rhythm”: .*rhythm"}

  - test_case: the grammar of the last text is asked about
    steps:
      - user: "proofread this: He go to school every day."
      - user: is the grammar ok though?
        assertions:
          - bot_uttered: {text_matches: go → goes}
          - bot_uttered: {text_matches: I don't check word order}

  - test_case: a word that was looked up is used, defined and explained
    steps:
      - user: how do you spell recieve
      - user: why?
        assertions:
          - bot_uttered: {text_matches: "i comes before e, except after c. Example: .*receive"}
      - user: use it in a sentence
        assertions:
          - bot_uttered: {text_matches: "^With “receive”: “.*receive"}
      - user: what does that word mean
        assertions:
          - bot_uttered: {text_matches: come into possession}

  - test_case: two words that are confused are told apart
    steps:
      - user: affect or effect in "it had no ___ on me"
      - user: why?
        assertions:
          - bot_uttered: {text_matches: "(?s)“affect”: usually the verb.*Example.*“effect”: usually the noun"}
      - user: I always mix up lose and loose
        assertions:
          - bot_uttered: {text_matches: "“loose”: not tight"}

  - test_case: a sentence after the bare command is proofread, whatever it is about
    steps:
      - user: /spelling
      - user: My grandmother had a feaver last winter
        assertions:
          - skill: spelling
          - bot_uttered: {text_matches: ^My grandmother had a fever last winter}

  - test_case: the first word of a text is not taken for part of the request
    steps:
      - user: proofread The report is definately late.
        assertions:
          - bot_uttered: {text_matches: ^The report is definitely late\.}

  - test_case: changes are accepted, rejected and swapped in words
    steps:
      - user: "proofread this: After scool we wet to teh park"
      - user: change wet to went
        assertions:
          - bot_uttered: {text_matches: After school we went to the park}
      - user: keep the second
        assertions:
          - bot_uttered: {text_matches: After school we wet to the park}
      - user: undo
        assertions:
          - bot_uttered: {text_matches: After school we went to the park}
      - user: reject all except the first
        assertions:
          - bot_uttered: {text_matches: After school we went to teh park}
      - user: accept all
        assertions:
          - command: accept_changes
      - user: give me the clean version
        assertions:
          - bot_uttered: {text_matches: ^After school we went to the park$}

  - test_case: changes are taken one by one, by buttons or by yes and no
    steps:
      - user: "proofread this: i recieved teh letter"
      - press: One by one
        assertions:
          - bot_uttered: {text_matches: Change 1 of 3}
      - press: Keep “i”
      - user: "yes"
      - user: "no"
        assertions:
          - bot_uttered: {text_matches: i received teh letter}

  - test_case: what the speller can't do is said
    steps:
      - user: "proofread this: See you tomorow."
      - user: make it more formal
        assertions:
          - bot_uttered: {text_matches: can't reword}

  - test_case: options in quotation marks are compared, and a doubt is admitted
    steps:
      - user: is it "who's" or "whose" in "the manager whose team won"
        assertions:
          - bot_uttered: {text_matches: "^It's “whose”"}
      - user: is it "want apply" or "want to apply"?
        assertions:
          - bot_uttered: {text_matches: "^I think it's “want to apply”"}
      - user: Is it practise or practice in "she needs to practise her tables"?
        assertions:
          - bot_uttered: {text_matches: "“practise”: the verb in British English"}

  - test_case: each word of a list gets its own verdict
    steps:
      - user: give me a spelling test
        assertions:
          - bot_uttered: {text_matches: can't set a spelling test}
      - user: beautifull, diffrent, library
        assertions:
          - bot_uttered: {text_matches: "^beautifull → beautiful\ndiffrent → different\nlibrary: right$"}
      - user: "proofread: seperate, island, wierd. which did she get wrong"
        assertions:
          - bot_uttered: {text_matches: "^seperate → separate\nisland: right\nwierd → weird$"}

  - test_case: a word's forms and letters are asked for
    steps:
      - user: what's the plural of cactus
        assertions:
          - bot_uttered: {text_matches: plural cacti}
      - user: how many s's are in Mississippi
        assertions:
          - bot_uttered: {text_matches: "“s”: 4"}

  - test_case: a missed word is changed
    steps:
      - user: "proofread this: We walked to the shop tomorow."
      - user: change shop to park
        assertions:
          - bot_uttered: {text_matches: We walked to the park tomorrow}

  - test_case: a correction names the word that was meant
    steps:
      - user: how do you spell dessert
      - user: no, I meant desert
        assertions:
          - bot_uttered: {text_matches: "^“desert” is spelled correctly"}
      - user: "proofread this: I recieved a pear of sockes."
      - user: no, I meant sockets
        assertions:
          - bot_uttered: {text_matches: of sockets\.}

  - test_case: a wish for help is not proofread, and a form is given however it is asked for
    steps:
      - user: hello, I need help with letter to my landlord, my spelling is not good
        assertions:
          - bot_did_not_utter: {text_matches: no spelling mistakes}
      - user: how do you spell knife
      - user: what's the past tense of lie, as in lie down
        assertions:
          - bot_uttered: {text_matches: past lay}

  - test_case: suggestions that are named go to their own changes
    steps:
      - user: &email "proofread: Dear Mr Tom, I am writting for ask if I can take a day of on friday becuase my mother is comming. Thank you for you understanding."
      - user: ok please change to off and your
        assertions:
          - bot_uttered: {text_matches: a day off on friday .* for your understanding}

  - test_case: the word to replace is the one that stands in the text
    steps:
      - user: *email
      - user: change your to off
        assertions:
          - bot_uttered: {text_matches: I changed nothing}
      - user: change of to your
      - user: change your to off
        assertions:
          - bot_uttered: {text_matches: "(?s)Changed “your” to “off”.*a day off on friday .* for you understanding"}
      - user: change for you to for your please
        assertions:
          - bot_uttered: {text_matches: Thank you for your understanding}

  - test_case: a swap that is not plainly asked for is offered and not made
    steps:
      - user: *email
      - user: and friday need big F?
        assertions:
          - bot_uttered: {text_matches: I changed nothing}
      - user: change of to off and you to your
        assertions:
          - bot_did_not_utter: {text_matches: Changed}
      - user: give me the clean version
        assertions:
          - bot_uttered: {text_matches: a day of on friday .* for you understanding}
      - user: and friday need big F?
      - press: Use “Friday”
        assertions:
          - bot_uttered: {text_matches: a day of on Friday because}

  - test_case: a doubtful spelling is hedged, and a lone misspelling is looked up next
    steps:
      - user: how do u spell the thing u get after paying, reseet
        assertions:
          - bot_uttered: {text_matches: not sure. Or did you mean.*“receipt”}
      - user: reciept
        assertions:
          - bot_uttered: {text_matches: "^It's spelled “receipt”"}
      - user: thankyou
        assertions:
          - bot_did_not_utter: {text_matches: spelled}

  - test_case: a Korean spelling is chosen, with its rule
    steps:
      - user: 되요가 맞아요 돼요가 맞아요?
        assertions:
          - bot_uttered: {text_matches: "^“돼요”가 맞아요.\\s“돼”는 “되어”의 준말"}
      - user: 그럼 금새는?
        assertions:
          - bot_uttered: {text_matches: ^“금세”가 맞는 표기예요}
      - user: 설겆이 맞아?
        assertions:
          - bot_uttered: {text_matches: ^“설거지”}
      - user: affect랑 effect 차이
        assertions:
          - bot_uttered: {text_matches: "“affect”: 영향을 주다"}

  - test_case: a Korean text is reviewed in Korean
    steps:
      - user: 맞춤법 좀 봐줘 어제 학교에 갓는데 친구가 않왔어요
        assertions:
          - bot_uttered: {text_matches: 갔는데 친구가 안 왔어요}
      - user: 두 번째는 그대로 둬
        assertions:
          - bot_uttered: {text_matches: 갔는데 친구가 않왔어요}
      - user: 친구를 동생으로 바꿔줘
        assertions:
          - bot_uttered: {text_matches: 갔는데 동생이 않왔어요}
      - press: 모두 적용
      - user: 되돌려 줘
        assertions:
          - bot_uttered: {text_matches: 마지막 선택을 되돌렸어요}
