import type { Memory } from "../memory.ts";

/** What an edit did to a memory's frontmatter that no fix may do. `after` is missing when it cannot be read. */
export function damageTo(before: Memory, after: Memory | undefined): string | undefined {
  if (!after) return "it can no longer be read";
  const [was, is] = [before.frontmatter, after.frontmatter];
  if (before.document.frontmatter && !after.document.frontmatter) return "its frontmatter is gone";
  const fault = (!was.fault && is.fault) || (!was.strictFault && is.strictFault);
  if (fault) return `its frontmatter is no longer valid YAML (${fault.reason})`;
  const lost = [...was.fields.keys()].find((key) => !is.fields.has(key));
  if (lost) return `its frontmatter lost ${lost}`;
  const isRenamed = !was.fault && before.name !== after.name;
  return isRenamed || before.isPreference !== after.isPreference ? "its name or type changed" : undefined;
}
