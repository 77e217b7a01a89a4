import { InputError, type Report } from "@audit/core";
import type { RecordedRuns } from "@audit/report";
import { history } from "@audit/suite";
import { type Host, surroundingsOf } from "./host.ts";

export async function recordedRuns({ root }: Report, host: Host): Promise<RecordedRuns | undefined> {
  try {
    return await history({ ...surroundingsOf(host), cwd: root });
  } catch (error) {
    // The report's notes already name an unreadable ledger and the cause.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
