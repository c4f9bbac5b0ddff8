wandering:
  title: Slumpmöten
  subtitle: Bara för SL
  setting: Miljö
  outcome: Vad hjältarna möter
  roll_again: Slå om.
  attacks: Runda och attacker
  mob: som en hop
  front: front rank
  back: back rank
  late: kommer sent
  spells: Besvärjelser
  traits: Egenskaper
  bonus_actions: Bonushandlingar
  reactions: Reaktioner
  legendary_actions: Legendariska handlingar
  lair_actions: Lyhandlingar
