"""How much each kind of line matters. The lightest are the first to leave a crowded column."""

# The round, the most damaging action or spell, and the slots.
ESSENTIAL = 100.0
LEGENDARY = 90.0
# The attacks of the round, and what has uses to count.
MAIN = 80.0
# Damage that it shrugs off changes every hero's turn.
DEFENCE = 70.0
TRAIT = 65.0
SPELL = 62.0
ACTION = 60.0
REACTION = 59.5
# The boxes of spells that have no line.
USES = 50.0
LAIR = 40.0
# A trait whose text does not speak of fighting.
PROSE = 30.0
MINOR = 10.0
