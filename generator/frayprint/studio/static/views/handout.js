// With a handout open, its editor. With a night open, the handouts that can go with it.

import { h, useStyles } from "../dom.js";
import { segmented } from "../forms/controls.js";
import { bookletChoice, editor } from "../handout/editor.js";
import { drawOn, nightDrawnOn } from "../handout/night.js";
import { begin } from "../start/beginning.js";
import { fileList, filesOfKind } from "../start/files.js";
import { store } from "../store.js";
import { t } from "../words.js";

useStyles("start");
useStyles("handout");

let chosenSystem = null;

function isHandoutOpen() {
  return store.file?.kind === "handout";
}

function shownSystem() {
  return store.uses(chosenSystem) ? chosenSystem : (store.review.systems[0] ?? "confl");
}

export function shows() {
  return isHandoutOpen() ? { part: "handout", scenario: nightDrawnOn() } : { part: "rules", system: shownSystem() };
}

export function view() {
  if (isHandoutOpen()) return editor();
  const handouts = filesOfKind("handout");
  return h(
    "div",
    { class: "handouts stack" },
    h("h1", null, t("handout.heading")),
    h("p", { class: "muted" }, t("handout.lead")),
    builtInRules(),
    h("h2", null, t("handout.own")),
    handouts.length > 0 && fileList(handouts, openWithNight),
    h("div", null, h("button", { class: "button", onclick: () => beginWithNight("empty") }, t("handout.new"))),
  );
}

function builtInRules() {
  const onchange = (system) => {
    chosenSystem = system;
    store.redraw();
  };
  const choices = store.review.systems.map((value) => ({ value, label: t(`handout.rules.${value}`) }));
  return h(
    "section",
    { class: "handouts-rules stack" },
    h("h2", null, t(`handout.rules.${shownSystem()}`)),
    choices.length > 1 && segmented({ label: t("handout.which_rules"), choices, value: shownSystem(), onchange }),
    h("p", null, t("handout.rules_about")),
    bookletChoice(),
    h("div", null, h("button", { class: "button", onclick: () => beginWithNight("example") }, t("handout.rules_copy"))),
  );
}

function openWithNight(handout) {
  drawOn(store.file.name, handout);
  store.open(handout);
}

function beginWithNight(start) {
  const night = store.file.name;
  const paper = store.data?.paper?.toLowerCase();
  const choices = { kind: "handout", start, system: shownSystem(), ...(["a4", "letter"].includes(paper) && { paper }) };
  begin(choices, (handout) => drawOn(night, handout));
}
