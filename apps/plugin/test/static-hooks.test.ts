import { describe, expect, test } from "vitest";
import { placesOf, report } from "../../../test/support/cli.ts";
import { readJson, readText, tempFolder, tempRepository } from "../../../test/support/files.ts";
import {
  agent,
  auditFiles,
  GUARD,
  HOOKS,
  hooks,
  json,
  kit,
  MANIFEST,
  manifest,
  skill,
} from "../../../test/support/plugin-kit.ts";

const ROOT = "${CLAUDE_PLUGIN_ROOT}";
const withHook = async (hook, files = {}) => placesOf(await auditFiles(kit({ [HOOKS]: hooks(hook), ...files })));

describe("a hook", () => {
  test.each([
    [{ event: "sessionstart", matcher: "" }, "unknown-hook-event hooks.json:3"],
    [{ event: "BeforeEdit" }, "unknown-hook-event hooks.json:3"],
    [{ matcher: ["Bash"] }, "invalid-hook hooks.json:5"],
    [{ type: "script" }, "invalid-hook hooks.json:8"],
    [{ timeout: "5" }, "invalid-hook hooks.json:10"],
    [{ matcher: "Bash(git *)" }, "dead-matcher hooks.json:5"],
    [{ matcher: "edit|Write" }, "dead-matcher hooks.json:5"],
    [{ matcher: "*.ts" }, "dead-matcher hooks.json:5"],
    [{ matcher: "Edit Write" }, "dead-matcher hooks.json:5"],
    [{ matcher: "MultiEdit" }, "dead-matcher hooks.json:5"],
    [{ matcher: 'tool == "Bash"' }, "dead-matcher hooks.json:5"],
    [{ event: "SessionStart", matcher: "init" }, "dead-matcher hooks.json:5"],
    [{ event: "SessionStart", matcher: "", type: "prompt", prompt: "Hi" }, "hook-never-runs hooks.json:8"],
    [{ command: "echo ${user_config.token}" }, "hook-never-runs hooks.json:9"],
    [{ command: `X=1 python3 -u "${ROOT}/hooks/gone.py" 2>&1` }, "missing-hook-script hooks.json:9"],
    [{ command: "node", args: [`${ROOT}/gone.js`] }, "missing-hook-script hooks.json:9"],
    [{ command: `"${ROOT}/../shared/guard.sh"` }, "missing-hook-script hooks.json:9"],
    [{ command: "cat in | bash hooks/guard.sh" }, "unanchored-hook-script hooks.json:9"],
    [{ command: "$CLAUDE_PLUGIN_ROOT/hooks/guard.sh" }, "unquoted-hook-path hooks.json:9"],
  ])("%j", async (hook, place) => {
    expect(await withHook(hook)).toEqual([place]);
  });

  test.each([
    { matcher: "*" },
    { matcher: "Edit|Write|MultiEdit" },
    { matcher: "Edit, Write" },
    { matcher: "Notebook(Edit|Read)" },
    { matcher: "mcp__notes__add" },
    { matcher: "Teleport" },
    { event: "SubagentStop", matcher: "checker" },
    { event: "SessionStart", matcher: "startup|clear" },
    { timeout: 3600 },
    { command: `"${ROOT}"/hooks/guard.sh > "${ROOT}/out/log.sh"` },
    { command: "sh", args: [`${ROOT}/hooks/guard.sh`] },
    { command: `DIR=${ROOT} ${GUARD}` },
    { command: `[ -f "${ROOT}/local.sh" ] && sh "${ROOT}/local.sh"` },
    { command: `cd "${ROOT}" && ./hooks/guard.sh` },
    { command: "./gradlew check" },
    { command: '"$CLAUDE_PROJECT_DIR/lint.sh"' },
  ])("is sound: %j", async (hook) => {
    expect(await withHook(hook)).toEqual([]);
  });

  test("may run what a build makes", async () => {
    const files = kit({ [HOOKS]: hooks({ command: `node "${ROOT}/dist/hook.js"` }), ".gitignore": "dist/\n" });
    expect(placesOf(await report(["plugin"], tempRepository([files])))).toEqual([]);
  });

  test("is judged in a manifest, and in a skill's frontmatter", async () => {
    const inline = { Stop: [{ hooks: [{ type: "command", command: `sh "${ROOT}/gone.sh"` }] }] };
    const front =
      "hooks:\n  PreToolUse:\n    - matcher: mcp__notes\n      hooks:\n        - type: command\n  Stopp: []\n";
    const files = kit({ [MANIFEST]: manifest({ hooks: inline }), "skills/notes/SKILL.md": skill("", front) });
    expect(placesOf(await auditFiles(files))).toEqual([
      "missing-hook-script plugin.json:10",
      "dead-matcher SKILL.md:5",
      "invalid-hook SKILL.md:7",
      "unknown-hook-event SKILL.md:8",
    ]);
  });

  test("is judged in a project's settings and agents", async () => {
    const result = await auditFiles({
      ".claude/settings.json": hooks({ command: '"$CLAUDE_PROJECT_DIR"/.claude/gone.sh' }),
      ".claude/settings.local.json": hooks(),
      ".claude/agents/checker.md": agent("hooks:\n  Stop:\n    - type: command\n      command: date\n"),
    });
    expect(placesOf(result)).toEqual([
      "flat-hook-entry checker.md:6",
      "missing-hook-script settings.json:9",
      "unanchored-hook-script settings.local.json:9",
    ]);
  });
});

describe("fixes", () => {
  const handler = (timeout) => ({ type: "command", command: `${GUARD} ${timeout % 999}`, timeout });
  const grouped = (...timeouts) => ({ Stop: timeouts.map((timeout) => ({ hooks: [handler(timeout)] })) });

  test.each([
    ["hook-timeout", grouped(5000, 30000)],
    ["flat-hook-entry", { Stop: [handler(5), handler(30)] }],
  ])("%s is one finding for a file, and its fix mends every place", async (rule, events) => {
    const root = tempFolder(kit({ [HOOKS]: json({ hooks: events }) }));
    expect((await report(["plugin"], root)).findings).toMatchObject([{ rule, related: [{ file: HOOKS }] }]);
    await report(["plugin", "--fix", "--unsafe", "--yes"], root);
    expect(readJson(root, HOOKS)).toEqual({ hooks: grouped(5, 30) });
  });

  test.each([
    ["missing-hook-script", `"${ROOT}/hooks/gone.sh"`],
    ["hook-not-executable", `"${ROOT}/hooks/plain.py"`],
    ["unanchored-hook-script", "sh hooks/guard.sh"],
  ])("%s is one finding for a script that two hooks run", async (rule, command) => {
    const groups = [{ hooks: [{ type: "command", command }] }];
    const files = { [HOOKS]: json({ hooks: { Stop: groups, SessionEnd: groups } }), "hooks/plain.py": "print()\n" };
    expect((await auditFiles(kit(files))).findings).toMatchObject([{ rule, related: [{ file: HOOKS }] }]);
  });

  test("quote every path at once, keep a glob a glob, and keep the file's BOM and line endings", async () => {
    const group = (command) => ({ hooks: [{ type: "command", command }] });
    const text = (...commands) => `\ufeff${json({ hooks: { Stop: commands.map(group) } }).replaceAll("\n", "\r\n")}`;
    const root = tempFolder(kit({ [HOOKS]: text(`${ROOT}/hooks/guard.sh --fast`, `cat ${ROOT}/hooks/*.txt`) }));
    await report(["plugin", "--fix", "--yes"], root);
    expect(readText(root, HOOKS)).toBe(text(`${GUARD} --fast`, `cat "${ROOT}"/hooks/*.txt`));
  });

  test.each([
    [`cat ${ROOT}/{a,b}.txt`, `cat "${ROOT}"/{a,b}.txt`],
    [`lint --path=~/bin:${ROOT}`, `lint --path=~/bin:"${ROOT}"`],
    [`lint ${ROOT}/a$FLAGS`, `lint "${ROOT}"/a$FLAGS`],
    [`lint "${ROOT}":${ROOT}:${ROOT}`, `lint "${ROOT}":"${ROOT}":"${ROOT}"`],
  ])("quote only the variables of %s", async (command, quoted) => {
    const root = tempFolder(kit({ [HOOKS]: hooks({ command }) }));
    await report(["plugin", "--fix", "--yes"], root);
    expect(readText(root, HOOKS)).toBe(hooks({ command: quoted }));
  });

  test.each([
    [{ command: `echo "$(cat "${ROOT}/a.txt")"` }, []],
    [{ command: `${ROOT}/hooks/guard.sh`, shell: "powershell" }, []],
    [{ command: `cat <<EOF\nSee ${ROOT}\nEOF` }, ["unsafe"]],
  ])("add no quotes unasked to %j", async (hook, safeties) => {
    const { findings } = await auditFiles(kit({ [HOOKS]: hooks(hook) }));
    expect(findings.map(({ fix }) => fix.safety)).toEqual(safeties);
  });

  test("wrap a flat handler and keep its matcher outside", async () => {
    const handler = { type: "command", command: GUARD };
    const root = tempFolder(kit({ [HOOKS]: json({ hooks: { PreToolUse: [{ matcher: "Bash", ...handler }] } }) }));
    await report(["plugin", "--fix", "--yes", "--unsafe"], root);
    expect(readJson(root, HOOKS)).toEqual({ hooks: { PreToolUse: [{ matcher: "Bash", hooks: [handler] }] } });
  });
});

describe("a table of hooks", () => {
  const table = (...rows) => ({ "README.md": `| Event | Script | Timeout |\n|-|-|-|\n${rows.join("\n")}\n` });

  test.each([
    [["| PreToolUse | `guard.sh` | 5s |"], []],
    [["| Stop | `guard.sh` | 5s |"], ["hook-table-drift README.md:3"]],
    [["| PreToolUse | `guard.sh` | 9s |"], ["hook-table-drift README.md:3"]],
    [["| PreToolUse | `guard.py` | 5s |"], ["hook-table-drift README.md:3"]],
    [["| PreToolUse | `old.sh` | 5s |"], ["hook-table-drift README.md:3", "hook-table-drift hooks.json:9"]],
    [["| PreToolUse | Blocks pushes | 5s |"], []],
  ])("%j", async (rows, places) => {
    expect(await withHook({ timeout: 5 }, table(...rows))).toEqual(places);
  });
});

test.each([
  ["sed -i 's/a/b/' notes.md", ["gnu-only-command guard.sh:2"]],
  ["grep -oP 'a' notes.md || echo unknown", []],
  ["sed -i.bak 's/a/b/' notes.md", []],
  ["# never sed -i here\necho 'grep -P is not portable'", []],
  ["if echo 1 | grep -P 1 >/dev/null; then\n  grep -P x\nfi", []],
  ["cat <<EOF\ngrep -P x\nEOF", []],
  ['[ "$(uname)" = Linux ] && grep -P x', []],
])("a hook's script with %j", async (line, places) => {
  expect(await withHook({}, { "hooks/guard.sh": { text: `#!/bin/sh\n${line}\n`, mode: 0o755 } })).toEqual(places);
});
