
/**
 * A frame, as package browser sends it. Each of its cells has a character in the low 24 bits, and then two colours.
 * @typedef {{columns: number, rows: number, cells: Uint32Array, typing: boolean, cursorX: number, cursorY: number,
 *   beep: boolean, clipboard: string}} Frame
 */

/** The character of the second cell of a wide one. */
const RIGHT_HALF = 0;

/** @param {number} cell */
const charOf = (cell) => cell & 0xffffff;

/** Display draws frames on a canvas. Its cells are a whole number of the device's pixels, so their edges are sharp. */
class Display {
  // Go Mono's measures, as parts of its size. A glyph of a box fills exactly this much.
  static ADVANCE = 0.6;
  static ASCENT = 0.945;
  static LINE = 1.156;

  // These hold before any zoom. Games are drawn for 80 columns, so a narrow window gets those, however small they are.
  static LEAST_COLUMNS = 80;
  static SMALLEST_CELL = 15; // the height, in the page's pixels, below which a short window loses rows instead
  static LEAST_ROWS = 28;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {string[]} palette
   */
  constructor(canvas, palette) {
    this.canvas = canvas;
    this.pen = canvas.getContext("2d", {alpha: false});
    this.palette = palette;
    this.zoom = 1;
    /** @type {Frame?} */
    this.frame = null;
    this.fit();
  }

  /** Chooses the size of a cell, and as many cells as the window has room for. */
  fit() {
    const {ADVANCE, LINE, SMALLEST_CELL, LEAST_COLUMNS, LEAST_ROWS} = Display;
    const scale = window.devicePixelRatio;
    const room = this.canvas.parentElement.getBoundingClientRect();
    const shape = ADVANCE / LINE;
    const natural = Math.min(Math.max(SMALLEST_CELL, room.height / LEAST_ROWS), room.width / LEAST_COLUMNS / shape);
    this.cellHeight = Math.floor(natural * this.zoom * scale);
    this.cellWidth = Math.floor(this.cellHeight * shape);
    this.columns = Math.max(1, Math.floor(room.width * scale / this.cellWidth));
    this.rows = Math.max(1, Math.floor(room.height * scale / this.cellHeight));
    const {canvas} = this;
    canvas.dataset.columns = this.columns;
    canvas.width = this.columns * this.cellWidth;
    canvas.height = this.rows * this.cellHeight;
    canvas.style.width = `${canvas.width / scale}px`;
    canvas.style.height = `${canvas.height / scale}px`;
    canvas.style.left = `${Math.floor((room.width * scale - canvas.width) / 2) / scale}px`;
    const last = this.frame;
    this.frame = null;
    if (last) this.draw(last);
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.zoom = Math.min(2.5, Math.max(0.4, this.zoom * factor));
  }

  /**
   * The cell at a point of the page, counted from 1.
   * @param {MouseEvent} event
   */
  cellAt(event) {
    const box = this.canvas.getBoundingClientRect();
    const within = (part, count) => Math.min(count, Math.max(1, 1 + Math.floor(part * count)));
    return {
      x: within((event.clientX - box.left) / box.width, this.columns),
      y: within((event.clientY - box.top) / box.height, this.rows),
    };
  }

  /**
   * Draws the cells that differ from the last frame's.
   * @param {Frame} frame
   */
  draw(frame) {
    const last = this.frame?.columns === frame.columns && this.frame.rows === frame.rows ? this.frame : null;
    const cursorOf = (f) => f?.cursorX ? (f.cursorY - 1) * f.columns + f.cursorX - 1 : -1;
    const isStale = (i) => frame.cells[i] !== last?.cells[i] || i === cursorOf(last);
    this.frame = frame;
    this.pen.font = `${this.cellWidth / Display.ADVANCE}px "Go Mono", monospace`;
    this.pen.textAlign = "center";
    frame.cells.forEach((cell, i) => {
      const isWide = charOf(frame.cells[i + 1] ?? 1) === RIGHT_HALF;
      if (charOf(cell) !== RIGHT_HALF && (isStale(i) || isWide && isStale(i + 1))) {
        this.drawCell(cell, i % frame.columns, Math.floor(i / frame.columns), isWide ? 2 : 1);
      }
    });
    if (frame.cursorX) this.drawCursor(frame.cursorX - 1, frame.cursorY - 1);
  }

  /**
   * @param {number} cell
   * @param {number} column from 0
   * @param {number} row from 0
   * @param {number} span how many cells it takes
   */
  drawCell(cell, column, row, span) {
    const {ADVANCE, ASCENT, LINE} = Display;
    const {pen, cellHeight: height} = this;
    const width = span * this.cellWidth;
    const size = this.cellWidth / ADVANCE;
    const x = column * this.cellWidth;
    const y = row * height;
    pen.fillStyle = this.palette[cell >>> 28];
    pen.fillRect(x, y, width, height);
    const char = String.fromCodePoint(charOf(cell));
    if (char === " ") return;
    pen.fillStyle = this.palette[cell >>> 24 & 15];
    pen.save();
    pen.beginPath();
    pen.rect(x, y, width, height);
    pen.clip();
    if (char >= "─" && char <= "▟") {
      // Lines and blocks are stretched a pixel past the cell on each side, so that they meet without a seam.
      pen.translate(x + width / 2, y - 1);
      pen.scale((width + 2) / width, (height + 2) / (size * LINE));
      pen.fillText(char, 0, size * ASCENT);
    } else {
      pen.fillText(char, x + width / 2, y + Math.round(height / LINE * ASCENT), width);
    }
    pen.restore();
  }

  /**
   * It does not blink, so that a page that is left alone does nothing.
   * @param {number} column from 0
   * @param {number} row from 0
   */
  drawCursor(column, row) {
    const thickness = Math.max(2, Math.round(this.cellWidth / 6));
    this.pen.fillStyle = this.palette[14];
    this.pen.fillRect(column * this.cellWidth, row * this.cellHeight, thickness, this.cellHeight);
  }
}
