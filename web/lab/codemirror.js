/** The code editor. It is an asset of its own, so that the page does not wait for it. */

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @param {{doc: string, label: string, onChange: (text: string) => void, onRun: () => void}} options */
export function createEditor({ doc, label, onChange, onRun }) {
  function run() {
    onRun();
    return true;
  }
  const view = new EditorView({
    doc,
    extensions: [
      lineNumbers(),
      history(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping, // no code can hide off to the right
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        const isTyped = !transactions.some((change) => change.isUserEvent("shown"));
        if (docChanged && isTyped) onChange(state.doc.toString());
      }),
    ],
  });
  return {
    element: view.dom,
    /** @param {string} text */
    show(text) {
      if (text === view.state.doc.toString()) return;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        userEvent: "shown",
      });
    },
  };
}
