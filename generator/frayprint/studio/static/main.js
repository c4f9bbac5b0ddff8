// Draws the whole studio from the store, each time that it changes.

import { h, morph } from "./dom.js";
import { dialog, showDialog } from "./shell/dialog.js";
import { startStore, store } from "./store.js";
import { views } from "./views/index.js";

function draw() {
  const editor = h("main", { id: "editor", tabindex: -1 }, views[store.route.view]?.view(store.route));
  morph(document.getElementById("studio"), [editor, dialog()]);
  showDialog();
}

startStore(draw);
