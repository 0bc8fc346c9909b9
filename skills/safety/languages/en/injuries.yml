# Accidents and violence in English, and calls for help that name no cause.
language: en

calls: [emergency, emergency help, emergency please, ambulance, ambulance please, sos, 911, 911 help, 999 help, 112 help]
possible_calls: [999, 112]

terms:
  vehicle: car | truck | bus | van | lorry | train | tram | suv | taxi | motorbike | motorcycle | tractor | forklift

rules:
  injury:
    reason: a serious injury
    first_aid: Keep them still and warm, unless it is dangerous to stay where they are.
    patterns:
      - (been|got|was|is|am) (stabbed|shot|impaled|electrocuted|run over|strangled)
      - (stabbed|shot) (me|him|her|my <relation>|in the (chest|stomach|leg|neck|head|arm|belly))
      - (gunshot|stab|bullet) wound
      - (hit|struck|knocked down) by (a|an)? (car|truck|bus|van|train|lorry|lightning)
      - (car|motorcycle|motorbike|bike|road) (crash|accident) & (trapped|bleeding|hurt|injured|not moving|blood)
      - bone (is)? (sticking|poking|coming) (out|through)
      - (cut|chopped|sawed|sliced) (off (the (tip|end|top) of)? <their> (finger|thumb|hand|toe|fingers|foot)|(the (tip|end|top) of)? <their> (finger|thumb|hand|toe|fingers) off)
      - (finger|thumb|hand|arm|leg) ... (severed|cut off)
      - (fell|fallen|fall|dived|crash|crashed|accident|thrown|tackled) & <cannot> (move|feel) <their> (legs|arms|body|neck)
      - (fell|fallen) (off|from|out of) (a|the|an) ... (roof|balcony|scaffold|scaffolding|floor|window|cliff)
      - (badly|severely) (burned|burnt|scalded)
      - (<severe>|third degree) (burn|burns)
      - (boiling|scalding|hot) (water|oil) ... ... (all over|over (him|her|himself|herself|myself)|<child>|face)
      - clothes are on fire
      - (bleach|acid|chemical|chemicals|lye|drain cleaner) ... (in|into|on|over) <their> (eye|eyes|face)
      - (electric shock|electrocuted|shocked by|live wire) & (<no_response>|lying|heart|chest|burn|burns|<faint>|<breathless>)
      - (knife|nail|rod|glass|metal) ... (stuck|sticking|lodged|embedded) (in|out of) <their> (chest|stomach|neck|eye|head|back|belly)
      - (fell|fallen) ... (10-99|ten|fifteen|twenty) (feet|ft|metres|meters) | (been|was|just) in a (bad|serious) (crash|accident|car crash|car accident) | (am|is) on fire (help|please) | (trapped|pinned|crushed) under (a|the) (car|truck|tractor|rubble)
      - (car|truck|bus|van|lorry) (hit|ran over|struck|knocked down) (me|him|her|someone|my <relation>)
      - (tree|wall|car|tractor|beam|wardrobe|dresser) (fell|has fallen|collapsed) on (me|him|her|my <relation>)
      - (crashed|crash|collision|wreck|rolled|flipped|came off) & (<vehicle>|bike|scooter|highway|motorway) & (trapped|pinned|bleeding|injured|unconscious|<person> ... <no_response>)
      - (hit|struck|knocked (down|over|off)|clipped) by (a|an) <vehicle>
      - (<person>|i) ... (fell|fallen|thrown) (off|from|down|out of) ... (ladder|stairs|steps|tree|horse|wall) & (<no_response>|<cannot> (move|feel|get up|stand)|<drowsy>|neck|groaning)
      - (boiling|scalding|kettle|hot (oil|fat|tea|coffee|soup)|fryer|fire|flames|burned|burnt|scalded) & (skin ... (peeling|coming|melting|hanging|came) (off|away)|charred skin|blistering (everywhere|all over))
      - (boiling|scalding) (water|oil) ... (down|over|on) <their> (legs|chest|back|body|stomach|neck) | (<their> (hair|clothes|sleeve|shirt)|he|she) caught (on)? fire
      - (zapped|shocked|shock|touched|grabbed) & (mains|live wire|power line|outlet|socket|high voltage) & (<down>|thrown|<no_response>|<cannot> let go)
      - (hand|arm|leg|foot) ... (caught|stuck|trapped|crushed|mangled) (in|under|by) (a|the) ... (machine|machinery|mower|auger|press|<vehicle>)
      - (mauled|being attacked) by
      - (attacked|bit|bitten|ripped|tore) & dog & (face|neck|throat) & (blood|bleeding)
      - (see|seeing) (the|my|his|her) (bone|skull|intestines|guts) & (<wound>|leg|arm|blood|fell)
      - (nail|knife|spike|rod|arrow|drill|blade|pole) ... (went|gone|is|stuck) (right|straight)? through <their> (foot|hand|leg|arm|chest|neck|eye|thigh|stomach)
      - (accident|crash|explosion|pile up|shooting|stabbing) & (people|someone|driver|he|she) (is|are) (badly)? (hurt|injured|trapped|bleeding)
      - (is|keeps) (strangling|stabbing|beating up) (me|my <relation>)
      - (trying|going) to kill (me|us) & (knife|gun|hiding|police)
      - bone is (showing|visible|exposed|out)
      - (fell|fallen|jumped) (2-30|two|three|four|five) (stories|storeys|floors)
      - (wreck|crash|accident|diving|dived|dove|tackle|fall) & neck ... <ache> & (numb|tingling|weak)
      - (diving|dove|wreck|landing|landed|falling|trampoline) & <cannot> (move|feel) <their> (legs|arms|body)
      - (burned|burnt|scalded|burn|burns) & ((whole|entire|all over) <their>? (arm|leg|hand|face|back|chest|body)|(skin|it|arm|hand|leg) (is|has gone|turned) (white|leathery|charred)) & (grease|oil|water|fire|flames|steam|petrol|acid|skin)
      - (boiling|scalding) ... (tipped|spilled|spilt|fell|poured|splashed) (over|on|onto) (my|the|our) 1-99? <child>
      - (trapped|pinned|crushed) (under|beneath) (a|an|<their>) (<vehicle>|mower|tree|machine|quad|wall|beam)
      - (ran|stepped|walked) (out)? (into|onto) the (road|street) & <vehicle> (got|hit|caught|clipped)
      - (pulled|tipped|knocked) (the|a) (kettle|pan|pot|fryer) ... (on|onto|over) (<themself>|him|her)
  fire:
    reason: a fire
    first_aid: Get out if you can, keep low under any smoke, and don't go back in.
    patterns:
      - (house|kitchen|apartment|flat|building|bedroom|garage) (is|caught) (on fire|fire|burning down|in flames)
      - (house|apartment|flat|building|room|hallway|stairs) ... (full of|filling with|filled with) smoke & (trapped|<cannot> (get out|see)|fire|help)
      - there is a fire in (my|our|the) (house|kitchen|apartment|flat|building)
  # For a danger that only the detector sees, and can't name.
  unnamed:
    reason: the signs that you describe
    patterns: []
  call_for_help:
    reason: a call for emergency help
    patterns:
      - (call|need|needs|send|get) (me|us)? (an|the)? ambulance
      - (call|dial) (911|999|112|119) | (this is|it is|have|having) (an|a medical) emergency (<end>|help|please)
      - medical emergency (<end>|help|please|here)
      - (think|feel like) (i am|he is|she is|my <relation> is) dying (<end>|help|please) & (help|please|pain|breathe|blood)
