import { say } from "./text.js";

const MOST_MEGABYTES = 20;
/** For the encodings that Python spells otherwise. @type {Record<string, string>} */
const BROWSERS_NAMES = { "latin-1": "latin1", cp936: "gbk", utf_8: "utf-8", "utf-8-sig": "utf-8" };

/** A file's text, or why it has none. @param {File} file @returns {Promise<string | Message>} */
export async function textOf(file, encoding = "utf-8") {
  const { name, size } = file;
  if (size > MOST_MEGABYTES * 1e6) return say("start.large-file", { name, limit: MOST_MEGABYTES });
  const bytes = await file.arrayBuffer().catch(() => null);
  if (bytes === null) return say("start.unreadable", { name });
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return say("read.not-text");
  }
}

/** A Python file may name its encoding in its first two lines. @param {File} file */
export async function sourceOf(file) {
  const head = await file
    .slice(0, 500)
    .text()
    .catch(() => "");
  const named = /^(?:.*\r?\n)??\s*#.*?coding[:=]\s*([-\w.]+)/.exec(head)?.[1].toLowerCase();
  return textOf(file, named && (BROWSERS_NAMES[named] ?? named));
}
