version: "3.1"

nlu:
  - intent: greet
    examples: |
      - hi
      - hello
      - hey there
      - good morning
      - hello there
      - HELLO
  - intent: goodbye
    examples: |
      - bye
      - goodbye
      - see you later
      - bye for now
  - intent: thanks
    examples: |
      - thanks
      - thank you
      - many thanks
      - cheers
  - intent: affirm
    examples: |
      - yes
      - yes please
      - sure
      - of course
      - yeah
  - intent: deny
    examples: |
      - no
      - no way
      - nope
      - not really
  - intent: stop
    examples: |
      - stop
      - stop this
      - never mind
      - forget it
      - I changed my mind
  - intent: inform
    examples: |
      - [road](bike)
      - a [road](bike) bike
      - it is [electric](bike)
      - an [e-bike]{"entity": "bike", "value": "electric"}
      - a [mountain](bike) bike
      - [tandem](bike)
      - it is a [tandem](bike)
      - the [brakes](part)
      - [chain](part)
      - the [chain](part) and the [gears](part)
      - [brakes](part) and [saddle](part)
      - the [front wheel](part)
      - [Harbour](shop)
      - [Station](shop)
      - [Old Town](shop)
      - Maria Lopez
      - Sam Okafor
      - Jo
  - intent: book_repair
    examples: |
      - I need a repair
      - can you fix my bike
      - my [road](bike) bike needs a repair
      - please fix the [brakes](part) on my [mountain](bike) bike
      - book a repair
      - my [chain](part) is broken
      - fix my [electric](bike) bike
  - intent: rent
    examples: |
      - I want to rent a bike
      - can I hire a bike
      - rent a bike from [Harbour]{"entity": "shop", "role": "pickup"} to [Station]{"entity": "shop", "role": "return"}
      - hire a bike from [Station]{"entity": "shop", "role": "pickup"} to [Old Town]{"entity": "shop", "role": "return"}
      - I need a rental to [Harbour]{"entity": "shop", "role": "return"} from [Old Town]{"entity": "shop", "role": "pickup"}
      - rent one from [Station]{"entity": "shop", "role": "pickup"}
      - hire a bike to [Station]{"entity": "shop", "role": "return"}
  - intent: track_order
    examples: |
      - where is my order
      - track order [BK-1234](order_number)
      - has order [BK-9001](order_number) shipped
      - what is the status of my order
  - intent: join_club
    examples: |
      - I want to join the club
      - sign me up as a member
      - make me a member
  - intent: ask_price
    examples: |
      - how much is a service
      - what does it cost
      - what are your prices
  - intent: want_human
    examples: |
      - I want to talk to a person
      - get me a human
      - let me speak to staff
  - intent: show_map
    examples: |
      - where is the shop
      - show me a map
      - how do I find you
  - intent: faq/hours
    examples: |
      - when are you open
      - what are your opening hours
      - what time do you close
  - intent: faq/warranty
    examples: |
      - is there a warranty
      - do you guarantee your work
      - how long is the guarantee
  - synonym: mountain
    examples: |
      - MTB
  - regex: order_number
    examples: |
      - BK-\d{4}
