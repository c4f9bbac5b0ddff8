# What `frayprint figure protocol` and `groups` draw when they are given no file.
heroes:
  - {name: Felix, class: Fighter}
  - {name: Doris, class: Paladin, light: true}
  - {name: Cecilia, class: Cleric, dots: C}
  - {name: Wendy, class: Wizard, rank: back, light: true, dots: O}
encounters:
  - name: The barrow
    monsters:
      - {name: Wight, rank: front}
      - {name: Skeleton, count: 3, rank: front}
      - Skeleton
