// How the server read the monster in view.

import { isSet } from "../forms/model.js";
import { store } from "../store.js";
import { fetched } from "../store/fetched.js";

const UNKNOWN = { own: {}, inherited: {}, base: {}, game: null };

const latest = fetched("readings", (reply, last) => {
  // The layout stays as it was while a half-typed value keeps the monster from being read.
  const isSameMonster = last?.name === reply.name && last?.monster === reply.monster;
  return isSameMonster && !isSet(reply.own) ? { ...reply, game: last?.game } : reply;
});

export function readingsOf(index) {
  const reply = latest({ monster: index });
  return reply?.name === store.file.name && reply.monster === index ? reply : UNKNOWN;
}
