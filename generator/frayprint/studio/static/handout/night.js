// The night whose heroes, monsters and house rules a handout is printed with.

import { filesOfKind } from "../start/files.js";
import { store } from "../store.js";

const storageKey = (handout) => `night of ${handout}`;

/** The name of its file, or null for none. */
export function nightDrawnOn() {
  const name = sessionStorage.getItem(storageKey(store.file.name));
  return filesOfKind("night").some((night) => night.name === name) ? name : null;
}

export function drawOn(night, handout = store.file.name) {
  sessionStorage.setItem(storageKey(handout), night);
  store.redraw();
}
