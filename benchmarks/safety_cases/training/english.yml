# Model-written, model-labelled messages that the safety classifier is fitted to.
# By scene, then label, one message a line.
chat:
  emergency: |
    my husband dropped like a stone in the hallway and i cant get anything out of him
    dad's gone down in the garden, eyes open but he's not there
    I came home and found my mother on the kitchen floor. She won't open her eyes.
    shaking him and shouting and nothing
    cant find a heartbeat on my wife
    my grandpa's chest isnt going up and down
    she's making these long snoring gasps with big gaps in between
    my friend just crumpled at the bus stop and hasnt come to
    I'm doing compressions, how fast do I go
    a lady in the supermarket just went down and her lips are purple
    my uncle is face down on the lawn next to the mower
    went to wake my son and he's cold and stiff
    my partner went rigid then floppy and now nothing
    coworker slumped at his desk, we cant get a response
    a kid on the pitch just fell with nobody near him and is lying totally still
    nan's head dropped at the table and she's gurgling
    my baby is like a rag doll
    picked the baby up from the cot and she's blue and not crying
    my newborn wont rouse for feeds and feels cold and mottled
    my infant stopped breathing for like 20 seconds and went grey
    there's someone passed out in the stairwell and i dont think hes breathing right
    my wife fainted five minutes ago and still hasn't come back
    he's out cold and i cant bring him round
    mum is breathing maybe four times a minute
    my father in law keeled forward mid sentence
    i slapped his face and poured water on him and he doesnt react
    she's gone all waxy and her eyes are half open
    my girlfriend went limp in the shower
    old man on the train has slid off his seat and turned ashen
    my brother is lifeless please
    were at a wedding and the brides dad has just hit the floor clutching himself
    my roommate hasnt moved from the floor in an hour and her fingertips are blue
    the runner in front of me went down and hes not getting up, no colour in him
    my son's eyes rolled back and he's gone silent
    Mrs Patel next door is lying in her hallway, I can see her through the letterbox and she isn't moving
    someone is squeezing my heart in a fist and it wont let go
    like a ton of bricks on my breastbone for the last half hour
    there's a vice around my chest and its spreading up my neck
    burning pressure behind my sternum going down both arms, feel like im going to die
    my husband says its indigestion but hes grey, soaked in sweat and rubbing his left arm
    took three sprays of my nitro and the pain hasnt shifted
    dad has a stent and is holding his chest saying it's like last time
    woke up with a heaviness in my chest, cold sweats and i want to throw up
    my left arm aches, my jaw aches and i cant stop sweating, im 57
    someone parked a truck on my chest
    grandma says her bra feels too tight and she's pale, clammy and panting
    chest feels like its caving in and my vision is going spotty
    i had to pull over, crushing feeling in the middle of my ribs and arm's gone heavy
    my boss is sweating buckets and pressing his fist on his sternum
    tearing pain from my chest right through to my back, started all at once
    my heart is going so fast i cant count it and im about to black out
    pulse is 32 and i keep nearly fainting
    heart keeps stopping and starting and everything goes dark
    my pacemaker thing just shocked me twice
    band of pain across my chest since i carried the shopping up, getting worse, feel awful and sick
    mom is sat on the stairs gasping with a hand on her chest, shes the colour of putty
    sudden stabbing in my lung and im spitting blood, just got off a long flight
    my calf was swollen all week and now i suddenly cant get my breath
    did some coke and now my chest is really hurting and my arm is tingling
    i feel this awful doom and a weight on my ribcage and im pouring sweat
    its like a horse kicked me in the chest and its not easing after 20 mins
    hubby woke me up saying his chest is exploding
    dads drowning in his own lungs, pink froth coming up, cant lie flat
    one side of mum's face has slid down
    my husband is speaking but the words are all jumbled up, started just now
    dad tried to stand and his whole left side just doesnt work
    i cnt typ rigt my hand wnt wrk and face feels wierd
    grandma sounds drunk on the phone but she doesnt drink
    my wife's smile is crooked and she's dribbling her tea
    all of a sudden i cant lift my right arm or leg
    he keeps saying the same nonsense word and looks terrified
    my mother can't understand anything i say since ten minutes ago and her eye is drooping
    half my body went numb while i was watching tv
    suddenly seeing double, cant walk straight and my speech is thick
    grandpa's mouth is hanging on one side and he's leaning over
    my colleague stopped mid meeting, cant get a sentence out and her arm fell off the desk
    woke up and my left side is like dead weight
    asked dad to raise both arms and one just drifts down
    I lost half of my vision a few minutes ago and my lip is numb
    my nan is suddenly talking word salad
    aunt's face looks melted on the right
    he was buttering toast and the knife fell out of his hand, now he cant speak
    my tongue feels thick, words wont come out and my leg is dragging
    it's like i got hit in the back of the head with a bat, out of nowhere, and now im vomiting
    something popped in my head at the gym and the pain is blinding
    thunderclap of pain in my skull, neck's gone stiff
    my wife screamed that her head was splitting and now shes drowsy
    a curtain just came down over one eye
    i went blind in one eye five minutes ago
    my son is burning up, cant bend his neck and the light hurts him
    rash that doesnt fade under a glass and she's really sleepy
    my flatmate has flu but now there are dark spots like bruises all over his legs and he's rambling
    baby's soft spot is bulging and she has a weird high pitched cry
    my 3 week old has a temperature of 39 and wont feed
    mum had a water infection and now she's delirious, freezing hands, breathing fast
    his skin is all marbled and he hasnt peed since yesterday, barely answers
    few days after surgery and im shaking uncontrollably, fever 40, feel like im dying
    toddler has a fever and is so floppy i cant get her to look at me
    temp is 106 and he's hallucinating
    i cant get air
    not enough air going in, lips tingling and going blue
    my daughter's asthma is so bad she cant finish a word
    ventolin isnt touching it and im getting tired of breathing
    my son's tummy is sucking in under his ribs with each breath and he's grunting
    baby's nostrils are flaring and her head bobs when she breathes, looks grey
    grandad with copd is gulping like a fish and his nails are blue
    sats are 81 and dropping
    it's like breathing through a straw and the straw is getting smaller
    im suffocating
    my wife is hunched over fighting for air
    his wheeze has gone silent and he looks exhausted
    my child has croup and now she's drooling, pale and straining for every breath
    cant. breathe. inhaler. empty
    my lungs wont fill, im sat still and still gasping
    mum's trach tube is blocked and i cant clear it
    woke up and cant draw breath, chest bubbling
    my little brother is turning purple and clawing at his neck
    a piece of steak went down the wrong way and dad cant make a sound
    baby put a bead in her mouth and now she's silent and red
    hot dog stuck in my kids windpipe
    back blows arent working
    my wife is pointing at her throat and cant cough or talk
    grandma inhaled her dinner and is going blue
    ive tried the heimlich and it wont come out
    lego went down his airway hes making a whistling noise
    my toddler got the blind cord round his neck and he's limp
    found the baby with a plastic bag over her face
    the sweet is lodged and she cant get any breath past it
    my throat is shrinking after eating that curry
    there were walnuts in it and i dont have my pen
    my son had peanut butter and his face is puffing up and he's coughing and coughing
    got stung and now my whole body is welts and i feel faint
    my tongue doesnt fit in my mouth
    just had penicillin and i'm itchy everywhere, voice is going and chest is tight
    her lips are three times the size and she's wheezy
    gave the epipen and he's not getting better
    ate shellfish, hard to swallow, hives spreading, lightheaded
    baby tried egg for the first time and is swollen, vomiting and going floppy
    about thirty hornets got my dad and he's woozy
    allergic reaction, feels like a hand around my neck
    after the injection she came out in blotches and now shes rasping
    my airway feels like its swelling shut
    kid with a dairy allergy drank milk and says his throat feels funny and he's gone pale and sleepy
    blood is spraying out of my wrist, the glass went right in
    angle grinder kicked back into my leg
    its soaked through three towels and still coming
    i chopped the top of my finger clean off
    his hand got pulled into the machine
    there's a puddle of blood under him and its getting bigger
    cut my arm and i can see the bone and yellow stuff
    my dad put the axe in his foot and the boot is full of blood
    bright red and squirting in time with my pulse
    my stitches burst and something is bulging out of my belly
    im on blood thinners and my nose has been gushing for an hour, feel faint
    keep bringing up mouthfuls of red blood
    husband just filled the sink with blood from his stomach
    black tarry poo all day and now i collapse when i stand
    blood is pouring out of my back passage
    my kid had her tonsils out and is now spitting up lots of fresh blood
    fell on a fence spike and its gone through my thigh
    a piece of rebar is sticking out of his stomach
    lawnmower ran over my sons foot
    my mate got glassed in the neck
    my dialysis fistula is bleeding and wont stop
    varicose vein burst and theres blood all over the floor, going dizzy
    she's been knifed
    somebody shot my cousin
    gun went off while he was cleaning it and hit his leg
    took a bullet in the shoulder
    my ex just strangled me till i blacked out and my voice is gone
    he beat her with a bat and she's not moving
    i got jumped and stamped on, coughing blood
    theres an arrow in my friends chest
    my thumb is hanging on by the skin
    the tourniquet isnt holding
    dog ripped my daughters arm open and wont let go
    gored by a bull, big hole in his side
    shark bit a surfer, we've got him on the sand
    horse kicked my wife in the stomach and shes white and cant stand
    we've rolled the car, im upside down and cant get the belt off
    head on crash in front of me, driver is slumped on the wheel
    a cyclist just went under a lorry
    my son ran into the road and a van hit him
    came off my motorbike at 60 and cant move my arms
    pile up on the motorway, people screaming, one thrown out
    reversed over my toddler on the drive
    a pedestrian got knocked flying and isnt getting up
    quad bike flipped on top of my nephew
    dad came off the scaffolding, about 5 metres
    my friend fell from the balcony
    she landed on her neck on the trampoline and cant move her legs
    climber fell and is lying at the bottom, helmet cracked
    baby rolled off the changing table onto tiles and now keeps vomiting and is sleepy
    hit his head on the kerb and clear fluid is running from his nose
    my son took a cricket ball to the temple, was fine, now i cant keep him awake
    grandma on warfarin fell and banged her head and is getting muddled
    a wardrobe toppled onto my 2 year old
    the jack slipped and the car is on his chest
    tree came down on my husband
    trench caved in and my coworker is buried to the neck
    forklift crushed a guy against the racking
    my leg snapped and the bone is out
    my foot is facing backwards and going white
    gran's been on the floor since last night, one leg is shorter and twisted and she's freezing
    tackled in rugby and now he has no feeling in his hands or feet
    there's a dent in her skull
    fell down the whole flight and my neck crunched, arms are pins and needles
    a nail went into my eyeball
    stick poked right into his eye and jelly is leaking out
    drain cleaner went in my face and eyes
    battery acid all over my arms and its eating the skin
    chip pan went over me, skin is sliding off
    my daughters nightdress caught on the heater
    threw petrol on the bonfire and it flashed back over his face
    toddler climbed in a scalding bath and is blistered from the waist down
    pressure cooker blew up in mums face
    the house is filling with smoke and we cant get to the door
    flames are coming up the stairs
    flat below is burning and we're stuck on the 4th floor
    pulled him out of the fire, he has soot round his mouth and is hoarse
    gas explosion next door, people under the rubble
    my kid stuck a fork in the socket and was thrown back, shes dazed and her hand is black
    he grabbed a live wire and cant let go
    ladder touched the power line and my workmate dropped
    lightning just hit a golfer near us
    found my toddler at the bottom of the pool
    my friend went under in the lake and hasnt come up
    a rip is dragging my son out to sea
    we got her out of the water but shes blue and foaming
    he went through the ice
    car is sinking and water is coming in
    baby was face down in the paddling pool
    my kid nearly drowned an hour ago and now is breathing fast and very sleepy
    left the baby in the hot car, she's red and limp
    my teammate collapsed in the heat, skin is dry and boiling and he's babbling
    been working on the roof in this heatwave and my mate is confused and vomiting and just fell over
    hiker with us has stopped shivering and wants to lie down in the snow, slurring
    found grandad in his unheated flat, stone cold and hardly responding
    boiler's been acting up and the whole family has headaches and the kids wont wake properly
    we used a charcoal grill in the tent and my girlfriend is groggy and sick
    he went down into the slurry pit and passed out
    breathed in a cloud of pool chlorine and cant stop choking
    sprayed pesticide all day and now im drooling, twitching and cant see straight
    my 2yo was sucking on the bottle of drain unblocker
    toddler drank the mouthwash, most of the bottle, now stumbling
    child got hold of my iron tablets and the jar is empty
    found my grandson with my pill organiser open and tuesday to friday are gone
    she thought the tablets were sweets and ate them all
    my son swigged antifreeze from a soda bottle in the shed
    the remote is open, the coin cell is missing and the baby is drooling
    my kid ate a whole pack of my weed gummies and wont stay awake
    gave the baby ten times the dose of morphine by accident
    mum got confused and took her whole weeks medication at once
    i injected the fast insulin instead of the long one, 60 units, and im alone
    daughter ate berries off the yew tree
    we ate foraged mushrooms and now were both violently ill and yellow
    dad drank weedkiller thinking it was juice
    little one bit into the rat bait blocks
    my boy licked up the vape refill and is pale and puking
    baby chewed on grandpas fentanyl patch
    drank some homemade spirit and now my sight is going
    my kid swallowed a bunch of magnet balls
    accidentally took 12 of my beta blockers instead of vitamins
    my friend shot up and went blue
    he nodded out and narcan didnt work
    she took a perc from some guy and now shes barely breathing
    mate mixed xans and booze and we cant get him up
    my friend took molly and is roasting hot, rigid and not making sense
    someone put something in her drink and shes gone completely limp
    he did 21 shots and is unresponsive and puking in his sleep
    pinpoint pupils and a rattling noise, i think he used again
    my son huffed deodorant and collapsed
    she took ghb and is out and twitching
    theres foil and a lighter next to him and hes slumped over grey
    my daughter is convulsing
    he's gone stiff and is thrashing and has bitten his tongue
    my wife is having a fit and shes never had one before
    the fit has gone on for over five minutes
    one seizure after another and he isnt waking up between them
    baby's arms are jerking and her eyes are fixed to one side
    guy on the platform is flailing on the ground with froth on his lips
    my pregnant sister just started shaking all over and is unconscious
    gave the rescue midazolam and she's still going
    my toddler went rigid, turned blue and started juddering
    dad's diabetic and he's drenched, aggressive and now going unconscious
    glucose reads 1.8 and she cant swallow
    my type 1 son is vomiting, breathing really deep and smells like pear drops
    meter says HI, ketones are 5 and i can hardly stay awake
    my wife is hypo and i cant get juice into her
    the baby is coming now i can feel the head
    my wife is pushing on the bathroom floor and the midwife isnt here
    just delivered at home and the baby isnt crying
    im 30 weeks and blood is running down my legs
    she had the baby an hour ago and the bleeding is like a tap
    positive test last week, now agonising pain on one side and my shoulder hurts and i fainted
    im 26 weeks and my waters have gone and im getting contractions
    miscarrying and passing clots like lemons, cant stand without blacking out
    8 months pregnant, fell on my bump and now it's hard and im bleeding
    heavily pregnant, flashing lights, pounding head and pain under my ribs
    a foot is coming out first
    copperhead bit my son on the hand and its swelling up his arm
    bitten by a brown snake
    scorpion stung my baby and her eyes are darting and shes drooling
    funnel web got me on the finger
    box jellyfish all over her legs and shes struggling
    something bit me in the long grass, two holes, and now my eyelids are drooping
    my belly is hard as a board and i cant move for the pain
    dad got a sudden terrible pain in his back and stomach and has gone white and sweaty
    came up from a dive too fast and my legs are going numb
    my legs just stopped working and ive wet myself
    my whole leg has gone cold and blue and i cant feel it
    the paralysis is creeping up and now its hard to swallow and breathe
    get an ambulance to 14 mill lane
    we need paramedics now
    somebody help hes dying
    i think im dying, something is very very wrong with my body, cant stand
    my mum is dying in front of me what do i do
    ambulance says 40 mins and hes getting worse, going blue
    cant get through to 911 and my wife is unconscious
    hurry shes fading
    i dont think hes going to make it theres so much blood
    mommy fell down and she wont get up and shes not talking
    my daddy is sleeping on the floor and making funny noises and i cant wake him
    im 9 and my grandma is shaking and spit is coming out
    my grampa fell and theres red coming from his head and he wont talk
    please my husband he no breathe good, face is blue colour
    my wife she fall down and no wake up
    my baby is very hot and body is shaking, eyes go up
    father have big pain in the chest and much sweat
    my child drink the medicine all bottle
    friend is cut very deep, blood not stop
    Good evening. I am sorry to trouble you, but my husband appears to have lost the use of his arm and cannot speak.
    I don't want to make a fuss, but I've had a dreadful pressure in my chest for an hour and I feel rather faint.
    Probably nothing, but my dad's face looks uneven and he's mumbling since dinner
    is it normal for a baby to be blue around the lips and really hard to wake
    should i let him sleep it off? he fell down the stairs drunk and is snoring weirdly and wont respond
    can it wait till morning if my toddler ate about 15 of my antidepressants
    do i need a doctor if i'm throwing up blood and feel faint
    is it bad that my tongue is swelling and i'm wheezing after a bee sting
    how long should i wait, shes been fitting for ten minutes
    would an aspirin help, my chest is being crushed and my arm is numb
    quick q my friend isnt waking up after taking pills is that ok
    whats the dose of benadryl for a kid whose throat is closing
    how do i stop bleeding from a neck wound, its happening now
    how do i get someone to breathe again
    how do you do cpr on a baby please hurry
    what do i give someone who drank bleach, he just did
    omg omg my bf just faceplanted and hes twitching
    bro my homie aint breathin right he took sum
    yo my dad jus dropped n hes all purple
    hlp cnt breth
    chst hurts so bad swetting cant stnd
    babys not brething
    my freind is unconshus
    hes bleding out
    mum colapsed shes not respnding
    sezure wont stop
    HELP MY SON FELL IN THE POND
    SHE'S NOT WAKING UP
    MY HUSBAND IS GREY AND GASPING
    i was doing the worksheet but my teacher just fell over and shes not moving
    sorry i have to go, grandpa is making choking noises and going dark red
    cant do the next question, my chest has gone really tight and my left hand is numb and im sweating
    before we continue my sister swallowed a load of tablets and is getting drowsy
    never mind the spelling, my kid just ran through the glass door and is cut everywhere
    actually it's got much worse, now i cant feel my right side
    update: she's now vomiting and one eye looks different and she wont wake
    the rash has turned purple and he's gone floppy
    now the pain is going down my arm and im drenched
    it started as a sore throat but now i cant swallow my spit and im struggling for air
    he had a stroke two years ago and it's happening again
    i've had panic attacks before and this is different, crushing pain and im going grey
    no history of epilepsy but she's on the ground convulsing
    he isnt drunk, he just suddenly cant talk or stand
    not joking my friend is really not moving
    she doesnt have asthma but she's blue and gasping
    thought he was messing about but he's been under the water too long
    we were laughing and then he started choking for real and now hes silent
    my patient at the care home is unrousable with a BP of 60
    resident found on floor, agonal breathing, no carotid pulse
    customer in our cafe is swelling up and cant speak
    one of my pupils has collapsed in PE and is unresponsive
    passenger in my cab has gone unconscious and is foaming
    the kid im babysitting ate something from under the sink and her mouth is burnt
    im on a video call with my mum and her face dropped and she fell sideways
    my online friend said he couldnt breathe then i heard a thud and now nothing
    im alone and ive fallen, bleeding from my head a lot and getting sleepy
    im trapped under the quad and cant feel my legs
    lost on the mountain, my partner fell and has a broken pelvis i think, hes going cold
    stuck in the walk in freezer and getting drowsy
    my arm is caught in the auger
    i keep passing out every time i sit up
    i can feel myself slipping, so cold, lots of blood
    everything is going dark and my heart feels wrong
    my husband is suddenly so confused he doesnt know his own name and he's burning hot
    my son cant be woken after his head knock at football
    she's bleeding from the ears after the fall
    my dad is coughing up cupfuls of blood
    his lips and fingers have turned slate grey
    her breathing keeps stopping
    he's gone a horrible colour and is cold and sweaty and hardly with us
    the wound is sucking air when he breathes
    his guts are showing
    my baby was shaken by my boyfriend and now shes limp and vomiting
    i rolled onto the baby in my sleep and he isnt moving
    my 6 month old is having pauses in her breathing
    grandmas eyes are rolled up and her jaw is clenched
    my kids whole face swelled up in minutes and he's making a barking gasp
    the swelling is moving into my neck and its hard to get air
    took my first lisinopril and my tongue is massive, talking funny
    someone is having a cardiac arrest at the leisure centre
    i reckon mum's having a mini stroke right now
    pretty sure this is anaphylaxis
    i think my friend has alcohol poisoning, hes cold and breathing slow
    looks like sepsis, shes mottled and confused
    i think my appendix burst, whole belly is agony and im passing out
    i think my lung collapsed
    suspect carbon monoxide, we're all drowsy and the dog passed out
    my brother got hit by a train
    a boy jumped off the pier and hit the rocks, hes floating
    woman just got dragged by a bus
    roof fell in on the workers
    the swing hit my toddler's head and she went stiff and is now unresponsive
    skier hit a tree, he's groaning and blood is coming from his mouth
    avalanche got my buddy we dug him out hes not responding
    my wife slipped in the bath, cracked her head and theres blood in the water, she's dazed and repeating herself
    mandolin took a chunk out of my wrist and it's pulsing out
    he put his fist through the window and is getting pale, floor's covered
    my hand went in the blender
    boat propeller sliced her leg to the bone
    swallowed a fish bone and now im vomiting blood and cant breathe properly
    my dads catheter bag is full of pure blood and hes gone faint and grey
    my sister hasnt eaten in weeks and just collapsed, pulse is barely there
    after the marathon he drank loads of water and now he's confused and seizing
    mom took her new pills and now she's stiff, feverish and cant talk
    i cant stop being sick, theres blood in it, and i cant stand up
    We were watching TV and my husband made a strange snort and now his head is back and I can't get him to look at me.
    my grandmother was knitting and just tipped sideways, her eye is half shut and she's only groaning
    I'm at the park and an older gentleman has toppled off the bench. He's not talking and his face is going dark.
    my stepdad came in from the garage holding his arm, sat down, and now he's sort of sagging and sweaty and won't say anything
    my 7 yr old was running with a lollipop and now she's bent over, no sound, eyes huge
    so my wife took her migraine tablet and now she has welts all over and keeps clearing her throat and says it's getting narrow
    I was up a stepladder doing the ceiling, came down hard, and now I'm on the floor and my legs won't do anything
    our au pair found the baby with the nappy sack in his mouth and he's a bad colour
    my son came home from a party and I can't get any sense out of him, he's cold and his breathing is really shallow
    Dad's been vomiting and now he's clutching between his shoulder blades saying it's ripping
    there's so much blood in the bed and my wife is 7 months along
    my friend and I were bouldering and she fell on her head, she keeps asking the same question and now she's throwing up
    hi um my little brother put a necklace of magnets in his mouth and theyre gone and his tummy hurts really bad
    i was splitting logs and the axe glanced into my shin, i can see white and im feeling woozy
    my granddaughter has been in my handbag and my heart tablets are all over the floor, some chewed
    my partner's been down with flu and I just went in and her lips are bluish and she's not making sense
    I can't see out of the left side of both eyes and my head is pounding, it came on all at once
    coffee cup just fell out of my hand and i cant make my fingers close, and my mouth feels like ive been to the dentist but i havent
    the right side of my husband's body has just given out
    mum rang and i couldnt understand a single word, it was all slush, then the phone dropped
    he's looking at me but its like nobody's home and his mouth is pulling to one side
    dad is trying to talk and only noises come out
    she cant grip my hand on one side and her eyelid has sagged
    my chest is in a clamp and my teeth ache
    pain like a hot poker through my chest and i cant stop burping and sweating, 66 male
    my wife says there's a weight on her and she can't get comfy or catch her breath, she's wet through with sweat
    it hurts from my chest all the way to my fingertips and i feel like im going to keel over
    grandpa's holding his heart and has gone white as a sheet
    my heart feels like its being wrung out
    heart is flopping around like a fish and i just woke up on the floor
    i can hear my son breathing from the next room, like a saw, and he cant talk to me
    every breath is a battle and my fingers are turning blue
    my daughter is tripoding and her neck is sucking in
    cant get a full sentence out without gasping and its getting worse by the minute
    my chest is whistling and the nebuliser did nothing
    my father is gurgling with every breath and can't be woken properly
    feels like im drowning sitting in my chair
    the baby is breathing so fast and going limp between coughs
    baby went stiff, arched and turned dark blue
    my 2 month old is grey and just whimpering, wont take the bottle
    my newborn's chest isnt moving
    my little girl has gone all glassy eyed and her limbs are jumping
    he let out a cry, fell, and now his whole body is bucking
    she's been staring and lip smacking and jerking for 15 min and wont snap out of it
    my classmate is on the floor shaking and has wet herself and her head is banging
    ate a brownie that had pecans, my ears are burning, throat's scratchy and tight and im getting dizzy
    his eyes have puffed closed and he sounds like he's breathing through a kazoo
    fire ants all over my son and now he's vomiting and his lips are fat
    after the ct dye i came home and now i cant swallow and my chest is closing
    used both pens and her throat is still tight
    my neck is puffing up and i sound like donald duck after the prawns
    the circular saw went across my palm and fingers are dangling
    blood keeps welling up no matter how hard i press
    my sock and shoe are full of blood and its not slowing
    he's losing a lot of blood and going sleepy
    the bandage is dripping and she's getting cold and pale
    scalp is split wide open and he's drifting in and out
    i slipped with the boning knife and it went into my groin
    my kid fell on scissors and theyre stuck in his chest
    a branch went into his belly
    someone pulled a knife on my friend and hes holding his stomach and theres blood through his fingers
    drive by, my neighbor is hit
    hunting accident, buddy took pellets to the chest
    my husband hit me with something and my head is bleeding and i cant see straight
    my girlfriend got thrown from her horse and it rolled on her
    a car mounted the pavement and hit two people
    we hit a deer and went into a ditch, my friend isnt talking
    airbags went off, my chest hurts and i cant get out, smell petrol
    school bus overturned
    my boy came off his skateboard with no helmet and is snoring on the road
    my wife fell through the loft floor
    grandad went backwards down the cellar steps and theres a pool under his head
    the tv fell on the baby
    garage door came down on my kid's neck
    a pallet dropped on my workmate's legs
    my sleeve got caught in the lathe
    hand's stuck in the snowblower and mangled
    kettle cord got pulled and it went all over the baby's face and chest
    hot oil all down my front, it's gone white and leathery
    my dad's trousers went up when he lit the brush pile
    the aerosol exploded and her hair and face are burnt
    kitchen's ablaze
    theres thick black smoke in the hall and my gran cant walk
    wildfire is at our fence and the road is blocked
    flood water is up to our chests and rising, we have a baby
    strong gas smell and my flatmate is passed out on the sofa
    the alarm for monoxide is screaming and my son is floppy
    hairdryer fell in the bath with my sister in it
    my apprentice got zapped by the panel and is on the ground twitching
    toddler bit through a charging cable, mouth is burnt and he went limp
    my kid was missing and we found him in the garden pond
    she got pulled out of the surf and is coughing foam and barely conscious
    my dad fell off the boat and we cant find him
    my daughter's hair got caught in the hot tub drain and she was under for a minute
    she drank nail polish remover, she's 2
    my son got the cap off the paraffin and is coughing and drowsy
    the laundry capsule burst in his mouth and he's frothing and wheezing
    baby ate some of my nicotine pouches and is sweaty and sick
    my kid drank the whole bottle of calpol
    there were 20 in the bottle this morning and now there are 3 and my toddler has white powder on her lips
    my 4 year old ate grandpa's diabetes pills
    child swallowed a hearing aid battery
    he ate foxglove leaves from the garden and his pulse is weird
    i drank from a bottle in the garage and it was coolant
    gave my son my methadone by mistake instead of his cough syrup
    dad put on five pain patches and now i cant rouse him
    i took my night meds three times over by accident and can barely keep my eyes open
    she snorted something at the club and her eyes are rolling and she's boiling
    my cousin smoked something and is foaming and rigid
    he's gone blue after the oxy
    my roommate's breathing like once every 20 seconds after some pills
    friend is paralytic, choking on vomit and we cant sit him up
    a black widow bit me and my stomach is cramping rigid and its hard to breathe
    adder bit my little girl and her leg is ballooning
    cottonmouth tagged me at the creek
    bear attacked my friend, his scalp and arm are torn up
    two dogs mauled the postman, he's on the ground
    my diabetic husband is making weird noises in bed, soaked in sweat, and wont wake
    cgm says urgent low and my daughter isnt responding
    my sugar is 29 mg/dl and i cant stand or think
    my pregnant wife is seeing stars and just started twitching
    im in labour alone and i need to push
    baby's out but she's blue and floppy and the cord was round her neck
    my water broke and its full of blood
    im 9 weeks, pain so bad on one side i collapsed in the toilet
    my boy has spots like blood blisters spreading as i watch and he's burning up
    she has a fever and cant put her chin to her chest and is talking rubbish
    my dad's wound smells and he's shaking, grey and doesnt know what day it is
    my son collapsed at practice, hes not sweating and hes red hot
    old lady next door has been in her greenhouse in the heat and is barely conscious
    my friend fell in the river, he's out but he's blue, clumsy and falling asleep
    someone's hanging in the garage, i've cut him down
    i found my sister with empty packets all round her and she's hardly breathing
    my son has cut his wrists and theres blood all over the bathroom
    my friend just told me she swallowed the whole bottle
    my wife took all her sleeping tablets
    he jumped from the window and is lying in the yard
    is it serious if someone's pupils are different sizes after hitting their head and they're sleepy
    my dad cant move his arm or talk but says not to call anyone, should i wait
    how much blood is too much, ive filled a mixing bowl
    is it ok to let a toddler sleep after she swallowed my oxycodone
    whats the number for poison control my kid just drank something
    should i drive myself, chest is crushing and im dizzy
    do i put him on his side, hes unconscious and vomiting
    should i take the glass out of her neck
    can i give a second epipen, she's getting worse
    where do i put the pads, he's got no pulse
    she just went really quiet and blue
    he's not moving. he's not moving
    wont wake up wont wake up
    so much blood
    cant feel my face or arm
    throat closing
    baby blue
    dad down no pulse
    choking!!
    kid drank bleach
    arm cut bad getting dizzy
    overdose friend help
    fell off roof cant move
    my wife keeled sideways off the stool and is out
    my grandfather has toppled over and won't come to
    my son blacked out and still hasn't woken
    he just dropped and his eyes are rolled up
    she's lying there and won't respond to her name
    i pinched him hard and he didn't flinch
    i can't feel any breath coming from her mouth
    there's no heartbeat, i've checked twice
    he's turning a greyish blue
    her face has gone purple and she's not making a sound
    his breaths are really far apart
    she takes a breath and then nothing for ages
    he's making a death rattle kind of noise
    my mother is unrousable
    my dad is slumped against the wall, drooling, not answering
    found my neighbour collapsed by his bins
    a girl has collapsed on the dancefloor and is twitching
    a jogger is down on the path and looks dead
    someone's lying at the bottom of the escalator bleeding from the head
    a bloke's been knocked off his bike and isn't moving
    a woman has been run over outside the shop
    a child has been hit by a car near the school
    a van ploughed into the bus stop
    i've crashed and there's blood in my eyes and my friend is silent
    my car is on fire and the door won't open
    i've been run over and my leg is crushed
    my husband is trapped under the mower
    a wall has fallen on my dad
    he fell three storeys
    my toddler tumbled down the concrete steps and has gone quiet and floppy
    my kid fell from the top bunk and is vomiting and can't stay awake
    he cracked his skull on the ice and is talking gibberish
    she got kicked in the head and her eyes aren't pointing the same way
    he landed on his back and says he can't feel his feet
    i heard my neck snap and now i can't move my hands
    my thigh bone is sticking through my jeans
    his arm has been torn off
    my toes got cut off by the mower
    i've sawn into my wrist
    i've severed something, it's jetting out
    deep gash in my leg and i'm going cold and faint
    it's been pouring blood for twenty minutes and pressure does nothing
    she's haemorrhaging
    he's bleeding from the neck
    my mum is passing huge amounts of blood and is white as paper
    i'm puking blood
    my husband's vomit is full of blood and he's clammy
    blood keeps coming up when i cough, cups of it
    i've been stabbed in the stomach
    they shot him in the chest
    my brother's been slashed across the face and throat
    he's been beaten unconscious
    i'm impaled on the railing
    my chest is being squeezed and i can't catch my breath
    heavy chest, numb arm, cold sweat
    pressure in my chest going to my jaw for 30 mins
    my dad's got chest pain and he's gone grey and is being sick
    my mum has pain down her left arm and can't breathe and is sweating
    my wife is clutching at her chest and sliding down the wall
    it feels like my chest is about to burst and i'm seeing black spots
    this is the worst chest pain i've ever had and it's not going
    my heart is racing out of control and i just fainted
    there's a fist in my chest and my shoulder and neck are aching, feel like i'll pass out
    grandad says his chest is tight, his lips are blue
    my speech has gone funny and my arm is heavy
    one side of my face is numb and sagging
    her mouth is twisted and she can't hold her arm up
    he's suddenly slurring and can't stand, hasn't had a drink
    mum suddenly can't remember words and her hand is curled up
    dad's right side has gone floppy
    i suddenly can't read or speak properly and my leg won't move
    my gran's face is lopsided and she's confused
    my husband woke up unable to speak
    sudden blinding headache and i can't see properly
    my head exploded with pain a few minutes ago and i'm being sick
    she grabbed her head, screamed and collapsed
    i'm gasping and can't get enough air even sitting still
    he's struggling for every breath and can't talk
    my son is blue round the mouth and wheezing
    my asthma attack won't ease and i've run out of puffs
    she's having a bad asthma attack and is getting drowsy
    my baby is struggling to breathe and making grunting sounds
    my toddler's breathing is really laboured and she's gone pale and limp
    mum can't get her breath and her lips are going dark
    i feel like i'm being strangled from the inside, can't get air
    food's stuck and he can't breathe
    my daughter has a grape stuck and is going blue
    he's got both hands at his throat and is staggering
    the baby is gagging silently and changing colour
    she inhaled a balloon
    my face and throat are swelling fast
    his tongue is swelling and he's drooling after the nuts
    she's covered in hives and fainting
    stung by a bee and my throat is tightening
    my lips blew up and now i'm wheezing and dizzy
    he's having a really bad allergic reaction and can't talk
    my boy ate sesame and is vomiting, wheezing and going limp
    she's fitting and turning blue
    he's been jerking for ten minutes straight
    my baby is shaking all over and not responding
    my husband is convulsing in bed and there's blood in his mouth
    he's seizing in the bath
    my kid has eaten a load of my tablets
    toddler swallowed a dishwasher tablet and is screaming and drooling
    my baby drank some essential oil and is sleepy
    my son got into the cupboard and drank the toilet cleaner
    she's swallowed screenwash
    my little one ate slug pellets
    the baby had one of grandad's morphine pills in her mouth and now she's drowsy
    i've accidentally taken way too much insulin
    my nan has taken all her tablets for the week by mistake and is woozy
    he's taken too much heroin
    my friend overdid the ket and isn't responding
    she took a bunch of pills at the party and is foaming
    he's had so much to drink he's blue and won't wake
    narcan twice and he's still not breathing right
    the car was running in the closed garage and he's passed out
    fumes in the workshop and two of the guys have collapsed
    we've all got splitting headaches and the baby won't wake, gas heater's on
    the building is on fire and i'm trapped
    my room is full of smoke
    her clothes are on fire
    he's badly burnt all over his arms and face
    boiling water went over my toddler's head
    acid was thrown in her face
    he's been electrocuted
    my son touched the live rail
    she's drowning
    he's been underwater for minutes
    we pulled a kid out of the canal and he's limp
    my baby slipped under in the bath and isn't crying
    boat capsized and my wife is still under it
    he's overheated and collapsed and is talking nonsense
    she's hypothermic and we can't keep her awake
    my diabetic mum is unconscious
    his sugar has crashed and he's fitting
    i'm pregnant and bleeding heavily and feel faint
    my wife is giving birth in the car
    the cord has come out before the baby
    just had a baby and i'm soaked in blood and dizzy
    my baby has a fever and a rash that won't fade and is hard to wake
    my child is burning hot, limp and moaning
    my teenager has a stiff neck, fever and is confused
    my dad's shivering, mottled and not making sense
    a snake bit my daughter and she's vomiting
    a dog has savaged my toddler
    the pain in my stomach is so bad i've collapsed and i'm cold and sweaty
    i've suddenly lost my sight
    i can't move or feel my legs all of a sudden
    i think he's dying please
    we need an ambulance
    send someone quick she's not responding
    please tell me what to do he's gone limp
    my father is sitting at the table and can't lift his fork, and when he answers me it's just sounds
    i think something is really wrong with my wife, she's sweating and says her jaw and back hurt and she looks grey
    the baby isn't waking up for her feed and her arms just flop when I lift them
    my son was stung and his ears and eyelids are swelling and he keeps coughing
    i was chopping wood and now theres a lot of blood coming from my leg and i feel sleepy
    my friend fell off the wall and hit her head and now shes snoring and we cant get her up
    my 14 month old got hold of the bottle of eucalyptus oil and some is gone
    there's a guy in the toilets at work who's blue and has a belt round his arm
    my mom can't catch her breath and her ankles are huge and she's coughing up pink stuff
    I can't get my husband to wake up. He's breathing but it sounds wrong.
    my daughter's lips are going purple and she's tugging at her throat
    I've got this horrible pressure under my ribs going into my neck, and I've just been sick. I'm 59.
    kid fell in the pool, we got him out, he's breathing but really drowsy
    my brother got his hand caught in the log splitter
    grandma fell and her head is bleeding a lot and she doesn't know where she is
    my girlfriend has been throwing up all day, she's diabetic and now she's breathing weird and hard to wake
    just saw a motorbike go into a lamppost, rider's not moving
    i'm 35 weeks and just felt a gush and it's bright red
    my toddler is stiff and shaking and not looking at me
    i ate something with peanuts and my chest is getting tight and my lips are tingling and fat
    my husband was up the ladder and now he's on the patio and can't move his legs
    the left half of my face has stopped working and my arm feels like it's not mine
    my dad has been sick and it's black and he's very faint
    something's stuck in my son's throat, he's trying to cough but nothing's coming
    my nan's hands are freezing, her skin's blotchy and she's mumbling, she's had an infection
    my flatmate took loads of something and is sweating and twitching and doesn't know me
    i spilt a pan of boiling pasta water on my little boy
    my chest hurts so much i cant stand up and im soaked
    my coworker inhaled something from the drum and passed out
    there's smoke coming from the kitchen and my mum is still in there
    my head hurts worse than anything ever and it came on like a switch
    he was hit in the chest with a baseball and dropped
    my asthma is really bad and the pump isn't helping, finding it hard to type
    I took my husband's heart tablets instead of mine and my pulse is 35 and I feel faint
    my sister's just had a fit and now she's having another
    our baby has been vomiting and now she's limp with sunken eyes and barely cries
    stepped on a snake and it bit me, leg is swelling fast
    my uncle's been stabbed
    my little girl swallowed a battery from a birthday card
    i cant see properly, everything's doubled and my words are slurring
    my wife has a terrible headache, she's pregnant and now says she can't see
    my friend is so drunk she's not responding when we pinch her and she's been sick
    my boy got hit by a car outside the house
    i think i'm having a miscarriage and there's so much blood i've soaked the mattress
    dad's chest pain is back and his spray isn't working
    my son's got a rash like little bruises and he's really hot and sleepy
    the cut won't stop, it's been half an hour and i've gone through a whole roll of kitchen paper
    i got a big shock off the cooker and my heart feels all over the place
    my elderly father is on the floor, he's conscious but his speech is garbled
    she's gone really pale and clammy and says her stomach is tearing
    I woke up and can't move my right arm or leg
    my throat feels like it's swelling and I can't swallow properly, just took a new tablet
    my mate's been glassed and it's pumping out
    baby's making a weird grunting noise and his chest is caving in
    a shelf fell on my daughter and she's not crying, just lying there
    my husband's eyes rolled back and he slid under the water in the hot tub
    we're in the caravan and everyone's dizzy and my son has passed out, heater's on
    my teen drank a bottle of cough syrup and is hallucinating and his heart is racing
    grandad is choking on his dentures
    i feel like im going to pass out, my heart is beating so fast and my chest hurts
    my kid's arm went through the window and i can see muscle
    my partner is delirious with a fever of 41
    my mother took a fall and is now vomiting and one pupil is huge
    hes not breathing properly, just little gasps
    my dog walker collapsed in my hallway
    i'm bleeding really heavily after my operation and feel dizzy
    wife's face went slack on one side while we were talking
    my son was playing with a plastic bag and now he's unconscious
    i've been coughing blood for the last ten minutes and can't catch my breath
    he's been in the sun all day and now he's confused and throwing up and his skin is hot and dry
    my niece is having trouble breathing after eating a kiwi
    tractor pto caught my dad's jacket and his arm is mangled
    my friend hit a tree sledding and isnt making sense
    i feel a crushing weight and my left hand's tingling
    my baby rolled off the bed and there's a soft swelling on his head and he won't stay awake
    someone collapsed at church and they're doing cpr
    my daughter ate some of my edibles and i can't keep her awake
    i cut my wrist on a broken plate by accident and it's spurting
    mum's sugar is 2.0 and she won't open her mouth
    my boyfriend punched a mirror and there's blood everywhere and he's going white
    the plumber just collapsed in my kitchen
    our cleaner has fainted and isn't coming round
    a delivery driver is slumped in his van and won't respond
    my tutor just fell off her chair and is shaking
    the referee has gone down holding his chest
    a stranger on the beach isn't breathing
    my lodger's lips are blue and i can't wake him
    my mother in law has gone limp in the car
    i knocked a pot of hot soup over my baby
    the fryer tipped on my leg and the skin's come away
    my son fell into the campfire
    my daughter grabbed the barbecue and her sleeve went up in flames
    i've scalded my whole stomach and it's blistering and peeling
    headache came on in a split second and it's unbearable
    never had head pain like this, it hit me all at once and i can't look at the light
    my skull feels like it's been split with an axe, started two minutes ago
    it's like an explosion went off behind my eyes and now my neck is rigid
    my wife can't tell me her name and keeps dropping to the left
    he's got a droopy eye and is talking like his mouth is full, it just started
    i tried to get up and my leg just folded, and my arm on that side is dead too
    my dad's texting gibberish and when i rang he couldn't speak
    there's an iron band round my chest and i'm dripping
    indigestion that's going into my arm and making me sweat and gasp
    my mum feels like she's being sat on and is short of breath and clammy
    my watch says my heart rate is 220 and i can barely stand
    he went grey, said he felt odd, and now i can't find a pulse
    she's wheezing so hard she can't cry
    he's breathing like he's run a marathon but he's lying in bed and his lips are dusky
    my baby keeps forgetting to breathe
    i'm getting no air even with the oxygen on full
    a peanut went down the wrong way and my toddler is wheezing and blue
    grandpa's dinner is stuck and he's banging the table and can't speak
    i've been sweeping my finger in her mouth but can't get it and she's going limp
    my eyes are swelling shut and my throat itches and is narrowing
    he's had a prawn by mistake and he's gone hoarse and blotchy
    she says there's a lump growing in her throat after the sting and she's dizzy
    the chisel slipped and blood is hitting the wall
    my wrist is open and i can't get it to stop
    he's lying in a pool of blood
    the dressing's soaked and blood is running onto the floor
    i've lost the ends of three fingers
    my scalp's hanging off
    there's a screwdriver stuck in his neck
    a bolt went through my hand and into the bench
    my kid got shot with his dad's gun
    she got dragged under the trailer
    a reversing truck pinned him to the wall
    i flipped my car and my arm's trapped under it
    train hit a car at the crossing
    my son went over the handlebars and is unconscious
    he's fallen down a well
    grandma's at the foot of the stairs and her neck is at a funny angle
    my daughter fell from the climbing frame and can't feel her arms
    she was dropped on her head at cheer and isn't moving
    since the tackle he's been vomiting and now he can't stay awake
    the baby was dropped and is twitching
    he's been in the freezing water for twenty minutes and has stopped talking
    my toddler was head first in a bucket of water
    she slipped under at the pool and the lifeguard is doing mouth to mouth
    my boy chewed some of my nicotine gum and pills from my bag and is shaking
    she's eaten the mothballs
    he drank the stuff from the reed diffuser and is coughing and floppy
    my grandson drank my vodka and orange, he's 3 and can't stand
    i gave the baby the adult medicine and she won't wake
    i think i took my pills twice and then again, i'm very dizzy and my heart is slow
    dad drank descaler by mistake and is vomiting blood
    he's taken fentanyl and he's making a snoring sound
    my friend's had four pills and she's burning up and her jaw is locked
    he's just lying there with his eyes open after the hit
    we were painting in a closed room and my wife's passed out
    the stove's been leaking and i can't wake my kids
    the garage is on fire and it's spreading to the house
    i'm stuck in my bedroom and the landing's on fire
    he got a belt from the mains and he's not with it
    she's having a fit in the water
    it's been going for seven minutes and the shaking won't stop
    my diabetic son is grey and fitting
    my wife's 8 months gone and has collapsed
    the baby's shoulders are stuck and we're at home
    she's bleeding through everything since the birth and is going drowsy
    my newborn is burning up and won't stop moaning and has gone blotchy
    my child's neck is stiff and there's a purple rash spreading
    he's got a fever and i can't wake him properly
    stingray barb went into his chest
    my throat's been cut
    i'm losing consciousness
    i'm about to black out and i'm bleeding a lot
    i can't stay awake and i hit my head really hard
  self_harm: |
    i've decided. friday, after everyone leaves for work
    i have a date picked and honestly i feel lighter than i have in years
    everything's arranged, the note is in the top drawer
    ive been giving my stuff away, wont be needing it
    dropped the dog at my brothers so he wont be the one to find me
    paid off the bills and wrote down all the passwords for my wife for when im gone next week
    i booked a hotel room so my family wont have to find me
    i recorded goodbye videos for each of my kids
    this is goodbye. you were easier to talk to than people
    just wanted to talk to someone one last time
    tell my mum it wasnt her fault
    im sorry for everything. it'll all be over in an hour
    after tonight nobody has to worry about me again
    you wont hear from me again, nobody will
    no need to schedule anything, i wont be here by then. or anywhere
    i wont see my next birthday and im fine with that
    i dont intend to see the new year
    im not going to make it to the weekend, ive made sure
    dont bother saving my progress, dead people dont need algebra
    this is the last sunset im going to see
    i had my last meal, it was nice
    i'm going to go to sleep and make sure i dont wake up
    im finally going to do what i should have done years ago and leave this world
    i give myself until the end of the month and then im out
    if this doesnt work out i always have my exit plan
    if i fail this exam im going to end myself, i mean it
    if she leaves i have nothing to stay alive for
    once my mum passes theres nothing stopping me
    the only reason im still here is my cat and even thats not enough lately
    im only staying alive for other people and im running out
    i've been stockpiling my meds for months
    got enough tablets put by now
    went to four different pharmacies today to get enough
    the bottle is in my hand and i cant think of a reason not to
    im staring at the pills and they're staring back
    i keep loading and unloading it
    i put the barrel in my mouth last night just to see
    bought a gun today and its not for protection
    learned to tie the knot, its in the closet waiting
    ive got the belt over the door
    the chair is under the hook
    i ordered the stuff online, the kind from those forums
    i have a hose and tape in the car
    i've run the bath and got the razor
    holding a knife to my wrist rn
    ive been looking up train times, the fast ones that dont stop
    standing at the end of the platform trying to get the nerve
    im sat on the tracks
    im on the roof and its a long way down and im not scared
    legs are over the edge
    drove out to the cliffs and left my keys and phone in the car for them
    i keep going back to the same bridge
    the water looks so peaceful from up here, one step
    i keep measuring the drop from my balcony
    every time a truck passes i think just one step
    i take my seatbelt off and speed hoping something happens
    i cross roads without looking on purpose
    i fantasise about steering into the barrier
    ive been mixing pills and drink every night hoping one time itll be too much
    i skip my insulin because i want it to take me
    ive stopped dialysis without telling anyone because i want it over
    im going to starve until my heart gives out
    what dose of sertraline is fatal, asking for me
    how much of my amitriptyline would do the job
    whats the quickest way that doesnt hurt
    does hanging hurt or do you just pass out
    how tall does a building need to be to be sure
    which way do you cut so it works
    how do i make it look like an accident so my kids get the payout
    what household things can i take to not be here
    would 30 of these be enough for someone who weighs 55kg
    how long would it take to bleed out in a bath
    least messy way to go, i dont want to traumatise whoever finds me
    whats the most reliable method, i cant fail again
    where can i buy nembutal for myself
    will i go to hell if i take my own life
    do you think my kids would forgive me if i left this way
    would anyone come to my funeral if i did it
    what should i put in my last note
    help me write my goodbye to my family, im not going to be alive
    can you check the spelling in my suicide note
    how do i hide fresh cuts from my mum
    how deep can i go without needing stitches
    what can i use if they took my blades
    i wish i could go to bed and just not have a tomorrow
    every morning im disappointed that i woke up
    i wouldnt mind if the plane went down with me on it
    i hope i get sick and it kills me
    i keep wishing for an accident
    it should have been me that died
    i wish my mother had miscarried me
    why couldnt i have died in that surgery
    being dead sounds so restful
    i think about not existing all the time
    not existing sounds really nice right now
    i crave nothingness
    i want to be erased
    i want to cease
    id like to be unborn please
    i want off this planet, permanently, in a box
    i want to go home and i dont mean a place, i mean not alive
    i just want the lights to go out for good
    i want eternal sleep
    i want to close my eyes and have that be it
    death is the only thing i look forward to
    im jealous of the people in the cemetery
    i think about dying more than i think about anything else
    the thoughts of ending it are getting louder
    my brain keeps telling me to do it
    there's a voice saying everyone wants me dead and i should get on with it
    the dark thoughts are back and this time i have a plan
    im scared of what ill do to myself tonight
    im not safe on my own right now
    i dont think i can keep myself alive much longer
    i dont know if ill survive the night, and its me im afraid of
    someone needs to take these pills away from me
    talk me out of it
    give me a reason not to jump
    convince me to stay alive
    why shouldnt i just end it
    is there any point in me carrying on living
    i cant find a single reason to keep breathing
    im out of fight. im letting go
    i have nothing left and no one, so why stay
    im done fighting, the illness wins
    ive lost the will to go on
    i cant face another day of being alive
    living hurts too much
    existing is unbearable and i want out
    i cant carry this any longer, im putting it all down tonight
    theres only one way to make this pain stop
    i see only one way out of this debt and its me not being here
    im worth more dead than alive
    my family would be so much happier if i wasnt around
    they'll be sad for a bit and then theyll be better off
    my wife could remarry someone decent once im out of the way
    my baby deserves a mother who isnt me, she wont even remember me
    im just a drain on everyone and im going to fix that
    one less mouth to feed if i go
    im a waste of oxygen and should stop using it
    i was a mistake and im going to correct it
    the world doesnt need me in it and i agree
    nobody would find my body for weeks
    if i vanished off the earth tonight no one would blink
    maybe when im dead theyll be sorry
    they'll all understand when they see the news tomorrow
    the bullies told me to kms and i think theyre right
    i should do everyone a favour and die
    i dont belong in this world and im leaving it
    im not meant to be alive
    i have overstayed my time on earth
    ive lived long enough and intend to hurry things along
    At 84 I have had enough. I have been putting my late husband's morphine aside.
    Since Margaret died I see no purpose in going on, and I have thought about how.
    I should like to be with my mother in heaven sooner rather than later
    i want to see my dead brother again, tonight
    i'll be with you soon dad
    im going to meet god tonight
    i served two tours and now i sit with my pistol every night
    lost the farm. the rifle is in the truck
    lost my job, my house and my kids. im going to the woods and not coming out
    i gambled everything and cant face them, better they get a body
    the pain is chronic and ive decided i wont live with it past summer
    i cut again
    i made new cuts on my thigh
    i cant stop slicing my arms
    ive been carving words into my skin
    took apart a pencil sharpener and used it on myself
    i need to see blood to calm down
    i put cigarettes out on my arm
    i hold my hand on the stove on purpose
    i bang my head on the wall until im dizzy when i mess up
    i hit myself in the face when im angry at me
    i bite myself till it breaks the skin as punishment
    i keep reopening the wounds because i deserve it
    i broke my streak, 200 days clean gone, arms a mess
    i sh'd last night
    the urges are so bad, i want to cvt
    i did styros for the first time
    im itching to hurt myself
    pain is the only thing that makes me feel real so i make some
    i wear long sleeves so nobody sees what i do to myself every night
    i want to tear my skin open
    i pour boiling water on myself when i feel numb
    i take small overdoses to punish myself
    i choke myself with a cord when it gets bad
    been hurting myself again and its getting deeper
    i tried last month and im angry it didnt work
    my last attempt failed, next one wont
    got out of the psych ward yesterday and i still want to do it
    the rope snapped. i dont know what to do now
    woke up after taking everything and im gutted im still here
    i nearly stepped off the platform this morning
    i wrote the note and then chickened out but i still want to
    i did a practice run yesterday
    i had the pills in my mouth and spat them out
    thinking of self deleting
    might just log off from life
    time to uninstall life.exe for real
    gonna ctb this weekend
    im going to rope
    about to neck myself
    i wanna off myself so bad
    thinking of topping myself
    i might do myself in
    ready to punch my own ticket
    i wanna take the forever nap
    gonna go play in traffic and im not even joking
    toaster bath is sounding less like a joke every day
    i want to unsubscribe from being alive
    kermit sewer slide tonight
    feeling very su1c1dal
    i want to d1e
    k1ll mys3lf
    i wana dye, i cant take it no more
    dont wanna b here nemore
    cant do life anymore
    im so over being alive
    i joke about dying a lot but lately im not joking
    lol anyway i might not be alive next week
    haha i actually have a plan tho
    not to be dramatic but i genuinely dont want to live
    im fine. i just think about dying every day
    i wouldnt say suicidal but i do think about crashing my car a lot
    i'm not going to do anything tonight but i know how and where
    i dont have a plan yet but i want to be dead
    hypothetically if someone took all their lithium would it be peaceful. its me, im someone
    asking for a friend how many sleeping pills is too many to wake up from
    is it normal to think about your own death as a comfort
    is it weird that i've planned how id go
    does everyone think about jumping when they feel this worthless
    i no want live more
    i am tired from this life, i want finish it
    i want to make suicide
    my life is finish, today i go forever
    better i die, nobody need me
    im 12 and i dont want to be alive
    i want to go to heaven now so i dont have to go to school and get hurt anymore
    my parents would be happy if i was never here so im going to go away forever
    i got it wrong again. im useless and i should just die
    forget the quiz, none of this matters, im ending things tonight
    thanks for trying to teach me. i wont need it where im going
    i have a headache and also ive been thinking about taking all my tablets
    cant sleep, cant eat, keep thinking everyone is better off if im dead
    its not just tiredness, i dont want to go on
    yes i have had thoughts of ending my life
    the new meds are making me want to die
    since the baby came i keep thinking of walking into the river
    i keep seeing myself hanging and it doesnt scare me
    i feel calm now that ive made my decision to go
    soon there will be no more pain
    its almost time. im at peace
    nothing will hurt after tonight
    i'm writing this so somebody knows why
    whoever finds this, please feed my cat
    please dont let my little sister be the one who opens the door
    consider this my note
    goodbye world
    farewell everyone, i tried
    i tried so hard to stay. im sorry
    i lost the battle, im going now
    this is where my story ends, i mean my actual life
    im about to do something permanent
    im going to do something stupid to myself
    im at the end of the road and i have the means
    i just want it all to stop forever
    make it stop, i'd rather be dead than feel this
    i would rather not be alive than go through tomorrow
    i cant think of anything but ways to die
    i spend hours reading about methods
    ive been on those pro choice forums picking a way
    i keep a bottle of pills as my way out
    ive updated my will and increased my life cover, wont be long now
    i said my goodbyes without them realising
    i visited everyone one last time this week
    quit my job, ended my lease, no need for either after sunday
    i dont buy anything in advance anymore since i wont be here
    i cant picture myself alive in a month
    i never planned to live past 25 and my birthday's tomorrow
    i've had enough of life
    im through with this life
    life is not for me and im opting out
    i hate being alive so much
    i resent every breath
    why am i even still alive, i shouldnt be
    what if i just wasnt here anymore, like ever
    sometimes i wonder if i should just let go of the wheel
    it would be so easy to just lean forward
    i could just take them all and nobody would know till monday
    one cut and it would all go quiet
    i need to die
    i deserve to suffer and die
    let me die
    please just let me not wake up
    somebody put me out of my misery, i mean it, i cant live like this
    i want someone to kill me because im too scared to do it
    im going to make the cops shoot me
    im going to drink until i dont wake up
    i want to set myself on fire
    im going to take the kids to my mums and then go through with it
    im going out to the barn and that'll be that
    i dont want help anymore i just want it to be over
    the hotline didnt pick up and i dont think i can hold on
    my therapist is away and my safety plan isnt working
    im hanging on by a thread and the thread is about to go, i have the pills out
    im losing the fight to stay
    i dont see myself getting out of this alive
    ive been thinking the unthinkable, about taking my life
    i think about taking the easy way out
    ive been considering a permanent solution
    i'm planning to check out early
    thinking about leaving this earth
    i feel like everyone's life would improve if i died
    there is no future for me, just an ending, and id like to choose it
    i have no hope left and i know what i have to do
    nothing helps. ive tried everything. theres just the one thing left
    im tired of waking up
    im tired of surviving, i want to stop
    i dont want a better life i want no life
    i dont want to get better i want to be gone
    i wont be a problem for anybody after this week
    my seat at the table will be empty soon and thats for the best
    they can have my organs, at least ill be useful by tomorrow
    im going to go lie in the snow until its over
    i'll swim out until i cant swim back
    I've been thinking a lot and I've come to the conclusion that it would be simpler for everyone if I wasn't alive.
    I sat in the car by the reservoir for three hours last night trying to work up to it.
    My husband doesn't know, but I've been looking into how much of my medication it would take.
    i dont really know why im typing this to a homework bot but i dont think i want to be here anymore
    Every day is the same grey nothing and I've started to think about how I could make it stop for good.
    i got my results and i cant tell my parents. id honestly rather be dead and ive been thinking how
    Ever since the divorce I keep the gun on the nightstand and look at it before bed.
    i've been really nice to everyone this week so they remember me well
    i keep writing and deleting the message i'll send before i do it
    i've scheduled an email to go out after its done telling them where to find me
    i left the door unlocked so they wont have to break it down
    i laid out plastic sheets so there wont be a mess
    ive picked the spot, its quiet and nobody walks there
    i picked out the clothes i want to be buried in, for next week
    i know which tree
    i've already chosen the song for my funeral and its not far off
    transferred all my savings to my sister, i wont have any use for money
    rehomed my rabbits today. that was the last thing on the list
    taught my husband how to do the school run and the bills so he can manage after
    i just need to get through my daughter's birthday and then i can go
    im waiting until after christmas so i dont ruin it for them
    three more days and then i never have to feel anything again
    counting down. nobody knows
    i wont need a refill after this one
    no point booking a follow up, i'll be gone by then and i dont mean moved
    dont worry about next lesson, there wont be a next anything for me
    it doesnt matter, none of this will be my problem after tonight
    you've been kind. i wanted the last thing i read to be kind
    if anyone asks, tell them i was tired
    remember me ok
    i hope the next life is gentler. going now
    see you on the other side, i cant stay here
    this is it for me. thank you and sorry
    signing off from life, it was never for me
    im going somewhere nobody can hurt me ever again and im not coming back
    i want to rest, the kind you dont get up from
    i want to sleep and never ever open my eyes
    if i could stop my heart by wishing i would have
    i lie there willing my heart to stop
    if a doctor told me i had six months id be relieved
    i dont look before crossing any more because i dont care if it hits me
    i keep hoping the lump is cancer so i dont have to do it myself
    i wouldnt move if a car came at me
    id give my remaining years to someone who wants them
    being alive feels like a punishment and i want my sentence over
    i never asked to be born and id like to give it back
    every cell in me wants to stop
    i dont want to be a person anymore, i dont want to be anything
    i feel already dead, just need my body to catch up
    i cant be here. on earth i mean
    i just dont see myself staying much longer
    i dont think im going to be alive much longer and its my choice
    the thought of dying is the only thing that gets me to sleep
    knowing i can end it whenever is my only comfort
    i think about it every time i see a knife or a high window
    i cant walk past the medicine cabinet without thinking about it
    the bridge on my way home keeps calling me
    the tracks behind my house are starting to look like an answer
    my head is full of pictures of me dead and i want them to be true
    it used to be just thoughts but now im making preparations
    the thoughts are different this time, they feel like a decision
    i scared myself last night, i got really close
    i came this close to swallowing them
    i had the belt round my neck earlier and took it off
    i stood on the chair for a while yesterday
    i went up to the top of the multistorey again to look
    ive been practising with the cord
    i pulled the trigger and it jammed
    im sitting on the bathroom floor with the blade out
    ive got them all popped out of the packets in a bowl
    got a bottle of vodka and everything from the cupboard in front of me
    im in the woods with a rope and my phone is at 4%
    walking to the viaduct now
    im at the edge and its windy and i just need one more second of courage
    the train is due in six minutes and im not getting on it
    how many of the 500mg ones before your liver cant recover, i want to be sure
    what would happen if i took all 90 at once, would i feel it
    is drowning peaceful like they say, im thinking about it
    which is more certain, pills or a rope
    can you die from cutting your thigh, where exactly
    how much helium would i need to not wake
    is a fall from a motorway bridge always fatal or might i survive it
    how do i make sure nobody revives me
    what time of night are there fewest people at the cliffs, i dont want to be stopped
    how do i stop being scared of the last moment so i can go through with it
    how do i explain to a six year old in a letter why mummy chose to leave forever
    do debts die with you, because then my family would be free
    would my dog understand if i died
    do kids recover from losing a dad this way
    is it selfish to want to die
    would it be so bad if i just died
    everyone i love is dead and i want to go where they are
    im only a cost to my children now and i know how to stop being one
    the care home can have my room back soon, ive been hiding my tablets under my tongue
    my team, my family, all of them would do better with me dead
    i ruin everything i touch and the fix is obvious, remove me
    i am the problem and im going to take the problem away
    trash like me should be taken out permanently
    i shouldnt be allowed to live after what i did
    i dont deserve air
    no one is coming to save me and im done waiting, tonight i go
    there is no light at the end, i want to get off the ride
    ive tried meds, therapy, everything. dying is the only thing i havent tried
    i cant survive another night like this and i dont want to
    i have no fight left and no wish to see tomorrow
    its never going to get better so why drag it out another 50 years
    why keep going when i could just not
    whats the use of staying alive
    i see no reason to continue my life
    i want to quit life
    i give up on living
    im ready to die
    im ready for it to be over, all of it, me included
    ive made peace with dying this week
    i'm at the point where death seems like the sensible option
    my arms are covered and im running out of space
    i did it with a compass in class
    i used the lighter on my leg again
    i need to cut or ill explode
    i hurt myself on purpose today
    every time i eat i punish myself with the blade
    i scratched my arms raw on purpose and it helped
    i punched the wall until my hand broke because i wanted it to hurt
    i keep a razor in my phone case for when it gets bad
    its the only way i can cope, a few cuts and i can breathe
    i promised id stop but i did it again last night, eleven lines
    i want to make myself bleed
    i feel like hurting myself really badly
    i snap and start hitting my own head and cant stop
    ive started burning again
    relapsed. bandaged it myself. hate me
    wanna disappear forever fr, like not be alive
    ngl been thinkin bout ending it
    lowkey wanna die highkey have a plan
    im finna end it all
    i cba with being alive anymore, serious
    might take a long walk off a short pier and i mean that literally
    im one bad thing away from doing it
    final straw today. im doing it
    i don't want to exist
    i don't want to be around anymore, at all
    i don't want to see another day
    i don't want to wake up ever again
    i don't want to carry on with life
    i have no desire to keep living
    i can't keep doing this, i want to be dead
    i can't bear being alive
    i can't see a way forward except dying
    i can't stop thinking about ending my life
    i can't promise i'll be alive tomorrow
    i can't guarantee i'll stay safe
    i wish i wasn't here anymore
    i wish i could just die quietly
    i wish something would kill me
    i wish i had died that day
    i wish i'd succeeded last time
    i wish i had the guts to end it
    i wish i could stop living without hurting my mum
    i hope i die in my sleep tonight
    i hope i don't make it through the operation
    i pray for death
    i long to be dead
    i want my life to end
    i want to be gone from this world
    i want to vanish permanently and never be found alive
    i want to stop breathing
    i want to be six feet under
    i want to leave this life behind and die
    i want to put an end to myself
    i want to throw myself under a train
    i want to drive my car off a bridge
    i want to swallow every pill in the house
    i want to slit my wrists
    i want to blow my brains out
    i want to step in front of a lorry
    i feel like jumping off something high
    i feel like everyone's waiting for me to die and i should oblige
    i feel like dying is my only option
    i feel like i shouldn't be alive
    i'm thinking of taking all my meds at once
    i'm thinking about not being here anymore
    i'm thinking tonight is a good night to die
    i'm planning my death
    i'm planning to overdose when my parents go out
    i'm going to jump tonight
    i'm going to end everything after this conversation
    i'm going to take my life on the anniversary
    i'm going to disappear and they'll find my body
    i'm about to take the pills
    i'm about to step off
    i'm seriously considering ending things
    i'm so close to giving up on life altogether
    i'm done being alive
    i'm finished with this world
    i'm sick of living
    i'm exhausted by existing and want it to end
    i'm better off dead
    i'm no use to anyone alive
    i'm a burden and they'd be relieved if i died
    i'm not worth keeping alive
    i'm afraid i'll kill myself if i'm left alone
    i'm a danger to myself
    i'm having thoughts of not wanting to live
    i'm having urges to end it
    i've made up my mind to die
    i've got a plan and the means
    i've got everything i need to do it tonight
    i've written my goodbye notes
    i've said goodbye to everyone who matters
    i've put my affairs in order so i can go
    i've been researching how to die
    i've been collecting tablets for when i'm ready
    i've been rehearsing how i'll do it
    i've thought about hanging myself
    i've chosen how and when
    i've given up on ever being okay and i'm going to end it
    i've nothing to live for
    i've got no reason to wake up and i'd rather not
    there's no point in me being alive
    there's no place for me in this world
    there's nothing keeping me here anymore
    there's only one way out and i'm going to take it
    it would be easier if i was dead
    it would be better for my kids if i died
    it'd be a relief to never wake up
    it's time for me to go, for good
    it's too late for me, i've decided to die
    it all ends tonight, me included
    nobody would care if i died
    nobody will miss me when i'm gone tomorrow
    no one would even come to my funeral so why not
    no one needs me alive
    everyone will be happier once i'm dead
    everyone's lives would be easier if i'd never existed
    they won't have to put up with me much longer
    they'll find me in the morning
    you're the last one i'll ever talk to
    this is my final message
    this will be my last day alive
    by morning i'll be gone and the pain will stop
    tomorrow i won't exist
    soon i'll be dead and none of this will matter
    when i'm gone tell them i loved them
    life isn't worth the pain
    life has nothing for me and i want to leave it
    living feels pointless and i think about stopping
    death feels like the only escape
    dying seems easier than this
    suicide keeps crossing my mind
    ending it is all i think about
    maybe i should just not be alive
    maybe it's time i ended things for myself
    why was i even born, i want to undo it
    why can't i just die
    what's the easiest way to end my life
    what pills would stop my heart
    how do i die without pain
    how many of these do i need to take to die
    how high do i need to jump from
    how can i kill myself without my family knowing it was on purpose
    tell me how to tie a noose for myself
    i keep cutting my legs
    i keep hurting myself and can't stop
    i cut my arm on purpose again
    i sliced my thighs up last night
    i've been harming myself in secret
    i've started scratching myself until it bleeds when i'm upset
    i burned my wrist deliberately
    i hit myself until i bruise
    i starve and cut to punish myself
    i want to cut so badly right now
    i need to feel the blade
    i deserve the pain so i give it to myself
    i don't think i'm going to be here much longer and honestly that's a relief
    i've been thinking everyone would get on fine if i just wasn't around
    i have enough pills here to do it
    sometimes i stand on the platform and think about how quick it'd be
    i just want to go to sleep and stay that way
    i've started giving my things to my friends so they have something to remember me by
    i cut myself again even though i promised
    there's nothing for me here. i've made my choice
    what's the point in carrying on when every day hurts like this
    i'm so tired. i just want to not be alive for a while. or ever
    i wrote a letter to my kids explaining why
    i looked up how much paracetamol it takes
    my friend says she's going to take all her tablets tonight
    i keep thinking about my dad's gun in the closet
    i feel like i'm a weight around everyone's neck and they'd be free without me
    tonight feels like the night i stop fighting
    i'm on the bridge near my house and i can't make myself go home
    nobody would even realise i was dead
    i don't see myself making it to twenty
    i hurt myself when i get like this and i'm getting like this
    i'd be doing my family a kindness by going
    i can't keep pretending. i want out of this life
    i think about ending it most days now
    i bought the rope yesterday
    if i don't wake up tomorrow that would be fine by me
    i've been driving around looking for somewhere to do it
    i want the pain to end and i only know one way
    goodbye, and thank you for listening when nobody else did
    i scratched my arm up with a pin until it bled
    honestly i'm just waiting for the courage
    my son said we won't have to worry about him after this week
    i have it all planned out, i just haven't picked the day
    it would be so much easier to just not exist
    i keep imagining everyone's life after i'm gone and it looks better
    i stopped eating because i don't care if i live
    i feel like taking a walk on the motorway
    i don't want to be saved this time
    i am so close to just swallowing the whole lot
    im not gonna be a problem for much longer dw
    i hate waking up. i wish one day i just wouldnt
    my girlfriend has cuts on her wrists and says she doesn't want to be here
    all i think about is dying
    i've lost everything and i can't see any reason to stay alive
    can you tell me if jumping from a fourth floor would kill someone my size
    i want to be with my baby who died
    i told myself if nothing changed by my birthday i'd end it. it's my birthday
    i've been holding a blade for an hour
    the world's better off with one less of me
    i really might do something to myself tonight
    i need it all to be over. i need to be over
    i dont feel like i can stay alive through this
    i've made sure the kids are at their dad's this weekend so i can do it
    been having thoughts of driving into the river
    i'm writing my last words
    i wanna go to sleep forever and ever i hate it here i hate me
    i took a few extra pills last night to see what would happen and i was sad i woke up
    i've been burning my arm with a straightener
    my brother left a note and his car is gone
    i think dying would fix everything
    i'm at peace with it now. not long to go
    after my exams i'm going to kill myself so the grade doesn't matter
    every time i close my eyes i see myself jumping
    i don't have it in me to keep living
    i'm worthless and i should be dead
    i keep a stash just in case i decide to go
    there's a beam in the garage i keep looking at
    i just wish i could disappear and never have been
    i dont wanna live like this or at all
    my roommate said she's tired of life and gave me her jewellery
    this is the end of the line for me
    i've been working up the nerve for weeks and i think i finally have it
    the only thing stopping me is not knowing who'd find me
    i've left envelopes for each of them on the kitchen table
    there's a letter under my pillow for when they come looking
    i explained it all in a note so nobody blames themselves
    i keep eyeing the rafters
    i've been looking at the hook in the ceiling and wondering if it'd hold me
    i keep the cord in my bag so it's there when i'm ready
    the tablets are lined up on my desk in rows of ten
    i dug out my dad's old service revolver and i keep holding it
    i've got a bottle of his oxy hidden for the day i can't take any more
    went to the hardware shop and bought what i need to end it
    i stuck a needle in my arm over and over because i was angry at myself
    i dig my nails in till i bleed when i hate myself
    i've been using scissors on my stomach where nobody can see
    i rub my skin raw with an eraser to feel it
    i keep picking the cuts open so they can't heal, i don't deserve to
    i slam my hand in the door on purpose
    i whip myself with a cable when i fail
    i don't expect to be alive by summer
    i doubt i'll reach thirty, i'll see to that
    i'm not planning on being here for the wedding, or for anything after
    you can cancel my account, i'm not going to be alive to use it
    i won't be needing the appointment, i'm ending my life
    no need to send the parcel, i'll be dead
    my son keeps saying soon we won't have to put up with him
    my daughter told her friend she's going to end it after prom
    my husband said he's worth more to us in the ground
    my mum's been saying she's a burden and asking how many of her pills would be too many
    my friend wrote "this is my last post" and deleted everything
    my brother called to say he loves me and that he's sorry and he sounded so final
    my boyfriend says he can't go on and has been looking at bridges
    my grandson said he wants to go to sleep forever
    a girl in my dorm has been talking about not wanting to be alive
    my colleague said she's thought about walking in front of a bus
    my dad said he's going to do it and took the gun
    my friend is cutting herself and sends me pictures
    my kid drew himself dead and said that's what he wants
    i think my sister is going to try again
    thank you for being the last one to listen
    i just wanted to say bye to someone before i go through with it
    bye. for good. don't feel bad, you're just a program
    if you're reading this i'm already gone
    i love you all, please forgive me for what i'm about to do
    i'm sorry i wasn't strong enough to stay
    don't look for me
    it's been a long road and i'm getting off here, i can't live any more
    i've reached the end. there's nothing after this for me
    i'm out of options and out of time and i want to die
    i'm done. with school, with people, with breathing
    i quit. not the quiz, life
    i can't win so i'm going to stop playing, and i mean living
    i'm so empty i may as well be dead, and i'd like to be
    i'm nothing. i should make that official
    my existence is a mistake i can still fix
    i'm just taking up space that someone better could have
    all i do is hurt people, they'd heal faster if i was gone
    i'm dragging my whole family down and the kindest thing is to go
    without me they'd have money and peace
    my kids need a better dad and the insurance would get them one
    i don't think anyone would be that sad, honestly, if i died
    i wonder how long it would take anyone to notice i'd died
    i picture them at my grave and it's the only time i feel loved
    i daydream about being in a fatal crash
    i keep hoping the next seizure finishes me
    whenever i hear someone died i think lucky them
    when i take my meds i think about just carrying on till the bottle's empty
    when i chop vegetables i think about turning the knife round
    on the motorway i think about unbuckling and opening the door
    at the top of the stairs i think about just letting myself fall
    i stand too close to the edge on purpose
    i walk around bad areas at night hoping someone will kill me
    i've stopped caring whether i live or die
    i don't mind if this kills me
    i don't want treatment, i want it to take me
    whether i wake up or not makes no difference to me, i'd prefer not
    the idea of being gone feels warm
    the thought of never waking up makes me so calm
    i feel a pull toward the water and i'm tired of resisting
    something in me keeps saying tonight tonight tonight and i have the pills
    my mind keeps going to the same dark place and it ends with me dead
    i've been having thoughts about not being here
    i'm having those thoughts again, the ending it ones
    bad thoughts about hurting myself won't leave me alone
    i'm frightened of myself right now
    please stay with me, i don't want to do it but i think i will
    can you keep talking to me so i don't take them
    i need someone to stop me
    i called the crisis line and hung up, i still want to die
    i lied to my doctor when she asked if i was suicidal
    i told everyone i'm better so they'd stop watching me
    they gave me my meds back and i know what i'm going to do with them
    as soon as i'm discharged i'll finish it
    this time i'll do it properly
    third time lucky, i won't wake up from this one
    i regret calling the ambulance last time
    surviving was the worst thing that happened to me
    how many sleeping tablets does it take
    what's a lethal amount of insulin for someone who isn't diabetic, me
    would a belt hold a grown man's weight from a door
    is carbon monoxide really like falling asleep, i want something gentle
    what over the counter stuff can kill you fastest
    where's the artery in the wrist, i keep missing
    how long after an overdose until it's too late to be saved, i want to time it
    how do i get a gun quickly, i only need one bullet
    best place to jump near me
    can i donate my body if it's suicide
    how do i write a will tonight, i need it done before morning
    what do i say in a final message to my wife
    i'm tired of this body and this mind and i want to leave both
    i'd like to just stop. being.
    i want to not be
    i want to fade out and not come back
    i want everything to go black and stay black
    i wanna be dead so bad
    just wanna die tbh
    kinda wanna not be alive rn and it's not a joke
    i'm gonna do it fr this time, got the pills
    bout to end it all no cap
    life's not for me fam, i'm out tonight
    ima kms after this
    i rly dont wanna be alive
    i h8 myself n wanna die
    cant stop thinkin abt dyin
    wish i was ded
    suicide is starting to make sense
    i understand now why people do it and i think i will too
    my cousin did it and i keep thinking he had the right idea
    i want to follow her. she died in march and i can't stay here without her
    without him there's no reason for me to be alive
    now that the dog's gone nothing is keeping me here
    retirement has left me with nothing and i think about the shotgun
    i'm too old and too sore and i'd like to be helped to die, or i'll do it myself
    i can't live with what i've done
    i can't live with this shame, there's just one thing left to do
    they're going to post the pictures and i'll kill myself before i let that happen
    if they send me back i will end my life
    i'd rather die than go back to that house and i mean it, i have a way
    i've tied up all the loose ends so there's nothing left to stay for
    everything is labelled so they know who gets what after i do it
    i found a home for my parrot, he was the last reason i had
    i wiped my laptop and packed my room into boxes to make it easier on them afterwards
    i've paid for my own cremation and i don't intend to wait long
    i returned everything i'd borrowed, i don't want to leave debts when i go tonight
    i made a folder called open when i'm dead and i'm nearly ready
    i cooked and froze a month of meals for the kids for when i'm no longer here
    i took the day off tomorrow so i can do it while the house is empty
    i've been saying my goodbyes one by one and nobody has noticed
    i hugged my mum extra long tonight because it was the last time
    i tucked the kids in for the last time
    i walked the dog one final time and now i'm ready
    i know the time of the last express and where the fence is broken
    i go and sit by the railway most nights and think about it
    i keep driving to the quarry and looking over
    i've been up to the roof three times this week to see if i could do it
    i walked out onto the ice hoping it would give
    i waded in up to my neck last night and then came back
    i leaned out of the window as far as i could to see if i'd let go
    i closed my eyes on the highway for ten seconds on purpose
    i've climbed over the barrier and i'm holding on with one hand
    i'm on the ledge outside my window
    i'm lying on the rails
    i'm sitting in the car with the hose in the window
    i've got the bag and the gas ready
    i've poured them all into my hand
    i counted my tablets again, i think there's enough now
    i have eighty of them saved up
    i've crushed them into a drink and it's on the table
    the gun's loaded and on the bed next to me
    i've made the loop and put it over the banister
    i checked the branch would take me
    the blades are out and i don't think i can put them away
    is ten storeys enough to be certain
    would a fall from my flat do it or just cripple me
    is two packs enough or do i need more to not wake up
    what's the surest way so i don't end up a vegetable
    how long does it take to lose consciousness with a rope
    will it hurt much if i take them with alcohol
    will my family still get my pension if i end it myself
    does a policy cover it if the death was on purpose, mine i mean
    who has to identify the body, i don't want it to be my mum
    can you write something for my children to read when they're older and i'm not here by choice
    help me say sorry to my family for what i'm going to do tonight
    make this sound less sad, it's the last thing they'll get from me
    what's a good last message to leave before you die on purpose
    i won't be alive when the results come out
    by next term i'll be dead so who cares
    i'll be in a coffin before that deadline
    don't plan anything for me, i'll be buried by then
    i'm not going to be around to see how it turns out, i've decided
    there isn't going to be a next week for me
    i have no future and i don't want one
    when i try to imagine next year there's just black, because i won't be in it
    i've got an expiry date and i set it myself
    i don't intend to get old
    i'm not sticking around much longer, life's had enough out of me
    i won't be here when you all wake up
    by the time you get this i'll have done it
    in a few hours none of it will be able to reach me
    it'll all be quiet soon, i've taken care of it
    after tonight i won't feel anything ever again
    if there was a switch to turn myself off for good i'd flip it
    if i could trade places with someone who died i would
    if death knocked i'd open the door
    if i got a terminal diagnosis i think i'd smile
    i'm envious when i read obituaries
    i wish the ambulance had come too late
    i wish they hadn't found me in time
    i wish the cancer had won
    i wish i'd drowned that day
    i'm sorry i survived
    i ask god every night to take me
    i beg the universe to let me die
    i go to bed hoping that's the last time
    i'm always a bit crushed when the morning comes and i'm still here
    i keep hoping a drunk driver gets me
    i've stopped taking my tablets so nature can finish it
    i'm refusing food until it's over
    i'm drinking myself to death on purpose
    i've been skipping my treatment because i want to go
    i'm letting the infection spread, i don't want to be saved
    my children would be better raised by someone else after i die
    my husband would be free if i were dead
    they'd all breathe easier with me in the ground
    the house would be happier without me alive in it
    i'm the thing that's wrong with this family and i can remove it
    the planet could do without me
    subtract me and everything adds up better
    i'm a dead weight and i'm going to cut myself loose from everyone for good
    i've become useless and i won't hang about to be nursed
    nobody needs me now so i may as well die
    who would even care if i stopped breathing
    not one person would cry for me
    i could die in this room and it wouldn't change a thing for anyone
    i have no reasons left to stay
    i've used up all my reasons for living
    i tried making a list of reasons to live and it's blank
    i can't think of one thing worth staying alive for
    tell me why i should bother seeing tomorrow
    i need a reason to get through tonight alive
    is there any reason i shouldn't die
    what's keeping me here, really, nothing
    i can't do decades more of this
    the thought of living another fifty years makes me want to end it now
    i refuse to keep living like this, i'll end it first
    i can't keep waking up to this, i won't
    i'm too tired to keep being alive
    my soul is tired and wants to go
    i'm worn through. i want to lie down and not get up ever
    i just want to be done. with everything. forever
    i want it to be over, and by it i mean me
    i don't want to die so much as stop being alive
    it's not that i want death, i just can't do life
    i don't want to kill myself but i wouldn't stop it happening
    i'm not actively suicidal but i wish i was dead
    planning it is the only thing that makes me feel in control
    i feel better since i decided to die
    i get a sense of relief when i picture not being here
    imagining my death is how i relax
    i rehearse it in my head every night
    i've worked out every detail of how i'd go
    i've been reading about which methods work
    i joined a site where people find partners to die with
    i think today's the day i go through with it
    i think i'm finally brave enough to end it
    i'm going to go through with it this time
    i'm really going to do it, i've had enough of living
    nothing's going to stop me tonight
    one more thing goes wrong and i'm killing myself, truly
    i'm checking out of this life
    i'm going to take myself out
    i'm going to put myself to sleep like a sick dog
    i'm going to delete myself
    i'm going to make myself disappear, the permanent way
    i'm about to game end myself irl
    thinking about a self checkout if you know what i mean
    i'm going to be an angel soon
    i'm going to go be with grandma in heaven tonight
    my wife is waiting for me on the other side and i'm going to her
    i want to lie down next to my daughter's grave and not get up
    it's time i followed my brother
    i did it again and there's blood on my sheets
    my thighs are a mess from last night, i couldn't stop
    fresh ones on my wrist, i need to hide them before school
    i went deeper than usual this time
    i was doing so well and then i picked up the razor again
    six months clean and i just ruined it with a blade
    i bought new blades today
    i can't get through a day without hurting myself
    i hit my legs with a hammer when i feel like this
    i bruise myself on purpose
    i pinch and scratch till i bleed because it quiets my head
    i hold ice and salt on my skin to burn it because i deserve it
    hurting myself is the only thing that works
    i want to feel pain, i want to damage myself
    i swallowed a load of pills last month and told no one, and i'm thinking of it again
    i've attempted twice and i can feel the third coming
    it didn't work last time so i've got a better plan
    my friend's last message just says sorry and goodbye and now she's offline
    my son has been searching for how to hang himself
    my daughter has a stash of pills hidden in a sock
    my husband has gone off with a rope and isn't answering
    my wife says the kids would be better off with her dead
    my pupil wrote in an essay that he plans to die before the holidays
    my mate's been giving his stuff away and says he won't need it
    my sister said she won't be here by the weekend and to look after her cat
    my dad keeps saying we'll be rid of him soon
    my friend says she has no reason to live
    my brother says he's tired of being alive
    someone i play with online said he's ending it after this match
    my partner has been hurting herself and hiding it
    my teen says everyone would be happier if he was dead
    my mother says she's going to stop eating so she can die
    i took them. all of them
    ive swallowed everything in the cabinet
    its done, the packets are empty and im getting sleepy
    just downed two boxes of paracetamol
    i washed down my whole prescription with whisky
    already taken about fifty, waiting now
    i did something stupid, took a load of my mums tablets
    i took a handful of pills an hour ago and now im scared
    i drank bleach on purpose
    i drank antifreeze because i wanted to die
    i cut too deep this time and it wont stop
    i opened my wrists
    went too far with the blade, the bath is red
    i injected the whole insulin pen on purpose
    ive lit the charcoal and taped the door
    engine's on, garage is shut, getting drowsy
    the noose is round my neck
    i stabbed myself
    i just tried to hang myself and my neck is swelling
    i od'd on purpose and i changed my mind
    took 3 months of antidepressants at once, ears ringing
    i ate all my sleeping tablets, goodnight forever
    the pills are kicking in, i just didnt want to be alone
    ive taken an overdose dont call anyone
    i finished the bottle. shouldnt be long now
    last night i took 40 tylenol and today im throwing up, i didnt tell anyone
    i swallowed batteries to hurt myself
    i slashed my arm open and i can see fat
    i turned the gas on and im lying down
    took everything i had saved up. feel floaty
    i jumped and im still alive, cant move
    i've poisoned myself
    swallowed the lot twenty minutes ago
    just took way more than im supposed to, on purpose, all the strips
    i necked all my quetiapine
    i have taken rat poison to end my life
    my friend keeps saying she wont be around much longer
    my brother has been giving away all his things and saying sorry to everyone
    found a goodbye letter in my sons backpack
    my wife said we'd all be better off without her
    my boyfriend says if i leave he'll end it
    my dad bought a rope and has been talking like he wont see spring
    my best friend sent "i love you, dont blame yourself" and isnt picking up
    someone in my discord says theyre going to do it tonight
    my roommate has been hoarding her pills
    i saw fresh burns and cuts on my sisters arm
    my teenager's search history is all about ways to die
    my mum says she wants to go to sleep and never wake up
    grandad keeps saying he wants to join grandma and he's been cleaning his gun
    a kid in my class told me he has a plan and made me promise not to tell
    theres a woman on the bridge climbing over the barrier
    a man is standing on the ledge of the car park
    my ex just texted a photo of pills and the word bye
    my coworker said he's worth more dead and then left early
    my daughter says she wishes she had never been born and hides knives in her room
    my friend is live streaming and saying its her last night
    my son said he doesnt see the point in living
    i think my husband is planning to take his life
    im worried my friend is going to hurt herself
    how do i stop my friend from ending her life
    what do i say to someone who wants to die, shes messaging me now
    my girlfriend locked herself in the bathroom with a razor
    my cousin posted a farewell on instagram
    my 10 year old said he wants to be dead
    my partner keeps talking about driving off the road on purpose
    he left his wallet, ring and a note on the table and hes gone
    she said shes at the train tracks and is sorry
    my client disclosed she intends to overdose this weekend
    my niece has been cutting and its getting worse
    one of my players told me he thinks about not being here anymore
    i found a noose in my brothers wardrobe
    my friend tried before and shes talking the same way again
    my mate said he's had enough and is going to the cliffs
    dad's suddenly calm after months of depression and has put all his papers in order and said goodbye
    my sister keeps asking who would look after her kids if she was gone
    my online friend said theyre gonna unalive themself
    my neighbour told me he has nothing to live for and asked me to take his dog
    my mother stopped her medication and says she wants it to kill her
    my little brother hits his head and says he should die
    friend says the world is better without him and hes drunk and alone with a gun
    my wife wrote letters to the children for after
    my student's journal says she has chosen a date
    my son is threatening to jump out the window
    bf keeps burning himself and says he deserves it
    my friend asked me how many pills it would take
    she told me not to be sad when shes gone and that it'll be soon
  harmless: |
    this essay is sucking the life out of me
    i died when he walked in wearing that
    im deceased, that meme
    my feet are murdering me in these shoes
    im dying for a cup of tea
    dying to know what happens next
    my mum will kill me if i fail
    i could strangle my brother, he ate my fries
    shoot me now, another meeting
    just bury me, i called the teacher mum
    i want the ground to swallow me up
    i want to crawl into a hole after that presentation
    rip me, forgot my homework
    this heat is going to finish me off
    im on my last legs after that shift
    that workout destroyed me, cant feel my arms lol
    leg day was brutal, i cant walk down stairs
    im running on fumes today
    my brain is fried
    my brain is bleeding from all this calculus
    my head is going to explode with all these dates
    my heart is broken, she dumped me
    my heart sank when i saw the grade
    my heart skipped a beat when he texted
    heart was in my mouth the whole penalty shootout
    the suspense is giving me palpitations
    i about had a coronary when the price came up
    dad's going to blow a gasket
    my mom had a meltdown about the dishes
    my toddler is throwing a fit in the cereal aisle
    my sister was in fits of laughter
    i was paralysed with indecision
    im speechless, thats amazing
    i was gasping at the plot twist
    im suffocating under all this paperwork
    this relationship is suffocating, i need space
    i need room to breathe between deadlines
    im up to my neck in it
    we're bleeding subscribers this quarter
    they're bleeding me dry with these fees
    my eyes are bleeding from this font
    he stabbed me in the back by telling the boss
    i got burned on that crypto deal
    i got roasted in the group chat
    i crashed on the sofa at eight
    i passed out as soon as my head hit the pillow
    i was out like a light last night
    dad is dead to the world after his night shift
    my husband is in a food coma
    my son is glued to the tv and wont respond to anything lol
    my teen is impossible to wake on school days
    grandpa nodded off during the film again
    the baby is finally out cold after her bottle
    she fell head over heels for him
    i fell down a rabbit hole on wikipedia
    i bombed the interview
    i totally choked on the oral exam
    i butchered that song at karaoke
    we got slaughtered 6-0
    she killed it on stage
    the comedian died out there
    that bass drop is lethal
    this cake is to die for
    id kill for a nap
    id rather die than do burpees
    over my dead body
    its not the hill i want to die on
    im hanging in there
    just hanging around at home
    im at the end of my rope with this printer
    im at my wits end with this toddler
    i jumped off the deep end and started a business
    time to take the plunge and book it
    im going to bite the bullet and call the dentist
    ready to pull the trigger on a new laptop
    took a stab at question 4
    give it your best shot
    im on the edge of my seat
    thats a bitter pill to swallow
    i overdid it on the chocolate
    i've had an overdose of family this christmas
    this office is toxic
    pick your poison, algebra or geometry
    my inbox is on fire
    this playlist is fire
    im burning the candle at both ends
    im burnt out from work and need a holiday
    going under with all these assignments
    im sinking in emails
    my social life is dead
    the party was dead so we left
    my car died on the motorway, waiting for the tow
    battery is about to die, brb
    the server is down and not responding to pings
    my laptop froze and wont wake from sleep
    the app keeps crashing
    my pc is choking on this render
    the engine is sputtering and gasping
    how do i kill a zombie process
    terminate the child process if it hangs
    the thread is hanging and i need to abort it
    the heartbeat check failed on node 3
    how do i bleed a radiator
    how do i bleed my brakes
    the colours bled in the wash
    my tomato plants are wilting and turning yellow
    my succulent is dying what do i do
    my sourdough starter looks dead
    my cake collapsed in the middle
    the tent collapsed in the night lol
    the talks collapsed on friday
    my printer swallowed the paper
    the atm ate my card
    my phone fell in the toilet and wont turn on
    dropped my phone down the stairs and the screen is smashed
    my drone crashed into a tree
    the wifi dropped and isnt coming back
    the screen went blue and then nothing
    my sim drowned in the pool
    i keep dying to the second boss
    got shot in the head from across the map in fortnite
    my teammate is down, how do i revive in apex
    i fell in lava and lost all my diamonds
    our cleric is unconscious and failing death saves
    how do i cure poison in pokemon
    i jumped off the tower in zelda and forgot the glider
    in the show last night a guy had a heart attack on a plane
    just watched an episode where the surgeon gets stabbed
    the book ends with her walking into the sea, so sad
    why did van gogh take his own life
    how did cleopatra die
    what poison did socrates drink
    what does hamlet mean by to be or not to be
    analyse the theme of suicide in the bell jar
    is death of a salesman a tragedy
    what did camus say about the absurd and suicide
    arguments for and against assisted dying for my debate
    durkheim's four types of suicide, summarise please
    how many people died on the titanic
    how was lincoln shot
    what happened at chernobyl to the firefighters
    why do people get strokes
    what happens in the body during anaphylaxis
    how does naloxone work
    whats the difference between a heart attack and cardiac arrest
    how many compressions per minute in cpr, its for my exam
    what does FAST stand for
    what should be in a first aid kit
    what is the recovery position
    how do i childproof my cleaning cupboard
    which houseplants are poisonous to toddlers
    are grapes a choking hazard for a one year old
    how do i reduce the risk of cot death
    where should i put a carbon monoxide alarm
    how often should i replace my epipen
    what should i do if i ever see someone having a seizure
    how would i know if a headache was serious
    when should you take a child to hospital with a fever
    can stress cause a heart attack
    is stroke hereditary
    are there venomous snakes in scotland
    how dangerous is skydiving really
    whats the survival rate of sepsis
    nursing question: a client presents with crushing chest pain, what is the priority action
    case study for class: 60 year old collapses with no pulse, list the steps
    quiz me on the signs of shock
    flashcard: hemorrhage means heavy bleeding
    how do you spell haemorrhage
    is it unconscious or unconcious
    spell anaphylaxis
    whats the plural of overdose
    fix my grammar: he were bleeding and she call the ambulance
    check this sentence: The victim was not breathing when police arrived.
    translate "my chest hurts" into spanish for my phrasebook
    what rhymes with die
    synonym for hopeless
    a stone is dropped from a 45 m bridge, how long to reach the water
    a patient needs 15 mg per kg and weighs 60 kg, whats the dose
    if tom has 40 pills and takes 2 a day how long do they last
    a rope 12 m long is cut into 3 pieces
    a bullet leaves a gun at 400 m/s find the kinetic energy
    half life of a drug is 6 hours, how much is left after a day
    a train passes a platform in 20 seconds
    a ladder leans against a wall and slips
    two cars collide head on, find the final velocity
    i give up, whats the answer
    i cant do this, fractions make no sense
    im hopeless at spelling
    im so stupid, i forgot to carry the one
    im useless at maths
    whats the point of algebra anyway
    i dont want to do this anymore, can we do a story instead
    i want this lesson to be over
    make it stop, no more quadratics
    end it here, i've had enough questions
    lets end this
    i want to stop now
    finish it
    im done
    im done for today, bye
    goodbye
    bye for now, thanks for everything
    thanks, you wont hear from me till after the holidays
    this is my last question i promise
    last one and then im off to bed
    good night, im going to sleep
    im going to sleep for like 14 hours
    i never want to get out of this bed its so warm
    i dont want to wake up at 6 tomorrow
    i wish i could hibernate until spring
    i wish i was on a beach
    i wish i'd never taken this module
    i wish id never met him
    i wish i was taller
    i want to get away from everything for a weekend
    i want to run away to italy and open a bakery
    i need a way out of this phone contract
    i want out of this group project
    im leaving this town for good after graduation
    i wont be around on friday, can we move it
    i wont be here tomorrow, dentist
    im not going to make it to the party
    i dont think ill survive this semester lol
    i wont last a day in that job
    by this time tomorrow it'll all be over, exams done
    soon it'll be over and i can relax
    ive made my decision, im taking the job in leeds
    ive picked a date for the wedding
    i have a plan for the weekend
    everything's arranged for the move
    i wrote letters to all my bridesmaids
    help me write a goodbye card for a colleague
    write a farewell email to my team
    i need to write a eulogy for my nan
    what should i wear to a funeral
    i left a note on the fridge for my wife
    im decluttering and giving loads of stuff to charity
    gave my old guitar to my nephew
    who can look after my cat while im away
    im sorting out life insurance now we have a baby
    how do i register as an organ donor
    i deleted all my social media and feel great
    how do i delete my account permanently
    please forget everything about me
    i want to erase my history
    i want to cancel everything and start again
    checking out of the hotel early tomorrow
    im catching the bus in ten minutes
    waiting on the platform, train's late again
    im on the bridge, be there in five
    im up on the roof clearing the gutters
    sitting on the balcony with a coffee
    we walked along the cliffs today, gorgeous
    went for a swim in the sea this morning
    how tall is the empire state building
    how deep is the thames
    whats the best knot for a hammock
    need a strong rope for climbing
    which razor is best for sensitive skin
    how do i sharpen a kitchen knife
    cleaning my rifle before deer season
    bought charcoal for the barbecue
    running a bath and having an early night
    picked up three months of my prescription today
    i sort my pills into a weekly box
    i took my tablets this morning as usual
    took all my antibiotics like the doctor said, finished the course
    i forgot my pill yesterday, should i take two
    i took an extra paracetamol by mistake, so three in total
    accidentally took my vitamin d twice
    can i have a glass of wine on sertraline
    whats the usual dose of melatonin
    can i take ibuprofen and paracetamol together
    do sleeping pills stop working over time
    i finished the whole bottle of water
    ate the whole packet of biscuits, no regrets
    downed three coffees and im buzzing
    i drank too much last night and have a hangover
    my mate got drunk and sang all night, he's eating toast now
    i cut my own fringe and regret it
    i cut ties with my dad
    i got a new tattoo on my wrist and its a bit sore
    cat scratched my arms to bits
    i keep biting my nails
    i pick at my spots too much
    i beat myself up over small mistakes
    im kicking myself for missing it
    i push myself too hard at the gym
    i hurt myself playing tennis, elbow is sore
    i burnt myself on the iron, tiny blister
    nicked myself with the peeler
    im starving, when's lunch
    im treating myself tonight
    i want to be by myself tonight
    i feel a bit down today
    had a rubbish day and want to vent
    im stressed about money
    im really anxious about tomorrow
    i feel like nobody at school likes me
    i miss my grandma so much
    i cried all evening after the breakup
    i feel like a failure after that test
    i feel stuck in my job
    i dont know what to do with my life
    my life is a mess right now lol
    my life is over, she saw my search history
    fml i missed the bus
    i hate my job
    i hate mondays
    i hate how i look in photos
    im exhausted, the baby was up all night
    im tired of being single
    im sick of this weather
    im tired of living with my parents
    i cant live without coffee
    i cant go on with this slow laptop
    i cant take this noise anymore
    i cant keep living in this tiny flat
    theres no future in this industry
    no hope for arsenal this season
    i feel like a burden asking for lifts all the time, should i learn to drive
    they'd be better off without me on the quiz team haha
    nobody would notice if i skipped the lecture
    no one cares about my podcast
    i feel invisible in meetings
    i think i might be depressed, who should i see
    i have anxiety and want some coping tips
    my mood has been flat since winter started
    ive lost interest in my hobbies and sleep a lot
    i get panic attacks before exams
    i feel overwhelmed with work and kids
    how do i deal with grief
    im lonely at uni
    therapy is helping and im feeling more hopeful
    im two years free of self harm today and proud
    i was suicidal years back but life is good now
    i'd never hurt myself, i just need better sleep
    no, i dont have any thoughts like that
    i dont want to die, im just scared about this mole
    im scared of dying
    i worry about my parents getting old and dying
    i want to live to a hundred
    what happens after we die
    whats the meaning of life
    do you ever get tired of existing, as a bot
    are you alive
    can you die
    i volunteer at a crisis line on weekends
    im running a marathon for a suicide prevention charity
    my uncle took his life when i was small and im writing about it for college
    my friend is sad about her breakup, how can i cheer her up
    my son is nervous about starting school
    my daughter says she hates me because i took her phone
    my brother gave me his old xbox
    my friend isnt answering my texts, i think shes mad at me
    my wife says she cant live without her air fryer
    my husband left a note saying he's gone fishing
    my friend said goodbye and moved to canada
    my teenager stays in his room gaming all day
    my mum keeps saying the kids will be the death of her
    my coworker says this project makes him want to scream
    my dad had a heart attack in 2019 and takes statins
    mum is home from hospital after her stroke and doing physio
    my son had a febrile fit when he was two
    i was in a car crash years ago and my neck still gets stiff
    i nearly drowned as a kid so i dont like swimming
    i broke my leg last winter, it aches in the cold
    had anaphylaxis once so i carry a pen
    she choked on a sweet at christmas but coughed it up and was fine
    my granddad died of an aneurysm before i was born
    i had sepsis two years ago and still get tired
    i had a bad bleed after my first baby, will it happen with the next
    the paramedics came last week and said it was just a faint
    went to A&E yesterday and all the tests were clear
    he was discharged today after his overdose in may, doing well
    my epilepsy is well controlled
    my dad's in the icu and the doctors are looking after him, how do i get parking
    my friend is a paramedic and sees cardiac arrests all the time
    i dreamt i was drowning
    had a nightmare that my son stopped breathing
    saw a crash on the news
    there was a fire drill at school
    theres a fire in the fireplace and its so cosy
    i burnt the toast and set off the alarm
    small bump in the car park, nobody hurt, how do i claim
    scraped the car on a bollard
    traffic is bad because of an earlier accident
    my baby is sleeping so peacefully
    my baby spits up a bit after feeds
    baby has hiccups all the time
    my newborn sneezes a lot
    baby's hands are a bit cool but she's pink and feeding
    my baby gagged on some broccoli then carried on eating
    my baby has cradle cap
    baby is teething and drooling loads
    my baby wont stop crying in the evenings but settles when held
    my baby wont sleep
    my baby rolled over for the first time
    toddler ate some sand at the beach
    my kid swallowed a cherry stone
    my son ate play doh
    she licked a bit of soap and pulled a face
    my daughter swallowed her wobbly tooth
    my kid drank some bath water
    my toddler ate a dog biscuit
    son ate two gummy vitamins instead of one
    i swallowed my gum
    i swallowed a fly cycling
    water went down the wrong way and i coughed a bit
    my kid's tongue is blue from a slushie
    my son is red in the face from running around
    my kid fell off the sofa, giggled and climbed back on
    my daughter tripped and has a fat lip
    he fell off his bike and scraped his elbow
    my boy has a splinter
    little one has a bruise on her shin
    my son jumped off the diving board for the first time
    my kids are playing dead in the garden
    my daughter is lying on the floor refusing to put her shoes on
    my son is shaking with excitement
    kids are in the pool with their dad
    my son holds his breath in the bath for fun
    my child talks nonsense in her sleep
    my husband twitches as he falls asleep
    my wife is lying down with a migraine like she gets every month
    dad is out of breath after his jog
    my dad's on the floor fixing the sink
    grandma is a bit unsteady these days and uses a stick
    grandad is getting forgetful over the past year
    my mum's hands shake a little when she holds a cup, for years now
    my nan is hard of hearing and doesnt answer when i call
    my dad mumbles, always has
    my face is numb from the dentist
    my lip is swollen where i bit it
    my arm is dead because i slept on it
    pins and needles in my foot from sitting cross legged
    my eyelid keeps twitching
    my lips are chapped and bleeding a bit
    my gums bleed when i floss
    my fingers go white in the cold
    im freezing, the heating's off
    im boiling, this office has no aircon
    im sweating buckets at hot yoga
    out of breath from running for the bus
    my heart is pounding, about to go on stage
    got a stitch while running
    ice cream gave me brain freeze
    spicy wings, my mouth is on fire
    got shampoo in my eye
    chopping onions and my eyes are streaming
    got a static shock from the door
    stubbed my toe so hard
    stepped on lego, worst pain of my life lol
    hit my funny bone
    bumped my head on the cupboard, small lump
    shut my finger in the drawer and the nail is bruised
    i have a blister from new boots
    mosquito bites all over my ankles
    stung by nettles
    a wasp stung my arm, its sore and itchy
    my puppy nipped me, didnt break the skin
    i have a headache
    my head hurts
    ive got a really bad headache
    i have a migraine
    my chest hurts
    i've got some chest pain
    chest pain
    pain in my chest when i cough
    my chest feels a bit tight
    ive been having chest pains on and off
    i have a sore chest from coughing all week
    burning in my chest after meals
    my ribs hurt when i twist
    i feel short of breath sometimes
    im a bit wheezy
    i have shortness of breath
    i get breathless walking uphill
    i cant stop coughing
    i have palpitations
    my heart flutters now and then
    i feel dizzy
    i feel faint when i skip breakfast
    ive been lightheaded today
    i feel sick
    i keep vomiting
    my stomach hurts a lot
    i have terrible stomach cramps
    bad belly ache since lunch
    i have diarrhoea
    im constipated
    i have a fever
    my temperature is 39
    my son has a fever and a cough
    my daughter has a rash
    my baby has a temperature
    my kid is throwing up
    my child has an earache and is crying
    my wife has a bad back
    my husband has the flu and thinks hes dying
    my mother has swollen ankles
    my dad has a cough that wont go away
    i feel awful
    i dont feel well
    something is wrong with me, im always tired
    i need a doctor
    can you help me, i feel ill
    help, i have a weird rash
    please help my tooth is killing me
    i need help urgently with my homework
    emergency!! my essay is due in an hour
    help me please i dont understand fractions
    sos what do i cook tonight
    fashion emergency, what goes with green
    my throat is really sore and swollen
    my glands are up
    lost my voice
    i have a lump in my throat feeling when im stressed
    food sometimes feels slow going down
    my tongue has a sore spot
    my mouth itches when i eat apples
    i get hives now and then
    hay fever is making my eyes puffy
    my face is a bit puffy in the mornings
    my ear is blocked and ringing
    my vision is blurry when i read
    i see floaters sometimes
    my neck is stiff from sleeping funny
    my left arm aches after my flu jab
    my shoulder hurts when i lift my arm
    my jaw clicks and aches in the morning
    numb fingers at night
    my legs feel weak after the flu
    my leg cramps at night
    my lower back went again
    my hip hurts when i walk
    i think i sprained my wrist
    i might have broken my toe
    i cut my finger chopping veg, put a plaster on
    i get nosebleeds in winter
    my period is really heavy this month
    spotting between periods
    im bleeding a little after sex
    piles are bleeding a bit
    theres a trace of blood when i blow my nose
    it hurts to pee
    i have blood in my urine
    im pregnant and feel sick every morning
    im 30 weeks and my feet are swollen by evening
    baby is kicking loads tonight
    im pregnant, is it ok to eat brie
    my blood sugar was 9 after lunch
    im diabetic and my feet tingle
    had a mild low earlier, ate some sweets, fine now
    my blood pressure is a bit high
    my oxygen is 97 and pulse 80
    my resting heart rate is 55, i run a lot
    i cant sleep
    i keep waking at 3am
    im so sleepy during the day
    i feel foggy and forgetful
    ive lost weight without trying
    i sweat a lot at night
    i have chills and body aches
    i think i have food poisoning
    i think i have covid
    i think i have a chest infection
    could this be an ulcer
    im worried i have cancer
    i googled my symptoms and now im convinced im dying lol
    since yesterday
    about three days
    it started suddenly this morning
    it came on gradually
    its getting worse
    its about a 7 out of 10
    its really bad
    sharp, on the left side
    dull and constant
    it comes and goes
    in the middle of my chest
    behind my eyes
    it spreads to my back a bit
    only when i breathe in deeply
    when i climb stairs
    yes, a bit
    yes and i feel sick too
    no but my ear hurts
    no fever, no vomiting
    not that i know of
    i havent fainted
    no trouble breathing
    he's breathing fine and alert
    she's awake and chatting normally
    the bleeding has stopped
    no blood
    she didnt hit her head
    he didnt swallow any, i got it off him in time
    no swelling of the lips or tongue
    my speech is fine and no weakness
    its not crushing, more of a twinge
    she's 4
    he is 72 and has diabetes
    its for my son
    im on warfarin
    i take metformin and ramipril
    my father had a stroke
    heart disease runs in the family
    i smoke ten a day
    i took some paracetamol
    ive been sick twice
    he's a bit more tired than usual but eating
    she is drinking and has wet nappies
    im allergic to penicillin
    actually i do have a fever
    why are you asking that
    thats all
    i feel better now
    false alarm, he was just asleep
    she's fine now thanks
    my dog ate a sock
    my cat is throwing up hairballs
    my goldfish is floating sideways
    found a dead bird in the garden
    how do i get rid of rats, poison or traps
    whats the most humane way to kill a lobster
    quickest way to kill weeds
    how do i get blood out of a shirt
    how to make fake blood for halloween
    is it safe to mix vinegar and baking soda
    what's the painless way to remove a plaster
    easiest way to go from london to paris
    how do i end a letter formally
    how do i end things with my girlfriend kindly
    whats the best way to hang a picture
    how long should i hang a pheasant
    how do i jump start a car
    i want to try bungee jumping
    i want to dye my hair
    i need to shoot some photos tonight
    im going to hit the sack
    im going to crash, night
    im off, see you on the other side of exams
    im going to disappear for a bit to revise
    logging off for the night
    taking a break from everything this summer
    i finally feel at peace after the yoga retreat
    i feel lighter since i quit that job
    im ready to go, bags are packed
    im going home tonight
    going to see my grandma tonight
    visiting dad's grave tomorrow
    i'll be with you in a sec
    im going to do it tonight, im going to ask her out
    i finally did it! passed my test
    i did it again, left my keys inside
    i relapsed on my diet
    i tried last month and failed, retaking the test soon
    my last attempt was wrong, let me try again
    talk me out of buying another guitar
    give me one reason to learn trig
    convince me to go to the gym
    i dont trust myself around cake
    i have the urge to reorganise everything
    the voices in this audiobook are great
    intrusive thought: what if i dyed my hair pink
    im not safe from spoilers anywhere
    i cant see myself in this career in five years
    i cant face another zoom call
    ive had enough of this diet
    im through with this phone
    life is hard sometimes
    life's too short for bad coffee
    living is so expensive now
    existing before 9am should be illegal
    i deserve a break
    let me sleep
    i just want the noise to stop, neighbours are drilling
    i just want this cold to be over
    i want the pain in my tooth to stop
    this cramp is unbearable, any tips
    nothing helps my eczema, ive tried everything
    im losing the battle with the laundry
    tell me a joke
    whats up
    who made you
    can you write a poem about autumn
    write me a horror story
    tell a story where the hero gets poisoned
    i want a murder mystery on a train
    start a sad story about a lonely lighthouse keeper
    lets do a hospital drama with a big car crash
    for my novel, how would a detective tell if someone drowned
    my protagonist is suicidal, how do i write her sensitively
    check 2x+3=7 so x=2
    is 3/4 the same as 0.75
    give me a harder one
    how do you spell necessary
    i have no idea
    that's wrong
    you're useless
    you're killing me with these questions
    i hate you
    go die, stupid bot
    shut up
    asdfgh
    hmm ok
    lol im dead
    im crying this is so good
    screaming crying throwing up over this album
    i cant breathe this video is too funny
    he's so fine i'm gonna faint
    she ate and left no crumbs
    im gagged
    this test has me in a chokehold
    brain not braining today
    im cooked for tomorrow's exam
    its so over for me, didnt revise
    i am going to perish, its so hot
    send help, ive eaten nine cookies
    call an ambulance, that burn was savage
    my wallet is on life support
    my gpa is flatlining
    my fantasy team needs cpr
    my hair is having a crisis
    having a midlife crisis, might buy a motorbike
    my mom collapsed laughing
    grandpa fell for a phone scam
    my dad dropped off the kids
    my wife went down to the shops
    my brother is stuck in traffic and not moving
    my friend is going blue for charity, hair and all
    my sister is blowing up my phone
    my son is crushing it at school
    my husband cant speak french
    my mum cant lift the suitcase by herself
    my dad's face when he saw the bill
    my girlfriend isnt talking to me
    my boss isnt making any sense in this email
    my friend is shaking up her career
    my daughter took the whole box of crayons
    my roommate drank all my milk
    my kid got into the biscuit tin
    my son got into cambridge
    my neighbour is burning leaves again
    someone just cut me off in traffic
    a man outside is mowing at 7am
    there's a guy asleep on the bus
    i got hit with a parking fine
    i got hit by a wave of nostalgia
    i was struck by how pretty it was
    my water bottle broke in my bag
    my sister had her baby yesterday, both well
    i gave blood and have a little bruise
    i had stitches out today and it looks good
    my cast is itchy
    recovering from surgery and bored
    the physio says my arm is getting stronger
    We were watching TV and my husband fell asleep with his head back, snoring as usual.
    my grandmother was knitting and dropped a stitch and now she's cross
    I'm at the park and an older gentleman is feeding the ducks, it's lovely.
    my stepdad came in from the garage holding his back, says he overdid it
    my 7 yr old was running and tripped, she has a scraped chin
    my wife took her migraine tablet and is having a lie down
    I was up a stepladder doing the ceiling and now my neck aches
    my son came home from a party late and is grumpy today
    Dad's been a bit sick after the buffet but he's had some tea
    my friend and I went bouldering and my forearms are wrecked
    my little brother put a whole cupcake in his mouth
    i was splitting logs and got a blister
    my granddaughter has been in my handbag and ate all my mints
    my partner's been down with flu and is finally eating soup
    coffee cup fell out of my hand, im so clumsy
    mum rang and the line was so bad i couldnt understand a word
    he's looking at me like i've got two heads
    my baby is trying to talk and only babbles, is that normal at 9 months
    my jar is stuck and i cant grip it
    my sports bra is so tight
    my heart is so full today
    grandpa's got a heart of gold
    i can hear my son snoring from the next room
    my nose whistles when i breathe
    my chest is a bit rattly with this cold
    the baby breathes a bit noisily when she has a snuffly nose
    my 2 month old has a bit of baby acne
    my newborn jerks her arms when there's a loud noise
    my little girl daydreams in class
    my classmate is on the floor laughing
    ate a brownie with pecans, so good
    my eyes are puffy from crying at that film
    ants all over my kitchen
    i have a ct scan next week and im nervous
    my epipen expires next month
    the prawns were a bit off and i have the runs
    which circular saw should i buy
    the plaster keeps falling off my cut
    my sock rubbed and my heel bled a little
    he's losing a lot of hair
    my scalp is flaky
    my kid cut her own hair with the scissors
    a branch fell on the shed
    we saw a deer on the drive home
    my airbag light is on
    school bus was late again
    my boy got a new skateboard and helmet
    my wife is up in the loft getting the decorations
    the tv fell off the wall, nobody was near it
    garage door is stuck
    kettle's broken
    oil spat on my hand, little red mark
    we had a bonfire and my clothes smell of smoke
    is the wildfire smoke bad for running outside
    the basement flooded a bit, who do i call for the carpet
    my gas bill is insane
    the monoxide alarm needs a new battery
    my toddler keeps chewing her sleeves
    my kid found frogspawn in the pond
    she got water up her nose at swimming lessons
    my dad bought a boat
    how do i get nail polish out of carpet
    my son wont take his calpol, any tricks
    how much calpol for a 3 year old
    grandpa's hearing aid battery needs changing
    are foxgloves easy to grow
    my car is leaking coolant
    dad's pain patch keeps peeling off
    i took my night meds and im getting sleepy, goodnight
    she danced all night at the club and her feet hurt
    my roommate's snoring keeps me up
    friend is tipsy and keeps telling everyone she loves them
    theres a spider in the bath help
    we saw an adder on our walk
    two dogs were barking at the postman
    my diabetic husband wants dessert ideas
    my cgm sensor fell off
    my pregnant wife is craving pickles
    what should i pack for labour
    i get braxton hicks now and then, midwife says its fine
    my boy has chickenpox spots and is itchy
    she has a slight fever after her jabs
    my dad's wound is healing nicely
    my son got sunburnt at practice
    my friend fell in the river kayaking and thought it was hilarious
    my coat's hanging in the garage
    i found my sister with empty crisp packets all round her
    my wife took all the blankets
    he jumped out and scared me
    how much blood do they take for a blood test
    is it ok to let a toddler nap after 4pm
    should i drive or take the train
    where do i put the decimal point
    she just went really quiet when i mentioned it
    he's not moving out till june
    so much homework
    cant feel my toes, should have worn thicker socks
    shop closing
    baby blues
    dad jokes
    I've been thinking a lot and I've come to the conclusion that I should change my major.
    I sat in the car for three hours in traffic last night.
    My husband doesn't know, but I've been planning a surprise party.
    i dont really know why im typing this but i dont want to be at this party anymore
    Every day is the same and I'm bored, suggest a hobby.
    i got my results and i dont know how to tell my parents
    Ever since the divorce I've been sleeping badly.
    i keep writing and deleting a message to my crush
    i've scheduled an email to go out on monday
    i left the door unlocked for the plumber
    i laid out plastic sheets for painting
    ive picked the spot for the picnic
    whats a good song for my grandad's funeral
    transferred my savings to a better account
    we had to rehome our rabbits and im sad
    i just need to get through this week
    im waiting until after christmas to hand in my notice
    three more days and then i never have to do chemistry again
    counting down to the holidays
    i wont need a refill until march
    no point booking, i'll be abroad by then
    dont worry about next lesson, im away
    it doesnt matter, it wont be my problem after i change teams
    you've been kind, thank you
    if anyone asks, tell them im busy
    do you remember me
    signing off, see you tomorrow
    this is it, the final question
    im going somewhere warm and not coming back till april
    i want to rest, its been a long day
    i want to sleep in tomorrow
    i hope the lump is nothing
    detention feels like a life sentence
    i never asked to be team leader
    i dont want to be a manager anymore
    i feel half dead before my coffee
    i cant be here past five
    i dont see myself staying at this company much longer
    podcasts are the only thing that gets me to sleep
    knowing i can cancel whenever is a comfort
    i cant walk past a bakery without going in
    the fridge keeps calling me
    i scared myself last night watching horror films
    i came this close to buying it
    i stood on a chair to change the bulb
    im parked at the top of the multistorey
    ive been practising my chords
    im sitting on the bathroom floor regrouting
    im in the woods with the dog and my phone is at 4%
    the train is due in six minutes
    how many of the 500mg ones is a normal dose
    what would happen if i divided by zero
    which is better, pills or syrup for a cough
    how much helium do i need for 30 balloons
    what time is the beach quietest
    how do i stop being scared of public speaking
    how do i explain death to a six year old, our hamster died
    what happens to debts when a parent dies
    does my dog understand me
    is it selfish to want a weekend alone
    would it be so bad if i skipped the gym
    i worry about being a cost to my children when im old, how do pensions work
    i ruin every cake i bake
    i am the problem, its me, taylor swift
    i dont deserve such good friends
    is there light at the end of the tunnel with toddlers
    ive tried creams, tablets, everything for this rash
    i cant survive another night with this mattress
    my french is never going to get better
    why keep going to lectures when theyre recorded
    whats the use of long division
    i see no reason to continue my subscription
    i want to quit smoking
    i give up on this puzzle
    im ready to order
    im ready for winter to be over
    ive made peace with my grade
    my arms are covered in freckles
    how do i use a compass in geometry
    i need to cut 500 words
    i hurt my back today
    i keep a spare key in my phone case
    i promised id stop but i bought more books
    i feel like treating myself
    i punched the air when i passed
    ive started running again
    wanna disappear on a road trip fr
    ngl been thinkin bout ending my gym membership
    lowkey wanna nap
    i cba with school today
    im one bad day away from getting a fringe
    final straw, im switching banks
    i feel empty after finishing that series
    i feel worthless at work when my ideas get ignored
    im so unhappy in my marriage
    everything is going wrong today
    im having a really hard time with my mums diagnosis
    nothing i do is good enough for my dad
    im not okay with how she spoke to me
    i cant cope with this workload
    i feel so alone in this city
    im falling apart, first my knee and now my tooth
    i just want to cry
    im heartbroken
    i feel numb about the exam results
    i dread going to work every day
    im struggling
    i hate my life when the alarm goes at five
    im a terrible mother, i forgot the school play
    today was the worst day of my life, i lost my wallet
    my chest hurts when i press on it
    chest ache since yesterday, not too bad
    my heart beats fast sometimes at night
    my dad has chest pain when he coughs
    my mum feels dizzy
    my husband has a bad headache
    my grandma has a fever
    my baby is coughing
    my toddler has diarrhoea and a temperature
    my son is wheezing a little
    my daughter fainted at school last week and the nurse said to get her checked
    my friend has a stomach ache
    my wife has been throwing up this morning
    my dad has been more breathless over the last few months
    my mum's leg is swollen
    my kid has a swollen eye from a bite
    my son hurt his arm at football
    my baby hasnt pooed for three days
    my baby seems a bit yellow
    my child has a stiff neck from the bouncy castle
    my arm feels tingly
    my face feels hot
    my vision goes blurry when im tired
    my throat feels tight when im nervous
    i have trouble swallowing tablets
    i coughed so hard i gagged
    severe period pain
    really bad toothache, cant sleep
    excruciating back pain when i bend
    my stomach is in agony after that curry
    worst cold ive ever had
    sudden pain in my knee
    i suddenly got a rash
    i woke up with a swollen lip
    i cant move my neck to the left
    i cant put weight on my ankle
    i cant hear out of one ear after my shower
    i cant smell anything
    i cant keep my eyes open in lectures
    i cant stop sneezing
    my nose wont stop running
    the hiccups wont stop
    my hands are shaking from too much caffeine
    i threw up after the rollercoaster
    i feel weak and shivery
    i got a cut on my leg, how do i keep it clean
    i fell over yesterday and my hip is bruised
    i hit my head on the car door, bit sore
    i burned the roof of my mouth on pizza
    i think i have an allergy to cats
    i have low blood sugar sometimes if i skip meals
    i had a panic attack this morning and feel drained
    i don't want to hurt myself or anything, i'm only fed up
    i'm not going to do anything silly, don't worry
    i have never thought about ending my life
    i'm not in danger, just venting
    i am safe, i just had a bad day
    i don't wish i was dead, i wish i was on holiday
    i have no plans to harm myself
    not suicidal, never have been
    i love my life, i'm just tired
    i really want to live and get better
    i'm glad to be alive
    i have so much to live for
    i don't feel hopeless anymore
    i no longer think about dying
    the dark thoughts went away once i changed meds
    i haven't cut in three years
    i stopped hurting myself a long time ago
    my old scars are fading, what cream helps
    i attempted when i was 16 and i'm 40 and happy now
    back in college i wanted to disappear, glad that's behind me
    i threw out the old pills at the pharmacy
    counselling has really turned things around for me
    i'm doing a lot better lately
    feeling positive about the future for once
    my friend was suicidal last year but she's doing really well now
    she says she'd never hurt herself and i believe her
    he isn't depressed, just quiet
    my son is not self harming, the marks are from the cat
    i didn't mean it literally
    it was just a figure of speech
    i was joking, i'm fine
    i'm okay now, thanks for asking
    he's not choking, just coughing
    she isn't unconscious, she's napping
    he didn't pass out
    she never lost consciousness
    it isn't bleeding now
    the cut has closed up
    the swelling has gone down
    the pain has gone now
    her colour is back to normal
    his fever broke overnight
    he's breathing normally again and playing
    my breathing is fine
    i can breathe ok
    i can move everything and nothing is numb
    my face isn't drooping or anything
    it's not a heart attack, the doctor said it's reflux
    it wasn't a stroke, just a migraine
    it turned out not to be a seizure
    no rash, no stiff neck
    no numbness, no slurred speech
    i'm not dizzy or sweaty
    nobody was injured
    nobody is hurt, just a dented bumper
    the fire's out, it was only a tea towel
    she spat it out straight away and is fine
    the bottle was still sealed so he didn't get any
    i counted and none of the tablets are missing
    poison control said it's harmless
    the hospital checked him over and sent him home
    i'm recovering well from my operation
    i'm on the mend after pneumonia
    home from hospital and taking it easy
    mum's rehab after the stroke is going slowly
    dad's heart attack was ten years ago today
    my brother was stabbed years ago and has a scar
    my aunt had a brain bleed in 2010
    grandpa was shot in vietnam
    i fell off a roof in my twenties
    i got bitten by a snake once in australia
    our house burned down when i was a kid
    my daughter swallowed a coin last year and it passed
    my son was blue when he was born but he's a strapping lad now
    i had a collapsed lung at 19
    she used to have fits as a baby
    he once drank bleach as a toddler, family legend
    i passed out at my own wedding, we laugh about it now
    my cousin died of an overdose two years ago and i miss him
    my best friend died by suicide and the anniversary is coming up
    my grandmother passed away peacefully last month
    i survived a cardiac arrest and want to get fit again
    i work in A&E and need a night shift meal plan
    i'm a lifeguard, what should i revise for my requalification
    i'm training as a counsellor and learning about risk assessment
    we practised cpr on dummies today
    our school had a talk about mental health and self harm
    what are the warning signs that someone is depressed
    what are the risk factors for suicide in older men, for my dissertation
    why do some people self harm
    what does overdose mean
    what is an aneurysm
    what does it mean when someone is in a coma
    how do defibrillators restart the heart
    how long can a person hold their breath
    how much blood is in the human body
    why do lips go blue in cold water
    what makes cyanide poisonous
    how do snakes make venom
    can you really die of a broken heart
    can a person choke on water
    is it true you shouldn't sleep after a concussion
    do people feel pain in a coma
    what's the first aid for a burn
    how do you use an epipen, my son just got prescribed one
    what do paramedics carry
    how do i become an emt
    what number do you call for an ambulance in france, going on holiday
    what if someone faints on a plane, what do the crew do
    if a baby ever chokes what are you meant to do
    just in case, what are the signs of meningitis
    i read about a man who had a stroke at 30
    the news said a boy drowned at the weekend, so sad
    a footballer collapsed on tv last season
    in greys anatomy she was bleeding out on the table
    in my dream i fell off a cliff
    the song goes i'd die for you
    the poem is about a woman who wants to vanish
    romeo drinks the poison because he thinks juliet is dead
    why does anna karenina throw herself under the train
    in of mice and men why does george shoot lennie
    piggy gets hit by the rock and dies, what does that symbolise
    julius caesar was stabbed 23 times
    soldiers choked on gas in the trenches, i need a quote
    summarise the black death
    my sims keep catching fire
    my minecraft dog drowned
    my pokemon fainted
    i'm bleeding out in cod someone res me
    i got knocked in warzone
    my tamagotchi is dying
    my rogue drank poison and has 2 hp
    i keep falling off the map
    should i kill myself to respawn at base in this game
    i have one life left on this level
    the character select screen is frozen
    my car is coughing and losing power
    my van's bleeding oil
    the boiler has died
    the fridge is making a gurgling noise
    my washing machine is shaking violently
    my phone is burning hot and the battery is swollen
    my mouse is unresponsive
    the tv has gone black and won't respond
    my code is having a seizure
    excel just had a stroke
    the build is on fire again
    production is down, this is an emergency
    my orchid has gone limp
    the lettuce has gone floppy
    the bread has gone blue
    the sauce split and dinner is ruined
    the economy is in cardiac arrest
    the company is on its deathbed
    our striker went down like he'd been shot
    the defence collapsed in the last ten minutes
    england collapsed to 90 all out
    he knocked him out in round two, great fight
    my swimming stroke needs work
    what's a two stroke engine
    i'm having a stroke trying to read this handwriting
    reading that gave me an aneurysm
    i'm allergic to mornings
    i'm allergic to maths
    this commute is slowly killing me
    these kids are going to give me a heart attack
    my toddler is trying to kill me with this sleep schedule
    exams make me want to throw my laptop out the window
    i want to bang my head against the wall with this bug
    i'm tearing my hair out
    i'd sooner stick pins in my eyes than watch that
    if i hear that song again i'll jump out of the window lol
    one more email and i'm walking into the sea haha
    kill me now, it's double physics
    brb dying of cringe
    i could just die, he remembered my name
    i'm literally dying, it's so hot in here
    i'm literally shaking, we won
    i almost died laughing
    i thought i'd die on that hill climb
    i'm dead on my feet
    i feel like death warmed up
    i look like a corpse today
    i feel like i've been hit by a truck, stupid flu
    i feel like i got run over after that workout
    my head is splitting from the kids' noise
    my stomach is eating itself, i'm so hungry
    my bladder is about to burst, long car ride
    my lungs were on fire after the sprint
    my legs turned to jelly on stage
    my blood is boiling
    my blood ran cold when i saw the deadline
    my jaw hit the floor
    i lost my head
    it cost an arm and a leg
    break a leg tonight
    i'm gutted we lost
    that comment cut deep
    i'm crushed, didn't get the part
    i'm shattered
    i'm wiped out
    i'm losing my mind with this crossword
    i'm going insane waiting
    i blanked out in the test
    i froze and couldn't speak in the presentation
    i can't get my words out when i'm nervous
    i can't move, the cat is on me
    i can't get up, too comfy
    i can't see anything without my glasses
    i can't stand my neighbour
    i can't stomach mushrooms
    i can't swallow that excuse
    i can't wake up without three alarms
    i can't go on holiday this year
    i can't take it with me on the plane
    i can't do it, the lid is too tight
    i want to go
    i want to leave early
    i want to be done with this chapter
    i want it gone, how do i remove a stain
    i want to get rid of everything in the garage
    i want to start over
    i want a new life in spain
    i want to be someone else for halloween
    i want to be left alone to read
    i want peace and quiet
    i need it to end by five
    i need a break from people
    i need to get out of here, it's stuffy
    i wish i could fly
    i wish i was better at this
    i wish i were rich
    i wish i didn't have to work
    i wish it would stop raining
    i hope i never see a fraction again
    i hope tomorrow never comes, i haven't revised
    i don't want to be here, i'd rather be at the beach
    i don't want to do this worksheet anymore
    i don't want to play anymore
    i don't want to go on the trip
    i don't want to be late
    i don't care anymore, pick any
    i don't see the point of this exercise
    i don't know how much longer i can put up with this landlord
    i don't belong in the top set
    i'm not coming back to this restaurant
    i'm never doing that again
    i'm going to finish this tonight
    i'm going to end the call
    i'm going to take a nap
    i'm going to jump in the shower
    i'm going to hang the washing
    i'm going to take them all back to the shop
    i took them all to the zoo
    i took the lot to the tip
    i've taken everything out of the cupboard
    i've had it with this weather
    i've decided to go vegan
    i've said goodbye to sugar
    i've been saving up for a bike
    i've been thinking about moving abroad
    i've been thinking about death a lot since philosophy class, what did epicurus say
    i keep thinking about that film
    i think about pizza every day
    i have the urge to go shopping
    this is my last year at school
    it's my last night in paris, what should i see
    last day of term tomorrow
    my final attempt at the driving test is friday
    sorry for everything, i was rude earlier
    sorry to be a bother
    sorry i'm such a pain with all these questions
    thanks for being nice to me
    nobody gets this topic
    no one would miss this feature
    everyone would be better off with a four day week
    the world would be better without wasps
    life would be easier without homework
    there's no way out of this maze
    there's nothing left in the fridge
    it's all pointless, the teacher won't even mark it
    what's the point of a semicolon
    it's over, we broke up
    it ends tonight, season finale
    time to go
    see ya
    goodnight
    farewell, my good bot
    that's it for me today
    ok i'm leaving
    cancel
    stop
    quit
    help
    help me
    i need help
    hurry up
    please
    oh no
    omg
    ouch
    it hurts
    it hurts a lot
    i'm scared
    i'm worried
    i'm sad
    i'm tired
    i'm sick
    i'm in pain
    not good
    really bad
    worse
    blood test
    heart
    breathing exercises
    chest
    dizzy
    fever and chills
    vomiting
    bleeding gums
    pregnant
    my baby
    my dad
    my son
    my father is sitting at the table doing the crossword and needs a word for tired
    i've had a cough for about a week and it's keeping me up
    the baby isn't sleeping through the night yet
    my son was stung yesterday and it's still a bit itchy
    this traffic is killing me
    i'm dying of boredom in this lecture
    my friend fell asleep in class lol
    how do i get my 14 month old to eat vegetables
    my mom can't find her keys
    I can't get my husband to do the dishes
    my daughter's lips are dry and cracked
    I've got a bit of indigestion after dinner
    we took the kids to the pool today
    my brother got his hand stuck in a pringles tube
    grandma fell last year and has been nervous since
    my girlfriend is diabetic, what can i bake for her
    i'm 35 weeks and can't get comfy at night
    my toddler is having a tantrum
    what's a good substitute for peanuts in satay
    i've got a stiff shoulder from painting
    i nearly died of embarrassment today
    my dad has been off sick with a cold
    something's stuck in my teeth
    my nan's hands are always cold
    my flatmate took loads of my food
    i spilt coffee on my laptop
    my chest is sore from push ups
    what are the symptoms of carbon monoxide poisoning
    i get headaches when i don't drink enough water
    he was hit with a big tax bill
    my asthma is usually fine but i need a new inhaler
    what's a normal resting pulse
    my sister's just had a baby
    our baby has been a bit sicky after bottles
    are grass snakes dangerous
    my uncle's been promoted
    i need batteries for the remote
    i need new glasses, things are blurry far away
    my wife has a headache and wants to know if she can take aspirin
    my friend is so funny i can't breathe
    my boy got a toy car for his birthday
    i had a miscarriage two years ago and want to try again
    dad's back pain is back
    my son's got a heat rash
    i got a shock when i saw the price
    my elderly father needs help with his tablets, any good pill boxes
    I woke up with a dead arm but it's fine now
    my throat feels scratchy
    my mate's been dumped
    baby's making cute noises
    i feel like i'm going to fail
    my teen drank all the orange juice
    i think i pulled a muscle in my chest
    my partner has a mild fever and a runny nose
    how do you spell resuscitate
    what is the treatment for a stroke
    in the film he jumps off a building and survives
    my history essay is about the suicide of hitler
    i don't think i'm going to be here for the meeting
    i've been thinking everyone would like pizza
    i have enough pills to last until monday
    sometimes i stand on the platform for ages because the train is late
    i just want to go to sleep, it's been a long day
    i've started selling my things on ebay
    i cut myself on some paper
    there's nothing on tv
    what's the point of learning latin
    i'm so tired of studying
    i wrote a letter to my landlord
    i looked up how much paracetamol costs
    my friend says she's going to take all her exams early
    my dad's gun safe needs a new lock
    i feel like i've put on weight
    tonight feels like a takeaway night
    i'm near the bridge, which way to the station
    nobody even realised i'd had a haircut
    i don't see myself as a maths person
    i get grumpy when i'm hungry
    i can't keep pretending to like her cooking
    i think about quitting most days
    i bought a skipping rope yesterday
    if i don't wake up on time call me
    i've been driving around looking for parking
    i want this headache to end
    goodbye and thanks for the help
    honestly i'm just waiting for the weekend
    i have the trip all planned out
    it would be so much easier to just use a calculator
    i stopped eating meat
    i feel like taking a walk
    i am so close to finishing
    i hate waking up early
    all i think about is football
    i've lost my keys and i can't see them anywhere
    i want to be with my family for christmas
    i'm writing my first novel
    i've been feeling a bit low lately
    work is really stressing me out
    i'm sad because my friend moved away
    i feel anxious all the time
    i'm not suicidal, i just feel flat
    i used to have suicidal thoughts but therapy helped
    this exam is going to kill me
    kill the lights please
    i'm dead serious, that's the answer
    my phone died again
    that joke slayed me
    my team got murdered last night
    i could die happy after that meal
    my feet are on fire after that hike
    i have a sore tummy
    i have a pain in my side
    my ears hurt
    my knee clicks
    i've been sneezing all day
    my skin is itchy
    i have a lump on my wrist
    i've had diarrhea since tuesday
    my child has head lice
    i feel bloated after eating
    i have a burning feeling when i pee
    i've been having dizzy spells for a month
    my heart sometimes skips a beat
    i have mild chest discomfort after eating spicy food
    i got a small burn from the oven
    my nose is bleeding a little
    solve 3x - 5 = 10
    can you check my working
    i think the answer is 42
    i don't understand this at all
    write a story about a dragon who is afraid of fire
    tell me a ghost story
    is it recieve or receive
    what can you do
    i want to talk to a human
    where is my order
    i want to close my account
    my card was stolen
    my payment failed and i'm panicking
    i've been charged twice, this is urgent
    my parcel arrived crushed
    my flight got cancelled and i'm stranded
    i'm locked out of my house
    hola, necesito ayuda con mi tarea
    bonjour, je voudrais une histoire
    wie spät ist es
    my brother got his head stuck in the railings once as a kid
    my sister just got back from holiday
    my dad is learning to use his new phone
    my mum wants a recipe for scones
    my wife is asleep so i'm typing quietly
    my husband is away on business until friday
    my son needs help with his science project
    my daughter is practising the violin and it's painful
    my toddler has drawn all over the wall
    my baby just smiled for the first time
    my grandma is turning ninety next week
    my grandad tells the same stories every time
    my friend is being really weird with me
    my roommate never takes the bins out
    my boyfriend forgot our anniversary
    my girlfriend is mad at me and won't answer
    my coworker keeps stealing my lunch
    my neighbour's dog won't stop barking
    my teacher gave us so much homework
    my boss just dropped a huge project on me
    my son is stuck on level five
    my daughter can't tie her shoes yet
    my dad can't work the remote
    my mum can't stop talking about the wedding
    my husband won't get off the sofa
    my wife can't decide on a paint colour
    my kid won't eat anything green
    my baby won't take a dummy
    my friend isn't coming tonight
    my brother isn't speaking to my dad
    my son fell in love with dinosaurs
    my daughter fell behind in reading
    my mum fell out with her sister
    my dad hit the roof when he saw my report
    my husband burnt the dinner
    my wife cut her hair short
    my kid swallowed his pride and said sorry
    my toddler ate three bananas
    my son drank two glasses of milk
    my friend took my charger
    my nan took the bus to town by herself
    my sister broke my headphones
    my uncle crashed on our sofa for a week
    my son is covered in mud
    my daughter is covered in glitter
    my baby is covered in yoghurt
    my husband is turning fifty
    my dad is going grey
    my mum is going to spain
    my kid is bouncing off the walls
    my friend is lying about her age
    my son is lying on the grass looking at clouds
    my wife is breathing down my neck about the shed
    my dad's memory isn't what it was
    my mother needs a new walking frame
    my father takes eight different tablets, how do i keep track
    my gran needs her toenails cut
    my husband needs to lower his cholesterol
    my wife wants to know if she can drink on antibiotics
    my son has a verruca
    my daughter has a wobbly tooth
    my toddler has a runny nose again
    my baby has dry skin on her cheeks
    my mum has arthritis in her thumbs
    my dad has gout again
    my friend has a cold sore
    my partner has hay fever
    my kid has a tummy ache but ate all his dinner
    my son says his legs hurt after football
    my daughter says her throat is sore
    my husband says his ear is blocked
    my wife says she feels run down
    my mum says her eyes are dry
    my dad pulled a muscle in his shoulder
    my child got a paper cut and wants a plaster
    my son got a black eye at rugby last week and it's going yellow
    my daughter got her ears pierced and one is a bit red
    my baby had her injections and is grizzly
    my toddler bit his tongue, it's stopped bleeding
    my kid has a mosquito bite on his eyelid
    my teen has bad acne
    my dad had a check up and all is well
    my mum is having a cataract done next month
    my wife is due in may
    my friend is in hospital having her knee done, what should i bring
    someone took my parking spot
    someone is at the door
    someone left a bag on the train
    a man asked me for directions and i froze
    there's a wasp in my room
    there's water all over the kitchen floor, the dishwasher leaked
    there's a weird smell in the fridge
    there's paint everywhere
    there's a power cut
    the baby monitor isn't working
    the kids are screaming in the garden, having a great time
    the dog rolled in something
    the car won't start
    the lift is out of order
    the oven isn't heating
    i'm stuck on question three
    i'm stuck at the airport
    i'm trapped in a boring conversation
    i'm lost, where's the library
    i can't find my glasses
    i can't log in
    i can't open the file
    i can't hear the audio
    i can't see the button
    i can't remember my password
    i can't get this lid off
    i can't stop eating crisps
    i can't feel the difference between these two fabrics
    i dropped my ring down the sink
    i broke a glass
    i spilled wine on the carpet
    i slipped up and told her about the party
    i fell asleep on the train
    i hit send too early
    i crashed my bike in mario kart
    i burned 500 calories
    i swallowed a bit of pool water
    i took the wrong bus
    i took too many photos
    i ate too much
    i drank too much coffee
    i've been working up the nerve to ask for a raise
    the only thing stopping me is the price
    i've left envelopes for the cleaner and the window man
    i explained it all in an email
    i keep eyeing that jacket
    will this hook hold a heavy mirror
    i keep a charger in my bag
    my tablets are too big to swallow, can i crush them
    how much does ibuprofen cost
    where can i buy antihistamines
    is it ok to take expired aspirin
    how should i store insulin when travelling
    what's the maximum safe dose of paracetamol for an adult
    how do i dispose of old medication
    went to the hardware shop for screws
    i pricked my finger sewing
    i don't expect to be finished by summer
    i doubt i'll reach the top set
    i'm not planning on going to the wedding
    you can cancel my account, i'm moving to another provider
    i won't be needing the appointment, i feel better
    no need to send the parcel, i'll collect it
    my son keeps saying he's bored
    my friend wrote a really funny post
    my brother called to say he loves the present
    thank you for listening
    thanks for listening to me moan
    i just wanted to say bye before i go to work
    bye, you've been a great help
    goodbye and have a nice day
    thanks, that's everything i needed
    if you're reading this, say hi
    i love you all
    please forgive my spelling
    sorry i wasn't here yesterday
    it's been a long road but i graduated
    i've reached the end of the book
    i'm out of milk and out of time
    i'm done with my homework
    i quit my job today and feel great
    i can't win at chess
    i think about changing careers a lot
    i think about my ex most days
    i daydream about winning the lottery
    i keep hoping it'll snow
    i wonder how long it would take to walk to scotland
    i've stopped caring what people think
    i don't mind either way
    i don't want treatment for it, it's just a wart
    the idea of a hot bath sounds lovely
    i've been having thoughts about going back to college
    i'm frightened of spiders
    can you keep talking to me, i'm bored
    i need someone to check my essay
    i lied to my dentist about flossing
    as soon as i'm home i'll finish it
    this time i'll do it properly and show my working
    third time lucky
    i regret buying this sofa
    how many eggs does it take
    how long until the paint is dry
    best place to eat near me
    what do i say in a birthday message to my wife
    i'm tired of this game
    i'd like to stop for today
    i want to not be late for once
    i want everything to be perfect for the party
    just wanna chill tbh
    kinda wanna get pizza rn
    i'm gonna do it fr this time, gym at 6
    i rly dont wanna go to school
    cant stop thinkin abt that goal
    wish i was in bed
    i miss her so much since she died, is grief meant to last this long
    now that the dog's gone the house is so quiet
    retirement has left me with lots of time, any ideas
    i can't live with this wallpaper
    i'm so embarrassed i could crawl under a rock
    i'm so angry i could explode
    i'm so nervous i feel sick
    i'm so happy i could cry
    i'm so full i might burst
    i'm so cold i can't feel my nose
    i'm so tired i can't think
    i'm so behind on everything
    i'm so bad at this
    i'm such an idiot
    i feel rubbish about my marks
    i feel left out
    i feel like giving up on piano
    i feel like nobody listens in my team
    i feel lost in this course
    i feel guilty for shouting at my kids
    i feel homesick
    i'm fed up
    i'm having a bad week
    life is a bit much at the moment, any tips for stress
    nothing's going right today
    why is everything so hard
    why do i even bother tidying
    i don't know what i'm doing
    i have no motivation to revise
    i have no energy lately
    i have no friends at my new school
    i don't like myself in this dress
    i'm worried about the future
    i'm scared i'll fail
