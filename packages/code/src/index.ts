export { canDefine, definitionOf, isSourceFile, searchFor, uses, usesOf, valuesOf } from "./definitions.ts";
export {
  declaresDependencies,
  declaresScripts,
  isLockfile,
  lockedVersions,
  type Manifest,
  readManifest,
  type ScriptRunner,
} from "./manifests.ts";
export { scriptsRunBy } from "./runners.ts";
export { type Command, commandsOf, scriptOf, type Word, writtenBy } from "./shell.ts";
