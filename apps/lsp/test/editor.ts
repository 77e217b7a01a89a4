// A protocol client that drives the bundled `audit lsp` over stdio, for tests, the benchmark and the extension's check.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  type ClientCapabilities,
  type CodeAction,
  createProtocolConnection,
  type Diagnostic,
  type Hover,
  type ProtocolConnection,
  type PublishDiagnosticsParams,
  type Range,
} from "vscode-languageserver-protocol/node";

const BIN = fileURLToPath(new URL("../../cli/dist/audit.js", import.meta.url));
const PATIENCE_MS = 30_000;

interface StartOptions {
  home: string;
  program?: string;
  capabilities?: ClientCapabilities;
}

export class Editor {
  readonly connection: ProtocolConnection;
  readonly published: PublishDiagnosticsParams[] = [];
  readonly messages: string[] = [];
  readonly #folder: string;
  readonly #server: ChildProcess;
  readonly #versions = new Map<string, number>();
  #onPublished: (() => void) | undefined;

  static async start(folder: string, options: StartOptions): Promise<Editor> {
    const { capabilities = { workspace: { workspaceEdit: { documentChanges: true } } } } = options;
    const editor = new Editor(folder, options);
    const workspaceFolders = [{ uri: editor.uriOf("."), name: "project" }];
    await editor.connection.sendRequest("initialize", {
      processId: null,
      rootUri: null,
      workspaceFolders,
      capabilities,
    });
    await editor.connection.sendNotification("initialized", {});
    return editor;
  }

  private constructor(folder: string, { home, program = BIN }: StartOptions) {
    const server = spawn(process.execPath, [program, "lsp", "--stdio"], {
      env: { PATH: process.env.PATH, HOME: home },
      cwd: home,
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.#folder = folder;
    this.#server = server;
    this.connection = createProtocolConnection(server.stdout, server.stdin);
    this.connection.onNotification("textDocument/publishDiagnostics", (params: PublishDiagnosticsParams) => {
      this.published.push(params);
      this.#onPublished?.();
    });
    this.connection.onNotification("window/showMessage", ({ message }) => void this.messages.push(message));
    this.connection.onClose(() => this.connection.dispose());
    this.connection.listen();
  }

  uriOf(file: string): string {
    return pathToFileURL(resolve(this.#folder, file)).href;
  }

  /** Opens a buffer with this text, or replaces the text of an open one. Returns its version. */
  type(file: string, text: string, range?: Range): number {
    const uri = this.uriOf(file);
    const version = (this.#versions.get(uri) ?? 0) + 1;
    this.#versions.set(uri, version);
    if (version === 1) {
      this.connection.sendNotification("textDocument/didOpen", {
        textDocument: { uri, version, text, languageId: "" },
      });
    } else {
      const change = { textDocument: { uri, version }, contentChanges: [{ text, range }] };
      this.connection.sendNotification("textDocument/didChange", change);
    }
    return version;
  }

  /** As `type`, and waits for the first diagnostics of that version. */
  write(file: string, text: string, range?: Range): Promise<Diagnostic[]> {
    const version = this.type(file, text, range);
    const uri = this.uriOf(file);
    const start = this.published.length;
    return new Promise((done, fail) => {
      const timer = setTimeout(() => fail(new Error(`no diagnostics came for ${file}`)), PATIENCE_MS);
      this.#onPublished = () => {
        const found = this.published.slice(start).find((one) => one.uri === uri && one.version === version);
        if (!found) return;
        clearTimeout(timer);
        done(found.diagnostics);
      };
    });
  }

  /** What the editor shows for a file now. */
  shown(file: string): Diagnostic[] | undefined {
    return this.published.findLast(({ uri }) => uri === this.uriOf(file))?.diagnostics;
  }

  close(file: string): Promise<void> {
    this.#versions.delete(this.uriOf(file));
    return this.connection.sendNotification("textDocument/didClose", { textDocument: { uri: this.uriOf(file) } });
  }

  hover(file: string, line: number, character: number): Promise<Hover | null> {
    const textDocument = { uri: this.uriOf(file) };
    return this.connection.sendRequest("textDocument/hover", { textDocument, position: { line, character } });
  }

  actions(file: string, range: Range): Promise<CodeAction[]> {
    const textDocument = { uri: this.uriOf(file) };
    return this.connection.sendRequest("textDocument/codeAction", {
      textDocument,
      range,
      context: { diagnostics: [] },
    });
  }

  /** Leaves as the protocol says, and returns the server's exit code. */
  async quit(): Promise<number | null> {
    if (this.#server.exitCode !== null) return this.#server.exitCode;
    const exited = once(this.#server, "exit");
    await this.connection.sendRequest("shutdown");
    await this.connection.sendNotification("exit");
    return (await exited)[0];
  }
}
