# The GM's sheet for each fight on the initiative board.
gm_sheet:
  title: The fights
  hp: HP
  skill: Skill
  parry: Parry
  armour: Armour
  movement: Movement
  damage_bonus: Damage bonus
  weapon: Weapon
  spell: Spell
  damage: Damage
  damage_with_bonus: Damage, with bonus
  without_bonus: "{damage} (no bonus)"
  range: Range
  changed_dexterity: "**Other Dexterity in this fight,** so not as on the players’ board: {names}."
  changed_hero: "{hero} sets up by {dexterity} (usually {usual})"
  order_unsurprised: " Those who stay act in this order: {names}."
  order_after_surprise: " The table shows the order when the surprised have moved, by the boards’ outer numbers. The names on the boards stand as if none were surprised."
  cost: "**{steps} steps:** {actions}."
  roll: "**Roll** at most the skill on a d{die}. The die shows the Effect. Armour comes off the damage."
  first_exchange: "**First exchange** (not under surprise): both attack. If only the slower one hits, its cost drops by the Effect."
  defence: "**Defend** out of turn, if you choose: roll Parry and move {steps}."
  spare_board: " {sides}: use the board marked “For any side”."
  upper_hand: "**Upper hand:** a defence that succeeds against a miss costs {steps} less the Effect."
  outmanoeuvred: "**Outmanoeuvred:** more than {steps} steps ahead of the attacker, before either pays, one may not defend."
  feint: "**Feint** (attacker only): take as much off your own skill as off the opponent’s."
  feint_any: "**Feint** (in attack or defence): take as much off your own skill as off the opponent’s."
  quick_move: "**Quick move:** each point off the skill takes {steps} off the cost. Discounts add up, to a least cost of {least}."
  stake: "**Stake** a number: it adds to the Effect, but a roll of that or less fails."
  wait: "**Wait** up to {steps} steps: +{bonus} on the next roll for each action let pass."
