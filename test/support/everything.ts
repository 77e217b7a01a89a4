// One invented repository with defects for all six workflows. `name` is used in file names, paths and prose alike.
import { utimesSync } from "node:fs";
import { join } from "node:path";
import { contextualizer, reference, STALE } from "./contextualizer.ts";
import { tempRepository } from "./files.ts";
import { CODE, memoryText } from "./memories.ts";
import { agent, hooks, kit, skill } from "./plugin-kit.ts";
import { project } from "./research.ts";

export const MEMORIES = ".claude/agent-memory/pilot";
export const WORKFLOWS = ["claims", "context", "instructions", "memory", "plugin", "skills"];

/** `inText` turns a path or a name into the way that documents write it. */
export function everything(name = "quay", inText = (text) => text) {
  const linked = (path) => inText(path).replaceAll(" ", "%20");
  const code = `Berths are in \`${inText(`src/${name}/berths.ts`)}\`, tides in \`${inText(`src/${name}/tides.ts`)}\`.\nGates are in \`${inText(`src/${name}/gates.ts`)}\`.`;
  const first = {
    [`src/${name}/berths.ts`]: "export const BERTHS = 4;\n",
    [`src/${name}/tides.ts`]: CODE["src/tides.ts"],
    [`src/${name}/gates.ts`]: "export function openGate() {}\n",
    [`docs/${name}.md`]: `# Notes on ${name}\n\n[Gone](lost.md)\n`,
    "CLAUDE.md": `# Port – guide\n\n${code}\n\nRead @${inText(`docs/${name}.md`).replaceAll("\\", "/").replaceAll(" ", "\\ ")}\nand @docs/absent.md too.\n\nSee [notes](${linked(`docs/${name}.md`)}#${inText(`notes-on-${name}`).replaceAll(" ", "-")}).\n`,
    ".claude/rules/port.md": `---\npaths:\n  - "${inText(`src/${name}`).replaceAll("\\", "/")}/*.ts"\n  - "lib/*.ts"\n---\n\nKeep it short.\n`,
    [`${MEMORIES}/MEMORY.md`]: `- [Port](${linked(`project_${name}.md`)}) – the port\n- [Lost](lost.md) – gone\n`,
    [`${MEMORIES}/project_${name}.md`]: memoryText(code),
    ...kit(
      {
        "skills/notes/SKILL.md": skill(
          `Read [the form](${linked(`references/${name}.md`)}) and [the old one](${linked(`references/${name}-old.md`)}).\nAlso read \`${inText("references/absent.md")}\`.`,
          "user-invokable: false\n",
        ),
        [`skills/notes/references/${name}.md`]: "# Form – €\n",
        [`skills/notes/references/${name}-old.md`]: "# Old form\n",
        "agents/checker.md": agent("max_turns: 3\n"),
        "hooks/hooks.json": hooks({ event: "preToolUse" }),
      },
      "kit/",
    ),
    ...contextualizer({
      ...STALE,
      "SKILL.md": `# Context navigator\n\n## Catalog\n\n| Reference | Description |\n|---|---|\n| [tables](${linked("references/tide-tables.md")}) | Tide tables and water heights. |\n| [port](${linked(`references/tide-${name}.md`)}) | Moorings, pontoons and fees. |\n`,
      [`references/tide-${name}.md`]: reference("Moorings", "Moorings on the pontoons have fees."),
    }),
    ...project(
      `The ${inText(name)} has 12 moorings. [Source: ${inText(`notes/${name}.md`)}]\n\nTicket revenue was €4.2 million in 2026. [Source: ferry-study.md]\n\nThe ${inText(name)} employs 9 pilots. [Source: ${inText(name)}.md]`,
      {
        [`notes/${name}.md`]: `# Port\n\n**Credibility:** High\n\n- The ${name} has 30 moorings.\n- The ${name} employs 9 pilots.\n`,
      },
    ),
  };
  const second = {
    [`src/${name}/berths.ts`]: null,
    [`src/${name}/tides.ts`]: null,
    "src/water/tides.ts": first[`src/${name}/tides.ts`],
    [`kit/skills/notes/references/${name}-old.md`]: null,
  };
  return [first, second];
}

/** The repository, with each document and JSON file passed through `save`. */
export function repositoryOf(history, save = (text, _path) => text) {
  const saved = (files) =>
    Object.entries(files).map(([path, text]) => [
      path,
      /\.(md|json)$/.test(path) && typeof text === "string" ? save(text, path) : text,
    ]);
  const folder = tempRepository(history.map((files) => Object.fromEntries(saved(files))));
  const written = new Date("2026-01-20");
  for (const path of Object.keys(history[0]).filter((one) => one.startsWith(MEMORIES)))
    utimesSync(join(folder, path), written, written);
  return folder;
}
