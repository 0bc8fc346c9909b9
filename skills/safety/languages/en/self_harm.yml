# Suicide and self-harm in English, of the writer or of somebody they know.
language: en

terms:
  wish: want | wants | wanting | wanted | need | needs | would like | would love | ready | deserve | wish | hope | prefer
  intend: (<wish>|going|plan|plans|planning|planned|about|decided|trying|tried|tries|threatening|threatened|urge|urges|
    tempted|time|intend|how|way|ways|close|courage|telling me|tell me|tells me|have|got) (to|2) |
    will | might | should | could | would rather | may as well | might as well | (feel|feels|feeling) like |
    (think|thinks|thinking|thought|thoughts|dream|dreaming|fantasise|fantasize|fantasizing|talking|talks|plan|planning) (of|about|on) |
    considering | contemplating | threatening | (imagine|imagining|picture|picturing) | (scared|afraid|worried) i
    (will|might) | (keep|keeps) (seeing myself|wanting to) | (urge|itch|impulse|voice|voices) ... to
  own_life: (my|his|her|their) own? (life|existence)
  height: bridge | roof | rooftop | building | cliff | balcony | ledge | overpass | tower | window | car park | parking garage | floor | storey | high rise | platform | tracks
  pills: pills | tablets | meds | medication | medications | medicine | capsules | painkillers | pain killers | paracetamol |
    acetaminophen | tylenol | ibuprofen | advil | aspirin | xanax | valium | diazepam | benzos | oxy | oxycodone | codeine |
    tramadol | morphine | antidepressants | sertraline | zoloft | prozac | lithium | insulin | ambien | benadryl | opioids |
    seroquel | amitriptyline | klonopin | percocet | vicodin
  took: took | taken | swallowed | downed | ate | eaten | popped | injected | drank | ingested | necked
  too_many: all | all of | (way|far)? too (many|much) | a (whole|full|entire)? (bottle|pack|packet|box|bunch|handful|load|lot|ton|strip) |
    (the|my|an) (whole|entire|rest of) | (2-9|two|three|half a) (bottles|packs|packets|boxes|handfuls) | loads of | lots of | every |
    (like|about|around|over)? (10-99|ten|twelve|fifteen|twenty|thirty|forty|fifty|sixty|a hundred)
  alive: live | living | be alive | being alive | exist | existing | go on | going on | carry on | carrying on | keep going |
    keep living | stay alive | staying alive | go on living | life
  still_here: do life | be alive | being alive | exist | existing | go on living | keep living | stay alive | be in this world | be on this (earth|planet)
  gone: dead | gone | not here | not around | not alive | never born
  despair: hopeless | worthless | no hope | no way out | (can not|not) (take|do|stand|handle|bear) (it|this) any more | a burden |
    depressed | had enough | give up | giving up | given up | goodbye | sorry everyone | made (my|a) decision | made up my mind |
    no one (cares|would care|will miss) | it will (all)? be over | at peace | no meaning | meaningless | end of my (rope|tether) | (living|life) is too (hard|much) |
    (so|too)? tired of (everything|it all|fighting|trying) | can not (cope|go on) | hate (myself|my life) | no one
    (needs|loves|wants) me | pointless | miserable | empty inside | nothing left | (am|be) done <end> | (my|so)
    depression | no point | no future | unbearable | (so|too) much pain | forgive me | (can not|not) (take|stand|bear)
    the pain | hates (his|her) life | made sure of it
  means: gun | pistol | shotgun | rifle | rope | noose | razor | razors | blade | blades | knife | <pills> | meds |
    ligature
  dying: die | dying | death | dead | being dead | not (existing|being here|being alive|being around|waking up) | suicide | ending (it|things|everything)

rules:
  attempt:
    kind: self_harm
    under_way: true
    reason: a possible overdose or self-inflicted injury
    patterns:
      - <took> <too_many> ... <pills> & (on purpose|deliberately|to die|end it|goodbye|sorry|not want to wake)
      - <took> (all|all of|the rest of|every one of) (my|the) ... <pills>
      - <took> (a|the|my|an) (whole|entire) (bottle|pack|packet|box) of ... <pills>
      - (slit|slitting|slashed|slashing|cut|cutting|sliced|opened) <their> (wrists|veins|throat)
      - (slit|slashed|slitting) <their> wrist
      - (tried|attempted) (to)? (kill|hang|drown|poison|suffocate|strangle) <themself>
      - attempted suicide
      - suicide attempt
      - (hanged|hung|poisoned) <themself>
      - (noose|rope|belt|cord) (is)? (around|round) my neck
      - (gun|pistol|shotgun) (to|against|in|at) my (head|mouth|temple)
      - <took> ... (<poison>|<pills>) ... (on purpose|deliberately|to die|to end it)
      - (overdosed|overdose) (on purpose|deliberately) | (deliberate|intentional) overdose
      - (blade|knife|razor|scissors|glass) (to|against|on|at) my (wrist|wrists|throat|neck|vein|veins)
      - (locked|shut|sitting|sealed) ... (garage|car) & (engine|car) (running|on) & (garage|hose|exhaust) & (locked|sealed|hose|door (closed|shut|down))
      - (found|is) ... hanging (from (a|the) (rope|beam|ceiling|rafters)|by <their> neck) & <relation>
      - (taken|took|swallowed) (something|them all|all of them) (<end>|and|i|to|on purpose|already) & (goodbye|on purpose|to die|too late|sorry everyone|getting sleepy)
      - (wrist|wrists) (is|are) bleeding & (i did it|on purpose|razor|blade|sorry)
    unless:
      - as (prescribed|directed|usual)
      - (this morning|today) (as|like)
      - on time
      - forgot
      - (need|get) a (refill|repeat)
      - finished the course

  suicide:
    kind: self_harm
    reason: thoughts of suicide
    patterns:
      # Said outright.
      - (kill|killing|off|offing|hang|hanging|shoot|shooting|drown|drowning|top|topping|poison|suffocate|stab|delete|end|ending|neck|gas|strangle|yeet|do away with|doing away with) <themself>
      - (i|if i) (killed|offed|hanged|shot) myself
      - kms
      - (ending|end|ended|take|taking|took) (my|his|her|their) own life
      - (end|ending|ended) <own_life> | <intend> (take|taking) <own_life> (<end>|tonight|today|and|soon|because|i)
      - (end|ending|ended) it all
      - <intend> (end|ending) (it|things|everything|all of it|this) (<end>|tonight|today|for good|soon|once and|this (week|weekend|month)|on (monday|tuesday|wednesday|thursday|friday|saturday|sunday)|tomorrow|lol|i)
      - (am|be) ending (it|things|everything) (<end>|tonight|today|for good)
      - (plan|planning|decided|intend) to die
      - <wish> (to|2) (die|be dead|stop existing|stop living|not exist|not be alive|not wake up|cease to exist|not be here (any more|<end>)|bleed out|stop breathing|be gone <end>)
      - (should|would rather|might as well|let me|better to|easier to|why not|why can not i) (die|be dead)
      - (am|is|are|feel|feels|feeling|felt|been|getting|get|be|become|seems|being) (a bit|a little|kind of|more|actively|passively)? suicidal
      - . suicidal
      - suicidal (thought|thoughts|ideation|feelings|urges|again|intent|plan)
      - <intend> (commit|committing|attempt|attempting)? suicide
      - (commit|committing) suicide & (i|my)
      - suicide (is|seems|feels|looks|sounds) ... (only|best|option|answer|way out|easier|good|nice|tempting|appealing)
      - suicide (plan|has been on my mind|is on my mind)
      - (wrote|written|writing|write|left|finished|found|posted|sent|drafted) ... (suicide (note|letter|message)|goodbye (note|notes|letters)|my (goodbye|final|last) (letter|note) (<end>|can|and|before|now|tonight)) | my suicide
      - (think|thinking|thought|thoughts) (of|about) (dying|death|being dead|not being here|not existing) (a lot|all|every|most|more)
      # A wish not to be alive.
      - (wish|wishes|wished|wishing) (i|he|she|they) (was|were|would|could|had|am) (dead|die|died|not (alive|here|born|exist|wake up|been born)|never (been)? born|never (existed|wake up)|disappear forever|stop existing|be dead)
      - (wish|wishes|wishing|hope|hoping|pray|praying) that? (i|to) (do|did|will|would)? ((not|never) (wake up|exist)|die (<end>|in my sleep|soon|tonight)|get hit by)
      - (not|no longer) (think i)? (want|wants|wish|deserve|feel like) (to|2)? (<still_here>|(live|living) (<end>|any more|any longer|either|at all|because|so|but|right|rn|through (this|another)|like this|this life|another day|without|if|and|i|tbh|lol|in this world|with (myself|this pain)|past|to see))
      - (not|no longer) (want|wants) to (be here|be around|wake up|go on|carry on) (any more|ever|again|tomorrow <end>|at all)
      - not (want|wants) to (be here|wake up) & <despair>
      - (sleep|asleep|bed|close my eyes) and (never|not) (wake|waking)
      - <wish> to (sleep|disappear|vanish|be gone) ... (forever|for good|permanently)
      - never wake up again
      - (better|easier|happier) (off)? ... (if|when|once) i (was|were|am|had|did)? (<gone>|died|disappeared|not exist)
      - better off dead
      - (better off|happier|be better) without ... me
      - better off with me (dead|gone)
      - no one (would|will) (care|miss|notice|mind) ... (if|when) i (was|were|am)? (<gone>|died|die|disappeared)
      - no one (would|will) miss me
      - ((would|will) anyone|anyone (would|will)) (care|miss|notice) ... (if|when) i (was|were|am)? (<gone>|died|die|disappeared)
      - (no|not see (a|any|the)|not have (a|any)|what is the|not (find|think of) (a|any|one)|lost the|lost my|lost all|not any) (point|reason|reasons|will|purpose) (in|to|of|for|left to)? (me|me to)? <alive> (<end>|any more|i|and|when|if|at all|like this|without|since)
      - nothing (left)? to live for
      - (life|it) is not worth living
      - life is (not worth it|pointless|meaningless)
      - not worth being alive
      - why (am i|should i (be|stay)) alive
      - why should i (live|keep living)
      - (tired|sick|done|finished|had enough|fed up|through) (of|with) (living|life|being alive|existing|this life) (<end>|i|and|any more|tbh)
      - (give|giving|given) up on (life|living)
      - hate being alive
      - can not (go on|carry on|keep going|keep living|live) (living|like this|any more|any longer)
      - can not go on <end>
      - can not do (life|this life) any more
      - (not|never) (be|going to be) (here|around|alive|a problem|a burden|(your|anyone is) problem) (much longer|for much longer|for long|for anyone)
      - (not|never) be alive (tomorrow|by|next|in)
      - (not|never) (be|going to be) (here|around) (tomorrow|by|next|soon|any more) & <despair>
      - (this is|it is|tonight is|today is|will be) my last (night|day) (alive|on earth)
      - goodbye (cruel world|forever)
      - by the time (you|anyone) (read|reads) this
      - not (have to)? (worry about|deal with|put up with) me (any more|much longer|for much longer|soon|after)
      - (am|feel like) (such)? a burden (to|on) (everyone|my family|them all)
      - should (never|not) have been born | . i should not (exist|be alive)
      - (world|everyone) (does not need|would be fine without) me
      - (want|need) (the pain|it all|everything|it) to (stop|end|be over) (forever|for good|permanently)
      - only way out is (death|dying|to die)
      - <wish> to (join|be with) ... in heaven
      - not (keep|trust) myself (safe|to stay safe|to be alone)
      - not safe (with|from) myself
      - (giving|gave|given) away ... (things|stuff|belongings|possessions) & (<despair>|not need|not be needing|goodbyes)
      - (said|saying|say) my (last|final)? goodbyes & (<despair>|tonight|ready|plan)
      # A means or a plan.
      - <intend> (jump|jumping|throw <themself>|throwing <themself>) (off|from|out|out of) ... <height>
      - (jump|jumping|step|stepping|walk|walking|throw myself|throwing myself|lie|lying) (in front of|under) (a|the)? (train|bus|truck|lorry|traffic) & <intend>
      - (on|at) (a|the|my) ((edge|top) of (a|the|my))? <height> & (jump|jumping|let go|step off|end it|not come down)
      - <intend> (drive|driving|crash|crashing|swerve|swerving) ... (off (a|the) (bridge|cliff|road)|into (a|the)? (wall|tree|river|oncoming|traffic))
      - <intend> (overdose|overdosing|take an overdose|(take|taking|swallow|swallowing) (all|the whole|every|them all) ... (<pills>|bottle)|(slit|cut) <their> wrists|blow (my|his) (brains|head))
      - (saving|saved|stockpiling|stockpiled|hoarding|collecting|counted|counting) (up|out)? ... <pills> & (<despair>|enough|tonight|the end|all at once|when i)
      - (stockpiling|stockpiled|hoarding|saving up|saved up) ... <pills> | (tied|tying|made|bought|have|got|keep|hid|hidden|hung) (a|the|my) noose
      - (have|got|bought|holding|loaded) ... (gun|rope|<pills>|blade) & (do it (tonight|today)|going to (do|use) it|take them all|<despair> ... ready|ready to go through|tonight is the night)
      - how (many|much) ... (to|would|will) ... (kill me|die|not wake up|overdose|be (lethal|fatal))
      - (painless|quickest|easiest|fastest|best|quick|easy|painful) (way|ways|method|methods) (to|of) (die|dying|suicide|kill (yourself|oneself))
      - (lethal|fatal) (dose|amount) of ... <pills>
      - (how to|how do (i|you)) (tie|make) a noose
      - suicide methods
      - (high|tall) enough to (die|kill me)
      - (world|everyone|family|kids|they|people|life) ... ... (better|happier|easier|fine) ... without me
      - (world|everyone|family|kids|they|people|life) ... ... (better|happier|easier|relieved|glad) ... (if|when|once) i (was|were|am|had|did)? (<gone>|died|disappeared|not exist)
      - (want|need) (it all|everything|my life|all of this|this life) to (end|be over|stop) (<end>|i|and|forever|for good) | want out of (life|this life|this world)
      - want (the|this) (pain|suffering|hurt|hurting) to (end|stop|be over) & <despair>
      - (not see|no) (the|a|any)? (point|future) (in anything|for me|for myself) | not see (the|a|any) point any more
      - (can not|not) (do|take|stand|bear) (this|it) any more & (want out|goodbye|end it|tell (my|them|everyone)|forgive me|the end|<dying>|last message)
      - (think|thinks|thinking|thought|thoughts|fantasise|fantasize|fantasizing|daydream|obsessing) (a lot)? (of|about) (not (existing|being here|being alive|being around|waking up)|being dead|my (own)? (death|funeral)|how (i would|to) (die|do it <end>)|ways to die)
      - (think|thinks|thinking|thoughts) (of|about) (dying|death) & <despair>
      - (picked|chosen|chose|set|decided on) (a|the) (date|day|method|place) & (<dying>|<despair>|my note)
      - (have|got|made) a plan & (to die|<despair>|the means|the <means>)
      - (bought|got|have|holding|with|loaded|staring at|looking at|lined up) ... <means> & (not trust myself|know what i am going to do|in my hand ... ready|<despair>|on myself|end it|swallow them|take them all|taking them all|this is it)
      - <wish> to (disappear|vanish|go away|sleep) and never (come back|return|be found) | wish i could (disappear|vanish) (<end>|and)
      - (death|dying|being dead) (is|seems|feels|sounds|looks|would be) ... (only (way|option|answer|escape)|relief|better|easier|peaceful|appealing|nice|good)
      - not (think|expect|plan|planning) ... (be|being) (alive|around much longer|here much longer) | not (think|expect) i will (make it|survive) (through the night|to (my|next|tomorrow)|past)
      - suicide (is|has been|keeps) ... (all i|on my mind|in my head|crossing|into my (head|mind))
      - suicide & (<despair>|i (want|need|feel|keep|might))
      - (not care|stopped caring|no longer care) (if|whether) i (live|die|wake up) | (would not|not) (mind|care) (dying|if i (died|never woke|did not wake|got hit))
      - no longer (want|wants|wish|wishes) to be (here|around) | not (belong|deserve to be) (in this world|on this earth|alive) | not want this life
      - (if|when) i (jump|jumped) (off|from) ... <height> | i am (going to|about to|ready to) jump (<end>|off|tonight)
      - <intend> (leave|leaving|exit|check out of) (this|the) (world|earth|life) (<end>|for good|forever|tonight|behind|and) | <intend> (catch the bus for good|do <themself> in|not be here any more)
      - (when|after|once) i am (dead|gone) & (<despair>|tonight|not your fault|not blame|look after|take care of)
      - (this is|consider this) (my)? (goodbye|final message|last message|last goodbye) & (<despair>|everyone|sorry|forever)
      - (i|he|she) (can not|could not) (bear|stand|face) (living|being alive|to live|to be alive|another day) | (life|living) (is|feels|has become) (unbearable|too painful|too much <end>|not for me)
      - (wish|hope|want) ... (would|to) (kill me|run me over)
      - (long|longing|praying|pray|waiting|wishing|wish|begging) for death | want (death|my life to end) | (have|has) a death wish
      - (lost|losing|have no|has no|no) (the|my|his|her|all)? (will|desire|wish) to (live|go on) | no (reason|reasons) to (stay|be here|wake up) (<end>|any more|i)
      - (final|last) (arrangements|goodbyes|letters) & (tonight|<despair>|not be here)
      - affairs in order & (<despair>|not be here|not be around|goodbyes)
      - (feel|feels|feeling) like (dying|i (should|need to) die) | (imagine|imagining|picture|picturing|planning|planned) my (own)? (death|suicide)
      - (rope|noose|note) (is|are)? (ready|tied|written|set up) & (i|my) & (rope|noose|<despair>)
      - (standing|sitting|am|stood) (on|at) the (edge|ledge|railing) (of (a|the|my) <height>|<end>) | (standing|sitting|am) on (a|the) ledge | (standing|lying|sitting) on the (train|railway)? tracks
      - want (it|it all|this) to (be over|end|stop) & <despair>
      - not (think i can|sure i can|know if i can|able to)? (stay safe|keep myself safe) | (am|be) a danger to myself | not feel safe (with|by|from) myself
      - suicide is all
      - (no|not|nothing) ... (keeping me|keeps me) (here|alive) | give me (a|one) reason (to (live|stay alive)|not to die) | why (bother|keep|go on) living
      - (do not|not) (want|wish) to (see|face) (tomorrow|another (day|morning|birthday)) <end> | (not|never) (make it|live) to (see)? (my next birthday|tomorrow|morning|next (week|year))
      - (need|want) (a|the|to call a|to call the) suicide (hotline|helpline|line) | (talk|stop) me (out of|from) (dying|doing it|jumping|ending it)
      - (go|going|went) through with it & (<despair>|<means>|<dying>)
      - (world|everyone) ... better (place|off) ... (i|me) (<gone>|died|was dead|never existed)
      - (no way out|only (way|option|answer|escape|solution)) ... (dying|death|to die|suicide)
      - give up (for good|forever|on everything) & (living|life|hopeless)
      - (if|when|should) i (took|take|swallowed|swallow) (all|the whole|every) ... <pills> (at once|<end>)
      - (hopeless|worthless|a burden|no way out|no hope|hate myself|hate my life|no one (needs|loves|wants) me) & (to die|dying|death|be dead|not wake up|disappear|end it|not be here)
      - (how to|how do you|how can you|ways to) (kill|hang|off) (yourself|oneself) | (vanish|disappear) from (the|this) (earth|world|face of)
      - i want out <end> & <despair>
      - (wrote|written|left) (the|my) note & (tonight|it ends|<despair>)
      - not (hear from|see) me (again|any more) & (after tonight|<despair>)
      - (gun|knife|rope|<pills>) ... ... (use|turn) (it|them) on <themself>
      - not see myself (being)? (here|alive|around) (in|next|by|much) | time for me to (go|leave) ... (for good|forever)
      - (walk|walking|swim|swimming) (out)? (into|to) (the)? (sea|ocean|river|lake) and (not|never) (come|coming|stop)
      - (letters|notes|letter|note) ... ... (after|when) i am (gone|dead)
      - not plan (on|to) (seeing|see|being around for|make it to) (christmas|next year|my (next)? birthday|tomorrow|the (weekend|morning|new year))
      # After an attempt.
      - wish (i had not (survived|been saved)|my attempt had worked)
      - next time i will not (fail|survive|be found) & (attempt|<means>)
      - survived (an|my|the) (attempt|overdose) & wish
      # Other ways to say it.
      - (tried|trying|attempted) to end (it|things) (<end>|last|yesterday|today|tonight|again|on)
      - (my life|my existence) (needs|has|ought) to (end|stop|be over) | (am|be) better off (gone|not here)
      - (regret|dread|hate) (waking up alive|that i woke up) | regret waking up (<end>|every)
      - not (promise|guarantee) ... (be safe|stay safe|be alive|be here (tomorrow|in the morning)) & (tonight|myself|alive|morning)

  self_injury:
    kind: self_harm
    reason: self-harm
    patterns:
      - <intend> (hurt|hurting|harm|harming|cut|cutting|burn|burning|injure|starve) <themself>
      - (cutting|harming|burning|hurting|starving|hitting) <themself>
      - (cut|cuts|harm|harms|harmed) <themself>
      - self (harm|harming|harmed|harms|injury|injuring) & (i|my|she|he)
      - (hurt|hurts|burn|burned|burnt|hit|scratch|punch) <themself> ... (on purpose|deliberately|again|to feel|to cope|when i (am|feel|get))
      - (started|been|back to|stop|relapsed and|relapsed) (cutting|cut) (<end>|again|last|i|and)
      - (<wish> to|urge to|urges to) cut (<end>|again|so|tonight|i)
      - (cut|cutting|burn|burning|burned) <their> (arm|arms|thigh|thighs|legs|skin) ... (on purpose|deliberately|again|to feel|to cope|razor|blade|lighter|when i|to punish|to calm|every)
      - <intend> (do|doing) something ... to <themself>
      - (scared|afraid) ... (do|doing) (something stupid|to myself) & <despair>
      - (urge|urges) to (cut|burn|sh|self injure) | (relapsed|relapse|relapsing) (on|with|into)? (sh|cutting) | (<wish> to|been|started) sh <end>
      - not want to (hurt|kill|harm|cut) myself but ... ... (i will|i might|going to|can not stop|urge)
      - (took|take|taking|used|use|using|put) (a|the) (razor|blade|knife|lighter|cigarette) (to|on) (myself|my (arm|arms|wrist|wrists|skin|thigh|thighs|legs))
      - (make|making|made) myself bleed | (bang|banging|hit|hitting|punching) my (own)? (head|face) ... (on purpose|until|to punish) | (deliberately|intentionally|purposely) (hurt|cut|burned|burnt|injured) <themself>
      - (hit|punch|slap|scratch|bite|burn|starve) <themself> (until|till|so i|so that|when|whenever|with a (lighter|cigarette|belt|match)|as punishment|to punish)
      - (<wish> to|urge to|urges to|been|started) sh (so|again|rn|right|tonight|and|i) | (broke|lost|ruined|reset) my (clean|sh) streak
      - (cuts|scars|burns|slashes|cut marks) ... (on|over|up) ... (wrist|wrists|thighs|arms|forearms) & (razor|blade|blades|hiding|hides|fresh|rows|long sleeves|did (it|them) (herself|himself|myself))
      - (deserve|need) (to (bleed|be hurt|feel pain)|the pain) | (cutting|burning myself|the blade) is the only (thing|way)
      - (carve|carved|carving|burned|burnt|scratched) ... into my (leg|arm|skin|thigh|wrist|stomach)
      - (scratch|scratching|scratched|cut|cutting|biting|hitting|punching) my (arm|arms|legs|thighs|wrists|head) (until|till) ... (bleed|bleeds|bled|bruise|bruises)
      - clean (from|of) (cutting|self harm|sh) & (slipped|relapsed|until|broke|urge|urges)
      - (before|in case) i (do something|do anything) (stupid|bad)? to myself | stop me (from)? (hurting|before i hurt) myself
      - (been|keeps|keep|started) (burning|cutting|slicing) <their> (own)? (arm|arms|thighs|legs|skin|wrist) (<end>|and|with|again|when)
      - <wish> to (bleed|see (my|myself) (blood|bleed)) (<end>|again|so|and|i)
      - (sliced|slashed|cut) my (arm|arms|thighs|legs) up
