// Moves between the cells of the party's table as in a spreadsheet.

import { idOf } from "../forms/model.js";
import { columns } from "./columns.js";
import { partyRows, pathOf } from "./rows.js";

// Enter goes back to the column where a run of Tab began.
let firstColumn = null;

export function cellId(row, key) {
  return idOf([...(pathOf(row) ?? [row.key]), key]);
}

export function forgetRun() {
  firstColumn = null;
}

export function moveOn(event, row, key) {
  if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
  const rows = partyRows();
  const here = rows.findIndex((other) => other.key === row.key);
  const goTo = (step, column) => {
    const next = rows[here + step];
    if (!next) return;
    event.preventDefault();
    const cell = document.getElementById(cellId(next, column));
    cell.focus();
    cell.select();
    firstColumn = null;
  };
  // In the cell of classes, the arrows go through the suggestions.
  const arrow = key !== "class" && { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (arrow) goTo(arrow, key);
  else if (event.key === "Enter" && event.shiftKey) goTo(-1, key);
  else if (event.key === "Enter") goTo(1, rows[here + 1]?.isEmpty ? "name" : (firstColumn ?? key));
  else if (event.key === "Tab" && !event.shiftKey) {
    firstColumn ??= key;
    if (key === columns().at(-1)) goTo(1, "name");
  }
}
