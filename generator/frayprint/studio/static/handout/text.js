// A handout's text. The settings at its top have a form, so the writer sees only the body.

import { refreshFocusedField } from "../dom.js";
import { store } from "../store.js";

export const TEXT_FIELD = "handout-text";

// Front matter has at least one key. The empty line after it goes with it.
const HEAD = /^---[ \t]*\r?\n(?=[\p{L}\p{N}_"'#])[^]*?:[^]*?\n(?:---|\.\.\.)[ \t]*\r?\n(?:\r?\n)?/u;

/** The handout whose settings could not be read. They stay in its text, also once they are mended. */
let shownWhole = null;

export function showsSettingsAsText() {
  if (!store.data) shownWhole = store.file.name;
  return shownWhole === store.file.name;
}

function headOf(text) {
  if (showsSettingsAsText()) return "";
  const head = HEAD.exec(text)?.[0] ?? "";
  const fences = head.match(/^(?:---|\.\.\.)[ \t]*\r?$/gm) ?? [];
  return fences.length === 2 ? head : "";
}

export function body() {
  const { text } = store.file;
  return text.slice(headOf(text).length).replaceAll("\r\n", "\n");
}

/** The line of the body, from 0, that a line of the file is. It is negative among the settings. */
export function lineInBody(lineOfFile) {
  return lineOfFile - headOf(store.file.text).split("\n").length;
}

export function saveBody(typed) {
  const { text } = store.file;
  const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
  const head = headOf(text);
  store.setText(head + typed.replaceAll("\n", lineEnd));
  // Settings that were pasted in now stand in the form, and must not be saved twice.
  if (headOf(store.file.text) !== head) refreshFocusedField();
}

export function goToBodyLine(line) {
  const field = document.getElementById(TEXT_FIELD);
  const lines = field.value.split("\n");
  const start = lines.slice(0, line).reduce((length, text) => length + text.length + 1, 0);
  field.focus({ preventScroll: true });
  field.setSelectionRange(start, start + (lines[line] ?? "").length);
  document.getElementById(`handout-line-${line}`)?.scrollIntoView({ block: "center" });
}

/** Puts `before` and `after` round the selection, or round `example`, and leaves that selected. */
export function surround(before, example, after) {
  const field = document.getElementById(TEXT_FIELD);
  const [start, end] = selectedWords(field);
  replace(field, start, end, [before, field.value.slice(start, end) || example, after]);
}

/** Adds a footnote after the selection, with `example` selected. */
export function addFootnote(example) {
  const field = document.getElementById(TEXT_FIELD);
  const [, end] = selectedWords(field);
  replace(field, end, end, ["^[", example, "]"]);
}

/** Makes the selection, or else the heading's `title`, a link to it. */
export function addLink(target, title) {
  const field = document.getElementById(TEXT_FIELD);
  const [start, end] = selectedWords(field);
  const words = field.value.slice(start, end) || title;
  // In a table, a bare bar would end the cell.
  const bar = field.value[selectedLines(field)[0]] === "|" ? "\\|" : "|";
  replace(field, start, end, [words === target ? `[[#${target}]]` : `[[#${target}${bar}${words}]]`, "", ""]);
}

/** Starts each selected line with `mark`, instead of any mark that it has. The same mark again removes it. */
export function markLines(mark, example) {
  const field = document.getElementById(TEXT_FIELD);
  const [start, end] = selectedLines(field);
  const lines = field.value.slice(start, end).split("\n");
  if (!lines.join("").trim()) return replace(field, start, end, [mark, example, ""]);
  const newMark = lines.every((line) => line.startsWith(mark)) ? "" : mark;
  const marked = lines.map((line) => line && newMark + line.replace(/^(#+|-) /, ""));
  replace(field, start, end, [marked.join("\n"), "", ""]);
}

/** Adds a block under the caret's line, with an empty line on each side and `example` selected. */
export function addBlock(before, example = "", after = "") {
  const field = document.getElementById(TEXT_FIELD);
  const [, end] = selectedLines(field);
  const [above, below] = gapsAround(field, end, end);
  const parts = example ? [above + before, example, after + below] : [above + before + below, "", ""];
  replace(field, end, end, parts);
}

/** Puts the selected lines, or else `text`, in a box. Its `title` is selected if it has one, and else its text. */
export function addBox(kind, title, text) {
  const field = document.getElementById(TEXT_FIELD);
  const parts = (inside) => (title ? [`::: ${kind} `, title, `\n${inside}\n:::`] : [`::: ${kind}\n`, inside, "\n:::"]);
  if (field.selectionStart === field.selectionEnd) return addBlock(...parts(text));
  const [start, end] = selectedLines(field);
  const [above, below] = gapsAround(field, start, end);
  const [before, selected, after] = parts(field.value.slice(start, end));
  replace(field, start, end, [above + before, selected, after + below]);
}

/** Markdown's marks must touch the words, and a double click may take a space too. */
function selectedWords({ value, selectionStart, selectionEnd }) {
  const selected = value.slice(selectionStart, selectionEnd);
  const start = selectionStart + selected.length - selected.trimStart().length;
  return [start, start + selected.trim().length];
}

function selectedLines({ value, selectionStart, selectionEnd }) {
  const takesLineEnd = selectionEnd > selectionStart && value[selectionEnd - 1] === "\n";
  const end = value.indexOf("\n", takesLineEnd ? selectionEnd - 1 : selectionEnd);
  return [value.slice(0, selectionStart).lastIndexOf("\n") + 1, end < 0 ? value.length : end];
}

/** The line ends that are lacking for an empty line before `start` and after `end`. */
function gapsAround({ value }, start, end) {
  const lacking = (twoCharacters, ends) => "\n".repeat(2 - ends.exec(twoCharacters)[0].length);
  const above = start === 0 ? "" : lacking(value.slice(0, start).slice(-2), /\n*$/);
  return [above, lacking(value.slice(end, end + 2), /^\n*/)];
}

function replace(field, start, end, [before, selected, after]) {
  field.setRangeText(before + selected + after, start, end);
  field.setSelectionRange(start + before.length, start + before.length + selected.length);
  field.focus();
  saveBody(field.value);
}
