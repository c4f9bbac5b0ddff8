# Phrases of earlier releases that are printed no more. A user's words file may still have them.
# A key stands for all the keys under it too.
- protocol.any_attacks
- reminders
- strip.first_heroes
- strip.first_monsters
- effects.grappled
- effects.restrained
- effects.prone
- effects.poisoned
- effects.paralyzed
- effects.frightened
- effects.charmed
- effects.stunned
- effects.blinded
- effects.petrified
- effects.unconscious
