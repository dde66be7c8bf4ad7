
const byId = (/** @type {string} */ id) => document.getElementById(id);

/** The page's settings, as package site writes them. */
const settings = JSON.parse(byId("settings").textContent);

/**
 * Shows some words above the screen. They may be a project's, so they are only ever text.
 * @param {string} words
 * @param {boolean} offersDownload
 */
function tell(words, offersDownload = false) {
  byId("notice-words").textContent = words;
  byId("notice-download").hidden = !offersDownload;
  byId("notice").hidden = words === "";
}

/**
 * Fetches and unpacks some payloads, and shows how far that has got.
 * @param {{url: string, size: number}[]} payloads
 * @returns {Promise<ArrayBuffer[]>}
 */
function load(payloads) {
  const bar = byId("progress");
  bar.max = payloads.reduce((sum, payload) => sum + payload.size, 0);
  bar.value = 0;
  return Promise.all(payloads.map(async ({url}) => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} is missing (${response.status})`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        bar.value += chunk.length;
        stream.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }));
}

/** Tab joins the parts of the page to the program, which runs in a worker so that it never holds the page up. */
class Tab {
  static KEEP_AFTER = 1000; // milliseconds from a key until the game is saved
  static LARGEST_DROP = 64 << 20; // as bundle.MaxBytes

  constructor() {
    this.worker = new Worker(URL.createObjectURL(new Blob([settings.worker], {type: "text/javascript"})));
    this.display = new Display(byId("grid"), settings.palette);
    this.reader = new ReaderText(byId("text"), byId("news"));
    /** @type {Object[]?} the messages that wait for the program to start; null once it has */
    this.early = [];
    /** @type {Frame?} the one that waits to be drawn */
    this.next = null;
    this.keepTimer = 0;
    this.store = new Store({
      changed: (files) => this.post({sort: "changed", files}),
      failed: (error) => {
        const cause = error.name === "QuotaExceededError" ? "has no more room for" : "will not keep";
        tell(`This browser ${cause} your work. Download it before you leave the page.`, true);
      },
      recovered: () => tell(""),
      clashed: (copy) => tell(`Another tab had changed the same file. Its version has been kept as ${copy}.`),
    });
    const send = (key, more) => this.send(key, more);
    this.keyboard = new Keyboard(byId("keys"), send, () => byId("download").focus());
    followPointer(this.display, send);
    followPad(byId("pad"), send);
  }

  async start() {
    const [program, project, font] = await load([settings.program, settings.project, settings.font]);
    document.fonts.add(await new FontFace("Go Mono", font).load());
    const stored = await this.store.open();
    const handlers = {
      ready: () => this.begin(new Uint8Array(project), stored),
      frame: (frame) => this.show({...frame, cells: new Uint32Array(frame.cells.buffer)}),
      store: ({files}) => this.store.keep(files),
      download: ({bytes}) => this.save(bytes),
      tell: ({words}) => tell(words),
      stopped: ({words}) => tell(`monsterm has stopped: ${words}. Reload the page to go on from what was saved.`),
    };
    this.worker.onmessage = ({data}) => handlers[data.sort](data);
    this.worker.onerror = (error) => handlers.stopped({words: error.message});
    this.worker.postMessage(program, [program]);
    this.followButtons();
    this.followWindow();
  }

  /**
   * @param {Uint8Array} published
   * @param {StoredFile[]} stored
   */
  begin(published, stored) {
    const {columns, rows} = this.display;
    const early = this.early;
    this.early = null;
    this.post({sort: "start", opening: JSON.stringify(settings.opening), published, stored, columns, rows});
    for (const message of early) this.post(message);
    this.focus();
  }

  /** @param {Object} message */
  post(message) {
    if (this.early) {
      this.early.push(message);
    } else {
      this.worker.postMessage(message);
    }
  }

  /** @type {Send} */
  send(key, {text = "", x = 0, y = 0} = {}) {
    this.post({sort: "key", key, text, x, y});
    this.keepTimer ||= setTimeout(() => this.keep(), Tab.KEEP_AFTER);
    if (document.activeElement !== byId("keys")) this.focus();
  }

  keep() {
    clearTimeout(this.keepTimer);
    this.keepTimer = 0;
    this.post({sort: "keep"});
  }

  focus() {
    byId("keys").focus({preventScroll: true});
  }

  /**
   * Of the frames that come between two of the browser's, only the last is drawn.
   * @param {Frame} frame
   */
  show(frame) {
    this.keyboard.typing = frame.typing;
    if (frame.clipboard) this.keyboard.copy(frame.clipboard);
    if (frame.beep) this.beep();
    if (!this.next) requestAnimationFrame(() => this.draw());
    this.next = frame;
  }

  draw() {
    const frame = this.next;
    this.next = null;
    byId("loading").hidden = true;
    this.display.draw(frame);
    this.reader.show(frame);
    byId("keys").style.left = `${100 * frame.cursorX / (frame.columns + 1)}%`;
    byId("keys").style.top = `${100 * Math.max(0, frame.cursorY - 1) / frame.rows}%`;
  }

  /** This is the note of QBasic's BEEP, but short and soft. */
  beep() {
    const sound = this.sound ??= new AudioContext();
    const note = new OscillatorNode(sound, {type: "square", frequency: 800});
    note.connect(new GainNode(sound, {gain: 0.03})).connect(sound.destination);
    note.onended = () => sound.suspend();
    sound.resume();
    note.start();
    note.stop(sound.currentTime + 0.1);
  }

  /** @param {Uint8Array} zip */
  save(zip) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([zip], {type: "application/zip"}));
    link.download = "monsterm-work.zip";
    link.click();
  }

  /** @param {File} [file] */
  async open(file) {
    if (!file) return;
    try {
      // One byte over the limit is enough for the program to refuse it.
      const bytes = new Uint8Array(await file.slice(0, Tab.LARGEST_DROP + 1).arrayBuffer());
      this.post({sort: "drop", name: file.name, bytes});
    } catch {
      tell(`${file.name} cannot be read. If it is a folder, pack it as a zip.`);
    }
    this.focus();
  }

  fit() {
    this.display.fit();
    this.post({sort: "resize", columns: this.display.columns, rows: this.display.rows});
  }

  followButtons() {
    const download = () => {
      this.keep();
      this.post({sort: "download"});
    };
    const zoomBy = (factor) => () => {
      this.display.zoomBy(factor);
      this.fit();
    };
    const actions = {
      "download": download,
      "notice-download": download,
      "notice-close": () => tell(""),
      "open": () => byId("file").click(),
      "smaller": zoomBy(1 / 1.15),
      "larger": zoomBy(1.15),
      "about": () => byId("about-dialog").showModal(),
      "type": () => {
        const field = byId("keys");
        field.inputMode = field.inputMode === "none" ? "url" : "none"; // For an address, a phone guesses no words.
        field.blur();
      },
    };
    for (const [id, action] of Object.entries(actions)) {
      byId(id).addEventListener("click", () => {
        action();
        this.focus();
      });
    }
    byId("about-dialog").addEventListener("close", () => this.focus());
    byId("file").addEventListener("change", async ({target}) => {
      await this.open(target.files[0]);
      target.value = "";
    });
  }

  followWindow() {
    new ResizeObserver(() => this.fit()).observe(byId("window"));
    document.addEventListener("click", (event) => event.target.closest("button, dialog, #notice") || this.focus());
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => {
      event.preventDefault();
      this.open(event.dataTransfer.files[0]);
    });
    document.addEventListener("visibilitychange", () => document.hidden && this.keep());
    window.addEventListener("beforeunload", (event) => {
      if (this.store.isBehind || this.keyboard.typing && this.keepTimer) event.preventDefault();
    });
  }
}

(async () => {
  try {
    await new Tab().start();
  } catch (error) {
    const isOnDisk = location.protocol === "file:" && !settings.program.url.startsWith("data:");
    const remedy = isOnDisk
      ? "This folder needs a web server. For a page that opens from the disk, publish with --out NAME.html."
      : "Reload the page, or try a newer browser.";
    tell(`monsterm did not load: ${error.message}. ${remedy}`);
  }
})();
