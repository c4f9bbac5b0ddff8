// The party: who they are, who is here tonight, and whom the monsters hate most.

import { h, useStyles } from "../dom.js";
import { fold } from "../forms/folds.js";
import { problemList } from "../forms/problems.js";
import { openBringing } from "../party/bringing.js";
import { forgetPasteNotes, pasteNotes } from "../party/pasting.js";
import { isHere, partyRows, pathOf } from "../party/rows.js";
import { hasDraft, isUnfinished, partyTable } from "../party/table.js";
import { addItem } from "../shell/navigation.js";
import { store } from "../store.js";
import { t } from "../words.js";

useStyles("party");

export function shows() {
  return { part: "heroes" };
}

export function view() {
  // The columns and the included heroes are not known before the first review.
  if (!store.review.revision) return h("h1", {}, t("party.title"));
  const heroes = partyRows().filter((row) => !row.isEmpty);
  const here = heroes.filter(isHere);
  const files = [...new Set(heroes.map((row) => row.from).filter(Boolean))];
  const isFightNext = heroes.length > 0 && !store.data.encounters?.length;
  const count = { count: heroes.length, here: here.length };
  return h("div", { class: "stack party-view", key: `party ${store.file.name}` },
    h("div", { class: "party-head" },
      h("h1", {}, t("party.title")),
      h("span", { class: "muted" }, here.length < heroes.length && t("party.some_here", count))),
    partyTable(),
    h("p", { class: ["party-hint", hasDraft() ? "is-unsaved" : "muted"], role: "status" },
      t(hasDraft() ? "party.needs_name" : "party.how")),
    files.length > 0 && h("p", { key: "files", class: "party-hint muted" }, t("party.included", { files: files.join(", ") })),
    hateOrder(here),
    remarks(heroes),
    notesOnPaste(),
    h("p", { key: "foot", class: "party-foot" },
      h("button", { type: "button", class: "link-button", onclick: openBringing }, t("party.bring")),
      isFightNext && h("button", { type: "button", class: "button", onclick: () => addItem("fight", "encounters") }, t("party.first_fight"))));
}

function hateOrder(here) {
  const placed = here.filter((row) => row.facts?.place).sort((one, other) => one.facts.place - other.facts.place);
  if (placed.length < 2) return null;
  return h("section", { key: "hate", class: "hate-order" },
    h("h2", { class: "label" }, t("party.hate_order")),
    h("ol", {}, placed.map((row) => h("li", {}, row.name))),
    h("p", { class: "muted party-hint" }, t("party.hate_help")));
}

/** They stand under the table, where they move no row. Those that stop nothing are folded away. */
function remarks(heroes) {
  const named = (row) => (problem) =>
    problem.message.includes(row.name) ? problem : { ...problem, message: `${row.name}: ${problem.message}` };
  const problems = [
    ...store.problemsAt(["heroes"]),
    ...store.problemsUnder(["include"]),
    ...heroes
      .filter((row) => pathOf(row) && !isUnfinished(row))
      .flatMap((row) => store.problemsUnder(pathOf(row)).map(named(row))),
  ];
  if (problems.length === 0) return null;
  const notes = problems.filter((problem) => problem.is_note);
  const title = t("party.remarks", { count: notes.length });
  return h("div", { key: "remarks" },
    problemList(problems.filter((problem) => !problem.is_note)),
    notes.length > 0 && fold({ id: "party-remarks", title, remark: notes[0].message }, () => problemList(notes)));
}

function notesOnPaste() {
  if (pasteNotes().length === 0) return null;
  return h("div", { key: "paste", class: "paste-notes", role: "status" },
    h("ul", {}, pasteNotes().map((note) => h("li", {}, note))),
    h("button", { type: "button", class: "link-button", onclick: forgetPasteNotes }, t("party.dismiss")));
}
