import { Workspace } from "@audit/repo";
import { ProjectMemories } from "../src/index.ts";

export const read = (folder, repository = undefined) =>
  ProjectMemories.read(
    { folder, name: "harbour", repository },
    { root: folder, now: new Date("2026-12-25"), workspace: new Workspace() },
  );
