import { defineRule, groupDigits, type Observation } from "@audit/core";
import { asOne } from "../../as-one.ts";
import { DOCS } from "../../facts/docs.ts";
import { hookExample } from "../../plugins/example.ts";
import type { HookConfig } from "../gather.ts";

const DAY = 86_400;

/** People round seconds to minutes or days, such as 1800 or 172800, and milliseconds to half seconds. */
const isMilliseconds = (timeout: number): boolean =>
  timeout >= 1000 && (timeout % 500 === 0 || (timeout > DAY && timeout % DAY !== 0));

export const hookTimeout = defineRule<HookConfig>({
  id: "hook-timeout",
  aliases: ["HK-TIMEOUT-01", "SA-HK-TIMEOUT-01"],
  severity: "medium",
  confidence: "likely",
  why: "Timeouts are in seconds. One written in milliseconds lets a stuck hook hold the session for hours.",
  offWhen: "The hook is meant to wait that long, as for a person's approval.",
  source: DOCS.hooks,
  example: { bad: hookExample({ timeout: 30000 }), good: hookExample({ timeout: 30 }) },

  *check({ handlers, at, setting }) {
    const inMilliseconds: Observation[] = [];
    for (const { event, path, fields, scripts } of handlers) {
      const { timeout } = fields;
      if (typeof timeout !== "number" || timeout <= 0) continue;
      const where = { at: at([...path, "timeout"]), subject: String(timeout) };
      const doubt = { ...where, severity: "low", confidence: "speculative" } as const;
      if (isMilliseconds(timeout)) {
        const seconds = Math.ceil(timeout / 1000);
        inMilliseconds.push({
          ...where,
          message: `The timeout is in seconds, so ${groupDigits(timeout)} is ${Math.round(timeout / 60)} minutes`,
          help: `Write ${seconds} if milliseconds were meant.`,
          fix: setting(
            [...path, "timeout"],
            seconds,
            `Set the timeout to ${seconds} seconds`,
            "Check that the figure was meant as milliseconds.",
          ),
        });
      } else if (timeout > 60 && event === "PreToolUse" && !fields.async) {
        yield {
          ...doubt,
          message: `Each matching tool call may wait ${timeout} seconds for this hook`,
          help: "Keep it to 60 or less.",
        };
      } else if (timeout < 2 && scripts.length > 0) {
        yield { ...doubt, message: `A script may not finish within ${timeout} s`, help: "Allow 2 seconds or more." };
      }
    }
    yield* asOne(inMilliseconds);
  },
});
