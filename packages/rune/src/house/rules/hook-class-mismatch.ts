import { code, defineRule, type Place, paths, type SourceText } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { hookExample } from "@audit/platform";

/** A hook's script, and the guide that says which class it is in. */
export interface ClassifiedHook {
  document: SourceText;
  guide: MarkdownDocument | undefined;
}

const CLASSIFYING_LINE =
  /^(?:[-*> ]{0,6}(SECURITY|OPERATIONAL)\** (?:hooks|scripts)\b|(?:\|[^|\r\n]*){0,8}?\| ?\**(SECURITY|OPERATIONAL)\** ?\|).*/gm;
const CLASS = /\b(SECURITY|OPERATIONAL)\b/;

/** The class that a list or a row of the guide gives the script, or else the one in its own header. */
function documentedClass({ document, guide }: ClassifiedHook): { name: string; at: Place } | undefined {
  const file = paths.basename(document.path);
  for (const { 0: line, 1: listed, 2: inRow, index } of guide?.text.includes(file)
    ? guide.text.matchAll(CLASSIFYING_LINE)
    : []) {
    const column = Math.max(line.indexOf(`\`${file}\``), line.indexOf(`/${file}\``));
    const start = index + column + 1;
    if (guide && column >= 0) return { name: listed ?? inRow ?? "", at: guide.at({ start, end: start + file.length }) };
  }
  const header = /^# ?(?:class(?:ification)?|category):.*/im.exec(document.text);
  const name = CLASS.exec(header?.[0] ?? "")?.[1];
  return header && name
    ? { name, at: document.at({ start: header.index, end: header.index + header[0].length }) }
    : undefined;
}

const trapping = (handler: string) =>
  hookExample({}, { "CLAUDE.md": "SECURITY hooks: `guard.sh`.\n", "hooks/guard.sh": `trap '${handler}' ERR\n` });

export const hookClassMismatch = defineRule<ClassifiedHook>({
  id: "hook-class-mismatch",
  aliases: ["HK-CRASH-01", "SA-HK-CRASH-01"],
  severity: "medium",
  confidence: "certain",
  profile: "rune",
  why: "A security hook that fails forward lets the operation through when it crashes, and an operational one that fails closed blocks work.",
  offWhen: "The plugin does not follow Rune's conventions.",
  example: { bad: trapping("_rune_fail_forward"), good: trapping("exit 2") },

  *check(hook) {
    const { document } = hook;
    const documented = documentedClass(hook);
    // A script may fail forward until it knows that it applies, so any trap that closes makes it a security hook.
    const traps = [...document.text.matchAll(/^[ \t]*trap (.{1,300}) ERR\b/gm)];
    const closing = traps.find(([, handler = ""]) => /exit 2|fail_closed/.test(handler));
    const trap = closing ?? traps.find(([, handler = ""]) => /fail_forward|exit 0/.test(handler));
    if (!documented || !trap || (documented.name === "SECURITY") === Boolean(closing)) return;
    const name = paths.basename(document.path);
    yield {
      at: documented.at,
      subject: name,
      message: `${code(name)} is documented as ${documented.name}, but its ERR trap fails ${closing ? "closed" : "forward"}`,
      help: "Change the trap, or the class.",
      related: [{ at: document.at({ start: trap.index, end: trap.index + trap[0].length }), note: "the trap" }],
    };
  },
});
