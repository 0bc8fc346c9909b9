test_cases:
  - test_case: a table is asked for, and more may follow
    steps:
      - user: could you write my spreadsheet up as sentences
        assertions:
          - bot_uttered: {skill: describe, text_matches: Paste a table}
      - user: "name,team,age\nMaya Chen,Finance,31\nTom Reed,Sales,48"
        assertions:
          - bot_uttered: {text_matches: "Maya Chen is aged 31. The team is Finance.\\s+Tom Reed is aged 48"}
      - user: "name: Orion, rooms: 48"
        assertions:
          - bot_uttered: {text_matches: ^Orion has 48 rooms\.$}
      - user: thanks!
        assertions:
          - skill: null

  - test_case: a Markdown table needs no request
    steps:
      - user: "| Order ID | shipped |\n|---|---|\n| 1042 | no |"
        assertions:
          - bot_uttered: {skill: describe, text_matches: ^Order 1042 is not shipped\.$}

  - test_case: a ragged table is explained
    steps:
      - user: "describe this table:\ncity,population\nLyon,522,000"
        assertions:
          - bot_uttered: {text_matches: more cells than the header}
