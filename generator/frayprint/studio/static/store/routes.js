// Where the user is, kept in the address so that Back and a reload work.

import { isSame } from "./paths.js";

/** The list in the file that a view's `index` points into. */
const LISTS = { fight: "encounters", wandering: "wandering", monster: "monsters" };
const VIEWS_OF_KEYS = { heroes: "party", include: "files", rules: "rules", systems: "rules", edition: "rules" };

export function readAddress() {
  const { file, index, ...route } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (index !== undefined) route.index = Number(index);
  return { name: file ?? null, route: route.view ? route : null };
}

export function addressOf(name, route) {
  const parts = Object.entries({ file: name, ...route });
  return `#${new URLSearchParams(parts.filter(([, value]) => value !== null && value !== undefined))}`;
}

export function firstRoute(file) {
  if (file.kind === "handout") return { view: "handout" };
  const isUnderWay = file.data?.encounters?.length > 0 && file.data.heroes?.length > 0;
  return isUnderWay ? { view: "fight", index: 0 } : { view: "party" };
}

/** The view that holds the field at `path`. */
export function routeTo([key, index]) {
  const view = Object.keys(LISTS).find((name) => LISTS[name] === key);
  if (view && Number.isInteger(index)) return { view, index };
  return { view: VIEWS_OF_KEYS[key] ?? "paper" };
}

/** The route to the same fight, table or monster after the file's text was replaced. */
export function follow(route, before, after) {
  const key = LISTS[route.view];
  const item = before?.[key]?.[route.index];
  if (!item || !after) return route;
  const items = after[key] ?? [];
  if (items.length === 0) return { view: "party" };
  const places = [
    isSame(items[route.index], item) ? route.index : -1,
    items.findIndex((other) => isSame(other, item)),
    items[route.index]?.name === item.name ? route.index : -1,
    items.findIndex((other) => other.name === item.name),
    Math.min(route.index, items.length - 1),
  ];
  return { ...route, index: places.find((place) => place >= 0) };
}
