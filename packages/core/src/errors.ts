import type { Place } from "./source-text.ts";

/** A file cannot be read or understood. It becomes a finding, and the rest of the audit goes on. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly file: string;
  /** The cause alone, as it reads after the file's name. */
  readonly reason: string;
  readonly place: Place | undefined;
  /** The file may be sound, but is too large or too deep to audit. */
  readonly isPastLimit: boolean;
  /** A walk met a link out of the project and did not look behind it. What it leads to may be sound. */
  readonly isUnfollowed: boolean;

  constructor(at: string | Place, reason: string, { isPastLimit = false, isUnfollowed = false } = {}) {
    const file = typeof at === "string" ? at : at.source.path;
    const line = typeof at === "string" ? "" : `:${at.source.position(at.start).line}`;
    super(`${file}${line}: ${reason}`);
    this.file = file;
    this.reason = reason;
    this.isPastLimit = isPastLimit;
    this.isUnfollowed = isUnfollowed;
    this.place = typeof at === "string" ? undefined : at;
  }
}

/** What `read` returns, or `undefined` when it throws an InputError. That error is added to `problems`, if given. */
export function ifReadable<Result>(read: () => Result, problems?: InputError[]): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems?.push(error);
    return undefined;
  }
}

/** The request cannot be carried out at all. The message is for the user, and the CLI exits with 2. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}

/** The user backed out of a prompt. */
export class Cancelled extends Error {
  override readonly name = "Cancelled";

  constructor() {
    super("Cancelled.");
  }
}

const SYSTEM_CAUSES: Record<string, string> = {
  EACCES: "permission denied",
  EDQUOT: "the disk quota is used up",
  EEXIST: "it already exists",
  EFBIG: "the file would pass the size limit",
  EIO: "input/output error",
  EISDIR: "it is a folder",
  ELOOP: "its symbolic links form a loop",
  ENAMETOOLONG: "the name is too long",
  ENOENT: "no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "part of its path is not a folder",
  EPERM: "operation not permitted",
  EROFS: "the file system is read-only",
};

/** The `code` of a system error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === "string" ? code : undefined;
}

/** Why something failed, in one line and without a stack. */
export function causeOf(error: unknown): string {
  const known = SYSTEM_CAUSES[errorCode(error) ?? ""];
  return known ?? (error instanceof Error ? error.message : String(error)).trim().split("\n", 1)[0] ?? "";
}
