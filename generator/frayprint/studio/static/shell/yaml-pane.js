// The file as text, with each problem at its line.

import { focusSoon, h } from "../dom.js";
import { isInOpenFile } from "../forms/problems.js";
import { store } from "../store.js";
import { t } from "../words.js";

const LINE_END = /\r\n?|\n/;
const LINES_ABOVE_TARGET = 5;

/** The name of the file whose text is shown. */
let openFor = null;

/** Text that cannot be read has no forms. The pane then stays, also once the text is mended. */
export function showsYaml() {
  if (store.route.view === "start" || store.file.kind === "handout") return false;
  if (!store.data) openFor = store.file.name;
  return openFor === store.file.name;
}

export function toggleYaml() {
  if (showsYaml()) closeYaml();
  else goToLine(lineOfView());
  store.redraw();
}

export function closeYaml() {
  openFor = null;
}

export function goToLine(line) {
  openFor = store.file.name;
  store.redraw();
  focusSoon("yaml");
  requestAnimationFrame(() => {
    const box = document.getElementById("yaml");
    const above = box.value.split("\n").slice(0, line - 1);
    const start = above.reduce((length, text) => length + text.length + 1, 0);
    box.setSelectionRange(start, start);
    box.scrollTop = (line - LINES_ABOVE_TARGET) * parseFloat(getComputedStyle(box).lineHeight);
  });
}

/** Where the fight or monster in view is first named, as a place to start reading. */
function lineOfView() {
  const name = document.querySelector('.navigation [aria-current][aria-describedby] .name')?.textContent;
  const lines = store.file.text.split(LINE_END);
  return name ? Math.max(0, lines.findIndex((line) => /^\s/.test(line) && line.includes(name))) + 1 : 1;
}

export function yamlPane(help = store.data ? t("shell.yaml_help") : t("shell.yaml_unreadable")) {
  const { text, name } = store.file;
  const problems = store.review.problems;
  const box = {
    id: "yaml",
    value: text,
    wrap: "off",
    spellcheck: false,
    autocapitalize: "off",
    "aria-labelledby": "yaml-title",
    oninput: (event) => store.setText(event.target.value),
    onscroll: (event) => (event.target.previousElementSibling.scrollTop = event.target.scrollTop),
    onkeydown: keepIndent,
  };
  return h(
    "div",
    { class: "yaml-pane" },
    h("header", {}, h("h1", { id: "yaml-title" }, name), h("p", { class: "muted" }, help)),
    h("div", { class: "yaml-text" }, gutter(text, problems.filter(isInOpenFile)), h("textarea", box)),
    problems.length > 0 && h("ul", { class: "yaml-problems" }, problems.map(problemLine)),
  );
}

function gutter(text, problems) {
  const numbers = text.split(LINE_END).map((_, index) => index + 1);
  const mark = ({ line, message, is_note }) =>
    h("span", { class: ["line-mark", is_note && "is-note"], title: message, style: { "--line": line } }, line);
  return h("div", { class: "gutter", "aria-hidden": true }, h("div", {}, numbers.join("\n"), problems.map(mark)));
}

function problemLine(problem) {
  const { line, file, message, fix, is_note } = problem;
  const where = isInOpenFile(problem)
    ? h("button", { class: "link-button", onclick: () => goToLine(line) }, t("shell.line", { line }))
    : h("span", { class: "muted" }, file);
  const mend = fix && h("button", { class: "link-button", onclick: () => store.edit(fix.edits) }, fix.label);
  return h("li", { class: is_note && "is-note" }, where, h("span", {}, message, " ", mend));
}

/** A new line starts as far in as the one before it. */
function keepIndent(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  const box = event.target;
  const line = box.value.slice(0, box.selectionStart).split("\n").at(-1);
  event.preventDefault();
  // Unlike setting the value, this scrolls the caret into view and sends an input event.
  document.execCommand("insertText", false, `\n${line.match(/^ */)[0]}`);
}
