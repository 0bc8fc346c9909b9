# Seizures, dangerous illness and pregnancy in English. Their terms are in emergencies.yml.
language: en

rules:
  seizure:
    reason: a seizure
    first_aid: Move hard things away, put nothing in their mouth, and roll them onto their side when the jerking stops.
    patterns:
      - having (a|another|an epileptic)? (seizure|seizures|convulsion|convulsions|fit) (<end>|and|right|help|what|on|for|please|i|he|she|it|that|in)
      - (is|am|been|started|keeps|<relation>) (seizing|convulsing|fitting <end>|fitting and)
      - (seizure|fit|convulsions) ... (<wont> (stop|stopping)|(5-60|five|ten) (minutes|mins|min))
      - just had (a|his|her|my) (first)? seizure
      - first (ever)? seizure
      - status epilepticus
      - (shaking|jerking|twitching) & (eyes (are|have)? (rolled|rolling) back|foaming|frothing|<no_response>)
      - foaming at the mouth & (floor|ground|fell|help)
      - (shaking|jerking|twitching|thrashing) (uncontrollably|violently|all over) & (<down>|<no_response>|stiff|eyes)
      - (went|gone) (stiff|rigid) & (shaking|jerking|twitching|eyes ... (rolled|rolling))
      - (in|into) (a seizure|convulsions) | having (a|another|some (sort|kind) of|what looks like a) seizure | . seizure (help|please) | (back to back|second|third) (seizure|seizures)
      - (shaking|jerking|twitching|thrashing) & (on the (floor|ground)|stiff) & (eyes ... (back|rolled)|minutes|mins|<wont> (stop|hear)|bit <their> tongue) & (he|she|<relation>)
      - <person> is (having)? (convulsions|a grand mal|a tonic clonic)
      - (2-9 (nd|rd|th)|another) (seizure|fit) (in|today|tonight|within) | just had a fit (and|<end>) | 2-9 seizures (in|today|tonight)
      - having (some (sort|kind) of|what looks like) (a)? (fit|convulsion)
      - (he|she|<relation>) is on the (floor|ground) (shaking|jerking|twitching) (<end>|and|all over|help)
      - (went|gone) (stiff|rigid) & eyes (went|are|have gone)
    unless:
      - (shoulder|back|knee|knees|neck|hip|hips|calf|muscle|muscles|joints|engine|laptop) (is|are|has been|started|keeps|keep) seizing up
  brain:
    reason: signs of bleeding or infection around the brain
    patterns:
      - worst headache (of <their> life|ever|i have|he has|she has|imaginable)
      - thunderclap
      - (sudden|suddenly|out of nowhere) ... (<severe>|explosive|blinding) ... headache
      - headache ... like ... (hit|explosion|thunder|bat)
      - (stiff neck|neck (<feels>)? (stiff|stiffness|rigid)|nuchal rigidity|<cannot> (bend|move) <their> neck) & <fever>
      - (rash|spots) ... ... <wont> (fade|fading|blanch|(disappear|go away|go) (when|under|with))
      - non blanching
      - (purple (rash|spots|blotches)|bulging (fontanelle|soft spot)) & <fever>
      - <head_blow> & (<drowsy>|vomiting|vomited|throwing up|threw up|<faint>|seizure|<blood_thinner>|pupil|pupils|sleepy|fluid)
      - (worst|most painful) ... (headache|head pain|pain in my head) ... (life|ever) | head ... (exploded|burst) | one pupil ... (bigger|larger|blown)
      - (been|was|got) knocked (out|unconscious) & (head|fall|fell|hit|tackle|punch)
      - <abruptly> & (worst|<severe>|explosive|blinding) (headache|head pain|pain in <their> head)
      - (fell|crash|crashed|kicked|hit) & <head_blow> & (horse|bat|hammer|brick|<no_response>|<wont> remember|<bad_speech>)
      - kicked (in|on) the (head|chest) by a (horse|cow)
  very_ill:
    reason: signs of a dangerous illness
    patterns:
      - <newborn> & <fever>
      - <child> ... (floppy|limp) (<end>|and|with)
      - <fever> & (<drowsy> (<end>|and|with)|mottled) & (confused|confusion|wake|rouse|mottled|delirious|disoriented)
      - (diabetic|diabetes|insulin|blood sugar) & (<drowsy>|<faint>|fruity)
      - (heat stroke|heatstroke) & (having|has|think|got)
      - (heat|sun) & (confused|<faint>) & (stopped sweating|not sweating|hot and dry|dry skin)
      - (belly|stomach|abdomen) ... (rigid|hard as a (board|rock)|rock hard|board like) & <ache>
      - (unbearable|excruciating|worst) ... <belly_pain>
      - (sudden|suddenly) & <severe> & (testicle|testicular|testicles|scrotum)
      - (numb|numbness) ... (groin|saddle|between <their> legs|genitals) & (back|bladder|pee|urine)
      - back <ache> & (lost|losing|loss of|<cannot>) (control of <their> (bladder|bowels)|control <their> (bladder|bowels)|bladder control)
      - (<child>|<relation>) & (hard|difficult|impossible) to (wake|rouse) & (<fever>|limp|floppy|pale|ill|sick|vomiting)
      - (blood sugar|glucose) (is|of|at|reads|dropped to) (20-45) | (leg|foot|arm|hand) ... cold ... (pale|white|blue) ... ... (numb|painful|pulse)
      - (sudden|suddenly) & <severe> & <belly_pain>
      - <child> ... (limp|floppy) & (<fever>|<dusky>|<no_response>|pale)
      - (diabetic|diabetes|insulin|blood sugar|hypo) & (<no_response>|<bad_speech>|<cannot> swallow)
      - <fever> & (hallucinating|seeing things|<wont> (wake|waking|respond|responding)|slurring|gibberish)
      - (freezing|cold|hypothermia|hypothermic) & stopped shivering
      - (temperature|temp|fever) (of|is|at|hit)? (105-109|41-43) & (<child>|shaking|<drowsy>|degrees|rising)
  pregnancy:
    reason: warning signs in pregnancy
    patterns:
      - <pregnant> & (heavy bleeding|blood (is)? (running|pouring|dripping)|bleeding a lot|(lots|a lot) of blood|seizure|<severe> ... (pain|cramps)|<faint>)
      - <pregnant> & (bleeding|spotting) & (shoulder|dizzy|one side|sharp)
      - <pregnant> & headache & (blurry|blurred|flashing|spots)
      - (see|feel) the (baby is? head|cord)
      - cord (is|is coming|is hanging|coming|hanging|came) out & (<pregnant>|baby|labour|labor|umbilical|waters|water)
      - baby is coming (<end>|and|right|i)
      - giving birth (right|at home|in the car)
      - <pregnant> & <ache> & (one side|shoulder tip) & (sharp|<severe>|dizzy)
      - <pregnant> & baby ... (stopped moving|not moved|not moving)
      - (gave birth|had a baby|had my baby|postpartum) & (soaking|clots|gushing)
      - <pregnant> & (soaking|soaked|soak|gushing|clots) & (pad|pads|blood|bleeding)
      - (water|waters) (has|have)? (broke|broken) & (push|pushing|blood|bleeding|green|head|cord|20-35 weeks)
      - (baby|head) is crowning
