import { basename } from "node:path";
import { expect, test } from "vitest";
import { tempRepository } from "../../../test/support/files.ts";
import { indexHealthOf } from "../src/index.ts";
import { read } from "./support.ts";

const FACT = "Pilots board at the buoy.\n";

async function healthOf(files, code = {}) {
  const memories = Object.entries(files).map(([name, text]) => [`.claude/memory/${name}`, text]);
  const repository = tempRepository([{ ...code, ...Object.fromEntries(memories) }]);
  return indexHealthOf(await read(`${repository}/.claude/memory`, repository));
}

test("a memory is indexed when any chain of names leads to it", async () => {
  const { unreached } = await healthOf({
    "MEMORY.md":
      "- [Tides](tides.md)\n- More in `buoys`, `trip-*`, in night-ferry-times and under logs/ too. Moorings vary.\n",
    "tides.md": "See [[currents]].\n",
    "currents.md": "See [the eddies](eddies.md).\n",
    "eddies.md": FACT,
    "buoys.md": FACT,
    "trip-4.md": FACT,
    "night-ferry-times.md": FACT,
    "logs/may.md": FACT,
    "archive/sails.md": FACT,
    "moorings.md": "See [[anchors]].\n",
    "anchors.md": "See [[moorings]].\n",
  });
  expect(unreached.map(({ path }) => basename(path))).toEqual(["anchors.md", "moorings.md"]);
});

test("a pointer out of the repository is not dead", async () => {
  const { dead } = await healthOf({ "MEMORY.md": "- [Plans](../../../plans/all.md)\n- [Docs](../../docs/all.md)\n" });
  expect(dead).toMatchObject([{ written: "../../docs/all.md" }]);
});

test("a file that is only named may be anywhere in the repository, and a link may not", async () => {
  const index = "- See `tides.md`\n- See `berths.md`\n- [Buoys](buoys.md)\n";
  const { dead } = await healthOf({ "MEMORY.md": index }, { "docs/tides.md": FACT, "docs/buoys.md": FACT });
  expect(dead).toMatchObject([{ written: "berths.md" }, { written: "buoys.md" }]);
});

test("a store without an index has no health to report", async () => {
  expect(await healthOf({ "a.md": FACT })).toBeUndefined();
});
