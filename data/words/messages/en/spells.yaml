spell: a spell
slots: Write how many slots there are of each level, from the first, such as [4, 3, 2].
