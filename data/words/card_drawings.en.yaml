# The labels of the action cards' small drawings.
card_drawings:
  back: Back
  front: Front
  area: "{feet} ft radius: {targets} targets"
  whole_group: All hit, friend too
  last_group: "Last group: choose"
  first_limit: "{limit} each"
  next_limit: then {limit}
  hindmost: "**Furthest behind** acts,"
  moved: then moves by the cost, anticlockwise.
  ahead: The others wait.
  same_numeral: The next square with the **same numeral**
  opposite: The **opposite** square
  attacker: Your attacker
  may_defend: "Up to {steps} ahead: you may defend"
  may_not_defend: "More than {steps} ahead: you **may not**"
