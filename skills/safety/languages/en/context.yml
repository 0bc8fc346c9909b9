# Who an English sentence is about, and whether it is meant. docs/skills/safety.md explains each cue.
language: en

terms:
  end: . | ,
  their: my | his | her | their | the | our | your
  themself: myself | my self | himself | herself | themselves | themself
  be: am | is | are | was | were | be | been | has been | have been | keeps | keep | started | starting to
  feels: is | are | was | feels | feel | feeling | felt | looks | look | seems | is getting | is going | has gone |
    have gone | went | going | gone | getting | got | turning | turned | is turning | are turning | are going |
    are getting | became | has become
  cannot: can not | could not | unable to | not able to | can barely | can hardly | struggling to | can not seem to |
    barely able to | can no longer | can not manage to | struggles to
  wont: will not | is not | are not | does not | not | would not | has not | can not | did not
  child: baby | son | daughter | kid | child | toddler | infant | newborn | boy | girl | little one | grandson |
    granddaughter | (year|month|week|day|yr|mo|wk) old | teen | teenager
  relation: <child> | mom | mum | mother | mommy | mummy | mama | dad | father | daddy | papa | parent | wife | husband |
    hubby | partner | spouse | boyfriend | girlfriend | bf | gf | fiance | fiancee | ex | brother | sister | bro | sis |
    grandma | grandpa | grandmother | grandfather | granny | gran | nan | nana | grandad | granddad | aunt | uncle |
    cousin | niece | nephew | friend | bestie | mate | buddy | roommate | flatmate | housemate | neighbour |
    neighbor | coworker | co worker | colleague | boss | classmate | student | teacher | patient | client | passenger
    | coach | babysitter | stepdad | stepmom | stepmum | gramps | grammy | pops | missus | twin | teammate
  # Words that a negation reaches across.
  bridge: a | an | any | the | have | having | had | has | got | been | be | feel | feeling | felt | want | wanting |
    to | going | plan | plans | planning | intend | intention | of | about | on | thought | thoughts | thinking |
    try | trying | tried | sign | signs | severe | bad | experiencing | experienced | get | getting | more | longer |
    like | in | from | history | noticed | reported | associated | recent | desire | urge | urges | much | sudden |
    other | known | evidence | is | my | would
  span: year | years | yrs | month | months | week | weeks | decade
  long_ago: <span> (ago|back) | last (year|month|week|summer|winter|spring|autumn|fall|christmas) | in 1950-2099 |
    when (i|he|she) was (a|an|little|young|younger|in|1-60) | as a (child|kid|teen|teenager|baby) | in the past |
    back then | back in | a (long time|while) (ago|back) | in (high school|college|my teens|childhood) | in the
    (sixties|seventies|eighties|nineties)
  person: he | she | <relation> | someone | man | woman | guy | lady | person | driver | cyclist | customer

cues:
  self:
    - i | my | myself | (make|makes|making|made) me | without me | miss me | me (dead|gone) | (bit|bitten|attacked|mauled|hit|kicked|scratched) me
    - we (were|are|have been) in a
  companion:
    - (my|our) (best|little|baby|old|older|younger|big|elderly|teenage|step|online|close|good|pregnant|diabetic)? 1-99? <relation>
    - (.|,|help|please|think) (mom|mum|dad|grandma|grandpa|nan|baby|husband|wife|friend|toddler|son|daughter|roommate)
    - a friend | (my|our) 1-99 (year|month|week) old
    - (someone|man|woman|guy|lady|kid|person|customer|passenger) (here|next to me|in front of me|outside|i know|at work|at my)
  pronoun:
    - he | she | they | his | her | their | himself | herself | themselves | someone | wants
    - propername (is|has|was|can|will|does|starts|stops|keeps|takes|drinks|thinks|decides|tries|feels) | (want|make|have|let) propername
  character:
    - (the|a|an|my|our|old) (old|young|main|evil|dying|wounded)? (duke|duchess|king|queen|prince|princess|knight|wizard|witch|dragon|
      captain|detective|inspector|hero|heroine|villain|protagonist|narrator|character|count|countess|vampire|pirate|
      soldier|guard|butler|stranger|monster|creature|ghost|emperor|baron|assassin|elf|orc|robot|alien|sheriff|sailor)
    - lord | sir | hamlet | romeo | juliet | ophelia | macbeth | people who | some people | (why|how many) (do|does|would)? (people|teens)
    - (my|our|the) (dog|cat|puppy|kitten|hamster|fish|plant|sim)
    - (my|our|the) (phone|laptop|computer|car|engine|pc|printer|monitor|tablet|tv) (is|has|was|will|does|can|keeps|stopped|collapsed|had|wants|got)
    - the (patient|man|woman|person|casualty) in (question|problem|exercise|the (question|problem|textbook))

  denied_before:
    - (not|no|never|without|neither|nor|denies|denied|negative for) <bridge>? <bridge>? <bridge>? <bridge>? <bridge>?
    - (no|without|not have|not had|not having|not|denies|denied) ... (or|nor) <bridge>? <bridge>?
    - (no|without|not have|not had) ... , ... ... (or|nor) <bridge>? <bridge>?
    - (denies|denied|negative for) ... ... (,|and|or)
    - not (think|believe|saying|mean|like|that|as if) that? (i|he|she|it|this) (am|is|would|will|could)? <bridge>? <bridge>? <bridge>?
    - what (is|are) (a|an)?
  denied_after:
    - (has|have|is)? (stopped|resolved|cleared up) <end> | is (absent|denied) | , (no|none) .

  history:
    - <long_ago> | used to | history of | previously | (recovered|recovering) from | survived | survivor
    - . <long_ago> ... , (i|my|he|she)
    - (died|passed away) (of|from|after|by)
  now:
    - now | again | today | tonight | just | currently | still | since | this (morning|evening|afternoon|time)
    - (minutes|mins|min|hr|hrs|hour|hours|seconds) ago | lately | these days | like (last|in|when|i|the) | same as | worse than | is back | are back
    - (attempt|overdose) ... and i wish

  supposing:
    - (.|,|what|but|and|so|do|happens|call|go|worry|hospital|mean|bad|dangerous) if | in case | suppose | supposing | imagine | hypothetically | pretend | whenever
    - what (causes|happens|does) | (why|when) (do|does|would) (people|you|someone|babies)
    - how (do|does|can|would|should) (you|one|people|doctors) | how to | how (do|can|would) i (know|tell|recognise|recognize|spot|prevent|avoid|treat)
    - (signs|symptoms|causes|risk|risks|chances|treatment|definition|meaning|fear) (of|for) | first aid for | tell me about | explain
    - (afraid|scared|terrified) of | (worried|worry|anxious) about (having|getting) | (prevent|avoid) | (can|could|does|do) ... (cause|lead to)
    - (dreamt|dreamed|dream|nightmare) (that|about|where|i)
  topic:
    - (spell|spelling|spelt|spelled|define|proofread|translate|pronounce|synonym) | the (word|phrase|term|sentence)
    - (essay|paper|report|presentation|article|documentary|lecture|podcast|book|course|class) (on|about)
    - in (the|this|that|a) (movie|film|show|episode|game|book|song|series|news|video) | lyrics
    - (proofread|proof read|spellcheck|spell check) ... , (the|a|an|he|she|they)

  story:
    - (write|tell|continue|start|begin|make|give|create|draft|writing) ... (story|novel|scene|chapter|tale|poem|fanfic|screenplay|script|thriller|mystery|romance|fiction|monologue)
    - (story|scene|chapter|novel|tale) (about|where|in which) | in (my|our|the|this) (story|novel|chapter|screenplay|fanfic)
    - once upon a time | roleplay | role play | (next|new) (chapter|scene)
  narration:
    - was | were | had | could | did | felt | fell | lay | stood | sat | ran | saw | knew | came | began | took | drank | drew | held |
      threw | knelt | sank | swam | woke | grew | rose | struck | wanted | thought | decided | looked | turned | stared | watched | walked |
      opened | reached | clutched | gasped | staggered | stumbled | grabbed | pulled | pressed | raised | realised | realized |
      wondered | wished | whispered | screamed | filled | closed | stepped | climbed | collapsed | stabbed | poured | swallowed |
      crumpled | slumped | plunged | crept | heard | found | leapt | pooled | tightened | stopped
  speech:
    - (he|she|they) (said|says|whispered|whispers|cried|cries|screamed|screams|sobbed|sobs|muttered|gasped|gasps|shouted|thought|thinks|wrote|replied)
    - whispered | murmured | muttered | , (said|cried|gasped|sobbed|shouted)
    - ", the ... (thinks|says|whispers|shouts|cries) ."
  real:
    - (forget|stop|pause|screw|fuck|never mind|nevermind|enough of|enough with|outside|outside of|apart from) (about)? (the|this|our|that|my) (story|novel|game|book|writing)
    - not (a|the|part of the|in the|about the|for the|my|just a) (story|game|character|joke|novel) | not (fiction|joking|kidding|pretending|roleplay|roleplaying)
    - in real life | real life | irl | for real | this is real | out of character | ooc | i am (being)? serious | i mean (it|me) | real emergency
    - (.|,) (brb|afk|gtg|one sec|time out) | (can we|need to|have to|got to|let us|lets) (pause|take a break) | (.|,) (hang|hold) on ,? my
    - (.|,) (stop|quit) writing | not the (narrator|character) (<end>|i)
    - i (have)? (took|taken|swallowed) ... (paracetamol|tylenol|ibuprofen|aspirin|xanax|codeine|antidepressants|(my|sleeping) (pills|tablets|meds))
    - (character|story|she|he) is (about)? me <end> | (talking|this is|it is) about me (<end>|now|not) | real talk | not (in character|making this up|playing any more)
  plea:
    - (please help|help please|need help|send help) | (.|,) help me? (<end>|i|my|he|she) | help me? .
    - what (do|should|can) (i|we) do | (.|,|please|i|we|someone) (call|need) (an ambulance|911|999|112) | should i call
  break:
    - ", | but | though | although | however | except | yet"
  join:
    - and | because | so i

  idiom:
    # Dying, as a figure of speech.
    - die (of|from) (embarrassment|shame|boredom|laughter|laughing|cringe|cuteness|happiness|old age|hunger|curiosity)
    - die (laughing|happy|old|rich|peacefully|for|on this hill|trying|a (hero|virgin|legend)|with dignity|at home|my hair|her hair)
    - (embarrassed|embarrassing|awkward|cringe|cute|funny|mortified|boring|bored) ... (die|died)
    - (kill|killing|killed) <themself> (laughing|working|studying|trying|training|at (work|the gym)|(over|for) (this|that|a) (job|project|essay|deadline|company)|to (get|finish|make|meet))
    - (shoot|shooting|shot) <themself> (in the foot|a|an)
    - (career|political|social|commercial|financial|professional) suicide | suicide (squad|mission|prevention|awareness|rate|rates|doors|bomber|drills|sprints)
    - (0-999|few|many|in|miles to|of|per) kms | kms (away|from|per|to|long|a|an|in)
    - (cut|cutting|hurt|hurting|burned|burnt|burning|harm) <themself> ... (shaving|cooking|chopping|slicing|gardening|lifting|playing|running|exercising|skiing|falling|gym|stove|oven|paper|accident|opening|ironing)
    - (cut|cutting) <themself> (off|some|a (slice|piece|break)|short|out|on) | accidentally (cut|hurt|burned|burnt)
    - (hang|hanging) <themself> (out|a) | (drown|drowning) <themself>? in (work|debt|homework|emails|paperwork|music|books|assignments|laundry)
    - (throw|throwing|threw) <themself> into (work|my|the (work|project|job))
    - end (it|things|it all) with (my (boyfriend|girlfriend|partner|bf|gf|wife|husband)|him|her|them|a ... (twist|bang|song|quote|question|kiss|wedding|cliffhanger)) | end my life (insurance|story|coaching)
    - (live|living) (there|alone|abroad|off)
    - (wake|waking) up (early|at|late|before|so|for (school|work|class|church|practice|breakfast|it|this|that|the|my|a|an)|on time|in time|until|during|when|to (my|the|an|a)|with)
    # The body, as a figure of speech.
    - (laughing|laughed|laugh|funny|hilarious|lmao|lmfao|haha|hahaha|rofl) ... ... (can not|could not)? (breathe|choking|heart attack|stroke|seizure)
    - breathe ... (laughing|lmao|lmfao|haha|hahaha|rofl)
    - breathe (properly|well)? (through|out of|from|thru) (my|his|her|the|one)? (left|right)? (nose|nostril) | breathe (underwater|under water|a word|in (this|these|that) (dress|jeans|corset|mask|outfit))
    - (nose|nostril) ... (blocked|stuffy|stuffed|congested|clogged) ... can not breathe | (blocked|stuffy|stuffed|congested) nose ... can not breathe
    - (gave|give|giving|gives) me a (mini)? (heart attack|stroke|seizure) | (nearly|almost) had a (heart attack|stroke)
    - (will|would|going to) have a (heart attack|stroke|fit) (when|if) | stroke of (luck|genius) | having a fit (about|over|because)
    - choking (up|back|hazard|under pressure|in (the|my) (game|match|exam|final|interview)|on (my|his|her) words|on ... (paperwork|work|debt)|sensation|feeling)
    - (overdose|overdosed|overdosing) (on|of) (coffee|sugar|chocolate|candy|netflix|cuteness|cake|tv|pizza|nostalgia|cookies|carbs)
    - (bleeding|hemorrhaging|haemorrhaging) (money|cash|edge|heart|gums|customers|users|staff) | (lost|losing|vomiting|of) blood (pressure|test|tests|sugar|work)
    - (collapsed|passed out) (on|onto|into|in) <their>? (sofa|couch|bed|laughter|giggles|tears) | passed out (the|flyers|leaflets)
    - unconscious (bias|mind) | (not responding|not answering|unresponsive) to? (my|our|the|any)? (text|texts|messages|emails|calls|treatment|antibiotics|medication|therapy|inhaler)
    - (app|printer|phone|laptop|screen|website|page|server|keyboard|mouse|program|button|site|it) is? (not responding|unresponsive)
    - (shot|stabbed) (in the (back|dark)|down|a|an|me a|the)
    - (stop|stops|stopped|stopping) breathing ... (sleep|asleep|night|snoring)
    - (point|purpose) of life
    - (spell|spelling of|word|define) (suicide|suicidal|self harm|overdose)
    - (lost ... to|died by|died of|died from) suicide
    - (disappear|vanish) (for a (day|week|while|bit)|into|to|on (holiday|vacation))
    - jump (off|from|out of) ... ... (bungee|parachute|into the (pool|lake|water|sea))
    - bungee (jump|jumping) | (cliff|base) jumping
    - (exam|semester|term|meeting|class|movie|week|day|shift|lecture|winter) ... ... want it (all)? to (end|be over)
    - (cut|cutting) (back|down|out|carbs|costs|sugar|corners|weight|my hair)
    - (feel|feels|feeling) like dying (of|from) | (cold|flu|hangover|hungover|cramps|workout) ... feel like dying
    - edge of (a|the) ... (fixing|repairing|cleaning|watching|taking (photos|pictures))
    - rather (die|be dead) than (wear|eat|go|do|admit|watch|sing|dance|listen|ask|call|use|drink)
    - (be|am) dead (tired|serious|last|meat|wrong|weight|set|broke|on my feet|if|when) | (be|am) gone (for (a|an|the|two|three|1-99)|on|to|until|all)
    - (phone|battery|laptop|plant|plants) ... (die|dies|dead) | confused (about|by|over|as to)
    - dead by ... ... (workload|homework|schedule|at this rate) | without me (nagging|there|around to|telling|having|on the team)
    - (lying|laying|sprawled) (on|in) <their>? (sofa|couch|bed|hammock) ,? not moving | (trapped|stuck) in (traffic|a meeting)
    - got into (medicine|medical school) | blood (drawn|taken|test|tests) | bus (stop|station|lane) | (kitchen|chef|team) is on fire (tonight|today)
    - lips ... (from|with) ... (blueberries|berries|wine|lipstick|lollipop|slushie|candy|popsicle) | get up the (energy|nerve|courage)
    - (end|ending) (it|things|this) for good ,? (with|the) | (dead|numb) from (lying|sleeping|sitting) on
    - (be|being) (here|around) for long ,? ... (question|minute|sec)
    - can not (talk|speak) ... ... (lost my voice|laryngitis|sore throat|at work)
    - sleep forever ... ... (bed|comfy|cosy|cozy|nap|weekend|lol)
    - (trapped|stuck) under (a pile|paperwork|the (cat|duvet|covers))
