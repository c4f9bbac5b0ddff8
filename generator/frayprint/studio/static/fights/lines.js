// The monsters of a fight, or of a row in a wandering table.

import { h } from "../dom.js";
import { chip, stepper } from "../forms/controls.js";
import { field, grid, moreFields } from "../forms/fields.js";
import { applies, asList, asText, idOf, isSet, isYes, meaningOf, specOf } from "../forms/model.js";
import { problemList } from "../forms/problems.js";
import { menu } from "../shell/menu.js";
import { store } from "../store.js";
import { t } from "../words.js";
import { adder } from "./adder.js";
import { itemActions } from "./lists.js";
import { openStatBlock } from "./stat-block.js";

const MOST_IN_A_LINE = 1000;
const FLAGS = ["mob", "late", "summoned"];
const FIELDS = ["name", "called", "hp", "side"];

// The id of the line whose details are open.
let openLine = null;

/** `facts` are the review's, one for each line. */
export function monsterLines(path, facts = []) {
  const lines = asList(store.get(path));
  // The review is a moment behind the file.
  const current = facts.length === lines.length ? facts : [];
  const hint = store.uses("confl") ? "fights.add_hint" : "fights.add_hint_board";
  return h("div", { class: "lines" },
    lines.length > 0 && h("ul", {}, lines.map((line, index) => lineItem(line, [...path, index], current[index]))),
    adder(path, { label: t("fights.add_monsters"), placeholder: t(hint) }),
    problemList(store.problemsAt(path)));
}

/** Whether this night has a use for the key, or the record has it all the same. */
export function isWanted(record, key, values) {
  return applies(specOf(record, key)) || isSet(values[key]);
}

/** The review has a count only for a monster that was found. */
export function nameOf(line, facts) {
  return asText(line.called || (facts?.count ? facts.name : line.name));
}

function lineItem(line, path, facts) {
  const id = idOf(path);
  const name = nameOf(line, facts);
  const isOpen = openLine === id;
  const toggle = () => {
    openLine = isOpen ? null : id;
    store.redraw();
  };
  const count = stepper({
    id: idOf([...path, "count"]), label: t("fights.count_of", { name }), value: line.count, max: MOST_IN_A_LINE,
    placeholder: Math.max(1, asList(line.hp).length), onchange: (text) => store.set([...path, "count"], text),
  });
  const problems = isOpen
    ? [path, [...path, "count"]].flatMap((at) => store.problemsAt(at))
    : store.problemsUnder(path);
  return h("li", { class: ["line", isOpen && "is-open"], key: id },
    h("div", { class: "line-head" },
      count,
      h("button", { id, type: "button", class: "line-name", "aria-expanded": isOpen, onclick: toggle },
        h("strong", {}, name), " ", h("span", { class: "muted" }, remarks(line, facts))),
      isWanted("Entry", "rank", line) && rankChoice(line, path, name, facts),
      menu(t("fights.menu_of", { name }), lineActions(line, path, name, toggle), { id: `${id}-menu` })),
    problemList(problems),
    isOpen && details(line, path));
}

function isAlly(line) {
  return meaningOf("Encounter", "home_ground", line.side) === "heroes";
}

function remarks(line, facts) {
  const isOwnSide = isSet(line.side) && !meaningOf("Encounter", "home_ground", line.side);
  return [
    line.called && nameOf({ name: line.name }, facts),
    facts?.summary,
    asText(line.edition),
    ...FLAGS.map((key) => isYes(line[key]) && t(`fights.is_${key}`)),
    isAlly(line) && t("fights.is_ally"),
    isOwnSide && t("fights.on_side", { side: asText(line.side) }),
  ].filter(Boolean).join(" · ");
}

/** Until one is chosen, it shows where the rules put the monster. */
function rankChoice(line, path, name, facts) {
  const { choices } = specOf("Entry", "rank");
  const value = meaningOf("Entry", "rank", line.rank) ?? "";
  const usual = !value && choices.find((choice) => choice.value === facts?.rank)?.label;
  const all = [{ value: "", label: usual ? t("fights.usual_rank", { rank: usual }) : t("fights.any_rank") }, ...choices];
  const props = {
    id: idOf([...path, "rank"]), class: ["line-rank", !value && "muted"], value, "aria-label": t("fights.rank_of", { name }),
    onchange: (event) => store.set([...path, "rank"], event.target.value),
  };
  return h("select", props, all.map((choice) => h("option", { value: choice.value }, choice.label)));
}

function lineActions(line, path, name, toggle) {
  return [
    { label: t("fights.details"), action: toggle },
    { label: t("fights.stat_block"), action: () => openStatBlock(name, line) },
    ...itemActions(path, () => (openLine = null)),
  ];
}

function details(line, path) {
  const wanted = (keys) => keys.filter((key) => isWanted("Entry", key, line));
  const toggle = (key, label, on, value) =>
    chip({ id: `${idOf([...path, key])}-chip`, label, on, onchange: (isOn) => store.set([...path, key], isOn ? value : "") });
  const flagProblems = [...FLAGS, "rank"].flatMap((key) => store.problemsUnder([...path, key]));
  return h("div", { class: "line-details" },
    h("div", { class: "chips" },
      toggle("side", t("fights.ally"), isAlly(line), "heroes"),
      wanted(FLAGS).map((key) => toggle(key, t(`fights.${key}`), isYes(line[key]), "yes"))),
    problemList(flagProblems),
    grid(...wanted(FIELDS).map((key) => field("Entry", key, path, { placeholder: key === "hp" ? t("fights.hp_hint") : undefined }))),
    moreFields("Entry", path, ["count", "rank", ...FLAGS, ...FIELDS]));
}
