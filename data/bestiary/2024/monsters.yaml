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
    - {shared: Amphibious}
    - name: Eldritch Restoration
      also: If destroyed, it revives in a new body at full HP in 5d10 days, in the Far Realm or
        where the GM picks.
      minor: yes
    - {shared: Legendary Resistance 2024}
    - name: Mucus Cloud
      trigger: Underwater, as its turn ends
      area: 5 ft radius
      dc: 14
      save: con
      also: "Failure: cursed. They are slimy, breathe air and water, and regain HP only underwater.
        Out of water they take 1d12 acid after each 10 min in which their skin is not moistened."
      brief: "underwater, as its turn ends: cursed, heal only underwater"
    - {shared: Probing Telepathy}
  actions:
    - name: Multiattack
      combines: [2 Tentacle]
      also: Also either Consume Memories or Dominate Mind, if available.
    - name: Tentacle
      kind: melee
      to_hit: 9
      reach: 15
      damage: 2d6+5 bludgeoning
      effects: [grappled]
      up_to: Large
      escape_dc: 14
      also: Has 4 tentacles; each can grapple one target.
    - name: Consume Memories
      range: 30
      targets: one creature it has charmed or grapples
      dc: 16
      save: int
      save_damage: 3d6 psychic
      half: yes
      also: Gains the memories of a humanoid that this drops to 0 HP.
      brief: only one it has charmed or grapples
    - name: Dominate Mind
      uses: 2/day
      range: 30
      targets: one creature it sees
      dc: 16
      save: wis
      effects: [charmed]
      also: They are its ally, controlled by it within 60 ft, and the two share telepathy at any
        distance. They save again on taking damage, and after each 24 hours spent 1 mile or more
        from it. Ends if it dies or they are on different planes.
      brief: controlled within 60 ft; saves again on taking damage
  legendary_actions:
    - {name: Lash, also: One Tentacle attack.}
    - name: Psychic Drain
      trigger: If it has a creature charmed or grappled
      also: Uses Consume Memories and regains 1d10 HP.
      brief: Consume Memories, +1d10 HP, if one is charmed or grappled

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
    - {shared: Amphibious}
    - {shared: Legendary Resistance 2024}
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
    - {shared: Spellcasting}
  legendary_actions:
    - {shared: Cloud of Insects, dc: 17, save_damage: 4d10 poison}
    - {name: Frightful Presence, uses: 1/round, casts: [Fear]}
    - {shared: Pounce}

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
    - {shared: Legendary Resistance 2024}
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
    - {shared: Spellcasting}
  legendary_actions:
    - {shared: Cloaked Flight}
    - {name: Sonic Boom, uses: 1/round, casts: [Shatter]}
    - {shared: Tail Swipe}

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
    - {shared: Legendary Resistance 2024}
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
    - {shared: Sleep Breath of Adult Brass Dragon, area: 60 ft cone, dc: 18}
    - {shared: Spellcasting}
  legendary_actions:
    - {name: Blazing Light, casts: [Scorching Ray]}
    - {shared: Pounce}
    - {shared: Scorching Sands, dc: 16, save_damage: 6d8 fire}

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
    - {shared: Amphibious}
    - {shared: Legendary Resistance 2024}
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
    - {shared: Repulsion Breath 2024, dc: 19}
    - {shared: Spellcasting}
  legendary_actions:
    - {name: Guiding Light, casts: [Guiding Bolt (level 2)]}
    - {shared: Pounce}
    - {shared: Thunderclap, range: 90, dc: 17, save_damage: 3d6 thunder}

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
    - {shared: Legendary Resistance 2024}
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
    - {shared: Slowing Breath 2024, area: 60 ft cone, dc: 18}
    - {shared: Spellcasting}
  legendary_actions:
    - name: Giggling Magic
      uses: 1/round
      range: 90
      targets: one creature it sees
      dc: 17
      save: cha
      save_damage: 7d6 psychic
      also: "Failure: also -1d6 on their checks and attacks until their next turn ends."
      brief: "-1d6 on checks and attacks until their next turn ends"
    - {name: Mind Jolt, uses: 1/round, casts: [Mind Spike (level 4)]}
    - {shared: Pounce}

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
    - {shared: Amphibious}
    - {shared: Legendary Resistance 2024}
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
    - {shared: Weakening Breath 2024, area: 60 ft cone, dc: 21}
    - {shared: Spellcasting}
  legendary_actions:
    - {shared: Banish, dc: 21, save_damage: 3d6 force}
    - {name: Guiding Light, casts: [Guiding Bolt (level 2)]}
    - {shared: Pounce}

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
    - {shared: Amphibious}
    - {shared: Legendary Resistance 2024}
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
    - {shared: Spellcasting}
  legendary_actions:
    - {name: Mind Invasion, casts: [Mind Spike (level 3)]}
    - {shared: Noxious Miasma, area: 20 ft radius, dc: 17, save_damage: 2d6 poison}
    - {shared: Pounce}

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
    - {shared: Legendary Resistance 2024}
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
    - {shared: Spellcasting}
  legendary_actions:
    - {name: Commanding Presence, uses: 1/round, casts: [Command (level 2)]}
    - {name: Fiery Rays, uses: 1/round, casts: [Scorching Ray]}
    - {shared: Pounce}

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
    - {shared: Legendary Resistance 2024}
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
    - {shared: Paralyzing Breath 2024, area: 60 ft cone, dc: 20}
    - {shared: Spellcasting}
  legendary_actions:
    - {name: Chill, uses: 1/round, casts: [Hold Monster]}
    - {shared: Cold Gale, dc: 19}
    - {shared: Pounce}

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
    - {shared: Ice Walk}
    - {shared: Legendary Resistance 2024}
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
    - {shared: Freezing Burst, dc: 14, save_damage: 2d6 cold}
    - {shared: Pounce}
    - {shared: Frightful Presence 2024, dc: 14}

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
  resistant: bludgeoning, lightning, piercing, slashing
  immune: poison, thunder; exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained,
    unconscious
  senses: darkvision 60 ft, passive Perception 10
  languages: Primordial (Auran)
  traits:
    - name: Air Form
      also: Can enter and stay in a creature's space. Passes 1-inch gaps at no extra movement.
      brief: shares spaces; passes 1-inch gaps
  actions:
    - {name: Multiattack, combines: [2 Thunderous Slam]}
    - {name: Thunderous Slam, kind: melee, to_hit: 8, reach: 10, damage: 2d8+5 thunder}
    - name: Whirlwind
      recharge: 4
      targets: one Medium or smaller creature in its space
      dc: 13
      save: str
      save_damage: 4d10+2 thunder
      half: yes
      effects: [prone]
      also: On a failure, also pushed up to 20 ft straight away.
      brief: one Medium or smaller in its space; pushed up to 20 ft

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
      also: If it just moved 30 ft or more straight at a Large or smaller target, they fall prone
        and it may make 1 Bite attack on them.
      brief: "after a 30 ft charge: Large or smaller prone, and 1 Bite"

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
    - {shared: Amphibious}
    - {shared: Legendary Resistance of Ancient Black Dragon}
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
    - {shared: Spellcasting}
  legendary_actions:
    - {shared: Cloud of Insects, dc: 21, save_damage: 6d10 poison}
    - {name: Frightful Presence, uses: 1/round, casts: [Fear]}
    - {shared: Pounce}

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
    - {shared: Legendary Resistance of Ancient Black Dragon}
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
    - {shared: Spellcasting}
  legendary_actions:
    - {shared: Cloaked Flight}
    - {name: Sonic Boom, uses: 1/round, casts: [Shatter (level 3)]}
    - {shared: Tail Swipe}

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
    - {shared: Legendary Resistance of Ancient Black Dragon}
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
    - {shared: Sleep Breath of Adult Brass Dragon, area: 90 ft cone, dc: 21}
    - {shared: Spellcasting}
  legendary_actions:
    - {name: Blazing Light, casts: [Scorching Ray (level 3)]}
    - {shared: Pounce}
    - {shared: Scorching Sands, dc: 20, save_damage: 8d8 fire}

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
    - {shared: Amphibious}
    - {shared: Legendary Resistance of Ancient Black Dragon}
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
    - {shared: Repulsion Breath 2024, dc: 23}
    - {shared: Spellcasting}
  legendary_actions:
    - {name: Guiding Light, casts: [Guiding Bolt (level 2)]}
    - {shared: Pounce}
    - {shared: Thunderclap, range: 120, dc: 22, save_damage: 3d8 thunder}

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
    - {shared: Legendary Resistance of Ancient Black Dragon}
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
    - {shared: Slowing Breath 2024, area: 90 ft cone, dc: 22}
    - {shared: Spellcasting}
  legendary_actions:
    - name: Giggling Magic
      uses: 1/round
      range: 120
      targets: one creature it sees
      dc: 21
      save: cha
      save_damage: 9d6 psychic
      also: "Failure: also -1d8 on their checks and attacks until their next turn ends."
      brief: "-1d8 on checks and attacks until their next turn ends"
    - {name: Mind Jolt, uses: 1/round, casts: [Mind Spike (level 5)]}
    - {shared: Pounce}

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
    - {shared: Amphibious}
    - {shared: Legendary Resistance of Ancient Black Dragon}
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
    - name: Weakening Breath
      area: 90 ft cone
      targets: creatures not already affected
      dc: 24
      save: str
      also: "On a failure, for 1 min: disadvantage on Str attacks, checks and saves, and -1d10 to
        damage rolls. They save again at the end of each of their turns."
      brief: disadvantage on Str rolls, -1d10 damage
    - {shared: Spellcasting}
  legendary_actions:
    - {shared: Banish, dc: 24, save_damage: 7d6 force}
    - {name: Guiding Light, casts: [Guiding Bolt (level 4)]}
    - {shared: Pounce}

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
    - {shared: Amphibious}
    - {shared: Legendary Resistance of Ancient Black Dragon}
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
    - {shared: Spellcasting}
  legendary_actions:
    - {name: Mind Invasion, casts: [Mind Spike (level 5)]}
    - {shared: Noxious Miasma, area: 30 ft radius, dc: 21, save_damage: 5d6 poison}
    - {shared: Pounce}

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
    - {shared: Legendary Resistance of Ancient Black Dragon}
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
    - {shared: Spellcasting}
  legendary_actions:
    - {name: Commanding Presence, uses: 1/round, casts: [Command (level 2)]}
    - {name: Fiery Rays, uses: 1/round, casts: [Scorching Ray (level 3)]}
    - {shared: Pounce}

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
    - {shared: Legendary Resistance of Ancient Black Dragon}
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
    - {shared: Paralyzing Breath 2024, area: 90 ft cone, dc: 24}
    - {shared: Spellcasting}
  legendary_actions:
    - {name: Chill, uses: 1/round, casts: [Hold Monster]}
    - {shared: Cold Gale, dc: 23}
    - {shared: Pounce}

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
    - {shared: Ice Walk}
    - {shared: Legendary Resistance of Ancient Black Dragon}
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
    - {shared: Freezing Burst, dc: 20, save_damage: 4d6 cold}
    - {shared: Pounce}
    - {shared: Frightful Presence 2024, dc: 18}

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
      also: "In place of damage, a Medium or smaller target may be grappled (escape DC 13): blinded,
        restrained, suffocating, and 2d6+3 bludgeoning as each of their turns starts. Meanwhile it
        cannot use Smother, and it and the target each take half (round down) of damage dealt to
        it."
      brief: "or grapples (escape DC 13): blind, restrained, 2d6+3 a turn"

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
    - {shared: Tunneler}
  actions:
    - name: Bite
      kind: melee
      to_hit: 5
      reach: 5
      damage: 2d6+3 slashing plus 1d6 acid
      effects: [grappled]
      up_to: Large
      escape_dc: 13
      also: Advantage if it grapples the target.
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
    - {shared: Amphibious}
  actions:
    - {name: Multiattack, combines: [2 Bite]}
    - {name: Bite, kind: melee, to_hit: 6, reach: 5, damage: 3d6+4 piercing}

- name: Archmage
  size: Medium or Small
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
  immune: psychic; charmed (with Mind Blank)
  senses: passive Perception 16
  languages: Common, five more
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
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [4 Arcane Burst]}
    - {name: Arcane Burst, kind: both, to_hit: 9, reach: 5, range: 150, damage: 4d10+5 force}
    - {name: Spellcasting, also: Casts with Int., minor: yes}
  bonus_actions:
    - {name: Misty Step, uses: 3/day, casts: [Misty Step]}
  reactions:
    - {shared: Protective Magic, uses: 3/day}

- name: Assassin
  size: Medium or Small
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
    - name: Evasion
      also: On a Dex save for half damage, it takes none on a success and half on a failure. Not
        while incapacitated.
      brief: "Dex saves for half: none on a success, half on a failure"
  actions:
    - {name: Multiattack, combines: [3 Shortsword or Light Crossbow]}
    - name: Shortsword
      kind: melee
      to_hit: 7
      reach: 5
      damage: 1d6+4 piercing plus 5d6 poison
      effects: [poisoned]
      lasts: own start
    - name: Light Crossbow
      kind: ranged
      to_hit: 7
      range: 80/320
      damage: 1d8+4 piercing plus 6d6 poison
  bonus_actions:
    - {shared: Cunning Action}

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
  languages: Common, one more
  resistant: piercing
  vulnerable: fire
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
  languages: Common, one more
  resistant: bludgeoning, piercing
  vulnerable: fire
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
    - name: Fire Aura
      trigger: As its turn ends, unless it is incapacitated
      area: 5 ft radius
      targets: creatures it chooses
      damage: 1d10 fire
    - {shared: Illumination}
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
    - {shared: Pack Tactics}
  actions:
    - {name: Bite, kind: melee, to_hit: 1, reach: 5, damage: 1d4-1 piercing}

- name: Badger
  size: Tiny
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
      trigger: When it dies
      area: 30 ft radius
      dc: 20
      save: dex
      save_damage: 9d6 fire plus 9d6 force
      half: yes
      also: If outside the Abyss, it revives there at once in a new body, at full HP.
      brief: when it dies
    - {name: Fire Aura, trigger: As its turn ends, area: 5 ft radius, damage: 3d8 fire}
    - {shared: Legendary Resistance, uses: 3/day}
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [Flame Whip + Lightning Blade]}
    - name: Flame Whip
      kind: melee
      to_hit: 14
      reach: 30
      damage: 3d6+8 force plus 5d6 fire
      effects: [prone]
      up_to: Huge
      also: Pulls a Huge or smaller target up to 25 ft straight in.
    - name: Lightning Blade
      kind: melee
      to_hit: 14
      reach: 10
      damage: 3d8+8 force plus 4d10 lightning
      also: Until its next turn starts, they have no reactions.
  bonus_actions:
    - name: Teleport
      also: Teleports itself, or a willing demon within 10 ft, up to 60 ft to a free space it sees.
      brief: teleports itself or a willing demon within 10 ft up to 60 ft

- name: Bandit
  size: Medium or Small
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
  size: Medium or Small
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
    - {shared: Parry}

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
  senses: darkvision 120 ft (even in magical darkness), passive Perception 18
  languages: Infernal; telepathy 120 ft
  traits:
    - name: Barbed Hide
      trigger: As its turn starts
      targets: any grappling it or grappled by it
      damage: 1d10 piercing
    - {shared: Diabolical Restoration}
    - {shared: Magic Resistance}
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
      also: The grapple takes both claws.
    - {name: Tail, kind: melee, to_hit: 6, reach: 10, damage: 2d10+3 slashing}
    - {shared: Hurl Flame, to_hit: 5, damage: 5d6 fire}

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
      effects: [restrained]
      also: "If still restrained as their next turn ends, they save again: free on a success, else
        petrified instead. It saves too if it sees its reflection in the cone."
      brief: "second failure: petrified"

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
  senses: darkvision 120 ft (even in magical darkness), passive Perception 10
  languages: Infernal; telepathy 120 ft
  traits:
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [Beard + Infernal Glaive]}
    - {shared: Beard, damage: 1d8+3 piercing, lasts: own start}
    - name: Infernal Glaive
      kind: melee
      to_hit: 5
      reach: 10
      damage: 1d10+3 slashing
      dc: 12
      save: con
      also: "Only those with no infernal wound save. Failure: a wound costs them 1d10 HP as each of
        their turns starts. The wound closes after 1 min, on healing by a spell, or with an action
        and a DC 12 Wis (Medicine) check by them or anyone within 5 ft."
      brief: "failure: wound, 1d10 HP a turn"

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
    - shared: Constrict 2024
      range: 5
      dc: 18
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
    - name: Swallow
      targets: one Large or smaller creature it grapples
      dc: 18
      save: dex
      effects: [blinded, restrained]
      also: "On a failure, swallowed, ending the grapple: total cover from outside, 6d6 acid as each
        of its turns starts. Holds one. If it takes 30 damage or more from inside in one turn, it
        saves (DC 14 Con) as that turn ends or spits them out, prone within 10 ft. If it dies, they
        are not restrained and can leave, prone, for 15 ft of movement."
      brief: "swallows a grappled target: 6d6 acid a turn"

- name: Berserker
  size: Medium or Small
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
    - {name: Bloodied Frenzy, also: Advantage on attacks and saves while at half HP.}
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
    - {shared: Amphibious}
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
  immune: acid, cold, lightning, slashing; charmed, deafened, exhaustion, frightened, grappled,
    prone, restrained
  senses: blindsight 60 ft, passive Perception 8
  traits:
    - {shared: Amorphous 2024}
    - name: Corrosive Form
      trigger: When a creature hits it in melee
      damage: 1d8 acid
      also: After damaging it, nonmagical ammunition is destroyed, and a nonmagical weapon that
        touched it gets a cumulative -1 to attacks (destroyed at -5; Mending removes the penalty).
        Eats through 2 ft of nonmagical wood or metal in 1 min.
      brief: to melee hitters; nonmagical weapons get -1 to hit
    - {shared: Spider Climb}
  actions:
    - name: Dissolving Pseudopod
      kind: melee
      to_hit: 5
      reach: 10
      damage: 4d6+3 acid
      also: Their nonmagical armour gets -1 AC (destroyed at AC 10; Mending removes the penalty).
      brief: nonmagical armour gets -1 AC
  reactions:
    - name: Split
      trigger: When, Large or Medium with 10 HP or more, it falls to half HP or is dealt lightning
        or slashing
      also: Splits into 2 of its kind, one size smaller, each with half its current HP (round down),
        acting on its initiative.
      brief: splits in 2 on lightning, slashing or falling to half HP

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
  languages: Elvish, Sylvan (cannot speak)
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d4+3 piercing}
  bonus_actions:
    - name: Teleport (Recharge 4-6)
      recharge: 4
      also: Teleports up to 40 ft to a free space it sees.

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
    - {shared: Pack Tactics}
  actions:
    - name: Beak
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d4+2 piercing
      also: 1d8+2 piercing instead if the target is at half HP.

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
    - {name: Bloodied Fury, also: Advantage on attacks while at half HP.}
  actions:
    - name: Gore
      kind: melee
      to_hit: 3
      reach: 5
      damage: 1d6+1 piercing
      also: "If it just moved 20 ft or more straight at a Medium or smaller target: 1d6 more
        piercing and prone."
      brief: "20 ft charge: +1d6, prone if Medium or smaller"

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
  senses: darkvision 120 ft (even in magical darkness), passive Perception 12
  languages: Infernal; telepathy 120 ft
  traits:
    - {shared: Diabolical Restoration}
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Claw + Infernal Sting]}
    - {name: Claw, kind: melee, to_hit: 8, reach: 10, damage: 2d8+4 slashing}
    - name: Infernal Sting
      kind: melee
      to_hit: 8
      reach: 10
      damage: 2d10+4 piercing plus 4d8 poison
      effects: [poisoned]
      lasts: own start
      also: So poisoned, they cannot regain HP.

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
    - {shared: Sleep Breath 2024, area: 15 ft cone, dc: 11}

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
    - {shared: Amphibious}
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
    - name: Repulsion Breath
      area: 30 ft cone
      dc: 12
      save: str
      effects: [prone]
      also: On a failure, also pushed up to 30 ft straight away.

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
    - {shared: Abduct}
  actions:
    - {name: Multiattack, combines: [2 Javelin or Morningstar]}
    - {name: Javelin, kind: both, to_hit: 5, reach: 10, range: 30/120, damage: 3d6+3 piercing}
    - name: Morningstar
      kind: melee
      to_hit: 5
      reach: 10
      damage: 2d8+3 piercing
      also: Advantage if it has the target grappled.
  bonus_actions:
    - name: Quick Grapple
      range: 10
      targets: one Medium or smaller creature it sees
      dc: 13
      save: dex
      effects: [grappled]
      escape_dc: 13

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
    - {shared: Abduct}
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
      also: Advantage if it has the target grappled.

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
      targets: all in the space where it lands
      dc: 15
      save: dex
      save_damage: 3d12 bludgeoning
      half: yes
      effects: [prone]
      also: Jumps there for 5 ft of movement; the space must hold a Large or smaller creature. A
        success pushes them 5 ft straight away.
      brief: jumps onto Large or smaller; a success pushes 5 ft
  bonus_actions:
    - {shared: Leap}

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
  size: Tiny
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
    - {name: Jumper, also: "Jumps by Dex, not Str.", minor: yes}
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
      targets: each creature whose space it enters, once
      dc: 14
      save: str
      save_damage: 1d6+4 bludgeoning
      effects: [prone]
      also: It moves up to its speed, provoking no opportunity attacks, and can pass through Medium
        or smaller creatures.
      brief: moves its speed through Medium or smaller creatures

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
  resistant: bludgeoning, cold, piercing, slashing
  immune: fire, poison; poisoned
  senses: darkvision 120 ft (even in magical darkness), passive Perception 11
  languages: Infernal; telepathy 120 ft
  traits:
    - {shared: Diabolical Restoration}
    - {shared: Magic Resistance}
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
      also: Grapples with 1 of its 2 chains.
    - name: Conjure Infernal Chain
      range: 60
      targets: one creature it sees
      dc: 15
      save: dex
      save_damage: 2d4+4 fire
      effects: [restrained]
      lasts: own end
      also: A failure also pulls a Large or smaller target up to 30 ft straight towards it.
      brief: failure pulls Large or smaller up to 30 ft
  reactions:
    - name: Unnerving Gaze
      trigger: When a creature it sees starts their turn within 30 ft and sees it
      dc: 15
      save: wis
      effects: [frightened]
      also: Lasts until that turn ends. On a success, immune for 24 hours.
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
      combines: [Ram + Bite + Claw]
      also: Fire Breath, if ready, may replace Claw.
    - name: Bite
      kind: melee
      to_hit: 7
      reach: 5
      damage: 2d6+4 piercing or 4d6+4 piercing with advantage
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
  languages: Deep Speech (cannot speak)
  traits:
    - {shared: Amphibious}
    - {shared: Sense Magic}
  actions:
    - {name: Multiattack, combines: [2 Pincer + Paralyzing Tentacles]}
    - {shared: Pincer, to_hit: 6, damage: 1d10+4 bludgeoning, up_to: Large, escape_dc: 14}
    - name: Paralyzing Tentacles
      targets: one creature it has grappled
      dc: 13
      save: con
      effects: [poisoned, paralyzed]
      lasts: 1 min
      repeats: yes
      also: Paralyzed only while so poisoned.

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
  languages: Common, one more
  resistant: bludgeoning, piercing, slashing
  traits:
    - {shared: Acid Absorption}
    - name: Berserk
      trigger: When it starts a turn at half HP
      also: "Roll 1d6: on a 6 it is berserk until destroyed or above half HP. Each turn it then
        attacks the nearest creature it sees or, if it can get to none, an object."
      brief: "at half HP, 6 on a d6: attacks the nearest"
    - {shared: Immutable Form 2024}
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Slam], also: 3 Slam if it used Hasten this turn.}
    - name: Slam
      kind: melee
      to_hit: 9
      reach: 5
      damage: 1d10+5 bludgeoning plus 1d12 acid
      also: Their max HP drops by the acid taken.
  bonus_actions:
    - {name: Hasten, recharge: 5, also: Dash and Disengage.}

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
  immune: frightened
  spell_dc: 13
  traits:
    - {name: Light Sensitivity, also: "In bright light, disadvantage on attacks."}
  actions:
    - {name: Multiattack, combines: [Attach + 2 Tail]}
    - name: Attach
      kind: melee
      to_hit: 6
      reach: 5
      damage: 3d6+3 piercing
      effects: [blinded]
      up_to: Large
      also: "Attaches if the target is Large or smaller; the blindness lasts while it does.
        Meanwhile it can Attach to no other, and takes half damage (round down), the target taking
        as much. Lets go for 5 ft of movement. The target or anyone within 5 ft can remove it:
        action, DC 14 Str (Athletics) check."
      brief: attaches, shares damage; DC 14 Athletics removes it
    - {name: Tail, kind: melee, to_hit: 6, reach: 10, damage: 1d10+3 slashing}
  bonus_actions:
    - name: Moan
      area: 60 ft radius
      dc: 13
      save: wis
      effects: [frightened]
      lasts: own end
      also: "Success: immune for 24 hours."
    - name: Phantasms (Recharge after a Short or Long Rest)
      recharge: short rest
      casts: [Mirror Image]
      also: No components; uses Wis. Ends if its turn starts or ends in bright light.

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
      lasts: target end
    - {shared: Spellcasting}
  bonus_actions:
    - {name: Misty Step, casts: [Misty Step]}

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
  immune: petrified
  actions:
    - name: Petrifying Bite
      kind: melee
      to_hit: 3
      reach: 5
      damage: 1d4+1 piercing
      dc: 11
      save: con
      effects: [restrained]
      also: "If still restrained as their next turn ends, they save again: free on a success, else
        petrified instead for 24 hours."
      brief: "second failure: petrified for 24 hours"

- name: Commoner
  size: Medium or Small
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
    - name: Training
      also: Proficient in one skill the GM picks, with advantage on its checks.
      minor: yes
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
    - {shared: Constrict, dc: 12, save_damage: 3d4 bludgeoning, effects: [grappled], escape_dc: 12}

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
    - {shared: Slowing Breath 2024, area: 15 ft cone, dc: 11}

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
  resistant: bludgeoning, piercing, slashing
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
    - name: Shielded Mind
      also: Nothing can read its thoughts; telepathy reaches it only if it allows.
      minor: yes
  actions:
    - name: Bite
      kind: melee
      to_hit: 7
      reach: 5
      damage: 1d12+5 piercing
      effects: [poisoned]
      lasts: own end
    - shared: Constrict
      dc: 15
      save_damage: 1d6+5 bludgeoning
      effects: [grappled, restrained]
      escape_dc: 13
    - {shared: Spellcasting of Giant Owl}
  bonus_actions:
    - name: Divine Aid
      uses: 2/day
      casts: [Bless, Lesser Restoration, Sanctuary]
      also: No components.

- name: Crab
  size: Tiny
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
    - {shared: Amphibious}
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
    - {shared: Hold Breath}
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
  size: Medium or Small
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
  size: Medium or Small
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
    - {name: Spellcasting, also: Casts with Wis., minor: yes}
  bonus_actions:
    - {name: Spiritual Weapon, uses: 2/day, casts: [Spiritual Weapon]}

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
      also: "Attaches. If it had advantage, a Medium or smaller target is blinded and suffocating
        meanwhile. While attached it attacks only them, with advantage, has speed 0 (no bonuses) and
        moves with them. Lets go for 5 ft of movement on its turn. The target can remove it: action,
        DC 13 Str (Athletics) check."
      brief: attaches, may blind; DC 13 Athletics removes it
    - name: Darkness Aura
      uses: 1/day
      also: Magical darkness out to 15 ft that moves with it; concentration, up to 10 min. Defeats
        darkvision and all light.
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
  immune: blinded, charmed, deafened, frightened, stunned, unconscious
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
      also: "While so poisoned, long rests do not restore their max HP, and they save again every 24
        hours: a success ends it; each failure costs 1d10 max HP."
      brief: "daily save: ends it, or costs 1d10 max HP"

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
    - {shared: Agile}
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
  immune: charmed, exhaustion, frightened
  spell_dc: 17
  spells:
    - Detect Evil and Good (at will)
    - Shapechange (at will)
    - Commune (1/day)
    - Raise Dead (1/day)
  traits:
    - {shared: Exalted Restoration}
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Holy Mace]}
    - name: Holy Mace
      kind: melee
      to_hit: 8
      reach: 5
      damage: 1d6+4 bludgeoning plus 4d8 radiant
    - {shared: Spellcasting}
  bonus_actions:
    - {name: Divine Aid, uses: 2/day, casts: [Cure Wounds, Lesser Restoration, Remove Curse]}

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
    - {shared: Pack Tactics}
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
    - name: Elemental Restoration
      also: If it dies outside the Plane of Air, its body vanishes and it revives there in 1d4 days,
        at full HP.
      minor: yes
    - {shared: Magic Resistance}
    - {shared: Wishes}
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
      repeats: yes
      also: A cylinder 60 ft high at a point it sees, lasting while it concentrates. It may move
        this up to 20 ft as its turn starts. Others save on entering the whirlwind or as that enters
        their space, at most once a turn. They are restrained only while inside, move with it, and
        take 6d6 thunder as each of their turns starts.
      brief: "concentration; moves 20 ft; restrained: 6d6 thunder a turn"
    - {shared: Spellcasting}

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
  languages: Common, three more
  immune: charmed
  actions:
    - {name: Multiattack, combines: [2 Slam], also: "Also Unsettling Visage, if ready."}
    - name: Slam
      kind: melee
      to_hit: 6
      reach: 5
      damage: 2d6+4 bludgeoning
      also: Advantage in the first round of a fight.
    - name: Unsettling Visage
      recharge: 6
      area: 15 ft radius
      targets: creatures that see it
      dc: 12
      save: wis
      effects: [frightened]
      lasts: 1 min
      repeats: yes
    - name: Read Thoughts
      dc: 12
      casts: [Detect Thoughts]
      also: No components; uses Cha.
      minor: yes
  bonus_actions:
    - {shared: Shape-Shift}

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
    - {shared: Amphibious}
  actions:
    - {name: Multiattack, combines: ["3 Bite, one may be Tail"]}
    - name: Bite
      kind: melee
      to_hit: 13
      reach: 15
      damage: 3d10+7 piercing plus 2d6 fire
      also: Being underwater gives no resistance to this fire.
    - name: Tail
      kind: melee
      to_hit: 13
      reach: 15
      damage: 2d10+7 bludgeoning
      effects: [prone]
      up_to: Huge
    - {shared: Steam Breath, dc: 19, save_damage: 16d6 fire}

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
  languages: Abyssal; telepathy 60 ft (only with those who know Abyssal)
  actions:
    - {name: Rend, kind: melee, to_hit: 3, reach: 5, damage: 1d6+1 slashing}
    - name: Fetid Cloud
      uses: 1/day
      area: 10 ft radius
      dc: 11
      save: con
      effects: [poisoned]
      lasts: target end
      also: So poisoned, they get no reactions, and an action or a bonus action, not both.
      brief: action or bonus action, no reactions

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
    - {shared: Spider Climb}
    - {shared: Sunlight Sensitivity 2024}
    - {shared: Web Walker 2024}
  actions:
    - {name: Multiattack, combines: [3 Foreleg or Poison Burst]}
    - {name: Foreleg, kind: melee, to_hit: 7, reach: 10, damage: 2d8+4 piercing}
    - {name: Poison Burst, kind: ranged, to_hit: 6, range: 120, damage: 3d6+3 poison}
  bonus_actions:
    - name: Magic of the Spider Queen
      recharge: 5
      dc: 14
      casts: [Darkness, Faerie Fire, Web]
      also: One spell a use. No material components; uses Wis.

- name: Druid
  size: Medium or Small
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
    - {name: Spellcasting, also: Casts with Wis., minor: yes}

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
    - {shared: Magic Resistance}
    - {shared: Speak with Beasts and Plants}
  actions:
    - {name: Multiattack, combines: [Vine Lash or Thorn Burst + Spellcasting (Charm Monster)]}
    - {name: Vine Lash, kind: melee, to_hit: 6, reach: 10, damage: 1d8+4 slashing}
    - {name: Thorn Burst, kind: ranged, to_hit: 6, range: 60, damage: 1d6+4 piercing}
    - {shared: Spellcasting}
  bonus_actions:
    - name: Tree Stride
      also: Teleports from within 5 ft of a tree to a free space within 5 ft of another up to 60 ft
        from the first. Both must be Large or larger.
      brief: teleports between Large trees up to 60 ft apart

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
  vulnerable: fire
  traits:
    - name: Death Burst
      trigger: When it dies
      area: 5 ft radius
      dc: 10
      save: dex
      save_damage: 2d4 bludgeoning
      half: yes
  actions:
    - {name: Claw, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 slashing}
    - name: Blinding Breath
      recharge: 6
      area: 15 ft cone
      dc: 10
      save: dex
      effects: [blinded]
      lasts: own end
    - {name: Sleep, uses: 1/day, dc: 10, casts: [Sleep], also: No components; uses Cha.}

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
  vulnerable: thunder
  traits:
    - {shared: Earth Glide}
    - {shared: Siege Monster}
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
    - name: Elemental Restoration
      also: If it dies outside the Plane of Fire, its body turns to ash and it revives there in 1d4
        days, at full HP.
      minor: yes
    - {shared: Magic Resistance}
    - {shared: Wishes}
  actions:
    - {name: Multiattack, combines: [3 Heated Blade or Hurl Flame]}
    - {name: Heated Blade, kind: melee, to_hit: 10, reach: 5, damage: 2d6+6 slashing plus 2d12 fire}
    - {name: Hurl Flame, kind: ranged, to_hit: 8, range: 120, damage: 7d6 fire}
    - {shared: Spellcasting}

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
    - {shared: Gore 2024, to_hit: 8, reach: 5, damage: 2d8+6 piercing}
  bonus_actions:
    - {shared: Trample, dc: 16, save_damage: 2d10+6 bludgeoning}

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
      also: "If it just moved 20 ft or more straight at a Large or smaller target: 1d6 more
        bludgeoning and prone."
      brief: "20 ft charge: +1d6, prone if Large or smaller"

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
    - {shared: Diabolical Restoration}
    - {shared: Magic Resistance}
    - name: Magic Rope
      also: "Entangling Rope needs this rope: AC 20, 90 HP, immune to poison and psychic. The rope
        crumbles at 0 HP, after 1 hour 5 ft or more from it, or when it dies. It can fully restore
        even a destroyed rope as it finishes a short or long rest."
      brief: "rope: AC 20, 90 HP, immune to poison and psychic"
  actions:
    - {name: Multiattack, combines: [3 Withering Sword + Entangling Rope]}
    - name: Withering Sword
      kind: melee
      to_hit: 8
      reach: 5
      damage: 2d8+4 slashing plus 2d10 necrotic
    - name: Entangling Rope (Requires Magic Rope)
      range: 120
      targets: one creature it sees
      dc: 16
      save: str
      save_damage: 4d6 force
      effects: [restrained]
      also: Lasts until the rope is destroyed, it frees them (bonus action) or it uses this again.
      brief: until the rope is destroyed, released or used again
  reactions:
    - name: Parry
      trigger: When a melee attack hits while it holds a weapon
      also: +4 AC against that attack, which may now miss.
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
    - {shared: Web Walker 2024}
  actions:
    - {name: Multiattack, combines: [Bite + Claw]}
    - name: Bite
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d6+2 piercing plus 1d4 poison
      effects: [poisoned]
      lasts: own start
    - {name: Claw, kind: melee, to_hit: 4, reach: 5, damage: 2d4+2 slashing}
    - name: Web Strand
      recharge: 5
      range: 30
      targets: one Large or smaller creature it sees
      dc: 12
      save: dex
      effects: [restrained]
      also: "Ends when the web is destroyed: AC 10, 5 HP, vulnerable to fire, immune to bludgeoning,
        poison and psychic."
      brief: "until the web is destroyed: AC 10, 5 HP"
  bonus_actions:
    - name: Reel
      range: 30
      also: Pulls one creature restrained by its Web Strand up to 25 ft straight in.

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
  immune: blinded, charmed, deafened, frightened, stunned, unconscious
  actions:
    - {name: Multiattack, combines: [Battleaxe + Morningstar]}
    - name: Battleaxe
      kind: melee
      to_hit: 7
      reach: 5
      damage: 2d8+5 slashing
      effects: [prone]
      up_to: Large
    - name: Morningstar
      kind: melee
      to_hit: 7
      reach: 5
      damage: 2d8+5 piercing
      also: Their next attack before their next turn ends has disadvantage.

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
  resistant: bludgeoning, piercing, slashing
  traits:
    - name: Fire Aura
      trigger: As its turn ends
      area: 10 ft radius
      damage: 1d10 fire
      also: Creatures and flammable objects there start burning.
    - name: Fire Form
      also: Passes 1-inch gaps at no extra cost and can stop in a creature's space. On its first
        entry into their space each turn, they take 1d10 fire.
      brief: 1d10 fire on first entering a creature's space each turn
    - {shared: Illumination 2014}
    - name: Water Susceptibility
      also: Takes 1d6 cold per 5 ft it moves in water, or per gallon splashed on it.
  actions:
    - {name: Multiattack, combines: [2 Burn]}
    - name: Burn
      kind: melee
      to_hit: 6
      reach: 5
      damage: 2d6+3 fire
      also: A creature or flammable object starts burning.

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
      also: Pushes the target up to 15 ft straight away. Their next attack before their next turn
        ends has disadvantage.
      brief: pushed 15 ft; disadvantage on their next attack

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
  languages: Common, one more (cannot speak)
  traits:
    - name: Aversion to Fire
      trigger: When it takes fire
      also: Disadvantage on attacks and checks until its next turn ends.
      brief: "after fire: disadvantage on attacks and checks"
    - name: Berserk
      trigger: When it starts a turn at half HP
      also: "Roll 1d6: on a 6 it is berserk until destroyed or above half HP. Each turn it then
        attacks the nearest creature it sees or, if it can get to none, an object. Its creator, if
        heard and within 60 ft, can calm it: action, DC 15 Cha (Persuasion) check. That holds until
        its next turn starts, when it rolls again if still at half HP."
      brief: "at half HP, 6 on a d6: attacks the nearest"
    - {shared: Immutable Form 2024}
    - {shared: Lightning Absorption 2024}
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Slam]}
    - {name: Slam, kind: melee, to_hit: 7, reach: 5, damage: 2d8+4 bludgeoning plus 1d8 lightning}

- name: Flying Snake
  size: Tiny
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
    - {shared: Flyby}
  actions:
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1 piercing plus 2d4 poison}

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
      also: "-10 ft speed until their next turn ends."
  bonus_actions:
    - name: War Cry
      recharge: 5
      targets: itself or one creature that sees or hears it
      also: 2d10+5 temp HP. Advantage on attacks until its next turn starts.
      brief: "it or one ally: 2d10+5 temp HP, advantage on attacks"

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
    - {shared: Flyby}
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
    - name: Ooze Cube
      also: "Transparent, and fills its space: anyone entering faces Engulf, saving with
        disadvantage. Holds 1 Large creature or 4 Medium or Small, in total cover. From within 5 ft,
        an action and a DC 12 Str (Athletics) check pulls a creature or object out; the puller takes
        3d6 acid."
      brief: "enter: Engulf; pull one out: DC 12 Athletics, 3d6 acid"
    - name: Transparent
      also: Anyone who has not seen it move or act needs a DC 15 Wis (Perception) check to notice
        it, even in plain sight.
      brief: DC 15 Perception to notice it until seen to move or act
  actions:
    - {name: Pseudopod, kind: melee, to_hit: 4, reach: 5, damage: 3d6+2 acid}
    - name: Engulf
      targets: all whose space it enters, once each
      dc: 12
      save: dex
      save_damage: 3d6 acid
      half: yes
      effects: [restrained]
      also: "Moves up to its speed, provoking no opportunity attacks, and through Large or smaller
        creatures if it has room for them (Ooze Cube). Success: they move to a free space within 5
        ft of it, or fail if there is none. Failure: engulfed; they suffocate, cast no verbal
        spells, move with it and take 3d6 acid as each of its turns starts. Escape to the nearest
        free space: action, DC 12 Str (Athletics) check."
      brief: "moves and engulfs: 3d6 acid a turn; DC 12 Athletics frees"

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
    - {shared: Stench, area: 5 ft radius, dc: 10}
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
      lasts: target end
      also: Undead need not save.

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
  resistant: acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder
  immune: necrotic, poison; charmed, exhaustion, frightened, grappled, paralyzed, petrified,
    poisoned, prone, restrained
  senses: darkvision 60 ft, passive Perception 11
  languages: Common, one more
  spell_dc: 13
  traits:
    - name: Ethereal Sight
      also: Sees 60 ft into the Ethereal Plane from the Material.
      minor: yes
    - {shared: Incorporeal Movement}
  actions:
    - {name: Multiattack, combines: [2 Withering Touch]}
    - {name: Withering Touch, kind: melee, to_hit: 5, reach: 5, damage: 3d10+3 necrotic}
    - name: Horrific Visage
      area: 60 ft cone
      targets: non-undead that see it
      dc: 13
      save: wis
      save_damage: 2d6+3 psychic
      effects: [frightened]
      lasts: own start
      also: "Success: immune for 24 hours."
    - name: Possession
      recharge: 6
      range: 5
      targets: one humanoid it sees
      dc: 13
      save: cha
      effects: [incapacitated]
      also: It vanishes and controls their body; they stay aware. Only effects aimed specifically at
        undead can target it. It keeps its statistics but takes their speed and Str, Dex and Con
        modifiers. Ends if the body drops to 0 HP or it leaves as a bonus action; it reappears in a
        free space within 5 ft. After a success or the effect's end, immune for 24 hours.
      brief: controls a humanoid until the body is at 0 HP
    - name: Etherealness
      casts: [Etherealness]
      also: Uses Cha; no components. On the Material or Border Ethereal it is visible from the
        other, but nothing there affects it or is affected by it.
      brief: to or from the Ethereal Plane; stays visible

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
      lasts: target end
      also: Elves and undead need not save.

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
      also: It must see the point.
  bonus_actions:
    - {shared: Leap}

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
    - {name: Bloodied Fury, also: Advantage on melee attacks while at half HP.}
  actions:
    - name: Gore
      kind: melee
      to_hit: 5
      reach: 5
      damage: 2d6+3 piercing
      also: "If it just moved 20 ft or more straight at a Large or smaller target: 2d6 more piercing
        and prone."
      brief: "20 ft charge: +2d6, prone if Large or smaller"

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
    - name: Bite
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d4+2 piercing
      effects: [poisoned]
      lasts: own start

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
    - shared: Constrict 2024
      range: 10
      dc: 14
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
    - {shared: Amphibious}
  actions:
    - {shared: Claw, to_hit: 3, damage: 1d6+1 bludgeoning, up_to: Medium, escape_dc: 11}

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
    - {shared: Hold Breath}
  actions:
    - {name: Multiattack, combines: [Bite + Tail]}
    - {shared: Bite of Giant Crocodile, to_hit: 8, reach: 5, damage: 3d10+5 piercing, escape_dc: 15}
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
  languages: Celestial; Common, Primordial (Auran) (understood, not spoken)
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
  languages: Celestial; Common, Elvish, Sylvan (understood, not spoken)
  actions:
    - name: Ram
      kind: melee
      to_hit: 6
      reach: 10
      damage: 2d6+4 bludgeoning plus 2d4 radiant
      also: "If it just moved 20 ft or more straight at a Huge or smaller target: 2d4 more
        bludgeoning and prone."
      brief: "20 ft charge: +2d4, prone if Huge or smaller"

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
    - {shared: Illumination}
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
    - {shared: Amphibious}
    - {shared: Standing Leap}
  actions:
    - name: Bite
      kind: melee
      to_hit: 3
      reach: 5
      damage: 1d6+2 piercing
      effects: [grappled]
      up_to: Medium
      escape_dc: 11
    - name: Swallow
      targets: one Small or smaller target it grapples
      also: "Swallowed, ending the grapple: blinded, restrained, total cover from outside. It cannot
        Bite meanwhile. As its next turn ends they take 2d4 acid and, if alive, are spat out prone.
        If it dies, they are not restrained and can leave, prone, for 5 ft of movement."
      brief: swallows a grappled target; next turn 2d4 acid, spat out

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
      also: "If it just moved 20 ft or more straight at a Large or smaller target: 2d4 more
        bludgeoning and prone."
      brief: "20 ft charge: +2d4, prone if Large or smaller"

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
    - name: Rampage
      trigger: Right after it damages a creature already at half HP
      uses: 1/day
      also: Moves up to half its speed and attacks once with Bite.
      brief: "on damaging one at half HP: half move and Bite"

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
    - {shared: Spider Climb}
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
    - name: Water Breathing
      also: Breathes only underwater; holds its breath for 1 hour out of it.
      minor: yes
  actions:
    - name: Tentacles
      kind: melee
      to_hit: 5
      reach: 10
      damage: 2d6+3 bludgeoning
      effects: [grappled, restrained]
      up_to: Medium
      escape_dc: 13
      also: The grapple takes all 8 tentacles.
  reactions:
    - name: Ink Cloud
      trigger: When it takes damage underwater
      uses: 1/day
      also: Ink 10 ft a side, centred on it, heavily obscures for 1 min or until cleared by a strong
        current or the like. It moves up to its swim speed.
      brief: "damaged underwater: heavily obscures, swims off"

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
  languages: Celestial; Common, Elvish, Sylvan (understood, not spoken)
  spell_dc: 12
  spells:
    - Detect Evil and Good (at will)
    - Detect Magic (at will)
    - Clairvoyance (1/day)
  traits:
    - {shared: Flyby}
  actions:
    - {name: Talons, kind: melee, to_hit: 4, reach: 5, damage: 1d10+2 slashing}
    - {shared: Spellcasting of Giant Owl}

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
    - {shared: Pack Tactics}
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
    - {shared: Claw, to_hit: 5, damage: 1d6+3 bludgeoning, up_to: Large, escape_dc: 13}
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
    - {shared: Water Breathing}
  actions:
    - name: Ram
      kind: melee
      to_hit: 4
      reach: 5
      damage: 2d6+2 bludgeoning
      also: "If it just moved 20 ft or more straight at the target: 2d8+2 bludgeoning instead."
      brief: "20 ft charge: 2d8+2 instead"
  bonus_actions:
    - name: Bubble Dash
      also: Underwater, moves up to half its swim speed, provoking no opportunity attacks.
      brief: "underwater: half swim speed, no opportunity attacks"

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
    - {shared: Water Breathing}
  actions:
    - {name: Multiattack, combines: [2 Bite]}
    - {shared: Bite 2024, to_hit: 9, damage: 3d10+6 piercing}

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
    - {shared: Spider Climb}
    - {shared: Web Walker 2024}
  actions:
    - {name: Bite, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 piercing plus 2d6 poison}
    - name: Web
      recharge: 5
      range: 60
      targets: one creature it sees
      dc: 13
      save: dex
      effects: [restrained]
      also: "Ends when the web is destroyed: AC 10, 5 HP, vulnerable to fire, immune to poison and
        psychic."
      brief: "until the web is destroyed: AC 10, 5 HP"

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
    - {shared: Amphibious}
    - {shared: Standing Leap}
  actions:
    - name: Bite
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d6+2 piercing plus 2d4 poison
      effects: [grappled]
      up_to: Medium
      escape_dc: 12
    - name: Swallow
      targets: one Medium or smaller target it grapples
      also: "Swallowed, ending the grapple: blinded, restrained, total cover from outside, 3d6 acid
        as each of its turns ends. Holds one, and cannot Bite meanwhile. If it dies, they are not
        restrained and can leave, prone, for 5 ft of movement."
      brief: "swallows a grappled target: 3d6 acid a turn"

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
  languages: Common (cannot speak)
  traits:
    - {shared: Pack Tactics}
  actions:
    - name: Gouge
      kind: melee
      to_hit: 4
      reach: 5
      damage: 2d6+2 piercing
      effects: [poisoned]
      lasts: target end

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
    - {shared: Flyby}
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
    - {shared: Spider Climb}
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
  immune: prone
  traits:
    - {name: Aberrant Ground, also: The ground within 10 ft is difficult terrain.}
    - name: Gibbering
      trigger: Unless it is incapacitated
      area: 20 ft radius
      targets: any starting their turn there
      dc: 10
      save: wis
      also: "Failure: 1d8 decides this turn. 1-4: do nothing. 5-6: full move in a random direction,
        no action or bonus action. 7-8: one melee attack on a random creature in reach, or else
        nothing."
      brief: "on starting a turn; failure: random turn"
  actions:
    - name: Bite
      kind: melee
      to_hit: 2
      reach: 5
      damage: 2d6 piercing
      effects: [prone]
      up_to: Medium
      also: A target this drops to 0 HP dies and is absorbed, leaving only their gear.
    - name: Blinding Spittle
      recharge: 5
      range: 30
      area: 10 ft radius
      dc: 10
      save: dex
      save_damage: 2d6 radiant
      effects: [blinded]
      lasts: own end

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
    - {shared: Demonic Restoration}
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Pincer + Pummel or Spellcasting]}
    - {shared: Pincer, to_hit: 9, damage: 2d10+5 slashing, up_to: Medium, escape_dc: 15}
    - name: Pummel
      targets: one creature it has grappled
      dc: 17
      save: dex
      save_damage: 3d6+5 bludgeoning
      half: yes
    - {shared: Spellcasting of Night Hag}

- name: Gladiator
  size: Medium or Small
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
      targets: one creature it sees
      dc: 15
      save: str
      save_damage: 2d4+4 bludgeoning
      effects: [prone]
      up_to: Medium
  reactions:
    - name: Parry
      trigger: When a melee attack hits while it holds a weapon
      also: +3 AC against that attack, which may now miss.
      brief: +3 AC against one melee hit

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
    - name: Rampage
      trigger: Right after it damages a creature already at half HP
      uses: 1/day
      also: Moves up to half its speed and attacks once with Rend.
      brief: "on damaging one at half HP: half move and Rend"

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
    - name: Ram
      kind: melee
      to_hit: 2
      reach: 5
      damage: 1 bludgeoning
      also: "If it just moved 20 ft or more straight at the target: 1d4 bludgeoning instead."
      brief: "20 ft charge: 1d4 instead"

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
    - {shared: Nimble Escape}
  reactions:
    - name: Redirect Attack
      trigger: When a creature it sees rolls an attack on it
      also: Swaps places with a Small or Medium ally within 5 ft, who is attacked instead.
      brief: swaps with an ally within 5 ft, who takes the attack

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
    - {shared: Nimble Escape}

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
    - {shared: Nimble Escape}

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
    - {shared: Amphibious}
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
    - name: Weakening Breath
      area: 15 ft cone
      targets: creatures not already affected
      dc: 13
      save: str
      also: "On a failure, for 1 min: disadvantage on Str attacks, checks and saves, and -1d4 to
        damage rolls. They save again at the end of each of their turns."
      brief: disadvantage on Str rolls, -1d4 damage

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
  immune: exhaustion, petrified
  actions:
    - name: Gore
      kind: melee
      to_hit: 8
      reach: 5
      damage: 2d12+5 piercing
      also: "If it just moved 20 ft or more straight at a Large or smaller target: prone."
      brief: "20 ft charge: prone if Large or smaller"
    - name: Petrifying Breath
      recharge: 5
      area: 30 ft cone
      dc: 15
      save: con
      effects: [restrained]
      also: "If still restrained as their next turn ends, they save again: free on a success, else
        petrified instead."
      brief: "second failure: petrified"
  bonus_actions:
    - {shared: Trample, dc: 16, save_damage: 2d10+5 bludgeoning}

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
  immune: blinded, charmed, deafened, exhaustion, frightened, grappled, prone, restrained
  traits:
    - {shared: Amorphous 2024}
    - name: Corrosive Form
      also: After damaging it, nonmagical ammunition is destroyed, and a nonmagical weapon that
        touched it gets a cumulative -1 to attacks (destroyed at -5; Mending removes the penalty).
        Eats through 2 inches of nonmagical wood or metal in 1 round.
      brief: nonmagical weapons that damage it get -1 to hit
  actions:
    - name: Pseudopod
      kind: melee
      to_hit: 3
      reach: 5
      damage: 2d8+1 acid
      also: Their nonmagical armour takes -1 AC and is destroyed at AC 10. Mending removes the
        penalty.
      brief: "nonmagical armour: -1 AC a hit"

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
    - {shared: Amphibious}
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
    - {shared: Amphibious}
    - {shared: Mimicry}
  actions:
    - {name: Multiattack, combines: [2 Claw]}
    - {name: Claw, kind: melee, to_hit: 6, reach: 5, damage: 1d8+4 slashing plus 1d6 poison}
    - {shared: Spellcasting 2024}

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
      also: The grapple takes all 4 tentacles.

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
      also: The grapple takes both front claws.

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
  size: Medium or Small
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
  size: Medium or Small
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
    - name: Celestial Restoration
      also: Revives at full HP 1d6 days after dying, unless its remains get Dispel Evil and Good.
      minor: yes
  actions:
    - {name: Multiattack, combines: ["2 Bite, any may be Poisonous Spittle"]}
    - {name: Bite, kind: melee, to_hit: 8, reach: 10, damage: 2d12+4 piercing plus 4d10 poison}
    - name: Poisonous Spittle
      range: 60
      targets: one creature it sees
      dc: 16
      save: con
      save_damage: 7d8 poison
      half: yes
      effects: [blinded]
      lasts: own start
    - {name: Spellcasting, also: Casts with Wis; no somatic or material components., minor: yes}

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
  resistant: the type of its Draconic Origin
  traits:
    - name: Draconic Origin
      also: "The GM picks the damage type that its other entries use: acid, cold, fire, lightning or
        poison."
      brief: GM picks acid, cold, fire, lightning or poison
  actions:
    - {name: Multiattack, combines: [2 Claw]}
    - name: Claw
      kind: melee
      to_hit: 7
      reach: 10
      damage: 1d4+4 slashing plus 2d6
      also: The 2d6 is of its Draconic Origin type.
    - name: Dragon's Breath
      recharge: 5
      area: 30 ft cone
      dc: 14
      save: dex
      save_damage: 8d6
      half: yes
      also: The damage is of its Draconic Origin type.
  bonus_actions:
    - {shared: Leap}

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
    - name: Luring Song
      area: 300 ft radius
      targets: humanoids and giants there as the song starts
      dc: 11
      save: wis
      effects: [charmed, incapacitated]
      repeats: yes
      also: "Magical. Lasts while it sings (concentration). They ignore other harpies' songs and, if
        over 5 ft off, head straight for it on their turn, heedless of opportunity attacks. They
        also save before entering harmful terrain and when damaged by anything but it. Success:
        immune for 24 hours."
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
  languages: Infernal (cannot speak)
  traits:
    - {shared: Pack Tactics}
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
    - {shared: Demonic Restoration}
    - {shared: Magic Resistance}
    - name: Stench
      area: 10 ft radius
      targets: any creature starting their turn there
      dc: 16
      save: con
      effects: [poisoned]
      lasts: target start
  actions:
    - {name: Multiattack, combines: [3 Rend]}
    - {name: Rend, kind: melee, to_hit: 7, reach: 5, damage: 1d4+4 slashing plus 2d8 poison}
  bonus_actions:
    - {shared: Leap}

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
      lasts: target end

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
    - {shared: Flyby}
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
    - {name: Hold Breath, also: Holds its breath for 10 min., minor: yes}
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
    - name: Aura of Authority
      also: It and allies within 10 ft have advantage on attacks and saves, unless it is
        incapacitated.
      brief: "it and allies within 10 ft: advantage on attacks and saves"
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
    - {shared: Pack Tactics}
  actions:
    - {name: Longsword, kind: melee, to_hit: 3, reach: 5, damage: 2d10+1 slashing}
    - name: Longbow
      kind: ranged
      to_hit: 3
      range: 150/600
      damage: 1d8+1 piercing plus 3d4 poison

- name: Homunculus
  size: Tiny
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
  languages: Common, one more (cannot speak)
  traits:
    - name: Telepathic Bond
      also: On the same plane, it and its master share telepathy.
      minor: yes
  actions:
    - name: Bite
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1 piercing
      dc: 12
      save: con
      effects: [poisoned]
      lasts: own end
      also: "Failing by 5 or more: poisoned for 1 min instead, and unconscious meanwhile until they
        take damage."
      brief: "failing by 5 or more: 1 min, and unconscious until hurt"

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
  senses: darkvision 150 ft (even in magical darkness), passive Perception 13
  languages: Infernal; telepathy 120 ft
  traits:
    - {shared: Diabolical Restoration}
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: ["3 Searing Fork or Hurl Flame, one may be Infernal Tail"]}
    - {name: Searing Fork, kind: melee, to_hit: 10, reach: 10, damage: 2d8+6 piercing plus 2d8 fire}
    - {shared: Hurl Flame, to_hit: 8, damage: 5d8+4 fire}
    - name: Infernal Tail
      range: 10
      targets: one creature it sees
      dc: 17
      save: dex
      save_damage: 1d8+6 necrotic
      also: "Failure: also an infernal wound, if they have none, costing 3d6 HP as each of their
        turns starts. The wound closes after 1 min, on healing by a spell, or with an action and a
        DC 17 Wis (Medicine) check by them or anyone within 5 ft."
      brief: "failure: wound, 3d6 HP a turn"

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
    - {shared: Water Breathing}
  actions:
    - {shared: Bite 2024, to_hit: 6, damage: 3d6+4 piercing}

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
  immune: blinded, charmed, deafened, frightened, stunned, unconscious
  traits:
    - {shared: Hold Breath}
    - name: Multiple Heads
      also: 5 heads. 25 or more damage in one turn kills a head; with none left, it dies. As its
        turn ends, unless it took fire since its last, it grows 2 heads for each lost since then
        and, if any grow, regains 20 HP.
      brief: 5 heads; 25 damage in a turn kills 1; 2 regrow barring fire
    - {shared: Reactive Heads}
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
    - {shared: Pack Tactics}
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
    - {shared: Diabolical Restoration}
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: ["3 Ice Spear, one may be Tail"]}
    - name: Ice Spear
      kind: both
      to_hit: 10
      reach: 5
      range: 30/120
      damage: 2d8+5 piercing plus 3d6 cold
      also: "Until their next turn ends: -10 ft speed, no bonus action or reaction, and a move or
        one action, not both. If thrown, the spear magically returns at once, hit or miss."
      brief: "-10 ft; move or action only; no bonus action or reaction"
    - {name: Tail, kind: melee, to_hit: 10, reach: 10, damage: 3d6+5 bludgeoning plus 4d8 cold}
    - name: Ice Wall
      recharge: 6
      dc: 17
      casts: [Wall of Ice (level 8)]
      also: No components; uses Int.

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
  vulnerable: fire
  spell_dc: 11
  traits:
    - name: Death Burst
      trigger: When it dies
      area: 5 ft radius
      dc: 10
      save: con
      save_damage: 2d4 cold
      half: yes
  actions:
    - {name: Claw, kind: melee, to_hit: 3, reach: 5, damage: 1d4+1 slashing plus 1d4 cold}
    - name: Frost Breath
      recharge: 6
      area: 15 ft cone
      dc: 10
      save: con
      save_damage: 3d4 cold
      half: yes
    - {name: Fog Cloud, uses: 1/day, casts: [Fog Cloud], also: No components; uses Cha.}

- name: Imp
  size: Tiny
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
  senses: darkvision 120 ft (even in magical darkness), passive Perception 11
  languages: Common, Infernal
  spell_dc: 12
  traits:
    - {shared: Magic Resistance}
  actions:
    - {name: Sting, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 piercing plus 2d6 poison}
    - name: Shape-Shift
      also: Becomes a rat (20 ft), raven (20 ft, fly 60 ft), spider (20 ft, climb 20 ft) or itself
        again. Same statistics but for speed. Gear does not change.
      brief: becomes a rat, raven (fly 60 ft), spider or itself
    - {shared: Invisibility}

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
    - name: Succubus Form
      also: After a long rest it may become a Succubus, with that stat block. Gear does not change.
      minor: yes
  actions:
    - {name: Multiattack, combines: [2 Restless Touch]}
    - name: Restless Touch
      kind: melee
      to_hit: 7
      reach: 5
      damage: 3d6+5 psychic
      also: "Curses the target: short rests give them nothing. Ends after 24 hours, or when it
        dies."
      brief: "cursed 24 hours: no benefit from short rests"
    - {shared: Spellcasting}
  bonus_actions:
    - name: Nightmare
      recharge: 6
      range: 60
      targets: one creature it sees
      dc: 15
      save: wis
      also: "Failure with 20 HP or fewer: unconscious for 1 hour, until damaged or woken by an
        action from within 5 ft. Failure with more HP: 4d8 psychic."
      brief: unconscious if at 20 HP or fewer, else 4d8 psychic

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
  resistant: bludgeoning, piercing, slashing
  traits:
    - name: Air Form
      also: Can enter and stay in a foe's space. Passes 1-inch gaps at no extra movement.
      brief: shares a foe's space; passes 1-inch gaps
    - {shared: Invisibility 2014}
  actions:
    - {name: Multiattack, combines: ["3 Wind Swipe, one may be Vortex"]}
    - {name: Wind Swipe, kind: melee, to_hit: 7, reach: 5, damage: 2d6+4 force}
    - name: Vortex
      targets: one Large or smaller creature in its space
      dc: 14
      save: con
      save_damage: 1d8+3 thunder
      effects: [grappled]
      escape_dc: 13
      also: While grappled they cannot cast verbal spells, and take 2d6 thunder as each of its turns
        starts.
      brief: "in its space; held: no verbal spells, 2d6 thunder a turn"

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
  languages: Common, two more (cannot speak)
  traits:
    - {name: Fire Absorption, also: Fire damage dealt to it heals it by that amount.}
    - {shared: Immutable Form 2024}
    - {shared: Magic Resistance}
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
    - {shared: Hold Breath 2014}
  actions:
    - {name: Bite, kind: melee, to_hit: 6, reach: 5, damage: 5d6+4 piercing}

- name: Knight
  size: Medium or Small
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
  languages: Common, one more
  immune: frightened
  actions:
    - {name: Multiattack, combines: [2 Greatsword or Heavy Crossbow]}
    - {name: Greatsword, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing plus 1d8 radiant}
    - name: Heavy Crossbow
      kind: ranged
      to_hit: 2
      range: 100/400
      damage: 2d10 piercing plus 1d8 radiant
  reactions:
    - {shared: Parry 2024}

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
    - {shared: Pack Tactics}
    - {shared: Sunlight Sensitivity 2024}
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
  languages: Abyssal, Celestial, Infernal, Primordial (cannot speak); telepathy 120 ft
  legendary_uses: 3
  legendary_text: 4 in its lair
  traits:
    - {shared: Amphibious}
    - {shared: Legendary Resistance of Ancient Black Dragon}
    - {shared: Siege Monster}
  actions:
    - {name: Multiattack, combines: [2 Tentacle + Fling or Lightning Strike or Swallow]}
    - {shared: Tentacle, damage: 4d6+10 bludgeoning, escape_dc: 20}
    - name: Fling
      range: 60
      targets: a Large or smaller creature it has grappled and all where they land
      dc: 25
      save: dex
      save_damage: 4d8 bludgeoning
      half: yes
      effects: [prone]
      also: It throws them to a space it sees, not in the air.
      brief: throws one it grapples; also hits all where they land
    - name: Lightning Strike
      range: 120
      targets: one creature it sees
      dc: 23
      save: dex
      save_damage: 6d10 lightning
      half: yes
    - name: Swallow
      targets: one creature it grapples
      dc: 25
      save: dex
      save_damage: 3d8+10 piercing
      effects: [restrained]
      up_to: Large
      also: "On a failure, a Large or smaller target is swallowed, ending the grapple: total cover
        from outside, 7d6 acid as each of their turns starts. Holds 4. If it takes 50 damage or more
        in one turn from a creature inside, it saves (DC 25 Con) as that turn ends or spits all out,
        prone within 10 ft. If it dies, they are not restrained and can leave, prone, for 15 ft of
        movement."
      brief: "swallows a grappled target: 7d6 acid a turn"
  legendary_actions:
    - {name: Storm Bolt, also: Uses Lightning Strike.}
    - name: Toxic Ink
      trigger: If it is underwater
      uses: 1/round
      area: 15 ft radius
      dc: 23
      save: con
      effects: [blinded, poisoned]
      lasts: own end
      also: It then moves up to its speed.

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
      targets: one creature it sees
      dc: 13
      save: wis
      save_damage: 3d8 psychic
      effects: [charmed, poisoned]
      lasts: 1 hour
      also: "A curse: the conditions end with it."
    - {shared: Spellcasting}
  bonus_actions:
    - {shared: Leap}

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
  senses: darkvision 120 ft (even in magical darkness), passive Perception 10
  languages: Infernal (cannot speak)
  traits:
    - name: Hellish Restoration
      trigger: If it dies in the Nine Hells
      also: Revives at full HP in 1d10 days, unless slain by a creature under Bless or holy water is
        sprinkled on its remains.
      minor: yes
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
    - {shared: Legendary Resistance of Ancient Black Dragon}
    - name: Spirit Jar
      also: If destroyed, re-forms at full HP in 1d10 days in a free space in its lair, if it has a
        spirit jar.
      minor: yes
  actions:
    - {name: Multiattack, combines: [3 Eldritch Burst or Paralyzing Touch]}
    - {name: Eldritch Burst, kind: both, to_hit: 12, reach: 5, range: 120, damage: 4d12+5 force}
    - name: Paralyzing Touch
      kind: melee
      to_hit: 12
      reach: 5
      damage: 3d6+5 cold
      effects: [paralyzed]
      lasts: own start
    - {name: Spellcasting, also: Casts with Int., minor: yes}
  reactions:
    - {shared: Protective Magic}
  legendary_actions:
    - name: Deathly Teleport
      area: 10 ft radius
      damage: 2d10 necrotic
      also: Teleports up to 60 ft to a free space it sees; the area is around the space it left.
      brief: teleports 60 ft; the area is around the space it left
    - name: Disrupt Life
      uses: 1/round
      area: 20 ft radius
      targets: non-undead
      dc: 20
      save: con
      save_damage: 9d6 necrotic
      half: yes
    - {name: Frightening Gaze, uses: 1/round, casts: [Fear]}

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
    - {shared: Pack Tactics}
    - {shared: Running Leap}
  actions:
    - {name: Multiattack, combines: ["2 Rend, one may be Roar"]}
    - {name: Rend, kind: melee, to_hit: 5, reach: 5, damage: 1d8+3 slashing}
    - {name: Roar, range: 15, dc: 11, save: wis, effects: [frightened], lasts: own start}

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
  traits:
    - {shared: Spider Climb}
  actions:
    - {name: Bite, kind: melee, to_hit: 2, reach: 5, damage: 1 piercing}

- name: Mage
  size: Medium or Small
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
  languages: Common, three more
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
    - {name: Spellcasting, also: Casts with Int., minor: yes}
  bonus_actions:
    - {name: Misty Step, uses: 3/day, casts: [Misty Step]}
  reactions:
    - {shared: Protective Magic, uses: 3/day}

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
  vulnerable: cold
  traits:
    - name: Death Burst
      trigger: When it dies
      area: 5 ft radius
      dc: 11
      save: dex
      save_damage: 2d6 fire
      half: yes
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
    - name: Death Burst
      trigger: When it dies
      area: 10 ft radius
      dc: 11
      save: dex
      save_damage: 2d6 fire
      half: yes
  actions:
    - name: Touch
      kind: melee
      to_hit: 4
      reach: 5
      damage: 2d4+2 fire
      also: A creature, or flammable object not worn or carried, starts burning.
  bonus_actions:
    - name: Ignited Illumination
      also: Lights or puts out its flames. Lit, gives bright light for 10 ft and dim for 10 ft more.
      minor: yes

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
    - {shared: Gore 2024, to_hit: 10, reach: 10, damage: 2d10+7 piercing}
  bonus_actions:
    - {shared: Trample, dc: 18, save_damage: 4d10+7 bludgeoning}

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
    - {shared: Demonic Restoration}
    - {shared: Magic Resistance}
    - {shared: Reactive}
  actions:
    - {name: Multiattack, combines: [6 Pact Blade + Constrict]}
    - name: Pact Blade
      kind: melee
      to_hit: 10
      reach: 5
      damage: 1d10+5 slashing plus 2d6 necrotic
    - shared: Constrict
      dc: 17
      save_damage: 2d10+4 bludgeoning
      effects: [grappled, restrained]
      escape_dc: 14
  bonus_actions:
    - {shared: Teleport 2024, recharge: 5}
  reactions:
    - name: Parry
      trigger: When a melee attack hits while it holds a weapon
      also: +5 AC against that attack, which may now miss.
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
  languages: Common, one more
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
      effects: [restrained]
      also: "If still restrained as their next turn ends, they save again: free on a success, else
        petrified instead. It saves too if it sees its reflection in the cone."
      brief: "second failure: petrified"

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
    - {shared: Amphibious}
  actions:
    - name: Ocean Spear
      kind: both
      to_hit: 2
      reach: 5
      range: 20/60
      damage: 1d6 piercing plus 1d4 cold
      also: "-10 ft speed until their next turn ends. If thrown, the spear magically returns at
        once, hit or miss."
      brief: "-10 ft speed until their next turn ends"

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
    - {shared: Amphibious}
  actions:
    - {name: Multiattack, combines: [2 Bite or Claw or Harpoon]}
    - name: Bite
      kind: melee
      to_hit: 6
      reach: 5
      damage: 1d4+4 piercing
      effects: [poisoned]
      lasts: own end
    - {name: Claw, kind: melee, to_hit: 6, reach: 5, damage: 2d4+4 slashing}
    - name: Harpoon
      kind: both
      to_hit: 6
      reach: 5
      range: 20/60
      damage: 2d6+4 piercing
      also: Pulls a Large or smaller target up to 15 ft straight in.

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
    - {shared: Adhesive (Object Form Only)}
  actions:
    - name: Bite
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d8+3 piercing plus 1d8 acid
      also: "Against a target it grapples: advantage, and the piercing is 2d8+3."
    - name: Pseudopod
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d8+3 bludgeoning plus 1d8 acid
      effects: [grappled]
      up_to: Large
      escape_dc: 13
      also: Checks to escape have disadvantage.
  bonus_actions:
    - name: Shape-Shift
      also: Looks like a Small or Medium object, or becomes a blob again. Same statistics. Gear does
        not change.
      minor: yes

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
  languages: Abyssal (cannot speak)
  vulnerable: bludgeoning
  actions:
    - {shared: Gore, to_hit: 6, damage: 2d6+4 piercing}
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
      also: "If it just moved 10 ft or more straight at a Large or smaller target: 3d6 more piercing
        and prone."
      brief: "10 ft charge: +3d6, prone if Large or smaller"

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
    - {name: Beast of Burden, also: Counts as 1 size larger for carrying capacity., minor: yes}
  actions:
    - {name: Hooves, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 bludgeoning}

- name: Mummy
  size: Medium or Small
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
  languages: Common, two more
  vulnerable: fire
  actions:
    - {name: Multiattack, combines: [2 Rotting Fist + Dreadful Glare]}
    - name: Rotting Fist
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d10+3 bludgeoning plus 3d6 necrotic
      also: "The target is cursed: they regain no HP, lose 3d6 max HP every 24 hours, and long rests
        do not restore max HP. Anyone this attack drops to 0 HP dies and turns to dust."
      brief: "cursed: no healing; dies if this drops them to 0 HP"
    - name: Dreadful Glare
      range: 60
      targets: one creature it sees
      dc: 11
      save: wis
      effects: [frightened]
      lasts: own end
      also: "Success: immune to its glare for 24 hours."

- name: Mummy Lord
  size: Medium or Small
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
  languages: Common, three more
  vulnerable: fire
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
    - {shared: Legendary Resistance 2024}
    - {shared: Magic Resistance}
    - name: Undead Restoration
      also: "If destroyed, re-forms at full HP in 24 hours in a free space in its lair, if its heart
        is intact. Heart: Tiny object, AC 17, 10 HP, harmed only by fire."
      minor: yes
  actions:
    - {name: Multiattack, combines: [Rotting Fist or Channel Negative Energy + Dreadful Glare]}
    - name: Rotting Fist
      kind: melee
      to_hit: 9
      reach: 5
      damage: 2d10+4 bludgeoning plus 3d6 necrotic
      also: "The target is cursed: they regain no HP, lose 3d6 max HP every 24 hours, and long rests
        give them nothing. Anyone this attack drops to 0 HP dies and turns to dust."
      brief: "cursed: no healing; dies if this drops them to 0 HP"
    - {name: Channel Negative Energy, kind: ranged, to_hit: 9, range: 60, damage: 6d6+4 necrotic}
    - name: Dreadful Glare
      range: 60
      targets: one creature it sees
      dc: 17
      save: wis
      save_damage: 6d6+4 psychic
      effects: [paralyzed]
      lasts: own end
    - {shared: Spellcasting 2024}
  reactions:
    - name: Whirlwind of Sand
      trigger: When hit by an attack roll
      also: +2 AC against that attack, and it teleports up to 60 ft to a free space it sees.
        Creatures it chooses and sees within 5 ft of there are blinded until its next turn ends.
      brief: "when hit: +2 AC, teleports 60 ft, blinds within 5 ft there"
  legendary_actions:
    - {name: Glare, uses: 1/round, also: Uses Dreadful Glare.}
    - {name: Necrotic Strike, also: "One attack: Rotting Fist or Channel Negative Energy."}
    - {name: Dread Command, uses: 1/round, casts: [Command (level 2)]}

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
    - {shared: Demonic Restoration}
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [3 Rend]}
    - {name: Rend, kind: melee, to_hit: 10, reach: 10, damage: 2d10+5 slashing plus 2d10 force}
    - {shared: Teleport 2024}
  bonus_actions:
    - name: Horror Nimbus
      recharge: 5
      area: 15 ft radius
      dc: 15
      save: wis
      save_damage: 8d6 psychic
      effects: [frightened]
      lasts: 1 min
      also: "Ends if they take damage or end their turn with it out of their line of sight. Success:
        immune for 24 hours."
      brief: ends on damage, or a turn ended with it out of sight
  reactions:
    - name: Pursuit
      trigger: When another creature it sees ends a move within 120 ft
      also: Uses Teleport, landing within 10 ft of them.
      brief: teleports to within 10 ft of one that moved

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
  immune: charmed
  spell_dc: 14
  spells:
    - Detect Magic (at will)
    - Etherealness (at will)
    - Magic Missile (at will)
    - Phantasmal Killer (2/day)
    - Plane Shift (2/day)
  traits:
    - {shared: Magic Resistance}
    - name: Soul Bag
      also: "Must have its bag on it to use Nightmare Haunting. Bag: AC 15, 20 HP, resists all
        damage; at 0 HP it is dust and the souls in it go free. A new one can be made after 7 days."
      minor: yes
  actions:
    - {name: Multiattack, combines: [2 Claw]}
    - {name: Claw, kind: melee, to_hit: 7, reach: 5, damage: 2d8+4 slashing}
    - {shared: Spellcasting of Night Hag}
    - name: Nightmare Haunting (Requires Soul Bag)
      uses: 1/day
      casts: [Dream]
      also: From the Ethereal Plane, on a creature it sees on the Material Plane, with only itself
        as messenger. Wasted if Protection from Evil and Good or Magic Circle guards them. Their max
        HP drops by the spell's damage. If that spell kills them, its soul bag traps their soul, and
        they cannot be raised until freed.
      minor: yes
  bonus_actions:
    - {shared: Shape-Shift}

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
  languages: Abyssal, Common, Infernal (cannot speak)
  traits:
    - {shared: Confer Fire Resistance}
    - {shared: Illumination}
  actions:
    - {name: Hooves, kind: melee, to_hit: 6, reach: 5, damage: 2d8+4 bludgeoning plus 3d6 fire}
    - name: Ethereal Stride
      targets: itself and up to 3 willing creatures within 5 ft
      also: All teleport between the Material and Ethereal Planes.
      brief: to or from the Ethereal Plane, with up to 3 willing

- name: Noble
  size: Medium or Small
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
  languages: Common, two more
  actions:
    - {name: Rapier, kind: melee, to_hit: 3, reach: 5, damage: 1d8+1 piercing}
  reactions:
    - {shared: Parry 2024}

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
  immune: lightning, slashing; charmed, deafened, exhaustion, frightened, grappled, prone,
    restrained
  senses: blindsight 60 ft, passive Perception 8
  traits:
    - {shared: Amorphous 2024}
    - {shared: Spider Climb}
  actions:
    - {name: Pseudopod, kind: melee, to_hit: 4, reach: 5, damage: 3d6+2 acid}
  reactions:
    - name: Split
      trigger: When it falls to half HP or is subjected to lightning or slashing, while Medium or
        Large with 10 HP or more
      also: Splits in two, each one size smaller with half its HP (round down), on its initiative.
      brief: splits in two on lightning, slashing or falling to half HP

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
  skills: Perception +2, Stealth +6
  senses: darkvision 30 ft, passive Perception 12
  traits:
    - {name: Compression, also: Passes 1-inch gaps at no extra movement.}
    - {shared: Water Breathing}
  actions:
    - {name: Tentacles, kind: melee, to_hit: 4, reach: 5, damage: 1 bludgeoning}
  reactions:
    - name: Ink Cloud
      trigger: When a creature ends their turn within 5 ft of it underwater
      uses: 1/day
      also: Ink 5 ft a side, centred on it, heavily obscures for 1 min or until cleared by a strong
        current or the like. It moves up to its swim speed.
      brief: "turn ended by it underwater: heavily obscures, swims off"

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
  languages: Common, Giant (cannot speak)
  traits:
    - {shared: Undead Fortitude}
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
    - {shared: Regeneration}
  actions:
    - {name: Multiattack, combines: ["2 Claw or Nightmare Ray, one may be Spellcasting"]}
    - {name: Claw, kind: melee, to_hit: 7, reach: 10, damage: 1d12+4 slashing plus 2d8 necrotic}
    - name: Nightmare Ray
      kind: ranged
      to_hit: 5
      range: 60
      damage: 2d6+2 psychic
      effects: [frightened]
      lasts: own start
    - name: Shape-Shift
      also: Becomes a Small or Medium humanoid, a Large giant or itself again. Same statistics but
        for size. Gear does not change.
      minor: yes
    - {shared: Spellcasting}
  bonus_actions:
    - {name: Invisibility, casts: [Invisibility], also: On itself. No components.}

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
  languages: Otyugh; telepathy 120 ft (one way only)
  actions:
    - {name: Multiattack, combines: [Bite + 2 Tentacle]}
    - name: Bite
      kind: melee
      to_hit: 6
      reach: 5
      damage: 2d8+3 piercing
      effects: [poisoned]
      also: "After each long rest they save (DC 15 Con): a success ends the poison; each failure
        costs 1d10 max HP until it ends."
      brief: "each long rest: DC 15 Con ends it, or -1d10 max HP"
    - {shared: Tentacle 2014, damage: 2d8+3 piercing, effects: [grappled]}
    - {shared: Tentacle Slam, save_damage: 3d8+3 bludgeoning, lasts: own start}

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
  skills: Perception +5, Stealth +5
  senses: darkvision 120 ft, passive Perception 15
  traits:
    - {shared: Flyby}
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
    - {shared: Nimble Escape}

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
  languages: Celestial, Common, Elvish, Sylvan (cannot speak)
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
    - {shared: Ethereal Sight}
    - {shared: Spider Climb}
    - {shared: Web Walker 2024}
  actions:
    - {name: Multiattack, combines: [2 Bite]}
    - name: Bite
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d10+3 piercing plus 2d8 poison
      also: If this drops them to 0 HP, they are stable, but poisoned for 1 hour, and paralyzed
        while so poisoned.
      brief: "at 0 HP: stable, paralyzed for 1 hour"
  bonus_actions:
    - {name: Ethereal Jaunt, also: Teleports between the Material and Ethereal Planes.}

- name: Piranha
  size: Tiny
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
    - {shared: Water Breathing}
  actions:
    - {shared: Bite 2024, to_hit: 5, damage: 1 piercing}

- name: Pirate
  size: Medium or Small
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
  languages: Common, one more
  actions:
    - {name: Multiattack, combines: ["2 Dagger, one may be Enthralling Panache"]}
    - {name: Dagger, kind: both, to_hit: 5, reach: 5, range: 20/60, damage: 1d4+3 piercing}
    - name: Enthralling Panache
      range: 30
      targets: one creature it sees
      dc: 12
      save: wis
      effects: [charmed]
      lasts: own start

- name: Pirate Captain
  size: Medium or Small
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
  languages: Common, one more
  actions:
    - {name: Multiattack, combines: [3 Rapier or Pistol]}
    - name: Rapier
      kind: melee
      to_hit: 7
      reach: 5
      damage: 2d8+4 piercing
      also: Its next attack this turn has advantage.
    - {name: Pistol, kind: ranged, to_hit: 7, range: 30/90, damage: 2d10+4 piercing}
  bonus_actions:
    - name: Captain's Charm
      range: 30
      targets: one creature it sees
      dc: 14
      save: wis
      effects: [charmed]
      lasts: own start
  reactions:
    - name: Riposte
      trigger: When hit by a melee attack while it holds a weapon
      also: +3 AC against that attack. If that makes it a miss, one Rapier attack on the attacker,
        if in range.
      brief: +3 AC against one melee hit; on a miss, Rapier back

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
    - {shared: Diabolical Restoration}
    - {shared: Fear Aura}
    - {shared: Legendary Resistance, uses: 4/day}
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [Bite + 2 Devilish Claw + Fiery Mace]}
    - {shared: Bite of Pit Fiend, reach: 10, damage: 3d6+8 piercing, lasts: 1 min}
    - {name: Devilish Claw, kind: melee, to_hit: 14, reach: 10, damage: 4d8+8 necrotic}
    - {name: Fiery Mace, kind: melee, to_hit: 14, reach: 10, damage: 4d6+8 force plus 6d6 fire}
    - name: Hellfire Spellcasting
      recharge: 4
      dc: 21
      casts: [Fireball (level 5), Hold Monster (level 7), Wall of Fire]
      also: 2 Fireballs; one may be either other spell instead. Cha, DC 21; no material components.
      brief: 2 Fireballs, or 1 and another of these; DC 21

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
  immune: charmed, exhaustion, frightened
  spell_dc: 20
  spells:
    - Detect Evil and Good (at will)
    - Commune (1/day)
    - Control Weather (1/day)
    - Dispel Evil and Good (1/day)
    - Raise Dead (1/day)
  traits:
    - {shared: Divine Awareness}
    - {shared: Exalted Restoration}
    - {shared: Magic Resistance}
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
      targets: foes
      dc: 20
      save: dex
      save_damage: 7d6 radiant
      half: yes
      also: Centred on a point it sees.
    - {shared: Spellcasting}
  bonus_actions:
    - name: Divine Aid
      uses: 2/day
      casts: [Cure Wounds, Invisibility, Lesser Restoration, Remove Curse]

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
    - {shared: Hold Breath}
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
  size: Medium or Small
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
  languages: Common, one more
  spell_dc: 13
  spells:
    - Light (at will)
    - Thaumaturgy (at will)
    - Spirit Guardians (1/day)
  actions:
    - {name: Multiattack, combines: [2 Mace or Radiant Flame]}
    - {name: Mace, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 bludgeoning plus 2d4 radiant}
    - {name: Radiant Flame, kind: ranged, to_hit: 5, range: 60, damage: 2d10 radiant}
    - {name: Spellcasting, also: Casts with Wis., minor: yes}
  bonus_actions:
    - name: Divine Aid
      uses: 3/day
      casts: [Bless, Dispel Magic, Healing Word, Lesser Restoration]

- name: Priest Acolyte
  size: Medium or Small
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
  spell_dc: 12
  spells:
    - Light (at will)
    - Thaumaturgy (at will)
  actions:
    - {name: Mace, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 bludgeoning plus 1d4 radiant}
    - {name: Radiant Flame, kind: ranged, to_hit: 4, range: 60, damage: 2d6 radiant}
    - {name: Spellcasting, also: Casts with Wis., minor: yes}
  bonus_actions:
    - {name: Divine Aid, uses: 1/day, casts: [Bless, Healing Word, Sanctuary]}

- name: Pseudodragon
  size: Tiny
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
  languages: Common, Draconic (cannot speak)
  traits:
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Bite]}
    - {name: Bite, kind: melee, to_hit: 4, reach: 5, damage: 1d4+2 piercing}
    - name: Sting
      range: 5
      targets: one creature it sees
      dc: 12
      save: con
      save_damage: 2d4 poison
      effects: [poisoned]
      lasts: 1 hour
      also: On a failure by 5 or more, also unconscious while poisoned, or until damaged or woken
        with an action from within 5 ft.
      brief: "fails by 5 or more: also unconscious"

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
    - {shared: Flyby}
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
    - {shared: Tunneler}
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
    - name: Swallow
      targets: one Large or smaller creature it grapples
      dc: 19
      save: str
      effects: [blinded, restrained]
      also: "On a failure, swallowed, ending the grapple: total cover from outside, 5d6 acid as each
        of its turns starts. Holds 3. If it takes 30 damage or more in one turn from a creature
        inside, it saves (DC 21 Con) as that turn ends or spits all out, prone within 5 ft. If it
        dies, they are not restrained and can leave, prone, for 20 ft of movement."
      brief: "swallows a grappled target: 5d6 acid a turn"

- name: Quasit
  size: Tiny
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
  spell_dc: 10
  traits:
    - {shared: Magic Resistance}
  actions:
    - name: Rend
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d4+3 slashing
      effects: [poisoned]
      lasts: own start
    - name: Scare
      uses: 1/day
      range: 20
      dc: 10
      save: wis
      effects: [frightened]
      lasts: 1 min
      repeats: yes
    - name: Shape-Shift
      also: Becomes a bat (10 ft, fly 40 ft), centipede (40 ft, climb 40 ft), toad (40 ft, swim 40
        ft) or itself again. Same statistics but for speed. Gear does not change.
      brief: becomes a bat (fly 40 ft), centipede, toad or itself
    - {shared: Invisibility}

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
  immune: charmed, frightened
  vulnerable: piercing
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
    - name: Fiendish Restoration
      trigger: If it dies outside the Nine Hells
      also: Revives there at once in a new body, at full HP.
      minor: yes
    - name: Greater Magic Resistance
      also: Always saves against spells and other magic, and spell attacks always miss it. Unless it
        allows, spells cannot watch it from afar or detect its thoughts, type or alignment.
      brief: always saves against magic; spell attacks miss
  actions:
    - {name: Multiattack, combines: [3 Cursed Touch]}
    - name: Cursed Touch
      kind: melee
      to_hit: 10
      reach: 5
      damage: 2d6+5 slashing plus 3d12 necrotic
      also: "Curses a creature: short and long rests give them no benefit."
    - name: Baleful Command
      recharge: 5
      area: 30 ft radius
      targets: foes
      dc: 18
      save: wis
      save_damage: 8d6 psychic
      effects: [frightened, incapacitated]
      lasts: own start
    - {shared: Spellcasting}

- name: Rat
  size: Tiny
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
    - {shared: Agile}
  actions:
    - {name: Bite, kind: melee, to_hit: 2, reach: 5, damage: 1 piercing}

- name: Raven
  size: Tiny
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
    - {shared: Mimicry 2014}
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
    - {shared: Pack Tactics}
    - {shared: Water Breathing}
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
    - {name: Heat Aura, trigger: As its turn ends, area: 5 ft radius, damage: 3d10 fire}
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
    - name: Swallow
      targets: one Large or smaller creature it grapples
      dc: 19
      save: str
      effects: [blinded, restrained]
      also: "On a failure, swallowed, ending the grapple: total cover from outside, 3d6 acid plus
        3d6 fire as each of its turns starts. Holds 2. If it takes 30 damage or more in one turn
        from a creature inside, it saves (DC 15 Con) as that turn ends or spits all out, prone
        within 5 ft. If it dies, they are not restrained and can leave, prone, for 15 ft of
        movement."
      brief: "swallows a grappled target: 3d6 acid plus 3d6 fire a turn"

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
    - {shared: Gore, to_hit: 7, damage: 2d8+5 piercing}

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
      also: The grapple takes both talons.
  bonus_actions:
    - name: Swoop
      trigger: If it is grappling a creature
      recharge: 5
      also: Flies up to half its fly speed, provoking no opportunity attacks, and drops them.
      brief: flies half speed unprovoking, drops a grappled creature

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
    - {shared: Spider Climb}
  actions:
    - {name: Multiattack, combines: [2 Tentacle + Reel + 2 Bite]}
    - {name: Bite, kind: melee, to_hit: 7, reach: 5, damage: 3d8+4 piercing}
    - name: Tentacle
      kind: melee
      to_hit: 7
      reach: 60
      effects: [grappled]
      escape_dc: 14
      also: "Poisoned while grappled. Has 6 tentacles: each AC 20, 10 HP, immune to poison and
        psychic. Damage to one does not hurt it; a destroyed one frees its captive and regrows as
        its next turn starts."
      brief: poisoned while grappled; 6 tentacles, each AC 20, 10 HP
    - {name: Reel, also: Pulls all it has grappled up to 30 ft straight in.}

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
    - {name: Iron Scent, also: Pinpoints ferrous metal within 30 ft., minor: yes}
  actions:
    - {name: Multiattack, combines: [Bite + 2 Antennae]}
    - {name: Bite, kind: melee, to_hit: 3, reach: 5, damage: 1d8+1 piercing}
    - name: Antennae
      range: 5
      targets: one creature bearing a nonmagical metal weapon or armour
      dc: 11
      save: dex
      also: On a failure, that item gets -1 to AC (armour; destroyed at AC 10) or to attacks
        (weapon; destroyed at -5). Mending removes the penalty.
      brief: metal armour gets -1 AC, or a metal weapon -1 to hit
    - name: Destroy Metal
      range: 5
      targets: one nonmagical metal object, not worn or carried
      also: Destroys a 1 ft cube of it.
      minor: yes
  reactions:
    - {name: Reflexive Antennae, trigger: When an attack hits it, also: Uses Antennae.}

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
    - {shared: Running Leap}
  actions:
    - {name: Multiattack, combines: [2 Rend]}
    - {name: Rend, kind: melee, to_hit: 6, reach: 5, damage: 2d6+4 slashing}
  bonus_actions:
    - {shared: Nimble Escape}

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
    - {name: Blood Frenzy, also: Advantage on attacks against creatures missing any HP.}
    - {shared: Limited Amphibiousness}
    - {shared: Shark Telepathy}
  actions:
    - {name: Multiattack, combines: [2 Claw]}
    - {name: Claw, kind: melee, to_hit: 3, reach: 5, damage: 1d6+1 slashing}
  bonus_actions:
    - {name: Aquatic Charge, also: Swims up to its swim speed straight at a foe it sees.}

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
  vulnerable: cold
  traits:
    - name: Fire Aura
      trigger: As its turn ends
      area: 5 ft radius
      targets: creatures it chooses
      damage: 2d6 fire
  actions:
    - {name: Multiattack, combines: ["2 Flame Spear, one may be Constrict"]}
    - name: Flame Spear
      kind: both
      to_hit: 7
      reach: 5
      range: 20/60
      damage: 2d8+4 piercing plus 2d6 fire
      also: If thrown, the spear magically returns at once, hit or miss.
    - shared: Constrict 2024
      range: 10
      dc: 15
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
    - {shared: Magic Resistance}
  actions:
    - name: Hooves
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d4+3 bludgeoning
      also: Pushes a Medium or smaller target up to 10 ft straight away.
    - name: Mockery
      range: 90
      targets: one creature it sees
      dc: 12
      save: wis
      save_damage: 1d6+2 psychic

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
    - {name: Sting, kind: melee, to_hit: 2, reach: 5, damage: 1 piercing plus 1d6 poison}

- name: Scout
  size: Medium or Small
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
  languages: Common, one more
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
    - {shared: Amphibious}
    - name: Vile Appearance
      area: 30 ft radius
      targets: any beast or humanoid that starts their turn there and sees its true form
      dc: 11
      save: wis
      effects: [frightened]
      lasts: target start
      also: On a success, immune for 24 hours.
      brief: beasts, humanoids starting a turn there seeing its true form
  actions:
    - {name: Claw, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing}
    - name: Death Glare
      recharge: 5
      range: 30
      targets: one frightened creature it sees
      dc: 11
      save: wis
      save_damage: 3d8 psychic
      also: One with 20 HP or fewer who fails drops to 0 HP instead.
      brief: frightened only; at 20 HP or fewer, drops to 0 instead
    - name: Illusory Appearance
      dc: 13
      casts: [Disguise Self]
      also: Lasts 24 hours; uses Con.
      minor: yes

- name: Seahorse
  size: Tiny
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
    - {shared: Water Breathing}
  actions:
    - name: Bubble Dash
      also: Underwater, moves up to its swim speed, provoking no opportunity attacks.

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
  vulnerable: radiant
  traits:
    - {shared: Amorphous 2024}
    - {shared: Sunlight Weakness}
  actions:
    - name: Draining Swipe
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d6+2 necrotic
      also: They lose 1d4 Str, dying at 0 Str. A humanoid this kills rises as a shadow in 1d4 hours.
      brief: drains 1d4 Str; death at 0 Str
  bonus_actions:
    - {name: Shadow Stealth, also: "Hides, if in dim light or darkness."}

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
    - {shared: Lightning Absorption 2024}
  actions:
    - {name: Multiattack, combines: ["3 Charged Tendril, one may be Engulf"]}
    - name: Charged Tendril
      kind: melee
      to_hit: 7
      reach: 10
      damage: 1d6+4 bludgeoning plus 2d4 lightning
      also: Pulls a Medium or smaller target 5 ft straight towards it.
    - name: Engulf
      range: 5
      targets: one Medium or smaller creature
      dc: 15
      save: str
      effects: [grappled, blinded, restrained]
      escape_dc: 14
      also: A failure pulls them into its space (1 at a time). Until the grapple ends they keep the
        conditions, take 3d6 lightning as each of their turns starts, and move with it at no extra
        cost.
      brief: "engulfs one Medium or smaller: 3d6 lightning a turn"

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
  languages: commands in any language (cannot speak)
  traits:
    - {shared: Bound}
    - {shared: Regeneration}
    - name: Spell Storing
      also: Holds one spell of level 4 or lower, cast on it (to no effect) by its amulet's wearer
        from within 5 ft. Can cast it with their parameters and spellcasting ability, and no
        components. Casting it or storing another loses the spell.
      brief: casts one stored spell of level 4 or lower
  actions:
    - {name: Multiattack, combines: [2 Fist]}
    - {name: Fist, kind: melee, to_hit: 7, reach: 10, damage: 2d6+4 bludgeoning plus 2d6 force}
  reactions:
    - name: Protection
      trigger: When an attack hits its amulet's wearer within 5 ft of it
      also: The wearer has +5 AC, against that attack too, until its next turn starts.
      brief: +5 AC for its amulet's wearer within 5 ft when hit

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
  immune: blinded, charmed, deafened, frightened
  reactions:
    - name: Shriek
      trigger: When a creature or bright light source comes within 30 ft
      also: Shrieks, heard to 300 ft, for 1 min or until it dies.
      brief: shrieks at a creature or bright light within 30 ft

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
    - {shared: Paralyzing Breath 2024, area: 15 ft cone, dc: 13}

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
  languages: Common, one more (cannot speak)
  vulnerable: bludgeoning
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
    - {shared: Divine Awareness}
    - {shared: Exalted Restoration}
    - {shared: Legendary Resistance, uses: 4/day}
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: ["2 Flying Sword, one may be Slaying Bow"]}
    - name: Flying Sword
      kind: both
      to_hit: 15
      reach: 10
      range: 120
      damage: 4d6+8 slashing plus 8d8 radiant
      also: If thrown, the sword magically returns at once, hit or miss, to its hand or to hover
        within 5 ft of it.
      brief: returns when thrown
    - name: Slaying Bow
      range: 600
      targets: one creature it sees
      dc: 21
      save: dex
      save_damage: 4d8+6 piercing plus 8d8 radiant
      also: On a failure, a target with 100 HP or less dies instead.
    - {shared: Spellcasting}
  bonus_actions:
    - name: Divine Aid
      uses: 3/day
      casts: [Cure Wounds (level 2), Lesser Restoration, Remove Curse]
  legendary_actions:
    - name: Blinding Gaze
      uses: 1/round
      range: 120
      targets: one creature it sees
      dc: 25
      save: con
      effects: [blinded]
      lasts: 1 min
    - name: Radiant Teleport
      trigger: After it teleports up to 60 ft to a free space it sees
      area: 10 ft radius
      dc: 25
      save: dex
      save_damage: 2d10 radiant
      half: yes
      brief: teleports 60 ft first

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
  resistant: acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder
  immune: necrotic, poison; charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone,
    restrained, unconscious
  senses: darkvision 60 ft, passive Perception 10
  languages: Common, one more (cannot speak)
  traits:
    - {shared: Incorporeal Movement}
    - {shared: Sunlight Sensitivity 2024}
  actions:
    - {shared: Life Drain 2024, to_hit: 4, damage: 2d6 necrotic}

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
    - {shared: Inscrutable 2024}
    - {shared: Legendary Resistance 2024}
  actions:
    - {name: Multiattack, combines: [3 Claw]}
    - {name: Claw, kind: melee, to_hit: 8, reach: 5, damage: 3d6+4 slashing}
    - name: Mind-Rending Roar
      recharge: 5
      area: 300 ft radius
      targets: foes
      dc: 16
      save: wis
      save_damage: 10d6 psychic
      effects: [incapacitated]
      lasts: own start
    - {shared: Spellcasting of Night Hag}
  legendary_actions:
    - {shared: Arcane Prowl}
    - {shared: Weight of Years}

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
    - {shared: Inscrutable 2024}
    - {shared: Legendary Resistance 2024}
  actions:
    - {name: Multiattack, combines: [2 Claw + Roar]}
    - {name: Claw, kind: melee, to_hit: 12, reach: 5, damage: 4d6+6 slashing}
    - name: Roar
      uses: 3/day
      area: 500 ft radius
      targets: enemies
      also: "Magical; in order, reset by a long rest. 1st: DC 20 Wis or frightened for 1 min. 2nd:
        DC 20 Wis or paralyzed for 1 min (save again at the end of each of their turns). 3rd: DC 20
        Con or 8d10 thunder and prone; half damage only on a success."
      brief: "DC 20: 1st frightens, 2nd paralyzes, 3rd 8d10 thunder, prone"
    - {shared: Spellcasting 2024}
  legendary_actions:
    - {shared: Arcane Prowl}
    - {shared: Weight of Years}

- name: Sphinx of Wonder
  size: Tiny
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
    - {shared: Magic Resistance}
  actions:
    - {name: Rend, kind: melee, to_hit: 5, reach: 5, damage: 1d4+3 slashing plus 2d6 radiant}
  reactions:
    - name: Burst of Ingenuity
      trigger: When it or a creature within 30 ft makes a check or save
      uses: 2/day
      also: +2 to the roll.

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
  senses: darkvision 30 ft, passive Perception 10
  traits:
    - {shared: Spider Climb}
    - {shared: Web Walker 2024}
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
    - name: Fiendish Restoration
      trigger: If it dies
      also: Revives at full HP in 1d6 days. Only Wish prevents this.
      minor: yes
  actions:
    - {name: Multiattack, combines: [3 Bite or Necrotic Ray]}
    - {name: Bite, kind: melee, to_hit: 7, reach: 10, damage: 1d6+4 piercing plus 4d6 poison}
    - {name: Necrotic Ray, kind: ranged, to_hit: 6, range: 60, damage: 6d6 necrotic}
    - {name: Spellcasting, also: Casts with Int; no somatic or material components., minor: yes}

- name: Sprite
  size: Tiny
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
  spell_dc: 10
  actions:
    - {name: Needle Sword, kind: melee, to_hit: 6, reach: 5, damage: 1d4+4 piercing}
    - name: Enchanting Bow
      kind: ranged
      to_hit: 6
      range: 40/160
      damage: 1 piercing
      effects: [charmed]
      lasts: own start
    - name: Heart Sight
      range: 5
      targets: one creature it sees
      dc: 10
      save: cha
      also: "Failure: it learns their emotions and alignment. Celestials, fiends and undead always
        fail."
      minor: yes
    - {shared: Invisibility}

- name: Spy
  size: Medium or Small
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
  languages: Common, one more
  actions:
    - {name: Shortsword, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 piercing plus 2d6 poison}
    - name: Hand Crossbow
      kind: ranged
      to_hit: 4
      range: 30/120
      damage: 1d6+2 piercing plus 2d6 poison
  bonus_actions:
    - {shared: Cunning Action}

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
    - {name: Blurred Form, also: Attacks against it have disadvantage unless it is incapacitated.}
    - name: Death Burst
      trigger: When it dies
      area: 5 ft radius
      dc: 10
      save: dex
      save_damage: 2d4 fire
      half: yes
  actions:
    - {name: Claw, kind: melee, to_hit: 2, reach: 5, damage: 1d4 slashing plus 1d4 fire}
    - name: Steam Breath
      recharge: 6
      area: 15 ft cone
      dc: 10
      save: con
      save_damage: 2d4 fire
      half: yes
      also: On a failure, also -10 ft speed until its next turn ends. Being underwater gives no
        resistance to this.
      brief: "-10 ft speed until its next turn ends"

- name: Stirge
  size: Tiny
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
    - name: Proboscis
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d6+3 piercing
      also: "It attaches: no more Proboscis attacks, but the target takes 2d4 necrotic as each of
        its turns starts. It lets go for 5 ft of movement, or they or anyone within 5 ft can pull it
        off as an action."
      brief: "attaches: 2d4 necrotic a turn; an action pulls it off"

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
    - name: Deflect Missile
      trigger: When a ranged attack hits it for bludgeoning, piercing or slashing
      recharge: 5
      also: "Takes 1d10+6 less. If that leaves 0, it may pick one creature it sees within 60 ft: DC
        17 Dex or 1d10+6 force."
      brief: 1d10+6 off a ranged hit; at 0, DC 17 Dex or 1d10+6 force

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
  languages: Common, two more (cannot speak)
  traits:
    - {shared: Immutable Form 2024}
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Slam or Force Bolt]}
    - {name: Slam, kind: melee, to_hit: 10, reach: 5, damage: 2d8+6 bludgeoning plus 2d8 force}
    - {name: Force Bolt, kind: ranged, to_hit: 9, range: 120, damage: 4d10 force}
  bonus_actions:
    - {name: Slow, recharge: 5, dc: 17, casts: [Slow], also: No components; uses Con.}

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
    - {shared: Amphibious}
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
      lasts: own start
    - name: Lightning Storm
      recharge: 5
      range: 500
      area: 10 ft radius
      dc: 18
      save: dex
      save_damage: 10d10 lightning
      half: yes
      also: A cylinder 40 ft high, at a point it sees.
    - {shared: Spellcasting 2024}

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
    - name: Incubus Form
      also: As it finishes a long rest, can become an Incubus, with that stat block.
      minor: yes
  actions:
    - {name: Multiattack, combines: [Fiendish Touch + Charm or Draining Kiss]}
    - {name: Fiendish Touch, kind: melee, to_hit: 7, reach: 5, damage: 2d10+5 psychic}
    - {name: Charm, dc: 15, casts: [Dominate Person (level 8)], also: Uses Cha; no components.}
    - name: Draining Kiss
      range: 5
      targets: one creature it has charmed
      dc: 15
      save: con
      save_damage: 3d8 psychic
      half: yes
      also: Their max HP drops by the damage taken.
  bonus_actions:
    - name: Shape-Shift
      also: Becomes a Small or Medium humanoid, or itself again. Same statistics, but flies only in
        true form. Gear does not change.
      minor: yes

- name: Swarm of Bats
  size: Large
  type: swarm of Tiny beasts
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
  immune: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  resistant: bludgeoning, piercing, slashing
  traits:
    - {shared: Swarm}
  actions:
    - name: Bites
      kind: melee
      to_hit: 4
      reach: 5
      damage: 2d4 piercing or 1d4 piercing at half HP

- name: Swarm of Crawling Claws
  size: Medium
  type: swarm of Tiny undead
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
  languages: Common (cannot speak)
  resistant: bludgeoning, piercing, slashing
  traits:
    - {shared: Swarm}
  actions:
    - name: Swarm of Grasping Hands
      kind: melee
      to_hit: 4
      reach: 5
      damage: 4d8+2 necrotic
      effects: [prone]
      up_to: Medium
      also: 2d8+2 necrotic instead while it is at half HP.

- name: Swarm of Insects
  size: Medium
  type: swarm of Tiny beasts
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
  immune: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  resistant: bludgeoning, piercing, slashing
  traits:
    - name: Spider Climb
      also: "If it has a climb speed: climbs difficult surfaces, even ceilings, with no check."
      brief: with a climb speed, climbs even ceilings with no check
    - {shared: Swarm}
  actions:
    - name: Bites
      kind: melee
      to_hit: 3
      reach: 5
      damage: 2d4+1 poison or 1d4+1 poison at half HP

- name: Swarm of Piranhas
  size: Medium
  type: swarm of Tiny beasts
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
  immune: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  resistant: bludgeoning, piercing, slashing
  traits:
    - {shared: Swarm}
    - {shared: Water Breathing}
  actions:
    - name: Bites
      kind: melee
      to_hit: 5
      reach: 5
      damage: 2d4+3 piercing or 1d4+3 piercing at half HP
      also: Advantage if the target is missing any HP.

- name: Swarm of Rats
  size: Medium
  type: swarm of Tiny beasts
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
  immune: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  resistant: bludgeoning, piercing, slashing
  traits:
    - {shared: Swarm}
  actions:
    - name: Bites
      kind: melee
      to_hit: 2
      reach: 5
      damage: 2d4 piercing or 1d4 piercing at half HP

- name: Swarm of Ravens
  size: Medium
  type: swarm of Tiny beasts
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
  immune: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  resistant: bludgeoning, piercing, slashing
  traits:
    - {shared: Swarm}
  actions:
    - name: Beaks
      kind: melee
      to_hit: 4
      reach: 5
      damage: 1d6+2 piercing or 1d4 piercing at half HP
    - name: Cacophony
      recharge: 6
      targets: one creature in its space
      dc: 10
      save: wis
      effects: [deafened]
      lasts: own start
      also: Disadvantage on checks and attacks while so deafened.
      brief: in its space; disadvantage on checks and attacks

- name: Swarm of Venomous Snakes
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
  senses: blindsight 10 ft, passive Perception 10
  immune: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  resistant: bludgeoning, piercing, slashing
  traits:
    - {shared: Swarm}
  actions:
    - name: Bites
      kind: melee
      to_hit: 6
      reach: 5
      damage: 1d8+4 piercing plus 3d6 poison
      also: The piercing is 1d4+4 while it is at half HP.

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
  resistant: bludgeoning, piercing, slashing
  legendary_uses: 3
  traits:
    - {shared: Legendary Resistance, uses: 6/day}
    - {shared: Magic Resistance}
    - name: Reflective Carapace
      trigger: When Magic Missile or a ranged spell attack targets it
      also: "It is unaffected. Roll 1d6: on a 6, the spell rebounds from it to target the caster."
      brief: ignores Magic Missile and ranged attack spells
    - {shared: Siege Monster}
  actions:
    - {name: Multiattack, combines: [Bite + 3 Claw or Tail]}
    - name: Bite
      kind: melee
      to_hit: 19
      reach: 15
      damage: 4d12+10 piercing
      effects: [grappled, restrained]
      escape_dc: 20
      also: They cannot teleport while grappled.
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
      targets: creatures, and objects not worn or carried
      dc: 27
      save: con
      save_damage: 12d12 thunder
      half: yes
      effects: [deafened, frightened]
      lasts: target end
  bonus_actions:
    - name: Swallow
      targets: one Large or smaller creature it grapples
      dc: 27
      save: str
      effects: [blinded, restrained]
      also: "On a failure, swallowed, ending the grapple: no teleporting, total cover from outside,
        16d6 acid as each of its turns starts. Holds 6. If it takes 60 damage or more in one turn
        from a creature inside, it saves (DC 20 Con) as that turn ends or spits all out, prone
        within 10 ft. If it dies, they are not restrained and can leave, prone, for 20 ft of
        movement."
      brief: "swallows a grappled target: 16d6 acid a turn"
  legendary_actions:
    - {name: Onslaught, also: Moves up to half its speed and attacks once with Claw or Tail.}
    - name: World-Shaking Movement
      uses: 1/round
      area: 60 ft radius
      also: It first moves up to its speed; the area is around where it stops. Creatures there lose
        concentration, and Medium or smaller ones fall prone.
      brief: moves, then ends concentration; Medium or smaller fall prone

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
    - {shared: Nimble Escape}

- name: Tough
  size: Medium or Small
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
    - {shared: Pack Tactics}
  actions:
    - {name: Mace, kind: melee, to_hit: 4, reach: 5, damage: 1d6+2 bludgeoning}
    - {name: Heavy Crossbow, kind: ranged, to_hit: 3, range: 100/400, damage: 1d10+1 piercing}

- name: Tough Boss
  size: Medium or Small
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
  languages: Common, one more
  traits:
    - {shared: Pack Tactics}
  actions:
    - {name: Multiattack, combines: [2 Warhammer or Heavy Crossbow]}
    - name: Warhammer
      kind: melee
      to_hit: 5
      reach: 5
      damage: 2d8+3 bludgeoning
      also: Pushes a Large or smaller target up to 10 ft straight away.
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
  resistant: bludgeoning, piercing
  vulnerable: fire
  traits:
    - {shared: Siege Monster}
  actions:
    - {name: Multiattack, combines: [2 Slam]}
    - {name: Slam, kind: melee, to_hit: 10, reach: 5, damage: 3d6+6 bludgeoning}
    - {name: Hail of Bark, kind: ranged, to_hit: 10, range: 180, damage: 4d10+6 piercing}
    - name: Animate Trees
      uses: 1/day
      range: 60
      targets: up to 2 trees it sees
      also: Each magically gains its statistics, but with Int and Cha 1, no speech and no Animate
        Trees, obeys it and acts right after it. Lasts 1 day, or until it or the tree dies or they
        are over 120 ft apart. The tree then roots if able.
      brief: up to 2 trees fight as its copies, right after it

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
    - name: Gore
      kind: melee
      to_hit: 9
      reach: 5
      damage: 2d12+6 piercing
      also: "If it just moved 20 ft or more straight at a Huge or smaller target: 2d8 more piercing
        and prone."
      brief: "20 ft charge: +2d8, prone if Huge or smaller"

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
    - name: Loathsome Limbs
      trigger: If it ends any turn at half HP, having taken 15 or more slashing that turn
      uses: 4/day
      also: A limb drops in its space as a Troll Limb, acting right after it. 1 exhaustion level per
        lost limb; they regrow when it next regains HP.
      brief: at half HP, 15 slashing in a turn severs a Troll Limb
    - name: Regeneration
      also: Regains 15 HP as its turn starts, unless it took acid or fire since its last. Dies only
        by starting a turn at 0 HP with no regeneration.
      brief: 15 HP a turn, even from 0; acid or fire stops it
  actions:
    - {name: Multiattack, combines: [3 Rend]}
    - {name: Rend, kind: melee, to_hit: 7, reach: 10, damage: 2d6+4 slashing}
  bonus_actions:
    - {name: Charge, also: Moves up to half its speed straight at a foe it sees.}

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
    - name: Regeneration
      also: Regains 5 HP as its turn starts, unless it took acid or fire since its last. Dies only
        by starting a turn at 0 HP with no regeneration.
      brief: 5 HP a turn, even from 0; acid or fire stops it
    - name: Troll Spawn
      also: "Has a whole troll's senses. If it survives 24 hours, roll 1d12: on 12 it becomes a
        Troll, else it withers."
      minor: yes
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
    - shared: Bite of Giant Crocodile
      to_hit: 10
      reach: 10
      damage: 4d12+7 piercing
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
    - {shared: Legendary Resistance, uses: 3/day}
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [Hooves + Radiant Horn]}
    - {name: Hooves, kind: melee, to_hit: 7, reach: 5, damage: 2d6+4 bludgeoning}
    - {name: Radiant Horn, kind: melee, to_hit: 7, reach: 5, damage: 1d10+4 radiant}
    - {name: Spellcasting, also: Casts with Cha; no components., minor: yes}
  bonus_actions:
    - name: Unicorn's Blessing
      uses: 3/day
      targets: another creature it touches with its horn
      casts: [Cure Wounds, Lesser Restoration]
      also: One spell per use.
  legendary_actions:
    - name: Charging Horn
      also: Moves up to half its speed, provoking no opportunity attacks; makes 1 Radiant Horn
        attack.
      brief: half speed, no opportunity attacks; 1 Radiant Horn
    - name: Shimmering Shield
      uses: 1/round
      range: 60
      targets: itself or one creature it sees
      also: 3d6 temp HP. +2 AC until its next turn ends.

- name: Vampire
  size: Medium or Small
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
  languages: Common, two more
  legendary_uses: 3
  legendary_text: 4 in its lair
  traits:
    - {shared: Legendary Resistance 2024}
    - name: Misty Escape
      trigger: When it drops to 0 HP outside its resting place
      also: Becomes mist by Shape-Shift (no action); destroyed if it cannot. At 0 HP it stays mist,
        and is destroyed unless it gets to its resting place in 2 hours. There it takes vampire
        form, paralyzed until it has 1 HP, which it regains after 1 hour.
      brief: at 0 HP turns to mist; 2 hours to reach its resting place
    - {shared: Spider Climb}
    - name: Vampire Weakness
      also: "Enters a home only if an occupant invites it. Ending its turn in running water: 20
        acid. Starting its turn in sunlight: 20 radiant. In sunlight, disadvantage on attacks and
        ability checks. A piercing weapon through the heart, as it lies incapacitated in its resting
        place, leaves it paralyzed until removed."
      brief: "sun: 20 radiant, disadvantage; running water: 20 acid"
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
      also: Each of its 2 hands can hold one target.
    - name: Bite (Bat or Vampire Form Only)
      range: 5
      targets: one creature that is willing, grappled, incapacitated or restrained
      dc: 17
      save: con
      save_damage: 1d4+4 piercing plus 3d8 necrotic
      also: Their max HP drops by the necrotic taken, and it regains as many HP. A humanoid this
        drops to 0 HP, if buried, rises next sunset as a vampire spawn that it controls.
      brief: held or willing only; necrotic cuts max HP and heals it
  bonus_actions:
    - name: Shape-Shift
      trigger: If not in sunlight or running water
      also: "Becomes a Tiny bat, Medium mist or itself again; what it wears changes too. Bat: 5 ft,
        fly 30 ft, no speech, other statistics the same. Mist: 5 ft, fly 20 ft (hover), weightless;
        no actions, speech or handling objects; can stop in a foe's space and pass wherever air can,
        but not through liquid; resists all damage but sunlight's."
      brief: becomes bat, mist or itself; not in sun or running water
    - name: Charm
      recharge: 5
      dc: 17
      casts: [Charm Person]
      also: Uses Cha; no components. Lasts 24 hours. The target accepts its Bite, whose damage does
        not end the spell, and afterwards does not know it charmed them.
      brief: lasts 24 hours; the target accepts its Bite
  legendary_actions:
    - {name: Deathless Strike, also: Moves up to half its speed; makes 1 Grave Strike attack.}
    - {name: Beguile, uses: 1/round, dc: 17, casts: [Command], also: Uses Cha; no components.}

- name: Vampire Familiar
  size: Medium or Small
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
  languages: Common, one more
  immune: charmed (except by its master)
  traits:
    - name: Vampiric Connection
      also: On the same plane, its vampire master can talk with it by telepathy and use its senses.
      minor: yes
  actions:
    - {name: Multiattack, combines: [2 Umbral Dagger]}
    - name: Umbral Dagger
      kind: both
      to_hit: 5
      reach: 5
      range: 20/60
      damage: 1d4+3 piercing plus 3d4 necrotic
      also: If this drops them to 0 HP, they are stable but poisoned for 1 hour, and paralyzed while
        poisoned.
      brief: "at 0 HP: stable, poisoned and paralyzed for 1 hour"
  bonus_actions:
    - {shared: Deathless Agility}

- name: Vampire Spawn
  size: Medium or Small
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
  languages: Common, one more
  traits:
    - {shared: Spider Climb}
    - name: Vampire Weakness
      also: "Enters a home only if an occupant invites it. Ending its turn in running water: 20
        acid. Starting its turn in sunlight: 20 radiant. In sunlight, disadvantage on attacks and
        ability checks. A piercing weapon through its heart while it is incapacitated destroys it."
      brief: "sun: 20 radiant, disadvantage; running water: 20 acid"
  actions:
    - {name: Multiattack, combines: [2 Claw + Bite]}
    - {shared: Claw, to_hit: 6, damage: 2d4+3 slashing, up_to: Medium, escape_dc: 13}
    - name: Bite
      range: 5
      targets: one creature that is willing, grappled, incapacitated or restrained
      dc: 14
      save: con
      save_damage: 1d4+3 piercing plus 3d6 necrotic
      also: Their max HP drops by the necrotic taken, and it regains as many HP.
      brief: held or willing only; necrotic cuts max HP and heals it
  bonus_actions:
    - {shared: Deathless Agility}

- name: Venomous Snake
  size: Tiny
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
  immune: blinded, charmed, deafened, frightened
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
    - {shared: Demonic Restoration}
    - {shared: Magic Resistance}
  actions:
    - {name: Multiattack, combines: [2 Shred]}
    - {name: Shred, kind: melee, to_hit: 6, reach: 5, damage: 2d6+3 piercing plus 3d6 poison}
    - name: Spores
      recharge: 6
      area: 20 ft radius
      dc: 15
      save: con
      effects: [poisoned]
      repeats: yes
      also: While poisoned, 1d10 poison as each of their turns starts. A flask of holy water poured
        on them ends it.
      brief: 1d10 poison a turn; holy water ends it
    - name: Stunning Screech
      uses: 1/day
      area: 20 ft radius
      targets: non-demons
      dc: 15
      save: con
      save_damage: 3d6 thunder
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
  saves: Wis +3
  senses: passive Perception 11
  actions:
    - name: Hooves
      kind: melee
      to_hit: 6
      reach: 5
      damage: 2d4+4 bludgeoning
      also: "If it just moved 20 ft or more straight at a Large or smaller target: 2d4 more
        bludgeoning and prone."
      brief: "20 ft charge: +2d4, prone if Large or smaller"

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
  vulnerable: bludgeoning
  actions:
    - name: Hooves
      kind: melee
      to_hit: 6
      reach: 5
      damage: 1d6+4 bludgeoning
      also: "If it just moved 20 ft or more straight at a Large or smaller target: prone."
      brief: "20 ft charge: prone if Large or smaller"

- name: Warrior Infantry
  size: Medium or Small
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
    - {shared: Pack Tactics}
  actions:
    - {name: Spear, kind: both, to_hit: 3, reach: 5, range: 20/60, damage: 1d6+1 piercing}

- name: Warrior Veteran
  size: Medium or Small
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
  languages: Common, one more
  actions:
    - {name: Multiattack, combines: [2 Greatsword or Heavy Crossbow]}
    - {name: Greatsword, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing}
    - {name: Heavy Crossbow, kind: ranged, to_hit: 3, range: 100/400, damage: 2d10+1 piercing}
  reactions:
    - {shared: Parry 2024}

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
    - {shared: Freeze}
    - name: Water Form
      also: Can stop in a foe's space, and pass a 1 inch gap for no extra movement.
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
      targets: all creatures in its space
      dc: 15
      save: str
      save_damage: 4d8+4 bludgeoning
      half: yes
      effects: [grappled, restrained]
      up_to: Large
      escape_dc: 14
      also: While grappled they suffocate, unless they breathe water, and take 2d8 bludgeoning as
        each of its turns starts. Holds 1 Large or 2 Medium or smaller. Anyone within 5 ft can pull
        out a creature with an action and a DC 14 Str (Athletics) check.
      brief: "in its space; held: no air, 2d8 bludgeoning a turn"

- name: Weasel
  size: Tiny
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
  size: Medium or Small
  type: monstrosity
  alignment: neutral good
  ac: 15
  hp: 135 (18d8+54)
  speed: 30 ft (beast form 40 ft, climb 30 ft)
  strength: 19
  dexterity: 10
  constitution: 17
  intelligence: 11
  wisdom: 12
  charisma: 12
  cr: 5
  skills: Perception +7
  senses: darkvision 60 ft, passive Perception 17
  languages: Common (cannot speak in beast form)
  actions:
    - {name: Multiattack, combines: ["2 Handaxe or Rend, one may be Bite"]}
    - name: Bite (Bear or Hybrid Form Only)
      kind: melee
      to_hit: 7
      reach: 5
      damage: 2d12+4 piercing
      dc: 14
      save: con
      also: "Only humanoids save. Failure: cursed; on dropping to 0 HP they instead become one of
        its kind, with 10 HP, run by the GM. Success: immune to its curse for 24 hours."
      brief: "curses a humanoid: at 0 HP they become its kind"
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
    - name: Shape-Shift
      also: Becomes a Large hybrid, a Large bear or its true humanoid self. Same statistics but for
        size. Gear does not change.
      brief: becomes hybrid, bear or humanoid

- name: Wereboar
  size: Medium or Small
  type: monstrosity
  alignment: neutral evil
  ac: 15
  hp: 97 (15d8+30)
  speed: 30 ft (beast form 40 ft)
  strength: 17
  dexterity: 10
  constitution: 15
  intelligence: 10
  wisdom: 11
  charisma: 8
  cr: 4
  skills: Perception +2
  senses: passive Perception 12
  languages: Common (cannot speak in beast form)
  actions:
    - {name: Multiattack, combines: ["2 Javelin or Tusk, one may be Gore"]}
    - name: Gore (Boar or Hybrid Form Only)
      kind: melee
      to_hit: 5
      reach: 5
      damage: 2d8+3 piercing
      dc: 12
      save: con
      also: "Only humanoids save. Failure: cursed; at 0 HP they instead become a Wereboar with 10
        HP, run by the GM. Success: immune to its curse for 24 hours."
      brief: "humanoids: cursed, become a Wereboar at 0 HP"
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
      also: "If it just moved 20 ft or more straight at a Medium or smaller target: +2d6 piercing
        and prone."
      brief: "20 ft charge: +2d6 piercing, prone (Medium or smaller)"
  bonus_actions:
    - name: Shape-Shift
      also: Becomes a Medium hybrid, a Small boar or its true humanoid self. Same statistics but for
        size. Gear does not change.
      brief: becomes hybrid, boar or humanoid

- name: Wererat
  size: Medium or Small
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
  languages: Common (cannot speak in beast form)
  actions:
    - {name: Multiattack, combines: ["2 Scratch or Hand Crossbow, one may be Bite"]}
    - name: Bite  (Rat or Hybrid Form Only)
      kind: melee
      to_hit: 5
      reach: 5
      damage: 2d4+3 piercing
      dc: 11
      save: con
      also: "Only humanoids save. Failure: cursed; on dropping to 0 HP they instead become one of
        its kind, with 10 HP, run by the GM. Success: immune to its curse for 24 hours."
      brief: "curses a humanoid: at 0 HP they become its kind"
    - {name: Scratch, kind: melee, to_hit: 5, reach: 5, damage: 1d6+3 slashing}
    - name: Hand Crossbow (Humanoid or Hybrid Form Only)
      kind: ranged
      to_hit: 5
      range: 30/120
      damage: 1d6+3 piercing
  bonus_actions:
    - name: Shape-Shift
      also: Becomes a Medium hybrid, a Small rat or its true humanoid self. Same statistics but for
        size. Gear does not change.
      brief: becomes hybrid, rat or humanoid

- name: Weretiger
  size: Medium or Small
  type: monstrosity
  alignment: neutral
  ac: 12
  hp: 120 (16d8+48)
  speed: 30 ft (beast form 40 ft)
  strength: 17
  dexterity: 15
  constitution: 16
  intelligence: 10
  wisdom: 13
  charisma: 11
  cr: 4
  skills: Perception +5, Stealth +4
  senses: darkvision 60 ft, passive Perception 15
  languages: Common (cannot speak in beast form)
  actions:
    - {name: Multiattack, combines: ["2 Scratch or Longbow, one may be Bite"]}
    - name: Bite (Tiger or Hybrid Form Only)
      kind: melee
      to_hit: 5
      reach: 5
      damage: 2d8+3 piercing
      dc: 13
      save: con
      also: "Only humanoids save. Failure: cursed; on dropping to 0 HP they instead become one of
        its kind, with 10 HP, run by the GM. Success: immune to its curse for 24 hours."
      brief: "curses a humanoid: at 0 HP they become its kind"
    - {name: Scratch, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing}
    - name: Longbow (Humanoid or Hybrid Form Only)
      kind: ranged
      to_hit: 4
      range: 150/600
      damage: 2d8+2 piercing
  bonus_actions:
    - name: Prowl (Tiger or Hybrid Form Only)
      also: Moves up to its speed, provoking no opportunity attacks, then may Hide.
    - name: Shape-Shift
      also: Becomes a Large hybrid, a Large tiger or its true humanoid self. Same statistics but for
        size. Gear does not change.
      brief: becomes hybrid, tiger or humanoid

- name: Werewolf
  size: Medium or Small
  type: monstrosity
  alignment: chaotic evil
  ac: 15
  hp: 71 (11d8+22)
  speed: 30 ft (beast form 40 ft)
  strength: 16
  dexterity: 14
  constitution: 14
  intelligence: 10
  wisdom: 11
  charisma: 10
  cr: 3
  skills: Perception +4, Stealth +4
  senses: darkvision 60 ft, passive Perception 14
  languages: Common (cannot speak in beast form)
  traits:
    - {shared: Pack Tactics}
  actions:
    - {name: Multiattack, combines: ["2 Scratch or Longbow, one may be Bite"]}
    - name: Bite (Wolf or Hybrid Form Only)
      kind: melee
      to_hit: 5
      reach: 5
      damage: 2d8+3 piercing
      dc: 12
      save: con
      also: "Only humanoids save. Failure: cursed; on dropping to 0 HP they instead become one of
        its kind, with 10 HP, run by the GM. Success: immune to its curse for 24 hours."
      brief: "curses a humanoid: at 0 HP they become its kind"
    - {name: Scratch, kind: melee, to_hit: 5, reach: 5, damage: 2d6+3 slashing}
    - name: Longbow (Humanoid or Hybrid Form Only)
      kind: ranged
      to_hit: 4
      range: 150/600
      damage: 2d8+2 piercing
  bonus_actions:
    - name: Shape-Shift
      also: Becomes a Large hybrid, a Medium wolf or its true humanoid self. Same statistics but for
        size. Gear does not change.
      brief: becomes hybrid, wolf or humanoid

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
    - {shared: Ice Walk}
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
  languages: Common, one more
  traits:
    - {shared: Sunlight Sensitivity 2024}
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
    - name: Life Drain
      range: 5
      dc: 13
      save: con
      save_damage: 1d8+2 necrotic
      also: Their max HP drops by the damage taken. A humanoid this kills rises in 24 hours as its
        zombie (12 at most), unless revived or the body is destroyed.
      brief: max HP drops by the damage

- name: Will-o'-Wisp
  size: Tiny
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
  resistant: acid, bludgeoning, cold, fire, necrotic, piercing, slashing
  immune: lightning, poison; exhaustion, grappled, paralyzed, petrified, poisoned, prone,
    restrained, unconscious
  senses: darkvision 120 ft, passive Perception 12
  languages: Common, one more
  traits:
    - {shared: Ephemeral}
    - {name: Illumination, also: Bright light for 20 ft and dim for 20 ft more., minor: yes}
    - {shared: Incorporeal Movement}
  actions:
    - {name: Shock, kind: melee, to_hit: 4, reach: 5, damage: 2d8+2 lightning}
  bonus_actions:
    - name: Consume Life
      range: 5
      targets: one living creature at 0 HP that it sees
      dc: 10
      save: con
      also: On a failure they die and it regains 3d6 HP.
      brief: one at 0 HP dies; it regains 3d6 HP
    - name: Vanish
      also: It and its light turn invisible while it concentrates. Ends right after it makes an
        attack roll or uses Consume Life.
      brief: invisible (concentration) until it attacks or Consume Life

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
    - {shared: Pack Tactics}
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
    - {shared: Pack Tactics}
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
    - name: Bite
      kind: melee
      to_hit: 5
      reach: 5
      damage: 1d8+3 piercing
      also: The next attack on the target before its next turn starts has advantage.

- name: Wraith
  size: Medium or Small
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
  resistant: acid, bludgeoning, cold, fire, piercing, slashing
  immune: necrotic, poison; charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone,
    restrained, unconscious
  senses: darkvision 60 ft, passive Perception 12
  languages: Common, two more
  traits:
    - {shared: Incorporeal Movement}
    - {shared: Sunlight Sensitivity 2024}
  actions:
    - {shared: Life Drain 2024, to_hit: 6, damage: 4d8+3 necrotic}
    - name: Create Specter
      range: 10
      targets: one humanoid dead for at most 1 min
      also: They rise as a specter that it controls (7 at most), on the spot or in the nearest free
        space.
      brief: a humanoid just dead rises as its specter (7 at most)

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
      lasts: own start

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
    - {shared: Earth Glide}
    - {name: Treasure Sense, also: Pinpoints precious metals and stones within 60 ft., minor: yes}
  actions:
    - {name: Multiattack, combines: [Bite + 3 Claw]}
    - {name: Bite, kind: melee, to_hit: 6, reach: 5, damage: 4d6+3 piercing}
    - {name: Claw, kind: melee, to_hit: 6, reach: 5, damage: 1d10+3 slashing}
  bonus_actions:
    - {name: Charge, also: "Moves straight at a foe it senses, up to its speed or burrow speed."}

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
    - {shared: Amphibious}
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
    - {name: Multiattack, combines: [3 Rend, Rend + Sleep Breath]}
    - {name: Rend, kind: melee, to_hit: 7, reach: 10, damage: 2d10+4 slashing}
    - name: Fire Breath
      recharge: 5
      area: 40 ft line
      width: 5
      dc: 14
      save: dex
      save_damage: 11d6 fire
      half: yes
    - {shared: Sleep Breath 2024, area: 30 ft cone, dc: 14}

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
    - {shared: Amphibious}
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
    - name: Repulsion Breath
      area: 30 ft cone
      dc: 15
      save: str
      effects: [prone]
      also: On a failure, also pushed up to 40 ft straight away.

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
    - {shared: Slowing Breath 2024, area: 30 ft cone, dc: 14}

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
    - {shared: Amphibious}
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
    - {shared: Weakening Breath 2024, area: 30 ft cone, dc: 17}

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
    - {shared: Amphibious}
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
    - {shared: Paralyzing Breath 2024, area: 30 ft cone, dc: 17}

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
    - {shared: Ice Walk}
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
  languages: Common, one more (cannot speak)
  traits:
    - {shared: Undead Fortitude}
  actions:
    - {name: Slam, kind: melee, to_hit: 3, reach: 5, damage: 1d8+1 bludgeoning}
