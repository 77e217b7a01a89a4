// The MCP servers that agents, skills and commands name, set against those that their plugin declares.
import { ifReadable, paths, type Span } from "@audit/core";
import { speaksOfNow } from "@audit/evidence";
import type { MarkdownDocument } from "@audit/markdown";
import { type Definition, fieldsOf } from "@audit/platform";
import type { Commit } from "@audit/repo";
import type { Owner } from "../owner.ts";
import type { StaticTarget } from "../target.ts";

export interface UndeclaredServer {
  name: string;
  span: Span;
  /** It can only be the plugin's own: it has the plugin's prefix. */
  isOwn: boolean;
  removedIn?: Commit | undefined;
}

export interface ServerMentions {
  document: MarkdownDocument;
  undeclared: UndeclaredServer[];
}

const TOOL = /\bmcp__([A-Za-z\d-]+(?:_[A-Za-z\d-]+|\.[A-Za-z\d-]+(?=__))*)/g;

/** The host turns every other character of a name into an underscore. */
const fold = (name: string): string => name.replace(/[^A-Za-z\d]/g, "_");

function namesIn(text: string | undefined): string[] {
  try {
    const top = fieldsOf(JSON.parse(text ?? "{}"));
    return Object.keys(fieldsOf(top.mcpServers ?? top)).map(fold);
  } catch {
    return [];
  }
}

function mentionsIn({ document, frontmatter, kind }: Definition, { name: plugin }: Owner): UndeclaredServer[] {
  const listed = kind === "agent" ? frontmatter.items("mcpServers") : [];
  const prefix = `plugin_${fold(plugin ?? "")}_`;
  const tools = [...document.text.matchAll(TOOL)].flatMap(({ 0: whole, 1: server = "", index }) => {
    const span = { start: index, end: index + whole.length };
    const isOwn = plugin !== undefined && fold(server).startsWith(prefix);
    const isWhole = !/^_?[*<{$]/.test(document.text.slice(span.end, span.end + 2));
    return isWhole && speaksOfNow(document, span)
      ? { name: isOwn ? server.slice(prefix.length) : server, span, isOwn }
      : [];
  });
  // A bare name may be that of a server which the user runs.
  return [...listed.map(({ value, span }) => ({ name: value, span, isOwn: false })), ...tools];
}

async function ownMentions(owner: Owner, { reader, options }: StaticTarget): Promise<ServerMentions[]> {
  const { workspace, extraAgentsOf } = options;
  // A project's server is often taken out because each of its people now runs their own.
  if (!owner.pluginRoot) return [];
  const file = paths.join(owner.pluginRoot, ".mcp.json");
  const extra = (extraAgentsOf?.(owner) ?? []).flatMap((path) => owner.define("agent", path) ?? []);
  const definitions = [...owner.definitions, ...extra];
  const found = definitions.map((definition) => ({
    document: definition.document,
    named: mentionsIn(definition, owner),
  }));
  if (found.every(({ named }) => named.length === 0)) return [];

  const declared = new Set([
    ...owner.servers.map(({ name }) => fold(name)),
    ...namesIn(reader.json(file)?.source.text),
  ]);
  const hasBundle = owner.manifests.some(({ fields }) =>
    /\.(?:mcpb|dxt)\b/.test(JSON.stringify(fields.mcpServers ?? "")),
  );
  if (hasBundle || owner.serverFiles.some((path) => reader.hasFailed(path))) return [];
  const mentions = found.map(({ document, named }) => ({
    document,
    undeclared: named.filter(({ name }) => !declared.has(fold(name))),
  }));
  const open = mentions.flatMap(({ undeclared }) => undeclared);

  const history = open.length > 0 ? await workspace.history(owner.root) : undefined;
  if (!history || "unavailable" in history) return mentions;
  const events = (await history.log()).eventsOf(paths.display(history.root, file));
  const texts = await history.texts(
    events.flatMap(({ before, alsoBefore = [] }) => (before ? [before, ...alsoBefore] : [])),
  );
  const versions = events.map(({ before = "", alsoBefore = [], commit }) => ({
    commit,
    parents: [before, ...alsoBefore].map((blob) => namesIn(texts.get(blob))),
  }));
  // A README that shows the server's entry has handed its setup to the user.
  const readme = reader.markdown(paths.join(paths.dirname(file), "README.md"))?.text ?? "";
  // So has one that says which plugin to install for it, and a server that became a plugin of its own.
  const others = workspace
    .walk(history.root)
    .files.filter((path) => path.endsWith("/.mcp.json") && path !== file && paths.dirname(path) !== history.root);
  const nearby = new Set(others.flatMap((path) => namesIn(ifReadable(() => workspace.readText(path)))));
  const isHandedOver = (name: string): boolean =>
    readme.includes(`"${name}":`) || readme.includes(`install ${name}@`) || nearby.has(fold(name));
  // The newest change that started from a file with the server is the one that took it out.
  for (const server of open.filter(({ name, isOwn }) => isOwn || !isHandedOver(name)))
    server.removedIn = versions.find(({ parents }) =>
      parents.every((names) => names.includes(fold(server.name))),
    )?.commit;
  return mentions;
}

export async function gatherServerMentions(target: StaticTarget): Promise<ServerMentions[]> {
  const mentions: ServerMentions[] = [];
  for (const owner of target.owners) mentions.push(...(await ownMentions(owner, target)));
  return mentions;
}
