import { code, defineRule, type Observation, type Place, paths } from "@audit/core";
import type { MarkdownDocument, TableBlock } from "@audit/markdown";
import { HOOK_EVENTS, type HookHandler, hookExample } from "@audit/platform";

/** A page about a plugin, and the handlers that the plugin's JSON files register. */
export interface HookDocumentation {
  document: MarkdownDocument;
  handlers: { handler: HookHandler; at: Place }[];
  /** Those of the project's own settings, which a table may list as well. */
  inProject: HookHandler[];
  /** Whether a script that a hook runs names this one, as a dispatcher does. */
  isDispatched(stem: string): boolean;
}

interface Row {
  at: Place;
  scripts: string[];
  events: string[];
  seconds: number | undefined;
}

const SCRIPT = /(?<![\w.-])[\w-]{1,100}(?:\.[\w-]{1,30})?\.(?:sh|py|[cm]?[jt]s|rb|ps1)\b/g;

const FEWEST_OF_A_FAMILY = 4;

const documenting = (script: string) =>
  hookExample(
    {},
    { "hooks/guard.sh": "exit 0\n", "README.md": `| Event | Script |\n|-|-|\n| PreToolUse | \`${script}\` |\n` },
  );

/** A table is about hooks when most of its rows name both an event and a script. */
function rowsOf(document: MarkdownDocument, table: TableBlock): Row[] {
  const [header, ...body] = document.rowsOf(table);
  const titles = (header?.cells ?? []).map((cell) => document.slice(cell));
  const rows = body.map((row): Row => {
    const cells = row.cells.map((cell) => document.slice(cell));
    const first = <Found>(find: (cell: string) => Found[]): Found[] =>
      cells.map(find).find((found) => found.length > 0) ?? [];
    const timeout = /^\W*(\d+) ?s?(?:ec\w*)?\W*$/.exec(
      cells[titles.findIndex((title) => /timeout(?!.*ms)/i.test(title))] ?? "",
    )?.[1];
    // A description may name other scripts and events in passing, so only short cells count.
    const brief = (cell: string): string => (cell.split(" ").length <= 8 ? cell : "");
    return {
      at: document.at(row),
      scripts: first((cell) => brief(cell).match(SCRIPT) ?? []),
      events: first((cell) => (brief(cell).match(/[A-Z][A-Za-z]+/g) ?? []).filter((word) => HOOK_EVENTS.has(word))),
      seconds: timeout ? Number(timeout) : undefined,
    };
  });
  const complete = rows.filter(({ scripts, events }) => scripts.length > 0 && events.length > 0);
  return complete.length * 2 > rows.length ? complete : [];
}

const stemOf = (script: string): string => script.replace(/\.\w+$/, "");
const actionOf = ({ fields }: HookHandler): string => [fields.command, fields.args].flat().join(" ");
const scriptsOf = (handler: HookHandler): string[] => actionOf(handler).match(SCRIPT) ?? [];

export const hookTableDrift = defineRule<HookDocumentation>({
  id: "hook-table-drift",
  aliases: ["HK-TABLE-01", "SA-HK-TABLE-01", "RC-HOOK-TABLE-01", "SA-RC-HOOK-TABLE-01"],
  severity: "low",
  confidence: "likely",
  why: "People and agents take the table for what runs. A guard that is listed but not registered protects nothing.",
  offWhen: "The table is a selection, or lists hooks that users register themselves.",
  example: { bad: documenting("check.sh"), good: documenting("guard.sh") },

  *check({ document, handlers, inProject, isDispatched }) {
    const rows = document.blocksOf("table").flatMap((table) => rowsOf(document, table));
    if (!rows[0] || handlers.length === 0) return;
    // A dispatcher runs scripts that the configuration does not name, at most by their stem.
    const runs = (handler: HookHandler, script: string): boolean =>
      scriptsOf(handler).includes(script) ||
      actionOf(handler)
        .split(/[\s"']+/)
        .includes(stemOf(script));
    for (const row of rows) {
      const isRunBy = (handler: HookHandler): boolean => row.scripts.some((script) => runs(handler, script));
      const running = handlers.filter(({ handler }) => isRunBy(handler));
      const runsOtherwise = (): boolean => inProject.some(isRunBy) || row.scripts.map(stemOf).some(isDispatched);
      if (running.length > 0 || !runsOtherwise()) yield* rowFaults(row, running);
    }

    // A table that leaves out most of the hooks is a selection.
    const all = new Set(handlers.flatMap(({ handler }) => scriptsOf(handler).at(-1) ?? []));
    if (all.size > 2 * rows.flatMap(({ scripts }) => scripts).length) return;
    const orphans = rows.filter(
      (row) => !handlers.some(({ handler }) => row.scripts.some((name) => runs(handler, name))),
    );
    const unlisted = new Map<string, Observation>();
    for (const { handler, at } of handlers) {
      const scripts = scriptsOf(handler);
      const script = scripts.at(-1);
      const isListed =
        scripts.some((name) => document.text.includes(name)) ||
        rows.some((row) => row.scripts.some((name) => runs(handler, name))) ||
        // Its row has its old name, and is reported above.
        orphans.some((row) => row.events.includes(handler.event) && script?.includes(stemOf(row.scripts[0] ?? "")));
      if (!script || isListed || unlisted.has(script)) continue;
      unlisted.set(script, {
        at,
        subject: script,
        message: `The ${code(handler.event)} hook ${code(script)} has no row in the hook table of ${code(paths.basename(document.path))}`,
        help: "Add a row for it.",
        related: [{ at: rows[0].at, note: "the table" }],
      });
    }
    // A table that lacks many is as likely about one family of hooks.
    if (unlisted.size < FEWEST_OF_A_FAMILY) yield* unlisted.values();
  },
});

function* rowFaults(
  { at, scripts, events, seconds }: Row,
  running: HookDocumentation["handlers"],
): Generator<Observation> {
  const [subject = ""] = scripts;
  const [first] = running;
  if (!first) {
    yield {
      at,
      subject,
      message: `The table lists ${code(subject)}, but no hook runs it`,
      help: "Register the hook, or remove the row.",
    };
    return;
  }
  const onEvent = running.filter(({ handler }) => events.includes(handler.event));
  const timeouts = onEvent
    .map(({ handler }) => handler.fields.timeout)
    .filter((timeout) => typeof timeout === "number");
  const mismatch = { at, subject, help: "Make the two agree.", related: [{ at: (onEvent[0] ?? first).at }] };
  if (onEvent.length === 0) {
    yield {
      ...mismatch,
      message: `The table has ${code(subject)} on ${code(events.join(", "))}, but it runs on ${code(first.handler.event)}`,
    };
  } else if (seconds !== undefined && timeouts.length > 0 && !timeouts.includes(seconds)) {
    yield {
      ...mismatch,
      message: `The table gives ${code(subject)} ${seconds} seconds, but its timeout is ${timeouts[0]}`,
    };
  }
}
