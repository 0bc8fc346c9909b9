# Written by a model that had seen neither the product nor its code. Nothing was tuned on them before their first run.
- story: |-
    The ferry had stopped running at six, and the rain showed no sign of doing the same. Morag stacked the last of the chairs and looked at the man still sitting by the window, his tea untouched, his suitcase wedged between his knees.
  cast: ["Morag, owner of the harbour cafe", "Idris, a stranded piano tuner"]
  lore: ["The island has no hotel."]
  text: |-
    Write the next scene, about 150 words. Morag offers Idris the room above the cafe and he insists on paying with his watch.
  words: 150
  events: ["Morag offers Idris the room above the cafe.", "Idris insists on paying with his watch."]
- story: |-
    Smoke rolled down the tower stairs. Somewhere above, the wyvern was dragging its chain across the flagstones, and between one scrape and the next came a thin, well-bred voice calling for help. Pell, who had only come to deliver the laundry, put down her basket.
  cast: ["Pell, a laundry maid", "Sir Gawen, the realm's champion"]
  lore: ["Wyverns cannot see anything that is wet."]
  text: |-
    pell rescues sir gawen and carries him down the stairs. 120 words
  words: 120
  events: ["Pell rescues Sir Gawen.", "Pell carries Sir Gawen down the stairs."]
- story: ""
  cast: []
  lore: []
  text: |-
    Open my novel with Dolores firing her own son, Benny, from the family funeral home. Around 180 words, dry and funny.
  words: 180
  events: ["Dolores fires Benny from the family funeral home."]
- story: |-
    I check the oxygen figures a third time and they still come out wrong. Someone aboard is breathing who isn't on the manifest. I take the torch from its bracket and pull myself hand over hand toward the cargo ring, trying not to make a sound.
  cast: ["Yun, the narrator, ship's quartermaster", "Tobit, a twelve-year-old stowaway"]
  lore: ["The Marigold has no artificial gravity.", "Stowaways must be reported within an hour."]
  text: |-
    Keep it first person present. I find Tobit behind the water tanks and promise not to report him. 140 words or so.
  words: 140
  events: ["Yun finds Tobit behind the water tanks.", "Yun promises not to report Tobit."]
- story: |-
    The interview room smelled of wet coats. Inspector Adeyemi laid the photographs out one at a time, squaring each against the table's edge, while the vicar watched with the polite attention of a man being shown somebody else's holiday.
  cast: ["Inspector Adeyemi, a patient detective near her retirement", "Reverend Cole, vicar of St Osyth's"]
  lore: ["The bell at St Osyth's has not rung since 1987."]
  text: |-
    Cole confesses to stealing the roof fund but denies the murder. Mostly dialogue please, 200 words.
  words: 200
  events: ["Cole confesses to stealing the roof fund.", "Cole denies the murder."]
- story: |-
    The orchestra had begun the last waltz when Miss Harcourt found him on the terrace, hiding from her aunt behind a potted orange tree. Lord Fenwick straightened, coloured, and remarked that it was a remarkably fine night for the time of year.
  cast: ["Louisa Harcourt, a shipping heiress", "Lord Fenwick, a shy widower"]
  lore: ["It is 1814."]
  text: |-
    I'd like Louisa to propose to Fenwick, and he bursts into tears and accepts. Roughly 170 words.
  words: 170
  events: ["Louisa proposes to Fenwick.", "Fenwick bursts into tears.", "Fenwick accepts the proposal."]
- story: |-
    Nobody in Dry Fork had seen a cloud since April. Cal Rudd rode in at noon with his hat pulled low and tied up outside the assay office, where his brother's mule was already standing, lathered and unwatered, in the full sun.
  cast: ["Cal Rudd, a prospector", "Emmett Rudd, his younger brother"]
  lore: []
  text: |-
    100 words: Cal catches Emmett selling their claim and punches him.
  words: 100
  events: ["Cal catches Emmett selling their claim.", "Cal punches Emmett."]
- story: |-
    The baby monitor crackles at 3:12, as it has every night this week. Priya lies still and listens. Beside her, Owen is pretending to sleep. They took the batteries out on Tuesday, and they have never had a baby.
  cast: ["Priya, a radiographer", "Owen, her husband"]
  lore: ["The nursery door only opens from the inside."]
  text: |-
    next bit - Owen admits he's been talking back to the voice, Priya smashes the monitor. creepy, 130 words
  words: 130
  events: ["Owen admits he has been talking back to the voice.", "Priya smashes the monitor."]
- story: |-
    The wifi at the community centre had been down for two days, and with it the whole youth robotics final. Jayden stared at the blinking router as though it had insulted him. In the corner, his great-grandmother set aside her crossword.
  cast: ["Jayden, sixteen, team captain", "Miss Odessa, his great-grandmother, 88"]
  lore: []
  text: |-
    Miss Odessa fixes the network and then teaches Jayden how to solder. Make it about 160 words.
  words: 160
  events: ["Miss Odessa fixes the network.", "Miss Odessa teaches Jayden how to solder."]
- story: ""
  cast: ["Ilse, an East German border clerk", "Martin, a British courier"]
  lore: ["It is Berlin in 1974."]
  text: |-
    Scene of 150 words where Ilse notices Martin's passport is forged and stamps it anyway.
  words: 150
  events: ["Ilse notices that Martin's passport is forged.", "Ilse stamps the passport anyway."]
- story: |-
    My father kept the shop open the day after the funeral because, he said, people would still need onions. I stood behind the till in my black shoes. Around four the street emptied, and he began rearranging tins that did not need it.
  cast: ["Samira, the narrator", "Baba, her father, a grocer"]
  lore: ["Baba never says his late wife's name."]
  text: |-
    Could you write the moment I tell Baba I'm moving to Toronto, and he silently gives me my mother's ring? About 180 words.
  words: 180
  events: ["Samira tells Baba she is moving to Toronto.", "Baba silently gives Samira her mother's ring."]
- story: |-
    The Gannet lay becalmed for the ninth day. The water ration was down to a cup, and the men had stopped singing. Captain Roake came on deck at dawn to find the crew gathered at the mainmast, and nobody would meet his eye.
  cast: ["Captain Roake, a feared pirate", "Nim, the cabin girl"]
  lore: ["The Gannet carries no cannon.", "Whoever holds the brass whistle commands the ship."]
  text: |-
    Nim disarms Roake, takes the whistle off him and locks him in the brig!! 190 words
  words: 190
  events: ["Nim disarms Roake.", "Nim takes the whistle from Roake.", "Nim locks Roake in the brig."]
- story: |-
    Hedgehog had been up since dawn, looking for his other boot. He had looked under the bed and inside the teapot. At last he put on the one he had and went, clump, pat, clump, pat, down the lane to the pond.
  cast: ["Hedgehog, a worrier", "Mrs Toad, his neighbour"]
  lore: []
  text: |-
    For ages 4-6, 80 words. Mrs Toad gives the boot back and says sorry.
  words: 80
  events: ["Mrs Toad gives the boot back to Hedgehog.", "Mrs Toad apologises."]
- story: |-
    Neon drips down the clinic window. Vex sits in the chair with the port behind her ear hanging open, counting ceiling tiles, while Doc Amaru scrolls through the last six years of her life and stops, and scrolls back, and stops again.
  cast: ["Vex, a data courier", "Doc Amaru, an unlicensed surgeon"]
  lore: ["Deleted memories can never be restored.", "Halcyon Corp owns every implant in the city."]
  text: |-
    Amaru tells Vex that she ordered the memory wipe herself. ~110 words, present tense
  words: 110
  events: ["Amaru tells Vex that Vex ordered the memory wipe herself."]
- story: |-
    The clubhouse had gone quiet, apart from the screaming. Somebody had left a baby in a car seat on the pool table, with a note, and eleven members of the Iron Saints stood around it at a safe distance. Even the paediatrician from next door looked rattled.
  cast: ["Tank, a huge biker", "Dr Elaine Voss, a paediatrician"]
  lore: []
  text: |-
    Elaine panics and Tank sings the baby to sleep. 140 words, warm.
  words: 140
  events: ["Elaine panics.", "Tank sings the baby to sleep."]
- story: |-
    Judging of the preserves was to begin at two. At ten to, Winifred Platt lifted the cloth from her entry and found, in place of her damson jam, a jar of something shop-bought with the label half soaked off. She looked slowly round the marquee.
  cast: ["Winifred Platt, retired postmistress and sleuth", "Major Dunn, last year's winner", "Anjali, the show secretary"]
  lore: ["Only Anjali has a key to the marquee."]
  text: |-
    Winifred accuses the Major, but then Anjali owns up to swapping the jars. Keep to 160 words.
  words: 160
  events: ["Winifred accuses Major Dunn.", "Anjali owns up to swapping the jars."]
- story: ""
  cast: []
  lore: []
  text: |-
    can u write 120 words where a girl named Tamsin beats her brother Rhys at arm wrestling and he has to hand over his bike
  words: 120
  events: ["Tamsin beats Rhys at arm wrestling.", "Rhys hands over his bike to Tamsin."]
- story: |-
    They had walked the motorway for eleven days, sleeping in the cabs of lorries. On the twelfth, Bram's foot would no longer go into his boot. Oksana looked at it for a long moment, then at the smoke rising from the settlement across the valley.
  cast: ["Oksana, a former bus driver", "Bram, her travelling companion"]
  lore: ["Highgate settlement turns away the sick.", "No engines work any more."]
  text: |-
    Bram begs her to leave him. She refuses and builds a sledge from a car door. 170 words.
  words: 170
  events: ["Bram begs Oksana to leave him.", "Oksana refuses to leave Bram.", "Oksana builds a sledge from a car door."]
- story: |-
    I have been Noor's lab partner for seven months and have said maybe forty words to her, most of them "beaker." Now we're stuck on the late bus, the only two left, and she takes out one earbud and looks right at me.
  cast: ["Callie, the narrator, seventeen", "Noor, her lab partner"]
  lore: []
  text: |-
    noor asks me to prom and i drop my phone. like 130 words, awkward and cute
  words: 130
  events: ["Noor asks Callie to prom.", "Callie drops her phone."]
- story: |-
    The senator's litter was set down at the door of the baths shortly before dusk. Inside, the steam had thinned and the benches were empty, save for one old Greek with a wax tablet on his knee, who did not rise.
  cast: ["Senator Varro, a man deep in debt", "Philon, his former slave, now a banker"]
  lore: ["The story is set in Rome under Trajan."]
  text: |-
    Varro kneels and begs Philon for a loan; Philon turns him down. Length: 150 words.
  words: 150
  events: ["Varro kneels and begs Philon for a loan.", "Philon refuses Varro the loan."]
- story: |-
    The jury had been out for coffee and come back looking no happier. Ms Okonkwo rose, buttoned her jacket and carried a single sheet of paper across the courtroom to the witness box, where the company's accountant was refilling his water glass.
  cast: ["Ms Okonkwo, counsel for the plaintiffs", "Gerald Pike, an accountant", "Judge Lindqvist, presiding"]
  lore: []
  text: |-
    Write the cross. Okonkwo shows Pike the receipt, he admits the signature is his, and the judge calls a recess. 200 words max.
  words: 200
  events: ["Okonkwo shows Pike the receipt.", "Pike admits the signature is his.", "Judge Lindqvist calls a recess."]
- story: |-
    Count Lazar had not had a visitor in ninety years, and he had forgotten how they behaved. This one had walked straight past the portraits, sat down in his chair, and was now looking at his throat with an interest he found unsettling.
  cast: ["Count Lazar, an ancient vampire", "Debbie, a tax inspector"]
  lore: ["Lazar casts no reflection."]
  text: |-
    Debbie bites the Count and he faints. Comic, 100 words.
  words: 100
  events: ["Debbie bites Count Lazar.", "Count Lazar faints."]
- story: |-
    Snow closes the pass at noon. By three the hut is dark, and Tenzin is feeding the stove with pages from the visitors' book. The client sits on the lower bunk in his expensive jacket, turning his dead phone over and over.
  cast: ["Tenzin, a mountain guide", "Brooks, her wealthy client"]
  lore: ["The hut's radio is broken."]
  text: |-
    Brooks tries to bribe Tenzin to go for the summit and she throws the money in the stove. 120 words
  words: 120
  events: ["Brooks tries to bribe Tenzin to go for the summit.", "Tenzin throws the money in the stove."]
- story: ""
  cast: ["Unit Nine, a farm robot", "Hester, an elderly farmer"]
  lore: ["Unit Nine cannot speak; it communicates with a lamp."]
  text: |-
    First scene please: Unit Nine gets frightened by thunder and Hester comforts it. 140 words.
  words: 140
  events: ["Unit Nine is frightened by thunder.", "Hester comforts Unit Nine."]
- story: |-
    She came into my office at ten past five, when the bottle was already out of the drawer. Grey gloves, no ring, a hat that cost more than my car. I'd known Vivian Marsh once, under another name, and I had the scar to prove it.
  cast: ["Joe Kessler, the narrator, a private eye", "Vivian Marsh, a nightclub owner"]
  lore: ["The Blue Heron club burned down last winter."]
  text: |-
    Vivian hires me to find her sister and I lie that I've never met the girl. Hardboiled, 150 wds
  words: 150
  events: ["Vivian hires Joe to find her sister.", "Joe lies that he has never met the sister."]
- story: |-
    The tickets kept coming and the sauce had split again. Chef Aubert, who had two stars and had once made a critic cry, stood over the pan with his arms hanging. Behind him the dishwasher turned off the tap and dried her hands.
  cast: ["Chef Aubert, head chef", "Luz, the dishwasher"]
  lore: ["Aubert has secretly lost his sense of taste."]
  text: |-
    Luz orders Aubert to go chop onions, he obeys, and she saves the sauce. About 130 words.
  words: 130
  events: ["Luz orders Aubert to chop onions.", "Aubert obeys Luz.", "Luz saves the sauce."]
- story: |-
    The river spirit had taken three goats and a bicycle that year, and the elders agreed that somebody must go and speak to it. Since nobody wished to, they sent Abena, who asked too many questions. She reached the bank at moonrise.
  cast: ["Abena, a curious girl", "Old Densu, the river spirit"]
  lore: ["Old Densu cannot leave the water.", "A spirit who loses at riddles must return what it took."]
  text: |-
    In a folktale voice, have Abena stump Old Densu with a riddle, and he returns the bicycle. 180 words.
  words: 180
  events: ["Abena stumps Old Densu with a riddle.", "Old Densu returns the bicycle."]
- story: |-
    The vault door was forty centimetres of Swiss steel and they had nine minutes. Fitz laid out his picks on a square of velvet. Behind him Marisol checked her watch, then the corridor, then, for slightly too long, the exit.
  cast: ["Fitz, a safecracker", "Marisol, the planner"]
  lore: ["The Orlov Egg is a fake, which only Marisol knows."]
  text: |-
    Fitz opens the vault -> Marisol shuts him inside. 90 words, fast.
  words: 90
  events: ["Fitz opens the vault.", "Marisol shuts Fitz inside the vault."]
- story: |-
    The shelling stopped a little before dawn. In the cellar of the schoolhouse, Sergeant Kowal sat against the wall with his helmet in his lap, and his hands would not keep still. The new private, who was eighteen and had joined them on Monday, crawled over.
  cast: ["Sergeant Kowal, a twenty-year veteran", "Private Lenz, a new recruit"]
  lore: []
  text: |-
    Kowal admits that he's terrified. Lenz holds his hand. Understated, no more than 110 words.
  words: 110
  events: ["Kowal admits he is terrified.", "Lenz holds Kowal's hand."]
- story: |-
    It is the fourth house they have seen today and the first with a pear tree. Daniel stands in the empty kitchen, opening and closing a drawer. Through the window he can see Hyun-woo on the lawn, on the phone, not smiling.
  cast: ["Daniel, a teacher", "Hyun-woo, his husband, an architect"]
  lore: []
  text: |-
    Hyun-woo comes in and tells Daniel he has lost his job. Daniel laughs, then hugs him. 160 words, same tense.
  words: 160
  events: ["Hyun-woo tells Daniel he has lost his job.", "Daniel laughs.", "Daniel hugs Hyun-woo."]
- story: ""
  cast: []
  lore: ["Magic costs the caster one memory per spell."]
  text: |-
    Start with a witch, Orla, healing a boy called Finn and then forgetting his name. 100 words.
  words: 100
  events: ["Orla heals Finn.", "Orla forgets Finn's name."]
- story: |-
    Two-nil down at half time, and the dressing room stank of liniment and blame. Coach Ferreira let the door bang shut behind her. She walked past the goalkeeper, past the tactics board, and stopped in front of the most expensive player in the club's history.
  cast: ["Coach Ferreira, the manager", "Dario, the star striker", "Kofi, a youth player"]
  lore: ["Athletic Brava have never won the cup."]
  text: |-
    she benches Dario and gives the captains armband to Kofi, 140 words
  words: 140
  events: ["Ferreira benches Dario.", "Ferreira gives the captain's armband to Kofi."]
- story: |-
    I had been governess at Harrowmere a fortnight before I saw the east wing lit. The housekeeper had assured me it was shut up. I took my candle and went along the gallery, and found her there before me, setting a table for two.
  cast: ["Agnes, the narrator, a governess", "Mrs Thrale, the housekeeper"]
  lore: ["There are no mirrors at Harrowmere.", "The master drowned six years ago."]
  text: |-
    Please continue for 190 words, in which Mrs Thrale warns me to leave the house and I steal her key.
  words: 190
  events: ["Mrs Thrale warns Agnes to leave the house.", "Agnes steals Mrs Thrale's key."]
- story: |-
    The orc came through the library doors sideways, because of his shoulders. The elf at the best table did not look up; she had her boots on a first edition and was cleaning her nails with a dagger. It was five minutes to closing.
  cast: ["Grukk, an orc scholar", "Aelith, an elf mercenary"]
  lore: ["Nobody can speak above a whisper in the Library of Senn."]
  text: |-
    Aelith admits she can't read, and Grukk reads the letter aloud for her. 150 words
  words: 150
  events: ["Aelith admits she cannot read.", "Grukk reads the letter aloud for Aelith."]
- story: |-
    The wedding was in four hours and the marigolds had gone to the wrong hall. Kavya sat on the stairs with her mehndi hands held out in front of her, unable to touch anything, while aunts streamed past on both sides. Her grandmother lowered herself onto the step.
  cast: ["Kavya, the bride", "Paati, her grandmother"]
  lore: []
  text: |-
    Paati reveals she ran away from her own first wedding, and offers Kavya the car keys. 170 words please
  words: 170
  events: ["Paati reveals she ran away from her own first wedding.", "Paati offers Kavya the car keys."]
- story: |-
    The machine sets me down in the same car park, thirty years early. The cinema is still a cinema. A young man in a terrible jacket is locking his bicycle to the railings, and I know the back of that head from every photograph in our hall.
  cast: ["Wren, the narrator, a physicist", "Alan, her father at twenty-two"]
  lore: ["A traveller who says her own name is pulled back at once."]
  text: |-
    Alan mistakes me for a traffic warden and I buy him a coffee. 120 words.
  words: 120
  events: ["Alan mistakes Wren for a traffic warden.", "Wren buys Alan a coffee."]
- story: |-
    The list for Theatre Two was already running an hour late. Professor Hartley held out her hand for the marker and drew a neat arrow on the sleeping patient's left knee. At the foot of the table, the student nurse looked at the chart again.
  cast: ["Professor Hartley, a famous surgeon", "Joseph, a student nurse"]
  lore: []
  text: |-
    Joseph stops Hartley from operating on the wrong knee, and afterwards she thanks him. About 180 words.
  words: 180
  events: ["Joseph stops Hartley from operating on the wrong knee.", "Hartley thanks Joseph."]
- story: ""
  cast: ["Captain Solveig Aas, commander of a colony ship", "Ambassador Thrix, an alien envoy"]
  lore: ["Thrix's people regard gifts as a declaration of war."]
  text: |-
    First contact goes wrong: Aas gives Thrix a music box and Thrix declares war. 160 words.
  words: 160
  events: ["Aas gives Thrix a music box.", "Thrix declares war."]
- story: |-
    The fence had been down since the flood and neither of them would be the one to mend it. On Sunday, Bev found forty of Macca's sheep in her lucerne. She finished her tea, put on her hat, and drove over there at some speed.
  cast: ["Bev, a cattle farmer", "Macca, her neighbour"]
  lore: ["Wirra Creek is dry for ten months of the year."]
  text: |-
    Bev gives Macca an earful and he invites her to dinner. Aussie voice, 110 words-ish
  words: 110
  events: ["Bev scolds Macca.", "Macca invites Bev to dinner."]
- story: |-
    The tea house was empty but for the rain. Master Shen, undefeated in forty years, set his sword on the table and called for wine. The girl who brought it had flour on her sleeves, and she stood with her feet placed in a way he had seen only once before.
  cast: ["Master Shen, a legendary swordsman", "Xiaolan, a noodle seller's daughter"]
  lore: ["The sword Autumn Water has never been drawn indoors."]
  text: |-
    Xiaolan defeats Shen with a ladle. He asks to become her student. 200 words
  words: 200
  events: ["Xiaolan defeats Shen with a ladle.", "Shen asks to become Xiaolan's student."]
- story: |-
    The reorganisation had been announced by email, with a picture of a sunrise. By eleven, everybody on the fourth floor was carrying a folder around so as to look essential. Nadia found Colin in the stationery cupboard, sitting on a box of toner.
  cast: ["Nadia, a payroll analyst", "Colin, her colleague of ten years"]
  lore: []
  text: |-
    Colin shows Nadia the redundancy list and she finds her own name on it. 100 words, deadpan.
  words: 100
  events: ["Colin shows Nadia the redundancy list.", "Nadia finds her own name on the list."]
- story: |-
    Mama says not to go past the pecan tree, so that's where I wait. Uncle Ray comes up the road around suppertime with his things in a paper sack. He's thinner than his picture. He's been gone eight years, and I am nine.
  cast: ["Junie, the narrator, nine", "Uncle Ray, just out of prison", "Mama, Ray's sister"]
  lore: []
  text: |-
    Ray gives me a bird he carved, then Mama won't let him in the house. Keep Junie's voice. 170 words.
  words: 170
  events: ["Ray gives Junie a bird he carved.", "Mama refuses to let Ray into the house."]
- story: |-
    The first shot took out the limousine's wing mirror. The second starred the windscreen. Dmitri, six foot five and paid by the hour to stand in front of things, had gone the colour of candle wax, and the pop star beside him was already kicking off her heels.
  cast: ["Dmitri, a bodyguard", "Kiki, a pop star"]
  lore: []
  text: |-
    Kiki shields Dmitri with her body and then drives them out of there. action! 130 words
  words: 130
  events: ["Kiki shields Dmitri with her body.", "Kiki drives herself and Dmitri to safety."]
- story: |-
    The airship Perpetua was losing height over the Channel at a rate the brochure had called impossible. In the engine gondola, Ottoline pulled her head out of the boiler housing, holding a small brass pin that had quite clearly been sawn through.
  cast: ["Ottoline, chief engineer", "Mr Quill, the purser"]
  lore: ["No open flame is allowed aboard the Perpetua.", "There is only one parachute."]
  text: |-
    Ottoline confronts Quill about the sabotage and he jumps with the parachute (150 words)
  words: 150
  events: ["Ottoline confronts Quill about the sabotage.", "Quill jumps with the parachute."]
- story: ""
  cast: []
  lore: []
  text: |-
    I need 90 words. Two old men, Anselm and Yusuf, play chess in a park. Yusuf cheats and Anselm pretends not to notice.
  words: 90
  events: ["Yusuf cheats at chess.", "Anselm pretends not to notice."]
- story: |-
    The old queen was not yet cold when the council sent for the twins. They came by separate staircases. On the table between them lay the Ash Crown, small and grey, and the chancellor had placed it with great care exactly in the middle.
  cast: ["Prince Edric, the elder twin", "Princess Maud, the younger twin", "Chancellor Orme, head of the council"]
  lore: ["The Ash Crown burns anyone who lies while touching it."]
  text: |-
    Edric gives up the throne so he can raise his children, and Maud takes command of the army. 180 words.
  words: 180
  events: ["Edric gives up the throne to raise his children.", "Maud takes command of the army."]
- story: |-
    The generator cuts out at nine and the whole street groans. Chidi lights the lamp. Across the table his sister is still counting the money, lips moving, and he watches her reach the end of the pile and start again from the beginning.
  cast: ["Chidi, a student in Lagos", "Ngozi, his elder sister, a trader"]
  lore: ["The rent is due on Friday."]
  text: |-
    Chidi confesses he lost the missing money on football bets. Ngozi takes his phone. Give me 140 words
  words: 140
  events: ["Chidi confesses he lost the missing money on football bets.", "Ngozi takes Chidi's phone."]
- story: |-
    Being dead had not improved Mr Abernathy's opinion of tenants. He had rattled the pipes for the last three and they had gone within the month. But the new one was only six, and she had been staring straight at him since breakfast.
  cast: ["Mr Abernathy, a ghost", "Poppy, six years old"]
  lore: ["Adults cannot see or hear Mr Abernathy."]
  text: |-
    Poppy scares the ghost and he hides in the wardrobe. 80 words
  words: 80
  events: ["Poppy scares Mr Abernathy.", "Mr Abernathy hides in the wardrobe."]
- story: |-
    The ice on the lake had begun to sing, which meant March. Detective Saarinen stood at the end of the jetty while the divers packed up. Her partner came down the path with two coffees and an evidence bag, walking like a man with bad news.
  cast: ["Saarinen, a homicide detective", "Aho, her partner"]
  lore: ["Lake Musta has no road on its north shore."]
  text: |-
    Aho shows her the watch from the lake. Saarinen recognises it as her father's but says nothing. Bleak, 120 words.
  words: 120
  events: ["Aho shows Saarinen the watch from the lake.", "Saarinen recognises the watch as her father's.", "Saarinen keeps this from Aho."]
- story: |-
    We had shared the bookshop's one parking space, badly, for a year. I left notes on his windscreen; he corrected them and left them on mine. So I was not prepared to open the door at midnight and find Mateo on the step, soaked, holding my cat.
  cast: ["Hannah, the narrator, a bookseller", "Mateo, the florist next door"]
  lore: ["Mateo is allergic to cats."]
  text: |-
    ok so he hands over the cat, I kiss him, and he sneezes. 150 words, romcom
  words: 150
  events: ["Mateo hands the cat to Hannah.", "Hannah kisses Mateo.", "Mateo sneezes."]
- story: ""
  cast: ["Sister Benedicta, an elderly nun", "Vito Scarpa, a mob boss"]
  lore: []
  text: |-
    Sister Benedicta blackmails Vito into paying for the orphanage roof. He's the one who is scared. 190 words.
  words: 190
  events: ["Sister Benedicta blackmails Vito into paying for the orphanage roof."]
- story: |-
    The longship came home with nine oars unmanned. Thora counted them from the headland, then counted again, and walked down to the strand with her shawl pulled tight. Ulf was first over the side. He was carrying a shield that was not his.
  cast: ["Thora, a farm holder", "Ulf, her husband's oldest friend"]
  lore: ["It is bad luck to name the drowned."]
  text: |-
    Ulf tells Thora her husband is dead and lays the shield at her feet. Saga style, a hundred words.
  words: 100
  events: ["Ulf tells Thora her husband is dead.", "Ulf lays the shield at Thora's feet."]
- story: |-
    Every citizen gets two hundred words a day, and Ansa has spent all but six. The counter on her wrist glows amber. At the tram stop, the warden who has followed her since the market steps under the shelter and stands too close.
  cast: ["Ansa, a factory worker", "Warden Holt, a speech officer"]
  lore: ["Writing is not counted, but paper is illegal."]
  text: |-
    Holt slips Ansa a notebook and she hides it in her coat. No dialogue. 110 words.
  words: 110
  events: ["Holt slips Ansa a notebook.", "Ansa hides the notebook in her coat."]
- story: |-
    The truck died eleven miles outside Tucumcari, with a noise like a dropped toolbox. Big Wade, who had been talking about engines since Amarillo, lifted the hood and gazed inside. His passenger climbed down after him, still wearing her sash and tiara.
  cast: ["Wade, a trucker", "Charlene, a beauty queen hitching home"]
  lore: []
  text: |-
    Charlene repairs the engine while Wade holds her tiara. 120 words
  words: 120
  events: ["Charlene repairs the engine.", "Wade holds Charlene's tiara."]
- story: |-
    In the year it rained moths, Don Evaristo stopped sleeping and began to float a little, no more than a hand's width, above his chair. The family put it down to grief. Only his granddaughter noticed that he was higher every Sunday.
  cast: ["Don Evaristo, a widower", "Inés, his granddaughter"]
  lore: ["Nobody in San Telmo is ever surprised by miracles."]
  text: |-
    Inés ties him to the lemon tree, and he asks her to cut the rope. Lyrical; 160 words.
  words: 160
  events: ["Inés ties Don Evaristo to the lemon tree.", "Don Evaristo asks Inés to cut the rope."]
- story: |-
    Detention was in the art room, which was a mistake. Mr Bell had fallen asleep behind his marking. Brock Tanner, who had been held back twice and could lift a vending machine, slid into the seat next to tiny Mina Cho and would not look at her.
  cast: ["Brock, the biggest boy in school", "Mina, a small straight-A student"]
  lore: []
  text: |-
    Brock asks Mina to stop bullying him, and she demands his lunch money anyway. middle grade, 140 words
  words: 140
  events: ["Brock asks Mina to stop bullying him.", "Mina demands Brock's lunch money."]
- story: ""
  cast: ["Rafi, a session drummer", "Jo, a singer and Rafi's ex", "Len, their old manager"]
  lore: ["Their band, Paper Tigers, split up in 1998."]
  text: |-
    Backstage at the reunion gig. Jo apologises to Rafi for stealing his song, and Len interrupts them. 200 words.
  words: 200
  events: ["Jo apologises to Rafi for stealing his song.", "Len interrupts Jo and Rafi."]
- story: |-
    At four thousand metres the hull ticks like a cooling oven. I keep the lamps on the trench wall and my eyes on the sonar. Behind me, Dr Marchetti has stopped taking notes, and I hear the small click of her harness coming undone.
  cast: ["Keoni, the narrator, a submersible pilot", "Dr Marchetti, a marine biologist"]
  lore: ["The Nereid has lost contact with the surface.", "The Nereid seats only two."]
  text: |-
    Marchetti switches off the lamps and I wrestle the controls back from her. Tense. 130 words.
  words: 130
  events: ["Marchetti switches off the lamps.", "Keoni wrestles the controls back from Marchetti."]
- story: |-
    The woodcutter's widow married again in the spring, and everyone told little Hans what to expect of step-parents. By winter his own mother had counted the loaves, and counted the children, and begun to talk about how pretty the forest was after dark.
  cast: ["Hans, a small boy", "Gerda, his mother", "Baba Zima, the witch of the forest"]
  lore: ["Baba Zima cannot cross running water."]
  text: |-
    Gerda abandons Hans in the forest and the witch takes him in and feeds him, no tricks. Fairy tale, 170 words.
  words: 170
  events: ["Gerda abandons Hans in the forest.", "Baba Zima takes Hans in.", "Baba Zima feeds Hans."]
- story: ""
  cast: []
  lore: []
  text: |-
    Election night, hotel bathroom. Senator Ruiz tells her aide Tom that she wants to lose, and he tears up her victory speech. Say 150 words?
  words: 150
  events: ["Senator Ruiz tells Tom she wants to lose.", "Tom tears up Ruiz's victory speech."]
