# Weapons of the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0.
# The figures are its own and the wording is model-written. See docs/bestiary.md.

- name: Battleaxe
  kind: melee
  damage: 1d8 slashing
  hands: 1

- name: Blowgun
  kind: ranged
  damage: 1 piercing
  range: 25/100
  hands: 1

- name: Club
  kind: melee
  damage: 1d4 bludgeoning
  hands: 1

- name: Dagger
  kind: both
  damage: 1d4 piercing
  range: 20/60
  hands: 1

- name: Dart
  kind: ranged
  damage: 1d4 piercing
  range: 20/60
  hands: 1

- name: Flail
  kind: melee
  damage: 1d8 bludgeoning
  hands: 1

- name: Glaive
  kind: melee
  damage: 1d10 slashing
  reach: 10
  hands: 2

- name: Greataxe
  kind: melee
  damage: 1d12 slashing
  hands: 2

- name: Greatclub
  kind: melee
  damage: 1d8 bludgeoning
  hands: 2

- name: Greatsword
  kind: melee
  damage: 2d6 slashing
  hands: 2

- name: Halberd
  kind: melee
  damage: 1d10 slashing
  reach: 10
  hands: 2

- name: Hand crossbow
  kind: ranged
  damage: 1d6 piercing
  range: 30/120
  hands: 1

- name: Handaxe
  kind: both
  damage: 1d6 slashing
  range: 20/60
  hands: 1

- name: Heavy crossbow
  kind: ranged
  damage: 1d10 piercing
  range: 100/400
  hands: 2

- name: Javelin
  kind: both
  damage: 1d6 piercing
  range: 30/120
  hands: 1

- name: Lance
  kind: melee
  damage: 1d12 piercing
  reach: 10
  hands: 1

- name: Light crossbow
  kind: ranged
  damage: 1d8 piercing
  range: 80/320
  hands: 2

- name: Light hammer
  kind: both
  damage: 1d4 bludgeoning
  range: 20/60
  hands: 1

- name: Longbow
  kind: ranged
  damage: 1d8 piercing
  range: 150/600
  hands: 2

- name: Longsword
  kind: melee
  damage: 1d8 slashing
  hands: 1

- name: Mace
  kind: melee
  damage: 1d6 bludgeoning
  hands: 1

- name: Maul
  kind: melee
  damage: 2d6 bludgeoning
  hands: 2

- name: Morningstar
  kind: melee
  damage: 1d8 piercing
  hands: 1

- name: Net
  kind: ranged
  range: 5/15
  hands: 1

- name: Pike
  kind: melee
  damage: 1d10 piercing
  reach: 10
  hands: 2

- name: Quarterstaff
  kind: melee
  damage: 1d6 bludgeoning
  hands: 1

- name: Rapier
  kind: melee
  damage: 1d8 piercing
  hands: 1

- name: Scimitar
  kind: melee
  damage: 1d6 slashing
  hands: 1

- name: Shortbow
  kind: ranged
  damage: 1d6 piercing
  range: 80/320
  hands: 2

- name: Shortsword
  kind: melee
  damage: 1d6 piercing
  hands: 1

- name: Sickle
  kind: melee
  damage: 1d4 slashing
  hands: 1

- name: Sling
  kind: ranged
  damage: 1d4 bludgeoning
  range: 30/120
  hands: 1

- name: Spear
  kind: both
  damage: 1d6 piercing
  range: 20/60
  hands: 1

- name: Trident
  kind: both
  damage: 1d6 piercing
  range: 20/60
  hands: 1

- name: War pick
  kind: melee
  damage: 1d8 piercing
  hands: 1

- name: Warhammer
  kind: melee
  damage: 1d8 bludgeoning
  hands: 1

- name: Whip
  kind: melee
  damage: 1d4 slashing
  reach: 10
  hands: 1
