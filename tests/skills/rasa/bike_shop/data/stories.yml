version: "3.1"

stories:
  - story: look an order up
    steps:
      - or:
          - intent: track_order
          - intent: track_order
            entities: [order_number: BK-1234]
      - action: action_look_up_order
      - checkpoint: looked_up
  - story: it has shipped
    steps:
      - checkpoint: looked_up
      - slot_was_set: [order_status: shipped]
      - action: utter_shipped
  - story: it is late
    steps:
      - checkpoint: looked_up
      - slot_was_set: [order_status: delayed]
      - action: utter_delayed
      - action: utter_offer_voucher
      - checkpoint: offered
  - story: take the voucher
    steps: [checkpoint: offered, intent: affirm, action: utter_voucher]
  - story: refuse the voucher
    steps: [checkpoint: offered, intent: deny, action: utter_no_problem]

  - story: think of stopping a repair
    steps:
      - intent: book_repair
      - action: repair_form
      - active_loop: repair_form
      - intent: stop
      - action: utter_ask_stop
      - checkpoint: may_stop
  - story: stop
    steps:
      - checkpoint: may_stop
      - intent: affirm
      - action: action_deactivate_loop
      - active_loop: null
      - action: utter_stopped
  - story: go on
    steps:
      - checkpoint: may_stop
      - intent: deny
      - action: repair_form
      - active_loop: null
      - action: utter_booked
      - action: action_finish_repair
