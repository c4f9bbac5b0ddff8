// What a monster of one's own starts out as.

import { store } from "../store.js";

/** A name alone would stand for the 5e monster of that name. With armour, it is of the board's games. */
export function blankMonster(name) {
  return store.uses("confl") ? { name } : { name, armour: "0" };
}
