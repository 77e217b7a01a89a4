import { ifReadable, type JsonDocument, paths } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import {
  AGENT_FIELDS,
  type ComponentFile,
  type ComponentKind,
  componentFilesOf,
  DEFAULT_HOOKS_FILE,
  type Definition,
  defaultNameOf,
  fieldsOf,
  gatherHooks,
  type HookConfig,
  hooksInFile,
  hooksInFrontmatter,
  hooksInJson,
  itemsAt,
  type Manifest,
  type Server,
  SKILL_FIELDS,
  serversIn,
} from "@audit/platform";
import type { Workspace } from "@audit/repo";
import { SETTINGS_FILES } from "./locate.ts";
import type { Reader } from "./reader.ts";

export interface Surroundings {
  reader: Reader;
  workspace: Workspace;
  now: Date;
  /** Whether a component is a link to one that another owner has. */
  isAuditedElsewhere?(path: string): boolean;
}

/** Text that agents or commands include, kept in their folder. */
const FRAGMENT =
  /(?:^|\/)(?:references|rules|shared|templates|(?:[\w-]+-)?modules)\/|(?:^|\/)(?:_[^/]*|README|TEMPLATE|CLAUDE|AGENTS)\.md$/i;

/** A link beside an agent gives it the name that another host looks for, and is no second agent. */
function withoutAliases(components: ComponentFile[], { files }: Workspace): ComponentFile[] {
  const agents = new Set(components.flatMap(({ kind, path }) => (kind === "agent" ? path : [])));
  return components.filter(({ path }) => {
    const target = agents.has(path) ? ifReadable(() => files.linkTarget?.(path)) : undefined;
    return !target || !agents.has(paths.resolve(paths.dirname(path), target));
  });
}

/** What components belong to: a plugin, or a project's `.claude` folder. */
export class Owner {
  readonly root: string;
  /** `root` for a plugin, and nothing for a project. */
  readonly pluginRoot: string | undefined;
  /** A plugin's `plugin.json`, then its marketplace entries. */
  readonly manifests: readonly Manifest[];
  readonly files: readonly string[];
  readonly components: readonly ComponentFile[];
  readonly #surroundings: Surroundings;
  #definitions: Definition[] | undefined;
  #hooks: HookConfig[] | undefined;

  /** Without `manifests`, `root` is a `.claude` folder, whose skills and commands are the skill audit's. */
  constructor(
    root: string,
    manifests: readonly Manifest[] | undefined,
    files: readonly string[],
    surroundings: Surroundings,
  ) {
    this.root = root;
    this.pluginRoot = manifests && root;
    this.manifests = manifests ?? [];
    this.files = files;
    this.#surroundings = surroundings;
    const declared = this.manifests.map(({ fields }) => fields);
    const { workspace } = surroundings;
    const components = componentFilesOf(root, declared, workspace).filter(
      ({ kind, path }) =>
        (kind === "skill" || !FRAGMENT.test(paths.display(root, path))) && !surroundings.isAuditedElsewhere?.(path),
    );
    this.components = withoutAliases(components, workspace);
  }

  get name(): string | undefined {
    return this.#field("name");
  }

  get version(): string | undefined {
    return this.#field("version");
  }

  /** Every component that could be read. */
  get definitions(): readonly Definition[] {
    this.#definitions ??= this.components.flatMap(({ kind, path }) => this.define(kind, path) ?? []);
    return this.#definitions;
  }

  get agents(): Definition[] {
    return this.definitions.filter(({ kind }) => kind === "agent");
  }

  get readme(): string | undefined {
    const path = paths.join(this.root, "README.md");
    return this.files.includes(path) ? this.#surroundings.reader.markdown(path)?.text : undefined;
  }

  /** All of a plugin's Markdown, or a project's agents. */
  get documents(): MarkdownDocument[] {
    return this.files.flatMap((path) => (path.endsWith(".md") && this.#surroundings.reader.markdown(path)) || []);
  }

  /** The JSON files that hold hooks, whether or not they exist. */
  get hookFiles(): string[] {
    if (this.pluginRoot) return this.#filesFor("hooks", DEFAULT_HOOKS_FILE);
    return SETTINGS_FILES.map((file) => paths.join(paths.dirname(this.root), file));
  }

  get hooks(): readonly HookConfig[] {
    const { reader, workspace } = this.#surroundings;
    const roots = this.pluginRoot ? { pluginRoot: this.root } : { projectRoot: paths.dirname(this.root) };
    this.#hooks ??= [
      ...this.#jsonOf(this.hookFiles).map((json) => hooksInFile(json, roots)),
      // Inline hooks are the bare map, but the host's own wrapper is a common sight there.
      ...this.#inline("hooks").map(({ json, path, value }) =>
        hooksInJson(json, "hooks" in value ? [...path, "hooks"] : path, roots),
      ),
      ...this.definitions
        .filter(({ kind }) => kind !== "agent" || !this.pluginRoot)
        .map(({ document }) => hooksInFrontmatter(reader.frontmatter(document), roots)),
    ].flatMap((source) => (source ? gatherHooks(source, workspace) : []));
    return this.#hooks;
  }

  get serverFiles(): string[] {
    if (!this.pluginRoot) return [paths.join(paths.dirname(this.root), ".mcp.json")];
    return [...this.#filesFor("mcpServers", ".mcp.json"), ...this.#filesFor("lspServers", ".lsp.json")];
  }

  get servers(): Server[] {
    const { pluginRoot } = this;
    if (!pluginRoot) return [];
    const around = { pluginRoot, workspace: this.#surroundings.workspace };
    return (["mcp", "lsp"] as const).flatMap((protocol) => [
      ...this.#jsonOf(this.#filesFor(`${protocol}Servers`, `.${protocol}.json`)).flatMap((json) =>
        serversIn(protocol, json, [], around),
      ),
      ...this.#inline(`${protocol}Servers`).flatMap(({ json, path }) => serversIn(protocol, json, path, around)),
    ]);
  }

  define(kind: ComponentKind, path: string): Definition | undefined {
    const { reader, now } = this.#surroundings;
    const document = reader.markdown(path);
    const fields = kind === "agent" ? AGENT_FIELDS : SKILL_FIELDS;
    return document && { kind, document, frontmatter: reader.frontmatter(document), fields, now };
  }

  #field(key: string): string | undefined {
    return this.manifests.map(({ fields }) => fields[key]).find((value) => typeof value === "string");
  }

  #filesFor(key: string, byDefault: string): string[] {
    const named = this.manifests.flatMap(({ declared }) =>
      declared.filter((entry) => entry.key === key && entry.found === "file" && entry.path.endsWith(".json")),
    );
    return [...new Set([paths.join(this.root, byDefault), ...named.map(({ path }) => path)])];
  }

  #jsonOf(files: readonly string[]): JsonDocument[] {
    return files.flatMap((path) => this.#surroundings.reader.json(path) ?? []);
  }

  #inline(key: string) {
    return this.manifests.flatMap(({ json, base, fields }) =>
      itemsAt(fields[key], [...base, key])
        .filter(({ value }) => typeof value === "object")
        .map(({ path, value }) => ({ json, path, value: fieldsOf(value) })),
    );
  }
}

/** The name that the host knows a component by. */
export function nameOf({ kind, document, frontmatter }: Definition): string {
  return (kind !== "command" && frontmatter.text("name")) || defaultNameOf(document.path);
}
