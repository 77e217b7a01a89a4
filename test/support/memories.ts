import { utimesSync } from "node:fs";
import { join } from "node:path";
import { tempFolder, tempRepository, writeFiles } from "./files.ts";

const TIDES = "export function predictHeight(hour: number) {\n  return Math.sin(hour);\n}\n";

/** A small code base, committed in January, and a February commit that moves, deletes and renames parts of it. */
export const CODE = {
  "package.json": JSON.stringify({ scripts: { test: "vitest", "lint:all": "biome check" } }),
  "src/tides.ts": TIDES,
  "src/berths.ts": "export const BERTHS = ['north', 'south'];\n",
  "src/harbour.ts": "export function openGate() {}\n",
};
export const REFACTOR = {
  "package.json": JSON.stringify({ scripts: { test: "vitest" } }),
  "src/tides.ts": null,
  "src/water/tides.ts": TIDES,
  "src/berths.ts": null,
};

export const memoryText = (body, { type = "project", description = "About the harbour", more = "" } = {}) =>
  `---\nname: note\ndescription: ${description}\ntype: ${type}\n${more}---\n\n${body}\n`;

/** Adds a project's memories to a root, dated between the two commits. Returns their folder. */
export function addProject(root, name, cwd, files, written = "2026-01-20T12:00:00Z") {
  const folder = join(root, name, "memory");
  if (cwd) writeFiles(root, { [`${name}/session.jsonl`]: `{"type":"summary"}\n${JSON.stringify({ cwd })}\n` });
  writeFiles(folder, files);
  for (const [file, content] of Object.entries(files)) {
    if (!content.link || typeof content === "string")
      utimesSync(join(folder, file), new Date(written), new Date(written));
  }
  return folder;
}

/** A home with one project's memories, and the repository that they describe. */
export function harbour(files) {
  const [repo, home] = [tempRepository([CODE, REFACTOR]), tempFolder()];
  const root = join(home, ".claude/projects");
  return {
    repo,
    home,
    root,
    folder: addProject(root, "harbour", repo, files),
    archive: join(home, ".claude/memory-archive"),
  };
}
