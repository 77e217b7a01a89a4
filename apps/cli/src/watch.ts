import { resolve } from "node:path";
import { causeOf, exitCodeOf, InputError, Refusal, type Report } from "@audit/core";
import { toPosix } from "@audit/repo";
import { printable } from "@audit/report";
import { watchTargets } from "@audit/suite";
import type { AuditFlags } from "./flags.ts";
import type { Host } from "./host.ts";

const CLEAR_SCREEN = "\u001b[2J\u001b[H";

/** Each would write, ask or spend money again on every save. */
const NOT_WITH_WATCH = {
  ...{ fix: "--fix", apply: "--apply", promote: "--promote", triage: "--triage", record: "--record" },
  ...{ review: "--review", reviewExport: "--review-export", eval: "--eval", updateBaseline: "--update-baseline" },
};

/** Audits, and audits again after each change, until it is interrupted. */
export async function watchAudit(flags: AuditFlags, host: Host, audit: () => Promise<Report>): Promise<number> {
  const asked: Record<string, unknown> = { ...flags };
  const [, conflict] = Object.entries(NOT_WITH_WATCH).find(([name]) => asked[name]) ?? [];
  if (conflict) throw new Refusal(`--watch cannot be combined with ${conflict}.`);

  const once = (): Promise<Report> => {
    if (host.stdout.isTTY && !flags.output) host.stdout.write(CLEAR_SCREEN);
    return audit();
  };
  let report = await once();
  const watch = await watchTargets(report, flags.output ? [toPosix(resolve(host.cwd, flags.output))] : []);
  try {
    while (host.stdout.writable) {
      host.stderr.write("Watching for changes. Ctrl-C ends.\n");
      await watch.next().catch((error) => {
        throw new Refusal(`Cannot watch ${report.root}: ${causeOf(error)}`);
      });
      try {
        report = await once();
      } catch (error) {
        // A config that is half written is mended by the next save.
        if (!(error instanceof InputError || error instanceof Refusal)) throw error;
        host.stderr.write(`audit: ${printable(error.message)}\n`);
      }
    }
  } finally {
    await watch.close();
  }
  return exitCodeOf(report, flags.failOn);
}
