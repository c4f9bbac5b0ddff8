routine:
  title: Multiattack
  lead_in: "{first}, then {rest}"
  mix: "{times} of {names}, in any mix"
  per_head: "one {names} per head"
  per_head_from: "one {names} per head, {times} at first"
  one_any: any one attack
  one_melee: one mêlée attack
  one_ranged: one ranged attack
  many_any: "any {times} attacks"
  many_melee: "{times} mêlée attacks"
  many_ranged: "{times} ranged attacks"
  swap_one: "may swap one for {names}"
  swap_any: "may swap any for {names}"
  swap_one_named: "may swap one {old} for {names}"
  swap_any_named: "may swap any {old} for {names}"
