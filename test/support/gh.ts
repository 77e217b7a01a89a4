import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { tempFolder } from "./files.ts";

/**
 * A stand-in `gh` that answers from a table such as `{ "pr 12": { state: "OPEN" } }`. A string is printed as an error.
 * `PATH` finds it before any real one, and `calls()` lists the arguments it was given.
 */
export function standInGh(answers) {
  const script = `#!${process.execPath}
const args = process.argv.slice(2);
require("fs").appendFileSync(__dirname + "/calls", args.join(" ") + "\\n");
const answer = ${JSON.stringify(answers)}[args[0] + " " + args[2]] ?? "GraphQL: Could not resolve to a node with that number";
if (typeof answer === "string") { console.error(answer); process.exit(1); }
console.log(JSON.stringify(answer));
`;
  const folder = tempFolder({ gh: { text: script, mode: 0o755 }, calls: "" });
  return {
    PATH: [folder, process.env.PATH].join(delimiter),
    calls: () => readFileSync(join(folder, "calls"), "utf8").split("\n").filter(Boolean),
  };
}
