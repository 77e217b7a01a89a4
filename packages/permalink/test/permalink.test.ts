import { describe, expect, test } from "vitest";
import { checkDensity, formatPercent, parsePermalink, repin, repositoryKey } from "../src/index.ts";

const SHA = "c4".repeat(20);
const LINK = `https://github.com/example/tide/blob/${SHA}/a.ts`;

describe("the grammar", () => {
  test.each([
    [`https://github.com/Example/Tide/blob/${SHA}/src/a%20b.ts?plain=1#L3-L5`, "git@github.com:example/tide.git"],
    [
      `https://gitlab.com/example/sea/tide/-/blob/${SHA}/src/a%20b.ts#L3-5`,
      "ssh://git@gitlab.com:22/example/sea/tide.git",
    ],
    [
      `https://bitbucket.org/example/tide/src/${SHA}/src/a%20b.ts#lines-3:5`,
      "https://me@bitbucket.org/example/tide.git",
    ],
    [
      `https://git.example.org/projects/SEA/repos/tide/browse/src/a%20b.ts?at=${SHA}#3-5`,
      "https://git.example.org/scm/sea/tide.git",
    ],
    [
      `https://dev.azure.com/example/sea/_git/tide?path=/src/a%20b.ts&version=GC${SHA}&line=3&lineEnd=4`,
      "git@ssh.dev.azure.com:v3/example/sea/tide",
    ],
  ])("reads and re-pins %s", (url, remote) => {
    const hosts = [{ host: new URL(url).host }];
    const link = parsePermalink(url, hosts);
    expect(link).toMatchObject({
      repository: repositoryKey(remote),
      revision: SHA,
      path: "src/a b.ts",
      lines: { first: 3 },
    });
    const moved = { revision: "d5".repeat(20), path: "lib/(c).ts", lines: { first: 8, last: 8 } };
    expect(parsePermalink(repin(link, moved), hosts)).toMatchObject(moved);
  });

  test.each([
    ["https://github.com/example/tide/tree/v1.x/src", true],
    ["https://github.com/example/tide/blob/main/a.ts", false],
    ["https://github.com/example/tide/blob/1.2.3/a.ts", false],
    [`https://github.com/example/tide/blob/${SHA.slice(0, 12)}/a.ts`, false],
    [`https://github.com/example/tide/tree/${SHA}/`, false],
    [`https://gitlab.com/example/tide/-/blob/${SHA}/a.ts`, false],
  ])("%s is a permalink: %s", (url, counts) => {
    expect(parsePermalink(url) !== undefined).toBe(counts);
  });
});

describe("checkDensity", () => {
  const measure = (text, options = {}) => checkDensity([{ path: "a.md", text }], { minParagraphs: 1, ...options });

  test("counts only top-level prose", () => {
    const text = `---\na: b\n---\n# H\n\n- item\n  more\n\n> quote\n\n| a |\n|---|\n\n\`\`\`\ncode\n\`\`\`\n\n<!-- c -->\n\n${LINK}\n${LINK}\n\nProse.\n`;
    expect(measure(text)).toMatchObject({ total: 1, covered: 1, status: "pass" });
  });

  test("the window reaches five lines either way, into code and comments", () => {
    const apart = (lines) => [`Prose.${"\n".repeat(lines)}<!-- ${LINK} -->`, `    ${LINK}${"\n".repeat(lines)}Prose.`];
    expect([...apart(5), ...apart(6)].map((text) => measure(text).covered)).toEqual([1, 1, 0, 0]);
    expect(measure(apart(6)[0], { window: 6 }).covered).toBe(1);
  });

  test("gives the corpus, each file and the uncovered paragraphs", () => {
    const documents = [
      { path: "a.md", text: `One ${LINK}\n\nTwo\n\nThree\n` },
      { path: "b.md", text: `\r\n  ${"🌊".repeat(70)}\r\nmore\r\n\r\nFive\r\n` },
    ];
    expect(checkDensity(documents)).toMatchObject({
      status: "fail",
      coverage: 0.6,
      files: [
        { path: "a.md", covered: 3, uncovered: [] },
        { path: "b.md", covered: 0, uncovered: [{ line: 2, endLine: 3, prefix: "🌊".repeat(60) }, { line: 5 }] },
      ],
    });
    expect(checkDensity(documents, { threshold: 0.6 }).status).toBe("pass");
    expect(checkDensity(documents, { minParagraphs: 6 }).status).toBe("n/a");
    expect(() => checkDensity(documents, { threshold: 80 })).toThrow("threshold must be from 0 to 1");
  });

  test("an exact tie rounds to even", () => {
    expect([formatPercent(1, 16), formatPercent(3, 16), formatPercent(2, 3)]).toEqual(["6.2%", "18.8%", "66.7%"]);
  });
});
