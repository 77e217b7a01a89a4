import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { audit } from "../../../apps/suite/src/index.ts";
import { cli, report, TODAY } from "../../../test/support/cli.ts";
import { readJson, tempFolder } from "../../../test/support/files.ts";
import { scriptedPrompter } from "../../../test/support/prompter.ts";
import { loopbackServer } from "../../../test/support/server.ts";
import { SKILL, skillText } from "../../../test/support/skills.ts";

const linesOf = ({ audits }, title) => audits[0].sections.find((section) => section.title.includes(title))?.lines;

/** A high and two medium findings in the project; a shadow and a speculative question at home. */
const installed = () => ({
  cwd: tempFolder({
    [SKILL]: skillText({ body: "One stamp is $1.50; see [prices](prices.md).", front: "effort: huge" }),
    "audit.config.json": JSON.stringify({ rules: { "missing-link-target": "high" } }),
  }),
  home: tempFolder({ [SKILL]: skillText({ front: "model: opus" }) }),
});

test("the terminal report", async () => {
  const { cwd, home } = installed();
  const { stdout } = await cli(["skills", "--auto-approve", "--now", TODAY], cwd, { home });
  await expect(stdout.replaceAll(home, "~")).toMatchFileSnapshot("snapshots/report.txt");
});

test("a huge skill is warned of, and the listing is held to its budget", async () => {
  const many = Array.from({ length: 6 }, (_, n) => [`s${n}/SKILL.md`, skillText({ description: "x".repeat(1500) })]);
  const manual = skillText({ front: "disable-model-invocation: true", body: "Line.\n".repeat(2000) });
  const result = await report(["skills", "."], tempFolder({ ...Object.fromEntries(many), "big/SKILL.md": manual }));
  expect(linesOf(result, "Discovery")[1]).toContain("big has 2,007 lines, over 2,000");
  expect(linesOf(result, "Context cost")[0]).toContain(
    "6 descriptions, 9,012 characters, 113% of the 8,000-character budget; if all are installed",
  );
});

describe("--triage", () => {
  const run = (where, ...answers) =>
    audit({ workflow: "skills", ...where, skills: { triage: true }, prompter: scriptedPrompter(...answers) });
  const rulesOf = ({ findings }) => findings.map(({ rule }) => rule).sort();

  test("asks the questions, then each tier, and remembers what was dropped", async () => {
    const where = installed();
    // The shadow, the premium model, tier 1, then tier 2 one by one.
    const result = await run(where, "drop", "defer", "approve", "review", "drop", "keep");
    expect(rulesOf(result)).toEqual(["argument-collision", "missing-link-target", "premium-model"]);
    expect(linesOf(result, "Findings Report")[0]).toContain("Findings: 5 (2 dropped, 3 kept)");
    expect(linesOf(result, "Action items")).toContain("[Clarify] items still awaiting decision: 1");
    expect(rulesOf(await report(["skills"], where.cwd, { home: where.home }))).toEqual([
      "argument-collision",
      "missing-link-target",
    ]);
  });

  test("an applied finding joins its tier, and a skipped tier is dropped", async () => {
    const result = await run(installed(), "apply", "apply", "skip", "approve", "skip");
    expect(rulesOf(result)).toEqual(["argument-collision", "invalid-value", "scope-resolution"]);
    expect(result.findings.some(({ clarify }) => clarify)).toBe(false);
  });

  test("aborting keeps no decision", async () => {
    const where = installed();
    await expect(run(where, "drop", "abort")).rejects.toThrow("[ABORT — USER ABORT]");
    expect(existsSync(`${where.cwd}/.audit`)).toBe(false);
  });
});

describe("the documentation cache", () => {
  const CACHE = ".audit/cache/refs.json";

  async function served() {
    const down = new Set();
    const server = await loopbackServer(({ url }, response) =>
      response.writeHead(down.has(url) ? 500 : 200).end("# Page\n\n| `user-invocables` | `ultra` |\n"),
    );
    const referenceUrls = Object.fromEntries(
      ["skills-doc", "env-vars-doc", "claude-code-changelog"].map((name) => [name, `${server.origin}/${name}`]),
    );
    const cwd = tempFolder({
      [SKILL]: skillText({ front: "user-invocables: false\neffort: ultra", body: "Costs $1.50." }),
    });
    const run = (day, { refreshRefs = false, ...options } = {}) =>
      audit({
        workflow: "skills",
        cwd,
        now: new Date(`2026-12-${day}`),
        skills: { referenceUrls, refreshRefs },
        ...options,
      });
    return { ...server, down, cwd, run };
  }
  const refs = (result) => linesOf(result, "Discovery")[0].split("Refs: ")[1];

  test("is filled only when allowed, teaches new names, and lasts a week", async () => {
    const { net, requests, cwd, run } = await served();
    expect([(await run("01")).findings.length, requests]).toEqual([3, []]);
    expect([refs(await run("01", { online: net, dryRun: true })), existsSync(`${cwd}/.audit`)]).toEqual([
      "fresh",
      false,
    ]);

    expect((await run("01", { online: net })).findings).toMatchObject([{ rule: "argument-collision" }]);
    expect(readJson(cwd, CACHE)).toMatchObject({
      schemaVersion: 1,
      refs: { "skills-doc": { url: "https://code.claude.com/docs/en/skills", ok: true } },
    });
    expect([refs(await run("08", { online: net })), requests.length]).toEqual(["cached 2026-12-01", 6]);
    expect([refs(await run("08", { online: net, refreshRefs: true })), requests.length]).toEqual(["fresh", 9]);
  });

  test("a stale copy serves when a fetch fails, and says so", async () => {
    const { net, down, run } = await served();
    await run("01", { online: net });
    down.add("/skills-doc");
    const result = await run("20", { online: net });
    expect(linesOf(result, "Reference fetch status").slice(0, 2)).toEqual([
      "skills-doc            ⚠ [STALE: cached 2026-12-01]; the fetch failed: HTTP 500",
      "env-vars-doc          ✓ fresh (2026-12-20)",
    ]);
    expect(result.findings).toMatchObject([{ rule: "argument-collision", tags: ["Source: cached 2026-12-01"] }]);
  });

  test("a damaged cache is named, and the bundled facts serve", async () => {
    const result = await report(["skills"], tempFolder({ [SKILL]: skillText(), [CACHE]: "{ broken" }));
    expect(linesOf(result, "Audit integrity")).toEqual([expect.stringContaining("refs.json:1: not valid JSON")]);
  });
});
