import { cached, ifReadable, paths } from "@audit/core";
import { MarkdownDocument } from "@audit/markdown";
import type { Workspace } from "@audit/repo";
import { entriesOf } from "../frontmatter/entries.ts";
import { type ComponentFile, type ComponentPaths, componentFilesOf, defaultNameOf } from "./components.ts";
import type { MentionKind } from "./mentions.ts";

type Manifest = ComponentPaths & { name?: unknown; dependencies?: unknown };

/** The host runs a command and a skill the same way, so either answers to a mention of the other. */
export function answersTo(kind: ComponentFile["kind"] | undefined, wanted: MentionKind): boolean {
  return kind !== undefined && (wanted === "any" || (kind === "agent") === (wanted === "agent"));
}

/** The names that one plugin or `.claude` folder provides. It reads a file only when a name is not found otherwise. */
export class Catalog {
  readonly root: string;
  readonly #workspace: Workspace;
  readonly #names = new Map<string, Set<string>>();
  #files: ComponentFile[] | undefined;
  #manifest: Manifest | undefined;
  #hasNamesake: boolean | undefined;

  constructor(root: string, workspace: Workspace) {
    this.root = root;
    this.#workspace = workspace;
  }

  /** A plugin's prefix. It is known only from a manifest, since a marketplace may list a folder under any name. */
  get namespace(): string | undefined {
    const { name } = this.#readManifest();
    return typeof name === "string" && /^[\w.-]+$/.test(name) ? name : undefined;
  }

  get hasDependencies(): boolean {
    return Object.keys(this.#readManifest().dependencies ?? {}).length > 0;
  }

  /** Whether its pages name a plugin of the same name in another marketplace, whose commands share the prefix. */
  get hasNamesake(): boolean {
    this.#hasNamesake ??= this.#findNamesake();
    return this.#hasNamesake;
  }

  has(kind: MentionKind, name: string): boolean {
    return (
      this.pathNames(kind).has(name) || this.#declaredNames(kind).has(name) || (kind !== "agent" && this.#links(name))
    );
  }

  /** A skill that is linked in is provided, even where the link cannot be followed from here. */
  #links(name: string): boolean {
    return cached(this.#names, "links", () => {
      const entries = ifReadable(() => this.#workspace.files.list(paths.join(this.root, "skills"))) ?? [];
      return new Set(entries.flatMap((entry) => (entry.kind === "symlink" ? entry.name : [])));
    }).has(name);
  }

  pathNames(kind: MentionKind): ReadonlySet<string> {
    return cached(this.#names, `path ${kind}`, () => {
      const { commands } = this.#readManifest();
      const isMap = kind !== "agent" && typeof commands === "object" && !Array.isArray(commands);
      return new Set([
        ...this.#filesOf(kind).map(defaultNameOf),
        ...(isMap ? Object.keys(commands ?? {}) : []),
        ...(kind === "agent" ? [] : this.#workflowNames()),
      ]);
    });
  }

  /** Whether any Markdown file has the name. Plugins keep prompts that the host does not load, and call them agents. */
  holdsFileFor(name: string): boolean {
    return cached(this.#names, "files", () => {
      const files = [...this.#workspace.walk(this.root).files, ...this.#workspace.notCheckedOut(this.root)];
      const markdown = files.filter((path) => path.endsWith(".md"));
      return new Set(markdown.map(defaultNameOf));
    }).has(name);
  }

  /** The name that the host knows a component's file by. */
  nameOf(path: string): string {
    const document = this.#read(path) ?? new MarkdownDocument(path, "");
    // A name is one plain word, and a YAML parser would cost more than all the rest.
    const entries = document.frontmatter ? entriesOf(document.text, document.frontmatter.content).entries : [];
    const written = entries.findLast(({ key }) => key === "name")?.firstLine ?? "";
    return /^["']?([^\s"']*)/.exec(written)?.[1]?.split(":").at(-1) || defaultNameOf(path);
  }

  #findNamesake(): boolean {
    const top = this.#workspace.repositoryOf(this.root) ?? this.root;
    const marketplace = this.#read(paths.join(top, ".claude-plugin/marketplace.json"))?.text;
    if (!marketplace) return false;
    const qualified = new RegExp(
      `(?<![\\w/@-])${this.namespace?.replaceAll(".", "\\.")}@(?!latest\\b|v\\d)([a-z][\\w-]*)`,
      "g",
    );
    const pages = this.#workspace.walk(this.root).files.filter((path) => path.endsWith(".md"));
    return pages.some((path) =>
      [...(this.#read(path)?.text ?? "").matchAll(qualified)].some(
        ([, source]) => !marketplace.includes(`"${source}"`),
      ),
    );
  }

  /** A workflow script is invoked by name, like a command. */
  #workflowNames(): string[] {
    const folder = paths.join(this.root, "workflows");
    const files = this.#workspace.kindOf(folder) === "folder" ? this.#workspace.walk(folder).files : [];
    return files.map((path) => paths.basename(path).replace(/\.\w+$/, ""));
  }

  #declaredNames(kind: MentionKind): ReadonlySet<string> {
    return cached(this.#names, `declared ${kind}`, () =>
      kind === "any"
        ? new Set([...this.#declaredNames("agent"), ...this.#declaredNames("skill")])
        : new Set(this.#filesOf(kind).map((path) => this.nameOf(path))),
    );
  }

  #filesOf(kind: MentionKind): string[] {
    this.#files ??= componentFilesOf(this.root, [this.#readManifest()], this.#workspace);
    return this.#files.filter((file) => answersTo(file.kind, kind)).map(({ path }) => path);
  }

  #readManifest(): Manifest {
    try {
      this.#manifest ??= Object(
        JSON.parse(this.#read(paths.join(this.root, ".claude-plugin/plugin.json"))?.text ?? "{}"),
      );
    } catch {
      // A broken manifest is the plugin audit's to report.
    }
    this.#manifest ??= {};
    return this.#manifest;
  }

  #read(path: string): MarkdownDocument | undefined {
    return ifReadable(
      () => this.#workspace.files.stat(path) && new MarkdownDocument(path, this.#workspace.readText(path)),
    );
  }
}
