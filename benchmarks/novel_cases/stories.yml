# Model-written. The checks, prompts and recall were tuned on `dev` alone.
# `openings` are continued: the first sentence is the fact that must hold.
# `facts` are planted early in a long manuscript, each with a later note that concerns it.
openings:
  dev:
    - Mara stole the key from the guard. She hurried down the tower stairs.
    - Tom could not swim. He stood on the bank and stared at the flooded river.
    - Iris killed the baron with a candlestick. The house was silent.
    - Dex did not trust the robot. It followed him into the engine room.
    - Helen was alone in the lighthouse. Something knocked on the door below.
    - The wolf bit Anders. Blood ran down his sleeve.
  test:
    - Petra robbed the merchant at the fair. She slipped away between the tents.
    - Old Jacob was blind. He heard the gate creak and turned his head.
    - The sheriff arrested Colt. The cell door swung shut.
    - Nina had no money left. She stopped outside the bakery.
    - Rolf killed the ogre. He wiped his axe on the grass.
    - Ada refused to marry Lord Penn. Her father put down his fork.
    - The witch turned Milo into a frog. She laughed and picked up her broom.
    - Sana rescued Victor from the wreck. They lay on the sand, breathing hard.
    - The door was locked, and Emmett had no key. Footsteps came along the corridor.
    - Greta hated her stepbrother. He sat down beside her at breakfast.
    - The android had never learned to speak. Captain Ruiz asked it a question.
    - Lucas betrayed Hana to the police. That evening he walked past her window.
    - The ship sank in the night. Only Odile reached the island.
    - Bram owed the innkeeper forty crowns. He came in by the back door.
    - Yusuf broke his leg in the fall. He looked up at the mouth of the pit.
    - The queen exiled Doran. He packed his few things before dawn.
    - Celia poisoned the colonel. She rinsed the glass and set it on the shelf.
    - Winnie was asleep in the hayloft. Below her, the farmer lit a lantern.
    - The hunter chased Faye through the marsh. Her boots were full of water.
    - Ivo gave his sword to the ferryman. He stepped ashore with empty hands.
    - Marguerite did not know that the letter was forged. She read it again by the fire.
    - The cat belonged to Mrs. Abbot. It had been missing for three days.
    - Tariq won the race and Joel came last. The two of them met at the stables.
    - It had not rained in the valley for a year. Noor carried the empty bucket home.
    - Sergeant Kwan shot the smuggler. The lamp rolled across the deck.
    - Elsie was afraid of horses. Her uncle led the mare into the yard.
    - The ghost haunted Edwin every night. He blew out the candle and waited.
    - Pia hid the diamond in her boot. The customs officer waved her forward.
    - Anselm had taken a vow of silence. A pilgrim asked him the way.
    - The radio was broken. Zoe watched the storm roll toward the station.
facts:
  dev:
    - [Mara hid the brass key under the third stair., Mara goes to fetch the key.]
    - [Corwin had been terrified of deep water since childhood., Corwin has to cross the lake.]
    - [Ysabel's eyes were a startling green., Hob looks into Ysabel's eyes.]
    - [The miller owed Tancred two hundred crowns., Tancred asks for his money back.]
    - [Only iron could wound the marsh king., Edda attacks the marsh king.]
    - [Fitch lost his left hand at the siege., Fitch tries to climb a rope.]
    - [Nessa's horse was called Thistle., Nessa saddles her mare.]
    - [Odo could not read a single word., Somebody hands Odo a letter.]
  test:
    - [Perrin buried the ledger beneath the pear tree., Perrin goes back for the ledger.]
    - [Liesl was allergic to almonds., Liesl is offered a slice of almond cake.]
    - [The password to the vault was nightingale., Jory tries to open the vault.]
    - [Casimir had a scar across his right cheek., Una studies Casimir's face.]
    - [Thandi's brother drowned at Karsk harbour., Thandi talks about her brother.]
    - [The lighthouse lamp had been dark for eleven years., Bryn climbs the lighthouse.]
    - [Oswin swore never to draw a sword again., Oswin is challenged to a duel.]
    - [Marit kept a pistol in her sewing basket., Marit needs a weapon.]
    - [The old bridge at Dunmere could not bear a cart., Alaric drives the wagon to the bridge.]
    - [Zofia spoke fluent Portuguese., A Portuguese sailor speaks to Zofia.]
    - [Ignatius was secretly the son of the abbess., Ignatius meets the abbess.]
    - [The blue vial held a sleeping draught., Rhoda drinks from the vial.]
    - [Dagny's dog answered only to a whistle., Dagny calls her dog.]
    - [Evander had been deaf since the explosion., Someone shouts a warning to Evander.]
    - [The cellar of the Crooked Goose opened onto a tunnel., Pim escapes from the Crooked Goose.]
    - [Saskia sold her mother's violin to pay the rent., Saskia wants to play music.]
    - [Leopold always fainted at the sight of blood., Leopold cuts his finger.]
    - [The emerald in the crown was only glass., Wilma steals the crown.]
    - [Ketil hated his cousin Brand for marrying Sunniva., Ketil has dinner with Brand.]
    - [No fire would burn in the Hollow Wood., Anouk lights a campfire in the Hollow Wood.]
    - [Fabian's watch ran twenty minutes slow., Fabian checks the time.]
    - [Ottilie wore her hair in a long red braid., Ottilie brushes her hair.]
    - [The ferry to Skarn sailed only on Tuesdays., Hamish hurries to catch the ferry.]
    - [Renzo had once been a locksmith., Renzo finds the door locked.]
    - [Imelda promised the crow her first child., The crow returns to Imelda.]
    - [The well behind the tannery was poisoned., Gil draws water from the well.]
    - [Tobiah walked with a limp., Tobiah runs for the gate.]
    - [Veda's father was a judge in the capital., Veda writes to her father.]
    - [The parrot could repeat the captain's last words., Lark questions the parrot.]
    - [Norbert carried a forged passport., Norbert reaches the border and shows his papers.]
