import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { runs } from "../../../test/support/files.ts";
import {
  applyReplacements,
  decodeText,
  encodeText,
  fenceFor,
  InputError,
  ifReadable,
  JsonDocument,
  maskSecrets,
  nearMiss,
  oneLine,
  parseDate,
  paths,
  SourceText,
  searchFrom,
} from "../src/index.ts";

test("any bytes without a BOM, and any text with one, are encoded to the same bytes", () => {
  const marked = fc.string({ unit: "grapheme" }).chain((text) => {
    const utf16 = () => Buffer.from(`\ufeff${text}`, "utf16le");
    return fc.constantFrom(Buffer.from(`\ufeff${text}`), utf16(), utf16().swap16());
  });
  const unmarked = fc.uint8Array({ min: 1 }).map((body) => Uint8Array.of(0x61, ...body));
  const property = fc.property(fc.oneof(marked, unmarked), (bytes) => {
    const decoded = decodeText(bytes);
    fc.pre(decoded !== undefined);
    expect([...encodeText(decoded)]).toEqual([...bytes]);
  });
  fc.assert(property, runs(500));
});

test.each([
  ["Windows-1252", [0x93, 0xe9, 0x94], "“é”"],
  ["UTF-8 with a BOM and a stray byte", [0xef, 0xbb, 0xbf, 0xc3, 0xa9, 0xff], "é\ufffd"],
  ["UTF-16 that was cut short", [0xff, 0xfe, 0x61, 0, 0x62], "a\ufffd"],
  ["a picture", [0x89, 0x50, 0, 0], undefined],
  ["UTF-32", [0xff, 0xfe, 0, 0, 0x61, 0, 0, 0], undefined],
])("the text of %s", (_name, bytes, text) => {
  expect(decodeText(Uint8Array.from(bytes))?.text).toBe(text);
});

test("LF, CRLF and CR each end a line", () => {
  const source = new SourceText("a", "\ufeffa\nb\r\n\r\nc\rd\n");
  expect([1, 2, 3, 4, 5].map((line) => source.lineText(line))).toEqual(["a", "b", "", "c", "d"]);
  expect([source.lineCount, source.position(9)]).toEqual([5, { line: 5, column: 1 }]);
});

test("replacements may touch but not overlap", () => {
  const edit = (start, end, text) => ({ start, end, text });
  expect(applyReplacements("abcd", [edit(2, 4, "Y"), edit(0, 2, "X"), edit(0, 2, "X")])).toBe("XY");
  expect(() => applyReplacements("abcd", [edit(0, 3, ""), edit(2, 4, "")])).toThrow("overlap");
  expect(() => applyReplacements("abcd", [edit(1, 1, "x"), edit(1, 1, "y")])).toThrow("overlap");
  expect(() => applyReplacements("abcd", [edit(3, 9, "")])).toThrow("outside");
});

describe("JSON", () => {
  const open = (text) => new JsonDocument(new SourceText("/a.json", text));
  const edited = (text, edit) => applyReplacements(text, [edit(open(text))]);

  test.each([
    ['{\r\n\t"a" :1.50,\r\n\t"b": 2\r\n}', (json) => json.set(["b"], "x"), '{\r\n\t"a" :1.50,\r\n\t"b": "x"\r\n}'],
    ['{\r\n\t"a": 1\r\n}', (json) => json.set(["b"], [1]), '{\r\n\t"a": 1,\r\n\t"b": [\r\n\t\t1\r\n\t]\r\n}'],
    ['{"a": [1]}', (json) => json.append(["a"], 2, { b: 3 }), '{"a": [1,2,{"b":3}]}'],
    ['{\n  "a" :[1,  2]\n}', (json) => json.set(["b"], 3), '{\n  "a" :[1,  2],\n  "b": 3\n}'],
    ['{\n  "a": [1]\n}', (json) => json.append(["a"], 2), '{\n  "a": [1,2]\n}'],
    ['{\r    "a": {}\r}', (json) => json.set(["a", "b"], 1), '{\r    "a": {\r        "b": 1\r    }\r}'],
    [
      '[\n  {\n    "a": 1\n  }\n]',
      (json) => json.append([], { b: 2 }, 3),
      '[\n  {\n    "a": 1\n  },\n  {\n    "b": 2\n  },\n  3\n]',
    ],
    ['{\n  "a": []\n}', (json) => json.append(["a"], 1), '{\n  "a": [\n    1\n  ]\n}'],
    ['{"a":1,"a":2}', (json) => json.set(["a"], 3), '{"a":1,"a":3}'],
  ])("edits %j in its own layout", (before, edit, after) => {
    expect(edited(before, edit)).toBe(after);
  });

  test("does not add under a key that is written twice", () => {
    expect(() => open('{"a":[],\n"a":[]}').append(["a"], 1)).toThrow("/a.json:2: 'a' is written twice");
  });

  test.each([
    ['{\n  "a": 1,\n}', "/a.json:3: not valid JSON: property name expected"],
    ["", "/a.json: not valid JSON: the file is empty"],
    ['{\n"a": "one"}', "/a.json:2: 'a': expected number, received string"],
    ["{}", "/a.json:1: missing 'a' key"],
    ['{"schemaVersion": 2}', "/a.json: it was written by a newer version of audit"],
  ])("says what is wrong with %j", (text, message) => {
    expect(() => open(text).readVersioned(z.object({ a: z.number() }), 1)).toThrow(message);
  });
});

describe("secrets", () => {
  const random = "aB3dE6gH9jK2mN5pQ8sT1vW4";
  test.each([
    `sk-ant-${random}`,
    `API_KEY="${random}"`,
    `Authorization: Bearer ${random}`,
    `postgres://me:${random}@db/x`,
  ])("masks %s", (text) => {
    expect(maskSecrets(text)).toBe(text.replace(random, "*".repeat(random.length)));
  });

  test.each([
    "token = getTokenFromStore()",
    "password: $DB_PASSWORD",
    "api_key: your-api-key-here",
    `commit ${"c4".repeat(20)}`,
    "http://localhost:8080/@me",
  ])("leaves %s", (text) => expect(maskSecrets(text)).toBe(text));
});

test("paths", () => {
  expect([
    paths.join("/a/b", "../c/./d/"),
    paths.join("/", "a"),
    paths.resolve("/a", "C:/x/../y"),
    paths.join("a", "../.."),
  ]).toEqual(["/a/c/d", "/a", "C:/y", ".."]);
  expect([paths.display("/a", "/a/b"), paths.display("/a", "/ab"), paths.relative("/a/b", "/a/c")]).toEqual([
    "b",
    "/ab",
    "../c",
  ]);
  expect(paths.ancestors("/a/b")).toEqual(["/a/b", "/a", "/"]);
});

test("a path keeps its drive, its server and the backslashes in its names", () => {
  expect([paths.join("C:/a", "../.."), paths.join("//host/share", "a/"), paths.join("/a", "..\\b")]).toEqual([
    "C:/",
    "//host/share/a",
    "/a/..\\b",
  ]);
  expect(paths.ancestors("C:/a/b")).toEqual(["C:/a/b", "C:/a", "C:/"]);
});

test("a path past the limit keeps no `..` that could lead out", () => {
  const path = paths.join("/a", `${"b/".repeat(3000)}${"../".repeat(4000)}c`);
  expect([paths.isInside("/a", path), path.split("/").includes("..")]).toEqual([true, false]);
});

test("dates are UTC, and must exist", () => {
  const read = (text) => parseDate(text)?.toISOString();
  expect(["2026-03-01", "2026-03-01T10:00+0200", "2026-02-30", "soon"].map(read)).toEqual([
    "2026-03-01T00:00:00.000Z",
    "2026-03-01T08:00:00.000Z",
    undefined,
    undefined,
  ]);
});

test("a near miss is a slip, not a neighbour", () => {
  const known = ["user-invocable", "model", "Read"];
  expect(["user_invokable", "modle", "read", "Raed", "Lead", "module"].map((name) => nearMiss(name, known))).toEqual([
    "user-invocable",
    "model",
    "Read",
    "Read",
    undefined,
    undefined,
  ]);
});

test("a fence is longer than every run of backticks that it encloses", () => {
  expect([fenceFor("plain"), fenceFor("a ```` b ` c"), fenceFor("a ` b", 1)]).toEqual(["```", "`````", "``"]);
});

test("oneLine folds white space before it cuts", () => {
  expect([oneLine(" a\r\n\tb "), oneLine("a   b   c   d", 6)]).toEqual(["a b", "a b c…"]);
});

test("ifReadable records bad input, and lets any other error through", () => {
  const problems = [];
  const read = (text) => ifReadable(() => new JsonDocument(new SourceText("/a.json", text)).value, problems);
  expect([read("[1]"), read("[1")]).toEqual([[1], undefined]);
  expect(problems).toEqual([expect.any(InputError)]);
  expect(() => ifReadable(() => JSON.parse("[1"), problems)).toThrow(SyntaxError);
});

test("lines and positions are the same in whatever order they are asked for", () => {
  const texts = fc.string({ unit: fc.constantFrom("a", "\n"), maxLength: 30 });
  const property = fc.property(texts, fc.array(fc.tuple(fc.nat(30), fc.nat(12))), (text, questions) => {
    const source = new SourceText("a", text);
    for (const [offset, line] of questions) {
      const before = text.slice(0, offset).split("\n");
      expect(source.lineText(line + 1)).toBe(text.split("\n")[line] ?? "");
      expect(source.position(Math.min(offset, text.length))).toEqual({
        line: before.length,
        column: before.at(-1).length + 1,
      });
    }
  });
  fc.assert(property, runs(300));
});

test("a search passes over the leads at which its pattern fails", () => {
  expect([0, 4, 8].map((from) => searchFrom("/a /1 /2 /b", "/", /\/\d/y, from))).toEqual([3, 6, -1]);
});
