/** Why a mention was left alone. Every mention that is neither confirmed nor stale has one of these. */
export const REASONS = {
  record: "the text is a record of another time",
  template: "the text describes files of another project",
  foreign: "the text was copied from elsewhere",
  "not-asserted": "its clause tells of its removal, negates it or gives it as an example",
  generated: "git ignores it or something makes it, so it may be absent",
  "out-of-sight": "it is in a submodule, outside the checkout or in a file that cannot be read",
  outside: "it is outside the repository",
  ambiguous: "it could mean more than one thing",
  "never-there": "the repository never had it, so it may be another project's",
  "no-history": "the history that could tell is missing",
  offline: "gh runs only under --online",
  "needs-gh": "gh is not installed, or failed",
  "needs-tracker": "only the issue tracker knows its state",
  "needs-telemetry": "only live telemetry knows its value",
} as const;

export type Reason = keyof typeof REASONS;
