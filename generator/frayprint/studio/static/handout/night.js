// The night whose heroes, monsters and house rules a handout is printed with.

import { filesOfKind } from "../start/files.js";
import { store } from "../store.js";

const storageKey = (handout) => `night of ${handout}`;

const withoutEnding = (name) => name.replace(/\.\w+$/, "");

/** The name of its file, or null for none. Until one is chosen, it is the night that is named as the handout is. */
export function nightDrawnOn() {
  const chosen = sessionStorage.getItem(storageKey(store.file.name));
  const isMeant = (name) => (chosen === null ? withoutEnding(name) === withoutEnding(store.file.name) : name === chosen);
  return filesOfKind("night").find(({ name }) => isMeant(name))?.name ?? null;
}

export function drawOn(night, handout = store.file.name) {
  sessionStorage.setItem(storageKey(handout), night);
  store.redraw();
}
