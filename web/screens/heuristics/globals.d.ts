/** The editor's script defines this when it has run. */
declare const codemirror: typeof import("./codemirror.js");
