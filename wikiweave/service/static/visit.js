// What an entry of the browser's history keeps beside its address, such as its place on the page.

const STORE = "wikiweave visits";
const MOST_KEPT = 50; // which is as far as Back goes

const visits = new Map(stored());
let key;

function stored() {
  try {
    return JSON.parse(sessionStorage.getItem(STORE)) ?? [];
  } catch {
    return []; // storage is switched off
  }
}

/** Take up the present entry, and say whether it was visited before. */
export function arrive() {
  const known = history.state?.key;
  key = known ?? `${Date.now()} ${Math.random()}`;
  const values = visits.get(key) ?? {};
  visits.delete(key);
  visits.set(key, values);
  if (visits.size > MOST_KEPT) visits.delete(visits.keys().next().value);
  rewrite(location.hash);
  return Boolean(known);
}

export const rewrite = (hash) => history.replaceState({ key }, "", hash || undefined);
export const kept = () => visits.get(key) ?? {};
export const keep = (values) => Object.assign(kept(), values);

/** The value of the latest visit that has one. */
export const lastKept = (name) => [...visits.values()].findLast((values) => values[name])?.[name];

addEventListener("pagehide", () => {
  keep({ scroll: scrollY });
  try {
    sessionStorage.setItem(STORE, JSON.stringify([...visits]));
  } catch {
    // It is full, so a reload starts from the address alone.
  }
});
