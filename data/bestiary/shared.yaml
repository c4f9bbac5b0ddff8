# Traits and actions that several monsters have. A monster names one with `shared: <id>`, and adds
# the figures that are its own. The wording is model-written. See docs/bestiary.md.

- id: Abduct
  name: Abduct
  also: Moving a creature it grapples costs no extra movement.

- id: Acid Absorption
  name: Acid Absorption
  also: Acid does not harm it, but heals it by that amount.

- id: Acid Breath
  name: Acid Breath
  recharge: 5
  save: dex
  half: yes
  also: Its breaths share one recharge.

- id: Adhesive (Object Form Only)
  name: Adhesive (Object Form Only)
  trigger: When touched
  effects: [grappled]
  up_to: Huge
  escape_dc: 13
  also: Sticks to anything. Escape checks have disadvantage.

- id: Agile
  name: Agile
  also: Provokes no opportunity attacks by leaving a foe's reach.

- id: Amorphous
  name: Amorphous
  also: Passes 1-inch gaps without squeezing.

- id: Amorphous 2024
  name: Amorphous
  also: Passes 1-inch gaps at no extra movement.

- id: Amphibious
  name: Amphibious
  also: Breathes air and water.
  minor: yes

- id: Antimagic Susceptibility
  name: Antimagic Susceptibility
  also: "Incapacitated in an Antimagic Field. If Dispel Magic targets it: Con save at the caster's
    DC, or unconscious for 1 min."
  brief: antimagic stops it; Dispel Magic may knock it out

- id: Arcane Prowl
  name: Arcane Prowl
  also: May teleport up to 30 ft to a free space it sees; makes 1 Claw attack.

- id: Banish
  name: Banish
  uses: 1/round
  range: 120
  targets: one creature it sees
  save: cha
  effects: [incapacitated]
  lasts: own start
  also: They spend that time in a harmless demiplane, then return to a free space it picks within
    120 ft of it.
  brief: banished meanwhile; returns where it picks

- id: Beard
  name: Beard
  kind: melee
  to_hit: 5
  reach: 5
  effects: [poisoned]
  also: They regain no HP while so poisoned.

- id: Bite
  name: Bite
  kind: melee
  reach: 5
  save: con
  also: Only humanoids save; a failure curses them with its kind of lycanthropy.

- id: Bite 2014
  name: Bite
  kind: melee
  effects: [grappled, restrained]
  also: While grappling, it bites no other target.

- id: Bite 2024
  name: Bite
  kind: melee
  reach: 5
  also: Advantage if the target is missing any HP.

- id: Bite of Giant Centipede
  name: Bite
  kind: melee
  reach: 5
  dc: 11
  save: con
  also: If the poison drops them to 0 HP, they are stable, but poisoned for 1 hour even if healed,
    and paralyzed while so poisoned.
  brief: "at 0 HP by poison: stable, paralyzed for 1 hour"

- id: Bite of Giant Crocodile
  name: Bite
  kind: melee
  effects: [grappled, restrained]
  up_to: Large
  also: Its Tail cannot target the one so grappled.

- id: Bite of Pit Fiend
  name: Bite
  kind: melee
  to_hit: 14
  dc: 21
  save: con
  effects: [poisoned]
  repeats: yes
  also: While so poisoned, they regain no HP and take 6d6 poison as each of their turns starts.
  brief: "while poisoned: no healing, 6d6 poison a turn"

- id: Bite of Vampire, Vampire Form
  name: Bite
  kind: melee
  to_hit: 9
  reach: 5
  targets: one creature that is willing, incapacitated, restrained or in its grapple
  damage: 1d6+4 piercing plus 3d6 necrotic
  also: Their max HP drops by the necrotic taken, until a long rest; they die at 0 max HP. It
    regains as many HP. A humanoid so slain and buried rises next night as a vampire spawn that it
    controls.
  brief: held or willing only; necrotic cuts max HP and heals it

- id: Bites
  name: Bites
  kind: melee
  targets: one target in its space

- id: Bites 2014
  name: Bites
  kind: melee
  targets: one creature in its space

- id: Blood Frenzy
  name: Blood Frenzy
  also: Advantage on melee attacks against creatures missing any HP.

- id: Bound
  name: Bound
  also: Magically tied to an amulet. On the same plane, it knows how far and which way that is, and
    the wearer can call it telepathically. Within 60 ft, it takes half the wearer's damage (round
    up) in their place.
  brief: takes half its amulet wearer's damage within 60 ft

- id: Brave
  name: Brave
  also: Advantage on saves against being frightened.

- id: Brute
  name: Brute
  also: Melee weapon hits deal 1 extra die (included).
  minor: yes

- id: Cast a Spell
  name: Cast a Spell
  cost: 3
  also: Casts a prepared spell, spending a slot as usual.

- id: Change Shape
  name: Change Shape
  also: Magically becomes a humanoid or beast of its CR or lower, or itself again (as on death).
    Gear merges or is borne, as it chooses. Keeps alignment, HP, Hit Dice, speech, proficiencies,
    Legendary Resistance, lair actions, Int, Wis, Cha and this action. All else is the form's, bar
    class features and legendary actions.
  brief: becomes a humanoid or beast of its CR or lower

- id: Charge
  name: Charge
  trigger: If it moves 20 ft straight at the target and hits with Ram that turn
  save: str
  effects: [prone]
  also: The damage is extra.
  brief: added to a Ram hit after a 20 ft charge

- id: Charge (Boar or Hybrid Form Only)
  name: Charge (Boar or Hybrid Form Only)
  trigger: If it moves 15 ft straight at the target and hits with Tusks that turn
  damage: 2d6 slashing
  dc: 13
  save: str
  effects: [prone]
  also: The damage is extra.
  brief: added to a Tusks hit after a 15 ft charge

- id: Charge 2014
  name: Charge
  trigger: If it moves 20 ft straight at the target and hits with Tusk that turn
  save: str
  effects: [prone]
  also: The damage is extra.
  brief: added to a Tusk hit after a 20 ft charge

- id: Charge of Minotaur
  name: Charge
  trigger: If it moves 10 ft straight at the target and hits with Gore that turn
  damage: 2d8 piercing
  dc: 14
  save: str
  effects: [prone]
  also: The damage is extra. A failure also pushes them up to 10 ft away.
  brief: added to Gore after a 10 ft charge; failure pushes 10 ft

- id: Charm
  name: Charm
  range: 30
  targets: one humanoid it sees that sees it
  dc: 17
  save: wis
  effects: [charmed]
  lasts: 24 hours
  also: Magical. Though not controlled, they trust, heed and protect it, take all it asks or does in
    the best light, and accept its Bite. They save again whenever it or its companions harm them.
    Ends if it is destroyed, is on another plane than they are, or uses a bonus action.
  brief: a humanoid befriends it, accepts Bite; new save if harmed

- id: Children of the Night
  name: Children of the Night
  uses: 1/day
  also: Unless the sun is up, magically calls 2d4 swarms of bats or rats, or outdoors 3d6 wolves if
    it prefers. They come in 1d4 rounds as allies, obey its spoken orders and stay 1 hour, or until
    it dies or dismisses them (bonus action).
  brief: 2d4 bat or rat swarms or 3d6 wolves, in 1d4 rounds

- id: Claw
  name: Claw
  kind: melee
  reach: 5
  effects: [grappled]
  also: Each of its 2 claws can grapple 1 target.

- id: Cloaked Flight
  name: Cloaked Flight
  uses: 1/round
  casts: [Invisibility]
  also: The spell is on itself. May also fly up to half its fly speed.

- id: Cloud of Insects
  name: Cloud of Insects
  uses: 1/round
  range: 120
  targets: one creature it sees
  save: dex
  also: A failure also gives disadvantage on concentration saves until their next turn ends.
  brief: "failure: disadvantage on concentration saves"

- id: Cold Breath
  name: Cold Breath
  recharge: 5
  save: con
  half: yes
  also: Its breaths share one recharge.

- id: Cold Gale
  name: Cold Gale
  uses: 1/round
  area: 60 ft line
  width: 10
  save: dex
  save_damage: 4d6 cold
  half: yes
  also: A failure also pushes them up to 30 ft straight away.

- id: Confer Fire Resistance
  name: Confer Fire Resistance
  also: Can give a rider resistance to fire.

- id: Constrict
  name: Constrict
  range: 5
  targets: one Medium or smaller creature it sees
  save: str

- id: Constrict 2014
  name: Constrict
  kind: melee
  reach: 5
  effects: [grappled, restrained]
  also: While grappling, it constricts no other target.

- id: Constrict 2024
  name: Constrict
  targets: one Large or smaller creature it sees
  save: str

- id: Cunning Action
  name: Cunning Action
  also: Dash, Disengage or Hide.

- id: Dark Devotion
  name: Dark Devotion
  also: Advantage on saves against being charmed or frightened.

- id: Deathless Agility
  name: Deathless Agility
  also: Dash or Disengage.

- id: Demonic Restoration
  name: Demonic Restoration
  also: If it dies outside the Abyss, its body vanishes and it revives there at once, at full HP.
  minor: yes

- id: Detect
  name: Detect
  also: Makes a Wis (Perception) check.
  minor: yes

- id: Devil's Sight
  name: Devil's Sight
  also: Its darkvision works in magical darkness.

- id: Diabolical Restoration
  name: Diabolical Restoration
  also: If it dies outside the Nine Hells, its body vanishes and it revives there at once, at full
    HP.
  minor: yes

- id: Divine Awareness
  name: Divine Awareness
  also: Knows a lie on hearing it.
  minor: yes

- id: Earth Glide
  name: Earth Glide
  also: Burrows through unworked, nonmagical earth and stone, leaving it undisturbed.
  brief: burrows through unworked earth and stone

- id: Echolocation
  name: Echolocation
  also: No blindsight while deafened.

- id: Elemental Demise
  name: Elemental Demise
  also: If it dies, its body vanishes and only its gear is left.
  minor: yes

- id: Ephemeral
  name: Ephemeral
  also: Cannot wear or carry anything.
  minor: yes

- id: Ethereal Sight
  name: Ethereal Sight
  also: Sees 60 ft into the Ethereal Plane from the Material, and the reverse.
  minor: yes

- id: Exalted Restoration
  name: Exalted Restoration
  also: If it dies outside Mount Celestia, its body vanishes and it revives there at once, at full
    HP.
  minor: yes

- id: False Appearance
  name: False Appearance
  also: While still, it looks just like a tree.
  minor: yes

- id: False Appearance 2014
  name: False Appearance
  also: While still, passes for an ordinary fungus.
  minor: yes

- id: Fear Aura
  name: Fear Aura
  trigger: Unless it is incapacitated
  area: 20 ft radius
  targets: foes starting their turn there
  dc: 21
  save: wis
  effects: [frightened]
  lasts: target start
  also: "Success: immune for 24 hours."
  brief: "foes starting their turn there; a success: immune"

- id: Fey Ancestry
  name: Fey Ancestry
  also: Advantage on saves against being charmed. Immune to magical sleep.

- id: Fire Breath
  name: Fire Breath
  recharge: 5
  save: dex
  half: yes
  also: Its breaths share one recharge.

- id: Flyby
  name: Flyby
  also: Flying out of reach provokes no opportunity attacks.

- id: Freeze
  name: Freeze
  trigger: If it takes cold
  also: "-20 ft speed until its next turn ends."

- id: Freezing Burst
  name: Freezing Burst
  uses: 1/round
  range: 120
  area: 30 ft radius
  save: con
  also: "Centred on a point it sees. Failure: also speed 0 until their next turn ends."
  brief: "failure: speed 0 until their next turn ends"

- id: Frightful Presence
  name: Frightful Presence
  area: 120 ft radius
  targets: those it chooses that are aware of it
  save: wis
  effects: [frightened]
  lasts: 1 min
  repeats: yes
  also: After a success or the effect's end, immune for 24 hours.
  brief: "those it chooses; a success: immune for 24 hours"

- id: Frightful Presence 2024
  name: Frightful Presence
  uses: 1/round
  casts: [Fear]
  also: No material components; uses Cha.

- id: Gore
  name: Gore
  kind: melee
  reach: 5
  also: "If it just moved 20 ft or more straight at a Large or smaller target: 2d8 more piercing and
    prone."
  brief: "20 ft charge: +2d8, prone if Large or smaller"

- id: Gore 2024
  name: Gore
  kind: melee
  also: "If it just moved 20 ft or more straight at a Huge or smaller target: prone."
  brief: "20 ft charge: prone if Huge or smaller"

- id: Heated Body
  name: Heated Body
  trigger: When a creature touches it, or hits it in melee from within 5 ft

- id: Heated Weapons
  name: Heated Weapons
  also: Its metal melee weapons deal 1d6 more fire (already counted).
  minor: yes

- id: Hold Breath
  name: Hold Breath
  also: Holds its breath for 1 hour.
  minor: yes

- id: Hold Breath 2014
  name: Hold Breath
  also: Holds its breath for 30 min.
  minor: yes

- id: Hold Breath of Crocodile
  name: Hold Breath
  also: Holds its breath for 15 min.
  minor: yes

- id: Hooves
  name: Hooves
  kind: melee
  reach: 5
  targets: one prone creature

- id: Hurl Flame
  name: Hurl Flame
  kind: ranged
  range: 150
  also: An unattended flammable object that is hit starts burning.

- id: Ice Walk
  name: Ice Walk
  also: Crosses and climbs ice with no check. Ignores difficult terrain of ice or snow.
  brief: unhindered by ice or snow

- id: Illumination
  name: Illumination
  also: Bright light for 10 ft and dim for 10 ft more.
  minor: yes

- id: Illumination 2014
  name: Illumination
  also: Bright light for 30 ft and dim for 30 ft more.
  minor: yes

- id: Immutable Form
  name: Immutable Form
  also: No spell or effect can change its form.

- id: Immutable Form 2024
  name: Immutable Form
  also: Cannot shape-shift.
  minor: yes

- id: Incorporeal Movement
  name: Incorporeal Movement
  also: Passes through creatures and objects as difficult terrain. Ending its turn in an object
    deals it 1d10 force.
  brief: passes through things; 1d10 force if it ends in an object

- id: Innate Spellcasting
  name: Innate Spellcasting
  also: Casts with Cha; no material components.
  minor: yes

- id: Innate Spellcasting 2014
  name: Innate Spellcasting
  also: Casts with Cha; verbal components only.
  minor: yes

- id: Innate Spellcasting of Deep Gnome (Svirfneblin)
  name: Innate Spellcasting
  also: Casts with Int; no material components.
  minor: yes

- id: Inscrutable
  name: Inscrutable
  also: Immune to having its emotions or thoughts read, and to divination spells it refuses. Wis
    (Insight) checks on its intent or sincerity have disadvantage.
  minor: yes

- id: Inscrutable 2024
  name: Inscrutable
  also: Unless it allows, magic cannot watch it from afar or read its thoughts. Wis (Insight) checks
    on its intent or sincerity have disadvantage.
  minor: yes

- id: Invisibility
  name: Invisibility
  casts: [Invisibility]
  also: On itself. No components; uses Cha.

- id: Invisibility 2014
  name: Invisibility
  also: Always invisible.

- id: Keen Hearing
  name: Keen Hearing
  also: Advantage on Perception by hearing.
  minor: yes

- id: Keen Hearing and Sight
  name: Keen Hearing and Sight
  also: Advantage on Perception by hearing or sight.
  minor: yes

- id: Keen Hearing and Smell
  name: Keen Hearing and Smell
  also: Advantage on Perception by hearing or smell.
  minor: yes

- id: Keen Sight
  name: Keen Sight
  also: Advantage on Perception by sight.
  minor: yes

- id: Keen Sight and Smell
  name: Keen Sight and Smell
  also: Advantage on Perception by sight or smell.
  minor: yes

- id: Keen Smell
  name: Keen Smell
  also: Advantage on Perception by smell.
  minor: yes

- id: Leap
  name: Leap
  also: Jumps up to 30 ft for 10 ft of movement.

- id: Legendary Resistance
  name: Legendary Resistance
  also: May turn a failed save into a success.

- id: Legendary Resistance 2024
  name: Legendary Resistance
  uses: 3/day
  also: May turn a failed save into a success. 4/day in its lair.

- id: Legendary Resistance of Ancient Black Dragon
  name: Legendary Resistance
  uses: 4/day
  also: May turn a failed save into a success. 5/day in its lair.

- id: Life Drain
  name: Life Drain
  kind: melee
  reach: 5
  save: con
  also: "Failure: their max HP drops by the damage taken until they finish a long rest. They die at
    0 max HP."
  brief: "failure: max HP drops by the damage"

- id: Life Drain 2024
  name: Life Drain
  kind: melee
  reach: 5
  also: Their max HP drops by the damage taken.

- id: Lightning Absorption
  name: Lightning Absorption
  also: Lightning damage heals it by that amount instead of harming it.

- id: Lightning Absorption 2024
  name: Lightning Absorption
  also: Lightning damage dealt to it heals it by that amount.

- id: Lightning Breath
  name: Lightning Breath
  recharge: 5
  save: dex
  half: yes
  also: Its breaths share one recharge.

- id: Limited Amphibiousness
  name: Limited Amphibiousness
  also: Breathes air and water, but suffocates unless it submerges every 4 hours.
  minor: yes

- id: Magic Resistance
  name: Magic Resistance
  also: Advantage on saves against spells and other magic.

- id: Magic Weapons
  name: Magic Weapons
  also: Weapon attacks are magical.

- id: Mimicry
  name: Mimicry
  also: Imitates animals and humanoid voices. A DC 14 Wis (Insight) check hears the fake.
  minor: yes

- id: Mimicry 2014
  name: Mimicry
  also: Imitates simple sounds it has heard. A DC 10 Wis (Insight) check hears the fake.
  minor: yes

- id: Misty Escape
  name: Misty Escape
  trigger: When it drops to 0 HP outside its resting place
  also: Becomes mist (as Shapechanger) rather than unconscious; destroyed if it cannot, as in
    sunlight or running water. At 0 HP it stays mist, and is destroyed unless it gets to its resting
    place in 2 hours. There it takes vampire form, paralyzed until it has 1 HP, which it regains
    after 1 hour.
  brief: at 0 HP turns to mist; 2 hours to reach its resting place

- id: Move
  name: Move
  also: Moves up to its speed, provoking no opportunity attacks.

- id: Multiattack
  name: Multiattack
  combines: [2 Longsword + Shortsword]
  also: Shortsword only if drawn.

- id: Nimble Escape
  name: Nimble Escape
  also: Disengage or Hide.

- id: Noxious Miasma
  name: Noxious Miasma
  uses: 1/round
  range: 90
  save: con
  also: "Centred on a point it sees. Failure: also -2 AC until their next turn ends."
  brief: "failure: -2 AC until their next turn ends"

- id: Pack Tactics
  name: Pack Tactics
  also: Advantage on attacks if an ally that is not incapacitated is within 5 ft of the target.
  brief: advantage with an ally by the target

- id: Paralyzing Breath
  name: Paralyzing Breath
  recharge: 5
  save: con
  effects: [paralyzed]
  lasts: 1 min
  repeats: yes
  also: Its breaths share one recharge.

- id: Paralyzing Breath 2024
  name: Paralyzing Breath
  save: con
  effects: [incapacitated]
  lasts: target end
  also: "They then save again. Second failure: paralyzed for up to 1 min, with a save to end that as
    each of their turns ends."
  brief: "second failure: paralyzed for up to 1 min"

- id: Parry
  name: Parry
  trigger: When a melee attack from a foe it sees would hit
  also: +2 AC against it, if it holds a melee weapon.
  brief: +2 AC against one melee hit

- id: Parry 2024
  name: Parry
  trigger: When a melee attack hits while it holds a weapon
  also: +2 AC against that attack, which may now miss.
  brief: +2 AC against one melee hit

- id: Pincer
  name: Pincer
  kind: melee
  reach: 10
  effects: [grappled]
  also: Each of its 2 pincers can hold one target.

- id: Pounce
  name: Pounce
  also: Moves up to half its speed and attacks once with Rend.

- id: Pounce 2014
  name: Pounce
  trigger: If it moves 20 ft straight at the target and hits with Claw that turn
  save: str
  effects: [prone]
  also: If they are prone, one Bite at them as a bonus action.
  brief: 20 ft charge with Claw; bonus action Bite if prone

- id: Pounce of Weretiger, Hybrid Form
  name: Pounce
  trigger: If it moves 15 ft straight at the target and hits with Claw that turn
  dc: 14
  save: str
  effects: [prone]
  also: If they are prone, one Bite at them as a bonus action.
  brief: 15 ft charge with Claw; bonus action Bite if prone

- id: Probing Telepathy
  name: Probing Telepathy
  also: Learns the greatest desires of any creature it sees that speaks to it by telepathy.
  minor: yes

- id: Protective Magic
  name: Protective Magic
  trigger: On either spell's own trigger
  casts: [Counterspell, Shield]
  also: One spell a use.

- id: Rampage
  name: Rampage
  trigger: When its melee attack drops a creature to 0 HP on its turn
  also: "Bonus action: moves up to half its speed and attacks once with Bite."
  brief: "on dropping a foe: bonus action half move and Bite"

- id: Reactive
  name: Reactive
  also: One reaction on each turn, not each round.

- id: Reactive Heads
  name: Reactive Heads
  also: Each head past the first gives an extra reaction, for opportunity attacks only.
  brief: an extra opportunity attack per head past the first

- id: Reckless
  name: Reckless
  also: As its turn starts, may take advantage on that turn's melee weapon attacks. If so, attacks
    on it have advantage until its next turn starts.
  brief: may take melee advantage, giving foes advantage too

- id: Regeneration
  name: Regeneration
  also: Regains 10 HP as its turn starts, unless at 0 HP.
  brief: 10 HP a turn

- id: Regeneration 2014
  name: Regeneration
  also: Regains 20 HP as its turn starts, unless it is at 0 HP, is in sunlight or running water, or
    took radiant or holy water damage since its last.
  brief: 20 HP a turn; not with radiant, sun, holy or running water

- id: Rejuvenation
  name: Rejuvenation
  also: If slain, revives at full HP in 1d6 days. Only Wish stops this.
  minor: yes

- id: Relentless
  name: Relentless
  recharge: short rest
  also: If 14 damage or less would drop it to 0 HP, it is left at 1 HP.

- id: Repulsion Breath
  name: Repulsion Breath
  recharge: 5
  area: 30 ft cone
  save: str
  also: On a failure, pushed 60 ft away. Its breaths share one recharge.

- id: Repulsion Breath 2024
  name: Repulsion Breath
  area: 30 ft cone
  save: str
  effects: [prone]
  also: On a failure, also pushed up to 60 ft straight away.

- id: Rotting Fist
  name: Rotting Fist
  kind: melee
  reach: 5
  save: con
  also: "On a failure, cursed with mummy rot until Remove Curse or other magic lifts it: they regain
    no HP and lose 3d6 max HP every 24 hours. At 0 max HP they die and turn to dust."
  brief: "cursed: no healing, loses 3d6 max HP a day"

- id: Running Leap
  name: Running Leap
  also: Long jump of 25 ft after a 10 ft run-up.

- id: Scorching Sands
  name: Scorching Sands
  uses: 1/round
  range: 120
  targets: one creature it sees
  save: dex
  also: On a failure, speed halved until their next turn ends.

- id: Sense Magic
  name: Sense Magic
  also: Senses magic within 120 ft as by Detect Magic; this is not magical.
  minor: yes

- id: Shape-Shift
  name: Shape-Shift
  also: Becomes a Small or Medium humanoid, or itself again. Same statistics but for size. Gear does
    not change.
  minor: yes

- id: Shapechanger
  name: Shapechanger
  trigger: If not in sunlight or running water
  also: "As an action, becomes a Tiny bat, Medium mist or itself again. What it wears changes too,
    but not what it carries. Reverts on death. Bat: 5 ft, fly 30 ft, no speech, other statistics the
    same. Mist: fly 20 ft (hover), weightless; no actions, speech or handling objects; can stop in a
    foe's space and pass without squeezing wherever air can, but not through water; advantage on
    Str, Dex and Con saves; immune to nonmagical damage but sunlight's."
  brief: "action: bat, mist or itself; not in sun or running water"

- id: Shapechanger 2014
  name: Shapechanger
  also: As an action, becomes a Large hybrid, a Large bear or its true humanoid self. Same
    statistics but for size and AC. Gear does not change. Reverts on death.
  brief: "action: becomes hybrid, bear or humanoid"

- id: Shapechanger of Wereboar, Boar Form
  name: Shapechanger
  also: As an action, becomes a hybrid, a boar or its true humanoid self. Same statistics but for
    AC. Gear does not change. Reverts on death.
  brief: "action: becomes hybrid, boar or humanoid"

- id: Shapechanger of Wererat, Human Form
  name: Shapechanger
  also: As an action, becomes a hybrid, a giant rat or its true humanoid self. Same statistics but
    for size. Gear does not change. Reverts on death.
  brief: "action: becomes hybrid, giant rat or humanoid"

- id: Shapechanger of Weretiger, Human Form
  name: Shapechanger
  also: As an action, becomes a hybrid, a tiger or its true humanoid self. Same statistics but for
    size. Gear does not change. Reverts on death.
  brief: "action: becomes hybrid, tiger or humanoid"

- id: Shapechanger of Werewolf, Human Form
  name: Shapechanger
  also: As an action, becomes a hybrid, a wolf or its true humanoid self. Same statistics but for
    AC. Gear does not change. Reverts on death.
  brief: "action: becomes hybrid, wolf or humanoid"

- id: Shark Telepathy
  name: Shark Telepathy
  also: Commands sharks within 120 ft by magical telepathy.
  minor: yes

- id: Siege Monster
  name: Siege Monster
  also: Objects and structures take double damage from it.
  minor: yes

- id: Sleep Breath
  name: Sleep Breath
  recharge: 5
  save: con
  effects: [unconscious]
  also: Ends if they take damage or are woken with an action. Its breaths share one recharge.

- id: Sleep Breath 2024
  name: Sleep Breath
  save: con
  effects: [incapacitated]
  lasts: target end
  also: Then they save again; on a failure, unconscious for 1 min, or until damaged or woken with an
    action from within 5 ft.
  brief: "second failure: unconscious for 1 min"

- id: Sleep Breath of Adult Brass Dragon
  name: Sleep Breath
  save: con
  effects: [incapacitated]
  lasts: target end
  also: Then they save again; on a failure, unconscious for 10 min, or until damaged or woken with
    an action from within 5 ft.
  brief: "second failure: unconscious for 10 min"

- id: Slowing Breath
  name: Slowing Breath
  recharge: 5
  save: con
  also: "On a failure, for 1 min: half speed, no reactions, one attack a turn at most, and an action
    or bonus action but not both. They save again at the end of each of their turns. Its breaths
    share one recharge."
  brief: half speed, no reactions, 1 attack, action or bonus action

- id: Slowing Breath 2024
  name: Slowing Breath
  save: con
  also: "On a failure, until their next turn ends: half speed, no reactions, and an action or bonus
    action but not both."
  brief: half speed, no reactions, action or bonus action

- id: Speak with Beasts and Plants
  name: Speak with Beasts and Plants
  also: Can talk with beasts and plants.
  minor: yes

- id: Spellcasting
  name: Spellcasting
  also: Casts with Cha; no material components.
  minor: yes

- id: Spellcasting 2014
  name: Spellcasting
  also: Casts with Wis; cleric spells.
  minor: yes

- id: Spellcasting 2024
  name: Spellcasting
  also: Casts with Wis; no material components.
  minor: yes

- id: Spellcasting of Giant Owl
  name: Spellcasting
  also: Casts with Wis; no components.
  minor: yes

- id: Spellcasting of Lich
  name: Spellcasting
  also: Casts with Int; wizard spells.
  minor: yes

- id: Spellcasting of Night Hag
  name: Spellcasting
  also: Casts with Int; no material components.
  minor: yes

- id: Spider Climb
  name: Spider Climb
  also: Climbs difficult surfaces, even ceilings, with no check.

- id: Split
  name: Split
  trigger: When subjected to lightning or slashing while Medium or larger with 10 HP or more
  also: Splits in two, each one size smaller with half its HP (round down).
  brief: lightning or slashing splits it in two, at 10 HP or more

- id: Standing Leap
  name: Standing Leap
  also: Jumps 20 ft long or 10 ft high, with no run-up needed.

- id: Standing Leap 2014
  name: Standing Leap
  also: Jumps 10 ft long or 5 ft high, with no run-up needed.

- id: Steam Breath
  name: Steam Breath
  recharge: 5
  area: 60 ft cone
  save: con
  half: yes
  also: Being underwater gives no resistance to this.

- id: Stench
  name: Stench
  targets: any creature starting their turn there
  save: con
  effects: [poisoned]
  lasts: target start
  also: On a success, immune for 24 hours.

- id: Stomp
  name: Stomp
  kind: melee
  reach: 5
  targets: one prone creature

- id: Stone Camouflage
  name: Stone Camouflage
  also: Advantage on Stealth to hide in rocky terrain.
  minor: yes

- id: Sunlight Sensitivity
  name: Sunlight Sensitivity
  also: In sunlight, disadvantage on attacks and on Perception by sight.

- id: Sunlight Sensitivity 2024
  name: Sunlight Sensitivity
  also: In sunlight, disadvantage on attacks and ability checks.

- id: Sunlight Weakness
  name: Sunlight Weakness
  also: In sunlight, disadvantage on attacks, ability checks and saves.

- id: Sure-Footed
  name: Sure-Footed
  also: Advantage on Str and Dex saves against being knocked prone.

- id: Swarm
  name: Swarm
  also: Can share a space with other creatures and pass any gap that fits one of its Tiny members.
    Never regains HP or gains temp HP.
  brief: shares spaces; no healing or temp HP

- id: Tail
  name: Tail
  kind: melee
  reach: 10
  effects: [grappled, restrained]
  also: While it grapples them, Tail hits them automatically and can attack no one else.
  brief: Tail then hits them automatically, and no one else

- id: Tail Attack
  name: Tail Attack
  also: One Tail attack.

- id: Tail Swipe
  name: Tail Swipe
  also: One Rend attack.

- id: Teleport
  name: Teleport
  also: Teleports with its gear up to 120 ft to a free space it sees.

- id: Teleport 2024
  name: Teleport
  also: Teleports up to 120 ft to a free space it sees.

- id: Tentacle
  name: Tentacle
  kind: melee
  to_hit: 17
  reach: 30
  effects: [grappled, restrained]
  also: Has 10 tentacles; each can grapple one target.

- id: Tentacle 2014
  name: Tentacle
  kind: melee
  to_hit: 6
  reach: 10
  up_to: Medium
  escape_dc: 13
  also: Has 2 tentacles; each can grapple one target.

- id: Tentacle Slam
  name: Tentacle Slam
  targets: all creatures it grapples
  dc: 14
  save: con
  half: yes
  effects: [stunned]

- id: Tentacles
  name: Tentacles
  kind: melee
  also: While it grapples them, it cannot use this on anyone else.

- id: Thunderclap
  name: Thunderclap
  area: 20 ft radius
  save: con
  effects: [deafened]
  lasts: target end
  also: Centred on a point it sees.

- id: Trample
  name: Trample
  range: 5
  targets: one prone creature
  save: dex
  half: yes

- id: Trampling Charge
  name: Trampling Charge
  trigger: If it moves 20 ft straight at the target and hits with Gore that turn
  save: str
  effects: [prone]
  also: If they are prone, one Stomp on them as a bonus action.
  brief: after 20 ft charge and Gore; bonus action Stomp if prone

- id: Tunneler
  name: Tunneler
  also: Burrows through solid rock at half burrow speed, leaving a tunnel 10 ft wide.
  minor: yes

- id: Tusks
  name: Tusks
  kind: melee
  to_hit: 5
  reach: 5
  damage: 2d6+3 slashing
  dc: 12
  save: con
  also: Only humanoids save; on a failure, cursed with wereboar lycanthropy.

- id: Unarmed Strike
  name: Unarmed Strike
  also: One Unarmed Strike.

- id: Undead Fortitude
  name: Undead Fortitude
  trigger: When damage drops it to 0 HP, unless radiant or a critical hit
  also: It is left at 1 HP if it passes a Con save, DC 5 + the damage.
  brief: at 0 HP, Con DC 5 + damage for 1 HP; not radiant or critical

- id: Underwater Camouflage
  name: Underwater Camouflage
  also: Advantage on Stealth underwater.
  minor: yes

- id: Vampire Weaknesses
  name: Vampire Weaknesses
  also: "Enters a home only if an occupant invites it. Ending its turn in running water: 20 acid.
    Starting its turn in sunlight: 20 radiant. In sunlight, disadvantage on attacks and ability
    checks. A wooden piercing weapon through the heart, as it lies incapacitated in its resting
    place, leaves it paralyzed until removed."
  brief: "sun: 20 radiant, disadvantage; running water: 20 acid"

- id: Wakeful
  name: Wakeful
  also: At least one head is always awake.
  minor: yes

- id: Water Breathing
  name: Water Breathing
  also: Breathes only underwater.
  minor: yes

- id: Weakening Breath
  name: Weakening Breath
  recharge: 5
  save: str
  also: "On a failure, for 1 min: disadvantage on Str attacks, checks and saves. They save again at
    the end of each of their turns. Its breaths share one recharge."
  brief: disadvantage on Str attacks, checks and saves

- id: Weakening Breath 2024
  name: Weakening Breath
  targets: creatures not already affected
  save: str
  also: "On a failure, for 1 min: disadvantage on Str attacks, checks and saves, and -1d6 to damage
    rolls. They save again at the end of each of their turns."
  brief: disadvantage on Str rolls, -1d6 damage

- id: Web Sense
  name: Web Sense
  also: While touching a web, it pinpoints every other creature touching that web.
  minor: yes

- id: Web Walker
  name: Web Walker
  also: Webs do not hinder its movement.

- id: Web Walker 2024
  name: Web Walker
  also: Webs do not hinder its movement. It locates any creature touching the same web as it.
  brief: moves freely in webs; locates others touching them

- id: Weight of Years
  name: Weight of Years
  uses: 1/round
  range: 120
  targets: one creature it sees
  dc: 16
  save: con
  also: On a failure, 1 level of exhaustion. They look 3d10 years older while they have any.
  brief: 1 level of exhaustion

- id: Wing Attack
  name: Wing Attack
  cost: 2
  save: dex
  effects: [prone]
  also: It may then fly up to half its fly speed.

- id: Wishes
  name: Wishes
  also: 30 percent chance that it knows Wish. Casts it only for a non-genie whose wish it
    understands, and suffers none of the stress. After 3 castings it must wait 365 days.
  minor: yes
