import { isTestFile, readManifest, usesOf } from "@audit/code";
import { cached, code } from "@audit/core";
import { citeCommit, type FileEvent, type Step, Timeline, type Tree, type WorkTree } from "@audit/repo";
import { absent, found, type Kind, type Mention, unknown } from "../prover/kind.ts";
import { afterChange, staleRule } from "../prover/stale-rule.ts";
import { CodeSearch } from "../search/code-search.ts";
import { fold, RUNTIMES, readRequirements, requirementsIn } from "../search/dependencies.ts";
import { dependencyManifestsIn } from "../search/file-lists.ts";
import { replacementIn } from "../search/successor.ts";

const PROPER_NAME = /(?<![\w./@-])[A-Z][A-Za-z\d]{2,30}(?:\.js)?(?![\w/-]|\.\w)/g;
const PACKAGE = /^(?:@[\w-]+\/)?[a-z][\w.-]{2,60}$/;
/** How many old versions are read: of all the manifests together, and of any one. */
const VERSIONS = { all: 60, each: 8 };

/** The manifests that once had each dependency that none has now. */
async function readDropped(tree: WorkTree): Promise<Map<string, Set<string>>> {
  const dropped = new Map<string, Set<string>>();
  const files = dependencyManifestsIn(tree.paths).filter((file) => !isTestFile(file));
  const past = files.length > 0 && (await Timeline.of(tree));
  if (!(past instanceof Timeline)) return dropped;
  const each = Math.min(VERSIONS.each, Math.ceil(VERSIONS.all / files.length));
  const versions = files.flatMap((file) => {
    const blobs = past.changesOf(file).flatMap(({ before }) => before ?? []);
    return blobs.filter((_, index) => index % Math.ceil(blobs.length / each) === 0).map((blob) => ({ file, blob }));
  });
  const [now, texts] = await Promise.all([
    tree.once(requirementsIn),
    Promise.all(versions.map(({ blob }) => past.text(blob))),
  ]);
  for (const [index, { file }] of versions.entries())
    for (const name of readRequirements(file, texts[index] ?? "").keys())
      if (!now.has(name) && !RUNTIMES.includes(name)) cached(dropped, name, () => new Set()).add(file);
  return dropped;
}

/** The package as a word of its own, and not as a part of another's name. */
function namesPackage(name: string, text: string): boolean {
  for (const { lead, tail } of usesOf(name, text)) if (!/[-/]$/.test(lead) && !tail.startsWith("-")) return true;
  return false;
}

/** A library or a tool that is named without a version. Only the manifests can tell `Jest` from any other word. */
export const dependency: Kind<string> = {
  name: "dependency",
  mayShareSpan: true,
  readsFiles: true,
  vocabulary: readDropped,
  *find({ isPortable, statements }, dropped): Generator<Mention<string>> {
    for (const { form, prose, start, codeSpans } of isPortable ? [] : statements) {
      if (form === "command") continue;
      const words = Array.from(prose.matchAll(PROPER_NAME), ({ 0: value, index }) => ({ value, start: start + index }));
      for (const { value, start: from } of [...words, ...codeSpans.filter((span) => PACKAGE.test(span.value))])
        if (dropped?.has(fold(value)))
          yield { start: from, end: from + value.length, key: fold(value), force: "tentative" };
    }
  },

  resolve: async (name, tree) =>
    !tree.isCurrent && (await requirementsIn(tree)).has(name) ? found("it was a dependency") : absent(),

  dependsOn: async (name, _timeline, { workTree }) =>
    Array.from((await workTree.once(readDropped)).get(name) ?? [], (file) => [file]),

  async explain(folded, loss, { workTree, subject }) {
    const { commit, changes, before, after } = loss as Step;
    const { path } = changes[0] as FileEvent;
    const name = (await requirementsIn(before)).get(folded)?.[0]?.name ?? folded;
    // It may come with another package now, or be an everyday word.
    const spellings = new Set([name, name.replaceAll("-", "_"), subject.toLowerCase()]);
    const users = [...spellings].map((word) =>
      CodeSearch.in(workTree).first(word, (_file, text) => namesPackage(word, text)),
    );
    const isFamily = [...(await workTree.once(requirementsIn)).keys()].some((other) =>
      other.replace("@", "").startsWith(folded),
    );
    if ((await Promise.all(users)).some(Boolean) || isFamily || !(await workTree.parse(path, readManifest)))
      return unknown("ambiguous");
    const namesIn = async (tree: Tree): Promise<string[] | undefined> =>
      (await tree.parse(path, readManifest))?.dependencies.map(([other]) => other);
    const successor = replacementIn(await namesIn(before), await namesIn(after));
    return {
      defect: "dropped-dependency",
      reason: `${code(name)} is no longer a dependency${successor ? `; ${code(successor)} was added in its place` : ""}`,
      fact: `dependency ${name}`,
      evidence: [citeCommit(commit, `took it out of ${path}`)],
    };
  },
};

export const droppedDependency = staleRule({
  id: "dropped-dependency",
  severity: "medium",
  confidence: "certain",
  why: "An agent writes code for a library that is not installed, or installs it again.",
  offWhen: "The tool is installed outside the project.",
  help: "Name what the project uses now, or remove the statement.",
  example: afterChange(
    { "requirements.txt": "nose==1.3\n" },
    { "requirements.txt": "pytest==8.0\n" },
    "Tests run on Nose.",
    "Tests run on pytest.",
  ),
});
