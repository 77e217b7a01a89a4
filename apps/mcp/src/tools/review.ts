import { type OpenQuestions, reviewWithAnswers } from "@audit/suite";
import * as z from "zod";
import { findingsPage } from "../findings.ts";
import { clipped, offsetSchema, pageOf, reply } from "../replies.ts";
import { READ_ONLY, type Toolbox, targetOf, targetSchema } from "./tool.ts";

/** A question cannot be cut, since its answer would then be about text that was never shown. */
const LONGEST_PROMPT = 60_000;

function sendable(question: OpenQuestions["questions"][number]): object {
  const { id, about, prompt } = question;
  if (prompt.length <= LONGEST_PROMPT) return question;
  return { id, about, tooLong: `It has ${prompt.length} characters. audit --review-export writes it to a file.` };
}

export function addReviewTools(toolbox: Toolbox): void {
  // An id is a hash of its question, so an answer that is kept can never be taken for one about newer text.
  const answers = new Map<string, unknown>();

  toolbox.server.registerTool(
    "get_review_questions",
    {
      description:
        "Fetch the open questions about a path that code cannot decide, for you to judge. Each has a prompt and the JSON Schema of its answer. Send the answers to answer_review_questions.",
      inputSchema: z.object({ ...targetSchema, offset: offsetSchema }),
      annotations: READ_ONLY,
    },
    (input) =>
      reply(async () => {
        const { instructions, questions } = await reviewWithAnswers(targetOf(input, toolbox).options, answers);
        const { items, ...counts } = pageOf(questions.map(sendable), input.offset);
        return { instructions, ...counts, questions: items };
      }),
  );

  toolbox.server.registerTool(
    "answer_review_questions",
    {
      description:
        "Answer questions from get_review_questions, with the same path and only. Quotations are checked against the files, and what holds joins the findings. Answers add up over calls, and can raise further questions.",
      inputSchema: z.object({
        ...targetSchema,
        answers: z.array(z.object({ id: z.string(), answer: z.record(z.string(), z.unknown()) })),
        offset: offsetSchema,
      }),
      annotations: READ_ONLY,
    },
    (input) =>
      reply(async () => {
        const { options, file } = targetOf(input, toolbox);
        const given = new Map(input.answers.map(({ id, answer }) => [id, answer]));
        const earlier = [...answers].filter(([id]) => !given.has(id));
        const asked = new Set((await reviewWithAnswers(options, new Map(earlier))).questions.map(({ id }) => id));
        for (const [id, answer] of given) if (asked.has(id)) answers.set(id, answer);

        const { report, questions } = await reviewWithAnswers(options, answers);
        const review = clipped({
          open: questions.length,
          unknownIds: [...given.keys()].filter((id) => !asked.has(id)),
          notAccepted: report.review?.unanswered.filter(({ id }) => given.has(id)),
          rejected: report.audits.flatMap(({ checks }) => checks.flatMap((check) => check.review?.integrity ?? [])),
        });
        return { review, ...findingsPage(report, input.offset, file) };
      }),
  );
}
