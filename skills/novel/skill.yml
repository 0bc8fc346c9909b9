title: Story writing
description: Write a story together

names: [story, novel, manuscript, book, tale, chapter, writing]

commands:
  new_story:
    title: Start a new story
    forms: [new story, another story, "premise: {premise}", "continue this story: {prose}"]
    examples:
      en:
        - Let's write a fantasy story
        - let's write a mystery
        - write a story with me
        - can you help me write a novel
        - I want to start a new story
        - tell me a story about a dragon
        - a story about a lighthouse keeper
        - write a mystery about a missing lighthouse keeper
        - Let's write a story where Mara steals the key from the guard
        - wanna co-write some sci-fi?
        - story time
        - make up a spooky tale for me
        - I've got an idea for a novel about two rival bakers
        - start a horror story set in an abandoned hospital
        - could we do a romance together
        - i need a bedtime story for my kid
        - "[Once upon a time there was a girl who could talk to crows](prose)"
        - write the opening scene of a thriller
        - be my writing partner
        - lets do some creative writing
        - gimme a pirate adventure
        - I'm working on a book and need a co-author
        - help me finish my fanfic
        - I'm doing NaNoWriMo and I'm stuck
        - do you write fiction?
        - turn my plot idea into prose
        - write a fairy tale
        - narrate an adventure where a thief steals the crown
        - help me write a love story between a doctor and a sailor
        - start a ghost story called [The Salt House](title)
  list_stories:
    title: List my stories
    forms: [stories, my stories]
    examples:
      en: [show my stories, "what stories have I got?", list my saved stories, which books have I started]
  open_story:
    title: Open a saved story
    forms: ["open {number}", "open story {number}", "open: {title}", "open story {title}"]
    examples:
      en:
        - continue my story
        - open my last story
        - help me with my manuscript
        - pick up where we left off in the book I'm writing
        - switch to story [2](number)
        - open the one about the [lighthouse](title)
  delete_story:
    title: Delete the story
    forms: [delete story]
    examples:
      en: [delete this story, delete my story, throw the whole book away, erase the manuscript for good]
  finish:
    title: Finish for now
    forms: [done, the end, stop writing]
    examples:
      en: [I'm done for today, that's enough writing for now, let's leave the story there, we're finished]
  direction:
    title: Write that into the story
    examples:
      en:
        - Mara steals the key from the guard
        - The knight rode into the forest and drew his sword
        - The duke has a fever and a sore throat
        - Write a tense conversation in which Pascoe tries to stop Nessa from boarding, about 300 words
        - write a scene where the queen discovers the traitor
        - describe the castle
        - add a dragon
        - then she opens the letter and starts to cry
        - I open the door and see my brother on the stairs
        - have the captain ask where the gold is
        - what if the maid is the killer?
        - Tom is bitten by the wolf
        - end the story with the two of them sailing away
        - They argue about the money
  continue:
    title: Continue the story
    forms: [continue, go on, keep going]
    examples:
      en: [keep writing, carry on, "and then?", write the next paragraph, continue for 300 words, more please]
  add_prose:
    title: Add my own words
    forms: [add, "add: {prose}", "prose: {prose}", "verbatim: {prose}"]
    examples:
      en:
        - "add this exactly as I wrote it: [The rain had not stopped for days.](prose)"
        - I'd like to write the next bit myself
        - let me paste in my own paragraph
  new_chapter:
    title: Start a new chapter
    forms: [chapter, new chapter, next chapter, "chapter: {title}"]
    examples:
      en: [start a new chapter, "begin chapter two, called [The Storm](title)", put a chapter break here]
  ideas:
    title: Give me ideas
    forms: [ideas]
    examples:
      en:
        - give me some ideas for what happens next
        - what should happen next?
        - I'm stuck, any suggestions?
        - suggest three twists
        - where could the plot go from here
  suggest_name:
    title: Suggest a title or a name
    examples:
      en: [suggest a title, "what should I name the dragon?", give me some names for the village]
  outline:
    title: Outline the book
    examples:
      en: [outline the whole book, plan the next five chapters]
  pick:
    title: Use that one
    forms: ["pick {number}", "choose {number}", "use {number}", "keep {number}"]
    examples:
      en: ["the [second](number) one", "go with number [3](number)", "I like idea [1](number)"]
  retry:
    title: Try that passage again
    forms: [retry, redo, regenerate, rewrite]
    examples:
      en: [retry that, try again, I don't like that, "nah, do a different one", "can we do a different one?"]
  alternatives:
    title: Show other versions
    forms: [alternatives, versions, "versions {number}"]
    examples:
      en: [show me some other versions, give me a few alternatives to that, can I see the old version]
  rewrite:
    title: Rewrite a passage
    forms: ["rewrite: {wish}", "rewrite {number}: {wish}", "rewrite {number}"]
    examples:
      en:
        - make it [darker](wish)
        - make that [more tense](wish)
        - rewrite it so that [Tom wins the fight](wish)
        - rewrite passage [2](number) [with more dialogue](wish)
        - can you redo the [storm](about) scene [in a funnier way](wish)
  expand:
    title: Make a passage longer
    forms: [expand, "expand passage {number}"]
    examples:
      en: [make it longer, expand that, "flesh out passage [2](number)", "lengthen the [storm](about) scene"]
  shorten:
    title: Make a passage shorter
    forms: [shorten, "shorten {number}", "shorten passage {number}"]
    examples:
      en: [make it shorter, "too long, cut it down", "trim passage [3](number)", "tighten the [fight](about) scene"]
  describe:
    title: Add description to a passage
    forms: [describe, "describe passage {number}"]
    examples:
      en:
        - add more description to that
        - put some sensory detail in passage [2](number)
        - the [market](about) scene needs more sights and smells
  edit:
    title: Replace it with my words
    forms: ["edit: {prose}", "edit {number}: {prose}", "replace {number}: {prose}"]
    examples:
      en: ["replace passage [2](number) with this: [The door was already open.](prose)"]
  change_words:
    title: Change a word or a name
    forms: [change a word, change a name, rename]
    examples:
      en:
        - rename [Mara](old) to [Nora](new)
        - change [sword](old) to [axe](new) everywhere
        - replace the word "[suddenly](old)" with "[then](new)"
  remove:
    title: Take that out of the story
    forms: ["remove {character} from the cast", "remove lore {lore}", "remove passage {number}", "delete passage {number}"]
    examples:
      en:
        - take [Tom](character) off the character list
        - delete the last sentence
        - remove the bit that says "[house was cold](about)"
        - drop fact [2](lore) from the lore
        - cut the [second](number) paragraph out
  roles:
    title: Show what was corrected
    forms: [roles, corrections]
    examples:
      en: ["what did you correct?", show the roles, who does what in that passage, what did you fix]
  cast:
    title: Note it in the cast
    forms: [cast, characters, "cast: {entry}", "character: {entry}"]
    examples:
      en: [show the cast, "who's in the story?", "add a character called [Mara, a young thief](entry)"]
  lore:
    title: Remember it, write nothing
    forms: [lore, "lore: {fact}", "fact: {fact}", "remember: {fact}"]
    examples:
      en: [show the lore, "remember that [iron burns the fae](fact)", "keep in mind that [the Morwenna is a boat](fact)"]
  note:
    title: Set the style from now on
    forms: [note, "note: {note}", "author's note: {note}"]
    examples:
      en: ["from now on [keep it bleak](note)", show the author's note, "always [use short sentences](note)"]
  clear_note:
    title: Remove the author's note
    forms: [remove the note]
    examples:
      en: [clear the author's note, forget my style note, delete the note]
  set_voice:
    title: Set the tense or viewpoint
    forms: [voice, "voice: {voice}"]
    examples:
      en:
        - write in the [present tense](voice)
        - switch to [first person](voice)
        - tell it in [third person, past tense](voice) from now on
        - what tense are we in
  title:
    title: Name the story
    forms: [title, "title: {title}"]
    examples:
      en: ["call it [The Salt Road](title)", "rename the story to [Low Tide](title)", what is the story called]
  genre:
    title: Change the genre
    forms: [genre, genres, "genre: {genre}"]
    examples:
      en: [change the genre to horror, what genres are there, let's make this a romance instead]
  read:
    title: Read the story back
    forms: [read, "read {number}"]
    examples:
      en: [read it back to me, show me the story so far, "show passage [3](number)", let me see the whole text]
  summary:
    title: Summarise the story
    forms: [summary, recap]
    examples:
      en: [summarise the story so far, "what happened so far?", give me a quick recap, remind me of the plot]
  word_count:
    title: Count the words
    forms: [word count]
    examples:
      en: ["how many words is it?", how long is the story now, "what's the word count?"]
  story_question:
    title: Answer from the story
    examples:
      en:
        - who has the key?
        - where did Odo hide the letter?
        - what colour were her eyes again?
        - is the captain still alive?
        - who is Nessa?
        - why did Tom leave the village?
  opinion:
    title: Get advice on writing
    examples:
      en: ["is my story any good?", what do you think of the plot, how do I get my novel published]
  export:
    title: Download the story
    forms: [export, download, "export {format}"]
    examples:
      en:
        - download the whole story
        - export it as a [Word](format) document
        - can I have it as a [pdf](format)
        - send me the [epub](format)
        - save my story to a file
  story_help:
    title: Show the story commands
    forms: [commands, story help]
    examples:
      en: [what can I do with the story, what commands are there for writing]

replies:
  invite: Let's write. Pick a genre, tell me what happens first, or send me a manuscript (.txt, .md or .docx).
  started: "New story: {title} ({genre})."
  what_help: I've written nothing yet. What would help? Send me what you have (.txt, .md or .docx), tell me about a character or what happens next, or ask for ideas.
  write_opening: Write an opening
  untitled: Untitled {genre} story
  untitled_general: Untitled story
  resumed: "Back to {title}.\n\n{ending}"
  importing: Reading {file}…
  imported: "I have read {title} (words: {words}, chapters: {chapters}). It ends:\n\n{ending}"
  what_next: What happens next?
  passage: "{passage}"
  draft: "Draft, not yet checked: {text}"
  loading: Loading the role labeller (the first time, this downloads it)…
  stuck: I couldn't write a sentence that keeps to the story, so I added nothing. Try again, or tell me what happens.
  no_korean_model: The model here can't write Korean. The operator can name one that can, as skills.novel.korean_model. Korean that you write yourself is kept, with its roles, cast, summary and export.
  wrote_no_korean: The model wrote no Korean, so I added nothing. The operator can name one that does, as skills.novel.korean_model.
  keep_unwritten: "I can't write Korean with the model here (the setting is skills.novel.korean_model). Shall I add your words as they are?\n\n{text}"
  done: "{title} is saved. Say /{name} to come back to it."
  # Buttons
  continue: Continue
  ideas: Ideas
  summary: Summary
  retry: Retry
  alternatives: Alternatives
  undo: Undo
  roles: Roles
  help: Commands
  "yes": "Yes"
  "no": "No"
  replace_it: Replace it
  add_it: Add it
  keep_as_it_is: Keep my words
  write_from_it: Write a scene from it
  commands: |-
    Tell me what happens next, or ask for a scene and its length, and I'll write it. You can also say:
    • continue, ideas, retry, alternatives, undo
    • add: your own prose, kept as it is
    • rewrite 3: what to change, expand, shorten, describe, edit 3: your words
    • roles, to see who does what and what I corrected
    • cast: Mara, a young thief, and lore: a fact that must hold
    • voice: first person, present tense, and note: how it should read
    • title: …, genre: …, chapter: its title
    • read, summary, word count, or a question about the story
    • export, stories, new story, delete story, done
    Every change is saved as we go.
  # Passages
  your_prose: Send your prose, and I'll add it as it is.
  your_passage: Send the new text of passage {number}.
  keep_or_write: Is that your own prose, or an outline for me to write from?
  replace_or_add: Shall I replace the last passage with that, or add it as what happens next?
  instruction_too_long: Please keep an instruction under {most} characters. To add your own prose, start with "add:".
  most_at_once: I write up to {most} words at a time. Say "continue" and a number of words for more.
  which_idea: Pick one, or tell me your own.
  which_number: I'm not sure which one you want, so I've changed nothing. Give me just its number.
  no_ideas: I have no idea that keeps to the story. Ask again, or tell me what happens.
  which_name: "Some suggestions: {names}. Pick one, or tell me your own."
  no_names: 'I have no good one. Give me your own with "title:" or "cast:".'
  title_words: title titles book story novel it
  sentence_words: sentence line
  noted_for_later: I'll keep to that from here on. Say "retry" to have the last passage written again.
  no_outline: I can't plan a whole book, only a scene at a time. Give me your own plan for a scene and I'll write it, or ask for ideas for the next one.
  which_passage: 'Which passage? Say "read" to see their numbers, and then something like "shorten 2".'
  opening_words: opening beginning start intro
  revised: That is now passage {number}. Say "undo", or "versions {number}", for the old one.
  no_shorter: I can't cut that any further.
  which_words: Tell me both words, such as "rename Mara to Nora".
  words_not_there: '"{old}" is not in that passage.'
  words_not_found: '"{old}" is not in the story.'
  too_many_changes: '"{old}" is in more than {most} passages. Export the story, and change it there.'
  words_changed: 'I changed "{old}" to "{new}" (places: {count}).'
  entry_changed: 'The cast now says: {name}, {description}. I left the text alone; "change {old} to {new}" changes it everywhere.'
  not_in_entry: 'The cast doesn''t say "{old}" of anybody you named, so I changed nothing. "change {old} to {new}" changes it everywhere.'
  whole_event: Tell me the whole of what should happen instead, such as "no, Tom steals the key". Or press Undo to take the last passage out.
  no_words: Tell me in words what happens, or say "continue".
  added: Added in your own words.
  edited: Passage {number} is now in your own words.
  manner: "The telling should be: {manner}."
  no_passage: There is no such passage. Say "read" to see them with their numbers.
  rewrite_too_long: 'That is more than I can revise at once. Say "edit:" and your own words.'
  versions: "{text}"
  which_version: Which version shall I keep? The first is in the story now.
  no_alternatives: I can offer other versions once I have written the last passage.
  no_version: There is no version {number}. Say "alternatives" to see them.
  numbered: "[{number}] {text}"
  removed: "I took this out:\n\n{passage}"
  undone: I took back the last change.
  nothing_to_undo: There is nothing to undo.
  reading: "{title} (words: {words})\n\n{text}"
  blank: Nothing is written yet.
  exported: Here is {title}.
  no_format: I can't make {format} files. I can make these, and a word processor can convert the DOCX.
  read_more: There are {count} passages. Say "read" and a number to see others, or "export" for all of them.
  pane_note: "Words: {words}"
  summary_selected: "The story so far, in its own sentences:\n\n{text}"
  summary_written: "{text}"
  word_count: "{title} has {words} words (passages: {passages}). It is all one chapter so far. The last passage has {last}."
  word_count_chapter: "{title} has {words} words (passages: {passages}). We are in chapter {number}, which has {chapter}, and the last passage {last}."
  answer_exact: "{answer}\n\n{text}"
  answer_nearest: "The nearest that the story comes to that:\n\n{text}"
  answer_none: The story doesn't say, as far as I can find. Tell me, and I'll write it.
  from_cast: "{name}: {description}"
  from_lore: "Lore: {fact}"
  no_opinion: I can't judge writing, or advise on publishing. I can give you ideas, a summary or other versions of a passage.
  chapter: "{heading} begins here."
  chapter_titled: "Chapter {number}: {title}"
  chapter_untitled: Chapter {number}
  # Roles
  roles_of_note: "What you asked for:"
  roles_of_passage: "What the passage says:"
  role_who: who
  role_did: did
  role_did_not: did not
  role_what: whom or what
  role_whom: to, from or with
  role_where: where
  role_when: when
  repair_none: My first draft needed no correction.
  repair_reranked: I had sentences of my draft written again.
  repair_edited: I edited my draft, and checked it again.
  repair_verbatim: To keep its roles right, I told one of your events in your own clause (verbatim).
  corrected: 'Corrections to my draft: {count} ({kinds}). Say "roles" to see them.'
  omission: "• Added to the draft, as {why}"
  correction_now: "  Now: {fixed}"
  correction: "• Set aside, as {why}: {draft}"
  flaw_untold: it leaves out "{about}"
  flaw_swapped: it swaps two roles ({about})
  flaw_missing: '"{about}" is missing from its role'
  flaw_negation: it changes whether "{about}" happens
  flaw_doubtful: it may not mean what you said
  flaw_stranger: '"{about}" is not in the cast'
  flaw_reversed: it reverses the roles of "{about}"
  flaw_contradicts: it contradicts "{about}"
  flaw_dead: "{about} is dead"
  flaw_thing: "{about} is not a person"
  flaw_self: "{about} is in both roles"
  flaw_pronoun: it gives {about} the wrong pronoun
  flaw_tense: it slips out of the story's tense
  flaw_viewpoint: the story is not told as "{about}"
  flaw_repeats: it repeats what was said
  flaw_not_prose: it is not a whole sentence of the story
  kind_untold: an event left out
  kind_swapped: roles swapped
  kind_missing: a role missing
  kind_negation: an event denied
  kind_doubtful: a doubtful telling
  kind_stranger: a stranger
  kind_reversed: roles reversed
  kind_contradicts: a contradiction
  kind_dead: the dead acting
  kind_thing: a thing taken for a person
  kind_self: somebody in both roles
  kind_pronoun: a wrong pronoun
  kind_tense: the tense
  kind_viewpoint: the point of view
  kind_repeats: a repetition
  kind_not_prose: not the story's prose
  # Cast, lore and notes
  voice_set: "From here on: the {person} person and the {tense} tense{narrator}."
  voice_is: 'The story is in the {person} person and the {tense} tense{narrator}. To change that, say something like "voice: first person, present tense".'
  wrong_person: You asked for the {person} person, but I didn't manage it in this passage. Say "retry" or "undo", or "edit:" and your own words.
  no_narrator: 'You asked for the first person, but I didn''t manage it in this passage. Tell me who "I" is, as in "voice: first person, Mara", and then say "retry".'
  voice_of: ", as {narrator} sees it"
  title_is: 'The story is called {title}. Say "title:" and a new one, or ask me to suggest some.'
  cast: "The cast:"
  cast_columns: Name | Description | Fate
  dead: dead
  no_cast: 'Add somebody with "cast: Mara, a young thief", or just name them in the story.'
  cast_full: A cast holds {most} characters. Remove one first.
  uncast: "{name} is out of the cast."
  not_in_cast: '{name} is not in the cast. Say "cast" to see it.'
  lore: "The lore:"
  lore_columns: "No. | Fact"
  lore_added: "Lore {number}: {fact}"
  lore_removed: "Removed from the lore: {fact}"
  no_lore: 'There is no lore yet. Add some with "lore: Iron burns the fae".'
  not_in_lore: There is no lore {number}. Say "lore" to see it.
  lore_full: The lore holds {most} facts. Remove one first.
  entry_too_long: Please keep that under {most} characters, or split it up.
  note: "Author's note: {note}"
  no_note: 'There is no author''s note. Set one with "note: Keep it bleak".'
  titled: The story is now called {title}.
  genre_set: The genre is now {genre}.
  genres: 'The genre is {genre}. Change it with "genre:" and one of these: {genres}.'
  # The list of stories
  stories: "Your stories:\n{stories}"
  no_such_story: "I can't find that one. Your stories:\n{stories}"
  spine: "{number}. {title} (words: {words}) {opening}"
  which_story: Which one shall we open? Say "open" and its number, or "new story".
  shelf_full: You have {most} stories, which is the most that I keep. Export and delete one first.
  really_delete: "Delete {title} (words: {words}) for good?"
  deleted: "{title} is deleted."
  kept: Nothing has changed.

# The styles and examples are model-written.
settings:
  lengths: {scene: 1, conversation: 1, dialogue: 1, monologue: 1, epilogue: 1, ending: 1,
    flashback: 1, page: 1.2, chapter: 2, long: 1.75, short: 0.6, brief: 0.5, quick: 0.5, paragraph: 0.4,
    describe: 0.4, description: 0.4, sentences: 0.2, lines: 0.2, sentence: 0.1, line: 0.1}
  wording:
    retell: Retell each event as one clear, vivid sentence of {style}. Keep who does what to whom.
    novelist: You are a novelist. You write {style}, in plain, concrete prose.
    so_far: "The story so far:\n{story}"
    carry_on: Continue the story.
    length: Write about {words} words, and nothing but the story.
    voice: Write in the {person} person and the {tense} tense.
    narrator: Tell it from the point of view of {narrator}.
    rewrite: "Rewrite this passage. {wish}\n\n{passage}"
    shorter: Make it shorter.
    describe: "Describe the setting of this passage: the light, the sounds and the smells. Nobody speaks.\n\n{passage}"
    mend: "Rewrite the sentence so that it agrees with this fact: {fact} Reply with the new sentence alone."
    gesture: "{who} shook"
    idea: Suggest one surprising thing that could happen next, in one short sentence.
    idea_opening: What if {who}
    idea_subjects: [a letter, somebody, the]
    name: "{request}\nSuggest just one, in quotation marks."
    name_opening: How about "
    summarise: Join these sentences from a story into a short summary. Add nothing.
    cast: "Characters: {cast}."
    facts: "Facts: {facts}"
    premise: "The novel is about: {premise}."
    entrance: "{who} arrives."
    denial: {note: Lena did not trust the doctor., prose: "Lena frowned; she simply did not trust the old doctor."}
  genres:
    general:
      style: a novel
      opening: Early that morning,
      examples:
        - {note: Anna hid the letter from Paul., prose: Anna's hands shook as she hid the crumpled letter from Paul.}
        - {note: Joss robbed the smith at night., prose: "Late that night, Joss quietly robbed the sleeping smith."}
        - {note: The dog chased Ben., prose: "Barking wildly, the old dog chased poor Ben down the lane."}
        - {note: Ruth gave Sam a coat in the barn., prose: "In the cold barn, Ruth silently gave Sam a heavy coat."}
        - {note: The nurse woke Owen., prose: The nurse leaned closer and gently woke Owen.}
    fantasy:
      style: a fantasy novel
      aliases: [fairy tale, fairytale, magic, dragon, dragons, wizard, wizards, 판타지, 환타지, 동화, 마법, 로판]
      opening: At the edge of the old forest,
      examples:
        - {note: Wren hid the amulet from Aldric., prose: Wren's hands shook as she hid the glowing amulet from Aldric.}
        - {note: The witch cursed the miller at night., prose: "Late that night, the witch softly cursed the sleeping miller."}
        - {note: The troll chased Edric., prose: "Roaring with rage, the huge troll chased young Edric over the bridge."}
        - {note: Isolde gave Bran a sword in the hall., prose: "In the torchlit hall, Isolde solemnly gave Bran an ancient sword."}
        - {note: The elf woke Rowan., prose: The elf leaned closer and gently woke Rowan.}
    mystery:
      style: a mystery novel
      aliases: [detective, crime, whodunit, noir, thriller, 추리, 미스터리, 스릴러, 탐정, 범죄]
      opening: When the detective reached the house,
      examples:
        - {note: Vera hid the receipt from Lomax., prose: Vera's face was calm as she hid the torn receipt from Lomax.}
        - {note: The clerk burned the ledger at night., prose: "Late that night, the nervous clerk quietly burned the old ledger."}
        - {note: The constable followed Pike., prose: "Keeping to the shadows, the constable silently followed Pike down the alley."}
        - {note: Hale showed Edith a glove in the study., prose: "In the dim study, Hale grimly showed Edith a stained glove."}
        - {note: The maid warned Crane., prose: The maid lowered her voice and urgently warned Crane.}
    romance:
      style: a romance novel
      aliases: [love story, romantic, romcom, 로맨스, 연애, 멜로, 사랑 이야기]
      opening: On the evening of the ball,
      examples:
        - {note: Clara hid the letter from Julian., prose: Clara's cheeks burned as she hid the folded letter from Julian.}
        - {note: Theo visited the widow at dusk., prose: "As dusk fell, Theo shyly visited the young widow."}
        - {note: The gardener helped Lucy., prose: "Smiling warmly, the gardener gently helped Lucy to her feet."}
        - {note: Adam gave Nell a rose in the garden., prose: "In the quiet garden, Adam nervously gave Nell a single rose."}
        - {note: The singer thanked Hugh., prose: The singer stepped closer and softly thanked Hugh.}
    horror:
      style: a horror novel
      aliases: [ghost, scary, spooky, creepy, haunted, gothic, 공포, 호러, 괴담, 무서운]
      opening: Long after midnight,
      examples:
        - {note: Agnes hid the doll from Silas., prose: Agnes's hands shook as she hid the cracked doll from Silas.}
        - {note: The sexton opened the tomb at night., prose: "Deep in the night, the sexton slowly opened the damp tomb."}
        - {note: The creature followed Abel., prose: "Breathing heavily, the pale creature slowly followed Abel up the stairs."}
        - {note: Enoch gave Ada a candle in the cellar., prose: "In the freezing cellar, Enoch silently gave Ada the last candle."}
        - {note: The child woke Miriam., prose: The child crept closer and suddenly woke Miriam.}
    science fiction:
      style: a science fiction novel
      aliases: [sci-fi, scifi, space, cyberpunk, robot, robots, sf, 공상 과학, 공상과학, 우주, 로봇]
      opening: When the ship came out of the dark,
      examples:
        - {note: Nova hid the chip from Reyes., prose: Nova's pulse raced as she hid the stolen chip from Reyes.}
        - {note: The engineer sealed the hatch at midnight., prose: "Just at midnight, the tired engineer quickly sealed the outer hatch."}
        - {note: The drone chased Kade., prose: "Humming loudly, the black drone swiftly chased Kade down the corridor."}
        - {note: Okoro gave Lin a scanner in the lab., prose: "In the bright lab, Okoro silently gave Lin a battered scanner."}
        - {note: The android woke Soren., prose: The android leaned closer and calmly woke Soren.}
    adventure:
      style: an adventure novel
      aliases: [pirate, pirates, quest, western, 모험, 해적, 무협]
      opening: On the third day of the voyage,
      examples:
        - {note: Bess hid the chart from Drake., prose: Bess's heart pounded as she hid the faded chart from Drake.}
        - {note: The cook stole the boat at night., prose: "Late that night, the sly cook quietly stole the only boat."}
        - {note: The boar chased Ned., prose: "Snorting with fury, the wild boar chased poor Ned through the ferns."}
        - {note: Flint gave Kit a knife on the beach., prose: "On the empty beach, Flint grimly gave Kit a rusty knife."}
        - {note: The guide warned Amos., prose: The guide raised a hand and sharply warned Amos.}
