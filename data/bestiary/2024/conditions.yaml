# Conditions of the System Reference Document 5.2 by Wizards of the Coast LLC, under CC BY 4.0.
# The figures are its own and the wording is model-written. See docs/bestiary.md.

- name: blinded
  also: Fails checks that need sight. Attacks with disadvantage, and is attacked with advantage.
  brief: attacks with disadvantage, is attacked with advantage
  sv:
    name: förblindad
    also: Misslyckas med slag som kräver syn. Anfaller med nackdel och anfalls med fördel.
    brief: anfaller med nackdel, anfalls med fördel

- name: charmed
  also: Cannot attack the charmer or aim damaging abilities or magic at them. The charmer
    has advantage on social checks with it.
  brief: cannot attack or harm the charmer
  sv:
    name: förhäxad
    also: Kan inte anfalla förhäxaren eller rikta förmågor eller magi som gör skada mot den.
      Förhäxaren har fördel på sociala slag mot den.
    brief: kan inte anfalla eller skada förhäxaren

- name: deafened
  also: Hears nothing, and fails checks that need hearing.
  brief: hears nothing
  sv:
    name: döv
    also: Hör ingenting och misslyckas med slag som kräver hörsel.
    brief: hör ingenting

- name: exhaustion
  also: Each level gives −2 on attacks, checks and saves and −5 ft speed. Level 6 is death.
    A long rest removes 1.
  brief: per level −2 on d20 rolls and −5 ft; dies at 6
  sv:
    name: utmattning
    also: Varje nivå ger −2 på attacker, färdighetsslag och räddningsslag och −5 fot i fart.
      Nivå 6 är döden. En lång vila tar bort 1.
    brief: per nivå −2 på T20-slag och −5 fot; dör vid 6

- name: frightened
  also: Disadvantage on attacks and checks while what it fears is in line of sight. Will not
    move closer to that.
  brief: disadvantage while the source is in sight; no coming closer
  sv:
    name: skrämd
    also: Nackdel på attacker och färdighetsslag så länge det den fruktar är inom synhåll.
      Går inte frivilligt närmare.
    brief: nackdel när källan syns; går inte närmare

- name: grappled
  also: 'Speed 0, with no bonus to it. Disadvantage to attack anyone but the grappler, who
    can drag it along: 1 ft extra per foot, unless it is Tiny or at least 2 sizes smaller.'
  brief: speed 0; disadvantage except against the grappler
  sv:
    name: greppad
    also: 'Fart 0, utan bonusar. Nackdel på attacker mot alla utom den som håller, som kan
      släpa den med sig: 1 fot extra per fot, om den inte är pytteliten eller minst 2 storlekar
      mindre.'
    brief: fart 0; nackdel utom mot den som håller

- name: incapacitated
  also: No actions, bonus actions, reactions or speech. Loses concentration. Disadvantage
    on initiative.
  brief: no actions, reactions, speech or concentration
  sv:
    name: handlingsoförmögen
    also: Inga handlingar, bonushandlingar eller reaktioner, och inget tal. Tappar koncentrationen.
      Nackdel på initiativ.
    brief: inga handlingar eller reaktioner; tappar koncentrationen

- name: invisible
  also: Advantage on initiative. It and its gear escape effects that need a seen target. Attacks
    with advantage, and is attacked with disadvantage. Only the initiative holds against one
    who can see it.
  brief: attacks with advantage, is attacked with disadvantage
  sv:
    name: osynlig
    also: Fördel på initiativ. Den och dess utrustning undgår effekter som kräver att målet
      syns. Anfaller med fördel och anfalls med nackdel. Mot den som kan se den gäller bara
      initiativet.
    brief: anfaller med fördel, anfalls med nackdel

- name: paralyzed
  also: Incapacitated, and cannot move or speak. Fails Str and Dex saves. Is attacked with
    advantage, and a hit from within 5 ft is critical.
  brief: no actions; fails Str and Dex; attacked with advantage, critical in 5 ft
  sv:
    name: förlamad
    also: Handlingsoförmögen och kan varken röra sig eller tala. Misslyckas med räddningsslag
      för Sty och Smi. Anfalls med fördel, och träffar inom 5 fot är kritiska.
    brief: inga handlingar; missar Sty och Smi; anfalls med fördel, kritiskt inom 5 fot

- name: petrified
  also: 'Turns to stone with its nonmagical gear: 10 times the weight, and no ageing. Incapacitated,
    with speed 0. Fails Str and Dex saves. Is attacked with advantage. Resists all damage,
    and cannot be poisoned.'
  brief: no actions; resists all damage; attacked with advantage
  sv:
    name: förstenad
    also: 'Blir till sten med sin omagiska utrustning: 10 gånger vikten, och åldras inte.
      Handlingsoförmögen, med fart 0. Misslyckas med räddningsslag för Sty och Smi. Anfalls
      med fördel. Resistent mot all skada och kan inte bli förgiftad.'
    brief: inga handlingar; resistent mot all skada; anfalls med fördel

- name: poisoned
  also: Disadvantage on attacks and checks.
  brief: disadvantage on attacks and checks
  sv:
    name: förgiftad
    also: Nackdel på attacker och färdighetsslag.
    brief: nackdel på attacker och färdighetsslag

- name: prone
  also: Can only crawl, or stand up for half its speed (not at speed 0). Attacks with disadvantage.
    Is attacked with advantage from within 5 ft, and with disadvantage from further off.
  brief: attacks with disadvantage; attacked with advantage in 5 ft, else disadvantage
  sv:
    name: omkullslagen
    also: Kan bara krypa, eller resa sig för halva sin fart (inte vid fart 0). Anfaller med
      nackdel. Anfalls med fördel inom 5 fot och med nackdel längre ifrån.
    brief: anfaller med nackdel; anfalls med fördel inom 5 fot, annars nackdel

- name: restrained
  also: Speed 0, with no bonus to it. Disadvantage on attacks and Dex saves. Is attacked with
    advantage.
  brief: speed 0; disadvantage on attacks and Dex; attacked with advantage
  sv:
    name: fasthållen
    also: Fart 0, utan bonusar. Nackdel på attacker och räddningsslag för Smi. Anfalls med
      fördel.
    brief: fart 0; nackdel på attacker och Smi; anfalls med fördel

- name: stunned
  also: Incapacitated. Fails Str and Dex saves. Is attacked with advantage.
  brief: no actions; fails Str and Dex; attacked with advantage
  sv:
    name: omtöcknad
    also: Handlingsoförmögen. Misslyckas med räddningsslag för Sty och Smi. Anfalls med fördel.
    brief: inga handlingar; missar Sty och Smi; anfalls med fördel

- name: unconscious
  also: Incapacitated, unaware, and cannot move or speak. Drops what it holds and falls prone,
    and is still prone on waking. Fails Str and Dex saves. Is attacked with advantage, and
    a hit from within 5 ft is critical.
  brief: no actions; prone; attacked with advantage, critical in 5 ft
  sv:
    name: medvetslös
    also: Handlingsoförmögen, märker ingenting och kan varken röra sig eller tala. Tappar
      det den håller, faller omkull och ligger kvar när den vaknar. Misslyckas med räddningsslag
      för Sty och Smi. Anfalls med fördel, och träffar inom 5 fot är kritiska.
    brief: inga handlingar; ligger; anfalls med fördel, kritiskt inom 5 fot
