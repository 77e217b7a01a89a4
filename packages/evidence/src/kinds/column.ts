import { isSourceFile, isTestFile, uses } from "@audit/code";
import { code } from "@audit/core";
import { citeCommit, type Step, type Tree, type WorkTree } from "@audit/repo";
import { absent, type Kind, unknown } from "../prover/kind.ts";
import { namesOf } from "../reading/names.ts";
import { CodeSearch } from "../search/code-search.ts";

const MIGRATION = /(?:^|\/)(?:migrations?|migrate|alembic\/versions|drizzle)\//i;
const DROPS =
  /(?:DROP (?:COLUMN|TABLE)(?: IF EXISTS)?|RENAME COLUMN)\s+["`]?(?:\w+["`]?\.["`]?)?(\w+)|(?:remove_column|drop_column|dropColumn)[( ](?:[:'"]\w+['"]?, *)?[:'"](\w+)/gi;
/** What follows undoes the migration. */
const UNDO = /\b(?:def down(?:grade)?|down ?[(:=]|(?:migrate:|goose |migrate )down)/i;

const isMigration = (file: string): boolean => MIGRATION.test(file) && isSourceFile(file) && !/down\./i.test(file);

/** The names that a migration drops and does not make again. */
function readDropped(_file: string, text: string): Set<string> {
  const [forward = ""] = text.split(UNDO, 1);
  const drops = Array.from(
    forward.matchAll(DROPS),
    (match) => [match.slice(1).join(""), match.index + match[0].length] as const,
  );
  return new Set(
    drops.flatMap(([name, end]) => (uses(name, forward.slice(end).replace(/\bDROP .*/gi, "")) ? [] : name)),
  );
}

async function everDropped(tree: Tree): Promise<Set<string>> {
  const files = tree.paths.list("migrations", isMigration);
  const dropped = await Promise.all(files.map((file) => tree.parse(file, readDropped)));
  return new Set(dropped.flatMap((names) => [...(names ?? [])]));
}

async function droppedBy(name: string, tree: WorkTree): Promise<string | undefined> {
  const search = CodeSearch.in(tree);
  if (await search.first(name, (file, text) => !MIGRATION.test(file) && !isTestFile(file) && uses(name, text)))
    return undefined;
  const holders = await search.all([name], (file, text) => isMigration(file) && !isTestFile(file) && uses(name, text));
  const last = holders.sort((a, b) => a.localeCompare(b, "en", { numeric: true })).at(-1);
  return last && (await tree.parse(last, readDropped))?.has(name) ? last : undefined;
}

/** A column or a table. Its name stays in the migrations for ever, so the last one that has it decides. */
export const column: Kind<string> = {
  name: "column",
  mayShareSpan: true,
  vocabulary: everDropped,
  find: (page, dropped) =>
    namesOf(page).flatMap(({ start, end, key: [name = "", more] }) =>
      !more && dropped?.has(name) ? { start, end, key: name, force: "tentative" as const } : [],
    ),

  async resolve(name, _tree, scope) {
    const file = await droppedBy(name, scope.workTree);
    const since = file && (await scope.timeline())?.changesOf(file).at(-1)?.commit;
    return since ? { ...absent(), since } : unknown("ambiguous");
  },

  async explain(name, loss, { workTree }) {
    const file = await droppedBy(name, workTree);
    return {
      defect: "removed-symbol",
      reason: `${code(name)} was dropped from the database by ${code(file ?? "")}`,
      fact: `name ${name}`,
      evidence: [citeCommit((loss as Step).commit, `added ${file}`)],
    };
  },
};
