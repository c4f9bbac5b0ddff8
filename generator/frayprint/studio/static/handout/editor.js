// The handout that is open: its settings, its text, and the problems at their lines.

import { h } from "../dom.js";
import { field, moreFields } from "../forms/fields.js";
import { isInOpenFile, problemList } from "../forms/problems.js";
import { problemsOfPages } from "../shell/previewed.js";
import { filesOfKind } from "../start/files.js";
import { store } from "../store.js";
import { t } from "../words.js";
import { drawOn, nightDrawnOn } from "./night.js";
import { body, goToBodyLine, lineInBody, saveBody, showsSettingsAsText, TEXT_FIELD } from "./text.js";
import { toolbar, useShortcut } from "./toolbar.js";

export function editor() {
  const problems = problemsInText();
  return h(
    "div",
    { class: "handout stack", key: store.file.name },
    h("h1", { class: "visually-hidden" }, store.data?.title || store.file.name),
    wayBack(),
    !showsSettingsAsText() && settings(),
    h("div", { class: "row handout-printing" }, nightChoice(), bookletChoice()),
    h("div", { class: "handout-sheet" }, toolbar(), textField(problems), problemsAtLines(problems)),
  );
}

function wayBack() {
  const night = filesOfKind("night").find(({ name }) => name === nightDrawnOn());
  const onclick = () => store.open(night.name, { view: "handout" });
  return night && h("button", { key: "back", class: "link-button", onclick }, t("handout.back", night));
}

function settings() {
  return h(
    "div",
    { class: "handout-settings" },
    field("FrontMatter", "title", []),
    moreFields("FrontMatter", [], ["title"], t("handout.settings")),
  );
}

function nightChoice() {
  const nights = filesOfKind("night");
  if (nights.length === 0) return null;
  const option = (value, label) => h("option", { value }, label);
  const choice = { id: "handout-night", value: nightDrawnOn() ?? "", onchange: (event) => drawOn(event.target.value) };
  const isNamesake = (night) => nights.filter(({ title }) => title === night.title).length > 1;
  return h(
    "label",
    { class: "handout-night" },
    h("span", { class: "label" }, t("handout.night")),
    h(
      "select",
      choice,
      option("", t("handout.no_night")),
      nights.map((night) => option(night.name, (!isNamesake(night) && night.title) || night.name)),
    ),
  );
}

export function bookletChoice() {
  const onchange = (event) => store.setOption("booklet", event.target.checked || null);
  return h(
    "label",
    { class: "row handout-booklet" },
    h("input", { type: "checkbox", checked: store.options.booklet, onchange }),
    t("handout.booklet"),
  );
}

/** Each has `bodyLine`, which is null where it is not in the text. */
function problemsInText() {
  const isAtField = ({ message }) => store.review.problems.some((other) => other.path?.length && other.message === message);
  return problemsOfPages()
    .filter((problem) => showsSettingsAsText() || !isAtField(problem))
    .map((problem) => {
      const line = isInOpenFile(problem) ? lineInBody(problem.line) : -1;
      return { ...problem, bodyLine: line < 0 ? null : line };
    });
}

function textField(problems) {
  const props = {
    id: TEXT_FIELD,
    value: body(),
    lang: store.data?.language,
    placeholder: t("handout.placeholder"),
    "aria-label": t("handout.text"),
    "aria-describedby": "handout-problems",
    oninput: (event) => saveBody(event.target.value),
    onkeydown: useShortcut,
  };
  return h("div", { class: "handout-text" }, backdrop(problems), h("textarea", props));
}

/** An unseen copy of the text lies under the field. It gives the field its height, and tints the faulty lines. */
function backdrop(problems) {
  const faulty = Map.groupBy(problems, (problem) => problem.bodyLine);
  const parts = [[]];
  for (const [number, line] of body().split("\n").entries()) {
    if (faulty.has(number)) {
      const isNote = faulty.get(number).every((problem) => problem.is_note);
      parts.push(h("mark", { id: `handout-line-${number}`, class: isNote && "is-note" }, `${line}\n`), []);
    } else {
      parts.at(-1).push(`${line}\n`);
    }
  }
  const nodes = parts.map((part) => (Array.isArray(part) ? part.join("") : part));
  return h("div", { class: "handout-backdrop", "aria-hidden": true }, nodes);
}

function problemsAtLines(problems) {
  const row = (problem) =>
    h(
      "div",
      { class: "row" },
      problemList([problem]),
      problem.bodyLine !== null &&
        h("button", { type: "button", class: "button", onclick: () => goToBodyLine(problem.bodyLine) }, t("handout.show")),
    );
  return h("div", { id: "handout-problems", class: "handout-problems", "aria-live": "polite" }, problems.map(row));
}
