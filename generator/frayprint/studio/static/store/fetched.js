// An answer from the server that a view draws from.

import { get } from "../server.js";
import { store } from "../store.js";

/**
 * A function that gives the latest reply for its parameters, and fetches a new one when they or the
 * file have changed. One request is under way at a time. `prepare(reply, last)` may change a reply.
 */
export function fetched(route, prepare = (reply) => reply) {
  let asked = null;
  let isAsking = false;
  let latest = null;
  return (params = {}) => {
    const wanted = JSON.stringify([params, store.file.name, store.version, store.language]);
    if (wanted !== asked && !isAsking) {
      asked = wanted;
      isAsking = true;
      get(route, params)
        .catch((error) => ({ error: error.message }))
        .then((reply) => {
          latest = prepare(reply, latest);
          isAsking = false;
          store.redraw();
        });
    }
    return latest;
  };
}
