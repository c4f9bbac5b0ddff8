// House rules: which games the night is played with, and each number of their rules.

import { focusSoon, h, useStyles } from "../dom.js";
import { field } from "../forms/fields.js";
import { fold } from "../forms/folds.js";
import { asText, choiceOf, idOf, isPairs, isSet } from "../forms/model.js";
import { problemList } from "../forms/problems.js";
import { unknownKeys } from "../forms/unknown.js";
import { store } from "../store.js";
import { t } from "../words.js";

useStyles("settings");

const LONGEST_QUOTED = 24;
// The system whose rules were last in use, which the preview shows.
let lastSystem = null;

export function shows() {
  return { part: "rules", system: store.uses(lastSystem) ? lastSystem : store.review.systems[0] };
}

export function view() {
  const isShown = (spec) => store.uses(spec.key) || isSet(store.get(["rules", spec.key]));
  return h("div", { class: "settings" },
    h("h1", {}, t("rules.title")),
    field("Scenario", "systems", [], { label: t("rules.played_with"), input: systemsInput }),
    (store.uses("confl") || isSet(store.data.edition)) &&
      h("div", { class: "setting-rows" },
        field("Scenario", "edition", [], { usual: store.review.in_force.edition || "2014", showsHelp: true })),
    problemList(store.problemsAt(["rules"])),
    unknownKeys("HouseRules", ["rules"]),
    store.model.records.HouseRules.filter(isShown).map(systemRules));
}

/** A night always has a system, so the last one cannot be turned off. */
function systemsInput({ id, label, spec, value, set }) {
  const typed = (value ?? []).map((one) => choiceOf(spec.choices, one)?.value).filter(Boolean);
  const used = typed.length ? typed : store.review.systems;
  const tile = (choice, index) => {
    const isOn = used.includes(choice.value);
    const others = used.filter((name) => name !== choice.value);
    const onclick = () => set(isOn && others.length ? others : [...others, choice.value]);
    return h("button", { id: index ? undefined : id, type: "button", class: "system-tile", "aria-pressed": isOn, onclick },
      h("strong", {}, choice.label),
      h("span", { class: "muted" }, t(`rules.about.${choice.value}`)));
  };
  return h("div", { class: "system-tiles", role: "group", "aria-label": label }, spec.choices.map(tile));
}

function systemRules(system) {
  const path = ["rules", system.key];
  const included = store.review.included_rules[system.key];
  const chapters = chaptersOf(system.record, path, included?.rules);
  const count = chapters.reduce((sum, chapter) => sum + changesIn(chapter), 0);
  const onfocusin = () => {
    if (lastSystem === system.key) return;
    lastSystem = system.key;
    store.redraw();
  };
  const restoreAll = () => store.edit([{ op: "delete", path: outermostEmptied(path) }]);
  return h("section", { class: "settings-section rule-book", key: system.key, onfocusin },
    h("header", {},
      h("h2", {}, system.label),
      h("p", { class: "muted" },
        count ? t("rules.changed_in_all", { count }) : t(included ? "rules.none_here" : "rules.by_the_book"),
        count > 0 && h("button", { type: "button", class: "link-button", onclick: restoreAll }, t("rules.restore_all"))),
      included && h("p", { class: "muted" }, t("rules.included", { files: included.files.join(", ") })),
      !store.uses(system.key) && h("p", { class: "muted" }, t("rules.not_in_use"))),
    problemList(store.problemsAt(path)),
    unknownKeys(system.record, path),
    h("div", {}, chapters.map(chapterFold)));
}

/** The system's own keys by their groups, and each record within it. */
function chaptersOf(record, path, inherited) {
  const nameOf = (spec) => (spec.kind === "record" ? spec.key : spec.group);
  return [...Map.groupBy(store.model.records[record], nameOf)].map(([name, specs]) => {
    const id = `${idOf(path)}-chapter-${name}`;
    const [first] = specs;
    if (first.kind !== "record") return { id, title: t(`forms.groups.${name}`), record, path, specs, inherited };
    const inner = { record: first.record, path: [...path, name], specs: store.model.records[first.record] };
    return { id, title: first.label, ...inner, inherited: inherited?.[name], isRecord: true };
  });
}

function changesIn({ specs, path }) {
  const count = (value) => (isPairs(value) ? Object.keys(value).length : Number(isSet(value)));
  return specs.reduce((sum, spec) => sum + count(store.get([...path, spec.key])), 0);
}

function chapterFold(chapter, index) {
  const { id, title, record, path, specs, isRecord } = chapter;
  const count = changesIn(chapter);
  const paths = isRecord ? [path] : specs.map((spec) => [...path, spec.key]);
  const hasProblems = paths.some((one) => store.problemsUnder(one).length > 0);
  const remark = count > 0 && t("rules.changed", { count });
  return fold({ id, title, remark, startsOpen: index === 0 || count > 0 || hasProblems }, () => [
    isRecord && problemList(store.problemsAt(path)),
    isRecord && unknownKeys(record, path),
    h("div", { class: "setting-rows" }, specs.map((spec) => ruleField(chapter, spec))),
  ]);
}

function ruleField({ record, path, inherited }, spec) {
  const at = [...path, spec.key];
  const usual = inherited?.[spec.key] ?? spec.default;
  const mark = isSet(store.get(at)) ? restoreButton(spec, at, usual) : null;
  return field(record, spec.key, path, { usual, mark, showsHelp: true });
}

function restoreButton(spec, path, usual) {
  const value = choiceOf(spec.choices, usual)?.label ?? asText(usual);
  const words = value.length > LONGEST_QUOTED ? t("rules.restore") : t("rules.restore_to", { value });
  const onclick = () => {
    store.edit([{ op: "delete", path: outermostEmptied(path) }]);
    focusSoon(idOf(path));
  };
  return h("button", { type: "button", class: "link-button", "aria-label": `${spec.label}: ${words}`, onclick }, words);
}

/** The last house rule takes its empty headings with it. */
function outermostEmptied(path) {
  const parent = path.slice(0, -1);
  return parent.length && Object.keys(store.get(parent)).length === 1 ? outermostEmptied(parent) : path;
}
