recharge: Skriv slaget som laddar om den, till exempel 5–6; hur ofta, som 1/dag; eller en väntetid, som 1T4 rundor.
