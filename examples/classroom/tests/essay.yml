test_cases:
  - test_case: an essay is asked for, marked and not graded
    steps:
      - user: could you read over my persuasive essay?
        assertions:
          - bot_uttered: {skill: essay, text_matches: Paste your whole essay}
      - user: how do you spell arguement
        assertions:
          - bot_uttered: {skill: spelling, text_matches: argument}
          - bot_uttered: {skill: essay, text_matches: Paste your whole essay}
      - user: &essay |
          Every day our cafeteria throws away bags of food. I think schools should let students choose their own portions.

          First, it would cut waste. Last week I counted forty full trays in the bin after one lunch. Most of them held vegetables that nobody had asked for, and all of it went to the landfill.

          Second, it would save money. Our principal said that food is one of the biggest costs in the budget. If the kitchen cooked less, the school could spend the difference on books.

          In conclusion, students should choose their portions because it cuts waste and saves money.
        assertions:
          - bot_uttered: {skill: essay, text_matches: 'own portions\. \| Position'}
          - bot_uttered: {text_matches: "opposing view.*“I think schools should"}
      - user: what grade would it get?
        assertions:
          - bot_uttered: {skill: essay, text_matches: I don't give grades}
      - user: what's a counterclaim?
        assertions:
          - bot_uttered: {skill: essay, text_matches: against your position}

  - test_case: an essay needs no introduction
    steps:
      - user: *essay
        assertions:
          - bot_uttered: {skill: essay, text_matches: Here is how I read}
      - press: Explain the labels
        assertions:
          - bot_uttered: {text_matches: Rebuttal \| your answer to a counterclaim}

  - test_case: one sentence is not an essay
    steps:
      - user: /essay
      - user: I think that dogs are much better than cats.
        assertions:
          - bot_uttered: {skill: essay, text_matches: too short}
          - state: {skill: essay, waiting: true}
