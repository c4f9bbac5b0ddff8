// How the server read the monster in view, asked for again after each change.

import { post } from "../server.js";
import { store } from "../store.js";

const UNKNOWN = { own: {}, inherited: {}, base: {}, game: null };

let known = { of: null, readings: UNKNOWN };
let asked = null;
let isAsking = false;

export function readingsOf(index) {
  const monster = `${store.file.name} ${index}`;
  ask(monster, index);
  return known.of === monster ? known.readings : UNKNOWN;
}

async function ask(monster, index) {
  const question = `${monster} ${store.version} ${store.language}`;
  if (isAsking || question === asked) return;
  asked = question;
  isAsking = true;
  try {
    const readings = await post("readings", { monster: index });
    // The layout stays as it was while a half-typed value keeps the monster from being read.
    if (known.of === monster) readings.game ??= known.readings.game;
    known = { of: monster, readings };
  } catch {
    // The top bar tells of a lost connection.
    known = { of: monster, readings: UNKNOWN };
  }
  isAsking = false;
  store.redraw();
}
