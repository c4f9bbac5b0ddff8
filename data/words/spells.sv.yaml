# The words of spells and weapons.

action:
  lasts: varar {time}

lasts:
  your_start: tills din nästa tur börjar
  your_end: tills din nästa tur är slut

monster:
  spells: Besvärjelser
  legendary_uses: '{count} per runda, en i taget efter någon annans tur.'

spell:
  spell: Besvärjelse
  cards: Besvärjelsekort
  hero_cards: Hjältarnas besvärjelser
  monster_cards: Monstrens besvärjelser
  casts: kastar {spells}
  heals: läker {roll}
  count: ×{count}
  melee_attack: magisk närstridsattack
  ranged_attack: magisk avståndsattack
  to_hit: '{bonus} för att träffa'
  slots: 'platser från grad 1: {slots}'
  level: grad {level}
  level_unit: Grad
  cantrip: trollkonst
  at_will: obegränsat
  concentration: koncentration
  ritual: ritual
  instant: direkt
  others: Övriga besvärjelser
  higher: Högre grad.
  per_level: +{gain} per grad
  grows: 2 tärningar på nivå 5, 3 på nivå 11 och 4 på nivå 17
  beams: 2 attacker på nivå 5, 3 på nivå 11 och 4 på nivå 17
  and_more: '{names} och {count} till'
  labels:
    time: Tid
    range: Räckvidd
    duration: Varar
    area: Område
    attack: Attack
    save: Räddning
    dc: Din DC
    damage: Skada
    heals: Läker
    components: Komponenter
    casters: Kastas av

spell_notes:
  self_only: bara sig själv
  cast_before_the_fight: kastad före striden

mastery:
  cleave: 'Cleave: en gång per tur får du efter en närstridsträff anfalla en varelse till, inom räckhåll och 5 fot från den första; bara negativ modifikation läggs till den skadan.'
  graze: 'Graze: en miss gör ändå skada lika med din modifikation, utan andra tillägg.'
  nick: 'Nick: en gång per tur kräver extraattacken med lätt vapen ingen bonushandling.'
  push: 'Push: vid träff får du knuffa målet (högst storlek Stor) 10 fot rakt bakåt.'
  sap: 'Sap: ett träffat mål har nackdel på sin nästa attack före din nästa tur.'
  slow: 'Slow: gör du skada får du sänka målets fart med 10 fot till din nästa tur; flera träffar ger inte mer.'
  topple: 'Topple: vid träff Fys-slag (DC 8 + din modifikation + färdighetsbonus), annars omkullslagen.'
  vex: 'Vex: gör du skada får du fördel på din nästa attack mot samma mål, tills din nästa tur slutar.'

terms:
  orc: orch
  action: handling
  bonus action: bonushandling
  reaction: reaktion
  legendary action: legendarisk handling
  lair action: lyhandling
  hour: timme
  hours: timmar
  days: dagar
  round: runda
  rounds: rundor
  turn: tur
  mile: engelsk mil
  miles: engelska mil
  instantaneous: ögonblicklig
  special: särskild
  sight: synhåll
  unlimited: obegränsad
  until dispelled: tills den skingras
  until dispelled or triggered: tills den skingras eller utlöses
  short rest: kort vila
  long rest: lång vila
  in its lair: i sin lya
  abjuration: beskydd
  conjuration: frammaning
  divination: spådom
  enchantment: förtrollning
  evocation: åkallan
  necromancy: nekromanti
  transmutation: förvandling
  incapacitated: handlingsoförmögen
  invisible: osynlig
  with advantage: med fördel
  in melee: i närstrid
  aberration: vidunder
  humanoid: människolik
  swarm of tiny undead: svärm av små odöda
  chromatic: kromatisk
  metallic: metallisk
  angel: ängel
  genie: djinn
  dinosaur: dinosaurie
  wizard: magiker
  cleric: präst
  lycanthrope: lykantrop
  animal handling: Djurhantering
  sleight of hand: Fingerfärdighet
  finesse: finess
  light: lätt
  heavy: tungt
  loading: laddas
  versatile: mångsidigt
  ammunition: ammunition
  two-handed unless mounted: med två händer utom till häst
