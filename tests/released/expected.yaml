# Names and figures that must be printed. Letter case and spacing do not count.

# For each page of the manual, what its commands say and the files that its examples write.
manual:
  readme:
    files:
      output/night.pdf: [My game night, Trouble in the cellar, Cellar lurker, 2d4+2]
      output/ford.pdf: [The ford, Toll bridge, Ada, Bram, Cleo, Fire Bolt, Ogre, "59", Goblin D]
      output/confl-handout.pdf: [Late night fighting, Idiomdrottning, Mobbing]
      output/board-handout.pdf: [Urverk speldesign, Dexterity, Feint]
  commands:
    says: [Wight, Mummy]
    files:
      output/night-protocol.pdf: [Min spelkväll, Ada, Krigare 3, Cleo, Magiker 3]
      output/cards.pdf: [Feint, Stake, "15"]
      cards.png: []
  game-master:
    says: [Trouble in the cellar, Ada, Cellar lurker]
    files:
      output/night.pdf: [Ambush on the road, Boss Nettle, "21", Goblin D]
      output/night-protocol.pdf: [Chase, Ada, Cellar lurker, Boss Nettle]
  other-tools:
    says: [Young Red Dragon]
    files:
      output/monsters.pdf: [Lich, "135", 18d8+54, Vampire, "144"]
      output/night.pdf: [Upstream, Ada, Goblin C, 5 HP, Ferryman Odd, 9 HP]
      mine.yaml: [Ferryman Odd, Commoner, Upstream, Goblin]
  printing:
    files:
      output/monsters.pdf: [Lich, "135", Goblin, 1d6+2]
      output/cards.pdf: [Area attacks, Mobbing, Feint]
      output/board.pdf: [Furthest behind acts, 50 mm]
      output/confl-handout.pdf: [Late night fighting, Mobbing]
  python:
    files:
      undead.pdf: [Wight, "45", Life Drain, Skeleton, 2d8+4]
  rulings:
    files:
      output/house.pdf: [Ada, Artificer, Drink a potion, More than 12 steps, 24 steps]
  scenario:
    says: [The barrow, Wendy, Old Grim, Skeleton A]
    files: {}
  writer:
    files:
      # Built last with the table's house rules.
      output/duel.pdf:
        [Duels, The Tuesday table, "An attack costs 12 steps, and the ring has 24 squares",
         A lucky start, Ada, Rogue, The first exchange]
      output/blast.pdf: [Ada, Bo, Wolf, Ogre, "59", "18", Area attacks, Greatclub, 2d8+4]
      board.svg: []
      protocol.png: []
      output/figure-groups.pdf: [Wight, Felix]
      output/cards.pdf: [Area attacks, Feint]

# What `build` prints.
nights:
  starters/en.yaml:
    [My game night, Ada, Fighter 3, Bram, Cleo, Burning Hands, Trouble in the cellar,
     The barrels can be rolled down the stairs, Cellar lurker, 22 HP, 2d4+2, Giant Rat B,
     Ambush on the road, Boss Nettle, 21 HP, Scimitar, Goblin D]
  starters/sv.yaml:
    [Min spelkväll, Ada, Krigare 3, Bram, Tjuv 3, Cleo, Bråk i källaren,
     Tunnorna går att rulla nerför trappan, Källarsmygare, 22 HP, Bett, 2T4+2, Giant Rat B,
     Bakhåll på vägen, Hövding Nässla, 21 HP, Goblin D]
  demo/grave-goods.yaml:
    [Grave goods, Felix, Mike, Doris, Wendy, Cecilia, Terry, Fireball, The wight’s barrow,
     Water rises a foot each round, Wight, 45 HP, Skeleton C, Hounds on the moor, Barrow hound G,
     Grave scent, 2d4+2, Scout B, Old Grim, 60 HP, Ogre Zombie, Giant Rat, ×24, Ghoul B]
  demo/hamnkvarteren.yaml:
    [Natt i hamnkvarteren, Geran, Ylva, Torkel, Åsa, Gränden, Tjuv, 11 KP, 1T4+1, Slagskämpe,
     Läder 2, Bakhåll på kajen, Tjuvar, Stadsvakt, Hillebard, 2T6, Magasinet, Hamnråtta,
     Dricka en brygd]

# What a scenario prints that includes the file, with an encounter of any `monsters`.
imported:
  alley.yaml:
    shows: [Gränden, Bakhåll på kajen, Tjuv C, 11 HP, Slagskämpe, Läder 2, 1T6+2, Stadsvakt, ×4]
  as-typed.yaml:
    shows: [D&D night, Angry moth B, bergstrollshövding, 48 HP, 1/4, 50% of the time, "{{ 7*7 }}"]
  barrow.yaml:
    shows: [Hounds on the moor, Barrow hound G, 22 HP, Grave scent, 2d4+2, Wight, Skeleton C]
  vault.yaml:
    shows:
      [Ferry, Reed Hag, 52 HP, Casts sour milk or fog once a day, Sickle, 1d8+2, Mud spit, Upstream,
       Goblin C, 5 HP, Ferryman Odd, Downstream, Eel Mother D, 31 HP, Jolt]
  bestiary.yaml:
    monsters: [Goblin, Wight, Lich, Adult Red Dragon, Giant Spider, Werewolf]
    shows:
      [Goblin, 7 HP, Nimble Escape, Scimitar, 1d6+2, 80/320, Wight, 45 HP, Life Drain, DC 13,
       Lich, 135 HP, power word kill, Paralyzing Touch, Adult Red Dragon, 256 HP, Fire Breath, 18d6,
       DC 21, Giant Spider, Web, Werewolf, 58 HP, System Reference Document 5.1]

# Titles of action cards in the templates.
cards:
  en: [Front and back rank, Area attacks, Mobbing, Feint, Stake]
  sv: [Turordning, Kvick manöver, Finta, Satsa]
