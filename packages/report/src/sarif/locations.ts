import { paths, type Related } from "@audit/core";
import type { ArtifactLocation, PhysicalLocation, Region } from "sarif";
import { isWholeFile } from "../findings.ts";

export const ROOT_ID = "%SRCROOT%";

// A lone surrogate has no encoding. A colon is encoded too, or a first segment could pass for a scheme.
const encoded = (path: string): string =>
  path
    .replace(/\p{Cs}/gu, "\ufffd")
    .split("/")
    .map(encodeURIComponent)
    .join("/");

/** Of an absolute path: `/a`, `C:/a` or `//server/a`. */
export function fileUri(path: string): string {
  if (path.startsWith("//")) return `file:${encoded(path)}`;
  return path.startsWith("/") ? `file://${encoded(path)}` : `file:///${path.slice(0, 2)}${encoded(path.slice(2))}`;
}

export function artifactOf(file: string): ArtifactLocation {
  return paths.isAbsolute(file) ? { uri: fileUri(file) } : { uri: encoded(file), uriBaseId: ROOT_ID };
}

export function regionOf({ line, column, endLine, endColumn }: Related): Region {
  return { startLine: line, startColumn: column, endLine, endColumn };
}

export function physicalLocationOf(place: Related): PhysicalLocation {
  // Code scanning wants a line even for a finding about a whole file.
  const region = isWholeFile(place) ? { startLine: 1 } : regionOf(place);
  return { artifactLocation: artifactOf(place.file), region, ...excerptOf(place) };
}

/** An excerpt is the region's own snippet, or a context that must enclose it. */
function excerptOf(place: Related): Pick<PhysicalLocation, "region" | "contextRegion"> {
  const { excerpt, excerptColumn = 1, line, column, endLine, endColumn } = place;
  const excerptEnd = excerptColumn + (excerpt?.length ?? 0);
  if (!excerpt || isWholeFile(place) || endLine !== line || endColumn > excerptEnd) return {};
  const region = {
    ...regionOf({ ...place, column: excerptColumn, endColumn: excerptEnd }),
    snippet: { text: excerpt },
  };
  return column === excerptColumn && endColumn === excerptEnd ? { region } : { contextRegion: region };
}
