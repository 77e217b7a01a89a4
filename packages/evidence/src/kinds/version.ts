import { declaresDependencies, isLockfile, lockedVersions, readManifest } from "@audit/code";
import { code, paths, type Span } from "@audit/core";
import { citeCommit, type FileEvent, type PathIndex, type Step, type Tree } from "@audit/repo";
import { absent, found, type Kind, type Mention, unknown } from "../prover/kind.ts";
import { afterChange, staleRule } from "../prover/stale-rule.ts";

/** Its span is that of the digits. */
interface VersionKey extends Span {
  /** The spellings that a manifest might use. */
  names: string[];
  version: string;
}

interface Declared {
  file: string;
  name: string;
  requirement: string;
}

const VERSION =
  /(?<![\w@./-])((?:@[\w-]{1,40}\/)?[A-Za-z][\w.-]{0,60})(?:[`*]{0,3}(?: \(| \| |: | )[`*]{0,3}(?:version |v|[\^~])?|@[\^~v]?|==)(\d{1,4}(?:\.\d{1,4}){0,2})(?![\w%+-]|\.\d|,\d|\/\d)/g;
/** A bound, or a release that something happened in, is not the version that the project uses. */
const BOUND_BEFORE = /\b(?:since|before|until|from|after|than|least|minimum|min|supports?|against|in|for)[ `*]+$/i;
const BOUND_AFTER = /^[`*) ]*(?:(?:or|and) (?:later|newer|higher|above|up)|→|->|to \d)/i;
const RUNTIMES = ["node", "python", "go", "rust"];

const fold = (name: string): string => name.toLowerCase().replace(/[\s._-]/g, "");

/** How prose may call a dependency: `Next.js` for `next`, `NestJS` for `@nestjs/core`, `Wails` for a Go module's path. */
function spellingsOf(dependency: string): string[] {
  const module = dependency.replace(/\/v\d+$/, "");
  const scope = /^@([^/]+)\/(?:core|client|kit)$/.exec(module)?.[1];
  const name = fold(module.startsWith("@") ? module.slice(1).replace("/", "") : paths.basename(module));
  return [
    ...new Set([fold(dependency), name, `${name}js`, name.replace(/(?<=.{4})(?:css|js)$/, ""), fold(scope ?? name)]),
  ];
}

/** A manifest's requirements, under each way to call them. */
function readRequirements(file: string, text: string): Map<string, Declared[]> {
  const byName = new Map<string, Declared[]>();
  for (const [name, requirement] of readManifest(file, text)?.dependencies ?? [])
    for (const spelling of spellingsOf(name))
      byName.set(spelling, [...(byName.get(spelling) ?? []), { file, name, requirement }]);
  return byName;
}

const manifestsIn = (index: PathIndex): readonly string[] => index.list("dependency manifests", declaresDependencies);

async function declaredIn(tree: Tree, { names }: VersionKey): Promise<Declared[]> {
  const manifests = await Promise.all(manifestsIn(tree.paths).map((file) => tree.parse(file, readRequirements)));
  const matches = names.map((name) => manifests.flatMap((manifest) => manifest?.get(name) ?? []));
  return matches.find((declared) => declared.length > 0) ?? [];
}

const numbersIn = (requirement: string): string[] => /\d+(?:\.\d+)*/.exec(requirement)?.[0].split(".") ?? [];

/** To the precision that both give. */
function agree(written: string, requirement: string): boolean {
  const [claimed, declared] = [written.split("."), numbersIn(requirement)];
  return (
    declared.length > 0 &&
    claimed.every((part, index) => index >= declared.length || Number(part) === Number(declared[index]))
  );
}

/** Patches arrive weekly, and change nothing that an agent would do. Before 0.1 every release is a patch. */
const seriesOf = (version: string): string =>
  version.startsWith("0.0") ? version : version.split(".").slice(0, 2).join(".");

/** A dependency or a runtime with a number after it. Only a manifest can tell `zod 3.22` from `step 3`. */
export const version: Kind<VersionKey> = {
  name: "version",
  *find({ statements, document }): Generator<Mention<VersionKey>> {
    for (const statement of statements.filter(({ form }) => form !== "command")) {
      const text = document.slice(statement);
      for (const { 0: whole, 1: name = "", 2: digits = "", index } of text.matchAll(VERSION)) {
        const lead = text.slice(Math.max(0, index - 30), index);
        if (BOUND_BEFORE.test(lead) || BOUND_AFTER.test(text.slice(index + whole.length, index + whole.length + 30)))
          continue;
        const wordBefore = /([A-Za-z]+) $/.exec(lead)?.[1];
        const names = [...(wordBefore ? [`${wordBefore} ${name}`] : []), name].map(fold);
        const end = statement.start + index + whole.length;
        yield {
          start: statement.start + index,
          end,
          force: "tentative",
          key: { names, version: digits, start: end - digits.length, end },
        };
      }
    }
  },

  async resolve(key, tree) {
    const declared = await declaredIn(tree, key);
    const series = seriesOf(key.version);
    const agreeing = declared.find(({ requirement }) =>
      requirement.split("||").some((option) => agree(series, option)),
    );
    if (agreeing) return found(`${agreeing.file} has ${agreeing.requirement}`);
    const [first] = declared;
    if (!first || !tree.isCurrent)
      return first || key.version.includes(".") || !tree.isCurrent ? absent() : unknown("never-there");

    // A lockfile also pins the older majors that other packages ask for, which are not the project's.
    const isOwn = (locked: string): boolean =>
      declared.some(
        ({ requirement }) => !/^[\^~=]*v?\d/.test(requirement) || numbersIn(requirement)[0] === numbersIn(locked)[0],
      );
    for (const file of tree.paths.list("lockfiles", isLockfile)) {
      const locked = lockedVersions((await tree.read(file)) ?? "", first.name);
      if (locked.some((pinned) => agree(series, pinned) && isOwn(pinned)))
        return found(`${file} pins it at that version`);
    }
    return declared.some(({ requirement }) => /\d/.test(requirement)) ? absent("figure") : unknown("ambiguous");
  },

  dependsOn: (_key, timeline, { workTree }) =>
    manifestsIn(timeline.paths).flatMap((file) => (workTree.has(file) ? [[file]] : [])),

  async explain(key, loss, { workTree }) {
    const { commit, changes, before } = loss as Step;
    const { path } = changes[0] as FileEvent;
    const [[former], declared] = await Promise.all([declaredIn(before, key), declaredIn(workTree, key)]);
    const current = declared.find(({ file, requirement }) => file === path && /\d/.test(requirement)) ?? declared[0];
    const name = (current ?? (former as Declared)).name;
    const common = {
      defect: "outdated-version",
      fact: `${name}@${key.version}`,
      isUnsure: !current || RUNTIMES.includes(name),
    };
    if (!current) {
      const evidence = [citeCommit(commit, `took that version out of ${path}`)];
      const isUnreadable = !(await workTree.parse(path, readManifest));
      return RUNTIMES.includes(name) || isUnreadable
        ? unknown("ambiguous")
        : { ...common, reason: `${code(name)} is no longer a dependency`, evidence };
    }
    const text = numbersIn(current.requirement).slice(0, key.version.split(".").length).join(".");
    return {
      ...common,
      reason: `${code(name)} is now at ${code(current.requirement)}, not ${key.version}`,
      evidence: [citeCommit(commit, `changed it in ${path}`)],
      correction: { start: key.start, end: key.end, text, isProven: false },
    };
  },
};

export const outdatedVersion = staleRule({
  id: "outdated-version",
  severity: "medium",
  confidence: "certain",
  why: "An agent writes code for the old release's API.",
  offWhen: "The text is about that release, not about what the project uses.",
  help: "Use the current version, and check what the text says about it.",
  example: afterChange(
    { "requirements.txt": "django==4.2.1\n" },
    { "requirements.txt": "django==5.1.0\n" },
    "The site runs on Django 4.2.",
    "The site runs on Django 5.1.",
  ),
});
