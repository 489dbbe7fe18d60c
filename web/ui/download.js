/** Hands the user a file. @param {string} name @param {BlobPart} content @param {string} type */
export function download(name, content, type) {
  const mark = type === "text/csv" ? "\ufeff" : ""; // or Excel would not read it as UTF-8
  const href = URL.createObjectURL(new Blob([mark, content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
