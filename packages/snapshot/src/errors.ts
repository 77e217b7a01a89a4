/** A change was not made. Unless the message says otherwise, every file is as it was. */
export class WriteRefused extends Error {
  override readonly name = "WriteRefused";
  /** The file at fault, where there is one. */
  readonly file: string | undefined;
  /** The cause alone, as it reads after the file's name. */
  readonly reason: string;

  constructor(file: string | undefined, reason: string) {
    super(file ? `${file}: ${reason}` : reason);
    this.file = file;
    this.reason = reason;
  }
}
