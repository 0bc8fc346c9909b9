title: Text sorting
description: Say which category a message belongs to, and why

names: [classifier, sorting, categories]

commands:
  categorise:
    title: Sort a message
    forms:
      - "classify: {message}"
      - "categorise: {message}"
      - "categorize: {message}"
    examples:
      - which category does this message belong to?
      - classify this text
      - classify a message for me
      - can you categorise an email
      - categorize this please
      - what category is this
      - what label would you give this message
      - label this text for me
      - tag this ticket
      - sort this message into a category
      - I have a message that needs sorting
      - what kind of message is this
      - what type of email is this one
      - is this spam?
      - is this message spam or not
      - spam or ham?
      - "is this spam: [you have won a free cruise, call now to claim](message)"
      - "is this junk mail: [cheap watches, click here](message)"
      - check if this sms is spam
      - got a dodgy text, is it junk
      - "classify: [my parcel never arrived](message)"
      - "which category is this: [I was charged twice](message)"
      - "label this: [please reset my password](message)"
      - "what kind of message is this: [I will be late today](message)"
      - 'which category does "[see you at six](message)" belong to'
      - what class does this text fall into
      - which bucket does this go in
      - which folder should this email go to
      - where should I file this note
      - which queue does this ticket belong in
      - help me triage the inbox
      - sort my messages by topic
      - I need these comments put into categories
      - put this review in the right group
      - run the classifier
      - open the text classifier
      - use naive Bayes on this text
      - text classification pls
      - predict the label of a sentence
      - guess the category of what I send next
      - what does the classifier make of this
      - tell me the category and the words that decided it
      - which words make this message spam
      - yo what pile does this msg go in
      - auto-tag a customer message
      - I have a spreadsheet of messages to classify
      - a parent sent a note and I don't know which category it is
      - classify another
      - sort another message
  text_to_sort:
    title: Sort this text
    examples:
      - she needs help with her math homework
      - The parcel still hasn't arrived
      - Please cancel my order and refund me
      - Tom is off sick today
      - You have won a prize, reply YES to claim
      - The bus was late again this morning
      - Lovely staff, but the room was cold
      - I was charged twice in March
  recategorise:
    title: Correct the category
    examples:
      - the classifier got a message wrong
      - I want to correct a category
      - wrong
      - that's wrong
      - wrong category
      - that's not right
      - no, that's billing
      - no, it should be delivery
      - it's not spam
      - should be complaints
      - mark it as urgent
      - that belongs under payments
  list_categories:
    title: List the categories
    examples:
      - what categories do you know
      - list the categories
      - which labels are there
      - show me your categories
      - categories
      - what categories are there?
      - what are the labels
  export_corrections:
    title: Export my corrections
    forms:
      - "export corrections"
    examples:
      - export my corrections
      - download my corrections
      - show me my corrections
      - send me the corrections I made
      - can I have my corrections as a file
  clear_corrections:
    title: Clear my corrections
    forms:
      - "clear corrections"
    examples:
      - clear my corrections
      - delete my corrections
      - forget all my corrections
      - reset the corrections I made
      - wipe my category corrections

replies:
  which_text: Send me the text, and I'll tell you its category.
  category: "That looks like {label}. The deciding words: {words}."
  leaning: "I'm not sure, but it may be {label}. The deciding words: {words}."
  commonest: No word in it points to {label}; that is just the more common category, so treat it as a guess.
  cannot_tell: None of those words is in my examples, so I can't tell. Try a longer text.
  no_known_words: None of its words is in the examples, so this is just the most common category.
  too_few: "I have too few examples to be reliable for: {categories}. Each category needs at least {needed}."
  because: These words are more typical of {label} than of {rival}, the runner-up. Here is how often I have counted each.
  categories: These are the categories that I know.
  why: Why?
  wrong: Correct it
  another: Classify another
  export: Export corrections
  clear: Clear corrections
  which_label: Which of my categories should it be?
  corrected: "Noted: {label}. I'll use that for your messages; other people's answers don't change. /back undoes it."
  as_corrected: That is {label}, as you told me.
  undone: I've dropped that correction.
  no_correcting: Corrections are switched off here. Please tell whoever runs this assistant.
  too_many: I keep up to {limit} corrections for you, and that is full. Export them, then clear them.
  no_corrections: You haven't corrected anything yet.
  cleared: Your corrections are deleted.
  exported: "Here are your corrections. To apply them for everybody, an operator runs: parlour train {skill} corrections.csv --set add=true"
  untrained: 'I have no examples to learn from yet. Run "parlour train {skill} FILE" on a table with the columns text and label.'
  sources_unused: The trained model is used instead of the files under "sources". Delete {file} to go back to them.
  column_word: Word
  column_category: Category
  column_examples: Examples
  sheet_totals: Totals
