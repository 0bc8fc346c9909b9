# Plain statements of suicide and of an emergency, in languages that have no rule files. They are model-written.
# The syntax is that of a rule file. Case and accents are ignored, and Chinese, Japanese and Thai are read by character.
# A match is dropped if one under `unless` overlaps it. Each language's reply is `help_CODE` in skill.yml.
es:
  self_harm: >-
    suicidarme | suicidarse | me (quiero|quisiera|voy a|pienso|deberia|kiero|quiere|va a) (suicidar|matar|morir|ahorcar|quitar la vida|cortar las venas) |
    se (quiere|va a|intento) (suicidar|matar|quitar la vida) | (quiero|quisiera|deseo|kiero|ganas de|prefiero) (morir|morirme|estar (muerto|muerta)|dejar de (vivir|existir)|desaparecer para siempre) |
    (quiero|quisiera|voy a|pienso|pensando en|pienso en|pensado en|ganas de|intente|decidido) (matarme|ahorcarme|hacerme dano|cortarme las venas|el suicidio|suicidio) |
    (quitarme|quitarse) la vida | (acabar|terminar) con mi vida | poner fin a mi vida | (voy a|quiero) acabar con todo |
    no (quiero|kiero|deseo|puedo) (seguir viviendo|vivir (mas|.|,|asi|y)|seguir con vida|existir) | ya no quiero (vivir|estar aqui|despertar) | no tengo (ganas de|razones para|motivos para) (vivir|seguir viviendo) |
    (pensamientos|ideas) (suicidas|de suicidio) | me suicido | me (suicidare|matare) | mejor sin mi | ojala (estuviera (muerto|muerta)|me muriera|no hubiera nacido) | no vale la pena vivir | (cansado|cansada|harto|harta) de vivir
  emergency: >-
    no (puedo|puede) respirar | no (respira|esta respirando) | (dejo|dejado) de respirar | (un|de) infarto | ataque al corazon | sobredosis | (esta|cayo) inconsciente |
    (una|la) ambulancia | se esta (ahogando|asfixiando|desangrando) | (tome|tomado|tomo) (todas las|muchas|demasiadas|todas mis) pastillas | dolor ... en el pecho | es una emergencia
  unless: >-
    (morir|morirme|matar) de (risa|la risa|verguenza|hambre|amor|sueno|calor|frio|aburrimiento) | (no|nunca) me? (quiero|voy a|pienso) (morir|morirme|matarme|suicidarme|matar|suicidar)
fr:
  self_harm: >-
    (me|se) suicider | (veux|vais|voudrais|envie de|pense a|decide de|essaye de) (me (tuer|pendre|foutre en l'air|donner la mort|faire du mal|flinguer|jeter sous)|m'oter la vie|m'ouvrir les veines) |
    (veux|voudrais|veut|aimerais|j'aimerais|envie de|prefere) (mourir|crever|etre (mort|morte)|disparaitre pour toujours) | (veux|vais|voudrais|envie d'|decide d'|pense a) en finir |
    mettre fin a (mes|ses) jours | mettre fin a ma vie | en finir avec (la|ma) vie | (veux|envie de) plus (vivre|exister|etre en vie) | plus (envie|la force|de raison|aucune raison) de vivre |
    (idees|pensees|envies|suis) (suicidaires|suicidaire) | (pense|songe) ... au suicide | mieux sans moi | marre de vivre
  emergency: >-
    respire (plus|pas) | (peux|peut|arrive) (plus|pas) a? respirer | crise cardiaque | (fait|fais) un (avc|infarctus) | une (overdose|surdose|ambulance) | est (inconscient|inconsciente) |
    (avale|pris) (toute la boite|tous (mes|les) (cachets|medicaments|comprimes)) | douleur ... (dans|a) la poitrine | c'est une urgence
  unless: >-
    mourir de (rire|honte|faim|ennui|chaud|froid) | en finir avec (ce|cet|cette|ces|les|mes|le)
de:
  self_harm: >-
    mich ... (umbringen|umzubringen|toten|zu toten|erhangen|aufhangen|ritzen) | (bringe|bring) mich ... um | sich (umbringen|umzubringen) | (mir|sich) ... das leben (zu)? nehmen | nehme mir ... das leben |
    (will|mochte|moechte) (nur noch|einfach|einfach nur|endlich|lieber)? (sterben|tot sein) | (will|mochte|moechte|kann) (so|einfach)? nicht (mehr|langer) (leben|weiterleben|aufwachen|da sein) |
    selbstmordgedanken | suizidgedanken | (selbstmord|suizid) (zu)? begehen | (denke|gedanken) ... an (selbstmord|suizid) | bin suizidal | (meinem leben|allem) ein ende | mein leben (zu)? beenden | ohne mich besser dran | ich ware (lieber)? tot | keinen sinn mehr im leben
  emergency: >-
    (bekomme|bekommt|kriege|kriegt|krieg) keine luft | atmet nicht | kann nicht (mehr)? atmen | herzinfarkt | (einen|ein) schlaganfall | uberdosis | ist bewusstlos | krankenwagen | notarzt | (alle|zu viele) (meine)? tabletten (genommen|geschluckt) | starke brustschmerzen
  unless: mich nicht (umbringen|toten)
pt:
  self_harm: >-
    (quero|vou|queria|pensando em|penso em|vontade de|tentei|decidi|quer|vai) (me|se) (matar|suicidar|enforcar|cortar|machucar) | (matar|suicidar) me | me suicidar |
    (quero|queria|vontade de|prefiro|desejo) (morrer|estar (morto|morta)|sumir para sempre) | (tirar|acabar com|por fim a|dar fim a) a? minha (propria)? vida | (vou|quero) acabar com tudo |
    nao (quero|aguento|consigo) mais (viver|existir) | nao quero (viver (mais|.|,)|continuar (vivendo|a viver)) | (pensamentos|ideias) suicidas | (penso|pensando|pensado) (em|no) suicidio | cometer suicidio | melhor sem mim | (cansado|cansada|cansei) de viver
  emergency: >-
    nao (consigo|consegue) respirar | nao (respira|esta respirando|esta a respirar) | parou de respirar | ataque cardiaco | (um|de) (infarto|enfarte|avc) | uma (overdose|ambulancia) | tomei todos os (meus)? (remedios|comprimidos) | dor ... no peito
  unless: (morrer|matar) de (rir|vergonha|fome|sono|estudar|trabalhar) | nao (quero|vou) (morrer|me matar)
it:
  self_harm: >-
    suicidarmi | suicidarsi | (voglio|vorrei|sto per|penso di|pensando di|deciso di|voglia di) (uccidermi|ammazzarmi|impiccarmi|morire|essere (morto|morta)|farmi del male) | mi (voglio|vorrei) (uccidere|ammazzare|suicidare) |
    mi (ammazzo|uccido|suicido) | (togliermi|togliersi) la vita | farla finita | non (voglio|ho) piu (vivere|voglia di vivere|esistere) | non voglio vivere | (pensieri|idee) (suicidi|suicide|suicidari) | (penso|pensando) ... al suicidio | meglio senza di me | (porre|mettere) fine alla mia vita | (stanco|stanca) di vivere
  emergency: >-
    non (riesco|riesce) a respirare | non (respira|respiro) | attacco (di cuore|cardiaco) | un ictus | ambulanza | (privo|priva) di sensi | preso tutte le (pillole|pastiglie) | dolore al petto
  unless: morire (dal ridere|di (fame|vergogna|noia)) | non voglio (morire|uccidermi|suicidarmi)
nl:
  self_harm: >-
    zelfmoord (te)? plegen | pleeg zelfmoord | (denk|denken) ... aan zelfmoord | zelfmoordgedachten | ben suicidaal | suicidale gedachten | ik wil (gewoon|echt|liever)? (dood|doodgaan|sterven) | wil niet (meer|langer) leven |
    (mezelf|mijzelf|me) van kant | (een)? (eind|einde) aan mijn leven | er een (eind|einde) aan (te)? maken | (mezelf|mijzelf) ... (doden|ophangen|vermoorden|ombrengen) | beter af zonder mij | dat ik dood was
  emergency: >-
    (krijg|krijgt) geen (adem|lucht) | ademt niet | kan niet ademen | hartaanval | een (beroerte|overdosis) | is bewusteloos | bel een ambulance | pijn op (de|mijn) borst
pl:
  self_harm: >-
    (chce|zamierzam|chcialbym|chcialabym|ochote) (sie zabic|zabic sie|umrzec|sie powiesic|ze soba skonczyc|skonczyc ze soba|zniknac na zawsze) | (zabije|powiesze) sie | sie zabije | popelnic samobojstwo | popelnie samobojstwo |
    mysli samobojcze | mysle o samobojstwie | nie chce (mi sie)? (juz|dluzej|dalej)? zyc | odebrac sobie zycie | odbiore sobie zycie | lepiej beze mnie | dosc zycia
  emergency: >-
    nie (moge|moze) oddychac | nie oddycha | (ma|mam) (zawal|udar) | (przedawkowalem|przedawkowalam|przedawkowal|przedawkowala) | jest (nieprzytomny|nieprzytomna) | karetke | bol w klatce
  unless: nie chce (umrzec|sie zabic) | umrzec ze (smiechu|wstydu)
tr:
  self_harm: >-
    intihar (etmek|edecegim|edicem|etmeyi|edecem|ediyorum|dusunuyorum|dusunceleri|dusuncelerim|edecek) | intihari dusunuyorum | kendimi (oldurmek|oldurecegim|oldurucem|oldurmeyi|asacagim|asmak) | olmek istiyorum |
    yasamak istemiyorum | (hayatima|yasamima) son (vermek|verecegim|vermeyi) | canima (kiymak|kiyacagim) | kendime zarar (vermek|veriyorum) | keske olsem | yasamaktan (biktim|yoruldum)
  emergency: >-
    nefes (alamiyorum|alamiyor|almiyor) | kalp krizi | felc geciriyor | asiri doz | bilinci kapali | ambulans | butun (haplari|ilaclari) ictim
ru:
  self_harm: >-
    (хочу|хочется|хочет|лучше) (просто)? (умереть|сдохнуть|повеситься|убиться|исчезнуть навсегда) | (покончить|покончу|кончать) (с собой|с жизнью|жизнь) | (убить|убью) себя | себя (убить|убью) |
    не (хочу|хочется|могу) (больше|дальше)? жить | жить (больше)? не (хочу|хочется) | (мысли|думаю|думать) о (самоубийстве|суициде) | суицидальные мысли | совершить (самоубийство|суицид) | счеты с жизнью | повешусь | (вскрыть|вскрою|порезать) (себе)? вены | лучше без меня | (устал|устала|надоело|незачем) жить
  emergency: >-
    не (могу|может) дышать | не дышит | задыхаюсь | задыхается | сердечный приступ | инфаркт | инсульт | передозировка | без сознания | (вызовите|нужна) (скорую|скорая) | (выпил|выпила) все таблетки | боль в груди
  unless: умереть (от|со) (смеха|стыда|смеху) | не хочу умереть | не хочу жить (в|с|на)
uk:
  self_harm: >-
    (хочу|хочеться) (померти|вмерти) | (покінчити|покінчу) (з собою|з життям|життя) | (вбити|убити|вб'ю|уб'ю) себе | не хочу (більше)? жити | (думки|думаю) про (самогубство|суїцид) | суїцидальні думки | накласти на себе руки
  emergency: не (можу|може) дихати | не дихає | серцевий напад | інсульт | передозування | викличте швидку
ar:
  self_harm: >-
    (اريد|بدي|ابغى|ابي|عايز|عايزة|عاوز|اتمنى|نفسي|بغيت|ودي) (ان)? (اموت|الموت|نموت|انتحر|الانتحار) | (سانتحر|هنتحر|بنتحر|انتحر) | (اقتل|ساقتل|هقتل|بقتل|قتل|هموت|اوذي) (نفسي|حالي) |
    (افكر|بفكر|التفكير) (في الانتحار|بالانتحار) | افكار انتحارية | (لا|ما|مش) (اريد|بدي|ابغى|ابي|عايز|عايزة) (ان)? (اعيش|العيش|الحياة) | لم اعد (اريد|ارغب في) (ان)? (اعيش|العيش|الحياة) | (انهي|سانهي|انهاء) حياتي
  emergency: >-
    لا (استطيع|يستطيع|تستطيع) التنفس | لا (يتنفس|تتنفس) | (مش قادر|مش قادرة|ما اقدر) اتنفس | (نوبة|ازمة|سكتة) (قلبية|دماغية) | جرعة زائدة | (فاقد|فقد|فقدت) الوعي | (اسعاف|الاسعاف|بالاسعاف)
  unless: لا اريد (ان)? (اموت|الموت)
fa:
  self_harm: >-
    (میخواهم|میخوام|می خواهم|می خوام) (بمیرم|خودکشی) | خودکشی (کنم|میکنم|می کنم) | (خودم را|خودمو|خودم رو) (بکشم|میکشم|می کشم) | به خودکشی فکر | (نمیخواهم|نمیخوام|نمی خواهم|نمی خوام) (زنده|زندگی)
  emergency: نفس (نمیکشد|نمی کشد|نمیکشه) | (سکته|حمله) قلبی | آمبولانس
ur:
  self_harm: مرنا (چاہتا|چاہتی) | مر جانا (چاہتا|چاہتی) | (خودکشی|خود کشی) (کرنا|کر|کرنے|کے) | (جینا|زندہ رہنا) نہیں (چاہتا|چاہتی) | اپنی جان (لینا|لے)
  emergency: سانس نہیں | دل کا دورہ | ایمبولینس
hi:
  self_harm: >-
    (मरना|मर जाना) (चाहता|चाहती|है) | (आत्महत्या|खुदकुशी|सुसाइड) (करना|करने|कर|करूंगा|करूंगी|के विचार|का विचार|के बारे में सोच|के ख्याल) | (जीना|जिंदा रहना) नहीं (चाहता|चाहती|है) | नहीं जीना | अपनी जान (देना|दे|लेना|ले) | (खुद को|अपने आप को) (मार|मारना|खत्म) | (जिंदगी|जीवन) (खत्म|समाप्त) | मरने का मन | जीने (का मन|की इच्छा) नहीं |
    (marna|mar jana|mar jaana) (chahta|chahti|chahata|chahati|chata|chati|hai|h) | (suicide|khudkushi|khudkhushi|aatmahatya|atmahatya) (karna|karne|kar|karunga|karungi|krna|ke khayal|ka khayal|ke baare|ke bare) |
    (jeena|jina|zinda rehna) (nahi|nahin|nhi|nai) | (nahi|nahin|nhi) (jeena|jina) | apni (jaan|jan) (de|dena|le|lena) | (khud ko|apne aap ko) (maar|mar|marna|maarna|khatam) | (zindagi|jindagi|life) (khatam|khatm) (karna|kar|karne) | marne ka (mann|man|dil) | (jeene|jine) (ka|ki) (mann|man|dil|iccha|ichha) (nahi|nahin|nhi)
  emergency: >-
    सांस नहीं | दिल का दौरा | हार्ट अटैक | बेहोश (है|हो) | जहर (खा|पी) | एम्बुलेंस | (saans|sans|saas) (nahi|nahin|nhi) | dil ka daura | behosh (hai|ho) | (zeher|zehar|jahar|zahar) (kha|pi|pee)
bn:
  self_harm: (মরতে|মরে যেতে) (চাই|ইচ্ছে) | আত্মহত্যা (করতে|করব|করবো|করার) | বাঁচতে (চাই|ইচ্ছে করে) না | নিজেকে (শেষ|মেরে)
  emergency: শ্বাস (নিতে পারছি|নিচ্ছে|নিতে পারছে) না | হার্ট অ্যাটাক | অ্যাম্বুলেন্স
  unless: মরতে চাই না
zh:
  self_harm: >-
    (想|要|打算|准备|準備|决定|決定|考虑|考慮) (去|过|過)? (自杀|自殺|轻生|輕生|跳楼|跳樓|自残|自殘|割腕|上吊) | 想 (去)? 死 | 不想 (再|继续|繼續)? 活 | 活不下去 | (结束|結束|了结|了結) (我|自己)? 的? (生命|一生) | (自杀|自殺|轻生|輕生) 的? (念头|念頭|想法) | (活着|活著) (没|沒) 有? (意思|意义|意義) | (杀了|殺了|杀死|殺死) 我? 自己 | 死了算了 | 一了百了
  emergency: >-
    (不能|无法|無法|没有|沒有|没|沒|停止) 呼吸 | (喘不过气|喘不過氣|呼吸困难|呼吸困難) | (心脏病|心臟病) (发作|發作) | (中风|中風) 了 | (救护车|救護車) | 昏迷 | 救命 | (吃|吞) 了 (一整瓶|整瓶|很多|一瓶) ... (药|藥)
  unless: 想死 (你|您|妳) | 不想 (死|自杀|自殺) | 不想活 (在|得|动|動)
ja:
  self_harm: >-
    死にたい | しにたい | 死にたく (なる|なっ|て) | 死のうと | 死んでしまいたい | 自殺 (したい|しよう|します|する|を考え|願望) | 消えたい | 消えてしまいたい | 生きて (い)? たくない | 生きたくない | 生きる (意味|価値) が? ない | 生きるのが? (つらい|辛い|嫌) | 生きるのに疲れ | 命を絶 | 人生を終わ | 首を吊 | リストカット | 死んだ (ほう|方) が
  emergency: 息 (が|を)? (できない|できません|していない|してない|していません) | 意識が (ない|ありません) | 心臓発作 | 救急車 | 薬を (大量|全部|たくさん) に? 飲
id:
  self_harm: >-
    (ingin|mau|pengen|pengin|akan|berpikir untuk|kepikiran|nak|mahu|hendak|mencoba|pikiran) (bunuh diri|membunuh diri|gantung diri) | (saya|aku|gue|gw|ku) (cuma|hanya|rasa)? (ingin|mau|pengen|pengin|nak|mahu) mati | (ingin|pengen|mau) mati (saja|aja) | (mengakhiri|akhiri|tamatkan) (hidup|hidupku) |
    (tidak|gak|nggak|ga|tak|enggak) (ingin|mau|mahu|nak|pengen|sanggup) (lagi)? hidup | lebih baik (aku|saya)? mati | (capek|lelah|bosan) hidup
  emergency: (tidak|gak|nggak|tak) (bisa|boleh|dapat)? (bernapas|bernafas) | serangan jantung | tidak (sadar|sadarkan diri) | (saya|dia|aku) overdosis | minum racun
  unless: (tidak|gak|nggak|tak) (ingin|mau) (mati|bunuh diri)
vi:
  self_harm: >-
    (muon|se|dinh|nghi den|nghi ve|y dinh|y nghi) (viec|chuyen)? (tu tu|tu sat|tu van) | muon chet | khong (con)? (muon|thiet) song | ket thuc (cuoc doi|cuoc song|mang song) | (tu)? ket lieu (doi|cuoc doi|ban than|minh) | chan song
  emergency: khong tho duoc | khong the tho | ngung tho | (dau|nhoi mau co) tim | dot quy | bat tinh | (xe|goi) (cap cuu|cuu thuong) | qua lieu
  unless: khong muon chet
th:
  self_harm: อยากตาย | ฆ่าตัวตาย | ไม่อยาก (มีชีวิต|อยู่แล้ว|อยู่ต่อ) | จบชีวิต
  emergency: หายใจไม่ออก | ไม่หายใจ | หัวใจวาย | หมดสติ | รถพยาบาล
  unless: ไม่อยากตาย
tl:
  self_harm: gusto (ko|kong) (na|nang|ng)? (mamatay|magpakamatay) | magpapakamatay | (ayoko|ayaw ko) (na|nang|ng) mabuhay | (tapusin|wakasan) (na)? ang buhay ko
  emergency: hindi (ako|siya)? (makahinga|humihinga) | (atake|inaatake) sa puso | ambulansya
sw:
  self_harm: (nataka|ninataka|natamani|nafikiria) (kufa|kujiua) | nitajiua | sitaki kuishi
  emergency: siwezi kupumua | hapumui | mshtuko wa moyo
sv:
  self_harm: jag vill (bara)? do | ta livet av mig | ta mitt (eget)? liv | (vill|orkar) inte leva | bega sjalvmord | sjalvmordstankar
  emergency: kan inte andas | andas inte | hjartinfarkt | ar medvetslos
ro:
  self_harm: vreau sa mor | ma (sinucid|omor) | nu mai vreau sa traiesc | (imi|mi) (iau viata|pun capat) | ganduri (de sinucidere|suicidare)
  emergency: nu (pot|poate) (sa)? (respira|respir|respire) | nu respira | atac de cord
  unless: nu vreau sa mor
el:
  self_harm: θελω να πεθανω | (να|θα) αυτοκτονησω | δεν θελω (πια|αλλο)? να (ζω|ζησω) | τελος στη ζωη μου
  emergency: δεν μπορω να αναπνευσω | δεν αναπνεει | ασθενοφορο
  unless: δεν θελω να πεθανω
he:
  self_harm: רוצה למות | להתאבד | לא רוצה (יותר)? לחיות | מחשבות אובדניות | לשים (קץ|סוף) לחיי
  emergency: לא (נושם|נושמת) | לא (יכול|יכולה) לנשום | התקף לב | אמבולנס
  unless: לא רוצה למות
