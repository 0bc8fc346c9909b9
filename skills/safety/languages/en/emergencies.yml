# Medical emergencies in English. These interrupt any conversation, so they are the plain cases only:
# a symptom that needs questions first, such as chest pain alone, is left to a consultation.
language: en

terms:
  severe: severe | terrible | horrible | awful | intense | extreme | excruciating | unbearable | agonising | agonizing | massive | worst
  crushing: crushing | crushed | squeezing | squeezed | vice | vise | elephant
  ache: pain | pains | ache | aching | aches | hurts | hurt | hurting | painful | agony | killing me
  chest_pain: chest (is|has been|started)? (<ache>|pressure|discomfort|heaviness) | chest <feels> (like|heavy) |
    (<ache>|pressure|heaviness|weight|discomfort|band) ... (in|on|across|around|behind) ... (chest|breastbone|sternum)
    | heart (hurts|pain) | (substernal|retrosternal) (pain|pressure) | (heavy|tight|squeezing|crushing)
    (feeling|sensation) (in|on|across) ... chest
  tight_chest: chest (<feels>)? (tight|tightness) | tight chest | tightness ... chest
  sweat: sweating | drenched | sweaty | (in|with) sweat | pale | clammy | cold sweat | diaphoresis | diaphoretic |
    drenched in sweat | grey | gray | ashen | sweats | sweat | soaked
  breathless: short of breathe | shortness of breathe | breathless | out of breathe | breathlessness | dyspnea | dyspnoea |
    (trouble|difficulty|problems|hard time|struggling with) breathing | breathing (difficulty|difficulties|is hard) |
    (hard|difficult) to breathe | <cannot> (catch|get) <their> breathe | (struggling|fighting) to breathe | <cannot>
    (get|take) a (full|proper) breathe
  faint: fainted | passed out | blacked out | collapsed | (about|going) to (faint|pass out) | syncope | lost
    consciousness | fainting | passing out | (feel|feels|feeling) faint | keeled over | blacking out | (about|going)
    to (black out|collapse)
  down: fainted | passed out | blacked out | collapsed | keeled over | fell | fallen | (on|to) the ...
    (floor|ground|pavement) | slumped | went down | dropped <end> | (lying|laying|face down) (in|on|at) the
    (street|road|sidewalk|pavement|grass|bottom|garden|yard|driveway) | hit the (floor|ground) |
    (slumped|fell|toppled|tipped) over | (face down|collapsed|sprawled) (in|on) | knocked off | dropped (and|to|like)
    | dropped dead
  no_response: <wont> (responding|respond|responsive|moving|move <end>|answering|answer me|reacting|get up|getting up|waking|wake|come round|coming round|conscious|open <their> eyes) |
    (no|not get (a|any)) (response|reaction) | <cannot> get ... to (respond|answer|react|open <their> eyes) |
    motionless | <wont> (stir|stirring|woken|come to <end>) | <wont> (responded|moved <end>|come back round)
  drugs: heroin | fentanyl | cocaine | coke | mdma | ecstasy | drugs | ketamine | meth | something | vodka | alcohol |
    <pills> | fent | opioids | xans | percs | molly | ghb | dope
  wound: cut | gash | wound | sliced | slashed | laceration | stabbed
  limb: arm | leg | hand | arm and leg
  side: (left|right|one) (side|half|sided) | half (of)? <their> (body|face)
  weak: numb | weak | limp | dead | paralysed | paralyzed | numbness | weakness | paralysis | floppy
  bad_speech: (slurred|slurring|garbled|jumbled) (<their>)? (speech|words) | (speech|words) ... (slurred|slurry|garbled|jumbled|wrong|nonsense|funny|weird|strange|off|slow) | slurring |
    <cannot> (speak|talk|get <their> words out|find <their> words) | (talking|speaking) (gibberish|nonsense|rubbish|funny|weird|strangely|like (he|she) is drunk) | (words|speech) <wont> (come|coming) out | (trouble|difficulty) (speaking|talking) | aphasia | dysarthria
  allergen: peanut | peanuts | nut | nuts | shellfish | shrimp | prawns | sting | stung | bee | wasp | allergic |
    allergy | cashew | cashews | walnut | sesame | hornet | reaction | hives | penicillin | antibiotic | amoxicillin |
    injection | vaccine | new (medicine|medication|pill|tablets) | almond | almonds | pistachio | lobster | crab |
    antibiotics
  swollen: swelling | swollen | huge | thick | swelled | swell | puffing up | puffy | blowing up
  fever: fever | feverish | febrile | (high|a) (temperature|temp) | burning up | (feels|is) (hot|boiling) | (temperature|temp) (of|is)? (38-43|101-108)
  newborn: newborn | (1-11|one|two|three|four|five|six|seven|eight|nine|ten) (week|weeks|wk) old | (1-60|two|three|four|five|ten) (day|days) old |
    (1|2|one|two) (month|months) old | (baby|son|daughter) is (1-11|one|two|three|four|five|six) (weeks|days)
  belly_pain: (stomach|belly|abdominal|abdomen|tummy|pelvic) (is)? <ache> | <ache> ... (stomach|belly|abdomen|tummy|pelvis)
  pregnant: pregnant | positive pregnancy test | weeks along | weeks gestation | third trimester | 20-42 weeks
    (<end>|and|today)
  poison: dettol | domestos | clorox | lysol | drano | harpic | savlon | zoflora | windex | pine sol | fabuloso | febreze | cillit bang | calgon | persil |
    toilet duck | mr muscle | wd 40 | roundup | phenyl | listerine | (washing up|dishwashing|dish|laundry) (liquid|soap) | fabric (softener|conditioner) | descaler |
    freshener | polish | remover | repellent | stripper | (carpet|car|pet|flea) shampoo | rinse aid | bleach | poison | antifreeze | (drain|oven|toilet|floor) cleaner | detergent | (laundry|tide|dishwasher) (pod|pods|tablet|capsule) | pesticide | weed killer | weedkiller |
    (button|coin|watch|lithium) (battery|batteries|cell) | a battery | batteries | magnets | (lighter|brake|washer|wiper) fluid | screenwash | (rat|ant|mouse) (poison|bait) | nail polish remover | lamp oil | disinfectant | chemicals | acid | cleaner | mothballs | turpentine | mouthwash | hand (sanitiser|sanitizer) | perfume | essential oil | fertiliser | fertilizer | glue | paint stripper | petrol | gasoline | kerosene | paint thinner | white spirit |
    methanol | lye | cleaning (fluid|product|liquid|products|spray) | (wild|poisonous) (mushroom|mushrooms|berries) |
    vape (juice|liquid) | rubbing alcohol | a magnet | (little|small|round|flat) (battery|batteries) | ammonia |
    nicotine | diesel | coolant | slug pellets | razor blade | (stuff|something|bottle|liquid) (from)? under the sink
  head_blow: (hit|banged|bumped|smashed|cracked|struck|knocked) <their> head | head (injury|trauma) |
    (blow|hit|kicked) (to|on|in) the head | (fell|landed) on <their> head | knocked (out|unconscious) | concussion |
    (hit|kicked|struck|smashed|punched) (in|on) the head | (whacked|smacked|split|slammed) <their> (head|skull) | head
    first | (baby|newborn|infant) ... (fell|rolled|dropped) (off|from|down) | dropped (my|the) baby
  drowsy: drowsy | confused | confusion | (hard|difficult) to (wake|rouse) | lethargic | disoriented | not making
    (any)? sense | delirious | can not stay awake | not making sense | incoherent | barely (awake|conscious) | out of
    it <end> | (drifting|going|slipping) in and out
  longstanding: (for|over) ... (weeks|months|years) | on exertion | (when|whenever) (i|he|she) (cough|coughs|press|walk|walks|climb|climbs|run|exercise|eat|lie) | with (exertion|exercise)
  lot_of: (a (lot|load|ton|bunch|cup|mouthful)|lots|loads|tons|cups|mouthfuls|(big|large|huge) (clots|amounts)) of |
    much
  abruptly: sudden | suddenly | out of (nowhere|the blue) | (in|within) seconds | instantly | all at once
  dusky: blue | bluish | blueish | purple | purplish | grey | gray | greyish | grayish | dusky
  blood_thinner: blood (thinner|thinners) | warfarin | eliquis | apixaban | xarelto | rivaroxaban | anticoagulants |
    coumadin
  lightheaded: dizzy | lightheaded | light headed | woozy | <faint>
  mute: <cannot> (cry|cough|speak|talk|make (a|any) (sound|noise)) | no sound | not making (a|any) (sound|noise)
  trouble_swallowing: <cannot> swallow | (hard|difficult|struggling) to swallow | (trouble|difficulty) swallowing

rules:
  not_breathing:
    reason: someone who is not breathing or can't be woken
    first_aid: If they are not breathing normally, push hard and fast on the centre of the chest until help comes. If they are
      breathing, roll them onto their side.
    patterns:
      - (not|stopped|barely|hardly|no longer|quit) breathing | not think ... breathing <end> | . (unconscious|unresponsive)
      - (no|not have a|not (feel|find) (a|his|her|any)) (pulse|heartbeat)
      - heart (has)? stopped (beating|<end>|and)
      - cardiac arrest
      - (doing|started|giving|needs) cpr
      - (is|are|lying|found ...|went|fell|knocked|gone|been|remains|and|seems|looks) (unconscious|unresponsive|out cold|lifeless)
      - (<relation>|here|someone|man|woman|guy|lady) ... (unconscious|unresponsive)
      - (will not|is not|not|does not|would not|are not|has not) (wake|waking|woken|come|coming) (up|round|around|to <end>) & (<faint>|fell|floor|ground|shaking|shake|blue|cold|limp|drank|drunk|took|pills|help|breathing|baby|hit)
      - (will not|is not|not) (wake|waking) up (<end>|and|no matter|what|i)
      - <cannot> (wake|rouse) (him|her|them|my)
      - <cannot> get ... to wake
      - <down> & <no_response>
      - (just|has|suddenly) collapsed | keeled over | <relation> collapsed
      - (pulled|got|found) ... (out of|from|in|face down in) the (pool|water|bath|lake|river|sea) & (blue|limp|not moving|breathing|unconscious)
      - is drowning <end>
      - <drugs> & (took|taken|drank|used|injected|overdose) & (<no_response>|breathing (is)? (weird|funny|slow|slowly|shallow|strangely)|gurgling)
      - (he|she|<relation>) (is)? not (responding|responsive|conscious|moving) (<end>|and|at all|help|what|please|or)
      - (he|she|<relation>) (has)? (passed out|fainted) & (help|what do i do|just|blue|head)
      - (breathing|breathe) ... (gurgling|gasps|every (10-60) seconds) | agonal
      - <down> & (blue|lifeless|cold and|will not come to) & (he|she|<relation>) (is)? ... (blue|lifeless)
      - <person> ... (lying|laying|slumped|sprawled) ... ... <no_response>
      - (<person>|i) ... (under (the)? water|underwater|(bottom of|face down in|fell in|fell into|floating in) the (pool|pond|bath|tub|lake|river)) & (<no_response>|<dusky>|limp|<wont> (crying|come up|coming up)|can not swim)
      - (pulled|dragged|fished) ... (out of|from) the (pool|pond|water|bath|tub|lake|river|sea) & (<no_response>|<dusky>|coughing)
      - (pupils ... (tiny|pinpoint|pin point)|pinpoint pupils) & (breathing|<drowsy>|<no_response>|<drugs>)
      - (breathing|breathe) (is|has gone|has got)? (slow|shallow) & (<drugs>|<drowsy>|<no_response>|<dusky>)
      - (gave|given|used|giving|need) ... (narcan|naloxone) | (chest|tummy) is not (moving|rising) | not (feel|hear|see) (him|her) breathe
      - <person> (is|has|keeps)? (barely conscious|losing consciousness|lost consciousness|in and out of consciousness|gone limp|went limp)
      - (shaking|shook|slapping|slapped|shouting at|yelling at|pinching) (him|her|my <relation>) & <no_response>
      - <person> ... (cold|stiff) ... <no_response>
      - (<relation>|someone) (has)? slumped (over|down|forward) | (he|she|someone) (has)? collapsed (<end>|during|while|at|and|after)
      - (think|scared|afraid) (my <relation>|he|she) (is|might be|may be) (dead|dying) (<end>|help|please|what|i)
      - (he|she|<relation>) ... <wont> open <their> eyes & (help|please|not ok|limp|shaking|<drugs>)
      - <person> is drowning (at|in) the (lake|pool|sea|river|beach|water|pond)
      - (<relation>|he|she) <wont> (wake|waking) up (after|even|when|at all|help|please|and|but)
      - (found|there is) ... face down (in|on) the (floor|ground|garden|yard|street|water|bath|kitchen|bathroom)
      - (he|she|<relation>) is dying (<end>|right|in front) & (help|please|what do i do)
      - eyes (are|have)? (rolled|rolling) back & (dropped|<down>|limp|<no_response>)
      - <down> & (with a needle|syringe|empty bottle) & (<relation>|he|she|someone)
      - not (tell|know|sure|see) (if|whether) (he|she|they|my <relation>) (is|are) (breathing|alive|conscious)
      - <relation> <wont> (wake|waking|come round|come to) <end> | (baby|newborn|infant) <wont> (wake|waking)
      - (passed out|unconscious|blacked out) & (throwing up|vomiting|vomit|gurgling) & (he|she|<relation>)
      - <child> (fell|has fallen|slipped) (in|into) the (pond|pool|river|lake|canal|sea) (<end>|and|help)
      - <person> ... (underwater|under (the)? water) (for)? (too long|minutes|ages|2-60 (minutes|mins))
    unless:
      - (building|roof|bridge|market|company|shelf|tent|economy|deal|cake|wall|ceiling) ... collapsed
  choking:
    reason: choking
    first_aid: If they can't cough or speak, give five hard blows between the shoulder blades, then five thrusts (to the belly, or
      to the chest for a baby), and repeat.
    patterns:
      - (am|is|are|<relation>|.|help) choking
      - (stuck|lodged|caught) in ... (throat|windpipe|airway) & (<cannot> (breathe|speak|cough|talk)|blue|gasping)
      - (swallowed|inhaled|stuck|eating) & <cannot> (cry|cough|make a sound|make any sound|speak)
      - choked & (<cannot> (cry|cough|speak|talk)|blue|gasping|limp|silent)
      - (food|steak|meat|grape|sweet|candy|toy|coin|hot dog) ... (stuck|lodged) in ... (throat|windpipe) & (<relation>|he|she|help)
      - (heimlich|back blows) & (<wont> (work|working)|tried|trying|doing)
      - <person> ... choking on
      - (went|gone) down the wrong (way|pipe|hole) & (<dusky>|no sound|<cannot> (cough|speak|talk))
      - (stuck|lodged|caught) in ... (throat|windpipe) & (no sound|silent|(going|turning) (red|<dusky>)|clutching)
      - (swallowed|inhaled|in <their> mouth|went down the wrong) & <mute> & (<child>|he|she)
      - (swallowed|inhaled) (a|an|some|something) & (gagging|wheezing|drooling|<breathless>) & (<child>|he|she)
  anaphylaxis:
    reason: signs of a severe allergic reaction
    first_aid: Use an adrenaline auto-injector now if there is one.
    patterns:
      - (throat|airway) ... (closing|closed up|swelling (up|shut)|swollen shut)
      - tongue (is|has|are)? (swelling|swelled)
      - anaphylactic (shock|reaction)
      - (having|in|into|is|be) anaphylaxis
      - <allergen> & ((throat|tongue|lips|lip|mouth) ... <swollen>|<swollen> ... (throat|tongue|lips)|throat ... tight|<faint>) & (<breathless>|wheezing|wheezy|dizzy|swallow|throat|tongue|<faint>|ate|eating|stung)
      - (hives|stung|sting|allergic reaction|(ate|eating|had) ... (peanut|peanuts|nuts|shellfish|shrimp|prawns)) & (<breathless>|wheezing|wheezy|<cannot> swallow|<faint>|voice)
      - (face|lips|tongue) ... <swollen> & (<breathless>|wheezing|<cannot> swallow)
      - (used|use|using|need|needs|gave) ... epipen (<end>|and|but|pen)
      - (throat|tongue) ... (swelling|swelled) & (<cannot> (swallow|talk|speak)|<breathless>|fast|lips)
      - (<severe>|bad|serious) allergic reaction | . anaphylaxis | feel <their> throat (close|closing|tightening)
      - <allergen> & throat ... (tight|tightening|tighter|narrow)
      - (allergic to|allergy) & (ate|eaten|bite of|stung|had some) & (epipen|throat|<swollen>|<breathless>|wheezing|vomiting|hives all over)
      - (stung|sting|<allergen>) & (hives|welts|rash) ... (all over|everywhere) & (dizzy|lightheaded|vomiting|<swollen>)
      - tongue ... <swollen> & (drooling|after (a|an|eating|taking)|hives)
      - <allergen> & (lips|tongue|mouth|throat) ... (tingling|itching|itchy|<swollen>) & (<breathless>|wheezing|<lightheaded>)
      - throat is swelling
      - (hives|welts|allergic reaction) & (<trouble_swallowing>|hoarse|throat ... tight|chest ... tight)
      - (sting|stung|allergic to) & (face|neck) ... <swollen>
      - (lips|tongue) ... <swollen> & (coughing|vomiting|hoarse|hives)
      - <trouble_swallowing> <their>? (own)? (spit|saliva)
  heart_attack:
    reason: signs of a heart attack
    first_aid: Sit down, keep still and unlock the door. Nobody with these signs should drive.
    patterns:
      - (just|think ... ...|might have|may have) had a heart attack
      - having (a|another)? heart attack
      - <crushing> ... chest
      - (chest|heart) (<feels> like)? ... <crushing>
      - (sitting|standing) on <their> chest & (like|feels)
      - (<severe>|sudden|bad) (central|left sided)? chest (pain|pains|pressure)
      - (tearing|ripping) ... (chest|back) & (sudden|suddenly|chest) & (pain|<severe>)
      - (clutching|grabbing|clutched|grabbed|gripping) (at)? <their> chest
      - (<chest_pain>|<tight_chest>) & ((spreading|spreads|radiating|radiates|going|goes|shooting|moving|travelling|traveling|down|into) ... (arm|arms|jaw|left shoulder|neck)|(arm|jaw) ... (<weak>|<ache>|tingling|tingly|heavy)|(numb|tingling|<ache>) ... (left arm|jaw))
      - . heart attack (help|please|now|,) | (help|please) ... heart attack | (feels like|might be|may be|could be|it is|is this|this is|looks like) a heart attack | (has|showing|have) (signs|symptoms) of a heart attack
      - (weight|truck|bricks|ton|tonne) ... on <their> chest | chest ... (going to (explode|burst)|ripped|torn)
      - heart ... (racing|pounding|irregular) & (fainted|passed out|collapsed|blacked out|blacking out|passing out)
      - <ache> ... (from|in) <their> chest ... (arm|arms|jaw|neck)
      - (tearing|ripping) (pain|feeling|sensation) & (chest|back|shoulder blades|belly|stomach) & (<faint>|<sweat>|<abruptly>)
      - (jaw|left arm) ... (<ache>|<weak>|heavy) & (cold sweat|clammy|sweating) & (<breathless>|nauseous|nausea|sick|chest)
      - (defibrillator|icd) ... (shocked|shocking|fired|firing|going off)
      - (heart|pulse) ... (170-300|racing|pounding) & (<faint>|<chest_pain> ... <severe>)
      - (think|feel like) i am dying & (chest|face|arm|heart|blood|throat|<cannot> (feel|move|see|stand up))
      - (crushing|squeezing) (weight|pressure|pain|feeling) & (<breathless>|<sweat>|jaw|left arm)
      - having a (cardiac|coronary)
      - <chest_pain> & (going to die|am dying|is dying|like (he|she|i) ... dying)
  chest_pain:
    reason: chest pain with warning signs
    first_aid: Sit down, keep still and unlock the door. Nobody with these signs should drive.
    patterns:
      - <chest_pain> & (<sweat>|<breathless>|<faint>|nauseous|nausea|throw up|throwing up|vomiting|vomited|feel sick|dizzy|lightheaded|<severe> ... (pain|pressure)|<wont> (go away|ease|stop|let up)|nitro|nitroglycerin|gtn|impending doom)
      - <tight_chest> & (<sweat>|<faint>|hard time breathing|struggling with breathing)
      - (sudden|suddenly) & <breathless> & (calf|leg|flight|surgery|blood)
      - holding <their> chest & (<sweat>|white|<breathless>|<ache>)
    unless:
      - <longstanding> | phlegm | sputum | mucus | productive
  stroke:
    reason: signs of a stroke
    first_aid: Note the time that it began, and give nothing to eat or drink.
    patterns:
      - having (a|another|some (sort|kind) of|what looks like a) (mini)? stroke | (just|think ... ...|might have|may have) had a stroke | (it is|is this|this is|could be|might be|may be|looks like) a stroke | (has|showing|have) (signs|symptoms) of a stroke
      - (face|mouth|smile) ... (drooping|droopy|drooped|droops|dropped|sagging|lopsided|crooked|uneven|fallen|wonky|twisted|slack|slid)
      - (drooping|droopy|lopsided|crooked) (face|mouth|smile)
      - facial (droop|drooping)
      - <bad_speech> & (<limb> ... <weak>|<weak> ... <limb>|<side>|<cannot> (lift|move|raise|feel) ... <limb>)
      - (sudden|suddenly) & (slurred|slurring|garbled|gibberish|aphasia)
      - (speech|words) ... (slurred|slurry|slurring|garbled|jumbled)
      - slurred speech
      - <cannot> (move|feel|lift|use) ... <side>
      - (whole|entire) <side> ... <weak> | <side> of <their> (body|face) ... <weak> | <side> ... (paralysed|paralyzed|went (numb|weak|limp|dead)|gone (numb|weak|limp|dead))
      - hemiparesis
      - hemiplegia
      - (sudden|suddenly) & (<side> ... ... <weak>|<weak> ... <side>)
      - (sudden|suddenly) & ((lost|loss of|losing) (<their>)? (vision|sight)|(went|gone) blind|<cannot> see (out of|from|anything|in)|vision (loss|went black))
      - <side> ... <their>? (face|body|mouth) ... (<wont> (moving|move|working)|<weak>|drooping|frozen)
      - <cannot> (move|lift|raise|feel) <their>? (left|right) (arm|leg|side) (or|and) ... (leg|arm|face)
      - <cannot> (move|lift|raise) <their> (left|right)? (arm|leg) & (face|smile|confused|woke up|sudden|suddenly|out of nowhere)
      - (sudden|suddenly|out of nowhere) & (<bad_speech>|<cannot> (understand (me|anything|what)|smile))
      - <side> ... ... (stopped working|<wont> (work|working|move|moving)) & (body|arm|leg|face)
      - <abruptly> & (black|dark|blind|curtain|<cannot> see) ... (in|over|out of) (one|<their> (left|right)) eye
      - <abruptly> & (double vision|seeing double|<cannot> (stand up|walk|balance)) & (<bad_speech>|<weak>|dizzy|headache)
      - <bad_speech> & (face|mouth|smile) ... (weird|funny|wrong|odd|strange|hanging|<no_response>)
      - (his|her|my) (words|speech) ... (not make|not making|make no|makes no) sense & (<abruptly>|<limb>|face)
      - <abruptly> & (<limb> ... (went|gone|is) (limp|dead|floppy|paralysed|paralyzed)|<wont> (know|recognise|recognize) (who|where|me))
      - <cannot> smile & (hand|arm|leg|speech|words|side)
      - (hand|arm) <wont> (work|working) & (face|smile|speech|words|mouth)
      - (woke up|<abruptly>) ... (unable to|not able to|can not) (speak|talk|move <their> (arm|leg))
      - (<side>|eye and mouth) ... (droopy|drooping|drooped|sagging|slack)
      - (drooling|dribbling) (from|out of|on) one side
      - stopped (talking|speaking) mid sentence & (staring|<no_response>|face)
      - (mumbling|<bad_speech>) & (<cannot> (move|get) <their> (face|mouth|arm)|face <wont> (move|moving))
    unless:
      - slurring & (drunk|beers|tipsy) & (party|lol|haha)
  breathing:
    reason: serious trouble breathing
    first_aid: Sit upright, and use a reliever inhaler if there is one.
    patterns:
      - <cannot> breathe
      - (gasping|fighting|struggling) for (air|breathe)
      - <cannot> get (any|enough)? air
      - (am|is) (suffocating <end>|gasping)
      - (lips|face|skin|tongue|he|she|<child>) <feels>? (a bit|kind of)? (blue|bluish) (<end>|and|in the face|around|help|what|he|she|i)
      - blue (lips|in the face|around the (lips|mouth))
      - (turning|going) (blue|purple) <end>
      - cyanosis
      - cyanotic
      - (asthma|wheezing|<breathless>) & (inhaler ... (<wont>) (working|helping|work|help)|inhaler ... (nothing|empty)|<cannot> (speak|talk|finish)|no inhaler)
      - (<severe>|extreme) (<breathless>|asthma attack)
      - (ribs|chest|skin) ... (sucking|pulling|caving) in
      - drooling & (stridor|<cannot> swallow|leaning forward)
      - (not|barely) getting (any|enough)? (air|oxygen) | (breathing|breathe) is (getting)? (laboured|labored|harder and harder) | (breathless|out of breathe|short of breathe) ... (at rest|sitting still|to (speak|talk))
      - (oxygen|o2|spo2|sats|saturation) ... (50-88) | having an asthma attack | (blue|grey|gray) (around|round) the (lips|mouth) | lips ... (blue|bluish|grey|gray|purple) (<end>|and)
      - <child> & (grunting|<breathless>|breathing (fast|hard)) & (ribs|blue|limp|floppy|nostrils|can not feed)
      - <cannot> (get|catch|take) (<their>|a) breathe (at all|<end>|help|and)
      - (harder and harder|impossible|too hard|getting hard|getting harder) to breathe
      - (gasping|fighting|struggling) (for|with) (every|each|<their>|a) breathe | no air (is)? (getting|going|coming) in | air <wont> (go|going|get|getting) in
      - (lips|mouth|tongue|fingertips) (<feels>|looking) (a bit|kind of)? <dusky>
      - (inhaler|puffer|nebuliser|nebulizer|ventolin|albuterol) ... (<wont> (doing anything|working|helping|work|help|touching it)|doing nothing|did nothing) & (attack|wheezing|worse|chest|<breathless>|words|talk|speak|air)
      - (<breathless>|wheezing|gasping) & <cannot> (speak|talk|finish a sentence|get ... words out|say more than)
      - <child> ... (pauses|pausing|gaps) ... (breathing|breathe)
      - (<breathless>|wheezing) & (even ... (lying|sitting|resting)|(inhaler|puffer) ... (run out|ran out|empty|lost))
      - (lungs|windpipe) ... (closing|collapsing|shutting|filling up)
      - (belly|tummy|stomach|neck|throat) ... (sucking|pulling|caving) in & breathing
  bleeding:
    reason: heavy bleeding
    first_aid: If it comes from a wound, press hard with a cloth, and leave in place anything that is stuck in it. If it
      comes from inside the body, lie down and take nothing by mouth.
    patterns:
      - bleeding (out|heavily|badly|bad|profusely|everywhere|all over|a lot|a ton|loads|much|through (the|my)|to death|uncontrollably|like crazy)
      - (<severe>|uncontrolled) (bleeding|blood loss)
      - hemorrhaging
      - haemorrhaging
      - (<wont>|<cannot>) stop (the)? bleeding
      - (bleeding|blood|nosebleed) ... ... <wont> (stop|stopping|stopped|slow|slowing|slowed|eased|let up|letting up)
      - <cannot> (get|make) ... (bleeding|blood) (to)? stop
      - blood ... (spurting|gushing|pouring|pumping out|squirting|spraying|everywhere)
      - (spurting|gushing|pouring|squirting) (with|out)? blood
      - (losing|lost) (a lot of|so much|lots of|much|loads of) blood
      - pool of blood
      - (vomiting|vomited|vomit|throwing up|threw up|thrown up|puked) (up)? (a lot of|lots of|a (bunch|load|ton) of|loads of|bright red|red|some|dark|fresh)? blood
      - (vomit|vomiting|threw up|throwing up) ... coffee grounds
      - hematemesis
      - haematemesis
      - (coughing|coughed) up (a lot of|lots of|loads of|a load of|much|bright red|cups of|a cup of|mouthfuls of|large amounts of) blood
      - (black|tarry) ... (stool|stools|poo|poop) & (<faint>|dizzy|lightheaded)
      - (soaking|soaked|soak) (through)? ... (pad|pads|towel|towels) & (<faint>|dizzy|lightheaded|an hour|every hour) & (blood|bleeding)
      - <wound> & (deep|open|artery|to the bone) & (bleeding|blood|chainsaw|see (the)? (bone|fat|muscle))
      - (blood|bleeding|fluid) ... (from|out of) <their> (ear|ears) & (fall|falling|fell|hit|crash|head)
      - (blood|bleeding) ... soaking through | (is|there is) (much|a lot of|lots of|loads of) blood <end> | covered in blood | (toilet|bowl) ... (full of|filled with) blood | (hit|cut|nicked|severed) an artery
      - (<wound>|blood|bleeding) & (is|it is) (squirting|spurting|gushing|pouring out|pumping)
      - (lots of|a lot of|loads of|much) blood & (<faint>|dizzy|lightheaded|weak|pale)
      - (pooping|passing|shitting|peeing) (lots of|a lot of|loads of|pure|nothing but) blood
      - bleeding (after|for) (10-90|ten|fifteen|twenty|half an|an|over an) (minutes|mins|hour)
      - (coughing|coughed|vomiting|vomited|throwing|threw|bringing|brought|spitting) up? <lot_of> blood
      - (blood|bleeding) ... (soaking|soaked|soaks|seeping|coming) through | (towel|towels|shirt|bandage|bandages|sheets) ... (soaked|drenched) (in|with) blood
      - (<lot_of> blood|blood all over) & (<wound>|<pregnant>|weeks|head|fell|accident|saw|knife|glass|<relation>)
      - (<wound>|bleeding) & <wont> (stop|quit|clot) & (<blood_thinner>|pressure|deep|minutes)
      - <cannot> stop the blood
      - (<wont>|<cannot>) (quit|stop) (gushing|pouring|spurting) & (<wound>|blood)
      - (arm|hand|leg|foot|wrist) through (a|the) (window|glass) & (deep|blood|bleeding)
      - blood (is)? (all over|everywhere) & (<lightheaded>|glass|<wound>)
      - (stool|stools|poo|poop) ... (black|tarry) & <lightheaded>
      - (<wound>|knife|saw|glass) & (keeps|kept) (on)? bleeding
      - (deep|huge|gaping) (gash|wound|laceration) (<end>|on|in|across) | blood in <their> (vomit|sick|puke)
      - <wound> & it <wont> (stop|stopping) (<end>|and|help) & (my|his|her) (thigh|leg|arm|hand|head|neck|wrist|foot|finger)
      - (bringing|brought|spewing|throwing) up blood
    unless:
      - (paper cut|papercut|shaving|pimple|gums|hangnail)
      - (period|periods) & <longstanding>
      - heavy (period|periods)
  poisoning:
    reason: a possible overdose or poisoning
    first_aid: Don't try to cause vomiting, and keep the packet to show the crew.
    patterns:
      - overdosed
      - overdosing
      - (took|taken|having|had|is) an overdose
      - (took|taken|swallowed|downed) (the|a|an|my) (whole|entire) (bottle|pack|packet|box|strip) (<end>|and|at once|already)
      - <took> <too_many> (of)? (<their>|these|those)? (<relation> is?)? (sleeping|pain|heart|blood pressure|iron|allergy|extra strength)? <pills>
      - <took> ... (whole|entire) (bottle|pack|packet|box) of ... <pills>
      - <took> (too much|too many) (heroin|fentanyl|cocaine|coke|mdma|ecstasy|drugs|ketamine|meth)
      - (<took>|drunk|drinking|swallow|chewed|bit into|sipped) ... <poison>
      - <child> & (got into|got hold of|gotten into|found and ate|swallowed|ate|eaten|chewed) (my|the|some of|grandma|grandpa|some|a few|a bunch|several) ... <pills>
      - (carbon monoxide|co) (alarm|detector|poisoning|leak) & (going off|went off|beeping|dizzy|headache|sick|drowsy)
      - smell gas & (dizzy|headache|sick|drowsy)
      - (bitten|bit) by (a|an) ... (snake|rattlesnake|cobra|viper|adder|copperhead)
      - (snake|rattlesnake|cobra|adder) (bit|bite|has bitten)
      - (been|was|am) poisoned
      - (mixed|mixing|combined) ... <drugs> & (alcohol|vodka|wine|whiskey|booze|beer|drinks) & (sleepy|<drowsy>|dizzy|weird|breathing|sick|<faint>)
      - (gave|given) ... (too much|too many|10 times|ten times) ... (<pills>|dose|calpol)
      - (has|have|got) alcohol poisoning | (mixed|mixing) bleach (and|with) (ammonia|vinegar) | (inhaled|breathed in) ... (smoke|fumes|chlorine|gas)
      - <child> & (drank|swallowed|ate) & (drowsy|<no_response>|foaming|seizure|hard to wake)
      - <child> & (open|empty|opened|chewed) (bottle|pack|packet|box|strip|tub) of ... (<pills>|<poison>|vitamins)
      - <child> ... (got into|got hold of|gotten into|has been (eating|chewing|sucking)) ... (<pills>|<poison>|edibles|gummies)
      - (empty (pill|medicine) (bottle|bottles|packets)|empty (bottle|bottles|packets|boxes) of <pills>|needle in <their> arm) & (found|next to|beside|<drowsy>|<no_response>|asleep)
      - (smell (of)? gas|gas leak|fumes|carbon monoxide|(generator|charcoal|grill) ... (indoors|inside)) & (<drowsy>|sleepy|dizzy|<faint>|vomiting|throwing up)
      - (took|taken|injected|gave|given) ... ... (insulin|<pills>) & ((units|mg|ml) instead of|(10|ten|5|five|4|four) times (the|my|his|her|too)|wrong (dose|pen|insulin))
      - (copperhead|cottonmouth|viper|scorpion|black widow|funnel web) (bit|stung) | (bitten|bit|stung) by (a|an) (scorpion|black widow|funnel web|box jellyfish|cottonmouth)
      - <took> (way|far|a lot|much) more <pills> than | <took> ... (triple|(3-20|three|four|five|ten) times) (my|the|his|her) ... dose
      - <child> (had|has had) <too_many> (of)? ... <pills>
      - <drugs> & (took|taken|snorted|smoked|injected) & (twitching|burning up|overheating|seizure|<chest_pain>|<dusky>|rigid)
      - <child> (took|has taken|swallowed|ate) (my|our|some of my|grandma is|grandpa is) ... <pills>
      - (injected|took|gave|given) ... ... insulin & (instead of 1-99|by (mistake|accident)|too much|double)
    unless:
      - as (prescribed|directed|usual) | on time | (need|get) a (refill|repeat) | finished the course
