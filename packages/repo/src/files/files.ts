export interface FileStat {
  kind: "file" | "folder" | "other";
  size: number;
  /** Permission bits. */
  mode: number;
  modified: Date;
  /** It lies behind a link that leads out of the audited project, and nothing else about it is known. */
  isOutside?: boolean;
}

export interface FolderEntry {
  name: string;
  kind: "file" | "folder" | "symlink" | "other";
}

/**
 * A read-only file system with absolute, forward-slash paths. It is synchronous because thousands of small reads
 * are several times faster that way. Failures are InputErrors that name the path and the cause.
 */
export interface Files {
  /** Follows symlinks; `undefined` when nothing is there. */
  stat(path: string): FileStat | undefined;
  /** As `stat`, but a symlink gives its target as written. Needed only where there are symlinks. */
  peek?(path: string): FileStat | { target: string } | undefined;
  /** A symlink's target as written, for a message. */
  linkTarget?(path: string): string | undefined;
  list(folder: string): FolderEntry[];
  /** It may stop once it has more than `most` bytes. If it is lent a buffer, it may return a part of that. */
  read(path: string, most?: number, lent?: Uint8Array): Uint8Array;
  /** With every symlink resolved; `undefined` when nothing is there. */
  realPath(path: string): string | undefined;
}
