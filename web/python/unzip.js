/** Opens a gzipped asset. It uses no Blob, which WebKit cannot read in a worker made from data:.
 * @param {ArrayBuffer} gzipped @param {string} [type] */
export function unzip(gzipped, type = "application/octet-stream") {
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}
