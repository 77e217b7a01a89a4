// What a host lends to the libraries, which never print or read input themselves.

export interface Choice<Value> {
  value: Value;
  label: string;
  hint?: string;
}

/** Every question throws `Cancelled` when the user backs out. */
export interface Prompter {
  /** One of the choices. */
  choose<Value extends string>(message: string, choices: Choice<Value>[], initial?: Value): Promise<Value>;
  /** Any number of the choices; none is selected at first. */
  pick<Value extends string>(message: string, choices: Choice<Value>[]): Promise<Value[]>;
  /** Yes or no; no is the default. */
  confirm(message: string): Promise<boolean>;
  /** A line of text, which may be empty. */
  ask(message: string): Promise<string>;
}

export interface ProgressTask {
  advance(steps?: number): void;
  finish(): void;
}

/** Starts reporting on a task of `total` steps. */
export type Progress = (label: string, total: number) => ProgressTask;

export const noProgress: Progress = () => ({ advance() {}, finish() {} });
