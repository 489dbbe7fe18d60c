/** The code editor. It is an asset of its own, so that the page does not wait for it. */

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @param {{doc: string, label: string, onChange: (text: string) => void, onRun: () => void}} options */
export function createEditor({ doc, label, onChange, onRun }) {
  function run() {
    onRun();
    return true;
  }
  const extensions = [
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
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) onChange(state.doc.toString());
    }),
  ];
  const view = new EditorView({ doc, extensions });
  return {
    element: view.dom,
    /** Another text begins a new undo history, or Undo would write one document into the other.
     * @param {string} text */
    show(text) {
      if (text === view.state.doc.toString()) return;
      view.setState(EditorState.create({ doc: text, extensions }));
    },
  };
}
