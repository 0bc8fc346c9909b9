stories:
  - story: a late order
    steps:
      - user: track order [BK-9001](order_number)
        intent: track_order
      - action: action_look_up_order
      - slot_was_set: [order_status: delayed]
      - action: utter_delayed
      - action: utter_offer_voucher
      - user: yes please
        intent: affirm
      - action: utter_voucher
  - story: a question during a form
    steps:
      - user: could you repair my bicycle
        intent: book_repair
      - action: repair_form
      - active_loop: repair_form
      - user: at what time do you open
        intent: faq/hours
      - action: utter_faq/hours
      - action: repair_form
      - active_loop: null
      - action: utter_booked
      - action: action_finish_repair
