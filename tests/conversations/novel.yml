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

  - test_case: requests about the story are never written into it
    steps:
      - user: "/novel add: Mara waited by the gate."
      - user: "add: The guard slept."
      - user: undo the last passage
        assertions:
          - command: undo
          - bot_uttered: {text_matches: "(?s)took this out.*The guard slept"}
      - user: download the whole story
        assertions:
          - command: export
          - bot_uttered: {text_matches: \.docx}
      - user: how do you spell necesary
      - user: back to the story
        assertions:
          - command: go_back
          - bot_uttered: {skill: novel, text_matches: Mara waited}
      - user: how many words is it?
        assertions:
          - bot_uttered: {text_matches: "has 5 words \\(passages: 1\\)"}
      - user: retry that
        assertions:
          - command: retry
      - user: versions 1
        assertions:
          - bot_uttered: {text_matches: "\\[2\\] Mara waited by the gate"}
      - user: word count
        assertions:
          - bot_uttered: {text_matches: "passages: 1\\)"}

  - test_case: a correction is queried before anything is replaced
    steps:
      - user: "/novel add: The guard slept."
      - user: Actually, the guard was only pretending to sleep
        assertions:
          - command: correct
          - bot_uttered: {buttons: [{title: Replace it}, {title: Add it}]}
      - user: never mind
      - user: read
        assertions:
          - bot_uttered: {text_matches: "\\[1\\] The guard slept\\.$"}

  - test_case: a booking starts no story, and changes none
    steps:
      - user: book a room for 1850
        assertions:
          - bot_did_not_utter: {skill: novel}
      - user: "/novel add: The guard slept."
      - user: book a room for 1850
      - user: /novel word count
        assertions:
          - bot_uttered: {text_matches: has 3 words}

  - test_case: the story is what is proofread
    steps:
      - user: "/novel add: The guard was definately asleep."
      - user: proofread my story
        assertions:
          - bot_uttered: {skill: spelling, text_matches: definitely}

  - test_case: neither a wish for a story nor thanks for it becomes a part of it
    steps:
      - user: i have to write a story for school about a dragon who loses his fire
        assertions:
          - command: new_story
          - bot_did_not_utter: {text_matches: "(?i)have to write"}
      - user: outline the whole book
        assertions:
          - bot_uttered: {text_matches: can't plan a whole book}
