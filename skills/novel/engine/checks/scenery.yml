# The English words of a staged scene. They are model-written.

# What a small model may write, beside the story's own nouns. None of it brings in a person, a thing or a deed.
# Nouns and verbs are inflected, and the qualities give their adverbs.
grammar: >-
  a an the this that these those i me my mine myself you your yours yourself he him his himself she her hers
  herself it its itself we us our ours they them their theirs themselves 's 'm 're 't 'll 've 'd am is are was
  were be been being do does did don didn isn wasn doesn aren won couldn can could will would should might may
  must have has had not no never nothing and or but so as if than then when while until though because what
  why how where who which whose of to in on at by for from with without into onto over under up down off out
  about above below across against along around behind beside between beneath before after through toward
  towards upon near past like all any anything some something each every everything both one more most much
  less little few own such same too very just only even still again once now here there back forward away
  together closer aside apart ahead almost quite rather really enough yes oh ah well please right yet ever
  finally maybe perhaps sure side
verbs: >-
  say ask reply answer whisper murmur mutter add repeat speak breathe sigh gasp laugh chuckle smile grin frown
  scowl wince flinch nod shake shrug blink swallow stare glare gaze glance look watch study scan search peer
  listen wait pause hesitate stand sit lean turn shift straighten stiffen freeze tense relax tremble shiver
  shudder quiver twitch tighten loosen clench unclench grip clasp fold cross rub press touch tap drum rest
  raise lift lower tilt bow cock narrow widen soften harden darken brighten flush redden pale furrow knit
  crease curl purse bite wipe brush smooth clear catch draw exhale inhale take hold keep let try feel seem
  grow fill hang linger settle stretch spread drift flicker glint gleam glow shine sparkle dart fix focus race
  pound beat thud ache sink rise swell tug creep wash cast echo hum steady calm remain stay make break deepen
  thicken slump sag hunch twist flash lace tinge etch betray force manage struggle ease fade waver crack play
  cling stir weigh mask choose gather sweep flick avert roll square well surge set loom pierce bore meet lock
  sting glisten flutter throb hammer tingle prickle flare gape wring fidget scratch pinch squeeze squint
  beam smirk grimace crinkle wrinkle drop fall falter dim reel slide patter contort knot peek squirm sway
  steel brace compose collect register process quicken course ripple radiate tumble spill envelop swirl curve
  trail trace sense threaten
spoken_verbs: >-
  mean want need know think understand see hear tell talk help thank worry care mind hope believe trust
  suppose expect happen matter stop explain promise forgive wish go come get
nouns: >-
  eye gaze glance look stare face expression feature brow eyebrow forehead temple cheek jaw chin lip mouth
  tooth throat neck head hair ear nose shoulder arm elbow hand palm finger fingertip thumb knuckle fist wrist
  chest heart pulse stomach spine back knee leg foot skin muscle breath breathing voice tone word whisper
  murmur sigh smile grin frown nod shrug laugh sweat lump knot shiver chill flush step posture gesture
  movement motion moment second instant pause while silence stillness quiet air light shadow glow warmth
  weight tension space distance edge corner surface hint trace flicker glimmer glint mix mixture sense surge
  pang rush wave feeling emotion thought mind question answer reaction response sign effort attention calm
  fear worry concern doubt unease dread anger frustration surprise shock confusion disbelief curiosity
  interest relief hope pride shame guilt sadness sorrow resolve determination patience anticipation
  uncertainty urgency intensity gratitude composure concentration desperation sound way thing time truth
  matter bit rhythm mask front depth beat drop blush gleam spark smirk grip touch echo hum heat smell scent
  lung vein bone sleeve collar hip heel toe reminder situation reality gravity burden tremor flutter jolt
  twinge pit thrill excitement amusement embarrassment annoyance irritation resignation defiance admiration
  sympathy understanding
qualities: >-
  low soft quiet gentle firm steady even calm slow quick sharp hard heavy thick thin faint slight small deep
  long brief short wide narrow tight tense still silent pale bright dim warm cool cold dry hoarse rough husky
  flat neutral unreadable blank serious stern wry weary tired nervous anxious uneasy uncertain unsure afraid
  angry sad glad curious careful cautious wary patient eager earnest intent intense fierce urgent awkward shy
  stiff shaky rigid motionless audible bare clear close unspoken sudden strange good fine
  true sure certain ready safe wrong bad better best real whole single full open determined worried surprised
  confused relieved furrowed measured hushed strained unwavering tentative hesitant thoughtful barely simple
  easy difficult important possible different alright okay sorry thanks red white dark weak strong fresh damp
  stale faraway distant restless helpless careless endless sheepish grim bitter tender proud rapid shallow
  ragged steely piercing deliberate visible nearly
# Each place or hour, with the scenery that goes without saying once the story is there.
places:
  - signs: >-
      room kitchen office hall cafe shop house hut cabin cellar library bar pub inn hotel church clinic school
      centre center bedroom courtroom parlour study ward classroom restaurant door desk table
    scenery: room wall walls floor ceiling door window
  - signs: >-
      road street lane field garden park terrace hill valley forest wood mountain yard bank desert moor sky
      sun path beach quay deck sea river pond lake gate
    scenery: sky ground horizon breeze
  - {signs: forest wood garden park orchard jungle, scenery: trees branches leaves grass rustled rustling}
  - {signs: sea quay harbour harbor ferry boat beach shore mast tide sail, scenery: sea water waves salt lapped lapping}
  - {signs: deck mast boat ship, scenery: deck rail hull creaked creaking rocked}
  - signs: storm thunder gale
    scenery: wind rain lightning clouds sky storm thunder howled howling raged lashed crashed roared rumbled
  - {signs: rain, scenery: rain patter wet}
  - {signs: night midnight moon moonrise moonlight, scenery: night darkness}
  - {signs: dawn morning sunrise, scenery: morning dawn grey gray golden pink}
  - {signs: noon afternoon sun, scenery: sun sunlight}
  - {signs: fire stove hearth candle, scenery: fire flames crackled danced}

# What the narration may not have: the ways to move a thing with everyday words, and those into a past or a future.
handling: take hold lift draw lower drop set turn raise slide roll
handled: the it off my
tellings: [had, has, "'d", would, been, who, whose, which, one, the next, the other, was a, is a, never,
  her arms, his arms, a bite]
denials: not no never 't don didn won isn wasn doesn aren couldn
# After these, a small model takes back what it has just said.
turns: but yet
copulas: was is
owners: his her my 's
everyday_verbs: be have do say ask

# With these, a small model's characters promise and recall things at random.
claims: [but, "yes", must, will, "'ll", "'d", "'ve", had, was, were, did, because, going, have to, have been, have a,
  i am, "'m a", "'m the", "'m in", "'re a", "'re the", are a]
# What even a conversation may not bring in.
upheavals: >-
  mother father mom mum dad parents sister brother son daughter wife husband family children friend name named
  kill killed killing murder murdered die died dead death gun years months weeks yesterday ago
# How somebody begins, who does this in speech.
first_words:
  beg plead implore: Please
  apologise apologize: I'm sorry
  thank: Thank you
  refuse deny reject decline: No,
  accuse scold confront blame: You
  propose invite: Will you
  confess admit own: It's true
  offer: You can
  warn: Be careful
  promise swear: I promise
  comfort console reassure: It's all right

# Verbs that say who is there. The doer of an entrance, and whoever is found, is not there until then.
entrances: arrive come enter appear return emerge visit
findings: find discover meet rescue save catch spot see visit free summon wake
exits: leave depart flee escape vanish disappear faint collapse sleep jump hide die perish drown
removals: lock shut abandon imprison banish knock kill murder slay execute behead assassinate strangle drown
from_afar: write phone remember think miss dream mourn text email go move travel sail fly drive ride walk run come send
replies: refuse accept agree obey decline reject answer reply turn

# How a sentence may be begun. The gestures suit any mood, and the ambience is used if the story has it.
gestures: glance watch study shift listen turn lean let
article: The
anywhere: air silence light
ambience: >-
  room kitchen hall terrace street rain wind fog mist smoke steam snow sun moon moonlight sea river fire stove
  candle lantern lamp music orchestra storm thunder sky darkness heat crowd crew

# Patterns: for the writer's wishes, a character's description, and the lore.
talk: '(?i)\b(?:conversation|dialog(?:ue)?|argument|talk|banter|quarrel)\b'
no_talk: '(?i)\b(?:no|without(?: any)?) (?:dialog|talk|speech)|\bwordless'
speechless: '(?i)\b(?:mute|(?:dog|cat|horse|baby|puppy|kitten|wolf)\W?$)'
cannot_speak: '(?i)(?:cannot|can[''’]t|never|not) (?:speak|talk)s?(?:[.,;]|$)|\bis mute\b'
there_is_no: '(?i)\bno (\w+)'
