// A field for the name of a hero or a monster, which writes each new name wherever the old one stood.

import { post } from "../server.js";
import { store } from "../store.js";

// While such a field has the focus: the name that it had, and the promise of where that stands.
let renaming = null;

/** The handlers for the name of the item at `index` of `among`, which is "heroes" or "monsters". */
export function nameHandlers(among, index) {
  const path = [among, index, "name"];
  return {
    oninput: (event) => {
      // Asked for once, so that a name which is passed on the way does not gather others' mentions.
      renaming ??= { before: store.get(path), mentions: findMentions(among, index) };
      rename(path, event.target.value.trim());
    },
    onblur: (event) => {
      if (renaming && !event.target.value.trim()) rename(path, renaming.before);
      renaming = null;
      store.redraw();
    },
  };
}

/** For a name that is typed for the first time, and so stands nowhere else. */
export function beginName(name) {
  renaming = { before: name, mentions: Promise.resolve([]) };
}

async function findMentions(among, index) {
  try {
    return (await post("mentions", { data: store.data, among, index })).mentions;
  } catch (error) {
    store.tell(error.message);
    return [];
  }
}

/** A record must have a name, so the last one stays while the field is empty. */
async function rename(path, name) {
  if (!name) return;
  const { mentions } = renaming;
  const { opened } = store;
  store.set(path, name);
  const others = (await mentions).map((one) => ({ op: "set", path: one.path, value: name + one.ending }));
  if (others.length > 0 && opened === store.opened && store.get(path) === name) store.set(path, name, others);
}
