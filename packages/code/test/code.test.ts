import { expect, test } from "vitest";
import {
  commandsOf,
  definitionOf,
  lockedVersions,
  readManifest,
  scriptOf,
  scriptsRunBy,
  uses,
  valuesOf,
  writtenBy,
} from "../src/index.ts";

const valuesIn = (words) => words.map(({ value }) => value);

test.each([
  ["cd web && npm test", ["cd web", "npm test"]],
  ['MODE=fast sh "my file.sh" # not this', ["sh my file.sh"]],
  ["$ make seed | tee log", ["make seed", "tee log"]],
  ['echo "a; b" > out.txt', ["echo a; b"]],
  ["$(which python3) run.py", ["$ run.py", "which python3"]],
])("the commands of %j", (line, commands) => {
  expect(commandsOf(line).map(({ words }) => valuesIn(words).join(" "))).toEqual(commands);
});

test("a word knows where it was written", () => {
  expect(commandsOf("run 'a b'", 10)[0].words[1]).toMatchObject({ start: 14, end: 19, value: "a b" });
});

test.each([
  ["python3 -u tools/row.py --all", "tools/row.py"],
  ["./row.sh", "./row.sh"],
  ["bash -c 'row'", undefined],
])("%j runs %s", (line, script) => {
  expect(scriptOf(commandsOf(line)[0].words)?.value).toBe(script);
});

test.each([
  ["cp a.env .env", [".env"]],
  ["build -o out.js > log", ["out.js", "log"]],
  ["cat a.txt", []],
])("%j writes %j", (line, files) => {
  expect(valuesIn(writtenBy(commandsOf(line)[0]))).toEqual(files);
});

test.each([
  [
    "pnpm --filter web run lint",
    [
      ["web", undefined],
      ["lint", "web"],
    ],
  ],
  ["cd api && make seed", [["seed", "api"]]],
  ["npm install", []],
  ["make -f other.mk seed", []],
])("%j asks for %j", (line, calls) => {
  expect([...scriptsRunBy(commandsOf(line))].map(({ name, folder }) => [name, folder])).toEqual(calls);
});

test.each([
  ["package.json", '{ "scripts": { "row": "go" }, "dependencies": { "zod": "^3" } }', ["row"], [["zod", "^3"]]],
  ["Makefile", "CC := cc\r\nrow sail: oars\r\n\tgo\r\n", ["row", "sail"], []],
  ["pyproject.toml", '[project]\ndependencies = ["flask>=3"]\nscripts = { row = "a:b" }', ["row"], [["flask", ">=3"]]],
  ["go.mod", "module boat\n\ngo 1.23\n", [], [["go", "1.23"]]],
])("what %s declares", (file, text, scripts, dependencies) => {
  expect(readManifest(file, text)).toMatchObject({ scripts, dependencies });
});

test("a manifest with a syntax error is unknown, not empty", () => {
  expect(readManifest("package.json", "{")).toBeUndefined();
});

test("a lockfile gives the version of the named package only", () => {
  expect(lockedVersions('name = "serde"\nversion = "1.0.4"\n\nname = "rand"\nversion = "0.8.1"', "rand")).toEqual([
    "0.8.1",
  ]);
});

test.each([
  ["export function countOars() {}", true, true],
  ["def countOars(boat):", true, true],
  ['import { countOars } from "./oars";', false, true],
  ["// countOars was here", false, false],
  ["recountOars();", false, false],
])("%j defines the name: %s, and uses it: %s", async (text, isDefined, isUsed) => {
  expect([
    (await definitionOf("countOars", text.startsWith("def ") ? "a.kt" : "a.ts", text)) !== undefined,
    uses("countOars", text),
  ]).toEqual([isDefined, isUsed]);
});

test("the value of a constant", () => {
  expect(valuesOf("MAX_TRIES", "export const MAX_TRIES: number = 3; // or so")).toEqual(["3"]);
});
