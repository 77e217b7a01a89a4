import { daysBetween, listOf, nearMiss, type Prompter, paths, plural, Refusal } from "@audit/core";
import { absolutePath, type StoreSearch } from "./roots.ts";
import { filesOf, INDEX_NAME, type MemoryStore } from "./store.ts";

/** What a person would call a store. */
function labelOf({ cwd, folder }: MemoryStore): string {
  return cwd ?? folder;
}

function namesOf({ name, cwd, repository, folder }: MemoryStore): string[] {
  const own = paths.basename(folder);
  return [
    name,
    ...[cwd, repository].flatMap((path) => (path ? paths.basename(path) : [])),
    ...(own === "memory" ? [] : [own]),
  ];
}

/** The stores that the user named. Throws a Refusal for a name that means none. */
export function storesNamed(
  names: readonly string[],
  stores: readonly MemoryStore[],
  search: StoreSearch,
): MemoryStore[] {
  const { workspace } = search;
  const chosen = names.flatMap((name) => {
    const written = absolutePath(name, search);
    const places = [written, workspace.files.realPath(written)];
    const matches = stores.filter(
      (store) =>
        namesOf(store).includes(name) ||
        [store.folder, store.cwd, store.cwd && workspace.repositoryOf(store.cwd), store.repository].some(
          (path) => path && places.includes(path),
        ),
    );
    if (matches.length > 0) return matches;
    const similar = nearMiss(name, stores.flatMap(namesOf));
    const known =
      stores.length > 0 ? `There are memories for ${listOf(stores.map(labelOf), "and", 10)}.` : "No project has any.";
    throw new Refusal(`No project named "${name}" has memories. ${similar ? `Did you mean ${similar}?` : known}`);
  });
  return [...new Set(chosen)];
}

/** Asks which of several stores to audit. */
export async function pickStores(
  stores: readonly MemoryStore[],
  prompter: Prompter,
  { workspace }: StoreSearch,
  now: Date,
): Promise<MemoryStore[]> {
  const choices = stores.map((store) => {
    const files = filesOf(store.folder, workspace);
    const newest = files.reduce((time, file) => Math.max(time, workspace.files.stat(file)?.modified.getTime() ?? 0), 0);
    const count = plural(files.filter((file) => paths.basename(file) !== INDEX_NAME).length, "memory", "memories");
    const age = `newest ${plural(Math.max(0, daysBetween(new Date(newest), now)), "day")} old`;
    return {
      value: store.folder,
      label: `${labelOf(store)} (${count}, ${age}${store.repository ? "" : "; code claims not checkable"})`,
    };
  });
  const picked = await prompter.pick("Which projects should be audited?", choices);
  if (picked.length === 0) throw new Refusal("No project was chosen, so nothing was audited.");
  return stores.filter(({ folder }) => picked.includes(folder));
}
