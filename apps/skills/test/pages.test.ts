import { describe, expect, test } from "vitest";
import { placesOf, report } from "../../../test/support/cli.ts";
import { tempFolder, tempRepository, writeFiles } from "../../../test/support/files.ts";
import { SKILL, skillText } from "../../../test/support/skills.ts";

const sectionOf = ({ audits }, title) => audits[0].sections.find((section) => section.title === title);

describe("a page that its skill never names", () => {
  const PAGE = ".claude/skills/notes/plan.md";
  const DEAD = "See [knots](#knots).\n";
  const project = () => tempFolder({ [SKILL]: skillText(), [PAGE]: DEAD, ".claude/skills/notes/other.md": DEAD });

  test.each([[[PAGE]], [["skills", PAGE]]])("is audited by %j, without its neighbours", async (args) => {
    expect(placesOf(await report(args, project()))).toEqual(["dead-anchor plan.md:1"]);
  });

  test.each([[[]], [["skills"]], [["skills", SKILL]], [["--profile", "strict"]], [["skills", "--profile", "rune"]]])(
    "is named as left out by %j",
    async (args) => {
      const result = await report([...args, "--verbose"], project());
      expect(result.findings.map(({ rule }) => rule)).not.toContain("dead-anchor");
      expect(sectionOf(result, "Left out").lines).toContain(`${PAGE}: kept beside a skill and no part of it`);
    },
  );
});

test("--verbose gives the reason for each mention that was left alone", async () => {
  const project = tempRepository([{ [SKILL]: skillText({ body: "~~See [the form](form.md).~~" }) }]);
  expect(sectionOf(await report(["skills"], project), "Mentions left alone")).toBeUndefined();
  expect(sectionOf(await report(["skills", "--verbose"], project), "Mentions left alone").rows).toEqual([
    [`${SKILL}:6`, "form.md", "NOT-CHECKABLE", "record", expect.any(String)],
  ]);
});

test.each([
  [[], ["invalid-value SKILL.md:4"]],
  [["skills", "."], ["invalid-value SKILL.md:4"]],
  [["skills", ".claude/skills/fixtures"], ["invalid-value SKILL.md:4"]],
  [["skills"], []],
])("a skill in .claude/skills that git ignores and that is called fixtures, under %j", async (args, places) => {
  const project = tempRepository([{ [SKILL]: skillText(), ".gitignore": "fixtures\n" }]);
  writeFiles(project, { ".claude/skills/fixtures/SKILL.md": skillText({ name: "fixtures", front: "effort: huge" }) });
  expect(placesOf(await report(args, project))).toEqual(places);
});
