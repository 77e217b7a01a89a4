import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { windows1252fromString } from "@exodus/bytes/single-byte.js";
import { utf8fromString, utf8toString } from "@exodus/bytes/utf8.js";
import { utf16fromString } from "@exodus/bytes/utf16.js";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** Text with what it takes to write it back. The BOM is never part of `text`. */
export interface DecodedText {
  text: string;
  encoding: Encoding;
  bom: boolean;
}

const ENCODERS: Record<Encoding, (text: string) => Uint8Array> = {
  "utf-8": (text) => utf8fromString(text),
  "utf-16le": (text) => utf16fromString(text, "uint8-le"),
  "utf-16be": (text) => utf16fromString(text, "uint8-be"),
  "windows-1252": windows1252fromString,
};

/** As in git, a file is binary when a NUL comes this early. */
const BINARY_WITHIN = 8192;

/** Decodes a file as people save them. Returns `undefined` for binary content. */
export function decodeText(bytes: Uint8Array): DecodedText | undefined {
  const decoded = decode(bytes);
  return decoded.text.slice(0, BINARY_WITHIN).includes("\0") ? undefined : decoded;
}

function decode(bytes: Uint8Array): DecodedText {
  const marked = getBOMEncoding(bytes);
  try {
    if (!marked) return { text: utf8toString(bytes), encoding: "utf-8", bom: false };
  } catch {
    // Nothing marks a Windows-1252 file, except that it is not UTF-8.
  }
  return { text: legacyHookDecode(bytes, "windows-1252"), encoding: marked ?? "windows-1252", bom: marked !== null };
}

/** The inverse of `decodeText`. Throws a RangeError for a character that the encoding cannot hold. */
export function encodeText({ text, encoding, bom }: DecodedText): Uint8Array {
  try {
    return ENCODERS[encoding](bom ? `\ufeff${text}` : text);
  } catch (cause) {
    const name = encoding === "windows-1252" ? "Windows-1252" : encoding.toUpperCase();
    throw new RangeError(`the new text has a character that cannot be written in ${name}`, { cause });
  }
}
