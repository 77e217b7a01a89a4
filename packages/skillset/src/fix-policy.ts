import { paths } from "@audit/core";
import type { FixPolicy } from "@audit/snapshot";
import type { SkillSelection } from "./select.ts";

/** Fixes stay inside the folders of the audited skills, and never touch a third party's. */
export function fixPolicyOf({ skills }: SkillSelection): FixPolicy {
  const folders = skills.filter(({ thirdParty }) => !thirdParty).map(({ path }) => paths.dirname(path));
  return { roots: [...new Set(folders)], syntaxRules: ["unparsable-frontmatter", "misplaced-frontmatter"] };
}
