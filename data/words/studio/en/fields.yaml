# The labels of the studio's forms, by the class that declares the key.
# The help is the field's description in the model. [label, help] gives other help, for the print
# options, which have none, and where the description speaks of how a file is typed.

NamedRecord:
  name: Name

Creature:
  ac: AC
  hp: Hit points
  speed: Speed
  strength: Strength
  dexterity: Dexterity
  constitution: Constitution
  intelligence: Intelligence
  wisdom: Wisdom
  charisma: Charisma
  size_score: [SIZ, "The characteristic Size."]
  power: [POW, "The characteristic Power."]
  profession: [Profession, "Such as Hunter."]
  combat_skill: Combat skill
  parry: Parry
  skills: [Skills, "Such as Stealth +6, or Sneak 70%."]
  armour: Armour
  damage_bonus: Damage bonus
  hit_locations: [Hit locations, "The hit points of each, such as Head and 4."]
  details: [Further figures, "Printed as they are."]
  actions: Attacks and actions
  spells: [Spells, "Names, such as Fireball or Fly (1/day), or spells of your own."]
  spell_dc: Spell save DC
  spell_attack: Spell attack
  spell_slots: [Spell slots, "How many of each level, from the first: 4, 3, 2."]
  caster_level: Caster level
  picture: Picture
  srd: From the SRD

Hero:
  class: Class
  subclass: Subclass
  level: Level
  player: Player
  passive_perception: Passive Perception
  saves: Saving throws
  notes: "Notes, for you only"
  ancestry: Ancestry
  rank: Rank
  light: Holds a light
  dots: Dots
  colour: Colour
  late: Arrives late
  absent: Absent

Monster:
  based_on: Based on
  also_based_on: Also based on
  adds: [Words to add, "Added to the base’s texts, such as languages and Orc."]
  removes: [Words to take away, "Taken from the base’s texts, such as languages and Orc."]
  edition: Edition
  without: Without
  named: A named character
  size: Size
  type: Type
  alignment: Alignment
  cr: Challenge
  saves: Saving throws
  vulnerable: Vulnerable to
  resistant: Resistant to
  immune: Immune to
  senses: Senses
  languages: Languages
  traits: Traits
  bonus_actions: Bonus actions
  reactions: Reactions
  legendary_uses: Uses a round
  legendary_text: Opening words
  legendary_actions: Legendary actions
  lair_actions: Lair actions
  description: Description
  source: Source
  licence: Licence
  linked_picture: Linked picture

Action:
  text: Text
  kind: Kind
  spell: Is a spell
  to_hit: To hit
  skill: Skill
  parry: Parry
  damage: Damage
  count: Attacks a round
  reach: Reach
  range: Range
  hands: Hands
  area: Area
  dc: Save DC
  save: Saving throw
  save_damage: Damage on a failure
  half: Half on a success
  effects: Conditions
  escape_dc: Escape DC
  recharge: Recharge
  uses: Uses
  cost: Legendary cost
  trigger: Trigger
  targets: Targets
  width: Width
  up_to: Largest size
  lasts: Lasts
  repeats: New save each turn
  also: And also
  brief: In brief
  minor: Leave off the protocol
  properties: Weapon properties
  mastery: Mastery
  casts: Casts
  combines: Multiattack of
  details: Further figures
  see_srd: Full text is in the SRD
  heading: Under the heading
  replaces: Replaces its namesake

Spell:
  level: Level
  school: School
  time: Casting time
  range: Range
  components: Components
  duration: Duration
  concentration: Concentration
  ritual: Ritual
  heals: Heals
  per_level: Per higher slot
  grows: Gains dice
  beams: Gains attacks
  harms: Can harm a foe
  srd: From the SRD
  higher: At higher levels

Entry:
  name: [Monster, "Its name in the bestiary, in your files or among your own monsters."]
  count: How many
  called: Called
  rank: Rank
  against: Stands against
  side: Side
  summoned: Summoned
  late: Arrives late
  edition: Edition
  mob: As a mob
  hp: Hit points
  ac: AC
  dexterity: Dexterity
  combat_skill: Combat skill
  parry: Parry
  armour: Armour
  damage_bonus: Damage bonus
  hit_locations: Hit locations

Encounter:
  setting: Where
  volley_rounds: Volley rounds
  home_ground: Home ground
  monster_light: The monsters hold a light
  surprised: Surprised
  chase: Add a chase sheet
  notes: "Notes, for you only"
  heroes: Changes to heroes
  monsters: Monsters

WanderingRow:
  monsters: Monsters
  weight: Faces of the die
  notes: What happens

WanderingTable:
  setting: Where
  notes: Notes
  rows: Rows

Scenario:
  title: [The night’s title, "Printed at the foot of each page."]
  language: [Language of the pages, "What you have written yourself is not translated."]
  edition: Edition of 5e
  paper: Paper
  systems: Combat systems
  include: Other files
  fonts: Extra fonts
  heroes: Party
  wandering: Wandering monsters
  monsters: Monsters of your own
  encounters: Fights
  rules: House rules

HouseRules:
  confl: [Late night fighting, "House rules for the CONFL protocol."]
  board: [The initiative board, "House rules for the initiative board."]

ConflSettings:
  order_by: Order the heroes by
  hate_list: The hate list
  unlisted_class: Other classes count as
  last_ancestries: Ancestries that come last
  dot_order: Order of the dots
  ouch_spell_level: Spell level for an O
  spare_unconscious: Spare the unconscious
  protectors: Protectors
  quick_speed: Speed to switch at once
  slow_turns: Turns to switch when slow
  front_per_hero: Monsters in front per hero
  mobbing: Mobbing limits
  suggest_lineup: Suggest the opening
  areas: Area effects
  volleys: Volleys
  chase: Chases
  difficulty: Difficulty

Areas:
  cone: Cone
  line: Line
  other: Other shapes

Volleys:
  seconds: Seconds in a round
  underground: Rounds underground
  divisor: Divide the dice by
  terrains: Terrains
  two_handed: Two-handed reach
  clean: Without disadvantage
  one_handed: One-handed reach
  long_spell: "A long spell, in feet"
  spell_divisor: Its feet for each round
  natural_hands: Hands for other attacks

Chase:
  start: Points at the start
  gain: Points gained
  loss: Points lost
  margin: Margin
  hide: Points to hide
  dashes: Dashes

XpBudgets:
  low: Low
  moderate: Moderate
  high: High
  xp: XP by challenge

BoardSettings:
  die: Die
  costs: What actions cost
  least_cost: Least cost
  lap_seconds: Seconds in a lap
  surprise_from: "In a surprise, start from"
  feint_in_defence: Feints in defence
  quick_move_steps: Steps for haste
  wait_bonus: Bonus for waiting
  actions: The book’s actions
  own_actions: [Actions of your own, "Further actions, such as drinking a potion."]

Costs:
  free: Free
  simple: Simple
  complex: Complex

OwnAction:
  kind: Kind

FrontMatter:
  title: Title
  subtitle: Subtitle
  author: Author
  credit: Credit
  language: Language
  paper: Paper
  columns: Columns
  contents: Table of contents
  colour: Colour of headings
  fonts: Extra fonts
  justify: Justified text
  chapters: Chapters
  cover: Cover
  back_cover: Back cover
  bleed: Bleed, in mm
  gutter: Gutter, in mm
  pad_to: Pad the page count to

options:
  paper: [Paper, "For this printing only."]
  language: [Language of the pages, "For this printing only."]
  mono: [Black and grey only, "For a printer without colour."]
  card_size: [Card size, "Choose the one that fits your sleeves."]
  backs: [Card backs, "How your printer turns the sheet, or cards to fold."]
  back_offset: [Move the backs, "Millimetres right and down, if they miss: 1,-0.5"]
  bleed: ["Bleed, in mm", "Room round each card or page for a print shop’s knife."]
  size: [Board size, "A board that is larger than the paper comes in parts to tape together."]
  chase: [Chase sheets, "One for each fight."]
  copies: [Copies of each sheet, "Of the CONFL sheets."]
  booklet: [As a booklet, "Two pages to a side, to fold."]

choices:
  "yes": "Yes"
  "no": "No"
  en: English
  sv: Svenska
  flow: Where the last one ends
  new-page: On a new page
  right-page: On a right-hand page
  a2: A2
  a3: A3
  a4: A4
  a5: A5
  letter: Letter
  poker: Poker
  bridge: Bridge
  tarot: Tarot
  backs.none: No backs
  long-edge: "Two-sided, long edge"
  short-edge: "Two-sided, short edge"
  fold: Fold and glue
  confl: Late night fighting
  board: The initiative board
  front: Front
  back: Back
  heroes: Heroes
  monsters: Monsters
  melee: Mêlée
  ranged: Ranged
  both: Mêlée or ranged
  spell: Spell
  other: Other
  strength: Strength
  dexterity: Dexterity
  constitution: Constitution
  intelligence: Intelligence
  wisdom: Wisdom
  charisma: Charisma
  cleave: Cleave
  graze: Graze
  nick: Nick
  push: Push
  sap: Sap
  slow: Slow
  topple: Topple
  vex: Vex
  blue: Blue
  red: Red
  green: Green
  yellow: Yellow
  purple: Purple
  orange: Orange
  teal: Teal
  pink: Pink
  brown: Brown
  grey: Grey
  black: Black
  white: White
  dungeon: Dungeon
  urban: Town
  jungle: Jungle
  forest: Forest
  swamp: Swamp
  wasteland: Wasteland
  hill: Hills
  coast: Coast
  mountain: Mountains
  arctic: Arctic
  desert: Desert
  grassland: Grassland
  water: Water
  class: Class
  hp: HP
  listed: As listed
  star: The star
  free: Free
  simple: Simple
  complex: Complex
  speak: Say a word or two
  drop: Drop an item
  step: Take a few steps
  move: Move
  flee: Flee
  draw: Draw a weapon
  nock: Draw an arrow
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
