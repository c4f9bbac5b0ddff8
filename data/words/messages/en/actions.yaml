recharge: Write the roll that recharges it, such as 5–6; how often, such as 1/day; or a wait, such as 1d4 rounds.
