// Form data, and paths into it such as ["encounters", 0, "name"].

export function valueAt(data, path) {
  return path.reduce((value, step) => value?.[step], data);
}

/** Equal all the way down, whatever the order of the keys. */
export function isSame(one, other) {
  if (!isContainer(one) || !isContainer(other)) return one === other;
  const keys = Object.keys(one);
  return keys.length === Object.keys(other).length && keys.every((key) => isSame(one[key], other[key]));
}

export function startsWith(path, start) {
  return Boolean(path) && start.every((step, index) => path[index] === step);
}

/** The data as it will be after `edits`, shown until the server has answered. */
export function foresee(data, edits) {
  if (!data || edits.length === 0) return data;
  const copy = structuredClone(data);
  for (const edit of edits) apply(copy, structuredClone(edit));
  return copy;
}

/** Whether an edit that was made on `before` still means the same thing in `after`. */
export function stillFits(edit, before, after) {
  if (!before || !after) return false;
  const firstIndex = edit.path.findIndex(Number.isInteger);
  const shiftsItems = edit.op !== "set" && firstIndex === edit.path.length - 1;
  const scope = firstIndex < 0 ? edit.path : edit.path.slice(0, firstIndex + (shiftsItems ? 0 : 1));
  return isSame(valueAt(before, scope), valueAt(after, scope));
}

function apply(data, { op, path, value, index, to }) {
  const removes = op === "delete" || (op === "set" && (value === "" || value === null));
  const key = path.at(-1);
  const parent = removes ? valueAt(data, path.slice(0, -1)) : makeParents(data, path);
  if (!isContainer(parent)) return;

  if (removes && Array.isArray(parent)) parent.splice(key, 1);
  else if (removes) delete parent[key];
  else if (op === "set") parent[key] = value;
  else if (op === "move") parent.splice(to, 0, ...parent.splice(key, 1));
  else if (op === "copy") parent.splice(key, 0, structuredClone(parent[key]));
  else if (op === "rename") rename(parent, key, to);
  else if (op === "insert") insert(parent, key, index, value);
}

function isContainer(value) {
  return typeof value === "object" && value !== null;
}

function makeParents(data, path) {
  let parent = data;
  path.slice(0, -1).forEach((step, index) => {
    if (!isContainer(parent[step])) parent[step] = Number.isInteger(path[index + 1]) ? [] : {};
    parent = parent[step];
  });
  return parent;
}

function insert(parent, key, index, value) {
  if (!Array.isArray(parent[key])) parent[key] = [];
  // The server opens a short form such as "3 Wights". Until then it stands as a name.
  const isShortForm = typeof value === "string" && ["monsters", "heroes"].includes(key);
  parent[key].splice(index ?? parent[key].length, 0, isShortForm ? { name: value } : value);
}

function rename(parent, key, to) {
  for (const [name, value] of Object.entries(parent)) {
    delete parent[name];
    parent[name === key ? to : name] = value;
  }
}
