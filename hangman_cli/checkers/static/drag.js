// Dragging a disc, on raw pointer events.

const TAP_PIXELS = 6;

// Reports the lift, and then the point of the drop, or null if the drag was called off.
// A piece that is let go where it was picked up has been tapped, and stays in hand.
export function makeDraggable(board, { mayLift, onLift, onDrop }) {
  let drag = null;

  board.addEventListener("pointerdown", (event) => {
    const piece = event.target.closest(".piece");
    if (drag || event.button !== 0 || !piece || !onDisc(piece, event) || !mayLift(piece)) return;
    event.preventDefault();
    // Page coordinates, so that scrolling in mid-drag does not part the piece from the pointer.
    drag = { piece, pointer: event.pointerId, x: event.pageX, y: event.pageY, furthest: 0 };
    drag.wasInHand = piece.classList.contains("lifted");
    piece.setPointerCapture(event.pointerId);
    onLift(piece);
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== drag?.pointer) return;
    const [across, down] = [event.pageX - drag.x, event.pageY - drag.y];
    drag.furthest = Math.max(drag.furthest, Math.hypot(across, down));
    drag.piece.style.transform = `translate(${across}px, ${down}px)`;
  });

  addEventListener("pointerup", (event) => {
    if (event.pointerId !== drag?.pointer) return;
    if (drag.furthest > TAP_PIXELS || drag.wasInHand) return end({ x: event.clientX, y: event.clientY });
    drag.piece.style.removeProperty("transform");
    drag = null;
  });

  addEventListener("pointercancel", (event) => {
    if (event.pointerId === drag?.pointer) end(null);
  });

  function end(point) {
    if (!drag) return;
    drag = null;
    onDrop(point);
  }

  return { cancel: () => end(null) };
}

function onDisc(piece, { clientX, clientY }) {
  const { left, top, width } = piece.getBoundingClientRect();
  const radius = width / 2;
  return Math.hypot(clientX - left - radius, clientY - top - radius) <= radius;
}
