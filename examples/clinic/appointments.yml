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
      - could I come in and see somebody
      - I need to be seen next week
      - when can the [doctor](clinician) fit me in
  - intent: answer
    examples: |
      - the [nurse](clinician) please
      - a [doctor](clinician)
      - [Tuesday](day)
      - on [Wednesday](day)
      - Maria Lopez
      - it's sam@example.com
  - intent: stop
    examples: |
      - never mind
      - stop
      - I don't want the appointment any more

slots:
  clinician: {mappings: [{type: from_entity, entity: clinician}]}
  day: {mappings: [{type: from_entity, entity: day}]}
  name: {mappings: [{type: from_text, conditions: [{active_loop: appointment, requested_slot: name}]}]}
  email: {mappings: [{type: from_entity, entity: email}]}

forms:
  appointment:
    required_slots: [clinician, day, name, email]
    ignored_intents: [stop]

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
  utter_stopped: [text: "All right, I have dropped that request."]

rules:
  - rule: start
    steps: [intent: book, action: appointment, active_loop: appointment]
  - rule: finish  # To store the request, add a custom action. action_restart empties the slots.
    condition: [active_loop: appointment]
    steps: [action: appointment, active_loop: null, action: utter_summary, action: action_restart]
  - rule: stop
    condition: [active_loop: appointment]
    steps: [intent: stop, action: utter_stopped, action: action_restart]
