// The lab's code editor. Its colours are in lab.css.

import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";

quadrille.editor = (doc, changed) => {
  const typed = (update) => update.docChanged && !update.transactions.some((t) => t.isUserEvent("set"));
  const view = new EditorView({
    doc,
    extensions: [
      basicSetup,
      python(),
      indentUnit.of("    "),
      keymap.of([indentWithTab]),
      syntaxHighlighting(classHighlighter),
      EditorView.contentAttributes.of({ "aria-label": "main.py", tabindex: "0" }),
      EditorView.updateListener.of((update) => typed(update) && changed(update.state.doc.toString())),
    ],
  });
  return {
    attach(id) {
      document.getElementById(id).append(view.dom);
      view.dispatch({ scrollIntoView: true });
    },
    setText: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, userEvent: "set" }),
    showLine(number) {
      const line = view.state.doc.line(Math.min(number, view.state.doc.lines));
      view.dispatch({ selection: { anchor: line.from, head: line.to }, effects: EditorView.scrollIntoView(line.from, { y: "center" }) });
      view.focus();
    },
    close: () => view.destroy(),
  };
};
