import { ifReadable, paths } from "@audit/core";
import { toPosix } from "../files/disk.ts";
import { Workspace } from "../workspace.ts";

/** A text that changes whenever a work tree's HEAD or its sparse checkout does. It is read from git's own files, which costs no process. */
export function headStamp(top: string): string {
  const disk = new Workspace();
  const textOf = (path: string): string =>
    ifReadable(() => (disk.kindOf(path) === "file" ? disk.readText(path).trim() : "")) ?? "";
  const dotGit = paths.join(top, ".git");
  // In a linked work tree or a submodule, `.git` is a file that names the real folder.
  const own = paths.resolve(top, toPosix(/^gitdir: (.+)/.exec(textOf(dotGit))?.[1] ?? dotGit));
  const common = paths.resolve(own, toPosix(textOf(paths.join(own, "commondir")) || "."));
  const head = textOf(paths.join(own, "HEAD"));
  const branch = /^ref: (.+)/.exec(head)?.[1];
  const tables = [
    `${common}/packed-refs`,
    `${common}/shallow`,
    `${common}/reftable/tables.list`,
    `${own}/reftable/tables.list`,
    `${own}/info/sparse-checkout`,
  ];
  const times = tables.map((path) => disk.kindOf(path) && disk.files.stat(path)?.modified.getTime());
  return [head, branch && textOf(paths.join(common, branch)), ...times].join(" ");
}
