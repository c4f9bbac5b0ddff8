# The printed words, in English. {name} is filled in, **this** is bold, and a key that ends in _one
# is used for a count of 1.

common:
  and: and
  or: or
  "yes": "Yes"
  "no": "No"
  die: d
  decimal: "."
  percent: "{number}%"
  ruler: "{length} mm at full size"
  sheet: sheet {number} of {count}
  encounter: Encounter {number}
  continued: Continued on its own page
  continuation: continued

credit:
  confl: After “late night fighting” by Idiomdrottning
  board: After the initiative board by Rickard, Urverk speldesign
  srd: "This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode."
  srd_2024: "This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode."

sides:
  heroes: Heroes
  monsters: Monsters

protocol:
  title: CONFL protocol
  spare: Unplanned fight
  volley_rounds: Volley rounds
  home_ground: Home ground
  monster_light: Monsters hold a light
  rolled: "{dice} ÷ {divisor}"
  most_hated: Most hated on top
  rounds: Rounds
  volleys: Volleys
  notes: Notes
  ac: AC {ac}
  hp: "{hp} HP"
  front: front
  back: back
  split: "{front} front, {back} back"
  late: comes late
  ally: ally
  first: first
  targets: "{count} targets"
  targets_one: "1 target"
  rolled_rounds: Volley rounds, rounded down
  fight: Fight

dots:
  C: common sense
  O: ouch
  N: knocked down
  F: front rank
  L: light

dot_order:
  O: O from the bottom
  rest: the rest

legend:
  empty: Write the heroes in hate-list order. A cross joins a hero and a monster in one mêlée group. Head each column with its monster’s starting HP, and count damage up beneath it.
  hints: Small marks suggest the opening; only pencil counts. Count damage up, under each HP.
  dot: has this dot
  better: dot that draws the monsters
  worse: dot that puts them off
  cross: in one mêlée group
  cross_first: in mêlée; “first” if the monster strikes first
  aim: shoots at this hero
  mob: that many of the mob, in this hero’s own group

strip:
  hate_title: Whom monsters hate
  hate: "**{order}.** Read all but O from the top. With several dots, C counts before O, and O before N."
  spared: The unconscious are spared.
  hate_now: "**At the opening:** {order}."
  rows: rows {rows}
  mob_title: Mobbing, {count} in front
  mob_title_open: Mobbing
  mob_first: At most {limit} on each hero until there are **{total}** in mêlée
  mob_next: ", then {limit} each up to **{total}**"
  mob_first_open: At most **{limit}** on a hero until all in front have that many
  mob_next_open: ", then **{limit}**"
  mob_last: ". After that, no limit."
  mob_none: Any number of monsters may go for one hero.
  first_title: Who strikes first
  first: The side with a light held in the group. If light is even, {side}.
  home_heroes: the heroes
  home_monsters: the monsters
  home_open: the side on home ground
  ranks_title: Ranks
  ranks: "**Front:** heroes shoot with disadvantage; monsters that can strike may not shoot. **Back:** shoots anyone, is never in mêlée. Monsters try to keep {count} in front."
  per_hero: "{count} for each hero"
  volleys_title: Volleys
  no_volleys: "None: the fight opens at close quarters."
  volleys: Two-handed attacks reach in the last **{long}** rounds, with disadvantage until the last **{clean}**. One-handed ones and most spells reach in the last **{short}**.
  volley_clean: "**{rounds} or fewer left:** {attacks}."
  volley_clean_one: "**In the last round:** {attacks}."
  volley_hard: "**{rounds} or fewer left** (disadvantage at {hard}): {attacks}."
  mob_first_one: At most {limit} on the hero at first
  volley_all: Every ranged attack and spell in this fight reaches, with no disadvantage.

chase:
  title: Chase sheet
  opening: Escape points at the start
  dashes: Dashes
  dash_count: "{count} dashes"
  speed: Speed **{speed}**
  gains: "{flees} / {hunts}"
  legend: "Keep each pair’s **escape points** in its cell, with their sign. The small print is what the quarry gains in a round at base speed: **if the hero flees / if the hero hunts**. Tick a box for each dash; dotted boxes depend on Constitution."
  start_title: "1. Choose"
  start: Points start at **{start}** from mêlée, otherwise at the current volley round. Each round, all first settle their speed. Each has **{dashes}** + Constitution modifier dashes.
  compare_title: "2. Compare speeds"
  compare: "For each hunter and quarry. Quarry faster: **{gain}**. Hunter more than **{margin} ft** faster: **{loss}**. Otherwise no change. The total may be 0 or less."
  split_title: "3. Splitting up"
  split: When quarries split, one that its hunter does not follow adds that hunter’s speed to its own.
  end_title: "4. Hide or fight"
  end: "With **{hide}** or more a quarry may roll to hide, and so get away. Attacks must then be ranged: read the points as volley rounds. A quarry is caught only when defeated."

classes:
  Fighter: Fighter
  Barbarian: Barbarian
  Paladin: Paladin
  Cleric: Cleric
  Ranger: Ranger
  Multiclass: Multiclass
  Bard: Bard
  Druid: Druid
  Sorcerer: Sorcerer
  Warlock: Warlock
  Wizard: Wizard
  Monk: Monk
  Rogue: Rogue

ancestries:
  Halfling: halfling

peoples:
  Halfling: halflings

terrains:
  dungeon: underground
  urban: urban
  jungle: jungle
  forest: forest
  swamp: swamp
  wasteland: wasteland
  hill: hill
  coast: coast
  mountain: mountain
  arctic: arctic
  desert: desert
  grassland: grassland
  water: water

board:
  title: Initiative board
  used_in: encounters {numbers}
  used_in_one: encounter {numbers}
  motto: Furthest behind acts
  no_defence: "More than **{steps}** steps ahead: no defence"
  order: Opening order
  name: Name
  dexterity: Dex
  skill: Skill
  simultaneous: at the same time
  undecided: tie undecided
  behind: "{count} laps behind"
  behind_one: a lap behind
  behind_short: "(−{count} laps)"
  behind_short_one: "(−1 lap)"
  more: "+{count} more"
  not_placed: "**Not placed,** for want of a Dexterity: {names}."
  setup: Setting up
  laps: Laps
  seconds: "{seconds} s"
  tile: "**{title}: tile {tile}.** Cut along any dashed line, lay that edge between the ticks of the tile before, and tape."

kinds:
  free: Free
  simple: Simple
  complex: Complex

actions:
  speak: Say a word or two
  drop: Drop an item
  step: Move your Physique level in metres
  move: Move
  flee: Flee
  draw: Draw a weapon
  nock: Draw an arrow, sling stone or bolt
  pick_up: Pick up an item
  stand_up: Stand up
  wait: Wait
  fumble: Fumble
  attack: Attack
  defend: Defend
  cast: Cast a spell
  load: Load a crossbow
  pick_lock: Pick a lock
  throw_rope: Throw a rope
  be_surprised: Be surprised

actions_short:
  speak: speak
  drop: drop
  move: move
  draw: draw
  stand_up: rise
  wait: wait
  attack: attack
  defend: defend
  cast: cast

tokens:
  title: Tokens
  combatants: Combatants
  combatants_text: A player character’s token has a solid band. A foe framed in the same colour, with the same emblem, stands against that character. Cut the rows into strips first; the same tokens serve every fight.
  states: States
  blank: Spares
  blank_text: For whoever else turns up.
  waiting: Waiting
  lapped: Lapped
  surprised: Surprised
  behind: Lap behind

briefing:
  subtitle: For the GM only
  side: Side
  square: Starts at
  star: the star
  against: against {hero}
  surprised: "**Surprised:** {names}."
  from_star: " Everyone starts on the star, and the surprised move {steps} steps at once."
  from_dexterity: " They move {steps} steps on from their usual start."
  may_roll: " **May avoid it** with a Hard Control roll: {names}. Whoever makes it stays on the start square."
  none_may_roll: " Only player characters and named foes may roll to avoid it."
  late: "**Late:** {names}. On arriving, each goes on the square of whoever is furthest ahead, and cannot be attacked in mêlée before its first turn."
  late_tokens: Foes’ tokens, to cut out and keep hidden

cards:
  hero_deck: Hero cards
  title: Action cards
  monsters: Monster cards
  say: Say it like this

boxes:
  example: Example
  ruling: Our ruling
  remark: Note
  summary: Summary
  info: Good to know
  todo: To do
  tip: Tip
  important: Important
  success: Success
  question: Question
  warning: Warning
  caution: Caution
  failure: Failure
  danger: Danger
  error: Error

tick_boxes:
  ticked: Ticked box
  empty: Empty box

figure:
  monsters_back: Monsters’ back rank
  heroes_back: Heroes’ back rank
  front: Front ranks
  stands: "{name} at {square}"
  moves: "{name} moves {count}"

tables:
  kind: Kind
  steps: Steps
  actions: Actions
  quick: Quick move
  feint: Feint
  stake: Stake
  cost: Attack costs
  hit_at: Hit at {skill}
  effect: Effect
  hit: Hit
  foe_skill: Foe’s skill
  feet: Size in feet
  cone: Cone
  line: Line
  other: Radius, cube
  area: Area
  shape: Shape
  targets: Targets
  attack: Attack
  volleys: Volleys
  reaches: Reaches
  clean: No disadv.
  last: last {count}
  two_handed: Two-handed
  one_handed: One hand, spell
  long_spell: Spell, {feet} ft
  setting: Setting
  rounds: Rounds
  in_front: Heroes in front
  each: "{limit} each, up to"
  hero: Hero
  class: Class

examples:
  attack_succeeds: "{name} rolls {roll} against {target}: a hit, with Effect {effect}."
  attack_fails: "{name} rolls {roll} against {target}: a miss."
  defence_succeeds: "{name} defends, rolls {roll} against {target} and succeeds, with Effect {effect}."
  defence_fails: "{name} defends, rolls {roll} against {target} and fails."
  helpless: "{name} is outmanoeuvred and may not defend."
  pays: "{first} pays {first_cost} and {second} pays {second_cost}, so {leader} acts next."
  hate: The order of hate is {order}.
  area: "A {area} takes up to {count} targets: here {hit}."
  spared: That spares {names}.
  chase_round: "{quarry} runs {own} ft against {other}: {gain}, which makes {total}."
  chase_even: "{quarry} runs {own} ft against {other}: no change, still {total}."
  may_hide: "{quarry} may now roll to hide."
  may_not_hide: "{quarry} may not hide yet."

ability:
  strength: Str
  dexterity: Dex
  constitution: Con
  intelligence: Int
  wisdom: Wis
  charisma: Cha

area:
  radius: "{feet} ft radius"
  cube: "{feet} ft cube"
  square: "{feet} ft square"
  cone: "{feet} ft cone"
  line: "{feet} ft line"

usage:
  rounds: every {number} rounds
  rounds_one: every round
  turn: "{number}/turn"
  round: "{number}/round"
  fight: "{number}/fight"
  short_rest: "{number}/short rest"
  long_rest: "{number}/long rest"
  day: "{number}/day"

when:
  advantage: with advantage
  two_handed: two-handed
  melee: in mêlée
  thrown: thrown
  half_hp: at half HP
  charge: after a charge
  each_turn: each turn

lasts:
  for: for {time}
  own_start: until its next turn starts
  own_end: until its next turn ends
  target_start: until the target’s next turn starts
  target_end: until the target’s next turn ends

action:
  width: "{width} wide"
  up_to: "{effects} (if {size} or smaller)"
  repeats: new save as each of their turns ends
  save: "{ability} save"
  see_card: see its card
  at_worst: "at worst {conditions}"
  more_on_card: more on its card
  feet: "{feet} ft"
  count: "{count} a round"
  reach: reach {reach}
  range: range {range}
  dc: DC {dc} {ability}
  or: "{save} or {damage}"
  half: "(half on a save)"
  escape: escape DC {dc}
  recharge: recharge {roll}

monster:
  monster: Monster
  hp: HP
  hit_dice: Hit dice
  ac: AC
  speed: Speed
  cr: CR
  combat_skill: Skill
  in_play: In play
  saves: Saves
  skills: Skills
  vulnerable: Vulnerable
  resistant: Resists
  immune: Immune
  senses: Senses
  languages: Languages
  traits: Traits
  actions: Actions
  front_rank: Front rank
  back_rank: Back rank
  either_rank: Either rank
  bonus_actions: Bonus actions
  reactions: Reactions
  legendary_actions: Legendary actions
  description: Description
  source: "Source: {source}"
  licence: "Licence: {licence}"
  costs: costs {count}
  see_srd: See the SRD.
  targets: Up to {count} targets.
  targets_one: "1 target."
  all_in_range: All in range.
  volleys: "Volleys: last {count}."
  volleys_hard: "Volleys: last {count}, with disadvantage until the last {clean}."
  lair_actions: Lair

effects:
  pushed: Can push the target away.
  pulled: Can pull the target in.
  drained: Can lower the target’s HP maximum.
  diseased: Can pass on a disease.
  cursed: Can lay a curse.
  swallowed: Can swallow the target.
  felled: At 0 HP from the poison, the target is stable but paralysed for an hour.
  may_grapple: May grapple instead of dealing damage.
  held_only: Only a willing, held or helpless target.

# The bestiary's English words, and what is printed for them.
terms:
  d: d
  ft: ft
  or: or
  and: and
  from: from
  with: with
  if prone: if prone
  with shield: with shield
  day: day
  at will: at will
  level: level
  slot: slot
  slots: slots
  once between rests: once between rests
  one breath at a time: one breath at a time
  two-handed: two-handed
  at half hp: at half HP
  hp a turn: HP a turn
  run-up: run-up
  extra damage: extra damage
  self: self
  thrown: thrown
  each turn: each turn
  stopped by: stopped by
  damage: damage
  up to: up to
  ac bonus: AC bonus
  a round: a round
  touch: touch
  tiny: Tiny
  small: Small
  medium: Medium
  large: Large
  huge: Huge
  gargantuan: Gargantuan
  beast: beast
  celestial: celestial
  construct: construct
  dragon: dragon
  elemental: elemental
  fey: fey
  fiend: fiend
  giant: giant
  monstrosity: monstrosity
  ooze: ooze
  plant: plant
  undead: undead
  swarm of tiny beasts: swarm of tiny beasts
  any race: any race
  devil: devil
  dwarf: dwarf
  elf: elf
  gnome: gnome
  human: human
  lizardfolk: lizardfolk
  merfolk: merfolk
  shapechanger: shapechanger
  any alignment: any alignment
  any chaotic alignment: any chaotic alignment
  any evil alignment: any evil alignment
  any non-good alignment: any non-good alignment
  any non-lawful alignment: any non-lawful alignment
  chaotic: chaotic
  lawful: lawful
  evil: evil
  good: good
  unaligned: unaligned
  acid: acid
  bludgeoning: bludgeoning
  cold: cold
  fire: fire
  force: force
  lightning: lightning
  necrotic: necrotic
  piercing: piercing
  poison: poison
  psychic: psychic
  radiant: radiant
  slashing: slashing
  thunder: thunder
  damage from spells: damage from spells
  nonmagical weapons: nonmagical weapons
  nonmagical weapons unless adamantine: nonmagical weapons unless adamantine
  nonmagical weapons unless silvered: nonmagical weapons unless silvered
  piercing and slashing from nonmagical weapons unless adamantine: piercing and slashing from nonmagical weapons unless adamantine
  piercing from magic weapons wielded by good creatures: piercing from magic weapons wielded by good creatures
  blinded: blinded
  charmed: charmed
  deafened: deafened
  exhaustion: exhaustion
  frightened: frightened
  grappled: grappled
  paralyzed: paralyzed
  petrified: petrified
  poisoned: poisoned
  prone: prone
  restrained: restrained
  stunned: stunned
  unconscious: unconscious
  burrow: burrow
  climb: climb
  fly: fly
  hover: hover
  swim: swim
  blindsight: blindsight
  darkvision: darkvision
  tremorsense: tremorsense
  truesight: truesight
  passive perception: passive Perception
  blind beyond this radius: blind beyond this radius
  ft while deafened: ft while deafened
  telepathy: telepathy
  str: Str
  dex: Dex
  con: Con
  wis: Wis
  cha: Cha
  acrobatics: Acrobatics
  arcana: Arcana
  athletics: Athletics
  deception: Deception
  history: History
  insight: Insight
  intimidation: Intimidation
  investigation: Investigation
  medicine: Medicine
  nature: Nature
  perception: Perception
  performance: Performance
  persuasion: Persuasion
  stealth: Stealth
  survival: Survival
  all: all
  as in life: as in life
  its maker's: its maker's
  gm's choice: GM’s choice
  cannot speak: cannot speak
