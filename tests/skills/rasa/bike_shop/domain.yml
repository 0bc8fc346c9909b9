version: "3.1"

intents:
  - greet
  - goodbye
  - thanks
  - affirm
  - deny
  - stop
  - inform
  - faq
  - book_repair:
      use_entities: []
  - rent
  - track_order
  - join_club
  - ask_price
  - want_human
  - show_map

entities:
  - bike
  - part
  - order_number
  - shop:
      roles: [pickup, return]

slots:
  bike:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: bike
  parts:
    type: list
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: part
  has_charger:
    type: bool
    influence_conversation: false
    mappings:
      - type: from_intent
        intent: affirm
        value: true
        conditions: [{active_loop: repair_form, requested_slot: has_charger}]
      - type: from_intent
        intent: deny
        value: false
        conditions: [{active_loop: repair_form, requested_slot: has_charger}]
  name:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        not_intent: [stop, nlu_fallback, restart, back, session_start]
        conditions: [{active_loop: repair_form, requested_slot: name}]
  job:
    type: text
    influence_conversation: false
    mappings:
      - type: from_trigger_intent
        intent: book_repair
        value: repair
  pickup:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: shop, role: pickup}
      - type: from_entity
        entity: shop
        conditions: [{active_loop: rental_form}]
  drop_off:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: shop, role: return}
      - type: from_entity
        entity: shop
        conditions: [{active_loop: rental_form}]
  order_number:
    type: any
    mappings:
      - {type: from_entity, entity: order_number}
  order_status:
    type: categorical
    values: [shipped, delayed]
    mappings:
      - type: custom
  member:
    type: bool
    initial_value: false
    mappings:
      - type: custom
  shouting:
    type: bool
    influence_conversation: false
    mappings:
      - {type: custom, action: action_notice_shouting}

forms:
  repair_form:
    ignored_intents: [faq, ask_price]
    required_slots: [bike, has_charger, parts, name]
  rental_form:
    required_slots: [pickup, drop_off]

responses:
  utter_greet:
    - text: Hello! How can I help?
    - text: No need to shout. Hello!
      condition: [{type: slot, name: shouting, value: true}]
    - text: Hello, Slack!
      channel: slack
  utter_welcome:
    - text: Welcome to the bike shop.
  utter_goodbye:
    - text: "Goodbye.\n\nRide safely!"
  utter_no_problem:
    - text: No problem.
  utter_default:
    - text: I'm lost. Try something else.
  utter_ask_rephrase:
    - text: Could you put that another way?
  utter_restart:
    - text: Starting again.
  utter_ask_bike:
    - text: What kind of bike is it?
      buttons:
        - {title: Road, payload: '/inform{{"bike": "road"}}'}
        - {title: Electric, payload: '/inform{{"bike": "electric"}}'}
  utter_ask_repair_form_parts:
    - text: Which parts of your {bike} bike need work?
  utter_ask_has_charger:
    - text: Can you bring the charger?
  utter_ask_pickup:
    - text: Where will you pick it up?
  utter_ask_drop_off:
    - text: Where will you return it?
  utter_cannot_repair:
    - text: We don't repair {kind} bikes.
  utter_booked:
    - text: "Booked a {job} for {name}: {parts}. Charger: {has_charger}."
  utter_rented:
    - text: A bike is yours from {pickup} to {drop_off}.
  utter_ask_stop:
    - text: Do you want to stop?
      buttons:
        - {title: "Yes", payload: /affirm}
        - {title: "No", payload: /deny}
  utter_stopped:
    - text: Stopped.
  utter_shipped:
    - text: Order {order_number} is on its way.
  utter_delayed:
    - text: Order {order_number} is late.
  utter_offer_voucher:
    - text: Would you like a voucher?
  utter_voucher:
    - text: Your code is SORRY10.
  utter_price:
    - text: A service costs 60.
  utter_member_price:
    - text: For members a service costs 45.
  utter_joined:
    - text: You are a member now.
  utter_map:
    - text: Here we are.
      image: https://example.com/map.png
      custom: {pin: {bike: "{bike}"}}
  utter_faq/hours:
    - text: We open from 9 to 6.
  utter_faq/warranty:
    - text: Repairs are guaranteed for a year.

actions:
  - validate_repair_form
  - action_ask_name
  - action_finish_repair
  - action_clear_rental
  - action_look_up_order
  - action_join_club
  - action_hand_over
  - action_notice_shouting

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true
