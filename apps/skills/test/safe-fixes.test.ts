import { execFileSync } from "node:child_process";
import { applyReplacements } from "@audit/core";
import { describe, expect, test } from "vitest";
import { report } from "../../../test/support/cli.ts";
import { tempFolder } from "../../../test/support/files.ts";
import { SKILL, skillText } from "../../../test/support/skills.ts";

async function findingIn(text, rule, ...flags) {
  const { findings } = await report(["skills", ".", ...flags], tempFolder({ [SKILL]: text }));
  const finding = findings.find((one) => one.rule === rule);
  expect(Boolean(finding.fix?.warning)).toBe(finding.fix?.safety === "unsafe");
  return finding;
}

test.each([
  ["misspelt-key", { front: "disable_model_invocation: true" }, "safe"],
  ["misspelt-key", { front: "user-invokable: false" }, "unsafe"],
  ["misspelt-key", { front: "allowed_tools: Bash" }, "unsafe"],
  ["misspelt-key", { front: "Hooks:\n  Stop: []" }, "unsafe"],
  ["misspelt-key", { front: "unallowed-tools: Bash" }, undefined],
  ["misspelt-key", { front: "nobackground: true" }, undefined],
  ["invalid-value", { front: "effort: xxhigh" }, "unsafe"],
  ["truncated-value", { description: "Posts to #ops", front: "allowed-tools: Bash" }, "safe"],
  ["truncated-value", { description: "Posts to #ops # shorten this" }, "unsafe"],
  ["truncated-value", { description: "Posts notes. #todo shorten" }, "unsafe"],
  ["non-portable-yaml", { description: "Use when: told" }, "safe"],
  ["non-portable-yaml", { description: "Use when: told", front: "allowed-tools: Bash" }, "unsafe"],
  ["non-portable-yaml", { front: "paths: [*.ts, *.js]" }, "unsafe"],
])("the fix of %s in %j is %s", async (rule, parts, safety) => {
  expect((await findingIn(skillText(parts), rule, "--profile", "portable")).fix?.safety).toBe(safety);
});

test.each([
  ["misplaced-frontmatter", (text) => `\n${text}`],
  ["byte-order-mark", (text) => `\ufeff${text}`],
  ["crlf-unquoted-colon", (text) => text.replaceAll("\n", "\r\n")],
])("the fix of %s is safe only if it puts no grant in force", async (rule, spoil) => {
  const fixOf = async (front) =>
    (await findingIn(spoil(skillText({ description: "Use when: told", front })), rule, "--profile", "portable")).fix;
  expect((await fixOf("effort: low")).safety).toBe("safe");
  expect((await fixOf("allowed-tools: Bash")).warning).toContain("allowed-tools");
});

describe("a literal $1", () => {
  const fenced = (code) => skillText({ body: `Take $ARGUMENTS.\n\n\`\`\`sh\n${code}\n\`\`\`` });
  // Input from Node would fail with EPIPE whenever the code ends without reading it.
  const run = (code) => execFileSync("sh", ["-c", `{\n${code}\n} <<END\n6 3\nEND`], { encoding: "utf8" });

  test.each([
    ["awk '{print $2}'", "awk '{print $(2)}'"],
    [`awk -F' ' -v n=2 '/6/ {print $1/$2 "x" $0}'`, `awk -F' ' -v n=2 '/6/ {print $(1)/$(2) "x" $(0)}'`],
    [`echo "$(awk '{print $1}')"`, `echo "$(awk '{print $(1)}')"`],
    ['say() {\n  # it\'s loud\n  echo "$1!"\n}\nsay hi', 'say() {\n  # it\'s loud\n  echo "${1}!"\n}\nsay hi'],
    ["x=$(awk \\\n  '{print $1}'); echo $x", "x=$(awk \\\n  '{print $(1)}'); echo $x"],
    ['say() {\n  x="it\'s $1"\n  echo "$x"\n}\nsay hi', 'say() {\n  x="it\'s ${1}"\n  echo "$x"\n}\nsay hi'],
    ["sh -c 'echo $1' _ hi", "sh -c 'echo ${1}' _ hi"],
  ])("in %j gets a form that runs the same", async (code, mended) => {
    const { fix } = await findingIn(fenced(code), "argument-collision");
    expect([fix.safety, applyReplacements(fenced(code), fix.edits)]).toEqual(["safe", fenced(mended)]);
    expect(run(mended)).toBe(run(code));
  });

  test.each([
    fenced(`awk '$2 == "$1"' list`),
    fenced("awk '/$1/ {print}' list"),
    fenced("awk '{print}' list | perl -pe 's/(a)/$1/'"),
    fenced(`ssh box "awk '{print $1}' list"`),
    fenced("say() {\n  echo '$1'\n}"),
    fenced("say() {\n  x='a $1'\n}"),
    fenced("say() {\n  cat <<< '$1'\n}"),
    fenced(`say() {\n  x="$(sed 's/("a b")/$1/')"\n}`),
    fenced("cat <<EOF\nawk '{print $1}'\nEOF"),
    skillText({ body: "Open $0.\n\n```sh\nawk '$3 > $1' list\n```" }),
    skillText({ front: "argument-hint: row", body: "```sh\nawk 'NR == $0' list\n```" }),
    skillText({ body: "One stamp is $1.50." }),
  ])("has no safe fix in %j", async (text) => {
    expect((await findingIn(text, "argument-collision")).fix.safety).toBe("unsafe");
  });
});
