/**
 * What a document or a section is for. Only `live` text says how this repository is now.
 * - `record`: of another time, as a changelog, a dated report or a plan is.
 * - `template`: it shows or installs the files of another project.
 * - `foreign`: it was copied in, with the paths of the place that it came from.
 */
export type Role = "live" | "record" | "template" | "foreign";
