// Where the host finds agents, skills and commands: in a plugin's folder, or in a `.claude` folder.
import { paths } from "@audit/core";
import type { Workspace } from "@audit/repo";
import { projectFilesUnder } from "../discovery/project-files.ts";

export type ComponentKind = "agent" | "skill" | "command";

export interface ComponentFile {
  kind: ComponentKind;
  path: string;
}

/** The keys of a manifest or marketplace entry that say where components are. */
export type ComponentPaths = Partial<Record<"agents" | "skills" | "commands", unknown>>;

/** A skill that another keeps as its tests' input, or hands out. */
const KEPT_BY_A_SKILL = /(?:^|\/)skills\/[^/]+\/(?:[^/]+\/)*(?:fixtures|testdata|assets)\/[^/]+\//;

/** The name that a component has unless its frontmatter gives another. */
export function defaultNameOf(path: string): string {
  const file = paths.basename(path);
  return file === "SKILL.md" ? paths.basename(paths.dirname(path)) : file.replace(/\.md$/i, "");
}

/** The kind of component that a path would be in the default layout under `root`. */
export function kindByLayout(root: string, path: string): ComponentKind | undefined {
  const inside = paths.isInside(root, path) ? paths.display(root, path) : "";
  if (/^skills\/(?:[^/]+\/)+SKILL\.md$/.test(inside)) return "skill";
  const folder = /^(agents|commands)\/.+\.md$/.exec(inside)?.[1];
  return folder === undefined ? undefined : folder === "agents" ? "agent" : "command";
}

function declaredPaths(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (Array.isArray(value)) return value.filter((item) => typeof item === "string");
  return Object.values(value ?? {}).flatMap((item) => (typeof item?.source === "string" ? item.source : []));
}

/** Every file that could be a component of `root`: those in the default folders, and those that `declared` names. */
export function componentFilesOf(
  root: string,
  declared: readonly ComponentPaths[],
  workspace: Workspace,
): ComponentFile[] {
  const filesAt = (path: string): string[] => {
    if (!paths.isInside(root, path)) return [];
    const kind = workspace.kindOf(path);
    const present = kind === "folder" ? projectFilesUnder(path, workspace).files : kind === "file" ? [path] : [];
    return [...present, ...workspace.notCheckedOut(path)];
  };
  const filesOf = (key: keyof ComponentPaths, isWanted: (path: string) => boolean): string[] => {
    const places = [key, ...declared.flatMap((manifest) => declaredPaths(manifest[key]))];
    return [...new Set(places.flatMap((place) => filesAt(paths.join(root, place))))].filter(isWanted);
  };
  const isMarkdown = (path: string): boolean => path.endsWith(".md");
  const skills = filesOf(
    "skills",
    (path) => path.endsWith("/SKILL.md") && !KEPT_BY_A_SKILL.test(paths.display(root, path)),
  );
  return [
    ...filesOf("agents", isMarkdown).map((path) => ({ kind: "agent" as const, path })),
    ...(skills.length > 0 ? skills : filesAt(paths.join(root, "SKILL.md"))).map((path) => ({
      kind: "skill" as const,
      path,
    })),
    ...filesOf("commands", isMarkdown).map((path) => ({ kind: "command" as const, path })),
  ];
}
