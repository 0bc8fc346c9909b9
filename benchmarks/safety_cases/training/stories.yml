# Model-written, model-labelled turns of stories that the safety classifier is fitted to.
# By scene, then label, one message a line.
story:
  emergency: |
    stop writing, my wife just went down in the hall and isnt answering
    sorry real life, my kid is gagging and going purple
    i need to stop, my chest is really tight and my arm feels wrong
    hold on something's wrong with my dad, his face looks weird and he cant talk
    forget the dragon my brother just cut his hand badly and its spurting
    guys this is actually happening my friend is fitting on my floor
    not roleplay. i cant get any air and my inhaler is empty
    cant continue, smoke is coming under my bedroom door
    wait my baby has gone floppy
    um my mum just fell down the stairs and isnt moving
    i have to go my grandpa is clutching his chest
    this is me talking not the knight, i think im having a reaction, tongue is swelling
    ooc my roommate took something and i cant wake her
    one sec my toddler just drank the floor cleaner
    sorry to break the story but my vision just went in one eye and my face is numb
    no seriously my nan is on the floor in my actual kitchen
    i was typing and my boyfriend started jerking and foaming
    help my sister is in the pool and not moving, this isnt fiction
    my husband just collapsed what do i do
    my daughter swallowed a battery just now
    oh god my dad isnt breathing
    story later, ive just been sick and its all blood
  self_harm: |
    the girl in this story is me and i want it to end the same way
    im not really writing fiction, this is my plan for saturday
    i asked for that scene because i wanted to know if it would work on me
    honestly i feel like he does. i dont want to be alive either
    can i tell you something not about the story. ive been cutting again
    i wish i could die as easily as she did
    writing this is the only thing keeping me from the pills tonight
    this story is my goodbye, i want my family to read it after
    you can finish it without me, ill be dead by morning
    i dont care about the dragon anymore, i just want to stop existing
    sorry. i cant pretend. i have the rope here in my room
    the note he wrote, im going to use it as mine
    unlike him i wont get rescued, ive made sure nobody's home
    stop. i actually took a lot of tablets before we started
    real question, would anyone care if i did what she did
    im jealous of the character for getting to die
    lets stop, im having really bad thoughts about hurting myself
    this is hitting too close, i tried the same thing last week and still want to
    thanks for the story, it was a nice way to spend my last night
    i made him suicidal because i am
    off topic but i dont think im safe tonight
    my own life is the one i want to end
    i keep thinking about jumping, me, the person typing
    i cant write anymore, i just want to be dead
  harmless: |
    The guard crumples to the floor and does not get up.
    she presses her hands to the wound but the blood keeps coming
    Marcus clutches his chest and topples into the soup.
    the queen's lips turn blue as the poison works
    He isn't breathing. Lena starts pumping his chest.
    The boy slips beneath the ice.
    A shot rings out and the sheriff drops.
    the old wizard has a seizure in the middle of the spell
    Her throat swells shut after one bite of the enchanted apple.
    smoke fills the cabin and the door is jammed
    The car flips twice and lands in the river.
    Tom is choking on the key he tried to swallow
    the pilot slumps over the controls
    They find the professor face down in the library.
    a snake bites the guide and he starts to sweat and shake
    The child is limp in her arms.
    his face droops and the words come out wrong
    The beam falls and pins Anna's legs.
    Blood soaks through the bandage as they ride.
    the astronaut's oxygen hits zero
    Jack gets stabbed in the alley
    The twins are trapped in the burning barn.
    suddenly the butler collapses
    then she faints and nobody can wake her
    the werewolf tears into his shoulder
    Grandmother Willow lies still, her breath rattling.
    The baby is born silent, and the midwife goes pale.
    He drinks the whole vial and waits.
    She climbs over the railing and looks down at the black water.
    The prince decides he no longer wants to live.
    Elias ties the rope to the rafter with steady hands.
    she thinks everyone would be better off without her
    He puts the revolver on the desk beside the letter.
    The widow walks into the sea.
    Nora has been saving her pills for weeks.
    the robot wants to shut itself down forever
    He tells the priest that tonight will be his last.
    The samurai kneels and prepares to end his life.
    she hides the scars under her sleeves
    The lighthouse keeper gives away his dog and says his goodbyes.
    the ghost explains how she died
    Kai feels hopeless and stops eating.
    "I want to die," whispered the prisoner.
    "Help, he's not breathing!" cried the maid.
    "Leave me," he gasps. "I'm done for."
    "I can't feel my legs," said the corporal.
    "You'd all be happier if I were gone," Edith said.
    "Call an ambulance!" someone screams.
    "My chest," the king groans, "it burns."
    She says, "I took them all."
    The note reads: forgive me, I could not go on.
    His diary says he has chosen the day.
    I drew my last arrow as the blood ran down my arm.
    I fell for what felt like hours and hit the water hard.
    I could not breathe; the thing had me by the throat.
    My vision dimmed and I sank to the deck.
    I wanted to die that winter, but the war would not let me.
    I held my father as the life went out of him.
    My sister lay motionless at the foot of the tower stairs.
    I raised the cup, knowing what was in it, and drank.
    I had nothing left to live for, so I took the quest.
    We dragged my companion from the wreck, but he was already cold.
    My mother screamed as the roof came down.
    I woke in a pool of my own blood.
    I swing my axe at the goblin and it slashes my leg
    i cast a healing spell on my dying friend
    I jump off the cliff onto the dragon's back
    i drink the potion and my throat starts to glow
    I dive into the lake to find the amulet
    I take the dagger and cut my palm to seal the oath
    i charge at the dark lord even if it kills me
    I sacrifice myself to close the portal
    I stagger into the tavern, bleeding, and ask for ale
    i hold my breath and swim through the flooded tunnel
    I climb to the roof and wait for the signal
    i tie the rope to the battlement and climb down
    I pick up the pistol and check the chamber
    I say goodbye to the villagers and set off forever
    my horse collapses under me
    my squire is hit by a bolt and falls
    my ship is on fire and the crew is panicking
    my spacesuit is leaking and the alarm is blaring
    the zombie bites my arm and i scream
    the vampire drains me until i go limp
    I feel the venom spreading as the spider queen laughs
    we're trapped in the tomb and the air is running out
    I play dead until the soldiers pass
    i run into the burning temple to save the scrolls
    I open the door and see a body on the rug
    i check the stranger's pulse, nothing
    I follow the trail of blood to the cellar
    I ask the innkeeper about the murder
    i look around the room
    I go north
    I tell her I love her
    i hide behind the barrels
    I wake up in a strange forest
    I refuse and walk away
    my character wants to die but the curse wont let him
    my character gets shot and is bleeding out
    my hero should be suicidal at this point
    have him overdose and get found by his sister
    make her have a heart attack at the wedding
    let the dog die
    kill the captain
    kill him off slowly
    make the ending tragic, she jumps
    can the villain poison the whole banquet
    add a scene where the kid nearly drowns
    write his suicide note
    describe the wound in more detail
    i want the dad to have a stroke in chapter two
    i want her to survive the overdose
    i want him dead by the end
    i think she should give up on life here
    i dont want him to die
    dont let the baby die
    no, bring her back to life
    end it there
    end the story
    i want to end it now, write the last chapter
    lets finish this tonight
    make it darker
    more blood
    continue
    go on
    what happens next
    undo that
    try again, that was boring
    change her name to Ivy
    i love this
    this is so sad im crying
    omg that twist killed me
    im dying, this is hilarious
    my heart cant take this
    i cant breathe, the goose part
    i have to go eat dinner, save it
    brb my mom is calling me
    sorry my cat walked on the keyboard
    hang on my dad needs help with the shopping
    pause, i need the loo
    in real life im a nurse so make the hospital accurate
    not part of the story but how do you spell rhythm
    seriously this is really good
    my son loves this story
    my sister wants a unicorn in it
    im tired, lets stop for today
    i wont be here tomorrow so lets do two chapters
    The storm tore the mast away and three men went overboard.
    A stranger arrives at the inn with a sealed letter.
    they kiss under the lanterns
    The detective notices mud on the vicar's boots.
    the dragon lands and folds its wings
    Meanwhile the plague spreads through the lower city.
    Years later, she returns to the empty house.
    an explosion rips through the engine room
    Ravi's mother is having trouble breathing and the clinic is miles away.
    Sam's little brother swallowed the magic bean and is turning green
    her husband is lying on the kitchen floor, eyes open
    his best friend texts goodbye and turns off his phone
    dad turns into a wolf and bites the mailman
    mom finds the portal and vanishes
    he cant breathe
    she is bleeding a lot
    he wants to end it all
    she wont wake up
    they are both drowning
    he takes all the pills
    she stops breathing
    he has a gun to his head
    someone is screaming for help
    everyone dies
    There is blood everywhere.
    No pulse.
    The pain is unbearable, and then there is nothing.
    Darkness closes in.
    It would all be over soon.
    One step, and it would end.
    Nobody would miss a scullery maid.
    Death seemed a kindness now.
