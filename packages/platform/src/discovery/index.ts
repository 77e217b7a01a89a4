export { type HostLocations, ignoredAmong, installedSkills } from "./installed.ts";
export { pluginSkills } from "./marketplaces.ts";
export { isSetAside } from "./set-aside.ts";
export { findSkillsUnder, isForOtherHost, type SkillFile, type ThirdParty } from "./skill-files.ts";
export { isStrayPage } from "./stray-pages.ts";
