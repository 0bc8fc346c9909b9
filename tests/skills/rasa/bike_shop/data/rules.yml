version: "3.1"

rules:
  - rule: welcome a newcomer
    conversation_start: true
    steps: [intent: greet, action: utter_welcome, action: utter_greet]
  - rule: greet
    steps: [intent: greet, action: utter_greet]
  - rule: part
    steps: [intent: goodbye, action: utter_goodbye]
  - rule: accept thanks
    steps: [intent: thanks, action: utter_no_problem]
  - rule: answer a common question
    steps: [intent: faq, action: utter_faq]
  - rule: show the map
    steps: [intent: show_map, action: utter_map]
  - rule: clarify
    steps:
      - intent: nlu_fallback
      - action: action_two_stage_fallback
      - active_loop: action_two_stage_fallback
  - rule: quote the price
    steps: [intent: ask_price, action: utter_price]
  - rule: quote the members' price
    condition:
      - slot_was_set: [member: true]
    steps: [intent: ask_price, action: utter_member_price]
  - rule: join
    steps: [intent: join_club, action: action_join_club]
    wait_for_user_input: false
  - rule: hand over
    steps: [intent: want_human, action: action_hand_over]
  - rule: start a repair
    steps: [intent: book_repair, action: repair_form, active_loop: repair_form]
  - rule: finish a repair
    condition:
      - active_loop: repair_form
    steps:
      - action: repair_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: utter_booked
      - action: action_finish_repair
  - rule: start a rental
    condition:
      - active_loop: null
    steps: [intent: rent, action: rental_form, active_loop: rental_form]
  - rule: finish a rental
    condition:
      - active_loop: rental_form
    steps:
      - action: rental_form
      - active_loop: null
      - action: utter_rented
      - action: action_clear_rental
