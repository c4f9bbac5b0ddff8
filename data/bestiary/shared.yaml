# Traits and actions that several monsters have. A monster names one with `shared: <id>`, and adds
# the figures that are its own. The wording is model-written. See docs/bestiary.md.

- id: Acid Breath
  name: Acid Breath
  recharge: 5
  save: dex
  half: yes
  also: Its breaths share one recharge.

- id: Cold Breath
  name: Cold Breath
  recharge: 5
  save: con
  half: yes
  also: Its breaths share one recharge.

- id: Fire Breath
  name: Fire Breath
  recharge: 5
  save: dex
  half: yes
  also: Its breaths share one recharge.

- id: Lightning Breath
  name: Lightning Breath
  recharge: 5
  save: dex
  half: yes
  also: Its breaths share one recharge.

- id: Paralyzing Breath
  name: Paralyzing Breath
  recharge: 5
  save: con
  effects: [paralyzed]
  also: Its breaths share one recharge.

- id: Repulsion Breath
  name: Repulsion Breath
  recharge: 5
  area: 30 ft cone
  save: str
  also: Its breaths share one recharge.

- id: Sleep Breath
  name: Sleep Breath
  recharge: 5
  save: con
  effects: [unconscious]
  also: Its breaths share one recharge.

- id: Slowing Breath
  name: Slowing Breath
  recharge: 5
  save: con
  also: Its breaths share one recharge.

- id: Weakening Breath
  name: Weakening Breath
  recharge: 5
  save: str
  also: Its breaths share one recharge.
