
/**
 * Send passes on an event, as package screen names it.
 * @typedef {(key: string, more?: {text?: string, x?: number, y?: number}) => void} Send
 */

/**
 * Keyboard reads named keys and shortcuts as they go down, but characters from what is typed into a field. Only so do
 * dead keys, AltGr, input methods and a phone's keyboard give the right ones.
 */
class Keyboard {
  static NAMES = {
    ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right", Home: "home", End: "end",
    PageUp: "pgup", PageDown: "pgdn", Enter: "enter", Tab: "tab", Escape: "esc", Backspace: "backspace",
    Delete: "delete", Insert: "insert", Clear: "wait",
  };

  /** The field always holds this, or a phone would not tell of Backspace. */
  static FILLER = "\u200b";

  /**
   * @param {HTMLTextAreaElement} field
   * @param {Send} send
   * @param {() => void} leave moves the focus away, which Tab does not
   */
  constructor(field, send, leave) {
    this.field = field;
    this.send = send;
    this.leave = leave;
    this.typing = false; // Text is being edited.
    this.hasOwnCopy = false; // The browser has refused the last copy, so only the program has it.
    this.empty();
    field.addEventListener("keydown", (event) => this.keyDown(event));
    field.addEventListener("input", (event) => event.isComposing || this.takeTyped());
    field.addEventListener("compositionend", () => this.takeTyped());
    field.addEventListener("paste", (event) => {
      event.preventDefault();
      send("paste", {text: event.clipboardData.getData("text/plain")});
    });
    window.addEventListener("blur", () => this.hasOwnCopy = false);
  }

  empty() {
    this.field.value = Keyboard.FILLER;
  }

  takeTyped() {
    const typed = this.field.value;
    this.empty();
    if (typed === "") this.send("backspace");
    for (const char of typed.replace(Keyboard.FILLER, "").normalize()) this.send(char === "\n" ? "enter" : char);
  }

  /** @param {KeyboardEvent} event */
  keyDown(event) {
    const key = event.isComposing ? "" : this.keyOf(event);
    if (key === "" || this.isTheBrowsers(key)) return;
    event.preventDefault();
    if (key === "ctrl-m") {
      this.leave();
    } else {
      this.send(key === "alt-n" ? "ctrl-n" : key); // No page gets Ctrl-N.
    }
  }

  /**
   * It is "" for a key that types a character, and for one that monsterm does not know.
   * @param {KeyboardEvent} event
   */
  keyOf(event) {
    const ctrl = event.ctrlKey || event.metaKey;
    const prefix = (ctrl ? "ctrl-" : "") + (event.altKey ? "alt-" : "") + (event.shiftKey ? "shift-" : "");
    const name = /^F\d+$/.test(event.key) ? event.key.toLowerCase() : Keyboard.NAMES[event.key];
    if (name) return prefix + name;
    // Windows gives AltGr as Ctrl and Alt together, and a Mac's Option key types other characters.
    if (ctrl === event.altKey || event.getModifierState("AltGraph")) return "";
    if (/^[a-z]$/i.test(event.key)) return prefix + event.key.toLowerCase();
    if (ctrl && event.key === " ") return prefix + "space";
    // In a layout of another alphabet, a shortcut goes by its key's place.
    const place = /^Key([A-Z])$/.exec(event.code);
    return ctrl && place && /^\p{L}$/u.test(event.key) ? prefix + place[1].toLowerCase() : "";
  }

  /**
   * Pastes come as events of their own. Outside the editor, the browser keeps its shortcuts.
   * @param {string} key
   */
  isTheBrowsers(key) {
    if (key === "ctrl-v" || key === "shift-insert") return !this.hasOwnCopy;
    if (key === "ctrl-m" || key === "ctrl-u") return false;
    return /^ctrl-shift-[^z]$/.test(key) || !this.typing && /^(ctrl|alt)-(shift-)?.$/.test(key);
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      this.hasOwnCopy = false;
    } catch {
      this.hasOwnCopy = true;
    }
  }
}
