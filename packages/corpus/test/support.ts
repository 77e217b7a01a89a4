import { contextualizer, FOLDER } from "../../../test/support/contextualizer.ts";
import { tempFolder } from "../../../test/support/files.ts";
import { Workspace } from "../../repo/src/index.ts";
import { Contextualizer } from "../src/index.ts";

/** The sound contextualizer with some of its files changed. */
export const open = (changes) =>
  new Contextualizer(`${tempFolder(contextualizer(changes))}/${FOLDER}`, new Workspace());
