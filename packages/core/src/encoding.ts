export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** Text with what it takes to write the same bytes back. The BOM is never part of `text`. */
export interface DecodedText {
  text: string;
  encoding: Encoding;
  bom: boolean;
}

// Bytes 0x80 to 0x9f. Some Node releases decode this range as Latin-1, so TextDecoder cannot be trusted with it.
const WINDOWS_1252_HIGH = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
const CHUNK = 8192;

const strictUtf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** Decodes a file as people save them. Returns `undefined` for binary content. */
export function decodeText(bytes: Uint8Array): DecodedText | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return decodeUtf16(bytes, "utf-16le");
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return decodeUtf16(bytes, "utf-16be");
  if (bytes.subarray(0, CHUNK).includes(0)) return undefined;

  const bom = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const body = bom ? bytes.subarray(3) : bytes;
  try {
    return { text: strictUtf8.decode(body), encoding: "utf-8", bom };
  } catch {
    // Every byte has a character in this encoding, so even damaged UTF-8 is written back as it was.
    const units = Uint16Array.from(body, (byte) =>
      byte >= 0x80 && byte < 0xa0 ? WINDOWS_1252_HIGH.charCodeAt(byte - 0x80) : byte,
    );
    return { text: fromCodeUnits(units), encoding: "windows-1252", bom };
  }
}

/** The inverse of `decodeText`. Throws a RangeError for a character that the encoding cannot hold. */
export function encodeText({ text, encoding, bom }: DecodedText): Uint8Array {
  if (encoding === "utf-8") return new TextEncoder().encode(bom ? `\ufeff${text}` : text);
  if (encoding === "windows-1252") return encodeWindows1252(bom ? `\u00ef\u00bb\u00bf${text}` : text);

  const marked = bom ? `\ufeff${text}` : text;
  const view = new DataView(new ArrayBuffer(marked.length * 2));
  for (let index = 0; index < marked.length; index++) {
    view.setUint16(index * 2, marked.charCodeAt(index), encoding === "utf-16le");
  }
  return new Uint8Array(view.buffer);
}

function decodeUtf16(bytes: Uint8Array, encoding: "utf-16le" | "utf-16be"): DecodedText | undefined {
  if (bytes.length % 2 !== 0) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset + 2, bytes.length - 2);
  const units = Uint16Array.from({ length: view.byteLength / 2 }, (_, index) =>
    view.getUint16(index * 2, encoding === "utf-16le"),
  );
  return units.subarray(0, CHUNK).includes(0) ? undefined : { text: fromCodeUnits(units), encoding, bom: true };
}

function encodeWindows1252(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => {
    const code = character.codePointAt(0) ?? 0;
    if (code < 0x80 || (code >= 0xa0 && code <= 0xff)) return code;
    const high = WINDOWS_1252_HIGH.indexOf(character);
    if (high < 0) throw new RangeError(`"${character}" cannot be written in Windows-1252`);
    return 0x80 + high;
  });
}

function fromCodeUnits(units: Uint16Array): string {
  let text = "";
  for (let start = 0; start < units.length; start += CHUNK) {
    text += String.fromCharCode(...units.subarray(start, start + CHUNK));
  }
  return text;
}
