# The initiative board, after Rickard, Urverk speldesign.
# Any key can be changed under `rules: board:` in a scenario.

die: 20
costs:                          # the ring has 2 × complex squares; numerals repeat every simple
  free: 0
  simple: 5
  complex: 15
least_cost: 1                   # ruling: what an action costs at least, after discounts
lap_seconds: 10
surprise_from: star             # ruling: star | dexterity
feint_in_defence: false
quick_move_steps: 1             # steps saved for each point of skill given up
wait_bonus: 1                   # for each action that a waiting combatant lets pass

actions:                        # the kind of each action
  speak: free
  drop: free
  step: free
  move: simple
  flee: simple
  draw: simple
  nock: simple
  pick_up: simple
  stand_up: simple
  wait: simple
  fumble: simple
  attack: complex
  defend: complex
  cast: complex
  load: complex
  pick_lock: complex
  throw_rope: complex
  be_surprised: complex

own_actions: []                 # such as {name: Drink a potion, kind: simple}
