# Weapons of the System Reference Document 5.2 by Wizards of the Coast LLC, under CC BY 4.0.
# The figures are its own and the wording is model-written. See docs/bestiary.md.

- name: Battleaxe
  kind: melee
  damage: 1d8 slashing or 1d10 slashing two-handed
  hands: 1
  mastery: topple

- name: Blowgun
  kind: ranged
  damage: 1 piercing
  range: 25/100
  hands: 1
  properties: [loading]
  mastery: vex

- name: Club
  kind: melee
  damage: 1d4 bludgeoning
  hands: 1
  properties: [light]
  mastery: slow

- name: Dagger
  kind: both
  damage: 1d4 piercing
  range: 20/60
  hands: 1
  properties: [finesse, light]
  mastery: nick

- name: Dart
  kind: ranged
  damage: 1d4 piercing
  range: 20/60
  hands: 1
  properties: [finesse]
  mastery: vex

- name: Flail
  kind: melee
  damage: 1d8 bludgeoning
  hands: 1
  mastery: sap

- name: Glaive
  kind: melee
  damage: 1d10 slashing
  reach: 10
  hands: 2
  properties: [heavy, two-handed]
  mastery: graze

- name: Greataxe
  kind: melee
  damage: 1d12 slashing
  hands: 2
  properties: [heavy, two-handed]
  mastery: cleave

- name: Greatclub
  kind: melee
  damage: 1d8 bludgeoning
  hands: 2
  properties: [two-handed]
  mastery: push

- name: Greatsword
  kind: melee
  damage: 2d6 slashing
  hands: 2
  properties: [heavy, two-handed]
  mastery: graze

- name: Halberd
  kind: melee
  damage: 1d10 slashing
  reach: 10
  hands: 2
  properties: [heavy, two-handed]
  mastery: cleave

- name: Hand Crossbow
  kind: ranged
  damage: 1d6 piercing
  range: 30/120
  hands: 1
  properties: [light, loading]
  mastery: vex

- name: Handaxe
  kind: both
  damage: 1d6 slashing
  range: 20/60
  hands: 1
  properties: [light]
  mastery: vex

- name: Heavy Crossbow
  kind: ranged
  damage: 1d10 piercing
  range: 100/400
  hands: 2
  properties: [heavy, loading, two-handed]
  mastery: push

- name: Javelin
  kind: both
  damage: 1d6 piercing
  range: 30/120
  hands: 1
  mastery: slow

- name: Lance
  kind: melee
  damage: 1d10 piercing
  reach: 10
  hands: 2
  properties: [heavy, two-handed unless mounted]
  mastery: topple

- name: Light Crossbow
  kind: ranged
  damage: 1d8 piercing
  range: 80/320
  hands: 2
  properties: [loading, two-handed]
  mastery: slow

- name: Light Hammer
  kind: both
  damage: 1d4 bludgeoning
  range: 20/60
  hands: 1
  properties: [light]
  mastery: nick

- name: Longbow
  kind: ranged
  damage: 1d8 piercing
  range: 150/600
  hands: 2
  properties: [heavy, two-handed]
  mastery: slow

- name: Longsword
  kind: melee
  damage: 1d8 slashing or 1d10 slashing two-handed
  hands: 1
  mastery: sap

- name: Mace
  kind: melee
  damage: 1d6 bludgeoning
  hands: 1
  mastery: sap

- name: Maul
  kind: melee
  damage: 2d6 bludgeoning
  hands: 2
  properties: [heavy, two-handed]
  mastery: topple

- name: Morningstar
  kind: melee
  damage: 1d8 piercing
  hands: 1
  mastery: sap

- name: Musket
  kind: ranged
  damage: 1d12 piercing
  range: 40/120
  hands: 2
  properties: [loading, two-handed]
  mastery: slow

- name: Pike
  kind: melee
  damage: 1d10 piercing
  reach: 10
  hands: 2
  properties: [heavy, two-handed]
  mastery: push

- name: Pistol
  kind: ranged
  damage: 1d10 piercing
  range: 30/90
  hands: 1
  properties: [loading]
  mastery: vex

- name: Quarterstaff
  kind: melee
  damage: 1d6 bludgeoning or 1d8 bludgeoning two-handed
  hands: 1
  mastery: topple

- name: Rapier
  kind: melee
  damage: 1d8 piercing
  hands: 1
  properties: [finesse]
  mastery: vex

- name: Scimitar
  kind: melee
  damage: 1d6 slashing
  hands: 1
  properties: [finesse, light]
  mastery: nick

- name: Shortbow
  kind: ranged
  damage: 1d6 piercing
  range: 80/320
  hands: 2
  properties: [two-handed]
  mastery: vex

- name: Shortsword
  kind: melee
  damage: 1d6 piercing
  hands: 1
  properties: [finesse, light]
  mastery: vex

- name: Sickle
  kind: melee
  damage: 1d4 slashing
  hands: 1
  properties: [light]
  mastery: nick

- name: Sling
  kind: ranged
  damage: 1d4 bludgeoning
  range: 30/120
  hands: 1
  mastery: slow

- name: Spear
  kind: both
  damage: 1d6 piercing or 1d8 piercing two-handed
  range: 20/60
  hands: 1
  mastery: sap

- name: Trident
  kind: both
  damage: 1d8 piercing or 1d10 piercing two-handed
  range: 20/60
  hands: 1
  mastery: topple

- name: War Pick
  kind: melee
  damage: 1d8 piercing or 1d10 piercing two-handed
  hands: 1
  mastery: sap

- name: Warhammer
  kind: melee
  damage: 1d8 bludgeoning or 1d10 bludgeoning two-handed
  hands: 1
  mastery: push

- name: Whip
  kind: melee
  damage: 1d4 slashing
  reach: 10
  hands: 1
  properties: [finesse]
  mastery: slow
