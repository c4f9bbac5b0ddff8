# The words of spells and weapons.

action:
  lasts: lasts {time}

lasts:
  your_start: until your next turn starts
  your_end: until your next turn ends

monster:
  spells: Spells
  legendary_uses: '{count} a round, one at a time after another’s turn.'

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

terms:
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
