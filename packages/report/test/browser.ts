import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export const NO_BROWSER = "No Chromium was found on PATH. Run .ci/browser, or set AUDIT_CHROMIUM to a browser's path.";

export const browserPath: string | undefined =
  process.env.AUDIT_CHROMIUM ||
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find(existsSync);

export function launchBrowser(): Promise<Browser> {
  if (!browserPath) throw new Error(NO_BROWSER);
  return chromium.launch({ executablePath: browserPath, args: ["--disable-gpu", "--disable-quic"] });
}
