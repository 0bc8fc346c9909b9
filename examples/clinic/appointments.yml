nlu:
  - intent: book
    examples: |
      - I'd like to book an appointment
      - can I see a [nurse](clinician) on [Monday](day)
      - I need an appointment with a [doctor](clinician)
      - schedule a visit for [Thursday](day)
      - book me in with the [GP]{"entity": "clinician", "value": "doctor"}
      - do you have any free slots on [Friday](day)
      - make an appt
      - id like an appointment
      - need a blood test with the [nurse](clinician)
      - [doctor](clinician) on [Tuesday](day) pls
      - I need to see the [doctor](clinician)
      - could I come in and see somebody
      - I need to be seen next week
      - when can the [doctor](clinician) fit me in
  - intent: answer
    examples: |
      - the [nurse](clinician) please
      - a [doctor](clinician)
      - [Tuesday](day)
      - on [Wednesday](day)
      - sorry, make that [Thursday](day)
      - [Friday](day), not [Saturday](day)
      - a [nurse](clinician) rather than a [doctor](clinician)
      - Maria Lopez
      - it's sam@example.com
  - synonym: doctor
    examples: [doc, doctors, dr]
  - synonym: Wednesday
    examples: [wed, weds]
  - lookup: clinician
    examples: [doctor, doctors, doc, dr, GP, nurse]
  - lookup: day
    examples: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, wed, weds]

slots:
  clinician:
    type: categorical
    values: [doctor, nurse]
    influence_conversation: false
    mappings: [{type: from_entity, entity: clinician}]
  day:
    type: categorical
    values: [Monday, Tuesday, Wednesday, Thursday, Friday]
    influence_conversation: false
    mappings: [{type: from_entity, entity: day}]
  name: {mappings: [{type: from_text, conditions: [{active_loop: appointment, requested_slot: name}]}]}
  email: {mappings: [{type: from_entity, entity: email}]}

forms:
  appointment:
    required_slots: [clinician, day, name, email]

responses:
  utter_ask_clinician:
    - text: Who would you like to see?
      buttons:
        - {title: A doctor, payload: '/answer{"clinician": "doctor"}'}
        - {title: A nurse, payload: '/answer{"clinician": "nurse"}'}
  utter_ask_day: [text: "Which day suits you, from Monday to Friday?"]
  utter_ask_name: [text: "What is the patient's name?"]
  utter_ask_email: [text: "Which email address can we reach you at?"]
  utter_summary: [text: "Your request: {name}, to see a {clinician} on {day}. Contact: {email}."]

rules:
  - rule: start
    steps: [intent: book, action: appointment, active_loop: appointment]
  - rule: finish  # `notify` sends the request to the front desk. action_restart empties the slots.
    condition: [active_loop: appointment]
    steps: [action: appointment, active_loop: null, action: utter_summary, action: action_restart]
