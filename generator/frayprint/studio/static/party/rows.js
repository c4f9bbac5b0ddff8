// The rows of the party's table: included heroes, then the file's own, then an empty one.
// A row is {key, name, index, from, facts}. `index` is its place in the file's heroes, if it has one.

import { asList, asText, isSameName, isYes } from "../forms/model.js";
import { store } from "../store.js";

// What the included files say of each hero, as last seen with no change laid over it.
const asIncluded = new Map();
// The hero whose name is being typed keeps its row, even if the name is for a moment another's.
let renamedIndex = null;

export function holdRow(index) {
  renamedIndex = index;
}

export function ownHeroes() {
  return asList(store.get(["heroes"]));
}

export function partyRows() {
  const included = store.review.heroes.filter((facts) => facts.from).map(includedRow);
  const own = ownHeroes()
    .map((hero, index) => ({ name: asText(hero?.name), index }))
    .filter(({ index }) => !included.some((row) => row.index === index))
    .map((row, place) => ({ ...row, key: `own-${place}`, facts: factsAt(row.index) }));
  // It has the key that it will have as a hero, and so keeps the caret.
  return [...included, ...own, { key: `own-${own.length}`, name: "", index: null, isEmpty: true }];
}

function factsAt(index) {
  return store.review.heroes.find((facts) => facts.index === index && !facts.from);
}

function includedRow(facts, place) {
  const key = `${store.file.name} ${facts.name}`;
  if (facts.index === null) asIncluded.set(key, facts);
  const found = ownHeroes().findIndex((hero, at) => at !== renamedIndex && isSameName(hero?.name, facts.name));
  const index = found < 0 ? null : found;
  return { key: `included-${place}`, name: facts.name, index, from: facts.from, facts, source: asIncluded.get(key) };
}

export function pathOf(row) {
  return row.index === null ? null : ["heroes", row.index];
}

/** What the night's own file says. */
export function typedIn(row, key) {
  return row.index === null ? "" : asText(store.get(["heroes", row.index, key]), " / ");
}

/** What holds if the night's own file says nothing. */
export function otherwiseIn(row, key) {
  return (row.source ?? row.facts)?.figures[key] ?? "";
}

export function isHere(row) {
  const typed = typedIn(row, "absent");
  return typed ? !isYes(typed) : !(row.from && (row.source ?? row.facts).absent);
}

export function setHere(row, here) {
  const isUsual = row.from ? row.source?.absent === !here : here;
  setCell(row, "absent", isUsual ? "" : here ? "no" : "yes");
}

/** Of an included hero, only the change is written, and it goes when nothing is left of it. */
export function setCell(row, key, value) {
  const path = pathOf(row);
  if (!path) return value && store.edit([{ op: "insert", path: ["heroes"], value: { name: row.name, [key]: value } }]);
  const isLastChange = row.from && Object.keys(store.get(path)).every((one) => one === "name" || one === key);
  return !value && isLastChange ? store.edit([{ op: "delete", path }]) : store.set([...path, key], value);
}
