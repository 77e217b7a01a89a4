// Invented pipeline runs.

const NONCE = "0a1b2c3d4e5f";

export const runId = (index) => `arc-${1_780_000_000 + index * 86_400}`;

/** The files of complete runs, oldest first. Each is `{ phases, files, ...fields of the checkpoint }`. */
export function pipeline(...runs) {
  const entries = runs.flatMap(({ phases = {}, files = {}, ...fields }, index) => {
    const all = Object.entries({ ...phases, ship: phases.ship ?? {} });
    const checkpoint = {
      id: runId(index),
      schema_version: 30,
      session_nonce: NONCE,
      phases: Object.fromEntries(all.map(([name, phase]) => [name, { status: "completed", ...phase }])),
      ...fields,
    };
    return [
      [`.rune/arc/${runId(index)}/checkpoint.json`, JSON.stringify(checkpoint, null, 2)],
      ...Object.entries(files).map(([name, text]) => [`tmp/arc/${runId(index)}/${name}`, text]),
    ];
  });
  return Object.fromEntries(entries);
}

/** A review. Each finding is `{ id, title, ash, quote, ...attributes of its marker }`. */
export function tome(...findings) {
  const blocks = findings.map(({ title = undefined, ash = undefined, quote = undefined, ...attributes }) => {
    const marker = Object.entries({ nonce: NONCE, severity: "P2", ...attributes }).map(([k, v]) => `${k}="${v}"`);
    return [
      `<!-- RUNE:FINDING ${marker.join(" ")} -->`,
      `- [ ] **[${attributes.id}] ${title ?? `Defect${attributes.id.replace("-", "")}`}**`,
      ...(ash ? [`  - **Ash:** ${ash}`] : []),
      ...(quote ? ["  - **Rune Trace:**", "    ```ts", `    ${quote}`, "    ```"] : []),
      `<!-- /RUNE:FINDING id="${attributes.id}" -->`,
    ].join("\n");
  });
  return `# Review\n\n${blocks.join("\n\n")}\n`;
}

/** A resolution report, from outcomes by finding id. */
export const resolutions = (outcomes) =>
  Object.entries(outcomes)
    .map(([id, outcome]) => `<!-- RESOLVED:${id}:${outcome} -->\n<!-- /RESOLVED:${id} -->\n`)
    .join("");

export const verdict = (phase, score, more = {}) => ({
  [`qa/${phase}-verdict.json`]: JSON.stringify({ phase, scores: { overall_score: score }, ...more }, null, 2),
});

/** The log and verdict of a gate whose attempts had these scores. */
export function attempts(phase, ...scores) {
  const lines = scores.map((score, index) =>
    JSON.stringify({ event: index < scores.length - 1 ? "qa_fail_revert" : "qa_pass", phase, score: String(score) }),
  );
  return { "phase-log.jsonl": `${lines.join("\n")}\n`, ...verdict(phase, scores.at(-1)) };
}

export const task = (id, status, worker = "smith-1", report = "") =>
  `---\ntask_id: "${id}"\nassigned_to: ${worker}\nstatus: ${status}\n---\n\n## Worker Report\n\n${report}\n`;
