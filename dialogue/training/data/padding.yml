# Model-written. Words that change nothing about what is asked.
joints: [". Also ", ". also, ", " and also ", ", and ", " and ", " and ", ". And ", " and then ", ", then ", ". ", ". ",
  ". ", ", ", ". Oh and ", " oh and ", ". btw ", ". By the way, ", "\n", ". After that ", " plus ", ". Second thing, ",
  ". Anyway ", ". Now ", ". Other thing, "]
lead_ins: ["ok ", "ok so ", "right, ", "anyway ", "anyway, ", "so ", "um ", "erm, ", "hmm ", "ugh ", "oh ", "wait ", "hey ",
  "sorry ", "sorry, ", "actually ", "actually, ", "also ", "btw ", "oh and ", "and ", "one more thing, ", "now ", "look ",
  "quick question, ", "hang on, ", "lol ", "haha ok ", "fine. ", "please ", "sir ", "mate ", "different thing: ", "yo ",
  "sorry to be a pain but ", "random but ", "while I'm here, ", "before I forget, ", "my son is asking, ", "Lovely. ",
  "Oh dear. ", "Good. ", "nice, ", "ok thanks. ", "Hmm, no. ", "right then, ", "kindly "]
tails: [" please", " pls", " lol", " thanks", ", thank you", " tbh", " then", " mate", "!!", "...", " haha", " sorry",
  " though", " dear", " for me", " now", " if that's ok", " :)"]
asides:
  - I'm not very good with computers
  - sorry my english is not good
  - my grandson set this up for me
  - I'm on my phone
  - I've only got five minutes
  - I'm in the UK
  - we're in Australia
  - it's been a long day
  - I'm new to this
  - sorry if that's a silly question
  - I always forget
  - my friend told me to ask
  - I'm in a bit of a rush
  - no worries if not
  - just curious
  - I know I keep changing my mind
  - I should have said earlier
  - I hope that makes sense
  - it's due tomorrow
  - the kids are screaming here
  - I'm on the bus
  - bear with me
  - I'm getting a bit tired of this now
  - you've been very kind
  - that's much better
  - that's not quite it
  - I'm not keen on that
  - oh dear
  - that was quick
  - interesting
  - fair enough
  - I wasn't expecting that
  - I've been thinking
  - my teacher said to check
  - my wife wants to know
  - I could be wrong
  - if it's not too much trouble
  - I'm typing with one hand
  - I just had a thought
  - I nearly forgot
  - it's bugging me
  - I have one doubt
  - this is my first time using this
  - I'm back from lunch
  - sorry I got distracted
  - that makes sense now
  - I see what you did there
  - I'm only in year 6
  - I haven't done this since school
  - it's quite important
