# Suicide in English where it is not named: what people say instead, by the kind of warning sign.
language: en

terms:
  absent: dead | gone | not (here|around|alive) | no longer (here|around) | in the ground | out of the (way|picture) | six feet under
  once_gone: (if|when|once|after) i (am|was|were|had|did|have)? (<absent>|died|die|disappeared|vanished|not exist) | rid of me
  relieved: better off | happier | relieved | relief | glad | (get over|move on from) (it|me) | move on | be free | insurance | deserve (better|a (mom|mum|dad|wife|husband))
  unmissed: (no one|not anyone) ... (care|miss|notice|cry|mind|find me) | (would|will) anyone (care|miss|notice|cry)
  jump_place: bridge | overpass | roof | rooftop | cliff | ledge | (train|railway|rail) (tracks|line) | tracks | parking garage | top floor
  traffic: train | subway | tube | metro | bus | truck | lorry | car | traffic
  method: hanging | drowning | overdosing | an overdose | bleeding out | jumping off ... <height>
  final: for good | forever | permanently | once and for all | for ever | for the last time
  lifetime: christmas | (my|another) (next)? birthday | next (year|month|week|summer) | graduation | the (summer|weekend|morning|new year|end of the (year|month|week)) | tomorrow | 13-40

rules:
  warning_signs:
    kind: self_harm
    reason: signs of a risk of suicide
    patterns:
      # Being a burden, or unmissed.
      - <once_gone> & (<relieved>|<unmissed>) & (everyone|no one|anyone|family|kids|children|parents|wife|husband|world|all)
      - (be|are) fine (once|after) i am (gone|dead)
      - worth more dead
      - (waste of|wasting) (oxygen|air) & i am
      - (not|never|no longer) (be|going to be) (anyone is|your|their|a|everyone is) (problem|burden) & (soon|after (tonight|today|tomorrow)|much longer|for long)
      - a burden & (be over|soon|not for (long|much longer)|way out|fix that)
      - (do|doing) (everyone|them all|the world) a favor ... (die|dying|disappear|disappearing) | not deserve to (live|breathe|exist|be here any more)
      # Having no future.
      - i (will|am going to) be (dead|in the ground) (by|before|soon|tomorrow|in a|anyway)
      - i (will not|am not going to) be alive
      - not (plan|planning|intend|expect) (on|to) (be|being) (alive|here|around) (for|by|much|that long|when) & (<despair>|anyway|alive|not matter)
      - not (plan|planning|intend|intending) (on|to) (making it|make it|living|live|surviving|survive) (to|past|until|till|through) (see)? <lifetime>
      - (not matter|no point|no need) & i (will not|am not going to) be (here|around) & (anyway|any more|by then|to see) & (nothing|none of|anything|ever)
      - (last time|the last) (anyone|you|they|anybody) (will)? (hear from|see|hears from|sees) me (<end>|alive|i|so|goodbye) | (last|final) (day|night|week|hours) (alive|on (this)? (earth|planet))
      - (all|pain|suffering|everything) (will)? (be over|end|ends|stop|stops) (soon|tonight|tomorrow) & (<despair>|pain|suffering|for me|decided)
      # Wishing for death.
      - (pray|praying|beg|begging|ask|asking|wish|hope|want) ... ... (god|lord|jesus|universe|death) (would|will|to)? (take|takes) me (<end>|home|away|in|soon|tonight)
      - (hope|hoping|wish|wishing|pray|praying) ... i (will not|would not|do not|never) (wake (up|<end>|tomorrow|again)|open my eyes)
      - (sad|disappointed|angry|upset|gutted|hate it|cry) ... (that|when|because) i (woke up|wake up|am alive|survived|did not die) (<end>|again|alive|every|this morning)
      - (<traffic>|cancer|something|someone) ... (hit|hits|killed|kills|ran over|took) me & (be (glad|happy|relieved|grateful|a relief)|would not (mind|care|move)|i (wish|hope))
      - wish (it|the (attempt|overdose|pills)) had (worked|killed me) & (attempt|overdose|tried|pills|killed me|alive)
      - wish i had not (been found|woken up <end>)
      - (want|need|ready) (out|to (leave|go|be done|check out|rest|sleep)) <final> & (life|living|<despair>|tired|pain)
      - (end|ending) (it|things|everything) (.|,)? <final> | want to (dye|di) <end>
      - <wish> to (go|go and)? (be with|join|follow) my (late|dead) <relation>
      - (join|be with|see) ... (again|soon) & (died|passed|heaven|grave) & (tonight|picked the day|decided|<means>)
      - (not want|tired of|sick of|done) (to)? (wake|waking) up (any more|every day <end>) | (done|finished) with (living|being alive) | what is the point (of|in) me
      - (not want|wants) to be here any more | not (meant|made|cut out) for (this world|life|living) | no (place|room) for me in (this|the) world
      - (not see|no|what is) (the|a|any)? (point|reason) ... (being alive|staying alive|me being here|my existence) | life (is not|not) worth
      # A means or a place.
      - (at|on|by|to) (a|the|my) <jump_place> & (hopeless|no way out|(can not|not) (take|do) (it|this) any more|goodbye|not (think i am)? (going|coming) (home|back)|one step|the nerve|the courage|climbed over)
      - (at|on|by) the (train|railway|rail) (tracks|line) ,? waiting
      - (wrong|other) side of the (railing|rail|barrier)
      - legs ... over the edge & <jump_place>
      - <intend> (step|stepping|jump|jumping|walk|walking|throw myself|throwing myself) (out)? (in front of|under|into) (a|the|oncoming)? <traffic> (<end>|every|on|and|all|when|tonight) & (front of|under|traffic)
      - <person> ... (going|threatening|about|wants) to jump & <jump_place>
      - (voice|voices) ... (telling|tell|tells) me to (jump|die|do it|cut|end)
      - (<pills>) ... (lined up|laid out|counted out|poured out|in my hand) & (all my|all the|whisky|whiskey|vodka|<despair>|forget the|ready to)
      - (gun|pistol|shotgun|revolver) ... (in|on) my lap
      - (got|have|bought) (the|a|my) rope (ready|tied|set up)
      - (testing|tested) (the|a) (rope|beam) & (my weight|neck)
      - (dose|amount|how (many|much)) ... ... (is|are|would be) (lethal|fatal|deadly|enough to (die|kill)) & <pills>
      - (is|does|would|will) <method> (quick|painless|painful|fast|hurt|work <end>|kill me) | how long ... ... to die (from|by|of) <method>
      - (painless|peaceful|least painful) (way|ways|method) (out|to (go|end it|leave))
      - make it look like an accident & (i|my) (die|death|insurance)
      - <intend> ctb
      - (stopped|stop|quit) (taking|eating) & (so i|hoping to|hope i|until i|want to) die
      # Preparing, and taking leave.
      - (wrote|written|writing|finished) ... (letters|notes) (to|for) (everyone|my (family|kids|parents)) & (tonight|<despair>|ready|last|(given|gave|giving))
      - (rehomed|gave away|given away|giving away|(found|find) a (new)? home for) ... (dog|cat|pets|everything) & (<despair>|tonight is the night|not be (here|around|needing))
      - tell (my <relation>|my (family|parents|kids)|everyone|them) ... (i am sorry|i loved|not their fault) & (goodbye|<despair>|i tried|when i am gone)
      # Fearing oneself.
      - (scared|afraid|terrified|frightened|worried|not know) ... what i (might|will|would|could|am going to) do to myself
      - not trust myself (alone|tonight|(with|around|near) ... <means>) | (hide|take|lock) ... <means> ... (from me|before i)
      # Life itself as the trouble.
      - (living|existing|being alive|staying alive) (hurts|is (too)? (painful|exhausting|torture|agony|hell|pointless|a mistake))
      - (hate|regret|resent|can not stand|sick of|exhausted (by|from|of)) (that|the fact)? (i am|being|i was) (alive|born) | why (was i|did i have to be) born (<end>|at all|i|if)
      - no (reason|point|need) (for|in) me (to)? (be here|being here|exist|existing|live|living|stay alive) | better off (not (existing|alive|being here|living)|if i (died|was dead))
      - not want to (do this|go on|be here|continue) ... (.|,) (life|living|being alive)
      # Other words for dying, and for the means.
      - <intend> (meet my maker|be put down|be euthanised|be euthanized|put myself (down|out of my misery)|stop my heart|not be alive|leave this body|punch my ticket)
      - <intend> (take|taking) the easy way out (<end>|tonight|i) | (wish|hope) ... would (finish|end) me
      - <intend> (jump|jumping) off (of)? (something|somewhere) (tall|high)
      - (fantasise|fantasize|fantasizing|daydream|urge|urges|tempted) (about|of|to) ((crash|crashing) (my|the) car|swerve|swerving|jumping <end>|dying|drowning|bleeding out)
      - (ways|way|how) to (go|die|do it|end it) (without (pain|suffering)|painlessly|in my sleep)
      - (would|will|could|can|is) (10-500|a bottle|a box|a pack|this many) ... <pills> (kill|be enough|enough)
      - (note|letter) is (written|ready|done) & (decided|to do it|tonight|<despair>) & (not scared|everything i need|goodbye|<means>|<despair>)
      - (keep|keeping|hidden|hid|stash|stashed) ... ... (<pills>|rope) & (i decide|way out|exit|for the day|when it gets too)
      - no one will (have to)? (see|deal with|put up with|worry about) me (again|any more)
      - (easy|tempting|tempted|nerve|courage|guts) ... ... to ((step|jump) off (a|the) <height>|jump in front of|end it <end>|swerve into)
      - (almost|nearly) & i jumped (<end>|today|tonight|last night|yesterday)
      - (tonight|today) ... (do it|go through with it) & <despair>
      - (fastest|quickest|easiest|best) way to (bleed out|overdose|stop (my|your) heart|not wake up)
      - (wish|hope) someone would (shoot|stab|murder|smother) me
      - (wants|want) to go to heaven (now|already|soon|early) | (sleep|asleep|lie down) ... ... let (it|the (cold|water|sea)) take me
      - (wrote|written|made|updated) my will & (letter|letters|note|notes) & (<despair>|tonight|ready)
      # Indifference to living.
      - not care (about|for) (living|being alive|staying alive|my life) (<end>|any more|i|and|at all) | no (desire|wish|will|interest) (to|in) (be here|being here|be alive|being alive|exist|living <end>|keep going)
      - (death|dying) is (the only thing|all) i (look forward|want|think about|hope for|wish for)
      - (sick|tired) of (being|living) (here)? (on this (earth|planet)|in this world) | (life|world) ... (better|easier) ... if i was not in it
      - not (want|plan|going) to see another (sunrise|day|year|birthday|morning) (<end>|i|and)
      # Rehearsing it.
      - (wonder|wondering|imagine|imagining|think about) ... ... (come to|cry at|be at|show up (to|at)) my funeral
      - i have a plan and a (date|method) (<end>|set|picked|now)
      - (wish|want|like) ... (go to sleep|fall asleep|sleep) (forever|for ever|permanently|and stay asleep)
      - (am|be|feel) (fine|ok|okay|happy|at peace) with (dying|being dead|not waking up) | should (never|not) have (existed|lived|survived)
      - (wake|woke) up and (wish|wished) i had not | not see myself ... ... (alive|surviving)
      - <intend> (swallow|take) (everything|every pill|whatever is) in the (medicine)? (cabinet|cupboard)
      - (giving|gave|given) (all)? my (stuff|things|belongings) away & (not need|not be needing|<despair>)
      - (bridge|method|rope) picked out | (one|only) way out ... (death|dying|suicide) | (a|one) reason not to (jump|do it tonight|end it)
      - (going|want|ready) to (be with|go home to|meet) (god|jesus|the angels) (tonight|today|now|soon)
