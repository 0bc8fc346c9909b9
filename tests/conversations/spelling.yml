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
