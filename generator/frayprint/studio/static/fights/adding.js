// What choosing a monster does to the file. `path` is that of a list of lines.

import { focusSoon } from "../dom.js";
import { asList, idOf, isSet } from "../forms/model.js";
import { get } from "../server.js";
import { store } from "../store.js";
import { t } from "../words.js";

// A line with any other key is about particular monsters, and newcomers get a line of their own.
const PLAIN_KEYS = ["name", "count", "edition", "rank", "mob"];

export function search(path, params) {
  const present = asList(store.get(path)).map((line) => line.name).join("\n");
  return get("search", { present, ...params });
}

/** A kind that is there already gets a higher count. */
export function addMatch(path, match) {
  const lines = asList(store.get(path));
  const index = lines.findIndex((line) => canJoin(line, match));
  store.announce(t("fights.added", { name: match.label }));
  if (index < 0) return store.edit([{ op: "insert", path, value: match.entry }]);
  const value = String(numberOf(lines[index]) + numberOf(match.entry));
  return store.edit([{ op: "set", path: [...path, index, "count"], value }]);
}

function canJoin(line, { entry, same }) {
  const isPlain = Object.keys(line).every((key) => PLAIN_KEYS.includes(key));
  const isSameKind = (line.name === entry.name || same.includes(line.name)) && line.edition === entry.edition;
  return isPlain && isSameKind && numberOf(line) > 0 && numberOf(entry) > 0;
}

/** Not a number if it is left to the dice. */
function numberOf(line) {
  return Number(line.count || 1);
}

export function entryOf({ name, count }) {
  return isSet(count) && count !== "1" ? { name, count } : { name };
}

/** Make a monster of one's own, add a line of it by the edit `adding`, and go and describe it. */
export function makeMonster(monster, adding) {
  const index = asList(store.data.monsters).length;
  store.edit([{ op: "insert", path: ["monsters"], value: monster }, adding]);
  store.go({ view: "monster", index });
  focusSoon(idOf(["monsters", index, "hp"]));
}

export function makeVariant(path, { name, entry }) {
  const taken = asList(store.data.monsters).map((monster) => monster.name);
  const variant = { name: freeName(t("fights.variant_name", { name }), taken), based_on: name };
  if (entry.edition) variant.edition = entry.edition;
  makeMonster(variant, { op: "insert", path, value: entryOf({ name: variant.name, count: entry.count }) });
}

export function freeName(wanted, taken) {
  let name = wanted;
  for (let number = 2; taken.includes(name); number += 1) name = `${wanted} ${number}`;
  return name;
}
