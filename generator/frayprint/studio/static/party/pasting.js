// Cells that are copied from a spreadsheet become heroes.

import { refreshFocusedField } from "../dom.js";
import { isSameName, isSet } from "../forms/model.js";
import { post } from "../server.js";
import { store } from "../store.js";
import { t } from "../words.js";
import { columns } from "./columns.js";
import { ownHeroes, partyRows } from "./rows.js";

// What could not be placed of the last paste, and the file that it was made in.
let last = { file: null, notes: [] };

export function pasteNotes() {
  return last.file === store.file.name ? last.notes : [];
}

export function forgetPasteNotes() {
  last = { file: null, notes: [] };
  store.redraw();
}

export function isSeveralCells(text) {
  return /[\t\n]/.test(text.trimEnd());
}

/** Cells under headings find their own columns. Others fill the table from a row and a column on. */
export async function pasteCells(text, rowKey = null, column = "name") {
  const { opened } = store;
  try {
    const { heroes, rows, notes } = await post("cells", { text });
    if (opened !== store.opened) return;
    const placed = rows.length > 0 ? byPosition(rows, rowKey, column, notes) : heroes.map(byName);
    last = { file: store.file.name, notes };
    refreshFocusedField();
    if (placed.length > 0) store.edit(placed.flatMap(editsFor));
    store.announce(t("party.pasted", { count: placed.length }));
  } catch (error) {
    store.tell(error.message);
  }
}

function byName(hero) {
  const index = ownHeroes().findIndex((own) => isSameName(own?.name, hero.name));
  return { index: index < 0 ? null : index, hero };
}

function byPosition(cellRows, rowKey, column, notes) {
  const keys = columns().slice(columns().indexOf(column));
  const rows = partyRows();
  const first = rows.findIndex((row) => row.key === rowKey);
  const targets = first < 0 ? [] : rows.slice(first, -1);
  const placed = cellRows.map((cells, place) => {
    const hero = Object.fromEntries(keys.map((key, at) => [key, cells[at]]).filter(([, text]) => text));
    if (!isSet(hero)) return null;
    const row = targets[place];
    // Another name on an included hero's row is another hero, since the included one keeps its own.
    if (!row || (row.from && hero.name && !isSameName(row.name, hero.name))) return hero.name && byName(hero);
    return { index: row.index, hero: { name: row.name, ...hero } };
  });
  const left = cellRows.flatMap((cells, place) => cells.slice(placed[place] ? keys.length : 0)).filter(Boolean);
  if (left.length > 0) notes.push(t("party.left_over", { cells: left.join(", ") }));
  return placed.filter(Boolean);
}

function editsFor({ index, hero }) {
  if (index === null) return [{ op: "insert", path: ["heroes"], value: hero }];
  return Object.entries(hero).map(([key, value]) => ({ op: "set", path: ["heroes", index, key], value }));
}
