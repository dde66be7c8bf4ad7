
/**
 * Turns the mouse into clicks, drags and turns of the wheel. A finger taps to click, and swipes to scroll.
 * @param {Display} display
 * @param {Send} send
 */
function followPointer(display, send) {
  const NOTCH = 50; // pixels of scrolling that count as one turn of the wheel
  const {canvas} = display;
  let down = null; // where the pointer last was, while it is pressed
  let scrolled = 0;

  const scroll = (pixels, cell) => {
    scrolled += pixels;
    if (Math.abs(scrolled) < NOTCH) return false;
    send(scrolled < 0 ? "wheel-up" : "wheel-down", cell);
    scrolled = 0;
    return true;
  };

  canvas.addEventListener("mousedown", (event) => event.preventDefault()); // The keys' field keeps the focus.
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    down = {cell: display.cellAt(event), pageY: event.pageY, isTap: event.pointerType === "touch"};
    scrolled = 0;
    if (!down.isTap) send(event.shiftKey ? "shift-click" : "click", down.cell);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!down) return;
    const cell = display.cellAt(event);
    if (event.pointerType === "touch") {
      if (scroll(down.pageY - event.pageY, cell)) down.isTap = false;
      down.pageY = event.pageY;
    } else if (cell.x !== down.cell.x || cell.y !== down.cell.y) {
      down.cell = cell;
      send("drag", cell);
    }
  });
  canvas.addEventListener("pointerup", () => {
    if (down?.isTap) send("click", down.cell);
    down = null;
  });
  canvas.addEventListener("pointercancel", () => down = null);
  canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return; // That zooms the page.
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    scroll(event.deltaY * (isInPixels ? 1 : NOTCH), display.cellAt(event));
  }, {passive: false});
}

/**
 * Makes the buttons of a touch screen press their keys. A direction repeats while it is held.
 * @param {HTMLElement} pad
 * @param {Send} send
 */
function followPad(pad, send) {
  const FIRST_REPEAT = 400; // milliseconds
  const NEXT_REPEAT = 130;
  let timer = 0;
  const press = (button, wait) => {
    send(button.dataset.key);
    if (button.closest("#directions")) timer = setTimeout(() => press(button, NEXT_REPEAT), wait);
  };
  for (const button of pad.querySelectorAll("[data-key]")) {
    button.addEventListener("pointerdown", () => {
      clearTimeout(timer);
      press(button, FIRST_REPEAT);
    });
    // A click that no pointer has made comes from the keyboard, or from a screen reader.
    button.addEventListener("click", (event) => event.pointerType === "" && send(button.dataset.key));
  }
  for (const sort of ["pointerup", "pointercancel", "pointerout"]) {
    pad.addEventListener(sort, () => clearTimeout(timer));
  }
  for (const sort of ["mousedown", "contextmenu"]) pad.addEventListener(sort, (event) => event.preventDefault());
}
