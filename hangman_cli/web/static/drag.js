// Dragging a disc, on raw pointer events.

// Reports the lift, and then the point of the drop, or null if the drag was called off.
export function makeDraggable(board, { mayLift, onLift, onDrop }) {
  let drag = null;

  board.addEventListener("pointerdown", (event) => {
    const piece = event.target.closest(".piece");
    if (drag || event.button !== 0 || !piece || !mayLift(piece) || !onDisc(piece, event)) return;
    event.preventDefault();
    // Page coordinates, so that scrolling in mid-drag does not part the piece from the pointer.
    drag = { piece, pointer: event.pointerId, x: event.pageX, y: event.pageY };
    piece.setPointerCapture(event.pointerId);
    onLift(piece);
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== drag?.pointer) return;
    drag.piece.style.transform = `translate(${event.pageX - drag.x}px, ${event.pageY - drag.y}px)`;
  });

  addEventListener("pointerup", (event) => {
    if (event.pointerId === drag?.pointer) end({ x: event.clientX, y: event.clientY });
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
