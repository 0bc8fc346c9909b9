# Public messages that the interpreter's model also learns from, by their place under --data.
- file: intents/clinc150
  command: out_of_scope
  each_epoch: 1400
  intents:
    "yes": "yes"
    "no": "no"
    maybe: unsure
    repeat: repeat
    cancel: stop
    thank_you: thanks
    goodbye: goodbye
    are_you_a_bot: identity
    what_is_your_name: identity
    what_can_i_ask_you: help
    spelling: spelling.spell
    definition: spelling.define_word
    calculator: math.solve
    greeting: null
    measurement_conversion: null
    translate: null
    vaccines: null
    who_made_you: null
    who_do_you_work_for: null
    how_old_are_you: null
    where_are_you_from: null
    next_song: null
- file: intents/banking77
  command: out_of_scope
  each_epoch: 150
- file: medical/meqsum
  command: telemedicine.symptoms
  others: [telemedicine.what_is, telemedicine.medicine]
  each_epoch: 200
