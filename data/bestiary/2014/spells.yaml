# Spells of the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0.
# The figures are its own and the wording is model-written. See docs/bestiary.md.

- name: Acid Arrow
  level: 2
  school: evocation
  time: action
  range: 90
  components: V, S, M
  duration: instantaneous

- name: Acid Splash
  level: 0
  school: conjuration
  time: action
  range: 60
  components: V, S
  duration: instantaneous

- name: Aid
  level: 2
  school: abjuration
  time: action
  range: 30
  components: V, S, M
  duration: 8 hours

- name: Alarm
  level: 1
  school: abjuration
  time: 1 min
  range: 30
  components: V, S, M
  duration: 8 hours
  ritual: yes

- name: Alter Self
  level: 2
  school: transmutation
  time: action
  range: self
  components: V, S
  duration: 1 hour
  concentration: yes

- name: Animal Friendship
  level: 1
  school: enchantment
  time: action
  range: 30
  components: V, S, M
  duration: 24 hours

- name: Animal Messenger
  level: 2
  school: enchantment
  time: action
  range: 30
  components: V, S, M
  duration: 24 hours
  ritual: yes

- name: Animal Shapes
  level: 8
  school: transmutation
  time: action
  range: 30
  components: V, S
  duration: 24 hours
  concentration: yes

- name: Animate Dead
  level: 3
  school: necromancy
  time: 1 min
  range: 10
  components: V, S, M
  duration: instantaneous

- name: Animate Objects
  level: 5
  school: transmutation
  time: action
  range: 120
  components: V, S
  duration: 1 min
  concentration: yes

- name: Antilife Shell
  level: 5
  school: abjuration
  time: action
  range: self
  components: V, S
  duration: 1 hour
  concentration: yes

- name: Antimagic Field
  level: 8
  school: abjuration
  time: action
  range: self
  components: V, S, M
  duration: 1 hour
  concentration: yes

- name: Antipathy/Sympathy
  level: 8
  school: enchantment
  time: 1 hour
  range: 60
  components: V, S, M
  duration: 10 days

- name: Arcane Eye
  level: 4
  school: divination
  time: action
  range: 30
  components: V, S, M
  duration: 1 hour
  concentration: yes

- name: Arcane Hand
  level: 5
  school: evocation
  time: action
  range: 120
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Arcane Lock
  level: 2
  school: abjuration
  time: action
  range: touch
  components: V, S, M
  duration: until dispelled

- name: Arcane Sword
  level: 7
  school: evocation
  time: action
  range: 60
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Arcanist's Magic Aura
  level: 2
  school: illusion
  time: action
  range: touch
  components: V, S, M
  duration: 24 hours

- name: Astral Projection
  level: 9
  school: necromancy
  time: 1 hour
  range: 10
  components: V, S, M
  duration: special

- name: Augury
  level: 2
  school: divination
  time: 1 min
  range: self
  components: V, S, M
  duration: instantaneous
  ritual: yes

- name: Awaken
  level: 5
  school: transmutation
  time: 8 hours
  range: touch
  components: V, S, M
  duration: instantaneous

- name: Bane
  level: 1
  school: enchantment
  time: action
  range: 30
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Banishment
  level: 4
  school: abjuration
  time: action
  range: 60
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Barkskin
  level: 2
  school: transmutation
  time: action
  range: touch
  components: V, S, M
  duration: 1 hour
  concentration: yes

- name: Beacon of Hope
  level: 3
  school: abjuration
  time: action
  range: 30
  components: V, S
  duration: 1 min
  concentration: yes

- name: Bestow Curse
  level: 3
  school: necromancy
  time: action
  range: touch
  components: V, S
  duration: 1 min
  concentration: yes

- name: Black Tentacles
  level: 4
  school: conjuration
  time: action
  range: 90
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Blade Barrier
  level: 6
  school: evocation
  time: action
  range: 90
  components: V, S
  duration: 10 min
  concentration: yes

- name: Bless
  level: 1
  school: enchantment
  time: action
  range: 30
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Blight
  level: 4
  school: necromancy
  time: action
  range: 30
  components: V, S
  duration: instantaneous

- name: Blindness/Deafness
  level: 2
  school: necromancy
  time: action
  range: 30
  components: V
  duration: 1 min

- name: Blink
  level: 3
  school: transmutation
  time: action
  range: self
  components: V, S
  duration: 1 min

- name: Blur
  level: 2
  school: illusion
  time: action
  range: self
  components: V
  duration: 1 min
  concentration: yes

- name: Branding Smite
  level: 2
  school: evocation
  time: bonus action
  range: self
  components: V
  duration: 1 min
  concentration: yes

- name: Burning Hands
  level: 1
  school: evocation
  time: action
  range: self
  components: V, S
  duration: instantaneous

- name: Call Lightning
  level: 3
  school: conjuration
  time: action
  range: 120
  components: V, S
  duration: 10 min
  concentration: yes

- name: Calm Emotions
  level: 2
  school: enchantment
  time: action
  range: 60
  components: V, S
  duration: 1 min
  concentration: yes

- name: Chain Lightning
  level: 6
  school: evocation
  time: action
  range: 150
  components: V, S, M
  duration: instantaneous

- name: Charm Person
  level: 1
  school: enchantment
  time: action
  range: 30
  components: V, S
  duration: 1 hour

- name: Chill Touch
  level: 0
  school: necromancy
  time: action
  range: 120
  components: V, S
  duration: 1 round

- name: Circle of Death
  level: 6
  school: necromancy
  time: action
  range: 150
  components: V, S, M
  duration: instantaneous

- name: Clairvoyance
  level: 3
  school: divination
  time: 10 min
  range: 1 mile
  components: V, S, M
  duration: 10 min
  concentration: yes

- name: Clone
  level: 8
  school: necromancy
  time: 1 hour
  range: touch
  components: V, S, M
  duration: instantaneous

- name: Cloudkill
  level: 5
  school: conjuration
  time: action
  range: 120
  components: V, S
  duration: 10 min
  concentration: yes

- name: Color Spray
  level: 1
  school: illusion
  time: action
  range: self
  components: V, S, M
  duration: 1 round

- name: Command
  level: 1
  school: enchantment
  time: action
  range: 60
  components: V
  duration: 1 round

- name: Commune
  level: 5
  school: divination
  time: 1 min
  range: self
  components: V, S, M
  duration: 1 min
  ritual: yes

- name: Commune With Nature
  level: 5
  school: divination
  time: 1 min
  range: self
  components: V, S
  duration: instantaneous
  ritual: yes

- name: Comprehend Languages
  level: 1
  school: divination
  time: action
  range: self
  components: V, S, M
  duration: 1 hour
  ritual: yes

- name: Compulsion
  level: 4
  school: enchantment
  time: action
  range: 30
  components: V, S
  duration: 1 min
  concentration: yes

- name: Cone of Cold
  level: 5
  school: evocation
  time: action
  range: self
  components: V, S, M
  duration: instantaneous

- name: Confusion
  level: 4
  school: enchantment
  time: action
  range: 90
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Conjure Animals
  level: 3
  school: conjuration
  time: action
  range: 60
  components: V, S
  duration: 1 hour
  concentration: yes

- name: Conjure Celestial
  level: 7
  school: conjuration
  time: 1 min
  range: 90
  components: V, S
  duration: 1 hour
  concentration: yes

- name: Conjure Elemental
  level: 5
  school: conjuration
  time: 1 min
  range: 90
  components: V, S, M
  duration: 1 hour
  concentration: yes

- name: Conjure Fey
  level: 6
  school: conjuration
  time: 1 min
  range: 90
  components: V, S
  duration: 1 hour
  concentration: yes

- name: Conjure Minor Elementals
  level: 4
  school: conjuration
  time: 1 min
  range: 90
  components: V, S
  duration: 1 hour
  concentration: yes

- name: Conjure Woodland Beings
  level: 4
  school: conjuration
  time: action
  range: 60
  components: V, S, M
  duration: 1 hour
  concentration: yes

- name: Contact Other Plane
  level: 5
  school: divination
  time: 1 min
  range: self
  components: V
  duration: 1 min
  ritual: yes

- name: Contagion
  level: 5
  school: necromancy
  time: action
  range: touch
  components: V, S
  duration: 7 days

- name: Contingency
  level: 6
  school: evocation
  time: 10 min
  range: self
  components: V, S, M
  duration: 10 days

- name: Continual Flame
  level: 2
  school: evocation
  time: action
  range: touch
  components: V, S, M
  duration: until dispelled

- name: Control Water
  level: 4
  school: transmutation
  time: action
  range: 300
  components: V, S, M
  duration: 10 min
  concentration: yes

- name: Control Weather
  level: 8
  school: transmutation
  time: 10 min
  range: self
  components: V, S, M
  duration: 8 hours
  concentration: yes

- name: Counterspell
  level: 3
  school: abjuration
  time: reaction
  range: 60
  components: S
  duration: instantaneous

- name: Create Food and Water
  level: 3
  school: conjuration
  time: action
  range: 30
  components: V, S
  duration: instantaneous

- name: Create Undead
  level: 6
  school: necromancy
  time: 1 min
  range: 10
  components: V, S, M
  duration: instantaneous

- name: Create or Destroy Water
  level: 1
  school: transmutation
  time: action
  range: 30
  components: V, S, M
  duration: instantaneous

- name: Creation
  level: 5
  school: illusion
  time: 1 min
  range: 30
  components: V, S, M
  duration: special

- name: Cure Wounds
  level: 1
  school: evocation
  time: action
  range: touch
  components: V, S
  duration: instantaneous

- name: Dancing Lights
  level: 0
  school: evocation
  time: action
  range: 120
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Darkness
  level: 2
  school: evocation
  time: action
  range: 60
  components: V, M
  duration: 10 min
  concentration: yes

- name: Darkvision
  level: 2
  school: transmutation
  time: action
  range: touch
  components: V, S, M
  duration: 8 hours

- name: Daylight
  level: 3
  school: evocation
  time: action
  range: 60
  components: V, S
  duration: 1 hour

- name: Death Ward
  level: 4
  school: abjuration
  time: action
  range: touch
  components: V, S
  duration: 8 hours

- name: Delayed Blast Fireball
  level: 7
  school: evocation
  time: action
  range: 150
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Demiplane
  level: 8
  school: conjuration
  time: action
  range: 60
  components: S
  duration: 1 hour

- name: Detect Evil and Good
  level: 1
  school: divination
  time: action
  range: self
  components: V, S
  duration: 10 min
  concentration: yes

- name: Detect Magic
  level: 1
  school: divination
  time: action
  range: self
  components: V, S
  duration: 10 min
  concentration: yes
  ritual: yes

- name: Detect Poison and Disease
  level: 1
  school: divination
  time: action
  range: self
  components: V, S, M
  duration: 10 min
  concentration: yes
  ritual: yes

- name: Detect Thoughts
  level: 2
  school: divination
  time: action
  range: self
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Dimension Door
  level: 4
  school: conjuration
  time: action
  range: 500
  components: V
  duration: instantaneous

- name: Disguise Self
  level: 1
  school: illusion
  time: action
  range: self
  components: V, S
  duration: 1 hour

- name: Disintegrate
  level: 6
  school: transmutation
  time: action
  range: 60
  components: V, S, M
  duration: instantaneous

- name: Dispel Evil and Good
  level: 5
  school: abjuration
  time: action
  range: self
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Dispel Magic
  level: 3
  school: abjuration
  time: action
  range: 120
  components: V, S
  duration: instantaneous

- name: Divination
  level: 4
  school: divination
  time: action
  range: self
  components: V, S, M
  duration: instantaneous
  ritual: yes

- name: Divine Favor
  level: 1
  school: evocation
  time: bonus action
  range: self
  components: V, S
  duration: 1 min
  concentration: yes

- name: Divine Word
  level: 7
  school: evocation
  time: bonus action
  range: 30
  components: V
  duration: instantaneous

- name: Dominate Beast
  level: 4
  school: enchantment
  time: action
  range: 60
  components: V, S
  duration: 1 min
  concentration: yes

- name: Dominate Monster
  level: 8
  school: enchantment
  time: action
  range: 60
  components: V, S
  duration: 1 hour
  concentration: yes

- name: Dominate Person
  level: 5
  school: enchantment
  time: action
  range: 60
  components: V, S
  duration: 1 min
  concentration: yes

- name: Dream
  level: 5
  school: illusion
  time: 1 min
  range: special
  components: V, S, M
  duration: 8 hours

- name: Druidcraft
  level: 0
  school: transmutation
  time: action
  range: 30
  components: V, S
  duration: instantaneous

- name: Earthquake
  level: 8
  school: evocation
  time: action
  range: 500
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Eldritch Blast
  level: 0
  school: evocation
  time: action
  range: 120
  components: V, S
  duration: instantaneous

- name: Enhance Ability
  level: 2
  school: transmutation
  time: action
  range: touch
  components: V, S, M
  duration: 1 hour
  concentration: yes

- name: Enlarge/Reduce
  level: 2
  school: transmutation
  time: action
  range: 30
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Entangle
  level: 1
  school: conjuration
  time: action
  range: 90
  components: V, S
  duration: 1 min
  concentration: yes

- name: Enthrall
  level: 2
  school: enchantment
  time: action
  range: 60
  components: V, S
  duration: 1 min

- name: Etherealness
  level: 7
  school: transmutation
  time: action
  range: self
  components: V, S
  duration: 8 hours

- name: Expeditious Retreat
  level: 1
  school: transmutation
  time: bonus action
  range: self
  components: V, S
  duration: 10 min
  concentration: yes

- name: Eyebite
  level: 6
  school: necromancy
  time: action
  range: self
  components: V, S
  duration: 1 min
  concentration: yes

- name: Fabricate
  level: 4
  school: transmutation
  time: 10 min
  range: 120
  components: V, S
  duration: instantaneous

- name: Faerie Fire
  level: 1
  school: evocation
  time: action
  range: 60
  components: V
  duration: 1 min
  concentration: yes

- name: Faithful Hound
  level: 4
  school: conjuration
  time: action
  range: 30
  components: V, S, M
  duration: 8 hours

- name: False Life
  level: 1
  school: necromancy
  time: action
  range: self
  components: V, S, M
  duration: 1 hour

- name: Fear
  level: 3
  school: illusion
  time: action
  range: self
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Feather Fall
  level: 1
  school: transmutation
  time: reaction
  range: 60
  components: V, M
  duration: 1 min

- name: Feeblemind
  level: 8
  school: enchantment
  time: action
  range: 150
  components: V, S, M
  duration: instantaneous

- name: Find Familiar
  level: 1
  school: conjuration
  time: 1 hour
  range: 10
  components: V, S, M
  duration: instantaneous
  ritual: yes

- name: Find Steed
  level: 2
  school: conjuration
  time: 10 min
  range: 30
  components: V, S
  duration: instantaneous

- name: Find Traps
  level: 2
  school: divination
  time: action
  range: 120
  components: V, S
  duration: instantaneous

- name: Find the Path
  level: 6
  school: divination
  time: 1 min
  range: self
  components: V, S, M
  duration: 24 hours
  concentration: yes

- name: Finger of Death
  level: 7
  school: necromancy
  time: action
  range: 60
  components: V, S
  duration: instantaneous

- name: Fire Bolt
  level: 0
  school: evocation
  time: action
  range: 120
  components: V, S
  duration: instantaneous

- name: Fire Shield
  level: 4
  school: evocation
  time: action
  range: self
  components: V, S, M
  duration: 10 min

- name: Fire Storm
  level: 7
  school: evocation
  time: action
  range: 150
  components: V, S
  duration: instantaneous

- name: Fireball
  level: 3
  school: evocation
  time: action
  range: 150
  components: V, S, M
  duration: instantaneous

- name: Flame Blade
  level: 2
  school: evocation
  time: bonus action
  range: self
  components: V, S, M
  duration: 10 min
  concentration: yes

- name: Flame Strike
  level: 5
  school: evocation
  time: action
  range: 60
  components: V, S, M
  duration: instantaneous

- name: Flaming Sphere
  level: 2
  school: conjuration
  time: action
  range: 60
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Flesh to Stone
  level: 6
  school: transmutation
  time: action
  range: 60
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Floating Disk
  level: 1
  school: conjuration
  time: action
  range: 30
  components: V, S, M
  duration: 1 hour
  ritual: yes

- name: Fly
  level: 3
  school: transmutation
  time: action
  range: touch
  components: V, S, M
  duration: 10 min
  concentration: yes

- name: Fog Cloud
  level: 1
  school: conjuration
  time: action
  range: 120
  components: V, S
  duration: 1 hour
  concentration: yes

- name: Forbiddance
  level: 6
  school: abjuration
  time: 10 min
  range: touch
  components: V, S, M
  duration: 24 hours
  ritual: yes

- name: Forcecage
  level: 7
  school: evocation
  time: action
  range: 100
  components: V, S, M
  duration: 1 hour

- name: Foresight
  level: 9
  school: divination
  time: 1 min
  range: touch
  components: V, S, M
  duration: 8 hours

- name: Freedom of Movement
  level: 4
  school: abjuration
  time: action
  range: touch
  components: V, S, M
  duration: 1 hour

- name: Freezing Sphere
  level: 6
  school: evocation
  time: action
  range: 300
  components: V, S, M
  duration: instantaneous

- name: Gaseous Form
  level: 3
  school: transmutation
  time: action
  range: touch
  components: V, S, M
  duration: 1 hour
  concentration: yes

- name: Gate
  level: 9
  school: conjuration
  time: action
  range: 60
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Geas
  level: 5
  school: enchantment
  time: 1 min
  range: 60
  components: V
  duration: 30 days

- name: Gentle Repose
  level: 2
  school: necromancy
  time: action
  range: touch
  components: V, S, M
  duration: 10 days
  ritual: yes

- name: Giant Insect
  level: 4
  school: transmutation
  time: action
  range: 30
  components: V, S
  duration: 10 min
  concentration: yes

- name: Glibness
  level: 8
  school: transmutation
  time: action
  range: self
  components: V
  duration: 1 hour

- name: Globe of Invulnerability
  level: 6
  school: abjuration
  time: action
  range: self
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Glyph of Warding
  level: 3
  school: abjuration
  time: 1 hour
  range: touch
  components: V, S, M
  duration: until dispelled

- name: Goodberry
  level: 1
  school: transmutation
  time: action
  range: touch
  components: V, S, M
  duration: instantaneous

- name: Grease
  level: 1
  school: conjuration
  time: action
  range: 60
  components: V, S, M
  duration: 1 min

- name: Greater Invisibility
  level: 4
  school: illusion
  time: action
  range: touch
  components: V, S
  duration: 1 min
  concentration: yes

- name: Greater Restoration
  level: 5
  school: abjuration
  time: action
  range: touch
  components: V, S, M
  duration: instantaneous

- name: Guardian of Faith
  level: 4
  school: conjuration
  time: action
  range: 30
  components: V
  duration: 8 hours

- name: Guards and Wards
  level: 6
  school: abjuration
  time: 10 min
  range: touch
  components: V, S, M
  duration: 24 hours

- name: Guidance
  level: 0
  school: divination
  time: action
  range: touch
  components: V, S
  duration: 1 min
  concentration: yes

- name: Guiding Bolt
  level: 1
  school: evocation
  time: action
  range: 120
  components: V, S
  duration: 1 round

- name: Gust of Wind
  level: 2
  school: evocation
  time: action
  range: self
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Hallow
  level: 5
  school: evocation
  time: 24 hours
  range: touch
  components: V, S, M
  duration: until dispelled

- name: Hallucinatory Terrain
  level: 4
  school: illusion
  time: 10 min
  range: 300
  components: V, S, M
  duration: 24 hours

- name: Harm
  level: 6
  school: necromancy
  time: action
  range: 60
  components: V, S
  duration: instantaneous

- name: Haste
  level: 3
  school: transmutation
  time: action
  range: 30
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Heal
  level: 6
  school: evocation
  time: action
  range: 60
  components: V, S
  duration: instantaneous

- name: Healing Word
  level: 1
  school: evocation
  time: bonus action
  range: 60
  components: V
  duration: instantaneous

- name: Heat Metal
  level: 2
  school: transmutation
  time: action
  range: 60
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Hellish Rebuke
  level: 1
  school: evocation
  time: reaction
  range: 60
  components: V, S
  duration: instantaneous

- name: Heroes' Feast
  level: 6
  school: conjuration
  time: 10 min
  range: 30
  components: V, S, M
  duration: instantaneous

- name: Heroism
  level: 1
  school: enchantment
  time: action
  range: touch
  components: V, S
  duration: 1 min
  concentration: yes

- name: Hideous Laughter
  level: 1
  school: enchantment
  time: action
  range: 30
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Hold Monster
  level: 5
  school: enchantment
  time: action
  range: 90
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Hold Person
  level: 2
  school: enchantment
  time: action
  range: 60
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Holy Aura
  level: 8
  school: abjuration
  time: action
  range: self
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Hunter's Mark
  level: 1
  school: divination
  time: bonus action
  range: 90
  components: V
  duration: 1 hour
  concentration: yes

- name: Hypnotic Pattern
  level: 3
  school: illusion
  time: action
  range: 120
  components: S, M
  duration: 1 min
  concentration: yes

- name: Ice Storm
  level: 4
  school: evocation
  time: action
  range: 300
  components: V, S, M
  duration: instantaneous

- name: Identify
  level: 1
  school: divination
  time: 1 min
  range: touch
  components: V, S, M
  duration: instantaneous
  ritual: yes

- name: Illusory Script
  level: 1
  school: illusion
  time: 1 min
  range: touch
  components: S, M
  duration: 10 days
  ritual: yes

- name: Imprisonment
  level: 9
  school: abjuration
  time: 1 min
  range: 30
  components: V, S, M
  duration: until dispelled

- name: Incendiary Cloud
  level: 8
  school: conjuration
  time: action
  range: 150
  components: V, S
  duration: 1 min
  concentration: yes

- name: Inflict Wounds
  level: 1
  school: necromancy
  time: action
  range: touch
  components: V, S
  duration: instantaneous

- name: Insect Plague
  level: 5
  school: conjuration
  time: action
  range: 300
  components: V, S, M
  duration: 10 min
  concentration: yes

- name: Instant Summons
  level: 6
  school: conjuration
  time: 1 min
  range: touch
  components: V, S, M
  duration: until dispelled
  ritual: yes

- name: Invisibility
  level: 2
  school: illusion
  time: action
  range: touch
  components: V, S, M
  duration: 1 hour
  concentration: yes

- name: Irresistible Dance
  level: 6
  school: enchantment
  time: action
  range: 30
  components: V
  duration: 1 min
  concentration: yes

- name: Jump
  level: 1
  school: transmutation
  time: action
  range: touch
  components: V, S, M
  duration: 1 min

- name: Knock
  level: 2
  school: transmutation
  time: action
  range: 60
  components: V
  duration: instantaneous

- name: Legend Lore
  level: 5
  school: divination
  time: 10 min
  range: self
  components: V, S, M
  duration: instantaneous

- name: Lesser Restoration
  level: 2
  school: abjuration
  time: action
  range: touch
  components: V, S
  duration: instantaneous

- name: Levitate
  level: 2
  school: transmutation
  time: action
  range: 60
  components: V, S, M
  duration: 10 min
  concentration: yes

- name: Light
  level: 0
  school: evocation
  time: action
  range: touch
  components: V, M
  duration: 1 hour

- name: Lightning Bolt
  level: 3
  school: evocation
  time: action
  range: self
  components: V, S, M
  duration: instantaneous

- name: Locate Animals or Plants
  level: 2
  school: divination
  time: action
  range: self
  components: V, S, M
  duration: instantaneous
  ritual: yes

- name: Locate Creature
  level: 4
  school: divination
  time: action
  range: self
  components: V, S, M
  duration: 1 hour
  concentration: yes

- name: Locate Object
  level: 2
  school: divination
  time: action
  range: self
  components: V, S, M
  duration: 10 min
  concentration: yes

- name: Longstrider
  level: 1
  school: transmutation
  time: action
  range: touch
  components: V, S, M
  duration: 1 hour

- name: Mage Armor
  level: 1
  school: abjuration
  time: action
  range: touch
  components: V, S, M
  duration: 8 hours

- name: Mage Hand
  level: 0
  school: conjuration
  time: action
  range: 30
  components: V, S
  duration: 1 min

- name: Magic Circle
  level: 3
  school: abjuration
  time: 1 min
  range: 10
  components: V, S, M
  duration: 1 hour

- name: Magic Jar
  level: 6
  school: necromancy
  time: 1 min
  range: self
  components: V, S, M
  duration: until dispelled

- name: Magic Missile
  level: 1
  school: evocation
  time: action
  range: 120
  components: V, S
  duration: instantaneous

- name: Magic Mouth
  level: 2
  school: illusion
  time: 1 min
  range: 30
  components: V, S, M
  duration: until dispelled
  ritual: yes

- name: Magic Weapon
  level: 2
  school: transmutation
  time: bonus action
  range: touch
  components: V, S
  duration: 1 hour
  concentration: yes

- name: Magnificent Mansion
  level: 7
  school: conjuration
  time: 1 min
  range: 300
  components: V, S, M
  duration: 24 hours

- name: Major Image
  level: 3
  school: illusion
  time: action
  range: 120
  components: V, S, M
  duration: 10 min
  concentration: yes

- name: Mass Cure Wounds
  level: 5
  school: conjuration
  time: action
  range: 60
  components: V, S
  duration: instantaneous

- name: Mass Heal
  level: 9
  school: conjuration
  time: action
  range: 60
  components: V, S
  duration: instantaneous

- name: Mass Healing Word
  level: 3
  school: evocation
  time: bonus action
  range: 60
  components: V
  duration: instantaneous

- name: Mass Suggestion
  level: 6
  school: enchantment
  time: action
  range: 60
  components: V, M
  duration: 24 hours

- name: Maze
  level: 8
  school: conjuration
  time: action
  range: 60
  components: V, S
  duration: 10 min
  concentration: yes

- name: Meld Into Stone
  level: 3
  school: transmutation
  time: action
  range: touch
  components: V, S
  duration: 8 hours
  ritual: yes

- name: Mending
  level: 0
  school: transmutation
  time: 1 min
  range: touch
  components: V, S, M
  duration: instantaneous

- name: Message
  level: 0
  school: transmutation
  time: action
  range: 120
  components: V, S, M
  duration: 1 round

- name: Meteor Swarm
  level: 9
  school: evocation
  time: action
  range: 1 mile
  components: V, S
  duration: instantaneous

- name: Mind Blank
  level: 8
  school: abjuration
  time: action
  range: touch
  components: V, S
  duration: 24 hours

- name: Minor Illusion
  level: 0
  school: illusion
  time: action
  range: 30
  components: S, M
  duration: 1 min

- name: Mirage Arcane
  level: 7
  school: illusion
  time: 10 min
  range: sight
  components: V, S
  duration: 10 days

- name: Mirror Image
  level: 2
  school: illusion
  time: action
  range: self
  components: V, S
  duration: 1 min

- name: Mislead
  level: 5
  school: illusion
  time: action
  range: self
  components: S
  duration: 1 hour
  concentration: yes

- name: Misty Step
  level: 2
  school: conjuration
  time: bonus action
  range: self
  components: V
  duration: instantaneous

- name: Modify Memory
  level: 5
  school: enchantment
  time: action
  range: 30
  components: V, S
  duration: 1 min
  concentration: yes

- name: Moonbeam
  level: 2
  school: evocation
  time: action
  range: 120
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Move Earth
  level: 6
  school: transmutation
  time: action
  range: 120
  components: V, S, M
  duration: 2 hours
  concentration: yes

- name: Nondetection
  level: 3
  school: abjuration
  time: action
  range: touch
  components: V, S, M
  duration: 8 hours

- name: Pass Without Trace
  level: 2
  school: abjuration
  time: action
  range: self
  components: V, S, M
  duration: 1 hour
  concentration: yes

- name: Passwall
  level: 5
  school: transmutation
  time: action
  range: 30
  components: V, S, M
  duration: 1 hour

- name: Phantasmal Killer
  level: 4
  school: illusion
  time: action
  range: 120
  components: V, S
  duration: 1 min
  concentration: yes

- name: Phantom Steed
  level: 3
  school: illusion
  time: 1 min
  range: 30
  components: V, S
  duration: 1 hour
  ritual: yes

- name: Planar Ally
  level: 6
  school: conjuration
  time: 10 min
  range: 60
  components: V, S
  duration: instantaneous

- name: Planar Binding
  level: 5
  school: abjuration
  time: 1 hour
  range: 60
  components: V, S, M
  duration: 24 hours

- name: Plane Shift
  level: 7
  school: conjuration
  time: action
  range: touch
  components: V, S, M
  duration: instantaneous

- name: Plant Growth
  level: 3
  school: transmutation
  time: action
  range: 150
  components: V, S
  duration: instantaneous

- name: Poison Spray
  level: 0
  school: conjuration
  time: action
  range: 10
  components: V, S
  duration: instantaneous

- name: Polymorph
  level: 4
  school: transmutation
  time: action
  range: 60
  components: V, S, M
  duration: 1 hour
  concentration: yes

- name: Power Word Kill
  level: 9
  school: enchantment
  time: action
  range: 60
  components: V
  duration: instantaneous

- name: Power Word Stun
  level: 8
  school: enchantment
  time: action
  range: 60
  components: V
  duration: instantaneous

- name: Prayer of Healing
  level: 2
  school: evocation
  time: 10 min
  range: 30
  components: V
  duration: instantaneous

- name: Prestidigitation
  level: 0
  school: transmutation
  time: action
  range: 10
  components: V, S
  duration: 1 hour

- name: Prismatic Spray
  level: 7
  school: evocation
  time: action
  range: self
  components: V, S
  duration: instantaneous

- name: Prismatic Wall
  level: 9
  school: abjuration
  time: action
  range: 60
  components: V, S
  duration: 10 min

- name: Private Sanctum
  level: 4
  school: abjuration
  time: 10 min
  range: 120
  components: V, S, M
  duration: 24 hours

- name: Produce Flame
  level: 0
  school: conjuration
  time: action
  range: self
  components: V, S
  duration: 10 min

- name: Programmed Illusion
  level: 6
  school: illusion
  time: action
  range: 120
  components: V, S, M
  duration: until dispelled

- name: Project Image
  level: 7
  school: illusion
  time: action
  range: 500 miles
  components: V, S, M
  duration: 24 hours
  concentration: yes

- name: Protection From Energy
  level: 3
  school: abjuration
  time: action
  range: touch
  components: V, S
  duration: 1 hour
  concentration: yes

- name: Protection from Evil and Good
  level: 1
  school: abjuration
  time: action
  range: touch
  components: V, S, M
  duration: 10 min
  concentration: yes

- name: Protection from Poison
  level: 2
  school: abjuration
  time: action
  range: touch
  components: V, S
  duration: 1 hour

- name: Purify Food and Drink
  level: 1
  school: transmutation
  time: action
  range: 10
  components: V, S
  duration: instantaneous
  ritual: yes

- name: Raise Dead
  level: 5
  school: necromancy
  time: 1 hour
  range: touch
  components: V, S, M
  duration: instantaneous

- name: Ray of Enfeeblement
  level: 2
  school: necromancy
  time: action
  range: 60
  components: V, S
  duration: 1 min
  concentration: yes

- name: Ray of Frost
  level: 0
  school: evocation
  time: action
  range: 60
  components: V, S
  duration: instantaneous

- name: Regenerate
  level: 7
  school: transmutation
  time: 1 min
  range: touch
  components: V, S, M
  duration: 1 hour

- name: Reincarnate
  level: 5
  school: transmutation
  time: 1 hour
  range: touch
  components: V, S, M
  duration: instantaneous

- name: Remove Curse
  level: 3
  school: abjuration
  time: action
  range: touch
  components: V, S
  duration: instantaneous

- name: Resilient Sphere
  level: 4
  school: evocation
  time: action
  range: 30
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Resistance
  level: 0
  school: abjuration
  time: action
  range: touch
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Resurrection
  level: 7
  school: necromancy
  time: 1 hour
  range: touch
  components: V, S, M
  duration: instantaneous

- name: Reverse Gravity
  level: 7
  school: transmutation
  time: action
  range: 100
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Revivify
  level: 3
  school: conjuration
  time: action
  range: touch
  components: V, S, M
  duration: instantaneous

- name: Rope Trick
  level: 2
  school: transmutation
  time: action
  range: touch
  components: V, S, M
  duration: 1 hour

- name: Sacred Flame
  level: 0
  school: evocation
  time: action
  range: 60
  components: V, S
  duration: instantaneous

- name: Sanctuary
  level: 1
  school: abjuration
  time: bonus action
  range: 30
  components: V, S, M
  duration: 1 min

- name: Scorching Ray
  level: 2
  school: evocation
  time: action
  range: 120
  components: V, S
  duration: instantaneous

- name: Scrying
  level: 5
  school: divination
  time: 10 min
  range: self
  components: V, S, M
  duration: 10 min
  concentration: yes

- name: Secret Chest
  level: 4
  school: conjuration
  time: action
  range: touch
  components: V, S, M
  duration: instantaneous

- name: See Invisibility
  level: 2
  school: divination
  time: action
  range: self
  components: V, S, M
  duration: 1 hour

- name: Seeming
  level: 5
  school: illusion
  time: action
  range: 30
  components: V, S
  duration: 8 hours

- name: Sending
  level: 3
  school: evocation
  time: action
  range: unlimited
  components: V, S, M
  duration: 1 round

- name: Sequester
  level: 7
  school: transmutation
  time: action
  range: touch
  components: V, S, M
  duration: until dispelled

- name: Shapechange
  level: 9
  school: transmutation
  time: action
  range: self
  components: V, S, M
  duration: 1 hour
  concentration: yes

- name: Shatter
  level: 2
  school: evocation
  time: action
  range: 60
  components: V, S, M
  duration: instantaneous

- name: Shield
  level: 1
  school: abjuration
  time: reaction
  range: self
  components: V, S
  duration: 1 round

- name: Shield of Faith
  level: 1
  school: abjuration
  time: bonus action
  range: 60
  components: V, S, M
  duration: 10 min
  concentration: yes

- name: Shillelagh
  level: 0
  school: transmutation
  time: bonus action
  range: touch
  components: V, S, M
  duration: 1 min

- name: Shocking Grasp
  level: 0
  school: evocation
  time: action
  range: touch
  components: V, S
  duration: instantaneous

- name: Silence
  level: 2
  school: illusion
  time: action
  range: 120
  components: V, S
  duration: 10 min
  concentration: yes
  ritual: yes

- name: Silent Image
  level: 1
  school: illusion
  time: action
  range: 60
  components: V, S, M
  duration: 10 min
  concentration: yes

- name: Simulacrum
  level: 7
  school: illusion
  time: 12 hours
  range: touch
  components: V, S, M
  duration: until dispelled

- name: Sleep
  level: 1
  school: enchantment
  time: action
  range: 90
  components: V, S, M
  duration: 1 min

- name: Sleet Storm
  level: 3
  school: conjuration
  time: action
  range: 150
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Slow
  level: 3
  school: transmutation
  time: action
  range: 120
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Spare the Dying
  level: 0
  school: necromancy
  time: action
  range: touch
  components: V, S
  duration: instantaneous

- name: Speak with Animals
  level: 1
  school: divination
  time: action
  range: self
  components: V, S
  duration: 10 min
  ritual: yes

- name: Speak with Dead
  level: 3
  school: necromancy
  time: action
  range: 10
  components: V, S, M
  duration: 10 min

- name: Speak with Plants
  level: 3
  school: transmutation
  time: action
  range: self
  components: V, S
  duration: 10 min

- name: Spider Climb
  level: 2
  school: transmutation
  time: action
  range: touch
  components: V, S, M
  duration: 1 hour
  concentration: yes

- name: Spike Growth
  level: 2
  school: transmutation
  time: action
  range: 150
  components: V, S, M
  duration: 10 min
  concentration: yes

- name: Spirit Guardians
  level: 3
  school: conjuration
  time: action
  range: self
  components: V, S, M
  duration: 10 min
  concentration: yes

- name: Spiritual Weapon
  level: 2
  school: evocation
  time: bonus action
  range: 60
  components: V, S
  duration: 1 min

- name: Stinking Cloud
  level: 3
  school: conjuration
  time: action
  range: 90
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Stone Shape
  level: 4
  school: transmutation
  time: action
  range: touch
  components: V, S, M
  duration: instantaneous

- name: Stoneskin
  level: 4
  school: abjuration
  time: action
  range: touch
  components: V, S, M
  duration: 1 hour
  concentration: yes

- name: Storm of Vengeance
  level: 9
  school: conjuration
  time: action
  range: sight
  components: V, S
  duration: 1 min
  concentration: yes

- name: Suggestion
  level: 2
  school: enchantment
  time: action
  range: 30
  components: V, M
  duration: 8 hours
  concentration: yes

- name: Sunbeam
  level: 6
  school: evocation
  time: action
  range: self
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Sunburst
  level: 8
  school: evocation
  time: action
  range: 150
  components: V, S, M
  duration: instantaneous

- name: Symbol
  level: 7
  school: abjuration
  time: 1 min
  range: touch
  components: V, S, M
  duration: until dispelled

- name: Telekinesis
  level: 5
  school: transmutation
  time: action
  range: 60
  components: V, S
  duration: 10 min
  concentration: yes

- name: Telepathic Bond
  level: 5
  school: divination
  time: action
  range: 30
  components: V, S, M
  duration: 1 hour
  ritual: yes

- name: Teleport
  level: 7
  school: conjuration
  time: action
  range: 10
  components: V
  duration: instantaneous

- name: Teleportation Circle
  level: 5
  school: conjuration
  time: 1 min
  range: 10
  components: V, M
  duration: 1 round

- name: Thaumaturgy
  level: 0
  school: transmutation
  time: action
  range: 30
  components: V
  duration: 1 min

- name: Thunderwave
  level: 1
  school: evocation
  time: action
  range: self
  components: V, S
  duration: instantaneous

- name: Time Stop
  level: 9
  school: transmutation
  time: action
  range: self
  components: V
  duration: instantaneous

- name: Tiny Hut
  level: 3
  school: evocation
  time: 1 min
  range: self
  components: V, S, M
  duration: 8 hours
  ritual: yes

- name: Tongues
  level: 3
  school: divination
  time: action
  range: touch
  components: V, M
  duration: 1 hour

- name: Transport via Plants
  level: 6
  school: conjuration
  time: action
  range: 10
  components: V, S
  duration: 1 round

- name: Tree Stride
  level: 5
  school: conjuration
  time: action
  range: self
  components: V, S
  duration: 1 min
  concentration: yes

- name: True Polymorph
  level: 9
  school: transmutation
  time: action
  range: 30
  components: V, S, M
  duration: 1 hour
  concentration: yes

- name: True Resurrection
  level: 9
  school: necromancy
  time: 1 hour
  range: touch
  components: V, S, M
  duration: instantaneous

- name: True Seeing
  level: 6
  school: divination
  time: action
  range: touch
  components: V, S, M
  duration: 1 hour

- name: True Strike
  level: 0
  school: divination
  time: action
  range: 30
  components: S
  duration: 1 round
  concentration: yes

- name: Unseen Servant
  level: 1
  school: conjuration
  time: action
  range: 60
  components: V, S, M
  duration: 1 hour
  ritual: yes

- name: Vampiric Touch
  level: 3
  school: necromancy
  time: action
  range: self
  components: V, S
  duration: 1 min
  concentration: yes

- name: Vicious Mockery
  level: 0
  school: enchantment
  time: action
  range: 60
  components: V
  duration: instantaneous

- name: Wall of Fire
  level: 4
  school: evocation
  time: action
  range: 120
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Wall of Force
  level: 5
  school: evocation
  time: action
  range: 120
  components: V, S, M
  duration: 10 min
  concentration: yes

- name: Wall of Ice
  level: 6
  school: evocation
  time: action
  range: 120
  components: V, S, M
  duration: 10 min
  concentration: yes

- name: Wall of Stone
  level: 5
  school: evocation
  time: action
  range: 120
  components: V, S, M
  duration: 10 min
  concentration: yes

- name: Wall of Thorns
  level: 6
  school: conjuration
  time: action
  range: 120
  components: V, S, M
  duration: 10 min
  concentration: yes

- name: Warding Bond
  level: 2
  school: abjuration
  time: action
  range: touch
  components: V, S, M
  duration: 1 hour

- name: Water Breathing
  level: 3
  school: transmutation
  time: action
  range: 30
  components: V, S, M
  duration: 24 hours
  ritual: yes

- name: Water Walk
  level: 3
  school: transmutation
  time: action
  range: 30
  components: V, S, M
  duration: 1 hour
  ritual: yes

- name: Web
  level: 2
  school: conjuration
  time: action
  range: 60
  components: V, S, M
  duration: 1 hour
  concentration: yes

- name: Weird
  level: 9
  school: illusion
  time: action
  range: 120
  components: V, S
  duration: 1 min
  concentration: yes

- name: Wind Walk
  level: 6
  school: transmutation
  time: 1 min
  range: 30
  components: V, S, M
  duration: 8 hours

- name: Wind Wall
  level: 3
  school: evocation
  time: action
  range: 120
  components: V, S, M
  duration: 1 min
  concentration: yes

- name: Wish
  level: 9
  school: conjuration
  time: action
  range: self
  components: V
  duration: instantaneous

- name: Word of Recall
  level: 6
  school: conjuration
  time: action
  range: 5
  components: V
  duration: instantaneous

- name: Zone of Truth
  level: 2
  school: enchantment
  time: action
  range: 60
  components: V, S
  duration: 10 min
