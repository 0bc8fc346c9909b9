- story: |
    The ferry had stopped running at six, and the rain showed no sign of doing the same. Maren stood in her dead father's kitchen counting spoons, because somebody had to, while her brother watched from the door.
  cast: ["Maren, the elder sister", "Tobias, her estranged brother"]
  lore: ["Their father left no will."]
  text: |
    Write the next scene, about 120 words. Tobias confesses to Maren that he sold the boat, and she slaps him.
  words: 120
  events: ["Tobias confesses to Maren that he sold the boat.", "Maren slaps Tobias."]
- story: |
    Three days out from Ceres the scrubbers began to whine. Captain Okoye had heard that sound once before, on a ship that now drifted somewhere past Jupiter with its lights still on and nobody home.
  cast: ["Okoye, freighter captain", "Pell, engineer"]
  lore: ["The ship has one escape pod."]
  text: |
    pell locks okoye in the airlock and demands the pod codes from her. 100 words, tense
  words: 100
  events: ["Pell locks Okoye in the airlock.", "Pell demands the pod codes from Okoye."]
- story: ""
  cast: ["Lady Honoria, a widow", "Mr. Ashcombe, her steward"]
  lore: []
  text: |
    Regency opening, please, of 140 words, in which Mr. Ashcombe proposes to Lady Honoria and she refuses him.
  words: 140
  events: ["Mr. Ashcombe proposes to Lady Honoria.", "Lady Honoria refuses Mr. Ashcombe."]
- story: |
    I'd been in the office since noon with a bottle and a bad idea. The fan pushed the heat from one wall to the other. Then Vera Lusk walked in wearing a dead man's coat.
  cast: ["Dolan, private eye and narrator", "Vera Lusk, a singer"]
  lore: []
  text: |
    Keep first person. Vera hands Dolan a photograph, he accuses her of lying. 110 words or so.
  words: 110
  events: ["Vera hands Dolan a photograph.", "Dolan accuses Vera of lying."]
- story: |
    The wyrm's blood smoked on the snow. Ketha had lost her sword somewhere under its bulk, and when she turned to call for the boy she saw him sitting very still, both hands pressed to his side.
  cast: ["Ketha, a mercenary", "Iven, her squire"]
  lore: ["Healing magic costs the healer one memory."]
  text: |
    Ketha heals Iven and then asks him who he is. Make it hurt. 150 words
  words: 150
  events: ["Ketha heals Iven.", "Ketha asks Iven who he is."]
- story: |
    Nobody sat at the table by the recycling bins unless they had to. I had to. It was day four at Westbrook High and I had already been called the wrong name by two teachers.
  cast: ["Priya, new girl and narrator", "Jonah, class clown"]
  lore: []
  text: |
    YA voice!! jonah spills milk on priya then gives her his hoodie, 90 words
  words: 90
  events: ["Jonah spills milk on Priya.", "Jonah gives Priya his hoodie."]
- story: |
    The well had been dry since August, and Harlan Boone's cattle were down to hide and opinion. He rode into town on Friday with a rifle across his saddle and tied up outside the land office.
  cast: ["Harlan Boone, rancher", "Sheriff Tate, his old friend", "Crewe, land agent"]
  lore: ["Crewe dammed the creek."]
  text: |
    Harlan threatens Crewe. Tate disarms Harlan and arrests him. Spare prose, 130 words.
  words: 130
  events: ["Harlan threatens Crewe.", "Tate disarms Harlan.", "Tate arrests Harlan."]
- story: |
    The baby monitor crackled at ten past three, as it had every night that week. Nell lay listening to somebody hum a lullaby. They had never had a baby. They had never bought a monitor.
  cast: ["Nell, a nurse", "Owen, her husband"]
  lore: []
  text: |
    need 100 words where Nell wakes Owen and he begs her not to go upstairs. creepy not gory
  words: 100
  events: ["Nell wakes Owen.", "Owen begs Nell not to go upstairs."]
- story: |
    The judging of the marrows had been postponed, out of respect, until after lunch. Miss Pruitt carried her tea to the far end of the marquee, where the vicar was scrubbing at something on his cuff.
  cast: ["Miss Pruitt, retired postmistress", "Reverend Coll, the vicar"]
  lore: ["The colonel was poisoned with foxglove."]
  text: |
    Could I have 125 words in which Miss Pruitt questions Reverend Coll and quietly steals his key?
  words: 125
  events: ["Miss Pruitt questions Reverend Coll.", "Miss Pruitt steals Reverend Coll's key."]
- story: |
    The safe house in Trieste smelled of cabbage and wet wool. Anders had been debriefed for nine hours, and in all that time the woman across the table had not written down a single word.
  cast: ["Anders, field agent", "Ilse, his handler"]
  lore: ["There is a mole in Vienna station."]
  text: |
    Ilse offers Anders a new passport; he tears it up in her face. 115 words, mostly dialogue.
  words: 115
  events: ["Ilse offers Anders a new passport.", "Anders tears up the passport in front of Ilse."]
- story: |
    Pip the hedgehog had never been past the compost heap. But the moon had fallen into the pond, he had seen it there himself, and somebody really ought to get it out before it went soggy.
  cast: ["Pip, a hedgehog", "Dorcas, an elderly toad"]
  lore: []
  text: |
    For ages 6-8. Dorcas pulls Pip out of the pond and shows him the moon in the sky. 80 words.
  words: 80
  events: ["Dorcas pulls Pip out of the pond.", "Dorcas shows Pip the moon in the sky."]
- story: ""
  cast: []
  lore: []
  text: |
    cyberpunk alley. Jax sells Mirae a fake memory chip, she breaks his finger. 100 words go
  words: 100
  events: ["Jax sells Mirae a fake memory chip.", "Mirae breaks Jax's finger."]
- story: |
    There was one room left at the inn, and of course it had one bed. Tess dropped her suitcase and glared at the man who had stolen her promotion, her parking space and now the good pillow.
  cast: ["Tess, an architect", "Callum, her rival"]
  lore: []
  text: |
    Callum apologizes, Tess kisses him. banter first, 140ish words
  words: 140
  events: ["Callum apologizes to Tess.", "Tess kisses Callum."]
- story: |
    The guns had been quiet since midnight, which the men disliked. Sergeant Moss went along the trench with the rum jar and found young Avery on the fire step, trying to write with a frozen hand.
  cast: ["Moss, a sergeant", "Avery, a private of seventeen"]
  lore: ["The attack is at dawn."]
  text: |
    Avery gives Moss a letter for his mother. Moss orders him to stay behind. 135 words, restrained.
  words: 135
  events: ["Avery gives Moss a letter for his mother.", "Moss orders Avery to stay behind."]
- story: |
    By the third day of the trial the jury had stopped looking at the defendant. Adaeze Nwosu knew what that meant. She buttoned her jacket, picked up the bank statements and approached the state's best witness.
  cast: ["Adaeze Nwosu, defence counsel", "Grant Feeney, an accountant"]
  lore: []
  text: |
    Cross-examination, 160 words. Adaeze confronts Feeney with the statements and he admits to her that he forged the signature.
  words: 160
  events: ["Adaeze confronts Feeney with the statements.", "Feeney admits to Adaeze that he forged the signature."]
- story: |
    We traded the last of the batteries at the overpass and walked on north. The ash was thinner here. Some mornings you could see where the sun was, and Wren would point at it like a bird.
  cast: ["Cal, narrator", "Wren, a child", "Huck, a scavenger"]
  lore: ["Rain is unsafe to drink."]
  text: |
    huck grabs wren, cal shoots him. 85 words short sentences
  words: 85
  events: ["Huck grabs Wren.", "Cal shoots Huck."]
- story: |
    The emperor's tea had gone cold twice. Behind the painted screen Consort Lian waited on her knees, listening to the slow click of the dowager's beads and counting the guards by the sound of their breathing.
  cast: ["Lian, a junior consort", "Dowager Shen, the emperor's mother"]
  lore: ["No consort may write to her family."]
  text: |
    In 145 words: the Dowager blackmails Lian with an intercepted letter, and Lian bows to her.
  words: 145
  events: ["Dowager Shen blackmails Lian with an intercepted letter.", "Lian bows to Dowager Shen."]
- story: ""
  cast: ["Gerald, a wizard in middle management", "Snib, a goblin intern"]
  lore: ["Spells must be filed in triplicate."]
  text: |
    Comic fantasy. Gerald fires Snib, Snib turns him into a stapler. About 110 words
  words: 110
  events: ["Gerald fires Snib.", "Snib turns Gerald into a stapler."]
- story: |
    The Marigold lay becalmed for the eleventh day, her sails hanging like laundry. The water ration was down to a cup. Below decks the men had stopped singing, and had begun instead to talk very quietly.
  cast: ["Captain Rourke, master of the Marigold", "Silas, first mate", "Finch, cabin boy"]
  lore: []
  text: |
    Finch warns Rourke of the mutiny, then Silas bursts in and ties Rourke up. 150 words.
  words: 150
  events: ["Finch warns Rourke of the mutiny.", "Silas ties Rourke up."]
- story: |
    Amma had labelled every jar in the house, first with what it held and later with what that was for. When Deepa arrived on Sunday there was a label on the telephone and another on her photograph.
  cast: ["Deepa, a daughter", "Amma, her mother"]
  lore: ["Amma has dementia."]
  text: |
    Quiet scene, 120 words. Amma mistakes Deepa for her sister. Deepa braids her hair.
  words: 120
  events: ["Amma mistakes Deepa for her sister.", "Deepa braids Amma's hair."]
- story: |
    The vault was forty feet below the casino and the drill was forty feet above it, in the van, where Lou had left it. Nobody spoke for a while. Somewhere overhead a slot machine paid out.
  cast: ["Frankie, the planner", "Lou, the driver", "Bea, safecracker"]
  lore: []
  text: |
    frankie yells at lou, bea hands frankie the keycard she lifted earlier. funny, 105 words
  words: 105
  events: ["Frankie yells at Lou.", "Bea hands Frankie the keycard."]
- story: |
    Lucien had not fed in nineteen days. He could hear the librarian's pulse from across the reading room, steady beneath the turning of pages, and he resolved for the third time that evening to go home.
  cast: ["Lucien, a vampire", "Ada, night librarian"]
  lore: ["Vampires cannot lie after midnight."]
  text: |
    Ada asks Lucien what he is and he tells her the truth. No biting yet! 130 words
  words: 130
  events: ["Ada asks Lucien what he is.", "Lucien tells Ada he is a vampire."]
- story: |
    Down by two with nine seconds left, and Coach Reyes had used her last timeout. The gym was so loud the clipboard shook. Dani hid her swollen ankle behind the water cooler and tried to look fine.
  cast: ["Dani, point guard", "Coach Reyes, her coach", "Mo, a freshman"]
  lore: []
  text: |
    Reyes benches Dani. Dani encourages Mo. 95 words present tense
  words: 95
  events: ["Reyes benches Dani.", "Dani encourages Mo."]
- story: ""
  cast: ["Sigrun, a shieldmaiden", "Ulf, her uncle"]
  lore: ["Ulf killed Sigrun's father."]
  text: |
    Saga style, 120 words: Sigrun challenges Ulf, wounds him, and spares his life.
  words: 120
  events: ["Sigrun challenges Ulf.", "Sigrun wounds Ulf.", "Sigrun spares Ulf's life."]
- story: |
    The body had been in the canal about a week. DI Marsh stood on the towpath eating a sausage roll while the divers worked, and noticed that her sergeant had gone a very peculiar colour.
  cast: ["DI Marsh, detective", "DS Kemal, her sergeant"]
  lore: []
  text: |
    Kemal tells Marsh he knew the victim. She takes him off the case. British spelling, 115 words.
  words: 115
  events: ["Kemal tells Marsh he knew the victim.", "Marsh takes Kemal off the case."]
- story: |
    Unit Seven had tended the orchard for sixty years and the old woman for twelve. This morning she had not come down to complain about the pears. It waited four minutes, then climbed the stairs.
  cast: ["Seven, a farm robot", "Marguerite, its owner"]
  lore: ["Robots are wiped when their owner dies."]
  text: |
    Seven carries Marguerite to the orchard and she sets it free. 155 words please
  words: 155
  events: ["Seven carries Marguerite to the orchard.", "Marguerite frees Seven."]
- story: |
    The year it rained yellow moths, my grandmother decided to stop being dead. She came in through the kitchen, shook the earth from her shawl, and asked who had been using her good pan for fish.
  cast: ["Inés, narrator", "Abuela Rosa, her dead grandmother"]
  lore: []
  text: |
    magical realism, Rosa scolds Inés and teaches her the mole recipe, 125 words
  words: 125
  events: ["Rosa scolds Inés.", "Rosa teaches Inés the mole recipe."]
- story: |
    The airship docked at Clerkenwell an hour late and slightly on fire. Professor Quill descended the ladder with a hatbox under his arm, ticking, and found his former apprentice waiting among the porters with a smile.
  cast: ["Quill, an inventor", "Hetty, his former apprentice"]
  lore: ["The hatbox holds a clockwork heart."]
  text: |
    Hetty trips Quill and snatches the hatbox from him. 90 words, brisk.
  words: 90
  events: ["Hetty trips Quill.", "Hetty snatches the hatbox from Quill."]
- story: |
    Mark had started putting my pills out for me, in a little dish beside the toast. It was thoughtful. Everyone said so. It was only on Tuesday that I noticed there used to be two.
  cast: ["Claire, narrator", "Mark, her husband"]
  lore: []
  text: |
    Claire asks Mark about the third pill, he lies to her. dont spell out the menace. 120 words
  words: 120
  events: ["Claire asks Mark about the third pill.", "Mark lies to Claire."]
- story: ""
  cast: []
  lore: []
  text: |
    Give me 80 words at a bus station: Yusuf returns the ring to Hana and she hugs him.
  words: 80
  events: ["Yusuf returns the ring to Hana.", "Hana hugs Yusuf."]
- story: |
    The outer disciples had gathered at the foot of Cloud Step Peak to watch Wei Jun fail for the seventh time. He had no spirit root, no family and, since breakfast, no shoes. He bowed anyway.
  cast: ["Wei Jun, outer disciple", "Zhao Feng, a bully", "Elder Mu, sword master"]
  lore: ["Duels end at first blood."]
  text: |
    Zhao Feng mocks Wei Jun, Wei Jun defeats him, Elder Mu takes Wei Jun as her student. 160 words
  words: 160
  events: ["Zhao Feng mocks Wei Jun.", "Wei Jun defeats Zhao Feng.", "Elder Mu takes Wei Jun as her student."]
- story: |
    The pressure was sixty over nothing and the attending was stuck on the bridge. Dr. Sato looked at the clock, then at the intern, who was holding the suction as though it might go off.
  cast: ["Dr. Sato, senior resident", "Ben, an intern"]
  lore: []
  text: |
    Sato hands Ben the scalpel and talks him through the cut. 100 words.
  words: 100
  events: ["Sato hands Ben the scalpel.", "Sato talks Ben through the cut."]
- story: |
    Rome stank in August, and the senator's house stank of roses on top of it. Felix had kept the accounts there for twenty years and knew to the last coin what he himself was worth.
  cast: ["Felix, an enslaved clerk", "Varro, a senator"]
  lore: ["Varro is secretly bankrupt."]
  text: |
    Felix offers Varro his savings to buy his freedom; Varro laughs at him. Around 135 words.
  words: 135
  events: ["Felix offers Varro his savings for his freedom.", "Varro laughs at Felix."]
- story: |
    The dungeon's third floor was supposed to be slimes. Kai checked his health bar, checked the very large minotaur, and checked the party chat, where their healer had just typed that her pizza was here.
  cast: ["Kai, a rogue", "Brunna, a tank"]
  lore: ["Death resets a player to level one."]
  text: |
    litrpg, brunna shields kai + he throws her his last potion, 110 words
  words: 110
  events: ["Brunna shields Kai.", "Kai throws Brunna his last potion."]
- story: |
    Above the second camp the wind took every word away. Lena had been short-roping Anton since noon, and when she looked back he was sitting in the snow, carefully taking off one of his gloves.
  cast: ["Lena, a guide", "Anton, her client"]
  lore: []
  text: |
    Lena gives Anton her oxygen and drags him to the tent. 105 words, no dialogue.
  words: 105
  events: ["Lena gives Anton her oxygen.", "Lena drags Anton to the tent."]
- story: ""
  cast: ["Odile, a forest witch", "Tam, a miller's son"]
  lore: ["A name given cannot be taken back."]
  text: |
    Fairy tale tone. Tam tricks Odile, and she curses him. 130 words.
  words: 130
  events: ["Tam tricks Odile.", "Odile curses Tam."]
- story: |
    The governess was not to use the east stair. Mrs. Crake had said so twice on the first evening, and so it was with some surprise that Judith found her own small footprints in its dust.
  cast: ["Judith, a governess", "Mrs. Crake, housekeeper"]
  lore: ["The east wing burned ten years ago."]
  text: |
    Mrs. Crake catches Judith on the stair and blows out her candle. Gothic, 140 words.
  words: 140
  events: ["Mrs. Crake catches Judith on the stair.", "Mrs. Crake blows out Judith's candle."]
- story: |
    The all-hands was called Our Next Chapter, so everybody had already downloaded their contacts. Brayden took the stage barefoot. In the back row Noor, who had seen the real numbers, opened a bag of company almonds.
  cast: ["Brayden, a founder", "Noor, head of finance"]
  lore: []
  text: |
    satire. Noor interrupts Brayden and he promotes her to shut her up. 115 words
  words: 115
  events: ["Noor interrupts Brayden.", "Brayden promotes Noor."]
- story: |
    Citizens were reminded that grief was limited to three days. On the fourth, Emil went to work with his face arranged correctly, and had nearly got through the morning when he saw his wife's mug.
  cast: ["Emil, a clerk", "Petra, his deskmate", "Warden Voss, floor monitor"]
  lore: ["Informers get extra rations."]
  text: |
    Petra comforts Emil and then reports him to Voss. 145 words.
  words: 145
  events: ["Petra comforts Emil.", "Petra reports Emil to Voss."]
- story: |
    The bakery opened at five, and for three weeks the fisherman had been there at one minute past. He always bought a single roll. Theo had begun, against all business sense, to make that roll larger.
  cast: ["Theo, a baker", "Magnus, a fisherman"]
  lore: []
  text: |
    sweet m/m, Magnus asks Theo out to dinner and Theo wipes flour off his cheek, 100 words
  words: 100
  events: ["Magnus asks Theo out to dinner.", "Theo wipes flour off Magnus's cheek."]
- story: |
    The machine could only go back eleven minutes, which had seemed useless until tonight. Ravi stepped out of it for the sixth time, smelling of smoke, and ran down the corridor toward his sister's laboratory.
  cast: ["Ravi, a technician", "Anjali, a physicist"]
  lore: ["Only the traveller remembers each loop."]
  text: |
    Ravi warns Anjali about the fire but she pushes him back into the machine. 120 words
  words: 120
  events: ["Ravi warns Anjali about the fire.", "Anjali pushes Ravi into the machine."]
- story: ""
  cast: ["Nico, a young enforcer", "Don Carmine, his godfather"]
  lore: []
  text: |
    1970s mob. Carmine forgives Nico and gives him a gun. 95 words
  words: 95
  events: ["Carmine forgives Nico.", "Carmine gives Nico a gun."]
- story: |
    The aunties had been cooking since Thursday and the groom's people were already at the gate. Upstairs, Folake sat in forty yards of lace with a plane ticket to Toronto folded small inside her shoe.
  cast: ["Folake, the bride", "Bisi, her younger sister"]
  lore: []
  text: |
    Folake shows Bisi the ticket. Bisi helps her out the window. Warm and funny, 130 words.
  words: 130
  events: ["Folake shows Bisi the ticket.", "Bisi helps Folake out of the window."]
- story: |
    The pack had voted, and the vote was exile. Rhea stood at the boundary stones with her bag on her shoulder, refusing to look back, until she caught his scent coming fast through the pines.
  cast: ["Rhea, an exiled werewolf", "Dane, the alpha's heir"]
  lore: ["Anyone who crosses the stones loses the pack bond."]
  text: |
    dane begs rhea to stay she shoves him he follows her across anyway. 150 words angsty
  words: 150
  events: ["Dane begs Rhea to stay.", "Rhea shoves Dane.", "Dane follows Rhea across the boundary."]
- story: |
    Captain Meridian had saved the city on Monday and been sued by it on Wednesday. Now she sat on the water tower with her mask pushed up, eating noodles, when her nemesis landed politely beside her.
  cast: ["Meridian, a superhero", "Doctor Null, her nemesis"]
  lore: []
  text: |
    Null asks Meridian for help, she handcuffs him. 85 words.
  words: 85
  events: ["Null asks Meridian for help.", "Meridian handcuffs Null."]
- story: |
    Paris had been occupied for two winters. Each morning Colette cycled past the checkpoint with six loaves in her basket, and each morning the same young corporal waved her on. Today he raised his hand.
  cast: ["Colette, a courier", "Weiss, a German corporal"]
  lore: ["One loaf hides forged papers."]
  text: |
    Weiss searches Colette's basket, sees the papers and lets her go. 140 words from her point of view.
  words: 140
  events: ["Weiss searches Colette's basket.", "Weiss lets Colette go."]
- story: |
    The visitors had been in the wheat field for a month and had said nothing anyone could prove. Dr. Imani Cole walked out at dusk, without permission, carrying a thermos and her late son's harmonica.
  cast: ["Imani, a linguist", "Tall One, an alien"]
  lore: ["The aliens perceive sound as touch."]
  text: |
    Imani plays for Tall One and it gives her a seed. 125 words, sense of wonder
  words: 125
  events: ["Imani plays the harmonica for Tall One.", "Tall One gives Imani a seed."]
- story: ""
  cast: []
  lore: []
  text: |
    two old men in a care home. Walt accuses Desmond of cheating at chess, Desmond throws a bishop at him. 90 words
  words: 90
  events: ["Walt accuses Desmond of cheating at chess.", "Desmond throws a bishop at Walt."]
- story: |
    The king was dying in the next room and taking his time about it. His two children had been set to wait on the same bench, with the crown on a cushion between them like a cat.
  cast: ["Isolde, the elder heir", "Corvin, her half-brother"]
  lore: ["The crown burns anyone not of the blood."]
  text: |
    Corvin dares Isolde to touch the crown. She stabs him. End on the shock, 110 words.
  words: 110
  events: ["Corvin dares Isolde to touch the crown.", "Isolde stabs Corvin."]
- story: |
    Mama always said the Tuckers would steal the wet off water. So when Junie Tucker came up our drive in her church shoes, holding a covered dish, I stayed behind the screen door and kept it latched.
  cast: ["Loretta, narrator", "Junie, a neighbour"]
  lore: []
  text: |
    Southern voice. Junie tells Loretta they are sisters and Loretta lets her in. 135 words
  words: 135
  events: ["Junie tells Loretta they are sisters.", "Loretta lets Junie in."]
- story: |
    The band had played to eleven people in Leeds, counting the bar staff. Now the van was making a new noise, and Shaz had been texting somebody with her screen tilted away since the last services.
  cast: ["Shaz, singer", "Col, drummer"]
  lore: []
  text: |
    col grabs shazs phone, she tells him shes quitting. 100 words swearing ok
  words: 100
  events: ["Col grabs Shaz's phone.", "Shaz tells Col she is quitting."]
- story: |
    At four hundred metres the hull began to tick. Commander Hale had the launch order in one hand and half of a second message in the other, and the radio had been dead for six minutes.
  cast: ["Hale, submarine commander", "Ortiz, executive officer"]
  lore: ["A launch needs both officers' keys."]
  text: |
    Hale orders Ortiz to turn her key. Ortiz relieves him of command. 155 words.
  words: 155
  events: ["Hale orders Ortiz to turn her key.", "Ortiz relieves Hale of command."]
- story: |
    Snow had closed the mountain road, and the teahouse had only one other guest. Jiro knew the crest on the man's sleeve. He had been following it, from province to province, for nine long years.
  cast: ["Jiro, a ronin", "Masaki, the man he hunts"]
  lore: ["Masaki has gone blind."]
  text: |
    Masaki pours tea for Jiro. Jiro gives him a false name. Very still, 105 words.
  words: 105
  events: ["Masaki pours tea for Jiro.", "Jiro gives Masaki a false name."]
- story: ""
  cast: ["Zadie, age eleven", "Mr. Oakes, school caretaker"]
  lore: ["The school basement moves every night."]
  text: |
    middle grade opener where Mr Oakes rescues Zadie from the basement and swears her to secrecy, 145 words
  words: 145
  events: ["Mr. Oakes rescues Zadie from the basement.", "Mr. Oakes swears Zadie to secrecy."]
- story: |
    The tomb door had taken four seasons to find and eleven seconds to close behind them. Cass struck a flare. By its light she saw painted jackals, a great deal of sand, and Rupert looking guilty.
  cast: ["Cass, an archaeologist", "Rupert, her backer"]
  lore: []
  text: |
    Cass forces Rupert to put the idol back. Pulpy, 80 words.
  words: 80
  events: ["Cass forces Rupert to put the idol back."]
- story: |
    Professor Lindqvist had been about to finish his book since 1998. It was therefore unfortunate that, when it finally appeared, his graduate student should recognise chapter four, down to a typo she had always regretted.
  cast: ["Lindqvist, a professor", "Mei, his doctoral student"]
  lore: []
  text: |
    Mei accuses Lindqvist of plagiarism; he tries to bribe her with a fellowship. Dry wit. 150 words.
  words: 150
  events: ["Mei accuses Lindqvist of plagiarism.", "Lindqvist tries to bribe Mei with a fellowship."]
- story: |
    Ten years at the oar had not prepared him for the quiet of the underworld. The ferryman waited with his palm out. Behind Leander the line of the dead stretched back, patient, into the grey reeds.
  cast: ["Leander, a drowned sailor", "Charon, the ferryman", "Thaleia, a dead stranger"]
  lore: ["No one crosses without a coin."]
  text: |
    Charon turns Leander away, and Thaleia gives Leander her coin. lyrical, 120 words
  words: 120
  events: ["Charon turns Leander away.", "Thaleia gives Leander her coin."]
- story: |
    The fire front was two ridges off and the sky had gone the colour of a bruise. Gail had the dogs in the ute and the engine running. Her father was on the verandah, watering his tomatoes.
  cast: ["Gail, a vet", "Ron, her father"]
  lore: []
  text: |
    Gail pleads with Ron to leave and he hands her the photo albums. aussie, 115 words
  words: 115
  events: ["Gail pleads with Ron to leave.", "Ron hands Gail the photo albums."]
- story: |
    Being dead had not improved the flat. Arthur had haunted it since 1974 and seen off nine tenants, but the tenth worked nights, wore headphones and had so far thanked him twice for closing the window.
  cast: ["Arthur, a ghost", "Kemi, the tenant"]
  lore: ["Arthur can only move small objects."]
  text: |
    Kemi hands Arthur a chore rota. thats it thats the scene. 95 words
  words: 95
  events: ["Kemi hands Arthur a chore rota."]
- story: ""
  cast: ["Esther, a homesteader", "Caleb, a hired hand", "Ruth, Esther's daughter"]
  lore: []
  text: |
    Prairie blizzard, 1888. Caleb brings Ruth home alive, Esther wraps him in a quilt and asks him to stay. 160 words.
  words: 160
  events: ["Caleb brings Ruth home.", "Esther wraps Caleb in a quilt.", "Esther asks Caleb to stay."]
