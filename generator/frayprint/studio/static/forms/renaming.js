// A field for the name of a hero or a monster, which writes each new name wherever the old one stood.

import { post } from "../server.js";
import { store } from "../store.js";

// While such a field has the focus: the name that it had, and where that stands.
let renaming = null;

/** The handlers for the name of the item at `index` of `among`, which is "heroes" or "monsters". */
export function nameHandlers(among, index) {
  const path = [among, index, "name"];
  return {
    onfocus: () => (renaming = null),
    oninput: (event) => {
      // Asked for once, so that a name which is passed on the way does not gather others' mentions.
      if (!renaming) begin(among, index);
      rename(path, event.target.value.trim(), renaming);
    },
    onblur: (event) => {
      if (renaming && !event.target.value.trim()) rename(path, renaming.before, renaming);
      renaming = null;
      store.redraw();
    },
  };
}

/** For a name that is typed for the first time, and so stands nowhere else. */
export function beginName(name) {
  renaming = { before: name, mentions: [] };
}

async function begin(among, index) {
  const { opened } = store;
  const path = [among, index, "name"];
  const begun = (renaming = { before: store.get(path), mentions: [] });
  try {
    begun.mentions = (await post("mentions", { data: store.data, among, index })).mentions;
  } catch (error) {
    store.tell(error.message);
  }
  // The first keys were typed meanwhile.
  if (begun.mentions.length > 0 && opened === store.opened) rename(path, store.get(path), begun);
}

/** A record must have a name, so the last one stays while the field is empty. */
function rename(path, name, { mentions }) {
  const others = mentions.map((one) => ({ op: "set", path: one.path, value: name + one.ending }));
  if (name) store.set(path, name, others);
}
