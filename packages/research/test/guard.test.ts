import { expect, test } from "vitest";
import { tempFolder } from "../../../test/support/files.ts";
import { DRAFT, OUTPUT } from "../../../test/support/research.ts";
import { Workspace } from "../../repo/src/index.ts";
import { objectionToWrite } from "../src/index.ts";

const LOG = "research/audits/gate-log.md";
const logged = (age, result = "pass", file = OUTPUT) =>
  tempFolder({
    [LOG]: `| ${new Date(Date.now() - age * 1000).toISOString()} | promote | ${result} | ${file} | by hand |\n`,
  });

test.each([
  [() => tempFolder(), OUTPUT, /no audit/],
  [() => tempFolder({ "research/outputs/a.md": "", out: { link: "research/outputs" } }), "out/b.md", /no audit/],
  [() => tempFolder(), DRAFT, /allowed/],
  [() => tempFolder(), "research/outputs/.gate-policy.md", /allowed/],
  [() => logged(5), OUTPUT, /allowed/],
  [() => logged(5, "pass", "research/outputs/a b.md"), "research/outputs/a b.md", /allowed/],
  [() => logged(5), "research/outputs/other.md", /is for/],
  [() => logged(5, "fail"), OUTPUT, /"fail"/],
  [() => logged(500), OUTPUT, /120 seconds/],
  [() => logged(-500), OUTPUT, /120 seconds/],
])("a write, case %#", (folder, file, reason) => {
  const path = `${folder()}/${file}`;
  const objection = objectionToWrite(path, "text", { now: new Date(), workspace: new Workspace() });
  expect(objection ?? "allowed").toMatch(reason);
});
