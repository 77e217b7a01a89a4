import { Workspace } from "@audit/repo";
import { expect, test } from "vitest";
import { tempFolder, writeFiles } from "../../../test/support/files.ts";
import { addProject } from "../../../test/support/memories.ts";
import { discoverStores } from "../src/index.ts";

const line = (value) => `${JSON.stringify(value)}\n`;

/** The store of a project whose folder under the root is named as the host would name it. */
async function storeWith(transcript, project) {
  const [root, name] = [tempFolder(), project.replace(/[^A-Za-z0-9]/g, "-")];
  addProject(root, name, undefined, { "a.md": "A fact.\n" });
  writeFiles(root, { [`${name}/a.jsonl`]: transcript });
  const { stores } = await discoverStores({ workspace: new Workspace(), cwd: project, project, env: {}, root });
  expect(stores).toHaveLength(1);
  return stores[0];
}

test.each([
  ["damaged and huge lines", (cwd) => `{"cwd": "/half\n${line({ image: "x".repeat(5 << 20) })}${line({ cwd }).trim()}`],
  ["a byte order mark and Windows line ends", (cwd) => `\ufeff${JSON.stringify({ cwd })}\r\n`],
  ["a relocation", (cwd) => line({ cwd: tempFolder() }) + line({ type: "relocated", relocatedCwd: cwd })],
])("a project's folder is read from a transcript with %s", async (_name, transcriptFor) => {
  const project = `${tempFolder({ "café/README.md": "" })}/café`;
  expect((await storeWith(transcriptFor(project), project)).repository).toBe(project);
});

test("it never comes from the name under the root", async () => {
  expect((await storeWith("", tempFolder())).repository).toBeUndefined();
});
