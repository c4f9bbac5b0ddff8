# How Swedish messages name the parts of `build --only`. Each is a spelling in `data/vocabulary.yaml`.
fights: strider
boards: bräden
tokens: markörer
wandering: slumpmöten
actions: handlingar
heroes: hjältar
monsters: monster
spells: besvärjelser
