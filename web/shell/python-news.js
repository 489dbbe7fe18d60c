/** Tells, on any screen, that something waits for Python, or why Python cannot come.
 * What the build has prepared stays in view and in use meanwhile. */

import { html, nothing } from "lit-html";
import { rich } from "../app/text.js";
import { python } from "../python/client.js";
import { failed, waitingNews } from "../ui/notice.js";
import "./python-news.css";

export function pythonNews() {
  if (python.failure.value) return html`<div class="python-failed">${failed(python)}</div>`;
  return python.isWaitedFor.value
    ? html`<p class="python-awaited" data-testid="awaited">${rich(waitingNews())}</p>`
    : nothing;
}
