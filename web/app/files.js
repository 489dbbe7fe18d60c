import { say } from "./text.js";

const MOST_MEGABYTES = 20;

/** A file's text, or why it has none. @param {File} file @returns {Promise<string | Message>} */
export async function textOf(file) {
  const { name, size } = file;
  if (size > MOST_MEGABYTES * 1e6) return say("start.large-file", { name, limit: MOST_MEGABYTES });
  const bytes = await file.arrayBuffer().catch(() => null);
  if (bytes === null) return say("start.unreadable", { name });
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return say("read.not-text");
  }
}
