// The first page: choose a game and begin a night, or open a file of the folder.

import { focusSoon, h, useStyles } from "../dom.js";
import { cellId } from "../party/moving.js";
import { begin } from "../start/beginning.js";
import { fileList, filesOfKind } from "../start/files.js";
import { store } from "../store.js";
import { t } from "../words.js";

useStyles("start");

const GAMES = {
  fifth_2024: { system: "confl", edition: "2024" },
  fifth_2014: { system: "confl", edition: "2014" },
  brp: { system: "board" },
};
const LONGEST_TITLE = 120;
// With more files than this, the list gets a field to narrow it by.
const MANY_FILES = 10;

let game = "fifth_2024";
let title = "";
let sought = "";

export function shows() {
  return null;
}

export function view() {
  return h(
    "div",
    { class: "start" },
    h("header", null, h("h1", null, t("start.heading")), h("p", null, t("start.lead"))),
    folderFiles(),
    newNight(),
  );
}

function newNight() {
  const onsubmit = (event) => {
    event.preventDefault();
    beginNight("empty");
  };
  const titleField = {
    id: "start-title",
    value: title,
    maxlength: LONGEST_TITLE,
    autocomplete: "off",
    placeholder: t("start.title_example"),
    oninput: (event) => (title = event.target.value),
  };
  return h(
    "form",
    { key: "new", class: "start-new", onsubmit },
    h(
      "fieldset",
      null,
      h("legend", null, h("h2", null, t("start.which_game"))),
      h("div", { class: "start-games" }, Object.keys(GAMES).map(gameCard)),
    ),
    h(
      "div",
      { class: "start-go" },
      h("label", null, h("span", { class: "label" }, t("start.title")), h("input", titleField)),
      h("button", { class: "button primary" }, t("start.empty")),
      h("button", { type: "button", class: "button", onclick: () => beginNight("example") }, t("start.example")),
    ),
    h(
      "p",
      { class: "start-foot muted" },
      h("span", null, t("start.saved_in", { folder: store.folder.name })),
      h("button", { type: "button", class: "link-button", onclick: beginHandout }, t("start.handout")),
    ),
  );
}

function gameCard(key) {
  const onchange = () => {
    game = key;
    store.redraw();
  };
  const sample = new URLSearchParams({ ...GAMES[key], language: store.language });
  const radio = {
    type: "radio",
    name: "game",
    checked: game === key,
    "aria-labelledby": `${key}-name`,
    "aria-describedby": `${key}-about`,
    onchange,
  };
  return h(
    "label",
    { class: "start-game" },
    h("span", { class: ["start-sample", GAMES[key].system] }, h("img", { src: `api/sample?${sample}`, alt: "" })),
    h("input", radio),
    h("strong", { id: `${key}-name` }, t(`start.${key}.name`)),
    h("span", { id: `${key}-about`, class: "muted" }, t(`start.${key}.about`)),
  );
}

async function beginNight(start) {
  await begin({ kind: "night", start, title, ...GAMES[game] }, () => {
    title = "";
    if (start === "empty") focusSoon(cellId({ key: "own-0" }, "name"));
  });
}

function beginHandout() {
  begin({ kind: "handout" });
}

function folderFiles() {
  const files = [...filesOfKind("night"), ...filesOfKind("handout")];
  if (files.length === 0) return null;
  const isSought = ({ name, title }) => `${name} ${title}`.toLowerCase().includes(sought.toLowerCase());
  const found = files.filter(isSought);
  const oninput = (event) => {
    sought = event.target.value;
    store.redraw();
  };
  const finder = { type: "search", value: sought, placeholder: t("start.find"), "aria-label": t("start.find"), oninput };
  return h(
    "section",
    { key: "files", class: "start-files" },
    h("div", { class: "row" }, h("h2", null, t("start.go_on")), files.length > MANY_FILES && h("input", finder)),
    found.length > 0 ? fileList(found, store.open) : h("p", { class: "empty" }, t("start.none_found")),
  );
}
