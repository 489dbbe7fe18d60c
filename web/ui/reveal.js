import { ref } from "lit-html/directives/ref.js";

/** For an element that must be seen when it appears, however far the page has been scrolled. */
export const revealed = () => ref(scrollTo);

/** @param {Element | undefined} element */
function scrollTo(element) {
  if (element) requestAnimationFrame(() => element.scrollIntoView({ block: "nearest" }));
}
