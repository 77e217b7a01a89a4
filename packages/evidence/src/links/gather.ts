import { cached, ifReadable, LIMITS, paths } from "@audit/core";
import { MarkdownDocument } from "@audit/markdown";
import type { Workspace } from "@audit/repo";
import { copiedSetsIn } from "./copies.ts";
import { Neighbours } from "./neighbours.ts";
import {
  bundledPointers,
  type FoundTarget,
  type LinkedDocument,
  type LinkScope,
  linkPointers,
  type MissingTarget,
  type Pointer,
  type ResolvedPointer,
} from "./pointers.ts";

export type { FoundTarget, LinkedDocument, LinkScope, MissingTarget, ResolvedPointer };

/** The rules about a missing file reuse its document's outline, but those of many thousands would not fit in memory together. */
const MOST_OUTLINES_KEPT = 2000;
const DOCUMENTS_PER_TURN = 32;

/** Resolves the pointers of many documents, asking git once about those that lead nowhere. */
export async function gatherLinks(scopes: readonly LinkScope[], workspace: Workspace): Promise<LinkedDocument[]> {
  const resolver = new Resolver(workspace, scopes);
  const linked: LinkedDocument[] = [];
  for (const scope of scopes) {
    const resolved = resolver.resolveAll(pointersIn(scope), scope);
    const isSound = resolved.every(({ target }) => target.status === "found");
    if (isSound || scopes.length > MOST_OUTLINES_KEPT) scope.document.release();
    linked.push({ ...scope, hasModes: process.platform !== "win32", pointers: resolved });
    const [first] = resolver.missing;
    if (first && linked.length % DOCUMENTS_PER_TURN === 0) await letGitWork(first.target.base, workspace);
  }
  await addFates(resolver.missing, workspace);
  for (const page of copiedSetsIn(linked)) page.isInCopiedSet = true;
  return linked;
}

function pointersIn({ document, bundle, pluginRoot }: LinkScope): Pointer[] {
  const links = linkPointers(document);
  const bundled = bundle || pluginRoot ? bundledPointers(document) : [];
  if (bundled.length === 0) return links;
  const starts = new Set(links.map(({ span }) => span.start));
  return links.concat(bundled.filter(({ span, variable }) => !starts.has(span.start) && (variable || bundle)));
}

class Resolver {
  /** Each missing target, with every folder that its path could have started from. */
  readonly missing: { target: MissingTarget; written: string; bases: string[] }[] = [];
  readonly #workspace: Workspace;
  readonly #listings = new Map<string, string[]>();
  readonly #neighbours: Neighbours;
  readonly #documents: Map<string, MarkdownDocument | undefined>;

  constructor(workspace: Workspace, scopes: readonly LinkScope[]) {
    this.#workspace = workspace;
    this.#neighbours = new Neighbours(workspace, (folder) => this.#namesIn(folder));
    this.#documents = new Map(scopes.map(({ document }) => [document.path, document]));
  }

  resolveAll(pointers: readonly Pointer[], scope: LinkScope): ResolvedPointer[] {
    const resolved: ResolvedPointer[] = [];
    // A missing target is not shared between repeats, since it depends on the words around each.
    const found = new Map<string, FoundTarget>();
    for (const pointer of pointers) {
      const key = `${pointer.kind} ${pointer.variable} ${pointer.path} ${pointer.fragment !== undefined}`;
      const target = found.get(key) ?? this.#resolve(pointer, scope);
      if (target?.status === "found") found.set(key, target);
      if (target) resolved.push({ target, ...pointer });
    }
    return resolved;
  }

  #resolve(pointer: Pointer, scope: LinkScope): ResolvedPointer["target"] | undefined {
    const { document, bundle } = scope;
    if (!pointer.path) return { status: "found", path: document.path, document, mode: 0 };

    const workspace = this.#workspace;
    const folder = paths.dirname(document.path);
    const top = workspace.repositoryOf(folder);
    const above = paths.dirname(bundle ?? folder);
    const boundary = scope.boundary ?? top ?? (bundle || workspace.isInBounds(above) ? above : folder);
    const bases = basesOf(pointer, scope, top);
    const expected = bases[0] && paths.join(bases[0], pointer.path);
    if (pointer.path.split("/", LIMITS.nesting + 1).length > LIMITS.nesting) return undefined;
    if (!expected || !paths.isInside(boundary, expected)) return undefined;
    if (top && this.#neighbours.worksBehindLink(pointer, folder, top)) return undefined;

    for (const base of bases) {
      const candidate = base === bases[0] ? expected : paths.join(base, pointer.path);
      const path = paths.isInside(boundary, candidate) && this.#existing(candidate);
      if (!path) continue;
      const isMisbased = base !== bases[0] && pointer.kind === "link" && pointer.path.startsWith("../");
      if (isMisbased && top && this.#neighbours.worksInOriginal(pointer, scope, top)) return undefined;
      return this.#found(path, pointer, boundary);
    }
    if (bases.some((base) => workspace.isUnknowable(paths.join(base, pointer.path)))) return undefined;
    let nearest = paths.dirname(expected);
    while (nearest.length > boundary.length && !workspace.kindOf(nearest)) nearest = paths.dirname(nearest);
    // A build makes what git ignores.
    if (workspace.mayBeBuilt(expected, document.path)) return undefined;

    if (this.#neighbours.holds(pointer, scope)) return undefined;
    if (top && this.#neighbours.worksInOriginal(pointer, scope, top)) return undefined;
    if (top && this.#isOutOfCursorsSight(pointer, scope, top)) return undefined;

    const ending = `/${paths.basename(expected)}`;
    const namesakes = bundle ? workspace.walk(bundle).files.filter((file) => file.endsWith(ending)) : [];
    const otherCase = this.#inOtherCase(nearest, expected);
    const target: MissingTarget = {
      status: "missing",
      path: expected,
      base: bases[0] as string,
      // Nobody leaves a folder only to link back to it.
      otherCase: otherCase === folder ? undefined : otherCase,
      namesake: namesakes.length === 1 && namesakes[0] !== document.path ? namesakes[0] : undefined,
      hasFolder: nearest === paths.dirname(expected),
      elsewhere: top && !pointer.variable ? this.#neighbours.onlyMatch(pointer, top) : undefined,
    };
    this.missing.push({ target, written: pointer.path, bases });
    return target;
  }

  /** An `mdc:` link starts at the project or, in a workspace of several folders, with the name of the checkout. */
  #isOutOfCursorsSight({ path, span }: Pointer, { document }: LinkScope, top: string): boolean {
    if (!document.text.endsWith("mdc:", span.start)) return false;
    const project = /^(.*)\/\.cursor\//.exec(document.path)?.[1] ?? top;
    const [checkout = "", ...rest] = path.split("/");
    const [whole, inside] = [paths.join(project, path), paths.join(project, rest.join("/"))];
    if (!paths.isInside(top, whole) || !paths.isInside(top, inside)) return false;
    const isNamed = rest.length > 0 && paths.basename(project).toLowerCase().includes(checkout.toLowerCase());
    return this.#workspace.isIgnored(whole) || (isNamed && this.#existing(inside) !== undefined);
  }

  #existing(path: string): string | undefined {
    if (this.#workspace.kindOf(path)) return path;
    const spellings = /[^ -~]/.test(path) ? [path.normalize("NFC"), path.normalize("NFD")] : [];
    if (path.includes(":")) spellings.push(path.replace(/:\d+(?:[-:]\d+)?$/, ""));
    return spellings.find((spelling) => this.#workspace.kindOf(spelling));
  }

  #found(path: string, { fragment, kind }: Pointer, boundary: string): FoundTarget {
    const { files } = this.#workspace;
    const mayRead =
      fragment &&
      /\.md$/i.test(path) &&
      paths.isInside(files.realPath(boundary) ?? boundary, files.realPath(path) ?? "");
    const document = mayRead ? cached(this.#documents, path, () => this.#read(path)) : undefined;
    const stat = kind === "bundled" && !path.endsWith(".md") ? files.stat(path) : undefined;
    return { status: "found", path, document, mode: stat?.kind === "file" ? stat.mode : 0 };
  }

  #read(path: string): MarkdownDocument | undefined {
    return ifReadable(() => new MarkdownDocument(path, this.#workspace.readText(path)));
  }

  #namesIn(folder: string): string[] {
    return cached(this.#listings, folder, () => {
      try {
        return this.#workspace.files.list(folder).map(({ name }) => name);
      } catch {
        return [];
      }
    });
  }

  #inOtherCase(existing: string, wanted: string): string | undefined {
    let path: string | undefined = existing;
    for (const segment of paths.display(existing, wanted).split("/")) {
      const name: string | undefined =
        path && this.#namesIn(path).find((entry) => entry.toLowerCase() === segment.toLowerCase());
      path = path && name && paths.join(path, name);
    }
    return path !== wanted ? path : undefined;
  }
}

/** A renderer starts from the document's folder. An agent also tries the skill's, the plugin's and the project's. */
function basesOf(
  { variable, path, kind }: Pointer,
  { document, bundle, pluginRoot }: LinkScope,
  top: string | undefined,
): string[] {
  const folder = paths.dirname(document.path);
  const project = /^(.*?)\/\.[a-z]+\/(?:skills|commands|agents|rules)\//.exec(document.path)?.[1];
  let bases = [
    ...(kind === "bundled" && !path.startsWith("../") ? [bundle, folder] : [folder, bundle]),
    pluginRoot,
    project,
    top,
  ];
  if (kind === "bundled" && path.startsWith("shared/")) bases.unshift(bundle && paths.dirname(bundle));
  if (path.startsWith("/")) bases = [top];
  if (variable === "CLAUDE_PLUGIN_ROOT") bases = [pluginRoot];
  // Outside a skill, nothing says which skill's folder is meant.
  else if (variable) bases = bundle ? [bundle, variable === "baseDir" ? pluginRoot : undefined] : [];
  return [...new Set(bases)].filter((base) => base !== undefined);
}

/** Only the first two bases: that the project once had a `scripts/build.sh` says nothing about a skill's. */
function keysOf({ written, bases }: Resolver["missing"][number], top: string): string[] {
  return bases.slice(0, 2).map((base) => paths.display(top, paths.join(base, written)));
}

/** The log will be needed, so git reads it meanwhile. A failure is met again in `addFates`. */
async function letGitWork(path: string, workspace: Workspace): Promise<void> {
  workspace
    .history(path)
    .then((history) => ("unavailable" in history ? undefined : history.log()))
    .catch(() => {});
  await new Promise((resolve) => setImmediate(resolve));
}

async function addFates(missing: Resolver["missing"], workspace: Workspace): Promise<void> {
  const tops = new Set(missing.map(({ target }) => workspace.repositoryOf(target.base)));
  for (const top of tops) {
    const history = top && (await workspace.history(top));
    if (!history || "unavailable" in history) continue;
    const own = missing
      .filter(({ target }) => workspace.repositoryOf(target.base) === top)
      .map((entry) => ({ entry, keys: keysOf(entry, history.root) }));
    const fates = await history.fates(own.flatMap(({ keys }) => keys));
    for (const { entry, keys } of own) {
      const index = keys.findIndex((key) => fates.has(key));
      const fate = fates.get(keys[index] ?? "");
      if (!fate) continue;
      const path = fate.path && paths.join(history.root, fate.path);
      entry.target.base = entry.bases[index] as string;
      entry.target.fate = { ...fate, path: path && workspace.kindOf(path) ? path : undefined };
    }
  }
}
