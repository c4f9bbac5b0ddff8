# The protocol's head, rows and corner.
sheet:
  difficulty: Svårighet
  band_and_xp: "{band} · {xp} XP"
  bands: {low: Låg, moderate: Måttlig, high: Hög, over_high: Över hög}
  figures: AC · Varsebl.
  summoned: frammanad
  rolled: "av {dice}"
  if_rolled: "om {dice} räcker"
  thousands: "\u00a0"
  roll: det slag med d20 som huvudattacken behöver
  conditions: Tillstånd som striden kan ge
  hero_lines: Hjältarnas tillstånd och koncentration
  behind: "På sidan bakom: {names}"
  more_behind: "På sidan bakom: {names} och {more} till"
  rest_behind: Mer på sidan bakom
