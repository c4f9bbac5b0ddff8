// What a stat block has, and in what order, in each game.

import { store } from "../store.js";

const SCORES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];

const LAYOUTS = {
  confl: {
    kind: ["size", "type", "alignment"],
    defence: ["ac", "hp", "speed", "cr"],
    scores: SCORES,
    lines: ["saves", "skills", "senses", "languages"],
    rareLines: ["vulnerable", "resistant", "immune", "combat_skill"],
    sections: ["traits", "actions"],
  },
  board: {
    kind: [],
    defence: ["hp", "armour", "speed", "combat_skill", "parry", "damage_bonus"],
    scores: ["strength", "size_score", "constitution", "dexterity", "intelligence", "power", "charisma"],
    lines: ["skills"],
    rareLines: ["type", "senses", "languages", "hit_locations"],
    sections: ["actions", "traits"],
  },
};

/** `game` is that of the monster's own figures, which counts in a night of both or with a guest of 5e. */
export function layoutOf(game) {
  const usual = store.uses("board") && !store.uses("confl") ? "board" : "confl";
  const name = store.uses("board") && game ? game : usual;
  return { name, ...LAYOUTS[name] };
}
