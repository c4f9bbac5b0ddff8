# Monsters of the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0.
# The figures are its own and the wording is model-written. See docs/bestiary.md.

- name: Aboleth
  size: Large
  type: aberration
  alignment: lawful evil
  ac: 17
  hp: 135 (18d10+36)
  speed: 10 ft, swim 40 ft
  strength: 21
  dexterity: 9
  constitution: 15
  intelligence: 18
  wisdom: 15
  charisma: 18
  cr: 10
  saves: Con +6, Int +8, Wis +6
  skills: History +12, Perception +10
  senses: darkvision 120 ft, passive Perception 20
  languages: Deep Speech, telepathy 120 ft
  legendary_uses: 3
  traits:
    - {name: Amphibious}
    - {name: Mucous Cloud, dc: 14, save: con}
    - {name: Probing Telepathy}
  actions:
    - {name: Multiattack, combines: [3 Tentacle]}
    - name: Tentacle
      kind: melee
      to_hit: 9
      reach: 10
      damage: 2d6+5 bludgeoning
      dc: 14
      save: con
    - {name: Tail, kind: melee, to_hit: 9, reach: 10, damage: 3d6+5 bludgeoning}
    - {name: Enslave, uses: 3/day, range: 30, dc: 14, save: wis, effects: [charmed]}
  legendary_actions:
    - {name: Detect}
    - {name: Tail Swipe}
    - {name: Psychic Drain, cost: 2, damage: 3d6 psychic}

- name: Acolyte
  size: Medium
  type: humanoid (any race)
  alignment: any alignment
  ac: 10
  hp: 9 (2d8)
  speed: 30 ft
  strength: 10
  dexterity: 10
  constitution: 10
  intelligence: 10
  wisdom: 14
  charisma: 11
  cr: 1/4
  skills: Medicine +4, Religion +2
  senses: passive Perception 12
  languages: Common, GM's choice
  spell_dc: 12
  spell_attack: 4
  caster_level: 1
  spell_slots: [3]
  spells:
    - Light
    - Sacred Flame
    - Thaumaturgy
    - Bless
    - Cure Wounds
    - Sanctuary
  traits:
    - {name: Spellcasting}
  actions:
    - {name: Club, kind: melee, to_hit: 2, reach: 5, damage: 1d4 bludgeoning}

- name: Adult Black Dragon
  size: Huge
  type: dragon
  alignment: chaotic evil
  ac: 19
  hp: 195 (17d12+85)
  speed: 40 ft, fly 80 ft, swim 40 ft
  strength: 23
  dexterity: 14
  constitution: 21
  intelligence: 14
  wisdom: 13
  charisma: 17
  cr: 14
  saves: Dex +7, Con +10, Wis +6, Cha +8
  skills: Perception +11, Stealth +7
  immune: acid
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 21
  languages: Common, Draconic
  legendary_uses: 3
  traits:
    - {name: Amphibious}
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 11, reach: 10, damage: 2d10+6 piercing plus 1d8 acid}
    - {name: Claw, kind: melee, to_hit: 11, reach: 5, damage: 2d6+6 slashing}
    - {name: Tail, kind: melee, to_hit: 11, reach: 15, damage: 2d8+6 bludgeoning}
    - {name: Frightful Presence, area: 120 ft radius, dc: 16, save: wis, effects: [frightened]}
    - name: Acid Breath
      recharge: 5
      area: 60 ft line
      width: 5
      dc: 18
      save: dex
      save_damage: 12d8 acid
      half: yes
  legendary_actions:
    - {name: Detect}
    - {name: Tail Attack}
    - name: Wing Attack
      cost: 2
      area: 10 ft radius
      dc: 19
      save: dex
      save_damage: 2d6+6 bludgeoning
      effects: [prone]

- name: Adult Blue Dragon
  size: Huge
  type: dragon
  alignment: lawful evil
  ac: 19
  hp: 225 (18d12+108)
  speed: 40 ft, burrow 30 ft, fly 80 ft
  strength: 25
  dexterity: 10
  constitution: 23
  intelligence: 16
  wisdom: 15
  charisma: 19
  cr: 16
  saves: Dex +5, Con +11, Wis +7, Cha +9
  skills: Perception +12, Stealth +5
  immune: lightning
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 22
  languages: Common, Draconic
  legendary_uses: 3
  traits:
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 12, reach: 10, damage: 2d10+7 piercing plus 1d10 lightning}
    - {name: Claw, kind: melee, to_hit: 12, reach: 5, damage: 2d6+7 slashing}
    - {name: Tail, kind: melee, to_hit: 12, reach: 15, damage: 2d8+7 bludgeoning}
    - {name: Frightful Presence, area: 120 ft radius, dc: 17, save: wis, effects: [frightened]}
    - name: Lightning Breath
      recharge: 5
      area: 90 ft line
      width: 5
      dc: 19
      save: dex
      save_damage: 12d10 lightning
      half: yes
  legendary_actions:
    - {name: Detect}
    - {name: Tail Attack}
    - name: Wing Attack
      cost: 2
      area: 10 ft radius
      dc: 20
      save: dex
      save_damage: 2d6+7 bludgeoning
      effects: [prone]

- name: Adult Brass Dragon
  size: Huge
  type: dragon
  alignment: chaotic good
  ac: 18
  hp: 172 (15d12+75)
  speed: 40 ft, burrow 40 ft, fly 80 ft
  strength: 23
  dexterity: 10
  constitution: 21
  intelligence: 14
  wisdom: 13
  charisma: 17
  cr: 13
  saves: Dex +5, Con +10, Wis +6, Cha +8
  skills: History +7, Perception +11, Persuasion +8, Stealth +5
  immune: fire
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 21
  languages: Common, Draconic
  legendary_uses: 3
  traits:
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 11, reach: 10, damage: 2d10+6 piercing}
    - {name: Claw, kind: melee, to_hit: 11, reach: 5, damage: 2d6+6 slashing}
    - {name: Tail, kind: melee, to_hit: 11, reach: 15, damage: 2d8+6 bludgeoning}
    - {name: Frightful Presence, area: 120 ft radius, dc: 16, save: wis, effects: [frightened]}
    - {shared: Fire Breath, area: 60 ft line, width: 5, dc: 18, save_damage: 13d6 fire}
    - {shared: Sleep Breath, area: 60 ft cone, dc: 18}
  legendary_actions:
    - {name: Detect}
    - {name: Tail Attack}
    - name: Wing Attack
      cost: 2
      area: 10 ft radius
      dc: 19
      save: dex
      save_damage: 2d6+6 bludgeoning
      effects: [prone]

- name: Adult Bronze Dragon
  size: Huge
  type: dragon
  alignment: lawful good
  ac: 19
  hp: 212 (17d12+102)
  speed: 40 ft, fly 80 ft, swim 40 ft
  strength: 25
  dexterity: 10
  constitution: 23
  intelligence: 16
  wisdom: 15
  charisma: 19
  cr: 15
  saves: Dex +5, Con +11, Wis +7, Cha +9
  skills: Insight +7, Perception +12, Stealth +5
  immune: lightning
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 22
  languages: Common, Draconic
  legendary_uses: 3
  traits:
    - {name: Amphibious}
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 12, reach: 10, damage: 2d10+7 piercing}
    - {name: Claw, kind: melee, to_hit: 12, reach: 5, damage: 2d6+7 slashing}
    - {name: Tail, kind: melee, to_hit: 12, reach: 15, damage: 2d8+7 bludgeoning}
    - {name: Frightful Presence, area: 120 ft radius, dc: 17, save: wis, effects: [frightened]}
    - {shared: Lightning Breath, area: 90 ft line, width: 5, dc: 19, save_damage: 12d10 lightning}
    - {shared: Repulsion Breath, dc: 19}
  legendary_actions:
    - {name: Detect}
    - {name: Tail Attack}
    - name: Wing Attack
      cost: 2
      area: 10 ft radius
      dc: 20
      save: dex
      save_damage: 2d6+7 bludgeoning
      effects: [prone]

- name: Adult Copper Dragon
  size: Huge
  type: dragon
  alignment: chaotic good
  ac: 18
  hp: 184 (16d12+80)
  speed: 40 ft, climb 40 ft, fly 80 ft
  strength: 23
  dexterity: 12
  constitution: 21
  intelligence: 18
  wisdom: 15
  charisma: 17
  cr: 14
  saves: Dex +6, Con +10, Wis +7, Cha +8
  skills: Deception +8, Perception +12, Stealth +6
  immune: acid
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 22
  languages: Common, Draconic
  legendary_uses: 3
  traits:
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 11, reach: 10, damage: 2d10+6 piercing}
    - {name: Claw, kind: melee, to_hit: 11, reach: 5, damage: 2d6+6 slashing}
    - {name: Tail, kind: melee, to_hit: 11, reach: 15, damage: 2d8+6 bludgeoning}
    - {name: Frightful Presence, area: 120 ft radius, dc: 16, save: wis, effects: [frightened]}
    - {shared: Acid Breath, area: 60 ft line, width: 5, dc: 18, save_damage: 12d8 acid}
    - {shared: Slowing Breath, area: 60 ft cone, dc: 18}
  legendary_actions:
    - {name: Detect}
    - {name: Tail Attack}
    - name: Wing Attack
      cost: 2
      area: 10 ft radius
      dc: 19
      save: dex
      save_damage: 2d6+6 bludgeoning
      effects: [prone]

- name: Adult Gold Dragon
  size: Huge
  type: dragon
  alignment: lawful good
  ac: 19
  hp: 256 (19d12+133)
  speed: 40 ft, fly 80 ft, swim 40 ft
  strength: 27
  dexterity: 14
  constitution: 25
  intelligence: 16
  wisdom: 15
  charisma: 24
  cr: 17
  saves: Dex +8, Con +13, Wis +8, Cha +13
  skills: Insight +8, Perception +14, Persuasion +13, Stealth +8
  immune: fire
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 24
  languages: Common, Draconic
  legendary_uses: 3
  traits:
    - {name: Amphibious}
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 14, reach: 10, damage: 2d10+8 piercing}
    - {name: Claw, kind: melee, to_hit: 14, reach: 5, damage: 2d6+8 slashing}
    - {name: Tail, kind: melee, to_hit: 14, reach: 15, damage: 2d8+8 bludgeoning}
    - {name: Frightful Presence, area: 120 ft radius, dc: 21, save: wis, effects: [frightened]}
    - {shared: Fire Breath, area: 60 ft cone, dc: 21, save_damage: 12d10 fire}
    - {shared: Weakening Breath, area: 60 ft cone, dc: 21}
  legendary_actions:
    - {name: Detect}
    - {name: Tail Attack}
    - name: Wing Attack
      cost: 2
      area: 10 ft radius
      dc: 22
      save: dex
      save_damage: 2d6+8 bludgeoning
      effects: [prone]

- name: Adult Green Dragon
  size: Huge
  type: dragon
  alignment: lawful evil
  ac: 19
  hp: 207 (18d12+90)
  speed: 40 ft, fly 80 ft, swim 40 ft
  strength: 23
  dexterity: 12
  constitution: 21
  intelligence: 18
  wisdom: 15
  charisma: 17
  cr: 15
  saves: Dex +6, Con +10, Wis +7, Cha +8
  skills: Deception +8, Insight +7, Perception +12, Persuasion +8, Stealth +6
  immune: poison; poisoned
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 22
  languages: Common, Draconic
  legendary_uses: 3
  traits:
    - {name: Amphibious}
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 11, reach: 10, damage: 2d10+6 piercing plus 2d6 poison}
    - {name: Claw, kind: melee, to_hit: 11, reach: 5, damage: 2d6+6 slashing}
    - {name: Tail, kind: melee, to_hit: 11, reach: 15, damage: 2d8+6 bludgeoning}
    - {name: Frightful Presence, area: 120 ft radius, dc: 16, save: wis, effects: [frightened]}
    - name: Poison Breath
      recharge: 5
      area: 60 ft cone
      dc: 18
      save: con
      save_damage: 16d6 poison
      half: yes
  legendary_actions:
    - {name: Detect}
    - {name: Tail Attack}
    - name: Wing Attack
      cost: 2
      area: 10 ft radius
      dc: 19
      save: dex
      save_damage: 2d6+6 bludgeoning
      effects: [prone]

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
  legendary_uses: 3
  traits:
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 14, reach: 10, damage: 2d10+8 piercing plus 2d6 fire}
    - {name: Claw, kind: melee, to_hit: 14, reach: 5, damage: 2d6+8 slashing}
    - {name: Tail, kind: melee, to_hit: 14, reach: 15, damage: 2d8+8 bludgeoning}
    - {name: Frightful Presence, area: 120 ft radius, dc: 19, save: wis, effects: [frightened]}
    - name: Fire Breath
      recharge: 5
      area: 60 ft cone
      dc: 21
      save: dex
      save_damage: 18d6 fire
      half: yes
  legendary_actions:
    - {name: Detect}
    - {name: Tail Attack}
    - name: Wing Attack
      cost: 2
      area: 10 ft radius
      dc: 22
      save: dex
      save_damage: 2d6+8 bludgeoning
      effects: [prone]

- name: Adult Silver Dragon
  size: Huge
  type: dragon
  alignment: lawful good
  ac: 19
  hp: 243 (18d12+126)
  speed: 40 ft, fly 80 ft
  strength: 27
  dexterity: 10
  constitution: 25
  intelligence: 16
  wisdom: 13
  charisma: 21
  cr: 16
  saves: Dex +5, Con +12, Wis +6, Cha +10
  skills: Arcana +8, History +8, Perception +11, Stealth +5
  immune: cold
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 21
  languages: Common, Draconic
  legendary_uses: 3
  traits:
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 13, reach: 10, damage: 2d10+8 piercing}
    - {name: Claw, kind: melee, to_hit: 13, reach: 5, damage: 2d6+8 slashing}
    - {name: Tail, kind: melee, to_hit: 13, reach: 15, damage: 2d8+8 bludgeoning}
    - {name: Frightful Presence, area: 120 ft radius, dc: 18, save: wis, effects: [frightened]}
    - {shared: Cold Breath, area: 60 ft cone, dc: 20, save_damage: 13d8 cold}
    - {shared: Paralyzing Breath, area: 60 ft cone, dc: 20}
  legendary_actions:
    - {name: Detect}
    - {name: Tail Attack}
    - name: Wing Attack
      cost: 2
      area: 10 ft radius
      dc: 22
      save: dex
      save_damage: 2d6+8 bludgeoning
      effects: [prone]

- name: Adult White Dragon
  size: Huge
  type: dragon
  alignment: chaotic evil
  ac: 18
  hp: 200 (16d12+96)
  speed: 40 ft, burrow 30 ft, fly 80 ft, swim 40 ft
  strength: 22
  dexterity: 10
  constitution: 22
  intelligence: 8
  wisdom: 12
  charisma: 12
  cr: 13
  saves: Dex +5, Con +11, Wis +6, Cha +6
  skills: Perception +11, Stealth +5
  immune: cold
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 21
  languages: Common, Draconic
  legendary_uses: 3
  traits:
    - {name: Ice Walk}
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 11, reach: 10, damage: 2d10+6 piercing plus 1d8 cold}
    - {name: Claw, kind: melee, to_hit: 11, reach: 5, damage: 2d6+6 slashing}
    - {name: Tail, kind: melee, to_hit: 11, reach: 15, damage: 2d8+6 bludgeoning}
    - {name: Frightful Presence, area: 120 ft radius, dc: 14, save: wis, effects: [frightened]}
    - name: Cold Breath
      recharge: 5
      area: 60 ft cone
      dc: 19
      save: con
      save_damage: 12d8 cold
      half: yes
  legendary_actions:
    - {name: Detect}
    - {name: Tail Attack}
    - name: Wing Attack
      cost: 2
      area: 10 ft radius
      dc: 19
      save: dex
      save_damage: 2d6+6 bludgeoning
      effects: [prone]

- name: Air Elemental
  size: Large
  type: elemental
  alignment: neutral
  ac: 15
  hp: 90 (12d10+24)
  speed: fly 90 ft, hover
  strength: 14
  dexterity: 20
  constitution: 14
  intelligence: 6
  wisdom: 10
  charisma: 6
  cr: 5
  resistant: lightning, thunder, nonmagical weapons
  immune: poison; exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained,
    unconscious
  senses: darkvision 60 ft, passive Perception 10
  languages: Auran
  traits:
    - {name: Air Form}
  actions:
    - {name: Multiattack, combines: [2 Slam]}
    - {name: Slam, kind: melee, to_hit: 8, reach: 5, damage: 2d8+5 bludgeoning}
    - {name: Whirlwind, recharge: 4}

- name: Ancient Black Dragon
  size: Gargantuan
  type: dragon
  alignment: chaotic evil
  ac: 22
  hp: 367 (21d20+147)
  speed: 40 ft, fly 80 ft, swim 40 ft
  strength: 27
  dexterity: 14
  constitution: 25
  intelligence: 16
  wisdom: 15
  charisma: 19
  cr: 21
  saves: Dex +9, Con +14, Wis +9, Cha +11
  skills: Perception +16, Stealth +9
  immune: acid
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 26
  languages: Common, Draconic
  legendary_uses: 3
  traits:
    - {name: Amphibious}
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 15, reach: 15, damage: 2d10+8 piercing plus 2d8 acid}
    - {name: Claw, kind: melee, to_hit: 15, reach: 10, damage: 2d6+8 slashing}
    - {name: Tail, kind: melee, to_hit: 15, reach: 20, damage: 2d8+8 bludgeoning}
    - {name: Frightful Presence, area: 120 ft radius, dc: 19, save: wis, effects: [frightened]}
    - name: Acid Breath
      recharge: 5
      area: 90 ft line
      width: 10
      dc: 22
      save: dex
      save_damage: 15d8 acid
      half: yes
  legendary_actions:
    - {name: Detect}
    - {name: Tail Attack}
    - name: Wing Attack
      cost: 2
      area: 15 ft radius
      dc: 23
      save: dex
      save_damage: 2d6+8 bludgeoning
      effects: [prone]

- name: Ancient Blue Dragon
  size: Gargantuan
  type: dragon
  alignment: lawful evil
  ac: 22
  hp: 481 (26d20+208)
  speed: 40 ft, burrow 40 ft, fly 80 ft
  strength: 29
  dexterity: 10
  constitution: 27
  intelligence: 18
  wisdom: 17
  charisma: 21
  cr: 23
  saves: Dex +7, Con +15, Wis +10, Cha +12
  skills: Perception +17, Stealth +7
  immune: lightning
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 27
  languages: Common, Draconic
  legendary_uses: 3
  traits:
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 16, reach: 15, damage: 2d10+9 piercing plus 2d10 lightning}
    - {name: Claw, kind: melee, to_hit: 16, reach: 10, damage: 2d6+9 slashing}
    - {name: Tail, kind: melee, to_hit: 16, reach: 20, damage: 2d8+9 bludgeoning}
    - {name: Frightful Presence, area: 120 ft radius, dc: 20, save: wis, effects: [frightened]}
    - name: Lightning Breath
      recharge: 5
      area: 120 ft line
      width: 10
      dc: 23
      save: dex
      save_damage: 16d10 lightning
      half: yes
  legendary_actions:
    - {name: Detect}
    - {name: Tail Attack}
    - name: Wing Attack
      cost: 2
      area: 15 ft radius
      dc: 24
      save: dex
      save_damage: 2d6+9 bludgeoning
      effects: [prone]

- name: Ancient Brass Dragon
  size: Gargantuan
  type: dragon
  alignment: chaotic good
  ac: 20
  hp: 297 (17d20+119)
  speed: 40 ft, burrow 40 ft, fly 80 ft
  strength: 27
  dexterity: 10
  constitution: 25
  intelligence: 16
  wisdom: 15
  charisma: 19
  cr: 20
  saves: Dex +6, Con +13, Wis +8, Cha +10
  skills: History +9, Perception +14, Persuasion +10, Stealth +6
  immune: fire
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 24
  languages: Common, Draconic
  legendary_uses: 3
  traits:
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 14, reach: 15, damage: 2d10+8 piercing}
    - {name: Claw, kind: melee, to_hit: 14, reach: 10, damage: 2d6+8 slashing}
    - {name: Tail, kind: melee, to_hit: 14, reach: 20, damage: 2d8+8 bludgeoning}
    - {name: Frightful Presence, area: 120 ft radius, dc: 18, save: wis, effects: [frightened]}
    - {shared: Fire Breath, area: 90 ft line, width: 10, dc: 21, save_damage: 16d6 fire}
    - {shared: Sleep Breath, area: 90 ft cone, dc: 21}
    - {name: Change Shape}
  legendary_actions:
    - {name: Detect}
    - {name: Tail Attack}
    - name: Wing Attack
      cost: 2
      area: 15 ft radius
      dc: 22
      save: dex
      save_damage: 2d6+8 bludgeoning
      effects: [prone]

- name: Ancient Bronze Dragon
  size: Gargantuan
  type: dragon
  alignment: lawful good
  ac: 22
  hp: 444 (24d20+192)
  speed: 40 ft, fly 80 ft, swim 40 ft
  strength: 29
  dexterity: 10
  constitution: 27
  intelligence: 18
  wisdom: 17
  charisma: 21
  cr: 22
  saves: Dex +7, Con +15, Wis +10, Cha +12
  skills: Insight +10, Perception +17, Stealth +7
  immune: lightning
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 27
  languages: Common, Draconic
  legendary_uses: 3
  traits:
    - {name: Amphibious}
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 16, reach: 15, damage: 2d10+9 piercing}
    - {name: Claw, kind: melee, to_hit: 16, reach: 10, damage: 2d6+9 slashing}
    - {name: Tail, kind: melee, to_hit: 16, reach: 20, damage: 2d8+9 bludgeoning}
    - {name: Frightful Presence, area: 120 ft radius, dc: 20, save: wis, effects: [frightened]}
    - {shared: Lightning Breath, area: 120 ft line, width: 10, dc: 23, save_damage: 16d10 lightning}
    - {shared: Repulsion Breath, dc: 23}
    - {name: Change Shape}
  legendary_actions:
    - {name: Detect}
    - {name: Tail Attack}
    - name: Wing Attack
      cost: 2
      area: 15 ft radius
      dc: 24
      save: dex
      save_damage: 2d6+9 bludgeoning
      effects: [prone]

- name: Ancient Copper Dragon
  size: Gargantuan
  type: dragon
  alignment: chaotic good
  ac: 21
  hp: 350 (20d20+140)
  speed: 40 ft, climb 40 ft, fly 80 ft
  strength: 27
  dexterity: 12
  constitution: 25
  intelligence: 20
  wisdom: 17
  charisma: 19
  cr: 21
  saves: Dex +8, Con +14, Wis +10, Cha +11
  skills: Deception +11, Perception +17, Stealth +8
  immune: acid
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 27
  languages: Common, Draconic
  legendary_uses: 3
  traits:
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 15, reach: 15, damage: 2d10+8 piercing}
    - {name: Claw, kind: melee, to_hit: 15, reach: 10, damage: 2d6+8 slashing}
    - {name: Tail, kind: melee, to_hit: 15, reach: 20, damage: 2d8+8 bludgeoning}
    - {name: Frightful Presence, area: 120 ft radius, dc: 19, save: wis, effects: [frightened]}
    - {shared: Acid Breath, area: 90 ft line, width: 10, dc: 22, save_damage: 14d8 acid}
    - {shared: Slowing Breath, area: 90 ft cone, dc: 22}
    - {name: Change Shape}
  legendary_actions:
    - {name: Detect}
    - {name: Tail Attack}
    - name: Wing Attack
      cost: 2
      area: 15 ft radius
      dc: 23
      save: dex
      save_damage: 2d6+8 bludgeoning
      effects: [prone]

- name: Ancient Gold Dragon
  size: Gargantuan
  type: dragon
  alignment: lawful good
  ac: 22
  hp: 546 (28d20+252)
  speed: 40 ft, fly 80 ft, swim 40 ft
  strength: 30
  dexterity: 14
  constitution: 29
  intelligence: 18
  wisdom: 17
  charisma: 28
  cr: 24
  saves: Dex +9, Con +16, Wis +10, Cha +16
  skills: Insight +10, Perception +17, Persuasion +16, Stealth +9
  immune: fire
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 27
  languages: Common, Draconic
  legendary_uses: 3
  traits:
    - {name: Amphibious}
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 17, reach: 15, damage: 2d10+10 piercing}
    - {name: Claw, kind: melee, to_hit: 17, reach: 10, damage: 2d6+10 slashing}
    - {name: Tail, kind: melee, to_hit: 17, reach: 20, damage: 2d8+10 bludgeoning}
    - {name: Frightful Presence, area: 120 ft radius, dc: 24, save: wis, effects: [frightened]}
    - {shared: Fire Breath, area: 90 ft cone, dc: 24, save_damage: 13d10 fire}
    - {shared: Weakening Breath, area: 90 ft cone, dc: 24}
    - {name: Change Shape}
  legendary_actions:
    - {name: Detect}
    - {name: Tail Attack}
    - name: Wing Attack
      cost: 2
      area: 15 ft radius
      dc: 25
      save: dex
      save_damage: 2d6+10 bludgeoning
      effects: [prone]

- name: Ancient Green Dragon
  size: Gargantuan
  type: dragon
  alignment: lawful evil
  ac: 21
  hp: 385 (22d20+154)
  speed: 40 ft, fly 80 ft, swim 40 ft
  strength: 27
  dexterity: 12
  constitution: 25
  intelligence: 20
  wisdom: 17
  charisma: 19
  cr: 22
  saves: Dex +8, Con +14, Wis +10, Cha +11
  skills: Deception +11, Insight +10, Perception +17, Persuasion +11, Stealth +8
  immune: poison; poisoned
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 27
  languages: Common, Draconic
  legendary_uses: 3
  traits:
    - {name: Amphibious}
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 15, reach: 15, damage: 2d10+8 piercing plus 3d6 poison}
    - {name: Claw, kind: melee, to_hit: 15, reach: 10, damage: 4d6+8 slashing}
    - {name: Tail, kind: melee, to_hit: 15, reach: 20, damage: 2d8+8 bludgeoning}
    - {name: Frightful Presence, area: 120 ft radius, dc: 19, save: wis, effects: [frightened]}
    - name: Poison Breath
      recharge: 5
      area: 90 ft cone
      dc: 22
      save: con
      save_damage: 22d6 poison
      half: yes
  legendary_actions:
    - {name: Detect}
    - {name: Tail Attack}
    - name: Wing Attack
      cost: 2
      area: 15 ft radius
      dc: 23
      save: dex
      save_damage: 2d6+8 bludgeoning
      effects: [prone]

- name: Ancient Red Dragon
  size: Gargantuan
  type: dragon
  alignment: chaotic evil
  ac: 22
  hp: 546 (28d20+252)
  speed: 40 ft, climb 40 ft, fly 80 ft
  strength: 30
  dexterity: 10
  constitution: 29
  intelligence: 18
  wisdom: 15
  charisma: 23
  cr: 24
  saves: Dex +7, Con +16, Wis +9, Cha +13
  skills: Perception +16, Stealth +7
  immune: fire
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 26
  languages: Common, Draconic
  legendary_uses: 3
  traits:
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 17, reach: 15, damage: 2d10+10 piercing plus 4d6 fire}
    - {name: Claw, kind: melee, to_hit: 17, reach: 10, damage: 2d6+10 slashing}
    - {name: Tail, kind: melee, to_hit: 17, reach: 20, damage: 2d8+10 bludgeoning}
    - {name: Frightful Presence, area: 120 ft radius, dc: 21, save: wis, effects: [frightened]}
    - name: Fire Breath
      recharge: 5
      area: 90 ft cone
      dc: 24
      save: dex
      save_damage: 26d6 fire
      half: yes
  legendary_actions:
    - {name: Detect}
    - {name: Tail Attack}
    - name: Wing Attack
      cost: 2
      area: 15 ft radius
      dc: 25
      save: dex
      save_damage: 2d6+10 bludgeoning
      effects: [prone]

- name: Ancient Silver Dragon
  size: Gargantuan
  type: dragon
  alignment: lawful good
  ac: 22
  hp: 487 (25d20+225)
  speed: 40 ft, fly 80 ft
  strength: 30
  dexterity: 10
  constitution: 29
  intelligence: 18
  wisdom: 15
  charisma: 23
  cr: 23
  saves: Dex +7, Con +16, Wis +9, Cha +13
  skills: Arcana +11, History +11, Perception +16, Stealth +7
  immune: cold
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 26
  languages: Common, Draconic
  legendary_uses: 3
  traits:
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 17, reach: 15, damage: 2d10+10 piercing}
    - {name: Claw, kind: melee, to_hit: 17, reach: 10, damage: 2d6+10 slashing}
    - {name: Tail, kind: melee, to_hit: 17, reach: 20, damage: 2d8+10 bludgeoning}
    - {name: Frightful Presence, area: 120 ft radius, dc: 21, save: wis, effects: [frightened]}
    - {shared: Cold Breath, area: 90 ft cone, dc: 24, save_damage: 15d8 cold}
    - {shared: Paralyzing Breath, area: 90 ft cone, dc: 24}
    - {name: Change Shape}
  legendary_actions:
    - {name: Detect}
    - {name: Tail Attack}
    - name: Wing Attack
      cost: 2
      area: 15 ft radius
      dc: 25
      save: dex
      save_damage: 2d6+10 bludgeoning
      effects: [prone]

- name: Ancient White Dragon
  size: Gargantuan
  type: dragon
  alignment: chaotic evil
  ac: 20
  hp: 333 (18d20+144)
  speed: 40 ft, burrow 40 ft, fly 80 ft, swim 40 ft
  strength: 26
  dexterity: 10
  constitution: 26
  intelligence: 10
  wisdom: 13
  charisma: 14
  cr: 20
  saves: Dex +6, Con +14, Wis +7, Cha +8
  skills: Perception +13, Stealth +6
  immune: cold
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 23
  languages: Common, Draconic
  legendary_uses: 3
  traits:
    - {name: Ice Walk}
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 14, reach: 15, damage: 2d10+8 piercing plus 2d8 cold}
    - {name: Claw, kind: melee, to_hit: 14, reach: 10, damage: 2d6+8 slashing}
    - {name: Tail, kind: melee, to_hit: 14, reach: 20, damage: 2d8+8 bludgeoning}
    - {name: Frightful Presence, area: 120 ft radius, dc: 16, save: wis, effects: [frightened]}
    - name: Cold Breath
      recharge: 5
      area: 90 ft cone
      dc: 22
      save: con
      save_damage: 16d8 cold
      half: yes
  legendary_actions:
    - {name: Detect}
    - {name: Tail Attack}
    - name: Wing Attack
      cost: 2
      area: 15 ft radius
      dc: 22
      save: dex
      save_damage: 2d6+8 bludgeoning
      effects: [prone]

- name: Androsphinx
  size: Large
  type: monstrosity
  alignment: lawful neutral
  ac: 17
  hp: 199 (19d10+95)
  speed: 40 ft, fly 60 ft
  strength: 22
  dexterity: 10
  constitution: 20
  intelligence: 16
  wisdom: 18
  charisma: 23
  cr: 17
  saves: Dex +6, Con +11, Int +9, Wis +10
  skills: Arcana +9, Perception +10, Religion +15
  immune: psychic, nonmagical weapons; charmed, frightened
  senses: truesight 120 ft, passive Perception 20
  languages: Common, Sphinx
  spell_dc: 18
  spell_attack: 10
  caster_level: 12
  spell_slots: [4, 3, 3, 3, 2, 1]
  legendary_uses: 3
  spells:
    - Sacred Flame
    - Spare the Dying
    - Thaumaturgy
    - Command
    - Detect Evil and Good
    - Detect Magic
    - Lesser Restoration
    - Zone of Truth
    - Dispel Magic
    - Tongues
    - Banishment
    - Freedom of Movement
    - Flame Strike
    - Greater Restoration
    - Heroes' Feast
  traits:
    - {name: Inscrutable}
    - {name: Magic Weapons}
    - {name: Spellcasting}
  actions:
    - {name: Multiattack, combines: [2 Claw]}
    - {name: Claw, kind: melee, to_hit: 12, reach: 5, damage: 2d10+6 slashing}
    - name: Roar
      uses: 3/day
      area: 500 ft radius
      dc: 18
      save: wis
      effects: [frightened, deafened, paralyzed, prone]
  legendary_actions:
    - {name: Claw Attack}
    - {name: Teleport, cost: 2}
    - {name: Cast a Spell, cost: 3}

- name: Animated Armor
  size: Medium
  type: construct
  alignment: unaligned
  ac: 18
  hp: 33 (6d8+6)
  speed: 25 ft
  strength: 14
  dexterity: 11
  constitution: 13
  intelligence: 1
  wisdom: 3
  charisma: 1
  cr: 1
  immune: poison, psychic; blinded, charmed, deafened, exhaustion, frightened, paralyzed, petrified,
    poisoned
  senses: blindsight 60 ft (blind beyond this radius), passive Perception 6
  traits:
    - {name: Antimagic Susceptibility}
    - {name: False Appearance}
  actions:
    - {name: Multiattack, combines: [2 melee attacks]}
    - {name: Slam, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 bludgeoning}

- name: Ankheg
  size: Large
  type: monstrosity
  alignment: unaligned
  ac: 14 (11 if prone)
  hp: 39 (6d10+6)
  speed: 30 ft, burrow 10 ft
  strength: 17
  dexterity: 11
  constitution: 13
  intelligence: 1
  wisdom: 13
  charisma: 6
  cr: 2
  senses: darkvision 60 ft, tremorsense 60 ft, passive Perception 11
  actions:
    - name: Bite
      kind: melee
      to_hit: 5
      reach: 5
      damage: 2d6+3 slashing plus 1d6 acid
      effects: [grappled]
      up_to: Large
      escape_dc: 13
    - name: Acid Spray
      recharge: 6
      area: 30 ft line
      width: 5
      dc: 13
      save: dex
      save_damage: 3d6 acid
      half: yes

- name: Ape
  size: Medium
  type: beast
  alignment: unaligned
  ac: 12
  hp: 19 (3d8+6)
  speed: 30 ft, climb 30 ft
  strength: 16
  dexterity: 14
  constitution: 14
  intelligence: 6
  wisdom: 12
  charisma: 7
  cr: 1/2
  skills: Athletics +5, Perception +3
  senses: passive Perception 13
  actions:
    - {name: Multiattack, combines: [2 Fist]}
    - {name: Fist, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 bludgeoning}
    - {name: Rock, kind: ranged, to_hit: 5, range: 25/50, damage: 1d6+3 bludgeoning}

- name: Archmage
  size: Medium
  type: humanoid (any race)
  alignment: any alignment
  ac: 12 (15 with mage armor)
  hp: 99 (18d8+18)
  speed: 30 ft
  strength: 10
  dexterity: 14
  constitution: 12
  intelligence: 20
  wisdom: 15
  charisma: 16
  cr: 12
  saves: Int +9, Wis +6
  skills: Arcana +13, History +13
  resistant: damage from spells, nonmagical weapons (from stoneskin)
  senses: passive Perception 12
  languages: GM's choice
  spell_dc: 17
  spell_attack: 9
  caster_level: 18
  spell_slots: [4, 3, 3, 3, 3, 1, 1, 1, 1]
  spells:
    - Disguise Self (at will)
    - Invisibility (at will)
    - Fire Bolt
    - Light
    - Mage Hand
    - Prestidigitation
    - Shocking Grasp
    - Detect Magic
    - Identify
    - Mage Armor (cast before the fight)
    - Magic Missile
    - Detect Thoughts
    - Mirror Image
    - Misty Step
    - Counterspell
    - Fly
    - Lightning Bolt
    - Banishment
    - Fire Shield
    - Stoneskin (cast before the fight)
    - Cone of Cold
    - Scrying
    - Wall of Force
    - Globe of Invulnerability
    - Teleport
    - Mind Blank (cast before the fight)
    - Time Stop
  traits:
    - {name: Magic Resistance}
    - {name: Spellcasting}
  actions:
    - {name: Dagger, kind: both, to_hit: 6, reach: 5, range: 20/60, damage: 1d4+2 piercing}

- name: Assassin
  size: Medium
  type: humanoid (any race)
  alignment: any non-good alignment
  ac: 15
  hp: 78 (12d8+24)
  speed: 30 ft
  strength: 11
  dexterity: 16
  constitution: 14
  intelligence: 13
  wisdom: 11
  charisma: 10
  cr: 8
  saves: Dex +6, Int +4
  skills: Acrobatics +6, Deception +3, Perception +3, Stealth +9
  resistant: poison
  senses: passive Perception 13
  languages: Thieves' cant, GM's choice
  traits:
    - {name: Assassinate}
    - {name: Evasion}
    - {name: Sneak Attack, uses: 1/turn}
  actions:
    - {name: Multiattack, combines: [2 Shortsword]}
    - name: Shortsword
      kind: melee
      to_hit: 6
      reach: 5
      damage: 1d6+3 piercing
      dc: 15
      save: con
      save_damage: 7d6 poison
      half: yes
    - name: Light Crossbow
      kind: ranged
      to_hit: 6
      range: 80/320
      damage: 1d8+3 piercing
      dc: 15
      save: con
      save_damage: 7d6 poison
      half: yes

- name: Awakened Shrub
  size: Small
  type: plant
  alignment: unaligned
  ac: 9
  hp: 10 (3d6)
  speed: 20 ft
  strength: 3
  dexterity: 8
  constitution: 11
  intelligence: 10
  wisdom: 10
  charisma: 6
  cr: 0
  vulnerable: fire
  resistant: piercing
  senses: passive Perception 10
  languages: its maker's
  traits:
    - {name: False Appearance}
  actions:
    - {name: Rake, kind: melee, to_hit: 1, reach: 5, damage: 1d4-1 slashing}

- name: Awakened Tree
  size: Huge
  type: plant
  alignment: unaligned
  ac: 13
  hp: 59 (7d12+14)
  speed: 20 ft
  strength: 19
  dexterity: 6
  constitution: 15
  intelligence: 10
  wisdom: 10
  charisma: 7
  cr: 2
  vulnerable: fire
  resistant: bludgeoning, piercing
  senses: passive Perception 10
  languages: its maker's
  traits:
    - {name: False Appearance}
  actions:
    - {name: Slam, kind: melee, to_hit: 6, reach: 10, damage: 3d6+4 bludgeoning}

- name: Axe Beak
  size: Large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 19 (3d10+3)
  speed: 50 ft
  strength: 14
  dexterity: 12
  constitution: 12
  intelligence: 2
  wisdom: 10
  charisma: 5
  cr: 1/4
  senses: passive Perception 10
  actions:
    - {name: Beak, kind: melee, to_hit: 4, reach: 5, damage: 1d8+2 slashing}

- name: Azer
  size: Medium
  type: elemental
  alignment: lawful neutral
  ac: 15 (17 with shield)
  hp: 39 (6d8+12)
  speed: 30 ft
  strength: 17
  dexterity: 12
  constitution: 15
  intelligence: 12
  wisdom: 13
  charisma: 10
  cr: 2
  saves: Con +4
  immune: fire, poison; poisoned
  senses: passive Perception 11
  languages: Ignan
  traits:
    - {name: Heated Body}
    - {name: Heated Weapons}
    - {name: Illumination}
  actions:
    - name: Warhammer
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d8+3 bludgeoning or 1d10+3 bludgeoning two-handed plus 1d6 fire

- name: Baboon
  size: Small
  type: beast
  alignment: unaligned
  ac: 12
  hp: 3 (1d6)
  speed: 30 ft, climb 30 ft
  strength: 8
  dexterity: 14
  constitution: 11
  intelligence: 4
  wisdom: 12
  charisma: 6
  cr: 0
  senses: passive Perception 11
  traits:
    - {name: Pack Tactics}
  actions:
    - {name: Bite, kind: melee, to_hit: 1, reach: 5, damage: 1d4-1 piercing}

- name: Badger
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 10
  hp: 3 (1d4+1)
  speed: 20 ft, burrow 5 ft
  strength: 4
  dexterity: 11
  constitution: 12
  intelligence: 2
  wisdom: 12
  charisma: 5
  cr: 0
  senses: darkvision 30 ft, passive Perception 11
  traits:
    - {name: Keen Smell}
  actions:
    - {name: Bite, kind: melee, to_hit: 2, reach: 5, damage: 1 piercing}

- name: Balor
  size: Huge
  type: fiend (demon)
  alignment: chaotic evil
  ac: 19
  hp: 262 (21d12+126)
  speed: 40 ft, fly 80 ft
  strength: 26
  dexterity: 15
  constitution: 22
  intelligence: 20
  wisdom: 16
  charisma: 22
  cr: 19
  saves: Str +14, Con +12, Wis +9, Cha +12
  resistant: cold, lightning, nonmagical weapons
  immune: fire, poison; poisoned
  senses: truesight 120 ft, passive Perception 13
  languages: Abyssal, telepathy 120 ft
  traits:
    - {name: Death Throes, area: 30 ft radius, dc: 20, save: dex, save_damage: 20d6 fire, half: yes}
    - {name: Fire Aura, area: 5 ft radius}
    - {name: Magic Resistance}
    - {name: Magic Weapons}
  actions:
    - {name: Multiattack, combines: [Longsword + Whip]}
    - name: Longsword
      kind: melee
      to_hit: 14
      reach: 10
      damage: 3d8+8 slashing plus 3d8 lightning
    - name: Whip
      kind: melee
      to_hit: 14
      reach: 30
      damage: 2d6+8 slashing plus 3d6 fire
      dc: 20
      save: str
    - {name: Teleport}

- name: Bandit
  size: Medium
  type: humanoid (any race)
  alignment: any non-lawful alignment
  ac: 12
  hp: 11 (2d8+2)
  speed: 30 ft
  strength: 11
  dexterity: 12
  constitution: 12
  intelligence: 10
  wisdom: 10
  charisma: 10
  cr: 1/8
  senses: passive Perception 10
  languages: Common, GM's choice
  actions:
    - {name: Scimitar, kind: melee, to_hit: 3, reach: 5, damage: 1d6+1 slashing}
    - {name: Light Crossbow, kind: ranged, to_hit: 3, range: 80/320, damage: 1d8+1 piercing}

- name: Bandit Captain
  size: Medium
  type: humanoid (any race)
  alignment: any non-lawful alignment
  ac: 15
  hp: 65 (10d8+20)
  speed: 30 ft
  strength: 15
  dexterity: 16
  constitution: 14
  intelligence: 14
  wisdom: 11
  charisma: 14
  cr: 2
  saves: Str +4, Dex +5, Wis +2
  skills: Athletics +4, Deception +4
  senses: passive Perception 10
  languages: GM's choice
  actions:
    - {name: Multiattack, combines: [2 Scimitar + Dagger, 2 Dagger]}
    - {name: Scimitar, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 slashing}
    - {name: Dagger, kind: both, to_hit: 5, reach: 5, range: 20/60, damage: 1d4+3 piercing}
  reactions:
    - {name: Parry}

- name: Barbed Devil
  size: Medium
  type: fiend (devil)
  alignment: lawful evil
  ac: 15
  hp: 110 (13d8+52)
  speed: 30 ft
  strength: 16
  dexterity: 17
  constitution: 18
  intelligence: 12
  wisdom: 14
  charisma: 14
  cr: 5
  saves: Str +6, Con +7, Wis +5, Cha +5
  skills: Deception +5, Insight +5, Perception +8
  resistant: cold, nonmagical weapons unless silvered
  immune: fire, poison; poisoned
  senses: darkvision 120 ft, passive Perception 18
  languages: Infernal, telepathy 120 ft
  traits:
    - {name: Barbed Hide}
    - {name: Devil's Sight}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [Tail + 2 Claw, 2 Hurl Flame]}
    - {name: Claw, kind: melee, to_hit: 6, reach: 5, damage: 1d6+3 piercing}
    - {name: Tail, kind: melee, to_hit: 6, reach: 5, damage: 2d6+3 piercing}
    - {name: Hurl Flame, kind: ranged, spell: yes, to_hit: 5, range: 150, damage: 3d6 fire}

- name: Basilisk
  size: Medium
  type: monstrosity
  alignment: unaligned
  ac: 12
  hp: 52 (8d8+16)
  speed: 20 ft
  strength: 16
  dexterity: 8
  constitution: 15
  intelligence: 2
  wisdom: 8
  charisma: 7
  cr: 3
  senses: darkvision 60 ft, passive Perception 9
  traits:
    - {name: Petrifying Gaze, range: 30, dc: 12, save: con, effects: [restrained, petrified]}
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 piercing plus 2d6 poison}

- name: Bat
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 12
  hp: 1 (1d4-1)
  speed: 5 ft, fly 30 ft
  strength: 2
  dexterity: 15
  constitution: 8
  intelligence: 2
  wisdom: 12
  charisma: 4
  cr: 0
  senses: blindsight 60 ft, passive Perception 11
  traits:
    - {name: Echolocation}
    - {name: Keen Hearing}
  actions:
    - {name: Bite, kind: melee, to_hit: 0, reach: 5, damage: 1 piercing}

- name: Bearded Devil
  size: Medium
  type: fiend (devil)
  alignment: lawful evil
  ac: 13
  hp: 52 (8d8+16)
  speed: 30 ft
  strength: 16
  dexterity: 15
  constitution: 15
  intelligence: 9
  wisdom: 11
  charisma: 11
  cr: 3
  saves: Str +5, Con +4, Wis +2
  resistant: cold, nonmagical weapons unless silvered
  immune: fire, poison; poisoned
  senses: darkvision 120 ft, passive Perception 10
  languages: Infernal, telepathy 120 ft
  traits:
    - {name: Devil's Sight}
    - {name: Magic Resistance}
    - {name: Steadfast}
  actions:
    - {name: Multiattack, combines: [Beard + Glaive]}
    - name: Beard
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d8+2 piercing
      dc: 12
      save: con
      effects: [poisoned]
    - {name: Glaive, kind: melee, to_hit: 5, reach: 10, damage: 1d10+3 slashing, dc: 12, save: con}

- name: Behir
  size: Huge
  type: monstrosity
  alignment: neutral evil
  ac: 17
  hp: 168 (16d12+64)
  speed: 50 ft, climb 40 ft
  strength: 23
  dexterity: 16
  constitution: 18
  intelligence: 7
  wisdom: 14
  charisma: 12
  cr: 11
  skills: Perception +6, Stealth +7
  immune: lightning
  senses: darkvision 90 ft, passive Perception 16
  languages: Draconic
  actions:
    - {name: Multiattack, combines: [Bite + Constrict]}
    - {name: Bite, kind: melee, to_hit: 10, reach: 10, damage: 3d10+6 piercing}
    - name: Constrict
      kind: melee
      to_hit: 10
      reach: 5
      damage: 2d10+6 bludgeoning plus 2d10+6 slashing
      effects: [grappled, restrained]
      escape_dc: 16
    - name: Lightning Breath
      recharge: 5
      area: 20 ft line
      width: 5
      dc: 16
      save: dex
      save_damage: 12d10 lightning
      half: yes
    - {name: Swallow, effects: [blinded, restrained]}

- name: Berserker
  size: Medium
  type: humanoid (any race)
  alignment: any chaotic alignment
  ac: 13
  hp: 67 (9d8+27)
  speed: 30 ft
  strength: 16
  dexterity: 12
  constitution: 17
  intelligence: 9
  wisdom: 11
  charisma: 9
  cr: 2
  senses: passive Perception 10
  languages: Common, GM's choice
  traits:
    - {name: Reckless}
  actions:
    - {name: Greataxe, kind: melee, to_hit: 5, reach: 5, damage: 1d12+3 slashing}

- name: Black Bear
  size: Medium
  type: beast
  alignment: unaligned
  ac: 11
  hp: 19 (3d8+6)
  speed: 40 ft, climb 30 ft
  strength: 15
  dexterity: 10
  constitution: 14
  intelligence: 2
  wisdom: 12
  charisma: 7
  cr: 1/2
  senses: passive Perception 13
  traits:
    - {name: Keen Smell}
  actions:
    - {name: Multiattack, combines: [Bite + Claws]}
    - {name: Bite, kind: melee, to_hit: 3, reach: 5, damage: 1d6+2 piercing}
    - {name: Claws, kind: melee, to_hit: 3, reach: 5, damage: 2d4+2 slashing}

- name: Black Dragon Wyrmling
  size: Medium
  type: dragon
  alignment: chaotic evil
  ac: 17
  hp: 33 (6d8+6)
  speed: 30 ft, fly 60 ft, swim 30 ft
  strength: 15
  dexterity: 14
  constitution: 13
  intelligence: 10
  wisdom: 11
  charisma: 13
  cr: 2
  saves: Dex +4, Con +3, Wis +2, Cha +3
  skills: Perception +4, Stealth +4
  immune: acid
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 14
  languages: Draconic
  traits:
    - {name: Amphibious}
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d10+2 piercing plus 1d4 acid}
    - name: Acid Breath
      recharge: 5
      area: 15 ft line
      width: 5
      dc: 11
      save: dex
      save_damage: 5d8 acid
      half: yes

- name: Black Pudding
  size: Large
  type: ooze
  alignment: unaligned
  ac: 7
  hp: 85 (10d10+30)
  speed: 20 ft, climb 20 ft
  strength: 16
  dexterity: 5
  constitution: 16
  intelligence: 1
  wisdom: 6
  charisma: 1
  cr: 4
  immune: acid, cold, lightning, slashing; blinded, charmed, exhaustion, frightened, prone
  senses: blindsight 60 ft (blind beyond this radius), passive Perception 8
  traits:
    - {name: Amorphous}
    - {name: Corrosive Form}
    - {name: Spider Climb}
  actions:
    - {name: Pseudopod, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 bludgeoning plus 4d8 acid}
  reactions:
    - {name: Split}

- name: Blink Dog
  size: Medium
  type: fey
  alignment: lawful good
  ac: 13
  hp: 22 (4d8+4)
  speed: 40 ft
  strength: 12
  dexterity: 17
  constitution: 12
  intelligence: 10
  wisdom: 13
  charisma: 11
  cr: 1/4
  skills: Perception +3, Stealth +5
  senses: passive Perception 10
  languages: Blink Dog, Sylvan (cannot speak)
  traits:
    - {name: Keen Hearing and Smell}
  actions:
    - {name: Bite, kind: melee, to_hit: 3, reach: 5, damage: 1d6+1 piercing}
    - {name: Teleport, recharge: 4}

- name: Blood Hawk
  size: Small
  type: beast
  alignment: unaligned
  ac: 12
  hp: 7 (2d6)
  speed: 10 ft, fly 60 ft
  strength: 6
  dexterity: 14
  constitution: 10
  intelligence: 3
  wisdom: 14
  charisma: 5
  cr: 1/8
  skills: Perception +4
  senses: passive Perception 14
  traits:
    - {name: Keen Sight}
    - {name: Pack Tactics}
  actions:
    - {name: Beak, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 piercing}

- name: Blue Dragon Wyrmling
  size: Medium
  type: dragon
  alignment: lawful evil
  ac: 17
  hp: 52 (8d8+16)
  speed: 30 ft, burrow 15 ft, fly 60 ft
  strength: 17
  dexterity: 10
  constitution: 15
  intelligence: 12
  wisdom: 11
  charisma: 15
  cr: 3
  saves: Dex +2, Con +4, Wis +2, Cha +4
  skills: Perception +4, Stealth +2
  immune: lightning
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 14
  languages: Draconic
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d10+3 piercing plus 1d6 lightning}
    - name: Lightning Breath
      recharge: 5
      area: 30 ft line
      width: 5
      dc: 12
      save: dex
      save_damage: 4d10 lightning
      half: yes

- name: Boar
  size: Medium
  type: beast
  alignment: unaligned
  ac: 11
  hp: 11 (2d8+2)
  speed: 40 ft
  strength: 13
  dexterity: 11
  constitution: 12
  intelligence: 2
  wisdom: 9
  charisma: 5
  cr: 1/4
  senses: passive Perception 9
  traits:
    - {name: Charge, dc: 11, save: str, effects: [prone]}
    - {name: Relentless, recharge: short rest}
  actions:
    - {name: Tusk, kind: melee, to_hit: 3, reach: 5, damage: 1d6+1 slashing}

- name: Bone Devil
  size: Large
  type: fiend (devil)
  alignment: lawful evil
  ac: 19
  hp: 142 (15d10+60)
  speed: 40 ft, fly 40 ft
  strength: 18
  dexterity: 16
  constitution: 18
  intelligence: 13
  wisdom: 14
  charisma: 16
  cr: 9
  saves: Int +5, Wis +6, Cha +7
  skills: Deception +7, Insight +6
  resistant: cold, nonmagical weapons unless silvered
  immune: fire, poison; poisoned
  senses: darkvision 120 ft, passive Perception 12
  languages: Infernal, telepathy 120 ft
  traits:
    - {name: Devil's Sight}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Claw + Sting]}
    - {name: Claw, kind: melee, to_hit: 8, reach: 10, damage: 1d8+4 slashing}
    - name: Sting
      kind: melee
      to_hit: 8
      reach: 10
      damage: 2d8+4 piercing plus 5d6 poison
      dc: 14
      save: con
      effects: [poisoned]

- name: Brass Dragon Wyrmling
  size: Medium
  type: dragon
  alignment: chaotic good
  ac: 16
  hp: 16 (3d8+3)
  speed: 30 ft, burrow 15 ft, fly 60 ft
  strength: 15
  dexterity: 10
  constitution: 13
  intelligence: 10
  wisdom: 11
  charisma: 13
  cr: 1
  saves: Dex +2, Con +3, Wis +2, Cha +3
  skills: Perception +4, Stealth +2
  immune: fire
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 14
  languages: Draconic
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d10+2 piercing}
    - {shared: Fire Breath, area: 20 ft line, width: 5, dc: 11, save_damage: 4d6 fire}
    - {shared: Sleep Breath, area: 15 ft cone, dc: 11}

- name: Bronze Dragon Wyrmling
  size: Medium
  type: dragon
  alignment: lawful good
  ac: 17
  hp: 32 (5d8+10)
  speed: 30 ft, fly 60 ft, swim 30 ft
  strength: 17
  dexterity: 10
  constitution: 15
  intelligence: 12
  wisdom: 11
  charisma: 15
  cr: 2
  saves: Dex +2, Con +4, Wis +2, Cha +4
  skills: Perception +4, Stealth +2
  immune: lightning
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 14
  languages: Draconic
  traits:
    - {name: Amphibious}
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d10+3 piercing}
    - {shared: Lightning Breath, area: 40 ft line, width: 5, dc: 12, save_damage: 3d10 lightning}
    - {shared: Repulsion Breath, dc: 12}

- name: Brown Bear
  size: Large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 34 (4d10+12)
  speed: 40 ft, climb 30 ft
  strength: 19
  dexterity: 10
  constitution: 16
  intelligence: 2
  wisdom: 13
  charisma: 7
  cr: 1
  skills: Perception +3
  senses: passive Perception 13
  traits:
    - {name: Keen Smell}
  actions:
    - {name: Multiattack, combines: [Bite + Claws]}
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d8+4 piercing}
    - {name: Claws, kind: melee, to_hit: 5, reach: 5, damage: 2d6+4 slashing}

- name: Bugbear
  size: Medium
  type: humanoid (goblinoid)
  alignment: chaotic evil
  ac: 16
  hp: 27 (5d8+5)
  speed: 30 ft
  strength: 15
  dexterity: 14
  constitution: 13
  intelligence: 8
  wisdom: 11
  charisma: 9
  cr: 1
  skills: Stealth +6, Survival +2
  senses: darkvision 60 ft, passive Perception 10
  languages: Common, Goblin
  traits:
    - {name: Brute}
    - {name: Surprise Attack}
  actions:
    - {name: Morningstar, kind: melee, to_hit: 4, reach: 5, damage: 2d8+2 piercing}
    - name: Javelin
      kind: both
      to_hit: 4
      reach: 5
      range: 30/120
      damage: 2d6+2 piercing or 1d6+2 piercing thrown

- name: Bulette
  size: Large
  type: monstrosity
  alignment: unaligned
  ac: 17
  hp: 94 (9d10+45)
  speed: 40 ft, burrow 40 ft
  strength: 19
  dexterity: 11
  constitution: 21
  intelligence: 2
  wisdom: 10
  charisma: 5
  cr: 5
  skills: Perception +6
  senses: darkvision 60 ft, tremorsense 60 ft, passive Perception 16
  traits:
    - {name: Standing Leap}
  actions:
    - {name: Bite, kind: melee, to_hit: 7, reach: 5, damage: 4d12+4 piercing}
    - name: Deadly Leap
      dc: 16
      save: str
      save_damage: 3d6+4 bludgeoning plus 3d6+4 slashing
      half: yes
      effects: [prone]

- name: Camel
  size: Large
  type: beast
  alignment: unaligned
  ac: 9
  hp: 15 (2d10+4)
  speed: 50 ft
  strength: 16
  dexterity: 8
  constitution: 14
  intelligence: 2
  wisdom: 8
  charisma: 5
  cr: 1/8
  senses: passive Perception 9
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d4 bludgeoning}

- name: Cat
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 12
  hp: 2 (1d4)
  speed: 40 ft, climb 30 ft
  strength: 3
  dexterity: 15
  constitution: 10
  intelligence: 3
  wisdom: 12
  charisma: 7
  cr: 0
  skills: Perception +3, Stealth +4
  senses: passive Perception 13
  traits:
    - {name: Keen Smell}
  actions:
    - {name: Claws, kind: melee, to_hit: 0, reach: 5, damage: 1 slashing}

- name: Centaur
  size: Large
  type: monstrosity
  alignment: neutral good
  ac: 12
  hp: 45 (6d10+12)
  speed: 50 ft
  strength: 18
  dexterity: 14
  constitution: 14
  intelligence: 9
  wisdom: 13
  charisma: 11
  cr: 2
  skills: Athletics +6, Perception +3, Survival +3
  senses: passive Perception 13
  languages: Elvish, Sylvan
  traits:
    - {name: Charge}
  actions:
    - {name: Multiattack, combines: [Pike + Hooves, 2 Longbow]}
    - {name: Pike, kind: melee, to_hit: 6, reach: 10, damage: 1d10+4 piercing}
    - {name: Hooves, kind: melee, to_hit: 6, reach: 5, damage: 2d6+4 bludgeoning}
    - {name: Longbow, kind: ranged, to_hit: 4, range: 150/600, damage: 1d8+2 piercing}

- name: Chain Devil
  size: Medium
  type: fiend (devil)
  alignment: lawful evil
  ac: 16
  hp: 85 (10d8+40)
  speed: 30 ft
  strength: 18
  dexterity: 15
  constitution: 18
  intelligence: 11
  wisdom: 12
  charisma: 14
  cr: 8
  saves: Con +7, Wis +4, Cha +5
  resistant: cold, nonmagical weapons unless silvered
  immune: fire, poison; poisoned
  senses: darkvision 120 ft, passive Perception 11
  languages: Infernal, telepathy 120 ft
  traits:
    - {name: Devil's Sight}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Chain]}
    - name: Chain
      kind: melee
      to_hit: 8
      reach: 10
      damage: 2d6+4 slashing
      effects: [grappled, restrained]
      escape_dc: 14
    - {name: Animate Chains, recharge: short rest}
  reactions:
    - {name: Unnerving Mask, range: 30, dc: 14, save: wis, effects: [frightened]}

- name: Chimera
  size: Large
  type: monstrosity
  alignment: chaotic evil
  ac: 14
  hp: 114 (12d10+48)
  speed: 30 ft, fly 60 ft
  strength: 19
  dexterity: 11
  constitution: 19
  intelligence: 3
  wisdom: 14
  charisma: 10
  cr: 6
  skills: Perception +8
  senses: darkvision 60 ft, passive Perception 18
  languages: Draconic (cannot speak)
  actions:
    - {name: Multiattack, combines: [Bite + Horns + Claws]}
    - {name: Bite, kind: melee, to_hit: 7, reach: 5, damage: 2d6+4 piercing}
    - {name: Horns, kind: melee, to_hit: 7, reach: 5, damage: 1d12+4 bludgeoning}
    - {name: Claws, kind: melee, to_hit: 7, reach: 5, damage: 2d6+4 slashing}
    - name: Fire Breath
      recharge: 5
      area: 15 ft cone
      dc: 15
      save: dex
      save_damage: 7d8 fire
      half: yes

- name: Chuul
  size: Large
  type: aberration
  alignment: chaotic evil
  ac: 16
  hp: 93 (11d10+33)
  speed: 30 ft, swim 30 ft
  strength: 19
  dexterity: 10
  constitution: 16
  intelligence: 5
  wisdom: 11
  charisma: 5
  cr: 4
  skills: Perception +4
  immune: poison; poisoned
  senses: darkvision 60 ft, passive Perception 14
  languages: Deep Speech (cannot speak)
  traits:
    - {name: Amphibious}
    - {name: Sense Magic}
  actions:
    - {name: Multiattack, combines: [2 Pincer + Tentacles]}
    - name: Pincer
      kind: melee
      to_hit: 6
      reach: 10
      damage: 2d6+4 bludgeoning
      effects: [grappled]
      escape_dc: 14
    - {name: Tentacles, dc: 13, save: con, effects: [poisoned, paralyzed]}

- name: Clay Golem
  size: Large
  type: construct
  alignment: unaligned
  ac: 14
  hp: 133 (14d10+56)
  speed: 20 ft
  strength: 20
  dexterity: 9
  constitution: 18
  intelligence: 3
  wisdom: 8
  charisma: 1
  cr: 9
  immune: acid, poison, psychic, nonmagical weapons unless adamantine; charmed, exhaustion,
    frightened, paralyzed, petrified, poisoned
  senses: darkvision 60 ft, passive Perception 9
  languages: its maker's (cannot speak)
  traits:
    - {name: Acid Absorption}
    - {name: Berserk}
    - {name: Immutable Form}
    - {name: Magic Resistance}
    - {name: Magic Weapons}
  actions:
    - {name: Multiattack, combines: [2 Slam]}
    - {name: Slam, kind: melee, to_hit: 8, reach: 5, damage: 2d10+5 bludgeoning, dc: 15, save: con}
    - {name: Haste, recharge: 5}

- name: Cloaker
  size: Large
  type: aberration
  alignment: chaotic neutral
  ac: 14
  hp: 78 (12d10+12)
  speed: 10 ft, fly 40 ft
  strength: 17
  dexterity: 15
  constitution: 12
  intelligence: 13
  wisdom: 12
  charisma: 14
  cr: 8
  skills: Stealth +5
  senses: darkvision 60 ft, passive Perception 11
  languages: Deep Speech, Undercommon
  traits:
    - {name: Damage Transfer}
    - {name: False Appearance}
    - {name: Light Sensitivity}
  actions:
    - {name: Multiattack, combines: [Bite + Tail]}
    - {name: Bite, kind: melee, to_hit: 6, reach: 5, damage: 2d6+3 piercing, effects: [blinded]}
    - {name: Tail, kind: melee, to_hit: 6, reach: 10, damage: 1d8+3 slashing}
    - {name: Moan, area: 60 ft radius, dc: 13, save: wis, effects: [frightened]}
    - {name: Phantasms, recharge: short rest}

- name: Cloud Giant
  size: Huge
  type: giant
  alignment: neutral good (50%) or neutral evil (50%)
  ac: 14
  hp: 200 (16d12+96)
  speed: 40 ft
  strength: 27
  dexterity: 10
  constitution: 22
  intelligence: 12
  wisdom: 16
  charisma: 16
  cr: 9
  saves: Con +10, Wis +7, Cha +7
  skills: Insight +7, Perception +7
  senses: passive Perception 17
  languages: Common, Giant
  spells:
    - Detect Magic (at will)
    - Fog Cloud (at will)
    - Light
    - Feather Fall (3/day)
    - Fly (3/day)
    - Misty Step (3/day)
    - Telekinesis (3/day)
    - Control Weather (1/day)
    - Gaseous Form (1/day)
  traits:
    - {name: Keen Smell}
    - {name: Innate Spellcasting}
  actions:
    - {name: Multiattack, combines: [2 Morningstar]}
    - {name: Morningstar, kind: melee, to_hit: 12, reach: 10, damage: 3d8+8 piercing}
    - {name: Rock, kind: ranged, to_hit: 12, range: 60/240, damage: 4d10+8 bludgeoning}

- name: Cockatrice
  size: Small
  type: monstrosity
  alignment: unaligned
  ac: 11
  hp: 27 (6d6+6)
  speed: 20 ft, fly 40 ft
  strength: 6
  dexterity: 12
  constitution: 12
  intelligence: 2
  wisdom: 13
  charisma: 5
  cr: 1/2
  senses: darkvision 60 ft, passive Perception 11
  actions:
    - name: Bite
      kind: melee
      to_hit: 3
      reach: 5
      damage: 1d4+1 piercing
      dc: 11
      save: con
      effects: [restrained, petrified]

- name: Commoner
  size: Medium
  type: humanoid (any race)
  alignment: any alignment
  ac: 10
  hp: 4 (1d8)
  speed: 30 ft
  strength: 10
  dexterity: 10
  constitution: 10
  intelligence: 10
  wisdom: 10
  charisma: 10
  cr: 0
  senses: passive Perception 10
  languages: Common, GM's choice
  actions:
    - {name: Club, kind: melee, to_hit: 2, reach: 5, damage: 1d4 bludgeoning}

- name: Constrictor Snake
  size: Large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 13 (2d10+2)
  speed: 30 ft, swim 30 ft
  strength: 15
  dexterity: 14
  constitution: 12
  intelligence: 1
  wisdom: 10
  charisma: 3
  cr: 1/4
  senses: blindsight 10 ft, passive Perception 10
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 piercing}
    - name: Constrict
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d8+2 bludgeoning
      effects: [grappled, restrained]
      escape_dc: 14

- name: Copper Dragon Wyrmling
  size: Medium
  type: dragon
  alignment: chaotic good
  ac: 16
  hp: 22 (4d8+4)
  speed: 30 ft, climb 30 ft, fly 60 ft
  strength: 15
  dexterity: 12
  constitution: 13
  intelligence: 14
  wisdom: 11
  charisma: 13
  cr: 1
  saves: Dex +3, Con +3, Wis +2, Cha +3
  skills: Perception +4, Stealth +3
  immune: acid
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 14
  languages: Draconic
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d10+2 piercing}
    - {shared: Acid Breath, area: 20 ft line, width: 5, dc: 11, save_damage: 4d8 acid}
    - {shared: Slowing Breath, area: 15 ft cone, dc: 11}

- name: Couatl
  size: Medium
  type: celestial
  alignment: lawful good
  ac: 19
  hp: 97 (13d8+39)
  speed: 30 ft, fly 90 ft
  strength: 16
  dexterity: 20
  constitution: 17
  intelligence: 18
  wisdom: 20
  charisma: 18
  cr: 4
  saves: Con +5, Wis +7, Cha +6
  resistant: radiant
  immune: psychic, nonmagical weapons
  senses: truesight 120 ft, passive Perception 15
  languages: all, telepathy 120 ft
  spell_dc: 14
  spells:
    - Detect Evil and Good (at will)
    - Detect Magic (at will)
    - Detect Thoughts (at will)
    - Bless (3/day)
    - Create Food and Water (3/day)
    - Cure Wounds (3/day)
    - Lesser Restoration (3/day)
    - Protection from Poison (3/day)
    - Sanctuary (3/day)
    - Shield (3/day)
    - Dream (1/day)
    - Greater Restoration (1/day)
    - Scrying (1/day)
  traits:
    - {name: Innate Spellcasting}
    - {name: Magic Weapons}
    - {name: Shielded Mind}
  actions:
    - name: Bite
      kind: melee
      to_hit: 8
      reach: 5
      damage: 1d6+5 piercing
      dc: 13
      save: con
      effects: [poisoned, unconscious]
    - name: Constrict
      kind: melee
      to_hit: 6
      reach: 10
      damage: 2d6+3 bludgeoning
      effects: [grappled, restrained]
      escape_dc: 15
    - {name: Change Shape}

- name: Crab
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 11
  hp: 2 (1d4)
  speed: 20 ft, swim 20 ft
  strength: 2
  dexterity: 11
  constitution: 10
  intelligence: 1
  wisdom: 8
  charisma: 2
  cr: 0
  skills: Stealth +2
  senses: blindsight 30 ft, passive Perception 9
  traits:
    - {name: Amphibious}
  actions:
    - {name: Claw, kind: melee, to_hit: 0, reach: 5, damage: 1 bludgeoning}

- name: Crocodile
  size: Large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 19 (3d10+3)
  speed: 20 ft, swim 20 ft
  strength: 15
  dexterity: 10
  constitution: 13
  intelligence: 2
  wisdom: 10
  charisma: 5
  cr: 1/2
  skills: Stealth +2
  senses: passive Perception 10
  traits:
    - {name: Hold Breath}
  actions:
    - name: Bite
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d10+2 piercing
      effects: [grappled, restrained]
      escape_dc: 12

- name: Cult Fanatic
  size: Medium
  type: humanoid (any race)
  alignment: any non-good alignment
  ac: 13
  hp: 22 (6d8-5)
  speed: 30 ft
  strength: 11
  dexterity: 14
  constitution: 12
  intelligence: 10
  wisdom: 13
  charisma: 14
  cr: 2
  skills: Deception +4, Persuasion +4, Religion +2
  senses: passive Perception 11
  languages: Common, GM's choice
  spell_dc: 11
  spell_attack: 3
  caster_level: 4
  spell_slots: [4, 3]
  spells:
    - Light
    - Sacred Flame
    - Thaumaturgy
    - Command
    - Inflict Wounds
    - Shield of Faith
    - Hold Person
    - Spiritual Weapon
  traits:
    - {name: Dark Devotion}
    - {name: Spellcasting}
  actions:
    - {name: Multiattack, combines: [2 melee attacks]}
    - {name: Dagger, kind: both, to_hit: 4, reach: 5, range: 20/60, damage: 1d4+2 piercing}

- name: Cultist
  size: Medium
  type: humanoid (any race)
  alignment: any non-good alignment
  ac: 12
  hp: 9 (2d8)
  speed: 30 ft
  strength: 11
  dexterity: 12
  constitution: 10
  intelligence: 10
  wisdom: 11
  charisma: 10
  cr: 1/8
  skills: Deception +2, Religion +2
  senses: passive Perception 10
  languages: Common, GM's choice
  traits:
    - {name: Dark Devotion}
  actions:
    - {name: Scimitar, kind: melee, to_hit: 3, reach: 5, damage: 1d6+1 slashing}

- name: Darkmantle
  size: Small
  type: monstrosity
  alignment: unaligned
  ac: 11
  hp: 22 (5d6+5)
  speed: 10 ft, fly 30 ft
  strength: 16
  dexterity: 12
  constitution: 13
  intelligence: 2
  wisdom: 10
  charisma: 5
  cr: 1/2
  skills: Stealth +3
  senses: blindsight 60 ft, passive Perception 10
  traits:
    - {name: Echolocation}
    - {name: False Appearance}
  actions:
    - {name: Crush, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 bludgeoning, effects: [blinded]}
    - {name: Darkness Aura, uses: 1/day, area: 15 ft radius}

- name: Death Dog
  size: Medium
  type: monstrosity
  alignment: neutral evil
  ac: 12
  hp: 39 (6d8+12)
  speed: 40 ft
  strength: 15
  dexterity: 14
  constitution: 14
  intelligence: 3
  wisdom: 13
  charisma: 6
  cr: 1
  skills: Perception +5, Stealth +4
  senses: darkvision 120 ft, passive Perception 15
  traits:
    - {name: Two-Headed}
  actions:
    - {name: Multiattack, combines: [2 Bite]}
    - name: Bite
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d6+2 piercing
      dc: 12
      save: con
      effects: [poisoned]

- name: Deep Gnome (Svirfneblin)
  size: Small
  type: humanoid (gnome)
  alignment: neutral good
  ac: 15
  hp: 16 (3d6+6)
  speed: 20 ft
  strength: 15
  dexterity: 14
  constitution: 14
  intelligence: 12
  wisdom: 10
  charisma: 9
  cr: 1/2
  skills: Investigation +3, Perception +2, Stealth +4
  senses: darkvision 120 ft, passive Perception 12
  languages: Gnomish, Terran, Undercommon
  spell_dc: 11
  spells:
    - Nondetection (at will, self only)
    - Blindness/Deafness (1/day)
    - Blur (1/day)
    - Disguise Self (1/day)
  traits:
    - {name: Stone Camouflage}
    - {name: Gnome Cunning}
    - {name: Innate Spellcasting}
  actions:
    - {name: War Pick, kind: melee, to_hit: 4, reach: 5, damage: 1d8+2 piercing}
    - name: Poisoned Dart
      kind: ranged
      to_hit: 4
      range: 30/120
      damage: 1d4+2 piercing
      dc: 12
      save: con
      effects: [poisoned]

- name: Deer
  size: Medium
  type: beast
  alignment: unaligned
  ac: 13
  hp: 4 (1d8)
  speed: 50 ft
  strength: 11
  dexterity: 16
  constitution: 11
  intelligence: 2
  wisdom: 14
  charisma: 5
  cr: 0
  senses: passive Perception 12
  actions:
    - {name: Bite, kind: melee, to_hit: 2, reach: 5, damage: 1d4 piercing}

- name: Deva
  size: Medium
  type: celestial
  alignment: lawful good
  ac: 17
  hp: 136 (16d8+64)
  speed: 30 ft, fly 90 ft
  strength: 18
  dexterity: 18
  constitution: 18
  intelligence: 17
  wisdom: 20
  charisma: 20
  cr: 10
  saves: Wis +9, Cha +9
  skills: Insight +9, Perception +9
  resistant: radiant, nonmagical weapons
  immune: charmed, exhaustion, frightened
  senses: darkvision 120 ft, passive Perception 19
  languages: all, telepathy 120 ft
  spell_dc: 17
  spells:
    - Detect Evil and Good (at will)
    - Commune (1/day)
    - Raise Dead (1/day)
  traits:
    - {name: Angelic Weapons}
    - {name: Innate Spellcasting}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 melee attacks]}
    - {name: Mace, kind: melee, to_hit: 8, reach: 5, damage: 1d6+4 bludgeoning plus 4d8 radiant}
    - {name: Healing Touch, uses: 3/day}
    - {name: Change Shape}

- name: Dire Wolf
  size: Large
  type: beast
  alignment: unaligned
  ac: 14
  hp: 37 (5d10+10)
  speed: 50 ft
  strength: 17
  dexterity: 15
  constitution: 15
  intelligence: 3
  wisdom: 12
  charisma: 7
  cr: 1
  skills: Perception +3, Stealth +4
  senses: passive Perception 13
  traits:
    - {name: Keen Hearing and Smell}
    - {name: Pack Tactics}
  actions:
    - name: Bite
      kind: melee
      to_hit: 5
      reach: 5
      damage: 2d6+3 piercing
      dc: 13
      save: str
      effects: [prone]

- name: Djinni
  size: Large
  type: elemental
  alignment: chaotic good
  ac: 17
  hp: 161 (14d10+84)
  speed: 30 ft, fly 90 ft
  strength: 21
  dexterity: 15
  constitution: 22
  intelligence: 15
  wisdom: 16
  charisma: 20
  cr: 11
  saves: Dex +6, Wis +7, Cha +9
  immune: lightning, thunder
  senses: darkvision 120 ft, passive Perception 13
  languages: Auran
  spell_dc: 17
  spell_attack: 9
  spells:
    - Detect Evil and Good (at will)
    - Detect Magic (at will)
    - Thunderwave (at will)
    - Create Food and Water (3/day, can create wine instead of water)
    - Tongues (3/day)
    - Wind Walk (3/day)
    - Conjure Elemental (1/day, air elemental only)
    - Creation (1/day)
    - Gaseous Form (1/day)
    - Invisibility (1/day)
    - Major Image (1/day)
    - Plane Shift (1/day)
  traits:
    - {name: Elemental Demise}
    - {name: Innate Spellcasting}
  actions:
    - {name: Multiattack, combines: [3 Scimitar]}
    - name: Scimitar
      kind: melee
      to_hit: 9
      reach: 5
      damage: 2d6+5 slashing plus 1d6 lightning/thunder
    - name: Create Whirlwind
      range: 120
      area: 5 ft radius
      dc: 18
      save: str
      effects: [restrained]

- name: Doppelganger
  size: Medium
  type: monstrosity (shapechanger)
  alignment: unaligned
  ac: 14
  hp: 52 (8d8+16)
  speed: 30 ft
  strength: 11
  dexterity: 18
  constitution: 14
  intelligence: 11
  wisdom: 12
  charisma: 14
  cr: 3
  skills: Deception +6, Insight +3
  immune: charmed
  senses: darkvision 60 ft, passive Perception 11
  languages: Common
  traits:
    - {name: Shapechanger}
    - {name: Ambusher}
    - {name: Surprise Attack}
  actions:
    - {name: Multiattack, combines: [2 melee attacks]}
    - {name: Slam, kind: melee, to_hit: 6, reach: 5, damage: 1d6+4 bludgeoning}
    - {name: Read Thoughts}

- name: Draft Horse
  size: Large
  type: beast
  alignment: unaligned
  ac: 10
  hp: 19 (3d10+3)
  speed: 40 ft
  strength: 18
  dexterity: 10
  constitution: 12
  intelligence: 2
  wisdom: 11
  charisma: 7
  cr: 1/4
  senses: passive Perception 10
  actions:
    - {name: Hooves, kind: melee, to_hit: 6, reach: 5, damage: 2d4+4 bludgeoning}

- name: Dragon Turtle
  size: Gargantuan
  type: dragon
  alignment: neutral
  ac: 20
  hp: 341 (22d20+110)
  speed: 20 ft, swim 40 ft
  strength: 25
  dexterity: 10
  constitution: 20
  intelligence: 10
  wisdom: 12
  charisma: 12
  cr: 17
  saves: Dex +6, Con +11, Wis +7
  resistant: fire
  senses: darkvision 120 ft, passive Perception 11
  languages: Aquan, Draconic
  traits:
    - {name: Amphibious}
  actions:
    - {name: Multiattack, combines: [Bite + 2 Claw]}
    - {name: Bite, kind: melee, to_hit: 13, reach: 15, damage: 3d12+7 piercing}
    - {name: Claw, kind: melee, to_hit: 13, reach: 10, damage: 2d8+7 slashing}
    - name: Tail
      kind: melee
      to_hit: 13
      reach: 15
      damage: 3d12+7 bludgeoning
      dc: 20
      save: str
      effects: [prone]
    - name: Steam Breath
      recharge: 5
      area: 60 ft cone
      dc: 18
      save: con
      save_damage: 15d6 fire
      half: yes

- name: Dretch
  size: Small
  type: fiend (demon)
  alignment: chaotic evil
  ac: 11
  hp: 18 (4d6+4)
  speed: 20 ft
  strength: 11
  dexterity: 11
  constitution: 12
  intelligence: 5
  wisdom: 8
  charisma: 3
  cr: 1/4
  resistant: cold, fire, lightning
  immune: poison; poisoned
  senses: darkvision 60 ft, passive Perception 9
  languages: Abyssal, telepathy 60 ft, Abyssal
  actions:
    - {name: Multiattack, combines: [Bite + Claws]}
    - {name: Bite, kind: melee, to_hit: 2, reach: 5, damage: 1d6 piercing}
    - {name: Claws, kind: melee, to_hit: 2, reach: 5, damage: 2d4 slashing}
    - {name: Fetid Cloud, uses: 1/day, area: 10 ft radius, dc: 11, save: con, effects: [poisoned]}

- name: Drider
  size: Large
  type: monstrosity
  alignment: chaotic evil
  ac: 19
  hp: 123 (13d10+52)
  speed: 30 ft, climb 30 ft
  strength: 16
  dexterity: 16
  constitution: 18
  intelligence: 13
  wisdom: 14
  charisma: 12
  cr: 6
  skills: Perception +5, Stealth +9
  senses: darkvision 120 ft, passive Perception 15
  languages: Elvish, Undercommon
  spell_dc: 13
  spells:
    - Dancing Lights (at will)
    - Darkness (1/day)
    - Faerie Fire (1/day)
  traits:
    - {name: Fey Ancestry}
    - {name: Innate Spellcasting}
    - {name: Spider Climb}
    - {name: Sunlight Sensitivity}
    - {name: Web Walker}
  actions:
    - {name: Multiattack, combines: ["3 Longsword, one may be Bite", "3 Longbow, one may be Bite"]}
    - {name: Bite, kind: melee, to_hit: 6, reach: 5, damage: 1d4 piercing plus 2d8 poison}
    - name: Longsword
      kind: melee
      to_hit: 6
      reach: 5
      damage: 1d8+3 slashing or 1d10+3 slashing two-handed
    - name: Longbow
      kind: ranged
      to_hit: 6
      range: 150/600
      damage: 1d8+3 piercing plus 1d8 poison

- name: Drow
  size: Medium
  type: humanoid (elf)
  alignment: neutral evil
  ac: 15
  hp: 13 (3d8)
  speed: 30 ft
  strength: 10
  dexterity: 14
  constitution: 10
  intelligence: 11
  wisdom: 11
  charisma: 12
  cr: 1/4
  skills: Perception +2, Stealth +4
  senses: darkvision 120 ft, passive Perception 12
  languages: Elvish, Undercommon
  spell_dc: 11
  spells:
    - Dancing Lights
    - Darkness (1/day)
    - Faerie Fire (1/day)
  traits:
    - {name: Fey Ancestry}
    - {name: Innate Spellcasting}
    - {name: Sunlight Sensitivity}
  actions:
    - {name: Shortsword, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 piercing}
    - name: Hand Crossbow
      kind: ranged
      to_hit: 4
      range: 30/120
      damage: 1d6+2 piercing
      dc: 13
      save: con
      effects: [poisoned, unconscious]

- name: Druid
  size: Medium
  type: humanoid (any race)
  alignment: any alignment
  ac: 11 (16 with barkskin)
  hp: 27 (5d8+5)
  speed: 30 ft
  strength: 10
  dexterity: 12
  constitution: 13
  intelligence: 12
  wisdom: 15
  charisma: 11
  cr: 2
  skills: Medicine +4, Nature +3, Perception +4
  senses: passive Perception 14
  languages: Druidic, GM's choice
  spell_dc: 12
  spell_attack: 4
  caster_level: 4
  spell_slots: [4, 3]
  spells:
    - Druidcraft
    - Produce Flame
    - Shillelagh
    - Entangle
    - Longstrider
    - Speak with Animals
    - Thunderwave
    - Animal Messenger
    - Barkskin
  traits:
    - {name: Spellcasting}
  actions:
    - name: Quarterstaff
      kind: melee
      to_hit: 2
      reach: 5
      damage: 1d6 bludgeoning plus 1d8 bludgeoning two-handed

- name: Dryad
  size: Medium
  type: fey
  alignment: neutral
  ac: 11 (16 with barkskin)
  hp: 22 (5d8)
  speed: 30 ft
  strength: 10
  dexterity: 12
  constitution: 11
  intelligence: 14
  wisdom: 15
  charisma: 18
  cr: 1
  skills: Perception +4, Stealth +5
  senses: darkvision 60 ft, passive Perception 14
  languages: Elvish, Sylvan
  spell_dc: 14
  spells:
    - Druidcraft
    - Entangle (3/day)
    - Goodberry (3/day)
    - Barkskin (1/day)
    - Pass Without Trace (1/day)
    - Shillelagh (1/day)
  traits:
    - {name: Innate Spellcasting}
    - {name: Magic Resistance}
    - {name: Speak with Beasts and Plants}
    - {name: Tree Stride}
  actions:
    - {name: Club, kind: melee, to_hit: 2, reach: 5, damage: 1d4 bludgeoning}
    - {name: Fey Charm, range: 30, dc: 14, save: wis, effects: [charmed]}

- name: Duergar
  size: Medium
  type: humanoid (dwarf)
  alignment: lawful evil
  ac: 16
  hp: 26 (4d8+8)
  speed: 25 ft
  strength: 14
  dexterity: 11
  constitution: 14
  intelligence: 11
  wisdom: 10
  charisma: 9
  cr: 1
  resistant: poison
  senses: darkvision 120 ft, passive Perception 10
  languages: Dwarvish, Undercommon
  traits:
    - {name: Duergar Resilience}
    - {name: Sunlight Sensitivity}
  actions:
    - {name: Enlarge, recharge: short rest}
    - {name: War Pick, kind: melee, to_hit: 4, reach: 5, damage: 1d8+2 piercing}
    - {name: Javelin, kind: both, to_hit: 4, reach: 5, range: 30/120, damage: 1d6+2 piercing}
    - {name: Invisibility, recharge: short rest}

- name: Dust Mephit
  size: Small
  type: elemental
  alignment: neutral evil
  ac: 12
  hp: 17 (5d6)
  speed: 30 ft, fly 30 ft
  strength: 5
  dexterity: 14
  constitution: 10
  intelligence: 9
  wisdom: 11
  charisma: 10
  cr: 1/2
  skills: Perception +2, Stealth +4
  vulnerable: fire
  immune: poison; poisoned
  senses: darkvision 60 ft, passive Perception 12
  languages: Auran, Terran
  spells:
    - Sleep (1/day)
  traits:
    - {name: Death Burst, area: 5 ft radius, dc: 10, save: con, effects: [blinded]}
    - {name: Innate Spellcasting}
  actions:
    - {name: Claws, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 slashing}
    - {name: Blinding Breath, recharge: 6, area: 15 ft cone, dc: 10, save: dex, effects: [blinded]}

- name: Eagle
  size: Small
  type: beast
  alignment: unaligned
  ac: 12
  hp: 3 (1d6)
  speed: 10 ft, fly 60 ft
  strength: 6
  dexterity: 15
  constitution: 10
  intelligence: 2
  wisdom: 14
  charisma: 7
  cr: 0
  skills: Perception +4
  senses: passive Perception 14
  traits:
    - {name: Keen Sight}
  actions:
    - {name: Talons, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 slashing}

- name: Earth Elemental
  size: Large
  type: elemental
  alignment: neutral
  ac: 17
  hp: 126 (12d10+60)
  speed: 30 ft, burrow 30 ft
  strength: 20
  dexterity: 8
  constitution: 20
  intelligence: 5
  wisdom: 10
  charisma: 5
  cr: 5
  vulnerable: thunder
  resistant: nonmagical weapons
  immune: poison; exhaustion, paralyzed, petrified, poisoned, unconscious
  senses: darkvision 60 ft, tremorsense 60 ft, passive Perception 10
  languages: Terran
  traits:
    - {name: Earth Glide}
    - {name: Siege Monster}
  actions:
    - {name: Multiattack, combines: [2 Slam]}
    - {name: Slam, kind: melee, to_hit: 8, reach: 10, damage: 2d8+5 bludgeoning}

- name: Efreeti
  size: Large
  type: elemental
  alignment: lawful evil
  ac: 17
  hp: 200 (16d10+112)
  speed: 40 ft, fly 60 ft
  strength: 22
  dexterity: 12
  constitution: 24
  intelligence: 16
  wisdom: 15
  charisma: 16
  cr: 11
  saves: Int +7, Wis +6, Cha +7
  immune: fire
  senses: darkvision 120 ft, passive Perception 12
  languages: Ignan
  spell_dc: 15
  spell_attack: 7
  spells:
    - Detect Magic (at will)
    - Enlarge/Reduce (3/day)
    - Tongues (3/day)
    - Conjure Elemental (1/day, fire elemental only)
    - Gaseous Form (1/day)
    - Invisibility (1/day)
    - Major Image (1/day)
    - Plane Shift (1/day)
    - Wall of Fire (1/day)
  traits:
    - {name: Elemental Demise}
    - {name: Innate Spellcasting}
  actions:
    - {name: Multiattack, combines: [2 Scimitar, 2 Hurl Flame]}
    - {name: Scimitar, kind: melee, to_hit: 10, reach: 5, damage: 2d6+6 slashing plus 2d6 fire}
    - {name: Hurl Flame, kind: ranged, spell: yes, to_hit: 7, range: 120, damage: 5d6 fire}

- name: Elephant
  size: Huge
  type: beast
  alignment: unaligned
  ac: 12
  hp: 76 (8d12+24)
  speed: 40 ft
  strength: 22
  dexterity: 9
  constitution: 17
  intelligence: 3
  wisdom: 11
  charisma: 6
  cr: 4
  senses: passive Perception 10
  traits:
    - {name: Trampling Charge, dc: 12, save: str, effects: [prone]}
  actions:
    - {name: Gore, kind: melee, to_hit: 8, reach: 5, damage: 3d8+6 piercing}
    - {name: Stomp, kind: melee, to_hit: 8, reach: 5, damage: 3d10+6 bludgeoning}

- name: Elk
  size: Large
  type: beast
  alignment: unaligned
  ac: 10
  hp: 13 (2d10+2)
  speed: 50 ft
  strength: 16
  dexterity: 10
  constitution: 12
  intelligence: 2
  wisdom: 10
  charisma: 6
  cr: 1/4
  senses: passive Perception 10
  traits:
    - {name: Charge, dc: 13, save: str, effects: [prone]}
  actions:
    - {name: Ram, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 bludgeoning}
    - {name: Hooves, kind: melee, to_hit: 5, reach: 5, damage: 2d4+3 bludgeoning}

- name: Erinyes
  size: Medium
  type: fiend (devil)
  alignment: lawful evil
  ac: 18
  hp: 153 (18d8+72)
  speed: 30 ft, fly 60 ft
  strength: 18
  dexterity: 16
  constitution: 18
  intelligence: 14
  wisdom: 14
  charisma: 18
  cr: 12
  saves: Dex +7, Con +8, Wis +6, Cha +8
  resistant: cold, nonmagical weapons unless silvered
  immune: fire, poison; poisoned
  senses: truesight 120 ft, passive Perception 12
  languages: Infernal, telepathy 120 ft
  traits:
    - {name: Hellish Weapons}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [3 attacks]}
    - name: Longsword
      kind: melee
      to_hit: 8
      reach: 5
      damage: 1d8+4 slashing or 1d10+4 slashing two-handed plus 3d8 poison
    - name: Longbow
      kind: ranged
      to_hit: 7
      range: 150/600
      damage: 1d8+3 piercing plus 3d8 poison
      dc: 14
      save: con
      effects: [poisoned]
  reactions:
    - {name: Parry}

- name: Ettercap
  size: Medium
  type: monstrosity
  alignment: neutral evil
  ac: 13
  hp: 44 (8d8+8)
  speed: 30 ft, climb 30 ft
  strength: 14
  dexterity: 15
  constitution: 13
  intelligence: 7
  wisdom: 12
  charisma: 8
  cr: 2
  skills: Perception +3, Stealth +4, Survival +3
  senses: darkvision 60 ft, passive Perception 13
  traits:
    - {name: Spider Climb}
    - {name: Web Sense}
    - {name: Web Walker}
  actions:
    - {name: Multiattack, combines: [Bite + Claws]}
    - name: Bite
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d8+2 piercing plus 1d8 poison
      dc: 11
      save: con
      effects: [poisoned]
    - {name: Claws, kind: melee, to_hit: 4, reach: 5, damage: 2d4+2 slashing}
    - {name: Web, recharge: 5, kind: ranged, to_hit: 4, range: 30/60, effects: [restrained]}

- name: Ettin
  size: Large
  type: giant
  alignment: chaotic evil
  ac: 12
  hp: 85 (10d10+30)
  speed: 40 ft
  strength: 21
  dexterity: 8
  constitution: 17
  intelligence: 6
  wisdom: 10
  charisma: 8
  cr: 4
  skills: Perception +4
  senses: darkvision 60 ft, passive Perception 14
  languages: Giant, Orc
  traits:
    - {name: Two Heads}
    - {name: Wakeful}
  actions:
    - {name: Multiattack, combines: [Battleaxe + Morningstar]}
    - {name: Battleaxe, kind: melee, to_hit: 7, reach: 5, damage: 2d8+5 slashing}
    - {name: Morningstar, kind: melee, to_hit: 7, reach: 5, damage: 2d8+5 piercing}

- name: Fire Elemental
  size: Large
  type: elemental
  alignment: neutral
  ac: 13
  hp: 102 (12d10+36)
  speed: 50 ft
  strength: 10
  dexterity: 17
  constitution: 16
  intelligence: 6
  wisdom: 10
  charisma: 7
  cr: 5
  resistant: nonmagical weapons
  immune: fire, poison; exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained,
    unconscious
  senses: darkvision 60 ft, passive Perception 10
  languages: Ignan
  traits:
    - {name: Fire Form, damage: 1d10 fire}
    - {name: Illumination}
    - {name: Water Susceptibility}
  actions:
    - {name: Multiattack, combines: [2 Touch]}
    - {name: Touch, kind: melee, to_hit: 6, reach: 5, damage: 2d6+3 fire}

- name: Fire Giant
  size: Huge
  type: giant
  alignment: lawful evil
  ac: 18
  hp: 162 (13d12+78)
  speed: 30 ft
  strength: 25
  dexterity: 9
  constitution: 23
  intelligence: 10
  wisdom: 14
  charisma: 13
  cr: 9
  saves: Dex +3, Con +10, Cha +5
  skills: Athletics +11, Perception +6
  immune: fire
  senses: passive Perception 16
  languages: Giant
  actions:
    - {name: Multiattack, combines: [2 Greatsword]}
    - {name: Greatsword, kind: melee, to_hit: 11, reach: 10, damage: 6d6+7 slashing}
    - {name: Rock, kind: ranged, to_hit: 11, range: 60/240, damage: 4d10+7 bludgeoning}

- name: Flesh Golem
  size: Medium
  type: construct
  alignment: neutral
  ac: 9
  hp: 93 (11d8+44)
  speed: 30 ft
  strength: 19
  dexterity: 9
  constitution: 18
  intelligence: 6
  wisdom: 10
  charisma: 5
  cr: 5
  immune: lightning, poison, nonmagical weapons unless adamantine; charmed, exhaustion, frightened,
    paralyzed, petrified, poisoned
  senses: darkvision 60 ft, passive Perception 10
  languages: its maker's (cannot speak)
  traits:
    - {name: Berserk}
    - {name: Aversion of Fire}
    - {name: Immutable Form}
    - {name: Lightning Absorption}
    - {name: Magic Resistance}
    - {name: Magic Weapons}
  actions:
    - {name: Multiattack, combines: [2 Slam]}
    - {name: Slam, kind: melee, to_hit: 7, reach: 5, damage: 2d8+4 bludgeoning}

- name: Flying Snake
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 14
  hp: 5 (2d4)
  speed: 30 ft, fly 60 ft, swim 30 ft
  strength: 4
  dexterity: 18
  constitution: 11
  intelligence: 2
  wisdom: 12
  charisma: 5
  cr: 1/8
  senses: blindsight 10 ft, passive Perception 11
  traits:
    - {name: Flyby}
  actions:
    - {name: Bite, kind: melee, to_hit: 6, reach: 5, damage: 1 piercing plus 3d4 poison}

- name: Flying Sword
  size: Small
  type: construct
  alignment: unaligned
  ac: 17
  hp: 17 (5d6)
  speed: 0 ft, fly 50 ft, hover
  strength: 12
  dexterity: 15
  constitution: 11
  intelligence: 1
  wisdom: 5
  charisma: 1
  cr: 1/4
  saves: Dex +4
  immune: poison, psychic; blinded, charmed, blinded, frightened, paralyzed, petrified, poisoned
  senses: blindsight 60 ft (blind beyond this radius), passive Perception 7
  traits:
    - {name: Antimagic Susceptibility}
    - {name: False Appearance}
  actions:
    - {name: Longsword, kind: melee, to_hit: 3, reach: 5, damage: 1d8+1 slashing}

- name: Frog
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 11
  hp: 1 (1d4-1)
  speed: 20 ft, swim 20 ft
  strength: 1
  dexterity: 13
  constitution: 8
  intelligence: 1
  wisdom: 8
  charisma: 3
  cr: 0
  skills: Perception +1, Stealth +3
  senses: darkvision 30 ft, passive Perception 11
  traits:
    - {name: Amphibious}
    - {name: Standing Leap}

- name: Frost Giant
  size: Huge
  type: giant
  alignment: neutral evil
  ac: 15
  hp: 138 (12d12+60)
  speed: 40 ft
  strength: 23
  dexterity: 9
  constitution: 21
  intelligence: 9
  wisdom: 10
  charisma: 12
  cr: 8
  saves: Con +8, Wis +3, Cha +4
  skills: Athletics +9, Perception +3
  immune: cold
  senses: passive Perception 13
  languages: Giant
  actions:
    - {name: Multiattack, combines: [2 Greataxe]}
    - {name: Greataxe, kind: melee, to_hit: 9, reach: 10, damage: 3d12+6 slashing}
    - {name: Rock, kind: ranged, to_hit: 9, range: 60/240, damage: 4d10+6 bludgeoning}

- name: Gargoyle
  size: Medium
  type: elemental
  alignment: chaotic evil
  ac: 15
  hp: 52 (7d8+21)
  speed: 30 ft, fly 60 ft
  strength: 15
  dexterity: 11
  constitution: 16
  intelligence: 6
  wisdom: 11
  charisma: 7
  cr: 2
  resistant: nonmagical weapons unless adamantine
  immune: poison; exhaustion, petrified, poisoned
  senses: darkvision 60 ft, passive Perception 10
  languages: Terran
  traits:
    - {name: False Appearance}
  actions:
    - {name: Multiattack, combines: [Bite + Claws]}
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 piercing}
    - {name: Claws, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 slashing}

- name: Gelatinous Cube
  size: Large
  type: ooze
  alignment: unaligned
  ac: 6
  hp: 84 (8d10+40)
  speed: 15 ft
  strength: 14
  dexterity: 3
  constitution: 20
  intelligence: 1
  wisdom: 6
  charisma: 1
  cr: 2
  immune: blinded, charmed, deafened, exhaustion, frightened, prone
  senses: blindsight 60 ft (blind beyond this radius), passive Perception 8
  traits:
    - {name: Ooze Cube, damage: 3d6 acid}
    - {name: Transparent}
  actions:
    - {name: Pseudopod, kind: melee, to_hit: 4, reach: 5, damage: 3d6 acid}
    - {name: Engulf, dc: 12, save: dex, save_damage: 3d6 acid, effects: [restrained]}

- name: Ghast
  size: Medium
  type: undead
  alignment: chaotic evil
  ac: 13
  hp: 36 (8d8)
  speed: 30 ft
  strength: 16
  dexterity: 17
  constitution: 10
  intelligence: 11
  wisdom: 10
  charisma: 8
  cr: 2
  resistant: necrotic
  immune: poison; poisoned, charmed, exhaustion
  senses: darkvision 60 ft, passive Perception 10
  languages: Common
  traits:
    - {name: Stench, area: 5 ft radius, dc: 10, save: con, effects: [poisoned]}
    - {name: Turn Defiance}
  actions:
    - {name: Bite, kind: melee, to_hit: 3, reach: 5, damage: 2d8+3 piercing}
    - name: Claws
      kind: melee
      to_hit: 5
      reach: 5
      damage: 2d6+3 slashing
      dc: 10
      save: con
      effects: [paralyzed]

- name: Ghost
  size: Medium
  type: undead
  alignment: any alignment
  ac: 11
  hp: 45 (10d8)
  speed: 0 ft, fly 40 ft, hover
  strength: 7
  dexterity: 13
  constitution: 10
  intelligence: 10
  wisdom: 12
  charisma: 17
  cr: 4
  resistant: acid, fire, lightning, thunder, nonmagical weapons
  immune: cold, necrotic, poison; charmed, exhaustion, frightened, grappled, paralyzed, petrified,
    poisoned, prone, restrained
  senses: darkvision 60 ft, passive Perception 11
  languages: as in life
  traits:
    - {name: Ethereal Sight}
    - {name: Incorporeal Movement}
  actions:
    - {name: Withering Touch, kind: melee, to_hit: 5, reach: 5, damage: 4d6+3 necrotic}
    - {name: Etherealness}
    - {name: Horrifying Visage, area: 60 ft radius, dc: 13, save: wis, effects: [frightened]}
    - {name: Possession, recharge: 6, range: 5, dc: 13, save: cha, effects: [incapacitated]}

- name: Ghoul
  size: Medium
  type: undead
  alignment: chaotic evil
  ac: 12
  hp: 22 (5d8)
  speed: 30 ft
  strength: 13
  dexterity: 15
  constitution: 10
  intelligence: 7
  wisdom: 10
  charisma: 6
  cr: 1
  immune: poison; poisoned, charmed, exhaustion
  senses: darkvision 60 ft, passive Perception 10
  languages: Common
  actions:
    - {name: Bite, kind: melee, to_hit: 2, reach: 5, damage: 2d6+2 piercing}
    - name: Claws
      kind: melee
      to_hit: 4
      reach: 5
      damage: 2d4+2 slashing
      dc: 10
      save: con
      effects: [paralyzed]

- name: Giant Ape
  size: Huge
  type: beast
  alignment: unaligned
  ac: 12
  hp: 157 (15d12+60)
  speed: 40 ft, climb 40 ft
  strength: 23
  dexterity: 14
  constitution: 18
  intelligence: 7
  wisdom: 12
  charisma: 7
  cr: 7
  skills: Athletics +9, Perception +4
  senses: passive Perception 14
  actions:
    - {name: Multiattack, combines: [2 Fist]}
    - {name: Fist, kind: melee, to_hit: 9, reach: 10, damage: 3d10+6 bludgeoning}
    - {name: Rock, kind: ranged, to_hit: 9, range: 50/100, damage: 7d6+6 bludgeoning}

- name: Giant Badger
  size: Medium
  type: beast
  alignment: unaligned
  ac: 10
  hp: 13 (2d8+4)
  speed: 30 ft, burrow 10 ft
  strength: 13
  dexterity: 10
  constitution: 15
  intelligence: 2
  wisdom: 12
  charisma: 5
  cr: 1/4
  senses: darkvision 30 ft, passive Perception 11
  traits:
    - {name: Keen Smell}
  actions:
    - {name: Multiattack, combines: [Bite + Claws]}
    - {name: Bite, kind: melee, to_hit: 3, reach: 5, damage: 1d6+1 piercing}
    - {name: Claws, kind: melee, to_hit: 3, reach: 5, damage: 2d4+1 slashing}

- name: Giant Bat
  size: Large
  type: beast
  alignment: unaligned
  ac: 13
  hp: 22 (4d10)
  speed: 10 ft, fly 60 ft
  strength: 15
  dexterity: 16
  constitution: 11
  intelligence: 2
  wisdom: 12
  charisma: 6
  cr: 1/4
  senses: blindsight 60 ft, passive Perception 11
  traits:
    - {name: Echolocation}
    - {name: Keen Hearing}
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 piercing}

- name: Giant Boar
  size: Large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 42 (5d10+15)
  speed: 40 ft
  strength: 17
  dexterity: 10
  constitution: 16
  intelligence: 2
  wisdom: 7
  charisma: 5
  cr: 2
  senses: passive Perception 8
  traits:
    - {name: Charge, dc: 13, save: str, effects: [prone]}
    - {name: Relentless, recharge: short rest}
  actions:
    - {name: Tusk, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing}

- name: Giant Centipede
  size: Small
  type: beast
  alignment: unaligned
  ac: 13
  hp: 4 (1d6+1)
  speed: 30 ft, climb 30 ft
  strength: 5
  dexterity: 14
  constitution: 12
  intelligence: 1
  wisdom: 7
  charisma: 3
  cr: 1/4
  senses: blindsight 30 ft, passive Perception 8
  actions:
    - name: Bite
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d4+2 piercing
      dc: 11
      save: con
      save_damage: 3d6 poison
      effects: [paralyzed]

- name: Giant Constrictor Snake
  size: Huge
  type: beast
  alignment: unaligned
  ac: 12
  hp: 60 (8d12+8)
  speed: 30 ft, swim 30 ft
  strength: 19
  dexterity: 14
  constitution: 12
  intelligence: 1
  wisdom: 10
  charisma: 3
  cr: 2
  skills: Perception +2
  senses: blindsight 10 ft, passive Perception 12
  actions:
    - {name: Bite, kind: melee, to_hit: 6, reach: 10, damage: 2d6+4 piercing}
    - name: Constrict
      kind: melee
      to_hit: 6
      reach: 5
      damage: 2d8+4 bludgeoning
      effects: [grappled, restrained]
      escape_dc: 16

- name: Giant Crab
  size: Medium
  type: beast
  alignment: unaligned
  ac: 15
  hp: 13 (3d8)
  speed: 30 ft, swim 30 ft
  strength: 13
  dexterity: 15
  constitution: 11
  intelligence: 1
  wisdom: 9
  charisma: 3
  cr: 1/8
  skills: Stealth +4
  senses: blindsight 30 ft, passive Perception 9
  traits:
    - {name: Amphibious}
  actions:
    - name: Claw
      kind: melee
      to_hit: 3
      reach: 5
      damage: 1d6+1 bludgeoning
      effects: [grappled]
      escape_dc: 11

- name: Giant Crocodile
  size: Huge
  type: beast
  alignment: unaligned
  ac: 14
  hp: 85 (9d12+27)
  speed: 30 ft, swim 50 ft
  strength: 21
  dexterity: 9
  constitution: 17
  intelligence: 2
  wisdom: 10
  charisma: 7
  cr: 5
  skills: Stealth +5
  senses: passive Perception 10
  traits:
    - {name: Hold Breath}
  actions:
    - {name: Multiattack, combines: [Bite + Tail]}
    - name: Bite
      kind: melee
      to_hit: 8
      reach: 5
      damage: 3d10+5 piercing
      effects: [grappled, restrained]
      escape_dc: 16
    - name: Tail
      kind: melee
      to_hit: 8
      reach: 10
      damage: 2d8+5 bludgeoning
      dc: 16
      save: str
      effects: [prone]

- name: Giant Eagle
  size: Large
  type: beast
  alignment: neutral good
  ac: 13
  hp: 26 (4d10+4)
  speed: 10 ft, fly 80 ft
  strength: 16
  dexterity: 17
  constitution: 13
  intelligence: 8
  wisdom: 14
  charisma: 10
  cr: 1
  skills: Perception +4
  senses: passive Perception 14
  languages: Giant Eagle, Common, Auran (cannot speak)
  traits:
    - {name: Keen Sight}
  actions:
    - {name: Multiattack, combines: [Beak + Talons]}
    - {name: Beak, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 piercing}
    - {name: Talons, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing}

- name: Giant Elk
  size: Huge
  type: beast
  alignment: unaligned
  ac: 14
  hp: 42 (5d12+10)
  speed: 60 ft
  strength: 19
  dexterity: 16
  constitution: 14
  intelligence: 7
  wisdom: 14
  charisma: 10
  cr: 2
  skills: Perception +4
  senses: passive Perception 14
  languages: Giant Elk, Common, Elvish, Sylvan (cannot speak)
  traits:
    - {name: Charge, dc: 14, save: str, effects: [prone]}
  actions:
    - {name: Ram, kind: melee, to_hit: 6, reach: 10, damage: 2d6+4 bludgeoning}
    - {name: Hooves, kind: melee, to_hit: 6, reach: 5, damage: 4d8+4 bludgeoning}

- name: Giant Fire Beetle
  size: Small
  type: beast
  alignment: unaligned
  ac: 13
  hp: 4 (1d6+1)
  speed: 30 ft
  strength: 8
  dexterity: 10
  constitution: 12
  intelligence: 1
  wisdom: 7
  charisma: 3
  cr: 0
  senses: blindsight 30 ft, passive Perception 8
  traits:
    - {name: Illumination}
  actions:
    - {name: Bite, kind: melee, to_hit: 1, reach: 5, damage: 1d6-1 slashing}

- name: Giant Frog
  size: Medium
  type: beast
  alignment: unaligned
  ac: 11
  hp: 18 (4d8)
  speed: 30 ft, swim 30 ft
  strength: 12
  dexterity: 13
  constitution: 11
  intelligence: 2
  wisdom: 10
  charisma: 3
  cr: 1/4
  skills: Perception +2, Stealth +3
  senses: darkvision 30 ft, passive Perception 12
  traits:
    - {name: Amphibious}
    - {name: Standing Leap}
  actions:
    - name: Bite
      kind: melee
      to_hit: 3
      reach: 5
      damage: 1d6+1 piercing
      effects: [grappled, restrained]
      escape_dc: 11
    - {name: Swallow, effects: [blinded, restrained]}

- name: Giant Goat
  size: Large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 19 (3d10+3)
  speed: 40 ft
  strength: 17
  dexterity: 11
  constitution: 12
  intelligence: 3
  wisdom: 12
  charisma: 6
  cr: 1/2
  senses: passive Perception 11
  traits:
    - {name: Charge, dc: 13, save: str, effects: [prone]}
    - {name: Sure-Footed}
  actions:
    - {name: Ram, kind: melee, to_hit: 5, reach: 5, damage: 2d4+3 bludgeoning}

- name: Giant Hyena
  size: Large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 45 (6d10+12)
  speed: 50 ft
  strength: 16
  dexterity: 14
  constitution: 14
  intelligence: 2
  wisdom: 12
  charisma: 7
  cr: 1
  skills: Perception +3
  senses: passive Perception 13
  traits:
    - {name: Rampage}
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 piercing}

- name: Giant Lizard
  size: Large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 19 (3d10+3)
  speed: 30 ft, climb 30 ft
  strength: 15
  dexterity: 12
  constitution: 13
  intelligence: 2
  wisdom: 10
  charisma: 5
  cr: 1/4
  senses: darkvision 30 ft, passive Perception 10
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d8+2 piercing}

- name: Giant Octopus
  size: Large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 52 (8d10+8)
  speed: 10 ft, swim 60 ft
  strength: 17
  dexterity: 13
  constitution: 13
  intelligence: 4
  wisdom: 10
  charisma: 4
  cr: 1
  skills: Perception +4, Stealth +5
  senses: darkvision 60 ft, passive Perception 14
  traits:
    - {name: Hold Breath}
    - {name: Underwater Camouflage}
    - {name: Water Breathing}
  actions:
    - name: Tentacles
      kind: melee
      to_hit: 5
      reach: 15
      damage: 2d6+3 bludgeoning
      effects: [grappled, restrained]
      escape_dc: 16
    - {name: Ink Cloud, recharge: short rest, area: 20 ft radius}

- name: Giant Owl
  size: Large
  type: beast
  alignment: neutral
  ac: 12
  hp: 19 (3d10+3)
  speed: 5 ft, fly 60 ft
  strength: 13
  dexterity: 15
  constitution: 12
  intelligence: 8
  wisdom: 13
  charisma: 10
  cr: 1/4
  skills: Perception +5, Stealth +4
  senses: darkvision 120 ft, passive Perception 15
  languages: Giant Owl, Common, Elvish, Sylvan (cannot speak)
  traits:
    - {name: Flyby}
    - {name: Keen Hearing and Sight}
  actions:
    - {name: Talons, kind: melee, to_hit: 3, reach: 5, damage: 2d6+1 slashing}

- name: Giant Poisonous Snake
  size: Medium
  type: beast
  alignment: unaligned
  ac: 14
  hp: 11 (2d8+2)
  speed: 30 ft, swim 30 ft
  strength: 10
  dexterity: 18
  constitution: 13
  intelligence: 2
  wisdom: 10
  charisma: 3
  cr: 1/4
  skills: Perception +2
  senses: blindsight 10 ft, passive Perception 12
  actions:
    - name: Bite
      kind: melee
      to_hit: 6
      reach: 10
      damage: 1d4+4 piercing
      dc: 11
      save: con
      save_damage: 3d6 poison
      half: yes

- name: Giant Rat
  size: Small
  type: beast
  alignment: unaligned
  ac: 12
  hp: 7 (2d6)
  speed: 30 ft
  strength: 7
  dexterity: 15
  constitution: 11
  intelligence: 2
  wisdom: 10
  charisma: 4
  cr: 1/8
  senses: darkvision 60 ft, passive Perception 10
  traits:
    - {name: Keen Smell}
    - {name: Pack Tactics}
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 piercing}

- name: Giant Rat (Diseased)
  size: Small
  type: beast
  alignment: unaligned
  ac: 12
  hp: 7 (2d6)
  speed: 30 ft
  strength: 7
  dexterity: 15
  constitution: 11
  intelligence: 2
  wisdom: 10
  charisma: 4
  cr: 1/8
  senses: darkvision 60 ft, passive Perception 10
  traits:
    - {name: Keen Smell}
    - {name: Pack Tactics}
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 piercing, dc: 10, save: con}

- name: Giant Scorpion
  size: Large
  type: beast
  alignment: unaligned
  ac: 15
  hp: 52 (7d10+14)
  speed: 40 ft
  strength: 15
  dexterity: 13
  constitution: 15
  intelligence: 1
  wisdom: 9
  charisma: 3
  cr: 3
  senses: blindsight 60 ft, passive Perception 9
  actions:
    - name: Claw
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d8+2 bludgeoning
      effects: [grappled]
      escape_dc: 12
    - {name: Multiattack, combines: [2 Claw + Sting]}
    - name: Sting
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d10+2 piercing
      dc: 12
      save: con
      save_damage: 4d10 poison
      half: yes

- name: Giant Sea Horse
  size: Large
  type: beast
  alignment: unaligned
  ac: 13
  hp: 16 (3d10)
  speed: 0 ft, swim 40 ft
  strength: 12
  dexterity: 15
  constitution: 11
  intelligence: 2
  wisdom: 12
  charisma: 5
  cr: 1/2
  senses: passive Perception 11
  traits:
    - {name: Charge, dc: 11, save: str, effects: [prone]}
    - {name: Water Breathing}
  actions:
    - {name: Ram, kind: melee, to_hit: 3, reach: 5, damage: 1d6+1 bludgeoning}

- name: Giant Shark
  size: Huge
  type: beast
  alignment: unaligned
  ac: 13
  hp: 126 (11d12+55)
  speed: swim 50 ft
  strength: 23
  dexterity: 11
  constitution: 21
  intelligence: 1
  wisdom: 10
  charisma: 5
  cr: 5
  skills: Perception +3
  senses: blindsight 60 ft, passive Perception 13
  traits:
    - {name: Blood Frenzy}
    - {name: Water Breathing}
  actions:
    - {name: Bite, kind: melee, to_hit: 9, reach: 5, damage: 3d10+6 piercing}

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
    - {name: Spider Climb}
    - {name: Web Sense}
    - {name: Web Walker}
  actions:
    - name: Bite
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d8+3 piercing
      dc: 11
      save: con
      save_damage: 2d8 poison
      half: yes
      effects: [paralyzed]
    - {name: Web, recharge: 5, kind: ranged, to_hit: 5, range: 30/60, effects: [restrained]}

- name: Giant Toad
  size: Large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 39 (6d10+6)
  speed: 20 ft, swim 40 ft
  strength: 15
  dexterity: 13
  constitution: 13
  intelligence: 2
  wisdom: 10
  charisma: 3
  cr: 1
  senses: darkvision 30 ft, passive Perception 10
  traits:
    - {name: Amphibious}
    - {name: Standing Leap}
  actions:
    - name: Bite
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d10+2 piercing plus 1d10 poison
      effects: [grappled, restrained]
      escape_dc: 13
    - {name: Swallow, effects: [blinded, restrained]}

- name: Giant Vulture
  size: Large
  type: beast
  alignment: neutral evil
  ac: 10
  hp: 22 (3d10+6)
  speed: 10 ft, fly 60 ft
  strength: 15
  dexterity: 10
  constitution: 15
  intelligence: 6
  wisdom: 12
  charisma: 7
  cr: 1
  skills: Perception +3
  senses: passive Perception 13
  languages: Common (cannot speak)
  traits:
    - {name: Keen Sight and Smell}
    - {name: Pack Tactics}
  actions:
    - {name: Multiattack, combines: [Beak + Talons]}
    - {name: Beak, kind: melee, to_hit: 4, reach: 5, damage: 2d4+2 piercing}
    - {name: Talons, kind: melee, to_hit: 4, reach: 5, damage: 2d6+2 slashing}

- name: Giant Wasp
  size: Medium
  type: beast
  alignment: unaligned
  ac: 12
  hp: 13 (3d8)
  speed: 10 ft, fly 50 ft, swim 50 ft
  strength: 10
  dexterity: 14
  constitution: 10
  intelligence: 1
  wisdom: 10
  charisma: 3
  cr: 1/2
  senses: passive Perception 10
  actions:
    - name: Sting
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d6+2 piercing
      dc: 11
      save: con
      save_damage: 3d6 poison
      half: yes
      effects: [paralyzed]

- name: Giant Weasel
  size: Medium
  type: beast
  alignment: unaligned
  ac: 13
  hp: 9 (2d8)
  speed: 40 ft
  strength: 11
  dexterity: 16
  constitution: 10
  intelligence: 4
  wisdom: 12
  charisma: 5
  cr: 1/8
  skills: Perception +3, Stealth +5
  senses: darkvision 60 ft, passive Perception 13
  traits:
    - {name: Keen Hearing and Smell}
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d4+3 piercing}

- name: Giant Wolf Spider
  size: Medium
  type: beast
  alignment: unaligned
  ac: 13
  hp: 11 (2d8+2)
  speed: 40 ft, climb 40 ft
  strength: 12
  dexterity: 16
  constitution: 13
  intelligence: 3
  wisdom: 12
  charisma: 4
  cr: 1/4
  skills: Perception +3, Stealth +7
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 13
  traits:
    - {name: Spider Climb}
    - {name: Web Sense}
    - {name: Web Walker}
  actions:
    - name: Bite
      kind: melee
      to_hit: 3
      reach: 5
      damage: 1d6+1 piercing
      dc: 11
      save: con
      save_damage: 2d6 poison
      half: yes
      effects: [paralyzed]

- name: Gibbering Mouther
  size: Medium
  type: aberration
  alignment: neutral
  ac: 9
  hp: 67 (9d8+27)
  speed: 10 ft, swim 10 ft
  strength: 10
  dexterity: 8
  constitution: 16
  intelligence: 3
  wisdom: 10
  charisma: 6
  cr: 2
  immune: prone
  senses: darkvision 60 ft, passive Perception 10
  traits:
    - {name: Aberrant Ground, area: 10 ft radius, dc: 10, save: str}
    - {name: Gibbering, area: 20 ft radius, dc: 10, save: wis}
  actions:
    - {name: Multiattack, combines: [Bites + Blinding Spittle]}
    - name: Bites
      kind: melee
      to_hit: 2
      reach: 5
      damage: 5d6 piercing
      dc: 10
      save: str
      effects: [prone]
    - name: Blinding Spittle
      recharge: 5
      range: 15
      area: 5 ft radius
      dc: 13
      save: dex
      effects: [blinded]

- name: Glabrezu
  size: Large
  type: fiend (demon)
  alignment: chaotic evil
  ac: 17
  hp: 157 (15d10+75)
  speed: 40 ft
  strength: 20
  dexterity: 15
  constitution: 21
  intelligence: 19
  wisdom: 17
  charisma: 16
  cr: 9
  saves: Str +9, Con +9, Wis +7, Cha +7
  resistant: cold, fire, lightning, nonmagical weapons
  immune: poison; poisoned
  senses: truesight 120 ft, passive Perception 13
  languages: Abyssal, telepathy 120 ft
  spell_dc: 16
  spells:
    - Darkness (at will)
    - Detect Magic (at will)
    - Dispel Magic (at will)
    - Confusion (1/day)
    - Fly (1/day)
    - Power Word Stun (1/day)
  traits:
    - {name: Innate Spellcasting}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Pincer + 2 Fist, 2 Pincer + 1 attacks]}
    - name: Pincer
      kind: melee
      to_hit: 9
      reach: 10
      damage: 2d10+5 bludgeoning
      effects: [grappled]
      up_to: Medium
      escape_dc: 15
    - {name: Fist, kind: melee, to_hit: 9, reach: 5, damage: 2d4+2 bludgeoning}

- name: Gladiator
  size: Medium
  type: humanoid (any race)
  alignment: any alignment
  ac: 16
  hp: 112 (15d8+45)
  speed: 30 ft
  strength: 18
  dexterity: 15
  constitution: 16
  intelligence: 10
  wisdom: 12
  charisma: 15
  cr: 5
  saves: Str +7, Dex +5, Con +6
  skills: Athletics +10, Intimidation +5
  senses: passive Perception 11
  languages: Common, GM's choice
  traits:
    - {name: Brave}
    - {name: Brute}
  actions:
    - {name: Multiattack, combines: [3 melee attacks, 2 ranged attacks]}
    - name: Spear
      kind: both
      to_hit: 7
      reach: 5
      range: 20/60
      damage: 2d6+4 piercing or 2d8+4 piercing two-handed
    - name: Shield Bash
      kind: melee
      to_hit: 7
      reach: 5
      damage: 2d4+4 bludgeoning
      dc: 15
      save: str
      effects: [prone]
      up_to: Medium
  reactions:
    - {name: Parry}

- name: Gnoll
  size: Medium
  type: humanoid (gnoll)
  alignment: chaotic evil
  ac: 15
  hp: 22 (5d8)
  speed: 30 ft
  strength: 14
  dexterity: 12
  constitution: 11
  intelligence: 6
  wisdom: 10
  charisma: 7
  cr: 1/2
  senses: darkvision 60 ft, passive Perception 10
  languages: Gnoll
  traits:
    - {name: Rampage}
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 piercing}
    - name: Spear
      kind: both
      to_hit: 4
      reach: 5
      range: 20/60
      damage: 1d6+2 piercing or 1d8+2 piercing two-handed
    - {name: Longbow, kind: ranged, to_hit: 3, range: 150/600, damage: 1d8+1 piercing}

- name: Goat
  size: Medium
  type: beast
  alignment: unaligned
  ac: 10
  hp: 4 (1d8)
  speed: 40 ft
  strength: 12
  dexterity: 10
  constitution: 11
  intelligence: 2
  wisdom: 10
  charisma: 5
  cr: 0
  senses: passive Perception 10
  traits:
    - {name: Charge, dc: 10, save: str, effects: [prone]}
    - {name: Sure-Footed}
  actions:
    - {name: Ram, kind: melee, to_hit: 3, reach: 5, damage: 1d4+1 bludgeoning}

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
    - {name: Nimble Escape}
  actions:
    - {name: Scimitar, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 slashing}
    - {name: Shortbow, kind: ranged, to_hit: 4, range: 80/320, damage: 1d6+2 piercing}

- name: Gold Dragon Wyrmling
  size: Medium
  type: dragon
  alignment: lawful good
  ac: 17
  hp: 60 (8d8+24)
  speed: 30 ft, fly 60 ft, swim 30 ft
  strength: 19
  dexterity: 14
  constitution: 17
  intelligence: 14
  wisdom: 11
  charisma: 16
  cr: 3
  saves: Dex +4, Con +5, Wis +2, Cha +5
  skills: Perception +4, Stealth +4
  immune: fire
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 14
  languages: Draconic
  traits:
    - {name: Amphibious}
  actions:
    - {name: Bite, kind: melee, to_hit: 6, reach: 5, damage: 1d10+4 piercing}
    - {shared: Fire Breath, area: 15 ft cone, dc: 13, save_damage: 4d10 fire}
    - {shared: Weakening Breath, area: 15 ft cone, dc: 13}

- name: Gorgon
  size: Large
  type: monstrosity
  alignment: unaligned
  ac: 19
  hp: 114 (12d10+48)
  speed: 40 ft
  strength: 20
  dexterity: 11
  constitution: 18
  intelligence: 2
  wisdom: 12
  charisma: 7
  cr: 5
  skills: Perception +4
  immune: petrified
  senses: darkvision 60 ft, passive Perception 14
  traits:
    - {name: Trampling Charge, dc: 16, save: str, effects: [prone]}
  actions:
    - {name: Gore, kind: melee, to_hit: 8, reach: 5, damage: 2d12+5 piercing}
    - {name: Hooves, kind: melee, to_hit: 8, reach: 5, damage: 2d10+5 bludgeoning}
    - name: Petrifying Breath
      recharge: 5
      area: 30 ft cone
      dc: 13
      save: con
      effects: [restrained, petrified]

- name: Gray Ooze
  size: Medium
  type: ooze
  alignment: unaligned
  ac: 8
  hp: 22 (3d8+9)
  speed: 10 ft, climb 10 ft
  strength: 12
  dexterity: 6
  constitution: 16
  intelligence: 1
  wisdom: 6
  charisma: 2
  cr: 1/2
  skills: Stealth +2
  resistant: acid, cold, fire
  immune: blinded, charmed, deafened, exhaustion, frightened, prone
  senses: blindsight 60 ft (blind beyond this radius), passive Perception 8
  traits:
    - {name: Amorphous}
    - {name: Corrode Metal}
    - {name: False Appearance}
  actions:
    - {name: Pseudopod, kind: melee, to_hit: 3, reach: 5, damage: 1d6+1 bludgeoning plus 2d6 acid}

- name: Green Dragon Wyrmling
  size: Medium
  type: dragon
  alignment: lawful evil
  ac: 17
  hp: 38 (7d8+7)
  speed: 30 ft, fly 60 ft, swim 30 ft
  strength: 15
  dexterity: 12
  constitution: 13
  intelligence: 14
  wisdom: 11
  charisma: 13
  cr: 2
  saves: Dex +3, Con +3, Wis +2, Cha +3
  skills: Perception +4, Stealth +3
  immune: poison; poisoned
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 14
  languages: Draconic
  traits:
    - {name: Amphibious}
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d10+2 piercing plus 1d6 poison}
    - name: Poison Breath
      recharge: 5
      area: 15 ft cone
      dc: 11
      save: con
      save_damage: 6d6 poison
      half: yes

- name: Green Hag
  size: Medium
  type: fey
  alignment: neutral evil
  ac: 17
  hp: 82 (11d8+33)
  speed: 30 ft
  strength: 18
  dexterity: 12
  constitution: 16
  intelligence: 13
  wisdom: 14
  charisma: 14
  cr: 3
  skills: Arcana +3, Deception +4, Perception +4, Stealth +3
  senses: darkvision 60 ft, passive Perception 14
  languages: Common, Draconic, Sylvan
  spell_dc: 12
  spells:
    - Dancing Lights
    - Minor Illusion
    - Vicious Mockery
  traits:
    - {name: Amphibious}
    - {name: Innate Spellcasting}
    - {name: Mimicry}
  actions:
    - {name: Claws, kind: melee, to_hit: 6, reach: 5, damage: 2d8+4 slashing}
    - {name: Illusory Appearance}
    - {name: Invisible Passage}

- name: Grick
  size: Medium
  type: monstrosity
  alignment: neutral
  ac: 14
  hp: 27 (6d8)
  speed: 30 ft, climb 30 ft
  strength: 14
  dexterity: 14
  constitution: 11
  intelligence: 3
  wisdom: 14
  charisma: 5
  cr: 2
  resistant: nonmagical weapons
  senses: darkvision 60 ft, passive Perception 12
  traits:
    - {name: Stone Camouflage}
  actions:
    - {name: Multiattack, combines: [Tentacles + Beak]}
    - {name: Tentacles, kind: melee, to_hit: 4, reach: 5, damage: 2d6+2 slashing}
    - {name: Beak, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 piercing}

- name: Griffon
  size: Large
  type: monstrosity
  alignment: unaligned
  ac: 12
  hp: 59 (7d10+21)
  speed: 30 ft, fly 80 ft
  strength: 18
  dexterity: 15
  constitution: 16
  intelligence: 2
  wisdom: 13
  charisma: 8
  cr: 2
  skills: Perception +5
  senses: darkvision 60 ft, passive Perception 15
  traits:
    - {name: Keen Sight}
  actions:
    - {name: Multiattack, combines: [Beak + Claws]}
    - {name: Beak, kind: melee, to_hit: 6, reach: 5, damage: 1d8+4 piercing}
    - {name: Claws, kind: melee, to_hit: 6, reach: 5, damage: 2d6+4 slashing}

- name: Grimlock
  size: Medium
  type: humanoid (grimlock)
  alignment: neutral evil
  ac: 11
  hp: 11 (2d8+2)
  speed: 30 ft
  strength: 16
  dexterity: 12
  constitution: 12
  intelligence: 9
  wisdom: 8
  charisma: 6
  cr: 1/4
  skills: Athletics +5, Perception +3, Stealth +3
  immune: blinded
  senses: blindsight 30 ft or 10 ft while deafened (blind beyond this radius), passive Perception 13
  languages: Undercommon
  traits:
    - {name: Blind Senses}
    - {name: Keen Hearing and Smell}
    - {name: Stone Camouflage}
  actions:
    - name: Spiked Bone Club
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d4+3 bludgeoning plus 1d4 piercing

- name: Guard
  size: Medium
  type: humanoid (any race)
  alignment: any alignment
  ac: 16
  hp: 11 (2d8+2)
  speed: 30 ft
  strength: 13
  dexterity: 12
  constitution: 12
  intelligence: 10
  wisdom: 11
  charisma: 10
  cr: 1/8
  skills: Perception +2
  senses: passive Perception 12
  languages: Common, GM's choice
  actions:
    - name: Spear
      kind: both
      to_hit: 3
      reach: 5
      range: 20/60
      damage: 1d6+1 piercing or 1d8+1 piercing two-handed

- name: Guardian Naga
  size: Large
  type: monstrosity
  alignment: lawful good
  ac: 18
  hp: 127 (15d10+45)
  speed: 40 ft
  strength: 19
  dexterity: 18
  constitution: 16
  intelligence: 16
  wisdom: 19
  charisma: 18
  cr: 10
  saves: Dex +8, Con +7, Int +7, Wis +8, Cha +8
  immune: poison; charmed, poisoned
  senses: darkvision 60 ft, passive Perception 14
  languages: Celestial, Common
  spell_dc: 16
  spell_attack: 8
  caster_level: 11
  spell_slots: [4, 3, 3, 3, 2, 1]
  spells:
    - Mending
    - Sacred Flame
    - Thaumaturgy
    - Command
    - Cure Wounds
    - Shield of Faith
    - Calm Emotions
    - Hold Person
    - Bestow Curse
    - Clairvoyance
    - Banishment
    - Freedom of Movement
    - Flame Strike
    - Geas
    - True Seeing
  traits:
    - {name: Rejuvenation}
    - {name: Spellcasting}
  actions:
    - name: Bite
      kind: melee
      to_hit: 8
      reach: 10
      damage: 1d8+4 piercing
      dc: 15
      save: con
      save_damage: 10d8 poison
      half: yes
    - name: Spit Poison
      kind: ranged
      to_hit: 8
      range: 15/30
      dc: 15
      save: con
      save_damage: 10d8 poison
      half: yes

- name: Gynosphinx
  size: Large
  type: monstrosity
  alignment: lawful neutral
  ac: 17
  hp: 136 (16d10+48)
  speed: 40 ft, fly 60 ft
  strength: 18
  dexterity: 15
  constitution: 16
  intelligence: 18
  wisdom: 18
  charisma: 18
  cr: 11
  skills: Arcana +12, History +12, Perception +8, Religion +8
  resistant: nonmagical weapons
  immune: psychic; charmed, frightened
  senses: truesight 120 ft, passive Perception 18
  languages: Common, Sphinx
  spell_dc: 16
  spell_attack: 8
  caster_level: 9
  spell_slots: [4, 3, 3, 3, 1]
  legendary_uses: 3
  spells:
    - Mage Hand
    - Minor Illusion
    - Prestidigitation
    - Detect Magic
    - Identify
    - Shield
    - Darkness
    - Locate Object
    - Suggestion
    - Dispel Magic
    - Remove Curse
    - Tongues
    - Banishment
    - Greater Invisibility
    - Legend Lore
  traits:
    - {name: Inscrutable}
    - {name: Magic Weapons}
    - {name: Spellcasting}
  actions:
    - {name: Multiattack, combines: [2 Claw]}
    - {name: Claw, kind: melee, to_hit: 9, reach: 5, damage: 2d8+4 slashing}
  legendary_actions:
    - {name: Claw Attack}
    - {name: Teleport, cost: 2}
    - {name: Cast a Spell, cost: 3}

- name: Half-Red Dragon Veteran
  size: Medium
  type: humanoid (human)
  alignment: any alignment
  ac: 18
  hp: 65 (10d8+20)
  speed: 30 ft
  strength: 16
  dexterity: 13
  constitution: 14
  intelligence: 10
  wisdom: 11
  charisma: 10
  cr: 5
  resistant: fire
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 12
  languages: Common, Draconic
  actions:
    - {name: Multiattack, combines: [2 Longsword + Shortsword]}
    - name: Longsword
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d8+3 slashing or 1d10+3 slashing two-handed
    - {name: Shortsword, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 piercing}
    - {name: Heavy Crossbow, kind: ranged, to_hit: 3, range: 100/400, damage: 1d10+1 piercing}
    - name: Fire Breath
      recharge: 5
      area: 15 ft cone
      dc: 15
      save: dex
      save_damage: 7d6 fire
      half: yes

- name: Harpy
  size: Medium
  type: monstrosity
  alignment: chaotic evil
  ac: 11
  hp: 38 (7d8+7)
  speed: 20 ft, fly 40 ft
  strength: 12
  dexterity: 13
  constitution: 12
  intelligence: 7
  wisdom: 10
  charisma: 13
  cr: 1
  senses: passive Perception 10
  languages: Common
  actions:
    - {name: Multiattack, combines: [Claws + Club]}
    - {name: Claws, kind: melee, to_hit: 3, reach: 5, damage: 2d4+1 slashing}
    - {name: Club, kind: melee, to_hit: 3, reach: 5, damage: 1d4+1 bludgeoning}
    - {name: Luring Song, area: 300 ft radius, dc: 11, save: wis, effects: [charmed, incapacitated]}

- name: Hawk
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 13
  hp: 1 (1d4-1)
  speed: 10 ft, fly 60 ft
  strength: 5
  dexterity: 16
  constitution: 8
  intelligence: 2
  wisdom: 14
  charisma: 6
  cr: 0
  skills: Perception +4
  senses: passive Perception 14
  traits:
    - {name: Keen Sight}
  actions:
    - {name: Talons, kind: melee, to_hit: 5, reach: 5, damage: 1 slashing}

- name: Hell Hound
  size: Medium
  type: fiend
  alignment: lawful evil
  ac: 15
  hp: 45 (7d8+14)
  speed: 50 ft
  strength: 17
  dexterity: 12
  constitution: 14
  intelligence: 6
  wisdom: 13
  charisma: 6
  cr: 3
  skills: Perception +5
  immune: fire
  senses: darkvision 60 ft, passive Perception 15
  languages: Infernal (cannot speak)
  traits:
    - {name: Keen Hearing and Smell}
    - {name: Pack Tactics}
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 piercing plus 2d6 fire}
    - name: Fire Breath
      recharge: 5
      area: 15 ft cone
      dc: 12
      save: dex
      save_damage: 6d6 fire
      half: yes

- name: Hezrou
  size: Large
  type: fiend (demon)
  alignment: chaotic evil
  ac: 16
  hp: 136 (13d10+65)
  speed: 30 ft
  strength: 19
  dexterity: 17
  constitution: 20
  intelligence: 5
  wisdom: 12
  charisma: 13
  cr: 8
  saves: Str +7, Con +8, Wis +4
  resistant: cold, fire, lightning, nonmagical weapons
  immune: poison; poisoned
  senses: darkvision 120 ft, passive Perception 11
  languages: Abyssal, telepathy 120 ft
  traits:
    - {name: Magic Resistance}
    - {name: Stench, area: 10 ft radius, dc: 14, save: con, effects: [poisoned]}
  actions:
    - {name: Multiattack, combines: [Bite + 2 Claws]}
    - {name: Bite, kind: melee, to_hit: 7, reach: 5, damage: 2d10+4 piercing}
    - {name: Claws, kind: melee, to_hit: 7, reach: 5, damage: 2d6+4 slashing}

- name: Hill Giant
  size: Huge
  type: giant
  alignment: chaotic evil
  ac: 13
  hp: 105 (10d12+40)
  speed: 40 ft
  strength: 21
  dexterity: 8
  constitution: 19
  intelligence: 5
  wisdom: 9
  charisma: 6
  cr: 5
  skills: Perception +2
  senses: passive Perception 12
  languages: Giant
  actions:
    - {name: Multiattack, combines: [2 Greatclub]}
    - {name: Greatclub, kind: melee, to_hit: 8, reach: 10, damage: 3d8+5 bludgeoning}
    - {name: Rock, kind: ranged, to_hit: 8, range: 60/240, damage: 3d10+5 bludgeoning}

- name: Hippogriff
  size: Large
  type: monstrosity
  alignment: unaligned
  ac: 11
  hp: 19 (3d10+3)
  speed: 40 ft, fly 60 ft
  strength: 17
  dexterity: 13
  constitution: 13
  intelligence: 2
  wisdom: 12
  charisma: 8
  cr: 1
  skills: Perception +5
  senses: passive Perception 15
  traits:
    - {name: Keen Sight}
  actions:
    - {name: Multiattack, combines: [Beak + Claws]}
    - {name: Beak, kind: melee, to_hit: 5, reach: 5, damage: 1d10+3 piercing}
    - {name: Claws, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing}

- name: Hobgoblin
  size: Medium
  type: humanoid (goblinoid)
  alignment: lawful evil
  ac: 18
  hp: 11 (2d8+2)
  speed: 30 ft
  strength: 13
  dexterity: 12
  constitution: 12
  intelligence: 10
  wisdom: 10
  charisma: 9
  cr: 1/2
  senses: darkvision 60 ft, passive Perception 10
  languages: Common, Goblin
  traits:
    - {name: Martial Advantage}
  actions:
    - name: Longsword
      kind: melee
      to_hit: 3
      reach: 5
      damage: 1d8+1 slashing or 1d10+1 slashing two-handed
    - {name: Longbow, kind: ranged, to_hit: 3, range: 150/600, damage: 1d8+1 piercing}

- name: Homunculus
  size: Tiny
  type: construct
  alignment: neutral
  ac: 13
  hp: 5 (2d4)
  speed: 20 ft, fly 40 ft
  strength: 4
  dexterity: 15
  constitution: 11
  intelligence: 10
  wisdom: 10
  charisma: 7
  cr: 0
  immune: poison; charmed, poisoned
  senses: darkvision 60 ft, passive Perception 10
  languages: its maker's (cannot speak)
  traits:
    - {name: Telepathic Bond}
  actions:
    - name: Bite
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1 piercing
      dc: 10
      save: con
      effects: [poisoned, unconscious]

- name: Horned Devil
  size: Large
  type: fiend (devil)
  alignment: lawful evil
  ac: 18
  hp: 178 (17d10+85)
  speed: 20 ft, fly 60 ft
  strength: 22
  dexterity: 17
  constitution: 21
  intelligence: 12
  wisdom: 16
  charisma: 17
  cr: 11
  saves: Str +10, Dex +7, Wis +7, Cha +7
  resistant: cold, nonmagical weapons unless silvered
  immune: fire, poison; poisoned
  senses: darkvision 120 ft, passive Perception 13
  languages: Infernal, telepathy 120 ft
  traits:
    - {name: Devil's Sight}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Fork + Tail]}
    - {name: Fork, kind: melee, to_hit: 10, reach: 10, damage: 2d8+6 piercing}
    - {name: Tail, kind: melee, to_hit: 10, reach: 10, damage: 1d8+6 piercing, dc: 17, save: con}
    - {name: Hurl Flame, kind: ranged, spell: yes, to_hit: 7, range: 150, damage: 4d6 fire}

- name: Hunter Shark
  size: Large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 45 (6d10+12)
  speed: swim 40 ft
  strength: 18
  dexterity: 13
  constitution: 15
  intelligence: 1
  wisdom: 10
  charisma: 4
  cr: 2
  skills: Perception +2
  senses: darkvision 30 ft, passive Perception 12
  traits:
    - {name: Blood Frenzy}
    - {name: Water Breathing}
  actions:
    - {name: Bite, kind: melee, to_hit: 6, reach: 5, damage: 2d8+4 piercing}

- name: Hydra
  size: Huge
  type: monstrosity
  alignment: unaligned
  ac: 15
  hp: 172 (15d12+75)
  speed: 30 ft, swim 30 ft
  strength: 20
  dexterity: 12
  constitution: 20
  intelligence: 2
  wisdom: 10
  charisma: 7
  cr: 8
  skills: Perception +6
  senses: darkvision 60 ft, passive Perception 16
  traits:
    - {name: Hold Breath}
    - {name: Multiple Heads}
    - {name: Reactive Heads}
    - {name: Wakeful}
  actions:
    - {name: Multiattack, combines: [Bite per head (5)]}
    - {name: Bite, kind: melee, to_hit: 8, reach: 10, damage: 1d10+5 piercing}

- name: Hyena
  size: Medium
  type: beast
  alignment: unaligned
  ac: 11
  hp: 5 (1d8+1)
  speed: 50 ft
  strength: 11
  dexterity: 13
  constitution: 12
  intelligence: 2
  wisdom: 12
  charisma: 5
  cr: 0
  skills: Perception +3
  senses: passive Perception 13
  traits:
    - {name: Pack Tactics}
  actions:
    - {name: Bite, kind: melee, to_hit: 2, reach: 5, damage: 1d6 piercing}

- name: Ice Devil
  size: Large
  type: fiend (devil)
  alignment: lawful evil
  ac: 18
  hp: 180 (19d10+76)
  speed: 40 ft
  strength: 21
  dexterity: 14
  constitution: 18
  intelligence: 18
  wisdom: 15
  charisma: 18
  cr: 14
  saves: Dex +7, Con +9, Wis +7, Cha +9
  resistant: nonmagical weapons unless silvered
  immune: fire, poison; poisoned
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 12
  languages: Infernal, telepathy 120 ft
  traits:
    - {name: Devil's Sight}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [Bite + Claws + Tail]}
    - {name: Bite, kind: melee, to_hit: 10, reach: 5, damage: 2d6+5 piercing plus 3d6 cold}
    - {name: Claws, kind: melee, to_hit: 10, reach: 5, damage: 2d4+5 slashing plus 3d6 cold}
    - {name: Tail, kind: melee, to_hit: 10, reach: 10, damage: 2d6+5 bludgeoning plus 3d6 cold}
    - {name: Wall of Ice, range: 60, dc: 17, save: dex, save_damage: 10d6 cold, half: yes}

- name: Ice Mephit
  size: Small
  type: elemental
  alignment: neutral evil
  ac: 11
  hp: 21 (6d6)
  speed: 30 ft, fly 30 ft
  strength: 7
  dexterity: 13
  constitution: 10
  intelligence: 9
  wisdom: 11
  charisma: 12
  cr: 1/2
  skills: Perception +2, Stealth +3
  vulnerable: bludgeoning, fire
  immune: cold, poison; poisoned
  senses: darkvision 60 ft, passive Perception 12
  languages: Aquan, Auran
  spells:
    - Fog Cloud (1/day)
  traits:
    - name: Death Burst
      area: 5 ft radius
      dc: 10
      save: dex
      save_damage: 1d8 slashing
      half: yes
    - {name: False Appearance}
    - {name: Innate Spellcasting}
  actions:
    - {name: Claws, kind: melee, to_hit: 3, reach: 5, damage: 1d4+1 slashing plus 1d4 cold}
    - name: Frost Breath
      recharge: 6
      area: 15 ft cone
      dc: 10
      save: dex
      save_damage: 2d4 cold
      half: yes

- name: Imp
  size: Tiny
  type: fiend (devil)
  alignment: lawful evil
  ac: 13
  hp: 10 (3d4+3)
  speed: 20 ft, fly 40 ft
  strength: 6
  dexterity: 17
  constitution: 13
  intelligence: 11
  wisdom: 12
  charisma: 14
  cr: 1
  skills: Deception +4, Insight +3, Persuasion +4, Stealth +5
  resistant: cold, nonmagical weapons unless silvered
  immune: fire, poison; poisoned
  senses: darkvision 120 ft, passive Perception 11
  languages: Infernal, Common
  traits:
    - {name: Shapechanger}
    - {name: Devil's Sight}
    - {name: Magic Resistance}
  actions:
    - name: Sting (Bite in Beast Form)
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d4+3 piercing
      dc: 11
      save: con
      save_damage: 3d6 poison
      half: yes
    - {name: Invisibility}

- name: Invisible Stalker
  size: Medium
  type: elemental
  alignment: neutral
  ac: 14
  hp: 104 (16d8+32)
  speed: 50 ft, fly 50 ft, hover
  strength: 16
  dexterity: 19
  constitution: 14
  intelligence: 10
  wisdom: 15
  charisma: 11
  cr: 6
  skills: Perception +8, Stealth +10
  resistant: nonmagical weapons
  immune: poison; exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained,
    unconscious
  senses: darkvision 60 ft, passive Perception 18
  languages: Auran, Common (cannot speak)
  traits:
    - {name: Invisibility}
    - {name: Faultless Tracker}
  actions:
    - {name: Multiattack, combines: [2 Slam]}
    - {name: Slam, kind: melee, to_hit: 6, reach: 5, damage: 2d6+3 bludgeoning}

- name: Iron Golem
  size: Large
  type: construct
  alignment: unaligned
  ac: 20
  hp: 210 (20d10+100)
  speed: 30 ft
  strength: 24
  dexterity: 9
  constitution: 20
  intelligence: 3
  wisdom: 11
  charisma: 1
  cr: 16
  immune: fire, poison, psychic, nonmagical weapons unless adamantine; charmed, exhaustion,
    frightened, paralyzed, petrified, poisoned
  senses: darkvision 120 ft, passive Perception 10
  languages: its maker's (cannot speak)
  traits:
    - {name: Fire Absorption}
    - {name: Immutable Form}
    - {name: Magic Resistance}
    - {name: Magic Weapons}
  actions:
    - {name: Multiattack, combines: [2 melee attacks]}
    - {name: Slam, kind: melee, to_hit: 13, reach: 5, damage: 3d8+7 bludgeoning}
    - {name: Sword, kind: melee, to_hit: 13, reach: 10, damage: 3d10+7 slashing}
    - name: Poison Breath
      recharge: 5
      area: 15 ft cone
      dc: 19
      save: con
      save_damage: 10d8 poison
      half: yes

- name: Jackal
  size: Small
  type: beast
  alignment: unaligned
  ac: 12
  hp: 3 (1d6)
  speed: 40 ft
  strength: 8
  dexterity: 15
  constitution: 11
  intelligence: 3
  wisdom: 12
  charisma: 6
  cr: 0
  skills: Perception +3
  senses: passive Perception 13
  traits:
    - {name: Keen Hearing and Smell}
    - {name: Pack Tactics}
  actions:
    - {name: Bite, kind: melee, to_hit: 1, reach: 5, damage: 1d4-1 piercing}

- name: Killer Whale
  size: Huge
  type: beast
  alignment: unaligned
  ac: 12
  hp: 90 (12d12+12)
  speed: swim 60 ft
  strength: 19
  dexterity: 10
  constitution: 13
  intelligence: 3
  wisdom: 12
  charisma: 7
  cr: 3
  skills: Perception +3
  senses: blindsight 120 ft, passive Perception 13
  traits:
    - {name: Echolocation}
    - {name: Hold Breath}
    - {name: Keen Hearing}
  actions:
    - {name: Bite, kind: melee, to_hit: 6, reach: 5, damage: 5d6+4 piercing}

- name: Knight
  size: Medium
  type: humanoid (any race)
  alignment: any alignment
  ac: 18
  hp: 52 (8d8+16)
  speed: 30 ft
  strength: 16
  dexterity: 11
  constitution: 14
  intelligence: 11
  wisdom: 11
  charisma: 15
  cr: 3
  saves: Con +4, Wis +2
  senses: passive Perception 10
  languages: Common, GM's choice
  traits:
    - {name: Brave}
  actions:
    - {name: Multiattack, combines: [2 melee attacks]}
    - {name: Greatsword, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing}
    - {name: Heavy Crossbow, kind: ranged, to_hit: 2, range: 100/400, damage: 1d10 piercing}
    - {name: Leadership, recharge: short rest}
  reactions:
    - {name: Parry}

- name: Kobold
  size: Small
  type: humanoid (kobold)
  alignment: lawful evil
  ac: 12
  hp: 5 (2d6-2)
  speed: 30 ft
  strength: 7
  dexterity: 15
  constitution: 9
  intelligence: 8
  wisdom: 7
  charisma: 8
  cr: 1/8
  senses: darkvision 60 ft, passive Perception 8
  languages: Common, Draconic
  traits:
    - {name: Sunlight Sensitivity}
    - {name: Pack Tactics}
  actions:
    - {name: Dagger, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 piercing}
    - {name: Sling, kind: ranged, to_hit: 4, range: 30/120, damage: 1d4+2 bludgeoning}

- name: Kraken
  size: Gargantuan
  type: monstrosity (titan)
  alignment: chaotic evil
  ac: 18
  hp: 472 (27d20+189)
  speed: 20 ft, swim 60 ft
  strength: 30
  dexterity: 11
  constitution: 25
  intelligence: 22
  wisdom: 18
  charisma: 20
  cr: 23
  saves: Str +17, Dex +7, Con +14, Int +13, Wis +11
  immune: lightning, nonmagical weapons; frightened, paralyzed
  senses: truesight 120 ft, passive Perception 14
  languages: Abyssal, Celestial, Infernal, Primordial, telepathy 120 ft (cannot speak)
  legendary_uses: 3
  traits:
    - {name: Amphibious}
    - {name: Freedom of Movement}
    - {name: Siege Monster}
  actions:
    - {name: Multiattack, combines: ["3 Tentacle, any may be Fling"]}
    - name: Bite
      kind: melee
      to_hit: 7
      reach: 5
      damage: 3d8+10 piercing
      effects: [blinded, restrained]
      up_to: Large
    - name: Tentacle
      kind: melee
      to_hit: 7
      reach: 30
      damage: 3d6+10 bludgeoning
      effects: [grappled, restrained]
      escape_dc: 18
    - {name: Fling, range: 60, dc: 18, save: dex, effects: [prone]}
    - {name: Lightning Storm, range: 120, dc: 23, save: dex, save_damage: 4d10 lightning, half: yes}
  legendary_actions:
    - {name: Tentacle Attack or Fling}
    - {name: Lightning Storm, cost: 2}
    - name: Ink Cloud
      cost: 3
      area: 60 ft radius
      dc: 23
      save: con
      save_damage: 3d10 poison
      half: yes

- name: Lamia
  size: Large
  type: monstrosity
  alignment: chaotic evil
  ac: 13
  hp: 97 (13d10+26)
  speed: 30 ft
  strength: 16
  dexterity: 13
  constitution: 15
  intelligence: 14
  wisdom: 15
  charisma: 16
  cr: 4
  skills: Deception +7, Insight +4, Stealth +3
  senses: darkvision 60 ft, passive Perception 12
  languages: Abyssal, Common
  spell_dc: 13
  spells:
    - Disguise Self (at will, any humanoid form)
    - Major Image (at will)
    - Charm Person (3/day)
    - Mirror Image (3/day)
    - Scrying (3/day)
    - Suggestion (3/day)
    - Geas (1/day)
  traits:
    - {name: Innate Spellcasting}
  actions:
    - {name: Multiattack, combines: [Claws + Dagger or Intoxicating Touch]}
    - {name: Claws, kind: melee, to_hit: 5, reach: 5, damage: 2d10+3 slashing}
    - {name: Dagger, kind: melee, to_hit: 5, reach: 5, damage: 1d4+3 piercing}
    - {name: Intoxicating Touch, kind: melee, spell: yes, to_hit: 5, reach: 5}

- name: Lemure
  size: Medium
  type: fiend (devil)
  alignment: lawful evil
  ac: 7
  hp: 13 (3d8)
  speed: 15 ft
  strength: 10
  dexterity: 5
  constitution: 11
  intelligence: 1
  wisdom: 11
  charisma: 3
  cr: 0
  resistant: cold
  immune: fire, poison; charmed, frightened, poisoned
  senses: darkvision 120 ft, passive Perception 10
  languages: " (cannot speak)"
  traits:
    - {name: Devil's Sight}
    - {name: Hellish Rejuvenation}
  actions:
    - {name: Fist, kind: melee, to_hit: 3, reach: 5, damage: 1d4 bludgeoning}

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
  spell_dc: 20
  spell_attack: 12
  caster_level: 18
  spell_slots: [4, 3, 3, 3, 3, 1, 1, 1, 1]
  legendary_uses: 3
  spells:
    - Mage Hand
    - Prestidigitation
    - Ray of Frost
    - Detect Magic
    - Magic Missile
    - Shield
    - Thunderwave
    - Acid Arrow
    - Detect Thoughts
    - Invisibility
    - Mirror Image
    - Animate Dead
    - Counterspell
    - Dispel Magic
    - Fireball
    - Blight
    - Dimension Door
    - Cloudkill
    - Scrying
    - Disintegrate
    - Globe of Invulnerability
    - Finger of Death
    - Plane Shift
    - Dominate Monster
    - Power Word Stun
    - Power Word Kill
  traits:
    - {name: Legendary Resistance, uses: 3/day}
    - {name: Rejuvenation}
    - {name: Spellcasting}
    - {name: Turn Resistance}
  actions:
    - name: Paralyzing Touch
      kind: melee
      spell: yes
      to_hit: 12
      reach: 5
      damage: 3d6 cold
      dc: 18
      save: con
      effects: [paralyzed]
  legendary_actions:
    - {name: Cantrip}
    - {name: Paralyzing Touch, cost: 2}
    - {name: Frightening Gaze, cost: 2, range: 10, dc: 18, save: wis, effects: [frightened]}
    - name: Disrupt Life
      cost: 3
      area: 20 ft radius
      dc: 18
      save: con
      save_damage: 6d6 necrotic
      half: yes

- name: Lion
  size: Large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 26 (4d10+4)
  speed: 50 ft
  strength: 17
  dexterity: 15
  constitution: 13
  intelligence: 3
  wisdom: 12
  charisma: 8
  cr: 1
  skills: Perception +3, Stealth +6
  senses: passive Perception 13
  traits:
    - {name: Keen Smell}
    - {name: Pack Tactics}
    - {name: Pounce, dc: 13, save: str, effects: [prone]}
    - {name: Running Leap}
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 piercing}
    - {name: Claw, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 slashing}

- name: Lizard
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 10
  hp: 2 (1d4)
  speed: 20 ft, climb 20 ft
  strength: 2
  dexterity: 11
  constitution: 10
  intelligence: 1
  wisdom: 8
  charisma: 3
  cr: 0
  senses: darkvision 30 ft, passive Perception 9
  actions:
    - {name: Bite, kind: melee, to_hit: 0, reach: 5, damage: 1 piercing}

- name: Lizardfolk
  size: Medium
  type: humanoid (lizardfolk)
  alignment: neutral
  ac: 13 (15 with shield)
  hp: 22 (4d8+4)
  speed: 30 ft, swim 30 ft
  strength: 15
  dexterity: 10
  constitution: 13
  intelligence: 7
  wisdom: 12
  charisma: 7
  cr: 1/2
  skills: Perception +3, Stealth +4, Survival +5
  senses: passive Perception 13
  languages: Draconic
  traits:
    - {name: Hold Breath}
  actions:
    - {name: Multiattack, combines: [2 melee attacks]}
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 piercing}
    - {name: Heavy Club, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 bludgeoning}
    - {name: Javelin, kind: both, to_hit: 4, reach: 5, range: 30/120, damage: 1d6+2 piercing}
    - {name: Spiked Shield, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 piercing}

- name: Mage
  size: Medium
  type: humanoid (any race)
  alignment: any alignment
  ac: 12 (15 with mage armor)
  hp: 40 (9d8)
  speed: 30 ft
  strength: 9
  dexterity: 14
  constitution: 11
  intelligence: 17
  wisdom: 12
  charisma: 11
  cr: 6
  saves: Int +6, Wis +4
  skills: Arcana +6, History +6
  senses: passive Perception 11
  languages: GM's choice
  spell_dc: 14
  spell_attack: 6
  caster_level: 9
  spell_slots: [4, 3, 3, 3, 1]
  spells:
    - Fire Bolt
    - Light
    - Mage Hand
    - Prestidigitation
    - Detect Magic
    - Mage Armor
    - Magic Missile
    - Shield
    - Misty Step
    - Suggestion
    - Counterspell
    - Fireball
    - Fly
    - Greater Invisibility
    - Ice Storm
    - Cone of Cold
  traits:
    - {name: Spellcasting}
  actions:
    - {name: Dagger, kind: both, to_hit: 5, reach: 5, range: 20/60, damage: 1d4+2 piercing}

- name: Magma Mephit
  size: Small
  type: elemental
  alignment: neutral evil
  ac: 11
  hp: 22 (5d6+5)
  speed: 30 ft, fly 30 ft
  strength: 8
  dexterity: 12
  constitution: 12
  intelligence: 7
  wisdom: 10
  charisma: 10
  cr: 1/2
  skills: Stealth +3
  vulnerable: cold
  immune: fire, poison; poisoned
  senses: darkvision 60 ft, passive Perception 10
  languages: Ignan, Terran
  spell_dc: 10
  spells:
    - Heat Metal (1/day)
  traits:
    - {name: Death Burst, area: 5 ft radius, dc: 11, save: dex, save_damage: 2d6 fire, half: yes}
    - {name: False Appearance}
    - {name: Innate Spellcasting}
  actions:
    - {name: Claws, kind: melee, to_hit: 3, reach: 5, damage: 1d4+1 slashing plus 1d4 fire}
    - name: Fire Breath
      recharge: 6
      area: 15 ft cone
      dc: 11
      save: dex
      save_damage: 2d6 fire
      half: yes

- name: Magmin
  size: Small
  type: elemental
  alignment: chaotic neutral
  ac: 14
  hp: 9 (2d6+2)
  speed: 30 ft
  strength: 7
  dexterity: 15
  constitution: 12
  intelligence: 8
  wisdom: 11
  charisma: 10
  cr: 1/2
  resistant: nonmagical weapons
  immune: fire
  senses: darkvision 60 ft, passive Perception 10
  languages: Ignan
  traits:
    - {name: Death Burst, area: 10 ft radius, dc: 11, save: dex, save_damage: 2d6 fire, half: yes}
    - {name: Ignited Illumination}
  actions:
    - {name: Touch, kind: melee, to_hit: 4, reach: 5, damage: 2d6 fire}

- name: Mammoth
  size: Huge
  type: beast
  alignment: unaligned
  ac: 13
  hp: 126 (11d12+55)
  speed: 40 ft
  strength: 24
  dexterity: 9
  constitution: 21
  intelligence: 3
  wisdom: 11
  charisma: 6
  cr: 6
  senses: passive Perception 10
  traits:
    - {name: Trampling Charge, dc: 18, save: str, effects: [prone]}
  actions:
    - {name: Gore, kind: melee, to_hit: 10, reach: 10, damage: 4d8+7 piercing}
    - {name: Stomp, kind: melee, to_hit: 10, reach: 5, damage: 4d10+7 bludgeoning}

- name: Manticore
  size: Large
  type: monstrosity
  alignment: lawful evil
  ac: 14
  hp: 68 (8d10+24)
  speed: 30 ft, fly 50 ft
  strength: 17
  dexterity: 16
  constitution: 17
  intelligence: 7
  wisdom: 12
  charisma: 8
  cr: 3
  senses: darkvision 60 ft, passive Perception 11
  traits:
    - {name: Tail Spike Regrowth}
  actions:
    - {name: Multiattack, combines: [Bite + 2 Claw, 3 Tail Spike]}
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 piercing}
    - {name: Claw, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 slashing}
    - {name: Tail Spike, kind: ranged, to_hit: 5, range: 100/200, damage: 1d8+3 piercing}

- name: Marilith
  size: Large
  type: fiend (demon)
  alignment: chaotic evil
  ac: 18
  hp: 189 (18d10+90)
  speed: 40 ft
  strength: 18
  dexterity: 20
  constitution: 20
  intelligence: 18
  wisdom: 16
  charisma: 20
  cr: 16
  saves: Str +9, Con +10, Wis +8, Cha +10
  resistant: cold, fire, lightning, nonmagical weapons
  immune: poison; poisoned
  senses: truesight 120 ft, passive Perception 13
  languages: Abyssal, telepathy 120 ft
  traits:
    - {name: Magic Resistance}
    - {name: Magic Weapons}
    - {name: Reactive}
  actions:
    - {name: Multiattack, combines: [6 Longsword + Tail]}
    - {name: Longsword, kind: melee, to_hit: 9, reach: 5, damage: 2d8+4 slashing}
    - name: Tail
      kind: melee
      to_hit: 9
      reach: 10
      damage: 2d10+4 bludgeoning
      effects: [grappled, restrained]
      escape_dc: 19
    - {name: Teleport}
  reactions:
    - {name: Parry}

- name: Mastiff
  size: Medium
  type: beast
  alignment: unaligned
  ac: 12
  hp: 5 (1d8+1)
  speed: 40 ft
  strength: 13
  dexterity: 14
  constitution: 12
  intelligence: 3
  wisdom: 12
  charisma: 7
  cr: 1/8
  skills: Perception +3
  senses: passive Perception 13
  traits:
    - {name: Keen Hearing and Smell}
  actions:
    - name: Bite
      kind: melee
      to_hit: 3
      reach: 5
      damage: 1d6+1 piercing
      dc: 11
      save: str
      effects: [prone]

- name: Medusa
  size: Medium
  type: monstrosity
  alignment: lawful evil
  ac: 15
  hp: 127 (17d8+51)
  speed: 30 ft
  strength: 10
  dexterity: 15
  constitution: 16
  intelligence: 12
  wisdom: 13
  charisma: 15
  cr: 6
  skills: Deception +5, Insight +4, Perception +4, Stealth +5
  senses: darkvision 60 ft, passive Perception 14
  languages: Common
  traits:
    - {name: Petrifying Gaze, range: 30, dc: 14, save: con, effects: [restrained, petrified]}
  actions:
    - {name: Multiattack, combines: [Snake Hair + 2 Shortsword, 2 Longbow]}
    - {name: Snake Hair, kind: melee, to_hit: 5, reach: 5, damage: 1d4+2 piercing plus 4d6 poison}
    - {name: Shortsword, kind: melee, to_hit: 5, reach: 5, damage: 1d6+2 piercing}
    - name: Longbow
      kind: ranged
      to_hit: 5
      range: 150/600
      damage: 1d8+2 piercing plus 2d6 poison

- name: Merfolk
  size: Medium
  type: humanoid (merfolk)
  alignment: neutral
  ac: 11
  hp: 11 (2d8+2)
  speed: 10 ft, swim 40 ft
  strength: 10
  dexterity: 13
  constitution: 12
  intelligence: 11
  wisdom: 11
  charisma: 12
  cr: 1/8
  skills: Perception +2
  senses: passive Perception 12
  languages: Aquan, Common
  traits:
    - {name: Amphibious}
  actions:
    - name: Spear
      kind: both
      to_hit: 2
      reach: 5
      range: 20/60
      damage: 1d6 piercing or 1d8 piercing two-handed

- name: Merrow
  size: Large
  type: monstrosity
  alignment: chaotic evil
  ac: 13
  hp: 45 (6d10+12)
  speed: 10 ft, swim 40 ft
  strength: 18
  dexterity: 10
  constitution: 15
  intelligence: 8
  wisdom: 10
  charisma: 9
  cr: 2
  senses: darkvision 60 ft, passive Perception 10
  languages: Abyssal, Aquan
  traits:
    - {name: Amphibious}
  actions:
    - {name: Multiattack, combines: [Bite + Claws or Harpoon]}
    - {name: Bite, kind: melee, to_hit: 6, reach: 5, damage: 1d8+4 piercing}
    - {name: Claws, kind: melee, to_hit: 6, reach: 5, damage: 2d4+4 slashing}
    - {name: Harpoon, kind: both, to_hit: 6, reach: 5, range: 20/60, damage: 2d6+4 piercing}

- name: Mimic
  size: Medium
  type: monstrosity (shapechanger)
  alignment: neutral
  ac: 12
  hp: 58 (9d8+18)
  speed: 15 ft
  strength: 17
  dexterity: 12
  constitution: 15
  intelligence: 5
  wisdom: 13
  charisma: 8
  cr: 2
  skills: Stealth +5
  immune: acid; prone
  senses: darkvision 60 ft, passive Perception 11
  traits:
    - {name: Shapechanger}
    - {name: Adhesive (Object Form Only), effects: [grappled], escape_dc: 13}
    - {name: False Appearance (Object Form Only)}
    - {name: Grappler}
  actions:
    - {name: Pseudopod, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 bludgeoning}
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 piercing plus 1d8 acid}

- name: Minotaur
  size: Large
  type: monstrosity
  alignment: chaotic evil
  ac: 14
  hp: 76 (9d10+27)
  speed: 40 ft
  strength: 18
  dexterity: 11
  constitution: 16
  intelligence: 6
  wisdom: 16
  charisma: 9
  cr: 3
  skills: Perception +7
  senses: darkvision 60 ft, passive Perception 17
  languages: Abyssal
  traits:
    - {name: Charge, dc: 14, save: str, effects: [prone]}
    - {name: Labyrinthine Recall}
    - {name: Reckless}
  actions:
    - {name: Greataxe, kind: melee, to_hit: 6, reach: 5, damage: 2d12+4 slashing}
    - {name: Gore, kind: melee, to_hit: 6, reach: 5, damage: 2d8+4 piercing}

- name: Minotaur Skeleton
  size: Large
  type: undead
  alignment: lawful evil
  ac: 12
  hp: 67 (9d10+18)
  speed: 40 ft
  strength: 18
  dexterity: 11
  constitution: 15
  intelligence: 6
  wisdom: 8
  charisma: 5
  cr: 2
  vulnerable: bludgeoning
  immune: poison; exhaustion, poisoned
  senses: darkvision 60 ft, passive Perception 9
  languages: Abyssal (cannot speak)
  traits:
    - {name: Charge, dc: 14, save: str, effects: [prone]}
  actions:
    - {name: Greataxe, kind: melee, to_hit: 6, reach: 5, damage: 2d12+4 slashing}
    - {name: Gore, kind: melee, to_hit: 6, reach: 5, damage: 2d8+4 piercing}

- name: Mule
  size: Medium
  type: beast
  alignment: unaligned
  ac: 10
  hp: 11 (2d8+2)
  speed: 40 ft
  strength: 14
  dexterity: 10
  constitution: 13
  intelligence: 2
  wisdom: 10
  charisma: 5
  cr: 1/8
  senses: passive Perception 10
  traits:
    - {name: Beast of Burden}
    - {name: Sure-Footed}
  actions:
    - {name: Hooves, kind: melee, to_hit: 2, reach: 5, damage: 1d4+2 bludgeoning}

- name: Mummy
  size: Medium
  type: undead
  alignment: lawful evil
  ac: 11
  hp: 58 (9d8+18)
  speed: 20 ft
  strength: 16
  dexterity: 8
  constitution: 15
  intelligence: 6
  wisdom: 10
  charisma: 12
  cr: 3
  saves: Wis +2
  vulnerable: fire
  resistant: nonmagical weapons
  immune: necrotic, poison; charmed, exhaustion, frightened, paralyzed, poisoned
  senses: darkvision 60 ft, passive Perception 10
  languages: as in life
  actions:
    - {name: Multiattack, combines: ["Dreadful Glare, then Rotting Fist"]}
    - name: Rotting Fist
      kind: melee
      to_hit: 5
      reach: 5
      damage: 2d6+3 bludgeoning plus 3d6 necrotic
      dc: 12
      save: con
    - {name: Dreadful Glare, range: 60, dc: 11, save: wis, effects: [frightened, paralyzed]}

- name: Mummy Lord
  size: Medium
  type: undead
  alignment: lawful evil
  ac: 17
  hp: 97 (13d8+39)
  speed: 20 ft
  strength: 18
  dexterity: 10
  constitution: 17
  intelligence: 11
  wisdom: 18
  charisma: 16
  cr: 15
  saves: Con +8, Int +5, Wis +9, Cha +8
  skills: History +5, Religion +5
  vulnerable: fire
  immune: necrotic, poison, nonmagical weapons; charmed, exhaustion, frightened, paralyzed, poisoned
  senses: darkvision 60 ft, passive Perception 14
  languages: as in life
  spell_dc: 17
  spell_attack: 9
  caster_level: 10
  spell_slots: [4, 3, 3, 3, 2, 1]
  legendary_uses: 3
  spells:
    - Sacred Flame
    - Thaumaturgy
    - Command
    - Guiding Bolt
    - Shield of Faith
    - Hold Person
    - Silence
    - Spiritual Weapon
    - Animate Dead
    - Dispel Magic
    - Divination
    - Guardian of Faith
    - Contagion
    - Insect Plague
    - Harm
  traits:
    - {name: Magic Resistance}
    - {name: Rejuvenation}
    - {name: Spellcasting}
  actions:
    - {name: Multiattack, combines: ["Dreadful Glare, then Rotting Fist"]}
    - name: Rotting Fist
      kind: melee
      to_hit: 9
      reach: 5
      damage: 3d6+4 bludgeoning plus 6d6 necrotic
      dc: 16
      save: con
    - {name: Dreadful Glare, range: 60, dc: 16, save: wis, effects: [frightened, paralyzed]}
  legendary_actions:
    - {name: Attack}
    - {name: Blinding Dust, area: 5 ft radius, dc: 16, save: con, effects: [blinded]}
    - {name: Blasphemous Word, cost: 2, area: 10 ft radius, dc: 16, save: con, effects: [stunned]}
    - {name: Channel Negative Energy, cost: 2}
    - {name: Whirlwind of Sand, cost: 2}

- name: Nalfeshnee
  size: Large
  type: fiend (demon)
  alignment: chaotic evil
  ac: 18
  hp: 184 (16d10+96)
  speed: 20 ft, fly 30 ft
  strength: 21
  dexterity: 10
  constitution: 22
  intelligence: 19
  wisdom: 12
  charisma: 15
  cr: 13
  saves: Con +11, Int +9, Wis +6, Cha +7
  resistant: cold, fire, lightning, nonmagical weapons
  immune: poison; poisoned
  senses: truesight 120 ft, passive Perception 11
  languages: Abyssal, telepathy 120 ft
  traits:
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [Horror Nimbus, Bite + 2 Claw]}
    - {name: Bite, kind: melee, to_hit: 10, reach: 5, damage: 5d10+5 piercing}
    - {name: Claw, kind: melee, to_hit: 10, reach: 10, damage: 3d6+5 slashing}
    - name: Horror Nimbus
      recharge: 5
      area: 15 ft radius
      dc: 15
      save: wis
      effects: [frightened]
    - {name: Teleport}

- name: Night Hag
  size: Medium
  type: fiend
  alignment: neutral evil
  ac: 17
  hp: 112 (15d8+45)
  speed: 30 ft
  strength: 18
  dexterity: 15
  constitution: 16
  intelligence: 16
  wisdom: 14
  charisma: 16
  cr: 5
  skills: Deception +7, Insight +6, Perception +6, Stealth +6
  resistant: cold, fire, nonmagical weapons unless silvered
  immune: charmed
  senses: darkvision 120 ft, passive Perception 16
  languages: Abyssal, Common, Infernal, Primordial
  spell_dc: 14
  spell_attack: 6
  spells:
    - Detect Magic (at will)
    - Magic Missile (at will)
    - Plane Shift (2/day, self only)
    - Ray of Enfeeblement (2/day)
    - Sleep (2/day)
  traits:
    - {name: Innate Spellcasting}
    - {name: Magic Resistance}
    - {name: Night Hag Items}
  actions:
    - {name: Claws (Hag Form Only), kind: melee, to_hit: 7, reach: 5, damage: 2d8+4 slashing}
    - {name: Change Shape}
    - {name: Etherealness}
    - {name: Nightmare Haunting, uses: 1/day}

- name: Nightmare
  size: Large
  type: fiend
  alignment: neutral evil
  ac: 13
  hp: 68 (8d10+24)
  speed: 60 ft, fly 90 ft
  strength: 18
  dexterity: 15
  constitution: 16
  intelligence: 10
  wisdom: 13
  charisma: 15
  cr: 3
  immune: fire
  senses: passive Perception 11
  languages: Abyssal, Common, Infernal (cannot speak)
  traits:
    - {name: Confer Fire Resistance}
    - {name: Illumination}
  actions:
    - {name: Hooves, kind: melee, to_hit: 6, reach: 5, damage: 2d8+4 bludgeoning plus 2d6 fire}
    - {name: Ethereal Stride}

- name: Noble
  size: Medium
  type: humanoid (any race)
  alignment: any alignment
  ac: 15
  hp: 9 (2d8)
  speed: 30 ft
  strength: 11
  dexterity: 12
  constitution: 11
  intelligence: 12
  wisdom: 14
  charisma: 16
  cr: 1/8
  skills: Deception +5, Insight +4, Persuasion +5
  senses: passive Perception 12
  languages: GM's choice
  actions:
    - {name: Rapier, kind: melee, to_hit: 3, reach: 5, damage: 1d8+1 piercing}
  reactions:
    - {name: Parry}

- name: Ochre Jelly
  size: Large
  type: ooze
  alignment: unaligned
  ac: 8
  hp: 45 (6d10+12)
  speed: 10 ft, climb 10 ft
  strength: 15
  dexterity: 6
  constitution: 14
  intelligence: 2
  wisdom: 6
  charisma: 1
  cr: 2
  resistant: acid
  immune: lightning, slashing; blinded, charmed, blinded, exhaustion, frightened, prone
  senses: blindsight 60 ft (blind beyond this radius), passive Perception 8
  traits:
    - {name: Amorphous}
    - {name: Spider Climb}
  actions:
    - {name: Pseudopod, kind: melee, to_hit: 4, reach: 5, damage: 2d6+2 bludgeoning plus 1d6 acid}
  reactions:
    - {name: Split}

- name: Octopus
  size: Small
  type: beast
  alignment: unaligned
  ac: 12
  hp: 3 (1d6)
  speed: 5 ft, swim 30 ft
  strength: 4
  dexterity: 15
  constitution: 11
  intelligence: 3
  wisdom: 10
  charisma: 4
  cr: 0
  skills: Perception +2, Stealth +4
  senses: darkvision 30 ft, passive Perception 12
  traits:
    - {name: Hold Breath}
    - {name: Underwater Camouflage}
    - {name: Water Breathing}
  actions:
    - name: Tentacles
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1 bludgeoning
      effects: [grappled]
      escape_dc: 10
    - {name: Ink Cloud, recharge: short rest, area: 5 ft radius}

- name: Ogre
  size: Large
  type: giant
  alignment: chaotic evil
  ac: 11
  hp: 59 (7d10+21)
  speed: 40 ft
  strength: 19
  dexterity: 8
  constitution: 16
  intelligence: 5
  wisdom: 7
  charisma: 7
  cr: 2
  senses: darkvision 60 ft, passive Perception 8
  languages: Common, Giant
  actions:
    - {name: Greatclub, kind: melee, to_hit: 6, reach: 5, damage: 2d8+4 bludgeoning}
    - {name: Javelin, kind: both, to_hit: 6, reach: 5, range: 30/120, damage: 2d6+4 piercing}

- name: Ogre Zombie
  size: Large
  type: undead
  alignment: neutral evil
  ac: 8
  hp: 85 (9d10+36)
  speed: 30 ft
  strength: 19
  dexterity: 6
  constitution: 18
  intelligence: 3
  wisdom: 6
  charisma: 5
  cr: 2
  saves: Wis +0
  immune: poison; poisoned
  senses: darkvision 60 ft, passive Perception 8
  languages: Common, Giant (cannot speak)
  traits:
    - {name: Undead Fortitude}
  actions:
    - {name: Morningstar, kind: melee, to_hit: 6, reach: 5, damage: 2d8+4 bludgeoning}

- name: Oni
  size: Large
  type: giant
  alignment: lawful evil
  ac: 16
  hp: 110 (13d10+39)
  speed: 30 ft, fly 30 ft
  strength: 19
  dexterity: 11
  constitution: 16
  intelligence: 14
  wisdom: 12
  charisma: 15
  cr: 7
  saves: Dex +3, Con +6, Wis +4, Cha +5
  skills: Arcana +5, Deception +8, Perception +4
  senses: darkvision 60 ft, passive Perception 14
  languages: Common, Giant
  spell_dc: 13
  spells:
    - Darkness (at will)
    - Invisibility (at will)
    - Charm Person (1/day)
    - Cone of Cold (1/day)
    - Gaseous Form (1/day)
    - Sleep (1/day)
  traits:
    - {name: Innate Spellcasting}
    - {name: Magic Weapons}
    - {name: Regeneration}
  actions:
    - {name: Multiattack, combines: [2 Claw, 2 Glaive]}
    - {name: Claw (Oni Form Only), kind: melee, to_hit: 7, reach: 5, damage: 1d8+4 slashing}
    - {name: Glaive, kind: melee, to_hit: 7, reach: 10, damage: 2d10+4 slashing or 1d10+4 slashing}
    - {name: Change Shape}

- name: Orc
  size: Medium
  type: humanoid (orc)
  alignment: chaotic evil
  ac: 13
  hp: 15 (2d8+6)
  speed: 30 ft
  strength: 16
  dexterity: 12
  constitution: 16
  intelligence: 7
  wisdom: 11
  charisma: 10
  cr: 1/2
  skills: Intimidation +2
  senses: darkvision 60 ft, passive Perception 10
  languages: Common, Orc
  traits:
    - {name: Aggressive}
  actions:
    - {name: Greataxe, kind: melee, to_hit: 5, reach: 5, damage: 1d12+3 slashing}
    - {name: Javelin, kind: both, to_hit: 5, reach: 5, range: 30/120, damage: 1d6+3 piercing}

- name: Otyugh
  size: Large
  type: aberration
  alignment: neutral
  ac: 14
  hp: 114 (12d10+48)
  speed: 30 ft
  strength: 16
  dexterity: 11
  constitution: 19
  intelligence: 6
  wisdom: 13
  charisma: 6
  cr: 5
  saves: Con +7
  senses: darkvision 120 ft, passive Perception 11
  languages: Otyugh
  traits:
    - {name: Limited Telepathy}
  actions:
    - {name: Multiattack, combines: [Bite + 2 Tentacle]}
    - name: Bite
      kind: melee
      to_hit: 6
      reach: 5
      damage: 2d8+3 piercing
      dc: 15
      save: con
      effects: [poisoned]
    - name: Tentacle
      kind: melee
      to_hit: 6
      reach: 10
      damage: 1d8+3 bludgeoning plus 1d8 piercing
      effects: [grappled, restrained]
      escape_dc: 13
    - name: Tentacle Slam
      dc: 14
      save: con
      save_damage: 2d6+3 bludgeoning
      half: yes
      effects: [stunned]

- name: Owl
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 11
  hp: 1 (1d4-1)
  speed: 5 ft, fly 60 ft
  strength: 3
  dexterity: 13
  constitution: 8
  intelligence: 2
  wisdom: 12
  charisma: 7
  cr: 0
  skills: Perception +3, Stealth +3
  senses: darkvision 120 ft, passive Perception 13
  traits:
    - {name: Flyby}
    - {name: Keen Hearing and Sight}
  actions:
    - {name: Talons, kind: melee, to_hit: 3, reach: 5, damage: 1 slashing}

- name: Owlbear
  size: Large
  type: monstrosity
  alignment: unaligned
  ac: 13
  hp: 59 (7d10+21)
  speed: 40 ft
  strength: 20
  dexterity: 12
  constitution: 17
  intelligence: 3
  wisdom: 12
  charisma: 7
  cr: 3
  skills: Perception +3
  senses: darkvision 60 ft, passive Perception 13
  traits:
    - {name: Keen Sight and Smell}
  actions:
    - {name: Multiattack, combines: [Beak + Claws]}
    - {name: Beak, kind: melee, to_hit: 7, reach: 5, damage: 1d10+5 piercing}
    - {name: Claws, kind: melee, to_hit: 7, reach: 5, damage: 2d8+5 slashing}

- name: Panther
  size: Medium
  type: beast
  alignment: unaligned
  ac: 12
  hp: 13 (3d8)
  speed: 50 ft, climb 40 ft
  strength: 14
  dexterity: 15
  constitution: 10
  intelligence: 3
  wisdom: 14
  charisma: 7
  cr: 1/4
  skills: Perception +4, Stealth +6
  senses: passive Perception 14
  traits:
    - {name: Keen Smell}
    - {name: Pounce, dc: 12, save: str, effects: [prone]}
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 piercing}
    - {name: Claw, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 slashing}

- name: Pegasus
  size: Large
  type: celestial
  alignment: chaotic good
  ac: 12
  hp: 59 (7d10+21)
  speed: 60 ft, fly 90 ft
  strength: 18
  dexterity: 15
  constitution: 16
  intelligence: 10
  wisdom: 15
  charisma: 13
  cr: 2
  saves: Dex +4, Wis +4, Cha +3
  skills: Perception +6
  senses: passive Perception 16
  languages: Celestial, Common, Elvish, Sylvan (cannot speak)
  actions:
    - {name: Hooves, kind: melee, to_hit: 6, reach: 5, damage: 2d6+4 bludgeoning}

- name: Phase Spider
  size: Large
  type: monstrosity
  alignment: unaligned
  ac: 13
  hp: 32 (5d10+5)
  speed: 30 ft, climb 30 ft
  strength: 15
  dexterity: 15
  constitution: 12
  intelligence: 6
  wisdom: 10
  charisma: 6
  cr: 3
  skills: Stealth +6
  senses: darkvision 60 ft, passive Perception 10
  traits:
    - {name: Ethereal Jaunt}
    - {name: Spider Climb}
    - {name: Web Walker}
  actions:
    - name: Bite
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d10+2 piercing
      dc: 11
      save: con
      save_damage: 4d8 poison
      half: yes
      effects: [paralyzed]

- name: Pit Fiend
  size: Large
  type: fiend (devil)
  alignment: lawful evil
  ac: 19
  hp: 300 (24d10+168)
  speed: 30 ft, fly 60 ft
  strength: 26
  dexterity: 14
  constitution: 24
  intelligence: 22
  wisdom: 18
  charisma: 24
  cr: 20
  saves: Dex +8, Con +13, Wis +10
  resistant: cold, nonmagical weapons unless silvered
  immune: fire, poison; poisoned
  senses: truesight 120 ft, passive Perception 14
  languages: Infernal, telepathy 120 ft
  spell_dc: 21
  spells:
    - Detect Magic (at will)
    - Fireball (at will)
    - Hold Monster (3/day)
    - Wall of Fire (3/day)
  traits:
    - {name: Fear Aura, area: 20 ft radius, dc: 21, save: wis, effects: [frightened]}
    - {name: Magic Resistance}
    - {name: Magic Weapons}
    - {name: Innate Spellcasting}
  actions:
    - {name: Multiattack, combines: [Bite + Claw + Mace + Tail]}
    - name: Bite
      kind: melee
      to_hit: 14
      reach: 5
      damage: 4d6+8 piercing
      dc: 21
      save: con
      effects: [poisoned]
    - {name: Claw, kind: melee, to_hit: 14, reach: 10, damage: 2d8+8 slashing}
    - {name: Mace, kind: melee, to_hit: 14, reach: 10, damage: 2d6+8 bludgeoning plus 6d6 fire}
    - {name: Tail, kind: melee, to_hit: 14, reach: 10, damage: 3d10+8 bludgeoning}

- name: Planetar
  size: Large
  type: celestial
  alignment: lawful good
  ac: 19
  hp: 200 (16d10+112)
  speed: 40 ft, fly 120 ft
  strength: 24
  dexterity: 20
  constitution: 24
  intelligence: 19
  wisdom: 22
  charisma: 25
  cr: 16
  saves: Con +12, Wis +11, Cha +12
  skills: Perception +11
  resistant: radiant, nonmagical weapons
  immune: charmed, exhaustion, frightened
  senses: truesight 120 ft, passive Perception 21
  languages: all, telepathy 120 ft
  spell_dc: 20
  spells:
    - Detect Evil and Good (at will)
    - Invisibility (at will, self only)
    - Blade Barrier (3/day)
    - Dispel Evil and Good (3/day)
    - Flame Strike (3/day)
    - Raise Dead (3/day)
    - Commune (1/day)
    - Control Weather (1/day)
    - Insect Plague (1/day)
  traits:
    - {name: Angelic Weapons}
    - {name: Divine Awareness}
    - {name: Innate Spellcasting}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 melee attacks]}
    - {name: Greatsword, kind: melee, to_hit: 12, reach: 5, damage: 4d6+7 slashing plus 5d8 radiant}
    - {name: Healing Touch, uses: 4/day}

- name: Plesiosaurus
  size: Large
  type: beast
  alignment: unaligned
  ac: 13
  hp: 68 (8d10+24)
  speed: 20 ft, swim 40 ft
  strength: 18
  dexterity: 15
  constitution: 16
  intelligence: 2
  wisdom: 12
  charisma: 5
  cr: 2
  skills: Perception +3, Stealth +4
  senses: passive Perception 13
  traits:
    - {name: Hold Breath}
  actions:
    - {name: Bite, kind: melee, to_hit: 6, reach: 10, damage: 3d6+4 piercing}

- name: Poisonous Snake
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 13
  hp: 2 (1d4)
  speed: 30 ft, swim 30 ft
  strength: 2
  dexterity: 16
  constitution: 11
  intelligence: 1
  wisdom: 10
  charisma: 3
  cr: 1/8
  senses: blindsight 10 ft, passive Perception 10
  actions:
    - name: Bite
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1 piercing
      dc: 10
      save: con
      save_damage: 2d4 poison
      half: yes

- name: Polar Bear
  size: Large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 42 (5d10+15)
  speed: 40 ft, swim 30 ft
  strength: 20
  dexterity: 10
  constitution: 16
  intelligence: 2
  wisdom: 13
  charisma: 7
  cr: 2
  skills: Perception +3
  senses: passive Perception 13
  traits:
    - {name: Keen Smell}
  actions:
    - {name: Multiattack, combines: [Bite + Claws]}
    - {name: Bite, kind: melee, to_hit: 7, reach: 5, damage: 1d8+5 piercing}
    - {name: Claws, kind: melee, to_hit: 7, reach: 5, damage: 2d6+5 slashing}

- name: Pony
  size: Medium
  type: beast
  alignment: unaligned
  ac: 10
  hp: 11 (2d8+2)
  speed: 40 ft
  strength: 15
  dexterity: 10
  constitution: 13
  intelligence: 2
  wisdom: 11
  charisma: 7
  cr: 1/8
  senses: passive Perception 10
  actions:
    - {name: Hooves, kind: melee, to_hit: 4, reach: 5, damage: 2d4+2 bludgeoning}

- name: Priest
  size: Medium
  type: humanoid (any race)
  alignment: any alignment
  ac: 13
  hp: 27 (5d8+5)
  speed: 25 ft
  strength: 10
  dexterity: 10
  constitution: 12
  intelligence: 13
  wisdom: 16
  charisma: 13
  cr: 2
  skills: Medicine +7, Persuasion +3, Religion +4
  senses: passive Perception 13
  languages: GM's choice
  spell_dc: 13
  spell_attack: 5
  caster_level: 5
  spell_slots: [4, 3, 2]
  spells:
    - Light
    - Sacred Flame
    - Thaumaturgy
    - Cure Wounds
    - Guiding Bolt
    - Sanctuary
    - Lesser Restoration
    - Spiritual Weapon
    - Dispel Magic
    - Spirit Guardians
  traits:
    - {name: Divine Eminence}
    - {name: Spellcasting}
  actions:
    - {name: Mace, kind: melee, to_hit: 2, reach: 5, damage: 1d6 bludgeoning}

- name: Pseudodragon
  size: Tiny
  type: dragon
  alignment: neutral good
  ac: 13
  hp: 7 (2d4+2)
  speed: 15 ft, fly 60 ft
  strength: 6
  dexterity: 15
  constitution: 13
  intelligence: 10
  wisdom: 12
  charisma: 10
  cr: 1/4
  skills: Perception +3, Stealth +4
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 13
  languages: Common, Draconic (cannot speak)
  traits:
    - {name: Keen Senses}
    - {name: Magic Resistance}
    - {name: Limited Telepathy}
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 piercing}
    - name: Sting
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d4+2 piercing
      dc: 11
      save: con
      effects: [poisoned, unconscious]

- name: Purple Worm
  size: Gargantuan
  type: monstrosity
  alignment: unaligned
  ac: 18
  hp: 247 (15d20+90)
  speed: 50 ft, burrow 30 ft
  strength: 28
  dexterity: 7
  constitution: 22
  intelligence: 1
  wisdom: 8
  charisma: 4
  cr: 15
  saves: Con +11, Wis +4
  senses: blindsight 30 ft, tremorsense 60 ft, passive Perception 9
  traits:
    - {name: Tunneler}
  actions:
    - {name: Multiattack, combines: [Bite + Tail Stinger]}
    - name: Bite
      kind: melee
      to_hit: 9
      reach: 10
      damage: 3d8+9 piercing
      dc: 19
      save: dex
      effects: [blinded, restrained]
      up_to: Large
    - name: Tail Stinger
      kind: melee
      to_hit: 9
      reach: 10
      damage: 3d6+9 piercing
      dc: 19
      save: con
      save_damage: 12d6 poison
      half: yes

- name: Quasit
  size: Tiny
  type: fiend (demon)
  alignment: chaotic evil
  ac: 13
  hp: 7 (3d4)
  speed: 40 ft
  strength: 5
  dexterity: 17
  constitution: 10
  intelligence: 7
  wisdom: 10
  charisma: 10
  cr: 1
  skills: Stealth +5
  resistant: cold, fire, lightning, nonmagical weapons
  immune: poison; poisoned
  senses: darkvision 120 ft, passive Perception 10
  languages: Abyssal, Common
  traits:
    - {name: Shapechanger}
    - {name: Magic Resistance}
  actions:
    - name: Claw (Bite in Beast Form)
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d4+3 piercing
      dc: 10
      save: con
      save_damage: 2d4 poison
      effects: [poisoned]
    - {name: Scare, uses: 1/day, range: 20, dc: 10, save: wis, effects: [frightened]}
    - {name: Invisibility}

- name: Quipper
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 13
  hp: 1 (1d4-1)
  speed: swim 40 ft
  strength: 2
  dexterity: 16
  constitution: 9
  intelligence: 1
  wisdom: 7
  charisma: 2
  cr: 0
  senses: darkvision 60 ft, passive Perception 8
  traits:
    - {name: Blood Frenzy}
    - {name: Water Breathing}
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1 piercing}

- name: Rakshasa
  size: Medium
  type: fiend
  alignment: lawful evil
  ac: 16
  hp: 110 (13d8+52)
  speed: 40 ft
  strength: 14
  dexterity: 17
  constitution: 18
  intelligence: 13
  wisdom: 16
  charisma: 20
  cr: 13
  skills: Deception +10, Insight +8
  vulnerable: piercing from magic weapons wielded by good creatures
  immune: nonmagical weapons
  senses: darkvision 60 ft, passive Perception 13
  languages: Common, Infernal
  spell_dc: 18
  spell_attack: 10
  spells:
    - Detect Thoughts (at will)
    - Disguise Self (at will)
    - Mage Hand
    - Minor Illusion
    - Charm Person (3/day)
    - Detect Magic (3/day)
    - Invisibility (3/day)
    - Major Image (3/day)
    - Suggestion (3/day)
    - Dominate Person (1/day)
    - Fly (1/day)
    - Plane Shift (1/day)
    - True Seeing (1/day)
  traits:
    - {name: Limited Magic Immunity}
    - {name: Innate Spellcasting}
  actions:
    - {name: Multiattack, combines: [2 Claw]}
    - {name: Claw, kind: melee, to_hit: 7, reach: 5, damage: 2d6+2 slashing}

- name: Rat
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 10
  hp: 1 (1d4-1)
  speed: 20 ft
  strength: 2
  dexterity: 11
  constitution: 9
  intelligence: 2
  wisdom: 10
  charisma: 4
  cr: 0
  senses: darkvision 30 ft, passive Perception 10
  traits:
    - {name: Keen Smell}
  actions:
    - {name: Bite, kind: melee, to_hit: 0, reach: 5, damage: 1 piercing}

- name: Raven
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 12
  hp: 1 (1d4-1)
  speed: 10 ft, fly 50 ft
  strength: 2
  dexterity: 14
  constitution: 8
  intelligence: 2
  wisdom: 12
  charisma: 6
  cr: 0
  skills: Perception +3
  senses: passive Perception 13
  traits:
    - {name: Mimicry}
  actions:
    - {name: Beak, kind: melee, to_hit: 4, reach: 5, damage: 1 piercing}

- name: Red Dragon Wyrmling
  size: Medium
  type: dragon
  alignment: chaotic evil
  ac: 17
  hp: 75 (10d8+30)
  speed: 30 ft, climb 30 ft, fly 60 ft
  strength: 19
  dexterity: 10
  constitution: 17
  intelligence: 12
  wisdom: 11
  charisma: 15
  cr: 4
  saves: Dex +2, Con +5, Wis +2, Cha +4
  skills: Perception +4, Stealth +2
  immune: fire
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 14
  languages: Draconic
  actions:
    - {name: Bite, kind: melee, to_hit: 6, reach: 5, damage: 1d10+4 piercing plus 1d6 fire}
    - name: Fire Breath
      recharge: 5
      area: 15 ft cone
      dc: 13
      save: dex
      save_damage: 7d6 fire
      half: yes

- name: Reef Shark
  size: Medium
  type: beast
  alignment: unaligned
  ac: 12
  hp: 22 (4d8+4)
  speed: swim 40 ft
  strength: 14
  dexterity: 13
  constitution: 13
  intelligence: 1
  wisdom: 10
  charisma: 4
  cr: 1/2
  skills: Perception +2
  senses: blindsight 30 ft, passive Perception 12
  traits:
    - {name: Pack Tactics}
    - {name: Water Breathing}
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d8+2 piercing}

- name: Remorhaz
  size: Huge
  type: monstrosity
  alignment: unaligned
  ac: 17
  hp: 195 (17d12+85)
  speed: 30 ft, burrow 20 ft
  strength: 24
  dexterity: 13
  constitution: 21
  intelligence: 4
  wisdom: 10
  charisma: 5
  cr: 11
  immune: cold, fire
  senses: darkvision 60 ft, tremorsense 60 ft, passive Perception 10
  traits:
    - {name: Heated Body}
  actions:
    - name: Bite
      kind: melee
      to_hit: 11
      reach: 10
      damage: 6d10+7 piercing plus 3d6 fire
      effects: [grappled, restrained]
      escape_dc: 17
    - {name: Swallow, effects: [blinded, restrained]}

- name: Rhinoceros
  size: Large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 45 (6d10+12)
  speed: 40 ft
  strength: 21
  dexterity: 8
  constitution: 15
  intelligence: 2
  wisdom: 12
  charisma: 6
  cr: 2
  senses: passive Perception 11
  traits:
    - {name: Charge, dc: 15, save: str, effects: [prone]}
  actions:
    - {name: Gore, kind: melee, to_hit: 7, reach: 5, damage: 2d8+5 bludgeoning}

- name: Riding Horse
  size: Large
  type: beast
  alignment: unaligned
  ac: 10
  hp: 13 (2d10+2)
  speed: 60 ft
  strength: 16
  dexterity: 10
  constitution: 12
  intelligence: 2
  wisdom: 11
  charisma: 7
  cr: 1/4
  senses: passive Perception 10
  actions:
    - {name: Hooves, kind: melee, to_hit: 5, reach: 5, damage: 2d4+3 bludgeoning}

- name: Roc
  size: Gargantuan
  type: monstrosity
  alignment: unaligned
  ac: 15
  hp: 248 (16d20+80)
  speed: 20 ft, fly 120 ft
  strength: 28
  dexterity: 10
  constitution: 20
  intelligence: 3
  wisdom: 10
  charisma: 9
  cr: 11
  saves: Dex +4, Con +9, Wis +4, Cha +3
  skills: Perception +4
  senses: passive Perception 14
  traits:
    - {name: Keen Sight}
  actions:
    - {name: Multiattack, combines: [Beak + Talons]}
    - {name: Beak, kind: melee, to_hit: 13, reach: 10, damage: 4d8+9 piercing}
    - name: Talons
      kind: melee
      to_hit: 13
      reach: 5
      damage: 4d6+9 slashing
      effects: [grappled, restrained]
      escape_dc: 19

- name: Roper
  size: Large
  type: monstrosity
  alignment: neutral evil
  ac: 20
  hp: 93 (11d10+33)
  speed: 10 ft, climb 10 ft
  strength: 18
  dexterity: 8
  constitution: 17
  intelligence: 7
  wisdom: 16
  charisma: 6
  cr: 5
  skills: Perception +6, Stealth +5
  senses: darkvision 60 ft, passive Perception 16
  traits:
    - {name: False Appearance}
    - {name: Grasping Tendrils}
    - {name: Spider Climb}
  actions:
    - {name: Multiattack, combines: [4 Tendril + Reel + Bite]}
    - {name: Bite, kind: melee, to_hit: 7, reach: 5, damage: 4d8+4 piercing}
    - name: Tendril
      kind: melee
      to_hit: 7
      reach: 50
      effects: [grappled, restrained]
      escape_dc: 15
    - {name: Reel}

- name: Rug of Smothering
  size: Large
  type: construct
  alignment: unaligned
  ac: 12
  hp: 33 (6d10)
  speed: 10 ft
  strength: 17
  dexterity: 14
  constitution: 10
  intelligence: 1
  wisdom: 3
  charisma: 1
  cr: 2
  immune: poison, psychic; blinded, charmed, blinded, frightened, paralyzed, petrified, poisoned
  senses: blindsight 60 ft (blind beyond this radius), passive Perception 6
  traits:
    - {name: Antimagic Susceptibility}
    - {name: Damage Transfer}
    - {name: False Appearance}
  actions:
    - name: Smother
      kind: melee
      to_hit: 5
      reach: 5
      effects: [grappled, restrained, blinded]
      escape_dc: 13

- name: Rust Monster
  size: Medium
  type: monstrosity
  alignment: unaligned
  ac: 14
  hp: 27 (5d8+5)
  speed: 40 ft
  strength: 13
  dexterity: 12
  constitution: 13
  intelligence: 2
  wisdom: 13
  charisma: 6
  cr: 1/2
  senses: darkvision 60 ft, passive Perception 11
  traits:
    - {name: Iron Scent}
    - {name: Rust Metal}
  actions:
    - {name: Bite, kind: melee, to_hit: 3, reach: 5, damage: 1d8+1 piercing}
    - {name: Antennae, range: 5, area: 1 ft cube, dc: 11, save: dex}

- name: Saber-Toothed Tiger
  size: Large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 52 (7d10+14)
  speed: 40 ft
  strength: 18
  dexterity: 14
  constitution: 15
  intelligence: 3
  wisdom: 12
  charisma: 8
  cr: 2
  skills: Perception +3, Stealth +6
  senses: passive Perception 13
  traits:
    - {name: Keen Smell}
    - {name: Pounce, dc: 14, save: str, effects: [prone]}
  actions:
    - {name: Bite, kind: melee, to_hit: 6, reach: 5, damage: 1d10+5 piercing}
    - {name: Claw, kind: melee, to_hit: 6, reach: 5, damage: 2d6+5 slashing}

- name: Sahuagin
  size: Medium
  type: humanoid (sahuagin)
  alignment: lawful evil
  ac: 12
  hp: 22 (4d8+4)
  speed: 30 ft, swim 40 ft
  strength: 13
  dexterity: 11
  constitution: 12
  intelligence: 12
  wisdom: 13
  charisma: 9
  cr: 1/2
  skills: Perception +5
  senses: darkvision 120 ft, passive Perception 15
  languages: Sahuagin
  traits:
    - {name: Blood Frenzy}
    - {name: Limited Amphibiousness}
    - {name: Shark Telepathy}
  actions:
    - {name: Multiattack, combines: [Bite + Claws or Spear]}
    - {name: Bite, kind: melee, to_hit: 3, reach: 5, damage: 1d4+1 piercing}
    - {name: Claws, kind: melee, to_hit: 3, reach: 5, damage: 1d4+1 slashing}
    - name: Spear
      kind: both
      to_hit: 3
      reach: 5
      range: 20/60
      damage: 1d6+1 piercing or 1d8+1 piercing two-handed

- name: Salamander
  size: Large
  type: elemental
  alignment: neutral evil
  ac: 15
  hp: 90 (12d10+24)
  speed: 30 ft
  strength: 18
  dexterity: 14
  constitution: 15
  intelligence: 11
  wisdom: 10
  charisma: 12
  cr: 5
  vulnerable: cold
  resistant: nonmagical weapons
  immune: fire
  senses: darkvision 60 ft, passive Perception 10
  languages: Ignan
  traits:
    - {name: Heated Body}
    - {name: Heated Weapons}
  actions:
    - {name: Multiattack, combines: [Spear + Tail]}
    - name: Spear
      kind: both
      to_hit: 7
      reach: 5
      range: 20/60
      damage: 2d6+4 piercing or 2d8+4 piercing two-handed plus 1d6 fire
    - name: Tail
      kind: melee
      to_hit: 7
      reach: 10
      damage: 2d6+4 bludgeoning plus 2d6 fire
      effects: [grappled, restrained]
      escape_dc: 14

- name: Satyr
  size: Medium
  type: fey
  alignment: chaotic neutral
  ac: 14
  hp: 31 (7d8)
  speed: 40 ft
  strength: 12
  dexterity: 16
  constitution: 11
  intelligence: 12
  wisdom: 10
  charisma: 14
  cr: 1/2
  skills: Perception +2, Performance +6, Stealth +5
  senses: passive Perception 12
  languages: Common, Elvish, Sylvan
  traits:
    - {name: Magic Resistance}
  actions:
    - {name: Ram, kind: melee, to_hit: 3, reach: 5, damage: 2d4+1 bludgeoning}
    - {name: Shortsword, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 piercing}
    - {name: Shortbow, kind: ranged, to_hit: 5, range: 80/320, damage: 1d6+3 piercing}

- name: Scorpion
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 11
  hp: 1 (1d4-1)
  speed: 10 ft
  strength: 2
  dexterity: 11
  constitution: 8
  intelligence: 1
  wisdom: 8
  charisma: 2
  cr: 0
  senses: blindsight 10 ft, passive Perception 9
  actions:
    - name: Sting
      kind: melee
      to_hit: 2
      reach: 5
      damage: 1 piercing
      dc: 9
      save: con
      save_damage: 1d8 poison
      half: yes

- name: Scout
  size: Medium
  type: humanoid (any race)
  alignment: any alignment
  ac: 13
  hp: 16 (3d8+3)
  speed: 30 ft
  strength: 11
  dexterity: 14
  constitution: 12
  intelligence: 11
  wisdom: 13
  charisma: 11
  cr: 1/2
  skills: Nature +4, Perception +5, Stealth +6, Survival +5
  senses: passive Perception 15
  languages: Common, GM's choice
  traits:
    - {name: Keen Hearing and Sight}
  actions:
    - {name: Multiattack, combines: [2 melee attacks, 2 ranged attacks]}
    - {name: Shortsword, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 piercing}
    - {name: Longbow, kind: ranged, to_hit: 4, range: 150/600, damage: 1d8+2 piercing}

- name: Sea Hag
  size: Medium
  type: fey
  alignment: chaotic evil
  ac: 14
  hp: 52 (7d8+21)
  speed: 30 ft, swim 40 ft
  strength: 16
  dexterity: 13
  constitution: 16
  intelligence: 12
  wisdom: 12
  charisma: 13
  cr: 2
  senses: darkvision 60 ft, passive Perception 11
  languages: Aquan, Common, Giant
  traits:
    - {name: Amphibious}
    - {name: Horrific Appearance, range: 30, dc: 11, save: wis, effects: [frightened]}
  actions:
    - {name: Claws, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing}
    - {name: Death Glare, range: 30, dc: 11, save: wis}
    - {name: Illusory Appearance}

- name: Sea Horse
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 11
  hp: 1 (1d4-1)
  speed: swim 20 ft
  strength: 1
  dexterity: 12
  constitution: 8
  intelligence: 1
  wisdom: 10
  charisma: 2
  cr: 0
  senses: passive Perception 10
  traits:
    - {name: Water Breathing}

- name: Shadow
  size: Medium
  type: undead
  alignment: chaotic evil
  ac: 12
  hp: 16 (3d8+3)
  speed: 40 ft
  strength: 6
  dexterity: 14
  constitution: 13
  intelligence: 6
  wisdom: 10
  charisma: 8
  cr: 1/2
  skills: Stealth +4
  vulnerable: radiant
  resistant: acid, cold, fire, lightning, thunder, nonmagical weapons
  immune: necrotic, poison; exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone,
    restrained
  senses: darkvision 60 ft, passive Perception 10
  traits:
    - {name: Amorphous}
    - {name: Shadow Stealth}
    - {name: Sunlight Weakness}
  actions:
    - {name: Strength Drain, kind: melee, to_hit: 4, reach: 5, damage: 2d6+2 necrotic}

- name: Shambling Mound
  size: Large
  type: plant
  alignment: unaligned
  ac: 15
  hp: 136 (16d10+48)
  speed: 20 ft, swim 20 ft
  strength: 18
  dexterity: 8
  constitution: 16
  intelligence: 5
  wisdom: 10
  charisma: 5
  cr: 5
  skills: Stealth +2
  resistant: cold, fire
  immune: lightning; blinded, blinded, exhaustion
  senses: blindsight 60 ft (blind beyond this radius), passive Perception 10
  traits:
    - {name: Lightning Absorption}
  actions:
    - {name: Multiattack, combines: [2 Slam]}
    - {name: Slam, kind: melee, to_hit: 7, reach: 5, damage: 2d8+4 bludgeoning}
    - {name: Engulf, dc: 14, save: con, effects: [blinded, restrained]}

- name: Shield Guardian
  size: Large
  type: construct
  alignment: unaligned
  ac: 17
  hp: 142 (15d10+60)
  speed: 30 ft
  strength: 18
  dexterity: 8
  constitution: 18
  intelligence: 7
  wisdom: 10
  charisma: 3
  cr: 7
  immune: poison; charmed, exhaustion, frightened, paralyzed, poisoned
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 10
  languages: GM's choice (cannot speak)
  traits:
    - {name: Bound}
    - {name: Regeneration}
    - {name: Spell Storing}
  actions:
    - {name: Multiattack, combines: [2 Fist]}
    - {name: Fist, kind: melee, to_hit: 7, reach: 5, damage: 2d6+4 bludgeoning}
  reactions:
    - {name: Shield}

- name: Shrieker
  size: Medium
  type: plant
  alignment: unaligned
  ac: 5
  hp: 13 (3d8)
  speed: 0 ft
  strength: 1
  dexterity: 1
  constitution: 10
  intelligence: 1
  wisdom: 3
  charisma: 1
  cr: 0
  immune: blinded, blinded, frightened
  senses: blindsight 30 ft (blind beyond this radius), passive Perception 6
  traits:
    - {name: False Appearance}
  reactions:
    - {name: Shriek}

- name: Silver Dragon Wyrmling
  size: Medium
  type: dragon
  alignment: lawful good
  ac: 17
  hp: 45 (6d8+18)
  speed: 30 ft, fly 60 ft
  strength: 19
  dexterity: 10
  constitution: 17
  intelligence: 12
  wisdom: 11
  charisma: 15
  cr: 2
  saves: Dex +2, Con +5, Wis +2, Cha +4
  skills: Perception +4, Stealth +2
  immune: cold
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 14
  languages: Draconic
  actions:
    - {name: Bite, kind: melee, to_hit: 6, reach: 5, damage: 1d10+4 piercing}
    - {shared: Cold Breath, area: 15 ft cone, dc: 13, save_damage: 4d8 cold}
    - {shared: Paralyzing Breath, area: 15 ft cone, dc: 13}

- name: Skeleton
  size: Medium
  type: undead
  alignment: lawful evil
  ac: 13
  hp: 13 (2d8+4)
  speed: 30 ft
  strength: 10
  dexterity: 14
  constitution: 15
  intelligence: 6
  wisdom: 8
  charisma: 5
  cr: 1/4
  vulnerable: bludgeoning
  immune: poison; poisoned, exhaustion
  senses: darkvision 60 ft, passive Perception 9
  languages: as in life (cannot speak)
  actions:
    - {name: Shortsword, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 piercing}
    - {name: Shortbow, kind: ranged, to_hit: 4, range: 80/320, damage: 1d6+2 piercing}

- name: Solar
  size: Large
  type: celestial
  alignment: lawful good
  ac: 21
  hp: 243 (18d10+144)
  speed: 50 ft, fly 150 ft
  strength: 26
  dexterity: 22
  constitution: 26
  intelligence: 25
  wisdom: 25
  charisma: 30
  cr: 21
  saves: Int +14, Wis +14, Cha +17
  skills: Perception +14
  resistant: radiant, nonmagical weapons
  immune: necrotic, poison; charmed, exhaustion, frightened, poisoned
  senses: truesight 120 ft, passive Perception 24
  languages: all, telepathy 120 ft
  spell_dc: 25
  legendary_uses: 3
  spells:
    - Detect Evil and Good (at will)
    - Invisibility (at will, self only)
    - Blade Barrier (3/day)
    - Dispel Evil and Good (3/day)
    - Resurrection (3/day)
    - Commune (1/day)
    - Control Weather (1/day)
  traits:
    - {name: Angelic Weapons}
    - {name: Divine Awareness}
    - {name: Innate Spellcasting}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Greatsword]}
    - {name: Greatsword, kind: melee, to_hit: 15, reach: 5, damage: 4d6+8 slashing plus 6d8 radiant}
    - name: Slaying Longbow
      kind: ranged
      to_hit: 13
      range: 150/600
      damage: 2d8+6 piercing plus 6d8 radiant
      dc: 15
      save: con
    - {name: Flying Sword}
    - {name: Healing Touch, uses: 4/day}
  legendary_actions:
    - {name: Teleport}
    - name: Searing Burst
      cost: 2
      area: 10 ft radius
      dc: 23
      save: dex
      save_damage: 4d6 fire plus 4d6 radiant
      half: yes
    - {name: Blinding Gaze, cost: 3, range: 30, dc: 15, save: con, effects: [blinded]}

- name: Specter
  size: Medium
  type: undead
  alignment: chaotic evil
  ac: 12
  hp: 22 (5d8)
  speed: 0 ft, fly 50 ft, hover
  strength: 1
  dexterity: 14
  constitution: 11
  intelligence: 10
  wisdom: 10
  charisma: 11
  cr: 1
  resistant: acid, cold, fire, lightning, thunder, nonmagical weapons
  immune: necrotic, poison; charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone,
    restrained, unconscious
  senses: darkvision 60 ft, passive Perception 10
  languages: as in life (cannot speak)
  traits:
    - {name: Incorporeal Movement}
    - {name: Sunlight Sensitivity}
  actions:
    - name: Life Drain
      kind: melee
      spell: yes
      to_hit: 4
      reach: 5
      damage: 3d6 necrotic
      dc: 10
      save: con

- name: Spider
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 12
  hp: 1 (1d4-1)
  speed: 20 ft, climb 20 ft
  strength: 2
  dexterity: 14
  constitution: 8
  intelligence: 1
  wisdom: 10
  charisma: 2
  cr: 0
  skills: Stealth +4
  senses: darkvision 30 ft, passive Perception 12
  traits:
    - {name: Spider Climb}
    - {name: Web Sense}
    - {name: Web Walker}
  actions:
    - name: Bite
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1 piercing
      dc: 9
      save: con
      save_damage: 1d4 poison

- name: Spirit Naga
  size: Large
  type: monstrosity
  alignment: chaotic evil
  ac: 15
  hp: 75 (10d10+20)
  speed: 40 ft
  strength: 18
  dexterity: 17
  constitution: 14
  intelligence: 16
  wisdom: 15
  charisma: 16
  cr: 8
  saves: Dex +6, Con +5, Wis +5, Cha +6
  immune: poison; charmed, poisoned
  senses: darkvision 60 ft, passive Perception 12
  languages: Abyssal, Common
  spell_dc: 14
  spell_attack: 6
  caster_level: 10
  spell_slots: [4, 3, 3, 3, 2]
  spells:
    - Mage Hand
    - Minor Illusion
    - Ray of Frost
    - Charm Person
    - Detect Magic
    - Sleep
    - Detect Thoughts
    - Hold Person
    - Lightning Bolt
    - Water Breathing
    - Blight
    - Dimension Door
    - Dominate Person
  traits:
    - {name: Rejuvenation}
    - {name: Spellcasting}
  actions:
    - name: Bite
      kind: melee
      to_hit: 7
      reach: 10
      damage: 1d6+4 piercing
      dc: 13
      save: con
      save_damage: 7d8 poison
      half: yes

- name: Sprite
  size: Tiny
  type: fey
  alignment: neutral good
  ac: 15
  hp: 2 (1d4)
  speed: 10 ft, fly 40 ft
  strength: 3
  dexterity: 18
  constitution: 10
  intelligence: 14
  wisdom: 13
  charisma: 11
  cr: 1/4
  skills: Perception +3, Stealth +8
  senses: passive Perception 13
  languages: Common, Elvish, Sylvan
  actions:
    - {name: Longsword, kind: melee, to_hit: 2, reach: 5, damage: 1 slashing}
    - name: Shortbow
      kind: ranged
      to_hit: 6
      range: 40/160
      damage: 1 piercing
      dc: 10
      save: con
      effects: [poisoned, unconscious]
    - {name: Heart Sight, dc: 10, save: cha}
    - {name: Invisibility}

- name: Spy
  size: Medium
  type: humanoid (any race)
  alignment: any alignment
  ac: 12
  hp: 27 (6d8)
  speed: 30 ft
  strength: 10
  dexterity: 15
  constitution: 10
  intelligence: 12
  wisdom: 14
  charisma: 16
  cr: 1
  skills: Deception +5, Insight +4, Investigation +5, Perception +6, Persuasion +5, Stealth +4
  senses: passive Perception 16
  languages: GM's choice
  traits:
    - {name: Cunning Action}
    - {name: Sneak Attack, uses: 1/turn}
  actions:
    - {name: Multiattack, combines: [2 melee attacks]}
    - {name: Shortsword, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 piercing}
    - {name: Hand Crossbow, kind: ranged, to_hit: 4, range: 30/120, damage: 1d6+2 piercing}

- name: Steam Mephit
  size: Small
  type: elemental
  alignment: neutral evil
  ac: 10
  hp: 21 (6d6)
  speed: 30 ft, fly 30 ft
  strength: 5
  dexterity: 11
  constitution: 10
  intelligence: 11
  wisdom: 10
  charisma: 12
  cr: 1/4
  immune: fire, poison; poisoned
  senses: darkvision 60 ft, passive Perception 10
  languages: Aquan, Ignan
  spells:
    - Blur (1/day)
  traits:
    - {name: Death Burst, area: 5 ft radius, dc: 10, save: dex, save_damage: 1d8 fire}
    - {name: Innate Spellcasting}
  actions:
    - {name: Claws, kind: melee, to_hit: 2, reach: 5, damage: 1d4 slashing plus 1d4 fire}
    - name: Steam Breath
      recharge: 6
      area: 15 ft cone
      dc: 10
      save: dex
      save_damage: 1d8 fire
      half: yes

- name: Stirge
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 14
  hp: 2 (1d4)
  speed: 10 ft, fly 40 ft
  strength: 4
  dexterity: 16
  constitution: 11
  intelligence: 2
  wisdom: 8
  charisma: 6
  cr: 1/8
  senses: darkvision 60 ft, passive Perception 9
  actions:
    - {name: Blood Drain, kind: melee, to_hit: 5, reach: 5, damage: 1d4+3 piercing}

- name: Stone Giant
  size: Huge
  type: giant
  alignment: neutral
  ac: 17
  hp: 126 (11d12+55)
  speed: 40 ft
  strength: 23
  dexterity: 15
  constitution: 20
  intelligence: 10
  wisdom: 12
  charisma: 9
  cr: 7
  saves: Dex +5, Con +8, Wis +4
  skills: Athletics +12, Perception +4
  senses: darkvision 60 ft, passive Perception 14
  languages: Giant
  traits:
    - {name: Stone Camouflage}
  actions:
    - {name: Multiattack, combines: [2 Greatclub]}
    - {name: Greatclub, kind: melee, to_hit: 9, reach: 15, damage: 3d8+6 bludgeoning}
    - name: Rock
      kind: ranged
      to_hit: 9
      range: 60/240
      damage: 4d10+6 bludgeoning
      dc: 17
      save: str
      effects: [prone]
  reactions:
    - {name: Rock Catching, dc: 10, save: dex}

- name: Stone Golem
  size: Large
  type: construct
  alignment: unaligned
  ac: 17
  hp: 178 (17d10+85)
  speed: 30 ft
  strength: 22
  dexterity: 9
  constitution: 20
  intelligence: 3
  wisdom: 11
  charisma: 1
  cr: 10
  immune: poison, psychic, nonmagical weapons unless adamantine; charmed, exhaustion, frightened,
    paralyzed, petrified, poisoned
  senses: darkvision 120 ft, passive Perception 10
  languages: its maker's (cannot speak)
  traits:
    - {name: Immutable Form}
    - {name: Magic Resistance}
    - {name: Magic Weapons}
  actions:
    - {name: Multiattack, combines: [2 Slam]}
    - {name: Slam, kind: melee, to_hit: 10, reach: 5, damage: 3d8+6 bludgeoning}
    - {name: Slow, recharge: 5, range: 10, dc: 17, save: wis}

- name: Storm Giant
  size: Huge
  type: giant
  alignment: chaotic good
  ac: 16
  hp: 230 (20d12+100)
  speed: 50 ft, swim 50 ft
  strength: 29
  dexterity: 14
  constitution: 20
  intelligence: 16
  wisdom: 18
  charisma: 18
  cr: 13
  saves: Str +14, Con +10, Wis +9, Cha +9
  skills: Arcana +8, Athletics +14, History +8, Perception +9
  resistant: cold
  immune: lightning, thunder
  senses: passive Perception 19
  languages: Common, Giant
  spell_dc: 17
  spells:
    - Detect Magic (at will)
    - Feather Fall (at will)
    - Levitate (at will)
    - Light
    - Control Weather (3/day)
    - Water Breathing (3/day)
  traits:
    - {name: Amphibious}
    - {name: Innate Spellcasting}
  actions:
    - {name: Multiattack, combines: [2 Greatsword]}
    - {name: Greatsword, kind: melee, to_hit: 14, reach: 10, damage: 6d6+9 slashing}
    - {name: Rock, kind: ranged, to_hit: 14, range: 60/240, damage: 4d12+9 bludgeoning}
    - name: Lightning Strike
      recharge: 5
      range: 500
      area: 10 ft radius
      dc: 17
      save: dex
      save_damage: 12d8 lightning
      half: yes

- name: Succubus/Incubus
  size: Medium
  type: fiend (shapechanger)
  alignment: neutral evil
  ac: 15
  hp: 66 (12d8+12)
  speed: 30 ft, fly 60 ft
  strength: 8
  dexterity: 17
  constitution: 13
  intelligence: 15
  wisdom: 12
  charisma: 20
  cr: 4
  skills: Deception +9, Insight +5, Perception +5, Persuasion +9, Stealth +7
  resistant: cold, fire, lightning, poison, nonmagical weapons
  senses: darkvision 60 ft, passive Perception 15
  languages: Abyssal, Common, Infernal, telepathy 60 ft
  traits:
    - {name: Telepathic Bond}
    - {name: Shapechanger}
  actions:
    - {name: Claw (Fiend Form Only), kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 slashing}
    - {name: Charm, range: 30, dc: 15, save: wis, effects: [charmed]}
    - {name: Draining Kiss, dc: 15, save: con, save_damage: 5d10+5 psychic, half: yes}
    - {name: Etherealness}

- name: Swarm of Bats
  size: Medium
  type: swarm of Tiny beasts
  alignment: unaligned
  ac: 12
  hp: 22 (5d8)
  speed: 0 ft, fly 30 ft
  strength: 5
  dexterity: 15
  constitution: 10
  intelligence: 2
  wisdom: 12
  charisma: 4
  cr: 1/4
  resistant: bludgeoning, piercing, slashing
  immune: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  senses: blindsight 60 ft, passive Perception 11
  traits:
    - {name: Echolocation}
    - {name: Keen Hearing}
    - {name: Swarm}
  actions:
    - {name: Bites, kind: melee, to_hit: 4, damage: 2d4 piercing or 1d4 piercing at half HP}

- name: Swarm of Beetles
  size: Medium
  type: swarm of Tiny beasts
  alignment: unaligned
  ac: 12
  hp: 22 (5d8)
  speed: 20 ft, burrow 5 ft, climb 20 ft
  strength: 3
  dexterity: 13
  constitution: 10
  intelligence: 1
  wisdom: 7
  charisma: 1
  cr: 1/2
  resistant: bludgeoning, piercing, slashing
  immune: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  senses: blindsight 10 ft, passive Perception 8
  traits:
    - {name: Swarm}
  actions:
    - {name: Bites, kind: melee, to_hit: 3, damage: 4d4 piercing or 2d4 piercing at half HP}

- name: Swarm of Centipedes
  size: Medium
  type: swarm of Tiny beasts
  alignment: unaligned
  ac: 12
  hp: 22 (5d8)
  speed: 20 ft, climb 20 ft
  strength: 3
  dexterity: 13
  constitution: 10
  intelligence: 1
  wisdom: 7
  charisma: 1
  cr: 1/2
  resistant: bludgeoning, piercing, slashing
  immune: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  senses: blindsight 10 ft, passive Perception 8
  traits:
    - {name: Swarm}
  actions:
    - name: Bites
      kind: melee
      to_hit: 3
      damage: 4d4 piercing or 2d4 piercing at half HP
      effects: [paralyzed]

- name: Swarm of Insects
  size: Medium
  type: swarm of Tiny beasts
  alignment: unaligned
  ac: 12
  hp: 22 (5d8)
  speed: 20 ft, climb 20 ft
  strength: 3
  dexterity: 13
  constitution: 10
  intelligence: 1
  wisdom: 7
  charisma: 1
  cr: 1/2
  resistant: bludgeoning, piercing, slashing
  immune: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  senses: blindsight 10 ft, passive Perception 8
  traits:
    - {name: Swarm}
  actions:
    - {name: Bites, kind: melee, to_hit: 3, damage: 4d4 piercing or 2d4 piercing at half HP}

- name: Swarm of Poisonous Snakes
  size: Medium
  type: swarm of Tiny beasts
  alignment: unaligned
  ac: 14
  hp: 36 (8d8)
  speed: 30 ft, swim 30 ft
  strength: 8
  dexterity: 18
  constitution: 11
  intelligence: 1
  wisdom: 10
  charisma: 3
  cr: 2
  resistant: bludgeoning, piercing, slashing
  immune: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  senses: blindsight 10 ft, passive Perception 10
  traits:
    - {name: Swarm}
  actions:
    - name: Bites
      kind: melee
      to_hit: 6
      damage: 2d6 piercing or 1d6 piercing at half HP
      dc: 10
      save: con
      save_damage: 4d6 poison
      half: yes

- name: Swarm of Quippers
  size: Medium
  type: swarm of Tiny beasts
  alignment: unaligned
  ac: 13
  hp: 28 (8d8-8)
  speed: 0 ft, swim 40 ft
  strength: 13
  dexterity: 16
  constitution: 9
  intelligence: 1
  wisdom: 7
  charisma: 2
  cr: 1
  resistant: bludgeoning, piercing, slashing
  immune: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  senses: darkvision 60 ft, passive Perception 8
  traits:
    - {name: Blood Frenzy}
    - {name: Swarm}
    - {name: Water Breathing}
  actions:
    - {name: Bites, kind: melee, to_hit: 5, damage: 4d6 piercing or 2d6 piercing at half HP}

- name: Swarm of Rats
  size: Medium
  type: swarm of Tiny beasts
  alignment: unaligned
  ac: 10
  hp: 24 (7d8-7)
  speed: 30 ft
  strength: 9
  dexterity: 11
  constitution: 9
  intelligence: 2
  wisdom: 10
  charisma: 3
  cr: 1/4
  resistant: bludgeoning, piercing, slashing
  immune: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  senses: darkvision 30 ft, passive Perception 10
  traits:
    - {name: Keen Smell}
    - {name: Swarm}
  actions:
    - {name: Bites, kind: melee, to_hit: 2, damage: 2d6 piercing or 1d6 piercing at half HP}

- name: Swarm of Ravens
  size: Medium
  type: swarm of Tiny beasts
  alignment: unaligned
  ac: 12
  hp: 24 (7d8-7)
  speed: 10 ft, fly 50 ft
  strength: 6
  dexterity: 14
  constitution: 8
  intelligence: 3
  wisdom: 12
  charisma: 6
  cr: 1/4
  resistant: bludgeoning, piercing, slashing
  immune: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  senses: passive Perception 15
  traits:
    - {name: Swarm}
  actions:
    - name: Beaks
      kind: melee
      to_hit: 4
      reach: 5
      damage: 2d6 piercing or 1d6 piercing at half HP

- name: Swarm of Spiders
  size: Medium
  type: swarm of Tiny beasts
  alignment: unaligned
  ac: 12
  hp: 22 (5d8)
  speed: 20 ft, climb 20 ft
  strength: 3
  dexterity: 13
  constitution: 10
  intelligence: 1
  wisdom: 7
  charisma: 1
  cr: 1/2
  resistant: bludgeoning, piercing, slashing
  immune: charmed, frightened, paralyzed, petrified, prone, restrained, stunned
  senses: blindsight 10 ft, passive Perception 8
  traits:
    - {name: Swarm}
    - {name: Spider Climb}
    - {name: Web Sense}
    - {name: Web Walker}
  actions:
    - {name: Bites, kind: melee, to_hit: 3, damage: 4d4 piercing or 2d4 piercing at half HP}

- name: Swarm of Wasps
  size: Medium
  type: swarm of Tiny beasts
  alignment: unaligned
  ac: 12
  hp: 22 (5d8)
  speed: 5 ft, fly 30 ft
  strength: 3
  dexterity: 13
  constitution: 10
  intelligence: 1
  wisdom: 7
  charisma: 1
  cr: 1/2
  resistant: bludgeoning, piercing, slashing
  immune: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  senses: blindsight 10 ft, passive Perception 8
  traits:
    - {name: Swarm}
  actions:
    - {name: Bites, kind: melee, to_hit: 3, damage: 4d4 piercing or 2d4 piercing at half HP}

- name: Tarrasque
  size: Gargantuan
  type: monstrosity (titan)
  alignment: unaligned
  ac: 25
  hp: 676 (33d20+330)
  speed: 40 ft
  strength: 30
  dexterity: 11
  constitution: 30
  intelligence: 3
  wisdom: 11
  charisma: 11
  cr: 30
  saves: Int +5, Wis +9, Cha +9
  immune: fire, poison, nonmagical weapons; charmed, frightened, paralyzed, poisoned
  senses: blindsight 120 ft, passive Perception 10
  legendary_uses: 3
  traits:
    - {name: Legendary Resistance, uses: 3/day}
    - {name: Magic Resistance}
    - {name: Reflective Carapace}
    - {name: Siege Monster}
  actions:
    - name: Multiattack
      combines: ["Frightful Presence, then Bite + 2 Claw + Horns + Tail, one may be Swallow instead
        of Bite"]
    - name: Bite
      kind: melee
      to_hit: 19
      reach: 10
      damage: 4d12+10 piercing
      effects: [grappled, restrained]
      escape_dc: 20
    - {name: Claw, kind: melee, to_hit: 19, reach: 15, damage: 4d8+10 slashing}
    - {name: Horns, kind: melee, to_hit: 19, reach: 10, damage: 4d10+10 piercing}
    - name: Tail
      kind: melee
      to_hit: 19
      reach: 20
      damage: 4d6+10 bludgeoning
      dc: 20
      save: str
      effects: [prone]
    - {name: Frightful Presence, area: 120 ft radius, dc: 17, save: wis, effects: [frightened]}
    - {name: Swallow, effects: [blinded, restrained]}
  legendary_actions:
    - {name: Attack}
    - {name: Move}
    - {name: Chomp, cost: 2}

- name: Thug
  size: Medium
  type: humanoid (any race)
  alignment: any non-good alignment
  ac: 11
  hp: 32 (5d8+10)
  speed: 30 ft
  strength: 15
  dexterity: 11
  constitution: 14
  intelligence: 10
  wisdom: 10
  charisma: 11
  cr: 1/2
  skills: Intimidation +2
  senses: passive Perception 10
  languages: Common, GM's choice
  traits:
    - {name: Pack Tactics}
  actions:
    - {name: Multiattack, combines: [2 melee attacks]}
    - {name: Mace, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 bludgeoning}
    - {name: Heavy Crossbow, kind: ranged, to_hit: 2, range: 100/400, damage: 1d10 piercing}

- name: Tiger
  size: Large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 37 (5d10+10)
  speed: 40 ft
  strength: 17
  dexterity: 15
  constitution: 14
  intelligence: 3
  wisdom: 12
  charisma: 8
  cr: 1
  skills: Perception +3, Stealth +6
  senses: darkvision 60 ft, passive Perception 13
  traits:
    - {name: Keen Smell}
    - {name: Pounce, dc: 13, save: str, effects: [prone]}
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d10+3 piercing}
    - {name: Claw, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 slashing}

- name: Treant
  size: Huge
  type: plant
  alignment: chaotic good
  ac: 16
  hp: 138 (12d12+60)
  speed: 30 ft
  strength: 23
  dexterity: 8
  constitution: 21
  intelligence: 12
  wisdom: 16
  charisma: 12
  cr: 9
  vulnerable: fire
  resistant: bludgeoning, piercing
  senses: passive Perception 13
  languages: Common, Druidic, Elvish, Sylvan
  traits:
    - {name: False Appearance}
    - {name: Siege Monster}
  actions:
    - {name: Multiattack, combines: [2 Slam]}
    - {name: Slam, kind: melee, to_hit: 10, reach: 5, damage: 3d6+6 bludgeoning}
    - {name: Rock, kind: ranged, to_hit: 10, range: 60/180, damage: 4d10+6 bludgeoning}
    - {name: Animate Trees, uses: 1/day}

- name: Tribal Warrior
  size: Medium
  type: humanoid (any race)
  alignment: any alignment
  ac: 12
  hp: 11 (2d8+2)
  speed: 30 ft
  strength: 13
  dexterity: 11
  constitution: 12
  intelligence: 8
  wisdom: 11
  charisma: 8
  cr: 1/8
  senses: passive Perception 10
  languages: GM's choice
  traits:
    - {name: Pack Tactics}
  actions:
    - name: Spear
      kind: both
      to_hit: 3
      reach: 5
      range: 20/60
      damage: 1d6+1 piercing or 1d8+1 piercing two-handed

- name: Triceratops
  size: Huge
  type: beast
  alignment: unaligned
  ac: 13
  hp: 95 (10d12+30)
  speed: 50 ft
  strength: 22
  dexterity: 9
  constitution: 17
  intelligence: 2
  wisdom: 11
  charisma: 5
  cr: 5
  senses: passive Perception 10
  traits:
    - {name: Trampling Charge, dc: 13, save: str, effects: [prone]}
  actions:
    - {name: Gore, kind: melee, to_hit: 9, reach: 5, damage: 4d8+6 piercing}
    - {name: Stomp, kind: melee, to_hit: 9, reach: 5, damage: 3d10+6 bludgeoning}

- name: Troll
  size: Large
  type: giant
  alignment: chaotic evil
  ac: 15
  hp: 84 (8d10+40)
  speed: 30 ft
  strength: 18
  dexterity: 13
  constitution: 20
  intelligence: 7
  wisdom: 9
  charisma: 7
  cr: 5
  skills: Perception +2
  senses: darkvision 60 ft, passive Perception 12
  languages: Giant
  traits:
    - {name: Keen Smell}
    - {name: Regeneration}
  actions:
    - {name: Multiattack, combines: [Bite + 2 Claw]}
    - {name: Bite, kind: melee, to_hit: 7, reach: 5, damage: 1d6+4 piercing}
    - {name: Claw, kind: melee, to_hit: 7, reach: 5, damage: 2d6+4 slashing}

- name: Tyrannosaurus Rex
  size: Huge
  type: beast
  alignment: unaligned
  ac: 13
  hp: 136 (13d12+52)
  speed: 50 ft
  strength: 25
  dexterity: 10
  constitution: 19
  intelligence: 2
  wisdom: 12
  charisma: 9
  cr: 8
  skills: Perception +4
  senses: passive Perception 14
  actions:
    - {name: Multiattack, combines: [Bite + Tail]}
    - name: Bite
      kind: melee
      to_hit: 10
      reach: 10
      damage: 4d12+7 piercing
      effects: [grappled, restrained]
      up_to: Medium
      escape_dc: 17
    - {name: Tail, kind: melee, to_hit: 10, reach: 10, damage: 3d8+7 bludgeoning}

- name: Unicorn
  size: Large
  type: celestial
  alignment: lawful good
  ac: 12
  hp: 67 (9d10+18)
  speed: 50 ft
  strength: 18
  dexterity: 14
  constitution: 15
  intelligence: 11
  wisdom: 17
  charisma: 16
  cr: 5
  immune: poison; charmed, paralyzed, poisoned
  senses: darkvision 60 ft, passive Perception 13
  languages: Celestial, Elvish, Sylvan, telepathy 60 ft
  spell_dc: 14
  legendary_uses: 3
  spells:
    - Detect Evil and Good (at will)
    - Druidcraft
    - Pass Without Trace (at will)
    - Calm Emotions (1/day)
    - Dispel Evil and Good (1/day)
    - Entangle (1/day)
  traits:
    - {name: Charge, dc: 15, save: str, effects: [prone]}
    - {name: Innate Spellcasting}
    - {name: Magic Resistance}
    - {name: Magic Weapons}
  actions:
    - {name: Multiattack, combines: [Hooves + Horn]}
    - {name: Hooves, kind: melee, to_hit: 7, reach: 5, damage: 2d6+4 bludgeoning}
    - {name: Horn, kind: melee, to_hit: 7, reach: 5, damage: 1d8+4 piercing}
    - {name: Healing Touch, uses: 3/day}
    - {name: Teleport, uses: 1/day}
  legendary_actions:
    - {name: Hooves}
    - {name: Shimmering Shield, cost: 2}
    - {name: Heal Self, cost: 3}

- name: Vampire Spawn
  size: Medium
  type: undead
  alignment: neutral evil
  ac: 15
  hp: 82 (11d8+33)
  speed: 30 ft
  strength: 16
  dexterity: 16
  constitution: 16
  intelligence: 11
  wisdom: 10
  charisma: 12
  cr: 5
  saves: Dex +6, Wis +3
  skills: Perception +3, Stealth +6
  resistant: necrotic, nonmagical weapons
  senses: darkvision 60 ft, passive Perception 13
  languages: as in life
  traits:
    - {name: Regeneration}
    - {name: Spider Climb}
    - {name: Vampire Weaknesses}
  actions:
    - {name: Multiattack, combines: ["2 Claws, one may be Bite"]}
    - {name: Bite, kind: melee, to_hit: 6, reach: 5, damage: 1d6+3 piercing plus 2d6 necrotic}
    - {name: Claws, kind: melee, to_hit: 6, reach: 5, damage: 2d4+3 slashing, escape_dc: 13}

- name: Vampire, Bat Form
  size: Medium
  type: undead (shapechanger)
  alignment: lawful evil
  ac: 16
  hp: 144 (17d8+68)
  speed: 5 ft, fly 30 ft
  strength: 18
  dexterity: 18
  constitution: 18
  intelligence: 17
  wisdom: 15
  charisma: 18
  cr: 13
  saves: Dex +9, Wis +7, Cha +9
  skills: Perception +7, Stealth +9
  resistant: necrotic, nonmagical weapons
  senses: darkvision 120 ft, passive Perception 17
  languages: as in life
  legendary_uses: 3
  traits:
    - {name: Shapechanger}
    - {name: Legendary Resistance, uses: 3/day}
    - {name: Misty Escape}
    - {name: Regeneration}
    - {name: Spider Climb}
    - {name: Vampire Weaknesses}
  actions:
    - {name: Bite, kind: melee, to_hit: 9, reach: 5, damage: 1d6+4 piercing plus 3d6 necrotic}
    - {name: Charm, range: 30, dc: 17, save: wis, effects: [charmed]}
    - {name: Children of the Night, uses: 1/day}
  legendary_actions:
    - {name: Move}
    - {name: Unarmed Strike}
    - {name: Bite, cost: 2}

- name: Vampire, Mist Form
  size: Medium
  type: undead (shapechanger)
  alignment: lawful evil
  ac: 16
  hp: 144 (17d8+68)
  speed: fly 20 ft
  strength: 18
  dexterity: 18
  constitution: 18
  intelligence: 17
  wisdom: 15
  charisma: 18
  cr: 13
  saves: Dex +9, Wis +7, Cha +9
  skills: Perception +7, Stealth +9
  resistant: necrotic, nonmagical weapons
  senses: darkvision 120 ft, passive Perception 17
  languages: as in life
  legendary_uses: 3
  traits:
    - {name: Shapechanger}
    - {name: Legendary Resistance, uses: 3/day}
    - {name: Misty Escape}
    - {name: Regeneration}
    - {name: Spider Climb}
    - {name: Vampire Weaknesses}
  legendary_actions:
    - {name: Move}
    - {name: Unarmed Strike}
    - {name: Bite, cost: 2}

- name: Vampire, Vampire Form
  size: Medium
  type: undead (shapechanger)
  alignment: lawful evil
  ac: 16
  hp: 144 (17d8+68)
  speed: 30 ft
  strength: 18
  dexterity: 18
  constitution: 18
  intelligence: 17
  wisdom: 15
  charisma: 18
  cr: 13
  saves: Dex +9, Wis +7, Cha +9
  skills: Perception +7, Stealth +9
  resistant: necrotic, nonmagical weapons
  senses: darkvision 120 ft, passive Perception 17
  languages: as in life
  legendary_uses: 3
  traits:
    - {name: Shapechanger}
    - {name: Legendary Resistance, uses: 3/day}
    - {name: Misty Escape}
    - {name: Regeneration}
    - {name: Spider Climb}
    - {name: Vampire Weaknesses}
  actions:
    - {name: Multiattack, combines: ["2 Unarmed Strike, one may be Bite"]}
    - name: Unarmed Strike
      kind: melee
      to_hit: 9
      reach: 5
      damage: 1d8+4 bludgeoning
      escape_dc: 18
    - {name: Bite, kind: melee, to_hit: 9, reach: 5, damage: 1d6+4 piercing plus 3d6 necrotic}
    - {name: Charm, range: 30, dc: 17, save: wis, effects: [charmed]}
    - {name: Children of the Night, uses: 1/day}
  legendary_actions:
    - {name: Move}
    - {name: Unarmed Strike}
    - {name: Bite, cost: 2}

- name: Veteran
  size: Medium
  type: humanoid (any race)
  alignment: any alignment
  ac: 17
  hp: 58 (9d8+18)
  speed: 30 ft
  strength: 16
  dexterity: 13
  constitution: 14
  intelligence: 10
  wisdom: 11
  charisma: 10
  cr: 3
  skills: Athletics +5, Perception +2
  senses: passive Perception 12
  languages: Common, GM's choice
  actions:
    - {name: Multiattack, combines: [2 Longsword + Shortsword]}
    - name: Longsword
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d8+3 slashing or 1d10+3 slashing two-handed
    - {name: Shortsword, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 piercing}
    - {name: Heavy Crossbow, kind: ranged, to_hit: 3, range: 100/400, damage: 1d10+1 piercing}

- name: Violet Fungus
  size: Medium
  type: plant
  alignment: unaligned
  ac: 5
  hp: 18 (4d8)
  speed: 5 ft
  strength: 3
  dexterity: 1
  constitution: 10
  intelligence: 1
  wisdom: 3
  charisma: 1
  cr: 1/4
  immune: blinded, blinded, frightened
  senses: blindsight 30 ft (blind beyond this radius), passive Perception 6
  traits:
    - {name: False Appearance}
  actions:
    - {name: Multiattack, combines: [1d4 Rotting Touch]}
    - {name: Rotting Touch, kind: melee, to_hit: 2, reach: 10, damage: 1d8 necrotic}

- name: Vrock
  size: Large
  type: fiend (demon)
  alignment: chaotic evil
  ac: 15
  hp: 104 (11d10+44)
  speed: 40 ft, fly 60 ft
  strength: 17
  dexterity: 15
  constitution: 18
  intelligence: 8
  wisdom: 13
  charisma: 8
  cr: 6
  saves: Dex +5, Wis +4, Cha +2
  resistant: cold, fire, lightning, nonmagical weapons
  immune: poison; poisoned
  senses: darkvision 120 ft, passive Perception 11
  languages: Abyssal, telepathy 120 ft
  traits:
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [Beak + Talons]}
    - {name: Beak, kind: melee, to_hit: 6, reach: 5, damage: 2d6+3 piercing}
    - {name: Talons, kind: melee, to_hit: 6, reach: 5, damage: 2d10+3 slashing}
    - {name: Spores, recharge: 6, area: 15 ft radius, dc: 14, save: con, effects: [poisoned]}
    - name: Stunning Screech
      uses: 1/day
      area: 20 ft radius
      dc: 14
      save: con
      effects: [stunned]

- name: Vulture
  size: Medium
  type: beast
  alignment: unaligned
  ac: 10
  hp: 5 (1d8+1)
  speed: 10 ft, fly 50 ft
  strength: 7
  dexterity: 10
  constitution: 13
  intelligence: 2
  wisdom: 12
  charisma: 4
  cr: 0
  skills: Perception +3
  senses: passive Perception 13
  traits:
    - {name: Keen Sight and Smell}
    - {name: Pack Tactics}
  actions:
    - {name: Beak, kind: melee, to_hit: 2, reach: 5, damage: 1d4 piercing}

- name: Warhorse
  size: Large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 19 (3d10+3)
  speed: 60 ft
  strength: 18
  dexterity: 12
  constitution: 13
  intelligence: 2
  wisdom: 12
  charisma: 7
  cr: 1/2
  senses: passive Perception 11
  traits:
    - {name: Trampling Charge, dc: 14, save: str, effects: [prone]}
  actions:
    - {name: Hooves, kind: melee, to_hit: 6, reach: 5, damage: 2d6+4 bludgeoning}

- name: Warhorse Skeleton
  size: Large
  type: undead
  alignment: lawful evil
  ac: 13
  hp: 22 (3d10+6)
  speed: 60 ft
  strength: 18
  dexterity: 12
  constitution: 15
  intelligence: 2
  wisdom: 8
  charisma: 5
  cr: 1/2
  vulnerable: bludgeoning
  immune: poison; exhaustion, poisoned
  senses: darkvision 60 ft, passive Perception 9
  actions:
    - {name: Hooves, kind: melee, to_hit: 6, reach: 5, damage: 2d6+4 bludgeoning}

- name: Water Elemental
  size: Large
  type: elemental
  alignment: neutral
  ac: 14
  hp: 114 (12d10+48)
  speed: 30 ft, swim 90 ft
  strength: 18
  dexterity: 14
  constitution: 18
  intelligence: 5
  wisdom: 10
  charisma: 8
  cr: 5
  resistant: acid, nonmagical weapons
  immune: poison; exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained,
    unconscious
  senses: darkvision 60 ft, passive Perception 10
  languages: Aquan
  traits:
    - {name: Water Form}
    - {name: Freeze}
  actions:
    - {name: Multiattack, combines: [2 Slam]}
    - {name: Slam, kind: melee, to_hit: 7, reach: 5, damage: 2d8+4 bludgeoning}
    - name: Whelm
      recharge: 4
      dc: 15
      save: str
      save_damage: 2d8+4 bludgeoning
      effects: [grappled, restrained]
      escape_dc: 14

- name: Weasel
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 13
  hp: 1 (1d4-1)
  speed: 30 ft
  strength: 3
  dexterity: 16
  constitution: 8
  intelligence: 2
  wisdom: 12
  charisma: 3
  cr: 0
  skills: Perception +3, Stealth +5
  senses: passive Perception 13
  traits:
    - {name: Keen Hearing and Smell}
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1 piercing}

- name: Werebear, Bear Form
  size: Medium
  type: humanoid (human)
  alignment: neutral good
  ac: 11
  hp: 135 (18d8+54)
  speed: 40 ft, climb 30 ft
  strength: 19
  dexterity: 10
  constitution: 17
  intelligence: 11
  wisdom: 12
  charisma: 12
  cr: 5
  skills: Perception +7
  immune: nonmagical weapons unless silvered
  senses: passive Perception 17
  traits:
    - {name: Shapechanger}
    - {name: Keen Smell}
  actions:
    - {name: Multiattack, combines: [2 Claw]}
    - {name: Bite, kind: melee, to_hit: 7, reach: 5, damage: 2d10+4 piercing, dc: 14, save: con}
    - {name: Claw, kind: melee, to_hit: 7, reach: 5, damage: 2d8+4 slashing}

- name: Werebear, Human Form
  size: Medium
  type: humanoid (human)
  alignment: neutral good
  ac: 10
  hp: 135 (18d8+54)
  speed: 30 ft
  strength: 19
  dexterity: 10
  constitution: 17
  intelligence: 11
  wisdom: 12
  charisma: 12
  cr: 5
  skills: Perception +7
  immune: nonmagical weapons unless silvered
  senses: passive Perception 17
  languages: Common
  traits:
    - {name: Shapechanger}
    - {name: Keen Smell}
  actions:
    - {name: Multiattack, combines: [2 attacks, 2 Greataxe]}
    - {name: Greataxe, kind: melee, to_hit: 7, reach: 5, damage: 1d12+4 slashing}

- name: Werebear, Hybrid Form
  size: Medium
  type: humanoid (human)
  alignment: neutral good
  ac: 11
  hp: 135 (18d8+54)
  speed: 40 ft, climb 30 ft
  strength: 19
  dexterity: 10
  constitution: 17
  intelligence: 11
  wisdom: 12
  charisma: 12
  cr: 5
  skills: Perception +7
  immune: nonmagical weapons unless silvered
  senses: passive Perception 17
  languages: Common
  traits:
    - {name: Shapechanger}
    - {name: Keen Smell}
  actions:
    - {name: Multiattack, combines: [2 Claw, 2 Greataxe]}
    - {name: Bite, kind: melee, to_hit: 7, reach: 5, damage: 2d10+4 piercing, dc: 14, save: con}
    - {name: Claw, kind: melee, to_hit: 7, reach: 5, damage: 2d8+4 slashing}
    - {name: Greataxe, kind: melee, to_hit: 7, reach: 5, damage: 1d12+4 slashing}

- name: Wereboar, Boar Form
  size: Medium
  type: humanoid (human)
  alignment: neutral evil
  ac: 11
  hp: 78 (12d8+24)
  speed: 40 ft
  strength: 17
  dexterity: 10
  constitution: 15
  intelligence: 10
  wisdom: 11
  charisma: 8
  cr: 4
  skills: Perception +2
  immune: nonmagical weapons unless silvered
  senses: passive Perception 12
  traits:
    - {name: Shapechanger}
    - {name: Charge (Boar or Hybrid Form Only), dc: 13, save: str, effects: [prone]}
    - {name: Relentless, recharge: short rest}
  actions:
    - {name: Tusks, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing, dc: 12, save: con}

- name: Wereboar, Human Form
  size: Medium
  type: humanoid (human)
  alignment: neutral evil
  ac: 10
  hp: 78 (12d8+24)
  speed: 30 ft
  strength: 17
  dexterity: 10
  constitution: 15
  intelligence: 10
  wisdom: 11
  charisma: 8
  cr: 4
  skills: Perception +2
  immune: nonmagical weapons unless silvered
  senses: passive Perception 12
  languages: Common (cannot speak)
  traits:
    - {name: Shapechanger}
    - {name: Relentless, recharge: short rest}
  actions:
    - {name: Multiattack, combines: [2 attacks]}
    - {name: Maul, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 bludgeoning}

- name: Wereboar, Hybrid Form
  size: Medium
  type: humanoid (human)
  alignment: neutral evil
  ac: 11
  hp: 78 (12d8+24)
  speed: 30 ft
  strength: 17
  dexterity: 10
  constitution: 15
  intelligence: 10
  wisdom: 11
  charisma: 8
  cr: 4
  skills: Perception +2
  immune: nonmagical weapons unless silvered
  senses: passive Perception 12
  languages: Common
  traits:
    - {name: Shapechanger}
    - {name: Charge (Boar or Hybrid Form Only), dc: 13, save: str, effects: [prone]}
    - {name: Relentless, recharge: short rest}
  actions:
    - {name: Multiattack, combines: ["2 Maul, one may be Tusks"]}
    - {name: Maul, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 bludgeoning}
    - {name: Tusks, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing, dc: 12, save: con}

- name: Wererat, Human Form
  size: Medium
  type: humanoid (human)
  alignment: lawful evil
  ac: 12
  hp: 33 (6d8+6)
  speed: 30 ft
  strength: 10
  dexterity: 15
  constitution: 12
  intelligence: 11
  wisdom: 10
  charisma: 8
  cr: 2
  skills: Perception +2, Stealth +4
  immune: nonmagical weapons unless silvered
  senses: passive Perception 12
  languages: Common
  traits:
    - {name: Shapechanger}
    - {name: Keen Smell}
  actions:
    - {name: Multiattack, combines: [2 attacks]}
    - {name: Shortsword, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 piercing}
    - {name: Hand Crossbow, kind: ranged, to_hit: 4, range: 30/120, damage: 1d6+2 piercing}

- name: Wererat, Hybrid Form
  size: Medium
  type: humanoid (human)
  alignment: lawful evil
  ac: 12
  hp: 33 (6d8+6)
  speed: 30 ft
  strength: 10
  dexterity: 15
  constitution: 12
  intelligence: 11
  wisdom: 10
  charisma: 8
  cr: 2
  skills: Perception +2, Stealth +4
  immune: nonmagical weapons unless silvered
  senses: passive Perception 12
  languages: Common
  traits:
    - {name: Shapechanger}
    - {name: Keen Smell}
  actions:
    - {name: Multiattack, combines: ["2 Shortsword or Hand Crossbow, one may be Bite"]}
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 piercing, dc: 11, save: con}
    - {name: Shortsword, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 piercing}
    - {name: Hand Crossbow, kind: ranged, to_hit: 4, range: 30/120, damage: 1d6+2 piercing}

- name: Wererat, Rat Form
  size: Medium
  type: humanoid (human)
  alignment: lawful evil
  ac: 12
  hp: 33 (6d8+6)
  speed: 30 ft
  strength: 10
  dexterity: 15
  constitution: 12
  intelligence: 11
  wisdom: 10
  charisma: 8
  cr: 2
  skills: Perception +2, Stealth +4
  immune: nonmagical weapons unless silvered
  senses: darkvision 60 ft, passive Perception 12
  traits:
    - {name: Shapechanger}
    - {name: Keen Smell}
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 piercing, dc: 11, save: con}

- name: Weretiger, Human Form
  size: Medium
  type: humanoid (human)
  alignment: neutral
  ac: 12
  hp: 120 (16d8+48)
  speed: 30 ft
  strength: 17
  dexterity: 15
  constitution: 16
  intelligence: 10
  wisdom: 13
  charisma: 11
  cr: 4
  skills: Perception +5, Stealth +4
  immune: nonmagical weapons unless silvered
  senses: darkvision 60 ft, passive Perception 15
  languages: Common
  traits:
    - {name: Shapechanger}
    - {name: Keen Hearing and Smell}
  actions:
    - {name: Multiattack, combines: [2 Scimitar, 2 Longbow]}
    - {name: Scimitar, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 slashing}
    - {name: Longbow, kind: ranged, to_hit: 4, range: 150/600, damage: 1d8+2 piercing}

- name: Weretiger, Hybrid Form
  size: Medium
  type: humanoid (human)
  alignment: neutral
  ac: 12
  hp: 120 (16d8+48)
  speed: 30 ft
  strength: 17
  dexterity: 15
  constitution: 16
  intelligence: 10
  wisdom: 13
  charisma: 11
  cr: 4
  skills: Perception +5, Stealth +4
  immune: nonmagical weapons unless silvered
  senses: darkvision 60 ft, passive Perception 15
  languages: Common
  traits:
    - {name: Shapechanger}
    - {name: Keen Hearing and Smell}
    - {name: Pounce, dc: 14, save: str, effects: [prone]}
  actions:
    - {name: Multiattack, combines: [2 Scimitar, 2 Longbow, 2 Claw]}
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d10+3 piercing, dc: 13, save: con}
    - {name: Claw, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 slashing}
    - {name: Scimitar, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 slashing}
    - {name: Longbow, kind: ranged, to_hit: 4, range: 150/600, damage: 1d8+2 piercing}

- name: Weretiger, Tiger Form
  size: Medium
  type: humanoid (human)
  alignment: neutral
  ac: 12
  hp: 120 (16d8+48)
  speed: 40 ft
  strength: 17
  dexterity: 15
  constitution: 16
  intelligence: 10
  wisdom: 13
  charisma: 11
  cr: 4
  skills: Perception +5, Stealth +4
  immune: nonmagical weapons unless silvered
  senses: darkvision 60 ft, passive Perception 15
  traits:
    - {name: Shapechanger}
    - {name: Keen Hearing and Smell}
    - {name: Pounce, dc: 14, save: str, effects: [prone]}
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d10+3 piercing, dc: 13, save: con}
    - {name: Claw, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 slashing}

- name: Werewolf, Human Form
  size: Medium
  type: humanoid (human)
  alignment: chaotic evil
  ac: 11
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
    - {name: Shapechanger}
    - {name: Keen Hearing and Smell}
  actions:
    - {name: Multiattack, combines: [2 Spear]}
    - name: Spear
      kind: both
      to_hit: 4
      reach: 5
      range: 20/60
      damage: 1d6+2 piercing or 1d8+2 piercing two-handed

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
    - {name: Shapechanger}
    - {name: Keen Hearing and Smell}
  actions:
    - {name: Multiattack, combines: [2 attacks, Bite + Claws]}
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d8+2 piercing, dc: 12, save: con}
    - {name: Claws, kind: melee, to_hit: 4, reach: 5, damage: 2d4+2 slashing}

- name: Werewolf, Wolf Form
  size: Medium
  type: humanoid (human)
  alignment: chaotic evil
  ac: 12
  hp: 58 (9d8+18)
  speed: 40 ft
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
  traits:
    - {name: Shapechanger}
    - {name: Keen Hearing and Smell}
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d8+2 piercing, dc: 12, save: con}

- name: White Dragon Wyrmling
  size: Medium
  type: dragon
  alignment: chaotic evil
  ac: 16
  hp: 32 (5d8+10)
  speed: 30 ft, burrow 15 ft, fly 60 ft, swim 30 ft
  strength: 14
  dexterity: 10
  constitution: 14
  intelligence: 5
  wisdom: 10
  charisma: 11
  cr: 2
  saves: Dex +2, Con +4, Wis +2, Cha +2
  skills: Perception +4, Stealth +2
  immune: cold
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 14
  languages: Draconic
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d10+2 piercing plus 1d4 cold}
    - name: Cold Breath
      recharge: 5
      area: 15 ft cone
      dc: 12
      save: con
      save_damage: 5d8 cold
      half: yes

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
    - {name: Sunlight Sensitivity}
  actions:
    - name: Multiattack
      combines: ["2 Longsword, one may be Life Drain instead of Longsword", 2 Longbow]
    - name: Life Drain
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d6+2 necrotic
      dc: 13
      save: con
    - name: Longsword
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d8+2 slashing or 1d10+2 slashing two-handed
    - {name: Longbow, kind: ranged, to_hit: 4, range: 150/600, damage: 1d8+2 piercing}

- name: Will-o'-Wisp
  size: Tiny
  type: undead
  alignment: chaotic evil
  ac: 19
  hp: 22 (9d4)
  speed: 0 ft, fly 50 ft, hover
  strength: 1
  dexterity: 28
  constitution: 10
  intelligence: 13
  wisdom: 14
  charisma: 11
  cr: 2
  resistant: acid, cold, fire, necrotic, thunder, nonmagical weapons
  immune: lightning, poison; exhaustion, grappled, paralyzed, poisoned, prone, restrained,
    unconscious
  senses: darkvision 120 ft, passive Perception 12
  languages: as in life
  traits:
    - {name: Consume Life, range: 5, dc: 10, save: con}
    - {name: Ephemeral}
    - {name: Incorporeal Movement}
    - {name: Variable Illumination, area: 20 ft radius}
  actions:
    - {name: Shock, kind: melee, spell: yes, to_hit: 4, reach: 5, damage: 2d8 lightning}
    - {name: Invisibility}

- name: Winter Wolf
  size: Large
  type: monstrosity
  alignment: neutral evil
  ac: 13
  hp: 75 (10d10+20)
  speed: 50 ft
  strength: 18
  dexterity: 13
  constitution: 14
  intelligence: 7
  wisdom: 12
  charisma: 8
  cr: 3
  skills: Perception +5, Stealth +3
  immune: cold
  senses: passive Perception 15
  languages: Common, Giant, Winter Wolf
  traits:
    - {name: Keen Hearing and Smell}
    - {name: Pack Tactics}
    - {name: Snow Camouflage}
  actions:
    - name: Bite
      kind: melee
      to_hit: 6
      reach: 5
      damage: 2d6+4 piercing
      dc: 14
      save: str
      effects: [prone]
    - name: Cold Breath
      recharge: 5
      area: 15 ft cone
      dc: 12
      save: dex
      save_damage: 4d8 cold
      half: yes

- name: Wolf
  size: Medium
  type: beast
  alignment: unaligned
  ac: 13
  hp: 11 (2d8+2)
  speed: 40 ft
  strength: 12
  dexterity: 15
  constitution: 12
  intelligence: 3
  wisdom: 12
  charisma: 6
  cr: 1/4
  skills: Perception +3, Stealth +4
  senses: passive Perception 13
  traits:
    - {name: Keen Hearing and Smell}
    - {name: Pack Tactics}
  actions:
    - name: Bite
      kind: melee
      to_hit: 4
      reach: 5
      damage: 2d4+2 piercing
      dc: 11
      save: str
      effects: [prone]

- name: Worg
  size: Large
  type: monstrosity
  alignment: neutral evil
  ac: 13
  hp: 26 (4d10+4)
  speed: 50 ft
  strength: 16
  dexterity: 13
  constitution: 13
  intelligence: 7
  wisdom: 11
  charisma: 8
  cr: 1/2
  skills: Perception +4
  senses: darkvision 60 ft, passive Perception 14
  languages: Goblin, Worg
  traits:
    - {name: Keen Hearing and Smell}
  actions:
    - name: Bite
      kind: melee
      to_hit: 5
      reach: 5
      damage: 2d6+3 piercing
      dc: 13
      save: str
      effects: [prone]

- name: Wraith
  size: Medium
  type: undead
  alignment: neutral evil
  ac: 13
  hp: 67 (9d8+27)
  speed: 0 ft, fly 60 ft, hover
  strength: 6
  dexterity: 16
  constitution: 16
  intelligence: 12
  wisdom: 14
  charisma: 15
  cr: 5
  resistant: acid, cold, fire, lightning, thunder, nonmagical weapons unless silvered
  immune: necrotic, poison; charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone,
    restrained
  senses: darkvision 60 ft, passive Perception 12
  languages: as in life
  traits:
    - {name: Incorporeal Movement}
    - {name: Sunlight Sensitivity}
  actions:
    - name: Life Drain
      kind: melee
      to_hit: 6
      reach: 5
      damage: 4d8+3 necrotic
      dc: 14
      save: con
    - {name: Create Specter}

- name: Wyvern
  size: Large
  type: dragon
  alignment: unaligned
  ac: 13
  hp: 110 (13d10+39)
  speed: 20 ft, fly 80 ft
  strength: 19
  dexterity: 10
  constitution: 16
  intelligence: 5
  wisdom: 12
  charisma: 6
  cr: 6
  skills: Perception +4
  senses: darkvision 60 ft, passive Perception 14
  actions:
    - {name: Multiattack, combines: [Bite + Stinger]}
    - {name: Bite, kind: melee, to_hit: 7, reach: 10, damage: 2d6+4 piercing}
    - {name: Claws, kind: melee, to_hit: 7, reach: 5, damage: 2d8+4 slashing}
    - name: Stinger
      kind: melee
      to_hit: 7
      reach: 10
      damage: 2d6+4 piercing
      dc: 15
      save: con
      save_damage: 7d6 poison
      half: yes

- name: Xorn
  size: Medium
  type: elemental
  alignment: neutral
  ac: 19
  hp: 73 (7d8+42)
  speed: 20 ft, burrow 20 ft
  strength: 17
  dexterity: 10
  constitution: 22
  intelligence: 11
  wisdom: 10
  charisma: 11
  cr: 5
  skills: Perception +6, Stealth +3
  resistant: piercing and slashing from nonmagical weapons unless adamantine
  senses: darkvision 60 ft, tremorsense 60 ft, passive Perception 16
  languages: Terran
  traits:
    - {name: Earth Glide}
    - {name: Stone Camouflage}
    - {name: Treasure Sense}
  actions:
    - {name: Multiattack, combines: [3 Claw + Bite]}
    - {name: Bite, kind: melee, to_hit: 6, reach: 5, damage: 3d6+3 piercing}
    - {name: Claw, kind: melee, to_hit: 6, reach: 5, damage: 1d6+3 slashing}

- name: Young Black Dragon
  size: Large
  type: dragon
  alignment: chaotic evil
  ac: 18
  hp: 127 (15d10+45)
  speed: 40 ft, fly 80 ft, swim 40 ft
  strength: 19
  dexterity: 14
  constitution: 17
  intelligence: 12
  wisdom: 11
  charisma: 15
  cr: 7
  saves: Dex +5, Con +6, Wis +3, Cha +5
  skills: Perception +6, Stealth +5
  immune: acid
  senses: blindsight 30 ft, darkvision 120 ft, passive Perception 16
  languages: Common, Draconic
  traits:
    - {name: Amphibious}
  actions:
    - {name: Multiattack, combines: [Bite + 2 Claw]}
    - {name: Bite, kind: melee, to_hit: 7, reach: 10, damage: 2d10+4 piercing plus 1d8 acid}
    - {name: Claw, kind: melee, to_hit: 7, reach: 5, damage: 2d6+4 slashing}
    - name: Acid Breath
      recharge: 5
      area: 30 ft line
      width: 5
      dc: 14
      save: dex
      save_damage: 11d8 acid
      half: yes

- name: Young Blue Dragon
  size: Large
  type: dragon
  alignment: lawful evil
  ac: 18
  hp: 152 (16d10+64)
  speed: 40 ft, burrow 20 ft, fly 80 ft
  strength: 21
  dexterity: 10
  constitution: 19
  intelligence: 14
  wisdom: 13
  charisma: 17
  cr: 9
  saves: Dex +4, Con +8, Wis +5, Cha +7
  skills: Perception +9, Stealth +4
  immune: lightning
  senses: blindsight 30 ft, darkvision 120 ft, passive Perception 19
  languages: Common, Draconic
  actions:
    - {name: Multiattack, combines: [Bite + 2 Claw]}
    - {name: Bite, kind: melee, to_hit: 9, reach: 10, damage: 2d10+5 piercing plus 1d10 lightning}
    - {name: Claw, kind: melee, to_hit: 9, reach: 5, damage: 2d6+5 slashing}
    - name: Lightning Breath
      recharge: 5
      area: 60 ft line
      width: 5
      dc: 16
      save: dex
      save_damage: 10d10 lightning
      half: yes

- name: Young Brass Dragon
  size: Large
  type: dragon
  alignment: chaotic good
  ac: 17
  hp: 110 (13d10+39)
  speed: 40 ft, burrow 20 ft, fly 80 ft
  strength: 19
  dexterity: 10
  constitution: 17
  intelligence: 12
  wisdom: 11
  charisma: 15
  cr: 6
  saves: Dex +3, Con +6, Wis +3, Cha +5
  skills: Perception +6, Persuasion +5, Stealth +3
  immune: fire
  senses: blindsight 30 ft, darkvision 120 ft, passive Perception 16
  languages: Common, Draconic
  actions:
    - {name: Multiattack, combines: [Bite + 2 Claw]}
    - {name: Bite, kind: melee, to_hit: 7, reach: 10, damage: 2d10+4 piercing}
    - {name: Claw, kind: melee, to_hit: 7, reach: 5, damage: 2d6+4 slashing}
    - {shared: Fire Breath, area: 40 ft line, width: 5, dc: 14, save_damage: 12d6 fire}
    - {shared: Sleep Breath, area: 30 ft cone, dc: 14}

- name: Young Bronze Dragon
  size: Large
  type: dragon
  alignment: lawful good
  ac: 18
  hp: 142 (15d10+60)
  speed: 40 ft, fly 80 ft, swim 40 ft
  strength: 21
  dexterity: 10
  constitution: 19
  intelligence: 14
  wisdom: 13
  charisma: 17
  cr: 8
  saves: Dex +3, Con +7, Wis +4, Cha +6
  skills: Insight +4, Perception +7, Stealth +3
  immune: lightning
  senses: blindsight 30 ft, darkvision 120 ft, passive Perception 17
  languages: Common, Draconic
  traits:
    - {name: Amphibious}
  actions:
    - {name: Multiattack, combines: [Bite + 2 Claw]}
    - {name: Bite, kind: melee, to_hit: 8, reach: 10, damage: 2d10+5 piercing}
    - {name: Claw, kind: melee, to_hit: 8, reach: 5, damage: 2d6+5 slashing}
    - {shared: Lightning Breath, area: 60 ft line, width: 5, dc: 15, save_damage: 10d10 lightning}
    - {shared: Repulsion Breath, dc: 15}

- name: Young Copper Dragon
  size: Large
  type: dragon
  alignment: chaotic good
  ac: 17
  hp: 119 (14d10+42)
  speed: 40 ft, climb 40 ft, fly 80 ft
  strength: 19
  dexterity: 12
  constitution: 17
  intelligence: 16
  wisdom: 13
  charisma: 15
  cr: 7
  saves: Dex +4, Con +6, Wis +4, Cha +5
  skills: Deception +5, Perception +7, Stealth +4
  immune: acid
  senses: blindsight 30 ft, darkvision 120 ft, passive Perception 17
  languages: Common, Draconic
  actions:
    - {name: Multiattack, combines: [Bite + 2 Claw]}
    - {name: Bite, kind: melee, to_hit: 7, reach: 10, damage: 2d10+4 piercing}
    - {name: Claw, kind: melee, to_hit: 7, reach: 5, damage: 2d6+4 slashing}
    - {shared: Acid Breath, area: 40 ft line, width: 5, dc: 14, save_damage: 9d8 acid}
    - {shared: Slowing Breath, area: 30 ft cone, dc: 14}

- name: Young Gold Dragon
  size: Large
  type: dragon
  alignment: lawful good
  ac: 18
  hp: 178 (17d10+85)
  speed: 40 ft, fly 80 ft, swim 40 ft
  strength: 23
  dexterity: 14
  constitution: 21
  intelligence: 16
  wisdom: 13
  charisma: 20
  cr: 10
  saves: Dex +6, Con +9, Wis +5, Cha +9
  skills: Insight +5, Perception +9, Persuasion +9, Stealth +6
  immune: fire
  senses: blindsight 30 ft, darkvision 120 ft, passive Perception 19
  languages: Common, Draconic
  traits:
    - {name: Amphibious}
  actions:
    - {name: Multiattack, combines: [Bite + 2 Claw]}
    - {name: Bite, kind: melee, to_hit: 10, reach: 10, damage: 2d10+6 piercing}
    - {name: Claw, kind: melee, to_hit: 10, reach: 5, damage: 2d6+6 slashing}
    - {shared: Fire Breath, area: 30 ft cone, dc: 17, save_damage: 10d10 fire}
    - {shared: Weakening Breath, area: 30 ft cone, dc: 17}

- name: Young Green Dragon
  size: Large
  type: dragon
  alignment: lawful evil
  ac: 18
  hp: 136 (16d10+48)
  speed: 40 ft, fly 80 ft, swim 40 ft
  strength: 19
  dexterity: 12
  constitution: 17
  intelligence: 16
  wisdom: 13
  charisma: 15
  cr: 8
  saves: Dex +4, Con +6, Wis +4, Cha +5
  skills: Deception +5, Perception +7, Stealth +4
  immune: poison; poisoned
  senses: blindsight 30 ft, darkvision 120 ft, passive Perception 17
  languages: Common, Draconic
  traits:
    - {name: Amphibious}
  actions:
    - {name: Multiattack, combines: [Bite + 2 Claw]}
    - {name: Bite, kind: melee, to_hit: 7, reach: 10, damage: 2d10+4 piercing plus 2d6 poison}
    - {name: Claw, kind: melee, to_hit: 7, reach: 5, damage: 2d6+4 slashing}
    - name: Poison Breath
      recharge: 5
      area: 30 ft cone
      dc: 14
      save: con
      save_damage: 12d6 poison
      half: yes

- name: Young Red Dragon
  size: Large
  type: dragon
  alignment: chaotic evil
  ac: 18
  hp: 178 (17d10+85)
  speed: 40 ft, climb 40 ft, fly 80 ft
  strength: 23
  dexterity: 10
  constitution: 21
  intelligence: 14
  wisdom: 11
  charisma: 19
  cr: 10
  saves: Dex +4, Con +9, Wis +4, Cha +8
  skills: Perception +8, Stealth +4
  immune: fire
  senses: blindsight 30 ft, darkvision 120 ft, passive Perception 18
  languages: Common, Draconic
  actions:
    - {name: Multiattack, combines: [Bite + 2 Claw]}
    - {name: Bite, kind: melee, to_hit: 10, reach: 10, damage: 2d10+6 piercing plus 1d6 fire}
    - {name: Claw, kind: melee, to_hit: 10, reach: 5, damage: 2d6+6 slashing}
    - name: Fire Breath
      recharge: 5
      area: 30 ft cone
      dc: 17
      save: dex
      save_damage: 16d6 fire
      half: yes

- name: Young Silver Dragon
  size: Large
  type: dragon
  alignment: lawful good
  ac: 18
  hp: 168 (16d10+80)
  speed: 40 ft, fly 80 ft
  strength: 23
  dexterity: 10
  constitution: 21
  intelligence: 14
  wisdom: 11
  charisma: 19
  cr: 9
  saves: Dex +4, Con +9, Wis +4, Cha +8
  skills: Arcana +6, History +6, Perception +8, Stealth +4
  immune: cold
  senses: blindsight 30 ft, darkvision 120 ft, passive Perception 18
  languages: Common, Draconic
  actions:
    - {name: Multiattack, combines: [Bite + 2 Claw]}
    - {name: Bite, kind: melee, to_hit: 10, reach: 10, damage: 2d10+6 piercing}
    - {name: Claw, kind: melee, to_hit: 10, reach: 5, damage: 2d6+6 slashing}
    - {shared: Cold Breath, area: 30 ft cone, dc: 17, save_damage: 12d8 cold}
    - {shared: Paralyzing Breath, area: 30 ft cone, dc: 17}

- name: Young White Dragon
  size: Large
  type: dragon
  alignment: chaotic evil
  ac: 17
  hp: 133 (14d10+56)
  speed: 40 ft, burrow 20 ft, fly 80 ft, swim 40 ft
  strength: 18
  dexterity: 10
  constitution: 18
  intelligence: 6
  wisdom: 11
  charisma: 12
  cr: 6
  saves: Dex +3, Con +7, Wis +3, Cha +4
  skills: Perception +6, Stealth +3
  immune: cold
  senses: blindsight 30 ft, darkvision 120 ft, passive Perception 16
  languages: Common, Draconic
  traits:
    - {name: Ice Walk}
  actions:
    - {name: Multiattack, combines: [Bite + 2 Claw]}
    - {name: Bite, kind: melee, to_hit: 7, reach: 10, damage: 2d10+4 piercing plus 1d8 cold}
    - {name: Claw, kind: melee, to_hit: 7, reach: 5, damage: 2d6+4 slashing}
    - name: Cold Breath
      recharge: 5
      area: 30 ft cone
      dc: 15
      save: con
      save_damage: 10d8 cold
      half: yes

- name: Zombie
  size: Medium
  type: undead
  alignment: neutral evil
  ac: 8
  hp: 22 (3d8+9)
  speed: 20 ft
  strength: 13
  dexterity: 6
  constitution: 16
  intelligence: 3
  wisdom: 6
  charisma: 5
  cr: 1/4
  saves: Wis +0
  immune: poison; poisoned
  senses: darkvision 60 ft, passive Perception 8
  languages: as in life (cannot speak)
  traits:
    - {name: Undead Fortitude}
  actions:
    - {name: Slam, kind: melee, to_hit: 3, reach: 5, damage: 1d6+1 bludgeoning}
