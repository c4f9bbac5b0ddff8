// The fold under a hero's row, with all that the table has no column for.

import { focusSoon, h } from "../dom.js";
import { field, grid, moreFields } from "../forms/fields.js";
import { pictureField } from "../forms/picture.js";
import { removeWithMentions } from "../forms/removing.js";
import { store } from "../store.js";
import { t } from "../words.js";
import { columns } from "./columns.js";
import { cellId } from "./moving.js";
import { ownHeroes, pathOf } from "./rows.js";

const FIRST_KEYS = ["player", "ancestry", "actions", "spells", "notes"];

// One is open at a time, so that the table stays in view.
let openRow = null;

export function openDetails(row) {
  openRow = row && `${store.file.name} ${row.key}`;
  store.redraw();
}

function isOpen(row) {
  return !row.isEmpty && openRow === `${store.file.name} ${row.key}`;
}

function openerId(row) {
  return `hero-${row.key}-details`;
}

export function detailsButton(row) {
  const isInFold = (problem) => !problem.is_note && problem.path.length > 2 && !columns().includes(problem.path[2]);
  const hasErrors = pathOf(row) && store.problemsUnder(pathOf(row)).some(isInFold);
  const label = t("party.more_about", { name: row.name });
  return h("button", {
    id: openerId(row),
    type: "button",
    class: ["icon-button hero-opener", hasErrors && "has-errors"],
    title: label,
    "aria-label": label,
    "aria-expanded": isOpen(row),
    onclick: () => openDetails(isOpen(row) ? null : row),
  });
}

export function detailsRow(row, width) {
  if (!isOpen(row)) return null;
  const path = pathOf(row);
  return h("tr", { key: `${row.key}-details`, class: "hero-details" },
    h("td", { colspan: width },
      h("div", { class: "stack" },
        row.from && h("p", { class: "muted" }, t("party.included_help", { name: row.name, file: row.from })),
        path && fields(path),
        h("div", { class: "hero-actions" }, row.from ? includedActions(row, path) : ownActions(row, path)))));
}

function fields(path) {
  return [
    grid(...FIRST_KEYS.map((key) => field("Hero", key, path))),
    pictureField("Hero", path),
    moreFields("Hero", path, [...columns(), ...FIRST_KEYS, "picture", "absent"]),
  ];
}

function action(word, onclick, isDanger = false) {
  return h("button", { type: "button", key: word, class: ["link-button", isDanger && "is-danger"], onclick }, t(word));
}

function includedActions(row, path) {
  const change = (edit) => () => {
    store.edit([edit]);
    focusSoon(openerId(row));
  };
  if (path) return action("party.drop_changes", change({ op: "delete", path }), true);
  return action("party.make_changes", change({ op: "insert", path: ["heroes"], value: { name: row.name } }));
}

function ownActions(row, path) {
  const leave = () => {
    openDetails(null);
    focusSoon(cellId(row, "name"));
  };
  const change = (edits) => () => {
    store.edit(edits);
    leave();
  };
  return [
    row.index > 0 && action("forms.move_up", change([{ op: "move", path, to: row.index - 1 }])),
    row.index < ownHeroes().length - 1 && action("forms.move_down", change([{ op: "move", path, to: row.index + 1 }])),
    action("party.remove", () => removeWithMentions("heroes", row.index, leave), true),
  ];
}
