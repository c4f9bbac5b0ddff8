# The protocol's head, rows and corner.
sheet:
  difficulty: Svårighet
  band_and_xp: "{band} · {xp} XP"
  bands: {low: Låg, moderate: Måttlig, high: Hög, over_high: Över hög}
  figures: AC · Varsebl.
  summoned: frammanad
  rolled: "av {dice}"
  roll_count: "slå {dice} för antalet"
  if_rolled: "om {dice} räcker"
  thousands: "\u00a0"
  roll: vad huvudattacken måste slå på T20
  conditions: Tillstånd som striden kan ge
  hero_lines: Hjältarnas tillstånd och koncentration
  behind: "På nästa sida: {names}"
  more_behind: "På nästa sida: {names} och {more} till"
  rest_behind: Mer på nästa sida
