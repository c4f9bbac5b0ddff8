# How English messages name the parts of `build --only`.
fights: fights
boards: boards
tokens: tokens
wandering: wandering
actions: actions
heroes: heroes
monsters: monsters
spells: spells
