// Models write these files, so a field of the wrong type is common. It is read as unknown, and the file is still used.
import { parseDate } from "@audit/core";
import * as z from "zod";

export const lenient = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

export const text = lenient(z.string());

/** A status or verdict, in lower case and without the spaces or full stop around it. */
export const keyword = lenient(
  z.string().transform((written) => /\w+/.exec(written.normalize("NFKC").toLowerCase())?.[0]),
);

/** Logs hold their numbers as strings. */
export const amount = lenient(
  z.union([
    z.number().min(0).max(Number.MAX_SAFE_INTEGER),
    z
      .string()
      .regex(/^\d{1,15}(\.\d+)?$/)
      .transform(Number),
  ]),
);

export const moment = lenient(z.string().transform(parseDate));

/** The time in a name such as `arc-1780000000` (seconds, milliseconds or microseconds) or `20260601-090500`. */
export function timeInName(name: string): Date | undefined {
  const stamp = /(?<!\d)(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)(?!\d)/.exec(name);
  if (stamp) return parseDate(`${stamp.slice(1, 4).join("-")}T${stamp.slice(4).join(":")}`);
  const digits = /(?<!\d)(?:\d{16}|\d{13}|\d{10})(?!\d)/.exec(name)?.[0];
  return digits ? new Date(Number(digits.padEnd(13, "0").slice(0, 13))) : undefined;
}
