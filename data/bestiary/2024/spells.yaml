# Spells of the System Reference Document 5.2 by Wizards of the Coast LLC, under CC BY 4.0.
# The figures are its own and the wording is model-written. See docs/bestiary.md.

- name: Acid Arrow
  level: 2
  school: evocation
  time: action
  kind: ranged
  range: 90
  components: V, S, M
  duration: instantaneous
  damage: 4d4 acid
  per_level: 1d4
  also: A hit adds 2d4 acid as the target's next turn ends. A miss deals only half the first damage.
  higher: The later damage also gains 1d4 per slot level.
  brief: "2d4 more after their next turn; miss: half the first only"

- name: Acid Splash
  level: 0
  school: evocation
  time: action
  range: 60
  area: 5 ft radius
  components: V, S
  duration: instantaneous
  save: dex
  save_damage: 1d6 acid
  grows: yes

- name: Aid
  level: 2
  school: abjuration
  time: action
  range: 30
  targets: up to 3 creatures
  components: V, S, M
  duration: 8 hours
  also: +5 HP and max HP each.
  higher: +5 more per slot level.

- name: Alarm
  level: 1
  school: abjuration
  time: 1 min
  range: 30
  components: V, S, M
  duration: 8 hours
  ritual: yes
  also: Wards a door, window or 20 ft cube. An intruder sets off a bell (10 seconds, heard 60 ft) or
    a ping in your mind (1 mile, wakes you). You may exempt creatures.
  minor: yes

- name: Alter Self
  level: 2
  school: transmutation
  time: action
  range: self
  components: V, S
  duration: 1 hour
  concentration: yes
  also: "Pick one; a Magic action swaps it. Aquatic: breathe water, swim at your speed. Appearance:
    any looks, voice or species of your size and basic shape, statistics unchanged; a Magic action
    changes it again. Weapon: Unarmed Strikes deal 1d6 slashing (claws), piercing (fangs, horns) or
    bludgeoning (hooves), with your spellcasting modifier in place of Str to hit and damage."
  brief: gills and swimming, new looks, or a 1d6 natural weapon

- name: Animal Friendship
  level: 1
  school: enchantment
  time: action
  range: 30
  targets: 1 beast you see
  components: V, S, M
  duration: 24 hours
  save: wis
  effects: [charmed]
  also: Ends if you or an ally damages them.
  higher: +1 target per slot level.

- name: Animal Messenger
  level: 2
  school: enchantment
  time: action
  range: 30
  components: V, S, M
  duration: 24 hours
  ritual: yes
  also: A Tiny CR 0 beast that fails a Cha save takes 25 words to someone you describe at a place
    you have visited, going 25 miles a day (50 flying).
  higher: +48 hours per slot level.
  minor: yes

- name: Animal Shapes
  level: 8
  school: transmutation
  time: action
  range: 30
  targets: any willing creatures you see
  components: V, S
  duration: 24 hours
  also: Each becomes a beast you pick (Large or smaller, CR 4 or less); your Magic action on later
    turns changes the forms. They take its statistics but keep type, HP, Hit Dice, alignment,
    communication, Int, Wis and Cha, and gain the first form's HP as temp HP until the spell ends.
    Only actions the form allows; no spells; gear melds in and is useless. A target can revert as a
    bonus action.
  brief: the willing become beasts up to Large and CR 4

- name: Animate Dead
  level: 3
  school: necromancy
  time: 1 min
  range: 10
  targets: bones or corpse of 1 Small or Medium humanoid
  components: V, S, M
  duration: instantaneous
  also: "Bones rise as a Skeleton, a corpse as a Zombie, obeying for 24 hours. Bonus action: give
    any of them within 60 ft one mental order (next turn's action and move, or a general task),
    followed until done. With none they Dodge and move only to stay safe. Recasting in time can
    instead keep up to 4 for 24 hours more."
  higher: +2 undead raised (each from its own remains) or kept per slot level.
  brief: raises a Skeleton or Zombie; bonus action commands

- name: Animate Objects
  level: 5
  school: transmutation
  time: action
  range: 120
  targets: loose, unfixed nonmagical objects up to your spellcasting modifier (Large counts as 2,
    Huge 3; none Gargantuan)
  components: V, S
  duration: 1 min
  concentration: yes
  also: "Each is an allied construct (Animated Object) acting right after you, until 0 HP, when it
    reverts and takes the excess damage. Bonus action: give any within 500 ft one mental order; with
    none they Dodge and move only to stay safe."
  higher: Per slot level, Slam gains 1d4 (up to Medium), 1d6 (Large) or 1d12 (Huge).
  brief: objects fight for you; bonus action commands

- name: Antilife Shell
  level: 5
  school: abjuration
  time: action
  range: self
  area: 10 ft radius
  components: V, S
  duration: 1 hour
  concentration: yes
  also: Moves with you. Only undead and constructs can pass or reach through; spells and ranged or
    reach weapons cross it. Ends if your move forces a barred creature through.
  brief: bars all creatures but undead and constructs

- name: Antimagic Field
  level: 8
  school: abjuration
  time: action
  range: self
  area: 10 ft radius
  components: V, S, M
  duration: 1 hour
  concentration: yes
  also: Moves with you. Spells, Magic actions, other magic and item magic can't be used inside or
    affect anything there, and magical areas stop at its edge. No teleporting in or out, no planar
    travel; portals close while inside. Running spells, bar an artifact's or deity's, are suppressed
    there as their durations run on.
  brief: no spells, magic or magic items work inside

- name: Antipathy/Sympathy
  level: 8
  school: enchantment
  time: 1 hour
  range: 60
  components: V, S, M
  duration: 10 days
  save: wis
  also: "Enchant a creature or object up to Huge. One kind of creature saves on coming within 120
    ft. Antipathy: frightened, and must move as far off as they can each turn. Sympathy: charmed,
    must move as near as they can, won't leave once within 5 ft, and saves again if the target
    damages them. Both take the safest route and save again on ending a turn beyond 120 ft. Success
    ends it and gives 1 min of immunity."
  brief: repels or lures one kind of creature

- name: Arcane Eye
  level: 4
  school: divination
  time: action
  range: 30
  components: V, S, M
  duration: 1 hour
  concentration: yes
  also: You see all round through an invisible, invulnerable hovering eye (darkvision 30 ft). A
    bonus action moves it 30 ft; it fits through 1 inch gaps.
  minor: yes

- name: Arcane Hand
  level: 5
  school: evocation
  time: action
  kind: melee
  range: 120
  components: V, S, M
  duration: 1 min
  concentration: yes
  damage: 5d8 force
  per_level: 2d8
  also: "A Large hand appears in a free space you see, not filling it (AC 20, your max HP; ends at 0
    HP). On casting and as a bonus action later, move it 60 ft and pick one. Fist: the attack,
    within 5 ft of it. Push (Huge or smaller, within 5 ft): Str save or moved up to 5 ft + 5 times
    your spellcasting modifier; it follows. Grasp (same limits): Dex save or grappled (escape at
    your spell DC); a bonus action then crushes for 4d6 + your modifier bludgeoning. Interpose: you
    have half cover from whatever comes from or through its space, which is difficult terrain to
    foes."
  higher: The crush gains 2d6 per slot level.
  brief: "bonus action: hand strikes, pushes, grapples or shields"

- name: Arcane Lock
  level: 2
  school: abjuration
  time: action
  range: touch
  components: V, S, M
  duration: until dispelled
  also: Locks a door, window or container against nonmagical unlocking; you and those you name open
    it freely. A password said within 5 ft unlocks it for 1 min.
  minor: yes

- name: Arcane Sword
  level: 7
  school: evocation
  time: action
  kind: melee
  range: 90
  components: V, S, M
  duration: 1 min
  concentration: yes
  damage: 4d12 force
  also: "Add your spellcasting modifier to the damage. A hovering sword attacks a target within 5 ft
    of it on appearing. Bonus action on later turns: move it 30 ft to a spot in sight and attack
    again."
  brief: "bonus action: move the sword and attack again"

- name: Arcanist's Magic Aura
  level: 2
  school: illusion
  time: action
  range: touch
  components: V, S, M
  duration: 24 hours
  also: Magic treats a willing creature as another type, or reads a false aura on a loose object.
    Cast daily for 30 days, it lasts until dispelled.
  minor: yes

- name: Astral Projection
  level: 9
  school: necromancy
  time: 1 hour
  range: 10
  components: V, S, M
  duration: until dispelled
  also: You and up to 8 willing creatures roam the Astral Plane, bodies left unconscious. Ends for
    anyone whose body or astral form hits 0 HP; a cut silver cord kills.
  minor: yes

- name: Augury
  level: 2
  school: divination
  time: 1 min
  range: self
  components: V, S, M
  duration: instantaneous
  ritual: yes
  also: "An omen on a plan for the next 30 min: weal, woe, both or neither. Each recasting before a
    long rest adds a 25% chance of no answer."
  minor: yes

- name: Aura of Life
  level: 4
  school: abjuration
  time: action
  range: self
  area: 30 ft radius
  components: V
  duration: 10 min
  concentration: yes
  also: Moves with you. Inside, you and allies resist necrotic and can't lose max HP; allies
    starting a turn there at 0 HP regain 1 HP.
  brief: allies resist necrotic, keep max HP; the downed get 1 HP

- name: Awaken
  level: 5
  school: transmutation
  time: 1 hour
  range: touch
  components: V, S, M
  duration: instantaneous
  also: A beast or plant with Int 3 or less gains Int 10 and a language of yours; plants can move.
    Charmed for 30 days or until your side damages them.
  minor: yes

- name: Bane
  level: 1
  school: enchantment
  time: action
  range: 30
  targets: up to 3 creatures you see
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: cha
  also: On a failure, -1d4 on attack rolls and saves.
  higher: +1 target per slot level.

- name: Banishment
  level: 4
  school: abjuration
  time: action
  range: 30
  targets: 1 creature you see
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: cha
  effects: [incapacitated]
  also: Held in a harmless demiplane, then returns to their space or the nearest free one. After a
    full 1 min, an aberration, celestial, elemental, fey or fiend instead lands at random on a plane
    tied to their type (GM picks).
  higher: +1 target per slot level.
  brief: banished to a demiplane; some types stay gone after 1 min

- name: Barkskin
  level: 2
  school: transmutation
  time: bonus action
  range: touch
  targets: 1 willing creature
  components: V, S, M
  duration: 1 hour
  also: Their AC is at least 17.

- name: Beacon of Hope
  level: 3
  school: abjuration
  time: action
  range: 30
  targets: any creatures you choose
  components: V, S
  duration: 1 min
  concentration: yes
  also: Advantage on Wis and death saves; healing on them gives its maximum.
  brief: advantage on Wis and death saves; maximum healing

- name: Befuddlement
  level: 8
  school: enchantment
  time: action
  range: 150
  targets: 1 creature you see
  components: V, S, M
  duration: instantaneous
  save: int
  save_damage: 10d12 psychic
  half: yes
  also: On a failure, no spells or Magic actions until they pass a new save (one every 30 days) or
    get Greater Restoration, Heal or Wish.
  brief: on a failure, no spells or Magic actions

- name: Bestow Curse
  level: 3
  school: necromancy
  time: action
  range: touch
  targets: 1 creature
  components: V, S
  duration: 1 min
  concentration: yes
  save: wis
  also: "On a failure, 1 curse you pick: disadvantage on one ability's checks and saves;
    disadvantage to attack you; in combat, a Wis save as each of their turns starts or they must
    Dodge; or +1d8 necrotic when your attack or spell damages them."
  higher: "Level 4 slot: concentration, 10 min. With no concentration, level 5-6: 8 hours; 7-8: 24
    hours; 9: until dispelled."
  brief: "curse: disadvantage, forced Dodge or +1d8 necrotic"

- name: Black Tentacles
  level: 4
  school: conjuration
  time: action
  range: 90
  area: 20 ft square
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: str
  save_damage: 3d6 bludgeoning
  effects: [restrained]
  also: "Ground you see turns to difficult terrain. Creatures save when it is cast and on entering
    or ending a turn there, once a turn. Action to escape: Str (Athletics) check against your spell
    DC."
  brief: also on entering or ending a turn there; Athletics frees

- name: Blade Barrier
  level: 6
  school: evocation
  time: action
  range: 90
  components: V, S
  duration: 10 min
  concentration: yes
  save: dex
  save_damage: 6d10 force
  half: yes
  also: "A wall 20 ft high and 5 ft thick, up to 100 ft long or a ring 60 ft across: three-quarters
    cover and difficult terrain. Creatures in it save when it is cast and on entering or ending a
    turn there, once a turn."
  brief: 100 ft wall; also on entering or ending a turn in it

- name: Bless
  level: 1
  school: enchantment
  time: action
  range: 30
  targets: up to 3 creatures
  components: V, S, M
  duration: 1 min
  concentration: yes
  also: +1d4 on attack rolls and saves.
  higher: +1 target per slot level.

- name: Blight
  level: 4
  school: necromancy
  time: action
  range: 30
  targets: 1 creature you see
  components: V, S
  duration: instantaneous
  save: con
  save_damage: 8d8 necrotic
  half: yes
  per_level: 1d8
  also: Plant creatures always fail. Can instead kill an ordinary plant, with no save.
  brief: plant creatures always fail

- name: Blindness/Deafness
  level: 2
  school: transmutation
  time: action
  range: 120
  targets: 1 creature you see
  components: V
  duration: 1 min
  save: con
  effects: [blinded]
  repeats: yes
  also: You may make them deafened instead.
  higher: +1 target per slot level.

- name: Blink
  level: 3
  school: transmutation
  time: action
  range: self
  components: V, S
  duration: 1 min
  also: "As each of your turns ends, roll 1d6: on 4-6 you go to the Ethereal Plane. As your next
    turn starts or the spell ends, return to a free space you see within 10 ft of where you left
    (else the nearest). While away you perceive your plane (grey, sight 60 ft); only ethereal
    creatures affect or are affected by you, and others need a special ability to perceive you. Ends
    if you were already there."
  brief: "50% each turn's end: ethereal until your next turn"

- name: Blur
  level: 2
  school: illusion
  time: action
  range: self
  components: V
  duration: 1 min
  concentration: yes
  also: Attacks on you have disadvantage, unless blindsight or truesight perceives you.
  brief: attacks on you have disadvantage

- name: Burning Hands
  level: 1
  school: evocation
  time: action
  range: self
  area: 15 ft cone
  components: V, S
  duration: instantaneous
  save: dex
  save_damage: 3d6 fire
  half: yes
  per_level: 1d6
  also: Lights loose flammable things.

- name: Call Lightning
  level: 3
  school: conjuration
  time: action
  range: 120
  area: 5 ft radius
  components: V, S
  duration: 10 min
  concentration: yes
  save: dex
  save_damage: 3d10 lightning
  half: yes
  per_level: 1d10
  also: A cloud (60 ft radius, 10 ft tall) forms at a point you see overhead. A bolt hits a point
    you see beneath it on casting, and again with each Magic action. +1d10 if cast outdoors in a
    storm, which you take over instead.
  brief: an action calls another bolt; +1d10 in a storm

- name: Calm Emotions
  level: 2
  school: enchantment
  time: action
  range: 60
  area: 20 ft radius
  targets: humanoids
  components: V, S
  duration: 1 min
  concentration: yes
  save: cha
  also: "For each who fails, pick one: immune to charmed and frightened (existing ones are
    suppressed); or indifferent to foes you name until they take damage, see an ally take it or the
    spell ends."
  brief: suppresses charm and fear, or hostility

- name: Chain Lightning
  level: 6
  school: evocation
  time: action
  range: 150
  targets: 1 creature or object you see and up to 3 others within 30 ft of that one
  components: V, S, M
  duration: instantaneous
  save: dex
  save_damage: 10d8 lightning
  half: yes

- name: Charm Monster
  level: 4
  school: enchantment
  time: action
  range: 30
  targets: 1 creature you see
  components: V, S
  duration: 1 hour
  save: wis
  effects: [charmed]
  also: Advantage on the save if your side is fighting them. They are friendly to you; ends if you
    or an ally damages them. Afterwards they know you charmed them.
  higher: +1 target per slot level.
  brief: advantage if being fought; ends if your side damages them

- name: Charm Person
  level: 1
  school: enchantment
  time: action
  range: 30
  targets: 1 humanoid you see
  components: V, S
  duration: 1 hour
  save: wis
  effects: [charmed]
  also: Advantage on the save if your side is fighting them. They are friendly to you; ends if you
    or an ally damages them. Afterwards they know you charmed them.
  higher: +1 target per slot level.
  brief: advantage if being fought; ends if your side damages them

- name: Chill Touch
  level: 0
  school: necromancy
  time: action
  kind: melee
  range: touch
  components: V, S
  duration: instantaneous
  damage: 1d10 necrotic
  grows: yes
  also: The target regains no HP until your next turn ends.

- name: Chromatic Orb
  level: 1
  school: evocation
  time: action
  kind: ranged
  range: 90
  components: V, S, M
  duration: instantaneous
  damage: 3d8
  per_level: 1d8
  also: "First pick acid, cold, fire, lightning, poison or thunder. If any two d8s match, it leaps
    once to a new target within 30 ft of the last: roll attack and damage afresh."
  higher: Can leap as many times as the slot's level, never to the same creature twice.
  brief: pick 1 of 6 types; leaps 30 ft on matching dice

- name: Circle of Death
  level: 6
  school: necromancy
  time: action
  range: 150
  area: 60 ft radius
  components: V, S, M
  duration: instantaneous
  save: con
  save_damage: 8d8 necrotic
  half: yes
  per_level: 2d8

- name: Clairvoyance
  level: 3
  school: divination
  time: 1 min
  range: 1 mile
  components: V, S, M
  duration: 10 min
  concentration: yes
  also: See or hear through a fixed, invisible, untouchable sensor at a familiar or obvious spot. A
    bonus action switches sense.
  minor: yes

- name: Clone
  level: 8
  school: necromancy
  time: 1 hour
  range: touch
  components: V, S, M
  duration: instantaneous
  also: Grows a creature's double, younger if you wish, in a vessel over 120 days. If they die after
    that, their soul, if free and willing, wakes in it with no gear.
  minor: yes

- name: Cloudkill
  level: 5
  school: conjuration
  time: action
  range: 120
  area: 20 ft radius
  components: V, S
  duration: 10 min
  concentration: yes
  save: con
  save_damage: 5d8 poison
  half: yes
  per_level: 1d8
  also: Heavily obscuring fog. Creatures save when it appears on or reaches them and on entering or
    ending a turn there, once a turn. As your turn starts it drifts 10 ft away from you. Strong wind
    (such as Gust of Wind) ends it.
  brief: fog; also on entering or ending a turn there; drifts 10 ft

- name: Color Spray
  level: 1
  school: illusion
  time: action
  range: self
  area: 15 ft cone
  components: V, S, M
  duration: instantaneous
  save: con
  effects: [blinded]
  lasts: own end

- name: Command
  level: 1
  school: enchantment
  time: action
  range: 60
  targets: 1 creature you see
  components: V
  duration: instantaneous
  save: wis
  also: "On a failure they obey one word on their next turn. Drop: let go of what they hold and end
    the turn. Flee: spend the turn getting away at top speed. Grovel: fall prone and end the turn.
    Halt: no move, action or bonus action."
  higher: +1 target per slot level.
  brief: obeys a one-word order on their next turn

- name: Commune
  level: 5
  school: divination
  time: 1 min
  range: self
  components: V, S, M
  duration: 1 min
  ritual: yes
  also: A deity or proxy truly answers 3 yes-or-no questions, if it knows. Each recasting before a
    long rest adds a 25% chance of no answer.
  minor: yes

- name: Commune With Nature
  level: 5
  school: divination
  time: 1 min
  range: self
  components: V, S
  duration: instantaneous
  ritual: yes
  also: "Learn 3 facts on the land within 3 miles (300 ft in caves): settlements, portals, a CR 10+
    outsider or undead, commonest life or mineral, water. Not in built areas."
  minor: yes

- name: Comprehend Languages
  level: 1
  school: divination
  time: action
  range: self
  components: V, S, M
  duration: 1 hour
  ritual: yes
  also: You grasp the literal sense of any speech or signing, and of writing you touch (1 min a
    page). Codes and symbols stay hidden.
  minor: yes

- name: Compulsion
  level: 4
  school: enchantment
  time: action
  range: 30
  targets: chosen creatures you see
  components: V, S
  duration: 1 min
  concentration: yes
  save: wis
  effects: [charmed]
  also: "Bonus action: name a horizontal direction. The charmed spend all the movement they can
    going that way next turn, by the safest route, then save again to end it."
  brief: "bonus action: pick a direction they must move in"

- name: Cone of Cold
  level: 5
  school: evocation
  time: action
  range: self
  area: 60 ft cone
  components: V, S, M
  duration: instantaneous
  save: con
  save_damage: 8d8 cold
  half: yes
  per_level: 1d8
  also: Those it kills freeze solid until thawed.

- name: Confusion
  level: 4
  school: enchantment
  time: action
  range: 90
  area: 10 ft radius
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: wis
  repeats: yes
  also: "On a failure, no bonus actions or reactions, and 1d10 as each of their turns starts. 1: no
    action, full move (1d4: north, east, south, west). 2-6: no move or action. 7-8: no move; 1 melee
    attack on a random creature in reach, or no action if none. 9-10: they choose."
  higher: +5 ft radius per slot level.
  brief: no reactions; d10 each turn, normal only on 9-10

- name: Conjure Animals
  level: 3
  school: conjuration
  time: action
  range: 60
  area: 10 ft radius
  components: V, S
  duration: 10 min
  concentration: yes
  save: dex
  save_damage: 3d10 slashing
  per_level: 1d10
  also: A Large intangible pack appears in a free space you see. You may force the save on a
    creature you see when the pack comes within 10 ft, or they enter or end a turn that near; once a
    turn. When you move on your turn, it can move 30 ft to a free space you see. Within 5 ft of it
    you have advantage on Str saves.
  brief: pack moves 30 ft when you move; hurts those within 10 ft

- name: Conjure Celestial
  level: 7
  school: conjuration
  time: action
  range: 90
  area: 10 ft radius
  components: V, S
  duration: 10 min
  concentration: yes
  save: dex
  save_damage: 6d12 radiant
  half: yes
  heals: 4d12 + mod
  per_level: 1d12
  also: A pillar of bright light 40 ft high; when you move on your turn, it can move 30 ft. Pick the
    healing or the save, not both, for each creature you see when it appears on or reaches them, or
    they enter or end a turn in it; once a turn each.
  higher: The healing also gains 1d12 per slot level.
  brief: movable pillar of light heals or harms those in it

- name: Conjure Elemental
  level: 5
  school: conjuration
  time: action
  range: 60
  components: V, S
  duration: 10 min
  concentration: yes
  save: dex
  save_damage: 8d8
  effects: [restrained]
  per_level: 1d8
  also: "A Large intangible spirit appears in a free space: pick air (lightning damage), earth
    (thunder), fire (fire) or water (cold). While it holds nobody, you may force the save on a
    creature you see entering its space or starting a turn within 5 ft. The held one saves again as
    each of their turns starts: 4d8 more on a failure, free on a success."
  brief: spirit holds 1 creature; save each turn or 4d8 more

- name: Conjure Fey
  level: 6
  school: conjuration
  time: action
  kind: melee
  range: 60
  components: V, S
  duration: 10 min
  concentration: yes
  damage: 3d12 psychic
  effects: [frightened]
  lasts: own start
  per_level: 1d12
  also: "Add your spellcasting modifier to the damage. A Medium spirit appears in a free space you
    see and attacks a creature within 5 ft; the fear is of you both. Bonus action on later turns:
    teleport it 30 ft to a free space you see and attack again."
  brief: "bonus action: teleport the spirit 30 ft and attack again"

- name: Conjure Minor Elementals
  level: 4
  school: conjuration
  time: action
  trigger: When your attack hits a creature in the area
  range: self
  area: 15 ft radius
  components: V, S
  duration: 10 min
  concentration: yes
  damage: 2d8
  per_level: 1d8
  also: "This is extra damage: acid, cold, fire or lightning (pick per attack). The area moves with
    you; its ground is difficult terrain to foes."
  brief: added to your hits in the area; difficult terrain to foes

- name: Conjure Woodland Beings
  level: 4
  school: conjuration
  time: action
  range: self
  area: 10 ft radius
  components: V, S
  duration: 10 min
  concentration: yes
  save: wis
  save_damage: 5d8 force
  half: yes
  per_level: 1d8
  also: Moves with you. You may force the save on a creature you see when it reaches them, or they
    enter or end a turn in it; once a turn. You can Disengage as a bonus action.
  brief: aura; save when reached, entering or ending a turn in it

- name: Contact Other Plane
  level: 5
  school: divination
  time: 1 min
  range: self
  components: V
  duration: 1 min
  ritual: yes
  also: "Make a DC 15 Int save. Success: one-word answers to 5 questions. Failure: 6d6 psychic and
    incapacitated until a long rest or Greater Restoration."
  minor: yes

- name: Contagion
  level: 5
  school: necromancy
  time: action
  range: touch
  targets: 1 creature
  components: V, S
  duration: 7 days
  save: con
  save_damage: 11d8 necrotic
  effects: [poisoned]
  also: "While poisoned, disadvantage on saves of one ability you pick. They save again as each of
    their turns ends: 3 successes end it, 3 failures fix it for 7 days. Anything else that would end
    the poisoning works only if they pass a Con save."
  brief: disadvantage on one save; repeats until 3 pass or 3 fail

- name: Contingency
  level: 6
  school: abjuration
  time: 1 min
  range: self
  components: V, S, M
  duration: 10 days
  also: Store a 1-action spell of up to level 5 (spend both slots); it takes effect once, on you
    alone, on a trigger you set. One at a time; keep the component on you.
  minor: yes

- name: Continual Flame
  level: 2
  school: evocation
  time: action
  range: touch
  components: V, S, M
  duration: until dispelled
  also: An object bears a heatless flame (bright light 20 ft, dim 20 ft more) that can be covered
    but not put out.
  minor: yes

- name: Control Water
  level: 4
  school: transmutation
  time: action
  range: 300
  area: 100 ft cube
  components: V, S, M
  duration: 10 min
  concentration: yes
  save: str
  save_damage: 2d8 bludgeoning
  half: yes
  also: "Only Whirlpool forces the save. Pick one effect; a Magic action on later turns repeats or
    swaps it. Flood: standing water rises up to 20 ft; in a large body a 20 ft wave instead crosses
    the area, again as each of your turns starts, carrying vehicles up to Huge along (25% capsize).
    Part: a trench across the area, refilling over the round after it ends. Redirect: it flows any
    way you like in the area, even up walls. Whirlpool (needs water 50 ft square, 25 ft deep): 25 ft
    tall, 5 ft wide below, up to 50 ft on top; pulls creatures in the water within 25 ft closer by
    10 ft. Creatures save on first entering in a turn or ending a turn in it. Swimming off takes an
    action and a Str (Athletics) check against your spell DC."
  brief: flood, part, redirect, or whirlpool (Str save, 2d8)

- name: Control Weather
  level: 8
  school: transmutation
  time: 1 min
  range: self
  components: V, S, M
  duration: 8 hours
  concentration: yes
  also: Outdoors only. Shift precipitation, temperature and wind within 5 miles by one stage, and
    turn the wind; each change takes 1d4 x 10 min.
  minor: yes

- name: Counterspell
  level: 3
  school: abjuration
  time: reaction
  trigger: When you see a creature within 60 ft cast a spell that has components
  range: 60
  components: S
  duration: instantaneous
  save: con
  also: On a failure the spell does nothing and its action, bonus action or reaction is lost, but no
    slot is spent.
  brief: on a failure their spell is lost, but not its slot

- name: Create Food and Water
  level: 3
  school: conjuration
  time: action
  range: 30
  components: V, S
  duration: instantaneous
  also: Makes 45 pounds of food (spoils in 24 hours) and 30 gallons of clean water.
  minor: yes

- name: Create Undead
  level: 6
  school: necromancy
  time: 1 min
  range: 10
  targets: up to 3 Small or Medium humanoid corpses
  components: V, S, M
  duration: instantaneous
  also: "Night only. They rise as Ghouls, obeying for 24 hours. Bonus action: give any of them
    within 120 ft one mental order (next turn's action and move, or a general task), followed until
    done. With none they Dodge and move only to stay safe. Recasting in time can instead keep up to
    3 for 24 hours more."
  higher: "Raise or keep with a level 7 slot: 4 Ghouls. Level 8: 5 Ghouls, or 2 Ghasts or Wights.
    Level 9: 6 Ghouls, 3 Ghasts or Wights, or 2 Mummies."
  brief: at night, raises 3 Ghouls; bonus action commands

- name: Create or Destroy Water
  level: 1
  school: transmutation
  time: action
  range: 30
  components: V, S, M
  duration: instantaneous
  also: Make or destroy 10 gallons in an open container, or make rain (dousing open flames) or clear
    fog in a 30 ft cube.
  higher: +10 gallons or +5 ft of cube per slot level.
  minor: yes

- name: Creation
  level: 5
  school: illusion
  time: 1 min
  range: 30
  components: V, S, M
  duration: special
  also: Makes an object of a kind you have seen, up to a 5 ft cube. Plant matter lasts 24 hours,
    stone 12 hours, precious metal 1 hour, gems 10 min, adamantine or mithral 1 min.
  higher: +5 ft of cube per slot level.
  minor: yes

- name: Cure Wounds
  level: 1
  school: abjuration
  time: action
  range: touch
  targets: 1 creature
  components: V, S
  duration: instantaneous
  heals: 2d8 + mod
  per_level: 2d8

- name: Dancing Lights
  level: 0
  school: illusion
  time: action
  range: 120
  components: V, S, M
  duration: 1 min
  concentration: yes
  also: Up to 4 hovering lights, each within 20 ft of another, or 1 Medium glowing figure; dim light
    10 ft. A bonus action moves them 60 ft, within range.
  minor: yes

- name: Darkness
  level: 2
  school: evocation
  time: action
  range: 60
  area: 15 ft radius
  components: V, M
  duration: 10 min
  concentration: yes
  also: Darkness that defeats darkvision and nonmagical light. Cast on a loose object, it moves with
    that, and an opaque cover blocks it. Dispels light spells of up to level 2 whose light overlaps
    it.
  brief: magical darkness that defeats darkvision

- name: Darkvision
  level: 2
  school: transmutation
  time: action
  range: touch
  components: V, S, M
  duration: 8 hours
  also: 1 willing creature gains darkvision 150 ft.
  minor: yes

- name: Daylight
  level: 3
  school: evocation
  time: action
  range: 60
  area: 60 ft radius
  components: V, S
  duration: 1 hour
  also: Bright sunlight, and dim light for 60 ft more. Cast on a loose object, it moves with that,
    and an opaque cover blocks it. Dispels darkness spells of up to level 3 that overlap it.
  brief: sunlight; dispels darkness spells up to level 3

- name: Death Ward
  level: 4
  school: abjuration
  time: action
  range: touch
  targets: 1 creature
  components: V, S
  duration: 8 hours
  also: "Works once, then ends: a drop to 0 HP leaves 1 HP instead, or an effect that kills outright
    without damage fails on them."
  brief: once, 1 HP instead of 0, or negates instant death

- name: Delayed Blast Fireball
  level: 7
  school: evocation
  time: action
  range: 150
  area: 20 ft radius
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: dex
  save_damage: 12d6 fire
  half: yes
  per_level: 1d6
  also: "A bead waits, exploding when the spell ends; +1d6 each time your turn ends before then.
    Whoever touches it makes a Dex save: failure sets it off; success lets them throw it 40 ft, to
    burst in a creature's space or on a solid object. Lights loose things."
  brief: explodes when the spell ends; +1d6 per turn of waiting

- name: Demiplane
  level: 8
  school: conjuration
  time: action
  range: 60
  components: S
  duration: 1 hour
  also: A Medium door on a flat surface opens on a new 30 ft room, or a demiplane you made or know
    well. At the end, creatures inside stay or choose to fall out prone.
  minor: yes

- name: Detect Evil and Good
  level: 1
  school: divination
  time: action
  range: self
  components: V, S
  duration: 10 min
  concentration: yes
  also: Locate aberrations, celestials, elementals, fey, fiends, undead and any Hallow within 30 ft.
    Thick barriers or lead block it.
  minor: yes

- name: Detect Magic
  level: 1
  school: divination
  time: action
  range: self
  components: V, S
  duration: 10 min
  concentration: yes
  ritual: yes
  also: Sense magic within 30 ft; a Magic action shows auras and spell schools on visible things.
    Blocked by 1 ft of stone, earth or wood, 1 inch of metal or thin lead.
  minor: yes

- name: Detect Poison and Disease
  level: 1
  school: divination
  time: action
  range: self
  components: V, S, M
  duration: 10 min
  concentration: yes
  ritual: yes
  also: Locate and identify magical contagions, poisons and creatures with poison or venom within 30
    ft. Thick barriers or lead block it.
  minor: yes

- name: Detect Thoughts
  level: 2
  school: divination
  time: action
  range: self
  components: V, S, M
  duration: 1 min
  concentration: yes
  also: "Magic action: sense minds within 30 ft or read one's surface thoughts (needs a language or
    telepathy). Probing deeper is noticed, and a passed Wis save ends the spell."
  minor: yes

- name: Dimension Door
  level: 4
  school: conjuration
  time: action
  range: 500
  components: V
  duration: instantaneous
  also: Teleport to a spot you see, picture or give by distance and direction. 1 willing creature
    within 5 ft may come, landing within 5 ft of you. If either space holds a creature or is full of
    objects, it fails and each traveller takes 4d6 force.
  brief: teleport, with 1 willing creature within 5 ft

- name: Disguise Self
  level: 1
  school: illusion
  time: action
  range: self
  components: V, S
  duration: 1 hour
  also: You and your gear look different (same limbs, height within 1 ft). Touch betrays it, as does
    a Study action and an Int (Investigation) check against your spell DC.
  minor: yes

- name: Disintegrate
  level: 6
  school: transmutation
  time: action
  range: 60
  targets: 1 creature, nonmagical object or force creation you see
  components: V, S, M
  duration: instantaneous
  save: dex
  save_damage: 10d6+40 force
  per_level: 3d6
  also: "At 0 HP they and their nonmagical gear turn to dust; only True Resurrection or Wish revives
    them. An object or force creation (such as Wall of Force) gets no save: destroyed if Large or
    smaller, else it loses a 10 ft cube."
  brief: dust at 0 HP; destroys objects and force

- name: Dispel Evil and Good
  level: 5
  school: abjuration
  time: action
  range: self
  components: V, S, M
  duration: 1 min
  concentration: yes
  also: "Attacks on you by celestials, elementals, fey, fiends and undead have disadvantage. As a
    Magic action, end the spell with one of these. Break Enchantment: touch a creature so they stop
    being charmed, frightened or possessed by those types. Dismissal: 1 such being you see within 5
    ft; Cha save or sent to their home plane if away from it (undead to the Shadowfell, fey to the
    Feywild)."
  brief: "celestials, elementals, fey, fiends, undead: disadvantage"

- name: Dispel Magic
  level: 3
  school: abjuration
  time: action
  range: 120
  targets: 1 creature, object or magical effect
  components: V, S
  duration: instantaneous
  also: Ends spells on it of up to level 3. Each higher one needs a spellcasting ability check, DC
    10 + its level.
  higher: No check for spells up to the slot's level.
  brief: "ends spells up to level 3; higher: check, DC 10 + level"

- name: Dissonant Whispers
  level: 1
  school: enchantment
  time: action
  range: 60
  targets: 1 creature you see
  components: V
  duration: instantaneous
  save: wis
  save_damage: 3d6 psychic
  half: yes
  also: On a failure they spend their reaction at once, if they have it, fleeing you as far as they
    can by the safest way.
  brief: on a failure, they use their reaction to flee

- name: Divination
  level: 4
  school: divination
  time: action
  range: self
  components: V, S, M
  duration: instantaneous
  ritual: yes
  also: A true, perhaps cryptic, answer to 1 question on something within 7 days. Each recasting
    before a long rest adds a 25% chance of no answer.
  minor: yes

- name: Divine Favor
  level: 1
  school: transmutation
  time: bonus action
  trigger: On each of your weapon hits
  range: self
  components: V, S
  duration: 1 min
  damage: 1d4 radiant
  also: This is extra damage.

- name: Divine Smite
  level: 1
  school: evocation
  time: bonus action
  trigger: After a hit
  range: self
  components: V
  duration: instantaneous
  damage: 2d8 radiant
  per_level: 1d8
  also: Added to the attack; +1d8 against a fiend or undead.

- name: Divine Word
  level: 7
  school: evocation
  time: bonus action
  range: 30
  targets: any creatures you choose
  components: V
  duration: instantaneous
  save: cha
  also: "On a failure, by current HP. 20 or less: dies. Up to 30: blinded, deafened and stunned for
    1 hour. Up to 40: blinded and deafened for 10 min. Up to 50: deafened for 1 min. At any HP, a
    celestial, elemental, fey or fiend that fails is sent to their home plane if away, and only Wish
    brings them back here within 24 hours."
  brief: kills at 20 HP or less, hinders up to 50; banishes outsiders

- name: Dominate Beast
  level: 4
  school: enchantment
  time: action
  range: 60
  targets: 1 beast you see
  components: V, S
  duration: 1 min
  concentration: yes
  save: wis
  effects: [charmed]
  also: Advantage on the save if your side is fighting them; they save again to end it whenever
    damaged. While on their plane, you give telepathic orders on your turn (no action), which they
    try to obey on theirs; with none they act freely, mainly to stay safe. Your reaction can make
    them use theirs.
  higher: Concentration lasts 10 min with a level 5 slot, 1 hour with 6, 8 hours with 7+.
  brief: obeys you; saves again when damaged

- name: Dominate Monster
  level: 8
  school: enchantment
  time: action
  range: 60
  targets: 1 creature you see
  components: V, S
  duration: 1 hour
  concentration: yes
  save: wis
  effects: [charmed]
  also: Advantage on the save if your side is fighting them; they save again to end it whenever
    damaged. While on their plane, you give telepathic orders on your turn (no action), which they
    try to obey on theirs; with none they act freely, mainly to stay safe. Your reaction can make
    them use theirs.
  higher: Concentration lasts 8 hours with a level 9 slot.
  brief: obeys you; saves again when damaged

- name: Dominate Person
  level: 5
  school: enchantment
  time: action
  range: 60
  targets: 1 humanoid you see
  components: V, S
  duration: 1 min
  concentration: yes
  save: wis
  effects: [charmed]
  also: Advantage on the save if your side is fighting them; they save again to end it whenever
    damaged. While on their plane, you give telepathic orders on your turn (no action), which they
    try to obey on theirs; with none they act freely, mainly to stay safe. Your reaction can make
    them use theirs.
  higher: Concentration lasts 10 min with a level 6 slot, 1 hour with 7, 8 hours with 8+.
  brief: obeys you; saves again when damaged

- name: Dragon's Breath
  level: 2
  school: transmutation
  time: bonus action
  range: touch
  area: 15 ft cone
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: dex
  save_damage: 3d6
  half: yes
  per_level: 1d6
  also: Acid, cold, fire, lightning or poison, picked on casting. 1 willing creature you touch can
    breathe this as a Magic action.
  brief: a willing creature breathes it as an action; pick the type

- name: Dream
  level: 5
  school: illusion
  time: 1 min
  range: special
  components: V, S, M
  duration: 8 hours
  also: "You or a willing messenger, in a trance, talk in the dreams of someone you know on this
    plane. As a nightmare: Wis save or no benefit from the rest and 3d6 psychic."
  minor: yes

- name: Druidcraft
  level: 0
  school: transmutation
  time: action
  range: 30
  components: V, S
  duration: instantaneous
  also: Foretell 24 hours of weather, open a bud, make a harmless sensory effect in a 5 ft cube, or
    light or put out a candle, torch or small fire.
  minor: yes

- name: Earthquake
  level: 8
  school: transmutation
  time: action
  range: 500
  area: 100 ft radius
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: dex
  effects: [prone]
  also: "Centred on ground you see; difficult terrain. Those on the ground save on casting and as
    each of your turns ends; failure also breaks concentration. You may add these. Fissures: as the
    casting turn ends, 1d6 open edge to edge where you like (not under structures), 10 ft wide, 1d10
    x 10 ft deep; Dex save or fall in (success: move with the edge). Structures: 50 bludgeoning on
    casting and as each of your turns ends, collapsing at 0 HP. Creatures within half its height
    make a Dex save: 12d6 bludgeoning, prone and buried (action and DC 20 Str (Athletics) check to
    escape), or only half damage on a success."
  brief: save each turn; breaks concentration; fissures, collapses

- name: Eldritch Blast
  level: 0
  school: evocation
  time: action
  kind: ranged
  range: 120
  targets: 1 creature or object
  components: V, S
  duration: instantaneous
  damage: 1d10 force
  beams: yes
  higher: 2 beams at level 5, 3 at 11, 4 at 17; aim and roll each separately.

- name: Elementalism
  level: 0
  school: transmutation
  time: action
  range: 30
  components: V, S
  duration: instantaneous
  also: A breeze, dust, embers (can light lamps) or mist over 5 ft; a word in dirt; a cup of water
    for 1 min; or crudely shape a 1 ft cube of an element for 1 hour.
  minor: yes

- name: Enhance Ability
  level: 2
  school: transmutation
  time: action
  range: touch
  targets: 1 creature
  components: V, S, M
  duration: 1 hour
  concentration: yes
  also: "Advantage on checks of one: Str, Dex, Int, Wis or Cha."
  higher: +1 target per slot level, picking for each.

- name: Enlarge/Reduce
  level: 2
  school: transmutation
  time: action
  range: 30
  targets: 1 creature or loose object you see
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: con
  also: "Only an unwilling creature saves. Gear changes too, until dropped or, for missiles, just
    after the hit or miss. Enlarge: one size up, advantage on Str checks and saves, +1d4 weapon and
    unarmed damage. Reduce: one size down, disadvantage on those, -1d4 to that damage (minimum 1)."
  brief: one size up or down; +1d4 or -1d4 weapon damage

- name: Ensnaring Strike
  level: 1
  school: conjuration
  time: bonus action
  trigger: After a hit
  range: self
  components: V
  duration: 1 min
  concentration: yes
  save: str
  effects: [restrained]
  also: Large or larger targets save with advantage; success ends the spell. While held, 1d6
    piercing as each of their turns starts. They or anyone in reach can end it with an action and a
    Str (Athletics) check against your spell DC.
  higher: +1d6 damage per slot level.
  brief: after a hit; 1d6 piercing a turn; Athletics frees

- name: Entangle
  level: 1
  school: conjuration
  time: action
  range: 90
  area: 20 ft square
  components: V, S
  duration: 1 min
  concentration: yes
  save: str
  effects: [restrained]
  also: "Difficult terrain. Only those in it on casting save, and not you. Action to escape: Str
    (Athletics) check against your spell DC."
  brief: difficult terrain; action and Athletics check frees

- name: Enthrall
  level: 2
  school: enchantment
  time: action
  range: 60
  targets: chosen creatures you see
  components: V, S
  duration: 1 min
  concentration: yes
  save: wis
  also: Those your side is fighting succeed. On a failure, -10 to Wis (Perception) checks and
    passive Perception.
  brief: "-10 Perception; no effect on those you fight"

- name: Etherealness
  level: 7
  school: conjuration
  time: action
  range: self
  components: V, S
  duration: 8 hours
  also: You enter the Border Ethereal. Move any way (up or down costs double) and perceive your old
    plane (grey, sight 60 ft). Only ethereal things affect or are affected by you; others need a
    special feature to perceive or reach you. You return where you then are; if that is occupied,
    you are pushed to the nearest free space for 2 force per ft. Fails on the Ethereal or a plane
    not bordering it.
  higher: Up to 3 willing creatures within 10 ft (you included) per slot level above 7.
  brief: you enter the Ethereal Plane

- name: Expeditious Retreat
  level: 1
  school: transmutation
  time: bonus action
  range: self
  components: V, S
  duration: 10 min
  concentration: yes
  also: Dash on casting, and as a bonus action while it lasts.

- name: Eyebite
  level: 6
  school: necromancy
  time: action
  range: self
  targets: 1 creature you see within 60 ft
  components: V, S
  duration: 1 min
  concentration: yes
  save: wis
  also: "On a failure, your pick of these. Asleep: unconscious until damaged or shaken awake (an
    action). Panicked: frightened, and must Dash away each turn by the safest, shortest way; ends
    once 60 ft off and unable to see you. Sickened: poisoned. Your Magic action each turn can target
    another, but none who has saved against this casting."
  brief: asleep, panicked or sickened; an action for a new target

- name: Fabricate
  level: 4
  school: transmutation
  time: 1 min
  range: 120
  components: V, S
  duration: instantaneous
  also: Turns raw material you see into an object up to Large (Medium if mineral). No creatures or
    magic items; fine work needs proficiency with the tools.
  minor: yes

- name: Faerie Fire
  level: 1
  school: evocation
  time: action
  range: 60
  area: 20 ft cube
  components: V
  duration: 1 min
  concentration: yes
  save: dex
  also: Objects, and creatures that fail, glow (dim light 10 ft) and gain nothing from being
    invisible. Attackers who see them have advantage.
  brief: attacks on them have advantage; invisibility is no help

- name: Faithful Hound
  level: 4
  school: conjuration
  time: action
  range: 30
  components: V, S, M
  duration: 8 hours
  save: dex
  save_damage: 4d8 force
  also: "An intangible, invulnerable hound that only you see (truesight 30 ft) bites 1 foe within 5
    ft of itself as each of your turns starts. Barks if anyone Small or larger comes within 30 ft
    without your password. Action: move it 30 ft. Ends if over 300 ft from you."
  brief: hound bites a foe within 5 ft as your turn starts

- name: False Life
  level: 1
  school: necromancy
  time: action
  range: self
  components: V, S, M
  duration: instantaneous
  also: Gain 2d4+4 temp HP.
  higher: +5 temp HP per slot level.

- name: Fear
  level: 3
  school: illusion
  time: action
  range: self
  area: 30 ft cone
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: wis
  effects: [frightened]
  also: Those who fail drop what they hold, and each turn must Dash away from you by the safest way,
    if there is one. Ending a turn with no line of sight to you, they save again to end it.
  brief: drop all and flee; save again when out of sight

- name: Feather Fall
  level: 1
  school: transmutation
  time: reaction
  trigger: When you or a creature you see within 60 ft falls
  range: 60
  targets: up to 5 falling creatures
  components: V, M
  duration: 1 min
  also: They sink 60 ft a round and land unhurt, which ends it for them.
  brief: 5 creatures fall 60 ft a round and land unhurt

- name: Find Familiar
  level: 1
  school: conjuration
  time: 1 hour
  range: 10
  components: V, S, M
  duration: instantaneous
  ritual: yes
  also: "Gain 1 spirit in CR 0 beast form that obeys but cannot attack. Within 100 ft: telepathy,
    use its senses (bonus action), and it delivers touch spells (its reaction)."
  minor: yes

- name: Find Steed
  level: 2
  school: conjuration
  time: action
  range: 30
  components: V, S
  duration: instantaneous
  also: Summon a Large celestial, fey or fiend Otherworldly Steed, replacing any earlier one. It
    shares your initiative and is a controlled mount when ridden; if you are incapacitated it acts
    right after you, to protect you. Vanishes, leaving its gear, at 0 HP or if you die; recasting
    brings it or another.
  higher: Its stat block uses the slot's level.
  brief: summons a Large mount on your initiative

- name: Find Traps
  level: 2
  school: divination
  time: action
  range: 120
  components: V, S
  duration: instantaneous
  also: Learn if any purpose-made trap, magical or mechanical, is in range and line of sight, and
    the general kind of danger, but not where.
  minor: yes

- name: Find the Path
  level: 6
  school: divination
  time: 1 min
  range: self
  components: V, S, M
  duration: 1 day
  concentration: yes
  also: Know the distance, direction and most direct way to a specific, fixed, familiar place on
    your plane.
  minor: yes

- name: Finger of Death
  level: 7
  school: necromancy
  time: action
  range: 60
  targets: 1 creature you see
  components: V, S
  duration: instantaneous
  save: con
  save_damage: 7d8+30 necrotic
  half: yes
  also: "A humanoid slain by this rises as your next turn starts: a zombie that obeys your spoken
    orders."
  brief: a slain humanoid rises as your zombie

- name: Fire Bolt
  level: 0
  school: evocation
  time: action
  kind: ranged
  range: 120
  targets: 1 creature or object
  components: V, S
  duration: instantaneous
  damage: 1d10 fire
  grows: yes
  also: Lights a loose flammable object that it hits.

- name: Fire Shield
  level: 4
  school: evocation
  time: action
  range: self
  components: V, S, M
  duration: 10 min
  also: Choose warm (resist cold, deals fire) or chill (resist fire, deals cold). Whoever hits you
    in melee from within 5 ft takes 2d8 of the type dealt. Bright light 10 ft, dim 10 ft more.
  brief: resist cold or fire; melee hitters in 5 ft take 2d8

- name: Fire Storm
  level: 7
  school: evocation
  time: action
  range: 150
  area: 10 ft cube
  components: V, S
  duration: instantaneous
  save: dex
  save_damage: 7d10 fire
  half: yes
  also: Up to 10 such cubes, each touching another. Lights loose things.
  brief: up to 10 joined cubes

- name: Fireball
  level: 3
  school: evocation
  time: action
  range: 150
  area: 20 ft radius
  components: V, S, M
  duration: instantaneous
  save: dex
  save_damage: 8d6 fire
  half: yes
  per_level: 1d6
  also: Lights loose things.

- name: Flame Blade
  level: 2
  school: evocation
  time: bonus action
  kind: melee
  range: self
  components: V, S, M
  duration: 10 min
  concentration: yes
  damage: 3d6 fire
  per_level: 1d6
  also: Add your spellcasting modifier to the damage. A blade in your free hand; each attack takes
    an action. Vanishes if let go; a bonus action brings it back. Bright light 10 ft, dim 10 ft
    more.
  brief: attack as an action; add your modifier to damage

- name: Flame Strike
  level: 5
  school: evocation
  time: action
  range: 60
  area: 10 ft radius
  components: V, S, M
  duration: instantaneous
  save: dex
  save_damage: 5d6 fire plus 5d6 radiant
  half: yes
  per_level: 1d6
  also: A cylinder 40 ft high.
  higher: The radiant also gains 1d6 per slot level.

- name: Flaming Sphere
  level: 2
  school: conjuration
  time: action
  range: 60
  targets: any that end a turn within 5 ft of the sphere
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: dex
  save_damage: 2d6 fire
  half: yes
  per_level: 1d6
  also: "It is 5 ft across and starts in a free space. Bonus action: roll it 30 ft, over barriers to
    5 ft and pits to 10 ft; a creature rammed saves too, and stops it for the turn. Lights loose
    things. Bright light 20 ft, dim 20 ft more."
  brief: "if ending a turn in 5 ft; bonus action: ram 30 ft"

- name: Flesh to Stone
  level: 6
  school: transmutation
  time: action
  range: 60
  targets: 1 creature you see
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: con
  effects: [restrained]
  also: "On a success, speed 0 until your next turn starts; constructs always succeed. If
    restrained, they save again as each of their turns ends: 3 successes in all end it, 3 failures
    leave them petrified for the duration, or until Greater Restoration or the like if you
    concentrate the full time."
  brief: "saves each turn: 3 failures petrify, 3 successes end"

- name: Floating Disk
  level: 1
  school: conjuration
  time: action
  range: 30
  components: V, S, M
  duration: 1 hour
  ritual: yes
  also: A hovering 3 ft disk carries 500 lb and follows within 20 ft of you, but not over a rise or
    drop of 10 ft. Ends if overloaded or over 100 ft away.
  minor: yes

- name: Fly
  level: 3
  school: transmutation
  time: action
  range: touch
  targets: 1 willing creature
  components: V, S, M
  duration: 10 min
  concentration: yes
  also: Fly speed 60 ft (hover). They fall if aloft when it ends.
  higher: +1 target per slot level.

- name: Fog Cloud
  level: 1
  school: conjuration
  time: action
  range: 120
  area: 20 ft radius
  components: V, S
  duration: 1 hour
  concentration: yes
  also: Heavily obscured. A strong wind ends it.
  higher: +20 ft radius per slot level.

- name: Forbiddance
  level: 6
  school: abjuration
  time: 10 min
  range: touch
  components: V, S, M
  duration: 1 day
  ritual: yes
  damage: 5d10
  also: Wards 40,000 square ft, 30 ft high, against entry by teleport, portal or planar travel. Your
    pick of aberrations, celestials, elementals, fey, fiends and undead take the damage (radiant or
    necrotic, chosen at casting) on first entering in a turn or ending one there, unless they enter
    with your password. Cannot overlap another Forbiddance. Cast daily for 30 days (the last uses up
    the components), it lasts until dispelled.
  brief: bars teleporting in; harms chosen creature types

- name: Forcecage
  level: 7
  school: evocation
  time: action
  range: 100
  area: 20 ft cube
  components: V, S, M
  duration: 1 hour
  concentration: yes
  harms: yes
  also: A fixed, invisible cage up to that size (1/2 inch bars and gaps), or a solid box up to 10 ft
    that stops matter and spells. Traps those wholly inside; pushes out those partly in or too big.
    No nonmagical or ethereal way out; teleporting or planar travel out needs a Cha save, or is
    wasted. Dispel Magic fails on it.
  brief: traps those inside; Cha save to teleport out

- name: Foresight
  level: 9
  school: divination
  time: 1 min
  range: touch
  targets: 1 willing creature
  components: V, S, M
  duration: 8 hours
  also: Advantage on attacks, checks and saves; attacks on them have disadvantage. Ends if you
    recast it.
  brief: advantage on d20 rolls; attackers have disadvantage

- name: Freedom of Movement
  level: 4
  school: abjuration
  time: action
  range: touch
  targets: 1 willing creature
  components: V, S, M
  duration: 1 hour
  also: Ignores difficult terrain and swims at full speed. Magic cannot cut their speed or make them
    paralyzed or restrained. 5 ft of movement frees them from nonmagical bonds or being grappled.
  higher: +1 target per slot level.
  brief: magic cannot slow or hold; 5 ft to slip a grapple

- name: Freezing Sphere
  level: 6
  school: evocation
  time: action
  range: 300
  area: 60 ft radius
  components: V, S, M
  duration: instantaneous
  save: con
  save_damage: 10d6 cold
  half: yes
  per_level: 1d6
  also: "Water struck freezes 6 inches deep, 30 ft square, for 1 min; surface swimmers are
    restrained (action: Str (Athletics) check against your DC to get free). You may keep the globe,
    for anyone to throw 40 ft, sling (normal range) or set down; it bursts on impact or after 1
    min."
  brief: freezes water; may be held and thrown within 1 min

- name: Gaseous Form
  level: 3
  school: transmutation
  time: action
  range: touch
  targets: 1 willing creature
  components: V, S, M
  duration: 1 hour
  concentration: yes
  also: "Turns to mist with their gear: moves only by flying 10 ft (hover), can share spaces and
    pass narrow gaps but not liquids. Resists bludgeoning, piercing and slashing; immune to prone;
    advantage on Str, Dex and Con saves. Cannot talk, use or drop objects, attack or cast. Ends for
    them at 0 HP or by their action."
  higher: +1 target per slot level.
  brief: "mist: fly 10 ft, resistant, no attacks or spells"

- name: Gate
  level: 9
  school: conjuration
  time: action
  range: 60
  components: V, S, M
  duration: 1 min
  concentration: yes
  also: A portal 5 to 20 ft across opens in a free space you see, showing an exact spot on another
    plane; whatever enters its front, on either plane, crosses. Speak the true name of a creature on
    another plane to pull them to your side, not under your control. Gods and planar rulers can bar
    it in their presence or realms.
  brief: portal to another plane; can pull a named creature

- name: Geas
  level: 5
  school: enchantment
  time: 1 min
  range: 60
  components: V
  duration: 30 days
  also: "1 creature that understands you: Wis save or charmed, taking 5d10 psychic (once a day) for
    defying your non-suicidal order. Remove Curse or Greater Restoration ends it."
  higher: "Level 7 or 8: 1 year. Level 9: until ended by such a spell or Wish."
  minor: yes

- name: Gentle Repose
  level: 2
  school: necromancy
  time: action
  range: touch
  components: V, S, M
  duration: 10 days
  ritual: yes
  also: A corpse does not rot and cannot become undead; these days do not count toward time limits
    for raising the dead.
  minor: yes

- name: Giant Insect
  level: 4
  school: conjuration
  time: action
  range: 60
  components: V, S
  duration: 10 min
  concentration: yes
  also: Summon a Giant Insect (centipede, spider or wasp) in a free space you see. It acts right
    after you and obeys spoken orders (no action); with none it Dodges and avoids danger. Vanishes
    at 0 HP.
  higher: Its stat block uses the slot's level.
  brief: summons a giant centipede, spider or wasp

- name: Glibness
  level: 8
  school: enchantment
  time: action
  range: self
  components: V
  duration: 1 hour
  also: You may count any Cha check's die as 15, and magic that tests for truth always finds you
    truthful.
  minor: yes

- name: Globe of Invulnerability
  level: 6
  school: abjuration
  time: action
  range: self
  area: 10 ft radius
  components: V, S, M
  duration: 1 min
  concentration: yes
  also: A fixed globe round you. Spells up to level 5 do nothing inside it if cast from outside.
  higher: Blocks 1 spell level more per slot level.
  brief: blocks spells up to level 5 from outside

- name: Glyph of Warding
  level: 3
  school: abjuration
  time: 1 hour
  range: touch
  area: 20 ft radius
  components: V, S, M
  duration: until dispelled or triggered
  save: dex
  save_damage: 5d8
  half: yes
  per_level: 1d8
  also: "A glyph up to 10 ft across, on a surface or in a closable object, fires once on a trigger
    you set, with any exemptions. Found by a Wis (Perception) check against your DC; broken if moved
    over 10 ft. The blast is your pick of acid, cold, fire, lightning or thunder. Or it stores a
    prepared one-creature or area spell up to level 3, cast as you inscribe: this targets or centres
    on the intruder (summons appear by them and attack) and runs in full without concentration."
  higher: Stores a spell up to the slot's level.
  brief: "hidden trap: a blast or a stored spell"

- name: Goodberry
  level: 1
  school: conjuration
  time: action
  range: self
  components: V, S, M
  duration: 24 hours
  also: 10 berries. Eating one (bonus action) heals 1 HP and feeds for a day.
  brief: 10 berries that heal 1 HP each

- name: Grease
  level: 1
  school: conjuration
  time: action
  range: 60
  area: 10 ft square
  components: V, S, M
  duration: 1 min
  save: dex
  effects: [prone]
  also: Difficult terrain; won't burn. Those who enter or end a turn there save too.

- name: Greater Invisibility
  level: 4
  school: illusion
  time: action
  range: touch
  targets: 1 creature
  components: V, S
  duration: 1 min
  concentration: yes
  effects: [invisible]

- name: Greater Restoration
  level: 5
  school: abjuration
  time: action
  range: touch
  targets: 1 creature
  components: V, S, M
  duration: instantaneous
  also: "Ends one of: 1 exhaustion level; charmed; petrified; 1 curse (or attunement to a cursed
    item); all loss to 1 ability score; all loss of max HP."
  brief: ends a charm, curse, petrifying, drain or exhaustion

- name: Guardian of Faith
  level: 4
  school: conjuration
  time: action
  range: 30
  area: 10 ft radius
  components: V
  duration: 8 hours
  save: dex
  save_damage: 20 radiant
  half: yes
  also: A Large, invulnerable guardian fills a free space you see. Foes save on first moving within
    10 ft of it in a turn, or starting one there. Vanishes after dealing 60 in all.
  brief: foes who come near; gone after dealing 60

- name: Guards and Wards
  level: 6
  school: abjuration
  time: 1 hour
  range: touch
  components: V, S, M
  duration: 24 hours
  also: "Wards 2,500 square ft: fogged, misleading corridors, locked or hidden doors, webbed stairs
    and 1 more effect, such as Stinking Cloud. You may exempt creatures."
  minor: yes

- name: Guidance
  level: 0
  school: divination
  time: action
  range: touch
  targets: 1 willing creature
  components: V, S
  duration: 1 min
  concentration: yes
  also: Adds 1d4 to checks with 1 skill you pick.

- name: Guiding Bolt
  level: 1
  school: evocation
  time: action
  kind: ranged
  range: 120
  targets: 1 creature
  components: V, S
  duration: 1 round
  damage: 4d6 radiant
  per_level: 1d6
  also: On a hit, the next attack on them before your next turn ends has advantage.
  brief: next attack on the target has advantage

- name: Gust of Wind
  level: 2
  school: evocation
  time: action
  range: self
  area: 60 ft line
  width: 10
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: str
  also: "Those in it when cast, or ending a turn there, save or are pushed 15 ft along it. Each 1 ft
    toward you costs 2 ft. Clears gas and puts out open flames (50% for shielded ones). Bonus action
    on later turns: turn the line."
  brief: pushes 15 ft; moving toward you costs double

- name: Hallow
  level: 5
  school: abjuration
  time: 1 hour
  range: touch
  area: 60 ft radius
  components: V, S, M
  duration: until dispelled
  also: Your pick of aberrations, celestials, elementals, fey, fiends and undead cannot willingly
    enter, or charm, frighten or possess those inside. Add 1 effect, such as fear.
  minor: yes

- name: Hallucinatory Terrain
  level: 4
  school: illusion
  time: 1 min
  range: 300
  area: 150 ft cube
  components: V, S, M
  duration: 24 hours
  also: Natural terrain looks, sounds and smells like another kind. Touch, or an Int (Investigation)
    check against your DC, can expose it.
  minor: yes

- name: Harm
  level: 6
  school: necromancy
  time: action
  range: 60
  targets: 1 creature you see
  components: V, S
  duration: instantaneous
  save: con
  save_damage: 14d6 necrotic
  half: yes
  also: On a failure max HP drops by the damage, to no less than 1.
  brief: on a failure max HP drops as much

- name: Haste
  level: 3
  school: transmutation
  time: action
  range: 30
  targets: 1 willing creature you see
  components: V, S, M
  duration: 1 min
  concentration: yes
  also: "Double speed, +2 AC, advantage on Dex saves, and 1 extra action each turn: 1 attack, Dash,
    Disengage, Hide or Utilize. When it ends, incapacitated with speed 0 until their next turn is
    over."
  brief: double speed, +2 AC, 1 limited extra action

- name: Heal
  level: 6
  school: abjuration
  time: action
  range: 60
  targets: 1 creature you see
  components: V, S
  duration: instantaneous
  heals: 70
  per_level: 10
  also: Ends blinded, deafened and poisoned.

- name: Healing Word
  level: 1
  school: abjuration
  time: bonus action
  range: 60
  targets: 1 creature you see
  components: V
  duration: instantaneous
  heals: 2d4 + mod
  per_level: 2d4

- name: Heat Metal
  level: 2
  school: transmutation
  time: action
  range: 60
  targets: all touching 1 crafted metal object you see
  components: V, S, M
  duration: 1 min
  concentration: yes
  damage: 2d8 fire
  per_level: 1d8
  also: "Bonus action on later turns: deal it again, if in range. A holder or wearer so hurt makes a
    Con save or drops it if able. If they keep it, disadvantage on attacks and checks until your
    next turn starts."
  brief: Con save or drop it; bonus action to repeat

- name: Hellish Rebuke
  level: 1
  school: evocation
  time: reaction
  trigger: When a creature you see within 60 ft damages you
  range: 60
  targets: that creature
  components: V, S
  duration: instantaneous
  save: dex
  save_damage: 2d10 fire
  half: yes
  per_level: 1d10

- name: Heroes' Feast
  level: 6
  school: conjuration
  time: 1 min
  range: self
  components: V, S, M
  duration: instantaneous
  also: 12 creatures feast for 1 hour, then for 24 hours resist poison, are immune to frightened and
    poisoned, and have +2d10 HP and max HP.
  minor: yes

- name: Heroism
  level: 1
  school: enchantment
  time: action
  range: touch
  targets: 1 willing creature
  components: V, S
  duration: 1 min
  concentration: yes
  also: Immune to frightened. As each of their turns starts, gains your spellcasting modifier in
    temp HP.
  higher: +1 target per slot level.
  brief: immune to frightened; temp HP each turn

- name: Hex
  level: 1
  school: enchantment
  time: bonus action
  range: 90
  targets: 1 creature you see
  components: V, S, M
  duration: 1 hour
  concentration: yes
  harms: yes
  also: Your attacks that hit them deal +1d6 necrotic, and they have disadvantage on checks with 1
    ability you pick. Once they drop to 0 HP, a bonus action on a later turn moves the curse.
  higher: "Level 2: 4 hours. Level 3 or 4: 8 hours. Level 5+: 24 hours."
  brief: +1d6 necrotic on your hits; hampers 1 ability's checks

- name: Hideous Laughter
  level: 1
  school: enchantment
  time: action
  range: 30
  targets: 1 creature you see
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: wis
  effects: [prone, incapacitated]
  repeats: yes
  also: Cannot stand up. Also saves, with advantage, whenever damaged.
  higher: +1 target per slot level.
  brief: cannot stand; saves again, with advantage, if hurt

- name: Hold Monster
  level: 5
  school: enchantment
  time: action
  range: 90
  targets: 1 creature you see
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: wis
  effects: [paralyzed]
  repeats: yes
  higher: +1 target per slot level.

- name: Hold Person
  level: 2
  school: enchantment
  time: action
  range: 60
  targets: 1 humanoid you see
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: wis
  effects: [paralyzed]
  repeats: yes
  higher: +1 target per slot level.

- name: Holy Aura
  level: 8
  school: abjuration
  time: action
  range: self
  area: 30 ft radius
  targets: those you pick, while in your aura
  components: V, S, M
  duration: 1 min
  concentration: yes
  also: Advantage on saves; attacks on them have disadvantage. A fiend or undead that hits one in
    melee makes a Con save or is blinded until their own next turn ends.
  brief: advantage on saves; attackers have disadvantage

- name: Hunter's Mark
  level: 1
  school: divination
  time: bonus action
  range: 90
  targets: 1 creature you see
  components: V
  duration: 1 hour
  concentration: yes
  also: Your attacks that hit them deal +1d6 force; advantage on Wis (Perception or Survival) checks
    to find them. Once they drop to 0 HP, a bonus action marks another you see in range.
  higher: "Level 3 or 4: 8 hours. Level 5+: 24 hours."
  brief: +1d6 force on your hits

- name: Hypnotic Pattern
  level: 3
  school: illusion
  time: action
  range: 120
  area: 30 ft cube
  targets: all that see it
  components: S, M
  duration: 1 min
  concentration: yes
  save: wis
  effects: [charmed, incapacitated]
  also: Speed 0 while so charmed. Ends for one who takes damage or is shaken by another (action).
  brief: speed 0; damage or a shake ends it

- name: Ice Knife
  level: 1
  school: conjuration
  time: action
  kind: ranged
  range: 60
  area: 5 ft radius
  components: S, M
  duration: instantaneous
  damage: 1d10 piercing
  save: dex
  save_damage: 2d6 cold
  also: Attack 1 creature; hit or miss, they and all within 5 ft of them save.
  higher: +1d6 cold per slot level.

- name: Ice Storm
  level: 4
  school: evocation
  time: action
  range: 300
  area: 20 ft radius
  components: V, S, M
  duration: instantaneous
  save: dex
  save_damage: 2d10 bludgeoning plus 4d6 cold
  half: yes
  per_level: 1d10
  also: A cylinder 40 ft high; difficult terrain until your next turn ends.

- name: Identify
  level: 1
  school: divination
  time: 1 min
  range: touch
  components: V, S, M
  duration: instantaneous
  ritual: yes
  also: Learn an object's magic, its use, attunement and charges, and any spells that affect or made
    it; or the spells on a creature.
  minor: yes

- name: Illusory Script
  level: 1
  school: illusion
  time: 1 min
  range: touch
  components: S, M
  duration: 10 days
  ritual: yes
  also: Only you, those you name and those with truesight can read your text; others see gibberish
    or a false message. Dispelling erases it.
  minor: yes

- name: Imprisonment
  level: 9
  school: abjuration
  time: 1 min
  range: 30
  components: V, S, M
  duration: until dispelled
  also: "1 creature you see: Wis save or buried, chained, asleep, or shut in a demiplane or gem,
    ageless and hidden from divination, until your set term or level 9 Dispel Magic."
  minor: yes

- name: Incendiary Cloud
  level: 8
  school: conjuration
  time: action
  range: 150
  area: 20 ft radius
  components: V, S
  duration: 1 min
  concentration: yes
  save: dex
  save_damage: 10d8 fire
  half: yes
  also: Heavily obscured. Save when it appears or moves onto them, or on entering or ending a turn
    there, at most once a turn. As each of your turns starts it drifts 10 ft away from you, as you
    direct. A strong wind ends it.
  brief: obscures; save on entering or ending a turn; drifts

- name: Inflict Wounds
  level: 1
  school: necromancy
  time: action
  range: touch
  targets: 1 creature
  components: V, S
  duration: instantaneous
  save: con
  save_damage: 2d10 necrotic
  half: yes
  per_level: 1d10

- name: Insect Plague
  level: 5
  school: conjuration
  time: action
  range: 300
  area: 20 ft radius
  components: V, S, M
  duration: 10 min
  concentration: yes
  save: con
  save_damage: 4d10 piercing
  half: yes
  per_level: 1d10
  also: Lightly obscured, difficult terrain. Save when it appears, or on entering or ending a turn
    there, at most once a turn.
  brief: difficult terrain; save on entering or ending a turn

- name: Instant Summons
  level: 6
  school: conjuration
  time: 1 min
  range: touch
  components: V, S, M
  duration: until dispelled
  ritual: yes
  also: Mark an object up to 10 lb and 6 ft. Crush the sapphire (action) to call it to hand from
    anywhere; if someone has it, you learn who and where instead.
  minor: yes

- name: Invisibility
  level: 2
  school: illusion
  time: action
  range: touch
  targets: 1 creature
  components: V, S, M
  duration: 1 hour
  concentration: yes
  effects: [invisible]
  also: Ends just after they roll an attack, deal damage or cast a spell.
  higher: +1 target per slot level.

- name: Irresistible Dance
  level: 6
  school: enchantment
  time: action
  range: 30
  targets: 1 creature you see
  components: V
  duration: 1 min
  concentration: yes
  save: wis
  effects: [charmed]
  harms: yes
  also: "While charmed they spend all movement dancing in place, with disadvantage on attacks and
    Dex saves; attacks on them have advantage. Their action: save again to end it. If the first save
    succeeds, they only lose their movement until their next turn ends."
  brief: dances in place, hampered; action to save

- name: Jump
  level: 1
  school: transmutation
  time: bonus action
  range: touch
  targets: 1 willing creature
  components: V, S, M
  duration: 1 min
  also: Once on each of their turns, 10 ft of movement buys a 30 ft jump.
  higher: +1 target per slot level.
  brief: a 30 ft jump for 10 ft of movement, once a turn

- name: Knock
  level: 2
  school: transmutation
  time: action
  range: 60
  components: V
  duration: instantaneous
  also: Opens 1 mundane lock, or a stuck or barred object, or suppresses Arcane Lock for 10 min. The
    knock is heard 300 ft away.
  minor: yes

- name: Legend Lore
  level: 5
  school: divination
  time: 1 min
  range: self
  components: V, S, M
  duration: instantaneous
  also: Learn brief, true but perhaps cryptic lore of a person, place or object of renown; the more
    you know, the more exact it is.
  minor: yes

- name: Lesser Restoration
  level: 2
  school: abjuration
  time: bonus action
  range: touch
  targets: 1 creature
  components: V, S
  duration: instantaneous
  also: "Ends one of: blinded, deafened, paralyzed, poisoned."

- name: Levitate
  level: 2
  school: transmutation
  time: action
  range: 60
  targets: 1 creature, or loose object up to 500 lb, that you see
  components: V, S, M
  duration: 10 min
  concentration: yes
  save: con
  also: Only the unwilling save. Rises up to 20 ft and hangs, moving only along fixed things in
    reach, as if climbing. On your turn, raise or lower them 20 ft within range (action, or part of
    your move if it is you). Floats down at the end.
  brief: hangs up to 20 ft in the air; only the unwilling save

- name: Light
  level: 0
  school: evocation
  time: action
  range: touch
  components: V, M
  duration: 1 hour
  also: A Large or smaller object that no one else wears or carries gives bright light 20 ft, dim 20
    ft more, unless covered. Ends if recast.
  minor: yes

- name: Lightning Bolt
  level: 3
  school: evocation
  time: action
  range: self
  area: 100 ft line
  width: 5
  components: V, S, M
  duration: instantaneous
  save: dex
  save_damage: 8d6 lightning
  half: yes
  per_level: 1d6

- name: Locate Animals or Plants
  level: 2
  school: divination
  time: action
  range: self
  components: V, S, M
  duration: instantaneous
  ritual: yes
  also: Learn how far and which way the nearest beast or plant of a named kind is, within 5 miles.
  minor: yes

- name: Locate Creature
  level: 4
  school: divination
  time: action
  range: self
  components: V, S, M
  duration: 1 hour
  concentration: yes
  also: Sense the direction of a known creature, or the nearest of a kind seen up close, within
    1,000 ft. Foiled by a changed form or lead.
  minor: yes

- name: Locate Object
  level: 2
  school: divination
  time: action
  range: self
  components: V, S, M
  duration: 10 min
  concentration: yes
  also: Sense the direction of an object you have seen up close, or the nearest of a kind, within
    1,000 ft. Lead blocks it.
  minor: yes

- name: Longstrider
  level: 1
  school: transmutation
  time: action
  range: touch
  targets: 1 creature
  components: V, S, M
  duration: 1 hour
  also: +10 ft speed.
  higher: +1 target per slot level.

- name: Mage Armor
  level: 1
  school: abjuration
  time: action
  range: touch
  targets: 1 willing, unarmoured creature
  components: V, S, M
  duration: 8 hours
  also: Base AC 13 + Dex modifier. Ends if they put on armour.
  brief: base AC 13 + Dex modifier

- name: Mage Hand
  level: 0
  school: conjuration
  time: action
  range: 30
  components: V, S
  duration: 1 min
  also: "Action: a ghostly hand moves 30 ft and handles things up to 10 lb. It cannot attack or
    activate magic items. Ends if over 30 ft from you or recast."
  minor: yes

- name: Magic Circle
  level: 3
  school: abjuration
  time: 1 min
  range: 10
  area: 10 ft radius
  components: V, S, M
  duration: 1 hour
  also: Chosen celestials, elementals, fey, fiends or undead cannot enter (Cha save to teleport),
    attack in at disadvantage and cannot charm, frighten or possess. Reversible.
  higher: +1 hour per slot level.
  minor: yes

- name: Magic Jar
  level: 6
  school: necromancy
  time: 1 min
  range: self
  components: V, S, M
  duration: until dispelled
  also: Your soul enters a jar and can possess a humanoid you see within 100 ft (Cha save), trapping
    theirs. You may die if the host dies, or it ends over 100 ft from your body.
  minor: yes

- name: Magic Missile
  level: 1
  school: evocation
  time: action
  count: 3
  range: 120
  targets: creatures you see
  components: V, S
  duration: instantaneous
  damage: 1d4+1 force
  also: The darts all hit at once, split as you like.
  higher: +1 dart per slot level.

- name: Magic Mouth
  level: 2
  school: illusion
  time: 1 min
  range: 30
  components: V, S, M
  duration: until dispelled
  ritual: yes
  also: An object speaks up to 25 words in your voice, once or every time, when a sight or sound you
    set occurs within 30 ft.
  minor: yes

- name: Magic Weapon
  level: 2
  school: transmutation
  time: bonus action
  range: touch
  targets: 1 nonmagical weapon
  components: V, S
  duration: 1 hour
  also: Becomes magical, with +1 to hit and damage. Ends if recast.
  higher: "Level 3 to 5: +2. Level 6+: +3."

- name: Magnificent Mansion
  level: 7
  school: conjuration
  time: 1 min
  range: 300
  components: V, S, M
  duration: 24 hours
  also: A door for those you name leads to an extradimensional home of up to 50 cubes of 10 ft, with
    food for 100 and 100 harmless servants. All are put out when it ends.
  minor: yes

- name: Major Image
  level: 3
  school: illusion
  time: action
  range: 120
  area: 20 ft cube
  components: V, S, M
  duration: 10 min
  concentration: yes
  also: "A harmless image up to that size, at a spot you see, with sound, smell and temperature.
    Action, while in range: move it within range, changing its look and sounds to suit. Touch
    exposes it, as does an action and an Int (Investigation) check against your DC; it is then faint
    and see-through to them."
  higher: "Level 4+: until dispelled, no concentration."
  brief: a lifelike, movable illusion; Int check exposes it

- name: Mass Cure Wounds
  level: 5
  school: abjuration
  time: action
  range: 60
  area: 30 ft radius
  targets: up to 6 creatures
  components: V, S
  duration: instantaneous
  heals: 5d8 + mod
  per_level: 1d8
  also: Centred on a point you see.

- name: Mass Heal
  level: 9
  school: abjuration
  time: action
  range: 60
  targets: any creatures you see
  components: V, S
  duration: instantaneous
  heals: 700
  also: Split the HP as you like. Ends their blinded, deafened and poisoned.
  brief: split as you like; ends blinded, deafened, poisoned

- name: Mass Healing Word
  level: 3
  school: abjuration
  time: bonus action
  range: 60
  targets: up to 6 creatures you see
  components: V
  duration: instantaneous
  heals: 2d4 + mod
  per_level: 1d4

- name: Mass Suggestion
  level: 6
  school: enchantment
  time: action
  range: 60
  targets: up to 12 creatures you see that hear and understand you
  components: V, M
  duration: 24 hours
  save: wis
  effects: [charmed]
  also: They follow your suggestion of up to 25 words, which must sound doable and not plainly
    damage them or their allies. Ends for one who completes it or whom you or your allies damage.
  higher: "Level 7: 10 days. Level 8: 30 days. Level 9: 366 days."
  brief: 12 follow a suggestion until your side hurts them

- name: Maze
  level: 8
  school: conjuration
  time: action
  range: 60
  targets: 1 creature you see
  components: V, S
  duration: 10 min
  concentration: yes
  harms: yes
  also: "Banished to a maze, with no save. Their Study action: DC 20 Int (Investigation) check to
    end it. They return to their space or the nearest free one."
  brief: banished, no save; action and DC 20 Int check to escape

- name: Meld Into Stone
  level: 3
  school: transmutation
  time: action
  range: touch
  components: V, S
  duration: 8 hours
  ritual: yes
  also: You and your gear merge into stone big enough to hold you, hidden from nonmagical senses.
    You cannot see out, have disadvantage on Perception to hear, and can cast on yourself. Your only
    move is out where you entered (5 ft), ending it. If the stone is broken or reshaped so you do
    not fit, take 6d6 force; if destroyed or transmuted, 50. Either puts you out prone by your entry
    point.
  brief: hide inside stone, unable to see out

- name: Mending
  level: 0
  school: transmutation
  time: 1 min
  range: touch
  components: V, S, M
  duration: instantaneous
  also: Repairs 1 break or tear of up to 1 ft in an object, without trace. Restores no magic.
  minor: yes

- name: Message
  level: 0
  school: transmutation
  time: action
  range: 120
  components: S, M
  duration: 1 round
  also: Trade private whispers with 1 creature, even through barriers if you know them. Blocked by
    magical silence, lead, or 1 ft of wood, stone or metal.
  minor: yes

- name: Meteor Swarm
  level: 9
  school: evocation
  time: action
  range: 1 mile
  area: 40 ft radius
  components: V, S
  duration: instantaneous
  save: dex
  save_damage: 20d6 fire plus 20d6 bludgeoning
  half: yes
  also: 4 bursts at different points you see; no one is hit twice. Damages and lights loose
    nonmagical things.
  brief: 4 bursts; each creature is hit only once

- name: Mind Blank
  level: 8
  school: abjuration
  time: action
  range: touch
  targets: 1 willing creature
  components: V, S
  duration: 24 hours
  also: Immune to psychic, charmed, magical locating and the reading of thoughts, emotions or
    alignment. No spell, even Wish, can learn of them, watch them from afar or control their mind.
  brief: immune to psychic, charmed and mind reading

- name: Mind Spike
  level: 2
  school: divination
  time: action
  range: 120
  targets: 1 creature you see
  components: S
  duration: 1 hour
  concentration: yes
  save: wis
  save_damage: 3d8 psychic
  half: yes
  per_level: 1d8
  also: "On a failure you know where they are while on the same plane: they cannot hide from you,
    and being invisible is no help against you."
  brief: on a failure you always know where they are

- name: Minor Illusion
  level: 0
  school: illusion
  time: action
  range: 30
  components: S, M
  duration: 1 min
  also: A sound, up to a scream, or an object's image up to a 5 ft cube. Touch, or an action and an
    Int (Investigation) check against your DC, exposes it. Ends if recast.
  minor: yes

- name: Mirage Arcane
  level: 7
  school: illusion
  time: 1 min
  range: sight
  components: V, S
  duration: 10 days
  also: Land and buildings up to 1 mile square seem different to all senses, and can add or remove
    difficult terrain. Hides no creatures. Truesight sees through but feels it.
  minor: yes

- name: Mirror Image
  level: 2
  school: illusion
  time: action
  range: self
  components: V, S
  duration: 1 min
  also: "3 doubles. When an attack hits you, roll a d6 per double: on any 3+, one takes the hit
    instead and is destroyed. Nothing else harms them; ends with the last. Useless against the
    blinded, blindsight or truesight."
  brief: 3 doubles; a d6 each, any 3+ and one takes the hit

- name: Mislead
  level: 5
  school: illusion
  time: action
  range: self
  components: S
  duration: 1 hour
  concentration: yes
  also: "You are invisible until just after you roll an attack, deal damage or cast; an intangible,
    invulnerable double stays in your place for the duration. Action: move it twice your speed and
    have it act and speak. You can see and hear through it."
  brief: you turn invisible and leave a double

- name: Misty Step
  level: 2
  school: conjuration
  time: bonus action
  range: self
  components: V
  duration: instantaneous
  also: Teleport up to 30 ft, to a free space in sight.

- name: Modify Memory
  level: 5
  school: enchantment
  time: action
  range: 30
  targets: 1 creature you see
  components: V, S
  duration: 1 min
  concentration: yes
  save: wis
  effects: [charmed, incapacitated]
  also: Advantage on the save if you are fighting them. They notice only your voice. Damage or being
    targeted by another spell ends it with no change. Describe in full, in a language they know, how
    you erase, sharpen, alter or invent an event of up to 10 min in the last 24 hours; it takes hold
    as the spell ends. They may dismiss absurd memories or act against them. Remove Curse or Greater
    Restoration undoes it.
  higher: Reaches back 7 days at level 6, 30 days at 7, 365 days at 8, any time at 9.
  brief: advantage in a fight; edits a memory; damage ends it

- name: Moonbeam
  level: 2
  school: evocation
  time: action
  range: 120
  area: 5 ft radius
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: con
  save_damage: 2d10 radiant
  half: yes
  per_level: 1d10
  also: "A dimly lit cylinder 40 ft high. Save when it appears or moves onto them, or on entering or
    ending a turn there, at most once a turn. The shape-shifted who fail are held in true form until
    they leave it. Action on later turns: move it 60 ft."
  brief: "also on entering or ending a turn; action: move 60 ft"

- name: Move Earth
  level: 6
  school: transmutation
  time: action
  range: 120
  area: 40 ft square
  components: V, S, M
  duration: 2 hours
  concentration: yes
  also: Every 10 min, reshape an area of dirt, sand or clay (not stone), up or down by at most half
    its width. Usually too slow to trap or hurt anyone.
  minor: yes

- name: Nondetection
  level: 3
  school: abjuration
  time: action
  range: touch
  components: V, S, M
  duration: 8 hours
  also: Divination cannot target, nor scrying sensors perceive, 1 willing creature, or a place or
    object up to 10 ft.
  minor: yes

- name: Pass Without Trace
  level: 2
  school: abjuration
  time: action
  range: self
  area: 30 ft radius
  components: V, S, M
  duration: 1 hour
  concentration: yes
  also: While in your aura, you and those you pick get +10 to Stealth and make no tracks.
  minor: yes

- name: Passwall
  level: 5
  school: transmutation
  time: action
  range: 30
  components: V, S, M
  duration: 1 hour
  also: Opens a passage in wood, plaster or stone, at most 5 ft by 8 ft high and 20 ft long.
    Anything inside is put out safely when it ends.
  minor: yes

- name: Phantasmal Force
  level: 2
  school: illusion
  time: action
  range: 60
  targets: 1 creature you see
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: int
  also: "On a failure they alone sense a phantasm up to a 10 ft cube, take it as real and explain
    away oddities. On each of your turns a dangerous one can deal them 2d8 psychic if they are in it
    or within 5 ft. Their Study action: Int (Investigation) check against your DC to end it."
  brief: a phantasm deals 2d8 psychic a turn within 5 ft

- name: Phantasmal Killer
  level: 4
  school: illusion
  time: action
  range: 120
  targets: 1 creature you see
  components: V, S
  duration: 1 min
  concentration: yes
  save: wis
  save_damage: 4d10 psychic
  half: yes
  per_level: 1d10
  also: On a failure, disadvantage on attacks and checks, and they save again as each of their turns
    ends, taking the damage again if they fail. Any success ends the spell.
  brief: disadvantage; damage each turn until they save

- name: Phantom Steed
  level: 3
  school: illusion
  time: 1 min
  range: 30
  components: V, S
  duration: 1 hour
  ritual: yes
  also: A saddled riding horse with speed 100 ft (up to 13 miles an hour) for a rider you pick. Any
    damage to it ends the spell; it then fades over 1 min.
  minor: yes

- name: Planar Ally
  level: 6
  school: conjuration
  time: 1 min
  range: 60
  components: V, S
  duration: instantaneous
  also: "A cosmic power sends a celestial, elemental or fiend, who may serve for pay: about 100 gp a
    min, 1,000 gp an hour or 10,000 gp a day (up to 10 days)."
  minor: yes

- name: Planar Binding
  level: 5
  school: abjuration
  time: 1 hour
  range: 60
  components: V, S, M
  duration: 24 hours
  also: "A celestial, elemental, fey or fiend in range for the whole casting: Cha save or serves
    you, twisting orders if hostile. A spell that summoned them lasts as long."
  higher: "Level 6: 10 days. Level 7: 30 days. Level 8: 180 days. Level 9: 366 days."
  minor: yes

- name: Plane Shift
  level: 7
  school: conjuration
  time: action
  range: touch
  targets: you and up to 8 willing creatures holding hands
  components: V, S, M
  duration: instantaneous
  also: "Go to another plane: at or near a place you name (GM decides), or to a teleportation circle
    whose sigils you know (overflow lands beside it)."
  brief: you and 8 allies go to another plane

- name: Plant Growth
  level: 3
  school: transmutation
  time: action
  range: 150
  area: 100 ft radius
  components: V, S
  duration: instantaneous
  also: "Normal plants overgrow, but for patches you exempt: each 1 ft costs 4 ft of movement. Or,
    cast over 8 hours, doubles harvests within half a mile for 365 days (once a year)."
  brief: "overgrowth: each 1 ft costs 4 ft of movement"

- name: Poison Spray
  level: 0
  school: necromancy
  time: action
  kind: ranged
  range: 30
  targets: 1 creature
  components: V, S
  duration: instantaneous
  damage: 1d12 poison
  grows: yes

- name: Polymorph
  level: 4
  school: transmutation
  time: action
  range: 60
  targets: 1 creature you see
  components: V, S, M
  duration: 1 hour
  concentration: yes
  save: wis
  also: On a failure, becomes a beast you pick, of CR up to their CR (or level, if none), with its
    statistics; keeps alignment, personality, type, HP and Hit Dice. Gains its HP as temp HP, which
    go when the spell ends; it ends when no temp HP remain. No speech or spells, and only actions
    the body allows; gear melds in, unusable.
  brief: becomes a beast of their CR or less; no spells

- name: Power Word Heal
  level: 9
  school: enchantment
  time: action
  range: 60
  targets: 1 creature you see
  components: V
  duration: instantaneous
  also: Regains all HP and is no longer charmed, frightened, paralyzed, poisoned or stunned. If
    prone, may stand as a reaction.
  brief: regains all HP and sheds conditions

- name: Power Word Kill
  level: 9
  school: enchantment
  time: action
  range: 60
  targets: 1 creature you see
  components: V
  duration: instantaneous
  damage: 12d12 psychic
  harms: yes
  also: At 100 HP or less, they die instead.

- name: Power Word Stun
  level: 8
  school: enchantment
  time: action
  range: 60
  targets: 1 creature you see
  components: V
  duration: instantaneous
  effects: [stunned]
  also: A Con save as each of their turns ends throws it off. Above 150 HP they instead have speed 0
    until your next turn starts.
  brief: only at 150 HP or less; Con save each turn ends it

- name: Prayer of Healing
  level: 2
  school: abjuration
  time: 10 min
  range: 30
  targets: up to 5 creatures in range throughout
  components: V
  duration: instantaneous
  heals: 2d8
  per_level: 1d8
  also: They also gain a short rest's benefits. Works on each once per long rest.
  minor: yes

- name: Prestidigitation
  level: 0
  school: transmutation
  time: action
  range: 10
  components: V, S
  duration: 1 hour
  also: "A small trick: harmless sensation, light or snuff a small fire, clean, soil, chill, warm,
    flavour, mark, or a brief trinket or image. Up to 3 last at once."
  minor: yes

- name: Prismatic Spray
  level: 7
  school: evocation
  time: action
  range: self
  area: 60 ft cone
  components: V, S
  duration: instantaneous
  save: dex
  save_damage: 12d6
  half: yes
  also: "Roll 1d8 for each target's ray; only 1-5 deal the damage, by type: 1 fire, 2 acid, 3
    lightning, 4 poison, 5 cold. 6: on a failure restrained, with a Con save as each of their turns
    ends; 3 successes free them, 3 failures (in any order) leave them petrified until Greater
    Restoration or the like. 7: on a failure blinded until your next turn starts, then Wis save or
    sent to a plane the GM picks. 8: 2 rays, rerolling 8s."
  brief: "d8 each: damage type, petrify, banish or 2 rays"

- name: Prismatic Wall
  level: 9
  school: abjuration
  time: action
  range: 60
  components: V, S
  duration: 10 min
  save: dex
  save_damage: 12d6
  half: yes
  also: "Opaque wall (AC 10) up to 90 ft by 30 ft high, 1 inch thick, or a globe up to 30 ft across;
    wasted if placed on a creature. Bright light 100 ft, dim 100 ft more. You and those you name on
    casting are safe. Others who see it and come or start a turn within 20 ft: Con save or blinded 1
    min. Reaching or going through takes the Dex save for each of 7 layers; 1-5 each deal the
    damage, in their own type. Layers can be destroyed only in order. 1 red: fire; stops nonmagical
    ranged attacks; destroyed by 25 cold. 2 orange: acid; stops magical ranged attacks; by strong
    wind. 3 yellow: lightning; by 60 force. 4 green: poison; by Passwall or a like spell of no lower
    level. 5 blue: cold; by 25 fire. 6 indigo: restrained, Con save as each of their turns ends, 3
    successes free, 3 failures leave petrified until Greater Restoration or the like; stops spells;
    by Daylight. 7 violet: blinded until your next turn starts, then Wis save or sent to a plane the
    GM picks; by Dispel Magic, which affects no other layer. Antimagic Field does nothing."
  brief: 7 layers, a save for each; blinds within 20 ft

- name: Private Sanctum
  level: 4
  school: abjuration
  time: 10 min
  range: 120
  area: 100 ft cube
  components: V, S, M
  duration: 24 hours
  also: "Wards up to this area against any of: sound, sight, divination, teleporting, planar travel.
    Cast daily for a year, it stays."
  higher: +100 ft a side per slot level.
  minor: yes

- name: Produce Flame
  level: 0
  school: conjuration
  time: bonus action
  kind: ranged
  range: 60
  components: V, S
  duration: 10 min
  damage: 1d8 fire
  grows: yes
  also: A heatless flame in your hand gives bright light 20 ft, dim 20 ft more. Each attack, at a
    creature or object, takes an action. Recasting ends it.
  brief: a light in your hand; each attack takes an action

- name: Programmed Illusion
  level: 6
  school: illusion
  time: action
  range: 120
  area: 30 ft cube
  components: V, S, M
  duration: until dispelled
  also: A scripted image with sound plays up to 5 min on a set trigger within 30 ft, then rests 10
    min. Touch or an Int (Investigation) check (action) exposes it.
  minor: yes

- name: Project Image
  level: 7
  school: illusion
  time: action
  range: 500 miles
  components: V, S, M
  duration: 1 day
  concentration: yes
  also: An intangible double appears at a place you have seen; you see, hear and speak through it.
    Damage ends it. Touch or an Int (Investigation) check exposes it.
  minor: yes

- name: Protection From Energy
  level: 3
  school: abjuration
  time: action
  range: touch
  targets: 1 willing creature
  components: V, S
  duration: 1 hour
  concentration: yes
  also: Resists your pick of acid, cold, fire, lightning or thunder.

- name: Protection from Evil and Good
  level: 1
  school: abjuration
  time: action
  range: touch
  targets: 1 willing creature
  components: V, S, M
  duration: 10 min
  concentration: yes
  also: Aberrations, celestials, elementals, fey, fiends and undead attack them at disadvantage and
    cannot make them charmed, frightened or possessed. If already so, new saves against it have
    advantage.
  brief: fiends, undead and the like attack at disadvantage

- name: Protection from Poison
  level: 2
  school: abjuration
  time: action
  range: touch
  targets: 1 creature
  components: V, S
  duration: 1 hour
  also: No longer poisoned. They resist poison and have advantage on saves to avoid or end being
    poisoned.
  brief: cures poison; resists it, with advantage on saves

- name: Purify Food and Drink
  level: 1
  school: transmutation
  time: action
  range: 10
  area: 5 ft radius
  components: V, S
  duration: instantaneous
  ritual: yes
  also: Rids nonmagical food and drink of poison and rot.
  minor: yes

- name: Raise Dead
  level: 5
  school: necromancy
  time: 1 hour
  range: touch
  components: V, S, M
  duration: instantaneous
  also: A non-undead, dead up to 10 days and with its vital parts, revives at 1 HP, rid of poison. -4
    to d20 tests, easing by 1 per long rest.
  minor: yes

- name: Ray of Enfeeblement
  level: 2
  school: necromancy
  time: action
  range: 60
  targets: 1 creature
  components: V, S
  duration: 1 min
  concentration: yes
  save: con
  repeats: yes
  also: "Failure: disadvantage on Str d20 tests and -1d8 to all damage rolls. First save made:
    disadvantage on their next attack before your next turn starts."
  brief: "-1d8 damage, disadvantage on Str rolls"

- name: Ray of Frost
  level: 0
  school: evocation
  time: action
  kind: ranged
  range: 60
  targets: 1 creature
  components: V, S
  duration: instantaneous
  damage: 1d8 cold
  grows: yes
  also: Speed -10 ft until your next turn starts.

- name: Ray of Sickness
  level: 1
  school: necromancy
  time: action
  kind: ranged
  range: 60
  targets: 1 creature
  components: V, S
  duration: instantaneous
  damage: 2d8 poison
  effects: [poisoned]
  lasts: own end
  per_level: 1d8

- name: Regenerate
  level: 7
  school: transmutation
  time: 1 min
  range: touch
  targets: 1 creature
  components: V, S, M
  duration: 1 hour
  heals: 4d8 + 15
  also: Then 1 HP as each of their turns starts. Lost parts regrow in 2 min.
  minor: yes

- name: Reincarnate
  level: 5
  school: necromancy
  time: 1 hour
  range: touch
  components: V, S, M
  duration: instantaneous
  also: A humanoid dead up to 10 days (a piece will do) returns in a new body of a random or
    GM-picked species. Only species traits change.
  minor: yes

- name: Remove Curse
  level: 3
  school: abjuration
  time: action
  range: touch
  targets: 1 creature or object
  components: V, S
  duration: instantaneous
  also: Ends all curses on it. A cursed magic item stays so, but its owner's attunement breaks, so
    they can shed it.
  brief: ends all curses, or attunement to a cursed item

- name: Resilient Sphere
  level: 4
  school: abjuration
  time: action
  range: 30
  targets: 1 Large or smaller creature or object
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: dex
  also: On a failure, sealed in a weightless, invulnerable globe (the willing need not save). No
    object, energy, spell or damage passes either way; they can breathe. They can roll it at half
    speed as an action; others can carry it. Disintegrate destroys just the globe.
  brief: sealed in a globe; nothing passes in or out

- name: Resistance
  level: 0
  school: abjuration
  time: action
  range: touch
  targets: 1 willing creature
  components: V, S
  duration: 1 min
  concentration: yes
  also: Once a turn, takes 1d4 less from 1 damage type you pick (any but force or psychic).
  brief: 1d4 less from one damage type, once a turn

- name: Resurrection
  level: 7
  school: necromancy
  time: 1 hour
  range: touch
  components: V, S, M
  duration: instantaneous
  also: Full HP and body for a non-undead dead up to a century (not of age); -4 to attacks, saves,
    checks, easing 1 per long rest. If dead a year, you are drained until you rest.
  minor: yes

- name: Reverse Gravity
  level: 7
  school: transmutation
  time: action
  range: 100
  area: 50 ft radius
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: dex
  also: In a cylinder 100 ft high, all unanchored creatures and objects fall up; the save is to grab
    a fixed thing in reach. They hit any obstacle as in a normal fall, or else hover at the top. All
    drop when it ends.
  brief: all fall up 100 ft unless they save to grab hold

- name: Revivify
  level: 3
  school: necromancy
  time: action
  range: touch
  targets: 1 creature dead up to 1 min
  components: V, S, M
  duration: instantaneous
  also: Revives at 1 HP, unless dead of old age. Lost parts stay lost.
  brief: revives at 1 HP one dead up to 1 min

- name: Rope Trick
  level: 2
  school: transmutation
  time: action
  range: touch
  components: V, S, M
  duration: 1 hour
  also: A rope rises, upright or to a ceiling, to an invisible 3 ft by 5 ft portal into a pocket
    space for 8 Medium or smaller creatures, and can be pulled in. No attack, spell or effect
    crosses; those inside see out. All drop out when it ends.
  brief: a rope leads up to a safe hideout for 8

- name: Sacred Flame
  level: 0
  school: evocation
  time: action
  range: 60
  targets: 1 creature you see
  components: V, S
  duration: instantaneous
  save: dex
  save_damage: 1d8 radiant
  grows: yes
  also: Half and three-quarters cover do not help the save.

- name: Sanctuary
  level: 1
  school: abjuration
  time: bonus action
  range: 30
  targets: 1 creature
  components: V, S, M
  duration: 1 min
  also: Anyone aiming an attack roll or damaging spell at them makes a Wis save; on a failure, must
    retarget or lose it. No help against areas. Ends if the warded one attacks, casts any spell or
    does damage.
  brief: attackers make a Wis save or pick another target

- name: Scorching Ray
  level: 2
  school: evocation
  time: action
  kind: ranged
  count: 3
  range: 120
  targets: 1 or several
  components: V, S
  duration: instantaneous
  damage: 2d6 fire
  higher: +1 ray per slot level.

- name: Scrying
  level: 5
  school: divination
  time: 10 min
  range: self
  components: V, S, M
  duration: 10 min
  concentration: yes
  also: See and hear a place you have seen, or a creature on your plane that fails a Wis save (+5 to -15
    by your ties to them; if made, no retry for 24 hours).
  minor: yes

- name: Searing Smite
  level: 1
  school: evocation
  time: bonus action
  trigger: After a hit with a melee weapon or unarmed strike
  range: self
  components: V
  duration: 1 min
  damage: 1d6 fire
  per_level: 1d6
  also: "As each of their turns starts: 1d6 fire, then a Con save to end it."
  higher: The later damage grows too.
  brief: after a hit; burns 1d6 a turn until a Con save

- name: Secret Chest
  level: 4
  school: conjuration
  time: action
  range: touch
  components: V, S, M
  duration: until dispelled
  also: Hides a chest (12 cubic ft, nothing living) on the Ethereal Plane; an action with its
    replica fetches or returns it. After 60 days, a growing 5% daily chance to end.
  minor: yes

- name: See Invisibility
  level: 2
  school: divination
  time: action
  range: self
  components: V, S, M
  duration: 1 hour
  also: You see invisible creatures and objects, and into the Ethereal Plane.

- name: Seeming
  level: 5
  school: illusion
  time: action
  range: 30
  components: V, S
  duration: 8 hours
  also: Disguises any creatures you see, and their gear (same limbs, height within 1 ft); the
    unwilling get a Cha save. Touch or an Int (Investigation) check exposes it.
  minor: yes

- name: Sending
  level: 3
  school: divination
  time: action
  range: unlimited
  components: V, S, M
  duration: instantaneous
  also: One you have met, or had described by one who has, hears up to 25 words and may reply at
    once, or block you for 8 hours. 5% to fail across planes.
  minor: yes

- name: Sequester
  level: 7
  school: transmutation
  time: action
  range: touch
  components: V, S, M
  duration: until dispelled
  also: An object or willing creature turns invisible, hidden from divination; a creature lies in
    stasis. Ends on damage or a condition you set (within 1 mile).
  minor: yes

- name: Shapechange
  level: 9
  school: transmutation
  time: action
  range: self
  components: V, S, M
  duration: 1 hour
  concentration: yes
  also: "Become a creature of a kind you have seen, of CR up to your level or CR; no construct or
    undead. Action: take another form. Gain the first form's HP as temp HP until the spell ends. Use
    its statistics, but keep type, alignment, personality, Int, Wis, Cha, HP, Hit Dice,
    proficiencies, communication and Spellcasting. Gear drops or refits, as you choose."
  brief: become a creature of CR up to your level

- name: Shatter
  level: 2
  school: evocation
  time: action
  range: 60
  area: 10 ft radius
  components: V, S, M
  duration: instantaneous
  save: con
  save_damage: 3d8 thunder
  half: yes
  per_level: 1d8
  also: Constructs save at disadvantage. Harms loose nonmagical objects too.

- name: Shield
  level: 1
  school: abjuration
  time: reaction
  trigger: When hit by an attack or targeted by Magic Missile
  range: self
  components: V, S
  duration: 1 round
  also: +5 AC, against that attack too, and no Magic Missile damage, until your next turn starts.
  brief: +5 AC until your next turn; stops Magic Missile

- name: Shield of Faith
  level: 1
  school: abjuration
  time: bonus action
  range: 60
  targets: 1 creature
  components: V, S, M
  duration: 10 min
  concentration: yes
  also: +2 AC.

- name: Shillelagh
  level: 0
  school: transmutation
  time: bonus action
  range: self
  components: V, S, M
  duration: 1 min
  also: Your held club or quarterstaff deals a d8, as force if you wish, and may use your casting
    ability for Str on melee attacks and damage. Ends if you let go or recast.
  higher: The die is d10 at level 5, d12 at 11, 2d6 at 17.
  brief: club or staff uses your casting ability and a d8

- name: Shining Smite
  level: 2
  school: transmutation
  time: bonus action
  trigger: After a hit with a melee weapon or unarmed strike
  range: self
  components: V
  duration: 1 min
  concentration: yes
  damage: 2d6 radiant
  per_level: 1d6
  also: The target glows (bright light 5 ft), is attacked with advantage and gains nothing from
    being invisible.
  brief: after a hit; attacks on the target have advantage

- name: Shocking Grasp
  level: 0
  school: evocation
  time: action
  kind: melee
  range: touch
  targets: 1 creature
  components: V, S
  duration: instantaneous
  damage: 1d8 lightning
  grows: yes
  also: No opportunity attacks until their next turn starts.

- name: Silence
  level: 2
  school: illusion
  time: action
  range: 120
  area: 20 ft radius
  components: V, S
  duration: 10 min
  concentration: yes
  ritual: yes
  also: No sound arises in or crosses it, so no verbal spells there. Anything wholly inside is
    deafened and immune to thunder.
  brief: no sound, verbal spells or thunder damage inside

- name: Silent Image
  level: 1
  school: illusion
  time: action
  range: 60
  area: 15 ft cube
  components: V, S, M
  duration: 10 min
  concentration: yes
  also: "A sight-only image of up to this size. Action: move it, lifelike, anywhere in range. Touch
    exposes it, as does an action and an Int (Investigation) check against your DC; those who know
    see through it."
  brief: a soundless image; touch or Investigation exposes it

- name: Simulacrum
  level: 7
  school: illusion
  time: 12 hours
  range: touch
  components: V, S, M
  duration: until dispelled
  also: "Makes 1 obedient construct copy of a beast or humanoid: half max HP, cannot rest or cast
    this, acts on your turn. Repairs cost 100 gp per HP. Melts at 0 HP."
  minor: yes

- name: Sleep
  level: 1
  school: enchantment
  time: action
  range: 60
  area: 5 ft radius
  targets: creatures you choose
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: wis
  effects: [incapacitated]
  lasts: target end
  also: Then they save again or are unconscious for the duration. Damage, or an action to shake them
    from within 5 ft, ends it for them. Those who never sleep (elves) or are immune to exhaustion
    pass.
  brief: "a second failure: unconscious; damage wakes"

- name: Sleet Storm
  level: 3
  school: conjuration
  time: action
  range: 150
  area: 20 ft radius
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: dex
  effects: [prone]
  also: "A cylinder 40 ft high: heavily obscured, difficult terrain, douses open flames. Save on
    first entering in a turn or starting one there; a failure also breaks concentration."
  brief: obscured, difficult; may break concentration

- name: Slow
  level: 3
  school: transmutation
  time: action
  range: 120
  area: 40 ft cube
  targets: up to 6 creatures
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: wis
  repeats: yes
  also: "On a failure: half speed, -2 to AC and Dex saves, no reactions, an action or a bonus action
    but not both, and only 1 attack per Attack action. Their somatic spells fail 25% of the time."
  brief: half speed, -2 AC, no reactions, 1 attack

- name: Sorcerous Burst
  level: 0
  school: evocation
  time: action
  kind: ranged
  range: 120
  targets: 1 creature or object
  components: V, S
  duration: instantaneous
  damage: 1d8
  grows: yes
  also: Acid, cold, fire, lightning, poison, psychic or thunder, as you pick. Each 8 rolled adds
    another d8, up to your casting modifier in extra dice.
  brief: pick the damage type; each 8 adds a d8

- name: Spare the Dying
  level: 0
  school: necromancy
  time: action
  range: 15
  targets: 1 living creature at 0 HP
  components: V, S
  duration: instantaneous
  also: Becomes stable.
  higher: Range 30 ft at level 5, 60 ft at 11, 120 ft at 17.

- name: Speak with Animals
  level: 1
  school: divination
  time: action
  range: self
  components: V, S
  duration: 10 min
  ritual: yes
  also: Talk with beasts and try to sway them. They can tell of nearby places and monsters, and what
    they noticed in the last day.
  minor: yes

- name: Speak with Dead
  level: 3
  school: necromancy
  time: action
  range: 10
  components: V, S, M
  duration: 10 min
  also: A non-undead corpse with a mouth answers 5 questions, tersely, from what it knew alive; may
    lie to foes. Once in 10 days per corpse.
  minor: yes

- name: Speak with Plants
  level: 3
  school: transmutation
  time: action
  range: self
  area: 30 ft radius
  components: V, S
  duration: 10 min
  also: Plants talk, tell of the last day and do simple tasks, staying rooted. They can make or
    clear difficult terrain.
  minor: yes

- name: Spider Climb
  level: 2
  school: transmutation
  time: action
  range: touch
  targets: 1 willing creature
  components: V, S, M
  duration: 1 hour
  concentration: yes
  also: Climbs at walking speed, hands free, even on ceilings.
  higher: +1 target per slot level.

- name: Spike Growth
  level: 2
  school: transmutation
  time: action
  range: 150
  area: 20 ft radius
  components: V, S, M
  duration: 10 min
  concentration: yes
  damage: 2d4 piercing
  also: Difficult terrain; the damage is per 5 ft moved into or in it. Those who did not see it cast
    need a Search action and a Wis (Perception or Survival) check against your DC to spot it before
    entering.
  brief: per 5 ft moved; hidden difficult terrain

- name: Spirit Guardians
  level: 3
  school: conjuration
  time: action
  range: self
  area: 15 ft radius
  components: V, S, M
  duration: 10 min
  concentration: yes
  save: wis
  save_damage: 3d8
  half: yes
  per_level: 1d8
  also: Radiant, or necrotic if you are evil. Moves with you; spares any you name on casting. Others
    have half speed inside, and save (once a turn) when it reaches them, they enter, or they end a
    turn there.
  brief: on coming or ending a turn near you; half speed

- name: Spiritual Weapon
  level: 2
  school: evocation
  time: bonus action
  kind: melee
  range: 60
  components: V, S
  duration: 1 min
  concentration: yes
  damage: 1d8 force
  per_level: 1d8
  also: "Add your casting modifier to the damage. A floating weapon attacks a creature within 5 ft
    of itself on casting. Bonus action on later turns: move it 20 ft and attack again."
  brief: "+ mod; bonus action: move it 20 ft and attack again"

- name: Starry Wisp
  level: 0
  school: evocation
  time: action
  kind: ranged
  range: 60
  targets: 1 creature or object
  components: V, S
  duration: instantaneous
  damage: 1d8 radiant
  grows: yes
  also: Until your next turn ends they glow (dim light 10 ft) and gain nothing from being invisible.
  brief: target glows; being invisible is no help

- name: Stinking Cloud
  level: 3
  school: conjuration
  time: action
  range: 90
  area: 20 ft radius
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: con
  also: Heavily obscured. Those starting a turn inside save or are poisoned for that turn, and so
    have no action or bonus action. Strong wind clears it.
  brief: obscured; save as a turn starts or lose the action

- name: Stone Shape
  level: 4
  school: transmutation
  time: action
  range: touch
  components: V, S, M
  duration: instantaneous
  also: "Reshape a Medium or smaller stone object, or up to 5 ft of stone: a weapon, a passage, a
    sealed door. At most 2 hinges and a latch."
  minor: yes

- name: Stoneskin
  level: 4
  school: transmutation
  time: action
  range: touch
  targets: 1 willing creature
  components: V, S, M
  duration: 1 hour
  concentration: yes
  also: Resists bludgeoning, piercing and slashing.

- name: Storm of Vengeance
  level: 9
  school: conjuration
  time: action
  range: 1 mile
  area: 300 ft radius
  components: V, S
  duration: 1 min
  concentration: yes
  save: con
  save_damage: 2d6 thunder
  effects: [deafened]
  also: "Affects all under the cloud. Then as your turns start, turn 2: 4d6 acid to all creatures
    and objects. Turn 3: 6 different creatures or objects you pick take 10d6 lightning (Dex save
    halves). Turn 4: 2d6 bludgeoning to all creatures. Turns 5-10: 1d6 cold to all creatures;
    difficult terrain, heavily obscured, strong wind, no ranged weapon attacks."
  brief: then acid, 6 bolts, hail and freezing rain by round

- name: Suggestion
  level: 2
  school: enchantment
  time: action
  range: 30
  targets: 1 creature you see that hears and understands you
  components: V, M
  duration: 8 hours
  concentration: yes
  save: wis
  effects: [charmed]
  also: They do their best to follow a suggestion of up to 25 words that sounds achievable and would
    not plainly damage them or their allies. Ends when done, or if you or allies damage them.
  brief: follows your suggestion; ends if your side harms them

- name: Summon Dragon
  level: 5
  school: conjuration
  time: action
  range: 60
  components: V, S, M
  duration: 1 hour
  concentration: yes
  also: An allied Draconic Spirit appears in a free space you see and acts right after you. It obeys
    your words (no action); with no orders it Dodges and avoids danger. Vanishes at 0 HP.
  higher: Its stat block uses the slot's level.
  brief: summons a Draconic Spirit that acts after you

- name: Sunbeam
  level: 6
  school: evocation
  time: action
  range: self
  area: 60 ft line
  width: 5
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: con
  save_damage: 6d8 radiant
  half: yes
  effects: [blinded]
  lasts: own start
  also: "Action: a new beam. You shed sunlight: bright 30 ft, dim 30 ft more."
  brief: "action: a new beam; you shed sunlight"

- name: Sunburst
  level: 8
  school: evocation
  time: action
  range: 150
  area: 60 ft radius
  components: V, S, M
  duration: instantaneous
  save: con
  save_damage: 12d6 radiant
  half: yes
  effects: [blinded]
  lasts: 1 min
  repeats: yes
  also: Sunlight; dispels spell-made darkness.

- name: Symbol
  level: 7
  school: abjuration
  time: 1 min
  range: touch
  area: 60 ft radius
  components: V, S, M
  duration: until dispelled or triggered
  save: con
  save_damage: 10d10 necrotic
  half: yes
  also: "A glyph up to 10 ft across on a surface, or in a closable object (broken if moved over 10
    ft); noticed by a Wis (Perception) check against your DC. You set its trigger, exemptions and 1
    effect. Once set off it dimly lights the area for 10 min, then ends, striking (once a turn) all
    there and any who enter or end a turn there. Death: the save and damage given. The others
    instead last 1 min on a failed save. Discord (Wis): cannot communicate; disadvantage on attacks
    and checks. Fear (Wis): frightened, moves 30 ft or more from it each turn if able. Pain (Con):
    incapacitated. Stunning (Wis): stunned. Sleep (Wis): unconscious, but for 10 min; damage or
    another's action wakes."
  brief: "a glyph trap: this damage, or another set effect"

- name: Telekinesis
  level: 5
  school: transmutation
  time: action
  range: 60
  targets: 1 creature or object you see
  components: V, S
  duration: 10 min
  concentration: yes
  save: str
  effects: [restrained]
  up_to: Huge
  lasts: own end
  harms: yes
  also: On casting and as later actions; a new target frees the last. On a failure you also move
    them 30 ft any way within range; if lifted they hang, then fall unless gripped anew. A Huge or
    smaller object is moved likewise or handled finely, with no save unless worn or carried (the
    bearer saves).
  brief: "each action: move and hold a creature or object"

- name: Telepathic Bond
  level: 5
  school: divination
  time: action
  range: 30
  components: V, S, M
  duration: 1 hour
  ritual: yes
  also: Up to 8 willing creatures that have a language, shared or not, talk mind to mind anywhere on
    the same plane.
  minor: yes

- name: Teleport
  level: 7
  school: conjuration
  time: action
  range: 10
  components: V
  duration: instantaneous
  also: "You and up to 8 willing creatures you see, or 1 object you see (Large or smaller, no
    unwilling bearer), go to a known place on this plane. Sure with a permanent circle's sigils or
    an object taken from there within 6 months. Else roll 1d100 for mishap / similar area / off
    target; higher arrives. Very familiar or in sight: 01-05 / 06-13 / 14-24. Seen more than once:
    01-33 / 34-43 / 44-53. Described or seen just once: 01-43 / 44-53 / 54-73. No such place: 01-50
    / 51-00. Mishap: 3d10 force each, and reroll. Similar area: the nearest lookalike. Off target:
    by 2d12 miles, 1d8 for direction."
  brief: you and 8 allies go elsewhere on this plane; may stray

- name: Teleportation Circle
  level: 5
  school: conjuration
  time: 1 min
  range: 10
  components: V, M
  duration: 1 round
  also: Until your next turn ends, a portal leads to a permanent circle on this plane whose sigils
    you know. Cast daily for a year, it makes such a circle.
  minor: yes

- name: Thaumaturgy
  level: 0
  school: transmutation
  time: action
  range: 30
  components: V
  duration: 1 min
  also: Booming voice (advantage on Intimidation), altered flames or eyes, harmless tremors, a
    sound, or an unlocked door or window flung open or shut. Up to 3 last at once.
  minor: yes

- name: Thunderwave
  level: 1
  school: evocation
  time: action
  range: self
  area: 15 ft cube
  components: V, S
  duration: instantaneous
  save: con
  save_damage: 2d8 thunder
  half: yes
  per_level: 1d8
  also: Those who fail, and loose objects wholly inside, are pushed 10 ft away. Heard to 300 ft.
  brief: pushed 10 ft on a failure

- name: Time Stop
  level: 9
  school: transmutation
  time: action
  range: self
  components: V
  duration: instantaneous
  also: Take 1d4+1 turns running while all others are frozen. Ends if your actions or effects affect
    another creature or what they wear or carry, or if you go over 1,000 ft from where you began.
  brief: 1d4+1 turns in a row; ends if you affect another

- name: Tiny Hut
  level: 3
  school: evocation
  time: 1 min
  range: self
  area: 10 ft radius
  components: V, S, M
  duration: 8 hours
  ritual: yes
  also: A fixed, snug shelter, opaque from outside. Bars spells up to level 3 and all not inside at
    casting. Ends if you leave or recast.
  minor: yes

- name: Tongues
  level: 3
  school: divination
  time: action
  range: touch
  targets: 1 creature
  components: V, M
  duration: 1 hour
  also: Understands all speech and signing, and is understood by anyone with a language.
  minor: yes

- name: Transport via Plants
  level: 6
  school: conjuration
  time: action
  range: 10
  components: V, S
  duration: 1 min
  also: Links an inanimate plant, at least Large, to one on this plane that you have seen or
    touched. Anyone can step through for 5 ft of movement.
  minor: yes

- name: Tree Stride
  level: 5
  school: conjuration
  time: action
  range: self
  components: V, S
  duration: 1 min
  concentration: yes
  also: Once on each of your turns, enter a tree (5 ft of movement), sense all of its kind within
    500 ft, and step out within 5 ft of it or one of those (5 ft more; with none left, by the
    first). Both must be alive and your size or bigger. End each turn outside.
  brief: step between trees of a kind within 500 ft

- name: True Polymorph
  level: 9
  school: transmutation
  time: action
  range: 30
  targets: 1 creature or loose nonmagical object you see
  components: V, S, M
  duration: 1 hour
  concentration: yes
  save: wis
  also: "Only the unwilling save. Ends on death or destruction; lasts until dispelled if you
    concentrate throughout. Creature to creature: any of CR up to their CR or level, with its
    statistics; keeps HP, Hit Dice, alignment and personality; gains its HP as temp HP until the
    spell ends; no speech or spells, and only actions the body allows; gear melds in, unusable.
    Object to creature: no bigger, CR 9 at most, friendly, acts right after you and obeys for the
    first hour. Creature to nonmagical object: no bigger, gear too; has its statistics and remembers
    nothing of it."
  brief: turns into another creature or an object

- name: True Resurrection
  level: 9
  school: necromancy
  time: 1 hour
  range: touch
  components: V, S, M
  duration: instantaneous
  also: Revives one dead up to 200 years (not of age) at full HP, whole, rid of poison, disease and
    curses. With no body left, naming them makes a new one within 10 ft.
  minor: yes

- name: True Seeing
  level: 6
  school: divination
  time: action
  range: touch
  targets: 1 willing creature
  components: V, S, M
  duration: 1 hour
  also: Gains truesight 120 ft.

- name: True Strike
  level: 0
  school: divination
  time: action
  range: self
  components: S, M
  duration: instantaneous
  also: Attack once with the spell's weapon, using your casting ability for Str or Dex to hit and
    damage. It may deal radiant instead of its own type.
  higher: +1d6 radiant at level 5, 2d6 at 11, 3d6 at 17.
  brief: 1 weapon attack with your casting ability

- name: Tsunami
  level: 8
  school: conjuration
  time: 1 min
  range: 1 mile
  components: V, S
  duration: 6 rounds
  concentration: yes
  save: str
  save_damage: 6d10 bludgeoning
  half: yes
  also: A water wall up to 300 ft long and high, 50 ft thick. As each of your turns starts it
    carries all in it 50 ft away from you; Huge or smaller creatures in it or its path make a Str
    save or take 5d10 bludgeoning (once a round). As that turn ends it loses 50 ft of height and
    1d10 of damage, ending at 0 ft. Swimming in it takes a Str (Athletics) check against your DC;
    those who leave it fall.
  brief: a 300 ft wave rolls 50 ft a round, weakening

- name: Unseen Servant
  level: 1
  school: conjuration
  time: action
  range: 60
  components: V, S, M
  duration: 1 hour
  ritual: yes
  also: "An invisible helper (AC 10, 1 HP, Str 2, no attacks) does chores. Bonus action: it moves 15
    ft and handles an object. Ends at 0 HP or over 60 ft from you."
  minor: yes

- name: Vampiric Touch
  level: 3
  school: necromancy
  time: action
  kind: melee
  range: self
  targets: 1 creature in reach
  components: V, S
  duration: 1 min
  concentration: yes
  damage: 3d6 necrotic
  per_level: 1d6
  also: "You heal half the necrotic dealt. Action: attack again."

- name: Vicious Mockery
  level: 0
  school: enchantment
  time: action
  range: 60
  targets: 1 creature you see or hear
  components: V
  duration: instantaneous
  save: wis
  save_damage: 1d6 psychic
  grows: yes
  also: On a failure, disadvantage on their next attack before their next turn ends.
  brief: disadvantage on their next attack

- name: Vitriolic Sphere
  level: 4
  school: evocation
  time: action
  range: 150
  area: 20 ft radius
  components: V, S, M
  duration: instantaneous
  save: dex
  save_damage: 10d4 acid
  half: yes
  per_level: 2d4
  also: Those who fail take 5d4 acid more as their next turn ends.

- name: Wall of Fire
  level: 4
  school: evocation
  time: action
  range: 120
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: dex
  save_damage: 5d8 fire
  half: yes
  per_level: 1d8
  also: An opaque wall on a solid surface, 1 ft thick, up to 20 ft high and 60 ft long or a ring 20
    ft across. Those in it save as it appears. Then the same damage, with no save, on first entering
    it in a turn, or ending a turn in it or within 10 ft of the 1 side you pick on casting.
  brief: 60 ft wall; burns in it and within 10 ft of one side

- name: Wall of Force
  level: 5
  school: evocation
  time: action
  range: 120
  components: V, S, M
  duration: 10 min
  concentration: yes
  also: "An invisible wall 1/4 inch thick, at any angle, even floating: 10 joined flat panels 10 ft
    square, or a dome or globe of up to 10 ft radius. Those it cuts through are pushed to the side
    you pick. Nothing physical or ethereal passes. Immune to damage and Dispel Magic; Disintegrate
    destroys it."
  brief: an invisible, impassable wall or dome

- name: Wall of Ice
  level: 6
  school: evocation
  time: action
  range: 120
  components: V, S, M
  duration: 10 min
  concentration: yes
  save: dex
  save_damage: 10d6 cold
  half: yes
  per_level: 2d6
  also: "A wall 1 ft thick on a solid surface: 10 joined flat panels 10 ft square, or a dome or
    globe of up to 10 ft radius. Those it cuts through save and are pushed to the side you pick.
    Each 10 ft section: AC 12, 30 HP, vulnerable to fire, immune to cold, poison and psychic. A
    broken one leaves frigid air: 5d6 cold (Con save halves) on first crossing in a turn."
  higher: The frigid air gains 1d6 per slot level.
  brief: wall or dome; AC 12, 30 HP a section

- name: Wall of Stone
  level: 5
  school: evocation
  time: action
  range: 120
  components: V, S, M
  duration: 10 min
  concentration: yes
  also: "10 joined nonmagical panels, 10 ft square and 6 inches thick or 10 ft by 20 ft and 3
    inches, in any shape, merged with and held up by existing stone; spans over 20 ft halve the
    panels. Those it cuts through are pushed to the side you pick. Any it would enclose may, on a
    Dex save, move their speed out as a reaction. Each panel: AC 15, 30 HP per inch, immune to
    poison and psychic; losing one may topple its neighbours. Concentrate throughout and it is
    permanent, past dispelling."
  brief: 10 stone panels; Dex save to escape being walled in

- name: Wall of Thorns
  level: 6
  school: conjuration
  time: action
  range: 120
  components: V, S, M
  duration: 10 min
  concentration: yes
  save: dex
  save_damage: 7d8 piercing
  half: yes
  per_level: 1d8
  also: "A sight-blocking hedge on a solid surface, 5 ft thick: up to 60 ft long and 10 ft high, or
    a ring 20 ft across and up to 20 ft high. Those in it save as it appears. Each 1 ft through
    costs 4 ft. Entering or ending a turn there, once a turn: 7d8 slashing (Dex save halves)."
  higher: The slashing grows too.
  brief: 60 ft hedge; slow to cross, and cuts those in it

- name: Warding Bond
  level: 2
  school: abjuration
  time: action
  range: touch
  targets: 1 other willing creature
  components: V, S, M
  duration: 1 hour
  also: Gains +1 to AC and saves and resists all damage; you take as much as they do. Ends if you
    reach 0 HP, you part by over 60 ft, or it is recast on either of you.
  brief: +1 AC and saves, resists all; you share the damage

- name: Water Breathing
  level: 3
  school: transmutation
  time: action
  range: 30
  components: V, S, M
  duration: 24 hours
  ritual: yes
  also: Up to 10 willing creatures can also breathe underwater.
  minor: yes

- name: Water Walk
  level: 3
  school: transmutation
  time: action
  range: 30
  components: V, S, M
  duration: 1 hour
  ritual: yes
  also: Up to 10 willing creatures walk safely on any liquid (lava's heat still harms). Going under
    or back up takes a bonus action; a fall goes through.
  minor: yes

- name: Web
  level: 2
  school: conjuration
  time: action
  range: 60
  area: 20 ft cube
  components: V, S, M
  duration: 1 hour
  concentration: yes
  save: dex
  effects: [restrained]
  also: "Difficult terrain, lightly obscured. Save on first entering in a turn or starting one
    there. Held while in it; an action and a Str (Athletics) check against your DC frees them. Must
    span 2 solid masses or coat a surface (5 ft deep), or it ends as your next turn starts. Fire
    burns a 5 ft cube away in 1 round: 2d4 fire to any starting a turn there."
  brief: save on entering or starting there; Str check frees

- name: Weird
  level: 9
  school: illusion
  time: action
  range: 120
  area: 30 ft radius
  targets: creatures you choose
  components: V, S
  duration: 1 min
  concentration: yes
  save: wis
  save_damage: 10d10 psychic
  half: yes
  effects: [frightened]
  repeats: yes
  also: Each failed repeat deals 5d10 psychic.

- name: Wind Walk
  level: 6
  school: transmutation
  time: 1 min
  range: 30
  components: V, S, M
  duration: 8 hours
  also: "You and up to 10 willing creatures become cloud: fly 300 ft, resist bludgeoning, piercing
    and slashing, can only Dash. Changing takes 1 min (stunned to revert)."
  minor: yes

- name: Wind Wall
  level: 3
  school: evocation
  time: action
  range: 120
  components: V, S, M
  duration: 1 min
  concentration: yes
  save: str
  save_damage: 4d8 bludgeoning
  half: yes
  also: One unbroken path along the ground, 1 ft thick, up to 50 ft long and 15 ft high. Those in it
    save as it appears. Stops gases, gaseous creatures and Small or smaller flying things; light
    loose things blow upward. Ordinary missiles shot through it miss, but not boulders or the like.
  brief: 50 ft wall; stops arrows, gas and small fliers

- name: Wish
  level: 9
  school: conjuration
  time: action
  range: self
  components: V
  duration: instantaneous
  also: "Copy any spell up to level 8, free of all requirements. Or pick 1: make a nonmagical object
    (up to 25,000 gp and 300 ft) on free ground you see; you and up to 20 creatures you see regain
    all HP and shed all that Greater Restoration ends; up to 10 you see resist 1 damage type for
    good, or are immune to 1 spell or magical effect for 8 hours; swap a feat that is no
    prerequisite of yours for one you qualify for; have 1 roll from the last round rerolled, with
    advantage or disadvantage if you like, keeping either result; or anything else, which the GM may
    deny, part-grant or twist (vast wishes draw foes or gods' servants; undoing the multiverse
    fails). All but copying strains you: until a long rest each spell you cast deals you an
    unpreventable 1d10 necrotic per level; Str is 3 for 2d4 days (a day's rest takes off 2 days);
    and 33% to lose Wish for ever."
  brief: copies any spell up to level 8, or more at a price

- name: Word of Recall
  level: 6
  school: conjuration
  time: action
  range: 5
  targets: you and up to 5 willing creatures within 5 ft
  components: V
  duration: instantaneous
  also: Teleport to your sanctuary, which you must have set earlier by casting this there.
  brief: you and 5 allies teleport to your sanctuary

- name: Zone of Truth
  level: 2
  school: enchantment
  time: action
  range: 60
  area: 15 ft radius
  components: V, S
  duration: 10 min
  save: cha
  also: Save on entering or starting a turn there. Those who fail cannot knowingly lie inside, but
    know it and may evade. You learn who fails.
  minor: yes
