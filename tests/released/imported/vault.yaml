monsters:
- name: Reed Hag
  type: fey
  ac: 15(natural armor)
  hp: 52 (8d8 + 16)
  strength: 14
  dexterity: 15
  constitution: 14
  intelligence: 12
  wisdom: 13
  charisma: 16
  saves: Dex +4
  skills: Stealth +6
  size: Medium
  alignment: neutral
  speed: 30ft, swim 40ft
  cr: 3
  traits:
  - name: Hex
    text: Casts sour milk or fog once a day.
  actions:
  - name: Multiattack
    text: The hag makes two sickle attacks.
  - name: Sickle
    text: 'Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) slashing damage.'
  - name: Mud spit
    text: 'Ranged Weapon Attack: +4 to hit, range 30 ft., one target. Hit: 4 (1d4 + 2) acid damage.'
- name: Ferryman Odd
  based_on: Commoner
- name: Eel Mother
  ac: 12
  hp: 31 (7d8)
  strength: 13
  dexterity: 14
  constitution: 10
  intelligence: 2
  wisdom: 11
  charisma: 4
  cr: 1/2
  actions:
  - name: Jolt (Recharge 5-6)
    text: Each creature in a 15-foot cone is stunned for a round.
encounters:
- name: Ferry
  monsters:
  - count: 1
    name: Reed Hag
  - count: 2
    name: Eel Mother
- name: Upstream
  monsters:
  - count: 3
    name: Goblin
    hp: 5
    ac: 15
  - name: Ferryman Odd
- name: Downstream
  monsters:
  - count: 1d4
    name: Eel Mother
