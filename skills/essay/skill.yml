title: Essay feedback
description: Mark the parts of an argumentative essay, and suggest what to revise

names: [essay, my draft, my argument]

commands:
  review_essay:
    title: Get feedback on an essay
    examples:
      - give me feedback on my essay
      - can you look at my essay
      - check my argumentative essay
      - review my persuasive essay please
      - I wrote an essay and want some advice
      - how can I improve my essay
      - help me revise my draft
      - what should I change in my essay
      - is my argument well structured
      - does my essay have a clear thesis
      - find the claims and evidence in my essay
      - did I include a counterclaim
      - is my rebuttal any good
      - do I back up my claims with enough evidence
      - does my conclusion work
      - is my introduction a good hook
      - mark the parts of my essay
      - label the argument in this paper
      - analyse the structure of my essay
      - analyze my argument
      - break my essay down into lead, position and claims
      - where is my thesis statement
      - what's missing from my argument
      - is my essay convincing
      - how do I make my paper more persuasive
      - essay feedback
      - essay help pls
      - can u read my essay real quick
      - yo check out my essay
      - my essay is due tomorrow and I don't know if it's any good
      - my teacher says my argument is weak, can you see why
      - I have to hand in an opinion piece for English class
      - I finished my five paragraph essay, what now
      - here is my second draft
      - I'd like to paste my composition for comments
      - could you comment on my letter arguing against school uniforms
      - I wrote about why phones should be banned in class, take a look
      - critique my debate speech
      - give me writing tips on my position paper
      - I need feedback for my students' essays
      - annotate a pupil's persuasive writing
      - show me how my paragraphs support my position
      - have I answered the other side's argument
      - are my body paragraphs organised well
      - I want a second opinion on my writing assignment
      - could you read over my persuasive essay?
      - "Towns should build more cycle lanes.\n\nFirst, they are safer. For example, crashes fell by half on our high street.\n\nSecond, they are cheap.\n\nIn conclusion, cycle lanes are worth it because they save lives and money."
      - "I believe that students should not have homework at weekends. One reason is that they need rest. Some people say that practice matters, but tired pupils learn little. In conclusion, weekends should be free."
  essay_text:
    title: Read this as my essay
    examples:
      - I think that dogs are much better than cats.
      - Schools should start later, because teenagers need more sleep.
      - Some people say that uniforms stop bullying, but I disagree.
      - In conclusion, homework does more harm than good.
      - Another reason is that public transport cuts pollution.
  ask_grade:
    title: Ask for a grade
    examples:
      - grade my essay
      - what score would my essay get
      - rate my essay
      - what grade would it get?
      - give it a score out of 10
      - would this essay pass
      - what mark would you give it
  define_part:
    title: Explain a part of an essay
    examples:
      - what is a counterclaim
      - what is a rebuttal
      - what counts as evidence in an essay
      - what is a lead in an essay
      - what's a counterclaim?
      - what is a claim
      - what does position mean in an essay
      - define rebuttal
      - what is a concluding statement
  send_revision:
    title: Send a revision
    forms:
      - "revise"
    examples:
      - I've rewritten it
      - can I send the new version
      - I made the changes, have another look
      - let me paste my next draft
  add_text:
    title: Add more text
    forms:
      - "add"
    examples:
      - there's more
      - that was only the first half
      - it got cut off, I'll send the rest
      - I have another paragraph to add

replies:
  paste: Paste your whole essay in one message, or send it as a .txt file.
  paste_revision: Paste the new version when it's ready.
  paste_more: Paste the next part, and I'll read it together with what you sent.
  too_short: That's too short for me to find an argument in. Please paste the whole essay, {words} words or more.
  too_long: That is more than I can read at once ({characters} characters or {clauses} clauses). Please send one essay or chapter at a time.
  empty: The text is empty. Put the whole essay in it.
  unreadable: That doesn't look like prose in the language of the essays that I learnt from, so I can't mark it. Please send an essay in that language.
  marked: Here is how I read your argument.
  marked_with_doubts: Here is how I read your argument. Where a label says "possibly", I may well be wrong, so check it yourself.
  marked_short: Here is how I read your argument. It is very short for an essay, so treat my labels as guesses.
  nothing_marked: I couldn't pick out the parts of an argument in this text.
  possibly: possibly {name}
  tips: "For your next draft:\n{tips}"
  revise: Send a revision
  add: Add more text
  explain: Explain the labels
  no_grade: I don't give grades; that is your teacher's call. I can show how your argument is built, and what to revise.
  explained: I label each part by its wording and its place in the essay, as people did in the essays that I learnt from. I don't judge whether a point is true.
  term: "{name}: {meaning}."
  column_part: Part
  column_meaning: What it does

  name_lead: Lead
  name_position: Position
  name_claim: Claim
  name_counterclaim: Counterclaim
  name_rebuttal: Rebuttal
  name_evidence: Evidence
  name_conclusion: Conclusion
  means_lead: an opening that catches the reader's attention and points to your position
  means_position: your answer to the main question
  means_claim: a reason that supports your position
  means_counterclaim: a reason that somebody could give against your position
  means_rebuttal: your answer to a counterclaim
  means_evidence: facts, examples or reasoning that back up a point
  means_conclusion: an ending that draws your claims together

  tip_no_position: I couldn't find a clear position. Near “{quote}”, say in one sentence what you want the reader to believe.
  tip_no_claim: I couldn't find separate reasons for “{quote}”. Give two or three, and open a paragraph with each.
  tip_unsupported: I didn't see evidence for “{quote}”. Add a fact, an example or a source right after it.
  tip_no_rebuttal: “{quote}” may be the other side's view, and I didn't spot your answer to it. If there is none, say why your position still holds.
  tip_no_conclusion: You end with “{quote}”, which doesn't read as a conclusion to me. Close by drawing your reasons together.
  tip_no_counterclaim: I didn't spot an opposing view, though I can miss them. What would somebody say against “{quote}”? State it, then answer it.
  tip_no_lead: You go straight to “{quote}”. Try a question, a fact or a short scene before it, to draw the reader in.
  tip_deepen: Look again at the evidence that starts “{quote}”. Could a specific fact or source make it stronger, and do you say how it proves your point?
  tip_reread: Reread from “{quote}”, and check that each paragraph makes one point and backs it up.

  untrained: 'I have no essay model yet. Run "parlour train {skill} FILE" on a table with the columns text and spans, or set "fitted" to a model''s folder, such as examples/classroom/essay/model.'
  fitted_unused: The trained model is used instead of the one under "fitted". Delete {folder} to go back to it.
