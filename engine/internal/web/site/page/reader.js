
/** ReaderText keeps the screen as text for a screen reader, and announces the lines that are new. */
class ReaderText {
  static ANNOUNCE_EVERY = 700; // milliseconds
  static MOST_ANNOUNCED = 6; // lines

  /**
   * @param {HTMLElement} whole
   * @param {HTMLElement} news a live region
   */
  constructor(whole, news) {
    this.whole = whole;
    this.news = news;
    /** @type {string[]} */
    this.lines = [];
    this.announced = new Set();
    this.timer = 0;
  }

  /** @param {Frame} frame */
  show(frame) {
    this.lines = Array.from({length: frame.rows}, (_, row) => {
      const chars = frame.cells.subarray(row * frame.columns, (row + 1) * frame.columns).map(charOf);
      return String.fromCodePoint(...chars.filter((char) => char !== RIGHT_HALF)).trimEnd();
    });
    this.whole.textContent = this.lines.join("\n");
    this.timer ||= setTimeout(() => this.announce(), ReaderText.ANNOUNCE_EVERY);
  }

  /** Rows of the map and of boxes are left out: only those with words are worth hearing. */
  announce() {
    this.timer = 0;
    const withWords = this.lines
      .map((line) => line.replace(/[─-▟\s]+|[.#]{2,}/g, " ").trim())
      .filter((line) => /\p{L}{3}/u.test(line));
    const fresh = withWords.filter((line) => !this.announced.has(line));
    this.announced = new Set(withWords);
    if (fresh.length > 0) this.news.textContent = fresh.slice(0, ReaderText.MOST_ANNOUNCED).join("\n");
  }
}
