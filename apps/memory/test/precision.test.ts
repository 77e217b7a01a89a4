import { expect, test } from "vitest";
import { placesOf, report } from "../../../test/support/cli.ts";
import { tempRepository } from "../../../test/support/files.ts";

const committed = (files) =>
  tempRepository([Object.fromEntries(Object.entries(files).map(([name, text]) => [`.claude/memory/${name}`, text]))]);

test("an index that came without its memories is one finding", async () => {
  const index = Array.from({ length: 12 }, (_, day) => `- [Day ${day}](day-${day}.md)\n`).join("");
  const { findings } = await report([], committed({ "MEMORY.md": index }));
  expect(findings).toMatchObject([{ rule: "dead-pointer", message: expect.stringContaining("12 files") }]);
  expect(findings[0].related).toHaveLength(11);
});

test("a link to a checkout beside this one is not dead", async () => {
  const folder = committed({
    "MEMORY.md": "- [Tides](tides.md)\n- [Shop](../shop/notes.md)\n",
    "tides.md": "See [the till](../shop/till.ts).\nSee [the chart](../memory/chart.md).\n",
  });
  expect(placesOf(await report([], folder))).toEqual(["missing-link-target tides.md:2"]);
});

test("advice on upkeep is for audit memory, and a misspelt link is for every audit", async () => {
  const folder = committed({
    "MEMORY.md": `- [Tides](tide-tables.md)\n${"- A fact.\n".repeat(190)}`,
    "tide-tables.md": "See [[moorings]].\nSee [[tide-tabels]].\n",
  });
  expect(placesOf(await report([], folder))).toEqual(["dangling-wiki-link tide-tables.md:2"]);
  expect(placesOf(await report(["memory", "--dir", ".claude/memory"], folder)).sort()).toEqual([
    "dangling-wiki-link tide-tables.md:1",
    "dangling-wiki-link tide-tables.md:2",
    "index-over-limit MEMORY.md:191",
  ]);
});
