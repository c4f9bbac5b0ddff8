// The columns of the party's table, by the games that the night uses.

import { store } from "../store.js";

const OF_5E = ["class", "level", "ac", "hp", "passive_perception"];
const OF_BOARD = ["profession", "dexterity", "combat_skill", "hp", "armour"];
const OF_BOTH = ["class", "level", "ac", "hp", "dexterity", "combat_skill"];

export function columns() {
  if (!store.uses("board")) return ["name", ...OF_5E];
  return ["name", ...(store.uses("confl") ? OF_BOTH : OF_BOARD)];
}
