routine:
  title: Multiattack
  lead_in: "{first}, sedan {rest}"
  mix: "{times} av {names}, i valfri blandning"
  per_head: "1× {names} per huvud"
  per_head_from: "1× {names} per huvud, {times} från början"
  one_any: en valfri attack
  one_melee: en närstridsattack
  one_ranged: en avståndsattack
  many_any: "{times} valfria attacker"
  many_melee: "{times} närstridsattacker"
  many_ranged: "{times} avståndsattacker"
  swap_one: "en attack kan bytas mot {names}"
  swap_any: "varje attack kan bytas mot {names}"
  swap_one_named: "1× {old} kan bytas mot {names}"
  swap_any_named: "varje {old} kan bytas mot {names}"
