title: Item difficulty
description: Predict how many students will get an exam item right

names: [difficulty, answer rate, how hard, how difficult, how easy, 난이도, 정답률]

commands:
  predict_difficulty:
    title: Predict an item's difficulty
    examples:
      en:
        - how hard is this exam question?
        - predict the answer rate of my item
        - what share of students will get this right
        - estimate the difficulty of this reading question
        - is this test item too hard for my class
        - is my multiple choice question too easy
        - I wrote a new exam item and want to know its difficulty
        - rate the difficulty of this passage
        - what's the expected p-value for this item
        - how many kids will get this question wrong
        - check the difficulty level of a reading comprehension item
        - will this question be easy, medium or hard
        - can u tell me how tough this test question is
        - item difficulty
        - I'm an item writer, can you calibrate a question for me
        - predict the percent correct for this question
        - are my distractors too hard
        - find past exam items like this one
        - which old test questions are similar to mine and how did they do
        - how difficult is this text for students to read
        - how readable is this passage
        - estimate the facility index of my question
        - I need the predicted correct rate for a CSAT question
        - would this be a killer question on the suneung
        - gauge how challenging this quiz item will be
        - my colleague thinks this item is too tricky, what do you predict
        - pretest this question for me
        - I'm assembling an exam and need difficulty estimates
        - what pass rate should I expect on this question
        - score the difficulty of the items in my question bank
        - how will test takers do on this one
        - forecast student performance on this multiple-choice item
        - why would this exam question be hard
        - here's a passage with a question and five options, how hard is it
        - difficulty check pls
        - is this comprehension question pitched at the right level
        - tell me if this MCQ is hard or easy
        - predict item difficulty from the text
        - I drafted a question for the mock exam, will most students solve it
        - analyse how demanding my test item is
        - how tricky is this question gonna be for the examinees
        - what proportion of candidates would answer this correctly
      ko:
        - 이 문항의 난이도를 예측해 줘
        - 이 문제 정답률이 얼마나 될까요?
        - 수능 국어 문항 난이도 알려줘
        - 학생들이 이 문제를 얼마나 맞힐까
        - 지문이 너무 어려운가요
        - 비슷한 기출 문항을 찾아 줘
        - 제가 출제한 문제가 쉬운지 어려운지 봐 주세요
        - 모의고사 문항 예상 정답률
  item_part:
    title: Use this in the item
    examples:
      - What is the main idea of the passage?
      - Which of the following is not true?
      - Why did the author mention the storm?
      - What does a long dance mean?
      - According to the text, when do owls hunt?
      - Bees dance to show where food lies.
      - by day; at night; never
  leave_out:
    title: Leave this part out
    forms: [skip, none, 없음, 없어, 없어요, 몰라, 몰라요]
    examples: [there is no passage, it has no options, I have no answer key, it's only a passage]

replies:
  untrained: >-
    I have no past items to learn from yet. Run `parlour train {name} FILE` on a sheet with the columns
    passage, question, options, answer and answer_rate, or set `fitted` to a ready model.
  loading: Loading the difficulty model…
  ask_passage: Paste the reading passage, or the whole item with its question and options.
  ask_question: What is the question?
  ask_options: What are the options? Label them A), B), C), or put one on each line.
  ask_answer: Which option is right? Give its number or letter.
  unknown_answer: That answer is none of the {count} options. Which one is right? Give its number or letter.
  skip: Skip
  nothing_given: I need a passage or a question to predict from. Send one when you have it.
  prediction_rate: |-
    Predicted answer rate: {rate}, likely between {low} and {high}. Level: {level}.
    Compared with the bank's mean of {mean}:
    {reasons}{cautions}
  prediction_score: |-
    Predicted ease: {rate}, likely between {low} and {high}. Level: {level}.
    Compared with the bank's mean of {mean}:
    {reasons}{cautions}
  level_easy: easy
  level_medium: medium
  level_hard: hard
  column_item: Similar past item
  column_rate: Answer rate
  column_score: Ease
  column_question: Question
  past_dated: "{name} ({year})"
  caution_bank_ko: The bank is in Korean and this item is not, so this is only a rough guess. Train on items like yours.
  caution_bank_en: The bank is in English and this item is not, so this is only a rough guess. Train on items like yours.
  caution_mean: On this bank I don't clearly beat guessing the mean (RMSE {rmse} against {baseline}), so rely on the range.
  caution_model: This was trained with ratings from {model}, which is not the configured model, so they were left out.

  reason_easier: "Easier ({change}): {cause}"
  reason_harder: "Harder ({change}): {cause}"
  reason_none: Nothing sets it apart from the bank's usual item.
  feature_passage_wording: the passage's wording and topic
  feature_question_wording: the wording of the question and options
  # Less than the bank's mean | more than it.
  feature_passage_length: a shorter passage | a longer passage
  feature_sentence_length: shorter sentences | longer sentences
  feature_sentence_spread: sentences of even length | sentences of uneven length
  feature_word_length: shorter words | longer words
  feature_word_frequency: a less common vocabulary | a more common vocabulary
  feature_rare_words: fewer rare words | more rare words
  feature_very_rare_words: fewer very rare words | more very rare words
  feature_word_variety: more repeated words | more varied words
  feature_pronouns: a less personal style | a more personal style
  feature_numbers: fewer numbers | more numbers
  feature_commas: fewer commas | more commas
  feature_dialogue: less quoted speech | more quoted speech
  feature_question_length: a shorter question | a longer question
  feature_negative_question: it asks what is true | it asks what is not true
  feature_inference_question: it asks for no inference | it asks for an inference
  feature_application_question: it brings in no new case | it applies the passage to a new case
  feature_vocabulary_question: it is not about a word's meaning | it asks for a word's meaning
  feature_option_count: fewer options | more options
  feature_option_length: shorter options | longer options
  feature_option_likeness: options that differ more | options that are more alike
  feature_option_echo: options that echo the passage less | options that echo the passage more
  feature_key_position: the key comes early | the key comes late
  feature_key_length: the key is short beside the distractors | the key is long beside the distractors
  feature_key_echo: the distractors echo the passage more than the key | the key echoes the passage more than the distractors
  feature_solver: "{solver} got it wrong | {solver} got it right"
  feature_reasoning_level: the model sees less reasoning in it | the model sees more reasoning in it
  feature_cognitive_load: the model sees less to hold in mind | the model sees more to hold in mind
  feature_distractor_design: the model finds the distractors weak | the model finds the distractors tempting
  feature_model_solves: the model got it wrong | the model got it right

  prompt_instruction: You review exam items. Reply with one number and nothing else.
  prompt_opening: "Number:"
  prompt_reasoning_level: How much reasoning does this take, from 1 (finding a stated fact) to 5 (several steps of inference)?
  prompt_cognitive_load: How much must a reader hold in mind at once, from 1 (one simple idea) to 5 (many linked ideas)?
  prompt_distractor_design: How tempting are the wrong options, from 1 (plainly wrong) to 5 (nearly right)?
  prompt_model_solves: Answer the question with the number of the right option.
