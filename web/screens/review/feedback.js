/** A verdict as a page to send back to its student, in the language on screen. */

import { language } from "../../app/text.js";
import { python } from "../../python/client.js";
import { download } from "../../ui/download.js";
import { argumentsFor, rows } from "./marks.js";

/** @param {string} student */
const feedbackFor = async (student) =>
  python.call("feedback", { ...(await argumentsFor(student)), language: language.value });

/** @param {string} student */
export async function saveFeedback(student) {
  const { name, page } = await feedbackFor(student);
  download(name, page, "text/html");
}

export async function saveAllFeedback() {
  const entries = [];
  for (const { student } of rows.value) entries.push([student, (await feedbackFor(student)).page]);
  const pages = Object.fromEntries(entries);
  download("feedback.zip", await python.call("zipOf", { pages }), "application/zip");
}
