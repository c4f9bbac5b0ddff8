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
    - {shared: Amphibious}
    - name: Mucous Cloud
      trigger: Underwater, when a creature touches it, or hits it in melee from within 5 ft
      dc: 14
      save: con
      also: "Failure: diseased for 1d4 hours, able to breathe only underwater."
      brief: "underwater, touch or melee hit: can breathe only water"
    - {shared: Probing Telepathy}
  actions:
    - {name: Multiattack, combines: [3 Tentacle]}
    - name: Tentacle
      kind: melee
      to_hit: 9
      reach: 10
      damage: 2d6+5 bludgeoning
      dc: 14
      save: con
      also: On a failure, diseased. For 1 min this does nothing, and any magic that cures disease
        ends it. After that they regain HP only underwater, take 1d12 acid every 10 min out of water
        unless their skin is wetted in time, and only Heal or another disease cure spell of level 6
        or higher ends it.
      brief: "diseased: after 1 min, heals only underwater"
    - {name: Tail, kind: melee, to_hit: 9, reach: 10, damage: 3d6+5 bludgeoning}
    - name: Enslave
      uses: 3/day
      range: 30
      targets: one creature it sees
      dc: 14
      save: wis
      effects: [charmed]
      also: Magical. It controls them, they take no reactions, and the two share telepathy at any
        distance. They save again on taking damage, and once per 24 hours if 1 mile or more from it.
        Ends if it dies or they are on different planes.
      brief: controlled, no reactions; saves again on taking damage
  legendary_actions:
    - {shared: Detect}
    - {name: Tail Swipe, also: One Tail attack.}
    - name: Psychic Drain
      cost: 2
      targets: one creature it has charmed
      damage: 3d6 psychic
      also: It regains as many HP as they take.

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
    - {shared: Spellcasting 2014}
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
    - {shared: Amphibious}
    - {shared: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 11, reach: 10, damage: 2d10+6 piercing plus 1d8 acid}
    - {name: Claw, kind: melee, to_hit: 11, reach: 5, damage: 2d6+6 slashing}
    - {name: Tail, kind: melee, to_hit: 11, reach: 15, damage: 2d8+6 bludgeoning}
    - {shared: Frightful Presence, dc: 16}
    - name: Acid Breath
      recharge: 5
      area: 60 ft line
      width: 5
      dc: 18
      save: dex
      save_damage: 12d8 acid
      half: yes
  legendary_actions:
    - {shared: Detect}
    - {shared: Tail Attack}
    - {shared: Wing Attack, area: 10 ft radius, dc: 19, save_damage: 2d6+6 bludgeoning}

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
    - {shared: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 12, reach: 10, damage: 2d10+7 piercing plus 1d10 lightning}
    - {name: Claw, kind: melee, to_hit: 12, reach: 5, damage: 2d6+7 slashing}
    - {name: Tail, kind: melee, to_hit: 12, reach: 15, damage: 2d8+7 bludgeoning}
    - {shared: Frightful Presence, dc: 17}
    - name: Lightning Breath
      recharge: 5
      area: 90 ft line
      width: 5
      dc: 19
      save: dex
      save_damage: 12d10 lightning
      half: yes
  legendary_actions:
    - {shared: Detect}
    - {shared: Tail Attack}
    - {shared: Wing Attack, area: 10 ft radius, dc: 20, save_damage: 2d6+7 bludgeoning}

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
    - {shared: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 11, reach: 10, damage: 2d10+6 piercing}
    - {name: Claw, kind: melee, to_hit: 11, reach: 5, damage: 2d6+6 slashing}
    - {name: Tail, kind: melee, to_hit: 11, reach: 15, damage: 2d8+6 bludgeoning}
    - {shared: Frightful Presence, dc: 16}
    - {shared: Fire Breath, area: 60 ft line, width: 5, dc: 18, save_damage: 13d6 fire}
    - {shared: Sleep Breath, area: 60 ft cone, dc: 18, lasts: 10 min}
  legendary_actions:
    - {shared: Detect}
    - {shared: Tail Attack}
    - {shared: Wing Attack, area: 10 ft radius, dc: 19, save_damage: 2d6+6 bludgeoning}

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
    - {shared: Amphibious}
    - {shared: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 12, reach: 10, damage: 2d10+7 piercing}
    - {name: Claw, kind: melee, to_hit: 12, reach: 5, damage: 2d6+7 slashing}
    - {name: Tail, kind: melee, to_hit: 12, reach: 15, damage: 2d8+7 bludgeoning}
    - {shared: Frightful Presence, dc: 17}
    - {shared: Lightning Breath, area: 90 ft line, width: 5, dc: 19, save_damage: 12d10 lightning}
    - {shared: Repulsion Breath, dc: 19}
  legendary_actions:
    - {shared: Detect}
    - {shared: Tail Attack}
    - {shared: Wing Attack, area: 10 ft radius, dc: 20, save_damage: 2d6+7 bludgeoning}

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
    - {shared: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 11, reach: 10, damage: 2d10+6 piercing}
    - {name: Claw, kind: melee, to_hit: 11, reach: 5, damage: 2d6+6 slashing}
    - {name: Tail, kind: melee, to_hit: 11, reach: 15, damage: 2d8+6 bludgeoning}
    - {shared: Frightful Presence, dc: 16}
    - {shared: Acid Breath, area: 60 ft line, width: 5, dc: 18, save_damage: 12d8 acid}
    - {shared: Slowing Breath, area: 60 ft cone, dc: 18}
  legendary_actions:
    - {shared: Detect}
    - {shared: Tail Attack}
    - {shared: Wing Attack, area: 10 ft radius, dc: 19, save_damage: 2d6+6 bludgeoning}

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
    - {shared: Amphibious}
    - {shared: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 14, reach: 10, damage: 2d10+8 piercing}
    - {name: Claw, kind: melee, to_hit: 14, reach: 5, damage: 2d6+8 slashing}
    - {name: Tail, kind: melee, to_hit: 14, reach: 15, damage: 2d8+8 bludgeoning}
    - {shared: Frightful Presence, dc: 21}
    - {shared: Fire Breath, area: 60 ft cone, dc: 21, save_damage: 12d10 fire}
    - {shared: Weakening Breath, area: 60 ft cone, dc: 21}
  legendary_actions:
    - {shared: Detect}
    - {shared: Tail Attack}
    - {shared: Wing Attack, area: 10 ft radius, dc: 22, save_damage: 2d6+8 bludgeoning}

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
    - {shared: Amphibious}
    - {shared: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 11, reach: 10, damage: 2d10+6 piercing plus 2d6 poison}
    - {name: Claw, kind: melee, to_hit: 11, reach: 5, damage: 2d6+6 slashing}
    - {name: Tail, kind: melee, to_hit: 11, reach: 15, damage: 2d8+6 bludgeoning}
    - {shared: Frightful Presence, dc: 16}
    - name: Poison Breath
      recharge: 5
      area: 60 ft cone
      dc: 18
      save: con
      save_damage: 16d6 poison
      half: yes
  legendary_actions:
    - {shared: Detect}
    - {shared: Tail Attack}
    - {shared: Wing Attack, area: 10 ft radius, dc: 19, save_damage: 2d6+6 bludgeoning}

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
    - {shared: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 14, reach: 10, damage: 2d10+8 piercing plus 2d6 fire}
    - {name: Claw, kind: melee, to_hit: 14, reach: 5, damage: 2d6+8 slashing}
    - {name: Tail, kind: melee, to_hit: 14, reach: 15, damage: 2d8+8 bludgeoning}
    - {shared: Frightful Presence, dc: 19}
    - name: Fire Breath
      recharge: 5
      area: 60 ft cone
      dc: 21
      save: dex
      save_damage: 18d6 fire
      half: yes
  legendary_actions:
    - {shared: Detect}
    - {shared: Tail Attack}
    - {shared: Wing Attack, area: 10 ft radius, dc: 22, save_damage: 2d6+8 bludgeoning}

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
    - {shared: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 13, reach: 10, damage: 2d10+8 piercing}
    - {name: Claw, kind: melee, to_hit: 13, reach: 5, damage: 2d6+8 slashing}
    - {name: Tail, kind: melee, to_hit: 13, reach: 15, damage: 2d8+8 bludgeoning}
    - {shared: Frightful Presence, dc: 18}
    - {shared: Cold Breath, area: 60 ft cone, dc: 20, save_damage: 13d8 cold}
    - {shared: Paralyzing Breath, area: 60 ft cone, dc: 20}
  legendary_actions:
    - {shared: Detect}
    - {shared: Tail Attack}
    - {shared: Wing Attack, area: 10 ft radius, dc: 22, save_damage: 2d6+8 bludgeoning}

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
    - {shared: Ice Walk}
    - {shared: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 11, reach: 10, damage: 2d10+6 piercing plus 1d8 cold}
    - {name: Claw, kind: melee, to_hit: 11, reach: 5, damage: 2d6+6 slashing}
    - {name: Tail, kind: melee, to_hit: 11, reach: 15, damage: 2d8+6 bludgeoning}
    - {shared: Frightful Presence, dc: 14}
    - name: Cold Breath
      recharge: 5
      area: 60 ft cone
      dc: 19
      save: con
      save_damage: 12d8 cold
      half: yes
  legendary_actions:
    - {shared: Detect}
    - {shared: Tail Attack}
    - {shared: Wing Attack, area: 10 ft radius, dc: 19, save_damage: 2d6+6 bludgeoning}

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
    - name: Air Form
      also: Can enter and stay in a foe's space. Passes 1-inch gaps without squeezing.
  actions:
    - {name: Multiattack, combines: [2 Slam]}
    - {name: Slam, kind: melee, to_hit: 8, reach: 5, damage: 2d8+5 bludgeoning}
    - name: Whirlwind
      recharge: 4
      targets: all creatures in its space
      dc: 13
      save: str
      save_damage: 3d8+2 bludgeoning
      half: yes
      effects: [prone]
      also: On a failure, also flung up to 20 ft in a random direction. Striking an object, they
        take 1d6 bludgeoning per 10 ft flown. A creature they are flung at takes the same damage and
        falls prone unless they pass DC 13 Dex.
      brief: all in its space; flung up to 20 ft in a random direction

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
    - {shared: Amphibious}
    - {shared: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 15, reach: 15, damage: 2d10+8 piercing plus 2d8 acid}
    - {name: Claw, kind: melee, to_hit: 15, reach: 10, damage: 2d6+8 slashing}
    - {name: Tail, kind: melee, to_hit: 15, reach: 20, damage: 2d8+8 bludgeoning}
    - {shared: Frightful Presence, dc: 19}
    - name: Acid Breath
      recharge: 5
      area: 90 ft line
      width: 10
      dc: 22
      save: dex
      save_damage: 15d8 acid
      half: yes
  legendary_actions:
    - {shared: Detect}
    - {shared: Tail Attack}
    - {shared: Wing Attack, area: 15 ft radius, dc: 23, save_damage: 2d6+8 bludgeoning}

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
    - {shared: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 16, reach: 15, damage: 2d10+9 piercing plus 2d10 lightning}
    - {name: Claw, kind: melee, to_hit: 16, reach: 10, damage: 2d6+9 slashing}
    - {name: Tail, kind: melee, to_hit: 16, reach: 20, damage: 2d8+9 bludgeoning}
    - {shared: Frightful Presence, dc: 20}
    - name: Lightning Breath
      recharge: 5
      area: 120 ft line
      width: 10
      dc: 23
      save: dex
      save_damage: 16d10 lightning
      half: yes
  legendary_actions:
    - {shared: Detect}
    - {shared: Tail Attack}
    - {shared: Wing Attack, area: 15 ft radius, dc: 24, save_damage: 2d6+9 bludgeoning}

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
    - {shared: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 14, reach: 15, damage: 2d10+8 piercing}
    - {name: Claw, kind: melee, to_hit: 14, reach: 10, damage: 2d6+8 slashing}
    - {name: Tail, kind: melee, to_hit: 14, reach: 20, damage: 2d8+8 bludgeoning}
    - {shared: Frightful Presence, dc: 18}
    - {shared: Fire Breath, area: 90 ft line, width: 10, dc: 21, save_damage: 16d6 fire}
    - {shared: Sleep Breath, area: 90 ft cone, dc: 21, lasts: 10 min}
    - {shared: Change Shape}
  legendary_actions:
    - {shared: Detect}
    - {shared: Tail Attack}
    - {shared: Wing Attack, area: 15 ft radius, dc: 22, save_damage: 2d6+8 bludgeoning}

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
    - {shared: Amphibious}
    - {shared: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 16, reach: 15, damage: 2d10+9 piercing}
    - {name: Claw, kind: melee, to_hit: 16, reach: 10, damage: 2d6+9 slashing}
    - {name: Tail, kind: melee, to_hit: 16, reach: 20, damage: 2d8+9 bludgeoning}
    - {shared: Frightful Presence, dc: 20}
    - {shared: Lightning Breath, area: 120 ft line, width: 10, dc: 23, save_damage: 16d10 lightning}
    - {shared: Repulsion Breath, dc: 23}
    - {shared: Change Shape}
  legendary_actions:
    - {shared: Detect}
    - {shared: Tail Attack}
    - {shared: Wing Attack, area: 15 ft radius, dc: 24, save_damage: 2d6+9 bludgeoning}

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
    - {shared: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 15, reach: 15, damage: 2d10+8 piercing}
    - {name: Claw, kind: melee, to_hit: 15, reach: 10, damage: 2d6+8 slashing}
    - {name: Tail, kind: melee, to_hit: 15, reach: 20, damage: 2d8+8 bludgeoning}
    - {shared: Frightful Presence, dc: 19}
    - {shared: Acid Breath, area: 90 ft line, width: 10, dc: 22, save_damage: 14d8 acid}
    - {shared: Slowing Breath, area: 90 ft cone, dc: 22}
    - {shared: Change Shape}
  legendary_actions:
    - {shared: Detect}
    - {shared: Tail Attack}
    - {shared: Wing Attack, area: 15 ft radius, dc: 23, save_damage: 2d6+8 bludgeoning}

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
    - {shared: Amphibious}
    - {shared: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 17, reach: 15, damage: 2d10+10 piercing}
    - {name: Claw, kind: melee, to_hit: 17, reach: 10, damage: 2d6+10 slashing}
    - {name: Tail, kind: melee, to_hit: 17, reach: 20, damage: 2d8+10 bludgeoning}
    - {shared: Frightful Presence, dc: 24}
    - {shared: Fire Breath, area: 90 ft cone, dc: 24, save_damage: 13d10 fire}
    - {shared: Weakening Breath, area: 90 ft cone, dc: 24}
    - {shared: Change Shape}
  legendary_actions:
    - {shared: Detect}
    - {shared: Tail Attack}
    - {shared: Wing Attack, area: 15 ft radius, dc: 25, save_damage: 2d6+10 bludgeoning}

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
    - {shared: Amphibious}
    - {shared: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 15, reach: 15, damage: 2d10+8 piercing plus 3d6 poison}
    - {name: Claw, kind: melee, to_hit: 15, reach: 10, damage: 4d6+8 slashing}
    - {name: Tail, kind: melee, to_hit: 15, reach: 20, damage: 2d8+8 bludgeoning}
    - {shared: Frightful Presence, dc: 19}
    - name: Poison Breath
      recharge: 5
      area: 90 ft cone
      dc: 22
      save: con
      save_damage: 22d6 poison
      half: yes
  legendary_actions:
    - {shared: Detect}
    - {shared: Tail Attack}
    - {shared: Wing Attack, area: 15 ft radius, dc: 23, save_damage: 2d6+8 bludgeoning}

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
    - {shared: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 17, reach: 15, damage: 2d10+10 piercing plus 4d6 fire}
    - {name: Claw, kind: melee, to_hit: 17, reach: 10, damage: 2d6+10 slashing}
    - {name: Tail, kind: melee, to_hit: 17, reach: 20, damage: 2d8+10 bludgeoning}
    - {shared: Frightful Presence, dc: 21}
    - name: Fire Breath
      recharge: 5
      area: 90 ft cone
      dc: 24
      save: dex
      save_damage: 26d6 fire
      half: yes
  legendary_actions:
    - {shared: Detect}
    - {shared: Tail Attack}
    - {shared: Wing Attack, area: 15 ft radius, dc: 25, save_damage: 2d6+10 bludgeoning}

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
    - {shared: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 17, reach: 15, damage: 2d10+10 piercing}
    - {name: Claw, kind: melee, to_hit: 17, reach: 10, damage: 2d6+10 slashing}
    - {name: Tail, kind: melee, to_hit: 17, reach: 20, damage: 2d8+10 bludgeoning}
    - {shared: Frightful Presence, dc: 21}
    - {shared: Cold Breath, area: 90 ft cone, dc: 24, save_damage: 15d8 cold}
    - {shared: Paralyzing Breath, area: 90 ft cone, dc: 24}
    - {shared: Change Shape}
  legendary_actions:
    - {shared: Detect}
    - {shared: Tail Attack}
    - {shared: Wing Attack, area: 15 ft radius, dc: 25, save_damage: 2d6+10 bludgeoning}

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
    - {shared: Ice Walk}
    - {shared: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["Frightful Presence, then Bite + 2 Claw"]}
    - {name: Bite, kind: melee, to_hit: 14, reach: 15, damage: 2d10+8 piercing plus 2d8 cold}
    - {name: Claw, kind: melee, to_hit: 14, reach: 10, damage: 2d6+8 slashing}
    - {name: Tail, kind: melee, to_hit: 14, reach: 20, damage: 2d8+8 bludgeoning}
    - {shared: Frightful Presence, dc: 16}
    - name: Cold Breath
      recharge: 5
      area: 90 ft cone
      dc: 22
      save: con
      save_damage: 16d8 cold
      half: yes
  legendary_actions:
    - {shared: Detect}
    - {shared: Tail Attack}
    - {shared: Wing Attack, area: 15 ft radius, dc: 22, save_damage: 2d6+8 bludgeoning}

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
    - {shared: Inscrutable}
    - {shared: Magic Weapons}
    - {name: Spellcasting, also: Casts with Wis; no material components; cleric spells., minor: yes}
  actions:
    - {name: Multiattack, combines: [2 Claw]}
    - {name: Claw, kind: melee, to_hit: 12, reach: 5, damage: 2d10+6 slashing}
    - name: Roar
      uses: 3/day
      area: 500 ft radius
      targets: creatures that hear it
      also: "Magical; in order, reset by a long rest. 1st: DC 18 Wis or frightened for 1 min. 2nd:
        DC 18 Wis or deafened and frightened for 1 min, and paralyzed while frightened. Both: save
        again at the end of each of their turns. 3rd: DC 18 Con or 8d10 thunder and prone; half
        damage only on a success."
      brief: "DC 18: 1st frightens, 2nd paralyzes, 3rd 8d10 thunder, prone"
  legendary_actions:
    - {name: Claw Attack, also: 1 Claw attack.}
    - {shared: Teleport, cost: 2}
    - {shared: Cast a Spell}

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
    - {shared: Antimagic Susceptibility}
    - name: False Appearance
      also: While still, it looks just like a suit of armour.
      minor: yes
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
      also: While grappling, it bites only that target, with advantage.
    - name: Acid Spray
      recharge: 6
      area: 30 ft line
      width: 5
      dc: 13
      save: dex
      save_damage: 3d6 acid
      half: yes
      also: Not while it grapples a creature.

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
    - {shared: Magic Resistance}
    - name: Spellcasting
      also: Casts with Int. Disguise Self and Invisibility at will. Casts Mage Armor, Stoneskin and Mind Blank
        on itself before a fight.
      minor: yes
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
    - name: Assassinate
      also: On its first turn, advantage on attacks against any yet to take a turn. Its hits on the
        surprised are critical.
      brief: advantage on those yet to act; crits the surprised
    - name: Evasion
      also: On a Dex save for half damage, it takes none on a success and half on a failure.
      brief: "Dex saves for half: none on a success, half on a failure"
    - name: Sneak Attack
      uses: 1/turn
      also: +4d6 damage on a weapon hit with advantage, or without disadvantage if an ally that is
        not incapacitated is within 5 ft of the target.
      brief: +4d6 with advantage or an ally by the target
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
    - {name: False Appearance, also: "While still, it looks just like a shrub.", minor: yes}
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
    - {shared: False Appearance}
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
    - {shared: Heated Body, damage: 1d10 fire}
    - {shared: Heated Weapons}
    - {shared: Illumination}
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
    - {shared: Pack Tactics}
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
    - {shared: Keen Smell}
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
    - name: Death Throes
      trigger: When it dies
      area: 30 ft radius
      dc: 20
      save: dex
      save_damage: 20d6 fire
      half: yes
      also: Destroys its weapons. Ignites flammable objects there that are not worn or carried.
      brief: when it dies; ignites objects, destroys its weapons
    - name: Fire Aura
      trigger: As its turn starts
      area: 5 ft radius
      damage: 3d6 fire
      also: Unattended flammables there ignite. Touching it, or hitting it in melee from within 5
        ft, also deals 3d6 fire.
      brief: as its turn starts, and on a touch or melee hit in 5 ft
    - {shared: Magic Resistance}
    - {shared: Magic Weapons}
  actions:
    - {name: Multiattack, combines: [Longsword + Whip]}
    - name: Longsword
      kind: melee
      to_hit: 14
      reach: 10
      damage: 3d8+8 slashing plus 3d8 lightning
      also: A critical hit rolls the damage dice 3 times, not 2.
    - name: Whip
      kind: melee
      to_hit: 14
      reach: 30
      damage: 2d6+8 slashing plus 3d6 fire
      dc: 20
      save: str
      also: On a failure, pulled up to 25 ft towards it.
    - {shared: Teleport}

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
    - name: Multiattack
      combines: [2 Scimitar + Dagger, 2 Dagger]
      also: The first way is melee; the 2 Daggers are thrown.
    - {name: Scimitar, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 slashing}
    - {name: Dagger, kind: both, to_hit: 5, reach: 5, range: 20/60, damage: 1d4+3 piercing}
  reactions:
    - {shared: Parry}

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
    - name: Barbed Hide
      trigger: As its turn starts
      targets: any grappling it
      damage: 1d10 piercing
    - {shared: Devil's Sight}
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [Tail + 2 Claw, 2 Hurl Flame]}
    - {name: Claw, kind: melee, to_hit: 6, reach: 5, damage: 1d6+3 piercing}
    - {name: Tail, kind: melee, to_hit: 6, reach: 5, damage: 2d6+3 piercing}
    - {shared: Hurl Flame, spell: yes, to_hit: 5, damage: 3d6 fire}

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
    - name: Petrifying Gaze
      trigger: If it chooses and is not incapacitated
      range: 30
      targets: any starting their turn in range that it sees and that see it
      dc: 12
      save: con
      effects: [restrained]
      also: "Magical. They save again as their next turn ends: free on a success, else petrified
        until Greater Restoration or other magic. Unless surprised, they may look away as their turn
        starts: no save, but they cannot see it until their next starts, and save at once if they
        look. Seeing its reflection within 30 ft in bright light, it targets itself."
      brief: "at turn start unless looking away; second failure: petrified"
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
    - {shared: Echolocation}
    - {shared: Keen Hearing}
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
    - {shared: Devil's Sight}
    - {shared: Magic Resistance}
    - {name: Steadfast, also: Cannot be frightened while it sees an ally within 30 ft.}
  actions:
    - {name: Multiattack, combines: [Beard + Glaive]}
    - {shared: Beard, damage: 1d8+2 piercing, dc: 12, save: con, lasts: 1 min, repeats: yes}
    - name: Glaive
      kind: melee
      to_hit: 5
      reach: 10
      damage: 1d10+3 slashing
      dc: 12
      save: con
      also: "Undead and constructs need not save. Failure: a wound costs them 1d10 HP as each of
        their turns starts, 1d10 more for each later hit with this. Magical healing closes the
        wound, as does anyone's action and DC 12 Wis (Medicine) check."
      brief: "failure: wound, 1d10 HP a turn; stacks"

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
      targets: one Large or smaller creature
      damage: 2d10+6 bludgeoning plus 2d10+6 slashing
      effects: [grappled, restrained]
      escape_dc: 16
      also: Grapples only if it constricts no one yet.
    - name: Lightning Breath
      recharge: 5
      area: 20 ft line
      width: 5
      dc: 16
      save: dex
      save_damage: 12d10 lightning
      half: yes
    - name: Swallow
      targets: one Medium or smaller target it grapples
      also: "One Bite; a hit also swallows them, ending the grapple: blinded, restrained, total
        cover from outside, 6d6 acid as each of its turns starts. Holds one. If it takes 30 damage
        or more from inside in one turn, it saves (DC 14 Con) as that turn ends or spits them out,
        prone within 10 ft. If it dies, they are not restrained and can leave, prone, for 15 ft of
        movement."
      brief: "Bite swallows a grappled target: 6d6 acid a turn"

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
    - {shared: Reckless}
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
  skills: Perception +3
  traits:
    - {shared: Keen Smell}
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
    - {shared: Amphibious}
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
    - {shared: Amorphous}
    - name: Corrosive Form
      trigger: When a creature touches it, or hits it in melee from within 5 ft
      damage: 1d8 acid
      also: "Nonmagical metal or wood that hits it corrodes after dealing damage: a weapon gets -1
        to damage, permanent and cumulative (destroyed at -5); ammunition is destroyed. Eats through
        2 inches of nonmagical wood or metal in 1 round."
      brief: on touch or melee hit in 5 ft; corrodes nonmagical weapons
    - {shared: Spider Climb}
  actions:
    - name: Pseudopod
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d6+3 bludgeoning plus 4d8 acid
      also: Their nonmagical armour takes a permanent, stacking -1 AC and is destroyed at AC 10.
      brief: "nonmagical armour: -1 AC a hit"
  reactions:
    - {shared: Split}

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
  senses: passive Perception 13
  languages: Blink Dog, Sylvan (cannot speak)
  traits:
    - {shared: Keen Hearing and Smell}
  actions:
    - {name: Bite, kind: melee, to_hit: 3, reach: 5, damage: 1d6+1 piercing}
    - name: Teleport
      recharge: 4
      also: Teleports with its gear up to 40 ft to a free space it sees. May make one Bite before or
        after.
      brief: teleports 40 ft, with a Bite before or after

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
    - {shared: Keen Sight}
    - {shared: Pack Tactics}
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
    - {shared: Charge 2014, damage: 1d6 slashing, dc: 11}
    - name: Relentless
      recharge: short rest
      also: If 7 damage or less would drop it to 0 HP, it is left at 1 HP.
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
    - {shared: Devil's Sight}
    - {shared: Magic Resistance}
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
      lasts: 1 min
      repeats: yes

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
    - {shared: Sleep Breath, area: 15 ft cone, dc: 11, lasts: 1 min}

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
    - {shared: Amphibious}
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d10+3 piercing}
    - {shared: Lightning Breath, area: 40 ft line, width: 5, dc: 12, save_damage: 3d10 lightning}
    - name: Repulsion Breath
      recharge: 5
      area: 30 ft cone
      dc: 12
      save: str
      also: On a failure, pushed 30 ft away. Its breaths share one recharge.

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
    - {shared: Keen Smell}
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
    - {shared: Brute}
    - name: Surprise Attack
      also: +2d6 damage on a first-round hit against a creature it surprised.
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
    - {name: Standing Leap, also: "Jumps 30 ft long or 15 ft high, with no run-up needed."}
  actions:
    - {name: Bite, kind: melee, to_hit: 7, reach: 5, damage: 4d12+4 piercing}
    - name: Deadly Leap
      trigger: If it jumps at least 15 ft as it moves
      targets: all in the space where it lands
      dc: 16
      save: str
      save_damage: 3d6+4 bludgeoning plus 3d6+4 slashing
      half: yes
      effects: [prone]
      also: They may save with Dex instead. A success pushes them 5 ft out to a free space they
        pick; with none, they fall prone in its space.
      brief: lands on them after a 15 ft jump; may save with Dex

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
    - {shared: Keen Smell}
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
    - name: Charge
      trigger: If it moves 30 ft straight at the target and hits with Pike that turn
      damage: 3d6 piercing
      also: The damage is extra.
      brief: added to a Pike hit after a 30 ft charge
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
    - {shared: Devil's Sight}
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Chain]}
    - name: Chain
      kind: melee
      to_hit: 8
      reach: 10
      damage: 2d6+4 slashing
      effects: [grappled, restrained]
      escape_dc: 14
      also: Grapples only if it grapples no one yet. The grappled take 2d6 piercing as each of their
        turns starts.
      brief: "grapples one at a time: 2d6 piercing a turn"
    - name: Animate Chains
      recharge: short rest
      range: 60
      targets: up to 4 chains it sees, not worn or carried
      also: "Each magically animates (object: AC 20, 20 HP, resists piercing, immune to psychic and
        thunder) and adds 1 Chain attack to its Multiattack. Each can grapple 1 creature, but cannot
        attack meanwhile. A chain stops at 0 HP; all stop if it is incapacitated or dies."
      brief: up to 4 chains (AC 20, 20 HP) each add a Chain attack
  reactions:
    - name: Unnerving Mask
      trigger: When a creature it sees starts their turn within 30 ft and sees it
      dc: 14
      save: wis
      effects: [frightened]
      also: By illusion it looks like a lost loved one or bitter foe. Lasts until that turn ends.
      brief: as a foe in sight starts a turn within 30 ft; for that turn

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
    - name: Multiattack
      combines: [Bite + Horns + Claws]
      also: Fire Breath, if ready, may replace Bite or Horns.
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
    - {shared: Amphibious}
    - {shared: Sense Magic}
  actions:
    - name: Multiattack
      combines: [2 Pincer]
      also: Also Tentacles once, if it is grappling a creature.
    - name: Pincer
      kind: melee
      to_hit: 6
      reach: 10
      damage: 2d6+4 bludgeoning
      effects: [grappled]
      up_to: Large
      escape_dc: 14
      also: Can hold 2 targets at most.
    - name: Tentacles
      targets: one creature it grapples
      dc: 13
      save: con
      effects: [poisoned, paralyzed]
      lasts: 1 min
      repeats: yes
      also: The paralysis ends with the poison.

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
    - {shared: Acid Absorption}
    - name: Berserk
      trigger: When it starts a turn at 60 HP or fewer
      also: "Roll a d6: on a 6 it is berserk until destroyed or at full HP. Each turn it then
        attacks the nearest creature it sees or, if it can get to none, an object (preferably
        smaller than itself)."
      brief: "at 60 HP or fewer, 6 on a d6: attacks the nearest"
    - {shared: Immutable Form}
    - {shared: Magic Resistance}
    - {shared: Magic Weapons}
  actions:
    - {name: Multiattack, combines: [2 Slam]}
    - name: Slam
      kind: melee
      to_hit: 8
      reach: 5
      damage: 2d10+5 bludgeoning
      dc: 15
      save: con
      also: On a failure, max HP drops by the damage taken, until Greater Restoration or other magic
        restores it. They die at 0 max HP.
      brief: max HP drops by the damage; dies at 0
    - name: Haste
      recharge: 5
      also: "By magic, until its next turn ends: +2 AC, advantage on Dex saves, and Slam as a bonus
        action."
      brief: +2 AC, advantage on Dex saves, bonus action Slam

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
    - name: Damage Transfer
      also: While attached to a creature, it takes half of any damage (round down) and they take the
        rest.
      brief: the one it is attached to takes half its damage
    - name: False Appearance
      also: While still, underside hidden, it looks just like a dark leather cloak.
      minor: yes
    - name: Light Sensitivity
      also: In bright light, disadvantage on attacks and on Perception by sight.
  actions:
    - {name: Multiattack, combines: [Bite + Tail]}
    - name: Bite
      kind: melee
      to_hit: 6
      reach: 5
      damage: 2d6+3 piercing
      also: "Attaches if the target is Large or smaller; if it had advantage, to the head, leaving
        them blinded and unable to breathe meanwhile. While attached it bites only them, with
        advantage. Lets go for 5 ft of movement. Anyone can remove it: action, DC 16 Str check."
      brief: attaches, with advantage blinds; DC 16 Str check removes
    - {name: Tail, kind: melee, to_hit: 6, reach: 10, damage: 1d8+3 slashing}
    - name: Moan
      area: 60 ft radius
      targets: non-aberrations that hear it
      dc: 13
      save: wis
      effects: [frightened]
      lasts: own end
      also: "Success: immune for 24 hours."
    - name: Phantasms
      recharge: short rest
      also: Outside bright light, makes 3 magical duplicates that move with it and share its AC and
        saves. Attacks and harmful spells aimed at it go at random to it or a duplicate, unless the
        attacker cannot see or relies on other senses. A duplicate vanishes if hit or on a failed
        save against damage; all vanish if it is in bright light.
      brief: 3 duplicates draw attacks at random; not in bright light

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
  spell_dc: 15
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
    - {shared: Keen Smell}
    - {shared: Innate Spellcasting}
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
      effects: [restrained]
      also: "They save again as their next turn ends: a success ends this magic; on a failure,
        petrified for 24 hours."
      brief: a second failure petrifies for 24 hours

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
    - {shared: Constrict 2014, to_hit: 4, damage: 1d8+2 bludgeoning, escape_dc: 14}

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
    - {shared: Innate Spellcasting 2014}
    - {shared: Magic Weapons}
    - name: Shielded Mind
      also: Immune to scrying and to all that would reveal its emotions, thoughts or location.
      minor: yes
  actions:
    - name: Bite
      kind: melee
      to_hit: 8
      reach: 5
      damage: 1d6+5 piercing
      dc: 13
      save: con
      effects: [poisoned]
      lasts: 24 hours
      also: Unconscious while so poisoned; another can wake them as an action.
    - name: Constrict
      kind: melee
      to_hit: 6
      reach: 10
      targets: one Medium or smaller creature
      damage: 2d6+3 bludgeoning
      effects: [grappled, restrained]
      escape_dc: 15
      also: While grappling, it constricts no other target.
    - name: Change Shape
      also: Magically becomes a humanoid or beast of its CR or lower, or itself again (as on death).
        Gear merges or is borne, as it chooses. Keeps its statistics and speech, but takes the
        form's AC, movement, Str, Dex and other actions, and gains what else it lacks, bar class
        features, legendary and lair actions. Can use its own Bite if the form bites.
      brief: becomes a humanoid or beast of its CR or lower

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
    - {shared: Amphibious}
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
    - {shared: Hold Breath of Crocodile}
  actions:
    - {shared: Bite 2014, to_hit: 4, reach: 5, damage: 1d10+2 piercing, escape_dc: 12}

- name: Cult Fanatic
  size: Medium
  type: humanoid (any race)
  alignment: any non-good alignment
  ac: 13
  hp: 33 (6d8+6)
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
    - {shared: Dark Devotion}
    - {shared: Spellcasting 2014}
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
    - {shared: Dark Devotion}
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
    - {shared: Echolocation}
    - name: False Appearance
      also: While still, it looks just like a stalactite, stalagmite or similar.
      minor: yes
  actions:
    - name: Crush
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d6+3 bludgeoning
      also: "Attaches. If it had advantage, a Medium or smaller target is blinded and cannot breathe
        meanwhile. While attached it attacks only them, with advantage, has speed 0 (no bonuses) and
        moves with them. Lets go for 5 ft of movement on its turn. Anyone can remove it: action, DC
        13 Str check."
      brief: attaches, may blind; DC 13 Str check removes it
    - name: Darkness Aura
      uses: 1/day
      also: Magical darkness out to 15 ft that moves with it and rounds corners; concentration, up
        to 10 min. Defeats darkvision and natural light, and dispels spells of level 2 or lower
        whose light it overlaps.
      brief: magical darkness to 15 ft; concentration, up to 10 min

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
    - name: Two-Headed
      also: Advantage on Perception, and on saves against blinded, charmed, deafened, frightened,
        stunned and unconscious.
      brief: advantage vs blind, charm, deaf, fear, stun, unconscious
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
      also: A disease, lasting until cured. They save again every 24 hours; each failure costs 1d10
        max HP until cured. They die at 0 max HP.
      brief: "disease: until cured, may lose 1d10 max HP a day"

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
    - {shared: Stone Camouflage}
    - {name: Gnome Cunning, also: "Advantage on Int, Wis and Cha saves against magic."}
    - {shared: Innate Spellcasting of Deep Gnome (Svirfneblin)}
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
      lasts: 1 min
      repeats: yes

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
    - {name: Angelic Weapons, also: Weapon attacks are magical and add 4d8 radiant (included).}
    - {shared: Innate Spellcasting 2014}
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 melee attacks]}
    - {name: Mace, kind: melee, to_hit: 8, reach: 5, damage: 1d6+4 bludgeoning plus 4d8 radiant}
    - name: Healing Touch
      uses: 3/day
      also: Another creature it touches magically regains 4d8+2 HP and is rid of curses, disease,
        poison, blindness and deafness.
      brief: heals another 4d8+2; ends curses, disease, poison
    - name: Change Shape
      also: Magically becomes a humanoid or beast of its CR or lower, or itself again (as on death).
        Gear merges or is borne, as it chooses. Keeps its statistics and speech, but takes the
        form's AC, movement, Str, Dex and special senses, and gains what else it lacks, bar class
        features, legendary and lair actions.
      brief: becomes a humanoid or beast of its CR or lower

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
    - {shared: Keen Hearing and Smell}
    - {shared: Pack Tactics}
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
    - {shared: Elemental Demise}
    - {shared: Innate Spellcasting}
  actions:
    - {name: Multiattack, combines: [3 Scimitar]}
    - name: Scimitar
      kind: melee
      to_hit: 9
      reach: 5
      damage: 2d6+5 slashing plus 1d6 lightning/thunder
      also: It picks lightning or thunder.
    - name: Create Whirlwind
      range: 120
      area: 5 ft radius
      targets: any other creature that enters
      dc: 18
      save: str
      effects: [restrained]
      also: "A magical cylinder 30 ft tall, lasting while it concentrates and sees it. As an action
        it moves this up to 60 ft, with those restrained. Anyone can free one of them, even
        themselves, to the nearest space outside: action, DC 18 Str check."
      brief: concentration; action moves it 60 ft; DC 18 Str check frees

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
    - name: Shapechanger
      also: As an action, becomes a humanoid it has seen (Small or Medium), or itself again. Same
        statistics but for size. Gear does not change. Reverts on death.
      minor: yes
    - {name: Ambusher, also: "In the first round, advantage on attacks against those it surprised."}
    - name: Surprise Attack
      also: +3d6 damage on a first-round hit against a creature it surprised.
  actions:
    - {name: Multiattack, combines: [2 melee attacks]}
    - {name: Slam, kind: melee, to_hit: 6, reach: 5, damage: 1d6+4 bludgeoning}
    - name: Read Thoughts
      range: 60
      also: Magically reads one creature's surface thoughts while they stay in range
        (concentration), with advantage on Insight, Deception, Intimidation and Persuasion against
        them. Blocked by thin lead, 2 inches of metal, 2 ft of stone, or 3 ft of dirt or wood.
      minor: yes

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
    - {shared: Amphibious}
  actions:
    - {name: Multiattack, combines: [Bite + 2 Claw, Bite + Tail]}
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
      also: On a failure, also pushed up to 10 ft away.
    - {shared: Steam Breath, dc: 18, save_damage: 15d6 fire}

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
    - name: Fetid Cloud
      uses: 1/day
      area: 10 ft radius
      targets: any starting their turn there
      dc: 11
      save: con
      effects: [poisoned]
      lasts: target start
      also: So poisoned, they get no reactions, and an action or a bonus action, not both. The gas
        rounds corners, lightly obscures and stays 1 min or until a strong wind.
      brief: gas, 1 min; action or bonus action, no reactions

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
    - {shared: Fey Ancestry}
    - {name: Innate Spellcasting, also: Casts with Wis; no material components., minor: yes}
    - {shared: Spider Climb}
    - {shared: Sunlight Sensitivity}
    - {shared: Web Walker}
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
    - {shared: Fey Ancestry}
    - {shared: Innate Spellcasting}
    - {shared: Sunlight Sensitivity}
  actions:
    - {name: Shortsword, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 piercing}
    - name: Hand Crossbow
      kind: ranged
      to_hit: 4
      range: 30/120
      damage: 1d6+2 piercing
      dc: 13
      save: con
      effects: [poisoned]
      lasts: 1 hour
      also: "Failure by 5 or more: also unconscious while so poisoned, until damaged or shaken awake
        with an action."
      brief: "failure by 5 or more: also unconscious"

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
    - {name: Spellcasting, also: Casts with Wis; druid spells., minor: yes}
  actions:
    - name: Quarterstaff
      kind: melee
      to_hit: 2
      reach: 5
      damage: 1d6 bludgeoning or 1d8 bludgeoning two-handed
      also: "With Shillelagh: +4 to hit, 1d8+2 bludgeoning."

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
    - {shared: Innate Spellcasting}
    - {shared: Magic Resistance}
    - {shared: Speak with Beasts and Plants}
    - name: Tree Stride
      also: Once on its turn, for 10 ft of movement, steps magically into a living tree in reach and
        out to a free space within 5 ft of another up to 60 ft from the first. Both must be Large or
        larger.
      brief: "10 ft of movement: steps between Large trees 60 ft apart"
  actions:
    - name: Club
      kind: melee
      to_hit: 2
      reach: 5
      damage: 1d4 bludgeoning
      also: "With Shillelagh: +6 to hit, 1d8+4 bludgeoning."
    - name: Fey Charm
      range: 30
      targets: one humanoid or beast it sees that sees it
      dc: 14
      save: wis
      effects: [charmed]
      lasts: 24 hours
      also: "Magical. They heed and protect it as a trusted friend and take its requests and acts in
        the best light, but are not controlled. They save again whenever it or its allies harm them.
        Ends if it dies, is on another plane or ends this as a bonus action. Success: immune for 24
        hours. Holds at most 1 humanoid and 3 beasts."
      brief: humanoid or beast; new save if its side harms them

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
    - name: Duergar Resilience
      also: Advantage on saves against poison, spells, illusions and being charmed or paralyzed.
      brief: "advantage on saves: poison, spell, illusion, charm, paralysis"
    - {shared: Sunlight Sensitivity}
  actions:
    - name: Enlarge
      recharge: short rest
      also: "For 1 min it and its gear magically grow to Large, or as big as room allows: double
        damage dice on Str weapon attacks (included), advantage on Str checks and saves."
      brief: "Large for 1 min: double Str weapon dice, Str advantage"
    - name: War Pick
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d8+2 piercing
      also: 2d8+2 piercing instead while enlarged.
    - name: Javelin
      kind: both
      to_hit: 4
      reach: 5
      range: 30/120
      damage: 1d6+2 piercing
      also: While enlarged, 2d6+2 piercing instead.
    - name: Invisibility
      recharge: short rest
      also: Magically invisible, gear too, for up to 1 hour (concentration). Ends if it attacks,
        casts a spell or uses Enlarge.
      brief: invisible until it attacks, casts or uses Enlarge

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
  spell_dc: 10
  spells:
    - Sleep (1/day)
  traits:
    - name: Death Burst
      trigger: When it dies
      area: 5 ft radius
      dc: 10
      save: con
      effects: [blinded]
      lasts: 1 min
      also: They save again on each of their turns to end it.
    - {shared: Innate Spellcasting}
  actions:
    - {name: Claws, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 slashing}
    - name: Blinding Breath
      recharge: 6
      area: 15 ft cone
      dc: 10
      save: dex
      effects: [blinded]
      lasts: 1 min
      repeats: yes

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
    - {shared: Keen Sight}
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
    - {shared: Earth Glide}
    - {shared: Siege Monster}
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
    - {shared: Elemental Demise}
    - {shared: Innate Spellcasting}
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
    - {shared: Trampling Charge, dc: 12}
  actions:
    - {name: Gore, kind: melee, to_hit: 8, reach: 5, damage: 3d8+6 piercing}
    - {shared: Stomp, to_hit: 8, damage: 3d10+6 bludgeoning}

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
    - {shared: Charge, damage: 2d6 bludgeoning, dc: 13}
  actions:
    - {name: Ram, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 bludgeoning}
    - {shared: Hooves, to_hit: 5, damage: 2d4+3 bludgeoning}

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
    - name: Hellish Weapons
      also: Weapon attacks are magical and deal 3d8 more poison (already counted).
    - {shared: Magic Resistance}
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
      also: Lasts until cured by Lesser Restoration or similar magic.
  reactions:
    - name: Parry
      trigger: When a melee attack from a foe it sees would hit
      also: +4 AC against it, if it holds a melee weapon.
      brief: +4 AC against one melee hit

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
    - {shared: Spider Climb}
    - {shared: Web Sense}
    - {shared: Web Walker}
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
      lasts: 1 min
      repeats: yes
    - {name: Claws, kind: melee, to_hit: 4, reach: 5, damage: 2d4+2 slashing}
    - name: Web
      recharge: 5
      kind: ranged
      to_hit: 4
      range: 30/60
      effects: [restrained]
      up_to: Large
      also: "Ends if they pass a DC 11 Str check as an action, or the web is destroyed: AC 10, 5 HP,
        vulnerable to fire, immune to bludgeoning."
      brief: DC 11 Str check frees; web AC 10, 5 HP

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
    - name: Two Heads
      also: Advantage on Perception, and on saves against blinded, charmed, deafened, frightened,
        stunned and unconscious.
      brief: advantage vs blind, charm, deaf, fear, stun, unconscious
    - {shared: Wakeful}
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
    - name: Fire Form
      also: "Passes 1-inch gaps without squeezing and can stop in a foe's space. Touching it, or
        hitting it in melee from within 5 ft, deals 1d10 fire. On its first entry into a creature's
        space each turn, they take 1d10 fire and burn: 1d10 fire as each of their turns starts,
        until doused with an action."
      brief: "touch, melee hit: 1d10 fire; entering a space also ignites"
    - {shared: Illumination 2014}
    - name: Water Susceptibility
      also: Takes 1 cold per 5 ft it moves in water, or per gallon splashed on it.
  actions:
    - {name: Multiattack, combines: [2 Touch]}
    - name: Touch
      kind: melee
      to_hit: 6
      reach: 5
      damage: 2d6+3 fire
      also: "A creature or flammable object ignites: 1d10 fire as each of their turns starts, until
        someone douses them with an action."
      brief: "ignites: 1d10 fire a turn until doused"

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
    - name: Berserk
      trigger: When it starts a turn at 40 HP or fewer
      also: "Roll a d6: on a 6 it is berserk until destroyed or at full HP. Each turn it then
        attacks the nearest creature it sees or, if it can get to none, an object (preferably
        smaller than itself). Its creator, if heard and within 60 ft, can calm it: action, DC 15 Cha
        (Persuasion) check. Damage at 40 HP or fewer may set it off again."
      brief: "at 40 HP or fewer, 6 on a d6: attacks the nearest"
    - name: Aversion of Fire
      trigger: When it takes fire
      also: Disadvantage on attacks and checks until its next turn ends.
      brief: "after fire: disadvantage on attacks and checks"
    - {shared: Immutable Form}
    - {shared: Lightning Absorption}
    - {shared: Magic Resistance}
    - {shared: Magic Weapons}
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
    - {shared: Flyby}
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
  immune: poison, psychic; blinded, charmed, deafened, frightened, paralyzed, petrified, poisoned
  senses: blindsight 60 ft (blind beyond this radius), passive Perception 7
  traits:
    - {shared: Antimagic Susceptibility}
    - name: False Appearance
      also: While still and not flying, it looks just like a sword.
      minor: yes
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
    - {shared: Amphibious}
    - {shared: Standing Leap 2014}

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
    - {name: False Appearance, also: "While still, it looks just like a statue.", minor: yes}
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
    - name: Ooze Cube
      also: "Fills its space: anyone entering faces Engulf, saving with disadvantage. Holds 1 Large
        creature or 4 Medium or smaller, visible but in total cover. From within 5 ft, an action and
        a DC 12 Str check pulls a creature or object out; trying deals the puller 3d6 acid."
      brief: "enter: Engulf; pull one out: DC 12 Str check, 3d6 acid"
    - name: Transparent
      also: Until it moves or attacks, spotting it takes a DC 15 Wis (Perception) check, even in
        plain sight. Anyone who tries to enter its space unaware is surprised.
      brief: "DC 15 Perception to notice it; walk in unaware: surprised"
  actions:
    - {name: Pseudopod, kind: melee, to_hit: 4, reach: 5, damage: 3d6 acid}
    - name: Engulf
      targets: all whose space it enters
      dc: 12
      save: dex
      save_damage: 3d6 acid
      effects: [restrained]
      also: "Moves up to its speed, and can enter the spaces of Large or smaller creatures. Success:
        they are pushed 5 ft back or aside, or fail if they refuse. Failure: engulfed; they cannot
        breathe, move with it and take 6d6 acid as each of its turns starts. Escape to a space they
        pick within 5 ft: action, DC 12 Str check."
      brief: "moves and engulfs: 6d6 acid a turn; DC 12 Str check frees"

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
    - {shared: Stench, area: 5 ft radius, dc: 10}
    - name: Turn Defiance
      also: It and ghouls within 30 ft have advantage on saves against being turned.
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
      lasts: 1 min
      repeats: yes
      also: Undead need not save.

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
    - {shared: Ethereal Sight}
    - {shared: Incorporeal Movement}
  actions:
    - {name: Withering Touch, kind: melee, to_hit: 5, reach: 5, damage: 4d6+3 necrotic}
    - name: Etherealness
      also: Shifts between the Material and Ethereal Planes. On the Material or Border Ethereal it
        is visible from the other, but nothing there affects it or is affected by it.
      brief: to or from the Ethereal Plane; stays visible
    - name: Horrifying Visage
      area: 60 ft radius
      targets: non-undead that see it
      dc: 13
      save: wis
      effects: [frightened]
      lasts: 1 min
      repeats: yes
      also: "Failure by 5 or more: they also age 1d4 times 10 years, which Greater Restoration can
        undo only within 24 hours. After a success or the effect's end, immune for 24 hours."
      brief: non-undead that see it; failure by 5 or more also ages
    - name: Possession
      recharge: 6
      range: 5
      targets: one humanoid it sees
      dc: 13
      save: cha
      effects: [incapacitated]
      also: It vanishes and controls their body; they stay aware. Only effects that turn undead can
        target it. It keeps its alignment, Int, Wis, Cha and immunity to charmed and frightened;
        otherwise it uses their statistics, but not their knowledge, class features or
        proficiencies. Ends if the body drops to 0 HP, it leaves as a bonus action, or it is turned
        or expelled (as by Dispel Evil and Good); it reappears in a free space within 5 ft. After a
        success or the effect's end, immune for 24 hours.
      brief: controls a humanoid until 0 HP, turned or expelled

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
      lasts: 1 min
      repeats: yes
      also: Elves and undead need not save.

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
    - {shared: Keen Smell}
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
    - {shared: Echolocation}
    - {shared: Keen Hearing}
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
    - {shared: Charge 2014, damage: 2d6 slashing, dc: 13}
    - name: Relentless
      recharge: short rest
      also: If 10 damage or less would drop it to 0 HP, it is left at 1 HP.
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
    - {shared: Bite of Giant Centipede, to_hit: 4, damage: 1d4+2 piercing, save_damage: 3d6 poison}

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
    - {shared: Constrict 2014, to_hit: 6, damage: 2d8+4 bludgeoning, escape_dc: 16}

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
    - {shared: Amphibious}
  actions:
    - {shared: Claw, to_hit: 3, damage: 1d6+1 bludgeoning, escape_dc: 11}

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
    - {shared: Hold Breath 2014}
  actions:
    - {name: Multiattack, combines: [Bite + Tail]}
    - {shared: Bite 2014, to_hit: 8, reach: 5, damage: 3d10+5 piercing, escape_dc: 16}
    - name: Tail
      kind: melee
      to_hit: 8
      reach: 10
      targets: one target it is not grappling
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
    - {shared: Keen Sight}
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
    - {shared: Charge, damage: 2d6 bludgeoning, dc: 14}
  actions:
    - {name: Ram, kind: melee, to_hit: 6, reach: 10, damage: 2d6+4 bludgeoning}
    - {shared: Hooves, to_hit: 6, damage: 4d8+4 bludgeoning}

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
    - {shared: Illumination}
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
    - {shared: Amphibious}
    - {shared: Standing Leap}
  actions:
    - {shared: Bite 2014, to_hit: 3, reach: 5, damage: 1d6+1 piercing, escape_dc: 11}
    - name: Swallow
      targets: one Small or smaller target it grapples
      also: "One Bite; a hit also swallows them, ending the grapple: blinded, restrained, total
        cover from outside, 2d4 acid as each of its turns starts. Holds one. If it dies, they are
        not restrained and can leave, prone, for 5 ft of movement."
      brief: "Bite swallows a grappled target: 2d4 acid a turn"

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
    - {shared: Charge, damage: 2d4 bludgeoning, dc: 13}
    - {shared: Sure-Footed}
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
    - {shared: Rampage}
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
    - {name: Hold Breath, also: Holds its breath for 1 hour out of water., minor: yes}
    - {shared: Underwater Camouflage}
    - {shared: Water Breathing}
  actions:
    - shared: Tentacles
      to_hit: 5
      reach: 15
      damage: 2d6+3 bludgeoning
      effects: [grappled, restrained]
      escape_dc: 16
    - name: Ink Cloud
      trigger: Underwater
      recharge: short rest
      also: Heavily obscured out to 20 ft, for 1 min or until a strong current clears the ink. It
        can then Dash as a bonus action.
      brief: "underwater: obscures to 20 ft; Dash as a bonus action"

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
    - {shared: Flyby}
    - {shared: Keen Hearing and Sight}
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
    - {shared: Keen Smell}
    - {shared: Pack Tactics}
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
    - {shared: Keen Smell}
    - {shared: Pack Tactics}
  actions:
    - name: Bite
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d4+2 piercing
      dc: 10
      save: con
      also: "On a failure, diseased until cured: only magic restores their HP, and they lose 1d6 max
        HP every 24 hours, dying at 0."
      brief: "disease: only magic heals; -1d6 max HP a day"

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
    - {shared: Claw, to_hit: 4, damage: 1d8+2 bludgeoning, escape_dc: 12}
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
    - {shared: Charge, damage: 2d6 bludgeoning, dc: 11}
    - {shared: Water Breathing}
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
    - {shared: Blood Frenzy}
    - {shared: Water Breathing}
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
    - {shared: Spider Climb}
    - {shared: Web Sense}
    - {shared: Web Walker}
  actions:
    - shared: Bite of Giant Centipede
      to_hit: 5
      damage: 1d8+3 piercing
      save_damage: 2d8 poison
      half: yes
    - name: Web
      recharge: 5
      kind: ranged
      to_hit: 5
      range: 30/60
      effects: [restrained]
      also: "Ends if they pass a DC 12 Str check as an action, or the web is destroyed: AC 10, 5 HP,
        vulnerable to fire, immune to bludgeoning, poison and psychic."
      brief: DC 12 Str check frees; web AC 10, 5 HP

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
    - {shared: Amphibious}
    - {shared: Standing Leap}
  actions:
    - shared: Bite 2014
      to_hit: 4
      reach: 5
      damage: 1d10+2 piercing plus 1d10 poison
      escape_dc: 13
    - name: Swallow
      targets: one Medium or smaller target it grapples
      also: "One Bite; a hit also swallows them, ending the grapple: blinded, restrained, total
        cover from outside, 3d6 acid as each of its turns starts. Holds one. If it dies, they are
        not restrained and can leave, prone, for 5 ft of movement."
      brief: "Bite swallows a grappled target: 3d6 acid a turn"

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
    - {shared: Keen Sight and Smell}
    - {shared: Pack Tactics}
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
      also: If the poison drops them to 0 HP, they are stable but poisoned for 1 hour, even if
        healed, and paralyzed while so poisoned.
      brief: "at 0 HP from the poison: stable, paralyzed for 1 hour"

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
    - {shared: Keen Hearing and Smell}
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
    - {shared: Spider Climb}
    - {shared: Web Sense}
    - {shared: Web Walker}
  actions:
    - shared: Bite of Giant Centipede
      to_hit: 3
      damage: 1d6+1 piercing
      save_damage: 2d6 poison
      half: yes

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
    - name: Aberrant Ground
      area: 10 ft radius
      targets: any who start their turn there
      dc: 10
      save: str
      also: On a failure, speed 0 until their next turn starts. The area is difficult terrain.
      brief: difficult terrain; speed 0 on a failure
    - name: Gibbering
      trigger: While it sees a creature and is not incapacitated
      area: 20 ft radius
      targets: any starting their turn there that hear it
      dc: 10
      save: wis
      also: "Failure: no reactions until their next turn starts, and 1d8 decides this turn. 1-4: do
        nothing. 5-6: full move in a random direction, no action or bonus action. 7-8: one melee
        attack on a random creature in reach, or else nothing."
      brief: "on starting a turn; failure: random turn, no reactions"
  actions:
    - {name: Multiattack, combines: [Bites], also: "Also Blinding Spittle, if it can."}
    - name: Bites
      kind: melee
      to_hit: 2
      reach: 5
      damage: 5d6 piercing
      dc: 10
      save: str
      effects: [prone]
      up_to: Medium
      also: Absorbs a target that this kills.
    - name: Blinding Spittle
      recharge: 5
      range: 15
      area: 5 ft radius
      dc: 13
      save: dex
      effects: [blinded]
      lasts: own end
      also: It must see the point.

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
    - {shared: Innate Spellcasting of Deep Gnome (Svirfneblin)}
    - {shared: Magic Resistance}
  actions:
    - name: Multiattack
      combines: [2 Pincer + 2 Fist]
      also: May cast 1 spell instead of both Fists.
    - {shared: Pincer, to_hit: 9, damage: 2d10+5 bludgeoning, up_to: Medium, escape_dc: 15}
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
    - {shared: Brave}
    - {shared: Brute}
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
    - name: Parry
      trigger: When a melee attack from a foe it sees would hit
      also: +3 AC against it, if it holds a melee weapon.
      brief: +3 AC against one melee hit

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
    - {shared: Rampage}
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
    - {shared: Charge, damage: 1d4 bludgeoning, dc: 10}
    - {shared: Sure-Footed}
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
    - {name: Nimble Escape, also: Disengage or Hide as a bonus action.}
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
    - {shared: Amphibious}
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
    - name: Trampling Charge
      trigger: If it moves 20 ft straight at the target and hits with Gore that turn
      dc: 16
      save: str
      effects: [prone]
      also: If they are prone, one Hooves attack on them as a bonus action.
      brief: after 20 ft charge and Gore; bonus action Hooves if prone
  actions:
    - {name: Gore, kind: melee, to_hit: 8, reach: 5, damage: 2d12+5 piercing}
    - {name: Hooves, kind: melee, to_hit: 8, reach: 5, damage: 2d10+5 bludgeoning}
    - name: Petrifying Breath
      recharge: 5
      area: 30 ft cone
      dc: 13
      save: con
      effects: [restrained]
      also: "They save again as their next turn ends: free on a success, else petrified until
        Greater Restoration or other magic."
      brief: "second failure: petrified"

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
    - {shared: Amorphous}
    - name: Corrode Metal
      also: "Nonmagical metal that hits it corrodes after dealing damage: a weapon gets -1 to
        damage, permanent and cumulative (destroyed at -5); ammunition is destroyed. Eats through 2
        inches of nonmagical metal in 1 round."
      brief: nonmagical metal weapons that hit it get -1 damage
    - name: False Appearance
      also: While still, it looks just like wet rock or an oily pool.
      minor: yes
  actions:
    - name: Pseudopod
      kind: melee
      to_hit: 3
      reach: 5
      damage: 1d6+1 bludgeoning plus 2d6 acid
      also: Their nonmagical metal armour takes a permanent, stacking -1 AC and is destroyed at AC
        10.
      brief: "nonmagical metal armour: -1 AC a hit"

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
    - {shared: Amphibious}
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
    - {shared: Amphibious}
    - {shared: Innate Spellcasting}
    - {shared: Mimicry}
  actions:
    - {name: Claws, kind: melee, to_hit: 6, reach: 5, damage: 2d8+4 slashing}
    - name: Illusory Appearance
      also: A magical illusion disguises it, gear and all, as another creature of humanoid shape and
        about its size, until it dies or ends this as a bonus action. Touch exposes the disguise, as
        does an action and a DC 20 Int (Investigation) check.
      minor: yes
    - name: Invisible Passage
      also: Magically invisible, gear too (concentration), and trackable only by magic. Ends if it
        attacks or casts a spell.
      brief: invisible until it attacks or casts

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
    - {shared: Stone Camouflage}
  actions:
    - name: Multiattack
      combines: [Tentacles + Beak]
      also: Beak only if Tentacles hit, and at that target.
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
    - {shared: Keen Sight}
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
    - {name: Blind Senses, also: No blindsight while both deafened and unable to smell.}
    - {shared: Keen Hearing and Smell}
    - {shared: Stone Camouflage}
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
    - {shared: Rejuvenation}
    - {name: Spellcasting, also: Casts with Wis; verbal components only; cleric spells., minor: yes}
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
    - {shared: Inscrutable}
    - {shared: Magic Weapons}
    - {name: Spellcasting, also: Casts with Int; no material components; wizard spells., minor: yes}
  actions:
    - {name: Multiattack, combines: [2 Claw]}
    - {name: Claw, kind: melee, to_hit: 9, reach: 5, damage: 2d8+4 slashing}
  legendary_actions:
    - {name: Claw Attack, also: 1 Claw attack.}
    - {shared: Teleport, cost: 2}
    - {shared: Cast a Spell}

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
    - {shared: Multiattack}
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
    - name: Luring Song
      area: 300 ft radius
      targets: humanoids and giants that hear it
      dc: 11
      save: wis
      effects: [charmed, incapacitated]
      repeats: yes
      also: "Magical. Lasts while it sings: a bonus action each later turn, stopping at will or if
        it is incapacitated. They ignore other harpies' songs and, if over 5 ft off, head straight
        for it on their turn, heedless of opportunity attacks. They also save before entering
        harmful terrain and when damaged by anything but it. Success: immune for 24 hours."
      brief: humanoids and giants head for it while it sings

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
    - {shared: Keen Sight}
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
    - {shared: Keen Hearing and Smell}
    - {shared: Pack Tactics}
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
    - {shared: Magic Resistance}
    - {shared: Stench, area: 10 ft radius, dc: 14}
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
    - {shared: Keen Sight}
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
    - name: Martial Advantage
      also: Once a turn, a weapon hit deals 2d6 more if an ally that is not incapacitated is within
        5 ft of the target.
      brief: +2d6 once a turn with an ally by the target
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
    - name: Telepathic Bond
      also: On the same plane, it and its master share telepathy, and it can magically pass on what
        it senses.
      minor: yes
  actions:
    - name: Bite
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1 piercing
      dc: 10
      save: con
      effects: [poisoned]
      lasts: 1 min
      also: "Failing by 5 or more: poisoned for 1d10 min instead, and unconscious while so
        poisoned."
      brief: "failing by 5 or more: also unconscious, for 1d10 min"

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
    - {shared: Devil's Sight}
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: ["2 Fork + Tail, any may be Hurl Flame"]}
    - {name: Fork, kind: melee, to_hit: 10, reach: 10, damage: 2d8+6 piercing}
    - name: Tail
      kind: melee
      to_hit: 10
      reach: 10
      damage: 1d8+6 piercing
      dc: 17
      save: con
      also: Undead and constructs need not save. On a failure, a wound costs them 3d6 HP as each of
        their turns starts; each further Tail hit adds 3d6. Magical healing closes it, or anyone's
        action and a DC 12 Wis (Medicine) check.
      brief: "wound: loses 3d6 HP a turn, 3d6 more per further hit"
    - {shared: Hurl Flame, spell: yes, to_hit: 7, damage: 4d6 fire}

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
    - {shared: Blood Frenzy}
    - {shared: Water Breathing}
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
    - {shared: Hold Breath}
    - name: Multiple Heads
      also: 5 heads. With 2 or more, advantage on saves against being blinded, charmed, deafened,
        frightened, stunned or unconscious. 25 or more damage in one turn kills a head; with none
        left, it dies. As its turn ends, unless it took fire since its last, it grows 2 heads for
        each lost since then and regains 10 HP per new head.
      brief: 5 heads; 25 damage in a turn kills 1; 2 regrow barring fire
    - {shared: Reactive Heads}
    - {shared: Wakeful}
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
    - {shared: Pack Tactics}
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
    - {shared: Devil's Sight}
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [Bite + Claws + Tail]}
    - {name: Bite, kind: melee, to_hit: 10, reach: 5, damage: 2d6+5 piercing plus 3d6 cold}
    - {name: Claws, kind: melee, to_hit: 10, reach: 5, damage: 2d4+5 slashing plus 3d6 cold}
    - {name: Tail, kind: melee, to_hit: 10, reach: 10, damage: 2d6+5 bludgeoning plus 3d6 cold}
    - name: Wall of Ice
      range: 60
      targets: creatures in the wall's space
      dc: 17
      save: dex
      save_damage: 10d6 cold
      half: yes
      also: "Magically raises opaque ice on a solid surface it sees: a wall 1 ft thick, up to 30 ft
        long and 10 ft high, or a dome up to 20 ft across. Targets are pushed out the shortest way
        before saving, and pick the side unless incapacitated. Lasts 1 min, or until it is
        incapacitated or dies. Each 10 ft section: AC 5, 30 HP, vulnerable to fire, immune to acid,
        cold, necrotic, poison and psychic. A destroyed section leaves frigid air while the wall
        lasts: anyone who finishes moving through that on a turn, willing or not, takes 5d6 cold (DC
        17 Con for half)."
      brief: 30 ft ice wall or 20 ft dome, 1 min; AC 5, 30 HP per 10 ft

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
  spell_dc: 11
  spells:
    - Fog Cloud (1/day)
  traits:
    - name: Death Burst
      trigger: When it dies
      area: 5 ft radius
      dc: 10
      save: dex
      save_damage: 1d8 slashing
      half: yes
    - {name: False Appearance, also: "While still, it looks just like a shard of ice.", minor: yes}
    - {shared: Innate Spellcasting}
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
    - name: Shapechanger
      also: As an action, becomes a rat (20 ft), raven (20 ft, fly 60 ft), spider (20 ft, climb 20
        ft) or itself again. Same statistics but for speed. Gear does not change. Reverts on death.
      brief: "action: becomes a rat, raven (fly 60 ft), spider or itself"
    - {shared: Devil's Sight}
    - {shared: Magic Resistance}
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
    - name: Invisibility
      also: Magically invisible, gear too (concentration). Ends if it attacks.
      brief: invisible until it attacks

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
    - {shared: Invisibility 2014}
    - name: Faultless Tracker
      also: Knows where its summoner is, and which way and how far off the quarry they set is, if
        that is on its plane.
      minor: yes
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
    - {name: Fire Absorption, also: Fire damage heals it by that amount instead of harming it.}
    - {shared: Immutable Form}
    - {shared: Magic Resistance}
    - {shared: Magic Weapons}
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
    - {shared: Keen Hearing and Smell}
    - {shared: Pack Tactics}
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
    - {shared: Echolocation}
    - {shared: Hold Breath 2014}
    - {shared: Keen Hearing}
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
    - {shared: Brave}
  actions:
    - {name: Multiattack, combines: [2 melee attacks]}
    - {name: Greatsword, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing}
    - {name: Heavy Crossbow, kind: ranged, to_hit: 2, range: 100/400, damage: 1d10 piercing}
    - name: Leadership
      recharge: short rest
      also: For 1 min or until it is incapacitated, non-hostile creatures it sees within 30 ft that
        hear and understand it may add 1d4 to attacks and saves. Leadership dice do not stack.
      brief: "1 min: allies within 30 ft add 1d4 to attacks and saves"
  reactions:
    - {shared: Parry}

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
    - {shared: Sunlight Sensitivity}
    - {shared: Pack Tactics}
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
    - {shared: Amphibious}
    - name: Freedom of Movement
      also: Ignores difficult terrain. Magic cannot cut its speed or make it restrained. For 5 ft of
        movement, slips nonmagical bonds or being grappled.
      brief: magic cannot slow or restrain it; 5 ft slips a grapple
    - {shared: Siege Monster}
  actions:
    - {name: Multiattack, combines: ["3 Tentacle, any may be Fling"]}
    - name: Bite
      kind: melee
      to_hit: 17
      reach: 5
      damage: 3d8+10 piercing
      also: "Swallows a Large or smaller target it grapples, ending the grapple. Swallowed: blinded,
        restrained, total cover from outside, 12d6 acid as each of its turns starts. If one inside
        deals it 50 or more in a turn, it saves (DC 25 Con) as that turn ends or spits all out,
        prone within 10 ft. Once it dies they are not restrained, and can get out, prone, for 15 ft
        of movement."
      brief: "swallows a grappled Large or smaller: 12d6 acid a turn"
    - {shared: Tentacle, damage: 3d6+10 bludgeoning, escape_dc: 18}
    - name: Fling
      also: "Throws a Large or smaller held object or grappled creature up to 60 ft in a random
        direction, landing prone. Striking a solid surface: 1d6 bludgeoning per 10 ft thrown. A
        creature they are thrown at: DC 18 Dex or the same damage and prone."
      brief: "throws one it holds 60 ft: prone, 1d6 per 10 ft on impact"
    - name: Lightning Storm
      range: 120
      targets: 3 magical bolts, each at a target it sees
      dc: 23
      save: dex
      save_damage: 4d10 lightning
      half: yes
  legendary_actions:
    - {name: Tentacle Attack or Fling, also: "One Tentacle attack, or uses Fling."}
    - {name: Lightning Storm, cost: 2, also: Uses Lightning Storm.}
    - name: Ink Cloud
      trigger: Underwater
      cost: 3
      area: 60 ft radius
      targets: others ending their turn there
      dc: 23
      save: con
      save_damage: 3d10 poison
      half: yes
      also: The ink rounds corners and heavily obscures for all but it, until its next turn ends or
        a strong current clears the cloud.
      brief: underwater; on ending a turn there; obscures for others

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
    - {shared: Innate Spellcasting}
  actions:
    - {name: Multiattack, combines: [Claws + Dagger or Intoxicating Touch]}
    - {name: Claws, kind: melee, to_hit: 5, reach: 5, damage: 2d10+3 slashing}
    - {name: Dagger, kind: melee, to_hit: 5, reach: 5, damage: 1d4+3 piercing}
    - name: Intoxicating Touch
      kind: melee
      spell: yes
      to_hit: 5
      reach: 5
      also: "Magically cursed for 1 hour: disadvantage on Wis saves and all checks."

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
  languages: Infernal (cannot speak)
  traits:
    - {shared: Devil's Sight}
    - name: Hellish Rejuvenation
      trigger: If it dies in the Nine Hells
      also: Revives at full HP in 1d10 days, unless slain by a good creature under Bless or holy
        water is sprinkled on its remains.
      minor: yes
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
    - {shared: Legendary Resistance, uses: 3/day}
    - name: Rejuvenation
      also: If destroyed, re-forms at full HP in 1d10 days within 5 ft of its phylactery, if it has
        one.
      minor: yes
    - {shared: Spellcasting of Lich}
    - {name: Turn Resistance, also: Advantage on saves against being turned.}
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
      lasts: 1 min
      repeats: yes
  legendary_actions:
    - {name: Cantrip, also: Casts a cantrip.}
    - {name: Paralyzing Touch, cost: 2, also: Uses Paralyzing Touch.}
    - name: Frightening Gaze
      cost: 2
      range: 10
      targets: one creature it sees
      dc: 18
      save: wis
      effects: [frightened]
      lasts: 1 min
      repeats: yes
      also: Magical. Immune for 24 hours after a success or once it ends.
      brief: immune after a success or once over
    - name: Disrupt Life
      cost: 3
      area: 20 ft radius
      targets: living creatures
      dc: 18
      save: con
      save_damage: 6d6 necrotic
      half: yes
      also: Magical.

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
    - {shared: Keen Smell}
    - {shared: Pack Tactics}
    - {shared: Pounce 2014, dc: 13}
    - {shared: Running Leap}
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
    - {shared: Hold Breath of Crocodile}
  actions:
    - {name: Multiattack, combines: [2 melee attacks], also: Each with a different weapon.}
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
    - {shared: Spellcasting of Lich}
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
    - name: Death Burst
      trigger: When it dies
      area: 5 ft radius
      dc: 11
      save: dex
      save_damage: 2d6 fire
      half: yes
    - name: False Appearance
      also: While still, it looks just like a mound of magma.
      minor: yes
    - {shared: Innate Spellcasting}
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
    - name: Death Burst
      trigger: When it dies
      area: 10 ft radius
      dc: 11
      save: dex
      save_damage: 2d6 fire
      half: yes
      also: Ignites flammable objects there that are not worn or carried.
    - name: Ignited Illumination
      also: "Bonus action: lights or puts out its flames. Lit, gives bright light for 10 ft and dim
        for 10 ft more."
      minor: yes
  actions:
    - name: Touch
      kind: melee
      to_hit: 4
      reach: 5
      damage: 2d6 fire
      also: "A creature or flammable object ignites: 1d6 fire as each of their turns ends, until
        someone douses them with an action."
      brief: "ignites: 1d6 fire a turn until doused"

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
    - {shared: Trampling Charge, dc: 18}
  actions:
    - {name: Gore, kind: melee, to_hit: 10, reach: 10, damage: 4d8+7 piercing}
    - {shared: Stomp, to_hit: 10, damage: 4d10+7 bludgeoning}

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
    - {name: Tail Spike Regrowth, also: Has 24 spikes; spent ones grow back after a long rest.}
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
    - {shared: Magic Resistance}
    - {shared: Magic Weapons}
    - {shared: Reactive}
  actions:
    - {name: Multiattack, combines: [6 Longsword + Tail]}
    - {name: Longsword, kind: melee, to_hit: 9, reach: 5, damage: 2d8+4 slashing}
    - {shared: Tail, to_hit: 9, damage: 2d10+4 bludgeoning, up_to: Medium, escape_dc: 19}
    - {shared: Teleport}
  reactions:
    - name: Parry
      trigger: When a melee attack from a foe it sees would hit
      also: +5 AC against it, if it holds a melee weapon.
      brief: +5 AC against one melee hit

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
    - {shared: Keen Hearing and Smell}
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
    - name: Petrifying Gaze
      trigger: If it chooses and is not incapacitated
      range: 30
      targets: any starting their turn in range that it sees and that see its eyes
      dc: 14
      save: con
      effects: [restrained]
      also: "Failure by 5 or more: petrified at once. Otherwise they save again as their next turn
        ends: free on a success, else petrified. Greater Restoration or other magic undoes that.
        Unless surprised, they may look away as their turn starts: no save, but they cannot see it
        until their next starts, and save at once if they look. Seeing its reflection within 30 ft
        in bright light, it suffers its own gaze."
      brief: "unless looking away; failing twice or by 5: petrified"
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
    - {shared: Amphibious}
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
    - {shared: Amphibious}
  actions:
    - {name: Multiattack, combines: [Bite + Claws or Harpoon]}
    - {name: Bite, kind: melee, to_hit: 6, reach: 5, damage: 1d8+4 piercing}
    - {name: Claws, kind: melee, to_hit: 6, reach: 5, damage: 2d4+4 slashing}
    - name: Harpoon
      kind: both
      to_hit: 6
      reach: 5
      range: 20/60
      damage: 2d6+4 piercing
      also: A Huge or smaller target that loses a Str contest with it is pulled up to 20 ft closer.
      brief: Str contest or pulled 20 ft, if Huge or smaller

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
    - name: Shapechanger
      also: As an action, becomes an object or its amorphous self again. Same statistics. Gear does
        not change. Reverts on death.
      minor: yes
    - {shared: Adhesive (Object Form Only)}
    - name: False Appearance (Object Form Only)
      also: While still, passes for an ordinary object.
      minor: yes
    - {name: Grappler, also: Advantage on attacks against those it has grappled.}
  actions:
    - name: Pseudopod
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d8+3 bludgeoning
      also: In object form, Adhesive applies to the target.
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
    - {shared: Charge of Minotaur}
    - {name: Labyrinthine Recall, also: Never forgets a path it has travelled., minor: yes}
    - {shared: Reckless}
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
    - {shared: Charge of Minotaur}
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
    - {name: Beast of Burden, also: Counts as Large for carrying capacity., minor: yes}
    - {shared: Sure-Footed}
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
    - {shared: Rotting Fist, to_hit: 5, damage: 2d6+3 bludgeoning plus 3d6 necrotic, dc: 12}
    - name: Dreadful Glare
      range: 60
      targets: one creature it sees that sees it
      dc: 11
      save: wis
      effects: [frightened]
      lasts: own end
      also: "Magical. Failing by 5 or more: paralyzed as well. Success: immune for 24 hours to this
        from all mummies, but not mummy lords."
      brief: "failing by 5 or more: paralyzed as well"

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
    - {shared: Magic Resistance}
    - name: Rejuvenation
      also: If destroyed, re-forms at full HP in 24 hours within 5 ft of its heart, if that is
        intact.
      minor: yes
    - {shared: Spellcasting 2014}
  actions:
    - {name: Multiattack, combines: ["Dreadful Glare, then Rotting Fist"]}
    - {shared: Rotting Fist, to_hit: 9, damage: 3d6+4 bludgeoning plus 6d6 necrotic, dc: 16}
    - name: Dreadful Glare
      range: 60
      targets: one creature it sees that sees it
      dc: 16
      save: wis
      effects: [frightened]
      lasts: own end
      also: "Magical. Failing by 5 or more: paralyzed as well. Success: immune for 24 hours to this
        from all mummies and mummy lords."
      brief: "failing by 5 or more: paralyzed as well"
  legendary_actions:
    - {name: Attack, also: 1 Rotting Fist attack or Dreadful Glare.}
    - name: Blinding Dust
      area: 5 ft radius
      dc: 16
      save: con
      effects: [blinded]
      lasts: target end
      also: Magical.
    - name: Blasphemous Word
      cost: 2
      area: 10 ft radius
      targets: non-undead that hear it
      dc: 16
      save: con
      effects: [stunned]
      lasts: own end
      also: Magical.
    - name: Channel Negative Energy
      cost: 2
      area: 60 ft radius
      also: No creature there regains HP until its next turn ends. The magic passes barriers and
        corners.
      brief: no healing until its next turn ends
    - name: Whirlwind of Sand
      cost: 2
      also: Magically turns to sand, moves up to 60 ft with its gear, and re-forms. Meanwhile immune
        to all damage and to grappled, petrified, prone, restrained and stunned.
      brief: moves 60 ft as sand, immune to all damage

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
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [Bite + 2 Claw], also: "Horror Nimbus first, if it can."}
    - {name: Bite, kind: melee, to_hit: 10, reach: 5, damage: 5d10+5 piercing}
    - {name: Claw, kind: melee, to_hit: 10, reach: 10, damage: 3d6+5 slashing}
    - name: Horror Nimbus
      recharge: 5
      area: 15 ft radius
      targets: those that see its magical light
      dc: 15
      save: wis
      effects: [frightened]
      lasts: 1 min
      repeats: yes
      also: After a success or the effect's end, immune for 24 hours.
      brief: "those that see its light; a success: immune for 24 hours"
    - {shared: Teleport}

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
    - {shared: Innate Spellcasting}
    - {shared: Magic Resistance}
    - name: Night Hag Items
      also: "Has 2 very rare magic items of its own making, and strives to recover either if lost.
        Heartstone (30 days to make): lets it turn ethereal while carried, and cures any disease by
        touch. Soul Bag (7 days and a humanoid sacrifice): catches the soul of an evil humanoid
        killed by Nightmare Haunting, 1 at a time and only for its maker."
      minor: yes
  actions:
    - {name: Claws (Hag Form Only), kind: melee, to_hit: 7, reach: 5, damage: 2d8+4 slashing}
    - name: Change Shape
      also: Magically becomes a Small or Medium female humanoid, or itself again (as on death).
        Statistics and gear do not change.
      brief: becomes a Small or Medium female humanoid
    - name: Etherealness
      also: If it has a heartstone, magically shifts between the Material and Ethereal Planes.
      brief: to or from the Ethereal Plane, with a heartstone
    - name: Nightmare Haunting
      uses: 1/day
      also: From the Ethereal Plane, magically touches a humanoid asleep on the Material Plane,
        unless Protection from Evil and Good or Magic Circle guards them. After 1 hour of contact
        their rest is wasted and their max HP drops by 1d10 until Greater Restoration or similar
        magic. They die at 0 max HP, and an evil soul goes into its soul bag.
      minor: yes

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
    - {shared: Confer Fire Resistance}
    - {shared: Illumination}
  actions:
    - {name: Hooves, kind: melee, to_hit: 6, reach: 5, damage: 2d8+4 bludgeoning plus 2d6 fire}
    - name: Ethereal Stride
      targets: itself and up to 3 willing creatures within 5 ft
      also: All magically shift between the Material and Ethereal Planes.
      brief: to or from the Ethereal Plane, with up to 3 willing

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
    - {shared: Parry}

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
  immune: lightning, slashing; blinded, charmed, deafened, exhaustion, frightened, prone
  senses: blindsight 60 ft (blind beyond this radius), passive Perception 8
  traits:
    - {shared: Amorphous}
    - {shared: Spider Climb}
  actions:
    - {name: Pseudopod, kind: melee, to_hit: 4, reach: 5, damage: 2d6+2 bludgeoning plus 1d6 acid}
  reactions:
    - {shared: Split}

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
    - {name: Hold Breath, also: Holds its breath for 30 min out of water., minor: yes}
    - {shared: Underwater Camouflage}
    - {shared: Water Breathing}
  actions:
    - shared: Tentacles
      to_hit: 4
      reach: 5
      damage: 1 bludgeoning
      effects: [grappled]
      escape_dc: 10
    - name: Ink Cloud
      trigger: Underwater
      recharge: short rest
      also: Heavily obscured out to 5 ft, for 1 min or until a strong current clears the ink. It can
        then Dash as a bonus action.
      brief: "underwater: obscures to 5 ft; Dash as a bonus action"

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
    - {shared: Undead Fortitude}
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
    - {shared: Innate Spellcasting}
    - {shared: Magic Weapons}
    - {shared: Regeneration}
  actions:
    - {name: Multiattack, combines: [2 Claw, 2 Glaive]}
    - {name: Claw (Oni Form Only), kind: melee, to_hit: 7, reach: 5, damage: 1d8+4 slashing}
    - name: Glaive
      kind: melee
      to_hit: 7
      reach: 10
      damage: 2d10+4 slashing
      also: In Small or Medium form, 1d10+4 slashing instead.
    - name: Change Shape
      also: Magically becomes a Small or Medium humanoid, a Large giant, or itself again (as on
        death). Of its statistics only size changes; of its gear only the glaive, shrinking to suit
        a humanoid and reverting if it dies.
      brief: becomes a Small or Medium humanoid or Large giant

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
    - name: Aggressive
      also: As a bonus action, moves up to its speed towards a foe it sees.
      brief: "bonus action: move towards a foe"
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
    - name: Limited Telepathy
      also: Magically sends simple messages and images, one way, to any creature within 120 ft that
        knows a language.
      minor: yes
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
      also: "A disease, lasting until cured. They save again every 24 hours: a success cures it;
        each failure costs 1d10 max HP until cured. They die at 0 max HP."
      brief: "disease: until cured, may lose 1d10 max HP a day"
    - shared: Tentacle 2014
      damage: 1d8+3 bludgeoning plus 1d8 piercing
      effects: [grappled, restrained]
    - {shared: Tentacle Slam, save_damage: 2d6+3 bludgeoning, lasts: own end}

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
    - {shared: Flyby}
    - {shared: Keen Hearing and Sight}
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
    - {shared: Keen Sight and Smell}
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
    - {shared: Keen Smell}
    - {shared: Pounce 2014, dc: 12}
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
    - name: Ethereal Jaunt
      also: As a bonus action, magically shifts between the Material and Ethereal Planes.
      brief: "bonus action: to or from the Ethereal Plane"
    - {shared: Spider Climb}
    - {shared: Web Walker}
  actions:
    - shared: Bite of Giant Centipede
      to_hit: 4
      damage: 1d10+2 piercing
      save_damage: 4d8 poison
      half: yes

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
    - {shared: Fear Aura}
    - {shared: Magic Resistance}
    - {shared: Magic Weapons}
    - {shared: Innate Spellcasting}
  actions:
    - {name: Multiattack, combines: [Bite + Claw + Mace + Tail]}
    - {shared: Bite of Pit Fiend, reach: 5, damage: 4d6+8 piercing}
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
    - {name: Angelic Weapons, also: Weapon attacks are magical and add 5d8 radiant (included).}
    - {shared: Divine Awareness}
    - {shared: Innate Spellcasting}
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 melee attacks]}
    - {name: Greatsword, kind: melee, to_hit: 12, reach: 5, damage: 4d6+7 slashing plus 5d8 radiant}
    - name: Healing Touch
      uses: 4/day
      also: Another creature it touches magically regains 6d8+3 HP and is rid of curses, disease,
        poison, blindness and deafness.
      brief: heals another 6d8+3; ends curses, disease, poison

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
    - {shared: Hold Breath}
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
    - {shared: Keen Smell}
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
    - name: Divine Eminence
      also: For a bonus action and a spell slot, its melee weapon hits this turn magically add 3d6
        radiant, plus 1d6 per slot level above 1.
      brief: "bonus action and a slot: melee hits add 3d6 radiant"
    - {shared: Spellcasting 2014}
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
    - {name: Keen Senses, also: "Advantage on Perception by sight, hearing or smell.", minor: yes}
    - {shared: Magic Resistance}
    - name: Limited Telepathy
      also: Magically shares simple ideas, feelings and images with any creature within 100 ft that
        knows a language.
      minor: yes
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 piercing}
    - name: Sting
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d4+2 piercing
      dc: 11
      save: con
      effects: [poisoned]
      lasts: 1 hour
      also: On a failure by 5 or more, also unconscious for that time, or until damaged or woken
        with an action.
      brief: "fails by 5 or more: also unconscious"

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
    - {shared: Tunneler}
  actions:
    - {name: Multiattack, combines: [Bite + Tail Stinger]}
    - name: Bite
      kind: melee
      to_hit: 14
      reach: 10
      damage: 3d8+9 piercing
      dc: 19
      save: dex
      effects: [blinded, restrained]
      up_to: Large
      also: "The failure means swallowed: total cover from outside, 6d6 acid as each of its turns
        starts. If one inside deals it 30 or more in a turn, it saves (DC 21 Con) as that turn ends
        or spits all out, prone within 10 ft. Once it dies they are not restrained, and can get out,
        prone, for 20 ft of movement."
      brief: "swallowed on a failure: 6d6 acid a turn"
    - name: Tail Stinger
      kind: melee
      to_hit: 14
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
    - name: Shapechanger
      also: As an action, becomes a bat (10 ft, fly 40 ft), centipede (40 ft, climb 40 ft), toad (40
        ft, swim 40 ft) or itself again. Same statistics but for speed. Gear does not change.
        Reverts on death.
      brief: "action: becomes a bat (fly 40 ft), centipede, toad or itself"
    - {shared: Magic Resistance}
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
      lasts: 1 min
      repeats: yes
    - name: Scare
      uses: 1/day
      range: 20
      dc: 10
      save: wis
      effects: [frightened]
      lasts: 1 min
      repeats: yes
      also: Repeat saves have disadvantage while it is in their line of sight.
    - name: Invisibility
      also: Magically invisible, gear too (concentration). Ends if it attacks or uses Scare.
      brief: invisible until it attacks or uses Scare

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
    - {shared: Blood Frenzy}
    - {shared: Water Breathing}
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
    - name: Limited Magic Immunity
      also: Unless it wishes, spells up to level 6 neither affect nor detect it. Advantage on saves
        against all other magic.
      brief: immune to spells up to level 6; advantage on other magic
    - {shared: Innate Spellcasting}
  actions:
    - {name: Multiattack, combines: [2 Claw]}
    - name: Claw
      kind: melee
      to_hit: 7
      reach: 5
      damage: 2d6+2 slashing
      also: "Magically curses a creature: short and long rests give them no benefit until Remove
        Curse or the like lifts it."
      brief: "cursed: no benefit from rests"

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
    - {shared: Keen Smell}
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
    - {shared: Mimicry 2014}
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
    - {shared: Pack Tactics}
    - {shared: Water Breathing}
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
    - {shared: Heated Body, damage: 3d6 fire}
  actions:
    - shared: Bite 2014
      to_hit: 11
      reach: 10
      damage: 6d10+7 piercing plus 3d6 fire
      escape_dc: 17
    - name: Swallow
      targets: one Medium or smaller creature it grapples
      also: "One Bite; a hit also swallows them, ending the grapple: blinded, restrained, total
        cover from outside, 6d6 acid as each of its turns starts. If it takes 30 damage or more in
        one turn from a creature inside, it saves (DC 15 Con) as that turn ends or spits all out,
        prone within 10 ft. If it dies, they are not restrained and can leave, prone, for 15 ft of
        movement."
      brief: "Bite swallows a grappled target: 6d6 acid a turn"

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
    - name: Charge
      trigger: If it moves 20 ft straight at the target and hits with Gore that turn
      damage: 2d8 bludgeoning
      dc: 15
      save: str
      effects: [prone]
      also: The damage is extra.
      brief: added to a Gore hit after a 20 ft charge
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
    - {shared: Keen Sight}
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
      also: While it grapples them, it cannot use this on anyone else.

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
    - name: False Appearance
      also: While still, passes for a cave formation, such as a stalagmite.
      minor: yes
    - name: Grasping Tendrils
      also: Up to 6 tendrils, each AC 20, 10 HP, immune to poison and psychic. An action and a DC 15
        Str check also breaks one. Losing one does it no harm, and it can grow another on its next
        turn.
      brief: "6 tendrils: AC 20, 10 HP; DC 15 Str check breaks one"
    - {shared: Spider Climb}
  actions:
    - {name: Multiattack, combines: [4 Tendril + Reel + Bite]}
    - {name: Bite, kind: melee, to_hit: 7, reach: 5, damage: 4d8+4 piercing}
    - name: Tendril
      kind: melee
      to_hit: 7
      reach: 50
      effects: [grappled, restrained]
      escape_dc: 15
      also: While grappled they have disadvantage on Str checks and saves, and that tendril can
        attack no one else.
      brief: disadvantage on Str checks and saves while grappled
    - {name: Reel, also: Pulls all it has grappled up to 25 ft straight in.}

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
  immune: poison, psychic; blinded, charmed, deafened, frightened, paralyzed, petrified, poisoned
  senses: blindsight 60 ft (blind beyond this radius), passive Perception 6
  traits:
    - {shared: Antimagic Susceptibility}
    - name: Damage Transfer
      also: While grappling a creature, it takes half of any damage and they take the rest.
      brief: the one it grapples takes half its damage
    - {name: False Appearance, also: "While still, passes for an ordinary rug.", minor: yes}
  actions:
    - name: Smother
      kind: melee
      to_hit: 5
      reach: 5
      targets: one Medium or smaller creature
      effects: [grappled, restrained]
      escape_dc: 13
      also: While grappled they are blinded, risk suffocating and take 2d6+3 bludgeoning as each of
        their turns starts. One target at a time.
      brief: blinded, suffocating, 2d6+3 bludgeoning a turn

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
    - {name: Iron Scent, also: Pinpoints ferrous metal within 30 ft by smell., minor: yes}
    - name: Rust Metal
      also: A nonmagical metal weapon that hits it deals its damage, then gets a permanent,
        cumulative -1 to damage; destroyed at -5. Nonmagical metal ammunition deals its damage and
        is destroyed.
      brief: nonmagical metal weapons that hit it get -1 damage each time
  actions:
    - {name: Bite, kind: melee, to_hit: 3, reach: 5, damage: 1d8+1 piercing}
    - name: Antennae
      range: 5
      targets: one nonmagical ferrous object it sees
      dc: 11
      save: dex
      also: "Only a bearer saves, to avoid the touch. Unattended: a 1 ft cube is destroyed. Borne
        armour or shield: -1 AC, permanent and cumulative; destroyed at AC 10 (shield: +0). Held
        weapon: rusts as by Rust Metal."
      brief: metal armour or shield gets -1 AC, or a weapon rusts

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
    - {shared: Keen Smell}
    - {shared: Pounce 2014, dc: 14}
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
    - {shared: Blood Frenzy}
    - {shared: Limited Amphibiousness}
    - {shared: Shark Telepathy}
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
    - {shared: Heated Body, damage: 2d6 fire}
    - {shared: Heated Weapons}
  actions:
    - {name: Multiattack, combines: [Spear + Tail]}
    - name: Spear
      kind: both
      to_hit: 7
      reach: 5
      range: 20/60
      damage: 2d6+4 piercing or 2d8+4 piercing two-handed plus 1d6 fire
    - {shared: Tail, to_hit: 7, damage: 2d6+4 bludgeoning plus 2d6 fire, escape_dc: 14}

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
    - {shared: Magic Resistance}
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
    - {shared: Keen Hearing and Sight}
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
    - {shared: Amphibious}
    - name: Horrific Appearance
      area: 30 ft radius
      targets: humanoids starting their turn there that see its true form
      dc: 11
      save: wis
      effects: [frightened]
      lasts: 1 min
      repeats: yes
      also: Repeat saves have disadvantage while it is in their line of sight. After a success or
        the effect's end, immune for 24 hours. Unless surprised or shown the form suddenly, they may
        look away to skip the first save, for disadvantage on attacks against it until their next
        turn starts.
      brief: humanoids seeing its true form; they may look away
  actions:
    - {name: Claws, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing}
    - name: Death Glare
      range: 30
      targets: one frightened creature it sees that sees it
      dc: 11
      save: wis
      also: Magical. On a failure they drop to 0 HP.
      brief: a frightened target that sees it drops to 0 HP
    - name: Illusory Appearance
      also: A magical illusion disguises it, gear and all, as an ugly creature of humanoid shape and
        about its size, until it dies or ends this as a bonus action. Touch exposes the disguise, as
        does an action and a DC 16 Int (Investigation) check.
      minor: yes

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
    - {shared: Water Breathing}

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
    - {shared: Amorphous}
    - name: Shadow Stealth
      also: "In dim light or darkness: Hide as a bonus action, and Stealth is +6."
    - {shared: Sunlight Weakness}
  actions:
    - name: Strength Drain
      kind: melee
      to_hit: 4
      reach: 5
      damage: 2d6+2 necrotic
      also: The target loses 1d4 Str until a short or long rest, and dies at 0 Str. A non-evil
        humanoid slain by this rises as a shadow in 1d4 hours.
      brief: loses 1d4 Str; dies at 0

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
  immune: lightning; blinded, deafened, exhaustion
  senses: blindsight 60 ft (blind beyond this radius), passive Perception 10
  traits:
    - {shared: Lightning Absorption}
  actions:
    - name: Multiattack
      combines: [2 Slam]
      also: If both hit one Medium or smaller target, they are grappled (escape DC 14) and it uses
        Engulf on them.
      brief: "both hit Medium or smaller: grappled (DC 14), Engulf"
    - {name: Slam, kind: melee, to_hit: 7, reach: 5, damage: 2d8+4 bludgeoning}
    - name: Engulf
      targets: one Medium or smaller creature it grapples
      effects: [blinded, restrained]
      also: "Engulfed (1 at a time): they cannot breathe and move with it. As each of its turns
        starts: DC 14 Con or 2d8+4 bludgeoning."
      brief: "engulfs one it grapples: DC 14 Con or 2d8+4 each turn"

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
    - {shared: Bound}
    - {shared: Regeneration}
    - name: Spell Storing
      also: Holds one spell of level 4 or lower, cast on it (to no effect) by its amulet's wearer.
        Casts it on the wearer's order or in a situation they set, with their parameters and no
        components. Casting it or storing another loses the spell.
      brief: casts one stored spell of level 4 or lower
  actions:
    - {name: Multiattack, combines: [2 Fist]}
    - {name: Fist, kind: melee, to_hit: 7, reach: 5, damage: 2d6+4 bludgeoning}
  reactions:
    - name: Shield
      trigger: When its amulet's wearer is attacked within 5 ft of it
      also: The wearer gets +2 AC.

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
  immune: blinded, deafened, frightened
  senses: blindsight 30 ft (blind beyond this radius), passive Perception 6
  traits:
    - {shared: False Appearance 2014}
  reactions:
    - name: Shriek
      trigger: When a creature or bright light is within 30 ft
      also: Shrieks, heard to 300 ft, until that leaves and for 1d4 of its turns more.
      brief: shrieks at a creature or bright light within 30 ft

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
    - {name: Angelic Weapons, also: Weapon attacks are magical and add 6d8 radiant (included).}
    - {shared: Divine Awareness}
    - {shared: Innate Spellcasting}
    - {shared: Magic Resistance}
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
      also: Only a target with 100 HP or less saves, and dies on a failure.
    - name: Flying Sword
      also: "Its greatsword magically hovers in a free space within 5 ft. Bonus action, if it sees
        the sword: that flies up to 50 ft, then attacks once or returns to hand. The sword counts as
        held against effects, and falls if it dies."
      brief: "sword hovers; bonus action: flies 50 ft and attacks"
    - name: Healing Touch
      uses: 4/day
      also: Another creature it touches magically regains 8d8+4 HP and is rid of curses, disease,
        poison, blindness and deafness.
      brief: heals another 8d8+4; ends curses, disease, poison
  legendary_actions:
    - {shared: Teleport}
    - name: Searing Burst
      cost: 2
      area: 10 ft radius
      targets: creatures it chooses
      dc: 23
      save: dex
      save_damage: 4d6 fire plus 4d6 radiant
      half: yes
    - name: Blinding Gaze
      cost: 3
      range: 30
      targets: one creature it sees that sees it
      dc: 15
      save: con
      effects: [blinded]
      also: Lasts until magic such as Lesser Restoration cures it.
      brief: must see it; lasts until cured by magic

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
    - {shared: Incorporeal Movement}
    - {shared: Sunlight Sensitivity}
  actions:
    - {shared: Life Drain, spell: yes, to_hit: 4, damage: 3d6 necrotic, dc: 10}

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
    - {shared: Spider Climb}
    - {shared: Web Sense}
    - {shared: Web Walker}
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
    - {shared: Rejuvenation}
    - {name: Spellcasting, also: Casts with Int; verbal components only; wizard spells., minor: yes}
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
      effects: [poisoned]
      lasts: 1 min
      also: On a save of 5 or less, also unconscious for that time, or until damaged or woken with
        an action.
      brief: "save of 5 or less: also unconscious"
    - name: Heart Sight
      targets: one creature it touches
      dc: 10
      save: cha
      also: It magically learns their emotions and, on a failure, their alignment. Celestials,
        fiends and undead always fail.
      minor: yes
    - name: Invisibility
      also: Magically invisible, gear too (concentration). Ends if it attacks or casts a spell.
      brief: invisible until it attacks or casts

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
    - {name: Cunning Action, also: "Dash, Disengage or Hide as a bonus action."}
    - name: Sneak Attack
      uses: 1/turn
      also: +2d6 damage on a weapon hit with advantage, or without disadvantage if an ally that is
        not incapacitated is within 5 ft of the target.
      brief: +2d6 with advantage or an ally by the target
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
  spell_dc: 11
  spells:
    - Blur (1/day)
  traits:
    - name: Death Burst
      trigger: When it dies
      area: 5 ft radius
      dc: 10
      save: dex
      save_damage: 1d8 fire
    - {shared: Innate Spellcasting}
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
    - name: Blood Drain
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d4+3 piercing
      also: Attaches. It then makes no attacks, but the target loses 1d4+3 HP as each of its turns
        starts. Lets go for 5 ft of movement, and does so once it has drained 10 HP or they die.
        Anyone can remove it as an action.
      brief: attaches, drains 1d4+3 HP a turn; an action removes it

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
    - {shared: Stone Camouflage}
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
    - name: Rock Catching
      trigger: When a rock or the like is hurled at it
      also: If it passes DC 10 Dex, it catches the missile and takes no bludgeoning.
      brief: catches a hurled rock if it passes DC 10 Dex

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
    - {shared: Immutable Form}
    - {shared: Magic Resistance}
    - {shared: Magic Weapons}
  actions:
    - {name: Multiattack, combines: [2 Slam]}
    - {name: Slam, kind: melee, to_hit: 10, reach: 5, damage: 3d8+6 bludgeoning}
    - name: Slow
      recharge: 5
      range: 10
      targets: any creatures it chooses and sees
      dc: 17
      save: wis
      also: "Magical. On a failure, for 1 min: half speed, no reactions, one attack a turn at most,
        and an action or bonus action but not both. They save again at the end of each of their
        turns."
      brief: half speed, no reactions, 1 attack, action or bonus action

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
    - {shared: Amphibious}
    - {shared: Innate Spellcasting}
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
      also: Magical. Centred on a point it sees.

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
    - name: Telepathic Bond
      also: Its telepathy reaches a creature it has charmed at any range, even across planes.
      minor: yes
    - name: Shapechanger
      also: As an action, becomes a Small or Medium humanoid, or itself again. Cannot fly without
        wings. Same statistics but for size and speed. Gear does not change. Reverts on death.
      minor: yes
  actions:
    - {name: Claw (Fiend Form Only), kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 slashing}
    - name: Charm
      range: 30
      targets: one humanoid it sees
      dc: 15
      save: wis
      effects: [charmed]
      lasts: 1 day
      also: Magical. They obey its spoken or telepathic orders, and save again if harmed or given a
        suicidal order. After a success or the end, immune to its Charm for 24 hours. Charming
        another ends this.
      brief: one humanoid obeys it; saves again if harmed
    - name: Draining Kiss
      targets: one creature that is willing or charmed by it
      dc: 15
      save: con
      save_damage: 5d10+5 psychic
      half: yes
      also: Magical. Their max HP drops by the damage taken, until a long rest; they die at 0 max
        HP.
      brief: charmed or willing only; cuts max HP by as much
    - {name: Etherealness, also: Magically shifts between the Material and Ethereal Planes.}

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
    - {shared: Echolocation}
    - {shared: Keen Hearing}
    - {shared: Swarm}
  actions:
    - {shared: Bites 2014, to_hit: 4, damage: 2d4 piercing or 1d4 piercing at half HP}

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
    - {shared: Swarm}
  actions:
    - {shared: Bites, to_hit: 3, damage: 4d4 piercing or 2d4 piercing at half HP}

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
    - {shared: Swarm}
  actions:
    - name: Bites
      kind: melee
      to_hit: 3
      targets: one target in its space
      damage: 4d4 piercing or 2d4 piercing at half HP
      also: If it drops them to 0 HP, they are stable, but poisoned for 1 hour even if healed, and
        paralyzed while so poisoned.
      brief: "in its space; at 0 HP: stable, paralyzed for 1 hour"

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
    - {shared: Swarm}
  actions:
    - {shared: Bites, to_hit: 3, damage: 4d4 piercing or 2d4 piercing at half HP}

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
    - {shared: Swarm}
  actions:
    - shared: Bites 2014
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
    - {shared: Blood Frenzy}
    - {shared: Swarm}
    - {shared: Water Breathing}
  actions:
    - {shared: Bites 2014, to_hit: 5, damage: 4d6 piercing or 2d6 piercing at half HP}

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
    - {shared: Keen Smell}
    - {shared: Swarm}
  actions:
    - {shared: Bites, to_hit: 2, damage: 2d6 piercing or 1d6 piercing at half HP}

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
  skills: Perception +5
  traits:
    - {shared: Swarm}
  actions:
    - name: Beaks
      kind: melee
      to_hit: 4
      reach: 5
      targets: one target in its space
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
    - {shared: Swarm}
    - {shared: Spider Climb}
    - {shared: Web Sense}
    - {shared: Web Walker}
  actions:
    - {shared: Bites, to_hit: 3, damage: 4d4 piercing or 2d4 piercing at half HP}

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
    - {shared: Swarm}
  actions:
    - {shared: Bites, to_hit: 3, damage: 4d4 piercing or 2d4 piercing at half HP}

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
    - {shared: Legendary Resistance, uses: 3/day}
    - {shared: Magic Resistance}
    - name: Reflective Carapace
      trigger: When Magic Missile, a line spell or a ranged spell attack targets it
      also: "It is unaffected. Roll 1d6: on a 6, the spell rebounds from it to target the caster."
      brief: ignores Magic Missile, line and ranged attack spells
    - {shared: Siege Monster}
  actions:
    - name: Multiattack
      combines: ["Frightful Presence, then Bite + 2 Claw + Horns + Tail, one may be Swallow instead
        of Bite"]
    - {shared: Bite 2014, to_hit: 19, reach: 10, damage: 4d12+10 piercing, escape_dc: 20}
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
    - name: Frightful Presence
      area: 120 ft radius
      targets: those it chooses that are aware of it
      dc: 17
      save: wis
      effects: [frightened]
      lasts: 1 min
      repeats: yes
      also: Repeat saves have disadvantage while it is in their line of sight. After a success or
        the effect's end, immune for 24 hours.
      brief: those it chooses; repeats at disadvantage if in sight
    - name: Swallow
      targets: one Large or smaller creature it grapples
      also: "One Bite; a hit also swallows them, ending the grapple: blinded, restrained, total
        cover from outside, 16d6 acid as each of its turns starts. If it takes 60 damage or more in
        one turn from a creature inside, it saves (DC 20 Con) as that turn ends or spits all out,
        prone within 10 ft. If it dies, they are not restrained and can leave, prone, for 30 ft of
        movement."
      brief: "Bite swallows a grappled target: 16d6 acid a turn"
  legendary_actions:
    - {name: Attack, also: 1 Claw or Tail attack.}
    - {name: Move, also: Moves up to half its speed.}
    - {name: Chomp, cost: 2, also: 1 Bite attack or Swallow.}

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
    - {shared: Pack Tactics}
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
    - {shared: Keen Smell}
    - {shared: Pounce 2014, dc: 13}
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
    - {shared: False Appearance}
    - {shared: Siege Monster}
  actions:
    - {name: Multiattack, combines: [2 Slam]}
    - {name: Slam, kind: melee, to_hit: 10, reach: 5, damage: 3d6+6 bludgeoning}
    - {name: Rock, kind: ranged, to_hit: 10, range: 60/180, damage: 4d10+6 bludgeoning}
    - name: Animate Trees
      uses: 1/day
      range: 60
      targets: up to 2 trees it sees
      also: Each magically becomes an ally with its statistics, but Int and Cha 1, no speech and
        only Slam. Lasts 1 day, or until it or the tree dies, they are over 120 ft apart, or it ends
        this as a bonus action. The tree then roots if able.
      brief: up to 2 trees fight as its copies, with Slam only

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
    - {shared: Pack Tactics}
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
    - {shared: Trampling Charge, dc: 13}
  actions:
    - {name: Gore, kind: melee, to_hit: 9, reach: 5, damage: 4d8+6 piercing}
    - {shared: Stomp, to_hit: 9, damage: 3d10+6 bludgeoning}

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
    - {shared: Keen Smell}
    - name: Regeneration
      also: Regains 10 HP as its turn starts, unless it took acid or fire since its last. Dies only
        by starting a turn at 0 HP with no regeneration.
      brief: 10 HP a turn, even from 0; acid or fire stops it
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
    - {name: Multiattack, combines: [Bite + Tail], also: Not both against one target.}
    - shared: Bite 2014
      to_hit: 10
      reach: 10
      damage: 4d12+7 piercing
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
    - name: Charge
      trigger: If it moves 20 ft straight at the target and hits with Horn that turn
      damage: 2d8 piercing
      dc: 15
      save: str
      effects: [prone]
      also: The damage is extra.
      brief: added to a Horn hit after a 20 ft charge
    - {name: Innate Spellcasting, also: Casts with Cha; no components., minor: yes}
    - {shared: Magic Resistance}
    - {shared: Magic Weapons}
  actions:
    - {name: Multiattack, combines: [Hooves + Horn]}
    - {name: Hooves, kind: melee, to_hit: 7, reach: 5, damage: 2d6+4 bludgeoning}
    - {name: Horn, kind: melee, to_hit: 7, reach: 5, damage: 1d8+4 piercing}
    - name: Healing Touch
      uses: 3/day
      also: Another creature its horn touches magically regains 2d8+2 HP and is rid of disease and
        poison.
      brief: heals another 2d8+2; ends disease and poison
    - name: Teleport
      uses: 1/day
      also: Teleports up to 1 mile to a place it knows well, with up to 3 willing creatures it sees
        within 5 ft and everyone's gear.
      brief: teleports 1 mile with up to 3 willing creatures
  legendary_actions:
    - {name: Hooves, also: One Hooves attack.}
    - name: Shimmering Shield
      cost: 2
      range: 60
      targets: itself or one creature it sees
      also: +2 AC until its next turn ends.
    - {name: Heal Self, cost: 3, also: Magically regains 2d8+2 HP.}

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
    - name: Regeneration
      also: Regains 10 HP as its turn starts, unless it is at 0 HP, is in sunlight or running water,
        or took radiant or holy water damage since its last.
      brief: 10 HP a turn; not with radiant, sun, holy or running water
    - {shared: Spider Climb}
    - name: Vampire Weaknesses
      also: "Enters a home only if an occupant invites it. Ending its turn in running water: 20
        acid. Starting its turn in sunlight: 20 radiant. In sunlight, disadvantage on attacks and
        ability checks. If it lies incapacitated in its resting place, a wooden piercing weapon
        through the heart destroys it."
      brief: "sun: 20 radiant, disadvantage; running water: 20 acid"
  actions:
    - {name: Multiattack, combines: ["2 Claws, one may be Bite"]}
    - name: Bite
      kind: melee
      to_hit: 6
      reach: 5
      targets: one creature that is willing, incapacitated, restrained or in its grapple
      damage: 1d6+3 piercing plus 2d6 necrotic
      also: Their max HP drops by the necrotic taken, until a long rest; they die at 0 max HP. It
        regains as many HP.
      brief: held or willing only; necrotic cuts max HP and heals it
    - name: Claws
      kind: melee
      to_hit: 6
      reach: 5
      damage: 2d4+3 slashing
      also: May grapple (escape DC 13) in place of the damage.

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
    - {shared: Shapechanger}
    - {shared: Legendary Resistance, uses: 3/day}
    - {shared: Misty Escape}
    - {shared: Regeneration 2014}
    - {shared: Spider Climb}
    - {shared: Vampire Weaknesses}
  actions:
    - {shared: "Bite of Vampire, Vampire Form"}
    - {shared: Charm}
    - {shared: Children of the Night}
  legendary_actions:
    - {shared: Move}
    - {shared: Unarmed Strike}
    - {name: Bite, cost: 2, also: 1 Bite attack.}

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
    - {shared: Shapechanger}
    - {shared: Legendary Resistance, uses: 3/day}
    - {shared: Misty Escape}
    - {shared: Regeneration 2014}
    - {shared: Spider Climb}
    - {shared: Vampire Weaknesses}
  legendary_actions:
    - {shared: Move}
    - {shared: Unarmed Strike}
    - {name: Bite, cost: 2, also: 1 Bite attack.}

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
    - {shared: Shapechanger}
    - {shared: Legendary Resistance, uses: 3/day}
    - {shared: Misty Escape}
    - {shared: Regeneration 2014}
    - {shared: Spider Climb}
    - {shared: Vampire Weaknesses}
  actions:
    - {name: Multiattack, combines: ["2 Unarmed Strike, one may be Bite"]}
    - name: Unarmed Strike
      kind: melee
      to_hit: 9
      reach: 5
      damage: 1d8+4 bludgeoning
      also: May grapple (escape DC 18) in place of the damage.
    - {shared: "Bite of Vampire, Vampire Form"}
    - {shared: Charm}
    - {shared: Children of the Night}
  legendary_actions:
    - {shared: Move}
    - {shared: Unarmed Strike}
    - {name: Bite, cost: 2, also: 1 Bite attack.}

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
    - {shared: Multiattack}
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
  immune: blinded, deafened, frightened
  senses: blindsight 30 ft (blind beyond this radius), passive Perception 6
  traits:
    - {shared: False Appearance 2014}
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
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [Beak + Talons]}
    - {name: Beak, kind: melee, to_hit: 6, reach: 5, damage: 2d6+3 piercing}
    - {name: Talons, kind: melee, to_hit: 6, reach: 5, damage: 2d10+3 slashing}
    - name: Spores
      recharge: 6
      area: 15 ft radius
      dc: 14
      save: con
      effects: [poisoned]
      repeats: yes
      also: Spreads round corners. While poisoned, 1d10 poison as each of their turns starts. A vial
        of holy water poured on them ends it.
      brief: 1d10 poison a turn; holy water ends it
    - name: Stunning Screech
      uses: 1/day
      area: 20 ft radius
      targets: non-demons that hear it
      dc: 14
      save: con
      effects: [stunned]
      lasts: own end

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
    - {shared: Keen Sight and Smell}
    - {shared: Pack Tactics}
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
    - name: Trampling Charge
      trigger: If it moves 20 ft straight at the target and hits with Hooves that turn
      dc: 14
      save: str
      effects: [prone]
      also: If they are prone, one Hooves attack on them as a bonus action.
      brief: after 20 ft charge and Hooves; again as bonus if prone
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
    - name: Water Form
      also: Can stop in a foe's space, and pass a 1 inch gap without squeezing.
    - {shared: Freeze}
  actions:
    - {name: Multiattack, combines: [2 Slam]}
    - {name: Slam, kind: melee, to_hit: 7, reach: 5, damage: 2d8+4 bludgeoning}
    - name: Whelm
      recharge: 4
      targets: all creatures in its space
      dc: 15
      save: str
      save_damage: 2d8+4 bludgeoning
      effects: [grappled, restrained]
      up_to: Large
      escape_dc: 14
      also: On a success, pushed out of its space. While grappled they cannot breathe, unless they
        breathe water, and take 2d8+4 bludgeoning as each of its turns starts. Holds 1 Large or 2
        Medium or smaller. Anyone within 5 ft can pull out a creature or object with an action and a
        DC 14 Str check.
      brief: "in its space; held: no air, 2d8+4 bludgeoning a turn"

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
    - {shared: Keen Hearing and Smell}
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
    - {shared: Shapechanger 2014}
    - {shared: Keen Smell}
  actions:
    - name: Multiattack
      combines: [2 Claw]
      also: "Humanoid form: 2 Greataxe. Hybrid form: either way."
    - {shared: Bite, to_hit: 7, damage: 2d10+4 piercing, dc: 14}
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
    - {shared: Shapechanger 2014}
    - {shared: Keen Smell}
  actions:
    - name: Multiattack
      combines: [2 Greataxe]
      also: "Bear form: 2 Claw. Hybrid form: either way."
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
    - {shared: Shapechanger 2014}
    - {shared: Keen Smell}
  actions:
    - name: Multiattack
      combines: [2 Claw, 2 Greataxe]
      also: "Bear form: Claws only. Humanoid form: Greataxe only."
    - {shared: Bite, to_hit: 7, damage: 2d10+4 piercing, dc: 14}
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
    - {shared: "Shapechanger of Wereboar, Boar Form"}
    - {shared: Charge (Boar or Hybrid Form Only)}
    - {shared: Relentless}
  actions:
    - {shared: Tusks}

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
    - {shared: "Shapechanger of Wereboar, Boar Form"}
    - {shared: Relentless}
  actions:
    - {name: Multiattack, combines: [2 Maul], also: "In hybrid form, one may be Tusks."}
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
    - {shared: "Shapechanger of Wereboar, Boar Form"}
    - {shared: Charge (Boar or Hybrid Form Only)}
    - {shared: Relentless}
  actions:
    - {name: Multiattack, combines: ["2 Maul, one may be Tusks"]}
    - {name: Maul, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 bludgeoning}
    - {shared: Tusks}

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
    - {shared: "Shapechanger of Wererat, Human Form"}
    - {shared: Keen Smell}
  actions:
    - {name: Multiattack, combines: [2 attacks], also: "In hybrid form, one may be Bite."}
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
    - {shared: "Shapechanger of Wererat, Human Form"}
    - {shared: Keen Smell}
  actions:
    - {name: Multiattack, combines: ["2 Shortsword or Hand Crossbow, one may be Bite"]}
    - {shared: Bite, to_hit: 4, damage: 1d4+2 piercing, dc: 11}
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
    - {shared: "Shapechanger of Wererat, Human Form"}
    - {shared: Keen Smell}
  actions:
    - {shared: Bite, to_hit: 4, damage: 1d4+2 piercing, dc: 11}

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
    - {shared: "Shapechanger of Weretiger, Human Form"}
    - {shared: Keen Hearing and Smell}
  actions:
    - name: Multiattack
      combines: [2 Scimitar, 2 Longbow]
      also: In hybrid form, may make 2 Claw instead.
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
    - {shared: "Shapechanger of Weretiger, Human Form"}
    - {shared: Keen Hearing and Smell}
    - {shared: "Pounce of Weretiger, Hybrid Form"}
  actions:
    - name: Multiattack
      combines: [2 Scimitar, 2 Longbow, 2 Claw]
      also: No Claws in humanoid form.
    - {shared: Bite, to_hit: 5, damage: 1d10+3 piercing, dc: 13}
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
    - {shared: "Shapechanger of Weretiger, Human Form"}
    - {shared: Keen Hearing and Smell}
    - {shared: "Pounce of Weretiger, Hybrid Form"}
  actions:
    - {shared: Bite, to_hit: 5, damage: 1d10+3 piercing, dc: 13}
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
    - {shared: "Shapechanger of Werewolf, Human Form"}
    - {shared: Keen Hearing and Smell}
  actions:
    - {name: Multiattack, combines: [2 Spear], also: "Hybrid form: Bite + Claws instead."}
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
    - {shared: "Shapechanger of Werewolf, Human Form"}
    - {shared: Keen Hearing and Smell}
  actions:
    - {name: Multiattack, combines: [Bite + Claws], also: "Humanoid form: 2 Spear instead."}
    - {shared: Bite, to_hit: 4, damage: 1d8+2 piercing, dc: 12}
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
    - {shared: "Shapechanger of Werewolf, Human Form"}
    - {shared: Keen Hearing and Smell}
  actions:
    - {shared: Bite, to_hit: 4, damage: 1d8+2 piercing, dc: 12}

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
    - {shared: Sunlight Sensitivity}
  actions:
    - {name: Multiattack, combines: ["2 Longsword, one may be Life Drain", 2 Longbow]}
    - name: Life Drain
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d6+2 necrotic
      dc: 13
      save: con
      also: "Failure: their max HP drops by the damage taken until they finish a long rest. They die
        at 0 max HP. A humanoid this kills rises in 24 hours as its zombie (12 at most), unless
        revived or the body is destroyed."
      brief: "failure: max HP drops by the damage"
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
    - name: Consume Life
      range: 5
      targets: one living creature at 0 HP that it sees
      dc: 10
      save: con
      also: Bonus action; magical. On a failure they die and it regains 3d6 HP.
      brief: "bonus action: one at 0 HP dies; it regains 3d6 HP"
    - {shared: Ephemeral}
    - {shared: Incorporeal Movement}
    - name: Variable Illumination
      also: Sheds bright light for 5 to 20 ft and dim light as far again. Changes the radius as a
        bonus action.
      minor: yes
  actions:
    - {name: Shock, kind: melee, spell: yes, to_hit: 4, reach: 5, damage: 2d8 lightning}
    - name: Invisibility
      also: Magically invisible, light too (concentration). Ends if it attacks or uses Consume Life.
      brief: invisible until it attacks or uses Consume Life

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
    - {shared: Keen Hearing and Smell}
    - {shared: Pack Tactics}
    - {name: Snow Camouflage, also: Advantage on Stealth to hide in snowy terrain., minor: yes}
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
    - {shared: Keen Hearing and Smell}
    - {shared: Pack Tactics}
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
    - {shared: Keen Hearing and Smell}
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
    - {shared: Incorporeal Movement}
    - {shared: Sunlight Sensitivity}
  actions:
    - {shared: Life Drain, to_hit: 6, damage: 4d8+3 necrotic, dc: 14}
    - name: Create Specter
      range: 10
      targets: one humanoid violently killed in the last 1 min
      also: They rise as a specter that it controls (7 at most), on the spot or in the nearest free
        space.
      brief: a humanoid just slain rises as its specter (7 at most)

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
    - name: Multiattack
      combines: [Bite + Stinger]
      also: While it flies, Claws may replace one of them.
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
    - {shared: Earth Glide}
    - {shared: Stone Camouflage}
    - name: Treasure Sense
      also: Pinpoints precious metals and stones within 60 ft by scent.
      minor: yes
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
    - {shared: Amphibious}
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
    - {shared: Sleep Breath, area: 30 ft cone, dc: 14, lasts: 5 min}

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
    - {shared: Amphibious}
  actions:
    - {name: Multiattack, combines: [Bite + 2 Claw]}
    - {name: Bite, kind: melee, to_hit: 8, reach: 10, damage: 2d10+5 piercing}
    - {name: Claw, kind: melee, to_hit: 8, reach: 5, damage: 2d6+5 slashing}
    - {shared: Lightning Breath, area: 60 ft line, width: 5, dc: 15, save_damage: 10d10 lightning}
    - name: Repulsion Breath
      recharge: 5
      area: 30 ft cone
      dc: 15
      save: str
      also: On a failure, pushed 40 ft away. Its breaths share one recharge.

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
    - {shared: Amphibious}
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
    - {shared: Amphibious}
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
    - {shared: Ice Walk}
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
    - {shared: Undead Fortitude}
  actions:
    - {name: Slam, kind: melee, to_hit: 3, reach: 5, damage: 1d6+1 bludgeoning}
