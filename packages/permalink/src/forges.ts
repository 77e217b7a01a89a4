export type Forge = "github" | "gitlab" | "bitbucket-cloud" | "bitbucket-server" | "azure-devops";

/** A host whose permalinks count. With no `forge` and an unfamiliar name, any forge's form is accepted. */
export interface ForgeHost {
  host: string;
  forge?: Forge | undefined;
}

export interface LineRange {
  first: number;
  last: number;
}

interface Grammar {
  /** Over what follows the host, up to the fragment. Has the groups `repo`, `revision` and perhaps `path`. */
  location: RegExp;
  /** Over the whole URL. The first line, then the last if there is one. */
  lines: RegExp;
  /** Spells a range so that `lines` reads it. */
  writeLines(range: LineRange): string;
}

const SHA = "[0-9a-f]{40}";
const TAG = String.raw`v\d[A-Za-z\d.+-]*`;

const pair =
  (one: (line: number) => string, joint: string) =>
  ({ first, last }: LineRange) =>
    first === last ? one(first) : `${one(first)}${joint}${last}`;

export const GRAMMARS: Record<Forge, Grammar> = {
  github: {
    location: new RegExp(`^/(?<repo>[^/]+/[^/]+)/(?:blob|tree)/(?<revision>${SHA}|${TAG})/(?<path>[^?]+)`),
    lines: /#L(\d+)(?:C\d+)?(?:-L?(\d+)(?:C\d+)?)?$/,
    writeLines: pair((line) => `#L${line}`, "-L"),
  },
  gitlab: {
    location: new RegExp(`^/(?<repo>[^?]+?)/-/(?:blob|tree)/(?<revision>${SHA})/(?<path>[^?]+)`),
    lines: /#L(\d+)(?:-L?(\d+))?$/,
    writeLines: pair((line) => `#L${line}`, "-"),
  },
  "bitbucket-cloud": {
    location: new RegExp(`^/(?<repo>[^/]+/[^/]+)/src/(?<revision>${SHA})/(?<path>[^?]+)`),
    lines: /#lines-(\d+)(?::(\d+))?$/,
    writeLines: pair((line) => `#lines-${line}`, ":"),
  },
  "bitbucket-server": {
    location: new RegExp(
      `^/(?<repo>projects/[^/]+/repos/[^/]+)/browse(?:/(?<path>[^?]*))?\\?(?:[^&]*&)*?at=(?<revision>${SHA})(?:&|$)`,
    ),
    lines: /#(\d+)(?:-(\d+))?$/,
    writeLines: pair((line) => `#${line}`, "-"),
  },
  "azure-devops": {
    location: new RegExp(
      `^/(?<repo>[^?]*_git/[^/?]+)\\?(?=(?:(?:[^&]*&)*?path=(?<path>[^&]*))?)(?:[^&]*&)*?version=GC(?<revision>${SHA})(?:&|$)`,
    ),
    // Azure's `lineEnd` is often the line after the selection, so only the first line is a claim.
    lines: /&line=(\d+)(?:&lineEnd=\d+)?/,
    writeLines: ({ first }) => `&line=${first}&lineEnd=${first + 1}`,
  },
};

const FORGES = Object.keys(GRAMMARS) as Forge[];

export const PUBLIC_FORGES: readonly Required<ForgeHost>[] = [
  { host: "github.com", forge: "github" },
  { host: "gitlab.com", forge: "gitlab" },
  { host: "bitbucket.org", forge: "bitbucket-cloud" },
  { host: "dev.azure.com", forge: "azure-devops" },
];

export function isForge(name: unknown): name is Forge {
  return FORGES.includes(name as Forge);
}

/** The forms that count on a host. github.com always counts; any other host has to be listed. */
export function forgesOn(host: string, listed: readonly ForgeHost[]): Forge[] {
  if (host === "github.com") return ["github"];
  return listed
    .filter((entry) => entry.host === host)
    .flatMap(({ forge }) => forge ?? PUBLIC_FORGES.find((known) => known.host === host)?.forge ?? FORGES);
}

/** The host of a web or clone URL, with its port unless that is an SSH port. */
export function hostOf(url: string): string | undefined {
  const match = /^https?:\/\/(?:[^/@]*@)?([^/?#]+)|^(?:ssh|git):\/\/(?:[^/@]*@)?([^/:]+)|^[\w.-]+@([^/:]+):/i.exec(url);
  return (match?.[1] ?? match?.[2] ?? match?.[3])?.toLowerCase().replace(/^(?:www|ssh)\./, "");
}

/** `github.com/owner/name`: one spelling for a repository's web, HTTPS and SSH addresses. */
export function repositoryKey(url: string): string | undefined {
  const host = hostOf(url);
  const path = url
    .toLowerCase()
    .replace(/^(?:\w+:\/\/[^/]*|[^:]*:)\/?/, "")
    .replace(/(?:\/-\/.*|[?#].*)$/, "")
    .replace(/^projects\/([^/]+)\/repos\/([^/]+).*/, "$1/$2")
    .replace(/^(?:scm|v3)\/|_git\//, "");
  const segments = path.split("/").filter(Boolean);
  const name = host === "github.com" || host === "bitbucket.org" ? segments.slice(0, 2) : segments;
  return host && name.length > 0 ? `${host}/${name.join("/").replace(/\.git$/, "")}` : undefined;
}
