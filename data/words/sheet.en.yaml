# The protocol's head, rows and corner.
sheet:
  difficulty: Difficulty
  band_and_xp: "{band} · {xp} XP"
  bands: {low: Low, moderate: Moderate, high: High, over_high: Over high}
  figures: AC · Perc.
  summoned: summoned
  rolled: "of {dice}"
  roll_count: "roll {dice} for how many"
  if_rolled: "if {dice} gives it"
  thousands: ","
  roll: the d20 roll that its main attack needs
  conditions: Conditions that this fight can give
  hero_lines: Heroes’ conditions and concentration
  behind: "On the page behind: {names}"
  more_behind: "On the page behind: {names} and {more} more"
  rest_behind: More on the page behind
