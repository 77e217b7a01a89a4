import { expect, onTestFinished } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { tempFolder } from "../../../test/support/files.ts";
import { Editor } from "./editor.ts";

export async function editorIn(folder, options = {}) {
  const editor = await Editor.start(folder, { home: tempFolder(), ...options });
  onTestFinished(async () => expect(await editor.quit()).toBe(0));
  return editor;
}

/** `rule:line` for each diagnostic, with lines from 1. */
export const rulesOf = (diagnostics) => diagnostics?.map(({ code, range }) => `${code}:${range.start.line + 1}`);

export const comesToShow = (editor, file, rules) =>
  expect.poll(() => rulesOf(editor.shown(file)), { timeout: 30_000 }).toEqual(rules);

const documentOf = (text) => TextDocument.create("", "", 0, text);

export const underlined = (text, { range }) => documentOf(text).getText(range);

export const applied = (text, edits) => TextDocument.applyEdits(documentOf(text), edits);

export const EVERYWHERE = { start: { line: 0, character: 0 }, end: { line: 999, character: 0 } };
