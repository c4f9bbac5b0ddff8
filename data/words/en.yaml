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

# The protocol's head, rows and corner.
sheet:
  difficulty: Difficulty
  band_and_xp: "{band} · {xp} XP"
  bands: {low: Low, moderate: Moderate, high: High, over_high: Over high}
  figures: AC · Perc.
  summoned: summoned
  rolled: "of {dice}"
  roll_count: "roll {dice} for how many"
  if_rolled: "if {dice} gives it"
  thousands: ","
  roll: the d20 roll that its main attack needs
  conditions: Conditions that this fight can give
  hero_lines: Heroes’ conditions and concentration
  behind: "On the page behind: {names}"
  more_behind: "On the page behind: {names} and {more} more"
  rest_behind: More on the page behind

# A monster's column on the protocol, and the page of stat blocks behind it.
summary:
  next_page: page behind
  more: more on the page behind
  save: "{ability} {dc}"
  half: half
  escape: escape {dc}
  repeats: new save each turn
  for_a_round: for a round
  concentration: conc.
  concentrating: "Concentrating (hurt: Con\u00a010, or half the damage if more)"
  bonus_action: bonus action
  remember: Remember
  slots: Slots
  uses: Uses
  all_in_range: all in range
  caster: "Spell DC {dc}, check {check}"
  also: "Also {names}"
  more_spells: "{count} more spells: page behind"
  more_spells_one: "1 more spell: page behind"
  levels: {"1": 1st, "2": 2nd, "3": 3rd, "4": 4th, "5": 5th, "6": 6th, "7": 7th, "8": 8th, "9": 9th}

stat_page:
  title: Stat blocks and spells
  continued: "{name}, continued"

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

# The strip of a protocol that has a fight on it. A blank sheet has the general rules, under `strip`.
opening:
  hate_title: Hate at the opening
  hate: "{order}."
  dots: "**By dots:** {order}."
  first_heroes: The heroes.
  first_monsters: The monsters.
  first_open: The side on home ground.
  first_lit: "{names}, who hold lights, and their groups. Against the others, {others}."
  first_lit_one: "{names}, who holds a light, and that group. Against the others, {others}."
  first_even: "The monsters, who hold a light. In a group with {names}, {side}."
  mob_step: "{limit} each up to **{total}**"
  mob_more: ", {limit} each up to **{total}**"
  mob_end: "."
  spells: spells
  legendary_title: Legendary actions
  legendary: "One after any hero’s turn. Each monster gets its own back when it acts."
  legendary_one: "One after any hero’s turn. They come back when {names} acts."
  lair_title: Lair actions
  lair: A lair action opens each round.
  recharge_title: Recharge
  recharge: Roll to recharge when the monster acts.

chase:
  title: Chase sheet
  opening: Escape points at the start
  dashes: Dashes
  dash_count: "{count} dashes"
  speed: Speed **{speed}**
  gains: "{flees} / {hunts}"
  legend: "Keep each pair’s **escape points** in its cell, with their sign. The small numbers show how they change in a round with no dashes: **if the hero flees / if the hero hunts**. Tick a box for each dash; dotted boxes depend on Constitution."
  blank_legend: "Keep each pair’s **escape points** in its cell, with their sign. Tick a box for each dash; dotted boxes depend on Constitution."
  start_title: "1. Choose"
  start: Points start at **{start}** from mêlée, otherwise at the current volley round. Each round, all first settle their speed. Each has **{dashes}** + Constitution modifier dashes.
  compare_title: "2. Compare speeds"
  compare: "For each hunter and quarry. Quarry faster: **{gain}**. Hunter more than **{margin} ft** faster: **{loss}**. Otherwise no change. The total may be 0 or less."
  split_title: "3. Splitting up"
  split: When quarries split, one that its hunter does not follow adds that hunter’s speed to its own.
  end_title: "4. Hide or fight"
  end: "With **{hide}** or more a quarry may roll to hide, and so get away. Attacks must then be ranged: read the points as volley rounds. A quarry is caught only when defeated."

wandering:
  title: Wandering monsters
  subtitle: For the GM only
  setting: Setting
  outcome: What the heroes meet
  roll_again: Roll again.
  attacks: Round and attacks
  mob: as a mob
  front: front rank
  back: back rank
  late: late
  spells: Spells
  traits: Traits
  bonus_actions: Bonus actions
  reactions: Reactions
  legendary_actions: Legendary actions
  lair_actions: Lair actions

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

# The signs and instructions of the initiative board and its tokens.
ring:
  player_characters: Player characters
  opponents: Foes
  character_deck: Character cards
  spare: For any side
  setup: SET UP
  setup_numbers: "outer numbers: Dexterity,"
  setup_way: clockwise
  move: MOVE
  move_numbers: inner numbers, anticlockwise
  now: Now
  now_starts: Now starts here
  setup_star: Put each marker by its Dexterity, and the Now pointer on the star. Under surprise all start on the star, and the surprised move {steps} steps.
  setup_dexterity: Put each marker by its Dexterity, and the Now pointer on the star. Anyone who is surprised then moves {steps} steps.
  turns: "**Who acts?** Move Now anticlockwise to the first square with a marker, on any board. First to arrive acts first, from the rim. A marker that comes round to Now gets **Lapped**: Now takes that off and passes it by."
  lap: "{seconds} seconds each; over when Now passes the star again"
  queue: Queue
  queue_text: "**Queues.** Too many on a square? Lay a Queue token there and line them up here, in order: queue A from the left, and B from the right."
  pointers: Whose turn it is
  pointers_text: "**Now** lies on the inner number of whoever acts, and only ever moves anticlockwise. One is enough, as the outer number finds the same square on the other boards; or lay one on each. **Queue A** and **Queue B** each stand on a square for those who are lined up under the ring."
  states_text: Lay one beside a marker. **Waiting** lasts {wait} steps at most. **Lapped** goes on a marker that comes round to Now or past it, a whole lap of {squares} steps ahead; Now takes it off and passes by. **Lap behind** is for a Dexterity over {squares}, which acts before Now starts, until it reaches the star. **Surprised** stays until the marker’s first turn.
  foes: Foes’ tokens
  for_gm: For the GM only
  spares_text: For those whom you have not planned. Take a row for each kind, and write its name on them.
  foes_text: Cut them out beforehand, and keep each hidden until it enters a fight. Any who join a fight late have theirs with the GM’s sheet for the fights, or take a spare.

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

# The GM's sheet for each fight on the initiative board.
gm_sheet:
  title: The fights
  blank_title: GM’s sheet
  hp: HP
  skill: Skill
  parry: Parry
  armour: Armour
  movement: Move
  damage_bonus: Damage bonus
  weapon: Weapon
  spell: Spell
  damage: Damage
  damage_with_bonus: Damage, with bonus
  without_bonus: "{damage} (no bonus)"
  range: Range
  changed_dexterity: "**Other Dexterity in this fight,** so not as on the players’ board: {names}."
  changed_hero: "{hero} sets up by {dexterity} (usually {usual})"
  order_unsurprised: " Those who stay act in this order: {names}."
  order_after_surprise: " The table shows the order when the surprised have moved, by the boards’ outer numbers. The names on the boards stand as if none were surprised."
  costs_title: Rolls and costs
  exchange_title: Attack and defence
  options_title: Options
  cost: "**{steps} steps:** {actions}."
  roll: "**Roll** at most the skill on a d{die}. The die shows the Effect. Armour comes off the damage."
  first_exchange: "**First exchange** (not under surprise): both attack. If only the slower one hits, its cost drops by the Effect."
  defence: "**Defend** out of turn, if you choose: roll Parry and move {steps}."
  spare_board: " {sides}: use the board marked “For any side”."
  upper_hand: "**Upper hand:** a defence that succeeds against a miss costs {steps} less the Effect."
  outmanoeuvred: "**Outmanoeuvred:** more than {steps} steps ahead of the attacker, before either pays, one may not defend."
  feint: "**Feint** (attacker only): take as much off your own skill as off the opponent’s."
  feint_any: "**Feint** (in attack or defence): take as much off your own skill as off the opponent’s."
  quick_move: "**Quick move:** each point off the skill takes {steps} off the cost. Discounts add up, to a least cost of {least}."
  stake: "**Stake** a number: it adds to the Effect, but a roll of that or less fails."
  wait: "**Wait** up to {steps} steps: +{bonus} on the next roll for each action let pass."

# The figures of the initiative board's games.
brp:
  percent_skill: "{percent}% ({value})"
  strength: STR
  size_score: SIZ
  constitution: CON
  dexterity: DEX
  intelligence: INT
  wisdom: WIS
  power: POW
  charisma: CHA

# On the cards of those who fight on the initiative board.
fighter:
  anyone: Combatant
  hp: HP
  skill: Skill
  move: Move
  armour: Armour
  damage_bonus: Damage bonus
  parry: Parry
  profession: Profession
  weapon: Weapon
  damage: Damage
  range: Range
  skills: Skills
  hit_location: Location
  hit_locations: Hit locations
  points: Hit, with points
  quick: "Quick: steps"
  feint: "Feint: foe"
  stake: "Stake: Effect"
  staked: "{name}, staked"
  at_skill: "Skill {skill}"

cards:
  hero_deck: Hero cards
  title: Action cards
  monsters: Monster cards
  say: Say it like this

hero_card:
  level: Level
  subclass: Subclass
  passive_perception: Passive Perception
  all_ranged: All at range
  other_ranged: All others
  spell_dc: Spell DC
  spell_attack: Spell attack

# The labels of the action cards' small drawings.
card_drawings:
  back: Back
  front: Front
  area: "{feet} ft radius: {targets} targets"
  whole_group: All hit, friend too
  last_group: "Last group: choose"
  first_limit: "{limit} each"
  next_limit: then {limit}
  hindmost: "**Furthest behind** acts,"
  moved: then moves by the cost, anticlockwise.
  ahead: The others wait.
  same_numeral: The next square with the **same numeral**
  opposite: The **opposite** square
  attacker: Your attacker
  may_defend: "Up to {steps} ahead: you may defend"
  may_not_defend: "More than {steps} ahead: you **may not**"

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

book:
  contents: Contents
  after_link: "(p.\u00a0{page})"
  page: "p.\u00a0{page}"

# Stat blocks and fights in a handout.
book_fight:
  xp: "{xp} XP"
  untitled: Encounter
  who: Who
  count: Number
  surprised: Surprised
  hate_order: Hate order
  on_hero: "On {hero}"
  group_open: "{foes}"
  group_heroes: "{foes} ({hero} strikes first)"
  group_monsters: "{foes} ({hero} strikes last)"
  order: Start squares
  # In a book, these take the place of the phrases that point to the page behind a sheet.
  sheet:
    behind: "In its stat block: {names}"
    more_behind: "In its stat block: {names} and {more} more"
    rest_behind: More in its stat block
  summary:
    next_page: see its stat block
    more: more in its stat block
    more_spells: "{count} more spells in its stat block"
    more_spells_one: 1 more spell in its stat block

# What a screen reader says of a picture that the writer has not described.
art:
  picture: A picture with no description
  large: "A large picture: {description}"
  cover: Cover of {title}
  back_cover: Back cover of {title}

tick_boxes:
  ticked: Ticked box
  empty: Empty box

figure:
  monsters_back: Monsters’ back rank
  heroes_back: Heroes’ back rank
  front: Front ranks
  stands: "{name} at {square}"
  moves: "{name} moves {count}"

# What a screen reader says of the figures that Frayprint draws.
figure_descriptions:
  board: The initiative board, a ring of squares, with each fighter's marker and how far it moves.
  protocol: A filled-in protocol, with a row of dots for each hero and a column of damage for each monster.
  groups: The heroes and monsters of a fight, in their mêlée groups and ranks.
  ranks_drawing: The protectors, the monsters that face them, and a shot from the back rank.
  areas_drawing: An area that hits one group whole and a part of the next.
  mobbing_drawing: The monsters round one hero at each of the first three limits.
  turn_drawing: The marker that is furthest behind, and its move.
  costs_drawing: The squares that a simple and a complex action lead to.
  outmanoeuvred_drawing: The squares from which one may and may not defend.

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
  your_start: until your next turn starts
  your_end: until your next turn ends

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
  lasts: lasts {time}

monster:
  monster: Monster
  anyone: Creature
  # In a language with genders, the types that take these forms of the sizes.
  neuter_types: none
  neuter_sizes: {tiny: Tiny, small: Small, medium: Medium, large: Large, huge: Huge, gargantuan: Gargantuan}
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
  spells: Spells
  legendary_uses: '{count} a round, one at a time after another’s turn.'

routine:
  title: Multiattack
  lead_in: "{first}, then {rest}"
  mix: "{times} of {names}, in any mix"
  per_head: "one {names} per head"
  per_head_from: "one {names} per head, {times} at first"
  one_any: any one attack
  one_melee: one mêlée attack
  one_ranged: one ranged attack
  many_any: "any {times} attacks"
  many_melee: "{times} mêlée attacks"
  many_ranged: "{times} ranged attacks"
  swap_one: "may swap one for {names}"
  swap_any: "may swap any for {names}"
  swap_one_named: "may swap one {old} for {names}"
  swap_any_named: "may swap any {old} for {names}"

spell:
  spell: Spell
  cards: Spell cards
  hero_cards: The heroes’ spells
  monster_cards: The monsters’ spells
  casts: casts {spells}
  heals: heals {roll}
  count: ×{count}
  melee_attack: melee spell attack
  ranged_attack: ranged spell attack
  to_hit: '{bonus} to hit'
  slots: 'slots from level 1: {slots}'
  level: level {level}
  level_unit: Level
  cantrip: cantrip
  at_will: at will
  concentration: concentration
  ritual: ritual
  instant: instant
  others: Other spells
  higher: Higher levels.
  per_level: +{gain} per slot level
  grows: 2 dice at caster level 5, 3 at 11 and 4 at 17
  beams: 2 attacks at caster level 5, 3 at 11 and 4 at 17
  and_more: '{names} and {count} more'
  labels:
    time: Time
    range: Range
    duration: Lasts
    area: Area
    attack: Attack
    save: Save
    dc: Your DC
    damage: Damage
    heals: Heals
    components: Components
    casters: Cast by

spell_notes:
  self_only: self only
  cast_before_the_fight: cast before the fight

mastery:
  cleave: 'Cleave: once a turn, after a melee hit, attack a second creature in reach and within 5 ft of the first; add your modifier to that damage only if negative.'
  graze: 'Graze: a miss still deals your ability modifier, and nothing adds to that.'
  nick: 'Nick: once a turn, a light weapon’s extra attack needs no bonus action.'
  push: 'Push: a hit may drive a Large or smaller target 10 ft straight back.'
  sap: 'Sap: a target that you hit has disadvantage on its next attack before your next turn.'
  slow: 'Slow: damage may cut the target’s speed by 10 ft until your next turn; this does not stack.'
  topple: 'Topple: on a hit, Con save (DC 8 + your modifier + proficiency) or prone.'
  vex: 'Vex: damage gives advantage on your next attack on that target, until your next turn ends.'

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

# The lines that `search` prints.
search:
  monster: "{kind}, CR {cr}, AC {ac}, HP {hp}"
  xp: +{xp} XP
  swarm_type: swarm
  spell: level {level} spell
  cantrip: cantrip spell
  melee: melee weapon
  ranged: ranged weapon
  range: range {feet} ft
  two_hands: two hands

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
  orc: orc
  action: action
  bonus action: bonus action
  reaction: reaction
  legendary action: legendary action
  lair action: lair action
  hour: hour
  hours: hours
  days: days
  round: round
  rounds: rounds
  turn: turn
  mile: mile
  miles: miles
  instantaneous: instantaneous
  special: special
  sight: sight
  unlimited: unlimited
  until dispelled: until dispelled
  until dispelled or triggered: until dispelled or triggered
  short rest: short rest
  long rest: long rest
  in its lair: in its lair
  abjuration: abjuration
  conjuration: conjuration
  divination: divination
  enchantment: enchantment
  evocation: evocation
  necromancy: necromancy
  transmutation: transmutation
  incapacitated: incapacitated
  invisible: invisible
  with advantage: with advantage
  in melee: in melee
  aberration: aberration
  humanoid: humanoid
  understood: understood
  not spoken: not spoken
  commands in any language: commands in any language
  cannot speak in beast form: cannot speak in beast form
  one more: one more
  two more: two more
  three more: three more
  five more: five more
  only with those who know: only with those who know
  one way only: one way only
  even in magical darkness: even in magical darkness
  except by its master: except by its master
  the type of its draconic origin: the type of its draconic origin
  beast form: beast form
  medium or small: Medium or Small
  swarm of tiny undead: swarm of tiny undead
  chromatic: chromatic
  metallic: metallic
  angel: angel
  genie: genie
  dinosaur: dinosaur
  wizard: wizard
  cleric: cleric
  lycanthrope: lycanthrope
  animal handling: animal handling
  sleight of hand: sleight of hand
  finesse: finesse
  light: light
  heavy: heavy
  loading: loading
  versatile: versatile
  ammunition: ammunition
  two-handed unless mounted: two-handed unless mounted
