/** Opens the gzipped assets. */

/** @param {ArrayBuffer} gzipped @param {string} [type] */
export function unzip(gzipped, type = "application/octet-stream") {
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

/** @param {ArrayBuffer} gzipped */
export async function importModule(gzipped) {
  return import(URL.createObjectURL(await unzip(gzipped, "text/javascript").blob()));
}
