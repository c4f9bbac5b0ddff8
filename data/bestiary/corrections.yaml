# Where the bestiary departs from its sources, and why. The reasons are model-written.
# `what` lists traits, actions or stat keys, or is `text` for a spell's effect. The tests do not
# compare those with the source. See docs/bestiary.md.
#
# Two slips run through the whole 2024 source, and are mended by rule. It calls both Tiny and
# "Medium or Small" monsters Small: their hit die, d4 or d8, tells which. And it gives a swarm
# the type of its members.

- edition: 2014
  name: Black Bear
  what: skills
  reason: Perception +3 is added, which its passive 13 calls for.

- edition: 2014
  name: Blink Dog
  what: senses
  reason: Passive Perception is 13, not 10, since its Perception is +3.

- edition: 2014
  name: Cult Fanatic
  what: hp
  reason: 33 (6d8+6), not 22 with a penalty. Con 12 adds 1 to each of the 6 dice.

- edition: 2014
  name: Dominate Beast
  what: text
  reason: The source has the target and the higher slots of Dominate Monster. It takes a beast,
    and lasts longer from slots of level 5, 6 and 7, as in 2024.

- edition: 2014
  name: Flying Sword
  what: immune
  reason: The source has blinded twice. The second stands where deafened belongs in the alphabet.

- edition: 2014
  name: Kraken
  what: Bite, Tentacle
  reason: +17 to hit, not +7. Str 30 gives +10, and CR 23 gives +7.

- edition: 2014
  name: Ochre Jelly
  what: immune
  reason: The source has blinded twice. The second stands where deafened belongs in the alphabet.

- edition: 2014
  name: Purple Worm
  what: Bite, Tail Stinger
  reason: +14 to hit, not +9. Str 28 gives +9, and CR 15 gives +5.

- edition: 2014
  name: Rug of Smothering
  what: immune
  reason: The source has blinded twice. The second stands where deafened belongs in the alphabet.

- edition: 2014
  name: Shambling Mound
  what: immune
  reason: The source has blinded twice. The second stands where deafened belongs in the alphabet.

- edition: 2014
  name: Shrieker
  what: immune
  reason: The source has blinded twice. The second stands where deafened belongs in the alphabet.

- edition: 2014
  name: Solar
  what: Slaying Longbow
  reason: It slays at 100 HP or less, not 190. The 2024 bow has 100; that the 2014 book does
    too rests on a model's memory.

- edition: 2014
  name: Swarm of Ravens
  what: skills
  reason: Perception +5 is added, which its passive 15 calls for.

- edition: 2014
  name: Violet Fungus
  what: immune
  reason: The source has blinded twice. The second stands where deafened belongs in the alphabet.

- edition: 2024
  name: Black Pudding
  what: Parry
  reason: The reaction is named Split, which is what it does.

- edition: 2024
  name: Many monsters
  what: resistant, vulnerable, immune, senses
  reason: The source's JSON has lost many of these. They follow its Markdown, which has them.

- edition: 2024
  name: Moonbeam
  what: opening
  reason: The source has lost its opening. The cylinder, its light and the 60 ft move are from
    the 2014 spell.

- edition: 2024
  name: Octopus
  what: constitution, charisma, saves
  reason: The source has the modifiers 0 and -3 as scores, and broken saves. The scores 11 and
    4 fit those modifiers; the exact values rest on a model's memory of the book.

- edition: 2024
  name: Plant Growth
  what: time
  reason: An action to overgrow, or 8 hours to enrich, as in 2014, not 1 hour. This rests on
    a model's memory of the book.

- edition: 2024
  name: Prayer of Healing
  what: time
  reason: 10 min to cast, as in 2014, not 1 min. This rests on a model's memory of the book.

- edition: 2024
  name: Private Sanctum
  what: time
  reason: 10 min to cast, as in 2014, not 1 min. This rests on a model's memory of the book.

- edition: 2024
  name: Scrying
  what: time
  reason: 10 min to cast, as in 2014, not 1 min. This rests on a model's memory of the book.

- edition: 2024
  name: Simulacrum
  what: time
  reason: 12 hours to cast, as in 2014, not 1 hour. This rests on a model's memory of the book.

# The source's text is right here, and is followed, but figures drawn from it are easily wrong.

- edition: 2014
  name: Androsphinx
  what: saves of Roar
  reason: The third roar, which deals the damage, calls for a Con save. Only the first two call
    for Wis.

- edition: 2014
  name: Violet Fungus
  what: number of attacks
  reason: It makes 1d4 attacks, as the text says.

- edition: 2014
  name: Bugbear
  what: thrown damage
  reason: A thrown javelin deals 1d6+2, as the text says. Brute's extra die is for melee.

- edition: 2014
  name: Gladiator
  what: thrown damage
  reason: It throws 2 spears, not 3, and the two-handed die is for melee.

- edition: 2014
  name: Bulette
  what: damage of Deadly Leap
  reason: The card has all the damage that the text gives.

- edition: 2014
  name: Rug of Smothering
  what: damage of Smother
  reason: The card has all the damage that the text gives.

- edition: 2014
  name: Gelatinous Cube
  what: damage of Engulf
  reason: The card has all the damage that the text gives.

- edition: 2014
  name: Shambling Mound
  what: damage of Engulf
  reason: The card has all the damage that the text gives.

- edition: 2014
  name: Behir
  what: damage of Swallow
  reason: The card has all the damage that the text gives.

- edition: 2014
  name: Giant Frog
  what: damage of Swallow
  reason: The card has all the damage that the text gives.

- edition: 2014
  name: Giant Toad
  what: damage of Swallow
  reason: The card has all the damage that the text gives.

- edition: 2014
  name: Remorhaz
  what: damage of Swallow
  reason: The card has all the damage that the text gives.

- edition: 2014
  name: Tarrasque
  what: damage of Swallow
  reason: The card has all the damage that the text gives.

- edition: 2024
  name: Conjure Celestial
  what: text
  reason: The data drops the healing and the damage, which are restored from SRD 5.2.

- edition: 2024
  name: Dispel Evil and Good
  what: text
  reason: The data drops the two uses that end the spell, which are restored from SRD 5.2.

- edition: 2024
  name: Werebear
  what: speed
  reason: The data drops the 40 ft of its beast form, which is restored from SRD 5.2.

- edition: 2024
  name: Wereboar
  what: speed
  reason: The data drops the 40 ft of its beast form, which is restored from SRD 5.2.

- edition: 2024
  name: Weretiger
  what: speed
  reason: The data drops the 40 ft of its beast form, which is restored from SRD 5.2.

- edition: 2024
  name: Werewolf
  what: speed
  reason: The data drops the 40 ft of its beast form, which is restored from SRD 5.2.
