// Problems as they stand at a field, each with its fix.

import { h } from "../dom.js";
import { store } from "../store.js";

export function problemList(problems, id) {
  if (!problems.length) return null;
  return h("ul", { id, class: "field-problems" }, ...problems.map(problemItem));
}

function problemItem({ message, is_note: isNote, fix }) {
  const mend = () => store.edit(fix.edits);
  return h("li", { class: isNote ? "is-note" : "is-error" },
    h("span", {}, message),
    fix && h("button", { type: "button", class: "fix", onclick: mend }, fix.label));
}

export function isInOpenFile({ file, line }) {
  return Boolean(line) && (!file || file === store.file.name);
}
