/** Ends the present task, so that the page can answer the user before long work goes on. */
export const nextTask = () => new Promise((resume) => setTimeout(resume));
