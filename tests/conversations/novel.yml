test_cases:
  - test_case: a story is told, interrupted, cancelled and found again
    steps:
      - user: Let's write a story where Mara steals the key from the guard
        assertions:
          - skill: novel
          - bot_uttered: {text_matches: "Mara[^…]*key[^…]*\\.\\W*$"}
          - bot_uttered: {buttons: [{title: Continue}]}
      - user: how do you spell necesary
        assertions:
          - skill: spelling
          - bot_uttered: {text_matches: What happens next, skill: novel}
      - user: thanks, you're great
        assertions:
          - state: {skill: novel, waiting: true}
      - user: /cancel
      - user: /novel read
        assertions:
          - bot_uttered: {text_matches: "\\[1\\] .*Mara"}
          - bot_did_not_utter: {text_matches: "\\[2\\]"}

  - test_case: illness in a story is the story's
    steps:
      - user: "/novel add: The duke rose to give his toast."
      - user: The duke has a fever and a sore throat
        assertions:
          - skill: novel
          - bot_uttered: {text_matches: fever}

  - test_case: a writer with no idea yet is offered genres
    steps:
      - user: can you help me write a novel
        assertions:
          - skill: novel
          - bot_uttered: {buttons: [{title: Mystery}]}

  - test_case: a genre is picked by its number, and half a correction is queried
    steps:
      - user: can you help me write a novel
      - user: "2"
        assertions:
          - bot_uttered: {text_matches: "New story.*mystery"}
      - user: "add: Lee accused the butler."
      - user: "rewrite: the maid"
        assertions:
          - bot_uttered: {text_matches: Tell me the whole}
