// Drops the second half of a double tap or click, when what it was aimed at has since gone.

const DOUBLE_TAP = { milliseconds: 450, pixels: 30 };

// `sceneNow` returns a string that changes whenever other controls come under the finger.
export function guardAgainstDoubleTaps(sceneNow) {
  let first = {};
  addEventListener("click", (event) => {
    const { clientX: x, clientY: y, timeStamp: time, detail, pointerType } = event;
    const near = Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP.pixels;
    const again = detail > 1 || (pointerType !== "mouse" && near && time - first.time < DOUBLE_TAP.milliseconds);
    if (detail && again && first.scene !== sceneNow()) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = { x, y, time, scene: sceneNow() };
    }
  }, true);
}
