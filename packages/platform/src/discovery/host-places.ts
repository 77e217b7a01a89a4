// Where hosts look in a project. They look there whatever git ignores, and follow links.
import { ifReadable, paths } from "@audit/core";
import type { Workspace } from "@audit/repo";

/** By the host's folder, the names in it that are loaded. It may also hold work trees, caches and logs. */
const PARTS: Record<string, readonly string[]> = {
  ".claude": [
    ...["CLAUDE.md", "settings.json", "settings.local.json"],
    ...["rules", "skills", "agents", "commands", "memory", "agent-memory", "agent-memory-local"],
  ],
  ".agents": ["skills"],
  ".codex": ["skills"],
  ".cursor": ["rules", "skills", "commands"],
  ".gemini": ["skills"],
  ".github": ["copilot-instructions.md", "instructions", "skills"],
};

const PLACES = Object.entries(PARTS).flatMap(([folder, parts]) => parts.map((part) => `${folder}/${part}`));
const IN_PLACE = new RegExp(`(?:^|/)(${PLACES.join("|").replaceAll(".", "\\.")})(?:/(.+))?$`);
const INSTRUCTION_FILE = /\/(?:(?:CLAUDE(?:\.local)?|AGENTS(?:\.override)?|GEMINI)\.md|\.cursorrules)$/;

/** The names that a host loads from a folder, if it is a host's own. */
export function partsOf(folder: string): readonly string[] | undefined {
  const name = paths.basename(folder);
  return Object.hasOwn(PARTS, name) ? PARTS[name] : undefined;
}

/** Whether a host loads a path or looks through it. Of a skill, that is only its folder and its `SKILL.md`. */
export function isHostPlace(path: string): boolean {
  if (INSTRUCTION_FILE.test(path) || partsOf(path)) return true;
  const [, place, below] = IN_PLACE.exec(path) ?? [];
  return place !== undefined && (!place.endsWith("/skills") || /^[^/]*(?:\/SKILL\.md)?$/.test(below ?? ""));
}

/** The path by which a host reaches a file, where its folder is a link to where the file is kept. */
export function linkedPathOf(file: string, workspace: Workspace): string | undefined {
  const top = workspace.repositoryOf(paths.dirname(file));
  const realOf = (path: string): string | undefined => ifReadable(() => workspace.files.realPath(path));
  const real = realOf(file);
  if (!top || !real) return undefined;
  for (const folder of paths.ancestors(paths.dirname(file)).filter((above) => paths.isInside(top, above))) {
    for (const place of PLACES.map((name) => paths.join(folder, name))) {
      const target = realOf(place);
      if (target && paths.isInside(target, real)) return place + real.slice(target.length);
    }
  }
  return undefined;
}
