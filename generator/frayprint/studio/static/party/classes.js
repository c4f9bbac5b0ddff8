// Suggests classes as a spreadsheet does: the rest of the word is filled in, and typed over.

import { h } from "../dom.js";
import { get } from "../server.js";
import { store } from "../store.js";

export const CLASS_LIST = "party-classes";

const byLanguage = new Map();

function classes() {
  const { language } = store;
  if (!byLanguage.has(language)) {
    byLanguage.set(language, []);
    const keep = (reply) => byLanguage.set(language, reply.classes) && store.redraw();
    get("classes").then(keep, () => byLanguage.delete(language));
  }
  return byLanguage.get(language);
}

export function classList() {
  return h("datalist", { id: CLASS_LIST }, classes().map((name) => h("option", { value: name })));
}

export function completeClass({ target: input, inputType }) {
  const typed = input.value;
  if (inputType !== "insertText" || input.selectionEnd !== typed.length) return;
  const start = typed.split("/").at(-1).trimStart().toLowerCase();
  const found = start && classes().find((name) => name.toLowerCase().startsWith(start));
  if (!found) return;
  input.value = typed.slice(0, -start.length) + found;
  input.setSelectionRange(typed.length, input.value.length);
}
