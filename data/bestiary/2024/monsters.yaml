# Monsters of the System Reference Document 5.2 by Wizards of the Coast LLC, under CC BY 4.0.
# The figures are its own and the wording is model-written. See docs/bestiary.md.

- name: Aboleth
  size: Large
  type: aberration
  alignment: lawful evil
  ac: 17
  hp: 150 (20d10+40)
  speed: 10 ft, swim 40 ft
  strength: 21
  dexterity: 9
  constitution: 15
  intelligence: 18
  wisdom: 15
  charisma: 18
  cr: 10
  saves: Dex +3, Con +6, Int +8, Wis +6
  skills: History +12, Perception +10
  senses: darkvision 120 ft, passive Perception 20
  languages: Deep Speech; telepathy 120 ft
  legendary_uses: 3
  legendary_text: 4 in its lair
  traits:
    - {name: Amphibious}
    - {name: Eldritch Restoration}
    - {name: Legendary Resistance, uses: 3/day}
    - {name: Mucus Cloud, area: 5 ft radius, dc: 14, save: con}
    - {name: Probing Telepathy}
  actions:
    - {name: Multiattack, combines: [2 Tentacle + Consume Memories or Dominate Mind]}
    - name: Tentacle
      kind: melee
      to_hit: 9
      reach: 15
      damage: 2d6+5 bludgeoning
      effects: [grappled]
      up_to: Large
      escape_dc: 14
    - {name: Consume Memories, range: 30, dc: 16, save: int, save_damage: 3d6 psychic, half: yes}
    - {name: Dominate Mind, uses: 2/day, range: 30, dc: 16, save: wis, effects: [charmed]}
  legendary_actions:
    - {name: Lash}
    - {name: Psychic Drain}

- name: Adult Black Dragon
  size: Huge
  type: dragon (chromatic)
  alignment: chaotic evil
  ac: 19
  hp: 195 (17d12+85)
  speed: 40 ft, fly 80 ft, swim 40 ft
  strength: 23
  dexterity: 14
  constitution: 21
  intelligence: 14
  wisdom: 13
  charisma: 19
  cr: 14
  saves: Dex +7, Wis +6
  skills: Perception +11, Stealth +7
  immune: acid
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 21
  languages: Common, Draconic
  spell_dc: 17
  spell_attack: 9
  legendary_uses: 3
  legendary_text: 4 in its lair
  spells:
    - Detect Magic (at will)
    - Fear (at will)
    - Acid Arrow (at will)
    - Speak with Dead (1/day)
    - Vitriolic Sphere (1/day)
  traits:
    - {name: Amphibious}
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["3 Rend, one may be Spellcasting (Acid Arrow level 3)"]}
    - {name: Rend, kind: melee, to_hit: 11, reach: 10, damage: 2d6+6 slashing plus 1d8 acid}
    - name: Acid Breath
      recharge: 5
      area: 60 ft line
      width: 5
      dc: 18
      save: dex
      save_damage: 12d8 acid
      half: yes
    - {name: Spellcasting}
  legendary_actions:
    - {name: Cloud of Insects, range: 120, dc: 17, save: dex, save_damage: 4d10 poison}
    - {name: Frightful Presence}
    - {name: Pounce}

- name: Adult Blue Dragon
  size: Huge
  type: dragon (chromatic)
  alignment: lawful evil
  ac: 19
  hp: 212 (17d12+102)
  speed: 40 ft, burrow 30 ft, fly 80 ft
  strength: 25
  dexterity: 10
  constitution: 23
  intelligence: 16
  wisdom: 15
  charisma: 20
  cr: 16
  saves: Dex +5, Wis +7
  skills: Perception +12, Stealth +5
  immune: lightning
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 22
  languages: Common, Draconic
  spell_dc: 18
  legendary_uses: 3
  legendary_text: 4 in its lair
  spells:
    - Detect Magic (at will)
    - Invisibility (at will)
    - Mage Hand (at will)
    - Shatter (at will)
    - Scrying (1/day)
    - Sending (1/day)
  traits:
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["3 Rend, one may be Spellcasting (Shatter)"]}
    - {name: Rend, kind: melee, to_hit: 12, reach: 10, damage: 2d8+7 slashing plus 1d10 lightning}
    - name: Lightning Breath
      recharge: 5
      area: 90 ft line
      width: 5
      dc: 19
      save: dex
      save_damage: 11d10 lightning
      half: yes
    - {name: Spellcasting}
  legendary_actions:
    - {name: Cloaked Flight}
    - {name: Sonic Boom}
    - {name: Tail Swipe}

- name: Adult Brass Dragon
  size: Huge
  type: dragon (metallic)
  alignment: chaotic good
  ac: 18
  hp: 172 (15d12+75)
  speed: 40 ft, burrow 30 ft, fly 80 ft
  strength: 23
  dexterity: 10
  constitution: 21
  intelligence: 14
  wisdom: 13
  charisma: 17
  cr: 13
  saves: Dex +5, Wis +6
  skills: History +7, Perception +11, Persuasion +8, Stealth +5
  immune: fire
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 21
  languages: Common, Draconic
  spell_dc: 16
  legendary_uses: 3
  legendary_text: 4 in its lair
  spells:
    - Detect Magic (at will)
    - Minor Illusion (at will)
    - Scorching Ray (at will)
    - Shapechange (at will)
    - Speak with Animals (at will)
    - Detect Thoughts (1/day)
    - Control Weather (1/day)
  traits:
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - name: Multiattack
      combines: ["3 Rend, one may be Sleep Breath or Spellcasting (Scorching Ray)"]
    - {name: Rend, kind: melee, to_hit: 11, reach: 10, damage: 2d10+6 slashing plus 1d8 fire}
    - name: Fire Breath
      recharge: 5
      area: 60 ft line
      width: 5
      dc: 18
      save: dex
      save_damage: 10d8 fire
      half: yes
    - name: Sleep Breath
      area: 60 ft cone
      dc: 18
      save: con
      effects: [incapacitated, unconscious]
    - {name: Spellcasting}
  legendary_actions:
    - {name: Blazing Light}
    - {name: Pounce}
    - {name: Scorching Sands, range: 120, dc: 16, save: dex, save_damage: 6d8 fire}

- name: Adult Bronze Dragon
  size: Huge
  type: dragon (metallic)
  alignment: lawful good
  ac: 18
  hp: 212 (17d12+102)
  speed: 40 ft, fly 80 ft, swim 40 ft
  strength: 25
  dexterity: 10
  constitution: 23
  intelligence: 16
  wisdom: 15
  charisma: 20
  cr: 15
  saves: Dex +5, Wis +7
  skills: Insight +7, Perception +12, Stealth +5
  immune: lightning
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 22
  languages: Common, Draconic
  spell_dc: 17
  spell_attack: 10
  legendary_uses: 3
  legendary_text: 4 in its lair
  spells:
    - Detect Magic (at will)
    - Guiding Bolt (at will)
    - Shapechange (at will)
    - Speak with Animals (at will)
    - Thaumaturgy (at will)
    - Detect Thoughts (1/day)
    - Water Breathing (1/day)
  traits:
    - {name: Amphibious}
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - name: Multiattack
      combines: ["3 Rend, one may be Repulsion Breath or Spellcasting (Guiding Bolt level 2)"]
    - {name: Rend, kind: melee, to_hit: 12, reach: 10, damage: 2d8+7 slashing plus 1d10 lightning}
    - name: Lightning Breath
      recharge: 5
      area: 90 ft line
      width: 5
      dc: 19
      save: dex
      save_damage: 10d10 lightning
      half: yes
    - {name: Repulsion Breath, area: 30 ft cone, dc: 19, save: str, effects: [prone]}
    - {name: Spellcasting}
  legendary_actions:
    - {name: Guiding Light}
    - {name: Pounce}
    - name: Thunderclap
      range: 90
      area: 20 ft radius
      dc: 17
      save: con
      save_damage: 3d6 thunder
      effects: [deafened]

- name: Adult Copper Dragon
  size: Huge
  type: dragon (metallic)
  alignment: chaotic good
  ac: 18
  hp: 184 (16d12+80)
  speed: 40 ft, climb 40 ft, fly 80 ft
  strength: 23
  dexterity: 12
  constitution: 21
  intelligence: 18
  wisdom: 15
  charisma: 18
  cr: 14
  saves: Dex +6, Wis +7
  skills: Deception +9, Perception +12, Stealth +6
  immune: acid
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 22
  languages: Common, Draconic
  spell_dc: 17
  legendary_uses: 3
  legendary_text: 4 in its lair
  spells:
    - Detect Magic (at will)
    - Mind Spike (at will)
    - Minor Illusion (at will)
    - Shapechange (at will)
    - Greater Restoration (1/day)
    - Major Image (1/day)
  traits:
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - name: Multiattack
      combines: ["3 Rend, one may be Slowing Breath or Spellcasting (Mind Spike level 4)"]
    - {name: Rend, kind: melee, to_hit: 11, reach: 10, damage: 2d10+6 slashing plus 1d8 acid}
    - name: Acid Breath
      recharge: 5
      area: 60 ft line
      width: 5
      dc: 18
      save: dex
      save_damage: 12d8 acid
      half: yes
    - {name: Slowing Breath, area: 60 ft cone, dc: 18, save: con}
    - {name: Spellcasting}
  legendary_actions:
    - {name: Giggling Magic, range: 90, dc: 17, save: cha, save_damage: 7d6 psychic}
    - {name: Mind Jolt}
    - {name: Pounce}

- name: Adult Gold Dragon
  size: Huge
  type: dragon (metallic)
  alignment: lawful good
  ac: 19
  hp: 243 (18d12+126)
  speed: 40 ft, fly 80 ft, swim 40 ft
  strength: 27
  dexterity: 14
  constitution: 25
  intelligence: 16
  wisdom: 15
  charisma: 24
  cr: 17
  saves: Dex +8, Wis +8
  skills: Insight +8, Perception +14, Persuasion +13, Stealth +8
  immune: fire
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 24
  languages: Common, Draconic
  spell_dc: 21
  spell_attack: 13
  legendary_uses: 3
  legendary_text: 4 in its lair
  spells:
    - Detect Magic (at will)
    - Guiding Bolt (at will)
    - Shapechange (at will)
    - Flame Strike (1/day)
    - Zone of Truth (1/day)
  traits:
    - {name: Amphibious}
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - name: Multiattack
      combines: ["3 Rend, one may be Spellcasting (Guiding Bolt level 2) or Weakening Breath"]
    - {name: Rend, kind: melee, to_hit: 14, reach: 10, damage: 2d8+8 slashing plus 1d8 fire}
    - name: Fire Breath
      recharge: 5
      area: 60 ft cone
      dc: 21
      save: dex
      save_damage: 12d10 fire
      half: yes
    - {name: Weakening Breath, area: 60 ft cone, dc: 21, save: str}
    - {name: Spellcasting}
  legendary_actions:
    - name: Banish
      range: 120
      dc: 21
      save: cha
      save_damage: 3d6 force
      effects: [incapacitated]
    - {name: Guiding Light}
    - {name: Pounce}

- name: Adult Green Dragon
  size: Huge
  type: dragon (chromatic)
  alignment: lawful evil
  ac: 19
  hp: 207 (18d12+90)
  speed: 40 ft, fly 80 ft, swim 40 ft
  strength: 23
  dexterity: 12
  constitution: 21
  intelligence: 18
  wisdom: 15
  charisma: 18
  cr: 15
  saves: Dex +6, Wis +7
  skills: Deception +9, Perception +12, Persuasion +9, Stealth +6
  immune: poison; poisoned
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 22
  languages: Common, Draconic
  spell_dc: 17
  legendary_uses: 3
  legendary_text: 4 in its lair
  spells:
    - Detect Magic (at will)
    - Mind Spike (at will)
    - Geas (1/day)
  traits:
    - {name: Amphibious}
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["3 Rend, one may be Spellcasting (Mind Spike level 3)"]}
    - {name: Rend, kind: melee, to_hit: 11, reach: 10, damage: 2d8+6 slashing plus 2d6 poison}
    - name: Poison Breath
      recharge: 5
      area: 60 ft cone
      dc: 18
      save: con
      save_damage: 16d6 poison
      half: yes
    - {name: Spellcasting}
  legendary_actions:
    - {name: Mind Invasion}
    - name: Noxious Miasma
      range: 90
      area: 20 ft radius
      dc: 17
      save: con
      save_damage: 2d6 poison
    - {name: Pounce}

- name: Adult Red Dragon
  size: Huge
  type: dragon (chromatic)
  alignment: chaotic evil
  ac: 19
  hp: 256 (19d12+133)
  speed: 40 ft, climb 40 ft, fly 80 ft
  strength: 27
  dexterity: 10
  constitution: 25
  intelligence: 16
  wisdom: 13
  charisma: 23
  cr: 17
  saves: Dex +6, Wis +7
  skills: Perception +13, Stealth +6
  immune: fire
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 23
  languages: Common, Draconic
  spell_dc: 20
  spell_attack: 12
  legendary_uses: 3
  legendary_text: 4 in its lair
  spells:
    - Command (at will)
    - Detect Magic (at will)
    - Scorching Ray (at will)
    - Fireball (1/day)
  traits:
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: ["3 Rend, one may be Spellcasting (Scorching Ray)"]}
    - {name: Rend, kind: melee, to_hit: 14, reach: 10, damage: 1d10+8 slashing plus 2d4 fire}
    - name: Fire Breath
      recharge: 5
      area: 60 ft cone
      dc: 21
      save: dex
      save_damage: 17d6 fire
      half: yes
    - {name: Spellcasting}
  legendary_actions:
    - {name: Commanding Presence}
    - {name: Fiery Rays}
    - {name: Pounce}

- name: Adult Silver Dragon
  size: Huge
  type: dragon (metallic)
  alignment: lawful good
  ac: 19
  hp: 216 (16d12+112)
  speed: 40 ft, fly 80 ft
  strength: 27
  dexterity: 10
  constitution: 25
  intelligence: 16
  wisdom: 13
  charisma: 22
  cr: 16
  saves: Dex +5, Wis +6
  skills: History +8, Perception +11, Stealth +5
  immune: cold
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 21
  languages: Common, Draconic
  spell_dc: 19
  spell_attack: 11
  legendary_uses: 3
  legendary_text: 4 in its lair
  spells:
    - Detect Magic (at will)
    - Hold Monster (at will)
    - Ice Knife (at will)
    - Shapechange (at will)
    - Ice Storm (1/day)
    - Zone of Truth (1/day)
  traits:
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - name: Multiattack
      combines: ["3 Rend, one may be Paralyzing Breath or Spellcasting (Ice Knife)"]
    - {name: Rend, kind: melee, to_hit: 13, reach: 10, damage: 2d8+8 slashing plus 1d8 cold}
    - name: Cold Breath
      recharge: 5
      area: 60 ft cone
      dc: 20
      save: con
      save_damage: 12d8 cold
      half: yes
    - name: Paralyzing Breath
      area: 60 ft cone
      dc: 20
      save: con
      effects: [incapacitated, paralyzed]
    - {name: Spellcasting}
  legendary_actions:
    - {name: Chill}
    - name: Cold Gale
      area: 60 ft line
      width: 10
      dc: 19
      save: dex
      save_damage: 4d6 cold
      half: yes
    - {name: Pounce}

- name: Adult White Dragon
  size: Huge
  type: dragon (chromatic)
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
  saves: Dex +5, Wis +6
  skills: Perception +11, Stealth +5
  immune: cold
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 21
  languages: Common, Draconic
  legendary_uses: 3
  legendary_text: 4 in its lair
  traits:
    - {name: Ice Walk}
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: [3 Rend]}
    - {name: Rend, kind: melee, to_hit: 11, reach: 10, damage: 2d6+6 slashing plus 1d8 cold}
    - name: Cold Breath
      recharge: 5
      area: 60 ft cone
      dc: 19
      save: con
      save_damage: 12d8 cold
      half: yes
  legendary_actions:
    - name: Freezing Burst
      range: 120
      area: 30 ft radius
      dc: 14
      save: con
      save_damage: 2d6 cold
    - {name: Pounce}
    - {name: Frightful Presence, dc: 14}

- name: Air Elemental
  size: Large
  type: elemental
  alignment: neutral
  ac: 15
  hp: 90 (12d10+24)
  speed: 10 ft, fly 90 ft (hover)
  strength: 14
  dexterity: 20
  constitution: 14
  intelligence: 6
  wisdom: 10
  charisma: 6
  cr: 5
  resistant: lightning
  immune: poison, thunder; exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained,
    unconscious
  senses: darkvision 60 ft, passive Perception 10
  languages: Primordial (Auran)
  traits:
    - {name: Air Form}
  actions:
    - {name: Multiattack, combines: [2 Thunderous Slam]}
    - {name: Thunderous Slam, kind: melee, to_hit: 8, reach: 10, damage: 2d8+5 thunder}
    - name: Whirlwind
      recharge: 4
      dc: 13
      save: str
      save_damage: 4d10+2 thunder
      half: yes
      effects: [prone]

- name: Allosaurus
  size: Large
  type: beast (dinosaur)
  alignment: unaligned
  ac: 13
  hp: 51 (6d10+18)
  speed: 60 ft
  strength: 19
  dexterity: 13
  constitution: 17
  intelligence: 2
  wisdom: 12
  charisma: 5
  cr: 2
  skills: Perception +5
  senses: passive Perception 15
  actions:
    - {name: Bite, kind: melee, to_hit: 6, reach: 5, damage: 2d10+4 piercing}
    - name: Claws
      kind: melee
      to_hit: 6
      reach: 5
      damage: 1d8+4 slashing
      effects: [prone]
      up_to: Large

- name: Ancient Black Dragon
  size: Gargantuan
  type: dragon (chromatic)
  alignment: chaotic evil
  ac: 22
  hp: 367 (21d20+147)
  speed: 40 ft, fly 80 ft, swim 40 ft
  strength: 27
  dexterity: 14
  constitution: 25
  intelligence: 16
  wisdom: 15
  charisma: 22
  cr: 21
  saves: Dex +9, Wis +9
  skills: Perception +16, Stealth +9
  immune: acid
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 26
  languages: Common, Draconic
  spell_dc: 21
  spell_attack: 13
  legendary_uses: 3
  legendary_text: 4 in its lair
  spells:
    - Detect Magic (at will)
    - Fear (at will)
    - Acid Arrow (at will)
    - Create Undead (1/day)
    - Speak with Dead (1/day)
    - Vitriolic Sphere (1/day)
  traits:
    - {name: Amphibious}
    - {name: Legendary Resistance, uses: 4/day}
  actions:
    - {name: Multiattack, combines: ["3 Rend, one may be Spellcasting (Acid Arrow level 4)"]}
    - {name: Rend, kind: melee, to_hit: 15, reach: 15, damage: 2d8+8 slashing plus 2d8 acid}
    - name: Acid Breath
      recharge: 5
      area: 90 ft line
      width: 10
      dc: 22
      save: dex
      save_damage: 15d8 acid
      half: yes
    - {name: Spellcasting}
  legendary_actions:
    - {name: Cloud of Insects, range: 120, dc: 21, save: dex, save_damage: 6d10 poison}
    - {name: Frightful Presence}
    - {name: Pounce}

- name: Ancient Blue Dragon
  size: Gargantuan
  type: dragon (chromatic)
  alignment: lawful evil
  ac: 22
  hp: 481 (26d20+208)
  speed: 40 ft, burrow 40 ft, fly 80 ft
  strength: 29
  dexterity: 10
  constitution: 27
  intelligence: 18
  wisdom: 17
  charisma: 25
  cr: 23
  saves: Dex +7, Wis +10
  skills: Perception +17, Stealth +7
  immune: lightning
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 27
  languages: Common, Draconic
  spell_dc: 22
  legendary_uses: 3
  legendary_text: 4 in its lair
  spells:
    - Detect Magic (at will)
    - Invisibility (at will)
    - Mage Hand (at will)
    - Shatter (at will)
    - Scrying (1/day)
    - Sending (1/day)
  traits:
    - {name: Legendary Resistance, uses: 4/day}
  actions:
    - {name: Multiattack, combines: ["3 Rend, one may be Spellcasting (Shatter level 3)"]}
    - {name: Rend, kind: melee, to_hit: 16, reach: 15, damage: 2d8+9 slashing plus 2d10 lightning}
    - name: Lightning Breath
      recharge: 5
      area: 120 ft line
      width: 10
      dc: 23
      save: dex
      save_damage: 16d10 lightning
      half: yes
    - {name: Spellcasting}
  legendary_actions:
    - {name: Cloaked Flight}
    - {name: Sonic Boom}
    - {name: Tail Swipe}

- name: Ancient Brass Dragon
  size: Gargantuan
  type: dragon (metallic)
  alignment: chaotic good
  ac: 20
  hp: 332 (19d20+133)
  speed: 40 ft, burrow 40 ft, fly 80 ft
  strength: 27
  dexterity: 10
  constitution: 25
  intelligence: 16
  wisdom: 15
  charisma: 22
  cr: 20
  saves: Dex +6, Wis +8
  skills: History +9, Perception +14, Persuasion +12, Stealth +6
  immune: fire
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 24
  languages: Common, Draconic
  spell_dc: 20
  legendary_uses: 3
  legendary_text: 4 in its lair
  spells:
    - Detect Magic (at will)
    - Minor Illusion (at will)
    - Scorching Ray (at will)
    - Shapechange (at will)
    - Speak with Animals (at will)
    - Control Weather (1/day)
    - Detect Thoughts (1/day)
  traits:
    - {name: Legendary Resistance, uses: 4/day}
  actions:
    - name: Multiattack
      combines: ["3 Rend, one may be Sleep Breath or Spellcasting (Scorching Ray level 3)"]
    - {name: Rend, kind: melee, to_hit: 14, reach: 15, damage: 2d10+8 slashing plus 2d6 fire}
    - name: Fire Breath
      recharge: 5
      area: 90 ft line
      width: 5
      dc: 21
      save: dex
      save_damage: 13d8 fire
      half: yes
    - name: Sleep Breath
      area: 90 ft cone
      dc: 21
      save: con
      effects: [incapacitated, unconscious]
    - {name: Spellcasting}
  legendary_actions:
    - {name: Blazing Light}
    - {name: Pounce}
    - {name: Scorching Sands, range: 120, dc: 20, save: dex, save_damage: 8d8 fire}

- name: Ancient Bronze Dragon
  size: Gargantuan
  type: dragon (metallic)
  alignment: lawful good
  ac: 22
  hp: 444 (24d20+192)
  speed: 40 ft, fly 80 ft, swim 40 ft
  strength: 29
  dexterity: 10
  constitution: 27
  intelligence: 18
  wisdom: 17
  charisma: 25
  cr: 22
  saves: Dex +7, Wis +10
  skills: Insight +10, Perception +17, Stealth +7
  immune: lightning
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 27
  languages: Common, Draconic
  spell_dc: 22
  spell_attack: 14
  legendary_uses: 3
  legendary_text: 4 in its lair
  spells:
    - Detect Magic (at will)
    - Guiding Bolt (at will)
    - Shapechange (at will)
    - Speak with Animals (at will)
    - Thaumaturgy (at will)
    - Detect Thoughts (1/day)
    - Control Water (1/day)
    - Scrying (1/day)
    - Water Breathing (1/day)
  traits:
    - {name: Amphibious}
    - {name: Legendary Resistance, uses: 4/day}
  actions:
    - name: Multiattack
      combines: ["3 Rend, one may be Repulsion Breath or Spellcasting (Guiding Bolt level 2)"]
    - {name: Rend, kind: melee, to_hit: 16, reach: 15, damage: 2d8+9 slashing plus 2d8 lightning}
    - name: Lightning Breath
      recharge: 5
      area: 120 ft line
      width: 10
      dc: 23
      save: dex
      save_damage: 15d10 lightning
      half: yes
    - {name: Repulsion Breath, area: 30 ft cone, dc: 23, save: str, effects: [prone]}
    - {name: Spellcasting}
  legendary_actions:
    - {name: Guiding Light}
    - {name: Pounce}
    - name: Thunderclap
      range: 120
      area: 20 ft radius
      dc: 22
      save: con
      save_damage: 3d8 thunder
      effects: [deafened]

- name: Ancient Copper Dragon
  size: Gargantuan
  type: dragon (metallic)
  alignment: chaotic good
  ac: 21
  hp: 367 (21d20+147)
  speed: 40 ft, climb 40 ft, fly 80 ft
  strength: 27
  dexterity: 12
  constitution: 25
  intelligence: 20
  wisdom: 17
  charisma: 22
  cr: 21
  saves: Dex +8, Wis +10
  skills: Deception +13, Perception +17, Stealth +8
  immune: acid
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 27
  languages: Common, Draconic
  spell_dc: 21
  legendary_uses: 3
  legendary_text: 4 in its lair
  spells:
    - Detect Magic (at will)
    - Mind Spike (at will)
    - Minor Illusion (at will)
    - Shapechange (at will)
    - Greater Restoration (1/day)
    - Major Image (1/day)
    - Project Image (1/day)
  traits:
    - {name: Legendary Resistance, uses: 4/day}
  actions:
    - name: Multiattack
      combines: ["3 Rend, one may be Slowing Breath or Spellcasting (Mind Spike level 5)"]
    - {name: Rend, kind: melee, to_hit: 15, reach: 15, damage: 2d10+8 slashing plus 2d8 acid}
    - name: Acid Breath
      recharge: 5
      area: 90 ft line
      width: 10
      dc: 22
      save: dex
      save_damage: 14d8 acid
      half: yes
    - {name: Slowing Breath, area: 90 ft cone, dc: 22, save: con}
    - {name: Spellcasting}
  legendary_actions:
    - {name: Giggling Magic, range: 120, dc: 21, save: cha, save_damage: 9d6 psychic}
    - {name: Mind Jolt}
    - {name: Pounce}

- name: Ancient Gold Dragon
  size: Gargantuan
  type: dragon (metallic)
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
  saves: Dex +9, Wis +10
  skills: Insight +10, Perception +17, Persuasion +16, Stealth +9
  immune: fire
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 27
  languages: Common, Draconic
  spell_dc: 24
  spell_attack: 16
  legendary_uses: 3
  legendary_text: 4 in its lair
  spells:
    - Detect Magic (at will)
    - Guiding Bolt (at will)
    - Shapechange (at will)
    - Flame Strike (1/day)
    - Word of Recall (1/day)
    - Zone of Truth (1/day)
  traits:
    - {name: Amphibious}
    - {name: Legendary Resistance, uses: 4/day}
  actions:
    - name: Multiattack
      combines: ["3 Rend, one may be Spellcasting (Guiding Bolt level 4) or Weakening Breath"]
    - {name: Rend, kind: melee, to_hit: 17, reach: 15, damage: 2d8+10 slashing plus 2d8 fire}
    - name: Fire Breath
      recharge: 5
      area: 90 ft cone
      dc: 24
      save: dex
      save_damage: 13d10 fire
      half: yes
    - {name: Weakening Breath, area: 90 ft cone, dc: 24, save: str}
    - {name: Spellcasting}
  legendary_actions:
    - name: Banish
      range: 120
      dc: 24
      save: cha
      save_damage: 7d6 force
      effects: [incapacitated]
    - {name: Guiding Light}
    - {name: Pounce}

- name: Ancient Green Dragon
  size: Gargantuan
  type: dragon (chromatic)
  alignment: lawful evil
  ac: 21
  hp: 402 (23d20+161)
  speed: 40 ft, fly 80 ft, swim 40 ft
  strength: 27
  dexterity: 12
  constitution: 25
  intelligence: 20
  wisdom: 17
  charisma: 22
  cr: 22
  saves: Dex +8, Wis +10
  skills: Deception +13, Perception +17, Persuasion +13, Stealth +8
  immune: poison; poisoned
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 27
  languages: Common, Draconic
  spell_dc: 21
  legendary_uses: 3
  legendary_text: 4 in its lair
  spells:
    - Detect Magic (at will)
    - Mind Spike (at will)
    - Geas (1/day)
    - Modify Memory (1/day)
  traits:
    - {name: Amphibious}
    - {name: Legendary Resistance, uses: 4/day}
  actions:
    - {name: Multiattack, combines: ["3 Rend, one may be Spellcasting (Mind Spike level 5)"]}
    - {name: Rend, kind: melee, to_hit: 15, reach: 15, damage: 2d8+8 slashing plus 3d6 poison}
    - name: Poison Breath
      recharge: 5
      area: 90 ft cone
      dc: 22
      save: con
      save_damage: 22d6 poison
      half: yes
    - {name: Spellcasting}
  legendary_actions:
    - {name: Mind Invasion}
    - name: Noxious Miasma
      range: 90
      area: 30 ft radius
      dc: 21
      save: con
      save_damage: 5d6 poison
    - {name: Pounce}

- name: Ancient Red Dragon
  size: Gargantuan
  type: dragon (chromatic)
  alignment: chaotic evil
  ac: 22
  hp: 507 (26d20+234)
  speed: 40 ft, climb 40 ft, fly 80 ft
  strength: 30
  dexterity: 10
  constitution: 29
  intelligence: 18
  wisdom: 15
  charisma: 27
  cr: 24
  saves: Dex +7, Wis +9
  skills: Perception +16, Stealth +7
  immune: fire
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 26
  languages: Common, Draconic
  spell_dc: 23
  spell_attack: 15
  legendary_uses: 3
  legendary_text: 4 in its lair
  spells:
    - Command (at will)
    - Detect Magic (at will)
    - Scorching Ray (at will)
    - Fireball (1/day)
    - Scrying (1/day)
  traits:
    - {name: Legendary Resistance, uses: 4/day}
  actions:
    - {name: Multiattack, combines: ["3 Rend, one may be Spellcasting (Scorching Ray level 3)"]}
    - {name: Rend, kind: melee, to_hit: 17, reach: 15, damage: 2d8+10 slashing plus 3d6 fire}
    - name: Fire Breath
      recharge: 5
      area: 90 ft cone
      dc: 24
      save: dex
      save_damage: 26d6 fire
      half: yes
    - {name: Spellcasting}
  legendary_actions:
    - {name: Commanding Presence}
    - {name: Fiery Rays}
    - {name: Pounce}

- name: Ancient Silver Dragon
  size: Gargantuan
  type: dragon (metallic)
  alignment: lawful good
  ac: 22
  hp: 468 (24d20+216)
  speed: 40 ft, fly 80 ft
  strength: 30
  dexterity: 10
  constitution: 29
  intelligence: 18
  wisdom: 15
  charisma: 26
  cr: 23
  saves: Dex +7, Wis +9
  skills: History +11, Perception +16, Stealth +7
  immune: cold
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 26
  languages: Common, Draconic
  spell_dc: 23
  spell_attack: 15
  legendary_uses: 3
  legendary_text: 4 in its lair
  spells:
    - Detect Magic (at will)
    - Hold Monster (at will)
    - Ice Knife (at will)
    - Shapechange (at will)
    - Control Weather (1/day)
    - Ice Storm (1/day)
    - Teleport (1/day)
    - Zone of Truth (1/day)
  traits:
    - {name: Legendary Resistance, uses: 4/day}
  actions:
    - name: Multiattack
      combines: ["3 Rend, one may be Paralyzing Breath or Spellcasting (Ice Knife level 2)"]
    - {name: Rend, kind: melee, to_hit: 17, reach: 15, damage: 2d8+10 slashing plus 2d8 cold}
    - name: Cold Breath
      recharge: 5
      area: 90 ft cone
      dc: 24
      save: con
      save_damage: 15d8 cold
      half: yes
    - name: Paralyzing Breath
      area: 90 ft cone
      dc: 24
      save: con
      effects: [incapacitated, paralyzed]
    - {name: Spellcasting}
  legendary_actions:
    - {name: Chill}
    - name: Cold Gale
      area: 60 ft line
      width: 10
      dc: 23
      save: dex
      save_damage: 4d6 cold
      half: yes
    - {name: Pounce}

- name: Ancient White Dragon
  size: Gargantuan
  type: dragon (chromatic)
  alignment: chaotic evil
  ac: 20
  hp: 333 (18d20+144)
  speed: 40 ft, burrow 40 ft, fly 80 ft, swim 40 ft
  strength: 26
  dexterity: 10
  constitution: 26
  intelligence: 10
  wisdom: 13
  charisma: 18
  cr: 20
  saves: Dex +6, Wis +7
  skills: Perception +13, Stealth +6
  immune: cold
  senses: blindsight 60 ft, darkvision 120 ft, passive Perception 23
  languages: Common, Draconic
  legendary_uses: 3
  legendary_text: 4 in its lair
  traits:
    - {name: Ice Walk}
    - {name: Legendary Resistance, uses: 4/day}
  actions:
    - {name: Multiattack, combines: [3 Rend]}
    - {name: Rend, kind: melee, to_hit: 14, reach: 15, damage: 2d8+8 slashing plus 2d6 cold}
    - name: Cold Breath
      recharge: 5
      area: 90 ft cone
      dc: 22
      save: con
      save_damage: 14d8 cold
      half: yes
  legendary_actions:
    - name: Freezing Burst
      range: 120
      area: 30 ft radius
      dc: 20
      save: con
      save_damage: 4d6 cold
    - {name: Pounce}
    - {name: Frightful Presence, dc: 18}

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
  immune: poison, psychic; charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: blindsight 60 ft, passive Perception 6
  actions:
    - {name: Multiattack, combines: [2 Slam]}
    - {name: Slam, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 bludgeoning}

- name: Animated Flying Sword
  size: Small
  type: construct
  alignment: unaligned
  ac: 17
  hp: 14 (4d6)
  speed: 5 ft, fly 50 ft (hover)
  strength: 12
  dexterity: 15
  constitution: 11
  intelligence: 1
  wisdom: 5
  charisma: 1
  cr: 1/4
  saves: Dex +4
  immune: poison, psychic; charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: blindsight 60 ft, passive Perception 7
  actions:
    - {name: Slash, kind: melee, to_hit: 4, reach: 5, damage: 1d8+2 slashing}

- name: Animated Rug of Smothering
  size: Large
  type: construct
  alignment: unaligned
  ac: 12
  hp: 27 (5d10)
  speed: 10 ft
  strength: 17
  dexterity: 14
  constitution: 10
  intelligence: 1
  wisdom: 3
  charisma: 1
  cr: 2
  immune: poison, psychic; charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: blindsight 60 ft, passive Perception 6
  actions:
    - name: Smother
      kind: melee
      to_hit: 5
      reach: 5
      damage: 2d6+3 bludgeoning
      effects: [grappled, blinded, restrained]
      up_to: Medium
      escape_dc: 13

- name: Ankheg
  size: Large
  type: monstrosity
  alignment: unaligned
  ac: 14
  hp: 45 (6d10+12)
  speed: 30 ft, burrow 10 ft
  strength: 17
  dexterity: 11
  constitution: 14
  intelligence: 1
  wisdom: 13
  charisma: 6
  cr: 2
  senses: darkvision 60 ft, tremorsense 60 ft, passive Perception 11
  traits:
    - {name: Tunneler}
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
      dc: 12
      save: dex
      save_damage: 4d6 acid
      half: yes

- name: Ankylosaurus
  size: Huge
  type: beast (dinosaur)
  alignment: unaligned
  ac: 15
  hp: 68 (8d12+16)
  speed: 30 ft
  strength: 19
  dexterity: 11
  constitution: 15
  intelligence: 2
  wisdom: 12
  charisma: 5
  cr: 3
  saves: Str +6
  senses: passive Perception 11
  actions:
    - {name: Multiattack, combines: [2 Tail]}
    - name: Tail
      kind: melee
      to_hit: 6
      reach: 10
      damage: 1d10+4 bludgeoning
      effects: [prone]
      up_to: Huge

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
    - {name: Fist, kind: melee, to_hit: 5, reach: 5, damage: 1d4+3 bludgeoning}
    - {name: Rock, recharge: 6, kind: ranged, to_hit: 5, range: 25/50, damage: 2d6+3 bludgeoning}

- name: Archelon
  size: Huge
  type: beast (dinosaur)
  alignment: unaligned
  ac: 17
  hp: 90 (12d12+12)
  speed: 20 ft, swim 80 ft
  strength: 18
  dexterity: 16
  constitution: 13
  intelligence: 4
  wisdom: 14
  charisma: 6
  cr: 4
  skills: Stealth +5
  senses: passive Perception 12
  traits:
    - {name: Amphibious}
  actions:
    - {name: Multiattack, combines: [2 Bite]}
    - {name: Bite, kind: melee, to_hit: 6, reach: 5, damage: 3d6+4 piercing}

- name: Archmage
  size: Small
  type: humanoid
  alignment: neutral
  ac: 17
  hp: 170 (31d8+31)
  speed: 30 ft
  strength: 10
  dexterity: 14
  constitution: 12
  intelligence: 20
  wisdom: 15
  charisma: 16
  cr: 12
  saves: Int +9, Wis +6
  skills: Arcana +13, History +9, Perception +6
  immune: psychic; charmed
  senses: passive Perception 16
  languages: Common plus five other languages
  spell_dc: 17
  spells:
    - Detect Magic (at will)
    - Detect Thoughts (at will)
    - Disguise Self (at will)
    - Invisibility (at will)
    - Light (at will)
    - Mage Armor (at will)
    - Mage Hand (at will)
    - Prestidigitation (at will)
    - Fly (2/day)
    - Lightning Bolt (2/day)
    - Cone of Cold (1/day)
    - Mind Blank (1/day)
    - Scrying (1/day)
    - Teleport (1/day)
  traits:
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [4 Arcane Burst]}
    - {name: Arcane Burst, kind: both, to_hit: 9, reach: 5, range: 150, damage: 4d10+5 force}
    - {name: Spellcasting}
  bonus_actions:
    - {name: Misty Step, uses: 3/day}
  reactions:
    - {name: Protective Magic, uses: 3/day}

- name: Assassin
  size: Small
  type: humanoid
  alignment: neutral
  ac: 16
  hp: 97 (15d8+30)
  speed: 30 ft
  strength: 11
  dexterity: 18
  constitution: 14
  intelligence: 16
  wisdom: 11
  charisma: 10
  cr: 8
  saves: Dex +7, Int +6
  skills: Acrobatics +7, Perception +6, Stealth +10
  resistant: poison
  senses: passive Perception 16
  languages: Common, Thieves' cant
  traits:
    - {name: Evasion}
  actions:
    - {name: Multiattack, combines: [3 Shortsword or Light Crossbow]}
    - name: Shortsword
      kind: melee
      to_hit: 7
      reach: 5
      damage: 1d6+4 piercing plus 5d6 poison
      effects: [poisoned]
    - name: Light Crossbow
      kind: ranged
      to_hit: 7
      range: 80/320
      damage: 1d8+4 piercing plus 6d6 poison
  bonus_actions:
    - {name: Cunning Action}

- name: Awakened Shrub
  size: Small
  type: plant
  alignment: neutral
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
  senses: passive Perception 10
  languages: Common plus one other language
  actions:
    - {name: Rake, kind: melee, to_hit: 1, reach: 5, damage: 1 slashing}

- name: Awakened Tree
  size: Huge
  type: plant
  alignment: neutral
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
  senses: passive Perception 10
  languages: Common plus one other language
  actions:
    - {name: Slam, kind: melee, to_hit: 6, reach: 10, damage: 2d8+4 bludgeoning}

- name: Axe Beak
  size: Large
  type: monstrosity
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
    - {name: Beak, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 slashing}

- name: Azer Sentinel
  size: Medium
  type: elemental
  alignment: lawful neutral
  ac: 17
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
  languages: Primordial (Ignan)
  traits:
    - {name: Fire Aura, area: 5 ft radius}
    - {name: Illumination}
  actions:
    - name: Burning Hammer
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d10+3 bludgeoning plus 1d6 fire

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
  size: Small
  type: beast
  alignment: unaligned
  ac: 11
  hp: 5 (1d4+3)
  speed: 20 ft, burrow 5 ft
  strength: 10
  dexterity: 11
  constitution: 16
  intelligence: 2
  wisdom: 12
  charisma: 5
  cr: 0
  skills: Perception +3
  resistant: poison
  senses: darkvision 30 ft, passive Perception 13
  actions:
    - {name: Bite, kind: melee, to_hit: 2, reach: 5, damage: 1 piercing}

- name: Balor
  size: Huge
  type: fiend (demon)
  alignment: chaotic evil
  ac: 19
  hp: 287 (23d12+138)
  speed: 40 ft, fly 80 ft
  strength: 26
  dexterity: 15
  constitution: 22
  intelligence: 20
  wisdom: 16
  charisma: 22
  cr: 19
  saves: Con +12, Wis +9
  skills: Perception +9
  resistant: cold, lightning
  immune: fire, poison; charmed, frightened, poisoned
  senses: truesight 120 ft, passive Perception 19
  languages: Abyssal; telepathy 120 ft
  traits:
    - name: Death Throes
      area: 30 ft radius
      dc: 20
      save: dex
      save_damage: 9d6 fire plus 9d6 force
      half: yes
    - {name: Fire Aura, area: 5 ft radius}
    - {name: Legendary Resistance, uses: 3/day}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [Flame Whip + Lightning Blade]}
    - name: Flame Whip
      kind: melee
      to_hit: 14
      reach: 30
      damage: 3d6+8 force plus 5d6 fire
      effects: [prone]
      up_to: Huge
    - name: Lightning Blade
      kind: melee
      to_hit: 14
      reach: 10
      damage: 3d8+8 force plus 4d10 lightning
  bonus_actions:
    - {name: Teleport}

- name: Bandit
  size: Small
  type: humanoid
  alignment: neutral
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
  languages: Common, Thieves' cant
  actions:
    - {name: Scimitar, kind: melee, to_hit: 3, reach: 5, damage: 1d6+1 slashing}
    - {name: Light Crossbow, kind: ranged, to_hit: 3, range: 80/320, damage: 1d8+1 piercing}

- name: Bandit Captain
  size: Small
  type: humanoid
  alignment: neutral
  ac: 15
  hp: 52 (8d8+16)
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
  languages: Common, Thieves' cant
  actions:
    - {name: Multiattack, combines: [2 Scimitar or Pistol]}
    - {name: Scimitar, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 slashing}
    - {name: Pistol, kind: ranged, to_hit: 5, range: 30/90, damage: 1d10+3 piercing}
  reactions:
    - {name: Parry}

- name: Barbed Devil
  size: Medium
  type: fiend (devil)
  alignment: lawful evil
  ac: 15
  hp: 110 (13d8+52)
  speed: 30 ft, climb 30 ft
  strength: 16
  dexterity: 17
  constitution: 18
  intelligence: 12
  wisdom: 14
  charisma: 14
  cr: 5
  saves: Str +6, Con +7, Wis +5, Cha +5
  skills: Deception +5, Insight +5, Perception +8
  resistant: cold
  immune: fire, poison; poisoned
  senses: darkvision 120 ft, passive Perception 18
  languages: Infernal; telepathy 120 ft
  traits:
    - {name: Barbed Hide}
    - {name: Diabolical Restoration}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [Claws + Tail, 2 Hurl Flame]}
    - name: Claws
      kind: melee
      to_hit: 6
      reach: 5
      damage: 2d6+3 piercing
      effects: [grappled]
      up_to: Large
      escape_dc: 13
    - {name: Tail, kind: melee, to_hit: 6, reach: 10, damage: 2d10+3 slashing}
    - {name: Hurl Flame, kind: ranged, to_hit: 5, range: 150, damage: 5d6 fire}

- name: Basilisk
  size: Medium
  type: monstrosity
  alignment: unaligned
  ac: 15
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
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 piercing plus 2d6 poison}
  bonus_actions:
    - name: Petrifying Gaze (Recharge 4-6)
      recharge: 4
      area: 30 ft cone
      dc: 12
      save: con
      effects: [restrained, petrified]

- name: Bat
  size: Small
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
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1 piercing}

- name: Bearded Devil
  size: Medium
  type: fiend (devil)
  alignment: lawful evil
  ac: 13
  hp: 58 (9d8+18)
  speed: 30 ft
  strength: 16
  dexterity: 15
  constitution: 15
  intelligence: 9
  wisdom: 11
  charisma: 14
  cr: 3
  saves: Str +5, Con +4, Cha +4
  resistant: cold
  immune: fire, poison; frightened, poisoned
  senses: darkvision 120 ft, passive Perception 10
  languages: Infernal; telepathy 120 ft
  traits:
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [Beard + Infernal Glaive]}
    - {name: Beard, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 piercing, effects: [poisoned]}
    - name: Infernal Glaive
      kind: melee
      to_hit: 5
      reach: 10
      damage: 1d10+3 slashing
      dc: 12
      save: con

- name: Behir
  size: Huge
  type: monstrosity
  alignment: neutral evil
  ac: 17
  hp: 168 (16d12+64)
  speed: 50 ft, climb 50 ft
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
    - {name: Bite, kind: melee, to_hit: 10, reach: 10, damage: 2d12+6 piercing plus 2d10 lightning}
    - name: Constrict
      range: 5
      dc: 18
      save: str
      save_damage: 5d8+6 bludgeoning
      effects: [grappled, restrained]
      escape_dc: 16
    - name: Lightning Breath
      recharge: 5
      area: 90 ft line
      width: 5
      dc: 16
      save: dex
      save_damage: 12d10 lightning
      half: yes
  bonus_actions:
    - {name: Swallow, dc: 18, save: dex, effects: [blinded, restrained]}

- name: Berserker
  size: Small
  type: humanoid
  alignment: neutral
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
  languages: Common
  traits:
    - {name: Bloodied Frenzy}
  actions:
    - {name: Greataxe, kind: melee, to_hit: 5, reach: 5, damage: 1d12+3 slashing}

- name: Black Bear
  size: Medium
  type: beast
  alignment: unaligned
  ac: 11
  hp: 19 (3d8+6)
  speed: 30 ft, climb 30 ft, swim 30 ft
  strength: 15
  dexterity: 12
  constitution: 14
  intelligence: 2
  wisdom: 12
  charisma: 7
  cr: 1/2
  skills: Perception +5
  senses: darkvision 60 ft, passive Perception 15
  actions:
    - {name: Multiattack, combines: [2 Rend]}
    - {name: Rend, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 slashing}

- name: Black Dragon Wyrmling
  size: Medium
  type: dragon (chromatic)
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
  saves: Dex +4, Wis +2
  skills: Perception +4, Stealth +4
  immune: acid
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 14
  languages: Draconic
  traits:
    - {name: Amphibious}
  actions:
    - {name: Multiattack, combines: [2 Rend]}
    - {name: Rend, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 slashing plus 1d4 acid}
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
  hp: 68 (8d10+24)
  speed: 20 ft, climb 20 ft
  strength: 16
  dexterity: 5
  constitution: 16
  intelligence: 1
  wisdom: 6
  charisma: 1
  cr: 4
  immune: acid, cold, lightning; charmed, deafened, exhaustion, frightened, grappled, prone,
    restrained
  senses: blindsight 60 ft, passive Perception 8
  traits:
    - {name: Amorphous}
    - {name: Corrosive Form}
    - {name: Spider Climb}
  actions:
    - {name: Dissolving Pseudopod, kind: melee, to_hit: 5, reach: 10, damage: 4d6+3 acid}
  reactions:
    - {name: Parry}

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
  skills: Perception +5, Stealth +5
  senses: darkvision 60 ft, passive Perception 15
  languages: Understands Elvish and Sylvan but can't speak them
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d4+3 piercing}
  bonus_actions:
    - {name: Teleport (Recharge 4-6), recharge: 4}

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
  skills: Perception +6
  senses: passive Perception 16
  traits:
    - {name: Pack Tactics}
  actions:
    - {name: Beak, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 piercing}

- name: Blue Dragon Wyrmling
  size: Medium
  type: dragon (chromatic)
  alignment: lawful evil
  ac: 17
  hp: 65 (10d8+20)
  speed: 30 ft, burrow 15 ft, fly 60 ft
  strength: 17
  dexterity: 10
  constitution: 15
  intelligence: 12
  wisdom: 11
  charisma: 15
  cr: 3
  saves: Dex +2, Wis +2
  skills: Perception +4, Stealth +2
  immune: lightning
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 14
  languages: Draconic
  actions:
    - {name: Multiattack, combines: [2 Rend]}
    - {name: Rend, kind: melee, to_hit: 5, reach: 5, damage: 1d10+3 slashing plus 1d6 lightning}
    - name: Lightning Breath
      recharge: 5
      area: 30 ft line
      width: 5
      dc: 12
      save: dex
      save_damage: 6d6 lightning
      half: yes

- name: Boar
  size: Medium
  type: beast
  alignment: unaligned
  ac: 11
  hp: 13 (2d8+4)
  speed: 40 ft
  strength: 13
  dexterity: 11
  constitution: 14
  intelligence: 2
  wisdom: 9
  charisma: 5
  cr: 1/4
  senses: passive Perception 9
  traits:
    - {name: Bloodied Fury}
  actions:
    - name: Gore
      kind: melee
      to_hit: 3
      reach: 5
      damage: 1d6+1 piercing
      effects: [prone]
      up_to: Medium

- name: Bone Devil
  size: Large
  type: fiend (devil)
  alignment: lawful evil
  ac: 16
  hp: 161 (17d10+68)
  speed: 40 ft, fly 40 ft
  strength: 18
  dexterity: 16
  constitution: 18
  intelligence: 13
  wisdom: 14
  charisma: 16
  cr: 9
  saves: Str +8, Int +5, Wis +6, Cha +7
  skills: Deception +7, Insight +6
  resistant: cold
  immune: fire, poison; poisoned
  senses: darkvision 120 ft, passive Perception 12
  languages: Infernal; telepathy 120 ft
  traits:
    - {name: Diabolical Restoration}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Claw + Infernal Sting]}
    - {name: Claw, kind: melee, to_hit: 8, reach: 10, damage: 2d8+4 slashing}
    - name: Infernal Sting
      kind: melee
      to_hit: 8
      reach: 10
      damage: 2d10+4 piercing plus 4d8 poison
      effects: [poisoned]

- name: Brass Dragon Wyrmling
  size: Medium
  type: dragon (metallic)
  alignment: chaotic good
  ac: 15
  hp: 22 (4d8+4)
  speed: 30 ft, burrow 15 ft, fly 60 ft
  strength: 15
  dexterity: 10
  constitution: 13
  intelligence: 10
  wisdom: 11
  charisma: 13
  cr: 1
  saves: Dex +2, Wis +2
  skills: Perception +4, Stealth +2
  immune: fire
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 14
  languages: Draconic
  actions:
    - {name: Rend, kind: melee, to_hit: 4, reach: 5, damage: 1d10+2 slashing}
    - name: Fire Breath
      recharge: 5
      area: 20 ft line
      width: 5
      dc: 11
      save: dex
      save_damage: 4d6 fire
      half: yes
    - name: Sleep Breath
      area: 15 ft cone
      dc: 11
      save: con
      effects: [incapacitated, unconscious]

- name: Bronze Dragon Wyrmling
  size: Medium
  type: dragon (metallic)
  alignment: lawful good
  ac: 15
  hp: 39 (6d8+12)
  speed: 30 ft, fly 60 ft, swim 30 ft
  strength: 17
  dexterity: 10
  constitution: 15
  intelligence: 12
  wisdom: 11
  charisma: 15
  cr: 2
  saves: Dex +2, Wis +2
  skills: Perception +4, Stealth +2
  immune: lightning
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 14
  languages: Draconic
  traits:
    - {name: Amphibious}
  actions:
    - {name: Multiattack, combines: [2 Rend]}
    - {name: Rend, kind: melee, to_hit: 5, reach: 5, damage: 1d10+3 slashing}
    - name: Lightning Breath
      recharge: 5
      area: 40 ft line
      width: 5
      dc: 12
      save: dex
      save_damage: 3d10 lightning
      half: yes
    - {name: Repulsion Breath, area: 30 ft cone, dc: 12, save: str, effects: [prone]}

- name: Brown Bear
  size: Large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 22 (3d10+6)
  speed: 40 ft, climb 30 ft
  strength: 17
  dexterity: 12
  constitution: 15
  intelligence: 2
  wisdom: 13
  charisma: 7
  cr: 1
  skills: Perception +3
  senses: darkvision 60 ft, passive Perception 13
  actions:
    - {name: Multiattack, combines: [Bite + Claw]}
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 piercing}
    - name: Claw
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d4+3 slashing
      effects: [prone]
      up_to: Large

- name: Bugbear Stalker
  size: Medium
  type: fey (goblinoid)
  alignment: chaotic evil
  ac: 15
  hp: 65 (10d8+20)
  speed: 30 ft
  strength: 17
  dexterity: 14
  constitution: 14
  intelligence: 11
  wisdom: 12
  charisma: 11
  cr: 3
  saves: Con +4, Wis +3
  skills: Stealth +6, Survival +3
  senses: darkvision 60 ft, passive Perception 11
  languages: Common, Goblin
  traits:
    - {name: Abduct}
  actions:
    - {name: Multiattack, combines: [2 Javelin or Morningstar]}
    - {name: Javelin, kind: both, to_hit: 5, reach: 10, range: 30/120, damage: 3d6+3 piercing}
    - {name: Morningstar, kind: melee, to_hit: 5, reach: 10, damage: 2d8+3 piercing}
  bonus_actions:
    - {name: Quick Grapple, range: 10, dc: 13, save: dex, effects: [grappled], escape_dc: 13}

- name: Bugbear Warrior
  size: Medium
  type: fey (goblinoid)
  alignment: chaotic evil
  ac: 14
  hp: 33 (6d8+6)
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
    - {name: Abduct}
  actions:
    - name: Grab
      kind: melee
      to_hit: 4
      reach: 10
      damage: 2d6+2 bludgeoning
      effects: [grappled]
      up_to: Medium
      escape_dc: 12
    - name: Light Hammer
      kind: both
      to_hit: 4
      reach: 10
      range: 20/60
      damage: 3d4+2 bludgeoning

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
  senses: darkvision 60 ft, tremorsense 120 ft, passive Perception 16
  actions:
    - {name: Multiattack, combines: [2 Bite]}
    - {name: Bite, kind: melee, to_hit: 7, reach: 5, damage: 2d12+4 piercing}
    - name: Deadly Leap
      range: 15
      dc: 15
      save: dex
      save_damage: 3d12 bludgeoning
      half: yes
      effects: [prone]
  bonus_actions:
    - {name: Leap}

- name: Camel
  size: Large
  type: beast
  alignment: unaligned
  ac: 10
  hp: 17 (2d10+6)
  speed: 50 ft
  strength: 15
  dexterity: 8
  constitution: 17
  intelligence: 2
  wisdom: 11
  charisma: 5
  cr: 1/8
  saves: Con +5
  senses: darkvision 60 ft, passive Perception 10
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 bludgeoning}

- name: Cat
  size: Small
  type: beast
  alignment: unaligned
  ac: 12
  hp: 2 (1d4)
  speed: 40 ft, climb 40 ft
  strength: 3
  dexterity: 15
  constitution: 10
  intelligence: 3
  wisdom: 12
  charisma: 7
  cr: 0
  saves: Dex +4
  skills: Perception +3, Stealth +4
  senses: darkvision 60 ft, passive Perception 13
  traits:
    - {name: Jumper}
  actions:
    - {name: Scratch, kind: melee, to_hit: 4, reach: 5, damage: 1 slashing}

- name: Centaur Trooper
  size: Large
  type: fey
  alignment: neutral good
  ac: 16
  hp: 45 (6d10+12)
  speed: 50 ft
  strength: 18
  dexterity: 14
  constitution: 14
  intelligence: 9
  wisdom: 13
  charisma: 11
  cr: 2
  skills: Athletics +6, Perception +3
  senses: passive Perception 13
  languages: Elvish, Sylvan
  actions:
    - {name: Multiattack, combines: [2 Pike or Longbow]}
    - {name: Pike, kind: melee, to_hit: 6, reach: 10, damage: 1d10+4 piercing}
    - {name: Longbow, kind: ranged, to_hit: 4, range: 150/600, damage: 1d8+2 piercing}
  bonus_actions:
    - name: Trampling Charge
      recharge: 5
      dc: 14
      save: str
      save_damage: 1d6+4 bludgeoning
      effects: [prone]

- name: Chain Devil
  size: Medium
  type: fiend (devil)
  alignment: lawful evil
  ac: 15
  hp: 85 (10d8+40)
  speed: 30 ft
  strength: 18
  dexterity: 15
  constitution: 18
  intelligence: 11
  wisdom: 12
  charisma: 14
  cr: 8
  saves: Con +7, Wis +4
  resistant: cold
  immune: fire, poison; poisoned
  senses: darkvision 120 ft, passive Perception 11
  languages: Infernal; telepathy 120 ft
  traits:
    - {name: Diabolical Restoration}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Chain + Conjure Infernal Chain]}
    - name: Chain
      kind: melee
      to_hit: 7
      reach: 10
      damage: 2d6+4 slashing
      effects: [grappled, restrained]
      up_to: Large
      escape_dc: 14
    - name: Conjure Infernal Chain
      dc: 15
      save: dex
      save_damage: 2d4+4 fire
      effects: [restrained]
  reactions:
    - {name: Unnerving Gaze, range: 30, dc: 15, save: wis, effects: [frightened]}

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
  languages: Understands Draconic but can't speak
  actions:
    - {name: Multiattack, combines: ["Ram + Bite + Claw, one may be Fire Breath instead of Claw"]}
    - {name: Bite, kind: melee, to_hit: 7, reach: 5, damage: 2d6+4 piercing}
    - {name: Claw, kind: melee, to_hit: 7, reach: 5, damage: 1d6+4 slashing}
    - name: Ram
      kind: melee
      to_hit: 7
      reach: 5
      damage: 1d12+4 bludgeoning
      effects: [prone]
      up_to: Medium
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
  hp: 76 (9d10+27)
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
  languages: Understands Deep Speech but can't speak
  traits:
    - {name: Amphibious}
    - {name: Sense Magic}
  actions:
    - {name: Multiattack, combines: [2 Pincer + Paralyzing Tentacles]}
    - name: Pincer
      kind: melee
      to_hit: 6
      reach: 10
      damage: 1d10+4 bludgeoning
      effects: [grappled]
      up_to: Large
      escape_dc: 14
    - {name: Paralyzing Tentacles, dc: 13, save: con, effects: [poisoned, paralyzed]}

- name: Clay Golem
  size: Large
  type: construct
  alignment: unaligned
  ac: 14
  hp: 123 (13d10+52)
  speed: 30 ft
  strength: 20
  dexterity: 9
  constitution: 18
  intelligence: 3
  wisdom: 8
  charisma: 1
  cr: 9
  immune: acid, poison, psychic; charmed, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: darkvision 60 ft, passive Perception 9
  languages: Common plus one other language
  traits:
    - {name: Acid Absorption}
    - {name: Berserk}
    - {name: Immutable Form}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Slam, 3 Slam + Hasten]}
    - {name: Slam, kind: melee, to_hit: 9, reach: 5, damage: 1d10+5 bludgeoning plus 1d12 acid}
  bonus_actions:
    - {name: Hasten, recharge: 5}

- name: Cloaker
  size: Large
  type: aberration
  alignment: chaotic neutral
  ac: 14
  hp: 91 (14d10+14)
  speed: 10 ft, fly 40 ft
  strength: 17
  dexterity: 15
  constitution: 12
  intelligence: 13
  wisdom: 14
  charisma: 7
  cr: 8
  skills: Stealth +5
  senses: darkvision 120 ft, passive Perception 12
  languages: Deep Speech, Undercommon
  traits:
    - {name: Light Sensitivity}
  actions:
    - {name: Multiattack, combines: [Attach + 2 Tail]}
    - name: Attach
      kind: melee
      to_hit: 6
      reach: 5
      damage: 3d6+3 piercing
      effects: [blinded]
      up_to: Large
    - {name: Tail, kind: melee, to_hit: 6, reach: 10, damage: 1d10+3 slashing}
  bonus_actions:
    - {name: Moan, area: 60 ft radius, dc: 13, save: wis, effects: [frightened]}
    - {name: Phantasms (Recharge after a Short or Long Rest)}

- name: Cloud Giant
  size: Huge
  type: giant
  alignment: neutral
  ac: 14
  hp: 200 (16d12+96)
  speed: 40 ft, fly 20 ft (hover)
  strength: 27
  dexterity: 10
  constitution: 22
  intelligence: 12
  wisdom: 16
  charisma: 16
  cr: 9
  saves: Con +10, Wis +7
  skills: Insight +7, Perception +11
  senses: passive Perception 21
  languages: Common, Giant
  spell_dc: 15
  spells:
    - Detect Magic (at will)
    - Fog Cloud (at will)
    - Light (at will)
    - Control Weather (1/day)
    - Gaseous Form (1/day)
    - Telekinesis (1/day)
  actions:
    - name: Multiattack
      combines: ["2 Thunderous Mace or Thundercloud, one may be Spellcasting (Fog Cloud)"]
    - name: Thunderous Mace
      kind: melee
      to_hit: 12
      reach: 10
      damage: 3d8+8 bludgeoning plus 2d6 thunder
    - name: Thundercloud
      kind: ranged
      to_hit: 12
      range: 240
      damage: 3d6+8 thunder
      effects: [incapacitated]
    - {name: Spellcasting}
  bonus_actions:
    - {name: Misty Step}

- name: Cockatrice
  size: Small
  type: monstrosity
  alignment: unaligned
  ac: 11
  hp: 22 (5d6+5)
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
    - name: Petrifying Bite
      kind: melee
      to_hit: 3
      reach: 5
      damage: 1d4+1 piercing
      dc: 11
      save: con
      effects: [restrained, petrified]

- name: Commoner
  size: Small
  type: humanoid
  alignment: neutral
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
  languages: Common
  traits:
    - {name: Training}
  actions:
    - {name: Club, kind: melee, to_hit: 2, reach: 5, damage: 1d4 bludgeoning}

- name: Constrictor Snake
  size: Large
  type: beast
  alignment: unaligned
  ac: 13
  hp: 13 (2d10+2)
  speed: 30 ft, swim 30 ft
  strength: 15
  dexterity: 14
  constitution: 12
  intelligence: 1
  wisdom: 10
  charisma: 3
  cr: 1/4
  skills: Perception +2, Stealth +4
  senses: blindsight 10 ft, passive Perception 12
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d8+2 piercing}
    - name: Constrict
      range: 5
      dc: 12
      save: str
      save_damage: 3d4 bludgeoning
      effects: [grappled]
      escape_dc: 12

- name: Copper Dragon Wyrmling
  size: Medium
  type: dragon (metallic)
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
  saves: Dex +3, Wis +2
  skills: Perception +4, Stealth +3
  immune: acid
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 14
  languages: Draconic
  actions:
    - {name: Rend, kind: melee, to_hit: 4, reach: 5, damage: 1d10+2 slashing}
    - name: Acid Breath
      recharge: 5
      area: 20 ft line
      width: 5
      dc: 11
      save: dex
      save_damage: 4d8 acid
      half: yes
    - {name: Slowing Breath, area: 15 ft cone, dc: 11, save: con}

- name: Couatl
  size: Medium
  type: celestial
  alignment: lawful good
  ac: 19
  hp: 60 (8d8+24)
  speed: 30 ft, fly 90 ft
  strength: 16
  dexterity: 20
  constitution: 17
  intelligence: 18
  wisdom: 20
  charisma: 18
  cr: 4
  saves: Con +5, Wis +7
  immune: psychic, radiant
  senses: truesight 120 ft, passive Perception 15
  languages: All; telepathy 120 ft
  spell_dc: 15
  spells:
    - Detect Evil and Good (at will)
    - Detect Magic (at will)
    - Detect Thoughts (at will)
    - Shapechange (at will)
    - Create Food and Water (1/day)
    - Dream (1/day)
    - Greater Restoration (1/day)
    - Scrying (1/day)
    - Sleep (1/day)
  traits:
    - {name: Shielded Mind}
  actions:
    - {name: Bite, kind: melee, to_hit: 7, reach: 5, damage: 1d12+5 piercing, effects: [poisoned]}
    - name: Constrict
      range: 5
      dc: 15
      save: str
      save_damage: 1d6+5 bludgeoning
      effects: [grappled, restrained]
      escape_dc: 13
    - {name: Spellcasting}
  bonus_actions:
    - {name: Divine Aid, uses: 2/day}

- name: Crab
  size: Small
  type: beast
  alignment: unaligned
  ac: 11
  hp: 3 (1d4+1)
  speed: 20 ft, swim 20 ft
  strength: 6
  dexterity: 11
  constitution: 12
  intelligence: 1
  wisdom: 8
  charisma: 2
  cr: 0
  skills: Stealth +2
  senses: blindsight 30 ft, passive Perception 9
  traits:
    - {name: Amphibious}
  actions:
    - {name: Claw, kind: melee, to_hit: 2, reach: 5, damage: 1 bludgeoning}

- name: Crocodile
  size: Large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 13 (2d10+2)
  speed: 20 ft, swim 30 ft
  strength: 15
  dexterity: 10
  constitution: 13
  intelligence: 2
  wisdom: 10
  charisma: 5
  cr: 1/2
  saves: Con +3
  skills: Stealth +2
  senses: passive Perception 10
  traits:
    - {name: Hold Breath}
  actions:
    - name: Bite
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d8+2 piercing
      effects: [grappled, restrained]
      up_to: Medium
      escape_dc: 12

- name: Cultist
  size: Small
  type: humanoid
  alignment: neutral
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
  saves: Wis +2
  skills: Deception +2, Religion +2
  senses: passive Perception 10
  languages: Common
  actions:
    - name: Ritual Sickle
      kind: melee
      to_hit: 3
      reach: 5
      damage: 1d4+1 slashing plus 1 necrotic

- name: Cultist Fanatic
  size: Small
  type: humanoid
  alignment: neutral
  ac: 13
  hp: 44 (8d8+8)
  speed: 30 ft
  strength: 11
  dexterity: 14
  constitution: 12
  intelligence: 10
  wisdom: 14
  charisma: 13
  cr: 2
  saves: Wis +4
  skills: Deception +3, Persuasion +3, Religion +2
  senses: passive Perception 12
  languages: Common
  spell_dc: 12
  spell_attack: 4
  spells:
    - Light (at will)
    - Thaumaturgy (at will)
    - Hold Person (1/day)
    - Command (2/day)
  actions:
    - {name: Pact Blade, kind: melee, to_hit: 4, reach: 5, damage: 1d8+2 slashing plus 2d6 necrotic}
    - {name: Spellcasting}
  bonus_actions:
    - {name: Spiritual Weapon, uses: 2/day}

- name: Darkmantle
  size: Small
  type: aberration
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
  actions:
    - name: Crush
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d6+3 bludgeoning
      effects: [blinded]
      up_to: Medium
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
  actions:
    - {name: Multiattack, combines: [2 Bite]}
    - name: Bite
      kind: melee
      to_hit: 4
      reach: 5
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
  skills: Perception +4
  senses: darkvision 60 ft, passive Perception 14
  traits:
    - {name: Agile}
  actions:
    - {name: Ram, kind: melee, to_hit: 2, reach: 5, damage: 1d4 bludgeoning}

- name: Deva
  size: Medium
  type: celestial (angel)
  alignment: lawful good
  ac: 17
  hp: 229 (27d8+108)
  speed: 30 ft, fly 90 ft (hover)
  strength: 18
  dexterity: 18
  constitution: 18
  intelligence: 17
  wisdom: 20
  charisma: 20
  cr: 10
  saves: Wis +9, Cha +9
  skills: Insight +9, Perception +9
  resistant: radiant
  senses: darkvision 120 ft, passive Perception 19
  languages: All; telepathy 120 ft
  spell_dc: 17
  spells:
    - Detect Evil and Good (at will)
    - Shapechange (at will)
    - Commune (1/day)
    - Raise Dead (1/day)
  traits:
    - {name: Exalted Restoration}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Holy Mace]}
    - name: Holy Mace
      kind: melee
      to_hit: 8
      reach: 5
      damage: 1d6+4 bludgeoning plus 4d8 radiant
    - {name: Spellcasting}
  bonus_actions:
    - {name: Divine Aid, uses: 2/day}

- name: Dire Wolf
  size: Large
  type: beast
  alignment: unaligned
  ac: 14
  hp: 22 (3d10+6)
  speed: 50 ft
  strength: 17
  dexterity: 15
  constitution: 15
  intelligence: 3
  wisdom: 12
  charisma: 7
  cr: 1
  skills: Perception +5, Stealth +4
  senses: darkvision 60 ft, passive Perception 15
  traits:
    - {name: Pack Tactics}
  actions:
    - name: Bite
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d10+3 piercing
      effects: [prone]
      up_to: Large

- name: Djinni
  size: Large
  type: elemental (genie)
  alignment: chaotic good
  ac: 17
  hp: 218 (19d10+114)
  speed: 30 ft, fly 90 ft (hover)
  strength: 21
  dexterity: 15
  constitution: 22
  intelligence: 15
  wisdom: 16
  charisma: 20
  cr: 11
  saves: Dex +6, Wis +7
  immune: lightning, thunder
  senses: darkvision 120 ft, passive Perception 13
  languages: Primordial (Auran)
  spell_dc: 17
  spells:
    - Detect Evil and Good (at will)
    - Detect Magic (at will)
    - Create Food and Water (2/day)
    - Tongues (2/day)
    - Wind Walk (2/day)
    - Creation (1/day)
    - Gaseous Form (1/day)
    - Invisibility (1/day)
    - Major Image (1/day)
    - Plane Shift (1/day)
  traits:
    - {name: Elemental Restoration}
    - {name: Magic Resistance}
    - {name: Wishes}
  actions:
    - {name: Multiattack, combines: [3 Storm Blade or Storm Bolt]}
    - name: Storm Blade
      kind: melee
      to_hit: 9
      reach: 5
      damage: 2d6+5 slashing plus 2d6 lightning
    - name: Storm Bolt
      kind: ranged
      to_hit: 9
      range: 120
      damage: 3d8 thunder
      effects: [prone]
      up_to: Large
    - name: Create Whirlwind
      range: 120
      area: 20 ft radius
      dc: 17
      save: str
      effects: [restrained]
    - {name: Spellcasting}

- name: Doppelganger
  size: Medium
  type: monstrosity
  alignment: neutral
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
  senses: darkvision 60 ft, passive Perception 11
  languages: Common plus three other languages
  actions:
    - {name: Multiattack, combines: [2 Slam + Unsettling Visage]}
    - {name: Slam, kind: melee, to_hit: 6, reach: 5, damage: 2d6+4 bludgeoning}
    - name: Unsettling Visage
      recharge: 6
      area: 15 ft radius
      dc: 12
      save: wis
      effects: [frightened]
    - {name: Read Thoughts, dc: 12}
  bonus_actions:
    - {name: Shape-Shift}

- name: Draft Horse
  size: Large
  type: beast
  alignment: unaligned
  ac: 10
  hp: 15 (2d10+4)
  speed: 40 ft
  strength: 18
  dexterity: 10
  constitution: 15
  intelligence: 2
  wisdom: 11
  charisma: 7
  cr: 1/4
  senses: passive Perception 10
  actions:
    - {name: Hooves, kind: melee, to_hit: 6, reach: 5, damage: 1d4+4 bludgeoning}

- name: Dragon Turtle
  size: Gargantuan
  type: dragon
  alignment: neutral
  ac: 20
  hp: 356 (23d20+115)
  speed: 20 ft, swim 50 ft
  strength: 25
  dexterity: 10
  constitution: 20
  intelligence: 10
  wisdom: 12
  charisma: 12
  cr: 17
  saves: Con +11, Wis +7
  resistant: fire
  senses: darkvision 120 ft, passive Perception 11
  languages: Draconic, Primordial (Aquan)
  traits:
    - {name: Amphibious}
  actions:
    - {name: Multiattack, combines: ["3 Bite, one may be Tail"]}
    - {name: Bite, kind: melee, to_hit: 13, reach: 15, damage: 3d10+7 piercing plus 2d6 fire}
    - name: Tail
      kind: melee
      to_hit: 13
      reach: 15
      damage: 2d10+7 bludgeoning
      effects: [prone]
      up_to: Huge
    - name: Steam Breath
      recharge: 5
      area: 60 ft cone
      dc: 19
      save: con
      save_damage: 16d6 fire
      half: yes

- name: Dretch
  size: Small
  type: fiend (demon)
  alignment: chaotic evil
  ac: 11
  hp: 18 (4d6+4)
  speed: 20 ft
  strength: 12
  dexterity: 11
  constitution: 12
  intelligence: 5
  wisdom: 8
  charisma: 3
  cr: 1/4
  resistant: cold, fire, lightning
  immune: poison; poisoned
  senses: darkvision 60 ft, passive Perception 9
  languages: Abyssal; telepathy 60 ft (works only with creatures that understand Abyssal)
  actions:
    - {name: Rend, kind: melee, to_hit: 3, reach: 5, damage: 1d6+1 slashing}
    - {name: Fetid Cloud, uses: 1/day, area: 10 ft radius, dc: 11, save: con, effects: [poisoned]}

- name: Drider
  size: Large
  type: monstrosity
  alignment: chaotic evil
  ac: 19
  hp: 123 (13d10+52)
  speed: 30 ft, climb 30 ft
  strength: 16
  dexterity: 19
  constitution: 18
  intelligence: 13
  wisdom: 16
  charisma: 12
  cr: 6
  skills: Perception +6, Stealth +10
  senses: darkvision 120 ft, passive Perception 16
  languages: Elvish, Undercommon
  traits:
    - {name: Spider Climb}
    - {name: Sunlight Sensitivity}
    - {name: Web Walker}
  actions:
    - {name: Multiattack, combines: [3 Foreleg or Poison Burst]}
    - {name: Foreleg, kind: melee, to_hit: 7, reach: 10, damage: 2d8+4 piercing}
    - {name: Poison Burst, kind: ranged, to_hit: 6, range: 120, damage: 3d6+3 poison}
  bonus_actions:
    - {name: Magic of the Spider Queen, recharge: 5, dc: 14}

- name: Druid
  size: Small
  type: humanoid
  alignment: neutral
  ac: 13
  hp: 44 (8d8+8)
  speed: 30 ft
  strength: 10
  dexterity: 12
  constitution: 13
  intelligence: 12
  wisdom: 16
  charisma: 11
  cr: 2
  skills: Medicine +5, Nature +3, Perception +5
  senses: passive Perception 15
  languages: Common, Druidic, Sylvan
  spell_dc: 13
  spells:
    - Druidcraft (at will)
    - Speak with Animals (at will)
    - Entangle (2/day)
    - Thunderwave (2/day)
    - Animal Messenger (1/day)
    - Longstrider (1/day)
    - Moonbeam (1/day)
  actions:
    - {name: Multiattack, combines: [2 Vine Staff or Verdant Wisp]}
    - name: Vine Staff
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d8+3 bludgeoning plus 1d4 poison
    - {name: Verdant Wisp, kind: ranged, to_hit: 5, range: 90, damage: 3d6 radiant}
    - {name: Spellcasting}

- name: Dryad
  size: Medium
  type: fey
  alignment: neutral
  ac: 16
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
    - Animal Friendship (at will)
    - Charm Monster (at will)
    - Druidcraft (at will)
    - Entangle (1/day)
    - Pass Without Trace (1/day)
  traits:
    - {name: Magic Resistance}
    - {name: Speak with Beasts and Plants}
  actions:
    - {name: Multiattack, combines: [Vine Lash or Thorn Burst + Spellcasting (Charm Monster)]}
    - {name: Vine Lash, kind: melee, to_hit: 6, reach: 10, damage: 1d8+4 slashing}
    - {name: Thorn Burst, kind: ranged, to_hit: 6, range: 60, damage: 1d6+4 piercing}
    - {name: Spellcasting}
  bonus_actions:
    - {name: Tree Stride}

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
  immune: poison; exhaustion, poisoned
  senses: darkvision 60 ft, passive Perception 12
  languages: Primordial (Auran, Terran)
  traits:
    - name: Death Burst
      area: 5 ft radius
      dc: 10
      save: dex
      save_damage: 2d4 bludgeoning
      half: yes
  actions:
    - {name: Claw, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 slashing}
    - {name: Blinding Breath, recharge: 6, area: 15 ft cone, dc: 10, save: dex, effects: [blinded]}
    - {name: Sleep, uses: 1/day, dc: 10}

- name: Eagle
  size: Small
  type: beast
  alignment: unaligned
  ac: 12
  hp: 4 (1d6+1)
  speed: 10 ft, fly 60 ft
  strength: 6
  dexterity: 15
  constitution: 12
  intelligence: 2
  wisdom: 14
  charisma: 7
  cr: 0
  skills: Perception +6
  senses: passive Perception 16
  actions:
    - {name: Talons, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 slashing}

- name: Earth Elemental
  size: Large
  type: elemental
  alignment: neutral
  ac: 17
  hp: 147 (14d10+70)
  speed: 30 ft, burrow 30 ft
  strength: 20
  dexterity: 8
  constitution: 20
  intelligence: 5
  wisdom: 10
  charisma: 5
  cr: 5
  immune: poison; exhaustion, paralyzed, petrified, poisoned, unconscious
  senses: darkvision 60 ft, tremorsense 60 ft, passive Perception 10
  languages: Primordial (Terran)
  traits:
    - {name: Earth Glide}
    - {name: Siege Monster}
  actions:
    - {name: Multiattack, combines: [2 Slam or Rock Launch]}
    - {name: Slam, kind: melee, to_hit: 8, reach: 10, damage: 2d8+5 bludgeoning}
    - name: Rock Launch
      kind: ranged
      to_hit: 8
      range: 60
      damage: 1d6+5 bludgeoning
      effects: [prone]
      up_to: Large

- name: Efreeti
  size: Large
  type: elemental (genie)
  alignment: neutral
  ac: 17
  hp: 212 (17d10+119)
  speed: 40 ft, fly 60 ft (hover)
  strength: 22
  dexterity: 12
  constitution: 24
  intelligence: 16
  wisdom: 15
  charisma: 19
  cr: 11
  saves: Wis +6, Cha +8
  immune: fire
  senses: darkvision 120 ft, passive Perception 12
  languages: Primordial (Ignan)
  spell_dc: 16
  spells:
    - Detect Magic (at will)
    - Elementalism (at will)
    - Gaseous Form (1/day)
    - Invisibility (1/day)
    - Major Image (1/day)
    - Plane Shift (1/day)
    - Tongues (1/day)
    - Wall of Fire (1/day)
  traits:
    - {name: Elemental Restoration}
    - {name: Magic Resistance}
    - {name: Wishes}
  actions:
    - {name: Multiattack, combines: [3 Heated Blade or Hurl Flame]}
    - {name: Heated Blade, kind: melee, to_hit: 10, reach: 5, damage: 2d6+6 slashing plus 2d12 fire}
    - {name: Hurl Flame, kind: ranged, to_hit: 8, range: 120, damage: 7d6 fire}
    - {name: Spellcasting}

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
  actions:
    - {name: Multiattack, combines: [2 Gore]}
    - name: Gore
      kind: melee
      to_hit: 8
      reach: 5
      damage: 2d8+6 piercing
      effects: [prone]
      up_to: Huge
  bonus_actions:
    - {name: Trample, range: 5, dc: 16, save: dex, save_damage: 2d10+6 bludgeoning, half: yes}

- name: Elk
  size: Large
  type: beast
  alignment: unaligned
  ac: 10
  hp: 11 (2d10)
  speed: 50 ft
  strength: 16
  dexterity: 10
  constitution: 11
  intelligence: 2
  wisdom: 10
  charisma: 6
  cr: 1/4
  skills: Perception +2
  senses: darkvision 60 ft, passive Perception 12
  actions:
    - name: Ram
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d6+3 bludgeoning
      effects: [prone]
      up_to: Large

- name: Erinyes
  size: Medium
  type: fiend (devil)
  alignment: lawful evil
  ac: 18
  hp: 178 (21d8+84)
  speed: 30 ft, fly 60 ft
  strength: 18
  dexterity: 16
  constitution: 18
  intelligence: 14
  wisdom: 14
  charisma: 18
  cr: 12
  saves: Dex +7, Con +8, Cha +8
  skills: Perception +6, Persuasion +8
  resistant: cold
  immune: fire, poison; poisoned
  senses: truesight 120 ft, passive Perception 16
  languages: Infernal; telepathy 120 ft
  traits:
    - {name: Diabolical Restoration}
    - {name: Magic Resistance}
    - {name: Magic Rope}
  actions:
    - {name: Multiattack, combines: [3 Withering Sword + Entangling Rope]}
    - name: Withering Sword
      kind: melee
      to_hit: 8
      reach: 5
      damage: 2d8+4 slashing plus 2d10 necrotic
    - name: Entangling Rope (Requires Magic Rope)
      range: 120
      dc: 16
      save: str
      save_damage: 4d6 force
      effects: [restrained]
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
    - {name: Web Walker}
  actions:
    - {name: Multiattack, combines: [Bite + Claw]}
    - name: Bite
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d6+2 piercing plus 1d4 poison
      effects: [poisoned]
    - {name: Claw, kind: melee, to_hit: 4, reach: 5, damage: 2d4+2 slashing}
    - {name: Web Strand, recharge: 5, range: 30, dc: 12, save: dex, effects: [restrained]}
  bonus_actions:
    - {name: Reel}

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
  languages: Giant
  actions:
    - {name: Multiattack, combines: [Battleaxe + Morningstar]}
    - name: Battleaxe
      kind: melee
      to_hit: 7
      reach: 5
      damage: 2d8+5 slashing
      effects: [prone]
      up_to: Large
    - {name: Morningstar, kind: melee, to_hit: 7, reach: 5, damage: 2d8+5 piercing}

- name: Fire Elemental
  size: Large
  type: elemental
  alignment: neutral
  ac: 13
  hp: 93 (11d10+33)
  speed: 50 ft
  strength: 10
  dexterity: 17
  constitution: 16
  intelligence: 6
  wisdom: 10
  charisma: 7
  cr: 5
  immune: fire, poison; exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained,
    unconscious
  senses: darkvision 60 ft, passive Perception 10
  languages: Primordial (Ignan)
  traits:
    - {name: Fire Aura, area: 10 ft radius}
    - {name: Fire Form, damage: 1d10 fire}
    - {name: Illumination}
    - {name: Water Susceptibility}
  actions:
    - {name: Multiattack, combines: [2 Burn]}
    - {name: Burn, kind: melee, to_hit: 6, reach: 5, damage: 2d6+3 fire}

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
    - {name: Multiattack, combines: [2 Flame Sword or Hammer Throw]}
    - {name: Flame Sword, kind: melee, to_hit: 11, reach: 10, damage: 4d6+7 slashing plus 3d6 fire}
    - name: Hammer Throw
      kind: ranged
      to_hit: 11
      range: 60/240
      damage: 3d10+7 bludgeoning plus 1d8 fire

- name: Flesh Golem
  size: Medium
  type: construct
  alignment: neutral
  ac: 9
  hp: 127 (15d8+60)
  speed: 30 ft
  strength: 19
  dexterity: 9
  constitution: 18
  intelligence: 6
  wisdom: 10
  charisma: 5
  cr: 5
  immune: lightning, poison; charmed, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: darkvision 60 ft, passive Perception 10
  languages: Understands Common plus one other language but can't speak
  traits:
    - {name: Aversion to Fire}
    - {name: Berserk}
    - {name: Immutable Form}
    - {name: Lightning Absorption}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Slam]}
    - {name: Slam, kind: melee, to_hit: 7, reach: 5, damage: 2d8+4 bludgeoning plus 1d8 lightning}

- name: Flying Snake
  size: Small
  type: monstrosity
  alignment: unaligned
  ac: 14
  hp: 5 (2d4)
  speed: 30 ft, fly 60 ft, swim 30 ft
  strength: 4
  dexterity: 15
  constitution: 11
  intelligence: 2
  wisdom: 12
  charisma: 5
  cr: 1/8
  senses: blindsight 10 ft, passive Perception 11
  traits:
    - {name: Flyby}
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1 piercing plus 2d4 poison}

- name: Frog
  size: Small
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
  actions:
    - {name: Bite, kind: melee, to_hit: 3, reach: 5, damage: 1 piercing}

- name: Frost Giant
  size: Huge
  type: giant
  alignment: neutral evil
  ac: 15
  hp: 149 (13d12+65)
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
    - {name: Multiattack, combines: [2 Frost Axe or Great Bow]}
    - {name: Frost Axe, kind: melee, to_hit: 9, reach: 10, damage: 2d12+6 slashing plus 2d8 cold}
    - name: Great Bow
      kind: ranged
      to_hit: 9
      range: 150/600
      damage: 2d10+6 piercing plus 2d6 cold
  bonus_actions:
    - {name: War Cry, recharge: 5}

- name: Gargoyle
  size: Medium
  type: elemental
  alignment: chaotic evil
  ac: 15
  hp: 67 (9d8+27)
  speed: 30 ft, fly 60 ft
  strength: 15
  dexterity: 11
  constitution: 16
  intelligence: 6
  wisdom: 11
  charisma: 7
  cr: 2
  skills: Stealth +4
  immune: poison; exhaustion, petrified, poisoned
  senses: darkvision 60 ft, passive Perception 10
  languages: Primordial (Terran)
  traits:
    - {name: Flyby}
  actions:
    - {name: Multiattack, combines: [2 Claw]}
    - {name: Claw, kind: melee, to_hit: 4, reach: 5, damage: 2d4+2 slashing}

- name: Gelatinous Cube
  size: Large
  type: ooze
  alignment: unaligned
  ac: 6
  hp: 63 (6d10+30)
  speed: 15 ft
  strength: 14
  dexterity: 3
  constitution: 20
  intelligence: 1
  wisdom: 6
  charisma: 1
  cr: 2
  immune: acid; blinded, charmed, deafened, exhaustion, frightened, prone
  senses: blindsight 60 ft, passive Perception 8
  traits:
    - {name: Ooze Cube, damage: 3d6 acid}
    - {name: Transparent}
  actions:
    - {name: Pseudopod, kind: melee, to_hit: 4, reach: 5, damage: 3d6+2 acid}
    - {name: Engulf, dc: 12, save: dex, save_damage: 3d6 acid, half: yes, effects: [restrained]}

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
  saves: Wis +2
  resistant: necrotic
  immune: poison; charmed, exhaustion, poisoned
  senses: darkvision 60 ft, passive Perception 10
  languages: Common
  traits:
    - {name: Stench, area: 5 ft radius, dc: 10, save: con, effects: [poisoned]}
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 piercing plus 2d8 necrotic}
    - name: Claw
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
  alignment: neutral
  ac: 11
  hp: 45 (10d8)
  speed: 5 ft, fly 40 ft (hover)
  strength: 7
  dexterity: 13
  constitution: 10
  intelligence: 10
  wisdom: 12
  charisma: 17
  cr: 4
  resistant: acid, cold, fire, lightning, thunder
  immune: necrotic, poison; charmed, exhaustion, frightened, grappled, paralyzed, petrified,
    poisoned, prone, restrained
  senses: darkvision 60 ft, passive Perception 11
  languages: Common plus one other language
  traits:
    - {name: Ethereal Sight}
    - {name: Incorporeal Movement}
  actions:
    - {name: Multiattack, combines: [2 Withering Touch]}
    - {name: Withering Touch, kind: melee, to_hit: 5, reach: 5, damage: 3d10+3 necrotic}
    - name: Horrific Visage
      area: 60 ft cone
      dc: 13
      save: wis
      save_damage: 2d6+3 psychic
      effects: [frightened]
    - {name: Possession, recharge: 6, range: 5, dc: 13, save: cha, effects: [incapacitated]}
    - {name: Etherealness}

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
  immune: poison; charmed, exhaustion, poisoned
  senses: darkvision 60 ft, passive Perception 10
  languages: Common
  actions:
    - {name: Multiattack, combines: [2 Bite]}
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 piercing plus 1d6 necrotic}
    - name: Claw
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d4+2 slashing
      dc: 10
      save: con
      effects: [paralyzed]

- name: Giant Ape
  size: Huge
  type: beast
  alignment: unaligned
  ac: 12
  hp: 168 (16d12+64)
  speed: 40 ft, climb 40 ft
  strength: 23
  dexterity: 14
  constitution: 18
  intelligence: 5
  wisdom: 12
  charisma: 7
  cr: 7
  skills: Athletics +9, Perception +4, Survival +4
  senses: passive Perception 14
  actions:
    - {name: Multiattack, combines: [2 Fist]}
    - {name: Fist, kind: melee, to_hit: 9, reach: 10, damage: 3d10+6 bludgeoning}
    - name: Boulder Toss
      recharge: 6
      range: 90
      area: 5 ft radius
      dc: 17
      save: dex
      save_damage: 7d6 bludgeoning
      half: yes
      effects: [prone]
      up_to: Large
  bonus_actions:
    - {name: Leap}

- name: Giant Badger
  size: Medium
  type: beast
  alignment: unaligned
  ac: 13
  hp: 15 (2d8+6)
  speed: 30 ft, burrow 10 ft
  strength: 13
  dexterity: 10
  constitution: 17
  intelligence: 2
  wisdom: 12
  charisma: 5
  cr: 1/4
  skills: Perception +3
  resistant: poison
  senses: darkvision 60 ft, passive Perception 13
  actions:
    - {name: Bite, kind: melee, to_hit: 3, reach: 5, damage: 2d4+1 piercing}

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
  senses: blindsight 120 ft, passive Perception 11
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 piercing}

- name: Giant Boar
  size: Large
  type: beast
  alignment: unaligned
  ac: 13
  hp: 42 (5d10+15)
  speed: 40 ft
  strength: 17
  dexterity: 10
  constitution: 16
  intelligence: 2
  wisdom: 7
  charisma: 5
  cr: 2
  saves: Str +5
  senses: passive Perception 8
  traits:
    - {name: Bloodied Fury}
  actions:
    - name: Gore
      kind: melee
      to_hit: 5
      reach: 5
      damage: 2d6+3 piercing
      effects: [prone]
      up_to: Large

- name: Giant Centipede
  size: Small
  type: beast
  alignment: unaligned
  ac: 14
  hp: 9 (2d6+2)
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
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 piercing, effects: [poisoned]}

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
    - {name: Multiattack, combines: [Bite + Constrict]}
    - {name: Bite, kind: melee, to_hit: 6, reach: 10, damage: 2d6+4 piercing}
    - name: Constrict
      range: 10
      dc: 14
      save: str
      save_damage: 2d8+4 bludgeoning
      effects: [grappled]
      escape_dc: 14

- name: Giant Crab
  size: Medium
  type: beast
  alignment: unaligned
  ac: 15
  hp: 13 (3d8)
  speed: 30 ft, swim 30 ft
  strength: 13
  dexterity: 13
  constitution: 11
  intelligence: 1
  wisdom: 9
  charisma: 3
  cr: 1/8
  skills: Stealth +3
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
      up_to: Medium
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
      up_to: Large
      escape_dc: 15
    - name: Tail
      kind: melee
      to_hit: 8
      reach: 10
      damage: 3d8+5 bludgeoning
      effects: [prone]
      up_to: Large

- name: Giant Eagle
  size: Large
  type: celestial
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
  skills: Perception +6
  resistant: necrotic, radiant
  senses: passive Perception 16
  languages: Celestial; understands Common and Primordial (Auran) but can't speak them
  actions:
    - {name: Multiattack, combines: [2 Rend]}
    - {name: Rend, kind: melee, to_hit: 5, reach: 5, damage: 1d4+3 slashing plus 1d6 radiant}

- name: Giant Elk
  size: Huge
  type: celestial
  alignment: neutral good
  ac: 14
  hp: 42 (5d12+10)
  speed: 60 ft
  strength: 19
  dexterity: 18
  constitution: 14
  intelligence: 7
  wisdom: 14
  charisma: 10
  cr: 2
  saves: Str +6, Dex +6
  skills: Perception +4
  resistant: necrotic, radiant
  senses: darkvision 90 ft, passive Perception 14
  languages: Celestial; understands Common, Elvish, And Sylvan but can't speak them
  actions:
    - name: Ram
      kind: melee
      to_hit: 6
      reach: 10
      damage: 2d6+4 bludgeoning plus 2d4 radiant
      effects: [prone]
      up_to: Huge

- name: Giant Fire Beetle
  size: Small
  type: beast
  alignment: unaligned
  ac: 13
  hp: 4 (1d6+1)
  speed: 30 ft, climb 30 ft
  strength: 8
  dexterity: 10
  constitution: 12
  intelligence: 1
  wisdom: 7
  charisma: 3
  cr: 0
  resistant: fire
  senses: blindsight 30 ft, passive Perception 8
  traits:
    - {name: Illumination}
  actions:
    - {name: Bite, kind: melee, to_hit: 1, reach: 5, damage: 1 fire}

- name: Giant Fly
  size: Large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 19 (3d10+3)
  speed: 30 ft, fly 60 ft
  strength: 14
  dexterity: 13
  constitution: 13
  intelligence: 2
  wisdom: 10
  charisma: 3
  cr: 0
  senses: darkvision 60 ft, passive Perception 10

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
  skills: Perception +2, Stealth +4
  senses: darkvision 30 ft, passive Perception 12
  traits:
    - {name: Amphibious}
    - {name: Standing Leap}
  actions:
    - name: Bite
      kind: melee
      to_hit: 3
      reach: 5
      damage: 1d6+2 piercing
      effects: [grappled]
      up_to: Medium
      escape_dc: 11
    - {name: Swallow, damage: 2d4 acid}

- name: Giant Goat
  size: Large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 19 (3d10+3)
  speed: 40 ft, climb 30 ft
  strength: 17
  dexterity: 13
  constitution: 12
  intelligence: 3
  wisdom: 12
  charisma: 6
  cr: 1/2
  saves: Str +5
  skills: Perception +3
  senses: darkvision 60 ft, passive Perception 13
  actions:
    - name: Ram
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d6+3 bludgeoning
      effects: [prone]
      up_to: Large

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
  senses: darkvision 60 ft, passive Perception 13
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 piercing}
  bonus_actions:
    - {name: Rampage, uses: 1/day}

- name: Giant Lizard
  size: Large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 19 (3d10+3)
  speed: 40 ft, climb 40 ft
  strength: 15
  dexterity: 12
  constitution: 13
  intelligence: 2
  wisdom: 10
  charisma: 5
  cr: 1/4
  saves: Dex +3
  senses: darkvision 60 ft, passive Perception 10
  traits:
    - {name: Spider Climb}
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d8+2 piercing}

- name: Giant Octopus
  size: Large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 45 (7d10+7)
  speed: 10 ft, swim 60 ft
  strength: 17
  dexterity: 13
  constitution: 13
  intelligence: 5
  wisdom: 10
  charisma: 4
  cr: 1
  skills: Perception +4, Stealth +5
  senses: darkvision 60 ft, passive Perception 14
  traits:
    - {name: Water Breathing}
  actions:
    - name: Tentacles
      kind: melee
      to_hit: 5
      reach: 10
      damage: 2d6+3 bludgeoning
      effects: [grappled, restrained]
      up_to: Medium
      escape_dc: 13
  reactions:
    - {name: Ink Cloud, uses: 1/day, area: 10 ft cube}

- name: Giant Owl
  size: Large
  type: celestial
  alignment: neutral
  ac: 12
  hp: 19 (3d10+3)
  speed: 5 ft, fly 60 ft
  strength: 13
  dexterity: 15
  constitution: 12
  intelligence: 10
  wisdom: 14
  charisma: 10
  cr: 1/4
  saves: Wis +4
  skills: Perception +6, Stealth +6
  resistant: necrotic, radiant
  senses: darkvision 120 ft, passive Perception 16
  languages: Celestial; understands Common, Elvish, And Sylvan but can't speak them
  spells:
    - Detect Evil and Good (at will)
    - Detect Magic (at will)
    - Clairvoyance (1/day)
  traits:
    - {name: Flyby}
  actions:
    - {name: Talons, kind: melee, to_hit: 4, reach: 5, damage: 1d10+2 slashing}
    - {name: Spellcasting}

- name: Giant Rat
  size: Small
  type: beast
  alignment: unaligned
  ac: 13
  hp: 7 (2d6)
  speed: 30 ft, climb 30 ft
  strength: 7
  dexterity: 16
  constitution: 11
  intelligence: 2
  wisdom: 10
  charisma: 4
  cr: 1/8
  saves: Dex +5
  skills: Perception +2
  senses: darkvision 60 ft, passive Perception 12
  traits:
    - {name: Pack Tactics}
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d4+3 piercing}

- name: Giant Scorpion
  size: Large
  type: beast
  alignment: unaligned
  ac: 15
  hp: 52 (7d10+14)
  speed: 40 ft
  strength: 16
  dexterity: 13
  constitution: 15
  intelligence: 1
  wisdom: 9
  charisma: 3
  cr: 3
  senses: blindsight 60 ft, passive Perception 9
  actions:
    - {name: Multiattack, combines: [2 Claw + Sting]}
    - name: Claw
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d6+3 bludgeoning
      effects: [grappled]
      up_to: Large
      escape_dc: 13
    - {name: Sting, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 piercing plus 2d10 poison}

- name: Giant Seahorse
  size: Large
  type: beast
  alignment: unaligned
  ac: 14
  hp: 16 (3d10)
  speed: 5 ft, swim 40 ft
  strength: 15
  dexterity: 12
  constitution: 11
  intelligence: 2
  wisdom: 12
  charisma: 5
  cr: 1/2
  senses: passive Perception 11
  traits:
    - {name: Water Breathing}
  actions:
    - {name: Ram, kind: melee, to_hit: 4, reach: 5, damage: 2d6+2 bludgeoning}
  bonus_actions:
    - {name: Bubble Dash}

- name: Giant Shark
  size: Huge
  type: beast
  alignment: unaligned
  ac: 13
  hp: 92 (8d12+40)
  speed: 5 ft, swim 60 ft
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
    - {name: Water Breathing}
  actions:
    - {name: Multiattack, combines: [2 Bite]}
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
  skills: Perception +4, Stealth +7
  senses: darkvision 60 ft, passive Perception 14
  traits:
    - {name: Spider Climb}
    - {name: Web Walker}
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 piercing plus 2d6 poison}
    - {name: Web, recharge: 5, range: 60, dc: 13, save: dex, effects: [restrained]}

- name: Giant Toad
  size: Large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 39 (6d10+6)
  speed: 30 ft, swim 30 ft
  strength: 15
  dexterity: 13
  constitution: 13
  intelligence: 2
  wisdom: 10
  charisma: 3
  cr: 1
  senses: darkvision 60 ft, passive Perception 10
  traits:
    - {name: Amphibious}
    - {name: Standing Leap}
  actions:
    - name: Bite
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d6+2 piercing plus 2d4 poison
      effects: [grappled]
      up_to: Medium
      escape_dc: 12
    - {name: Swallow}

- name: Giant Venomous Snake
  size: Medium
  type: beast
  alignment: unaligned
  ac: 14
  hp: 11 (2d8+2)
  speed: 40 ft, swim 40 ft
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
    - {name: Bite, kind: melee, to_hit: 6, reach: 10, damage: 1d4+4 piercing plus 1d8 poison}

- name: Giant Vulture
  size: Large
  type: monstrosity
  alignment: neutral evil
  ac: 10
  hp: 25 (3d10+9)
  speed: 10 ft, fly 60 ft
  strength: 15
  dexterity: 10
  constitution: 16
  intelligence: 6
  wisdom: 12
  charisma: 7
  cr: 1
  skills: Perception +3
  resistant: necrotic
  senses: darkvision 60 ft, passive Perception 13
  languages: Understands Common but can't speak
  traits:
    - {name: Pack Tactics}
  actions:
    - {name: Gouge, kind: melee, to_hit: 4, reach: 5, damage: 2d6+2 piercing, effects: [poisoned]}

- name: Giant Wasp
  size: Medium
  type: beast
  alignment: unaligned
  ac: 13
  hp: 22 (5d8)
  speed: 10 ft, fly 50 ft
  strength: 10
  dexterity: 14
  constitution: 10
  intelligence: 1
  wisdom: 10
  charisma: 3
  cr: 1/2
  senses: passive Perception 10
  traits:
    - {name: Flyby}
  actions:
    - {name: Sting, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 piercing plus 2d4 poison}

- name: Giant Weasel
  size: Medium
  type: beast
  alignment: unaligned
  ac: 13
  hp: 9 (2d8)
  speed: 40 ft, climb 30 ft
  strength: 11
  dexterity: 17
  constitution: 10
  intelligence: 4
  wisdom: 12
  charisma: 5
  cr: 1/8
  skills: Acrobatics +5, Perception +3, Stealth +5
  senses: darkvision 60 ft, passive Perception 13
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
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d4+3 piercing plus 2d4 poison}

- name: Gibbering Mouther
  size: Medium
  type: aberration
  alignment: chaotic neutral
  ac: 9
  hp: 52 (7d8+21)
  speed: 20 ft, swim 20 ft
  strength: 10
  dexterity: 8
  constitution: 16
  intelligence: 3
  wisdom: 10
  charisma: 6
  cr: 2
  senses: darkvision 60 ft, passive Perception 10
  traits:
    - {name: Aberrant Ground, area: 10 ft radius}
    - {name: Gibbering, area: 20 ft radius, dc: 10, save: wis}
  actions:
    - name: Bite
      kind: melee
      to_hit: 2
      reach: 5
      damage: 2d6 piercing
      effects: [prone]
      up_to: Medium
    - name: Blinding Spittle
      recharge: 5
      range: 30
      area: 10 ft radius
      dc: 10
      save: dex
      save_damage: 2d6 radiant
      effects: [blinded]

- name: Glabrezu
  size: Large
  type: fiend (demon)
  alignment: chaotic evil
  ac: 17
  hp: 189 (18d10+90)
  speed: 40 ft
  strength: 20
  dexterity: 15
  constitution: 21
  intelligence: 19
  wisdom: 17
  charisma: 16
  cr: 9
  saves: Str +9, Con +9, Wis +7, Cha +7
  skills: Deception +7, Perception +7
  resistant: cold, fire, lightning
  immune: poison; poisoned
  senses: truesight 120 ft, passive Perception 17
  languages: Abyssal; telepathy 120 ft
  spell_dc: 16
  spells:
    - Darkness (at will)
    - Detect Magic (at will)
    - Dispel Magic (at will)
    - Confusion (1/day)
    - Fly (1/day)
    - Power Word Stun (1/day)
  traits:
    - {name: Demonic Restoration}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Pincer + Pummel or Spellcasting]}
    - name: Pincer
      kind: melee
      to_hit: 9
      reach: 10
      damage: 2d10+5 slashing
      effects: [grappled]
      up_to: Medium
      escape_dc: 15
    - {name: Pummel, dc: 17, save: dex, save_damage: 3d6+5 bludgeoning, half: yes}
    - {name: Spellcasting}

- name: Gladiator
  size: Small
  type: humanoid
  alignment: neutral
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
  saves: Str +7, Dex +5, Con +6, Wis +4
  skills: Athletics +10, Performance +5
  senses: passive Perception 11
  languages: Common
  actions:
    - {name: Multiattack, combines: ["3 Spear, one may be Shield Bash"]}
    - {name: Spear, kind: both, to_hit: 7, reach: 5, range: 20/60, damage: 2d6+4 piercing}
    - name: Shield Bash
      range: 5
      dc: 15
      save: str
      save_damage: 2d4+4 bludgeoning
      effects: [prone]
      up_to: Medium
  reactions:
    - {name: Parry}

- name: Gnoll Warrior
  size: Medium
  type: fiend
  alignment: chaotic evil
  ac: 15
  hp: 27 (6d8)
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
  actions:
    - {name: Rend, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 piercing}
    - {name: Bone Bow, kind: ranged, to_hit: 3, range: 150/600, damage: 1d10+1 piercing}
  bonus_actions:
    - {name: Rampage, uses: 1/day}

- name: Goat
  size: Medium
  type: beast
  alignment: unaligned
  ac: 10
  hp: 4 (1d8)
  speed: 40 ft, climb 30 ft
  strength: 11
  dexterity: 10
  constitution: 11
  intelligence: 2
  wisdom: 10
  charisma: 5
  cr: 0
  saves: Str +2
  skills: Perception +2
  senses: darkvision 60 ft, passive Perception 12
  actions:
    - {name: Ram, kind: melee, to_hit: 2, reach: 5, damage: 1 bludgeoning}

- name: Goblin Boss
  size: Small
  type: fey (goblinoid)
  alignment: chaotic neutral
  ac: 17
  hp: 21 (6d6)
  speed: 30 ft
  strength: 10
  dexterity: 15
  constitution: 10
  intelligence: 10
  wisdom: 8
  charisma: 10
  cr: 1
  skills: Stealth +6
  senses: darkvision 60 ft, passive Perception 9
  languages: Common, Goblin
  actions:
    - {name: Multiattack, combines: [2 Scimitar or Shortbow]}
    - name: Scimitar
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d6+2 slashing plus 1d4 slashing with advantage
    - name: Shortbow
      kind: ranged
      to_hit: 4
      range: 80/320
      damage: 1d6+2 piercing plus 1d4 piercing with advantage
  bonus_actions:
    - {name: Nimble Escape}
  reactions:
    - {name: Redirect Attack}

- name: Goblin Minion
  size: Small
  type: fey (goblinoid)
  alignment: chaotic neutral
  ac: 12
  hp: 7 (2d6)
  speed: 30 ft
  strength: 8
  dexterity: 15
  constitution: 10
  intelligence: 10
  wisdom: 8
  charisma: 8
  cr: 1/8
  skills: Stealth +6
  senses: darkvision 60 ft, passive Perception 9
  languages: Common, Goblin
  actions:
    - {name: Dagger, kind: both, to_hit: 4, reach: 5, range: 20/60, damage: 1d4+2 piercing}
  bonus_actions:
    - {name: Nimble Escape}

- name: Goblin Warrior
  size: Small
  type: fey (goblinoid)
  alignment: chaotic neutral
  ac: 15
  hp: 10 (3d6)
  speed: 30 ft
  strength: 8
  dexterity: 15
  constitution: 10
  intelligence: 10
  wisdom: 8
  charisma: 8
  cr: 1/4
  skills: Stealth +6
  senses: darkvision 60 ft, passive Perception 9
  languages: Common, Goblin
  actions:
    - name: Scimitar
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d6+2 slashing plus 1d4 slashing with advantage
    - name: Shortbow
      kind: ranged
      to_hit: 4
      range: 80/320
      damage: 1d6+2 piercing plus 1d4 piercing with advantage
  bonus_actions:
    - {name: Nimble Escape}

- name: Gold Dragon Wyrmling
  size: Medium
  type: dragon (metallic)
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
  saves: Dex +4, Wis +2
  skills: Perception +4, Stealth +4
  immune: fire
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 14
  languages: Draconic
  traits:
    - {name: Amphibious}
  actions:
    - {name: Multiattack, combines: [2 Rend]}
    - {name: Rend, kind: melee, to_hit: 6, reach: 5, damage: 1d10+4 slashing}
    - name: Fire Breath
      recharge: 5
      area: 15 ft cone
      dc: 13
      save: dex
      save_damage: 4d10 fire
      half: yes
    - {name: Weakening Breath, area: 15 ft cone, dc: 13, save: str}

- name: Gorgon
  size: Large
  type: construct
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
  skills: Perception +7
  senses: darkvision 60 ft, passive Perception 17
  actions:
    - name: Gore
      kind: melee
      to_hit: 8
      reach: 5
      damage: 2d12+5 piercing
      effects: [prone]
      up_to: Large
    - name: Petrifying Breath
      recharge: 5
      area: 30 ft cone
      dc: 15
      save: con
      effects: [restrained, petrified]
  bonus_actions:
    - {name: Trample, range: 5, dc: 16, save: dex, save_damage: 2d10+5 bludgeoning, half: yes}

- name: Gray Ooze
  size: Medium
  type: ooze
  alignment: unaligned
  ac: 9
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
  senses: blindsight 60 ft, passive Perception 8
  traits:
    - {name: Amorphous}
    - {name: Corrosive Form}
  actions:
    - {name: Pseudopod, kind: melee, to_hit: 3, reach: 5, damage: 2d8+1 acid}

- name: Green Dragon Wyrmling
  size: Medium
  type: dragon (chromatic)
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
  saves: Dex +3, Wis +2
  skills: Perception +4, Stealth +3
  immune: poison; poisoned
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 14
  languages: Draconic
  traits:
    - {name: Amphibious}
  actions:
    - {name: Multiattack, combines: [2 Rend]}
    - {name: Rend, kind: melee, to_hit: 4, reach: 5, damage: 1d10+2 slashing plus 1d6 poison}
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
  speed: 30 ft, swim 30 ft
  strength: 18
  dexterity: 12
  constitution: 16
  intelligence: 13
  wisdom: 14
  charisma: 14
  cr: 3
  skills: Arcana +5, Deception +4, Perception +4, Stealth +3
  senses: darkvision 60 ft, passive Perception 14
  languages: Common, Elvish, Sylvan
  spell_dc: 12
  spell_attack: 4
  spells:
    - Dancing Lights (at will)
    - Disguise Self (at will)
    - Invisibility (at will)
    - Minor Illusion (at will)
    - Ray of Sickness (at will)
  traits:
    - {name: Amphibious}
    - {name: Mimicry}
  actions:
    - {name: Multiattack, combines: [2 Claw]}
    - {name: Claw, kind: melee, to_hit: 6, reach: 5, damage: 1d8+4 slashing plus 1d6 poison}
    - {name: Spellcasting}

- name: Grick
  size: Medium
  type: aberration
  alignment: unaligned
  ac: 14
  hp: 54 (12d8)
  speed: 30 ft, climb 30 ft
  strength: 14
  dexterity: 14
  constitution: 11
  intelligence: 3
  wisdom: 14
  charisma: 5
  cr: 2
  skills: Stealth +4
  senses: darkvision 60 ft, passive Perception 12
  actions:
    - {name: Multiattack, combines: [Beak + Tentacles]}
    - {name: Beak, kind: melee, to_hit: 4, reach: 5, damage: 2d6+2 piercing}
    - name: Tentacles
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d10+2 slashing
      effects: [grappled]
      up_to: Medium
      escape_dc: 12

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
  actions:
    - {name: Multiattack, combines: [2 Rend]}
    - name: Rend
      kind: melee
      to_hit: 6
      reach: 5
      damage: 1d8+4 piercing
      effects: [grappled]
      up_to: Medium
      escape_dc: 14

- name: Grimlock
  size: Medium
  type: aberration
  alignment: neutral evil
  ac: 11
  hp: 11 (2d8+2)
  speed: 30 ft, climb 30 ft
  strength: 16
  dexterity: 12
  constitution: 12
  intelligence: 9
  wisdom: 8
  charisma: 6
  cr: 1/4
  skills: Athletics +5, Perception +3, Stealth +5
  senses: blindsight 30 ft, passive Perception 13
  actions:
    - name: Bone Cudgel
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d6+3 bludgeoning plus 1d4 psychic

- name: Guard
  size: Small
  type: humanoid
  alignment: neutral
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
  languages: Common
  actions:
    - {name: Spear, kind: both, to_hit: 3, reach: 5, range: 20/60, damage: 1d6+1 piercing}

- name: Guard Captain
  size: Small
  type: humanoid
  alignment: neutral
  ac: 18
  hp: 75 (10d8+30)
  speed: 30 ft
  strength: 18
  dexterity: 14
  constitution: 16
  intelligence: 12
  wisdom: 14
  charisma: 13
  cr: 4
  skills: Athletics +6, Perception +4
  senses: passive Perception 14
  languages: Common
  actions:
    - {name: Multiattack, combines: [2 Javelin or Longsword]}
    - {name: Javelin, kind: both, to_hit: 6, reach: 5, range: 30/120, damage: 3d6+4 piercing}
    - {name: Longsword, kind: melee, to_hit: 6, reach: 5, damage: 2d10+4 slashing}

- name: Guardian Naga
  size: Large
  type: celestial
  alignment: lawful good
  ac: 18
  hp: 136 (16d10+48)
  speed: 40 ft, climb 40 ft, swim 40 ft
  strength: 19
  dexterity: 18
  constitution: 16
  intelligence: 16
  wisdom: 19
  charisma: 18
  cr: 10
  saves: Dex +8, Con +7, Int +7, Wis +8, Cha +8
  skills: Arcana +11, History +11, Religion +11
  immune: poison; charmed, paralyzed, poisoned, restrained
  senses: darkvision 60 ft, passive Perception 14
  languages: Celestial, Common
  spell_dc: 16
  spells:
    - Thaumaturgy (at will)
    - Clairvoyance (1/day)
    - Cure Wounds (1/day)
    - Flame Strike (1/day)
    - Geas (1/day)
    - True Seeing (1/day)
  traits:
    - {name: Celestial Restoration}
  actions:
    - {name: Multiattack, combines: ["2 Bite, any may be Poisonous Spittle"]}
    - {name: Bite, kind: melee, to_hit: 8, reach: 10, damage: 2d12+4 piercing plus 4d10 poison}
    - name: Poisonous Spittle
      range: 60
      dc: 16
      save: con
      save_damage: 7d8 poison
      half: yes
      effects: [blinded]
    - {name: Spellcasting}

- name: Half-Dragon
  size: Medium
  type: dragon
  alignment: neutral
  ac: 18
  hp: 105 (14d8+42)
  speed: 40 ft
  strength: 19
  dexterity: 14
  constitution: 16
  intelligence: 10
  wisdom: 15
  charisma: 14
  cr: 5
  saves: Dex +5, Wis +5
  skills: Athletics +7, Perception +5, Stealth +5
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 15
  languages: Common, Draconic
  traits:
    - {name: Draconic Origin}
  actions:
    - {name: Multiattack, combines: [2 Claw]}
    - {name: Claw, kind: melee, to_hit: 7, reach: 10, damage: 1d4+4 slashing plus 2d6}
    - name: Dragon's Breath
      recharge: 5
      area: 30 ft cone
      dc: 14
      save: dex
      save_damage: 8d6
      half: yes
  bonus_actions:
    - {name: Leap}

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
    - {name: Claw, kind: melee, to_hit: 3, reach: 5, damage: 2d4+1 slashing}
    - {name: Luring Song, area: 300 ft radius, dc: 11, save: wis, effects: [charmed, incapacitated]}

- name: Hawk
  size: Small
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
  skills: Perception +6
  senses: passive Perception 16
  actions:
    - {name: Talons, kind: melee, to_hit: 5, reach: 5, damage: 1 slashing}

- name: Hell Hound
  size: Medium
  type: fiend
  alignment: lawful evil
  ac: 15
  hp: 58 (9d8+18)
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
  languages: Understands Infernal but can't speak
  traits:
    - {name: Pack Tactics}
  actions:
    - {name: Multiattack, combines: [2 Bite]}
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 piercing plus 1d6 fire}
    - name: Fire Breath
      recharge: 5
      area: 15 ft cone
      dc: 12
      save: dex
      save_damage: 5d6 fire
      half: yes

- name: Hezrou
  size: Large
  type: fiend (demon)
  alignment: chaotic evil
  ac: 18
  hp: 157 (15d10+75)
  speed: 30 ft
  strength: 19
  dexterity: 17
  constitution: 20
  intelligence: 5
  wisdom: 12
  charisma: 13
  cr: 8
  saves: Str +7, Con +8, Wis +4
  resistant: cold, fire, lightning
  immune: poison; poisoned
  senses: darkvision 120 ft, passive Perception 11
  languages: Abyssal; telepathy 120 ft
  traits:
    - {name: Demonic Restoration}
    - {name: Magic Resistance}
    - {name: Stench, area: 10 ft radius, dc: 16, save: con, effects: [poisoned]}
  actions:
    - {name: Multiattack, combines: [3 Rend]}
    - {name: Rend, kind: melee, to_hit: 7, reach: 5, damage: 1d4+4 slashing plus 2d8 poison}
  bonus_actions:
    - {name: Leap}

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
    - {name: Multiattack, combines: [2 Tree Club or Trash Lob]}
    - name: Tree Club
      kind: melee
      to_hit: 8
      reach: 10
      damage: 3d8+5 bludgeoning
      effects: [prone]
      up_to: Large
    - name: Trash Lob
      kind: ranged
      to_hit: 8
      range: 60/240
      damage: 2d10+5 bludgeoning
      effects: [poisoned]

- name: Hippogriff
  size: Large
  type: monstrosity
  alignment: unaligned
  ac: 11
  hp: 26 (4d10+4)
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
    - {name: Flyby}
  actions:
    - {name: Multiattack, combines: [2 Rend]}
    - {name: Rend, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 slashing}

- name: Hippopotamus
  size: Large
  type: beast
  alignment: unaligned
  ac: 14
  hp: 82 (11d10+22)
  speed: 30 ft, swim 30 ft
  strength: 21
  dexterity: 7
  constitution: 15
  intelligence: 2
  wisdom: 12
  charisma: 4
  cr: 4
  saves: Str +7
  skills: Perception +3
  senses: passive Perception 13
  traits:
    - {name: Hold Breath}
  actions:
    - {name: Multiattack, combines: [2 Bite]}
    - {name: Bite, kind: melee, to_hit: 7, reach: 5, damage: 2d10+5 piercing}

- name: Hobgoblin Captain
  size: Medium
  type: fey (goblinoid)
  alignment: lawful evil
  ac: 17
  hp: 58 (9d8+18)
  speed: 30 ft
  strength: 15
  dexterity: 14
  constitution: 14
  intelligence: 12
  wisdom: 10
  charisma: 13
  cr: 3
  senses: darkvision 60 ft, passive Perception 10
  languages: Common, Goblin
  traits:
    - {name: Aura of Authority, area: 10 ft radius}
  actions:
    - {name: Multiattack, combines: [2 Greatsword or Longbow]}
    - {name: Greatsword, kind: melee, to_hit: 4, reach: 5, damage: 2d6+2 slashing plus 1d6 poison}
    - name: Longbow
      kind: ranged
      to_hit: 4
      range: 150/600
      damage: 1d8+2 piercing plus 2d4 poison

- name: Hobgoblin Warrior
  size: Medium
  type: fey (goblinoid)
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
    - {name: Pack Tactics}
  actions:
    - {name: Longsword, kind: melee, to_hit: 3, reach: 5, damage: 2d10+1 slashing}
    - name: Longbow
      kind: ranged
      to_hit: 3
      range: 150/600
      damage: 1d8+1 piercing plus 3d4 poison

- name: Homunculus
  size: Small
  type: construct
  alignment: neutral
  ac: 13
  hp: 4 (1d4+2)
  speed: 20 ft, fly 40 ft
  strength: 4
  dexterity: 15
  constitution: 14
  intelligence: 10
  wisdom: 10
  charisma: 7
  cr: 0
  saves: Wis +2, Cha +0
  immune: poison; charmed, poisoned
  senses: darkvision 60 ft, passive Perception 10
  languages: Understands Common plus one other language but can't speak
  traits:
    - {name: Telepathic Bond}
  actions:
    - name: Bite
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1 piercing
      dc: 12
      save: con
      effects: [poisoned, unconscious]

- name: Horned Devil
  size: Large
  type: fiend (devil)
  alignment: lawful evil
  ac: 18
  hp: 199 (19d10+95)
  speed: 30 ft, fly 60 ft
  strength: 22
  dexterity: 17
  constitution: 21
  intelligence: 12
  wisdom: 16
  charisma: 18
  cr: 11
  saves: Str +10, Dex +7, Wis +7, Cha +8
  immune: fire, poison; poisoned
  senses: darkvision 150 ft, passive Perception 13
  languages: Infernal; telepathy 120 ft
  traits:
    - {name: Diabolical Restoration}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: ["3 Searing Fork or Hurl Flame, one may be Infernal Tail"]}
    - {name: Searing Fork, kind: melee, to_hit: 10, reach: 10, damage: 2d8+6 piercing plus 2d8 fire}
    - {name: Hurl Flame, kind: ranged, to_hit: 8, range: 150, damage: 5d8+4 fire}
    - {name: Infernal Tail, range: 10, dc: 17, save: dex, save_damage: 1d8+6 necrotic}

- name: Hunter Shark
  size: Large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 45 (6d10+12)
  speed: 5 ft, swim 40 ft
  strength: 18
  dexterity: 14
  constitution: 15
  intelligence: 1
  wisdom: 10
  charisma: 4
  cr: 2
  skills: Perception +2
  senses: blindsight 60 ft, passive Perception 12
  traits:
    - {name: Water Breathing}
  actions:
    - {name: Bite, kind: melee, to_hit: 6, reach: 5, damage: 3d6+4 piercing}

- name: Hydra
  size: Huge
  type: monstrosity
  alignment: unaligned
  ac: 15
  hp: 184 (16d12+80)
  speed: 40 ft, swim 40 ft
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
  senses: darkvision 60 ft, passive Perception 13
  traits:
    - {name: Pack Tactics}
  actions:
    - {name: Bite, kind: melee, to_hit: 2, reach: 5, damage: 1d6 piercing}

- name: Ice Devil
  size: Large
  type: fiend (devil)
  alignment: lawful evil
  ac: 18
  hp: 228 (24d10+96)
  speed: 40 ft
  strength: 21
  dexterity: 14
  constitution: 18
  intelligence: 18
  wisdom: 15
  charisma: 18
  cr: 14
  saves: Dex +7, Con +9, Wis +7, Cha +9
  skills: Insight +7, Perception +7, Persuasion +9
  immune: cold, fire, poison; poisoned
  senses: blindsight 120 ft, passive Perception 17
  languages: Infernal; telepathy 120 ft
  traits:
    - {name: Diabolical Restoration}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: ["3 Ice Spear, one may be Tail"]}
    - name: Ice Spear
      kind: both
      to_hit: 10
      reach: 5
      range: 30/120
      damage: 2d8+5 piercing plus 3d6 cold
    - {name: Tail, kind: melee, to_hit: 10, reach: 10, damage: 3d6+5 bludgeoning plus 4d8 cold}
    - {name: Ice Wall, recharge: 6, dc: 17}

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
  immune: cold, poison; exhaustion, poisoned
  senses: darkvision 60 ft, passive Perception 12
  languages: Primordial (Aquan, Auran)
  traits:
    - {name: Death Burst, area: 5 ft radius, dc: 10, save: con, save_damage: 2d4 cold, half: yes}
  actions:
    - {name: Claw, kind: melee, to_hit: 3, reach: 5, damage: 1d4+1 slashing plus 1d4 cold}
    - name: Frost Breath
      recharge: 6
      area: 15 ft cone
      dc: 10
      save: con
      save_damage: 3d4 cold
      half: yes
    - {name: Fog Cloud, uses: 1/day}

- name: Imp
  size: Small
  type: fiend (devil)
  alignment: lawful evil
  ac: 13
  hp: 21 (6d4+6)
  speed: 20 ft, fly 40 ft
  strength: 6
  dexterity: 17
  constitution: 13
  intelligence: 11
  wisdom: 12
  charisma: 14
  cr: 1
  skills: Deception +4, Insight +3, Stealth +5
  resistant: cold
  immune: fire, poison; poisoned
  senses: darkvision 120 ft, passive Perception 11
  languages: Common, Infernal
  traits:
    - {name: Magic Resistance}
  actions:
    - {name: Sting, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 piercing plus 2d6 poison}
    - {name: Shape-Shift}
    - {name: Invisibility}

- name: Incubus
  size: Medium
  type: fiend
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
  resistant: cold, fire, poison, psychic
  senses: darkvision 60 ft, passive Perception 15
  languages: Abyssal, Common, Infernal; telepathy 60 ft
  spell_dc: 15
  spells:
    - Disguise Self (at will)
    - Etherealness (at will)
    - Dream (1/day)
    - Hypnotic Pattern (1/day)
  traits:
    - {name: Succubus Form}
  actions:
    - {name: Multiattack, combines: [2 Restless Touch]}
    - {name: Restless Touch, kind: melee, to_hit: 7, reach: 5, damage: 3d6+5 psychic}
    - {name: Spellcasting}
  bonus_actions:
    - {name: Nightmare, recharge: 6, range: 60, dc: 15, save: wis, effects: [unconscious]}

- name: Invisible Stalker
  size: Large
  type: elemental
  alignment: neutral
  ac: 14
  hp: 97 (13d10+26)
  speed: 50 ft, fly 50 ft (hover)
  strength: 16
  dexterity: 19
  constitution: 14
  intelligence: 10
  wisdom: 15
  charisma: 11
  cr: 6
  skills: Perception +8, Stealth +10
  immune: poison; exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained,
    unconscious
  senses: darkvision 60 ft, passive Perception 18
  languages: Common, Primordial (Auran)
  traits:
    - {name: Air Form}
    - {name: Invisibility}
  actions:
    - {name: Multiattack, combines: ["3 Wind Swipe, one may be Vortex"]}
    - {name: Wind Swipe, kind: melee, to_hit: 7, reach: 5, damage: 2d6+4 force}
    - name: Vortex
      dc: 14
      save: con
      save_damage: 1d8+3 thunder
      effects: [grappled]
      escape_dc: 13

- name: Iron Golem
  size: Large
  type: construct
  alignment: unaligned
  ac: 20
  hp: 252 (24d10+120)
  speed: 30 ft
  strength: 24
  dexterity: 9
  constitution: 20
  intelligence: 3
  wisdom: 11
  charisma: 1
  cr: 16
  immune: fire, poison, psychic; charmed, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: darkvision 120 ft, passive Perception 10
  languages: Understands Common plus two other languages but can't speak
  traits:
    - {name: Fire Absorption}
    - {name: Immutable Form}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Bladed Arm or Fiery Bolt]}
    - {name: Bladed Arm, kind: melee, to_hit: 12, reach: 10, damage: 3d8+7 slashing plus 3d6 fire}
    - {name: Fiery Bolt, kind: ranged, to_hit: 10, range: 120, damage: 8d8 fire}
    - name: Poison Breath
      recharge: 6
      area: 60 ft cone
      dc: 18
      save: con
      save_damage: 10d10 poison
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
  skills: Perception +5, Stealth +4
  senses: darkvision 90 ft, passive Perception 15
  actions:
    - {name: Bite, kind: melee, to_hit: 1, reach: 5, damage: 1d4-1 piercing}

- name: Killer Whale
  size: Huge
  type: beast
  alignment: unaligned
  ac: 12
  hp: 90 (12d12+12)
  speed: 5 ft, swim 60 ft
  strength: 19
  dexterity: 14
  constitution: 13
  intelligence: 3
  wisdom: 12
  charisma: 7
  cr: 3
  skills: Perception +3, Stealth +4
  senses: blindsight 120 ft, passive Perception 13
  traits:
    - {name: Hold Breath}
  actions:
    - {name: Bite, kind: melee, to_hit: 6, reach: 5, damage: 5d6+4 piercing}

- name: Knight
  size: Small
  type: humanoid
  alignment: neutral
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
  languages: Common plus one other language
  actions:
    - {name: Multiattack, combines: [2 Greatsword or Heavy Crossbow]}
    - {name: Greatsword, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing plus 1d8 radiant}
    - name: Heavy Crossbow
      kind: ranged
      to_hit: 2
      range: 100/400
      damage: 2d10 piercing plus 1d8 radiant
  reactions:
    - {name: Parry}

- name: Kobold Warrior
  size: Small
  type: dragon
  alignment: neutral
  ac: 14
  hp: 7 (3d6-3)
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
    - {name: Pack Tactics}
    - {name: Sunlight Sensitivity}
  actions:
    - {name: Dagger, kind: both, to_hit: 4, reach: 5, range: 20/60, damage: 1d4+2 piercing}

- name: Kraken
  size: Gargantuan
  type: monstrosity (titan)
  alignment: chaotic evil
  ac: 18
  hp: 481 (26d20+208)
  speed: 30 ft, swim 120 ft
  strength: 30
  dexterity: 11
  constitution: 26
  intelligence: 22
  wisdom: 18
  charisma: 20
  cr: 23
  saves: Str +17, Dex +7, Con +15, Wis +11
  skills: History +13, Perception +11
  immune: cold, lightning; frightened, grappled, paralyzed, restrained
  senses: truesight 120 ft, passive Perception 21
  languages: Understands Abyssal, Celestial, Infernal, And Primordial but can't speak; telepathy 120
    ft
  legendary_uses: 3
  legendary_text: 4 in its lair
  traits:
    - {name: Amphibious}
    - {name: Legendary Resistance, uses: 4/day}
    - {name: Siege Monster}
  actions:
    - {name: Multiattack, combines: [2 Tentacle + Fling or Lightning Strike or Swallow]}
    - name: Tentacle
      kind: melee
      to_hit: 17
      reach: 30
      damage: 4d6+10 bludgeoning
      effects: [grappled, restrained]
      escape_dc: 20
    - name: Fling
      range: 60
      dc: 25
      save: dex
      save_damage: 4d8 bludgeoning
      half: yes
      effects: [prone]
    - name: Lightning Strike
      range: 120
      dc: 23
      save: dex
      save_damage: 6d10 lightning
      half: yes
    - {name: Swallow, dc: 25, save: dex, save_damage: 3d8+10 piercing, effects: [restrained]}
  legendary_actions:
    - {name: Storm Bolt}
    - {name: Toxic Ink, area: 15 ft radius, dc: 23, save: con, effects: [blinded, poisoned]}

- name: Lamia
  size: Large
  type: fiend
  alignment: chaotic evil
  ac: 13
  hp: 97 (13d10+26)
  speed: 40 ft
  strength: 16
  dexterity: 13
  constitution: 15
  intelligence: 14
  wisdom: 15
  charisma: 16
  cr: 4
  skills: Deception +7, Insight +4, Stealth +5
  senses: darkvision 60 ft, passive Perception 12
  languages: Abyssal, Common
  spell_dc: 13
  spells:
    - Disguise Self (at will)
    - Minor Illusion (at will)
    - Geas (1/day)
    - Major Image (1/day)
    - Scrying (1/day)
  actions:
    - {name: Multiattack, combines: ["2 Claw, one may be Corrupting Touch"]}
    - {name: Claw, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 slashing plus 2d6 psychic}
    - name: Corrupting Touch
      range: 5
      dc: 13
      save: wis
      save_damage: 3d8 psychic
      effects: [charmed, poisoned]
    - {name: Spellcasting}
  bonus_actions:
    - {name: Leap}

- name: Lemure
  size: Medium
  type: fiend (devil)
  alignment: lawful evil
  ac: 9
  hp: 9 (2d8)
  speed: 20 ft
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
  languages: Understands Infernal but can't speak
  traits:
    - {name: Hellish Restoration}
  actions:
    - {name: Vile Slime, kind: melee, to_hit: 2, reach: 5, damage: 1d4 poison}

- name: Lich
  size: Medium
  type: undead (wizard)
  alignment: neutral evil
  ac: 20
  hp: 315 (42d8+126)
  speed: 30 ft
  strength: 11
  dexterity: 16
  constitution: 16
  intelligence: 21
  wisdom: 14
  charisma: 16
  cr: 21
  saves: Dex +10, Con +10, Int +12, Wis +9
  skills: Arcana +19, History +12, Insight +9, Perception +9
  resistant: cold, lightning
  immune: necrotic, poison; charmed, exhaustion, frightened, paralyzed, poisoned
  senses: truesight 120 ft, passive Perception 19
  languages: All
  spell_dc: 20
  legendary_uses: 3
  legendary_text: 4 in its lair
  spells:
    - Detect Magic (at will)
    - Detect Thoughts (at will)
    - Dispel Magic (at will)
    - Fireball (at will)
    - Invisibility (at will)
    - Lightning Bolt (at will)
    - Mage Hand (at will)
    - Prestidigitation (at will)
    - Animate Dead (2/day)
    - Dimension Door (2/day)
    - Plane Shift (2/day)
    - Chain Lightning (1/day)
    - Finger of Death (1/day)
    - Power Word Kill (1/day)
    - Scrying (1/day)
  traits:
    - {name: Legendary Resistance, uses: 4/day}
    - {name: Spirit Jar}
  actions:
    - {name: Multiattack, combines: [3 Eldritch Burst or Paralyzing Touch]}
    - {name: Eldritch Burst, kind: both, to_hit: 12, reach: 5, range: 120, damage: 4d12+5 force}
    - name: Paralyzing Touch
      kind: melee
      to_hit: 12
      reach: 5
      damage: 3d6+5 cold
      effects: [paralyzed]
    - {name: Spellcasting}
  reactions:
    - {name: Protective Magic}
  legendary_actions:
    - {name: Deathly Teleport, range: 60, area: 10 ft radius, damage: 2d10 necrotic}
    - name: Disrupt Life
      area: 20 ft radius
      dc: 20
      save: con
      save_damage: 9d6 necrotic
      half: yes
    - {name: Frightening Gaze}

- name: Lion
  size: Large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 22 (4d10)
  speed: 50 ft
  strength: 17
  dexterity: 15
  constitution: 11
  intelligence: 3
  wisdom: 12
  charisma: 8
  cr: 1
  skills: Perception +3, Stealth +4
  senses: darkvision 60 ft, passive Perception 13
  traits:
    - {name: Pack Tactics}
    - {name: Running Leap}
  actions:
    - {name: Multiattack, combines: ["2 Rend, one may be Roar"]}
    - {name: Rend, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 slashing}
    - {name: Roar, range: 15, dc: 11, save: wis, effects: [frightened]}

- name: Lizard
  size: Small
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
  traits:
    - {name: Spider Climb}
  actions:
    - {name: Bite, kind: melee, to_hit: 2, reach: 5, damage: 1 piercing}

- name: Mage
  size: Small
  type: humanoid
  alignment: neutral
  ac: 15
  hp: 81 (18d8)
  speed: 30 ft
  strength: 9
  dexterity: 14
  constitution: 11
  intelligence: 17
  wisdom: 12
  charisma: 11
  cr: 6
  saves: Int +6, Wis +4
  skills: Arcana +6, History +6, Perception +4
  senses: passive Perception 14
  languages: Common and any three languages
  spell_dc: 14
  spells:
    - Detect Magic (at will)
    - Light (at will)
    - Mage Armor (at will)
    - Mage Hand (at will)
    - Prestidigitation (at will)
    - Fireball (2/day)
    - Invisibility (2/day)
    - Cone of Cold (1/day)
    - Fly (1/day)
  actions:
    - {name: Multiattack, combines: [3 Arcane Burst]}
    - {name: Arcane Burst, kind: both, to_hit: 6, reach: 5, range: 120, damage: 3d8+3 force}
    - {name: Spellcasting}
  bonus_actions:
    - {name: Misty Step, uses: 3/day}
  reactions:
    - {name: Protective Magic, uses: 3/day}

- name: Magma Mephit
  size: Small
  type: elemental
  alignment: neutral evil
  ac: 11
  hp: 18 (4d6+4)
  speed: 30 ft, fly 30 ft
  strength: 8
  dexterity: 12
  constitution: 12
  intelligence: 7
  wisdom: 10
  charisma: 10
  cr: 1/2
  skills: Stealth +3
  immune: fire, poison; exhaustion, poisoned
  senses: darkvision 60 ft, passive Perception 10
  languages: Primordial (Ignan, Terran)
  traits:
    - {name: Death Burst, area: 5 ft radius, dc: 11, save: dex, save_damage: 2d6 fire, half: yes}
  actions:
    - {name: Claw, kind: melee, to_hit: 3, reach: 5, damage: 1d4+1 slashing plus 1d6 fire}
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
  hp: 13 (3d6+3)
  speed: 30 ft
  strength: 7
  dexterity: 15
  constitution: 12
  intelligence: 8
  wisdom: 11
  charisma: 10
  cr: 1/2
  immune: fire
  senses: darkvision 60 ft, passive Perception 10
  languages: Primordial (Ignan)
  traits:
    - {name: Death Burst, area: 10 ft radius, dc: 11, save: dex, save_damage: 2d6 fire, half: yes}
  actions:
    - {name: Touch, kind: melee, to_hit: 4, reach: 5, damage: 2d4+2 fire}
  bonus_actions:
    - {name: Ignited Illumination}

- name: Mammoth
  size: Huge
  type: beast
  alignment: unaligned
  ac: 13
  hp: 126 (11d12+55)
  speed: 50 ft
  strength: 24
  dexterity: 9
  constitution: 21
  intelligence: 3
  wisdom: 11
  charisma: 6
  cr: 6
  saves: Str +10, Con +8
  senses: passive Perception 10
  actions:
    - {name: Multiattack, combines: [2 Gore]}
    - name: Gore
      kind: melee
      to_hit: 10
      reach: 10
      damage: 2d10+7 piercing
      effects: [prone]
      up_to: Huge
  bonus_actions:
    - {name: Trample, range: 5, dc: 18, save: dex, save_damage: 4d10+7 bludgeoning, half: yes}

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
  languages: Common
  actions:
    - {name: Multiattack, combines: [3 Rend or Tail Spike]}
    - {name: Rend, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 slashing}
    - {name: Tail Spike, kind: ranged, to_hit: 5, range: 100/200, damage: 1d8+3 piercing}

- name: Marilith
  size: Large
  type: fiend (demon)
  alignment: chaotic evil
  ac: 16
  hp: 220 (21d10+105)
  speed: 40 ft, climb 40 ft
  strength: 18
  dexterity: 20
  constitution: 20
  intelligence: 18
  wisdom: 16
  charisma: 20
  cr: 16
  saves: Str +9, Con +10, Wis +8, Cha +10
  skills: Perception +8
  resistant: cold, fire, lightning
  immune: poison; poisoned
  senses: truesight 120 ft, passive Perception 18
  languages: Abyssal; telepathy 120 ft
  traits:
    - {name: Demonic Restoration}
    - {name: Magic Resistance}
    - {name: Reactive}
  actions:
    - {name: Multiattack, combines: [6 Pact Blade + Constrict]}
    - name: Pact Blade
      kind: melee
      to_hit: 10
      reach: 5
      damage: 1d10+5 slashing plus 2d6 necrotic
    - name: Constrict
      range: 5
      dc: 17
      save: str
      save_damage: 2d10+4 bludgeoning
      effects: [grappled, restrained]
      escape_dc: 14
  bonus_actions:
    - {name: Teleport, recharge: 5}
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
  skills: Perception +5
  senses: darkvision 60 ft, passive Perception 15
  actions:
    - name: Bite
      kind: melee
      to_hit: 3
      reach: 5
      damage: 1d6+1 piercing
      effects: [prone]
      up_to: Medium

- name: Medusa
  size: Medium
  type: monstrosity
  alignment: lawful evil
  ac: 15
  hp: 127 (17d8+51)
  speed: 30 ft
  strength: 10
  dexterity: 17
  constitution: 16
  intelligence: 12
  wisdom: 13
  charisma: 15
  cr: 6
  saves: Wis +4
  skills: Deception +5, Perception +4, Stealth +6
  senses: darkvision 150 ft, passive Perception 14
  languages: Common plus one other language
  actions:
    - {name: Multiattack, combines: [2 Claw + Snake Hair, 3 Poison Ray]}
    - {name: Claw, kind: melee, to_hit: 6, reach: 5, damage: 2d6+3 slashing}
    - {name: Snake Hair, kind: melee, to_hit: 6, reach: 5, damage: 1d4+3 piercing plus 4d6 poison}
    - {name: Poison Ray, kind: ranged, to_hit: 5, range: 150, damage: 2d8+2 poison}
  bonus_actions:
    - name: Petrifying Gaze
      recharge: 5
      area: 30 ft cone
      dc: 13
      save: con
      effects: [restrained, petrified]

- name: Merfolk Skirmisher
  size: Medium
  type: elemental
  alignment: neutral
  ac: 11
  hp: 11 (2d8+2)
  speed: 10 ft, swim 40 ft
  strength: 10
  dexterity: 13
  constitution: 12
  intelligence: 11
  wisdom: 14
  charisma: 12
  cr: 1/8
  senses: passive Perception 12
  languages: Common, Primordial (Aquan)
  traits:
    - {name: Amphibious}
  actions:
    - name: Ocean Spear
      kind: both
      to_hit: 2
      reach: 5
      range: 20/60
      damage: 1d6 piercing plus 1d4 cold

- name: Merrow
  size: Large
  type: monstrosity
  alignment: chaotic evil
  ac: 13
  hp: 45 (6d10+12)
  speed: 10 ft, swim 40 ft
  strength: 18
  dexterity: 15
  constitution: 15
  intelligence: 8
  wisdom: 10
  charisma: 9
  cr: 2
  senses: darkvision 60 ft, passive Perception 10
  languages: Abyssal, Primordial (Aquan)
  traits:
    - {name: Amphibious}
  actions:
    - {name: Multiattack, combines: [2 Bite or Claw or Harpoon]}
    - {name: Bite, kind: melee, to_hit: 6, reach: 5, damage: 1d4+4 piercing, effects: [poisoned]}
    - {name: Claw, kind: melee, to_hit: 6, reach: 5, damage: 2d4+4 slashing}
    - {name: Harpoon, kind: both, to_hit: 6, reach: 5, range: 20/60, damage: 2d6+4 piercing}

- name: Mimic
  size: Medium
  type: monstrosity
  alignment: neutral
  ac: 12
  hp: 58 (9d8+18)
  speed: 20 ft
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
    - {name: Adhesive (Object Form Only), effects: [grappled], escape_dc: 13}
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 piercing plus 1d8 acid}
    - name: Pseudopod
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d8+3 bludgeoning plus 1d8 acid
      effects: [grappled]
      up_to: Large
      escape_dc: 13
  bonus_actions:
    - {name: Shape-Shift}

- name: Minotaur Skeleton
  size: Large
  type: undead
  alignment: lawful evil
  ac: 12
  hp: 45 (6d10+12)
  speed: 40 ft
  strength: 18
  dexterity: 11
  constitution: 15
  intelligence: 6
  wisdom: 8
  charisma: 5
  cr: 2
  immune: poison; exhaustion, poisoned
  senses: darkvision 60 ft, passive Perception 9
  languages: Understands Abyssal but can't speak
  actions:
    - name: Gore
      kind: melee
      to_hit: 6
      reach: 5
      damage: 2d6+4 piercing
      effects: [prone]
      up_to: Large
    - {name: Slam, kind: melee, to_hit: 6, reach: 5, damage: 2d10+4 bludgeoning}

- name: Minotaur of Baphomet
  size: Large
  type: monstrosity
  alignment: chaotic evil
  ac: 14
  hp: 85 (10d10+30)
  speed: 40 ft
  strength: 18
  dexterity: 11
  constitution: 16
  intelligence: 6
  wisdom: 16
  charisma: 9
  cr: 3
  skills: Perception +7, Survival +7
  senses: darkvision 60 ft, passive Perception 17
  languages: Abyssal
  actions:
    - name: Abyssal Glaive
      kind: melee
      to_hit: 6
      reach: 10
      damage: 1d12+4 slashing plus 3d6 necrotic
    - name: Gore
      recharge: 5
      kind: melee
      to_hit: 6
      reach: 5
      damage: 4d6+4 piercing
      effects: [prone]
      up_to: Large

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
  saves: Str +4
  senses: passive Perception 10
  traits:
    - {name: Beast of Burden}
  actions:
    - {name: Hooves, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 bludgeoning}

- name: Mummy
  size: Small
  type: undead
  alignment: lawful evil
  ac: 11
  hp: 58 (9d8+18)
  speed: 20 ft
  strength: 16
  dexterity: 8
  constitution: 15
  intelligence: 6
  wisdom: 12
  charisma: 12
  cr: 3
  saves: Wis +3
  immune: necrotic, poison; charmed, exhaustion, frightened, paralyzed, poisoned
  senses: darkvision 60 ft, passive Perception 11
  languages: Common plus two other languages
  actions:
    - {name: Multiattack, combines: [2 Rotting Fist + Dreadful Glare]}
    - name: Rotting Fist
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d10+3 bludgeoning plus 3d6 necrotic
    - {name: Dreadful Glare, range: 60, dc: 11, save: wis, effects: [frightened]}

- name: Mummy Lord
  size: Small
  type: undead
  alignment: lawful evil
  ac: 17
  hp: 187 (25d8+75)
  speed: 30 ft
  strength: 18
  dexterity: 10
  constitution: 17
  intelligence: 11
  wisdom: 19
  charisma: 16
  cr: 15
  saves: Int +5, Wis +9
  skills: History +5, Perception +9, Religion +5
  immune: necrotic, poison; charmed, exhaustion, frightened, paralyzed, poisoned
  senses: truesight 60 ft, passive Perception 19
  languages: Common plus three other languages
  spell_dc: 17
  spell_attack: 9
  legendary_uses: 3
  legendary_text: 4 in its lair
  spells:
    - Dispel Magic (at will)
    - Thaumaturgy (at will)
    - Animate Dead (1/day)
    - Harm (1/day)
    - Insect Plague (1/day)
  traits:
    - {name: Legendary Resistance, uses: 3/day}
    - {name: Magic Resistance}
    - {name: Undead Restoration}
  actions:
    - {name: Multiattack, combines: [Rotting Fist or Channel Negative Energy + Dreadful Glare]}
    - name: Rotting Fist
      kind: melee
      to_hit: 9
      reach: 5
      damage: 2d10+4 bludgeoning plus 3d6 necrotic
    - {name: Channel Negative Energy, kind: ranged, to_hit: 9, range: 60, damage: 6d6+4 necrotic}
    - name: Dreadful Glare
      range: 60
      dc: 17
      save: wis
      save_damage: 6d6+4 psychic
      effects: [paralyzed]
    - {name: Spellcasting}
  reactions:
    - {name: Whirlwind of Sand}
  legendary_actions:
    - {name: Glare}
    - {name: Necrotic Strike}
    - {name: Dread Command}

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
  resistant: cold, fire, lightning
  immune: poison; frightened, poisoned
  senses: truesight 120 ft, passive Perception 11
  languages: Abyssal; telepathy 120 ft
  traits:
    - {name: Demonic Restoration}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [3 Rend]}
    - {name: Rend, kind: melee, to_hit: 10, reach: 10, damage: 2d10+5 slashing plus 2d10 force}
    - {name: Teleport}
  bonus_actions:
    - name: Horror Nimbus
      recharge: 5
      area: 15 ft radius
      dc: 15
      save: wis
      save_damage: 8d6 psychic
      effects: [frightened]
  reactions:
    - {name: Pursuit}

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
  skills: Deception +6, Insight +5, Perception +5, Stealth +5
  resistant: cold, fire
  senses: darkvision 120 ft, passive Perception 15
  languages: Abyssal, Common, Infernal, Primordial
  spell_dc: 14
  spells:
    - Detect Magic (at will)
    - Etherealness (at will)
    - Magic Missile (at will)
    - Phantasmal Killer (2/day)
    - Plane Shift (2/day)
  traits:
    - {name: Magic Resistance}
    - {name: Soul Bag}
  actions:
    - {name: Multiattack, combines: [2 Claw]}
    - {name: Claw, kind: melee, to_hit: 7, reach: 5, damage: 2d8+4 slashing}
    - {name: Spellcasting}
    - {name: Nightmare Haunting (Requires Soul Bag), uses: 1/day}
  bonus_actions:
    - {name: Shape-Shift}

- name: Nightmare
  size: Large
  type: fiend
  alignment: neutral evil
  ac: 13
  hp: 68 (8d10+24)
  speed: 60 ft, fly 90 ft (hover)
  strength: 18
  dexterity: 15
  constitution: 16
  intelligence: 10
  wisdom: 13
  charisma: 15
  cr: 3
  immune: fire
  senses: passive Perception 11
  languages: Understands Abyssal, Common, And Infernal but can't speak
  traits:
    - {name: Confer Fire Resistance}
    - {name: Illumination}
  actions:
    - {name: Hooves, kind: melee, to_hit: 6, reach: 5, damage: 2d8+4 bludgeoning plus 3d6 fire}
    - {name: Ethereal Stride}

- name: Noble
  size: Small
  type: humanoid
  alignment: neutral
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
  languages: Common plus two other languages
  actions:
    - {name: Rapier, kind: melee, to_hit: 3, reach: 5, damage: 1d8+1 piercing}
  reactions:
    - {name: Parry}

- name: Ochre Jelly
  size: Large
  type: ooze
  alignment: unaligned
  ac: 8
  hp: 52 (7d10+14)
  speed: 20 ft, climb 20 ft
  strength: 15
  dexterity: 6
  constitution: 14
  intelligence: 2
  wisdom: 6
  charisma: 1
  cr: 2
  resistant: acid
  immune: lightning; charmed, deafened, exhaustion, frightened, grappled, prone, restrained
  senses: blindsight 60 ft, passive Perception 8
  traits:
    - {name: Amorphous}
    - {name: Spider Climb}
  actions:
    - {name: Pseudopod, kind: melee, to_hit: 4, reach: 5, damage: 3d6+2 acid}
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
  constitution: 0
  intelligence: 3
  wisdom: 10
  charisma: "-3"
  cr: 0
  saves: Con +30, Cha -3
  skills: Perception +2, Stealth +6
  senses: darkvision 30 ft, passive Perception 12
  traits:
    - {name: Compression}
    - {name: Water Breathing}
  actions:
    - {name: Tentacles, kind: melee, to_hit: 4, reach: 5, damage: 1 bludgeoning}
  reactions:
    - {name: Ink Cloud, uses: 1/day, area: 5 ft cube}

- name: Ogre
  size: Large
  type: giant
  alignment: chaotic evil
  ac: 11
  hp: 68 (8d10+24)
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
  immune: poison; exhaustion, poisoned
  senses: darkvision 60 ft, passive Perception 8
  languages: Understands Common and Giant but can't speak
  traits:
    - {name: Undead Fortitude}
  actions:
    - {name: Slam, kind: melee, to_hit: 6, reach: 5, damage: 2d8+4 bludgeoning}

- name: Oni
  size: Large
  type: fiend
  alignment: lawful evil
  ac: 17
  hp: 119 (14d10+42)
  speed: 30 ft, fly 30 ft (hover)
  strength: 19
  dexterity: 11
  constitution: 16
  intelligence: 14
  wisdom: 12
  charisma: 15
  cr: 7
  saves: Dex +3, Con +6, Wis +4, Cha +5
  skills: Arcana +5, Deception +8, Perception +4
  resistant: cold
  senses: darkvision 60 ft, passive Perception 14
  languages: Common, Giant
  spell_dc: 13
  spells:
    - Charm Person (1/day)
    - Darkness (1/day)
    - Gaseous Form (1/day)
    - Sleep (1/day)
  traits:
    - {name: Regeneration}
  actions:
    - {name: Multiattack, combines: ["2 Claw or Nightmare Ray, one may be Spellcasting"]}
    - {name: Claw, kind: melee, to_hit: 7, reach: 10, damage: 1d12+4 slashing plus 2d8 necrotic}
    - name: Nightmare Ray
      kind: ranged
      to_hit: 5
      range: 60
      damage: 2d6+2 psychic
      effects: [frightened]
    - {name: Shape-Shift}
    - {name: Spellcasting}
  bonus_actions:
    - {name: Invisibility}

- name: Otyugh
  size: Large
  type: aberration
  alignment: neutral
  ac: 14
  hp: 104 (11d10+44)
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
  languages: Otyugh; telepathy 120 ft (doesn't allow the receiving creature to respond
    telepathically)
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
      damage: 2d8+3 piercing
      effects: [grappled]
      up_to: Medium
      escape_dc: 13
    - name: Tentacle Slam
      dc: 14
      save: con
      save_damage: 3d8+3 bludgeoning
      half: yes
      effects: [stunned]

- name: Owl
  size: Small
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
  skills: Perception +5, Stealth +5
  senses: darkvision 120 ft, passive Perception 15
  traits:
    - {name: Flyby}
  actions:
    - {name: Talons, kind: melee, to_hit: 3, reach: 5, damage: 1 slashing}

- name: Owlbear
  size: Large
  type: monstrosity
  alignment: unaligned
  ac: 13
  hp: 59 (7d10+21)
  speed: 40 ft, climb 40 ft
  strength: 20
  dexterity: 12
  constitution: 17
  intelligence: 3
  wisdom: 12
  charisma: 7
  cr: 3
  skills: Perception +5
  senses: darkvision 60 ft, passive Perception 15
  actions:
    - {name: Multiattack, combines: [2 Rend]}
    - {name: Rend, kind: melee, to_hit: 7, reach: 5, damage: 2d8+5 slashing}

- name: Panther
  size: Medium
  type: beast
  alignment: unaligned
  ac: 13
  hp: 13 (3d8)
  speed: 50 ft, climb 40 ft
  strength: 14
  dexterity: 16
  constitution: 10
  intelligence: 3
  wisdom: 14
  charisma: 7
  cr: 1/4
  skills: Perception +4, Stealth +6
  senses: darkvision 60 ft, passive Perception 14
  actions:
    - {name: Rend, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 slashing}
  bonus_actions:
    - {name: Nimble Escape}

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
  saves: Dex +4, Con +5, Wis +4, Cha +3
  skills: Perception +6
  senses: passive Perception 16
  languages: Understands Celestial, Common, Elvish, And Sylvan but can't speak
  actions:
    - {name: Hooves, kind: melee, to_hit: 6, reach: 5, damage: 1d6+4 bludgeoning plus 2d4 radiant}

- name: Phase Spider
  size: Large
  type: monstrosity
  alignment: unaligned
  ac: 14
  hp: 45 (7d10+7)
  speed: 30 ft, climb 30 ft
  strength: 15
  dexterity: 16
  constitution: 12
  intelligence: 6
  wisdom: 10
  charisma: 6
  cr: 3
  skills: Stealth +7
  senses: darkvision 60 ft, passive Perception 10
  traits:
    - {name: Ethereal Sight}
    - {name: Spider Climb}
    - {name: Web Walker}
  actions:
    - {name: Multiattack, combines: [2 Bite]}
    - name: Bite
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d10+3 piercing plus 2d8 poison
      effects: [poisoned, paralyzed]
  bonus_actions:
    - {name: Ethereal Jaunt}

- name: Piranha
  size: Small
  type: beast
  alignment: unaligned
  ac: 13
  hp: 1 (1d4-1)
  speed: 5 ft, swim 40 ft
  strength: 2
  dexterity: 16
  constitution: 9
  intelligence: 1
  wisdom: 7
  charisma: 2
  cr: 0
  senses: darkvision 60 ft, passive Perception 8
  traits:
    - {name: Water Breathing}
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1 piercing}

- name: Pirate
  size: Small
  type: humanoid
  alignment: neutral
  ac: 14
  hp: 33 (6d8+6)
  speed: 30 ft
  strength: 10
  dexterity: 16
  constitution: 12
  intelligence: 8
  wisdom: 12
  charisma: 14
  cr: 1
  saves: Dex +5, Cha +4
  senses: passive Perception 11
  languages: Common plus one other language
  actions:
    - {name: Multiattack, combines: ["2 Dagger, one may be Enthralling Panache"]}
    - {name: Dagger, kind: both, to_hit: 5, reach: 5, range: 20/60, damage: 1d4+3 piercing}
    - {name: Enthralling Panache, range: 30, dc: 12, save: wis, effects: [charmed]}

- name: Pirate Captain
  size: Small
  type: humanoid
  alignment: neutral
  ac: 17
  hp: 84 (13d8+26)
  speed: 30 ft
  strength: 10
  dexterity: 18
  constitution: 14
  intelligence: 10
  wisdom: 14
  charisma: 17
  cr: 6
  saves: Str +3, Dex +7, Wis +5, Cha +6
  skills: Acrobatics +7, Perception +5
  senses: passive Perception 15
  languages: Common plus one other language
  actions:
    - {name: Multiattack, combines: [3 Rapier or Pistol]}
    - {name: Rapier, kind: melee, to_hit: 7, reach: 5, damage: 2d8+4 piercing}
    - {name: Pistol, kind: ranged, to_hit: 7, range: 30/90, damage: 2d10+4 piercing}
  bonus_actions:
    - {name: Captain's Charm, range: 30, dc: 14, save: wis, effects: [charmed]}
  reactions:
    - {name: Riposte}

- name: Pit Fiend
  size: Large
  type: fiend (devil)
  alignment: lawful evil
  ac: 21
  hp: 337 (27d10+189)
  speed: 30 ft, fly 60 ft
  strength: 26
  dexterity: 14
  constitution: 24
  intelligence: 22
  wisdom: 18
  charisma: 24
  cr: 20
  saves: Dex +8, Wis +10
  skills: Perception +10, Persuasion +19
  resistant: cold
  immune: fire, poison; poisoned
  senses: truesight 120 ft, passive Perception 20
  languages: Infernal; telepathy 120 ft
  traits:
    - {name: Diabolical Restoration}
    - {name: Fear Aura, area: 20 ft radius, dc: 21, save: wis, effects: [frightened]}
    - {name: Legendary Resistance, uses: 4/day}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [Bite + 2 Devilish Claw + Fiery Mace]}
    - name: Bite
      kind: melee
      to_hit: 14
      reach: 10
      damage: 3d6+8 piercing
      dc: 21
      save: con
      effects: [poisoned]
    - {name: Devilish Claw, kind: melee, to_hit: 14, reach: 10, damage: 4d8+8 necrotic}
    - {name: Fiery Mace, kind: melee, to_hit: 14, reach: 10, damage: 4d6+8 force plus 6d6 fire}
    - {name: Hellfire Spellcasting, recharge: 4, dc: 21}

- name: Planetar
  size: Large
  type: celestial (angel)
  alignment: lawful good
  ac: 19
  hp: 262 (21d10+147)
  speed: 40 ft, fly 120 ft (hover)
  strength: 24
  dexterity: 20
  constitution: 24
  intelligence: 19
  wisdom: 22
  charisma: 25
  cr: 16
  saves: Str +12, Con +12, Wis +11, Cha +12
  skills: Perception +11
  resistant: radiant
  senses: truesight 120 ft, passive Perception 21
  languages: All; telepathy 120 ft
  spell_dc: 20
  spells:
    - Detect Evil and Good (at will)
    - Commune (1/day)
    - Control Weather (1/day)
    - Dispel Evil and Good (1/day)
    - Raise Dead (1/day)
  traits:
    - {name: Divine Awareness}
    - {name: Exalted Restoration}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [3 Radiant Sword, 2 Holy Burst]}
    - name: Radiant Sword
      kind: melee
      to_hit: 12
      reach: 10
      damage: 2d6+7 slashing plus 4d8 radiant
    - name: Holy Burst
      range: 120
      area: 20 ft radius
      dc: 20
      save: dex
      save_damage: 7d6 radiant
      half: yes
    - {name: Spellcasting}
  bonus_actions:
    - {name: Divine Aid, uses: 2/day}

- name: Plesiosaurus
  size: Large
  type: beast (dinosaur)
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
    - {name: Bite, kind: melee, to_hit: 6, reach: 10, damage: 2d6+4 piercing}

- name: Polar Bear
  size: Large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 42 (5d10+15)
  speed: 40 ft, swim 40 ft
  strength: 20
  dexterity: 14
  constitution: 16
  intelligence: 2
  wisdom: 13
  charisma: 7
  cr: 2
  skills: Perception +5, Stealth +4
  resistant: cold
  senses: darkvision 60 ft, passive Perception 15
  actions:
    - {name: Multiattack, combines: [2 Rend]}
    - {name: Rend, kind: melee, to_hit: 7, reach: 5, damage: 1d8+5 slashing}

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
  saves: Str +4
  senses: passive Perception 10
  actions:
    - {name: Hooves, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 bludgeoning}

- name: Priest
  size: Small
  type: humanoid
  alignment: neutral
  ac: 13
  hp: 38 (7d8+7)
  speed: 30 ft
  strength: 16
  dexterity: 10
  constitution: 12
  intelligence: 13
  wisdom: 16
  charisma: 13
  cr: 2
  skills: Medicine +7, Perception +5, Religion +5
  senses: passive Perception 15
  languages: Common plus one other language
  spells:
    - Light (at will)
    - Thaumaturgy (at will)
    - Spirit Guardians (1/day)
  actions:
    - {name: Multiattack, combines: [2 Mace or Radiant Flame]}
    - {name: Mace, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 bludgeoning plus 2d4 radiant}
    - {name: Radiant Flame, kind: ranged, to_hit: 5, range: 60, damage: 2d10 radiant}
    - {name: Spellcasting}
  bonus_actions:
    - {name: Divine Aid, uses: 3/day}

- name: Priest Acolyte
  size: Small
  type: humanoid
  alignment: neutral
  ac: 13
  hp: 11 (2d8+2)
  speed: 30 ft
  strength: 14
  dexterity: 10
  constitution: 12
  intelligence: 10
  wisdom: 14
  charisma: 11
  cr: 1/4
  skills: Medicine +4, Religion +2
  senses: passive Perception 12
  languages: Common
  spells:
    - Light (at will)
    - Thaumaturgy (at will)
  actions:
    - {name: Mace, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 bludgeoning plus 1d4 radiant}
    - {name: Radiant Flame, kind: ranged, to_hit: 4, range: 60, damage: 2d6 radiant}
    - {name: Spellcasting}
  bonus_actions:
    - {name: Divine Aid, uses: 1/day}

- name: Pseudodragon
  size: Small
  type: dragon
  alignment: neutral good
  ac: 14
  hp: 10 (3d4+3)
  speed: 15 ft, fly 60 ft
  strength: 6
  dexterity: 15
  constitution: 13
  intelligence: 10
  wisdom: 12
  charisma: 10
  cr: 1/4
  skills: Perception +5, Stealth +4
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 15
  languages: Understands Common and Draconic but can't speak
  traits:
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Bite]}
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 piercing}
    - name: Sting
      range: 5
      dc: 12
      save: con
      save_damage: 2d4 poison
      effects: [poisoned, unconscious]

- name: Pteranodon
  size: Medium
  type: beast (dinosaur)
  alignment: unaligned
  ac: 13
  hp: 13 (3d8)
  speed: 10 ft, fly 60 ft
  strength: 12
  dexterity: 15
  constitution: 10
  intelligence: 2
  wisdom: 9
  charisma: 5
  cr: 1/4
  skills: Perception +1
  senses: passive Perception 11
  traits:
    - {name: Flyby}
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d8+2 piercing}

- name: Purple Worm
  size: Gargantuan
  type: monstrosity
  alignment: unaligned
  ac: 18
  hp: 247 (15d20+90)
  speed: 50 ft, burrow 50 ft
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
      to_hit: 14
      reach: 10
      damage: 3d8+9 piercing
      effects: [grappled, restrained]
      up_to: Large
      escape_dc: 19
    - name: Tail Stinger
      kind: melee
      to_hit: 14
      reach: 10
      damage: 2d6+9 piercing plus 10d6 poison
  bonus_actions:
    - {name: Swallow, dc: 19, save: str, effects: [blinded, restrained]}

- name: Quasit
  size: Small
  type: fiend (demon)
  alignment: chaotic evil
  ac: 13
  hp: 25 (10d4)
  speed: 40 ft
  strength: 5
  dexterity: 17
  constitution: 10
  intelligence: 7
  wisdom: 10
  charisma: 10
  cr: 1
  skills: Stealth +5
  resistant: cold, fire, lightning
  immune: poison; poisoned
  senses: darkvision 120 ft, passive Perception 10
  languages: Abyssal, Common
  traits:
    - {name: Magic Resistance}
  actions:
    - {name: Rend, kind: melee, to_hit: 5, reach: 5, damage: 1d4+3 slashing, effects: [poisoned]}
    - {name: Scare, uses: 1/day, range: 20, dc: 10, save: wis, effects: [frightened]}
    - {name: Shape-Shift}
    - {name: Invisibility}

- name: Rakshasa
  size: Medium
  type: fiend
  alignment: lawful evil
  ac: 17
  hp: 221 (26d8+104)
  speed: 40 ft
  strength: 14
  dexterity: 17
  constitution: 18
  intelligence: 13
  wisdom: 16
  charisma: 20
  cr: 13
  skills: Deception +10, Insight +8, Perception +8
  senses: truesight 60 ft, passive Perception 18
  languages: Common, Infernal
  spell_dc: 18
  spells:
    - Detect Magic (at will)
    - Detect Thoughts (at will)
    - Disguise Self (at will)
    - Mage Hand (at will)
    - Minor Illusion (at will)
    - Fly (1/day)
    - Invisibility (1/day)
    - Major Image (1/day)
    - Plane Shift (1/day)
  traits:
    - {name: Fiendish Restoration}
    - {name: Greater Magic Resistance}
  actions:
    - {name: Multiattack, combines: [3 Cursed Touch]}
    - name: Cursed Touch
      kind: melee
      to_hit: 10
      reach: 5
      damage: 2d6+5 slashing plus 3d12 necrotic
    - name: Baleful Command
      recharge: 5
      area: 30 ft radius
      dc: 18
      save: wis
      save_damage: 8d6 psychic
      effects: [frightened, incapacitated]
    - {name: Spellcasting}

- name: Rat
  size: Small
  type: beast
  alignment: unaligned
  ac: 10
  hp: 1 (1d4-1)
  speed: 20 ft, climb 20 ft
  strength: 2
  dexterity: 11
  constitution: 9
  intelligence: 2
  wisdom: 10
  charisma: 4
  cr: 0
  skills: Perception +2
  senses: darkvision 30 ft, passive Perception 12
  traits:
    - {name: Agile}
  actions:
    - {name: Bite, kind: melee, to_hit: 2, reach: 5, damage: 1 piercing}

- name: Raven
  size: Small
  type: beast
  alignment: unaligned
  ac: 12
  hp: 2 (1d4)
  speed: 10 ft, fly 50 ft
  strength: 2
  dexterity: 14
  constitution: 10
  intelligence: 5
  wisdom: 13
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
  type: dragon (chromatic)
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
  saves: Dex +2, Wis +2
  skills: Perception +4, Stealth +2
  immune: fire
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 14
  languages: Draconic
  actions:
    - {name: Multiattack, combines: [2 Rend]}
    - {name: Rend, kind: melee, to_hit: 6, reach: 5, damage: 1d10+4 slashing plus 1d6 fire}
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
  speed: 5 ft, swim 30 ft
  strength: 14
  dexterity: 15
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
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 2d4+2 piercing}

- name: Remorhaz
  size: Huge
  type: monstrosity
  alignment: unaligned
  ac: 17
  hp: 195 (17d12+85)
  speed: 40 ft, burrow 30 ft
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
    - {name: Heat Aura, area: 5 ft radius}
  actions:
    - name: Bite
      kind: melee
      to_hit: 11
      reach: 10
      damage: 2d10+7 piercing plus 4d6 fire
      effects: [grappled, restrained]
      up_to: Large
      escape_dc: 17
  bonus_actions:
    - {name: Swallow, dc: 19, save: str, effects: [blinded, restrained]}

- name: Rhinoceros
  size: Large
  type: beast
  alignment: unaligned
  ac: 13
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
  actions:
    - name: Gore
      kind: melee
      to_hit: 7
      reach: 5
      damage: 2d8+5 piercing
      effects: [prone]
      up_to: Large

- name: Riding Horse
  size: Large
  type: beast
  alignment: unaligned
  ac: 11
  hp: 13 (2d10+2)
  speed: 60 ft
  strength: 16
  dexterity: 13
  constitution: 12
  intelligence: 2
  wisdom: 11
  charisma: 7
  cr: 1/4
  senses: passive Perception 10
  actions:
    - {name: Hooves, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 bludgeoning}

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
  saves: Dex +4, Wis +4
  skills: Perception +8
  senses: passive Perception 18
  actions:
    - {name: Multiattack, combines: ["2 Beak, one may be Talons"]}
    - {name: Beak, kind: melee, to_hit: 13, reach: 10, damage: 3d12+9 piercing}
    - name: Talons
      kind: melee
      to_hit: 13
      reach: 5
      damage: 4d6+9 slashing
      effects: [grappled, restrained]
      up_to: Huge
      escape_dc: 19
  bonus_actions:
    - {name: Swoop, recharge: 5}

- name: Roper
  size: Large
  type: aberration
  alignment: neutral evil
  ac: 20
  hp: 93 (11d10+33)
  speed: 10 ft, climb 20 ft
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
    - {name: Spider Climb}
  actions:
    - {name: Multiattack, combines: [2 Tentacle + Reel + 2 Bite]}
    - {name: Bite, kind: melee, to_hit: 7, reach: 5, damage: 3d8+4 piercing}
    - name: Tentacle
      kind: melee
      to_hit: 7
      reach: 60
      effects: [grappled, poisoned]
      escape_dc: 14
    - {name: Reel}

- name: Rust Monster
  size: Medium
  type: monstrosity
  alignment: unaligned
  ac: 14
  hp: 33 (6d8+6)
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
  actions:
    - {name: Multiattack, combines: [Bite + 2 Antennae]}
    - {name: Bite, kind: melee, to_hit: 3, reach: 5, damage: 1d8+1 piercing}
    - {name: Antennae, range: 5, dc: 11, save: dex}
    - {name: Destroy Metal, area: 1 ft cube}
  reactions:
    - {name: Reflexive Antennae}

- name: Saber-Toothed Tiger
  size: Large
  type: beast
  alignment: unaligned
  ac: 13
  hp: 52 (7d10+14)
  speed: 40 ft
  strength: 18
  dexterity: 17
  constitution: 15
  intelligence: 3
  wisdom: 12
  charisma: 8
  cr: 2
  saves: Str +6, Dex +5
  skills: Perception +5, Stealth +7
  senses: darkvision 60 ft, passive Perception 15
  traits:
    - {name: Running Leap}
  actions:
    - {name: Multiattack, combines: [2 Rend]}
    - {name: Rend, kind: melee, to_hit: 6, reach: 5, damage: 2d6+4 slashing}
  bonus_actions:
    - {name: Nimble Escape}

- name: Sahuagin Warrior
  size: Medium
  type: fiend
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
  resistant: acid, cold
  senses: darkvision 120 ft, passive Perception 15
  languages: Sahuagin
  traits:
    - {name: Blood Frenzy}
    - {name: Limited Amphibiousness}
    - {name: Shark Telepathy}
  actions:
    - {name: Multiattack, combines: [2 Claw]}
    - {name: Claw, kind: melee, to_hit: 3, reach: 5, damage: 1d6+1 slashing}
  bonus_actions:
    - {name: Aquatic Charge}

- name: Salamander
  size: Large
  type: elemental
  alignment: neutral evil
  ac: 15
  hp: 90 (12d10+24)
  speed: 30 ft, climb 30 ft
  strength: 18
  dexterity: 14
  constitution: 15
  intelligence: 11
  wisdom: 10
  charisma: 12
  cr: 5
  immune: fire
  senses: darkvision 60 ft, passive Perception 10
  languages: Primordial (Ignan)
  traits:
    - {name: Fire Aura, area: 5 ft radius}
  actions:
    - {name: Multiattack, combines: ["2 Flame Spear, one may be Constrict"]}
    - name: Flame Spear
      kind: both
      to_hit: 7
      reach: 5
      range: 20/60
      damage: 2d8+4 piercing plus 2d6 fire
    - name: Constrict
      range: 10
      dc: 15
      save: str
      save_damage: 2d6+4 bludgeoning plus 2d6 fire
      effects: [grappled, restrained]
      escape_dc: 14

- name: Satyr
  size: Medium
  type: fey
  alignment: chaotic neutral
  ac: 13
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
    - {name: Hooves, kind: melee, to_hit: 5, reach: 5, damage: 1d4+3 bludgeoning}
    - {name: Mockery, range: 90, dc: 12, save: wis, save_damage: 1d6+2 psychic}

- name: Scorpion
  size: Small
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
    - {name: Sting, kind: melee, to_hit: 2, reach: 5, damage: 1 piercing plus 1d6 poison}

- name: Scout
  size: Small
  type: humanoid
  alignment: neutral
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
  languages: Common plus one other language
  actions:
    - {name: Multiattack, combines: [2 Shortsword or Longbow]}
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
  languages: Common, Giant, Primordial (Aquan)
  traits:
    - {name: Amphibious}
    - {name: Vile Appearance, range: 30, dc: 11, save: wis, effects: [frightened]}
  actions:
    - {name: Claw, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing}
    - {name: Death Glare, recharge: 5, range: 30, dc: 11, save: wis}
    - {name: Illusory Appearance, dc: 13}

- name: Seahorse
  size: Small
  type: beast
  alignment: unaligned
  ac: 12
  hp: 1 (1d4-1)
  speed: 5 ft, swim 20 ft
  strength: 1
  dexterity: 12
  constitution: 8
  intelligence: 1
  wisdom: 10
  charisma: 2
  cr: 0
  skills: Perception +2, Stealth +5
  senses: passive Perception 12
  traits:
    - {name: Water Breathing}
  actions:
    - {name: Bubble Dash}

- name: Shadow
  size: Medium
  type: undead
  alignment: chaotic evil
  ac: 12
  hp: 27 (5d8+5)
  speed: 40 ft
  strength: 6
  dexterity: 14
  constitution: 13
  intelligence: 6
  wisdom: 10
  charisma: 8
  cr: 1/2
  skills: Stealth +6
  resistant: acid, cold, fire, lightning, thunder
  immune: necrotic, poison; exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone,
    restrained, unconscious
  senses: darkvision 60 ft, passive Perception 10
  traits:
    - {name: Amorphous}
    - {name: Sunlight Weakness}
  actions:
    - {name: Draining Swipe, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 necrotic}
  bonus_actions:
    - {name: Shadow Stealth}

- name: Shambling Mound
  size: Large
  type: plant
  alignment: unaligned
  ac: 15
  hp: 110 (13d10+39)
  speed: 30 ft, swim 20 ft
  strength: 18
  dexterity: 8
  constitution: 16
  intelligence: 5
  wisdom: 10
  charisma: 5
  cr: 5
  skills: Stealth +3
  resistant: cold, fire
  immune: lightning; deafened, exhaustion
  senses: blindsight 60 ft, passive Perception 10
  traits:
    - {name: Lightning Absorption}
  actions:
    - {name: Multiattack, combines: ["3 Charged Tendril, one may be Engulf"]}
    - name: Charged Tendril
      kind: melee
      to_hit: 7
      reach: 10
      damage: 1d6+4 bludgeoning plus 2d4 lightning
    - name: Engulf
      range: 5
      dc: 15
      save: str
      effects: [grappled, blinded, restrained]
      escape_dc: 14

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
  immune: poison; charmed, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 10
  languages: Understands commands given in any language but can't speak
  traits:
    - {name: Bound}
    - {name: Regeneration}
    - {name: Spell Storing}
  actions:
    - {name: Multiattack, combines: [2 Fist]}
    - {name: Fist, kind: melee, to_hit: 7, reach: 10, damage: 2d6+4 bludgeoning plus 2d6 force}
  reactions:
    - {name: Protection}

- name: Shrieker Fungus
  size: Medium
  type: plant
  alignment: unaligned
  ac: 5
  hp: 13 (3d8)
  speed: 5 ft
  strength: 1
  dexterity: 1
  constitution: 10
  intelligence: 1
  wisdom: 3
  charisma: 1
  cr: 0
  senses: blindsight 30 ft, passive Perception 6
  reactions:
    - {name: Shriek}

- name: Silver Dragon Wyrmling
  size: Medium
  type: dragon (metallic)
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
  saves: Dex +2, Wis +2
  skills: Perception +4, Stealth +2
  immune: cold
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 14
  languages: Draconic
  actions:
    - {name: Multiattack, combines: [2 Rend]}
    - {name: Rend, kind: melee, to_hit: 6, reach: 5, damage: 1d10+4 piercing}
    - name: Cold Breath
      recharge: 5
      area: 15 ft cone
      dc: 13
      save: con
      save_damage: 4d8 cold
      half: yes
    - name: Paralyzing Breath
      area: 15 ft cone
      dc: 13
      save: con
      effects: [incapacitated, paralyzed]

- name: Skeleton
  size: Medium
  type: undead
  alignment: lawful evil
  ac: 14
  hp: 13 (2d8+4)
  speed: 30 ft
  strength: 10
  dexterity: 16
  constitution: 15
  intelligence: 6
  wisdom: 8
  charisma: 5
  cr: 1/4
  immune: poison; exhaustion, poisoned
  senses: darkvision 60 ft, passive Perception 9
  languages: Understands Common plus one other language but can't speak
  actions:
    - {name: Shortsword, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 piercing}
    - {name: Shortbow, kind: ranged, to_hit: 5, range: 80/320, damage: 1d6+3 piercing}

- name: Solar
  size: Large
  type: celestial (angel)
  alignment: lawful good
  ac: 21
  hp: 297 (22d10+176)
  speed: 50 ft, fly 150 ft (hover)
  strength: 26
  dexterity: 22
  constitution: 26
  intelligence: 25
  wisdom: 25
  charisma: 30
  cr: 21
  skills: Perception +14
  immune: poison, radiant; charmed, exhaustion, frightened, poisoned
  senses: truesight 120 ft, passive Perception 24
  languages: All; telepathy 120 ft
  spell_dc: 25
  legendary_uses: 3
  spells:
    - Detect Evil and Good (at will)
    - Commune (1/day)
    - Control Weather (1/day)
    - Dispel Evil and Good (1/day)
    - Resurrection (1/day)
  traits:
    - {name: Divine Awareness}
    - {name: Exalted Restoration}
    - {name: Legendary Resistance, uses: 4/day}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: ["2 Flying Sword, one may be Slaying Bow"]}
    - name: Flying Sword
      kind: both
      to_hit: 15
      reach: 10
      range: 120
      damage: 4d6+8 slashing plus 8d8 radiant
    - {name: Slaying Bow, range: 600, dc: 21, save: dex}
    - {name: Spellcasting}
  bonus_actions:
    - {name: Divine Aid, uses: 3/day}
  legendary_actions:
    - {name: Blinding Gaze, range: 120, dc: 25, save: con, effects: [blinded]}
    - name: Radiant Teleport
      range: 60
      area: 10 ft radius
      dc: 25
      save: dex
      save_damage: 2d10 radiant
      half: yes

- name: Specter
  size: Medium
  type: undead
  alignment: chaotic evil
  ac: 12
  hp: 22 (5d8)
  speed: 30 ft, fly 50 ft (hover)
  strength: 1
  dexterity: 14
  constitution: 11
  intelligence: 10
  wisdom: 10
  charisma: 11
  cr: 1
  resistant: acid, cold, fire, lightning, thunder
  immune: necrotic, poison; charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone,
    restrained, unconscious
  senses: darkvision 60 ft, passive Perception 10
  languages: Understands Common plus one other language but can't speak
  traits:
    - {name: Incorporeal Movement}
    - {name: Sunlight Sensitivity}
  actions:
    - {name: Life Drain, kind: melee, to_hit: 4, reach: 5, damage: 2d6 necrotic}

- name: Sphinx of Lore
  size: Large
  type: celestial
  alignment: lawful neutral
  ac: 17
  hp: 170 (20d10+60)
  speed: 40 ft, fly 60 ft
  strength: 18
  dexterity: 15
  constitution: 16
  intelligence: 18
  wisdom: 18
  charisma: 18
  cr: 11
  skills: Arcana +12, History +12, Perception +8, Religion +12
  resistant: necrotic, radiant
  immune: psychic; charmed, frightened
  senses: truesight 120 ft, passive Perception 18
  languages: Celestial, Common
  spell_dc: 16
  legendary_uses: 3
  legendary_text: 4 in its lair
  spells:
    - Detect Magic (at will)
    - Identify (at will)
    - Mage Hand (at will)
    - Minor Illusion (at will)
    - Prestidigitation (at will)
    - Dispel Magic (1/day)
    - Legend Lore (1/day)
    - Locate Object (1/day)
    - Plane Shift (1/day)
    - Remove Curse (1/day)
    - Tongues (1/day)
  traits:
    - {name: Inscrutable}
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: [3 Claw]}
    - {name: Claw, kind: melee, to_hit: 8, reach: 5, damage: 3d6+4 slashing}
    - name: Mind-Rending Roar
      recharge: 5
      area: 300 ft radius
      dc: 16
      save: wis
      save_damage: 10d6 psychic
      effects: [incapacitated]
    - {name: Spellcasting}
  legendary_actions:
    - {name: Arcane Prowl}
    - {name: Weight of Years, range: 120, dc: 16, save: con, effects: [exhaustion]}

- name: Sphinx of Valor
  size: Large
  type: celestial
  alignment: lawful neutral
  ac: 17
  hp: 199 (19d10+95)
  speed: 40 ft, fly 60 ft
  strength: 22
  dexterity: 10
  constitution: 20
  intelligence: 16
  wisdom: 23
  charisma: 18
  cr: 17
  saves: Dex +6, Con +11, Int +9, Wis +12
  skills: Arcana +9, Perception +12, Religion +15
  resistant: necrotic, radiant
  immune: psychic; charmed, frightened
  senses: truesight 120 ft, passive Perception 22
  languages: Celestial, Common
  spell_dc: 20
  legendary_uses: 3
  legendary_text: 4 in its lair
  spells:
    - Detect Evil and Good (at will)
    - Thaumaturgy (at will)
    - Detect Magic (1/day)
    - Dispel Magic (1/day)
    - Greater Restoration (1/day)
    - Heroes' Feast (1/day)
    - Zone of Truth (1/day)
  traits:
    - {name: Inscrutable}
    - {name: Legendary Resistance, uses: 3/day}
  actions:
    - {name: Multiattack, combines: [2 Claw + Roar]}
    - {name: Claw, kind: melee, to_hit: 12, reach: 5, damage: 4d6+6 slashing}
    - name: Roar
      uses: 3/day
      area: 500 ft radius
      dc: 20
      save: wis
      effects: [frightened, paralyzed, prone]
    - {name: Spellcasting}
  legendary_actions:
    - {name: Arcane Prowl}
    - {name: Weight of Years, range: 120, dc: 16, save: con, effects: [exhaustion]}

- name: Sphinx of Wonder
  size: Small
  type: celestial
  alignment: lawful good
  ac: 13
  hp: 24 (7d4+7)
  speed: 20 ft, fly 40 ft
  strength: 6
  dexterity: 17
  constitution: 13
  intelligence: 15
  wisdom: 12
  charisma: 11
  cr: 1
  skills: Arcana +4, Religion +4, Stealth +5
  resistant: necrotic, psychic, radiant
  senses: darkvision 60 ft, passive Perception 11
  languages: Celestial, Common
  traits:
    - {name: Magic Resistance}
  actions:
    - {name: Rend, kind: melee, to_hit: 5, reach: 5, damage: 1d4+3 slashing plus 2d6 radiant}
  reactions:
    - {name: Burst of Ingenuity, uses: 2/day}

- name: Spider
  size: Small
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
  senses: darkvision 30 ft, passive Perception 10
  traits:
    - {name: Spider Climb}
    - {name: Web Walker}
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1 piercing plus 1d4 poison}

- name: Spirit Naga
  size: Large
  type: fiend
  alignment: chaotic evil
  ac: 17
  hp: 135 (18d10+36)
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
  spells:
    - Detect Magic (at will)
    - Mage Hand (at will)
    - Minor Illusion (at will)
    - Water Breathing (at will)
    - Detect Thoughts (2/day)
    - Dimension Door (2/day)
    - Hold Person (2/day)
    - Lightning Bolt (2/day)
  traits:
    - {name: Fiendish Restoration}
  actions:
    - {name: Multiattack, combines: [3 Bite or Necrotic Ray]}
    - {name: Bite, kind: melee, to_hit: 7, reach: 10, damage: 1d6+4 piercing plus 4d6 poison}
    - {name: Necrotic Ray, kind: ranged, to_hit: 6, range: 60, damage: 6d6 necrotic}
    - {name: Spellcasting}

- name: Sprite
  size: Small
  type: fey
  alignment: neutral good
  ac: 15
  hp: 10 (4d4)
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
    - {name: Needle Sword, kind: melee, to_hit: 6, reach: 5, damage: 1d4+4 piercing}
    - name: Enchanting Bow
      kind: ranged
      to_hit: 6
      range: 40/160
      damage: 1 piercing
      effects: [charmed]
    - {name: Heart Sight, range: 5, dc: 10, save: cha}
    - {name: Invisibility}

- name: Spy
  size: Small
  type: humanoid
  alignment: neutral
  ac: 12
  hp: 27 (6d8)
  speed: 30 ft, climb 30 ft
  strength: 10
  dexterity: 15
  constitution: 10
  intelligence: 12
  wisdom: 14
  charisma: 16
  cr: 1
  skills: Deception +5, Insight +4, Investigation +5, Perception +6, Sleight of Hand +4, Stealth +6
  senses: passive Perception 16
  languages: Common plus one other language
  actions:
    - {name: Shortsword, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 piercing plus 2d6 poison}
    - name: Hand Crossbow
      kind: ranged
      to_hit: 4
      range: 30/120
      damage: 1d6+2 piercing plus 2d6 poison
  bonus_actions:
    - {name: Cunning Action}

- name: Steam Mephit
  size: Small
  type: elemental
  alignment: neutral evil
  ac: 10
  hp: 17 (5d6)
  speed: 30 ft, fly 30 ft
  strength: 5
  dexterity: 11
  constitution: 10
  intelligence: 11
  wisdom: 10
  charisma: 12
  cr: 1/4
  skills: Stealth +2
  immune: fire, poison; exhaustion, poisoned
  senses: darkvision 60 ft, passive Perception 10
  languages: Primordial (Aquan, Ignan)
  traits:
    - {name: Blurred Form}
    - {name: Death Burst, area: 5 ft radius, dc: 10, save: dex, save_damage: 2d4 fire, half: yes}
  actions:
    - {name: Claw, kind: melee, to_hit: 2, reach: 5, damage: 1d4 slashing plus 1d4 fire}
    - name: Steam Breath
      recharge: 6
      area: 15 ft cone
      dc: 10
      save: con
      save_damage: 2d4 fire
      half: yes

- name: Stirge
  size: Small
  type: monstrosity
  alignment: unaligned
  ac: 13
  hp: 5 (2d4)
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
    - {name: Proboscis, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 piercing}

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
  skills: Athletics +12, Perception +4, Stealth +5
  senses: darkvision 60 ft, passive Perception 14
  languages: Giant
  actions:
    - {name: Multiattack, combines: [2 Stone Club or Boulder]}
    - {name: Stone Club, kind: melee, to_hit: 9, reach: 15, damage: 3d10+6 bludgeoning}
    - name: Boulder
      kind: ranged
      to_hit: 9
      range: 60/240
      damage: 2d8+6 bludgeoning
      effects: [prone]
      up_to: Large
  reactions:
    - {name: Deflect Missile, recharge: 5, dc: 17, save: dex, save_damage: 1d10+6 force}

- name: Stone Golem
  size: Large
  type: construct
  alignment: unaligned
  ac: 18
  hp: 220 (21d10+105)
  speed: 30 ft
  strength: 22
  dexterity: 9
  constitution: 20
  intelligence: 3
  wisdom: 11
  charisma: 1
  cr: 10
  immune: poison, psychic; charmed, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: darkvision 120 ft, passive Perception 10
  languages: Understands Common plus two other languages but can't speak
  traits:
    - {name: Immutable Form}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Slam or Force Bolt]}
    - {name: Slam, kind: melee, to_hit: 10, reach: 5, damage: 2d8+6 bludgeoning plus 2d8 force}
    - {name: Force Bolt, kind: ranged, to_hit: 9, range: 120, damage: 4d10 force}
  bonus_actions:
    - {name: Slow, recharge: 5, dc: 17}

- name: Storm Giant
  size: Huge
  type: giant
  alignment: chaotic good
  ac: 16
  hp: 230 (20d12+100)
  speed: 50 ft, fly 25 ft (hover), swim 50 ft
  strength: 29
  dexterity: 14
  constitution: 20
  intelligence: 16
  wisdom: 20
  charisma: 18
  cr: 13
  saves: Str +14, Con +10, Wis +10, Cha +9
  skills: Arcana +8, Athletics +14, History +8, Perception +10
  resistant: cold
  immune: lightning, thunder
  senses: darkvision 120 ft, truesight 30 ft, passive Perception 20
  languages: Common, Giant
  spell_dc: 18
  spells:
    - Detect Magic (at will)
    - Light (at will)
    - Control Weather (1/day)
  traits:
    - {name: Amphibious}
  actions:
    - {name: Multiattack, combines: [2 Storm Sword or Thunderbolt]}
    - name: Storm Sword
      kind: melee
      to_hit: 14
      reach: 10
      damage: 4d6+9 slashing plus 3d8 lightning
    - name: Thunderbolt
      kind: ranged
      to_hit: 14
      range: 500
      damage: 2d12+9 lightning
      effects: [blinded, deafened]
    - name: Lightning Storm
      recharge: 5
      range: 500
      area: 10 ft radius
      dc: 18
      save: dex
      save_damage: 10d10 lightning
      half: yes
    - {name: Spellcasting}

- name: Succubus
  size: Medium
  type: fiend
  alignment: neutral evil
  ac: 15
  hp: 71 (13d8+13)
  speed: 30 ft, fly 60 ft
  strength: 8
  dexterity: 17
  constitution: 13
  intelligence: 15
  wisdom: 12
  charisma: 20
  cr: 4
  skills: Deception +9, Insight +5, Perception +5, Persuasion +9, Stealth +7
  resistant: cold, fire, poison, psychic
  senses: darkvision 60 ft, passive Perception 15
  languages: Abyssal, Common, Infernal; telepathy 60 ft
  traits:
    - {name: Incubus Form}
  actions:
    - {name: Multiattack, combines: [Fiendish Touch + Charm or Draining Kiss]}
    - {name: Fiendish Touch, kind: melee, to_hit: 7, reach: 5, damage: 2d10+5 psychic}
    - {name: Charm, dc: 15}
    - {name: Draining Kiss, range: 5, dc: 15, save: con, save_damage: 3d8 psychic, half: yes}
  bonus_actions:
    - {name: Shape-Shift}

- name: Swarm of Bats
  size: Large
  type: beast
  alignment: unaligned
  ac: 12
  hp: 11 (2d10)
  speed: 5 ft, fly 30 ft
  strength: 5
  dexterity: 15
  constitution: 10
  intelligence: 2
  wisdom: 12
  charisma: 4
  cr: 1/4
  senses: blindsight 60 ft, passive Perception 11
  traits:
    - {name: Swarm}
  actions:
    - name: Bites
      kind: melee
      to_hit: 4
      reach: 5
      damage: 2d4 piercing or 1d4 piercing at half HP

- name: Swarm of Crawling Claws
  size: Medium
  type: undead
  alignment: neutral evil
  ac: 12
  hp: 49 (11d8)
  speed: 30 ft, climb 30 ft
  strength: 14
  dexterity: 14
  constitution: 11
  intelligence: 5
  wisdom: 10
  charisma: 4
  cr: 3
  immune: necrotic, poison; charmed, exhaustion, frightened, grappled, incapacitated, paralyzed,
    petrified, poisoned, prone, restrained, stunned
  senses: blindsight 30 ft, passive Perception 10
  languages: Understands Common but can't speak
  traits:
    - {name: Swarm}
  actions:
    - name: Swarm of Grasping Hands
      kind: melee
      to_hit: 4
      reach: 5
      damage: 4d8+2 necrotic or 2d8+2 necrotic at half HP
      effects: [prone]
      up_to: Medium

- name: Swarm of Insects
  size: Medium
  type: beast
  alignment: unaligned
  ac: 11
  hp: 19 (3d8+6)
  speed: 20 ft, fly 20 ft
  strength: 3
  dexterity: 13
  constitution: 14
  intelligence: 1
  wisdom: 7
  charisma: 1
  cr: 1/2
  senses: blindsight 30 ft, passive Perception 8
  traits:
    - {name: Spider Climb}
    - {name: Swarm}
  actions:
    - name: Bites
      kind: melee
      to_hit: 3
      reach: 5
      damage: 2d4+1 poison or 1d4+1 poison at half HP

- name: Swarm of Piranhas
  size: Medium
  type: beast
  alignment: unaligned
  ac: 13
  hp: 28 (8d8-8)
  speed: 5 ft, swim 40 ft
  strength: 13
  dexterity: 16
  constitution: 9
  intelligence: 1
  wisdom: 7
  charisma: 2
  cr: 1
  senses: darkvision 60 ft, passive Perception 8
  traits:
    - {name: Swarm}
    - {name: Water Breathing}
  actions:
    - name: Bites
      kind: melee
      to_hit: 5
      reach: 5
      damage: 2d4+3 piercing or 1d4+3 piercing at half HP

- name: Swarm of Rats
  size: Medium
  type: beast
  alignment: unaligned
  ac: 10
  hp: 14 (4d8-4)
  speed: 30 ft, climb 30 ft
  strength: 9
  dexterity: 11
  constitution: 9
  intelligence: 2
  wisdom: 10
  charisma: 3
  cr: 1/4
  senses: darkvision 30 ft, passive Perception 10
  traits:
    - {name: Swarm}
  actions:
    - name: Bites
      kind: melee
      to_hit: 2
      reach: 5
      damage: 2d4 piercing or 1d4 piercing at half HP

- name: Swarm of Ravens
  size: Medium
  type: beast
  alignment: unaligned
  ac: 12
  hp: 11 (2d8+2)
  speed: 10 ft, fly 50 ft
  strength: 6
  dexterity: 14
  constitution: 12
  intelligence: 5
  wisdom: 12
  charisma: 6
  cr: 1/4
  skills: Perception +5
  senses: passive Perception 15
  traits:
    - {name: Swarm}
  actions:
    - name: Beaks
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d6+2 piercing or 1d4 piercing at half HP
    - {name: Cacophony, recharge: 6, dc: 10, save: wis, effects: [deafened]}

- name: Swarm of Venomous Snakes
  size: Medium
  type: beast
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
  senses: blindsight 10 ft, passive Perception 10
  traits:
    - {name: Swarm}
  actions:
    - name: Bites
      kind: melee
      to_hit: 6
      reach: 5
      damage: 1d8+4 piercing or 1d4+4 piercing at half HP plus 3d6 poison

- name: Tarrasque
  size: Gargantuan
  type: monstrosity (titan)
  alignment: unaligned
  ac: 25
  hp: 697 (34d20+340)
  speed: 60 ft, burrow 40 ft, climb 60 ft
  strength: 30
  dexterity: 11
  constitution: 30
  intelligence: 3
  wisdom: 11
  charisma: 11
  cr: 30
  saves: Dex +9, Int +5, Wis +9, Cha +9
  skills: Perception +9
  immune: fire, poison; charmed, deafened, frightened, paralyzed, poisoned
  senses: blindsight 120 ft, passive Perception 19
  legendary_uses: 3
  traits:
    - {name: Legendary Resistance, uses: 6/day}
    - {name: Magic Resistance}
    - {name: Reflective Carapace}
    - {name: Siege Monster}
  actions:
    - {name: Multiattack, combines: [Bite + 3 Claw or Tail]}
    - name: Bite
      kind: melee
      to_hit: 19
      reach: 15
      damage: 4d12+10 piercing
      effects: [grappled, restrained]
      escape_dc: 20
    - {name: Claw, kind: melee, to_hit: 19, reach: 15, damage: 4d8+10 slashing}
    - name: Tail
      kind: melee
      to_hit: 19
      reach: 30
      damage: 3d8+10 bludgeoning
      effects: [prone]
      up_to: Huge
    - name: Thunderous Bellow
      recharge: 5
      area: 150 ft cone
      dc: 27
      save: con
      save_damage: 12d12 thunder
      half: yes
      effects: [deafened, frightened]
  bonus_actions:
    - {name: Swallow, dc: 27, save: str, effects: [blinded, restrained]}
  legendary_actions:
    - {name: Onslaught}
    - {name: World-Shaking Movement, area: 60 ft radius}

- name: Tiger
  size: Large
  type: beast
  alignment: unaligned
  ac: 13
  hp: 30 (4d10+8)
  speed: 40 ft
  strength: 17
  dexterity: 16
  constitution: 14
  intelligence: 3
  wisdom: 12
  charisma: 8
  cr: 1
  skills: Perception +3, Stealth +7
  senses: darkvision 60 ft, passive Perception 13
  actions:
    - name: Rend
      kind: melee
      to_hit: 5
      reach: 5
      damage: 2d6+3 slashing
      effects: [prone]
      up_to: Large
  bonus_actions:
    - {name: Nimble Escape}

- name: Tough
  size: Small
  type: humanoid
  alignment: neutral
  ac: 12
  hp: 32 (5d8+10)
  speed: 30 ft
  strength: 15
  dexterity: 12
  constitution: 14
  intelligence: 10
  wisdom: 10
  charisma: 11
  cr: 1/2
  senses: passive Perception 10
  languages: Common
  traits:
    - {name: Pack Tactics}
  actions:
    - {name: Mace, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 bludgeoning}
    - {name: Heavy Crossbow, kind: ranged, to_hit: 3, range: 100/400, damage: 1d10+1 piercing}

- name: Tough Boss
  size: Small
  type: humanoid
  alignment: neutral
  ac: 16
  hp: 82 (11d8+33)
  speed: 30 ft
  strength: 17
  dexterity: 14
  constitution: 16
  intelligence: 11
  wisdom: 10
  charisma: 11
  cr: 4
  saves: Str +5, Con +5, Cha +2
  senses: passive Perception 10
  languages: Common plus one other language
  traits:
    - {name: Pack Tactics}
  actions:
    - {name: Multiattack, combines: [2 Warhammer or Heavy Crossbow]}
    - {name: Warhammer, kind: melee, to_hit: 5, reach: 5, damage: 2d8+3 bludgeoning}
    - {name: Heavy Crossbow, kind: ranged, to_hit: 4, range: 100/400, damage: 2d10+2 piercing}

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
  senses: passive Perception 13
  languages: Common, Druidic, Elvish, Sylvan
  traits:
    - {name: Siege Monster}
  actions:
    - {name: Multiattack, combines: [2 Slam]}
    - {name: Slam, kind: melee, to_hit: 10, reach: 5, damage: 3d6+6 bludgeoning}
    - {name: Hail of Bark, kind: ranged, to_hit: 10, range: 180, damage: 4d10+6 piercing}
    - {name: Animate Trees, uses: 1/day}

- name: Triceratops
  size: Huge
  type: beast (dinosaur)
  alignment: unaligned
  ac: 14
  hp: 114 (12d12+36)
  speed: 50 ft
  strength: 22
  dexterity: 9
  constitution: 17
  intelligence: 2
  wisdom: 11
  charisma: 5
  cr: 5
  senses: passive Perception 10
  actions:
    - {name: Multiattack, combines: [2 Gore]}
    - {name: Gore, kind: melee, to_hit: 9, reach: 5, damage: 2d12+6 piercing, effects: [prone]}

- name: Troll
  size: Large
  type: giant
  alignment: chaotic evil
  ac: 15
  hp: 94 (9d10+45)
  speed: 30 ft
  strength: 18
  dexterity: 13
  constitution: 20
  intelligence: 7
  wisdom: 9
  charisma: 7
  cr: 5
  skills: Perception +5
  senses: darkvision 60 ft, passive Perception 15
  languages: Giant
  traits:
    - {name: Loathsome Limbs, uses: 4/day}
    - {name: Regeneration}
  actions:
    - {name: Multiattack, combines: [3 Rend]}
    - {name: Rend, kind: melee, to_hit: 7, reach: 10, damage: 2d6+4 slashing}
  bonus_actions:
    - {name: Charge}

- name: Troll Limb
  size: Small
  type: giant
  alignment: chaotic evil
  ac: 13
  hp: 14 (4d6)
  speed: 20 ft
  strength: 18
  dexterity: 12
  constitution: 10
  intelligence: 1
  wisdom: 9
  charisma: 1
  cr: 1/2
  senses: darkvision 60 ft, passive Perception 9
  traits:
    - {name: Regeneration}
    - {name: Troll Spawn}
  actions:
    - {name: Rend, kind: melee, to_hit: 6, reach: 5, damage: 2d4+4 slashing}

- name: Tyrannosaurus Rex
  size: Huge
  type: beast (dinosaur)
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
  saves: Str +10, Wis +4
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
      up_to: Large
      escape_dc: 17
    - name: Tail
      kind: melee
      to_hit: 10
      reach: 15
      damage: 4d8+7 bludgeoning
      effects: [prone]
      up_to: Huge

- name: Unicorn
  size: Large
  type: celestial
  alignment: lawful good
  ac: 12
  hp: 97 (13d10+26)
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
  languages: Celestial, Elvish, Sylvan; telepathy 120 ft
  spell_dc: 14
  legendary_uses: 3
  spells:
    - Detect Evil and Good (at will)
    - Druidcraft (at will)
    - Calm Emotions (1/day)
    - Dispel Evil and Good (1/day)
    - Entangle (1/day)
    - Pass Without Trace (1/day)
    - Word of Recall (1/day)
  traits:
    - {name: Legendary Resistance, uses: 3/day}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [Hooves + Radiant Horn]}
    - {name: Hooves, kind: melee, to_hit: 7, reach: 5, damage: 2d6+4 bludgeoning}
    - {name: Radiant Horn, kind: melee, to_hit: 7, reach: 5, damage: 1d10+4 radiant}
    - {name: Spellcasting}
  bonus_actions:
    - {name: Unicorn's Blessing, uses: 3/day}
  legendary_actions:
    - {name: Charging Horn}
    - {name: Shimmering Shield}

- name: Vampire
  size: Small
  type: undead
  alignment: lawful evil
  ac: 16
  hp: 195 (23d8+92)
  speed: 40 ft, climb 40 ft
  strength: 18
  dexterity: 18
  constitution: 18
  intelligence: 17
  wisdom: 15
  charisma: 18
  cr: 13
  saves: Dex +9, Con +9, Wis +7, Cha +9
  skills: Perception +7, Stealth +9
  resistant: necrotic
  senses: darkvision 120 ft, passive Perception 17
  languages: Common plus two other languages
  legendary_uses: 3
  legendary_text: 4 in its lair
  traits:
    - {name: Legendary Resistance, uses: 3/day}
    - {name: Misty Escape}
    - {name: Spider Climb}
    - {name: Vampire Weakness}
  actions:
    - {name: Multiattack (Vampire Form Only), combines: [2 Grave Strike + Bite]}
    - name: Grave Strike (Vampire Form Only)
      kind: melee
      to_hit: 9
      reach: 5
      damage: 1d8+4 bludgeoning plus 2d6 necrotic
      effects: [grappled]
      up_to: Large
      escape_dc: 14
    - name: Bite (Bat or Vampire Form Only)
      range: 5
      dc: 17
      save: con
      save_damage: 1d4+4 piercing plus 3d8 necrotic
  bonus_actions:
    - {name: Shape-Shift}
    - {name: Charm, recharge: 5, dc: 17}
  legendary_actions:
    - {name: Deathless Strike}
    - {name: Beguile, dc: 17}

- name: Vampire Familiar
  size: Small
  type: humanoid
  alignment: neutral evil
  ac: 15
  hp: 65 (10d8+20)
  speed: 30 ft, climb 30 ft
  strength: 17
  dexterity: 16
  constitution: 15
  intelligence: 10
  wisdom: 10
  charisma: 14
  cr: 3
  saves: Dex +5, Wis +2
  skills: Perception +4, Persuasion +4, Stealth +7
  resistant: necrotic
  senses: darkvision 60 ft, passive Perception 14
  languages: Common plus one other language
  traits:
    - {name: Vampiric Connection}
  actions:
    - {name: Multiattack, combines: [2 Umbral Dagger]}
    - name: Umbral Dagger
      kind: both
      to_hit: 5
      reach: 5
      range: 20/60
      damage: 1d4+3 piercing plus 3d4 necrotic
      effects: [poisoned, paralyzed]
  bonus_actions:
    - {name: Deathless Agility}

- name: Vampire Spawn
  size: Small
  type: undead
  alignment: neutral evil
  ac: 16
  hp: 90 (12d8+36)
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
  resistant: necrotic
  senses: darkvision 60 ft, passive Perception 13
  languages: Common plus one other language
  traits:
    - {name: Spider Climb}
    - {name: Vampire Weakness}
  actions:
    - {name: Multiattack, combines: [2 Claw + Bite]}
    - name: Claw
      kind: melee
      to_hit: 6
      reach: 5
      damage: 2d4+3 slashing
      effects: [grappled]
      up_to: Medium
      escape_dc: 13
    - {name: Bite, range: 5, dc: 14, save: con, save_damage: 1d4+3 piercing plus 3d6 necrotic}
  bonus_actions:
    - {name: Deathless Agility}

- name: Venomous Snake
  size: Small
  type: beast
  alignment: unaligned
  ac: 12
  hp: 5 (2d4)
  speed: 30 ft, swim 30 ft
  strength: 2
  dexterity: 15
  constitution: 11
  intelligence: 1
  wisdom: 10
  charisma: 3
  cr: 1/8
  senses: blindsight 10 ft, passive Perception 10
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 piercing plus 1d6 poison}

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
  senses: blindsight 30 ft, passive Perception 6
  actions:
    - {name: Multiattack, combines: [2 Rotting Touch]}
    - {name: Rotting Touch, kind: melee, to_hit: 2, reach: 10, damage: 1d8 necrotic}

- name: Vrock
  size: Large
  type: fiend (demon)
  alignment: chaotic evil
  ac: 15
  hp: 152 (16d10+64)
  speed: 40 ft, fly 60 ft
  strength: 17
  dexterity: 15
  constitution: 18
  intelligence: 8
  wisdom: 13
  charisma: 8
  cr: 6
  saves: Dex +5, Wis +4, Cha +2
  resistant: cold, fire, lightning
  immune: poison; poisoned
  senses: darkvision 120 ft, passive Perception 11
  languages: Abyssal; telepathy 120 ft
  traits:
    - {name: Demonic Restoration}
    - {name: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Shred]}
    - {name: Shred, kind: melee, to_hit: 6, reach: 5, damage: 2d6+3 piercing plus 3d6 poison}
    - {name: Spores, recharge: 6, area: 20 ft radius, dc: 15, save: con, effects: [poisoned]}
    - name: Stunning Screech
      uses: 1/day
      area: 20 ft radius
      dc: 15
      save: con
      save_damage: 3d6 thunder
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
  saves: Wis +3
  senses: passive Perception 11
  actions:
    - name: Hooves
      kind: melee
      to_hit: 6
      reach: 5
      damage: 2d4+4 bludgeoning
      effects: [prone]
      up_to: Large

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
  immune: poison; exhaustion, poisoned
  senses: darkvision 60 ft, passive Perception 9
  actions:
    - name: Hooves
      kind: melee
      to_hit: 6
      reach: 5
      damage: 1d6+4 bludgeoning
      effects: [prone]
      up_to: Large

- name: Warrior Infantry
  size: Small
  type: humanoid
  alignment: neutral
  ac: 13
  hp: 9 (2d8)
  speed: 30 ft
  strength: 13
  dexterity: 11
  constitution: 11
  intelligence: 8
  wisdom: 11
  charisma: 8
  cr: 1/8
  senses: passive Perception 10
  languages: Common
  traits:
    - {name: Pack Tactics}
  actions:
    - {name: Spear, kind: both, to_hit: 3, reach: 5, range: 20/60, damage: 1d6+1 piercing}

- name: Warrior Veteran
  size: Small
  type: humanoid
  alignment: neutral
  ac: 17
  hp: 65 (10d8+20)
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
  languages: Common plus one other language
  actions:
    - {name: Multiattack, combines: [2 Greatsword or Heavy Crossbow]}
    - {name: Greatsword, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing}
    - {name: Heavy Crossbow, kind: ranged, to_hit: 3, range: 100/400, damage: 2d10+1 piercing}
  reactions:
    - {name: Parry}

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
  resistant: acid, fire
  immune: poison; exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained,
    unconscious
  senses: darkvision 60 ft, passive Perception 10
  languages: Primordial (Aquan)
  traits:
    - {name: Freeze}
    - {name: Water Form}
  actions:
    - {name: Multiattack, combines: [2 Slam]}
    - name: Slam
      kind: melee
      to_hit: 7
      reach: 5
      damage: 2d8+4 bludgeoning
      effects: [prone]
      up_to: Medium
    - name: Whelm
      recharge: 4
      dc: 15
      save: str
      save_damage: 4d8+4 bludgeoning
      half: yes
      effects: [grappled, restrained]
      up_to: Large
      escape_dc: 14

- name: Weasel
  size: Small
  type: beast
  alignment: unaligned
  ac: 13
  hp: 1 (1d4-1)
  speed: 30 ft, climb 30 ft
  strength: 3
  dexterity: 16
  constitution: 8
  intelligence: 2
  wisdom: 12
  charisma: 3
  cr: 0
  skills: Acrobatics +5, Perception +3, Stealth +5
  senses: darkvision 60 ft, passive Perception 13
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1 piercing}

- name: Werebear
  size: Small
  type: monstrosity
  alignment: neutral good
  ac: 15
  hp: 135 (18d8+54)
  speed: 30 ft, climb 30 ft
  strength: 19
  dexterity: 10
  constitution: 17
  intelligence: 11
  wisdom: 12
  charisma: 12
  cr: 5
  skills: Perception +7
  senses: darkvision 60 ft, passive Perception 17
  languages: Common (can't speak in bear form)
  actions:
    - {name: Multiattack, combines: ["2 Handaxe or Rend, one may be Bite"]}
    - name: Bite (Bear or Hybrid Form Only)
      kind: melee
      to_hit: 7
      reach: 5
      damage: 2d12+4 piercing
      dc: 14
      save: con
    - name: Handaxe (Humanoid or Hybrid Form Only)
      kind: both
      to_hit: 7
      reach: 5
      range: 20/60
      damage: 3d6+4 slashing
    - name: Rend (Bear or Hybrid Form Only)
      kind: melee
      to_hit: 7
      reach: 5
      damage: 2d8+4 slashing
  bonus_actions:
    - {name: Shape-Shift}

- name: Wereboar
  size: Small
  type: monstrosity
  alignment: neutral evil
  ac: 15
  hp: 97 (15d8+30)
  speed: 30 ft
  strength: 17
  dexterity: 10
  constitution: 15
  intelligence: 10
  wisdom: 11
  charisma: 8
  cr: 4
  skills: Perception +2
  senses: passive Perception 12
  languages: Common (can't speak in boar form)
  actions:
    - {name: Multiattack, combines: ["2 Javelin or Tusk, one may be Gore"]}
    - name: Gore (Boar or Hybrid Form Only)
      kind: melee
      to_hit: 5
      reach: 5
      damage: 2d8+3 piercing
      dc: 12
      save: con
    - name: Javelin (Humanoid or Hybrid Form Only)
      kind: both
      to_hit: 5
      reach: 5
      range: 30/120
      damage: 3d6+3 piercing
    - name: Tusk (Boar or Hybrid Form Only)
      kind: melee
      to_hit: 5
      reach: 5
      damage: 2d6+3 piercing
      effects: [prone]
      up_to: Medium
  bonus_actions:
    - {name: Shape-Shift}

- name: Wererat
  size: Small
  type: monstrosity
  alignment: lawful evil
  ac: 13
  hp: 60 (11d8+11)
  speed: 30 ft, climb 30 ft
  strength: 10
  dexterity: 16
  constitution: 12
  intelligence: 11
  wisdom: 10
  charisma: 8
  cr: 2
  skills: Perception +4, Stealth +5
  senses: darkvision 60 ft, passive Perception 14
  languages: Common (can't speak in rat form)
  actions:
    - {name: Multiattack, combines: ["2 Scratch or Hand Crossbow, one may be Bite"]}
    - name: Bite  (Rat or Hybrid Form Only)
      kind: melee
      to_hit: 5
      reach: 5
      damage: 2d4+3 piercing
      dc: 11
      save: con
    - {name: Scratch, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 slashing}
    - name: Hand Crossbow (Humanoid or Hybrid Form Only)
      kind: ranged
      to_hit: 5
      range: 30/120
      damage: 1d6+3 piercing
  bonus_actions:
    - {name: Shape-Shift}

- name: Weretiger
  size: Small
  type: monstrosity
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
  senses: darkvision 60 ft, passive Perception 15
  languages: Common (can't speak in tiger form)
  actions:
    - {name: Multiattack, combines: ["2 Scratch or Longbow, one may be Bite"]}
    - name: Bite (Tiger or Hybrid Form Only)
      kind: melee
      to_hit: 5
      reach: 5
      damage: 2d8+3 piercing
      dc: 13
      save: con
    - {name: Scratch, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing}
    - name: Longbow (Humanoid or Hybrid Form Only)
      kind: ranged
      to_hit: 4
      range: 150/600
      damage: 2d8+2 piercing
  bonus_actions:
    - {name: Prowl (Tiger or Hybrid Form Only)}
    - {name: Shape-Shift}

- name: Werewolf
  size: Small
  type: monstrosity
  alignment: chaotic evil
  ac: 15
  hp: 71 (11d8+22)
  speed: 30 ft
  strength: 16
  dexterity: 14
  constitution: 14
  intelligence: 10
  wisdom: 11
  charisma: 10
  cr: 3
  skills: Perception +4, Stealth +4
  senses: darkvision 60 ft, passive Perception 14
  languages: Common (can't speak in wolf form)
  traits:
    - {name: Pack Tactics}
  actions:
    - {name: Multiattack, combines: ["2 Scratch or Longbow, one may be Bite"]}
    - name: Bite (Wolf or Hybrid Form Only)
      kind: melee
      to_hit: 5
      reach: 5
      damage: 2d8+3 piercing
      dc: 12
      save: con
    - {name: Scratch, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing}
    - name: Longbow (Humanoid or Hybrid Form Only)
      kind: ranged
      to_hit: 4
      range: 150/600
      damage: 2d8+2 piercing
  bonus_actions:
    - {name: Shape-Shift}

- name: White Dragon Wyrmling
  size: Medium
  type: dragon (chromatic)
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
  saves: Dex +2, Wis +2
  skills: Perception +4, Stealth +2
  immune: cold
  senses: blindsight 10 ft, darkvision 60 ft, passive Perception 14
  languages: Draconic
  traits:
    - {name: Ice Walk}
  actions:
    - {name: Multiattack, combines: [2 Rend]}
    - {name: Rend, kind: melee, to_hit: 4, reach: 5, damage: 1d8+2 slashing plus 1d4 cold}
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
  hp: 82 (11d8+33)
  speed: 30 ft
  strength: 15
  dexterity: 14
  constitution: 16
  intelligence: 10
  wisdom: 13
  charisma: 15
  cr: 3
  skills: Perception +3, Stealth +4
  resistant: necrotic
  immune: poison; exhaustion, poisoned
  senses: darkvision 60 ft, passive Perception 13
  languages: Common plus one other language
  traits:
    - {name: Sunlight Sensitivity}
  actions:
    - {name: Multiattack, combines: ["2 Necrotic Sword or Necrotic Bow, one may be Life Drain"]}
    - name: Necrotic Sword
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d8+2 slashing plus 1d8 necrotic
    - name: Necrotic Bow
      kind: ranged
      to_hit: 4
      range: 150/600
      damage: 1d8+2 piercing plus 1d8 necrotic
    - {name: Life Drain, range: 5, dc: 13, save: con, save_damage: 1d8+2 necrotic}

- name: Will-o'-Wisp
  size: Small
  type: undead
  alignment: chaotic evil
  ac: 19
  hp: 27 (11d4)
  speed: 5 ft, fly 50 ft (hover)
  strength: 1
  dexterity: 28
  constitution: 10
  intelligence: 13
  wisdom: 14
  charisma: 11
  cr: 2
  resistant: acid, cold, fire, necrotic
  immune: lightning, poison; exhaustion, grappled, paralyzed, petrified, poisoned, prone,
    restrained, unconscious
  senses: darkvision 120 ft, passive Perception 12
  languages: Common plus one other language
  traits:
    - {name: Ephemeral}
    - {name: Illumination}
    - {name: Incorporeal Movement}
  actions:
    - {name: Shock, kind: melee, to_hit: 4, reach: 5, damage: 2d8+2 lightning}
  bonus_actions:
    - {name: Consume Life, range: 5, dc: 10, save: con}
    - {name: Vanish}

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
  skills: Perception +5, Stealth +5
  immune: cold
  senses: passive Perception 15
  languages: Common, Giant
  traits:
    - {name: Pack Tactics}
  actions:
    - name: Bite
      kind: melee
      to_hit: 6
      reach: 5
      damage: 2d6+4 piercing
      effects: [prone]
      up_to: Large
    - name: Cold Breath
      recharge: 5
      area: 15 ft cone
      dc: 12
      save: con
      save_damage: 4d8 cold
      half: yes

- name: Wolf
  size: Medium
  type: beast
  alignment: unaligned
  ac: 12
  hp: 11 (2d8+2)
  speed: 40 ft
  strength: 14
  dexterity: 15
  constitution: 12
  intelligence: 3
  wisdom: 12
  charisma: 6
  cr: 1/4
  skills: Perception +5, Stealth +4
  senses: darkvision 60 ft, passive Perception 15
  traits:
    - {name: Pack Tactics}
  actions:
    - name: Bite
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d6+2 piercing
      effects: [prone]
      up_to: Medium

- name: Worg
  size: Large
  type: fey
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
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 piercing}

- name: Wraith
  size: Small
  type: undead
  alignment: neutral evil
  ac: 13
  hp: 67 (9d8+27)
  speed: 5 ft, fly 60 ft (hover)
  strength: 6
  dexterity: 16
  constitution: 16
  intelligence: 12
  wisdom: 14
  charisma: 15
  cr: 5
  resistant: acid, cold, fire
  immune: necrotic, poison; charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone,
    restrained, unconscious
  senses: darkvision 60 ft, passive Perception 12
  languages: Common plus two other languages
  traits:
    - {name: Incorporeal Movement}
    - {name: Sunlight Sensitivity}
  actions:
    - {name: Life Drain, kind: melee, to_hit: 6, reach: 5, damage: 4d8+3 necrotic}
    - {name: Create Specter}

- name: Wyvern
  size: Large
  type: dragon
  alignment: unaligned
  ac: 14
  hp: 127 (15d10+45)
  speed: 30 ft, fly 80 ft
  strength: 19
  dexterity: 10
  constitution: 16
  intelligence: 5
  wisdom: 12
  charisma: 6
  cr: 6
  skills: Perception +4
  senses: darkvision 120 ft, passive Perception 14
  actions:
    - {name: Multiattack, combines: [Bite + Sting]}
    - {name: Bite, kind: melee, to_hit: 7, reach: 5, damage: 2d8+4 piercing}
    - name: Sting
      kind: melee
      to_hit: 7
      reach: 10
      damage: 2d6+4 piercing plus 7d6 poison
      effects: [poisoned]

- name: Xorn
  size: Medium
  type: elemental
  alignment: neutral
  ac: 19
  hp: 84 (8d8+48)
  speed: 20 ft, burrow 20 ft
  strength: 17
  dexterity: 10
  constitution: 22
  intelligence: 11
  wisdom: 10
  charisma: 11
  cr: 5
  skills: Perception +6, Stealth +6
  immune: poison; paralyzed, petrified, poisoned
  senses: darkvision 60 ft, tremorsense 60 ft, passive Perception 16
  languages: Primordial (Terran)
  traits:
    - {name: Earth Glide}
    - {name: Treasure Sense}
  actions:
    - {name: Multiattack, combines: [Bite + 3 Claw]}
    - {name: Bite, kind: melee, to_hit: 6, reach: 5, damage: 4d6+3 piercing}
    - {name: Claw, kind: melee, to_hit: 6, reach: 5, damage: 1d10+3 slashing}
  bonus_actions:
    - {name: Charge}

- name: Young Black Dragon
  size: Large
  type: dragon (chromatic)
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
  saves: Dex +5, Wis +3
  skills: Perception +6, Stealth +5
  immune: acid
  senses: blindsight 30 ft, darkvision 120 ft, passive Perception 16
  languages: Common, Draconic
  traits:
    - {name: Amphibious}
  actions:
    - {name: Multiattack, combines: [3 Rend]}
    - {name: Rend, kind: melee, to_hit: 7, reach: 10, damage: 2d4+4 slashing plus 1d6 acid}
    - name: Acid Breath
      recharge: 5
      area: 30 ft line
      width: 5
      dc: 14
      save: dex
      save_damage: 14d6 acid
      half: yes

- name: Young Blue Dragon
  size: Large
  type: dragon (chromatic)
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
  saves: Dex +4, Wis +5
  skills: Perception +9, Stealth +4
  immune: lightning
  senses: blindsight 30 ft, darkvision 120 ft, passive Perception 19
  languages: Common, Draconic
  actions:
    - {name: Multiattack, combines: [3 Rend]}
    - {name: Rend, kind: melee, to_hit: 9, reach: 10, damage: 2d6+5 slashing plus 1d10 lightning}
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
  type: dragon (metallic)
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
  saves: Dex +3, Wis +3
  skills: Perception +6, Persuasion +5, Stealth +3
  immune: fire
  senses: blindsight 30 ft, darkvision 120 ft, passive Perception 16
  languages: Common, Draconic
  actions:
    - {name: Multiattack, combines: [3 Rend]}
    - {name: Rend, kind: melee, to_hit: 7, reach: 10, damage: 2d10+4 slashing}
    - name: Fire Breath
      recharge: 5
      area: 40 ft line
      width: 5
      dc: 14
      save: dex
      save_damage: 11d6 fire
      half: yes
    - name: Sleep Breath
      area: 30 ft cone
      dc: 14
      save: con
      effects: [incapacitated, unconscious]

- name: Young Bronze Dragon
  size: Large
  type: dragon (metallic)
  alignment: lawful good
  ac: 17
  hp: 142 (15d10+60)
  speed: 40 ft, fly 80 ft, swim 40 ft
  strength: 21
  dexterity: 10
  constitution: 19
  intelligence: 14
  wisdom: 13
  charisma: 17
  cr: 8
  saves: Dex +3, Wis +4
  skills: Insight +4, Perception +7, Stealth +3
  immune: lightning
  senses: blindsight 30 ft, darkvision 120 ft, passive Perception 17
  languages: Common, Draconic
  traits:
    - {name: Amphibious}
  actions:
    - {name: Multiattack, combines: ["3 Rend, one may be Repulsion Breath"]}
    - {name: Rend, kind: melee, to_hit: 8, reach: 10, damage: 2d10+5 slashing}
    - name: Lightning Breath
      recharge: 5
      area: 60 ft line
      width: 5
      dc: 15
      save: dex
      save_damage: 9d10 lightning
      half: yes
    - {name: Repulsion Breath, area: 30 ft cone, dc: 15, save: str, effects: [prone]}

- name: Young Copper Dragon
  size: Large
  type: dragon (metallic)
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
  saves: Dex +4, Wis +4
  skills: Deception +5, Perception +7, Stealth +4
  immune: acid
  senses: blindsight 30 ft, darkvision 120 ft, passive Perception 17
  languages: Common, Draconic
  actions:
    - {name: Multiattack, combines: ["3 Rend, one may be Slowing Breath"]}
    - {name: Rend, kind: melee, to_hit: 7, reach: 10, damage: 2d10+4 slashing}
    - name: Acid Breath
      recharge: 5
      area: 40 ft line
      width: 5
      dc: 14
      save: dex
      save_damage: 9d8 acid
      half: yes
    - {name: Slowing Breath, area: 30 ft cone, dc: 14, save: con}

- name: Young Gold Dragon
  size: Large
  type: dragon (metallic)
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
  saves: Dex +6, Wis +5
  skills: Insight +5, Perception +9, Persuasion +9, Stealth +6
  immune: fire
  senses: blindsight 30 ft, darkvision 120 ft, passive Perception 19
  languages: Common, Draconic
  traits:
    - {name: Amphibious}
  actions:
    - {name: Multiattack, combines: ["3 Rend, one may be Weakening Breath"]}
    - {name: Rend, kind: melee, to_hit: 10, reach: 10, damage: 2d10+6 slashing}
    - name: Fire Breath
      recharge: 5
      area: 30 ft cone
      dc: 17
      save: dex
      save_damage: 10d10 fire
      half: yes
    - {name: Weakening Breath, area: 30 ft cone, dc: 17, save: str}

- name: Young Green Dragon
  size: Large
  type: dragon (chromatic)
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
  saves: Dex +4, Wis +4
  skills: Deception +5, Perception +7, Stealth +4
  immune: poison; poisoned
  senses: blindsight 30 ft, darkvision 120 ft, passive Perception 17
  languages: Common, Draconic
  traits:
    - {name: Amphibious}
  actions:
    - {name: Multiattack, combines: [3 Rend]}
    - {name: Rend, kind: melee, to_hit: 7, reach: 10, damage: 2d6+4 slashing plus 2d6 poison}
    - name: Poison Breath
      recharge: 5
      area: 30 ft cone
      dc: 14
      save: con
      save_damage: 12d6 poison
      half: yes

- name: Young Red Dragon
  size: Large
  type: dragon (chromatic)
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
  saves: Dex +4, Wis +4
  skills: Perception +8, Stealth +4
  immune: fire
  senses: blindsight 30 ft, darkvision 120 ft, passive Perception 18
  languages: Common, Draconic
  actions:
    - {name: Multiattack, combines: [3 Rend]}
    - {name: Rend, kind: melee, to_hit: 10, reach: 10, damage: 2d6+6 slashing plus 1d6 fire}
    - name: Fire Breath
      recharge: 5
      area: 30 ft cone
      dc: 17
      save: dex
      save_damage: 16d6 fire
      half: yes

- name: Young Silver Dragon
  size: Large
  type: dragon (metallic)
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
  saves: Dex +4, Wis +4
  skills: History +6, Perception +8, Stealth +4
  immune: cold
  senses: blindsight 30 ft, darkvision 120 ft, passive Perception 18
  languages: Common, Draconic
  actions:
    - {name: Multiattack, combines: ["3 Rend, one may be Paralyzing Breath"]}
    - {name: Rend, kind: melee, to_hit: 10, reach: 10, damage: 2d8+6 slashing}
    - name: Cold Breath
      recharge: 5
      area: 30 ft cone
      dc: 17
      save: con
      save_damage: 11d8 cold
      half: yes
    - name: Paralyzing Breath
      area: 30 ft cone
      dc: 17
      save: con
      effects: [incapacitated, paralyzed]

- name: Young White Dragon
  size: Large
  type: dragon (chromatic)
  alignment: chaotic evil
  ac: 17
  hp: 123 (13d10+52)
  speed: 40 ft, burrow 20 ft, fly 80 ft, swim 40 ft
  strength: 18
  dexterity: 10
  constitution: 18
  intelligence: 6
  wisdom: 11
  charisma: 12
  cr: 6
  saves: Dex +3, Wis +3
  skills: Perception +6, Stealth +3
  immune: cold
  senses: blindsight 30 ft, darkvision 120 ft, passive Perception 16
  languages: Common, Draconic
  traits:
    - {name: Ice Walk}
  actions:
    - {name: Multiattack, combines: [3 Rend]}
    - {name: Rend, kind: melee, to_hit: 7, reach: 10, damage: 2d4+4 slashing plus 1d4 cold}
    - name: Cold Breath
      recharge: 5
      area: 30 ft cone
      dc: 15
      save: con
      save_damage: 9d8 cold
      half: yes

- name: Zombie
  size: Medium
  type: undead
  alignment: neutral evil
  ac: 8
  hp: 15 (2d8+6)
  speed: 20 ft
  strength: 13
  dexterity: 6
  constitution: 16
  intelligence: 3
  wisdom: 6
  charisma: 5
  cr: 1/4
  saves: Wis +0
  immune: poison; exhaustion, poisoned
  senses: darkvision 60 ft, passive Perception 8
  languages: Understands Common plus one other language but can't speak
  traits:
    - {name: Undead Fortitude}
  actions:
    - {name: Slam, kind: melee, to_hit: 3, reach: 5, damage: 1d8+1 bludgeoning}
