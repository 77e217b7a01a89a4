import { declaresDependencies, definitionOf, isSourceFile, readManifest, uses } from "@audit/code";
import { code, paths } from "@audit/core";
import { citeCommit, type FileEvent, type Step, type Timeline } from "@audit/repo";
import { NameSearch } from "../names/name-search.ts";
import { isBehindLink } from "../paths/departure.ts";
import { isFileName } from "../paths/shape.ts";
import {
  absent,
  type Defect,
  found,
  type Kind,
  type Mention,
  type Scope,
  type Unknown,
  unknown,
} from "../prover/kind.ts";
import { afterChange, staleRule } from "../prover/stale-rule.ts";
import { isInUnrelatedSample } from "./path.ts";

const NAME = String.raw`[A-Za-z_$][\w$]*`;
const SYMBOL = new RegExp(
  String.raw`^(?:new |await |[@$<.]|\$\{)?(${NAME}(?:(?:\.|::|#|->)${NAME})*)(?:<[^()]*>)?(\(.*\)|!)?(?: ?\/?>|\})?;?$`,
  "s",
);
const SETTING = /^(?:(?:export|const|let|static|final) )*([A-Z][A-Z\d_]{2,}) ?[=:] ?\S/;
const PLAIN_SYMBOL =
  /(?<![\w./@$#-])(?:[A-Za-z_]\w{2,80}\(\)|(?:[A-Za-z][a-z\d]{1,30}(?:[A-Z][a-z\d]{1,30}){1,8}|[A-Z][A-Z\d]{0,30}(?:_[A-Z\d]{1,30}){1,8})(?![\w/-]|\.\w))/g;
const LONGEST_CODE_SPAN = 500;
const MOST_DEFINERS = 8;

/** A plain lower-case word could be anything; a hump, an underscore or a call marks a name from code. */
const isDistinctive = (name: string): boolean =>
  name.length > 3 && /[a-z\d][A-Z]|[A-Za-z\d]_[A-Za-z\d]|^[A-Z]\w*[a-z]/.test(name);

/** The names in a code span that the code must have, such as a class and its method. */
function namesIn(value: string): string[] {
  if (value.length > LONGEST_CODE_SPAN) return [];
  const set = SETTING.exec(value)?.[1];
  if (set) return [set];
  const [, qualified, call] = SYMBOL.exec(value) ?? [];
  if (!qualified || (!call && isFileName(qualified))) return [];
  const parts = qualified.split(/\.|::|#|->/);
  return parts.filter((name, index) =>
    index === parts.length - 1
      ? isDistinctive(name) || (Boolean(call) && name.length > 2)
      : /^[A-Z]/.test(name) && isDistinctive(name),
  );
}

/** The last of the names that the code no longer has. A component or a script is often known by its file alone. */
export async function missingOf(names: readonly string[], { workTree }: Scope): Promise<string | undefined> {
  const users = await Promise.all(names.map((name) => NameSearch.in(workTree).userOf(name)));
  return names.findLast((name, index) => !users[index] && workTree.paths.endingWith(name).length === 0);
}

export async function formerDefinersOf(name: string, timeline: Timeline, scope: Scope): Promise<string[]> {
  const files = await NameSearch.in(scope.workTree).formerDefinersOf(name, await scope.whenWritten(timeline), timeline);
  // A workflow only sets a variable, for some tool to read.
  const own = files.filter((file) => !isInUnrelatedSample(file, scope.page) && !file.startsWith(".github/workflows/"));
  const fates = await Promise.all(own.slice(0, MOST_DEFINERS).map((file) => timeline.fate(file)));
  return [
    ...new Set([...own.slice(0, MOST_DEFINERS), ...fates.flatMap((fate) => fate?.moves.map(({ to }) => to) ?? [])]),
  ];
}

/** A function, class, constant or environment variable. */
export const symbol: Kind<string[]> = {
  name: "symbol",
  *find(page): Generator<Mention<string[]>> {
    // A skill teaches a subject as often as it describes the project, and libraries have names too.
    for (const { form, codeSpans, prose, start: offset } of page.statements) {
      if (form === "command") continue;
      for (const { value, start, end } of codeSpans) {
        const names = namesIn(value);
        if (names.length > 0) yield { start, end, key: names, force: page.isPortable ? "tentative" : "named" };
      }
      for (const { 0: word, index } of prose.matchAll(PLAIN_SYMBOL))
        yield {
          start: offset + index,
          end: offset + index + word.length,
          key: [word.replace("()", "")],
          force: "tentative",
        };
    }
  },

  async resolve(names, tree, scope) {
    const name = await missingOf(names, scope);
    if (!name) {
      const user = await NameSearch.in(scope.workTree).userOf(names.at(-1) ?? "");
      return found(user ? `the name is used in ${user}` : "a file has that name");
    }
    for (const file of tree.isCurrent ? [] : tree.paths.files)
      if (definitionOf(name, (await tree.read(file)) ?? "")) return found(`${file} defines it`);
    return absent();
  },

  dependsOn: async (names, timeline, scope) =>
    (await formerDefinersOf((await missingOf(names, scope)) as string, timeline, scope)).map((file) => [file]),

  explain: async (names, loss, scope) => explainRemoval((await missingOf(names, scope)) as string, loss as Step, scope),
};

export async function explainRemoval(name: string, { commit, changes }: Step, scope: Scope): Promise<Defect | Unknown> {
  const { workTree, span, subject } = scope;
  const timeline = (await scope.timeline()) as Timeline;
  const removal = changes[0] as FileEvent;
  // Code that leaves in the commit which updates a submodule has often gone into it. Git records one as a file.
  const movesASubmodule = commit.changes.some(
    ({ path, after }) => after && workTree.workspace.kindOf(workTree.absolute(path)) === "folder",
  );
  if (movesASubmodule || isBehindLink(removal.path, timeline)) return unknown("out-of-sight");
  if (workTree.mayBeBuilt(removal.path, scope.page.document)) return unknown("generated");
  if (await isNowADependency(removal.path, scope)) return unknown("outside", "its package is now a dependency");
  const unseen = [...timeline.unseen].filter(
    ([file]) => isSourceFile(file) && paths.extname(file) === paths.extname(removal.path),
  );
  const texts = await Promise.all(unseen.map(([, blob]) => timeline.text(blob)));
  if (texts.some((text) => text === undefined || uses(name, text))) return unknown("out-of-sight");

  const candidate = await successorOf(name, removal, timeline);
  const successor = candidate && (await NameSearch.in(workTree).userOf(candidate)) ? candidate : undefined;
  const start = span.start + subject.lastIndexOf(name);
  return {
    defect: "removed-symbol",
    reason: `${code(name)} is no longer in the code${successor ? `; ${code(successor)} took its place` : ""}`,
    fact: `name ${name}`,
    evidence: [citeCommit(commit, `removed it from ${removal.path}`)],
    correction: successor
      ? { start, end: start + name.length, text: successor, isProven: false, isEverywhere: true }
      : undefined,
  };
}

/** A package that was moved out of the repository lives on under the name of its folder. */
async function isNowADependency(file: string, { workTree }: Scope): Promise<boolean> {
  const gone = paths
    .ancestors(file)
    .findLast((folder) => /^packages\/[^/]+$/.test(folder) && workTree.paths.filesUnder(folder).length === 0);
  if (!gone) return false;
  const manifests = workTree.paths.list("dependency manifests", declaresDependencies);
  const declared = await Promise.all(manifests.map((manifest) => workTree.parse(manifest, readManifest)));
  return declared.some((manifest) =>
    manifest?.dependencies.some(([name]) => paths.basename(name) === paths.basename(gone)),
  );
}

/** The new name on a line that is otherwise the old definition. */
async function successorOf(
  name: string,
  { before, after }: FileEvent,
  timeline: Timeline,
): Promise<string | undefined> {
  const [old, changed] = await Promise.all([timeline.text(before), timeline.text(after)]);
  const definition = old && definitionOf(name, old);
  if (!old || !definition || !changed) return undefined;
  const { lead, tail } = definition;
  const names = changed
    .split(/\r\n?|\n/)
    .filter((line) => line.startsWith(lead) && line.endsWith(tail))
    .map((line) => line.slice(lead.length, line.length - tail.length))
    .filter((candidate) => /^[\w$]+$/.test(candidate) && !uses(candidate, old));
  return names.length === 1 ? names[0] : undefined;
}

export const removedSymbol = staleRule({
  id: "removed-symbol",
  severity: "high",
  confidence: "certain",
  why: "An agent calls a function, or sets a variable, that nothing defines or reads any more.",
  offWhen: "The name now comes from generated code that git does not hold.",
  help: "Name what took its place, or remove the statement.",
  example: afterChange(
    { "auth.ts": "export function checkToken() {}\n" },
    { "auth.ts": "export function verifyToken() {}\n" },
    "Call `checkToken()` first.",
    "Call `verifyToken()` first.",
  ),
});
