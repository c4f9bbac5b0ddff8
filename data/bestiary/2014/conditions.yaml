# Conditions of the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0.
# The figures are its own and the wording is model-written. See docs/bestiary.md.

- name: blinded
  also: Fails checks that need sight. Attacks with disadvantage, and is attacked with advantage.
  brief: attacks with disadvantage, is attacked with advantage
  sv:
    name: förblindad
    also: Misslyckas med slag som kräver syn. Anfaller med nackdel och anfalls med fördel.
    brief: anfaller med nackdel, anfalls med fördel

- name: charmed
  also: Cannot attack the charmer or aim harmful abilities or magic at them. The charmer has
    advantage on social checks with it.
  brief: cannot attack or harm the charmer
  sv:
    name: förhäxad
    also: Kan inte anfalla förhäxaren eller rikta skadliga förmågor eller magi mot den. Förhäxaren
      har fördel på sociala slag mot den.
    brief: kan inte anfalla eller skada förhäxaren

- name: deafened
  also: Hears nothing, and fails checks that need hearing.
  brief: hears nothing
  sv:
    name: döv
    also: Hör ingenting och misslyckas med slag som kräver hörsel.
    brief: hör ingenting

- name: exhaustion
  also: 'Levels add up. 1: disadvantage on checks. 2: half speed. 3: disadvantage on attacks
    and saves. 4: half max HP. 5: speed 0. 6: death. A long rest with food and drink removes
    1.'
  brief: 1 checks, 2 half speed, 3 attacks and saves, 4 half max HP, 5 speed 0, 6 death
  sv:
    name: utmattning
    also: 'Nivåerna läggs ihop. 1: nackdel på färdighetsslag. 2: halv fart. 3: nackdel på
      attacker och räddningsslag. 4: halva max-HP. 5: fart 0. 6: död. En lång vila med mat
      och dryck tar bort 1.'
    brief: 1 färdighetsslag, 2 halv fart, 3 attacker och räddningsslag, 4 halva max-HP, 5
      fart 0, 6 död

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
  also: Speed 0, with no bonus to it. Ends if the grappler is incapacitated, or if an effect
    parts the two beyond reach.
  brief: speed 0
  sv:
    name: greppad
    also: Fart 0, utan bonusar. Upphör om den som håller blir handlingsoförmögen, eller om
      något för dem utom räckhåll för varandra.
    brief: fart 0

- name: incapacitated
  also: No actions or reactions.
  brief: no actions or reactions
  sv:
    name: handlingsoförmögen
    also: Inga handlingar eller reaktioner.
    brief: inga handlingar eller reaktioner

- name: invisible
  also: Seen only by magic or a special sense, and heavily obscured for hiding; noise and
    tracks still give it away. Attacks with advantage, and is attacked with disadvantage.
  brief: attacks with advantage, is attacked with disadvantage
  sv:
    name: osynlig
    also: Syns bara med magi eller särskilda sinnen och räknas som helt skymd när den gömmer
      sig; ljud och spår avslöjar den ändå. Anfaller med fördel och anfalls med nackdel.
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
    unaware, and cannot move or speak. Fails Str and Dex saves. Is attacked with advantage.
    Resists all damage. Immune to poison and disease; any that it has are paused.'
  brief: no actions; resists all damage; attacked with advantage
  sv:
    name: förstenad
    also: 'Blir till sten med sin omagiska utrustning: 10 gånger vikten, och åldras inte.
      Handlingsoförmögen, märker ingenting och kan varken röra sig eller tala. Misslyckas
      med räddningsslag för Sty och Smi. Anfalls med fördel. Resistent mot all skada. Immun
      mot gift och sjukdom; det den redan har vilar.'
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
  also: Incapacitated, cannot move, and speaks only haltingly. Fails Str and Dex saves. Is
    attacked with advantage.
  brief: no actions or moving; fails Str and Dex; attacked with advantage
  sv:
    name: omtöcknad
    also: Handlingsoförmögen, kan inte flytta sig och talar bara stapplande. Misslyckas med
      räddningsslag för Sty och Smi. Anfalls med fördel.
    brief: inga handlingar, står still; missar Sty och Smi; anfalls med fördel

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
