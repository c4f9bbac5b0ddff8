// Paper and printing: what the file keeps, and the choices for this printing.

import { h, useStyles } from "../dom.js";
import { field, moreFields } from "../forms/fields.js";
import { applies, choiceOf, isSet } from "../forms/model.js";
import { optionField } from "../forms/options.js";
import { sizeInput } from "../forms/sizes.js";
import { unknownKeys, unknownKeysOf } from "../forms/unknown.js";
import { store } from "../store.js";
import { t } from "../words.js";

useStyles("settings");

// The keys that this view and the others have a place for.
const PLACED = ["title", "language", "paper", "systems", "edition", "include", "heroes", "wandering", "monsters", "encounters", "rules"];
const WITH_HELP = { showsHelp: true };
// The preview follows the section that was last in use.
let part = "night";

export function shows() {
  return { part: part === "boards" && !store.uses("board") ? "night" : part };
}

export function view() {
  const unknown = unknownKeysOf("Scenario", []);
  return h("div", { class: "settings" },
    h("h1", {}, t("paper.title")),
    unknownKeys("Scenario", []),
    section("night", t("paper.pages"), t("paper.pages_text"),
      ownField("title", { placeholder: store.review.in_force.title }),
      ownField("paper", { input: paperInput, usual: store.review.in_force.paper || "a4" }),
      ownField("language", { usual: store.review.in_force.language || "en", ...WITH_HELP }),
      moreFields("Scenario", [], [...PLACED, ...unknown], t("paper.more"))),
    section("actions", t("paper.cards"), t("paper.for_now"), cardFields()),
    store.uses("board") &&
      section("boards", t("paper.board"), null, optionField("size", { input: sizeInput, ...WITH_HELP })),
    section("night", t("paper.printer"), null, h("div", { class: "setting-rows" }, otherOptions())),
    Object.keys(store.options).length > 0 &&
      h("button", { type: "button", class: "link-button", onclick: forgetOptions }, t("paper.forget")));
}

function ownField(key, options) {
  return field("Scenario", key, [], options);
}

/** A paper that was chosen in the print dialog would go before the file's. */
function paperInput(slot) {
  const set = (paper) => {
    store.setOption("paper", "");
    slot.set(paper);
  };
  return sizeInput({ ...slot, value: store.options.paper ?? slot.value, set });
}

function section(shown, title, remark, ...content) {
  const onfocusin = () => {
    if (part === shown) return;
    part = shown;
    store.redraw();
  };
  return h("section", { class: "settings-section", key: title, onfocusin },
    h("header", {}, h("h2", {}, title), remark && h("p", { class: "muted" }, remark)),
    content);
}

function cardFields() {
  const hasBacks = isSet(store.options.backs) && store.options.backs !== "none";
  const shown = (spec) => spec.key !== "card_size" && (spec.key !== "back_offset" || hasBacks || isSet(store.options.back_offset));
  const others = store.model.options.filter((spec) => spec.group === "cards" && shown(spec));
  return [
    optionField("card_size", { input: cardSizeInput }),
    h("div", { class: "setting-rows" }, others.map((spec) => optionField(spec.key, WITH_HELP))),
  ];
}

function cardSizeInput(slot) {
  const own = choiceOf(slot.spec.choices, slot.value) ? "" : slot.value;
  const tiles = sizeInput(slot);
  tiles.children.push(
    h("label", { class: ["size-tile", own && "is-chosen"] },
      h("strong", {}, t("paper.own_size")),
      h("input", {
        type: "text", class: "control", autocomplete: "off", value: own, placeholder: "70 × 100",
        onchange: (event) => slot.set(event.target.value.trim()),
      }),
      h("span", { class: "muted" }, "mm")));
  return tiles;
}

/** Whatever else a night can be printed with, so that a new option needs no line here. */
function otherOptions() {
  const isElsewhere = (spec) => ["cards", "handouts"].includes(spec.group) || ["paper", "language", "size"].includes(spec.key);
  const specs = store.model.options.filter((spec) => !isElsewhere(spec) && applies(spec));
  return specs.map((spec) => optionField(spec.key, WITH_HELP));
}

function forgetOptions() {
  for (const key of Object.keys(store.options)) store.setOption(key, "");
}
