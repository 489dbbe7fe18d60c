/** A link to this very step, for the room and for a course page. */

import { html, nothing } from "lit-html";
import { renderSVG } from "uqr";
import { address, link } from "../app/address.js";
import { isOnScreen } from "../app/screen.js";
import { t } from "../app/text.js";
import { needsUserCode } from "../method/user-code/evaluation.js";
import { isSingleFile } from "../python/assets.js";
import { copied, copy } from "../ui/clipboard.js";
import { button } from "../ui/controls.js";
import { createDialog } from "../ui/dialog.js";
import "./share.css";

/** The most bytes that a QR code holds. */
const QR_CAPACITY = 2953;
const LOCAL_HOSTS = ["", "localhost", "127.0.0.1", "[::1]"];

export const shareDialog = createDialog(
  "share",
  () => t("share.title"),
  () => {
    // Large type suits the projector alone. Code that is not in use may be someone's homework.
    const url = link({ text: null, ...(needsUserCode.value ? {} : { code: null }) });
    const frame = `<iframe src="${url.replaceAll("&", "&amp;")}" title="Eightfold" width="100%" height="700"></iframe>`;
    return html`<div class="share">
    ${url.length > QR_CAPACITY ? html`<p>${t("share.too-long")}</p>` : qrCode(url)}
    <div>
      <h3>${t("share.link")}</h3>
      <pre id="link" class="scroller" tabindex="0" data-testid="link">${url}</pre>
      ${button(t(copied.value === url ? "share.copied" : "share.copy"), () => copy(url, "#link"), "primary")}
      ${ownWork()}
      ${LOCAL_HOSTS.includes(location.hostname) ? html`<p class="quiet">${t("share.local")}</p>` : nothing}
      <h3>${t("share.embed")}</h3>
      <pre class="scroller" tabindex="0" data-testid="embed">${frame}</pre>
      ${
        isSingleFile()
          ? nothing
          : html`<p><a href="eightfold.html" download>${t("share.offline")}</a>
            <span class="quiet">${t("share.offline-about")}</span></p>`
      }
    </div>
  </div>`;
  },
);

/** Work under review stays in this browser, so a link cannot carry it. */
function ownWork() {
  const { work, methods = "" } = address.value;
  const isOwnSearch = work || methods.includes("work=");
  if (!isOwnSearch && !isOnScreen("review")) return nothing;
  return html`<p class="complaint">${t(isOwnSearch ? "share.own-search" : "share.own-work")}</p>`;
}

/** Black on white in either theme, which is what cameras expect. @param {string} url */
function qrCode(url) {
  const picture = encodeURIComponent(renderSVG(url, { border: 3, pixelSize: 1 }));
  return html`<img src="data:image/svg+xml,${picture}" alt=${t("share.qr")}>`;
}
