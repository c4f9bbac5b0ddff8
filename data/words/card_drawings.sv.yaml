# Texterna i handlingskortens små teckningar.
card_drawings:
  back: Back
  front: Front
  area: "{feet} fots radie: {targets} mål"
  whole_group: Alla, även vännen
  last_group: "Sista gruppen: välj"
  first_limit: "{limit} var"
  next_limit: sedan {limit}
  hindmost: "Markören **längst bak** agerar"
  moved: och flyttas sedan motsols.
  ahead: De andra väntar.
  same_numeral: Nästa ruta med **samma siffra**
  opposite: Rutan **mitt emot**
  attacker: Anfallaren
  may_defend: "Högst {steps} före: du får avvärja"
  may_not_defend: "Mer än {steps} före: du **får inte** avvärja"
