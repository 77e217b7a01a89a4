export { type ApiOptions, apiBackend } from "./backends/api.ts";
export type { Backend } from "./backends/backend.ts";
export { type ClaudeOptions, claudeBackend } from "./backends/claude.ts";
export { type AnswerCache, projectCache } from "./cache.ts";
export { around, type Candidate, candidatesOf, judgeCandidates, lineOf, type Standard } from "./candidates.ts";
export { type Conversation, converse, type Transcript } from "./conversation.ts";
export {
  type Criterion,
  type Findings,
  findDefects,
  type Inquiry,
  type Judgment,
} from "./defects.ts";
export { type QuestionsFile, questionsFile, readAnswers } from "./exchange.ts";
export { type Authorities, groundQuotation, type Quotation, quotationSchema } from "./grounding.ts";
export { integrityLines, integritySections, reviewedFor } from "./integrity.ts";
export { Judge, type JudgeOptions, type Reply } from "./judge.ts";
export { costAtMost, costOf, resolveModel, type Usage } from "./models.ts";
export { INSTRUCTIONS, lineRange, type Passage, type Posed, type Question } from "./question.ts";
