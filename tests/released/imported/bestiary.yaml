monsters:
- name: Goblin
  size: Small
  type: humanoid (goblinoid)
  alignment: neutral evil
  ac: 15
  hp: 7 (2d6)
  speed: 30 ft
  strength: 8
  dexterity: 14
  constitution: 10
  intelligence: 10
  wisdom: 8
  charisma: 8
  cr: 1/4
  skills: Stealth +6
  senses: darkvision 60 ft, passive Perception 9
  languages: Common, Goblin
  traits:
  - name: Nimble Escape
    see_srd: true
  actions:
  - name: Scimitar
    kind: melee
    to_hit: 4
    damage: 1d6+2 slashing
    reach: 5
  - name: Shortbow
    kind: ranged
    to_hit: 4
    damage: 1d6+2 piercing
    range: 80/320
  srd: true
- name: Wight
  size: Medium
  type: undead
  alignment: neutral evil
  ac: 14
  hp: 45 (6d8+18)
  speed: 30 ft
  strength: 15
  dexterity: 14
  constitution: 16
  intelligence: 10
  wisdom: 13
  charisma: 15
  cr: 3
  skills: Perception +3, Stealth +4
  resistant: necrotic, nonmagical weapons unless silvered
  immune: poison; exhaustion, poisoned
  senses: darkvision 60 ft, passive Perception 13
  languages: as in life
  traits:
  - name: Sunlight Sensitivity
    see_srd: true
  actions:
  - name: Multiattack
    combines:
    - 2 Longsword
    - 2 Longbow
    - 1 Longsword + 1 Life Drain
  - name: Life Drain
    kind: melee
    to_hit: 4
    damage: 1d6+2 necrotic
    dc: 13
    save: constitution
    reach: 5
    effects:
    - drained
    see_srd: true
  - name: Longsword
    kind: melee
    to_hit: 4
    damage: 1d8+2 slashing
    reach: 5
    details:
      two-handed: 1d10+2 slashing
  - name: Longbow
    kind: ranged
    to_hit: 4
    damage: 1d8+2 piercing
    range: 150/600
  srd: true
- name: Lich
  size: Medium
  type: undead
  alignment: any evil alignment
  ac: 17
  hp: 135 (18d8+54)
  speed: 30 ft
  strength: 11
  dexterity: 16
  constitution: 16
  intelligence: 20
  wisdom: 14
  charisma: 16
  cr: 21
  saves: Con +10, Int +12, Wis +9
  skills: Arcana +18, History +12, Insight +9, Perception +9
  resistant: cold, lightning, necrotic
  immune: poison, nonmagical weapons; charmed, exhaustion, frightened, paralyzed, poisoned
  senses: truesight 120 ft, passive Perception 19
  languages: Common, GM's choice
  traits:
  - name: Legendary Resistance
    uses: 3/day
    see_srd: true
  - name: Rejuvenation
    see_srd: true
  - name: Spellcasting
    kind: other
    to_hit: 12
    dc: 20
    details:
      at will: mage hand, prestidigitation, ray of frost
      level 1, 4 slots: detect magic, magic missile, shield, thunderwave
      level 2, 3 slots: acid arrow, detect thoughts, invisibility, mirror image
      level 3, 3 slots: animate dead, counterspell, dispel magic, fireball
      level 4, 3 slots: blight, dimension door
      level 5, 3 slots: cloudkill, scrying
      level 6, 1 slot: disintegrate, globe of invulnerability
      level 7, 1 slot: finger of death, plane shift
      level 8, 1 slot: dominate monster, power word stun
      level 9, 1 slot: power word kill
  - name: Turn Resistance
    see_srd: true
  actions:
  - name: Paralyzing Touch
    kind: melee
    spell: true
    to_hit: 12
    damage: 3d6 cold
    dc: 18
    save: constitution
    reach: 5
    effects:
    - paralyzed
    see_srd: true
  legendary_actions:
  - name: Cantrip
    see_srd: true
  - name: Paralyzing Touch (Costs 2 Actions)
    see_srd: true
  - name: Frightening Gaze (Costs 2 Actions)
    dc: 18
    save: wisdom
    effects:
    - frightened
    see_srd: true
  - name: Disrupt Life (Costs 3 Actions)
    dc: 18
    save: constitution
    save_damage: 6d6 necrotic
    half: true
    area: 20 ft radius
    see_srd: true
  srd: true
  legendary_text: 3 a round
- name: Adult Red Dragon
  size: Huge
  type: dragon
  alignment: chaotic evil
  ac: 19
  hp: 256 (19d12+133)
  speed: 40 ft, climb 40 ft, fly 80 ft
  strength: 27
  dexterity: 10
  constitution: 25
  intelligence: 16
  wisdom: 13
  charisma: 21
  cr: 17
  saves: Dex +6, Con +13, Wis +7, Cha +11
  skills: Perception +13, Stealth +6
  immune: fire
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 23
  languages: Common, Draconic
  traits:
  - name: Legendary Resistance
    uses: 3/day
    see_srd: true
  actions:
  - name: Multiattack
    combines:
    - 1 Frightful Presence + 1 Bite + 2 Claw
  - name: Bite
    kind: melee
    to_hit: 14
    damage: 2d10+8 piercing plus 2d6 fire
    reach: 10
  - name: Claw
    kind: melee
    to_hit: 14
    damage: 2d6+8 slashing
    reach: 5
  - name: Tail
    kind: melee
    to_hit: 14
    damage: 2d8+8 bludgeoning
    reach: 15
  - name: Frightful Presence
    dc: 19
    save: wisdom
    area: 120 ft radius
    effects:
    - frightened
    see_srd: true
  - name: Fire Breath
    dc: 21
    save: dexterity
    save_damage: 18d6 fire
    half: true
    recharge: 5
    area: 60 ft cone
  legendary_actions:
  - name: Detect
    see_srd: true
  - name: Tail Attack
    see_srd: true
  - name: Wing Attack (Costs 2 Actions)
    dc: 22
    save: dexterity
    save_damage: 2d6+8 bludgeoning
    area: 10 ft radius
    effects:
    - prone
    see_srd: true
  srd: true
  legendary_text: 3 a round
- name: Giant Spider
  size: Large
  type: beast
  alignment: unaligned
  ac: 14
  hp: 26 (4d10+4)
  speed: 30 ft, climb 30 ft
  strength: 14
  dexterity: 16
  constitution: 12
  intelligence: 2
  wisdom: 11
  charisma: 4
  cr: 1
  skills: Stealth +7
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 10
  traits:
  - name: Spider Climb
    see_srd: true
  - name: Web Sense
    see_srd: true
  - name: Web Walker
    see_srd: true
  actions:
  - name: Bite
    kind: melee
    to_hit: 5
    damage: 1d8+3 piercing
    dc: 11
    save: constitution
    save_damage: 2d8 poison
    half: true
    reach: 5
    effects:
    - felled
    see_srd: true
  - name: Web
    kind: ranged
    to_hit: 5
    recharge: 5
    range: 30/60
    effects:
    - restrained
    see_srd: true
  srd: true
- name: Werewolf, Hybrid Form
  size: Medium
  type: humanoid (human)
  alignment: chaotic evil
  ac: 12
  hp: 58 (9d8+18)
  speed: 30 ft
  strength: 15
  dexterity: 13
  constitution: 14
  intelligence: 10
  wisdom: 11
  charisma: 10
  cr: 3
  skills: Perception +4
  immune: nonmagical weapons unless silvered
  senses: passive Perception 14
  languages: Common
  traits:
  - name: Shapechanger
    see_srd: true
  - name: Keen Hearing and Smell
    see_srd: true
  actions:
  - name: Multiattack
    combines:
    - 1 Bite + 1 Claws
    see_srd: true
  - name: Bite
    kind: melee
    to_hit: 4
    damage: 1d8+2 piercing
    dc: 12
    save: constitution
    reach: 5
    effects:
    - cursed
    see_srd: true
  - name: Claws
    kind: melee
    to_hit: 4
    damage: 2d4+2 slashing
    reach: 5
  srd: true
