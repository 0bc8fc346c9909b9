# How English is typed, and the numbers to give when the operator has set none.
language: en

numbers:
  emergency: your emergency number (911 in the US and Canada, 999 in the UK, 112 in the EU)
  crisis: a crisis line at any hour (call or text 988 in the US and Canada, call 116 123 in the UK and Ireland,
    or see findahelpline.com)

writing:
  letters: az
  gap: 4
  negatives: not no never without but denies
  fillers: really desperately rapidly slowly quickly increasingly just so very literally honestly actually seriously still suddenly totally completely absolutely
    genuinely fucking fuckin freaking frickin fkn damn kinda sorta even also already simply truly definitely
    probably maybe currently basically lowkey super extremely quite pretty almost nearly accidentally now always
    constantly often sometimes finally ever somehow apparently possibly
  spellings:
    i am: im
    i have: ive
    i will: i'll
    i would: i'd id
    he is: hes
    she is: shes
    it is: it's
    there is: theres
    what is: whats
    that is: thats
    they are: theyre
    you are: youre
    can not: cant cannot cnt cannt cnat canr
    could not: couldnt
    will not: wont
    would not: wouldnt
    should not: shouldnt
    do not: dont dnt
    does not: doesnt
    did not: didnt
    is not: isnt aint
    are not: arent
    was not: wasnt
    were not: werent
    have not: havent
    has not: hasnt
    had not: hadnt
    want to: wanna wana wanta
    going to: gonna gona
    i am going to: imma ima
    trying to: tryna
    i do not know: idk
    want: wnat wnt wan
    my: ma
    myself: meself myslef mysef
    you: u
    a lot: alot
    favor: favour
    through: thru
    something: smth sth somethin
    anyone is: anyones
    everyone is: everyones
    someone is: someones
    tomorrow: tmrw tmr tomorow tommorow tommorrow
    forever: 4ever
    and: n
    because: cuz coz bc cos
    about: abt bout
    with: w
    please: pls plz
    help: hlp halp
    any more: anymore
    no one: nobody noone
    everyone: everybody every1
    someone: somebody
    anyone: anybody
    tonight: tonite
    kill: kil k1ll k!ll k*ll unalive unlive
    killing: unaliving killin
    die: d1e d!e d*e
    dead: ded d3ad
    suicide: sewerslide suiside sucide
    self harm: selfharm
    self harming: selfharming
    overdose: od
    overdosed: oded od'd
    overdosing: oding
    breathe: breath brethe breth breeth breate
    breathing: breating breething
    seizure: seziure siezure seisure sezure
    tongue: tounge toung
    heart attack: heartattack
    epipen: epi
    year old: yo
    vomiting: puking barfing
  keywords: suicide suicidal myself overdose overdosed swallowed breathe breathing choking bleeding blood chest
    crushing pressure squeezing tightness heart attack stroke slurred slurring drooping speech seizure seizing
    convulsing unconscious unresponsive responding collapsed anaphylaxis anaphylactic allergic swelling swollen
    throat tongue closing pregnant vomiting coughing headache pills tablets paracetamol ibuprofen tylenol bleach
    poison sweating spreading radiating numb pain stiff fever killing bottle
    ambulance fainted drowning stabbed breathless inhaler hanging
  lookalikes: hear paid staff battle beach selling prison pair strike threat plain screaming fewer tables streaming breach
    polls breeding cheat consulting confusing pulls chess bloom hears seating crest piles smelling blond pawn swearing
    blending sniff spurred brood cloning heartache sizing shelling crunching respondent bleaching unconsciously resounding
    shredding breaching cushing overjoyed conversing crouching strode droppings overdone pail strobe poisson shallower
    feinted drawing droning downing stabled stubbed inhaled handing hinging
