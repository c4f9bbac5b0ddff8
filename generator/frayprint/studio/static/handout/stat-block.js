// The dialog that finds a monster for a handout's stat block.

import { h } from "../dom.js";
import { get } from "../server.js";
import { closeDialog, openDialog } from "../shell/dialog.js";
import { store } from "../store.js";
import { t } from "../words.js";
import { nightDrawnOn } from "./night.js";
import { addBlock } from "./text.js";

const MOST_MATCHES = 8;

let sought = "";
let matches = [];
let searching = null;

export function askForStatBlock() {
  search("");
  openDialog(t("handout.tools.stat_block"), finder);
}

function search(text) {
  sought = text;
  searching = get("search", { name: nightDrawnOn() ?? "", q: text, limit: MOST_MATCHES }).then(
    (reply) => {
      if (text !== sought) return;
      // A stat block is asked for by name, which gives the night's own edition.
      matches = [...Map.groupBy(reply.matches, (match) => match.name).values()].map(([first]) => first);
      store.redraw();
    },
    (error) => store.tell(error.message),
  );
}

function add(match) {
  closeDialog();
  addBlock(`{{ statblock(${JSON.stringify(match.name)}) }}`);
}

function finder() {
  const onsubmit = async (event) => {
    event.preventDefault();
    await searching;
    if (matches.length > 0) add(matches[0]);
  };
  const field = {
    type: "search",
    autofocus: true,
    value: sought,
    placeholder: t("handout.find_monster"),
    "aria-label": t("handout.find_monster"),
    oninput: (event) => search(event.target.value),
  };
  const row = (match) =>
    h(
      "button",
      { type: "button", onclick: () => add(match) },
      h("strong", null, match.name),
      h("span", { class: "muted" }, match.summary),
    );
  return h(
    "form",
    { class: "stack", onsubmit },
    h("input", field),
    h("div", { class: "handout-choices handout-matches" }, matches.map(row), matches.length === 0 && t("handout.no_monster")),
  );
}
