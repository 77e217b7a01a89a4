import { utimesSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { cli, placesOf, report } from "../../../test/support/cli.ts";
import { contextualizer, FOLDER, source, sources, TABLES } from "../../../test/support/contextualizer.ts";
import { commit, git, readText, tempFolder, tempRepository, writeFiles } from "../../../test/support/files.ts";
import { loopbackServer } from "../../../test/support/server.ts";

const REMOTE = "git@github.com:Example/tide.git";
const V1 = "https://github.com/example/tide/blob/v1";
const CODE = "import sea\n\ndef predict():\n    return sea.level()\n\ndef alert():\n    send()\n";
const citing = (...lines) => contextualizer({ "references/tide-tables.md": `${TABLES}\n${lines.join("\n")}\n` });

describe("permalinks against a clone", () => {
  test("finds missing paths, overruns and labels that disagree", async () => {
    const clone = tempRepository([{ "tide.py": CODE }], REMOTE);
    const project = tempFolder(
      citing(
        `${V1}/gone.py`,
        `${V1}/tide.py#L6-L8`,
        `[\`tide.py\` L1–L2](${V1}/tide.py#L3-L4)`,
        `[tide.py:6](${V1}/tide.py#L3)`,
      ),
    );
    const result = await report(["context", "--source", clone, "--only", "broken-permalink"], project);
    expect(result.findings.map(({ line, message }) => `${line} ${message}`)).toEqual([
      "9 `gone.py` does not exist at v1",
      "10 The link cites L6-L8, but `tide.py` has 7 lines at v1",
      "11 The link's text says L1-L2, but its URL opens L3-L4 of `tide.py`",
      "12 The link's text says L6, but its URL opens L3 of `tide.py`",
    ]);
    expect(result.check("broken-permalink")).toMatchObject({
      summary: expect.stringContaining("5 unverified (commit not in the clone)"),
    });
  });

  test("some verified permalinks are no pass for the rest", async () => {
    const clone = tempRepository([{ "tide.py": CODE }], REMOTE);
    const project = tempFolder(citing(`${V1}/tide.py`, "https://github.com/example/other/blob/v1/a.py"));
    const { check, unchecked } = await report(["context", "--source", clone], project);
    expect([check("broken-permalink").status, check("permalink-drift").status]).toEqual(["warn", "warn"]);
    expect(unchecked).toMatchObject([
      { reason: expect.stringContaining("commit that the clone lacks"), places: { length: 5 } },
      { remedy: expect.stringContaining("--source"), places: [{ line: 10 }] },
    ]);
    expect((await report(["context"], project)).unchecked).toBeUndefined();
  });

  test.each([
    `See ${V1}/tide.py#L1-L7, then \`${V1}/tide.py\`.`,
    `[L2 cache](${V1}/tide.py#L6) [localhost:8080](${V1}/tide.py#L6) [tide.py:3](${V1}/tide.py#L3-L4)`,
    `[called from main.py:40](${V1}/tide.py#L3) [lines 1, 3](${V1}/tide.py#L3)`,
    `${V1}/<path> and ${V1}/src/.../a.py`,
    "https://github.com/example/tide/blob/v9/gone.py https://github.com/example/other/blob/v1/gone.py",
  ])("stays quiet on %s", async (text) => {
    const clone = tempRepository([{ "tide.py": CODE }], REMOTE);
    expect((await report(["context", "--source", clone], tempFolder(citing(text)))).findings).toEqual([]);
  });

  test("tells changed and deleted lines from moved ones, in one finding", async () => {
    const edited = `# header\n${CODE.replace("send()", "send(twice)")}`;
    const clone = tempRepository(
      [
        { "tide.py": CODE, "old.py": "x = 1\n" },
        { "tide.py": edited, "old.py": null },
      ],
      REMOTE,
    );
    const project = tempFolder(citing(`${V1}/tide.py#L3-L4`, `${V1}/tide.py#L6-L7`, `${V1}/old.py`, `${V1}/tide.py`));
    const { findings } = await report(["context", "--source", clone], project);
    expect(findings).toMatchObject([
      {
        rule: "permalink-drift",
        severity: "medium",
        line: 11,
        evidence: [{ note: expect.stringContaining("the file was deleted") }],
        related: [{ note: "`tide.py` L6-L7 changed" }, { note: "`tide.py` L3-L4 moved to L4-L5" }],
      },
    ]);
  });

  test("a clone that is older than the pin proves no drift", async () => {
    const clone = tempRepository([{ "tide.py": "old\n" }, { "tide.py": CODE }], REMOTE);
    git(clone, ["checkout", "--quiet", "v1"]);
    const project = tempFolder(citing("https://github.com/example/tide/blob/v2/tide.py#L3"));
    expect((await report(["context", "--source", clone], project)).findings).toEqual([]);
  });

  test("re-pins lines that only moved, label and all", async () => {
    const clone = tempRepository(
      [{ "src/tide.py": CODE }, { "src/tide.py": null, "lib/sea.py": `# header\n${CODE}` }],
      REMOTE,
    );
    const project = tempFolder(citing(`[\`src/tide.py\` L3–L4](${V1}/src/tide.py#L3-L4)`));
    expect((await report(["context", "--source", clone], project)).findings).toMatchObject([{ severity: "low" }]);
    expect((await report(["context", "--source", clone, "--fix", "--yes", "--unsafe"], project)).findings).toEqual([]);
    expect(readText(project, `${FOLDER}/references/tide-tables.md`)).toContain(
      `[\`lib/sea.py\` L4–L5](https://github.com/example/tide/blob/${git(clone, ["rev-parse", "HEAD"])}/lib/sea.py#L4-L5)`,
    );
  });

  test("a source that is no clone is refused by name", async () => {
    const project = tempFolder({ ...contextualizer(), "plain/a": "" });
    expect(await cli(["context", "--source", "plain"], project)).toMatchObject({
      exit: 2,
      stderr: "audit: plain: not in a git repository\n",
    });
  });
});

describe("untouched references", () => {
  function cloneWith(commits) {
    const clone = tempRepository([], REMOTE);
    const stamp = Date.UTC(2026, 7, 1) / 1000;
    const input = Array.from(
      { length: commits },
      (_, n) => `commit refs/heads/main\ncommitter t <t@example.com> ${stamp + n} +0000\ndata 0\n`,
    ).join("\n");
    git(clone, ["fast-import", "--quiet"], { input });
    return clone;
  }
  const audit = (project, commits) => report(["context", "--source", cloneWith(commits)], project);

  test("takes six months and fifty commits", async () => {
    const committedOn = (date) => {
      const project = tempRepository();
      commit(project, contextualizer(), date);
      return project;
    };
    expect(placesOf(await audit(committedOn("2026-06-25T00:00:00Z"), 50))).toEqual([
      "untouched-reference tide-alerts.md:1",
      "untouched-reference tide-tables.md:1",
    ]);
    expect((await audit(committedOn("2026-06-25T00:00:00Z"), 49)).check("untouched-reference").status).toBe("pass");
    expect((await audit(committedOn("2026-06-26T00:00:00Z"), 50)).check("untouched-reference").status).toBe("n/a");
  });

  test("an uncommitted edit counts, by its modification time", async () => {
    const project = writeFiles(tempRepository([contextualizer()]), citing("Edited."));
    utimesSync(`${project}/${FOLDER}/references/tide-tables.md`, new Date("2026-12-01"), new Date("2026-12-01"));
    expect(placesOf(await audit(project, 50))).toEqual(["untouched-reference tide-alerts.md:1"]);
  });

  test("a shallow clone of the project or of the source is no pass", async () => {
    const cut = (folder) => writeFiles(folder, { ".git/shallow": `${git(folder, ["rev-parse", "HEAD"])}\n` });
    const rowOf = async (project, clone) =>
      (await report(["context", "--source", clone], project)).check("untouched-reference");
    const project = tempRepository([contextualizer()]);
    expect(await rowOf(project, cut(cloneWith(50)))).toMatchObject({
      status: "warn",
      unchecked: [{ reason: expect.stringContaining("source's clone"), places: { length: 2 } }],
    });
    commit(project, {}, "2026-12-01T00:00:00Z");
    expect(await rowOf(cut(project), cloneWith(50))).toMatchObject({
      status: "warn",
      unchecked: [{ reason: expect.stringContaining("age of some references"), places: { length: 2 } }],
    });
  });

  test("without a clone it says what it needs", async () => {
    const { check } = await report(["context"], tempRepository([contextualizer()]));
    expect(check("untouched-reference")).toMatchObject({ status: "n/a", summary: expect.stringContaining("--source") });
  });
});

describe("URL probes", () => {
  async function served(text, statuses) {
    const server = await loopbackServer(({ url }, response) => response.writeHead(statuses[url] ?? 200).end());
    const files = contextualizer({
      "references/tide-alerts.md": "# Flood alerts, subscribers and surge levels\n",
      "references/tide-tables.md": `# Tide tables and water heights\n\n${text.replaceAll("@", server.origin)}\n`,
      "research/source-paths.json": sources(source({ url: `${server.origin}/sea/tide` })),
    });
    return { ...server, project: tempFolder(files) };
  }

  test("only git hosts are probed, and only under --online", async () => {
    const text =
      "@/sea/tide/blob/main/a.py @/sea/tide/blob/main/b.py @/sea/tide/wiki\n@/sea/tide/blob/<sha>/c.py https://docs.example/x\n\n```\n@/sample\n```";
    const { project, net, requests } = await served(text, { "/sea/tide/blob/main/b.py": 404, "/sea/tide/wiki": 403 });
    expect((await report(["context"], project, { net })).check("broken-url").status).toBe("n/a");
    expect(requests).toEqual([]);

    const result = await report(["context", "--online"], project, { net });
    expect(result.findings).toMatchObject([
      { rule: "broken-url", severity: "high", message: expect.stringMatching(/b\.py answers HTTP 404$/) },
    ]);
    expect(result.check("broken-url").summary).toBe("3 URLs probed, 1 placeholder URL skipped, 1 unknown (HTTP 403)");
    expect(result.unchecked).toMatchObject([{ places: [{ line: 3, subject: expect.stringMatching(/wiki$/) }] }]);
  });

  test("a repository that is missing as a whole is one finding", async () => {
    const missing = { "/sea/tide": 404, "/sea/tide/blob/main/a.py": 404, "/sea/tide/blob/main/b.py": 404 };
    const { project, net } = await served("@/sea/tide/blob/main/a.py @/sea/tide/blob/main/b.py", missing);
    expect((await report(["context", "--online"], project, { net })).findings).toMatchObject([
      { message: expect.stringContaining("gone, or private"), related: [{ line: 3 }] },
    ]);
  });

  test("a private address in the files is never asked", async () => {
    const { project, requests } = await served("@/sea/tide", {});
    expect((await report(["context", "--online"], project)).check("broken-url")).toMatchObject({
      status: "n/a",
      metrics: { unknown: 1 },
    });
    expect(requests).toEqual([]);
  });
});
