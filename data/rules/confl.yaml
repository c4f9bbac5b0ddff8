# Late night fighting and the CONFL protocol, after Idiomdrottning.
# Any key can be changed under `rules: confl:` in a scenario. Distances are feet.

order_by: class                 # class | hp (most first) | listed
hate_list: [Fighter, Barbarian, Paladin, Cleric, Ranger, Multiclass, Bard,
            Druid, Sorcerer, Warlock, Wizard, Monk, Rogue]
unlisted_class: Multiclass      # ruling: where a class stands that is not on the list
last_ancestries: [Halfling]     # these come after all others, in the same order
dot_order: [C+, O, N+, rest, N-, C-]   # ruling
ouch_spell_level: 1             # the lowest spell level that earns an O
spare_unconscious: false

protectors: 2                   # heroes in front before one may stand in back
quick_speed: 25                 # the least speed that changes group at once
slow_turns: 2                   # turns to change group with less
front_per_hero: 1               # monsters that must be in front for each hero there
mobbing: [1, 3, 8]              # monsters on one hero, limit by limit
suggest_lineup: true            # ruling: hint the monsters' opening line-up

areas:                          # feet of listed size for each target
  cone: 10
  line: 30
  other: 5

volleys:
  seconds: 6
  underground: 1
  divisor: 6                    # outdoors: the terrain's dice divided by this, rounded down
  terrains:                     # all but wasteland are rulings
    urban: 2d6
    jungle: 2d6
    forest: 2d8
    swamp: 2d8
    wasteland: 2d10
    hill: 2d10
    coast: 2d10
    mountain: 4d10
    arctic: 6d6
    desert: 6d6
    grassland: 6d6
    water: 6d6
  two_handed: 10                # rounds that a two-handed attack reaches
  clean: 2                      # the last of them, which have no disadvantage
  one_handed: 2                 # rounds that one-handed attacks and spells reach
  long_spell: 300               # from this range a spell reaches range / spell_divisor rounds
  spell_divisor: 60
  natural_hands: 1              # ruling: hands for an attack that is no bow and names none

chase:
  start: 0                      # escape points when the chase starts from mêlée
  gain: 1                       # for a quarry that is faster
  loss: 1                       # when the hunter is more than `margin` faster
  margin: 30
  hide: 1                       # the points from which a quarry may hide
  dashes: 3                     # plus the Constitution modifier

difficulty:                     # from SRD 5.2: the XP budget of one hero, from level 1 to 20
  low: [50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600,
        1900, 2200, 2600, 2900, 3300, 3800, 4500, 5000, 5500, 6400]
  moderate: [75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300,
             2900, 3700, 4200, 4900, 5400, 6100, 7200, 8700, 10700, 13200]
  high: [100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100,
         4100, 4700, 5400, 6200, 7800, 9800, 11700, 14200, 17200, 22000]
  xp: {                         # by challenge rating; at 0, only for one that can do damage
    0: 10, 1/8: 25, 1/4: 50, 1/2: 100, 1: 200, 2: 450, 3: 700, 4: 1100, 5: 1800, 6: 2300,
    7: 2900, 8: 3900, 9: 5000, 10: 5900, 11: 7200, 12: 8400, 13: 10000, 14: 11500, 15: 13000,
    16: 15000, 17: 18000, 18: 20000, 19: 22000, 20: 25000, 21: 33000, 22: 41000, 23: 50000,
    24: 62000, 25: 75000, 26: 90000, 27: 105000, 28: 120000, 29: 135000, 30: 155000}
