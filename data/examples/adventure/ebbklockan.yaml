# Hjältarna, monstren och striderna i ebbklockan.md.
title: Ebbklockan
language: sv

heroes:
  - {name: Brand, class: Krigare 2, ac: 18, hp: 20, speed: 30, actions: [Longsword, Javelin]}
  - {name: Ida, class: Präst 2, ac: 16, hp: 17, speed: 30, light: true, actions: [Mace, Sacred Flame]}
  - {name: Gädda, class: Tjuv 2, ac: 14, hp: 15, speed: 30, actions: [Rapier, Shortbow]}
  - {name: Osk, class: Magiker 2, ac: 12, hp: 14, speed: 30, rank: back, actions: [Fire Bolt, Magic Missile]}

monsters:
  - name: Vrakkrabba
    size: Medelstort
    type: djur
    ac: 15 (skal)
    hp: 16 (3T8+3)
    speed: 30 fot, simmar 30 fot
    cr: 1/2
    strength: 14
    dexterity: 12
    constitution: 13
    intelligence: 2
    wisdom: 10
    charisma: 3
    senses: blindsyn 30 fot
    traits:
      - {name: Som en skata, text: "Ägnar sin tur åt att hämta blanka saker som kastas inom 30 fot."}
    actions:
      - {name: Klo, kind: melee, to_hit: 4, damage: 1T8+2 kross}

  - name: Maren Ringare
    named: true
    size: Medelstor
    type: odöd
    ac: 13 (oljerock)
    hp: 45 (7T8+14)
    speed: 30 fot, simmar 30 fot
    cr: 2
    strength: 16
    dexterity: 12
    constitution: 14
    intelligence: 10
    wisdom: 13
    charisma: 14
    immune: köld, gift
    senses: mörkersyn 60 fot
    traits:
      - {name: Kvar på sin post, text: "Hon kan inte lämna klockvåningen, och står över sin tur om någon ropar att floden kommer. Det går bara en gång."}
    actions:
      - {name: Båtshake, kind: melee, to_hit: 5, damage: 2T6+3 stick}
      - name: Själaringning (laddas 5–6)
        text: Alla levande inom 20 fot slår ett räddningsslag för Visdom mot DC 12. Den som misslyckas tar 7 (2T6)
          psykisk skada, och den som lyckas tar hälften.

  - name: Drunknad
    size: Medelstor
    type: odöd
    ac: 10
    hp: 13 (2T8+4)
    speed: 20 fot, simmar 30 fot
    cr: 1/4
    strength: 13
    dexterity: 10
    constitution: 14
    intelligence: 5
    wisdom: 8
    charisma: 5
    immune: köld, gift
    traits:
      - {name: Nämnd vid namn, text: "Står stilla en runda när den för första gången hör sitt eget namn."}
    actions:
      - {name: Musselräfsa, kind: melee, to_hit: 3, damage: 1T6+1 hugg}

encounters:
  - name: Vraket
    setting: dungeon
    home_ground: monsters
    monsters: [{name: Vrakkrabba, count: 4}]

  - name: Sista vakten
    setting: dungeon
    home_ground: monsters
    monsters: [Maren Ringare, {name: Drunknad, count: 3}]
