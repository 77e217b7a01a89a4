import { paths } from "@audit/core";
import type { Candidate } from "@audit/judge";
import { lineRange } from "@audit/judge";
import { type HookConfig, hookTimeout } from "@audit/platform";
import type { Owner } from "../owner.ts";
import { pagesOf } from "../pages.ts";
import type { StaticTarget } from "../target.ts";
import { linesWhere, type Topic } from "./topic.ts";

const SCRIPT_LINES = 120;
const SECONDS = /(?<![\w.])(\d{1,5})[ -]?(?:s|secs?|seconds?)\b/g;

/** The rule's doubts with the script that has to fit in the time, and timeouts that a document gives another figure. */
export const timeouts: Topic = {
  rule: hookTimeout.id,
  standard: {
    when: "The timeout, in seconds, is under 2 for a script that does real work, or over 60 before a tool call with no need to wait, or is not the one that a document gives this hook. For a document, quote its line as the other place.",
  },
  leads: (target) => target.owners.flatMap((owner) => owner.hooks.flatMap((config) => leadsIn(config, owner, target))),
};

function leadsIn(config: HookConfig, owner: Owner, target: StaticTarget): Candidate[] {
  const documents = pagesOf(target).flatMap((page) => (page.owner === owner ? page.document : []));
  return config.handlers.flatMap((handler) => {
    const { event, path, fields, scripts } = handler;
    const { timeout } = fields;
    if (typeof timeout !== "number") return [];
    const files = scripts.flatMap((script) => (script.path && target.holds(script.path) ? script.path : []));
    const namesScript = (text: string): boolean => files.some((file) => text.includes(paths.basename(file)));
    const differs = (text: string): boolean => {
      const figures = Array.from(namesScript(text) ? text.matchAll(SECONDS) : [], ([, figure]) => Number(figure));
      return figures.length > 0 && !figures.includes(timeout);
    };
    const disputes = documents
      .filter(({ text }) => namesScript(text))
      .map((source) => ({ source, lines: linesWhere(source, differs) }))
      .filter(({ lines }) => lines.length > 0);
    const [doubt] = hookTimeout.check({ ...config, handlers: [handler] });
    if (!doubt && disputes.length === 0) return [];
    const sources = files
      .filter((file) => !target.options.workspace.isIgnored(file))
      .flatMap((file) => target.reader.optionalText(file) ?? []);
    return {
      rule: hookTimeout.id,
      at: config.at([...path, "timeout"]),
      subject: String(timeout),
      severity: "low",
      message: `${event} hook: ${doubt?.message ?? `a document may give it another time than ${timeout} s`}`,
      background: [...disputes, ...sources.map((source) => ({ source, lines: lineRange(source, 1, SCRIPT_LINES) }))],
    };
  });
}
