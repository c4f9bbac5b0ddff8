// The party as a table that is filled in like a spreadsheet.

import { h } from "../dom.js";
import { specOf } from "../forms/model.js";
import { beginName, nameHandlers } from "../forms/renaming.js";
import { store } from "../store.js";
import { t } from "../words.js";
import { CLASS_LIST, classList, completeClass } from "./classes.js";
import { columns } from "./columns.js";
import { detailsButton, detailsRow } from "./details.js";
import { cellId, forgetRun, moveOn } from "./moving.js";
import { isSeveralCells, pasteCells } from "./pasting.js";
import { holdRow, isHere, otherwiseIn, ownHeroes, partyRows, pathOf, setCell, setHere, typedIn } from "./rows.js";

// What is typed in the empty row before it has a name, which a hero cannot be saved without.
let draft = {};
let fileOfDraft = null;
// The row that is being typed in is not yet found fault with.
let unfinishedRow = null;

export function hasDraft() {
  return Object.values(draft).some(Boolean);
}

export function isUnfinished(row) {
  return row.key === unfinishedRow;
}

export function partyTable() {
  if (fileOfDraft !== store.file.name) [draft, fileOfDraft] = [{}, store.file.name];
  const rows = partyRows();
  const hasHate = store.uses("confl");
  const width = columns().length + (hasHate ? 3 : 2);
  return h("div", { class: "party-frame" },
    h("table", { class: "party", "aria-label": t("party.title"), onpointerdown: forgetRun },
      h("thead", {}, h("tr", {},
        heading("here", t("party.here_tonight")),
        hasHate && heading("hate", t("party.hate_order")),
        columns().map((key) => heading(key, specOf("Hero", key).label)),
        h("td", { class: "column-more" }))),
      h("tbody", {}, rows.map((row) => [heroRow(row, hasHate), detailsRow(row, width)]))),
    classList());
}

function heading(key, label) {
  const word = key === "hp" && !store.uses("confl") ? "board_hp" : key;
  return h("th", { key, scope: "col", class: `label column-${key}`, title: label }, t(`party.columns.${word}`));
}

function heroRow(row, hasHate) {
  const isAway = !row.isEmpty && !isHere(row);
  const onfocusout = (event) => {
    if (event.currentTarget.contains(event.relatedTarget) || !isUnfinished(row)) return;
    unfinishedRow = null;
    store.redraw();
  };
  return h("tr", { key: row.key, class: ["hero", isAway && "is-away", row.isEmpty && "is-empty"], onfocusout },
    h("td", { class: "column-here" }, !row.isEmpty && tick(row)),
    hasHate && h("td", { key: "hate", class: "column-hate" }, !isAway && row.facts?.place && String(row.facts.place)),
    columns().map((key) => h("td", { key, class: `column-${key}` }, cell(row, key))),
    h("td", { key: "more", class: "column-more" }, !row.isEmpty && detailsButton(row)));
}

function tick(row) {
  return h("input", {
    type: "checkbox",
    id: cellId(row, "absent"),
    "aria-label": t("party.is_here", { name: row.name }),
    checked: isHere(row),
    onchange: (event) => setHere(row, event.target.checked),
  });
}

function cell(row, key) {
  const typed = row.isEmpty ? (draft[key] ?? "") : typedIn(row, key);
  const isName = key === "name";
  const { oninput, ...handlers } = isName ? nameCell(row) : figureCell(row, key);
  const errors = pathOf(row) ? store.problemsUnder([...pathOf(row), key]).filter((one) => !one.is_note) : [];
  return h("input", {
    key,
    id: cellId(row, key),
    type: "text",
    class: row.from && typed && !isName && "is-changed",
    autocomplete: "off",
    spellcheck: false,
    list: key === "class" && CLASS_LIST,
    readonly: isName && Boolean(row.from),
    title: row.from && t(typed && !isName ? "party.changed_here" : "party.comes_from", { file: row.from }),
    "aria-label": t("party.cell", { label: specOf("Hero", key).label, name: row.name || t("party.new_hero") }),
    "aria-invalid": errors.length > 0 && !isUnfinished(row),
    value: row.from && isName ? row.name : typed || (row.from ? otherwiseIn(row, key) : ""),
    placeholder: placeholder(row, key),
    oninput: (event) => {
      unfinishedRow = row.key;
      oninput(event);
    },
    ...handlers,
    onkeydown: (event) => moveOn(event, row, key),
    onpaste: (event) => {
      const text = event.clipboardData.getData("text/plain");
      if (!isSeveralCells(text)) return;
      event.preventDefault();
      pasteCells(text, row.key, key);
    },
  });
}

function placeholder(row, key) {
  if (row.isEmpty && key === "name") return t("party.add");
  // A level may be typed after the class.
  return row.from || (key === "level" && row.facts) ? otherwiseIn(row, key) : "";
}

function figureCell(row, key) {
  const oninput = (event) => {
    if (key === "class") completeClass(event);
    const value = event.target.value.trim();
    if (!row.isEmpty) return setCell(row, key, value);
    draft[key] = value;
    store.redraw();
  };
  return { oninput, onblur: store.redraw };
}

function nameCell(row) {
  if (row.isEmpty) return { oninput: (event) => addHero(event.target.value.trim()) };
  if (row.from) return {};
  const { onfocus, oninput, onblur } = nameHandlers("heroes", row.index);
  return {
    onfocus,
    oninput: (event) => {
      holdRow(row.index);
      oninput(event);
    },
    onblur: (event) => {
      const isLast = row.index === ownHeroes().length - 1;
      const isRubbedOut = isLast && !event.target.value.trim() && Object.keys(store.get(pathOf(row))).length === 1;
      holdRow(null);
      onblur(event);
      if (isRubbedOut) store.edit([{ op: "delete", path: pathOf(row) }]);
    },
  };
}

function addHero(name) {
  if (!name) return;
  const figures = Object.entries(draft).filter(([, value]) => value);
  draft = {};
  holdRow(ownHeroes().length);
  beginName(name);
  store.edit([{ op: "insert", path: ["heroes"], value: { name, ...Object.fromEntries(figures) } }]);
}
