import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cli } from "../../../test/support/cli.ts";
import { tempFolder } from "../../../test/support/files.ts";

const SKILL = `---
name: notes
description: Posts notes to #releases
password: swordfish
---

Run \`curl -u ann:swordfish localhost\` as [the guide](references/gone.md) says.
Use \`PGPASSWORD=swordfish psql\` with [the schema](references/schema.md).
`;

test("a password reaches no report, diff, export or record", async () => {
  const folder = tempFolder({ ".claude/skills/notes/SKILL.md": SKILL });
  const runs = [
    ...["text", "json", "markdown", "sarif", "github", "html"].map((format) => ["skills", "--format", format]),
    ["skills", "--fix", "--yes", "--record"],
    ["undo", "--yes"],
  ];
  for (const args of runs) {
    const { stdout, stderr } = await cli(args, folder);
    // Annotations have no excerpt.
    if (!args.includes("github")) expect(stdout + stderr, args.join(" ")).toContain("*********");
    expect(stdout + stderr, args.join(" ")).not.toContain("swordfish");
  }

  await cli(["skills", "--review-export", "questions.json"], folder);
  await cli(["--update-baseline"], folder);
  const records = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".json"));
  expect(records).toHaveLength(4);
  for (const name of records) expect(readFileSync(`${folder}/${name}`, "utf8"), name).not.toContain("swordfish");
});
