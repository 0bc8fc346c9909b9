# Rasa 3.6.21's replies for bike_shop, from `python -m benchmarks.rasa_replies --record`.
a form, with validation:
- user: hello
  bot:
  - {text: Welcome to the bike shop.}
  - {text: 'Hello! How can I help?'}
- user: I need a repair
  bot:
  - buttons:
    - {payload: '/inform{"bike": "road"}', title: Road}
    - {payload: '/inform{"bike": "electric"}', title: Electric}
    text: What kind of bike is it?
- user: it is a tandem
  bot:
  - {text: We don't repair tandem bikes.}
  - buttons:
    - {payload: '/inform{"bike": "road"}', title: Road}
    - {payload: '/inform{"bike": "electric"}', title: Electric}
    text: What kind of bike is it?
- user: '/inform{"bike": "road"}'
  bot:
  - {text: 'Which parts of your road bike need work?'}
- user: '/inform{"part": ["chain", "gears"]}'
  bot:
  - {text: 'Whose name shall I put on it? (book_repair)'}
- user: Jo
  bot:
  - {text: That name is too short.}
  - {text: 'Whose name shall I put on it? (book_repair)'}
- user: maria lopez
  bot:
  - {text: 'Booked a repair for Maria Lopez: [''chain'', ''gears'']. Charger: None.'}
  - custom: {last: maria lopez, sender: SENDER}
- user: bye
  bot:
  - {text: Goodbye.}
  - {text: Ride safely!}
slots given at the start, and one that the validator adds:
- user: please fix the brakes on my mountain bike
  bot:
  - {text: 'Whose name shall I put on it? (book_repair)'}
- user: Sam Okafor
  bot:
  - {text: 'Booked a repair for Sam Okafor: [''brakes'']. Charger: None.'}
  - custom: {last: Sam Okafor, sender: SENDER}
- user: '/book_repair{"bike": "electric"}'
  bot:
  - {text: 'Can you bring the charger?'}
- user: 'no'
  bot:
  - {text: 'Which parts of your electric bike need work?'}
- user: '/inform{"part": "chain"}'
  bot:
  - {text: 'Whose name shall I put on it? (book_repair)'}
- user: Sam Okafor
  bot:
  - {text: 'Booked a repair for Sam Okafor: [''chain'']. Charger: False.'}
  - custom: {last: Sam Okafor, sender: SENDER}
a synonym and a button:
- user: book a repair
  bot:
  - buttons:
    - {payload: '/inform{"bike": "road"}', title: Road}
    - {payload: '/inform{"bike": "electric"}', title: Electric}
    text: What kind of bike is it?
- user: an e-bike
  bot:
  - {text: 'Can you bring the charger?'}
- user: 'yes'
  bot:
  - {text: 'Which parts of your electric bike need work?'}
- user: '/inform{"part": "saddle"}'
  bot:
  - {text: 'Whose name shall I put on it? (book_repair)'}
- user: Maria Lopez
  bot:
  - {text: 'Booked a repair for Maria Lopez: [''saddle'']. Charger: True.'}
  - custom: {last: Maria Lopez, sender: SENDER}
questions during a form:
- user: I need a repair
  bot:
  - buttons:
    - {payload: '/inform{"bike": "road"}', title: Road}
    - {payload: '/inform{"bike": "electric"}', title: Electric}
    text: What kind of bike is it?
- user: when are you open
  bot:
  - {text: We open from 9 to 6.}
  - buttons:
    - {payload: '/inform{"bike": "road"}', title: Road}
    - {payload: '/inform{"bike": "electric"}', title: Electric}
    text: What kind of bike is it?
- user: '/inform{"bike": "road"}'
  bot:
  - {text: 'Which parts of your road bike need work?'}
- user: how much is a service
  bot:
  - {text: A service costs 60.}
  - {text: 'Which parts of your road bike need work?'}
- user: thanks
  bot:
  - {text: No problem.}
  - {text: 'Which parts of your road bike need work?'}
- user: '/inform{"part": "chain"}'
  bot:
  - {text: 'Whose name shall I put on it? (book_repair)'}
- user: is there a warranty
  bot:
  - {text: Repairs are guaranteed for a year.}
  - {text: 'Whose name shall I put on it? (book_repair)'}
- user: Maria Lopez
  bot:
  - {text: 'Booked a repair for Maria Lopez: [''chain'']. Charger: None.'}
  - custom: {last: Maria Lopez, sender: SENDER}
stopping a form:
- user: book a repair
  bot:
  - buttons:
    - {payload: '/inform{"bike": "road"}', title: Road}
    - {payload: '/inform{"bike": "electric"}', title: Electric}
    text: What kind of bike is it?
- user: never mind
  bot:
  - buttons:
    - {payload: /affirm, title: 'Yes'}
    - {payload: /deny, title: 'No'}
    text: Do you want to stop?
- user: 'Yes'
  bot:
  - {text: Stopped.}
- user: hi
  bot:
  - {text: 'Hello! How can I help?'}
nearly stopping a form:
- user: book a repair
  bot:
  - buttons:
    - {payload: '/inform{"bike": "road"}', title: Road}
    - {payload: '/inform{"bike": "electric"}', title: Electric}
    text: What kind of bike is it?
- user: '/inform{"bike": "road"}'
  bot:
  - {text: 'Which parts of your road bike need work?'}
- user: stop
  bot:
  - buttons:
    - {payload: /affirm, title: 'Yes'}
    - {payload: /deny, title: 'No'}
    text: Do you want to stop?
- user: 'No'
  bot:
  - {text: 'Which parts of your road bike need work?'}
- user: chain
  bot:
  - {text: 'Whose name shall I put on it? (book_repair)'}
- user: Maria Lopez
  bot:
  - {text: 'Booked a repair for Maria Lopez: [''chain'']. Charger: None.'}
  - custom: {last: Maria Lopez, sender: SENDER}
no answer to a form:
- user: book a repair
  bot:
  - buttons:
    - {payload: '/inform{"bike": "road"}', title: Road}
    - {payload: '/inform{"bike": "electric"}', title: Electric}
    text: What kind of bike is it?
- user: 'yes'
  bot:
  - {text: I'm lost. Try something else.}
- user: book a repair
  bot:
  - {text: I'm lost. Try something else.}
- user: '/inform{"bike": "road"}'
  bot:
  - {text: 'Which parts of your road bike need work?'}
checkpoints and a categorical slot:
- user: track order BK-1234
  bot:
  - {text: Order BK-1234 is on its way.}
- user: has order BK-9001 shipped
  bot:
  - {text: Order BK-9001 is late.}
  - {text: 'Would you like a voucher?'}
- user: thanks
  bot:
  - {text: No problem.}
- user: 'yes'
  bot:
  - {text: Your code is SORRY10.}
- user: track order BK-9777
  bot:
  - {text: Order BK-9777 is late.}
  - {text: 'Would you like a voucher?'}
- user: 'no'
  bot:
  - {text: No problem.}
conditions of rules and responses:
- user: hi
  bot:
  - {text: Welcome to the bike shop.}
  - {text: 'Hello! How can I help?'}
- user: HELLO
  bot:
  - {text: No need to shout. Hello!}
- user: what does it cost
  bot:
  - {text: A service costs 60.}
- user: make me a member
  bot:
  - buttons:
    - {payload: /ask_price, title: Prices}
    text: You are a member now.
- user: /ask_price
  bot:
  - {text: For members a service costs 45.}
- user: show me a map
  bot:
  - {text: Here we are.}
  - custom:
      pin: {bike: None}
  - {image: 'https://example.com/map.png'}
sessions:
- user: make me a member
  bot:
  - buttons:
    - {payload: /ask_price, title: Prices}
    text: You are a member now.
- user: /session_start
  bot: []
- user: hi
  bot:
  - {text: Welcome to the bike shop.}
  - {text: 'Hello! How can I help?'}
- user: /ask_price
  bot:
  - {text: For members a service costs 45.}
- user: /restart
  bot:
  - {text: Starting again.}
- user: /ask_price
  bot:
  - {text: A service costs 60.}
a pause:
- user: get me a human
  bot:
  - {text: A person will answer on rest.}
- user: hello
  bot: []
going back:
- user: track order BK-9001
  bot:
  - {text: Order BK-9001 is late.}
  - {text: 'Would you like a voucher?'}
- user: thanks
  bot:
  - {text: No problem.}
- user: /back
  bot: []
- user: 'yes'
  bot:
  - {text: Your code is SORRY10.}
the fallback:
- user: 'yes'
  bot:
  - {text: I'm lost. Try something else.}
- user: hi
  bot:
  - {text: Welcome to the bike shop.}
  - {text: 'Hello! How can I help?'}
a guess that is right:
- user: /nlu_fallback
  bot:
  - buttons:
    - {payload: /nlu_fallback, title: 'Yes'}
    - {payload: /out_of_scope, title: 'No'}
    text: Did you mean 'nlu_fallback'?
- user: /ask_price
  bot:
  - {text: A service costs 60.}
- user: thanks
  bot:
  - {text: No problem.}
two guesses that are wrong:
- user: hi
  bot:
  - {text: Welcome to the bike shop.}
  - {text: 'Hello! How can I help?'}
- user: /nlu_fallback
  bot:
  - buttons:
    - {payload: /nlu_fallback, title: 'Yes'}
    - {payload: /out_of_scope, title: 'No'}
    text: Did you mean 'nlu_fallback'?
- user: /out_of_scope
  bot:
  - {text: 'Could you put that another way?'}
- user: /nlu_fallback
  bot:
  - buttons:
    - {payload: /nlu_fallback, title: 'Yes'}
    - {payload: /out_of_scope, title: 'No'}
    text: Did you mean 'nlu_fallback'?
- user: /out_of_scope
  bot:
  - {text: I'm lost. Try something else.}
- user: thanks
  bot:
  - {text: No problem.}
other words:
- user: /nlu_fallback
  bot:
  - buttons:
    - {payload: /nlu_fallback, title: 'Yes'}
    - {payload: /out_of_scope, title: 'No'}
    text: Did you mean 'nlu_fallback'?
- user: /out_of_scope
  bot:
  - {text: 'Could you put that another way?'}
- user: when are you open
  bot:
  - {text: We open from 9 to 6.}
odd payloads:
- user: /greet@0.5
  bot:
  - {text: Welcome to the bike shop.}
  - {text: 'Hello! How can I help?'}
- user: '/book_repair{"bike": "road", "colour": "red"}'
  bot:
  - {text: 'Which parts of your road bike need work?'}
- user: /inform{broken
  bot:
  - {text: I'm lost. Try something else.}
- user: /restart
  bot:
  - {text: Starting again.}
- user: /book_repair{"bike":}
  bot:
  - buttons:
    - {payload: '/inform{"bike": "road"}', title: Road}
    - {payload: '/inform{"bike": "electric"}', title: Electric}
    text: What kind of bike is it?
one entity for two slots:
- user: I want to rent a bike
  bot:
  - {text: 'Where will you pick it up?'}
- user: '/inform{"shop": "Station"}'
  bot:
  - {text: 'Where will you return it?'}
- user: '/inform{"shop": "Harbour"}'
  bot:
  - {text: A bike is yours from Station to Harbour.}
