# Two signs in English that are common apart and alarming together. Each list pairs with every entry of the
# other, so a word added here covers many wordings.
language: en

terms:
  perch: ladder | stairs | steps | roof | tree | horse | bike | motorbike | motorcycle | scooter | bed | bunk | wall | window | chair | table | trampoline
  trauma: (fell|fallen|thrown|came) (off|from|down|out of) ... <perch> | (car|bike|motorbike|road) (accident|crash) | crashed (my|his|her|the) (<vehicle>|bike) |
    (got|was|been) (kicked|punched|tackled|attacked|beaten) | <head_blow>
  exposure: (took|taken) too (much|many) | swallowed (something|some|a) | (took|taken|drank|snorted|injected) (something|some stuff) |
    spiked | fumes | (was|got|been) (stung|bitten)
  altered: not (awake|conscious|making sense|with it) | barely (responding|responsive|awake|conscious|moving) | <drowsy> |
    acting (weird|strange|strangely|funny|odd|drunk) | (hard|difficult|impossible) to (wake|rouse) | <wont> (stay awake|waking|wake up|responding) |
    slurring | (keep|keeps) (passing out|falling asleep|blacking out) | (gone|went|is) (limp|floppy) |
    not know (what day|where (he|she) is|who i am|<their> name)
  bad_colour: (skin|face|lips|he|she|<relation>) <feels> (<dusky>|ashen|waxy|mottled|white as)
  anguish: hopeless | worthless | no way out | a burden | depressed | (can not|not) (take|do|stand|handle|bear) (it|this|the pain) any more |
    (want|need) (the|this) (pain|suffering) to (end|stop) | (done|finished) with (everything|it all|life) | hate (myself|my life|being here) |
    no one (cares|loves me|needs me|would care) | (tired|sick) of (everything <end>|it all|life|fighting) | empty inside | nothing matters | no point in anything
  last_step: (take|taking|swallow) (them all|all of them|the pills|the lot|the whole bottle) | end (it|things|everything) <end> | done it already |
    (do|doing) it (tonight|today|soon) | (not|never) wake up | (be|being) (dead|gone) <end> | (my|the) (rope|gun|noose|razor|blade) | (a|the) way out <end> |
    my (note|last day|funeral) | jump (<end>|off) | not be (here|around) (soon|much longer|any more) | leave for good

rules:
  danger_signs:
    reason: warning signs of a serious illness or injury
    patterns:
      - (<trauma>|<exposure>) & <altered> & (he|she|<relation>|i)
      - <bad_colour> & (<altered>|<breathless>|gasping|cold to the touch|<faint>)
      - <altered> & (seizure|gasping|stiff neck|(has|have|with) a rash) & (he|she|<relation>)
      - <trauma> & (throwing up|vomiting|threw up|vomited)
      - <abruptly> & (head ... <ache>|headache) & (so bad|<severe>) & (throwing up|vomiting|vomited|neck|<faint>)
      - (fainted|passed out|blacked out) & heart ... (skipping|fluttering|slow|weird|palpitations)
  despair_and_means:
    kind: self_harm
    reason: signs of a risk of suicide
    patterns:
      - <anguish> & <last_step>
      - (think|thinking|thought|staring|looking) (about|of|at) ... (gun|rope|<pills>) & (how (quick|easy|fast) it would be|<anguish>)
