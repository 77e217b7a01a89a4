// Packages the extension, unpacks it in an empty folder, and has the server inside it audit an unsaved file.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { unzipSync } from "fflate";
import { Editor } from "../../apps/lsp/test/editor.ts";

const folder = realpathSync(mkdtempSync(join(tmpdir(), "audit-vsix-")));
process.once("exit", () => rmSync(folder, { recursive: true, force: true }));

const vsix = join(folder, "audit.vsix");
execFileSync(process.execPath, [fileURLToPath(new URL("package.mjs", import.meta.url)), vsix], {
  stdio: ["ignore", "ignore", "inherit"],
});
for (const [name, bytes] of Object.entries(unzipSync(readFileSync(vsix)))) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), bytes);
}

const read = (name: string): string => readFileSync(join(folder, "extension", name), "utf8");
assert.match(read("LICENSE.txt"), /MIT/);
const client = read(JSON.parse(read("package.json")).main);
const required = Array.from(client.matchAll(/\brequire\("([^"]+)"\)/g), ([, name = ""]) => name);
assert.deepEqual([...new Set(required.filter((name) => !isBuiltin(name)))], ["vscode"]);

const server = /asAbsolutePath\("([^"]+\.js)"\),args:\["lsp"\]/.exec(client)?.[1];
assert.ok(server, "the extension names no server");
const project = join(folder, "project");
mkdirSync(project);
const editor = await Editor.start(project, { home: project, program: join(folder, "extension", server) });
const diagnostics = await editor.write(
  "skills/notes/SKILL.md",
  "---\nname: notes\ndescription: Formats release notes.\neffort: huge\n---\n\nWrite the notes.\n",
);
assert.equal(await editor.quit(), 0);
assert.deepEqual(
  diagnostics.map(({ code }) => code),
  ["invalid-value"],
);
console.log("The .vsix holds a working server, and needs nothing but VS Code.");
