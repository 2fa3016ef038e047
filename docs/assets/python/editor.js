// A textarea that knows Python's indentation, and nothing more.

const INDENT = "    ";
const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

// execCommand is the only way to change a textarea that keeps the browser's undo history.
const type = (text) => document.execCommand(text ? "insertText" : "delete", false, text);

const lineStart = ({ value, selectionStart }) =>
  value.slice(0, selectionStart).lastIndexOf("\n") + 1;

function breakLine(area) {
  const line = area.value.slice(lineStart(area), area.selectionStart);
  const opensBlock = /^[^#]*[:([{]\s*(#.*)?$/.test(line);
  type("\n" + line.match(/^[ \t]*/)[0] + (opensBlock ? INDENT : ""));
}

/** Indent or dedent every line that the selection touches. */
function shiftLines(area, outwards) {
  const { value, selectionStart: start, selectionEnd: end } = area;
  const from = lineStart(area);
  const to = (value + "\n").indexOf("\n", end > start ? end - 1 : end);
  const lines = value.slice(from, to);
  const shifted = outwards
    ? lines.replace(/^( {1,4}|\t)/gm, "")
    : lines.replace(/^(?=.)/gm, INDENT);
  if (shifted === lines) return;
  area.setSelectionRange(from, to);
  type(shifted);
  const last = Math.max(from, end + shifted.length - lines.length);
  area.setSelectionRange(end > start ? from : last, last);
}

export function createEditor({ label, onRun }) {
  const area = document.createElement("textarea");
  area.spellcheck = false;
  area.wrap = "off";
  area.ariaLabel = label;
  for (const name of ["autocapitalize", "autocomplete", "autocorrect"]) {
    area.setAttribute(name, "off");
  }

  // Tab indents, except after Escape, or for someone who is only tabbing through the page.
  let tabIndents = true;
  area.addEventListener("pointerdown", () => tabIndents = true);
  let arriving = false;
  area.addEventListener("focus", () => tabIndents = !arriving);
  addEventListener("keydown", (event) => arriving = event.key === "Tab", true);
  addEventListener("pointerdown", () => arriving = false, true);

  area.addEventListener("keydown", (event) => {
    if (event.isComposing || MODIFIERS.includes(event.key)) return;
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      onRun();
    } else if (event.key !== "Tab") {
      tabIndents = event.key !== "Escape";
    } else if (tabIndents) {
      event.preventDefault();
      if (event.shiftKey || area.selectionEnd > area.selectionStart) {
        shiftLines(area, event.shiftKey);
      } else type(INDENT);
    }
  });
  // A phone's keyboard sends no usable keydown for Enter.
  area.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "insertLineBreak") return;
    event.preventDefault();
    breakLine(area);
  });
  return area;
}
