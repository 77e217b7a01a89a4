import { InputError, type Place, paths } from "@audit/core";
import * as z from "zod";
import type { Artifact, PhaseEvent } from "../model.ts";
import type { Reader } from "./reader.ts";
import { amount, keyword, lenient, text } from "./values.ts";

export type ArtifactClaim = Pick<Artifact, "phase" | "at" | "name">;

const stepSchema = z.object({ status: keyword, artifact_produced: text });
const executionSchema = z.object({ phase: text, steps: lenient(z.array(lenient(stepSchema))) });
const lineSchema = stepSchema.extend({ event: text, phase: text, artifact: text, score: amount, elapsed_s: amount });

type LogLine = z.infer<typeof lineSchema> & { at: Place };

/** What a run's logs say happened, and the files that they say were written. */
export function readLogs(folder: string, reader: Reader): { events: PhaseEvent[]; claims: ArtifactClaim[] } {
  const lines = ["phase-log.jsonl", "execution-log.jsonl"].flatMap((name) => linesOf(paths.join(folder, name), reader));
  const events = lines.flatMap(({ at, event, phase, score, elapsed_s }) =>
    event && phase ? { at, event, phase, score, elapsedMs: elapsed_s && elapsed_s * 1000 } : [],
  );
  const logged = lines.flatMap(({ at, event, phase = "", status, artifact, artifact_produced }) => {
    const name = artifact ?? artifact_produced;
    return name && (event === "phase_completed" || (!event && isDone(status))) ? { phase, at, name } : [];
  });
  const executed = reader.list(paths.join(folder, "execution-logs"), /-execution\.json$/).flatMap(
    (path) =>
      reader.json(path, (document) => {
        const { phase = paths.basename(path).replace("-execution.json", ""), steps } = document.read(executionSchema);
        return (steps ?? []).flatMap((step, index) =>
          step?.artifact_produced && isDone(step.status)
            ? { phase, at: document.at(["steps", index, "artifact_produced"]), name: step.artifact_produced }
            : [],
        );
      }) ?? [],
  );
  return { events, claims: [...logged, ...executed] };
}

const isDone = (status = "completed"): boolean => status === "completed";

function linesOf(path: string, reader: Reader): LogLine[] {
  const source = reader.text(path);
  const lines: LogLine[] = [];
  for (let line = 1; source && line <= source.lineCount; line++) {
    const at = source.line(line);
    if (source.slice(at).trim() === "") continue;
    try {
      lines.push({ ...lineSchema.parse(JSON.parse(source.slice(at))), at });
    } catch {
      reader.note(new InputError(at, "a line is not a JSON object, and was left out"));
    }
  }
  return lines;
}
